export const id = 6987;
export const ids = [6987,8741,7555];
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

/***/ 6607:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M0: () => (/* binding */ emptiedBy),
/* harmony export */   Nu: () => (/* binding */ destinationsOf),
/* harmony export */   TE: () => (/* binding */ owedMigrations),
/* harmony export */   he: () => (/* binding */ approvalsOver),
/* harmony export */   my: () => (/* binding */ afterMigrations),
/* harmony export */   oX: () => (/* binding */ migrationRoots),
/* harmony export */   sK: () => (/* binding */ movesIn),
/* harmony export */   wM: () => (/* binding */ withdrawMigrations),
/* harmony export */   zM: () => (/* binding */ reasonsOf)
/* harmony export */ });
/* harmony import */ var _core_state_moves_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56934);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16957);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
// How migrations change the state. Each function that returns nothing edits the state that it is given.



/** The migrations that a rollout has yet to run. */ function owedMigrations({ waves }) {
    return waves.flatMap(({ migrations = [], roots })=>roots.some(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR) ? migrations : []);
}
function movesIn({ migrations = [] }) {
    return migrations.flatMap(({ name, moves })=>moves.map((move)=>({
                migration: name,
                ...move
            })));
}
/** The units that the migrations of these waves give resources to. */ function destinationsOf({ waves }) {
    return new Set(waves.flatMap(movesIn).map(({ to })=>to));
}
/** All the approvals under which the wave's migrations write: those of the runs that left them half done, and `own`. */ function approvalsOver(known, { migrations = [] }, own) {
    const earlier = known.filter(({ name })=>migrations.some((each)=>each.name === name)).flatMap(({ begun })=>begun?.approvals ?? []);
    return [
        ...new Map([
            ...earlier,
            ...own
        ].map((approval)=>[
                approval.id,
                approval
            ])).values()
    ];
}
/** For each unit that the migrations touch, why. */ function reasonsOf(migrations) {
    const reasons = new Map();
    for (const { file, moves } of migrations){
        for (const { from, to } of moves){
            const told = from === to ? [
                [
                    from,
                    'renames addresses in its state'
                ]
            ] : [
                [
                    from,
                    `moves state to ${to}`
                ],
                [
                    to,
                    `moves state from ${from}`
                ]
            ];
            for (const [unit = '', deed = ''] of told)reasons.set(unit, [
                ...new Set([
                    ...reasons.get(unit) ?? [],
                    `${file} ${deed}`
                ])
            ]);
        }
    }
    return reasons;
}
/** The units whose whole state moves to other units. Deleting such a unit leaves nothing to destroy. */ function emptiedBy(migrations) {
    return new Set(migrations.flatMap(({ moves })=>moves.flatMap((move)=>move.addresses ? [] : [
                move.from
            ])));
}
function migrationRoots(migrations, units) {
    const reasons = reasonsOf(migrations);
    return (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .unitsOfMoves */ .lQ)(migrations.flatMap(({ moves })=>moves)).map((path)=>{
        const stack = units.get(path)?.stack ?? null;
        return (0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .dueRoot */ .d6)({
            path,
            reasons: reasons.get(path) ?? [],
            stack
        });
    });
}
/** The waves with that of the migrations, if there are any, before them. */ function afterMigrations(migrations, waves, units) {
    if (migrations.length === 0) return waves;
    const roots = migrationRoots(migrations, units);
    const first = {
        number: 1,
        roots,
        progress: _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .PENDING */ .eG,
        migrations: migrations.map(listed)
    };
    return [
        first,
        ...waves.map((wave)=>({
                ...wave,
                number: wave.number + 1
            }))
    ];
}
function listed({ name, file, hash, fresh, moves }) {
    return {
        name,
        file,
        hash,
        fresh,
        moves: moves.map(({ from, to, addresses })=>({
                from,
                to,
                addresses
            }))
    };
}
/** Takes the migrations that no longer stand out of the waves that owe them. */ function withdrawMigrations(rollouts, stands, units) {
    for (const rollout of rollouts){
        const owed = owedMigrations(rollout);
        if (owed.every(stands)) continue;
        const others = rollout.waves.filter(({ migrations })=>migrations === undefined);
        rollout.waves = [
            ...afterMigrations(owed.filter(stands), [], units),
            ...others
        ];
    }
}


/***/ }),

/***/ 67030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ partOf),
/* harmony export */   Ef: () => (/* binding */ WHOLE),
/* harmony export */   Rh: () => (/* binding */ activeWaveOf),
/* harmony export */   X$: () => (/* binding */ sharedApplyOf),
/* harmony export */   fm: () => (/* binding */ waveName),
/* harmony export */   gt: () => (/* binding */ wavesOf),
/* harmony export */   j5: () => (/* binding */ misplaced),
/* harmony export */   qh: () => (/* binding */ indexOf),
/* harmony export */   wC: () => (/* binding */ outOfOrder)
/* harmony export */ });
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29214);
/* harmony import */ var _core_units_waves_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48844);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16957);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
// How roots are cut into waves, which wave may run, and how a wave is cut into shares.




/** The layers of the units that apply, and then the destroys, dependents first. */ function wavesOf(roots, units, canary) {
    const applying = new Map(roots.filter((root)=>root.destroy === null).map((root)=>[
            root.path,
            root
        ]));
    const layers = (0,_core_units_waves_js__WEBPACK_IMPORTED_MODULE_0__/* .cutWaves */ .F)(units, applying.keys(), canary).map((paths)=>paths.flatMap((path)=>applying.get(path) ?? []));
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
            progress: _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .PENDING */ .eG
        }));
}
/** The only wave of a rollout that may run: the first that has a root due. */ function activeWaveOf(rollout) {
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
/** A root of the active wave that reads a unit which is still owed, whatever the ledger says of their waves. */ function outOfOrder(active, state, units) {
    const behind = readersOfOwed(state.rollouts.flatMap(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .rootsOf */ .RD), units);
    return active.roots.find(({ path })=>behind.has(path));
}
/** The roots that are due in any wave, and read an owed unit which no earlier wave of their rollout has. */ function misplaced({ rollouts }, units) {
    return rollouts.flatMap((rollout)=>{
        const others = rollouts.filter((other)=>other !== rollout).flatMap(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedRootsOf */ .L2);
        const waves = rollout.waves.filter(({ migrations, roots })=>!migrations && roots.some(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR));
        return waves.flatMap(({ roots }, index)=>{
            const applying = [
                ...others,
                ...(0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .rootsOf */ .RD)({
                    waves: waves.slice(index)
                })
            ].filter(({ destroy })=>!destroy);
            const behind = readersOfOwed(applying, units);
            return roots.filter(({ path, state, destroy })=>state === 'due' && !destroy && behind.has(path));
        });
    });
}
/** The units that read one of the roots that are owed, directly or not. */ function readersOfOwed(roots, units) {
    const readers = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .readersOf */ .cU)(units);
    const readersOfOne = (path)=>readers.get(path) ?? [];
    return (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .closure */ .Cx)(roots.filter(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR).flatMap(({ path })=>readersOfOne(path)), readersOfOne);
}
const waveName = ({ rollout, wave })=>`wave ${wave.number} of rollout ${rollout.id}`;
const WHOLE = {
    index: 1,
    of: 1
};
/** Every job that is given the same paths cuts them alike. */ function partOf(paths, { index, of }) {
    return [
        ...paths
    ].sort().filter((_, place)=>place % of === index - 1);
}
/** The share that `partOf` gives the path to. */ function indexOf(path, paths, of) {
    return [
        ...paths
    ].sort().indexOf(path) % of + 1;
}
function sharedApplyOf({ progress }) {
    return (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtGate */ .pn)(progress) ? progress.sharing : null;
}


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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65817);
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

/***/ 51831:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N6: () => (/* binding */ leaseTermsOf),
/* harmony export */   NP: () => (/* binding */ forgeIn),
/* harmony export */   _A: () => (/* binding */ parseRunKey),
/* harmony export */   cE: () => (/* binding */ ciIn),
/* harmony export */   r7: () => (/* binding */ runKey)
/* harmony export */ });
/* harmony import */ var _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17555);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);


const NO_TOKEN = 'This needs the forge. Set GITHUB_TOKEN and GITHUB_REPOSITORY.';
function forgeIn({ forge }) {
    if (forge === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(NO_TOKEN);
    return forge;
}
function ciIn({ ci }) {
    if (ci === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(NO_TOKEN);
    return ci;
}
function leaseTermsOf({ workspace, ci, logger, run }) {
    return {
        run: run && {
            id: run.id,
            attempt: run.attempt
        },
        // The lease may come free long before the quota is reset, and it expires without this answer too.
        runFinished: (id, attempt)=>(0,_lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__.withoutWaiting)(async ()=>await ci?.runFinished(id, attempt) ?? false).catch((error)=>{
                if (error instanceof _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__.RateLimited) return false;
                throw error;
            }),
        say: logger.say,
        signal: workspace.signal
    };
}
function runKey({ run }) {
    return run && `${run.id}/${run.attempt}`;
}
/** Reads back what `runKey` wrote. */ function parseRunKey(key) {
    const [id = 0, attempt = 0] = key.split('/').map(Number);
    return {
        id,
        attempt
    };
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
