export const id = 2800;
export const ids = [2800,1424];
export const modules = {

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

/***/ 64139:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main),
/* harmony export */   runCheck: () => (/* binding */ runCheck)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);
/* harmony import */ var _features_check_check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37215);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _logger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47395);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3021);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52350);






const checkGenerated = async (workspace, found)=>(await __webpack_require__.e(/* import() */ 2232).then(__webpack_require__.bind(__webpack_require__, 22232))).checkGenerated(workspace, found);
function main() {
    return (0,_job_js__WEBPACK_IMPORTED_MODULE_3__/* .runJob */ .b5)(async ({ event, open })=>runCheck(await open(), event));
}
/** Annotates the findings and fails the step where there are any. */ async function runCheck(context, event, options) {
    try {
        const findings = await (0,_features_check_check_js__WEBPACK_IMPORTED_MODULE_1__.check)({
            ...context,
            warn,
            checkGenerated
        }, await (0,_request_js__WEBPACK_IMPORTED_MODULE_4__/* .selectionFor */ .C)(context, event), (found, kind)=>{
            if (kind === 'format') _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH('format', found.length > 0 ? 'failed' : 'passed');
            found.forEach(annotate);
        }, options);
        (findings.length > 0 ? _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setFailed */ .C1 : _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq)((0,_features_check_check_js__WEBPACK_IMPORTED_MODULE_1__.summarizeFindings)(findings));
    } catch (error) {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setFailed */ .C1((0,_logger_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeForLog */ .z)((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)));
    }
}
function annotate(finding) {
    const { kind, file, line, message } = finding;
    // GitHub shows only ten annotations a step, and the log has their messages without their places.
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq((0,_logger_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeForLog */ .z)((0,_features_check_check_js__WEBPACK_IMPORTED_MODULE_1__.describeFault)(finding)));
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3((0,_logger_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeForLog */ .z)(message), {
        title: `terragucci check: ${kind}`,
        file,
        startLine: line
    });
}
function warn({ file, line, message }) {
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e((0,_logger_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeForLog */ .z)(message), {
        title: 'terragucci check: globs',
        file,
        startLine: line
    });
}


/***/ }),

/***/ 70804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main),
/* harmony export */   runDrift: () => (/* binding */ runDrift)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);
/* harmony import */ var _features_drift_drift_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53295);
/* harmony import */ var _report_tally_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50245);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78581);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95594);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3021);






function main() {
    return (0,_job_js__WEBPACK_IMPORTED_MODULE_5__/* .runJob */ .b5)(async (job)=>{
        (0,_job_js__WEBPACK_IMPORTED_MODULE_5__/* .show */ .WU)(await runDrift(await job.open()));
    });
}
async function runDrift(context) {
    // A run that was started on some other branch is checked against the default one, and only reports.
    const isOwn = context.branch !== undefined && await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_3__/* .isApplying */ .Bs)(context, context.branch);
    const report = await (0,_features_drift_drift_js__WEBPACK_IMPORTED_MODULE_1__.drift)({
        ...context,
        branch: isOwn ? context.branch : undefined
    }, {
        share: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .shareInput */ .a_)()
    });
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH)('drifted', JSON.stringify((0,_report_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(report.roots, 'drifted').map(({ path })=>path)));
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH)('issue', report.drift?.issue ?? '');
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH)('pull-request', report.drift?.pull_request ?? '');
    return report;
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

/***/ 32800:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main),
  runCatchUp: () => (/* binding */ runCatchUp),
  runClose: () => (/* binding */ runClose),
  runDriftBranches: () => (/* binding */ runDriftBranches),
  runEphemeral: () => (/* binding */ runEphemeral),
  runLock: () => (/* binding */ runLock),
  runSweep: () => (/* binding */ runSweep),
  tryLock: () => (/* binding */ tryLock)
});

// EXTERNAL MODULE: ../../node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(32322);
// EXTERNAL MODULE: ./config/load.js
var load = __webpack_require__(3935);
// EXTERNAL MODULE: ./core/wave-progress.js
var wave_progress = __webpack_require__(16957);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(65817);
// EXTERNAL MODULE: ./ledger/file.js
var file = __webpack_require__(24608);
// EXTERNAL MODULE: ./ledger/state.js
var ledger_state = __webpack_require__(96497);
;// CONCATENATED MODULE: ./ledger/catch-up.js
// The runs that the schedule has started, so that it does not start one for the same work without end.



const FORMAT = 1;
const recordSchema = schemas/* object */.Ikc({
    format: schemas/* literal */.euz(FORMAT),
    /** The newest commit of the branch at the time. The next one begins the count again. */ commit: ledger_state/* commit */.cd.nullable(),
    /** How many runs were started for each piece of work. */ starts: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* int */.Whr())
});
function catchUpFile(workspace, branch) {
    return new file/* LedgerFile */.SR(workspace, branch, {
        name: 'catch-up.json',
        schema: recordSchema,
        empty: ()=>({
                format: FORMAT,
                commit: null,
                starts: {}
            }),
        remedy: 'delete the file'
    });
}

// EXTERNAL MODULE: ./ledger/waves.js
var waves = __webpack_require__(67030);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./workflow/approvals/sources.js
var sources = __webpack_require__(11657);
// EXTERNAL MODULE: ./workflow/context.js
var workflow_context = __webpack_require__(51831);
// EXTERNAL MODULE: ./workflow/dispatch.js
var dispatch = __webpack_require__(57236);
// EXTERNAL MODULE: ./workflow/gate-context.js
var gate_context = __webpack_require__(24639);
// EXTERNAL MODULE: ./workflow/gate/judge.js
var judge = __webpack_require__(42041);
// EXTERNAL MODULE: ./workflow/publish/rollouts.js
var rollouts = __webpack_require__(82636);
// EXTERNAL MODULE: ./workflow/repository/branches.js
var branches = __webpack_require__(78581);
// EXTERNAL MODULE: ./workflow/repository/unrecorded-commits.js
var unrecorded_commits = __webpack_require__(60057);
// EXTERNAL MODULE: ./workflow/selection/remapped-units.js
var remapped_units = __webpack_require__(82025);
;// CONCATENATED MODULE: ./features/catch-up/catch-up.js
// The scheduled job. It applies nothing and runs none of the repository's code: it starts a run on each branch that has
// work left, so that the work goes through the same jobs as a push, under that branch's own OIDC subject.














/** How many runs are started for the same work on the same commit. What failed has had its first try. */ const MOST_STARTS = {
    commits: 2,
    owed: 2,
    failed: 1
};
async function catchUp(context, ownRun) {
    return eachOf(await (0,branches/* applyingBranches */.$v)(context), (branch)=>catchUpOn(context, branch, ownRun));
}
/** A schedule runs on the default branch alone, whose subject a mapped branch's code must not have. */ async function startDriftChecks(context) {
    const [, ...mapped] = await (0,branches/* applyingBranches */.$v)(context);
    return eachOf(mapped, async (branch)=>{
        await (0,dispatch/* startRun */.AD)(context, branch, {
            kind: 'drift'
        });
        return {
            level: 'info',
            text: `A check for drift is started on ${branch}.`
        };
    });
}
/** A branch that fails does not keep the others waiting. */ async function eachOf(branches, work) {
    const outcomes = [];
    for (const branch of branches){
        const failed = (error)=>`No run is started on ${branch}. ${(0,errors/* messageOf */.bD)(error)}`;
        outcomes.push(await work(branch).catch((error)=>({
                level: 'error',
                text: failed(error)
            })));
    }
    return outcomes;
}
async function catchUpOn(context, branch, ownRun) {
    const tip = await (0,git_history/* tipOf */.nM)(context.workspace.git, branch, {
        history: false
    });
    if (tip === null) {
        return {
            level: 'warning',
            text: `The branch ${branch} of apply.branches does not exist, so nothing applies its units.`
        };
    }
    const gate = await (0,gate_context/* gateContextAt */.e)(context, branch, tip);
    const { state } = gate.ledger;
    const pending = await pendingWork(gate);
    if (pending.length === 0) return {
        level: 'info',
        text: `There is nothing to take up on ${branch}.`
    };
    // The lease is free between the jobs of a run, and while a run is queued.
    if (await (0,unrecorded_commits/* isLeased */.PA)(context, state) || await (0,workflow_context/* ciIn */.cE)(context).hasActiveRun(branch, ownRun)) {
        return {
            level: 'info',
            text: `A run on ${branch} is under way, so no other is started.`
        };
    }
    if ((0,unrecorded_commits/* hasNoStart */.KC)(state)) return {
        level: 'error',
        text: (0,unrecorded_commits/* noStartOn */.pZ)(branch)
    };
    const file = catchUpFile(context.workspace, branch);
    const record = await file.read();
    const starts = record.commit === tip ? record.starts : {};
    const due = pending.filter(({ key, kind })=>(starts[key] ?? 0) < MOST_STARTS[kind]);
    if (due.length === 0) {
        return {
            level: pending.every(({ kind })=>kind === 'failed') ? 'warning' : 'error',
            text: `On ${branch} ${listOf(pending)}. The schedule has tried that and starts no more runs for it. ` + `See the last run on ${branch} for the cause, then push a fix or run the workflow by hand.`
        };
    }
    await (0,dispatch/* startRun */.AD)(context, branch, {
        kind: due.some(({ kind })=>kind === 'commits') ? 'push' : 'resume'
    });
    const counted = Object.fromEntries(due.map(({ key })=>[
            key,
            (starts[key] ?? 0) + 1
        ]));
    const started = `A run on ${branch} is started, since ${listOf(due)}.`;
    return file.update(`Start a run for ${tip.slice(0, 7)}`, ()=>({
            ...record,
            commit: tip,
            starts: {
                ...starts,
                ...counted
            }
        })).then(()=>({
            level: 'info',
            text: started
        }), (error)=>({
            level: 'error',
            text: `${started} ${(0,errors/* messageOf */.bD)(error)}`
        }));
}
const listOf = (pending)=>(0,errors/* someOf */.yU)(pending.map(({ text })=>text));
/** What a run on the branch would get done now, as the ledger, git and the forge tell it without any tool. */ async function pendingWork(gate) {
    const { context, ledger, head } = gate;
    const { state, applying: branch } = ledger;
    // Their run looks at all the rest, so the forge need not be asked.
    if (state.seen !== head || state.backlog.length > 0) {
        return [
            {
                key: 'commits',
                kind: 'commits',
                text: `the commits up to ${head.slice(0, 7)} are not recorded`
            }
        ];
    }
    const pending = [];
    const add = (kind, key, text)=>pending.push({
            key,
            kind,
            text
        });
    for (const active of state.rollouts.flatMap((rollout)=>(0,waves/* activeWaveOf */.Rh)(rollout) ?? [])){
        const work = await workOf(gate, active);
        const { progress } = active.wave;
        // A wave can be approved, planned to another digest and approved again.
        const key = [
            (0,waves/* waveName */.fm)(active),
            work,
            (0,wave_progress/* isAtGate */.pn)(progress) ? progress.digest : []
        ].flat().join(' ');
        if (work !== null) add(work === 'has failed' ? 'failed' : 'owed', key, `${(0,waves/* waveName */.fm)(active)} ${work}`);
    }
    // The event of a close can be dropped, as it is where the job's token closed the pull request.
    for (const [number, pull] of await context.forge?.pullRequestStates(state.proposals.map((each)=>each.number)) ?? []){
        if (pull.state !== 'open' || pull.baseBranch !== branch) {
            add('owed', `pull request ${number}`, `#${number} applied changes, and is no longer open against ${branch}`);
        }
    }
    for (const { slot } of state.started)add('owed', `apply ${slot.id}`, `the apply that began at ${slot.at} did not end`);
    for (const { directory } of state.stacks){
        add('failed', `stack ${directory}`, `the stack ${directory} could not be generated`);
    }
    for (const { rollout } of state.untold){
        add('failed', `note ${rollout.id}`, `the note of rollout ${rollout.id} does not say that it has ended`);
    }
    for (const { commit } of state.unsentStatuses){
        add('failed', `status ${commit}`, `the status of ${commit.slice(0, 7)} is not set`);
    }
    for (const { commit } of state.outdating){
        add('failed', `outdating ${commit}`, `the notes that ${commit.slice(0, 7)} made outdated do not say so`);
    }
    if (await (0,remapped_units/* isRemapped */.$)(context, branch, state)) {
        add('owed', `mappings ${JSON.stringify(state.mappings)}`, 'apply.branches has changed since the last run');
    }
    return pending;
}
/** Null for a wave that waits for an approval. A run would plan it again, or put it before the reviewers again. */ async function workOf(gate, active) {
    const { progress } = active.wave;
    if (progress.status === 'failed') return 'has failed';
    if (progress.status !== 'held' || (0,waves/* sharedApplyOf */.X$)(active.wave)) return 'was left unfinished';
    if ((await (0,judge/* judgeRecorded */.KM)(gate, active))?.verdict.kind !== 'held') return 'may apply now';
    if (await (0,sources/* lacksReviewRun */.U6)(gate.context, progress)) return "is held, and no run asks the environment's reviewers";
    return await (0,rollouts/* lacksApprovalNote */.k6)(gate, active) ? 'is held, and no note asks for its approval' : null;
}

// EXTERNAL MODULE: ./features/preview/preview.js + 1 modules
var preview = __webpack_require__(66220);
// EXTERNAL MODULE: ./features/rollout/apply.js
var apply = __webpack_require__(14248);
// EXTERNAL MODULE: ./features/status/status.js
var status_status = __webpack_require__(91351);
// EXTERNAL MODULE: ./lib/git/changes.js
var changes = __webpack_require__(76742);
// EXTERNAL MODULE: ./workflow/detect.js
var detect = __webpack_require__(82921);
// EXTERNAL MODULE: ./ledger/ledger.js
var ledger_ledger = __webpack_require__(87179);
// EXTERNAL MODULE: ./ledger/pull-requests.js
var pull_requests = __webpack_require__(52076);
// EXTERNAL MODULE: ./report/markdown.js
var markdown = __webpack_require__(68186);
// EXTERNAL MODULE: ./workflow/pull-requests/locks.js
var locks = __webpack_require__(95983);
;// CONCATENATED MODULE: ./workflow/pull-requests/closed.js







/** Settles a pull request that was merged or closed. Returns the units that it had locked. */ async function settleClosed(context, number) {
    const pull = await context.forge?.pullRequest(number);
    // It may have been opened again since the event.
    if (pull === undefined || pull.state === 'open') return [];
    // The revert comes first, since it matters more: a lock of a closed pull request blocks nobody.
    await revertIfApplied(context, pull);
    return (0,locks/* freeLocks */.ds)(new ledger_ledger/* Ledger */.O(context.workspace, pull.baseBranch), number);
}
const MOST_LISTED = 50;
/**
 * Has the base branch take back what a pull request applied before it was closed unmerged. This runs none of the
 * repository's code, since the event's job has the pull request's identity and not the branch's.
 */ async function revertIfApplied(context, pull) {
    const ledger = new ledger_ledger/* Ledger */.O(context.workspace, pull.baseBranch);
    const proposal = (0,pull_requests/* proposalOf */.cE)(await ledger.read(), pull.number);
    // A merged pull request is dealt with by the run of its push.
    if (proposal === undefined || pull.state !== 'closed') return;
    try {
        await ledger.update(`Close pull request ${pull.number}`, (state)=>{
            const closed = (0,pull_requests/* proposalOf */.cE)(state, pull.number);
            if (closed) closed.closed = true;
        });
    } catch (error) {
        // The run that is started below asks the forge which pull requests are closed, and may write the ledger.
        if (!(error instanceof file/* LedgerRestricted */.h4)) throw error;
    }
    if (proposal.units.length === 0) return;
    const listed = proposal.units.slice(0, MOST_LISTED).map(({ path })=>`- ${(0,markdown/* code */.aY)(path)}`);
    const text = [
        `This pull request applied changes and was closed unmerged, so ${(0,markdown/* code */.aY)(pull.baseBranch)} owes these units, behind its gate:`,
        [
            ...listed,
            ...proposal.units.length > MOST_LISTED ? [
                '- and more'
            ] : []
        ].join('\n'),
        'A unit that this pull request created keeps its resources. The run that takes the others back names it in a warning.',
        await (0,dispatch/* tryStartRun */.P6)(context, pull.baseBranch, 'resume')
    ];
    await (0,workflow_context/* forgeIn */.NP)(context).addComment(pull.number, text.join('\n\n'));
}

// EXTERNAL MODULE: ./workflow/repository/format.js
var format = __webpack_require__(49010);
// EXTERNAL MODULE: ./entry/logger.js
var logger = __webpack_require__(47395);
// EXTERNAL MODULE: ./entry/actions/check.js
var check = __webpack_require__(64139);
// EXTERNAL MODULE: ./ci/site.js
var site = __webpack_require__(91206);
// EXTERNAL MODULE: ./workflow/publish/notes.js
var publish_notes = __webpack_require__(75601);
// EXTERNAL MODULE: ./workflow/publish/statuses.js
var statuses = __webpack_require__(47368);
// EXTERNAL MODULE: ./core/gate/decide.js
var decide = __webpack_require__(38786);
// EXTERNAL MODULE: ./report/summary.js
var report_summary = __webpack_require__(70975);
// EXTERNAL MODULE: ./workflow/approvals/eligibility.js
var eligibility = __webpack_require__(55142);
// EXTERNAL MODULE: ./workflow/pull-requests/open.js
var pull_requests_open = __webpack_require__(13443);
// EXTERNAL MODULE: ./core/gate/comment.js
var gate_comment = __webpack_require__(31961);
// EXTERNAL MODULE: ./core/gate/rules.js
var gate_rules = __webpack_require__(38551);
// EXTERNAL MODULE: ./workflow/repository/rules.js
var repository_rules = __webpack_require__(58014);
;// CONCATENATED MODULE: ./features/comments/command-context.js
// What each command is given, and what it gives back.



/** The command is turned down. Unlike a fault, that leaves the job green. */ class Declined extends errors/* UserError */.yo {
    blocks;
    constructor(...blocks){
        super(blocks.join(' '));
        this.blocks = blocks;
    }
}
/** The comment is about a mapped branch. A run on that branch is started, which carries it out and answers. */ class Forwarded extends Error {
    constructor(branch){
        super(`a run on ${branch} is started, and answers the comment`);
    }
}
/** Turns another feature's refusal into an answer. */ function decline(error) {
    if (error instanceof locks/* Locked */.HK) {
        throw new Declined('Nothing was locked or applied, since another pull request holds a lock.', error.holders.map(({ pullRequest, units })=>`- #${pullRequest} has locked ${codeList(units)}`).join('\n'), 'Merge or close the holder, or comment `/terragucci unlock` on it. Then ask again.');
    }
    throw error instanceof errors/* UserError */.yo && !(error instanceof errors/* MissingPermission */.cb) ? new Declined((0,markdown/* prose */.CS)(error.message)) : error;
}
const codeList = (names)=>(0,errors/* someOf */.yU)(names.map(markdown/* code */.aY), 20);

// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: ./report/waves.js
var report_waves = __webpack_require__(94201);
;// CONCATENATED MODULE: ./features/comments/thread.js
// Finds the pull request, the branch and the digests that a comment's thread is about.





/** The thread as an open pull request of this repository, into a branch that applies. */ async function ownOpenPull({ context, pull }, name) {
    if (pull === null) throw new Declined(`${(0,markdown/* code */.aY)(name)} is for a pull request, and this is an issue.`);
    if (pull.state !== 'open') {
        const next = pull.state === 'merged' ? ' To resume its rollout, comment `/terragucci apply`.' : '';
        throw new Declined(`${(0,markdown/* code */.aY)(name)} is for an open pull request, and this one is ${pull.state}.${next}`);
    }
    if (pull.fromFork) {
        throw new Declined(`This pull request comes from a fork, and ${(0,markdown/* code */.aY)(name)} is for this repository's branches.`);
    }
    await applyingBase(context, pull);
    return pull;
}
async function applyingBase(context, { baseBranch }) {
    if (await (0,branches/* isApplying */.Bs)(context, baseBranch)) return baseBranch;
    const main = (0,markdown/* code */.aY)(await (0,branches/* defaultBranchOf */.dV)(context));
    throw new Declined(`The base branch ${(0,markdown/* code */.aY)(baseBranch)} applies nothing: it is neither the default branch ${main} nor in \`apply.branches\`.`);
}
/** The branch whose open rollout asks for approval on that issue. */ async function branchOfIssue(context, issue) {
    for (const branch of (await (0,branches/* applyingBranches */.$v)(context))){
        const { rollouts } = await new ledger_ledger/* Ledger */.O(context.workspace, branch).read();
        if (rollouts.flatMap(ledger_state/* threadsOf */.Dm).includes(issue)) return branch;
    }
    return null;
}
/** The branch on which a merged pull request or an issue has its rollout. */ async function branchToResume({ context, pull, thread }) {
    if (pull?.state === 'closed') throw new Declined('This pull request was closed unmerged, so nothing of it applies.');
    const branch = pull === null ? await branchOfIssue(context, thread) : await applyingBase(context, pull);
    if (branch === null) throw new Declined('No open rollout asks on this issue.');
    return branch;
}
/** The digests that a note shows, or has shown for its head. */ function digestsOf(note) {
    const shown = note?.marker.shown.map(({ digest })=>digest) ?? [];
    return [
        ...new Set([
            ...shown,
            ...note?.text.match(/\b[0-9a-f]{64}\b/g) ?? []
        ])
    ];
}
/** The approve commands that a note offers now. */ function offersOf(note) {
    return [
        ...new Set(note?.text.match(/\/terragucci approve [0-9a-f]{64}\b/g))
    ];
}

;// CONCATENATED MODULE: ./features/comments/rollout.js
// The commands `apply` and `status`, which answer with a short summary of the rollouts. The plans are in the note.








async function applyCommand(request) {
    const { context, features, pull, thread } = request;
    const report = pull?.state === 'open' ? await applyOpen(request, 'apply') : await features.resume(await branchToResume(request), {
        resumes: true,
        byHand: false,
        about: thread
    });
    if (report === null) {
        return {
            reaction: 'done',
            blocks: [
                `The rollout resumes in ${thisRun(context)}, behind the same gate.`
            ]
        };
    }
    const reaction = {
        0: 'done',
        1: 'refused',
        3: 'seen'
    }[(0,report_summary/* exitCodeOf */.F)(report)];
    const gate = reaction === 'seen' ? [
        '`apply` approves nothing, so the gate still holds.'
    ] : [];
    return {
        reaction,
        blocks: [
            ...summarize(report),
            ...gate
        ],
        report
    };
}
async function applyOpen(request, name) {
    const { context, features, comment } = request;
    const pull = await ownOpenPull(request, name);
    const report = await features.applyOpen(pull, comment).catch(decline);
    if (report.errors.length === 0) await (0,locks/* clearLockFailure */.J0)(context, pull.head);
    return report;
}
const thisRun = ({ run })=>run ? (0,markdown/* link */.nf)('this run', run.url) : 'this run';
const MOST_HOLDERS = 20;
async function statusCommand({ context, features, pull, thread }) {
    const branch = pull ? await applyingBase(context, pull) : await branchOfIssue(context, thread);
    const report = await features.status({
        ...context,
        branch: branch ?? await (0,branches/* defaultBranchOf */.dV)(context)
    });
    if (report.errors.length > 0) return {
        reaction: 'refused',
        blocks: summarize(report),
        report
    };
    const locks = report.locks.toSorted((a, b)=>Number(b.pull_request === thread) - Number(a.pull_request === thread));
    const lines = locks.slice(0, MOST_HOLDERS).map((lock)=>`- #${lock.pull_request} has locked ${codeList(lock.roots)}`);
    if (locks.length > lines.length) lines.push(`- ${(0,markdown/* more */.OS)(locks.length - lines.length)}`);
    return {
        reaction: 'done',
        blocks: [
            ...summarize(report),
            lines.join('\n') || 'No unit is locked.'
        ]
    };
}
const MOST = 12;
function summarize(report, { missing = true } = {}) {
    const { errors, warnings } = report;
    const waves = (0,report_waves/* sectionsOf */.Ks)(report).flatMap(({ wave, rollout })=>wave ? [
            {
                wave,
                rollout
            }
        ] : []);
    // The waves that are done give way to those that someone has to act on.
    const shown = waves.length > MOST ? waves.filter(({ wave })=>![
            'applied',
            'unchanged'
        ].includes(wave.status)) : waves;
    const lines = shown.slice(0, MOST).map(({ wave, rollout })=>{
        const name = `Wave ${wave.number}${rollout === null ? '' : ` of rollout ${(0,markdown/* code */.aY)(rollout)}`}`;
        return [
            `${name}, ${report_waves/* WAVE_WORDS */.ws[wave.status]}: ${codeList(wave.roots)}`,
            ...rollout_listOf(missing ? wave.missing : []),
            ...howToApprove(wave)
        ];
    });
    return [
        ...errors.length > 0 ? errors.slice(0, 3).map((error)=>`Stopped: ${(0,markdown/* prose */.CS)(error)}`) : [
            `${(0,report_summary/* summaryLine */.d)(report)}.`
        ],
        ...lines.flat(),
        ...waves.length > lines.length ? [
            `… ${(0,markdown/* more */.OS)(waves.length - lines.length)} waves.`
        ] : [],
        ...warnings.slice(0, 3).map(markdown/* prose */.CS)
    ];
}
function howToApprove(wave) {
    if (wave.status !== 'held') return [];
    const threads = wave.asked_on.slice(0, 5).map((number)=>`#${number}`);
    const commands = (0,report_waves/* approveCommands */.wl)(wave).map(({ command })=>(0,report_text/* visible */.RK)(command));
    return [
        ...threads.length > 0 ? [
            `Its plans are in the note on ${threads.join(' and ')}, where it is approved.`
        ] : [],
        ...commands.length > 0 ? [
            (0,markdown/* fenced */.OF)('text', commands)
        ] : []
    ];
}
function rollout_listOf(sentences) {
    const items = sentences.slice(0, MOST).map((sentence)=>`- ${(0,markdown/* prose */.CS)(sentence)}`);
    return items.length > 0 ? [
        items.join('\n')
    ] : [];
}

;// CONCATENATED MODULE: ./features/comments/approve-ahead.js










/** An approval on an open pull request. The gate reads it once there is a rollout. */ async function approveAhead(request, pull, note, digest) {
    const { workspace } = request.context;
    const settings = await (0,repository_rules/* settingsAt */.z1)(workspace, await (0,git_history/* tipOf */.nM)(workspace.git, pull.baseBranch));
    const isEarly = settings.apply.when === 'pull-request' && !pull.fromFork;
    const when = isEarly ? 'on `/terragucci apply`, or after the merge' : 'after the merge';
    // These answers are not refusals, since the gate goes by the digest alone.
    const unsure = (why)=>{
        const text = `${why} Nothing applies now. The approval counts ${when} only if a wave then has this very digest.`;
        return {
            reaction: 'seen',
            blocks: [
                text
            ]
        };
    };
    if (pull.fromFork) return unsure('This pull request comes from a fork, so it has no note to check the digest against.');
    if (note === null || !digestsOf(note).includes(digest)) {
        throw new Declined(`Unknown digest ${(0,markdown/* code */.aY)(digest)}: the note does not show it. Copy the command from there.`);
    }
    if (note.marker.head !== pull.head) return unsure(`The head moved to ${pull.head} after that digest was planned.`);
    // The note was written under the base's rules, so it offers a comment only where those rules accept comments.
    if (note.marker.phase === 'plan' && !offersOf(note).some((offer)=>offer.endsWith(digest))) {
        throw new Declined('The gate takes no comment for this digest. The note says whether it needs an approval, and which.');
    }
    const { missing, isExcluded } = await missingOf(request, pull, note, settings, digest);
    if (isExcluded) {
        const why = missing.length > 0 ? rollout_listOf(missing) : [
            '`approvers` leaves you out, and others have approved.'
        ];
        return {
            reaction: 'refused',
            blocks: [
                'This approval cannot count.',
                ...why
            ]
        };
    }
    if (missing.length === 0) {
        return {
            reaction: 'done',
            blocks: [
                `The approval counts ${when}, if the plans hash the same then.`
            ]
        };
    }
    const text = `The gate reads this approval ${when}. Where the digest covers such units, \`approvers\` asks for more:`;
    return {
        reaction: 'seen',
        blocks: [
            text,
            ...rollout_listOf(missing)
        ]
    };
}
/**
 * What `approvers` still asks for. It looks at all the note's units, since the marker does not say which a digest
 * covers.
 */ async function missingOf({ forge, comment: own }, pull, note, settings, digest) {
    const units = note.marker.previews?.map(([path])=>path) ?? note.marker.locks ?? [];
    const changing = units.map((path)=>({
            path,
            destroys: false
        }));
    const rules = (0,gate_rules/* rulesOf */.fD)(settings, settings, true);
    const entries = (0,decide/* approverRulesOf */.iD)(changing, rules);
    if (entries.length === 0) return {
        missing: [],
        isExcluded: false
    };
    const approvals = [];
    for (const comment of (await forge.comments(pull.number))){
        if (!(0,gate_comment/* approves */.JD)(comment.body, digest) || comment.edited || await (0,sources/* flawOfAuthor */.Vu)(forge, comment) !== null) continue;
        approvals.push({
            mode: 'comment',
            digest,
            by: comment.author,
            id: `comment/${comment.id}`
        });
    }
    const authors = entries.some((entry)=>entry.prevent_self_review) ? await forge.authors([
        pull.number
    ], []) : [];
    const missing = [
        ...new Set(entries.flatMap((entry)=>(0,decide/* checkApproverRule */.q2)(entry, (0,decide/* peopleOf */.xr)(approvals), authors).missing))
    ];
    const counts = (unit)=>(0,decide/* eligibilityOf */.pn)({
            by: own.author
        }, (0,decide/* approverRulesOf */.iD)([
            unit
        ], rules), authors).counts;
    return {
        missing,
        isExcluded: !changing.some(counts)
    };
}

// EXTERNAL MODULE: ./workflow/approvals/requests.js
var requests = __webpack_require__(47237);
;// CONCATENATED MODULE: ./features/comments/plan.js





const BY_HAND = "push a commit, or open the pull request's run from its checks and re-run it there.";
const OLD_BASE = 'A rerun plans on the base that the run first had. To take in newer commits, update the branch.';
const named = (url)=>(0,markdown/* link */.nf)("pull request's run", url);
const APPROVE_RUN = 'Select "Approve workflows to run" in the merge box';
/** The workflow run that planned what the pull request's note shows. */ async function notedRun({ context, forge, thread }) {
    return (await (0,publish_notes/* findNote */.GZ)(forge, thread, context.workspace.prefix))?.marker.run[0];
}
/** A comment's run may not execute the pull request's code, so the forge starts one that may. */ async function planCommand(request) {
    const { run } = request.context;
    const pull = await ownOpenPull(request, 'plan');
    if (run === null) throw new Declined(`This is no workflow run, so it cannot start one. To plan again, ${BY_HAND}`);
    const again = await (0,workflow_context/* ciIn */.cE)(request.context).planAgain(pull, run.id, await notedRun(request));
    switch(again.kind){
        case 'repeated':
            return {
                reaction: 'done',
                blocks: [
                    `Planning again in the ${named(again.url)}, which updates the note.`,
                    OLD_BASE
                ]
            };
        case 'running':
            return {
                reaction: 'seen',
                blocks: [
                    `The ${named(again.url)} is still running. It updates the note when it has planned.`
                ]
            };
        case 'unapproved':
            throw new Declined(`The ${named(again.url)} waits for approval. ${APPROVE_RUN}.`);
        case 'no-run':
            throw new Declined(`This workflow has no run for the head ${pull.head} to repeat. GitHub starts none while there is a conflict, or for a commit whose message has ${(0,markdown/* code */.aY)('[skip ci]')}. Resolve any conflict, and push a commit.`);
        case 'started':
            return {
                reaction: 'done',
                blocks: [
                    `Planning again in a run on ${(0,markdown/* code */.aY)(pull.headBranch)}, which updates the note.`,
                    `That takes the input ${(0,markdown/* code */.aY)(again.input)} in the branch's workflow. Without it, ${BY_HAND}`
                ]
            };
        case 'not-started':
            throw new Declined(`${(0,markdown/* prose */.CS)(again.why)} To plan again, ${BY_HAND}`);
    }
}

;// CONCATENATED MODULE: ./features/comments/approve-request.js
// An approval of a digest that is held outside any rollout. Whoever asked for it runs their command again.










async function findHeldRequest(context, thread, digits) {
    for (const branch of (await (0,branches/* applyingBranches */.$v)(context))){
        const ledger = new ledger_ledger/* Ledger */.O(context.workspace, branch);
        const { errands } = await ledger.read();
        const held = errands.find((each)=>(0,ledger_state/* threadsOf */.Dm)(each).includes(thread) && (0,requests/* digestOfRequest */.lS)(each) === digits);
        if (held) return {
            held,
            ledger
        };
    }
    return undefined;
}
async function approveRequest(request, { held, ledger }) {
    const { context, pull, comment } = request;
    const ways = held.waves.flatMap(({ progress })=>'approval' in progress ? progress.approval : []);
    if (!ways.includes('comment')) {
        throw new Declined(`A comment does not count for ${(0,markdown/* prose */.CS)(held.name)}, which takes ${ways.map(markdown/* code */.aY).join(' or ')}.`);
    }
    const { counts, objections } = await (0,eligibility/* eligibilityFor */.j)(context, ledger, held, {
        by: comment.author
    });
    if (!counts) throw new Declined(`This approval cannot count, so ${(0,markdown/* prose */.CS)(held.name)} is still held.`, ...rollout_listOf(objections));
    const run = pull?.state === 'open' && context.run ? await (0,workflow_context/* ciIn */.cE)(context).planRun(pull, context.run.id, await notedRun(request)) : null;
    const opening = `The gate reads this approval of ${(0,markdown/* prose */.CS)(held.name)}`;
    if (run === null) return {
        reaction: 'seen',
        blocks: [
            `${opening} at the next ${(0,markdown/* code */.aY)(held.command)}.`
        ]
    };
    const inRun = (next)=>({
            reaction: 'seen',
            blocks: [
                `${opening} in ${(0,markdown/* link */.nf)("the pull request's run", run.url)}, ${next}.`
            ]
        });
    if (run.unapproved) return inRun(`which waits for approval. ${APPROVE_RUN}`);
    if (!run.finished) return inRun('which has not ended. Once it has, run it again');
    await (0,workflow_context/* ciIn */.cE)(context).rerun(run.id);
    return inRun('which starts again');
}

// EXTERNAL MODULE: ./features/comments/command.js
var comments_command = __webpack_require__(75540);
;// CONCATENATED MODULE: ./features/comments/approve.js
// The command `approve`. The comment itself is the approval, which the gate reads for itself. This file only answers
// whether the approval counts, and resumes the rollout.





















async function approveCommand(request, digits) {
    const { context, forge, features, pull, thread } = request;
    const note = await (0,publish_notes/* findNote */.GZ)(forge, thread, context.workspace.prefix);
    // No note shows the digest of an `ApprovalRequest`, and the search for a request reads the ledger of every branch.
    const mayBeRequest = (0,comments_command/* isDigest */.Bc)(digits) && !digestsOf(note).includes(digits);
    const held = mayBeRequest && await findHeldRequest(context, thread, digits);
    if (held) return approveRequest(request, held);
    const branch = pull?.state === 'open' ? await applyingBase(context, pull) : await branchToResume(request);
    if (!(0,comments_command/* isDigest */.Bc)(digits)) throw incomplete(note, digits);
    if (pull?.state === 'open') return approveOpen(request, pull, note, digits);
    // Only the answer depends on this, so it must not stop the apply.
    let gate = await gateAnswerFromLedger(request, branch, digits).catch((error)=>{
        context.logger.say(`Whether the approval counts could not be checked beforehand: ${(0,errors/* messageOf */.bD)(error)}`);
        return {
            kind: 'unknown'
        };
    });
    const isOverAll = note !== null && note.marker.ahead.length > 0 && (0,decide/* aheadDigest */.CT)(note.marker.ahead) === digits;
    const report = await features.resume(branch, {
        resumes: true,
        byHand: false
    });
    // The run of the merge may not have planned the wave yet.
    const isPreviewed = note?.marker.phase === 'plan' && digestsOf(note).includes(digits);
    if (gate.kind === 'none' && (isOverAll || isPreviewed)) gate = {
        kind: 'unknown'
    };
    const reported = report && gateAnswerFromReport(report, digits);
    return answerOf(request, branch, digits, reported && isMoreRecent(reported, gate, request) ? reported : gate, report);
}
/** Whether the run knows more than the ledger did before it. */ function isMoreRecent(reported, before, { comment }) {
    if (reported.kind === 'held') return before.kind !== 'held';
    return reported.kind === 'passes' && before.kind !== 'passes' && reported.approved_by.includes(comment.author);
}
async function approveOpen(request, pull, note, digest) {
    const { context } = request;
    if (pull.fromFork || !await (0,pull_requests_open/* hasRollout */.Iv)(context, pull)) return approveAhead(request, pull, note, digest);
    const waves = (await (0,pull_requests_open/* ledgerOfPullRequest */.RH)(context, pull).read()).rollouts.flatMap((rollout)=>rollout.waves);
    const planned = waves.flatMap(({ progress })=>'digest' in progress ? [
            progress.digest
        ] : []);
    // A digest that was pasted by mistake must not start an apply.
    if (![
        ...planned,
        ...digestsOf(note)
    ].includes(digest)) return approveAhead(request, pull, note, digest);
    const report = await applyOpen(request, 'approve');
    return answerOf(request, pull.baseBranch, digest, gateAnswerFromReport(report, digest), report);
}
async function answerOf(request, branch, digest, gate, report) {
    // Should this fail, the list of what is missing still says why the approval does not count.
    const isExcluded = gate.kind === 'held' && await isIneligible(request, branch, digest).catch(()=>false);
    const { reaction, blocks } = verdictOf(request, digest, gate, isExcluded);
    if (report === null) {
        return {
            reaction,
            blocks: [
                ...blocks,
                `The rollout is taken up in ${thisRun(request.context)}, which updates the note.`
            ]
        };
    }
    const summary = summarize(report, {
        missing: gate.kind !== 'held'
    });
    return {
        reaction: (0,report_summary/* exitCodeOf */.F)(report) === 1 ? 'refused' : reaction,
        blocks: [
            ...blocks,
            ...summary
        ],
        report
    };
}
function verdictOf({ comment }, digest, gate, isExcluded) {
    if (gate.kind === 'unknown') {
        return {
            reaction: 'seen',
            blocks: [
                'The gate reads this approval for each wave whose plans hash to what it names.'
            ]
        };
    }
    if (gate.kind === 'none') {
        return {
            reaction: 'refused',
            blocks: [
                `No wave is held here with the digest ${(0,markdown/* code */.aY)(digest)}, so it frees none.`
            ]
        };
    }
    const { kind, number, approval, missing, approved_by } = gate;
    if (kind === 'passes') {
        const text = approved_by.includes(comment.author) ? `The approval counts, and wave ${number} is approved.` : `Wave ${number} passes the gate without this approval.`;
        return {
            reaction: 'done',
            blocks: [
                text
            ]
        };
    }
    if (isExcluded && approval.includes('comment')) {
        return {
            reaction: 'refused',
            blocks: [
                `This approval cannot count, so wave ${number} is still held.`,
                ...rollout_listOf(missing)
            ]
        };
    }
    if (approval.includes('comment')) {
        return {
            reaction: 'seen',
            blocks: [
                `Wave ${number} is still held.`,
                ...rollout_listOf(missing)
            ]
        };
    }
    const text = `A comment does not count for wave ${number}, which takes ${approval.map(markdown/* code */.aY).join(' or ')}.`;
    return {
        reaction: 'refused',
        blocks: [
            text,
            ...rollout_listOf(missing)
        ]
    };
}
/** Other plans could be made to match a few digits, so only the whole digest approves. */ function incomplete(note, digits) {
    const meant = offersOf(note).filter((offer)=>offer.startsWith(`/terragucci approve ${digits}`));
    const why = 'An approval names the whole digest, all 64 hex digits, so this one does not count.';
    return meant.length > 0 ? new Declined(`${why} Comment${meant.length > 1 ? ' one of these' : ''}:`, (0,markdown/* fenced */.OF)('text', meant.slice(0, 20))) : new Declined(`${why} Copy the command from the note.`);
}
/** Asks the gate about the wave as the ledger records it, which needs no tools. */ async function gateAnswerFromLedger(request, branch, digest) {
    const { context, thread, comment } = request;
    const { git } = context.workspace;
    const isCheckedOut = branch === (context.branch ?? await (0,branches/* defaultBranchOf */.dV)(context));
    const tip = isCheckedOut ? null : await (0,git_history/* tipOf */.nM)(git, branch);
    const gateContext = await (0,gate_context/* gateContextAt */.e)(context, branch, tip ?? await (0,git_history/* headOf */.Uo)(git));
    for (const rollout of gateContext.ledger.state.rollouts.filter((each)=>(0,ledger_state/* threadsOf */.Dm)(each).includes(thread))){
        const active = (0,waves/* activeWaveOf */.Rh)(rollout);
        const judgement = active && await (0,judge/* judgeRecorded */.KM)(gateContext, active);
        if (active === null || judgement === null || !(0,wave_progress/* isAtGate */.pn)(active.wave.progress)) continue;
        const { verdict, approval, missing } = judgement;
        const { approvals = [], by = [] } = verdict.kind === 'approved' ? verdict : {};
        // The digest over all previewed waves is that of no wave.
        const isOverIt = approvals.some(({ id })=>id.startsWith(`comment/${comment.id}@`));
        if (!isOverIt && active.wave.progress.digest !== digest) continue;
        const kind = verdict.kind === 'held' ? 'held' : 'passes';
        return {
            kind,
            number: active.wave.number,
            approval,
            missing,
            approved_by: by
        };
    }
    return {
        kind: 'none'
    };
}
/** Whether `approvers` excludes the commenter from every unit of the thread's wave with that digest. */ async function isIneligible({ context, thread, comment }, branch, digest) {
    const ledger = new ledger_ledger/* Ledger */.O(context.workspace, branch);
    const rollout = (0,ledger_state/* allRollouts */.EQ)(await ledger.read()).find((each)=>{
        const progress = (0,waves/* activeWaveOf */.Rh)(each)?.wave.progress;
        return (0,ledger_state/* threadsOf */.Dm)(each).includes(thread) && progress && (0,wave_progress/* isAtGate */.pn)(progress) && progress.digest === digest;
    });
    return rollout !== undefined && !(await (0,eligibility/* eligibilityFor */.j)(context, ledger, rollout, {
        by: comment.author
    })).counts;
}
/** Reads the gate's answer from the report of a run that has asked it. */ function gateAnswerFromReport({ waves }, digest) {
    const wave = waves.find((each)=>each.digest === digest);
    return wave ? {
        ...wave,
        kind: wave.status === 'held' ? 'held' : 'passes'
    } : {
        kind: 'unknown'
    };
}

;// CONCATENATED MODULE: ./features/comments/lock.js








async function lockCommand(request) {
    const { context, comment } = request;
    const pull = await ownOpenPull(request, 'lock');
    const note = await (0,pull_requests_open/* refuseUnplanned */.I$)(context, pull, comment.createdAt).catch(decline);
    const units = note.marker.locks;
    if (units === null) throw new Declined('The note does not say which units to lock. Comment `/terragucci plan` first.');
    const refusal = await (0,locks/* replaceLocks */.z1)(context, pull, units, comment.author);
    if (refusal) decline(refusal);
    await (0,locks/* clearLockFailure */.J0)(context, pull.head);
    const locked = `Locked ${(0,report_text/* plural */.LS)(units.length, 'unit')} until this pull request is merged, closed or unlocked`;
    const text = units.length > 0 ? `${locked}: ${codeList(units)}` : 'This pull request reaches no unit, so it locks none.';
    return {
        reaction: 'done',
        blocks: [
            text
        ]
    };
}
async function unlockCommand({ context, pull }) {
    if (pull === null) throw new Declined('`unlock` is for the pull request that holds the locks, and this is an issue.');
    const [freed, applied] = [
        [],
        []
    ];
    // It may have had another base when it took them.
    for (const branch of (await (0,branches/* applyingBranches */.$v)(context))){
        const ledger = new ledger_ledger/* Ledger */.O(context.workspace, branch);
        const units = await (0,locks/* freeLocks */.ds)(ledger, pull.number);
        freed.push(...units);
        if (pull.state === 'open') applied.push(...(0,pull_requests/* appliedBy */.r8)(ledger.state, pull.number).filter((u)=>units.includes(u)));
    }
    if (freed.length === 0) {
        await applyingBase(context, pull);
        return {
            reaction: 'done',
            blocks: [
                'This pull request holds no lock.'
            ]
        };
    }
    const warning = `**Warning:** this pull request has applied ${codeList(applied)} and is not merged. Unlocking undoes nothing, and the ` + 'next change that applies there takes those changes back. Merge it to keep them, or close it to have them undone.';
    const blocks = [
        `Unlocked ${(0,report_text/* plural */.LS)(freed.length, 'unit')}: ${codeList(freed)}`
    ];
    return {
        reaction: 'done',
        blocks: applied.length > 0 ? [
            ...blocks,
            warning
        ] : blocks
    };
}

;// CONCATENATED MODULE: ./features/comments/answer.js
// Handles one comment, from its event to its answer. Start reading here.














/** Carries out a comment's command, reacts and answers. A reaction or an answer that fails stops nothing. */ async function answerComment(event, options) {
    const { forge, features, warn } = options;
    const { thread } = event;
    const command = (0,comments_command/* commandOf */.Nl)(event.body);
    if (command === null) return {
        kind: 'idle',
        reason: 'the comment is no /terragucci command'
    };
    // Two bots could answer each other for ever.
    if (event.bot) return {
        kind: 'idle',
        reason: 'a bot wrote the comment'
    };
    if (event.action === 'deleted') return {
        kind: 'idle',
        reason: 'the comment was deleted'
    };
    let directory = options.directory === '.' ? null : options.directory;
    let exists = true;
    const about = [];
    const react = async (reaction)=>{
        const failure = exists ? await forge.react(event.id, reaction).then(()=>null, errors/* messageOf */.bD) : null;
        if (failure !== null) warn(failure);
    };
    let answer;
    let fault = null;
    try {
        const [checked, pull, notes] = await Promise.all([
            (0,comments_command/* checkComment */.sD)(forge, event),
            forge.pullRequestOf(thread),
            (0,publish_notes/* notesOn */.vE)(forge, thread)
        ]);
        exists = checked.comment !== null;
        if (checked.comment) about.push((0,markdown/* link */.nf)('comment', checked.comment.url));
        const context = await options.open();
        const { prefix } = context.workspace;
        directory = prefix === '.' && notes.every(({ marker })=>marker.directory === '.') ? null : prefix;
        if (context.run) about.push((0,markdown/* link */.nf)('run', context.run.url));
        if (await isForOtherDirectory({
            context,
            forge,
            thread,
            pull
        }, notes, command)) {
            return {
                kind: 'idle',
                reason: 'the comment is about another working directory'
            };
        }
        if (checked.flaw !== null) throw new Declined(checked.flaw);
        await react('seen');
        answer = await runCommand(command, {
            context,
            forge,
            features,
            comment: checked.comment,
            thread,
            pull
        });
        if (answer.reaction !== 'seen') await react(answer.reaction);
    } catch (error) {
        if (error instanceof Forwarded) return {
            kind: 'idle',
            reason: error.message
        };
        if (!(error instanceof Declined)) fault = (0,errors/* messageOf */.bD)(error);
        answer = {
            reaction: 'refused',
            blocks: blocksOf(error)
        };
        await react('refused');
    }
    const name = command.name === 'unclear' ? 'terragucci' : `terragucci ${command.name}`;
    const title = `**${name}**${directory === null ? '' : ` in ${(0,markdown/* code */.aY)(directory)}`}`;
    const foot = [
        `asked by ${(0,markdown/* code */.aY)(event.author)}`,
        ...about
    ].join(' · ');
    const text = `${[
        title,
        ...answer.blocks,
        `<sub>${foot}</sub>`
    ].join('\n\n')}\n`;
    const unposted = await forge.addComment(thread, text).then(()=>null, errors/* messageOf */.bD);
    return {
        kind: 'answered',
        text,
        report: answer.report ?? null,
        fault,
        unposted
    };
}
async function runCommand(command, request) {
    switch(command.name){
        case 'plan':
            return planCommand(request);
        case 'apply':
            return applyCommand(request);
        case 'approve':
            return approveCommand(request, command.digits);
        case 'lock':
            return lockCommand(request);
        case 'unlock':
            return unlockCommand(request);
        case 'status':
            return statusCommand(request);
        case 'help':
            return {
                reaction: 'done',
                blocks: comments_command/* HELP */._$
            };
        case 'unclear':
            throw new Declined(command.why, ...comments_command/* HELP */._$);
    }
}
function blocksOf(error) {
    if (error instanceof Declined) return error.blocks.with(0, `Refused. ${error.blocks[0] ?? ''}`);
    // Any other error may quote a secret, and only the job's log masks secrets.
    const isWorded = error instanceof errors/* UserError */.yo || error instanceof errors/* UsageError */.eb;
    return [
        isWorded ? `Stopped: ${(0,markdown/* prose */.CS)(error.message)}` : "Stopped. The run's log says why."
    ];
}
const hasUnits = ({ marker })=>marker.phase === 'rollout' || marker.previews?.length !== 0;
/**
 * Every working directory of a repository gets every comment. This directory stays silent if it has nothing to say and
 * another is sure to answer.
 */ async function isForOtherDirectory(threadContext, notes, command) {
    const { context, forge, thread, pull } = threadContext;
    const own = notes.find(({ marker })=>marker.directory === context.workspace.prefix);
    const others = notes.filter(({ marker })=>marker.directory !== context.workspace.prefix);
    if (command.name === 'approve' && command.digits.length >= 12) {
        const shows = (note)=>digestsOf(note).some((digest)=>digest.startsWith(command.digits));
        if (others.some(shows)) return !(own && shows(own));
    }
    if (!others.some(hasUnits) || own && hasUnits(own)) return false;
    if (pull === null) return await branchOfIssue(context, thread) === null;
    const state = await new ledger_ledger/* Ledger */.O(context.workspace, pull.baseBranch).read();
    if ((0,pull_requests/* lockedBy */.KH)(state.locks, thread).length > 0 || (0,ledger_state/* allRollouts */.EQ)(state).flatMap(ledger_state/* threadsOf */.Dm).includes(thread)) return false;
    // A plan that is under way, or that broke off, has named no units yet.
    const [plan] = await (0,statuses/* planStatuses */.EN)(forge, pull.head, context.workspace.prefix);
    return plan === undefined || plan.state === 'success';
}

// EXTERNAL MODULE: ./core/gate/signers.js
var signers = __webpack_require__(95639);
// EXTERNAL MODULE: ./core/units/graph.js
var graph = __webpack_require__(29214);
// EXTERNAL MODULE: ./ledger/rollouts.js
var ledger_rollouts = __webpack_require__(38744);
// EXTERNAL MODULE: ./workflow/migrations/due.js
var due = __webpack_require__(13482);
// EXTERNAL MODULE: ./workflow/selection/change.js + 3 modules
var selection_change = __webpack_require__(40575);
// EXTERNAL MODULE: ./features/rollout/locked-run.js + 1 modules
var locked_run = __webpack_require__(87828);
// EXTERNAL MODULE: ./features/rollout/record.js + 1 modules
var record = __webpack_require__(45714);
// EXTERNAL MODULE: ./features/rollout/run.js
var rollout_run = __webpack_require__(29517);
;// CONCATENATED MODULE: ./features/rollout/before-merge.js
// Applies an open pull request before its merge (`apply.when: pull-request`).





















/**
 * Applies an open pull request from its head, which is checked out, wave by wave and behind its base's gate.
 * A refusal before its first wave is thrown, and is not recorded as an error in the report.
 */ async function applyProposal(context, admitted, by) {
    const { number, head, baseBranch: branch } = admitted.pull;
    const ledger = (0,pull_requests_open/* ledgerOfPullRequest */.RH)(context, admitted.pull);
    const begin = async (locked)=>{
        await ledger.read();
        const lease = await locked.takeLease(ledger);
        await (0,pull_requests_open/* refuseIfMoved */.VW)(context, number, head);
        const run = await locked.openCheckouts({
            ledger,
            head,
            branch,
            lease,
            proposal: {
                number,
                base: admitted.tip,
                refuseUnapproved: admitted.refuseUnapproved
            }
        });
        return {
            run,
            owes: await recordProposal(run, admitted, by)
        };
    };
    const outcome = {
        isDone: false
    };
    const report = await locked_run/* LockedRun */.Mz.run(context, async (locked)=>{
        locked.reportBuilder.commit = head;
        const begun = await begin(locked).catch((error)=>{
            if (!(error instanceof locks/* Locked */.HK || error instanceof pull_requests_open/* NotApplicableNow */.Ju)) throw error;
            outcome.refusal = error;
        });
        if (!begun) return;
        const { run, owes } = begun;
        locked.shown = ledger;
        locked.isNews = true;
        for (const { id } of ledger.state.rollouts)await (0,apply.advance)(run, id, {
            refresh: true,
            handOver: false
        });
        outcome.isDone = owes && ledger.state.rollouts.length === 0;
    });
    if (outcome.refusal) throw outcome.refusal;
    if (admitted.merge !== 'auto' || !outcome.isDone || (0,report_summary/* exitCodeOf */.F)(report) !== 0) return report;
    try {
        // The forge checks the head, and not the base.
        await (0,pull_requests_open/* refuseIfMoved */.VW)(context, number, head);
        await (0,workflow_context/* forgeIn */.NP)(context).merge(number, head);
    } catch (error) {
        return {
            ...report,
            errors: [
                `#${number} has applied, but is not merged. ${(0,errors/* messageOf */.bD)(error)}`
            ]
        };
    }
    const unfreed = await (0,locks/* freeLocks */.ds)(ledger, number).then(()=>[], (error)=>[
            `The next run frees the locks of #${number}: ${(0,errors/* messageOf */.bD)(error)}`
        ]);
    const merged = `#${number} is merged. ${await (0,dispatch/* tryStartRun */.P6)(context, branch, 'push')}`;
    return {
        ...report,
        warnings: [
            ...report.warnings,
            merged,
            ...unfreed
        ]
    };
}
const GUARDED = [
    ...[
        '.github',
        '.forgejo',
        '.gitea'
    ].flatMap((top)=>[
            `${top}/workflows`,
            `${top}/actions`
        ]),
    signers/* SIGNERS_FILE */.V7
];
/** Checks what an open pull request must meet before any of its code runs. All of it is read from git and the forge. */ async function admit(context, pull, commentedAt) {
    const { workspace } = context;
    const { git } = workspace;
    const { number, head, baseBranch } = pull;
    if (pull.fromFork) throw new errors/* UserError */.yo(`#${number} comes from a fork, whose code never applies before its merge.`);
    if (!await (0,branches/* isApplying */.Bs)(context, baseBranch)) throw new errors/* UserError */.yo(`Its base branch ${baseBranch} applies nothing.`);
    const tip = await (0,git_history/* tipOf */.nM)(git, baseBranch);
    const rules = (await (0,repository_rules/* configAt */.ES)(workspace, tip))?.apply;
    if (tip === null || rules?.when !== 'pull-request') {
        throw new errors/* UserError */.yo(`A change applies after its merge, since ${baseBranch} does not have \`apply.when: pull-request\`.`);
    }
    await (0,pull_requests_open/* refuseUnplanned */.I$)(context, pull, commentedAt);
    const base = await (0,git_history/* findCommit */.fq)(git, head) && await (0,git_history/* mergeBase */.wu)(git, tip, head);
    if (!base) throw new errors/* UserError */.yo(`#${number} shares no history with ${baseBranch}.`);
    const files = await git.list([
        'diff',
        '--name-only',
        '-z',
        '--no-renames',
        base,
        head,
        '--',
        ...GUARDED
    ]);
    const edited = [
        ...new Set([
            ...files,
            ...await (0,repository_rules/* rulesDiffer */.cd)(workspace, base, head)
        ])
    ];
    if (edited.length > 0) {
        throw new errors/* UserError */.yo(`#${number} edits the workflow or the rules (${(0,errors/* someOf */.yU)(edited)}), so it applies after its merge.`);
    }
    const facts = {
        forge: (0,workflow_context/* forgeIn */.NP)(context),
        pull,
        isDiverged: base !== tip
    };
    const unmet = await Promise.all([
        ...new Set(rules.requires)
    ].map((each)=>UNMET[each](facts)));
    const lines = unmet.flatMap((why)=>why === null ? [] : [
            why
        ]);
    if (lines.length > 0) throw new errors/* UserError */.yo(`apply.requires is not met. ${lines.join(' ')}`);
    const refuseUnapproved = async ()=>{
        const why = rules.requires.includes('approved') ? await UNMET.approved(facts) : null;
        if (why !== null) throw new errors/* UserError */.yo(`apply.requires is no longer met. ${why}`);
    };
    return {
        pull,
        tip,
        mergeBase: base,
        merge: rules.merge,
        refuseUnapproved
    };
}
/** For each requirement, why it is not met, or null. */ const UNMET = {
    async approved ({ forge, pull }) {
        const latest = new Map((await forge.reviews(pull.number)).map((review)=>[
                review.author,
                review
            ]));
        const counting = [];
        for (const review of latest.values()){
            if (!review.bot && review.author !== pull.author && await forge.canWrite(review.author)) counting.push(review);
        }
        const against = counting.filter(({ state })=>state === 'changes-requested').map(({ author })=>author);
        if (against.length > 0) return `approved: changes are requested by ${(0,errors/* someOf */.yU)(against)}.`;
        const approvals = counting.filter(({ state })=>state === 'approved');
        if (approvals.length === 0) return 'approved: no person with write access has approved this head in a review.';
        const tooEarly = (reviews, event)=>`approved: the review by ${(0,errors/* someOf */.yU)(reviews.map(({ author })=>author))} is not known to follow ${event}. ` + 'Ask for a new review.';
        const ofHead = approvals.filter(({ commit })=>commit === pull.head);
        if (ofHead.length === 0) return tooEarly(approvals, 'the last push or "Update branch"');
        // A review shows only what differs from the base of that time, and the author can choose any branch as the base.
        const changedAt = await forge.baseChangedAt(pull.number) ?? -Infinity;
        if (ofHead.some(({ submittedAt })=>submittedAt > changedAt)) return null;
        return tooEarly(ofHead, 'the change of the base branch');
    },
    async mergeable ({ forge, pull }) {
        if (pull.draft) return 'mergeable: it is a draft.';
        const answer = await forge.isMergeable(pull.number);
        return answer ? null : `mergeable: ${answer === null ? 'the forge cannot tell yet' : 'it has conflicts'}.`;
    },
    undiverged: ({ pull, isDiverged })=>Promise.resolve(isDiverged ? `undiverged: it lacks commits of ${pull.baseBranch}. Update the branch.` : null),
    async checks ({ forge, pull }) {
        // The statuses of the rollout and the locks wait for this very apply, or are checked by it.
        const others = (await forge.checks(pull.head)).filter(({ name })=>!/^terragucci\/(rollout|lock)/.test(name));
        const open = others.filter(({ state })=>state !== 'success').map(({ name, state })=>`${name} (${state})`);
        return open.length === 0 ? null : `checks: ${(0,errors/* someOf */.yU)(open)}.`;
    }
};
/** Locks what the pull request reaches, and opens its rollout unless this head has one. Returns whether it owes any. */ async function recordProposal(run, admitted, by) {
    const { context, ledger, checkouts, reportBuilder, head, branch } = run;
    const { pull, tip, mergeBase } = admitted;
    const { number } = pull;
    const { units } = checkouts.head.discovery;
    const earlier = (0,pull_requests/* proposalOf */.cE)(ledger.state, number);
    const otherBranchOf = await (0,branches/* otherBranchLookup */.dv)(context, branch, tip);
    const { open: migrations, brought } = await (0,due/* dueMigrations */.Eh)(checkouts, {
        bases: [
            mergeBase
        ],
        otherBranchOf,
        state: ()=>Promise.resolve(ledger.whole)
    });
    const own = migrations.find(({ name })=>brought.has(name));
    // Closing the pull request could not undo a migration.
    if (own) {
        // Where that status is required, nothing else would let it merge.
        await (0,statuses/* setStatus */.Lx)(context, head, 'rollout', {
            state: 'success',
            description: 'It applies after its merge.'
        });
        throw new pull_requests_open/* NotApplicableNow */.Ju(`${own.file} moves state, which happens only after a merge. Merge #${number} to apply it.`);
    }
    // A later push may take back what an earlier head applied, and then the difference no longer shows it.
    const also = new Map(earlier?.units.map(({ path })=>[
            path,
            `#${number} has applied it before`
        ]));
    const change = await (0,selection_change/* findChange */.Y)(checkouts, {
        bases: [
            mergeBase
        ],
        all: null,
        merged: false,
        otherBranchOf,
        also
    });
    reportBuilder.warnings.push(...change.warnings);
    const roots = [
        ...change.roots,
        ...await withdrawn(run, earlier, change.roots, otherBranchOf)
    ];
    await run.guard.verify();
    if (roots.length === 0 && earlier === undefined) return false;
    // Others still know a moved unit under its former path.
    const former = roots.flatMap(({ path, was })=>was && was.path !== path ? [
            was.path
        ] : []);
    const paths = [
        ...roots.map(({ path })=>path),
        ...former
    ];
    refuseOwed(run, paths);
    const [unfinished] = (0,due/* unfinishedFor */.R9)(context.workspace, ledger.whole, paths);
    if (unfinished) throw new pull_requests_open/* NotApplicableNow */.Ju(`${branch} has yet to finish ${unfinished.file}. Apply ${branch} first.`);
    const claim = {
        pullRequest: number,
        by,
        units: [
            ...(0,graph/* unitsToLock */.YU)(roots, units),
            ...former
        ],
        alsoFree: paths
    };
    await (0,locks/* takeLocks */.m5)(context, ledger, claim);
    if (earlier?.head === head && !earlier.closed && earlier.rollouts.length > 0) return true;
    const id = (0,record/* newRolloutId */.pd)(head);
    await (0,rollout_run/* writeRollouts */.SX)(run, `Record ${head.slice(0, 7)} of pull request ${number}`, (state)=>{
        const spent = state.rollouts.flatMap((rollout)=>rollout.spent);
        const proposal = {
            number,
            head,
            base: mergeBase,
            units: earlier?.units ?? [],
            closed: false,
            rollouts: []
        };
        state.proposals = [
            ...state.proposals.filter((each)=>each.number !== number),
            proposal
        ];
        state.rollouts = [];
        const push = {
            id,
            commit: head,
            rules: tip,
            rewritten: false,
            pullRequests: [
                number
            ],
            roots,
            spent,
            after: []
        };
        if (roots.length > 0) (0,ledger_rollouts/* openRollout */.WV)(state, push, units, context.workspace.config.waves.canary);
        (0,ledger_rollouts/* reviewOwedRoots */.fU)(state, units, (path)=>change.spared.has(path));
    });
    return roots.length > 0;
}
/** The destroys of units that an earlier head created and this one no longer has. The base never had them. */ async function withdrawn(run, earlier, known, otherBranchOf) {
    const { checkouts, reportBuilder, head, context } = run;
    const reached = new Set(known.flatMap(({ path, was })=>[
            path,
            was?.path
        ]));
    const gone = (earlier?.units ?? []).filter(({ path })=>!checkouts.head.discovery.units.has(path) && !reached.has(path));
    const roots = [];
    for (const from of new Set(gone.flatMap((unit)=>unit.from ?? []))){
        const paths = gone.filter((unit)=>unit.from === from).map(({ path })=>path);
        if (await (0,git_history/* isAncestor */.QX)(context.workspace.git, from, head)) {
            const change = await (0,selection_change/* findChange */.Y)(checkouts, {
                bases: [
                    from
                ],
                all: null,
                merged: false,
                otherBranchOf
            });
            roots.push(...change.roots.filter(({ path, destroy })=>destroy !== null && paths.includes(path)));
        } else {
            reportBuilder.warnings.push(`${(0,errors/* someOf */.yU)(paths)} applied from ${from.slice(0, 7)}, which a force push took away, and is not destroyed. To destroy it, restore it, apply, and delete it in a new commit.`);
        }
    }
    return roots;
}
/**
 * Refuses while the branch owes these units or their upstreams: its rollout would undo the apply or change its inputs.
 */ function refuseOwed({ ledger, checkouts, branch }, paths) {
    const { units } = checkouts.head.discovery;
    const near = (0,graph/* closure */.Cx)(paths, (path)=>units.get(path)?.upstreams ?? []);
    const owed = ledger.whole.rollouts.flatMap(ledger_state/* rootsOf */.RD).filter((root)=>(0,ledger_state/* isOwed */.mR)(root) && near.has(root.path));
    if (owed.length === 0) return;
    throw new pull_requests_open/* NotApplicableNow */.Ju(`${branch} still owes ${(0,errors/* someOf */.yU)(owed.map(({ path })=>path))}. Finish that rollout first.`);
}

// EXTERNAL MODULE: ./workflow/repository/commit-position.js
var commit_position = __webpack_require__(91362);
// EXTERNAL MODULE: ./entry/actions/caches.js + 1 modules
var caches = __webpack_require__(58603);
// EXTERNAL MODULE: ./entry/actions/inputs.js
var inputs = __webpack_require__(95594);
// EXTERNAL MODULE: ./entry/actions/toolchain.js + 1 modules
var toolchain = __webpack_require__(59882);
;// CONCATENATED MODULE: ./entry/actions/comment.js
// Answers a `/terragucci` comment, and hands it the features that it may call.
















/** With `leavesResume`, resuming the run's own branch is left to the jobs that read the output `resume`. */ async function runComment(job, { leavesResume }) {
    const { event, forge } = job;
    if (event.kind !== 'comment') {
        if (event.name === 'issue_comment') throw new errors/* UsageError */.eb('The event issue_comment came without its comment.');
        core/* info */.pq(`Nothing to do: the event ${event.name} is no comment.`);
        return null;
    }
    let opened;
    const open = ()=>opened ??= job.open();
    const leftToResume = [];
    const warn = (text)=>{
        core/* warning */.$e((0,logger/* escapeForLog */.z)(text));
    };
    const ownBranch = async ()=>event.branch ?? (0,branches/* defaultBranchOf */.dV)(await open());
    /** Starts a run on the other branch and throws. Without the input `branch-runs` it returns, and this run does the work. */ const forward = async (branch)=>{
        if (event.branch !== undefined) {
            throw new errors/* UserError */.yo(`This run is on ${event.branch}, and the comment is about ${branch}. Write it again.`);
        }
        if ((0,inputs/* booleanInput */.tE)('branch-runs')) {
            await (0,dispatch/* startRun */.AD)(await open(), branch, {
                kind: 'comment',
                thread: event.thread,
                id: event.id
            });
            throw new Forwarded(branch);
        }
        if ((0,site/* siteOf */.zU)(process.env).kind !== 'github') return;
        warn(`The code of ${branch} runs with the OIDC subject of the default branch. To end that, run terragucci init.`);
    };
    const features = {
        status: status_status.status,
        async applyOpen (pull, { createdAt, author }) {
            if (pull.baseBranch !== await ownBranch()) await forward(pull.baseBranch);
            return applyOpenPullRequest(job, pull, createdAt, author);
        },
        async resume (branch, request) {
            if (branch !== await ownBranch()) return forward(branch).then(()=>resumeOnBranch(job, branch, request));
            if (leavesResume) return leftToResume.push(branch), null;
            await (0,toolchain/* setUp */.s)();
            return (0,apply.apply)(await job.open(), request);
        }
    };
    const directory = (0,inputs.directoryInput)();
    const outcome = await answerComment(event, {
        forge,
        open,
        directory,
        features,
        warn
    });
    if (outcome.kind === 'idle') return core/* info */.pq(`Nothing to do: ${outcome.reason}.`), null;
    const { text, report, fault, unposted } = outcome;
    core/* info */.pq((0,logger/* escapeForLog */.z)(text));
    if (leftToResume.length > 0) core/* setOutput */.uH('resume', 'true');
    if (fault !== null) core/* setFailed */.C1((0,logger/* escapeForLog */.z)(fault));
    // A red job would keep the later ones from applying, or pass an apply off as failed.
    if (unposted !== null) (leftToResume.length > 0 || report ? core/* warning */.$e : core/* setFailed */.C1)((0,logger/* escapeForLog */.z)(unposted));
    return report;
}
async function applyOpenPullRequest(job, pull, commentedAt, by) {
    const context = await job.open();
    const admitted = await admit(context, pull, commentedAt);
    (0,caches.saveNoCaches)();
    return withCheckedOut(context, pull.head, async ()=>applyProposal(await job.open({
            branch: pull.baseBranch,
            unmerged: true
        }), admitted, by));
}
/** For a workflow without the input `branch-runs`. */ async function resumeOnBranch(job, branch, request) {
    const context = await job.open();
    const tip = await (0,git_history/* tipOf */.nM)(context.workspace.git, await (0,branches/* applyingBranch */.Tp)({
        ...context,
        branch
    }));
    if (tip === null) throw new errors/* UserError */.yo(`The branch ${branch} no longer exists.`);
    return withCheckedOut(context, tip, async ()=>(0,apply.apply)(await job.open({
            branch
        }), request));
}
/**
 * A comment's run starts on its own branch. This checks out the commit that the comment is about, and goes back after
 * `work`. It does so in place, to keep what the job's earlier steps put into the checkout.
 */ async function withCheckedOut(context, commit, work) {
    const { git } = context.workspace;
    await (0,commit_position/* refuseUncommitted */.Gi)(git);
    const before = await (0,branches/* currentBranch */.eR)(context) || await (0,git_history/* headOf */.Uo)(git);
    const checkOut = (what)=>git.run([
            '-c',
            'core.hooksPath=/dev/null',
            'checkout',
            '--quiet',
            '--force',
            what,
            '--'
        ]);
    await checkOut(commit);
    try {
        await (0,toolchain/* setUp */.s)();
        return await work();
    } finally{
        await checkOut(before);
    }
}

// EXTERNAL MODULE: ./entry/actions/drift.js
var drift = __webpack_require__(70804);
// EXTERNAL MODULE: ./entry/actions/fmt.js
var fmt = __webpack_require__(98468);
// EXTERNAL MODULE: ./entry/actions/forks.js
var forks = __webpack_require__(97490);
// EXTERNAL MODULE: ./entry/actions/job.js + 1 modules
var actions_job = __webpack_require__(3021);
// EXTERNAL MODULE: ./entry/actions/request.js
var actions_request = __webpack_require__(52350);
;// CONCATENATED MODULE: ./entry/actions/root.js
// The root action. It runs the input `command`, or else what the event calls for.


























// A command that takes the lease or a state lock must also be named in `WITH_LOCKS` of start.ts.
const COMMANDS = {
    async plan (job) {
        const { event } = job;
        const context = await openWithLazyTools(job);
        if (event.kind === 'proposal') return (0,forks/* planProposal */.i)(context, event.proposal);
        return (0,preview.preview)(context, await (0,actions_request/* selectionFor */.C)(context, event));
    },
    async check (job) {
        const { event } = job;
        const context = await openWithLazyTools(job);
        const binary = event.kind !== 'proposal' || await needsBinary(context, await (0,actions_request/* selectionFor */.C)(context, event));
        if (binary) await context.installBinaries();
        await (0,check.runCheck)(await job.open(), event, {
            binary
        });
        return null;
    },
    async fmt (job) {
        await (0,fmt.runFmt)(await openWithTools(job), job.event);
        return null;
    },
    apply: runApply,
    async detect (job) {
        const context = await openWithLazyTools(job);
        return (0,detect.detect)(context, await (0,actions_request/* selectionFor */.C)(context, job.event));
    },
    drift: async (job)=>(0,drift.runDrift)(await openWithTools(job)),
    'drift-branches': runDriftBranches,
    'catch-up': runCatchUp,
    doctor: async ()=>(await Promise.all(/* import() */[__webpack_require__.e(8665), __webpack_require__.e(947), __webpack_require__.e(2020), __webpack_require__.e(2521), __webpack_require__.e(6748)]).then(__webpack_require__.bind(__webpack_require__, 66748))).runDoctor(),
    status: async (job)=>(0,status_status.status)(await job.open()),
    comment: (job)=>runComment(job, {
            leavesResume: true
        }),
    lock: runLock,
    close: runClose,
    'post-fork': forks/* runPostFork */.k,
    ephemeral: (job)=>runEphemeral(job.event, ()=>openWithTools(job)),
    sweep: async (job)=>runSweep(await openWithTools(job))
};
function main() {
    const given = (0,inputs/* optionalInput */.$m)('command');
    const work = async (job)=>{
        (0,core/* setOutput */.uH)('resume', 'false');
        if (given === undefined) return runForEvent(job).then(()=>runCopiesForEvent(job));
        const command = Object.hasOwn(COMMANDS, given) ? COMMANDS[given] : undefined;
        if (!command) throw new errors/* UsageError */.eb(`The input command must be one of ${Object.keys(COMMANDS).join(', ')}.`);
        publishReport(await command(job));
    };
    // doctor signs in as the App in one of its checks, so that a failed sign-in does not stop its other checks.
    return (0,actions_job/* runJob */.b5)(work, {
        usesApp: given !== 'doctor'
    });
}
/** A schedule runs only on the default branch, so a branch of `apply.branches` gets a dispatched run instead. */ const isDaily = (event)=>event.kind === 'other' && (event.name === 'schedule' || event.startedFor === 'drift');
async function runForEvent(job) {
    const { event } = job;
    if (event.kind === 'comment') publishReport(await runComment(job, {
        leavesResume: false
    }));
    else if (isDaily(event)) publishReport(await (0,drift.runDrift)(await openWithTools(job)));
    else if (event.kind === 'push' || event.name === 'workflow_dispatch') publishReport(await runApply(job));
    else if (event.kind === 'other') {
        throw new errors/* UsageError */.eb(`The event ${event.name} does not tell what to do. Set the input command.`);
    } else if (event.closed) publishReport(await runClose(job));
    else await planLockAndCheck(job, event);
}
async function planLockAndCheck(job, event) {
    const context = await openWithLazyTools(job);
    // The plan, the locks and the check all go by one commit of the base.
    const baseCommit = event.proposal.baseCommit ?? await (0,git_history/* tipOf */.nM)(context.workspace.git, event.proposal.baseBranch);
    const proposal = {
        ...event.proposal,
        ...baseCommit !== null && {
            baseCommit
        }
    };
    const report = await (0,forks/* planProposal */.i)(context, proposal);
    publishReport(report);
    if (report.errors.length > 0) return;
    // After the plan, so that the note is posted first, whatever the locks or the check find.
    await tryLock(context, proposal);
    const binary = report.roots.length > 0 || await touchesCode(context.workspace.git, baseCommit);
    if (binary) await context.installBinaries();
    await (0,check.runCheck)(await job.open(), {
        ...event,
        proposal
    }, {
        binary
    });
}
/** Last, so that a slow or failing copy holds up neither the note nor the check for drift. */ async function runCopiesForEvent(job) {
    const { event } = job;
    // A workflow that init wrote has jobs of their own for copies, and its job that plans cannot write the ledger.
    if (process.env.TERRAGUCCI_JOB || !(event.name === 'pull_request' || isDaily(event))) return;
    if ((await (0,load.loadConfig)((0,inputs.directoryInput)())).ephemeral === undefined) return;
    const hasTools = event.kind !== 'proposal' || !event.closed;
    const report = await runEphemeral(event, ()=>hasTools ? job.open() : openWithTools(job));
    if (report === null) return;
    setHeldOutput(report);
    (0,actions_job/* show */.WU)(report);
}
async function runApply(job) {
    const request = await (0,actions_request/* rolloutRequest */.h)(job);
    return request && (0,apply.apply)(await openWithTools(job), request);
}
function publishReport(report) {
    (0,actions_job/* setReachOutputs */.EZ)(report ?? {
        roots: [],
        waves: []
    });
    setHeldOutput(report);
    if (report) (0,actions_job/* show */.WU)(report);
}
function setHeldOutput(report) {
    (0,core/* setOutput */.uH)('digest', report?.waves.find((wave)=>wave.status === 'held')?.digest ?? '');
}
/** Whether the change has a file that the binary formats. */ async function touchesCode(git, base) {
    return base === null || (await (0,changes/* changedSince */.$A)(git, await (0,git_history/* mergeBaseWith */.O$)(git, base))).some(format/* isTerraformFile */.L5);
}
/** Whether a check of the change has any use for the binary. */ async function needsBinary(context, selection) {
    if (await touchesCode(context.workspace.git, selection.base ?? null)) return true;
    const { roots, errors } = await (0,detect.detect)(context, selection);
    return roots.length + errors.length > 0;
}
async function openWithLazyTools(job) {
    const installBinaries = await (0,toolchain/* setUpLazily */.P)();
    return {
        ...await job.open(),
        installBinaries
    };
}
async function openWithTools(job) {
    await (0,toolchain/* setUp */.s)();
    return job.open();
}
/** A refused lock has its own status and leaves the job green: a red job would outlast a later `/terragucci lock`. */ async function runLock(job) {
    const { kind, message } = await (0,locks/* lockAfterPlan */.Dg)(await job.open(), proposalOf(job, 'lock'));
    (kind === 'refused' ? core/* warning */.$e : core/* info */.pq)((0,logger/* escapeForLog */.z)(message));
    return null;
}
/** Locks in the step that planned. That step's token often only reads, so a failure is only a notice. */ async function tryLock(context, proposal) {
    try {
        const { kind, message } = await (0,locks/* lockAfterPlan */.Dg)(context, proposal);
        if (kind !== 'idle') (kind === 'refused' ? core/* warning */.$e : core/* info */.pq)((0,logger/* escapeForLog */.z)(message));
    } catch (error) {
        core/* notice */.lm((0,logger/* escapeForLog */.z)(`The locks are left to a job with command: lock. ${(0,errors/* messageOf */.bD)(error)}`));
    }
}
async function runClose(job) {
    const { number, fromFork } = proposalOf(job, 'close');
    // A fork has never locked or applied anything, and its token only reads.
    try {
        const freed = number === null || fromFork ? [] : await settleClosed(await job.open(), number);
        core/* info */.pq(freed.length > 0 ? (0,logger/* escapeForLog */.z)(`Unlocked ${(0,errors/* someOf */.yU)(freed)}.`) : 'There is no lock to free.');
    } catch (error) {
        if (!(error instanceof file/* LedgerRestricted */.h4)) throw error;
        core/* info */.pq('A rule keeps this job from writing the ledger, so the next applying run frees the locks. ' + "Until then they stop nobody, as a closed pull request's locks do not count.");
    }
    return null;
}
function proposalOf({ event }, command) {
    if (event.kind === 'proposal') return event.proposal;
    throw new errors/* UsageError */.eb(`The command ${command} is for the event pull_request, and this is ${event.name}.`);
}
/** Updates or destroys the copy of the event's pull request. On any other event but a comment it sweeps. */ async function runEphemeral(event, open) {
    if (event.kind === 'comment') throw new errors/* UsageError */.eb("A comment's run never executes unmerged code, as a copy may.");
    if (event.kind !== 'proposal') return runSweep(await open());
    const { number: pullRequest, head, fromFork } = event.proposal;
    if (pullRequest === null || fromFork) {
        (0,core/* info */.pq)(`Nothing to do: ${fromFork ? 'a fork' : 'a merge group'} never gets a copy.`);
        return null;
    }
    if (event.name !== 'pull_request') {
        throw new errors/* UsageError */.eb(`A copy runs unmerged code, so it is for the event pull_request, and this is ${event.name}.`);
    }
    return event.closed ? (await Promise.all(/* import() */[__webpack_require__.e(8404), __webpack_require__.e(4040)]).then(__webpack_require__.bind(__webpack_require__, 74040))).down(await open(), {
        pullRequest,
        onClose: true
    }) : (await Promise.all(/* import() */[__webpack_require__.e(8404), __webpack_require__.e(9741)]).then(__webpack_require__.bind(__webpack_require__, 79741))).up(await open(), {
        pullRequest,
        pushed: head
    });
}
async function runSweep(context) {
    const only = (0,inputs/* booleanInput */.tE)('branch-runs') ? context.branch ?? await (0,branches/* defaultBranchOf */.dV)(context) : undefined;
    return (await Promise.all(/* import() */[__webpack_require__.e(8404), __webpack_require__.e(4040)]).then(__webpack_require__.bind(__webpack_require__, 74040))).sweep(context, only);
}
async function runCatchUp(job) {
    const context = await job.open();
    if (context.run === null) throw new errors/* UsageError */.eb('The command catch-up is for a workflow run.');
    return logOutcomes(await catchUp(context, context.run.id));
}
async function runDriftBranches(job) {
    return logOutcomes(await startDriftChecks(await job.open()));
}
function logOutcomes(outcomes) {
    const say = {
        info: core/* info */.pq,
        warning: core/* warning */.$e,
        error: core/* setFailed */.C1
    };
    for (const { level, text } of outcomes)say[level]((0,logger/* escapeForLog */.z)(text));
    return null;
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


/***/ }),

/***/ 37215:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check),
  describeFault: () => (/* binding */ describeFault),
  summarizeFindings: () => (/* binding */ summarizeFindings)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./cloud/credentials/identity.js
var identity = __webpack_require__(41525);
// EXTERNAL MODULE: ./config/load.js
var load = __webpack_require__(3935);
// EXTERNAL MODULE: ./execution/call/context.js
var call_context = __webpack_require__(47293);
// EXTERNAL MODULE: ./lib/errors.js
var lib_errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: ./workflow/detect.js
var detect = __webpack_require__(82921);
// EXTERNAL MODULE: ./workflow/report-builder.js
var report_builder = __webpack_require__(52114);
// EXTERNAL MODULE: ./workflow/repository/format.js
var format = __webpack_require__(49010);
// EXTERNAL MODULE: ./workflow/repository/globs.js
var globs = __webpack_require__(37706);
// EXTERNAL MODULE: ./execution/terragrunt-cli/environment.js
var environment = __webpack_require__(13888);
// EXTERNAL MODULE: ./execution/terragrunt-cli/log.js
var log = __webpack_require__(36187);
// EXTERNAL MODULE: ./hcl/parser.js + 2 modules
var hcl_parser = __webpack_require__(85618);
// EXTERNAL MODULE: ./hcl/syntax.js
var syntax = __webpack_require__(90433);
// EXTERNAL MODULE: ./lib/process.js
var process = __webpack_require__(87573);
// EXTERNAL MODULE: ./lib/text.js
var lib_text = __webpack_require__(47281);
// EXTERNAL MODULE: ./toolchain/obtain.js
var obtain = __webpack_require__(96759);
;// CONCATENATED MODULE: ./features/check/inputs.js
// Checks that a unit sets every input that its module requires, and finds the line where each fault is to be mended.









// `hcl validate` never reads an upstream's outputs: it puts its mocks in their place, or else an unknown value.
// An error that only those stand-ins cause is ignored here, and left to the plan.
const UNKNOWN_VALUE_ERROR = /must be known|not known|is unknown|CtyJSONOutput/;
/** Errors in the code itself, which no mock can cause. */ const CODE_ERROR = /^(Unknown variable|Call to unknown function|Unsupported (argument|block type)|Missing required)/;
const WITHHELD = 'The unit decrypts a file, so the cause is not shown. Run `terragrunt hcl validate --inputs` in it.';
/**
 * Runs `terragrunt hcl validate --inputs` on one unit at a time, as its log does not say which unit lacks an input. The
 * messages are Terragrunt's own, and may hold a secret.
 */ async function validateInputs(unit, workspace) {
    const { config, dir, signal } = workspace;
    const env = await (0,identity/* signIn */.Jv)(workspace, (0,identity/* identityOfReader */.Tj)(workspace, 'plan', unit));
    const cwd = external_node_path_.join(dir, unit.path);
    // The filter keeps out the units below this one.
    const args = [
        'hcl',
        'validate',
        '--inputs',
        '--no-filters-file',
        '--filter={.}',
        ...log/* LOG_FLAGS */.ZA
    ];
    const { code, stderr } = await (0,process/* capture */.Fg)(await (0,obtain/* defaultTerragrunt */.aT)(workspace), args, {
        cwd,
        env: (0,environment/* terragruntEnv */.U7)(env, config.binary ?? env.TG_TF_PATH),
        signal
    });
    if (code === 0) return [];
    const { location, inputsFollowOutputs } = await readUnitSource(unit, workspace);
    const mocked = unit.dependencies.some(({ attributes })=>attributes.includes('mock_outputs'));
    const missing = (0,log/* logEntries */.Jd)(stderr).flatMap(({ level, msg })=>level === 'error' && /^\t- (.+)/.exec(msg)?.[1] || []);
    if (missing.length > 0) {
        if (mocked && inputsFollowOutputs) return [];
        return missing.sort().map((name)=>({
                ...location,
                message: `Its module requires the input "${name}". Set it.`
            }));
    }
    const error = (0,log/* lastError */.VS)(stderr);
    const refused = workspace.tokens.describeRefused(error);
    const diagnostics = (0,log/* terragruntDiagnostics */.FN)(error);
    if (diagnostics.length === 0) {
        if (UNKNOWN_VALUE_ERROR.test(error)) return [];
        return [
            {
                ...location,
                message: (unit.decrypts ? WITHHELD : error) + refused
            }
        ];
    }
    return diagnostics.filter(({ summary, detail })=>mocked ? CODE_ERROR.test(summary) : !UNKNOWN_VALUE_ERROR.test(detail)).map((diagnostic)=>({
            ...locationOf(diagnostic, unit, workspace) ?? location,
            message: `${diagnostic.summary}. ${unit.decrypts ? WITHHELD : diagnostic.detail}${refused}`
        }));
}
/** Undefined for a file that is generated, cached or outside the repository. */ function locationOf({ path: given, line }, unit, { dir, git }) {
    const folder = external_node_path_.join(dir, unit.path);
    const absolute = external_node_path_.resolve(folder, given);
    const file = external_node_path_.relative(git.root, absolute);
    const generated = unit.stack !== null && absolute.startsWith(folder + external_node_path_.sep);
    return generated || /^\.\.\/|(^|\/)\.terragrunt-(cache|stack)\//.test(file) ? undefined : {
        file,
        line
    };
}
/**
 * `location` is where someone would mend the unit's inputs: at its `inputs`, or at its block in the stack file.
 * `inputsFollowOutputs` is whether a dependency's outputs may decide which inputs there are, not only their values.
 */ async function readUnitSource(unit, { dir, prefix }) {
    const inputs = (0,syntax/* attributeOf */.w4)(await parse(external_node_path_.join(dir, unit.path, unit.configFile)), 'inputs');
    const readsWhole = unit.dependencies.some(({ references, fromState })=>!fromState && references.some(({ keys })=>keys.length === 0));
    return {
        location: unit.stack ? {
            file: external_node_path_.join(prefix, unit.stack.file),
            line: await lineInStack(unit.path, unit.stack, dir)
        } : {
            file: external_node_path_.join(prefix, unit.path, unit.configFile),
            line: inputs?.line ?? 1
        },
        inputsFollowOutputs: readsWhole || inputs !== undefined && keysFollowOutputs(inputs.value)
    };
}
function keysFollowOutputs(expression) {
    const reads = (part)=>(0,syntax/* traversalsIn */.DD)(part).some(({ root })=>root === 'dependency');
    if (expression.kind === 'object') return expression.items.some(({ key })=>reads(key));
    if (expression.kind === 'call' && expression.name === 'merge') return expression.args.some(keysFollowOutputs);
    return reads(expression);
}
async function lineInStack(unit, stack, dir) {
    const below = `${external_node_path_.relative(stack.directory, unit).replace(/^\.terragrunt-stack\//, '')}/`;
    for (const block of (0,syntax/* blocksOf */.SH)(await parse(external_node_path_.join(dir, stack.file)), 'unit', 'stack')){
        const at = (0,syntax/* attributeOf */.w4)(block, 'path');
        if (at?.value.kind !== 'literal') continue;
        const folder = external_node_path_.join(String(at.value.value), '/');
        if (block.type === 'unit' ? below === folder : below.startsWith(folder)) return at.line;
    }
    return 1;
}
async function parse(file) {
    const parser = await hcl_parser.HclParser.open();
    const text = (0,lib_text/* readText */.yR)(file, file);
    return file.endsWith('.json') ? parser.json(text) : parser.file(text);
}

;// CONCATENATED MODULE: ./features/check/check.js
// `terragucci check`: the checks that need no plan and no state.











const UNFORMATTED = 'This file is not formatted. Run `terragucci fmt`.';
/**
 * Checks the format of every file, terragucci.hcl and its includes, and the inputs of the reached units. `onFindings`
 * is called after each of the three, so that none is lost if the next throws. `options` go to `reformat`.
 */ async function check({ workspace, branch, defaultBranch, warn, checkGenerated }, selection, onFindings = ()=>undefined, options) {
    const reportBuilder = new report_builder/* ReportBuilder */.e('detect', {
        workspace
    });
    const { secrets } = reportBuilder;
    const findings = [];
    const add = (kind, faults)=>{
        const redacted = faults.map(({ file, line, message })=>({
                kind,
                file,
                line,
                message: secrets.redact(message)
            }));
        findings.push(...redacted);
        onFindings(redacted, kind);
    };
    await reportBuilder.attempt(async ()=>{
        const { changed, unparsed } = await (0,format/* reformat */.Rf)(workspace, options);
        add('format', [
            ...unparsed,
            ...changed.map(({ file, line })=>({
                    file,
                    line,
                    message: UNFORMATTED
                }))
        ]);
        if (workspace.config.generate !== undefined) {
            await checkGenerated(workspace, (faults)=>{
                add('generate', faults);
            });
        }
        add('inputs', await inputFaults({
            workspace,
            branch,
            defaultBranch,
            warn
        }, selection, reportBuilder));
    });
    const { errors } = reportBuilder.report([]);
    if (errors.length > 0) throw new lib_errors/* UserError */.yo(errors.join('\n'));
    return findings;
}
async function inputFaults(context, selection, reportBuilder) {
    const { workspace } = context;
    const { checkouts, waves } = await (0,detect.detectWaves)(context, selection, reportBuilder);
    const { discovery } = checkouts.head;
    const file = external_node_path_.posix.join(workspace.prefix, load/* CONFIG_FILE */.g2);
    for (const warning of (await (0,globs/* unmatchedGlobs */.Zq)(workspace, discovery)))context.warn?.({
        file,
        ...warning
    });
    const reached = waves.flatMap(({ roots })=>roots.flatMap((root)=>discovery.units.get(root.path) ?? []));
    // Plain roots have no `inputs`. Their plan says which variable is missing.
    const units = reached.filter((unit)=>unit.plain === null);
    // Filled in advance, so that the faults come in the order of the units, whichever check ends first.
    const faults = new Map(units.map((unit)=>[
            unit,
            []
        ]));
    await (0,call_context/* forEachUnit */.pV)({
        workspace
    }, units, async (unit)=>{
        const own = await validateInputs(unit, workspace);
        if (own.length === 0) return;
        const sensitive = (await discovery.sensitiveVariables(unit.path)).map((name)=>`TF_VAR_${name}`);
        const { env } = (0,identity/* identityOf */.cu)(workspace, 'plan', unit.path);
        const variables = Object.entries(env).filter(([name])=>name.startsWith('TF_VAR_'));
        reportBuilder.secrets.addVariables(Object.fromEntries(variables), sensitive);
        const name = unit.stack ? `${unit.path} (generated by ${unit.stack.file})` : unit.path;
        const named = own.map((fault)=>({
                ...fault,
                message: `${name}: ${fault.message}`
            }));
        faults.set(unit, named);
    });
    return [
        ...faults.values()
    ].flat();
}
/** In the form `file:line:`, which editors and terminals turn into a link. */ function describeFault({ file, line, message }) {
    return `${file}:${line}: ${message}`;
}
function summarizeFindings(findings) {
    return findings.length === 0 ? 'The format and the inputs are fine.' : `${(0,report_text/* plural */.LS)(findings.length, 'finding')}.`;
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

/***/ 60642:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ applySaved)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52076);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67030);
/* harmony import */ var _workflow_checks_deletions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54635);
/* harmony import */ var _workflow_gate_apply_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74278);
/* harmony import */ var _workflow_gate_apply_plans_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53183);
/* harmony import */ var _workflow_steps_steps_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71275);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29517);
/* harmony import */ var _saved_plans_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28374);
// What a rollout supplies to the gated sequence for a wave of saved plans.









/** Applies what was planned for a wave: its plans, or its migrations. */ async function applySaved(run, active, saved, share = _ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .WHOLE */ .Ef) {
    if (saved.migrations) return (await __webpack_require__.e(/* import() */ 4456).then(__webpack_require__.bind(__webpack_require__, 92075))).applyMigrations(run, active, saved, saved.migrations);
    const { context, guard, proposal } = run;
    const paths = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .partOf */ .BU)(saved.changing.map(({ path })=>path), share);
    const own = new Set(paths);
    const scene = await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .sceneOf */ .cO)(run, active);
    const after = (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .afterApplyOf */ .EK)(run, scene, saved.plans);
    const apply = {
        hasStarted: false
    };
    const result = await (0,_workflow_gate_apply_js__WEBPACK_IMPORTED_MODULE_4__/* .applyBehindGate */ .s)((0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .gateOf */ .Rv)(run, active, saved, share), {
        units: paths,
        preApplyChecks: ()=>preApplyChecks(run, active, saved, scene, paths),
        async prepare () {
            const oweHooksAndSteps = await after.owing(paths);
            return (state)=>{
                oweHooksAndSteps(state);
                const recorded = proposal && (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .proposalOf */ .cE)(state, proposal.number);
                if (recorded) (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .markApplying */ .KK)(recorded, active.roots.filter(({ path })=>own.has(path)));
            };
        },
        async act () {
            apply.hasStarted = true;
            context.logger.say(`Applying ${(0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .waveName */ .fm)(active)}.`);
            guard.allowFilesOf(saved.plans);
            const outcome = await (0,_workflow_gate_apply_plans_js__WEBPACK_IMPORTED_MODULE_5__/* .applyPlans */ .J)(scene, after, {
                paths,
                directory: (0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_8__/* .plansIn */ .Q5)(saved.directory),
                isRestored: saved.restored
            });
            const edit = (state)=>{
                outcome.edit(state);
                const recorded = proposal && (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .proposalOf */ .cE)(state, proposal.number);
                if (recorded && active.roots.some(({ destroy })=>destroy)) (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .markDestroyed */ .P0)(recorded, outcome.applied);
            };
            return {
                ...outcome,
                edit
            };
        }
    });
    // The plans were this commit's, but a provisioner may have read a file that was not.
    if (apply.hasStarted) await guard.verify();
    return result;
}
/** Runs once the gate has passed the wave. Gives the holds that its steps found, or records why it cannot apply. */ async function preApplyChecks(run, active, saved, scene, paths) {
    const { reportBuilder } = run;
    const { id } = active.rollout;
    if (await isClaimedSince(run, active, saved)) {
        for (const { path } of active.roots)reportBuilder.forget(id, path);
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .recordEvent */ .yM)(run, active, 'Drop the plans of', {
            kind: 'plans-dropped'
        });
        return 'stale';
    }
    const { failed, holds } = await (0,_workflow_steps_steps_js__WEBPACK_IMPORTED_MODULE_6__/* .runSteps */ .rl)(scene, 'before apply', paths, saved.plans);
    if (failed.size === 0) return holds;
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .recordFailure */ .C5)(run, active, failed);
    return 'failed';
}
/** A commit that came after a destroy was planned may have given the destroyed unit's state address to another unit. */ async function isClaimedSince({ checkouts, reportBuilder, head }, { wave, roots }, saved) {
    const isCurrent = !saved.restored || (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(wave.progress) && wave.progress.commit === head;
    if (isCurrent || !roots.some((root)=>root.destroy)) return false;
    const { kept, faults } = await (0,_workflow_checks_deletions_js__WEBPACK_IMPORTED_MODULE_3__/* .findStatesInUse */ .av)(checkouts, saved.plans, new Map(), {
        warn: (text)=>reportBuilder.warnings.push(text)
    });
    return kept.size + faults.size > 0;
}


/***/ }),

/***/ 14248:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   advance: () => (/* binding */ advance),
/* harmony export */   apply: () => (/* binding */ apply)
/* harmony export */ });
/* harmony import */ var _workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24639);
/* harmony import */ var _apply_saved_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60642);
/* harmony import */ var _locked_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87828);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38326);
/* harmony import */ var _saved_plans_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28374);
// `terragucci apply`: plans and applies in one job.





/** Takes each open rollout wave by wave until it is done, held or failed. */ function apply(context, request) {
    return (0,_locked_run_js__WEBPACK_IMPORTED_MODULE_2__/* .underLease */ .zV)(context, request, async (run, isNews)=>{
        const options = {
            refresh: request.byHand && !isNews,
            about: request.about,
            handOver: false
        };
        for (const { id } of run.ledger.state.rollouts){
            await run.reportBuilder.attempt(()=>advance(run, id, options), id);
        }
    });
}
async function advance(run, id, options) {
    for(let active = (0,_workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_0__/* .activeWaveIn */ .T)(run, id); active !== null; active = (0,_workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_0__/* .activeWaveIn */ .T)(run, id)){
        const planning = await (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .obtainPlans */ .ec)(run, active, options);
        if (planning?.kind === 'unchanged') continue;
        if (planning === null || !('saved' in planning)) return;
        try {
            const result = planning.kind === 'held' ? 'held' : await (0,_apply_saved_js__WEBPACK_IMPORTED_MODULE_1__/* .applySaved */ .A)(run, active, planning.saved);
            if (result !== 'applied' && result !== 'stale') return;
        } finally{
            await (0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_4__/* .discardPlans */ .Vj)(planning.saved.directory);
        }
    }
}


/***/ }),

/***/ 91351:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   status: () => (/* binding */ status),
/* harmony export */   unendedWork: () => (/* binding */ unendedWork)
/* harmony export */ });
/* harmony import */ var _ledger_lease_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61010);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87179);
/* harmony import */ var _ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52076);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72705);
/* harmony import */ var _workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47237);
/* harmony import */ var _workflow_context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51831);
/* harmony import */ var _workflow_pull_requests_locks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95983);
/* harmony import */ var _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52114);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78581);
/* harmony import */ var _workflow_repository_unrecorded_commits_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(60057);
// `terragucci status`: what is owed, held and unfinished.











/** The open rollouts as the ledger has them. It needs no tools and writes nothing. */ async function status(context) {
    const reportBuilder = new _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_7__/* .ReportBuilder */ .e('status', context);
    const state = await reportBuilder.attempt(async ()=>{
        const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .Ledger */ .O(context.workspace, await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_8__/* .applyingBranch */ .Tp)(context));
        await ledger.read();
        reportBuilder.warnings.push(...await unendedWork(context, ledger), ...await (0,_workflow_repository_unrecorded_commits_js__WEBPACK_IMPORTED_MODULE_9__/* .unrecordedCommits */ .Sc)(context, ledger));
        return ledger.state;
    });
    reportBuilder.commit = state?.seen ?? null;
    const gone = await reportBuilder.attempt(()=>(0,_workflow_pull_requests_locks_js__WEBPACK_IMPORTED_MODULE_6__/* .notOpen */ .O9)(context, state?.locks ?? [])) ?? [];
    const locks = (state?.locks ?? []).filter(({ pullRequest })=>!gone.includes(pullRequest)).map(({ pullRequest, units })=>({
            pull_request: pullRequest,
            roots: units
        }));
    const errands = state?.errands.filter((request)=>!(0,_workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .hasLapsed */ .WA)(request)) ?? [];
    return {
        ...reportBuilder.report(state ? [
            ...(0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .owedRollouts */ .aQ)(state),
            ...errands
        ] : []),
        locks
    };
}
async function unendedWork(context, ledger) {
    const { state } = ledger;
    const { started, lease, backlog } = state;
    const migrations = state.migrations.filter(({ begun })=>begun !== null);
    const isGone = async ()=>!lease || await (0,_ledger_lease_js__WEBPACK_IMPORTED_MODULE_0__/* .isAbandoned */ .zI)(lease, (0,_workflow_context_js__WEBPACK_IMPORTED_MODULE_5__/* .leaseTermsOf */ .N6)(context)).catch(()=>false);
    const outlook = started.length + migrations.length > 0 && lease && !await isGone() ? `has not ended. It may still be running, in ${(0,_ledger_lease_js__WEBPACK_IMPORTED_MODULE_0__/* .holderName */ .iY)(lease)}.` : 'did not end: its run was interrupted. The next terragucci apply takes up what is left.';
    const applying = new Set(started.flatMap(({ units })=>units));
    const owed = new Set((0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .allRollouts */ .EQ)(state).flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .rootsOf */ .RD).filter(_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwed */ .mR).map(({ path })=>path));
    const unfinished = (await (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .unfinishedIn */ .F)(context.workspace, ledger)).map(({ path })=>path).filter((it)=>owed.has(it) && !applying.has(it));
    return [
        ...started.map(({ units, wave, rollout, slot })=>`An apply of ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .someOf */ .yU)(units)} in wave ${wave} of rollout ${rollout} began at ${slot.at} and ${outlook}`),
        ...migrations.map(({ name })=>`The migration ${name} began to write states and ${outlook}`),
        ...unfinished.length > 0 ? [
            `The hooks or steps after the apply of ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .someOf */ .yU)(unfinished)} are still owed.`
        ] : [],
        ...state.stacks.map(({ directory, units })=>{
            const others = units.length > 0 ? `, and so is ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .someOf */ .yU)(units)}` : '';
            return `The units of the stack ${directory} are owed${others}. The next terragucci apply that can generate it takes them up.`;
        }),
        ...backlog.map((base)=>{
            const what = base === null ? 'every unit' : `the changes since ${base.slice(0, 7)}`;
            return `A first run asked for ${what} and has not recorded that. The next terragucci apply takes it up.`;
        })
    ];
}


/***/ }),

/***/ 55142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ eligibilityAhead),
/* harmony export */   j: () => (/* binding */ eligibilityFor)
/* harmony export */ });
/* harmony import */ var _core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38786);
/* harmony import */ var _core_gate_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38551);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67030);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39075);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58014);
/* harmony import */ var _authors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33763);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47237);
/* harmony import */ var _rules_commits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8443);
// Whether a person's approval can count, to tell them so at once. The gate decides for itself when a wave applies.








/** For the wave that waits in a rollout or a request. `modes` are the ways in which the approval could be read. */ async function eligibilityFor(context, ledger, rollout, approver) {
    if ('name' in rollout && ((0,_requests_js__WEBPACK_IMPORTED_MODULE_5__/* .hasLapsed */ .WA)(rollout) || isUndatedExport(rollout))) {
        return {
            counts: false,
            objections: [
                `The request has lapsed. Ask again with: ${rollout.command}`
            ]
        };
    }
    const active = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .activeWaveOf */ .Rh)(rollout);
    if (active === null) return {
        counts: true,
        objections: []
    };
    const gate = await gateContextOf(context, ledger, rollout);
    // A request is always judged under the rules of the branch's tip.
    const commits = await (0,_rules_commits_js__WEBPACK_IMPORTED_MODULE_6__/* .rulesCommits */ .Y)(gate, 'name' in rollout ? {
        ...rollout,
        rules: gate.head
    } : rollout);
    const newer = gate.proposal ? null : await (0,_rules_commits_js__WEBPACK_IMPORTED_MODULE_6__/* .supersedingCommit */ .Z)(gate.context, commits[0] ?? null, gate.head);
    const changing = active.roots.map(({ path })=>({
            path,
            destroys: false
        }));
    const objections = [];
    for (const ruling of newer === null ? [
        commits
    ] : [
        commits,
        [
            newer
        ]
    ]){
        const rules = await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .rulesFor */ .NP)(gate.context, ruling, rollout.rewritten);
        // The default way depends on whether the run that applies has a forge, which this one cannot tell.
        const isSet = gate.context.workspace.config.approval !== undefined;
        if (isSet && approver.modes?.every((mode)=>!rules.approval.includes(mode))) {
            objections.push(`The gate takes only ${rules.approval.join(' or ')} for it now.`);
            continue;
        }
        const entries = (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .approverRulesOf */ .iD)(changing, rules);
        const authors = entries.some((it)=>it.prevent_self_review) ? await (0,_authors_js__WEBPACK_IMPORTED_MODULE_4__/* .authorsOf */ .E)({
            ...gate,
            active
        }) : [];
        const eligibility = (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .eligibilityOf */ .pn)(approver, entries, authors);
        if (eligibility.counts) return eligibility;
        objections.push(...eligibility.objections);
    }
    return {
        counts: false,
        objections: [
            ...new Set(objections)
        ]
    };
}
/** For a digest that no wave waits with, whose units are therefore unknown. HEAD stands for the change. */ async function eligibilityAhead(context, branch, approver) {
    const { workspace, forge } = context;
    const { git } = workspace;
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__/* .tipOf */ .nM)(git, branch);
    const config = await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .configAt */ .ES)(workspace, tip) ?? workspace.config;
    const modes = (0,_core_gate_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .modesOf */ .Uw)(config, forge !== null);
    if (approver.modes.every((mode)=>!modes.includes(mode))) {
        const hint = modes.includes('sealed') ? ' For `sealed`, add --sign KEY.' : '';
        return {
            counts: false,
            objections: [
                `\`approval\` takes only ${modes.join(' or ')}.${hint}`
            ]
        };
    }
    const entries = Object.entries(config.approvers).map(([glob, entry])=>({
            glob,
            ...entry
        }));
    const barsSelf = tip !== null && entries.some((entry)=>entry.prevent_self_review);
    const authors = barsSelf ? await (0,_authors_js__WEBPACK_IMPORTED_MODULE_4__/* .authorsSince */ .d)(git, tip, await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__/* .headOf */ .Uo)(git)) : [];
    return {
        counts: true,
        objections: (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .eligibilityOf */ .pn)(approver, entries, authors).objections
    };
}
/** An earlier release recorded it without a person or a day, so no export will ever have its digest. */ const isUndatedExport = ({ name, expires })=>expires === undefined && name.startsWith((0,_requests_js__WEBPACK_IMPORTED_MODULE_5__/* .exportName */ .au)('', null));
/** The gate's view from the tip of the applying branch: the approver's own checkout may be on any commit. */ async function gateContextOf(context, ledger, rollout) {
    const { git, config } = context.workspace;
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__/* .tipOf */ .nM)(git, ledger.applying) ?? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__/* .headOf */ .Uo)(git);
    const workspace = {
        ...context.workspace,
        config: await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .configAt */ .ES)(context.workspace, tip) ?? config
    };
    const gate = {
        context: {
            ...context,
            workspace
        },
        ledger,
        head: tip
    };
    const isRequest = 'name' in rollout;
    const number = isRequest ? rollout.pullRequests[0] : ledger.whole.proposals.find(({ rollouts })=>rollouts.some(({ id })=>id === rollout.id))?.number;
    if (number !== undefined) {
        const head = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__/* .findCommit */ .fq)(git, rollout.commits.at(-1) ?? tip) ?? tip;
        return {
            ...gate,
            head,
            proposal: {
                number,
                base: tip
            }
        };
    }
    return isRequest ? {
        ...gate,
        requesters: rollout.requesters
    } : gate;
}


/***/ }),

/***/ 53183:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ applyPlans)
/* harmony export */ });
/* harmony import */ var _execution_shim_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2030);
// The action of a wave of saved plans, in a rollout or in an ephemeral copy.

/** Applies the plans in `directory`, then the steps after them. A stale plan `isRestored` from an earlier run is no failure. */ async function applyPlans({ reportBuilder, checkout, guard, rollout }, after, { paths, directory, isRestored = false }) {
    const stopWatching = guard?.watch((change)=>{
        (0,_execution_shim_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .stopApply */ .Vd)(directory, `It was not applied, since the checkout changed during the run: ${change}.`);
    });
    const outcomes = await checkout.driver.apply(paths, directory).finally(stopWatching);
    const applied = paths.filter((path)=>outcomes.get(path)?.kind === 'applied');
    const left = paths.filter((path)=>outcomes.get(path)?.kind !== 'applied');
    const isStale = isRestored && [
        ...outcomes.values()
    ].every((each)=>each.kind === 'applied' || each.stale);
    for (const [path, outcome] of outcomes){
        if (isStale && outcome.kind === 'failed') reportBuilder.forget(rollout, path);
        else reportBuilder.ended(rollout, path, outcome);
        if (outcome.warning) reportBuilder.warnings.push(`${path}: ${outcome.warning}`);
    }
    if (isStale && left.length > 0) {
        reportBuilder.warnings.push(`The state of ${left.join(', ')} moved after its plan was saved, so it is planned again.`);
    }
    const { faults, record } = await after.finish(applied);
    for (const [path, cause] of faults)reportBuilder.ended(rollout, path, {
        kind: 'failed',
        cause,
        log: ''
    });
    const states = Object.fromEntries([
        ...outcomes
    ].flatMap(([path, { state }])=>state ? [
            [
                path,
                state
            ]
        ] : []));
    return {
        applied,
        failed: [
            ...isStale ? [] : left,
            ...faults.keys()
        ],
        states,
        edit: record
    };
}


/***/ }),

/***/ 74278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ applyBehindGate),
/* harmony export */   t: () => (/* binding */ recordMigrated)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _ledger_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23188);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _approvals_requests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47237);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51831);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42041);
// The one way to an apply: ask the gate, spend the approvals, act, record. A rollout's wave, a migration, an ephemeral
// copy and an export each supply only their plan (a `Gate`) and their `Action`. Nothing else spends an approval.








async function applyBehindGate(gate, action) {
    const decision = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_6__/* .decideToApply */ .YN)(gate, action.preApplyChecks);
    if (decision.kind === 'held') await recordHold(gate, decision);
    if (decision.kind !== 'cleared') return decision.stop;
    const { permit } = decision;
    const entry = entryOf(gate, permit);
    const started = action.units && {
        slot: (0,_ledger_history_js__WEBPACK_IMPORTED_MODULE_1__/* .newSlot */ .Lx)(),
        ...entry,
        units: action.units
    };
    const prepared = await action.prepare?.(permit);
    gate.context.workspace.signal.throwIfAborted();
    await recordStart(gate, permit, action, (state)=>{
        if (started) state.started = [
            ...state.started.filter(({ slot })=>slot.id !== started.slot.id),
            started
        ];
        prepared?.(state);
    });
    const outcome = await action.act(permit);
    if (typeof outcome === 'string') return outcome;
    if (gate.kind === 'wave' && action.isResumable) return recordMigrated(gate, permit, outcome);
    const { edit, ...ended } = outcome;
    const isStale = ended.applied.length < (action.units?.length ?? 0);
    const result = ended.failed.length > 0 ? 'failed' : isStale ? 'stale' : 'applied';
    await recordEnd(gate, permit, result, edit, {
        slot: started?.slot,
        ...entry,
        ...ended
    });
    return result;
}
/** Spends the approvals and records the start in one commit of the ledger, so that neither happens alone. */ async function recordStart(gate, permit, { isResumable }, edit) {
    const { digest, changing } = gate.plan;
    if (gate.kind === 'wave') {
        const { share, head: commit, context } = gate;
        const approvals = idsOf(permit.approvals);
        const start = {
            share,
            digest,
            commit,
            run: (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .runKey */ .r7)(context),
            roots: changing.map(({ path })=>path)
        };
        return gate.write('Start', (wave, rollout, state)=>{
            (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
                kind: 'started',
                ...start,
                approvals,
                approvedBy: permit.by
            });
            if (!isResumable) spendOnWave(wave, rollout, state, digest, approvals);
            edit(state);
        });
    }
    const message = `Start ${gate.terms.name}`;
    const spending = permit.approvals.length > 0 ? spendOnRequest(gate, permit.approvals) : undefined;
    const { ledger, leased } = gate.terms;
    if (leased) await leased.lease.update(message, edit, undefined, spending);
    else {
        const both = (state)=>{
            spending?.edit(state);
            edit(state);
        };
        await ledger.update(message, both, spending?.entry);
    }
    if (spending) await (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .closeIssues */ .fQ)(gate.context, gate.request);
}
/** The gate refuses an approval whose id is in the rollout's `spent` or in the history. */ function spendOnWave(wave, rollout, state, digest, ids) {
    rollout.spent = [
        ...new Set([
            ...rollout.spent,
            ...ids
        ])
    ];
    // The shares that start later must still find the recorded approvals, so a shared wave keeps them until it ends.
    if ((0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .sharedApplyOf */ .X$)(wave) === null) dropApprovals(state, digest);
}
/** The history gets the approvals and the request is removed. Of two runs that race, only one finds the request. */ function spendOnRequest({ context, terms, plan, request }, approvals) {
    const { ledger, name, details } = terms;
    const edit = (state)=>{
        if (!state.errands.some(({ id })=>id === request.id)) {
            const place = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .threadsOf */ .Dm)(request).length > 0 ? ` on #${(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .threadsOf */ .Dm)(request).join(', #')}` : '';
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`Another run has just used the approval of ${name}${place}. Ask again.`);
        }
        (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .forgetRequests */ .WX)(state, ({ id })=>id === request.id);
        dropApprovals(state, plan.digest);
    };
    const subject = {
        rollout: request.id,
        wave: 1,
        commit: request.commits[0] ?? '',
        digest: plan.digest
    };
    const entry = {
        ...subject,
        approvals,
        applied: [],
        failed: [],
        run: (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .runKey */ .r7)(context),
        errand: name,
        ...details
    };
    return {
        ledger,
        edit,
        entry
    };
}
/** Records the hold. Approvals from before a step added it are marked as spent, so that they count no more. */ async function recordHold(gate, { judgement, holds, shown, voided }) {
    if (gate.kind === 'wave') {
        return gate.write('Hold', (wave, rollout)=>{
            (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
                kind: 'held',
                holds,
                approval: judgement.approval,
                shown
            });
            if ((0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(wave.progress) && (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .sharedApplyOf */ .X$)(wave) === null) rollout.spent.push(...idsOf(voided));
        });
    }
    if (voided.length > 0) {
        const { ledger, edit, entry } = spendOnRequest(gate, voided);
        await ledger.update(`Void the approvals of ${gate.terms.name}`, edit, entry);
        await gate.read();
    }
    await gate.hold(holds, judgement.approval, {
        asksOnIssue: true
    });
    gate.missing = judgement.missing;
}
async function recordEnd(gate, permit, result, edit, entry) {
    const verb = result === 'applied' ? 'Apply' : 'Stop';
    if (gate.kind === 'request') {
        await (gate.terms.leased?.lease ?? gate.terms.ledger).update(`${verb} ${gate.terms.name}`, edit, entry);
        return;
    }
    const { share } = gate;
    const { digest, run, applied, failed } = entry;
    // This comes before the write, so that the report tells of the apply even where the ledger cannot be written.
    if (result !== 'stale' && share.of === 1) {
        const status = result === 'applied' ? 'applied' : 'failed';
        gate.reportBuilder.wave(entry.rollout, entry.wave, {
            status,
            digest,
            approved_by: permit.by
        });
    }
    const done = new Set(applied.filter((path)=>!failed.includes(path)));
    const end = (wave, _, state)=>{
        for (const root of wave.roots)if (done.has(root.path)) root.state = 'applied';
        const hasRootsLeft = wave.roots.some((root)=>root.state === 'due');
        (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
            kind: 'ended',
            share,
            digest,
            run,
            approvedBy: permit.by,
            failed,
            hasRootsLeft
        });
        if (share.of > 1 && (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .sharedApplyOf */ .X$)(wave) === null) dropApprovals(state, digest);
        edit(state);
    };
    await gate.write(verb, end, entry);
}
/** Ends a wave of migrations and spends its approvals. It also serves where a run died after its last write of state. */ async function recordMigrated(gate, permit, { edit, ...ended }) {
    const entry = {
        ...entryOf(gate, permit),
        ...ended
    };
    const { digest, approvals } = entry;
    const end = (wave, rollout, state)=>{
        for (const root of wave.roots)root.state = 'applied';
        (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
            kind: 'migrated',
            digest,
            approvedBy: permit.by
        });
        spendOnWave(wave, rollout, state, digest, idsOf(approvals));
        edit(state);
    };
    await gate.write('Apply', end, entry);
    return 'applied';
}
function entryOf(gate, { approvals }) {
    const subject = gate.kind === 'wave' ? {
        rollout: gate.active.rollout.id,
        wave: gate.active.wave.number,
        commit: gate.head,
        pullRequest: gate.proposal?.number
    } : gate.terms.leased?.subject ?? {
        rollout: gate.request.id,
        wave: 1,
        commit: gate.request.commits[0] ?? ''
    };
    return {
        ...subject,
        digest: gate.plan.digest,
        approvals,
        run: (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .runKey */ .r7)(gate.context)
    };
}
function dropApprovals(state, digest) {
    state.approvals = state.approvals.filter((approval)=>approval.digest !== digest);
}
const idsOf = (approvals)=>approvals.map(({ id })=>id);


/***/ })

};
