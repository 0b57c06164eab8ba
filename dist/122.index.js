export const id = 122;
export const ids = [122];
export const modules = {

/***/ 72339:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g2: () => (/* binding */ CONFIG_FILE),
  Z9: () => (/* binding */ loadConfig),
  o4: () => (/* binding */ parseConfig)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ../../node_modules/yaml/dist/index.js
var dist = __webpack_require__(33483);
// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(65817);
;// CONCATENATED MODULE: ./config/schema.js

const glob = schemas/* string */.YjP().min(1);
const release = schemas/* string */.YjP('expected an exact release, such as 1.11.5').regex(/^\d+\.\d+\.\d+(-[\w.]+)?$/);
const gateMode = schemas/* enum */.k5n([
    'always',
    'on-destroy',
    'never'
]);
const approvalMode = schemas/* enum */.k5n([
    'comment',
    'ledger'
]);
const configSchema = schemas/* strictObject */.rej({
    binary: schemas/* enum */.k5n([
        'tofu',
        'terraform',
        'choudoufu'
    ]).optional().describe("The program that Terragrunt runs. Unset: Terragrunt's choice."),
    version: release.optional().describe("The binary's release."),
    image: schemas/* string */.YjP().optional().describe('A container for the jobs that init writes.'),
    env: schemas/* record */.g1P(schemas/* string */.YjP().regex(/^[^=\0]+$/, 'expected the name of a variable'), schemas/* string */.YjP()).default({}).describe('Environment variables for all units.'),
    redact: schemas/* array */.YOg(glob).default([]).describe('Globs over the names of further variables whose values are secret.'),
    note: schemas/* strictObject */.rej({
        values: schemas/* boolean */.zMY().default(true).describe('False shows the names of attributes only.')
    }).prefault({}),
    gate: schemas/* union */.KCZ([
        gateMode,
        schemas/* record */.g1P(glob, gateMode)
    ]).default('always').describe('Which waves are held. In a map of globs the first match wins, and a unit without one is `always`.'),
    approval: schemas/* union */.KCZ([
        approvalMode,
        schemas/* array */.YOg(approvalMode).min(1)
    ]).optional().describe('What counts as an approval. Unset: `comment` with a forge, `ledger` without one.'),
    terragrunt: schemas/* strictObject */.rej({
        version: release.optional().describe("Terragrunt's release."),
        parallelism: schemas/* int */.Whr().min(1).optional().describe('How many units run at once.'),
        dependents: schemas/* enum */.k5n([
            'plan',
            'follow'
        ]).default('plan').describe('`follow` only lists the dependents in a pull request. They are planned after the merge.'),
        exclude: schemas/* array */.YOg(glob).default([]).describe('Units that are never run.'),
        reads: schemas/* record */.g1P(glob, schemas/* array */.YOg(glob)).default({}).describe('For a glob of units, the paths that they read in ways that no parser can see.')
    }).prefault({}),
    waves: schemas/* strictObject */.rej({
        canary: schemas/* array */.YOg(glob).default([]).describe('Units that go first.')
    }).prefault({})
});

;// CONCATENATED MODULE: ./config/faults.js


/** The schema's complaints in the user's terms. None repeats a value, which may be a secret. */ function faultsOf(issues, above = []) {
    return issues.flatMap((issue)=>{
        const keys = [
            ...above,
            ...issue.path
        ];
        switch(issue.code){
            case 'unrecognized_keys':
                return issue.keys.map((key)=>({
                        keys: [
                            ...keys,
                            key
                        ],
                        message: unknownKey(keys, key)
                    }));
            case 'invalid_union':
                // The form that the user meant is the one that failed deepest.
                return faultsOf(issue.errors.find((form)=>form[0]?.path.length) ?? issue.errors[0] ?? [], keys);
            case 'invalid_key':
                return faultsOf(issue.issues, keys);
            case 'invalid_value':
                return [
                    {
                        keys,
                        message: `expected one of ${issue.values.map(String).join(', ')}`
                    }
                ];
            default:
                return [
                    {
                        keys,
                        message: issue.message.replace(/^Invalid input: /, '')
                    }
                ];
        }
    });
}
function unknownKey(above, key) {
    if (above.length === 0 && key === 'roots') {
        return 'a Terragrunt repository needs no list of roots. To leave units out, use terragrunt.exclude';
    }
    const typed = [
        ...above,
        key
    ].join('.');
    const [nearest] = keysOf(configSchema).map((known)=>({
            known,
            far: Math.min(distance(typed, known), 0.5 + distance(key, known.replace(/.*\./, '')))
        })).sort((one, other)=>one.far - other.far);
    return `unknown key. The nearest one is ${nearest?.known ?? ''}`;
}
function keysOf(schema) {
    if (schema instanceof schemas/* ZodPrefault */.xgV) return keysOf(schema.unwrap());
    if (!(schema instanceof schemas/* ZodObject */.bvH)) return [];
    return Object.entries(schema.shape).flatMap(([key, inner])=>[
            key,
            ...keysOf(inner).map((sub)=>`${key}.${sub}`)
        ]);
}
/** Levenshtein's. */ function distance(one, other) {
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

;// CONCATENATED MODULE: ./config/load.js







const CONFIG_FILE = 'terragucci.yml';
/** The settings of a working directory: the defaults where it has no file. */ async function loadConfig(directory) {
    const file = external_node_path_.join(directory, CONFIG_FILE);
    if ((0,external_node_fs_.existsSync)(file)) return parseConfig(await (0,promises_.readFile)(file, 'utf8'), CONFIG_FILE);
    // Passing over it would run the units that it excludes.
    if ((0,external_node_fs_.existsSync)(external_node_path_.join(directory, 'terragucci.yaml'))) {
        throw new errors/* UsageError */.eb(`terragucci.yaml is not read. Rename it to ${CONFIG_FILE}.`);
    }
    return configSchema.parse({});
}
function parseConfig(text, file) {
    const lines = new dist/* LineCounter */.HN();
    const document = (0,dist/* parseDocument */.Tp)(text.replace(/^\uFEFF/, ''), {
        lineCounter: lines,
        prettyErrors: false
    });
    const at = (offset)=>`${file}:${lines.linePos(offset).line}`;
    const [broken] = [
        ...document.errors,
        ...document.warnings
    ];
    if (broken) throw new errors/* UsageError */.eb(`${at(broken.pos[0])}: not valid YAML: ${broken.message}`);
    const parsed = configSchema.safeParse(dataOf(document, file));
    if (parsed.success) return parsed.data;
    const faults = faultsOf(parsed.error.issues).map(({ keys, message })=>`${at(offsetOf(document, keys))}: ${keys.join('.') || 'the file'}: ${message}`);
    throw new errors/* UsageError */.eb(faults.join('\n'));
}
const SECTIONS = [
    'note',
    'terragrunt',
    'waves'
];
const LISTS = new Set([
    ...SECTIONS,
    'env',
    'redact',
    'exclude',
    'reads',
    'canary'
]);
const isEmpty = (node)=>(0,dist/* isScalar */.jn)(node) && node.value === null;
function dataOf(document, file) {
    // A variable is text as it was typed: `1.10` is not 1.1.
    const env = (0,dist/* isMap */.jh)(document.contents) ? document.get('env') : undefined;
    for (const { value } of (0,dist/* isMap */.jh)(env) ? env.items : []){
        if ((0,dist/* isScalar */.jn)(value) && typeof value.value !== 'string') value.value = value.source;
    }
    // A key whose entries are all commented out is as good as absent.
    for (const map of (0,dist/* isMap */.jh)(document.contents) ? [
        document.contents,
        ...SECTIONS.map((key)=>document.get(key))
    ] : []){
        if ((0,dist/* isMap */.jh)(map)) map.items = map.items.filter(({ key, value })=>!(isEmpty(value) && LISTS.has(String(key))));
    }
    try {
        return document.toJS() ?? {};
    } catch (error) {
        throw new errors/* UsageError */.eb(`${file}: not valid YAML: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
/** Where the deepest of `keys` that the file has begins. */ function offsetOf(document, keys) {
    let node = document.contents;
    let offset = 0;
    for (const key of keys){
        const pair = (0,dist/* isMap */.jh)(node) ? node.items.find((item)=>String(item.key) === key) : undefined;
        node = (0,dist/* isSeq */.oP)(node) ? node.items[Number(key)] : pair?.value;
        const start = pair?.key ?? node;
        if ((0,dist/* isNode */.Ll)(start)) offset = start.range?.[0] ?? offset;
    }
    return offset;
}


/***/ }),

/***/ 95594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $m: () => (/* binding */ optionalInput),
/* harmony export */   Dc: () => (/* binding */ digestInput),
/* harmony export */   Iz: () => (/* binding */ selectionInputs),
/* harmony export */   e_: () => (/* binding */ waveInput),
/* harmony export */   tE: () => (/* binding */ booleanInput)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78645);


function optionalInput(name) {
    return (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4)(name) || undefined;
}
function booleanInput(name, unset = false) {
    const text = (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4)(name).toLowerCase();
    if (![
        '',
        'true',
        'false'
    ].includes(text)) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`The input ${name} must be true or false.`);
    return text === '' ? unset : text === 'true';
}
function selectionInputs() {
    const [base, all] = [
        optionalInput('base'),
        booleanInput('all')
    ];
    if (base !== undefined && all) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('Give the input base or the input all, not both.');
    return {
        base,
        all
    };
}
function waveInput() {
    const text = optionalInput('wave');
    if (text !== undefined && !/^[1-9]\d*$/.test(text)) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('The input wave must be a number from 1 up.');
    return text === undefined ? undefined : Number(text);
}
/** Undefined where plan-wave had nothing to apply. */ function digestInput() {
    const text = optionalInput('digest');
    if (text !== undefined && !/^[0-9a-f]{64}$/.test(text)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("The input digest must be 64 hex digits: pass on plan-wave's output of that name.");
    }
    return text;
}


/***/ }),

/***/ 97122:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  saveCaches: () => (/* binding */ saveCaches),
  s: () => (/* binding */ setUp)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ../../node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(32322);
// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./pipeline/workspace.js
var pipeline_workspace = __webpack_require__(36942);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./tools/binary/choice.js
var choice = __webpack_require__(38005);
// EXTERNAL MODULE: ./tools/hcl/syntax.js
var syntax = __webpack_require__(55901);
// EXTERNAL MODULE: ./tools/install/probe.js
var probe = __webpack_require__(54578);
;// CONCATENATED MODULE: ./tools/install/binaries.js





/** The binaries that the units will run. No unit is evaluated, as the job may not have its credentials yet. */ async function binariesOf(workspace) {
    const { config, dir, env, signal } = workspace;
    // A Terraform that is too old is still the choice: it is replaced by a newer one, never by OpenTofu.
    const usual = await new choice/* BinaryChoice */.B(workspace).of(undefined);
    const named = config.binary ?? env.TG_TF_PATH ? [] : await namedByUnits(workspace);
    if (named.length === 0) return [
        usual
    ];
    // On a bare runner the binary that is named becomes the choice of the other units too.
    const bare = (await (0,probe/* probe */.d)(usual, {
        cwd: dir,
        env,
        signal
    })).kind === 'missing';
    return bare ? named : [
        ...new Set([
            usual,
            ...named
        ])
    ];
}
async function namedByUnits({ git, prefix }) {
    const { stdout } = await git.attempt([
        'grep',
        '-lzF',
        'terraform_binary',
        '--',
        prefix
    ]);
    const files = stdout.split('\0').filter((file)=>/\.hcl(\.json)?$/.test(file));
    if (files.length === 0) return [];
    const parser = await (await Promise.all(/* import() */[__webpack_require__.e(907), __webpack_require__.e(394)]).then(__webpack_require__.bind(__webpack_require__, 95394))).HclParser.open();
    const names = new Set();
    for (const file of files){
        const text = new TextDecoder().decode(await (0,promises_.readFile)(external_node_path_.join(git.root, file)));
        const value = (0,syntax/* attributeOf */.w4)(file.endsWith('.json') ? parser.json(text) : parser.file(text), 'terraform_binary')?.value;
        for (const part of value ? (0,syntax/* expressionsIn */.l$)(value) : [])if (part.kind === 'literal') names.add(part.value);
    }
    return [
        'tofu',
        'terraform'
    ].filter((program)=>names.has(program));
}

// EXTERNAL MODULE: ../../node_modules/@actions/tool-cache/lib/tool-cache.js + 2 modules
var tool_cache = __webpack_require__(82777);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./tools/install/download.js





/** Fetches a release and returns a directory with its content. Nothing is unpacked before the checksum has matched. */ async function download(release, { program, scratch, mirror }) {
    const work = await (0,promises_.mkdtemp)(external_node_path_.join(scratch, 'download-'));
    const folder = `${mirror?.url ?? release.origin}/${release.folder}`;
    const fetched = (name)=>(0,tool_cache/* downloadTool */.bq)(`${folder}/${name}`, external_node_path_.join(work, name), mirror?.authorization).catch((error)=>{
            throw new errors/* Refusal */.P_(`${folder}/${name} could not be downloaded: ${adviceOn(error, mirror)}`);
        });
    const expected = checksumOf(release.file, await (0,promises_.readFile)(await fetched(release.checksums), 'utf8'));
    if (expected === undefined) {
        throw new errors/* Refusal */.P_(`${folder}/${release.checksums} has no checksum for ${release.file}, so it was not installed.`);
    }
    const file = await fetched(release.file);
    const actual = (0,external_node_crypto_.createHash)('sha256').update(await (0,promises_.readFile)(file)).digest('hex');
    if (actual !== expected) {
        throw new errors/* Refusal */.P_(`${folder}/${release.file} has the checksum ${actual}, but ${release.checksums} says ${expected}. ` + 'It was cut short or changed, and was not installed. If that happens again, do not trust that server.');
    }
    const content = external_node_path_.join(work, 'content');
    if (file.endsWith('.zip')) return (0,tool_cache/* extractZip */.JE)(file, content);
    if (file.endsWith('.tar.gz')) return (0,tool_cache/* extractTar */.nN)(file, content);
    await (0,promises_.mkdir)(content);
    await (0,promises_.chmod)(file, 0o755);
    await (0,promises_.rename)(file, external_node_path_.join(content, program));
    return content;
}
function checksumOf(file, list) {
    const entries = list.split('\n').map((line)=>line.trim().split(/\s+\*?/));
    return entries.find(([, name])=>name === file)?.[0]?.toLowerCase();
}
function adviceOn(error, mirror) {
    const status = error instanceof tool_cache/* HTTPError */.Hl ? error.httpStatusCode : undefined;
    if (status === 404) {
        return `it is not there (404). Check the binary and the versions in terragucci.yml${mirror ? ', and the mirror' : ''}.`;
    }
    if (mirror && (status === 401 || status === 403)) return `access was denied (${status}). Check the mirror's password.`;
    return `${(0,errors/* messageOf */.bD)(error)}. Run again, or name ${mirror ? 'another' : 'a'} mirror.`;
}

// EXTERNAL MODULE: ./tools/install/fit.js
var fit = __webpack_require__(92475);
;// CONCATENATED MODULE: ./tools/install/release.js

function platformOf({ platform, arch }) {
    if ((platform === 'linux' || platform === 'darwin') && (arch === 'x64' || arch === 'arm64')) {
        return {
            os: platform,
            arch: arch === 'x64' ? 'amd64' : arch
        };
    }
    throw new errors/* Refusal */.P_(`Tools cannot be installed on ${platform} ${arch}. Use a Linux or macOS runner, x64 or arm64.`);
}
function releaseOf(tool, version, platform) {
    const { os, arch } = platform;
    switch(tool){
        case 'terragrunt':
            return onGitHub('gruntwork-io/terragrunt', version, `terragrunt_${os}_${arch}`, 'SHA256SUMS');
        case 'tofu':
            // Not the zip: a container has tar more often than unzip.
            return onGitHub('opentofu/opentofu', version, `tofu_${version}_${os}_${arch}.tar.gz`, `tofu_${version}_SHA256SUMS`);
        case 'terraform':
            return fromHashiCorp('terraform', version, platform);
    }
}
function onGitHub(repository, version, file, checksums) {
    return {
        origin: 'https://github.com',
        folder: `${repository}/releases/download/v${version}`,
        file,
        checksums
    };
}
function fromHashiCorp(product, version, { os, arch }) {
    return {
        origin: 'https://releases.hashicorp.com',
        folder: `${product}/${version}`,
        file: `${product}_${version}_${os}_${arch}.zip`,
        checksums: `${product}_${version}_SHA256SUMS`
    };
}

;// CONCATENATED MODULE: ./tools/install/install.js







/** Provides a program: from PATH where it fits, else from the runner's tool cache, else from its maker. */ async function install(program, workspace, mirror) {
    const { config, dir, env, scratch, signal } = workspace;
    const key = program === 'terragrunt' ? 'terragrunt.version' : 'version';
    const pinned = program === 'terragrunt' ? config.terragrunt.version : config.version;
    const faultWith = async (PATH, version)=>(0,fit/* misfit */.hH)(program, await (0,probe/* probe */.d)(program, {
            cwd: dir,
            env: {
                ...env,
                PATH
            },
            signal
        }), version);
    const fault = await faultWith(env.PATH, pinned);
    if (fault === undefined) return {
        kind: 'on-path'
    };
    if (!(0,fit/* isTool */.DS)(program)) {
        throw new errors/* Refusal */.P_(`${fault} It is never downloaded: run the job in a container that has it (image).`);
    }
    const version = pinned ?? fit/* TOOLS */.It[program].preferred;
    if ((0,fit/* isTooOld */.Um)(program, version)) {
        throw new errors/* UsageError */.eb(`terragucci.yml: ${key}: ${version} is too old. Pin ${(0,fit/* requirement */.aS)(program)}.`);
    }
    const cached = (0,tool_cache/* find */.I6)(program, version);
    if (cached !== '') return {
        kind: 'cached',
        version,
        directory: cached
    };
    const content = await download(releaseOf(program, version, platformOf(process)), {
        program,
        scratch,
        mirror
    });
    // Before it is cached: a self-hosted runner would keep a bad copy for good.
    const flaw = await faultWith([
        content,
        env.PATH
    ].join(external_node_path_.delimiter), version);
    if (flaw !== undefined) throw new errors/* Refusal */.P_(`The download of ${fit/* TOOLS */.It[program].title} ${version} is of no use: ${flaw}`);
    return {
        kind: 'downloaded',
        version,
        directory: await (0,tool_cache/* cacheDir */.e8)(content, program, version)
    };
}

// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
;// CONCATENATED MODULE: ./tools/install/mirror.js


function parseMirror(text) {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    if (!url || ![
        'https:',
        'http:'
    ].includes(url.protocol) || url.search || url.hash) {
        // The text is left out, as it may hold a password.
        throw new errors/* UsageError */.eb('The mirror must be an https or http URL without a query, such as https://tools.example.com.');
    }
    const credentials = Buffer.from(`${(0,external_node_querystring_.unescape)(url.username)}:${(0,external_node_querystring_.unescape)(url.password)}`).toString('base64');
    return {
        url: url.origin + url.pathname.replace(/\/+$/, ''),
        authorization: url.username || url.password ? `Basic ${credentials}` : undefined
    };
}

// EXTERNAL MODULE: ./entry/actions/inputs.js
var inputs = __webpack_require__(95594);
;// CONCATENATED MODULE: ./entry/actions/toolchain.js









const STATE = 'providers';
/**
 * Puts the tools on PATH and restores the providers, for this process and for the job's later steps.
 * It changes the environment, so a workspace is opened after it.
 */ async function setUp() {
    const address = (0,inputs/* optionalInput */.$m)('mirror');
    const mirror = address === undefined ? undefined : parseMirror(address);
    const cache = (0,inputs/* booleanInput */.tE)('cache', true);
    const workspace = await (0,pipeline_workspace/* openWorkspace */.OH)({
        directory: (0,inputs/* optionalInput */.$m)('working-directory') ?? '.',
        env: process.env,
        signal: new AbortController().signal
    });
    try {
        for (const program of [
            'terragrunt',
            ...await binariesOf(workspace)
        ]){
            const installed = await install(program, workspace, mirror);
            if (installed.kind === 'on-path') core/* info */.pq(`${program}: the one on PATH fits.`);
            else {
                core/* addPath */.fM(installed.directory);
                core/* info */.pq(`${program}: ${installed.version}, ${installed.kind}.`);
            }
        }
        // A directory that the job names is the user's to keep, or was restored by an earlier step.
        if (cache && !workspace.env.TF_PLUGIN_CACHE_DIR) await shareProviders(workspace);
    } finally{
        await (0,pipeline_workspace/* closeWorkspace */.MJ)(workspace);
    }
}
/** The post step. A cache is a convenience, so it never fails the job. */ async function saveCaches() {
    const state = core/* getState */.Gu(STATE);
    if (state === '') return;
    try {
        const { saveProviders } = await Promise.all(/* import() */[__webpack_require__.e(495), __webpack_require__.e(458), __webpack_require__.e(420)]).then(__webpack_require__.bind(__webpack_require__, 40420));
        await saveProviders(JSON.parse(state));
    } catch (error) {
        core/* warning */.$e(`The providers were not cached: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
async function shareProviders({ prefix, env }) {
    const { restoreProviders } = await Promise.all(/* import() */[__webpack_require__.e(495), __webpack_require__.e(458), __webpack_require__.e(420)]).then(__webpack_require__.bind(__webpack_require__, 40420));
    const directory = external_node_path_.join(env.RUNNER_TEMP ?? external_node_os_.tmpdir(), 'terragucci-providers');
    const cache = await restoreProviders(directory, prefix);
    if (cache) core/* saveState */.LZ(STATE, cache);
    core/* exportVariable */.dN('TF_PLUGIN_CACHE_DIR', directory);
}


/***/ }),

/***/ 78645:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P_: () => (/* binding */ Refusal),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   eb: () => (/* binding */ UsageError)
/* harmony export */ });
/** The run stops for a reason that the user can act on. Exit code 1. */ class Refusal extends Error {
}
/** A flag, an input or terragucci.yml is wrong. Exit code 2. */ class UsageError extends Error {
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 36942:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ privateDirectory),
/* harmony export */   MJ: () => (/* binding */ closeWorkspace),
/* harmony export */   OH: () => (/* binding */ openWorkspace)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72339);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78645);
/* harmony import */ var _tools_git_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25499);






async function openWorkspace({ directory, env, signal, gitEnv }) {
    const dir = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(directory).catch(()=>{
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`The working directory ${directory} does not exist.`);
    });
    // The action's inputs hold its token and the plan key.
    const inherited = Object.fromEntries(Object.entries(env).filter(([name])=>!name.startsWith('INPUT_')));
    const [git, config] = await Promise.all([
        _tools_git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .T.open(dir, {
            ...inherited,
            ...gitEnv
        }),
        (0,_config_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadConfig */ .Z9)(dir)
    ]);
    return {
        dir,
        prefix: node_path__WEBPACK_IMPORTED_MODULE_2__.relative(git.root, dir) || '.',
        git,
        config,
        env: {
            ...inherited,
            ...config.env,
            TF_IN_AUTOMATION: '1'
        },
        scratch: await privateDirectory(env),
        signal
    };
}
async function closeWorkspace(workspace) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(workspace.scratch, {
        recursive: true,
        force: true
    });
}
/** A directory of mode 0700. A runner empties `RUNNER_TEMP` when the job ends. */ async function privateDirectory(env) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(env.RUNNER_TEMP ?? node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir(), 'terragucci-')));
}


/***/ }),

/***/ 38005:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ BinaryChoice)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _install_check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53204);
/* harmony import */ var _install_probe_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54578);



/** Which binary runs for a unit. Terragrunt no longer chooses once it is given the shim. */ class BinaryChoice {
    workspace;
    #computed = new Map();
    #default;
    constructor(workspace){
        this.workspace = workspace;
    }
    /** Whether Terragrunt has to evaluate the unit's `terraform_binary` first. */ isOpen(unit) {
        return this.#forced() === undefined && unit.binary.kind === 'computed' && !this.#computed.has(unit.path);
    }
    /** `name` is empty where the expression chose none. */ settle(unit, name) {
        this.#computed.set(unit.path, name);
    }
    async of(unit) {
        const forced = this.#forced();
        if (forced !== undefined) return located(forced, this.workspace.dir);
        const named = unit?.binary.kind === 'named' ? unit.binary.name : this.#computed.get(unit?.path ?? '');
        if (unit && named) return located(named, node_path__WEBPACK_IMPORTED_MODULE_0__.join(this.workspace.dir, unit.path));
        return this.#default ??= this.#findDefault();
    }
    #forced() {
        const { config, env } = this.workspace;
        return [
            config.binary,
            env.TG_TF_PATH,
            env.TERRAGRUNT_TFPATH
        ].find(Boolean);
    }
    /** As Terragrunt has it: OpenTofu if that runs, else Terraform. */ async #findDefault() {
        const { dir, env, signal } = this.workspace;
        const runs = async (program)=>![
                'missing',
                'broken'
            ].includes((await (0,_install_probe_js__WEBPACK_IMPORTED_MODULE_2__/* .probe */ .d)(program, {
                cwd: dir,
                env,
                signal
            })).kind);
        // The check is needed anyway, and its answer is kept.
        const fits = await (0,_install_check_js__WEBPACK_IMPORTED_MODULE_1__/* .checkBinary */ .W)('tofu', this.workspace).then(()=>true, ()=>false);
        return fits || await runs('tofu') || !await runs('terraform') ? 'tofu' : 'terraform';
    }
}
function located(program, from) {
    return program.includes('/') ? node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(from, program) : program;
}


/***/ }),

/***/ 25499:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78645);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42389);


/** The one way in which git is run: at the repository's root, with paths taken literally. */ class Git {
    root;
    env;
    constructor(root, env){
        this.root = root;
        this.env = env;
    }
    /** `env` may hold the forge's credentials, so it is not the tools' environment. */ static async open(directory, env) {
        const found = await (0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .capture */ .F)('git', [
            'rev-parse',
            '--show-toplevel'
        ], {
            cwd: directory,
            env
        });
        if (found.code !== 0) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${directory} is not in a git checkout: ${found.stderr.trim()}`);
        return new Git(found.stdout.replace(/\n$/, ''), {
            ...env,
            GIT_TERMINAL_PROMPT: '0',
            GIT_LITERAL_PATHSPECS: '1'
        });
    }
    attempt(args, { input, env } = {}) {
        return (0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .capture */ .F)('git', args, {
            cwd: this.root,
            env: {
                ...this.env,
                LC_ALL: 'C',
                ...env
            },
            input
        });
    }
    /** Standard output, less its last newline. */ async run(args, options) {
        return (await this.output(args, options)).replace(/\n$/, '');
    }
    async output(args, options) {
        const { code, stdout, stderr } = await this.attempt(args, options);
        if (code !== 0) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`git ${args[0] ?? ''} failed: ${stderr.trim()}`);
        return stdout;
    }
    /** The entries of a command that was given `-z`. */ async list(args) {
        return (await this.run(args)).split('\0').slice(0, -1);
    }
    /** The commit that `ref` names, or null. */ async commit(ref) {
        const found = await this.attempt([
            'rev-parse',
            '--verify',
            '--quiet',
            '--end-of-options',
            `${ref}^{commit}`
        ]);
        return found.code === 0 ? found.stdout.trim() : null;
    }
    /** A file's text at a commit, or null where the commit has no such file. */ async file(commit, path) {
        const listed = await this.run([
            'ls-tree',
            commit,
            '--',
            path
        ]);
        return listed === '' ? null : this.output([
            'cat-file',
            'blob',
            `${commit}:${path}`
        ]);
    }
}


/***/ }),

/***/ 55901:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DD: () => (/* binding */ traversalsIn),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   SH: () => (/* binding */ blocksOf),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   l$: () => (/* binding */ expressionsIn),
/* harmony export */   lH: () => (/* binding */ attributesIn),
/* harmony export */   w4: () => (/* binding */ attributeOf)
/* harmony export */ });
function literal(value) {
    return {
        kind: 'literal',
        value
    };
}
function attributeOf(body, name) {
    return body.attributes.find((attribute)=>attribute.name === name);
}
function blocksOf(body, ...types) {
    return body.blocks.filter((block)=>types.includes(block.type));
}
/** The attributes of a body and of the blocks in it, at any depth. */ function attributesIn(body) {
    const all = [
        ...body.attributes
    ];
    for (const block of body.blocks)for (const attribute of attributesIn(block))all.push(attribute);
    return all;
}
function childrenOf(expression) {
    switch(expression.kind){
        case 'literal':
        case 'variable':
            return [];
        case 'template':
            return expression.parts;
        case 'tuple':
            return expression.items;
        case 'object':
            return expression.items.flatMap(({ key, value })=>[
                    key,
                    value
                ]);
        case 'index':
            return [
                expression.target,
                expression.key
            ];
        case 'call':
            return expression.args;
        case 'operation':
            return expression.operands;
        case 'conditional':
            return [
                expression.condition,
                expression.yes,
                expression.no
            ];
        case 'for':
            return [
                expression.collection,
                expression.key,
                expression.value,
                expression.condition
            ].filter((each)=>!!each);
    }
}
/** An expression and all that are in it. */ function expressionsIn(expression) {
    const all = [
        expression
    ];
    for (const each of all)for (const child of childrenOf(each))all.push(child);
    return all;
}
/** Each longest chain of keys in an expression. A name that a `for` binds is no root. */ function traversalsIn(expression) {
    const found = [];
    const queue = [
        expression
    ];
    for (let each of queue){
        const keys = [];
        for(; each.kind === 'index'; each = each.target){
            keys.unshift(each.key.kind === 'literal' ? String(each.key.value) : null);
            queue.push(each.key);
        }
        if (each.kind === 'variable' || keys.length > 0) found.push({
            root: each.kind === 'variable' ? each.name : null,
            keys
        });
        if (each.kind !== 'for') {
            for (const child of childrenOf(each))queue.push(child);
            continue;
        }
        const bound = [
            each.keyName,
            each.valueName
        ];
        const [collection, ...inner] = childrenOf(each);
        if (collection) queue.push(collection);
        for (const { root, keys } of inner.flatMap(traversalsIn))found.push({
            root: bound.includes(root) ? null : root,
            keys
        });
    }
    return found;
}


/***/ }),

/***/ 53204:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ checkBinary),
/* harmony export */   X: () => (/* binding */ checkTerragrunt)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78645);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92475);
/* harmony import */ var _probe_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54578);



const answers = new Map();
async function check(program, pinned, { dir, env, signal }) {
    // A version manager picks the release by directory.
    const key = JSON.stringify([
        program,
        env.PATH,
        dir
    ]);
    const answer = answers.get(key) ?? (0,_probe_js__WEBPACK_IMPORTED_MODULE_1__/* .probe */ .d)(program, {
        cwd: dir,
        env,
        signal
    });
    answers.set(key, answer);
    const reason = (0,_fit_js__WEBPACK_IMPORTED_MODULE_0__/* .misfit */ .hH)(program, await answer, pinned);
    if (reason !== undefined) throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_(reason);
}
/** Refuses a Terragrunt that is missing, too old or not the pinned release. */ function checkTerragrunt(workspace) {
    return check('terragrunt', workspace.config.terragrunt.version, workspace);
}
/** The same for the binary: a name on PATH, or a path. */ function checkBinary(program, workspace) {
    return check(program, workspace.config.version, workspace);
}


/***/ }),

/***/ 92475:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: () => (/* binding */ releaseIn),
/* harmony export */   DS: () => (/* binding */ isTool),
/* harmony export */   It: () => (/* binding */ TOOLS),
/* harmony export */   Um: () => (/* binding */ isTooOld),
/* harmony export */   aS: () => (/* binding */ requirement),
/* harmony export */   hH: () => (/* binding */ misfit)
/* harmony export */ });
/* harmony import */ var semver_functions_lt_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90004);

const TOOLS = {
    terragrunt: {
        title: 'Terragrunt',
        oldest: '1.0.0',
        preferred: '1.0.6'
    },
    tofu: {
        title: 'OpenTofu',
        oldest: '1.9.0',
        preferred: '1.11.5'
    },
    terraform: {
        title: 'Terraform',
        oldest: '1.14.0',
        preferred: '1.15.5'
    }
};
const RELEASE = /^(\w[\w -]*?) (?:version )?v?(\d+\.\d+\.\d+(?:-[\da-z]+(?:[.-][\da-z]+)*)?)/im;
/** Reads `OpenTofu v1.11.5` or `terragrunt version v1.0.6`. A version manager may print lines of its own first. */ function releaseIn(output) {
    const releases = output.split('\n').flatMap((line)=>{
        const [, name, version] = RELEASE.exec(line) ?? [];
        if (name === undefined || version === undefined) return [];
        const tool = Object.keys(TOOLS).find((each)=>TOOLS[each].title.toLowerCase() === name.toLowerCase());
        return [
            {
                kind: 'release',
                tool,
                version
            }
        ];
    });
    return releases.find((release)=>release.tool) ?? releases[0];
}
function isTool(program) {
    return Object.hasOwn(TOOLS, program);
}
function isTooOld(tool, version) {
    return semver_functions_lt_js__WEBPACK_IMPORTED_MODULE_0__(version, TOOLS[tool].oldest, {
        loose: true
    });
}
/** Such as `OpenTofu 1.9 or later`. */ function requirement(tool) {
    return `${TOOLS[tool].title} ${TOOLS[tool].oldest.replace(/\.0$/, '')} or later`;
}
/** Why the program cannot be used, or undefined where it can. */ function misfit(program, found, pinned) {
    switch(found.kind){
        case 'missing':
            {
                const wanted = !isTool(program) ? 'it' : pinned ? `${TOOLS[program].title} ${pinned}` : requirement(program);
                return `${program} was not found${program.includes('/') ? '' : ' on PATH'}. Install ${wanted} and run again.`;
            }
        case 'broken':
            return `${program} could not tell its version: ${found.cause}`;
        case 'unnumbered':
            return found.current ? undefined : `${program} is too old. Install ${requirement('terragrunt')} and run again.`;
        case 'release':
            if (found.tool && isTooOld(found.tool, found.version)) {
                return `${program} is version ${found.version}, which is too old. Install ${requirement(found.tool)} and run again.`;
            }
            if (pinned === undefined || pinned === found.version) return undefined;
            return `${program} is version ${found.version}, but terragucci.yml pins ${pinned} in ` + `${program === 'terragrunt' ? 'terragrunt.version' : 'version'}. Install that release, or change the pin.`;
    }
}


/***/ }),

/***/ 54578:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ probe)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78645);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42389);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92475);



/** `--no-tips` came with Terragrunt 1.0; a wave cannot run without the others. */ const FLAGS = [
    '--no-tips',
    '--no-filters-file',
    '--report-file',
    '--tf-path'
];
/** Asks Terragrunt or a binary what it is. */ async function probe(program, { cwd, env, signal }) {
    // Terraform would ask its maker for news, and would add TF_CLI_ARGS to a command that takes none of them.
    const launch = {
        cwd,
        signal,
        env: {
            ...env,
            CHECKPOINT_DISABLE: '1',
            TF_CLI_ARGS: undefined
        }
    };
    try {
        const { code, stdout, stderr } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .capture */ .F)(program, [
            program === 'terragrunt' ? '--version' : '-version'
        ], launch);
        if (code !== 0) return {
            kind: 'broken',
            cause: (stderr + stdout).trim() || `it ended with ${code ?? 'a signal'}`
        };
        const release = (0,_fit_js__WEBPACK_IMPORTED_MODULE_1__/* .releaseIn */ .B8)(stdout);
        if (release) return program === 'choudoufu' ? {
            ...release,
            tool: undefined
        } : release;
        if (program !== 'terragrunt') return {
            kind: 'unnumbered',
            current: true
        };
        const help = await (0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .capture */ .F)(program, [
            'run',
            '--help'
        ], launch);
        return {
            kind: 'unnumbered',
            current: FLAGS.every((flag)=>help.stdout.includes(flag))
        };
    } catch (error) {
        signal?.throwIfAborted();
        return error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_ ? {
            kind: 'missing'
        } : {
            kind: 'broken',
            cause: (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)
        };
    }
}


/***/ }),

/***/ 42389:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ capture),
/* harmony export */   _: () => (/* binding */ isAlive)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53802);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38321);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78645);



/** Runs a program to its end, without a shell, and keeps its output to itself. */ async function capture(program, args, launch) {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, {
        cwd: launch.cwd,
        env: launch.env,
        signal: launch.signal
    });
    // A program may end without reading its input; its exit code tells how it went.
    child.stdin.on('error', ()=>undefined).end(launch.input);
    const ended = new Promise((resolve, reject)=>{
        child.on('close', resolve).on('error', (error)=>{
            if (error.code === 'ENOENT') reject(new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_(`${program} was not found on PATH. Install it and run again.`));
            else reject(launch.signal?.aborted ? launch.signal.reason : error);
        });
    });
    const [code, stdout, stderr] = await Promise.all([
        ended,
        (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.buffer)(child.stdout),
        (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.buffer)(child.stderr)
    ]);
    return {
        code,
        stdout: stdout.toString(),
        stderr: stderr.toString()
    };
}
/** Another user's process counts too. */ function isAlive(pid) {
    try {
        return process.kill(pid, 0);
    } catch (error) {
        return error.code === 'EPERM';
    }
}


/***/ })

};
