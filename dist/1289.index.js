export const id = 1289;
export const ids = [1289];
export const modules = {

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

/***/ 60228:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ planProposal)
});

// EXTERNAL MODULE: ./features/comments/later-steps.js
var later_steps = __webpack_require__(40421);
// EXTERNAL MODULE: ./core/units/glob.js
var glob = __webpack_require__(5154);
// EXTERNAL MODULE: ./core/units/graph.js
var graph = __webpack_require__(29214);
// EXTERNAL MODULE: ./forge/forge.js
var forge_forge = __webpack_require__(5179);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/threads.js
var threads = __webpack_require__(96545);
// EXTERNAL MODULE: ./report/markdown.js
var markdown = __webpack_require__(68186);
// EXTERNAL MODULE: ./report/note/note.js + 4 modules
var note = __webpack_require__(12626);
// EXTERNAL MODULE: ./report/tally.js
var tally = __webpack_require__(50245);
// EXTERNAL MODULE: ./workflow/context.js
var workflow_context = __webpack_require__(51831);
// EXTERNAL MODULE: ./workflow/detect.js
var detect = __webpack_require__(82921);
// EXTERNAL MODULE: ./workflow/publish/notes.js
var notes = __webpack_require__(75601);
// EXTERNAL MODULE: ./workflow/report-builder.js
var report_builder = __webpack_require__(52114);
// EXTERNAL MODULE: ./features/preview/preview.js + 3 modules
var preview = __webpack_require__(99512);
// EXTERNAL MODULE: ./features/preview/pull-request.js
var pull_request = __webpack_require__(86042);
;// CONCATENATED MODULE: ./features/preview/asked.js
// `/terragucci plan GLOB...`: previews units that a pull request's own plan has left out. They get a comment of their
// own and never enter its report, so no digest, lock, status or approval of the change can depend on them.














/** The longest comment, less the room for what is around the plans. */ const NOTE_ROOM = 55_000;
/** Plans the units and keeps their comment up to date. `planned` is the change's own report. Returns theirs, if any. */ async function previewAsked(context, proposal, planned, { globs, author, url }) {
    const forge = (0,workflow_context/* forgeIn */.NP)(context);
    const mark = `<!-- terragucci previews in ${(0,notes/* directoryMark */.DT)(context.workspace.prefix)} -->`;
    const isOurs = (body)=>body.includes(mark);
    const post = async (...blocks)=>{
        // The run of a newer push has the comment.
        if ((await forge.pullRequest(proposal.number)).head !== proposal.head) return;
        const foot = `<sub>asked by ${(0,markdown/* code */.aY)(author)} · ${(0,markdown/* link */.nf)('comment', url)} · planned at ${proposal.head}</sub>`;
        await (0,forge_forge/* putComment */.j)(forge, proposal.number, `${[
            '**terragucci plan**',
            ...blocks,
            foot,
            mark
        ].join('\n\n')}\n`, isOurs);
    };
    if (globs.length === 0) {
        const wasShown = (await forge.ownComments(proposal.number)).some(({ body })=>isOurs(body));
        if (wasShown) await post('No further units are previewed, as the latest `plan` names none.');
        return null;
    }
    const names = (0,errors/* someOf */.yU)(globs.map(markdown/* code */.aY), 10);
    const report = await planAsked(context, await (0,pull_request/* baseOf */.bx)(context, proposal), planned, globs).catch((error)=>{
        if (error instanceof errors/* UsageError */.eb) return error.message;
        throw error;
    });
    if (typeof report === 'string') return await post(`Refused. ${(0,markdown/* prose */.CS)(report)}`), null;
    if (report.roots.length + report.errors.length === 0) {
        await post(`The note already has every unit of ${names} that this branch applies.`);
        return null;
    }
    await post(`These units of ${names} are previewed on request. This comment adds nothing to what the ${(0,threads/* pullNoun */.Cp)()} applies, locks or needs approved.`, (0,note.renderNote)(report, {
        limit: NOTE_ROOM,
        summaryUrl: context.run?.url
    }).trimEnd());
    return report;
}
async function planAsked(context, base, planned, globs) {
    const shown = new Set(planned.roots.filter((root)=>root.status !== 'pending' && !(0,tally/* isSkipped */.JR)(root)).map(({ path })=>path));
    const matches = (0,glob/* matcher */.jN)(globs);
    const isWanted = (path)=>matches(path) && !shown.has(path);
    const reportBuilder = new report_builder/* ReportBuilder */.e('plan', context);
    const waves = await reportBuilder.attempt(async ()=>{
        const detected = await (0,detect.detectWaves)(context, {
            base,
            units: globs
        }, reportBuilder);
        const needed = wavesFor(detected, isWanted);
        await reportBuilder.attempt(()=>new preview.Preview(context, reportBuilder, {
                ...detected,
                waves: needed
            }).run());
        return needed;
    });
    const report = reportBuilder.report([
        {
            id: null,
            waves: waves ?? []
        }
    ]);
    return {
        ...report,
        ahead: null,
        warnings: report.warnings.filter((warning)=>!planned.warnings.includes(warning)),
        roots: report.roots.filter(({ path })=>isWanted(path)).map((root)=>({
                ...root,
                lock: false
            })),
        waves: []
    };
}
/** The wanted units, and the reached units above them, on whose planned outputs they are planned. */ function wavesFor({ waves, checkouts, migrations }, isWanted) {
    const { units } = checkouts.head.discovery;
    const wanted = waves.flatMap(({ roots })=>roots.map(({ path })=>path)).filter(isWanted);
    // The proof of a migration needs the plans of all its units.
    if (wanted.length > 0 && migrations.length > 0) return waves;
    const needed = (0,graph/* closure */.Cx)(wanted, (path)=>units.get(path)?.upstreams ?? []);
    return waves.map((wave)=>({
            ...wave,
            roots: wave.roots.filter(({ path })=>needed.has(path)).map((root)=>({
                    ...root,
                    direct: true
                }))
        })).filter(({ roots })=>roots.length > 0).map((wave, index)=>({
            ...wave,
            number: index + 1
        }));
}

// EXTERNAL MODULE: ./report/terminal.js + 1 modules
var terminal = __webpack_require__(99021);
// EXTERNAL MODULE: ./entry/logger.js + 1 modules
var logger = __webpack_require__(9401);
// EXTERNAL MODULE: ./entry/jobs/inputs.js
var inputs = __webpack_require__(67503);
// EXTERNAL MODULE: ./entry/jobs/runner.js
var runner = __webpack_require__(11152);
;// CONCATENATED MODULE: ./entry/jobs/proposal.js








/** Plans a pull request, and then the further units that a comment on it has asked for. */ async function planProposal(context, proposal) {
    const plan = ()=>(0,pull_request/* planPullRequest */.KH)(context, proposal, (0,inputs/* selectionInputs */.Iz)());
    const { fromFork, number } = proposal;
    if (number === null) return plan();
    if (fromFork) return runner/* runner */.l.planFork(context, {
        ...proposal,
        number
    }, plan);
    const report = await plan();
    // Whatever becomes of the further units, the pull request's own result stands.
    await previewFurtherUnits(context, {
        ...proposal,
        number
    }, report).catch((error)=>{
        context.workspace.signal.throwIfAborted();
        runner/* runner */.l.warning((0,logger/* escapeForLog */.z)(`The units of a comment's plan command were not previewed. ${(0,errors/* messageOf */.bD)(error)}`));
    });
    return report;
}
async function previewFurtherUnits(context, proposal, planned) {
    const asked = planned.errors.length > 0 ? null : await (0,later_steps/* latestPlanComment */.iV)(context, proposal.number);
    const report = asked && await previewAsked(context, proposal, planned, asked);
    if (!report) return;
    runner/* runner */.l.startGroup('The units that a comment asked for');
    process.stdout.write((0,terminal/* renderPlainText */.Qf)(report, {
        full: true
    }));
    runner/* runner */.l.endGroup();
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

/***/ 5179:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ putComment)
/* harmony export */ });
// The code host: all that terragucci asks of GitHub, GitLab, Gitea or Forgejo about a repository.
//
// To add a forge:
// 1. Implement `Forge` in a new folder, as github/, gitea/ and gitlab/ do: a file for each part of the interface, and a
//    file named after the folder that assembles them. Its API client goes into ../lib/api. `oneByOne` in batched.ts
//    supplies `BatchCalls`.
// 2. Implement `Ci` of ../ci/ci.ts, which lists the further steps for a CI system other than Actions.
// 3. Add a `Site.kind` in ../ci/site.ts, recognize its server there, and construct it in `connect` of
//    ../entry/connect.ts. In that file, `tokenOf` picks its token, and `gitCredentials` signs git in with it.
// 4. If it has other words, refs or page addresses for pull requests, add them to ../lib/threads.ts.
// 5. For `init`, add its name in ../ci/workflows/spec.ts: to `FORGES` if it runs Actions, or else to `ForgeName`.
//    Then have `forgeOf` and `automationOf` in ../ci/automation.ts choose it.
// 6. For `doctor`, implement an interface of settings.ts. If the forge runs Actions, that is `Settings` with a new
//    `kind`, which ../features/doctor/forge.ts constructs. Otherwise it is `Inspector`, which inspector.ts chooses.
// 7. Call `keepsTheContract` with a server of that forge, as test/forge/gitlab/contract.test.js does.
//
// A thread is a pull request or an issue, as one number: see ../lib/threads.ts. Times are in milliseconds, by the
// forge's clock. A call that fails throws a `UserError`, which is a `MissingPermission` if the token may not make it.
/** Writes over our comment on the thread whose text `isSame` knows, or else adds one. */ async function putComment(forge, thread, body, isSame) {
    const earlier = (await forge.ownComments(thread)).find((comment)=>isSame(comment.body));
    await (earlier ? forge.editComment(earlier.id, body) : forge.addComment(thread, body));
}


/***/ })

};
