export const id = 5952;
export const ids = [5952,7558,8624];
export const modules = {

/***/ 50310:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "8e11b7cabc6231798c16.sh";

/***/ }),

/***/ 93426:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "c29ec82e51290374b420.sh";

/***/ }),

/***/ 46129:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "7e03d04c9c58c636dd80.sh";

/***/ }),

/***/ 92248:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "f180aff885a2c97c4b1c.sh";

/***/ }),

/***/ 44629:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "5492d1858b4ce2384c50.sh";

/***/ }),

/***/ 33710:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "a673a83a6f99f472dc39.sh";

/***/ }),

/***/ 50701:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "5c2fe3ad775af8d2a725.sh";

/***/ }),

/***/ 50391:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "3af7f7820b3cbe2eb55f.sh";

/***/ }),

/***/ 38061:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "e709b4f5ec00b2ffec92.sh";

/***/ }),

/***/ 14647:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "58f1c2f272086006cf30.sh";

/***/ }),

/***/ 20844:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "d621bc99254d63cff95c.sh";

/***/ }),

/***/ 58559:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "ecdf352e460c0c7a5b6e.sh";

/***/ }),

/***/ 54101:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hasSerialVersions: () => (/* binding */ hasSerialVersions),
/* harmony export */   loginOf: () => (/* binding */ loginOf),
/* harmony export */   requestState: () => (/* binding */ requestState)
/* harmony export */ });
/* harmony import */ var _core_units_backend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8094);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20752);
// The http backend. GitLab's managed state is one, and keeps each serial as a version.



const addressOf = (backend)=>(0,_store_js__WEBPACK_IMPORTED_MODULE_1__/* .settingsOf */ .f5)(backend)('address', 'TF_HTTP_ADDRESS');
const hasSerialVersions = (backend)=>backend.type === 'http' && (0,_core_units_backend_js__WEBPACK_IMPORTED_MODULE_0__/* .isManagedState */ .n)(addressOf(backend));
/** `USER:PASSWORD`, or null. As in the shim, a job without another log-in uses its token on its own server. */ function loginOf(backend) {
    const [get, address] = [
        (0,_store_js__WEBPACK_IMPORTED_MODULE_1__/* .settingsOf */ .f5)(backend),
        addressOf(backend)
    ];
    const url = URL.canParse(address) ? new URL(address) : undefined;
    const user = get('username', 'TF_HTTP_USERNAME') || decodeURIComponent(url?.username ?? '');
    const password = get('password', 'TF_HTTP_PASSWORD') || decodeURIComponent(url?.password ?? '');
    if (password || url?.username) return `${user}:${password}`;
    const { CI_API_V4_URL: api, CI_JOB_TOKEN: token } = backend.env;
    return api && token && address.startsWith(`${api}/projects/`) ? `gitlab-ci-token:${token}` : null;
}
function requestState(client, version) {
    const url = new URL(addressOf(client.backend));
    url.username = url.password = '';
    if (version !== undefined) {
        if (!/^\d+$/.test(version)) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('The server has no such version: its versions are serial numbers.');
        // Unlike the state's own route, that of its versions takes no dot in the name.
        const state = url.pathname.replace(/\/$/, '').replace(/[^/]+$/, (name)=>name.replaceAll('.', '%2E'));
        url.pathname = `${state}/versions/${version}`;
    }
    const authorization = `Basic ${Buffer.from(loginOf(client.backend) ?? ':').toString('base64')}`;
    return client.fetch(url, {
        headers: {
            authorization
        }
    });
}


/***/ }),

/***/ 9506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ag: () => (/* binding */ readObject),
/* harmony export */   E4: () => (/* binding */ versionOf),
/* harmony export */   ZZ: () => (/* binding */ STORES)
/* harmony export */ });
/* harmony import */ var _core_state_state_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67172);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _http_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54101);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20752);
// Reads a state straight from its object store, because Terraform tells nothing about object versions.




/**
 * For each backend, the response header that has an object's version, and the module whose `requestState` asks for the
 * state with the same settings and variables as Terraform does.
 */ const STORES = new Map([
    [
        's3',
        {
            versionHeader: 'x-amz-version-id',
            load: ()=>Promise.all(/* import() */[__webpack_require__.e(2811), __webpack_require__.e(6231)]).then(__webpack_require__.bind(__webpack_require__, 6231))
        }
    ],
    [
        'gcs',
        {
            versionHeader: 'x-goog-generation',
            load: ()=>__webpack_require__.e(/* import() */ 1902).then(__webpack_require__.bind(__webpack_require__, 21902))
        }
    ],
    [
        'azurerm',
        {
            versionHeader: 'x-ms-version-id',
            load: ()=>__webpack_require__.e(/* import() */ 8438).then(__webpack_require__.bind(__webpack_require__, 78438))
        }
    ]
]);
/** The current version unless `version` is given. The text is as stored, so encrypted if OpenTofu encrypts it. */ async function readObject(backend, options, version) {
    const store = STORES.get(backend.type);
    if (!store && !_http_js__WEBPACK_IMPORTED_MODULE_1__.hasSerialVersions(backend)) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The ${backend.type} backend has no object versions that terragucci can read.`);
    }
    const { requestState } = await store?.load() ?? _http_js__WEBPACK_IMPORTED_MODULE_1__;
    try {
        const response = await requestState(new _store_js__WEBPACK_IMPORTED_MODULE_2__/* .BackendClient */ .im(backend, options), version);
        const text = await response.text();
        const named = store ? response.headers.get(store.versionHeader) : (0,_core_state_state_file_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRevision */ .Pp)(text)?.serial.toString() ?? null;
        // A server without versioning returns the current object, whichever version is requested.
        if (version !== undefined && (named ?? 'null') !== version) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('The server has no such version.');
        // S3 calls the version of an object that was written without versioning "null".
        return {
            text,
            version: named === 'null' ? null : named
        };
    } catch (error) {
        const cause = error instanceof Error && error.cause !== undefined ? `: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error.cause)}` : '';
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error) + cause);
    }
}
/** The version that holds the state with this lineage and serial. A failure becomes a warning. */ async function versionOf(backend, options, { lineage, serial }) {
    if (_http_js__WEBPACK_IMPORTED_MODULE_1__.hasSerialVersions(backend)) return {
        version: String(serial)
    };
    if (!STORES.has(backend.type)) return {
        version: null
    };
    try {
        const { text, version } = await readObject(backend, options);
        const stored = (0,_core_state_state_file_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRevision */ .Pp)(text);
        if (version === null || stored?.lineage === lineage && stored.serial === serial) return {
            version
        };
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('Another write has followed.');
    } catch (error) {
        return {
            version: null,
            warning: `The object version of its state is not recorded. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`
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
// How each object store reads its backend's settings and sends its requests.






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

/***/ 79206:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gm: () => (/* binding */ maySkipUpstream),
/* harmony export */   Q8: () => (/* binding */ parseOutputs),
/* harmony export */   QP: () => (/* binding */ typeOf),
/* harmony export */   SE: () => (/* binding */ typeAt),
/* harmony export */   TE: () => (/* binding */ lookUp),
/* harmony export */   XC: () => (/* binding */ stackOutputs),
/* harmony export */   bV: () => (/* binding */ unknownRead),
/* harmony export */   cb: () => (/* binding */ changesOutputs),
/* harmony export */   jy: () => (/* binding */ plannedOutputsJson),
/* harmony export */   n1: () => (/* binding */ untypedOutputs),
/* harmony export */   wZ: () => (/* binding */ mayReadMock),
/* harmony export */   wv: () => (/* binding */ mocksRead)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97765);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25298);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76197);
// A root's outputs, now and once its plan has applied, and whether a unit that reads them would get `mock_outputs`.




const outputsSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    sensitive: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().default(false),
    type: zod__WEBPACK_IMPORTED_MODULE_3__/* .custom */ .IeY().optional(),
    value: zod__WEBPACK_IMPORTED_MODULE_3__/* .custom */ .IeY().default(null)
}));
/** Parses the text of `output -json`. An error names the `unit`. */ function parseOutputs(text, unit) {
    return (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAs */ .gf)(outputsSchema, text, `The answer to \`output -json\`${unit === undefined ? '' : ` in ${unit}`}`);
}
/** The value of `outputs.KEY.KEY...`. Undefined if it is absent or null, because a merged mock replaces either. */ function lookUp(outputs, keys) {
    const present = Object.entries(outputs).filter(([, { value }])=>value !== null);
    const whole = Object.fromEntries(present.map(([name, { value }])=>[
            name,
            value
        ]));
    return keys.reduce(_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG, whole) ?? undefined;
}
function changesOutputs(plan) {
    return (0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .changedOutputs */ .hj)(plan).length > 0;
}
/** The outputs that are not wholly known and have no type. */ function untypedOutputs(plan) {
    return Object.keys(plan.output_changes).filter((name)=>isUntyped(plan, name));
}
function isUntyped(plan, name) {
    return (0,_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .hasMark */ .mP)(plan.output_changes[name]?.after_unknown) && plan.planned_values.outputs[name]?.type === undefined;
}
/** Without a type, a set in the known part of an output would pass for a list. */ function isUntypedAt(plan, name, keys) {
    return isUntyped(plan, name) && hasList(keys.reduce(_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG, plan.output_changes[name]?.after));
}
function hasList(value) {
    return Array.isArray(value) || (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) && Object.values(value).some(hasList);
}
/**
 * The name of the output whose value or type is unknown until apply at, above or below `keys`. No keys stand for all
 * outputs.
 */ function unknownRead(plan, keys) {
    const [name, ...below] = keys;
    const found = Object.entries(plan.output_changes).find(([output, change])=>(name ?? output) === output && ((0,_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .hasMark */ .mP)(below.reduce(_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .marksAt */ .uC, change.after_unknown)) || isUntypedAt(plan, output, below)));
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
                    sensitive: planned?.sensitive === true || (0,_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .hasMark */ .mP)(change.after_sensitive),
                    ...known
                }
            ]
        ];
    });
    return `${(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(Object.fromEntries(outputs))}\n`;
}
function knownPart(value, type, unknown) {
    if (unknown === true) return undefined;
    if (!(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isCollection */ .P3)(value) || !(0,_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .hasMark */ .mP)(unknown)) return {
        type: type ?? typeOf(value),
        value
    };
    const known = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(value).flatMap((key)=>{
        const part = knownPart((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, key) ?? null, typeAt(type, key), (0,_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .marksAt */ .uC)(unknown, key));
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
    return kind === 'object' || kind === 'tuple' ? (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(inner, key) : inner;
}
function typeOf(value) {
    if (value === null) return 'dynamic';
    if (typeof value === 'string') return 'string';
    if (typeof value === 'boolean') return 'bool';
    if (Array.isArray(value)) return [
        'tuple',
        value.map(typeOf)
    ];
    if (!(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value)) return 'number';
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
    if (settings.merge === 'no_merge' && (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(values).length > 0) return [];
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
    if (!(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(mocks)) return [];
    return Object.entries(mocks).flatMap(([key, mock])=>{
        const value = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(real, key) ?? null;
        // A null output is absent, so a null mock is a stand-in too. Inside a map, null over null changes nothing.
        if (value === null) return mock === null && (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(real, key) === null ? [] : [
            [
                key
            ]
        ];
        return deep && (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? gaps(mock, value, deep).map((gap)=>[
                key,
                ...gap
            ]) : [];
    });
}
function overlap(one, other) {
    return one.every((key, index)=>index >= other.length || key === other[index]);
}


/***/ }),

/***/ 84345:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ resourceProgressSchema),
/* harmony export */   j: () => (/* binding */ progressOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97765);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5507);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60390);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76197);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16737);
// What became of each resource of a plan whose apply failed. The binary's progress lines tell what it began and what it
// finished, which a state cannot tell of an update. The state tells what a failure left, and of the changes that only
// touch the state, for which the binary prints nothing.






const resourceProgressSchema = _change_js__WEBPACK_IMPORTED_MODULE_1__/* .resourceChangeSchema */ .EY.pick({
    address: true,
    action: true
}).extend({
    result: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([
        'done',
        'failed',
        'not_started',
        'unknown'
    ]),
    detail: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable().describe('What is left behind, such as a tainted object, in a sentence.')
});
/** The words with which the binary begins and ends each step. */ const STEPS = {
    create: [
        'Creating...',
        'Creation complete'
    ],
    update: [
        'Modifying...',
        'Modifications complete'
    ],
    delete: [
        'Destroying...',
        'Destruction complete'
    ],
    read: [
        'Reading...',
        'Read complete'
    ]
};
/** A provisioner's line has its name before the colon, so what a script prints never matches. */ const PROGRESS_LINE = /^((?:[^\s"]|"(?:[^"\\\n]|\\.)*")+)(?: \(deposed object (\w+)\))?: (\w+(?:\.\.\.| complete))/gm;
/** The addresses are not redacted. */ function progressOf(plan, { log, ending, isUnsaved, state }) {
    const printed = [
        ...log.matchAll(PROGRESS_LINE)
    ].map(([, address, key, words])=>({
            address,
            key,
            words
        }));
    const lines = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(printed, ({ address })=>address);
    const isSaved = ending === 'reported' && !isUnsaved;
    const stored = isSaved && state !== undefined ? _state_js__WEBPACK_IMPORTED_MODULE_3__/* .stateSchema */ .Jy.safeParse((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(state)).data : undefined;
    const objects = new Map((0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .resourcesOf */ .F3)(stored).map((each)=>[
            nameOf(each.address, each.deposed_key),
            each
        ]));
    const planned = new Set(plan.resource_changes.map(({ address, deposed })=>nameOf(address, deposed)));
    const resources = plan.resource_changes.flatMap((resource)=>{
        const action = (0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .actionOf */ .qj)(resource);
        if (action === null) return [];
        const address = nameOf(resource.address, resource.deposed);
        const own = lines.get(resource.address) ?? [];
        // Under create_before_destroy, the old object is destroyed under a deposed key that the plan does not have.
        const isOwn = (key)=>(planned.has(nameOf(resource.address, key)) ? key : undefined) === resource.deposed;
        const isGone = (key)=>stored && !objects.has(nameOf(resource.address, key));
        const resultOf = (step)=>{
            const [first, last] = STEPS[step];
            const begun = new Set(own.filter(({ words })=>words === first).map(({ key })=>key));
            const keys = [
                ...begun
            ].filter(isOwn);
            if (keys.length === 0) return ending === 'disconnected' ? 'unknown' : 'not_started';
            const ends = own.filter(({ words })=>words === last).length;
            const isDone = hasEnded(keys[0], [
                ...begun
            ], ends, isGone);
            return isDone ? 'done' : isDone === false && ending === 'reported' ? 'failed' : 'unknown';
        };
        const [result, ...sentences] = judge(resource, {
            resultOf,
            object: stored && (objects.get(address) ?? null)
        });
        if (result === 'done' && !isSaved && action !== 'read') sentences.push('The state may not record this.');
        return {
            address,
            action,
            result,
            detail: sentences.join(' ') || null
        };
    });
    const invocations = plan.action_invocations.map(({ address })=>{
        return {
            address,
            action: 'invoke',
            result: 'unknown',
            detail: null
        };
    });
    return [
        ...resources,
        ...invocations
    ];
}
const nameOf = (address, deposed)=>deposed ? `${address} (deposed ${deposed})` : address;
/**
 * Whether a step has ended for one object of a resource: that with the deposed `key`, or else the current one. The line
 * that ends a step has no key, so where only some of the objects have such a line, the state has to tell which.
 */ function hasEnded(key, begun, ends, isGone) {
    if (ends === 0 || ends >= begun.length) return ends > 0;
    if (key !== undefined) return isGone(key);
    const gone = begun.filter((each)=>each !== undefined).map(isGone);
    return gone.includes(undefined) ? undefined : ends > gone.filter(Boolean).length;
}
function judge(resource, evidence) {
    const { resultOf, object } = evidence;
    const steps = resource.change.actions.filter((action)=>Object.hasOwn(STEPS, action));
    const [step] = steps;
    if (step === undefined) {
        if (object === undefined) return [
            'unknown'
        ];
        const isForgotten = resource.change.actions.includes('forget');
        return [
            isForgotten === (object === null) ? 'done' : 'not_started'
        ];
    }
    const result = resultOf(step);
    if (result === 'not_started' && object && step !== 'create') {
        if ((0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .isImported */ .PX)(resource)) return [
            result,
            'Only its import was done.'
        ];
        if ((0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .movedFrom */ .ye)(resource) !== null) return [
            result,
            'Only its move was done.'
        ];
    }
    if (result === 'not_started') return [
        result
    ];
    if (steps.length > 1) return step === 'delete' ? destroyedFirst(evidence) : createdFirst(evidence);
    if (result === 'done' || step === 'read') return [
        result
    ];
    if (step === 'create') return [
        result,
        leftOfCreate(evidence)
    ];
    return [
        result,
        step === 'update' ? 'It may be partly changed.' : 'It may still exist.'
    ];
}
function destroyedFirst(evidence) {
    const [destroyed, created] = [
        evidence.resultOf('delete'),
        evidence.resultOf('create')
    ];
    if (destroyed === 'unknown') return [
        destroyed,
        'The old object may have been destroyed.'
    ];
    if (destroyed !== 'done') return [
        destroyed,
        'Destroying the old object failed, and the new one was not made.'
    ];
    if (created === 'done') return [
        created
    ];
    if (created === 'not_started') return [
        'failed',
        'The old object was destroyed, and the new one was not made.'
    ];
    return [
        created,
        'The old object was destroyed.',
        leftOfCreate(evidence)
    ];
}
function createdFirst(evidence) {
    const [created, destroyed] = [
        evidence.resultOf('create'),
        evidence.resultOf('delete')
    ];
    if (created !== 'done') {
        const old = destroyed === 'not_started' ? [
            'The old object was not destroyed.'
        ] : [];
        // Where the provider made nothing, the binary puts the old object back in its place.
        const isRestored = evidence.object && !evidence.object.tainted;
        return [
            created,
            ...old,
            leftOfCreate(isRestored ? {
                object: null
            } : evidence)
        ];
    }
    if (destroyed === 'done') return [
        destroyed
    ];
    if (destroyed === 'unknown') return [
        destroyed,
        'The new object was made. The old one may still exist.'
    ];
    return [
        'failed',
        'The new object was made, and the old one is left for the next apply to destroy.'
    ];
}
function leftOfCreate({ object }) {
    if (object === undefined) return 'A new object may exist, either tainted or missing from the state.';
    if (object === null) return 'The state has no new object.';
    return object.tainted ? 'A new object exists and is tainted, so the next apply replaces it.' : 'The state has a new object.';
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

/***/ 77043:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ recordedBackend),
/* harmony export */   EC: () => (/* binding */ backendOf),
/* harmony export */   FU: () => (/* binding */ declaredBackend),
/* harmony export */   Hh: () => (/* binding */ parseRecord),
/* harmony export */   OZ: () => (/* binding */ isHosted),
/* harmony export */   aE: () => (/* binding */ readRecord),
/* harmony export */   e2: () => (/* binding */ dataDirectory),
/* harmony export */   mR: () => (/* binding */ recordFile),
/* harmony export */   s4: () => (/* binding */ initTakesVariables),
/* harmony export */   ve: () => (/* binding */ inWorkspace)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97765);
/* harmony import */ var _hcl_dialect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56898);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10003);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90433);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93528);
/* harmony import */ var _module_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34253);
// A root's backend and workspace: as its files declare them, and as `init` has recorded them in `.terraform`.








const recordSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .looseObject */ ._H3({
    backend: zod__WEBPACK_IMPORTED_MODULE_7__/* .looseObject */ ._H3({
        type: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
        config: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J()).nullish()
    }).nullish()
});
/** The `backend` or `cloud` block of the module in `directory`. */ async function declaredBackend(directory, dialect) {
    return (0,_hcl_dialect_js__WEBPACK_IMPORTED_MODULE_2__/* .backendBlockOf */ .NQ)({
        files: await codeIn(directory, dialect)
    });
}
/** Whether its backend, or the source of a module that it calls, may be made of variables. */ async function initTakesVariables(directory, dialect) {
    const attributes = [
        ...(await codeIn(directory, dialect)).values()
    ].flatMap((file)=>[
            ...(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksOf */ .SH)(file, 'terraform').flatMap(_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .attributesIn */ .lH),
            ...[
                'source',
                'version'
            ].flatMap((name)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .attributesNamed */ .rJ)((0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksOf */ .SH)(file, 'module'), name))
        ]);
    return attributes.some(({ value })=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .traversalsIn */ .DD)(value).some(({ root })=>root === 'var' || root === 'local'));
}
async function codeIn(directory, dialect) {
    const all = (0,_module_files_js__WEBPACK_IMPORTED_MODULE_6__/* .filesIn */ .nG)(await _hcl_parser_js__WEBPACK_IMPORTED_MODULE_3__.HclParser.open(), directory);
    return new Map([
        ...all
    ].filter(([name])=>(0,_hcl_dialect_js__WEBPACK_IMPORTED_MODULE_2__/* .isReadBy */ .wj)(dialect, name, [
            ...all.keys()
        ])));
}
/** The `cloud` and `remote` backends have no workspace `default`, and may name their only workspace themselves. */ function isHosted(block) {
    return block?.type === 'cloud' || block?.labels[0] === 'remote';
}
function dataDirectory(directory, env) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(directory, env.TF_DATA_DIR || '.terraform');
}
function recordFile(directory, env) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.join(dataDirectory(directory, env), 'terraform.tfstate');
}
function parseRecord(text = '{}') {
    return (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseAs */ .gf)(recordSchema, text, 'The record of the backend');
}
function readRecord(directory, env) {
    const file = recordFile(directory, env);
    return parseRecord(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(file) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'utf8') : undefined);
}
/** A module without a backend has no record, or a record with an empty type. */ function backendOf({ backend }, where) {
    return {
        type: backend?.type || 'local',
        settings: backend?.config ?? {},
        ...where
    };
}
function recordedBackend(directory, env) {
    return backendOf(readRecord(directory, env), {
        workspace: env.TF_WORKSPACE || 'default',
        directory,
        env
    });
}
/** `env` with the root's workspace. A workspace selected by hand is ignored, since no commit records it. */ async function inWorkspace(plain, directory, dialect, env) {
    const named = plain.workspace ?? env.TF_WORKSPACE;
    if (named) return {
        ...env,
        TF_WORKSPACE: named
    };
    return isHosted(await declaredBackend(directory, dialect)) ? env : {
        ...env,
        TF_WORKSPACE: 'default'
    };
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

/***/ 1081:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ moduleInputsIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24275);
/* harmony import */ var _core_units_inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70453);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10003);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90433);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _module_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34253);
// Which inputs a module takes, from the directory where Terragrunt has put it.








/** A larger file is no script. */ const LARGEST_SCRIPT = 2 ** 20;
/** Undefined where the module's code cannot be read. */ async function moduleInputsIn(directory) {
    const declared = variablesIn(await _hcl_parser_js__WEBPACK_IMPORTED_MODULE_3__.HclParser.open(), directory);
    const readsVariable = (name)=>scriptsUnder(directory).some((file)=>(0,_core_units_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .namesVariable */ .d)(node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'utf8'), name));
    return declared && {
        declared,
        readsVariable
    };
}
function variablesIn(parser, directory) {
    try {
        const files = (0,_module_files_js__WEBPACK_IMPORTED_MODULE_5__/* .moduleIn */ .w6)(parser, directory);
        if (files.length === 0 || files.some(({ errorLine })=>errorLine !== null)) return undefined;
        return files.flatMap((file)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksOf */ .SH)(file, 'variable')).flatMap(({ labels })=>labels);
    } catch (error) {
        if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo) return undefined;
        throw error;
    }
}
function scriptsUnder(directory) {
    return (node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(directory) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(directory, {
        withFileTypes: true
    }) : []).flatMap((entry)=>{
        const file = node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, entry.name);
        if (entry.isDirectory()) return _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .CACHES */ .Io.includes(entry.name) ? [] : scriptsUnder(file);
        return entry.isFile() && node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(file).size <= LARGEST_SCRIPT ? file : [];
    });
}


/***/ }),

/***/ 41110:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ withOutputTypes)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _protobuf_ts_runtime__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95282);
/* harmony import */ var fflate__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56238);
/* harmony import */ var _core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79206);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93528);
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
    const names = (0,_core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_1__/* .untypedOutputs */ .n1)(plan);
    if (names.length === 0) return plan;
    const bytes = node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(planFile);
    const types = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .orUndefined */ .y0)(()=>typesIn(bytes));
    const outputs = Object.entries(plan.planned_values.outputs).map(([name, output])=>[
            name,
            names.includes(name) ? {
                ...output,
                type: types?.get(name)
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
    const message = (0,fflate__WEBPACK_IMPORTED_MODULE_4__/* .unzipSync */ .AO)(planFile, {
        filter: ({ name })=>name === 'tfplan'
    }).tfplan;
    return new Map(fieldsOf(message, FIELDS.outputChanges).map((output)=>{
        const last = (parent, field)=>fieldsOf(parent, field).at(-1);
        // The value after the change follows the one before it.
        const after = last(last(last(output, FIELDS.change), FIELDS.values), FIELDS.msgpack);
        return [
            Buffer.from(last(output, FIELDS.name) ?? []).toString(),
            typeOf(Buffer.from(after ?? []))
        ];
    }));
}
function fieldsOf(message = new Uint8Array(), wanted) {
    const reader = new _protobuf_ts_runtime__WEBPACK_IMPORTED_MODULE_5__.BinaryReader(message);
    const found = [];
    while(reader.pos < reader.len){
        const [field, type] = reader.tag();
        if (field === wanted && type === _protobuf_ts_runtime__WEBPACK_IMPORTED_MODULE_5__.WireType.LengthDelimited) found.push(reader.bytes());
        else reader.skip(type);
    }
    return found;
}
function typeOf(value) {
    const size = value[0] === PAIR ? LENGTH_BYTES.get(value[1] ?? 0) : undefined;
    if (size === undefined) return undefined;
    return (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(value.toString('utf8', 2 + size, 2 + size + value.readUIntBE(2, size)));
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
/* harmony export */   mJ: () => (/* binding */ unitEnv),
/* harmony export */   oL: () => (/* binding */ parallelismOf),
/* harmony export */   oO: () => (/* binding */ absoluteDirectoryOf),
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







function absoluteDirectoryOf({ workspace, discovery }, unit) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(workspace.dir, discovery.units.get(unit)?.plain?.directory ?? unit);
}
function configOf(context, unit) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.join(absoluteDirectoryOf(context, unit), context.discovery.units.get(unit)?.configFile ?? 'terragrunt.hcl');
}
/** The variables and cloud role that the unit runs the task with. Only the tasks that write get the role that applies. */ function identityFor(context, unit, task = 'read') {
    const { workspace, discovery, onlyReads } = context;
    const purpose = !onlyReads && (task === 'apply' || task === 'push' || task === 'unlock') ? 'apply' : 'plan';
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
function parallelismOf(context) {
    const { config, env } = context.workspace;
    // Terragrunt's own default is all units at once, which a wave of hundreds does not survive.
    const chosen = context.parallelism ?? config.terragrunt.parallelism ?? Number(env.TG_PARALLELISM ?? env.TERRAGRUNT_PARALLELISM);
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
    const directory = absoluteDirectoryOf(context, unit);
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

/***/ 26371:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LJ: () => (/* binding */ prepareShim),
/* harmony export */   dE: () => (/* binding */ ALL_UNKNOWN),
/* harmony export */   n: () => (/* binding */ DriverCall)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79206);
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29214);
/* harmony import */ var _shim_shim_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41258);
/* harmony import */ var _terragrunt_cli_environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13888);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47293);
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
    /** A call in the same directory that sees the units of another context. */ withContext(context, upstreams = this.upstreams) {
        return new DriverCall(context, this.directory, this.appliedOutputs, upstreams);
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
        this.context.secrets.addOutputs((0,_core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .parseOutputs */ .Q8)(text, unit));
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
        secrets.addOutputs((0,_core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .parseOutputs */ .Q8)(text, unit));
        return text;
    }
}
function servedOutputs(plan) {
    const text = (0,_core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedOutputsJson */ .jy)(plan);
    return text.trim() === '{}' && (0,_core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownRead */ .bV)(plan, []) !== null ? ALL_UNKNOWN : text;
}
/** Writes a shim for the units, which also answers for all their upstreams. `adjust` may change the units' settings first. */ async function prepareShim(call, { task, destroy = false, refresh, binary, units, settingsOf, outputs }, adjust) {
    const { context } = call;
    const { discovery, binaries, shell, versions, workspace } = context;
    const asked = new Set(units);
    const [first = ''] = units;
    const identity = (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .identityFor */ .K5)(context, first, task);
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
    for (const unit of (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_6__/* .closure */ .Cx)(units, upstreamsOf)){
        shimUnits.push({
            path: unit,
            directory: (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .absoluteDirectoryOf */ .oO)(context, unit),
            binary: await binaries.of(discovery.units.get(unit)),
            takeVariables: outputs === undefined ? (await binaries.variableFlagsOf(discovery.units.get(unit))).readers : [],
            hasEngine: Boolean(discovery.units.get(unit)?.engine),
            role: 'upstream',
            outputs: outputs ?? call.outputsOf(unit),
            readSeparately: !asked.has(unit) && (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .identityFor */ .K5)(context, unit).key !== identity.key,
            error: call.readErrors.get(unit),
            ...asked.has(unit) ? settingsOf?.(unit) : {}
        });
    }
    await adjust?.(shimUnits);
    const needsNoBinary = outputs !== undefined && shimUnits.every((each)=>discovery.units.get(each.path)?.readByState);
    // A hook would inherit the settings of the garbage collector.
    const gcEnv = shimUnits.some((each)=>discovery.units.get(each.path)?.hasHooks) ? {} : (0,_terragrunt_cli_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .garbageCollectorEnv */ .qZ)(identity.env);
    const shim = new _shim_shim_js__WEBPACK_IMPORTED_MODULE_3__/* .Shim */ .Mt(node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(call.directory, 'run-')), {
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
        heapBudget: (0,_terragrunt_cli_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .heapBudgetOfUnit */ .LX)((0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .parallelismOf */ .oL)({
            workspace
        })),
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

/***/ 39474:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mr: () => (/* binding */ counting),
/* harmony export */   Nl: () => (/* binding */ commandOf),
/* harmony export */   xZ: () => (/* binding */ progressReporter)
/* harmony export */ });
// A request to run one task for some units, and its result for each. All three ways to the binary share these.
// For `locate`, `push` and `unlock` Terragrunt runs `plan`, so that the hooks and arguments that choose the plan's
// workspace apply. The shim then runs its own commands in place of the plan.
const COMMANDS = {
    preview: 'plan',
    plan: 'plan',
    locate: 'plan',
    push: 'plan',
    unlock: 'plan',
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
/** Has the units counted while the work runs, however it ends. */ async function counting(progress, paths, work) {
    for (const unit of paths)progress(unit, 'queued');
    try {
        return await work();
    } finally{
        for (const unit of paths)progress(unit, 'closed');
    }
}
/** Reports each step of each unit once. A unit that the binary has finished may still fail, in a hook or a check. */ function progressReporter(progress, working, finished) {
    const reported = new Map();
    const report = (unit, step)=>{
        if (reported.get(unit) !== step) progress(unit, step);
        reported.set(unit, step);
    };
    return {
        onProgress: (unit, event)=>{
            if (event !== 'stop') report(unit, event === 'done' ? finished : working);
            else if (reported.get(unit) === working) report(unit, 'idle');
        },
        end: (unit, succeeded)=>{
            report(unit, succeeded ? finished : 'failed');
        }
    };
}


/***/ }),

/***/ 83202:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ applyWarnings),
  p: () => (/* binding */ planWarnings)
});

// EXTERNAL MODULE: ./core/diff/warnings.js
var diff_warnings = __webpack_require__(61671);
// EXTERNAL MODULE: ./core/units/inputs.js
var inputs = __webpack_require__(70453);
// EXTERNAL MODULE: ./hcl/parser.js + 3 modules
var parser = __webpack_require__(10003);
// EXTERNAL MODULE: ./lib/json.js
var lib_json = __webpack_require__(93528);
// EXTERNAL MODULE: ./execution/binary/module-inputs.js
var module_inputs = __webpack_require__(1081);
// EXTERNAL MODULE: ./execution/binary/variable-values.js
var variable_values = __webpack_require__(4938);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./execution/binary/warnings.js
// Reads the warnings in what the binary prints. `-json` would give them as data, but in place of the text that logs and
// Terragrunt's hooks get. A warning has one of three forms: in a frame, bare under `-no-color`, or as an item of a list
// under `-compact-warnings`.

const HEADING = 'Warning: ';
/** Nothing marks the end of a bare warning, so these are the lines that a binary may print after one. */ const AFTER_WARNING = new RegExp([
    '(?:Warning|Error): ',
    'Warnings:$',
    '[╷─]',
    '(?:Apply|Destroy) complete!',
    '(?:Acquiring|Releasing) state lock',
    '(?:Initializing|Upgrading) .*\\.\\.\\.$',
    'Successfully configured the backend',
    '(?:OpenTofu|Terraform|HCP Terraform|Terraform Cloud|Cloud backend) (?:has been successfully init|initialized in)',
    '(?:OpenTofu|Terraform) (?:used the selected|will perform|planned the following|has created a lock|has made some)',
    '(?:No changes|Planning failed)\\.',
    '(?:Changes to Outputs|Saved the plan to):',
    "Note: (?:Objects have changed|You didn't use)",
    'Running (?:plan|apply) in ',
    '(?:[^\\s"]|"[^"]*")+(?: \\(deposed object \\w+\\))?: [A-Z]\\w+ing\\b[\\w ]*\\.\\.\\.'
].map((start)=>`^${start}`).join('|'));
/** The binary wraps a paragraph at 78 columns, and inside a frame at a few less. */ const NARROWEST_WRAP = 74;
function warningsIn(output) {
    const lines = (0,external_node_util_.stripVTControlCharacters)(output.replaceAll('\0', '')).split(/\r?\n/);
    const warnings = [];
    let next = 0;
    const takeWhile = (belongs)=>{
        const start = next;
        while(next < lines.length && belongs(lines[next] ?? ''))next++;
        return lines.slice(start, next);
    };
    while(next < lines.length){
        const line = lines[next++] ?? '';
        // The outputs of an apply come last. A value of several lines is not indented there, and could pass for a warning.
        if (line === 'Outputs:') break;
        if (line === '╷') {
            const [heading = '', ...body] = takeWhile((each)=>each.startsWith('│')).map((each)=>each.slice(2));
            if (heading.startsWith(HEADING)) warnings.push(parseWarning(heading, body));
        } else if (line.startsWith(HEADING)) {
            const body = takeWhile((each)=>!AFTER_WARNING.test(each));
            warnings.push(parseWarning(line, body));
        } else if (line === 'Warnings:') {
            takeWhile((each)=>each === '');
            warnings.push(...parseCompact(takeWhile((each)=>/^(?:- | {2}\S)/.test(each))));
        }
    }
    return warnings;
}
/** Leaves out the quoted source and the values of its expressions, where a secret may stand in any form. */ function parseWarning(heading, body) {
    const text = `${body.map((line)=>line.trimEnd()).join('\n')}\n`.replace(/^\n+/, '');
    const [source = '', subject, location, block] = /^(?: +with (.+),\n)? +on (.+? line \d+)(?:, in (.+))?:\n(?:(?: |\d+:).*\n)*/.exec(text) ?? [];
    const rest = text.slice(source.length).trimEnd().replace(/^\n+/, '');
    const [ending = '', count = '0'] = /\(and (one|\d+) more similar warnings? elsewhere\)$/.exec(rest) ?? [];
    const detail = unwrapped(rest.slice(0, rest.length - ending.length).trimEnd());
    // The name of a block says nothing of the module that it is in, so it is an address only in the root module.
    const check = location?.includes('/') ? undefined : /^check "(.+)"$/.exec(block ?? '')?.[1];
    const variable = /^The root module does not declare a variable named\s"([^"]+)"/.exec(detail)?.[1];
    return {
        summary: heading.slice(HEADING.length).trim(),
        detail,
        address: subject ?? (check && `check.${check}`) ?? (variable && `var.${variable}`) ?? null,
        location: location ?? null,
        more: count === 'one' ? 1 : Number(count)
    };
}
/** Joins the lines that the binary has broken because the next word did not fit. It never breaks an indented line. */ function unwrapped(text) {
    return text.split('\n').map((line, index, lines)=>{
        const following = lines[index + 1];
        if (following === undefined) return line;
        const word = /^\S+/.exec(following)?.[0];
        const isWrapped = word !== undefined && /^\S/.test(line) && line.length + word.length >= NARROWEST_WRAP;
        return line + (isWrapped ? ' ' : '\n');
    }).join('');
}
function parseCompact(lines) {
    const items = lines.join('\n').matchAll(/^- (.+)(?:\n {2}on (.+? line \d+)(?: \(and (\d+) more\))?$)?/gm);
    return [
        ...items
    ].map(([, summary = '', location = null, more = '0'])=>{
        return {
            summary,
            detail: '',
            address: null,
            location,
            more: Number(more)
        };
    });
}

// EXTERNAL MODULE: ./execution/call/failure.js
var failure = __webpack_require__(48624);
;// CONCATENATED MODULE: ./execution/call/warnings.js
// The warnings of one unit's plan or apply. Collect the unit's secrets first.








const NEVER_SHOWN = new Set([
    // The check has not failed. If it fails in the apply, it is shown then.
    'Check block assertion known after apply',
    // That lock file is the runner's own, made from its provider cache, and nobody commits it.
    'Incomplete lock file information for providers'
]);
/** The shim passes `-state` to plan on a copy of a state. */ const STATE_FLAG = 'Deprecated flag: -state';
/** The plan has told of the user's variables, and the apply is given the plan's once more. */ const ABOUT_VARIABLES = /^(?:Values? for undeclared variables?|Ignoring variable when applying a saved plan)$/;
/** `plan` is undefined where the binary made none. */ async function planWarnings(context, run, plan) {
    const namesState = run.trace.planArguments().some((flag)=>flag.startsWith('-state='));
    const printed = printedBy(run).filter(({ summary })=>namesState || summary !== STATE_FLAG);
    const warnings = withChecks(await withAllUndeclared(printed, run, plan), (0,diff_warnings/* failedChecks */.HH)(plan?.checks));
    const isWithheld = (0,failure/* whyWithheld */.Q0)(context, run.path) !== undefined;
    return [
        ...await inputWarnings(context, run, plan),
        ...isWithheld ? warnings.map(diff_warnings/* withoutText */._m) : warnings
    ];
}
/** `state` is the state after the apply. `mayHoldSecrets` says that the apply may have made secrets that are not known. */ function applyWarnings(context, run, { state, mayHoldSecrets }) {
    const printed = printedBy(run).filter(({ summary })=>!ABOUT_VARIABLES.test(summary));
    // A state keeps the results of an earlier apply until a later one gets as far as its checks.
    const json = state !== undefined && printed.some(isFailedCheck) ? (0,lib_json/* parseJson */.qF)(state) : undefined;
    const warnings = withChecks(printed, (0,diff_warnings/* failedChecks */.HH)((0,lib_json/* childOf */.GG)(json, 'checks') ?? (0,lib_json/* childOf */.GG)(json, 'check_results')));
    return mayHoldSecrets || (0,failure/* whyWithheld */.Q0)(context, run.path) !== undefined ? warnings.map(diff_warnings/* withoutText */._m) : warnings;
}
function printedBy({ trace }) {
    return warningsIn(trace.log()).filter(({ summary })=>!NEVER_SHOWN.has(summary));
}
const isFailedCheck = ({ summary })=>summary === diff_warnings/* CHECK_FAILED */.jL;
/** Failed checks come first, and from the text only where no JSON has them. */ function withChecks(printed, checks) {
    const others = printed.filter((each)=>!isFailedCheck(each));
    return [
        ...checks.length > 0 ? checks : printed.filter(isFailedCheck),
        ...others
    ];
}
/** Of the undeclared variables in var files, the binary names two by chance and counts the rest. This names them all. */ async function withAllUndeclared(printed, { trace }, plan) {
    const counted = printed.find(({ summary })=>summary === 'Values for undeclared variables');
    const [directory, module] = [
        trace.workingDirectory(),
        plan?.configuration?.root_module
    ];
    if (counted === undefined || directory === undefined || module === undefined) return printed;
    const assigned = (0,variable_values/* namesInVarFiles */.sT)(await parser.HclParser.open(), directory, trace.planArguments()) ?? [];
    const names = assigned.filter((name)=>!Object.hasOwn(module.variables ?? {}, name));
    if (names.length === 0) return printed;
    const detail = `Var files set variables that the root module does not declare: ${names.sort().join(', ')}.`;
    return [
        {
            ...counted,
            detail
        },
        ...printed.filter(({ summary })=>!ABOUT_VARIABLES.test(summary))
    ];
}
async function inputWarnings({ discovery }, { path, trace }, plan) {
    const directory = trace.workingDirectory();
    // The plan spares most modules from being parsed. It cannot replace that, since a forecast moves some variables.
    const variables = plan?.configuration?.root_module?.variables ?? {};
    const isAllDeclared = discovery.ownInputs(path).every((name)=>Object.hasOwn(variables, name));
    // A deleted unit's file can no longer be mended.
    if (directory === undefined || isAllDeclared || trace.destroys) return [];
    const module = await (0,module_inputs/* moduleInputsIn */.Z)(directory);
    return (module ? (0,inputs/* undeclaredInputs */.b)(discovery, path, module) : []).map(({ name, message })=>({
            summary: 'Input that the module does not declare',
            detail: message,
            address: `var.${name}`,
            location: null,
            more: 0,
            holdsNoValue: true
        }));
}


/***/ }),

/***/ 91531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Md: () => (/* binding */ writtenInModules),
/* harmony export */   Vh: () => (/* binding */ ContentStore),
/* harmony export */   Zf: () => (/* binding */ writtenInCheckout),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   hR: () => (/* binding */ writtenInCache)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24275);
/* harmony import */ var _shim_shim_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41258);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47293);
// Finds the files that were written during a plan and that its apply may need, such as the zip of an `archive_file` or
// the result of a hook. They are saved with the plan, because the apply may run on another machine.







/** A state must never be restored. The plan holds the configuration, and the tools rewrite their own files. */ const NEVER_SAVED = /\.(?:tfstate|tfstate\.backup|tfstate\.lock\.info|tf|tofu|tf\.json|tofu\.json|tfvars|tfvars\.json)$|^\.terragrunt-|^\.terraform\.lock\.hcl$|^\.git$/;
/** A provider in a cache, which the binary's own settings may put anywhere: HOST/NAMESPACE/TYPE/VERSION/OS_ARCH. */ const CACHED_PROVIDER = /\/[^/]+\.[^/]+\/[^/]+\/[^/]+\/\d+\.\d+\.\d+[^/]*\/(?:linux|darwin)_\w+(?:\/|\.lock$)/;
/**
 * The files written in Terragrunt's copy of the unit's source. It writes the version file when that copy is complete.
 */ function writtenInCache(cache, workingDirectory, unitDirectory, store) {
    const versionFile = node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(node_path__WEBPACK_IMPORTED_MODULE_3__.join(cache, '.terragrunt-source-version'), {
        throwIfNoEntry: false
    });
    const since = versionFile?.mtimeMs ?? Infinity;
    const written = [
        ...changedSince(cache, since).filter((file)=>!store.isLinked(file, since)),
        ...writtenInModules(workingDirectory)
    ];
    // Copied and generated files are left out. Terragrunt writes them in every run, with the credentials of that run.
    return written.filter((file)=>{
        if (node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync(file).isSymbolicLink()) return true;
        const content = node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(file);
        const original = node_path__WEBPACK_IMPORTED_MODULE_3__.join(unitDirectory, node_path__WEBPACK_IMPORTED_MODULE_3__.relative(workingDirectory, file));
        const isCopy = node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(original, {
            throwIfNoEntry: false
        })?.isFile() && content.equals(node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(original));
        return !isCopy && !content.subarray(0, 200).includes('Generated by Terragrunt');
    });
}
/** The files written in the modules that `init` has fetched. `init` writes their manifest last. */ function writtenInModules(workingDirectory) {
    const manifest = node_path__WEBPACK_IMPORTED_MODULE_3__.join(workingDirectory, '.terraform/modules/modules.json');
    const since = node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(manifest, {
        throwIfNoEntry: false
    })?.mtimeMs;
    return since === undefined ? [] : changedSince(node_path__WEBPACK_IMPORTED_MODULE_3__.dirname(manifest), since).filter((file)=>file !== manifest);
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
    ].flatMap((each)=>each ? node_path__WEBPACK_IMPORTED_MODULE_3__.resolve(dir, each) : []);
    const caches = new Set([
        ...context.discovery.units.keys()
    ].map((unit)=>(0,_shim_shim_js__WEBPACK_IMPORTED_MODULE_5__/* .cacheName */ .UU)((0,_context_js__WEBPACK_IMPORTED_MODULE_6__/* .absoluteDirectoryOf */ .oO)(context, unit))));
    // The units that a stack generates are linked into the store too.
    const store = new ContentStore(env);
    return [
        ...new Set(listed)
    ].filter((name)=>!CACHED_PROVIDER.test(`/${name}`)).map((name)=>node_path__WEBPACK_IMPORTED_MODULE_3__.join(git.root, name)).filter((file)=>!NEVER_SAVED.test(node_path__WEBPACK_IMPORTED_MODULE_3__.basename(file)) && ![
            ...skippedDirectories,
            ...settings
        ].some((each)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(each, file))).filter((file)=>!file.split(node_path__WEBPACK_IMPORTED_MODULE_3__.sep).some((part)=>caches.has(part)) && isNewer(file, since)).filter((file)=>!store.isLinked(file, since));
}
/** The texts by which a plan would name a file: its name, and its hashes as the binary's functions write them. */ function namesOf(file, content) {
    const hashes = [
        'md5',
        'sha1',
        'sha256',
        'sha512'
    ].map((algorithm)=>(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(algorithm).update(content).digest());
    return [
        node_path__WEBPACK_IMPORTED_MODULE_3__.basename(file),
        ...hashes.flatMap((hash)=>[
                hash.toString('hex'),
                hash.toString('base64')
            ])
    ];
}
function changedSince(directory, since) {
    return node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync(directory, {
        withFileTypes: true
    }).flatMap((entry)=>{
        const file = node_path__WEBPACK_IMPORTED_MODULE_3__.join(directory, entry.name);
        if (NEVER_SAVED.test(entry.name) || entry.name === '.terraform') return [];
        if (entry.isDirectory()) return changedSince(file, since);
        return isNewer(file, since) ? [
            file
        ] : [];
    });
}
/** Uses ctime, because a reproducible build sets mtime back. */ function isNewer(file, since) {
    const stats = node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync(file, {
        throwIfNoEntry: false
    });
    return stats !== undefined && (stats.isFile() || stats.isSymbolicLink()) && stats.ctimeMs >= since;
}
const WRITABLE = 0o222;
/** Terragrunt 1.1 keeps what it fetches in one store, and makes each file of a unit's cache a hard link into it. */ class ContentStore {
    #directory;
    #inodes;
    constructor(env){
        const home = env.HOME ?? node_os__WEBPACK_IMPORTED_MODULE_2__.homedir();
        const isMac = process.platform === 'darwin';
        const caches = isMac ? node_path__WEBPACK_IMPORTED_MODULE_3__.join(home, 'Library/Caches') : env.XDG_CACHE_HOME || node_path__WEBPACK_IMPORTED_MODULE_3__.join(home, '.cache');
        this.#directory = node_path__WEBPACK_IMPORTED_MODULE_3__.join(caches, 'terragrunt/cas/store/blobs');
    }
    /**
   * Whether the file is a link into the store that nothing has written to since the time `since`. Its ctime says
   * nothing, because that changes whenever another unit links to the same content.
   */ isLinked(file, since) {
        const { nlink, mode, mtimeMs, ino } = node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync(file, {
            bigint: true
        });
        if (nlink === 1n || (Number(mode) & WRITABLE) !== 0 || mtimeMs > since) return false;
        return (this.#inodes ??= inodesUnder(this.#directory)).has(ino);
    }
}
function inodesUnder(directory) {
    const names = node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync(directory) ? node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync(directory, {
        recursive: true,
        encoding: 'utf8'
    }) : [];
    // Another Terragrunt may be writing to the store.
    const statsOf = (name)=>node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync(node_path__WEBPACK_IMPORTED_MODULE_3__.join(directory, name), {
            bigint: true,
            throwIfNoEntry: false
        });
    return new Set(names.flatMap((name)=>statsOf(name)?.ino ?? []));
}


/***/ }),

/***/ 5382:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kx: () => (/* binding */ bypassesShim),
  ym: () => (/* binding */ engineRemarks),
  aP: () => (/* binding */ mayHaveEngine),
  ZU: () => (/* binding */ refuseEnginesOff),
  Qz: () => (/* binding */ throughEngine)
});

// UNUSED EXPORTS: whyEnginesOff

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./lib/process.js
var lib_process = __webpack_require__(87573);
// EXTERNAL MODULE: ./toolchain/wrappers.js
var wrappers = __webpack_require__(66166);
// EXTERNAL MODULE: ./execution/binary/module-files.js
var module_files = __webpack_require__(34253);
// EXTERNAL MODULE: ./execution/call/context.js
var call_context = __webpack_require__(47293);
// EXTERNAL MODULE: ./execution/shim/shim.js
var shim = __webpack_require__(41258);
// EXTERNAL MODULE: ./execution/terragrunt-cli/environment.js
var environment = __webpack_require__(13888);
// EXTERNAL MODULE: ./lib/json.js
var json = __webpack_require__(93528);
// EXTERNAL MODULE: ./lib/shell.js
var lib_shell = __webpack_require__(68938);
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
    const local = [
        (0,call_context/* absoluteDirectoryOf */.oO)(context, unit),
        workspace.dir
    ].map((from)=>external_node_path_.resolve(from, engine.source)).find(module_files/* isFile */.fo);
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
    const env = mayHaveEngine(context, unit) ? (0,call_context/* identityFor */.K5)(context, unit).env : {};
    const setting = spellings('ENGINE_SKIP_CHECK').find((name)=>(0,environment/* isOn */.Mp)(env[name]));
    return setting ? [
        `${setting} is set, and is ignored: the integrity checks of engines stay on. Unset it.`
    ] : [];
}
function refuseOff(context, unit) {
    const why = whyEnginesOff((0,call_context/* identityFor */.K5)(context, unit).env);
    if (why) throw new errors/* UserError */.yo(`${unit} has an engine block, and terragucci does not run it without its engine. ${why}`);
}
function markerFileOf(context, unit) {
    return external_node_path_.join(context.workspace.scratch, `engine-${(0,shim/* cacheName */.UU)((0,call_context/* absoluteDirectoryOf */.oO)(context, unit))}`);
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
    const options = {
        cwd: external_node_path_.dirname(program),
        env,
        signal: workspace.signal
    };
    await (0,group/* cached */.PO)(downloads, key, ()=>(0,lib_process/* capture */.Fg)(program, [
            'version'
        ], options));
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
/** Terragrunt still reads its old prefix. */ function spellings(setting) {
    return [
        `TG_${setting}`,
        `TERRAGRUNT_${setting}`
    ];
}


/***/ }),

/***/ 57622:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ forecastUnits),
  M: () => (/* binding */ missingFor)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./core/plan/outputs.js
var plan_outputs = __webpack_require__(79206);
// EXTERNAL MODULE: ./hcl/parser.js + 3 modules
var parser = __webpack_require__(10003);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/json.js
var lib_json = __webpack_require__(93528);
// EXTERNAL MODULE: ./execution/binary/errors.js
var binary_errors = __webpack_require__(74248);
// EXTERNAL MODULE: ./execution/plan/plan.js
var plan = __webpack_require__(22106);
// EXTERNAL MODULE: ./execution/scratch.js
var scratch = __webpack_require__(53775);
// EXTERNAL MODULE: ./execution/shim/inputs.js
var inputs = __webpack_require__(2030);
// EXTERNAL MODULE: ./execution/shim/trace.js
var trace = __webpack_require__(73690);
// EXTERNAL MODULE: ./execution/terragrunt-cli/environment.js
var environment = __webpack_require__(13888);
// EXTERNAL MODULE: ./core/units/file-names.js
var file_names = __webpack_require__(24275);
// EXTERNAL MODULE: ./hcl/syntax.js
var syntax = __webpack_require__(90433);
// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./execution/binary/module-files.js
var module_files = __webpack_require__(34253);
// EXTERNAL MODULE: ./execution/binary/variable-values.js
var variable_values = __webpack_require__(4938);
// EXTERNAL MODULE: ./execution/secrets/from-files.js + 1 modules
var from_files = __webpack_require__(50698);
// EXTERNAL MODULE: ./hcl/spell.js
var spell = __webpack_require__(65166);
// EXTERNAL MODULE: ./hcl/expression.js
var expression = __webpack_require__(85324);
// EXTERNAL MODULE: ./core/plan/marks.js
var marks = __webpack_require__(25298);
;// CONCATENATED MODULE: ./execution/forecast/markers.js
// Terragrunt has no unknown values. In a forecast it gets a marker in their place: a random string, which is only ever
// moved from one collection to another, and is taken out before a hook or the binary starts.




const newMarker = ()=>`unknown${(0,external_node_crypto_.randomBytes)(12).toString('hex')}`;
/** Says why a unit has no forecast, in words that follow "There is no forecast, since". */ class NoForecast extends Error {
}
const dependsOnUnknown = (place)=>`${place} depends on a value that is unknown until apply`;
function hasMarker(value, marker) {
    if (typeof value === 'string') return value.includes(marker);
    return (0,lib_json/* keysOf */.YD)(value).some((key)=>String(key).includes(marker) || hasMarker((0,lib_json/* childOf */.GG)(value, key), marker));
}
/** Whether there is a marker at, above or below `keys`. */ function meetsMarker(value, keys, marker) {
    return hasMarker(keys.reduce((parent, key)=>(0,lib_json/* isCollection */.P3)(parent) ? (0,lib_json/* childOf */.GG)(parent, key) : parent, value), marker);
}
/**
 * The plan with a marker for each unknown part of its outputs. An output that turns out null is not stored, so an
 * unknown output also leaves open which outputs there are. One more output, with the marker as its name, says that.
 */ function withMarkers(plan, marker) {
    const changes = {
        ...plan.output_changes
    };
    const outputs = {
        ...plan.planned_values.outputs
    };
    for (const [name, change] of Object.entries(changes)){
        if (!(0,marks/* hasMark */.mP)(change.after_unknown)) continue;
        const { type, value } = marked(change.after ?? null, outputs[name]?.type, change.after_unknown, marker);
        const known = {
            ...change,
            after: value,
            after_unknown: false
        };
        changes[name] = known;
        outputs[name] = {
            sensitive: outputs[name]?.sensitive ?? false,
            type,
            value
        };
        if (change.after_unknown === true) changes[marker] = {
            ...known,
            after_sensitive: false
        };
    }
    return {
        ...plan,
        output_changes: changes,
        planned_values: {
            outputs
        }
    };
}
function marked(value, type, unknown, marker) {
    const isPartial = (0,marks/* hasMark */.mP)(unknown);
    if (!isPartial && type !== undefined) return {
        type,
        value
    };
    // An unknown element leaves the order and the size of a set open. Without its type, any list may be a set.
    const mayBeSet = Array.isArray(value) && (type === undefined || (0,lib_json/* childOf */.GG)(type, 0) === 'set');
    if (unknown === true || mayBeSet) return {
        type: 'string',
        value: marker
    };
    if (!(0,lib_json/* isCollection */.P3)(value)) return isPartial ? {
        type: 'string',
        value: marker
    } : {
        type: (0,plan_outputs/* typeOf */.QP)(value),
        value
    };
    // An unknown attribute is absent from the value.
    const keys = [
        ...new Set([
            ...(0,lib_json/* keysOf */.YD)(value),
            ...(0,lib_json/* keysOf */.YD)(unknown)
        ])
    ];
    const parts = keys.map((key)=>({
            key,
            ...marked((0,lib_json/* childOf */.GG)(value, key) ?? null, (0,plan_outputs/* typeAt */.SE)(type, key), (0,marks/* marksAt */.uC)(unknown, key), marker)
        }));
    const all = (field)=>Array.isArray(value) ? parts.map((part)=>part[field]) : Object.fromEntries(parts.map((part)=>[
                part.key,
                part[field]
            ]));
    // A list or a map converts what is put into it, so it stays one if its markers fit the type of its elements.
    const fits = type !== undefined && parts.every((part)=>(0,lib_json/* isEqual */.n4)(part.type, (0,plan_outputs/* typeAt */.SE)(type, part.key)));
    return {
        type: fits ? type : [
            Array.isArray(value) ? 'tuple' : 'object',
            all('type')
        ],
        value: all('value')
    };
}

;// CONCATENATED MODULE: ./execution/forecast/guards.js
// Rewrites a Terragrunt expression so that it treats the marker as the binary treats an unknown value. An object, a
// list, an index and a few functions move a marker along with what is beside it. Anything else gives the marker as its
// result if an operand holds one, and is then not evaluated. Without a marker the new expression equals the old one.




/**
 * The functions that look only at the top level of some arguments. `outer` is such an argument, and `listed` is one whose
 * keys must all be known too. `whole` must be wholly known, and `moved` is not looked at. The last entry stands for all
 * further arguments.
 */ const MOVING = new Map([
    [
        'merge',
        [
            'outer'
        ]
    ],
    [
        'concat',
        [
            'outer'
        ]
    ],
    [
        'reverse',
        [
            'outer'
        ]
    ],
    [
        'keys',
        [
            'listed'
        ]
    ],
    [
        'values',
        [
            'listed'
        ]
    ],
    [
        'length',
        [
            'listed'
        ]
    ],
    [
        'element',
        [
            'outer',
            'whole'
        ]
    ],
    [
        'slice',
        [
            'outer',
            'whole'
        ]
    ],
    [
        'lookup',
        [
            'outer',
            'whole',
            'moved'
        ]
    ],
    [
        'zipmap',
        [
            'whole',
            'outer'
        ]
    ]
]);
const STEPS = [
    'get_attr',
    'index',
    'splat'
];
const WRAPPERS = [
    'expression',
    'collection_value',
    'for_expr'
];
const NAME = /^[A-Za-z_][\w-]*$/;
/** The name that `bind` gives to a value. */ const BOUND = 'terragucci_value';
/** Evaluates `value` once, and `body` with that as `BOUND`. */ const bind = (value, body)=>`[for ${BOUND} in [${value}] : ${body}][0]`;
/** A conditional that evaluates one branch only and converts neither. HCL's own does both. */ function choose(condition, yes, no) {
    const branch = (value, when)=>`[for terragucci_once in [0] : ${value} if ${when}]`;
    return `concat(${branch(yes, condition)}, ${branch(no, `!(${condition})`)})[0]`;
}
const holdsMarker = (value, marker)=>`strcontains(jsonencode(${value}), "${marker}")`;
/** A heredoc needs the end of its line. */ const inParentheses = (text)=>`(${text.trim()}${text.includes('\n') ? '\n' : ''})`;
/** The references of an expression that may meet a marker, each up to its first computed key. */ function suspectsIn(expression, sources) {
    return (0,syntax/* traversalsIn */.DD)(expression).flatMap(({ root, keys: all })=>{
        const keys = all.slice(0, all.includes(null) ? all.indexOf(null) : undefined).filter((key)=>key !== null);
        return root !== null && sources.variable(root, keys) ? {
            root,
            keys
        } : [];
    });
}
const callsOf = (expression, name)=>(0,syntax/* expressionsIn */.l$)(expression).flatMap((each)=>each.kind === 'call' && each.name === name ? each : []);
const readsSuspect = (expression, { reads })=>reads && callsOf(expression, 'read_terragrunt_config').length > 0;
function mayMeetMarker(expression, sources) {
    return suspectsIn(expression, sources).length > 0 || readsSuspect(expression, sources);
}
/** The expression as a variable with literal keys, if it is one. */ function referenceOf(expression) {
    if (expression.kind === 'variable') return {
        root: expression.name,
        keys: []
    };
    if (expression.kind !== 'index' || expression.key.kind !== 'literal') return undefined;
    const target = referenceOf(expression.target);
    return target && {
        root: target.root,
        keys: [
            ...target.keys,
            String(expression.key.value)
        ]
    };
}
/** Whether it is a variable or a file that is read, with literal keys. */ function onlyLooksUp(expression, sources) {
    if (expression.kind === 'index') return expression.key.kind === 'literal' && onlyLooksUp(expression.target, sources);
    if (expression.kind !== 'call') return expression.kind === 'variable';
    return expression.name === 'read_terragrunt_config' && !expression.args.some((arg)=>mayMeetMarker(arg, sources));
}
const spelled = ({ root, keys })=>root + keys.map((key)=>NAME.test(key) ? `.${key}` : `[${(0,spell/* quoted */.TL)(key)}]`).join('');
const expressionsAmong = (nodes)=>nodes.filter(({ type })=>type === 'expression');
class Guards {
    settings;
    #marker;
    constructor(settings){
        this.settings = settings;
        this.#marker = (0,spell/* quoted */.TL)(settings.marker);
    }
    /** The new text of an expression. */ of(node) {
        if (!this.#isSuspect(node)) return inParentheses(node.text);
        const reference = referenceOf(this.#syntax(node));
        if (reference) return this.#unless(this.#isBelowMarker(reference), spelled(reference));
        const parts = (0,expression/* partsOf */.CI)(node).filter((part)=>part.isNamed);
        const [head = node, ...steps] = parts;
        if (WRAPPERS.includes(node.type)) {
            if (steps.length === 0) return this.of(head);
            return steps.every(({ type })=>STEPS.includes(type)) ? this.#index(node, head, steps) : this.#opaque(node);
        }
        switch(node.type){
            case 'tuple':
                return `[${this.#list(expressionsAmong(parts))}]`;
            case 'object':
                return this.#object(node, parts);
            case 'function_call':
                return this.#call(node, head.text, parts);
            case 'conditional':
                return this.#conditional(node, expressionsAmong(parts));
            case 'for_tuple_expr':
            case 'for_object_expr':
                return this.#loop(node, parts);
            default:
                return this.#opaque(node);
        }
    }
    #syntax(node) {
        return (0,expression/* expressionOf */.ez)(node, this.settings.source);
    }
    #isSuspect(node) {
        return mayMeetMarker(this.#syntax(node), this.settings.sources);
    }
    #list(nodes) {
        return nodes.map((node)=>this.of(node)).join(', ');
    }
    #unless(isUnknown, value) {
        return choose(isUnknown, this.#marker, value);
    }
    /** The marker is a key among the outputs of an upstream where it is unknown which there are. */ #hasUnknownKeys(value) {
        return `(${value} == ${this.#marker} || can(${value}[${this.#marker}]))`;
    }
    /** Whether the longest start of the reference that has a value is the marker. */ #isBelowMarker({ root, keys }) {
        // Terragrunt refuses a bare `local` among the locals, and it is never the marker.
        const starts = keys.map((_, count)=>spelled({
                root,
                keys: keys.slice(0, count)
            })).slice(Number(root === 'local'));
        return `try(${[
            ...starts.reverse(),
            'null'
        ].join(', ')}) == ${this.#marker}`;
    }
    /** Whether any reference in the expressions meets a marker. A reference that fails does not. */ #meetsMarker(expressions) {
        const { sources, marker } = this.settings;
        if (expressions.some((each)=>readsSuspect(each, sources))) {
            throw new NoForecast('a call of read_terragrunt_config cannot be followed where it is. Move it to a local');
        }
        const values = expressions.flatMap((each)=>suspectsIn(each, sources)).map((each)=>`try(${spelled(each)}, ${this.#isBelowMarker(each)} ? ${this.#marker} : "")`);
        return holdsMarker(`[${[
            ...new Set(values)
        ].join(', ')}]`, marker);
    }
    #opaque(node) {
        const expression = this.#syntax(node);
        const own = inParentheses(node.text);
        const given = callsOf(expression, 'run_cmd').flatMap(({ args })=>args);
        const runs = given.some((each)=>mayMeetMarker(each, this.settings.sources));
        return choose(this.#meetsMarker([
            expression
        ]), runs ? this.settings.stop('run_cmd', node) : this.#marker, own);
    }
    #index(node, head, steps) {
        const start = referenceOf(this.#syntax(head));
        const rest = [
            ...steps
        ];
        for(let step = rest[0]; start && step?.type === 'get_attr'; step = rest[0]){
            start.keys.push((0,expression/* partsOf */.CI)(step)[1]?.text ?? '');
            rest.shift();
        }
        // A splat would wrap a marker in a list, so it must come first, where the marker is tested for.
        const splats = rest.flatMap((step)=>step.descendantsOfType('splat'));
        const isSplatFirst = splats.length === 0 || splats.length === 1 && rest[0]?.type === 'splat';
        const keys = rest.flatMap((step)=>step.descendantsOfType('expression'));
        if (head.type === 'operation' || !isSplatFirst || keys.some((key)=>this.#isSuspect(key))) {
            return this.#opaque(node);
        }
        const target = start ? this.#unless(this.#isBelowMarker(start), spelled(start)) : this.of(head);
        const value = BOUND + rest.map((step)=>step.text.trim()).join('');
        const partial = this.#unless(`${BOUND} == ${this.#marker}`, `try(${value}, ${this.#marker})`);
        return bind(target, choose(holdsMarker(BOUND, this.settings.marker), partial, value));
    }
    #object(node, parts) {
        const elements = parts.filter(({ type })=>type === 'object_elem');
        const items = elements.map((element)=>{
            const [key = node, , value = node] = (0,expression/* partsOf */.CI)(element);
            return `${key.text.trim()} = ${this.of(value)}`;
        });
        const object = `{ ${items.join(', ')} }`;
        const keys = elements.map((element)=>(0,expression/* itemOf */.Tu)(element, this.settings.source).key);
        const isOpen = keys.some((key)=>mayMeetMarker(key, this.settings.sources));
        return isOpen ? this.#unless(this.#meetsMarker(keys), object) : object;
    }
    #call(node, name, parts) {
        const list = parts.flatMap((part)=>part.type === 'function_arguments' ? (0,expression/* partsOf */.CI)(part) : []);
        const args = expressionsAmong(list);
        const spreads = list.at(-1)?.type === 'ellipsis';
        if (name === 'try' || name === 'can') {
            // Anything else might fail on the real value, where it does not on the marker.
            const isSure = (arg)=>!this.#isSuspect(arg) || onlyLooksUp(this.#syntax(arg), this.settings.sources);
            const isFollowed = name === 'try' && !spreads && args.slice(0, -1).every(isSure);
            return isFollowed ? `try(${this.#list(args)})` : this.#opaque(node);
        }
        const names = args.map((_, index)=>`${BOUND}[${index}]`);
        const roles = MOVING.get(name) ?? [
            'whole'
        ];
        const tests = names.flatMap((arg, index)=>{
            const role = spreads && roles.length > 1 ? 'whole' : roles[index] ?? roles.at(-1);
            if (role === 'moved') return [];
            if (role === 'whole') return holdsMarker(arg, this.settings.marker);
            if (role === 'listed') return spreads ? holdsMarker(arg, this.settings.marker) : this.#hasUnknownKeys(arg);
            const isMarker = `${arg} == ${this.#marker}`;
            if (!spreads || index < names.length - 1) return isMarker;
            return `try(anytrue([for terragucci_item in ${arg} : terragucci_item == ${this.#marker}]), ${isMarker})`;
        });
        const unknown = name === 'run_cmd' ? this.settings.stop('run_cmd', node) : this.#marker;
        const call = `${name}(${names.join(', ')}${spreads ? '...' : ''})`;
        // The default of a lookup is converted to the type of the map's elements, which a marker may not fit.
        const result = name === 'lookup' ? this.#unlessFails(BOUND, call) : call;
        return bind(`[${this.#list(args)}]`, choose(tests.join(' || '), unknown, result));
    }
    #unlessFails(operands, value) {
        return choose(holdsMarker(operands, this.settings.marker), `try(${value}, ${this.#marker})`, value);
    }
    /** The branches are converted to one type. The branch that is taken counts only where that leaves it as it was. */ #conditional(node, operands) {
        // The grammar groups a chain of conditionals otherwise than HCL.
        if (operands.some((each)=>each.firstChild?.type === 'conditional')) return this.#opaque(node);
        const taken = `${BOUND}[${BOUND}[0] ? 1 : 2]`;
        const converted = `${BOUND}[0] ? ${BOUND}[1] : ${BOUND}[2]`;
        const kept = `[for terragucci_item in [${converted}] : terragucci_item if jsonencode(terragucci_item) == jsonencode(${taken})][0]`;
        const partial = `try(${bind(`[${this.#list(operands)}]`, kept)}, ${this.#marker})`;
        return choose(this.#meetsMarker([
            this.#syntax(node)
        ]), partial, inParentheses(node.text));
    }
    #loop(node, parts) {
        const loop = this.#syntax(node);
        const childrenOf = (type)=>parts.flatMap((part)=>part.type === type ? (0,expression/* partsOf */.CI)(part) : []);
        const [collection] = expressionsAmong(childrenOf('for_intro'));
        const [filter] = expressionsAmong(childrenOf('for_cond'));
        const [value, key] = expressionsAmong(parts).reverse();
        if (loop.kind !== 'for' || !collection || !value) return this.#opaque(node);
        const { sources } = this.settings;
        const isSuspect = this.#isSuspect(collection);
        const variable = (root, keys)=>root === loop.valueName ? isSuspect : root !== loop.keyName && sources.variable(root, keys);
        const inner = new Guards({
            ...this.settings,
            sources: {
                ...sources,
                variable
            }
        });
        const head = `for ${[
            loop.keyName,
            loop.valueName
        ].filter((name)=>name !== null).join(', ')} in ${BOUND} :`;
        const tail = filter ? ` if ${inParentheses(filter.text)}` : '';
        const result = key ? `{ ${head} ${inParentheses(key.text)} => ${inner.of(value)}${loop.grouped ? '...' : ''}${tail} }` : `[${head} ${inner.of(value)}${tail}]`;
        const deciding = inner.#meetsMarker([
            loop.key,
            loop.condition
        ].filter((each)=>each !== null));
        const isOpen = `${this.#hasUnknownKeys(BOUND)} || try(anytrue([${head} ${deciding}]), false)`;
        return bind(this.of(collection), this.#unless(isOpen, result));
    }
}

;// CONCATENATED MODULE: ./execution/forecast/deep-merge.js
// An include with `merge_strategy = "deep"` has its lists and maps joined with the unit's. Terragrunt takes a marker for
// a string, so it drops a marker that meets a collection, or fails. This file makes up for that.




/**
 * Each file repeats those of its inputs that hold a marker, so that a dropped marker is still seen. The name of such a
 * copy starts with this pattern, whose number is that of the file.
 */ const REPEATED = 'terragucci_input_[0-9]+_';
const referencesIn = (file)=>(0,syntax/* attributesIn */.lH)(file).flatMap(({ value })=>(0,syntax/* traversalsIn */.DD)(value));
/** Whether the file takes `inputs` from a file that it reads. A marker that a merge has dropped there is lost. */ const usesReadInputs = (file)=>referencesIn(file).some(({ root, keys })=>keys.includes('inputs', root === 'include' ? 2 : 0));
/** The places in the unit's own inputs that may hold a list, except in inputs that it reads from an include. */ function listsToAppend(own) {
    const read = referencesIn(own).filter(({ root, keys })=>root === 'include' && !keys.slice(0, 2).includes('locals'));
    const isRead = ([input])=>read.some(({ keys })=>!keys.includes('inputs') || (keys[keys.indexOf('inputs') + 1] ?? input) === input);
    const inputs = (0,syntax/* attributeOf */.w4)(own, 'inputs');
    return (inputs ? listsIn(inputs.value) : []).filter((keys)=>keys.length > 0 && !isRead(keys));
}
function listsIn(expression) {
    if (expression.kind === 'literal' || expression.kind === 'template') return [];
    if (expression.kind === 'call' && expression.name === 'merge') return expression.args.flatMap(listsIn);
    if (expression.kind !== 'object') return [
        []
    ];
    return expression.items.flatMap(({ key, value })=>key.kind === 'literal' ? listsIn(value).map((keys)=>[
                String(key.value),
                ...keys
            ]) : []);
}
/**
 * The inputs of one file, which are `BOUND`, as Terragrunt is to merge them. A marker at one of `lists` becomes a list
 * of a marker, to which the unit's own list can be appended.
 */ function mergeableInputs(index, lists, marker) {
    const withList = (parent, [key, ...rest])=>key === undefined ? `[${parent}]` : `merge(${parent}, { ${(0,spell/* quoted */.TL)(key)} = ${withList(`${parent}[${(0,spell/* quoted */.TL)(key)}]`, rest)} })`;
    const isMarker = (keys)=>`try(${BOUND}${keys.map((key)=>`[${(0,spell/* quoted */.TL)(key)}]`).join('')} == "${marker}", false)`;
    const inputs = lists.reduce((sum, keys)=>bind(sum, choose(isMarker(keys), withList(BOUND, keys), BOUND)), BOUND);
    const repeated = `{ for name, input in ${BOUND} : "terragucci_input_${index}_\${name}" => input if ${holdsMarker('input', marker)} }`;
    return choose(holdsMarker(BOUND, marker), `merge(${inputs}, ${repeated})`, BOUND);
}
/** A merged input, with the marker in place of each collection that was to be joined with a marker of one file. */ function withDroppedMarkers(merged, ofFile, marker) {
    if (ofFile === marker) return (0,lib_json/* isCollection */.P3)(merged) ? marker : merged;
    if (!(0,lib_json/* isObject */.Gv)(merged) || !(0,lib_json/* isObject */.Gv)(ofFile)) return merged;
    return Object.fromEntries(Object.entries(merged).map(([key, item])=>[
            key,
            withDroppedMarkers(item, (0,lib_json/* childOf */.GG)(ofFile, key), marker)
        ]));
}

;// CONCATENATED MODULE: ./execution/forecast/inputs.js
// Finds the inputs in which Terragrunt has left a marker, and writes them as expressions with unknown parts.










/** While it plans, the binary knows neither the value nor the type of this. */ const UNKNOWN_VALUE = 'jsondecode(timestamp())';
const COPY = new RegExp(`^${REPEATED}`);
/** Each input that is not wholly known: the marker, or a collection with markers in it. */ function unknownInputs(env, marker) {
    const parsed = (text)=>typeof text === 'string' ? (0,lib_json/* embeddedJson */.Dx)(text) ?? text : text;
    const all = (0,from_files/* variablesIn */.D)(env).map(([name, text])=>[
            name,
            parsed(text)
        ]);
    const copies = (0,group/* groupBy */.$z)(all.filter(([name])=>COPY.test(name)), ([name])=>name.replace(COPY, ''));
    const inputs = all.filter(([name])=>!COPY.test(name)).map(([name, value])=>{
        const merged = (copies.get(name) ?? []).reduce((sum, [, copy])=>withDroppedMarkers(sum, copy, marker), value);
        return [
            name,
            normalized(merged, marker)
        ];
    });
    return new Map(inputs.filter(([, value])=>hasMarker(value, marker)));
}
/** A text with a marker anywhere in it is unknown. */ function normalized(value, marker) {
    if (Array.isArray(value)) return value.map((item)=>normalized(item, marker));
    if (!(0,lib_json/* isObject */.Gv)(value)) return hasMarker(value, marker) ? marker : value;
    // An input may be made of all the inputs of an exposed include.
    const entries = Object.entries(value).filter(([key])=>!COPY.test(key));
    return Object.fromEntries(entries.map(([key, item])=>[
            key,
            normalized(item, marker)
        ]));
}
/** The variables that a var file or `-var` sets. The binary then ignores the input. */ function overriddenVariables(parser, directory, args) {
    const files = [
        ...(0,module_files/* fileNamesIn */.Cx)(directory).filter(file_names/* isAutoVarFile */.hi),
        ...(0,variable_values/* flagsIn */.Dc)(args, 'var-file').map(({ value })=>value)
    ];
    const fromFiles = files.flatMap((name)=>{
        const { attributes, blocks, errorLine } = (0,module_files/* parseFile */.CJ)(parser, external_node_path_.resolve(directory, name));
        if (errorLine !== null) throw new NoForecast(`${external_node_path_.basename(name)} could not be parsed`);
        // In JSON, a variable with a name such as `provider` is taken for a block.
        return [
            ...attributes.map((each)=>each.name),
            ...blocks.map(({ type })=>type)
        ];
    });
    return new Set([
        ...fromFiles,
        ...(0,variable_values/* flagsIn */.Dc)(args, 'var').map(({ value })=>value.split('=')[0] ?? '')
    ]);
}
/** What stays known of an input, in a variable of this type. */ function knownThrough(type, value, marker) {
    // Without a type, or with a primitive one, the binary takes the input's whole text as a string.
    const isText = type === undefined || type.kind === 'variable' && !isAny(type);
    return isText ? marker : knownPart(type, value, marker);
}
function knownPart(type, value, marker) {
    if (!(0,lib_json/* isCollection */.P3)(value) || !hasMarker(value, marker)) return value;
    const [kind, inner] = type?.kind === 'call' ? [
        type.name,
        type.args[0]
    ] : [
        'any'
    ];
    if (kind === 'optional') return knownPart(inner, value, marker);
    // The binary would order and count a set as if the unknown element differed from the others and came last.
    if (kind === 'set' && Object.keys(value).length > 1) return marker;
    // A map of all the outputs of an upstream. See `withMarkers`.
    if (kind === 'map' && Object.hasOwn(value, marker)) return marker;
    const hasOneType = [
        'list',
        'set',
        'map'
    ].includes(kind);
    // In a `map(any)` an unknown string would turn the numbers beside it into strings.
    if (hasOneType && inner && (0,syntax/* expressionsIn */.l$)(inner).some(isAny) && !holdsOnlyText(value)) return marker;
    const partAt = (key, item)=>knownPart(hasOneType ? inner : memberOf(inner, key), item, marker);
    if (Array.isArray(value)) return value.map((item, index)=>partAt(index, item));
    const entries = Object.entries(value).filter(([key])=>key !== marker);
    return Object.fromEntries(entries.map(([key, item])=>[
            key,
            partAt(key, item)
        ]));
}
const isAny = (type)=>type.kind === 'variable' && type.name === 'any';
const holdsOnlyText = (value)=>(0,lib_json/* isCollection */.P3)(value) ? Object.values(value).every(holdsOnlyText) : value === null || typeof value === 'string';
/** The type at `key` in the argument of `object(...)` or `tuple(...)`. */ function memberOf(members, key) {
    if (members?.kind === 'tuple') return members.items[Number(key)];
    if (members?.kind !== 'object') return undefined;
    return members.items.find((item)=>item.key.kind === 'literal' && item.key.value === key)?.value;
}
/** The input as the binary reads its text, which is HCL, with an unknown value for each marker. */ function inputExpression(parser, value, marker) {
    const text = (0,lib_json/* canonical */.$N)(value);
    const parsed = parser.file(`value = ${text}\n`);
    // The binary allows no call and no variable in that text, and they must not become code here.
    const isData = parsed.attributes.flatMap((each)=>(0,syntax/* expressionsIn */.l$)(each.value)).every(({ kind })=>kind !== 'call' && kind !== 'variable');
    return isData && parsed.errorLine === null ? text.replaceAll(`"${marker}"`, UNKNOWN_VALUE) : UNKNOWN_VALUE;
}

// EXTERNAL MODULE: ./core/plan/change.js
var change = __webpack_require__(60390);
// EXTERNAL MODULE: ../../node_modules/lossless-json/lib/esm/index.js + 6 modules
var esm = __webpack_require__(89223);
// EXTERNAL MODULE: ./hcl/edit.js
var edit = __webpack_require__(87926);
;// CONCATENATED MODULE: ./execution/forecast/module-code.js
// Rewrites one file of a module for a forecast. In HCL, every line keeps its number.








/** The module that declares the unknown variables, and has an output for each. */ const INPUTS_MODULE = 'terragucci_inputs';
/** Begins the name of the local that stands for a `terraform_remote_state` block. */ const STATE_LOCAL = 'terragucci_state_';
const REMOTE_STATE = 'terraform_remote_state';
/**
 * These go around the collection of each `for`. The binary loops over a set with an unknown element as if its order and
 * size were known. Only such a set has an unknown length, so this makes it unknown and changes no other collection.
 */ const BEFORE_LOOPED = '[for terragucci_all in [';
const AFTER_LOOPED = '] : [terragucci_all][length(terragucci_all) - length(terragucci_all)]][0]';
function rewriteFile(name, text, settings) {
    const result = name.endsWith('.json') ? rewriteJson(text, settings) : rewriteHcl(text, settings);
    if (result === null) throw new NoForecast(`${name} could not be parsed`);
    return result;
}
function labelsOf(block, source) {
    return (0,expression/* partsOf */.CI)(block).slice(1).flatMap((part)=>{
        const label = part.type === 'string_lit' ? (0,expression/* expressionOf */.ez)(part, source) : null;
        return part.type === 'identifier' ? part.text : label?.kind === 'literal' ? String(label.value) : [];
    });
}
const lines = (text)=>text.split('\n').length;
function rewriteHcl(original, settings) {
    const { parser, variables } = settings;
    let declarations = '';
    const undeclared = (0,edit/* editText */.i1)(parser, original, (root, source)=>(0,edit/* memberNodes */.S2)(root, 'block', 'variable').flatMap((block)=>{
            const [name = ''] = labelsOf(block, source);
            if (!variables.has(name)) return [];
            // A validation that refers to anything else has to stay in the root module.
            const staying = (0,edit/* memberNodes */.S2)(block, 'block', 'validation').filter((each)=>refersBeyond(each, name, source));
            declarations += '\n'.repeat(Math.max(0, block.startPosition.row + 1 - lines(declarations)));
            declarations += `${staying.reduce((text, each)=>text.replace(each.text, ''), block.text)}\n`;
            const text = staying.length > 0 ? validationsOf(name, staying) : '';
            return (0,edit/* replacement */.f4)(block, text + '\n'.repeat(Math.max(0, lines(block.text.trim()) - lines(text))));
        }));
    const text = undeclared && (0,edit/* editText */.i1)(parser, undeclared, (root, source)=>referenceEdits(root, source, settings));
    if (text === null) return null;
    const states = parser.inspect(text, (root, source)=>(0,edit/* memberNodes */.S2)(root, 'block', 'data').flatMap((block)=>{
            const [type, label = ''] = labelsOf(block, source);
            const attributes = (0,edit/* memberNodes */.S2)(block, 'attribute').map((attribute)=>{
                const [name, , value] = (0,expression/* partsOf */.CI)(attribute);
                return [
                    name?.text ?? '',
                    inParentheses(value?.text ?? '')
                ];
            });
            return type === REMOTE_STATE ? [
                [
                    label,
                    attributes
                ]
            ] : [];
        }));
    return states && {
        text,
        declarations,
        states
    };
}
function refersBeyond(validation, name, source) {
    return (0,edit/* memberNodes */.S2)(validation, 'attribute').flatMap((attribute)=>(0,syntax/* traversalsIn */.DD)((0,expression/* expressionOf */.ez)((0,expression/* partsOf */.CI)(attribute)[2], source))).some(({ root, keys })=>root !== null && (root !== 'var' || keys[0] !== name));
}
/** A variable that is there only for these validations. A condition must refer to its own variable. */ function validationsOf(name, validations) {
    const own = `terragucci_validates_${name}`;
    const blocks = validations.map((validation)=>{
        const valueOf = (attribute)=>inParentheses((0,edit/* memberNodes */.S2)(validation, 'attribute', attribute).map((each)=>(0,expression/* partsOf */.CI)(each)[2]?.text)[0] ?? '');
        return `validation {\ncondition = [var.${own}, ${valueOf('condition')}][1]\nerror_message = ${valueOf('error_message')}\n}`;
    });
    return `variable "${own}" {\ndefault = null\n${blocks.join('\n')}\n}`;
}
function referenceEdits(root, source, { variables, states, mirror }) {
    const steps = new Map(root.descendantsOfType([
        'get_attr',
        'index'
    ]).map((step)=>[
            (0,edit/* replacement */.f4)(step, '').start,
            step
        ]));
    /** The literal key that follows a node, and where it ends. */ const keyAfter = ({ end })=>{
        let start = end;
        while(source[start]?.trim() === '')start++;
        const step = steps.get(start);
        const [index] = step?.descendantsOfType('expression') ?? [];
        const key = index && (0,expression/* expressionOf */.ez)(index, source);
        const name = step?.type === 'get_attr' ? (0,expression/* partsOf */.CI)(step)[1]?.text : key?.kind === 'literal' ? String(key.value) : '';
        return {
            name: name ?? '',
            end: step ? (0,edit/* replacement */.f4)(step, '').end : end
        };
    };
    const unmirrored = ({ start, end })=>[
            (0,edit/* insertion */.oc)(start, 'trimprefix('),
            (0,edit/* insertion */.oc)(end, `, ${(0,spell/* quoted */.TL)(mirror)})`)
        ];
    const references = root.descendantsOfType('variable_expr').flatMap((node)=>{
        const variable = node.text.trim();
        if (![
            'var',
            'data',
            'path'
        ].includes(variable) || isLoopVariable(node, variable)) return [];
        const span = (0,edit/* replacement */.f4)(node, '');
        const { start } = span;
        const first = keyAfter(span);
        if (variable === 'path') return first.name === 'cwd' ? unmirrored({
            start,
            end: first.end
        }) : [];
        if (variable === 'var') {
            return variables.has(first.name) ? {
                start,
                end: first.end,
                text: `module.${INPUTS_MODULE}.${first.name}`
            } : [];
        }
        const label = keyAfter(first);
        const isState = first.name === REMOTE_STATE && states.has(label.name) && !isInAttribute(node, 'depends_on');
        return isState ? {
            start,
            end: label.end,
            text: `local.${STATE_LOCAL}${label.name}`
        } : [];
    });
    const absolutePaths = root.descendantsOfType('function_call').filter((call)=>(0,expression/* partsOf */.CI)(call)[0]?.text === 'abspath');
    const looped = root.descendantsOfType([
        'for_intro',
        'template_for_start'
    ]).flatMap((head)=>(0,expression/* partsOf */.CI)(head).filter(({ type })=>type === 'expression'))// A variable's default may have a loop, and must call no function.
    .filter((collection)=>!isInAttribute(collection, 'default', 'variable')).map((collection)=>(0,edit/* replacement */.f4)(collection, '')).flatMap(({ start, end })=>[
            (0,edit/* insertion */.oc)(start, BEFORE_LOOPED),
            (0,edit/* insertion */.oc)(end, AFTER_LOOPED)
        ]);
    return [
        ...references,
        ...absolutePaths.flatMap((call)=>unmirrored((0,edit/* replacement */.f4)(call, ''))),
        ...looped
    ];
}
function isLoopVariable(node, name) {
    return (0,edit/* loopsAround */.t4)(node).some((head)=>head.children.some(({ type, text })=>type === 'identifier' && text === name));
}
/** Whether the node is part of that attribute, in a block of that type if one is given. */ function isInAttribute(node, name, block) {
    let attribute = node;
    while(attribute !== null && attribute.type !== 'attribute')attribute = attribute.parent;
    const nameOf = (member)=>member && (0,expression/* partsOf */.CI)(member)[0]?.text;
    return nameOf(attribute) === name && (block === undefined || nameOf(attribute?.parent?.parent) === block);
}
const [TEMPLATE_START, TEMPLATE_END] = [
    'text = <<TERRAGUCCI\n',
    '${""}\nTERRAGUCCI\n'
];
/** A block in JSON is an object or a list of them. */ const bodiesOf = (value)=>(Array.isArray(value) ? value : [
        value
    ]).filter(lib_json/* isObject */.Gv);
/** In JSON each string is a template. This parser keeps numbers exact, and refuses a key that is repeated. */ function rewriteJson(original, settings) {
    const { parser, variables } = settings;
    const file = (0,esm/* parse */.qg)(original);
    if (!(0,lib_json/* isObject */.Gv)(file)) return null;
    const rewriteTemplate = (text)=>{
        if (!text.includes('${') && !text.includes('%{')) return text;
        const edited = (0,edit/* editText */.i1)(parser, TEMPLATE_START + text + TEMPLATE_END, (root, source)=>referenceEdits(root, source, settings));
        if (edited === null) throw new NoForecast('a template in a .json file of its module could not be parsed');
        return edited.slice(TEMPLATE_START.length, -TEMPLATE_END.length);
    };
    const rewritten = (value)=>{
        if (typeof value === 'string') return rewriteTemplate(value);
        if (Array.isArray(value)) return value.map(rewritten);
        if (!(0,lib_json/* isObject */.Gv)(value)) return value;
        const isLiteral = (key)=>key === '//' || key === 'depends_on';
        return Object.fromEntries(Object.entries(value).map(([key, item])=>[
                rewriteTemplate(key),
                isLiteral(key) ? item : rewritten(item)
            ]));
    };
    const declared = bodiesOf(file.variable).flatMap((each)=>Object.entries(each));
    const declarationsOf = (isMoved)=>{
        const some = declared.filter(([name])=>variables.has(name) === isMoved);
        // The binary refuses an empty list of blocks.
        return some.length > 0 ? {
            variable: Object.fromEntries(some)
        } : {};
    };
    const others = Object.entries(file).filter(([type])=>type !== 'variable');
    const result = {
        ...rewritten(Object.fromEntries(others)),
        ...declarationsOf(false)
    };
    const states = bodiesOf((0,lib_json/* childOf */.GG)(result, 'data')).flatMap((types)=>bodiesOf(types[REMOTE_STATE])).flatMap((labels)=>Object.entries(labels)).flatMap(([label, bodies])=>bodiesOf(bodies).map((body)=>[
                label,
                Object.entries(body).map(([name, it])=>[
                        name,
                        nativeOf(parser, it)
                    ])
            ]));
    const moved = declarationsOf(true);
    return {
        text: (0,esm/* stringify */.As)(result, null, 2) ?? '',
        declarations: moved.variable ? (0,esm/* stringify */.As)(moved, null, 2) ?? '' : '',
        states
    };
}
/** An expression in JSON as one in HCL. */ function nativeOf(parser, value) {
    if (Array.isArray(value)) return `[${value.map((item)=>nativeOf(parser, item)).join(', ')}]`;
    if ((0,lib_json/* isObject */.Gv)(value)) {
        const items = Object.entries(value).map(([key, item])=>`(${nativeOf(parser, key)}) = ${nativeOf(parser, item)}`);
        return `{ ${items.join(', ')} }`;
    }
    if (typeof value !== 'string') return String(value);
    if (!value.includes('${') && !value.includes('%{')) return (0,spell/* quoted */.TL)(value);
    // `"${x}"` is x itself, whatever its type.
    const inner = value.startsWith('${') && value.endsWith('}') ? value.slice(2, -1) : undefined;
    if (inner !== undefined && parser.file(`value = (${inner})\n`).errorLine === null) return `(${inner})`;
    return `trimsuffix(<<TERRAGUCCI\n${value}\nTERRAGUCCI\n, "\\n")`;
}

// EXTERNAL MODULE: ../../node_modules/picomatch/index.js
var picomatch = __webpack_require__(71026);
// EXTERNAL MODULE: ./hcl/dialect.js
var hcl_dialect = __webpack_require__(56898);
// EXTERNAL MODULE: ./hcl/evaluate.js
var evaluate = __webpack_require__(68089);
// EXTERNAL MODULE: ./hcl/value.js
var hcl_value = __webpack_require__(19737);
// EXTERNAL MODULE: ./lib/text.js
var lib_text = __webpack_require__(47281);
;// CONCATENATED MODULE: ./execution/forecast/mirror.js


/**
 * A view of the file system in which some files have other content. It is made of links, apart from those files and the
 * directories above them. So each relative path leads where it does from the real directory, which is never written.
 */ class Mirror {
    root;
    #opened = new Set();
    constructor(root){
        this.root = root;
    }
    /** Makes the view of a directory a directory of its own, and returns its path. */ open(directory) {
        const own = external_node_path_.join(this.root, directory);
        if (this.#opened.has(directory)) return own;
        if (directory !== '/') this.open(external_node_path_.dirname(directory));
        this.#opened.add(directory);
        unlink(own);
        external_node_fs_.mkdirSync(own);
        linkEntries(directory, own);
        return own;
    }
    write(file, text) {
        const own = external_node_path_.join(this.open(external_node_path_.dirname(file)), external_node_path_.basename(file));
        unlink(own);
        // The flag refuses to write through a link.
        external_node_fs_.writeFileSync(own, text, {
            flag: 'wx',
            mode: 0o600
        });
    }
}
function unlink(link) {
    if (external_node_fs_.lstatSync(link, {
        throwIfNoEntry: false
    })) external_node_fs_.unlinkSync(link);
}
/** Gives `to` a link to each entry of `from`, except the one named. */ function linkEntries(from, to, except) {
    for (const name of external_node_fs_.existsSync(from) ? external_node_fs_.readdirSync(from) : []){
        if (name !== except) external_node_fs_.symlinkSync(external_node_path_.join(from, name), external_node_path_.join(to, name));
    }
}

;// CONCATENATED MODULE: ./execution/forecast/providers.js
// Finds a provider or a backend whose settings may depend on an unknown value. The binary would plan with such a
// provider, which may then take its defaults and read some other account or cluster.



/** Only invalid code has locals that refer to each other without end. */ const MOST_KEYS = 16;
/** `modules` has the files of each module by the names of its calls, joined with dots. The root's name is empty. */ function unknownSetting(modules, unknowns) {
    const visited = new Set();
    const blocks = (module, type, ...labels)=>[
            ...modules.get(module)?.values() ?? []
        ].flatMap((file)=>(0,syntax/* blocksOf */.SH)(file, type)).filter((block)=>labels.every((label, index)=>(label ?? block.labels[index]) === block.labels[index]));
    const literal = (keys)=>keys.slice(0, keys.includes(null) ? keys.indexOf(null) : undefined).filter((key)=>key !== null);
    const inBlock = (module, block)=>(0,syntax/* attributesIn */.lH)(block).some(({ value })=>inValue(module, value, []));
    const inAttribute = (module, all, name, keys)=>all.flatMap((block)=>(0,syntax/* attributeOf */.w4)(block, name) ?? []).some(({ value })=>inValue(module, value, keys));
    /** Whether the part of the expression at `keys` may depend on an unknown value. */ function inValue(module, expression, keys) {
        const reference = referenceOf(expression);
        if (reference) return inReference(module, reference.root, [
            ...reference.keys,
            ...keys
        ].slice(0, MOST_KEYS));
        const [key, ...rest] = keys;
        if (expression.kind === 'object' && key && expression.items.every((item)=>item.key.kind === 'literal')) {
            const isWanted = (name)=>name.kind === 'literal' && String(name.value) === key;
            return expression.items.some((item)=>isWanted(item.key) && inValue(module, item.value, rest));
        }
        return (0,syntax/* traversalsIn */.DD)(expression).some((each)=>each.root !== null && inReference(module, each.root, each.keys));
    }
    function inReference(module, root, keys) {
        const id = JSON.stringify([
            module,
            root,
            keys
        ]);
        if (visited.has(id)) return false;
        visited.add(id);
        const [name, ...rest] = keys;
        switch(root){
            case 'local':
                return inAttribute(module, blocks(module, 'locals'), name ?? '', rest);
            case 'var':
                {
                    if (module === '') return unknowns.variable(literal(keys));
                    const names = module.split('.');
                    const parent = names.slice(0, -1).join('.');
                    const calls = blocks(parent, 'module', names.at(-1));
                    return inAttribute(parent, calls, name ?? '', rest) || inAttribute(parent, calls, 'for_each', []);
                }
            case 'module':
                {
                    const child = module === '' ? name ?? '' : `${module}.${name ?? ''}`;
                    const isRepeated = blocks(module, 'module', name).some((call)=>(0,syntax/* attributeOf */.w4)(call, 'count') ?? (0,syntax/* attributeOf */.w4)(call, 'for_each'));
                    const [output, ...below] = rest.slice(Number(isRepeated));
                    return inAttribute(child, blocks(child, 'output', output), 'value', output ? below : []);
                }
            case 'data':
            case 'ephemeral':
                {
                    const below = keys.includes('outputs', 2) ? keys.slice(keys.indexOf('outputs', 2) + 1) : [];
                    if (name === REMOTE_STATE && unknowns.output(literal(below))) return true;
                    return blocks(module, root, name, rest[0]).some((block)=>inBlock(module, block));
                }
            default:
                return blocks(module, 'resource', root, name).some((block)=>inBlock(module, block));
        }
    }
    for (const [module, files] of modules){
        const where = (file)=>`${file}${module === '' ? '' : ` of module.${module.replaceAll('.', '.module.')}`}`;
        for (const [name, file] of files){
            const provider = (0,syntax/* blocksOf */.SH)(file, 'provider').find((block)=>inBlock(module, block));
            if (provider) return `provider "${provider.labels[0] ?? ''}" (${where(name)})`;
            const settings = (0,syntax/* blocksOf */.SH)(file, 'terraform').flatMap((block)=>(0,syntax/* blocksOf */.SH)(block, 'backend', 'cloud', 'encryption'));
            const setting = settings.find((block)=>inBlock(module, block));
            if (setting) return `the ${setting.type} block (${where(name)})`;
        }
    }
    return undefined;
}

// EXTERNAL MODULE: ./core/plan/state.js
var state = __webpack_require__(16737);
// EXTERNAL MODULE: ./core/units/state-reads.js
var state_reads = __webpack_require__(74799);
;// CONCATENATED MODULE: ./execution/forecast/remote-states.js
// Gives `terraform_remote_state` the planned outputs of an upstream. The binary itself works out which state a block
// names. Where that is a changing upstream's, the block reads a private file with the outputs that are wholly known,
// and a local adds the others.











/** Writes a file in `directory` for each upstream whose outputs change. */ function writePlannedStates({ addresses, workspace }, upstreams, marker, directory) {
    const changing = [
        ...upstreams
    ].flatMap(([upstream, plan])=>{
        const own = addresses.get(upstream);
        if (own === undefined || !(0,plan_outputs/* changesOutputs */.cb)(plan)) return [];
        const local = own.startsWith('local:') && `local:${external_node_path_.resolve(workspace.git.root, own.slice('local:'.length))}`;
        return {
            upstream,
            plan,
            address: local || (0,state_reads/* withoutEndpoint */.GJ)(own)
        };
    });
    // Two states that differ only in their server cannot be told apart here.
    const distinct = [
        ...(0,group/* groupBy */.$z)(changing, ({ address })=>address).values()
    ].filter((same)=>same.length === 1);
    return distinct.flat().map(({ upstream, plan, address }, index)=>{
        const all = Object.entries((0,plan_outputs/* parseOutputs */.Q8)((0,plan_outputs/* plannedOutputsJson */.jy)(withMarkers(plan, marker)))).filter(([name])=>name !== marker);
        const unknown = all.filter(([, { value }])=>hasMarker(value, marker));
        const outputs = Object.fromEntries(all.filter((output)=>!unknown.includes(output)));
        const file = external_node_path_.join(directory, `${index}.tfstate`);
        external_node_fs_.writeFileSync(file, (0,lib_json/* canonical */.$N)({
            version: 4,
            serial: 1,
            lineage: 'forecast',
            outputs
        }), {
            mode: 0o600
        });
        const items = unknown.map(([name, { value }])=>`${(0,spell/* quoted */.TL)(name)} = ${outputExpression(value, plan.planned_values.outputs[name]?.type, marker)}`);
        return {
            upstream,
            address,
            file,
            unknown: Object.fromEntries(unknown.map(([name, { value }])=>[
                    name,
                    value
                ])),
            expression: `{ ${items.join(', ')} }`
        };
    });
}
const ONE_LINE = {
    json: false,
    eol: '\n',
    indent: null
};
const isPrimitive = (type)=>type === 'string' || type === 'number' || type === 'bool';
/** An output of this type, with an unknown value for each marker. Types decide how the values beside it are converted. */ function outputExpression(value, type, marker) {
    if (value === marker) return isPrimitive(type) ? `to${type}(${UNKNOWN_VALUE})` : UNKNOWN_VALUE;
    if (!(0,lib_json/* isCollection */.P3)(value)) return (0,spell/* toHcl */.pB)(value, ONE_LINE);
    const items = (0,lib_json/* keysOf */.YD)(value).map((key)=>{
        const item = outputExpression((0,lib_json/* childOf */.GG)(value, key) ?? null, (0,plan_outputs/* typeAt */.SE)(type, key), marker);
        return typeof key === 'number' ? item : `${(0,spell/* keyToHcl */.SE)(key, ONE_LINE)} = ${item}`;
    });
    const text = Array.isArray(value) ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
    const kind = (0,lib_json/* childOf */.GG)(type, 0);
    // The elements can be given one type only if each of them has a type.
    const converts = !hasMarker(value, marker) || isPrimitive((0,lib_json/* childOf */.GG)(type, 1));
    return converts && (kind === 'set' || kind === 'list' || kind === 'map') ? `to${kind}(${text})` : text;
}
/** The address of the state that `block` names, as `addressOf` spells it. It is empty for any other backend. */ function addressExpression(mirror) {
    const get = (key, fallback = '')=>`try(coalesce(block.config.${key}), "${fallback}")`;
    const joined = (...parts)=>`join("/", compact(split("/", join("/", [${parts.join(', ')}]))))`;
    const workspace = 'coalesce(block.workspace, "default")';
    const inWorkspace = (usual, other)=>`(${workspace} == "default" ? ${usual} : ${other})`;
    const file = inWorkspace(get('path', 'terraform.tfstate'), `join("/", [${get('workspace_dir', 'terraform.tfstate.d')}, ${workspace}, "terraform.tfstate"])`);
    const key = inWorkspace(get('key'), joined(get('workspace_key_prefix', 'env:'), workspace, get('key')));
    const blob = inWorkspace(get('key'), `format("%senv:%s", ${get('key')}, ${workspace})`);
    const forms = [
        `local = format("local:%s", trimprefix(abspath(${file}), ${(0,spell/* quoted */.TL)(mirror)}))`,
        `s3 = format("s3://%s/%s", ${get('bucket')}, ${key})`,
        `gcs = format("gs://%s.tfstate", ${joined(get('bucket'), get('prefix'), workspace)})`,
        `azurerm = format("azurerm://%s/%s/%s", ${get('storage_account_name')}, ${get('container_name')}, ${blob})`,
        `http = trimsuffix(${get('address')}, "/")`
    ];
    return `lookup({ ${forms.join(', ')} }, block.backend, "")`;
}
/** The code for a module that has these blocks: an override of each, and the locals that stand for them. */ function remoteStateCode(blocks, states, mirror) {
    const settings = [
        'backend',
        'config',
        'workspace'
    ];
    const overrides = [
        ...blocks
    ].map(([label, attributes])=>{
        const block = `{ ${settings.map((name)=>`${name} = ${attributes.get(name) ?? 'null'}`).join(', ')} }`;
        const file = `lookup(local.terragucci_files, ${addressExpression(mirror)}, "")`;
        const planned = '{ backend = "local", config = { path = file }, workspace = null }';
        // A conditional would convert both to one type.
        const chosen = `[for block in [${block}] : [for file in [${file}] : [block, ${planned}][file == "" ? 0 : 1]][0]][0]`;
        return `data "${REMOTE_STATE}" "${label}" {\n${settings.map((name)=>`${name} = ${chosen}.${name}\n`).join('')}}\n`;
    });
    // `try` and `lookup` make a value wholly unknown if a part of it is.
    const unknown = '[for file, outputs in local.terragucci_unknown : outputs if file == try(state.config.path, "")]';
    const completed = `merge(state, { outputs = merge(state.outputs, concat(${unknown}, [{}])[0]) })`;
    const locals = [
        ...blocks
    ].map(([label, attributes])=>{
        const data = `data.${REMOTE_STATE}.${label}`;
        const all = attributes.has('for_each') ? `{ for key, state in ${data} : key => ${completed} }` : attributes.has('count') ? `[for state in ${data} : ${completed}]` : `[for state in [${data}] : ${completed}][0]`;
        return `${STATE_LOCAL}${label} = ${all}\n`;
    });
    const files = states.map(({ address, file })=>`${(0,spell/* quoted */.TL)(address)} = ${(0,spell/* quoted */.TL)(file)}`);
    const outputs = states.map(({ file, expression })=>`${(0,spell/* quoted */.TL)(file)} = ${expression}`);
    const tables = `terragucci_files = { ${files.join(', ')} }\nterragucci_unknown = { ${outputs.join(', ')} }\n`;
    return {
        overrides: overrides.join(''),
        locals: `locals {\n${tables}${locals.join('')}}\n`
    };
}
/** The planned states that a forecast has read, each with the address of the data source. */ function statesRead(plan, states) {
    return (0,state/* resourcesOf */.F3)(plan.prior_state).flatMap(({ address, mode, values })=>{
        const file = (0,lib_json/* childOf */.GG)((0,lib_json/* childOf */.GG)(values, 'config'), 'path');
        const state = mode === 'data' ? states.find((each)=>each.file === file) : undefined;
        return state ? {
            address,
            state
        } : [];
    });
}

;// CONCATENATED MODULE: ./execution/forecast/scratch-module.js
// Makes the code that a forecast plans: the unit's initialized modules, rewritten in a mirror. Each variable that is
// not wholly known moves to a module of its own, so the binary converts, completes and validates it as it always does.


















const mirrorIn = (scratch)=>external_node_path_.join(scratch, 'mirror');
const inputsModuleIn = (scratch)=>external_node_path_.join(scratch, INPUTS_MODULE);
function writeScratchModule(request) {
    const { parser, marker, workingDirectory, scratch } = request;
    const directories = new Map([
        ...(0,module_files/* installedModules */.c8)(workingDirectory, request.dataDirectory),
        [
            '',
            workingDirectory
        ]
    ]);
    const modules = new Map([
        ...directories
    ].map(([name, directory])=>[
            name,
            filesOf(request, directory)
        ]));
    const variables = variablesOf(request, modules.get('') ?? new Map());
    const values = Object.fromEntries(variables.map(({ name, value })=>[
            name,
            value
        ]));
    const setting = unknownSetting(modules, {
        variable: (keys)=>meetsMarker(values, keys, marker),
        output: (keys)=>request.states().some(({ unknown })=>meetsMarker(unknown, keys, marker))
    });
    if (setting !== undefined) throw new NoForecast(dependsOnUnknown(setting));
    const mirror = new Mirror(mirrorIn(scratch));
    const inputsModule = inputsModuleIn(scratch);
    external_node_fs_.mkdirSync(inputsModule);
    const rewritten = new Set();
    for (const [name, directory] of directories){
        if (rewritten.has(directory)) continue;
        const module = {
            directory,
            files: modules.get(name) ?? new Map(),
            variables: name === '' ? variables : []
        };
        if (rewriteModule(request, module, mirror, inputsModule)) rewritten.add(directory);
    }
    const outputs = variables.map(({ name, sensitive, ephemeral })=>{
        const marks = `${sensitive ? 'sensitive = true\n' : ''}${ephemeral ? 'ephemeral = true\n' : ''}`;
        return `output "${name}" {\nvalue = var.${name}\n${marks}}\n`;
    });
    external_node_fs_.writeFileSync(external_node_path_.join(inputsModule, 'terragucci_outputs.tf'), outputs.join(''));
    const given = variables.map(({ name, value })=>`${name} = ${inputExpression(parser, value, marker)}\n`);
    const call = `module "${INPUTS_MODULE}" {\nsource = "./${INPUTS_MODULE}"\n${given.join('')}}\n`;
    if (variables.length > 0) mirror.write(external_node_path_.join(workingDirectory, `${INPUTS_MODULE}.tf`), call);
    return {
        workingDirectory: mirror.open(workingDirectory),
        dataDirectory: writeDataDirectory(request, inputsModule, (dir)=>rewritten.has(dir) ? mirror.open(dir) : dir),
        variables
    };
}
/** The files that the binary reads, in the order in which it merges them. */ function filesOf({ parser, dialect }, directory) {
    const all = (0,module_files/* fileNamesIn */.Cx)(directory).filter(file_names/* isCode */._m).sort();
    const rank = (name)=>Number(/(^|_)override\.(tf|tofu)(\.json)?$/.test(name));
    const names = all.filter((name)=>(0,hcl_dialect/* isReadBy */.wj)(dialect, name, all)).sort((one, other)=>rank(one) - rank(other));
    return new Map(names.map((name)=>{
        const file = (0,module_files/* parseFile */.CJ)(parser, external_node_path_.join(directory, name));
        if (file.errorLine !== null) throw new NoForecast(`${name} could not be parsed`);
        return [
            name,
            file
        ];
    }));
}
function variablesOf({ parser, inputs, marker }, files) {
    const declared = [
        ...files.values()
    ].flatMap((file)=>(0,syntax/* blocksOf */.SH)(file, 'variable'));
    return [
        ...inputs
    ].flatMap(([name, value])=>{
        const blocks = declared.filter(({ labels })=>labels[0] === name);
        const setting = (key)=>blocks.flatMap((block)=>(0,syntax/* attributeOf */.w4)(block, key) ?? []).at(-1)?.value;
        const isSet = (key)=>[
                setting(key)
            ].some((each)=>each && (0,hcl_value/* truthOf */.D)((0,evaluate/* evaluateAlone */.Hf)(each)) !== false);
        const written = setting('type');
        // In JSON a type is written as a string.
        const type = written?.kind === 'literal' ? parser.file(`type = ${written.value}\n`).attributes[0]?.value : written;
        if (blocks.length === 0) return [];
        return {
            name,
            value: knownThrough(type, value, marker),
            sensitive: isSet('sensitive'),
            ephemeral: isSet('ephemeral')
        };
    });
}
/** Returns whether the module needed any change. */ function rewriteModule({ parser, states }, { directory, files, variables }, mirror, inputsModule) {
    const labels = [
        ...files.values()
    ].flatMap((file)=>(0,syntax/* blocksOf */.SH)(file, 'data')).flatMap(({ labels: [type, label = ''] })=>type === REMOTE_STATE && states().length > 0 ? label : []);
    const settings = {
        parser,
        variables: new Set(variables.map(({ name })=>name)),
        states: new Set(labels),
        mirror: mirror.root
    };
    const words = [
        ...settings.variables,
        ...labels.length > 0 ? [
            REMOTE_STATE
        ] : [],
        'abspath',
        'cwd',
        'for '
    ];
    const blocks = new Map();
    const changed = [];
    for (const name of files.keys()){
        const original = (0,lib_text/* readText */.yR)(external_node_path_.join(directory, name), name);
        if (!words.some((word)=>original.includes(word))) continue;
        const { text, declarations, states: own } = rewriteFile(name, original, settings);
        for (const [label, attributes] of own)blocks.set(label, new Map([
            ...blocks.get(label) ?? [],
            ...attributes
        ]));
        if (declarations !== '') external_node_fs_.writeFileSync(external_node_path_.join(inputsModule, name), declarations);
        if (text === original) continue;
        mirror.write(external_node_path_.join(directory, name), text);
        changed.push(name);
    }
    const read = changed.find((name)=>[
            ...files.values()
        ].some((file)=>readsFile(file, name)));
    if (read !== undefined) throw new NoForecast(`its module reads its own file ${read}, which a forecast rewrites`);
    if (labels.length === 0) return changed.length > 0;
    const { overrides, locals } = remoteStateCode(blocks, states(), mirror.root);
    // Override files are merged in the order of their names.
    mirror.write(external_node_path_.join(directory, 'zzzz_terragucci_override.tf'), overrides);
    mirror.write(external_node_path_.join(directory, 'terragucci_states.tf'), locals);
    return true;
}
/** Whether the code may read that file of its own: by a function such as `filemd5` or `fileset`, or into an archive. */ function readsFile(file, name) {
    const textsIn = (expression)=>(0,syntax/* expressionsIn */.l$)(expression).flatMap((each)=>each.kind === 'literal' ? String(each.value) : []);
    const isOwnDirectory = (each)=>{
        if (each?.kind === 'template') return each.parts.every(isOwnDirectory);
        return each?.kind === 'literal' ? [
            '.',
            './',
            '/'
        ].includes(String(each.value)) : !!each && referenceOf(each)?.root === 'path';
    };
    const isRead = (0,syntax/* callsIn */.Tz)(file).some((call)=>call.name === 'fileset' && isOwnDirectory(call.args[0]) ? call.args.slice(1).flatMap(textsIn).some((pattern)=>pattern !== '' && picomatch.isMatch(name, pattern)) : call.name.startsWith('file') && textsIn(call).some((text)=>external_node_path_.basename(text) === name));
    return isRead || (0,syntax/* attributesIn */.lH)(file).some((each)=>each.name === 'source_dir' && isOwnDirectory(each.value));
}
/** A data directory like the real one, whose list of modules has one more. `moved` says where a module is now. */ function writeDataDirectory({ dataDirectory, scratch }, inputsModule, moved) {
    const own = external_node_path_.join(scratch, 'data');
    const manifest = external_node_path_.join('modules', 'modules.json');
    external_node_fs_.mkdirSync(external_node_path_.join(own, 'modules'), {
        recursive: true
    });
    linkEntries(dataDirectory, own, 'modules');
    const real = external_node_path_.join(dataDirectory, manifest);
    const listed = (0,module_files/* isFile */.fo)(real) ? (0,lib_json/* childOf */.GG)((0,lib_json/* parseJson */.qF)(external_node_fs_.readFileSync(real, 'utf8')), 'Modules') : [];
    // A relative path already leads into the mirror.
    const modules = (Array.isArray(listed) ? listed : []).filter(lib_json/* isObject */.Gv).map((each)=>typeof each.Dir === 'string' && external_node_path_.isAbsolute(each.Dir) ? {
            ...each,
            Dir: moved(each.Dir)
        } : each);
    const added = {
        Key: INPUTS_MODULE,
        Source: `./${INPUTS_MODULE}`,
        Dir: inputsModule
    };
    external_node_fs_.writeFileSync(external_node_path_.join(own, manifest), JSON.stringify({
        Modules: [
            ...modules,
            added
        ]
    }));
    return own;
}

;// CONCATENATED MODULE: ./execution/forecast/own-names.js
// Makes the errors, the warnings and the JSON of a forecast speak of the user's own code, and not of the rewritten copy.




/** The files and the module that only a forecast has. */ const ADDED_CODE = /terragucci_(?:inputs|states|override)/;
function withOwnReferences(text) {
    return text.replaceAll(BEFORE_LOOPED, '').replaceAll(AFTER_LOOPED, '').replaceAll(`module.${INPUTS_MODULE}.var.`, 'var.').replaceAll(`module.${INPUTS_MODULE}.`, 'var.').replaceAll(`local.${STATE_LOCAL}`, `data.${REMOTE_STATE}.`);
}
function ownText({ marker }, scratch, text) {
    return withOwnReferences(text).replaceAll(`${inputsModuleIn(scratch)}/`, '').replaceAll(mirrorIn(scratch), '').replaceAll(marker, change/* UNKNOWN */.HV);
}
function ownError(shared, scratch, error) {
    const { context, prefix } = shared;
    // The lines of a rewritten Terragrunt file, and their numbers, are not the user's.
    const lines = error.split('\n').filter((line)=>!error.includes(prefix) || !/^ *\d+:/.test(line));
    return ownText(shared, scratch, lines.join('\n')).replace(new RegExp(`^ *on \\S*${ADDED_CODE.source}\\.tf .*\n(?: *\\d+:.*\n)*`, 'gm'), '').replace(new RegExp(`\\${prefix}(?:shared\\d+-)?([^\\s:]*)(?: line \\d+|:[\\d,-]+)?`, 'g'), '$1').replaceAll(`${context.workspace.dir}/`, '');
}
function ownWarnings(shared, scratch, warnings) {
    const own = (text)=>ownText(shared, scratch, text);
    return warnings.filter(({ location })=>!ADDED_CODE.test(location ?? '')).map((warning)=>({
            ...warning,
            summary: own(warning.summary),
            detail: own(warning.detail)
        }));
}
/** The JSON of the plan with all variables in the root module, so that a policy judges no module call of ours. */ function ownJson(json) {
    const plan = (0,lib_json/* parseJson */.qF)(json);
    const root = (0,lib_json/* childOf */.GG)((0,lib_json/* childOf */.GG)(plan, 'configuration'), 'root_module');
    const calls = (0,lib_json/* childOf */.GG)(root, 'module_calls');
    const moved = (0,lib_json/* childOf */.GG)((0,lib_json/* childOf */.GG)((0,lib_json/* childOf */.GG)(calls, INPUTS_MODULE), 'module'), 'variables');
    if ((0,lib_json/* isObject */.Gv)(root) && (0,lib_json/* isObject */.Gv)(calls) && (0,lib_json/* isObject */.Gv)(moved)) {
        root.variables = Object.assign({}, root.variables, moved);
        root.module_calls = Object.fromEntries(Object.entries(calls).filter(([name])=>name !== INPUTS_MODULE));
    }
    return withOwnReferences((0,lib_json/* canonical */.$N)(plan));
}

// EXTERNAL MODULE: ./core/secrets/secrets.js
var secrets = __webpack_require__(56589);
;// CONCATENATED MODULE: ./execution/forecast/replaced-secrets.js
// A plan hides the old value of an attribute if its new value is a secret, even where nothing marks the attribute. In a
// forecast the new value is unknown, so it cannot be recognized as a secret.




/** If an unknown secret may reach the unit without its mark, takes each value that becomes unknown for a secret. */ function collectReplacedSecrets(shared, unit, variables, plan) {
    if (!getsUnmarkedSecret(shared, unit, variables)) return;
    const changes = [
        ...plan.resource_changes.map(({ change })=>change),
        ...Object.values(plan.output_changes)
    ];
    for (const { before, after_unknown: unknown } of changes){
        for (const keys of (0,marks/* markedPaths */.VB)(unknown)){
            const value = keys.reduce(lib_json/* childOf */.GG, before) ?? null;
            // As among the outputs of a unit that decrypts a file, ids, ARNs and switches are not taken for secrets.
            shared.context.secrets.addDecrypted({
                [keys.join('_')]: {
                    sensitive: false,
                    value
                }
            });
        }
    }
}
function getsUnmarkedSecret({ context, marker, outputs }, unit, variables) {
    const unmarked = variables.filter(({ sensitive })=>!sensitive);
    const byName = new secrets/* Secrets */.S(context.workspace.config.redact);
    byName.addVariables(Object.fromEntries(unmarked.map(({ name, value })=>[
            name,
            value
        ])));
    const readsSecret = unit.dependencies.some(({ upstream, references, fromState })=>{
        const secret = (upstream === null ? unit.upstreams : [
            upstream
        ]).flatMap((each)=>Object.entries(outputs.get(each) ?? {})).filter(([, { sensitive, value }])=>sensitive && hasMarker(value, marker));
        const isRead = (name)=>upstream === null || references.some(({ keys })=>(keys[0] ?? name) === name);
        return (fromState === true || unmarked.length > 0) && secret.some(([name])=>isRead(name));
    });
    return readsSecret || byName.has(marker);
}

// EXTERNAL MODULE: ./core/units/graph.js
var graph = __webpack_require__(29214);
// EXTERNAL MODULE: ./lib/shell.js
var shell = __webpack_require__(68938);
// EXTERNAL MODULE: ./execution/call/context.js
var call_context = __webpack_require__(47293);
// EXTERNAL MODULE: ./execution/impure/rewrite.js
var rewrite = __webpack_require__(37746);
;// CONCATENATED MODULE: ./execution/forecast/configuration.js
// Rewrites the Terragrunt files of a unit for a forecast. A marker may end up in an input. Anywhere else it ends the
// forecast, while Terragrunt is still evaluating the configuration.










/** Terragrunt may evaluate these before it has read any output, so a guard in them would not get to name the place. */ const EARLY = [
    'remote_state',
    'exclude',
    'iam_role'
];
/** The text of each copy, by its path. The files that need no change have none. */ function rewriteConfiguration(settings) {
    const { parser, files, copyOf } = settings;
    const parsed = files.map((file)=>({
            ...file,
            hcl: file.path.endsWith('.json') ? parser.json(file.text) : parser.file(file.text)
        }));
    const reads = parsed.some(({ role, hcl })=>role === 'read' && (0,syntax/* blocksOf */.SH)(hcl, 'dependency').length > 0);
    const all = parsed.map((file)=>{
        const sources = sourcesOf(file.hcl, settings, reads);
        const isSuspect = (0,syntax/* attributesIn */.lH)(file.hcl).some(({ value })=>mayMeetMarker(value, sources));
        const lists = file.role === 'included' ? parsed.slice(0, 1).flatMap(({ hcl })=>listsToAppend(hcl)) : [];
        return {
            ...file,
            sources,
            lists,
            needsGuards: isSuspect || hooksIn(file.hcl).length > 0
        };
    });
    const copied = all.filter(({ isFixed, needsGuards, hcl, role })=>!isFixed && (role === 'own' || needsGuards || namesOthers(hcl)));
    for (const file of all.filter(({ isFixed })=>isFixed)){
        const hidesOthers = loadsOthers(file.hcl) && all.some((other)=>other !== file && other.needsGuards);
        if (hidesOthers || !onlyMoves(file)) {
            throw new NoForecast(`${file.name} has a hook or computes with outputs, and only an ordinary .hcl file may`);
        }
    }
    const merged = all.find(({ role, isMergedDeeply, needsGuards })=>role === 'read' && isMergedDeeply && needsGuards);
    if (merged && all.some(({ hcl })=>usesReadInputs(hcl))) {
        throw new NoForecast(`it reads inputs with read_terragrunt_config, and those of ${merged.name} are merged deeply`);
    }
    const targets = new Map();
    for (const file of all){
        const target = copied.includes(file) ? copyOf(file.path) : file.path;
        targets.set(file.path, target);
        if (external_node_path_.basename(file.path, '.json') === file_names/* UNIT_FILE */.eP) targets.set(external_node_path_.dirname(file.path), target);
    }
    return new Map(copied.map((file, index)=>{
        const redirected = (0,edit/* editText */.i1)(parser, file.text, (root)=>redirects(root, targets, settings));
        const guarded = redirected && (0,edit/* editText */.i1)(parser, redirected, (root, source)=>guards(root, source, file, index, settings));
        if (guarded === null) throw new NoForecast(`${file.name} could not be parsed`);
        return [
            copyOf(file.path),
            guarded
        ];
    }));
}
const hooksIn = (hcl)=>(0,syntax/* blocksOf */.SH)(hcl, 'terraform').flatMap((block)=>(0,syntax/* blocksOf */.SH)(block, 'before_hook', 'after_hook', 'error_hook'));
const loadsOthers = (hcl)=>(0,syntax/* blocksOf */.SH)(hcl, 'include').length > 0 || (0,syntax/* callsIn */.Tz)(hcl).some(({ name })=>name === 'read_terragrunt_config');
const namesOthers = (hcl)=>loadsOthers(hcl) || (0,syntax/* blocksOf */.SH)(hcl, 'dependency').length > 0;
/** To take too much for a source does no harm, since a guard changes no value that is free of markers. */ function sourcesOf(hcl, { isUnknown }, reads) {
    const locals = (0,syntax/* blocksOf */.SH)(hcl, 'locals').flatMap(({ attributes })=>attributes);
    const suspects = new Set();
    const sources = {
        reads,
        variable (root, keys) {
            if (root === 'dependency') return isUnknown(keys);
            if (root === 'local') return keys[0] === undefined ? suspects.size > 0 : suspects.has(keys[0]);
            // The locals of an included file cannot refer to a dependency, except through a file that they read.
            return root === 'include' && (reads || !keys.slice(0, 2).includes('locals'));
        }
    };
    for(let before = -1; suspects.size > before;){
        before = suspects.size;
        for (const { name, value } of locals)if (mayMeetMarker(value, sources)) suspects.add(name);
    }
    return sources;
}
/** Whether a file is safe without guards: it has no hook, and it only puts outputs into inputs. */ function onlyMoves({ hcl, sources, role, isMergedDeeply }) {
    const isLast = role === 'own' || role === 'autoinclude';
    const moves = (expression)=>{
        if (!mayMeetMarker(expression, sources)) return true;
        if (isMergedDeeply && !isLast) return false;
        if (expression.kind === 'tuple') return expression.items.every(moves);
        // No other file sees these inputs, and an input with a marker anywhere in its text is unknown.
        if (expression.kind === 'template') return isLast && expression.parts.every(moves);
        if (expression.kind !== 'object') return referenceOf(expression) !== undefined;
        return expression.items.every(({ key, value })=>!mayMeetMarker(key, sources) && moves(value));
    };
    const inputs = (0,syntax/* attributeOf */.w4)(hcl, 'inputs');
    const isSafe = (0,syntax/* attributesIn */.lH)(hcl).every((each)=>each === inputs ? moves(each.value) : !mayMeetMarker(each.value, sources));
    return isSafe && hooksIn(hcl).length === 0;
}
const stopWith = (reason, { stop })=>`run_cmd("--terragrunt-quiet", ${(0,spell/* quoted */.TL)(stop)}, ${(0,spell/* quoted */.TL)(reason)})`;
/** Terragrunt still works out each path itself. A file that the parser did not expect would be without guards. */ function redirects(root, targets, settings) {
    const absolute = `abspath(startswith(${BOUND}, "/") ? ${BOUND} : "\${get_terragrunt_dir()}/\${${BOUND}}")`;
    const tableOf = (paths)=>`{ ${[
            ...paths
        ].map(([from, to])=>`${(0,spell/* quoted */.TL)(from)} = ${(0,spell/* quoted */.TL)(to)}`).join(', ')} }`;
    const around = (node, body)=>[
            (0,edit/* insertion */.oc)(node.startIndex, `[for ${BOUND} in [`),
            (0,edit/* insertion */.oc)(node.endIndex, `] : ${body}][0]`)
        ];
    const isUnexpected = `!can(${tableOf(targets)}[${absolute}]) && try(fileexists(${absolute}), true)`;
    const file = choose(isUnexpected, stopWith('it includes or reads a file whose path only Terragrunt can tell', settings), `lookup(${tableOf(targets)}, ${absolute}, ${BOUND})`);
    const configPaths = (0,edit/* memberNodes */.S2)(root, 'block', 'dependency').flatMap((block)=>(0,edit/* memberNodes */.S2)(block, 'attribute', 'config_path')).flatMap((attribute)=>settings.upstreams.size > 0 ? (0,expression/* partsOf */.CI)(attribute).slice(2, 3) : []);
    return [
        ...(0,rewrite/* pathsIn */.Mr)(root).flatMap((node)=>around(node, file)),
        ...configPaths.flatMap((node)=>around(node, `lookup(${tableOf(settings.upstreams)}, ${absolute}, ${BOUND})`))
    ];
}
function guards(root, source, { name: file, sources, lists, isMergedDeeply }, index, settings) {
    const { marker } = settings;
    const reasonAt = (place, node)=>dependsOnUnknown(`${place} (${file} line ${node.startPosition.row + 1})`);
    const stop = (place, node)=>stopWith(reasonAt(place, node), settings);
    const direct = {
        reads: false,
        variable: (root, keys)=>root === 'dependency' && settings.isUnknown(keys)
    };
    const guard = new Guards({
        marker,
        source,
        sources,
        stop
    });
    const textOf = (name, value, block)=>{
        if (!mayMeetMarker((0,expression/* expressionOf */.ez)(value, source), sources)) return inParentheses(value.text);
        if (block === 'locals') return guard.of(value);
        const isKnown = `!${holdsMarker(BOUND, marker)}`;
        if (block !== undefined || name !== 'inputs') {
            const place = block === undefined ? name : `${name} in ${block}`;
            const isEarly = EARLY.includes(block ?? name) || place === 'source in terraform';
            if (isEarly && mayMeetMarker((0,expression/* expressionOf */.ez)(value, source), direct)) throw new NoForecast(reasonAt(place, value));
            return bind(guard.of(value), choose(isKnown, BOUND, stop(place, value)));
        }
        const inputs = isMergedDeeply ? mergeableInputs(index, lists, marker) : BOUND;
        return bind(guard.of(value), choose(`${BOUND} == "${marker}"`, stop('which inputs it has', value), inputs));
    };
    const editsIn = (parent, block)=>[
            ...(0,edit/* memberNodes */.S2)(parent, 'attribute').flatMap((attribute)=>{
                const [name = attribute, , value = attribute] = (0,expression/* partsOf */.CI)(attribute);
                const text = textOf(name.text, value, block);
                const isCommand = name.text === 'execute' && block !== undefined;
                if (isCommand) return (0,edit/* replacement */.f4)(value, `concat([${(0,spell/* quoted */.TL)(settings.withoutUnknown)}], ${text})`);
                return text === inParentheses(value.text) ? [] : (0,edit/* replacement */.f4)(value, text);
            }),
            ...(0,edit/* memberNodes */.S2)(parent, 'block').flatMap((inner)=>{
                const head = (0,expression/* partsOf */.CI)(inner).filter(({ type })=>type === 'identifier' || type === 'string_lit');
                return editsIn(inner, head.map(({ text })=>text).join(' '));
            })
        ];
    return editsIn(root);
}

;// CONCATENATED MODULE: ./execution/forecast/unit-files.js
// Writes what Terragrunt runs a unit from in a forecast. Each rewritten file lies beside its original under a hidden
// name, because the paths in it are relative to that directory. No other run reads a file of that name.










/** In a unit's scratch directory: why Terragrunt, or a hook, was stopped. */ const STOPPED = 'stopped';
const WITHOUT_UNKNOWN = 'without-unknown';
/** Terragrunt reads the outputs of a unit with this block without evaluating the rest. The shim gives the answer. */ const ONLY_OUTPUTS = 'remote_state {\n  backend = "local"\n  config  = {}\n}\n';
/** Writes the two programs that the rewritten files call. */ function writePrograms({ context, marker }, scratch) {
    const [stop, withoutUnknown] = [
        external_node_path_.join(scratch, 'stop'),
        external_node_path_.join(scratch, WITHOUT_UNKNOWN)
    ];
    const write = (file, lines)=>{
        external_node_fs_.writeFileSync(file, [
            `#!${context.shell}`,
            ...lines,
            ''
        ].join('\n'), {
            mode: 0o700
        });
    };
    write(stop, [
        `printf %s "$1" >${(0,shell/* shellQuote */.ZL)(external_node_path_.join(scratch, STOPPED))}`,
        'exit 1'
    ]);
    // A hook does not get an input either from which a deep merge may have dropped the marker.
    const original = `if (ENVIRON["TG_CTX_HOOK_NAME"] != "" && sub(/^TF_VAR_${REPEATED}/, "TF_VAR_", name)) print name`;
    const names = `BEGIN { for (name in ENVIRON) if (index(ENVIRON[name], "${marker}")) { print name; ${original} } }`;
    write(withoutUnknown, [
        `set -f; IFS='\n'; _code=`,
        // A hook that names such a variable, in its command or in a script that the command names, must not run without it.
        'if [ -n "${TG_CTX_HOOK_NAME-}" ]; then',
        '  _code="$*"',
        `  for _word in $(command -v "$1"; printf '%s\\n' "$@"; printf '%s\\n' "$@" | tr " \\t;&|()'\\"" '\\n'); do`,
        '    [ ! -f "$_word" ] || _code="$_code $(grep -I TF_VAR_ <"$_word")"',
        '  done',
        'fi',
        // A shell cannot unset a variable with a hyphen in its name.
        `for _name in $(awk ${(0,shell/* shellQuote */.ZL)(names)} || echo =); do`,
        '  case $_code in *"$_name"*)',
        `    exec ${(0,shell/* shellQuote */.ZL)(stop)} "${dependsOnUnknown('the hook \\"$TG_CTX_HOOK_NAME\\"')}" ;;`,
        '  esac',
        '  set -- -u "$_name" "$@"',
        'done',
        'exec env "$@"'
    ]);
    return {
        stop,
        withoutUnknown
    };
}
/** The unit as it is to run, and the text of each file to write for that. */ function unitFiles(shared, unit, index, scratch) {
    const { context, parser, marker, prefix } = shared;
    const { workspace, discovery } = context;
    const own = (0,call_context/* configOf */.W1)(context, unit.path);
    const files = discovery.configurationFiles(unit.path).map((file)=>{
        const name = external_node_path_.relative(workspace.dir, file.path);
        return {
            ...file,
            name,
            text: (0,lib_text/* readText */.yR)(file.path, name)
        };
    });
    // Units run in one process only if their files have one name.
    const copyOf = (file)=>external_node_path_.join(external_node_path_.dirname(file), prefix + (file === own ? '' : `shared${index}-`) + external_node_path_.basename(file));
    const replaced = replacedUpstreams(shared, unit, !files.some(({ isFixed })=>isFixed));
    const stubOf = (upstream)=>external_node_path_.join((0,call_context/* absoluteDirectoryOf */.oO)(context, upstream), `${prefix}outputs.hcl`);
    const upstreams = new Map(replaced.flatMap((each)=>[
            (0,call_context/* absoluteDirectoryOf */.oO)(context, each),
            (0,call_context/* configOf */.W1)(context, each)
        ].map((it)=>[
                it,
                stubOf(each)
            ])));
    const isUnknown = ([name, part = 'outputs', ...keys])=>part === 'outputs' && unit.dependencies.some((each)=>(name ?? each.name) === each.name && (each.upstream === null || isMarked(shared, each.upstream, keys)));
    const programs = writePrograms(shared, scratch);
    const texts = rewriteConfiguration({
        parser,
        marker,
        files,
        isUnknown,
        copyOf,
        upstreams,
        ...programs
    });
    for (const upstream of replaced)texts.set(stubOf(upstream), ONLY_OUTPUTS);
    const inUse = (file)=>texts.has(copyOf(file)) ? copyOf(file) : file;
    const dependencies = unit.dependencies.map((each)=>({
            ...each,
            declaredIn: each.declaredIn && inUse(external_node_path_.resolve(workspace.dir, each.declaredIn))
        }));
    return {
        unit: {
            ...unit,
            configFile: external_node_path_.basename(inUse(own)),
            dependencies
        },
        texts
    };
}
function isMarked({ outputs, marker }, upstream, keys) {
    return meetsMarker((0,plan_outputs/* lookUp */.TE)(outputs.get(upstream) ?? {}, []), keys, marker);
}
/**
 * To read an upstream, Terragrunt evaluates its locals. Without a `remote_state` block it evaluates all of it and runs its
 * hooks. That must not happen with markers, so this lists the upstreams that it is to read through a file of ours.
 */ function replacedUpstreams(shared, unit, mayReplace) {
    const { units } = shared.context.discovery;
    const readBy = ({ dependencies, upstreams })=>dependencies.flatMap(({ upstream, fromState })=>fromState ? [] : upstream ?? upstreams);
    const evaluatedAmong = (paths)=>paths.filter((each)=>units.get(each)?.readByState === false);
    const further = (name)=>evaluatedAmong([
            units.get(name)
        ].flatMap((each)=>each ? readBy(each) : []));
    const named = unit.dependencies.flatMap(({ upstream, fromState })=>fromState ? [] : upstream ?? []);
    const replaced = mayReplace ? named.filter((each)=>shared.outputs.has(each)) : [];
    const evaluated = (0,graph/* closure */.Cx)(evaluatedAmong(readBy(unit)).filter((each)=>!replaced.includes(each)), further);
    for (const name of evaluated){
        const { dependencies = [], hasHooks, upstreams = [] } = units.get(name) ?? {};
        const meets = dependencies.some(({ upstream, references, fromState })=>(upstream === null ? upstreams : [
                upstream
            ]).some((each)=>!fromState && references.some(({ keys })=>isMarked(shared, each, upstream === null ? [] : keys))));
        // An upstream with a forecast of its own has markers in its inputs alone.
        if (meets && (hasHooks || !shared.outputs.has(name))) {
            throw new NoForecast(`Terragrunt would run ${name} on unknown values to read it. Give it a remote_state block`);
        }
    }
    return replaced;
}

;// CONCATENATED MODULE: ./execution/forecast/forecast.js
// Plans deferred units on values that are unknown until apply. Terragrunt evaluates a unit from rewritten files, in
// which a marker stands for each unknown value (unit-files.ts). When it starts the plan, the shim waits while the module
// is rewritten to take truly unknown values in their place (scratch-module.ts), and then plans that copy.




















const POLL_MS = 25;
async function forecastUnits(base, paths, plans) {
    const { context } = base;
    const marker = newMarker();
    const upstreams = new Map([
        ...plans
    ].map(([unit, plan])=>[
            unit,
            withMarkers(plan, marker)
        ]));
    const prefix = `.terragucci-${(0,external_node_crypto_.randomBytes)(4).toString('hex')}-`;
    const outputs = new Map([
        ...upstreams
    ].map(([unit, plan])=>[
            unit,
            (0,plan_outputs/* parseOutputs */.Q8)((0,plan_outputs/* plannedOutputsJson */.jy)(plan))
        ]));
    const shared = {
        context,
        parser: await parser.HclParser.open(),
        marker,
        outputs,
        prefix
    };
    let written;
    const states = ()=>written ??= writePlannedStates(context, plans, marker, base.directory);
    const attempts = new Map();
    const texts = new Map();
    const units = new Map(context.discovery.units);
    for (const [index, unit] of paths.flatMap((each)=>units.get(each) ?? []).entries()){
        const scratch = external_node_fs_.mkdtempSync(external_node_path_.join(base.directory, 'forecast-'));
        const attempt = {
            unit,
            scratch,
            variables: []
        };
        attempts.set(unit.path, attempt);
        try {
            const files = unit.plain ? undefined : unitFiles(shared, unit, index, scratch);
            for (const [file, text] of files?.texts ?? [])texts.set(file, text);
            units.set(unit.path, files?.unit ?? unit);
        } catch (error) {
            attempt.missing = missingFor(error);
        }
    }
    const prepare = (unit, home)=>{
        const attempt = attempts.get(unit);
        if (attempt === undefined) return;
        (0,inputs/* writeForecast */.$9)(home, attempt.unit.plain ? null : external_node_path_.join(attempt.scratch, WITHOUT_UNKNOWN));
        attempt.home = home;
    };
    const timer = setInterval(()=>{
        for (const attempt of attempts.values())void answerIfWaiting(shared, attempt, states);
    }, POLL_MS);
    try {
        for (const [file, text] of texts){
            (0,scratch/* removeWithRun */.q$)(context.workspace.scratch, file);
            external_node_fs_.writeFileSync(file, text, {
                mode: 0o600,
                flag: 'wx'
            });
        }
        const own = {
            ...context,
            // Only the shim has the planned outputs, so Terragrunt must ask it whatever the user has set.
            workspace: {
                ...context.workspace,
                env: (0,environment/* throughShimEnv */.Gf)(context.workspace.env)
            },
            discovery: {
                ...context.discovery,
                units
            },
            // A forecast that fails is no failure of the unit, so its result is not reported.
            progress: (unit, step)=>{
                if (step === 'planning') context.progress(unit, 'forecasting');
                else context.progress(unit, step === 'planned' || step === 'failed' ? 'idle' : step);
            }
        };
        const wave = {
            paths: paths.filter((unit)=>!attempts.get(unit)?.missing),
            action: 'apply'
        };
        const { results } = await (0,plan/* planWave */.h7)(base.withContext(own, upstreams), wave, {
            upstreams,
            prepare,
            forecast: true
        });
        return new Map([
            ...attempts
        ].map(([unit, attempt])=>[
                unit,
                resultOf(shared, attempt, results.get(unit), written ?? [])
            ]));
    } finally{
        clearInterval(timer);
        for (const file of texts.keys())external_node_fs_.rmSync(file, {
            force: true
        });
    }
}
const because = (reason)=>({
        kind: 'missing',
        cause: `There is no forecast, since ${reason}.`
    });
function missingFor(error) {
    if (error instanceof NoForecast) return because(error.message);
    return {
        kind: 'missing',
        cause: `The forecast failed. ${(0,errors/* messageOf */.bD)(error)}`
    };
}
function whyStopped({ scratch }) {
    const file = external_node_path_.join(scratch, STOPPED);
    return external_node_fs_.existsSync(file) ? external_node_fs_.readFileSync(file, 'utf8') : undefined;
}
async function answerIfWaiting(shared, attempt, states) {
    const { home } = attempt;
    const data = home === undefined ? undefined : new trace/* Trace */.C(home).waitingWith();
    if (home === undefined || data === undefined) return;
    attempt.home = undefined;
    const module = await scratchModuleOf(shared, attempt, new trace/* Trace */.C(home), data, states).catch((error)=>{
        attempt.missing = missingFor(error);
        return null;
    });
    // A cancel may have ended the run meanwhile.
    if (external_node_fs_.existsSync(home)) (0,inputs/* answerForecast */.GJ)(home, module);
}
async function scratchModuleOf(shared, attempt, trace, data, states) {
    const { parser, marker, context } = shared;
    const dialect = await context.binaries.dialectOf(attempt.unit);
    // A `try` or a hook's settings may have let Terragrunt go on.
    const stopped = whyStopped(attempt);
    if (stopped !== undefined) throw new NoForecast(stopped);
    const workingDirectory = external_node_fs_.realpathSync(trace.workingDirectory() ?? '');
    const inputs = unknownInputs(trace.givenEnv(), marker);
    if (inputs.size > 0) {
        for (const name of overriddenVariables(parser, workingDirectory, trace.planArguments()))inputs.delete(name);
    }
    const { scratch } = attempt;
    const dataDirectory = external_node_path_.resolve(workingDirectory, data);
    const module = writeScratchModule({
        parser,
        dialect,
        marker,
        workingDirectory,
        dataDirectory,
        inputs,
        states,
        scratch
    });
    attempt.variables = module.variables;
    return module;
}
function resultOf(shared, attempt, result, states) {
    const stopped = whyStopped(attempt);
    if (stopped !== undefined) return because(stopped);
    if (attempt.missing || result === undefined) return attempt.missing ?? because('it was not planned');
    if (result.kind === 'deferred') {
        return because(`the planned outputs of ${result.upstream} cannot be given to it in the way that it reads them`);
    }
    const warnings = ownWarnings(shared, attempt.scratch, result.warnings ?? []);
    if (result.kind === 'failed') return {
        ...failureOf(shared, attempt, result.cause),
        warnings
    };
    const { plan, remarks, statesRead: addresses } = result;
    const changes = (0,lib_json/* canonical */.$N)([
        plan.resource_changes,
        plan.output_changes
    ]);
    if (changes.includes(shared.marker)) return because('an unknown value could not be followed');
    if (changes.includes(attempt.scratch)) return because('its values depend on the directory that it is planned in');
    if (changes.includes(shared.prefix)) return because('it lists a directory in which a forecast writes hidden files');
    const outputs = statesRead(plan, states).flatMap(({ address, state })=>{
        const read = attempt.unit.dependencies.filter(({ upstream, fromState })=>fromState && upstream === state.upstream);
        // The first reference stands for the state as a whole, and the others are those in the code.
        const used = read.flatMap(({ references })=>references.slice(1).map(({ keys })=>keys[0]));
        return Object.keys(state.unknown).filter((name)=>used.length === 0 || used.includes(name) || used.includes(undefined)).map((name)=>`${address}.outputs.${name}`);
    });
    const unknown = [
        ...attempt.variables.map(({ name })=>name),
        ...outputs
    ].sort();
    collectReplacedSecrets(shared, attempt.unit, attempt.variables, plan);
    return {
        kind: 'forecast',
        plan,
        json: ()=>ownJson(result.json()),
        unknown,
        remarks,
        warnings,
        statesRead: addresses
    };
}
/** The heading of the binary's error where an unknown value decides which instances there are, and what it is about. */ const DECIDED = new Map([
    [
        'Error: Invalid for_each argument',
        'for_each'
    ],
    [
        'Error: Invalid count argument',
        'count'
    ],
    [
        'Error: Invalid enabled argument',
        'enabled'
    ],
    [
        'Error: Invalid import id argument',
        'the id'
    ]
]);
function failureOf(shared, { scratch }, cause) {
    for (const error of (0,binary_errors/* errorsIn */.R4)(cause)){
        const subject = DECIDED.get(error.split('\n')[0] ?? '');
        const [, file, block] = /^ *on (.+ line \d+), in (.+):$/m.exec(error) ?? [];
        const isUnknown = /until\s+apply|only\s+after\s+apply/.test(error);
        if (subject && block && isUnknown) return because(dependsOnUnknown(`${subject} of ${block} (${file ?? ''})`));
    }
    if (/cannot append two slices.*\bstring\)/.test(cause)) return because(dependsOnUnknown('a deep merge of two lists'));
    return missingFor(ownError(shared, scratch, cause));
}


/***/ }),

/***/ 37746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mr: () => (/* binding */ pathsIn),
/* harmony export */   v8: () => (/* binding */ rewrite),
/* harmony export */   zD: () => (/* binding */ rewriteJson)
/* harmony export */ });
/* harmony import */ var _hcl_edit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87926);
/* harmony import */ var _hcl_expression_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85324);
/* harmony import */ var _hcl_spell_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65166);
// Rewrites a Terragrunt file so that `timestamp()` and `uuid()` give chosen values. Every line keeps its number.



/** Null where the text does not parse. */ function rewrite(parser, text, replacements) {
    return (0,_hcl_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .editText */ .i1)(parser, text, (root)=>[
            ...callEdits(root, replacements),
            ...pathsIn(root).flatMap((each)=>redirect(each, replacements))
        ]);
}
function callsOf(root, name) {
    return root.descendantsOfType('function_call').filter((call)=>(0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(call)[0]?.text === name);
}
function argumentsOf(call) {
    const list = call.children.find(({ type })=>type === 'function_arguments');
    return list?.children.filter(({ type })=>type === 'expression') ?? [];
}
function callEdits(root, { time, idOf }) {
    const edits = [];
    const replace = (call, text)=>edits.push({
            start: call.startIndex,
            end: call.endIndex,
            text
        });
    // With an argument the call is an error, which Terragrunt should still report.
    const plain = (name)=>callsOf(root, name).filter((call)=>argumentsOf(call).length === 0);
    for (const call of plain('timestamp'))replace(call, (0,_hcl_spell_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(time));
    const keyNames = new Map();
    const keyOf = (head)=>{
        const [first, second] = head.children.filter(({ type })=>type === 'identifier');
        if (first === undefined || second !== undefined) return first?.text;
        if (!keyNames.has(head.id)) {
            keyNames.set(head.id, `terragucci_key_${keyNames.size}`);
            edits.push((0,_hcl_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .insertion */ .oc)(first.startIndex, `${keyNames.get(head.id)}, `));
        }
        return keyNames.get(head.id);
    };
    plain('uuid').forEach((call, index)=>{
        // In a loop each round needs an id of its own, so the round's key goes into it.
        const keys = (0,_hcl_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .loopsAround */ .t4)(call).map(keyOf);
        const id = (0,_hcl_spell_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(idOf(index));
        replace(call, keys.length === 0 ? id : `uuidv5(${id}, jsonencode([${keys.join(', ')}]))`);
    });
    return edits;
}
/** The expressions that name a file to include or to read. */ function pathsIn(root) {
    const included = (0,_hcl_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .memberNodes */ .S2)(root, 'block', 'include').flatMap((block)=>(0,_hcl_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .memberNodes */ .S2)(block, 'attribute', 'path'));
    return [
        ...included.flatMap((attribute)=>(0,_hcl_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(attribute).slice(2, 3)),
        ...callsOf(root, 'read_terragrunt_config').flatMap((call)=>argumentsOf(call).slice(0, 1))
    ];
}
/** Terragrunt still works out the path itself. Only where that names a rewritten file does it take the copy. */ function redirect(path, { copies }) {
    const table = [
        ...copies
    ].map(([file, copy])=>`${(0,_hcl_spell_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(file)} = ${(0,_hcl_spell_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(copy)}`).join(', ');
    const absolute = 'abspath(startswith(path, "/") ? path : "${get_terragrunt_dir()}/${path}")';
    return [
        (0,_hcl_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .insertion */ .oc)(path.startIndex, '[for path in ['),
        (0,_hcl_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .insertion */ .oc)(path.endIndex, `] : lookup({ ${table} }, ${absolute}, path)][0]`)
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


/***/ }),

/***/ 54742:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P3: () => (/* binding */ linkLocalState),
/* harmony export */   Rc: () => (/* binding */ pointAtRealState),
/* harmony export */   Ts: () => (/* binding */ init)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24275);
/* harmony import */ var _binary_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75467);
/* harmony import */ var _binary_backend_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77043);
/* harmony import */ var _call_context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47293);
// Initializes a plain root, and makes sure that it uses the state that its files name.






const LEFT_BEHIND = 'Its directory holds a local state that its backend no longer names, whose resources would be orphaned. ' + 'Keep the old backend, or move that state first with `init -migrate-state`.';
/** For each directory, the fingerprint of its last `init`. */ const inits = new WeakMap();
/** Runs `init`, unless it has already run in this directory with the same code and settings. */ async function init(workdir) {
    const { call, directory, dialect, env } = workdir;
    const known = inits.get(call.context) ?? new Map();
    inits.set(call.context, known);
    const backend = await (0,_binary_backend_js__WEBPACK_IMPORTED_MODULE_4__/* .declaredBackend */ .FU)(directory, dialect);
    const variables = Object.entries(env).filter(([name])=>name.startsWith('TF_VAR_'));
    const given = [
        ...[
            workdir.binary,
            env.TF_CLI_ARGS,
            env.TF_CLI_ARGS_init,
            (0,_binary_backend_js__WEBPACK_IMPORTED_MODULE_4__/* .isHosted */ .OZ)(backend) && env.TF_WORKSPACE
        ],
        await (0,_binary_backend_js__WEBPACK_IMPORTED_MODULE_4__/* .initTakesVariables */ .s4)(directory, dialect) && [
            workdir.varFileFlags,
            variables
        ]
    ];
    // A saved plan brings the lock file that it was made with.
    const [lock, demanded] = [
        node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCK_FILE */ .FI),
        node_path__WEBPACK_IMPORTED_MODULE_1__.join(workdir.home, 'lock')
    ];
    if (known.get(directory) === fingerprintOf(workdir, given, node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(demanded) ? demanded : lock)) return true;
    known.delete(directory);
    // The binary refuses to init into a workspace that does not exist yet.
    const own = (0,_binary_backend_js__WEBPACK_IMPORTED_MODULE_4__/* .isHosted */ .OZ)(backend) ? env : {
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
        node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(workdir.home, 'errors'), LEFT_BEHIND);
    }
    return succeeded;
}
/**
 * Covers the code, which a user's step may add to, and the backend's record, since each root may have its own
 * `-backend-config`.
 */ function fingerprintOf({ directory, env }, given, lock) {
    const textOf = (file)=>node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(file) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'utf8') : null;
    const code = node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(directory).filter(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isCode */ ._m);
    const files = [
        ...code.map((name)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, name)),
        lock,
        (0,_binary_backend_js__WEBPACK_IMPORTED_MODULE_4__/* .recordFile */ .mR)(directory, env)
    ];
    return JSON.stringify([
        given,
        env.TF_DATA_DIR,
        files.map(textOf),
        node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync((0,_binary_backend_js__WEBPACK_IMPORTED_MODULE_4__/* .dataDirectory */ .e2)(directory, env))
    ]);
}
/**
 * An earlier init may have recorded another backend, and the binary would offer to move the state from there. Only the
 * files may say where the state is, so that record is dropped. Returns the flags that `init` needs for it.
 */ function forgetBackend({ directory, env }, backend) {
    const record = (0,_binary_backend_js__WEBPACK_IMPORTED_MODULE_4__/* .recordFile */ .mR)(directory, env);
    const config = localSettings(backend);
    const isGiven = `${env.TF_CLI_ARGS ?? ''} ${env.TF_CLI_ARGS_init ?? ''}`.includes('-backend-config');
    if (config && !isGiven && node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, 'terraform.tfstate.d'))) {
        // Without a record the binary asks whether to move these workspaces to where they already are.
        node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(record), {
            recursive: true
        });
        node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(record, JSON.stringify({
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
    node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(record, {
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
    const backend = (0,_binary_backend_js__WEBPACK_IMPORTED_MODULE_4__/* .recordedBackend */ .$O)(directory, env);
    if (workspace.newest === undefined || backend.type !== 'local') return undefined;
    const named = (0,_binary_address_js__WEBPACK_IMPORTED_MODULE_3__/* .localFile */ .C1)(backend);
    const file = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(directory, named);
    const real = (0,_call_context_js__WEBPACK_IMPORTED_MODULE_5__/* .realFile */ .Vt)(workspace, file);
    if (real === file) {
        if (node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute(named)) return undefined;
        return `Its state is at ${named}, too far above the checkout to be found from an older commit. Give it an absolute path.`;
    }
    // A state that the older commit has may be out of date.
    node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(file, {
        force: true
    });
    if (node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(real)) {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file), {
            recursive: true
        });
        node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync(real, file);
        return undefined;
    }
    if (!mustExist || !(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(workspace.git.root, file)) return undefined;
    return `It kept its state in the checkout, at ${node_path__WEBPACK_IMPORTED_MODULE_1__.relative(workspace.newest.dir, real)}, and that file is not there. ` + `Put it back, or add ${root.path} to terragrunt.exclude if it has nothing to destroy.`;
}
/**
 * A saved plan holds the path of its state, and may apply after the checkout of an older commit is removed. CDK for
 * Terraform makes that path absolute, so the backend is pointed at the real file. Returns whether that has worked.
 */ async function pointAtRealState(workdir) {
    const backend = (0,_binary_backend_js__WEBPACK_IMPORTED_MODULE_4__/* .recordedBackend */ .$O)(workdir.directory, workdir.env);
    const named = (0,_binary_address_js__WEBPACK_IMPORTED_MODULE_3__/* .localFile */ .C1)(backend);
    const real = (0,_call_context_js__WEBPACK_IMPORTED_MODULE_5__/* .realFile */ .Vt)(workdir.call.context.workspace, named);
    if (backend.type !== 'local' || backend.workspace !== 'default' || !node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute(named) || real === named) return true;
    return workdir.run([
        'init',
        '-input=false',
        '-no-color',
        '-reconfigure',
        `-backend-config=path=${real}`
    ]);
}


/***/ }),

/***/ 30907:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OZ: () => (/* binding */ runPlain),
/* harmony export */   Ug: () => (/* binding */ writtenFilesDirectory),
/* harmony export */   rM: () => (/* binding */ readPlain)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24275);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87573);
/* harmony import */ var _binary_address_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75467);
/* harmony import */ var _binary_backend_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77043);
/* harmony import */ var _call_unit_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39474);
/* harmony import */ var _call_written_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91531);
/* harmony import */ var _init_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(54742);
/* harmony import */ var _workdir_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(30014);
// Runs plain roots and the stacks of CDK for Terraform. The shim does the same as for a unit, but no Terragrunt starts
// it.










function runPlain(call, request, roots) {
    const { task, destroy = false, refresh } = request;
    const settingsOf = (unit)=>({
            role: 'member',
            ...request.settingsOf?.(unit)
        });
    const run = async (workdir)=>{
        const { path, plain } = workdir.root;
        request.prepare?.(path, workdir.home);
        request.onProgress?.(path, 'start');
        if (!await (0,_init_js__WEBPACK_IMPORTED_MODULE_8__/* .init */ .Ts)(workdir)) return undefined;
        const fault = (0,_init_js__WEBPACK_IMPORTED_MODULE_8__/* .linkLocalState */ .P3)(workdir, destroy);
        if (fault !== undefined) return fault;
        if (task === 'plan' && !await (0,_init_js__WEBPACK_IMPORTED_MODULE_8__/* .pointAtRealState */ .Rc)(workdir)) return undefined;
        const args = [
            ...(0,_call_unit_run_js__WEBPACK_IMPORTED_MODULE_6__/* .commandOf */ .Nl)(request),
            '-input=false',
            '-no-color',
            ...workdir.varFileFlags
        ];
        const since = clockIn(workdir.home);
        if (task === 'preview' || task === 'locate' || task === 'unlock') await runWithoutCreating(workdir, args);
        else await workdir.run(args);
        if (!workdir.shim.trace(path).done) return undefined;
        const isShared = roots.some((other)=>other !== workdir.root && other.plain.directory === plain.directory);
        if (task === 'plan') await keepWrittenFiles(workdir, isShared && plain.wrapper === null ? since : null);
        request.onProgress?.(path, 'done');
        return undefined;
    };
    return (0,_workdir_js__WEBPACK_IMPORTED_MODULE_9__/* .inEachRoot */ .hb)(call, roots, {
        task,
        destroy,
        refresh,
        settingsOf
    }, (workdir)=>run(workdir).finally(()=>request.onProgress?.(workdir.root.path, 'stop')));
}
/** The current time by the file system's clock, which lags behind Node's. */ function clockIn(directory) {
    return node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync(`${directory}/clock-`)).ctimeMs;
}
/** Asks the plain roots among `units` for their outputs, each with its own identity. A `peek` pulls the state too. */ async function readPlain(call, units, role, { task, prepare }) {
    const roots = (0,_workdir_js__WEBPACK_IMPORTED_MODULE_9__/* .plainRootsAmong */ .wj)(call, units);
    await (0,_workdir_js__WEBPACK_IMPORTED_MODULE_9__/* .checkRoots */ .MJ)(call, roots, task);
    const runs = await (0,_workdir_js__WEBPACK_IMPORTED_MODULE_9__/* .inEachRoot */ .hb)(call, roots, {
        task,
        settingsOf: ()=>({
                role,
                outputs: undefined
            })
    }, async (workdir)=>{
        prepare?.(workdir.root.path, workdir.home);
        if (!await (0,_init_js__WEBPACK_IMPORTED_MODULE_8__/* .init */ .Ts)(workdir)) return undefined;
        const fault = (0,_init_js__WEBPACK_IMPORTED_MODULE_8__/* .linkLocalState */ .P3)(workdir, false);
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
    const backend = (0,_binary_backend_js__WEBPACK_IMPORTED_MODULE_5__/* .recordedBackend */ .$O)(directory, env);
    if (backend.workspace === 'default' || [
        'remote',
        'cloud'
    ].includes(backend.type)) await workdir.run(args);
    else if (backend.type === 'local') {
        const own = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(directory, (0,_binary_address_js__WEBPACK_IMPORTED_MODULE_4__/* .localFile */ .C1)(backend)));
        const missing = [
            own,
            node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(own)
        ].filter((each)=>!node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(each));
        await workdir.run(args);
        for (const each of missing)if (node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(each) && node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(each).length === 0) node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync(each);
    } else if (await lacksWorkspace(workdir, backend.workspace)) {
        await workdir.run(args, {
            ...env,
            TF_DATA_DIR: withEmptyBackend(workdir)
        });
        // The state's address must still come from the real backend.
        node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync((0,_binary_backend_js__WEBPACK_IMPORTED_MODULE_5__/* .recordFile */ .mR)(directory, env), node_path__WEBPACK_IMPORTED_MODULE_1__.join(home, 'backend'));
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
    const { code, stdout } = await (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_3__/* .capture */ .Fg)(binary, [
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
        (0,_binary_backend_js__WEBPACK_IMPORTED_MODULE_5__/* .dataDirectory */ .e2)(directory, env),
        node_path__WEBPACK_IMPORTED_MODULE_1__.join(home, 'empty-backend')
    ];
    node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(data);
    for (const name of [
        'modules',
        'providers'
    ]){
        if (node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(real, name))) node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(real, name), node_path__WEBPACK_IMPORTED_MODULE_1__.join(data, name));
    }
    const record = (0,_binary_backend_js__WEBPACK_IMPORTED_MODULE_5__/* .readRecord */ .aE)(directory, env);
    const config = {
        path: null,
        workspace_dir: node_path__WEBPACK_IMPORTED_MODULE_1__.join(data, 'workspaces')
    };
    const text = JSON.stringify({
        ...record,
        backend: {
            ...record.backend,
            type: 'local',
            config
        }
    }, null, 2);
    node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(data, 'terraform.tfstate'), text);
    return data;
}
/** Holds copies of the files that the root's plan has written, under their paths from its directory. */ function writtenFilesDirectory(trace) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.join(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(trace.planFile), 'written');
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
    const named = (since === null ? [] : await (0,_call_written_files_js__WEBPACK_IMPORTED_MODULE_7__/* .writtenInCheckout */ .Zf)(call.context, since, [])).filter((file)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(directory, file) && file !== trace.planCopy() && node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync(file).isFile()).filter((file)=>(0,_call_written_files_js__WEBPACK_IMPORTED_MODULE_7__/* .namesOf */ .eZ)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file)).some((text)=>json.includes(text)));
    node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(top);
    for (const file of [
        ...(0,_call_written_files_js__WEBPACK_IMPORTED_MODULE_7__/* .writtenInModules */ .Md)(directory),
        ...named
    ]){
        node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync(file, node_path__WEBPACK_IMPORTED_MODULE_1__.join(top, node_path__WEBPACK_IMPORTED_MODULE_1__.relative(directory, file)), {
            verbatimSymlinks: true
        });
    }
}


/***/ }),

/***/ 30014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MJ: () => (/* binding */ checkRoots),
/* harmony export */   hb: () => (/* binding */ inEachRoot),
/* harmony export */   wj: () => (/* binding */ plainRootsAmong)
/* harmony export */ });
/* unused harmony export Workdir */
/* harmony import */ var _cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41525);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5507);
/* harmony import */ var _binary_backend_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77043);
/* harmony import */ var _call_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47293);
/* harmony import */ var _call_driver_call_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26371);
/* harmony import */ var _shim_supervise_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68147);
/* harmony import */ var _terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36187);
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
        this.#printed = await (0,_shim_supervise_js__WEBPACK_IMPORTED_MODULE_4__/* .supervise */ .z)(args, {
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
        const transcript = new _terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .Transcript */ .ju('', call.context.workspace.dir);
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
        (0,_cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .refuseWithoutToken */ .MN)(context.workspace, [
            root.path
        ]);
        await context.binaries.releasesKey(root);
        await (0,_cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .signIn */ .Jv)(context.workspace, (0,_call_context_js__WEBPACK_IMPORTED_MODULE_2__/* .identityFor */ .K5)(context, root.path, task));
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
        if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo) return error.message;
        throw error;
    };
    const directories = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(roots, ({ plain })=>JSON.stringify([
            plain.directory,
            plain.stack
        ]));
    await (0,_call_context_js__WEBPACK_IMPORTED_MODULE_2__/* .forEachUnit */ .pV)(context, directories.values(), async (entries)=>{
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
    let directory = (0,_call_context_js__WEBPACK_IMPORTED_MODULE_2__/* .absoluteDirectoryOf */ .oO)(context, root.path);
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
    const { shim } = await (0,_call_driver_call_js__WEBPACK_IMPORTED_MODULE_3__/* .prepareShim */ .LJ)(call, {
        ...request,
        binary,
        units: [
            root.path
        ],
        settingsOf
    });
    const own = await (0,_call_context_js__WEBPACK_IMPORTED_MODULE_2__/* .unitEnv */ .mJ)(context, root.path, await (0,_cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .signIn */ .Jv)(workspace, (0,_call_context_js__WEBPACK_IMPORTED_MODULE_2__/* .identityFor */ .K5)(context, root.path, request.task)));
    const dialect = await binaries.dialectOf(root);
    const env = {
        ...await (0,_binary_backend_js__WEBPACK_IMPORTED_MODULE_1__/* .inWorkspace */ .ve)(root.plain, directory, dialect, own),
        TG_CTX_HOOK_NAME: undefined
    };
    return new Workdir(call, root, directory, binary, dialect, env, shim);
}


/***/ }),

/***/ 52337:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ admitUnits)
});

// EXTERNAL MODULE: ./execution/call/context.js
var call_context = __webpack_require__(47293);
// EXTERNAL MODULE: ./execution/call/failure.js
var failure = __webpack_require__(48624);
// EXTERNAL MODULE: ./execution/plan/deferral.js
var plan_deferral = __webpack_require__(65742);
// EXTERNAL MODULE: ./execution/plan/dependencies.js
var dependencies = __webpack_require__(95252);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./core/units/file-names.js
var file_names = __webpack_require__(24275);
// EXTERNAL MODULE: ./execution/shim/shim.js
var shim = __webpack_require__(41258);
// EXTERNAL MODULE: ./execution/terragrunt/read.js + 1 modules
var read = __webpack_require__(36663);
;// CONCATENATED MODULE: ./execution/plan/stale-cache.js
// When the `ref` of a `source` changes, Terragrunt fetches the new version over the old one in its cache, and leaves
// the files that the new version lacks. The binary would then plan and apply code that the commit does not have.







/**
 * Removes the code from each unit's cache unless it was fetched for the pinned version that the unit has now. Gives the
 * units whose cache cannot be found, each with the cause.
 */ async function dropStaleCode(call, units) {
    const { context } = call;
    const { discovery, workspace } = context;
    const { TG_DOWNLOAD_DIR, TERRAGRUNT_DOWNLOAD } = workspace.env;
    const faults = new Map();
    for (const unit of units){
        const { plain, downloadDir = '' } = discovery.units.get(unit) ?? {};
        const [module = ''] = plain === null ? discovery.modulesOf(unit) : [];
        if (!module.includes(' at ')) continue;
        const config = downloadDir === null ? await (0,read/* renderUnit */.Bl)(call, unit) : {
            downloadDir
        };
        if ('error' in config) {
            const cause = (0,failure/* causeIn */.Po)(context, unit, config.error);
            faults.set(unit, `Its download_dir cannot be evaluated, so its cache may hold another version. ${cause}`);
            continue;
        }
        const home = (0,call_context/* absoluteDirectoryOf */.oO)(context, unit);
        const own = config.downloadDir || external_node_path_.join(home, '.terragrunt-cache');
        // A variable wins, except in a run that clears it. A relative path starts where Terragrunt does, not in the unit.
        for (const downloads of [
            TG_DOWNLOAD_DIR || TERRAGRUNT_DOWNLOAD || [],
            own
        ].flat()){
            dropUnlessFor(module, external_node_path_.resolve(workspace.dir, downloads, (0,shim/* cacheName */.UU)(home)));
        }
    }
    return faults;
}
function dropUnlessFor(module, cache) {
    const record = `${cache}.module`;
    if (external_node_fs_.existsSync(record) && external_node_fs_.readFileSync(record, 'utf8') === module) return;
    const isOlderThanRun = (external_node_fs_.statSync(cache, {
        throwIfNoEntry: false
    })?.birthtimeMs ?? Infinity) < performance.timeOrigin;
    if (isOlderThanRun) removeCode(cache);
    external_node_fs_.mkdirSync(external_node_path_.dirname(record), {
        recursive: true
    });
    external_node_fs_.writeFileSync(record, module);
}
/** The rest stays, since a local backend may keep the only state here. Without its version file Terragrunt fetches again. */ function removeCode(directory) {
    for (const entry of external_node_fs_.readdirSync(directory, {
        withFileTypes: true
    })){
        const { name } = entry;
        if (entry.isDirectory()) {
            if (!file_names/* CACHES */.Io.includes(name)) removeCode(external_node_path_.join(directory, name));
        } else if ((0,file_names/* isCode */._m)(name) || (0,file_names/* isAutoVarFile */.hi)(name) || name === '.terragrunt-source-version') {
            external_node_fs_.rmSync(external_node_path_.join(directory, name));
        }
    }
}

;// CONCATENATED MODULE: ./execution/plan/admit.js
// Decides which units of a wave are given to the binary, and finds out what they read.





/** Gives what each unit reads that is to be planned, and for each other unit why it is not. */ async function admitUnits(call, { paths, action }, { upstreams, refresh, forecast = false }) {
    const { context } = call;
    // A forecast rests on the cache that the unit's preview has left.
    const cacheFaults = await dropStaleCode(call, forecast ? [] : paths);
    const refused = new Map();
    const reads = new Map();
    const unserved = (all)=>forecast ? all.filter(({ dependency })=>!dependency.fromState) : all;
    await (0,call_context/* forEachUnit */.pV)(context, paths, async (unit)=>{
        const found = await (0,dependencies/* readsOf */.JP)(call, unit);
        const deferral = upstreams && (0,plan_deferral/* deferralBefore */.dq)(context, unit, unserved(found.reads), upstreams);
        const fault = cacheFaults.get(unit);
        if (deferral) refused.set(unit, deferral);
        else if (fault) refused.set(unit, (0,failure/* failed */.gz)(fault));
        else reads.set(unit, found);
    });
    // The outputs of upstreams that `terraform_remote_state` reads are fetched before the plan. If they change in
    // between, the saved plan then counts as stale.
    const direct = [
        ...reads
    ].map(([unit, found])=>[
            unit,
            found.reads.filter(({ upstream })=>(0,plan_deferral/* isDirect */.c7)(context, unit, upstream))
        ]);
    await (0,dependencies/* completeOutputs */.w$)(call, direct.flatMap(([, found])=>found));
    for (const [unit, found] of upstreams && action === 'apply' && !refresh ? direct : []){
        const deferral = await (0,plan_deferral/* deferralOnState */.C_)(call, found);
        if (deferral && reads.delete(unit)) refused.set(unit, deferral);
    }
    // In a forecast not even a hook may get a mock, so they are looked for before the run too.
    for (const [unit, found] of forecast ? reads : []){
        const mocked = found.reads.filter(({ dependency })=>dependency.attributes.includes('mock_outputs'));
        await (0,dependencies/* completeOutputs */.w$)(call, mocked);
        const faults = found.stacks.map((stack)=>(0,dependencies/* stackMockError */.ls)(call, unit, stack, ()=>true));
        for (const read of mocked)faults.push(await (0,dependencies/* mockError */.lL)(call, unit, read));
        const fault = faults.find((each)=>each !== undefined);
        if (fault !== undefined && reads.delete(unit)) refused.set(unit, (0,failure/* failed */.gz)(fault));
    }
    return {
        reads,
        refused
    };
}


/***/ }),

/***/ 65742:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BF: () => (/* binding */ checkUndeclaredReads),
/* harmony export */   C_: () => (/* binding */ deferralOnState),
/* harmony export */   KP: () => (/* binding */ deferralOfForecast),
/* harmony export */   S0: () => (/* binding */ deferralAfter),
/* harmony export */   c7: () => (/* binding */ isDirect),
/* harmony export */   dq: () => (/* binding */ deferralBefore)
/* harmony export */ });
/* harmony import */ var _core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79206);
/* harmony import */ var _core_plan_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16737);
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(29214);
/* harmony import */ var _core_units_state_reads_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(74799);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93528);
/* harmony import */ var _binary_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75467);
/* harmony import */ var _call_context_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47293);
/* harmony import */ var _call_failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48624);
/* harmony import */ var _engine_engines_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5382);
/* harmony import */ var _state_locate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39749);
/* harmony import */ var _terragrunt_cli_environment_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13888);
// Decides when a preview must wait for an upstream to apply, because it would rest on outputs that are unknown or about
// to change.











/**
 * Whether the binary reads the upstream's state itself, by `terraform_remote_state`. The shim cannot serve planned
 * outputs then.
 */ function isDirect({ discovery: { units } }, unit, upstream) {
    return units.get(unit)?.dependencies.some((each)=>each.fromState && each.upstream === upstream) ?? false;
}
/** Why the unit cannot be previewed, as far as its configuration tells. */ function deferralBefore(context, unit, reads, upstreams) {
    const setting = (0,_terragrunt_cli_environment_js__WEBPACK_IMPORTED_MODULE_8__/* .fromStateSetting */ .m3)((0,_call_context_js__WEBPACK_IMPORTED_MODULE_4__/* .identityFor */ .K5)(context, unit).env);
    for (const { dependency, upstream } of reads){
        const plan = upstreams.get(upstream);
        if (plan === undefined) continue;
        if (isDirect(context, unit, upstream) && (0,_core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_0__/* .changesOutputs */ .cb)(plan)) {
            return deferredOnState(upstream, 'through terraform_remote_state');
        }
        if ((0,_core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_0__/* .changesOutputs */ .cb)(plan) && (0,_engine_engines_js__WEBPACK_IMPORTED_MODULE_6__/* .bypassesShim */ .kx)(context, upstream)) {
            const how = 'Its engine bypasses the shim and runs a binary of its own, so only that engine can tell them.';
            return deferred(upstream, `It reads the outputs of ${upstream}, which change with the apply. ${how}`);
        }
        const output = dependency.references.map(({ keys })=>(0,_core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownRead */ .bV)(plan, keys)).find((name)=>name !== null);
        if (output !== undefined) {
            return deferred(upstream, `It reads output "${output}" of ${upstream}, which is unknown until apply.`);
        }
        if (setting !== undefined && (0,_core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_0__/* .changesOutputs */ .cb)(plan)) return deferredOnState(upstream, `as ${setting} tells it to`);
    }
    return undefined;
}
/** Why the unit's preview does not count: it turned out to have read applied outputs that are about to change. */ function deferralAfter(context, run, plan, reads, upstreams) {
    if (run.kind === 'skipped' || upstreams.size === 0) return undefined;
    const changes = (upstream)=>{
        const planned = upstreams.get(upstream);
        return planned !== undefined && (0,_core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_0__/* .changesOutputs */ .cb)(planned);
    };
    const unasked = reads.find(({ upstream })=>changes(upstream) && !run.shim.trace(upstream).asked);
    const wasEvaluated = run.trace.started || run.reported !== undefined && run.transcript.of(run.path).includes('Error: ');
    // These errors stop Terragrunt before it reads the upstream, and would after the merge too, so waiting does not help.
    const isStuck = !run.trace.started && /EnvVarNotFoundError|[Ee]rror assuming role/.test((0,_call_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .errorOf */ .Mz)(run));
    if (unasked && wasEvaluated && !isStuck) return deferredOnState(unasked.upstream, 'without asking the binary');
    const states = remoteStates(context, run, plan);
    const failsOnState = !run.trace.done && (0,_call_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .errorOf */ .Mz)(run).includes('terraform_remote_state');
    if (states.length === 0 && !failsOnState) return undefined;
    const direct = context.discovery.units.get(run.path)?.upstreams ?? [];
    const source = [
        ...upstreams.keys()
    ].filter(changes).find((upstream)=>{
        const address = context.addresses.get(upstream);
        if (address !== undefined && states.some((state)=>(0,_core_units_state_reads_js__WEBPACK_IMPORTED_MODULE_9__/* .mayBeReadAt */ .qn)(state, address))) return true;
        return direct.includes(upstream) && (failsOnState || address === undefined);
    });
    return source === undefined ? undefined : deferredOnState(source, 'through terraform_remote_state');
}
/** The same for a forecast, in which `terraform_remote_state` reads a private file in place of a changing state. */ function deferralOfForecast(context, run, plan, reads, upstreams) {
    if (run.kind === 'skipped' || !run.trace.done) return undefined;
    const asked = reads.filter(({ dependency })=>!dependency.fromState);
    const states = remoteStates(context, run, plan);
    const served = new Set(states.filter((state)=>state.startsWith(`local:${context.workspace.scratch}/`)));
    const changing = reads.filter(({ dependency, upstream })=>{
        const planned = upstreams.get(upstream);
        return dependency.fromState && planned !== undefined && (0,_core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_0__/* .changesOutputs */ .cb)(planned);
    });
    // A state without a known owner may be an upstream's, by another spelling of its address.
    const isOpen = states.some((state)=>!served.has(state) && context.discovery.ownerOf(state) === undefined);
    const missed = isOpen && served.size < changing.length ? changing[0] : undefined;
    if (missed) return deferredOnState(missed.upstream, 'through terraform_remote_state');
    return deferralAfter(context, run, plan, asked, upstreams);
}
/** The addresses that the plan's `terraform_remote_state` data sources have read. */ function remoteStates(context, run, plan) {
    const directory = run.trace.workingDirectory();
    if (directory === undefined) return [];
    return (0,_core_plan_state_js__WEBPACK_IMPORTED_MODULE_1__/* .resourcesOf */ .F3)(plan?.prior_state).filter(({ address })=>/(?:^|\.)data\.terraform_remote_state\./.test(address)).map(({ values })=>{
        const [type, settings, workspace] = [
            'backend',
            'config',
            'workspace'
        ].map((key)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(values, key));
        const backend = {
            type: typeof type === 'string' ? type : '',
            settings: (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(settings) ? settings : {},
            workspace: typeof workspace === 'string' ? workspace : 'default',
            directory,
            env: run.trace.env()
        };
        return (0,_binary_address_js__WEBPACK_IMPORTED_MODULE_3__/* .addressOf */ .ci)(backend, (0,_call_context_js__WEBPACK_IMPORTED_MODULE_4__/* .basePathsOf */ .FO)(context, run.path, directory));
    });
}
/** `terraform_remote_state` has no mocks, so a unit that reads an upstream without a state can only wait. */ async function deferralOnState(call, reads) {
    const silent = reads.map(({ upstream })=>upstream).filter((each)=>call.outputsOf(each) === '{}');
    for (const [upstream, found] of silent.length > 0 ? await (0,_state_locate_js__WEBPACK_IMPORTED_MODULE_7__/* .locate */ .x5)(call, silent) : []){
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
        result.statesRead = addresses;
        const { plain, unordered = [] } = discovery.units.get(unit) ?? {};
        const known = new Set([
            unit,
            ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_10__/* .ancestors */ .T1)(discovery.units, unit),
            ...unordered
        ]);
        const owners = new Set(addresses.flatMap((address)=>discovery.ownerOf(address) ?? []));
        for (const owner of [
            ...owners
        ].filter((each)=>!known.has(each))){
            const read = `${unit} reads the state of ${owner} through terraform_remote_state, in code or by an address that only a plan shows`;
            const advice = `Name ${owner} in its ${plain ? 'depends_on' : 'dependencies block'}`;
            const upstream = planned.get(owner)?.plan;
            if (upstream && (0,_core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_0__/* .changesOutputs */ .cb)(upstream)) {
                results.set(unit, (0,_call_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)(`${read}, and the outputs there change in the same wave. ${advice}.`));
            } else result.remarks = [
                ...result.remarks,
                `${read}. ${advice}, or a change there does not reach it.`
            ];
        }
    }
}


/***/ }),

/***/ 95252:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JP: () => (/* binding */ readsOf),
/* harmony export */   lL: () => (/* binding */ mockError),
/* harmony export */   ls: () => (/* binding */ stackMockError),
/* harmony export */   w$: () => (/* binding */ completeOutputs)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79206);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93528);
/* harmony import */ var _call_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48624);
/* harmony import */ var _engine_engines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5382);
/* harmony import */ var _terragrunt_evaluate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82691);
/* harmony import */ var _terragrunt_read_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36663);
// Which upstreams a unit really reads, and whether it got their real outputs.







/** The dependencies whose outputs the unit's configuration uses, except those whose mocks are the intended values. */ async function readsOf(call, unit) {
    const { discovery, workspace } = call.context;
    const result = {
        reads: [],
        stacks: [],
        remarks: (0,_engine_engines_js__WEBPACK_IMPORTED_MODULE_4__/* .engineRemarks */ .ym)(call.context, unit)
    };
    for (const dependency of discovery.units.get(unit)?.dependencies ?? []){
        if (dependency.references.length === 0) continue;
        let { upstream } = dependency;
        if (upstream === null || (0,_core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_1__/* .maySkipUpstream */ .Gm)(dependency)) {
            const rendered = await renderFor(call, unit, dependency);
            const block = rendered.kind === 'rendered' ? rendered.dependencies.get(dependency.name) : undefined;
            if (rendered.kind === 'unrendered') result.doubt = unevaluated(call, unit, dependency, rendered.error);
            else if (block === undefined && upstream === null) continue;
            if (block?.intended) {
                if ((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .keysOf */ .YD)(block.mocks).length > 0) result.remarks.push(intendedRemark(dependency));
                continue;
            }
            if (block) upstream ??= node_path__WEBPACK_IMPORTED_MODULE_0__.relative(workspace.dir, block.directory) || '.';
            if (block && upstream !== null && !discovery.units.has(upstream) && (0,_terragrunt_evaluate_js__WEBPACK_IMPORTED_MODULE_5__/* .isStackTarget */ .m3)(block.target)) {
                const listed = await (0,_terragrunt_evaluate_js__WEBPACK_IMPORTED_MODULE_5__/* .unitsOfStack */ .Te)(call, block.directory, unit);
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
    const asked = await (0,_terragrunt_read_js__WEBPACK_IMPORTED_MODULE_6__/* .readAsDependent */ .OG)(call, unknown, 'upstream');
    return new Map(unknown.map((each)=>[
            each,
            asked.get(each)?.trace.errors() || (call.readErrors.get(each) ?? '')
        ]));
}
/** Why a plan of the unit would rest on a mock, or undefined where it is certain that it would not. */ async function mockError(call, unit, read) {
    const { dependency, upstream, inStack } = read;
    const text = call.outputsOf(upstream);
    if (text === undefined || inStack) return undefined;
    const real = (0,_core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_1__/* .parseOutputs */ .Q8)(text);
    if (!(0,_core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_1__/* .mayReadMock */ .wZ)(dependency, real)) return undefined;
    const rendered = await renderFor(call, unit, dependency);
    if (rendered.kind === 'unrendered') return unevaluated(call, unit, dependency, rendered.error);
    const block = rendered.dependencies.get(dependency.name);
    if (block === undefined) return unevaluated(call, unit, dependency, 'Terragrunt does not render that block.');
    const outputs = (0,_core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_1__/* .mocksRead */ .wv)(dependency, block, real);
    if (outputs.length === 0) return undefined;
    const advice = Object.keys(real).length === 0 ? `${upstream} has no outputs yet: apply it first.` : `Give ${upstream} that ${outputs.length === 1 ? 'output' : 'set of outputs'} with a value other than null, or remove the mock.`;
    return onlyMocked(unit, outputs, read, advice);
}
/** The same for a stack. `wasAsked` tells whether Terragrunt got a unit's outputs from the binary. */ function stackMockError(call, unit, { dependency, directory, mocking, units }, wasAsked) {
    const real = (0,_core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_1__/* .stackOutputs */ .XC)([
        ...units
    ].map(([label, each])=>[
            label,
            (0,_core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_1__/* .parseOutputs */ .Q8)(call.outputsOf(each) ?? '{}')
        ]));
    // Where Terragrunt reads the states itself, it mocks each unit that has none, whatever the merge strategy says.
    const fills = mocking.merge === 'no_merge' && ![
        ...units.values()
    ].every(wasAsked);
    const outputs = (0,_core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_1__/* .mocksRead */ .wv)(dependency, fills ? {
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
    return (0,_terragrunt_read_js__WEBPACK_IMPORTED_MODULE_6__/* .renderUnit */ .Bl)(call, unit, declaredIn === null ? undefined : node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(call.context.workspace.dir, declaredIn));
}
function unevaluated(call, unit, { name }, error) {
    const cause = (0,_call_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .causeIn */ .Po)(call.context, unit, error);
    return `It cannot be told whether ${unit} reads a mock of dependency "${name}". ${cause}`;
}
function intendedRemark({ name }) {
    return `It uses the mock_outputs of dependency "${name}" as its values, since skip_outputs or enabled keeps it from reading that unit.`;
}


/***/ }),

/***/ 22106:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KC: () => (/* binding */ initRoots),
/* harmony export */   S0: () => (/* binding */ EMPTY_PLAN),
/* harmony export */   h7: () => (/* binding */ planWave)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79206);
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76197);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(72705);
/* harmony import */ var _binary_output_types_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41110);
/* harmony import */ var _call_context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47293);
/* harmony import */ var _call_failure_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48624);
/* harmony import */ var _call_unit_run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39474);
/* harmony import */ var _call_warnings_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(83202);
/* harmony import */ var _plain_init_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(54742);
/* harmony import */ var _plain_workdir_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(30014);
/* harmony import */ var _run_units_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(80078);
/* harmony import */ var _secrets_collect_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(66233);
/* harmony import */ var _shim_inputs_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(2030);
/* harmony import */ var _state_locate_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(39749);
/* harmony import */ var _admit_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(52337);
/* harmony import */ var _deferral_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(65742);
/* harmony import */ var _dependencies_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(95252);
// Plans a wave, and decides for each unit whether its plan can be trusted: it must be complete and rest on no mock.



















/** The plan of a deleted unit that has no state, and so needed no run of the binary. */ const EMPTY_PLAN = '{"format_version":"1.2","planned_values":{}}';
const PROTECTED = 'To destroy it, bring the unit back, remove prevent_destroy in one change and delete the unit in the next. ' + 'To keep its resources, bring it back or list it under terragrunt.exclude.';
async function planWave(call, { paths, action, replace }, { upstreams, refresh, prepare, forecast = false, start = _run_units_js__WEBPACK_IMPORTED_MODULE_11__/* .runUnits */ .v } = {}) {
    const { context } = call;
    const { reads, refused } = await (0,_admit_js__WEBPACK_IMPORTED_MODULE_15__/* .admitUnits */ .F)(call, {
        paths,
        action
    }, {
        upstreams,
        refresh,
        forecast
    });
    const results = new Map(refused);
    const progress = (0,_call_unit_run_js__WEBPACK_IMPORTED_MODULE_7__/* .progressReporter */ .xZ)(context.progress, 'planning', 'planned');
    const destroy = action === 'destroy';
    const runs = await start(call, {
        task: upstreams ? 'preview' : 'plan',
        destroy,
        refresh,
        paths: [
            ...reads.keys()
        ],
        prepare: (unit, home)=>{
            (0,_shim_inputs_js__WEBPACK_IMPORTED_MODULE_13__/* .writeReplacements */ .rZ)(home, replace?.get(unit) ?? []);
            prepare?.(unit, home);
        },
        onProgress: progress.onProgress
    });
    context.workspace.signal.throwIfAborted();
    // The secrets of all units are collected before any text is taken from a log.
    const outcomes = [];
    await (0,_call_context_js__WEBPACK_IMPORTED_MODULE_5__/* .forEachUnit */ .pV)(context, runs.values(), async (run)=>{
        outcomes.push({
            reads: [],
            stacks: [],
            remarks: [],
            ...reads.get(run.path),
            run,
            plan: await (0,_secrets_collect_js__WEBPACK_IMPORTED_MODULE_12__/* .collectSecrets */ .qb)(call, run)
        });
    });
    const unreadable = await (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_17__/* .completeOutputs */ .w$)(call, outcomes.flatMap((each)=>each.reads));
    await (0,_secrets_collect_js__WEBPACK_IMPORTED_MODULE_12__/* .collectUpstreamSecrets */ .hM)(call, [
        ...runs.keys()
    ]);
    const traces = new Map();
    await (0,_call_context_js__WEBPACK_IMPORTED_MODULE_5__/* .forEachUnit */ .pV)(context, outcomes, async (each)=>{
        const { run, plan } = each;
        const shown = plan instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_18__/* .UserError */ .yo ? undefined : plan;
        const deferralOf = forecast ? _deferral_js__WEBPACK_IMPORTED_MODULE_16__/* .deferralOfForecast */ .KP : _deferral_js__WEBPACK_IMPORTED_MODULE_16__/* .deferralAfter */ .S0;
        const deferral = upstreams && deferralOf(context, run, shown, each.reads, upstreams);
        const result = deferral ?? await resultOf(call, each, {
            destroy,
            refresh,
            unreadable,
            upstreams,
            forecast
        });
        results.set(run.path, result);
        if (result.kind === 'planned' && run.kind === 'ran') traces.set(run.path, run.trace);
    });
    if (destroy || refresh === 'only') await acceptStateless(call, outcomes, results, destroy);
    else (0,_deferral_js__WEBPACK_IMPORTED_MODULE_16__/* .checkUndeclaredReads */ .BF)(context, runs, results);
    for (const [unit, result] of results){
        if (result.kind === 'planned') {
            context.addresses.set(unit, result.address);
            context.cache.noteState(result.address, (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .priorResources */ ._Y)(result.plan));
        }
        if (result.kind !== 'deferred') progress.end(unit, result.kind === 'planned');
    }
    return {
        results: new Map(paths.map((unit)=>[
                unit,
                results.get(unit) ?? (0,_call_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .failed */ .gz)('It was not planned.')
            ])),
        traces
    };
}
async function resultOf(call, outcome, { destroy, refresh, unreadable, upstreams, forecast }) {
    const { context } = call;
    const { run, plan, reads, stacks, doubt } = outcome;
    const fail = (cause)=>(0,_call_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .failed */ .gz)(cause, (0,_call_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .logOf */ .Gs)(context, run, true));
    if (run.kind === 'skipped') return (0,_call_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .failureOf */ .g5)(context, run, 'It was not planned.');
    if (plan instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_18__/* .UserError */ .yo) return fail(plan.message);
    if (run.reported?.Result === 'excluded') {
        return fail(destroy ? `prevent_destroy, or an exclude block, keeps it from being destroyed. ${PROTECTED}` : 'An exclude block keeps Terragrunt from planning it.');
    }
    // Mocks are checked first, as they are the likely cause of any other error. A plan with nothing to destroy or refresh
    // uses no input.
    const isEmpty = plan !== undefined && (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .priorResources */ ._Y)(plan) === 0 && (destroy || plan.resource_drift.length === 0);
    const isStateless = (destroy || refresh === 'only') && run.trace.done && isEmpty;
    for (const read of isStateless ? [] : reads){
        const fault = await (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_17__/* .mockError */ .lL)(call, run.path, read);
        if (fault !== undefined) return fail(fault);
    }
    for (const stack of isStateless ? [] : stacks){
        const fault = (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_17__/* .stackMockError */ .ls)(call, run.path, stack, (upstream)=>run.shim.trace(upstream).asked);
        if (fault !== undefined) return fail(fault);
    }
    const address = (0,_call_context_js__WEBPACK_IMPORTED_MODULE_5__/* .addressIn */ ._Q)(context, run.path, run.trace);
    // A hook after a forecast may fail only because it finds no plan file.
    const hasPassed = forecast || run.reported?.Result === 'succeeded';
    const isSaved = run.trace.done && node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(run.trace.planFile) && hasPassed;
    if (!isSaved || plan === undefined || address === undefined) {
        const failure = (0,_call_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .failureOf */ .g5)(context, run, 'Terragrunt made no plan for it. Look for an exclude block, an errors block that ignores a failure, or an entry in .terragrunt-excludes.');
        const isProtected = destroy && (0,_call_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .errorOf */ .Mz)(run).includes('prevent_destroy');
        const cause = isProtected ? `${failure.cause}\n\n${PROTECTED}` : failure.cause;
        return {
            ...failure,
            cause,
            warnings: await (0,_call_warnings_js__WEBPACK_IMPORTED_MODULE_8__/* .planWarnings */ .p)(context, run, plan)
        };
    }
    const fault = (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .whyUnusable */ .II)(plan) ?? doubt;
    if (fault !== undefined) return fail(fault);
    // Without an upstream's outputs, neither its secrets nor the use of mocks can be checked.
    const unread = reads.find(({ upstream })=>call.outputsOf(upstream) === undefined);
    if (unread) {
        const error = (0,_call_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .causeIn */ .Po)(context, unread.upstream, unreadable.get(unread.upstream) ?? '');
        const doubt = (0,_deferral_js__WEBPACK_IMPORTED_MODULE_16__/* .isDirect */ .c7)(context, run.path, unread.upstream) ? `which values of ${run.path} are its secrets` : `whether ${run.path} was planned on mocks`;
        return (0,_call_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .failed */ .gz)(`The outputs of ${unread.upstream} could not be read, so it cannot be told ${doubt}. ${error}`.trim());
    }
    const sourceOf = (upstream)=>{
        const planned = upstreams?.get(upstream);
        return planned && (0,_core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .changesOutputs */ .cb)(planned) ? 'planned' : 'applied';
    };
    // The JSON is read now, because the trace is removed when the call ends.
    const json = run.trace.json('plan.json') ?? EMPTY_PLAN;
    const workingDirectory = run.trace.workingDirectory();
    return {
        kind: 'planned',
        plan: (0,_binary_output_types_js__WEBPACK_IMPORTED_MODULE_4__/* .withOutputTypes */ .l)(plan, run.trace.planFile),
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
        warnings: isStateless ? [] : await (0,_call_warnings_js__WEBPACK_IMPORTED_MODULE_8__/* .planWarnings */ .p)(context, run, plan),
        workingDirectory,
        dataDirectory: workingDirectory && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workingDirectory, run.trace.env().TF_DATA_DIR ?? '.terraform')
    };
}
/**
 * Gives an empty plan to each unit that failed for lack of an upstream's outputs and has no state. Such a unit never
 * applied, so it has nothing to destroy or refresh.
 */ async function acceptStateless(call, outcomes, results, destroy) {
    const lacks = ({ upstream, dependency })=>{
        const text = call.outputsOf(upstream);
        if (text === '{}' || text === undefined || destroy) return text === '{}';
        const outputs = (0,_core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .parseOutputs */ .Q8)(text);
        return dependency.references.some(({ keys: [name] })=>name !== undefined && !Object.hasOwn(outputs, name));
    };
    const unevaluated = outcomes.filter(({ run })=>run.kind === 'ran' && run.reported?.Result === 'failed')// A `dependency` fails before the binary starts, and a `terraform_remote_state` fails in the binary.
    .filter(({ run, reads })=>reads.some((read)=>lacks(read) && (read.dependency.fromState ?? (run.kind === 'ran' && !run.trace.started)))).map(({ run })=>run.path);
    for (const [unit, { address, resources }] of (await (0,_state_locate_js__WEBPACK_IMPORTED_MODULE_14__/* .locateAsDependent */ .MO)(call, unevaluated))){
        if (resources > 0) continue;
        results.set(unit, {
            kind: 'planned',
            plan: (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .parsePlan */ .vS)(EMPTY_PLAN),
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
    const roots = (0,_plain_workdir_js__WEBPACK_IMPORTED_MODULE_10__/* .plainRootsAmong */ .wj)(call, paths);
    await (0,_plain_workdir_js__WEBPACK_IMPORTED_MODULE_10__/* .checkRoots */ .MJ)(call, roots, 'preview');
    const ready = new Set();
    const runs = await (0,_plain_workdir_js__WEBPACK_IMPORTED_MODULE_10__/* .inEachRoot */ .hb)(call, roots, {
        task: 'preview',
        settingsOf: ()=>({
                role: 'member'
            })
    }, async (workdir)=>{
        if (await (0,_plain_init_js__WEBPACK_IMPORTED_MODULE_9__/* .init */ .Ts)(workdir)) ready.add(workdir.root.path);
        return undefined;
    });
    for (const run of runs)await (0,_secrets_collect_js__WEBPACK_IMPORTED_MODULE_12__/* .collectSecrets */ .qb)(call, run);
    const failures = runs.filter((run)=>!ready.has(run.path));
    return new Map(failures.map((run)=>[
            run.path,
            (0,_call_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .failureOf */ .g5)(call.context, run, 'It was not initialized.')
        ]));
}


/***/ }),

/***/ 80078:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ runUnits)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _call_unit_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39474);
/* harmony import */ var _engine_engines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5382);
/* harmony import */ var _plain_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30907);
/* harmony import */ var _plain_workdir_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30014);
/* harmony import */ var _terragrunt_run_all_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92481);
// Chooses each unit's way to the binary: through Terragrunt (and its engine, if any), or directly for a plain root.






/** Runs the task for exactly these units: the Terragrunt units first, then the plain roots. */ function runUnits(call, request) {
    return (0,_call_unit_run_js__WEBPACK_IMPORTED_MODULE_1__/* .counting */ .Mr)(call.context.progress, request.onProgress ? request.paths : [], ()=>runEach(call, request));
}
async function runEach(call, request) {
    (0,_engine_engines_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseEnginesOff */ .ZU)(call.context, request.paths);
    const roots = (0,_plain_workdir_js__WEBPACK_IMPORTED_MODULE_4__/* .plainRootsAmong */ .wj)(call, request.paths);
    await (0,_plain_workdir_js__WEBPACK_IMPORTED_MODULE_4__/* .checkRoots */ .MJ)(call, roots, request.task);
    const paths = request.paths.filter((unit)=>!call.context.discovery.units.get(unit)?.plain);
    const results = await (0,_terragrunt_run_all_js__WEBPACK_IMPORTED_MODULE_5__/* .runTerragrunt */ .wk)(call, {
        ...request,
        paths
    });
    for (const run of (await (0,_plain_run_js__WEBPACK_IMPORTED_MODULE_3__/* .runPlain */ .OZ)(call, request, roots)))results.set(run.path, run);
    // A preview keeps no plan that could be applied, not even where the user's own -out has put one.
    for (const run of request.task === 'preview' ? results.values() : []){
        const copy = run.kind === 'ran' ? run.trace.planCopy() : undefined;
        if (copy !== undefined) node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(copy, {
            force: true
        });
    }
    return results;
}


/***/ }),

/***/ 63627:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ PlanDirectory),
/* harmony export */   y: () => (/* binding */ filesNamedIn)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97765);
/* harmony import */ var _core_impure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35512);
/* harmony import */ var _core_diff_warnings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61671);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
// The saved plans of a wave: plans.json, and the files that it names, each under its SHA-256 in files/.







const FORMAT = 1;
const hash = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().regex(/^[0-9a-f]{64}$/);
const inside = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().refine((name)=>name.split('/').every((part)=>![
            '',
            '..',
            '.git'
        ].includes(part)));
const fileSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    path: inside,
    content: hash,
    kind: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
        'file',
        'executable',
        'link'
    ])
});
const unitSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    address: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    remarks: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    warnings: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_diff_warnings_js__WEBPACK_IMPORTED_MODULE_4__/* .warningSchema */ .ek).optional(),
    /** The upstreams that it read, each with its answer to `output -json`. */ reads: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        outputs: hash.nullable()
    })),
    /** Null for a deleted unit without a state. */ plan: hash.nullable(),
    json: hash,
    lock: hash.nullable(),
    /** From the unit's working directory up to the top of its copy of the source, which `files` start from. */ top: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().regex(/^\.(?:\/\.\.)*$/),
    files: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(fileSchema),
    /** Those of the wave's `files` that its plan names. */ named: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(inside),
    /** Whether the plan names a path in the checkout, and so applies only from there. */ bound: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
    /** The `TF_VAR_` variables that the plan got its values from. */ environment: hash.optional(),
    /** Whether it is the destroy of a deleted unit. */ destroy: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    impure: _core_impure_js__WEBPACK_IMPORTED_MODULE_3__/* .classifiedValuesSchema */ .HA.optional()
});
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    checkout: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    units: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(unitSchema),
    /** The files that planning wrote in the checkout, by their paths from its root. */ files: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(fileSchema)
});
class PlanDirectory {
    directory;
    constructor(directory){
        this.directory = directory;
    }
    put(content) {
        const name = sha256(content);
        node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'files'), {
            recursive: true,
            mode: 0o700
        });
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'files', name), content, {
            mode: 0o600
        });
        return name;
    }
    get(name) {
        const content = this.#read(node_path__WEBPACK_IMPORTED_MODULE_2__.join('files', name));
        if (sha256(content) !== name) throw changed(`files/${name} has changed`);
        return content;
    }
    /** Stores `file` under its path from `top`. */ putFile(top, file) {
        const stats = node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync(file);
        const kind = stats.isSymbolicLink() ? 'link' : stats.mode & 0o100 ? 'executable' : 'file';
        const content = this.put(kind === 'link' ? node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync(file) : node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(file));
        return {
            path: node_path__WEBPACK_IMPORTED_MODULE_2__.relative(top, file),
            content,
            kind
        };
    }
    /** Writes a stored file that is not there yet. */ extract({ content, kind }, target) {
        node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(target), {
            recursive: true
        });
        if (kind === 'link') node_fs__WEBPACK_IMPORTED_MODULE_1__.symlinkSync(this.get(content), target);
        else node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(target, this.get(content), {
            mode: kind === 'executable' ? 0o777 : 0o666,
            flag: 'wx'
        });
    }
    write(contents) {
        node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(this.directory, {
            recursive: true,
            mode: 0o700
        });
        const index = {
            format: FORMAT,
            sha256: sha256(JSON.stringify(contents)),
            contents
        };
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'plans.json'), JSON.stringify(index), {
            mode: 0o600
        });
    }
    /** Refuses unless every file is as it was written. */ read() {
        const index = this.#index();
        if (index.format !== FORMAT) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`The saved plans have format ${index.format}, and this terragucci reads format ${FORMAT}. Plan again.`);
        }
        const contents = manifestSchema.safeParse(index.contents).data;
        if (!contents || sha256(JSON.stringify(index.contents)) !== index.sha256) throw changed('plans.json has changed');
        for (const name of filesNamedIn(contents))this.get(name);
        return contents;
    }
    #index() {
        const text = this.#read('plans.json').toString();
        try {
            return zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
                format: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
                sha256: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J(),
                contents: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()
            }).partial({
                sha256: true,
                contents: true
            }).parse(JSON.parse(text));
        } catch  {
            throw changed('plans.json has changed');
        }
    }
    #read(name) {
        const file = node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, name);
        if (!node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(file, {
            throwIfNoEntry: false
        })?.isFile()) throw changed(`${name} is missing`);
        return node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(file);
    }
}
/** The names of all the files in files/ that these plans need. */ function filesNamedIn({ units, files }) {
    const written = [
        ...files,
        ...units.flatMap((unit)=>unit.files)
    ].map(({ content })=>content);
    const others = units.flatMap(({ plan, json, lock, reads, environment })=>[
            plan,
            json,
            lock,
            environment ?? null,
            ...reads.map((read)=>read.outputs)
        ]);
    return new Set([
        ...written,
        ...others
    ].filter((name)=>name !== null));
}
function changed(what) {
    return new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`The saved plans are not as they were left: ${what}. Plan again.`);
}
function sha256(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex');
}


/***/ }),

/***/ 53775:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G_: () => (/* binding */ scratchesOf),
/* harmony export */   KH: () => (/* binding */ newPlansDirectory),
/* harmony export */   ZF: () => (/* binding */ closeScratch),
/* harmony export */   gA: () => (/* binding */ handOverPlans),
/* harmony export */   jd: () => (/* binding */ openScratch),
/* harmony export */   q$: () => (/* binding */ removeWithRun)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97765);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24275);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87573);
// A run's private directories. They hold plans, states and variables in clear, so the next run removes a killed run's.








const PREFIX = 'terragucci-';
const OWNER = 'owner.json';
/** This folder has a link to each file or directory elsewhere that is to be removed with the run. */ const OUTSIDE = 'outside';
const HEARTBEAT_MS = 60_000;
/** How long a run whose process cannot be seen from here, as in another container, may go without a heartbeat. */ const SILENCE_MS = 60 * HEARTBEAT_MS;
const ownerSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz(1),
    machine: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    host: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    pid: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr().positive()
});
/** The scratch directories of this process, with their heartbeats. */ const open = new Map();
/** A directory of mode 0700, which `closeScratch` removes. */ async function openScratch(env) {
    const parent = await parentOf(env);
    await removeAbandoned(parent, env);
    const scratch = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_4__.join(parent, PREFIX));
    const file = node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OWNER);
    const beat = ()=>{
        node_fs__WEBPACK_IMPORTED_MODULE_1__.utimes(file, new Date(), new Date(), ()=>undefined);
    };
    open.set(scratch, setInterval(beat, HEARTBEAT_MS).unref());
    node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(file, JSON.stringify({
        format: 1,
        machine: (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .machineId */ .xt)(),
        host: node_os__WEBPACK_IMPORTED_MODULE_3__.hostname(),
        pid: process.pid
    }));
    return scratch;
}
async function closeScratch(scratch, env) {
    await removeOutside(scratch);
    await remove(scratch, env);
    clearInterval(open.get(scratch));
    open.delete(scratch);
    // A killed run whose binary was still saving its state when this run began can be cleaned up now.
    await removeAbandoned(node_path__WEBPACK_IMPORTED_MODULE_4__.dirname(scratch), env);
}
/** The scratch directories that the process `pid` of this machine has open, or has left. */ async function scratchesOf(pid, env) {
    const parent = await parentOf(env);
    const all = (await namesIn(parent)).filter((name)=>name.startsWith(PREFIX)).map((name)=>node_path__WEBPACK_IMPORTED_MODULE_4__.join(parent, name));
    return all.filter((scratch)=>{
        try {
            return ownerOf(scratch).pid === pid;
        } catch  {
            // It is no scratch directory, or was just removed.
            return false;
        }
    });
}
const parentOf = (env)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.realpath)(env.RUNNER_TEMP ?? node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir());
const ownerOf = (scratch)=>ownerSchema.parse(JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OWNER), 'utf8')));
/** A directory for saved plans. It lies beside `scratch`, so that it can outlast the run: see `handOverPlans`. */ async function newPlansDirectory(scratch) {
    const directory = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_4__.join(node_path__WEBPACK_IMPORTED_MODULE_4__.dirname(outermost(scratch)), PREFIX));
    removeWithRun(scratch, directory);
    return directory;
}
/** Leaves the plans for a later step of the job. A runner empties `RUNNER_TEMP` when the job ends. */ function handOverPlans(scratch, directory) {
    node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(recordOf(scratch, directory), {
        force: true
    });
}
/**
 * Has a file or directory outside `scratch` removed when the run ends, or by the next run if this one is killed.
 * Call it before the file is written, with an absolute path that no other run uses.
 */ function removeWithRun(scratch, target) {
    const record = recordOf(scratch, target);
    node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_4__.dirname(record), {
        recursive: true
    });
    node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(record, {
        force: true
    });
    // The record is a link because a link is written atomically. Half of a path would name some other file.
    node_fs__WEBPACK_IMPORTED_MODULE_1__.symlinkSync(target, record);
}
function recordOf(scratch, target) {
    return node_path__WEBPACK_IMPORTED_MODULE_4__.join(outermost(scratch), OUTSIDE, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(target).digest('hex'));
}
/** The checkout of an older commit has a scratch directory inside the run's. */ const outermost = (scratch)=>[
        ...open.keys()
    ].find((each)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .FK)(each, scratch)) ?? scratch;
async function removeAbandoned(parent, env) {
    for (const name of (await namesIn(parent))){
        const scratch = node_path__WEBPACK_IMPORTED_MODULE_4__.join(parent, name);
        try {
            if (!name.startsWith(PREFIX) || !isAbandoned(scratch)) continue;
            await removeOutside(scratch);
            const { copiesOfPreviews, isStillRunning } = await Promise.all(/* import() */[__webpack_require__.e(3), __webpack_require__.e(3903)]).then(__webpack_require__.bind(__webpack_require__, 3903));
            if (isStillRunning(scratch)) continue;
            for (const file of copiesOfPreviews(scratch))await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(file, {
                force: true
            });
            await remove(scratch, env);
        } catch  {
        // It is no scratch directory, or another run is removing it too. Neither is a reason to stop this run.
        }
    }
}
function isAbandoned(scratch) {
    const stats = node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync(scratch);
    if (open.has(scratch) || !stats.isDirectory() || stats.uid !== process.getuid?.()) return false;
    const { machine, host, pid } = ownerOf(scratch);
    if (machine === (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .machineId */ .xt)()) return !(0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .isRunning */ .W_)(pid);
    const silence = Date.now() - node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OWNER)).mtimeMs;
    const isFromBeforeBoot = host === node_os__WEBPACK_IMPORTED_MODULE_3__.hostname() && silence > node_os__WEBPACK_IMPORTED_MODULE_3__.uptime() * 1000;
    return isFromBeforeBoot || silence > SILENCE_MS;
}
async function removeOutside(scratch) {
    for (const name of (await namesIn(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OUTSIDE)))){
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readlink)(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OUTSIDE, name)), {
            recursive: true,
            force: true
        });
    }
}
/** The owner's file goes last, so that the next run finishes a removal that was cut short. */ async function remove(scratch, env) {
    const names = (await namesIn(scratch)).filter((name)=>name !== OWNER);
    // Node takes several times as long as rm over the thousands of files of an old commit.
    const checkouts = names.filter((name)=>name.startsWith('checkout-'));
    if (checkouts.length > 0) await (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .capture */ .Fg)('rm', [
        '-rf',
        ...checkouts
    ], {
        cwd: scratch,
        env
    }).catch(()=>undefined);
    await Promise.all(names.map((name)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, name), {
            recursive: true,
            force: true
        })));
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(scratch, {
        recursive: true,
        force: true
    });
}
const namesIn = (directory)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readdir)(directory).catch(()=>[]);


/***/ }),

/***/ 66233:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hM: () => (/* binding */ collectUpstreamSecrets),
/* harmony export */   qb: () => (/* binding */ collectSecrets),
/* harmony export */   vF: () => (/* binding */ ephemeralVariables),
/* harmony export */   x: () => (/* binding */ collectUnplannedSecrets)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79206);
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76197);
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(29214);
/* harmony import */ var _hcl_output_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63779);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10003);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90433);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(72705);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93528);
/* harmony import */ var _binary_module_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34253);
/* harmony import */ var _call_context_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(47293);
/* harmony import */ var _terragrunt_read_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(36663);
/* harmony import */ var _from_files_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(50698);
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
    const plan = shown instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UserError */ .yo ? saved : shown ?? saved;
    if (plan) sensitive.push(...sensitiveIn(plan), ...ephemeralVariables(plan));
    const own = (0,_call_context_js__WEBPACK_IMPORTED_MODULE_8__/* .identityFor */ .K5)(call.context, run.path).env;
    // In a forecast the binary does not get the inputs that are partly unknown, and their known parts may be secret.
    const env = trace ? {
        ...trace.givenEnv(),
        ...trace.env()
    } : own;
    const failed = trace?.done !== true;
    // A plan shows the default of an ephemeral variable as if that were its value.
    const lacksValues = failed || !plan || ephemeralVariables(plan).length > 0 || (0,_binary_module_files_js__WEBPACK_IMPORTED_MODULE_7__/* .mentions */ .wy)(trace.workingDirectory(), 'ephemeral');
    if (lacksValues || plan !== saved && callsSensitive(plan.configuration?.root_module?.module_calls)) {
        sensitive.push(...await (0,_from_files_js__WEBPACK_IMPORTED_MODULE_10__/* .collectFromFiles */ .m)(call, run.path, {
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
    secrets.addVariables(Object.fromEntries((0,_from_files_js__WEBPACK_IMPORTED_MODULE_10__/* .variablesIn */ .D)(env)), sensitive);
    secrets.addBackend(trace?.backendArguments());
    secrets.addBackend(trace?.backend()?.settings);
    if (plan && plan !== saved) secrets.addPlan(plan, sensitive);
    if (plan && !failed) cache.secretsKnown.add(run.path);
    return shown;
}
/** Collects the secrets of a unit that has not run, from its configuration, its files and its upstreams. */ async function collectUnplannedSecrets(call, unit) {
    const { env } = (0,_call_context_js__WEBPACK_IMPORTED_MODULE_8__/* .identityFor */ .K5)(call.context, unit);
    const sensitive = await call.context.discovery.sensitiveVariables(unit);
    await (0,_from_files_js__WEBPACK_IMPORTED_MODULE_10__/* .collectFromFiles */ .m)(call, unit, {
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
        const module = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_6__/* .childOf */ .GG)(moduleCall, 'module');
        const isSensitive = (name)=>[
                'variables',
                name,
                'sensitive'
            ].reduce(_lib_json_js__WEBPACK_IMPORTED_MODULE_6__/* .childOf */ .GG, module) === true;
        const given = Object.keys((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_6__/* .childOf */ .GG)(moduleCall, 'expressions') ?? {});
        return given.some(isSensitive) || callsSensitive((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_6__/* .childOf */ .GG)(module, 'module_calls'));
    });
}
function readPlan(trace) {
    try {
        const text = trace?.json('plan.json');
        return text === undefined ? undefined : (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .parsePlan */ .vS)(text);
    } catch (error) {
        if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UserError */ .yo) return error;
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
                ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_12__/* .outputSourcesOf */ .nm)(discovery.units, unit)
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
    await (0,_call_context_js__WEBPACK_IMPORTED_MODULE_8__/* .forEachUnit */ .pV)(context, unmarked, async (unit)=>{
        if (!unread.has(unit) && (await context.discovery.sensitiveVariables(unit)).length > 0) await (0,_terragrunt_read_js__WEBPACK_IMPORTED_MODULE_9__/* .renderUnit */ .Bl)(call, unit);
    });
    for (const unit of decrypting)context.secrets.addDecrypted((0,_core_plan_outputs_js__WEBPACK_IMPORTED_MODULE_1__/* .parseOutputs */ .Q8)(call.outputsOf(unit) ?? '{}', unit));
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
        for (const [unit, { trace }] of (await (0,_terragrunt_read_js__WEBPACK_IMPORTED_MODULE_9__/* .readAsDependent */ .OG)(call, units, role))){
            const state = role === 'peek' ? trace.json('state') : undefined;
            if (state) secrets.addState(state);
            if (call.outputsOf(unit) !== undefined) known.add(unit);
        }
    } catch (error) {
        // An error such as a missing token for an upstream's role must not fail the plans, which do not need that role.
        if (!(error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UserError */ .yo)) throw error;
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
    if (unit === undefined) return node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync((0,_call_context_js__WEBPACK_IMPORTED_MODULE_8__/* .configOf */ .W1)(context, path)) ? 'marked' : 'none';
    if (unit.plain?.wrapper !== null) return context.discovery.outputSecrets(path) ?? 'marked';
    try {
        const files = (0,_binary_module_files_js__WEBPACK_IMPORTED_MODULE_7__/* .moduleIn */ .w6)(await _hcl_parser_js__WEBPACK_IMPORTED_MODULE_4__.HclParser.open(), (0,_call_context_js__WEBPACK_IMPORTED_MODULE_8__/* .absoluteDirectoryOf */ .oO)(context, path));
        const kind = (0,_hcl_output_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .outputSecretsOf */ .U)(files, files, false);
        // A module that it calls may drop the mark of a variable too.
        const hasCalls = files.some((file)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .blocksOf */ .SH)(file, 'module').length > 0);
        return hasCalls && (await context.discovery.sensitiveVariables(path)).length > 0 ? 'unmarked' : kind;
    } catch (error) {
        if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UserError */ .yo) return 'marked';
        throw error;
    }
}


/***/ }),

/***/ 50698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ collectFromFiles),
  D: () => (/* binding */ variablesIn)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(97765);
// EXTERNAL MODULE: ./core/secrets/search.js
var search = __webpack_require__(37310);
// EXTERNAL MODULE: ./core/units/file-names.js
var file_names = __webpack_require__(24275);
// EXTERNAL MODULE: ./hcl/parser.js + 3 modules
var hcl_parser = __webpack_require__(10003);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/json.js
var json = __webpack_require__(93528);
// EXTERNAL MODULE: ./execution/binary/backend.js
var binary_backend = __webpack_require__(77043);
// EXTERNAL MODULE: ./execution/binary/variable-values.js
var variable_values = __webpack_require__(4938);
// EXTERNAL MODULE: ./execution/call/context.js
var context = __webpack_require__(47293);
// EXTERNAL MODULE: ./execution/shim/shim.js
var shim = __webpack_require__(41258);
// EXTERNAL MODULE: ./execution/terragrunt/read.js + 1 modules
var read = __webpack_require__(36663);
// EXTERNAL MODULE: ./core/secrets/credentials.js
var credentials = __webpack_require__(56134);
// EXTERNAL MODULE: ./hcl/output-secrets.js
var output_secrets = __webpack_require__(63779);
// EXTERNAL MODULE: ./hcl/syntax.js
var syntax = __webpack_require__(90433);
// EXTERNAL MODULE: ./execution/binary/module-files.js
var module_files = __webpack_require__(34253);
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














const words = schemas/* array */.YOg(schemas/* string */.YjP()).nullish().catch(null);
const extraArguments = schemas/* object */.Ikc({
    arguments: words,
    required_var_files: words,
    optional_var_files: words,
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
    const unitDirectory = (0,context/* absoluteDirectoryOf */.oO)(call.context, unit);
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
    const rendered = mayQuote ? await (0,read/* renderUnit */.Bl)(call, unit) : undefined;
    return rendered?.kind === 'rendered' ? rendered : undefined;
}
/** Terragrunt fetches the module before it runs a hook. Each source that the unit has had has a folder in its cache. */ function cachedModules(home, env, rendered) {
    const downloads = external_node_path_.resolve(home, env.TG_DOWNLOAD_DIR || (rendered?.downloadDir ?? '.terragrunt-cache'));
    const cache = external_node_path_.join(downloads, (0,shim/* cacheName */.UU)(home));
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


/***/ }),

/***/ 2030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $9: () => (/* binding */ writeForecast),
/* harmony export */   $V: () => (/* binding */ writeOverrides),
/* harmony export */   GJ: () => (/* binding */ answerForecast),
/* harmony export */   MZ: () => (/* binding */ writeStateCopy),
/* harmony export */   OO: () => (/* binding */ unlessStopped),
/* harmony export */   Vd: () => (/* binding */ stopApply),
/* harmony export */   eK: () => (/* binding */ writeStateToPush),
/* harmony export */   rZ: () => (/* binding */ writeReplacements)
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
/** Makes the unit's plan replace these resources. */ function writeReplacements(home, addresses) {
    if (addresses.length > 0) write(home, {
        replace: addresses.map((each)=>(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .shellQuote */ .ZL)(`-replace=${each}`)).join(' ')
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
/** The copy gets a lineage of its own, by which the shim makes sure that the binary reads it. */ function writeStateCopy(home, text, /** An encrypted state must keep the revision that is inside it. */ revision = {
    lineage: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(),
    serial: 1
}) {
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
/** Makes the unit's plan a forecast. `withoutUnknown` is a program that runs its arguments without any marker. */ function writeForecast(home, withoutUnknown) {
    write(home, {
        forecast: `_withoutUnknown=${(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .shellQuote */ .ZL)(withoutUnknown ?? '')}\n`
    });
}
/** Tells the waiting shim where to plan the forecast, or with null that there is none. */ function answerForecast(home, module) {
    const refusal = "refuse 'There is no forecast.'";
    const text = module ? `export TF_DATA_DIR=${(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .shellQuote */ .ZL)(module.dataDirectory)}\ncd ${(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .shellQuote */ .ZL)(module.workingDirectory)} || ${refusal}` : refusal;
    // The shim must not read half of it.
    write(home, {
        'answer.new': `${text}\n`
    });
    node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(home, 'answer.new'), node_path__WEBPACK_IMPORTED_MODULE_2__.join(home, 'answer'));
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

/***/ 41258:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JY: () => (/* binding */ SCHEMA_REQUESTS),
/* harmony export */   Mt: () => (/* binding */ Shim),
/* harmony export */   UU: () => (/* binding */ cacheName),
/* harmony export */   _1: () => (/* binding */ NAMES_FILE),
/* harmony export */   t3: () => (/* binding */ GROUP_FILE)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _lib_shell_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68938);
/* harmony import */ var _trace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73690);
// The shim is a shell script that Terragrunt is given as its binary. It runs only the commands that the task allows,
// serves the outputs of upstreams, and saves what the binary prints. This file writes the script (from script/) and its
// settings into a private directory. inputs.ts adds what a task needs there, and trace.ts reads the results.





/** Each URL is written out, because the bundler copies only the files that it sees named. */ const PARTS = [
    new URL(/* asset import */ __webpack_require__(92248), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(44629), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(93426), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(46129), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(50701), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(33710), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(20844), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(58559), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(50391), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(14647), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(50310), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(38061), __webpack_require__.b)
];
/** In a shim's directory: the name of each folder in `units`, with the path of its unit. */ const NAMES_FILE = 'names.json';
/** In a shim's directory: the process group of the program that was last started with it. */ const GROUP_FILE = 'group';
/** In a shim's directory: an empty file for each folder in `units` whose shim asks for its providers' schemas. */ const SCHEMA_REQUESTS = 'schema-requests';
/** The shell variables that a unit's own settings and overrides may replace. Each starts empty. */ const UNIT_DEFAULTS = {
    member: '',
    peek: '',
    initialized: '',
    ephemeral: '',
    hasEngine: '',
    detailed: '',
    takeVariables: '',
    variables: '',
    environment: '',
    added: '',
    refusal: ''
};
let script;
/** The directory through which one Terragrunt process, its shims and this process talk. */ class Shim {
    directory;
    program;
    cancelFile;
    #homes = new Map();
    #paths = new Map();
    #eventsRead = 0;
    constructor(directory, { shell, task, destroy, refresh, binary, root, version, locks, heapBudget, terragruntOnlyEnv, units }){
        this.directory = directory;
        for (const name of [
            'bin',
            'busy',
            'unknown',
            SCHEMA_REQUESTS
        ])node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, name), {
            recursive: true
        });
        this.program = node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'bin', node_path__WEBPACK_IMPORTED_MODULE_2__.basename(binary));
        this.cancelFile = node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'cancelled');
        script ??= PARTS.map((part)=>node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(part, 'utf8')).join('\n');
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(this.program, `#!${shell}\n${script}`, {
            mode: 0o700
        });
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'events'), '');
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'version'), version ?? '');
        writeSettings(directory, {
            ...UNIT_DEFAULTS,
            task,
            destroy,
            refresh: refresh ?? '',
            binary,
            versioned: binary,
            root,
            locks,
            heapBudget: String(heapBudget),
            applyCommand: destroy ? 'destroy' : 'apply',
            // A directory that belongs to no known unit may be that of an upstream with another identity.
            readSeparately: units.some((unit)=>unit.readSeparately)
        });
        // A variable is unset only while it has terragucci's value, since the unit's extra_arguments may have set it too.
        const unsets = Object.entries(terragruntOnlyEnv).map(([name, value])=>`[ "\${${name}-}" != ${(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .shellQuote */ .ZL)(value)} ] || unset ${name}\n`);
        node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'settings'), unsets.join(''));
        for (const unit of units)this.#add(unit);
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, NAMES_FILE), JSON.stringify([
            ...this.#paths
        ]));
    }
    /** The unit's folder beside the shim, which holds the inputs of its task and the results. */ home(unit) {
        return this.#homes.get(unit) ?? node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'absent');
    }
    trace(unit) {
        return new _trace_js__WEBPACK_IMPORTED_MODULE_4__/* .Trace */ .C(this.home(unit));
    }
    /** What the shim did in directories that belong to no known unit. */ unknownTraces() {
        const parent = node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'unknown');
        return node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync(parent).map((name)=>new _trace_js__WEBPACK_IMPORTED_MODULE_4__/* .Trace */ .C(node_path__WEBPACK_IMPORTED_MODULE_2__.join(parent, name)));
    }
    version() {
        return node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'version'), 'utf8');
    }
    /** Whether a binary may still be running. */ isBusy() {
        const parent = node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'busy');
        return node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync(parent).some((name)=>node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(parent, name)).size > 0);
    }
    /** The units that have started, finished or stopped since the last call. */ newEvents() {
        const lines = node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'events'), 'utf8').split('\n').slice(this.#eventsRead, -1);
        this.#eventsRead += lines.length;
        return lines.flatMap((line)=>{
            const [event, name = ''] = line.split(' ');
            const unit = this.#paths.get(name);
            return unit === undefined ? [] : [
                {
                    path: unit,
                    event: event === 'start' || event === 'done' ? event : 'stop'
                }
            ];
        });
    }
    #add(settings) {
        const { path: unit, directory, binary, role, outputs, error } = settings;
        const name = cacheName(directory);
        const home = node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'units', name);
        const mirror = node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'paths', directory);
        this.#homes.set(unit, home);
        this.#paths.set(name, unit);
        node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(home, {
            recursive: true
        });
        node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(mirror, {
            recursive: true
        });
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(mirror, '.terragrunt-cache'), `${name}\n`);
        writeSettings(home, {
            binary,
            member: role === 'member',
            peek: role === 'peek',
            readSeparately: settings.readSeparately ?? false,
            initialized: settings.initialized ?? '',
            ephemeral: settings.ephemeral ?? false,
            hasEngine: settings.hasEngine ?? false,
            provisions: settings.provisions ?? true,
            maySkipShow: settings.maySkipShow ?? false,
            stateFile: settings.stateFile ?? '',
            takeVariables: settings.takeVariables?.join(' ') ?? ''
        });
        if (error !== undefined) node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(home, 'unread'), error);
        if (outputs !== undefined) node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(home, 'outputs'), outputs);
    }
}
/** The name that Terragrunt gives to the cache of the unit in `directory`. */ function cacheName(directory) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(directory).digest('base64url');
}
function writeSettings(directory, settings) {
    const text = (value)=>typeof value === 'string' ? value : value ? '1' : '';
    const lines = Object.entries(settings).map(([name, value])=>`_${name}=${(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .shellQuote */ .ZL)(text(value))}\n`);
    node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'settings'), lines.join(''));
}


/***/ }),

/***/ 68147:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ supervise)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(53802);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./lib/process.js
var process = __webpack_require__(87573);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/shell.js
var shell = __webpack_require__(68938);
// EXTERNAL MODULE: ./execution/scratch.js
var scratch = __webpack_require__(53775);
// EXTERNAL MODULE: ./execution/shim/shim.js
var shim_shim = __webpack_require__(41258);
// EXTERNAL MODULE: ./execution/shim/trace.js
var shim_trace = __webpack_require__(73690);
;// CONCATENATED MODULE: ./execution/shim/schema-requests.js
// Answers the shims that ask for stand-ins of their providers. The other side is script/providers.sh.








class SchemaRequests {
    shim;
    signal;
    #answers = [];
    #serving = new Map();
    #sockets;
    constructor(shim, signal){
        this.shim = shim;
        this.signal = signal;
    }
    /** Takes up the new requests, and ends the stand-ins of the units that are done. */ poll() {
        for (const trace of this.#serving.keys())if (trace.done) this.#release(trace);
        const requests = external_node_path_.join(this.shim.directory, shim_shim/* SCHEMA_REQUESTS */.JY);
        for (const name of (0,errors/* orUndefined */.y0)(()=>external_node_fs_.readdirSync(requests)) ?? []){
            external_node_fs_.rmSync(external_node_path_.join(requests, name), {
                force: true
            });
            const home = external_node_path_.join(this.shim.directory, 'units', name);
            // If the answer cannot be written, the shim gives up waiting for it.
            this.#answers.push(this.#answer(home).catch(()=>undefined));
        }
    }
    async close() {
        await Promise.all(this.#answers);
        for (const trace of this.#serving.keys())this.#release(trace);
        if (this.#sockets) external_node_fs_.rmSync(this.#sockets, {
            recursive: true,
            force: true
        });
    }
    async #answer(home) {
        const trace = new shim_trace/* Trace */.C(home);
        // Without stand-ins the binary starts the providers itself.
        const standIns = await this.#start(trace).catch(()=>[]);
        this.#serving.set(trace, standIns);
        // The shim must not read half of it.
        external_node_fs_.writeFileSync(external_node_path_.join(home, 'stand-ins.new'), standIns.length > 0 ? exportOf(standIns) : '');
        external_node_fs_.renameSync(external_node_path_.join(home, 'stand-ins.new'), external_node_path_.join(home, 'stand-ins'));
    }
    async #start(trace) {
        const { startStandIns } = await __webpack_require__.e(/* import() */ 5247).then(__webpack_require__.bind(__webpack_require__, 35247));
        const env = trace.providerEnv();
        const sockets = this.#sockets ??= this.#newSocketDirectory();
        return startStandIns(trace.planFile, {
            cwd: env.PWD ?? '',
            env,
            sockets,
            signal: this.signal
        });
    }
    /** The path of a socket may have about 100 bytes, which a scratch directory or TMPDIR may use up. */ #newSocketDirectory() {
        const directory = `/tmp/terragucci.${(0,external_node_crypto_.randomBytes)(8).toString('hex')}`;
        (0,scratch/* removeWithRun */.q$)(this.shim.directory, directory);
        external_node_fs_.mkdirSync(directory, {
            mode: 0o700
        });
        return directory;
    }
    #release(trace) {
        for (const standIn of this.#serving.get(trace) ?? [])standIn.close();
        this.#serving.delete(trace);
    }
}
/** A shell command that sets TF_REATTACH_PROVIDERS. With `Test`, the binary does not stop a provider after use. */ function exportOf(standIns) {
    const entries = standIns.map(({ address, protocol, socket })=>[
            address,
            {
                Protocol: 'grpc',
                ProtocolVersion: protocol,
                Pid: 0,
                Test: true,
                Addr: {
                    Network: 'unix',
                    String: socket
                }
            }
        ]);
    const value = (0,shell/* shellQuote */.ZL)(JSON.stringify(Object.fromEntries(entries)));
    return `export TF_REATTACH_PROVIDERS=${value.replaceAll('"Pid":0', ()=>`"Pid":'"$_pid"'`)}\n`;
}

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
    const schemas = new SchemaRequests(shim, signal);
    const timer = setInterval(()=>{
        schemas.poll();
        tick();
    }, POLL_MS);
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
        while(shim.isBusy() && (0,process/* isGroupRunning */.t1)(child.pid ?? 0)){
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
        await Promise.all([
            watched,
            schemas.close()
        ]);
    }
}


/***/ }),

/***/ 73690:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ Trace)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83006);
/* harmony import */ var _binary_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75467);
/* harmony import */ var _binary_backend_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77043);





const SUBJECTS = {
    'plan.json': 'The plan',
    outputs: 'The answer to `output -json`',
    state: 'The state',
    stored: 'The state'
};
/** Reads the files that the shim has written while it ran one unit. */ class Trace {
    home;
    #plan;
    constructor(home){
        this.home = home;
    }
    /** Whether the shim was started for the unit at all. */ get started() {
        return this.#has('env');
    }
    /** Whether the task ran to its end. */ get done() {
        return this.#has('done');
    }
    /** Whether the binary was given the saved plan to apply. */ get attempted() {
        return this.#has('attempted');
    }
    /** Whether Terragrunt retried the apply, and the saved plan could no longer be applied. */ get retryRefused() {
        return this.#has('unretried');
    }
    /** Whether the plan is the destroy of a deleted unit. */ get destroys() {
        return this.planArguments().includes('-destroy');
    }
    /** Whether the binary has written the state that it was given. */ get pushed() {
        return this.#has('pushed');
    }
    /** Whether the binary has freed the lock of the state. */ get unlocked() {
        return this.#has('unlocked');
    }
    /** Whether Terragrunt asked the shim for the unit's outputs. */ get asked() {
        return this.#has('asked');
    }
    get planFile() {
        return node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.home, 'plan');
    }
    /** The standard output of all its commands. */ log() {
        return this.#text('log') ?? '';
    }
    /** The standard error of those that failed. */ errors() {
        return this.#text('errors') ?? '';
    }
    /** The error with which the last attempt to lock the state failed. Empty where the state was not locked. */ lockError() {
        return this.#text('lock-error') ?? '';
    }
    json(name) {
        if (name === 'plan.json' && this.#plan !== undefined) return this.#plan;
        (0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseLargeJson */ .mP)(SUBJECTS[name], node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.home, name), {
            throwIfNoEntry: false
        })?.size ?? 0);
        const text = this.#text(name);
        const json = text === undefined ? undefined : objectIn(text);
        // A plan may be very large, and is read twice.
        if (name === 'plan.json') this.#plan = json;
        return json;
    }
    /** The environment that Terragrunt gave to the binary. */ env() {
        return pairs(this.#list('env'));
    }
    /** The environment that the binary gives to the providers, with the working directory as `PWD`. */ providerEnv() {
        return pairs(this.#list('provider-env'));
    }
    /** In a forecast: Terragrunt's environment with the inputs that hold a marker. */ givenEnv() {
        return pairs(this.#list('given-env'));
    }
    /** In a forecast: the binary's data directory, once the shim waits for the rewritten module. */ waitingWith() {
        return this.#list('waiting')[0];
    }
    /** The settings that `init` was given as arguments. */ backendArguments() {
        const flag = '-backend-config=';
        return pairs(this.initArguments().flatMap((word)=>word.startsWith(flag) ? word.slice(flag.length) : []));
    }
    initArguments() {
        return this.#list('init-arguments');
    }
    /** What `plan` was given, with the words of `TF_CLI_ARGS`. Each flag is one word, such as `-var=a=b`. */ planArguments() {
        return this.#list('plan-arguments');
    }
    /** Where the binary ran. */ workingDirectory() {
        return this.#text('directory');
    }
    /** Where the user's own `-out` got a copy of the plan. */ planCopy() {
        const name = this.#text('copy');
        return name === undefined ? undefined : node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(this.workingDirectory() ?? this.home, name);
    }
    backend() {
        const [directory, workspace] = [
            this.workingDirectory(),
            this.#text('workspace')
        ];
        if (directory === undefined || workspace === undefined) return undefined;
        return (0,_binary_backend_js__WEBPACK_IMPORTED_MODULE_4__/* .backendOf */ .EC)((0,_binary_backend_js__WEBPACK_IMPORTED_MODULE_4__/* .parseRecord */ .Hh)(this.#text('backend')), {
            workspace: workspace.trim() || 'default',
            directory,
            env: this.env()
        });
    }
    /** The file of the state, where the backend is `local`. */ stateFile() {
        const backend = this.backend();
        return backend?.type === 'local' ? node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(backend.directory, (0,_binary_address_js__WEBPACK_IMPORTED_MODULE_3__/* .localFile */ .C1)(backend)) : undefined;
    }
    #has(name) {
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.home, name));
    }
    #text(name) {
        // On Node 20 this takes half the time of reading with an encoding.
        return this.#has(name) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.home, name)).toString() : undefined;
    }
    #list(name) {
        return this.#text(name)?.split('\0').slice(0, -1) ?? [];
    }
}
function pairs(entries) {
    return Object.fromEntries(entries.map((entry)=>[
            entry.slice(0, entry.indexOf('=')),
            entry.slice(entry.indexOf('=') + 1)
        ]));
}
/** A version manager prints lines of its own around the binary's JSON, and so do the binary's warnings. */ function objectIn(text) {
    const start = text.search(/^\{/m);
    if (start < 0) return text.trim();
    const isIndented = /^\{\r?\n/.test(text.slice(start, start + 3));
    const end = text.indexOf(isIndented ? '\n}' : '\n', start);
    return end < 0 ? text.slice(start) : text.slice(start, isIndented ? end + 2 : end);
}


/***/ }),

/***/ 39749:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FC: () => (/* binding */ declaredAddresses),
/* harmony export */   MO: () => (/* binding */ locateAsDependent),
/* harmony export */   Nt: () => (/* binding */ addresses),
/* harmony export */   c4: () => (/* binding */ locateMoved),
/* harmony export */   kd: () => (/* binding */ findStates),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(97765);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5507);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93528);
/* harmony import */ var _binary_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75467);
/* harmony import */ var _call_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47293);
/* harmony import */ var _call_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48624);
/* harmony import */ var _run_units_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80078);
/* harmony import */ var _secrets_collect_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66233);
/* harmony import */ var _terragrunt_evaluate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82691);
/* harmony import */ var _terragrunt_read_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36663);
// Finds where each root keeps its state: from its configuration where that is certain, and otherwise by `state pull`.











const DAMAGED = /Error (?:refreshing|loading) state|Failed to (?:load|refresh) state/;
const NOT_FOUND = 'Terragrunt could not read its state.';
const stateSchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    resources: zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
        mode: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(),
        instances: zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_9__/* .unknown */ .L5J())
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
    const unknown = paths.filter((unit)=>!known.has(unit));
    const pulled = await countResources(call, unknown);
    for (const found of pulled.values())if (found.kind === 'located') cache.noteState(found.address, found.resources);
    return new Map([
        ...known,
        ...pulled
    ]);
}
async function addresses(call, paths) {
    const declared = await certainAddresses(call, paths);
    const undeclared = paths.filter((unit)=>!declared.has(unit));
    const found = await countResources(call, undeclared);
    const known = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_10__/* .mapValues */ .LG)(declared, (address)=>({
            kind: 'located',
            address
        }));
    return new Map([
        ...known,
        ...found
    ]);
}
async function countResources(call, paths) {
    return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_10__/* .mapValues */ .LG)(await findStates(call, paths), (found, unit)=>found.kind === 'failed' ? found : located(found, unit));
}
/** Has the binary pull the state of each unit. */ async function findStates(call, paths) {
    const { context } = call;
    const isExcluded = (unit)=>Boolean(context.discovery.units.get(unit)?.excluded);
    const runs = await (0,_run_units_js__WEBPACK_IMPORTED_MODULE_5__/* .runUnits */ .v)(call, {
        task: 'locate',
        paths: paths.filter((unit)=>!isExcluded(unit))
    });
    await (0,_call_context_js__WEBPACK_IMPORTED_MODULE_3__/* .forEachUnit */ .pV)(context, runs.values(), (run)=>(0,_secrets_collect_js__WEBPACK_IMPORTED_MODULE_6__/* .collectSecrets */ .qb)(call, run));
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
            found ?? (0,_call_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .failed */ .gz)(NOT_FOUND)
        ];
        const isDamaged = run.kind === 'ran' && DAMAGED.test(run.trace.errors());
        return [
            unit,
            {
                ...(0,_call_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .failureOf */ .g5)(context, run, NOT_FOUND),
                ...isDamaged && {
                    damaged: run.trace
                }
            }
        ];
    }));
}
/** Locates those of the units whose `remote_state` block is enough for that. */ async function locateAsDependent(call, paths) {
    return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_10__/* .mapValues */ .LG)(await findAsDependent(call, paths), located);
}
async function findAsDependent(call, paths) {
    const results = new Map();
    for (const [unit, { trace }] of (await (0,_terragrunt_read_js__WEBPACK_IMPORTED_MODULE_8__/* .readAsDependent */ .OG)(call, paths, 'peek'))){
        const found = foundIn(call.context, unit, trace, true);
        if (found) results.set(unit, found);
    }
    return results;
}
/** Where there is no state, `state pull` prints nothing. */ const stateIn = (trace)=>trace.json('state') || '{}';
function foundIn(context, unit, trace, peeked) {
    const address = (0,_call_context_js__WEBPACK_IMPORTED_MODULE_3__/* .addressIn */ ._Q)(context, unit, trace);
    if (!trace.done || address === undefined) return undefined;
    context.secrets.addState(stateIn(trace));
    return {
        kind: 'found',
        address,
        trace,
        isReadAsDependent: peeked
    };
}
function located({ address, trace }, unit) {
    const { resources } = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAs */ .gf)(stateSchema, stateIn(trace), `The state of ${unit}`);
    const managed = resources?.filter(({ mode })=>mode === 'managed');
    return {
        kind: 'located',
        address,
        resources: managed?.flatMap(({ instances })=>instances).length ?? 0
    };
}
const hooks = zod__WEBPACK_IMPORTED_MODULE_9__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    commands: zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP())
})).nullish();
const anyMap = zod__WEBPACK_IMPORTED_MODULE_9__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_9__/* .unknown */ .L5J());
const extraBlock = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    arguments: zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP()).nullish(),
    env_vars: anyMap.nullish()
});
const extraBlocks = zod__WEBPACK_IMPORTED_MODULE_9__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), extraBlock).nullish();
const declaredSchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    remote_state: zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
        backend: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(),
        config: anyMap,
        disable_init: zod__WEBPACK_IMPORTED_MODULE_9__/* .literal */ .euz(false),
        generate: zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
            if_exists: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP()
        }).nullish()
    }),
    terraform: zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
        before_hook: hooks,
        after_hook: hooks,
        extra_arguments: extraBlocks
    }).nullish()
});
/** The declared addresses that need no check. An auth provider may set any variable, differently for each unit. */ function certainAddresses(call, paths) {
    const isCertain = (unit)=>{
        const { env } = (0,_call_context_js__WEBPACK_IMPORTED_MODULE_3__/* .identityFor */ .K5)(call.context, unit);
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
        const { TF_CLI_ARGS = '', TF_CLI_ARGS_init = '' } = (0,_call_context_js__WEBPACK_IMPORTED_MODULE_3__/* .identityFor */ .K5)(context, unit).env;
        return !`${TF_CLI_ARGS} ${TF_CLI_ARGS_init}`.includes('-backend');
    });
    const parsed = new Map(units.map((unit)=>[
            unit,
            context.discovery.backendBlocks(unit)
        ]));
    const open = units.filter((unit)=>parsed.get(unit) === undefined);
    for (const [unit, blocks] of new Map([
        ...parsed,
        ...await (0,_terragrunt_evaluate_js__WEBPACK_IMPORTED_MODULE_7__/* .readBlocks */ .v_)(call, open, [
            'remote_state',
            'terraform'
        ])
    ])){
        const { env } = (0,_call_context_js__WEBPACK_IMPORTED_MODULE_3__/* .identityFor */ .K5)(context, unit);
        const declared = declaredSchema.safeParse(blocks).data;
        if (declared === undefined) continue;
        const { backend: type, config: settings } = declared.remote_state;
        context.secrets.addBackend(settings);
        if (!isDecisive(declared)) continue;
        // No path is relative, so any working directory will do.
        const directory = node_path__WEBPACK_IMPORTED_MODULE_0__.join(call.directory, 'cache', 'source');
        const backend = {
            type,
            settings,
            workspace: env.TF_WORKSPACE || 'default',
            directory,
            env
        };
        addresses.set(unit, (0,_binary_address_js__WEBPACK_IMPORTED_MODULE_2__/* .addressOf */ .ci)(backend, (0,_call_context_js__WEBPACK_IMPORTED_MODULE_3__/* .basePathsOf */ .FO)(context, unit, directory)));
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
    ].some(isEarly) && !extras.some((extra)=>extra.arguments?.some((word)=>/^--?backend/.test(word))) && extras.every((extra)=>Object.keys(extra.env_vars ?? {}).every((name)=>name.startsWith('TF_VAR_'))) && state.generate?.if_exists !== 'skip' && (state.backend !== 'local' || typeof file === 'string' && node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute(file));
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

/***/ 82691:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Te: () => (/* binding */ unitsOfStack),
/* harmony export */   m3: () => (/* binding */ isStackTarget),
/* harmony export */   v_: () => (/* binding */ readBlocks)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(97765);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _hcl_spell_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65166);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93528);
/* harmony import */ var _call_context_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47293);
/* harmony import */ var _call_driver_call_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26371);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36663);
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
        for (const [index, unit] of some.entries())blocks.set(unit, (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_5__/* .childOf */ .GG)(inputs, `u${index}`));
    };
    // To read an upstream without `remote_state`, Terragrunt writes into that unit's cache, and takes no lock on it.
    const writes = (unit)=>[
            ...(0,_read_js__WEBPACK_IMPORTED_MODULE_8__/* .upstreamsAskedFor */ .q1)(context, unit)
        ].some((each)=>!context.discovery.units.get(each)?.readByState);
    if (units.some(writes)) {
        for (const some of (0,_read_js__WEBPACK_IMPORTED_MODULE_8__/* .batchesOf */ .cS)(call, units, units.length))await read(some);
    } else {
        // One process evaluates its units one after another, on one processor.
        const share = Math.ceil(units.length / Math.min(node_os__WEBPACK_IMPORTED_MODULE_1__.availableParallelism(), (0,_call_context_js__WEBPACK_IMPORTED_MODULE_6__/* .parallelismOf */ .oL)(context)));
        await (0,_call_context_js__WEBPACK_IMPORTED_MODULE_6__/* .forEachUnit */ .pV)(context, (0,_read_js__WEBPACK_IMPORTED_MODULE_8__/* .batchesOf */ .cS)(call, units, Math.max(MIN_BATCH, share)), read);
    }
    return blocks;
}
async function readAlike(call, units, names, guard) {
    const picked = `{ ${names.map((name)=>`${name} = try(unit.${name}, null)`).join(', ')} }`;
    const read = (unit)=>`[for unit in [read_terragrunt_config(${(0,_read_js__WEBPACK_IMPORTED_MODULE_8__/* .configString */ .Kt)(call, unit)})] : ${picked}][0]`;
    const lines = units.map((unit, index)=>`u${index} = ${guard(read(unit))}`);
    const { file } = await (0,_read_js__WEBPACK_IMPORTED_MODULE_8__/* .renderConfig */ .Xs)(call, `inputs = {\n${lines.join('\n')}\n}\n`, {
        task: 'read',
        units,
        outputs: _call_driver_call_js__WEBPACK_IMPORTED_MODULE_7__/* .ALL_UNKNOWN */ .dE
    });
    call.context.workspace.signal.throwIfAborted();
    const inputs = node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(file) ? (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_5__/* .childOf */ .GG)((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .qF)(node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'utf8')), 'inputs') : undefined;
    // An error in `inputs` is only a warning to `render`.
    return units.every((_, index)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_5__/* .childOf */ .GG)(inputs, `u${index}`) !== undefined) ? inputs : undefined;
}
/** The value of an HCL expression in a Terragrunt that has the unit's variables, or undefined and the error. */ async function evaluateFor(call, unit, expression) {
    await (0,_read_js__WEBPACK_IMPORTED_MODULE_8__/* .readSeparateUpstreams */ .eB)(call, 'read', [
        unit
    ]);
    // An error in `locals` stops `render`, which one in `inputs` does not.
    const config = `locals {\n  value = ${expression}\n}\n`;
    const { file, error } = await (0,_read_js__WEBPACK_IMPORTED_MODULE_8__/* .renderConfig */ .Xs)(call, config, {
        task: 'read',
        units: [
            unit
        ]
    });
    call.context.workspace.signal.throwIfAborted();
    const rendered = node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(file) ? (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .qF)(node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'utf8')) : undefined;
    return {
        value: (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_5__/* .childOf */ .GG)((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_5__/* .childOf */ .GG)(rendered, 'locals'), 'value'),
        error
    };
}
const blocksSchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(),
    beside: zod__WEBPACK_IMPORTED_MODULE_9__/* .boolean */ .zMY()
}));
/** Whether the `config_path` of a dependency, made absolute, names a stack's file or its directory. */ function isStackTarget(target) {
    return node_path__WEBPACK_IMPORTED_MODULE_2__.basename(target) === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_FILE */ .WJ || node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(target, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_FILE */ .WJ));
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
        (0,_call_context_js__WEBPACK_IMPORTED_MODULE_6__/* .identityFor */ .K5)(call.context, reader).key
    ]);
    const listed = stackUnits.get(key) ?? list(call, directory, reader);
    stackUnits.set(key, listed);
    return listed;
}
async function list(call, directory, reader) {
    const stack = `read_terragrunt_config(${(0,_hcl_spell_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_FILE */ .WJ))})`;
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
    return node_path__WEBPACK_IMPORTED_MODULE_2__.relative(workspace.dir, node_path__WEBPACK_IMPORTED_MODULE_2__.join(stack, block.beside ? '' : _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX, block.path)) || '.';
}


/***/ }),

/***/ 88233:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NQ: () => (/* binding */ environmentForDestroy),
/* harmony export */   sm: () => (/* binding */ extraArgumentsFor),
/* harmony export */   wY: () => (/* binding */ overridesForPlan)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97765);
/* harmony import */ var _call_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47293);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36663);
// Terragrunt gives a command only the `extra_arguments` that name it. terragucci splits an apply into several commands,
// so some of them need what was meant for another.





const words = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).nullish();
const blockSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    commands: words,
    arguments: words,
    required_var_files: words,
    optional_var_files: words,
    env_vars: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).nullish()
});
const terraformSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    extra_arguments: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), blockSchema).nullish()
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
    const own = given.env[name] ?? (0,_call_context_js__WEBPACK_IMPORTED_MODULE_2__/* .identityFor */ .K5)(call.context, unit).env[name] ?? '';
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
    const rendered = await (0,_read_js__WEBPACK_IMPORTED_MODULE_3__/* .renderUnit */ .Bl)(call, unit);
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
    const exists = (file)=>node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(workspace.dir, file));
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


/***/ }),

/***/ 36663:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cS: () => (/* binding */ batchesOf),
  Kt: () => (/* binding */ configString),
  VX: () => (/* binding */ prepareWithEngines),
  OG: () => (/* binding */ readAsDependent),
  eB: () => (/* binding */ readSeparateUpstreams),
  Xs: () => (/* binding */ renderConfig),
  Bl: () => (/* binding */ renderUnit),
  rQ: () => (/* binding */ startTerragrunt),
  q1: () => (/* binding */ upstreamsAskedFor)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./cloud/credentials/identity.js
var credentials_identity = __webpack_require__(41525);
// EXTERNAL MODULE: ./core/units/graph.js
var graph = __webpack_require__(29214);
// EXTERNAL MODULE: ./hcl/spell.js
var spell = __webpack_require__(65166);
// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./toolchain/obtain.js
var obtain = __webpack_require__(96759);
// EXTERNAL MODULE: ./toolchain/wrappers.js
var wrappers = __webpack_require__(66166);
// EXTERNAL MODULE: ./execution/binary/errors.js
var errors = __webpack_require__(74248);
// EXTERNAL MODULE: ./execution/call/context.js
var call_context = __webpack_require__(47293);
// EXTERNAL MODULE: ./execution/call/driver-call.js
var driver_call = __webpack_require__(26371);
// EXTERNAL MODULE: ./execution/call/failure.js
var failure = __webpack_require__(48624);
// EXTERNAL MODULE: ./execution/engine/engines.js + 2 modules
var engines = __webpack_require__(5382);
// EXTERNAL MODULE: ./execution/plain/run.js
var run = __webpack_require__(30907);
// EXTERNAL MODULE: ./execution/shim/supervise.js + 1 modules
var supervise = __webpack_require__(68147);
// EXTERNAL MODULE: ./execution/terragrunt-cli/environment.js
var environment = __webpack_require__(13888);
// EXTERNAL MODULE: ./execution/terragrunt-cli/log.js
var log = __webpack_require__(36187);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(97765);
// EXTERNAL MODULE: ./lib/json.js
var json = __webpack_require__(93528);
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
    // The stub's directory is another on every run, so a unit that sees PATH would never plan the same twice.
    const isBlind = ({ path: unit })=>{
        const { hasHooks = true, mayReadPath = true } = context.discovery.units.get(unit) ?? {};
        return !hasHooks && !mayReadPath;
    };
    const stubsTofu = options.stubsTofu === true || shimUnits.every(isBlind);
    const tuned = {
        ...stubsTofu ? (0,wrappers/* withTofuStub */.J2)({
            dir,
            env: guarded,
            scratch: shim.directory
        }) : guarded,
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
    if (shimUnits.some((each)=>(0,engines/* mayHaveEngine */.aP)(context, each.path))) flags.push('--no-engine');
    // Terragrunt reads the line for its first prompt. Every later prompt finds the input at its end, and fails.
    const input = options.confirm && !(0,environment/* isNonInteractive */.a)(env) ? 'y\n' : '';
    const tick = options.tick ?? (()=>undefined);
    const text = await (0,supervise/* supervise */.z)([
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
    return (0,driver_call/* prepareShim */.LJ)(call, request, (shimUnits)=>{
        const withEngine = shimUnits.filter((each)=>(0,engines/* mayHaveEngine */.aP)(context, each.path));
        return (0,call_context/* forEachUnit */.pV)(context, withEngine, async (each)=>{
            const { path: unit, binary, role } = each;
            // An upstream with an engine has been read beforehand.
            if (!request.units.includes(unit) || request.settingsOf?.(unit).role === undefined) each.readSeparately = true;
            else each.binary = await (0,engines/* throughEngine */.Qz)(call, unit, binary, ()=>engineOf(call, unit, role === 'member'));
        });
    });
}
/** The unit's `engine` block, null for none, or why it is not known. `isRun` is false where the unit is only read. */ async function engineOf(call, unit, isRun) {
    const { context } = call;
    const { readByState, engine } = context.discovery.units.get(unit) ?? {};
    // Terragrunt reads an upstream with a `remote_state` block without that unit's own upstreams, and so does this.
    // A new unit is rendered without them too, since they may have no outputs yet.
    const whole = isRun || !readByState ? await renderUnit(call, unit) : undefined;
    const rendered = whole?.kind === 'rendered' && whole.engine ? whole : await renderFile(call, unit, (0,call_context/* configOf */.W1)(context, unit), driver_call/* ALL_UNKNOWN */.dE);
    context.workspace.signal.throwIfAborted();
    if (rendered.kind === 'rendered' && (rendered.engine !== null || engine !== true)) return rendered.engine;
    const error = rendered.kind === 'rendered' ? '' : (0,failure/* causeIn */.Po)(context, unit, rendered.error);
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
    const reads = await (0,run/* readPlain */.rM)(call, units, role, {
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
        const text = (0,errors/* cleanOutput */.DS)(trace.errors() || error);
        call.readErrors.set(upstream, context.discovery.units.get(upstream)?.decrypts ? (0,errors/* withoutValues */.lO)(text) : text);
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
    const { binaries, discovery } = call.context;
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
    const stubsTofu = request.outputs !== undefined;
    const transcript = await startTerragrunt(call, prepared, [
        'render',
        ...args
    ], {
        adjust: environment/* readerEnv */.Fk,
        stubsTofu
    });
    return {
        shim,
        file,
        error: transcript.lastError()
    };
}
function configString(call, unit) {
    return (0,spell/* quoted */.TL)((0,call_context/* configOf */.W1)(call.context, unit));
}


/***/ }),

/***/ 92481:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   wk: () => (/* binding */ runTerragrunt),
/* harmony export */   yQ: () => (/* binding */ cachesWrittenFor)
/* harmony export */ });
/* unused harmony export concurrentBatches */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41525);
/* harmony import */ var _binary_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74248);
/* harmony import */ var _call_context_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47293);
/* harmony import */ var _call_unit_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39474);
/* harmony import */ var _shim_inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2030);
/* harmony import */ var _terragrunt_cli_filter_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(65879);
/* harmony import */ var _terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(36187);
/* harmony import */ var _extra_arguments_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88233);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(36663);
// Runs a task for Terragrunt units with `terragrunt run --all`, and finds out which unit each error belongs to.











/** Splitting further than this costs more processes than the answer is worth. */ const MAX_RERUNS = 40;
/** Starts one `terragrunt run --all` for each group among the units. */ async function runTerragrunt(call, request) {
    const results = new Map();
    const { context } = call;
    const groups = await groupsOf(call, request, results);
    const units = groups.flatMap(({ paths })=>paths);
    await (0,_read_js__WEBPACK_IMPORTED_MODULE_9__/* .readSeparateUpstreams */ .eB)(call, request.task, units);
    // A sign-in that fails must do so before any unit has run.
    for (const { paths } of groups)await (0,_cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .signIn */ .Jv)(context.workspace, (0,_call_context_js__WEBPACK_IMPORTED_MODULE_4__/* .identityFor */ .K5)(context, paths[0] ?? '', request.task));
    const overrides = new Map();
    if (request.task === 'preview' || request.task === 'plan') {
        const command = request.destroy ? 'destroy' : 'apply';
        await (0,_call_context_js__WEBPACK_IMPORTED_MODULE_4__/* .forEachUnit */ .pV)(context, units, async (unit)=>overrides.set(unit, await (0,_extra_arguments_js__WEBPACK_IMPORTED_MODULE_8__/* .overridesForPlan */ .wY)(call, unit, command)));
    }
    const runGroup = async (group)=>{
        const runs = await runOnce(call, request, group, overrides);
        for (const run of runs)results.set(run.path, run);
        return runs;
    };
    const queue = concurrentBatches(context, groups);
    const limit = queue.length + MAX_RERUNS;
    for (const batch of queue){
        await (0,_call_context_js__WEBPACK_IMPORTED_MODULE_4__/* .forEachUnit */ .pV)(context, batch, async (group)=>{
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
        await (0,_call_context_js__WEBPACK_IMPORTED_MODULE_4__/* .forEachUnit */ .pV)(context, paths, async (unit)=>overrides.set(unit, await (0,_extra_arguments_js__WEBPACK_IMPORTED_MODULE_8__/* .extraArgumentsFor */ .sm)(call, unit, 'plan')));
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
    await (0,_call_context_js__WEBPACK_IMPORTED_MODULE_4__/* .forEachUnit */ .pV)(call.context, paths, async (each)=>{
        const unit = discovery.units.get(each);
        const twin = (0,_terragrunt_cli_filter_js__WEBPACK_IMPORTED_MODULE_10__/* .lookAlike */ .W7)(each, discovery.units.keys());
        if (unit === undefined) skip(each, `${each} is not a unit of this checkout.`);
        else if (twin !== undefined) skip(each, `Terragrunt's filters cannot tell ${each} from ${twin}. Rename one.`);
        else if (binaries.needsRender(unit)) {
            const rendered = await (0,_read_js__WEBPACK_IMPORTED_MODULE_9__/* .renderUnit */ .Bl)(call, each);
            if (rendered.kind === 'rendered') binaries.setRendered(unit, rendered.binary);
            else skip(each, rendered.error);
        }
    });
    const groups = new Map();
    for (const unit of paths.filter((each)=>!results.has(each))){
        const binary = await binaries.of(discovery.units.get(unit));
        const configFile = discovery.units.get(unit)?.configFile ?? '';
        const tools = `${await binaries.releasesKey(discovery.units.get(unit))}/${configFile}`;
        const key = tools + (0,_call_context_js__WEBPACK_IMPORTED_MODULE_4__/* .identityFor */ .K5)(call.context, unit, task).key;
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
        const touched = paths.flatMap((unit)=>cachesWrittenFor(context, unit));
        const batch = batches.find((each)=>each.groups[0]?.tools === tools && each.size + paths.length <= (0,_call_context_js__WEBPACK_IMPORTED_MODULE_4__/* .parallelismOf */ .oL)(context) && !touched.some((unit)=>each.touched.has(unit)));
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
/** To read an upstream without `remote_state`, Terragrunt writes into that unit's cache, and takes no lock on it. */ function cachesWrittenFor(context, unit) {
    const { units } = context.discovery;
    return [
        unit,
        ...[
            ...(0,_read_js__WEBPACK_IMPORTED_MODULE_9__/* .upstreamsAskedFor */ .q1)(context, unit)
        ].filter((each)=>!units.get(each)?.readByState)
    ];
}
async function runOnce(call, request, { binary, configFile, paths }, overrides) {
    const { task, destroy = false, refresh } = request;
    const settingsOf = (unit)=>({
            role: 'member',
            ...request.settingsOf?.(unit)
        });
    const prepared = await (0,_read_js__WEBPACK_IMPORTED_MODULE_9__/* .prepareWithEngines */ .VX)(call, {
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
        if (own) (0,_shim_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .writeOverrides */ .$V)(shim.home(unit), own);
        request.prepare?.(unit, shim.home(unit));
    }
    // The file takes the place of .terragrunt-filters, which Terragrunt would add to --filter, and it has no length limit.
    const filters = node_path__WEBPACK_IMPORTED_MODULE_1__.join(shim.directory, 'filters');
    const report = node_path__WEBPACK_IMPORTED_MODULE_1__.join(shim.directory, 'report.json');
    node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(filters, paths.map(_terragrunt_cli_filter_js__WEBPACK_IMPORTED_MODULE_10__/* .filterFor */ .Qc).join('\n'));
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
            String((0,_call_context_js__WEBPACK_IMPORTED_MODULE_4__/* .parallelismOf */ .oL)(call.context)),
            '--report-file',
            report,
            '--summary-disable'
        ],
        ...[
            '--',
            ...(0,_call_unit_run_js__WEBPACK_IMPORTED_MODULE_5__/* .commandOf */ .Nl)(request)
        ]
    ];
    const tick = ()=>{
        if (request.onProgress) for (const { path: unit, event } of shim.newEvents())request.onProgress(unit, event);
    };
    const transcript = await (0,_read_js__WEBPACK_IMPORTED_MODULE_9__/* .startTerragrunt */ .rQ)(call, prepared, [
        'run',
        ...args
    ], {
        confirm: task === 'apply',
        tick
    });
    call.context.versions.set(binary, shim.version());
    const reportOf = (0,_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_7__/* .readRunReport */ .m_)(report, call.context.workspace.dir);
    // The error of the whole run may be about any unit, and so may hold what that unit has decrypted.
    const isShared = paths.length > 1 && paths.some((unit)=>call.context.discovery.units.get(unit)?.decrypts);
    const wholeError = isShared ? (0,_binary_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutValues */ .lO)(transcript.lastError()) : transcript.lastError();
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
    const suspects = paths.filter((unit)=>error.includes(`${(0,_call_context_js__WEBPACK_IMPORTED_MODULE_4__/* .absoluteDirectoryOf */ .oO)(context, unit)}/${configFile}`));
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
        const errors = (0,_binary_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .cleanOutput */ .DS)(shim.trace(upstream).errors());
        return `Error: The outputs of ${upstream} could not be read.\n${units.get(upstream)?.decrypts ? (0,_binary_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutValues */ .lO)(errors) : errors}`;
    }
    return undefined;
}


/***/ }),

/***/ 87926:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S2: () => (/* binding */ memberNodes),
/* harmony export */   f4: () => (/* binding */ replacement),
/* harmony export */   i1: () => (/* binding */ editText),
/* harmony export */   oc: () => (/* binding */ insertion),
/* harmony export */   t4: () => (/* binding */ loopsAround)
/* harmony export */ });
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85324);
// Edits the text of an HCL file at the nodes of its tree.

const insertion = (at, text)=>({
        start: at,
        end: at,
        text
    });
/** A node may take in white space at either end, which stays. */ function replacement({ startIndex, text: old }, text) {
    return {
        start: startIndex + old.length - old.trimStart().length,
        end: startIndex + old.trimEnd().length,
        text
    };
}
/** The text with edits that do not overlap. Null where it does not parse. */ function editText(parser, text, editsOf) {
    return parser.inspect(text, (root, source, offsets)=>{
        let result = '';
        let from = 0;
        for (const edit of editsOf(root, source).sort((a, b)=>a.start - b.start || a.end - b.end)){
            result += text.slice(from, offsets[edit.start]) + edit.text;
            from = offsets[edit.end] ?? text.length;
        }
        return result + text.slice(from);
    });
}
/** The attributes or the blocks that a file or a block has, all of them or those of one name. */ function memberNodes(parent, type, name) {
    return parent.children.flatMap((child)=>child.type === 'body' ? child.children : []).filter((child)=>child.type === type && (name === undefined || (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(child)[0]?.text === name));
}
/** The heads, such as `for key, value in list`, of the loops that evaluate the node once a round. */ function loopsAround(node) {
    const heads = [];
    for(let inner = node; inner.parent !== null; inner = inner.parent){
        const head = inner.parent.children.find(({ type })=>type === 'for_intro' || type === 'template_for_start');
        if (head !== undefined && head.id !== inner.id) heads.push(head);
    }
    return heads;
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

/***/ 95952:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ Checkouts)
});

// EXTERNAL MODULE: ./cloud/credentials/identity.js
var identity = __webpack_require__(41525);
// EXTERNAL MODULE: ./config/workspace.js + 1 modules
var config_workspace = __webpack_require__(25330);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./core/plan/plan.js
var plan_plan = __webpack_require__(76197);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/shell.js
var shell = __webpack_require__(68938);
// EXTERNAL MODULE: ./toolchain/binary-choice.js
var binary_choice = __webpack_require__(79159);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(97765);
// EXTERNAL MODULE: ./core/plan/marks.js
var marks = __webpack_require__(25298);
// EXTERNAL MODULE: ./core/plan/outputs.js
var plan_outputs = __webpack_require__(79206);
// EXTERNAL MODULE: ./core/plan/progress.js
var plan_progress = __webpack_require__(84345);
// EXTERNAL MODULE: ./lib/json.js
var json = __webpack_require__(93528);
// EXTERNAL MODULE: ./execution/binary/errors.js
var binary_errors = __webpack_require__(74248);
// EXTERNAL MODULE: ./execution/call/context.js
var call_context = __webpack_require__(47293);
// EXTERNAL MODULE: ./execution/call/failure.js
var call_failure = __webpack_require__(48624);
// EXTERNAL MODULE: ./execution/call/unit-run.js
var unit_run = __webpack_require__(39474);
// EXTERNAL MODULE: ./execution/call/warnings.js + 1 modules
var call_warnings = __webpack_require__(83202);
// EXTERNAL MODULE: ./execution/engine/engines.js + 2 modules
var engines = __webpack_require__(5382);
// EXTERNAL MODULE: ./execution/run-units.js
var run_units = __webpack_require__(80078);
// EXTERNAL MODULE: ./execution/binary/output-types.js
var output_types = __webpack_require__(41110);
// EXTERNAL MODULE: ./execution/plan/dependencies.js
var dependencies = __webpack_require__(95252);
// EXTERNAL MODULE: ./execution/plan/plan.js
var execution_plan_plan = __webpack_require__(22106);
// EXTERNAL MODULE: ./execution/secrets/collect.js
var collect = __webpack_require__(66233);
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
        for (const { outputs } of reads)if (outputs !== null) secrets.addOutputs((0,plan_outputs/* parseOutputs */.Q8)(store.get(outputs).toString()));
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
    const runs = await (0,run_units/* runUnits */.v)(call, {
        task: 'show',
        paths: taken.filter(({ plan })=>plan !== null).map((unit)=>unit.path),
        prepare: (unit, home)=>{
            writePlan(store, units.get(unit), home);
        }
    });
    workspace.signal.throwIfAborted();
    const shown = new Map();
    await (0,call_context/* forEachUnit */.pV)(context, runs.values(), async (run)=>shown.set(run.path, await (0,collect/* collectSecrets */.qb)(call, run)));
    await (0,collect/* collectUpstreamSecrets */.hM)(call, [
        ...units.keys()
    ]);
    const plans = new Map(taken.map((unit)=>[
            unit.path,
            (0,plan_plan/* parsePlan */.vS)(execution_plan_plan/* EMPTY_PLAN */.S0)
        ]));
    const texts = new Map(taken.map((unit)=>[
            unit.path,
            execution_plan_plan/* EMPTY_PLAN */.S0
        ]));
    for (const [unit, run] of runs){
        const plan = shown.get(unit);
        if (plan instanceof errors/* UserError */.yo) throw unusable(unit, plan.message);
        if (plan === undefined || run.kind === 'skipped') throw unusable(unit, (0,call_failure/* failureOf */.g5)(context, run, 'Terragrunt did not run it.').cause);
        const fault = (0,plan_plan/* whyUnusable */.II)(plan);
        if (fault !== null) throw unusable(unit, secrets.redact(fault));
        plans.set(unit, (0,output_types/* withOutputTypes */.l)(plan, run.trace.planFile));
        texts.set(unit, run.trace.json('plan.json') ?? execution_plan_plan/* EMPTY_PLAN */.S0);
        context.initialized.set(unit, run.trace.workingDirectory() ?? '');
        context.stateFiles.set(unit, run.trace.stateFile());
    }
    await (0,call_context/* forEachUnit */.pV)(context, taken, (unit)=>checkUpstreams(call, store, unit));
    const planned = contents.units.map((saved)=>{
        const { path: unit, address, remarks, warnings, reads, json, impure } = saved;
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
                warnings,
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
    const { reads, stacks, doubt } = await (0,dependencies/* readsOf */.JP)(call, unit.path);
    if (doubt !== undefined) throw unusable(unit.path, doubt);
    // An earlier release of terragucci saved a stack's directory in place of its units.
    const stack = stacks.find(({ directory })=>saved.get(directory) === null);
    if (stack) throw unusable(unit.path, `The outputs that it read of ${stack.directory} were not saved with it.`);
    await (0,dependencies/* completeOutputs */.w$)(call, reads);
    for (const { dependency, upstream } of reads){
        const then = saved.get(upstream);
        if (!then) continue;
        const [before, now] = [
            store.get(then).toString(),
            call.outputsOf(upstream) ?? '{}'
        ].map((text)=>{
            const outputs = (0,plan_outputs/* parseOutputs */.Q8)(text);
            return (0,json/* canonical */.$N)(dependency.references.map(({ keys })=>(0,plan_outputs/* lookUp */.TE)(outputs, keys) ?? null));
        });
        if (before !== now) throw unusable(unit.path, `The outputs that it reads of ${upstream} have changed since.`);
    }
}
function unusable(unit, why) {
    return new errors/* UserError */.yo(`The saved plan of ${unit} cannot be used. ${why}\nPlan again.`);
}

// EXTERNAL MODULE: ./execution/shim/inputs.js
var inputs = __webpack_require__(2030);
// EXTERNAL MODULE: ./execution/binary/lock.js
var binary_lock = __webpack_require__(19008);
// EXTERNAL MODULE: ./execution/shim/shim.js
var shim = __webpack_require__(41258);
// EXTERNAL MODULE: ./execution/terragrunt/read.js + 1 modules
var terragrunt_read = __webpack_require__(36663);
// EXTERNAL MODULE: ./cloud/state-stores/object.js
var object = __webpack_require__(9506);
// EXTERNAL MODULE: ./core/state/state-file.js
var state_file = __webpack_require__(67172);
// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./execution/state/locate.js
var locate = __webpack_require__(39749);
;// CONCATENATED MODULE: ./execution/state/pull.js
// Reads states, and the version that each is stored under.












const UNDECRYPTED = 'The version could not be decrypted.';
async function pull(call, paths) {
    return (0,group/* mapValues */.LG)(await findVerifiedStates(call, paths), (found)=>found.kind === 'failed' ? found : pulledFrom(call.context, found.address, found.trace.json('state') ?? ''));
}
async function pullVersion(call, unit, version) {
    const { context } = call;
    const found = (await findVerifiedStates(call, [
        unit
    ])).get(unit) ?? (0,call_failure/* failed */.gz)('It was not read.');
    const trace = found.kind === 'found' ? found.trace : found.damaged;
    const [backend, address] = [
        trace?.backend(),
        trace && (0,call_context/* addressIn */._Q)(context, unit, trace)
    ];
    if (!backend || !address) return found.kind === 'failed' ? found : (0,call_failure/* failed */.gz)('Its backend cannot be told.');
    try {
        const { text } = await (0,object/* readObject */.Ag)(backend, {
            signal: context.workspace.signal
        }, version);
        return pulledFrom(context, address, text);
    } catch (error) {
        if (!(error instanceof errors/* UserError */.yo)) throw error;
        return (0,call_failure/* failed */.gz)(`Version ${version} of ${address} could not be read. ${error.message}`);
    }
}
/** The binary reads a local copy of the encrypted version in place of the state, which stays untouched. */ async function decrypt(call, unit, text) {
    const { context } = call;
    const prepare = (_, home)=>{
        (0,inputs/* writeStateCopy */.MZ)(home, text, (0,state_file/* parseRevision */.Pp)(text) ?? undefined);
    };
    const run = (await (0,run_units/* runUnits */.v)(call, {
        task: 'locate',
        paths: [
            unit
        ],
        prepare
    })).get(unit);
    if (run === undefined) return (0,call_failure/* failed */.gz)(UNDECRYPTED);
    await (0,collect/* collectSecrets */.qb)(call, run);
    const address = run.kind === 'ran' && run.trace.done ? (0,call_context/* addressIn */._Q)(context, unit, run.trace) : undefined;
    if (run.kind !== 'ran' || address === undefined) return (0,call_failure/* failureOf */.g5)(context, run, UNDECRYPTED);
    return pulledFrom(context, address, run.trace.json('state') ?? '');
}
/**
 * A unit that cannot be evaluated is read as its dependents read it: without hooks, and through its cache, however old
 * that is. Such a read counts only if it led to the address that `remote_state` alone decides.
 */ async function findVerifiedStates(call, paths) {
    const found = await (0,locate/* findStates */.kd)(call, paths);
    const asDependent = [
        ...found
    ].flatMap(([unit, each])=>each.kind === 'found' && each.isReadAsDependent ? [
            {
                unit,
                ...each
            }
        ] : []);
    const units = asDependent.map(({ unit })=>unit);
    const declared = await (0,locate/* declaredAddresses */.FC)(call, units);
    for (const { unit, address } of asDependent){
        if (declared.get(unit) === address || call.context.discovery.units.get(unit)?.plain) continue;
        const cause = declared.has(unit) ? `Its .terragrunt-cache is set up for ${address}, where it no longer keeps its state. Remove that folder.` : 'It is excluded or cannot be evaluated, and its remote_state block alone does not decide where its state is.';
        found.set(unit, (0,call_failure/* failed */.gz)(cause));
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
    if (run.kind === 'skipped' || !run.trace.attempted || (0,binary_errors/* isStale */.QO)((0,binary_errors/* cleanOutput */.DS)(run.trace.errors()))) return {};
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
        const result = found.kind === 'failed' ? {
            warning: `${UNRECORDED} ${found.cause}`
        } : await stateVersionOf(call.context, found.trace, found.address, found.trace.json('state') ?? '');
        results.set(unit, result);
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

;// CONCATENATED MODULE: ./execution/state/lock.js
// Finds out who holds the lock of a state, and frees one particular lock. The shim's side is in script/lock.sh.











const UNREAD = 'The lock of its state could not be read.';
/**
 * s3, gcs and azurerm read the holder whenever they fail to lock, also for a role that may only read. This is how S3,
 * DynamoDB under each binary, gcs and azurerm say that they found none.
 */ const NO_HOLDER = /NoSuchKey|no lock info found|unexpected end of JSON input|object doesn't exist|"terraformlockid" was empty/;
/** With `id`, frees the lock if it has that id. Gives the lock that the state has in the end. */ async function unlock(call, unit, id) {
    const { context } = call;
    const otherwise = id === undefined ? UNREAD : 'The lock of its state was not freed.';
    const prepare = (_, home)=>{
        if (id !== undefined) external_node_fs_.writeFileSync(external_node_path_.join(home, 'lock-id'), `${id}\n`);
    };
    const paths = context.discovery.units.get(unit)?.excluded ? [] : [
        unit
    ];
    const run = (await (0,run_units/* runUnits */.v)(call, {
        task: 'unlock',
        paths,
        prepare
    })).get(unit);
    if (run) await (0,collect/* collectSecrets */.qb)(call, run);
    if (run?.kind === 'skipped') return (0,call_failure/* failureOf */.g5)(context, run, otherwise);
    if (run?.trace.started) return resultOf(context, unit, run.trace) ?? (0,call_failure/* failureOf */.g5)(context, run, otherwise);
    // The unit could not be evaluated, so its state is reached through its `remote_state` block alone.
    const found = (await findVerifiedStates(call, [
        unit
    ])).get(unit);
    if (found?.kind !== 'found') return found ?? (0,call_failure/* failed */.gz)(otherwise);
    if (!found.isReadAsDependent) return run ? (0,call_failure/* failureOf */.g5)(context, run, otherwise) : (0,call_failure/* failed */.gz)(otherwise);
    const read = (await (0,terragrunt_read/* readAsDependent */.OG)(call, [
        unit
    ], 'peek', {
        task: 'unlock',
        prepare
    })).get(unit);
    if (read === undefined) return (0,call_failure/* failed */.gz)(otherwise);
    const error = (0,call_failure/* causeIn */.Po)(context, unit, read.trace.errors() || read.error);
    return resultOf(context, unit, read.trace) ?? (0,call_failure/* failed */.gz)(`${otherwise} ${error}`);
}
function resultOf(context, unit, trace) {
    const address = (0,call_context/* addressIn */._Q)(context, unit, trace);
    if (!trace.done || address === undefined) return undefined;
    const error = (0,binary_errors/* cleanOutput */.DS)(trace.lockError());
    const lock = (0,binary_lock/* lockIn */.$7)(error) ?? null;
    if ((0,binary_lock/* isLockError */.S)(error)) {
        const type = trace.backend()?.type;
        if (type === 'local') {
            const holder = lock ? ` ${(0,binary_lock/* holderOf */.Kd)(lock)}` : '';
            return (0,call_failure/* failed */.gz)(`Its state is locked${holder}. A local state's lock ends with the process that holds it.`);
        }
        if (type === 'pg' && /already\s+locked/i.test(error)) {
            return (0,call_failure/* failed */.gz)('Its state is locked by a database session, and the binary can neither name nor free that lock. It ends with the session: find that in pg_locks, and end it with pg_terminate_backend.');
        }
        // The binary words any failure to lock like this, such as a missing permission.
        const isFree = context.onlyReads === true && NO_HOLDER.test(error.replace(/\s+/g, ' '));
        if (type === 'pg' || lock === null && !isFree) return (0,call_failure/* failed */.gz)(`${UNREAD} ${(0,call_failure/* causeIn */.Po)(context, unit, error)}`);
    }
    return {
        kind: 'lock',
        address,
        lock,
        isFreed: trace.unlocked
    };
}
const POLL_MS = 100;
/** Passes on the lock of each plan or apply, as the shim learns it. */ class LockWatcher {
    onLock;
    #homes = new Map();
    #timer;
    constructor(onLock){
        this.onLock = onLock;
        this.#timer = setInterval(this.#look, POLL_MS);
    }
    /** `home` is the unit's folder beside the shim. */ add = (unit, home)=>{
        external_node_fs_.mkdirSync(external_node_path_.join(home, 'watch'), {
            recursive: true
        });
        this.#homes.set(unit, home);
    };
    stop() {
        clearInterval(this.#timer);
        this.#look();
    }
    #look = ()=>{
        for (const [unit, home] of this.#homes){
            const file = external_node_path_.join(home, 'watch', 'own-lock');
            if (!external_node_fs_.existsSync(file)) continue;
            this.#homes.delete(unit);
            const lock = (0,binary_lock/* lockIn */.$7)((0,binary_errors/* cleanOutput */.DS)(external_node_fs_.readFileSync(file, 'utf8')));
            // The backends that describe the attempt in place of the holder give its operation, `state-rm`.
            if (lock === undefined || ![
                'plan',
                'apply',
                null
            ].includes(lock.operation)) continue;
            const group = Number(external_node_fs_.readFileSync(external_node_path_.join(home, '..', '..', shim/* GROUP_FILE */.t3), 'utf8'));
            this.onLock({
                unit,
                id: lock.id,
                group
            });
        }
    };
}

// EXTERNAL MODULE: ./execution/terragrunt/extra-arguments.js
var extra_arguments = __webpack_require__(88233);
// EXTERNAL MODULE: ./hcl/parser.js + 3 modules
var hcl_parser = __webpack_require__(10003);
// EXTERNAL MODULE: ./hcl/syntax.js
var syntax = __webpack_require__(90433);
// EXTERNAL MODULE: ./execution/binary/module-files.js
var module_files = __webpack_require__(34253);
// EXTERNAL MODULE: ./core/diff/warnings.js
var diff_warnings = __webpack_require__(61671);
// EXTERNAL MODULE: ./core/units/file-names.js
var file_names = __webpack_require__(24275);
// EXTERNAL MODULE: ./execution/call/written-files.js
var written_files = __webpack_require__(91531);
// EXTERNAL MODULE: ./execution/plain/run.js
var run = __webpack_require__(30907);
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
    const written = planned.some(([, { plan }])=>(0,plan_plan/* hasChanges */.ik)(plan)) ? await (0,written_files/* writtenInCheckout */.Zf)(call.context, since, skipped) : [];
    const files = written.map((file)=>store.putFile(git.root, file));
    const names = files.filter(({ kind })=>kind !== 'link').map((file)=>({
            file,
            texts: (0,written_files/* namesOf */.eZ)(file.path, store.get(file.content))
        }));
    const fetched = new written_files/* ContentStore */.Vh(env);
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
    // The job that applies the plan does not know all of this job's secrets.
    const warnings = planned.warnings?.map((each)=>(0,diff_warnings/* redactWarning */.wr)(each, call.context.secrets));
    const common = {
        path: unit,
        address,
        remarks,
        warnings,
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
    const top = cache ?? (0,run/* writtenFilesDirectory */.Ug)(trace);
    const find = ()=>cache === null ? filesUnder(top) : (0,written_files/* writtenInCache */.hR)(cache, directory, unitDirectory, fetched);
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
        hasEphemeral: declared.ephemeral.length + (0,collect/* ephemeralVariables */.vF)(plan).length > 0,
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
























const apply_UNREAD = 'Its new state was not read, so what the binary printed may hold new secrets and is left out.';
const IGNORED = 'A hook failed, and an errors block had Terragrunt ignore that.';
/** Keeps a command line well below the system's limit. */ const FILES_PER_COMMAND = 200;
async function applyWave(call, paths, saved, onLock) {
    const { context } = call;
    const units = new Map(saved.contents.units.flatMap((unit)=>saved.plans.has(unit.path) ? [
            [
                unit.path,
                unit
            ]
        ] : []));
    const progress = (0,unit_run/* progressReporter */.xZ)(context.progress, 'applying', 'applied');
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
        if (units.get(unit)?.plan) inherited.set(unit, await (0,extra_arguments/* environmentForDestroy */.NQ)(call, unit));
    });
    const locks = onLock && new LockWatcher(onLock);
    const runs = await (0,run_units/* runUnits */.v)(call, {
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
            locks?.add(name, home);
        },
        // Only the run report tells that a unit has applied.
        onProgress: (unit, event)=>{
            progress.onProgress(unit, event === 'done' ? 'stop' : event);
        }
    }).finally(()=>{
        locks?.stop();
        for (const unit of paths)context.cache.noteApply(unit);
    });
    const stateRead = new Set();
    const versions = new Map();
    await (0,call_context/* forEachUnit */.pV)(context, runs.values(), async (run)=>{
        await (0,collect/* collectSecrets */.qb)(call, run, saved.plans.get(run.path));
        if (collectStateSecrets(context, run)) stateRead.add(run.path);
        versions.set(run.path, await stateVersionAfterApply(context, run, units.get(run.path)?.address ?? ''));
    });
    return new Map(paths.map((unit)=>{
        const run = runs.get(unit);
        const result = run ? apply_resultOf(context, run, saved.plans.get(unit), stateRead.has(unit), destroy ? 'destroy' : 'apply') : withoutRun(units.get(unit));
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
    } : (0,call_failure/* failed */.gz)('There is no saved plan for it.');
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
    const targets = unit.files.map((file)=>(0,shell/* shellQuote */.ZL)(`${unit.top}/${file.path}`));
    while(targets.length > 0)steps.push(`rm -f ${targets.splice(0, FILES_PER_COMMAND).join(' ')}`);
    if (unit.files.length > 0) steps.push(`cp -RPf ${(0,shell/* shellQuote */.ZL)(`${home}/files/.`)} ${unit.top}`);
    for (const file of contents.files.filter((each)=>unit.named.includes(each.path))){
        const source = external_node_path_.join(home, 'named', file.path);
        store.extract(file, source);
        steps.push(`put ${(0,shell/* shellQuote */.ZL)(source)} ${(0,shell/* shellQuote */.ZL)(external_node_path_.join(context.workspace.git.root, file.path))}`);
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
function apply_resultOf(context, run, plan, stateRead, command) {
    const { aborted } = context.workspace.signal;
    if (run.kind === 'skipped') return (0,call_failure/* failureOf */.g5)(context, run, 'It was not applied.');
    const { trace, reported } = run;
    const isIgnored = reported?.Reason === 'error ignored';
    const errors = (0,binary_errors/* cleanOutput */.DS)((0,call_failure/* errorOf */.Mz)(run));
    // Where the binary cannot save the state it leaves it in a file, or prints it.
    const isUnsaved = /Failed to (?:save|persist|serialize) state/.test(errors);
    const mayHoldSecrets = mayHaveMadeValues(trace) && !stateRead || isUnsaved;
    const state = stateRead && !isUnsaved ? trace.json('state') : undefined;
    const warnings = (0,call_warnings/* applyWarnings */.s)(context, run, {
        state,
        mayHoldSecrets
    });
    // An error that is ignored after the binary has applied the whole plan is that of a hook.
    if (trace.done && reported?.Result === 'succeeded') {
        return {
            kind: 'applied',
            log: mayHoldSecrets ? `${apply_UNREAD}\n` : (0,call_failure/* logOf */.Gs)(context, run, false),
            warnings
        };
    }
    if ((0,binary_errors/* isStale */.QO)(errors)) return {
        ...(0,call_failure/* failureOf */.g5)(context, run, ''),
        stale: true
    };
    const notes = [
        aborted && `The run was cancelled ${trace.attempted ? 'while it applied. Its next plan shows what is left' : 'before it applied'}.`,
        isIgnored && 'An errors block had Terragrunt ignore this error, so the unit does not count as applied.',
        trace.retryRefused && !isUnsaved && 'Terragrunt asked for a retry, but the state has changed since the plan was saved, so that plan cannot be applied again. The next run plans what is left.',
        isUnsaved && `The binary could not save the state. Recover it from errored.tfstate in ${context.initialized.get(run.path) ?? 'its cache'} before anything applies again.`,
        trace.done && !aborted && 'The binary applied the plan, but Terragrunt does not report the unit as succeeded.'
    ].filter((note)=>note !== false);
    const failure = mayHoldSecrets || aborted && !trace.attempted ? (0,call_failure/* failed */.gz)(mayHoldSecrets ? `${(0,binary_errors/* withoutValues */.lO)(errors)}\n${apply_UNREAD}`.trim() : '') : (0,call_failure/* failureOf */.g5)(context, run, notes.length > 0 ? '' : `Terragrunt did not apply it. Look for an exclude block that names "${command}".`);
    const isHalfDone = plan !== undefined && trace.attempted && !trace.done;
    const progress = isHalfDone ? (0,plan_progress/* progressOf */.j)(plan, {
        log: (0,binary_errors/* cleanOutput */.DS)(trace.log()),
        ending: endingOf(trace),
        isUnsaved,
        state
    }) : [];
    const cause = [
        ...notes,
        failure.cause
    ].filter(Boolean).join('\n');
    return {
        ...failure,
        cause,
        warnings,
        progress,
        ...isUnsaved && {
            unsaved: true
        }
    };
}
/** A binary that fails in good order says why. One that is killed, or crashes, prints no error of its own. */ function endingOf(trace) {
    const errors = (0,binary_errors/* cleanOutput */.DS)(trace.errors());
    if (/^Error: The engine failed/m.test(errors)) return 'disconnected';
    return /^Error: /m.test(errors) ? 'reported' : 'killed';
}
const storedSchema = schemas/* object */.Ikc({
    outputs: schemas/* custom */.IeY().optional()
});
/**
 * Whether `show` can be skipped after the apply if the stored state marks no attribute as sensitive. Both binaries
 * store what a provider calls sensitive, except that OpenTofu does not for a data source.
 */ async function maySkipShow(context, unit, plan) {
    const isDoubtful = plan.resource_changes.some((resource)=>(0,plan_plan/* actionOf */.qj)(resource) === 'read' || (0,marks/* hasMark */.mP)(resource.change.after_sensitive));
    if (isDoubtful || (0,engines/* mayHaveEngine */.aP)(context, unit)) return false;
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
    const file = isSettled && !(0,engines/* mayHaveEngine */.aP)(context, unit) ? trace.stateFile() : undefined;
    if (file === undefined || !external_node_fs_.existsSync(file)) return;
    try {
        // An encrypted state has no such key.
        const outputs = (0,json/* parseAs */.gf)(storedSchema, external_node_fs_.readFileSync(file, 'utf8'), 'The state').outputs;
        if (outputs !== undefined) call.keepOutputs(unit, (0,json/* canonical */.$N)((0,plan_outputs/* parseOutputs */.Q8)((0,json/* canonical */.$N)(outputs))));
    } catch (error) {
        // The binary is then asked for the outputs, and says what is wrong with the state.
        if (!(error instanceof errors/* UserError */.yo)) throw error;
    }
}

// EXTERNAL MODULE: ./execution/call/driver-call.js
var driver_call = __webpack_require__(26371);
// EXTERNAL MODULE: ./execution/forecast/forecast.js + 13 modules
var forecast = __webpack_require__(57622);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./core/impure.js
var impure = __webpack_require__(35512);
// EXTERNAL MODULE: ./lib/text.js
var lib_text = __webpack_require__(47281);
// EXTERNAL MODULE: ./execution/scratch.js
var scratch = __webpack_require__(53775);
// EXTERNAL MODULE: ./execution/impure/rewrite.js
var rewrite = __webpack_require__(37746);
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
            const rewriter = file.endsWith('.json') ? rewrite/* rewriteJson */.zD : rewrite/* rewrite */.v8;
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

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./core/units/graph.js
var graph = __webpack_require__(29214);
// EXTERNAL MODULE: ./execution/shim/trace.js
var trace = __webpack_require__(73690);
// EXTERNAL MODULE: ./execution/terragrunt/run-all.js
var run_all = __webpack_require__(92481);
// EXTERNAL MODULE: ./execution/plan/admit.js + 1 modules
var admit = __webpack_require__(52337);
// EXTERNAL MODULE: ./execution/plan/deferral.js
var deferral = __webpack_require__(65742);
;// CONCATENATED MODULE: ./execution/plan/next-batch.js
/** Units that run together, at most `slots` at a time. */ /**
 * Chooses the units to start beside the running batches, so that no more than `limit` units ever run at once. A batch
 * keeps its slots to its end, so it takes only their share of the ready units. The rest go to the slots that come free
 * later. `ready` is asked only where a slot is free.
 */ function nextBatch(limit, running, ready) {
    const slots = running.reduce((free, batch)=>free - Math.min(batch.slots, batch.unfinished.size), limit);
    const all = slots > 0 ? ready() : [];
    return all.length === 0 ? undefined : {
        slots,
        paths: all.slice(0, slots * Math.ceil(all.length / limit))
    };
}

;// CONCATENATED MODULE: ./execution/plan/early-runs.js
// While a wave of a preview waits for a slow unit, runs the units of later waves whose own upstreams are planned. Such a
// run is only kept here. It is judged with its own wave, and only if that wave would serve it the same outputs, so no
// result depends on which unit was the faster.















/** Most waves end soon after their first idle slot, and waiting for that costs less than another Terragrunt process. */ const PATIENCE_MS = 2000;
const early_runs_POLL_MS = 100;
class EarlyRuns {
    #kept = new Map();
    hasRunsIn(directory) {
        return [
            ...this.#kept.values()
        ].some((each)=>each.call.directory === directory);
    }
    /** Like `runUnits`, for one wave of a preview. Nothing is left running when it returns. */ async run(call, request, later) {
        // A destroy runs in the checkout of an older commit, whose code is not that of the later units.
        if (request.destroy) return (0,run_units/* runUnits */.v)(call, request);
        const taken = new Map();
        for (const unit of request.paths){
            const kept = this.#kept.get(unit);
            this.#kept.delete(unit);
            if (kept && plannedOutputsFor(kept.call, unit) === plannedOutputsFor(call, unit)) taken.set(unit, kept.run);
        }
        const schedule = new Schedule(call, new Map([
            ...later
        ].filter(([unit])=>!this.#kept.has(unit))));
        for (const run of taken.values())schedule.noteEnd(run);
        // Nothing more starts below a unit that has failed since, even where the units in between have run.
        for (const [unit, upstreams] of later){
            const kept = this.#kept.get(unit);
            if (kept && upstreams.every(schedule.isPlanned)) schedule.noteEnd(kept.run);
        }
        const { own, early } = await schedule.run({
            ...request,
            paths: request.paths.filter((unit)=>!taken.has(unit))
        });
        const runs = new Map([
            ...taken,
            ...own
        ]);
        if (early.length === 0) return runs;
        // The units of one process share its output, and some of them may be judged later than others, or never.
        const all = [
            ...[
                ...runs.values()
            ].map((run)=>({
                    run,
                    call
                })),
            ...early
        ];
        for (const each of all)await (0,collect/* collectSecrets */.qb)(each.call, each.run);
        // Only the call of an early run has the planned outputs that it was served.
        for (const [served, some] of (0,group/* groupBy */.$z)(early, (each)=>each.call)){
            const paths = some.map(({ run })=>run.path);
            await (0,collect/* collectUpstreamSecrets */.hM)(served, paths);
        }
        for (const each of early)this.#kept.set(each.run.path, each);
        return runs;
    }
}
/** Runs one wave, and gives the slots that it leaves idle to later units. */ class Schedule {
    call;
    waiting;
    #running = new Map();
    /** The units that have a plan and whose hooks have ended. */ #planned = new Map();
    #plans = new Map();
    #early = [];
    #errors = [];
    #idleSince;
    constructor(call, waiting){
        this.call = call;
        this.waiting = waiting;
    }
    async run(request) {
        const { context } = this.call;
        const { signal } = context.workspace;
        let own = new Map();
        this.#start(request.paths, (0,call_context/* parallelismOf */.oL)(context), async (batch)=>{
            own = await this.#watch(this.call, request, batch);
        });
        while(this.#running.size > 0){
            if (request.paths.length > 0 && this.#errors.length === 0 && !signal.aborted) this.#fill(request);
            await Promise.race([
                ...this.#running.values(),
                (0,promises_.setTimeout)(early_runs_POLL_MS, undefined, {
                    ref: false
                })
            ]);
        }
        signal.throwIfAborted();
        if (this.#errors.length > 0) throw this.#errors[0];
        return {
            own,
            early: this.#early
        };
    }
    isPlanned = (unit)=>this.#planned.has(unit) || this.call.upstreams.has(unit);
    noteEnd(run) {
        const isPlanned = run.kind === 'ran' && run.trace.done && run.reported?.Result === 'succeeded';
        if (isPlanned) this.#planned.set(run.path, run.trace);
    }
    #start(paths, slots, work) {
        const batch = {
            slots,
            unfinished: new Set(paths)
        };
        const ended = work(batch).catch((error)=>this.#errors.push(error)).finally(()=>this.#running.delete(batch));
        this.#running.set(batch, ended);
    }
    async #watch(call, request, batch) {
        const homes = new Map();
        const runs = await (0,run_units/* runUnits */.v)(call, {
            ...request,
            prepare: (unit, home)=>{
                homes.set(unit, home);
                request.prepare?.(unit, home);
            },
            onProgress: (unit, event)=>{
                request.onProgress?.(unit, event);
                const home = homes.get(unit);
                // Only the end of Terragrunt tells that a hook after the plan has ended.
                if (event !== 'done' || home === undefined || call.context.discovery.units.get(unit)?.hasHooksAfterPlan) return;
                batch.unfinished.delete(unit);
                this.#planned.set(unit, new trace/* Trace */.C(home));
            }
        });
        for (const run of runs.values())this.noteEnd(run);
        return runs;
    }
    #fill(wave) {
        const { context } = this.call;
        const batches = [
            ...this.#running.keys()
        ];
        const next = nextBatch((0,call_context/* parallelismOf */.oL)(context), batches, ()=>this.#ready(batches));
        if (next === undefined) return;
        this.#idleSince ??= performance.now();
        if (performance.now() - this.#idleSince < PATIENCE_MS) return;
        for (const unit of next.paths)this.waiting.delete(unit);
        this.#start(next.paths, next.slots, (batch)=>this.#runEarly(wave, batch).catch((error)=>{
                // The unit meets such an error again in its own wave, which reports it.
                if (!(error instanceof errors/* UserError */.yo)) throw error;
            }));
    }
    #ready(batches) {
        const { context } = this.call;
        const written = (unit)=>[
                ...(0,run_all/* cachesWrittenFor */.yQ)(context, unit),
                // The state of such an upstream may have to be located, in its own directory.
                ...context.discovery.units.get(unit)?.upstreams.filter((each)=>(0,deferral/* isDirect */.c7)(context, unit, each)) ?? []
            ];
        const inUse = new Set(batches.flatMap(({ unfinished })=>[
                ...unfinished
            ].flatMap(written)));
        return [
            ...this.waiting
        ].flatMap(([unit, upstreams])=>upstreams.every(this.isPlanned) && !written(unit).some((each)=>inUse.has(each)) ? unit : []);
    }
    async #runEarly(wave, batch) {
        const { context } = this.call;
        const paths = await withSameBinary(context, wave.paths, [
            ...batch.unfinished
        ]);
        const upstreams = new Map(this.call.upstreams);
        for (const upstream of paths.flatMap((unit)=>[
                ...(0,graph/* ancestors */.T1)(context.discovery.units, unit)
            ])){
            const trace = this.#planned.get(upstream);
            if (trace && !upstreams.has(upstream)) upstreams.set(upstream, (0,group/* cached */.PO)(this.#plans, upstream, ()=>planIn(trace)));
        }
        const call = this.call.withContext({
            ...context,
            parallelism: batch.slots
        }, upstreams);
        const { reads } = await (0,admit/* admitUnits */.F)(call, {
            paths,
            action: 'apply'
        }, {
            upstreams
        });
        batch.unfinished = new Set(reads.keys());
        const progress = (0,unit_run/* progressReporter */.xZ)(context.progress, 'planning', 'planned');
        const onProgress = (unit, event)=>{
            // A unit counts as planned only once its own wave has judged it.
            progress.onProgress(unit, event === 'done' ? 'stop' : event);
        };
        const runs = await this.#watch(call, {
            task: 'preview',
            paths: [
                ...reads.keys()
            ],
            onProgress
        }, batch);
        for (const run of runs.values())this.#early.push({
            run,
            call
        });
    }
}
/** The planned outputs that the call would serve for each unit above this unit, as one text. */ function plannedOutputsFor(call, unit) {
    const planned = [
        ...(0,graph/* ancestors */.T1)(call.context.discovery.units, unit)
    ].filter((each)=>call.upstreams.has(each));
    return JSON.stringify(planned.map((each)=>[
            each,
            call.outputsOf(each)
        ]));
}
function planIn(trace) {
    return (0,output_types/* withOutputTypes */.l)((0,plan_plan/* parsePlan */.vS)(trace.json('plan.json') ?? ''), trace.planFile);
}
/** Those of `paths` that run the one binary of the wave. Two releases do not share a lock on the provider cache. */ async function withSameBinary(context, wave, paths) {
    const binaryOf = async (path)=>{
        const unit = context.discovery.units.get(path);
        // A binary that Terragrunt has yet to compute equals no other.
        return unit && context.binaries.needsRender(unit) ? Symbol() : context.binaries.of(unit);
    };
    const used = new Set(await Promise.all(wave.map(binaryOf)));
    const binaries = await Promise.all(paths.map(binaryOf));
    return paths.filter((_, index)=>used.size === 1 && used.has(binaries[index] ?? ''));
}

// EXTERNAL MODULE: ./execution/saved-plans/plan-directory.js
var plan_directory = __webpack_require__(63627);
// EXTERNAL MODULE: ./execution/terragrunt/evaluate.js
var evaluate = __webpack_require__(82691);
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
        const run = (await (0,run_units/* runUnits */.v)(call, {
            task: 'push',
            paths,
            prepare
        })).get(unit);
        if (run) await (0,collect/* collectSecrets */.qb)(call, run);
        if (run?.kind === 'skipped') return (0,call_failure/* failureOf */.g5)(context, run, UNWRITTEN);
        if (run?.trace.started) return await pushResultOf(context, unit, run.trace, expected) ?? (0,call_failure/* failureOf */.g5)(context, run, UNWRITTEN);
        // The unit could not be evaluated, perhaps for lack of an output that appears only after this move. So it is
        // written through its `remote_state` block alone.
        const found = (await findVerifiedStates(call, [
            unit
        ])).get(unit);
        if (found?.kind !== 'found') return found ?? (0,call_failure/* failed */.gz)(UNWRITTEN);
        if (!found.isReadAsDependent) return run ? (0,call_failure/* failureOf */.g5)(context, run, UNWRITTEN) : (0,call_failure/* failed */.gz)(UNWRITTEN);
        if (expected === null && await mayGenerateEncryption(call, unit)) {
            return (0,call_failure/* failed */.gz)('It cannot be evaluated, so its first state would be written without the encryption that it generates.');
        }
        const read = (await (0,terragrunt_read/* readAsDependent */.OG)(call, [
            unit
        ], 'peek', {
            task: 'push',
            prepare
        })).get(unit);
        if (read === undefined) return (0,call_failure/* failed */.gz)(UNWRITTEN);
        const error = (0,call_failure/* causeIn */.Po)(context, unit, read.trace.errors() || read.error);
        return await pushResultOf(context, unit, read.trace, expected) ?? (0,call_failure/* failed */.gz)(`${UNWRITTEN} ${error}`);
    } finally{
        context.cache.noteApply(unit);
    }
}
async function pushResultOf(context, unit, trace, expected) {
    const address = (0,call_context/* addressIn */._Q)(context, unit, trace);
    if (address === undefined) return undefined;
    if (!trace.pushed) {
        const cause = `The state at ${address} has changed since it was read, so it was not written.`;
        return MOVED.test(trace.errors()) ? {
            ...(0,call_failure/* failed */.gz)(cause),
            stale: true
        } : undefined;
    }
    const { state, warning } = await stateVersionOf(context, trace, address, trace.json('state') ?? '');
    // Terragrunt reports a call to an engine that breaks off as a success.
    if (state === undefined || state.lineage === expected?.lineage && state.serial === expected.serial) {
        return (0,call_failure/* failed */.gz)(`The state at ${address} could not be read back as written. Run again.`);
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
    const blocks = (0,json/* childOf */.GG)((await (0,evaluate/* readBlocks */.v_)(call, [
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
    const early = new EarlyRuns();
    let opened;
    /** Does the work in a private directory, which is removed afterwards, or with the run's if later waves need it. */ async function inCall(known, work, upstreams = NO_UPSTREAMS) {
        const context = await (opened ??= openContext(options));
        const directory = external_node_fs_.mkdtempSync(external_node_path_.join(workspace.scratch, 'job-'));
        try {
            return await work(new driver_call/* DriverCall */.n(context, directory, known, upstreams));
        } finally{
            if (!early.hasRunsIn(directory)) await external_node_fs_.promises.rm(directory, {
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
        const plans = await read(outputs.forApply, (call)=>restore(call, new plan_directory/* PlanDirectory */.l(directory), only));
        saved.set(directory, plans.saved);
        return plans;
    }
    const previewWave = (wave, upstreams, options)=>{
        const work = async (call)=>(await (0,execution_plan_plan/* planWave */.h7)(call, wave, {
                ...options,
                upstreams
            })).results;
        return readUnits(outputs.forPreview, wave.paths, work, upstreams);
    };
    const refreshUnits = (paths, refresh)=>readUnits(outputs.forPreview, paths, async (call)=>failDeferred(await (0,execution_plan_plan/* planWave */.h7)(call, {
                paths,
                action: 'apply'
            }, {
                upstreams: NO_UPSTREAMS,
                refresh
            })));
    return {
        plan: (wave, directory, impure, onLock)=>read(outputs.forApply, async (call)=>{
                // File times are compared with this, so it comes from the file system's clock, which lags behind Node's.
                const since = external_node_fs_.statSync(call.directory).ctimeMs;
                const locks = onLock && new LockWatcher(onLock);
                const plan = (context)=>(0,execution_plan_plan/* planWave */.h7)(call.withContext(context), wave, {
                        prepare: locks?.add
                    });
                const planning = impure ? planImpure(call.context, wave, impure, plan) : plan(call.context);
                const plans = await planning.finally(()=>locks?.stop());
                signal.throwIfAborted();
                saved.set(directory, await save(call, new plan_directory/* PlanDirectory */.l(directory), plans, since));
                return failDeferred(plans);
            }),
        restore: async (directory, only)=>(await restorePlans(directory, only)).planned,
        async apply (paths, directory, onLock) {
            if (paths.length === 0) return new Map();
            try {
                const plans = saved.get(directory) ?? (await restorePlans(directory)).saved;
                return await inCall(outputs.forApply, (call)=>applyImpure(call.context, paths, plans, (context)=>applyWave(call.withContext(context), paths, plans, onLock)));
            } catch (error) {
                // A cancel throws only before Terragrunt has started, so nothing was applied.
                if (!signal.aborted || error !== signal.reason) throw error;
                return new Map(paths.map((unit)=>[
                        unit,
                        (0,call_failure/* failed */.gz)('The run was cancelled before it applied.')
                    ]));
            }
        },
        preview: (wave, upstreams, later = new Map())=>previewWave(wave, upstreams, {
                start: (call, request)=>early.run(call, request, later)
            }),
        async previewOn (wave, upstreams, copies) {
            if (wave.paths.length === 0) return new Map();
            for (const text of copies.values())secrets.addState(text);
            try {
                return await previewWave(wave, upstreams, {
                    prepare (unit, home) {
                        const text = copies.get(unit);
                        if (text !== undefined) (0,inputs/* writeStateCopy */.MZ)(home, text);
                    }
                });
            } finally{
                // The resources that were counted are those of the copies, and not of the states at those addresses.
                cache.resources.clear();
            }
        },
        forecast: (paths, upstreams)=>readUnits(outputs.forPreview, paths, (call)=>(0,forecast/* forecastUnits */.H)(call, paths, upstreams)),
        refresh: (paths)=>refreshUnits(paths, 'only'),
        compare: (paths)=>refreshUnits(paths, 'first'),
        init: (paths)=>read(outputs.forPreview, (call)=>(0,execution_plan_plan/* initRoots */.KC)(call, paths)),
        locate: (paths)=>readUnits(outputs.forPreview, paths, locate/* locate */.x5),
        locateMoved: (expected)=>readUnits(outputs.forPreview, [
                ...expected.keys()
            ], (call)=>(0,locate/* locateMoved */.c4)(call, expected)),
        addresses: (paths)=>readUnits(outputs.forPreview, paths, locate/* addresses */.Nt),
        pull: (paths)=>readUnits(outputs.forApply, paths, pull),
        stateVersions: (paths)=>read(outputs.forApply, (call)=>stateVersions(call, paths)),
        pullVersion: (unit, version)=>read(outputs.forApply, (call)=>pullVersion(call, unit, version)),
        push: (unit, text, expected)=>inCall(outputs.forApply, (call)=>push(call, unit, text, expected)),
        decrypt: (unit, text)=>read(outputs.forApply, (call)=>decrypt(call, unit, text)),
        lockOf: (unit, purpose)=>read(outputs.forApply, (call)=>unlock(call.withContext({
                    ...call.context,
                    onlyReads: purpose === 'plan'
                }), unit)),
        unlock: (unit, id)=>inCall(outputs.forApply, (call)=>unlock(call, unit, id)),
        command: (_, run)=>run(),
        async adopt (unit, { address, plan }) {
            (await (opened ??= openContext(options))).addresses.set(unit, address);
            cache.noteState(address, (0,plan_plan/* priorResources */._Y)(plan));
            cache.secretsKnown.add(unit);
        },
        collectSecrets: (unit)=>inCall(outputs.forPreview, (call)=>(0,collect/* collectUnplannedSecrets */.x)(call, unit)),
        async roleOf (unit) {
            const rendered = await read(outputs.forPreview, (call)=>(0,terragrunt_read/* renderUnit */.Bl)(call, unit));
            if (rendered.kind === 'unrendered') throw new errors/* UserError */.yo(`Its iam_role could not be read. ${rendered.error}`);
            return rendered.role;
        },
        async environmentOf (unit, purpose) {
            const context = await (opened ??= openContext(options));
            (0,identity/* refuseWithoutToken */.MN)(workspace, [
                unit
            ]);
            return (0,call_context/* unitEnv */.mJ)(context, unit, await (0,identity/* signIn */.Jv)(workspace, (0,identity/* identityOf */.cu)(workspace, purpose, unit)));
        }
    };
}
/** Only a preview can wait for an upstream. Any other plan that would have to wait has failed. */ function failDeferred({ results }) {
    return new Map([
        ...results
    ].map(([unit, each])=>[
            unit,
            each.kind === 'deferred' ? (0,call_failure/* failed */.gz)(each.cause) : each
        ]));
}
async function openContext(options) {
    const { workspace, secrets, progress = ()=>undefined } = options;
    const { dir, env, signal } = workspace;
    (0,identity/* addSecretsOf */.Gc)(workspace, secrets);
    return {
        ...options,
        progress,
        shell: options.shell ?? await (0,shell/* findShell */.CK)({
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
   * stack. Terragrunt evaluates only the units that the parser is unsure of: see `Discovery.confirm`. `base` is the
   * commit that the working tree will be compared with, if that is known.
   */ static async open(workspace, secrets, progress, lenient = false, base = null) {
        const openCheckout = async (target, around)=>{
            (0,identity/* addSecretsOf */.Gc)(target, secrets);
            const old = lenient || target !== workspace;
            const tools = {
                workspace: target,
                discovery: await (0,globs/* checkedDiscovery */.YD)(target, {
                    old,
                    partial: true,
                    only: around,
                    narrow: true,
                    base: target === workspace ? base : null
                })
            };
            const synth = async (stack)=>(await __webpack_require__.e(/* import() */ 8644).then(__webpack_require__.bind(__webpack_require__, 8644))).synth(target, stack);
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
        return (0,group/* cached */.PO)(this.older, commit, ()=>this.checkOut(commit));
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


/***/ })

};
