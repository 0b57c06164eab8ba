export const id = 5405;
export const ids = [5405,8439];
export const modules = {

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

/***/ 48984:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ refuseOnGitLab)
/* harmony export */ });
/* unused harmony export gitLabObjections */
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72705);
// The settings whose guarantee GitLab cannot give as they stand. `init`, `doctor` and the jobs all go by this list.

const NEEDS_WEBHOOK = 'Set `comments: true`, and add the webhook that terragucci init describes.';
/** Each says which setting it is about, why, and what to do. */ function gitLabObjections({ approval, locks, apply, comments, ephemeral }) {
    return [
        [
            approval
        ].flat().includes('environment') && '`approval: environment` cannot be used on GitLab. Its free tier has no required reviewers, and a manual job ' + 'names no digest and runs again on "Retry". Use comment, pr-review or sealed.',
        locks === 'plan' && !comments && "`locks: plan` needs a pipeline of the default branch after each plan, since a merge request's pipeline cannot " + `write the ledger. ${NEEDS_WEBHOOK}`,
        apply.when === 'pull-request' && !comments && "`apply.when: pull-request` applies on a comment, in a pipeline of the base branch, since a merge request's " + `pipeline cannot take the apply role. ${NEEDS_WEBHOOK}`,
        ephemeral !== undefined && ephemeral.ledger === undefined && "`ephemeral` needs `ephemeral.ledger` on GitLab. A copy runs unmerged code, so it is made in the merge request's " + 'pipeline, which cannot write the ledger. Create an empty project for its records, and give its https address.'
    ].filter((objection)=>objection !== false);
}
/** The component cannot read terragucci.yml, so it lacks the jobs that depend on it. */ function componentObjections({ waves, ephemeral }) {
    const keys = [
        waves.jobs > 1 && 'waves.jobs',
        ephemeral !== undefined && 'ephemeral'
    ].filter((key)=>key !== false);
    return keys.map((key)=>`the CI/CD component has no jobs for \`${key}\`. Remove the key, or take the component out of .gitlab-ci.yml and ` + 'run `terragucci init --forge gitlab`.');
}
function refuseOnGitLab(config, { isComponent = false } = {}) {
    const objections = [
        ...gitLabObjections(config),
        ...isComponent ? componentObjections(config) : []
    ];
    if (objections.length > 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(objections.map((each)=>`terragucci.yml: ${each}`).join('\n'));
}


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

/***/ 64528:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ sealDirectory),
  V: () => (/* binding */ unsealInto)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/process.js
var process = __webpack_require__(87573);
;// CONCATENATED MODULE: ./ci/seal.js
// Format 1: the line below, a 16-byte salt, a 12-byte nonce, the AES-256-GCM ciphertext and its 16-byte tag.


const OPENING = Buffer.from('terragucci plans 1\n');
const [SALT, NONCE, TAG] = [
    16,
    12,
    16
];
// Anyone who can read the repository can fetch an artifact and guess at its key.
const keyOf = (secret, salt)=>(0,external_node_crypto_.scryptSync)(secret, salt, 32, {
        N: 2 ** 16,
        maxmem: 2 ** 27
    });
function seal(content, secret, label) {
    const [salt, nonce] = [
        (0,external_node_crypto_.randomBytes)(SALT),
        (0,external_node_crypto_.randomBytes)(NONCE)
    ];
    const cipher = (0,external_node_crypto_.createCipheriv)('aes-256-gcm', keyOf(secret, salt), nonce).setAAD(Buffer.from(label));
    return Buffer.concat([
        OPENING,
        salt,
        nonce,
        cipher.update(content),
        cipher.final(),
        cipher.getAuthTag()
    ]);
}
function unseal(sealed, secret, label) {
    if (!sealed.subarray(0, OPENING.length).equals(OPENING)) {
        throw new errors/* UserError */.yo('The artifact is not in a format that this terragucci knows.');
    }
    const body = sealed.subarray(OPENING.length);
    try {
        const [salt, nonce] = [
            body.subarray(0, SALT),
            body.subarray(SALT, SALT + NONCE)
        ];
        const decipher = (0,external_node_crypto_.createDecipheriv)('aes-256-gcm', keyOf(secret, salt), nonce, {
            authTagLength: TAG
        });
        decipher.setAAD(Buffer.from(label)).setAuthTag(body.subarray(-TAG));
        return Buffer.concat([
            decipher.update(body.subarray(SALT + NONCE, -TAG)),
            decipher.final()
        ]);
    } catch  {
        throw new errors/* UserError */.yo('The artifact was changed, or was made with another key.');
    }
}

;// CONCATENATED MODULE: ./ci/sealed-plans.js
// A directory of saved plans as one encrypted file, which any host can keep as an artifact.






async function sealDirectory(workspace, directory, key, label) {
    const archive = newArchive(workspace);
    await tar(workspace, '-czf', archive, '-C', directory, '.');
    return seal(await (0,promises_.readFile)(archive), key, label);
}
async function unsealInto(workspace, directory, sealed, key, label) {
    const archive = newArchive(workspace);
    await (0,promises_.writeFile)(archive, unseal(sealed, key, label));
    await tar(workspace, '-xzf', archive, '-C', directory);
}
const newArchive = ({ scratch })=>external_node_path_.join(scratch, `artifact-${(0,external_node_crypto_.randomUUID)()}.tgz`);
async function tar({ scratch, env, signal }, ...args) {
    // Otherwise the tar of macOS adds a `._` file for each one that has attributes.
    const { code, stderr } = await (0,process/* capture */.Fg)('tar', args, {
        cwd: scratch,
        env: {
            ...env,
            COPYFILE_DISABLE: '1'
        },
        signal
    });
    if (code !== 0) throw new errors/* UserError */.yo(`tar failed on the saved plans: ${stderr.trim()}`);
}


/***/ }),

/***/ 85405:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./ci/gitlab/names.js
var gitlab_names = __webpack_require__(87637);
// EXTERNAL MODULE: ./ci/gitlab/refusals.js
var refusals = __webpack_require__(48984);
// EXTERNAL MODULE: ./ci/site.js
var site = __webpack_require__(91206);
// EXTERNAL MODULE: ./config/load.js
var load = __webpack_require__(3935);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./entry/jobs/commands.js + 2 modules
var commands = __webpack_require__(69800);
// EXTERNAL MODULE: ./entry/jobs/inputs.js
var inputs = __webpack_require__(67503);
// EXTERNAL MODULE: ./entry/jobs/job.js + 1 modules
var job = __webpack_require__(39596);
// EXTERNAL MODULE: ./entry/jobs/runner.js
var runner = __webpack_require__(11152);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(46466);
;// CONCATENATED MODULE: ./entry/gitlab/cache.js
// The folder that the runner keeps from job to job. A merge request's pipeline can write any key of GitLab's cache when
// a Maintainer starts it, and a runner may leave it the same disk. So a job signs the folder with its token, and the next
// uses it only if it has that very token.





const SIGNATURE = 'signature';
/** Empties the folder unless `key` has signed it as it is. Returns whether its content was kept. */ async function openCache(folder, key) {
    const isFolder = external_node_fs_.lstatSync(folder, {
        throwIfNoEntry: false
    })?.isDirectory() === true;
    const file = external_node_path_.join(folder, SIGNATURE);
    const signed = isFolder && (0,errors/* orUndefined */.y0)(()=>external_node_fs_.lstatSync(file).isFile() && external_node_fs_.readFileSync(file, 'utf8'));
    const isKept = signed === (signed ? await signatureOf(folder, key) : null);
    if (!isKept) external_node_fs_.rmSync(folder, {
        recursive: true,
        force: true
    });
    external_node_fs_.mkdirSync(folder, {
        recursive: true
    });
    return isKept;
}
async function signCache(folder, key) {
    const [file, signature] = [
        external_node_path_.join(folder, SIGNATURE),
        await signatureOf(folder, key)
    ];
    // The runner packs and uploads the whole folder again if any file has been written.
    if ((0,errors/* orUndefined */.y0)(()=>external_node_fs_.readFileSync(file, 'utf8')) !== signature) external_node_fs_.writeFileSync(file, signature);
}
async function signatureOf(folder, key) {
    // The folder only ever gains files, so each month starts an empty one.
    const month = new Date().toISOString().slice(0, 7);
    const signature = (0,external_node_crypto_.createHmac)('sha256', key).update(`terragucci cache 1 ${process.platform} ${process.arch} ${month}`);
    const add = async (name)=>{
        const file = external_node_path_.join(folder, name);
        const stats = external_node_fs_.lstatSync(file);
        if (stats.isDirectory()) {
            for (const each of external_node_fs_.readdirSync(file).sort())await add(external_node_path_.join(name, each));
        } else if (name !== SIGNATURE) {
            const content = stats.isFile() ? await hashOf(file) : stats.isSymbolicLink() && {
                to: external_node_fs_.readlinkSync(file)
            };
            signature.update(JSON.stringify([
                name,
                content
            ]));
        }
    };
    await add('');
    return signature.digest('hex');
}
async function hashOf(file) {
    const hash = (0,external_node_crypto_.createHash)('sha256');
    await (0,promises_.pipeline)(external_node_fs_.createReadStream(file), hash);
    return hash.digest('hex');
}

// EXTERNAL MODULE: ./lib/git/commit.js
var commit = __webpack_require__(80314);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./entry/logger.js + 1 modules
var logger = __webpack_require__(9401);
;// CONCATENATED MODULE: ./entry/gitlab/log.js
// A job's log. GitLab's markers need control characters, which `escapeForLog` takes out of everyone else's text.

const print = (text)=>void process.stdout.write(`${text}\n`);
const labelled = (label, colour)=>(text)=>{
        print(`\x1b[${colour}m${label}:\x1b[0m ${(0,logger/* escapeForLog */.z)(text)}`);
    };
let sections = 0;
const marker = (edge, options = '')=>`\x1b[0Ksection_${edge}:${Math.floor(Date.now() / 1000)}:terragucci_${sections}${options}\r\x1b[0K`;
const log = {
    info (text) {
        print((0,logger/* escapeForLog */.z)(text));
    },
    notice: labelled('Notice', 36),
    warning (text, about) {
        const place = [
            about?.file,
            about?.startLine
        ].filter(Boolean).join(':');
        labelled('Warning', 33)(place ? `${place}: ${text}` : text);
    },
    // A job has no annotations, and the caller has logged the finding with its place.
    error: ()=>undefined,
    setFailed (text) {
        process.exitCode = 1;
        labelled('Error', 31)(text);
    },
    startGroup (title) {
        sections++;
        print(marker('start', '[collapsed=true]') + (0,logger/* escapeForLog */.z)(title).replaceAll('\n', ' '));
    },
    endGroup () {
        print(marker('end'));
    }
};
/**
 * GitLab masks a variable only if its owner asked for that. And the library that downloads the tools writes commands
 * for the runner of Actions, which here would be noise.
 */ function filterLog(secrets) {
    for (const stream of [
        process.stdout,
        process.stderr
    ]){
        const write = stream.write.bind(stream);
        stream.write = (chunk, ...rest)=>{
            if (typeof chunk !== 'string') return write(chunk, ...rest);
            const shown = /^(?:::debug::|\[command\]\/).*\n$/.test(chunk) ? '' : chunk;
            return write(secrets.reduce((text, secret)=>text.replaceAll(secret, '[MASKED]'), shown), ...rest);
        };
    }
}

;// CONCATENATED MODULE: ./entry/gitlab/checkout.js
// The runner's checkout: detached, shallow, perhaps left by an earlier job, and with the job's token in its remote.







/** Leaves only the cache and the shares, so that no other job's artifacts pass for this one's. */ function clearJobFolder(root) {
    const folder = external_node_path_.join(root, gitlab_names/* JOB_FOLDER */.Pd);
    if (external_node_fs_.lstatSync(folder, {
        throwIfNoEntry: false
    })?.isDirectory() === false) external_node_fs_.rmSync(folder);
    external_node_fs_.mkdirSync(folder, {
        recursive: true
    });
    const kept = [
        gitlab_names/* JOB_PATHS */.nA.cache,
        gitlab_names/* JOB_PATHS */.nA.shares
    ].map((each)=>external_node_path_.basename(each));
    for (const name of external_node_fs_.readdirSync(folder).filter((each)=>!kept.includes(each))){
        external_node_fs_.rmSync(external_node_path_.join(folder, name), {
            recursive: true,
            force: true
        });
    }
    external_node_fs_.writeFileSync(external_node_path_.join(folder, '.gitignore'), '*\n');
}
/** The job's token may not push, and terragucci's own is sent only to the server's address, which a runner may not use. */ async function useServerAddress(git, env) {
    const { serverUrl, repository } = (0,site/* siteOf */.zU)(env);
    if ((0,site/* urlOf */.rs)(await git.originUrl() ?? '')?.protocol.startsWith('http')) await git.run([
        'remote',
        'set-url',
        'origin',
        `${serverUrl}/${repository ?? ''}.git`
    ]);
}
/**
 * Without merged results, a merge request's pipeline has its branch alone, whose plans would undo what the base has
 * gained since. Where the base cannot be merged in, the note says that the plans lack it.
 *
 * Returns the tip of the base. The jobs that share a plan are given the `first` job's, as the base may move meanwhile.
 */ async function mergeBaseIn(git, { head, baseBranch, baseCommit }, first) {
    // A merge would leave the submodules as they are.
    if (baseCommit !== undefined || external_node_fs_.existsSync(external_node_path_.join(git.root, '.gitmodules'))) return null;
    const newest = head === await (0,git_history/* headOf */.Uo)(git) ? await (0,git_history/* tipOf */.nM)(git, baseBranch) : null;
    if (newest === null) return null;
    const tip = first && await git.commit(first) && await (0,git_history/* isAncestor */.QX)(git, first, newest) ? first : newest;
    if (await (0,git_history/* isAncestor */.QX)(git, tip, head)) return tip;
    const merge = [
        '-c',
        'core.hooksPath=/dev/null',
        'merge',
        '--no-edit',
        '--no-ff',
        '--no-gpg-sign',
        tip
    ];
    if ((await git.attempt(merge, {
        env: (0,commit/* ownAuthor */.AP)()
    })).code === 0) {
        log.info(`Planning the result of a merge with ${baseBranch} at ${tip.slice(0, 7)}.`);
        return tip;
    }
    await git.attempt([
        'merge',
        '--abort'
    ]);
    log.warning(`${baseBranch} does not merge into this branch, so the branch is planned alone.`);
    return tip;
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./report/tally.js
var tally = __webpack_require__(50245);
// EXTERNAL MODULE: ./entry/jobs/drift.js
var drift = __webpack_require__(69003);
// EXTERNAL MODULE: ./features/comments/directories.js
var directories = __webpack_require__(76506);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(97765);
// EXTERNAL MODULE: ./ledger/file.js
var ledger_file = __webpack_require__(24608);
;// CONCATENATED MODULE: ./ledger/comments.js
// The comments that a job has taken up. A webhook can report one comment several times, and its command must run once.


const FORMAT = 1;
const DAY_MS = 86_400_000;
const recordSchema = schemas/* object */.Ikc({
    format: schemas/* literal */.euz(FORMAT),
    /** By the id of the comment: when it was written, and the job that took it. */ taken: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({
        at: schemas/* number */.aig(),
        job: schemas/* string */.YjP()
    }))
});
class AlreadyTaken extends Error {
}
/**
 * Records that the job takes the comment up, and returns whether it may. A comment that is over a day older than the
 * newest on record is refused, so the record has to keep only one day.
 */ async function takeComment(repository, branch, { id, createdAt }, job) {
    const file = new ledger_file/* LedgerFile */.SR(repository, branch, {
        name: 'comments.json',
        schema: recordSchema,
        empty: ()=>({
                format: FORMAT,
                taken: {}
            }),
        remedy: 'delete the file'
    });
    try {
        await file.update(`Take up comment ${id}`, (record)=>{
            const isTooOld = Object.values(record.taken).some(({ at })=>at - createdAt > DAY_MS);
            if (id in record.taken || isTooOld) throw new AlreadyTaken();
            const recent = Object.entries(record.taken).filter(([, { at }])=>createdAt - at <= DAY_MS);
            return {
                ...record,
                taken: {
                    ...Object.fromEntries(recent),
                    [id]: {
                        at: createdAt,
                        job
                    }
                }
            };
        });
        return true;
    } catch (error) {
        if (error instanceof AlreadyTaken) return false;
        throw error;
    }
}

// EXTERNAL MODULE: ./lib/threads.js
var threads = __webpack_require__(96545);
// EXTERNAL MODULE: ./workflow/commands/parse.js + 1 modules
var parse = __webpack_require__(3280);
// EXTERNAL MODULE: ./workflow/dispatch.js
var dispatch = __webpack_require__(57236);
// EXTERNAL MODULE: ./entry/jobs/comment.js + 2 modules
var comment = __webpack_require__(8435);
// EXTERNAL MODULE: ./entry/jobs/request.js
var request = __webpack_require__(32925);
// EXTERNAL MODULE: ./lib/api/client.js
var client = __webpack_require__(38156);
// EXTERNAL MODULE: ./lib/api/gitlab.js
var gitlab = __webpack_require__(34348);
;// CONCATENATED MODULE: ./ci/gitlab/fork-pipelines.js
// A fork's merge request is planned in the fork, with none of this project's variables. This reads what that job left.




const pipeline = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    project_id: schemas/* int */.Whr(),
    sha: schemas/* string */.YjP()
});
const fork_pipelines_job = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    name: schemas/* string */.YjP(),
    status: schemas/* string */.YjP(),
    web_url: schemas/* url */.OZ5()
});
/** The states in which a job has ended, in the words of `ForkRun`. */ const CONCLUSIONS = {
    success: 'success',
    failed: 'failure',
    canceled: 'cancelled'
};
/** Null while the fork has no finished plan job for the head, and where the token may not see the fork. */ function forkPlanJob(api, { number, head }, directory) {
    return (0,gitlab.tryTo)(`read the fork's pipeline of !${number}`, 'Reporter', async ()=>{
        const path = `merge_requests/${number}`;
        const { source_project_id: fork } = await (0,gitlab.get)(api, path, schemas/* object */.Ikc({
            source_project_id: schemas/* int */.Whr().nullable()
        }));
        // One page of each list, so that a fork cannot use up this project's quota.
        const pipelines = await (0,gitlab.get)(api, `${path}/pipelines`, schemas/* array */.YOg(pipeline), {
            per_page: 100
        });
        const ids = pipelines.filter((each)=>each.project_id === fork && each.sha === head).map(({ id })=>id);
        if (fork === null || ids.length === 0) return null;
        const jobs = await (0,gitlab.get)(api, `/projects/${fork}/pipelines/${Math.max(...ids)}/jobs`, schemas/* array */.YOg(fork_pipelines_job), {
            per_page: 100
        }).catch((0,client.onStatus)([
            403,
            404
        ], []));
        const names = [
            `${gitlab_names/* JOB_PREFIX */.Pn}:plan`,
            `${gitlab_names/* JOB_PREFIX */.Pn}:plan:${directory}`,
            `${gitlab_names/* JOB_PREFIX */.Pn}:plan (${directory})`
        ];
        const found = jobs.find(({ name })=>(directory === '.' ? names.slice(0, 1) : names.slice(1)).includes(name));
        const conclusion = found && CONCLUSIONS[found.status];
        if (!found || !conclusion) return null;
        const result = (name, mostBytes)=>download(api, `/projects/${fork}/jobs/${found.id}/artifacts/${gitlab_names/* JOB_PATHS */.nA.artifacts}/${name}.json`, mostBytes);
        return {
            url: found.web_url,
            conclusion,
            result
        };
    });
}
function download(api, path, mostBytes) {
    return (0,gitlab.tryTo)("download the result of a fork's job", 'Reporter', async ()=>{
        const reply = await api.client.request(`GET ${(0,gitlab.urlOf)(api, path)}`, {
            request: {
                parseSuccessResponseBody: false
            }
        }).catch((0,client.onStatus)([
            403,
            404
        ], null));
        return reply === null ? 'missing' : (0,client.readBody)(reply, mostBytes);
    });
}

// EXTERNAL MODULE: ./features/fmt/fmt.js
var fmt = __webpack_require__(46449);
// EXTERNAL MODULE: ./features/forks/post.js + 1 modules
var post = __webpack_require__(10976);
// EXTERNAL MODULE: ./workflow/context.js
var workflow_context = __webpack_require__(51831);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./workflow/publish/notes.js
var notes = __webpack_require__(75601);
// EXTERNAL MODULE: ./workflow/publish/statuses.js
var statuses = __webpack_require__(47368);
// EXTERNAL MODULE: ./workflow/pull-requests/locks.js
var pull_requests_locks = __webpack_require__(95983);
;// CONCATENATED MODULE: ./workflow/pull-requests/after-plan.js
// For a host on which a pull request's own run may write nothing but its note. There the note starts a run of the
// default branch, which does what the pull request's run could not. Any other comment starts such a run too.





const LOOKS = 24;
const PAUSE_MS = 5000;
/** The checks of the head, once none that `isAwaited` is pending. The note is written before its job has ended. */ async function checksOnceEnded(context, pull, isAwaited, pauseMs = PAUSE_MS) {
    const { prefix, signal } = context.workspace;
    const forge = (0,workflow_context/* forgeIn */.NP)(context);
    // Otherwise the note is still to come, and it will start another run.
    const isNoted = (await (0,notes/* findNote */.GZ)(forge, pull.number, prefix))?.marker.head === pull.head;
    for(let looks = 1;; looks++){
        const checks = await forge.checks(pull.head);
        const waits = isNoted && checks.some(({ name, state })=>state === 'pending' && isAwaited(name));
        if (!waits || looks === LOOKS) return checks;
        await (0,external_node_timers_promises_.setTimeout)(pauseMs, undefined, {
            signal
        });
    }
}
/** Takes the locks under `locks: plan` once for each plan, so that the answer to an `unlock` does not take them again. */ async function lockOncePerPlan(context, pull, pauseMs) {
    const [plan, locks] = [
        (0,statuses/* statusName */.Er)(context.workspace.prefix, 'plan'),
        (0,statuses/* statusName */.Er)(context.workspace.prefix, 'locks')
    ];
    const checks = await checksOnceEnded(context, pull, (name)=>name === plan, pauseMs);
    const timeOf = (name)=>checks.find((each)=>each.name === name)?.at;
    if ((timeOf(locks) ?? -Infinity) >= (timeOf(plan) ?? Infinity)) {
        return {
            kind: 'idle',
            message: 'The locks of this plan are settled already.'
        };
    }
    return (0,pull_requests_locks.lockAfterPlan)(context, pull);
}

// EXTERNAL MODULE: ./workflow/pull-requests/closed.js
var pull_requests_closed = __webpack_require__(32699);
// EXTERNAL MODULE: ./workflow/repository/branches.js
var branches = __webpack_require__(78581);
// EXTERNAL MODULE: ./workflow/repository/rules.js
var rules = __webpack_require__(58014);
// EXTERNAL MODULE: ./entry/jobs/toolchain.js + 1 modules
var toolchain = __webpack_require__(63971);
;// CONCATENATED MODULE: ./entry/gitlab/follow-up.js
// What a pipeline of the default branch does for a merge request, whose own pipeline may write nothing but its note.
// None of the merge request's code runs here. The webhook only names it, and all else is read from the API.

















const say = (text)=>{
    runner/* runner */.l.info((0,logger/* escapeForLog */.z)(text));
};
async function followUp(job, number) {
    const pull = await job.forge.pullRequestOf(number);
    if (pull === null || pull.fromFork && pull.state !== 'open') return;
    const context = await job.opened();
    if (pull.fromFork) return postFork(context, pull);
    if (pull.state !== 'open') {
        const freed = await (0,pull_requests_closed/* settleClosed */.k)(context, number);
        if (freed.length > 0) say(`Unlocked ${(0,errors/* someOf */.yU)(freed)}.`);
        return;
    }
    const { workspace } = context;
    if ((await (0,rules/* configAt */.ES)(workspace, await (0,git_history/* tipOf */.nM)(workspace.git, pull.baseBranch)))?.locks === 'plan') {
        say((await lockOncePerPlan(context, pull)).message);
    }
    await pushFormatting(job, pull);
}
/** The end of a fork's pipeline starts nothing in this project, so the schedule looks at each open merge request. */ async function postForks(job) {
    const context = await job.opened();
    for (const branch of (await (0,branches/* applyingBranches */.$v)(context))){
        for (const pull of (await job.forge.openPullRequests(branch)).filter(({ fromFork })=>fromFork)){
            // Anyone can open one, and none may stop the others or fail the schedule.
            await postFork(context, pull).catch((error)=>{
                runner/* runner */.l.warning((0,logger/* escapeForLog */.z)((0,errors/* messageOf */.bD)(error)));
            });
        }
    }
}
async function postFork(context, pull) {
    const { prefix, signal } = context.workspace;
    const { apiUrl, repository = '' } = (0,site/* siteOf */.zU)(process.env);
    const api = (0,gitlab.gitLabApi)({
        apiUrl,
        repository,
        signal,
        token: process.env[site/* GITLAB_TOKENS */.f3.notes] ?? ''
    });
    const planned = await forkPlanJob(api, pull, prefix);
    if (planned === null) say(`The fork of ${(0,threads/* threadName */.CB)(pull.number)} shows no finished plan of its head.`);
    else say(await (0,post/* postForkJob */.A)((0,workflow_context/* forgeIn */.NP)(context), pull, planned, prefix));
}
const isCheck = (name)=>name.startsWith(`${gitlab_names/* JOB_PREFIX */.Pn}:check`);
/** The push starts a pipeline whose jobs have the rights of the pusher, so the ledger's account never makes it. */ async function pushFormatting(job, pull) {
    if (!process.env[site/* GITLAB_TOKENS */.f3.developer]) return;
    const checks = await checksOnceEnded(await job.opened(), pull, isCheck);
    if (!checks.some(({ name, state })=>state === 'failure' && isCheck(name))) return;
    const obstacle = await job.forge.whyNoPullRequest?.();
    if (obstacle) throw new errors/* UserError */.yo(obstacle);
    await (0,toolchain/* setUp */.s)();
    const { workspace, defaultBranch } = await job.open();
    try {
        const head = {
            branch: pull.headBranch,
            commit: pull.head,
            fork: false,
            defaultBranch
        };
        const pushed = await (0,fmt/* pushFormatted */.d)(workspace, head);
        say(pushed.kind === 'pushed' ? `Pushed the formatted files to ${pull.headBranch}.` : 'No formatting was pushed.');
    } catch (error) {
        // A fault in a merge request is for its own pipeline to report.
        if (!(error instanceof errors/* UserError */.yo)) throw error;
        runner/* runner */.l.warning((0,logger/* escapeForLog */.z)(error.message));
    }
}

;// CONCATENATED MODULE: ./entry/gitlab/comment.js
// The job that a webhook wakes. Every note wakes it, terragucci's own too, so it answers nothing but a command.









const idle = (reason)=>(runner/* runner */.l.info(`Nothing to do: ${reason}.`), null);
async function runWoken(job) {
    const { event } = job;
    const isCommand = event.kind === 'comment' && !event.bot && (0,parse/* commandOf */.Nl)(event.body) !== null;
    const about = event.kind === 'comment' ? event.thread : event.kind === 'other' ? event.pullRequest : undefined;
    if (!isCommand && about !== undefined && !(0,threads/* isIssueApart */.A4)(about)) return followUp(job, about).then(()=>null);
    // The jobs of every working directory get a pipeline's chore, as they get a comment.
    const chore = event.kind === 'other' ? event.chore : undefined;
    if (chore !== undefined && await (0,directories/* namesOtherDirectory */.oG)(await job.opened(), (0,request/* parseChore */.xw)(chore))) {
        return idle('the chore is about another working directory');
    }
    // If the working directory does not open, the comment is only answered with the cause.
    const context = isCommand ? await job.opened().catch(()=>null) : null;
    if (context === null || event.kind !== 'comment') return (0,comment/* runComment */.P)(job, {
        leavesResume: false
    });
    const { comments, waves } = context.workspace.config;
    if (!comments) return idle('terragucci.yml does not say `comments: true`');
    if (!await take(job, event)) return idle('the comment was taken up before, or is too old. Write a new one');
    // Only a pipeline of the branch has the jobs that share a wave.
    const leavesResume = waves.jobs > 1 && (0,parse/* commandOf */.Nl)(event.body)?.name === 'approve';
    const resume = async ()=>(0,dispatch/* startRun */.A)(context, await (0,request/* ownBranch */.Z3)(job), {
            kind: 'resume'
        });
    return (0,comment/* runComment */.P)(job, {
        leavesResume,
        resume
    });
}
/** A webhook can be sent again, and an edit sends it too. */ async function take(job, { thread, id }) {
    const comment = (await job.forge.comments(thread)).find((each)=>each.id === id);
    const { workspace } = await job.opened();
    return comment !== undefined && takeComment(workspace, await (0,request/* ownBranch */.Z3)(job), comment, process.env.CI_JOB_ID ?? '');
}

// EXTERNAL MODULE: ./features/rollout/gate.js
var gate = __webpack_require__(56901);
// EXTERNAL MODULE: ./entry/jobs/apply-wave.js + 1 modules
var apply_wave = __webpack_require__(28020);
// EXTERNAL MODULE: ./entry/jobs/plan-wave.js + 1 modules
var plan_wave = __webpack_require__(61289);
;// CONCATENATED MODULE: ./entry/gitlab/waves.js
// Chains of jobs, so that `parallel` jobs can share the plans of a merge request, and the plans and the apply of a wave.











/** Plans the next wave. If it may apply, this job applies it, or leaves it to the shares. */ async function runWave(job, root) {
    const leave = (digest, shares)=>leaveOutputs(root, {
            digest,
            shares
        });
    await leave('none', 0);
    await (0,toolchain/* setUp */.s)();
    const saved = await (0,plan_wave.planNextWave)(job);
    if (saved === null || !(await (0,gate/* gate */.Gj)(await job.open(), saved.digest)).approved) return null;
    if (saved.shares > 1) await leave(saved.digest, saved.shares);
    else await (0,apply_wave.applyPlannedWave)(job, saved.digest, saved.directory);
    return null;
}
async function runShare(job) {
    const share = ownShare();
    if (share === null) return runner/* runner */.l.info('There is nothing to apply.'), null;
    await (0,toolchain/* setUp */.s)();
    await (0,apply_wave.applyPlannedWave)(job, (0,inputs/* digestInput */.Dc)(), '', share);
    return null;
}
async function runSplit(job, root) {
    await leaveOutputs(root, {
        split: 'none',
        shares: 0
    });
    const merged = await mergeBase(job);
    const split = await (await __webpack_require__.e(/* import() */ 5716).then(__webpack_require__.bind(__webpack_require__, 93335))).runSplit(job);
    if (split) await leaveOutputs(root, {
        split: split.id,
        shares: split.shares.length,
        ...merged && {
            merged
        }
    });
    return null;
}
async function runPlanShare(job) {
    const share = ownShare();
    if (share === null) return runner/* runner */.l.info('There is nothing to plan.'), null;
    await mergeBase(job);
    return (await __webpack_require__.e(/* import() */ 5716).then(__webpack_require__.bind(__webpack_require__, 93335))).runPlanShare(job, share);
}
/** In a merge request's pipeline, has the checkout be what is to be planned. */ async function mergeBase({ event, opened }) {
    if (event.kind !== 'proposal') return null;
    return mergeBaseIn((await opened()).workspace.git, event.proposal, (0,inputs/* optionalInput */.$m)('merged'));
}
/** The jobs that need this one get each output as an input. */ function leaveOutputs(root, outputs) {
    const lines = Object.entries(outputs).map(([name, value])=>`${(0,gitlab_names/* variableOf */.Qn)(name)}=${value}\n`);
    return (0,external_node_fs_promises_.writeFile)(external_node_path_.join(root, gitlab_names/* JOB_PATHS */.nA.outputs), lines.join(''));
}
/** Null where the job before has made fewer shares than there are jobs. */ function ownShare() {
    const { index, of: jobs } = parallelShare() ?? {
        index: 1,
        of: 1
    };
    const of = Number(runner/* runner */.l.input('shares'));
    if (of > jobs) {
        throw new errors/* UsageError */.eb(`waves.jobs asks for ${of} shares, and the pipeline has ${jobs}. Run terragucci init, and commit the pipeline.`);
    }
    return index <= of ? {
        index,
        of
    } : null;
}
/** The place of this job among those of its `parallel`. */ function parallelShare() {
    const [index, of] = [
        Number(process.env.CI_NODE_INDEX),
        Number(process.env.CI_NODE_TOTAL)
    ];
    return of > 1 ? {
        index,
        of
    } : undefined;
}

;// CONCATENATED MODULE: ./entry/gitlab/jobs.js
// What `terragucci job NAME` does in a GitLab pipeline. The names and paths are in ../../ci/gitlab/names.ts.
//
// In a merge request's pipeline, merged results and merge trains included:
//   plan       plans, writes the note, and leaves the counts and the whole plan. Its own result is the status.
//   check      checks the format and the configuration.
//   copy       updates the merge request's ephemeral copy, and copy-down destroys it.
// In a pipeline of a branch that applies, from a push, "New pipeline" or terragucci itself (the source `api`):
//   apply      the whole rollout.
//   wave       in its place, the first wave. If the wave is shared, it leaves TERRAGUCCI_DIGEST and TERRAGUCCI_SHARES to
//   share      the `parallel` jobs that need it.
//   next-wave  like `wave`, and
//   rest       like `apply`, but both take no selection.
//   resume     the manual job, which takes up what has been approved.
//   comment    answers the comment, or follows up the merge request, that a webhook reports (the source `trigger`). It
//              also answers a comment that was handed on (TERRAGUCCI_STARTED_FOR), and carries out TERRAGUCCI_CHORE.
// Under `waves.jobs`, before `plan` and before each wave:
//   split      splits the units, and leaves TERRAGUCCI_SPLIT and TERRAGUCCI_SHARES. next-split takes no selection.
//   plan-share the `parallel` jobs that plan them.
// On a schedule: drift, also with `parallel`, catch-up, sweep, and estate, which writes the page into the job's folder.
// Anywhere: doctor, status and detect. In `after_script`: stop, which lets a cancelled job save its state.
//
// An input of the actions is a variable: TERRAGUCCI_WORKING_DIRECTORY, _ALL, _UNIT, _BASE, _PLAN_KEY, _MIRROR,
// _SIGNING_KEYS and _CACHE. The exit code is 0, also for a held wave, or else 1.











/** A chore is carried out by whichever of the two jobs the pipeline has for it. */ const apply = (job)=>job.event.kind === 'other' && job.event.chore ? runWoken(job) : commands/* COMMANDS */.Lo.apply(job);
/** `root` is the project's directory. */ const JOBS = {
    plan,
    check: (job)=>commands/* COMMANDS */.Lo.check(job),
    apply,
    split: runSplit,
    'next-split': runSplit,
    'plan-share': runPlanShare,
    wave: runWave,
    share: runShare,
    'next-wave': runWave,
    rest: commands/* COMMANDS */.Lo.apply,
    resume: commands/* COMMANDS */.Lo.apply,
    comment: runWoken,
    drift: async (job)=>(0,drift.runDrift)(await (0,commands/* openWithTools */.mq)(job), parallelShare()),
    async 'catch-up' (job) {
        await commands/* COMMANDS */.Lo['catch-up'](job);
        await postForks(job);
        return null;
    },
    sweep: async (job)=>(await Promise.all(/* import() */[__webpack_require__.e(1040), __webpack_require__.e(3964), __webpack_require__.e(3943)]).then(__webpack_require__.bind(__webpack_require__, 53943))).runSweep(job),
    async estate (job, root) {
        const { writeEstate } = await __webpack_require__.e(/* import() */ 3891).then(__webpack_require__.bind(__webpack_require__, 13891));
        runner/* runner */.l.info(await writeEstate(await (0,commands/* openWithTools */.mq)(job), {
            out: external_node_path_.join(root, gitlab_names/* JOB_FOLDER */.Pd, 'estate')
        }));
        return null;
    },
    copy: async (job)=>{
        const { number: pullRequest, head: pushed } = mergeRequestOf(job);
        return (await Promise.all(/* import() */[__webpack_require__.e(1040), __webpack_require__.e(3964), __webpack_require__.e(9741)]).then(__webpack_require__.bind(__webpack_require__, 79741))).up(await (0,commands/* openWithTools */.mq)(job), {
            pullRequest,
            pushed
        });
    },
    'copy-down': async (job)=>{
        const options = {
            pullRequest: mergeRequestOf(job).number,
            isOwnRun: true
        };
        return (await Promise.all(/* import() */[__webpack_require__.e(1040), __webpack_require__.e(3964), __webpack_require__.e(4040)]).then(__webpack_require__.bind(__webpack_require__, 74040))).down(await (0,commands/* openWithTools */.mq)(job), options);
    },
    doctor: commands/* COMMANDS */.Lo.doctor,
    status: commands/* COMMANDS */.Lo.status,
    detect: (job)=>commands/* COMMANDS */.Lo.detect(job)
};
const SELECTING_JOBS = [
    'plan',
    'split',
    'plan-share',
    'check',
    'apply',
    'wave',
    'detect'
];
function mergeRequestOf({ event }) {
    if (event.kind !== 'proposal' || event.proposal.number === null || event.proposal.fromFork) {
        throw new errors/* UsageError */.eb("A copy is for a merge request's own pipeline, and not for a fork or a merge train.");
    }
    return {
        ...event.proposal,
        number: event.proposal.number
    };
}
async function plan(job, root) {
    const { event } = job;
    if (event.kind !== 'proposal') throw new errors/* UsageError */.eb("The job plan is for a merge request's pipeline.");
    await mergeBase(job);
    const report = await commands/* COMMANDS */.Lo.plan(job);
    // GitLab says that a report failed where a job has left none, which is better than counts that leave a unit out.
    if (report.errors.length === 0 && report.roots.every(({ status })=>status !== 'failed')) await (0,external_node_fs_promises_.writeFile)(external_node_path_.join(root, gitlab_names/* JOB_PATHS */.nA.counts), JSON.stringify(countsOf(report)));
    return report;
}
/** What the merge request's own widget shows. As in Terraform's summary, a replacement adds one and destroys one. */ function countsOf({ roots }) {
    const plans = roots.map((root)=>root.forecast ?? root);
    const replaced = (0,tally/* total */.X5)(plans, 'replace');
    return {
        create: (0,tally/* total */.X5)(plans, 'create') + replaced,
        update: (0,tally/* total */.X5)(plans, 'update'),
        delete: (0,tally/* total */.X5)(plans, 'delete') + replaced
    };
}

// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./lib/hash.js
var hash = __webpack_require__(17738);
// EXTERNAL MODULE: ./ci/sealed-plans.js + 1 modules
var sealed_plans = __webpack_require__(64528);
// EXTERNAL MODULE: ./ci/gitlab/runs.js
var runs = __webpack_require__(52155);
;// CONCATENATED MODULE: ./ci/gitlab/artifacts.js
// A job writes its artifacts into a folder, which the runner uploads when the job ends.










/** Saved plans as encrypted files among a job's artifacts. */ function artifactStore(workspace, { key, api, root, pipeline, job }) {
    const nameOf = (label)=>`plans-${(0,hash/* sha256 */.s)(label).slice(0, 16)}.sealed`;
    return {
        async save (directory, label) {
            await writeArtifact(root, nameOf(label), await (0,sealed_plans/* sealDirectory */.r)(workspace, directory, key, label));
            return {
                artifact: job,
                run: pipeline
            };
        },
        async load (saved, label, directory) {
            const file = `${gitlab_names/* JOB_PATHS */.nA.artifacts}/${nameOf(label)}`;
            const isHere = saved.artifact === job && (0,external_node_fs_.existsSync)(external_node_path_.join(root, file));
            const sealed = isHere ? await (0,external_node_fs_promises_.readFile)(external_node_path_.join(root, file)) : await artifacts_download(api, saved, file);
            await (0,sealed_plans/* unsealInto */.V)(workspace, directory, sealed, key, label);
        }
    };
}
/** The runner brings a job the files of the jobs that it needs. */ function shareStore(workspace, { key, root, pipeline }) {
    const folder = external_node_path_.join(root, gitlab_names/* JOB_PATHS */.nA.shares);
    const fileOf = (name)=>external_node_path_.join(folder, `${name}.sealed`);
    return {
        async put (name, directory) {
            await (0,external_node_fs_promises_.mkdir)(folder, {
                recursive: true
            });
            await (0,external_node_fs_promises_.writeFile)(fileOf(name), await (0,sealed_plans/* sealDirectory */.r)(workspace, directory, key, `${pipeline} ${name}`));
        },
        async get (name, directory) {
            if (!(0,external_node_fs_.existsSync)(fileOf(name))) throw new errors/* UserError */.yo('Its artifact is missing.');
            await (0,sealed_plans/* unsealInto */.V)(workspace, directory, await (0,external_node_fs_promises_.readFile)(fileOf(name)), key, `${pipeline} ${name}`);
        }
    };
}
async function artifacts_download(api, { artifact: job, run }, file) {
    // If the ledger says that the plans are from the caller's own pipeline, this is the only check of their origin.
    if ((await (0,runs.jobOf)(api, job))?.pipeline.id !== run) throw new errors/* UserError */.yo(`Pipeline ${run} has no job ${job}, from which the ledger says to take the saved plans.`);
    return (0,gitlab.tryTo)(`download the artifacts of job ${job}`, 'Developer', async ()=>{
        const request = {
            parseSuccessResponseBody: false
        };
        const reply = await api.client.request(`GET ${(0,gitlab.urlOf)(api, `jobs/${job}/artifacts/${file}`)}`, {
            request
        });
        return (0,consumers_.buffer)(reply.data);
    });
}
/** Returns the file's path in the job's archive. */ async function writeArtifact(root, name, content) {
    await (0,external_node_fs_promises_.mkdir)(external_node_path_.join(root, gitlab_names/* JOB_PATHS */.nA.artifacts), {
        recursive: true
    });
    const file = `${gitlab_names/* JOB_PATHS */.nA.artifacts}/${name}`;
    await (0,external_node_fs_promises_.writeFile)(external_node_path_.join(root, file), content);
    return file;
}

// EXTERNAL MODULE: ./ci/ci.js
var ci = __webpack_require__(68741);
// EXTERNAL MODULE: ./ci/event.js
var ci_event = __webpack_require__(63509);
// EXTERNAL MODULE: ./ci/gitlab/job.js
var gitlab_job = __webpack_require__(65650);
;// CONCATENATED MODULE: ./ci/gitlab/event.js
// Reads what started a GitLab pipeline. An event's name is the pipeline's source.








/** `forge` is called only for an event that names a comment. */ async function readPipelineEvent(env, forge) {
    const { CI_PIPELINE_SOURCE: name = '', CI_DEFAULT_BRANCH: defaultBranch, CI_COMMIT_BRANCH: branch } = env;
    const common = {
        name,
        defaultBranch,
        branch
    };
    if (env.CI_MERGE_REQUEST_IID) return {
        ...common,
        name: 'merge_request_event',
        ...event_mergeRequestOf(env)
    };
    if (!branch) throw new errors/* UsageError */.eb("terragucci's jobs are for a branch or a merge request, and this pipeline is not.");
    if (name === 'push') {
        const before = /^(?!0+$)[0-9a-f]{40,64}$/.exec(env.CI_COMMIT_BEFORE_SHA ?? '')?.[0] ?? null;
        return {
            ...common,
            kind: 'push',
            before,
            deleted: false
        };
    }
    if (name === 'trigger') {
        if (branch !== defaultBranch) {
            throw new errors/* UsageError */.eb(`The webhook starts pipelines on ${branch}. Name the default branch in its address.`);
        }
        return {
            ...common,
            branch: undefined,
            ...await reportedBy(env.TRIGGER_PAYLOAD, forge)
        };
    }
    if (!ci/* STARTED_EVENTS */.EE.includes(name)) return {
        ...common,
        kind: 'other'
    };
    const isGiven = (input)=>![
            '',
            'false'
        ].includes(env[(0,gitlab_names/* variableOf */.Qn)(input)] ?? '');
    if (isGiven(ci/* CHORE */.U8)) {
        const other = [
            'all',
            'unit',
            ci/* STARTED_FOR */.sq
        ].find(isGiven);
        if (other !== undefined) throw new errors/* UsageError */.eb(`Give ${(0,gitlab_names/* variableOf */.Qn)(ci/* CHORE */.U8)} or ${(0,gitlab_names/* variableOf */.Qn)(other)}, not both.`);
        return {
            ...common,
            kind: 'other',
            chore: env[(0,gitlab_names/* variableOf */.Qn)(ci/* CHORE */.U8)]
        };
    }
    const purpose = (0,ci_event/* parsePurpose */.cM)(env[(0,gitlab_names/* variableOf */.Qn)(ci/* STARTED_FOR */.sq)] || (name === 'api' ? 'resume' : ''));
    if (purpose?.kind !== 'comment') return {
        ...common,
        kind: 'other',
        startedFor: purpose?.kind
    };
    const comment = await commentOf(forge(), purpose);
    if (comment !== null) return {
        ...common,
        ...comment
    };
    throw new errors/* UserError */.yo(`${(0,threads/* threadName */.CB)(purpose.thread)} has no comment ${purpose.id}. A deleted comment does not count.`);
}
function event_mergeRequestOf(env) {
    const variable = (name)=>env[`CI_MERGE_REQUEST_${name}`] || undefined;
    const [baseBranch = '', commit = '', fromFork] = [
        variable('TARGET_BRANCH_NAME'),
        env.CI_COMMIT_SHA,
        (0,gitlab_job/* isOfFork */.OU)(env)
    ];
    const common = {
        kind: 'proposal',
        branch: baseBranch,
        closed: false
    };
    // A train's commit also has the merge requests ahead of this one, and may have rebased it. So it gets no note.
    if (variable('EVENT_TYPE') === 'merge_train') {
        const proposal = {
            number: null,
            head: commit,
            baseBranch,
            baseCommit: variable('TARGET_BRANCH_SHA'),
            fromFork
        };
        return {
            ...common,
            proposal,
            headBranch: null
        };
    }
    // In the fork's own pipeline, `origin` is the fork, whose branch of that name may be anywhere.
    const baseCommit = fromFork && env.CI_PROJECT_ID !== variable('PROJECT_ID') ? variable('DIFF_BASE_SHA') : undefined;
    // The source's commit is named only where the checkout is a merged result.
    const head = variable('SOURCE_BRANCH_SHA') ?? commit;
    const proposal = {
        number: Number(variable('IID')),
        head,
        baseBranch,
        baseCommit,
        fromFork
    };
    return {
        ...common,
        proposal,
        headBranch: variable('SOURCE_BRANCH_NAME') ?? null
    };
}
const number = schemas/* int */.Whr().positive().lt((0,threads/* threadOfIssue */.HU)(0));
const note = schemas/* object */.Ikc({
    object_kind: schemas/* literal */.euz('note'),
    object_attributes: schemas/* object */.Ikc({
        id: schemas/* int */.Whr()
    })
});
const payloadSchema = schemas/* union */.KCZ([
    note.extend({
        merge_request: schemas/* object */.Ikc({
            iid: number
        })
    }),
    note.extend({
        issue: schemas/* object */.Ikc({
            iid: number
        })
    }),
    schemas/* object */.Ikc({
        object_kind: schemas/* literal */.euz('merge_request'),
        object_attributes: schemas/* object */.Ikc({
            iid: number
        })
    })
]);
/** Whoever has the trigger's token can send any payload, so it only says where to look. All else comes from the forge. */ async function reportedBy(file, forge) {
    const nothing = {
        kind: 'other'
    };
    const text = file ? await (0,external_node_fs_promises_.readFile)(file, 'utf8') : '{}';
    const json = (0,errors/* orUndefined */.y0)(()=>JSON.parse(text));
    if (json === undefined) {
        throw new errors/* UserError */.yo("The webhook's payload is no JSON, so its comment cannot be found. Some releases of GitLab expand variables in it. " + 'Take any `${` or `$CI_` out of the comment and the description, and write the command again.');
    }
    const payload = payloadSchema.safeParse(json).data;
    if (payload === undefined) return nothing;
    if (payload.object_kind === 'note') {
        const thread = 'issue' in payload ? (0,threads/* threadOfIssue */.HU)(payload.issue.iid) : payload.merge_request.iid;
        return await commentOf(forge(), {
            thread,
            id: payload.object_attributes.id
        }) ?? nothing;
    }
    return {
        ...nothing,
        pullRequest: payload.object_attributes.iid
    };
}
async function commentOf(forge, { thread, id }) {
    const found = (await forge.comments(thread)).find((each)=>each.id === id);
    if (found === undefined) return null;
    const { body, author, bot } = found;
    return {
        kind: 'comment',
        id,
        thread,
        body,
        author,
        bot,
        action: 'created'
    };
}

// EXTERNAL MODULE: ./ci/gitlab/merge-request-pipelines.js
var merge_request_pipelines = __webpack_require__(49267);
// EXTERNAL MODULE: ./execution/engine/blocks.js
var engine_blocks = __webpack_require__(87624);
// EXTERNAL MODULE: ./lib/git/git.js
var git = __webpack_require__(21403);
// EXTERNAL MODULE: ./workflow/publish/whole-plan.js
var whole_plan = __webpack_require__(13711);
// EXTERNAL MODULE: ./workflow/repository/workspace.js + 1 modules
var workspace = __webpack_require__(8734);
// EXTERNAL MODULE: ./entry/connect.js
var connect = __webpack_require__(28049);
;// CONCATENATED MODULE: ./entry/gitlab/runner.js
// GitLab's runner. An input is a variable, and whatever a job leaves is a file in the project's directory.





















/** The strongest token that the job may have. Undefined only for a fork, whose own pipeline has none. */ function tokenOfJob(env) {
    const { notes, ledger, developer } = site/* GITLAB_TOKENS */.f3;
    const isMergeRequest = !!env.CI_MERGE_REQUEST_IID;
    const exposed = [
        ledger,
        developer
    ].find((name)=>isMergeRequest && env[name]);
    if ((0,gitlab_job/* isOfFork */.OU)(env) && env.CI_PROJECT_ID !== env.CI_MERGE_REQUEST_SOURCE_PROJECT_ID) {
        throw new errors/* UsageError */.eb("A plan runs the merge request's code, and this pipeline would give a fork's code this project's variables. Let the fork run its own pipeline.");
    }
    if (exposed !== undefined) {
        throw new errors/* UsageError */.eb(`A merge request's pipeline can read ${exposed}, so unreviewed code could use it. Revoke that token, keep a new one in a ` + 'protected variable, and do not allow merge request pipelines to access protected variables.');
    }
    if ((0,gitlab_job/* isOfFork */.OU)(env)) return undefined;
    const token = env[isMergeRequest ? notes : ledger];
    if (token) return token;
    throw new errors/* UsageError */.eb(isMergeRequest ? `The variable ${notes} is not set. Add it in the project's CI/CD settings, masked and not protected.` : `The variable ${ledger} is not set in this pipeline. Add it in the project's CI/CD settings, masked and protected, and protect this branch.`);
}
function gitLabRunner({ root, token, selects, resumes }) {
    const { env } = process;
    const [pipeline, job] = [
        Number(env.CI_PIPELINE_ID),
        Number(env.CI_JOB_ID)
    ];
    const { apiUrl, repository = '' } = (0,site/* siteOf */.zU)(env);
    const cache = external_node_path_.join(root, gitlab_names/* JOB_PATHS */.nA.cache);
    const api = token === undefined ? null : (0,gitlab.gitLabApi)({
        token,
        apiUrl,
        repository
    });
    return {
        ...log,
        input (name) {
            // Each branch has its own pipelines, and so its own OIDC subject.
            if (name === 'branch-runs') return 'true';
            // Whoever can read the note token can plan, and so read all that passes between a merge request's jobs.
            if (name === 'share-key') return token ?? '';
            return !selects && [
                'all',
                'unit',
                'base'
            ].includes(name) ? '' : env[(0,gitlab_names/* variableOf */.Qn)(name)]?.trim() ?? '';
        },
        // Only a split and a wave have outputs that a later job reads, and waves.ts writes those.
        setOutput: ()=>undefined,
        addPath (directory) {
            env.PATH = `${directory}${external_node_path_.delimiter}${env.PATH ?? ''}`;
        },
        async connect ({ signal, say }) {
            if (api !== null && env.CI_MERGE_REQUEST_IID) await (0,merge_request_pipelines/* refuseStrongNoteToken */.P)(api);
            if (api !== null) await useServerAddress(await git/* Git */.TU.open(root, (0,workspace/* inheritable */.c5)(env)), env);
            if (api !== null && !env.CI_MERGE_REQUEST_IID) env[gitlab_job/* ATTEMPT_VARIABLE */.Dy] = String(await (0,runs.attemptOf)(api, pipeline));
            return (0,connect/* openAccess */.bg)(env, token, (0,connect.appOf)({}), {
                signal,
                say
            });
        },
        async readEvent ({ forge }) {
            if (api !== null && env.CI_PIPELINE_SOURCE === 'trigger') refuseVariables(await (0,runs.givenVariables)(api, pipeline));
            const asResumed = {
                CI_PIPELINE_SOURCE: 'web',
                [(0,gitlab_names/* variableOf */.Qn)('chore')]: '',
                [(0,gitlab_names/* variableOf */.Qn)('started-for')]: ''
            };
            return readPipelineEvent({
                ...env,
                ...resumes && asResumed
            }, ()=>{
                if (forge === null) throw new errors/* UsageError */.eb('The job has no token.');
                return forge;
            });
        },
        isAfterFork: ()=>Promise.resolve(false),
        async planFork (context, { number }, plan) {
            const planning = plan();
            const outcome = await planning.catch(errors/* messageOf */.bD);
            if (typeof outcome !== 'string') await (0,whole_plan/* uploadWholePlan */.S)(context, outcome);
            const { artifactName, resultOf } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 98439));
            const content = JSON.stringify(resultOf(number, outcome));
            await writeArtifact(root, `${artifactName(context.workspace.prefix)}.json`, content);
            return planning;
        },
        storeOf: (workspace, key)=>Promise.resolve(api && artifactStore(workspace, {
                key,
                api,
                root,
                pipeline,
                job
            })),
        shareStoreOf: (workspace, key)=>Promise.resolve(shareStore(workspace, {
                key,
                root,
                pipeline
            })),
        uploaderOf: ()=>async (name, text)=>{
                // It is served without a character set, so only the byte order mark tells a browser that it is UTF-8.
                const file = await writeArtifact(root, `${name}-${(0,external_node_crypto_.randomUUID)().slice(0, 8)}.txt`, `\ufeff${text}`);
                return `${env.CI_JOB_URL ?? ''}/artifacts/file/${file}`;
            },
        async shareCaches (workspace) {
            const share = (variable, name)=>{
                external_node_fs_.mkdirSync(env[variable] = external_node_path_.join(cache, name), {
                    recursive: true
                });
            };
            // A directory that the job names is the user's to keep.
            if ((0,inputs/* booleanInput */.tE)('cache', true)) {
                if (!workspace.env.TF_PLUGIN_CACHE_DIR) share('TF_PLUGIN_CACHE_DIR', 'providers');
                const isNamed = workspace.env.TG_ENGINE_CACHE_PATH || workspace.env.TERRAGRUNT_ENGINE_CACHE_PATH;
                const blocks = isNamed ? [] : await (0,engine_blocks/* engineBlocks */.p)(workspace);
                // Terragrunt knows a download by the last part of its source, so no entry may outlive a change of that source.
                if (blocks.length > 0) share('TG_ENGINE_CACHE_PATH', `engines-${(0,hash/* sha256 */.s)(blocks.join('\n')).slice(0, 16)}`);
            }
            return ()=>Promise.resolve();
        },
        saveNoCaches () {
            ranUnmerged = true;
        }
    };
}
/** Whether the job has run code that is not merged, which may have changed the cache. */ let ranUnmerged = false;
/** GitLab itself adds these. */ const OF_EVERY_TRIGGER = [
    'TRIGGER_PAYLOAD',
    'TRIGGER_REQUEST_BODY'
];
/** This only notices a misuse: a variable such as NODE_OPTIONS acts before terragucci starts. */ function refuseVariables(names) {
    const foreign = (names ?? []).filter((name)=>!OF_EVERY_TRIGGER.includes(name));
    if (foreign.length === 0) return;
    throw new errors/* UsageError */.eb(`Whoever triggered this pipeline gave it the variables ${(0,errors/* someOf */.yU)(foreign)}, and the webhook gives none. ` + `If that was not you, revoke the trigger token and ${site/* GITLAB_TOKENS */.f3.ledger}.`);
}

// EXTERNAL MODULE: ./execution/scratch.js
var scratch = __webpack_require__(53775);
// EXTERNAL MODULE: ./execution/shim/leftovers.js
var leftovers = __webpack_require__(3903);
// EXTERNAL MODULE: ./lib/process.js
var lib_process = __webpack_require__(87573);
;// CONCATENATED MODULE: ./entry/gitlab/stop.js
// How a job that is cancelled, or runs out of time, gets to save its state.
//
// On a cancel the runner does this, and then runs `after_script`:
// - The shell executor sends SIGTERM to the script's process group, and waits ten minutes.
// - The Kubernetes executor sends SIGTERM to the script's shell alone, and does not wait. The job's process runs on.
// - The Docker executor sends SIGTERM to every process, and removes the container within about twenty seconds.
// At the job's timeout it does the same, but runs no `after_script`.








const POLL_MS = 100;
const LONGEST_MARGIN_MS = 10 * 60_000;
const ownerSchema = schemas/* object */.Ikc({
    job: schemas/* string */.YjP(),
    machine: schemas/* string */.YjP(),
    pid: schemas/* int */.Whr(),
    startTime: schemas/* string */.YjP().optional()
});
const ownerFile = (temp)=>external_node_path_.join(temp, 'process.json');
/** Leaves word of this process in the job's temporary directory, and interrupts it ahead of the job's timeout. */ function expectStop(temp, env) {
    const { pid } = process;
    const owner = {
        job: env.CI_JOB_ID ?? '',
        machine: (0,lib_process/* machineId */.xt)(),
        pid,
        startTime: (0,lib_process/* startTimeOf */.P2)(pid)
    };
    external_node_fs_.writeFileSync(ownerFile(temp), JSON.stringify(owner));
    const left = timeToInterrupt(env, Date.now());
    if (left === null) return;
    const interrupt = ()=>{
        log.warning("The job is close to its timeout, so it stops now. If that happens again, raise the job's timeout.");
        process.kill(pid, 'SIGTERM');
    };
    setTimeout(interrupt, Math.min(left, 2 ** 31 - 1)).unref();
}
/** In milliseconds: a fifth of the job's time is kept for saving, and at most ten minutes. Null without a timeout. */ function timeToInterrupt(env, now) {
    const limits = [
        {
            length: Number(env.CI_JOB_TIMEOUT) * 1000,
            start: Date.parse(env.CI_JOB_STARTED_AT ?? '') || now
        },
        {
            length: durationOf(env.RUNNER_SCRIPT_TIMEOUT ?? ''),
            start: now
        }
    ].filter(({ length })=>length > 0);
    const ends = limits.map(({ length, start })=>start + length - Math.min(length / 5, LONGEST_MARGIN_MS));
    return ends.length === 0 ? null : Math.max(Math.min(...ends) - now, 0);
}
const UNITS = {
    h: 3_600_000,
    m: 60_000,
    s: 1000,
    ms: 1
};
/** Reads one of Go's durations, such as `1h30m`. */ function durationOf(text) {
    const parts = [
        ...text.matchAll(/([\d.]+)(h|ms|m|s)/gy)
    ];
    return parts.reduce((sum, [, count, unit = ''])=>sum + Number(count) * (UNITS[unit] ?? 0), 0);
}
const KILLED = 'The job was killed before it had ended its work, so a state may lack what was just applied. Run a new pipeline on this branch: ' + 'it takes over the lease, records the apply that had begun, and names any state lock that was left, with the command that frees it. ' + 'Before you approve its plan, look for resources that it would create a second time, and import them.';
/** `after_script`: interrupts the job's process if it still runs, and waits for it and for the binaries that it started. */ async function stop(temp, env) {
    // A process that ends by itself removes the directory.
    if (!external_node_fs_.existsSync(ownerFile(temp))) return;
    const { job, machine, pid, startTime } = ownerSchema.parse(JSON.parse(external_node_fs_.readFileSync(ownerFile(temp), 'utf8')));
    if (job !== (env.CI_JOB_ID ?? '')) return;
    if (machine === (0,lib_process/* machineId */.xt)()) {
        const isWorking = ()=>(0,lib_process/* isRunning */.W_)(pid) && (0,lib_process/* startTimeOf */.P2)(pid) === startTime;
        const scratches = ()=>(0,scratch/* scratchesOf */.G_)(pid, {
                RUNNER_TEMP: temp
            }).catch(()=>[]);
        log.info('Waiting for the tools to save their state. If the job ends first, run a new pipeline, which says what to do.');
        if (isWorking()) process.kill(pid, 'SIGTERM');
        while(isWorking() || (await scratches()).some(leftovers.isStillRunning))await (0,external_node_timers_promises_.setTimeout)(POLL_MS);
    }
    if (external_node_fs_.existsSync(ownerFile(temp))) log.warning(KILLED);
    // It may hold plans and states in clear.
    external_node_fs_.rmSync(temp, {
        recursive: true,
        force: true
    });
}

;// CONCATENATED MODULE: ./entry/gitlab/start.js
// Where `terragucci job NAME` begins.

















/** Masking a shorter value would garble the log, and GitLab refuses to. */ const SHORTEST_SECRET = 8;
async function main(name) {
    await start(name).catch((error)=>{
        log.setFailed((0,errors/* messageOf */.bD)(error));
    });
}
async function start(name) {
    const { env } = process;
    if (!(0,site/* isGitLabJob */.ls)(env) || !env.CI_PROJECT_DIR) throw new errors/* UsageError */.eb('`terragucci job` is for a GitLab pipeline.');
    const root = external_node_path_.resolve(env.CI_PROJECT_DIR);
    // The runner's own folder for a job is the only one outside the checkout that `after_script` shares in every executor.
    const temp = external_node_path_.join(`${root}.tmp`, 'terragucci');
    if (name === 'stop') return stop(temp, env);
    const work = Object.hasOwn(JOBS, name) ? JOBS[name] : undefined;
    if (!work) throw new errors/* UsageError */.eb(`The job must be one of ${[
        ...Object.keys(JOBS),
        'stop'
    ].join(', ')}.`);
    if (env.CI_PIPELINE_SOURCE === 'trigger' && name !== 'comment') {
        throw new errors/* UsageError */.eb(`A trigger's pipeline only answers comments, so the job ${name} does not run in it.`);
    }
    const token = tokenOfJob(env);
    const secrets = Object.entries(env).flatMap(([variable, value = ''])=>(0,gitlab_names/* isJobSecret */.Kk)(variable) ? value : []);
    filterLog(secrets.filter(({ length })=>length >= SHORTEST_SECRET));
    (0,runner/* useRunner */.C)(gitLabRunner({
        root,
        token,
        selects: SELECTING_JOBS.includes(name),
        resumes: name === 'resume'
    }));
    process.chdir(root);
    clearJobFolder(root);
    const cache = external_node_path_.join(root, gitlab_names/* JOB_PATHS */.nA.cache);
    const cacheKey = token ?? 'a fork';
    await openCache(cache, cacheKey);
    external_node_fs_.rmSync(temp, {
        recursive: true,
        force: true
    });
    external_node_fs_.mkdirSync(temp, {
        recursive: true,
        mode: 0o700
    });
    // The library that installs the tools knows these two folders only by the names that they have in Actions.
    env.RUNNER_TEMP = temp;
    env.RUNNER_TOOL_CACHE = external_node_path_.join((0,inputs/* booleanInput */.tE)('cache', true) ? cache : temp, 'tools');
    expectStop(temp, env);
    await (0,job/* runJob */.b5)(async (job)=>{
        // A terragucci.yml that cannot be read is for the job to report, as it does in an answer or a note.
        const config = name === 'doctor' ? null : await (0,load.loadConfig)((0,inputs/* directoryInput */.K)()).catch(()=>null);
        if (config !== null) (0,refusals/* refuseOnGitLab */.X)(config, {
            isComponent: !!env[gitlab_names/* COMPONENT_VARIABLE */.fJ]
        });
        (0,commands/* publishReport */.S3)(await work(job, root));
    });
    external_node_fs_.rmSync(temp, {
        recursive: true,
        force: true
    });
    // A job that failed or was cancelled can leave a provider half written. What it has changed then lacks a signature.
    if (ranUnmerged) external_node_fs_.rmSync(cache, {
        recursive: true,
        force: true
    });
    else if (process.exitCode !== 1) await signCache(cache, cacheKey);
}


/***/ }),

/***/ 28020:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  applyPlannedWave: () => (/* binding */ applyPlannedWave),
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./core/wave-progress.js
var wave_progress = __webpack_require__(16957);
// EXTERNAL MODULE: ./execution/scratch.js
var scratch = __webpack_require__(53775);
// EXTERNAL MODULE: ./ledger/waves.js
var waves = __webpack_require__(67030);
// EXTERNAL MODULE: ./lib/ci-terms.js
var ci_terms = __webpack_require__(47732);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./workflow/context.js
var workflow_context = __webpack_require__(51831);
// EXTERNAL MODULE: ./workflow/gate-context.js
var gate_context = __webpack_require__(24639);
// EXTERNAL MODULE: ./features/rollout/apply-saved.js
var apply_saved = __webpack_require__(60642);
// EXTERNAL MODULE: ./features/rollout/gate.js
var gate = __webpack_require__(56901);
// EXTERNAL MODULE: ./features/rollout/holds.js
var holds = __webpack_require__(10466);
// EXTERNAL MODULE: ./features/rollout/locked-run.js + 2 modules
var locked_run = __webpack_require__(70744);
// EXTERNAL MODULE: ./features/rollout/plan.js
var plan = __webpack_require__(93037);
// EXTERNAL MODULE: ./features/rollout/saved-plans.js
var saved_plans = __webpack_require__(28374);
;// CONCATENATED MODULE: ./features/rollout/apply-wave.js
// The job apply-wave: applies the plans of plan-wave, whole or as one of several shares.















/** Applies the plans that `planWave` saved. It trusts neither its caller nor the gate's earlier answer. */ async function applyWave(context, handed) {
    const { digest, handle, share = waves/* WHOLE */.Ef, isShownPending } = handed;
    const taken = [];
    const group = share.of > 1 ? `${(0,workflow_context/* runKey */.r7)(context) ?? ''} ${digest}` : undefined;
    const start = {
        resumes: true,
        continues: true,
        group,
        isShownPending
    };
    if ((0,saved_plans/* hasManifest */.eT)(handle)) (0,scratch/* removeWithRun */.q$)(context.workspace.scratch, (0,external_node_path_.resolve)(handle));
    try {
        const report = await (0,locked_run/* underLease */.zV)(context, start, async (leased)=>{
            const run = {
                ...leased,
                handed: digest
            };
            const active = (0,gate/* waitingFor */.Fz)(run.ledger, digest);
            if (active === undefined) {
                // The lease is free between two steps, so runs can overtake each other.
                const wasPlanned = handle === '' || (0,saved_plans/* hasManifest */.eT)(handle);
                if (!wasPlanned || !await run.ledger.hasEnded(digest)) throw (0,gate/* notWaiting */.bh)(digest);
                run.reportBuilder.warnings.push(`Another run took up the wave with the digest ${digest} first.`);
                return;
            }
            taken.push(active);
            await (0,plan/* verifyBeforePlan */.cb)(run, active);
            await (share.of > 1 ? applyShare(run, active, digest, share) : applyWhole(run, active, digest, handle));
        });
        return (0,locked_run/* reportOfStep */.K4)(report, taken);
    } finally{
        if ((0,saved_plans/* hasManifest */.eT)(handle)) await (0,saved_plans/* discardPlans */.Vj)(handle);
    }
}
async function applyWhole(run, active, digest, handle) {
    if ((0,waves/* sharedApplyOf */.X$)(active.wave)) throw new errors/* UserError */.yo(`Share jobs have begun to apply ${(0,waves/* waveName */.fm)(active)}. This one names none.`);
    const { progress } = active.wave;
    const isStored = run.context.store !== null && (0,wave_progress/* isAtGate */.pn)(progress) && progress.saved !== null;
    // Migrations have no saved plans. They are proven again, on any runner.
    const handed = active.wave.migrations ? '' : handle;
    if (!(0,saved_plans/* hasManifest */.eT)(handed) && !isStored && handed !== '') {
        throw new errors/* UserError */.yo('The saved plans are not on this runner. Run plan-wave and apply-wave in one job, give both the input plan-key, or leave out the input plans to plan again.');
    }
    const isHanded = (0,saved_plans/* hasManifest */.eT)(handed);
    // The wave's empty plans are never applied, so the binary need not read them again.
    const due = active.roots.map(({ path })=>path);
    const kept = isHanded ? await (0,saved_plans/* restorePlans */.VX)(run, active, handed) : await (0,saved_plans/* loadStoredPlans */.MM)(run, active, due);
    if (isHanded && kept === null) {
        throw new errors/* UserError */.yo(`These plans do not have the digest of ${(0,waves/* waveName */.fm)(active)}. Nothing was applied.`);
    }
    const result = kept && await applyAndDiscard(run, active, kept);
    if (result !== null && result !== 'stale') return;
    const again = (0,gate_context/* refreshed */.tA)(run, active);
    const planning = again && await (0,plan/* planActiveWave */.fd)(run, again);
    if (!planning || !('saved' in planning)) return;
    // After a stale apply the approval is spent, and plans with another digest are left to another job.
    if (result === null && planning.saved.digest === digest) await applyAndDiscard(run, again, planning.saved);
    else await (0,saved_plans/* discardPlans */.Vj)(planning.saved.directory);
}
async function applyShare(run, active, digest, share) {
    const { context, ledger, reportBuilder, touched } = run;
    const { id } = active.rollout;
    // The digest also covers what other shares have applied by now.
    const covered = new Set((0,waves/* sharedApplyOf */.X$)(active.wave)?.roots ?? active.roots.map(({ path })=>path));
    const whole = {
        ...active,
        roots: active.wave.roots.filter(({ path })=>covered.has(path))
    };
    const own = (0,waves/* partOf */.BU)([
        ...covered
    ], share);
    const saved = await (0,saved_plans/* loadStoredPlans */.MM)(run, whole, own);
    if (saved === null) {
        throw new errors/* UserError */.yo(`A share applies only the saved plans of ${digest}. Give every job the same ${ci_terms/* ciTerms */.wl.input('plan-key')}.`);
    }
    await ledger.read();
    await applyAndDiscard(run, whole, saved, share);
    const wave = touched.get(id)?.waves.find(({ number })=>number === active.wave.number);
    // The shares run side by side, so only the last one writes the note.
    if (wave === undefined || (0,waves/* sharedApplyOf */.X$)(wave) !== null) {
        touched.clear();
        return;
    }
    const failed = wave.progress.status === 'failed' ? wave.progress.roots : [];
    for (const { path, state } of wave.roots.filter((root)=>covered.has(root.path) && !own.includes(root.path))){
        if (state === 'applied') reportBuilder.root(id, path, {
            status: 'applied'
        });
        else if (!failed.includes(path)) reportBuilder.forget(id, path);
        else {
            // The tools' text stays out of the ledger, which is all that the shares have in common.
            const where = `share ${(0,waves/* indexOf */.qh)(path, [
                ...covered
            ], share.of)}/${share.of} of ${context.run?.url ?? 'this run'}`;
            const cause = `It failed in ${where}. That job's ${ci_terms/* ciTerms */.wl.summary} has the cause.`;
            reportBuilder.root(id, path, {
                status: 'failed',
                cause
            });
        }
    }
}
async function applyAndDiscard(run, active, saved, share) {
    // The gate could not know of a hold that this job or another share has found since, so that is no fault of the
    // workflow.
    const isAsPlanned = (0,external_node_util_.isDeepStrictEqual)(new Set((0,holds/* holdsOf */.e8)(run, active, saved)), new Set((0,gate_context/* recordedAtGate */.dd)(run, active)?.holds));
    const result = await (0,apply_saved/* applySaved */.A)(run, active, saved, share).finally(()=>(0,saved_plans/* discardPlans */.Vj)(saved.directory));
    if (result === 'unapproved' && isAsPlanned) {
        throw new errors/* UserError */.yo(`The digest ${saved.digest} is not approved, so nothing was applied.`);
    }
    return result;
}

// EXTERNAL MODULE: ./entry/jobs/inputs.js
var inputs = __webpack_require__(67503);
// EXTERNAL MODULE: ./entry/jobs/job.js + 1 modules
var jobs_job = __webpack_require__(39596);
// EXTERNAL MODULE: ./entry/jobs/request.js
var jobs_request = __webpack_require__(32925);
// EXTERNAL MODULE: ./entry/jobs/runner.js
var runner = __webpack_require__(11152);
;// CONCATENATED MODULE: ./entry/jobs/apply-wave.js






function main() {
    return (0,jobs_job/* runJob */.b5)((job)=>applyPlannedWave(job, (0,inputs/* digestInput */.Dc)(), runner/* runner */.l.input('plans'), (0,inputs/* shareInput */.a_)()));
}
/** `plans` is where the plans are on this runner, or empty. */ async function applyPlannedWave(job, digest, plans, share) {
    if (digest === undefined && plans === '') {
        runner/* runner */.l.info('There is nothing to apply.');
        return;
    }
    const request = await (0,jobs_request/* rolloutRequest */.hz)(job);
    if (request === null) return;
    if (digest === undefined) throw new errors/* UsageError */.eb("The input digest is empty: pass on plan-wave's output of that name.");
    const context = await job.open();
    // A run that is repeated, or that resumes, may find the status of a failure or a hold.
    const isShownPending = (request.before !== undefined || request.startedFor === 'push') && context.run?.attempt === 1;
    (0,jobs_job/* show */.WU)(await applyWave(context, {
        digest,
        handle: plans,
        share,
        isShownPending
    }));
}


/***/ }),

/***/ 61289:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main),
  planNextWave: () => (/* binding */ planNextWave)
});

// EXTERNAL MODULE: ./core/wave-progress.js
var wave_progress = __webpack_require__(16957);
// EXTERNAL MODULE: ./execution/scratch.js
var scratch = __webpack_require__(53775);
// EXTERNAL MODULE: ./ledger/waves.js
var waves = __webpack_require__(67030);
// EXTERNAL MODULE: ./lib/ci-terms.js
var ci_terms = __webpack_require__(47732);
// EXTERNAL MODULE: ./workflow/approvals/sources.js
var sources = __webpack_require__(11657);
// EXTERNAL MODULE: ./workflow/context.js
var workflow_context = __webpack_require__(51831);
// EXTERNAL MODULE: ./workflow/gate-context.js
var gate_context = __webpack_require__(24639);
// EXTERNAL MODULE: ./features/rollout/locked-run.js + 2 modules
var locked_run = __webpack_require__(70744);
// EXTERNAL MODULE: ./features/rollout/plan.js
var plan = __webpack_require__(93037);
// EXTERNAL MODULE: ./features/rollout/plan-shares.js
var plan_shares = __webpack_require__(2434);
// EXTERNAL MODULE: ./features/rollout/saved-plans.js
var saved_plans = __webpack_require__(28374);
// EXTERNAL MODULE: ./features/rollout/waiting.js
var waiting = __webpack_require__(2279);
;// CONCATENATED MODULE: ./features/rollout/plan-wave.js
// The job plan-wave: plans the next wave, and leaves its plans for apply-wave.












/** Plans the first rollout whose next wave has that number, or any number, and leaves its plans for `applyWave`. */ async function planWave(context, request, number) {
    const result = {
        saved: null
    };
    const taken = [];
    const whole = await (0,locked_run/* underLease */.zV)(context, request, async (run, isNews)=>{
        // The job that splits the wave may have recorded the units already.
        const bringsUnits = isNews || request.all === true || (request.units ?? []).length > 0;
        const options = {
            refresh: request.byHand && !bringsUnits,
            about: request.about,
            handOver: true
        };
        const useShares = await (0,plan_shares/* sharedPlansOf */.zn)(run);
        for (const { id } of run.ledger.state.rollouts){
            for(let from = 1, active; (active = (0,gate_context/* activeWaveIn */.T1)(run, id, from)) !== null;){
                const isShared = useShares(active);
                const planning = (0,plan_shares/* hasNumber */.yn)(active, number) ? await (0,plan/* obtainPlans */.ec)(run, active, options) : null;
                if (planning !== null) taken.push(active);
                from = active.wave.number + 1;
                if (planning === null || !('saved' in planning)) continue;
                // The step that applies a wave which the gate has passed writes the note and the status, and saves three
                // requests.
                if (planning.kind === 'planned' && !isNews && !active.wave.passes) run.touched.delete(id);
                result.saved = {
                    ...planning.saved,
                    shares: sharesOf(run, planning.saved)
                };
                if (!isShared) return;
                // This runner has had no step of these units. Loading their plans from the store runs those that are needed.
                await (0,saved_plans/* discardPlans */.Vj)(planning.saved.directory);
                result.saved.directory = '';
                return;
            }
        }
        // Last, so that the push's own waves do not wait for that reviewer.
        const startedFor = request.before === undefined ? request.startedFor : 'push';
        const digest = number === undefined && startedFor ? await adoptOvertaken(run, startedFor) : null;
        if (digest !== null) result.saved = {
            digest,
            directory: '',
            shares: 1
        };
    });
    const report = (0,locked_run/* reportOfStep */.K4)(whole, taken);
    // Plans that are not handed over are removed when the run ends.
    if (result.saved === null || report.errors.length > 0) return {
        report,
        saved: null
    };
    if ((0,saved_plans/* hasManifest */.eT)(result.saved.directory)) (0,scratch/* handOverPlans */.gA)(context.workspace.scratch, result.saved.directory);
    return {
        report,
        ...result
    };
}
/** How many jobs apply the wave. Plans reach another job only through the store. */ function sharesOf({ context, reportBuilder }, { changing, migrations: moving }) {
    const wanted = moving ? 1 : Math.min(context.workspace.config.waves.jobs, changing.length);
    if (wanted === 1 || context.store !== null) return wanted;
    reportBuilder.warnings.push(`waves.jobs needs the ${ci_terms/* ciTerms */.wl.input('plan-key')}. Without it, one job applies the whole wave.`);
    return 1;
}
/**
 * An environment's approval counts only in the run that asked for it. That run's job stops once a newer commit is
 * recorded, and the run itself can end without an answer. So this run asks about a held wave: for a push, a wave that
 * waited in an older commit's run, and to resume, a wave that no run asks about. Returns the wave's recorded digest.
 */ async function adoptOvertaken(run, purpose = 'push') {
    const { context, ledger, lease, head } = run;
    const key = (0,workflow_context/* runKey */.r7)(context);
    for (const active of ledger.state.rollouts.flatMap(waves/* activeWavesOf */.wO)){
        const { progress } = active.wave;
        if (progress.status !== 'held' || !progress.approval.includes('environment')) continue;
        if (progress.run === key || (await (0,waiting/* waitsIn */.w0)(run, active)).size > 0) continue;
        if (purpose === 'push' ? progress.commit === head : !await (0,sources/* lacksReviewRun */.U6)(context, progress)) continue;
        const reviews = await (0,sources/* reviewsSoFar */.nj)(context);
        // Not through `write`, which would have the note written again without the plans.
        await lease.update(`Ask again about ${(0,waves/* waveName */.fm)(active)}`, ({ rollouts })=>{
            const rollout = rollouts.find(({ id })=>id === active.rollout.id);
            const wave = rollout?.waves.find(({ number })=>number === active.wave.number);
            if (wave?.progress.status === 'held') (0,wave_progress/* advanceWave */.is)(wave, {
                kind: 'adopted',
                run: key,
                reviews
            });
        });
        return progress.digest;
    }
    return null;
}

// EXTERNAL MODULE: ./entry/jobs/proposal.js + 1 modules
var proposal = __webpack_require__(60228);
// EXTERNAL MODULE: ./entry/jobs/inputs.js
var inputs = __webpack_require__(67503);
// EXTERNAL MODULE: ./entry/jobs/job.js + 1 modules
var jobs_job = __webpack_require__(39596);
// EXTERNAL MODULE: ./entry/jobs/request.js
var jobs_request = __webpack_require__(32925);
// EXTERNAL MODULE: ./entry/jobs/runner.js
var runner = __webpack_require__(11152);
;// CONCATENATED MODULE: ./entry/jobs/plan-wave.js






function main() {
    return (0,jobs_job/* runJob */.b5)(async (job)=>{
        const { event, open } = job;
        const wave = (0,inputs/* waveInput */.e_)();
        if (event.kind === 'proposal') {
            const report = await (0,proposal/* planProposal */.i)(await open(), event.proposal);
            // A previewed plan is never applied, so there is no handle.
            setOutputs(report.waves.find(({ number })=>number === (wave ?? 1))?.digest);
            (0,jobs_job/* show */.WU)(report);
            return;
        }
        const saved = await planNextWave(job, wave);
        setOutputs(saved?.digest, saved?.directory, saved?.shares);
    });
}
/** Null where there is nothing to apply. */ async function planNextWave(job, wave) {
    // A rollout could fail on the very lock that a later job is about to free.
    const request = await (0,jobs_request/* asksForState */.Nx)(job) ? null : await (0,jobs_request/* rolloutRequest */.hz)(job);
    if (request === null) return null;
    const { report, saved } = await (0,jobs_request/* answeringFailure */.HX)(job, request, async ()=>planWave(await job.open(), request, wave));
    (0,jobs_job/* show */.WU)(report, {
        summary: saved !== null
    });
    return saved;
}
function setOutputs(digest, plans, shares) {
    runner/* runner */.l.setOutput('digest', digest ?? '');
    runner/* runner */.l.setOutput('plans', plans ?? '');
    runner/* runner */.l.setOutput('shares', shares ? Array.from({
        length: shares
    }, (_, place)=>`${place + 1}/${shares}`) : '');
}


/***/ }),

/***/ 87624:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ engineBlocks)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47281);



/**
 * The repository's `engine` blocks with the locals beside them, in a form that ignores layout, for the key of the
 * engine cache. Nothing is evaluated, because the tools and credentials may not be there yet.
 */ async function engineBlocks({ git }) {
    const args = [
        'grep',
        '-lzwF',
        '--untracked',
        'engine',
        '--',
        '*.hcl',
        '*.hcl.json'
    ];
    const { stdout } = await git.attempt(args, {
        env: {
            GIT_LITERAL_PATHSPECS: '0'
        }
    });
    const files = stdout.split('\0').slice(0, -1);
    if (files.length === 0) return [];
    const parser = await (await Promise.all(/* import() */[__webpack_require__.e(3), __webpack_require__.e(5507)]).then(__webpack_require__.bind(__webpack_require__, 10003))).HclParser.open();
    const texts = files.flatMap((file)=>{
        // A file that is not text is skipped here. Discovery refuses it later, unless it is excluded.
        const text = (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeOrNull */ .X2)(node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(git.root, file))) ?? '';
        const { blocks } = file.endsWith('.json') ? parser.json(text) : parser.file(text);
        if (!blocks.some(({ type })=>type === 'engine')) return [];
        const kept = blocks.filter(({ type })=>type === 'engine' || type === 'locals');
        return JSON.stringify(kept.map(({ type, attributes })=>[
                type,
                attributes.map(({ name, value })=>[
                        name,
                        value
                    ])
            ]));
    });
    return [
        ...new Set(texts)
    ].sort();
}


/***/ }),

/***/ 3903:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ unitsRunningIn),
/* harmony export */   copiesOfPreviews: () => (/* binding */ copiesOfPreviews),
/* harmony export */   isStillRunning: () => (/* binding */ isStillRunning)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87573);
/* harmony import */ var _shim_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41258);
/* harmony import */ var _trace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73690);
// What the shims in the scratch directory of a killed run are still doing, and what they left outside it.





/** The tools outlive a killed run until they have saved their state, and need its files for that. */ function isStillRunning(scratch) {
    return shimsIn(scratch).some(isShimRunning);
}
/** The paths of the units in which the binary has started and not ended. */ function unitsRunningIn(scratch) {
    return shimsIn(scratch).filter(isShimRunning).flatMap((shim)=>{
        const names = JSON.parse(textOf(node_path__WEBPACK_IMPORTED_MODULE_1__.join(shim, _shim_js__WEBPACK_IMPORTED_MODULE_3__/* .NAMES_FILE */ ._1)) || '[]');
        return names.flatMap(([name, unit])=>{
            const trace = new _trace_js__WEBPACK_IMPORTED_MODULE_4__/* .Trace */ .C(node_path__WEBPACK_IMPORTED_MODULE_1__.join(shim, 'units', name));
            return trace.started && !trace.done && trace.errors() === '' ? unit : [];
        });
    });
}
function isShimRunning(shim) {
    const isBusy = entriesOf(node_path__WEBPACK_IMPORTED_MODULE_1__.join(shim, 'busy')).some((file)=>textOf(file) !== '');
    return isBusy && (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_2__/* .isGroupRunning */ .t1)(Number(textOf(node_path__WEBPACK_IMPORTED_MODULE_1__.join(shim, _shim_js__WEBPACK_IMPORTED_MODULE_3__/* .GROUP_FILE */ .t3))));
}
/** The copies of plans that previews wrote to a unit's own `-out` path. Only a killed preview leaves them behind. */ function copiesOfPreviews(scratch) {
    return shimsIn(scratch).filter((shim)=>textOf(node_path__WEBPACK_IMPORTED_MODULE_1__.join(shim, 'settings')).includes("_task='preview'")).flatMap((shim)=>entriesOf(node_path__WEBPACK_IMPORTED_MODULE_1__.join(shim, 'units'))).flatMap((home)=>{
        const trace = new _trace_js__WEBPACK_IMPORTED_MODULE_4__/* .Trace */ .C(home);
        const copy = trace.planCopy();
        // Somebody may have saved a plan of their own there since.
        const isOurs = copy && node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(copy) && node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(copy).equals(node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(trace.planFile));
        return isOurs ? copy : [];
    });
}
/** An older commit's checkout and an ephemeral copy each have a scratch directory inside the run's. */ function shimsIn(directory) {
    return entriesOf(directory).flatMap((entry)=>{
        const name = node_path__WEBPACK_IMPORTED_MODULE_1__.basename(entry);
        if (name.startsWith('run-')) return entry;
        return /^(?:job-|checkout-|copy-|scratch$)/.test(name) ? shimsIn(entry) : [];
    });
}
function entriesOf(directory) {
    const isDirectory = node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(directory, {
        throwIfNoEntry: false
    })?.isDirectory();
    return isDirectory ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(directory).map((name)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, name)) : [];
}
const textOf = (file)=>node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(file) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'utf8') : '';


/***/ }),

/***/ 10976:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ postForkJob),
  postForkRun: () => (/* binding */ postForkRun)
});

// EXTERNAL MODULE: ./forge/forge.js
var forge_forge = __webpack_require__(5179);
// EXTERNAL MODULE: ./lib/api/rate-limit.js
var rate_limit = __webpack_require__(17555);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/limits.js
var limits = __webpack_require__(83006);
// EXTERNAL MODULE: ./lib/threads.js
var threads = __webpack_require__(96545);
// EXTERNAL MODULE: ./lib/ci-terms.js
var ci_terms = __webpack_require__(47732);
// EXTERNAL MODULE: ./report/markdown.js
var markdown = __webpack_require__(68186);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
;// CONCATENATED MODULE: ./report/fork-note.js
// The note of a fork's pull request. It has no hidden line, so nothing that reads notes takes it for a preview.




const MARKS = {
    pending: '🟡',
    success: '✅',
    failure: '❌'
};
/** Leaves room in the comment for terragucci's own text. */ const MOST_BYTES = 55_000;
const LONGEST_LINE = 500;
const WITHHELD = {
    'planned-here': 'This commit was also planned in this repository, and keeps the status of that plan.',
    shared: 'This run sets no status, because the commit is also the head of a branch of this repository or of an earlier ' + 'pull request by someone else, where the status would count too. Push a new commit to get one.'
};
/** The note's first line, by which it is found again. */ function forkHeading(directory) {
    return `### Unverified plan from a fork${directory === '.' ? '' : `: ${(0,markdown/* code */.aY)(directory)}`}`;
}
function renderForkNote(note) {
    const { directory, pullRequest, head, runUrl, state, reason, withheld, text } = note;
    const needsSteps = withheld === 'shared' || withheld === null && state === 'failure';
    const blocks = [
        forkHeading(directory),
        `${MARKS[state]} **${reason}** It is for commit ${(0,markdown/* code */.aY)(head.slice(0, 7))}. See ${(0,markdown/* link */.nf)('its log and summary', runUrl)}.`,
        (0,markdown/* alert */.xE)('WARNING', `This comes from the fork's own run and is not verified. The author of the ${(0,threads/* pullNoun */.Cp)()} controls that run and ` + 'all that it reports, so review the code itself. Nothing here can be approved: the units are planned again after the merge.'),
        ...withheld === null ? [] : [
            WITHHELD[withheld]
        ],
        ...text ? [
            (0,markdown/* details */.zH)('What the run reported', quoted(text), true)
        ] : [],
        ...needsSteps ? maintainerSteps(pullRequest, head) : []
    ];
    return `${blocks.join('\n\n')}\n`;
}
/** Tells a maintainer how to plan a fork's commit with this repository's credentials. */ function maintainerSteps(pullRequest, head) {
    return [
        "**For a maintainer.** A fork's run has no secrets and no cloud log-in, so most units cannot be planned there. " + `Read the whole change first, ${ci_terms/* ciTerms */.wl.workflow}s included, because these commands let it run with this repository's secrets and plan role:`,
        (0,markdown/* fenced */.OF)('text', [
            `git fetch origin ${(0,threads/* headRefOf */.DN)(pullRequest)}`,
            `git push origin ${head}:refs/heads/fork-${pullRequest}-${head.slice(0, 7)}`
        ]),
        `Then open a ${(0,threads/* pullNoun */.Cp)()} from that branch into the same base. ${ci_terms/* ciTerms */.wl.afterForkCopy}`
    ];
}
/**
 * Quotes untrusted text in a code block, where it cannot mention, link or show an image. Anything that a reader might
 * copy to approve is removed.
 */ function quoted(text) {
    const lines = [];
    let bytes = 0;
    for (const raw of text.trimEnd().split(/\r?\n/)){
        const line = (0,report_text/* clip */.$Q)((0,report_text/* visible */.RK)(raw).replace(/(?:\/terragucci\s|terragucci\S{0,20}\s+approve).*/i, '(command removed)')// A digest is longer than the hash of a commit.
        .replace(/[\da-f]{41,}/gi, '(hash removed)')// GitHub ends any block at 255 backticks, however many opened it.
        .replace(/(?<=``)`|<(?=!--)/g, report_text/* escapeOf */.FP), LONGEST_LINE);
        if ((bytes += Buffer.byteLength(line) + 1) > MOST_BYTES) {
            lines.push("(The run's log has the whole plan.)");
            break;
        }
        lines.push(line);
    }
    return (0,markdown/* fenced */.OF)('text', lines);
}

// EXTERNAL MODULE: ./workflow/publish/statuses.js
var statuses = __webpack_require__(47368);
// EXTERNAL MODULE: ./features/forks/result.js
var result = __webpack_require__(98439);
;// CONCATENATED MODULE: ./features/forks/post.js
// Posts the note and the status for a fork's run. It reads no checkout, and GitHub alone says what the run was for.








/** Returns a sentence for the log, which has no text of the fork's. */ function postForkRun(post) {
    // During a wait for the quota, the pull request may get a newer head and a newer result.
    return (0,rate_limit.startingOverAfterWait)(()=>postNow(post));
}
async function postNow({ forge, ci, run: id, directory, hasArtifacts }) {
    const forks = forge.forks && ci.forkRuns && {
        ...forge.forks,
        ...ci.forkRuns
    };
    if (forks === null) throw new errors/* UserError */.yo("Only GitHub can post the result of a fork's run. See docs/guides/forgejo.md.");
    const run = await forks.run(id);
    if (run === null) return "Nothing to post: the run is not one for a fork's pull request.";
    if (run.conclusion === null) return 'Nothing to post: the run has been started again.';
    const artifact = (0,result.artifactName)(directory);
    const archive = hasArtifacts ? await forks.artifact(run.id, artifact, limits/* LIMITS */.b1.forkResultBytes) : 'unsupported';
    const sent = typeof archive === 'string' ? archive : (0,result/* readResult */.U)(archive);
    // After the download, so that a push has little time to come between this look-up and the writes.
    const atCommit = await forks.pullRequestsAt(run.head);
    const ofBranch = atCommit.filter(({ repository, branch })=>repository === run.repository && branch === run.branch);
    if (ofBranch.length === 0) return 'Nothing to post: the pull request is closed, or has a newer head.';
    // Pull requests of one branch into several bases each get a run, and GitHub does not say whose a run is.
    const planned = ofBranch.filter(({ number })=>typeof sent === 'string' || number === sent.pull_request);
    const received = planned.length > 0 ? sent : 'foreign';
    const context = (0,statuses/* statusName */.Er)(directory, 'plan');
    const earlier = (await forge.statuses(run.head)).filter(({ name })=>name.toLowerCase() === context.toLowerCase());
    // Opening or closing another pull request of the branch starts a run too, and anyone can do that.
    const isIdle = run.conclusion === 'skipped' || received === 'foreign';
    const lacksResult = hasArtifacts && typeof received === 'string';
    if (isIdle && earlier.length > 0 || lacksResult && earlier[0]?.state === 'success') {
        return 'Nothing to post: the run planned no open pull request, and the commit keeps its status.';
    }
    const pulls = planned.length > 0 ? planned : ofBranch;
    const isPlannedHere = !earlier.every(statuses/* isUnverified */.sU);
    const withheld = isPlannedHere ? 'planned-here' : await isShared(forks, run, pulls, atCommit) ? 'shared' : null;
    const { state, reason } = verdictOf(run.conclusion, received);
    // The status comes first, since a locked pull request refuses the note.
    if (withheld === null) {
        await forge.setStatus(run.head, {
            context,
            state,
            description: `${statuses/* UNVERIFIED */.Yg}${reason}`,
            url: run.url
        });
    }
    const text = typeof received === 'string' || state === 'pending' ? null : received.text;
    const note = {
        directory,
        head: run.head,
        runUrl: run.url,
        state,
        reason,
        withheld,
        text
    };
    for (const { number } of pulls){
        const isNote = (body)=>isForkNote(body, directory);
        await (0,forge_forge/* putComment */.j)(forge, number, renderForkNote({
            ...note,
            pullRequest: number
        }), isNote);
    }
    return `${reason} ${withheld === null ? `The status ${context} is ${state}.` : 'The note says why it sets no status.'}`;
}
/** Posts the note alone, once for each job. Returns a sentence for the log, which has no text of the fork's. */ async function postForkJob(forge, { number, head }, job, directory) {
    const note = (await forge.ownComments(number)).find(({ body })=>isForkNote(body, directory));
    // Writing the note may start this very job again.
    if (note?.body.includes(`(${job.url})`)) return `The note on ${(0,threads/* threadName */.CB)(number)} is up to date.`;
    const file = await job.result((0,result.artifactName)(directory), limits/* LIMITS */.b1.forkResultBytes);
    const sent = typeof file === 'string' ? file : (0,result/* parseResult */.F)(file);
    const received = typeof sent === 'string' || sent.pull_request === number ? sent : 'foreign';
    const { state, reason } = verdictOf(job.conclusion, received);
    const text = typeof received === 'string' ? null : received.text;
    const body = renderForkNote({
        directory,
        pullRequest: number,
        head,
        runUrl: job.url,
        state,
        reason,
        withheld: null,
        text
    });
    await (note ? forge.editComment(note.id, body) : forge.addComment(number, body));
    return `${reason} The note on ${(0,threads/* threadName */.CB)(number)} says so.`;
}
const isForkNote = (body, directory)=>body.split(/\r?\n/, 1)[0] === forkHeading(directory);
/**
 * A status belongs to a commit, and anyone can open a pull request from someone else's commit or branch. So the status
 * is left to the author who proposed the commit first. `pulls` are those that the run may be for.
 */ async function isShared(forks, run, pulls, atCommit) {
    if (atCommit.some(({ repository })=>repository !== run.repository)) {
        // The age of a pull request does not tell, as an old one can be pushed to any commit.
        const ran = await forks.repositoriesOfRuns(run.head);
        if (ran.find((id)=>atCommit.some(({ repository })=>repository === id)) !== run.repository) return true;
    }
    const oldest = atCommit.find(({ repository })=>repository === run.repository);
    return pulls.some(({ author })=>author !== oldest?.author) || forks.isBranchTip(run.head);
}
const ENDINGS = {
    cancelled: 'was cancelled',
    timed_out: 'timed out',
    skipped: 'skipped all its jobs',
    startup_failure: 'could not start'
};
const FAULTS = {
    missing: 'left no result',
    'too-large': `left a result of more than ${(0,limits/* inMegabytes */.BD)(limits/* LIMITS */.b1.forkResultBytes)}`,
    malformed: 'left a result that is not valid',
    foreign: 'left the result of another pull request'
};
/** A success takes both GitHub's word that the run succeeded and, where there are artifacts, a result that says so. */ function verdictOf(conclusion, received) {
    // The reason never has text of the fork's.
    const said = (state, words)=>({
            state,
            reason: `The fork's own run ${words}.`
        });
    if (conclusion === 'action_required') return said('pending', "waits for a maintainer's approval");
    const ending = ENDINGS[conclusion];
    if (ending !== undefined) return said('failure', ending);
    const hasPassed = conclusion === 'success';
    if (received === 'unsupported') return hasPassed ? said('success', 'passed') : said('failure', 'failed');
    if (typeof received === 'string') return said('failure', `${hasPassed ? '' : 'failed and '}${FAULTS[received]}`);
    if (received.failed) return said('failure', 'could not plan');
    return hasPassed ? said('success', 'passed') : said('failure', 'planned, but another of its steps or jobs failed');
}


/***/ }),

/***/ 98439:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ parseResult),
/* harmony export */   RESULT_FILE: () => (/* binding */ RESULT_FILE),
/* harmony export */   U: () => (/* binding */ readResult),
/* harmony export */   artifactName: () => (/* binding */ artifactName),
/* harmony export */   resultOf: () => (/* binding */ resultOf)
/* harmony export */ });
/* harmony import */ var fflate__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56238);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97765);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _lib_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17738);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83006);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47281);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70975);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99021);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27764);
// What a fork's run leaves for the job that posts it. The fork's author can put anything into it.









const RESULT_FILE = 'result.json';
const resultSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej({
    format: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz(1),
    /** The pull request that was planned. It can only keep the result from a pull request, and never chooses one. */ pull_request: zod__WEBPACK_IMPORTED_MODULE_6__/* .int */ .Whr().positive(),
    failed: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
    text: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().max(_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.commentCharacters)
});
/** Each working directory has an artifact of its own. A path has characters that an artifact's name may not have. */ function artifactName(directory) {
    return `terragucci-fork-${(0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .s)(directory).slice(0, 12)}`;
}
/** `outcome` is the report, or the message of what stopped the run before it had one. */ function resultOf(pullRequest, outcome) {
    const isStopped = typeof outcome === 'string';
    const text = isStopped ? outcome : (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .renderPlainText */ .Qf)({
        ...outcome,
        ahead: null,
        waves: outcome.waves.map((wave)=>({
                ...wave,
                digest: null
            }))
    });
    return {
        format: 1,
        pull_request: pullRequest,
        failed: isStopped || (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .exitCodeOf */ .F)(outcome) === 1,
        text: (0,_report_text_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(text, _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.commentCharacters)
    };
}
/** Unpacks in memory, and no more than the limit whatever size the archive declares. */ function readResult(archive) {
    const sizes = [];
    try {
        const { [RESULT_FILE]: bytes } = (0,fflate__WEBPACK_IMPORTED_MODULE_7__/* .unzipSync */ .AO)(archive, {
            filter ({ name, originalSize }) {
                if (name !== RESULT_FILE || sizes.push(originalSize) > 1) throw new Error('The archive has another file.');
                return originalSize <= _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.forkResultBytes;
            }
        });
        if (bytes === undefined) return sizes.length > 0 ? 'too-large' : 'malformed';
        return parseResult(bytes);
    } catch  {
        // The error would quote the fork's text.
        return 'malformed';
    }
}
function parseResult(bytes) {
    return (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .orUndefined */ .y0)(()=>resultSchema.parse(JSON.parse((0,_lib_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeOrNull */ .X2)(bytes) ?? ''))) ?? 'malformed';
}


/***/ }),

/***/ 56901:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fz: () => (/* binding */ waitingFor),
/* harmony export */   Gj: () => (/* binding */ gate),
/* harmony export */   bh: () => (/* binding */ notWaiting)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87179);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39075);
/* harmony import */ var _workflow_gate_judge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42041);
/* harmony import */ var _workflow_gate_waits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5544);
/* harmony import */ var _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52114);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78581);
/* harmony import */ var _waiting_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2279);
// The job gate: tells the workflow whether a planned wave is approved. It needs no tools and writes nothing.










/** The wave that is next in its rollout and was planned to that digest. */ function waitingFor(ledger, digest) {
    return ledger.state.rollouts.flatMap(_ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .activeWavesOf */ .wO).find(({ wave: { progress } })=>(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(progress) && progress.digest === digest);
}
function notWaiting(digest) {
    return new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`No wave waits with the digest ${digest}. It has applied, was planned again, or comes after a wave that is still owed.`);
}
/** Whether a planned wave may apply. The answer steers the workflow only: `applyWave` asks again. */ async function gate(context, digest) {
    const reportBuilder = new _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_6__/* .ReportBuilder */ .e('apply', context);
    const answer = await reportBuilder.attempt(async ()=>{
        const head = reportBuilder.commit = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .headOf */ .Uo)(context.workspace.git);
        const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .Ledger */ .O(context.workspace, await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_7__/* .applyingBranch */ .Tp)(context));
        await ledger.read();
        const active = waitingFor(ledger, digest);
        // Another run may have got there first, which is no fault.
        if (active === undefined) return void reportBuilder.warnings.push(notWaiting(digest).message);
        const judgement = await (0,_workflow_gate_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeRecorded */ .KM)({
            context,
            ledger,
            head
        }, active);
        const waits = (0,_workflow_gate_waits_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .dM)(await (0,_waiting_js__WEBPACK_IMPORTED_MODULE_8__/* .waitsIn */ .w0)({
            context,
            ledger,
            head
        }, active));
        const approved = judgement !== null && judgement.verdict.kind !== 'held' && waits.length === 0;
        const status = approved ? 'planned' : 'held';
        reportBuilder.wave(active.rollout.id, active.wave.number, {
            status,
            waits,
            missing: judgement?.missing ?? []
        });
        return {
            rollout: active.rollout,
            approved
        };
    });
    return {
        report: reportBuilder.report(answer ? [
            answer.rollout
        ] : []),
        approved: answer?.approved ?? false
    };
}


/***/ }),

/***/ 2434:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YU: () => (/* binding */ splitWave),
/* harmony export */   i5: () => (/* binding */ planWaveShare),
/* harmony export */   yn: () => (/* binding */ hasNumber),
/* harmony export */   zn: () => (/* binding */ sharedPlansOf)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _ledger_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24608);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87179);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67030);
/* harmony import */ var _workflow_checks_former_dependencies_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39241);
/* harmony import */ var _workflow_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96904);
/* harmony import */ var _workflow_shares_join_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6793);
/* harmony import */ var _workflow_shares_share_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(33893);
/* harmony import */ var _workflow_shares_split_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(98039);
/* harmony import */ var _locked_run_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(70744);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(93037);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(42677);
// The plans of a wave that several jobs share. workflow/shares has how they work together.












/**
 * A wave at the gate has its plans, or is planned again on the values that it was held with. Destroys run in a
 * checkout of their own, and what a replacement plans depends on its state at that moment.
 */ const isShareable = ({ wave, roots })=>!(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(wave.progress) && !wave.migrations && roots.every((root)=>!(root.destroy ?? root.replace ?? root.replacing));
const shareableWaves = ({ ledger })=>ledger.state.rollouts.flatMap(_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .activeWavesOf */ .wO).filter(isShareable);
const hasNumber = ({ wave }, number)=>// A split renumbers the waves, so a wave that goes on past a failure or a freeze is taken whatever its number.
    wave.number === (number ?? wave.number) || wave.passes !== undefined;
/**
 * The commit, and all that has been applied. The lease is free between two jobs, and the binary would not notice that
 * an empty plan is stale, since that is never applied.
 */ async function basisOf({ context, ledger, head, branch }) {
    const { git, prefix } = context.workspace;
    const history = ledger.tip && await git.run([
        'ls-tree',
        ledger.tip,
        '--',
        `${(0,_ledger_file_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(prefix, branch)}/history`
    ]);
    return JSON.stringify([
        head,
        history,
        ledger.state.started.map(({ slot })=>slot.id)
    ]);
}
/** Records what is new, as `planWave` would, and splits the wave that is to be planned next. */ async function splitWave(context, request, number) {
    const result = {
        split: null
    };
    const report = await (0,_locked_run_js__WEBPACK_IMPORTED_MODULE_9__/* .underLease */ .zV)(context, request, async (run)=>{
        const active = shareableWaves(run).find((each)=>hasNumber(each, number));
        if (active === undefined) return;
        // The job that joins the shares runs the hooks that are still owed, on plans of its own.
        const unfinished = new Set((await (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .unfinishedIn */ .F)(context.workspace, run.ledger)).map(({ path })=>path));
        const paths = active.roots.map(({ path })=>path).filter((path)=>!unfinished.has(path));
        const { seconds } = run.ledger.state;
        result.split = await (0,_workflow_shares_split_js__WEBPACK_IMPORTED_MODULE_8__/* .saveSplit */ .s5)(context, {
            paths,
            seconds,
            basis: await basisOf(run),
            ledger: null
        });
    });
    return {
        report: (0,_locked_run_js__WEBPACK_IMPORTED_MODULE_9__/* .reportOfStep */ .K4)(report, []),
        split: report.errors.length > 0 ? null : result.split
    };
}
/** The shares hold the lease together, so that nothing applies meanwhile and their state locks are on record. */ async function planWaveShare(context, split, share) {
    const silent = {
        ...context,
        logger: {
            ...context.logger,
            log: ()=>undefined
        }
    };
    let faults = [];
    const { errors } = await (0,_locked_run_js__WEBPACK_IMPORTED_MODULE_9__/* .underLease */ .zV)(silent, {
        resumes: true,
        continues: true,
        group: split.id
    }, async (run)=>{
        faults = await (0,_workflow_shares_share_js__WEBPACK_IMPORTED_MODULE_7__/* .planShare */ .dK)(run, split, share, async ({ paths, directory, record })=>{
            const wave = shareableWaves(run).find(({ roots })=>roots.some(({ path })=>paths.has(path)));
            if (wave === undefined || await basisOf(run) !== split.basis) return [];
            const active = {
                ...wave,
                roots: wave.roots.filter(({ path })=>paths.has(path))
            };
            await (0,_plan_js__WEBPACK_IMPORTED_MODULE_10__/* .verifyBeforePlan */ .cb)(run, active);
            await (0,_workflow_checks_former_dependencies_js__WEBPACK_IMPORTED_MODULE_4__/* .collectOldWaveSecrets */ .Sg)(run.checkouts, active, run.reportBuilder);
            record(run.checkouts.head);
            const { failed } = await (0,_workflow_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_5__/* .planOrRepeat */ .Yb)(await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .waveContextOf */ .cY)(run, active), active.roots, directory, undefined);
            await run.guard.verify();
            return [
                ...failed
            ];
        });
    });
    return [
        ...errors,
        ...faults
    ];
}
/** Gives a function that has the run take a wave's plans from the shares if they have them, and says whether they do. */ async function sharedPlansOf(run) {
    const { head } = run.checkouts;
    const { driver } = head;
    const joined = await (0,_workflow_shares_join_js__WEBPACK_IMPORTED_MODULE_6__/* .joinShares */ .f)(run.context, run.reportBuilder, head, ()=>basisOf(run));
    const shared = new Set(joined?.split.shares.flat());
    for (const [unit, time] of joined?.seconds ?? [])run.seconds.set(unit, time);
    return (active)=>{
        const isShared = joined !== null && isShareable(active) && active.roots.some(({ path })=>shared.has(path));
        head.driver = isShared ? joined.driver : driver;
        return isShared;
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


/***/ })

};
