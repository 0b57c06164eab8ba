export const id = 6449;
export const ids = [6449];
export const modules = {

/***/ 25330:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  GY: () => (/* binding */ checkoutAt),
  pF: () => (/* binding */ copyWorkingTree),
  t_: () => (/* binding */ sharedVariables)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/git/changes.js
var changes = __webpack_require__(76742);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/git/git.js
var git_git = __webpack_require__(21403);
;// CONCATENATED MODULE: ./lib/git/checkout.js
// A temporary checkout of one commit. It is a repository of its own that shares the objects of the user's: a worktree
// would leave an entry behind, and would run the user's hooks.






/** Variables that would point git back at the user's repository. */ const REDIRECTS = [
    'GIT_DIR',
    'GIT_WORK_TREE',
    'GIT_INDEX_FILE',
    'GIT_COMMON_DIR',
    'GIT_OBJECT_DIRECTORY'
];
async function createCheckout(source, commit, root, env) {
    const [id, facts, origin] = await Promise.all([
        source.commit(commit),
        source.run([
            'rev-parse',
            '--show-object-format',
            '--git-common-dir'
        ]),
        source.originUrl()
    ]);
    if (id === null) throw new errors/* UserError */.yo(`This clone does not have the commit ${commit}. Fetch it and run again.`);
    const [format = 'sha1', common = '.git'] = facts.split('\n');
    const store = external_node_path_.resolve(source.root, common);
    await (0,promises_.mkdir)(root, {
        recursive: true
    });
    const unset = Object.fromEntries(REDIRECTS.map((name)=>[
            name,
            undefined
        ]));
    await source.run([
        'init',
        '--quiet',
        '--template=',
        `--object-format=${format}`,
        root
    ], {
        env: unset
    });
    await (0,promises_.writeFile)(external_node_path_.join(root, '.git/objects/info/alternates'), `${external_node_path_.join(store, 'objects')}\n`);
    if ((0,external_node_fs_.existsSync)(external_node_path_.join(store, 'shallow'))) await (0,promises_.copyFile)(external_node_path_.join(store, 'shallow'), `${root}/.git/shallow`);
    const git = await git_git/* Git */.TU.open(root, env);
    // Terragrunt files often ask git for the repository's name.
    if (origin !== null) await git.run([
        'config',
        'remote.origin.url',
        origin
    ]);
    await git.run([
        'update-ref',
        '--no-deref',
        'HEAD',
        id
    ]);
    // The source repository writes the files, because it has the user's filters and can fetch what a partial clone lacks.
    const into = {
        GIT_WORK_TREE: root,
        GIT_INDEX_FILE: external_node_path_.join(root, '.git/index')
    };
    const whole = [
        'core.sparseCheckout',
        'core.splitIndex',
        'core.fsmonitor',
        'submodule.recurse'
    ];
    const plain = [
        ...whole.flatMap((key)=>[
                '-c',
                `${key}=false`
            ]),
        '-c',
        'core.hooksPath=/dev/null'
    ];
    await source.run([
        ...plain,
        'read-tree',
        '--reset',
        '-u',
        id
    ], {
        env: into
    });
    if ((0,external_node_fs_.existsSync)(external_node_path_.join(root, '.gitmodules'))) await checkOutSubmodules(source, git, env);
    return git;
}
async function checkOutSubmodules(source, target, env) {
    for (const [name, { kind, id }] of (await (0,changes/* trackedFiles */.O)(target))){
        if (kind !== 'submodule' || !(0,external_node_fs_.existsSync)(external_node_path_.join(source.root, name, '.git'))) continue;
        const inner = await git_git/* Git */.TU.open(external_node_path_.join(source.root, name), env);
        if (await inner.commit(id) === null) await inner.attempt([
            'fetch',
            '--quiet',
            '--no-tags',
            'origin',
            id
        ]);
        // A submodule whose commit is missing stays empty, which fails only the units that need it.
        if (await inner.commit(id) !== null) await createCheckout(inner, id, external_node_path_.join(target.root, name), env);
    }
}
function withoutRedirects(env) {
    const isKept = (name)=>env[name] !== undefined && !REDIRECTS.includes(name) && !name.startsWith('INPUT_');
    return Object.fromEntries(Object.entries(env).filter(([name])=>isKept(name)));
}

// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./config/generate.js
var generate = __webpack_require__(84824);
// EXTERNAL MODULE: ./config/load.js
var load = __webpack_require__(3935);
;// CONCATENATED MODULE: ./config/workspace.js
// The checkout that a run works in, and temporary checkouts of other commits.








/** The plain entries of `env`, which all units get. */ function sharedVariables({ env }) {
    const plain = Object.entries(env).flatMap(([name, value])=>typeof value === 'string' && !/[/*]/.test(name) ? [
            [
                name,
                value
            ]
        ] : []);
    return Object.fromEntries(plain);
}
/** A temporary checkout of `commit`, with that commit's settings unless `config` is given. */ async function checkoutAt(workspace, commit, config) {
    const { prefix, tokens, webhooks, signal, newest = workspace } = workspace;
    // A variable that only the newer settings set goes back to what the job has.
    const names = Object.keys(sharedVariables(workspace.config));
    const restored = Object.fromEntries(names.map((name)=>[
            name,
            tokens.env[name]
        ]));
    const inherited = withoutRedirects({
        ...workspace.env,
        ...restored
    });
    const home = await (0,promises_.mkdtemp)(external_node_path_.join(workspace.scratch, 'checkout-'));
    // The checkout repeats the whole path of the real one, because a state key may be made from the folder's name, and a
    // relative path may lead out of the folder.
    const root = external_node_path_.join(home, 'tree', newest.git.root);
    const git = await createCheckout(workspace.git, commit, root, inherited);
    const dir = external_node_path_.join(root, prefix);
    const scratch = external_node_path_.join(home, 'scratch');
    await Promise.all([
        (0,promises_.mkdir)(dir, {
            recursive: true
        }),
        (0,promises_.mkdir)(scratch, {
            mode: 0o700
        })
    ]);
    const settings = config ?? await (0,load.loadConfig)(dir);
    const env = {
        [generate/* CHECKOUT_VARIABLE */.MI]: newest.dir,
        ...inherited,
        ...sharedVariables(settings),
        TF_IN_AUTOMATION: '1'
    };
    return {
        dir,
        prefix,
        git,
        config: settings,
        env,
        tokens,
        webhooks,
        scratch,
        signal,
        newest
    };
}
/** A scratch copy of the working tree as it is, less what git ignores, for work that must leave no file behind. */ async function copyWorkingTree(workspace) {
    const { git } = workspace;
    const head = await (0,git_history/* headOf */.Uo)(git);
    const copy = await checkoutAt(workspace, head, workspace.config);
    for (const file of [
        ...await (0,changes/* changedSince */.$A)(git, head),
        ...await (0,changes/* untrackedFiles */.zw)(git)
    ]){
        const [from, to] = [
            external_node_path_.join(git.root, file),
            external_node_path_.join(copy.git.root, file)
        ];
        const found = external_node_fs_.lstatSync(from, {
            throwIfNoEntry: false
        });
        // A submodule stays at the commit that HEAD names.
        if (found?.isDirectory() && external_node_fs_.existsSync(external_node_path_.join(from, '.git'))) continue;
        external_node_fs_.rmSync(to, {
            recursive: true,
            force: true
        });
        if (found && !found.isDirectory()) external_node_fs_.cpSync(from, to, {
            verbatimSymlinks: true
        });
    }
    return {
        ...copy,
        newest: undefined
    };
}


/***/ }),

/***/ 13888:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fk: () => (/* binding */ readerEnv),
/* harmony export */   Gf: () => (/* binding */ throughShimEnv),
/* harmony export */   LX: () => (/* binding */ heapBudgetOfUnit),
/* harmony export */   Mp: () => (/* binding */ isOn),
/* harmony export */   U7: () => (/* binding */ terragruntEnv),
/* harmony export */   a: () => (/* binding */ isNonInteractive),
/* harmony export */   m3: () => (/* binding */ fromStateSetting),
/* harmony export */   qZ: () => (/* binding */ garbageCollectorEnv),
/* harmony export */   x4: () => (/* binding */ isReservedVariable)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
// The environment variables that Terragrunt is started with.

/** Settings that would change which units run, whether all of them do, or where their plans and text go. */ const RESERVED = [
    /^(?:ALL|GRAPH|GRAPH_ROOT|WORKING_DIR|FAIL_FAST|TF_PATH|TFPATH|NO_STACK_GENERATE|NO_DEPENDENCY_OUTPUTS|CTX_.*)$/,
    /^(?:FILTER|FILTER_.*|FILTERS_FILE|NO_FILTERS_FILE|QUEUE_.*|(?:UNITS|MODULES)_THAT_INCLUDE|DISCOVERY_BOUNDARY)$/,
    /^(?:(?:IN|EX)CLUDE_DIR|EXCLUDES_FILE|STRICT_INCLUDE|(?:INCLUDE|IGNORE)_EXTERNAL_DEPENDENCIES|IGNORE_DEPENDENCY_.*)$/,
    /^(?:OUT_DIR|JSON_OUT_DIR|REPORT_.*|RENDER_.*|WITH_METADATA|SUMMARY_.*|DESTROY_DEPENDENCIES_CHECK|INPUTS_DEBUG|DEBUG)$/,
    /^(?:LOG_.*|JSON_LOG|TF_JSON_LOG|DISABLE_LOG_FORMATTING|TF_FORWARD_STDOUT|FORWARD_TF_STDOUT|INCLUDE_MODULE_PREFIX)$/
];
const FROM_STATE = [
    'TG_DEPENDENCY_FETCH_OUTPUT_FROM_STATE',
    'TERRAGRUNT_FETCH_DEPENDENCY_OUTPUT_FROM_STATE'
];
/** Whether terragucci keeps this variable from Terragrunt, which still reads its old prefix `TERRAGRUNT_` too. */ function isReservedVariable(name) {
    const setting = /^(?:TG|TERRAGRUNT)_(.*)/.exec(name)?.[1];
    return setting !== undefined && RESERVED.some((pattern)=>pattern.test(setting));
}
function terragruntEnv(env, binary) {
    const kept = Object.entries(env).filter(([name])=>!isReservedVariable(name));
    // `--tf-path` wins over TG_TF_PATH, which is set for any Terragrunt that a hook starts.
    return {
        ...Object.fromEntries(kept),
        TG_TF_PATH: binary
    };
}
/** Makes Terragrunt read outputs through the shim, in the upstream's own cache, by which the shim finds the unit. */ function throughShimEnv(env) {
    const cleared = [
        'TG_DOWNLOAD_DIR',
        'TERRAGRUNT_DOWNLOAD',
        'TERRAGRUNT_DOWNLOAD_DIR'
    ];
    const unset = Object.fromEntries(cleared.map((name)=>[
            name,
            undefined
        ]));
    return {
        ...env,
        ...unset,
        TG_NO_DEPENDENCY_FETCH_OUTPUT_FROM_STATE: 'true'
    };
}
/** For a configuration that terragucci has written, whose file is always terragrunt.hcl. */ function readerEnv(env) {
    return {
        ...throughShimEnv(env),
        TG_CONFIG: undefined,
        TERRAGRUNT_CONFIG: undefined
    };
}
/** The variable, if any, with which the user makes Terragrunt read outputs from the state without the binary. */ function fromStateSetting(env) {
    if (isOn(env.TG_NO_DEPENDENCY_FETCH_OUTPUT_FROM_STATE)) return undefined;
    if (env.TG_EXPERIMENT?.includes('dependency-fetch-output-from-state')) return 'TG_EXPERIMENT';
    return FROM_STATE.find((name)=>isOn(env[name]));
}
function isNonInteractive(env) {
    return isOn(env.TG_NON_INTERACTIVE) || isOn(env.TERRAGRUNT_NON_INTERACTIVE);
}
function isOn(value = '') {
    return /^(?:1|t|true)$/i.test(value);
}
/**
 * By default Terragrunt spends a third of its time collecting garbage while it evaluates units. These variables let its
 * heap grow instead, up to an eighth of the machine's memory. They are left out where the user has set either.
 */ function garbageCollectorEnv({ GOGC, GOMEMLIMIT }) {
    if (GOGC || GOMEMLIMIT) return {};
    return {
        GOGC: '800',
        GOMEMLIMIT: String(Math.floor(machineMemory() / 8))
    };
}
/** In MiB. A quarter of the memory is left for Terragrunt, this process and whatever is not a heap. */ function heapBudgetOfUnit(parallelism) {
    return Math.floor(machineMemory() * 0.75 / parallelism / 2 ** 20);
}
function machineMemory() {
    return Math.min(node_os__WEBPACK_IMPORTED_MODULE_0__.totalmem(), process.constrainedMemory() || Infinity);
}


/***/ }),

/***/ 36187:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FN: () => (/* binding */ terragruntDiagnostics),
/* harmony export */   Jd: () => (/* binding */ logEntries),
/* harmony export */   O0: () => (/* binding */ binaryDiagnostics),
/* harmony export */   VS: () => (/* binding */ lastError),
/* harmony export */   ZA: () => (/* binding */ LOG_FLAGS),
/* harmony export */   ju: () => (/* binding */ Transcript),
/* harmony export */   m_: () => (/* binding */ readRunReport)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97765);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5507);
// Reads what Terragrunt prints and reports: its JSON log, its run report, and the diagnostics in its errors.





const lineSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    level: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    msg: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    'working-dir': zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional()
});
/** What one Terragrunt process printed under `--log-format json`, sorted by unit. */ class Transcript {
    #lines = new Map();
    #hooked = new Set();
    #loose = [];
    #last = '';
    constructor(text, directory){
        for (const raw of text.split('\n')){
            // The prompt, and a hook's last line, end without a newline.
            const start = raw.indexOf('{"time":');
            const line = start < 0 ? undefined : parseLine(raw.slice(start));
            const loose = (line ? raw.slice(0, start) : raw).replace(/^(?:WARNING: )?Are you sure .*?\(y\/n\) /, '');
            if (loose.trim() !== '') this.#loose.push(loose);
            if (line === undefined || isNoise(line)) continue;
            const where = line['working-dir'];
            if (where === undefined && line.level === 'error') this.#last = line.msg;
            const unit = node_path__WEBPACK_IMPORTED_MODULE_1__.relative(directory, node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(directory, where ?? '.')) || '.';
            if (line.msg.startsWith('Executing hook')) this.#hooked.add(unit);
            if (where !== undefined) (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .append */ .BC)(this.#lines, unit, line);
        }
    }
    /** Terragrunt's own warnings and errors about the unit, without its echo of the binary's output. */ of(unit) {
        const own = (this.#lines.get(unit) ?? []).filter(({ level })=>level === 'warn' || level === 'error');
        return own.map(({ msg })=>msg).join('\n');
    }
    /** The error that the process ended with. A process that crashed, or refused its flags, says so in plain text. */ lastError() {
        return this.#last || (this.#lines.size === 0 ? this.#loose.join('\n') : '');
    }
    /** The first prompt other than the confirmation of an apply. */ question() {
        return this.#loose.find((line)=>line.includes('(y/n)'))?.split('(y/n)')[0]?.trim();
    }
    /** What hooks printed, where the unit ran one. Terragrunt does not say whose a line is. */ hookOutput(unit) {
        return {
            text: this.#hooked.has(unit) ? this.#loose.join('\n') : '',
            shared: this.#hooked.size > 1
        };
    }
}
const parseLine = (text)=>(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .orUndefined */ .y0)(()=>lineSchema.parse(JSON.parse(text)));
/**
 * After an error Terragrunt interrupts the commands that it has started, such as git. If one has just ended, it logs
 * that as a further error, which would hide the real one.
 */ const isNoise = ({ msg })=>/^Failed to forward\w* signal .*: os: process already finished$/.test(msg);
const reportSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    Name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    Result: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    Reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    Cause: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional()
}));
/** Finds a unit's entry in what `--report-file` wrote. A Terragrunt that was killed wrote none, or half of one. */ function readRunReport(file, directory) {
    const entries = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .orUndefined */ .y0)(()=>reportSchema.parse(JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'utf8')))) ?? [];
    const byName = new Map();
    // A unit in the working directory goes by that directory's name, which a unit below it may have too.
    for (const entry of entries)byName.set(entry.Name, byName.has(entry.Name) ? undefined : entry);
    return (unit)=>byName.get(unit === '.' ? node_path__WEBPACK_IMPORTED_MODULE_1__.basename(directory) : unit);
}
/** The flags for the log that `logEntries` reads. */ const LOG_FLAGS = [
    '--log-format=json',
    '--log-level=warn',
    '--no-color',
    '--no-tips'
];
/** Terragrunt's own entries. Hooks and `run_cmd` write other lines between them. */ function logEntries(stderr) {
    return stderr.split('\n').flatMap((line)=>parseLine(line) ?? []).filter((entry)=>!isNoise(entry));
}
/** The error that Terragrunt ended with. Unlike the entries before it, it quotes no source line. */ function lastError(stderr) {
    const message = logEntries(stderr).findLast(({ level })=>level === 'error')?.msg ?? stderr;
    return message.replace(/^(\d+ )?errors? occurred:\s*/gm, '').trim();
}
/** Reads `/a/terragrunt.hcl:2,6-3,1: Invalid expression; Expected ...`. */ function terragruntDiagnostics(message) {
    return diagnosticsIn(message, /^[\s*]*(?<path>.+?):(?<line>\d+),[\d,-]+: (?<summary>[^;\n]+); (?<detail>.*)/gm);
}
/** Reads the binary's `Error: Invalid expression`, `on main.tf line 2:`, the source, and a paragraph. */ function binaryDiagnostics(stderr) {
    return diagnosticsIn(stderr, /^Error: (?<summary>.+)\n\n {2}on (?<path>.+?) line (?<line>\d+)[:,].*\n(?:[^\n]+\n)*\n(?<detail>(?:.+\n)*)/gm);
}
function diagnosticsIn(text, pattern) {
    return [
        ...text.matchAll(pattern)
    ].map(({ groups: { path = '', line, summary = '', detail = '' } = {} })=>({
            path,
            line: Number(line),
            summary,
            detail: detail.replace(/\s+/g, ' ').trim()
        }));
}


/***/ }),

/***/ 46449:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ pushFormatted),
/* harmony export */   format: () => (/* binding */ format),
/* harmony export */   summarizeFormatting: () => (/* binding */ summarizeFormatting)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25330);
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47732);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_commit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80314);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39075);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96545);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27764);
/* harmony import */ var _workflow_repository_format_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(49010);
// `terragucci fmt`, and the action that pushes the formatted files to a pull request's branch.










/** Formats the working directory, and returns the files that changed, relative to the repository. */ async function format(workspace) {
    const changed = await formattingChanges(workspace);
    for (const { file, content } of changed)await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(workspace.git.root, file), content);
    return changed.map(({ file })=>file);
}
function summarizeFormatting(files) {
    if (files.length === 0) return 'Every file is formatted already.';
    return [
        ...files,
        `Formatted ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_7__/* .plural */ .LS)(files.length, 'file')}.`
    ].join('\n');
}
/** Adds one commit to a pull request's branch, with the files that needed formatting there. */ async function pushFormatted(workspace, head) {
    const reason = await whyNotPush(workspace, head);
    if (reason !== undefined) return {
        kind: 'withheld',
        reason
    };
    // Not the job's checkout: that is the merge with the base, and may hold files that earlier steps wrote.
    // The job's checkout still chooses the formatters, so that a branch's job runs no program of the pull request's.
    const changed = await formattingChanges(await (0,_config_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .checkoutAt */ .GY)(workspace, head.commit, workspace.config), workspace);
    if (changed.length === 0) return {
        kind: 'withheld',
        reason: 'those files come from the base branch'
    };
    const blobs = new Map();
    for (const { file, content } of changed)blobs.set(file, await (0,_lib_git_commit_js__WEBPACK_IMPORTED_MODULE_4__/* .writeBlob */ .Zh)(workspace, file, content));
    const commit = await (0,_lib_git_commit_js__WEBPACK_IMPORTED_MODULE_4__/* .commitBlobs */ .Ef)(workspace, head.commit, blobs, _workflow_repository_format_js__WEBPACK_IMPORTED_MODULE_8__/* .FORMAT_MESSAGE */ .w6);
    const refspec = `${commit}:refs/heads/${head.branch}`;
    const { code, stderr } = await workspace.git.attempt([
        'push',
        '--no-verify',
        '--no-follow-tags',
        'origin',
        refspec
    ], {
        purpose: 'proposal'
    });
    if (code === 0) return {
        kind: 'pushed',
        commit
    };
    const newReason = await whyNotPush(workspace, head);
    if (newReason !== undefined) return {
        kind: 'withheld',
        reason: newReason
    };
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`The formatted files could not be pushed to ${head.branch}. The job needs ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .ciTerms */ .wl.toPush}, ` + `and the branch's rules must let it push.\n${stderr.trim()}`);
}
async function whyNotPush({ git }, head) {
    if (head.fork) return `the ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_6__/* .pullNoun */ .Cp)()}'s branch is in a fork`;
    if ([
        head.defaultBranch,
        await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_5__/* .originsHead */ .si)(git)
    ].includes(head.branch)) return `${head.branch} is the default branch`;
    // A plain push would bring back a deleted branch, or commits that a force push has dropped.
    if (await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_5__/* .tipOf */ .nM)(git, head.branch) !== head.commit) return `${head.branch} has moved or is gone`;
    return undefined;
}
async function formattingChanges(workspace, tools = workspace) {
    const { changed, unparsed } = await (0,_workflow_repository_format_js__WEBPACK_IMPORTED_MODULE_8__/* .reformat */ .Rf)(workspace, {
        tools
    });
    if (unparsed.length === 0) return changed;
    const faults = unparsed.map(({ file, line, message })=>`${file}:${line}: ${message}`);
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo([
        ...faults,
        'Nothing was formatted. Mend the syntax and run again.'
    ].join('\n'));
}


/***/ }),

/***/ 80314:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ mergeBlobs),
/* harmony export */   AP: () => (/* binding */ ownAuthor),
/* harmony export */   Ef: () => (/* binding */ commitBlobs),
/* harmony export */   LB: () => (/* binding */ PUSH),
/* harmony export */   Zh: () => (/* binding */ writeBlob),
/* harmony export */   nT: () => (/* binding */ listTree),
/* harmony export */   or: () => (/* binding */ deleteKeptRefs),
/* harmony export */   pf: () => (/* binding */ keepUnderRef)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _ci_terms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47732);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39075);
// Making commits without moving a branch or touching the index and the working tree, and keeping them on the remote.




/** The variables that make a commit terragucci's own. */ function ownAuthor() {
    const { name, email } = _ci_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .ciTerms */ .wl.author;
    return {
        GIT_AUTHOR_NAME: name,
        GIT_AUTHOR_EMAIL: email,
        GIT_COMMITTER_NAME: name,
        GIT_COMMITTER_EMAIL: email
    };
}
/** Stores the content as `git add` would, and returns the blob's id. `file` is relative to the repository. */ async function writeBlob({ git, scratch }, file, content) {
    const copy = node_path__WEBPACK_IMPORTED_MODULE_1__.join(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'blob-')), 'blob');
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(copy, content);
    // `--path` makes the file's attributes apply: line endings, or a filter that encrypts it.
    return git.run([
        'hash-object',
        '-w',
        `--path=${file}`,
        copy
    ]);
}
/** The mode and the blob of each file of a commit. */ async function listTree({ git }, commit) {
    const entries = await git.list([
        'ls-tree',
        '-rz',
        commit
    ]);
    return new Map(entries.map((entry)=>{
        const [mode = '', , blob = ''] = entry.slice(0, entry.indexOf('\t')).split(' ');
        return [
            entry.slice(entry.indexOf('\t') + 1),
            {
                mode,
                blob
            }
        ];
    }));
}
/** A commit on `parent` that changes these files alone. */ async function commitBlobs(repository, parent, blobs, message) {
    const { git, scratch } = repository;
    const env = {
        GIT_INDEX_FILE: node_path__WEBPACK_IMPORTED_MODULE_1__.join(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'commit-')), 'index'),
        ...ownAuthor()
    };
    await git.run([
        'read-tree',
        parent
    ], {
        env
    });
    const files = await listTree(repository, parent);
    const input = [
        ...blobs
    ].map(([file, blob])=>`${files.get(file)?.mode ?? '100644'} ${blob}\t${file}\0`).join('');
    await git.run([
        'update-index',
        '-z',
        '--index-info'
    ], {
        env,
        input
    });
    const tree = await git.run([
        'write-tree'
    ], {
        env
    });
    return git.run([
        'commit-tree',
        '--no-gpg-sign',
        '-p',
        parent,
        tree
    ], {
        env,
        input: `${message}\n`
    });
}
/** Applies the change from the blob `from` to `to` onto a third blob. Returns the new blob, or null on a conflict. */ async function mergeBlobs({ git, scratch }, { from, to }, onto) {
    if (onto === from || onto === to) return to;
    const work = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'merge-'));
    const copies = [
        onto,
        from,
        to
    ].map((blob, index)=>({
            blob,
            copy: node_path__WEBPACK_IMPORTED_MODULE_1__.join(work, String(index))
        }));
    for (const { blob, copy } of copies){
        const { code, stdout } = await git.attempt([
            'cat-file',
            'blob',
            blob
        ]);
        // Bytes that are not UTF-8 would not come back the same.
        if (code !== 0 || stdout.includes('\uFFFD')) return null;
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(copy, stdout);
    }
    const merged = await git.attempt([
        'merge-file',
        '--stdout',
        ...copies.map(({ copy })=>copy)
    ]);
    return merged.code === 0 ? git.run([
        'hash-object',
        '-w',
        '--stdin'
    ], {
        input: merged.stdout
    }) : null;
}
const PUSH = [
    'push',
    '--quiet',
    '--no-verify',
    '--no-follow-tags',
    '--no-signed',
    '--recurse-submodules=no'
];
/**
 * Keeps a commit from being garbage-collected once its branch is gone, with the ref `FOLDER/COMMIT`, which is neither a
 * branch nor a tag. The ref is made on `origin` if there is one.
 */ async function keepUnderRef(git, folder, commit) {
    const ref = `${folder}/${commit}`;
    await git.run(await (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .hasOrigin */ .TN)(git) ? [
        ...PUSH,
        'origin',
        `${commit}:${ref}`
    ] : [
        'update-ref',
        ref,
        commit
    ]);
}
/** Deletes the refs that `keepUnderRef` made in the folder, except those of the `needed` commits. */ async function deleteKeptRefs(git, folder, needed) {
    const isRemote = await (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .hasOrigin */ .TN)(git);
    const listed = await git.run(isRemote ? [
        'ls-remote',
        'origin',
        `${folder}/*`
    ] : [
        'for-each-ref',
        `${folder}/`
    ]);
    const refs = listed.split('\n').flatMap((line)=>line.split('\t')[1] ?? []).filter((ref)=>!needed.some((commit)=>ref === `${folder}/${commit}`));
    if (refs.length === 0) return;
    if (isRemote) await git.run([
        ...PUSH,
        'origin',
        ...refs.map((ref)=>`:${ref}`)
    ]);
    else await git.run([
        'update-ref',
        '--stdin'
    ], {
        input: refs.map((ref)=>`delete ${ref}\n`).join('')
    });
}


/***/ }),

/***/ 96545:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ commitPath),
/* harmony export */   A4: () => (/* binding */ isIssueApart),
/* harmony export */   CB: () => (/* binding */ threadName),
/* harmony export */   Cp: () => (/* binding */ pullNoun),
/* harmony export */   Ct: () => (/* binding */ useTermsOf),
/* harmony export */   DN: () => (/* binding */ headRefOf),
/* harmony export */   HU: () => (/* binding */ threadOfIssue),
/* harmony export */   K$: () => (/* binding */ threadPath),
/* harmony export */   iD: () => (/* binding */ PullNoun),
/* harmony export */   rl: () => (/* binding */ numberOf)
/* harmony export */ });
/* unused harmony export runPath */
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27165);
// A thread is a pull request or an issue, as one number. GitLab numbers the two apart, so there a merge request keeps
// its number, and an issue's thread is its number plus `ISSUES_FROM`.

const ISSUES_FROM = 1_000_000_000;
const threadOfIssue = (number)=>ISSUES_FROM + number;
/** Whether the thread is an issue of a host that numbers its issues apart. */ const isIssueApart = (thread)=>thread > ISSUES_FROM;
/** The number that the host shows. */ const numberOf = (thread)=>thread % ISSUES_FROM;
const PULL_REQUESTS = {
    sign: '#',
    noun: 'pull request',
    refs: 'refs/pull',
    commits: 'commit',
    runs: 'actions/runs',
    // The address of an issue leads on to the pull request with that number.
    pathOf: (thread)=>`issues/${thread}`
};
const MERGE_REQUESTS = {
    sign: '!',
    noun: 'merge request',
    refs: 'refs/merge-requests',
    commits: '-/commit',
    runs: '-/pipelines',
    pathOf: (thread)=>`-/${isIssueApart(thread) ? 'issues' : 'merge_requests'}/${numberOf(thread)}`
};
let terms = PULL_REQUESTS;
/** A process serves one host, so its terms are chosen once, as a locale is. */ function useTermsOf(host) {
    terms = host === 'gitlab' ? MERGE_REQUESTS : PULL_REQUESTS;
}
/** `#12`, or `!12` for a merge request. */ const threadName = (thread)=>`${isIssueApart(thread) ? '#' : terms.sign}${numberOf(thread)}`;
/** `pull request` or `merge request`. */ const pullNoun = ()=>terms.noun;
/** The same, to begin a sentence. */ const PullNoun = ()=>(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalized */ .l)(terms.noun);
/** The ref at which the host keeps the head of a pull request. */ const headRefOf = (number)=>`${terms.refs}/${number}/head`;
// Pages, below the repository's.
const threadPath = (thread)=>terms.pathOf(thread);
const commitPath = (commit)=>`${terms.commits}/${commit}`;
const runPath = (run)=>`${terms.runs}/${run}`;


/***/ }),

/***/ 49010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L5: () => (/* binding */ isTerraformFile),
/* harmony export */   Rf: () => (/* binding */ reformat),
/* harmony export */   w6: () => (/* binding */ FORMAT_MESSAGE)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49781);
/* harmony import */ var _execution_terragrunt_cli_environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13888);
/* harmony import */ var _execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36187);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72705);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87573);
/* harmony import */ var _toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79159);
/* harmony import */ var _toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96759);
/* harmony import */ var _toolchain_wrappers_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(66166);
// Runs `terragrunt hcl fmt` and `tofu fmt` or `terraform fmt` on a copy of the code, and commits the result.











const BOM = Buffer.from('\uFEFF');
const GENERATED = [
    '.terragrunt-cache',
    '.terragrunt-stack',
    '.terraform'
];
const NOT_TERRAGRUNT_FILE = /\.(terraform\.lock|tftest|tofutest|tflint)\.hcl$/;
/** These variables would make the formatters skip files, or write none. */ const SWITCHES = [
    'TG_CHECK',
    'TG_FILE',
    'TG_STDIN',
    'TF_CLI_ARGS',
    'TF_CLI_ARGS_fmt'
];
const isTerraformFile = (file)=>/\.(tf|tofu|tfvars)$/.test(file);
/**
 * What the formatters would make of the working directory. They run on a copy, so that nothing here changes, and
 * they meet no ignored file, no submodule and no link that leads elsewhere. Without `binary`, only Terragrunt's files.
 * `tools` is the checkout that chooses the formatters, and in which they start.
 */ async function reformat(workspace, { binary = true, tools = workspace } = {}) {
    const copy = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(workspace.scratch, 'format-'));
    const [files, tree] = await Promise.all([
        formattable(workspace),
        _discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .Tree */ .PH.open(workspace)
    ]);
    // The formatters would choke on a file past a limit. A var file is data, and may be as large as it likes.
    const isWithinLimits = (file)=>!(file.endsWith('.tfvars') ? tree.hcl(file) : tree.code(file))?.excess;
    const within = files.filter((file)=>(binary || !isTerraformFile(file)) && isWithinLimits(node_path__WEBPACK_IMPORTED_MODULE_2__.join(tree.root, file)));
    const refusal = (0,_discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .oversizedRefusal */ .ut)(workspace, tree);
    if (refusal) throw refusal;
    const sources = within.map((file)=>{
        const content = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(workspace.git.root, file));
        // The formatters drop a BOM, which would make it a finding.
        const mark = content.subarray(0, content.subarray(0, BOM.length).equals(BOM) ? BOM.length : 0);
        const text = content.subarray(mark.length);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(node_path__WEBPACK_IMPORTED_MODULE_2__.join(copy, file)), {
            recursive: true
        });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(copy, file), text);
        return {
            file,
            mark,
            text
        };
    });
    const root = node_path__WEBPACK_IMPORTED_MODULE_2__.join(copy, workspace.prefix);
    const hasHcl = sources.some(({ file })=>file.endsWith('.hcl') && !NOT_TERRAGRUNT_FILE.test(file));
    const faults = [
        ...hasHcl ? await runTerragrunt(tools, root) : [],
        ...sources.some(({ file })=>isTerraformFile(file)) ? await runBinary(tools, root) : []
    ];
    // Later faults of a file mostly follow from its first.
    const firstFaults = new Map(faults.reverse().map((it)=>[
            node_path__WEBPACK_IMPORTED_MODULE_2__.relative(copy, node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(root, it.path)),
            it
        ]));
    return {
        changed: sources.flatMap(({ file, mark, text })=>{
            const formatted = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(copy, file));
            if (formatted.equals(text)) return [];
            return {
                file,
                line: firstDifference(text, formatted),
                content: Buffer.concat([
                    mark,
                    formatted
                ])
            };
        }),
        unparsed: [
            ...firstFaults
        ].map(([file, it])=>({
                file,
                line: it.line,
                message: `${it.summary}. ${it.detail}`
            }))
    };
}
async function formattable({ git, prefix, env }) {
    const skipped = [
        ...GENERATED,
        ...env.TG_EXCLUDE_DIR?.split(',') ?? []
    ];
    const listed = await git.list([
        'ls-files',
        '-z',
        '--cached',
        '--others',
        '--exclude-standard',
        '--',
        prefix
    ]);
    return [
        ...new Set(listed)
    ].sort().filter((file)=>{
        if (!file.endsWith('.hcl') && !isTerraformFile(file)) return false;
        const names = node_path__WEBPACK_IMPORTED_MODULE_2__.relative(prefix, file).split('/');
        if (names.some((name)=>skipped.includes(name))) return false;
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(git.root, file), {
            throwIfNoEntry: false
        })?.isFile();
    });
}
async function runTerragrunt(workspace, root) {
    try {
        await (0,_toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_8__/* .checkTerragrunt */ .Xw)(workspace);
    } catch (error) {
        // Plain roots need no Terragrunt, though they may have a backend.hcl.
        if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UserError */ .yo && !(await _discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .Tree */ .PH.open(workspace)).hasTerragrunt()) return [];
        throw error;
    }
    const args = [
        'hcl',
        'fmt',
        `--working-dir=${root}`,
        '--no-filters-file',
        ..._execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .LOG_FLAGS */ .ZA
    ];
    const spared = {
        ...workspace,
        env: (0,_toolchain_wrappers_js__WEBPACK_IMPORTED_MODULE_9__/* .withTofuStub */ .J2)(workspace, {
            again: true
        })
    };
    return run(await (0,_toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_8__/* .defaultTerragrunt */ .aT)(workspace), args, spared, (stderr)=>(0,_execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .terragruntDiagnostics */ .FN)((0,_execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .lastError */ .VS)(stderr)));
}
async function runBinary(workspace, root) {
    const binary = await new _toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_7__/* .BinaryChoice */ .Bp(workspace).defaultProgram();
    return run(binary, [
        `-chdir=${root}`,
        'fmt',
        '-recursive',
        '-no-color'
    ], workspace, _execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .binaryDiagnostics */ .O0);
}
async function run(program, args, workspace, read) {
    const { dir, env, signal } = workspace;
    const own = {
        ...(0,_execution_terragrunt_cli_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .terragruntEnv */ .U7)(env, undefined),
        ...Object.fromEntries(SWITCHES.map((name)=>[
                name,
                undefined
            ]))
    };
    // The formatter starts in the working directory, since a version manager picks the release by that directory.
    const { code, stderr } = await (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .capture */ .Fg)(program, args, {
        cwd: dir,
        env: own,
        signal
    });
    if (code === 0) return [];
    const diagnostics = read(stderr);
    if (diagnostics.length === 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UserError */ .yo(`${program} could not format the files: ${(0,_execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .lastError */ .VS)(stderr)}`);
    return diagnostics;
}
function firstDifference(before, after) {
    const [old, formatted] = [
        before.toString().split('\n'),
        after.toString().split('\n')
    ];
    return old.findIndex((line, index)=>line !== formatted[index]) + 1 || old.length;
}
const FORMAT_MESSAGE = 'Format with terragucci fmt';


/***/ })

};
