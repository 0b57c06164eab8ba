export const id = 840;
export const ids = [840];
export const modules = {

/***/ 84840:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);
/* harmony import */ var _pipeline_gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71212);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95594);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58802);




function main() {
    return (0,_job_js__WEBPACK_IMPORTED_MODULE_3__/* .runJob */ .b)(async ({ event, open })=>{
        const digest = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .digestInput */ .Dc)();
        const answer = digest === undefined || event.kind === 'proposal' ? null : await (0,_pipeline_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .gate */ .Gj)(await open(), digest);
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH)('approved', String(answer?.approved ?? false));
        if (answer === null) (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq)('There is nothing to apply.');
        else if (answer.approved) (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq)('The wave may apply.');
        else await (0,_job_js__WEBPACK_IMPORTED_MODULE_3__/* .show */ .W)(answer.report);
    });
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

/***/ 58802:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ runJob),
  W: () => (/* binding */ show)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ../../node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(32322);
// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./pipeline/rollout/standing.js
var standing = __webpack_require__(57217);
// EXTERNAL MODULE: ./pipeline/workspace.js
var pipeline_workspace = __webpack_require__(36942);
// EXTERNAL MODULE: ./report/note.js + 6 modules
var note = __webpack_require__(13637);
// EXTERNAL MODULE: ./report/summary.js
var report_summary = __webpack_require__(70975);
// EXTERNAL MODULE: ./report/terminal.js
var terminal = __webpack_require__(84759);
// EXTERNAL MODULE: ./tools/git/history.js
var git_history = __webpack_require__(16547);
// EXTERNAL MODULE: ./entry/host.js
var host = __webpack_require__(76277);
// EXTERNAL MODULE: ./entry/voice.js
var voice = __webpack_require__(30509);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(65817);
;// CONCATENATED MODULE: ./entry/actions/event.js



const side = schemas/* object */.Ikc({
    sha: schemas/* string */.YjP(),
    ref: schemas/* string */.YjP(),
    repo: schemas/* object */.Ikc({
        full_name: schemas/* string */.YjP()
    }).nullish()
});
const payloadSchema = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({
        default_branch: schemas/* string */.YjP().optional()
    }).optional(),
    pull_request: schemas/* object */.Ikc({
        number: schemas/* int */.Whr(),
        state: schemas/* string */.YjP().optional(),
        head: side,
        base: side
    }).optional(),
    merge_group: schemas/* object */.Ikc({
        head_sha: schemas/* string */.YjP(),
        base_sha: schemas/* string */.YjP(),
        base_ref: schemas/* string */.YjP()
    }).optional(),
    before: schemas/* string */.YjP().regex(/^([0-9a-f]{40,64}|0*)$/).optional(),
    ref: schemas/* string */.YjP().optional(),
    comment: schemas/* object */.Ikc({
        body: schemas/* string */.YjP().nullish(),
        user: schemas/* object */.Ikc({
            login: schemas/* string */.YjP(),
            type: schemas/* string */.YjP().optional()
        })
    }).optional()
});
async function readEvent(env) {
    const name = env.GITHUB_EVENT_NAME ?? '';
    const text = env.GITHUB_EVENT_PATH ? await (0,promises_.readFile)(env.GITHUB_EVENT_PATH, 'utf8') : '{}';
    const { repository, pull_request, merge_group, before, ref, comment } = payloadSchema.parse(JSON.parse(text));
    const common = {
        name,
        defaultBranch: repository?.default_branch
    };
    if (pull_request) {
        const { number, head, base, state } = pull_request;
        // A fork that was deleted has no repository.
        const fromFork = head.repo?.full_name.toLowerCase() !== env.GITHUB_REPOSITORY?.toLowerCase();
        if (fromFork && name === 'pull_request_target') {
            throw new errors/* Refusal */.P_("A plan runs the pull request's code, and pull_request_target would give a fork's code this repository's secrets. Use the event pull_request.");
        }
        const proposal = {
            number,
            head: head.sha,
            baseBranch: base.ref,
            fromFork
        };
        return {
            ...common,
            kind: 'proposal',
            proposal,
            headBranch: head.ref,
            closed: state === 'closed'
        };
    }
    if (merge_group) {
        const { head_sha: head, base_sha: baseCommit, base_ref } = merge_group;
        const baseBranch = base_ref.replace(/^refs\/heads\//, '');
        const proposal = {
            number: null,
            head,
            baseBranch,
            baseCommit,
            fromFork: false
        };
        return {
            ...common,
            kind: 'proposal',
            proposal,
            headBranch: null,
            closed: false
        };
    }
    if (name === 'push') {
        return {
            ...common,
            kind: 'push',
            ref: ref ?? env.GITHUB_REF ?? '',
            before: before && /[^0]/.test(before) ? before : null
        };
    }
    if (name === 'issue_comment' && comment) {
        const { body, user } = comment;
        return {
            ...common,
            kind: 'comment',
            body: body ?? '',
            author: user.login,
            bot: user.type === 'Bot'
        };
    }
    return {
        ...common,
        kind: 'other'
    };
}

// EXTERNAL MODULE: ./entry/actions/inputs.js
var inputs = __webpack_require__(95594);
;// CONCATENATED MODULE: ./entry/actions/job.js













/** A step's summary may have 1 MiB. */ const SUMMARY_LIMIT = 1_000_000;
const SHORTEST_KEY = 20;
/** Runs an action's work, and turns what it throws into a failed step. */ async function runJob(work) {
    const { env } = process;
    const signal = (0,host/* cancellation */.WN)();
    const opened = [];
    try {
        const event = await readEvent(env);
        const token = core/* getInput */.V4('token');
        const forge = await (0,host/* forgeOf */.$D)(env, token);
        if (forge === null) throw new errors/* UsageError */.eb('The input token is empty. Leave it out to use the token of the job.');
        const open = async ()=>{
            const directory = (0,inputs/* optionalInput */.$m)('working-directory') ?? '.';
            const workspace = await (0,pipeline_workspace/* openWorkspace */.OH)({
                directory,
                env,
                signal,
                gitEnv: (0,host/* gitCredentials */.ji)(env, token)
            });
            opened.push(workspace);
            const store = await storeOf(workspace, token);
            const context = {
                workspace,
                voice: job_voice,
                forge,
                run: (0,host/* workflowRun */.tM)(env),
                store,
                defaultBranch: event.defaultBranch
            };
            if (event.kind === 'comment') await refuseUnmerged(context);
            return context;
        };
        await work({
            event,
            forge,
            open
        });
    } catch (error) {
        core/* setFailed */.C1((0,voice/* harmless */.I)((0,errors/* messageOf */.bD)(error)));
    } finally{
        await Promise.all(opened.map(pipeline_workspace/* closeWorkspace */.MJ));
    }
}
/** Puts a report into the log and the job summary. A held wave leaves the step green. */ async function show(report, { summary = true } = {}) {
    process.stdout.write((0,terminal/* renderTerminal */.b)(report, {
        colour: true
    }));
    const file = process.env.GITHUB_STEP_SUMMARY;
    const failed = (0,report_summary/* exitCodeOf */.F)(report) === 1;
    if (file && (summary || failed)) await (0,promises_.appendFile)(file, (0,note.renderNote)(report, {
        limit: SUMMARY_LIMIT
    }));
    if (failed) core/* setFailed */.C1((0,voice/* harmless */.I)(report.errors[0] ?? (0,report_summary/* summaryLine */.d)(report)));
}
const job_voice = {
    ...(0,voice/* voiceOn */.G)(process.stdout),
    log (path, text, failed) {
        core/* startGroup */.Oh((0,voice/* harmless */.I)(failed ? `${path} failed` : `${path} applied`));
        core/* info */.pq((0,voice/* harmless */.I)(text));
        core/* endGroup */.N4();
    }
};
/** A comment's run has the default branch's identity and caches. */ async function refuseUnmerged(context) {
    const { git } = context.workspace;
    await (0,standing/* standingOf */.YP)(git, await (0,standing/* applyingBranch */.Tp)(context), await (0,git_history/* headOf */.Uo)(git), null).catch((error)=>{
        throw new errors/* Refusal */.P_(`A comment's run never executes unmerged code. ${(0,errors/* messageOf */.bD)(error)}`);
    });
}
async function storeOf(workspace, token) {
    const key = (0,inputs/* optionalInput */.$m)('plan-key');
    if (key === undefined) return null;
    if (key.length < SHORTEST_KEY) core/* warning */.$e('The plan-key is short enough to guess. Use: openssl rand -hex 32');
    const { ArtifactStore } = await Promise.all(/* import() */[__webpack_require__.e(495), __webpack_require__.e(665), __webpack_require__.e(943), __webpack_require__.e(126)]).then(__webpack_require__.bind(__webpack_require__, 32126));
    const { GITHUB_REPOSITORY: repository = '', GITHUB_RUN_ID } = process.env;
    return new ArtifactStore(workspace, {
        key,
        token,
        repository,
        run: Number(GITHUB_RUN_ID)
    });
}


/***/ }),

/***/ 76277:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $D: () => (/* binding */ forgeOf),
/* harmony export */   WN: () => (/* binding */ cancellation),
/* harmony export */   ji: () => (/* binding */ gitCredentials),
/* harmony export */   tM: () => (/* binding */ workflowRun)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78645);
// What the command line and the actions both take from the process that they run in.

/** Aborts on a cancel. The process stays, so that the binary can save its state and the ledger can be written. */ function cancellation() {
    const controller = new AbortController();
    for (const signal of [
        'SIGINT',
        'SIGTERM',
        'SIGHUP'
    ]){
        process.on(signal, ()=>{
            if (!controller.signal.aborted) process.stderr.write('Cancelling. Waiting for the tools to save their state.\n');
            controller.abort(new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('The run was cancelled. The next one takes up what it left.'));
        });
    }
    // A reader that has gone, such as `head`, must not end an apply half way.
    for (const stream of [
        process.stdout,
        process.stderr
    ])stream.on('error', ()=>undefined);
    return controller.signal;
}
const serverOf = (env)=>env.GITHUB_SERVER_URL ?? 'https://github.com';
function workflowRun(env) {
    if (!env.GITHUB_RUN_ID) return null;
    const url = `${serverOf(env)}/${env.GITHUB_REPOSITORY ?? ''}/actions/runs/${env.GITHUB_RUN_ID}`;
    return {
        id: Number(env.GITHUB_RUN_ID),
        attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
        url
    };
}
async function forgeOf(env, token) {
    if (!token || !env.GITHUB_REPOSITORY) return null;
    const { gitHub } = await Promise.all(/* import() */[__webpack_require__.e(31), __webpack_require__.e(665), __webpack_require__.e(541)]).then(__webpack_require__.bind(__webpack_require__, 42541));
    return gitHub({
        token,
        repository: env.GITHUB_REPOSITORY,
        apiUrl: env.GITHUB_API_URL ?? 'https://api.github.com'
    });
}
/** Lets our own git reach the forge, without a credential on disk where a unit's code could read it. */ function gitCredentials(env, token) {
    if (!token || !env.GITHUB_REPOSITORY) return {};
    const key = `http.${serverOf(env)}/.extraheader`;
    const basic = Buffer.from(`x-access-token:${token}`).toString('base64');
    const count = Number(env.GIT_CONFIG_COUNT ?? 0);
    return {
        GIT_CONFIG_COUNT: String(count + 2),
        // The empty value drops a header that the checkout left: the forge refuses two.
        [`GIT_CONFIG_KEY_${count}`]: key,
        [`GIT_CONFIG_VALUE_${count}`]: '',
        [`GIT_CONFIG_KEY_${count + 1}`]: key,
        [`GIT_CONFIG_VALUE_${count + 1}`]: `AUTHORIZATION: basic ${basic}`
    };
}


/***/ }),

/***/ 70415:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ matcher)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71026);

/** Tells whether a path matches any of the user's globs. Generated units live under a dot directory, so `*` matches those. */ function matcher(globs) {
    const tests = globs.map((glob)=>picomatch__WEBPACK_IMPORTED_MODULE_0__(glob.normalize().replace(/(.)\/+$/, '$1'), {
            dot: true
        }));
    return (path)=>tests.some((test)=>test(path.normalize()));
}


/***/ }),

/***/ 43573:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cx: () => (/* binding */ closure),
/* harmony export */   QA: () => (/* binding */ cycleIn),
/* harmony export */   T$: () => (/* binding */ upstreamsFirst),
/* harmony export */   T1: () => (/* binding */ ancestors),
/* harmony export */   cU: () => (/* binding */ readersOf)
/* harmony export */ });
/** Every unit that `path` reads, directly or through others. */ function ancestors(units, path) {
    return closure(units.get(path)?.upstreams ?? [], (each)=>units.get(each)?.upstreams ?? []);
}
/** `start` and all that `next` leads to from there. */ function closure(start, next) {
    const found = new Set(start);
    // A set's iterator visits what is added on the way.
    for (const path of found)for (const each of next(path))found.add(each);
    return found;
}
/** For each path that is read, the units that read it. */ function readersOf(units) {
    const readers = new Map();
    for (const [path, { upstreams }] of units){
        for (const upstream of new Set(upstreams)){
            if (!readers.get(upstream)?.push(path)) readers.set(upstream, [
                path
            ]);
        }
    }
    return readers;
}
/** The units, each after its upstreams. Those in a cycle or behind one are missing. */ function upstreamsFirst(units) {
    const readers = readersOf(units);
    const waiting = new Map();
    for (const [path, { upstreams }] of units){
        waiting.set(path, new Set(upstreams.filter((upstream)=>units.has(upstream))).size);
    }
    const order = [
        ...units.keys()
    ].filter((path)=>waiting.get(path) === 0);
    for (const path of order){
        for (const reader of readers.get(path) ?? []){
            const left = (waiting.get(reader) ?? 0) - 1;
            waiting.set(reader, left);
            if (left === 0) order.push(reader);
        }
    }
    return order;
}
/** One cycle, each unit reading the next and the last being the first again, or null. */ function cycleIn(units) {
    const ordered = new Set(upstreamsFirst(units));
    const stuck = (path)=>units.has(path) && !ordered.has(path);
    const trail = new Set();
    let path = [
        ...units.keys()
    ].filter(stuck).sort()[0];
    while(path !== undefined && !trail.has(path)){
        trail.add(path);
        path = units.get(path)?.upstreams.find(stuck);
    }
    if (path === undefined) return null;
    const walked = [
        ...trail
    ];
    return [
        ...walked.slice(walked.indexOf(path)),
        path
    ];
}


/***/ }),

/***/ 16311:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ cutWaves),
/* harmony export */   R: () => (/* binding */ refuseCycle)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78645);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70415);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43573);



/** The dependency layers of `paths`: first those of the canary units and of the units that they read, then the rest. */ function cutWaves(units, paths, canary) {
    const order = (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .upstreamsFirst */ .T$)(units);
    if (order.length < units.size) refuseCycle(units);
    const all = [
        ...new Set(paths)
    ].sort();
    const early = (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .closure */ .Cx)(all.filter((0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .j)(canary)), (path)=>units.get(path)?.upstreams ?? []);
    return [
        all.filter((path)=>early.has(path)),
        all.filter((path)=>!early.has(path))
    ].flatMap((group)=>layersOf(group, units, order));
}
function refuseCycle(units) {
    const cycle = (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .cycleIn */ .QA)(units);
    if (cycle === null) return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_(`These units depend on each other in a cycle: ${cycle.join(' -> ')}. Remove one dependency.`);
}
function layersOf(group, units, order) {
    const members = new Set(group);
    // A unit that is left out adds no layer, but hands on the layers before it.
    const layersBefore = new Map();
    for (const path of order){
        const after = (upstream)=>(layersBefore.get(upstream) ?? 0) + (members.has(upstream) ? 1 : 0);
        const upstreams = units.get(path)?.upstreams ?? [];
        layersBefore.set(path, upstreams.reduce((most, upstream)=>Math.max(most, after(upstream)), 0));
    }
    const layers = [];
    for (const path of group)(layers[layersBefore.get(path) ?? 0] ??= []).push(path);
    return layers;
}


/***/ }),

/***/ 65747:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ approves),
/* harmony export */   v: () => (/* binding */ commandIn)
/* harmony export */ });
/**
 * What follows `/terragucci` where a comment opens with it, else null. A quote, a code block or a sentence that
 * merely mentions the command does not open with it; nor does a line indented by four spaces, which is code.
 */ function commandIn(body) {
    const line = body.split(/\r?\n/).find((each)=>each.trim() !== '') ?? '';
    if (!/^ {0,3}\/terragucci(\s|$)/i.test(line)) return null;
    return line.trim().toLowerCase().split(/\s+/).slice(1);
}
function approves(body, digest) {
    return commandIn(body)?.join(' ') === `approve ${digest}`;
}


/***/ }),

/***/ 94160:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ decide),
/* harmony export */   v: () => (/* binding */ needsApproval)
/* harmony export */ });
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35293);

function needsApproval(changing, rules) {
    return rules.gates.map(_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .modeOf */ .VV).some((modeAt)=>changing.some(({ path, destroys })=>{
            const mode = modeAt(path);
            return mode === 'always' || mode === 'on-destroy' && destroys;
        }));
}
function decide(digest, changing, rules, given) {
    if (!needsApproval(changing, rules)) return {
        kind: 'free'
    };
    const approvals = given.filter((approval)=>approval.digest === digest && rules.approval.includes(approval.mode));
    return approvals.length > 0 ? {
        kind: 'approved',
        approvals
    } : {
        kind: 'held'
    };
}


/***/ }),

/***/ 35293:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ce: () => (/* binding */ STRICTEST),
/* harmony export */   KD: () => (/* binding */ sameSettings),
/* harmony export */   VV: () => (/* binding */ modeOf),
/* harmony export */   fD: () => (/* binding */ rulesOf)
/* harmony export */ });
/* harmony import */ var _estate_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70415);

const STRICTEST = {
    gate: 'always'
};
/** The rules of a change: those of its rules commit, and the newest commit's where they are stricter. */ function rulesOf(ruling, newest, hasForge) {
    const modesOf = ({ approval })=>[
            approval ?? (hasForge ? 'comment' : 'ledger')
        ].flat();
    // The ledger names the rules commit. It must not get itself trusted again by naming one from before it was dropped.
    const isDropped = hasForge && !modesOf(newest).includes('ledger');
    return {
        gates: [
            ruling.gate,
            newest.gate
        ],
        approval: isDropped ? [
            'comment'
        ] : modesOf(ruling)
    };
}
function sameSettings(one, other) {
    // As text, since the order of a map of globs counts.
    return JSON.stringify([
        one.gate,
        one.approval
    ]) === JSON.stringify([
        other.gate,
        other.approval
    ]);
}
function modeOf(gate) {
    if (typeof gate === 'string') return ()=>gate;
    const entries = Object.entries(gate).map(([glob, mode])=>({
            matches: (0,_estate_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .j)([
                glob
            ]),
            mode
        }));
    return (path)=>entries.find(({ matches })=>matches(path))?.mode ?? 'always';
}


/***/ }),

/***/ 41135:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ Ledger)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(65817);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/errors.js
var errors = __webpack_require__(31421);
// EXTERNAL MODULE: ../../node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(77232);
// EXTERNAL MODULE: ./errors.js
var errors_0 = __webpack_require__(78645);
// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./tools/git/history.js
var git_history = __webpack_require__(16547);
;// CONCATENATED MODULE: ./ledger/branch.js





const LEDGER_BRANCH = 'terragucci/ledger';
const REF = `refs/heads/${LEDGER_BRANCH}`;
const IDENTITY = {
    GIT_AUTHOR_NAME: 'terragucci',
    GIT_AUTHOR_EMAIL: 'terragucci@localhost',
    GIT_COMMITTER_NAME: 'terragucci',
    GIT_COMMITTER_EMAIL: 'terragucci@localhost'
};
/** The ledger's branch, written with plumbing, so that the user's index and working tree are never touched. */ class LedgerBranch {
    git;
    scratch;
    constructor(git, scratch){
        this.git = git;
        this.scratch = scratch;
    }
    tip() {
        return (0,git_history/* tipOf */.nM)(this.git, LEDGER_BRANCH, {
            history: false
        });
    }
    async read(tip, file) {
        return tip === null ? null : this.git.file(tip, file);
    }
    async commit(parent, files, message) {
        const nonce = (0,external_node_crypto_.randomUUID)();
        const env = {
            ...IDENTITY,
            GIT_INDEX_FILE: external_node_path_.join(this.scratch, `index-${nonce}`)
        };
        if (parent !== null) await this.git.run([
            'read-tree',
            '--no-sparse-checkout',
            parent
        ], {
            env
        });
        for (const [file, input] of Object.entries(files)){
            const blob = await this.git.run([
                'hash-object',
                '-w',
                '--stdin'
            ], {
                input
            });
            await this.git.run([
                'update-index',
                '--add',
                '--cacheinfo',
                '100644',
                blob,
                file
            ], {
                env
            });
        }
        const tree = await this.git.run([
            'write-tree'
        ], {
            env
        });
        await (0,external_node_fs_promises_.rm)(env.GIT_INDEX_FILE);
        // Without the nonce two runs could make the very same commit, and both would win the swap.
        const input = `${message}\n\nNonce: ${nonce}\n`;
        return this.git.run([
            'commit-tree',
            '--no-gpg-sign',
            ...parent ? [
                '-p',
                parent
            ] : [],
            tree
        ], {
            env,
            input
        });
    }
    /** Moves the branch only if it is still at `from`. Returns git's complaint, or null. */ async swap(from, to) {
        const push = [
            'push',
            '--quiet',
            '--no-verify',
            '--no-follow-tags',
            '--no-signed',
            '--recurse-submodules=no'
        ];
        const { code, stderr } = await this.git.attempt(await (0,git_history/* hasOrigin */.TN)(this.git) ? [
            ...push,
            `--force-with-lease=${REF}:${from ?? ''}`,
            'origin',
            `${to}:${REF}`
        ] : [
            'update-ref',
            REF,
            to,
            from ?? ''
        ]);
        return code === 0 ? null : stderr.trim();
    }
    async mentions(tip, folder, text) {
        if (tip === null) return false;
        const grep = [
            'grep',
            '--quiet',
            '--fixed-strings',
            '-e',
            text,
            tip,
            '--',
            folder
        ];
        const { code, stderr } = await this.git.attempt(grep);
        if (code !== 0 && code !== 1) throw new errors_0/* Refusal */.P_(`git grep failed: ${stderr.trim()}`);
        return code === 0;
    }
    async contains(tip, commit) {
        return tip !== null && (await this.git.attempt([
            'merge-base',
            '--is-ancestor',
            commit,
            tip
        ])).code === 0;
    }
}

// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
;// CONCATENATED MODULE: ./ledger/ledger.js






const RACES = 30;
const REJECTIONS = 3;
/** The part of the ledger that belongs to one applying branch and working directory. */ class Ledger {
    branch;
    folder;
    known;
    queue = Promise.resolve();
    constructor({ git, scratch, prefix }, applying){
        this.branch = new LedgerBranch(git, scratch);
        this.folder = `${encodeURIComponent(applying)}/${prefix === '.' ? 'root' : `in-${encodeURIComponent(prefix)}`}`;
    }
    /** The state as last read or written. */ get state() {
        return this.known?.state ?? (0,state/* emptyState */.p$)();
    }
    read() {
        return this.inTurn(async ()=>(await this.load()).state);
    }
    update(message, edit, entry) {
        return this.inTurn(async ()=>{
            let { tip, state } = this.known ?? await this.load();
            for(let tries = 1, rejections = 0;; tries++){
                const next = structuredClone(state);
                edit(next);
                const files = {
                    [`${this.folder}/state.json`]: textOf(next),
                    ...entry && this.historyFile(entry)
                };
                const commit = await this.branch.commit(tip, files, message);
                const complaint = await this.branch.swap(tip, commit);
                if (complaint === null) return (this.known = {
                    tip: commit,
                    state: next
                }).state;
                await (0,promises_.setTimeout)(Math.random() * 100 * tries);
                const before = tip;
                ({ tip, state } = await this.load());
                // A push can land although its answer is lost.
                if (await this.branch.contains(tip, commit)) return state;
                if (tries === RACES || tip === before && ++rejections === REJECTIONS) {
                    throw new errors_0/* Refusal */.P_(`The ledger could not be written. The token needs the permission contents: write, and no branch rule may ` + `keep it from pushing to ${LEDGER_BRANCH}. git said: ${complaint}`);
                }
            }
        });
    }
    /** Whether the history, as last read, has an apply of that digest or on the approval with that id. */ recalls(name) {
        return this.branch.mentions(this.known?.tip ?? null, `${this.folder}/history`, JSON.stringify(name));
    }
    /** The lease is renewed while the run writes. */ inTurn(work) {
        const done = this.queue.then(work);
        this.queue = done.catch(()=>undefined);
        return done;
    }
    async load() {
        const tip = await this.branch.tip();
        if (this.known?.tip === tip) return this.known;
        const file = `${this.folder}/state.json`;
        const text = await this.branch.read(tip, file);
        return this.known = {
            tip,
            state: text === null ? (0,state/* emptyState */.p$)() : parseState(text, file)
        };
    }
    historyFile(entry) {
        const at = new Date().toISOString();
        const name = `${at.replace(/[-T]/g, '/').replace(/[:.]/g, '')}-${(0,external_node_crypto_.randomUUID)().slice(0, 8)}`;
        return {
            [`${this.folder}/history/${name}.json`]: textOf({
                format: state/* FORMAT */.uB,
                at,
                ...entry
            })
        };
    }
}
const textOf = (data)=>`${JSON.stringify(data, null, 1)}\n`;
function parseState(text, file) {
    const where = `${file} on the branch ${LEDGER_BRANCH}`;
    try {
        const data = JSON.parse(text);
        const { format } = schemas/* object */.Ikc({
            format: schemas/* int */.Whr()
        }).parse(data);
        if (format > state/* FORMAT */.uB) throw new errors_0/* Refusal */.P_(`${where} has format ${format}, from a newer terragucci. Upgrade this one.`);
        return state/* stateSchema */.Jy.parse(data);
    } catch (error) {
        if (error instanceof errors_0/* Refusal */.P_) throw error;
        const fault = error instanceof errors/* ZodError */.G ? core_errors/* prettifyError */.S1(error) : (0,errors_0/* messageOf */.bD)(error);
        throw new errors_0/* Refusal */.P_(`${where} is damaged. Revert the commit that broke it, or delete the file and apply with --all.\n${fault}`);
    }
}


/***/ }),

/***/ 67030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LQ: () => (/* binding */ turnOf),
/* harmony export */   gt: () => (/* binding */ wavesOf),
/* harmony export */   wC: () => (/* binding */ outOfOrder)
/* harmony export */ });
/* harmony import */ var _estate_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43573);
/* harmony import */ var _estate_waves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16311);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);



/** The layers of the units that apply, and then the destroys, dependents first. */ function wavesOf(roots, units, canary) {
    const applying = new Map(roots.filter((root)=>root.destroy === null).map((root)=>[
            root.path,
            root
        ]));
    const layers = (0,_estate_waves_js__WEBPACK_IMPORTED_MODULE_1__/* .cutWaves */ .F)(units, applying.keys(), canary).map((paths)=>paths.flatMap((path)=>applying.get(path) ?? []));
    for(let left = roots.filter((root)=>root.destroy !== null); left.length > 0;){
        const read = new Set(left.flatMap((root)=>root.destroy?.reads ?? []));
        // Units deleted at different commits may each have read the other; then the older goes first.
        const free = left.some(({ path })=>!read.has(path)) ? left.filter(({ path })=>!read.has(path)) : left.slice(0, 1);
        // A wave runs in one checkout.
        const layer = new Set(free.filter((root)=>root.destroy?.from === free[0]?.destroy?.from));
        layers.push([
            ...layer
        ]);
        left = left.filter((root)=>!layer.has(root));
    }
    return layers.map((layer, index)=>({
            number: index + 1,
            roots: layer,
            progress: {
                status: 'pending'
            }
        }));
}
/** The only wave of a rollout that may run: the first that has a root due. */ function turnOf(rollout) {
    for (const wave of rollout.waves){
        const roots = wave.roots.filter((root)=>root.state === 'due');
        if (roots.length > 0) return {
            rollout,
            wave,
            roots
        };
    }
    return null;
}
/** A root of the turn that reads a unit which is still owed, whatever the ledger says of their waves. */ function outOfOrder(turn, state, units) {
    const readers = (0,_estate_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .readersOf */ .cU)(units);
    const readersOfOne = (path)=>readers.get(path) ?? [];
    const owed = state.rollouts.flatMap(_state_js__WEBPACK_IMPORTED_MODULE_0__/* .rootsOf */ .RD).filter(_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwed */ .mR);
    const behind = (0,_estate_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .closure */ .Cx)(owed.map(({ path })=>path).flatMap(readersOfOne), readersOfOne);
    return turn.roots.find(({ path })=>behind.has(path));
}


/***/ }),

/***/ 71212:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fz: () => (/* binding */ waitingFor),
/* harmony export */   Gj: () => (/* binding */ gate),
/* harmony export */   bh: () => (/* binding */ notWaiting)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78645);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41135);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67030);
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16547);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97647);
/* harmony import */ var _rollout_judge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81106);
/* harmony import */ var _rollout_standing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57217);








/** The wave that is next in its rollout and was planned to that digest. */ function waitingFor(ledger, digest) {
    return ledger.state.rollouts.flatMap((rollout)=>(0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .turnOf */ .LQ)(rollout) ?? []).find(({ wave: { progress } })=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_1__/* .isWaiting */ .Gu)(progress) && progress.digest === digest);
}
function notWaiting(digest) {
    return new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_(`No wave waits with the digest ${digest}. It has applied, was planned again, or comes after a wave that is still owed.`);
}
/** Whether a planned wave may apply. The answer steers the workflow only: `applyWave` asks again. */ async function gate(context, digest) {
    const journal = new _journal_js__WEBPACK_IMPORTED_MODULE_3__/* .Journal */ .C('apply', context);
    const answer = await journal.attempt(async ()=>{
        const head = journal.commit = await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .headOf */ .Uo)(context.workspace.git);
        const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(context.workspace, await (0,_rollout_standing_js__WEBPACK_IMPORTED_MODULE_7__/* .applyingBranch */ .Tp)(context));
        await ledger.read();
        const turn = waitingFor(ledger, digest);
        // Another run may have got there first, which is no fault.
        if (turn === undefined) return void journal.warnings.push(notWaiting(digest).message);
        const judgement = await (0,_rollout_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeRecorded */ .K)({
            context,
            ledger,
            head
        }, turn);
        const approved = judgement !== null && judgement.verdict.kind !== 'held';
        journal.wave(turn.rollout.id, turn.wave.number, {
            status: approved ? 'planned' : 'held'
        });
        return {
            rollout: turn.rollout,
            approved
        };
    });
    return {
        report: journal.report(answer ? [
            answer.rollout
        ] : []),
        approved: answer?.approved ?? false
    };
}


/***/ }),

/***/ 81106:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ judgeRecorded),
/* harmony export */   S: () => (/* binding */ judge)
/* harmony export */ });
/* harmony import */ var _gate_comment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65747);
/* harmony import */ var _gate_decide_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94160);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96497);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(884);




/** Asks the gate, with the approvals as their sources have them now. */ async function judge(reading, rollout, { digest, changing }) {
    const rules = await (0,_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .rulesFor */ .NP)(reading.context, rollout, reading.head);
    const approval = (0,_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .needsApproval */ .v)(changing, rules) ? rules.approval : [];
    const given = await Promise.all(approval.map((mode)=>SOURCES[mode](reading, rollout, digest)));
    const unspent = [];
    for (const each of given.flat()){
        // After a force push, a pull request and its comments can come to a second rollout.
        if (!rollout.spent.includes(each.id) && !await reading.ledger.recalls(each.id)) unspent.push(each);
    }
    return {
        verdict: (0,_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .decide */ .L)(digest, changing, rules, unspent),
        approval
    };
}
/** The same for a wave as the ledger recorded it. That is enough to wake a rollout, but never to apply. */ async function judgeRecorded(reading, { rollout, wave, roots }) {
    if (!(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_1__/* .isWaiting */ .Gu)(wave.progress)) return null;
    const changing = roots.map(({ path, destroy, counts })=>{
        return {
            path,
            destroys: destroy !== null || counts === null || counts.delete + counts.replace > 0
        };
    });
    return judge(reading, rollout, {
        digest: wave.progress.digest,
        changing
    });
}
const SOURCES = {
    async ledger ({ ledger }, rollout) {
        // `terragucci approve` writes without the lease.
        const { approvals } = await ledger.read();
        return approvals.filter((approval)=>(approval.rollout ?? rollout.id) === rollout.id).map(({ id, digest, by })=>({
                mode: 'ledger',
                id,
                digest,
                by
            }));
    },
    async comment ({ context: { forge, voice } }, rollout, digest) {
        if (forge === null) return [];
        const approvals = [];
        for (const thread of (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_1__/* .threadsOf */ .Dm)(rollout)){
            for (const { id, body, author, bot, edited, url } of (await forge.comments(thread))){
                if (!(0,_gate_comment_js__WEBPACK_IMPORTED_MODULE_3__/* .approves */ .J)(body, digest)) continue;
                const flaw = bot ? 'a bot wrote it' : edited ? 'it was edited' : null;
                const reason = flaw ?? (await forge.canWrite(author) ? null : `${author} has no write access`);
                if (reason === null) approvals.push({
                    mode: 'comment',
                    id: `comment/${id}`,
                    digest,
                    by: author
                });
                else voice.say(`The approval ${url} does not count: ${reason}.`);
            }
        }
        return approvals;
    }
};


/***/ }),

/***/ 57217:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gi: () => (/* binding */ refuseUncommitted),
/* harmony export */   Tp: () => (/* binding */ applyingBranch),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   nV: () => (/* binding */ refuseAny)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78645);
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16547);
// Whether a checkout may apply, and how it stands to the commit that the ledger saw last.


async function applyingBranch(context) {
    return context.defaultBranch ?? (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultBranch */ .OR)(context.workspace.git);
}
async function standingOf(git, branch, head, seen) {
    const tip = await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .tipOf */ .nM)(git, branch);
    if (tip === null || !await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, head, tip)) {
        const where = await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOrigin */ .TN)(git) ? `${branch} of origin` : branch;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`HEAD (${head.slice(0, 7)}) is not on the branch ${where}, and only that branch applies. Merge and push it first.`);
    }
    if (seen === null) return 'first';
    if (seen === head) return 'same';
    if (await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, seen, head)) return 'ahead';
    return await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, seen, tip) ? 'behind' : 'rewritten';
}
async function refuseUncommitted(git) {
    const entries = await git.list([
        'status',
        '--porcelain',
        '-z',
        '--no-renames',
        '--untracked-files=no'
    ]);
    // Planning rewrites the lock files.
    const files = entries.map((entry)=>entry.slice(3)).filter((file)=>!/(^|\/)\.terraform\.lock\.hcl$/.test(file));
    refuseAny('These files have uncommitted changes', files);
}
function refuseAny(what, paths) {
    if (paths.length === 0) return;
    const names = paths.slice(0, 5).join(', ') + (paths.length > 5 ? ` and ${paths.length - 5} more` : '');
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`${what}: ${names}. Only what is committed applies, so commit or remove them.`);
}


/***/ }),

/***/ 884:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ES: () => (/* binding */ configAt),
/* harmony export */   NP: () => (/* binding */ rulesFor),
/* harmony export */   z1: () => (/* binding */ settingsAt)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72339);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78645);
/* harmony import */ var _gate_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35293);
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16547);





/** The configuration at a commit. Where its file is invalid, that of the nearest valid ancestor, if any. */ async function configAt({ git, prefix }, start) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, _config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_FILE */ .g2);
    for(let commit = start; commit !== null;){
        try {
            return (0,_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .parseConfig */ .o4)(await git.file(commit, file) ?? '', file);
        } catch (error) {
            if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb)) throw error;
            commit = await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(git, await git.run([
                'rev-list',
                '-1',
                '--first-parent',
                commit,
                '--',
                file
            ]));
        }
    }
    return null;
}
async function settingsAt(workspace, commit) {
    return await configAt(workspace, commit) ?? _gate_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .STRICTEST */ .Ce;
}
async function rulesFor({ workspace, forge }, rollout, head) {
    // Anyone who can push can write the ledger, and could name a commit that nobody reviewed.
    const trusted = async (commit)=>settingsAt(workspace, commit !== null && await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .isAncestor */ .QX)(workspace.git, commit, head) ? commit : null);
    const newest = {
        ...workspace.config,
        ...rollout.rewritten && _gate_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .STRICTEST */ .Ce
    };
    const rules = (0,_gate_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .rulesOf */ .fD)(await trusted(rollout.rules), newest, forge !== null);
    for (const commit of rollout.joinedRules)rules.gates.push((await trusted(commit)).gate);
    return rules;
}


/***/ })

};
