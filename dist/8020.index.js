export const id = 8020;
export const ids = [8020];
export const modules = {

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

/***/ 60642:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ applySaved)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _ledger_hotfixes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83508);
/* harmony import */ var _ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52076);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67030);
/* harmony import */ var _workflow_checks_deletions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54635);
/* harmony import */ var _workflow_gate_apply_plans_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53183);
/* harmony import */ var _workflow_gate_apply_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74278);
/* harmony import */ var _workflow_state_locks_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(85448);
/* harmony import */ var _workflow_steps_steps_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(71275);
/* harmony import */ var _replace_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(11536);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(42677);
/* harmony import */ var _saved_plans_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(28374);
// What a rollout supplies to the gated sequence for a wave of saved plans.













/** Applies what was planned for a wave: its plans, or its migrations. */ async function applySaved(run, active, saved, share = _ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef) {
    if (saved.migrations) return (await __webpack_require__.e(/* import() */ 5991).then(__webpack_require__.bind(__webpack_require__, 55991))).applyMigrations(run, active, saved, saved.migrations);
    const { context, guard, proposal } = run;
    const changing = saved.changing.map(({ path })=>path);
    const paths = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .partOf */ .BU)(changing, share);
    const own = new Set(paths);
    const roots = active.roots.filter(({ path })=>own.has(path));
    const ownPart = {
        ...active,
        roots
    };
    const waveContext = await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .waveContextOf */ .cY)(run, active);
    const after = (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .afterApplyOf */ .EK)(run, waveContext, saved.plans);
    const apply = {
        hasStarted: false
    };
    const result = await (0,_workflow_gate_apply_js__WEBPACK_IMPORTED_MODULE_7__/* .applyBehindGate */ .sn)((0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .gateOf */ .Rv)(run, active, saved, share), {
        units: paths,
        details: detailsOf(run.ledger.state, ownPart),
        preApplyChecks: ()=>preApplyChecks(run, active, saved, paths),
        async prepare () {
            const oweHooksAndSteps = await after.owing(paths);
            const begin = await (0,_replace_js__WEBPACK_IMPORTED_MODULE_10__/* .beginReplacing */ .pe)(run, ownPart);
            return (state)=>{
                oweHooksAndSteps(state);
                begin(state);
                const recorded = proposal && (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .proposalOf */ .cE)(state, proposal.number);
                if (recorded) (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .markApplying */ .KK)(recorded, roots);
            };
        },
        async act () {
            apply.hasStarted = true;
            context.logger.say(`Applying ${(0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .waveName */ .fm)(active)}.`);
            guard.allowFilesOf(saved.plans);
            const directory = (0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_12__/* .plansIn */ .Q5)(saved.directory);
            const { outcome, unsaved } = await (0,_workflow_state_locks_js__WEBPACK_IMPORTED_MODULE_8__/* .recordingLocks */ .Cw)(run, (onLock)=>(0,_workflow_gate_apply_plans_js__WEBPACK_IMPORTED_MODULE_6__/* .applyPlans */ .J)(waveContext, after, {
                    paths,
                    directory,
                    isRestored: saved.restored,
                    onLock
                }));
            const edit = (state)=>{
                outcome.edit(state);
                for (const root of (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .allRollouts */ .EQ)(state).flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .plannedRootsOf */ .L2)){
                    if ((0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwed */ .mR)(root) && unsaved.includes(root.path)) root.unsavedState = true;
                }
                (0,_workflow_state_locks_js__WEBPACK_IMPORTED_MODULE_8__/* .forgetLocks */ .iu)(outcome.applied)(state);
                (0,_replace_js__WEBPACK_IMPORTED_MODULE_10__/* .endReplacing */ .bR)(run, ownPart, outcome)(state);
                const recorded = proposal && (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .proposalOf */ .cE)(state, proposal.number);
                if (recorded && active.roots.some(({ destroy })=>destroy)) (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .markDestroyed */ .P0)(recorded, outcome.applied);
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
/** What the history says of an apply that someone asked for. */ function detailsOf(state, { rollout: { first, askedBy, threads }, roots }) {
    // A hotfix has no pull request of its own. It applies those of the rollout that owes its unit.
    const owing = first ? roots.flatMap(({ path })=>(0,_ledger_hotfixes_js__WEBPACK_IMPORTED_MODULE_1__/* .whereOwed */ .NL)(state, path)) : [];
    const replaced = roots.flatMap(({ path, replace })=>replace ? [
            [
                path,
                replace
            ]
        ] : []);
    return {
        ...replaced.length > 0 && {
            replaced: Object.fromEntries(replaced)
        },
        ...first && {
            first: roots.map(({ path })=>path),
            mergedRequests: owing.flatMap(({ rollout })=>rollout.pullRequests)
        },
        ...askedBy && {
            askedBy
        },
        ...threads && {
            askedOn: threads
        }
    };
}
/** Runs once the gate has passed the wave. Gives the holds that its steps found, or records why it cannot apply. */ async function preApplyChecks(run, active, saved, paths) {
    if (await isClaimedSince(run, active, saved)) {
        for (const { path } of active.roots)run.reportBuilder.forget(active.rollout.id, path);
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .recordEvent */ .yM)(run, active, 'Drop the plans of', {
            kind: 'plans-dropped'
        });
        return 'stale';
    }
    const { failed, holds } = await (0,_workflow_steps_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .runSteps */ .rl)(await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .waveContextOf */ .cY)(run, active), 'before apply', paths, saved.plans);
    if (failed.size === 0) return holds;
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .recordFailure */ .C5)(run, active, failed);
    return 'failed';
}
/** A commit that came after a destroy was planned may have given the destroyed unit's state address to another unit. */ async function isClaimedSince(run, { wave, roots }, saved) {
    const { checkouts, reportBuilder, head } = run;
    const isCurrent = !saved.restored || (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(wave.progress) && wave.progress.commit === head;
    if (isCurrent || !roots.some((root)=>root.destroy)) return false;
    const warn = (text)=>reportBuilder.warnings.push(text);
    const { kept, faults } = await (0,_workflow_checks_deletions_js__WEBPACK_IMPORTED_MODULE_5__/* .findStatesInUse */ .av)(checkouts, saved.plans, new Map(), {
        warn
    });
    return kept.size + faults.size > 0;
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

/***/ 53183:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ applyPlans)
/* harmony export */ });
/* harmony import */ var _execution_shim_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2030);
// The action of a wave of saved plans, in a rollout or in an ephemeral copy.

/** Applies the plans in `directory`, then the steps after them. A stale plan `isRestored` from an earlier run is no failure. */ async function applyPlans({ reportBuilder, checkout, guard, rollout }, after, { paths, directory, isRestored = false, onLock }) {
    const stopWatching = guard?.watch((change)=>{
        (0,_execution_shim_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .stopApply */ .Vd)(directory, `It was not applied, since the checkout changed during the run: ${change}.`);
    });
    const outcomes = await checkout.driver.apply(paths, directory, onLock).finally(stopWatching);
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
    const unsaved = [
        ...outcomes
    ].flatMap(([path, each])=>each.kind === 'failed' && each.unsaved ? path : []);
    const failed = [
        ...isStale ? [] : left,
        ...faults.keys()
    ];
    return {
        outcome: {
            applied,
            failed,
            states,
            edit: record
        },
        unsaved
    };
}


/***/ }),

/***/ 74278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UX: () => (/* binding */ idsOf),
/* harmony export */   sn: () => (/* binding */ applyBehindGate),
/* harmony export */   tN: () => (/* binding */ recordMigrated)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _ledger_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24608);
/* harmony import */ var _ledger_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23188);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(72705);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96545);
/* harmony import */ var _approvals_requests_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47237);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51831);
/* harmony import */ var _notify_notify_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29238);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(42041);
/* harmony import */ var _waits_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5544);
// The one way to an apply: ask the gate, spend the approvals, act, record. A rollout's wave, a migration, an ephemeral
// copy, an export, an unlock and a restore each supply only their plan (a `Gate`) and their `Action`. Nothing else
// spends an approval.












async function applyBehindGate(gate, action) {
    let result = 'failed';
    const attempt = {
        hasActed: false
    };
    const act = (permit)=>{
        attempt.hasActed = true;
        return action.act(permit);
    };
    try {
        return result = await decideAndApply(gate, {
            ...action,
            act
        });
    } finally{
        if (gate.kind === 'request' && (attempt.hasActed || result !== 'failed')) await (0,_notify_notify_js__WEBPACK_IMPORTED_MODULE_8__/* .notifyOfRequest */ .aD)(gate, result);
    }
}
async function decideAndApply(gate, action) {
    const ledger = gate.kind === 'wave' ? gate.ledger : gate.terms.ledger;
    const waitsAt = action.changesNothing ? ()=>Promise.resolve(new Map()) : waitsAtGate(gate);
    let waits;
    const decision = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_9__/* .decideToApply */ .YN)(gate, async ()=>{
        waits = await waitsAt(ledger.tip);
        // The steps before an apply must not run for one that is going to wait.
        return waits.size > 0 ? [] : await action.preApplyChecks?.() ?? [];
    });
    if (decision.kind === 'stopped') return decision.stop;
    if (decision.kind === 'held') await recordHold(gate, decision);
    waits ??= await waitsAt(ledger.tip);
    if (waits.size > 0) return recordWaits(gate, waits, decision.kind === 'cleared' ? decision.permit.by : []);
    if (decision.kind === 'held') return decision.stop;
    const { permit } = decision;
    const entry = {
        ...entryOf(gate, permit),
        ...action.details
    };
    const started = action.units && {
        slot: (0,_ledger_history_js__WEBPACK_IMPORTED_MODULE_2__/* .newSlot */ .Lx)(),
        ...entry,
        units: action.units
    };
    const prepared = await action.prepare?.(permit);
    gate.context.workspace.signal.throwIfAborted();
    const start = (state)=>{
        if (started) state.started = [
            ...state.started.filter(({ slot })=>slot.id !== started.slot.id),
            started
        ];
        prepared?.(state);
    };
    try {
        await (0,_waits_js__WEBPACK_IMPORTED_MODULE_10__/* .unlessWaiting */ .gQ)(action.leasedLedger ?? ledger, waitsAt, ()=>recordStart(gate, permit, action, start));
    } catch (error) {
        if (error instanceof _waits_js__WEBPACK_IMPORTED_MODULE_10__/* .MustWait */ .jt) return recordWaits(gate, error.byUnit, permit.by);
        throw error;
    }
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
/** Records the start and, unless the action `isResumable`, spends the approvals in the same commit of the ledger. */ async function recordStart(gate, permit, { isResumable }, edit) {
    const { digest, changing } = gate.plan;
    if (gate.kind === 'wave') {
        const { share, head: commit, context } = gate;
        const approvals = idsOf(permit.approvals);
        const start = {
            share,
            digest,
            commit,
            run: (0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .runKey */ .r7)(context),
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
    const both = (state)=>{
        spending?.edit(state);
        edit(state);
    };
    // An ephemeral copy has its lease and its record in a ledger file of its own. One commit writes both files.
    if (leased) await leased.lease.update(message, edit, undefined, spending);
    else await ledger.update(message, both, spending?.entry);
    if (spending) await (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_6__/* .closeIssues */ .fQ)(gate.context, gate.request);
}
/** The gate refuses an approval whose id is in the rollout's `spent` or in the history. */ function spendOnWave(wave, rollout, state, digest, ids) {
    rollout.spent = [
        ...new Set([
            ...rollout.spent,
            ...ids
        ])
    ];
    // The shares that start later must still find the recorded approvals, so a shared wave keeps them until it ends.
    if ((0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedApplyOf */ .X$)(wave) === null) dropApprovals(state, digest);
}
/**
 * The history gets the approvals, and the request is removed from `errands`, which is the ledger's name for the open
 * requests. Of two runs that race, only one finds it there.
 */ function spendOnRequest({ context, terms, plan, request }, approvals) {
    const { ledger, name, details } = terms;
    const edit = (state)=>{
        if (!state.errands.some(({ id })=>id === request.id)) {
            const place = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .threadsOf */ .Dm)(request).length > 0 ? ` on ${(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .threadsOf */ .Dm)(request).map(_lib_threads_js__WEBPACK_IMPORTED_MODULE_5__/* .threadName */ .CB).join(', ')}` : '';
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UserError */ .yo(`Another run has just used the approval of ${name}${place}. Ask again.`);
        }
        (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_6__/* .forgetRequests */ .WX)(state, ({ id })=>id === request.id);
        dropApprovals(state, plan.digest);
    };
    const subject = {
        ...subjectOf(request),
        digest: plan.digest
    };
    const entry = {
        ...subject,
        approvals,
        applied: [],
        failed: [],
        run: (0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .runKey */ .r7)(context),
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
            if ((0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(wave.progress) && (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedApplyOf */ .X$)(wave) === null) rollout.spent.push(...idsOf(voided));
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
function waitsAtGate(gate) {
    const paths = gate.plan.changing.map(({ path })=>path);
    if (gate.kind === 'wave') return (0,_waits_js__WEBPACK_IMPORTED_MODULE_10__/* .waitsInRollout */ .jU)(gate, gate.active.rollout, paths);
    const { ledger, leased, rules } = gate.terms;
    // A window guards the working hours of the real units, which an ephemeral copy does not touch.
    const waitsAt = (0,_waits_js__WEBPACK_IMPORTED_MODULE_10__/* .waitsUnder */ .xw)(gate.context, ledger.applying, leased ? null : [
        rules
    ], paths);
    if (!ledger.isElsewhere) return waitsAt;
    // Freezes are always in this repository's own ledger.
    return async ()=>waitsAt(await new _ledger_file_js__WEBPACK_IMPORTED_MODULE_1__/* .LedgerBranch */ .em(gate.context.workspace.git).tip());
}
/** Records that a freeze or a window holds the plan. Its digest and its approvals stay as they are. */ async function recordWaits(gate, byUnit, approvedBy) {
    const { digest, changing, holds } = gate.plan;
    const waits = (0,_waits_js__WEBPACK_IMPORTED_MODULE_10__/* .distinct */ .dM)(byUnit);
    const wait = (wave)=>{
        (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
            kind: 'waits-changed',
            waits
        });
    };
    if (gate.kind === 'wave') {
        const { rollout, wave } = gate.active;
        await gate.write('Hold', wait);
        // A wave that waits only in part is going to be split, and its approvals count for neither part.
        if (byUnit.size === changing.length) gate.reportBuilder.wave(rollout.id, wave.number, {
            approved_by: approvedBy
        });
        // The ledger keeps a wave that other shares are applying as it is.
        if (gate.share.of > 1) gate.reportBuilder.wave(rollout.id, wave.number, (0,_waits_js__WEBPACK_IMPORTED_MODULE_10__/* .heldBy */ .Vr)(waits, holds));
        return 'waiting';
    }
    const { request, context, terms } = gate;
    const isMine = ({ id })=>id === request.id;
    const held = {
        status: 'held',
        digest,
        commit: gate.head,
        run: (0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .runKey */ .r7)(context),
        approval: [],
        holds: [
            ...holds
        ]
    };
    const waiting = {
        ...held,
        reviews: [],
        shown: [],
        saved: null,
        sharing: null
    };
    for (const wave of request.waves){
        // A request that the gate has passed was not held in this run.
        if (!(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(wave.progress)) (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
            kind: 'planned',
            waiting
        });
        wait(wave);
    }
    if (terms.ledger.state.errands.some(isMine)) {
        await terms.ledger.update(`Hold ${terms.name}`, ({ errands })=>errands.find(isMine)?.waves.forEach(wait));
    }
    return 'waiting';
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
        if (share.of > 1 && (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedApplyOf */ .X$)(wave) === null) dropApprovals(state, digest);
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
    const common = {
        digest: gate.plan.digest,
        approvals,
        run: (0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .runKey */ .r7)(gate.context)
    };
    if (gate.kind === 'request') return {
        ...gate.terms.leased?.subject ?? subjectOf(gate.request),
        ...common
    };
    const { active, head, proposal } = gate;
    return {
        rollout: active.rollout.id,
        wave: active.wave.number,
        commit: head,
        pullRequest: proposal?.number,
        mergedRequests: proposal ? undefined : active.rollout.pullRequests,
        ...common
    };
}
const subjectOf = (request)=>({
        rollout: request.id,
        wave: 1,
        commit: request.commits[0] ?? ''
    });
function dropApprovals(state, digest) {
    state.approvals = state.approvals.filter((approval)=>approval.digest !== digest);
}
const idsOf = (approvals)=>approvals.map(({ id })=>id);


/***/ })

};
