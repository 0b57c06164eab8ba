export const id = 6754;
export const ids = [6754,1424,8741];
export const modules = {

/***/ 68741:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ REPLAN),
/* harmony export */   s: () => (/* binding */ STARTED_FOR)
/* harmony export */ });
// The CI host: all that terragucci asks of the system that runs it. The code host is ../forge/forge.ts.
//
// To add a CI system:
// 1. `Ci` is its API. Implement it in a new folder, as github/ and gitea/ do, and return it beside the forge.
// 2. `CiJob` is what its runner gives a job, which takes no token. Return it from `ciJobOf` in job.ts.
// 3. Turn what started the job into an `Event`, as event.ts does for Actions, and call the features from a new folder
//    of ../entry. That folder also reads the job's inputs and sets its outputs, as ../entry/actions does.
// 4. For `init`, write its pipeline in workflows/.
/** The workflow's input that holds the `Purpose`. */ const STARTED_FOR = 'started-for';
/** The workflow's input that names the pull request to plan again, on a host that cannot repeat a run. */ const REPLAN = 'replan';


/***/ }),

/***/ 91424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findRootModules: () => (/* binding */ findRootModules)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5154);
/* harmony import */ var _hcl_dialect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56898);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90433);
/* harmony import */ var _modules_code_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56022);
// Which directories of a repository without Terragrunt are root modules.






/**
 * The modules that `globs` match, or without globs those that have a backend. A module that another module calls is no
 * root.
 */ function findRootModules(tree, globs, dialectAt) {
    const isInstalled = (dir)=>_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .NOT_SOURCES */ .by.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(dir)) || node_path__WEBPACK_IMPORTED_MODULE_0__.basename(dir) === '.gen' && tree.files(node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(dir)).includes(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .CDKTF_FILE */ .mm);
    const modules = tree.directories(tree.dir, isInstalled).filter((dir)=>tree.files(dir).some(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isCode */ ._m)).map((dir)=>({
            dir,
            code: (0,_modules_code_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(tree, dir, undefined, dialectAt(dir))
        })).filter(({ code })=>code.files.size > 0);
    const called = new Set(modules.flatMap(({ dir, code })=>(0,_modules_code_js__WEBPACK_IMPORTED_MODULE_5__/* .calledBy */ .p0)(tree, dir, code)));
    const isListed = globs && listedBy(globs);
    return modules.filter(({ dir, code })=>{
        const name = tree.name(dir);
        if (isListed) return isListed(name) && (!called.has(dir) || globs.some((glob)=>isPathOf(glob, name)));
        if (called.has(dir)) return false;
        const block = (0,_hcl_dialect_js__WEBPACK_IMPORTED_MODULE_3__/* .backendBlockOf */ .NQ)(code);
        // A file that does not parse must not make its root disappear.
        if (block === undefined) return [
            ...code.files
        ].some(([file, { errorLine }])=>errorLine && mentionsBackend(dir, file));
        // An empty backend block is there for Terragrunt to fill in. Deleting the last unit must not turn its modules
        // into roots.
        return block.attributes.length + block.blocks.length > 0 || !fillsBackends(tree);
    }).map(({ dir })=>dir);
    function mentionsBackend(dir, file) {
        return [
            'backend',
            'cloud'
        ].some((word)=>tree.text(node_path__WEBPACK_IMPORTED_MODULE_0__.join(dir, file))?.includes(word) ?? true);
    }
}
/** Whether a root.hcl is left that fills in empty backend blocks. A root.hcl that generates the block does not. */ function fillsBackends(tree) {
    const hcl = tree.hcl(node_path__WEBPACK_IMPORTED_MODULE_0__.join(tree.dir, 'root.hcl'));
    return !!hcl && !(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksOf */ .SH)(hcl, 'remote_state').some((block)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .attributeOf */ .w4)(block, 'generate'));
}
const isPathOf = (glob, name)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(glob, '.').replace(/\/$/, '') === name;
/** A glob that begins with `!` takes away what the others match. */ function listedBy(globs) {
    const tests = (list)=>list.map((glob)=>(name)=>isPathOf(glob, name) || (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .fileMatcher */ .tH)(glob)(name));
    const wanted = tests(globs.filter((glob)=>!glob.startsWith('!')));
    const unwanted = tests(globs.filter((glob)=>glob.startsWith('!')).map((glob)=>glob.slice(1)));
    return (name)=>wanted.some((test)=>test(name)) && !unwanted.some((test)=>test(name));
}


/***/ }),

/***/ 48558:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ binariesCanWait),
/* harmony export */   O: () => (/* binding */ detectRequiredTools)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_projects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85281);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5154);
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(31924);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90433);
/* harmony import */ var _hcl_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19737);
/* harmony import */ var _toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79159);
/* harmony import */ var _toolchain_identify_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99718);
/* harmony import */ var _toolchain_versions_resolve_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(33892);
/* harmony import */ var _configuration_configuration_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(32674);
/* harmony import */ var _files_tree_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(49781);
/* harmony import */ var _plain_search_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(91424);
/* harmony import */ var _stacks_stack_file_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(83014);
// Which programs a job needs. Only the parser is asked, because Terragrunt is not installed yet, and the job may not have
// the credentials to evaluate the units.














/** Without `binaries`, the units run only Terragrunt. */ async function detectRequiredTools(workspace, binaries = true) {
    const tree = await _files_tree_js__WEBPACK_IMPORTED_MODULE_10__/* .Tree */ .PH.open(workspace);
    const skipped = [
        _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_DIRECTORY */ .tX,
        _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .SCAFFOLD_DIRECTORY */ .hJ
    ];
    const directories = tree.directories(tree.dir, (dir)=>skipped.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(dir)));
    const hasTerragrunt = directories.some((dir)=>tree.unitFileIn(dir) !== null || tree.files(dir).includes(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_FILE */ .WJ));
    const plain = plainRootsIn(tree, workspace, hasTerragrunt);
    // A repository with no root at all may be about to destroy its last unit.
    const units = hasTerragrunt || plain.length === 0 ? await toolsOfUnits(tree, directories, workspace, binaries) : {
        programs: [],
        roots: []
    };
    const isExcluded = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .jN)(workspace.config.terragrunt.exclude);
    const roots = [];
    for (const root of plain.filter((each)=>!isExcluded(each.path))){
        const binary = (0,_toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_6__/* .binaryNamedFor */ .yk)(workspace, root) ?? units.programs[1] ?? await (0,_toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_6__/* .defaultBinary */ .rM)(workspace);
        roots.push({
            path: root.path,
            programs: [
                binary
            ],
            pins: (0,_toolchain_versions_resolve_js__WEBPACK_IMPORTED_MODULE_8__/* .pinResolverOf */ .pP)(workspace)(root)
        });
    }
    const programs = new Set([
        ...units.programs,
        ...roots.flatMap((root)=>root.programs)
    ]);
    return {
        programs: [
            ...programs
        ],
        roots: [
            ...units.roots,
            ...roots
        ]
    };
}
function plainRootsIn(tree, workspace, hasTerragrunt) {
    const rootOf = (name, directory, binary)=>({
            path: name,
            configFile: '',
            constraint: null,
            plain: {
                directory
            },
            binary: binary === undefined ? {
                kind: 'unset'
            } : {
                kind: 'named',
                name: binary
            }
        });
    const at = (dir)=>rootOf(tree.name(dir), tree.name(dir));
    const dialectAt = (dir)=>(0,_toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_6__/* .binaryNamedFor */ .yk)(workspace, at(dir)) === 'terraform' ? 'terraform' : 'tofu';
    const { projects, roots } = workspace.config;
    const found = hasTerragrunt ? [] : (0,_plain_search_js__WEBPACK_IMPORTED_MODULE_11__.findRootModules)(tree, roots, dialectAt).map(at);
    return [
        ...projects.map((entry)=>rootOf((0,_config_projects_js__WEBPACK_IMPORTED_MODULE_1__/* .rootNameOf */ .FP)(entry), entry.path, entry.binary)),
        ...found.filter((root)=>!projects.some((entry)=>entry.path === root.path))
    ];
}
async function toolsOfUnits(tree, directories, workspace, withBinaries) {
    const files = directories.flatMap((dir)=>tree.files(dir).map((name)=>`${dir}/${name}`));
    const mentioning = (word)=>files.filter((file)=>/\.hcl(\.json)?$/.test(file) && tree.text(file)?.includes(word));
    const forced = (0,_toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_6__/* .forcedBinary */ .Td)(workspace);
    const naming = forced === undefined ? mentioning('terraform_binary') : [];
    const hasSettings = naming.length > 0 || mentioning('terragrunt_version_constraint').length > 0;
    const pinning = (0,_toolchain_versions_resolve_js__WEBPACK_IMPORTED_MODULE_8__/* .pinResolverOf */ .pP)(workspace);
    const isExcluded = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .jN)(workspace.config.terragrunt.exclude);
    const units = unitsIn(tree, directories, workspace).filter(({ dir })=>!isExcluded(tree.name(dir))).map(({ dir, file, overrides })=>{
        const config = hasSettings && file !== null ? new _configuration_configuration_js__WEBPACK_IMPORTED_MODULE_9__/* .Configuration */ .V(tree, file, workspace.env) : undefined;
        const text = (name)=>overrides?.[name] ?? (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_5__/* .exactText */ .ns)(config?.setting(name) ?? null);
        const [name, configFile] = [
            tree.name(dir),
            node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file ?? _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .UNIT_FILE */ .eP)
        ];
        const pins = pinning({
            path: name,
            configFile,
            constraint: text('terragrunt_version_constraint')
        });
        return {
            path: name,
            pins,
            binary: forced ?? (text('terraform_binary') || pins.implied)
        };
    });
    if (!withBinaries) {
        const programs = [
            'terragrunt'
        ];
        return {
            programs,
            roots: units.map(({ path: name, pins })=>({
                    path: name,
                    pins,
                    programs
                }))
        };
    }
    const chosen = [
        ...new Set(units.flatMap(({ binary })=>binary ?? []))
    ];
    const named = binariesNamedIn(tree, naming);
    let binaries = [
        ...new Set([
            ...chosen.filter((each)=>each === 'tofu' || each === 'terraform'),
            ...named
        ])
    ];
    if (forced !== undefined) binaries = [
        forced
    ];
    else if (units.length === 0 || units.some(({ binary })=>binary === undefined)) {
        // A Terraform that is too old is still the choice: it is replaced by a newer one, never by OpenTofu.
        const usual = pinning().implied ?? await (0,_toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_6__/* .defaultBinary */ .rM)(workspace);
        // On a bare runner the binary that is named becomes the choice of the other units too.
        const isBare = named.length > 0 && (await (0,_toolchain_identify_js__WEBPACK_IMPORTED_MODULE_7__/* .identify */ .l)(usual, workspace)).kind === 'missing';
        // A binary that only a version file names stays off PATH, where it would change the choice of the other units.
        binaries = isBare ? named : [
            ...new Set([
                usual,
                ...named
            ])
        ];
    }
    return {
        programs: [
            'terragrunt',
            ...binaries
        ],
        roots: units.map(({ binary = binaries[0] ?? 'tofu', ...unit })=>({
                ...unit,
                programs: [
                    'terragrunt',
                    binary
                ]
            }))
    };
}
/** The units of a stack are not generated yet, so their `file` is their template's. */ function unitsIn(tree, directories, { env }) {
    const stacks = directories.filter((dir)=>tree.files(dir).includes(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_FILE */ .WJ)).map((dir)=>(0,_stacks_stack_file_js__WEBPACK_IMPORTED_MODULE_12__/* .readStack */ .b)(tree, dir, env));
    const templates = [
        ...new Set(stacks.flatMap(({ components })=>components.flatMap(({ sources })=>sources)))
    ];
    const isReal = (dir)=>!templates.some((template)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(template, dir));
    const generated = stacks.flatMap(({ dir, components })=>isReal(dir) ? components : []).flatMap(({ destinations, sources: [source], overrides })=>destinations.filter(_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_13__/* .isExact */ .u0).map((dir)=>({
                dir,
                file: source === undefined ? null : tree.unitFileIn(source),
                overrides
            })));
    const written = directories.map((dir)=>({
            dir,
            file: tree.unitFileIn(dir)
        }));
    return [
        ...written.filter(({ dir, file })=>file !== null && isReal(dir)),
        ...generated
    ];
}
/** The binaries that `terraform_binary` names in these files. Either branch of a condition counts. */ function binariesNamedIn(tree, files) {
    const names = files.flatMap((file)=>{
        const hcl = tree.hcl(file);
        const autoincludes = hcl ? (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksOf */ .SH)(hcl, 'unit').flatMap((unit)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksOf */ .SH)(unit, 'autoinclude')) : [];
        const values = (hcl ? [
            hcl,
            ...autoincludes
        ] : []).flatMap((body)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .attributeOf */ .w4)(body, 'terraform_binary')?.value ?? []);
        return values.flatMap((value)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .expressionsIn */ .l$)(value)).flatMap((part)=>part.kind === 'literal' ? [
                part.value
            ] : []);
    });
    return [
        'tofu',
        'terraform'
    ].filter((program)=>names.includes(program));
}
/** Whether Terragrunt alone can tell what a change reaches, so that the other tools can wait until that is known. */ async function binariesCanWait(workspace) {
    const { projects, generate, ephemeral } = workspace.config;
    const tree = await _files_tree_js__WEBPACK_IMPORTED_MODULE_10__/* .Tree */ .PH.open(workspace);
    if (projects.length > 0 || generate !== undefined || ephemeral !== undefined || !tree.hasTerragrunt()) return false;
    // A command may run any tool, and a stack may read outputs through another file.
    const wordsFor = (file)=>[
            'run_cmd',
            ...file.endsWith(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_FILE */ .WJ) ? [
                'read_terragrunt_config'
            ] : []
        ];
    const files = await workspace.git.list([
        'ls-files',
        '-z'
    ]);
    return !files.filter((file)=>/\.hcl(\.json)?$/.test(file)).some((file)=>wordsFor(file).some((word)=>tree.text(`${tree.root}/${file}`)?.includes(word)));
}


/***/ }),

/***/ 58603:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  saveCaches: () => (/* binding */ saveCaches),
  saveNoCaches: () => (/* binding */ saveNoCaches),
  shareCaches: () => (/* binding */ shareCaches)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ../../node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(32322);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(65817);
// EXTERNAL MODULE: ./ci/ci.js
var ci = __webpack_require__(68741);
// EXTERNAL MODULE: ./lib/text.js
var lib_text = __webpack_require__(47281);
;// CONCATENATED MODULE: ./execution/engine/blocks.js



/**
 * The repository's `engine` blocks with the locals beside them, in a form that ignores layout, for the key of the
 * engine cache. Nothing is evaluated, because the tools and credentials may not be there yet.
 */ async function engineBlocks({ git }) {
    const args = [
        'grep',
        '-lzwF',
        '--untracked',
        'engine',
        '--',
        '*.hcl',
        '*.hcl.json'
    ];
    const { stdout } = await git.attempt(args, {
        env: {
            GIT_LITERAL_PATHSPECS: '0'
        }
    });
    const files = stdout.split('\0').slice(0, -1);
    if (files.length === 0) return [];
    const parser = await (await __webpack_require__.e(/* import() */ 5618).then(__webpack_require__.bind(__webpack_require__, 85618))).HclParser.open();
    const texts = files.flatMap((file)=>{
        // A file that is not text is skipped here. Discovery refuses it later, unless it is excluded.
        const text = (0,lib_text/* decodeOrNull */.X2)(external_node_fs_.readFileSync(external_node_path_.join(git.root, file))) ?? '';
        const { blocks } = file.endsWith('.json') ? parser.json(text) : parser.file(text);
        if (!blocks.some(({ type })=>type === 'engine')) return [];
        const kept = blocks.filter(({ type })=>type === 'engine' || type === 'locals');
        return JSON.stringify(kept.map(({ type, attributes })=>[
                type,
                attributes.map(({ name, value })=>[
                        name,
                        value
                    ])
            ]));
    });
    return [
        ...new Set(texts)
    ].sort();
}

// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./entry/actions/inputs.js
var inputs = __webpack_require__(95594);
;// CONCATENATED MODULE: ./entry/actions/caches.js
// The providers and engines that a job's units share, and that later jobs get from the repository's cache.









/** Returns what fills the providers' directory. */ async function shareCaches(workspace) {
    const { prefix, env } = workspace;
    const cache = (0,inputs/* booleanInput */.tE)('cache', true);
    if (cache) await shareEngines(workspace);
    // A directory that the job names is the user's to keep, or was restored by an earlier step.
    if (!cache || env.TF_PLUGIN_CACHE_DIR) return ()=>Promise.resolve();
    const directory = external_node_path_.join(env.RUNNER_TEMP ?? external_node_os_.tmpdir(), 'terragucci-providers');
    external_node_fs_.mkdirSync(directory, {
        recursive: true
    });
    // Later steps get the variable only once the directory is filled. Until then they would fill it themselves.
    process.env.TF_PLUGIN_CACHE_DIR = directory;
    return async ()=>{
        await restore('providers', directory, prefix);
        core/* exportVariable */.dN('TF_PLUGIN_CACHE_DIR', directory);
    };
}
/** For a step that runs unmerged code in a run whose cache the branch's later runs read. */ function saveNoCaches() {
    core/* saveState */.LZ('unmerged', true);
}
/** The post step. A cache is a convenience, so it never fails the job. */ async function saveCaches() {
    // A step that failed or was cancelled can leave a provider half written. Not every runner renews the job's status.
    const status = (0,inputs/* optionalInput */.$m)('job-status');
    if (status === 'failure' || status === 'cancelled' || core/* getState */.Gu('succeeded') === 'false') return;
    if (core/* getState */.Gu('unmerged') === 'true') return;
    for (const kind of [
        'providers',
        'engines'
    ]){
        const state = core/* getState */.Gu(kind);
        if (state === '') continue;
        try {
            const { saveFolder } = await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(5282), __webpack_require__.e(495), __webpack_require__.e(84), __webpack_require__.e(3458), __webpack_require__.e(3141)]).then(__webpack_require__.bind(__webpack_require__, 93141));
            await saveFolder(JSON.parse(state));
        } catch (error) {
            core/* warning */.$e(`The ${kind} were not cached: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
}
async function shareEngines(workspace) {
    const { dir, env } = workspace;
    const named = env.TG_ENGINE_CACHE_PATH || env.TERRAGRUNT_ENGINE_CACHE_PATH;
    const directory = external_node_path_.resolve(dir, named || external_node_path_.join(env.RUNNER_TEMP ?? external_node_os_.tmpdir(), 'terragucci-engines'));
    // A directory with files in it is the user's to keep, or was restored by an earlier step.
    if (named && external_node_fs_.existsSync(directory) && external_node_fs_.readdirSync(directory).length > 0) return;
    const blocks = await engineBlocks(workspace);
    if (blocks.length === 0) return;
    // Terragrunt knows a download by the last part of its source, so no entry may outlive a change of that source.
    await restore('engines', directory, blocks.join('\n'));
    core/* exportVariable */.dN('TG_ENGINE_CACHE_PATH', directory);
}
/** Anyone can start these runs. GitHub lets them only read the cache, and answers a save with a warning. */ const READ_ONLY_EVENTS = [
    'issue_comment',
    'pull_request_target',
    'workflow_run'
];
const forwardedComment = schemas/* object */.Ikc({
    inputs: schemas/* object */.Ikc({
        [ci/* STARTED_FOR */.s]: schemas/* string */.YjP().startsWith('comment')
    })
});
/** A comment's run may apply unmerged code, so it saves nothing even where it could: on a mapped branch or on Forgejo. */ function maySave() {
    const { GITHUB_EVENT_NAME: event = '', GITHUB_EVENT_PATH: file } = process.env;
    if (event !== 'workflow_dispatch' || !file) return !READ_ONLY_EVENTS.includes(event);
    return !forwardedComment.safeParse(JSON.parse(external_node_fs_.readFileSync(file, 'utf8'))).success;
}
async function restore(kind, directory, scope) {
    const { restoreFolder } = await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(5282), __webpack_require__.e(495), __webpack_require__.e(84), __webpack_require__.e(3458), __webpack_require__.e(3141)]).then(__webpack_require__.bind(__webpack_require__, 93141));
    const cache = await restoreFolder(kind, directory, scope);
    if (!cache || !maySave()) return;
    core/* saveState */.LZ(kind, cache);
    core/* saveState */.LZ('succeeded', false);
    process.once('exit', (code)=>{
        if (code === 0) core/* saveState */.LZ('succeeded', true);
    });
}


/***/ }),

/***/ 95594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $m: () => (/* binding */ optionalInput),
/* harmony export */   Dc: () => (/* binding */ digestInput),
/* harmony export */   Iz: () => (/* binding */ selectionInputs),
/* harmony export */   VY: () => (/* binding */ appInputs),
/* harmony export */   a_: () => (/* binding */ shareInput),
/* harmony export */   directoryInput: () => (/* binding */ directoryInput),
/* harmony export */   e_: () => (/* binding */ waveInput),
/* harmony export */   tE: () => (/* binding */ booleanInput)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
/* harmony import */ var _connect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28049);
/* harmony import */ var _share_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29456);




function optionalInput(name) {
    return (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4)(name) || undefined;
}
const directoryInput = ()=>optionalInput('working-directory') ?? '.';
/** A composite action passes the id and the key as variables: as an argument of `env`, the key would show in `ps`. */ function appInputs() {
    const given = {
        id: (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4)('app-id'),
        privateKey: (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4)('app-private-key')
    };
    const { id, privateKey } = process.env['INPUT_APP-ID'] === undefined ? (0,_connect_js__WEBPACK_IMPORTED_MODULE_1__/* .appOf */ .XH)(process.env) : given;
    return {
        id,
        privateKey,
        names: {
            id: 'app-id',
            privateKey: 'app-private-key'
        }
    };
}
function booleanInput(name, unset = false) {
    const text = (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4)(name).toLowerCase();
    if (![
        '',
        'true',
        'false'
    ].includes(text)) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The input ${name} must be true or false.`);
    return text === '' ? unset : text === 'true';
}
function selectionInputs() {
    const [base, all] = [
        optionalInput('base'),
        booleanInput('all')
    ];
    if (base !== undefined && all) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('Give the input base or the input all, not both.');
    const units = (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getMultilineInput */ .q3)('unit').filter(Boolean);
    if (units.length > 0 && all) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('Give the input unit or the input all, not both.');
    return {
        base,
        all,
        units
    };
}
function waveInput() {
    const text = optionalInput('wave');
    if (text !== undefined && !/^[1-9]\d*$/.test(text)) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('The input wave must be a number from 1 up.');
    return text === undefined ? undefined : Number(text);
}
/** Undefined where plan-wave had nothing to apply. */ function digestInput() {
    const text = optionalInput('digest');
    if (text !== undefined && !/^[0-9a-f]{64}$/.test(text)) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("The input digest must be 64 hex digits: pass on plan-wave's output of that name.");
    }
    return text;
}
function shareInput() {
    const text = optionalInput('share');
    if (text === undefined) return undefined;
    const share = (0,_share_js__WEBPACK_IMPORTED_MODULE_3__/* .parseShare */ .n)(text);
    if (share === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('The input share must be like 2/3, for the second of three.');
    return share;
}


/***/ }),

/***/ 6754:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _logger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47395);
/* harmony import */ var _toolchain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59882);




async function main() {
    try {
        await (0,_toolchain_js__WEBPACK_IMPORTED_MODULE_2__/* .setUp */ .s)();
        // For the composite actions: a container or a self-hosted runner may have no Node on PATH.
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .exportVariable */ .dN)('TERRAGUCCI_NODE', process.execPath);
    } catch (error) {
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setFailed */ .C1)((0,_logger_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeForLog */ .z)((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)));
    }
}


/***/ }),

/***/ 59882:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ setUp),
  P: () => (/* binding */ setUpLazily)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ../../node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(32322);
// EXTERNAL MODULE: ./discovery/required-tools.js
var required_tools = __webpack_require__(48558);
// EXTERNAL MODULE: ./toolchain/install/permit.js
var install_permit = __webpack_require__(21497);
// EXTERNAL MODULE: ../../node_modules/semver/functions/rcompare.js
var rcompare = __webpack_require__(29961);
// EXTERNAL MODULE: ./config/load.js
var load = __webpack_require__(3935);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/process.js
var lib_process = __webpack_require__(87573);
// EXTERNAL MODULE: ./toolchain/identify.js
var identify = __webpack_require__(99718);
// EXTERNAL MODULE: ./toolchain/install/install.js
var install = __webpack_require__(28391);
// EXTERNAL MODULE: ./toolchain/obtain.js
var obtain = __webpack_require__(96759);
// EXTERNAL MODULE: ./toolchain/tools.js
var tools = __webpack_require__(93643);
// EXTERNAL MODULE: ./toolchain/versions/pin.js
var versions_pin = __webpack_require__(49287);
// EXTERNAL MODULE: ./toolchain/versions/resolve.js
var resolve = __webpack_require__(33892);
// EXTERNAL MODULE: ./toolchain/wrappers.js
var wrappers = __webpack_require__(66166);
;// CONCATENATED MODULE: ./toolchain/set-up.js
// The setup step of a CI job: finds or installs every tool that the repository needs.













/** Finds or installs the tools for PATH, and every release that a unit pins. */ async function setUpTools(workspace, { programs, roots }, permit) {
    const defaults = (0,resolve/* pinResolverOf */.pP)(workspace)();
    const requests = roots.flatMap(({ path: unit, programs: own, pins })=>own.filter(tools/* isTool */.DS).map((program)=>{
            const isDefault = pins[program]?.source === defaults[program]?.source;
            const directory = program === 'terragrunt' ? undefined : pins.directory;
            return {
                unit,
                program,
                pin: pins[program],
                isDefault,
                directory
            };
        }));
    const { binary } = workspace.config;
    // The pins of the working directory are those of its own binary. A project may name another.
    const isOther = (program)=>program !== 'terragrunt' && program !== (binary ?? program);
    const pinOnPath = (program)=>isOther(program) ? undefined : (0,resolve/* pinsFor */.G)(program, defaults).find(([each])=>each === program)?.[1];
    // A pin that no release can satisfy is refused before anything is downloaded.
    for (const program of programs)refuseFault(program, pinOnPath(program));
    for (const { unit, program, pin } of requests)refuseFault(program, pin, unit);
    const ready = new Map();
    for (const program of programs){
        const pins = requests.filter((request)=>request.program === program).map(({ pin })=>pin);
        const pin = pinOnPath(program) ?? await replacementFor(program, pins, workspace);
        const file = pin && await (0,obtain/* obtain */.AH)({
            program,
            pin,
            isDefault: true
        }, workspace, permit).catch(advise(program));
        const each = forPath(program, pin ? (0,versions_pin/* describePin */.p5)(program, pin) : program, file, workspace);
        ready.set(each.file, each);
    }
    const distinct = new Map();
    for (const { program, pin, isDefault, directory } of requests){
        if (pin) distinct.set(JSON.stringify([
            program,
            pin,
            directory
        ]), {
            program,
            pin,
            isDefault,
            directory
        });
    }
    for (const request of distinct.values()){
        const file = await (0,obtain/* obtain */.AH)(request, workspace, permit);
        if (!ready.has(file)) ready.set(file, {
            title: (0,versions_pin/* describePin */.p5)(request.program, request.pin),
            file
        });
    }
    if (workspace.config.policy === undefined) return [
        ...ready.values()
    ];
    return [
        ...ready.values(),
        forPath('conftest', 'conftest', await (0,install/* installConftest */.cu)(workspace, permit), workspace)
    ];
}
function refuseFault(program, pin, unit) {
    const fault = pin && (0,versions_pin/* whyUnsatisfiable */.B$)(program, pin);
    if (fault === undefined) return;
    throw new errors/* UserError */.yo(unit === undefined ? fault : `${unit} cannot run. ${fault} Or add it to terragrunt.exclude.`);
}
/** The release to put on PATH where the working directory pins none. Undefined where the program on PATH will do. */ async function replacementFor(program, pins, workspace) {
    const fault = (0,tools/* whyUnusable */.II)(program, await (0,identify/* identify */.l)(program, workspace));
    if (fault === undefined) return undefined;
    if (!(0,tools/* isTool */.DS)(program)) return advise(program)(new errors/* UserError */.yo(fault));
    // Where every unit has a release of its own, no further one is needed.
    const exact = pins.flatMap((pin)=>pin?.kind === 'exact' ? pin : []);
    const [newest] = exact.length === pins.length ? exact.sort((one, other)=>rcompare(one.version, other.version)) : [];
    return newest ?? {
        kind: 'exact',
        version: tools/* TOOLS */.It[program].preferred,
        source: load/* CONFIG_FILE */.g2
    };
}
function advise(program) {
    return (error)=>{
        if ((0,tools/* isTool */.DS)(program) || !(error instanceof errors/* UserError */.yo)) throw error;
        throw new errors/* UserError */.yo(`${error.message} It is never downloaded: run the job in a container that has it (image).`);
    };
}
function forPath(program, title, file, workspace) {
    const { RUNNER_TOOL_CACHE: cache, RUNNER_TEMP: temp = external_node_os_.tmpdir() } = workspace.env;
    const [first = program] = (0,lib_process/* onPath */.L)([
        program
    ], workspace);
    if (file === undefined || file === first || program.includes('/')) return {
        title,
        file: file ?? first
    };
    const isAlone = cache !== undefined && file.startsWith(external_node_path_.join(cache, program, external_node_path_.sep));
    return {
        title,
        file,
        directory: isAlone ? external_node_path_.dirname(file) : (0,wrappers/* directoryForPath */.Y9)(program, file, temp)
    };
}

// EXTERNAL MODULE: ./workflow/repository/workspace.js
var repository_workspace = __webpack_require__(35168);
// EXTERNAL MODULE: ./entry/logger.js
var logger = __webpack_require__(47395);
// EXTERNAL MODULE: ./entry/actions/caches.js + 1 modules
var caches = __webpack_require__(58603);
// EXTERNAL MODULE: ./entry/actions/inputs.js
var inputs = __webpack_require__(95594);
;// CONCATENATED MODULE: ./entry/actions/toolchain.js











/**
 * Installs the tools and restores the providers and engines, for this process and for the job's later steps.
 * It changes the environment, so a workspace is opened after it.
 */ async function setUp() {
    await inWorkspace(setUpIn);
}
/**
 * `setUp` for a change that may reach no unit. Where it can, it leaves the binaries and the providers to the function
 * that it returns. A workspace is open by then, so that function only fills folders that the environment already names.
 */ async function setUpLazily() {
    const rest = await inWorkspace(async (workspace)=>{
        if (!await (0,required_tools/* binariesCanWait */.$)(workspace)) return setUpIn(workspace).then(()=>null);
        await installTools(workspace, {
            binaries: false
        });
        const later = external_node_fs_.mkdtempSync(external_node_path_.join(workspace.env.RUNNER_TEMP ?? external_node_os_.tmpdir(), 'terragucci-bin-'));
        core/* addPath */.fM(later);
        return {
            later,
            restoreProviders: await (0,caches.shareCaches)(workspace)
        };
    });
    const finish = async ()=>{
        if (rest === null) return;
        for (const directory of (await inWorkspace(installTools))){
            for (const name of external_node_fs_.readdirSync(directory)){
                external_node_fs_.rmSync(external_node_path_.join(rest.later, name), {
                    force: true
                });
                external_node_fs_.symlinkSync(external_node_path_.join(directory, name), external_node_path_.join(rest.later, name));
            }
        }
        await rest.restoreProviders();
    };
    let finished;
    return ()=>finished ??= finish();
}
async function setUpIn(workspace) {
    await installTools(workspace);
    const restoreProviders = await (0,caches.shareCaches)(workspace);
    await restoreProviders();
}
async function inWorkspace(work) {
    const directory = (0,inputs.directoryInput)();
    const workspace = await (0,repository_workspace/* openWorkspace */.OH)({
        directory,
        env: process.env,
        signal: new AbortController().signal
    });
    try {
        return await work(workspace);
    } finally{
        await (0,repository_workspace/* closeWorkspace */.MJ)(workspace);
    }
}
/** Returns the directories that it has put on PATH. */ async function installTools(workspace, options) {
    const address = (0,inputs/* optionalInput */.$m)('mirror');
    const mirror = address === undefined ? undefined : (0,install_permit/* parseMirror */.v0)(address);
    const permit = {
        mirror,
        signingKeys: (0,inputs/* optionalInput */.$m)('signing-keys')
    };
    // Bad inputs are refused before any download.
    (0,inputs/* booleanInput */.tE)('cache', true);
    const provided = await setUpTools(workspace, await (0,required_tools/* detectRequiredTools */.O)(workspace, options?.binaries), permit);
    for (const { title, file, directory } of provided){
        if (directory !== undefined) core/* addPath */.fM(directory);
        core/* info */.pq((0,logger/* escapeForLog */.z)(`${title}: ${file}`));
    }
    (0,install_permit/* writePermit */.PY)(workspace.env, permit);
    return provided.flatMap(({ directory })=>directory ?? []);
}


/***/ })

};
