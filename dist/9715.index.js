export const id = 9715;
export const ids = [9715];
export const modules = {

/***/ 52780:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VB: () => (/* binding */ markedPaths),
/* harmony export */   lp: () => (/* binding */ markedValues),
/* harmony export */   mP: () => (/* binding */ hasMark),
/* harmony export */   uC: () => (/* binding */ marksAt)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19226);
// A plan says what is unknown or sensitive in a tree beside the value, where `true` marks a part and all below it.

function marksAt(marks, key) {
    return marks === true ? true : (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(marks, key);
}
function hasMark(marks) {
    if (Array.isArray(marks)) return marks.some(hasMark);
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(marks)) {
        for(const key in marks)if (hasMark(marks[key])) return true;
    }
    return marks === true;
}
/** The paths that are marked. Releases differ in how they spell "no mark": `false`, `{}` or nothing. */ function markedPaths(marks) {
    const paths = [];
    collect(marks, [], paths);
    return paths;
}
function markedValues(value, marks) {
    return markedPaths(marks).map((path)=>path.reduce(_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG, value)).filter((found)=>found !== undefined);
}
function collect(marks, path, into) {
    if (marks === true) into.push([
        ...path
    ]);
    else if (Array.isArray(marks)) for(let at = 0; at < marks.length; at++)collectAt(at, marks[at], path, into);
    else if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(marks)) for(const key in marks)collectAt(key, marks[key], path, into);
}
function collectAt(key, marks, path, into) {
    path.push(key);
    collect(marks, path, into);
    path.pop();
}


/***/ }),

/***/ 39715:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ Secrets)
});

// EXTERNAL MODULE: ../../node_modules/picomatch/index.js
var picomatch = __webpack_require__(71026);
// EXTERNAL MODULE: ./plan/change.js
var change = __webpack_require__(32332);
// EXTERNAL MODULE: ./plan/credentials.js
var credentials = __webpack_require__(29944);
;// CONCATENATED MODULE: ./plan/finder.js
const PREFIX = 4;
const FILTER = 0xfffff;
/** From this length on a string is found anywhere, inside a word too. */ const DISTINCT = 6;
/** What stands between `=`, `:` or `->` and the end of the value, or between quotes. */ const SMALL_VALUE = /(?<=(?:=|: |":|->) {0,4})[^\s"',;&)\]}]{1,5}(?=[,;&)\]}]| ->| *$)|(?<=["'])[^\n"'\\]{1,5}(?=\\*["'])/gm;
// eslint-disable-next-line no-control-regex -- a colour code ends in a letter, but is no part of the next word
const ESCAPE_BEFORE = /(?:\\[nrt]|\\u[\da-f]{4}|%[\da-f]{2}|\x1b\[[\d;]*m)$/i;
/** How a tool wraps a long message: at a space, inside a frame. */ const WRAP = / ?\r?\n[ \t│]*/g;
/** How `base64` and PEM fold their lines. */ const FOLD = /\r?\n(?<=[\w+/-]{60}\r?\n)[ \t│]*/g;
/** Too common to be searched for in running text. */ function isTiny(text) {
    return text.length < PREFIX || text === 'true' || text === 'false';
}
/**
 * Finds any of many strings in one pass over a text. The shorter a string, the more it has to stand apart,
 * or a secret `1` would shred every log.
 */ class Finder {
    #strings = new Set();
    /** Most prefixes have one length, and a list for each would double the memory. */ #lengthsByPrefix = new Map();
    /** Rules out most places faster than the map does. */ #maybePrefix = new Uint8Array(FILTER + 1);
    #anyTiny = false;
    #anySpace = false;
    add(text) {
        this.#strings.add(text);
        this.#anySpace ||= text.includes(' ');
        if (isTiny(text)) {
            this.#anyTiny = true;
            return;
        }
        const prefix = prefixAt(text, 0);
        this.#maybePrefix[prefix & FILTER] = 1;
        const lengths = this.#lengthsByPrefix.get(prefix);
        if (lengths === undefined || lengths === text.length) this.#lengthsByPrefix.set(prefix, text.length);
        else if (typeof lengths === 'number') this.#lengthsByPrefix.set(prefix, [
            lengths,
            text.length
        ]);
        else if (!lengths.includes(text.length)) lengths.push(text.length);
    }
    /** In no order, and they may overlap. */ find(text) {
        if (this.#strings.has(text)) return [
            [
                0,
                text.length
            ]
        ];
        let spans = this.#scan(text);
        if (this.#anyTiny) spans = spans.concat(this.#tiny(text));
        if (!text.includes('\n')) return spans;
        if (this.#anySpace) spans = spans.concat(this.#across(text, WRAP, ' '));
        return text.search(FOLD) < 0 ? spans : spans.concat(this.#across(text, FOLD, ''));
    }
    #scan(text) {
        const spans = [];
        if (this.#lengthsByPrefix.size === 0) return spans;
        for(let start = 0; start + PREFIX <= text.length; start++){
            const prefix = prefixAt(text, start);
            const lengths = this.#maybePrefix[prefix & FILTER] === 1 && this.#lengthsByPrefix.get(prefix);
            if (!lengths) continue;
            for (const length of typeof lengths === 'number' ? [
                lengths
            ] : lengths){
                const end = start + length;
                if (end > text.length) continue;
                const found = text.slice(start, end);
                if (!this.#strings.has(found) || isTiny(found)) continue;
                if (length >= DISTINCT || standsApart(text, start, end)) spans.push([
                    start,
                    end
                ]);
            }
        }
        return spans;
    }
    #tiny(text) {
        return [
            ...text.matchAll(SMALL_VALUE)
        ].filter(([value])=>this.#strings.has(value)).map(({ 0: value, index })=>[
                index,
                index + value.length
            ]);
    }
    /** Finds in the text as it was before its lines were broken. */ #across(text, breaks, joint) {
        const origins = new Uint32Array(text.length);
        let length = 0;
        let from = 0;
        const copyUpTo = (end)=>{
            while(from <= end)origins[length++] = from++;
        };
        const unwrapped = text.replace(breaks, (wrap, index)=>{
            copyUpTo(index + joint.length - 1);
            from = index + wrap.length;
            return joint;
        });
        copyUpTo(text.length - 1);
        return this.#scan(unwrapped).map(([start, end])=>[
                origins[start] ?? 0,
                (origins[end - 1] ?? text.length) + 1
            ]);
    }
}
function prefixAt(text, start) {
    let hash = 0;
    for(let index = start; index < start + PREFIX; index++)hash = hash * 131 + text.charCodeAt(index) & 0xfffffff;
    return hash;
}
function standsApart(text, start, end) {
    const joinedAt = (index)=>index > 0 && /^(?:\d\d|\p{L}\p{L})$/u.test(text.slice(index - 1, index + 1));
    return !joinedAt(end) && (!joinedAt(start) || ESCAPE_BEFORE.test(text.slice(Math.max(0, start - 16), start)));
}
/** Sorts the spans and joins those that overlap or touch. */ function merged(spans) {
    if (spans.length < 2) return spans;
    const result = [];
    for (const [start, end] of spans.toSorted((a, b)=>a[0] - b[0])){
        const last = result.at(-1);
        if (last && start <= last[1]) last[1] = Math.max(last[1], end);
        else result.push([
            start,
            end
        ]);
    }
    return result;
}

// EXTERNAL MODULE: ./plan/json.js
var json = __webpack_require__(19226);
// EXTERNAL MODULE: ./plan/marks.js
var marks = __webpack_require__(52780);
;// CONCATENATED MODULE: ./plan/spellings.js
// The ways in which tools and modules write a secret when they repeat it.
/** A line of a secret that is shorter than this, such as `}`, says nothing about it. */ const SHORTEST_LINE = 4;
/** A piece of base64 that is shorter than this turns up by chance. */ const SHORTEST_BASE64 = 7;
function spellingsOf(secret) {
    // Most secrets are one word that nothing escapes.
    if (/^[\w.~+/=-]+$/.test(secret)) return new Set([
        secret,
        ...encoded(secret),
        ...insideBase64(secret)
    ]);
    const trimmed = secret.trim();
    const lines = trimmed.split(/[\r\n]+/).map((line)=>line.trim()).filter((line)=>line.length >= SHORTEST_LINE && /[\p{L}\p{N}]/u.test(line));
    const spellings = new Set();
    const add = (forms)=>{
        for (const form of forms)if (form !== '') spellings.add(form);
    };
    const texts = new Set([
        secret,
        trimmed,
        ...lines
    ]);
    for (const text of texts)add(escaped(text));
    for (const text of new Set([
        secret,
        trimmed
    ]))add(encoded(text));
    // What is encoded may hold it indented, as YAML does, or escaped, as `base64encode(jsonencode(...))` does.
    const json = inJson(trimmed);
    for (const text of texts.add(json).add(forGo(json)))add(insideBase64(text));
    return spellings;
}
const encoded = (text)=>[
        ...percentEncoded(text),
        ...inBothAlphabets(Buffer.from(text).toString('base64'))
    ];
const inJson = (text)=>JSON.stringify(text).slice(1, -1);
const inUnicode = (character)=>`\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
/** Go, and so `jsonencode`, escapes what is special in HTML. */ const forGo = (json)=>json.replace(/[<>&\u2028\u2029]/g, inUnicode);
function escaped(text) {
    if (!/[^ -~]|["'\\<>&{]/.test(text)) return [
        text
    ];
    const json = inJson(text);
    const once = [
        json,
        forGo(json),
        // Python escapes all that is not ASCII.
        json.replace(/[\u007f-\uffff]/g, inUnicode),
        // HCL doubles the sign that would start a template.
        json.replace(/[$%](?=\{)/g, '$&$&')
    ];
    // Twice: a JSON document in a quoted string. The last two are YAML's and the shell's single quotes.
    return [
        text,
        ...once,
        ...once.map(inJson),
        text.replaceAll("'", "''"),
        text.replaceAll("'", "'\\''")
    ];
}
function percentEncoded(text) {
    if (/^[\w.~-]*$/.test(text)) return [];
    // The round trip replaces half a surrogate pair, on which the encoders throw.
    const whole = Buffer.from(text).toString();
    const component = encodeURIComponent(whole);
    const strict = component.replace(/[!'()*]/g, (sign)=>`%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
    return [
        ...new Set([
            encodeURI(whole),
            component,
            strict,
            strict.replaceAll('%20', '+')
        ])
    ].flatMap((form)=>[
            form,
            form.replace(/%[\dA-F]{2}/g, (code)=>code.toLowerCase())
        ]);
}
/** Inside a longer text, such as user data, the secret starts at any of three offsets, and shares its edge digits. */ function insideBase64(text) {
    const bytes = Buffer.from(`\0\0${text}`);
    const forms = [];
    for (const offset of [
        0,
        1,
        2
    ]){
        const form = bytes.toString('base64', 2 - offset).slice(Math.ceil(offset * 4 / 3), Math.floor((offset + bytes.length - 2) * 4 / 3));
        if (form.length >= SHORTEST_BASE64) forms.push(...inBothAlphabets(form));
    }
    return forms;
}
const inBothAlphabets = (base64)=>/[+/]/.test(base64) ? [
        base64,
        base64.replaceAll('+', '-').replaceAll('/', '_')
    ] : [
        base64
    ];

// EXTERNAL MODULE: ./plan/state.js
var state = __webpack_require__(55003);
;// CONCATENATED MODULE: ./plan/secrets.js








/** A shorter value under a name like `USE_TOKEN` is a switch. */ const SHORTEST_CREDENTIAL = 6;
/** The secrets that a run has met, and their removal from text. */ class Secrets {
    #finder = new Finder();
    #texts = new Set();
    #objectsByKeys = new Map();
    #knownAfter = new WeakMap();
    #isRedacted;
    /** `redactGlobs` match the names of further variables whose values are secret, in any case. */ constructor(redactGlobs = []){
        this.#isRedacted = picomatch([
            ...redactGlobs
        ], {
            nocase: true,
            dot: true
        });
    }
    /** Adds a JSON value with all its leaves, also those of JSON inside a string. */ add(value) {
        if (value === undefined || value === null) return;
        if ((0,json/* isCollection */.P3)(value)) {
            if ((0,json/* isObject */.Gv)(value) && (0,json/* keysOf */.YD)(value).length > 0) {
                const keys = keysTextOf(value);
                this.#objectsByKeys.set(keys, (this.#objectsByKeys.get(keys) ?? new Set()).add((0,json/* canonical */.$N)(value)));
            }
            for (const item of Object.values(value))this.add(item);
        } else if (typeof value === 'string') {
            this.#addText(value);
            this.add((0,json/* embeddedJson */.Dx)(value));
        } else this.#addText((0,json/* canonical */.$N)(value));
    }
    /** `sensitiveVariableNames` adds to the variables that the plan declares sensitive. */ addPlan(plan, sensitiveVariableNames = []) {
        const declared = Object.entries(plan.configuration?.root_module?.variables ?? {});
        const sensitive = [
            ...sensitiveVariableNames,
            ...declared.filter(([, it])=>it.sensitive).map(([name])=>name)
        ];
        const values = Object.entries(plan.variables).map(([name, { value }])=>[
                name,
                value
            ]);
        this.addVariables(Object.fromEntries(values), sensitive);
        this.addVariables(Object.fromEntries(declared.map(([name, it])=>[
                name,
                it.default
            ])), sensitive);
        // A large plan is walked again only if other secrets have come since.
        if (this.#knownAfter.get(plan) === this.#texts.size) return;
        if (plan.prior_state) this.add((0,state/* sensitiveValuesOf */.oV)(plan.prior_state));
        for (const action of plan.action_invocations)this.add((0,marks/* markedValues */.lp)(action.config_values, action.config_sensitive));
        const changes = [
            ...[
                ...plan.resource_changes,
                ...plan.resource_drift
            ].map(({ change })=>change),
            ...Object.values(plan.output_changes)
        ];
        for (const { before, before_sensitive, after, after_sensitive } of changes){
            this.add((0,marks/* markedValues */.lp)(before, before_sensitive));
            this.add((0,marks/* markedValues */.lp)(after, after_sensitive));
            this.#addUrls([
                before,
                after
            ]);
        }
        for (const { before, after } of changes)this.#addReplaced(before, after);
        this.#knownAfter.set(plan, this.#texts.size);
    }
    /** Adds those of a root's variables that are named as sensitive or matched by `redact`. */ addVariables(variables, sensitiveNames = []) {
        const sensitive = new Set(sensitiveNames);
        for (const [name, value] of Object.entries(variables)){
            if (sensitive.has(name) || this.#isRedacted(name)) this.add(value);
            else this.#addUrls(value);
        }
    }
    /** Takes the text of `show -json` or of `state pull`. */ addState(text) {
        this.add((0,state/* sensitiveValuesOf */.oV)((0,json/* parseAs */.gf)(state/* stateSchema */.Jy, text, 'The state')));
    }
    addOutputs(outputs) {
        for (const { sensitive, value } of Object.values(outputs)){
            if (sensitive) this.add(value);
            else this.#addUrls(value);
        }
    }
    addEnv(env) {
        for (const [name, value = ''] of Object.entries(env)){
            const variable = name.replace(/^TF_VAR_/, '');
            if (this.#isRedacted(name) || this.#isRedacted(variable)) this.add(value);
            else if (variable !== name || value.length < SHORTEST_CREDENTIAL) this.#addUrls(value);
            else this.addBackend({
                [name]: value
            });
        }
    }
    /** Adds the credentials among a backend's settings, at any depth. */ addBackend(settings) {
        if (!(0,json/* isCollection */.P3)(settings)) return;
        for (const [name, value] of Object.entries(settings)){
            if (typeof value !== 'string') this.addBackend(value);
            else if (!(0,credentials/* namesCredential */.si)(name)) this.#addUrls(value);
            else {
                // A key file also holds the project's name, which is no secret and is in every plan.
                this.#addText(value);
                this.addBackend((0,json/* embeddedJson */.Dx)(value));
                this.add(/\bpassword\s*=\s*('[^']*'|\S+)/.exec(value)?.[1]?.replace(/^'|'$/g, ''));
            }
        }
    }
    redact(text) {
        let result = '';
        let from = 0;
        for (const [start, end] of this.#spans(text)){
            result += text.slice(from, start) + change/* SENSITIVE */.NP;
            from = end;
        }
        return result + text.slice(from);
    }
    /** The parts of a text that `redact` removes. */ within(text) {
        return this.#spans(text).map(([start, end])=>text.slice(start, end));
    }
    /** Whether a value as a whole is a secret, however short. The keys of such an object are secret too. */ has(value) {
        if (value === null || Array.isArray(value)) return false;
        if (!(0,json/* isObject */.Gv)(value)) return this.#texts.has(typeof value === 'string' ? value : (0,json/* canonical */.$N)(value));
        if (this.#objectsByKeys.size === 0) return false;
        return this.#objectsByKeys.get(keysTextOf(value))?.has((0,json/* canonical */.$N)(value)) ?? false;
    }
    #spans(text) {
        return merged(this.#finder.find(text).concat((0,credentials/* urlCredentials */.O4)(text)));
    }
    #addText(text) {
        if (text.trim() === '' || this.#texts.has(text)) return;
        this.#texts.add(text);
        for (const spelling of spellingsOf(text))this.#finder.add(spelling);
        this.#addUrls(text);
    }
    #addUrls(value) {
        if (typeof value === 'string') for (const password of (0,credentials/* passwordsIn */.gW)(value))this.#addText(password);
        else if (Array.isArray(value)) for (const item of value)this.#addUrls(item);
        else if ((0,json/* isObject */.Gv)(value)) for(const key in value)this.#addUrls(value[key]);
    }
    /** What a secret takes the place of is the old secret, which nothing marks if it came from an upstream or `redact`. */ #addReplaced(before, after) {
        if (before === undefined || before === null || after === undefined || after === null) return;
        if ((0,json/* isEqual */.n4)(before, after)) return;
        if (Array.isArray(before) && Array.isArray(after)) {
            // A set is sorted by value, so the new secret need not be at the old one's index.
            const gone = without(before, after);
            for (const [index, item] of without(after, before).entries())this.#addReplaced(gone[index], item);
            return;
        }
        if ((0,json/* isCollection */.P3)(after)) {
            if (this.has(after)) this.add(before);
            else for (const key of (0,json/* keysOf */.YD)(after))this.#addReplaced((0,json/* childOf */.GG)(before, key), (0,json/* childOf */.GG)(after, key));
            return;
        }
        const [old, text] = [
            before,
            after
        ].map((value)=>typeof value === 'string' ? value : (0,json/* canonical */.$N)(value));
        if (old === undefined || text === undefined) return;
        for (const [start, end] of merged(this.#finder.find(text))){
            const secret = text.slice(start, end);
            if (isTiny(secret) || old.includes(secret)) continue;
            this.add(secret === text ? before : counterpart(old, text, [
                start,
                end
            ]));
        }
    }
}
function without(items, others) {
    const texts = new Set(others.map((item)=>(0,json/* canonical */.$N)(item)));
    return items.filter((item)=>!texts.has((0,json/* canonical */.$N)(item)));
}
function keysTextOf(value) {
    return (0,json/* keysOf */.YD)(value).sort().join();
}
/** What `old` has where `text` has the span, told by the rest of that line. Else all its lines that are gone. */ function counterpart(old, text, [start, end]) {
    const head = text.slice(0, start).split('\n').at(-1) ?? '';
    const tail = text.slice(end).split('\n')[0] ?? '';
    const kept = new Set(text.split('\n'));
    const gone = old.split('\n').filter((line)=>!kept.has(line));
    const fitting = gone.filter((line)=>line.startsWith(head) && line.endsWith(tail));
    return fitting.length > 0 ? fitting.map((line)=>line.slice(head.length, line.length - tail.length)) : gone;
}


/***/ }),

/***/ 55003:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F3: () => (/* binding */ resourcesOf),
/* harmony export */   Jy: () => (/* binding */ stateSchema),
/* harmony export */   N6: () => (/* binding */ withStanding),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   oV: () => (/* binding */ sensitiveValuesOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65817);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19226);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52780);
// A state, as `show -json` prints it and as a plan embeds it, or as `state pull` prints it.



const json = zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY().optional();
const outputs = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    sensitive: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    value: json
})).nullish();
const resourceSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    mode: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    values: json,
    sensitive_values: json
});
const moduleSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    resources: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(resourceSchema).optional(),
    get child_modules () {
        return zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(moduleSchema).optional();
    }
});
const storedInstance = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    attributes: json,
    sensitive_attributes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        value: json
    }))).nullish()
});
const stateSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    values: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        outputs,
        root_module: moduleSchema.optional()
    }).optional(),
    outputs,
    resources: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        instances: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(storedInstance)
    })).nullish()
});
const standingSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    lineage: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    serial: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().default(0)
});
/** Of a state as it is stored or pulled. Null for what the binary prints where there is none. */ function standingOf(text) {
    const standing = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAs */ .gf)(standingSchema, text.trim() || '{}', 'The state');
    return standing.lineage === '' ? null : standing;
}
function withStanding(text, { lineage, serial }) {
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)({
        ...(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAs */ .gf)(zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY()), text, 'The state'),
        lineage,
        serial
    });
}
function resourcesOf(state) {
    const within = (module)=>[
            ...module.resources ?? [],
            ...(module.child_modules ?? []).flatMap(within)
        ];
    return within(state?.values?.root_module ?? {});
}
function sensitiveValuesOf(state) {
    return [
        ...Object.values(state.values?.outputs ?? state.outputs ?? {}).filter(({ sensitive })=>sensitive).map(({ value })=>value),
        ...resourcesOf(state).flatMap((resource)=>(0,_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .markedValues */ .lp)(resource.values, resource.sensitive_values)),
        ...(state.resources ?? []).flatMap(({ instances })=>instances.flatMap(storedSecrets))
    ];
}
function storedSecrets({ attributes, sensitive_attributes }) {
    return (sensitive_attributes ?? []).map((path)=>path.reduce((value, step)=>{
            const key = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(step.value, 'value') ?? step.value;
            if (typeof key !== 'string' && typeof key !== 'number') return value;
            // The value of an attribute without a fixed type is stored beside its type.
            return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, key) ?? (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, 'value'), key);
        }, attributes)).map((value)=>(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, 'type') === undefined ? value : (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, 'value') ?? value);
}


/***/ })

};
