export const id = 507;
export const ids = [507,139,404];
export const modules = {

/***/ 64139:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main),
/* harmony export */   runCheck: () => (/* binding */ runCheck)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78645);
/* harmony import */ var _pipeline_check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43404);
/* harmony import */ var _voice_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30509);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58802);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52350);






function main() {
    return (0,_job_js__WEBPACK_IMPORTED_MODULE_3__/* .runJob */ .b)(async ({ event, open })=>{
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH('format', await runCheck(await open(), event));
    });
}
/**
 * Annotates the findings and fails the step where there are any. It does not throw, so a plan can follow.
 * Returns how the format check went, or nothing where that could not run.
 */ async function runCheck(context, event) {
    let format = '';
    try {
        const findings = await (0,_pipeline_check_js__WEBPACK_IMPORTED_MODULE_1__.check)(context.workspace, await (0,_request_js__WEBPACK_IMPORTED_MODULE_4__/* .selectionFor */ .C)(context, event), (found, kind)=>{
            if (kind === 'format') format = found.length > 0 ? 'failed' : 'passed';
            found.forEach(annotate);
        });
        (findings.length > 0 ? _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setFailed */ .C1 : _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq)((0,_pipeline_check_js__WEBPACK_IMPORTED_MODULE_1__.verdictOn)(findings));
    } catch (error) {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setFailed */ .C1((0,_voice_js__WEBPACK_IMPORTED_MODULE_2__/* .harmless */ .I)((0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)));
    }
    return format;
}
function annotate(finding) {
    const { kind, file, line, message } = finding;
    // GitHub shows only ten annotations a step, and the log has their messages without their places.
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq((0,_voice_js__WEBPACK_IMPORTED_MODULE_2__/* .harmless */ .I)((0,_pipeline_check_js__WEBPACK_IMPORTED_MODULE_1__.listed)(finding)));
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3((0,_voice_js__WEBPACK_IMPORTED_MODULE_2__/* .harmless */ .I)(message), {
        title: `terragucci check: ${kind}`,
        file,
        startLine: line
    });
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
/* harmony import */ var _pipeline_fmt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37903);
/* harmony import */ var _voice_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30509);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58802);




function main() {
    return (0,_job_js__WEBPACK_IMPORTED_MODULE_3__/* .runJob */ .b)(async ({ event, open })=>runFmt(await open(), event));
}
/** Formats the checkout and, on a pull request, its branch. */ async function runFmt({ workspace }, event) {
    const files = await (0,_pipeline_fmt_js__WEBPACK_IMPORTED_MODULE_1__.format)(workspace);
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq)((0,_voice_js__WEBPACK_IMPORTED_MODULE_2__/* .harmless */ .I)((0,_pipeline_fmt_js__WEBPACK_IMPORTED_MODULE_1__.formatted)(files)));
    if (files.length === 0) return;
    const pushed = event.kind === 'proposal' && event.headBranch !== null ? await (0,_pipeline_fmt_js__WEBPACK_IMPORTED_MODULE_1__/* .pushFormatted */ .d)(workspace, {
        branch: event.headBranch,
        commit: event.proposal.head,
        fork: event.proposal.fromFork,
        defaultBranch: event.defaultBranch
    }) : {
        kind: 'withheld',
        reason: 'this run is not for a pull request'
    };
    if (pushed.kind === 'pushed') (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .notice */ .lm)(`Pushed ${pushed.commit.slice(0, 7)}. Pull it before you go on.`);
    else (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .notice */ .lm)((0,_voice_js__WEBPACK_IMPORTED_MODULE_2__/* .harmless */ .I)(`Nothing was pushed: ${pushed.reason}. Run \`terragucci fmt\` and commit the result.`));
}


/***/ }),

/***/ 42865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ setReachOutputs)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);

function setReachOutputs({ roots, waves }) {
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH)('units', JSON.stringify(roots.map(({ path })=>path)));
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH)('waves', JSON.stringify(waves.map(({ number, roots: units })=>({
            number,
            roots: units
        }))));
    // A job a wave, not a unit: a matrix has at most 256 jobs.
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH)('matrix', JSON.stringify({
        include: waves.map(({ number, roots: units })=>({
                wave: number,
                units
            }))
    }));
}


/***/ }),

/***/ 8507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(78645);
/* harmony import */ var _pipeline_apply_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68731);
/* harmony import */ var _pipeline_detect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25092);
/* harmony import */ var _pipeline_preview_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58147);
/* harmony import */ var _pipeline_pull_request_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38560);
/* harmony import */ var _pipeline_status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61421);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(64139);
/* harmony import */ var _fmt_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98468);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95594);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(58802);
/* harmony import */ var _outputs_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(42865);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(52350);
/* harmony import */ var _toolchain_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(97122);














const COMMANDS = {
    async plan (job) {
        const { event } = job;
        const context = await equipped(job);
        if (event.kind === 'proposal') return (0,_pipeline_pull_request_js__WEBPACK_IMPORTED_MODULE_4__/* .planPullRequest */ .K)(context, event.proposal, (0,_inputs_js__WEBPACK_IMPORTED_MODULE_8__/* .selectionInputs */ .Iz)());
        return (0,_pipeline_preview_js__WEBPACK_IMPORTED_MODULE_3__.preview)(context, await (0,_request_js__WEBPACK_IMPORTED_MODULE_11__/* .selectionFor */ .C)(context, event));
    },
    async check (job) {
        await (0,_check_js__WEBPACK_IMPORTED_MODULE_6__.runCheck)(await equipped(job), job.event);
        return null;
    },
    async fmt (job) {
        await (0,_fmt_js__WEBPACK_IMPORTED_MODULE_7__.runFmt)(await equipped(job), job.event);
        return null;
    },
    async apply (job) {
        const request = await (0,_request_js__WEBPACK_IMPORTED_MODULE_11__/* .rolloutRequest */ .h)(job);
        return request && (0,_pipeline_apply_js__WEBPACK_IMPORTED_MODULE_1__.apply)(await equipped(job), request);
    },
    async detect (job) {
        const context = await equipped(job);
        return (0,_pipeline_detect_js__WEBPACK_IMPORTED_MODULE_2__.detect)(context.workspace, await (0,_request_js__WEBPACK_IMPORTED_MODULE_11__/* .selectionFor */ .C)(context, job.event));
    },
    status: async (job)=>(0,_pipeline_status_js__WEBPACK_IMPORTED_MODULE_5__.status)(await job.open())
};
function main() {
    return (0,_job_js__WEBPACK_IMPORTED_MODULE_9__/* .runJob */ .b)(async (job)=>{
        const given = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_8__/* .optionalInput */ .$m)('command');
        const name = given ?? commandFor(job);
        if (name !== null && !Object.hasOwn(COMMANDS, name)) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_13__/* .UsageError */ .eb(`The input command must be one of ${Object.keys(COMMANDS).join(', ')}.`);
        }
        const report = name === null ? null : await COMMANDS[name]?.(job);
        (0,_outputs_js__WEBPACK_IMPORTED_MODULE_10__/* .setReachOutputs */ .E)(report ?? {
            roots: [],
            waves: []
        });
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH)('digest', report?.waves.find((wave)=>wave.status === 'held')?.digest ?? '');
        if (report) await (0,_job_js__WEBPACK_IMPORTED_MODULE_9__/* .show */ .W)(report);
        // After the plan, so that the note comes first and a finding cannot cost it.
        if (given === undefined && name === 'plan' && report?.errors.length === 0) await (0,_check_js__WEBPACK_IMPORTED_MODULE_6__.runCheck)(await job.open(), job.event);
    });
}
function commandFor({ event }) {
    if (event.kind === 'proposal' && event.closed) return (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq)('Nothing to do: the pull request is closed.'), null;
    if (event.kind === 'proposal') return 'plan';
    if (event.kind !== 'other' || event.name === 'workflow_dispatch') return 'apply';
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_13__/* .UsageError */ .eb(`The event ${event.name} does not tell what to do. Set the input command.`);
}
async function equipped(job) {
    await (0,_toolchain_js__WEBPACK_IMPORTED_MODULE_12__/* .setUp */ .s)();
    return job.open();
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

/***/ 68731:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   apply: () => (/* binding */ apply)
/* harmony export */ });
/* harmony import */ var _rollout_apply_turn_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78897);
/* harmony import */ var _rollout_due_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11539);
/* harmony import */ var _rollout_rolling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9020);
/* harmony import */ var _rollout_saved_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10350);
/* harmony import */ var _rollout_under_lease_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27932);





/** Takes each open rollout wave by wave until it is done, held or failed. */ function apply(context, request) {
    return (0,_rollout_under_lease_js__WEBPACK_IMPORTED_MODULE_4__/* .underLease */ .z)(context, request, async (rolling, isNews)=>{
        for (const { id } of rolling.ledger.state.rollouts){
            await rolling.journal.attempt(()=>advance(rolling, id, request.byHand && !isNews), id);
        }
    });
}
async function advance(rolling, id, refresh) {
    for(let turn = (0,_rollout_rolling_js__WEBPACK_IMPORTED_MODULE_2__/* .turnIn */ .rn)(rolling, id); turn !== null; turn = (0,_rollout_rolling_js__WEBPACK_IMPORTED_MODULE_2__/* .turnIn */ .rn)(rolling, id)){
        const planning = await (0,_rollout_due_js__WEBPACK_IMPORTED_MODULE_1__/* .takeUp */ .b)(rolling, turn, {
            refresh,
            handOver: false
        });
        if (planning?.kind === 'unchanged') continue;
        if (planning === null || !('saved' in planning)) return;
        try {
            const result = planning.kind === 'held' ? 'held' : await (0,_rollout_apply_turn_js__WEBPACK_IMPORTED_MODULE_0__/* .applyTurn */ .q)(rolling, turn, planning.saved);
            if (result === 'held' || result === 'failed') return;
        } finally{
            await (0,_rollout_saved_js__WEBPACK_IMPORTED_MODULE_3__/* .discard */ .vf)(planning.saved.directory);
        }
    }
}


/***/ }),

/***/ 43404:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check),
  listed: () => (/* binding */ listed),
  verdictOn: () => (/* binding */ verdictOn)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./errors.js
var errors_0 = __webpack_require__(78645);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./tools/process.js
var process = __webpack_require__(42389);
// EXTERNAL MODULE: ./tools/terragrunt/environment.js
var environment = __webpack_require__(29860);
// EXTERNAL MODULE: ./tools/format/diagnostics.js
var format_diagnostics = __webpack_require__(21566);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./tools/hcl/parser.js + 3 modules
var hcl_parser = __webpack_require__(95394);
// EXTERNAL MODULE: ./tools/hcl/syntax.js
var syntax = __webpack_require__(55901);
;// CONCATENATED MODULE: ./tools/format/unit-source.js





async function sourceOf(unit, workspace) {
    const { dir, prefix, env } = workspace;
    const names = [
        external_node_path_.basename(env.TG_CONFIG ?? ''),
        'terragrunt.hcl.json'
    ].filter(Boolean);
    const name = names.find((each)=>(0,external_node_fs_.existsSync)(external_node_path_.join(dir, unit.path, each))) ?? 'terragrunt.hcl';
    const inputs = (0,syntax/* attributeOf */.w4)(await parse(external_node_path_.join(dir, unit.path, name)), 'inputs');
    const readsWhole = unit.dependencies.some(({ references })=>references.some(({ keys })=>keys.length === 0));
    return {
        place: unit.stack ? {
            file: external_node_path_.join(prefix, unit.stack.file),
            line: await lineInStack(unit.path, unit.stack, dir)
        } : {
            file: external_node_path_.join(prefix, unit.path, name),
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
    const text = new TextDecoder().decode(await (0,promises_.readFile)(file));
    return file.endsWith('.json') ? parser.json(text) : parser.file(text);
}

;// CONCATENATED MODULE: ./tools/format/inputs.js





// `hcl validate` never reads an upstream's outputs: it puts its mocks in their place, or else an unknown value.
// What fails on that account would pass on the real outputs, and is left to the plan.
const ON_UNKNOWN = /must be known|not known|is unknown|CtyJSONOutput/;
/** The faults that no value can cause. */ const OF_THE_CODE = /^(Unknown variable|Call to unknown function|Unsupported (argument|block type)|Missing required)/;
/** Runs `terragrunt hcl validate --inputs` on one unit: its log does not say which unit a missing input is of. */ async function validateInputs(unit, workspace) {
    const { config, dir, env, signal } = workspace;
    const cwd = external_node_path_.join(dir, unit.path);
    // The filter keeps out the units below this one.
    const args = [
        'hcl',
        'validate',
        '--inputs',
        '--no-filters-file',
        '--filter={.}',
        ...format_diagnostics/* LOG_FLAGS */.ZA
    ];
    const { code, stderr } = await (0,process/* capture */.F)('terragrunt', args, {
        cwd,
        env: (0,environment/* environmentFor */.DD)(env, config.binary ?? env.TG_TF_PATH),
        signal
    });
    if (code === 0) return [];
    const { place, inputsFollowOutputs } = await sourceOf(unit, workspace);
    const mocked = unit.dependencies.some(({ attributes })=>attributes.includes('mock_outputs'));
    const missing = (0,format_diagnostics/* logOf */.Gs)(stderr).flatMap(({ level, msg })=>level === 'error' && /^\t- (.+)/.exec(msg)?.[1] || []);
    if (missing.length > 0) {
        if (mocked && inputsFollowOutputs) return [];
        return missing.sort().map((name)=>({
                ...place,
                message: `Its module requires the input "${name}". Set it.`
            }));
    }
    const error = (0,format_diagnostics/* lastError */.VS)(stderr);
    const diagnostics = (0,format_diagnostics/* terragruntDiagnostics */.FN)(error);
    if (diagnostics.length === 0) {
        return ON_UNKNOWN.test(error) ? [] : [
            {
                ...place,
                message: unit.decrypts ? WITHHELD : error
            }
        ];
    }
    return diagnostics.filter(({ summary, detail })=>mocked ? OF_THE_CODE.test(summary) : !ON_UNKNOWN.test(detail)).map((diagnostic)=>({
            ...placeOf(diagnostic, unit, workspace) ?? place,
            message: `${diagnostic.summary}. ${unit.decrypts ? WITHHELD : diagnostic.detail}`
        }));
}
const WITHHELD = 'The unit decrypts a file, so the cause is not shown. Run `terragrunt hcl validate --inputs` in it.';
/** Undefined for a file that is no part of the repository. */ function placeOf({ path: given, line }, unit, { dir, git }) {
    const folder = external_node_path_.join(dir, unit.path);
    const absolute = external_node_path_.resolve(folder, given);
    const file = external_node_path_.relative(git.root, absolute);
    const generated = unit.stack !== null && absolute.startsWith(folder + external_node_path_.sep);
    return generated || /^\.\.\/|(^|\/)\.terragrunt-(cache|stack)\//.test(file) ? undefined : {
        file,
        line
    };
}

// EXTERNAL MODULE: ./tools/format/reformat.js
var reformat = __webpack_require__(61414);
// EXTERNAL MODULE: ./pipeline/detect.js
var detect = __webpack_require__(25092);
// EXTERNAL MODULE: ./pipeline/journal.js + 3 modules
var pipeline_journal = __webpack_require__(97647);
;// CONCATENATED MODULE: ./pipeline/check.js







/**
 * Checks the format of every file and the inputs of the reached units. `found` hears of each of the two as it ends,
 * so that the first is not lost where the second is refused.
 */ async function check(workspace, selection, found = ()=>undefined) {
    const journal = new pipeline_journal/* Journal */.C('detect', {
        workspace
    });
    const findings = [];
    const add = (kind, faults)=>{
        const shown = faults.map(({ file, line, message })=>({
                kind,
                file,
                line,
                message: journal.secrets.redact(message)
            }));
        findings.push(...shown);
        found(shown, kind);
    };
    await journal.attempt(async ()=>{
        const { changed, unparsed } = await (0,reformat/* reformat */.R)(workspace);
        add('format', [
            ...unparsed,
            ...changed.map(({ file, line })=>({
                    file,
                    line,
                    message: UNFORMATTED
                }))
        ]);
        add('inputs', await inputFaults(workspace, selection, journal));
    });
    const { errors } = journal.report([]);
    if (errors.length > 0) throw new errors_0/* Refusal */.P_(errors.join('\n'));
    return findings;
}
/** In the form that editors and terminals make a link of. */ function listed({ file, line, message }) {
    return `${file}:${line}: ${message}`;
}
function verdictOn(findings) {
    return findings.length === 0 ? 'The format and the inputs are fine.' : `${(0,report_text/* plural */.LS)(findings.length, 'finding')}.`;
}
const UNFORMATTED = 'This file is not formatted. Run `terragucci fmt`.';
async function inputFaults(workspace, selection, journal) {
    const { checkouts, waves } = await (0,detect.detectWaves)({
        workspace
    }, selection, journal);
    const { survey } = checkouts.head;
    const units = waves.flatMap(({ roots })=>roots.flatMap(({ path })=>survey.units.get(path) ?? []));
    const variables = Object.entries(workspace.env).filter(([name])=>name.startsWith('TF_VAR_'));
    const faults = new Map(units.map((unit)=>[
            unit,
            []
        ]));
    const queue = units.values();
    const work = async ()=>{
        for (const unit of queue){
            const own = await validateInputs(unit, workspace);
            if (own.length === 0) continue;
            const sensitive = await survey.sensitiveVariables(unit.path);
            journal.secrets.addVariables(Object.fromEntries(variables), sensitive.map((name)=>`TF_VAR_${name}`));
            const name = unit.stack ? `${unit.path} (generated by ${unit.stack.file})` : unit.path;
            faults.set(unit, own.map((fault)=>({
                    ...fault,
                    message: `${name}: ${fault.message}`
                })));
        }
    };
    await Promise.all(Array.from({
        length: workspace.config.terragrunt.parallelism ?? external_node_os_.availableParallelism()
    }, work));
    return [
        ...faults.values()
    ].flat();
}


/***/ }),

/***/ 37903:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  format: () => (/* binding */ format),
  formatted: () => (/* binding */ formatted),
  d: () => (/* binding */ pushFormatted)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
;// CONCATENATED MODULE: ./tools/format/commit.js


/** The account that GitHub shows for a workflow's own token. */ const NAME = 'github-actions[bot]';
const EMAIL = '41898282+github-actions[bot]@users.noreply.github.com';
/** A commit on `parent` that changes these files alone. It moves no branch, and leaves the index and the tree alone. */ async function commitFormatted({ git, scratch }, parent, changed) {
    const work = await (0,promises_.mkdtemp)(external_node_path_.join(scratch, 'commit-'));
    const env = {
        GIT_INDEX_FILE: external_node_path_.join(work, 'index'),
        GIT_AUTHOR_NAME: NAME,
        GIT_AUTHOR_EMAIL: EMAIL,
        GIT_COMMITTER_NAME: NAME,
        GIT_COMMITTER_EMAIL: EMAIL
    };
    await git.run([
        'read-tree',
        parent
    ], {
        env
    });
    const entries = await git.list([
        'ls-tree',
        '-rz',
        parent
    ]);
    const modes = new Map(entries.map((entry)=>[
            entry.slice(entry.indexOf('\t') + 1),
            entry.slice(0, 6)
        ]));
    let input = '';
    for (const { file, content } of changed){
        await (0,promises_.writeFile)(external_node_path_.join(work, 'blob'), content);
        // With its path, so that the file's attributes apply: line endings, or a filter that encrypts it.
        const blob = await git.run([
            'hash-object',
            '-w',
            `--path=${file}`,
            external_node_path_.join(work, 'blob')
        ], {
            env
        });
        input += `${modes.get(file) ?? '100644'} ${blob}\t${file}\0`;
    }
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
        '-m',
        'Format with terragucci fmt',
        tree
    ], {
        env
    });
}

// EXTERNAL MODULE: ./tools/format/reformat.js
var reformat = __webpack_require__(61414);
// EXTERNAL MODULE: ./tools/git/checkout.js
var checkout = __webpack_require__(99903);
// EXTERNAL MODULE: ./tools/git/history.js
var git_history = __webpack_require__(16547);
;// CONCATENATED MODULE: ./pipeline/fmt.js








/** Formats the working directory, and returns the files that changed, relative to the repository. */ async function format(workspace) {
    const changed = await changesOf(workspace);
    for (const { file, content } of changed)await (0,promises_.writeFile)(external_node_path_.join(workspace.git.root, file), content);
    return changed.map(({ file })=>file);
}
function formatted(files) {
    if (files.length === 0) return 'Every file is formatted already.';
    return [
        ...files,
        `Formatted ${(0,report_text/* plural */.LS)(files.length, 'file')}.`
    ].join('\n');
}
/** Adds one commit to a pull request's branch, with the files that needed formatting there. */ async function pushFormatted(workspace, head) {
    const reason = await obstacleTo(workspace, head);
    if (reason !== undefined) return {
        kind: 'withheld',
        reason
    };
    // The job's checkout is the merge with the base, and may hold what earlier steps wrote. Neither belongs on the branch.
    const changed = await changesOf(await (0,checkout/* checkoutAt */.G)(workspace, head.commit, workspace.config));
    if (changed.length === 0) return {
        kind: 'withheld',
        reason: 'those files come from the base branch'
    };
    const commit = await commitFormatted(workspace, head.commit, changed);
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
    const overtaken = await obstacleTo(workspace, head);
    if (overtaken !== undefined) return {
        kind: 'withheld',
        reason: overtaken
    };
    throw new errors/* Refusal */.P_(`The formatted files could not be pushed to ${head.branch}. The job needs the permission contents: write, ` + `and the branch's rules must let it push.\n${stderr.trim()}`);
}
async function obstacleTo({ git }, head) {
    if (head.fork) return "the pull request's branch is in a fork";
    if ([
        head.defaultBranch,
        await (0,git_history/* originsHead */.si)(git)
    ].includes(head.branch)) return `${head.branch} is the default branch`;
    // A plain push would bring back a deleted branch, or commits that a force push has dropped.
    if (await (0,git_history/* tipOf */.nM)(git, head.branch) !== head.commit) return `${head.branch} has moved or is gone`;
    return undefined;
}
async function changesOf(workspace) {
    const { changed, unparsed } = await (0,reformat/* reformat */.R)(workspace);
    if (unparsed.length === 0) return changed;
    const faults = unparsed.map(({ file, line, message })=>`${file}:${line}: ${message}`);
    throw new errors/* Refusal */.P_([
        ...faults,
        'Nothing was formatted. Mend the syntax and run again.'
    ].join('\n'));
}


/***/ }),

/***/ 78897:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ applyTurn)
/* harmony export */ });
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54648);
/* harmony import */ var _safety_deletions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41565);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81106);
/* harmony import */ var _rolling_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9020);
/* harmony import */ var _saved_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10350);






/** The only way to an apply: the gate is asked about these very plans, and their approvals are spent first. */ async function applyTurn(rolling, turn, saved) {
    const { context, journal, checkouts, head } = rolling;
    const { rollout, wave } = turn;
    const { digest } = saved;
    const { verdict } = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .judge */ .S)(rolling, rollout, saved);
    if (verdict.kind === 'held') {
        await (0,_rolling_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWave */ .Lx)(rolling, turn, 'Hold', ({ progress })=>{
            if (progress.status === 'planned') progress.status = 'held';
        });
        return 'held';
    }
    if (await isClaimedSince(rolling, turn, saved)) {
        for (const { path } of turn.roots)journal.forget(rollout.id, path);
        await (0,_rolling_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWave */ .Lx)(rolling, turn, 'Drop the plans of', (dropped)=>dropped.progress = {
                status: 'pending'
            });
        return 'stale';
    }
    const approvals = verdict.kind === 'approved' ? verdict.approvals : [];
    context.workspace.signal.throwIfAborted();
    await (0,_rolling_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWave */ .Lx)(rolling, turn, 'Start', (started, { spent }, state)=>{
        started.progress = {
            status: 'pending'
        };
        spent.push(...approvals.map(({ id })=>id));
        state.approvals = state.approvals.filter((approval)=>approval.digest !== digest);
    });
    context.voice.say(`Applying ${(0,_rolling_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(turn)}.`);
    const { driver } = await checkouts.of(turn.roots);
    const paths = saved.changing.map(({ path })=>path);
    const outcomes = await driver.apply(paths, (0,_saved_js__WEBPACK_IMPORTED_MODULE_4__/* .plansIn */ .Q5)(saved.directory));
    const applied = paths.filter((path)=>outcomes.get(path)?.kind === 'applied');
    const failed = paths.filter((path)=>outcomes.get(path)?.kind !== 'applied');
    const isStale = [
        ...outcomes.values()
    ].every((outcome)=>outcome.kind === 'applied' || outcome.stale === true);
    const result = failed.length === 0 ? 'applied' : saved.restored && isStale ? 'stale' : 'failed';
    for (const [path, outcome] of outcomes){
        if (result === 'stale' && outcome.kind === 'failed') journal.forget(rollout.id, path);
        else journal.ended(rollout.id, path, outcome);
    }
    if (result === 'stale') {
        journal.warnings.push(`The state of ${failed.join(', ')} moved after its plan was saved, so it is planned again.`);
    }
    const run = (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .runKey */ .r)(context);
    const approvedBy = [
        ...new Set(approvals.map(({ by })=>by))
    ];
    const progress = {
        applied: {
            status: 'applied',
            digest,
            approvedBy
        },
        stale: {
            status: 'pending'
        },
        failed: {
            status: 'failed',
            run,
            roots: failed
        }
    };
    // The report tells of the apply even where the ledger cannot be written any more.
    if (result !== 'stale') journal.wave(rollout.id, wave.number, {
        status: result,
        digest,
        approved_by: approvedBy
    });
    const entry = {
        rollout: rollout.id,
        wave: wave.number,
        commit: head,
        digest,
        applied,
        failed,
        run,
        approvals: approvals.map(({ mode, by, id })=>({
                mode,
                by,
                id
            }))
    };
    const done = new Set(applied);
    await (0,_rolling_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWave */ .Lx)(rolling, turn, result === 'applied' ? 'Apply' : 'Stop', (ended)=>{
        for (const root of ended.roots)if (done.has(root.path)) root.state = 'applied';
        ended.progress = progress[result];
    }, entry);
    return result;
}
/** A commit that came after a destroy was planned may have given its address to another unit. */ async function isClaimedSince({ checkouts, journal, head }, { wave, roots }, saved) {
    const isCurrent = !saved.restored || (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isWaiting */ .Gu)(wave.progress) && wave.progress.commit === head;
    if (isCurrent || !roots.some((root)=>root.destroy)) return false;
    const { kept, faults } = await (0,_safety_deletions_js__WEBPACK_IMPORTED_MODULE_1__/* .claimsOn */ .RY)(checkouts, saved.plans, new Map(), {
        warn: (text)=>journal.warnings.push(text)
    });
    return kept.size + faults.size > 0;
}


/***/ }),

/***/ 11539:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ takeUp)
/* harmony export */ });
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54648);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81106);
/* harmony import */ var _plan_turn_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18558);
/* harmony import */ var _saved_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10350);




/** Gets the plans of a rollout's next wave, from the store or afresh. Null where this run leaves the wave alone. */ async function takeUp(rolling, turn, { refresh, handOver }) {
    const { progress } = turn.wave;
    const isOwn = 'run' in progress && progress.run !== null && progress.run === (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .runKey */ .r)(rolling.context);
    if (progress.status === 'failed' && isOwn) return null;
    const judgement = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeRecorded */ .K)(rolling, turn);
    const isHeld = judgement?.verdict.kind === 'held';
    // New rules may want another kind of approval than the hold asked for.
    const isAsked = isHeld && progress.status === 'held' && progress.approval.join() === judgement.approval.join();
    if (isAsked && (isOwn || !refresh)) return null;
    await (0,_plan_turn_js__WEBPACK_IMPORTED_MODULE_1__/* .refuseUnsound */ .v)(rolling, turn);
    const saved = isHeld ? null : await (0,_saved_js__WEBPACK_IMPORTED_MODULE_2__/* .retrieve */ .Je)(rolling, turn);
    return saved ? {
        kind: 'planned',
        saved
    } : (0,_plan_turn_js__WEBPACK_IMPORTED_MODULE_1__/* .planTurn */ .d)(rolling, turn, {
        handOver
    });
}


/***/ }),

/***/ 61421:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   status: () => (/* binding */ status)
/* harmony export */ });
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41135);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97647);
/* harmony import */ var _rollout_standing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57217);



/** The open rollouts as the ledger has them. It needs no tools and writes nothing. */ async function status(context) {
    const journal = new _journal_js__WEBPACK_IMPORTED_MODULE_1__/* .Journal */ .C('status', context);
    const state = await journal.attempt(async ()=>new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(context.workspace, await (0,_rollout_standing_js__WEBPACK_IMPORTED_MODULE_2__/* .applyingBranch */ .Tp)(context)).read());
    journal.commit = state?.seen ?? null;
    return journal.report(state?.rollouts ?? []);
}


/***/ }),

/***/ 21566:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FN: () => (/* binding */ terragruntDiagnostics),
/* harmony export */   Gs: () => (/* binding */ logOf),
/* harmony export */   O0: () => (/* binding */ binaryDiagnostics),
/* harmony export */   VS: () => (/* binding */ lastError),
/* harmony export */   ZA: () => (/* binding */ LOG_FLAGS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65817);

const entrySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    level: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    msg: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().default('')
});
/** The flags for the log that `logOf` reads. */ const LOG_FLAGS = [
    '--log-format=json',
    '--log-level=warn',
    '--no-color',
    '--no-tips'
];
/** Terragrunt's own entries. Hooks and `run_cmd` write other lines between them. */ function logOf(stderr) {
    return stderr.split('\n').flatMap((line)=>{
        try {
            return entrySchema.parse(JSON.parse(line));
        } catch  {
            return [];
        }
    });
}
/** The error that Terragrunt ended with. Unlike the entries before it, it quotes no source line. */ function lastError(stderr) {
    const message = logOf(stderr).findLast(({ level })=>level === 'error')?.msg ?? stderr;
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

/***/ 61414:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ reformat)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78645);
/* harmony import */ var _binary_choice_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38005);
/* harmony import */ var _install_check_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53204);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42389);
/* harmony import */ var _terragrunt_environment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29860);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21566);









const BOM = Buffer.from('\uFEFF');
const GENERATED = [
    '.terragrunt-cache',
    '.terragrunt-stack',
    '.terraform'
];
const OF_THE_BINARY = /\.(tf|tofu|tfvars)$/;
/** They would make the formatters pass over files, or write none. */ const SWITCHES = [
    'TG_CHECK',
    'TG_FILE',
    'TG_STDIN',
    'TF_CLI_ARGS',
    'TF_CLI_ARGS_fmt'
];
/**
 * What the formatters would make of the working directory. They run on a copy, so that nothing here changes, and
 * they meet no ignored file, no submodule and no link that leads elsewhere.
 */ async function reformat(workspace) {
    const copy = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(workspace.scratch, 'format-'));
    const sources = (await formattable(workspace)).map((file)=>{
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
    const faults = [
        ...sources.some(({ file })=>file.endsWith('.hcl')) ? await runTerragrunt(workspace, root) : [],
        ...sources.some(({ file })=>OF_THE_BINARY.test(file)) ? await runBinary(workspace, root) : []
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
        if (!file.endsWith('.hcl') && !OF_THE_BINARY.test(file)) return false;
        if (node_path__WEBPACK_IMPORTED_MODULE_2__.relative(prefix, file).split('/').some((name)=>skipped.includes(name))) return false;
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(git.root, file), {
            throwIfNoEntry: false
        })?.isFile();
    });
}
async function runTerragrunt(workspace, root) {
    await (0,_install_check_js__WEBPACK_IMPORTED_MODULE_4__/* .checkTerragrunt */ .X)(workspace);
    const args = [
        'hcl',
        'fmt',
        `--working-dir=${root}`,
        '--no-filters-file',
        ..._diagnostics_js__WEBPACK_IMPORTED_MODULE_6__/* .LOG_FLAGS */ .ZA
    ];
    return run('terragrunt', args, workspace, (stderr)=>(0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_6__/* .terragruntDiagnostics */ .FN)((0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_6__/* .lastError */ .VS)(stderr)));
}
async function runBinary(workspace, root) {
    const binary = await new _binary_choice_js__WEBPACK_IMPORTED_MODULE_3__/* .BinaryChoice */ .B(workspace).of(undefined);
    await (0,_install_check_js__WEBPACK_IMPORTED_MODULE_4__/* .checkBinary */ .W)(binary, workspace);
    return run(binary, [
        `-chdir=${root}`,
        'fmt',
        '-recursive',
        '-no-color'
    ], workspace, _diagnostics_js__WEBPACK_IMPORTED_MODULE_6__/* .binaryDiagnostics */ .O0);
}
async function run(program, args, { dir, env, signal }, read) {
    const unset = Object.fromEntries(SWITCHES.map((name)=>[
            name,
            undefined
        ]));
    // From the working directory, by which a version manager picks the release.
    const { code, stderr } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_5__/* .capture */ .F)(program, args, {
        cwd: dir,
        env: {
            ...(0,_terragrunt_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .environmentFor */ .DD)(env, undefined),
            ...unset
        },
        signal
    });
    if (code === 0) return [];
    const diagnostics = read(stderr);
    if (diagnostics.length === 0) throw new _errors_js__WEBPACK_IMPORTED_MODULE_8__/* .Refusal */ .P_(`${program} could not format the files: ${(0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_6__/* .lastError */ .VS)(stderr)}`);
    return diagnostics;
}
function firstDifference(before, after) {
    const [old, formatted] = [
        before.toString().split('\n'),
        after.toString().split('\n')
    ];
    return old.findIndex((line, index)=>line !== formatted[index]) + 1 || old.length;
}


/***/ })

};
