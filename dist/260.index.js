export const id = 260;
export const ids = [260];
export const modules = {

/***/ 56260:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ../../node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(32322);
// EXTERNAL MODULE: ./pipeline/rollout/due.js
var due = __webpack_require__(11539);
// EXTERNAL MODULE: ./pipeline/rollout/rolling.js
var rollout_rolling = __webpack_require__(9020);
// EXTERNAL MODULE: ./pipeline/rollout/saved.js
var saved = __webpack_require__(10350);
// EXTERNAL MODULE: ./pipeline/rollout/step.js
var step = __webpack_require__(14947);
// EXTERNAL MODULE: ./pipeline/rollout/under-lease.js + 5 modules
var under_lease = __webpack_require__(27932);
;// CONCATENATED MODULE: ./pipeline/plan-wave.js





/** Plans the first rollout whose next wave has that number, or any number, and leaves its plans for `applyWave`. */ async function planWave(context, request, number) {
    const result = {
        saved: null
    };
    const taken = new Set();
    const whole = await (0,under_lease/* underLease */.z)(context, request, async (rolling, isNews)=>{
        for (const { id } of rolling.ledger.state.rollouts){
            const turn = (0,rollout_rolling/* turnIn */.rn)(rolling, id);
            if (turn === null || turn.wave.number !== (number ?? turn.wave.number)) continue;
            const planning = await (0,due/* takeUp */.b)(rolling, turn, {
                refresh: request.byHand && !isNews,
                handOver: true
            });
            if (planning === null) continue;
            taken.add(id);
            if (!('saved' in planning)) continue;
            result.saved = planning.saved;
            return;
        }
    });
    const report = (0,step/* reportOfStep */.K)(whole, taken);
    if (result.saved === null || report.errors.length === 0) return {
        report,
        ...result
    };
    await (0,saved/* discard */.vf)(result.saved.directory);
    return {
        report,
        saved: null
    };
}

// EXTERNAL MODULE: ./pipeline/pull-request.js
var pull_request = __webpack_require__(38560);
// EXTERNAL MODULE: ./entry/actions/inputs.js
var inputs = __webpack_require__(95594);
// EXTERNAL MODULE: ./entry/actions/job.js + 1 modules
var actions_job = __webpack_require__(58802);
// EXTERNAL MODULE: ./entry/actions/request.js
var actions_request = __webpack_require__(52350);
;// CONCATENATED MODULE: ./entry/actions/plan-wave.js






function main() {
    return (0,actions_job/* runJob */.b)(async (job)=>{
        const { event, open } = job;
        const wave = (0,inputs/* waveInput */.e_)();
        if (event.kind === 'proposal') {
            const report = await (0,pull_request/* planPullRequest */.K)(await open(), event.proposal, (0,inputs/* selectionInputs */.Iz)());
            // A previewed plan is never applied, so there is no handle.
            setOutputs(report.waves.find(({ number })=>number === (wave ?? 1))?.digest);
            await (0,actions_job/* show */.W)(report);
            return;
        }
        const request = await (0,actions_request/* rolloutRequest */.h)(job);
        const planned = request && await planWave(await open(), request, wave);
        setOutputs(planned?.saved?.digest, planned?.saved?.directory);
        if (planned) await (0,actions_job/* show */.W)(planned.report, {
            summary: planned.saved !== null
        });
    });
}
function setOutputs(digest, plans) {
    (0,core/* setOutput */.uH)('digest', digest ?? '');
    (0,core/* setOutput */.uH)('plans', plans ?? '');
}


/***/ }),

/***/ 11539:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ takeUp)
/* harmony export */ });
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54648);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81106);
/* harmony import */ var _plan_turn_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18558);
/* harmony import */ var _saved_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10350);




/** Gets the plans of a rollout's next wave, from the store or afresh. Null where this run leaves the wave alone. */ async function takeUp(rolling, turn, { refresh, handOver }) {
    const { progress } = turn.wave;
    const isOwn = 'run' in progress && progress.run !== null && progress.run === (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .runKey */ .r)(rolling.context);
    if (progress.status === 'failed' && isOwn) return null;
    const judgement = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeRecorded */ .K)(rolling, turn);
    const isHeld = judgement?.verdict.kind === 'held';
    // New rules may want another kind of approval than the hold asked for.
    const isAsked = isHeld && progress.status === 'held' && progress.approval.join() === judgement.approval.join();
    if (isAsked && (isOwn || !refresh)) return null;
    await (0,_plan_turn_js__WEBPACK_IMPORTED_MODULE_1__/* .refuseUnsound */ .v)(rolling, turn);
    const saved = isHeld ? null : await (0,_saved_js__WEBPACK_IMPORTED_MODULE_2__/* .retrieve */ .Je)(rolling, turn);
    return saved ? {
        kind: 'planned',
        saved
    } : (0,_plan_turn_js__WEBPACK_IMPORTED_MODULE_1__/* .planTurn */ .d)(rolling, turn, {
        handOver
    });
}


/***/ }),

/***/ 14947:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ reportOfStep)
/* harmony export */ });
/**
 * The report of a step that takes up one wave, less the rollouts that had failed before and that it left alone.
 * They would fail the step, and so skip the very steps and jobs that go on with them or with another rollout.
 */ function reportOfStep(report, taken) {
    const failed = report.waves.filter(({ rollout, status })=>status === 'failed' && !taken.has(rollout));
    const isKept = ({ rollout })=>!failed.some((wave)=>wave.rollout === rollout);
    const warnings = failed.map(({ number, rollout })=>`Wave ${number} of rollout ${rollout ?? ''} failed earlier, and is not this step's.`);
    return {
        ...report,
        roots: report.roots.filter(isKept),
        waves: report.waves.filter(isKept),
        warnings: [
            ...report.warnings,
            ...warnings
        ]
    };
}


/***/ })

};
