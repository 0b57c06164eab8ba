export const id = 1197;
export const ids = [1197];
export const modules = {

/***/ 68731:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   advance: () => (/* binding */ advance),
/* harmony export */   apply: () => (/* binding */ apply)
/* harmony export */ });
/* harmony import */ var _rollout_apply_saved_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94755);
/* harmony import */ var _rollout_due_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11539);
/* harmony import */ var _rollout_rolling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9020);
/* harmony import */ var _rollout_saved_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10350);
/* harmony import */ var _rollout_under_lease_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66721);





/** Takes each open rollout wave by wave until it is done, held or failed. */ function apply(context, request) {
    return (0,_rollout_under_lease_js__WEBPACK_IMPORTED_MODULE_4__/* .underLease */ .z)(context, request, async (rolling, isNews)=>{
        const taking = {
            refresh: request.byHand && !isNews,
            about: request.about,
            handOver: false
        };
        for (const { id } of rolling.ledger.state.rollouts){
            await rolling.journal.attempt(()=>advance(rolling, id, taking), id);
        }
    });
}
async function advance(rolling, id, taking) {
    for(let turn = (0,_rollout_rolling_js__WEBPACK_IMPORTED_MODULE_2__/* .turnIn */ .rn)(rolling, id); turn !== null; turn = (0,_rollout_rolling_js__WEBPACK_IMPORTED_MODULE_2__/* .turnIn */ .rn)(rolling, id)){
        const planning = await (0,_rollout_due_js__WEBPACK_IMPORTED_MODULE_1__/* .takeUp */ .b)(rolling, turn, taking);
        if (planning?.kind === 'unchanged') continue;
        if (planning === null || !('saved' in planning)) return;
        try {
            const result = planning.kind === 'held' ? 'held' : await (0,_rollout_apply_saved_js__WEBPACK_IMPORTED_MODULE_0__/* .applySaved */ .A)(rolling, turn, planning.saved);
            if (result !== 'applied' && result !== 'stale') return;
        } finally{
            await (0,_rollout_saved_js__WEBPACK_IMPORTED_MODULE_3__/* .discard */ .vf)(planning.saved.directory);
        }
    }
}


/***/ }),

/***/ 67296:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EB: () => (/* binding */ refuseMoved),
/* harmony export */   I$: () => (/* binding */ refuseUnplanned),
/* harmony export */   u8: () => (/* binding */ Untimely)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78645);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54648);
/* harmony import */ var _notes_marker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83275);
/* harmony import */ var _notes_statuses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77659);
// Whether a pull request still is what a comment was about.




/** The pull request cannot apply as things stand. Nothing is broken. */ class Untimely extends _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_ {
}
/** The note of a head whose plan had succeeded by the time of a comment. A comment names no commit. */ async function refuseUnplanned(context, pull, commentedAt) {
    const forge = (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .forgeIn */ .NP)(context);
    const { prefix } = context.workspace;
    const [note, statuses] = await Promise.all([
        (0,_notes_marker_js__WEBPACK_IMPORTED_MODULE_0__/* .findNote */ .GZ)(forge, pull.number, prefix),
        forge.statuses(pull.head)
    ]);
    const plans = statuses.filter(({ name })=>name === (0,_notes_statuses_js__WEBPACK_IMPORTED_MODULE_3__/* .statusName */ .E)(prefix, 'plan'));
    const [newest] = plans;
    const head = pull.head.slice(0, 7);
    if (note !== null && note.marker.head !== pull.head) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`The head moved to ${head} after the plan in the note. Read its new plan, and comment again.`);
    }
    const base = note?.marker.base ?? pull.baseBranch;
    if (base !== pull.baseBranch) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`The note's plan is against another base branch, ${base}. Push a commit to plan against ${pull.baseBranch}, and comment again.`);
    }
    if (note?.tampered) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_('A person has edited the note. Plan again, and then comment again.');
    if (newest?.state === 'failure') throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`The plan of ${head} failed. Mend it, and comment again.`);
    if (note === null || newest?.state !== 'success') {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`${head} has no finished plan yet. Read it when it comes, and comment again.`);
    }
    if (!plans.some(({ state, at })=>state === 'success' && at <= commentedAt)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`The head moved to ${head}, or its plan ended, after this comment. Read the plan, and comment again.`);
    }
    return note;
}
/** Asked again before each wave: a run can wait long for the lease, or for the wave before. */ async function refuseMoved(context, number, head) {
    const now = await (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .forgeIn */ .NP)(context).pullRequest(number);
    if (now.state !== 'open') throw new Untimely(`#${number} is ${now.state} now, so no more is applied from its head.`);
    if (now.baseBranch !== (context.branch ?? now.baseBranch)) {
        throw new Untimely(`The base branch of #${number} is ${now.baseBranch} now, so no more is applied from its head.`);
    }
    if (now.head !== head) {
        throw new Untimely(`The head of #${number} moved to ${now.head.slice(0, 7)}, so no more is applied from ${head.slice(0, 7)}.`);
    }
}


/***/ }),

/***/ 94755:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ applySaved)
});

// EXTERNAL MODULE: ./ledger/entry.js
var entry = __webpack_require__(18664);
// EXTERNAL MODULE: ./ledger/proposals.js
var proposals = __webpack_require__(7003);
// EXTERNAL MODULE: ./ledger/shares.js
var shares = __webpack_require__(58514);
// EXTERNAL MODULE: ./ledger/state.js
var ledger_state = __webpack_require__(96497);
// EXTERNAL MODULE: ./pipeline/context.js
var pipeline_context = __webpack_require__(54648);
// EXTERNAL MODULE: ./pipeline/rollout/after-apply.js + 1 modules
var after_apply = __webpack_require__(75788);
// EXTERNAL MODULE: ./pipeline/rollout/clearance.js
var rollout_clearance = __webpack_require__(76207);
// EXTERNAL MODULE: ./pipeline/rollout/rolling.js
var rollout_rolling = __webpack_require__(9020);
// EXTERNAL MODULE: ./pipeline/rollout/saved.js
var rollout_saved = __webpack_require__(10350);
;// CONCATENATED MODULE: ./pipeline/rollout/apply-turn.js









/** The only way to an apply: the gate is asked about these very plans, and their approvals are spent first. */ async function applyTurn(rolling, turn, saved, share = shares/* WHOLE */.Ef) {
    const { context } = rolling;
    const { digest } = saved;
    const roots = saved.changing.map(({ path })=>path);
    const paths = (0,shares/* partOf */.BU)(roots, share);
    const clearance = await (0,rollout_clearance/* clear */.I)(rolling, turn, saved, paths);
    if (typeof clearance === 'string') return clearance;
    const { approvals, by: approvedBy } = clearance;
    const ids = approvals.map(({ id })=>id);
    const started = {
        slot: (0,entry/* newSlot */.Lx)(),
        rollout: turn.rollout.id,
        wave: turn.wave.number,
        commit: rolling.head,
        digest,
        approvals: approvals.map(entry/* asSpent */.j0),
        run: (0,pipeline_context/* runKey */.r7)(context),
        pullRequest: rolling.proposal?.number,
        units: paths
    };
    const own = new Set(paths);
    const ownRoots = turn.roots.filter(({ path })=>own.has(path));
    context.workspace.signal.throwIfAborted();
    await (0,rollout_rolling/* writeWave */.Lx)(rolling, turn, 'Start', (wave, rollout, state)=>{
        (0,shares/* begin */.qN)(wave, share, digest, {
            run: started.run,
            roots,
            approvals: ids,
            approvedBy
        });
        rollout.spent = [
            ...new Set([
                ...rollout.spent,
                ...ids
            ])
        ];
        state.started = [
            ...state.started.filter(({ slot })=>slot.id !== started.slot.id),
            started
        ];
        // Other runs leave the wave to its shares for as long as this commit is the newest.
        if ((0,ledger_state/* isWaiting */.Gu)(wave.progress)) wave.progress.commit = rolling.head;
        else dropApprovals(state, digest);
        const proposal = rolling.proposal && (0,proposals/* proposalOf */.cE)(state, rolling.proposal.number);
        if (proposal) (0,proposals/* touch */._M)(proposal, ownRoots);
    });
    context.voice.say(`Applying ${(0,rollout_rolling/* nameOf */.Vb)(turn)}.`);
    const outcome = await carryOut(rolling, turn, saved, paths);
    return settle(rolling, turn, {
        share,
        started,
        approvedBy,
        ...outcome
    });
}
/** A root that is neither applied nor failed had a stale plan. One that is both failed in a step after its apply. */ async function carryOut(rolling, turn, saved, paths) {
    const { journal } = rolling;
    const { id } = turn.rollout;
    const { driver } = await rolling.checkouts.of(turn.roots);
    const outcomes = await driver.apply(paths, (0,rollout_saved/* plansIn */.Q5)(saved.directory));
    const applied = paths.filter((path)=>outcomes.get(path)?.kind === 'applied');
    const left = paths.filter((path)=>outcomes.get(path)?.kind !== 'applied');
    const isStale = saved.restored && [
        ...outcomes.values()
    ].every((each)=>each.kind === 'applied' || each.stale);
    for (const [path, outcome] of outcomes){
        if (isStale && outcome.kind === 'failed') journal.forget(id, path);
        else journal.ended(id, path, outcome);
        if (outcome.warning) journal.warnings.push(`${path}: ${outcome.warning}`);
    }
    if (isStale && left.length > 0) {
        journal.warnings.push(`The state of ${left.join(', ')} moved after its plan was saved, so it is planned again.`);
    }
    const unfinished = await (0,after_apply/* finish */.O)(rolling, turn, applied, saved.plans);
    for (const [path, cause] of unfinished)journal.ended(id, path, {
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
            ...unfinished.keys()
        ],
        states
    };
}
async function settle(rolling, turn, ending) {
    const { journal, proposal } = rolling;
    const { share, approvedBy, applied, failed, states } = ending;
    const { units, ...started } = ending.started;
    const { digest, run } = started;
    const result = failed.length > 0 ? 'failed' : applied.length < units.length ? 'stale' : 'applied';
    // The report tells of the apply even where the ledger cannot be written any more.
    if (result !== 'stale' && share.of === 1) {
        journal.wave(turn.rollout.id, turn.wave.number, {
            status: result,
            digest,
            approved_by: approvedBy
        });
    }
    const done = applied.filter((path)=>!failed.includes(path));
    await (0,rollout_rolling/* writeWave */.Lx)(rolling, turn, result === 'applied' ? 'Apply' : 'Stop', (wave, _, state)=>{
        (0,shares/* end */._N)(wave, share, {
            digest,
            run,
            approvedBy,
            done,
            failed
        });
        if (share.of > 1 && (0,shares/* sharingOf */.gI)(wave) === null) dropApprovals(state, digest);
        const own = proposal && (0,proposals/* proposalOf */.cE)(state, proposal.number);
        if (own && turn.roots.some(({ destroy })=>destroy)) (0,proposals/* markDestroyed */.P0)(own, applied);
    }, {
        ...started,
        applied,
        failed,
        states
    });
    return result;
}
/** The shares that start later must still find them, so a shared wave keeps them until it ends. */ function dropApprovals(state, digest) {
    state.approvals = state.approvals.filter((approval)=>approval.digest !== digest);
}

;// CONCATENATED MODULE: ./pipeline/rollout/apply-saved.js

/** Applies what was planned for a wave: its plans, or its migrations. */ async function applySaved(rolling, turn, saved, share) {
    if (saved.moving === undefined) return applyTurn(rolling, turn, saved, share);
    const { applyMigrations } = await __webpack_require__.e(/* import() */ 6745).then(__webpack_require__.bind(__webpack_require__, 36745));
    return applyMigrations(rolling, turn, saved, saved.moving);
}


/***/ }),

/***/ 76207:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ clear),
/* harmony export */   b: () => (/* binding */ askGate)
/* harmony export */ });
/* harmony import */ var _ledger_shares_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58514);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96497);
/* harmony import */ var _before_merge_planned_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67296);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(54648);
/* harmony import */ var _guards_steps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61301);
/* harmony import */ var _safety_deletions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41565);
/* harmony import */ var _holds_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80411);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77961);
/* harmony import */ var _rolling_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9020);
// All that must hold at the moment when a wave's plans start to apply.









/** The approvals on which `paths`, of the saved wave, may apply now. Else why not, which the ledger then says too. */ async function clear(rolling, turn, saved, paths) {
    const { context, journal } = rolling;
    const { id } = turn.rollout;
    const first = await askGate(rolling, turn, saved);
    if (typeof first === 'string') return first;
    if (await isClaimedSince(rolling, turn, saved)) {
        for (const { path } of turn.roots)journal.forget(id, path);
        return stop(rolling, turn, 'Drop the plans of', {
            status: 'pending'
        }, 'stale');
    }
    const steps = await (0,_guards_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .runSteps */ .r)(await (0,_rolling_js__WEBPACK_IMPORTED_MODULE_7__/* .sceneOf */ .cO)(rolling, turn), 'before apply', paths, saved.plans);
    for (const [path, cause] of steps.failed)journal.ended(id, path, {
        kind: 'failed',
        cause,
        log: ''
    });
    if (steps.failed.size > 0) {
        const failed = {
            status: 'failed',
            run: (0,_context_js__WEBPACK_IMPORTED_MODULE_8__/* .runKey */ .r7)(context),
            roots: [
                ...steps.failed.keys()
            ]
        };
        return stop(rolling, turn, 'Fail', failed, 'failed');
    }
    if (steps.holds.length === 0) return first;
    const all = [
        ...new Set([
            ...first.holds,
            ...steps.holds
        ])
    ];
    const second = await ask(rolling, turn, saved, all);
    const { progress } = (0,_rolling_js__WEBPACK_IMPORTED_MODULE_7__/* .turnIn */ .rn)(rolling, id)?.wave ?? turn.wave;
    const shown = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_1__/* .isWaiting */ .Gu)(progress) ? progress.shown : [];
    // Whoever approved before the step failed did not know of it.
    const isKnown = steps.holds.every((each)=>shown.includes(each));
    if (isKnown && second.verdict.kind !== 'held') return clearedBy(second);
    const voided = isKnown ? [] : clearedBy(second).approvals.map((approval)=>approval.id);
    const held = {
        holds: all,
        approval: second.approval,
        shown: [
            ...new Set([
                ...shown,
                ...steps.holds
            ])
        ],
        voided
    };
    return hold(rolling, turn, held, 'held');
}
/** Asks the gate alone, and records a hold. Beside the approvals it gives the holds that the gate was asked about. */ async function askGate(rolling, turn, saved) {
    const { context, proposal, head } = rolling;
    if (proposal) await (0,_before_merge_planned_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseMoved */ .EB)(context, proposal.number, head);
    // A step may have held these plans in another job, such as a share that came first.
    const holds = [
        ...new Set([
            ...(0,_holds_js__WEBPACK_IMPORTED_MODULE_5__/* .holdsOf */ .e)(rolling, saved),
            ...(0,_holds_js__WEBPACK_IMPORTED_MODULE_5__/* .recordedHolds */ .D)(rolling, turn)
        ])
    ];
    const judgement = await ask(rolling, turn, saved, holds);
    if (judgement.verdict.kind !== 'held') return {
        ...clearedBy(judgement),
        holds
    };
    return hold(rolling, turn, {
        holds,
        approval: judgement.approval
    }, 'unapproved');
}
const clearedBy = ({ verdict })=>verdict.kind === 'approved' ? verdict : {
        approvals: [],
        by: []
    };
async function ask(rolling, turn, saved, holds) {
    const now = (0,_rolling_js__WEBPACK_IMPORTED_MODULE_7__/* .turnIn */ .rn)(rolling, turn.rollout.id) ?? turn;
    const sharing = (0,_ledger_shares_js__WEBPACK_IMPORTED_MODULE_0__/* .sharingOf */ .gI)(now.wave);
    const reusing = sharing?.run === (0,_context_js__WEBPACK_IMPORTED_MODULE_8__/* .runKey */ .r7)(rolling.context) ? sharing.approvals : [];
    const judgement = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_6__/* .judge */ .S)(rolling, now, {
        ...saved,
        holds
    }, {
        reusing
    });
    rolling.journal.wave(turn.rollout.id, turn.wave.number, {
        missing: judgement.missing
    });
    return judgement;
}
async function hold(rolling, turn, { voided = [], ...held }, result) {
    await (0,_rolling_js__WEBPACK_IMPORTED_MODULE_7__/* .writeWave */ .Lx)(rolling, turn, 'Hold', (wave, rollout)=>{
        // Once other shares have begun, what is left is planned again as a whole, and held then.
        if (!(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_1__/* .isWaiting */ .Gu)(wave.progress) || (0,_ledger_shares_js__WEBPACK_IMPORTED_MODULE_0__/* .sharingOf */ .gI)(wave) !== null) return;
        Object.assign(wave.progress, held, {
            status: 'held'
        });
        rollout.spent.push(...voided);
    });
    return result;
}
async function stop(rolling, turn, verb, progress, result) {
    await (0,_rolling_js__WEBPACK_IMPORTED_MODULE_7__/* .writeWave */ .Lx)(rolling, turn, verb, (wave)=>{
        const sharing = (0,_ledger_shares_js__WEBPACK_IMPORTED_MODULE_0__/* .sharingOf */ .gI)(wave);
        if (sharing === null) wave.progress = progress;
        else if (progress.status === 'failed') sharing.failed.push(...progress.roots);
    });
    return result;
}
/** A commit that came after a destroy was planned may have given its address to another unit. */ async function isClaimedSince({ checkouts, journal, head }, { wave, roots }, saved) {
    const isCurrent = !saved.restored || (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_1__/* .isWaiting */ .Gu)(wave.progress) && wave.progress.commit === head;
    if (isCurrent || !roots.some((root)=>root.destroy)) return false;
    const { kept, faults } = await (0,_safety_deletions_js__WEBPACK_IMPORTED_MODULE_4__/* .claimsOn */ .RY)(checkouts, saved.plans, new Map(), {
        warn: (text)=>journal.warnings.push(text)
    });
    return kept.size + faults.size > 0;
}


/***/ }),

/***/ 11539:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ takeUp)
/* harmony export */ });
/* harmony import */ var _ledger_shares_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58514);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96497);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54648);
/* harmony import */ var _notes_untold_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3587);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77961);
/* harmony import */ var _plan_turn_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18558);
/* harmony import */ var _rolling_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9020);
/* harmony import */ var _saved_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10350);








/** Gets the plans of a rollout's next wave, from the store or afresh. Null where this run leaves the wave alone. */ async function takeUp(rolling, turn, taking) {
    const sharing = (0,_ledger_shares_js__WEBPACK_IMPORTED_MODULE_0__/* .sharingOf */ .gI)(turn.wave);
    if (sharing) return takeOver(rolling, turn, sharing, taking);
    const { progress } = turn.wave;
    const isOwn = 'run' in progress && progress.run !== null && progress.run === (0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .runKey */ .r7)(rolling.context);
    if (progress.status === 'failed' && isOwn) return null;
    const judgement = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeRecorded */ .K)(rolling, turn);
    const isHeld = judgement?.verdict.kind === 'held';
    // New rules may want another kind of approval than the hold asked for.
    const isAsked = isHeld && progress.status === 'held' && progress.approval.join() === judgement.approval.join();
    const refresh = taking.refresh || (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_1__/* .threadsOf */ .Dm)(turn.rollout).some((thread)=>thread === taking.about);
    if (isAsked && (isOwn || !(refresh || await (0,_notes_untold_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnasked */ .G)(rolling, turn)))) {
        rolling.journal.wave(turn.rollout.id, turn.wave.number, {
            missing: judgement.missing
        });
        return null;
    }
    await (0,_plan_turn_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseUnsound */ .vf)(rolling, turn);
    const saved = isHeld ? null : await (0,_saved_js__WEBPACK_IMPORTED_MODULE_6__/* .retrieve */ .Je)(rolling, turn);
    return saved ? {
        kind: 'planned',
        saved
    } : (0,_plan_turn_js__WEBPACK_IMPORTED_MODULE_4__/* .planTurn */ .dG)(rolling, turn, taking);
}
/** A wave that some of its shares have not ended. Its approval is spent, so what is left is planned again. */ async function takeOver(rolling, turn, sharing, taking) {
    const { context, journal, head } = rolling;
    const { progress } = turn.wave;
    const { run, failed } = sharing;
    const [id = 0, attempt = 0] = run?.split('/').map(Number) ?? [];
    // After a newer commit they stand down.
    const mayCome = run !== null && run !== (0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .runKey */ .r7)(context) && 'commit' in progress && progress.commit === head;
    // A run that the forge cannot tell of would be waited for without end. A share that comes after all is refused.
    if (mayCome && await context.forge?.runFinished(id, attempt) === false) {
        journal.warnings.push(`The shares of workflow run ${id} are applying ${(0,_rolling_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(turn)}.`);
        return null;
    }
    await (0,_rolling_js__WEBPACK_IMPORTED_MODULE_5__/* .writeWave */ .Lx)(rolling, turn, 'End the shares of', (wave)=>{
        wave.progress = failed.length > 0 ? {
            status: 'failed',
            run,
            roots: failed
        } : {
            status: 'pending'
        };
    });
    const next = (0,_rolling_js__WEBPACK_IMPORTED_MODULE_5__/* .turnIn */ .rn)(rolling, turn.rollout.id);
    return next && takeUp(rolling, next, taking);
}


/***/ }),

/***/ 57217:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gi: () => (/* binding */ refuseUncommitted),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   nV: () => (/* binding */ refuseAny)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78645);
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16547);
// Whether a checkout may apply, and how it stands to the commit that the ledger saw last.


async function standingOf(git, branch, head, seen) {
    const tip = await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .tipOf */ .nM)(git, branch);
    if (tip === null || !await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, head, tip)) {
        const where = await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOrigin */ .TN)(git) ? `${branch} of origin` : branch;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`HEAD (${head.slice(0, 7)}) is not on the branch ${where}, so it cannot apply for that branch. Merge and push it first.`);
    }
    if (seen === null) return 'first';
    if (seen === head) return 'same';
    if (await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, seen, head)) return 'ahead';
    return await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, seen, tip) ? 'behind' : 'rewritten';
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
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`${what}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(paths)}. Only what is committed applies, so commit or remove them.`);
}


/***/ }),

/***/ 41565:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ir: () => (/* binding */ confirmDeleted),
/* harmony export */   RY: () => (/* binding */ claimsOn),
/* harmony export */   sC: () => (/* binding */ vetReadOutputs)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78645);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1155);
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16547);
// What must hold before a deleted unit is destroyed.




/** The ledger is no evidence, so git must agree that each unit was there and is gone. */ async function confirmDeleted(checkouts, roots, head) {
    const { workspace, survey } = checkouts.head;
    const from = roots[0]?.destroy?.from;
    const onBranch = from !== undefined && await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(workspace.git, from, head);
    const before = onBranch ? (await checkouts.at(from)).survey.units : undefined;
    const isDeleted = ({ path, destroy })=>destroy?.from === from && before?.get(path)?.excluded === null && !survey.units.has(path);
    const doubtful = roots.find((root)=>from === undefined ? root.destroy !== null : !isDeleted(root));
    if (doubtful === undefined) return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_(`The ledger owes the destroy of ${doubtful.path}, but the branch's history does not show its deletion. ` + `Add it to terragrunt.exclude to drop that.`);
}
/** A destroy evaluates the unit as it was, so the outputs that it read must outlive it. */ async function vetReadOutputs(checkouts, { roots, plans, first }) {
    const due = new Set(roots.filter((root)=>root.state === 'due' && !root.destroy).map((root)=>root.path));
    const reads = [];
    for (const root of roots.filter((each)=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwed */ .mR)(each) && each.destroy?.reads.some((path)=>due.has(path)))){
        const unit = (await checkouts.of([
            root
        ])).survey.units.get(root.path);
        for (const { upstream, references } of unit?.dependencies ?? []){
            if (upstream !== null && due.has(upstream)) reads.push({
                reader: root.path,
                upstream,
                references
            });
        }
    }
    const known = new Map([
        ...plans
    ].map(([path, { plan }])=>[
            path,
            plan
        ]));
    for (const upstream of new Set(first ? reads.map((read)=>read.upstream) : [])){
        if (known.has(upstream)) continue;
        const ahead = (await checkouts.head.driver.preview({
            paths: [
                upstream
            ],
            action: 'apply'
        }, known)).get(upstream);
        if (ahead?.kind === 'planned') known.set(upstream, ahead.plan);
    }
    const faults = new Map();
    for (const { reader, upstream, references } of reads){
        const plan = known.get(upstream);
        const [lost] = (plan ? (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .changedOutputs */ .hj)(plan) : []).find(([name, { actions }])=>actions.join() === 'delete' && references.some(({ keys })=>keys[0] === name)) ?? [];
        if (lost === undefined) continue;
        faults.set(reader, `${reader} is deleted together with the output "${lost}" of ${upstream}, which it needs for its own destroy. ` + `Keep that output until ${reader} is destroyed, and remove it in a later change.`);
    }
    return faults;
}
/** Finds the destroy plans for an address that a unit of the newest commit uses. */ async function claimsOn(checkouts, destroys, known, doubt) {
    const claims = {
        kept: new Map(),
        faults: new Map()
    };
    const destroying = [
        ...destroys
    ].filter(([, { plan }])=>(0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .hasChanges */ .ik)(plan));
    if (destroying.length === 0) return claims;
    const { survey, driver } = checkouts.head;
    const users = new Map([
        ...known
    ].map(([unit, address])=>[
            address,
            unit
        ]));
    const others = [
        ...survey.units.keys()
    ].filter((unit)=>!known.has(unit));
    let unsure;
    for (const [unit, found] of others.length > 0 ? await driver.locate(others) : []){
        if (found.kind === 'located') users.set(found.address, unit);
        else if (survey.units.get(unit)?.excluded !== null || doubt.unapplied?.has(unit)) {
            doubt.warn(`Whether ${unit} uses the state of a deleted unit cannot be told: ${found.cause}`);
        } else unsure ??= `${unit} may use the same state, and its address cannot be told. Mend or exclude it.\n${found.cause}`;
    }
    for (const [unit, { address }] of destroying){
        const user = users.get(address);
        if (user !== undefined) claims.kept.set(unit, `Nothing is destroyed: ${user} keeps its state at ${address}.`);
        else if (unsure !== undefined) claims.faults.set(unit, `${unit} is not destroyed yet: ${unsure}`);
    }
    return claims;
}


/***/ }),

/***/ 53453:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ recallSecrets),
/* harmony export */   u: () => (/* binding */ formerReaders)
/* harmony export */ });
/* harmony import */ var _estate_graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43573);
/* harmony import */ var _estate_group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54958);
/* harmony import */ var _suspects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43438);
// A unit's state is from before its change, so the dependencies that the change removes still matter.



/**
 * Learns the secrets of the upstreams that the roots no longer read: a plan shows them, unmarked, as old values.
 * Returns whether there are such upstreams. No state is read until `quiet` has settled.
 */ async function recallSecrets(checkouts, roots, journal, quiet) {
    const readBy = (unit)=>unit?.dependencies.flatMap(({ upstream })=>upstream ?? unit.upstreams) ?? [];
    const changed = await beforeChange(checkouts, roots);
    await Promise.allSettled([
        quiet
    ]);
    let isAny = false;
    for (const checkout of new Set(changed.map(({ before })=>before))){
        const dropped = changed.flatMap(({ path, was, before })=>{
            const kept = readBy(checkouts.head.survey.units.get(path));
            const former = before === checkout ? readBy(before.survey.units.get(was)) : [];
            return former.filter((upstream)=>!kept.includes(upstream)).map((upstream)=>({
                    path,
                    upstream
                }));
        });
        isAny ||= dropped.length > 0;
        const located = await checkout.driver.locate([
            ...new Set(dropped.map(({ upstream })=>upstream))
        ]);
        for (const { path, upstream } of dropped){
            if (located.get(upstream)?.kind === 'located') continue;
            journal.hideValues(path, `The values of ${path} are not shown: they may hold a secret of ${upstream}, which cannot be read.`);
        }
    }
    return isAny;
}
/** The owed roots that read one of the deleted units until their change applies. The destroy has to wait for them. */ async function formerReaders(checkouts, owed, pushed) {
    const deleted = pushed.filter((root)=>root.destroy).map((root)=>root.path);
    const changed = deleted.length > 0 ? await beforeChange(checkouts, owed) : [];
    const readers = changed.filter(({ was, before })=>{
        const read = (0,_estate_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .ancestors */ .T1)(before.survey.units, was);
        return deleted.some((path)=>read.has(path));
    });
    return readers.map(({ path })=>path);
}
async function beforeChange(checkouts, roots) {
    const changed = [];
    const suspects = [
        ...await (0,_suspects_js__WEBPACK_IMPORTED_MODULE_0__/* .suspectsAmong */ .D)(roots, checkouts.head.workspace.git)
    ];
    const since = (0,_estate_group_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(suspects.flatMap(({ was })=>was ?? []), ({ commit })=>commit);
    const names = new Map([
        ...since
    ].map(([commit, all])=>[
            commit,
            all.map(({ path })=>path)
        ]));
    for (const { path, was } of suspects){
        // The check of the addresses warns of a commit that cannot be surveyed.
        const before = was && await checkouts.around(was.commit, names.get(was.commit) ?? []).catch(()=>null);
        if (was && before) changed.push({
            path,
            was: was.path,
            before
        });
    }
    return changed;
}


/***/ }),

/***/ 43438:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ suspectsAmong)
/* harmony export */ });
/* harmony import */ var _tools_git_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32806);
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16547);


/**
 * The roots whose state address or dependencies may have changed: the direct ones, unless the change is to module code
 * alone and none of that code speaks of a backend.
 */ async function suspectsAmong(roots, git) {
    const harmless = new Set();
    for (const commit of new Set(roots.flatMap(({ was })=>was?.commit ?? []))){
        if (await isHarmless(git, commit)) harmless.add(commit);
    }
    return new Set(roots.filter((root)=>root.direct && !harmless.has(root.was?.commit)));
}
async function isHarmless(git, commit) {
    if (await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .findCommit */ .fq)(git, commit) === null) return false;
    const changed = (await Promise.all([
        (0,_tools_git_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .changedSince */ .$A)(git, commit),
        (0,_tools_git_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .untrackedFiles */ .zw)(git)
    ])).flat().filter((file)=>!/\.md$|(^|\/)(\.terraform\.lock\.hcl$|\.terragrunt-(cache|stack)\/)/.test(file));
    if (changed.length > MOST_FILES || !changed.every((file)=>/\.(tf|tofu)$/.test(file))) return false;
    const grep = [
        'grep',
        '--quiet',
        '--word-regexp',
        '-e',
        'backend',
        '-e',
        'cloud'
    ];
    const found = await Promise.all([
        commit,
        '--untracked'
    ].map((at)=>git.attempt([
            ...grep,
            at,
            '--',
            ...changed
        ])));
    return found.every(({ code })=>code === 1);
}
/** More would not fit a command line. */ const MOST_FILES = 500;


/***/ }),

/***/ 66211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ vet)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./estate/glob.js
var glob = __webpack_require__(70415);
// EXTERNAL MODULE: ./estate/unit.js
var unit = __webpack_require__(74043);
// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
// EXTERNAL MODULE: ./plan/plan.js
var plan_plan = __webpack_require__(1155);
// EXTERNAL MODULE: ./tools/git/history.js
var git_history = __webpack_require__(16547);
// EXTERNAL MODULE: ./pipeline/safety/suspects.js
var safety_suspects = __webpack_require__(43438);
;// CONCATENATED MODULE: ./pipeline/safety/addresses.js
// A unit is its state address. These checks keep a change from orphaning a state or from sharing one.








async function vetAddresses(checkouts, vetting) {
    const { roots, plans, first } = vetting;
    const applying = roots.filter((root)=>root.destroy === null && root.state !== 'left');
    const suspects = await (0,safety_suspects/* suspectsAmong */.D)(applying.filter(state/* isOwed */.mR), checkouts.head.workspace.git);
    const addresses = new Map();
    for (const root of applying){
        const address = plans.get(root.path)?.address ?? root.address;
        if (address !== null) addresses.set(root.path, address);
    }
    const unplanned = applying.filter((root)=>root.state === 'due' && suspects.has(root) && !addresses.has(root.path));
    if (first && unplanned.length > 0) {
        // One that cannot be located before its upstream has applied is checked with its own wave.
        const { driver } = checkouts.head;
        const paths = unplanned.map((root)=>root.path);
        for (const [unit, found] of (await driver.addresses(paths))){
            if (found.kind === 'located') addresses.set(unit, found.address);
        }
        // The configuration is read without the upstreams' outputs, so a clash is confirmed by the binary.
        const clashes = shared(addresses);
        for (const [unit, found] of (await driver.locate(paths.filter((unit)=>clashes.has(unit))))){
            if (found.kind === 'located') addresses.set(unit, found.address);
        }
    }
    const isExcluded = (0,glob/* matcher */.jN)(checkouts.head.workspace.config.terragrunt.exclude);
    const relocated = applying.filter((root)=>{
        // Excluding the old path lets its state go, also after the move was merged.
        if (root.was !== null && isExcluded(root.was.path)) return false;
        const plan = plans.get(root.path)?.plan;
        const isNews = addresses.has(root.path) && addresses.get(root.path) !== root.address;
        return isNews && (suspects.has(root) || plan !== undefined && (0,plan_plan/* priorResources */._Y)(plan) === 0);
    });
    const faults = shared(addresses);
    for (const commit of new Set(relocated.flatMap(({ was })=>was?.commit ?? []))){
        const since = relocated.filter(({ was })=>was?.commit === commit);
        for (const [unit, fault] of (await abandoned(checkouts, commit, since, addresses, vetting)))faults.set(unit, fault);
    }
    return {
        faults,
        addresses
    };
}
function shared(addresses) {
    const firstAt = new Map();
    const faults = new Map();
    for (const [unit, address] of addresses){
        const other = firstAt.get(address);
        if (other === undefined) {
            firstAt.set(address, unit);
            continue;
        }
        const fault = `${other} and ${unit} both keep their state at ${address}. Give each a state key of its own.`;
        faults.set(other, fault).set(unit, fault);
    }
    return faults;
}
async function abandoned(checkouts, commit, roots, addresses, { warn, remains }) {
    const { git, prefix } = checkouts.head.workspace;
    const formerly = (root)=>root.was?.path ?? root.path;
    const faults = new Map();
    const doubt = (root, cause)=>{
        const text = `Where ${formerly(root)} kept its state at ${commit.slice(0, 7)} cannot be told: ${cause}`;
        // A change that mends a broken unit must be able to go on. A move can wait.
        if (formerly(root) === root.path) warn(text);
        else faults.set(root.path, `${text}\nIf it has no state to keep, add ${formerly(root)} to terragrunt.exclude.`);
    };
    try {
        // The shallow clone of a run that resumes does not have it.
        await (0,git_history/* findCommit */.fq)(git, commit);
        const folders = new Set([
            '.',
            ...await git.list([
                'ls-tree',
                '-r',
                '-d',
                '--name-only',
                '-z',
                commit
            ])
        ]);
        const known = roots.filter((root)=>root.stack !== null || formerly(root) !== root.path || folders.has(external_node_path_.posix.join(prefix, (0,unit/* directoryOf */.j)(checkouts.head.survey.units, root.path))));
        if (known.length === 0) return faults;
        const { survey, driver } = await checkouts.around(commit, known.map(formerly));
        const existing = known.filter((root)=>{
            const old = survey.units.get(formerly(root));
            const place = checkouts.head.survey.units.get(root.path)?.plain?.place;
            const hasStayed = formerly(root) === root.path && Boolean(place) && place === old?.plain?.place;
            return old?.excluded === null && !hasStayed;
        });
        const now = new Map(existing.map((root)=>[
                formerly(root),
                addresses.get(root.path) ?? ''
            ]));
        const moved = await driver.locateMoved(now);
        for (const root of existing){
            const old = moved.get(formerly(root));
            if (old === undefined) continue;
            if (old.kind !== 'located') {
                doubt(root, old.cause);
                continue;
            }
            const resources = remains?.get(old.address) ?? old.resources;
            if (resources > 0) faults.set(root.path, orphaning(root, {
                ...old,
                resources
            }, now.get(formerly(root)) ?? ''));
        }
    } catch (error) {
        checkouts.head.workspace.signal.throwIfAborted();
        for (const root of roots)doubt(root, (0,errors/* messageOf */.bD)(error));
    }
    return faults;
}
function orphaning({ path: unit, was }, old, address) {
    const change = was?.path === unit ? `${unit} changes its state address` : `${was?.path ?? ''} moves to ${unit}`;
    const remedy = was?.path === unit ? 'move the state to the new address first. A migration does that for a unit that gets a new path too.' : `move the state with a migration: a file migrations/NAME.yml that has moves: [${JSON.stringify({
        from: was?.path,
        to: unit
    })}]`;
    return `${change}, so its state would be at ${address}, but ${old.address} still holds ` + `${old.resources === 1 ? '1 resource' : `${old.resources} resources`}. They would be orphaned and created again. ` + `Keep the old state key and workspace, or ${remedy}`;
}

// EXTERNAL MODULE: ./pipeline/safety/deletions.js
var deletions = __webpack_require__(41565);
;// CONCATENATED MODULE: ./pipeline/safety/vet.js


/** The checks that a pull request gets, and that a rollout gets again before a wave applies. */ async function vet(checkouts, vetting) {
    const { faults, addresses } = await vetAddresses(checkouts, vetting);
    return {
        faults: new Map([
            ...faults,
            ...await (0,deletions/* vetReadOutputs */.sC)(checkouts, vetting)
        ]),
        addresses
    };
}


/***/ })

};
