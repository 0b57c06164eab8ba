export const id = 9620;
export const ids = [9620,7558];
export const modules = {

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

/***/ 37558:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FormerUnits: () => (/* binding */ FormerUnits),
/* harmony export */   filesAt: () => (/* binding */ filesAt),
/* harmony export */   isUnitFile: () => (/* binding */ isUnitFile),
/* harmony export */   likelyUnits: () => (/* binding */ likelyUnits),
/* harmony export */   moduleFolders: () => (/* binding */ moduleFolders),
/* harmony export */   unitOfStack: () => (/* binding */ unitOfStack)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);
/* harmony import */ var _config_projects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85281);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5154);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85618);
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
/* harmony import */ var _discovery_discover_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19219);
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
    const isShallow = badGlobs.length > 0 && await workspace.git.run([
        'rev-parse',
        '--is-shallow-repository'
    ]) === 'true';
    const certain = badGlobs.filter(({ setting })=>!isShallow || setting !== EXCLUDE);
    return warningsOf(workspace, certain, new _discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.FormerUnits(workspace));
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
    return (await warningsOf(workspace, brought, new _discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.FormerUnits(workspace))).map(withFileAndLine);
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
async function warningsOf(workspace, badGlobs, former) {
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

/***/ 29620:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ withScan)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _discovery_discover_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19219);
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
        const discovery = guessed ? null : await (0,_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .checkedDiscovery */ .YD)(workspace);
        const units = discovery?.units ?? await (0,_discovery_discover_js__WEBPACK_IMPORTED_MODULE_4__/* .staticUnits */ .o)(workspace);
        if (guessed) await (0,_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .refuseWrongGlobs */ .ZU)(workspace, [
            ...units.keys()
        ]);
        const synthesize = async ()=>{
            const apps = [
                ...units.values()
            ].flatMap(({ plain })=>plain?.wrapper ? plain.directory : []);
            absent.push(...new Set(apps.map((app)=>node_path__WEBPACK_IMPORTED_MODULE_2__.join(dir, app, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .CDKTF_OUTPUT */ .tn)).filter((each)=>!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(each))));
            return discovery?.synthesize(units.keys());
        };
        const problems = discovery?.problems().units ?? new Map();
        return await work({
            units,
            files,
            guessed,
            problems,
            synthesize
        });
    } finally{
        await Promise.all(absent.map((folder)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(folder, {
                recursive: true,
                force: true
            })));
    }
}


/***/ })

};
