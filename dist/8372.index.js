export const id = 8372;
export const ids = [8372,5991];
export const modules = {

/***/ 55991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   applyMigrations: () => (/* binding */ applyMigrations),
/* harmony export */   planMigrations: () => (/* binding */ planMigrations)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56934);
/* harmony import */ var _core_state_state_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67172);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16957);
/* harmony import */ var _ledger_migrations_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6607);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(5507);
/* harmony import */ var _workflow_checks_pulled_states_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96167);
/* harmony import */ var _workflow_gate_apply_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(74278);
/* harmony import */ var _workflow_migrations_examine_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(34283);
/* harmony import */ var _workflow_migrations_files_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(24403);
/* harmony import */ var _workflow_migrations_folders_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(67329);
/* harmony import */ var _workflow_migrations_prove_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(48450);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(42677);
/* harmony import */ var _saved_plans_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(28374);
// A rollout's wave of migrations: what it supplies to the gated sequence in place of plans.

















/** Reads the states, proves the migrations on copies of them, asks the gate, and records the outcome. */ async function planMigrations(run, active, directory) {
    const { context, checkouts, reportBuilder, ledger } = run;
    const migrations = filesOf(run, active);
    const due = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_5__/* .plannedRootsOf */ .L2)(active.rollout).filter((root)=>root.state === 'due' && !root.destroy);
    const owed = new Set(due.map(({ path })=>path));
    const input = {
        waveContext: await (0,_run_js__WEBPACK_IMPORTED_MODULE_13__/* .waveContextOf */ .cY)(run, active),
        checkouts,
        migrations,
        state: ledger.state,
        owed
    };
    const analysis = await (0,_workflow_migrations_examine_js__WEBPACK_IMPORTED_MODULE_9__/* .analyzeMigrations */ .kk)(input);
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_13__/* .refuseOtherBranches */ .lO)(run, (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .unitsOfMoves */ .lQ)(analysis.parts.map(({ move })=>move)));
    const known = ledger.state.migrations.filter(({ name })=>migrations.some((each)=>each.name === name));
    const begun = known.flatMap((each)=>each.begun ?? []);
    // A run was cut short after its last write.
    const written = analysis.parts.some(_workflow_migrations_examine_js__WEBPACK_IMPORTED_MODULE_9__/* .isUnfinished */ .ui) ? undefined : begun[0];
    const needsProof = analysis.faults.size === 0 && analysis.parts.length > 0 && written === undefined;
    const faults = needsProof ? await (0,_workflow_migrations_prove_js__WEBPACK_IMPORTED_MODULE_12__/* .prove */ .zn)(input, analysis, active.rollout) : analysis.faults;
    context.workspace.signal.throwIfAborted();
    if (faults.size > 0) {
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_13__/* .recordFailure */ .C5)(run, active, faults);
        return {
            kind: 'failed'
        };
    }
    const digested = (0,_workflow_migrations_prove_js__WEBPACK_IMPORTED_MODULE_12__/* .digestMigrations */ .eQ)(analysis, begun);
    if (digested) return askAbout(run, active, directory, {
        ...analysis,
        ...digested
    });
    for (const { file } of written ? [] : migrations.filter(({ fresh })=>fresh)){
        reportBuilder.warnings.push(`The states show that ${file} has nothing left to move.`);
    }
    if (written) {
        const gate = (0,_run_js__WEBPACK_IMPORTED_MODULE_13__/* .gateOf */ .Rv)(run, active, {
            digest: written.digest,
            changing: [],
            holds: []
        });
        const permit = {
            approvals: written.approvals,
            by: written.approvedBy
        };
        await (0,_workflow_gate_apply_js__WEBPACK_IMPORTED_MODULE_8__/* .recordMigrated */ .tN)(gate, permit, await endOfMigrations(gate, permit, analysis, {}));
    } else {
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_13__/* .writeWave */ .Lx)(run, active, 'Pass', (wave, _, state)=>{
            (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .advanceWave */ .is)(wave, {
                kind: 'unchanged'
            });
            for (const root of wave.roots)root.state = 'unchanged';
            markMigrations(active, null)(state);
        });
    }
    return {
        kind: 'unchanged'
    };
}
/** The ledger only names the migrations. What runs is read from their files. */ function filesOf({ context }, { wave, roots }) {
    const { migrations } = (0,_workflow_migrations_files_js__WEBPACK_IMPORTED_MODULE_10__/* .readMigrations */ .Yr)(context.workspace);
    const isShown = (unit)=>roots.some(({ path })=>path === unit);
    return (wave.migrations ?? []).map((listed)=>{
        const { name, file, hash, fresh } = listed;
        const declared = migrations.find((each)=>each.name === name && each.hash === hash);
        const found = declared && (0,_workflow_migrations_folders_js__WEBPACK_IMPORTED_MODULE_11__/* .withListedUnits */ .FF)(declared, listed);
        // The gate and the approvers go by the wave's roots.
        if (found && (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .unitsOfMoves */ .lQ)(found.moves).every(isShown)) return {
            ...found,
            fresh
        };
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .UserError */ .yo(`${file} is not what the ledger has of it. Nothing was moved.`);
    });
}
async function askAbout(run, active, directory, proven) {
    const { context, reportBuilder } = run;
    const { digest, holds } = proven;
    const inspection = {
        rules: [],
        holds: [],
        cost: null,
        roots: []
    };
    await (0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_14__/* .writeManifest */ .HN)(directory, {
        checkout: context.workspace.git.root,
        stepHolds: holds,
        inspection
    });
    // Taking a resource out of a state is as grave as destroying it, so `on-destroy` holds it.
    const changing = active.roots.map(({ path })=>({
            path,
            destroys: true
        }));
    const saved = {
        digest,
        changing,
        directory,
        plans: new Map(),
        restored: false,
        holds,
        migrations: proven
    };
    const progress = await (0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_14__/* .awaitGate */ .g0)(run, active, saved, false);
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_13__/* .recordEvent */ .yM)(run, active, progress.status === 'held' ? 'Hold' : 'Plan', {
        kind: 'planned',
        waiting: progress
    });
    const earlier = active.wave.progress;
    if ((0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtGate */ .pn)(earlier) && earlier.digest !== digest) {
        reportBuilder.warnings.push(`A state of ${(0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_6__/* .waveName */ .fm)(active)} has changed since, so its earlier digest no longer counts.`);
    }
    return {
        kind: progress.status,
        saved
    };
}
function applyMigrations(run, active, saved, proven) {
    const earlier = run.ledger.state.migrations;
    const allApprovals = ({ approvals })=>(0,_ledger_migrations_js__WEBPACK_IMPORTED_MODULE_4__/* .approvalsOver */ .he)(earlier, active.wave, approvals);
    const gate = (0,_run_js__WEBPACK_IMPORTED_MODULE_13__/* .gateOf */ .Rv)(run, active, saved);
    return (0,_workflow_gate_apply_js__WEBPACK_IMPORTED_MODULE_8__/* .applyBehindGate */ .sn)(gate, {
        isResumable: true,
        prepare: (permit)=>{
            const begun = {
                digest: saved.digest,
                approvals: allApprovals(permit),
                approvedBy: permit.by
            };
            return markMigrations(active, {
                ...begun,
                before: proven.before
            });
        },
        async act (permit) {
            run.context.logger.say(`Moving state in ${(0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_6__/* .waveName */ .fm)(active)}.`);
            const writer = new StateWriter(run, proven);
            const faults = await writer.write();
            if (faults.size === 0) return {
                ...await endOfMigrations(gate, permit, proven, writer.pushed),
                approvals: allApprovals(permit)
            };
            await (0,_run_js__WEBPACK_IMPORTED_MODULE_13__/* .recordFailure */ .C5)(run, active, faults);
            // Where no state was written, the migration's file may still be edited or deleted.
            if (await writer.isUntouched()) await (0,_run_js__WEBPACK_IMPORTED_MODULE_13__/* .writeWave */ .Lx)(run, active, 'Stop', (_, __, state)=>state.migrations = earlier);
            return 'failed';
        }
    });
}
/** The edit that notes the wave's migrations as begun, or with null as finished. */ function markMigrations({ wave }, begun) {
    const own = (wave.migrations ?? []).map(({ name, hash })=>({
            name,
            hash,
            begun
        }));
    const isOther = ({ name })=>!own.some((each)=>each.name === name);
    return (state)=>state.migrations = [
            ...state.migrations.filter(isOther),
            ...own
        ];
}
/** `pushed` are the states that this run wrote. */ async function endOfMigrations(gate, { by }, analysis, pushed) {
    const { reportBuilder, active, plan } = gate;
    // The report tells of the writes even where the run is cancelled now, or the ledger cannot be written.
    const ended = {
        status: 'applied',
        digest: plan.digest,
        approved_by: by
    };
    reportBuilder.wave(active.rollout.id, active.wave.number, ended);
    const applied = (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .unitsOfMoves */ .lQ)(analysis.parts.map(({ move })=>move));
    const states = {
        ...pushed
    };
    for (const unit of applied.filter((each)=>!(each in pushed))){
        const { state, warning } = (await analysis.byUnit.get(unit)?.checkout.driver.stateVersions([
            unit
        ]))?.get(unit) ?? {};
        if (state) states[unit] = state;
        if (warning) reportBuilder.warnings.push(`${unit}: ${warning}`);
    }
    const edit = markMigrations(active, null);
    return {
        applied,
        failed: [],
        states,
        migrations: active.wave.migrations?.map(({ name })=>name),
        edit
    };
}
/** Writes every destination state, and only then the sources, so that at each moment some state has each resource. */ class StateWriter {
    run;
    proven;
    pushed = {};
    constructor(run, proven){
        this.run = run;
        this.proven = proven;
    }
    /** Stops at the first fault. */ async write() {
        const { now, copied, after } = this.proven;
        const fault = await this.push(now, copied) ?? await this.confirm() ?? await this.push(copied, after);
        const safe = 'No resource is lost, and the next run goes on from here.';
        return new Map(fault ? [
            [
                fault[0],
                `${fault[1]}\n${safe}`
            ]
        ] : []);
    }
    async isUntouched() {
        const { byUnit } = await this.pull([
            ...this.proven.byUnit.keys()
        ]);
        return [
            ...this.proven.byUnit
        ].every(([unit, { stamp }])=>(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(byUnit.get(unit)?.stamp, stamp));
    }
    async push(from, to) {
        const { context, reportBuilder } = this.run;
        for (const [unit, { checkout, stamp }] of this.proven.byUnit){
            const state = to.get(unit);
            if (state === undefined || state === from.get(unit)) continue;
            context.workspace.signal.throwIfAborted();
            const last = this.pushed[unit] ?? stamp;
            const expected = last && {
                lineage: last.lineage,
                serial: last.serial
            };
            const pushed = await checkout.driver.push(unit, (0,_core_state_state_file_js__WEBPACK_IMPORTED_MODULE_2__/* .stateFileText */ .rw)(state), expected);
            if (pushed.kind === 'failed') {
                reportBuilder.log(unit, pushed.log, true);
                return [
                    unit,
                    `The state of ${unit} was not written. ${pushed.cause}`
                ];
            }
            const { address, lineage, serial, version, warning } = pushed;
            this.pushed[unit] = {
                address,
                lineage,
                serial,
                version
            };
            if (warning !== undefined) reportBuilder.warnings.push(warning);
        }
        return undefined;
    }
    /** No source loses anything before its destination has been read back. */ async confirm() {
        const { parts, now } = this.proven;
        const crossing = parts.filter((part)=>(0,_workflow_migrations_examine_js__WEBPACK_IMPORTED_MODULE_9__/* .isUnfinished */ .ui)(part) && part.from.unit !== part.to.unit);
        const { byUnit, unread } = await this.pull(crossing.map(({ to })=>to.unit));
        for (const part of crossing){
            const { unit } = part.to;
            const there = (0,_workflow_checks_pulled_states_js__WEBPACK_IMPORTED_MODULE_7__/* .statesOf */ .k)(byUnit).get(unit);
            if (there && (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .stageOf */ .gV)(new Map([
                ...now,
                [
                    unit,
                    there
                ]
            ]), part, true) === 'copied') continue;
            return [
                unit,
                unread.get(unit) ?? `The state of ${unit} was written, and yet lacks ${(0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .endText */ .Z4)(part.from)}.`
            ];
        }
        return undefined;
    }
    pull(units) {
        const homes = new Map();
        for (const [unit, { checkout }] of this.proven.byUnit)if (units.includes(unit)) (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_16__/* .append */ .BC)(homes, checkout, unit);
        return (0,_workflow_checks_pulled_states_js__WEBPACK_IMPORTED_MODULE_7__/* .pullStates */ .e)(homes);
    }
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


/***/ }),

/***/ 48450:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cj: () => (/* binding */ digestAhead),
/* harmony export */   Nc: () => (/* binding */ examineAhead),
/* harmony export */   Ve: () => (/* binding */ unitsToProve),
/* harmony export */   ZT: () => (/* binding */ remainsOf),
/* harmony export */   eQ: () => (/* binding */ digestMigrations),
/* harmony export */   lS: () => (/* binding */ copiesOf),
/* harmony export */   r0: () => (/* binding */ faultsInProof),
/* harmony export */   zn: () => (/* binding */ prove)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _core_plan_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73486);
/* harmony import */ var _core_state_moves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56934);
/* harmony import */ var _core_state_state_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67172);
/* harmony import */ var _ledger_migrations_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6607);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72705);
/* harmony import */ var _lib_hash_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17738);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(93528);
/* harmony import */ var _checks_check_states_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34994);
/* harmony import */ var _examine_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(34283);
// The proof and the digest of migrations. The proof is that, on the states as they will be, no unit's plan creates or
// destroys what moves.











/** The text of each state that is to change. */ function copiesOf({ now, after }) {
    const changing = [
        ...after
    ].filter(([unit, state])=>state !== now.get(unit));
    return new Map(changing.map(([unit, state])=>[
            unit,
            (0,_core_state_state_file_js__WEBPACK_IMPORTED_MODULE_3__/* .stateFileText */ .rw)(state)
        ]));
}
/** By state address, how many resources will be left there. */ function remainsOf({ byUnit, after }) {
    return new Map([
        ...byUnit
    ].map(([unit, { address }])=>[
            address,
            after.get(unit)?.instances.filter(_core_state_state_file_js__WEBPACK_IMPORTED_MODULE_3__/* .isManaged */ .yF).length ?? 0
        ]));
}
/** The units whose plans are the proof. A source that is gone has no code that could want anything back. */ function unitsToProve({ parts }, { head }) {
    return (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .unitsOfMoves */ .lQ)(parts.map(({ move })=>move)).filter((unit)=>head.discovery.units.has(unit));
}
function faultsInProof(analysis, checkouts, plans, unplanned) {
    const { parts, now, byUnit } = analysis;
    const { units } = checkouts.head.discovery;
    const faults = new Map();
    for (const unit of unitsToProve(analysis, checkouts).filter((each)=>!plans.has(each))){
        (0,_examine_js__WEBPACK_IMPORTED_MODULE_9__/* .addFault */ .ym)(faults, unit, `The migration cannot be proven without a plan of ${unit}. ${unplanned.get(unit) ?? ''}`);
    }
    const present = [
        ...plans
    ].filter(([unit])=>units.has(unit));
    const planByUnit = new Map(present.map(([unit, { plan }])=>[
            unit,
            plan
        ]));
    for (const part of parts){
        const { from, to, move } = part;
        const harms = (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .findHarmfulChanges */ .M9)(now, part, planByUnit);
        for (const { unit, verb, atSource } of harms){
            const alike = harms.filter((each)=>each.verb === verb && each.atSource === atSource);
            const what = `${move.at}: After the migration ${unit} would ${verb} ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .someOf */ .yU)(alike.map((it)=>it.address))}`;
            const remedy = atSource ? `which moves to ${to.unit}. Take it out of the code at its old address.` : `which comes from ${from.unit}. The code must declare it under that address, as it is now.`;
            (0,_examine_js__WEBPACK_IMPORTED_MODULE_9__/* .addFault */ .ym)(faults, unit, `${what}, ${remedy}`);
        }
        const left = units.has(from.unit) ? undefined : byUnit.get(from.unit)?.address;
        const [heir] = present.find(([, { address }])=>address === left) ?? [];
        if (heir !== undefined) {
            (0,_examine_js__WEBPACK_IMPORTED_MODULE_9__/* .addFault */ .ym)(faults, heir, `${move.at}: ${heir} now has the state that was that of ${from.unit}. Name it as from.`);
        }
    }
    return faults;
}
/**
 * Over the moves, what they move, and of each state its address, lineage, serial and what it will hold. Null where
 * nothing is left to write. A migration that was cut short keeps its digest, unless something else has changed its states.
 */ function digestMigrations(analysis, begun) {
    const { parts, byUnit } = analysis;
    if (!parts.some(_examine_js__WEBPACK_IMPORTED_MODULE_9__/* .isUnfinished */ .ui)) return null;
    const units = (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .unitsOfMoves */ .lQ)(parts.map(({ move })=>move));
    for (const { digest, before } of begun){
        const mayBeSame = units.every((unit)=>isUndisturbed(analysis, unit, before[unit] ?? null));
        if (mayBeSame && digestOver(analysis, units, before) === digest) return {
            digest,
            before
        };
    }
    const before = Object.fromEntries(units.map((unit)=>[
            unit,
            byUnit.get(unit)?.stamp ?? null
        ]));
    return {
        digest: digestOver(analysis, units, before),
        before
    };
}
/**
 * The binary chooses the serial of a write. So a state that we have written is checked by its content, through the
 * digest.
 */ function isUndisturbed({ parts, byUnit }, unit, before) {
    const gained = parts.some(({ from, to, stage })=>to.unit === unit && from.unit !== unit && stage !== 'pending');
    const lost = parts.some(({ from, stage })=>from.unit === unit && stage === 'done');
    const now = byUnit.get(unit)?.stamp ?? null;
    if (!gained && !lost) return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(now, before);
    return before === null || now?.lineage === before.lineage && now.serial > before.serial;
}
function digestOver({ parts, byUnit, now, after }, units, before) {
    const moves = parts.map((part)=>[
            (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .endText */ .Z4)(part.from),
            (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .endText */ .Z4)(part.to),
            (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .movedInstances */ ._o)(now, part).map(_core_state_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .instanceKey */ .pA).sort()
        ]);
    const states = units.map((unit)=>{
        const { instances, outputs } = after.get(unit) ?? _core_state_state_file_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_STATE */ .S_;
        // The binary writes a state back with its own defaults, so only the values count.
        const objects = instances.map((each)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_7__/* .canonical */ .$N)([
                (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .instanceKey */ .pA)(each),
                each.object.attributes ?? null
            ])).sort();
        const values = Object.entries(outputs).map(([name, output])=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_7__/* .canonical */ .$N)([
                name,
                (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_7__/* .childOf */ .GG)(output, 'value') ?? null
            ]));
        return [
            unit,
            byUnit.get(unit)?.address ?? null,
            before[unit] ?? null,
            objects,
            values.sort()
        ];
    });
    return (0,_core_plan_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .slowHash */ .MZ)((0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .sha256 */ .s)((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_7__/* .canonical */ .$N)([
        'migration',
        moves,
        states
    ])));
}
function examineAhead(context, reportBuilder, detected) {
    const { checkouts, base, migrations, state } = detected;
    const known = state.rollouts.flatMap(_ledger_migrations_js__WEBPACK_IMPORTED_MODULE_4__/* .owedMigrations */ .TE);
    const brings = ({ name, fresh })=>fresh && !known.some((each)=>each.name === name);
    return (0,_examine_js__WEBPACK_IMPORTED_MODULE_9__/* .analyzeMigrations */ .kk)({
        waveContext: {
            context,
            reportBuilder,
            checkout: checkouts.head,
            rollout: null,
            wave: 1
        },
        checkouts,
        migrations,
        state,
        owed: new Set((0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_5__/* .plannedRootsOf */ .L2)(detected).flatMap(({ path, destroy })=>destroy ? [] : [
                path
            ])),
        unmerged: {
            bases: base === null ? [] : [
                base
            ],
            brings
        }
    });
}
function digestAhead(analysis, { state, waves }) {
    const begun = state.migrations.flatMap((each)=>each.begun ?? []);
    const digested = digestMigrations(analysis, begun);
    const changing = (waves[0]?.roots ?? []).map(({ path })=>({
            path,
            destroys: true
        }));
    return digested && {
        digest: digested.digest,
        changing
    };
}
async function prove(input, analysis, rollout) {
    const { checkouts, waveContext } = input;
    const { plans, unplanned } = await (0,_examine_js__WEBPACK_IMPORTED_MODULE_9__/* .planOnStateCopies */ .fJ)(input, unitsToProve(analysis, checkouts), copiesOf(analysis));
    const faults = faultsInProof(analysis, checkouts, plans, unplanned);
    if (faults.size > 0) return faults;
    // The refusals that come before any wave come before this one too.
    const warn = (text)=>waveContext.reportBuilder.warnings.push(text);
    const vetting = {
        roots: (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_5__/* .plannedRootsOf */ .L2)(rollout),
        plans,
        first: true,
        warn,
        remains: remainsOf(analysis)
    };
    return (await (0,_checks_check_states_js__WEBPACK_IMPORTED_MODULE_8__/* .checkStates */ .J)(checkouts, {
        ...vetting,
        migrated: (0,_ledger_migrations_js__WEBPACK_IMPORTED_MODULE_4__/* .destinationsOf */ .Nu)(rollout)
    })).faults;
}


/***/ })

};
