export const id = 653;
export const ids = [653,7558,8624,3429];
export const modules = {

/***/ 83429:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Px: () => (/* binding */ cronLinesOf),
/* harmony export */   d: () => (/* binding */ windowWaits)
/* harmony export */ });
/* unused harmony exports isOpen, nextOpening */
/* harmony import */ var _config_windows_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39002);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5507);
/* harmony import */ var _lib_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27165);
/* harmony import */ var _units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);
// When the windows of `apply.windows` are open. Times are in milliseconds since 1970.




const MINUTE_MS = 60_000;
// These two are in minutes.
const DAY = 24 * 60;
const WEEK = 7 * DAY;
const minutesOf = (time)=>Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
const modulo = (value, by)=>(value % by + by) % by;
const lengthOf = ({ from, to })=>modulo(minutesOf(to) - minutesOf(from), DAY) || DAY;
/** In minutes since the start of Monday. */ const openingsOf = ({ days, from })=>days.map((day)=>_config_windows_js__WEBPACK_IMPORTED_MODULE_0__/* .DAYS */ .q.indexOf(day) * DAY + minutesOf(from));
const formats = new Map();
/** How many minutes the clocks of the zone are ahead of UTC. */ function offsetAt(timeZone, time) {
    const format = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_2__/* .cached */ .PO)(formats, timeZone, ()=>new Intl.DateTimeFormat('en', {
            timeZone,
            timeZoneName: 'longOffset'
        }));
    const [, sign, hours = '00:00'] = /GMT([+-])(\d\d:\d\d)/.exec(format.format(time)) ?? [];
    return (sign === '-' ? -1 : 1) * minutesOf(hours);
}
/** A date whose UTC fields are what the clocks of the zone show. */ const clockAt = (zone, time)=>new Date(time + offsetAt(zone, time) * MINUTE_MS);
const weekdayOf = (clock)=>(clock.getUTCDay() + 6) % 7;
function isOpen(window, time) {
    const clock = clockAt(window.zone, time);
    const minute = weekdayOf(clock) * DAY + clock.getUTCHours() * 60 + clock.getUTCMinutes();
    return openingsOf(window).some((opening)=>modulo(minute - opening, WEEK) < lengthOf(window));
}
/** The first minute from `time` on in which all the windows are open. Null if they do not overlap. */ function nextOpening(windows, time) {
    // Zones differ by quarters of an hour, and clocks change on one.
    const candidates = new Set([
        0,
        ...windows.map(({ from })=>minutesOf(from) % 15)
    ]);
    const now = Math.floor(time / MINUTE_MS);
    // Two weeks, since daylight saving can skip all of a short window.
    for(let minute = now; minute <= now + 2 * WEEK + DAY; minute++){
        if (minute !== now && !candidates.has(minute % 15)) continue;
        if (windows.every((window)=>isOpen(window, minute * MINUTE_MS))) return minute * MINUTE_MS;
    }
    return null;
}
/** Such as `Mon, Tue 09:00 to 16:00 Europe/Berlin`. */ function hoursOf({ days, from, to, zone }) {
    const named = _config_windows_js__WEBPACK_IMPORTED_MODULE_0__/* .DAYS */ .q.filter((day)=>days.includes(day)).map(_lib_words_js__WEBPACK_IMPORTED_MODULE_3__/* .capitalized */ .l);
    return `${named.length === _config_windows_js__WEBPACK_IMPORTED_MODULE_0__/* .DAYS */ .q.length ? 'every day' : named.join(', ')} ${from} to ${to} ${zone}`;
}
function timeText(zone, time) {
    const clock = clockAt(zone, time);
    const text = clock.toISOString();
    return `${(0,_lib_words_js__WEBPACK_IMPORTED_MODULE_3__/* .capitalized */ .l)(_config_windows_js__WEBPACK_IMPORTED_MODULE_0__/* .DAYS */ .q[weekdayOf(clock)] ?? '')} ${text.slice(0, 10)} at ${text.slice(11, 16)} ${zone}`;
}
/**
 * Gives a unit's wait at that time, or null. `rules` are the windows of each commit that counts, the rules commit's
 * first. A unit must be inside its first match of each.
 */ function windowWaits(rules, time) {
    const maps = rules.map((windows)=>Object.entries(windows).map(([glob, window])=>({
                matches: (0,_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)([
                    glob
                ]),
                window: {
                    glob,
                    ...window
                }
            })));
    const known = new Map();
    return (path)=>{
        const windows = maps.flatMap((map)=>map.find(({ matches })=>matches(path))?.window ?? []);
        return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_2__/* .cached */ .PO)(known, JSON.stringify(windows), ()=>waitFor(windows, time));
    };
}
function waitFor(windows, time) {
    const opening = nextOpening(windows, time);
    // A change that moves a window to other hours would wait for ever. It applies in the hours from before it.
    if (opening === null) return waitFor(windows.slice(0, -1), time);
    const closed = windows.find((window)=>!isOpen(window, time));
    if (closed === undefined) return null;
    const hours = [
        ...new Set(windows.map(hoursOf))
    ].join(' and ');
    const reason = `${closed.glob} is outside its apply window (${hours}). It next opens on ${timeText(closed.zone, opening)}.`;
    return {
        kind: 'window',
        reason,
        command: null
    };
}
/** GitHub delays and drops schedules most at the start of an hour, where most windows open. */ const CRON_DELAY = 7;
/**
 * The schedules, in UTC, that start a run just after each window opens. A zone with daylight saving gets one for each
 * half of the year. In the other half, its run finds the window closed or the work done.
 */ function cronLinesOf(windows, now = Date.now()) {
    const lines = Object.values(windows).flatMap((window)=>{
        const weeks = Array.from({
            length: 53
        }, (_, week)=>now + week * WEEK * MINUTE_MS);
        const delay = Math.min(CRON_DELAY, Math.floor(lengthOf(window) / 4));
        return [
            ...new Set(weeks.map((time)=>offsetAt(window.zone, time)))
        ].map((offset)=>{
            const starts = openingsOf(window).map((opening)=>modulo(opening + delay - offset, WEEK));
            const minute = (starts[0] ?? 0) % DAY;
            // cron counts the days from Sunday.
            const days = [
                ...new Set(starts.map((start)=>(Math.floor(start / DAY) + 1) % 7))
            ].sort();
            return `${minute % 60} ${Math.floor(minute / 60)} * * ${days.length === 7 ? '*' : days.join(',')}`;
        });
    });
    return [
        ...new Set(lines)
    ].sort();
}


/***/ }),

/***/ 37558:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FormerUnits: () => (/* binding */ FormerUnits),
/* harmony export */   filesAt: () => (/* binding */ filesAt),
/* harmony export */   likelyUnits: () => (/* binding */ likelyUnits),
/* harmony export */   moduleFolders: () => (/* binding */ moduleFolders)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);
/* harmony import */ var _config_projects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85281);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5154);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10003);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90433);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47281);
// The units of a commit as git alone tells them, for where discovering that commit would cost too much or has failed.








function isUnitFile({ env }, file) {
    return [
        _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_FILE */ .eP,
        _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .JSON_UNIT_FILE */ .Nc,
        node_path__WEBPACK_IMPORTED_MODULE_0__.basename(env.TG_CONFIG ?? '')
    ].includes(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file));
}
/** Stands for the units that the stack in that folder generates, which git does not have. */ const unitOfStack = (folder)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX, '\0');
/** Relative to the working directory. Null stands for the working tree. */ async function filesAt({ git, prefix }, commit) {
    const list = commit === null ? [
        'ls-files',
        '-z',
        '--cached',
        '--others',
        '--exclude-standard'
    ] : [
        'ls-tree',
        '-r',
        '-z',
        '--name-only',
        commit
    ];
    return (await git.list([
        ...list,
        '--',
        prefix
    ])).map((file)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${prefix}`, `/${file}`));
}
const moduleFolders = (files)=>foldersWith(files, (file)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m)(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file)));
function foldersWith(files, test) {
    return [
        ...new Set(files.filter(test).map((file)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file)))
    ];
}
/** Templates are among them, and without Terragrunt every module is. */ async function likelyUnits(workspace, commit, { projects }) {
    const files = await filesAt(workspace, commit);
    const stacks = foldersWith(files, (file)=>node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file) === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_FILE */ .WJ).map(unitOfStack);
    const folders = foldersWith(files, (file)=>isUnitFile(workspace, file));
    const declared = projects.map(_config_projects_js__WEBPACK_IMPORTED_MODULE_2__/* .rootNameOf */ .FP);
    const modules = new Set(moduleFolders(files));
    if (folders.length + stacks.length === 0) return [
        ...modules,
        ...declared
    ];
    const firstBelow = new Map();
    for (const folder of folders){
        for(let above = folder; above !== '.';){
            above = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(above);
            if (!firstBelow.has(above)) firstBelow.set(above, folder);
        }
    }
    const units = [
        ...stacks,
        ...declared
    ];
    for (const folder of folders){
        const below = modules.has(folder) ? undefined : firstBelow.get(folder);
        if (below === undefined || !await isRootOf(workspace, commit, folder, below)) units.push(folder);
    }
    return units;
}
/** Whether the terragrunt.hcl of `folder` is only there for the units below it to include. */ async function isRootOf({ git, prefix }, commit, folder, below) {
    const parser = await _hcl_parser_js__WEBPACK_IMPORTED_MODULE_5__.HclParser.open();
    const read = async (dir)=>{
        const content = await git.file(commit, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, dir, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_FILE */ .eP));
        return parser.file((content && (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_7__/* .decodeOrNull */ .X2)(content)) ?? '');
    };
    const own = await read(folder);
    // Terragrunt allows one level of includes.
    if ((0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .blocksOf */ .SH)(own, 'include').length > 0) return false;
    if (!(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .blocksOf */ .SH)(own, 'terraform').some((block)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .attributeOf */ .w4)(block, 'source'))) return true;
    return (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .blocksOf */ .SH)(await read(below), 'include').length > 0;
}
/** What the history says of an `exclude` glob that matches no unit of the working tree. */ class FormerUnits {
    workspace;
    known;
    constructor(workspace){
        this.workspace = workspace;
    }
    /** Whether the glob matches a folder that has or had a configuration or a module, or a unit that a stack had. */ async explains(glob) {
        const { text } = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .parseGlob */ .qF)(glob);
        const names = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .namedBy */ .T)((0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutName */ .u_)(text));
        if ((await this.folders()).some((folder)=>names(folder.path))) return true;
        const [stack = '', ...below] = ((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(text) ?? text).split(`${_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX}/`);
        const name = below.at(-1)?.split('/').at(-1);
        if (name === undefined) return false;
        // Its stack is there or was, but only the stack file's history has the names of the units.
        const { git, prefix } = this.workspace;
        const isStack = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .namedBy */ .T)(`${stack}${_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX}/*`);
        const stacks = (await this.folders()).filter((folder)=>folder.path.endsWith('\0') && isStack(folder.path));
        const files = stacks.map((folder)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, folder.path, '../..', _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_FILE */ .WJ));
        return files.length > 0 && await git.run([
            'log',
            '-1',
            '--format=%H',
            `-S${name}`,
            'HEAD',
            '--',
            ...files
        ]) !== '';
    }
    /** Whether the glob matches what was a unit, and no mere root configuration. */ async hadUnit(glob) {
        const names = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .namedBy */ .T)(glob);
        const commits = (await this.folders()).filter((folder)=>names(folder.path)).map(({ commit })=>commit);
        for (const commit of new Set(commits)){
            if ((await likelyUnits(this.workspace, commit, this.workspace.config)).some(names)) return true;
        }
        return false;
    }
    folders() {
        return this.known ??= this.read();
    }
    async read() {
        const { workspace } = this;
        const { git, prefix } = workspace;
        if (await git.commit('HEAD') === null) return [];
        const files = (await filesAt(workspace, 'HEAD')).map((file)=>({
                file,
                commit: 'HEAD'
            }));
        const deletions = [
            'log',
            '-z',
            '--name-only',
            '--no-renames',
            '--diff-filter=D',
            '--format=/%H',
            'HEAD'
        ];
        let commit = '';
        for (const entry of (await git.list([
            ...deletions,
            '--',
            prefix
        ]))){
            // No path in a commit begins with a slash.
            if (entry.startsWith('/')) commit = `${entry.slice(1)}^`;
            else files.push({
                file: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${prefix}`, `/${entry.replace(/^\n/, '')}`),
                commit
            });
        }
        return files.flatMap(({ file, commit })=>{
            const [folder, name] = [
                node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file),
                node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file)
            ];
            if (name === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_FILE */ .WJ) return [
                folder,
                unitOfStack(folder)
            ].map((each)=>({
                    path: each,
                    commit
                }));
            return isUnitFile(workspace, file) || (0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m)(name) ? {
                path: folder,
                commit
            } : [];
        });
    }
}


/***/ }),

/***/ 74248:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DS: () => (/* binding */ cleanOutput),
/* harmony export */   QO: () => (/* binding */ isStale),
/* harmony export */   R4: () => (/* binding */ errorsIn),
/* harmony export */   lO: () => (/* binding */ withoutValues),
/* harmony export */   vI: () => (/* binding */ shortened)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
// The errors that the binary and Terragrunt print, made short.

const MAX_ERRORS = 3;
const MAX_LINES = 14;
const STALE = /^Error: (?:Saved plan is stale|Saved plan does not match the given state|Inconsistent dependency lock file)/;
/** Headings that the tools word themselves, so that they hold no value. */ const FIXED_HEADING = /^Error: (?:(?:Invalid|Unsupported|Missing required|Duplicate|Unknown|Reference to undeclared) (?:argument|attribute|block type|function argument|index|input variable|local value|module|reference|resource|value for (?:input )?variable|variable|count argument|for_each argument)|No value for required variable|Error in function call|Error acquiring the state lock|Resource (?:pre|post)condition failed|Instance cannot be destroyed|Saved plan is stale|(?:local|remote)-exec provisioner error|Failed to (?:download module|query available provider packages|install provider)|Backend initialization required|Invalid character(?: encoding)?|Unterminated template string|Invalid multi-line string|Variables not allowed)$/;
const LOCATION = /^ *on \S+ line \d+/;
/** Without colours and frames, and without the quoted lines of a `terraform` block, which hold the backend's credentials. */ function cleanOutput(text) {
    // A secret from a UTF-16 file has a NUL beside each letter. Redaction would miss it, and a terminal would show it.
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text.replaceAll('\0', '')).replace(/^[╷╵]\n|^│ ?/gm, '')// A var file's line is all values, and may be for a variable that only another unit declares sensitive.
    .replace(/^( *on .*\.tfvars(?:\.json)? line \d+.*:\n)(?: *\d+:.*\n)+/gm, '$1').replace(/^( *on .* line \d+, in terraform:\n)(?: *\d+:.*\n)+/gm, '$1');
}
/** Each error once, from its `Error:` line on. Text without such a line is one error. */ function errorsIn(text) {
    const parts = text.split(/^(?=(?:Error|Warning): )/m).map((part)=>part.trim().replace(/\n\s*\n/g, '\n'));
    const errors = parts.filter((part)=>part.startsWith('Error: '));
    return [
        ...new Set(errors.length > 0 ? errors : parts.filter(Boolean))
    ];
}
/** Only the first error counts, because a retry after any failed apply finds the plan stale too. */ function isStale(errors) {
    return STALE.test(errorsIn(cleanOutput(errors))[0] ?? '');
}
/** `text` has to be redacted already: a secret that is cut in two is no longer found. */ function shortened(text) {
    const errors = errorsIn(text);
    const shown = errors.slice(0, MAX_ERRORS).map((error)=>{
        const lines = error.split('\n');
        // The end of a command's output says why it failed.
        const half = MAX_LINES / 2;
        return (lines.length > MAX_LINES + 1 ? [
            ...lines.slice(0, half),
            '...',
            ...lines.slice(-half)
        ] : lines).join('\n');
    });
    const more = errors.length - shown.length;
    return [
        ...shown,
        ...more > 0 ? [
            `And ${more} more in the log.`
        ] : []
    ].join('\n\n');
}
/** Only those lines that cannot hold a value. */ function withoutValues(text) {
    return text.split('\n').flatMap((line)=>FIXED_HEADING.test(line) ? line : LOCATION.exec(line)?.[0] ?? []).join('\n');
}


/***/ }),

/***/ 19008:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ lockIn),
/* harmony export */   Kd: () => (/* binding */ holderOf),
/* harmony export */   S: () => (/* binding */ isLockError)
/* harmony export */ });
// The state lock that an error of the binary describes.
const isLockError = (error)=>error.includes('Error acquiring the state lock');
/** After these messages, "Lock Info" may be that of the attempt that has just failed, and not that of the holder. */ const OWN_INFO = /HTTP remote state already locked|Workspace is already locked|locked for workspace creation|\(lock ID: "/;
/** Takes an error without colours and frames. Undefined where it names no lock that another process could free. */ function lockIn(error) {
    if (!isLockError(error)) return undefined;
    const field = (name)=>new RegExp(`^ +${name}: +(\\S.*)$`, 'm').exec(error)?.[1]?.trim();
    // The binary wraps the message, but not the fields.
    const message = error.replace(/\s+/g, ' ');
    const id = OWN_INFO.test(message) ? /already locked: ID=(\S+)/.exec(message)?.[1] : field('ID');
    if (id === undefined) return undefined;
    const known = (name)=>id === field('ID') ? field(name) ?? null : null;
    // Go prints a time as `2026-01-31 09:30:00.123456789 +0000 UTC`, and a missing one in the year 1.
    const created = known('Created')?.replace(/^(\S+) ([\d:]+)\S* \+0000.*/, '$1T$2Z') ?? null;
    const operation = known('Operation')?.replace('OperationType', '').toLowerCase() ?? null;
    return {
        id,
        who: known('Who'),
        since: created?.startsWith('0001') ? null : created,
        // GitLab answers with the holder's id, name and time, but with the operation of the attempt.
        operation: OWN_INFO.test(message) && operation === 'state-rm' ? null : operation
    };
}
/** Such as `by ann@laptop since 2026-01-31T09:30:00Z`. */ function holderOf({ who, since }) {
    return `by ${who ?? 'a holder that the binary does not name'}${since === null ? '' : ` since ${since}`}`;
}


/***/ }),

/***/ 48624:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gs: () => (/* binding */ logOf),
/* harmony export */   Mz: () => (/* binding */ errorOf),
/* harmony export */   Po: () => (/* binding */ causeIn),
/* harmony export */   Q0: () => (/* binding */ whyWithheld),
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   gz: () => (/* binding */ failed)
/* harmony export */ });
/* unused harmony export lockAdvice */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_ephemeral_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33768);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _core_units_identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93506);
/* harmony import */ var _lib_shell_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68938);
/* harmony import */ var _binary_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74248);
/* harmony import */ var _binary_lock_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(19008);
// Turns what the tools printed about a unit into a short cause and a log, and leaves out what may hold a secret.








function failed(cause, log = '') {
    return {
        kind: 'failed',
        cause,
        log
    };
}
/** The unit's failure in the tools' words, or `otherwise` where they have none. Collect the unit's secrets first. */ function failureOf(context, run, otherwise) {
    const text = errorOf(run);
    const binary = run.kind === 'ran' ? node_path__WEBPACK_IMPORTED_MODULE_1__.basename(run.shim.program) : undefined;
    const cause = text === '' ? otherwise : causeIn(context, run.path, text, binary);
    return failed(cause + upstreamEnvAdvice(context, run.path, text), logOf(context, run, true));
}
function errorOf(run) {
    if (run.kind === 'skipped') return run.error;
    const own = run.transcript.of(run.path);
    const diagnostics = own.includes('Error: ') ? (0,_binary_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .errorsIn */ .R4)(own).join('\n') : '';
    return run.trace.errors() || terragruntError(run) || diagnostics;
}
/** The short form of an error text about the unit. */ function causeIn(context, unit, text, binary) {
    const clean = context.secrets.redact((0,_binary_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .cleanOutput */ .DS)(text));
    const lock = lockAdvice(clean, ()=>lockedRoot(context, unit, binary));
    if (lock !== undefined) return lock;
    const withheld = whyWithheld(context, unit);
    const refused = context.workspace.tokens.describeRefused(clean);
    if (withheld === undefined) return (0,_binary_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .shortened */ .vI)(clean) + refused;
    return `${(0,_binary_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutValues */ .lO)(clean)}\n${withheld} Run Terragrunt in that directory to see the error.${refused}`.trim();
}
/** All that the tools printed about the unit. */ function logOf(context, run, withSharedHooks) {
    const withheld = whyWithheld(context, run.path);
    if (withheld !== undefined) return `${withheld}\n`;
    if (run.kind === 'skipped') return (0,_binary_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .cleanOutput */ .DS)(run.error);
    const hooks = run.transcript.hookOutput(run.path);
    const showsHooks = hooks.text !== '' && (withSharedHooks || !hooks.shared) && !run.peers.some((peer)=>whyWithheld(context, peer));
    const parts = [
        run.trace.log(),
        run.trace.errors(),
        run.transcript.of(run.path),
        run.trace.errors() === '' ? terragruntError(run) : '',
        showsHooks ? `Output of the hooks${hooks.shared ? ' of all units in the wave' : ''}:\n${hooks.text}` : ''
    ];
    return (0,_binary_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .cleanOutput */ .DS)(parts.map((part)=>part.trim()).filter(Boolean).join('\n\n').concat('\n'));
}
/** Why the tools' text about the unit cannot be cleared of secrets. */ function whyWithheld({ discovery, secrets }, unit) {
    if (discovery.units.get(unit)?.decrypts) {
        return `${unit} decrypts a file with sops, so what the tools printed may hold its secrets and is left out.`;
    }
    const why = secrets.whyIncomplete(unit);
    return why && `What the tools printed for ${unit} is left out, because its secrets are not all known: ${why}.`;
}
/** Terragrunt's error names a variable that the upstream does have. It does not say that the dependent lacks it. */ function upstreamEnvAdvice({ discovery }, unit, error) {
    const missing = discovery.units.get(unit)?.missingUpstreamEnv.find(({ name })=>error.includes(`variable ${name} - not found`));
    if (missing === undefined) return '';
    return `\nTerragrunt parses ${missing.upstream} again with the variables of ${unit}. ` + `Give that get_env a default, or set ${missing.name} for ${unit} in terragucci.yml.`;
}
function lockedRoot({ discovery, workspace }, unit, binary) {
    const { dir, prefix, git, config, newest } = workspace;
    // The checkout of an older commit has a detached HEAD, so that file holds the commit's id.
    const commit = newest && node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(git.root, '.git/HEAD'), 'utf8').trim();
    const root = discovery.units.get(unit) ?? {
        path: unit
    };
    const copy = (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .accessOf */ .YK)(config, unit).variables[_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_2__.EPHEMERAL_VARIABLE];
    return {
        unit: root,
        binary: binary ?? config.binary ?? 'tofu',
        dir,
        prefix,
        commit,
        copy
    };
}
function terragruntError({ error, reported, shim, transcript }) {
    if (reported !== undefined && reported.Result !== 'failed') return '';
    const question = /^(?:\* )?EOF$/m.test(error) ? transcript.question() : undefined;
    if (question !== undefined) {
        return `Terragrunt asked "${question}", and terragucci answers no prompt. Do that beforehand, or set TG_NON_INTERACTIVE=true.`;
    }
    const tidied = error.replace(/^(?:Run failed: )?(?:\d+ errors|error) occurred:\s*/gm, '').replace(/^\* .*no variable named "dependency"\.\n?/gm, '')// Terragrunt's advice for an upstream without outputs is to mock them.
    .replace(/\n\s*If this dependency is accessed before[^]*?#dependencies/g, '').replace(/^(?:\* | {2})/gm, '');
    return withoutArguments(tidied, shim.program).trim();
}
/** The arguments of an init hold the backend's credentials. */ function withoutArguments(error, program) {
    const text = error.replace(/Failed to execute "([^\n]*)" in /g, (whole, command)=>command.startsWith(program) ? `"${command.slice(program.length).split(' ')[1] ?? ''}" failed in ` : whole);
    // Where the error is worded otherwise, or a value has several lines, the end of the arguments is not known.
    const start = text.indexOf(`${program} init `);
    return start < 0 ? text : `${text.slice(0, start)}init ...`;
}
const word = (value)=>/^[\w./=-]+$/.test(value) ? value : (0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .shellQuote */ .ZL)(value);
const MAY_NOT_LOCK = "The account may read this state, but not lock it. GitLab's managed state takes the Maintainer role for that, and a " + "job's token has the role of whoever started the job. Have a Maintainer run the job again. " + 'A protection rule may also keep the state for the jobs of protected branches.';
/** For an error about a state lock: who holds it, and the commands that free it. */ function lockAdvice(error, locked) {
    const lock = (0,_binary_lock_js__WEBPACK_IMPORTED_MODULE_7__/* .lockIn */ .$7)(error);
    if (lock === undefined) return (0,_binary_lock_js__WEBPACK_IMPORTED_MODULE_7__/* .isLockError */ .S)(error) && /endpoint\s+invalid\s+auth/.test(error) ? MAY_NOT_LOCK : undefined;
    const { prefix, commit, copy, ...root } = locked();
    const there = prefix === '.' ? '' : `go to ${prefix} and `;
    const unlock = unlockCommands(root, word(lock.id)).join(' && ');
    const commands = [
        // A copy runs on a pull request's test merge, which no clone has.
        ...commit && copy ? [
            `git fetch origin ${commit}`
        ] : [],
        ...commit ? [
            `git checkout ${commit.slice(0, 12)}`
        ] : [],
        // Without the variable the command would free the lock of the real unit.
        copy ? `(export ${_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_2__.EPHEMERAL_VARIABLE}=${word(copy)} && ${unlock})` : unlock
    ];
    const gated = `${there}ask to unlock it with \`terragucci state unlock ${word(root.unit.path)}\`. Without the gate, and with the unit's credentials, `;
    return `The state is locked ${(0,_binary_lock_js__WEBPACK_IMPORTED_MODULE_7__/* .holderOf */ .Kd)(lock)}. If that run is over, ${copy ? '' : gated}${there}free it with: ${commands.join(' && ')}`;
}
function unlockCommands({ unit, binary, dir }, id) {
    const { plain, stack } = unit;
    if (!plain) {
        const command = `terragrunt run --working-dir ${word(unit.path)} -- force-unlock ${id}`;
        return stack ? [
            `terragrunt stack generate --working-dir ${word(stack.directory)}`,
            command
        ] : [
            command
        ];
    }
    const app = plain.stack === null ? [] : [
        `(cd ${word(plain.directory)} && cdktf synth)`
    ];
    const directory = node_path__WEBPACK_IMPORTED_MODULE_1__.join(plain.directory, ...plain.stack === null ? [] : [
        _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .CDKTF_OUTPUT */ .tn,
        'stacks',
        plain.stack
    ]);
    const run = `${word(binary)} -chdir=${word(directory)}`;
    // OpenTofu's backend may be made of variables. Terraform takes no var file for these commands.
    const files = binary === 'terraform' ? [] : plain.varFiles;
    const flags = files.map((file)=>` ${word(`-var-file=${node_path__WEBPACK_IMPORTED_MODULE_1__.relative(node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(dir, directory), file)}`)}`).join('');
    const selection = plain.workspace ? `TF_WORKSPACE=${word(plain.workspace)} ` : '';
    return [
        ...app,
        `${run} init${flags}`,
        `${selection}${run} force-unlock${flags} ${id}`
    ];
}


/***/ }),

/***/ 42224:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./ci/automation.js
var ci_automation = __webpack_require__(33370);
// EXTERNAL MODULE: ./ci/site.js
var site = __webpack_require__(91206);
// EXTERNAL MODULE: ./ci/workflows/spec.js
var workflows_spec = __webpack_require__(75421);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/git/changes.js
var changes = __webpack_require__(76742);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./lib/text.js
var lib_text = __webpack_require__(47281);
// EXTERNAL MODULE: ./workflow/repository/signers-file.js
var signers_file = __webpack_require__(8713);
// EXTERNAL MODULE: ./workflow/trust/look-up.js
var look_up = __webpack_require__(81034);
// EXTERNAL MODULE: ./workflow/trust/roles.js
var roles = __webpack_require__(81040);
// EXTERNAL MODULE: ./core/units/file-names.js
var file_names = __webpack_require__(24275);
// EXTERNAL MODULE: ./core/units/stages.js
var stages = __webpack_require__(34543);
// EXTERNAL MODULE: ./core/units/waves.js
var waves = __webpack_require__(48844);
// EXTERNAL MODULE: ./discovery/readiness/issues.js
var readiness_issues = __webpack_require__(51920);
// EXTERNAL MODULE: ./discovery/readiness/readiness.js + 2 modules
var readiness = __webpack_require__(16083);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: ./workflow/repository/scan.js
var scan = __webpack_require__(29620);
;// CONCATENATED MODULE: ./features/init/layout.js
// What init finds in the repository: the units in their waves, and what would stop the first run.









const MARKS = [
    'root.hcl',
    'terragrunt.hcl',
    'terragrunt.hcl.json',
    file_names/* STACK_FILE */.WJ
];
/** Where the units cannot be listed, the error also has every other issue in the files, so that all can be mended at once. */ function layoutOf(workspace) {
    return discoveredLayout(workspace).catch(async (error)=>{
        if (!(error instanceof errors/* UserError */.yo) || workspace.signal.aborted) throw error;
        const issues = await (0,readiness/* readinessOf */.c)(workspace, null).catch(()=>[]);
        throw new errors/* UserError */.yo([
            error.message,
            ...describeIssues(issues)
        ].join('\n\n'));
    });
}
function discoveredLayout(workspace) {
    const { dir, env, config } = workspace;
    return (0,scan/* withScan */.a)(workspace, async ({ units, files, guessed, problems, synthesize })=>{
        const marks = [
            ...MARKS,
            external_node_path_.basename(env.TG_CONFIG ?? '')
        ];
        if (units.size === 0 && !files.some((file)=>marks.includes(external_node_path_.basename(file)))) {
            throw new errors/* UserError */.yo(`${dir} is not a Terragrunt repository: it has no root.hcl, terragrunt.hcl or ${file_names/* STACK_FILE */.WJ}, and no root module either. ` + 'Run init where the units are, or name that folder with --working-dir.');
        }
        await synthesize();
        const plain = [
            ...units.values()
        ].flatMap((unit)=>unit.plain ?? []);
        const apps = [
            ...new Set(plain.filter(({ wrapper })=>wrapper !== null).map(({ directory })=>directory))
        ];
        const folders = [
            ...plain.length === 0 || plain.length < units.size ? [
                '.terragrunt-cache',
                file_names/* STACK_DIRECTORY */.tX
            ] : [],
            ...plain.length > 0 ? [
                '.terraform'
            ] : [],
            ...apps.length > 0 ? [
                file_names/* CDKTF_OUTPUT */.tn
            ] : []
        ].map((name)=>`${name}/`);
        const paths = (excluded)=>[
                ...units.values()
            ].filter((unit)=>unit.excluded !== null === excluded).map((unit)=>unit.path);
        return {
            waves: (0,waves/* cutWaves */.F3)(units, paths(false), (0,stages/* stageOrdersOf */.vV)(config)),
            excluded: paths(true).sort(),
            guessed,
            folders,
            apps,
            issues: await (0,readiness/* readinessOf */.c)(workspace, {
                units,
                problems
            })
        };
    });
}
const TITLES = {
    stop: 'These would stop the first run:',
    need: 'The workflow has to provide these:',
    omitted: 'These look like root modules, and are left out:'
};
/** A paragraph for each kind of issue that was found. */ function describeIssues(issues) {
    return Object.entries(TITLES).flatMap(([kind, title])=>{
        const lines = issues.filter((issue)=>issue.kind === kind).map(readiness_issues/* describeIssue */.n6);
        return lines.length > 0 ? [
            title,
            ...lines
        ].join('\n') : [];
    });
}
/** The first thing that is left to do, where not all of the units can run. */ function blockingTask(issues, units) {
    if (units.length === 0) return 'Add a unit or a root module that is not excluded: there is nothing to run.';
    const stops = issues.filter(({ kind })=>kind === 'stop');
    if (stops.length === 0) return null;
    const stopped = units.filter((unit)=>stops.some((issue)=>issue.units.has(unit))).length;
    const extent = stopped === units.length ? 'no unit can run' : `${stopped} of ${(0,report_text/* plural */.LS)(units.length, 'unit')} cannot run`;
    return `Mend what would stop the first run, which is listed above${stopped > 0 ? `: as it is, ${extent}` : ''}.`;
}

// EXTERNAL MODULE: ./ci/workflows/files.js
var files = __webpack_require__(70947);
// EXTERNAL MODULE: ./ci/workflows/shared-plans.js
var shared_plans = __webpack_require__(24538);
// EXTERNAL MODULE: ./ci/workflows/steps.js
var steps = __webpack_require__(44319);
// EXTERNAL MODULE: ./config/schema.js
var schema = __webpack_require__(80492);
// EXTERNAL MODULE: ./core/units/identity.js
var identity = __webpack_require__(93506);
// EXTERNAL MODULE: ./workflow/trust/gitlab.js
var gitlab = __webpack_require__(64818);
// EXTERNAL MODULE: ./workflow/trust/subjects.js
var subjects = __webpack_require__(76316);
;// CONCATENATED MODULE: ./workflow/trust/advice.js
// Tells the user what each cloud role should trust, and prints that as the policy of its cloud.




const AWS_POLICY_LIMIT = 2048;
const AZURE_CREDENTIAL_LIMIT = 20;
const PURPOSES = {
    plan: 'plans',
    apply: 'applies',
    copy: 'serves ephemeral copies'
};
/** Paragraphs for the terminal. Each policy is one line of JSON. */ function trustAdvice(config, spec, found, units) {
    // Gitea gives a job no OIDC token.
    if (spec.forge === 'gitea') return [];
    const format = found.isGitLab && !spec.planOnly ? (0,gitlab/* neededFormat */.tZ)(found, (0,gitlab/* usageOf */.Fs)(config, spec)) : found;
    const caveat = [
        format.caveat ?? '',
        ...forFormat(found, format)
    ].filter(Boolean);
    // A reader without roles has to learn what a subject is before the caveat about its format.
    const paragraphs = spec.oidc ? [
        caveat,
        ...forConfiguredRoles((0,roles/* trustOf */.An)(config, spec, format, units), format, spec.forge === 'github')
    ] : [
        forOwnLogIn(spec, format),
        caveat
    ];
    return paragraphs.map((lines)=>lines.filter((line)=>line !== false).join('\n')).filter(Boolean);
}
function forFormat(found, needed) {
    const release = needed.template.includes('ref_protected') ? ', which takes GitLab 18.7 or later' : '';
    const change = block(`${gitlab/* WHY_SUBJECT */.mX} The subjects here need this setting of the project${release}:`, (0,gitlab/* howToSet */.ac)(needed), 'It changes the subjects of all your jobs. On an older GitLab, keep the credentials that apply in protected variables.');
    return [
        ...found.template.join() === needed.template.join() ? [] : change,
        found.protectsMergeRequests !== needed.protectsMergeRequests && gitlab/* UNPROTECT_MERGE_REQUESTS */.l4
    ];
}
const block = (head, ...lines)=>[
        head,
        ...lines.flat().flatMap((line)=>line === false ? [] : `  ${line}`)
    ];
function forOwnLogIn(spec, format) {
    const fault = format.isGitLab ? null : (0,subjects/* templateFault */.Rs)(format);
    if (fault !== null) return [
        `If you log in with OIDC: ${fault}`
    ];
    const branches = spec.planOnly ? [] : [
        spec.branch,
        ...spec.mapped
    ];
    return block('If you log in with OIDC, have each role trust only these subjects:', block('A role that plans', listed((0,roles/* withSubjects */.gN)(format, (0,roles/* planJobs */.KR)(spec)))), branches.flatMap((name)=>block(`A role that applies the units of ${name}`, listed((0,roles/* withSubjects */.gN)(format, (0,roles/* applyJobs */.JH)(spec, name))))), spec.ephemeral && block('A role that applies ephemeral copies, and nothing else', listed((0,roles/* withSubjects */.gN)(format, (0,roles/* copyJobs */.Ez)(spec)))), format.isGitLab === true && !format.template.includes('ref_protected') && `${gitlab/* WHY_SUBJECT */.mX} Name the roles under oidc, and init prints policies that do.`, 'On Google Cloud a subject can be too long for google.subject. Set oidc.gcp, and init prints a mapping that fits.');
}
const listed = (subjects)=>subjects.map(({ subject, reason })=>`${subject}  (${reason})`);
function forConfiguredRoles({ roles, problems }, format, isGitHub) {
    const providers = [
        ...new Set(roles.flatMap(({ provider })=>provider ?? []))
    ];
    const needsId = (role)=>role.cloud === 'gcp' || role.cloud === 'azure' && needsFlexibleCredential(role);
    const lacksId = isGitHub && roles.some(needsId) && format.claims.repository_id === undefined;
    return [
        [
            lacksId && `In place of REPO_ID, put the number that this prints: gh api repos/${format.claims.repository} --jq .id`,
            format.isGitLab === true && providers.length > 0 && format.claims.repository_id === undefined && "In place of REPO_ID, put the project's ID, which is under Settings > General."
        ],
        ...providers.map((provider)=>block(`Google Cloud provider ${provider} needs these settings, as a job's subject can be too long for google.subject:`, JSON.stringify(gcpProvider(format, isGitHub)))),
        ...roles.map((role)=>forRole(role, format, isGitHub)),
        problems.length > 0 ? block('These jobs would need a role that they must not be trusted with:', problems) : []
    ];
}
function forRole(trust, format, isGitHub) {
    const { cloud, role, purpose, subjects } = trust;
    const name = `${identity/* CLOUD_NAMES */.vD[cloud]} identity ${role}`;
    if (subjects.length === 0) return [
        `${name} should trust no job yet. Run init again when its units or the config change.`
    ];
    const head = `${name} ${PURPOSES[purpose]}. It should trust only:`;
    if (cloud === 'gcp') {
        const reasons = subjects.map(({ reason })=>reason);
        return block(head, reasons, 'Its IAM binding:', JSON.stringify(gcpBinding(trust, format, isGitHub)));
    }
    const lines = [
        ...listed(subjects),
        format.isGitLab === true && purpose === 'apply' && !format.template.includes('ref') && 'Every protected branch has that subject, as Azure takes no wildcard for this server.'
    ];
    if (cloud === 'aws') {
        const policy = JSON.stringify(awsPolicy(trust, format));
        return block(head, lines, 'Its trust policy:', policy, policy.length > AWS_POLICY_LIMIT && `That is over the ${AWS_POLICY_LIMIT} characters that IAM allows by default. Raise the quota "Role trust policy length".`);
    }
    return block(head, lines, 'Its federated credentials:', azureCredentials(trust, format).map((credential)=>JSON.stringify(credential)), needsFlexibleCredential(trust) && (format.issuer.endsWith('.githubusercontent.com') || format.isGitLab && (0,gitlab/* azureTakesWildcards */.dn)(format) ? 'A subject with a * takes a flexible credential, which you add to an app registration in the portal or through Microsoft Graph.' : 'A subject with a * takes a flexible credential. Azure has those only for some issuers, and without one those jobs cannot sign in.'), subjects.length > AZURE_CREDENTIAL_LIMIT && `Azure allows an identity ${AZURE_CREDENTIAL_LIMIT} credentials. Map fewer branches, or let one flexible credential match several.`);
}
const isPattern = (subject)=>subject.includes('*');
const subjectsOf = ({ subjects })=>[
        ...new Set(subjects.map(({ subject })=>subject))
    ];
/** Where the forge was not asked, the user has to fill it in. */ const repositoryId = ({ claims })=>claims.repository_id ?? 'REPO_ID';
function awsPolicy(trust, format) {
    const [, partition = 'aws', account = 'ACCOUNT_ID'] = /^arn:([^:]+):iam::(\d+):/.exec(trust.role) ?? [];
    const provider = format.issuer.replace(/^https?:\/\//, '');
    // IAM would take `${` in a branch's name for a policy variable.
    const subjects = subjectsOf(trust).map((subject)=>subject.replaceAll('${', ()=>'${$}{'));
    const claims = {
        aud: trust.audience,
        ...format.isGitLab && (0,gitlab/* awsClaims */.Rr)(format, trust.purpose === 'apply')
    };
    const exact = Object.fromEntries(Object.entries(claims).map(([claim, value])=>[
            `${provider}:${claim}`,
            value
        ]));
    const subject = {
        [`${provider}:sub`]: subjects
    };
    const statement = {
        Effect: 'Allow',
        Principal: {
            Federated: `arn:${partition}:iam::${account}:oidc-provider/${provider}`
        },
        Action: 'sts:AssumeRoleWithWebIdentity',
        Condition: subjects.some(isPattern) ? {
            StringEquals: exact,
            StringLike: subject
        } : {
            StringEquals: {
                ...exact,
                ...subject
            }
        }
    };
    return {
        Version: '2012-10-17',
        Statement: [
            statement
        ]
    };
}
/** An ordinary credential takes one exact subject. A pattern needs a flexible one, which on GitHub must name an id too. */ function azureCredentials(trust, format) {
    return subjectsOf(trust).map((subject, index)=>{
        const common = {
            name: `terragucci-${index + 1}`,
            issuer: format.issuer,
            audiences: [
                trust.audience
            ]
        };
        if (!isPattern(subject)) return {
            ...common,
            subject
        };
        const id = format.isGitLab ? '' : ` and claims['repository_id'] eq '${repositoryId(format)}'`;
        const value = `claims['sub'] matches '${subject.replaceAll("'", "''")}'${id}`;
        return {
            ...common,
            claimsMatchingExpression: {
                value,
                languageVersion: 1
            }
        };
    });
}
const needsFlexibleCredential = (trust)=>subjectsOf(trust).some(isPattern);
/** Older releases of Forgejo put no id in their tokens. */ const repositoryClaim = (format, isGitHub)=>isGitHub || format.isGitLab ? {
        claim: format.isGitLab ? 'project_id' : 'repository_id',
        value: repositoryId(format)
    } : {
        claim: 'repository',
        value: format.claims.repository
    };
/**
 * Google refuses a `google.subject` of more than 127 bytes, which a merge queue's `sub` exceeds, and a principal set
 * takes no wildcard. So `attribute.job` says what `sub` says, with one value for all of the queue. It asks for the
 * event before the ref: the run for a merged pull request has the ref of its base. It begins with the repository,
 * because a principal set spans all providers of the pool.
 */ function gcpProvider(format, isGitHub) {
    const { claim, value } = repositoryClaim(format, isGitHub);
    const job = format.isGitLab ? gitlab/* GCP_JOB */.bh : "has(assertion.environment) ? 'environment:' + assertion.environment : " + "assertion.event_name.startsWith('pull_request') ? 'pull_request' : " + "assertion.event_name == 'merge_group' ? 'merge_group' : assertion.ref";
    return {
        attributeMapping: {
            'google.subject': `assertion.${claim} + ':' + assertion.${format.isGitLab ? 'job_id' : 'run_id'}`,
            [`attribute.${claim}`]: `assertion.${claim}`,
            'attribute.job': `assertion.${claim} + ':' + (${job})`
        },
        attributeCondition: `assertion.${claim} == '${value}'`,
        oidc: {
            issuerUri: format.issuer
        }
    };
}
function gcpBinding({ provider = '', subjects }, format, isGitHub) {
    const { claim, value } = repositoryClaim(format, isGitHub);
    const pool = `principalSet://iam.googleapis.com/${provider.replace(/\/providers\/[^/]+$/, '')}`;
    const members = subjects.map(({ context })=>context.kind === 'any-branch' || format.isGitLab && context.kind === 'pull-request' ? `${pool}/attribute.${claim}/${value}` : `${pool}/attribute.job/${value}:${gcpJob(context)}`);
    return {
        role: 'roles/iam.workloadIdentityUser',
        members
    };
}
function gcpJob(context) {
    if (context.kind === 'branch') return `refs/heads/${context.name}`;
    if (context.kind === 'environment') return `environment:${context.name}`;
    return context.kind === 'pull-request' ? 'pull_request' : 'merge_group';
}

;// CONCATENATED MODULE: ./features/init/summary.js
// What init tells the user: what it found and wrote, and what it cannot do for them.









const MOST_SHOWN = 20;
const DONE = {
    nothing: 'was written',
    outdated: 'was updated',
    current: 'is up to date',
    changed: 'has your changes'
};
const DRY = {
    nothing: 'would be written',
    outdated: 'would be updated',
    current: 'is up to date',
    changed: 'has your changes and would not be overwritten'
};
function summaryOf({ git, prefix, config }, result, dryRun) {
    const { spec, layout, automation, folders, signers } = result;
    const [file, ...others] = automation.files;
    const { forge } = spec;
    const outcomes = dryRun ? DRY : DONE;
    const gitignore = external_node_path_.join(prefix, '.gitignore');
    const changes = [
        ...folders.length > 0 ? [
            `${dryRun ? 'Would add' : 'Added'} ${folders.join(' and ')} to ${gitignore}.`
        ] : [],
        ...signers ? [
            describeSigners(signers, outcomes.nothing)
        ] : [],
        `${file.path} ${outcomes[file.found]}.`,
        ...purposeOf(spec, automation.proposal),
        ...others.map((other)=>`${other.path} ${outcomes[other.found]}. ${other.purpose ?? ''}`),
        ...(0,files/* shadowedFolders */.B6)(forge, git.root).map((other)=>`Beside ${(0,files/* folderOf */.yS)(forge)}, the server runs nothing in ${other}.`)
    ];
    const tasks = [
        blockingTask(layout.issues, layout.waves.flat()) ?? [],
        automation.tasks ? [
            ...automation.tasks.before,
            ...[
                appsTask(layout.apps),
                signersTask(signers),
                mappedTask(spec)
            ].filter((task)=>task !== false),
            commitTask(automation.proposal),
            ...automation.tasks.after
        ] : remainingTasks(spec, config, signers, layout.apps)
    ].flat();
    const trust = trustAdvice(config, spec, result.subjects, layout.waves.flat());
    const toDo = [
        'Left to do:',
        ...tasks.map((task)=>`- ${task}`)
    ].join('\n');
    const left = [
        ...describeIssues(layout.issues),
        ...trust,
        toDo
    ];
    const texts = [
        file.text.trimEnd(),
        ...others.map((other)=>`---\n# ${other.path}\n${other.text.trimEnd()}`)
    ];
    const doctor = `To check the set-up before the first run, run${prefix === '.' ? '' : ` in ${prefix}`}: terragucci doctor`;
    const last = dryRun ? [
        ...texts,
        ...left,
        'Nothing was written. Run init without --dry-run to write it.'
    ] : [
        ...left,
        doctor
    ];
    return `${[
        describe(layout),
        changes.join('\n'),
        ...last
    ].join('\n\n')}\n`;
}
function purposeOf({ planOnly, single, chained, branch, mapped }, proposal) {
    if (planOnly) return [
        `It plans ${proposal}s and applies nothing. When you are ready, run init without --plan-only.`
    ];
    return [
        `It plans ${proposal}s, and rolls out what is pushed to ${[
            branch,
            ...mapped
        ].join(', ')}.`,
        ...single && chained ? [
            'It has jobs for each wave in spite of --single: shares and environments need them.'
        ] : []
    ];
}
function describeSigners(signers, outcome) {
    if (signers.found) return `${signers.path} is there, and is left as it is.`;
    const key = signers.signer === null ? 'no key' : `the signing key of ${signers.signer}`;
    return `${signers.path} ${outcome}, with ${key}.`;
}
function describe({ waves, excluded, guessed }) {
    const list = (title, paths)=>[
            title,
            ...paths.slice(0, MOST_SHOWN).map((unit)=>`  ${/\p{Cc}/u.test(unit) ? JSON.stringify(unit) : unit}`),
            ...paths.length > MOST_SHOWN ? [
                `  and ${paths.length - MOST_SHOWN} more`
            ] : []
        ];
    return [
        `${(0,report_text/* plural */.LS)(waves.flat().length, 'unit')} in ${(0,report_text/* plural */.LS)(waves.length, 'wave')}.`,
        ...guessed ? [
            'Terragrunt is not on PATH, so they were read from the dependency and dependencies blocks.'
        ] : [],
        ...waves.flatMap((wave, index)=>list(`Wave ${index + 1}`, wave)),
        ...excluded.length > 0 ? list('Excluded', excluded) : []
    ].join('\n');
}
/** The settings of the forge and of the cloud that the workflow counts on, a sentence each. */ function remainingTasks(spec, config, signers, apps) {
    const { planOnly, shares, environment, beforeMerge } = spec;
    const isGitHub = spec.forge === 'github';
    const key = 'the secret TERRAGUCCI_PLAN_KEY (openssl rand -hex 32)';
    const tasks = [
        spec.oidc ? 'Have each cloud role trust what is listed above, and nothing else.' : 'Add your cloud log-in where the workflow says so.',
        appsTask(apps),
        !isGitHub && onGitea(spec),
        isGitHub && !planOnly && (shares ? `Set ${key}. Without it one job plans and applies each wave, whatever waves.jobs says.` : `Optionally set ${key}, so that an approval applies the very files that were planned.`),
        spec.sharesPlans && `Set the secret ${shared_plans/* SHARE_KEY */.O} to a random key of its own (openssl rand -hex 32). Without it one job plans each pull request.`,
        spec.webhooks.map((name)=>`Set the secret ${name} to the URL that notify posts to.`),
        spec.readsTeams && teamsTask(spec, config),
        signersTask(signers),
        environment && reviewedEnvironments(spec),
        appSetUp(spec),
        environment && beforeMerge && [
            config.approval
        ].flat().every((mode)=>mode === 'environment') && 'Add a second kind to approval, such as comment. No environment reviews the waves of an open pull request.',
        beforeMerge && config.apply.merge === 'auto' && (isGitHub ? `Check that the rules of ${spec.branch} let ${spec.app ? 'the App' : "the job's token"} merge, as apply.merge is auto.` : "Give every terragucci step a personal token as its input token: apply.merge is auto, and a job's own cannot merge."),
        mappedTask(spec),
        !planOnly && !spec.app && config.respond.drift !== 'issue' && (isGitHub ? "Allow GitHub Actions to create pull requests, in the repository's settings, as respond.drift asks for one." : "In a private repository, give every terragucci step a personal token as its input token: respond.drift asks for a pull request, and a job's own cannot open one."),
        commitTask('pull request')
    ];
    return tasks.flat().filter((task)=>task !== false);
}
const appsTask = (apps)=>apps.length > 0 && `Install cdktf 0.21 and the packages of ${apps.join(', ')} in each job, before terragucci runs.`;
const signersTask = (signers)=>signers?.found === false && `Add the public key of each ${signers.signer === null ? '' : 'other '}approver to ${signers.path}. ` + 'Merge it before the first change that they approve.';
const mappedTask = ({ mapped })=>mapped.length > 0 && `Bring the workflow and terragucci.yml to ${mapped.join(', ')} too: a push runs its branch's copy.`;
const commitTask = (proposal)=>`Commit these files and open a ${proposal}.`;
function teamsTask({ app, forge }, { approvers }) {
    const hasTeams = Object.values(approvers).some(({ teams })=>teams.length > 0);
    const why = hasTeams ? 'As approvers names teams' : 'If CODEOWNERS names teams';
    if (app) return `${why}, give the App the organization permission Members: read.`;
    const token = forge === 'github' ? 'with the scope read:org' : "of one of the organization's owners, with the scope read:organization";
    return `${why}, set the secret ${steps/* TEAMS_TOKEN */.B1} to a personal token ${token} and no other.`;
}
function appSetUp(spec) {
    const { app, environment } = spec;
    if (app === null) return [];
    const perBranch = (branch)=>`Create the environment ${(0,workflows_spec/* environmentOf */.p7)(spec, 'apply', branch) ?? ''} without reviewers, and limit it to ${branch} ` + `before any role trusts it. Store the App's private key as the secret ${schema/* APP_VARIABLES */.s.privateKey} there` + (environment ? ` and in ${(0,workflows_spec/* environmentOf */.p7)(spec, 'reviewed', branch) ?? ''}.` : '.');
    return [
        `Install the GitHub App ${app.id} on this repository, with write access to contents and pull requests.`,
        ...[
            spec.branch,
            ...spec.mapped
        ].map(perBranch),
        "Keep the key out of the repository's and the organization's secrets, which anyone who can push a branch can read. " + 'A private repository has environments only with GitHub Pro, Team or Enterprise.',
        app.restrictsLedger && 'Add a ruleset that restricts creations and updates of the branch terragucci/ledger, with the App on its bypass list.'
    ];
}
function onGitea({ forge, planOnly }) {
    return [
        "Turn on Actions in the repository's settings, and set runs-on to the label of a runner with git and Node 24.",
        !planOnly && 'If a team can read the repository and not push to it, give every terragucci step the token of an owner of the ' + "organization as its input token. A job's own cannot tell that team's members from writers.",
        !planOnly && forge === 'gitea' && 'Merge nothing while the run of a push applies: Gitea 1.25 cancels it for the next push, whatever the workflow says.'
    ];
}
/** A job that names an environment that does not exist creates it, open to every branch and pull request. */ function reviewedEnvironments(spec) {
    return [
        spec.branch,
        ...spec.mapped
    ].map((branch)=>`Create the environment ${(0,workflows_spec/* environmentOf */.p7)(spec, 'reviewed', branch) ?? ''} in the repository's settings, with required ` + `reviewers, and limit it to ${branch} before any role trusts it. Without a reviewer it passes no wave.`);
}

;// CONCATENATED MODULE: ./features/init/init.js















/** Writes the workflows and the signers file, and has git ignore the tools' folders. The text is for the terminal. */ async function init(workspace, options) {
    const { dryRun = false, single = false, planOnly = false, actionsFrom } = options;
    const { git, prefix: directory, config } = workspace;
    const repository = {
        root: git.root,
        origin: await git.originUrl(),
        env: workspace.tokens.env
    };
    const forge = await (0,ci_automation/* forgeOf */.$)(options.forge, repository);
    const layout = await layoutOf(workspace);
    const branch = await (0,git_history/* workflowBranch */.MR)(git);
    const enterpriseServer = (0,site/* isEnterpriseServer */.vh)(repository.env, repository.origin);
    const form = {
        forge,
        single,
        planOnly,
        actionsFrom,
        enterpriseServer,
        branch,
        directory
    };
    const spec = (0,workflows_spec/* specOf */.rI)({
        ...form,
        waves: layout.waves.length
    }, config);
    const automation = await (0,ci_automation/* automationOf */.D)(repository, spec, config, (0,roles/* audiencesOf */.Rm)(config));
    const { files } = automation;
    const [main] = files;
    const folders = await unignoredFolders(workspace, layout.folders);
    const signers = await (0,signers_file/* signersFile */.a)(workspace);
    workspace.signal.throwIfAborted();
    if (!dryRun) {
        // Most users have added their log-in to the main workflow, and still need the files that go with it.
        const due = [
            ...signers?.found === false ? [
                signers
            ] : [],
            ...files.filter(({ found })=>found === 'nothing' || found === 'outdated')
        ];
        for (const file of due){
            await (0,promises_.mkdir)(external_node_path_.dirname(external_node_path_.join(git.root, file.path)), {
                recursive: true
            });
            await (0,promises_.writeFile)(external_node_path_.join(git.root, file.path), file.text);
        }
        if (main.found === 'changed') {
            const outcome = due.length > 0 ? `only ${due.map((file)=>file.path).join(' and ')}` : 'nothing';
            throw new errors/* UserError */.yo(`${main.path} has changes that init did not make, so ${outcome} ${due.length > 1 ? 'were' : 'was'} written. ` + '`terragucci doctor` tells whether it lacks anything, and --dry-run shows what init would write. ' + 'To start again, delete the file and run init.');
        }
        if (folders.length > 0) await ignore(workspace, folders);
    }
    const subjects = await (0,look_up/* lookUpSubjects */._5)(workspace, forge, options.token);
    return {
        text: summaryOf(workspace, {
            spec,
            layout,
            automation,
            folders,
            signers,
            subjects
        }, dryRun)
    };
}
/** The folders that no .gitignore covers. A user's own excludes do not count: a runner lacks them. */ async function unignoredFolders({ git, prefix }, folders) {
    const missing = [];
    for (const folder of folders){
        if (!await (0,changes/* isIgnoredEverywhere */.l7)(git, `./${prefix}/any/unit/${folder}file`)) missing.push(folder);
    }
    return missing;
}
/** Appends to the working directory's .gitignore, with the line ends that it has. */ async function ignore({ dir }, folders) {
    const file = external_node_path_.join(dir, '.gitignore');
    const text = (0,external_node_fs_.existsSync)(file) ? (0,lib_text/* readText */.yR)(file, '.gitignore') : '';
    const end = text.includes('\r\n') ? '\r\n' : '\n';
    const start = text === '' || text.endsWith('\n') ? '' : end;
    await (0,promises_.appendFile)(file, start + folders.join(end) + end);
}


/***/ }),

/***/ 37706:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U8: () => (/* binding */ withFileAndLine),
/* harmony export */   YD: () => (/* binding */ checkedDiscovery),
/* harmony export */   ZU: () => (/* binding */ refuseWrongGlobs),
/* harmony export */   Zq: () => (/* binding */ unmatchedGlobs),
/* harmony export */   oD: () => (/* binding */ globWarningsSince)
/* harmony export */ });
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3596);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3935);
/* harmony import */ var _config_unit_globs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32791);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5154);
/* harmony import */ var _discovery_discover_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88739);
/* harmony import */ var _discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37558);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58014);
// Checks the globs of terragucci.yml against the units. A glob that matches nothing would silently guard nothing.








const EXCLUDE = 'terragrunt.exclude';
/** Discovers the units, and refuses the globs that cannot be right for them. See `refuseWrongGlobs`. */ async function checkedDiscovery(workspace, options) {
    const discovery = await (0,_discovery_discover_js__WEBPACK_IMPORTED_MODULE_3__.discoverUnits)(workspace, options).catch(async (error)=>{
        // The unit that makes discovery fail may be the very unit that a wrong glob was meant to exclude.
        const head = await workspace.git.commit('HEAD');
        if (head !== null && !workspace.signal.aborted && workspace.newest === undefined) {
            await refuseWrongGlobs(workspace, await (0,_discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.likelyUnits)(workspace, head, workspace.config));
        }
        throw error;
    });
    await refuseWrongGlobs(workspace, [
        ...discovery.units.keys()
    ]);
    return discovery;
}
/** Refuses a glob that names a folder of these units in place of the units, or that can be read in two ways. */ async function refuseWrongGlobs(workspace, units) {
    // The configuration of an earlier commit can no longer be corrected. See `withFolderGlobs`.
    if (workspace.newest !== undefined) return;
    const badGlobs = await findBadGlobs(workspace, units);
    const former = new _discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.FormerUnits(workspace);
    const errors = [];
    for (const { fit, ...each } of badGlobs){
        if (!('problem' in fit)) continue;
        // Excluding the old path of a unit that was split into several units below its folder keeps it from being
        // destroyed.
        if (fit.kind === 'folder' && each.setting === EXCLUDE && await former.hadUnit(each.glob)) continue;
        errors.push(located(workspace, each, `${fit.problem}, or remove it.`));
    }
    if (errors.length === 0) return;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb([
        ...errors,
        ...await warningsOf(workspace, badGlobs, former)
    ].map(withFileAndLine).join('\n'));
}
/** A warning for each glob that matches no unit. */ async function unmatchedGlobs(workspace, discovery) {
    const badGlobs = outsideFailedStacks(await findBadGlobs(workspace, [
        ...discovery.units.keys()
    ]), discovery);
    // A shallow clone cannot tell whether the units of an `exclude` were deleted.
    const isShallow = badGlobs.length > 0 && await workspace.git.isShallow();
    const certain = badGlobs.filter(({ setting })=>!isShallow || setting !== EXCLUDE);
    return warningsOf(workspace, certain);
}
/**
 * Refuses as `refuseWrongGlobs` does, with the units that are `gone` since `base` among the units. Returns a warning
 * for each glob without a match that the change has added, or whose last unit it has taken away.
 */ async function globWarningsSince(workspace, base, discovery, gone) {
    const units = [
        ...discovery.units.keys()
    ];
    if (gone.length > 0) await refuseWrongGlobs(workspace, [
        ...units,
        ...gone
    ]);
    const badGlobs = outsideFailedStacks(await findBadGlobs(workspace, units), discovery);
    if (badGlobs.length === 0) return [];
    const before = await (0,_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .configAt */ .ES)(workspace, base);
    const isOld = before === null ? ()=>false : (0,_config_unit_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .hasGlob */ .bz)(before);
    const brought = badGlobs.filter((each)=>gone.some((0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .namedBy */ .T)(each.glob)) ? each.setting !== EXCLUDE : !isOld(each));
    return (await warningsOf(workspace, brought)).map(withFileAndLine);
}
const withFileAndLine = ({ line, message })=>`${_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_FILE */ .g2}:${line}: ${message}`;
async function findBadGlobs(workspace, units) {
    const { config } = workspace;
    // `roots` decides what the units are, so its globs are checked against the module folders.
    const modules = config.roots ? [
        ...units,
        ...(0,_discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.moduleFolders)(await (0,_discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.filesAt)(workspace, null))
    ] : [];
    return (0,_config_unit_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .unitGlobsOf */ .fC)(config).map((each)=>({
            ...each,
            fit: (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .checkGlob */ .pY)(each.glob, each.setting === 'roots' ? modules : units)
        })).filter(({ fit })=>fit.kind !== 'matches');
}
/** The units of a stack that cannot be generated are not known, so a glob that could match one may be right. */ function outsideFailedStacks(badGlobs, discovery) {
    const folders = discovery.failedStacks().map(({ directory })=>directory === '.' ? '' : `${directory}/`);
    return badGlobs.filter(({ glob })=>{
        const [start = ''] = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob).text.split(/[*?[{(\\]/, 1);
        return !folders.some((folder)=>folder.startsWith(start) || start.startsWith(folder));
    });
}
async function warningsOf(workspace, badGlobs, former = new _discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.FormerUnits(workspace)) {
    const { prefix } = workspace;
    const warnings = [];
    for (const { fit, ...each } of badGlobs){
        if (fit.kind !== 'unmatched' || each.setting === EXCLUDE && await former.explains(each.glob)) continue;
        const hint = each.glob.startsWith(`${prefix}/`) && prefix !== '.' ? ` Paths are relative to ${prefix}.` : '';
        warnings.push(located(workspace, each, `${each.glob} matches no unit, so it has no effect.${hint}`));
    }
    return warnings;
}
function located({ dir }, { setting, keys }, text) {
    return {
        line: (0,_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .lineInConfig */ .mB)(dir, keys),
        message: `${setting}: ${text}`
    };
}


/***/ }),

/***/ 29620:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ findUnits),
/* harmony export */   a: () => (/* binding */ withScan)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _discovery_discover_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88739);
/* harmony import */ var _discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49781);
/* harmony import */ var _toolchain_identify_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99718);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37706);
// Lists the units of a repository that may not be set up yet, for `init` and `import`.








/**
 * Discovery generates the stacks, which git may not ignore yet. So the folders that it made are removed after `work`.
 */ async function withScan(workspace, work) {
    const { git, prefix, dir } = workspace;
    const files = await git.list([
        'ls-files',
        '-z',
        '--cached',
        '--others',
        '--exclude-standard',
        '--',
        prefix
    ]);
    const isNeeded = (await _discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .Tree */ .PH.open(workspace)).hasTerragrunt();
    const guessed = isNeeded && (await (0,_toolchain_identify_js__WEBPACK_IMPORTED_MODULE_6__/* .probe */ .d)('terragrunt', workspace)).kind === 'missing';
    const absent = files.filter((file)=>node_path__WEBPACK_IMPORTED_MODULE_2__.basename(file) === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_FILE */ .WJ).map((file)=>node_path__WEBPACK_IMPORTED_MODULE_2__.join(git.root, node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(file), _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX)).filter((folder)=>!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder));
    try {
        const { discovery, units, problems } = await findUnits(workspace, !guessed);
        const synthesize = async ()=>{
            const apps = [
                ...units.values()
            ].flatMap(({ plain })=>plain?.wrapper ? plain.directory : []);
            absent.push(...new Set(apps.map((app)=>node_path__WEBPACK_IMPORTED_MODULE_2__.join(dir, app, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .CDKTF_OUTPUT */ .tn)).filter((each)=>!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(each))));
            return discovery?.synthesize(units.keys());
        };
        const readAmong = (unit, among)=>units.has(unit) ? discovery?.readAmong(unit, among) ?? [] : [];
        return await work({
            units,
            files,
            guessed,
            problems,
            readAmong,
            synthesize
        });
    } finally{
        await Promise.all(absent.map((folder)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(folder, {
                recursive: true,
                force: true
            })));
    }
}
/** Without `canDiscover`, as where Terragrunt is missing, the units are only read from the files. */ async function findUnits(workspace, canDiscover) {
    const discovery = canDiscover ? await (0,_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .checkedDiscovery */ .YD)(workspace) : null;
    const units = discovery?.units ?? await (0,_discovery_discover_js__WEBPACK_IMPORTED_MODULE_4__/* .staticUnits */ .o)(workspace);
    if (discovery === null) await (0,_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .refuseWrongGlobs */ .ZU)(workspace, [
        ...units.keys()
    ]);
    return {
        discovery,
        units,
        problems: discovery?.problems().units ?? new Map()
    };
}


/***/ }),

/***/ 81034:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _5: () => (/* binding */ lookUpSubjects),
/* harmony export */   ax: () => (/* reexport safe */ _gitlab_js__WEBPACK_IMPORTED_MODULE_1__.ax),
/* harmony export */   ce: () => (/* reexport safe */ _gitlab_js__WEBPACK_IMPORTED_MODULE_1__.ce)
/* harmony export */ });
/* harmony import */ var _ci_site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91206);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _gitlab_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64818);
/* harmony import */ var _subjects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76316);
// Finds out how this repository's OIDC subjects are written. A look-up that fails gives a caveat, not an error.





const TIMEOUT_MS = 10_000;
/** A repository that was created, renamed or transferred from this day on has ids in its subjects. */ const IDS_SINCE = '2026-07-15';
async function lookUpSubjects(workspace, forge, token) {
    const { git, tokens, signal } = workspace;
    const limit = AbortSignal.any([
        signal,
        AbortSignal.timeout(TIMEOUT_MS)
    ]);
    if (forge === 'gitlab') return (0,_gitlab_js__WEBPACK_IMPORTED_MODULE_1__/* .lookUpGitLabSubjects */ .PR)(workspace, token, limit);
    const site = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(tokens.env);
    const origin = site.repository === undefined ? (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .remoteOf */ .e1)(await git.originUrl()) : null;
    const repository = site.repository ?? origin?.repository;
    const foreign = origin !== null && origin.host !== (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .urlOf */ .rs)(site.serverUrl)?.hostname ? origin.host : null;
    const name = repository ?? 'OWNER/REPO';
    const usual = {
        template: _subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_TEMPLATE */ .VE,
        claims: {
            repo: name,
            repository: name
        },
        caveat: null
    };
    if (forge !== 'github') {
        const server = site.kind === 'gitea' ? site.serverUrl : `https://${foreign ?? 'HOST'}`;
        const caveat = `A subject begins with repo:${name}, or in a newer repository with repo:${name.replace('/', '-OWNER_ID/')}-REPO_ID. ` + "The advice here assumes the first. If a role refuses a job, the error shows that job's subject.";
        return {
            ...usual,
            issuer: `${server}/api/actions`,
            caveat
        };
    }
    // A host without a dot is an alias in the user's SSH configuration.
    const server = foreign?.includes('.') && !foreign.includes('github.com') ? `https://${foreign}` : site.serverUrl;
    const issuer = issuerOf(server);
    const withCaveat = (why, facts)=>{
        const format = facts ? formatOf(issuer, facts, {}) : {
            ...usual,
            issuer
        };
        return {
            ...format,
            caveat: `${why} ${alternatives(format, facts)}`
        };
    };
    if (repository === undefined) return withCaveat('Neither GITHUB_REPOSITORY nor the remote origin names the repository.');
    // The token is for the server that the variables name.
    if (foreign !== null) {
        return withCaveat(`GitHub was not asked, as origin is on ${foreign}: set GITHUB_SERVER_URL and GITHUB_REPOSITORY.`);
    }
    if (!token) return withCaveat('GitHub was not asked, as GH_TOKEN is not set.');
    const [{ apiOf }, { withoutWaiting }, oidc] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(8031), __webpack_require__.e(8665), __webpack_require__.e(8156)]).then(__webpack_require__.bind(__webpack_require__, 38156)),
        __webpack_require__.e(/* import() */ 7555).then(__webpack_require__.bind(__webpack_require__, 17555)),
        __webpack_require__.e(/* import() */ 7500).then(__webpack_require__.bind(__webpack_require__, 27500))
    ]);
    let facts;
    try {
        const api = apiOf({
            token,
            repository,
            apiUrl: site.apiUrl
        }, 'GitHub');
        facts = await withoutWaiting(()=>oidc.repositoryFacts(api, limit));
        return formatOf(issuer, facts, await withoutWaiting(()=>oidc.subjectSettings(api, limit)));
    } catch (error) {
        return withCaveat((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error), facts);
    }
}
function issuerOf(server) {
    const host = server.replace(/^https?:\/\//, '').toLowerCase();
    if (host === 'github.com') return 'https://token.actions.githubusercontent.com';
    return host.endsWith('.ghe.com') ? `https://token.actions.${host}` : `${server}/_services/token`;
}
/** GitHub Enterprise Server has no subjects with ids. */ const mayHaveIds = (issuer)=>!issuer.endsWith('/_services/token');
const withIds = ({ owner, name, id })=>`${owner.login}@${owner.id}/${name}@${id}`;
function formatOf(issuer, facts, settings) {
    const repository = `${facts.owner.login}/${facts.name}`;
    const prefix = /(?:^|:)repo:([^:]+)/.exec(settings.sub_claim_prefix ?? '')?.[1];
    const hasIds = settings.use_immutable_subject === true || mayHaveIds(issuer) && (facts.created_at ?? '') >= IDS_SINCE;
    return {
        issuer,
        template: settings.include_claim_keys ?? _subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_TEMPLATE */ .VE,
        claims: {
            repo: prefix ?? (hasIds ? withIds(facts) : repository),
            repository,
            repository_id: String(facts.id),
            repository_owner: facts.owner.login,
            repository_owner_id: String(facts.owner.id),
            repository_visibility: facts.visibility
        },
        caveat: null
    };
}
function alternatives({ issuer, claims }, facts) {
    const ids = facts ? withIds(facts) : `${claims.repository.replace('/', '@OWNER_ID/')}@REPO_ID`;
    const forms = mayHaveIds(issuer) ? `A subject begins with repo:${claims.repository}, or with repo:${ids} if the repository was created or renamed ` + 'since 15 July 2026 or has opted in. A custom template changes it too.' : 'A custom template would change the subjects.';
    return `${forms} The advice here assumes repo:${claims.repo}. To learn which it is, run init with a token in GH_TOKEN, ` + `or run: gh api repos/${claims.repository}/actions/oidc/customization/sub`;
}


/***/ }),

/***/ 89043:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41299);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97765);


function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodString */ .NDH, params);
}
function number(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedNumber */ .qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodNumber */ .rSt, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
