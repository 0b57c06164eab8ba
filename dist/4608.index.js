export const id = 4608;
export const ids = [4608];
export const modules = {

/***/ 56425:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ startRun)
/* harmony export */ });
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5154);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47281);
/* harmony import */ var _ci_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68741);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63509);
/* harmony import */ var _workflows_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36951);
// Starts a workflow of GitHub, Gitea or Forgejo Actions, once its file on the branch is known to serve the purpose.






async function startRun(host, { branch, ownRun, purpose, readFile }) {
    const file = await host.workflowFile(ownRun);
    const triggers = await triggersOf(host, readFile, file);
    const hasInput = triggers !== null && _ci_js__WEBPACK_IMPORTED_MODULE_4__/* .STARTED_FOR */ .sq in (triggers.workflow_dispatch?.inputs ?? {});
    const lacksFile = `${branch} has no workflow ${file} that can be started. Bring the file to that branch.`;
    if (purpose.kind === 'drift' || purpose.kind === 'comment') {
        if (triggers === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(lacksFile);
        const refusal = (fault)=>new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`The workflow ${file} of ${branch} ${fault}. Run terragucci init, and bring the file to that branch.`);
        // Without the input it is a manual run, which applies. Forgejo and Gitea would drop an unknown input and start one.
        if (!hasInput) throw refusal(`lacks the input ${_ci_js__WEBPACK_IMPORTED_MODULE_4__/* .STARTED_FOR */ .sq}`);
        // What init wrote before the branch was mapped has the input, and would skip the jobs that do this work.
        const pushed = triggers.push?.branches ?? [
            '**'
        ];
        if (!(0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(pushed)(branch)) throw refusal('is not written for that branch, which its on.push leaves out');
    }
    const inputs = hasInput ? {
        [_ci_js__WEBPACK_IMPORTED_MODULE_4__/* .STARTED_FOR */ .sq]: (0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPurpose */ .gh)(purpose)
    } : undefined;
    await host.dispatch(branch, ownRun, inputs).catch((error)=>{
        throw triggers === null ? new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)} ${lacksFile}`) : error;
    });
}
/** Null where the branch has no such workflow, or none that can be started by hand. */ async function triggersOf(host, readFile, file) {
    for (const folder of host.workflowFolders){
        const content = await readFile(`${folder}/${file}`);
        if (content === null) continue;
        const on = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .orUndefined */ .y0)(()=>(0,_workflows_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseWorkflow */ .hM)(file, (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decode */ .D4)(content, file)).on);
        return on?.workflow_dispatch ? on : null;
    }
    return null;
}


/***/ }),

/***/ 36951:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LC: () => (/* binding */ compositeSteps),
/* harmony export */   appliesOnPush: () => (/* binding */ appliesOnPush),
/* harmony export */   co: () => (/* binding */ workflowsIn),
/* harmony export */   hM: () => (/* binding */ parseWorkflow)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33483);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97765);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89043);
/* harmony import */ var _config_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47464);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5154);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47281);
// The repository's workflow files, as data.








const map = zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J());
const optionalMap = map.catch({});
const names = zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().transform((name)=>[
            name
        ]),
    zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .Yj())
]);
const permissions = zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP())
]).optional();
const defaults = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    run: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        'working-directory': zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional()
    }).optional()
}).optional();
const stepSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    if: zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J().optional(),
    uses: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    run: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .Yj().optional(),
    'working-directory': zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    with: optionalMap,
    env: optionalMap
});
const jobSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    if: zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J().optional(),
    needs: names.default([]),
    permissions,
    defaults,
    env: optionalMap,
    environment: zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
        zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
            name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
        }).transform(({ name })=>name)
    ]).optional(),
    container: zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
        zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
            image: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
        }).transform(({ image })=>image)
    ]).optional(),
    concurrency: zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J().optional(),
    uses: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    with: optionalMap,
    steps: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(stepSchema).default([])
});
const triggerSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    types: names.optional(),
    branches: names.optional(),
    'branches-ignore': names.optional(),
    workflows: names.optional(),
    tags: names.optional(),
    paths: names.optional(),
    'paths-ignore': names.optional(),
    inputs: optionalMap.optional()
})// An event may have no settings, and those of a schedule are a list.
.catch({});
const workflowSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .Yj().optional(),
    on: zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([
        names.transform((events)=>Object.fromEntries(events.map((event)=>[
                    event,
                    null
                ]))),
        map
    ]).pipe(zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), triggerSchema)),
    permissions,
    defaults,
    env: optionalMap,
    concurrency: zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J().optional(),
    jobs: zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), jobSchema)
});
const cronsSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    on: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        schedule: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
            cron: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
        }))
    })
}).transform(({ on })=>on.schedule.map(({ cron })=>cron)).catch([]);
function parseWorkflow(file, text) {
    // The default limit is too low for a workflow whose jobs share one long list of steps.
    const data = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(text, {
        maxAliasCount: 100_000,
        logLevel: 'error'
    });
    if (data === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo('It is empty');
    const parsed = workflowSchema.safeParse(data);
    if (parsed.success) return {
        ...parsed.data,
        path: file,
        text,
        crons: cronsSchema.parse(data)
    };
    const [issue] = parsed.error.issues;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo([
        issue?.path.join('.'),
        issue?.message
    ].filter(Boolean).join(': '));
}
/** `faults` has a sentence for each file that names terragucci and is no workflow. */ function workflowsIn(root, folder) {
    const found = {
        workflows: [],
        faults: []
    };
    const entries = node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(root, folder)) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(root, folder)) : [];
    const names = entries.filter((name)=>/\.ya?ml$/.test(name)).sort((one, other)=>one.length - other.length);
    for (const file of names.map((name)=>`${folder}/${name}`)){
        let text = '';
        try {
            text = (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(root, file), file);
            found.workflows.push(parseWorkflow(file, text));
        } catch (error) {
            const [cause = ''] = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error).split(/:?\n/);
            if (/terragucci/i.test(file + text)) found.faults.push(`${file} is not a valid workflow: ${cause}.`);
        }
    }
    return found;
}
const compositeSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    runs: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        steps: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(stepSchema)
    })
});
/** The steps of a composite action of this repository, which a step names as `./FOLDER`. */ function compositeSteps(root, uses) {
    const file = [
        'action.yml',
        'action.yaml'
    ].map((name)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(root, uses, name)).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync);
    return file === undefined ? undefined : compositeSchema.safeParse((0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)((0,_lib_text_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(file, uses))).data?.runs.steps;
}
// Only what `appliesOnPush` needs, so that an unusual key elsewhere in the workflow cannot change its answer.
const usingSchema = stepSchema.pick({
    uses: true,
    with: true
});
const applyingSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    on: zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([
        names.transform((events)=>events.includes('push') ? {
                push: null
            } : {}),
        zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
            push: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
                branches: names.optional()
            }).nullish()
        })
    ]),
    jobs: zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        steps: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(usingSchema).default([])
    }))
});
/** Whether a push to the branch makes the workflow apply that working directory, and not only plan it. */ function appliesOnPush(workflow, branch, directory) {
    const { on, jobs } = applyingSchema.parse((0,_config_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .hN)(workflow, 'The workflow').data());
    if (on.push === undefined || on.push?.branches && !(0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .matcher */ .jN)(on.push.branches)(branch)) return false;
    const isApplying = ({ uses = '', with: inputs })=>{
        const { command = 'apply', 'working-directory': given = '.' } = inputs;
        if (!/(terragucci|plan-wave)@/i.test(uses) || command !== 'apply' || typeof given !== 'string') return false;
        // An expression usually takes it from a matrix in the same file.
        return given.includes('${{') ? workflow.includes(directory) : node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(given, directory) === '';
    };
    return Object.values(jobs).some(({ steps })=>steps.some(isApplying));
}


/***/ }),

/***/ 60633:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ oneByOne),
/* harmony export */   p: () => (/* binding */ eachOf)
/* harmony export */ });
/* harmony import */ var _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17555);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);
// The calls about many threads, for a forge that can only ask about one thread at a time.


async function eachOf(numbers, read) {
    const found = new Map();
    for (const number of new Set(numbers))found.set(number, await read(number));
    return found;
}
function oneByOne(forge) {
    const ownCommentsOn = (threads)=>eachOf(threads, (thread)=>forge.ownComments(thread));
    return {
        commentsOn: (threads)=>eachOf(threads, (thread)=>forge.comments(thread)),
        ownCommentsOn,
        ownCommentsOnOpen: async (branch)=>ownCommentsOn((await forge.openPullRequests(branch)).map(({ number })=>number)),
        pullRequestStates: (numbers)=>eachOf(numbers, (number)=>forge.pullRequest(number)),
        async editComments (edits) {
            const refused = new Map();
            for (const { id, body } of edits){
                await forge.editComment(id, body).catch((error)=>{
                    if (error instanceof _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__.RateLimited) throw error;
                    refused.set(id, (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
                });
            }
            return refused;
        }
    };
}


/***/ }),

/***/ 44608:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gitHub: () => (/* binding */ gitHub)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/api/client.js
var api_client = __webpack_require__(38156);
// EXTERNAL MODULE: ./lib/api/github.js
var github = __webpack_require__(46820);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./ci/start-run.js
var start_run = __webpack_require__(56425);
;// CONCATENATED MODULE: ./ci/github/runs.js





const READ = '`actions: read`';
const WRITE = '`actions: write`';
function gitHubActions(api) {
    const workflows = {
        workflowFile: workflowFile.bind(null, api),
        workflowFolders: [
            '.github/workflows'
        ],
        dispatch: dispatch.bind(null, api)
    };
    return {
        ...workflows,
        startRun: start_run/* startRun */.A.bind(null, workflows),
        runFinished: runFinished.bind(null, api),
        hasActiveRun: hasActiveRun.bind(null, api),
        manualRun: manualRun.bind(null, api),
        planRun: planRun.bind(null, api),
        deploymentReviews: deploymentReviews.bind(null, api),
        rerun: rerun.bind(null, api),
        planAgain: planAgain.bind(null, api),
        artifactOrigin: artifactOrigin.bind(null, api),
        forkRuns: {
            run: forkRun.bind(null, api),
            repositoriesOfRuns: repositoriesOfRuns.bind(null, api),
            artifact: artifact.bind(null, api)
        }
    };
}
function planRun(api, pull, ownRun, notedRun) {
    const { client, repository } = api;
    return (0,github/* tryTo */.dX)(`find the workflow run of #${pull.number}`, READ, async ()=>{
        const { workflow_id } = await readRun(api, ownRun);
        const query = {
            ...repository,
            workflow_id,
            event: 'pull_request',
            head_sha: pull.head,
            per_page: 100
        };
        const runs = (await client.paginate(client.rest.actions.listWorkflowRuns, query))// One commit can be the head of several pull requests, a fork's among them.
        .filter((run)=>run.head_branch === pull.headBranch).filter((run)=>pull.fromFork || (0,github/* idOf */.TH)(run.head_repository) === (0,github/* idOf */.TH)(run.repository)).sort((one, other)=>other.id - one.id);
        // A run lists every open pull request of its branch, and does not say which one it is for.
        const run = runs.find(({ id, pull_requests: pulls })=>id === notedRun && (pulls?.length ?? 0) > 1) ?? runs[0];
        if (run === undefined) return null;
        const unapproved = [
            run.status,
            run.conclusion
        ].includes('action_required');
        return {
            id: run.id,
            finished: run.status === 'completed',
            unapproved,
            url: run.html_url
        };
    });
}
async function rerun(api, id) {
    await (0,github/* tryTo */.dX)(`run workflow run ${id} again`, WRITE, async ()=>{
        const { run_attempt: before } = await readRun(api, id);
        await (0,api_client.writeOnce)(api, (request)=>api.client.rest.actions.reRunWorkflow({
                ...api.repository,
                run_id: id,
                request
            }), async ()=>(await readRun(api, id)).run_attempt === before ? undefined : true).catch((error)=>{
            if (!/over a month ago/.test((0,errors/* messageOf */.bD)(error))) throw error;
            throw new errors/* UserError */.yo(`Workflow run ${id} cannot be repeated, as it began over a month ago. Push a commit to start a new one.`);
        });
    });
}
async function planAgain(api, pull, ownRun, notedRun) {
    const run = await planRun(api, pull, ownRun, notedRun);
    if (run === null) return {
        kind: 'no-run'
    };
    if (run.unapproved) return {
        kind: 'unapproved',
        url: run.url
    };
    if (!run.finished) return {
        kind: 'running',
        url: run.url
    };
    try {
        await rerun(api, run.id);
    } catch (error) {
        // Another working directory of the same workflow may have been quicker.
        if ((await planRun(api, pull, ownRun, notedRun))?.finished === false) return {
            kind: 'running',
            url: run.url
        };
        throw error;
    }
    return {
        kind: 'repeated',
        url: run.url
    };
}
async function dispatch(api, branch, ownRun, inputs) {
    const { actions } = api.client.rest;
    await (0,github/* tryTo */.dX)(`start the workflow on ${branch}`, WRITE, async ()=>{
        const workflow = {
            ...api.repository,
            workflow_id: (await readRun(api, ownRun)).workflow_id
        };
        const newest = async ()=>{
            const { data } = await actions.listWorkflowRuns({
                ...workflow,
                event: 'workflow_dispatch',
                branch,
                per_page: 1
            });
            return data.workflow_runs[0]?.id;
        };
        const before = await newest();
        await (0,api_client.writeOnce)(api, // In full, since a tag may have the branch's name.
        (request)=>actions.createWorkflowDispatch({
                ...workflow,
                ref: `refs/heads/${branch}`,
                inputs,
                request
            }), async ()=>await newest() === before ? undefined : true);
    });
}
function workflowFile(api, ownRun) {
    return (0,github/* tryTo */.dX)(`look up workflow run ${ownRun}`, READ, async ()=>// The path may end in `@REF`.
        external_node_path_.posix.basename((await readRun(api, ownRun)).path.replace(/(\.ya?ml)@.*/, '$1')));
}
const APPLYING_EVENTS = [
    'push',
    'workflow_dispatch',
    'issue_comment'
];
/** GitHub gives up on a job that no runner takes within a day, but can go on listing its run as queued. */ const LONGEST_QUEUE_MS = 86_400_000;
function hasActiveRun(api, branch, ownRun) {
    return (0,github/* tryTo */.dX)(`list the workflow runs of ${branch}`, READ, async ()=>{
        const { workflow_id } = await readRun(api, ownRun);
        const query = {
            ...api.repository,
            workflow_id,
            branch,
            per_page: 50
        };
        const { data } = await api.client.rest.actions.listWorkflowRuns(query);
        return data.workflow_runs.some(({ id, event, status, updated_at: updated })=>{
            if (id === ownRun || !APPLYING_EVENTS.includes(event) || status === 'completed') return false;
            // A run can wait weeks for an environment's reviewer, and does nothing else meanwhile.
            if (status === 'waiting') return false;
            return status === 'in_progress' || Date.now() - Date.parse(updated) < LONGEST_QUEUE_MS;
        });
    });
}
function runFinished({ client, repository }, id, attempt) {
    return (0,github/* tryTo */.dX)(`look up workflow run ${id}`, READ, ()=>client.rest.actions.getWorkflowRunAttempt({
            ...repository,
            run_id: id,
            attempt_number: attempt
        }).then(({ data })=>data.status === 'completed', (error)=>(0,github/* lacksPermission */.kQ)(error) ? null : (0,api_client.onStatus)([
                404
            ], null)(error)));
}
function deploymentReviews({ client, repository }, run) {
    return (0,github/* tryTo */.dX)(`read the reviews of workflow run ${run}`, READ, async ()=>{
        const { data } = await client.rest.actions.getReviewsForRun({
            ...repository,
            run_id: run
        });
        return data.filter(({ state })=>state !== 'pending').map(({ user, state, environments })=>({
                ...(0,github/* authorOf */.rM)(user),
                approved: state === 'approved',
                environments: environments.flatMap(({ name })=>name ?? [])
            }));
    });
}
function artifactOrigin({ client, repository }, id) {
    return (0,github/* tryTo */.dX)(`look up artifact ${id}`, READ, async ()=>{
        const found = await client.rest.actions.getArtifact({
            ...repository,
            artifact_id: id
        }).catch((0,api_client.onStatus)([
            404,
            410
        ], null));
        const { head_branch: branch, head_sha: commit } = found?.data.workflow_run ?? {};
        return branch && commit && !found?.data.expired ? {
            branch,
            commit
        } : null;
    });
}
async function readRun({ client, repository }, id) {
    return (await client.rest.actions.getWorkflowRun({
        ...repository,
        run_id: id
    })).data;
}
function manualRun(api, id) {
    return (0,github/* tryTo */.dX)(`look up workflow run ${id}`, READ, async ()=>{
        const run = await readRun(api, id).catch((0,api_client.onStatus)([
            404
        ], null));
        if (run?.event !== 'workflow_dispatch' || !run.actor) return null;
        return {
            actor: run.actor.login,
            createdAt: Date.parse(run.created_at)
        };
    });
}
function forkRun(api, id) {
    return (0,github/* tryTo */.dX)(`look up workflow run ${id}`, READ, async ()=>{
        const data = await readRun(api, id);
        const { event, status, head_branch: branch, head_sha: head, html_url: url } = data;
        const fork = (0,github/* idOf */.TH)(data.head_repository);
        if (event !== 'pull_request' || branch === null || fork === null || fork === data.repository.id) return null;
        return {
            id,
            url,
            conclusion: status === 'completed' ? data.conclusion : null,
            repository: fork,
            branch,
            head
        };
    });
}
function repositoriesOfRuns({ client, repository }, commit) {
    return (0,github/* tryTo */.dX)(`list the workflow runs of ${commit.slice(0, 12)}`, READ, async ()=>{
        const query = {
            ...repository,
            event: 'pull_request',
            head_sha: commit,
            per_page: 100
        };
        const runs = await client.paginate(client.rest.actions.listWorkflowRunsForRepo, query);
        return runs.sort((one, other)=>one.id - other.id).flatMap((each)=>(0,github/* idOf */.TH)(each.head_repository) ?? []);
    });
}
function artifact(api, run, name, mostBytes) {
    const { actions } = api.client.rest;
    return (0,github/* tryTo */.dX)(`download the artifact of workflow run ${run}`, READ, async ()=>{
        // One page, so that a run with very many artifacts cannot use up the repository's quota.
        const { data } = await actions.listWorkflowRunArtifacts({
            ...api.repository,
            run_id: run,
            name,
            per_page: 100
        });
        const [newest] = data.artifacts.sort((one, other)=>other.id - one.id);
        if (newest === undefined || newest.expired) return 'missing';
        const query = {
            ...api.repository,
            artifact_id: newest.id,
            archive_format: 'zip'
        };
        const reply = await actions.downloadArtifact({
            ...query,
            request: {
                parseSuccessResponseBody: false
            }
        }).catch((0,api_client.onStatus)([
            404,
            410
        ], null));
        return reply === null ? 'missing' : (0,api_client.readBody)(reply, mostBytes);
    });
}

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(97765);
;// CONCATENATED MODULE: ./forge/github/graphql.js
// GraphQL requests that cover many things at once, and shrink where GitHub finds them too heavy.



const errorSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP().optional(),
    path: schemas/* array */.YOg(schemas/* union */.KCZ([
        schemas/* string */.YjP(),
        schemas/* number */.aig()
    ])).optional(),
    message: schemas/* string */.YjP()
});
const partial = schemas/* object */.Ikc({
    data: schemas/* unknown */.L5J().optional(),
    errors: schemas/* array */.YOg(errorSchema)
});
/** GitHub ends a request after ten seconds, with a 502 or a 504, or where it takes too much memory. */ function isTooHeavy(error) {
    const status = (0,api_client.statusOf)(error) ?? 0;
    const types = partial.safeParse(error).data?.errors.map(({ type })=>type) ?? [];
    return status >= 500 || status === 413 || types.some((type)=>type === 'RESOURCE_LIMITS_EXCEEDED' || type === 'MAX_NODE_LIMIT_EXCEEDED') || types.length > 0 && /timeout|in time/i.test((0,errors/* messageOf */.bD)(error));
}
/** Sends requests for up to `size` things each. If GitHub finds a request too heavy, the size is halved from then on. */ class Batches {
    api;
    size;
    constructor(api, size){
        this.api = api;
        this.size = size;
    }
    /** `build` gets the size. Null where the server has no GraphQL. */ async send(build) {
        for(;;){
            const { size } = this;
            const [query, variables] = build(size);
            try {
                // Halving takes the place of repeating, since GitHub charges extra for each request that times out.
                const request = size > 1 ? {
                    retries: 0
                } : {};
                return {
                    data: await this.api.client.graphql(query, {
                        ...variables,
                        request
                    }),
                    errors: [],
                    size
                };
            } catch (error) {
                if ((0,api_client.statusOf)(error) === 404) return null;
                if (isTooHeavy(error) && size > 1) {
                    this.size = Math.ceil(size / 2);
                    continue;
                }
                const { data, errors } = partial.safeParse(error).data ?? {};
                if (errors === undefined) throw error;
                return {
                    data,
                    errors,
                    size
                };
            }
        }
    }
    /** Each batch of `items` with its reply. */ async *over(items, build) {
        this.size = Math.min(this.size, items.length);
        for(let from = 0; from < items.length;){
            const reply = await this.send((size)=>build(items.slice(from, from + size)));
            const batch = items.slice(from, reply ? from + reply.size : undefined);
            from += batch.length;
            yield [
                batch,
                reply
            ];
        }
    }
}
/**
 * Reads a field of the repository for each item. An item that GraphQL does not answer is left out, so that the caller
 * asks REST, which works on every server and says better what is wrong.
 */ async function lookUp(api, items, { name, most, field, variable }, schema) {
    const build = (batch)=>{
        const declared = variable ? batch.map((_, at)=>`, $v${at}: ${variable.type}`).join('') : '';
        const values = variable ? batch.map((item, at)=>[
                `v${at}`,
                variable.of(item)
            ]) : [];
        const fields = batch.map((item, at)=>`f${at}: ${field(item, `$v${at}`)}`).join(' ');
        return [
            `query ${name}($owner: String!, $repo: String!${declared}) { repository(owner: $owner, name: $repo) { ${fields} } }`,
            {
                ...api.repository,
                ...Object.fromEntries(values)
            }
        ];
    };
    const found = new Map();
    for await (const [batch, reply] of new Batches(api, most).over(items, build)){
        const fields = inRepository.safeParse(reply?.data).data?.repository ?? {};
        batch.forEach((item, at)=>{
            // An error deep in a field leaves a null there, which could pass for an answer.
            const isWhole = reply?.errors.every(({ path = [] })=>path.some(isAlias) && !path.includes(`f${at}`));
            const parsed = schema.safeParse(fields[`f${at}`]);
            if (isWhole && parsed.success) found.set(item, parsed.data);
        });
    }
    return found;
}
const inRepository = schemas/* object */.Ikc({
    repository: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())
});
const isAlias = (step)=>/^f\d+$/.test(String(step));
const MOST_IDS = 100;
const reply = schemas/* object */.Ikc({
    nodes: schemas/* array */.YOg(schemas/* unknown */.L5J())
});
const someDeleted = schemas/* object */.Ikc({
    data: reply,
    errors: schemas/* array */.YOg(schemas/* object */.Ikc({
        type: schemas/* literal */.euz('NOT_FOUND')
    }))
});
/** Asks GraphQL for `fields` of what REST has named, less what was deleted since. Null where the server has no GraphQL. */ async function nodesOf({ client }, named, fields, node) {
    const query = `query ($ids: [ID!]!) { nodes(ids: $ids) { ${fields} } }`;
    const ids = named.map((each)=>each.node_id);
    const nodes = [];
    for(let from = 0; from < ids.length; from += MOST_IDS){
        const data = await client.graphql(query, {
            ids: ids.slice(from, from + MOST_IDS)
        }).catch((error)=>someDeleted.safeParse(error).data?.data ?? (0,api_client.onStatus)([
                404
            ], null)(error));
        if (data === null) return null;
        nodes.push(...reply.parse(data).nodes);
    }
    return nodes.filter((each)=>each !== null).map((each)=>node.parse(each));
}

;// CONCATENATED MODULE: ./forge/github/authorship.js



const JOB_ACCOUNT = 'github-actions[bot]';
// `editor` would name only the last editor. An App and a person can have the same login, but not the same path.
const EDITS = 'userContentEdits(first: 100) { pageInfo { hasNextPage } nodes { editor { resourcePath } } }';
const FIELDS = `... on Comment { id lastEditedAt viewerDidAuthor author { resourcePath } ${EDITS} }`;
const actor = schemas/* object */.Ikc({
    resourcePath: schemas/* string */.YjP()
}).nullable();
const editsSchema = schemas/* object */.Ikc({
    pageInfo: schemas/* object */.Ikc({
        hasNextPage: schemas/* boolean */.zMY()
    }),
    nodes: schemas/* array */.YOg(schemas/* object */.Ikc({
        editor: actor
    }).nullable())
}).nullable();
const authorshipSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    lastEditedAt: schemas/* string */.YjP().nullable(),
    viewerDidAuthor: schemas/* boolean */.zMY(),
    author: actor,
    userContentEdits: editsSchema
});
/**
 * Adds to each post whether one of our accounts wrote it and who edited it, and drops those deleted since.
 * REST tells neither: an App's token may not ask who it is, and `updated_at` misses an edit in the post's first second.
 */ async function withAuthorship(api, posts) {
    const nodes = await nodesOf(api, posts, FIELDS, authorshipSchema);
    if (nodes === null) return withoutGraphql(api, posts);
    const known = new Map(nodes.map((each)=>[
            each.id,
            each
        ]));
    return posts.flatMap((post)=>{
        const found = known.get(post.node_id);
        return found ? [
            {
                ...post,
                ...authorshipOf(api, found)
            }
        ] : [];
    });
}
/** Our accounts may edit each other's posts. Any other post is intact only if its author made every edit. */ function authorshipOf({ ownAccounts = [] }, found) {
    const { author, userContentEdits: edits } = found;
    const ours = ownAccounts.map((login)=>`/apps/${login.replace(/\[bot\]$/, '')}`);
    const own = found.viewerDidAuthor || ours.includes(author?.resourcePath ?? '');
    const edited = found.lastEditedAt !== null;
    if (!author || !edits || edits.pageInfo.hasNextPage) return {
        own,
        edited,
        tampered: edited
    };
    const editors = [
        author.resourcePath,
        ...own ? ours : []
    ];
    const isIntact = edits.nodes.every((edit)=>editors.includes(edit?.editor?.resourcePath ?? ''));
    return {
        own,
        edited,
        tampered: edited && !isIntact
    };
}
/**
 * For a server that offers REST alone. A token that may not ask who it is is taken for the workflow's,
 * and the edits of its own posts for its own.
 */ async function withoutGraphql({ client, ownAccounts = [] }, posts) {
    const user = await client.rest.users.getAuthenticated().catch((error)=>{
        if (!(0,github/* lacksPermission */.kQ)(error)) throw error;
    });
    const self = user?.data.login ?? JOB_ACCOUNT;
    return posts.map((post)=>{
        const own = [
            self,
            ...ownAccounts
        ].includes(post.user?.login ?? '');
        const edited = post.updated_at !== post.created_at;
        return {
            ...post,
            own,
            edited,
            tampered: edited && !own
        };
    });
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./forge/batched.js
var batched = __webpack_require__(60633);
;// CONCATENATED MODULE: ./forge/github/comments.js





const READ_COMMENTS = '`pull-requests: read` (for an issue, `issues: read`)';
const WRITE_COMMENTS = '`pull-requests: write` (for an issue, `issues: write`)';
const REACTIONS = {
    seen: 'eyes',
    done: '+1',
    refused: 'confused'
};
function comments(api) {
    const { client, repository } = api;
    return {
        comments: async (thread)=>(await read(api, thread)).map(({ comment })=>comment),
        ownComments: async (thread)=>(await read(api, thread)).filter(({ own })=>own).map(({ comment })=>comment),
        async addComment (thread, body) {
            await (0,github/* tryTo */.dX)(`comment on #${thread}`, WRITE_COMMENTS, ()=>(0,api_client.writeOnce)(api, (request)=>api.client.rest.issues.createComment({
                        ...api.repository,
                        issue_number: thread,
                        body,
                        request
                    }), // Only the thread's last comment: the same answer may have been given to an earlier command.
                async ()=>(await read(api, thread)).slice(-1).find((last)=>last.own && last.comment.body.trim() === body.trim())));
        },
        async editComment (id, body) {
            await (0,github/* tryTo */.dX)(`edit comment ${id}`, WRITE_COMMENTS, ()=>client.rest.issues.updateComment({
                    ...repository,
                    comment_id: id,
                    body
                }));
        },
        /** GitHub keeps one reaction of a kind for each account, so the call can be repeated. */ async react (id, reaction) {
            await (0,github/* tryTo */.dX)(`react to comment ${id}`, WRITE_COMMENTS, ()=>client.rest.reactions.createForIssueComment({
                    ...repository,
                    comment_id: id,
                    content: REACTIONS[reaction]
                }));
        }
    };
}
function read(api, thread) {
    const { client, repository } = api;
    return (0,github/* tryTo */.dX)(`read the comments of #${thread}`, READ_COMMENTS, async ()=>{
        const found = (await readThreads(api, [
            thread
        ])).get(thread);
        if (found) return found;
        const query = {
            ...repository,
            issue_number: thread,
            per_page: 100
        };
        const listed = await client.paginate(client.rest.issues.listComments, query);
        return (await withAuthorship(api, listed)).map((post)=>({
                own: post.own,
                comment: {
                    id: post.id,
                    body: post.body ?? '',
                    ...(0,github/* authorOf */.rM)(post.user),
                    edited: post.edited,
                    tampered: post.tampered,
                    createdAt: Date.parse(post.created_at),
                    updatedAt: Date.parse(post.updated_at),
                    url: post.html_url
                }
            }));
    });
}
const comments_FIELDS = 'id fullDatabaseId body url createdAt updatedAt lastEditedAt viewerDidAuthor author { __typename login resourcePath }';
const PAGE_INFO = 'pageInfo { hasNextPage endCursor }';
const commentSchema = authorshipSchema.extend({
    fullDatabaseId: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    createdAt: schemas/* string */.YjP(),
    updatedAt: schemas/* string */.YjP(),
    author: schemas/* object */.Ikc({
        __typename: schemas/* string */.YjP(),
        login: schemas/* string */.YjP(),
        resourcePath: schemas/* string */.YjP()
    }).nullable(),
    userContentEdits: editsSchema.default(null)
});
const pageOf = (node)=>schemas/* object */.Ikc({
        pageInfo: schemas/* object */.Ikc({
            hasNextPage: schemas/* boolean */.zMY(),
            endCursor: schemas/* string */.YjP().nullable()
        }),
        nodes: schemas/* array */.YOg(node)
    });
const threadSchema = schemas/* object */.Ikc({
    comments: pageOf(commentSchema)
});
const openSchema = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({
        pullRequests: pageOf(threadSchema.extend({
            number: schemas/* int */.Whr()
        }))
    })
});
/** The comments of each thread, oldest first. A thread that GraphQL does not give whole is left out. */ async function readThreads(api, threads) {
    // Asked along with the comments, the edits cost a point for each thread. Asked afterwards, they cost one in all.
    const withEdits = threads.length === 1;
    const starts = threads.map((number)=>({
            number,
            after: null,
            nodes: []
        }));
    const found = [
        ...await readRest(api, starts, withEdits)
    ];
    const read = new Map(found.map(([thread, nodes])=>[
            thread,
            nodes.map((node)=>commentOf(api, node))
        ]));
    if (withEdits) return read;
    const edited = [
        ...read.values()
    ].flat().filter(({ comment })=>comment.edited);
    const posts = edited.map(({ comment: { nodeId = '', author, createdAt, updatedAt } })=>{
        return {
            node_id: nodeId,
            user: {
                login: author
            },
            created_at: `${createdAt}`,
            updated_at: `${updatedAt}`
        };
    });
    const intact = new Set((await withAuthorship(api, posts)).flatMap((post)=>post.tampered ? [] : post.node_id));
    for (const { comment } of edited)comment.tampered = !intact.has(comment.nodeId ?? '');
    return read;
}
/** Null where GraphQL does not give them all. */ async function ownCommentsOnOpen(api, base) {
    const query = 'query OpenPullRequests($owner: String!, $repo: String!, $base: String!, $first: Int!, $after: String) { ' + 'repository(owner: $owner, name: $repo) { pullRequests(states: OPEN, baseRefName: $base, first: $first, after: $after) { ' + `${PAGE_INFO} nodes { number comments(first: 100) { ${PAGE_INFO} nodes { ${comments_FIELDS} } } } } } }`;
    const batches = new Batches(api, 100);
    const own = new Map();
    const keep = (number, nodes)=>{
        const comments = nodes.map((node)=>commentOf(api, node)).flatMap((each)=>each.own ? each.comment : []);
        own.set(number, comments);
    };
    const long = [];
    for(let after = null, hasMore = true; hasMore;){
        const reply = await batches.send((first)=>[
                query,
                {
                    ...api.repository,
                    base,
                    first,
                    after
                }
            ]);
        const page = reply?.errors.length === 0 && openSchema.safeParse(reply.data).data?.repository.pullRequests;
        if (!page) return null;
        for (const { number, comments } of page.nodes){
            const { pageInfo, nodes } = comments;
            if (pageInfo.hasNextPage) long.push({
                number,
                after: pageInfo.endCursor,
                nodes
            });
            else keep(number, nodes);
        }
        ({ endCursor: after, hasNextPage: hasMore } = page.pageInfo);
    }
    const rest = await readRest(api, long, false);
    for (const [number, nodes] of rest)keep(number, nodes);
    return rest.size === long.length ? own : null;
}
/** Reads the threads to their ends, with the next page of many of them in each request. */ async function readRest(api, starts, withEdits) {
    // With the edits of more comments than this, a request would cost two points.
    const first = withEdits ? 70 : 100;
    const field = ({ number }, after)=>{
        const comments = `comments(first: ${first}, after: ${after}) { ${PAGE_INFO} nodes { ${comments_FIELDS}${withEdits ? ` ${EDITS}` : ''} } }`;
        return `issueOrPullRequest(number: ${number}) { ... on Issue { ${comments} } ... on PullRequest { ${comments} } }`;
    };
    const variable = {
        type: 'String',
        of: ({ after })=>after
    };
    const whole = new Map();
    for(let open = starts; open.length > 0;){
        const pages = await lookUp(api, open, {
            name: 'Comments',
            most: 50,
            field,
            variable
        }, threadSchema);
        open = [];
        for (const [{ number, nodes: earlier }, { comments }] of pages){
            const nodes = [
                ...earlier,
                ...comments.nodes
            ];
            if (comments.pageInfo.hasNextPage) open.push({
                number,
                after: comments.pageInfo.endCursor,
                nodes
            });
            else whole.set(number, nodes);
        }
    }
    return whole;
}
/** An edited comment whose edits were not asked for counts as tampered with. */ function commentOf(api, node) {
    const { own, edited, tampered } = authorshipOf(api, node);
    const { __typename: type, login } = node.author ?? {};
    // GraphQL leaves out the ending that tells an App from a person of the same name.
    const user = type && login ? {
        type,
        login: type === 'Bot' ? `${login}[bot]` : login
    } : null;
    return {
        own,
        comment: {
            id: Number(node.fullDatabaseId),
            nodeId: node.id,
            body: node.body,
            ...(0,github/* authorOf */.rM)(user),
            edited,
            tampered,
            createdAt: Date.parse(node.createdAt),
            updatedAt: Date.parse(node.updatedAt),
            url: node.url
        }
    };
}

;// CONCATENATED MODULE: ./forge/github/pulls.js



const READ_PULLS = '`pull-requests: read`';
function readPull({ client, repository }, number) {
    return (0,github/* tryTo */.dX)(`read pull request #${number}`, READ_PULLS, async ()=>(await client.rest.pulls.get({
            ...repository,
            pull_number: number
        })).data);
}
async function pullRequest(api, number) {
    return fromPull(await readPull(api, number));
}
function pullRequestOf({ client, repository }, thread) {
    return (0,github/* tryTo */.dX)(`look up #${thread}`, `${READ_PULLS} (for an issue, \`issues: read\`)`, async ()=>{
        try {
            return fromPull((await client.rest.pulls.get({
                ...repository,
                pull_number: thread
            })).data);
        } catch (error) {
            if ((0,api_client.statusOf)(error) !== 404) throw error;
            // That is also the answer about a pull request that the token may not see.
            const issue = await client.rest.issues.get({
                ...repository,
                issue_number: thread
            }).catch((0,api_client.onStatus)([
                410
            ], null));
            if (issue?.data.pull_request) throw error;
            return null;
        }
    });
}
function openPullRequests({ client, repository }, branch) {
    const query = {
        ...repository,
        base: branch,
        state: 'open',
        per_page: 100
    };
    return (0,github/* tryTo */.dX)(`list the pull requests into ${branch}`, READ_PULLS, async ()=>(await client.paginate(client.rest.pulls.list, query)).map(fromPull));
}
function fromPull(pull) {
    const closed = pull.merged_at ? 'merged' : 'closed';
    return {
        number: pull.number,
        state: pull.state === 'open' ? 'open' : closed,
        head: pull.head.sha,
        headBranch: pull.head.ref,
        baseBranch: pull.base.ref,
        author: (0,github/* authorOf */.rM)(pull.user).author,
        // Not `fork`, which is also true of a branch in a repository that is itself a fork.
        fromFork: pull.head.repo?.full_name !== pull.base.repo.full_name,
        draft: pull.draft ?? false
    };
}
/** A fork's run lists no pull request, and GitHub's look-up by commit does not find those of forks. */ function pullRequestsAt({ client, repository }, commit) {
    return (0,github/* tryTo */.dX)('list the open pull requests', READ_PULLS, async ()=>{
        const open = await client.paginate(client.rest.pulls.list, {
            ...repository,
            state: 'open',
            per_page: 100
        });
        return open.filter(({ head })=>head.sha === commit).sort((one, other)=>one.number - other.number).map(({ number, user, head })=>({
                number,
                author: (0,github/* authorOf */.rM)(user).author,
                repository: (0,github/* idOf */.TH)(head.repo),
                branch: head.ref
            }));
    });
}
function isBranchTip({ client, repository }, commit) {
    return (0,github/* tryTo */.dX)(`find the branches at ${commit.slice(0, 12)}`, '`contents: read`', async ()=>{
        const { data } = await client.rest.repos.listBranchesForHeadCommit({
            ...repository,
            commit_sha: commit
        });
        return data.length > 0;
    });
}
const WRITE_PULLS = '`pull-requests: write`';
function ownPulls(api) {
    const { client, repository } = api;
    const pullRequestFrom = (branch)=>(0,github/* tryTo */.dX)(`look for the pull request from ${branch}`, READ_PULLS, async ()=>{
            const query = {
                ...repository,
                head: `${repository.owner}:${branch}`,
                state: 'all',
                per_page: 100
            };
            const newest = (await client.rest.pulls.list(query)).data.map((pull)=>({
                    ...fromPull(pull),
                    body: pull.body ?? ''
                }))// The filter names only the owner, and an organisation can own a fork of its own repository.
            .filter(({ fromFork, headBranch })=>!fromFork && headBranch === branch);
            const pull = newest.find(({ state })=>state === 'open') ?? newest[0];
            return pull ? {
                number: pull.number,
                state: pull.state,
                head: pull.head,
                body: pull.body
            } : null;
        });
    return {
        pullRequestFrom,
        openPullRequest: (branch, base, text)=>(0,github/* tryTo */.dX)('open a pull request', WRITE_PULLS, async ()=>{
                const opened = await (0,api_client.writeOnce)(api, async (request)=>(await client.rest.pulls.create({
                        ...repository,
                        head: branch,
                        base,
                        ...text,
                        request
                    })).data, async ()=>[
                        await pullRequestFrom(branch)
                    ].find((pull)=>pull?.state === 'open') ?? undefined).catch((error)=>{
                    // No permission of the job mends this refusal.
                    if (!/not permitted to create/i.test((0,errors/* messageOf */.bD)(error))) throw error;
                    throw new errors/* UserError */.yo(`Could not open a pull request from ${branch}: the repository does not let GitHub Actions do that. Turn on ` + '"Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General, or ' + 'give the inputs app-id and app-private-key of a GitHub App.');
                });
                return opened.number;
            }),
        async editPullRequest (number, changes) {
            await (0,github/* tryTo */.dX)(`update pull request #${number}`, WRITE_PULLS, ()=>client.rest.pulls.update({
                    ...repository,
                    pull_number: number,
                    ...changes
                }));
        }
    };
}
// The reviews of a pull request, and what they were given for.
const VERDICTS = {
    APPROVED: 'approved',
    CHANGES_REQUESTED: 'changes-requested',
    DISMISSED: 'dismissed'
};
/** GitHub changes the base by itself when the former base is merged and deleted. */ const BASE_CHANGES = [
    'base_ref_changed',
    'automatic_base_change_succeeded'
];
/**
 * After a push that keeps the diff, such as "Update branch" or a rebase, GitHub names the new head as the commit of an
 * earlier approval, in GraphQL too. So an approval keeps its commit only where the branch's pushes bear it out. Nothing
 * else can: the author sets a commit's dates, and its statuses and runs may be from another branch or an earlier push.
 */ async function reviews(api, number) {
    const listed = await listReviews(api, number);
    if (!listed.some(({ state })=>state === 'approved')) return listed;
    const pull = await readPull(api, number);
    // The head of a merged pull request no longer moves.
    const mergedAt = pull.merged_at ? Date.parse(pull.merged_at) : Infinity;
    const movable = listed.filter(({ state, submittedAt })=>state === 'approved' && submittedAt <= mergedAt);
    const [oldest] = movable;
    // The pushes to a fork are not in this repository's activity.
    const pushes = oldest && !fromPull(pull).fromFork ? await pushesTo(api, pull.head.ref, oldest.submittedAt) : [];
    // "Restore branch" pushes the merged head once more.
    const untilMerge = pushes.filter(({ at })=>at <= mergedAt);
    return listed.map((review)=>movable.includes(review) && !wasHeadAtReview(review, untilMerge) ? {
            ...review,
            commit: ''
        } : review);
}
function baseChangedAt({ client, repository }, number) {
    return (0,github/* tryTo */.dX)(`read the events of #${number}`, READ_PULLS, async ()=>{
        const query = {
            ...repository,
            issue_number: number,
            per_page: 100
        };
        const events = await client.paginate(client.rest.issues.listEvents, query);
        const times = events.flatMap(({ event, created_at: at })=>BASE_CHANGES.includes(event) ? Date.parse(at) : []);
        return times.length > 0 ? Math.max(...times) : null;
    });
}
/** The times have whole seconds, so a push in the second of the review counts as a later one. */ function wasHeadAtReview({ commit, submittedAt }, newestFirst) {
    const lastBefore = newestFirst.find(({ at })=>at < submittedAt);
    return lastBefore !== undefined && lastBefore === newestFirst.find((push)=>push.commit === commit);
}
function listReviews({ client, repository }, number) {
    return (0,github/* tryTo */.dX)(`read the reviews of #${number}`, READ_PULLS, async ()=>{
        const query = {
            ...repository,
            pull_number: number,
            per_page: 100
        };
        const listed = await client.paginate(client.rest.pulls.listReviews, query);
        const given = listed.flatMap(({ id, user, state: verdict, commit_id: commit, submitted_at: at })=>{
            const state = VERDICTS[verdict];
            // The commit is null once it was forced out of the repository.
            return state && at ? [
                {
                    id,
                    ...(0,github/* authorOf */.rM)(user),
                    state,
                    commit: commit ?? '',
                    submittedAt: Date.parse(at)
                }
            ] : [];
        });
        // A review has its id from when it was begun.
        return given.sort((one, other)=>one.submittedAt - other.submittedAt);
    });
}
/** Newest first: the last 100, and more until one came before `since`. Empty on a server that keeps no such record. */ function pushesTo({ client, repository }, branch, since = Infinity) {
    return (0,github/* tryTo */.dX)(`list the pushes to ${branch}`, '`contents: read`', ()=>{
        const query = {
            ...repository,
            ref: `refs/heads/${branch}`,
            direction: 'desc',
            per_page: 100
        };
        return client.paginate(client.rest.repos.listActivities, query, ({ data }, done)=>{
            const pushes = data.map(({ before, after, timestamp, activity_type: type })=>({
                    before,
                    commit: after,
                    at: Date.parse(timestamp),
                    type
                }));
            if (pushes.some(({ at })=>at < since)) done();
            return pushes;
        }).catch((0,api_client.onStatus)([
            404
        ], []));
    });
}

;// CONCATENATED MODULE: ./forge/github/batched.js
// The calls about many threads, through GraphQL. What GraphQL leaves unanswered is asked of REST, one by one.







/** GitHub runs the mutations of a request one after another, and gives them ten seconds in all. */ const EDITS_AT_ONCE = 25;
const stateSchema = schemas/* object */.Ikc({
    state: schemas/* enum */.k5n([
        'OPEN',
        'MERGED',
        'CLOSED'
    ]),
    baseRefName: schemas/* string */.YjP()
});
const STATES = {
    OPEN: 'open',
    MERGED: 'merged',
    CLOSED: 'closed'
};
function batched_batched(api, single) {
    const viaRest = (0,batched/* oneByOne */.E)(single);
    async function read(threads, onlyOwn) {
        const distinct = [
            ...new Set(threads)
        ];
        const together = distinct.length > 1 ? distinct : [];
        const found = await (0,github/* tryTo */.dX)('read the comments of pull requests', READ_COMMENTS, ()=>readThreads(api, together));
        return (0,batched/* eachOf */.p)(distinct, async (thread)=>{
            const known = found.get(thread)?.flatMap(({ own, comment })=>own || !onlyOwn ? comment : []);
            return known ?? (onlyOwn ? single.ownComments(thread) : single.comments(thread));
        });
    }
    return {
        commentsOn: (threads)=>read(threads, false),
        ownCommentsOn: (threads)=>read(threads, true),
        ownCommentsOnOpen: (branch)=>(0,github/* tryTo */.dX)(`read the comments of the pull requests into ${branch}`, READ_PULLS, async ()=>{
                return await ownCommentsOnOpen(api, branch) ?? viaRest.ownCommentsOnOpen(branch);
            }),
        async pullRequestStates (numbers) {
            const field = (number)=>`pullRequest(number: ${number}) { state baseRefName }`;
            const found = await (0,github/* tryTo */.dX)('look up the state of pull requests', READ_PULLS, ()=>lookUp(api, numbers.length > 1 ? numbers : [], {
                    name: 'PullRequestStates',
                    most: 100,
                    field
                }, stateSchema));
            return (0,batched/* eachOf */.p)(numbers, async (number)=>{
                const known = found.get(number);
                return known ? {
                    state: STATES[known.state],
                    baseBranch: known.baseRefName
                } : single.pullRequest(number);
            });
        },
        async editComments (edits) {
            if (edits.length < 2 || edits.some(({ nodeId })=>nodeId === undefined)) return viaRest.editComments(edits);
            return (0,github/* tryTo */.dX)(`edit ${edits.length} comments`, WRITE_COMMENTS, async ()=>{
                const refused = new Map();
                for await (const [batch, reply] of new Batches(api, EDITS_AT_ONCE).over(edits, mutationOf)){
                    // A request that is refused as a whole has errors that name none of its edits.
                    if (reply === null || reply.errors.some(({ path })=>path === undefined)) {
                        for (const [id, why] of (await viaRest.editComments(batch)))refused.set(id, why);
                    }
                    batch.forEach(({ id }, at)=>{
                        const error = reply?.errors.find(({ path })=>path?.[0] === `e${at}`);
                        if (error) refused.set(id, `Could not edit comment ${id}: ${error.message}`);
                    });
                    // GitHub asks for a second between requests that write.
                    if (batch.at(-1) !== edits.at(-1)) await (0,promises_.setTimeout)(api.backoffMs);
                }
                return refused;
            });
        }
    };
}
/** An edit that is made twice leaves the same text, so a request whose reply was lost can be sent again. */ function mutationOf(edits) {
    const declared = edits.map((_, at)=>`$id${at}: ID!, $body${at}: String!`);
    const fields = edits.map((_, at)=>`e${at}: updateIssueComment(input: { id: $id${at}, body: $body${at} }) { clientMutationId }`);
    const values = edits.flatMap(({ nodeId = '', body }, at)=>[
            [
                `id${at}`,
                nodeId
            ],
            [
                `body${at}`,
                body
            ]
        ]);
    return [
        `mutation EditComments(${declared.join(', ')}) { ${fields.join(' ')} }`,
        Object.fromEntries(values)
    ];
}

// EXTERNAL MODULE: ./forge/github/code-owners.js
var code_owners = __webpack_require__(75142);
;// CONCATENATED MODULE: ./forge/github/issues.js



const issues_WRITE = '`issues: write`';
function issues(api) {
    const { client, repository } = api;
    const change = async (action, number, changes)=>{
        await (0,github/* tryTo */.dX)(`${action} issue #${number}`, issues_WRITE, ()=>client.rest.issues.update({
                ...repository,
                issue_number: number,
                ...changes
            }));
    };
    const open = {
        ...repository,
        state: 'open',
        per_page: 100
    };
    return {
        ownIssues: (line)=>(0,github/* tryTo */.dX)('list the issues', issues_WRITE, async ()=>{
                const listed = await client.paginate(client.rest.issues.listForRepo, open);
                const marked = listed.filter((issue)=>!issue.pull_request && issue.body?.split(/\r?\n/).includes(line));
                return (await withAuthorship(api, marked)).filter(({ own })=>own).map(({ number, body })=>({
                        number,
                        body: body ?? ''
                    })).sort((one, other)=>one.number - other.number);
            }),
        async openIssue (title, body) {
            const issue = await (0,github/* tryTo */.dX)('open an issue', issues_WRITE, ()=>(0,api_client.writeOnce)(api, async (request)=>(await client.rest.issues.create({
                        ...repository,
                        title,
                        body,
                        request
                    })).data, async ()=>{
                    const { data } = await client.rest.issues.listForRepo(open);
                    const same = data.filter((each)=>each.title.trim() === title.trim() && each.body?.trim() === body.trim());
                    return (await withAuthorship(api, same)).find(({ own })=>own);
                }));
            return issue.number;
        },
        editIssue: (number, body)=>change('edit', number, {
                body
            }),
        closeIssue: (number)=>change('close', number, {
                state: 'closed'
            }),
        isDeleted: (issue)=>(0,github/* tryTo */.dX)(`look up issue #${issue}`, '`issues: read`', ()=>isGone(api, issue))
    };
}
/** GitHub redirects to an issue that was transferred, or answers 404 where the token cannot read its new repository. */ async function isGone({ client, repository }, number) {
    const found = await client.rest.issues.get({
        ...repository,
        issue_number: number
    }).catch((0,api_client.onStatus)([
        404,
        410
    ], null));
    if (found === null) return true;
    const isIn = (name)=>found.data.html_url.toLowerCase().endsWith(`/${name}/issues/${number}`.toLowerCase());
    if (isIn(`${repository.owner}/${repository.repo}`)) return false;
    // The repository itself may have been renamed, which redirects too.
    return !isIn((await client.rest.repos.get(repository)).data.full_name);
}

;// CONCATENATED MODULE: ./forge/github/members.js





async function canWrite({ client, repository }, user) {
    if (user === github/* GHOST */.SE) return false;
    return (0,github/* tryTo */.dX)(`look up the access of ${user}`, '`metadata: read`', ()=>client.rest.repos.getCollaboratorPermissionLevel({
            ...repository,
            username: user
        })// `maintain` and custom roles are given as the role that they build on.
        .then(({ data })=>[
                'admin',
                'write'
            ].includes(data.permission), (0,api_client.onStatus)([
            404
        ], false)));
}
/** The committer of every commit that is made on GitHub's website. */ const WEB = 'web-flow';
const CO_AUTHORS = '... on Commit { authors(first: 100) { nodes { user { login } } } }';
const coAuthored = schemas/* object */.Ikc({
    authors: schemas/* object */.Ikc({
        nodes: schemas/* array */.YOg(schemas/* object */.Ikc({
            user: schemas/* object */.Ikc({
                login: schemas/* string */.YjP()
            }).nullable()
        }).nullable())
    })
});
/** Whoever pressed the merge button is not an author, though GitHub names that person in the commits that it makes. */ async function authors(api, pullRequests, commits) {
    const pulls = [];
    for (const number of pullRequests){
        const pull = await readPull(api, number);
        pulls.push({
            pull,
            own: await commitsOf(api, pull)
        });
    }
    const proposed = pulls.flatMap(({ own })=>own);
    const known = new Set(proposed.map(({ sha })=>sha));
    const others = await members_read(api, new Set(commits.filter((sha)=>!known.has(sha))));
    const written = [
        ...proposed,
        ...others.filter((commit)=>!pulls.some(({ pull, own })=>madeByMerging(pull, own, commit)))
    ];
    const people = [
        ...pulls.map(({ pull })=>pull.user),
        ...written.flatMap((each)=>[
                each.author,
                each.committer
            ])
    ];
    const logins = [
        ...people.flatMap((person)=>person?.login ?? []),
        ...await coAuthors(api, written)
    ];
    return [
        ...new Set(logins)
    ].filter((login)=>login !== WEB);
}
function madeByMerging(pull, own, { sha, commit, committer }) {
    if (!pull.merged) return false;
    if (sha === pull.merge_commit_sha && committer?.login === WEB) return true;
    const rebased = own.some((each)=>each.commit.message === commit.message && each.commit.author?.date === commit.author?.date);
    return rebased && pull.merged_by !== null && committer?.login === pull.merged_by.login;
}
function commitsOf({ client, repository }, pull) {
    return (0,github/* tryTo */.dX)(`list the commits of #${pull.number}`, `${READ_PULLS} and \`contents: read\``, async ()=>{
        const query = {
            ...repository,
            per_page: 100
        };
        const commits = await client.paginate(client.rest.pulls.listCommits, {
            ...query,
            pull_number: pull.number
        });
        if (commits.length >= pull.commits) return commits;
        // GitHub lists at most 250 commits of a pull request.
        const basehead = `${pull.base.sha}...${pull.head.sha}`;
        for(let page = 1;; page++){
            const { data } = await client.rest.repos.compareCommitsWithBasehead({
                ...query,
                basehead,
                page
            });
            commits.push(...data.commits);
            if (data.commits.length < 100) return commits;
        }
    });
}
function members_read({ client, repository }, wanted) {
    return (0,github/* tryTo */.dX)('look up the authors of commits', '`contents: read`', async ()=>{
        const commits = [];
        for (const sha of wanted){
            // One page of a commit's history has many of the others.
            const found = wanted.size > 1 ? (await client.rest.repos.listCommits({
                ...repository,
                sha,
                per_page: 100
            })).data : [
                (await client.rest.repos.getCommit({
                    ...repository,
                    ref: sha,
                    per_page: 1
                })).data
            ];
            commits.push(...found.filter((commit)=>wanted.delete(commit.sha)));
        }
        return commits;
    });
}
/** Only GraphQL knows whose address a trailer has. Without it, only GitHub's own addresses tell. */ function coAuthors(api, commits) {
    const shared = commits.filter(({ commit })=>/co-authored-by:/i.test(commit.message));
    return (0,github/* tryTo */.dX)('look up the co-authors of commits', '`contents: read`', async ()=>{
        const nodes = await nodesOf(api, shared, CO_AUTHORS, coAuthored);
        if (nodes) return nodes.flatMap((node)=>node.authors.nodes.flatMap((each)=>each?.user?.login ?? []));
        const trailer = /^co-authored-by:.*<(?:\d+\+)?([^@>]+)@users\.noreply\./gim;
        return shared.flatMap(({ commit })=>[
                ...commit.message.matchAll(trailer)
            ].flatMap(([, login])=>login ?? []));
    });
}

;// CONCATENATED MODULE: ./forge/github/merges.js







const POLLS = 5;
/** GitHub looks for conflicts in the background, starting when it is first asked. */ async function isMergeable(api, number) {
    for(let poll = 1;; poll++){
        const { mergeable, state } = await readPull(api, number);
        if (mergeable !== null || state !== 'open' || poll === POLLS) return mergeable;
        await (0,promises_.setTimeout)(api.backoffMs * poll);
    }
}
/** Not every token is told the settings, so a method that is listed can still be refused. */ async function methodsInSettings({ client, repository }) {
    const { data } = await client.rest.repos.get(repository);
    const allowed = {
        merge: data.allow_merge_commit,
        squash: data.allow_squash_merge,
        rebase: data.allow_rebase_merge
    };
    return [
        'merge',
        'squash',
        'rebase'
    ].filter((each)=>allowed[each] !== false);
}
/** Any token may read rulesets, where the repository's plan has them. Only an admin's sees a classic protection. */ function mergeMethods(api, branch) {
    const { client, repository } = api;
    return (0,github/* tryTo */.dX)(`read how pull requests may be merged into ${branch}`, '`metadata: read`', async ()=>{
        const rules = await client.paginate(client.rest.repos.getBranchRules, {
            ...repository,
            branch,
            per_page: 100
        }).catch((0,api_client.onStatus)([
            403,
            404
        ], []));
        const isForbidden = (method)=>rules.some((rule)=>rule.type === 'pull_request' ? rule.parameters?.allowed_merge_methods?.includes(method) === false : rule.type === 'required_linear_history' && method === 'merge');
        return (await methodsInSettings(api)).filter((method)=>!isForbidden(method));
    });
}
function merge(api, number, head, chosen) {
    const { client, repository } = api;
    const merged = async ()=>{
        const pull = await readPull(api, number);
        return pull.merged && pull.head.sha === head ? pull : undefined;
    };
    return (0,github/* tryTo */.dX)(`merge #${number}`, '`contents: write`', async ()=>{
        for (const method of chosen ? [
            chosen
        ] : await methodsInSettings(api)){
            const query = {
                ...repository,
                pull_number: number,
                sha: head,
                merge_method: method
            };
            try {
                await (0,api_client.writeOnce)(api, (request)=>client.rest.pulls.merge({
                        ...query,
                        request
                    }), merged);
                return;
            } catch (error) {
                if ((0,api_client.statusOf)(error) === 409) {
                    throw new errors/* UserError */.yo(`Could not merge #${number}: its head is no longer ${head.slice(0, 12)}.`);
                }
                if ((0,api_client.statusOf)(error) !== 405) throw error;
                if (/(merges|merge commits) are not allowed|must not contain merge commits/i.test((0,errors/* messageOf */.bD)(error))) continue;
                if (await merged()) return;
                throw error;
            }
        }
        const what = chosen ? `do not allow the method ${chosen}` : 'allow no method of merging';
        throw new errors/* UserError */.yo(`Could not merge #${number}: the repository and the branch's rules ${what}.`);
    });
}
const MOST_LOOKUPS = 20;
const MOST_AT_ONCE = 100;
const MOST_PAGES = 5;
const MOST_WAITS = 3;
const OF_COMMITS = {
    name: 'PullRequestsOfCommits',
    most: MOST_AT_ONCE,
    variable: {
        type: 'GitObjectID!',
        of: (commit)=>commit
    },
    field: (_, commit)=>`object(oid: ${commit}) { ... on Commit { associatedPullRequests(first: 100) { nodes { number state baseRefName } } } }`
};
/** Null for a commit that GitHub does not have. */ const associated = schemas/* object */.Ikc({
    associatedPullRequests: schemas/* object */.Ikc({
        nodes: schemas/* array */.YOg(schemas/* object */.Ikc({
            number: schemas/* int */.Whr(),
            state: schemas/* string */.YjP(),
            baseRefName: schemas/* string */.YjP()
        }))
    })
}).nullable();
/**
 * The pull requests that brought `commits` (newest first) to `branch`, in that order.
 * Past the first 100 commits, or 20 on a server without GraphQL, only the 500 pull requests that were last active are found.
 */ function mergedPullRequests(api, commits, branch) {
    return (0,github/* tryTo */.dX)(`find the pull requests that were merged into ${branch}`, READ_PULLS, async ()=>{
        let brought = await find(api, commits, branch);
        // GitHub pushes a merge first and marks its pull request as merged afterwards. Taken for a direct push, the change
        // would lose its note and the approvals on it.
        const isMissing = (commit)=>!brought.has(commit);
        const newest = commits.slice(0, MOST_LOOKUPS);
        const merged = newest.some(isMissing) ? await mergedLast(api, newest, branch) : [];
        for(let wait = 1; wait <= MOST_WAITS && merged.some(isMissing); wait++){
            await (0,promises_.setTimeout)(api.backoffMs * 2 * wait ** 2);
            brought = new Map([
                ...brought,
                ...await find(api, merged.filter(isMissing), branch)
            ]);
        }
        return [
            ...new Set(commits.flatMap((commit)=>brought.get(commit) ?? []))
        ];
    });
}
/** The commits of the last push that must have a pull request. A merge queue pushes several pull requests at once. */ async function mergedLast(api, newestFirst, branch) {
    const push = (await pushesTo(api, branch)).find(({ commit })=>commit === newestFirst[0]);
    if (push?.type === 'pr_merge') return [
        push.commit
    ];
    if (push?.type !== 'merge_queue_merge') return [];
    return newestFirst.includes(push.before) ? newestFirst.slice(0, newestFirst.indexOf(push.before)) : newestFirst;
}
/** The pull requests by commit. */ async function find(api, commits, branch) {
    const { client, repository } = api;
    const brought = new Map();
    const known = await lookUp(api, commits.length > 1 ? commits.slice(0, MOST_AT_ONCE) : [], OF_COMMITS, associated);
    for (const [commit, found] of known){
        const pulls = found?.associatedPullRequests.nodes ?? [];
        const numbers = pulls.flatMap((pull)=>pull.state === 'MERGED' && pull.baseRefName === branch ? pull.number : []);
        if (numbers.length > 0) brought.set(commit, numbers);
    }
    for (const commit of commits.slice(0, MOST_LOOKUPS).filter((each)=>!known.has(each))){
        const { data } = await client.rest.repos.listPullRequestsAssociatedWithCommit({
            ...repository,
            commit_sha: commit,
            per_page: 100
        }).catch((0,api_client.onStatus)([
            422
        ], {
            data: []
        }));
        const numbers = data.filter((pull)=>pull.merged_at && pull.base.ref === branch).map((pull)=>pull.number);
        if (numbers.length > 0) brought.set(commit, numbers);
    }
    // The list also covers the moments after a merge in which GitHub has not yet tied the commit to its pull request.
    const lastClosed = {
        ...repository,
        base: branch,
        state: 'closed',
        sort: 'updated',
        direction: 'desc'
    };
    const pages = commits.length > Math.max(MOST_LOOKUPS, known.size) ? MOST_PAGES : 1;
    for(let page = 1; page <= pages && commits.some((commit)=>!brought.has(commit)); page++){
        const { data } = await client.rest.pulls.list({
            ...lastClosed,
            per_page: 100,
            page
        });
        // It is the merge commit, the squashed commit, or the last of the rebased ones.
        for (const { merged_at: merged, merge_commit_sha: commit, number } of data){
            if (merged && commit && !brought.has(commit)) brought.set(commit, [
                number
            ]);
        }
        if (data.length < 100) break;
    }
    return brought;
}

// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
;// CONCATENATED MODULE: ./forge/github/statuses.js


/** As for a branch's required checks. */ const PASSING = [
    'success',
    'neutral',
    'skipped'
];
function statuses(api) {
    const { client, repository } = api;
    return {
        async setStatus (commit, status) {
            await (0,github/* tryTo */.dX)(`set the status of ${commit.slice(0, 12)}`, '`statuses: write`', ()=>client.rest.repos.createCommitStatus({
                    ...repository,
                    sha: commit,
                    state: status.state,
                    context: statusText(status.context, 255),
                    description: statusText(status.description, 140),
                    target_url: status.url
                }));
        },
        async checks (commit) {
            // GitHub does not tell contexts apart by case.
            const newest = (0,group/* distinctBy */.ey)(await listStatuses(api, commit), ({ name })=>name.toLowerCase());
            return [
                ...newest,
                ...await checkRuns(api, commit)
            ];
        },
        statuses: (commit)=>listStatuses(api, commit)
    };
}
function listStatuses({ client, repository }, commit) {
    return (0,github/* tryTo */.dX)(`read the statuses of ${commit.slice(0, 12)}`, '`statuses: read`', async ()=>{
        const query = {
            ...repository,
            ref: commit,
            per_page: 100
        };
        return (await client.paginate(client.rest.repos.listCommitStatusesForRef, query)).map((status)=>({
                name: status.context,
                state: status.state === 'pending' || status.state === 'success' ? status.state : 'failure',
                description: status.description ?? '',
                at: Date.parse(status.created_at)
            }));
    });
}
async function checkRuns(api, commit) {
    const { client, repository } = api;
    const runs = await (0,github/* tryTo */.dX)(`read the checks of ${commit.slice(0, 12)}`, '`checks: read`', ()=>client.paginate(client.rest.checks.listForRef, {
            ...repository,
            ref: commit,
            filter: 'latest',
            per_page: 100
        }));
    // Each workflow run is a suite, and `latest` holds within a suite. So a name recurs where a workflow ran again,
    // which outdates its earlier result, and where two workflows name a job alike, which does not.
    const recurs = new Set(runs.map(({ name })=>name)).size < runs.length;
    const workflows = recurs ? await workflowsOfSuites(api, commit) : undefined;
    runs.sort((one, other)=>other.id - one.id);
    const current = (0,group/* distinctBy */.ey)(runs, ({ name, check_suite: suite })=>JSON.stringify([
            name,
            workflows?.get(suite?.id) ?? suite?.id
        ]));
    return current.map((run)=>{
        const outcome = PASSING.includes(run.conclusion ?? '') ? 'success' : 'failure';
        return {
            name: run.name,
            state: run.status === 'completed' ? outcome : 'pending',
            description: run.output.title ?? run.conclusion ?? run.status,
            at: Date.parse(run.completed_at ?? run.started_at ?? '') || 0
        };
    });
}
function workflowsOfSuites({ client, repository }, commit) {
    return (0,github/* tryTo */.dX)(`list the workflow runs of ${commit.slice(0, 12)}`, '`actions: read`', async ()=>{
        const query = {
            ...repository,
            head_sha: commit,
            per_page: 100
        };
        const runs = await client.paginate(client.rest.actions.listWorkflowRunsForRepo, query);
        return new Map(runs.map((run)=>[
                run.check_suite_id,
                `${run.event} ${run.workflow_id}`
            ]));
    });
}
/** GitHub rejects a status whose text is too long or has a character of four bytes. */ function statusText(text, limit) {
    const narrow = text.replace(/[\u{10000}-\u{10FFFF}]/gu, '\uFFFD');
    return narrow.length > limit ? `${narrow.slice(0, limit - 1)}…` : narrow;
}

;// CONCATENATED MODULE: ./forge/github/teams.js
// Who is in a team, and whose an e-mail address is.



const NEEDS = 'the organization permission "members: read"';
/** The list has the members of child teams too, and nobody who is only invited. */ async function teamMembers({ client, repository }, team) {
    const [org = '', slug = '', ...more] = team.toLowerCase().split('/');
    if (more.length > 0) return null;
    const action = `read the members of ${team}`;
    try {
        return await (0,github/* tryTo */.dX)(action, NEEDS, async ()=>{
            const members = await client.paginate(client.rest.teams.listMembersInOrg, {
                org,
                team_slug: slug,
                per_page: 100
            }).catch((0,api_client.onStatus)([
                404
            ], null));
            if (members) return members.map(({ login })=>login);
            // GitHub also answers 404 to a token that may see no team.
            const teams = await client.rest.teams.list({
                org,
                per_page: 1
            }).catch((0,api_client.onStatus)([
                404
            ], null));
            if (teams === null ? org !== repository.owner.toLowerCase() : teams.data.length > 0) return null;
            throw new errors/* MissingPermission */.cb();
        });
    } catch (error) {
        if (!(error instanceof errors/* MissingPermission */.cb)) throw error;
        // The usual advice, to add it to the job's permissions, cannot be followed.
        throw new errors/* MissingPermission */.cb(`Could not ${action}: the token lacks ${NEEDS}, which a job's own GITHUB_TOKEN cannot have. ` + 'Give that permission to the GitHub App of `github_app`, or pass a personal token with the scope `read:org` ' + 'as the input teams-token.');
    }
}
/** GitHub ties an address in CODEOWNERS to an account as it does a commit's, and only a commit shows that tie. */ function loginOf({ client, repository }, email) {
    return (0,github/* tryTo */.dX)(`look up the account of ${email}`, '`contents: read`', async ()=>{
        const { data } = await client.rest.repos.listCommits({
            ...repository,
            author: email,
            per_page: 1
        });
        const own = data.find(({ commit })=>commit.author?.email?.toLowerCase() === email.toLowerCase());
        return own?.author?.login ?? null;
    });
}

;// CONCATENATED MODULE: ./forge/github/github.js












/** An `app` merges and opens pull requests, since those of a job's token start no workflow. It also reads teams. */ function gitHub(settings, app) {
    const api = {
        ...(0,api_client.apiOf)(settings, 'GitHub'),
        ownAccounts: app ? [
            app.login,
            JOB_ACCOUNT
        ] : []
    };
    const asApp = app ? (0,api_client.apiOf)({
        ...settings,
        token: app
    }, 'GitHub') : api;
    (0,api_client.useConditionalRequests)(api.client);
    const single = {
        ...comments(api),
        pullRequest: pullRequest.bind(null, api),
        openPullRequests: openPullRequests.bind(null, api)
    };
    const forge = {
        ...single,
        ...batched_batched(api, single),
        ...ownPulls(asApp),
        ...issues(api),
        ...statuses(api),
        forks: {
            pullRequestsAt: pullRequestsAt.bind(null, api),
            isBranchTip: isBranchTip.bind(null, api)
        },
        doubtAbout: ()=>null,
        canWrite: canWrite.bind(null, api),
        authors: authors.bind(null, api),
        teamMembers: teamMembers.bind(null, app?.readsTeams ? asApp : api),
        loginOf: loginOf.bind(null, api),
        codeOwners: code_owners/* gitHubCodeOwners */.T,
        pullRequestOf: pullRequestOf.bind(null, api),
        reviews: reviews.bind(null, api),
        baseChangedAt: baseChangedAt.bind(null, api),
        acceptsReviewAfterMerge: true,
        mergedPullRequests: mergedPullRequests.bind(null, api),
        isMergeable: isMergeable.bind(null, api),
        merge: merge.bind(null, asApp),
        mergeMethods: mergeMethods.bind(null, asApp),
        mergeStartsRun: app !== undefined
    };
    // One client serves both, so that they share the waits for the rate limit.
    return {
        forge,
        ci: gitHubActions(api)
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

/***/ 46820:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SE: () => (/* binding */ GHOST),
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   dX: () => (/* binding */ tryTo),
/* harmony export */   kQ: () => (/* binding */ lacksPermission),
/* harmony export */   rM: () => (/* binding */ authorOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97765);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _rate_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17555);
/* harmony import */ var _token_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16174);
// What GitHub's failures mean, and how it names an account.




const failure = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    response: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        data: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
            message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        }).optional().catch(undefined)
    }).optional(),
    /** GraphQL answers 200 and lists its errors. */ errors: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional()
    })).optional()
});
/** GitHub also answers 403 for these causes, which no permission mends. */ const OTHER_DENIALS = /locked|archived|SAML|IP allow list|already running|be (rerun|re-run|retried)|unable to (retry|re-?run)/i;
/** Runs `call`. If it fails, throws "Could not ACTION" with the cause, or with the permission that it `needs`. */ async function tryTo(action, needs, call) {
    try {
        return await call();
    } catch (error) {
        throw explainFailure(error, action, needs);
    }
}
function explainFailure(error, action, needs) {
    if (error instanceof _rate_limit_js__WEBPACK_IMPORTED_MODULE_0__.RateLimited) return error.about(action);
    if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo) return error;
    const { status = 0, response, errors } = failure.safeParse(error).data ?? {};
    const message = response?.data?.message ?? (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error);
    // A gateway's error is a page of HTML.
    const detail = (status === 422 ? (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error) : message).replace(/\s+/g, ' ').replace(/\.$/, '').slice(0, 300);
    const lead = `Could not ${action}`;
    const denied = status === 403 || errors?.some(({ type })=>type === 'FORBIDDEN') === true;
    if (status === 401) return new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${lead}: ${_token_js__WEBPACK_IMPORTED_MODULE_1__/* .TOKEN_REFUSED */ .NO}`);
    if (denied && !OTHER_DENIALS.test(detail)) {
        return new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .MissingPermission */ .cb(`${lead}: the token lacks ${needs}. Add it to the job's permissions. (${detail})`);
    }
    // GitHub hides a private repository from a token that may not see it.
    if (status === 404) return new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${lead}: GitHub does not have it, or the token lacks ${needs}.`);
    if (status >= 500) return new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${lead}: GitHub failed or could not be reached (${detail}). Run again.`);
    return new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${lead}: ${detail}.`);
}
function lacksPermission(error) {
    return !(error instanceof _rate_limit_js__WEBPACK_IMPORTED_MODULE_0__.RateLimited) && explainFailure(error, '', '') instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .MissingPermission */ .cb;
}
/** The name that GitHub shows for every deleted account. */ const GHOST = 'ghost';
function authorOf(user) {
    return {
        author: user?.login ?? GHOST,
        bot: user?.type === 'Bot'
    };
}
/** GitHub's description of its API leaves out that a deleted fork is null. */ const idOf = (repository)=>repository?.id ?? null;


/***/ })

};
