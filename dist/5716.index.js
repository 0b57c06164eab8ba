export const id = 5716;
export const ids = [5716];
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


/***/ })

};
