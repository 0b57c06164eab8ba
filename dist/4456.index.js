export const id = 4456;
export const ids = [4456];
export const modules = {

/***/ 92075:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  applyMigrations: () => (/* binding */ applyMigrations),
  planMigrations: () => (/* binding */ planMigrations),
  withMigrations: () => (/* binding */ withMigrations)
});

// EXTERNAL MODULE: ./core/state/moves.js
var moves = __webpack_require__(56934);
// EXTERNAL MODULE: ./core/wave-progress.js
var wave_progress = __webpack_require__(16957);
// EXTERNAL MODULE: ./ledger/migrations.js
var migrations = __webpack_require__(6607);
// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
// EXTERNAL MODULE: ./ledger/waves.js
var waves = __webpack_require__(67030);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./workflow/checks/check-states.js + 1 modules
var check_states = __webpack_require__(34994);
// EXTERNAL MODULE: ./workflow/gate/apply.js
var apply = __webpack_require__(74278);
// EXTERNAL MODULE: ./workflow/migrations/examine.js
var examine = __webpack_require__(34283);
// EXTERNAL MODULE: ./workflow/migrations/files.js
var files = __webpack_require__(24403);
// EXTERNAL MODULE: ./workflow/migrations/prove.js
var prove = __webpack_require__(48450);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./core/state/state-file.js
var state_file = __webpack_require__(67172);
// EXTERNAL MODULE: ./workflow/checks/pulled-states.js
var pulled_states = __webpack_require__(96167);
;// CONCATENATED MODULE: ./workflow/migrations/write.js
// Writes every destination state, and only then the sources, so that at each moment some state has each resource.





class StateWriter {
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
        ].every(([unit, { stamp }])=>(0,external_node_util_.isDeepStrictEqual)(byUnit.get(unit)?.stamp, stamp));
    }
    async push(from, to) {
        const { context, reportBuilder } = this.run;
        for (const [unit, { checkout }] of this.proven.byUnit){
            const state = to.get(unit);
            if (state === undefined || state === from.get(unit)) continue;
            context.workspace.signal.throwIfAborted();
            const pushed = await checkout.driver.push(unit, (0,state_file/* stateFileText */.rw)(state), this.expected(unit));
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
        const crossing = parts.filter((part)=>(0,examine/* isUnfinished */.ui)(part) && part.from.unit !== part.to.unit);
        const { byUnit, unread } = await this.pull(crossing.map(({ to })=>to.unit));
        for (const part of crossing){
            const { unit } = part.to;
            const there = (0,pulled_states/* statesOf */.k)(byUnit).get(unit);
            if (there && (0,moves/* stageOf */.gV)(new Map([
                ...now,
                [
                    unit,
                    there
                ]
            ]), part, true) === 'copied') continue;
            return [
                unit,
                unread.get(unit) ?? `The state of ${unit} was written, and yet lacks ${(0,moves/* endText */.Z4)(part.from)}.`
            ];
        }
        return undefined;
    }
    pull(units) {
        const homes = new Map();
        for (const [unit, { checkout }] of this.proven.byUnit){
            if (units.includes(unit)) homes.set(checkout, [
                ...homes.get(checkout) ?? [],
                unit
            ]);
        }
        return (0,pulled_states/* pullStates */.e)(homes);
    }
    expected(unit) {
        const stamp = this.pushed[unit] ?? this.proven.byUnit.get(unit)?.stamp;
        return stamp ? {
            lineage: stamp.lineage,
            serial: stamp.serial
        } : null;
    }
}

// EXTERNAL MODULE: ./features/rollout/run.js
var rollout_run = __webpack_require__(29517);
// EXTERNAL MODULE: ./features/rollout/saved-plans.js
var saved_plans = __webpack_require__(28374);
;// CONCATENATED MODULE: ./features/rollout/migrations.js
// A rollout's wave of migrations: what it supplies to the gated sequence in place of plans.














/** Reads the states, proves the migrations on copies of them, asks the gate, and records the outcome. */ async function planMigrations(run, active, directory) {
    const { context, checkouts, reportBuilder, ledger } = run;
    const migrations = filesOf(run, active);
    const due = (0,state/* plannedRootsOf */.L2)(active.rollout).filter((root)=>root.state === 'due' && !root.destroy);
    const owed = new Set(due.map(({ path })=>path));
    const input = {
        scene: await (0,rollout_run/* sceneOf */.cO)(run, active),
        checkouts,
        migrations,
        state: ledger.state,
        owed
    };
    const analysis = await (0,examine/* analyzeMigrations */.kk)(input);
    await (0,rollout_run/* refuseOtherBranches */.lO)(run, (0,moves/* unitsOfMoves */.lQ)(analysis.parts.map(({ move })=>move)));
    const known = ledger.state.migrations.filter(({ name })=>migrations.some((each)=>each.name === name));
    const begun = known.flatMap((each)=>each.begun ?? []);
    // A run was cut short after its last write.
    const written = analysis.parts.some(examine/* isUnfinished */.ui) ? undefined : begun[0];
    const needsProof = analysis.faults.size === 0 && analysis.parts.length > 0 && written === undefined;
    const faults = needsProof ? await migrations_prove(input, analysis, active) : analysis.faults;
    context.workspace.signal.throwIfAborted();
    if (faults.size > 0) {
        await (0,rollout_run/* recordFailure */.C5)(run, active, faults);
        return {
            kind: 'failed'
        };
    }
    const digested = (0,prove/* digestMigrations */.eQ)(analysis, begun);
    if (digested) return askAbout(run, active, directory, {
        ...analysis,
        ...digested
    });
    for (const { file } of written ? [] : migrations.filter(({ fresh })=>fresh)){
        reportBuilder.warnings.push(`The states show that ${file} has nothing left to move.`);
    }
    if (written) {
        const gate = (0,rollout_run/* gateOf */.Rv)(run, active, {
            digest: written.digest,
            changing: [],
            holds: []
        });
        const permit = {
            approvals: written.approvals,
            by: written.approvedBy
        };
        await (0,apply/* recordMigrated */.t)(gate, permit, await outcomeOf(gate, permit, analysis, {}));
    } else {
        await (0,rollout_run/* writeWave */.Lx)(run, active, 'Pass', (wave, _, state)=>{
            (0,wave_progress/* advanceWave */.is)(wave, {
                kind: 'unchanged'
            });
            for (const root of wave.roots)root.state = 'unchanged';
            state.migrations = withMigrations(state.migrations, active, null);
        });
    }
    return {
        kind: 'unchanged'
    };
}
/** The ledger only names the migrations. What runs is read from their files. */ function filesOf({ context }, { wave, roots }) {
    const { migrations } = (0,files/* readMigrations */.Yr)(context.workspace);
    const isShown = (unit)=>roots.some(({ path })=>path === unit);
    return (wave.migrations ?? []).map(({ name, file, hash, fresh })=>{
        const found = migrations.find((each)=>each.name === name && each.hash === hash);
        // The gate and the approvers go by the wave's roots.
        if (found && (0,moves/* unitsOfMoves */.lQ)(found.moves).every(isShown)) return {
            ...found,
            fresh
        };
        throw new errors/* UserError */.yo(`${file} is not what the ledger has of it. Nothing was moved.`);
    });
}
async function migrations_prove(input, analysis, { rollout }) {
    const { checkouts, scene } = input;
    const { plans, unplanned } = await (0,examine/* planOnStateCopies */.fJ)(input, (0,prove/* unitsToProve */.Ve)(analysis, checkouts), (0,prove/* copiesOf */.lS)(analysis));
    const faults = (0,prove/* faultsInProof */.r0)(analysis, checkouts, plans, unplanned);
    if (faults.size > 0) return faults;
    // The refusals that come before any wave come before this one too.
    const warn = (text)=>scene.reportBuilder.warnings.push(text);
    const vetting = {
        roots: (0,state/* plannedRootsOf */.L2)(rollout),
        plans,
        first: true,
        warn,
        remains: (0,prove/* remainsOf */.ZT)(analysis)
    };
    return (await (0,check_states/* checkStates */.J)(checkouts, {
        ...vetting,
        migrated: (0,migrations/* destinationsOf */.Nu)(rollout)
    })).faults;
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
    await (0,saved_plans/* writeManifest */.HN)(directory, {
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
    const progress = await (0,saved_plans/* awaitGate */.g0)(run, active, saved, false);
    await (0,rollout_run/* recordEvent */.yM)(run, active, progress.status === 'held' ? 'Hold' : 'Plan', {
        kind: 'planned',
        waiting: progress
    });
    const earlier = active.wave.progress;
    if ((0,wave_progress/* isAtGate */.pn)(earlier) && earlier.digest !== digest) {
        reportBuilder.warnings.push(`A state of ${(0,waves/* waveName */.fm)(active)} has changed since, so its earlier digest no longer counts.`);
    }
    return {
        kind: progress.status,
        saved
    };
}
function applyMigrations(run, active, saved, proven) {
    const earlier = run.ledger.state.migrations;
    const allApprovals = ({ approvals })=>(0,migrations/* approvalsOver */.he)(earlier, active.wave, approvals);
    const gate = (0,rollout_run/* gateOf */.Rv)(run, active, saved);
    return (0,apply/* applyBehindGate */.s)(gate, {
        isResumable: true,
        prepare: (permit)=>(state)=>{
                const begun = {
                    digest: saved.digest,
                    approvals: allApprovals(permit),
                    approvedBy: permit.by,
                    before: proven.before
                };
                state.migrations = withMigrations(state.migrations, active, begun);
            },
        async act (permit) {
            run.context.logger.say(`Moving state in ${(0,waves/* waveName */.fm)(active)}.`);
            const writer = new StateWriter(run, proven);
            const faults = await writer.write();
            if (faults.size === 0) return {
                ...await outcomeOf(gate, permit, proven, writer.pushed),
                approvals: allApprovals(permit)
            };
            await (0,rollout_run/* recordFailure */.C5)(run, active, faults);
            // Where no state was written, the migration's file may still be edited or deleted.
            if (await writer.isUntouched()) await (0,rollout_run/* writeWave */.Lx)(run, active, 'Stop', (_, __, state)=>state.migrations = earlier);
            return 'failed';
        }
    });
}
/** Notes the wave's migrations as begun, or with null as finished. */ function withMigrations(known, { wave }, begun) {
    const own = (wave.migrations ?? []).map(({ name, hash })=>({
            name,
            hash,
            begun
        }));
    return [
        ...known.filter(({ name })=>!own.some((each)=>each.name === name)),
        ...own
    ];
}
/** `pushed` are the states that this run wrote. */ async function outcomeOf({ reportBuilder, active, plan }, { by }, analysis, pushed) {
    // The report tells of the writes even where the run is cancelled now, or the ledger cannot be written.
    reportBuilder.wave(active.rollout.id, active.wave.number, {
        status: 'applied',
        digest: plan.digest,
        approved_by: by
    });
    const applied = (0,moves/* unitsOfMoves */.lQ)(analysis.parts.map(({ move })=>move));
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
    const edit = (state)=>state.migrations = withMigrations(state.migrations, active, null);
    return {
        applied,
        failed: [],
        states,
        migrations: active.wave.migrations?.map(({ name })=>name),
        edit
    };
}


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
/* harmony export */   r0: () => (/* binding */ faultsInProof)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _core_plan_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73486);
/* harmony import */ var _core_state_moves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56934);
/* harmony import */ var _core_state_state_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67172);
/* harmony import */ var _ledger_migrations_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6607);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(93528);
/* harmony import */ var _examine_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34283);
// The proof and the digest of migrations. The proof is that, on the states as they will be, no unit's plan creates or
// destroys what moves.










/** The text of each state that is to change. */ function copiesOf({ now, after }) {
    const changing = [
        ...after
    ].filter(([unit, state])=>state !== now.get(unit));
    return new Map(changing.map(([unit, state])=>[
            unit,
            (0,_core_state_state_file_js__WEBPACK_IMPORTED_MODULE_4__/* .stateFileText */ .rw)(state)
        ]));
}
/** By state address, how many resources will be left there. */ function remainsOf({ byUnit, after }) {
    return new Map([
        ...byUnit
    ].map(([unit, { address }])=>[
            address,
            after.get(unit)?.instances.filter(_core_state_state_file_js__WEBPACK_IMPORTED_MODULE_4__/* .isManaged */ .yF).length ?? 0
        ]));
}
/** The units whose plans are the proof. A source that is gone has no code that could want anything back. */ function unitsToProve({ parts }, { head }) {
    return (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_3__/* .unitsOfMoves */ .lQ)(parts.map(({ move })=>move)).filter((unit)=>head.discovery.units.has(unit));
}
function faultsInProof(analysis, checkouts, plans, unplanned) {
    const { parts, now, byUnit } = analysis;
    const { units } = checkouts.head.discovery;
    const faults = new Map();
    for (const unit of unitsToProve(analysis, checkouts).filter((each)=>!plans.has(each))){
        (0,_examine_js__WEBPACK_IMPORTED_MODULE_8__/* .addFault */ .ym)(faults, unit, `The migration cannot be proven without a plan of ${unit}. ${unplanned.get(unit) ?? ''}`);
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
        const harms = (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_3__/* .findHarmfulChanges */ .M9)(now, part, planByUnit);
        for (const { unit, verb, atSource } of harms){
            const alike = harms.filter((each)=>each.verb === verb && each.atSource === atSource);
            const what = `${move.at}: After the migration ${unit} would ${verb} ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .someOf */ .yU)(alike.map((it)=>it.address))}`;
            const remedy = atSource ? `which moves to ${to.unit}. Take it out of the code at its old address.` : `which comes from ${from.unit}. The code must declare it under that address, as it is now.`;
            (0,_examine_js__WEBPACK_IMPORTED_MODULE_8__/* .addFault */ .ym)(faults, unit, `${what}, ${remedy}`);
        }
        const left = units.has(from.unit) ? undefined : byUnit.get(from.unit)?.address;
        const [heir] = present.find(([, { address }])=>address === left) ?? [];
        if (heir !== undefined) {
            (0,_examine_js__WEBPACK_IMPORTED_MODULE_8__/* .addFault */ .ym)(faults, heir, `${move.at}: ${heir} now has the state that was that of ${from.unit}. Name it as from.`);
        }
    }
    return faults;
}
/**
 * Over the moves, what they move, and of each state its address, lineage, serial and what it will hold. Null where
 * nothing is left to write. A migration that was cut short keeps its digest, unless something else has changed its states.
 */ function digestMigrations(analysis, begun) {
    const { parts, byUnit } = analysis;
    if (!parts.some(_examine_js__WEBPACK_IMPORTED_MODULE_8__/* .isUnfinished */ .ui)) return null;
    const units = (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_3__/* .unitsOfMoves */ .lQ)(parts.map(({ move })=>move));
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
    if (!gained && !lost) return (0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(now, before);
    return before === null || now?.lineage === before.lineage && now.serial > before.serial;
}
function digestOver({ parts, byUnit, now, after }, units, before) {
    const moves = parts.map((part)=>[
            (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_3__/* .endText */ .Z4)(part.from),
            (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_3__/* .endText */ .Z4)(part.to),
            (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_3__/* .movedInstances */ ._o)(now, part).map(_core_state_moves_js__WEBPACK_IMPORTED_MODULE_3__/* .instanceKey */ .pA).sort()
        ]);
    const states = units.map((unit)=>{
        const { instances, outputs } = after.get(unit) ?? _core_state_state_file_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_STATE */ .S_;
        // The binary writes a state back with its own defaults, so only the values count.
        const objects = instances.map((each)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_7__/* .canonical */ .$N)([
                (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_3__/* .instanceKey */ .pA)(each),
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
    return (0,_core_plan_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .slowHash */ .MZ)((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_7__/* .canonical */ .$N)([
        'migration',
        moves,
        states
    ])).digest('hex'));
}
function examineAhead(context, reportBuilder, detected) {
    const { checkouts, base, migrations, state } = detected;
    const known = state.rollouts.flatMap(_ledger_migrations_js__WEBPACK_IMPORTED_MODULE_5__/* .owedMigrations */ .TE);
    const brings = ({ name, fresh })=>fresh && !known.some((each)=>each.name === name);
    return (0,_examine_js__WEBPACK_IMPORTED_MODULE_8__/* .analyzeMigrations */ .kk)({
        scene: {
            context,
            reportBuilder,
            checkout: checkouts.head,
            rollout: null,
            wave: 1
        },
        checkouts,
        migrations,
        state,
        owed: new Set((0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_6__/* .plannedRootsOf */ .L2)(detected).flatMap(({ path, destroy })=>destroy ? [] : [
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
    const digested = digestMigrations(analysis, state.migrations.flatMap(({ begun })=>begun ?? []));
    const changing = (waves[0]?.roots ?? []).map(({ path })=>({
            path,
            destroys: true
        }));
    return digested && {
        digest: digested.digest,
        changing
    };
}


/***/ })

};
