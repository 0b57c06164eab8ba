export const id = 6257;
export const ids = [6257];
export const modules = {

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

/***/ 64514:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ ciJobOf),
/* harmony export */   i: () => (/* binding */ isRunnerVariable)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97765);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _gitlab_job_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65650);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91206);
// What the runner gives a job. The runners of GitHub, Gitea and Forgejo set the same variables.






const PUBLISHED = [
    'GITHUB_STEP_SUMMARY',
    'GITHUB_OUTPUT',
    'GITHUB_ENV',
    'GITHUB_STATE',
    'GITHUB_PATH'
];
const TOKEN_ATTEMPTS = 3;
const TOKEN_TIMEOUT_MS = 30_000;
function ciJobOf(env) {
    if ((0,_site_js__WEBPACK_IMPORTED_MODULE_3__/* .isGitLabJob */ .ls)(env)) return (0,_gitlab_job_js__WEBPACK_IMPORTED_MODULE_2__/* .gitLabJob */ .Pn)(env);
    return {
        run: runOf(env),
        actor: env.GITHUB_ACTOR,
        publishedFiles: PUBLISHED.map((name)=>env[name] ?? ''),
        addToSummary (content) {
            if (env.GITHUB_STEP_SUMMARY) node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync(env.GITHUB_STEP_SUMMARY, content);
        },
        oidc: {
            available: Boolean(env.ACTIONS_ID_TOKEN_REQUEST_URL && env.ACTIONS_ID_TOKEN_REQUEST_TOKEN),
            request: (audience, signal)=>requestOidcToken(env, audience, signal),
            whyImpossible: ()=>whyOidcIsImpossible(env),
            howToAllow: (0,_site_js__WEBPACK_IMPORTED_MODULE_3__/* .siteOf */ .zU)(env).kind === 'gitea' ? 'On Forgejo, add `enable-openid-connect: true` to the workflow. Gitea has no OIDC.' : 'Add `id-token: write` to the `permissions` of the job.'
        }
    };
}
/** Whether a runner sets this variable in every job. The token is set only where the workflow passes it. */ const isRunnerVariable = (name)=>/^(?:GITHUB_(?!TOKEN$).*|RUNNER_.*|CI_.*|GITLAB_(?:CI|USER_.*))$/.test(name);
function runOf(env) {
    if (!env.GITHUB_RUN_ID) return null;
    const { kind, serverUrl, repository = '' } = (0,_site_js__WEBPACK_IMPORTED_MODULE_3__/* .siteOf */ .zU)(env);
    // Gitea's pages number the runs of each repository, and its API numbers those of the whole server.
    const page = (kind === 'gitea' ? env.GITHUB_RUN_NUMBER : undefined) ?? env.GITHUB_RUN_ID;
    const url = `${serverUrl}/${repository}/actions/runs/${page}`;
    return {
        id: Number(env.GITHUB_RUN_ID),
        attempt: Number(env.GITHUB_RUN_ATTEMPT) || 1,
        url
    };
}
const tokenSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    value: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().min(1)
});
async function requestOidcToken(env, audience, signal) {
    const { ACTIONS_ID_TOKEN_REQUEST_URL: address = '', ACTIONS_ID_TOKEN_REQUEST_TOKEN: bearer = '' } = env;
    for(let attempt = 1;; attempt++){
        let isFinal = attempt === TOKEN_ATTEMPTS;
        try {
            const url = new URL(address);
            url.searchParams.set('audience', audience);
            const response = await fetch(url, {
                headers: {
                    authorization: `Bearer ${bearer}`
                },
                signal: AbortSignal.any([
                    signal,
                    AbortSignal.timeout(TOKEN_TIMEOUT_MS)
                ])
            });
            // The JSON parser's own error would quote the reply, which may hold a token.
            const token = tokenSchema.safeParse(await response.json().catch(()=>null)).data?.value;
            if (response.ok && token !== undefined) return token;
            isFinal ||= response.status < 500 && response.status !== 429;
            throw new Error(`it answered ${response.status} without one`);
        } catch (error) {
            signal.throwIfAborted();
            const cause = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error.cause ?? error);
            if (isFinal) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`GitHub gave no OIDC token for ${audience}: ${cause}. Run the job again.`);
        }
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(attempt * 500);
    }
}
const side = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    repo: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        full_name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    }).nullable()
});
const eventSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    pull_request: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        head: side,
        base: side
    })
});
function whyOidcIsImpossible({ GITHUB_ACTIONS, GITHUB_EVENT_NAME, GITHUB_EVENT_PATH }) {
    if (GITHUB_ACTIONS !== 'true') return 'There is no OIDC token outside GitHub Actions';
    if (GITHUB_EVENT_NAME !== 'pull_request' || !GITHUB_EVENT_PATH) return null;
    const pull = eventSchema.safeParse(JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(GITHUB_EVENT_PATH, 'utf8'))).data?.pull_request;
    const isFork = pull !== undefined && pull.head.repo?.full_name !== pull.base.repo?.full_name;
    return isFork ? "GitHub gives a fork's pull request no OIDC token" : null;
}


/***/ }),

/***/ 6257:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   useActions: () => (/* binding */ useActions)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);
/* harmony import */ var _ci_event_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63509);
/* harmony import */ var _ci_job_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64514);
/* harmony import */ var _ci_site_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91206);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _connect_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28049);
/* harmony import */ var _jobs_inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67503);
/* harmony import */ var _jobs_runner_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11152);
/* harmony import */ var _caches_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90852);
// The runner of GitHub, Gitea and Forgejo Actions.









function useActions() {
    const { /* setOutput */ "uH": setOutput, /* addPath */ "fM": addPath, /* info */ "pq": info, /* notice */ "lm": notice, /* warning */ "$e": warning, /* error */ "z3": error, /* setFailed */ "C1": setFailed, /* startGroup */ "Oh": startGroup, /* endGroup */ "N4": endGroup } = _actions_core__WEBPACK_IMPORTED_MODULE_0__;
    (0,_jobs_runner_js__WEBPACK_IMPORTED_MODULE_7__/* .useRunner */ .C)({
        ...{
            setOutput,
            addPath,
            info,
            notice,
            warning,
            error,
            setFailed,
            startGroup,
            endGroup
        },
        input: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4,
        async connect ({ usesApp, ...waitSettings }) {
            const [token, app] = [
                tokenInput(),
                usesApp ? (0,_jobs_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .appInputs */ .VY)() : (0,_connect_js__WEBPACK_IMPORTED_MODULE_4__.appOf)({})
            ];
            if (token === '') throw noToken();
            const reader = (await (0,_connect_js__WEBPACK_IMPORTED_MODULE_4__/* .connect */ .Ng)(process.env, (0,_jobs_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .optionalInput */ .$m)('teams-token')))?.forge;
            const access = await (0,_connect_js__WEBPACK_IMPORTED_MODULE_4__/* .openAccess */ .bg)(process.env, token, app, {
                mask: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setSecret */ .Pq,
                ...waitSettings
            });
            return {
                ...access,
                forge: access.forge && withTeamsOf(reader, access.forge)
            };
        },
        async readEvent ({ forge }) {
            if (forge === null) throw noToken();
            return (0,_ci_event_js__WEBPACK_IMPORTED_MODULE_1__/* .readEvent */ .j_)(process.env, forge);
        },
        isAfterFork: async ()=>(await (0,_ci_event_js__WEBPACK_IMPORTED_MODULE_1__/* .triggeringRun */ .M0)(process.env))?.fromFork === true,
        planFork: async (...given)=>(await Promise.all(/* import() */[__webpack_require__.e(7591), __webpack_require__.e(3895), __webpack_require__.e(2626), __webpack_require__.e(9640)]).then(__webpack_require__.bind(__webpack_require__, 97490))).planFork(...given),
        storeOf,
        async shareStoreOf (workspace, key) {
            if (!(0,_ci_site_js__WEBPACK_IMPORTED_MODULE_3__/* .hasArtifacts */ .C7)((0,_ci_site_js__WEBPACK_IMPORTED_MODULE_3__/* .siteOf */ .zU)(process.env))) return undefined;
            const { shareStore } = await Promise.all(/* import() */[__webpack_require__.e(5282), __webpack_require__.e(8665), __webpack_require__.e(495), __webpack_require__.e(943), __webpack_require__.e(2070)]).then(__webpack_require__.bind(__webpack_require__, 52070));
            return shareStore(workspace, key, Number(process.env.GITHUB_RUN_ID));
        },
        uploaderOf,
        shareCaches: _caches_js__WEBPACK_IMPORTED_MODULE_6__.shareCaches,
        saveNoCaches: _caches_js__WEBPACK_IMPORTED_MODULE_6__.saveNoCaches
    });
}
/** A runner always sets the input, so an empty one is a secret that is missing, and no other account stands in. */ const tokenInput = ()=>process.env.INPUT_TOKEN === undefined ? (0,_connect_js__WEBPACK_IMPORTED_MODULE_4__.tokenOf)(process.env) ?? '' : _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('token');
const noToken = ()=>new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb('The input token is empty. Leave it out to use the token of the job.');
/** The input `token` cannot serve for teams, as it has to be the same account in the jobs of pull requests. */ function withTeamsOf(reader, forge) {
    return reader ? {
        ...forge,
        teamMembers: (team)=>reader.teamMembers(team)
    } : forge;
}
async function storeOf(workspace, key) {
    if (!(0,_ci_site_js__WEBPACK_IMPORTED_MODULE_3__/* .hasArtifacts */ .C7)((0,_ci_site_js__WEBPACK_IMPORTED_MODULE_3__/* .siteOf */ .zU)(process.env))) {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e('The plan-key is not used: saved plans travel only on github.com. An approved wave is planned again.');
        return null;
    }
    const { ArtifactStore } = await Promise.all(/* import() */[__webpack_require__.e(5282), __webpack_require__.e(8665), __webpack_require__.e(495), __webpack_require__.e(943), __webpack_require__.e(2070)]).then(__webpack_require__.bind(__webpack_require__, 52070));
    const { GITHUB_REPOSITORY: repository = '', GITHUB_RUN_ID } = process.env;
    return new ArtifactStore(workspace, {
        key,
        token: tokenInput(),
        repository,
        run: Number(GITHUB_RUN_ID)
    });
}
function uploaderOf({ scratch }) {
    const { run } = (0,_ci_job_js__WEBPACK_IMPORTED_MODULE_2__/* .ciJobOf */ .R)(process.env);
    if (run === null || !(0,_ci_site_js__WEBPACK_IMPORTED_MODULE_3__/* .hasArtifacts */ .C7)((0,_ci_site_js__WEBPACK_IMPORTED_MODULE_3__/* .siteOf */ .zU)(process.env))) return undefined;
    return async (name, text)=>{
        const { uploadTextArtifact } = await Promise.all(/* import() */[__webpack_require__.e(5282), __webpack_require__.e(8665), __webpack_require__.e(495), __webpack_require__.e(943), __webpack_require__.e(2070)]).then(__webpack_require__.bind(__webpack_require__, 52070));
        return `${run.url}/artifacts/${await uploadTextArtifact(scratch, name, text)}`;
    };
}


/***/ }),

/***/ 72705:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   cb: () => (/* binding */ MissingPermission),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   y0: () => (/* binding */ orUndefined),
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
/** The result of `work`, or undefined if it throws. It is for work whose every failure means the same to the caller. */ function orUndefined(work) {
    try {
        return work();
    } catch  {
        return undefined;
    }
}
/** The first few names and a count of the rest, sorted so that the text does not depend on which unit ended first. */ function someOf(names, most = 5) {
    const more = names.length - most;
    return names.toSorted().slice(0, most).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
/** The token may not make a call. The message names the permission that it needs. */ class MissingPermission extends UserError {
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
