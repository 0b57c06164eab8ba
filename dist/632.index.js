export const id = 632;
export const ids = [632];
export const modules = {

/***/ 63632:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ../../node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(32322);
// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
// EXTERNAL MODULE: ./pipeline/gate.js
var gate = __webpack_require__(71212);
// EXTERNAL MODULE: ./pipeline/rollout/apply-turn.js
var apply_turn = __webpack_require__(78897);
// EXTERNAL MODULE: ./pipeline/rollout/plan-turn.js + 1 modules
var plan_turn = __webpack_require__(18558);
// EXTERNAL MODULE: ./pipeline/rollout/rolling.js
var rollout_rolling = __webpack_require__(9020);
// EXTERNAL MODULE: ./pipeline/rollout/saved.js
var rollout_saved = __webpack_require__(10350);
// EXTERNAL MODULE: ./pipeline/rollout/step.js
var step = __webpack_require__(14947);
// EXTERNAL MODULE: ./pipeline/rollout/under-lease.js + 5 modules
var under_lease = __webpack_require__(27932);
;// CONCATENATED MODULE: ./pipeline/apply-wave.js









/** Applies the plans that `planWave` saved. It trusts neither its caller nor the gate's earlier answer. */ async function applyWave(context, digest, handle) {
    const taken = new Set();
    try {
        const report = await (0,under_lease/* underLease */.z)(context, {
            resumes: true
        }, async (rolling)=>{
            const turn = (0,gate/* waitingFor */.Fz)(rolling.ledger, digest);
            if (turn === undefined) {
                // The lease is free between two steps, so runs can overtake each other.
                if (!(0,rollout_saved/* isPrepared */._g)(handle) || !await rolling.ledger.recalls(digest)) throw (0,gate/* notWaiting */.bh)(digest);
                rolling.journal.warnings.push(`Another run took up the wave with the digest ${digest} first.`);
                return;
            }
            taken.add(turn.rollout.id);
            await (0,plan_turn/* refuseUnsound */.v)(rolling, turn);
            const saved = await find(rolling, turn, handle);
            try {
                const result = saved ? await (0,apply_turn/* applyTurn */.q)(rolling, turn, saved) : 'stale';
                if (result === 'held') throw new errors/* Refusal */.P_(`The digest ${digest} is not approved, so nothing was applied.`);
                if (result === 'stale') await planAgain(rolling, turn.rollout.id);
            } finally{
                if (saved) await (0,rollout_saved/* discard */.vf)(saved.directory);
            }
        });
        return (0,step/* reportOfStep */.K)(report, taken);
    } finally{
        if ((0,rollout_saved/* isPrepared */._g)(handle)) await (0,rollout_saved/* discard */.vf)(handle);
    }
}
/** Null where the store had the plans, but they can no longer be used. */ async function find(rolling, turn, handle) {
    if ((0,rollout_saved/* isPrepared */._g)(handle)) {
        const saved = await (0,rollout_saved/* restore */.PF)(rolling, turn, handle);
        if (saved === null) throw new errors/* Refusal */.P_(`These plans do not have the digest of ${(0,rollout_rolling/* nameOf */.Vb)(turn)}. Nothing was applied.`);
        return saved;
    }
    const { progress } = turn.wave;
    if (rolling.context.store && (0,state/* isWaiting */.Gu)(progress) && progress.saved) return (0,rollout_saved/* retrieve */.Je)(rolling, turn);
    throw new errors/* Refusal */.P_('The saved plans are not on this runner. Run plan-wave and apply-wave in one job, or give both the input plan-key.');
}
async function planAgain(rolling, id) {
    const turn = (0,rollout_rolling/* turnIn */.rn)(rolling, id);
    const planning = turn && await (0,plan_turn/* planTurn */.d)(rolling, turn, {
        handOver: false
    });
    if (planning && 'saved' in planning) await (0,rollout_saved/* discard */.vf)(planning.saved.directory);
}

// EXTERNAL MODULE: ./entry/actions/inputs.js
var inputs = __webpack_require__(95594);
// EXTERNAL MODULE: ./entry/actions/job.js + 1 modules
var actions_job = __webpack_require__(58802);
// EXTERNAL MODULE: ./entry/actions/request.js
var request = __webpack_require__(52350);
;// CONCATENATED MODULE: ./entry/actions/apply-wave.js






function main() {
    return (0,actions_job/* runJob */.b)(async (job)=>{
        const [digest, plans] = [
            (0,inputs/* digestInput */.Dc)(),
            (0,core/* getInput */.V4)('plans')
        ];
        if (digest === undefined && plans === '') {
            (0,core/* info */.pq)('There is nothing to apply.');
            return;
        }
        if (await (0,request/* rolloutRequest */.h)(job) === null) return;
        if (digest === undefined) throw new errors/* UsageError */.eb("The input digest is empty: pass on plan-wave's output of that name.");
        await (0,actions_job/* show */.W)(await applyWave(await job.open(), digest, plans));
    });
}


/***/ }),

/***/ 71212:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fz: () => (/* binding */ waitingFor),
/* harmony export */   Gj: () => (/* binding */ gate),
/* harmony export */   bh: () => (/* binding */ notWaiting)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78645);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41135);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67030);
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16547);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97647);
/* harmony import */ var _rollout_judge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81106);
/* harmony import */ var _rollout_standing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57217);








/** The wave that is next in its rollout and was planned to that digest. */ function waitingFor(ledger, digest) {
    return ledger.state.rollouts.flatMap((rollout)=>(0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .turnOf */ .LQ)(rollout) ?? []).find(({ wave: { progress } })=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_1__/* .isWaiting */ .Gu)(progress) && progress.digest === digest);
}
function notWaiting(digest) {
    return new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_(`No wave waits with the digest ${digest}. It has applied, was planned again, or comes after a wave that is still owed.`);
}
/** Whether a planned wave may apply. The answer steers the workflow only: `applyWave` asks again. */ async function gate(context, digest) {
    const journal = new _journal_js__WEBPACK_IMPORTED_MODULE_3__/* .Journal */ .C('apply', context);
    const answer = await journal.attempt(async ()=>{
        const head = journal.commit = await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .headOf */ .Uo)(context.workspace.git);
        const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(context.workspace, await (0,_rollout_standing_js__WEBPACK_IMPORTED_MODULE_7__/* .applyingBranch */ .Tp)(context));
        await ledger.read();
        const turn = waitingFor(ledger, digest);
        // Another run may have got there first, which is no fault.
        if (turn === undefined) return void journal.warnings.push(notWaiting(digest).message);
        const judgement = await (0,_rollout_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeRecorded */ .K)({
            context,
            ledger,
            head
        }, turn);
        const approved = judgement !== null && judgement.verdict.kind !== 'held';
        journal.wave(turn.rollout.id, turn.wave.number, {
            status: approved ? 'planned' : 'held'
        });
        return {
            rollout: turn.rollout,
            approved
        };
    });
    return {
        report: journal.report(answer ? [
            answer.rollout
        ] : []),
        approved: answer?.approved ?? false
    };
}


/***/ }),

/***/ 78897:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ applyTurn)
/* harmony export */ });
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54648);
/* harmony import */ var _safety_deletions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41565);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81106);
/* harmony import */ var _rolling_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9020);
/* harmony import */ var _saved_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10350);






/** The only way to an apply: the gate is asked about these very plans, and their approvals are spent first. */ async function applyTurn(rolling, turn, saved) {
    const { context, journal, checkouts, head } = rolling;
    const { rollout, wave } = turn;
    const { digest } = saved;
    const { verdict } = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .judge */ .S)(rolling, rollout, saved);
    if (verdict.kind === 'held') {
        await (0,_rolling_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWave */ .Lx)(rolling, turn, 'Hold', ({ progress })=>{
            if (progress.status === 'planned') progress.status = 'held';
        });
        return 'held';
    }
    if (await isClaimedSince(rolling, turn, saved)) {
        for (const { path } of turn.roots)journal.forget(rollout.id, path);
        await (0,_rolling_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWave */ .Lx)(rolling, turn, 'Drop the plans of', (dropped)=>dropped.progress = {
                status: 'pending'
            });
        return 'stale';
    }
    const approvals = verdict.kind === 'approved' ? verdict.approvals : [];
    context.workspace.signal.throwIfAborted();
    await (0,_rolling_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWave */ .Lx)(rolling, turn, 'Start', (started, { spent }, state)=>{
        started.progress = {
            status: 'pending'
        };
        spent.push(...approvals.map(({ id })=>id));
        state.approvals = state.approvals.filter((approval)=>approval.digest !== digest);
    });
    context.voice.say(`Applying ${(0,_rolling_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(turn)}.`);
    const { driver } = await checkouts.of(turn.roots);
    const paths = saved.changing.map(({ path })=>path);
    const outcomes = await driver.apply(paths, (0,_saved_js__WEBPACK_IMPORTED_MODULE_4__/* .plansIn */ .Q5)(saved.directory));
    const applied = paths.filter((path)=>outcomes.get(path)?.kind === 'applied');
    const failed = paths.filter((path)=>outcomes.get(path)?.kind !== 'applied');
    const isStale = [
        ...outcomes.values()
    ].every((outcome)=>outcome.kind === 'applied' || outcome.stale === true);
    const result = failed.length === 0 ? 'applied' : saved.restored && isStale ? 'stale' : 'failed';
    for (const [path, outcome] of outcomes){
        if (result === 'stale' && outcome.kind === 'failed') journal.forget(rollout.id, path);
        else journal.ended(rollout.id, path, outcome);
    }
    if (result === 'stale') {
        journal.warnings.push(`The state of ${failed.join(', ')} moved after its plan was saved, so it is planned again.`);
    }
    const run = (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .runKey */ .r)(context);
    const approvedBy = [
        ...new Set(approvals.map(({ by })=>by))
    ];
    const progress = {
        applied: {
            status: 'applied',
            digest,
            approvedBy
        },
        stale: {
            status: 'pending'
        },
        failed: {
            status: 'failed',
            run,
            roots: failed
        }
    };
    // The report tells of the apply even where the ledger cannot be written any more.
    if (result !== 'stale') journal.wave(rollout.id, wave.number, {
        status: result,
        digest,
        approved_by: approvedBy
    });
    const entry = {
        rollout: rollout.id,
        wave: wave.number,
        commit: head,
        digest,
        applied,
        failed,
        run,
        approvals: approvals.map(({ mode, by, id })=>({
                mode,
                by,
                id
            }))
    };
    const done = new Set(applied);
    await (0,_rolling_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWave */ .Lx)(rolling, turn, result === 'applied' ? 'Apply' : 'Stop', (ended)=>{
        for (const root of ended.roots)if (done.has(root.path)) root.state = 'applied';
        ended.progress = progress[result];
    }, entry);
    return result;
}
/** A commit that came after a destroy was planned may have given its address to another unit. */ async function isClaimedSince({ checkouts, journal, head }, { wave, roots }, saved) {
    const isCurrent = !saved.restored || (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isWaiting */ .Gu)(wave.progress) && wave.progress.commit === head;
    if (isCurrent || !roots.some((root)=>root.destroy)) return false;
    const { kept, faults } = await (0,_safety_deletions_js__WEBPACK_IMPORTED_MODULE_1__/* .claimsOn */ .RY)(checkouts, saved.plans, new Map(), {
        warn: (text)=>journal.warnings.push(text)
    });
    return kept.size + faults.size > 0;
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
