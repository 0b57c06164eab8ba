export const id = 9762;
export const ids = [9762,7558];
export const modules = {

/***/ 9506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ag: () => (/* binding */ readObject),
/* harmony export */   E4: () => (/* binding */ versionOf),
/* harmony export */   y9: () => (/* binding */ loadStore)
/* harmony export */ });
/* harmony import */ var _core_state_state_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67172);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20752);
// Reads a state straight from its object store, because Terraform tells nothing about object versions.



const STORES = new Map([
    [
        's3',
        async ()=>(await Promise.all(/* import() */[__webpack_require__.e(2811), __webpack_require__.e(6231)]).then(__webpack_require__.bind(__webpack_require__, 6231))).s3
    ],
    [
        'gcs',
        async ()=>(await __webpack_require__.e(/* import() */ 1902).then(__webpack_require__.bind(__webpack_require__, 21902))).gcs
    ],
    [
        'azurerm',
        async ()=>(await __webpack_require__.e(/* import() */ 8438).then(__webpack_require__.bind(__webpack_require__, 78438))).azure
    ]
]);
const loadStore = async (type)=>STORES.get(type)?.();
/** Reads the current version unless `version` is given. */ async function readObject(backend, options, version) {
    const store = await loadStore(backend.type);
    if (!store) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The ${backend.type} backend has no object versions that terragucci can read.`);
    try {
        const response = await store.get(new _store_js__WEBPACK_IMPORTED_MODULE_1__/* .BackendClient */ .im(backend, options), version);
        const named = response.headers.get(store.versionHeader);
        // S3 calls the version of an object that was written without versioning "null".
        const found = named === 'null' ? null : named;
        const text = await response.text();
        // A server without versioning returns the current object, whichever version is requested.
        if (version !== undefined && (named ?? 'null') !== version) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('The server has no such version.');
        return {
            text,
            version: found
        };
    } catch (error) {
        const cause = error instanceof Error && error.cause !== undefined ? `: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error.cause)}` : '';
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error) + cause);
    }
}
/** The version that holds the state with this lineage and serial. A failure becomes a warning. */ async function versionOf(backend, options, { lineage, serial }) {
    if (!STORES.has(backend.type)) return {
        version: null
    };
    try {
        const { text, version } = await readObject(backend, options);
        const stored = (0,_core_state_state_file_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRevision */ .Pp)(text);
        if (version === null || stored?.lineage === lineage && stored.serial === serial) return {
            version
        };
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('Another write has followed.');
    } catch (error) {
        return {
            version: null,
            warning: `The object version of its state is not recorded. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`
        };
    }
}


/***/ }),

/***/ 20752:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f5: () => (/* binding */ settingsOf),
/* harmony export */   im: () => (/* binding */ BackendClient),
/* harmony export */   o1: () => (/* binding */ resolvePath),
/* harmony export */   qV: () => (/* binding */ encryptionHeaders),
/* harmony export */   vd: () => (/* binding */ fetchOk),
/* harmony export */   yT: () => (/* binding */ encodedPath)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93528);
// The interface of an object store, and how each store reads its backend's settings and sends its requests.






/** A backend's settings and files, and the requests that are made for it. */ class BackendClient {
    backend;
    options;
    setting;
    constructor(backend, options){
        this.backend = backend;
        this.options = options;
        this.setting = settingsOf(backend);
    }
    /** Empty for an empty path. */ readFile(file) {
        return file && node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(resolvePath(this.backend, file), 'utf8').trim();
    }
    fetch(url, init) {
        return fetchOk(this.options, url, init);
    }
    /** The string at the path `keys` in a JSON response. */ async fetchField(url, init, ...keys) {
        const value = keys.reduce(_lib_json_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG, (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_4__/* .embeddedJson */ .Dx)(await (await this.fetch(url, init)).text()));
        if (typeof value !== 'string') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${new URL(url).host} gave no ${keys.join('.')}.`);
        return value;
    }
    /** Gets an access token from an OAuth token endpoint. */ fetchToken(url, fields) {
        return this.fetchField(url, {
            method: 'POST',
            body: new URLSearchParams(fields)
        }, 'access_token');
    }
}
const TIMEOUT_MS = 60_000;
/** Throws unless the status is 2xx. The error omits the URL, which may be signed, and the body, which may quote it. */ async function fetchOk({ signal, send = fetch }, url, init) {
    const limit = AbortSignal.any([
        signal,
        AbortSignal.timeout(TIMEOUT_MS)
    ]);
    const response = await send(url, {
        ...init,
        redirect: 'manual',
        signal: limit
    });
    if (response.ok) return response;
    const code = /<Code>(\w+)</.exec(await response.text())?.[1];
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${new URL(url).host} answered ${response.status}${code ? ` (${code})` : ''}.`);
}
/** A setting of the backend, or else the first of the variables that is set. Empty if there is neither. */ function settingsOf({ settings, env }) {
    return (key, ...variables)=>{
        // A nested block is recorded as an object or as a list of one.
        const inner = (parent, name)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)(Array.isArray(parent) ? parent[0] : parent, name);
        const value = key.split('.').reduce(inner, settings);
        const own = [
            value
        ].flat().filter((each)=>typeof each === 'string' || typeof each === 'boolean');
        return [
            own.join(),
            ...variables.map((name)=>env[name])
        ].find(Boolean) ?? '';
    };
}
/** Resolves a path as Terraform does: from its working directory, and with `~` for the home directory. */ function resolvePath({ directory, env }, file) {
    return node_path__WEBPACK_IMPORTED_MODULE_3__.resolve(directory, file.replace(/^~(?=\/)/, ()=>env.HOME ?? node_os__WEBPACK_IMPORTED_MODULE_2__.homedir()));
}
/** The headers for a customer-supplied encryption key in base64, which Azure and Google name alike. */ function encryptionHeaders(prefix, key) {
    if (key === '') return {};
    return {
        [`${prefix}-encryption-algorithm`]: 'AES256',
        [`${prefix}-encryption-key`]: key,
        [`${prefix}-encryption-key-sha256`]: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(key, 'base64').digest('base64')
    };
}
/** Request signatures need more characters escaped than `encodeURIComponent` escapes. */ function encodedPath(key) {
    const hex = (character)=>`%${character.charCodeAt(0).toString(16).toUpperCase()}`;
    return encodeURIComponent(key).replace(/[!'()*]/g, hex).replaceAll('%2F', '/');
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

/***/ 47293:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CY: () => (/* binding */ RunCache),
/* harmony export */   FO: () => (/* binding */ basePathsOf),
/* harmony export */   G$: () => (/* binding */ OutputCache),
/* harmony export */   K5: () => (/* binding */ identityFor),
/* harmony export */   Vt: () => (/* binding */ realFile),
/* harmony export */   W1: () => (/* binding */ configOf),
/* harmony export */   _Q: () => (/* binding */ addressIn),
/* harmony export */   jt: () => (/* binding */ directoryOf),
/* harmony export */   mJ: () => (/* binding */ unitEnv),
/* harmony export */   oL: () => (/* binding */ parallelismOf),
/* harmony export */   pV: () => (/* binding */ forEachUnit)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41525);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _binary_address_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75467);
/* harmony import */ var _binary_backend_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77043);
/* harmony import */ var _shim_shim_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41258);
// What all calls to one driver share, and where a unit's directory, identity and state address come from.







function directoryOf({ workspace, discovery }, unit) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(workspace.dir, discovery.units.get(unit)?.plain?.directory ?? unit);
}
function configOf(context, unit) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.join(directoryOf(context, unit), context.discovery.units.get(unit)?.configFile ?? 'terragrunt.hcl');
}
/** The variables and cloud role that the unit runs the task with. Only `apply` and `push` get the role that applies. */ function identityFor({ workspace, discovery }, unit, task = 'read') {
    const purpose = task === 'apply' || task === 'push' ? 'apply' : 'plan';
    return (0,_cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .identityOfReader */ .Tj)(workspace, purpose, discovery.units.get(unit) ?? {
        path: unit
    });
}
/** `env` with the unit's pinned releases first on PATH, and for a plain root with its workspace. */ async function unitEnv({ binaries, discovery, workspace }, name, env) {
    const unit = discovery.units.get(name);
    const own = await binaries.withPinnedTools(unit, env);
    const { plain } = unit ?? {};
    if (!plain || plain.wrapper !== null && plain.workspace === null) return own;
    return (0,_binary_backend_js__WEBPACK_IMPORTED_MODULE_5__/* .inWorkspace */ .ve)(plain, node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(workspace.dir, plain.directory), await binaries.dialectOf(unit), own);
}
function parallelismOf({ workspace: { config, env } }) {
    // Terragrunt's own default is all units at once, which a wave of hundreds does not survive.
    const chosen = config.terragrunt.parallelism ?? Number(env.TG_PARALLELISM ?? env.TERRAGRUNT_PARALLELISM);
    return Number.isInteger(chosen) && chosen > 0 ? chosen : Math.max(4, 2 * node_os__WEBPACK_IMPORTED_MODULE_0__.availableParallelism());
}
/** Does the work for the items in parallel, up to the limit. It throws only after all running work has ended. */ async function forEachUnit(context, items, work) {
    const queue = [
        ...items
    ].values();
    const worker = async ()=>{
        for (const item of queue)await work(item);
    };
    const results = await Promise.allSettled(Array.from({
        length: parallelismOf(context)
    }, worker));
    for (const result of results)if (result.status === 'rejected') throw result.reason;
}
/** The address of the state that the binary worked on. */ function addressIn(context, unit, trace) {
    const backend = trace.backend();
    return backend && (0,_binary_address_js__WEBPACK_IMPORTED_MODULE_4__/* .addressOf */ .ci)(backend, basePathsOf(context, unit, backend.directory));
}
function basePathsOf(context, unit, workingDirectory) {
    const directory = directoryOf(context, unit);
    const { workspace, discovery } = context;
    const paths = {
        checkout: workspace.git.root,
        newest: workspace.newest?.git.root,
        unit: directory
    };
    if (discovery.units.get(unit)?.plain) return {
        ...paths,
        cache: null,
        real: (file)=>realFile(workspace, file)
    };
    // DOWNLOAD_DIR/HASH_OF_UNIT/HASH_OF_SOURCE/MODULE
    const parts = workingDirectory.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
    const index = parts.lastIndexOf((0,_shim_shim_js__WEBPACK_IMPORTED_MODULE_6__/* .cacheName */ .UU)(directory));
    const cache = index < 0 ? workingDirectory : parts.slice(0, index + 2).join(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
    return {
        ...paths,
        cache
    };
}
/** Maps a path in or beside the checkout of an older commit to the working tree, where local states really lie. */ function realFile({ git, newest, scratch }, file) {
    const isScratch = newest !== undefined && (0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(scratch), file);
    return isScratch ? node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(newest.git.root, node_path__WEBPACK_IMPORTED_MODULE_1__.relative(git.root, file)) : file;
}
/**
 * What all drivers of one run know, since the checkout of an older commit reads the same states as the working tree.
 */ class RunCache {
    static #ofRun = new WeakMap();
    #applies = new Map();
    /** How many resources the state at an address holds. */ resources = new Map();
    /** The units whose secrets are already collected, so their dependents need not read them again. */ secretsKnown = new Set();
    /** The drivers of a run are those that share its secrets. */ static of(secrets) {
        const cache = RunCache.#ofRun.get(secrets) ?? new RunCache();
        RunCache.#ofRun.set(secrets, cache);
        return cache;
    }
    noteState(address, resources) {
        // A path relative to the checkout names a different file in each checkout, so its count cannot be shared.
        if (!address.startsWith('local:./')) this.resources.set(address, resources);
    }
    noteApply(unit) {
        this.#applies.set(unit, this.appliesOf(unit) + 1);
        this.resources.clear();
    }
    appliesOf(unit) {
        return this.#applies.get(unit) ?? 0;
    }
}
/** The `output -json` of each upstream. An entry counts until its unit applies. */ class OutputCache {
    cache;
    #known = new Map();
    constructor(cache){
        this.cache = cache;
    }
    get(unit) {
        const answer = this.#known.get(unit);
        return answer?.applies === this.cache.appliesOf(unit) ? answer.text : undefined;
    }
    set(unit, text) {
        this.#known.set(unit, {
            text,
            applies: this.cache.appliesOf(unit)
        });
    }
}


/***/ }),

/***/ 2030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ writeOverrides),
/* harmony export */   MZ: () => (/* binding */ writeStateCopy),
/* harmony export */   OO: () => (/* binding */ unlessStopped),
/* harmony export */   Vd: () => (/* binding */ stopApply),
/* harmony export */   eK: () => (/* binding */ writeStateToPush)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_state_state_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67172);
/* harmony import */ var _lib_shell_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68938);
// Writes the files that the shim reads for a unit: added arguments and variables, a state to push or to plan on, and
// the signal to stop a wave.





/**
 * Adds to the environment and the arguments of every command but `init`. `home` is the unit's folder beside the shim.
 */ function writeOverrides(home, { env, args, refusal = '' }) {
    const lines = [];
    // A shell cannot export every name, so the other names become arguments of `env`.
    const others = [];
    for (const [name, value] of Object.entries(env)){
        const isPlain = /^[A-Za-z_]\w*$/.test(name);
        if (isPlain) lines.push(value === undefined ? `unset ${name}` : `export ${name}=${(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .shellQuote */ .ZL)(value)}`);
        else if (value === undefined) others.unshift('-u', name);
        else others.push(`${name}=${value}`);
    }
    const list = (words)=>(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .shellQuote */ .ZL)(words.map((word)=>` ${(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .shellQuote */ .ZL)(word)}`).join(''));
    lines.push(`_environment=${list(others)}`, `_added=${list(args)}`, `_refusal=${(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .shellQuote */ .ZL)(refusal)}`);
    node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(home, 'overrides'), `${lines.join('\n')}\n`, {
        mode: 0o600
    });
}
/** For a first state the lineage is new, so that the binary refuses to write over one that has appeared since. */ function writeStateToPush(home, text, expected) {
    const next = expected ? {
        ...expected,
        serial: expected.serial + 1
    } : {
        lineage: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(),
        serial: 1
    };
    write(home, {
        'new.tfstate': (0,_core_state_state_file_js__WEBPACK_IMPORTED_MODULE_3__/* .withRevision */ .kh)(text, next),
        expected: revisionText(expected ?? {
            lineage: '',
            serial: 0
        })
    });
}
/** The copy gets a lineage of its own, by which the shim makes sure that the binary reads it. */ function writeStateCopy(home, text) {
    const revision = {
        lineage: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(),
        serial: 1
    };
    const workspaces = node_path__WEBPACK_IMPORTED_MODULE_2__.join(home, 'workspaces');
    const config = {
        path: node_path__WEBPACK_IMPORTED_MODULE_2__.join(workspaces, 'default', 'terraform.tfstate'),
        workspace_dir: workspaces
    };
    write(home, {
        'copy.tfstate': (0,_core_state_state_file_js__WEBPACK_IMPORTED_MODULE_3__/* .withRevision */ .kh)(text, revision),
        'copy-revision': revisionText(revision),
        'copy-backend': JSON.stringify({
            version: 3,
            backend: {
                hash: 0,
                type: 'local',
                config
            }
        })
    });
}
/** The serial and lineage as the binary prints them after `"serial":`, which the shim compares as text. */ function revisionText({ serial, lineage }) {
    return `${serial},"lineage":${JSON.stringify(lineage).replaceAll(' ', '')}\n`;
}
function write(home, files) {
    for (const [name, text] of Object.entries(files))node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(home, name), text, {
        mode: 0o600
    });
}
const stopFileIn = (directory)=>node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'halt');
/**
 * Stops the wave whose saved plans are in `directory`. Units that are applying finish, and each unit that has not begun
 * fails with `cause`.
 */ function stopApply(directory, cause) {
    node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(stopFileIn(directory), `Error: ${cause}\n`);
}
/** A shell command for the shim, which fails once the wave is stopped. */ function unlessStopped(directory) {
    const file = (0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .shellQuote */ .ZL)(stopFileIn(directory));
    return `{ [ ! -e ${file} ] || { cat ${file} >&2; false; }; }`;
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

/***/ 65166:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SE: () => (/* binding */ keyToHcl),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   pB: () => (/* binding */ toHcl),
/* harmony export */   po: () => (/* binding */ rewriteHeredoc)
/* harmony export */ });
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
// Writes values as HCL. A value may come from anyone who can change a resource, so none of its text may become code.

const NAME = /^[A-Za-z_][\w-]*$/;
const KEYWORDS = [
    'for',
    'if',
    'in',
    'null',
    'true',
    'false'
];
const SHORT = {
    '\n': '\\n',
    '\r': '\\r',
    '\t': '\\t',
    '"': '\\"',
    '\\': '\\\\'
};
/** What ends a line, or would not show in a review. */ const UNSEEN = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\u200B\uFEFF]/u;
/** A `$` or `%` right before `${` or `%{`. Doubling cannot escape it, so it is written as a Unicode escape. */ const BEFORE_TAG = /[$%](?=[$%]+\{)/;
const ESCAPED = new RegExp(`["\\\\]|${UNSEEN.source}|${BEFORE_TAG.source}`, 'gu');
const untagged = (text)=>text.replace(/([$%])\{/g, '$1$1{');
function quoted(text) {
    const escape = (sign)=>SHORT[sign] ?? `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return `"${untagged(text.replace(ESCAPED, escape))}"`;
}
function keyToHcl(key, { json }) {
    return !json && NAME.test(key) && !KEYWORDS.includes(key) ? key : quoted(key);
}
function toHcl(value, style) {
    if (typeof value === 'string') return quoted(value);
    if (!(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isCollection */ .P3)(value)) return (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(value);
    if (Array.isArray(value)) return `[${value.map((item)=>toHcl(item, {
            ...style,
            indent: null
        })).join(', ')}]`;
    const { json, eol, indent } = style;
    const inner = {
        ...style,
        indent: indent === null ? null : `${indent}  `
    };
    const entries = Object.entries(value).map(([key, each])=>({
            key: keyToHcl(key, style),
            value: each
        }));
    if (entries.length === 0) return '{}';
    // `fmt` aligns the equals signs of neighbouring entries that take one line each.
    const isTall = (index)=>[
            entries[index]?.value
        ].some((each)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(each) && (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(each).length > 0);
    const widthAt = (index, step)=>index in entries && !isTall(index) ? Math.max(entries[index]?.key.length ?? 0, widthAt(index + step, step)) : 0;
    const lines = entries.map(({ key, value: each }, index)=>{
        const width = indent === null ? 0 : Math.max(widthAt(index, -1), widthAt(index, 1));
        return `${json ? `${key}:` : `${key.padEnd(width)} =`} ${toHcl(each, inner)}`;
    });
    if (indent === null) return `{ ${lines.join(', ')} }`;
    return `{${lines.map((line)=>`${eol}${indent}  ${line}`).join(json ? ',' : '')}${eol}${indent}}`;
}
/** The heredoc `old` with another text, or null where a heredoc cannot hold that text exactly. */ function rewriteHeredoc(old, text, { eol }) {
    const [head = '', ...body] = old.split(eol);
    const marker = body.pop() ?? '';
    const lines = text.split(eol);
    if (lines.pop() !== '' || lines.length === 0 || BEFORE_TAG.test(text)) return null;
    if (lines.some((line)=>line.trim() === marker.trim() || UNSEEN.test(line.replaceAll('\t', '')))) return null;
    const margin = (all)=>all.flatMap((line)=>/^\s*(?=\S)/.exec(line) ?? []).sort((one, other)=>one.length - other.length)[0] ?? '';
    const isFlush = head.startsWith('<<-');
    if (isFlush && margin(lines) !== '') return null;
    const indent = isFlush ? margin(body) : '';
    return [
        head,
        ...lines.map((line)=>line.trim() === '' ? line : indent + untagged(line)),
        marker
    ].join(eol);
}


/***/ }),

/***/ 69762:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ Checkouts)
});

// EXTERNAL MODULE: ./cloud/credentials/identity.js
var credentials_identity = __webpack_require__(41525);
// EXTERNAL MODULE: ./config/workspace.js + 1 modules
var config_workspace = __webpack_require__(25330);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/shell.js
var lib_shell = __webpack_require__(68938);
// EXTERNAL MODULE: ./toolchain/binary-choice.js
var binary_choice = __webpack_require__(79159);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(65817);
// EXTERNAL MODULE: ./core/plan/marks.js
var marks = __webpack_require__(25298);
// EXTERNAL MODULE: ./lib/json.js
var json = __webpack_require__(93528);
// EXTERNAL MODULE: ./core/plan/plan.js
var plan_plan = __webpack_require__(76197);
;// CONCATENATED MODULE: ./core/plan/outputs.js
// A root's outputs, now and once its plan has applied, and whether a unit that reads them would get `mock_outputs`.




const outputsSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({
    sensitive: schemas/* boolean */.zMY().default(false),
    type: schemas/* custom */.IeY().optional(),
    value: schemas/* custom */.IeY().default(null)
}));
/** Parses the text of `output -json`. An error names the `unit`. */ function parseOutputs(text, unit) {
    return (0,json/* parseAs */.gf)(outputsSchema, text, `The answer to \`output -json\`${unit === undefined ? '' : ` in ${unit}`}`);
}
/** The value of `outputs.KEY.KEY...`. Undefined if it is absent or null, because a merged mock replaces either. */ function lookUp(outputs, keys) {
    const present = Object.entries(outputs).filter(([, { value }])=>value !== null);
    const whole = Object.fromEntries(present.map(([name, { value }])=>[
            name,
            value
        ]));
    return keys.reduce(json/* childOf */.GG, whole) ?? undefined;
}
function changesOutputs(plan) {
    return (0,plan_plan/* changedOutputs */.hj)(plan).length > 0;
}
/** The outputs that are partly unknown and have no type, so that a set in their known part would pass for a list. */ function untypedOutputs(plan) {
    return Object.keys(plan.output_changes).filter((name)=>isUntypedAt(plan, name, []));
}
function isUntypedAt(plan, name, keys) {
    const { after, after_unknown: unknown } = plan.output_changes[name] ?? {};
    if (!(0,marks/* hasMark */.mP)(unknown) || plan.planned_values.outputs[name]?.type !== undefined) return false;
    return hasList(keys.reduce(json/* childOf */.GG, after));
}
function hasList(value) {
    return Array.isArray(value) || (0,json/* isObject */.Gv)(value) && Object.values(value).some(hasList);
}
/**
 * The name of the output whose value or type is unknown until apply at, above or below `keys`. No keys stand for all
 * outputs.
 */ function unknownRead(plan, keys) {
    const [name, ...below] = keys;
    const found = Object.entries(plan.output_changes).find(([output, change])=>(name ?? output) === output && ((0,marks/* hasMark */.mP)(below.reduce(marks/* marksAt */.uC, change.after_unknown)) || isUntypedAt(plan, output, below)));
    return found?.[0] ?? null;
}
/** What `output -json` will print after the apply, less what is unknown until then. */ function plannedOutputsJson(plan) {
    const outputs = Object.entries(plan.output_changes).flatMap(([name, change])=>{
        const planned = plan.planned_values.outputs[name];
        const known = knownPart(change.after ?? null, planned?.type, change.after_unknown);
        if (known === undefined || known.value === null) return [];
        return [
            [
                name,
                {
                    sensitive: planned?.sensitive === true || (0,marks/* hasMark */.mP)(change.after_sensitive),
                    ...known
                }
            ]
        ];
    });
    return `${(0,json/* canonical */.$N)(Object.fromEntries(outputs))}\n`;
}
function knownPart(value, type, unknown) {
    if (unknown === true) return undefined;
    if (!(0,json/* isCollection */.P3)(value) || !(0,marks/* hasMark */.mP)(unknown)) return {
        type: type ?? typeOf(value),
        value
    };
    const known = (0,json/* keysOf */.YD)(value).flatMap((key)=>{
        const part = knownPart((0,json/* childOf */.GG)(value, key) ?? null, typeAt(type, key), (0,marks/* marksAt */.uC)(unknown, key));
        return part === undefined ? [] : [
            {
                key: String(key),
                ...part
            }
        ];
    });
    if (Array.isArray(value) && known.length === value.length) {
        return {
            type: [
                'tuple',
                known.map((part)=>part.type)
            ],
            value: known.map((part)=>part.value)
        };
    }
    // A list cannot have a hole, and a null would be a made-up value. HCL reads `list[1]` from an object with the key "1" too.
    const byKey = (field)=>Object.fromEntries(known.map((part)=>[
                part.key,
                part[field]
            ]));
    return {
        type: [
            'object',
            byKey('type')
        ],
        value: byKey('value')
    };
}
/** The type of an element, in the JSON form of types: `["object", {...}]`, `["tuple", [...]]` or `["list", TYPE]`. */ function typeAt(type, key) {
    const [kind, inner] = Array.isArray(type) ? type : [];
    return kind === 'object' || kind === 'tuple' ? (0,json/* childOf */.GG)(inner, key) : inner;
}
function typeOf(value) {
    if (value === null) return 'dynamic';
    if (typeof value === 'string') return 'string';
    if (typeof value === 'boolean') return 'bool';
    if (Array.isArray(value)) return [
        'tuple',
        value.map(typeOf)
    ];
    if (!(0,json/* isObject */.Gv)(value)) return 'number';
    return [
        'object',
        Object.fromEntries(Object.entries(value).map(([key, item])=>[
                key,
                typeOf(item)
            ]))
    ];
}
function maySkipUpstream({ attributes }) {
    return attributes.includes('skip_outputs') || attributes.includes('enabled');
}
/** False if the real outputs alone prove that no mock is read. Evaluating the block would cost a process. */ function mayReadMock(dependency, real) {
    const { attributes, mergeStrategy, references } = dependency;
    if (!attributes.includes('mock_outputs')) return false;
    const mayMergeDeep = attributes.includes('mock_outputs_merge_strategy_with_state') && mergeStrategy !== 'no_merge' && mergeStrategy !== 'shallow';
    return references.some(({ keys })=>mayMergeDeep || keys.length === 0 || lookUp(real, keys) === undefined);
}
/** The outputs, as `name` or `name.key`, for which these references get a mock. */ function mocksRead({ references }, settings, real) {
    const values = lookUp(real, []) ?? {};
    if (settings.intended || !settings.allowed) return [];
    if (settings.merge === 'no_merge' && (0,json/* keysOf */.YD)(values).length > 0) return [];
    const filled = gaps(settings.mocks, values, settings.merge === 'deep_map_only');
    const read = filled.filter((gap)=>references.some(({ keys })=>overlap(gap, keys)));
    return read.map((gap)=>gap.join('.'));
}
/** What a `dependency` on a stack gets: the outputs of each unit that has any, under that unit's label. */ function stackOutputs(units) {
    const filled = units.filter(([, outputs])=>Object.keys(outputs).length > 0);
    return Object.fromEntries(filled.map(([label, outputs])=>[
            label,
            {
                sensitive: false,
                value: lookUp(outputs, []) ?? {}
            }
        ]));
}
/** The paths at which `mocks` has a value and `real` has none. */ function gaps(mocks, real, deep) {
    if (!(0,json/* isObject */.Gv)(mocks)) return [];
    return Object.entries(mocks).flatMap(([key, mock])=>{
        const value = (0,json/* childOf */.GG)(real, key) ?? null;
        // A null output is absent, so a null mock is a stand-in too. Inside a map, null over null changes nothing.
        if (value === null) return mock === null && (0,json/* childOf */.GG)(real, key) === null ? [] : [
            [
                key
            ]
        ];
        return deep && (0,json/* isObject */.Gv)(value) ? gaps(mock, value, deep).map((gap)=>[
                key,
                ...gap
            ]) : [];
    });
}
function overlap(one, other) {
    return one.every((key, index)=>index >= other.length || key === other[index]);
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./execution/binary/errors.js
// The errors that the binary and Terragrunt print, made short.

const MAX_ERRORS = 3;
const MAX_LINES = 14;
const STALE = /^Error: (?:Saved plan is stale|Saved plan does not match the given state|Inconsistent dependency lock file)/;
/** Headings that the tools word themselves, so that they hold no value. */ const FIXED_HEADING = /^Error: (?:(?:Invalid|Unsupported|Missing required|Duplicate|Unknown|Reference to undeclared) (?:argument|attribute|block type|function argument|index|input variable|local value|module|reference|resource|value for (?:input )?variable|variable|count argument|for_each argument)|No value for required variable|Error in function call|Error acquiring the state lock|Resource (?:pre|post)condition failed|Instance cannot be destroyed|Saved plan is stale|(?:local|remote)-exec provisioner error|Failed to (?:download module|query available provider packages|install provider)|Backend initialization required|Invalid character(?: encoding)?|Unterminated template string|Invalid multi-line string|Variables not allowed)$/;
const LOCATION = /^ *on \S+ line \d+/;
/** Without colours and frames, and without the quoted lines of a `terraform` block, which hold the backend's credentials. */ function cleanOutput(text) {
    // A secret from a UTF-16 file has a NUL beside each letter. Redaction would miss it, and a terminal would show it.
    return (0,external_node_util_.stripVTControlCharacters)(text.replaceAll('\0', '')).replace(/^[╷╵]\n|^│ ?/gm, '')// A var file's line is all values, and may be for a variable that only another unit declares sensitive.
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

// EXTERNAL MODULE: ./execution/call/context.js
var call_context = __webpack_require__(47293);
// EXTERNAL MODULE: ./core/units/file-names.js
var file_names = __webpack_require__(24275);
;// CONCATENATED MODULE: ./execution/call/failure.js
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
    const binary = run.kind === 'ran' ? external_node_path_.basename(run.shim.program) : undefined;
    const cause = text === '' ? otherwise : causeIn(context, run.path, text, binary);
    return failed(cause + upstreamEnvAdvice(context, run.path, text), logOf(context, run, true));
}
function errorOf(run) {
    if (run.kind === 'skipped') return run.error;
    const own = run.transcript.of(run.path);
    const diagnostics = own.includes('Error: ') ? errorsIn(own).join('\n') : '';
    return run.trace.errors() || terragruntError(run) || diagnostics;
}
/** The short form of an error text about the unit. */ function causeIn(context, unit, text, binary) {
    const clean = context.secrets.redact(cleanOutput(text));
    const lock = lockAdvice(clean, ()=>lockedRoot(context, unit, binary));
    if (lock !== undefined) return lock;
    const withheld = whyWithheld(context, unit);
    const refused = context.workspace.tokens.describeRefused(clean);
    if (withheld === undefined) return shortened(clean) + refused;
    return `${withoutValues(clean)}\n${withheld} Run Terragrunt in that directory to see the error.${refused}`.trim();
}
/** All that the tools printed about the unit. */ function logOf(context, run, withSharedHooks) {
    const withheld = whyWithheld(context, run.path);
    if (withheld !== undefined) return `${withheld}\n`;
    if (run.kind === 'skipped') return cleanOutput(run.error);
    const hooks = run.transcript.hookOutput(run.path);
    const showsHooks = hooks.text !== '' && (withSharedHooks || !hooks.shared) && !run.peers.some((peer)=>whyWithheld(context, peer));
    const parts = [
        run.trace.log(),
        run.trace.errors(),
        run.transcript.of(run.path),
        run.trace.errors() === '' ? terragruntError(run) : '',
        showsHooks ? `Output of the hooks${hooks.shared ? ' of all units in the wave' : ''}:\n${hooks.text}` : ''
    ];
    return cleanOutput(parts.map((part)=>part.trim()).filter(Boolean).join('\n\n').concat('\n'));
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
    const commit = newest && external_node_fs_.readFileSync(external_node_path_.join(git.root, '.git/HEAD'), 'utf8').slice(0, 12);
    const root = discovery.units.get(unit) ?? {
        path: unit
    };
    return {
        unit: root,
        binary: binary ?? config.binary ?? 'tofu',
        dir,
        prefix,
        commit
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
const word = (value)=>/^[\w./=-]+$/.test(value) ? value : (0,lib_shell/* shellQuote */.ZL)(value);
/** For an error about a state lock: who holds it, and the command that frees it. terragucci never forces a lock. */ function lockAdvice(error, locked) {
    if (!error.includes('Error acquiring the state lock')) return undefined;
    const field = (name)=>new RegExp(`^ +${name}: +(\\S.*)$`, 'm').exec(error)?.[1]?.trim();
    const id = field('ID');
    if (id === undefined) return undefined;
    const { prefix, commit, ...root } = locked();
    const commands = [
        ...commit ? [
            `git checkout ${commit}`
        ] : [],
        ...unlockCommands(root, word(id))
    ];
    return `The state is locked by ${field('Who') ?? 'another run'} since ${field('Created') ?? 'an unknown time'}. ` + `If that run is over, ${prefix === '.' ? '' : `go to ${prefix} and `}free it with: ${commands.join(' && ')}`;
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
    const directory = external_node_path_.join(plain.directory, ...plain.stack === null ? [] : [
        file_names/* CDKTF_OUTPUT */.tn,
        'stacks',
        plain.stack
    ]);
    const run = `${word(binary)} -chdir=${word(directory)}`;
    // OpenTofu's backend may be made of variables. Terraform takes no var file for these commands.
    const files = binary === 'terraform' ? [] : plain.varFiles;
    const flags = files.map((file)=>` ${word(`-var-file=${external_node_path_.relative(external_node_path_.resolve(dir, directory), file)}`)}`).join('');
    const selection = plain.workspace ? `TF_WORKSPACE=${word(plain.workspace)} ` : '';
    return [
        ...app,
        `${run} init${flags}`,
        `${selection}${run} force-unlock${flags} ${id}`
    ];
}

;// CONCATENATED MODULE: ./execution/call/unit-run.js
// A request to run one task for some units, and its result for each. All three ways to the binary share these.
// For `locate` and `push` Terragrunt runs `plan`, so that the hooks and arguments that choose the plan's workspace
// apply. The shim then runs `state pull` or `state push` in its place.
const COMMANDS = {
    preview: 'plan',
    plan: 'plan',
    locate: 'plan',
    push: 'plan',
    show: 'show',
    apply: 'apply'
};
/** The command that Terragrunt is given for the request. It decides which hooks and `extra_arguments` are used. */ function commandOf({ task, destroy = false }) {
    if (!destroy) return [
        COMMANDS[task]
    ];
    return task === 'apply' ? [
        'destroy'
    ] : [
        COMMANDS[task],
        '-destroy'
    ];
}
/** Reports each step of each unit once. A unit that the binary has finished may still fail, in a hook or a check. */ function progressReporter(progress, working, finished) {
    const reported = new Map();
    const report = (unit, step)=>{
        if (reported.get(unit) !== step) progress(unit, step);
        reported.set(unit, step);
    };
    return {
        onProgress: (unit, done)=>{
            report(unit, done ? finished : working);
        },
        end: (unit, succeeded)=>{
            report(unit, succeeded ? finished : 'failed');
        }
    };
}

// EXTERNAL MODULE: ./lib/process.js
var lib_process = __webpack_require__(87573);
// EXTERNAL MODULE: ./toolchain/wrappers.js
var wrappers = __webpack_require__(66166);
// EXTERNAL MODULE: ./execution/binary/module-files.js
var module_files = __webpack_require__(34253);
// EXTERNAL MODULE: ./execution/shim/shim.js
var shim_shim = __webpack_require__(41258);
// EXTERNAL MODULE: ./execution/terragrunt-cli/environment.js
var environment = __webpack_require__(13888);
;// CONCATENATED MODULE: ./execution/engine/relay.js
// Runs in the binary's place behind the shim, and starts a separate Terragrunt that passes one command to the engine.
/** Its text becomes a program, so it may use nothing but its parameters and Node's globals. */ async function relay({ home, command, root }, fs, { spawn, spawnSync }, { createInterface }) {
    // The unit's Terragrunt has acted on its settings. With them, this Terragrunt would assume the role again, or skip
    // the checksums.
    const isKept = (name)=>!/^(?:TG|TERRAGRUNT)_(?!ENGINE_(?:CACHE_PATH|LOG_LEVEL)$)/.test(name);
    const env = Object.fromEntries(Object.entries(process.env).filter(([name])=>isKept(name)));
    const flags = [
        '--experiment=iac-engine',
        '--no-auto-provider-cache-dir',
        '--log-format=json',
        '--no-tips'
    ];
    function entryOf(line) {
        try {
            return JSON.parse(line.slice(line.indexOf('{"time":')));
        } catch  {
            return {
                level: 'error',
                msg: line,
                'tf-path': 'engine'
            };
        }
    }
    /** Terragrunt would kill the engine within seconds, and the binary with it before it has saved its state. */ function interruptBelow(terragrunt) {
        const found = spawnSync('pgrep', [
            '-g',
            String(terragrunt)
        ], {
            encoding: 'utf8'
        });
        const others = (found.error ? [] : found.stdout.split('\n')).map(Number).filter((pid)=>pid && pid !== terragrunt);
        for (const pid of others){
            try {
                process.kill(pid, 'SIGINT');
            } catch  {
            // It has ended since.
            }
        }
    }
    /** The exit code, or what went wrong with the engine itself. */ async function call(args, print) {
        const directory = fs.mkdtempSync(`${home}/call-`);
        fs.copyFileSync(`${home}/terragrunt.hcl`, `${directory}/terragrunt.hcl`);
        fs.writeFileSync(`${directory}/main.tf`, '');
        fs.writeFileSync(`${directory}/call.json`, JSON.stringify({
            execute: [
                command,
                ...args
            ],
            cwd: process.cwd()
        }));
        const all = [
            'run',
            ...flags,
            '--tf-path',
            command,
            '--working-dir',
            directory,
            '--',
            'validate'
        ];
        const child = spawn('terragrunt', all, {
            cwd: root,
            env,
            detached: true,
            stdio: [
                'ignore',
                'pipe',
                'pipe'
            ]
        });
        for (const signal of [
            'SIGINT',
            'SIGTERM'
        ]){
            process.on(signal, ()=>{
                if (child.pid !== undefined) interruptBelow(child.pid);
            });
        }
        const [ofEngine, ofTerragrunt] = [
            [],
            []
        ];
        for (const input of [
            child.stdout,
            child.stderr
        ]){
            createInterface({
                input
            }).on('line', (line)=>{
                const { level, msg = '', 'tf-path': speaker } = entryOf(line);
                if (level === 'stdout') print(msg);
                else if (level === 'stderr') process.stderr.write(`${msg}\n`);
                else if (level === 'error' && msg.trim() !== '') (speaker === 'engine' ? ofEngine : ofTerragrunt).push(msg);
            });
        }
        child.on('error', ({ message })=>ofTerragrunt.push(message));
        const status = await new Promise((resolve)=>child.on('close', resolve));
        fs.rmSync(directory, {
            recursive: true,
            force: true
        });
        // Terragrunt reports success when the engine dies in mid-answer. The only sign is that shutting the engine down
        // fails.
        const isGone = ofTerragrunt.some((text)=>text.startsWith('Error shutting down engine: rpc error'));
        if (status === 0) return isGone ? 'It ended before it had answered.' : 0;
        const last = ofTerragrunt.findLast((text)=>!text.startsWith('Error shutting down engine')) ?? '';
        // That error quotes the arguments, and those of an init hold the backend's credentials.
        const code = /^.*command failed with exit code (-?\d+)/s.exec(last)?.[1];
        if (code === undefined) return [
            ...ofEngine,
            last.replace(/^(?:error occurred:|\*|\s)+/, '').trim()
        ].join('\n');
        for (const text of ofEngine)process.stderr.write(`${text}\n`);
        return code === '2' ? 2 : 1;
    }
    const args = process.argv.slice(2);
    const lines = [];
    let result = await call(args, (line)=>{
        lines.push(line);
        process.stdout.write(`${line}\n`);
    });
    // Terragrunt does not notice an engine that abandons a call and lives on, so the output is checked for completeness.
    const [verb = '', object] = args;
    const unfinished = 'Its answer stops short of the end, so the command does not count as done.';
    if (result === 0 && verb === 'apply') {
        const end = /(?:Apply|Destroy) complete!|"operation":"(?:apply|destroy)"/;
        if (!lines.some((line)=>end.test(line))) result = unfinished;
    } else if (result === 0 && lines.length === 0) {
        if (verb === 'output' || verb === 'show') result = unfinished;
        // The binary also prints nothing where there is no state, so `show` has to confirm that.
        if (verb === 'state' && object === 'pull') {
            result = await call([
                'show',
                '-json'
            ], (line)=>lines.push(line));
            if (result === 0 && !lines.some((line)=>/^\{"format_version":"[\d.]+"\}$/.test(line))) result = unfinished;
        }
    }
    if (typeof result === 'string') process.stderr.write(`Error: The engine failed at "${verb}". ${result}\n`);
    process.exitCode = typeof result === 'string' ? 1 : result;
}

;// CONCATENATED MODULE: ./execution/engine/program.js
// Writes the program that the shim runs for a unit with an engine: relay.ts, and a Terragrunt configuration for it.





/**
 * Terragrunt sends a hook that runs `--tf-path` to the engine, with its arguments and directory unchanged. The
 * `exclude` block stops the run's own command. `terragrunt exec` would be simpler, but it does not read
 * TG_ENGINE_CACHE_PATH.
 */ const CONFIG = `locals {
  engine = jsondecode(file("../engine.json"))
  call   = jsondecode(file("call.json"))
}
engine {
  source  = local.engine.source
  version = local.engine.version
  type    = local.engine.type
  meta    = local.engine.meta
}
terraform {
  after_hook "engine" {
    commands    = ["terragrunt-read-config"]
    execute     = local.call.execute
    working_dir = local.call.cwd
  }
}
# Without a rule of its own it would retry by Terragrunt's defaults, on top of the unit's.
errors {
  retry "none" {
    retryable_errors   = ["$.^"]
    max_attempts       = 1
    sleep_interval_sec = 0
  }
}
exclude {
  if      = true
  no_run  = true
  actions = ["validate"]
}
`;
/** The path of a program that takes the binary's arguments and runs them through the engine. */ function writeRelay(engine, { parent, root, shell, binary, markerFile }) {
    const home = external_node_fs_.mkdtempSync(external_node_path_.join(parent, 'engine-'));
    const write = (name, text, mode = 0o600)=>{
        external_node_fs_.mkdirSync(external_node_path_.dirname(external_node_path_.join(home, name)), {
            recursive: true
        });
        external_node_fs_.writeFileSync(external_node_path_.join(home, name), text, {
            mode
        });
        return external_node_path_.join(home, name);
    };
    write('terragrunt.hcl', CONFIG);
    write('engine.json', (0,json/* canonical */.$N)({
        ...engine
    }));
    const handed = [
        `#!${shell}`,
        // Terragrunt asks for the version without the engine. Any answer will do, since this configuration has no
        // constraint.
        `[ "\${1-}" = -version ] && [ -z "\${TG_CTX_HOOK_NAME-}" ] && exec echo 'OpenTofu v1.6.0'`,
        `: >${(0,lib_shell/* shellQuote */.ZL)(markerFile)}`,
        'unset TG_CTX_HOOK_NAME TG_CTX_COMMAND TG_CTX_TF_PATH',
        `exec ${(0,lib_shell/* shellQuote */.ZL)(binary)} "$@"\n`
    ];
    const route = {
        home,
        root,
        command: write(`bin/${external_node_path_.basename(binary)}`, handed.join('\n'), 0o700)
    };
    const modules = [
        'fs',
        'child_process',
        'readline'
    ].map((name)=>`await import('node:${name}')`);
    const script = write('relay.mjs', `await (${String(relay)})(${[
        JSON.stringify(route),
        ...modules
    ].join(', ')});\n`);
    return write('relay', `#!${shell}\nexec ${(0,lib_shell/* shellQuote */.ZL)(process.execPath)} ${(0,lib_shell/* shellQuote */.ZL)(script)} "$@"\n`, 0o700);
}

;// CONCATENATED MODULE: ./execution/engine/engines.js
// The shim stays in front of an engine: the unit's Terragrunt runs with --no-engine, and the binary behind the shim is
// a relay to the engine. Left to Terragrunt, an engine would take the shim's place, and every check in it.










/** What the shim runs for the unit in place of `binary`. `evaluate` gives its `engine` block, null for none, or why that is not known. */ async function throughEngine(call, unit, binary, evaluate) {
    const { context } = call;
    const { workspace, shell } = context;
    refuseEnginesOff(context, [
        unit
    ]);
    const markerFile = markerFileOf(context, unit);
    const engine = await evaluate();
    if (engine === null) {
        external_node_fs_.writeFileSync(markerFile, '');
        return binary;
    }
    const failing = (message)=>(0,wrappers/* failingProgram */.pq)(external_node_path_.basename(binary), message, call.directory);
    if (typeof engine === 'string') return failing(engine);
    refuseOff(context, unit);
    const local = localEngineFile(context, unit, engine.source);
    // Terragrunt would look for a missing file on GitHub.
    if (local === undefined && /^\.{0,2}(?:\/|$)/.test(engine.source)) {
        return failing(`The engine of ${unit} is "${engine.source}", and there is no such file. Correct its source.`);
    }
    const options = {
        parent: call.directory,
        root: workspace.dir,
        shell,
        binary,
        markerFile
    };
    const program = writeRelay({
        ...engine,
        source: local ?? engine.source
    }, options);
    if (local === undefined) await download(call, unit, engine, program);
    return program;
}
/** Whether the unit has an `engine` block, or only Terragrunt can tell. */ function mayHaveEngine({ discovery }, unit) {
    return Boolean(discovery.units.get(unit)?.engine);
}
/** Refuses those of the units that are certain to have an engine that cannot run. It starts no process. */ function refuseEnginesOff(context, units) {
    for (const unit of units)if (context.discovery.units.get(unit)?.engine === true) refuseOff(context, unit);
}
/** Whether the unit's engine has run a binary of its own, and not the command that it was handed. */ function bypassesShim(context, unit) {
    return mayHaveEngine(context, unit) && !external_node_fs_.existsSync(markerFileOf(context, unit));
}
function engineRemarks(context, unit) {
    const setting = mayHaveEngine(context, unit) ? skipSetting((0,call_context/* identityFor */.K5)(context, unit).env) : undefined;
    return setting ? [
        `${setting} is set, and is ignored: the integrity checks of engines stay on. Unset it.`
    ] : [];
}
function refuseOff(context, unit) {
    const why = whyEnginesOff((0,call_context/* identityFor */.K5)(context, unit).env);
    if (why) throw new errors/* UserError */.yo(`${unit} has an engine block, and terragucci does not run it without its engine. ${why}`);
}
function markerFileOf(context, unit) {
    return external_node_path_.join(context.workspace.scratch, `engine-${(0,shim_shim/* cacheName */.UU)((0,call_context/* directoryOf */.jt)(context, unit))}`);
}
function localEngineFile(context, unit, source) {
    return [
        (0,call_context/* directoryOf */.jt)(context, unit),
        context.workspace.dir
    ].map((from)=>external_node_path_.resolve(from, source)).find(module_files/* isFile */.fo);
}
const downloads = new Map();
/** Two Terragrunts that download one engine write over each other, so the first call goes alone. */ async function download({ context }, unit, engine, program) {
    const { workspace } = context;
    const env = await (0,call_context/* unitEnv */.mJ)(context, unit, (0,call_context/* identityFor */.K5)(context, unit).env);
    const key = JSON.stringify([
        engine.source,
        engine.version,
        engine.type,
        env.TG_ENGINE_CACHE_PATH
    ]);
    // A failure is ignored here, because the unit's first command fails in the same way and says why.
    const done = downloads.get(key) ?? (0,lib_process/* capture */.Fg)(program, [
        'version'
    ], {
        cwd: external_node_path_.dirname(program),
        env,
        signal: workspace.signal
    });
    downloads.set(key, done);
    await done;
}
const TURN_ON = 'Set TG_EXPERIMENT=iac-engine in the job, or under `env` in terragucci.yml.';
/** Why Terragrunt would silently ignore an `engine` block and run the binary, and what to do about it. */ function whyEnginesOff(env) {
    if ((0,environment/* isOn */.Mp)(env.TG_NO_ENGINE)) return 'TG_NO_ENGINE turns the iac-engine experiment off. Unset it.';
    const listed = spellings('EXPERIMENT').flatMap((name)=>env[name]?.split(',') ?? []);
    const switches = [
        ...spellings('EXPERIMENT_MODE'),
        ...spellings('EXPERIMENTAL_ENGINE')
    ];
    if (listed.some((name)=>name.trim() === 'iac-engine') || switches.some((name)=>(0,environment/* isOn */.Mp)(env[name]))) return undefined;
    return `Terragrunt's iac-engine experiment is off. ${TURN_ON}`;
}
/** The variable that asks Terragrunt not to verify engines. */ function skipSetting(env) {
    return spellings('ENGINE_SKIP_CHECK').find((name)=>(0,environment/* isOn */.Mp)(env[name]));
}
/** Terragrunt still reads its old prefix. */ function spellings(setting) {
    return [
        `TG_${setting}`,
        `TERRAGRUNT_${setting}`
    ];
}

// EXTERNAL MODULE: ./execution/binary/address.js
var address = __webpack_require__(75467);
// EXTERNAL MODULE: ./execution/binary/backend.js
var binary_backend = __webpack_require__(77043);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./execution/call/written-files.js
// Finds the files that were written during a plan and that its apply may need, such as the zip of an `archive_file` or
// the result of a hook. They are saved with the plan, because the apply may run on another machine.







/** A state must never be restored. The plan holds the configuration, and the tools rewrite their own files. */ const NEVER_SAVED = /\.(?:tfstate|tfstate\.backup|tfstate\.lock\.info|tf|tofu|tf\.json|tofu\.json|tfvars|tfvars\.json)$|^\.terragrunt-|^\.terraform\.lock\.hcl$|^\.git$/;
/** A provider in a cache, which the binary's own settings may put anywhere: HOST/NAMESPACE/TYPE/VERSION/OS_ARCH. */ const CACHED_PROVIDER = /\/[^/]+\.[^/]+\/[^/]+\/[^/]+\/\d+\.\d+\.\d+[^/]*\/(?:linux|darwin)_\w+(?:\/|\.lock$)/;
/**
 * The files written in Terragrunt's copy of the unit's source. It writes the version file when that copy is complete.
 */ function writtenInCache(cache, workingDirectory, unitDirectory, store) {
    const versionFile = external_node_fs_.statSync(external_node_path_.join(cache, '.terragrunt-source-version'), {
        throwIfNoEntry: false
    });
    const since = versionFile?.mtimeMs ?? Infinity;
    const written = [
        ...changedSince(cache, since).filter((file)=>!store.isLinked(file, since)),
        ...writtenInModules(workingDirectory)
    ];
    // Copied and generated files are left out. Terragrunt writes them in every run, with the credentials of that run.
    return written.filter((file)=>{
        if (external_node_fs_.lstatSync(file).isSymbolicLink()) return true;
        const content = external_node_fs_.readFileSync(file);
        const original = external_node_path_.join(unitDirectory, external_node_path_.relative(workingDirectory, file));
        const isCopy = external_node_fs_.statSync(original, {
            throwIfNoEntry: false
        })?.isFile() && content.equals(external_node_fs_.readFileSync(original));
        return !isCopy && !content.subarray(0, 200).includes('Generated by Terragrunt');
    });
}
/** The files written in the modules that `init` has fetched. `init` writes their manifest last. */ function writtenInModules(workingDirectory) {
    const manifest = external_node_path_.join(workingDirectory, '.terraform/modules/modules.json');
    const since = external_node_fs_.statSync(manifest, {
        throwIfNoEntry: false
    })?.mtimeMs;
    return since === undefined ? [] : changedSince(external_node_path_.dirname(manifest), since).filter((file)=>file !== manifest);
}
/** The files written in the checkout since the time `since`. */ async function writtenInCheckout(context, since, skippedDirectories) {
    const { git, env, dir } = context.workspace;
    const excludes = [
        '.terragrunt-cache',
        '.terraform'
    ].map((name)=>`--exclude=${name}/`);
    const listed = await git.list([
        'ls-files',
        '-z',
        '--others',
        '--modified',
        ...excludes
    ]);
    const settings = [
        env.TF_PLUGIN_CACHE_DIR,
        env.TG_PROVIDER_CACHE_DIR,
        env.TG_ENGINE_CACHE_PATH
    ].flatMap((each)=>each ? external_node_path_.resolve(dir, each) : []);
    const caches = new Set([
        ...context.discovery.units.keys()
    ].map((unit)=>(0,shim_shim/* cacheName */.UU)((0,call_context/* directoryOf */.jt)(context, unit))));
    // The units that a stack generates are linked into the store too.
    const store = new ContentStore(env);
    return [
        ...new Set(listed)
    ].filter((name)=>!CACHED_PROVIDER.test(`/${name}`)).map((name)=>external_node_path_.join(git.root, name)).filter((file)=>!NEVER_SAVED.test(external_node_path_.basename(file)) && ![
            ...skippedDirectories,
            ...settings
        ].some((each)=>(0,file_names/* isInside */.FK)(each, file))).filter((file)=>!file.split(external_node_path_.sep).some((part)=>caches.has(part)) && isNewer(file, since)).filter((file)=>!store.isLinked(file, since));
}
/** The texts by which a plan would name a file: its name, and its hashes as the binary's functions write them. */ function namesOf(file, content) {
    const hashes = [
        'md5',
        'sha1',
        'sha256',
        'sha512'
    ].map((algorithm)=>(0,external_node_crypto_.createHash)(algorithm).update(content).digest());
    return [
        external_node_path_.basename(file),
        ...hashes.flatMap((hash)=>[
                hash.toString('hex'),
                hash.toString('base64')
            ])
    ];
}
function changedSince(directory, since) {
    return external_node_fs_.readdirSync(directory, {
        withFileTypes: true
    }).flatMap((entry)=>{
        const file = external_node_path_.join(directory, entry.name);
        if (NEVER_SAVED.test(entry.name) || entry.name === '.terraform') return [];
        if (entry.isDirectory()) return changedSince(file, since);
        return isNewer(file, since) ? [
            file
        ] : [];
    });
}
/** Uses ctime, because a reproducible build sets mtime back. */ function isNewer(file, since) {
    const stats = external_node_fs_.lstatSync(file, {
        throwIfNoEntry: false
    });
    return stats !== undefined && (stats.isFile() || stats.isSymbolicLink()) && stats.ctimeMs >= since;
}
const WRITABLE = 0o222;
/** Terragrunt 1.1 keeps what it fetches in one store, and makes each file of a unit's cache a hard link into it. */ class ContentStore {
    #directory;
    #inodes;
    constructor(env){
        const home = env.HOME ?? external_node_os_.homedir();
        const isMac = process.platform === 'darwin';
        const caches = isMac ? external_node_path_.join(home, 'Library/Caches') : env.XDG_CACHE_HOME || external_node_path_.join(home, '.cache');
        this.#directory = external_node_path_.join(caches, 'terragrunt/cas/store/blobs');
    }
    /**
   * Whether the file is a link into the store that nothing has written to since the time `since`. Its ctime says
   * nothing, because that changes whenever another unit links to the same content.
   */ isLinked(file, since) {
        const { nlink, mode, mtimeMs, ino } = external_node_fs_.lstatSync(file, {
            bigint: true
        });
        if (nlink === 1n || (Number(mode) & WRITABLE) !== 0 || mtimeMs > since) return false;
        return (this.#inodes ??= inodesUnder(this.#directory)).has(ino);
    }
}
function inodesUnder(directory) {
    const names = external_node_fs_.existsSync(directory) ? external_node_fs_.readdirSync(directory, {
        recursive: true,
        encoding: 'utf8'
    }) : [];
    // Another Terragrunt may be writing to the store.
    const statsOf = (name)=>external_node_fs_.lstatSync(external_node_path_.join(directory, name), {
            bigint: true,
            throwIfNoEntry: false
        });
    return new Set(names.flatMap((name)=>statsOf(name)?.ino ?? []));
}

;// CONCATENATED MODULE: ./execution/plain/init.js
// Initializes a plain root, and makes sure that it uses the state that its files name.






const LEFT_BEHIND = 'Its directory holds a local state that its backend no longer names, whose resources would be orphaned. ' + 'Keep the old backend, or move that state first with `init -migrate-state`.';
/** For each directory, the fingerprint of its last `init`. */ const inits = new WeakMap();
/** Runs `init`, unless it has already run in this directory with the same code and settings. */ async function init(workdir) {
    const { call, directory, dialect, env } = workdir;
    const known = inits.get(call.context) ?? new Map();
    inits.set(call.context, known);
    const backend = await (0,binary_backend/* declaredBackend */.FU)(directory, dialect);
    const variables = Object.entries(env).filter(([name])=>name.startsWith('TF_VAR_'));
    const given = [
        ...[
            workdir.binary,
            env.TF_CLI_ARGS,
            env.TF_CLI_ARGS_init,
            (0,binary_backend/* isHosted */.OZ)(backend) && env.TF_WORKSPACE
        ],
        await (0,binary_backend/* initTakesVariables */.s4)(directory, dialect) && [
            workdir.varFileFlags,
            variables
        ]
    ];
    // A saved plan brings the lock file that it was made with.
    const [lock, demanded] = [
        external_node_path_.join(directory, file_names/* LOCK_FILE */.FI),
        external_node_path_.join(workdir.home, 'lock')
    ];
    if (known.get(directory) === fingerprintOf(workdir, given, external_node_fs_.existsSync(demanded) ? demanded : lock)) return true;
    known.delete(directory);
    // The binary refuses to init into a workspace that does not exist yet.
    const own = (0,binary_backend/* isHosted */.OZ)(backend) ? env : {
        ...env,
        TF_WORKSPACE: 'default'
    };
    const flags = [
        '-input=false',
        '-no-color',
        ...forgetBackend(workdir, backend),
        ...workdir.varFileFlags
    ];
    const succeeded = await workdir.run([
        'init',
        ...flags
    ], own);
    if (succeeded) known.set(directory, fingerprintOf(workdir, given, lock));
    else if (/state migration.* disabled/.test(workdir.shim.trace(workdir.root.path).errors())) {
        external_node_fs_.writeFileSync(external_node_path_.join(workdir.home, 'errors'), LEFT_BEHIND);
    }
    return succeeded;
}
/**
 * Covers the code, which a user's step may add to, and the backend's record, since each root may have its own
 * `-backend-config`.
 */ function fingerprintOf({ directory, env }, given, lock) {
    const textOf = (file)=>external_node_fs_.existsSync(file) ? external_node_fs_.readFileSync(file, 'utf8') : null;
    const code = external_node_fs_.readdirSync(directory).filter(file_names/* isCode */._m);
    const files = [
        ...code.map((name)=>external_node_path_.join(directory, name)),
        lock,
        (0,binary_backend/* recordFile */.mR)(directory, env)
    ];
    return JSON.stringify([
        given,
        env.TF_DATA_DIR,
        files.map(textOf),
        external_node_fs_.existsSync((0,binary_backend/* dataDirectory */.e2)(directory, env))
    ]);
}
/**
 * An earlier init may have recorded another backend, and the binary would offer to move the state from there. Only the
 * files may say where the state is, so that record is dropped. Returns the flags that `init` needs for it.
 */ function forgetBackend({ directory, env }, backend) {
    const record = (0,binary_backend/* recordFile */.mR)(directory, env);
    const config = localSettings(backend);
    const isGiven = `${env.TF_CLI_ARGS ?? ''} ${env.TF_CLI_ARGS_init ?? ''}`.includes('-backend-config');
    if (config && !isGiven && external_node_fs_.existsSync(external_node_path_.join(directory, 'terraform.tfstate.d'))) {
        // Without a record the binary asks whether to move these workspaces to where they already are.
        external_node_fs_.mkdirSync(external_node_path_.dirname(record), {
            recursive: true
        });
        external_node_fs_.writeFileSync(record, JSON.stringify({
            version: 3,
            backend: {
                type: 'local',
                config,
                hash: 0
            }
        }));
        return [];
    }
    if (backend?.type === 'backend') return [
        '-reconfigure'
    ];
    external_node_fs_.rmSync(record, {
        force: true
    });
    return [];
}
/** The settings of a `local` backend, if they are all literals. */ function localSettings(backend) {
    if (backend?.labels[0] !== 'local') return undefined;
    const settings = {
        path: null,
        workspace_dir: null
    };
    for (const { name, value } of backend.attributes){
        if (value.kind !== 'literal') return undefined;
        settings[name] = value.value;
    }
    return settings;
}
/**
 * The checkout of an older commit has no local state, so this links the working tree's state into it. Returns why the
 * root cannot run, where its plan would miss that state.
 */ function linkLocalState({ call, root, directory, env }, mustExist) {
    const { workspace } = call.context;
    const backend = (0,binary_backend/* recordedBackend */.$O)(directory, env);
    if (workspace.newest === undefined || backend.type !== 'local') return undefined;
    const named = (0,address/* localFile */.C1)(backend);
    const file = external_node_path_.resolve(directory, named);
    const real = (0,call_context/* realFile */.Vt)(workspace, file);
    if (real === file) {
        if (external_node_path_.isAbsolute(named)) return undefined;
        return `Its state is at ${named}, too far above the checkout to be found from an older commit. Give it an absolute path.`;
    }
    // A state that the older commit has may be out of date.
    external_node_fs_.rmSync(file, {
        force: true
    });
    if (external_node_fs_.existsSync(real)) {
        external_node_fs_.mkdirSync(external_node_path_.dirname(file), {
            recursive: true
        });
        external_node_fs_.symlinkSync(real, file);
        return undefined;
    }
    if (!mustExist || !(0,file_names/* isInside */.FK)(workspace.git.root, file)) return undefined;
    return `It kept its state in the checkout, at ${external_node_path_.relative(workspace.newest.dir, real)}, and that file is not there. ` + `Put it back, or add ${root.path} to terragrunt.exclude if it has nothing to destroy.`;
}
/**
 * A saved plan holds the path of its state, and may apply after the checkout of an older commit is removed. CDK for
 * Terraform makes that path absolute, so the backend is pointed at the real file. Returns whether that has worked.
 */ async function pointAtRealState(workdir) {
    const backend = (0,binary_backend/* recordedBackend */.$O)(workdir.directory, workdir.env);
    const named = (0,address/* localFile */.C1)(backend);
    const real = (0,call_context/* realFile */.Vt)(workdir.call.context.workspace, named);
    if (backend.type !== 'local' || backend.workspace !== 'default' || !external_node_path_.isAbsolute(named) || real === named) return true;
    return workdir.run([
        'init',
        '-input=false',
        '-no-color',
        '-reconfigure',
        `-backend-config=path=${real}`
    ]);
}

// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./core/units/graph.js
var graph = __webpack_require__(29214);
;// CONCATENATED MODULE: ./execution/call/driver-call.js
// One call to the driver: its private directory, the upstream outputs that it knows, and the shims that it writes.







/**
 * Stands for outputs that are all unknown. Terragrunt would take `{}` for a unit that never applied, and then fail or
 * fall back on mocks. No expression names this one output, so no made-up value reaches a plan.
 */ const ALL_UNKNOWN = '{"(known after apply)":{"sensitive":false,"type":"bool","value":true}}\n';
/** The processes of one call share a private directory, and each upstream's outputs are read only once. */ class DriverCall {
    context;
    directory;
    appliedOutputs;
    upstreams;
    /** What Terragrunt has rendered, by configuration file. */ renders = new Map();
    /** The error of each upstream whose outputs could not be read ahead of its dependents. */ readErrors = new Map();
    #plannedOutputs = new Map();
    constructor(context, directory, appliedOutputs, upstreams){
        this.context = context;
        this.directory = directory;
        this.appliedOutputs = appliedOutputs;
        this.upstreams = upstreams;
    }
    /** A call in the same directory that sees the units of another context. */ withContext(context) {
        return new DriverCall(context, this.directory, this.appliedOutputs, this.upstreams);
    }
    /** The text of `output -json` that the unit's dependents get, where it is known. Planned outputs come first. */ outputsOf(unit) {
        const plan = this.upstreams.get(unit);
        if (plan && !this.#plannedOutputs.has(unit)) this.#plannedOutputs.set(unit, servedOutputs(plan));
        return this.#plannedOutputs.get(unit) ?? this.appliedOutputs.get(unit);
    }
    /** Keeps the outputs that the shim has read for an upstream, and collects their secrets. */ keepTracedOutputs(unit, trace) {
        const text = this.#collectSecrets(trace, unit);
        if (text !== undefined) this.appliedOutputs.set(unit, text);
    }
    /** The same for outputs that were taken from a state file. */ keepOutputs(unit, text) {
        this.context.secrets.addOutputs(parseOutputs(text, unit));
        this.appliedOutputs.set(unit, text);
    }
    /** Collects the secrets of the directories that Terragrunt read and that belong to no known unit. */ collectUnknown(shim) {
        for (const trace of shim.unknownTraces())this.#collectSecrets(trace);
    }
    #collectSecrets(trace, unit) {
        const { secrets } = this.context;
        // A cancel may have cut the files short.
        if (!trace.asked || this.context.workspace.signal.aborted) return undefined;
        secrets.addBackend(trace.backendArguments());
        secrets.addBackend(trace.backend()?.settings);
        const text = trace.json('outputs');
        if (text === undefined) return undefined;
        secrets.addOutputs(parseOutputs(text, unit));
        return text;
    }
}
function servedOutputs(plan) {
    const text = plannedOutputsJson(plan);
    return text.trim() === '{}' && unknownRead(plan, []) !== null ? ALL_UNKNOWN : text;
}
/** Writes a shim for the units, which also answers for all their upstreams. `adjust` may change the units' settings first. */ async function prepareShim(call, { task, destroy = false, refresh, binary, units, settingsOf, outputs }, adjust) {
    const { context } = call;
    const { discovery, binaries, shell, versions, workspace } = context;
    const asked = new Set(units);
    const [first = ''] = units;
    const identity = (0,call_context/* identityFor */.K5)(context, first, task);
    const shimUnits = [];
    const upstreamsOf = (unit)=>{
        const { upstreams = [], dependencies = [], plain } = discovery.units.get(unit) ?? {};
        const all = [
            ...upstreams,
            ...dependencies.flatMap(({ upstream })=>upstream ?? [])
        ];
        // Only Terragrunt asks the shim for an upstream, and never for a plain root.
        return plain ? [] : all.filter((each)=>!discovery.units.get(each)?.plain);
    };
    for (const unit of (0,graph/* closure */.Cx)(units, upstreamsOf)){
        shimUnits.push({
            path: unit,
            directory: (0,call_context/* directoryOf */.jt)(context, unit),
            binary: await binaries.of(discovery.units.get(unit)),
            takeVariables: outputs === undefined ? (await binaries.variableFlagsOf(discovery.units.get(unit))).readers : [],
            role: 'upstream',
            outputs: outputs ?? call.outputsOf(unit),
            readSeparately: !asked.has(unit) && (0,call_context/* identityFor */.K5)(context, unit).key !== identity.key,
            error: call.readErrors.get(unit),
            ...asked.has(unit) ? settingsOf?.(unit) : {}
        });
    }
    await adjust?.(shimUnits);
    const needsNoBinary = outputs !== undefined && shimUnits.every((each)=>discovery.units.get(each.path)?.readByState);
    // A hook would inherit the settings of the garbage collector.
    const gcEnv = shimUnits.some((each)=>discovery.units.get(each.path)?.hasHooks) ? {} : (0,environment/* garbageCollectorEnv */.qZ)(identity.env);
    const shim = new shim_shim/* Shim */.Mt(external_node_fs_.mkdtempSync(external_node_path_.join(call.directory, 'run-')), {
        // sh starts sooner than bash, and the variables that sh drops matter only to a binary.
        shell: needsNoBinary ? '/bin/sh' : shell,
        task,
        destroy,
        refresh,
        binary,
        root: workspace.dir,
        version: versions.get(binary) ?? await binaries.versionOf(discovery.units.get(first)),
        // A plan role may have no right to lock. The binary still refuses a plan whose state has changed since.
        locks: task !== 'preview' && identity.logins.length === 0,
        terragruntOnlyEnv: {
            ...discovery.units.get(first)?.upstreamEnv,
            ...gcEnv
        },
        units: shimUnits
    });
    return {
        shim,
        first,
        identity,
        shimUnits,
        gcEnv
    };
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(53802);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./execution/shim/supervise.js
// Runs Terragrunt or the shim so that a cancel, or the death of this process, lets the binary save its state.







/**
 * Only this watchdog sends SIGINT, and only once, because a second would end the binary before it has saved its state.
 * It sends the signal when its input closes without the word `over`, which also happens when this process is killed.
 */ const WATCHDOG = `
trap '' INT TERM HUP
read -r group || exit
read -r word
[ "$word" = over ] && exit
echo >"$1"
kill -s INT -- "-$group"`;
const POLL_MS = 100;
/** Runs the program until it and every binary have ended, also after a cancel, and returns what it printed. */ async function supervise(args, supervision) {
    const { program = 'terragrunt', cwd, env, input, signal, shim, tick } = supervision;
    // Both children are detached, out of reach of a terminal or runner that signals this whole process group.
    const watchdog = (0,external_node_child_process_.spawn)('/bin/sh', [
        '-c',
        WATCHDOG,
        'watchdog',
        shim.cancelFile
    ], {
        detached: true,
        env: {},
        stdio: [
            'pipe',
            'ignore',
            'ignore'
        ]
    });
    const watched = (0,external_node_events_.once)(watchdog, 'exit');
    watchdog.stdin.on('error', ()=>undefined);
    const interrupt = ()=>watchdog.stdin.end();
    // The output goes to a file. If this process were killed, a broken pipe would end Terragrunt at its next line.
    const transcript = external_node_path_.join(shim.directory, 'transcript');
    const output = external_node_fs_.openSync(transcript, 'a');
    const timer = setInterval(tick, POLL_MS);
    try {
        if (signal.aborted) return '';
        const child = (0,external_node_child_process_.spawn)(program, args, {
            cwd,
            env,
            detached: true,
            stdio: [
                'pipe',
                output,
                output
            ]
        });
        child.stdin?.on('error', ()=>undefined).end(input);
        if (child.pid !== undefined) watchdog.stdin.write(`${child.pid}\n`);
        external_node_fs_.writeFileSync(external_node_path_.join(shim.directory, shim_shim/* GROUP_FILE */.t3), String(child.pid));
        signal.addEventListener('abort', interrupt);
        await (0,external_node_events_.once)(child, 'exit');
        // A binary may outlive Terragrunt, which waits only briefly after a cancel and may have been killed itself.
        while(shim.isBusy() && (0,lib_process/* isGroupRunning */.t1)(child.pid ?? 0)){
            interrupt();
            await (0,promises_.setTimeout)(POLL_MS);
        }
        tick();
        return external_node_fs_.readFileSync(transcript, 'utf8');
    } finally{
        clearInterval(timer);
        signal.removeEventListener('abort', interrupt);
        external_node_fs_.closeSync(output);
        if (!watchdog.stdin.writableEnded) watchdog.stdin.end('over\nover\n');
        await watched;
    }
}

// EXTERNAL MODULE: ./execution/terragrunt-cli/log.js
var log = __webpack_require__(36187);
;// CONCATENATED MODULE: ./execution/plain/workdir.js
// Gives each plain root its own shim, directory and environment, and keeps two roots from using one directory at once.








/** One plain root with its shim, and the directory and environment that the shim is started in. */ class Workdir {
    call;
    root;
    directory;
    binary;
    dialect;
    env;
    shim;
    #printed = '';
    constructor(call, root, directory, binary, dialect, env, shim){
        this.call = call;
        this.root = root;
        this.directory = directory;
        this.binary = binary;
        this.dialect = dialect;
        this.env = env;
        this.shim = shim;
    }
    get home() {
        return this.shim.home(this.root.path);
    }
    get varFileFlags() {
        return this.root.plain.varFiles.map((file)=>`-var-file=${file}`);
    }
    /** For `workspace list`. Only OpenTofu takes variables there, as its backend may be made of them. */ get stateVariables() {
        return this.dialect === 'tofu' ? this.varFileFlags : [];
    }
    /** Runs the shim as Terragrunt would. Returns whether no command of this root has failed. */ async run(args, env = this.env) {
        const { signal } = this.call.context.workspace;
        const { shim, directory: cwd } = this;
        // The shim finds its unit by PWD, in which the shell would otherwise resolve the links.
        const launch = {
            cwd,
            env: {
                ...env,
                PWD: cwd
            },
            input: '',
            signal,
            shim,
            tick: ()=>undefined
        };
        this.#printed = await supervise(args, {
            ...launch,
            program: shim.program
        });
        return !signal.aborted && shim.trace(this.root.path).errors() === '';
    }
    result() {
        const { shim, root, call } = this;
        const trace = shim.trace(root.path);
        const isDone = trace.done && trace.errors() === '';
        const error = isDone ? '' : this.#printed.trim() || 'The binary ended without a result and without an error.';
        const reported = {
            Name: root.path,
            Result: isDone ? 'succeeded' : 'failed'
        };
        const transcript = new log/* Transcript */.ju('', call.context.workspace.dir);
        return {
            kind: 'ran',
            path: root.path,
            trace,
            reported,
            error,
            shim,
            transcript,
            peers: [
                root.path
            ]
        };
    }
}
function plainRootsAmong({ context }, paths) {
    return paths.flatMap((name)=>context.discovery.units.get(name) ?? []).filter((unit)=>!!unit.plain);
}
/** Refuses where one of the roots lacks its binary or its identity. Callers ask before any root runs. */ async function checkRoots({ context }, roots, task) {
    for (const root of roots){
        (0,credentials_identity/* refuseWithoutToken */.MN)(context.workspace, [
            root.path
        ]);
        await context.binaries.releasesKey(root);
        await (0,credentials_identity/* signIn */.Jv)(context.workspace, (0,call_context/* identityFor */.K5)(context, root.path, task));
    }
}
/**
 * Does the work in each root. Roots that share a directory run one after another, because they have one `.terraform`
 * and one lock file, and their plans write the same files. `work` returns a reason if it skips the root.
 */ async function inEachRoot(call, roots, request, work) {
    const { context } = call;
    const results = [];
    const runRoot = async (root)=>{
        const workdir = await openWorkdir(call, root, request);
        return typeof workdir === 'string' ? workdir : await exclusively(workdir.directory, ()=>work(workdir)) ?? workdir.result();
    };
    // An error skips only this root, because others may have applied by now and their results must not be lost.
    const reasonToSkip = (error)=>{
        if (context.workspace.signal.aborted) return 'The run was cancelled.';
        if (error instanceof errors/* UserError */.yo) return error.message;
        throw error;
    };
    const directories = (0,group/* groupBy */.$z)(roots, ({ plain })=>JSON.stringify([
            plain.directory,
            plain.stack
        ]));
    await (0,call_context/* forEachUnit */.pV)(context, directories.values(), async (entries)=>{
        for (const root of entries){
            const run = await runRoot(root).catch(reasonToSkip);
            results.push(typeof run === 'string' ? {
                kind: 'skipped',
                path: root.path,
                error: run
            } : run);
        }
    });
    return results;
}
const queues = new Map();
/** Serializes work in a directory. Calls to the driver overlap, as when the dependents of one upstream are checked. */ function exclusively(directory, work) {
    const result = (queues.get(directory) ?? Promise.resolve()).then(work, work);
    queues.set(directory, result);
    return result;
}
/** Returns the error where a CDKTF app cannot be synthesized. */ async function openWorkdir(call, root, request) {
    const { context } = call;
    const { workspace, binaries } = context;
    let directory = (0,call_context/* directoryOf */.jt)(context, root.path);
    if (root.plain.wrapper !== null) {
        const synthed = await context.synth(root);
        if (synthed.kind === 'failed') return synthed.cause;
        directory = synthed.directory;
    }
    const binary = await binaries.of(root);
    const settingsOf = (unit)=>({
            ...request.settingsOf?.(unit),
            directory,
            initialized: ''
        });
    const { shim } = await prepareShim(call, {
        ...request,
        binary,
        units: [
            root.path
        ],
        settingsOf
    });
    const own = await (0,call_context/* unitEnv */.mJ)(context, root.path, await (0,credentials_identity/* signIn */.Jv)(workspace, (0,call_context/* identityFor */.K5)(context, root.path, request.task)));
    const dialect = await binaries.dialectOf(root);
    const env = {
        ...await (0,binary_backend/* inWorkspace */.ve)(root.plain, directory, dialect, own),
        TG_CTX_HOOK_NAME: undefined
    };
    return new Workdir(call, root, directory, binary, dialect, env, shim);
}

;// CONCATENATED MODULE: ./execution/plain/run.js
// Runs plain roots and the stacks of CDK for Terraform. The shim does the same as for a unit, but no Terragrunt starts
// it.










function runPlain(call, request, roots) {
    const { task, destroy = false, refresh } = request;
    const settingsOf = (unit)=>({
            role: 'member',
            ...request.settingsOf?.(unit)
        });
    return inEachRoot(call, roots, {
        task,
        destroy,
        refresh,
        settingsOf
    }, async (workdir)=>{
        const { path, plain } = workdir.root;
        request.prepare?.(path, workdir.home);
        request.onProgress?.(path, false);
        if (!await init(workdir)) return undefined;
        const fault = linkLocalState(workdir, destroy);
        if (fault !== undefined) return fault;
        if (task === 'plan' && !await pointAtRealState(workdir)) return undefined;
        const args = [
            ...commandOf(request),
            '-input=false',
            '-no-color',
            ...workdir.varFileFlags
        ];
        const since = clockIn(workdir.home);
        if (task === 'preview' || task === 'locate') await runWithoutCreating(workdir, args);
        else await workdir.run(args);
        if (!workdir.shim.trace(path).done) return undefined;
        const isShared = roots.some((other)=>other !== workdir.root && other.plain.directory === plain.directory);
        if (task === 'plan') await keepWrittenFiles(workdir, isShared && plain.wrapper === null ? since : null);
        request.onProgress?.(path, true);
        return undefined;
    });
}
/** The current time by the file system's clock, which lags behind Node's. */ function clockIn(directory) {
    return external_node_fs_.statSync(external_node_fs_.mkdtempSync(`${directory}/clock-`)).ctimeMs;
}
/** Asks the plain roots among `units` for their outputs, each with its own identity. A `peek` pulls the state too. */ async function readPlain(call, units, role, { task, prepare }) {
    const roots = plainRootsAmong(call, units);
    await checkRoots(call, roots, task);
    const runs = await inEachRoot(call, roots, {
        task,
        settingsOf: ()=>({
                role,
                outputs: undefined
            })
    }, async (workdir)=>{
        prepare?.(workdir.root.path, workdir.home);
        if (!await init(workdir)) return undefined;
        const fault = linkLocalState(workdir, false);
        if (fault !== undefined) return fault;
        const args = [
            'output',
            '-json',
            ...workdir.varFileFlags
        ];
        await (task === 'push' ? workdir.run(args) : runWithoutCreating(workdir, args));
        return undefined;
    });
    const reads = new Map();
    for (const run of runs){
        if (run.kind === 'skipped') call.readErrors.set(run.path, run.error);
        else {
            call.keepTracedOutputs(run.path, run.trace);
            reads.set(run.path, {
                trace: run.trace,
                error: run.trace.errors()
            });
        }
    }
    return reads;
}
/**
 * Runs a command that must change nothing. Most backends create a workspace as soon as it is read, so a workspace that
 * does not exist yet is replaced by an empty local state.
 */ async function runWithoutCreating(workdir, args) {
    const { directory, env, home } = workdir;
    const backend = (0,binary_backend/* recordedBackend */.$O)(directory, env);
    if (backend.workspace === 'default' || [
        'remote',
        'cloud'
    ].includes(backend.type)) await workdir.run(args);
    else if (backend.type === 'local') {
        const own = external_node_path_.dirname(external_node_path_.resolve(directory, (0,address/* localFile */.C1)(backend)));
        const missing = [
            own,
            external_node_path_.dirname(own)
        ].filter((each)=>!external_node_fs_.existsSync(each));
        await workdir.run(args);
        for (const each of missing)if (external_node_fs_.existsSync(each) && external_node_fs_.readdirSync(each).length === 0) external_node_fs_.rmdirSync(each);
    } else if (await lacksWorkspace(workdir, backend.workspace)) {
        await workdir.run(args, {
            ...env,
            TF_DATA_DIR: withEmptyBackend(workdir)
        });
        // The state's address must still come from the real backend.
        external_node_fs_.copyFileSync((0,binary_backend/* recordFile */.mR)(directory, env), external_node_path_.join(home, 'backend'));
    } else await workdir.run(args);
}
/** False where the backend cannot list its workspaces. The command itself then fails and says why. */ async function lacksWorkspace({ call, binary, directory, env, stateVariables }, workspace) {
    const own = {
        ...env,
        TF_WORKSPACE: 'default',
        TF_CLI_ARGS: undefined
    };
    const launch = {
        cwd: directory,
        env: own,
        signal: call.context.workspace.signal
    };
    const { code, stdout } = await (0,lib_process/* capture */.Fg)(binary, [
        'workspace',
        'list',
        ...stateVariables
    ], launch);
    return code === 0 && !stdout.split('\n').some((line)=>line.trim() === workspace);
}
/**
 * Makes a data directory like the root's, but with an empty local backend. The binary takes the backend from init's
 * record as long as the hash there matches the `backend` block.
 */ function withEmptyBackend({ directory, env, home }) {
    const [real, data] = [
        (0,binary_backend/* dataDirectory */.e2)(directory, env),
        external_node_path_.join(home, 'empty-backend')
    ];
    external_node_fs_.mkdirSync(data);
    for (const name of [
        'modules',
        'providers'
    ]){
        if (external_node_fs_.existsSync(external_node_path_.join(real, name))) external_node_fs_.symlinkSync(external_node_path_.join(real, name), external_node_path_.join(data, name));
    }
    const record = (0,binary_backend/* readRecord */.aE)(directory, env);
    const config = {
        path: null,
        workspace_dir: external_node_path_.join(data, 'workspaces')
    };
    const text = JSON.stringify({
        ...record,
        backend: {
            ...record.backend,
            type: 'local',
            config
        }
    }, null, 2);
    external_node_fs_.writeFileSync(external_node_path_.join(data, 'terraform.tfstate'), text);
    return data;
}
/** Holds copies of the files that the root's plan has written, under their paths from its directory. */ function writtenFilesDirectory(trace) {
    return external_node_path_.join(external_node_path_.dirname(trace.planFile), 'written');
}
/**
 * Roots that share a directory write the same files, such as the zip of an `archive_file`, so each plan keeps copies.
 * `since` is when the plan began, or null where no other root can overwrite the files in the directory.
 */ async function keepWrittenFiles({ call, root, directory, shim }, since) {
    const trace = shim.trace(root.path);
    const [json = '', top] = [
        trace.json('plan.json'),
        writtenFilesDirectory(trace)
    ];
    const named = (since === null ? [] : await writtenInCheckout(call.context, since, [])).filter((file)=>(0,file_names/* isInside */.FK)(directory, file) && file !== trace.planCopy() && external_node_fs_.lstatSync(file).isFile()).filter((file)=>namesOf(file, external_node_fs_.readFileSync(file)).some((text)=>json.includes(text)));
    external_node_fs_.mkdirSync(top);
    for (const file of [
        ...writtenInModules(directory),
        ...named
    ]){
        external_node_fs_.cpSync(file, external_node_path_.join(top, external_node_path_.relative(directory, file)), {
            verbatimSymlinks: true
        });
    }
}

// EXTERNAL MODULE: ./execution/shim/inputs.js
var inputs = __webpack_require__(2030);
// EXTERNAL MODULE: ./execution/terragrunt-cli/filter.js
var filter = __webpack_require__(65879);
// EXTERNAL MODULE: ./toolchain/obtain.js
var obtain = __webpack_require__(96759);
;// CONCATENATED MODULE: ./execution/terragrunt-cli/rendered.js



const rendered_json = schemas/* custom */.IeY().optional();
const renderSchema = schemas/* object */.Ikc({
    terraform_binary: schemas/* string */.YjP().nullish(),
    inputs: schemas/* record */.g1P(schemas/* string */.YjP(), rendered_json).nullish().catch(null),
    remote_state: rendered_json,
    terraform: rendered_json,
    download_dir: schemas/* string */.YjP().nullish(),
    iam_role: schemas/* string */.YjP().nullish(),
    iam_web_identity_token: schemas/* string */.YjP().nullish(),
    engine: schemas/* object */.Ikc({
        source: schemas/* string */.YjP(),
        version: schemas/* string */.YjP().nullish(),
        type: schemas/* string */.YjP().nullish(),
        meta: rendered_json
    }).nullish(),
    dependency: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({
        config_path: schemas/* string */.YjP().nullish(),
        enabled: schemas/* boolean */.zMY().nullish(),
        skip: schemas/* boolean */.zMY().nullish(),
        mock_outputs: rendered_json,
        mock_outputs_allowed_terraform_commands: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
        mock_outputs_merge_with_state: schemas/* boolean */.zMY().nullish(),
        mock_outputs_merge_strategy_with_state: schemas/* string */.YjP().nullish()
    })).nullish()
});
function parseRendered(text, file) {
    const config = (0,json/* parseAs */.gf)(renderSchema, text, `What Terragrunt rendered of ${file}`);
    const dependencies = new Map();
    for (const [name, block] of Object.entries(config.dependency ?? {})){
        const commands = block.mock_outputs_allowed_terraform_commands ?? [];
        const merge = block.mock_outputs_merge_strategy_with_state ?? (block.mock_outputs_merge_with_state ? 'shallow' : 'no_merge');
        const target = external_node_path_.resolve(external_node_path_.dirname(file), block.config_path ?? '');
        dependencies.set(name, {
            target,
            directory: /\.hcl(?:\.json)?$/.test(target) ? external_node_path_.dirname(target) : target,
            mocks: block.mock_outputs ?? null,
            intended: block.skip === true || block.enabled === false,
            allowed: commands.length === 0 || commands.includes('plan'),
            merge: merge === 'no_merge' || merge === 'shallow' ? merge : 'deep_map_only'
        });
    }
    const { engine } = config;
    return {
        kind: 'rendered',
        binary: config.terraform_binary ?? '',
        inputs: config.inputs ?? {},
        remoteState: config.remote_state,
        terraform: config.terraform,
        downloadDir: config.download_dir || null,
        role: config.iam_role ? {
            arn: config.iam_role,
            token: config.iam_web_identity_token ?? undefined
        } : null,
        engine: engine ? {
            source: engine.source,
            version: engine.version ?? '',
            type: engine.type ?? '',
            meta: engine.meta ?? {}
        } : null,
        dependencies
    };
}

;// CONCATENATED MODULE: ./execution/terragrunt/read.js
// Starts Terragrunt with the shim, and reads units through `terragrunt render`: their configuration, outputs and state.
// These functions call each other, because rendering a unit needs the outputs of its upstreams.

















/** Runs Terragrunt with the shim as its binary, and keeps the outputs that upstreams answered with. */ async function startTerragrunt(call, { shim, first, identity, shimUnits, gcEnv }, [command, ...args], options = {}) {
    const { context } = call;
    const { dir, signal, config } = context.workspace;
    await (0,obtain/* checkTerragrunt */.Xw)(context.workspace);
    const own = await (0,call_context/* unitEnv */.mJ)(context, first, await (0,credentials_identity/* signIn */.Jv)(context.workspace, identity));
    const guarded = shimUnits.some(({ readSeparately })=>readSeparately) ? (0,environment/* throughShimEnv */.Gf)(own) : own;
    const tuned = {
        ...guarded,
        ...gcEnv
    };
    const env = (0,environment/* terragruntEnv */.U7)(options.adjust?.(tuned) ?? tuned, config.binary ?? own.TG_TF_PATH);
    // After `--log-format json`, in two words, Terragrunt misses the `--json` of render.
    const flags = [
        '--tf-path',
        shim.program,
        '--log-format=json',
        '--no-color',
        '--no-tips'
    ];
    if (shimUnits.some((each)=>mayHaveEngine(context, each.path))) flags.push('--no-engine');
    // Terragrunt reads the line for its first prompt. Every later prompt finds the input at its end, and fails.
    const input = options.confirm && !(0,environment/* isNonInteractive */.a)(env) ? 'y\n' : '';
    const tick = options.tick ?? (()=>undefined);
    const text = await supervise([
        command,
        ...flags,
        ...args
    ], {
        cwd: dir,
        env,
        input,
        signal,
        shim,
        tick
    });
    for (const { path: unit, outputs } of shimUnits)if (outputs === undefined) call.keepTracedOutputs(unit, shim.trace(unit));
    call.collectUnknown(shim);
    return new log/* Transcript */.ju(text, dir);
}
/** Prepares a shim for Terragrunt. For a unit with an engine, the shim runs a relay to that engine and never the binary. */ function prepareWithEngines(call, request) {
    const { context } = call;
    return prepareShim(call, request, (shimUnits)=>{
        const withEngine = shimUnits.filter((each)=>mayHaveEngine(context, each.path));
        return (0,call_context/* forEachUnit */.pV)(context, withEngine, async (each)=>{
            const { path: unit, binary, role } = each;
            // An upstream with an engine has been read beforehand.
            if (!request.units.includes(unit) || request.settingsOf?.(unit).role === undefined) each.readSeparately = true;
            else each.binary = await throughEngine(call, unit, binary, ()=>engineOf(call, unit, role === 'member'));
        });
    });
}
/** The unit's `engine` block, null for none, or why it is not known. `isRun` is false where the unit is only read. */ async function engineOf(call, unit, isRun) {
    const { context } = call;
    const { readByState, engine } = context.discovery.units.get(unit) ?? {};
    // Terragrunt reads an upstream with a `remote_state` block without that unit's own upstreams, and so does this.
    // A new unit is rendered without them too, since they may have no outputs yet.
    const whole = isRun || !readByState ? await renderUnit(call, unit) : undefined;
    const rendered = whole?.kind === 'rendered' && whole.engine ? whole : await renderFile(call, unit, (0,call_context/* configOf */.W1)(context, unit), ALL_UNKNOWN);
    context.workspace.signal.throwIfAborted();
    if (rendered.kind === 'rendered' && (rendered.engine !== null || engine !== true)) return rendered.engine;
    const error = rendered.kind === 'rendered' ? '' : causeIn(context, unit, rendered.error);
    return `Terragrunt cannot evaluate ${unit}, so its engine is not known. ${error}`.trim();
}
/** The unit's evaluated configuration. It costs a process, and an error in `inputs` does not stop it. */ function renderUnit(call, unit, config = (0,call_context/* configOf */.W1)(call.context, unit)) {
    const rendered = call.renders.get(config) ?? renderFile(call, unit, config);
    call.renders.set(config, rendered);
    return rendered;
}
/** With `outputs`, that text is served as the outputs of every upstream, and no upstream is read. */ async function renderFile(call, unit, config, outputs) {
    const { binaries, discovery, secrets, workspace } = call.context;
    // A plain root has no Terragrunt configuration, which is the same as an empty one.
    if (discovery.units.get(unit)?.plain) return parseRendered('{}', config);
    const binary = await binaries.of(discovery.units.get(unit));
    if (outputs === undefined) await readSeparateUpstreams(call, 'read', [
        unit
    ]);
    const prepared = await prepareWithEngines(call, {
        task: 'read',
        binary,
        units: [
            unit
        ],
        outputs
    });
    // The result goes to a file, because standard output also has what run_cmd prints.
    const file = external_node_path_.join(prepared.shim.directory, 'rendered.json');
    const where = [
        '--working-dir',
        external_node_path_.dirname(config),
        '--config',
        config
    ];
    const transcript = await startTerragrunt(call, prepared, [
        'render',
        '--json',
        '--write',
        '--out',
        file,
        ...where
    ]);
    if (!external_node_fs_.existsSync(file) || workspace.signal.aborted) return {
        kind: 'unrendered',
        error: transcript.lastError()
    };
    const rendered = parseRendered(external_node_fs_.readFileSync(file, 'utf8'), config);
    secrets.addBackend(rendered.remoteState);
    secrets.addVariables(rendered.inputs, await discovery.sensitiveVariables(unit));
    return rendered;
}
/**
 * Reads units as a dependent would, through a configuration with a `dependency` block for each. A unit with a
 * `remote_state` block then needs no module, provider or input, so this also works where it cannot be planned.
 */ async function readAsDependent(call, units, role, { task = 'read', prepare } = {}) {
    const reads = await readPlain(call, units, role, {
        task,
        prepare
    });
    const others = units.filter((unit)=>!reads.has(unit));
    // Terragrunt reads all dependencies of a configuration at once, so only the size of a batch limits the parallelism.
    for (const some of batchesOf(call, others, (0,call_context/* parallelismOf */.oL)(call.context))){
        await readSeparateUpstreams(call, task, some, true);
        const blocks = some.map((unit, index)=>`dependency "d${index}" {\n  config_path = ${configString(call, unit)}\n}\n`);
        const { shim, error } = await renderConfig(call, blocks.join(''), {
            task,
            units: some,
            settingsOf: ()=>({
                    role
                })
        }, prepare);
        for (const unit of some)reads.set(unit, {
            trace: shim.trace(unit),
            error
        });
    }
    return reads;
}
/**
 * Terragrunt would read an upstream with the variables and role of its dependent. So an upstream that has its own is
 * read first, in a separate process, and its outputs or its error are left in `call`.
 */ async function readSeparateUpstreams(call, task, units, asUpstreams = false) {
    const { context } = call;
    const separate = new Set();
    for (const unit of units){
        const asked = [
            ...upstreamsAskedFor(context, unit, asUpstreams)
        ].filter((each)=>call.outputsOf(each) === undefined);
        (0,credentials_identity/* refuseWithoutToken */.MN)(context.workspace, [
            unit,
            ...asked
        ]);
        const { key } = (0,call_context/* identityFor */.K5)(context, unit, task);
        // An upstream with an engine is read separately too, because finding its engine takes a process.
        const isSeparate = (each)=>(0,call_context/* identityFor */.K5)(context, each).key !== key || context.discovery.units.get(each)?.engine;
        for (const each of asked)if (isSeparate(each) && !call.readErrors.has(each)) separate.add(each);
    }
    const reads = await readAsDependent(call, [
        ...separate
    ], 'upstream');
    for (const [upstream, first] of reads){
        if (call.outputsOf(upstream) !== undefined) continue;
        // One upstream that fails stops Terragrunt from reading the others.
        const wasNotReached = first.trace.errors() === '' && reads.size > 1;
        const { trace, error } = (wasNotReached ? await readAsDependent(call, [
            upstream
        ], 'upstream') : reads).get(upstream) ?? first;
        if (call.outputsOf(upstream) !== undefined) continue;
        const text = cleanOutput(trace.errors() || error);
        call.readErrors.set(upstream, context.discovery.units.get(upstream)?.decrypts ? withoutValues(text) : text);
    }
}
/** The upstreams whose outputs Terragrunt may ask for, where it runs the unit or, with `asUpstream`, only reads it. */ function upstreamsAskedFor({ discovery: { units } }, unit, asUpstream = false) {
    const direct = (name)=>{
        const { upstreams = [], dependencies = [] } = units.get(name) ?? {};
        return upstreams.filter((each)=>dependencies.some(({ upstream })=>(upstream ?? each) === each));
    };
    const further = (name)=>units.get(name)?.readByState ? [] : direct(name);
    return (0,graph/* closure */.Cx)(asUpstream ? further(unit) : direct(unit), further);
}
/** Splits the units into batches of at most `size` that have the same identity, so that one process can read each. */ function batchesOf({ context }, units, size) {
    return [
        ...(0,group/* groupBy */.$z)(units, (unit)=>(0,call_context/* identityFor */.K5)(context, unit).key).values()
    ].flatMap((alike)=>Array.from({
            length: Math.ceil(alike.length / size)
        }, (_, index)=>alike.slice(index * size, (index + 1) * size)));
}
/** Renders a configuration that terragucci has written, so that one Terragrunt process answers for many units. */ async function renderConfig(call, config, request, prepare) {
    const { binaries, discovery, workspace } = call.context;
    const binary = await binaries.of(discovery.units.get(request.units[0] ?? ''));
    const prepared = await prepareWithEngines(call, {
        binary,
        ...request
    });
    const { shim } = prepared;
    for (const unit of request.units)prepare?.(unit, shim.home(unit));
    const directory = external_node_path_.join(shim.directory, 'reader');
    const file = external_node_path_.join(shim.directory, 'rendered.json');
    external_node_fs_.mkdirSync(directory);
    external_node_fs_.writeFileSync(external_node_path_.join(directory, 'terragrunt.hcl'), config);
    const args = [
        '--json',
        '--write',
        '--out',
        file,
        '--working-dir',
        directory
    ];
    // With outputs served, Terragrunt starts no binary, and no hook unless an upstream must run to be read.
    const withStub = (env)=>(0,wrappers/* withTofuStub */.J2)({
            ...workspace,
            env,
            scratch: shim.directory
        });
    const adjust = (env)=>(0,environment/* readerEnv */.Fk)(request.outputs === undefined ? env : withStub(env));
    const transcript = await startTerragrunt(call, prepared, [
        'render',
        ...args
    ], {
        adjust
    });
    return {
        shim,
        file,
        error: transcript.lastError()
    };
}
function configString(call, unit) {
    return hclString((0,call_context/* configOf */.W1)(call.context, unit));
}
function hclString(text) {
    return JSON.stringify(text).replace(/([$%])\{/g, '$1$1{');
}

;// CONCATENATED MODULE: ./execution/terragrunt/extra-arguments.js
// Terragrunt gives a command only the `extra_arguments` that name it. terragucci splits an apply into several commands,
// so some of them need what was meant for another.





const words = schemas/* array */.YOg(schemas/* string */.YjP()).nullish();
const blockSchema = schemas/* object */.Ikc({
    commands: words,
    arguments: words,
    required_var_files: words,
    optional_var_files: words,
    env_vars: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).nullish()
});
const terraformSchema = schemas/* object */.Ikc({
    extra_arguments: schemas/* record */.g1P(schemas/* string */.YjP(), blockSchema).nullish()
}).nullish();
/**
 * What the unit's plan has to be given so that it plans what `command` would do. Undefined where the plan gets all of
 * that from Terragrunt.
 */ async function overridesForPlan(call, unit, command) {
    if (!call.context.discovery.units.get(unit)?.extraArguments?.beyondPlan.includes(command)) return undefined;
    const given = await extraArgumentsFor(call, unit, command);
    // Other variables, such as the credentials of an apply, are not for a plan.
    const variables = Object.entries(given.env).filter(([name])=>name.startsWith('TF_VAR_'));
    const name = `TF_CLI_ARGS_${command}`;
    const own = given.env[name] ?? (0,call_context/* identityFor */.K5)(call.context, unit).env[name] ?? '';
    return {
        ...given,
        env: {
            ...Object.fromEntries(variables),
            [name]: `${own} ${given.env.TF_CLI_ARGS ?? ''}`
        }
    };
}
/**
 * The `env_vars` that are set for `apply` and not for `destroy`. Without the account that they choose, a provider would
 * find no resource and count it as destroyed. The user cannot add them for `destroy`, since the unit is deleted.
 */ async function environmentForDestroy(call, unit) {
    if (!call.context.discovery.units.get(unit)?.extraArguments) return {};
    const [apply, destroy] = [
        await extraArgumentsFor(call, unit, 'apply'),
        await extraArgumentsFor(call, unit, 'destroy')
    ];
    return Object.fromEntries(Object.entries(apply.env).filter(([name])=>!Object.hasOwn(destroy.env, name)));
}
/** What the unit's `extra_arguments` give to the command. Finding out starts a Terragrunt process. */ async function extraArgumentsFor(call, unit, command) {
    const { discovery, workspace } = call.context;
    const rendered = await renderUnit(call, unit);
    const parsed = rendered.kind === 'rendered' ? terraformSchema.safeParse(rendered.terraform) : undefined;
    if (!parsed?.success) {
        const error = rendered.kind === 'unrendered' ? rendered.error : '';
        return {
            env: {},
            args: [],
            refusal: `Its extra_arguments for ${command} could not be evaluated. ${error}`.trim()
        };
    }
    // Terragrunt renders the blocks by name, and passes them on in the order of the files.
    const names = discovery.units.get(unit)?.extraArguments?.names ?? [];
    const blocks = Object.entries(parsed.data?.extra_arguments ?? {}).sort(([a], [b])=>names.indexOf(a) - names.indexOf(b)).flatMap(([, block])=>block.commands?.includes(command) ? block : []);
    const exists = (file)=>external_node_fs_.existsSync(external_node_path_.resolve(workspace.dir, file));
    return {
        env: Object.fromEntries(blocks.flatMap((block)=>Object.entries(block.env_vars ?? {}))),
        args: blocks.flatMap((block)=>{
            const files = [
                ...block.required_var_files ?? [],
                ...(block.optional_var_files ?? []).filter(exists)
            ];
            return [
                ...block.arguments ?? [],
                ...files.map((file)=>`-var-file=${file}`)
            ];
        })
    };
}

;// CONCATENATED MODULE: ./execution/terragrunt/run-all.js
// Runs a task for Terragrunt units with `terragrunt run --all`, and finds out which unit each error belongs to.











/** Splitting further than this costs more processes than the answer is worth. */ const MAX_RERUNS = 40;
/** Starts one `terragrunt run --all` for each group among the units. */ async function runTerragrunt(call, request) {
    const results = new Map();
    const { context } = call;
    const groups = await groupsOf(call, request, results);
    const units = groups.flatMap(({ paths })=>paths);
    await readSeparateUpstreams(call, request.task, units);
    // A sign-in that fails must do so before any unit has run.
    for (const { paths } of groups)await (0,credentials_identity/* signIn */.Jv)(context.workspace, (0,call_context/* identityFor */.K5)(context, paths[0] ?? '', request.task));
    const overrides = new Map();
    if (request.task === 'preview' || request.task === 'plan') {
        const command = request.destroy ? 'destroy' : 'apply';
        await (0,call_context/* forEachUnit */.pV)(context, units, async (unit)=>overrides.set(unit, await overridesForPlan(call, unit, command)));
    }
    const runGroup = async (group)=>{
        const runs = await runOnce(call, request, group, overrides);
        for (const run of runs)results.set(run.path, run);
        return runs;
    };
    const queue = concurrentBatches(context, groups);
    const limit = queue.length + MAX_RERUNS;
    for (const batch of queue){
        await (0,call_context/* forEachUnit */.pV)(context, batch, async (group)=>{
            const runs = await runGroup(group);
            if (group.paths.length === 1 || context.workspace.signal.aborted || queue.length >= limit) return;
            for (const paths of rerunsFor(context, group, runs))queue.push([
                {
                    ...group,
                    paths
                }
            ]);
        });
    }
    // An encrypted plan may open only with a key that the unit's extra_arguments give to `plan` and not to `show`.
    const mayNeedKey = (unit)=>{
        const run = results.get(unit);
        const hasFailed = run?.kind === 'ran' && run.trace.started && !run.trace.done;
        return hasFailed && context.discovery.units.get(unit)?.extraArguments;
    };
    for (const group of request.task === 'show' ? groups : []){
        const paths = group.paths.filter(mayNeedKey);
        await (0,call_context/* forEachUnit */.pV)(context, paths, async (unit)=>overrides.set(unit, await extraArgumentsFor(call, unit, 'plan')));
        if (paths.length > 0) await runGroup({
            ...group,
            paths
        });
    }
    return results;
}
/**
 * Groups the units by tools, identity and file name. One process checks every version constraint against one binary,
 * and looks for only one name besides terragrunt.hcl. Units that cannot run are put into `results`.
 */ async function groupsOf(call, { paths, task }, results) {
    const { discovery, binaries } = call.context;
    const skip = (unit, error)=>results.set(unit, {
            kind: 'skipped',
            path: unit,
            error
        });
    await (0,call_context/* forEachUnit */.pV)(call.context, paths, async (each)=>{
        const unit = discovery.units.get(each);
        const twin = (0,filter/* lookAlike */.W)(each, discovery.units.keys());
        if (unit === undefined) skip(each, `${each} is not a unit of this checkout.`);
        else if (twin !== undefined) skip(each, `Terragrunt's filters cannot tell ${each} from ${twin}. Rename one.`);
        else if (binaries.needsRender(unit)) {
            const rendered = await renderUnit(call, each);
            if (rendered.kind === 'rendered') binaries.setRendered(unit, rendered.binary);
            else skip(each, rendered.error);
        }
    });
    const groups = new Map();
    for (const unit of paths.filter((each)=>!results.has(each))){
        const binary = await binaries.of(discovery.units.get(unit));
        const configFile = discovery.units.get(unit)?.configFile ?? '';
        const tools = `${await binaries.releasesKey(discovery.units.get(unit))}/${configFile}`;
        const key = tools + (0,call_context/* identityFor */.K5)(call.context, unit, task).key;
        if (!groups.get(key)?.paths.push(unit)) groups.set(key, {
            binary,
            configFile,
            tools,
            paths: [
                unit
            ]
        });
    }
    return [
        ...groups.values()
    ];
}
/** Chooses which groups run at the same time, so that a wave with one unit in each account does not run one by one. */ function concurrentBatches(context, groups) {
    const batches = [];
    for (const group of groups){
        const { paths, tools } = group;
        // To read an upstream without `remote_state`, Terragrunt writes into that unit's cache, and takes no lock on it.
        const touched = paths.flatMap((unit)=>[
                unit,
                ...upstreamsAskedFor(context, unit)
            ]).filter((unit)=>paths.includes(unit) || !context.discovery.units.get(unit)?.readByState);
        const batch = batches.find((each)=>each.groups[0]?.tools === tools && each.size + paths.length <= (0,call_context/* parallelismOf */.oL)(context) && !touched.some((unit)=>each.touched.has(unit)));
        if (batch === undefined) batches.push({
            groups: [
                group
            ],
            size: paths.length,
            touched: new Set(touched)
        });
        else {
            batch.groups.push(group);
            batch.size += paths.length;
            for (const unit of touched)batch.touched.add(unit);
        }
    }
    return batches.map((batch)=>batch.groups);
}
async function runOnce(call, request, { binary, configFile, paths }, overrides) {
    const { task, destroy = false, refresh } = request;
    const settingsOf = (unit)=>({
            role: 'member',
            ...request.settingsOf?.(unit)
        });
    const prepared = await prepareWithEngines(call, {
        task,
        destroy,
        refresh,
        binary,
        units: paths,
        settingsOf
    });
    const { shim } = prepared;
    for (const unit of paths){
        const own = overrides.get(unit);
        if (own) (0,inputs/* writeOverrides */.$V)(shim.home(unit), own);
        request.prepare?.(unit, shim.home(unit));
    }
    // The file takes the place of .terragrunt-filters, which Terragrunt would add to --filter, and it has no length limit.
    const filters = external_node_path_.join(shim.directory, 'filters');
    const report = external_node_path_.join(shim.directory, 'report.json');
    external_node_fs_.writeFileSync(filters, paths.map(filter/* filterFor */.Q).join('\n'));
    const args = [
        ...[
            '--all',
            '--config',
            configFile,
            '--filters-file',
            filters,
            '--no-stack-generate',
            '--queue-ignore-errors'
        ],
        ...[
            '--parallelism',
            String((0,call_context/* parallelismOf */.oL)(call.context)),
            '--report-file',
            report,
            '--summary-disable'
        ],
        ...[
            '--',
            ...commandOf(request)
        ]
    ];
    const tick = ()=>{
        if (request.onProgress) for (const { path: unit, done } of shim.newEvents())request.onProgress(unit, done);
    };
    const transcript = await startTerragrunt(call, prepared, [
        'run',
        ...args
    ], {
        confirm: task === 'apply',
        tick
    });
    call.context.versions.set(binary, shim.version());
    const reportOf = (0,log/* readRunReport */.m_)(report, call.context.workspace.dir);
    // The error of the whole run may be about any unit, and so may hold what that unit has decrypted.
    const isShared = paths.length > 1 && paths.some((unit)=>call.context.discovery.units.get(unit)?.decrypts);
    const wholeError = isShared ? withoutValues(transcript.lastError()) : transcript.lastError();
    return paths.map((unit)=>{
        const reported = reportOf(unit);
        const isItsOwn = paths.length === 1 || reported === undefined;
        const error = reported?.Cause ?? (isItsOwn ? wholeError : '');
        const trace = shim.trace(unit);
        const run = {
            kind: 'ran',
            path: unit,
            trace,
            reported,
            error,
            shim,
            transcript,
            peers: paths
        };
        return reported && isUnexplained(run) ? {
            ...run,
            error: upstreamError(call, shim, unit) ?? error
        } : run;
    });
}
/**
 * One unit whose locals fail stops Terragrunt before it runs any, and the report gives no cause for any of them. To find
 * that unit, the units that the error names run again one by one and the others together, or else two halves do.
 */ function rerunsFor(context, { configFile }, runs) {
    const paths = runs.filter((run)=>isUnexplained(run) && (!run.reported || run.error === '')).map((run)=>run.path);
    const error = runs[0]?.transcript.lastError() ?? '';
    const suspects = paths.filter((unit)=>error.includes(`${(0,call_context/* directoryOf */.jt)(context, unit)}/${configFile}`));
    const half = Math.ceil(paths.length / 2);
    const parts = suspects.length > 0 && suspects.length <= MAX_RERUNS / 2 ? [
        paths.filter((unit)=>!suspects.includes(unit)),
        ...suspects.map((unit)=>[
                unit
            ])
    ] : [
        paths.slice(0, half),
        paths.slice(half)
    ];
    return parts.filter((part)=>part.length > 0);
}
/** Whether the unit failed without an error of its own. No hook and no binary has run, so starting it again is safe. */ function isUnexplained({ trace, reported, transcript, path: unit }) {
    if (trace.started || transcript.hookOutput(unit).text !== '') return false;
    if (reported === undefined) return transcript.lastError() !== '';
    if (reported.Result !== 'failed' || reported.Cause !== undefined) return false;
    // Where a dependency cannot be read, the unit's own lines only say that `dependency` is unknown.
    const own = transcript.of(unit);
    return !own.includes('Error: ') || own.includes('no variable named "dependency"');
}
/** The error of an upstream that keeps the unit from being evaluated, where the shim has seen one. */ function upstreamError(call, shim, unit) {
    const { units } = call.context.discovery;
    for (const { upstream, attributes } of units.get(unit)?.dependencies ?? []){
        if (upstream === null || attributes.includes('skip_outputs') || !shim.trace(upstream).asked) continue;
        const outputs = call.outputsOf(upstream)?.trim();
        if (outputs === '{}' && !attributes.includes('mock_outputs')) {
            return `${unit} depends on ${upstream}, which has no outputs. Apply that first, or name it under \`dependencies\` if only the order matters.`;
        }
        if (outputs !== undefined) continue;
        const errors = cleanOutput(shim.trace(upstream).errors());
        return `Error: The outputs of ${upstream} could not be read.\n${units.get(upstream)?.decrypts ? withoutValues(errors) : errors}`;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./execution/run-units.js
// Chooses each unit's way to the binary: through Terragrunt (and its engine, if any), or directly for a plain root.




/** Runs the task for exactly these units: the Terragrunt units first, then the plain roots. */ async function runUnits(call, request) {
    refuseEnginesOff(call.context, request.paths);
    const roots = plainRootsAmong(call, request.paths);
    await checkRoots(call, roots, request.task);
    const paths = request.paths.filter((unit)=>!call.context.discovery.units.get(unit)?.plain);
    const results = await runTerragrunt(call, {
        ...request,
        paths
    });
    for (const run of (await runPlain(call, request, roots)))results.set(run.path, run);
    return results;
}

;// CONCATENATED MODULE: ./execution/terragrunt/evaluate.js
// Has Terragrunt evaluate what the parser cannot: blocks of many units at once, and the units of a stack.









/** Fewer units than this are evaluated in less time than another Terragrunt takes to start. */ const MIN_BATCH = 20;
/**
 * Evaluates the named blocks of each unit without any upstream's outputs. A unit for which that fails gets undefined.
 */ async function readBlocks(call, units, names) {
    const { context } = call;
    const blocks = new Map();
    const read = async (some)=>{
        // `try` evaluates its argument twice, so it is left for when a unit has failed.
        const inputs = await readAlike(call, some, names, (read)=>read) ?? (some.length > 1 ? await readAlike(call, some, names, (read)=>`try(${read}, null)`) : undefined);
        for (const [index, unit] of some.entries())blocks.set(unit, (0,json/* childOf */.GG)(inputs, `u${index}`));
    };
    // To read an upstream without `remote_state`, Terragrunt writes into that unit's cache, and takes no lock on it.
    const writes = (unit)=>[
            ...upstreamsAskedFor(context, unit)
        ].some((each)=>!context.discovery.units.get(each)?.readByState);
    if (units.some(writes)) {
        for (const some of batchesOf(call, units, units.length))await read(some);
    } else {
        // One process evaluates its units one after another, on one processor.
        const share = Math.ceil(units.length / Math.min(external_node_os_.availableParallelism(), (0,call_context/* parallelismOf */.oL)(context)));
        await (0,call_context/* forEachUnit */.pV)(context, batchesOf(call, units, Math.max(MIN_BATCH, share)), read);
    }
    return blocks;
}
async function readAlike(call, units, names, guard) {
    const picked = `{ ${names.map((name)=>`${name} = try(unit.${name}, null)`).join(', ')} }`;
    const read = (unit)=>`[for unit in [read_terragrunt_config(${configString(call, unit)})] : ${picked}][0]`;
    const lines = units.map((unit, index)=>`u${index} = ${guard(read(unit))}`);
    const { file } = await renderConfig(call, `inputs = {\n${lines.join('\n')}\n}\n`, {
        task: 'read',
        units,
        outputs: ALL_UNKNOWN
    });
    call.context.workspace.signal.throwIfAborted();
    const inputs = external_node_fs_.existsSync(file) ? (0,json/* childOf */.GG)((0,json/* parseJson */.qF)(external_node_fs_.readFileSync(file, 'utf8')), 'inputs') : undefined;
    // An error in `inputs` is only a warning to `render`.
    return units.every((_, index)=>(0,json/* childOf */.GG)(inputs, `u${index}`) !== undefined) ? inputs : undefined;
}
/** The value of an HCL expression in a Terragrunt that has the unit's variables, or undefined and the error. */ async function evaluateFor(call, unit, expression) {
    await readSeparateUpstreams(call, 'read', [
        unit
    ]);
    // An error in `locals` stops `render`, which one in `inputs` does not.
    const config = `locals {\n  value = ${expression}\n}\n`;
    const { file, error } = await renderConfig(call, config, {
        task: 'read',
        units: [
            unit
        ]
    });
    call.context.workspace.signal.throwIfAborted();
    const rendered = external_node_fs_.existsSync(file) ? (0,json/* parseJson */.qF)(external_node_fs_.readFileSync(file, 'utf8')) : undefined;
    return {
        value: (0,json/* childOf */.GG)((0,json/* childOf */.GG)(rendered, 'locals'), 'value'),
        error
    };
}
const blocksSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    beside: schemas/* boolean */.zMY()
}));
/** Whether the `config_path` of a dependency, made absolute, names a stack's file or its directory. */ function isStackTarget(target) {
    return external_node_path_.basename(target) === file_names/* STACK_FILE */.WJ || external_node_fs_.existsSync(external_node_path_.join(target, file_names/* STACK_FILE */.WJ));
}
/**
 * A `dependency` on a stack's directory gets the outputs of the stack's own units, each under the label of its block.
 * This asks Terragrunt for them, once for each stack. `directory` is absolute, and `reader` is a unit that depends on
 * it.
 */ function unitsOfStack(call, directory, reader) {
    const { stackUnits } = call.context;
    // The stack's file may read the reader's variables.
    const key = JSON.stringify([
        directory,
        (0,call_context/* identityFor */.K5)(call.context, reader).key
    ]);
    const listed = stackUnits.get(key) ?? list(call, directory, reader);
    stackUnits.set(key, listed);
    return listed;
}
async function list(call, directory, reader) {
    const stack = `read_terragrunt_config(${hclString(external_node_path_.join(directory, file_names/* STACK_FILE */.WJ))})`;
    const block = '{ path = block.path, beside = try(block.no_dot_terragrunt_stack, false) }';
    const expression = `[for stack in [${stack}] : { for label, block in try(stack.unit, {}) : label => ${block} }][0]`;
    const { value, error } = await evaluateFor(call, reader, expression);
    const blocks = blocksSchema.safeParse(value).data;
    if (blocks === undefined) return {
        kind: 'unrendered',
        error
    };
    const units = Object.entries(blocks).map(([label, each])=>[
            label,
            unitAt(call.context, directory, each)
        ]);
    return {
        kind: 'listed',
        units: new Map(units)
    };
}
function unitAt({ workspace }, stack, block) {
    return external_node_path_.relative(workspace.dir, external_node_path_.join(stack, block.beside ? '' : file_names/* STACK_DIRECTORY */.tX, block.path)) || '.';
}

;// CONCATENATED MODULE: ./execution/plan/dependencies.js
// Which upstreams a unit really reads, and whether it got their real outputs.







/** The dependencies whose outputs the unit's configuration uses, except those whose mocks are the intended values. */ async function readsOf(call, unit) {
    const { discovery, workspace } = call.context;
    const result = {
        reads: [],
        stacks: [],
        remarks: engineRemarks(call.context, unit)
    };
    for (const dependency of discovery.units.get(unit)?.dependencies ?? []){
        if (dependency.references.length === 0) continue;
        let { upstream } = dependency;
        if (upstream === null || maySkipUpstream(dependency)) {
            const rendered = await renderFor(call, unit, dependency);
            const block = rendered.kind === 'rendered' ? rendered.dependencies.get(dependency.name) : undefined;
            if (rendered.kind === 'unrendered') result.doubt = unevaluated(call, unit, dependency, rendered.error);
            else if (block === undefined && upstream === null) continue;
            if (block?.intended) {
                if ((0,json/* keysOf */.YD)(block.mocks).length > 0) result.remarks.push(intendedRemark(dependency));
                continue;
            }
            if (block) upstream ??= external_node_path_.relative(workspace.dir, block.directory) || '.';
            if (block && upstream !== null && !discovery.units.has(upstream) && isStackTarget(block.target)) {
                const listed = await unitsOfStack(call, block.directory, unit);
                if (listed.kind === 'unrendered') result.doubt = unevaluated(call, unit, dependency, listed.error);
                else result.stacks.push({
                    dependency,
                    directory: upstream,
                    mocking: block,
                    units: listed.units
                });
                continue;
            }
        }
        if (upstream !== null) result.reads.push({
            dependency,
            upstream
        });
    }
    return {
        ...result,
        reads: [
            ...result.reads,
            ...result.stacks.flatMap(readsInStack)
        ]
    };
}
function readsInStack({ dependency, units }) {
    return [
        ...units
    ].flatMap(([label, upstream])=>{
        const references = dependency.references.filter(({ keys: [first = label] })=>first === label).map(({ keys })=>({
                keys: keys.slice(1)
            }));
        return references.length > 0 ? {
            dependency: {
                ...dependency,
                references
            },
            upstream,
            inStack: true
        } : [];
    });
}
/** Reads the outputs of the upstreams that Terragrunt read without the shim. Returns the errors of those that fail. */ async function completeOutputs(call, reads) {
    const unknown = [
        ...new Set(reads.map(({ upstream })=>upstream))
    ].filter((each)=>call.outputsOf(each) === undefined);
    const asked = await readAsDependent(call, unknown, 'upstream');
    return new Map(unknown.map((each)=>[
            each,
            asked.get(each)?.trace.errors() || (call.readErrors.get(each) ?? '')
        ]));
}
/** Why a plan of the unit would rest on a mock, or undefined where it is certain that it would not. */ async function mockError(call, unit, read) {
    const { dependency, upstream, inStack } = read;
    const text = call.outputsOf(upstream);
    if (text === undefined || inStack) return undefined;
    const real = parseOutputs(text);
    if (!mayReadMock(dependency, real)) return undefined;
    const rendered = await renderFor(call, unit, dependency);
    if (rendered.kind === 'unrendered') return unevaluated(call, unit, dependency, rendered.error);
    const block = rendered.dependencies.get(dependency.name);
    if (block === undefined) return unevaluated(call, unit, dependency, 'Terragrunt does not render that block.');
    const outputs = mocksRead(dependency, block, real);
    if (outputs.length === 0) return undefined;
    const advice = Object.keys(real).length === 0 ? `${upstream} has no outputs yet: apply it first.` : `Give ${upstream} that ${outputs.length === 1 ? 'output' : 'set of outputs'} with a value other than null, or remove the mock.`;
    return onlyMocked(unit, outputs, read, advice);
}
/** The same for a stack. `wasAsked` tells whether Terragrunt got a unit's outputs from the binary. */ function stackMockError(call, unit, { dependency, directory, mocking, units }, wasAsked) {
    const real = stackOutputs([
        ...units
    ].map(([label, each])=>[
            label,
            parseOutputs(call.outputsOf(each) ?? '{}')
        ]));
    // Where Terragrunt reads the states itself, it mocks each unit that has none, whatever the merge strategy says.
    const fills = mocking.merge === 'no_merge' && ![
        ...units.values()
    ].every(wasAsked);
    const outputs = mocksRead(dependency, fills ? {
        ...mocking,
        merge: 'shallow'
    } : mocking, real);
    if (outputs.length === 0) return undefined;
    const empty = [
        ...units
    ].find(([label])=>outputs.includes(label))?.[1];
    const advice = empty === undefined ? 'Give the stack a unit with that label and that output, or remove the mock.' : `${empty} has no outputs yet: apply it first.`;
    return onlyMocked(unit, outputs, {
        dependency,
        upstream: directory
    }, advice);
}
function onlyMocked(unit, outputs, { dependency, upstream }, advice) {
    const [noun, verb] = outputs.length === 1 ? [
        'output',
        'has'
    ] : [
        'outputs',
        'have'
    ];
    const names = outputs.map((name)=>`"${name}"`).join(', ');
    return `${unit} reads ${noun} ${names} of ${upstream} (dependency "${dependency.name}"), which ${verb} only a mock. ${advice}`;
}
function renderFor(call, unit, { declaredIn }) {
    return renderUnit(call, unit, declaredIn === null ? undefined : external_node_path_.resolve(call.context.workspace.dir, declaredIn));
}
function unevaluated(call, unit, { name }, error) {
    const cause = causeIn(call.context, unit, error);
    return `It cannot be told whether ${unit} reads a mock of dependency "${name}". ${cause}`;
}
function intendedRemark({ name }) {
    return `It uses the mock_outputs of dependency "${name}" as its values, since skip_outputs or enabled keeps it from reading that unit.`;
}

// EXTERNAL MODULE: ../../node_modules/@protobuf-ts/runtime/build/commonjs/index.js
var commonjs = __webpack_require__(95282);
// EXTERNAL MODULE: ../../node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(56238);
;// CONCATENATED MODULE: ./execution/binary/output-types.js
// The JSON of a plan gives no type for an output that is partly unknown, and shows a set in it as it shows a list. The
// plan file has the type: it is a zip with a protobuf message, in which each value is the MessagePack of [type, value].





/** The numbers of the fields in planfile.proto, which are the same for OpenTofu and Terraform. */ const FIELDS = {
    outputChanges: 4,
    name: 1,
    change: 2,
    values: 2,
    msgpack: 1
};
const PAIR = 0x92;
/** For each mark of a MessagePack byte string, how many bytes its length takes. */ const LENGTH_BYTES = new Map([
    [
        0xc4,
        1
    ],
    [
        0xc5,
        2
    ],
    [
        0xc6,
        4
    ]
]);
/** The plan with the types that its JSON lacks. They stay missing where the file is encrypted or has another format. */ function withOutputTypes(plan, planFile) {
    const names = untypedOutputs(plan);
    if (names.length === 0) return plan;
    const types = typesIn(external_node_fs_.readFileSync(planFile));
    const outputs = Object.entries(plan.planned_values.outputs).map(([name, output])=>[
            name,
            names.includes(name) ? {
                ...output,
                type: types.get(name)
            } : output
        ]);
    return {
        ...plan,
        planned_values: {
            outputs: Object.fromEntries(outputs)
        }
    };
}
function typesIn(planFile) {
    try {
        const message = (0,esm/* unzipSync */.AO)(planFile, {
            filter: ({ name })=>name === 'tfplan'
        }).tfplan;
        return new Map(fieldsOf(message, FIELDS.outputChanges).map((output)=>{
            const last = (parent, field)=>fieldsOf(parent, field).at(-1);
            // The value after the change follows the one before it.
            const after = last(last(last(output, FIELDS.change), FIELDS.values), FIELDS.msgpack);
            return [
                Buffer.from(last(output, FIELDS.name) ?? []).toString(),
                output_types_typeOf(Buffer.from(after ?? []))
            ];
        }));
    } catch  {
        return new Map();
    }
}
function fieldsOf(message = new Uint8Array(), wanted) {
    const reader = new commonjs.BinaryReader(message);
    const found = [];
    while(reader.pos < reader.len){
        const [field, type] = reader.tag();
        if (field === wanted && type === commonjs.WireType.LengthDelimited) found.push(reader.bytes());
        else reader.skip(type);
    }
    return found;
}
function output_types_typeOf(value) {
    const size = value[0] === PAIR ? LENGTH_BYTES.get(value[1] ?? 0) : undefined;
    if (size === undefined) return undefined;
    return (0,json/* parseJson */.qF)(value.toString('utf8', 2 + size, 2 + size + value.readUIntBE(2, size)));
}

// EXTERNAL MODULE: ./hcl/output-secrets.js
var output_secrets = __webpack_require__(63779);
// EXTERNAL MODULE: ./hcl/parser.js + 2 modules
var hcl_parser = __webpack_require__(85618);
// EXTERNAL MODULE: ./hcl/syntax.js
var syntax = __webpack_require__(90433);
// EXTERNAL MODULE: ./core/secrets/search.js
var search = __webpack_require__(37310);
// EXTERNAL MODULE: ./execution/binary/variable-values.js
var variable_values = __webpack_require__(4938);
// EXTERNAL MODULE: ./core/secrets/credentials.js
var credentials = __webpack_require__(56134);
;// CONCATENATED MODULE: ./execution/secrets/sensitive-flow.js
// Where the values come from that a module, or any module below it, treats as sensitive. The binary marks a value only
// from the declaration on, and a plan that ends in an error has none of the marks of its resources.






/** Functions that return one of their arguments, or the same value in another form. */ const PASS_ON = /^(?:core::)?(?:(?:non)?sensitive|try|coalesce|merge|to(?:string|map)|trimspace|chomp|(?:base64|json|yaml)encode)$/;
/** Functions whose arguments are paths, and so are not secret. */ const READS_FILE = /^(?:core::)?file/;
/** Code that is not yet valid may call itself, or have locals that go round in a circle. */ const MAX_CALLS = 32;
const MAX_KEYS = 16;
/**
 * With `withParts`, a variable also counts where it is only one of the things that a sensitive value is made of. That
 * hides some harmless values, so it is for a run that has failed, whose error may print each part.
 */ function sensitiveOrigins(parser, workingDirectory, dataDirectory, withParts) {
    const modules = modulesFrom(parser, workingDirectory, dataDirectory);
    const variables = modules[0]?.blocks.filter(({ type })=>type === 'variable') ?? [];
    const flow = new Flow(withParts);
    for (const module of modules)flow.followSensitive(module);
    // A sensitive output is often a whole document, such as a kubeconfig, whose parts are mostly harmless names.
    const outputs = new Flow(false);
    for (const module of withParts ? modules : [])outputs.followOutputs(module);
    return {
        declared: variables.filter(output_secrets/* isSensitive */.t).flatMap(({ labels })=>labels),
        parts: [
            ...flow.parts,
            ...outputs.parts
        ],
        literals: [
            ...flow.literals,
            ...outputs.literals
        ],
        defaults: variables.flatMap((block)=>{
            const value = (0,syntax/* attributeOf */.w4)(block, 'default')?.value;
            return value ? [
                [
                    block.labels[0] ?? '',
                    (0,variable_values/* literalValue */.XP)(value)
                ]
            ] : [];
        })
    };
}
/** The root first. Where `init` has not got as far as a local module, its `source` tells where it is. */ function modulesFrom(parser, workingDirectory, dataDirectory) {
    const installed = (0,module_files/* installedModules */.c8)(workingDirectory, dataDirectory);
    const parsed = new Map();
    const modules = [];
    const load = (directories, calls, caller)=>{
        const directory = directories.at(-1) ?? '';
        const blocks = parsed.get(directory) ?? (0,module_files/* moduleIn */.w6)(parser, directory).flatMap((file)=>file.blocks);
        parsed.set(directory, blocks);
        const module = {
            blocks,
            caller,
            children: new Map()
        };
        modules.push(module);
        for (const call of calls.length < MAX_CALLS ? (0,syntax/* blocksOf */.SH)({
            attributes: [],
            blocks
        }, 'module') : []){
            const [name = ''] = call.labels;
            const source = (0,syntax/* attributeOf */.w4)(call, 'source')?.value;
            const text = source?.kind === 'literal' ? String(source.value) : '';
            const found = /^\.\.?\//.test(text) ? external_node_path_.resolve(directory, text) : installed.get([
                ...calls,
                name
            ].join('.'));
            if (found === undefined || directories.includes(found)) continue;
            module.children.set(name, load([
                ...directories,
                found
            ], [
                ...calls,
                name
            ], {
                module,
                call
            }));
        }
        return module;
    };
    load([
        workingDirectory
    ], [], null);
    return modules;
}
/** Follows values backwards, through locals, the arguments of calls and the outputs of modules. */ class Flow {
    withParts;
    parts = [];
    literals = [];
    #seen = new Map();
    constructor(withParts){
        this.withParts = withParts;
    }
    followSensitive(module) {
        for (const block of module.blocks){
            const scope = {
                module,
                block
            };
            if (block.type === 'variable' && (0,output_secrets/* isSensitive */.t)(block)) this.#variable(module, block.labels[0] ?? '', []);
            for (const { name, value } of (0,syntax/* attributesIn */.lH)(block)){
                const isCredential = [
                    'resource',
                    'data',
                    'provider'
                ].includes(block.type) && looksSensitive(block, name);
                if (isCredential && this.withParts) this.#follow(scope, value, [], true);
                for (const each of (0,syntax/* expressionsIn */.l$)(value)){
                    if (each.kind === 'call' && /^(?:core::)?sensitive$/.test(each.name)) this.#follow(scope, each, [], true);
                }
            }
        }
    }
    followOutputs(module) {
        for (const block of blocksIn(module, 'output').filter(output_secrets/* isSensitive */.t))this.#follow({
            module
        }, (0,syntax/* attributeOf */.w4)(block, 'value')?.value, [], true);
    }
    /** `isWhole` says that the value is all secret. Else it is only a part of something that holds a secret. */ #follow(scope, expression, keys, isWhole) {
        if (expression === undefined || keys.length > MAX_KEYS || !(isWhole || this.withParts)) return;
        if (!this.#isNew(scope.module, expression, JSON.stringify([
            keys,
            isWhole
        ]))) return;
        const [key, ...rest] = keys;
        const fits = (name)=>key === undefined || key === null || name === undefined || key === name;
        const pieces = (all)=>{
            for (const each of all)this.#follow(scope, each, [], false);
        };
        switch(expression.kind){
            case 'literal':
                if (isWhole && keys.length === 0) this.literals.push(expression.value);
                return;
            case 'variable':
                this.#reference(scope, expression.name, keys, isWhole);
                return;
            case 'index':
                this.#follow(scope, expression.target, [
                    textOf(expression.key) ?? null,
                    ...keys
                ], isWhole);
                return;
            case 'conditional':
                for (const each of [
                    expression.yes,
                    expression.no
                ])this.#follow(scope, each, keys, isWhole);
                return;
            case 'tuple':
                for (const [at, item] of expression.items.entries())if (fits(`${at}`)) this.#follow(scope, item, rest, isWhole);
                return;
            case 'object':
                for (const item of expression.items)if (fits(textOf(item.key))) this.#follow(scope, item.value, rest, isWhole);
                return;
            case 'call':
                if (PASS_ON.test(expression.name)) for (const each of expression.args)this.#follow(scope, each, keys, isWhole);
                else if (!READS_FILE.test(expression.name)) pieces(expression.args);
                return;
            case 'template':
                if (expression.parts.length === 1) this.#follow(scope, expression.parts[0], keys, isWhole);
                else if (isWhole && expression.parts.every((part)=>constantOf(part) !== undefined)) this.literals.push(constantOf(expression) ?? null);
                else pieces(expression.parts);
                return;
            default:
                pieces((0,syntax/* childrenOf */.LU)(expression));
        }
    }
    #reference({ module, block }, root, [name, ...keys], isWhole) {
        if (typeof name !== 'string') return;
        if (root === 'var') this.#variable(module, name, keys, isWhole);
        else if (root === 'each' && name === 'value' && block) {
            this.#follow({
                module,
                block
            }, (0,syntax/* attributeOf */.w4)(block, 'for_each')?.value, [
                null,
                ...keys
            ], isWhole);
        } else if (root === 'local') {
            for (const locals of blocksIn(module, 'locals'))this.#follow({
                module
            }, (0,syntax/* attributeOf */.w4)(locals, name)?.value, keys, isWhole);
        } else if (root === 'module') {
            const child = module.children.get(name);
            const isRepeated = [
                'count',
                'for_each'
            ].some((each)=>child?.caller && (0,syntax/* attributeOf */.w4)(child.caller.call, each));
            const [output, ...rest] = isRepeated ? keys.slice(1) : keys;
            if (child === undefined) return;
            for (const found of blocksIn(child, 'output', output ?? undefined))this.#follow({
                module: child
            }, (0,syntax/* attributeOf */.w4)(found, 'value')?.value, rest, isWhole);
        }
    }
    #variable(module, name, keys, isWhole = true) {
        if (module.caller === null) {
            this.parts.push({
                name,
                keys
            });
            return;
        }
        const { module: outer, call } = module.caller;
        const argument = (0,syntax/* attributeOf */.w4)(call, name)?.value;
        if (argument) this.#follow({
            module: outer,
            block: call
        }, argument, keys, isWhole);
        for (const block of argument ? [] : blocksIn(module, 'variable', name))this.#follow({
            module
        }, (0,syntax/* attributeOf */.w4)(block, 'default')?.value, keys, isWhole);
    }
    #isNew(module, expression, way) {
        const expressions = this.#seen.get(module) ?? new Map();
        const ways = expressions.get(expression) ?? new Set();
        this.#seen.set(module, expressions.set(expression, ways));
        return ways.size < ways.add(way).size;
    }
}
/** Only the provider knows which of its attributes are sensitive. Their names are the best sign. */ function looksSensitive({ labels: [type = ''] }, attribute) {
    const isPayload = /^(?:value|content|data)(?:_|$)/.test(attribute);
    return (0,credentials/* inputNamesCredential */.Uj)(attribute) || isPayload && /sensitive|secret|ssm_parameter/.test(type);
}
/** The text of a template that has only literals in it. */ function constantOf(expression) {
    if (expression.kind !== 'template') return textOf(expression);
    const parts = expression.parts.map(constantOf);
    return parts.includes(undefined) ? undefined : parts.join('');
}
function blocksIn({ blocks }, type, label) {
    return blocks.filter((block)=>block.type === type && (label === undefined || block.labels[0] === label));
}
const textOf = (key)=>key.kind === 'literal' ? String(key.value) : undefined;

;// CONCATENATED MODULE: ./execution/secrets/from-files.js
// Collects the secrets that only a unit's files show, because its plan is missing, ended in an error or does not mark
// them.














const from_files_words = schemas/* array */.YOg(schemas/* string */.YjP()).nullish().catch(null);
const extraArguments = schemas/* object */.Ikc({
    arguments: from_files_words,
    required_var_files: from_files_words,
    optional_var_files: from_files_words,
    env_vars: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).nullish().catch(null)
});
const terraformBlock = schemas/* object */.Ikc({
    source: schemas/* string */.YjP().nullish(),
    extra_arguments: schemas/* record */.g1P(schemas/* string */.YjP(), extraArguments).nullish()
}).catch({});
/** Returns the root variables that the files declare sensitive. Discovery does not know those of a fetched module. */ async function collectFromFiles(call, unit, run) {
    const { secrets, discovery } = call.context;
    const { trace, env, plan, failed, lacksValues } = run;
    const parser = await hcl_parser.HclParser.open();
    const rendered = await renderIfUnplanned(call, unit, run);
    const blocks = Object.values(terraformBlock.parse(rendered?.terraform).extra_arguments ?? {});
    const envs = [
        env,
        ...blocks.map(({ env_vars })=>env_vars ?? {})
    ];
    const unitDirectory = (0,call_context/* directoryOf */.jt)(call.context, unit);
    const ranIn = trace?.workingDirectory();
    const directories = ranIn === undefined ? [
        ...cachedModules(unitDirectory, env, rendered),
        unitDirectory
    ] : [
        ranIn
    ];
    const args = [
        ...discovery.units.get(unit)?.plain?.varFiles.map((file)=>`-var-file=${file}`) ?? [],
        ...trace ? [
            ...trace.initArguments(),
            ...trace.planArguments()
        ] : [],
        ...envs.flatMap(variable_values/* argumentsIn */.qI),
        ...blocks.flatMap((block)=>[
                ...block.arguments ?? [],
                ...[
                    block.required_var_files,
                    block.optional_var_files
                ].flatMap((files)=>files ?? []).map((file)=>`-var-file=${file}`)
            ])
    ];
    const { variables, backend, errors: faults } = (0,variable_values/* assignedValues */.vU)(parser, lacksValues ? directories : [], args);
    const origins = directories.flatMap((directory)=>{
        try {
            return [
                sensitiveOrigins(parser, directory, (0,binary_backend/* dataDirectory */.e2)(directory, env), failed)
            ];
        } catch (error) {
            if (!(error instanceof errors/* UserError */.yo)) throw error;
            // This matters only after a failure, because a complete plan has all the marks and declarations.
            if (failed) faults.push(error.message);
            return [];
        }
    });
    if (faults[0] !== undefined && (failed || plan)) secrets.markIncomplete(unit, faults[0]);
    const assigned = [
        ...variables,
        ...envs.flatMap(variablesIn)
    ];
    const values = [
        ...assigned,
        ...assigned.map(([name, value])=>[
                name,
                (0,variable_values/* collectionIn */.et)(parser, value)
            ]),
        ...origins.flatMap(({ defaults })=>defaults),
        ...Object.entries(rendered?.inputs ?? {}),
        ...Object.entries(plan?.variables ?? {}).map(([name, { value }])=>[
                name,
                value
            ])
    ];
    const declared = origins.flatMap((each)=>each.declared);
    const sensitive = [
        ...run.sensitive,
        ...declared
    ];
    for (const [name, value] of values)secrets.addVariables({
        [name]: value
    }, sensitive);
    for (const each of envs.slice(1))secrets.addEnv(each);
    secrets.addBackend(Object.fromEntries(backend));
    for (const { parts, literals } of origins){
        const found = parts.flatMap(({ name, keys })=>values.flatMap(([other, value])=>other === name ? leavesAt(value, keys) : []));
        // A `true` or a `1` that goes into a secret reveals nothing, and redacting it would hide parts of every plan.
        secrets.add([
            ...found,
            ...literals
        ].filter((leaf)=>!(0,search/* isTiny */.bO)(typeof leaf === 'string' ? leaf : (0,json/* canonical */.$N)(leaf))));
    }
    return declared;
}
function variablesIn(env) {
    return Object.entries(env).flatMap(([name, value = ''])=>name.startsWith('TF_VAR_') ? [
            [
                name.slice('TF_VAR_'.length),
                value
            ]
        ] : []);
}
/** An error of a hook, of `init` or of the configuration may quote an input or a var file that `plan` never got. */ async function renderIfUnplanned(call, unit, run) {
    const { discovery, workspace } = call.context;
    const { trace, plan, sensitive, failed } = run;
    if (!failed || plan || trace?.planArguments().length || workspace.signal.aborted) return undefined;
    const { redact, steps } = workspace.config;
    const mayQuote = trace || discovery.units.get(unit)?.hasHooks || sensitive.length + redact.length + steps.length > 0;
    const rendered = mayQuote ? await renderUnit(call, unit) : undefined;
    return rendered?.kind === 'rendered' ? rendered : undefined;
}
/** Terragrunt fetches the module before it runs a hook. Each source that the unit has had has a folder in its cache. */ function cachedModules(home, env, rendered) {
    const downloads = external_node_path_.resolve(home, env.TG_DOWNLOAD_DIR || (rendered?.downloadDir ?? '.terragrunt-cache'));
    const cache = external_node_path_.join(downloads, (0,shim_shim/* cacheName */.UU)(home));
    if (rendered === undefined || !external_node_fs_.existsSync(cache)) return [];
    const subfolder = (0,file_names/* subdirectoryOf */.$z)(terraformBlock.parse(rendered.terraform).source ?? '');
    return external_node_fs_.readdirSync(cache).map((name)=>external_node_path_.join(cache, name, subfolder));
}
function leavesAt(value, [key = null, ...rest]) {
    if (!(0,json/* isCollection */.P3)(value)) return value === undefined || value === null || key !== null ? [] : [
        value
    ];
    const items = key === null ? Object.values(value) : [
        (0,json/* childOf */.GG)(value, Array.isArray(value) ? Number(key) : key)
    ];
    return items.flatMap((item)=>leavesAt(item, rest));
}

;// CONCATENATED MODULE: ./execution/secrets/collect.js
// Collects the secrets of units and of their upstreams, so that they can be redacted from all that the tools printed.













/**
 * Collects the secrets from a unit's run, whether it failed or not. Returns the plan that the run showed, if any, or
 * why that cannot be read. `saved` is the plan that the run was given.
 */ async function collectSecrets(call, run, saved) {
    const { secrets, discovery, cache } = call.context;
    if (!discovery.units.has(run.path)) return undefined;
    const sensitive = [
        ...await discovery.sensitiveVariables(run.path)
    ];
    const trace = run.kind === 'ran' && run.trace.started ? run.trace : undefined;
    const shown = readPlan(trace);
    const plan = shown instanceof errors/* UserError */.yo ? saved : shown ?? saved;
    if (plan) sensitive.push(...sensitiveIn(plan), ...ephemeralVariables(plan));
    const own = (0,call_context/* identityFor */.K5)(call.context, run.path).env;
    const env = trace?.env() ?? own;
    const failed = trace?.done !== true;
    // A plan shows the default of an ephemeral variable as if that were its value.
    const lacksValues = failed || !plan || ephemeralVariables(plan).length > 0 || (0,module_files/* mentions */.wy)(trace.workingDirectory(), 'ephemeral');
    if (lacksValues || plan !== saved && callsSensitive(plan.configuration?.root_module?.module_calls)) {
        sensitive.push(...await collectFromFiles(call, run.path, {
            trace,
            env,
            plan,
            sensitive,
            failed,
            lacksValues
        }));
    }
    secrets.addEnv(own);
    // Terragrunt passes the unit's inputs as such variables too.
    secrets.addEnv(Object.fromEntries(Object.entries(env).filter(([name])=>!name.startsWith('TF_VAR_'))));
    secrets.addVariables(Object.fromEntries(variablesIn(env)), sensitive);
    secrets.addBackend(trace?.backendArguments());
    secrets.addBackend(trace?.backend()?.settings);
    if (plan && plan !== saved) secrets.addPlan(plan, sensitive);
    if (plan && !failed) cache.secretsKnown.add(run.path);
    return shown;
}
/** Collects the secrets of a unit that has not run, from its configuration, its files and its upstreams. */ async function collectUnplannedSecrets(call, unit) {
    const { env } = (0,call_context/* identityFor */.K5)(call.context, unit);
    const sensitive = await call.context.discovery.sensitiveVariables(unit);
    await collectFromFiles(call, unit, {
        trace: undefined,
        env,
        plan: undefined,
        sensitive,
        failed: true,
        lacksValues: true
    });
    await collectUpstreamSecrets(call, [
        unit
    ]);
}
/** The names of the variables that the plan declares and does not hold. */ function ephemeralVariables(plan) {
    const declared = Object.keys(plan.configuration?.root_module?.variables ?? {});
    return declared.filter((name)=>!Object.hasOwn(plan.variables, name));
}
function sensitiveIn(plan) {
    const declared = Object.entries(plan.configuration?.root_module?.variables ?? {});
    return declared.filter(([, variable])=>variable.sensitive).map(([name])=>name);
}
/** Whether a module at any depth gives a value to a sensitive variable of a module that it calls. */ function callsSensitive(calls) {
    return Object.values(calls ?? {}).some((moduleCall)=>{
        const module = (0,json/* childOf */.GG)(moduleCall, 'module');
        const isSensitive = (name)=>[
                'variables',
                name,
                'sensitive'
            ].reduce(json/* childOf */.GG, module) === true;
        const given = Object.keys((0,json/* childOf */.GG)(moduleCall, 'expressions') ?? {});
        return given.some(isSensitive) || callsSensitive((0,json/* childOf */.GG)(module, 'module_calls'));
    });
}
function readPlan(trace) {
    try {
        const text = trace?.json('plan.json');
        return text === undefined ? undefined : (0,plan_plan/* parsePlan */.vS)(text);
    } catch (error) {
        if (error instanceof errors/* UserError */.yo) return error;
        throw error;
    }
}
/**
 * Terragrunt drops the sensitive mark between two units, so a unit can pass a secret on in an ordinary output. This
 * collects the secrets of every unit whose outputs can reach these. If one cannot be read, its dependents show no
 * values.
 */ async function collectUpstreamSecrets(call, paths) {
    const { discovery, secrets } = call.context;
    const sources = new Map(paths.map((unit)=>[
            unit,
            [
                ...(0,graph/* outputSourcesOf */.nm)(discovery.units, unit)
            ]
        ]));
    const unread = await readSecretsOf(call, [
        ...new Set([
            ...sources.values()
        ].flat())
    ]);
    for (const [unit, all] of sources){
        const source = all.find((each)=>unread.has(each));
        if (source !== undefined) secrets.markIncomplete(unit, `it may hold a secret of ${source}, which cannot be read`);
    }
}
/** Reads only those units that can give out a secret, and that this run does not know yet. Returns those that fail. */ async function readSecretsOf(call, units) {
    const { context } = call;
    const kinds = new Map();
    const decrypting = units.filter((unit)=>context.discovery.units.get(unit)?.decrypts);
    for (const unit of units){
        if (decrypting.includes(unit)) kinds.set(unit, 'marked');
        else if (!context.cache.secretsKnown.has(unit)) kinds.set(unit, await kindOf(context, unit));
    }
    const among = (kind)=>units.filter((unit)=>kinds.get(unit) === kind);
    const marked = among('marked').filter((unit)=>call.outputsOf(unit) === undefined);
    const unmarked = among('unmarked');
    const unread = new Set([
        ...await readEach(call, marked, 'upstream'),
        ...await readEach(call, unmarked, 'peek')
    ]);
    // The value of a sensitive variable need not be in the state.
    await (0,call_context/* forEachUnit */.pV)(context, unmarked, async (unit)=>{
        if (!unread.has(unit) && (await context.discovery.sensitiveVariables(unit)).length > 0) await renderUnit(call, unit);
    });
    for (const unit of decrypting)context.secrets.addDecrypted(parseOutputs(call.outputsOf(unit) ?? '{}', unit));
    for (const unit of kinds.keys())if (!unread.has(unit)) context.cache.secretsKnown.add(unit);
    return unread;
}
/**
 * Reading a unit collects the secrets among its outputs, and with `peek` those of its state. Returns the units that
 * fail.
 */ async function readEach(call, units, role) {
    const { secrets, workspace } = call.context;
    const known = new Set();
    try {
        for (const [unit, { trace }] of (await readAsDependent(call, units, role))){
            const state = role === 'peek' ? trace.json('state') : undefined;
            if (state) secrets.addState(state);
            if (call.outputsOf(unit) !== undefined) known.add(unit);
        }
    } catch (error) {
        // An error such as a missing token for an upstream's role must not fail the plans, which do not need that role.
        if (!(error instanceof errors/* UserError */.yo)) throw error;
    }
    workspace.signal.throwIfAborted();
    const left = units.filter((unit)=>!known.has(unit));
    if (units.length === 1) return left;
    // One unit that fails stops Terragrunt from reading the others.
    const unread = [];
    for (const unit of left)unread.push(...await readEach(call, [
        unit
    ], role));
    return unread;
}
async function kindOf(context, path) {
    const unit = context.discovery.units.get(path);
    // The path lies outside the working directory, is a stack's directory, or is named only by a disabled block.
    if (unit === undefined) return external_node_fs_.existsSync((0,call_context/* configOf */.W1)(context, path)) ? 'marked' : 'none';
    if (unit.plain?.wrapper !== null) return context.discovery.outputSecrets(path) ?? 'marked';
    try {
        const files = (0,module_files/* moduleIn */.w6)(await hcl_parser.HclParser.open(), (0,call_context/* directoryOf */.jt)(context, path));
        const kind = (0,output_secrets/* outputSecretsOf */.U)(files, files, false);
        // A module that it calls may drop the mark of a variable too.
        const hasCalls = files.some((file)=>(0,syntax/* blocksOf */.SH)(file, 'module').length > 0);
        return hasCalls && (await context.discovery.sensitiveVariables(path)).length > 0 ? 'unmarked' : kind;
    } catch (error) {
        if (error instanceof errors/* UserError */.yo) return 'marked';
        throw error;
    }
}

;// CONCATENATED MODULE: ./execution/state/locate.js
// Finds where each root keeps its state: from its configuration where that is certain, and otherwise by `state pull`.










const DAMAGED = /Error (?:refreshing|loading) state|Failed to (?:load|refresh) state/;
const NOT_FOUND = 'Terragrunt could not read its state.';
const stateSchema = schemas/* object */.Ikc({
    resources: schemas/* array */.YOg(schemas/* object */.Ikc({
        mode: schemas/* string */.YjP(),
        instances: schemas/* array */.YOg(schemas/* unknown */.L5J())
    })).nullish()
});
async function locate(call, paths) {
    const { cache, discovery } = call.context;
    // A fetched module may have a `backend` block of its own.
    const seen = cache.resources.size > 0 ? paths.filter((unit)=>!discovery.stateHint(unit).isFetched) : [];
    return locateAt(call, paths, await certainAddresses(call, seen));
}
/** Most units of an older commit have the address that they have now, and then no state is read. */ async function locateMoved(call, expected) {
    const declared = await certainAddresses(call, [
        ...expected.keys()
    ]);
    const open = [
        ...expected.keys()
    ].filter((unit)=>declared.get(unit) !== expected.get(unit));
    const found = [
        ...await locateAt(call, open, declared)
    ];
    return new Map(found.filter(([unit, each])=>each.kind === 'failed' || each.address !== expected.get(unit)));
}
/** A state that this run has already counted at a unit's `declared` address is not read again. */ async function locateAt(call, paths, declared) {
    const { cache } = call.context;
    const known = new Map();
    for (const unit of paths){
        const address = declared.get(unit) ?? '';
        const resources = cache.resources.get(address);
        if (resources !== undefined) known.set(unit, {
            kind: 'located',
            address,
            resources
        });
    }
    const pulled = await countResources(call, paths.filter((unit)=>!known.has(unit)));
    for (const found of pulled.values())if (found.kind === 'located') cache.noteState(found.address, found.resources);
    return new Map([
        ...known,
        ...pulled
    ]);
}
async function addresses(call, paths) {
    const declared = await certainAddresses(call, paths);
    const found = await countResources(call, paths.filter((unit)=>!declared.has(unit)));
    const known = [
        ...declared
    ].map(([unit, address])=>[
            unit,
            {
                kind: 'located',
                address
            }
        ]);
    return new Map([
        ...known,
        ...found
    ]);
}
async function countResources(call, paths) {
    const found = [
        ...await findStates(call, paths)
    ];
    return new Map(found.map(([unit, each])=>[
            unit,
            each.kind === 'failed' ? each : located(unit, each)
        ]));
}
/** Has the binary pull the state of each unit. */ async function findStates(call, paths) {
    const { context } = call;
    const isExcluded = (unit)=>Boolean(context.discovery.units.get(unit)?.excluded);
    const runs = await runUnits(call, {
        task: 'locate',
        paths: paths.filter((unit)=>!isExcluded(unit))
    });
    await (0,call_context/* forEachUnit */.pV)(context, runs.values(), (run)=>collectSecrets(call, run));
    // A new unit cannot be evaluated until its upstreams have applied, and an excluded one is never run.
    const unevaluated = [
        ...runs.values()
    ].filter((run)=>run.kind === 'ran' && !run.trace.started);
    const peeked = await findAsDependent(call, [
        ...unevaluated.map((run)=>run.path),
        ...paths.filter(isExcluded)
    ]);
    return new Map(paths.map((unit)=>{
        const run = runs.get(unit);
        const found = peeked.get(unit) ?? (run?.kind === 'ran' ? foundIn(context, unit, run.trace, false) : undefined);
        if (found || !run) return [
            unit,
            found ?? failed(NOT_FOUND)
        ];
        const isDamaged = run.kind === 'ran' && DAMAGED.test(run.trace.errors());
        return [
            unit,
            {
                ...failureOf(context, run, NOT_FOUND),
                ...isDamaged && {
                    damaged: run.trace
                }
            }
        ];
    }));
}
/** Locates those of the units whose `remote_state` block is enough for that. */ async function locateAsDependent(call, paths) {
    const found = [
        ...await findAsDependent(call, paths)
    ];
    return new Map(found.map(([unit, each])=>[
            unit,
            located(unit, each)
        ]));
}
async function findAsDependent(call, paths) {
    const results = new Map();
    for (const [unit, { trace }] of (await readAsDependent(call, paths, 'peek'))){
        const found = foundIn(call.context, unit, trace, true);
        if (found) results.set(unit, found);
    }
    return results;
}
function foundIn(context, unit, trace, peeked) {
    const address = (0,call_context/* addressIn */._Q)(context, unit, trace);
    if (!trace.done || address === undefined) return undefined;
    context.secrets.addState(stateIn(trace));
    return {
        kind: 'found',
        address,
        trace,
        isReadAsDependent: peeked
    };
}
function located(unit, { address, trace }) {
    const { resources } = (0,json/* parseAs */.gf)(stateSchema, stateIn(trace), `The state of ${unit}`);
    const managed = resources?.filter(({ mode })=>mode === 'managed');
    return {
        kind: 'located',
        address,
        resources: managed?.flatMap(({ instances })=>instances).length ?? 0
    };
}
/** Where there is no state, `state pull` prints nothing. */ function stateIn(trace) {
    return trace.json('state') || '{}';
}
const hooks = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({
    commands: schemas/* array */.YOg(schemas/* string */.YjP())
})).nullish();
const declaredSchema = schemas/* object */.Ikc({
    remote_state: schemas/* object */.Ikc({
        backend: schemas/* string */.YjP(),
        config: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()),
        disable_init: schemas/* literal */.euz(false),
        generate: schemas/* object */.Ikc({
            if_exists: schemas/* string */.YjP()
        }).nullish()
    }),
    terraform: schemas/* object */.Ikc({
        before_hook: hooks,
        after_hook: hooks,
        extra_arguments: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({
            arguments: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
            env_vars: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish()
        })).nullish()
    }).nullish()
});
/**
 * The declared addresses that need no check. An auth provider may set any variable, and a different one for each unit.
 */ function certainAddresses(call, paths) {
    const isCertain = (unit)=>{
        const { env } = (0,call_context/* identityFor */.K5)(call.context, unit);
        return !env.TG_AUTH_PROVIDER_CMD && !env.TERRAGRUNT_AUTH_PROVIDER_CMD;
    };
    return declaredAddresses(call, paths.filter(isCertain));
}
/**
 * Addresses from the configuration alone, which saves two starts of the binary for each unit. One Terragrunt process
 * evaluates, for all units, what the parser cannot.
 */ async function declaredAddresses(call, paths) {
    const { context } = call;
    const addresses = new Map();
    const units = paths.filter((unit)=>{
        const { plain, excluded } = context.discovery.units.get(unit) ?? {};
        if (plain || excluded !== null) return false;
        const { TF_CLI_ARGS = '', TF_CLI_ARGS_init = '' } = (0,call_context/* identityFor */.K5)(context, unit).env;
        return !`${TF_CLI_ARGS} ${TF_CLI_ARGS_init}`.includes('-backend');
    });
    const parsed = new Map(units.map((unit)=>[
            unit,
            context.discovery.backendBlocks(unit)
        ]));
    const open = units.filter((unit)=>parsed.get(unit) === undefined);
    for (const [unit, blocks] of new Map([
        ...parsed,
        ...await readBlocks(call, open, [
            'remote_state',
            'terraform'
        ])
    ])){
        const { env } = (0,call_context/* identityFor */.K5)(context, unit);
        const declared = declaredSchema.safeParse(blocks).data;
        if (declared === undefined) continue;
        const { backend: type, config: settings } = declared.remote_state;
        context.secrets.addBackend(settings);
        if (!isDecisive(declared)) continue;
        // No path is relative, so any working directory will do.
        const directory = external_node_path_.join(call.directory, 'cache', 'source');
        const backend = {
            type,
            settings,
            workspace: env.TF_WORKSPACE || 'default',
            directory,
            env
        };
        addresses.set(unit, (0,address/* addressOf */.ci)(backend, (0,call_context/* basePathsOf */.FO)(context, unit, directory)));
    }
    return addresses;
}
/**
 * Whether `remote_state` alone decides the address. A hook may select a workspace, and a module may keep its own
 * backend.
 */ function isDecisive({ remote_state: state, terraform }) {
    const before = Object.values(terraform?.before_hook ?? {}).flatMap(({ commands })=>commands);
    const after = Object.values(terraform?.after_hook ?? {}).flatMap(({ commands })=>commands);
    const isEarly = (command)=>command.startsWith('init') || command === 'terragrunt-read-config';
    const extras = Object.values(terraform?.extra_arguments ?? {});
    const { path: file } = state.config;
    return !before.includes('plan') && ![
        ...before,
        ...after
    ].some(isEarly) && !extras.some((extra)=>extra.arguments?.some((word)=>/^--?backend/.test(word))) && extras.every((extra)=>Object.keys(extra.env_vars ?? {}).every((name)=>name.startsWith('TF_VAR_'))) && state.generate?.if_exists !== 'skip' && (state.backend !== 'local' || typeof file === 'string' && external_node_path_.isAbsolute(file));
}

// EXTERNAL MODULE: ./core/plan/state.js
var state = __webpack_require__(16737);
// EXTERNAL MODULE: ./core/units/state-reads.js
var state_reads = __webpack_require__(74799);
;// CONCATENATED MODULE: ./execution/plan/deferral.js
// Decides when a preview must wait for an upstream to apply, because it would rest on outputs that are unknown or about
// to change.











/**
 * Whether the binary reads the upstream's state itself, by `terraform_remote_state`. The shim cannot serve planned
 * outputs then.
 */ function isDirect({ discovery: { units } }, unit, upstream) {
    return units.get(unit)?.dependencies.some((each)=>each.fromState && each.upstream === upstream) ?? false;
}
/** Why the unit cannot be previewed, as far as its configuration tells. */ function deferralBefore(context, unit, reads, upstreams) {
    const setting = (0,environment/* fromStateSetting */.m3)((0,call_context/* identityFor */.K5)(context, unit).env);
    for (const { dependency, upstream } of reads){
        const plan = upstreams.get(upstream);
        if (plan === undefined) continue;
        if (isDirect(context, unit, upstream) && changesOutputs(plan)) {
            return deferredOnState(upstream, 'through terraform_remote_state');
        }
        if (changesOutputs(plan) && bypassesShim(context, upstream)) {
            const how = 'Its engine bypasses the shim and runs a binary of its own, so only that engine can tell them.';
            return deferred(upstream, `It reads the outputs of ${upstream}, which change with the apply. ${how}`);
        }
        const output = dependency.references.map(({ keys })=>unknownRead(plan, keys)).find((name)=>name !== null);
        if (output !== undefined) {
            return deferred(upstream, `It reads output "${output}" of ${upstream}, which is unknown until apply.`);
        }
        if (setting !== undefined && changesOutputs(plan)) return deferredOnState(upstream, `as ${setting} tells it to`);
    }
    return undefined;
}
/** Why the unit's preview does not count: it turned out to have read applied outputs that are about to change. */ function deferralAfter(context, run, plan, reads, upstreams) {
    if (run.kind === 'skipped' || upstreams.size === 0) return undefined;
    const changes = (upstream)=>{
        const planned = upstreams.get(upstream);
        return planned !== undefined && changesOutputs(planned);
    };
    const unasked = reads.find(({ upstream })=>changes(upstream) && !run.shim.trace(upstream).asked);
    const wasEvaluated = run.trace.started || run.reported !== undefined && run.transcript.of(run.path).includes('Error: ');
    // These errors stop Terragrunt before it reads the upstream, and would after the merge too, so waiting does not help.
    const isStuck = !run.trace.started && /EnvVarNotFoundError|[Ee]rror assuming role/.test(errorOf(run));
    if (unasked && wasEvaluated && !isStuck) return deferredOnState(unasked.upstream, 'without asking the binary');
    const states = remoteStates(context, run, plan);
    const failsOnState = !run.trace.done && errorOf(run).includes('terraform_remote_state');
    if (states.length === 0 && !failsOnState) return undefined;
    const direct = context.discovery.units.get(run.path)?.upstreams ?? [];
    const source = [
        ...upstreams.keys()
    ].filter(changes).find((upstream)=>{
        const address = context.addresses.get(upstream);
        if (address !== undefined && states.some((state)=>(0,state_reads/* mayBeReadAt */.qn)(state, address))) return true;
        return direct.includes(upstream) && (failsOnState || address === undefined);
    });
    return source === undefined ? undefined : deferredOnState(source, 'through terraform_remote_state');
}
/** The addresses that the plan's `terraform_remote_state` data sources have read. */ function remoteStates(context, run, plan) {
    const directory = run.trace.workingDirectory();
    if (directory === undefined) return [];
    return (0,state/* resourcesOf */.F3)(plan?.prior_state).filter(({ address })=>/(?:^|\.)data\.terraform_remote_state\./.test(address)).map(({ values })=>{
        const [type, settings, workspace] = [
            'backend',
            'config',
            'workspace'
        ].map((key)=>(0,json/* childOf */.GG)(values, key));
        const backend = {
            type: typeof type === 'string' ? type : '',
            settings: (0,json/* isObject */.Gv)(settings) ? settings : {},
            workspace: typeof workspace === 'string' ? workspace : 'default',
            directory,
            env: run.trace.env()
        };
        return (0,address/* addressOf */.ci)(backend, (0,call_context/* basePathsOf */.FO)(context, run.path, directory));
    });
}
/** `terraform_remote_state` has no mocks, so a unit that reads an upstream without a state can only wait. */ async function deferralOnState(call, reads) {
    const silent = reads.map(({ upstream })=>upstream).filter((each)=>call.outputsOf(each) === '{}');
    for (const [upstream, found] of silent.length > 0 ? await locate(call, silent) : []){
        if (found.kind !== 'located' || found.resources > 0) continue;
        return deferred(upstream, `It reads the state of ${upstream}, which has no state yet.`);
    }
    return undefined;
}
function deferredOnState(upstream, how) {
    return deferred(upstream, `It reads the state of ${upstream} directly, ${how}, and the outputs there change with the apply.`);
}
function deferred(upstream, cause) {
    return {
        kind: 'deferred',
        upstream,
        cause
    };
}
/**
 * A fetched module may read a state where the parser cannot see it, and only the plan shows that. Such a plan fails if
 * its own wave changes the outputs that it has read. Otherwise it gets a remark.
 */ function checkUndeclaredReads(context, runs, results) {
    const { discovery } = context;
    const planned = new Map([
        ...results
    ].flatMap(([unit, result])=>result.kind === 'planned' ? [
            [
                unit,
                result
            ]
        ] : []));
    for (const [unit, result] of planned){
        const run = runs.get(unit);
        const addresses = run?.kind === 'ran' ? remoteStates(context, run, result.plan) : [];
        if (addresses.length === 0) continue;
        const { plain, unordered = [] } = discovery.units.get(unit) ?? {};
        const known = new Set([
            unit,
            ...(0,graph/* ancestors */.T1)(discovery.units, unit),
            ...unordered
        ]);
        const owners = new Set(addresses.flatMap((address)=>discovery.ownerOf(address) ?? []));
        for (const owner of [
            ...owners
        ].filter((each)=>!known.has(each))){
            const read = `${unit} reads the state of ${owner} through terraform_remote_state, in code or by an address that only a plan shows`;
            const advice = `Name ${owner} in its ${plain ? 'depends_on' : 'dependencies block'}`;
            const upstream = planned.get(owner)?.plan;
            if (upstream && changesOutputs(upstream)) {
                results.set(unit, failed(`${read}, and the outputs there change in the same wave. ${advice}.`));
            } else result.remarks = [
                ...result.remarks,
                `${read}. ${advice}, or a change there does not reach it.`
            ];
        }
    }
}

;// CONCATENATED MODULE: ./execution/plan/plan.js
// Plans a wave, and decides for each unit whether its plan can be trusted: it must be complete and rest on no mock.
















/** The plan of a deleted unit that has no state, and so needed no run of the binary. */ const EMPTY_PLAN = '{"format_version":"1.2","planned_values":{}}';
const PROTECTED = 'To destroy it, bring the unit back, remove prevent_destroy in one change and delete the unit in the next. ' + 'To keep its resources, bring it back or list it under terragrunt.exclude.';
async function planWave(call, { paths, action }, { upstreams, refresh, prepare } = {}) {
    const { context } = call;
    const results = new Map();
    const reads = new Map();
    await (0,call_context/* forEachUnit */.pV)(context, paths, async (unit)=>{
        const found = await readsOf(call, unit);
        const deferral = upstreams && deferralBefore(context, unit, found.reads, upstreams);
        if (deferral) results.set(unit, deferral);
        else reads.set(unit, found);
    });
    // The outputs of upstreams that `terraform_remote_state` reads are fetched before the plan. If they change in
    // between, the saved plan then counts as stale.
    const direct = [
        ...reads
    ].map(([unit, found])=>[
            unit,
            found.reads.filter(({ upstream })=>isDirect(context, unit, upstream))
        ]);
    await completeOutputs(call, direct.flatMap(([, found])=>found));
    for (const [unit, found] of upstreams && action === 'apply' && !refresh ? direct : []){
        const deferral = await deferralOnState(call, found);
        if (deferral && reads.delete(unit)) results.set(unit, deferral);
    }
    const progress = progressReporter(context.progress, 'planning', 'planned');
    const destroy = action === 'destroy';
    const runs = await runUnits(call, {
        task: upstreams ? 'preview' : 'plan',
        destroy,
        refresh,
        paths: [
            ...reads.keys()
        ],
        prepare,
        onProgress: progress.onProgress
    });
    for (const run of runs.values()){
        const copy = run.kind === 'ran' ? run.trace.planCopy() : undefined;
        if (copy !== undefined && upstreams) external_node_fs_.rmSync(copy, {
            force: true
        });
    }
    context.workspace.signal.throwIfAborted();
    // The secrets of all units are collected before any text is taken from a log.
    const outcomes = [];
    await (0,call_context/* forEachUnit */.pV)(context, runs.values(), async (run)=>{
        outcomes.push({
            reads: [],
            stacks: [],
            remarks: [],
            ...reads.get(run.path),
            run,
            plan: await collectSecrets(call, run)
        });
    });
    const unreadable = await completeOutputs(call, outcomes.flatMap((each)=>each.reads));
    await collectUpstreamSecrets(call, [
        ...runs.keys()
    ]);
    const traces = new Map();
    await (0,call_context/* forEachUnit */.pV)(context, outcomes, async (each)=>{
        const { run, plan } = each;
        const deferral = upstreams && deferralAfter(context, run, plan instanceof errors/* UserError */.yo ? undefined : plan, each.reads, upstreams);
        const result = deferral ?? await resultOf(call, each, {
            destroy,
            refresh,
            unreadable,
            upstreams
        });
        results.set(run.path, result);
        if (result.kind === 'planned' && run.kind === 'ran') traces.set(run.path, run.trace);
    });
    if (destroy || refresh === 'only') await acceptStateless(call, outcomes, results, destroy);
    else checkUndeclaredReads(context, runs, results);
    for (const [unit, result] of results){
        if (result.kind === 'planned') {
            context.addresses.set(unit, result.address);
            context.cache.noteState(result.address, (0,plan_plan/* priorResources */._Y)(result.plan));
        }
        if (result.kind !== 'deferred') progress.end(unit, result.kind === 'planned');
    }
    return {
        results: new Map(paths.map((unit)=>[
                unit,
                results.get(unit) ?? failed('It was not planned.')
            ])),
        traces
    };
}
async function resultOf(call, outcome, { destroy, refresh, unreadable, upstreams }) {
    const { context } = call;
    const { run, plan, reads, stacks, doubt } = outcome;
    const fail = (cause)=>failed(cause, logOf(context, run, true));
    if (run.kind === 'skipped') return failureOf(context, run, 'It was not planned.');
    if (plan instanceof errors/* UserError */.yo) return fail(plan.message);
    if (run.reported?.Result === 'excluded') {
        return fail(destroy ? `prevent_destroy, or an exclude block, keeps it from being destroyed. ${PROTECTED}` : 'An exclude block keeps Terragrunt from planning it.');
    }
    // Mocks are checked first, as they are the likely cause of any other error. A plan with nothing to destroy or refresh
    // uses no input.
    const isEmpty = plan !== undefined && (0,plan_plan/* priorResources */._Y)(plan) === 0 && (destroy || plan.resource_drift.length === 0);
    const isStateless = (destroy || refresh === 'only') && run.trace.done && isEmpty;
    for (const read of isStateless ? [] : reads){
        const fault = await mockError(call, run.path, read);
        if (fault !== undefined) return fail(fault);
    }
    for (const stack of isStateless ? [] : stacks){
        const fault = stackMockError(call, run.path, stack, (upstream)=>run.shim.trace(upstream).asked);
        if (fault !== undefined) return fail(fault);
    }
    const address = (0,call_context/* addressIn */._Q)(context, run.path, run.trace);
    const isSaved = run.trace.done && external_node_fs_.existsSync(run.trace.planFile) && run.reported?.Result === 'succeeded';
    if (!isSaved || plan === undefined || address === undefined) {
        const failure = failureOf(context, run, 'Terragrunt made no plan for it. Look for an exclude block, an errors block that ignores a failure, or an entry in .terragrunt-excludes.');
        const isProtected = destroy && errorOf(run).includes('prevent_destroy');
        return isProtected ? {
            ...failure,
            cause: `${failure.cause}\n\n${PROTECTED}`
        } : failure;
    }
    const fault = (0,plan_plan/* whyUnusable */.II)(plan) ?? doubt;
    if (fault !== undefined) return fail(fault);
    // Without an upstream's outputs, neither its secrets nor the use of mocks can be checked.
    const unread = reads.find(({ upstream })=>call.outputsOf(upstream) === undefined);
    if (unread) {
        const error = causeIn(context, unread.upstream, unreadable.get(unread.upstream) ?? '');
        const doubt = isDirect(context, run.path, unread.upstream) ? `which values of ${run.path} are its secrets` : `whether ${run.path} was planned on mocks`;
        return failed(`The outputs of ${unread.upstream} could not be read, so it cannot be told ${doubt}. ${error}`.trim());
    }
    const sourceOf = (upstream)=>{
        const planned = upstreams?.get(upstream);
        return planned && changesOutputs(planned) ? 'planned' : 'applied';
    };
    // The JSON is read now, because the trace is removed when the call ends.
    const json = run.trace.json('plan.json') ?? EMPTY_PLAN;
    const workingDirectory = run.trace.workingDirectory();
    return {
        kind: 'planned',
        plan: withOutputTypes(plan, run.trace.planFile),
        json: ()=>json,
        address,
        reads: [
            ...new Set(reads.map(({ upstream })=>upstream))
        ].map((path)=>({
                path,
                source: sourceOf(path)
            })),
        remarks: isStateless ? [
            noState(address, destroy)
        ] : outcome.remarks,
        workingDirectory,
        dataDirectory: workingDirectory && (0,external_node_path_.resolve)(workingDirectory, run.trace.env().TF_DATA_DIR ?? '.terraform')
    };
}
/**
 * Gives an empty plan to each unit that failed for lack of an upstream's outputs and has no state. Such a unit never
 * applied, so it has nothing to destroy or refresh.
 */ async function acceptStateless(call, outcomes, results, destroy) {
    const lacks = ({ upstream, dependency })=>{
        const text = call.outputsOf(upstream);
        if (text === '{}' || text === undefined || destroy) return text === '{}';
        const outputs = parseOutputs(text);
        return dependency.references.some(({ keys: [name] })=>name !== undefined && !Object.hasOwn(outputs, name));
    };
    const unevaluated = outcomes.filter(({ run })=>run.kind === 'ran' && run.reported?.Result === 'failed')// A `dependency` fails before the binary starts, and a `terraform_remote_state` fails in the binary.
    .filter(({ run, reads })=>reads.some((read)=>lacks(read) && (read.dependency.fromState ?? (run.kind === 'ran' && !run.trace.started)))).map(({ run })=>run.path);
    for (const [unit, { address, resources }] of (await locateAsDependent(call, unevaluated))){
        if (resources > 0) continue;
        results.set(unit, {
            kind: 'planned',
            plan: (0,plan_plan/* parsePlan */.vS)(EMPTY_PLAN),
            json: ()=>EMPTY_PLAN,
            address,
            reads: [],
            remarks: [
                noState(address, destroy)
            ]
        });
    }
}
function noState(address, destroy) {
    return `No state with resources was found at ${address}, so ${destroy ? 'no resource is destroyed' : 'nothing can have drifted'}.`;
}
/** Inits the roots ahead of their plans. */ async function initRoots(call, paths) {
    const roots = plainRootsAmong(call, paths);
    await checkRoots(call, roots, 'preview');
    const ready = new Set();
    const runs = await inEachRoot(call, roots, {
        task: 'preview',
        settingsOf: ()=>({
                role: 'member'
            })
    }, async (workdir)=>{
        if (await init(workdir)) ready.add(workdir.root.path);
        return undefined;
    });
    for (const run of runs)await collectSecrets(call, run);
    const failures = runs.filter((run)=>!ready.has(run.path));
    return new Map(failures.map((run)=>[
            run.path,
            failureOf(call.context, run, 'It was not initialized.')
        ]));
}

;// CONCATENATED MODULE: ./execution/saved-plans/restore.js
// Loads the plans that another process saved, and refuses any that no longer fits the checkout or its upstreams.












/** The binary derives each plan's JSON again, since no hash ties the saved JSON to the plan file. */ async function restore(call, store, only) {
    const { context } = call;
    const { secrets, discovery, workspace } = context;
    const contents = store.read();
    const units = new Map(contents.units.map((unit)=>[
            unit.path,
            unit
        ]));
    for (const { path: unit, json, reads, bound } of contents.units){
        if (!discovery.units.has(unit)) throw unusable(unit, 'It is not a unit of this checkout.');
        if (bound && contents.checkout !== workspace.git.root) {
            throw unusable(unit, `It names a path in the checkout where it was made, ${contents.checkout}.`);
        }
        for (const { outputs } of reads)if (outputs !== null) secrets.addOutputs(parseOutputs(store.get(outputs).toString()));
        secrets.addPlan((0,plan_plan/* parsePlan */.vS)(store.get(json).toString()), await discovery.sensitiveVariables(unit));
    }
    // Terragrunt may need the files that planning wrote in order to evaluate a unit.
    for (const file of contents.files){
        const target = external_node_path_.join(workspace.git.root, file.path);
        if (!external_node_fs_.lstatSync(target, {
            throwIfNoEntry: false
        })) store.extract(file, target);
    }
    const taken = contents.units.filter((unit)=>only?.includes(unit.path) ?? true);
    const runs = await runUnits(call, {
        task: 'show',
        paths: taken.filter(({ plan })=>plan !== null).map((unit)=>unit.path),
        prepare: (unit, home)=>{
            writePlan(store, units.get(unit), home);
        }
    });
    workspace.signal.throwIfAborted();
    const shown = new Map();
    await (0,call_context/* forEachUnit */.pV)(context, runs.values(), async (run)=>shown.set(run.path, await collectSecrets(call, run)));
    await collectUpstreamSecrets(call, [
        ...units.keys()
    ]);
    const plans = new Map(taken.map((unit)=>[
            unit.path,
            (0,plan_plan/* parsePlan */.vS)(EMPTY_PLAN)
        ]));
    const texts = new Map(taken.map((unit)=>[
            unit.path,
            EMPTY_PLAN
        ]));
    for (const [unit, run] of runs){
        const plan = shown.get(unit);
        if (plan instanceof errors/* UserError */.yo) throw unusable(unit, plan.message);
        if (plan === undefined || run.kind === 'skipped') throw unusable(unit, failureOf(context, run, 'Terragrunt did not run it.').cause);
        const fault = (0,plan_plan/* whyUnusable */.II)(plan);
        if (fault !== null) throw unusable(unit, secrets.redact(fault));
        plans.set(unit, plan);
        texts.set(unit, run.trace.json('plan.json') ?? EMPTY_PLAN);
        context.initialized.set(unit, run.trace.workingDirectory() ?? '');
        context.stateFiles.set(unit, run.trace.stateFile());
    }
    await (0,call_context/* forEachUnit */.pV)(context, taken, (unit)=>checkUpstreams(call, store, unit));
    const planned = contents.units.map(({ path: unit, address, remarks, reads, json, impure })=>{
        const text = texts.get(unit) ?? store.get(json).toString();
        const plan = plans.get(unit) ?? (0,plan_plan/* parsePlan */.vS)(text);
        const read = reads.map((each)=>({
                path: each.path,
                source: 'applied'
            }));
        return [
            unit,
            {
                kind: 'planned',
                plan,
                json: ()=>text,
                address,
                reads: read,
                remarks,
                impure
            }
        ];
    });
    return {
        saved: {
            store,
            contents,
            plans
        },
        planned: new Map(planned)
    };
}
/** Gives the shim its own copy of the plan, checked once more, and the lock file that the plan demands. */ function writePlan(store, unit, home) {
    if (unit?.plan) external_node_fs_.writeFileSync(external_node_path_.join(home, 'plan'), store.get(unit.plan));
    if (unit?.lock) external_node_fs_.writeFileSync(external_node_path_.join(home, 'lock'), store.get(unit.lock));
}
/** The binary notices when the unit's own state has changed, but not when the outputs behind its inputs have. */ async function checkUpstreams(call, store, unit) {
    const saved = new Map(unit.reads.map((read)=>[
            read.path,
            read.outputs
        ]));
    if (saved.size === 0) return;
    const { reads, stacks, doubt } = await readsOf(call, unit.path);
    if (doubt !== undefined) throw unusable(unit.path, doubt);
    // An earlier release of terragucci saved a stack's directory in place of its units.
    const stack = stacks.find(({ directory })=>saved.get(directory) === null);
    if (stack) throw unusable(unit.path, `The outputs that it read of ${stack.directory} were not saved with it.`);
    await completeOutputs(call, reads);
    for (const { dependency, upstream } of reads){
        const then = saved.get(upstream);
        if (!then) continue;
        const [before, now] = [
            store.get(then).toString(),
            call.outputsOf(upstream) ?? '{}'
        ].map((text)=>{
            const outputs = parseOutputs(text);
            return (0,json/* canonical */.$N)(dependency.references.map(({ keys })=>lookUp(outputs, keys) ?? null));
        });
        if (before !== now) throw unusable(unit.path, `The outputs that it reads of ${upstream} have changed since.`);
    }
}
function unusable(unit, why) {
    return new errors/* UserError */.yo(`The saved plan of ${unit} cannot be used. ${why}\nPlan again.`);
}

// EXTERNAL MODULE: ./cloud/state-stores/object.js
var object = __webpack_require__(9506);
// EXTERNAL MODULE: ./core/state/state-file.js
var state_file = __webpack_require__(67172);
;// CONCATENATED MODULE: ./execution/state/pull.js
// Reads states, and the version that each is stored under.








async function pull(call, paths) {
    const found = await findVerifiedStates(call, paths);
    return new Map([
        ...found
    ].map(([unit, each])=>[
            unit,
            each.kind === 'failed' ? each : pulledFrom(call.context, each.address, each.trace.json('state') ?? '')
        ]));
}
async function pullVersion(call, unit, version) {
    const { context } = call;
    const found = (await findVerifiedStates(call, [
        unit
    ])).get(unit) ?? failed('It was not read.');
    const trace = found.kind === 'found' ? found.trace : found.damaged;
    const [backend, address] = [
        trace?.backend(),
        trace && (0,call_context/* addressIn */._Q)(context, unit, trace)
    ];
    if (!backend || !address) return found.kind === 'failed' ? found : failed('Its backend cannot be told.');
    try {
        const { text } = await (0,object/* readObject */.Ag)(backend, {
            signal: context.workspace.signal
        }, version);
        return pulledFrom(context, address, text);
    } catch (error) {
        if (!(error instanceof errors/* UserError */.yo)) throw error;
        return failed(`Version ${version} of ${address} could not be read. ${error.message}`);
    }
}
/**
 * A unit that cannot be evaluated is read as its dependents read it: without hooks, and through its cache, however old
 * that is. Such a read counts only if it led to the address that `remote_state` alone decides.
 */ async function findVerifiedStates(call, paths) {
    const found = await findStates(call, paths);
    const asDependent = [
        ...found
    ].flatMap(([unit, each])=>each.kind === 'found' && each.isReadAsDependent ? [
            {
                unit,
                ...each
            }
        ] : []);
    const declared = await declaredAddresses(call, asDependent.map(({ unit })=>unit));
    for (const { unit, address } of asDependent){
        if (declared.get(unit) === address || call.context.discovery.units.get(unit)?.plain) continue;
        const cause = declared.has(unit) ? `Its .terragrunt-cache is set up for ${address}, where it no longer keeps its state. Remove that folder.` : 'It is excluded or cannot be evaluated, and its remote_state block alone does not decide where its state is.';
        found.set(unit, failed(cause));
    }
    return found;
}
function pulledFrom({ secrets }, address, text) {
    const revision = (0,state_file/* parseRevision */.Pp)(text);
    if (revision === null) return {
        kind: 'pulled',
        address,
        text: null,
        lineage: null,
        serial: null
    };
    secrets.addState(text);
    return {
        kind: 'pulled',
        address,
        text: text.endsWith('\n') ? text : `${text}\n`,
        ...revision
    };
}
const UNRECORDED = 'The version of its state is not recorded.';
/** A local state is read from its file, which saves a start of the binary. */ function isRemote(address) {
    return !address.startsWith('local:');
}
/** `address` is that of the saved plan. The apply has already happened, so every error becomes a warning. */ async function stateVersionAfterApply(context, run, address) {
    if (run.kind === 'skipped' || !run.trace.attempted || isStale(cleanOutput(run.trace.errors()))) return {};
    const { trace } = run;
    try {
        const backend = trace.backend();
        if (!backend || (0,call_context/* addressIn */._Q)(context, run.path, trace) !== address) {
            throw new errors/* UserError */.yo('Its backend or workspace is not the same for apply as for plan.');
        }
        const file = trace.stateFile();
        const text = file === undefined ? trace.json('stored') : external_node_fs_.existsSync(file) ? external_node_fs_.readFileSync(file, 'utf8') : '';
        const result = await stateVersionOf(context, trace, address, text ?? '');
        if (result.state || text !== undefined && !trace.done) return result;
        throw new errors/* UserError */.yo('The state could not be read after the apply.');
    } catch (error) {
        return {
            warning: `${UNRECORDED} ${(0,errors/* messageOf */.bD)(error)}`
        };
    }
}
async function stateVersions(call, paths) {
    const results = new Map();
    for (const [unit, found] of (await findVerifiedStates(call, paths))){
        if (found.kind === 'failed') results.set(unit, {
            warning: `${UNRECORDED} ${found.cause}`
        });
        else results.set(unit, await stateVersionOf(call.context, found.trace, found.address, found.trace.json('state') ?? ''));
    }
    return results;
}
async function stateVersionOf({ workspace }, trace, address, text) {
    const [revision, backend] = [
        (0,state_file/* parseRevision */.Pp)(text),
        trace.backend()
    ];
    if (!revision || !backend) return {};
    const { version, warning } = await (0,object/* versionOf */.E4)(backend, {
        signal: workspace.signal
    }, revision);
    return {
        state: {
            address,
            ...revision,
            version
        },
        ...warning && {
            warning
        }
    };
}

;// CONCATENATED MODULE: ./execution/saved-plans/save.js
// Saves the plans of a wave with all that their apply needs: lock files, variables, and the files that planning wrote.








/** `since` is when planning began. Files written after it are saved with the plans. */ async function save(call, store, { results, traces }, since) {
    const { git, scratch, env } = call.context.workspace;
    const planned = [
        ...results
    ].flatMap(([unit, result])=>result.kind === 'planned' ? [
            [
                unit,
                result
            ]
        ] : []);
    const copies = [
        ...traces.values()
    ].flatMap((trace)=>trace.planCopy() ?? []);
    const skipped = [
        store.directory,
        scratch,
        ...copies
    ].filter((each)=>(0,file_names/* isInside */.FK)(git.root, each));
    const written = planned.some(([, { plan }])=>(0,plan_plan/* hasChanges */.ik)(plan)) ? await writtenInCheckout(call.context, since, skipped) : [];
    const files = written.map((file)=>store.putFile(git.root, file));
    const names = files.filter(({ kind })=>kind !== 'link').map((file)=>({
            file,
            texts: namesOf(file.path, store.get(file.content))
        }));
    const fetched = new ContentStore(env);
    const units = planned.map(([unit, result])=>{
        const json = result.json();
        const named = names.filter(({ texts })=>texts.some((text)=>json.includes(text))).map(({ file })=>file.path);
        const saved = saveUnit(call, store, unit, result, json, traces.get(unit), fetched);
        // A plain root has saved its own copies of these files, which another root of its directory may have overwritten.
        const own = saved.files.map((file)=>external_node_path_.relative(git.root, external_node_path_.join(result.workingDirectory ?? '', file.path)));
        return {
            ...saved,
            named: named.filter((file)=>!own.includes(file))
        };
    });
    const contents = {
        checkout: git.root,
        units,
        files
    };
    store.write(contents);
    return {
        store,
        contents,
        plans: new Map(planned.map(([unit, { plan }])=>[
                unit,
                plan
            ]))
    };
}
function filesUnder(top) {
    const files = external_node_fs_.readdirSync(top, {
        recursive: true,
        encoding: 'utf8'
    }).map((name)=>external_node_path_.join(top, name));
    return files.filter((file)=>!external_node_fs_.lstatSync(file).isDirectory());
}
function saveUnit(call, store, unit, planned, json, trace, fetched) {
    const { address, remarks, plan, impure } = planned;
    const reads = planned.reads.map(({ path: upstream })=>{
        const outputs = call.outputsOf(upstream);
        return {
            path: upstream,
            outputs: outputs === undefined ? null : store.put(outputs)
        };
    });
    const common = {
        path: unit,
        address,
        remarks,
        reads,
        impure,
        json: store.put(json)
    };
    const directory = trace?.workingDirectory();
    if (trace === undefined || directory === undefined) return {
        ...common,
        plan: null,
        lock: null,
        top: '.',
        files: [],
        bound: false
    };
    call.context.initialized.set(unit, directory);
    call.context.stateFiles.set(unit, trace.stateFile());
    const { cache, checkout, unit: unitDirectory } = (0,call_context/* basePathsOf */.FO)(call.context, unit, directory);
    const lock = external_node_path_.join(directory, file_names/* LOCK_FILE */.FI);
    const top = cache ?? writtenFilesDirectory(trace);
    const find = ()=>cache === null ? filesUnder(top) : writtenInCache(cache, directory, unitDirectory, fetched);
    const written = (0,plan_plan/* hasChanges */.ik)(plan) && external_node_fs_.existsSync(top) ? find() : [];
    // A plan also holds its backend's settings, which its JSON does not show.
    const texts = [
        json,
        JSON.stringify(trace.backend()?.settings ?? {})
    ];
    const root = JSON.stringify(checkout).slice(1, -1);
    return {
        ...common,
        plan: store.put(external_node_fs_.readFileSync(trace.planFile)),
        environment: store.put(JSON.stringify(plannedEnvironment(plan, trace.env()))),
        destroy: trace.destroys,
        lock: external_node_fs_.existsSync(lock) ? store.put(external_node_fs_.readFileSync(lock)) : null,
        top: [
            '.',
            external_node_path_.relative(directory, cache ?? directory)
        ].filter(Boolean).join('/'),
        files: written.filter((file)=>file !== trace.planCopy()).map((file)=>store.putFile(top, file)),
        bound: (0,plan_plan/* hasChanges */.ik)(plan) && texts.some((text)=>text.includes(`${root}/`) || text.includes(`${root}"`))
    };
}
const PREFIX = 'TF_VAR_';
/** The `TF_VAR_` variables of `env` that have the value which the plan holds. A var file or `-var` has set the others. */ function plannedEnvironment(plan, env) {
    return Object.fromEntries(Object.entries(plan.variables).flatMap(([name, { value }])=>{
        const text = env[PREFIX + name];
        const isPlanned = text !== undefined && (text === value || (0,json/* isEqual */.n4)((0,json/* embeddedJson */.Dx)(text) ?? text, value));
        return isPlanned ? [
            [
                PREFIX + name,
                text
            ]
        ] : [];
    }));
}

;// CONCATENATED MODULE: ./execution/apply/variables.js
// The variables of an apply. Provisioners read them as TF_VAR_NAME, as under plain Terragrunt. But Terragrunt evaluates
// the inputs again, and one made by uuid() then differs from the plan's, which OpenTofu refuses.










function parseEnvironment(text) {
    return (0,json/* parseAs */.gf)(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()), text, 'The saved variables');
}
/** `saved` is what `plannedEnvironment` gave when the plan was made. */ async function applyVariablesOf(context, unit, plan, saved) {
    const { apply: mode } = await context.binaries.variableFlagsOf(context.discovery.units.get(unit));
    const declared = await declaredFeatures(context.initialized.get(unit));
    // The JSON of a plan shows the default of an ephemeral variable as if the plan held it.
    const held = Object.entries(plan.variables).filter(([name])=>!declared.ephemeral.includes(name));
    // No digest covers the saved variables, so they are checked against the plan once more.
    const planned = plannedEnvironment({
        ...plan,
        variables: Object.fromEntries(held)
    }, saved);
    return {
        mode,
        values: Object.fromEntries(held.map(([name, { value = null }])=>[
                name,
                value
            ])),
        planned,
        hasEphemeral: declared.ephemeral.length + ephemeralVariables(plan).length > 0,
        encrypts: declared.encrypts
    };
}
async function declaredFeatures(directory) {
    if (directory === undefined || !(0,module_files/* mentions */.wy)(directory, 'ephemeral', 'encryption')) return {
        ephemeral: [],
        encrypts: false
    };
    const files = (0,module_files/* moduleIn */.w6)(await hcl_parser.HclParser.open(), directory);
    const ephemeral = files.flatMap((file)=>(0,syntax/* blocksOf */.SH)(file, 'variable')).filter((block)=>{
        const value = (0,syntax/* attributeOf */.w4)(block, 'ephemeral')?.value;
        return value !== undefined && !(value.kind === 'literal' && value.value === false);
    }).flatMap(({ labels })=>labels);
    const settings = files.flatMap((file)=>(0,syntax/* blocksOf */.SH)(file, 'terraform'));
    const encrypts = settings.some((block)=>(0,syntax/* blocksOf */.SH)(block, 'encryption').length > 0 || (0,syntax/* attributeOf */.w4)(block, 'encryption'));
    return {
        ephemeral,
        encrypts
    };
}
/** `home` is the unit's directory beside the shim, and has the plan already. `more` are further variables to set. */ function writeVariables(home, variables, more = {}) {
    const { mode, values: held, planned, hasEphemeral, encrypts } = variables;
    const isHeld = (name)=>name.startsWith(PREFIX) && Object.hasOwn(held, name.slice(PREFIX.length));
    const env = {
        ...Object.fromEntries(Object.entries(more).filter(([name])=>!isHeld(name))),
        ...planned
    };
    if (mode === 'all' || mode === 'ephemeral' && hasEphemeral) {
        // The last var file wins over the environment, so a TF_VAR_ that the plan did not use can stay for the provisioners.
        const file = external_node_path_.join(home, 'planned.tfvars.json');
        external_node_fs_.writeFileSync(file, (0,json/* canonical */.$N)(held), {
            mode: 0o600
        });
        (0,inputs/* writeOverrides */.$V)(home, {
            env,
            args: [
                `-var-file=${file}`
            ]
        });
        return;
    }
    // OpenTofu needs a passphrase before it can read any variable from the plan.
    const needsValues = encrypts || external_node_fs_.readFileSync(external_node_path_.join(home, 'plan')).subarray(0, 2).toString() !== 'PK';
    for (const [name, value] of mode === 'ephemeral' ? [] : Object.entries(held)){
        if (env[PREFIX + name] !== undefined) continue;
        if (needsValues && typeof value === 'string') env[PREFIX + name] = value;
        else if (mode === 'unknown') env[PREFIX + name] = undefined;
    }
    (0,inputs/* writeOverrides */.$V)(home, {
        env,
        args: []
    });
}

;// CONCATENATED MODULE: ./execution/apply/apply.js
// Applies the saved plans of a wave, and decides for each unit whether it has applied. The shim (script/apply.sh) gives
// the binary the saved plan and nothing else.





















const UNREAD = 'Its new state was not read, so what the binary printed may hold new secrets and is left out.';
const IGNORED = 'A hook failed, and an errors block had Terragrunt ignore that.';
/** Keeps a command line well below the system's limit. */ const FILES_PER_COMMAND = 200;
async function applyWave(call, paths, saved) {
    const { context } = call;
    const units = new Map(saved.contents.units.flatMap((unit)=>saved.plans.has(unit.path) ? [
            [
                unit.path,
                unit
            ]
        ] : []));
    const progress = progressReporter(context.progress, 'applying', 'applied');
    const withoutShow = new Set();
    const variables = new Map();
    for (const unit of paths){
        const [plan, environment] = [
            saved.plans.get(unit),
            units.get(unit)?.environment
        ];
        if (!plan) continue;
        if (await maySkipShow(context, unit, plan)) withoutShow.add(unit);
        const planned = environment ? parseEnvironment(saved.store.get(environment).toString()) : {};
        variables.set(unit, await applyVariablesOf(context, unit, plan, planned));
    }
    // A wave destroys either all of its units or none.
    const destroy = paths.some((unit)=>units.get(unit)?.destroy);
    const inherited = new Map();
    await (0,call_context/* forEachUnit */.pV)(context, destroy ? paths : [], async (unit)=>{
        if (units.get(unit)?.plan) inherited.set(unit, await environmentForDestroy(call, unit));
    });
    const runs = await runUnits(call, {
        task: 'apply',
        destroy,
        paths: paths.filter((unit)=>units.get(unit)?.plan),
        settingsOf: (unit)=>{
            const json = units.get(unit)?.json;
            return {
                initialized: context.initialized.get(unit),
                ephemeral: variables.get(unit)?.hasEphemeral,
                provisions: json === undefined || saved.store.get(json).includes('"provisioners"'),
                maySkipShow: withoutShow.has(unit),
                stateFile: context.stateFiles.get(unit)
            };
        },
        prepare: (name, home)=>{
            const [unit, own] = [
                units.get(name),
                variables.get(name)
            ];
            if (!unit || !own) return;
            writeApplyInputs(context, saved, unit, home);
            writeVariables(home, own, inherited.get(name));
        },
        // Only the run report tells that a unit has applied.
        onProgress: (unit, done)=>{
            if (!done) progress.onProgress(unit, false);
        }
    }).finally(()=>{
        for (const unit of paths)context.cache.noteApply(unit);
    });
    const stateRead = new Set();
    const versions = new Map();
    await (0,call_context/* forEachUnit */.pV)(context, runs.values(), async (run)=>{
        await collectSecrets(call, run, saved.plans.get(run.path));
        if (collectStateSecrets(context, run)) stateRead.add(run.path);
        versions.set(run.path, await stateVersionAfterApply(context, run, units.get(run.path)?.address ?? ''));
    });
    return new Map(paths.map((unit)=>{
        const run = runs.get(unit);
        const result = run ? apply_resultOf(context, run, stateRead.has(unit), destroy ? 'destroy' : 'apply') : withoutRun(units.get(unit));
        progress.end(unit, result.kind === 'applied');
        if (result.kind === 'applied' && run?.kind === 'ran' && versions.get(unit)?.state) keepOutputs(call, unit, run.trace);
        const isIgnored = result.kind === 'applied' && run?.kind === 'ran' && run.reported?.Reason === 'error ignored';
        const warning = [
            versions.get(unit)?.warning,
            isIgnored && IGNORED
        ].filter(Boolean).join(' ');
        return [
            unit,
            {
                ...result,
                ...versions.get(unit),
                ...warning && {
                    warning
                }
            }
        ];
    }));
}
function withoutRun(unit) {
    return unit ? {
        kind: 'applied',
        log: ''
    } : failed('There is no saved plan for it.');
}
function writeApplyInputs(context, { store, contents, plans }, unit, home) {
    writePlan(store, unit, home);
    if (isRemote(unit.address)) external_node_fs_.writeFileSync(external_node_path_.join(home, 'remote'), '');
    const plan = plans.get(unit.path);
    if (unit.destroy && plan && (0,plan_plan/* forgetsByLifecycle */.sj)(plan)) external_node_fs_.writeFileSync(external_node_path_.join(home, 'forgets'), '');
    const steps = [
        (0,inputs/* unlessStopped */.OO)(store.directory)
    ];
    for (const file of unit.files)store.extract(file, external_node_path_.join(home, 'files', file.path));
    // A file that is there may be a hard link into Terragrunt's content store, and cp would write through that link.
    const targets = unit.files.map((file)=>(0,lib_shell/* shellQuote */.ZL)(`${unit.top}/${file.path}`));
    while(targets.length > 0)steps.push(`rm -f ${targets.splice(0, FILES_PER_COMMAND).join(' ')}`);
    if (unit.files.length > 0) steps.push(`cp -RPf ${(0,lib_shell/* shellQuote */.ZL)(`${home}/files/.`)} ${unit.top}`);
    for (const file of contents.files.filter((each)=>unit.named.includes(each.path))){
        const source = external_node_path_.join(home, 'named', file.path);
        store.extract(file, source);
        steps.push(`put ${(0,lib_shell/* shellQuote */.ZL)(source)} ${(0,lib_shell/* shellQuote */.ZL)(external_node_path_.join(context.workspace.git.root, file.path))}`);
    }
    external_node_fs_.writeFileSync(external_node_path_.join(home, 'prepare'), `${steps.join(' &&\n')}\n`);
}
function collectStateSecrets({ secrets }, run) {
    try {
        const state = run.kind === 'ran' ? run.trace.json('state') : undefined;
        if (state !== undefined) secrets.addState(state);
        return state !== undefined;
    } catch (error) {
        if (error instanceof errors/* UserError */.yo) return false;
        throw error;
    }
}
/** An apply that failed before its first resource, as on a missing permission, has no new secret to print. */ function mayHaveMadeValues(trace) {
    return trace.done || trace.attempted && /: [A-Z]\w+ing\b.*\.\.\./.test(trace.log());
}
function apply_resultOf(context, run, stateRead, command) {
    const { aborted } = context.workspace.signal;
    if (run.kind === 'skipped') return failureOf(context, run, 'It was not applied.');
    const { trace, reported } = run;
    const isIgnored = reported?.Reason === 'error ignored';
    const errors = cleanOutput(errorOf(run));
    // Where the binary cannot save the state it leaves it in a file, or prints it.
    const isUnsaved = /Failed to (?:save|persist|serialize) state/.test(errors);
    const mayHoldSecrets = mayHaveMadeValues(trace) && !stateRead || isUnsaved;
    // An error that is ignored after the binary has applied the whole plan is that of a hook.
    if (trace.done && reported?.Result === 'succeeded') {
        return {
            kind: 'applied',
            log: mayHoldSecrets ? `${UNREAD}\n` : logOf(context, run, false)
        };
    }
    if (isStale(errors)) return {
        ...failureOf(context, run, ''),
        stale: true
    };
    const notes = [
        aborted && `The run was cancelled ${trace.attempted ? 'while it applied. Its next plan shows what is left' : 'before it applied'}.`,
        isIgnored && 'An errors block had Terragrunt ignore this error, so the unit does not count as applied.',
        trace.retryRefused && !isUnsaved && 'Terragrunt asked for a retry, but the state has changed since the plan was saved, so that plan cannot be applied again. The next run plans what is left.',
        isUnsaved && `The binary could not save the state. Recover it from errored.tfstate in ${context.initialized.get(run.path) ?? 'its cache'} before anything applies again.`,
        trace.done && !aborted && 'The binary applied the plan, but Terragrunt does not report the unit as succeeded.'
    ].filter((note)=>note !== false);
    const failure = mayHoldSecrets || aborted && !trace.attempted ? failed(mayHoldSecrets ? `${withoutValues(errors)}\n${UNREAD}`.trim() : '') : failureOf(context, run, notes.length > 0 ? '' : `Terragrunt did not apply it. Look for an exclude block that names "${command}".`);
    return {
        ...failure,
        cause: [
            ...notes,
            failure.cause
        ].filter(Boolean).join('\n')
    };
}
const storedSchema = schemas/* object */.Ikc({
    outputs: schemas/* custom */.IeY().optional()
});
/**
 * Whether `show` can be skipped after the apply if the stored state marks no attribute as sensitive. Both binaries
 * store what a provider calls sensitive, except that OpenTofu does not for a data source.
 */ async function maySkipShow(context, unit, plan) {
    const isDoubtful = plan.resource_changes.some((resource)=>(0,plan_plan/* actionOf */.qj)(resource) === 'read' || (0,marks/* hasMark */.mP)(resource.change.after_sensitive));
    if (isDoubtful || mayHaveEngine(context, unit)) return false;
    return await context.binaries.toolOf(context.discovery.units.get(unit)) !== undefined;
}
/**
 * Takes the outputs of an applied unit from its state file, which saves its dependents a start of the binary. A hook
 * may write the state after the binary, so this works only for a local file, which is read after all hooks have ended.
 */ function keepOutputs(call, unit, trace) {
    const { context } = call;
    // A user's step may write the state later still, and Terragrunt may read another workspace than the unit has
    // selected.
    const isSettled = context.workspace.config.steps.length === 0 && trace.backend()?.workspace === 'default';
    const file = isSettled && !mayHaveEngine(context, unit) ? trace.stateFile() : undefined;
    if (file === undefined || !external_node_fs_.existsSync(file)) return;
    try {
        // An encrypted state has no such key.
        const outputs = (0,json/* parseAs */.gf)(storedSchema, external_node_fs_.readFileSync(file, 'utf8'), 'The state').outputs;
        if (outputs !== undefined) call.keepOutputs(unit, (0,json/* canonical */.$N)(parseOutputs((0,json/* canonical */.$N)(outputs))));
    } catch (error) {
        // The binary is then asked for the outputs, and says what is wrong with the state.
        if (!(error instanceof errors/* UserError */.yo)) throw error;
    }
}

// EXTERNAL MODULE: ./core/impure.js
var impure = __webpack_require__(35512);
// EXTERNAL MODULE: ./lib/text.js
var lib_text = __webpack_require__(47281);
// EXTERNAL MODULE: ./execution/scratch.js
var scratch = __webpack_require__(53775);
// EXTERNAL MODULE: ./hcl/expression.js
var expression = __webpack_require__(85324);
// EXTERNAL MODULE: ./hcl/spell.js
var spell = __webpack_require__(65166);
;// CONCATENATED MODULE: ./execution/impure/rewrite.js
// Rewrites a Terragrunt file so that `timestamp()` and `uuid()` give chosen values. Every line keeps its number.


/** Null where the text does not parse. */ function rewrite(parser, text, replacements) {
    return parser.inspect(text, (root, _, places)=>{
        const edits = [
            ...callEdits(root, replacements),
            ...pathsIn(root).flatMap((each)=>redirect(each, replacements))
        ];
        let result = '';
        let from = 0;
        for (const { start, end, text: inserted } of edits.sort((a, b)=>a.start - b.start || a.end - b.end)){
            result += text.slice(from, places[start]) + inserted;
            from = places[end] ?? text.length;
        }
        return result + text.slice(from);
    });
}
function callsOf(root, name) {
    return root.descendantsOfType('function_call').filter((call)=>(0,expression/* partsOf */.CI)(call)[0]?.text === name);
}
function argumentsOf(call) {
    const list = call.children.find(({ type })=>type === 'function_arguments');
    return list?.children.filter(({ type })=>type === 'expression') ?? [];
}
const insertion = (at, text)=>({
        start: at,
        end: at,
        text
    });
function callEdits(root, { time, idOf }) {
    const edits = [];
    const replace = (call, text)=>edits.push({
            start: call.startIndex,
            end: call.endIndex,
            text
        });
    // With an argument the call is an error, which Terragrunt should still report.
    const plain = (name)=>callsOf(root, name).filter((call)=>argumentsOf(call).length === 0);
    for (const call of plain('timestamp'))replace(call, (0,spell/* quoted */.TL)(time));
    const keyNames = new Map();
    const keyOf = (head)=>{
        const [first, second] = head.children.filter(({ type })=>type === 'identifier');
        if (first === undefined || second !== undefined) return first?.text;
        if (!keyNames.has(head.id)) {
            keyNames.set(head.id, `terragucci_key_${keyNames.size}`);
            edits.push(insertion(first.startIndex, `${keyNames.get(head.id)}, `));
        }
        return keyNames.get(head.id);
    };
    plain('uuid').forEach((call, index)=>{
        // In a loop each round needs an id of its own, so the round's key goes into it.
        const keys = loopsAround(call).map(keyOf);
        const id = (0,spell/* quoted */.TL)(idOf(index));
        replace(call, keys.length === 0 ? id : `uuidv5(${id}, jsonencode([${keys.join(', ')}]))`);
    });
    return edits;
}
/** The heads, such as `for key, value in list`, of the loops that evaluate the node once a round. */ function loopsAround(node) {
    const heads = [];
    for(let inner = node; inner.parent !== null; inner = inner.parent){
        const head = inner.parent.children.find(({ type })=>type === 'for_intro' || type === 'template_for_start');
        if (head !== undefined && head.id !== inner.id) heads.push(head);
    }
    return heads;
}
/** The expressions that name a file to include or to read. */ function pathsIn(root) {
    const within = (node, type, name)=>node.children.flatMap((child)=>child.type === 'body' ? child.children : []).filter((child)=>child.type === type && (0,expression/* partsOf */.CI)(child)[0]?.text === name);
    const included = within(root, 'block', 'include').flatMap((block)=>within(block, 'attribute', 'path'));
    return [
        ...included.flatMap((attribute)=>(0,expression/* partsOf */.CI)(attribute).slice(2, 3)),
        ...callsOf(root, 'read_terragrunt_config').flatMap((call)=>argumentsOf(call).slice(0, 1))
    ];
}
/** Terragrunt still works out the path itself. Only where that names a rewritten file does it take the copy. */ function redirect(path, { copies }) {
    const table = [
        ...copies
    ].map(([file, copy])=>`${(0,spell/* quoted */.TL)(file)} = ${(0,spell/* quoted */.TL)(copy)}`).join(', ');
    const absolute = 'abspath(startswith(path, "/") ? path : "${get_terragrunt_dir()}/${path}")';
    return [
        insertion(path.startIndex, '[for path in ['),
        insertion(path.endIndex, `] : lookup({ ${table} }, ${absolute}, path)][0]`)
    ];
}
/** A JSON string, with the key before it if that is `path`. */ const STRING = /("path"\s*:\s*)?("(?:\\.|[^"\\])*")/g;
const [TEMPLATE_START, TEMPLATE_END] = [
    'text = <<TERRAGUCCI\n',
    '${""}\nTERRAGUCCI\n'
];
const [INCLUDE_START, INCLUDE_END] = [
    'include {\npath = ',
    '\n}\n'
];
/**
 * The same for a file in JSON, where each string is a template. Only strings change, so every number keeps its digits.
 */ function rewriteJson(parser, text, replacements) {
    const included = includePaths(JSON.parse(text).include);
    let calls = 0;
    const rewriteBetween = (start, inner, end)=>rewrite(parser, start + inner + end, {
            ...replacements,
            idOf: ()=>replacements.idOf(calls++)
        })?.slice(start.length, -end.length);
    return text.replace(STRING, (whole, key, spelled)=>{
        const value = JSON.parse(spelled);
        if (key !== undefined && included.includes(value)) {
            const expression = rewriteBetween(INCLUDE_START, `"${value}"`, INCLUDE_END);
            return expression === undefined ? whole : key + JSON.stringify(`\${${expression}}`);
        }
        if (!value.includes('${') && !value.includes('%{')) return whole;
        return (key ?? '') + JSON.stringify(rewriteBetween(TEMPLATE_START, value, TEMPLATE_END) ?? value);
    });
}
/** An `include` may have a label or none, and be a list of blocks. */ function includePaths(include) {
    if (typeof include !== 'object' || include === null) return [];
    return 'path' in include && typeof include.path === 'string' ? [
        include.path
    ] : Object.values(include).flatMap(includePaths);
}

;// CONCATENATED MODULE: ./execution/impure/pinned-values.js
// Makes `timestamp()` and `uuid()` give the same values in a plan, a later plan and the apply. Terragrunt has no way to
// set them, so a unit that calls them runs from rewritten copies of its files. Each copy lies beside its original,
// because the paths in it are relative to that directory.











/** Runs `plan` with the `earlier` values where there are any, and records the values in each plan that has changes. */ async function planImpure(context, wave, { earlier, showsValues }, plan) {
    const copies = await writeCopies(context, wave.paths, earlier);
    const planning = await plan(copies.context).finally(copies.remove);
    nameOwnFiles(copies, planning.results.values());
    for (const [unit, values] of copies.values){
        const result = planning.results.get(unit);
        if (result?.kind !== 'planned' || !(0,plan_plan/* hasChanges */.ik)(result.plan)) continue;
        result.impure = (0,impure/* classifyValues */.Xv)(values, result.plan, context.secrets, showsValues(unit));
    }
    return planning;
}
/** Runs `apply` so that hooks, variables and generated files have the values that the saved plans were made with. */ async function applyImpure(context, paths, { contents }, apply) {
    const values = new Map();
    for (const { path, impure } of contents.units)if (impure && paths.includes(path)) values.set(path, impure.all);
    const copies = await writeCopies(context, [
        ...values.keys()
    ], values);
    const results = await apply(copies.context).finally(copies.remove);
    nameOwnFiles(copies, results.values());
    return results;
}
function nameOwnFiles({ withOwnNames }, results) {
    for (const result of results){
        if (result.kind !== 'failed') continue;
        Object.assign(result, {
            cause: withOwnNames(result.cause),
            log: withOwnNames(result.log)
        });
    }
}
const completed = (start = '')=>start + (0,external_node_crypto_.randomUUID)().slice(start.length);
/** A unit gets the values that `earlier` has for it, and new ones for the rest. */ async function writeCopies(context, paths, earlier) {
    const { discovery, workspace } = context;
    // Of two configuration files in a directory Terragrunt runs the first by name, and it copies no hidden file to its cache.
    const prefix = `.terragucci-${(0,external_node_crypto_.randomBytes)(4).toString('hex')}-`;
    const now = new Date().toISOString().replace(/\.\d+/, '');
    const units = new Map(discovery.units);
    const values = new Map();
    const texts = new Map();
    for (const [index, name] of paths.entries()){
        const [unit, own, files] = [
            units.get(name),
            (0,call_context/* configOf */.W1)(context, name),
            discovery.impureFiles(name)
        ];
        if (unit === undefined || files.length === 0) continue;
        // Units run in one process only if their files have one name. A shared file is copied for each, with its own ids.
        const copyOf = (file)=>external_node_path_.join(external_node_path_.dirname(file), prefix + (file === own ? '' : `shared${index}-`) + external_node_path_.basename(file));
        const copies = new Map(files.map((file)=>[
                file,
                copyOf(file)
            ]));
        for (const file of files)if (external_node_path_.basename(file, '.json') === file_names/* UNIT_FILE */.eP) copies.set(external_node_path_.dirname(file), copyOf(file));
        const { time = now, ids: known = {} } = earlier.get(name) ?? {};
        const ids = {};
        const parser = await hcl_parser.HclParser.open();
        for (const file of files){
            const shownAs = external_node_path_.relative(workspace.dir, file);
            const idOf = (call)=>ids[`${shownAs}#${call}`] = completed(known[`${shownAs}#${call}`]);
            const text = (0,lib_text/* readText */.yR)(file, shownAs);
            const rewriter = file.endsWith('.json') ? rewriteJson : rewrite;
            texts.set(copyOf(file), rewriter(parser, text, {
                time,
                idOf,
                copies
            }) ?? text);
        }
        units.set(name, {
            ...unit,
            configFile: external_node_path_.basename(copyOf(own))
        });
        values.set(name, {
            time,
            ids
        });
    }
    const remove = ()=>{
        for (const file of texts.keys())external_node_fs_.rmSync(file, {
            force: true
        });
    };
    try {
        for (const [file, text] of texts){
            (0,scratch/* removeWithRun */.q$)(workspace.scratch, file);
            external_node_fs_.writeFileSync(file, text, {
                mode: 0o600,
                flag: 'wx'
            });
        }
    } catch (error) {
        remove();
        throw error;
    }
    return {
        context: values.size === 0 ? context : {
            ...context,
            discovery: {
                ...discovery,
                units
            }
        },
        values,
        withOwnNames: (text)=>text.replace(new RegExp(`\\${prefix}(shared\\d+-)?`, 'g'), ''),
        remove
    };
}

;// CONCATENATED MODULE: ./execution/saved-plans/plan-directory.js
// The saved plans of a wave: plans.json, and the files that it names, each under its SHA-256 in files/.






const FORMAT = 1;
const hash = schemas/* string */.YjP().regex(/^[0-9a-f]{64}$/);
const inside = schemas/* string */.YjP().refine((name)=>name.split('/').every((part)=>![
            '',
            '..',
            '.git'
        ].includes(part)));
const fileSchema = schemas/* object */.Ikc({
    path: inside,
    content: hash,
    kind: schemas/* enum */.k5n([
        'file',
        'executable',
        'link'
    ])
});
const unitSchema = schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    address: schemas/* string */.YjP(),
    remarks: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** The upstreams that it read, each with its answer to `output -json`. */ reads: schemas/* array */.YOg(schemas/* object */.Ikc({
        path: schemas/* string */.YjP(),
        outputs: hash.nullable()
    })),
    /** Null for a deleted unit without a state. */ plan: hash.nullable(),
    json: hash,
    lock: hash.nullable(),
    /** From the unit's working directory up to the top of its copy of the source, which `files` start from. */ top: schemas/* string */.YjP().regex(/^\.(?:\/\.\.)*$/),
    files: schemas/* array */.YOg(fileSchema),
    /** Those of the wave's `files` that its plan names. */ named: schemas/* array */.YOg(inside),
    /** Whether the plan names a path in the checkout, and so applies only from there. */ bound: schemas/* boolean */.zMY(),
    /** The `TF_VAR_` variables that the plan got its values from. */ environment: hash.optional(),
    /** Whether it is the destroy of a deleted unit. */ destroy: schemas/* boolean */.zMY().optional(),
    impure: impure/* classifiedValuesSchema */.HA.optional()
});
const manifestSchema = schemas/* object */.Ikc({
    checkout: schemas/* string */.YjP(),
    units: schemas/* array */.YOg(unitSchema),
    /** The files that planning wrote in the checkout, by their paths from its root. */ files: schemas/* array */.YOg(fileSchema)
});
class PlanDirectory {
    directory;
    constructor(directory){
        this.directory = directory;
    }
    put(content) {
        const name = sha256(content);
        external_node_fs_.mkdirSync(external_node_path_.join(this.directory, 'files'), {
            recursive: true,
            mode: 0o700
        });
        external_node_fs_.writeFileSync(external_node_path_.join(this.directory, 'files', name), content, {
            mode: 0o600
        });
        return name;
    }
    get(name) {
        const content = this.#read(external_node_path_.join('files', name));
        if (sha256(content) !== name) throw changed(`files/${name} has changed`);
        return content;
    }
    /** Stores `file` under its path from `top`. */ putFile(top, file) {
        const stats = external_node_fs_.lstatSync(file);
        const kind = stats.isSymbolicLink() ? 'link' : stats.mode & 0o100 ? 'executable' : 'file';
        const content = this.put(kind === 'link' ? external_node_fs_.readlinkSync(file) : external_node_fs_.readFileSync(file));
        return {
            path: external_node_path_.relative(top, file),
            content,
            kind
        };
    }
    /** Writes a stored file that is not there yet. */ extract({ content, kind }, target) {
        external_node_fs_.mkdirSync(external_node_path_.dirname(target), {
            recursive: true
        });
        if (kind === 'link') external_node_fs_.symlinkSync(this.get(content), target);
        else external_node_fs_.writeFileSync(target, this.get(content), {
            mode: kind === 'executable' ? 0o777 : 0o666,
            flag: 'wx'
        });
    }
    write(contents) {
        external_node_fs_.mkdirSync(this.directory, {
            recursive: true,
            mode: 0o700
        });
        const index = {
            format: FORMAT,
            sha256: sha256(JSON.stringify(contents)),
            contents
        };
        external_node_fs_.writeFileSync(external_node_path_.join(this.directory, 'plans.json'), JSON.stringify(index), {
            mode: 0o600
        });
    }
    /** Refuses unless every file is as it was written. */ read() {
        const index = this.#index();
        if (index.format !== FORMAT) {
            throw new errors/* UserError */.yo(`The saved plans have format ${index.format}, and this terragucci reads format ${FORMAT}. Plan again.`);
        }
        const contents = manifestSchema.safeParse(index.contents).data;
        if (!contents || sha256(JSON.stringify(index.contents)) !== index.sha256) throw changed('plans.json has changed');
        const files = [
            ...contents.files,
            ...contents.units.flatMap((unit)=>unit.files)
        ].map(({ content })=>content);
        const others = contents.units.flatMap(({ plan, json, lock, reads, environment })=>[
                plan,
                json,
                lock,
                environment ?? null,
                ...reads.map((read)=>read.outputs)
            ]);
        for (const name of new Set([
            ...files,
            ...others
        ]))if (name !== null) this.get(name);
        return contents;
    }
    #index() {
        const text = this.#read('plans.json').toString();
        try {
            return schemas/* object */.Ikc({
                format: schemas/* number */.aig(),
                sha256: schemas/* unknown */.L5J(),
                contents: schemas/* unknown */.L5J()
            }).partial({
                sha256: true,
                contents: true
            }).parse(JSON.parse(text));
        } catch  {
            throw changed('plans.json has changed');
        }
    }
    #read(name) {
        const file = external_node_path_.join(this.directory, name);
        if (!external_node_fs_.statSync(file, {
            throwIfNoEntry: false
        })?.isFile()) throw changed(`${name} is missing`);
        return external_node_fs_.readFileSync(file);
    }
}
function changed(what) {
    return new errors/* UserError */.yo(`The saved plans are not as they were left: ${what}. Plan again.`);
}
function sha256(content) {
    return (0,external_node_crypto_.createHash)('sha256').update(content).digest('hex');
}

;// CONCATENATED MODULE: ./execution/state/push.js
// Writes a state, provided that the stored state is still the expected version.









const UNWRITTEN = 'Its state was not written.';
/** The errors with which the shim, or the binary under its lock, refuses a state that has changed. */ const MOVED = /The state is not the expected one|cannot (?:import state with|overwrite existing state)/;
async function push(call, unit, text, expected) {
    const { context } = call;
    context.secrets.addState(text);
    const prepare = (_, home)=>{
        (0,inputs/* writeStateToPush */.eK)(home, text, expected);
    };
    try {
        const paths = context.discovery.units.get(unit)?.excluded ? [] : [
            unit
        ];
        const run = (await runUnits(call, {
            task: 'push',
            paths,
            prepare
        })).get(unit);
        if (run) await collectSecrets(call, run);
        if (run?.kind === 'skipped') return failureOf(context, run, UNWRITTEN);
        if (run?.trace.started) return await outcomeOf(context, unit, run.trace, expected) ?? failureOf(context, run, UNWRITTEN);
        // The unit could not be evaluated, perhaps for lack of an output that appears only after this move. So it is
        // written through its `remote_state` block alone.
        const found = (await findVerifiedStates(call, [
            unit
        ])).get(unit);
        if (found?.kind !== 'found') return found ?? failed(UNWRITTEN);
        if (!found.isReadAsDependent) return run ? failureOf(context, run, UNWRITTEN) : failed(UNWRITTEN);
        if (expected === null && await mayGenerateEncryption(call, unit)) {
            return failed('It cannot be evaluated, so its first state would be written without the encryption that it generates.');
        }
        const read = (await readAsDependent(call, [
            unit
        ], 'peek', {
            task: 'push',
            prepare
        })).get(unit);
        if (read === undefined) return failed(UNWRITTEN);
        const error = causeIn(context, unit, read.trace.errors() || read.error);
        return await outcomeOf(context, unit, read.trace, expected) ?? failed(`${UNWRITTEN} ${error}`);
    } finally{
        context.cache.noteApply(unit);
    }
}
async function outcomeOf(context, unit, trace, expected) {
    const address = (0,call_context/* addressIn */._Q)(context, unit, trace);
    if (address === undefined) return undefined;
    if (!trace.pushed) {
        const cause = `The state at ${address} has changed since it was read, so it was not written.`;
        return MOVED.test(trace.errors()) ? {
            ...failed(cause),
            stale: true
        } : undefined;
    }
    const { state, warning } = await stateVersionOf(context, trace, address, trace.json('state') ?? '');
    // Terragrunt reports a call to an engine that breaks off as a success.
    if (state === undefined || state.lineage === expected?.lineage && state.serial === expected.serial) {
        return failed(`The state at ${address} could not be read back as written. Run again.`);
    }
    return {
        kind: 'pushed',
        ...state,
        ...warning && {
            warning
        }
    };
}
/** A dependent reads a unit through its `remote_state` block, without its `generate` blocks. */ async function mayGenerateEncryption(call, unit) {
    const blocks = (0,json/* childOf */.GG)((await readBlocks(call, [
        unit
    ], [
        'generate'
    ])).get(unit), 'generate');
    const contents = (0,json/* keysOf */.YD)(blocks).map((name)=>(0,json/* childOf */.GG)((0,json/* childOf */.GG)(blocks, name), 'contents'));
    return contents.some((text)=>typeof text === 'string' && text.includes('key_provider'));
}

;// CONCATENATED MODULE: ./execution/open-driver.js
// Implements the driver. Each method makes one `DriverCall` and hands it to plan/, apply/, saved-plans/ or state/.





















const NO_UPSTREAMS = new Map();
function openDriver(options) {
    const { workspace, secrets } = options;
    const { signal } = workspace;
    const cache = call_context/* RunCache */.CY.of(secrets);
    // A plan that can be applied must not rest on outputs that a preview has read, perhaps before the lease was taken.
    const outputs = {
        forPreview: new call_context/* OutputCache */.G$(cache),
        forApply: new call_context/* OutputCache */.G$(cache)
    };
    const saved = new Map();
    let opened;
    /** Does the work in a private directory, which is removed afterwards. */ async function inCall(known, work, upstreams = NO_UPSTREAMS) {
        const context = await (opened ??= openContext(options));
        const directory = external_node_fs_.mkdtempSync(external_node_path_.join(workspace.scratch, 'job-'));
        try {
            return await work(new DriverCall(context, directory, known, upstreams));
        } finally{
            await external_node_fs_.promises.rm(directory, {
                recursive: true,
                force: true
            });
        }
    }
    /** The same for work that changes no state. It throws if the run was cancelled, since its results then mean nothing. */ function read(known, work, upstreams) {
        return inCall(known, work, upstreams).finally(()=>{
            signal.throwIfAborted();
        });
    }
    /** The same, but nothing is started where there are no units. */ async function readUnits(known, paths, work, upstreams) {
        return paths.length === 0 ? new Map() : read(known, (call)=>work(call, paths), upstreams);
    }
    async function restorePlans(directory, only) {
        saved.delete(directory);
        const plans = await read(outputs.forApply, (call)=>restore(call, new PlanDirectory(directory), only));
        saved.set(directory, plans.saved);
        return plans;
    }
    const previewWave = (wave, upstreams, prepare)=>{
        const work = async (call)=>(await planWave(call, wave, {
                upstreams,
                prepare
            })).results;
        return readUnits(outputs.forPreview, wave.paths, work, upstreams);
    };
    const refreshUnits = (paths, refresh)=>readUnits(outputs.forPreview, paths, async (call)=>failDeferred(await planWave(call, {
                paths,
                action: 'apply'
            }, {
                upstreams: NO_UPSTREAMS,
                refresh
            })));
    return {
        plan: (wave, directory, impure)=>read(outputs.forApply, async (call)=>{
                // File times are compared with this, so it comes from the file system's clock, which lags behind Node's.
                const since = external_node_fs_.statSync(call.directory).ctimeMs;
                const plan = (context)=>planWave(call.withContext(context), wave);
                const plans = await (impure ? planImpure(call.context, wave, impure, plan) : planWave(call, wave));
                signal.throwIfAborted();
                saved.set(directory, await save(call, new PlanDirectory(directory), plans, since));
                return failDeferred(plans);
            }),
        restore: async (directory, only)=>(await restorePlans(directory, only)).planned,
        async apply (paths, directory) {
            if (paths.length === 0) return new Map();
            try {
                const plans = saved.get(directory) ?? (await restorePlans(directory)).saved;
                return await inCall(outputs.forApply, (call)=>applyImpure(call.context, paths, plans, (context)=>applyWave(call.withContext(context), paths, plans)));
            } catch (error) {
                // A cancel throws only before Terragrunt has started, so nothing was applied.
                if (!signal.aborted || error !== signal.reason) throw error;
                return new Map(paths.map((unit)=>[
                        unit,
                        failed('The run was cancelled before it applied.')
                    ]));
            }
        },
        preview: (wave, upstreams)=>previewWave(wave, upstreams),
        async previewOn (wave, upstreams, copies) {
            if (wave.paths.length === 0) return new Map();
            for (const text of copies.values())secrets.addState(text);
            try {
                return await previewWave(wave, upstreams, (unit, home)=>{
                    const text = copies.get(unit);
                    if (text !== undefined) (0,inputs/* writeStateCopy */.MZ)(home, text);
                });
            } finally{
                // The resources that were counted are those of the copies, and not of the states at those addresses.
                cache.resources.clear();
            }
        },
        refresh: (paths)=>refreshUnits(paths, 'only'),
        compare: (paths)=>refreshUnits(paths, 'first'),
        init: (paths)=>read(outputs.forPreview, (call)=>initRoots(call, paths)),
        locate: (paths)=>readUnits(outputs.forPreview, paths, locate),
        locateMoved: (expected)=>readUnits(outputs.forPreview, [
                ...expected.keys()
            ], (call)=>locateMoved(call, expected)),
        addresses: (paths)=>readUnits(outputs.forPreview, paths, addresses),
        pull: (paths)=>readUnits(outputs.forApply, paths, pull),
        stateVersions: (paths)=>read(outputs.forApply, (call)=>stateVersions(call, paths)),
        pullVersion: (unit, version)=>read(outputs.forApply, (call)=>pullVersion(call, unit, version)),
        push: (unit, text, expected)=>inCall(outputs.forApply, (call)=>push(call, unit, text, expected)),
        collectSecrets: (unit)=>inCall(outputs.forPreview, (call)=>collectUnplannedSecrets(call, unit)),
        async roleOf (unit) {
            const rendered = await read(outputs.forPreview, (call)=>renderUnit(call, unit));
            if (rendered.kind === 'unrendered') throw new errors/* UserError */.yo(`Its iam_role could not be read. ${rendered.error}`);
            return rendered.role;
        },
        async environmentOf (unit, purpose) {
            const context = await (opened ??= openContext(options));
            (0,credentials_identity/* refuseWithoutToken */.MN)(workspace, [
                unit
            ]);
            return (0,call_context/* unitEnv */.mJ)(context, unit, await (0,credentials_identity/* signIn */.Jv)(workspace, (0,credentials_identity/* identityOf */.cu)(workspace, purpose, unit)));
        }
    };
}
/** Only a preview can wait for an upstream. Any other plan that would have to wait has failed. */ function failDeferred({ results }) {
    return new Map([
        ...results
    ].map(([unit, each])=>[
            unit,
            each.kind === 'deferred' ? failed(each.cause) : each
        ]));
}
async function openContext(options) {
    const { workspace, secrets, progress = ()=>undefined } = options;
    const { dir, env, signal } = workspace;
    (0,credentials_identity/* addSecretsOf */.Gc)(workspace, secrets);
    return {
        ...options,
        progress,
        shell: options.shell ?? await (0,lib_shell/* findShell */.CK)({
            cwd: dir,
            env,
            signal
        }),
        binaries: new binary_choice/* BinaryChoice */.Bp(workspace),
        cache: call_context/* RunCache */.CY.of(secrets),
        initialized: new Map(),
        stateFiles: new Map(),
        versions: new Map(),
        addresses: new Map(),
        stackUnits: new Map()
    };
}

// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./workflow/repository/globs.js
var globs = __webpack_require__(37706);
// EXTERNAL MODULE: ./workflow/repository/rules.js
var rules = __webpack_require__(58014);
;// CONCATENATED MODULE: ./workflow/repository/checkouts.js







/**
 * Discovery is narrowed to the wanted units only if the repository has this many times more. Otherwise it saves no
 * time.
 */ const FEW = 20;
/** The working tree, and the older commits in which a deleted unit or a former state address is found. */ class Checkouts {
    head;
    openCheckout;
    older = new Map();
    partial = [];
    constructor(head, openCheckout){
        this.head = head;
        this.openCheckout = openCheckout;
    }
    /**
   * With `lenient`, discovery goes on past HCL that does not parse and past cycles. It always goes on past a failed
   * stack.
   */ static async open(workspace, secrets, progress, lenient = false) {
        const openCheckout = async (target, around)=>{
            (0,credentials_identity/* addSecretsOf */.Gc)(target, secrets);
            const tools = {
                workspace: target,
                discovery: await (0,globs/* checkedDiscovery */.YD)(target, {
                    old: lenient || target !== workspace,
                    partial: true,
                    only: around
                })
            };
            const synth = async (stack)=>(await __webpack_require__.e(/* import() */ 2384).then(__webpack_require__.bind(__webpack_require__, 52384))).synth(target, stack);
            return {
                ...tools,
                driver: openDriver({
                    ...tools,
                    secrets,
                    synth,
                    progress
                })
            };
        };
        return new Checkouts(await openCheckout(workspace), openCheckout);
    }
    at(commit) {
        const checkout = this.older.get(commit) ?? this.checkOut(commit);
        this.older.set(commit, checkout);
        return checkout;
    }
    /** Checks out an older commit, in which discovery may find only these units and their dependencies. */ around(commit, units) {
        if (this.older.has(commit) || units.length * FEW > this.head.discovery.units.size) return this.at(commit);
        const known = this.partial.find((each)=>each.commit === commit && units.every((it)=>each.units.includes(it)));
        const checkout = known?.checkout ?? this.checkOut(commit, units);
        if (!known) this.partial.push({
            commit,
            units,
            checkout
        });
        return checkout;
    }
    /** The checkout in which the roots of one wave run: an older commit if they are destroyed, else the working tree. */ of(roots) {
        const from = roots[0]?.destroy?.from;
        return from === undefined ? Promise.resolve(this.head) : this.at(from);
    }
    async checkOut(commit, around) {
        const { workspace } = this.head;
        const { git } = workspace;
        // The commit's code is about to run. Its id may come from the ledger, which anyone who can push can write.
        if (!await (0,git_history/* isAncestor */.QX)(git, commit, await (0,git_history/* headOf */.Uo)(git))) {
            throw new errors/* UserError */.yo(`The commit ${commit.slice(0, 7)} is not in the history of HEAD, so its code is not run.`);
        }
        // An invalid terragucci.yml in an old commit can no longer be corrected, so `configAt` falls back to a valid one.
        const old = await (0,config_workspace/* checkoutAt */.GY)(workspace, commit, await (0,rules/* configAt */.ES)(workspace, commit) ?? workspace.config);
        // The binary that is installed is the one that the newest commit names.
        const { binary } = workspace.config;
        const terragrunt = {
            ...old.config.terragrunt,
            parallelism: workspace.config.terragrunt.parallelism
        };
        return this.openCheckout({
            ...old,
            config: {
                ...old.config,
                binary,
                terragrunt
            }
        }, around);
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


/***/ })

};
