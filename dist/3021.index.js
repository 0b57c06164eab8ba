export const id = 3021;
export const ids = [3021,8741];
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

/***/ 63509:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M0: () => (/* binding */ triggeringRun),
/* harmony export */   gh: () => (/* binding */ formatPurpose),
/* harmony export */   j_: () => (/* binding */ readEvent)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65817);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89043);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _ci_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68741);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91206);
// Reads what started a job of GitHub, Gitea or Forgejo Actions.





const side = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    sha: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    ref: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    label: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
    repo: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        full_name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    }).nullish()
});
const account = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional(),
    login: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    type: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional()
});
const payloadSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        default_branch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional()
    }).nullish(),
    pull_request: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
        state: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        head: side,
        base: side
    }).nullish(),
    merge_group: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        head_sha: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        base_sha: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        base_ref: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    }).optional(),
    before: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^([0-9a-f]{40,64}|0*)$/).optional(),
    after: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    ref: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    deleted: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    action: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    issue: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()
    }).optional(),
    comment: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
        body: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
        user: account
    }).optional(),
    inputs: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).nullish()
});
async function readEvent(env, forge) {
    const name = env.GITHUB_EVENT_NAME ?? '';
    const isGitea = (0,_site_js__WEBPACK_IMPORTED_MODULE_2__/* .siteOf */ .zU)(env).kind === 'gitea';
    const text = env.GITHUB_EVENT_PATH ? await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(env.GITHUB_EVENT_PATH, 'utf8') : '{}';
    const payload = payloadSchema.parse(JSON.parse(text));
    const { repository, pull_request, merge_group, before, issue, comment, action = 'created' } = payload;
    const common = {
        name,
        defaultBranch: repository?.default_branch,
        branch: undefined
    };
    // First, as Gitea sends the pull request along with its comment.
    if (name === 'issue_comment' && issue && comment) {
        const { id, body, user } = comment;
        const bot = user.type === 'Bot' || user.id === _site_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTIONS_ID */ .Al;
        return {
            ...common,
            kind: 'comment',
            id,
            thread: issue.number,
            body: body ?? '',
            author: user.login,
            bot,
            action
        };
    }
    if (pull_request) {
        const { number, head, base, state } = pull_request;
        // On Gitea, anyone who can read may push a pull request that has no branch.
        const isBranchless = isGitea && head.label === '';
        // A fork that was deleted has no repository.
        const fromFork = isBranchless || head.repo?.full_name.toLowerCase() !== env.GITHUB_REPOSITORY?.toLowerCase();
        if (fromFork && name === 'pull_request_target') {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo("A plan runs the pull request's code, and pull_request_target would give a fork's code this repository's secrets. Use the event pull_request.");
        }
        const proposal = {
            number,
            head: head.sha,
            baseBranch: base.ref,
            fromFork
        };
        const closed = state === 'closed' || action === 'closed';
        return {
            ...common,
            branch: base.ref,
            kind: 'proposal',
            proposal,
            headBranch: head.ref,
            closed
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
            branch: baseBranch,
            kind: 'proposal',
            proposal,
            headBranch: null,
            closed: false
        };
    }
    if (name === 'push') {
        const ref = payload.ref ?? env.GITHUB_REF ?? '';
        const from = before && /[^0]/.test(before) ? before : null;
        const deleted = payload.deleted ?? /^0+$/.test(payload.after ?? '');
        return {
            ...common,
            branch: branchOf(ref),
            kind: 'push',
            before: from,
            deleted
        };
    }
    const replan = name === 'workflow_dispatch' && isGitea ? payload.inputs?.[_ci_js__WEBPACK_IMPORTED_MODULE_4__/* .REPLAN */ .P] : undefined;
    if (replan) return {
        ...common,
        ...await replanEvent(forge, replan)
    };
    if (name !== 'workflow_dispatch') return {
        ...common,
        kind: 'other'
    };
    const branch = branchOf(env.GITHUB_REF ?? payload.ref ?? '');
    const purpose = parsePurpose(payload.inputs?.[_ci_js__WEBPACK_IMPORTED_MODULE_4__/* .STARTED_FOR */ .s]);
    if (purpose && branch === undefined) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The input ${_ci_js__WEBPACK_IMPORTED_MODULE_4__/* .STARTED_FOR */ .s} is for a run on a branch, and this run is on a tag.`);
    }
    if (purpose?.kind !== 'comment') return {
        ...common,
        branch,
        kind: 'other',
        startedFor: purpose?.kind
    };
    return {
        ...common,
        branch,
        kind: 'comment',
        ...await forwardedComment(forge, purpose)
    };
}
/** The value of the input `STARTED_FOR`. */ const formatPurpose = (purpose)=>purpose.kind === 'comment' ? `comment ${purpose.id} on ${purpose.thread}` : purpose.kind;
/** Undefined for a run that a person started. */ function parsePurpose(input) {
    if (input === undefined || input === null || input === '') return undefined;
    if (input === 'push' || input === 'resume' || input === 'drift') return {
        kind: input
    };
    const [, id, thread] = typeof input === 'string' && /^comment (\d{1,15}) on (\d{1,15})$/.exec(input) || [];
    if (id === undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`The input ${_ci_js__WEBPACK_IMPORTED_MODULE_4__/* .STARTED_FOR */ .s} is set by terragucci. Leave it empty.`);
    return {
        kind: 'comment',
        id: Number(id),
        thread: Number(thread)
    };
}
/** Whoever starts a run chooses its inputs, so they only name the comment. All else comes from the forge. */ async function forwardedComment(forge, { id, thread }) {
    const comment = (await forge.comments(thread)).find((each)=>each.id === id);
    if (comment === undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`#${thread} has no comment ${id}. A deleted comment does not count.`);
    return {
        id,
        thread,
        body: comment.body,
        author: comment.author,
        bot: comment.bot,
        action: 'created'
    };
}
/** Where a run cannot be repeated, `/terragucci plan` starts one on the pull request's branch. It stands for a push to it. */ async function replanEvent(forge, input) {
    const number = zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .ai().int().positive().safeParse(input).data;
    if (number === undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`The input ${_ci_js__WEBPACK_IMPORTED_MODULE_4__/* .REPLAN */ .P} must be the number of a pull request.`);
    const { head, headBranch, baseBranch, fromFork, state } = await forge.pullRequest(number);
    if (state !== 'open') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`#${number} is ${state}, so it is not planned.`);
    const proposal = {
        number,
        head,
        baseBranch,
        fromFork
    };
    return {
        name: 'pull_request',
        branch: baseBranch,
        kind: 'proposal',
        proposal,
        headBranch,
        closed: false
    };
}
/** Undefined for a tag. */ const branchOf = (ref)=>/^refs\/heads\/(.+)$/.exec(ref)?.[1];
const repositoryId = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()
}).nullish();
const workflowRunSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    workflow_run: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
        repository: repositoryId,
        head_repository: repositoryId
    })
});
/** The run that started this one through the event `workflow_run`. Null for any other event. */ async function triggeringRun(env) {
    if (env.GITHUB_EVENT_NAME !== 'workflow_run' || !env.GITHUB_EVENT_PATH) return null;
    const { workflow_run: run } = workflowRunSchema.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(env.GITHUB_EVENT_PATH, 'utf8')));
    // A fork that was deleted has no repository.
    return {
        id: run.id,
        fromFork: run.head_repository?.id !== run.repository?.id
    };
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

/***/ 3021:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b5: () => (/* binding */ runJob),
  EZ: () => (/* binding */ setReachOutputs),
  WU: () => (/* binding */ show)
});

// EXTERNAL MODULE: ../../node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(32322);
// EXTERNAL MODULE: ./ci/event.js
var ci_event = __webpack_require__(63509);
// EXTERNAL MODULE: ./ci/job.js
var job = __webpack_require__(64514);
// EXTERNAL MODULE: ./ci/site.js
var site = __webpack_require__(91206);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./report/tally.js
var tally = __webpack_require__(50245);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: ./report/waves.js
var waves = __webpack_require__(94201);
;// CONCATENATED MODULE: ./report/mermaid.js
// The run's own graph, for the job summary.




// Mermaid draws nothing beyond 500 edges or 50,000 characters, and nobody can read a graph that comes near either.
const MOST_NODES = 50;
const MOST_EDGES = 200;
const LONGEST_NAME = 70;
/** A node gets the first style that fits any of its roots. Coloured borders suit both light and dark themes. */ const STYLES = [
    {
        name: 'alarming',
        colour: '#d1242f',
        fits: (root)=>root.status === 'failed' || (0,tally/* isDestructive */.TI)(root)
    },
    {
        name: 'drifted',
        colour: '#8250df',
        fits: ({ status })=>status === 'drifted'
    },
    {
        name: 'changing',
        colour: '#bf8700',
        fits: ({ status })=>status === 'changes'
    },
    {
        name: 'applied',
        colour: '#1a7f37',
        fits: ({ status })=>status === 'applied'
    }
];
/** A Markdown block with blank lines around it. Empty for a run without roots. */ function renderMermaid(report) {
    const sections = (0,waves/* sectionsOf */.Ks)(report).filter(({ roots })=>roots.length > 0);
    if (sections.length === 0) return '';
    const shown = sections.slice(0, MOST_NODES);
    const nodes = folded(shown);
    const edges = edgesOf(nodes);
    const lines = [
        ...shown.flatMap((section, index)=>[
                `subgraph w${index}["${titleOf(section)}"]`,
                ...nodes.filter((node)=>node.section === section).map((node)=>`  ${node.id}["${labelOf(node)}"]`),
                'end'
            ]),
        ...edges.slice(0, MOST_EDGES),
        ...stylesOf(nodes)
    ];
    const cuts = [
        ...sections.length > shown.length ? [
            (0,report_text/* plural */.LS)(sections.length - shown.length, 'later wave')
        ] : [],
        ...edges.length > MOST_EDGES ? [
            (0,report_text/* plural */.LS)(edges.length - MOST_EDGES, 'arrow')
        ] : []
    ];
    const graph = [
        '```mermaid',
        'flowchart LR',
        ...lines.map((line)=>`  ${line}`),
        '```'
    ].join('\n');
    return `\n\n${graph}\n${cuts.length > 0 ? `\nNot drawn: ${cuts.join(' and ')}.\n` : ''}`;
}
/** A node for each root. If that is too many, a node for each directory of a wave, at the greatest depth that fits. */ function folded(sections) {
    const deepest = sections.flatMap(({ roots })=>roots).reduce((most, { path })=>Math.max(most, depthOf(path)), 0);
    for(let depth = deepest;; depth--){
        const nodes = sections.flatMap((section)=>{
            const groups = (0,group/* groupBy */.$z)(section.roots, ({ path })=>path.split('/').slice(0, depth).join('/'));
            return [
                ...groups
            ].map(([directory, roots])=>({
                    section,
                    directory,
                    roots
                }));
        });
        if (nodes.length <= MOST_NODES || depth === 0) return nodes.map((node, index)=>({
                id: `n${index}`,
                ...node
            }));
    }
}
const depthOf = (path)=>path.split('/').length;
function edgesOf(nodes) {
    const keyOf = (rollout, path)=>`${rollout ?? ''} ${path}`;
    const ids = new Map(nodes.flatMap(({ id, roots })=>roots.map(({ rollout, path })=>[
                keyOf(rollout, path),
                id
            ])));
    const edges = nodes.flatMap(({ id, roots })=>roots.flatMap(({ rollout, upstreams, action })=>upstreams.flatMap((path)=>{
                const upstream = ids.get(keyOf(rollout, path));
                if (upstream === undefined || upstream === id) return [];
                return action === 'destroy' ? `${id} -.-> ${upstream}` : `${upstream} --> ${id}`;
            })));
    return [
        ...new Set(edges)
    ];
}
function stylesOf(nodes) {
    return STYLES.flatMap((style)=>{
        const ids = nodes.filter(({ roots })=>STYLES.find(({ fits })=>roots.some(fits)) === style).map(({ id })=>id);
        if (ids.length === 0) return [];
        return [
            `classDef ${style.name} stroke:${style.colour},stroke-width:2px`,
            `class ${ids.join(',')} ${style.name}`
        ];
    });
}
function titleOf({ wave, rollout }) {
    if (wave === null) return 'In no wave';
    const status = wave.status === 'pending' ? '' : ` · ${waves/* WAVE_WORDS */.ws[wave.status]}`;
    return `Wave ${wave.number}${rollout === null ? '' : ` of ${mermaid_text(rollout)}`}${status}`;
}
function labelOf({ directory, roots }) {
    const [only] = roots;
    if (only && roots.length === 1) {
        return `${mermaid_text(only.path)}<br>${only.action === 'destroy' ? 'destroy, ' : ''}${only.status}`;
    }
    const name = directory === '' ? '' : `${mermaid_text(directory)}/<br>`;
    return `${name}${(0,report_text/* plural */.LS)(roots.length, 'unit')}<br>${(0,tally/* statusesText */.KQ)(roots)}`;
}
/** Escapes a label. Mermaid reads it as Markdown, HTML, TeX and icons even in quotes, but leaves entities as text. */ function mermaid_text(name) {
    const line = (0,report_text/* visible */.RK)(name);
    const tail = line.length > LONGEST_NAME ? `…${line.slice(1 - LONGEST_NAME).replace(/^[\udc00-\udfff]/, '')}` : line;
    // Mermaid looks for `$$`, `\n` and `fa:` even after decoding. An invisible word joiner breaks them up.
    return tail.replace(/[$\\:]/g, '$&\u2060').replace(/[^\p{L}\p{N}/._-]|^[._-]|(?<=www)\.|\.$|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/giu, (sign)=>`#${sign.codePointAt(0) ?? 0};`);
}

// EXTERNAL MODULE: ./report/note/note.js + 3 modules
var note = __webpack_require__(84726);
// EXTERNAL MODULE: ./report/summary.js
var report_summary = __webpack_require__(70975);
// EXTERNAL MODULE: ./report/terminal.js
var terminal = __webpack_require__(84759);
// EXTERNAL MODULE: ./workflow/repository/branches.js
var branches = __webpack_require__(78581);
// EXTERNAL MODULE: ./workflow/repository/commit-position.js
var commit_position = __webpack_require__(91362);
// EXTERNAL MODULE: ./workflow/repository/working-directory.js
var working_directory = __webpack_require__(11956);
// EXTERNAL MODULE: ./workflow/repository/workspace.js
var repository_workspace = __webpack_require__(35168);
// EXTERNAL MODULE: ./entry/cancel.js
var cancel = __webpack_require__(22085);
// EXTERNAL MODULE: ./entry/connect.js
var connect = __webpack_require__(28049);
// EXTERNAL MODULE: ./entry/logger.js
var logger = __webpack_require__(47395);
// EXTERNAL MODULE: ./entry/actions/inputs.js
var inputs = __webpack_require__(95594);
;// CONCATENATED MODULE: ./entry/actions/job.js
// What all actions share: connecting, opening the checkout, and showing a report.



















/** A step's summary may have 1 MiB. The rest is for the graph. */ const SUMMARY_LIMIT = 1_000_000;
const SHORTEST_KEY = 20;
/** Runs an action's work, and turns what it throws into a failed step. */ async function runJob(work, { usesApp = true } = {}) {
    const { env } = process;
    const signal = (0,cancel/* cancellation */.W)();
    const opened = [];
    let access;
    try {
        // A runner always sets the input, so an empty one is a secret that is missing, and no other account stands in.
        const token = env.INPUT_TOKEN === undefined ? (0,connect/* tokenOf */.B9)(env) ?? '' : core/* getInput */.V4('token');
        const app = usesApp ? (0,inputs/* appInputs */.VY)() : (0,connect/* appOf */.XH)({});
        if (token !== '') access = await (0,connect/* openAccess */.bg)(env, token, app, {
            mask: core/* setSecret */.Pq,
            signal,
            say: job_logger.say
        });
        const { forge, ci, gitLogin } = access ?? {};
        if (!forge || !ci) throw new errors/* UsageError */.eb('The input token is empty. Leave it out to use the token of the job.');
        const event = await (0,ci_event/* readEvent */.j_)(env, forge);
        let found;
        const open = async (checkout)=>{
            const directory = await (found ??= (0,working_directory/* findWorkingDirectory */.c)({
                directory: (0,inputs.directoryInput)(),
                env,
                gitLogin,
                isNamed: true
            }));
            const workspace = await (0,repository_workspace/* openWorkspace */.OH)({
                directory,
                env,
                signal,
                gitLogin
            });
            opened.push(workspace);
            const store = await storeOf(workspace, token);
            const branches = {
                defaultBranch: event.defaultBranch,
                branch: checkout?.branch ?? event.branch
            };
            const context = {
                workspace,
                logger: job_logger,
                forge,
                ci,
                run: (0,job/* ciJobOf */.R)(env).run,
                store,
                ...branches
            };
            if (event.kind === 'comment' && !checkout?.unmerged) await refuseUnmerged(context, "A comment's run");
            if ((await (0,ci_event/* triggeringRun */.M0)(env))?.fromFork) await refuseUnmerged(context, "A run that a fork's run starts");
            return context;
        };
        await work({
            event,
            forge,
            ci,
            open
        });
    } catch (error) {
        core/* setFailed */.C1((0,logger/* escapeForLog */.z)((0,errors/* messageOf */.bD)(error)));
    } finally{
        await Promise.all([
            ...opened.map(repository_workspace/* closeWorkspace */.MJ),
            access?.close()
        ]);
    }
}
/** Puts a report into the log and the job summary. A held wave leaves the step green. */ function show(report, { summary = true } = {}) {
    process.stdout.write((0,terminal/* renderTerminal */.bF)(report, {
        colour: true
    }));
    const failed = (0,report_summary/* exitCodeOf */.F)(report) === 1;
    if (summary || failed) {
        (0,job/* ciJobOf */.R)(process.env).addToSummary((0,note.renderNote)(report, {
            limit: SUMMARY_LIMIT
        }) + renderMermaid(report));
    }
    if (failed) core/* setFailed */.C1((0,logger/* escapeForLog */.z)(report.errors[0] ?? (0,report_summary/* summaryLine */.d)(report)));
}
const job_logger = {
    ...(0,logger/* streamLogger */.V)(process.stdout),
    log (path, text, kind) {
        core/* startGroup */.Oh((0,logger/* escapeForLog */.z)(kind === 'said' ? path : `${path} ${kind}`));
        core/* info */.pq((0,logger/* escapeForLog */.z)(text));
        core/* endGroup */.N4();
    }
};
/** For a run that has the default branch's identity, secrets and caches, whoever caused it. */ async function refuseUnmerged(context, run) {
    const { git } = context.workspace;
    await (0,commit_position/* positionOnBranch */.bi)(git, await (0,branches/* applyingBranch */.Tp)(context), await (0,git_history/* headOf */.Uo)(git), null).catch((error)=>{
        throw new errors/* UserError */.yo(`${run} never executes unmerged code. ${(0,errors/* messageOf */.bD)(error)}`);
    });
}
async function storeOf(workspace, token) {
    const key = (0,inputs/* optionalInput */.$m)('plan-key');
    if (key === undefined) return null;
    if (!(0,site/* hasArtifacts */.C7)((0,site/* siteOf */.zU)(process.env))) {
        core/* warning */.$e('The plan-key is not used: saved plans travel only on github.com. An approved wave is planned again.');
        return null;
    }
    if (key.length < SHORTEST_KEY) core/* warning */.$e('The plan-key is short enough to guess. Use: openssl rand -hex 32');
    const { ArtifactStore } = await Promise.all(/* import() */[__webpack_require__.e(5282), __webpack_require__.e(8665), __webpack_require__.e(495), __webpack_require__.e(943), __webpack_require__.e(8283)]).then(__webpack_require__.bind(__webpack_require__, 8283));
    const { GITHUB_REPOSITORY: repository = '', GITHUB_RUN_ID } = process.env;
    return new ArtifactStore(workspace, {
        key,
        token,
        repository,
        run: Number(GITHUB_RUN_ID)
    });
}
function setReachOutputs({ roots, waves }) {
    (0,core/* setOutput */.uH)('units', JSON.stringify(roots.map(({ path })=>path)));
    (0,core/* setOutput */.uH)('waves', JSON.stringify(waves.map(({ number, roots: units })=>({
            number,
            roots: units
        }))));
    // A job a wave, not a unit: a matrix has at most 256 jobs.
    (0,core/* setOutput */.uH)('matrix', JSON.stringify({
        include: waves.map(({ number, roots: units })=>({
                wave: number,
                units
            }))
    }));
}


/***/ }),

/***/ 91362:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gi: () => (/* binding */ refuseUncommitted),
/* harmony export */   bi: () => (/* binding */ positionOnBranch),
/* harmony export */   nV: () => (/* binding */ refuseAny)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39075);
// Checks that a checkout may apply, and compares its commit with the commit that the ledger recorded last.


async function positionOnBranch(git, branch, head, seen) {
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .tipOf */ .nM)(git, branch);
    if (tip === null || !await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, head, tip)) {
        const where = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOrigin */ .TN)(git) ? `${branch} of origin` : branch;
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`HEAD (${head.slice(0, 7)}) is not on the branch ${where}, so it cannot apply for that branch. Merge and push it first.`);
    }
    if (seen === null) return 'first';
    if (seen === head) return 'same';
    if (await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, seen, head)) return 'ahead';
    return await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, seen, tip) ? 'behind' : 'rewritten';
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
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${what}: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(paths)}. Only what is committed applies, so commit or remove them.`);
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
