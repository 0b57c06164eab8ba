export const id = 839;
export const ids = [839,5507,6449,7555];
export const modules = {

/***/ 36951:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LC: () => (/* binding */ compositeSteps),
/* harmony export */   co: () => (/* binding */ workflowsIn),
/* harmony export */   hM: () => (/* binding */ parseWorkflow)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33483);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65817);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89043);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47281);
// The repository's workflow files, as data.






const map = zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J());
const optionalMap = map.catch({});
const names = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().transform((name)=>[
            name
        ]),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .Yj())
]);
const permissions = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())
]).optional();
const defaults = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    run: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        'working-directory': zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional()
    }).optional()
}).optional();
const stepSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    if: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional(),
    uses: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    run: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .Yj().optional(),
    'working-directory': zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    with: optionalMap,
    env: optionalMap
});
const jobSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    if: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional(),
    needs: names.default([]),
    permissions,
    defaults,
    env: optionalMap,
    environment: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
            name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
        }).transform(({ name })=>name)
    ]).optional(),
    container: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
            image: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
        }).transform(({ image })=>image)
    ]).optional(),
    concurrency: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional(),
    uses: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    with: optionalMap,
    steps: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(stepSchema).default([])
});
const triggerSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    types: names.optional(),
    branches: names.optional(),
    'branches-ignore': names.optional(),
    workflows: names.optional(),
    tags: names.optional(),
    paths: names.optional(),
    'paths-ignore': names.optional(),
    inputs: optionalMap.optional()
})// An event may have no settings, and those of a schedule are a list.
.catch({});
const workflowSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .Yj().optional(),
    on: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
        names.transform((events)=>Object.fromEntries(events.map((event)=>[
                    event,
                    null
                ]))),
        map
    ]).pipe(zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), triggerSchema)),
    permissions,
    defaults,
    env: optionalMap,
    concurrency: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional(),
    jobs: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), jobSchema)
});
function parseWorkflow(file, text) {
    // The default limit is too low for a workflow whose jobs share one long list of steps.
    const data = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(text, {
        maxAliasCount: 100_000,
        logLevel: 'error'
    });
    if (data === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo('It is empty');
    const parsed = workflowSchema.safeParse(data);
    if (parsed.success) return {
        ...parsed.data,
        path: file,
        text
    };
    const [issue] = parsed.error.issues;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo([
        issue?.path.join('.'),
        issue?.message
    ].filter(Boolean).join(': '));
}
/** `faults` has a sentence for each file that names terragucci and is no workflow. */ function workflowsIn(root, folder) {
    const found = {
        workflows: [],
        faults: []
    };
    const entries = node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(root, folder)) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(root, folder)) : [];
    const names = entries.filter((name)=>/\.ya?ml$/.test(name)).sort((one, other)=>one.length - other.length);
    for (const file of names.map((name)=>`${folder}/${name}`)){
        let text = '';
        try {
            text = (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(root, file), file);
            found.workflows.push(parseWorkflow(file, text));
        } catch (error) {
            const [cause = ''] = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error).split(/:?\n/);
            if (/terragucci/i.test(file + text)) found.faults.push(`${file} is not a valid workflow: ${cause}.`);
        }
    }
    return found;
}
const compositeSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    runs: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        steps: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(stepSchema)
    })
});
/** The steps of a composite action of this repository, which a step names as `./FOLDER`. */ function compositeSteps(root, uses) {
    const file = [
        'action.yml',
        'action.yaml'
    ].map((name)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(root, uses, name)).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync);
    return file === undefined ? undefined : compositeSchema.safeParse((0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)((0,_lib_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(file, uses))).data?.runs.steps;
}


/***/ }),

/***/ 32791:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qk: () => (/* binding */ mapUnitGlobs),
/* harmony export */   bz: () => (/* binding */ hasGlob),
/* harmony export */   fC: () => (/* binding */ unitGlobsOf)
/* harmony export */ });
// Every place in terragucci.yml that takes a glob of units.
function unitGlobsOf(config) {
    const all = [];
    mapUnitGlobs(config, (each)=>{
        all.push(each);
        return each.glob;
    });
    return all;
}
/** A copy of the configuration in which each glob of units is replaced by what `replace` returns. */ function mapUnitGlobs(config, replace) {
    const one = (glob, above, last)=>replace({
            glob,
            setting: above.filter((key)=>typeof key === 'string').join('.'),
            keys: [
                ...above,
                last
            ]
        });
    const list = (globs, ...above)=>globs.map((glob, index)=>one(glob, above, index));
    const map = (entries, above, isGlob = ()=>true)=>{
        const result = new Map();
        for (const [key, value] of Object.entries(entries)){
            const glob = isGlob(value) ? one(key, above, key) : key;
            // The first match wins.
            if (!result.has(glob)) result.set(glob, value);
        }
        return Object.fromEntries(result);
    };
    const copy = structuredClone(config);
    const { terragrunt, waves, apply, ephemeral, generate } = copy;
    if (typeof copy.version === 'object') copy.version = map(copy.version, [
        'version'
    ]);
    copy.env = map(copy.env, [
        'env'
    ], (value)=>typeof value === 'object');
    if (typeof copy.gate === 'object') copy.gate = map(copy.gate, [
        'gate'
    ]);
    copy.approvers = map(copy.approvers, [
        'approvers'
    ]);
    for (const [branch, globs] of Object.entries(apply.branches)){
        apply.branches[branch] = list(globs, 'apply', 'branches', branch);
    }
    copy.steps = copy.steps.map((step, index)=>step.roots ? {
            ...step,
            roots: list(step.roots, 'steps', index, 'roots')
        } : step);
    if (generate?.roots) generate.roots = map(generate.roots, [
        'generate',
        'roots'
    ]);
    if (ephemeral) ephemeral.roots = list(ephemeral.roots, 'ephemeral', 'roots');
    if (ephemeral?.credentials) ephemeral.credentials = map(ephemeral.credentials, [
        'ephemeral',
        'credentials'
    ]);
    if (copy.roots) copy.roots = list(copy.roots, 'roots');
    // An item of `depends_on` may also be a name or a relative path. Discovery refuses an item that names no root.
    const isPath = (word)=>!word.startsWith('../') && !config.projects.some(({ name })=>name === word);
    copy.projects = copy.projects.map((entry, index)=>({
            ...entry,
            depends_on: entry.depends_on.map((word, at)=>isPath(word) ? one(word, [
                    'projects',
                    index,
                    'depends_on'
                ], at) : word)
        }));
    terragrunt.exclude = list(terragrunt.exclude, 'terragrunt', 'exclude');
    terragrunt.reads = map(terragrunt.reads, [
        'terragrunt',
        'reads'
    ]);
    terragrunt.credentials = map(terragrunt.credentials, [
        'terragrunt',
        'credentials'
    ]);
    waves.canary = list(waves.canary, 'waves', 'canary');
    return copy;
}
/** Tells whether the configuration has that glob under the same key. */ function hasGlob(config) {
    const own = unitGlobsOf(config);
    return ({ glob, setting })=>own.some((other)=>other.glob === glob && other.setting === setting);
}


/***/ }),

/***/ 38551:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ce: () => (/* binding */ STRICTEST),
/* harmony export */   Uw: () => (/* binding */ modesOf),
/* harmony export */   VV: () => (/* binding */ modeOf),
/* harmony export */   VZ: () => (/* binding */ differingKeys),
/* harmony export */   fD: () => (/* binding */ rulesOf),
/* harmony export */   fQ: () => (/* binding */ narrowed)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65817);
/* harmony import */ var _config_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9392);
/* harmony import */ var _units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);
// The rules that a change is judged by: those from before the change, and its own where they are stricter.



/** The defaults, which hold every wave. */ const STRICTEST = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleKeys */ .d).parse({});
function modesOf({ approval }, hasForge) {
    return [
        ...new Set([
            approval ?? (hasForge ? 'comment' : 'ledger')
        ].flat())
    ];
}
/** The rules of a change: those of its rules commit, and the newest commit's where they are stricter. */ function rulesOf(ruling, newest, hasForge) {
    const now = modesOf(newest, hasForge);
    let approval = narrowed(modesOf(ruling, hasForge), (mode)=>now.includes(mode));
    // The ledger names the rules commit. It must not get itself trusted again by naming one from before it was dropped.
    if (hasForge && !now.includes('ledger')) approval = approval.filter((mode)=>mode !== 'ledger');
    if (approval.length === 0) approval = [
        'comment'
    ];
    // After a switch between logins and signers, the new `users` are names that the old modes never give.
    const namesFit = approval.some((mode)=>now.some((other)=>NAMES[other] === NAMES[mode]));
    const anyone = Object.entries(newest.approvers).map(([glob, entry])=>[
            glob,
            {
                ...entry,
                users: Array()
            }
        ]);
    return {
        gates: [
            ruling.gate,
            newest.gate
        ],
        approvers: [
            ruling.approvers,
            namesFit ? newest.approvers : Object.fromEntries(anyone)
        ],
        approval,
        approveAhead: ruling.approve_ahead && newest.approve_ahead
    };
}
const NAMES = {
    comment: 'login',
    'pr-review': 'login',
    environment: 'login',
    sealed: 'principal',
    ledger: 'git'
};
/**
 * The entries that the newest commit kept. Where it kept none, all count, or nobody could approve the change that
 * replaces them.
 */ function narrowed(ruling, isKept) {
    return ruling.some(isKept) ? ruling.filter(isKept) : [
        ...ruling
    ];
}
function differingKeys(one, other) {
    const keys = Object.keys(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleKeys */ .d);
    // As text, since the order of a map of globs counts.
    return keys.filter((key)=>JSON.stringify(one[key]) !== JSON.stringify(other[key]));
}
function modeOf(gate) {
    if (typeof gate === 'string') return ()=>gate;
    const entries = Object.entries(gate).map(([glob, mode])=>({
            matches: (0,_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)([
                glob
            ]),
            mode
        }));
    return (path)=>entries.find(({ matches })=>matches(path))?.mode ?? 'always';
}


/***/ }),

/***/ 95639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bd: () => (/* binding */ signersIn),
/* harmony export */   CU: () => (/* binding */ NAMESPACE),
/* harmony export */   T8: () => (/* binding */ statementOf),
/* harmony export */   V7: () => (/* binding */ SIGNERS_FILE),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   eP: () => (/* binding */ remainingSigners),
/* harmony export */   zV: () => (/* binding */ isSameSigner)
/* harmony export */ });
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38551);
// The signers file, in the format of git's `gpg.ssh.allowedSignersFile`: ALLOWED SIGNERS in ssh-keygen(1).

const SIGNERS_FILE = '.terragucci/allowed_signers';
/** Ours alone, so that no signature of a commit or a file can pass for an approval, nor the reverse. */ const NAMESPACE = 'terragucci';
const FIELD = String.raw`(?:"[^"]*"|[^\s"])+`;
const LINE = new RegExp(String.raw`^(${FIELD})\s+(?:(${FIELD})\s+)??((?:ssh|ecdsa|sk)-\S+)\s+(AAAA[A-Za-z\d+/=]+)`);
/** A line that is no signer allows nobody. */ function signersIn(text) {
    return text.split(/[\r\n]/).flatMap((line)=>{
        // `trim` also takes a BOM.
        const [, principals = '#', options = '', type = '', key = ''] = LINE.exec(line.trim()) ?? [];
        return principals.startsWith('#') ? [] : [
            {
                principals,
                options,
                type,
                key
            }
        ];
    });
}
/** The signers of the rules commit, less those that were removed since. */ function remainingSigners(ruling, newest) {
    return (0,_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .narrowed */ .fQ)(ruling, (signer)=>newest.some((other)=>isSameSigner(signer, other)));
}
const isSameSigner = (one, other)=>one.key === other.key && one.options === other.options;
/** Lines are copied from git's file with `namespaces="git"`. Being listed here says that the key may approve. */ function lineOf({ principals, options, type, key }) {
    const widened = options.replace(/(?<=namespaces="(?:[^"]*,)?)git(?=[,"])/i, `git,${NAMESPACE}`);
    return `${[
        principals,
        widened,
        type,
        key
    ].filter(Boolean).join(' ')}\n`;
}
/** What is signed. It has the approval's id, which is what gets spent, so a copy under another id does not verify. */ function statementOf({ id, digest }) {
    return `terragucci approval 1\ndigest ${digest}\nid ${id}\n`;
}


/***/ }),

/***/ 88610:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ withFolderGlobs)
/* harmony export */ });
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3596);
/* harmony import */ var _config_unit_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32791);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);



/**
 * An earlier commit can no longer be fixed, so there a glob that matches no unit is read as `FOLDER/**`. A glob that
 * the working tree still has is left alone, because it is refused there if it names a folder.
 */ async function withFolderGlobs(workspace, commit, config) {
    const isCurrent = (0,_config_unit_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .hasGlob */ .bz)((workspace.newest ?? workspace).config);
    const mayNameFolder = (each)=>!(0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(each.glob).text.endsWith('**') && !isCurrent(each);
    if (!(0,_config_unit_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .unitGlobsOf */ .fC)(config).some(mayNameFolder)) return config;
    const units = await (await __webpack_require__.e(/* import() */ 7558).then(__webpack_require__.bind(__webpack_require__, 37558))).likelyUnits(workspace, commit, config);
    return (0,_config_unit_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .mapUnitGlobs */ .Qk)(config, (each)=>mayNameFolder(each) && !units.some((0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .namedBy */ .T)(each.glob)) ? (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .withAllBelow */ .D7)(each.glob) : each.glob);
}


/***/ }),

/***/ 98468:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main),
/* harmony export */   runFmt: () => (/* binding */ runFmt)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);
/* harmony import */ var _features_fmt_fmt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46449);
/* harmony import */ var _workflow_dispatch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57236);
/* harmony import */ var _logger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47395);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3021);





function main() {
    return (0,_job_js__WEBPACK_IMPORTED_MODULE_4__/* .runJob */ .b5)(async ({ event, open })=>runFmt(await open(), event));
}
/** Formats the checkout and, on a pull request, its branch. */ async function runFmt({ workspace }, event) {
    const files = await (0,_features_fmt_fmt_js__WEBPACK_IMPORTED_MODULE_1__.format)(workspace);
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq)((0,_logger_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeForLog */ .z)((0,_features_fmt_fmt_js__WEBPACK_IMPORTED_MODULE_1__.summarizeFormatting)(files)));
    if (files.length === 0) return;
    const pushed = event.kind === 'proposal' && event.headBranch !== null ? await (0,_features_fmt_fmt_js__WEBPACK_IMPORTED_MODULE_1__/* .pushFormatted */ .d)(workspace, {
        branch: event.headBranch,
        commit: event.proposal.head,
        fork: event.proposal.fromFork,
        defaultBranch: event.defaultBranch
    }) : {
        kind: 'withheld',
        reason: 'this run is not for a pull request'
    };
    if (pushed.kind === 'pushed') (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .notice */ .lm)(`Pushed ${pushed.commit.slice(0, 7)}. Pull it before you go on. ${_workflow_dispatch_js__WEBPACK_IMPORTED_MODULE_2__/* .START_CHECKS */ .bl}`);
    else (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .notice */ .lm)((0,_logger_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeForLog */ .z)(`Nothing was pushed: ${pushed.reason}. Run \`terragucci fmt\` and commit the result.`));
}


/***/ }),

/***/ 22085:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ onCancelSignal),
/* harmony export */   W: () => (/* binding */ cancellation)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72705);
// How the command line and the actions learn of a cancel.

/** Aborts on a cancel. The process stays, so that the binary can save its state and the ledger can be written. */ function cancellation() {
    const controller = new AbortController();
    onCancelSignal(()=>{
        if (!controller.signal.aborted) process.stderr.write('Cancelling. Waiting for the tools to save their state.\n');
        controller.abort(new _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('The run was cancelled. The next one takes up what it left.'));
    });
    // A reader that has gone, such as `head`, must not end an apply half way.
    for (const stream of [
        process.stdout,
        process.stderr
    ])stream.on('error', ()=>undefined);
    return controller.signal;
}
/** With a listener, these signals no longer end the process. */ function onCancelSignal(listener) {
    for (const signal of [
        'SIGINT',
        'SIGTERM',
        'SIGHUP'
    ])process.on(signal, listener);
}


/***/ }),

/***/ 13888:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fk: () => (/* binding */ readerEnv),
/* harmony export */   Gf: () => (/* binding */ throughShimEnv),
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
/**
 * Makes Terragrunt read outputs through the shim, and in the upstream's own cache, by which the shim finds the unit.
 */ function throughShimEnv(env) {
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
    const memory = Math.min(node_os__WEBPACK_IMPORTED_MODULE_0__.totalmem(), process.constrainedMemory() || Infinity);
    return {
        GOGC: '800',
        GOMEMLIMIT: String(Math.floor(memory / 8))
    };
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65817);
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
            if (line === undefined) continue;
            const where = line['working-dir'];
            if (where === undefined && line.level === 'error') this.#last = line.msg;
            const unit = node_path__WEBPACK_IMPORTED_MODULE_1__.relative(directory, node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(directory, where ?? '.')) || '.';
            if (line.msg.startsWith('Executing hook')) this.#hooked.add(unit);
            if (where !== undefined && !this.#lines.get(unit)?.push(line)) this.#lines.set(unit, [
                line
            ]);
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
function parseLine(text) {
    try {
        return lineSchema.parse(JSON.parse(text));
    } catch  {
        return undefined;
    }
}
const reportSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    Name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    Result: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    Reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    Cause: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional()
}));
/** Finds a unit's entry in what `--report-file` wrote. A Terragrunt that was killed wrote none, or half of one. */ function readRunReport(file, directory) {
    let entries;
    try {
        entries = reportSchema.parse(JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'utf8')));
    } catch  {
        entries = [];
    }
    const byName = new Map();
    // A unit in the working directory goes by that directory's name, which a unit below it may have too.
    for (const entry of entries)byName.set(entry.Name, byName.has(entry.Name) ? undefined : entry);
    return (unit)=>byName.get(unit === '.' ? node_path__WEBPACK_IMPORTED_MODULE_1__.basename(directory) : unit);
}
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    level: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    msg: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default('')
});
/** The flags for the log that `logEntries` reads. */ const LOG_FLAGS = [
    '--log-format=json',
    '--log-level=warn',
    '--no-color',
    '--no-tips'
];
/** Terragrunt's own entries. Hooks and `run_cmd` write other lines between them. */ function logEntries(stderr) {
    return stderr.split('\n').flatMap((line)=>{
        try {
            return entrySchema.parse(JSON.parse(line));
        } catch  {
            return [];
        }
    });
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
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39075);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27764);
/* harmony import */ var _workflow_repository_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49010);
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
        `Formatted ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(files.length, 'file')}.`
    ].join('\n');
}
/** Adds one commit to a pull request's branch, with the files that needed formatting there. */ async function pushFormatted(workspace, head) {
    const reason = await whyNotPush(workspace, head);
    if (reason !== undefined) return {
        kind: 'withheld',
        reason
    };
    // Not the job's checkout: that is the merge with the base, and may hold files that earlier steps wrote.
    const changed = await formattingChanges(await (0,_config_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .checkoutAt */ .GY)(workspace, head.commit, workspace.config));
    if (changed.length === 0) return {
        kind: 'withheld',
        reason: 'those files come from the base branch'
    };
    const commit = await (0,_workflow_repository_format_js__WEBPACK_IMPORTED_MODULE_4__/* .commitFormatted */ .CA)(workspace, head.commit, changed);
    const refspec = `${commit}:refs/heads/${head.branch}`;
    const { code, stderr } = await workspace.git.attempt([
        'push',
        '--no-verify',
        '--no-follow-tags',
        'origin',
        refspec
    ]);
    if (code === 0) return {
        kind: 'pushed',
        commit
    };
    const newReason = await whyNotPush(workspace, head);
    if (newReason !== undefined) return {
        kind: 'withheld',
        reason: newReason
    };
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`The formatted files could not be pushed to ${head.branch}. The job needs the permission contents: write, ` + `and the branch's rules must let it push.\n${stderr.trim()}`);
}
async function whyNotPush({ git }, head) {
    if (head.fork) return "the pull request's branch is in a fork";
    if ([
        head.defaultBranch,
        await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .originsHead */ .si)(git)
    ].includes(head.branch)) return `${head.branch} is the default branch`;
    // A plain push would bring back a deleted branch, or commits that a force push has dropped.
    if (await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .tipOf */ .nM)(git, head.branch) !== head.commit) return `${head.branch} has moved or is gone`;
    return undefined;
}
async function formattingChanges(workspace) {
    const { changed, unparsed } = await (0,_workflow_repository_format_js__WEBPACK_IMPORTED_MODULE_4__/* .reformat */ .Rf)(workspace);
    if (unparsed.length === 0) return changed;
    const faults = unparsed.map(({ file, line, message })=>`${file}:${line}: ${message}`);
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo([
        ...faults,
        'Nothing was formatted. Mend the syntax and run again.'
    ].join('\n'));
}


/***/ }),

/***/ 24608:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SR: () => (/* binding */ LedgerFile),
/* harmony export */   as: () => (/* binding */ recordedDirectories),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   em: () => (/* binding */ LedgerBranch),
/* harmony export */   h4: () => (/* binding */ LedgerRestricted),
/* harmony export */   jF: () => (/* binding */ LEDGER_BRANCH),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65817);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31421);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77232);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(39075);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93528);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83006);
// The ledger's branch and its JSON files. Each write is a git commit and a compare-and-swap of the branch.







/** A rule of the repository leaves the ledger to other accounts. */ class LedgerRestricted extends _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo {
}
const RACES = 30;
const REJECTIONS = 3;
const FAULTS_SHOWN = 10;
const TOO_LARGE = `larger than the limit of ${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .inMegabytes */ .BD)(_lib_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.ledgerBytes)}`;
/** A JSON file of the ledger, in the folder of one applying branch and working directory. */ class LedgerFile {
    kind;
    branch;
    folder;
    /** As last read or written. */ known;
    path;
    queue = Promise.resolve();
    constructor({ git, prefix }, applying, kind){
        this.kind = kind;
        this.branch = new LedgerBranch(git);
        this.folder = folderOf(prefix, applying);
        this.path = `${this.folder}/${kind.name}`;
    }
    read() {
        return this.queued(async ()=>(await this.load()).data);
    }
    /**
   * `edit` gets the newest content, and runs again whenever another writer came first. It must not change its argument.
   * `beside` gives further files for the same commit, and `others` gives them from the commit that is its parent.
   */ update(message, edit, beside, others) {
        return this.queued(async ()=>{
            // The other files may have been read at a newer commit than this file.
            let { tip, data } = others || !this.known ? await this.load() : this.known;
            for(let tries = 1, rejections = 0;; tries++){
                const next = edit(data);
                const files = {
                    ...this.filesOf(next),
                    ...beside?.(data, next),
                    ...await others?.(tip)
                };
                const commit = await this.branch.commit(tip, files, message);
                const complaint = await this.branch.swap(tip, commit);
                if (complaint === null) return (this.known = {
                    tip: commit,
                    data: next
                }).data;
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(Math.random() * 100 * tries);
                const before = tip;
                ({ tip, data } = await this.load());
                // A push can land although its answer is lost.
                if (await this.branch.contains(tip, commit)) return data;
                if (tries === RACES || tip === before && ++rejections === REJECTIONS) throw refusalOf(complaint);
            }
        });
    }
    /** The file with that content, for a commit. */ filesOf(data) {
        const text = textOf(data);
        // No later run could read a larger file.
        if (Buffer.byteLength(text) <= _lib_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.ledgerBytes) return {
            [this.path]: text
        };
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${this.where} would be ${TOO_LARGE}. Apply fewer units at once.`);
    }
    /** The content at a commit of the ledger. */ async at(tip) {
        if (this.known?.tip === tip) return this.known.data;
        const text = await this.branch.read(tip, this.path, (bytes)=>{
            if (bytes <= _lib_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.ledgerBytes) return;
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${this.where} is ${TOO_LARGE}. Revert the commit that made it so, or ${this.kind.remedy}.`);
        });
        return text === null ? this.kind.empty() : this.parse(text);
    }
    get where() {
        return `${this.path} on the branch ${LEDGER_BRANCH}`;
    }
    /** Runs one read or write at a time, since the lease's timer writes while the run does. */ queued(work) {
        const done = this.queue.then(work);
        this.queue = done.catch(()=>undefined);
        return done;
    }
    async load() {
        const tip = await this.branch.tip();
        return this.known = {
            tip,
            data: await this.at(tip)
        };
    }
    parse(text) {
        const { schema, empty, remedy } = this.kind;
        const { where } = this;
        try {
            const data = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(text);
            const { format } = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
                format: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr()
            }).parse(data);
            if (format <= empty().format) return schema.parse(data);
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${where} has format ${format}, from a newer terragucci. Upgrade this one.`);
        } catch (error) {
            if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo) throw error;
            const issues = error instanceof zod__WEBPACK_IMPORTED_MODULE_6__/* .ZodError */ .G ? error.issues.slice(0, FAULTS_SHOWN) : null;
            const fault = issues ? zod__WEBPACK_IMPORTED_MODULE_7__/* .prettifyError */ .S1({
                issues
            }) : (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error);
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${where} is damaged. Revert the commit that broke it, or ${remedy}.\n${fault}`);
        }
    }
}
function refusalOf(complaint) {
    // GitHub's codes for a branch protection rule and for a ruleset.
    if (/\bGH(006|013)\b/.test(complaint)) {
        return new LedgerRestricted(`The ledger could not be written: a rule of the repository keeps this account from pushing to ${LEDGER_BRANCH}. ` + 'If only a GitHub App may, give this step the inputs app-id and app-private-key. The jobs of a pull request ' + `must not have that key, so \`locks: plan\` and \`ephemeral\` cannot be used with such a rule. git said: ${complaint}`);
    }
    return new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The ledger could not be written. The token needs the permission contents: write, and no branch rule may ` + `keep it from pushing to ${LEDGER_BRANCH}. git said: ${complaint}`);
}
function folderOf(prefix, applying) {
    return `${encodeURIComponent(applying)}/${prefix === '.' ? 'root' : `in-${encodeURIComponent(prefix)}`}`;
}
const textOf = (data)=>`${JSON.stringify(data, null, 1)}\n`;
const LEDGER_BRANCH = 'terragucci/ledger';
const REF = `refs/heads/${LEDGER_BRANCH}`;
const COMMITTER = 'terragucci <terragucci@localhost>';
/** The ledger's branch, written with plumbing, so that the user's index and working tree are never touched. */ class LedgerBranch {
    git;
    constructor(git){
        this.git = git;
    }
    tip() {
        return (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_8__/* .tipOf */ .nM)(this.git, LEDGER_BRANCH, {
            history: false
        });
    }
    async read(tip, file, admit) {
        return tip === null ? null : (await this.git.file(tip, file, admit))?.toString() ?? null;
    }
    commit(parent, files, message) {
        // Without the nonce two runs could make the very same commit, and both would win the swap.
        return this.git.write(parent, files, `${message}\n\nNonce: ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}\n`, COMMITTER);
    }
    /** Moves the branch only if it is still at `from`. Returns git's complaint, or null. */ async swap(from, to) {
        const push = [
            'push',
            '--quiet',
            '--no-verify',
            '--no-follow-tags',
            '--no-signed',
            '--recurse-submodules=no'
        ];
        const { code, stderr } = await this.git.attempt(await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_8__/* .hasOrigin */ .TN)(this.git) ? [
            ...push,
            `--force-with-lease=${REF}:${from ?? ''}`,
            'origin',
            `${to}:${REF}`
        ] : [
            'update-ref',
            REF,
            to,
            from ?? ''
        ]);
        return code === 0 ? null : stderr.trim();
    }
    async mentions(tip, folder, text) {
        if (tip === null) return false;
        const grep = [
            'grep',
            '--quiet',
            '--fixed-strings',
            '-e',
            text,
            tip,
            '--',
            folder
        ];
        const { code, stderr } = await this.git.attempt(grep);
        if (code !== 0 && code !== 1) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`git grep failed: ${stderr.trim()}`);
        return code === 0;
    }
    async contains(tip, commit) {
        return tip !== null && (await this.git.attempt([
            'merge-base',
            '--is-ancestor',
            commit,
            tip
        ])).code === 0;
    }
}
/**
 * The working directories that the ledger has records of, from the repository's root. Without `fetch`, or where
 * `origin` does not answer, they are those that this clone has seen.
 */ async function recordedDirectories(git, { fetch }) {
    const fetched = fetch ? await new LedgerBranch(git).tip().catch(()=>null) : null;
    const refs = [
        `refs/remotes/origin/${LEDGER_BRANCH}`,
        `refs/heads/${LEDGER_BRANCH}`
    ];
    const [tip = ''] = fetched ? [
        fetched
    ] : (await git.run([
        'for-each-ref',
        '--format=%(objectname)',
        ...refs
    ])).split('\n').reverse();
    if (tip === '') return [];
    // The reverse of `folderOf`.
    return (await git.list([
        'ls-tree',
        '-r',
        '-d',
        '-z',
        '--name-only',
        tip
    ])).flatMap((folder)=>{
        const [, name = '', ...deeper] = folder.split('/');
        if (deeper.length > 0) return [];
        if (!name.startsWith('in-')) return name === 'root' ? '.' : [];
        try {
            return decodeURIComponent(name.slice('in-'.length));
        } catch  {
            // No run writes such a name.
            return [];
        }
    });
}


/***/ }),

/***/ 17555:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RateLimited: () => (/* binding */ RateLimited),
/* harmony export */   startingOverAfterWait: () => (/* binding */ startingOverAfterWait),
/* harmony export */   waitOutRateLimits: () => (/* binding */ waitOutRateLimits),
/* harmony export */   withoutWaiting: () => (/* binding */ withoutWaiting)
/* harmony export */ });
/* harmony import */ var node_async_hooks__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16698);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65817);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
// Waiting out the forge's rate limits. Octokit's throttling plugin is not used, as a cancel cannot end its waits.




/** The forge refused a call for a rate limit, and the run does not wait, or waits no longer. */ class RateLimited extends _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo {
    /** The same error, with what could not be done in front. */ about(action) {
        if (!this.message.startsWith('Could not ')) this.message = `Could not ${action}: ${this.message}`;
        return this;
    }
}
/** The call was refused and the wait is over, but what was read before it may have changed. */ class StartOver extends RateLimited {
}
/** GitHub's quotas are reset every hour. */ const LONGEST_WAIT_SECONDS = 3900;
const LONGEST_UNCANCELLABLE_SECONDS = 60;
const MOST_SECONDS_IN_ALL = 3 * 3600;
/** Where the forge names no time, the waits double from a minute. Six of them outlast an hour. */ const MOST_WAITS_IN_A_ROW = 6;
const scope = new node_async_hooks__WEBPACK_IMPORTED_MODULE_0__.AsyncLocalStorage();
/**
 * For reads that must still hold when `work` ends: those that a decision rests on, or that an edit is made from.
 * After a wait, all of `work` runs again, and not only the call that was refused. It must be safe to repeat.
 */ async function startingOverAfterWait(work) {
    if (scope.getStore() !== undefined) return work();
    for(;;){
        try {
            return await scope.run('start-over', work);
        } catch (error) {
            if (!(error instanceof StartOver)) throw error;
        }
    }
}
/** For an answer that is not worth a wait. A call in `work` that meets a limit throws `RateLimited` at once. */ function withoutWaiting(work) {
    return scope.run('no-wait', work);
}
const replySchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    headers: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()),
    data: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        message: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        errors: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
            type: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
            message: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional()
        })).optional()
    }).catch({})
});
const LIMIT_WORDS = /rate.limit|abuse detection|submitted too quickly/i;
/** The limit that a reply tells of. GraphQL tells of one with status 200, also beside the fields that succeeded. */ function limitIn(reply) {
    const { status, headers, data } = replySchema.safeParse(reply).data ?? {};
    if (status === undefined || !headers || !data || ![
        200,
        403,
        422,
        429
    ].includes(status)) return null;
    const texts = [
        status === 200 ? '' : data.message,
        ...(data.errors ?? []).flatMap((each)=>[
                each.type,
                each.message
            ])
    ];
    const detail = texts.join(' ');
    // The last request of a quota also has none remaining, and may be refused for a missing permission.
    if (status !== 429 && !LIMIT_WORDS.test(detail)) return null;
    const now = Date.parse(String(headers.date)) || Date.now();
    const retryAfter = String(headers['retry-after']);
    const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - now) / 1000;
    // A GraphQL query is also refused where some points remain, but fewer than it costs.
    const isSpent = headers['x-ratelimit-remaining'] === '0' || /API rate limit (already )?exceeded/i.test(detail);
    // Both times are in whole seconds.
    const untilReset = isSpent ? Number(headers['x-ratelimit-reset']) - now / 1000 + 1 : NaN;
    const known = [
        asked,
        untilReset
    ].filter((each)=>each > 0);
    const api = headers['x-ratelimit-resource'] === 'graphql' ? 'GraphQL' : 'REST';
    return {
        seconds: known.length > 0 ? Math.ceil(Math.max(...known)) : null,
        now,
        name: isSpent ? `the rate limit of the ${api} API` : 'a rate limit on bursts of requests'
    };
}
/** Has each call that meets a rate limit wait until the limit ends. `secondMs` is the length of a second. */ function waitOutRateLimits(client, { signal, say }, secondMs) {
    const longest = signal ? LONGEST_WAIT_SECONDS : LONGEST_UNCANCELLABLE_SECONDS;
    let secondsInAll = 0;
    let waiting;
    /** How often each call was refused in a row. It is kept outside the call, so that it lasts when the work starts over. */ const refusals = new Map();
    async function waitFor(limit, call) {
        const earlier = refusals.get(call) ?? 0;
        const seconds = limit.seconds ?? 60 * 2 ** Math.min(earlier, MOST_WAITS_IN_A_ROW - 1);
        const end = new Date(limit.now + seconds * 1000).toISOString().replace(/\.\d+/, '');
        const reached = `the token has reached ${limit.name}`;
        const isTooLong = seconds > longest || secondsInAll + seconds > MOST_SECONDS_IN_ALL || earlier >= MOST_WAITS_IN_A_ROW;
        // Calls that are refused at the same time share one wait, which counts once.
        const isFirst = waiting === undefined;
        if (isFirst && isTooLong || scope.getStore() === 'no-wait') throw new RateLimited(`${reached}. Run again after ${end}.`);
        if (isFirst && !signal?.aborted) {
            const length = seconds < 120 ? `${seconds} s` : `${Math.ceil(seconds / 60)} minutes`;
            say?.(`The token has reached ${limit.name}. Waiting ${length}, until ${end}.`);
            secondsInAll += seconds;
            refusals.set(call, earlier + 1);
            waiting = (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(seconds * secondMs, undefined, {
                signal
            }).catch(()=>undefined).finally(()=>waiting = undefined);
        }
        await waiting;
        if (signal?.aborted) throw new RateLimited(`${reached} until ${end}, and the run was cancelled.`);
    }
    client.hook.wrap('request', async (request, options)=>{
        const call = `${options.method} ${options.url} ${typeof options.query === 'string' ? options.query.slice(0, 24) : ''}`;
        for(;;){
            let limit;
            try {
                const response = await request(options);
                limit = options.url.endsWith('/graphql') ? limitIn(response) : null;
                if (limit === null) {
                    refusals.delete(call);
                    return response;
                }
            } catch (error) {
                limit = limitIn(error.response);
                if (limit === null) throw error;
            }
            await waitFor(limit, call);
            if (scope.getStore() === 'start-over') throw new StartOver('a rate limit interrupted the call.');
        }
    });
}


/***/ }),

/***/ 80314:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ mergeBlobs),
/* harmony export */   Ef: () => (/* binding */ commitBlobs),
/* harmony export */   Zh: () => (/* binding */ writeBlob),
/* harmony export */   nT: () => (/* binding */ listTree),
/* harmony export */   or: () => (/* binding */ deleteKeptRefs),
/* harmony export */   pf: () => (/* binding */ keepUnderRef),
/* harmony export */   sb: () => (/* binding */ OWN_EMAIL)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39075);
// Making commits without moving a branch or touching the index and the working tree, and keeping them on the remote.



/** The account that GitHub shows for a workflow's own token. */ const NAME = 'github-actions[bot]';
const OWN_EMAIL = '41898282+github-actions[bot]@users.noreply.github.com';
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
        GIT_AUTHOR_NAME: NAME,
        GIT_AUTHOR_EMAIL: OWN_EMAIL,
        GIT_COMMITTER_NAME: NAME,
        GIT_COMMITTER_EMAIL: OWN_EMAIL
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
    '--recurse-submodules=no',
    'origin'
];
/**
 * Keeps a commit from being garbage-collected once its branch is gone, with the ref `FOLDER/COMMIT`, which is neither a
 * branch nor a tag. The ref is made on `origin` if there is one.
 */ async function keepUnderRef(git, folder, commit) {
    const ref = `${folder}/${commit}`;
    await git.run(await (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .hasOrigin */ .TN)(git) ? [
        ...PUSH,
        `${commit}:${ref}`
    ] : [
        'update-ref',
        ref,
        commit
    ]);
}
/** Deletes the refs that `keepUnderRef` made in the folder, except those of the `needed` commits. */ async function deleteKeptRefs(git, folder, needed) {
    const isRemote = await (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .hasOrigin */ .TN)(git);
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

/***/ 5507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   AP: () => (/* binding */ halves),
/* harmony export */   ey: () => (/* binding */ distinctBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */ function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items){
        const key = keyOf(item);
        if (!groups.get(key)?.push(item)) groups.set(key, [
            item
        ]);
    }
    return groups;
}
/** The first and the second half of a list, for bisecting. An empty half is left out. */ function halves(items) {
    const middle = Math.ceil(items.length / 2);
    return [
        items.slice(0, middle),
        items.slice(middle)
    ].filter((half)=>half.length > 0);
}
/** Keeps the first item of each key. */ function distinctBy(items, keyOf) {
    return [
        ...groupBy(items, keyOf).values()
    ].flatMap((group)=>group.slice(0, 1));
}


/***/ }),

/***/ 51831:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N6: () => (/* binding */ leaseTermsOf),
/* harmony export */   NP: () => (/* binding */ forgeIn),
/* harmony export */   _A: () => (/* binding */ parseRunKey),
/* harmony export */   cE: () => (/* binding */ ciIn),
/* harmony export */   r7: () => (/* binding */ runKey)
/* harmony export */ });
/* harmony import */ var _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17555);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);


const NO_TOKEN = 'This needs the forge. Set GITHUB_TOKEN and GITHUB_REPOSITORY.';
function forgeIn({ forge }) {
    if (forge === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(NO_TOKEN);
    return forge;
}
function ciIn({ ci }) {
    if (ci === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(NO_TOKEN);
    return ci;
}
function leaseTermsOf({ workspace, ci, logger, run }) {
    return {
        run: run && {
            id: run.id,
            attempt: run.attempt
        },
        // The lease may come free long before the quota is reset, and it expires without this answer too.
        runFinished: (id, attempt)=>(0,_lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__.withoutWaiting)(async ()=>await ci?.runFinished(id, attempt) ?? false).catch((error)=>{
                if (error instanceof _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__.RateLimited) return false;
                throw error;
            }),
        say: logger.say,
        signal: workspace.signal
    };
}
function runKey({ run }) {
    return run && `${run.id}/${run.attempt}`;
}
/** Reads back what `runKey` wrote. */ function parseRunKey(key) {
    const [id = 0, attempt = 0] = key.split('/').map(Number);
    return {
        id,
        attempt
    };
}


/***/ }),

/***/ 57236:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AD: () => (/* binding */ startRun),
/* harmony export */   P6: () => (/* binding */ tryStartRun),
/* harmony export */   bl: () => (/* binding */ START_CHECKS)
/* harmony export */ });
/* harmony import */ var _ci_ci_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68741);
/* harmony import */ var _ci_event_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63509);
/* harmony import */ var _ci_workflows_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36951);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5154);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39075);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47281);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51831);
// Starts the workflow on a branch. Unlike a push, that works with the job's own token, and the run has the OIDC subject
// of that branch.








/** Starts the workflow that this run belongs to, as `branch` has it. */ async function startRun(context, branch, purpose) {
    const { run, workspace } = context;
    const ci = (0,_context_js__WEBPACK_IMPORTED_MODULE_4__/* .ciIn */ .cE)(context);
    if (run === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb('Only a workflow run can start another one.');
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .tipOf */ .nM)(workspace.git, branch, {
        history: false
    });
    if (tip === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`The branch ${branch} does not exist. Create it, or take it out of apply.branches.`);
    const file = await ci.workflowFile(run.id);
    const triggers = await triggersAt(context, tip, file);
    const hasInput = triggers !== null && _ci_ci_js__WEBPACK_IMPORTED_MODULE_7__/* .STARTED_FOR */ .s in (triggers.workflow_dispatch?.inputs ?? {});
    const lacksFile = `${branch} has no workflow ${file} that can be started. Bring the file to that branch.`;
    if (purpose.kind === 'drift' || purpose.kind === 'comment') {
        if (triggers === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(lacksFile);
        const refusal = (fault)=>new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`The workflow ${file} of ${branch} ${fault}. Run terragucci init, and bring the file to that branch.`);
        // Without the input it is a manual run, which applies. Forgejo and Gitea would drop an unknown input and start one.
        if (!hasInput) throw refusal(`lacks the input ${_ci_ci_js__WEBPACK_IMPORTED_MODULE_7__/* .STARTED_FOR */ .s}`);
        // What init wrote before the branch was mapped has the input, and would skip the jobs that do this work.
        const pushed = triggers.push?.branches ?? [
            '**'
        ];
        if (!(0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)(pushed)(branch)) throw refusal('is not written for that branch, which its on.push leaves out');
    }
    const inputs = hasInput ? {
        [_ci_ci_js__WEBPACK_IMPORTED_MODULE_7__/* .STARTED_FOR */ .s]: (0,_ci_event_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPurpose */ .gh)(purpose)
    } : undefined;
    await ci.dispatch(branch, run.id, inputs).catch((error)=>{
        throw triggers === null ? new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)} ${lacksFile}`) : error;
    });
}
/**
 * Like `startRun`, but a failure is only logged. Use `push` after terragucci's own merge. Returns a sentence that says
 * how it went, in which the branch is called `name`.
 */ async function tryStartRun(context, branch, kind, name = 'its base branch') {
    if (kind === 'push' && context.forge?.mergesAsApp) return `The merge starts a run on ${name}.`;
    try {
        if (context.run === null) return `The next run on ${name} takes it up.`;
        await startRun(context, branch, {
            kind
        });
        return `A run on ${name} is started.`;
    } catch (error) {
        context.logger.say(`No run could be started on ${branch}: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`);
        return `No run could be started on ${name}. The next one takes it up.`;
    }
}
/** Null where the commit has no such workflow, or none that can be started by hand. */ async function triggersAt(context, commit, file) {
    for (const folder of (0,_context_js__WEBPACK_IMPORTED_MODULE_4__/* .ciIn */ .cE)(context).workflowFolders){
        const content = await context.workspace.git.file(commit, `${folder}/${file}`);
        if (content === null) continue;
        try {
            const { on } = (0,_ci_workflows_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseWorkflow */ .hM)(file, (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_3__/* .decode */ .D4)(content, file));
            return on.workflow_dispatch ? on : null;
        } catch  {
            return null;
        }
    }
    return null;
}
/**
 * What to do after a push with a job's own token. GitHub holds the pull request's runs for a person's approval. Forgejo,
 * Gitea and older releases of GitHub Enterprise Server start none.
 */ const START_CHECKS = 'If the checks of the pull request wait for approval, select "Approve workflows to run" in its merge box. ' + 'If there are none, close and reopen it.';


/***/ }),

/***/ 78581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $v: () => (/* binding */ applyingBranches),
/* harmony export */   Bs: () => (/* binding */ isApplying),
/* harmony export */   Jj: () => (/* binding */ mappingsOf),
/* harmony export */   LM: () => (/* binding */ otherBranchByMappings),
/* harmony export */   Tp: () => (/* binding */ applyingBranch),
/* harmony export */   dV: () => (/* binding */ defaultBranchOf),
/* harmony export */   dv: () => (/* binding */ otherBranchLookup),
/* harmony export */   eR: () => (/* binding */ currentBranch),
/* harmony export */   mY: () => (/* binding */ targetBranch)
/* harmony export */ });
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5154);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39075);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58014);
// Which branch a run is about, and which units that branch applies.




/** The default branch is cached: a run needs it before each wave, and finding it may take a call to origin. */ const defaults = new WeakMap();
async function defaultBranchOf({ workspace: { git }, defaultBranch: known }) {
    if (known !== undefined) return known;
    const branch = defaults.get(git) ?? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultBranch */ .OR)(git);
    defaults.set(git, branch);
    return branch;
}
/** Reads `apply.branches` from the tip of the default branch, so that no other branch can give itself units. */ async function mappingOf(context) {
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .tipOf */ .nM)(context.workspace.git, await defaultBranchOf(context));
    return (await (0,_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .configAt */ .ES)(context.workspace, tip))?.apply.branches ?? {};
}
/** The default branch, followed by the branches of `apply.branches`. */ async function applyingBranches(context) {
    const main = await defaultBranchOf(context);
    return [
        ...new Set([
            main,
            ...Object.keys(await mappingOf(context))
        ])
    ];
}
async function isApplying(context, branch) {
    return branch === await defaultBranchOf(context) || Object.hasOwn(await mappingOf(context), branch);
}
/** The branch that was named, else the mapped one that is checked out, else the default one. */ async function applyingBranch(context) {
    const { git, config } = context.workspace;
    const main = await defaultBranchOf(context);
    if (context.branch !== undefined) {
        if (await isApplying(context, context.branch)) return context.branch;
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${context.branch} applies nothing: it is neither ${main} nor in the apply.branches of ${main}.`);
    }
    const current = await currentBranch(context);
    if (current !== '') return current !== main && await isApplying(context, current) ? current : main;
    if (isEmpty(config.apply.branches)) return main;
    const head = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .headOf */ .Uo)(git);
    const containing = [];
    for (const branch of (await applyingBranches(context))){
        const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .tipOf */ .nM)(git, branch);
        if (tip !== null && await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(git, head, tip)) containing.push(branch);
    }
    const [first = main] = containing;
    if (first === main || containing.length === 1) return first;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`HEAD is on the branches ${containing.join(' and ')}. Choose one with --branch.`);
}
/** The mapped branch that a change is meant for. Null for any other, which is previewed as for the default one. */ async function targetBranch(context, base) {
    const names = context.branch === undefined ? [] : [
        context.branch
    ];
    if (context.branch === undefined && !isEmpty(context.workspace.config.apply.branches)) {
        names.push(await currentBranch(context), base?.replace(/^origin\//, '') ?? '');
    }
    if (names.length === 0) return null;
    const main = await defaultBranchOf(context);
    for (const name of names)if (name !== '' && name !== main && await isApplying(context, name)) return name;
    return null;
}
/**
 * Tells which units the branch `named` leaves to other branches. Null names the default branch. That branch leaves
 * alone the units that are mapped either at HEAD or at `rulesCommit`, so a change cannot take a unit for itself.
 */ async function otherBranchLookup(context, named, rulesCommit) {
    return otherBranchByMappings(context, named, await mappingsOf(context, named, rulesCommit));
}
/** The values of `apply.branches` that count for the branch. The branch applies a unit only if all of them agree. */ async function mappingsOf(context, named, rulesCommit) {
    const { workspace } = context;
    if (named !== null && named !== await defaultBranchOf(context)) return [
        await mappingOf(context)
    ];
    const [own, earlier = {}] = [
        workspace.config.apply.branches,
        (await (0,_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .configAt */ .ES)(workspace, rulesCommit))?.apply.branches
    ];
    return (JSON.stringify(own) === JSON.stringify(earlier) ? [
        own
    ] : [
        own,
        earlier
    ]).filter((mapping)=>!isEmpty(mapping));
}
async function otherBranchByMappings(context, named, mappings) {
    // The default branch's name may take a call to origin.
    if (mappings.length === 0) return ()=>null;
    const main = await defaultBranchOf(context);
    const branch = named ?? main;
    const owners = mappings.map((mapping)=>{
        const entries = Object.entries(mapping).map(([name, globs])=>({
                name,
                matches: (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(globs)
            }));
        return (path)=>entries.find(({ matches })=>matches(path))?.name ?? main;
    });
    return (path)=>owners.map((ownerOf)=>ownerOf(path)).find((owner)=>owner !== branch) ?? null;
}
/** Empty where HEAD is detached. */ async function currentBranch({ workspace }) {
    return workspace.git.run([
        'branch',
        '--show-current'
    ]);
}
const isEmpty = (mapping)=>Object.keys(mapping).length === 0;


/***/ }),

/***/ 49010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ commitFormatted),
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
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_commit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80314);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87573);
/* harmony import */ var _toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79159);
/* harmony import */ var _toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(96759);
/* harmony import */ var _toolchain_wrappers_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(66166);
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
 */ async function reformat(workspace, { binary = true } = {}) {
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
        ...hasHcl ? await runTerragrunt(workspace, root) : [],
        ...sources.some(({ file })=>isTerraformFile(file)) ? await runBinary(workspace, root) : []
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
        await (0,_toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_9__/* .checkTerragrunt */ .Xw)(workspace);
    } catch (error) {
        // Plain roots need no Terragrunt, though they may have a backend.hcl.
        if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UserError */ .yo && !(await _discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .Tree */ .PH.open(workspace)).hasTerragrunt()) return [];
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
        env: (0,_toolchain_wrappers_js__WEBPACK_IMPORTED_MODULE_10__/* .withTofuStub */ .J2)(workspace, {
            again: true
        })
    };
    return run(await (0,_toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_9__/* .defaultTerragrunt */ .aT)(workspace), args, spared, (stderr)=>(0,_execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .terragruntDiagnostics */ .FN)((0,_execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .lastError */ .VS)(stderr)));
}
async function runBinary(workspace, root) {
    const binary = await new _toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_8__/* .BinaryChoice */ .Bp(workspace).defaultProgram();
    return run(binary, [
        `-chdir=${root}`,
        'fmt',
        '-recursive',
        '-no-color'
    ], workspace, _execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .binaryDiagnostics */ .O0);
}
async function run(program, args, { dir, env, signal }, read) {
    const unset = Object.fromEntries(SWITCHES.map((name)=>[
            name,
            undefined
        ]));
    // The formatter starts in the working directory, since a version manager picks the release by that directory.
    const { code, stderr } = await (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_7__/* .capture */ .Fg)(program, args, {
        cwd: dir,
        env: {
            ...(0,_execution_terragrunt_cli_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .terragruntEnv */ .U7)(env, undefined),
            ...unset
        },
        signal
    });
    if (code === 0) return [];
    const diagnostics = read(stderr);
    if (diagnostics.length === 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UserError */ .yo(`${program} could not format the files: ${(0,_execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .lastError */ .VS)(stderr)}`);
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
/** A commit on `parent` that changes these files alone. */ async function commitFormatted(workspace, parent, changed) {
    const blobs = new Map();
    for (const { file, content } of changed)blobs.set(file, await (0,_lib_git_commit_js__WEBPACK_IMPORTED_MODULE_6__/* .writeBlob */ .Zh)(workspace, file, content));
    return (0,_lib_git_commit_js__WEBPACK_IMPORTED_MODULE_6__/* .commitBlobs */ .Ef)(workspace, parent, blobs, FORMAT_MESSAGE);
}


/***/ }),

/***/ 58014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ES: () => (/* binding */ configAt),
/* harmony export */   NP: () => (/* binding */ rulesFor),
/* harmony export */   Td: () => (/* binding */ signersAt),
/* harmony export */   cd: () => (/* binding */ rulesDiffer),
/* harmony export */   z1: () => (/* binding */ settingsAt)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3935);
/* harmony import */ var _config_yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47464);
/* harmony import */ var _core_gate_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38551);
/* harmony import */ var _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95639);
/* harmony import */ var _discovery_history_folder_globs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88610);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_changes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76742);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(39075);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47281);
// Reads the configuration, the approval rules and the signers as a given commit has them.










/** The configuration at a commit. Where its file is invalid, that of the nearest valid ancestor, if any. */ async function configAt(workspace, start) {
    const { git, prefix } = workspace;
    const file = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, _config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_FILE */ .g2);
    for(let commit = start; commit !== null;){
        try {
            const content = await git.file(commit, file, _config_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseLargeYaml */ .rS.bind(null, file));
            return await (0,_discovery_history_folder_globs_js__WEBPACK_IMPORTED_MODULE_5__/* .withFolderGlobs */ .I)(workspace, commit, (0,_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .parseConfig */ .o4)(content ? (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_7__/* .decode */ .D4)(content, file) : '', file));
        } catch (error) {
            if (!(error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb)) throw error;
            const files = await git.withTargets(commit, file);
            commit = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_9__/* .parentOf */ .gN)(git, await git.run([
                'rev-list',
                '-1',
                '--first-parent',
                commit,
                '--',
                ...files
            ]));
        }
    }
    return null;
}
async function settingsAt(workspace, commit) {
    return await configAt(workspace, commit) ?? _core_gate_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .STRICTEST */ .Ce;
}
/** The working directory's own file, else the repository's. */ const signersFiles = ({ prefix })=>[
        ...new Set([
            node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_4__/* .SIGNERS_FILE */ .V7),
            _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_4__/* .SIGNERS_FILE */ .V7
        ])
    ];
/**
 * A signers file that is not text is refused at the newest commit. At an earlier commit it can no longer be corrected,
 * so it allows nobody.
 */ async function signersAt(workspace, commit, { isNewest = false } = {}) {
    for (const file of signersFiles(workspace)){
        const content = await workspace.git.file(commit, file);
        if (content !== null) return (0,_core_gate_signers_js__WEBPACK_IMPORTED_MODULE_4__/* .signersIn */ .Bd)(isNewest ? (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_7__/* .decode */ .D4)(content, file) : (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_7__/* .decodeOrNull */ .X2)(content) ?? '');
    }
    return [];
}
/** The rules of a rollout, from what `rulesCommits` gives. */ async function rulesFor({ workspace, forge }, [rulesCommit = null, ...joined], rewritten) {
    const { config } = workspace;
    // Having no rules commit must not bring the default mode back, which may be weaker than the configured one.
    const first = await configAt(workspace, rulesCommit) ?? {
        ..._core_gate_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .STRICTEST */ .Ce,
        approval: config.approval
    };
    const rules = (0,_core_gate_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .rulesOf */ .fD)(first, config, forge !== null);
    if (rewritten) rules.gates.push('always');
    for (const commit of joined){
        const { gates, approvers, approveAhead } = (0,_core_gate_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .rulesOf */ .fD)(first, await settingsAt(workspace, commit), forge !== null);
        rules.gates.push(...gates);
        rules.approvers.push(...approvers);
        rules.approveAhead &&= approveAhead;
    }
    return rules;
}
/** The rule keys, signers file and policy folder that differ. A reworded comment in the first two is no difference. */ async function rulesDiffer(workspace, one, other) {
    const { git, prefix } = workspace;
    const changed = await (0,_lib_git_changes_js__WEBPACK_IMPORTED_MODULE_6__/* .changedBetween */ .jr)(git, one, other);
    const isChanged = (name)=>changed.some((file)=>name === '.' || `${file}/`.startsWith(`${name}/`));
    // Either file may be a symbolic link, so `changed` does not tell whether its content differs.
    const [before, after] = [
        await settingsAt(workspace, one),
        await settingsAt(workspace, other)
    ];
    const names = (0,_core_gate_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .differingKeys */ .VZ)(before, after);
    const signers = await Promise.all([
        one,
        other
    ].map(async (at)=>JSON.stringify(await signersAt(workspace, at))));
    if (signers[0] !== signers[1]) names.push(_core_gate_signers_js__WEBPACK_IMPORTED_MODULE_4__/* .SIGNERS_FILE */ .V7);
    for (const folder of new Set([
        before,
        after
    ].flatMap(({ policy })=>policy?.path ?? []))){
        if (isChanged(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, folder, '.').replace(/\/$/, ''))) names.push(folder);
    }
    return names;
}


/***/ }),

/***/ 11956:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ findWorkingDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3935);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5154);
/* harmony import */ var _ledger_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24608);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21403);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35168);
// Finds the working directory that a run belongs to. In any other folder the run would go without that directory's
// rules, and would start a second ledger.









const HOW_TO_SEPARATE = `To make a folder a working directory of its own, commit a ${_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2} in it, which may be empty.`;
/** The nearest working directory at or above `directory`, as an absolute path. */ async function findWorkingDirectory(search) {
    const start = await (0,_workspace_js__WEBPACK_IMPORTED_MODULE_7__/* .realDirectory */ .Ut)(search.directory);
    if ((0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .hasConfig */ .jx)(start) && !isCopy(start)) return start;
    const git = await _lib_git_git_js__WEBPACK_IMPORTED_MODULE_6__/* .Git */ .T.open(start, (0,_workspace_js__WEBPACK_IMPORTED_MODULE_7__/* .inheritable */ .c5)(search.env), search.gitLogin);
    const name = (dir)=>node_path__WEBPACK_IMPORTED_MODULE_1__.relative(git.root, dir) || '.';
    // Terragrunt's copies of the repository have its terragucci.yml too.
    const chain = upwards(start, git.root).filter((dir)=>!isCopy(name(dir)));
    const { configured, recorded, automated } = await findKnownDirectories(git, chain);
    const known = [
        ...new Set([
            ...configured,
            ...recorded,
            ...search.isNew ? [] : automated
        ])
    ];
    const nearest = chain.find((dir)=>known.includes(dir) || automated.includes(dir));
    if (nearest !== undefined && (nearest === start || !search.isNamed)) {
        const outer = chain.find((dir)=>configured.includes(dir)) ?? nearest;
        if (outer === nearest || await excludes(outer, nearest)) return nearest;
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${name(nearest)} has a ledger or a workflow of its own, but is inside the working directory at ${shown(name(outer))}, ` + `whose rules its units come under. Run the command there. ${HOW_TO_SEPARATE}`);
    }
    if (search.isNamed) {
        const outer = chain.find((dir)=>configured.includes(dir) || recorded.includes(dir));
        if (outer !== undefined && !await excludes(outer, start)) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${name(start)} is inside the working directory at ${shown(name(outer))}, whose rules and ledger its units come under. ` + `Name that folder instead, and choose units with --unit. ${HOW_TO_SEPARATE}`);
        }
    }
    const inside = (dir)=>known.filter((other)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(dir, other));
    const top = search.isNamed ? undefined : rootConfigurationIn(chain);
    if (top !== undefined && inside(top).length === 0) return top;
    const others = search.isNamed || search.isNew ? inside(start) : known;
    if (others.length > 0) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`No working directory is at or above ${shown(name(start))}. This repository has ${others.map(name).sort().join(', ')}: ` + `run the command there, or name that folder with --working-dir or the input working-directory. ${HOW_TO_SEPARATE}`);
    }
    const superproject = search.isNamed ? '' : await git.run([
        'rev-parse',
        '--show-superproject-working-tree'
    ]);
    if (superproject !== '') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`This is a submodule of ${superproject}. Run the command there. ${HOW_TO_SEPARATE}`);
    return start;
}
async function findKnownDirectories(git, chain) {
    const absolute = (dirs)=>dirs.map((dir)=>node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(git.root, dir)).filter((dir)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir));
    const files = await git.run([
        'ls-files',
        '-z',
        '--',
        `:(glob)**/${_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2}`
    ], {
        env: GLOBS
    });
    const folders = files.split('\0').flatMap((file)=>file === '' ? [] : node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file));
    const configured = [
        ...chain,
        ...absolute(folders)
    ].filter(_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .hasConfig */ .jx);
    const { workflowDirectories } = await Promise.all(/* import() */[__webpack_require__.e(947), __webpack_require__.e(8741)]).then(__webpack_require__.bind(__webpack_require__, 70947));
    const automated = absolute(await workflowDirectories(git.root));
    const seen = absolute(await (0,_ledger_file_js__WEBPACK_IMPORTED_MODULE_5__/* .recordedDirectories */ .as)(git, {
        fetch: false
    }));
    // The usual run, at a root that this clone knows as the only working directory, does not wait for `origin`.
    const known = new Set([
        ...configured,
        ...automated,
        ...seen
    ]);
    const isAlone = chain.length === 1 && known.size === 1 && known.has(git.root);
    return {
        configured,
        automated,
        recorded: isAlone ? seen : absolute(await (0,_ledger_file_js__WEBPACK_IMPORTED_MODULE_5__/* .recordedDirectories */ .as)(git, {
            fetch: true
        }))
    };
}
const shown = (name)=>name === '.' ? "the repository's root" : name;
const GLOBS = {
    GIT_LITERAL_PATHSPECS: '0'
};
function upwards(start, root) {
    return start === root || !(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(root, start) ? [
        start
    ] : [
        start,
        ...upwards(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(start), root)
    ];
}
const isCopy = (dir)=>dir.split('/').some((each)=>each === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX || _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .CACHES */ .Io.includes(each));
/** Before the first run, only the file that the units include tells where they belong. */ function rootConfigurationIn(chain) {
    const has = (file)=>(dir)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, file));
    return chain.find(has('root.hcl')) ?? chain.slice(1).findLast(has(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_FILE */ .eP));
}
/** Whether the working directory `outer` leaves every unit of `inner` alone. */ async function excludes(outer, inner) {
    return (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .matcher */ .jN)((await (0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__.loadConfig)(outer)).terragrunt.exclude)(`${node_path__WEBPACK_IMPORTED_MODULE_1__.relative(outer, inner)}/\0/\0`);
}


/***/ })

};
