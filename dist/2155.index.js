export const id = 2155;
export const ids = [2155,7555];
export const modules = {

/***/ 68741:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EE: () => (/* binding */ STARTED_EVENTS),
/* harmony export */   PG: () => (/* binding */ REPLAN),
/* harmony export */   U8: () => (/* binding */ CHORE),
/* harmony export */   m$: () => (/* binding */ FOR_WINDOWS),
/* harmony export */   m_: () => (/* binding */ PULL_REQUEST_EVENTS),
/* harmony export */   sq: () => (/* binding */ STARTED_FOR)
/* harmony export */ });
// The CI host: all that terragucci asks of the system that runs it. The code host is ../forge/forge.ts.
//
// To add a CI system:
// 1. `Ci` is its API. Implement it in a new folder, as github/, gitea/ and gitlab/ do, and return it beside the forge
//    from `connect` in ../entry/connect.ts.
// 2. `CiJob` is what its runner gives a job, which takes no token. Return it from `ciJobOf` in job.ts.
// 3. Turn what started the job into an `Event`, as event.ts and gitlab/event.ts do, and run the jobs of ../entry/jobs
//    with a `Runner` of your own, as ../entry/actions and ../entry/gitlab do. That interface is in
//    ../entry/jobs/runner.ts, and also supplies the `PlanStore` and the `ShareStore`.
// 4. Add its words for a run and an input to ../lib/ci-terms.ts.
// 5. For `init`, write its files in a new folder, as workflows/ does for Actions and pipelines/ for GitLab, and return
//    them from `automationOf` in automation.ts.
// 6. Add the paths of those files to site.ts, so that a pull request which changes them cannot apply before its merge,
//    and read them in ../workflow/repository/unrecorded-commits.ts.
// 7. Describe the subjects of its OIDC tokens in ../workflow/trust, from which `init` and `doctor` take their advice.
/** The names of the events with which a person or terragucci starts a run: that of Actions, and GitLab's two. */ const STARTED_EVENTS = [
    'workflow_dispatch',
    'web',
    'api'
];
/** The names of the events whose run has a pull request's code and none of its base branch's privileges. */ const PULL_REQUEST_EVENTS = [
    'pull_request',
    'merge_request_event'
];
/** The workflow's input that holds the `Purpose`. */ const STARTED_FOR = 'started-for';
/** The workflow's input in which a person gives a manual run a command, as they would in a comment. */ const CHORE = 'chore';
/** On Forgejo and Gitea, the name of the workflow for `apply.windows` is that of the main one with this before `.yml`. */ const FOR_WINDOWS = '.windows';
/** The workflow's input that names the pull request to plan again, on a host that cannot repeat a run. */ const REPLAN = 'replan';


/***/ }),

/***/ 63509:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M0: () => (/* binding */ triggeringRun),
/* harmony export */   cM: () => (/* binding */ parsePurpose),
/* harmony export */   gh: () => (/* binding */ formatPurpose),
/* harmony export */   j_: () => (/* binding */ readEvent)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97765);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89043);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96545);
/* harmony import */ var _ci_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68741);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91206);
// Reads what started a job of GitHub, Gitea or Forgejo Actions.






const side = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    sha: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    ref: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    label: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    repo: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        full_name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
    }).nullish()
});
const account = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().optional(),
    login: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    type: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional()
});
const payloadSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        default_branch: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional()
    }).nullish(),
    pull_request: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
        state: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        head: side,
        base: side
    }).nullish(),
    merge_group: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        head_sha: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        base_sha: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        base_ref: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
    }).optional(),
    before: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^([0-9a-f]{40,64}|0*)$/).optional(),
    after: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    ref: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    deleted: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    action: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    issue: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr()
    }).optional(),
    comment: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
        body: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
        user: account
    }).optional(),
    inputs: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()).nullish()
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
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo("A plan runs the pull request's code, and pull_request_target would give a fork's code this repository's secrets. Use the event pull_request.");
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
    const chore = name === 'workflow_dispatch' ? choreIn(payload.inputs ?? {}) : undefined;
    const replan = name === 'workflow_dispatch' && isGitea ? payload.inputs?.[_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .REPLAN */ .PG] : undefined;
    if (replan) return {
        ...common,
        ...await replanEvent(forge, replan)
    };
    if (name !== 'workflow_dispatch') return {
        ...common,
        kind: 'other'
    };
    const branch = branchOf(env.GITHUB_REF ?? payload.ref ?? '');
    const purpose = parsePurpose(payload.inputs?.[_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .STARTED_FOR */ .sq]);
    if (purpose && branch === undefined) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The input ${_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .STARTED_FOR */ .sq} is for a run on a branch, and this run is on a tag.`);
    }
    if (purpose?.kind !== 'comment') return {
        ...common,
        branch,
        kind: 'other',
        startedFor: purpose?.kind,
        chore
    };
    // Whoever starts a run chooses its inputs, so they only name the comment. All else comes from the forge.
    const { id, thread } = purpose;
    const found = (await forge.comments(thread)).find((each)=>each.id === id);
    if (found === undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .threadName */ .CB)(thread)} has no comment ${id}. A deleted comment does not count.`);
    const { body, author, bot } = found;
    return {
        ...common,
        branch,
        kind: 'comment',
        id,
        thread,
        body,
        author,
        bot,
        action: 'created'
    };
}
/** It is read from the event and not passed to a step, so that the text is in no expression of the workflow. */ function choreIn({ [_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .CHORE */ .U8]: text, ...inputs }) {
    if (typeof text !== 'string' || text === '') return undefined;
    const other = [
        'all',
        'unit',
        _ci_js__WEBPACK_IMPORTED_MODULE_5__/* .REPLAN */ .PG,
        _ci_js__WEBPACK_IMPORTED_MODULE_5__/* .STARTED_FOR */ .sq
    ].find((name)=>inputs[name] && inputs[name] !== 'false');
    if (other !== undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`Give the input ${_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .CHORE */ .U8} or the input ${other}, not both.`);
    return text;
}
/** The value of the input `STARTED_FOR`. */ const formatPurpose = (purpose)=>purpose.kind === 'comment' ? `comment ${purpose.id} on ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .isIssueApart */ .A4)(purpose.thread) ? 'issue ' : ''}${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .numberOf */ .rl)(purpose.thread)}` : purpose.kind;
/** Undefined for a run that a person started. */ function parsePurpose(input) {
    if (input === undefined || input === null || input === '') return undefined;
    if (input === 'push' || input === 'resume' || input === 'drift') return {
        kind: input
    };
    const [, id, issue, number] = typeof input === 'string' && /^comment (\d{1,15}) on (issue )?(\d{1,15})$/.exec(input) || [];
    if (id === undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`The input ${_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .STARTED_FOR */ .sq} is set by terragucci. Leave it empty.`);
    return {
        kind: 'comment',
        id: Number(id),
        thread: issue ? (0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .threadOfIssue */ .HU)(Number(number)) : Number(number)
    };
}
/** Where a run cannot be repeated, `/terragucci plan` starts one on the pull request's branch. It stands for a push to it. */ async function replanEvent(forge, input) {
    const number = zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .ai().int().positive().safeParse(input).data;
    if (number === undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`The input ${_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .REPLAN */ .PG} must be the number of a pull request.`);
    const { head, headBranch, baseBranch, fromFork, state } = await forge.pullRequest(number);
    if (state !== 'open') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .threadName */ .CB)(number)} is ${state}, so it is not planned.`);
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
const repositoryId = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr()
}).nullish();
const workflowRunSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    workflow_run: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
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

/***/ 65650:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ ATTEMPT_VARIABLE),
/* harmony export */   LR: () => (/* binding */ idTokensIn),
/* harmony export */   OU: () => (/* binding */ isOfFork),
/* harmony export */   Pn: () => (/* binding */ gitLabJob)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97765);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87637);
// What GitLab's runner gives a job. A run is a pipeline.



/** GitLab does not number a pipeline's attempts. The job works its own out, and keeps it in this variable. */ const ATTEMPT_VARIABLE = 'TERRAGUCCI_ATTEMPT';
const HOW_TO_ALLOW = `Give the job \`id_tokens\` whose names begin with ${_names_js__WEBPACK_IMPORTED_MODULE_0__/* .ID_TOKEN_PREFIX */ .Rv}, as terragucci init does.`;
function gitLabJob(env) {
    const { CI_PIPELINE_ID: id, CI_PIPELINE_URL: url = '' } = env;
    const tokens = Object.values(idTokensIn(env)).flatMap((token)=>token ?? []);
    return {
        run: id ? {
            id: Number(id),
            attempt: Number(env[ATTEMPT_VARIABLE]) || 1,
            url
        } : null,
        actor: env.GITLAB_USER_LOGIN,
        publishedFiles: [],
        // A job has only its log.
        addToSummary: ()=>undefined,
        oidc: {
            available: tokens.length > 0,
            // A token is made as the job starts and lasts until the job's timeout, so each request gets the same one.
            request (audience) {
                const token = tokens.find((each)=>audiencesOf(each).includes(audience));
                const lack = `The job has no ID token with the audience ${audience}. ${HOW_TO_ALLOW}`;
                return token === undefined ? Promise.reject(new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(lack)) : Promise.resolve(token);
            },
            whyImpossible: ()=>isOfFork(env) && tokens.length === 0 ? "A fork's merge request gets no ID token of this project" : null,
            howToAllow: HOW_TO_ALLOW
        }
    };
}
/** A merge train always runs in the target project, and only with what someone has chosen to merge there. */ const isOfFork = (env)=>!!env.CI_MERGE_REQUEST_IID && env.CI_MERGE_REQUEST_EVENT_TYPE !== 'merge_train' && env.CI_MERGE_REQUEST_SOURCE_PROJECT_ID !== env.CI_MERGE_REQUEST_PROJECT_ID;
const idTokensIn = (env)=>Object.fromEntries(Object.entries(env).filter(([name, value])=>name.startsWith(_names_js__WEBPACK_IMPORTED_MODULE_0__/* .ID_TOKEN_PREFIX */ .Rv) && value));
const claims = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    aud: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
    ])
});
function audiencesOf(token) {
    const payload = Buffer.from(token.split('.')[1] ?? '', 'base64url').toString();
    return [
        (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .orUndefined */ .y0)(()=>claims.parse(JSON.parse(payload)).aud) ?? []
    ].flat();
}


/***/ }),

/***/ 49267:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ refuseStrongNoteToken),
/* harmony export */   RG: () => (/* binding */ refuseOtherRole),
/* harmony export */   dx: () => (/* binding */ mergeRequestPipelines),
/* harmony export */   fC: () => (/* binding */ runManualJob)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97765);
/* harmony import */ var _lib_api_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38156);
/* harmony import */ var _lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34348);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96545);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91206);
/* harmony import */ var _pipeline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85199);
// Starting a merge request's pipeline again. Its job token acts as whoever started it, and with a Maintainer's the merge
// request's code could start pipelines on a branch that applies. So only an account with the Developer role starts one.







const DEVELOPER_TOKEN = _site_js__WEBPACK_IMPORTED_MODULE_3__/* .GITLAB_TOKENS */ .f3.developer;
const DEVELOPER = 30;
const NO_TOKEN = `terragucci starts a merge request's pipeline only with the variable ${DEVELOPER_TOKEN}.`;
const listed = _pipeline_js__WEBPACK_IMPORTED_MODULE_4__/* .pipeline */ .T.extend({
    ref: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    web_url: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
});
const numberIn = (ref)=>Number(/^refs\/merge-requests\/(\d+)\/(?:head|merge)$/.exec(ref)?.[1]);
function starterOf(api, env) {
    const token = env[DEVELOPER_TOKEN];
    return token ? (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.gitLabApi)({
        ...api,
        token,
        repository: api.project
    }) : null;
}
function mergeRequestPipelines(api, env) {
    const starter = starterOf(api, env);
    return {
        // Without the token nothing could be repeated, so the caller had better not count on a pipeline.
        planRun: async ({ number })=>starter && newestOf(api, number),
        async planAgain ({ number }) {
            if (starter === null) return {
                kind: 'not-started',
                why: NO_TOKEN
            };
            const newest = await newestOf(api, number);
            if (newest?.finished === false) return {
                kind: 'running',
                url: newest.url
            };
            return {
                kind: 'new',
                url: (await start(starter, number)).url
            };
        },
        // GitLab's own retry repeats only the jobs that failed.
        async rerun (id) {
            if (starter === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(NO_TOKEN);
            const { ref } = await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.tryTo)(`look up pipeline ${id}`, 'Reporter', ()=>(0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.get)(api, `pipelines/${id}`, listed));
            await start(starter, numberIn(ref));
        }
    };
}
const runOf = ({ id, status, web_url: url })=>({
        id,
        finished: _pipeline_js__WEBPACK_IMPORTED_MODULE_4__/* .IDLE */ .n.includes(status),
        unapproved: false,
        url
    });
/** The newest first, without those of a merge train. */ async function pipelinesOf(api, number) {
    const all = await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.get)(api, `merge_requests/${number}/pipelines`, zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(listed));
    return all.filter(({ ref })=>numberIn(ref) === number).sort((one, other)=>other.id - one.id);
}
function newestOf(api, number) {
    return (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.tryTo)(`list the pipelines of ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .threadName */ .CB)(number)}`, 'Reporter', async ()=>{
        const [newest] = await pipelinesOf(api, number);
        return newest ? runOf(newest) : null;
    });
}
function start(starter, number) {
    return (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.tryTo)(`start a pipeline for ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .threadName */ .CB)(number)}`, 'Developer', async ()=>{
        await refuseOtherRole(starter);
        const before = await newestOf(starter, number);
        return (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.writeOnce)(starter, async ()=>runOf(listed.parse(await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.send)(starter, 'POST', `merge_requests/${number}/pipelines`))), async ()=>[
                await newestOf(starter, number)
            ].find((now)=>now?.id !== before?.id) ?? undefined);
    });
}
const job = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
    name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    web_url: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
});
/** Runs a manual job of the newest pipeline that has it, also a second time. */ function runManualJob(api, env, number, name) {
    return (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.tryTo)(`run the job ${name} of ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .threadName */ .CB)(number)}`, 'Developer', async ()=>{
        const starter = starterOf(api, env);
        if (starter === null) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`${DEVELOPER_TOKEN} is not set, so run the job ${name} of ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .threadName */ .CB)(number)} yourself.`);
        }
        await refuseOtherRole(starter);
        for (const { id } of (await pipelinesOf(starter, number))){
            const found = (await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.list)(starter, `pipelines/${id}/jobs`, job)).find((each)=>each.name === name);
            if (found === undefined || found.status === 'skipped') continue;
            if (!_pipeline_js__WEBPACK_IMPORTED_MODULE_4__/* .IDLE */ .n.includes(found.status)) return {
                url: found.web_url
            };
            const isFirst = found.status === 'manual';
            const started = job.parse(await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.send)(starter, 'POST', `jobs/${found.id}/${isFirst ? 'play' : 'retry'}`));
            return {
                url: started.web_url,
                ...!isFirst && {
                    earlier: found.web_url
                }
            };
        }
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`No pipeline of ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .threadName */ .CB)(number)} has the job ${name}.`);
    });
}
/** The highest role of the token's own account in the project, or 0. An administrator is above every role. */ function ownLevel(api, variable) {
    return (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.tryTo)(`look up the account of ${variable}`, 'Reporter', async ()=>{
        const user = await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.get)(api, '/user', zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
            id: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
            is_admin: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional()
        }));
        if (user.is_admin) return Infinity;
        const member = (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.get)(api, `members/all/${user.id}`, zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
            access_level: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr()
        }));
        return (await member.catch((0,_lib_api_client_js__WEBPACK_IMPORTED_MODULE_0__.onStatus)([
            404
        ], null)))?.access_level ?? 0;
    });
}
async function refuseOtherRole(api) {
    if (await ownLevel(api, DEVELOPER_TOKEN) === DEVELOPER) return;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`${DEVELOPER_TOKEN} must be of an account with exactly the Developer role, as the merge request's code gets its permissions.`);
}
/** `api` has the token for notes. */ async function refuseStrongNoteToken(api) {
    if (await ownLevel(api, _site_js__WEBPACK_IMPORTED_MODULE_3__/* .GITLAB_TOKENS */ .f3.notes) < DEVELOPER) return;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`The account of ${_site_js__WEBPACK_IMPORTED_MODULE_3__/* .GITLAB_TOKENS */ .f3.notes} can push, and the code of any merge request can read that token. ` + 'Revoke it, and store the token of an account with the Reporter role.');
}


/***/ }),

/***/ 87637:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A0: () => (/* binding */ RESUME_JOB),
/* harmony export */   Kk: () => (/* binding */ isJobSecret),
/* harmony export */   Pd: () => (/* binding */ JOB_FOLDER),
/* harmony export */   Pn: () => (/* binding */ JOB_PREFIX),
/* harmony export */   Qn: () => (/* reexport safe */ _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_0__.Qn),
/* harmony export */   Rv: () => (/* binding */ ID_TOKEN_PREFIX),
/* harmony export */   dZ: () => (/* binding */ jobName),
/* harmony export */   fJ: () => (/* binding */ COMPONENT_VARIABLE),
/* harmony export */   jT: () => (/* binding */ suffixOf),
/* harmony export */   nA: () => (/* binding */ JOB_PATHS)
/* harmony export */ });
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47732);
// The names on which a GitLab pipeline and the jobs of ../../entry/gitlab agree.
/** The name of each of terragucci's jobs begins with this, and that of the manual job that resumes also has `resume`. */ const JOB_PREFIX = 'terragucci';
const RESUME_JOB = `${JOB_PREFIX}:resume`;
/** What sets apart the jobs of one working directory from those of another. */ const suffixOf = (directory)=>directory === '.' ? '' : ` (${directory})`;
const jobName = (name, suffix)=>`${JOB_PREFIX}:${name}${suffix}`;

/** Each entry of `id_tokens` that is for terragucci begins with this. A token is chosen by its audience. */ const ID_TOKEN_PREFIX = 'TERRAGUCCI_ID_TOKEN';
/** Set in the jobs of the CI/CD component. */ const COMPONENT_VARIABLE = 'TERRAGUCCI_COMPONENT';
/** GitLab keeps only what is in the project's directory. Git ignores this folder at its root. */ const JOB_FOLDER = '.terragucci-job';
const JOB_PATHS = {
    /** `cache:paths`: the tools, the providers and the engines. */ cache: `${JOB_FOLDER}/cache`,
    /** `artifacts:paths`: the encrypted saved plans, and the whole plan as text. */ artifacts: `${JOB_FOLDER}/artifacts`,
    /** `artifacts:paths` of the jobs that split and plan for a later one. All of it is encrypted. */ shares: `${JOB_FOLDER}/shares`,
    /** `artifacts:reports:terraform` */ counts: `${JOB_FOLDER}/counts.json`,
    /** `artifacts:reports:dotenv` */ outputs: `${JOB_FOLDER}/outputs.env`
};
/** Whether the variable holds a token or a key of terragucci's, which no tool may inherit and no text may show. */ const isJobSecret = (name)=>/^TERRAGUCCI_(?:(?:NOTE_|DEVELOPER_|COPIES_)?TOKEN|PLAN_KEY|MIRROR)$/.test(name) || name.startsWith(ID_TOKEN_PREFIX);


/***/ }),

/***/ 85199:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ pipeline),
/* harmony export */   n: () => (/* binding */ IDLE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97765);
// A pipeline as GitLab's API lists it.

const pipeline = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    source: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish()
});
/** The statuses of a pipeline that is doing nothing: it has ended, or waits for a person or a timer to start a job. */ const IDLE = [
    'success',
    'failed',
    'canceled',
    'skipped',
    'manual',
    'scheduled'
];


/***/ }),

/***/ 52155:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   attemptOf: () => (/* binding */ attemptOf),
/* harmony export */   gitLabCi: () => (/* binding */ gitLabCi),
/* harmony export */   givenVariables: () => (/* binding */ givenVariables),
/* harmony export */   jobOf: () => (/* binding */ jobOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97765);
/* harmony import */ var _lib_api_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38156);
/* harmony import */ var _lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34348);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _ci_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(68741);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63509);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65650);
/* harmony import */ var _merge_request_pipelines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49267);
/* harmony import */ var _pipeline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85199);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87637);
// GitLab's pipelines and jobs.










function gitLabCi(api, env) {
    return {
        runFinished: runFinished.bind(null, api, env),
        hasActiveRun: hasActiveRun.bind(null, api),
        manualRun: manualRun.bind(null, api),
        startRun: startRun.bind(null, api),
        artifactOrigin: async (id)=>originOf(await jobOf(api, id)),
        resumeJob: (directory)=>directory === '.' ? _names_js__WEBPACK_IMPORTED_MODULE_6__/* .RESUME_JOB */ .A0 : `${_names_js__WEBPACK_IMPORTED_MODULE_6__/* .RESUME_JOB */ .A0} (${directory})`,
        ...(0,_merge_request_pipelines_js__WEBPACK_IMPORTED_MODULE_4__/* .mergeRequestPipelines */ .dx)(api, env),
        deploymentReviews: ()=>Promise.resolve([]),
        forkRuns: null
    };
}
function runFinished(api, env, id, attempt) {
    return (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.tryTo)(`look up pipeline ${id}`, 'Reporter', async ()=>{
        const found = await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.get)(api, `pipelines/${id}`, _pipeline_js__WEBPACK_IMPORTED_MODULE_5__/* .pipeline */ .T).catch((0,_lib_api_client_js__WEBPACK_IMPORTED_MODULE_0__.onStatus)([
            403,
            404
        ], null));
        if (found === null) return null;
        if (String(id) !== env.CI_PIPELINE_ID) return _pipeline_js__WEBPACK_IMPORTED_MODULE_5__/* .IDLE */ .n.includes(found.status);
        if (attempt === (0,_job_js__WEBPACK_IMPORTED_MODULE_3__/* .gitLabJob */ .Pn)(env).run?.attempt) return false;
        // A job that is tried again asks about its own pipeline, which it keeps running. A `created` job waits for this one.
        const others = (await ownJobs(api, id)).filter((job)=>String(job.id) !== env.CI_JOB_ID);
        return others.every(({ status })=>[
                ..._pipeline_js__WEBPACK_IMPORTED_MODULE_5__/* .IDLE */ .n,
                'created'
            ].includes(status));
    });
}
const listedJob = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr(),
    name: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    started_at: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().nullish()
});
async function ownJobs(api, id) {
    const jobs = await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.list)(api, `pipelines/${id}/jobs`, listedJob, {
        include_retried: true
    });
    return jobs.filter(({ name })=>name.startsWith(_names_js__WEBPACK_IMPORTED_MODULE_6__/* .JOB_PREFIX */ .Pn));
}
/** Each job that was tried again, and each start of the job that resumes, begins a new attempt of the pipeline. */ function attemptOf(api, id) {
    return (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.tryTo)(`list the jobs of pipeline ${id}`, 'Reporter', async ()=>{
        const jobs = await ownJobs(api, id).catch((0,_lib_api_client_js__WEBPACK_IMPORTED_MODULE_0__.onStatus)([
            404
        ], []));
        const isReplaced = (job)=>jobs.some(({ id, name })=>name === job.name && id > job.id);
        return 1 + jobs.filter((job)=>isReplaced(job) || job.name.startsWith(_names_js__WEBPACK_IMPORTED_MODULE_6__/* .RESUME_JOB */ .A0) && job.started_at).length;
    });
}
/** The names of the variables that whoever started the pipeline gave it. Null where the account may not see them. */ function givenVariables(api, id) {
    return (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.tryTo)(`read the variables of pipeline ${id}`, 'Maintainer', ()=>(0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.get)(api, `pipelines/${id}/variables`, zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
            key: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()
        }))).then((variables)=>variables.map(({ key })=>key), (0,_lib_api_client_js__WEBPACK_IMPORTED_MODULE_0__.onStatus)([
            403,
            404
        ], null)));
}
const APPLYING_SOURCES = [
    'push',
    'web',
    'api',
    'trigger'
];
/** GitLab drops a job that no runner takes within a day. */ const LONGEST_QUEUE_MS = 86_400_000;
function hasActiveRun(api, branch, ownRun) {
    return (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.tryTo)(`list the pipelines of ${branch}`, 'Reporter', async ()=>{
        const listed = zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(_pipeline_js__WEBPACK_IMPORTED_MODULE_5__/* .pipeline */ .T.extend({
            updated_at: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()
        }));
        return (await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.get)(api, 'pipelines', listed, {
            ref: branch,
            per_page: 100
        })).some(({ id, status, source, updated_at: updated })=>id !== ownRun && APPLYING_SOURCES.includes(source ?? '') && !_pipeline_js__WEBPACK_IMPORTED_MODULE_5__/* .IDLE */ .n.includes(status) && (status === 'running' || Date.now() - Date.parse(updated) < LONGEST_QUEUE_MS));
    });
}
function manualRun(api, id) {
    return (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.tryTo)(`look up pipeline ${id}`, 'Reporter', async ()=>{
        const started = _pipeline_js__WEBPACK_IMPORTED_MODULE_5__/* .pipeline */ .T.extend({
            created_at: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
            user: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
                username: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()
            }).nullish()
        });
        const found = await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.get)(api, `pipelines/${id}`, started).catch((0,_lib_api_client_js__WEBPACK_IMPORTED_MODULE_0__.onStatus)([
            404
        ], null));
        if (found?.source !== 'web' || !found.user) return null;
        return {
            actor: found.user.username,
            createdAt: Date.parse(found.created_at)
        };
    });
}
/** A project may forbid pipeline variables, so a pipeline that only applies what is owed is started without any. */ async function startRun(api, { branch, purpose }) {
    const isPlain = purpose.kind === 'push' || purpose.kind === 'resume';
    const variables = isPlain ? [] : [
        {
            key: (0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .variableOf */ .Qn)(_ci_js__WEBPACK_IMPORTED_MODULE_8__/* .STARTED_FOR */ .sq),
            value: (0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPurpose */ .gh)(purpose)
        }
    ];
    await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.tryTo)(`start a pipeline on ${branch}`, 'Maintainer', async ()=>{
        const query = {
            ref: branch,
            source: 'api',
            per_page: 1
        };
        const newest = async ()=>(await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.get)(api, 'pipelines', zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(_pipeline_js__WEBPACK_IMPORTED_MODULE_5__/* .pipeline */ .T), query))[0]?.id;
        const before = await newest();
        await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.writeOnce)(api, ()=>(0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.send)(api, 'POST', 'pipeline', {
                ref: branch,
                variables
            }), async ()=>await newest() === before ? undefined : true).catch((error)=>{
            if (!(0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.serverMessage)(error).includes('set pipeline variables')) throw error;
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`Could not start a pipeline on ${branch}: the account may not give it a variable. Give the account the Owner role, ` + 'and set "Minimum role to use pipeline variables" to Owner.');
        });
    });
}
const job = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    ref: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    tag: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
    pipeline: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr(),
        sha: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
        source: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().nullish()
    }),
    artifacts_file: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({}).nullish()
});
/** The id of an artifact is that of the job that left it. */ function jobOf(api, id) {
    return (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.tryTo)(`look up job ${id}`, 'Reporter', ()=>(0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.get)(api, `jobs/${id}`, job).catch((0,_lib_api_client_js__WEBPACK_IMPORTED_MODULE_0__.onStatus)([
            404
        ], null)));
}
/** A tag, or a fork's branch in a merge request, can have the name of a branch that applies. */ function originOf(found) {
    if (!found?.artifacts_file || found.tag || found.pipeline.source === 'merge_request_event') return null;
    return {
        branch: found.ref,
        commit: found.pipeline.sha
    };
}


/***/ }),

/***/ 38156:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   apiOf: () => (/* binding */ apiOf),
/* harmony export */   clientOf: () => (/* binding */ clientOf),
/* harmony export */   onStatus: () => (/* binding */ onStatus),
/* harmony export */   readBody: () => (/* binding */ readBody),
/* harmony export */   statusOf: () => (/* binding */ statusOf),
/* harmony export */   useConditionalRequests: () => (/* binding */ useConditionalRequests),
/* harmony export */   writeOnce: () => (/* binding */ writeOnce)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68803);
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54491);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97765);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _rate_limit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17555);
/* harmony import */ var _token_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16174);
// The HTTP client for the APIs of GitHub, Gitea and GitLab, which the code host and the CI host share.







const RETRIES = 3;
const WRITES_AT_ONCE = 20;
/** Repeating a call would not change these statuses. rate-limit.ts repeats a 429 after its own wait. */ const FINAL = [
    400,
    401,
    403,
    404,
    405,
    406,
    409,
    410,
    412,
    422,
    423,
    429,
    451
];
/** Octokit hands over a body that was cut short as text, and pages through that as an empty list. */ const refuseCutReplies = (octokit)=>{
    octokit.hook.after('request', (response, request)=>{
        const isBare = response.status === 204 || request.method !== 'GET' && String(response.headers['content-length']) === '0';
        if (!isBare && typeof response.data !== 'object') {
            throw Object.assign(new Error('its reply was not whole JSON'), {
                status: 502,
                request
            });
        }
    });
};
/** GitHub allows 80 writes a minute, and asks for a second between them only where there are many. */ function spaceManyWrites(client, spacingMs) {
    let writes = 0;
    let queue = Promise.resolve();
    client.hook.before('request', async ({ method, url })=>{
        if (method === 'GET' || url.endsWith('/graphql') || ++writes <= WRITES_AT_ONCE) return;
        await (queue = queue.then(()=>(0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(spacingMs)));
    });
}
function apiOf(settings, forge) {
    const { repository, backoffMs = 1000 } = settings;
    const [, owner, repo] = /^([^/\s]+)\/([^/\s]+)$/.exec(repository) ?? [];
    if (!owner || !repo) throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`The repository must be named OWNER/REPO, not "${repository}".`);
    const client = clientOf(settings, forge);
    client.hook.before('request', ({ headers })=>{
        headers['x-github-api-version'] = '2022-11-28';
    });
    return {
        client,
        repository: {
            owner,
            repo
        },
        backoffMs
    };
}
/** A client that keeps to the rate limits and repeats a call that met a server or network fault. */ function clientOf({ token, apiUrl, backoffMs = 1000, signal, say }, forge, options = {}) {
    // An invalid header's error would print the token.
    if (typeof token === 'string' && !/^[!-~]+$/.test(token)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`The ${forge} token is empty, or holds a space or a line break.`);
    }
    const id = typeof token === 'string' ? token : token.name;
    const client = (0,_actions_github__WEBPACK_IMPORTED_MODULE_1__/* .getOctokit */ .Q)(id, {
        ...typeof token !== 'string' && (0,_token_js__WEBPACK_IMPORTED_MODULE_3__/* .signingWith */ .Ky)(token),
        baseUrl: apiUrl.replace(/\/+$/, ''),
        userAgent: 'terragucci',
        retry: {
            retries: RETRIES,
            retryAfterBaseValue: backoffMs,
            doNotRetry: FINAL
        },
        ...options
    }, refuseCutReplies, _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_5__/* .retry */ .L);
    spaceManyWrites(client, backoffMs);
    (0,_rate_limit_js__WEBPACK_IMPORTED_MODULE_2__.waitOutRateLimits)(client, {
        signal,
        say
    }, backoffMs);
    return client;
}
const MOST_KEPT = 200;
const DEFAULT_PAGE = 30;
/**
 * Repeats a read with the ETag of its last answer, since GitHub does not count a 304 against the quota.
 * GitHub is asked every time, so no answer is older than its call.
 */ function useConditionalRequests(client) {
    const kept = new Map();
    client.hook.wrap('request', async (request, options)=>{
        if (options.method !== 'GET') return request(options);
        const { url } = client.request.endpoint.parse(options);
        const earlier = kept.get(url);
        // The inner hooks are bound to this very object, so a copy would not reach them.
        if (earlier) options.headers['if-none-match'] = earlier.headers.etag;
        else delete options.headers['if-none-match'];
        try {
            const response = await request(options);
            kept.delete(url);
            // Copied, as Octokit's paging rewrites a reply.
            if (response.headers.etag && !isFullPage(url, response)) kept.set(url, structuredClone(response));
            for (const oldest of kept.keys())if (kept.size > MOST_KEPT) kept.delete(oldest);
            return response;
        } catch (error) {
            if (earlier && statusOf(error) === 304) return structuredClone(earlier);
            throw error;
        }
    });
}
/** A full page stays the same when a next page begins, and only its `link` header would tell of that. */ function isFullPage(url, { data }) {
    return Array.isArray(data) && data.length >= Number(new URL(url).searchParams.get('per_page') ?? DEFAULT_PAGE);
}
// What a failed call means, on any forge.
function statusOf(error) {
    return zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig()
    }).safeParse(error).data?.status;
}
/** For `catch`: returns `answer` for a reply with one of these statuses, and throws any other error. */ function onStatus(statuses, answer) {
    return (error)=>{
        if (statuses.includes(statusOf(error) ?? 0)) return answer;
        throw error;
    };
}
/** A write whose reply was lost may have been carried out, so it is repeated only where `find` does not see it. */ async function writeOnce({ backoffMs }, write, find) {
    for(let tries = 1;; tries++){
        try {
            return await write({
                retries: 0
            });
        } catch (error) {
            if ((statusOf(error) ?? 0) < 500) throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(backoffMs * tries ** 2);
            const found = await find();
            if (found !== undefined) return found;
            if (tries > RETRIES) throw error;
        }
    }
}
/** The body of a reply that was not parsed. Its bytes are counted as they come, since a stated size may be false. */ async function readBody({ data }, mostBytes) {
    const chunks = [];
    let size = 0;
    for await (const chunk of data){
        if ((size += chunk.length) > mostBytes) return 'too-large';
        chunks.push(chunk);
    }
    return Buffer.concat(chunks);
}


/***/ }),

/***/ 9432:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ explainingFailures)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31421);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38156);
/* harmony import */ var _rate_limit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17555);
// What a failed call to the API of Gitea or GitLab means to the user.




/** Makes the function that runs `call`, and if that fails throws "Could not ACTION" with the cause. */ function explainingFailures({ product, server, serverMessage, required }) {
    return async (action, needs, call)=>{
        try {
            return await call();
        } catch (error) {
            if (error instanceof _rate_limit_js__WEBPACK_IMPORTED_MODULE_1__.RateLimited) throw error.about(action);
            if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo) throw error;
            const [lead, status, detail] = [
                `Could not ${action}`,
                (0,_client_js__WEBPACK_IMPORTED_MODULE_0__.statusOf)(error) ?? 0,
                serverMessage(error)
            ];
            if (error instanceof zod__WEBPACK_IMPORTED_MODULE_3__/* .ZodError */ .G) throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${lead}: the reply is not one of ${product} (${detail}).`);
            if (status === 401) throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${lead}: ${server} does not accept the token. It is wrong or has expired.`);
            if (status === 403) throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .MissingPermission */ .cb(`${lead}: the token may not (${detail}). ${required(needs)}`);
            if (status === 404) throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${lead}: ${server} does not have it, or hides it from the token.`);
            if (status >= 500) throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${lead}: ${server} failed or could not be reached (${detail}). Run again.`);
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${lead}: ${detail}.`);
        }
    };
}


/***/ }),

/***/ 34348:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   allNodes: () => (/* binding */ allNodes),
/* harmony export */   get: () => (/* binding */ get),
/* harmony export */   gitLabApi: () => (/* binding */ gitLabApi),
/* harmony export */   graphql: () => (/* binding */ graphql),
/* harmony export */   list: () => (/* binding */ list),
/* harmony export */   pageOf: () => (/* binding */ pageOf),
/* harmony export */   pages: () => (/* binding */ pages),
/* harmony export */   send: () => (/* binding */ send),
/* harmony export */   serverMessage: () => (/* binding */ serverMessage),
/* harmony export */   tryTo: () => (/* binding */ tryTo),
/* harmony export */   urlOf: () => (/* binding */ urlOf),
/* harmony export */   writeOnce: () => (/* binding */ writeOnce)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _actions_http_client__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40066);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97765);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38156);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9432);
// Requests to GitLab's API, and what their failures mean.






const PAGE_SIZE = 100;
const LOOKS_AFTER_LOST_REPLY = 3;
function gitLabApi(settings) {
    const { token, apiUrl, repository: project, backoffMs = 1000 } = settings;
    if (!/^[\w.-]+(?:\/[\w.-]+)+$/.test(project)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`The project must be named GROUP/PROJECT, with any subgroups between, not "${project}".`);
    }
    // Unlike `PRIVATE-TOKEN`, this header is dropped where a redirect leads to another server, such as an object store.
    const signed = {
        accept: 'application/json',
        authorization: `Bearer ${token}`
    };
    const hook = (request, options)=>request({
            ...options,
            headers: {
                ...options.headers,
                ...signed
            }
        });
    // Octokit would choose the proxy by GitHub's address, so NO_PROXY could not name this server.
    const proxy = {
        dispatcher: new _actions_http_client__WEBPACK_IMPORTED_MODULE_1__.HttpClient().getAgentDispatcher(apiUrl)
    };
    const request = {
        fetch: (url, init)=>fetch(url, {
                ...init,
                ...proxy
            })
    };
    const client = (0,_client_js__WEBPACK_IMPORTED_MODULE_2__.clientOf)(settings, 'GitLab', {
        authStrategy: ()=>({
                hook
            }),
        request
    });
    return {
        client,
        apiUrl: apiUrl.replace(/\/+$/, ''),
        project,
        backoffMs
    };
}
/** A path that starts with a slash is the server's, and any other is the project's. The caller encodes its parts. */ function urlOf({ project }, path, query = {}) {
    const url = path.startsWith('/') ? path : `/projects/${encodeURIComponent(project)}${path && `/${path}`}`;
    const search = Object.entries(query).map((pair)=>pair.map(encodeURIComponent).join('='));
    return search.length > 0 ? `${url}?${search.join('&')}` : url;
}
async function get(api, path, schema, query) {
    return schema.parse((await api.client.request(`GET ${urlOf(api, path, query)}`)).data);
}
/** A POST is not repeated after a fault, as the server may have carried it out. */ async function send(api, method, path, data = {}) {
    const request = method === 'POST' || path.endsWith('/merge') ? {
        retries: 0
    } : {};
    return (await api.client.request(`${method} ${urlOf(api, path)}`, {
        data,
        request
    })).data;
}
/** Where the reply to `write` is lost, `find` looks for its result. A slow server may still be at work on it. */ async function writeOnce({ backoffMs }, write, find) {
    try {
        return await write();
    } catch (error) {
        for(let looks = 1; ((0,_client_js__WEBPACK_IMPORTED_MODULE_2__.statusOf)(error) ?? 0) >= 500 && looks <= LOOKS_AFTER_LOST_REPLY; looks++){
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(backoffMs * looks ** 2);
            const found = await find();
            if (found !== undefined) return found;
        }
        throw error;
    }
}
/**
 * A list, page by page. A short page is not the last, as GitLab takes out what the token may not see. Only the query of
 * the next page's link is used, since a server behind a proxy may name another host in it.
 */ async function* pages(api, path, item, query) {
    for(let url = urlOf(api, path, {
        per_page: PAGE_SIZE,
        ...query
    }); url !== null;){
        const { data, headers } = await api.client.request(`GET ${url}`);
        yield zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(item).parse(data);
        const next = /<[^<>?]*(\?[^<>]*)>;\s*rel="next"/.exec(headers.link ?? '')?.[1];
        url = next === undefined ? null : urlOf(api, path) + next;
    }
}
async function list(api, path, item, query) {
    const all = [];
    for await (const page of pages(api, path, item, query))all.push(...page);
    return all;
}
const graphqlReply = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    data: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J().optional(),
    errors: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        message: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    })).optional()
});
/** Only for queries, which are safe to repeat. `$project` is the project's path. */ async function graphql(api, query, variables, schema) {
    const data = {
        query,
        variables: {
            project: api.project,
            ...variables
        }
    };
    const url = api.apiUrl.replace(/\/v4$/, '/graphql');
    const reply = graphqlReply.parse((await api.client.request({
        method: 'POST',
        url,
        data
    })).data);
    if (reply.errors?.length) throw new Error(reply.errors.map(({ message })=>message).join('. '));
    return schema.parse(reply.data);
}
/** A page of a GraphQL connection. */ const pageOf = (node)=>zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        pageInfo: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
            hasNextPage: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
            endCursor: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable()
        }),
        nodes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(node.nullable())
    });
/** The nodes of all pages. `read` gives the page after a cursor, or null where there is no such connection. */ async function allNodes(read) {
    const nodes = [];
    for(let after = null;;){
        const page = await read(after);
        nodes.push(...page?.nodes.filter((node)=>node !== null) ?? []);
        if (!page?.pageInfo.hasNextPage) return nodes;
        after = page.pageInfo.endCursor;
    }
}
const failure = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    response: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        data: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J())
    })
});
/** GitLab's `message` is a text, a list of texts, or the faults of each field. */ function serverMessage(error) {
    const data = failure.safeParse(error).data?.response.data;
    const message = data?.message ?? data?.error_description ?? data?.error ?? (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error);
    const text = typeof message === 'string' ? message : JSON.stringify(message).replace(/[[\]{}"]/g, ' ');
    return text.replace(/\s+/g, ' ').trim().replace(/\.$/, '').slice(0, 300);
}
/** Its second argument is the role that the call takes. */ const tryTo = (0,_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .explainingFailures */ .h)({
    product: 'GitLab',
    server: 'GitLab',
    serverMessage,
    required: (role)=>`It needs the scope api, and an account with the ${role} role.`
});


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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97765);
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

/***/ 89043:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41299);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97765);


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
