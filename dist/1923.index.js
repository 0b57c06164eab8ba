export const id = 1923;
export const ids = [1923];
export const modules = {

/***/ 3596:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D7: () => (/* binding */ withAllBelow),
/* harmony export */   _L: () => (/* binding */ tidyPath),
/* harmony export */   fx: () => (/* binding */ globLimitProblem),
/* harmony export */   iN: () => (/* binding */ exactGlob),
/* harmony export */   qF: () => (/* binding */ parseGlob),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83006);
// The syntax of the user's globs, and their limits. A folder's name may have characters that are special to picomatch.


/** Nobody escapes a letter, so this backslash is a separator of Windows. */ const WINDOWS_SEPARATOR = /(?<!\\)\\(?:[\p{L}\p{N}]|\*\*)/u;
/** Parentheses without alternatives, as in `shop (old)`. picomatch would drop them. */ const PLAIN_PARENTHESES = /(?<![\\!@+*?])\(([^()|*?/\\]*)\)(?![?+])/g;
function parseGlob(typed) {
    const negated = /^!(?!\()/.test(typed);
    const rest = typed.normalize().slice(negated ? 1 : 0);
    const text = tidyPath(WINDOWS_SEPARATOR.test(rest) ? rest.replaceAll('\\', '/') : rest);
    return {
        negated,
        text,
        pattern: text.replace(PLAIN_PARENTHESES, '\\($1\\)')
    };
}
const tidyPath = (text)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join('.', text.normalize(), '.').replace(/\/$/, '');
/** The folder of `FOLDER/**`, or null for any other glob. */ const folderOf = (text)=>text.endsWith('/**') ? text.slice(0, -3) : null;
/** The glob that matches everything under the folders that `typed` matches. */ function withAllBelow(typed) {
    const { negated, text } = parseGlob(typed);
    const start = negated ? '!' : text.startsWith('!') && !typed.startsWith('!') ? './' : '';
    return start + (text === '.' ? '**' : `${text}/**`);
}
/** The glob that matches this path and no other. */ const exactGlob = (path)=>path.replace(/[\\*?[\]{}()!+@|"]/g, '\\$&');
const TOKEN = /\\.|\[[^\]/]*\]|[?*+@!]?\(|\)[?+]?|\*+|./gs;
/** A single character class, or plain words. */ const FLAT = /^(?:\[[^\]/]*\]|[^*?+[\]{}()\\]*)$/;
/** Why matching could take very long, or null. picomatch's expression tries every way in which a path could fit. */ function globLimitProblem(glob) {
    if (glob.length > _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.globCharacters) {
        return `the glob is longer than the limit of ${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.globCharacters)} characters. Split it into several`;
    }
    const { wildcards, combinations } = costOf(glob);
    if (wildcards === Infinity) {
        return 'the glob is past the limit on repetition: +(...) and *(...) take one [class], or words of which none begins another';
    }
    if (wildcards > _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.globWildcards) {
        return `the glob has more wildcards than the limit of ${_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.globWildcards}. A * that ends a name does not count`;
    }
    return combinations > _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.globCombinations ? `the glob's alternatives have more combinations than the limit of ${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.globCombinations)}` : null;
}
function costOf(glob) {
    const groupAt = (start, opening)=>({
            start,
            opening,
            earlier: {
                wildcards: 0,
                combinations: 0
            },
            current: {
                wildcards: 0,
                combinations: 1
            }
        });
    const outer = [];
    let group = groupAt(0, '');
    const close = (end, closing)=>{
        const { start, opening } = group;
        const inner = sumOf(group);
        const signs = opening + closing;
        if (/[*+]/.test(signs) && !isRepeatable(glob.slice(start, end))) inner.wildcards = Infinity;
        group = outer.pop() ?? group;
        group.current.wildcards += inner.wildcards + (/[*+!]/.test(signs) ? 1 : 0);
        group.current.combinations *= inner.combinations + (signs.includes('?') ? 1 : 0);
    };
    for (const { 0: token, index } of glob.matchAll(TOKEN)){
        const end = index + token.length;
        const isBraced = group.opening === '{';
        if (/^(?:\{|[?*+@!]?\()$/.test(token)) {
            outer.push(group);
            group = groupAt(end, token);
        } else if (outer.length > 0 && token.startsWith(isBraced ? '}' : ')')) {
            close(index, token + (glob[end] === '+' ? '+' : ''));
        } else if (token === '|' || token === ',' && isBraced) {
            Object.assign(group, {
                earlier: sumOf(group),
                current: {
                    wildcards: 0,
                    combinations: 1
                }
            });
        } else if (/^(?:\*\*|\+)/.test(token) || token === '*' && (glob[end] ?? '/') !== '/') {
            group.current.wildcards += 1;
        }
    }
    while(outer.length > 0)close(glob.length, '');
    return sumOf(group);
}
function sumOf({ earlier, current }) {
    return {
        wildcards: Math.max(earlier.wildcards, current.wildcards),
        combinations: earlier.combinations + current.combinations
    };
}
/** Whether repeating this content is cheap to match, because a text can be split into repeats in only one way. */ function isRepeatable(content) {
    const words = content.split(/[|,]/).sort();
    return FLAT.test(content) && words.every((word, index)=>!words[index + 1]?.startsWith(word));
}


/***/ }),

/***/ 97377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   takeOver: () => (/* binding */ takeOver),
/* harmony export */   waitFor: () => (/* binding */ waitFor)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32322);
/* harmony import */ var _ci_job_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64514);
/* harmony import */ var _execution_scratch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53775);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68186);
/* harmony import */ var _cancel_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(22085);
/* harmony import */ var _logger_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47395);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94584);
// Waiting for a worker that was cancelled or has died, and for the binaries that it started.









const POLL_MS = 100;
/** The runner ends a job 4 minutes and 45 seconds after its cancel, and no step is told of that. */ const WARN_AFTER_MS = 4 * 60_000;
const KILLED = 'The process that did the work of this step was killed, perhaps for lack of memory. Run again: the next run takes over the lease, records an apply that had begun, and plans what is left.';
/** The post step: interrupts the workers that the job's steps have left, and shows the rest of what they do. */ async function takeOver(folders) {
    for (const folder of folders)folder.cancel();
    // The post step has the `timeout-minutes` of its step. It uses the ten seconds that follow the signal too.
    const timeIsUp = new AbortController();
    (0,_cancel_js__WEBPACK_IMPORTED_MODULE_7__/* .onCancelSignal */ .S)(()=>{
        timeIsUp.abort();
    });
    for (const folder of folders){
        // No signal has reached a step that still runs, so there is no telling where the runner stopped reading it.
        const isCutOff = folder.isRunning('reader');
        const log = new _folder_js__WEBPACK_IMPORTED_MODULE_6__/* .LogReader */ .w0(folder, isCutOff ? undefined : folder.shown);
        folder.take('reader');
        _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq(`Waiting for the interrupted step to stop. This is ${isCutOff ? 'its whole log' : 'the rest of its log'}.`);
        await waitFor(folder, log, {
            timeIsUp: timeIsUp.signal,
            showsSummary: true
        });
    }
}
/** It never gives up: the runner kills the binary as soon as the job's last step has ended. */ async function waitFor(folder, log, { timeIsUp, showsSummary = false } = {}) {
    const scratches = async ()=>{
        const pid = folder.pidOf('worker');
        return pid === undefined ? [] : (0,_execution_scratch_js__WEBPACK_IMPORTED_MODULE_3__/* .scratchesOf */ .G_)(pid, process.env);
    };
    const isWorking = ()=>folder.exitCode === undefined && folder.isRunning('worker');
    let hasWarned = false;
    while(isWorking() || (await scratches()).some(_execution_scratch_js__WEBPACK_IMPORTED_MODULE_3__/* .isStillRunning */ .QT)){
        await log.show();
        const isLate = timeIsUp?.aborted === true || Date.now() - (folder.cancelledAt ?? Infinity) > WARN_AFTER_MS;
        if (isLate && !hasWarned) warnOf((await scratches()).flatMap(_execution_scratch_js__WEBPACK_IMPORTED_MODULE_3__/* .unitsRunningIn */ .Ml));
        hasWarned ||= isLate;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(POLL_MS);
    }
    await log.show({
        isLast: true
    });
    if (showsSummary) (0,_ci_job_js__WEBPACK_IMPORTED_MODULE_2__/* .ciJobOf */ .R)(process.env).addToSummary(folder.read('GITHUB_STEP_SUMMARY') ?? '');
    if (folder.exitCode === undefined && folder.pidOf('worker') !== undefined && folder.exists) _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setFailed */ .C1(KILLED);
    folder.remove();
}
function warnOf(units) {
    const message = (names)=>names.length === 0 ? 'terragucci is still recording the run, and the runner may end the job first. Then run again: the next run takes over the lease and plans what is left.' : `The binary is still running in ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .someOf */ .yU)(names, 20)}, and the runner may end the job before it has saved its state. Then run again: the plan names any state lock that was left, and the command that frees it. Before you approve that plan, look for resources that it would create a second time, and import them.`;
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e((0,_logger_js__WEBPACK_IMPORTED_MODULE_5__/* .escapeForLog */ .z)(message(units)));
    (0,_ci_job_js__WEBPACK_IMPORTED_MODULE_2__/* .ciJobOf */ .R)(process.env).addToSummary(`${message(units.map((unit)=>(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(unit)))}\n\n`);
}


/***/ }),

/***/ 93528:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ canonical),
/* harmony export */   Dx: () => (/* binding */ embeddedJson),
/* harmony export */   GG: () => (/* binding */ childOf),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   P3: () => (/* binding */ isCollection),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   gf: () => (/* binding */ parseAs),
/* harmony export */   n4: () => (/* binding */ isEqual),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var lossless_json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89223);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83006);
// JSON as plans hold it: a number may have more digits than a double.




/** A number that a double may not hold exactly: one with over 15 digits or with an exponent. */ const LONG_NUMBER = /-?(?:[\d.]{16}[\d.]*(?:[eE][+-]?\d+)?|[\d.]+[eE][+-]?\d+)(?=\s*(?:[,\]}]|$))/y;
/** Text without brackets and long numbers. Its loops are bounded, or millions of escapes would overflow the stack. */ const PLAIN = /(?:[^"[\]{}\d-]+|"[^"\\]*(?:\\.[^"\\]*){0,99}"|-?\d[\d.]{0,14}(?![\d.eE])){0,999}/y;
const NUMBER = /[\d.eE+-]+/y;
/** Long numbers go through `JSON.parse` as strings with this prefix. It is random, so no plan can contain it. */ const TAG = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
/** The depth is limited because the functions that walk a value are recursive. */ class TooDeep extends Error {
}
/** Keeps long numbers exact. lossless-json's parser takes five times the time and three times the memory. */ function parseJson(text) {
    let tagged = '';
    let from = 0;
    for (const [start, end] of longNumbersIn(text)){
        tagged += `${text.slice(from, start)}"${TAG}${text.slice(start, end)}"`;
        from = end;
    }
    return from === 0 ? JSON.parse(text) : untagged(JSON.parse(tagged + text.slice(from)));
}
/** Where the text has long numbers. Throws `TooDeep` if it is nested too deeply. */ function longNumbersIn(text) {
    const found = [];
    const endOf = (pattern, start)=>{
        pattern.lastIndex = start;
        return pattern.test(text) ? pattern.lastIndex : start;
    };
    let depth = 0;
    for(let index = endOf(PLAIN, 0); index < text.length; index = endOf(PLAIN, index)){
        const start = index++;
        const sign = text[start];
        if (sign === '[' || sign === '{') {
            if (++depth > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.jsonDepth) throw new TooDeep(`nested deeper than the limit of ${_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.jsonDepth} levels`);
        } else if (sign === ']' || sign === '}') depth--;
        else if (sign === '"') index = endOfString(text, start);
        else {
            const end = endOf(LONG_NUMBER, start);
            if (end > start) found.push([
                start,
                end
            ]);
            index = Math.max(index, endOf(NUMBER, start));
        }
    }
    return found;
}
function endOfString(text, start) {
    let index = start + 1;
    while(index < text.length && text[index] !== '"')index += text[index] === '\\' ? 2 : 1;
    return index + 1;
}
function untagged(value) {
    if (typeof value === 'string') return value.startsWith(TAG) ? new lossless_json__WEBPACK_IMPORTED_MODULE_1__/* .LosslessNumber */ ._J(value.slice(TAG.length)) : value;
    if (Array.isArray(value)) return value.map(untagged);
    if (!isObject(value)) return value;
    for(const key in value){
        const item = value[key] ?? null;
        const exact = untagged(item);
        if (exact !== item) value[key] = exact;
    }
    return value;
}
/** Parses the JSON that a tool printed. An error quotes none of the text, since the secrets in it are not known yet. */ function parseAs(schema, text, what) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseLargeJson */ .mP)(what, text.length);
    let json;
    try {
        json = parseJson(text);
    } catch (error) {
        if (error instanceof TooDeep) throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${what} is ${error.message}. Keep such a value as a string.`);
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${what} is not valid JSON. Check that no wrapper of the binary prints to standard output.`);
    }
    const result = schema.safeParse(json);
    if (result.success) return result.data;
    const field = result.error.issues[0]?.path.join('.') ?? '';
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${what} has a form that terragucci does not know${field && `, at ${field}`}. Use a supported release of the binary.`);
}
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof lossless_json__WEBPACK_IMPORTED_MODULE_1__/* .LosslessNumber */ ._J);
}
function isCollection(value) {
    return Array.isArray(value) || isObject(value);
}
function childOf(value, key) {
    if (Array.isArray(value)) return typeof key === 'number' || /^\d+$/.test(key) ? value[Number(key)] : undefined;
    return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}
function keysOf(value) {
    if (Array.isArray(value)) return value.map((_, index)=>index);
    return isObject(value) ? Object.keys(value) : [];
}
function isEqual(a, b) {
    if (a === b) return true;
    if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((it, at)=>isEqual(it, b[at]));
    if (a instanceof lossless_json__WEBPACK_IMPORTED_MODULE_1__/* .LosslessNumber */ ._J) return b instanceof lossless_json__WEBPACK_IMPORTED_MODULE_1__/* .LosslessNumber */ ._J && a.value === b.value;
    if (!isObject(a) || !isObject(b)) return false;
    const keys = Object.keys(a);
    return keys.length === Object.keys(b).length && keys.every((key)=>isEqual(a[key], childOf(b, key)));
}
/**
 * JSON in which equal values have equal text: no spaces, sorted keys, exact numbers. `rewrite` is applied to pieces of
 * the text, and no piece ends inside a string.
 */ function canonical(value, rewrite = (json)=>json) {
    // `JSON.stringify` is several times as quick as the walk below.
    const ordered = inOrder(value);
    if (ordered !== undefined) return rewrite(JSON.stringify(ordered));
    const write = (each)=>{
        if (typeof each === 'string') return rewrite(JSON.stringify(each));
        if (Array.isArray(each)) return `[${each.map(write).join(',')}]`;
        if (!isObject(each)) return String(each);
        const keys = Object.keys(each).sort();
        const members = keys.map((key)=>`${write(key)}:${write(each[key] ?? null)}`);
        return `{${(keys.some(mayHoldPath) ? members.sort() : members).join(',')}}`;
    };
    return write(value);
}
/** `rewrite` may replace a path in a key, which can change where the key sorts. */ const mayHoldPath = (key)=>key.includes('/');
/** The value with its keys sorted, copied only where they were not. Undefined where `JSON.stringify` would not do. */ function inOrder(value) {
    if (typeof value !== 'object' || value === null) return value;
    if (value instanceof lossless_json__WEBPACK_IMPORTED_MODULE_1__/* .LosslessNumber */ ._J) return undefined;
    if (Array.isArray(value)) {
        const items = value.map(inOrder);
        if (items.includes(undefined)) return undefined;
        return items.every((item, index)=>item === value[index]) ? value : items;
    }
    let [result, previous, isSorted] = [
        value,
        '',
        true
    ];
    for(const key in value){
        const item = value[key] ?? null;
        // An object lists numeric keys by their value, however they were added.
        const ordered = mayHoldPath(key) || key < ':' ? undefined : inOrder(item);
        if (ordered === undefined) return undefined;
        if (ordered !== value[key]) (result = result === value ? {
            ...value
        } : result)[key] = ordered;
        isSorted &&= previous < key;
        previous = key;
    }
    return isSorted ? result : Object.fromEntries(Object.entries(result).sort(([a], [b])=>a < b ? -1 : 1));
}
/** The object or list that a string encodes, as a policy or a key file does. */ function embeddedJson(text) {
    if (!/^\s*[[{]/.test(text)) return undefined;
    try {
        const value = parseJson(text);
        return isCollection(value) ? value : undefined;
    } catch  {
        return undefined;
    }
}


/***/ }),

/***/ 83006:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BD: () => (/* binding */ inMegabytes),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   mP: () => (/* binding */ refuseLargeJson),
/* harmony export */   rX: () => (/* binding */ withCommas)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72705);
// How large and how deep what terragucci reads may be. docs/reference/limits.md lists the same figures.

const MB = 1_000_000;
const LIMITS = {
    /** Bytes of terragucci.yml, a migration or an imported file, also with its aliases written out. */ yamlBytes: 1 * MB,
    yamlDepth: 64,
    yamlAliases: 10_000,
    /** The largest file in migrations/ that is searched for a move, to tell it from another tool's. */ searchedBytes: 100 * MB,
    globCharacters: 4_096,
    globWildcards: 6,
    globCombinations: 10_000,
    /** An address in a migration file. */ addressCharacters: 4_096,
    /** GitHub's limit. Gitea has none. */ commentCharacters: 65_536,
    /** What the hidden line of a note unpacks to. */ hiddenBytes: 8 * MB,
    /** What a fork's run leaves to be posted, both packed and unpacked. */ forkResultBytes: 1 * MB,
    ledgerBytes: 100 * MB,
    /** The JSON of a plan, a state or outputs. Node's longest string is 536 MB. */ jsonBytes: 500 * MB,
    jsonDepth: 256,
    /** A Terragrunt file or a file of a module. The parser needs some 250 bytes of memory for each byte, and has 2 GB. */ hclBytes: 4 * MB,
    hclJsonBytes: 16 * MB,
    /** Steps of the parser. Ordinary HCL takes two or three for each byte. */ hclSteps: 15_000_000,
    hclDepth: 256
};
const inMegabytes = (bytes)=>`${bytes / MB} MB`;
/** `toLocaleString` takes 20 ms to load its tables, and some messages are made at every start. */ const withCommas = (count)=>String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');
/** Call this with a file's size before reading the file. */ function refuseLargeJson(what, bytes) {
    if (bytes <= LIMITS.jsonBytes) return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${what} is larger than the limit of ${inMegabytes(LIMITS.jsonBytes)} of JSON. Split the unit into smaller ones.`);
}


/***/ })

};
