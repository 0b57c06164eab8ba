export const id = 2933;
export const ids = [2933,7558,1424,8741,7555];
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

/***/ 96497:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dm: () => (/* binding */ threadsOf),
/* harmony export */   EQ: () => (/* binding */ allRollouts),
/* harmony export */   Jy: () => (/* binding */ stateSchema),
/* harmony export */   L2: () => (/* binding */ plannedRootsOf),
/* harmony export */   RD: () => (/* binding */ rootsOf),
/* harmony export */   Wd: () => (/* binding */ blankRollout),
/* harmony export */   br: () => (/* binding */ digest),
/* harmony export */   cd: () => (/* binding */ commit),
/* harmony export */   d6: () => (/* binding */ dueRoot),
/* harmony export */   hF: () => (/* binding */ isGivenUp),
/* harmony export */   mR: () => (/* binding */ isOwed),
/* harmony export */   p$: () => (/* binding */ emptyState),
/* harmony export */   r7: () => (/* binding */ runKey),
/* harmony export */   uB: () => (/* binding */ FORMAT)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65817);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73477);
/* harmony import */ var _config_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9392);
/* harmony import */ var _core_impure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35512);
/* harmony import */ var _core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60390);
/* harmony import */ var _core_state_moves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56934);
// The format of state.json: what the ledger keeps for one applying branch and working directory. Its keys are stored,
// so none may be renamed.





const commit = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/);
const digest = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^[0-9a-f]{64}$/);
/** `ID/ATTEMPT` of the workflow run, where there was one. */ const runKey = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable();
const spentSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    mode: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    by: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
});
/** What names a file of the history. */ const slotSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    at: zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$(),
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^[0-9a-f]{8}$/)
});
/** An apply that has spent its approvals. The state keeps it until the history has it, since its run may die. */ const startedSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    slot: slotSchema,
    rollout: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    wave: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    commit,
    digest,
    approvals: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(spentSchema),
    run: runKey,
    /** The pull request that applies it before its merge. */ pullRequest: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().optional(),
    units: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())
});
/** Who has the lease. */ const holderSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    token: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    renewed: zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$(),
    machine: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    pid: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().positive(),
    run: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
        attempt: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()
    }).nullable(),
    /** The shares of one wave hold the lease together: what names them, and the tokens of the others. */ group: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable().default(null),
    sharers: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).default([])
});
/** What `terragucci approve` records. */ const approvalSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    digest,
    by: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** Null for a digest that was not held at the time. */ rollout: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
    /** Where `digest` is one over several waves: theirs. */ waves: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(digest).default([]),
    signature: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable().default(null),
    /** How many rollouts have ended while it waited for its own. */ outlived: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().default(0)
});
/** The units that an open pull request has locked. */ const lockSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    pullRequest: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    by: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    units: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())
});
/** A push that may have made the notes of open pull requests outdated. */ const outdatingSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    commit,
    units: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    /** The workflow run that recorded the push. */ run: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().nullable(),
    at: zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$()
});
/** A rollout's commit status that the forge did not take. Its text is not kept, as it can quote a tool. */ const unsentStatusSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    commit,
    state: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([
        'pending',
        'success',
        'failure'
    ]),
    at: zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$()
});
const GIVEN_UP_AFTER_MS = 86_400_000;
/** Some refusals last, such as that of a missing permission. */ const isGivenUp = ({ at })=>Date.now() - Date.parse(at) > GIVEN_UP_AFTER_MS;
const FORMAT = 1;
const rootSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    direct: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    reasons: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    stack: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        directory: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        file: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    }).nullable(),
    /** The commit before the change, and the unit's path there: where to look for state that the change would abandon. */ was: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        commit,
        path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    }).nullable(),
    /** For a deleted unit: the last commit that had it, and all the units that it read there. */ destroy: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        from: commit,
        reads: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())
    }).nullable(),
    /** For a deleted unit the new one that may be the same, and the other way round. Both wait for an approval. */ lookalike: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** Another reason why it waits for an approval whatever `gate` says. */ hold: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** The first three are owed. `blocked` reads a parked unit. `left` is a deleted unit that is not destroyed. */ state: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([
        'due',
        'parked',
        'blocked',
        'unchanged',
        'applied',
        'left'
    ]),
    /** Why it is parked, blocked or left. */ cause: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
    address: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
    /** The counts of its latest plan, where that plan has changes. */ counts: _core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .countsSchema */ .GB.nullable()
});
const savedSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    artifact: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    run: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()
});
const sharingSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    run: runKey,
    roots: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    approvals: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    approvedBy: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    of: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    started: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()),
    ended: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()),
    failed: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())
});
const repeatableSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    digest,
    values: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), _core_impure_js__WEBPACK_IMPORTED_MODULE_1__/* .impureValuesSchema */ .yE)
});
/** core/wave-progress.ts explains the fields. */ const progressSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt('status', [
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([
            'pending',
            'unchanged'
        ])
    }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([
            'planned',
            'held'
        ]),
        digest,
        commit,
        run: runKey,
        approval: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .approvalMode */ .l),
        holds: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).default([]),
        reviews: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).default([]),
        shown: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).default([]),
        saved: savedSchema.nullable(),
        repeatable: repeatableSchema.optional(),
        sharing: sharingSchema.nullable().default(null)
    }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('applied'),
        digest,
        approvedBy: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())
    }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('failed'),
        run: runKey,
        roots: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())
    })
]);
/** A migration that a wave owes. Its moves are here to be shown: those that run come from its file. */ const listedSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    file: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** The hash of its moves. */ hash: digest,
    /** Whether a change brought it. Otherwise it was only found, and may have run long ago. */ fresh: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    moves: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_core_state_moves_js__WEBPACK_IMPORTED_MODULE_3__/* .moveSchema */ .Tq)
});
const waveSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    roots: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(rootSchema),
    progress: progressSchema,
    /** Only in the wave that runs migrations. Its roots have their plans in the later waves. */ migrations: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(listedSchema).optional()
});
/** A migration that has written a state, or was about to. */ const migratedSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    hash: digest,
    /** Null once it has finished. */ begun: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        digest,
        approvals: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(spentSchema),
        approvedBy: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
        /** By unit, the states that the digest names. Null where there was none. */ before: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
            lineage: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
            serial: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()
        }).nullable())
    }).nullable()
});
const rolloutSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** The pushes that it carries, oldest first. */ commits: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(commit).min(1),
    /** The commits that those pushes started from. */ bases: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(commit).default([]),
    /** Null where a rewritten branch kept no commit to take the rules from. */ rules: commit.nullable(),
    /** The rules commits of the pushes that joined it. Their gates hold too. */ joinedRules: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(commit),
    /** Whether the branch was rewritten, which puts every wave behind the gate. */ rewritten: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    /** Whether the checks that come before any wave have passed. */ vetted: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    pullRequests: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()),
    issues: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()),
    /** The ids of the approvals that its waves have used, which the gate refuses from then on. */ spent: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    waves: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(waveSchema)
});
/** A digest that waits at the gate outside any rollout, such as an export's. It has one wave, and owes nothing. */ const requestSchema = rolloutSchema.extend({
    /** What it is for, such as `the export of live/db`. Two have one name only if their `requesters` differ. */ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** What to run once it is approved. */ command: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** Where it serves only the person who asked: the names that they go by. */ requesters: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional(),
    /** When it lapses, approved or not. */ expires: zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$().optional()
});
/** An open pull request that applies before its merge. */ const proposalSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    /** The head that it last applied from, and that head's merge base. */ head: commit,
    base: commit,
    /** What it has begun to apply, each with the commit whose code may have resources there. */ units: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        from: commit.nullable()
    })),
    closed: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    rollouts: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(rolloutSchema)
});
/** A stack that could not be generated, so that its units could not be owed one by one. */ const owedStackSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    directory: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** The commit from which its changes are not recorded. */ since: commit.nullable(),
    /** The reached units that were passed over because they could depend on it. */ units: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())
});
const stateSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(FORMAT),
    seen: commit.nullable(),
    /** The commit from which the first run started. Null where every unit has been owed since, or nobody knows. */ startedFrom: commit.nullable().default(null),
    /** The bases of first runs that failed before they recorded, or were overtaken. Null stands for `--all`. */ backlog: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(commit.nullable()).default([]),
    /** Oldest first. */ rollouts: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(rolloutSchema),
    /** The outbox: rollouts that have ended, kept until their notes and statuses say so. */ untold: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        rollout: rolloutSchema,
        at: zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$()
    })).default([]),
    outdating: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(outdatingSchema).default([]),
    unsentStatuses: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(unsentStatusSchema).default([]),
    /** The applies that the history does not have yet. */ started: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(startedSchema).default([]),
    /**
   * The units whose apply has begun, and whose steps after it have yet to pass. With `hooks`, so have its hooks.
   * Null in a ledger that still keeps them in `unfinished.json`.
   */ unfinished: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        hooks: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY()
    })).nullable().default(null),
    stacks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(owedStackSchema).default([]),
    approvals: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(approvalSchema),
    proposals: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(proposalSchema).default([]),
    /** The approval requests outside any rollout. */ errands: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(requestSchema).default([]),
    migrations: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(migratedSchema).default([]),
    /** The values of `apply.branches` under which the last run left units to other branches. */ mappings: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()))).optional(),
    locks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(lockSchema).default([]),
    /** The latest workflow runs that passed `base`, `all` or `unit`, so that their later jobs do not open it again. */ runs: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    lease: holderSchema.nullable()
});
/** A root that is owed and not yet planned. Unless `known` says otherwise, it is direct and applies. */ function dueRoot(known) {
    const { path, direct = true, reasons = [], stack = null, was = null, destroy = null } = known;
    const { state = 'due', cause = null, address = null, counts = null } = known;
    return {
        path,
        direct,
        reasons,
        stack,
        was,
        destroy,
        state,
        cause,
        address,
        counts
    };
}
/** A rollout that has no more than `known` says. */ function blankRollout(known) {
    const rules = {
        bases: [],
        rules: null,
        joinedRules: [],
        rewritten: false,
        vetted: false
    };
    return {
        commits: [],
        ...rules,
        pullRequests: [],
        issues: [],
        spent: [],
        waves: [],
        ...known
    };
}
const emptyState = ()=>({
        format: FORMAT,
        seen: null,
        startedFrom: null,
        backlog: [],
        rollouts: [],
        untold: [],
        outdating: [],
        unsentStatuses: [],
        started: [],
        unfinished: [],
        stacks: [],
        approvals: [],
        proposals: [],
        errands: [],
        migrations: [],
        locks: [],
        runs: [],
        lease: null
    });
function isOwed({ state }) {
    return state === 'due' || state === 'parked' || state === 'blocked';
}
/** The branch's, and those of the open pull requests. */ function allRollouts({ rollouts, proposals }) {
    return [
        ...rollouts,
        ...proposals.flatMap((proposal)=>proposal.rollouts)
    ];
}
function rootsOf({ waves }) {
    return waves.flatMap((wave)=>wave.roots);
}
/** Those that are to be planned and applied, each once. */ function plannedRootsOf({ waves }) {
    return waves.flatMap((wave)=>wave.migrations ? [] : wave.roots);
}
/** The pull requests or the issue on which a rollout reports, and on which a comment approves. */ function threadsOf({ pullRequests, issues }) {
    return [
        ...pullRequests,
        ...issues
    ];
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

/***/ 47368:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EN: () => (/* binding */ planStatuses),
/* harmony export */   Er: () => (/* binding */ statusName),
/* harmony export */   Lx: () => (/* binding */ setStatus),
/* harmony export */   Uc: () => (/* binding */ StatusOutbox),
/* harmony export */   Yg: () => (/* binding */ UNVERIFIED),
/* harmony export */   sU: () => (/* binding */ isUnverified)
/* harmony export */ });
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);
// Names, reads and sets commit statuses.


/** Each working directory of a repository has statuses of its own. */ function statusName(prefix, kind) {
    return prefix === '.' ? `terragucci/${kind}` : `terragucci/${kind} (${prefix})`;
}
/** Opens the description of a status that only repeats what a fork's own run reported. */ const UNVERIFIED = 'Unverified: ';
const isUnverified = ({ description })=>description.startsWith(UNVERIFIED);
/**
 * The plan statuses that this repository's own runs have set on a commit, newest first. A fork's statuses prove
 * nothing.
 */ async function planStatuses(forge, commit, prefix) {
    const all = await forge.statuses(commit);
    return all.filter((status)=>status.name === statusName(prefix, 'plan') && !isUnverified(status));
}
async function setStatus({ forge, run, workspace: { prefix } }, commit, kind, { state, description }) {
    const context = statusName(prefix, kind);
    await forge?.setStatus(commit, {
        context,
        state,
        description,
        url: run?.url ?? null
    });
}
const DESCRIPTIONS = {
    pending: 'The rollout has not ended.',
    success: 'Nothing is left to apply.',
    failure: 'The rollout stopped. The summary of its run says why.'
};
/**
 * Sets the commit statuses of rollouts. A status that the forge refuses goes into the ledger, for a later run to send.
 */ class StatusOutbox {
    context;
    /** By commit. Null where nothing is left to send. */ outcomes = new Map();
    constructor(context){
        this.context = context;
    }
    async send(commit, status) {
        this.outcomes.set(commit, {
            commit,
            state: status.state,
            at: new Date().toISOString()
        });
        await setStatus(this.context, commit, 'rollout', status);
        this.outcomes.set(commit, null);
    }
    /** Sends what earlier runs left. It comes before the run's own statuses, which are newer. */ async resend({ unsentStatuses }, warn) {
        for (const unsent of this.context.forge ? unsentStatuses : []){
            const { commit, state } = unsent;
            await this.send(commit, {
                state,
                description: DESCRIPTIONS[state]
            }).catch((error)=>{
                this.outcomes.set(commit, (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isGivenUp */ .hF)(unsent) ? null : unsent);
                warn(`An earlier run's status is still not on the forge: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
            });
        }
    }
    record(state) {
        const untouched = state.unsentStatuses.filter(({ commit })=>!this.outcomes.has(commit));
        state.unsentStatuses = [
            ...untouched,
            ...[
                ...this.outcomes.values()
            ].filter((unsent)=>unsent !== null)
        ];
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

/***/ 89043:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41299);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65817);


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
