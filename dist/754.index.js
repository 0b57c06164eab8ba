export const id = 754;
export const ids = [754];
export const modules = {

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

/***/ 6754:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78645);
/* harmony import */ var _voice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30509);
/* harmony import */ var _toolchain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97122);




async function main() {
    try {
        await (0,_toolchain_js__WEBPACK_IMPORTED_MODULE_2__/* .setUp */ .s)();
        // For the composite actions: a container or a self-hosted runner may have no Node on PATH.
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .exportVariable */ .dN)('TERRAGUCCI_NODE', process.execPath);
    } catch (error) {
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setFailed */ .C1)((0,_voice_js__WEBPACK_IMPORTED_MODULE_1__/* .harmless */ .I)((0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)));
    }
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


/***/ })

};
