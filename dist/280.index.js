export const id = 280;
export const ids = [280];
export const modules = {

/***/ 70280:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ../../node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(32322);
// EXTERNAL MODULE: ./core/wave-progress.js
var wave_progress = __webpack_require__(16957);
// EXTERNAL MODULE: ./execution/scratch.js
var scratch = __webpack_require__(53775);
// EXTERNAL MODULE: ./ledger/waves.js
var waves = __webpack_require__(67030);
// EXTERNAL MODULE: ./workflow/approvals/sources.js
var sources = __webpack_require__(11657);
// EXTERNAL MODULE: ./workflow/context.js
var workflow_context = __webpack_require__(51831);
// EXTERNAL MODULE: ./workflow/gate-context.js
var gate_context = __webpack_require__(24639);
// EXTERNAL MODULE: ./features/rollout/locked-run.js + 1 modules
var locked_run = __webpack_require__(87828);
// EXTERNAL MODULE: ./features/rollout/plan.js + 1 modules
var plan = __webpack_require__(38326);
// EXTERNAL MODULE: ./features/rollout/saved-plans.js
var saved_plans = __webpack_require__(28374);
;// CONCATENATED MODULE: ./features/rollout/plan-wave.js
// The job plan-wave: plans the next wave, and leaves its plans for apply-wave.









/** Plans the first rollout whose next wave has that number, or any number, and leaves its plans for `applyWave`. */ async function planWave(context, request, number) {
    const result = {
        saved: null
    };
    const taken = new Set();
    const whole = await (0,locked_run/* underLease */.zV)(context, request, async (run, isNews)=>{
        const options = {
            refresh: request.byHand && !isNews,
            about: request.about,
            handOver: true
        };
        for (const { id } of run.ledger.state.rollouts){
            for(let active = (0,gate_context/* activeWaveIn */.T)(run, id); active !== null; active = (0,gate_context/* activeWaveIn */.T)(run, id)){
                const planning = active.wave.number === (number ?? active.wave.number) ? await (0,plan/* obtainPlans */.ec)(run, active, options) : null;
                if (planning !== null) taken.add(id);
                if (planning?.kind === 'unchanged') continue;
                if (planning === null || !('saved' in planning)) break;
                // The step that applies a wave which the gate has passed writes the note and the status, and saves three
                // requests.
                if (planning.kind === 'planned' && !isNews) run.touched.delete(id);
                result.saved = {
                    ...planning.saved,
                    shares: sharesOf(run, planning.saved)
                };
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
    reportBuilder.warnings.push('waves.jobs needs the input plan-key. Without it, one job applies the whole wave.');
    return 1;
}
/**
 * An environment's approval counts only in the run that asked for it. That run's job stops once a newer commit is
 * recorded, and the run itself can end without an answer. So this run asks about a held wave: for a push, a wave that
 * waited in an older commit's run, and to resume, a wave that no run asks about. Returns the wave's recorded digest.
 */ async function adoptOvertaken(run, purpose = 'push') {
    const { context, ledger, lease, head } = run;
    const key = (0,workflow_context/* runKey */.r7)(context);
    for (const active of ledger.state.rollouts.flatMap((rollout)=>(0,waves/* activeWaveOf */.Rh)(rollout) ?? [])){
        const { progress } = active.wave;
        if (progress.status !== 'held' || !progress.approval.includes('environment')) continue;
        if (progress.run === key) continue;
        if (purpose === 'push' ? progress.commit === head : !await (0,sources/* lacksReviewRun */.U6)(context, progress)) continue;
        const reviews = await (0,sources/* reviewsSoFar */.nj)(context);
        // Not through `write`, which would have the note written again without the plans.
        await lease.update(`Ask again about ${(0,waves/* waveName */.fm)(active)}`, ({ rollouts })=>{
            const rollout = rollouts.find(({ id })=>id === active.rollout.id);
            const wave = rollout && (0,waves/* activeWaveOf */.Rh)(rollout)?.wave;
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

// EXTERNAL MODULE: ./entry/actions/forks.js
var forks = __webpack_require__(97490);
// EXTERNAL MODULE: ./entry/actions/inputs.js
var inputs = __webpack_require__(95594);
// EXTERNAL MODULE: ./entry/actions/job.js + 1 modules
var actions_job = __webpack_require__(3021);
// EXTERNAL MODULE: ./entry/actions/request.js
var actions_request = __webpack_require__(52350);
;// CONCATENATED MODULE: ./entry/actions/plan-wave.js






function main() {
    return (0,actions_job/* runJob */.b5)(async (job)=>{
        const { event, open } = job;
        const wave = (0,inputs/* waveInput */.e_)();
        if (event.kind === 'proposal') {
            const report = await (0,forks/* planProposal */.i)(await open(), event.proposal);
            // A previewed plan is never applied, so there is no handle.
            setOutputs(report.waves.find(({ number })=>number === (wave ?? 1))?.digest);
            (0,actions_job/* show */.WU)(report);
            return;
        }
        const request = await (0,actions_request/* rolloutRequest */.h)(job);
        const planned = request && await planWave(await open(), request, wave);
        setOutputs(planned?.saved?.digest, planned?.saved?.directory, planned?.saved?.shares);
        if (planned) (0,actions_job/* show */.WU)(planned.report, {
            summary: planned.saved !== null
        });
    });
}
function setOutputs(digest, plans, shares) {
    (0,core/* setOutput */.uH)('digest', digest ?? '');
    (0,core/* setOutput */.uH)('plans', plans ?? '');
    (0,core/* setOutput */.uH)('shares', shares ? Array.from({
        length: shares
    }, (_, place)=>`${place + 1}/${shares}`) : '');
}


/***/ })

};
