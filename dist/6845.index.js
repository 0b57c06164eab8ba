export const id = 6845;
export const ids = [6845,8741];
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

/***/ 60642:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ applySaved)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52076);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67030);
/* harmony import */ var _workflow_checks_deletions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54635);
/* harmony import */ var _workflow_gate_apply_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74278);
/* harmony import */ var _workflow_gate_apply_plans_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53183);
/* harmony import */ var _workflow_steps_steps_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71275);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29517);
/* harmony import */ var _saved_plans_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28374);
// What a rollout supplies to the gated sequence for a wave of saved plans.









/** Applies what was planned for a wave: its plans, or its migrations. */ async function applySaved(run, active, saved, share = _ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .WHOLE */ .Ef) {
    if (saved.migrations) return (await __webpack_require__.e(/* import() */ 4456).then(__webpack_require__.bind(__webpack_require__, 92075))).applyMigrations(run, active, saved, saved.migrations);
    const { context, guard, proposal } = run;
    const paths = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .partOf */ .BU)(saved.changing.map(({ path })=>path), share);
    const own = new Set(paths);
    const scene = await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .sceneOf */ .cO)(run, active);
    const after = (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .afterApplyOf */ .EK)(run, scene, saved.plans);
    const apply = {
        hasStarted: false
    };
    const result = await (0,_workflow_gate_apply_js__WEBPACK_IMPORTED_MODULE_4__/* .applyBehindGate */ .s)((0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .gateOf */ .Rv)(run, active, saved, share), {
        units: paths,
        preApplyChecks: ()=>preApplyChecks(run, active, saved, scene, paths),
        async prepare () {
            const oweHooksAndSteps = await after.owing(paths);
            return (state)=>{
                oweHooksAndSteps(state);
                const recorded = proposal && (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .proposalOf */ .cE)(state, proposal.number);
                if (recorded) (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .markApplying */ .KK)(recorded, active.roots.filter(({ path })=>own.has(path)));
            };
        },
        async act () {
            apply.hasStarted = true;
            context.logger.say(`Applying ${(0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .waveName */ .fm)(active)}.`);
            guard.allowFilesOf(saved.plans);
            const outcome = await (0,_workflow_gate_apply_plans_js__WEBPACK_IMPORTED_MODULE_5__/* .applyPlans */ .J)(scene, after, {
                paths,
                directory: (0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_8__/* .plansIn */ .Q5)(saved.directory),
                isRestored: saved.restored
            });
            const edit = (state)=>{
                outcome.edit(state);
                const recorded = proposal && (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .proposalOf */ .cE)(state, proposal.number);
                if (recorded && active.roots.some(({ destroy })=>destroy)) (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .markDestroyed */ .P0)(recorded, outcome.applied);
            };
            return {
                ...outcome,
                edit
            };
        }
    });
    // The plans were this commit's, but a provisioner may have read a file that was not.
    if (apply.hasStarted) await guard.verify();
    return result;
}
/** Runs once the gate has passed the wave. Gives the holds that its steps found, or records why it cannot apply. */ async function preApplyChecks(run, active, saved, scene, paths) {
    const { reportBuilder } = run;
    const { id } = active.rollout;
    if (await isClaimedSince(run, active, saved)) {
        for (const { path } of active.roots)reportBuilder.forget(id, path);
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .recordEvent */ .yM)(run, active, 'Drop the plans of', {
            kind: 'plans-dropped'
        });
        return 'stale';
    }
    const { failed, holds } = await (0,_workflow_steps_steps_js__WEBPACK_IMPORTED_MODULE_6__/* .runSteps */ .rl)(scene, 'before apply', paths, saved.plans);
    if (failed.size === 0) return holds;
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .recordFailure */ .C5)(run, active, failed);
    return 'failed';
}
/** A commit that came after a destroy was planned may have given the destroyed unit's state address to another unit. */ async function isClaimedSince({ checkouts, reportBuilder, head }, { wave, roots }, saved) {
    const isCurrent = !saved.restored || (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(wave.progress) && wave.progress.commit === head;
    if (isCurrent || !roots.some((root)=>root.destroy)) return false;
    const { kept, faults } = await (0,_workflow_checks_deletions_js__WEBPACK_IMPORTED_MODULE_3__/* .findStatesInUse */ .av)(checkouts, saved.plans, new Map(), {
        warn: (text)=>reportBuilder.warnings.push(text)
    });
    return kept.size + faults.size > 0;
}


/***/ }),

/***/ 14248:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   advance: () => (/* binding */ advance),
/* harmony export */   apply: () => (/* binding */ apply)
/* harmony export */ });
/* harmony import */ var _workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24639);
/* harmony import */ var _apply_saved_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60642);
/* harmony import */ var _locked_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87828);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38326);
/* harmony import */ var _saved_plans_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28374);
// `terragucci apply`: plans and applies in one job.





/** Takes each open rollout wave by wave until it is done, held or failed. */ function apply(context, request) {
    return (0,_locked_run_js__WEBPACK_IMPORTED_MODULE_2__/* .underLease */ .zV)(context, request, async (run, isNews)=>{
        const options = {
            refresh: request.byHand && !isNews,
            about: request.about,
            handOver: false
        };
        for (const { id } of run.ledger.state.rollouts){
            await run.reportBuilder.attempt(()=>advance(run, id, options), id);
        }
    });
}
async function advance(run, id, options) {
    for(let active = (0,_workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_0__/* .activeWaveIn */ .T)(run, id); active !== null; active = (0,_workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_0__/* .activeWaveIn */ .T)(run, id)){
        const planning = await (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .obtainPlans */ .ec)(run, active, options);
        if (planning?.kind === 'unchanged') continue;
        if (planning === null || !('saved' in planning)) return;
        try {
            const result = planning.kind === 'held' ? 'held' : await (0,_apply_saved_js__WEBPACK_IMPORTED_MODULE_1__/* .applySaved */ .A)(run, active, planning.saved);
            if (result !== 'applied' && result !== 'stale') return;
        } finally{
            await (0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_4__/* .discardPlans */ .Vj)(planning.saved.directory);
        }
    }
}


/***/ }),

/***/ 53183:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ applyPlans)
/* harmony export */ });
/* harmony import */ var _execution_shim_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2030);
// The action of a wave of saved plans, in a rollout or in an ephemeral copy.

/** Applies the plans in `directory`, then the steps after them. A stale plan `isRestored` from an earlier run is no failure. */ async function applyPlans({ reportBuilder, checkout, guard, rollout }, after, { paths, directory, isRestored = false }) {
    const stopWatching = guard?.watch((change)=>{
        (0,_execution_shim_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .stopApply */ .Vd)(directory, `It was not applied, since the checkout changed during the run: ${change}.`);
    });
    const outcomes = await checkout.driver.apply(paths, directory).finally(stopWatching);
    const applied = paths.filter((path)=>outcomes.get(path)?.kind === 'applied');
    const left = paths.filter((path)=>outcomes.get(path)?.kind !== 'applied');
    const isStale = isRestored && [
        ...outcomes.values()
    ].every((each)=>each.kind === 'applied' || each.stale);
    for (const [path, outcome] of outcomes){
        if (isStale && outcome.kind === 'failed') reportBuilder.forget(rollout, path);
        else reportBuilder.ended(rollout, path, outcome);
        if (outcome.warning) reportBuilder.warnings.push(`${path}: ${outcome.warning}`);
    }
    if (isStale && left.length > 0) {
        reportBuilder.warnings.push(`The state of ${left.join(', ')} moved after its plan was saved, so it is planned again.`);
    }
    const { faults, record } = await after.finish(applied);
    for (const [path, cause] of faults)reportBuilder.ended(rollout, path, {
        kind: 'failed',
        cause,
        log: ''
    });
    const states = Object.fromEntries([
        ...outcomes
    ].flatMap(([path, { state }])=>state ? [
            [
                path,
                state
            ]
        ] : []));
    return {
        applied,
        failed: [
            ...isStale ? [] : left,
            ...faults.keys()
        ],
        states,
        edit: record
    };
}


/***/ }),

/***/ 74278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ applyBehindGate),
/* harmony export */   t: () => (/* binding */ recordMigrated)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _ledger_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23188);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _approvals_requests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47237);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51831);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42041);
// The one way to an apply: ask the gate, spend the approvals, act, record. A rollout's wave, a migration, an ephemeral
// copy and an export each supply only their plan (a `Gate`) and their `Action`. Nothing else spends an approval.








async function applyBehindGate(gate, action) {
    const decision = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_6__/* .decideToApply */ .YN)(gate, action.preApplyChecks);
    if (decision.kind === 'held') await recordHold(gate, decision);
    if (decision.kind !== 'cleared') return decision.stop;
    const { permit } = decision;
    const entry = entryOf(gate, permit);
    const started = action.units && {
        slot: (0,_ledger_history_js__WEBPACK_IMPORTED_MODULE_1__/* .newSlot */ .Lx)(),
        ...entry,
        units: action.units
    };
    const prepared = await action.prepare?.(permit);
    gate.context.workspace.signal.throwIfAborted();
    await recordStart(gate, permit, action, (state)=>{
        if (started) state.started = [
            ...state.started.filter(({ slot })=>slot.id !== started.slot.id),
            started
        ];
        prepared?.(state);
    });
    const outcome = await action.act(permit);
    if (typeof outcome === 'string') return outcome;
    if (gate.kind === 'wave' && action.isResumable) return recordMigrated(gate, permit, outcome);
    const { edit, ...ended } = outcome;
    const isStale = ended.applied.length < (action.units?.length ?? 0);
    const result = ended.failed.length > 0 ? 'failed' : isStale ? 'stale' : 'applied';
    await recordEnd(gate, permit, result, edit, {
        slot: started?.slot,
        ...entry,
        ...ended
    });
    return result;
}
/** Spends the approvals and records the start in one commit of the ledger, so that neither happens alone. */ async function recordStart(gate, permit, { isResumable }, edit) {
    const { digest, changing } = gate.plan;
    if (gate.kind === 'wave') {
        const { share, head: commit, context } = gate;
        const approvals = idsOf(permit.approvals);
        const start = {
            share,
            digest,
            commit,
            run: (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .runKey */ .r7)(context),
            roots: changing.map(({ path })=>path)
        };
        return gate.write('Start', (wave, rollout, state)=>{
            (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
                kind: 'started',
                ...start,
                approvals,
                approvedBy: permit.by
            });
            if (!isResumable) spendOnWave(wave, rollout, state, digest, approvals);
            edit(state);
        });
    }
    const message = `Start ${gate.terms.name}`;
    const spending = permit.approvals.length > 0 ? spendOnRequest(gate, permit.approvals) : undefined;
    const { ledger, leased } = gate.terms;
    if (leased) await leased.lease.update(message, edit, undefined, spending);
    else {
        const both = (state)=>{
            spending?.edit(state);
            edit(state);
        };
        await ledger.update(message, both, spending?.entry);
    }
    if (spending) await (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .closeIssues */ .fQ)(gate.context, gate.request);
}
/** The gate refuses an approval whose id is in the rollout's `spent` or in the history. */ function spendOnWave(wave, rollout, state, digest, ids) {
    rollout.spent = [
        ...new Set([
            ...rollout.spent,
            ...ids
        ])
    ];
    // The shares that start later must still find the recorded approvals, so a shared wave keeps them until it ends.
    if ((0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .sharedApplyOf */ .X$)(wave) === null) dropApprovals(state, digest);
}
/** The history gets the approvals and the request is removed. Of two runs that race, only one finds the request. */ function spendOnRequest({ context, terms, plan, request }, approvals) {
    const { ledger, name, details } = terms;
    const edit = (state)=>{
        if (!state.errands.some(({ id })=>id === request.id)) {
            const place = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .threadsOf */ .Dm)(request).length > 0 ? ` on #${(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .threadsOf */ .Dm)(request).join(', #')}` : '';
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`Another run has just used the approval of ${name}${place}. Ask again.`);
        }
        (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .forgetRequests */ .WX)(state, ({ id })=>id === request.id);
        dropApprovals(state, plan.digest);
    };
    const subject = {
        rollout: request.id,
        wave: 1,
        commit: request.commits[0] ?? '',
        digest: plan.digest
    };
    const entry = {
        ...subject,
        approvals,
        applied: [],
        failed: [],
        run: (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .runKey */ .r7)(context),
        errand: name,
        ...details
    };
    return {
        ledger,
        edit,
        entry
    };
}
/** Records the hold. Approvals from before a step added it are marked as spent, so that they count no more. */ async function recordHold(gate, { judgement, holds, shown, voided }) {
    if (gate.kind === 'wave') {
        return gate.write('Hold', (wave, rollout)=>{
            (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
                kind: 'held',
                holds,
                approval: judgement.approval,
                shown
            });
            if ((0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(wave.progress) && (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .sharedApplyOf */ .X$)(wave) === null) rollout.spent.push(...idsOf(voided));
        });
    }
    if (voided.length > 0) {
        const { ledger, edit, entry } = spendOnRequest(gate, voided);
        await ledger.update(`Void the approvals of ${gate.terms.name}`, edit, entry);
        await gate.read();
    }
    await gate.hold(holds, judgement.approval, {
        asksOnIssue: true
    });
    gate.missing = judgement.missing;
}
async function recordEnd(gate, permit, result, edit, entry) {
    const verb = result === 'applied' ? 'Apply' : 'Stop';
    if (gate.kind === 'request') {
        await (gate.terms.leased?.lease ?? gate.terms.ledger).update(`${verb} ${gate.terms.name}`, edit, entry);
        return;
    }
    const { share } = gate;
    const { digest, run, applied, failed } = entry;
    // This comes before the write, so that the report tells of the apply even where the ledger cannot be written.
    if (result !== 'stale' && share.of === 1) {
        const status = result === 'applied' ? 'applied' : 'failed';
        gate.reportBuilder.wave(entry.rollout, entry.wave, {
            status,
            digest,
            approved_by: permit.by
        });
    }
    const done = new Set(applied.filter((path)=>!failed.includes(path)));
    const end = (wave, _, state)=>{
        for (const root of wave.roots)if (done.has(root.path)) root.state = 'applied';
        const hasRootsLeft = wave.roots.some((root)=>root.state === 'due');
        (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
            kind: 'ended',
            share,
            digest,
            run,
            approvedBy: permit.by,
            failed,
            hasRootsLeft
        });
        if (share.of > 1 && (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .sharedApplyOf */ .X$)(wave) === null) dropApprovals(state, digest);
        edit(state);
    };
    await gate.write(verb, end, entry);
}
/** Ends a wave of migrations and spends its approvals. It also serves where a run died after its last write of state. */ async function recordMigrated(gate, permit, { edit, ...ended }) {
    const entry = {
        ...entryOf(gate, permit),
        ...ended
    };
    const { digest, approvals } = entry;
    const end = (wave, rollout, state)=>{
        for (const root of wave.roots)root.state = 'applied';
        (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
            kind: 'migrated',
            digest,
            approvedBy: permit.by
        });
        spendOnWave(wave, rollout, state, digest, idsOf(approvals));
        edit(state);
    };
    await gate.write('Apply', end, entry);
    return 'applied';
}
function entryOf(gate, { approvals }) {
    const subject = gate.kind === 'wave' ? {
        rollout: gate.active.rollout.id,
        wave: gate.active.wave.number,
        commit: gate.head,
        pullRequest: gate.proposal?.number
    } : gate.terms.leased?.subject ?? {
        rollout: gate.request.id,
        wave: 1,
        commit: gate.request.commits[0] ?? ''
    };
    return {
        ...subject,
        digest: gate.plan.digest,
        approvals,
        run: (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .runKey */ .r7)(gate.context)
    };
}
function dropApprovals(state, digest) {
    state.approvals = state.approvals.filter((approval)=>approval.digest !== digest);
}
const idsOf = (approvals)=>approvals.map(({ id })=>id);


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
