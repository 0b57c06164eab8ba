export const id = 6075;
export const ids = [6075];
export const modules = {

/***/ 685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ Tokens),
/* harmony export */   ds: () => (/* binding */ claimsOf),
/* harmony export */   hJ: () => (/* binding */ withClaimsOnRefusal)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65817);
/* harmony import */ var _ci_job_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64514);
// The job's OIDC tokens: keeps them fresh on disk, and explains a cloud's refusal by the claims of the token.






const RENEWAL_MS = {
    soonest: 500,
    latest: 60_000
};
/**
 * Each audience's token is in a private file that is kept fresh until the run ends. A cloud's SDK reads the file
 * again whenever its own session expires, so one apply may outlast both the token and the session.
 */ class Tokens {
    env;
    directory;
    signal;
    #firstRequests = new Map();
    #issued = [];
    #claims = new Map();
    #secretSets = new Set();
    #closing = new AbortController();
    /** `env` is the job's own: terragucci.yml has no say in where the job's bearer token is sent. */ constructor(env, directory, signal){
        this.env = env;
        this.directory = directory;
        this.signal = signal;
    }
    get available() {
        return (0,_ci_job_js__WEBPACK_IMPORTED_MODULE_4__/* .ciJobOf */ .R)(this.env).oidc.available;
    }
    fileOf(audience) {
        return node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, `oidc-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(audience).digest('hex').slice(0, 12)}`);
    }
    /** Resolves once the audience's file has a token. */ keep(audience) {
        const request = this.#firstRequests.get(audience) ?? this.#renew(audience, this.signal).then((wait)=>void this.#keepFresh(audience, wait), (error)=>{
            this.#firstRequests.delete(audience);
            throw error;
        });
        this.#firstRequests.set(audience, request);
        return request;
    }
    /** Adds every token to `secrets`, including those that are issued later. */ addTo(secrets) {
        this.#secretSets.add(secrets);
        secrets.add(this.#issued);
    }
    /** What to add to a tool's error in which a cloud refuses one of the tokens. Empty for any other error. */ describeRefused(error) {
        if (this.#claims.size === 0 || error.includes(CLAIMS_INTRO)) return '';
        // Terraform wraps the lines of an error and draws a frame beside them.
        const text = error.replace(/[\s│]+/g, ' ');
        const refusing = Object.values(REFUSALS).filter(({ wording })=>wording.test(text));
        return [
            ...this.#claims.values()
        ].filter(({ aud })=>refusing.some(({ audience })=>aud?.startsWith(audience))).map(describeToken).join('');
    }
    close() {
        this.#closing.abort();
    }
    /** Renewal goes on after a cancel, since Terraform may still have to save its state. */ async #keepFresh(audience, first) {
        const { signal } = this.#closing;
        for(let wait = first; await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(wait, true, {
            ref: false,
            signal
        }).catch(()=>false);){
            // A failed renewal can wait for the next round: the token in the file lasts for two more.
            wait = await this.#renew(audience, signal).catch(()=>wait);
        }
    }
    /** Returns how long to wait for the next renewal. */ async #renew(audience, signal) {
        const token = await (0,_ci_job_js__WEBPACK_IMPORTED_MODULE_4__/* .ciJobOf */ .R)(this.env).oidc.request(audience, signal);
        const claims = claimsOf(token) ?? {};
        this.#issued.push(token);
        this.#claims.set(audience, claims);
        for (const secrets of this.#secretSets)secrets.add(token);
        const file = this.fileOf(audience);
        // The file is replaced atomically, since a provider may be reading it.
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(`${file}.next`, token, {
            mode: 0o600
        });
        node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync(`${file}.next`, file);
        return Math.min(Math.max(lifetimeOf(claims) / 3, RENEWAL_MS.soonest), RENEWAL_MS.latest);
    }
}
function lifetimeOf({ exp = Infinity, iat = Date.now() / 1000 }) {
    return (exp - iat) * 1000;
}
/** The claims are not secret, unlike the token. */ const claimsSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    iss: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    sub: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    aud: zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).transform((all)=>all.join(', '))
    ]).optional(),
    exp: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().optional(),
    iat: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().optional()
});
/** Null for anything but a JWT. The signature is not checked. */ function claimsOf(token) {
    try {
        return claimsSchema.parse(JSON.parse(Buffer.from(token.split('.')[1] ?? '', 'base64url').toString()));
    } catch  {
        return null;
    }
}
/** Each cloud's error for a token that it does not trust, and the prefix of the cloud's audience. */ const REFUSALS = {
    aws: {
        wording: /Not authorized to perform sts:AssumeRoleWithWebIdentity|InvalidIdentityToken|AssumeRoleWithWebIdentity.{0,200}AccessDenied/,
        audience: 'sts.amazonaws.com'
    },
    azure: {
        wording: /AADSTS7002(?:1\d*|5)\b/,
        audience: 'api://AzureADTokenExchange'
    },
    gcp: {
        wording: /iam\.serviceAccounts\.getAccessToken|rejected by the attribute condition|mapped attribute|google\.subject|invalid_target|(?:issuer|audience) in ID Token/,
        audience: 'https://iam.googleapis.com/'
    }
};
const CLAIMS_INTRO = "The job's OIDC token has";
/** Adds the token's claims to the error if a cloud refuses a sign-in that terragucci itself makes. */ async function withClaimsOnRefusal(token, signIn) {
    try {
        return await signIn;
    } catch (error) {
        if (error instanceof Error && /answered 40[013]\b|^AccessDenied|^InvalidIdentityToken/.test(`${error.name} ${error.message}`)) {
            error.message += describeToken(claimsOf(token));
        }
        throw error;
    }
}
/** Text for the end of an error, which the user can compare with a trust policy. Empty if the token has no subject. */ function describeToken(claims) {
    if (claims?.sub === undefined) return '';
    const issuer = claims.iss === undefined ? '' : `, from the issuer ${claims.iss}`;
    return `\n${CLAIMS_INTRO} sub "${claims.sub}" and aud "${claims.aud ?? ''}"${issuer}. ` + 'Compare them with what the role trusts: terragucci init --dry-run prints what it should.';
}


/***/ }),

/***/ 3935:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fj: () => (/* binding */ configError),
/* harmony export */   g2: () => (/* binding */ CONFIG_FILE),
/* harmony export */   jx: () => (/* binding */ hasConfig),
/* harmony export */   loadConfig: () => (/* binding */ loadConfig),
/* harmony export */   mB: () => (/* binding */ lineInConfig),
/* harmony export */   o4: () => (/* binding */ parseConfig)
/* harmony export */ });
/* unused harmony export keepAsTyped */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33483);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47281);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69679);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80492);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47464);
// Reads terragucci.yml, and reports each mistake with its line.









const CONFIG_FILE = 'terragucci.yml';
const MISNAMED_FILE = 'terragucci.yaml';
/** A misnamed file counts, so that `loadConfig` gets to refuse it. */ function hasConfig(directory) {
    // The workflow that init writes has the same name.
    if (/(?:^|\/)\.(?:github|gitea|forgejo)\/workflows$/.test(directory)) return false;
    return [
        CONFIG_FILE,
        MISNAMED_FILE
    ].some((name)=>isListed(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, name)));
}
/** Unlike `existsSync`, it is true of a symbolic link that leads nowhere. */ const isListed = (file)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, {
        throwIfNoEntry: false
    }) !== undefined;
/** The settings of a working directory: the defaults where it has no file. */ async function loadConfig(directory) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, CONFIG_FILE);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file)) {
        (0,_yaml_js__WEBPACK_IMPORTED_MODULE_7__/* .refuseLargeYaml */ .rS)(CONFIG_FILE, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size);
        const config = parseConfig((0,_lib_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decode */ .D4)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file), CONFIG_FILE), CONFIG_FILE);
        refuseBinaryUnderGlob(directory, config);
        return config;
    }
    // Using the defaults in either case below would run the units that the file excludes.
    if (isListed(file)) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${CONFIG_FILE} is a symbolic link to a file that does not exist.`);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, MISNAMED_FILE))) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${MISNAMED_FILE} is not read. Rename it to ${CONFIG_FILE}.`);
    }
    return _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .configSchema */ .Q.parse({});
}
/**
 * Refuses `TG_TF_PATH` under a glob of `env`, as those units would run another binary than the one it names. The check
 * is not in the schema, so that the gate's rules can still be read from an earlier commit that has this mistake.
 */ function refuseBinaryUnderGlob(directory, { env, binary }) {
    for (const [glob, variables] of Object.entries(env)){
        if (typeof variables === 'string') continue;
        const name = [
            'TG_TF_PATH',
            'TERRAGRUNT_TFPATH'
        ].find((each)=>variables[each] && variables[each] !== binary);
        if (name === undefined) continue;
        const advice = 'Set terraform_binary in those units, or binary here for all units.';
        throw configError(directory, [
            'env',
            glob,
            name
        ], `it cannot choose the binary under a glob. ${advice}`);
    }
}
function parseConfig(text, file) {
    // A key is text as it was typed: the branch `1.10` is not 1.1.
    const yaml = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_7__/* .parseYaml */ .hN)(text, file, {
        stringKeys: true
    });
    const { document, at } = yaml;
    const [broken] = [
        ...document.errors,
        ...document.warnings
    ];
    if (broken) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${at(broken.pos[0])}: not valid YAML: ${broken.message}`);
    const parsed = _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .configSchema */ .Q.safeParse(dataOf(yaml, file));
    if (parsed.success) return parsed.data;
    const problems = (0,_problems_js__WEBPACK_IMPORTED_MODULE_5__/* .describeIssues */ .wF)(parsed.error.issues).map(({ keys, message })=>`${at(offsetOf(document, keys))}: ${(0,_problems_js__WEBPACK_IMPORTED_MODULE_5__/* .keyPathText */ .Cm)(keys)}: ${message}`);
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(problems.join('\n'));
}
/** An error at a key of terragucci.yml, for a mistake that only the repository's other files reveal. */ function configError(directory, keys, message) {
    return new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${CONFIG_FILE}:${lineInConfig(directory, keys)}: ${(0,_problems_js__WEBPACK_IMPORTED_MODULE_5__/* .keyPathText */ .Cm)(keys)}: ${message}`);
}
function lineInConfig(directory, keys) {
    const text = (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, CONFIG_FILE), CONFIG_FILE);
    const { document, lineAt } = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_7__/* .parseYaml */ .hN)(text, CONFIG_FILE, {
        stringKeys: true
    });
    return lineAt(offsetOf(document, keys));
}
function dataOf({ document, data }, file) {
    keepAsTyped(document);
    try {
        return data() ?? {};
    } catch (error) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${file}: not valid YAML: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error)}`);
    }
}
/** The offset in the file of the key at this path, or of its nearest parent that the file has. */ function offsetOf(document, keys) {
    let node = document.contents;
    let offset = 0;
    for (const key of keys){
        const pair = (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(node) ? node.items.find((item)=>String(item.key) === key) : undefined;
        node = (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isSeq */ .oP)(node) ? node.items[Number(key)] : pair?.value;
        const start = pair?.key ?? node;
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isNode */ .Ll)(start)) offset = start.range?.[0] ?? offset;
    }
    return offset;
}
const SECTIONS = [
    'note',
    'terragrunt',
    'waves',
    'apply',
    'oidc',
    'respond'
];
const LISTS = new Set([
    ...SECTIONS,
    'env',
    'redact',
    'exclude',
    'reads',
    'canary',
    'approvers',
    'steps',
    'credentials',
    'branches',
    'version',
    'aws',
    'azure',
    'gcp',
    'roots',
    'projects'
]);
const OF_PROJECT = new Set([
    'var_files',
    'inputs',
    'depends_on'
]);
const isEmpty = (node)=>(0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isScalar */ .jn)(node) && node.value === null;
/** Corrects the document where YAML's types would differ from what its author meant. */ function keepAsTyped(document) {
    // A variable is text as it was typed: `1.10` is not 1.1.
    const env = (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(document.contents) ? document.get('env') : undefined;
    const variables = (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(env) ? env.items.flatMap((item)=>(0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(item.value) ? item.value.items : [
            item
        ]) : [];
    for (const { value } of variables){
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isScalar */ .jn)(value) && typeof value.value !== 'string') value.value = value.source;
    }
    // In `generate`, an account id keeps its leading zeros and a version its trailing ones.
    const generate = (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(document.contents) ? document.get('generate') : undefined;
    (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .visit */ .YR)((0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(generate) ? generate : null, {
        Scalar (_, node, above) {
            if (typeof node.value !== 'number') return;
            const parent = above.at(-1);
            const isVersion = (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isPair */ .tO)(parent) && /^(required_)?version$/.test(String(parent.key));
            if (isVersion || JSON.stringify(node.value) !== node.source) node.value = node.source;
        }
    });
    // Every value in `projects` is text too: a workspace may be called 2024.
    const projects = (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(document.contents) ? document.get('projects') : undefined;
    (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .visit */ .YR)((0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isSeq */ .oP)(projects) ? projects : null, {
        Pair: (_, { key, value })=>isEmpty(value) && OF_PROJECT.has(String(key)) ? yaml__WEBPACK_IMPORTED_MODULE_3__/* .visit */ .YR.REMOVE : undefined,
        Scalar (_, node) {
            if (typeof node.value === 'number') node.value = node.source;
        }
    });
    // A key whose entries are all commented out is as good as absent.
    for (const map of (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(document.contents) ? [
        document.contents,
        ...SECTIONS.map((key)=>document.get(key))
    ] : []){
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(map)) map.items = map.items.filter(({ key, value })=>!(isEmpty(value) && LISTS.has(String(key))));
    }
}


/***/ }),

/***/ 69679:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cm: () => (/* binding */ keyPathText),
/* harmony export */   vy: () => (/* binding */ MOST_PROBLEMS),
/* harmony export */   wF: () => (/* binding */ describeIssues)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65817);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80492);
// Turns the schema's errors into messages for the user.


/** No more problems than this are reported, since each costs a search for its line and for the nearest key. */ const MOST_PROBLEMS = 50;
const LONGEST_KEY = 200;
const cut = (key)=>key.length > LONGEST_KEY ? `${key.slice(0, LONGEST_KEY)}…` : key;
function keyPathText(keys) {
    return keys.map((key)=>cut(String(key))).join('.') || 'the file';
}
/** No message repeats a value, because the value may be a secret. */ function describeIssues(issues, above = []) {
    const problems = issues.slice(0, MOST_PROBLEMS).flatMap((issue)=>{
        const keys = [
            ...above,
            ...issue.path
        ];
        switch(issue.code){
            case 'unrecognized_keys':
                return issue.keys.slice(0, MOST_PROBLEMS).map((key)=>({
                        keys: [
                            ...keys,
                            key
                        ],
                        message: unknownKey(keys, cut(key))
                    }));
            case 'invalid_union':
                // The form that the user meant is the one that failed deepest.
                return describeIssues(issue.errors.find((form)=>form[0]?.path.length) ?? issue.errors[0] ?? [], keys);
            case 'invalid_key':
                return describeIssues(issue.issues, keys);
            case 'invalid_value':
                return [
                    {
                        keys,
                        message: `expected one of ${issue.values.map(String).join(', ')}`
                    }
                ];
            case 'invalid_type':
                return [
                    {
                        keys,
                        message: wrongType(keys, issue.message.replace(/^Invalid input: /, ''))
                    }
                ];
            case 'too_small':
                {
                    const message = issue.message.replace(/^Too small: /, '');
                    return [
                        {
                            keys,
                            message: message.replace(/array to have >=1 items/, 'at least one entry')
                        }
                    ];
                }
            default:
                return [
                    {
                        keys,
                        message: issue.message.replace(/^Invalid input: /, '')
                    }
                ];
        }
    });
    return problems.slice(0, MOST_PROBLEMS);
}
function wrongType(keys, message) {
    if (message.endsWith('received undefined')) return 'this key is required';
    const inner = keysAt(keys);
    if (inner.length > 0 && keys.length > 0) return `${message}. Its keys are ${inner.join(', ')}`;
    return /^expected string, received (?:number|boolean)/.test(message) ? `${message}. Put it in quotes` : message;
}
function unknownKey(above, key) {
    const typed = keyPathText([
        ...above,
        key
    ]);
    // Inside a section, a key of another section is suggested only if the user spelt it exactly.
    const siblings = keysAt(above).map((each)=>keyPathText([
            ...above,
            each
        ]));
    const elsewhere = keysOf(_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .configSchema */ .Q).filter((known)=>above.length === 0 || `.${known}`.endsWith(`.${key}`));
    const [nearest] = [
        ...siblings,
        ...elsewhere
    ].map((known)=>({
            known,
            far: Math.min(distance(typed, known), 0.5 + distance(key, known.replace(/.*\./, '')))
        })).sort((one, other)=>one.far - other.far);
    return `unknown key. The nearest one is ${nearest?.known ?? ''}`;
}
function unwrapped(schema) {
    const wraps = schema instanceof zod__WEBPACK_IMPORTED_MODULE_1__/* .ZodPrefault */ .xgV || schema instanceof zod__WEBPACK_IMPORTED_MODULE_1__/* .ZodDefault */ .XiL || schema instanceof zod__WEBPACK_IMPORTED_MODULE_1__/* .ZodOptional */ .IiU || schema instanceof zod__WEBPACK_IMPORTED_MODULE_1__/* .ZodNullable */ .l1C;
    return wraps ? unwrapped(schema.unwrap()) : schema;
}
/** The keys that may stand directly under these. */ function keysAt([key, ...rest], wrapped = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .configSchema */ .Q) {
    const schema = unwrapped(wrapped);
    if (key === undefined) return schema instanceof zod__WEBPACK_IMPORTED_MODULE_1__/* .ZodObject */ .bvH ? Object.keys(schema.shape) : [];
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_1__/* .ZodArray */ .naA) return keysAt(rest, schema.element);
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_1__/* .ZodRecord */ .b8S) return keysAt(rest, schema.valueType);
    return schema instanceof zod__WEBPACK_IMPORTED_MODULE_1__/* .ZodObject */ .bvH ? keysAt(rest, schema.shape[String(key)] ?? null) : [];
}
function keysOf(wrapped) {
    const schema = unwrapped(wrapped);
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_1__/* .ZodArray */ .naA) return keysOf(schema.element);
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_1__/* .ZodRecord */ .b8S) return keysOf(schema.valueType);
    if (!(schema instanceof zod__WEBPACK_IMPORTED_MODULE_1__/* .ZodObject */ .bvH)) return [];
    return Object.entries(schema.shape).flatMap(([key, inner])=>[
            key,
            ...keysOf(inner).map((sub)=>`${key}.${sub}`)
        ]);
}
/** The Levenshtein distance. */ function distance(one, other) {
    let row = Array.from({
        length: other.length + 1
    }, (_, column)=>column);
    for(let line = 0; line < one.length; line++){
        const next = [
            line + 1
        ];
        for(let column = 0; column < other.length; column++){
            const swap = (row[column] ?? 0) + (one[line] === other[column] ? 0 : 1);
            next.push(Math.min(swap, (row[column + 1] ?? 0) + 1, (next[column] ?? 0) + 1));
        }
        row = next;
    }
    return row[other.length] ?? 0;
}


/***/ }),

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
    const git = await git_git/* Git */.T.open(root, env);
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
    for (const entry of (await target.list([
        'ls-files',
        '--stage',
        '-z'
    ]))){
        const [mode, id = ''] = entry.split(' ');
        const name = entry.slice(entry.indexOf('\t') + 1);
        if (mode !== '160000' || !(0,external_node_fs_.existsSync)(external_node_path_.join(source.root, name, '.git'))) continue;
        const inner = await git_git/* Git */.T.open(external_node_path_.join(source.root, name), env);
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
    const { prefix, tokens, signal, newest = workspace } = workspace;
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

/***/ 47464:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ee: () => (/* binding */ composeYaml),
/* harmony export */   hN: () => (/* binding */ parseYaml),
/* harmony export */   rS: () => (/* binding */ refuseLargeYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33483);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83006);
// Parses the repository's YAML within the limits. On a hostile file the library alone overflows its stack, or takes
// minutes.



const TOO_LARGE = `larger than the limit of ${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .inMegabytes */ .BD)(_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlBytes)}`;
const TOO_DEEP = `nested deeper than the limit of ${_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlDepth} levels`;
function refuseLargeYaml(file, bytes) {
    if (bytes > _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlBytes) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${file}: the file is ${TOO_LARGE}. Make it smaller.`);
}
/** Throws only for a file that is past a limit. */ function parseYaml(text, file, options = {}) {
    refuseLargeYaml(file, Buffer.byteLength(text));
    const { document, at, lineAt } = composeYaml(text, file, options);
    inspect(document, at);
    // The library's own count would refuse the 101st use of an anchor.
    return {
        document,
        at,
        lineAt,
        data: ()=>document.toJS({
                maxAliasCount: -1
            })
    };
}
/** Parses a text of any size. Throws if it is nested too deeply, and does not check for repeated keys. */ function composeYaml(text, file, options) {
    // YAML also ends a line at a lone CR, and the library does not.
    const source = text.replace(/^\uFEFF/, '').replace(/\r(?!\n)/g, '\n');
    const lines = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const lineAt = (offset)=>lines.linePos(offset).line;
    const at = (offset)=>`${file}:${lineAt(offset)}`;
    // The library's own check for repeated keys compares each with every other.
    const composer = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Composer */ .Dk({
        ...options,
        uniqueKeys: false,
        logLevel: 'error'
    });
    const [document = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Document */ .yo(), second] = composer.compose(tokensOf(source, lines, at), true, source.length);
    if (second) document.errors.push(errorAt(second, 'MULTIPLE_DOCS', 'a second document begins here. Keep one'));
    return {
        document,
        at,
        lineAt
    };
}
/** Stops at the first error, and before the parser nests too deeply. `inspect` checks the exact depth later. */ function* tokensOf(source, lines, at) {
    const parser = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX(lines.addNewLine);
    lines.addNewLine(0);
    for (const lexeme of new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(source)){
        for (const token of parser.next(lexeme)){
            yield token;
            if (token.type === 'error') return;
        }
        // The parser's stack also holds the document and a scalar.
        if (parser.stack.length > _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlDepth + 2) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${at(parser.offset)}: the file is ${TOO_DEEP}.`);
    }
    yield* parser.end();
}
function errorAt({ range }, code, message) {
    return new yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLParseError */ .XT([
        range?.[0] ?? 0,
        range?.[1] ?? 0
    ], code, message);
}
/** Measures the document as if its aliases were written out, and finds repeated keys and aliases without an anchor. */ function inspect(document, at) {
    /** Null while the anchor's own content is measured. */ const anchors = new Map();
    let aliases = 0;
    const refuse = (node, message)=>new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${at(node.range?.[0] ?? 0)}: ${message}.`);
    let unanchored;
    function measure(node) {
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(node)) return {
            size: 0,
            depth: 0
        };
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node)) {
            if (++aliases > _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlAliases) {
                throw refuse(node, `the file has more aliases than the limit of ${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlAliases)}`);
            }
            const named = anchors.get(node.source);
            if (named === null) throw refuse(node, `this alias is inside its own anchor, so the file is ${TOO_DEEP}`);
            if (named) return named;
            unanchored ??= errorAt(node, 'BAD_ALIAS', 'this * names no anchor. Put a glob that begins with * in quotes');
            return {
                size: 0,
                depth: 0
            };
        }
        if (node.anchor) anchors.set(node.anchor, null);
        const extent = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) ? {
            size: node.source?.length || 1,
            depth: 0
        } : {
            size: 1,
            depth: 1
        };
        const keys = new Set();
        for (const item of (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isCollection */ .P3)(node) ? node.items : []){
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node) && (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isPair */ .tO)(item) && (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(item.key)) {
                if (keys.has(item.key.value)) document.errors.push(errorAt(item.key, 'DUPLICATE_KEY', 'Map keys must be unique'));
                keys.add(item.key.value);
            }
            for (const { size, depth } of ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isPair */ .tO)(item) ? [
                item.key,
                item.value
            ] : [
                item
            ]).map(measure)){
                extent.size += size;
                extent.depth = Math.max(extent.depth, depth + 1);
            }
        }
        if (extent.depth > _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlDepth) throw refuse(node, `the file is ${TOO_DEEP}`);
        if (extent.size > _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlBytes) throw refuse(node, `with its aliases written out, the file is ${TOO_LARGE}`);
        // A node inside this one may have reused the anchor's name.
        if (node.anchor && anchors.get(node.anchor) === null) anchors.set(node.anchor, extent);
        return extent;
    }
    measure(document.contents);
    if (unanchored) document.errors.unshift(unanchored);
}


/***/ }),

/***/ 28049:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ tokenOf),
/* harmony export */   GJ: () => (/* binding */ appSignInCheck),
/* harmony export */   XH: () => (/* binding */ appOf),
/* harmony export */   bg: () => (/* binding */ openAccess)
/* harmony export */ });
/* unused harmony exports connect, gitCredentials */
/* harmony import */ var _ci_site_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91206);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80492);
/* harmony import */ var _lib_api_token_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16174);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
// Connects to the forge, the CI host and git's remote, and decides which account does what.
// With a GitHub App, the App pushes, merges and opens pull requests, since only that starts workflows and can pass a
// ruleset. The token does the rest, so notes have one author in every job.




function appOf(env) {
    const [id, privateKey] = [
        env[_config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .APP_VARIABLES */ .s.id] ?? '',
        env[_config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .APP_VARIABLES */ .s.privateKey] ?? ''
    ];
    return {
        id: id.trim(),
        privateKey: privateKey.trim(),
        names: _config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .APP_VARIABLES */ .s
    };
}
/** `mask` gets each new secret before it is used. */ async function openAccess(env, token, given, { mask, ...waitSettings } = {}) {
    const app = await signIn(env, given, !token, mask);
    const close = async ()=>app?.revoke();
    try {
        const { forge = null, ci = null } = await connect(env, token, app, waitSettings) ?? {};
        if (app) return {
            forge,
            ci,
            gitLogin: renewingLogin(env, app),
            close
        };
        return {
            forge,
            ci,
            gitLogin: forge && token ? fixedLogin(env, token) : undefined,
            close
        };
    } catch (error) {
        await close();
        throw error;
    }
}
/** For `doctor`: gets a token of the App and revokes it. Null where no App is given. */ function appSignInCheck(env, token, given) {
    return isGiven(given) ? async ()=>(await signIn(env, given, !token))?.revoke() : null;
}
const isGiven = ({ id, privateKey })=>id !== '' || privateKey !== '';
async function signIn(env, given, isAlone, mask) {
    const { id, privateKey, names } = given;
    if (!isGiven(given)) return undefined;
    if (id === '') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${names.privateKey} is given without ${names.id}. Give both, or neither.`);
    if (privateKey === '') {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${names.id} is given, but ${names.privateKey} is empty. Check that the secret exists, and that this job names ` + "the environment that holds it. Give neither of the two to a pull request's job.");
    }
    const { kind, repository, apiUrl } = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_3__/* .siteOf */ .zU)(env);
    if (kind !== 'github') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Forgejo and Gitea have no Apps. Remove ${names.id}, and give a token.`);
    if (!repository) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`With ${names.id}, set GITHUB_REPOSITORY to OWNER/REPO.`);
    const onToken = (token)=>{
        mask?.(token);
        mask?.(basicOf(token));
    };
    const { signInAsApp } = await Promise.all(/* import() */[__webpack_require__.e(8031), __webpack_require__.e(8665), __webpack_require__.e(6307), __webpack_require__.e(833)]).then(__webpack_require__.bind(__webpack_require__, 80833));
    return signInAsApp({
        ...given,
        apiUrl,
        repository,
        isAlone,
        onToken
    });
}
/** On a 401 git looks for a password, and often reports only that it found none. */ const isRefused = ({ code, stderr })=>code !== 0 && /could not read (Username|Password)|Authentication failed|(error:|HTTP) 401/.test(stderr);
const explained = (result, cause)=>({
        ...result,
        stderr: `${cause}\n${result.stderr}`
    });
function fixedLogin(env, token) {
    const cause = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_3__/* .siteOf */ .zU)(env).kind === 'github' ? _lib_api_token_js__WEBPACK_IMPORTED_MODULE_1__/* .TOKEN_REFUSED */ .NO : 'The forge does not accept the token. It is wrong or has expired.';
    return async (run)=>{
        const result = await run(gitCredentials(env, token));
        return isRefused(result) ? explained(result, cause) : result;
    };
}
function renewingLogin(env, token) {
    return async (run)=>{
        let last;
        try {
            const result = await (0,_lib_api_token_js__WEBPACK_IMPORTED_MODULE_1__/* .withToken */ .ub)(token, async (value)=>last = await run(gitCredentials(env, value)), isRefused);
            return isRefused(result) ? explained(result, "GitHub does not accept the App's new token.") : result;
        } catch (error) {
            // A renewal that failed is a failure of the command, which the caller may repeat.
            if (last === undefined) throw error;
            return explained(last, `The App's token has expired. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
        }
    };
}
/** The token that the command line uses. */ function tokenOf(env) {
    const { FORGEJO_TOKEN, GITEA_TOKEN, GITHUB_TOKEN, GH_TOKEN } = env;
    return ((0,_ci_site_js__WEBPACK_IMPORTED_MODULE_3__/* .siteOf */ .zU)(env).kind === 'gitea' ? [
        FORGEJO_TOKEN,
        GITEA_TOKEN,
        GITHUB_TOKEN
    ] : [
        GITHUB_TOKEN,
        GH_TOKEN
    ]).find(Boolean);
}
/** Null without a token or a repository. */ async function connect(env, given, app, waitSettings = {}) {
    const { kind, repository, apiUrl } = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_3__/* .siteOf */ .zU)(env);
    const token = [
        given,
        app
    ].find(Boolean);
    if (!token || !repository) return null;
    if (kind === 'github') return (await Promise.all(/* import() */[__webpack_require__.e(8031), __webpack_require__.e(8665), __webpack_require__.e(9452)]).then(__webpack_require__.bind(__webpack_require__, 39452))).gitHub({
        token,
        repository,
        apiUrl,
        ...waitSettings
    }, app);
    const commentEvent = env.GITHUB_EVENT_NAME === 'issue_comment' ? env.GITHUB_EVENT_PATH : undefined;
    return (await Promise.all(/* import() */[__webpack_require__.e(8031), __webpack_require__.e(8665), __webpack_require__.e(5697)]).then(__webpack_require__.bind(__webpack_require__, 15697))).gitea({
        token,
        repository,
        apiUrl,
        commentEvent,
        ...waitSettings
    });
}
const basicOf = (token)=>Buffer.from(`x-access-token:${token}`).toString('base64');
/** Lets our own git reach the forge, without a credential on disk where a unit's code could read it. */ function gitCredentials(env, token) {
    const { serverUrl, repository } = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_3__/* .siteOf */ .zU)(env);
    if (!token || !repository) return {};
    const key = `http.${serverUrl}/.extraheader`;
    const count = Number(env.GIT_CONFIG_COUNT ?? 0);
    return {
        GIT_CONFIG_COUNT: String(count + 2),
        // The empty value drops a header that the checkout left: the forge refuses two.
        [`GIT_CONFIG_KEY_${count}`]: key,
        [`GIT_CONFIG_VALUE_${count}`]: '',
        [`GIT_CONFIG_KEY_${count + 1}`]: key,
        [`GIT_CONFIG_VALUE_${count + 1}`]: `AUTHORIZATION: basic ${basicOf(token)}`
    };
}


/***/ }),

/***/ 29456:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ parseShare)
/* harmony export */ });
/** Null unless the text is like `2/3`. */ function parseShare(text) {
    const [index = 0, of = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
    return index < 1 || index > of ? null : {
        index,
        of
    };
}


/***/ }),

/***/ 16174:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ky: () => (/* binding */ signingWith),
/* harmony export */   NO: () => (/* binding */ TOKEN_REFUSED),
/* harmony export */   ub: () => (/* binding */ withToken)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);

const TOKEN_REFUSED = "GitHub does not accept the token. It is wrong or has expired. A GitHub App's token expires after an hour: " + 'in place of the input token, give the inputs app-id and app-private-key, and terragucci renews it. ' + 'The command line takes them as TERRAGUCCI_APP_ID and TERRAGUCCI_APP_PRIVATE_KEY.';
/** GitHub can refuse a token in its first seconds, until all of its servers know it. */ const SPREAD_MS = 3000;
/** Does `work` with the token of the moment. Where `isRefused` says so of its result, it renews the token once. */ async function withToken(token, work, isRefused) {
    const first = await token.current();
    const result = await work(first);
    if (!isRefused(result)) return result;
    const second = await token.replace(first);
    const again = await work(second);
    return isRefused(again) ? (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(SPREAD_MS).then(()=>work(second)) : again;
}
/** The options by which Octokit signs each attempt of a call with the token of that moment. */ function signingWith(token) {
    const hook = async (request, options)=>{
        const send = (value)=>request({
                ...options,
                headers: {
                    ...options.headers,
                    authorization: `token ${value}`
                }
            }).then((reply)=>({
                    reply,
                    error: null
                }), (error)=>({
                    reply: null,
                    error: error
                }));
        const { reply, error } = await withToken(token, send, (sent)=>sent.error?.status === 401);
        if (error !== null) throw error;
        return reply;
    };
    return {
        authStrategy: ()=>({
                hook
            })
    };
}


/***/ }),

/***/ 72705:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   cb: () => (/* binding */ MissingPermission),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   yU: () => (/* binding */ someOf),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/** The run stops for a reason that the user can act on. Exit code 1. */ class UserError extends Error {
}
/** A flag, an input or terragucci.yml is wrong. Exit code 2. */ class UsageError extends Error {
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** The first few names and a count of the rest, sorted so that the text does not depend on which unit ended first. */ function someOf(names, most = 5) {
    const more = names.length - most;
    return names.toSorted().slice(0, most).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
/** The token may not make a call. The message names the permission that it needs. */ class MissingPermission extends UserError {
}


/***/ }),

/***/ 76742:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ changedSince),
/* harmony export */   O: () => (/* binding */ trackedFiles),
/* harmony export */   jC: () => (/* binding */ touchesText),
/* harmony export */   jr: () => (/* binding */ changedBetween),
/* harmony export */   k3: () => (/* binding */ linksRemovedSince),
/* harmony export */   kD: () => (/* binding */ isNotIgnored),
/* harmony export */   l7: () => (/* binding */ isIgnoredEverywhere),
/* harmony export */   lx: () => (/* binding */ editedFiles),
/* harmony export */   zw: () => (/* binding */ untrackedFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21403);
// The files of the working tree: tracked, untracked, ignored or changed. Paths are relative to the repository's root.



const KINDS = {
    '120000': 'link',
    '160000': 'submodule'
};
/** The user's diff settings must not hide, shorten or pair anything. */ const DIFF = [
    'diff',
    '-z',
    '--no-ext-diff',
    '--no-textconv',
    '--no-relative',
    '--ignore-submodules=untracked'
];
async function trackedFiles(git) {
    const entries = await git.list([
        'ls-files',
        '-t',
        '--stage',
        '-z'
    ]);
    return new Map(entries.map((entry)=>{
        const [tag, mode = '', id = ''] = entry.split(' ', 3);
        return [
            entry.slice(entry.indexOf('\t') + 1),
            {
                kind: KINDS[mode] ?? 'file',
                id,
                sparse: tag === 'S'
            }
        ];
    }));
}
/** Files that git neither tracks nor ignores. A repository inside this one is listed as its directory. */ async function untrackedFiles(git) {
    const names = await git.list([
        'ls-files',
        '--others',
        '--exclude-standard',
        '-z'
    ]);
    return names.map((name)=>name.replace(/\/$/, ''));
}
/** The tracked paths where the working tree differs from a commit. A rename counts on both sides. */ function changedSince(git, commit) {
    return git.list([
        ...DIFF,
        '--name-only',
        '--no-renames',
        commit,
        '--'
    ]);
}
function changedBetween(git, one, other) {
    return git.list([
        'diff-tree',
        '-r',
        '-z',
        '--name-only',
        '--no-renames',
        one,
        other
    ]);
}
/** The links and submodules of a commit that the working tree no longer has as such. */ async function linksRemovedSince(git, commit) {
    const words = await git.list([
        ...DIFF,
        '--raw',
        '--no-renames',
        '--diff-filter=DT',
        commit,
        '--'
    ]);
    // Each path follows its `:OLD-MODE NEW-MODE ...`.
    return words.filter((_, index)=>index % 2 === 1 && (words[index - 1]?.slice(1, 7) ?? '') in KINDS);
}
/** Whether a line that holds `text` was added or removed since a commit. */ async function touchesText(git, commit, text) {
    return (await git.list([
        ...DIFF,
        '--name-only',
        '--no-renames',
        `-G${text}`,
        commit,
        '--'
    ])).length > 0;
}
/** The tracked paths that differ from the index, each with its new blob id, or null if it is not a regular file. */ async function editedFiles(git) {
    const names = await git.list([
        ...DIFF,
        '--name-only',
        '--no-renames',
        '--'
    ]);
    const files = names.filter((name)=>isPlainFile(node_path__WEBPACK_IMPORTED_MODULE_1__.join(git.root, name)));
    const input = files.map((name)=>`${(0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .quotePath */ .W)(name)}\n`).join('');
    const ids = files.length > 0 ? await git.run([
        'hash-object',
        '--stdin-paths'
    ], {
        input
    }) : '';
    const edited = new Map(names.map((name)=>[
            name,
            null
        ]));
    ids.split('\n').forEach((id, index)=>id !== '' && edited.set(files[index] ?? '', id));
    return edited;
}
function isPlainFile(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file).isFile();
    } catch  {
        return false;
    }
}
/** `check-ignore` always takes its paths literally, and fails if this variable is on. */ const env = {
    GIT_LITERAL_PATHSPECS: '0'
};
/** Whether `git add` would take a file of this name. False outside the repository. */ async function isNotIgnored(git, file) {
    return (await git.attempt([
        'check-ignore',
        '--quiet',
        '--',
        file
    ], {
        env
    })).code === 1;
}
/** Whether a `.gitignore` ignores the file. A user's own excludes do not count, as other clones lack them. */ async function isIgnoredEverywhere(git, file) {
    const args = [
        '-c',
        'core.excludesFile=/dev/null',
        'check-ignore',
        '--no-index',
        '--verbose',
        '-z',
        '--stdin'
    ];
    const [source = '', , pattern = ''] = (await git.attempt(args, {
        input: `${file}\0`,
        env
    })).stdout.split('\0');
    return /(^|\/)\.gitignore$/.test(source) && !pattern.startsWith('!');
}


/***/ }),

/***/ 21403:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Git),
/* harmony export */   W: () => (/* binding */ quotePath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87573);



/** Whether this is a full object id, which unlike a branch name always means the same commit. */ const isFixed = (name)=>/^([0-9a-f]{40}|[0-9a-f]{64})$/.test(name);
/** A path as git reads it from a line of its input. */ const quotePath = (path)=>`"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
/** Runs every git command of terragucci: at the repository's root, with paths taken literally. */ class Git {
    root;
    env;
    login;
    // These answers are cached, because a run asks for them over and over and each costs a process.
    commits = new Set();
    files = new Map();
    origin;
    constructor(root, env, login){
        this.root = root;
        this.env = env;
        this.login = login;
    }
    static async open(directory, env, login = (run)=>run({})) {
        const found = await (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .capture */ .Fg)('git', [
            'rev-parse',
            '--show-toplevel'
        ], {
            cwd: directory,
            env
        });
        if (found.code !== 0) throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${directory} is not in a git checkout: ${found.stderr.trim()}`);
        const own = {
            ...env,
            GIT_TERMINAL_PROMPT: '0',
            GIT_LITERAL_PATHSPECS: '1'
        };
        return new Git(found.stdout.replace(/\n$/, ''), own, login);
    }
    /** Runs a command that may fail. The caller checks the exit code. */ async attempt(args, options) {
        const finished = await this.launch(args, options);
        return {
            ...finished,
            stdout: finished.stdout.toString()
        };
    }
    /** Every command gets the forge's credentials, because in a partial clone any command may fetch. */ launch(args, { input, env } = {}) {
        const longLines = args.some((arg)=>[
                '-z',
                '-rz',
                'cat-file'
            ].includes(arg));
        const options = {
            cwd: this.root,
            input,
            longLines
        };
        return this.login((variables)=>(0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .captureBytes */ .wd)('git', args, {
                ...options,
                env: {
                    ...this.env,
                    ...variables,
                    LC_ALL: 'C',
                    ...env
                }
            }));
    }
    /** Runs a command and returns its output without the last newline. Throws if it fails. */ async run(args, options) {
        return (await this.output(args, options)).toString().replace(/\n$/, '');
    }
    async output(args, options) {
        const { code, stdout, stderr } = await this.launch(args, options);
        if (code !== 0) throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`git ${args.find((arg)=>/^[a-z][a-z-]*$/.test(arg)) ?? ''} failed: ${stderr.trim()}`);
        return stdout;
    }
    /** The entries of a command that was given `-z`. */ async list(args) {
        return (await this.run(args)).split('\0').slice(0, -1);
    }
    /** The address of `origin`, or null where there is none. */ async originUrl() {
        if (this.origin === undefined) {
            const { code, stdout } = await this.attempt([
                'config',
                '--get',
                'remote.origin.url'
            ]);
            this.origin = code === 0 ? stdout.trim() : null;
        }
        return this.origin;
    }
    /** The commit that `ref` names, or null. */ async commit(ref) {
        if (this.commits.has(ref)) return ref;
        const found = await this.attempt([
            'rev-parse',
            '--verify',
            '--quiet',
            '--end-of-options',
            `${ref}^{commit}`
        ]);
        if (found.code !== 0) return null;
        this.commits.add(found.stdout.trim());
        return found.stdout.trim();
    }
    /** Commits `files` on top of `parent` in one process. No ref, index or working tree is touched. */ async write(parent, files, message, by) {
        const data = (text)=>`data ${Buffer.byteLength(text)}\n${text}`;
        const ref = 'refs/terragucci/unwritten';
        const stream = [
            ...[
                `commit ${ref}`,
                'mark :1',
                `committer ${by} now`,
                data(message)
            ],
            ...parent === null ? [] : [
                `from ${parent}`
            ],
            ...Object.entries(files).flatMap(([path, text])=>[
                    `M 100644 inline ${quotePath(path)}`,
                    data(text)
                ]),
            // A ref that ends the stream without a commit is not written.
            ...[
                '',
                `reset ${ref}`,
                '',
                'get-mark :1',
                'done',
                ''
            ]
        ];
        // On macOS, fast-import would otherwise merge two folders whose names differ only in case.
        const args = [
            '-c',
            'core.ignoreCase=false',
            'fast-import',
            '--quiet',
            '--done',
            '--date-format=now'
        ];
        const commit = await this.run(args, {
            input: stream.join('\n')
        });
        this.commits.add(commit);
        return commit;
    }
    /**
   * A file's content at a commit, or null if the commit has no such file. `checkSize` is called before the file is
   * read, and may throw. Symbolic links are followed; a link that leads to no file of the commit gives its target path.
   */ async file(commit, path, checkSize) {
        const name = `${commit}:${path}`;
        const known = this.files.get(name);
        if (known !== undefined) return known;
        const listed = await this.run([
            'ls-tree',
            '--long',
            commit,
            '--',
            path
        ]);
        const isPlain = listed.startsWith('100') || listed === '' && !path.includes('/');
        // A file below a linked folder is not listed.
        const followed = isPlain ? '' : await this.run([
            'cat-file',
            '--batch-check',
            '--follow-symlinks'
        ], {
            input: name
        });
        const [, id, size] = /^(\w+) blob (\d+)$/.exec(followed) ?? /^\d+ \w+ (\w+) +(\S+)\t/.exec(listed) ?? [];
        checkSize?.(Number(size) || 0);
        const content = id === undefined ? null : await this.output([
            'cat-file',
            'blob',
            id
        ]);
        if (isFixed(commit)) this.files.set(name, content);
        return content;
    }
    /** The path, and its targets if it is a symbolic link at that commit. Editing any of them changes its content. */ async withTargets(commit, path) {
        const paths = new Set([
            path
        ]);
        for (const each of paths){
            const [, id] = /^120000 blob (\w+)/.exec(await this.run([
                'ls-tree',
                commit,
                '--',
                each
            ])) ?? [];
            if (id === undefined) break;
            const target = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(each), await this.run([
                'cat-file',
                'blob',
                id
            ]));
            if (!/^\.\.(?:\/|$)/.test(target)) paths.add(target);
        }
        return [
            ...paths
        ];
    }
}


/***/ }),

/***/ 39075:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ commitsBetween),
/* harmony export */   MR: () => (/* binding */ workflowBranch),
/* harmony export */   MZ: () => (/* binding */ deepenUntil),
/* harmony export */   O$: () => (/* binding */ mergeBaseWith),
/* harmony export */   OR: () => (/* binding */ defaultBranch),
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   TN: () => (/* binding */ hasOrigin),
/* harmony export */   Uo: () => (/* binding */ headOf),
/* harmony export */   fq: () => (/* binding */ findCommit),
/* harmony export */   gN: () => (/* binding */ parentOf),
/* harmony export */   nM: () => (/* binding */ tipOf),
/* harmony export */   px: () => (/* binding */ defaultBase),
/* harmony export */   si: () => (/* binding */ originsHead),
/* harmony export */   wu: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72705);
// Branches and commits: finding them, and fetching the history that a shallow clone lacks.

async function hasOrigin(git) {
    return await git.originUrl() !== null;
}
/** `origin`'s HEAD from this clone, or else from `origin`, or else `main`. Throws if `origin` cannot be reached. */ async function defaultBranch(git) {
    return await toldBranch(git) ?? 'main';
}
async function toldBranch(git, env) {
    const known = await git.attempt([
        'symbolic-ref',
        '--quiet',
        'refs/remotes/origin/HEAD'
    ]);
    if (known.code === 0) return known.stdout.trim().replace('refs/remotes/origin/', '');
    return await hasOrigin(git) ? originsHead(git, env) : null;
}
/** For a repository that may not be pushed yet. Where `origin` does not tell, the first likely branch that exists. */ async function workflowBranch(git, likely = []) {
    const told = await toldBranch(git, {
        GIT_HTTP_LOW_SPEED_LIMIT: '1',
        GIT_HTTP_LOW_SPEED_TIME: '10'
    }).catch(()=>null);
    if (told !== null) return told;
    for (const name of [
        ...likely,
        'main',
        'master'
    ]){
        if (await git.commit(`refs/remotes/origin/${name}`) ?? await git.commit(`refs/heads/${name}`)) return name;
    }
    return 'main';
}
/** The default branch as it was last fetched. The local branch of that name may lag behind, or be ahead. */ async function defaultBase(git) {
    const branch = await defaultBranch(git).catch(()=>'main');
    return await git.commit(`refs/remotes/origin/${branch}`) === null ? branch : `origin/${branch}`;
}
/** The branch that `origin`'s HEAD names now. */ async function originsHead(git, env) {
    const listed = await git.run([
        'ls-remote',
        '--symref',
        'origin',
        'HEAD'
    ], {
        env
    });
    return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listed)?.[1] ?? null;
}
async function headOf(git) {
    const head = await git.commit('HEAD');
    if (head === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('This repository has no commit yet. Commit the units and run again.');
    return head;
}
/**
 * The newest commit of a branch: on `origin` where there is one. Null where the branch does not exist.
 * Without `history`, a clone that is shallow anyway fetches that commit alone.
 */ async function tipOf(git, branch, { history = true } = {}) {
    const ref = `refs/heads/${branch}`;
    if (!await hasOrigin(git)) return git.commit(ref);
    const listed = await git.run([
        'ls-remote',
        'origin',
        ref
    ]);
    const tip = listed.split('\n').find((line)=>line.endsWith(`\t${ref}`));
    if (tip === undefined) return null;
    const commit = tip.slice(0, tip.indexOf('\t'));
    if (await git.commit(commit) !== null) return commit;
    const depth = !history && await isShallow(git) ? [
        '--depth=1'
    ] : [];
    await git.run([
        ...FETCH,
        ...depth,
        'origin',
        commit
    ]);
    return commit;
}
const FETCH = [
    'fetch',
    '--quiet',
    '--no-tags',
    '--no-recurse-submodules',
    '--no-write-fetch-head',
    '--no-auto-gc'
];
/** The commit that `ref` names, fetched if a shallow or single-branch clone lacks it. Null if `origin` lacks it too. */ async function findCommit(git, ref) {
    const here = await git.commit(ref) ?? await git.commit(`refs/remotes/origin/${ref}`);
    if (here !== null || !await hasOrigin(git)) return here;
    if (/^[0-9a-f]{40,64}$/.test(ref)) await git.attempt([
        ...FETCH,
        'origin',
        ref
    ]);
    const name = /^(?:refs\/remotes\/|refs\/heads\/)?(?:origin\/)?([^~^]*)/.exec(ref)?.[1] ?? '';
    const tip = await git.commit(ref) === null ? await tipOf(git, name) : null;
    const revision = tip === null ? ref : tip + (/[~^].*/.exec(ref)?.[0] ?? '');
    return await deepenUntil(git, ()=>git.commit(revision)) ?? findTag(git, ref);
}
async function findTag(git, name) {
    const fetched = await git.attempt([
        ...FETCH,
        'origin',
        'tag',
        name
    ]);
    return fetched.code === 0 ? git.commit(name) : null;
}
/** The merge base of HEAD and `ref`, which the user named. */ async function mergeBaseWith(git, ref) {
    const commit = ref.startsWith('-') ? null : await findCommit(git, ref);
    if (commit === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The base ${ref} is not a branch, tag or commit of this repository.`);
    const base = await mergeBase(git, commit, await headOf(git));
    if (base === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`HEAD shares no history with ${ref}. Name another base, or use --all.`);
    return base;
}
function mergeBase(git, one, other) {
    return deepenUntil(git, async ()=>{
        const base = (await git.attempt([
            'merge-base',
            one,
            other
        ])).stdout.trim();
        if (base === '') return null;
        // If a shallow clone cuts off either history, the missing part may have a newer common commit.
        const beyond = await git.run([
            'rev-list',
            '--max-parents=0',
            one,
            other,
            `^${base}`
        ]);
        return beyond === '' || !await isShallow(git) ? base : null;
    }, [
        one,
        other
    ]);
}
async function isAncestor(git, older, newer) {
    if (older === newer) return true;
    if (await git.commit(older) === null && await findCommit(git, older) === null) return false;
    if ((await git.attempt([
        'merge-base',
        '--is-ancestor',
        older,
        newer
    ])).code === 0) return true;
    return await mergeBase(git, older, newer) === older;
}
/** The first parent, or null for a first commit. */ async function parentOf(git, commit) {
    return deepenUntil(git, ()=>git.commit(`${commit}^`), [
        commit
    ]);
}
/** The commits that `to` has and `from` lacks, along first parents and newest first. */ async function commitsBetween(git, from, to) {
    return (await git.run([
        'rev-list',
        '--first-parent',
        to,
        `^${from}`
    ])).split('\n').filter(Boolean);
}
async function isShallow(git) {
    return await git.run([
        'rev-parse',
        '--is-shallow-repository'
    ]) === 'true';
}
/** Calls `ask` until it gives an answer, fetching more history in between. Null if the whole history gives none. */ async function deepenUntil(git, ask, from) {
    for (const depth of [
        '--deepen=32',
        '--deepen=512',
        '--unshallow'
    ]){
        const answer = await ask();
        if (answer !== null || !await isShallow(git) || !await hasOrigin(git)) return answer;
        const deepened = await git.attempt([
            ...FETCH,
            depth,
            'origin',
            ...from ?? [
                await headOf(git)
            ]
        ]);
        // `origin` does not have a commit that was never pushed, but it has the branches behind it.
        if (deepened.code !== 0) await git.run([
            ...FETCH,
            depth,
            'origin'
        ]);
    }
    return ask();
}


/***/ }),

/***/ 87573:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fg: () => (/* binding */ capture),
/* harmony export */   L: () => (/* binding */ onPath),
/* harmony export */   P2: () => (/* binding */ startTimeOf),
/* harmony export */   Vd: () => (/* binding */ isProgram),
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   _n: () => (/* binding */ isAlive),
/* harmony export */   t1: () => (/* binding */ isGroupRunning),
/* harmony export */   wd: () => (/* binding */ captureBytes),
/* harmony export */   xt: () => (/* binding */ machineId)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53802);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38321);
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(64775);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
// Finding a program, running it and capturing its output, and telling whether a process is still running.








/** Runs a program to its end, without a shell, and keeps its output to itself. */ async function capture(program, args, options) {
    const finished = await captureBytes(program, args, options);
    return {
        ...finished,
        stdout: finished.stdout.toString()
    };
}
async function captureBytes(program, args, options) {
    // @actions/exec hides its child, so it cannot pass a signal on, and it crashes if a program ends without reading its
    // input. It also takes quadratic time over a long line.
    const isSimple = options.signal === undefined && options.input === undefined && !options.longLines;
    // @actions/exec would search this process's PATH, and not the PATH of `env`.
    const [file] = isSimple && !program.includes('/') ? onPath([
        program
    ], {
        dir: options.cwd,
        env: options.env
    }) : [];
    return file === undefined ? runWithSpawn(program, args, options) : runWithExec(file, args, options);
}
async function runWithExec(file, args, { cwd, env }) {
    const [stdout, stderr] = [
        [],
        []
    ];
    // The first argument is parsed as a command line, which would split a path at a space.
    const code = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_6__/* .exec */ .m)(`"${file.replaceAll('"', '\\"')}"`, [
        ...args
    ], {
        cwd,
        env: Object.fromEntries(Object.entries(env).flatMap(([name, value])=>value === undefined ? [] : [
                [
                    name,
                    value
                ]
            ])),
        // Otherwise the command line and its output are logged, with any secret in them.
        silent: true,
        ignoreReturnCode: true,
        listeners: {
            stdout: (chunk)=>stdout.push(chunk),
            stderr: (chunk)=>stderr.push(chunk)
        }
    });
    return {
        code,
        stdout: Buffer.concat(stdout),
        stderr: Buffer.concat(stderr).toString()
    };
}
async function runWithSpawn(program, args, options) {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, {
        cwd: options.cwd,
        env: options.env,
        signal: options.signal
    });
    // A program may end without reading its input; its exit code tells how it went.
    child.stdin.on('error', ()=>undefined).end(options.input);
    const ended = new Promise((resolve, reject)=>{
        child.on('close', resolve).on('error', (error)=>{
            if (error.code === 'ENOENT') reject(new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`${program} was not found on PATH. Install it and run again.`));
            else reject(options.signal?.aborted ? options.signal.reason : error);
        });
    });
    const [code, stdout, stderr] = await Promise.all([
        ended,
        (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__.buffer)(child.stdout),
        (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__.buffer)(child.stderr)
    ]);
    return {
        code,
        stdout,
        stderr: stderr.toString()
    };
}
/** Whether a process with this id exists, whichever user owns it. */ function isAlive(pid) {
    try {
        return process.kill(pid, 0);
    } catch (error) {
        return error.code === 'EPERM';
    }
}
/** A zombie is not running. In a container without an init process, an orphan that has ended stays a zombie. */ function isRunning(pid) {
    return isAlive(pid) && statusOf(String(pid))?.state !== 'Z';
}
function isGroupRunning(group) {
    if (!(group > 1) || !isAlive(-group)) return false;
    if (process.platform !== 'linux') return true;
    const all = node_fs__WEBPACK_IMPORTED_MODULE_2__.readdirSync('/proc').flatMap((name)=>/^\d+$/.test(name) ? statusOf(name) ?? [] : []);
    return all.some((each)=>each.group === group && each.state !== 'Z');
}
/** Tells a process from a later one with the same id. Undefined outside Linux. */ function startTimeOf(pid) {
    return statusOf(String(pid))?.startTime;
}
/** Undefined outside Linux, and for a process that does not exist. */ function statusOf(pid) {
    try {
        const text = node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync(`/proc/${pid}/stat`, 'utf8');
        // The program's name comes before, in parentheses, and may hold spaces.
        const fields = text.slice(text.lastIndexOf(')') + 2).split(' ');
        return {
            state: fields[0] ?? '',
            group: Number(fields[2]),
            startTime: fields[19]
        };
    } catch  {
        return undefined;
    }
}
/** Identifies the set of processes that are visible from here. Runners made from one image share a host name. */ function machineId() {
    const kernel = process.platform === 'linux' ? [
        node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync('/proc/sys/kernel/random/boot_id', 'utf8'),
        node_fs__WEBPACK_IMPORTED_MODULE_2__.readlinkSync('/proc/self/ns/pid')
    ] : [
        process.env.RUNNER_NAME,
        Object.values(node_os__WEBPACK_IMPORTED_MODULE_3__.networkInterfaces()).flatMap((all)=>all?.map(({ mac })=>mac))
    ];
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.createHash)('sha256').update(JSON.stringify([
        node_os__WEBPACK_IMPORTED_MODULE_3__.hostname(),
        kernel
    ])).digest('hex').slice(0, 16);
}
/** Every program of these names in the directories of PATH, in their order. */ function onPath(names, { dir, env }) {
    const directories = env.PATH?.split(node_path__WEBPACK_IMPORTED_MODULE_4__.delimiter) ?? [];
    const files = directories.flatMap((directory)=>names.map((name)=>node_path__WEBPACK_IMPORTED_MODULE_4__.resolve(dir, directory, name)));
    return [
        ...new Set(files)
    ].filter(isProgram);
}
function isProgram(file) {
    // Most candidates are missing, and an error is slow to make.
    if (!node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync(file)) return false;
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_2__.accessSync(file, node_fs__WEBPACK_IMPORTED_MODULE_2__.constants.X_OK);
        return node_fs__WEBPACK_IMPORTED_MODULE_2__.statSync(file).isFile();
    } catch  {
        return false;
    }
}


/***/ }),

/***/ 35168:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MJ: () => (/* binding */ closeWorkspace),
/* harmony export */   OH: () => (/* binding */ openWorkspace),
/* harmony export */   Ut: () => (/* binding */ realDirectory),
/* harmony export */   Z5: () => (/* binding */ userOf),
/* harmony export */   c5: () => (/* binding */ inheritable)
/* harmony export */ });
/* harmony import */ var _ci_job_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64514);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _cloud_credentials_tokens_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(685);
/* harmony import */ var _config_ephemeral_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33768);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3935);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80492);
/* harmony import */ var _config_workspace_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(25330);
/* harmony import */ var _execution_scratch_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(53775);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_git_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(21403);
// Opens and closes the working directory of a run: its git repository, configuration, environment and scratch folder.












/** What the programs that we start may inherit. An action's inputs hold its token and its keys. */ function inheritable(env) {
    const isOurs = (name)=>name.startsWith('INPUT_') || Object.values(_config_schema_js__WEBPACK_IMPORTED_MODULE_7__/* .APP_VARIABLES */ .s).includes(name);
    return Object.fromEntries(Object.entries(env).filter(([name])=>!isOurs(name)));
}
function realDirectory(directory) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(directory).catch(()=>{
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UsageError */ .eb(`The working directory ${directory} does not exist.`);
    });
}
/** Takes `directory` as it is. An entry gets it from `findWorkingDirectory`. */ async function openWorkspace({ directory, env, signal, gitLogin, config: given }) {
    const dir = await realDirectory(directory);
    if (env[_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_5__/* .EPHEMERAL_VARIABLE */ .$D]) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UsageError */ .eb(`${_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_5__/* .EPHEMERAL_VARIABLE */ .$D} is set, so this run would take a copy's states for the real ones. Unset it: ` + '`terragucci ephemeral` sets it for the copied units alone.');
    }
    const inherited = inheritable(env);
    const [git, config] = await Promise.all([
        _lib_git_git_js__WEBPACK_IMPORTED_MODULE_10__/* .Git */ .T.open(dir, inherited, gitLogin),
        given ?? (0,_config_load_js__WEBPACK_IMPORTED_MODULE_6__.loadConfig)(dir)
    ]);
    const scratch = await (0,_execution_scratch_js__WEBPACK_IMPORTED_MODULE_9__/* .openScratch */ .jd)(env);
    return {
        dir,
        prefix: node_path__WEBPACK_IMPORTED_MODULE_3__.relative(git.root, dir) || '.',
        git,
        config,
        env: {
            ...inherited,
            ...(0,_config_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .sharedVariables */ .t_)(config),
            TF_IN_AUTOMATION: '1'
        },
        tokens: new _cloud_credentials_tokens_js__WEBPACK_IMPORTED_MODULE_4__/* .Tokens */ .DQ(inherited, scratch, signal),
        scratch,
        signal
    };
}
async function closeWorkspace({ tokens, scratch, env }) {
    tokens.close();
    await (0,_execution_scratch_js__WEBPACK_IMPORTED_MODULE_9__/* .closeScratch */ .ZF)(scratch, env);
}
/** The name of whoever runs the command. Nothing verifies it. */ async function userOf({ env, git }) {
    const name = (0,_ci_job_js__WEBPACK_IMPORTED_MODULE_0__/* .ciJobOf */ .R)(env).actor ?? (await git.attempt([
        'config',
        'user.name'
    ])).stdout.trim();
    return name || node_os__WEBPACK_IMPORTED_MODULE_2__.userInfo().username;
}


/***/ })

};
