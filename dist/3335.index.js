export const id = 3335;
export const ids = [3335,5716];
export const modules = {

/***/ 93335:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runPlanShare: () => (/* binding */ runPlanShare),
  runSplit: () => (/* binding */ runSplit)
});

// EXTERNAL MODULE: ./features/preview/pull-request.js
var pull_request = __webpack_require__(86042);
// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
// EXTERNAL MODULE: ./workflow/detect.js
var workflow_detect = __webpack_require__(82921);
// EXTERNAL MODULE: ./workflow/report-builder.js
var report_builder = __webpack_require__(52114);
// EXTERNAL MODULE: ./workflow/shares/share.js + 2 modules
var shares_share = __webpack_require__(33893);
// EXTERNAL MODULE: ./workflow/shares/split.js + 1 modules
var shares_split = __webpack_require__(98039);
// EXTERNAL MODULE: ./features/preview/owed.js
var owed = __webpack_require__(76078);
// EXTERNAL MODULE: ./features/preview/preview.js + 3 modules
var preview = __webpack_require__(99512);
;// CONCATENATED MODULE: ./features/preview/shares.js
// A preview that several jobs share. workflow/shares has how they work together.







/** Null where one job plans it all. That job also says what keeps the change from being planned. */ async function splitPreview(context, selection) {
    const reportBuilder = new report_builder/* ReportBuilder */.e('detect', context);
    // A split seldom needs the binaries.
    const detect = ()=>(0,workflow_detect.detectWaves)({
            ...context,
            installBinaries: undefined
        }, selection, reportBuilder);
    const detected = await reportBuilder.attempt(detect);
    // The proof of a migration needs its states and its plans in one job.
    if (detected === undefined || detected.migrations.length > 0) return null;
    const roots = (0,state/* plannedRootsOf */.L2)(detected).filter((root)=>!root.destroy && !(0,preview.isOnlyListed)(context, root));
    const ledger = await (0,owed/* readState */.u)(context, detected.branch, reportBuilder);
    const { units } = detected.checkouts.head.discovery;
    const common = {
        units,
        seconds: ledger?.seconds,
        basis: await (0,preview.codeOf)(context),
        ledger
    };
    const workOf = (some)=>({
            ...common,
            paths: some.map(({ path })=>path)
        });
    const isWide = (some)=>(0,shares_split/* sharesOf */.AR)(context, workOf(some)).length > 0;
    const mayBeNarrow = context.workspace.config.terragrunt.dependents === 'changed' && isWide(roots) && !isWide(roots.filter(({ direct })=>direct));
    if (!mayBeNarrow) return (0,shares_split/* saveSplit */.s5)(context, workOf(roots));
    // A few plans here can spare every share the same plans, of which it would only learn that it has nothing to do.
    await context.installBinaries?.();
    const unaffected = await reportBuilder.attempt(()=>new preview.Preview(context, reportBuilder, detected, ledger).findUnaffected());
    return (0,shares_split/* saveSplit */.s5)(context, workOf(roots.filter(({ path })=>!unaffected?.has(path))));
}
function previewShare(context, selection, split, share) {
    const reportBuilder = new report_builder/* ReportBuilder */.e('plan', context);
    return (0,shares_share/* planShare */.dK)({
        context,
        reportBuilder
    }, split, share, async ({ paths, record })=>{
        if (await (0,preview.codeOf)(context) !== split.basis) return [];
        const detected = await (0,workflow_detect.detectWaves)(context, selection, reportBuilder);
        record(detected.checkouts.head);
        const isOwn = (root)=>paths.has(root.path) || (0,preview.isOnlyListed)(context, root);
        const waves = detected.waves.map((wave)=>({
                ...wave,
                roots: wave.roots.filter(isOwn)
            }));
        await new preview.Preview(context, reportBuilder, {
            ...detected,
            waves
        }, split.ledger).runShare();
        return [
            ...paths
        ].filter((path)=>reportBuilder.ofRoot(null, path).status === 'failed');
    });
}

// EXTERNAL MODULE: ./features/rollout/plan-shares.js
var plan_shares = __webpack_require__(2434);
// EXTERNAL MODULE: ./lib/ci-terms.js
var ci_terms = __webpack_require__(47732);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./entry/logger.js + 1 modules
var logger = __webpack_require__(9401);
// EXTERNAL MODULE: ./entry/jobs/inputs.js
var inputs = __webpack_require__(67503);
// EXTERNAL MODULE: ./entry/jobs/job.js + 1 modules
var jobs_job = __webpack_require__(39596);
// EXTERNAL MODULE: ./entry/jobs/request.js
var jobs_request = __webpack_require__(32925);
// EXTERNAL MODULE: ./entry/jobs/runner.js
var runner = __webpack_require__(11152);
// EXTERNAL MODULE: ./entry/jobs/toolchain.js + 1 modules
var toolchain = __webpack_require__(63971);
;// CONCATENATED MODULE: ./entry/jobs/shares.js
// The two jobs that come before a plan which several jobs share: `split`, and a `plan-share` for each share.












/** Null where the next job plans alone. */ async function runSplit(job) {
    const split = await splitFor(job);
    const sizes = split?.shares.map(({ length })=>length);
    runner/* runner */.l.info(sizes ? `${sizes.length} jobs share the plans. Units in each: ${sizes.join(', ')}.` : 'One job plans.');
    runner/* runner */.l.setOutput('split', split?.id ?? '');
    runner/* runner */.l.setOutput('shares', sizes?.map((_, place)=>`${place + 1}/${sizes.length}`) ?? '');
    return split;
}
async function splitFor(job) {
    const { event } = job;
    if (event.kind === 'proposal' && event.proposal.fromFork) return null;
    const { shares, workspace } = await job.opened();
    if (workspace.config.waves.jobs === 1) return null;
    if (!shares) {
        const key = ci_terms/* ciTerms */.wl.input(event.kind === 'proposal' ? 'share-key' : 'plan-key');
        runner/* runner */.l.notice(`To share plans, waves.jobs needs the ${key}, and a host that passes artifacts between jobs.`);
        return null;
    }
    if (event.kind === 'proposal') {
        const installBinaries = await (0,toolchain/* setUpLazily */.P)();
        const context = {
            ...await job.open(),
            installBinaries
        };
        const split = await splitPreview(context, await selectionOf(context, event.proposal));
        // Whatever fails here fails again in the job that joins the shares, which reports it.
        if (split !== null) await (0,pull_request/* announcePlan */.XZ)(context, event.proposal, ()=>undefined);
        return split;
    }
    const request = await (0,jobs_request/* asksForState */.Nx)(job) ? null : await (0,jobs_request/* rolloutRequest */.hz)(job);
    if (request === null) return null;
    await (0,toolchain/* setUp */.s)();
    const { report, split } = await (0,plan_shares/* splitWave */.YU)(await job.open(), request, (0,inputs/* waveInput */.e_)());
    if (report.errors.length > 0) (0,jobs_job/* show */.WU)(report);
    else for (const warning of report.warnings)runner/* runner */.l.warning((0,logger/* escapeForLog */.z)(warning));
    return split;
}
async function selectionOf(context, proposal) {
    const selection = (0,inputs/* selectionInputs */.Iz)();
    return {
        ...selection,
        base: selection.base ?? await (0,pull_request/* baseOf */.bx)(context, proposal)
    };
}
async function runPlanShare(job, share) {
    const { event } = job;
    const { split: id } = await job.opened();
    if (id === undefined || share === undefined) {
        throw new errors/* UsageError */.eb('The command plan-share needs the inputs split and share. Pass on the outputs of split.');
    }
    await (0,toolchain/* setUp */.s)();
    const context = await job.open();
    const split = await (0,shares_split/* loadSplit */.PE)(context, id).catch((error)=>{
        throw new errors/* UserError */.yo(`The split cannot be used. ${(0,errors/* messageOf */.bD)(error)}\nRun all jobs of this ${ci_terms/* ciTerms */.wl.run} again.`);
    });
    const faults = await (event.kind === 'proposal' ? previewShare(context, await selectionOf(context, event.proposal), split, share) : (0,plan_shares/* planWaveShare */.i5)(context, split, share));
    for (const fault of faults)runner/* runner */.l.setFailed((0,logger/* escapeForLog */.z)(fault));
    return null;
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


/***/ })

};
