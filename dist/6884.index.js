export const id = 6884;
export const ids = [6884];
export const modules = {

/***/ 48043:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ upstreamsRead)
/* harmony export */ });
/** A `dependencies` block only orders units, and so does a `dependency` that skips outputs which nothing names. */ function upstreamsRead(unit) {
    const reading = unit?.dependencies.filter((block)=>block.references.length > 0 || !block.attributes.includes('skip_outputs'));
    return reading?.flatMap((block)=>block.upstream ?? unit?.upstreams ?? []) ?? [];
}


/***/ }),

/***/ 99489:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ digestMigrations)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _plan_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8728);
/* harmony import */ var _plan_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19226);
/* harmony import */ var _plan_moves_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12024);
/* harmony import */ var _plan_stored_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71607);
/* harmony import */ var _examine_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87294);







/**
 * Over the moves, what they move, and of each state its address, lineage, serial and what it will hold. Null where
 * nothing is left to write. A migration that was cut short keeps its digest, unless something else has changed its states.
 */ function digestMigrations(examined, begun) {
    const { parts, sides } = examined;
    if (!parts.some(_examine_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnfinished */ .ui)) return null;
    const units = (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_4__/* .unitsOf */ .$J)(parts.map(({ move })=>move));
    for (const { digest, before } of begun){
        const mayBeSame = units.every((unit)=>isUndisturbed(examined, unit, before[unit] ?? null));
        if (mayBeSame && digestOver(examined, units, before) === digest) return {
            digest,
            before
        };
    }
    const before = Object.fromEntries(units.map((unit)=>[
            unit,
            sides.get(unit)?.stamp ?? null
        ]));
    return {
        digest: digestOver(examined, units, before),
        before
    };
}
/** The binary chooses the serial of a write. So a state that shows ours is held to its content, through the digest. */ function isUndisturbed({ parts, sides }, unit, before) {
    const gained = parts.some(({ from, to, stage })=>to.unit === unit && from.unit !== unit && stage !== 'pending');
    const lost = parts.some(({ from, stage })=>from.unit === unit && stage === 'done');
    const now = sides.get(unit)?.stamp ?? null;
    if (!gained && !lost) return (0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(now, before);
    return before === null || now?.lineage === before.lineage && now.serial > before.serial;
}
function digestOver({ parts, sides, now, after }, units, before) {
    const moves = parts.map((part)=>[
            (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_4__/* .endText */ .Z4)(part.from),
            (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_4__/* .endText */ .Z4)(part.to),
            (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_4__/* .cargoOf */ .aT)(now, part).map(_plan_moves_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN).sort()
        ]);
    const states = units.map((unit)=>{
        const { instances, outputs } = after.get(unit) ?? _plan_stored_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_STATE */ .S_;
        // The binary writes a state back with its own defaults, so only the values count.
        const objects = instances.map((each)=>(0,_plan_json_js__WEBPACK_IMPORTED_MODULE_3__/* .canonical */ .$N)([
                (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(each),
                each.object.attributes ?? null
            ])).sort();
        const values = Object.entries(outputs).map(([name, output])=>(0,_plan_json_js__WEBPACK_IMPORTED_MODULE_3__/* .canonical */ .$N)([
                name,
                (0,_plan_json_js__WEBPACK_IMPORTED_MODULE_3__/* .childOf */ .GG)(output, 'value') ?? null
            ]));
        return [
            unit,
            sides.get(unit)?.address ?? null,
            before[unit] ?? null,
            objects,
            values.sort()
        ];
    });
    return (0,_plan_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .stretched */ .RP)((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update((0,_plan_json_js__WEBPACK_IMPORTED_MODULE_3__/* .canonical */ .$N)([
        'migration',
        moves,
        states
    ])).digest('hex'));
}


/***/ }),

/***/ 87294:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lJ: () => (/* binding */ stagedParts),
/* harmony export */   sb: () => (/* binding */ examine),
/* harmony export */   ui: () => (/* binding */ isUnfinished),
/* harmony export */   ym: () => (/* binding */ addFault)
/* harmony export */ });
/* harmony import */ var _plan_moves_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12024);
/* harmony import */ var _plan_proof_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80224);
/* harmony import */ var _plan_target_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14049);
/* harmony import */ var _guards_steps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61301);
/* harmony import */ var _rehearse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82888);
/* harmony import */ var _sides_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83613);
// What is left to do of some migrations, by their states. It writes nothing.






const isUnfinished = ({ stage })=>stage === 'pending' || stage === 'copied';
async function examine(examining) {
    const { scene, checkouts, migrations, state, unmerged } = examining;
    const homes = await (0,_sides_js__WEBPACK_IMPORTED_MODULE_5__/* .homesOf */ .YI)(checkouts, migrations, unmerged?.bases);
    const faults = new Map();
    const holds = [];
    for (const [checkout, units] of homes){
        const steps = await (0,_guards_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .runSteps */ .r)({
            ...scene,
            checkout
        }, 'before init', units);
        for (const [unit, cause] of steps.failed)faults.set(unit, cause);
        holds.push(...steps.holds);
    }
    const pulled = await (0,_sides_js__WEBPACK_IMPORTED_MODULE_5__/* .pullSides */ .U4)(faults.size > 0 ? new Map() : homes);
    const now = (0,_sides_js__WEBPACK_IMPORTED_MODULE_5__/* .statesOf */ .kY)(pulled.sides);
    const parts = [];
    for (const migration of faults.size > 0 ? [] : migrations){
        const begun = state.migrations.some(({ name })=>name === migration.name);
        const own = stagedParts(migration, pulled, begun);
        const isOld = !migration.fresh && !begun;
        if (isOld && await isOver(examining, own, pulled)) continue;
        const advice = isOld ? ` If ${migration.file} has run before, delete it.` : '';
        const isUnrun = unmerged?.brings(migration) ?? false;
        for (const part of own){
            const fault = faultOf(part, own, pulled, checkouts, isUnrun);
            if (fault) addFault(faults, fault.unit, `${part.move.at}: ${fault.text}${advice}`);
        }
        parts.push(...own);
    }
    const clash = (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .overlapIn */ .rM)(parts.filter(({ stage })=>stage !== 'done'));
    if (clash) {
        const [one, other] = clash.moves;
        const advice = 'Neither has run, so put both into one file, with each address going straight to where it ends up.';
        addFault(faults, other.to, `${one.at} and ${other.at}: ${clash.text}. ${advice}`);
    }
    const copied = (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .afterCopying */ .Q1)(now, parts.filter(({ stage })=>stage === 'pending'));
    const after = (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .afterRemoving */ .E4)(copied, parts.filter(isUnfinished));
    return {
        faults,
        holds,
        sides: pulled.sides,
        parts,
        now,
        copied,
        after
    };
}
function addFault(faults, unit, text) {
    faults.set(unit, [
        ...new Set([
            ...faults.get(unit)?.split('\n') ?? [],
            ...text.split('\n')
        ])
    ].join('\n'));
}
/** A unit that moved and kept its state address has nothing left to move. */ function stagedParts({ moves }, { sides }, begun) {
    const states = (0,_sides_js__WEBPACK_IMPORTED_MODULE_5__/* .statesOf */ .kY)(sides);
    return (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(moves).flatMap((part)=>(0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .isWhole */ .wP)(part) && sharesAddress(part, sides) ? [] : {
            ...part,
            stage: (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .stageOf */ .gV)(states, part, begun)
        });
}
function sharesAddress({ from, to }, sides) {
    return from.unit !== to.unit && sides.has(from.unit) && sides.get(from.unit)?.address === sides.get(to.unit)?.address;
}
/**
 * Whether a migration that no change brought, and that the ledger does not know, has run before or has nothing to
 * move. A source may have a new resource under the old address by now. Its code then keeps that.
 */ async function isOver(examining, parts, { sides, unread }) {
    const { units } = examining.checkouts.head.survey;
    const states = (0,_sides_js__WEBPACK_IMPORTED_MODULE_5__/* .statesOf */ .kY)(sides);
    // The backend of a unit that is long gone may be gone too.
    const isUnknown = ({ from, to })=>unread.has(from.unit) && (units.get(from.unit)?.excluded === null || (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .instancesAt */ .eD)(states, to).length === 0);
    if (parts.some((part)=>isUnknown(part) || part.stage === 'copied')) return false;
    const doubtful = parts.filter(({ stage })=>stage === 'pending' || stage === 'taken');
    if (doubtful.length === 0) return true;
    const present = (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .unitsOf */ .$J)(doubtful.map(({ move })=>move)).filter((unit)=>units.get(unit)?.excluded === null);
    if (!doubtful.every(({ from })=>present.includes(from.unit))) return false;
    const { plans, unplanned } = await (0,_rehearse_js__WEBPACK_IMPORTED_MODULE_4__/* .rehearse */ .K)(examining, present, new Map());
    const byUnit = new Map([
        ...plans
    ].map(([unit, { plan }])=>[
            unit,
            plan
        ]));
    const harms = doubtful.flatMap((part)=>(0,_plan_proof_js__WEBPACK_IMPORTED_MODULE_1__/* .harmsOf */ .V)(states, part, byUnit));
    return unplanned.size === 0 && !harms.some(({ verb, atSource })=>verb === (atSource ? 'destroy' : 'create'));
}
/** Why the part cannot run, and at which unit. `isUnrun` where its migration cannot have begun. */ function faultOf(part, all, pulled, { head }, isUnrun) {
    const { from, to, stage } = part;
    const { sides, unread } = pulled;
    for (const { unit } of [
        from,
        to
    ]){
        const excluded = head.survey.units.get(unit)?.excluded;
        if (excluded) return {
            unit,
            text: `${unit} cannot be planned, so the migration cannot be proven: ${excluded}.`
        };
        if (!sides.has(unit)) return {
            unit,
            text: unread.get(unit) ?? `${unit} is not a unit.`
        };
    }
    if (!head.survey.units.has(to.unit)) return {
        unit: to.unit,
        text: `${to.unit} is not a unit any more.`
    };
    if (sharesAddress(part, sides)) {
        return {
            unit: to.unit,
            text: `${from.unit} and ${to.unit} keep their state at one address, so nothing can move between them.`
        };
    }
    // The addresses of one move leave the source in one write.
    const isAhead = all.some((other)=>other.move === part.move && isUnfinished(other));
    if (stage === 'absent' || stage === 'done' && (isUnrun || isAhead)) {
        const lack = (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .isWhole */ .wP)(part) ? `at ${sides.get(from.unit)?.address ?? ''} is empty, so there is nothing to move` : `does not have ${addressText(from)}`;
        const there = stage === 'done' ? ` ${to.unit} already has ${addressText(to)}.` : '';
        return {
            unit: from.unit,
            text: `The state of ${from.unit} ${lack}.${there}`
        };
    }
    if (stage !== 'taken' && !(stage === 'copied' && isUnrun)) return null;
    const text = (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .isWhole */ .wP)(part) ? `The state of ${to.unit} is not empty, so the whole state of ${from.unit} cannot move there. List the addresses to move.` : `The state of ${to.unit} already has ${addressText(to)}, so ${(0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .endText */ .Z4)(from)} cannot move there. Give it another name there, or take the wrong one out of its state.`;
    return {
        unit: to.unit,
        text
    };
}
const addressText = ({ target })=>target.steps.length > 0 ? (0,_plan_target_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(target.steps) : 'a state';


/***/ }),

/***/ 97389:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ recordFailure),
/* harmony export */   Ny: () => (/* binding */ recordUnchanged),
/* harmony export */   RC: () => (/* binding */ recordApplied),
/* harmony export */   S4: () => (/* binding */ withMigrations)
/* harmony export */ });
/* harmony import */ var _plan_moves_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12024);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54648);
/* harmony import */ var _rollout_rolling_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9020);
// How the end of a wave of migrations is recorded.



async function recordFailure(rolling, turn, faults) {
    const { context, journal } = rolling;
    for (const [path, cause] of faults)journal.ended(turn.rollout.id, path, {
        kind: 'failed',
        cause,
        log: ''
    });
    await (0,_rollout_rolling_js__WEBPACK_IMPORTED_MODULE_1__/* .writeWave */ .Lx)(rolling, turn, 'Fail', (wave)=>{
        wave.progress = {
            status: 'failed',
            run: (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .runKey */ .r7)(context),
            roots: [
                ...faults.keys()
            ]
        };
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
/** For migrations that had nothing to write. */ function recordUnchanged(rolling, turn) {
    return (0,_rollout_rolling_js__WEBPACK_IMPORTED_MODULE_1__/* .writeWave */ .Lx)(rolling, turn, 'Pass', (wave, _, state)=>{
        wave.progress = {
            status: 'unchanged'
        };
        for (const root of wave.roots)root.state = 'unchanged';
        state.migrations = withMigrations(state.migrations, turn, null);
    });
}
/** Spends the approvals too. `pushed` are the states that this run wrote. */ async function recordApplied(rolling, turn, examined, begun, pushed) {
    const { context, journal, head } = rolling;
    const { digest, approvals, approvedBy } = begun;
    // The report tells of the writes even where the ledger cannot be written any more.
    journal.wave(turn.rollout.id, turn.wave.number, {
        status: 'applied',
        digest,
        approved_by: approvedBy
    });
    const applied = (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .unitsOf */ .$J)(examined.parts.map(({ move })=>move));
    const states = {
        ...pushed
    };
    for (const unit of applied.filter((each)=>!(each in pushed))){
        const { state, warning } = (await examined.sides.get(unit)?.checkout.driver.stamps([
            unit
        ]))?.get(unit) ?? {};
        if (state) states[unit] = state;
        if (warning) journal.warnings.push(`${unit}: ${warning}`);
    }
    const entry = {
        rollout: turn.rollout.id,
        wave: turn.wave.number,
        commit: head,
        run: (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .runKey */ .r7)(context),
        digest,
        approvals,
        applied,
        failed: [],
        states,
        migrations: turn.wave.migrations?.map(({ name })=>name)
    };
    const progress = {
        status: 'applied',
        digest,
        approvedBy
    };
    await (0,_rollout_rolling_js__WEBPACK_IMPORTED_MODULE_1__/* .writeWave */ .Lx)(rolling, turn, 'Apply', (wave, rollout, state)=>{
        wave.progress = progress;
        for (const root of wave.roots)root.state = 'applied';
        rollout.spent = [
            ...new Set([
                ...rollout.spent,
                ...approvals.map(({ id })=>id)
            ])
        ];
        state.approvals = state.approvals.filter((approval)=>approval.digest !== digest);
        state.migrations = withMigrations(state.migrations, turn, null);
    }, entry);
}


/***/ }),

/***/ 96884:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   planMigrations: () => (/* binding */ planMigrations)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(78645);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);
/* harmony import */ var _plan_moves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12024);
/* harmony import */ var _rollout_plan_turn_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18558);
/* harmony import */ var _rollout_rolling_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9020);
/* harmony import */ var _rollout_saved_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10350);
/* harmony import */ var _safety_vet_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66211);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99489);
/* harmony import */ var _examine_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87294);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2809);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(97389);
/* harmony import */ var _prove_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4227);
/* harmony import */ var _rehearse_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(82888);
// The wave of a rollout's migrations, up to the gate.













/** Reads the states, proves the migrations on copies of them, asks the gate, and records the outcome. */ async function planMigrations(rolling, turn, directory) {
    const { context, checkouts, journal, ledger } = rolling;
    const migrations = filesOf(rolling, turn);
    const due = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .plannedRootsOf */ .L2)(turn.rollout).filter((root)=>root.state === 'due' && !root.destroy);
    const owed = new Set(due.map(({ path })=>path));
    const examining = {
        scene: await (0,_rollout_rolling_js__WEBPACK_IMPORTED_MODULE_3__/* .sceneOf */ .cO)(rolling, turn),
        checkouts,
        migrations,
        state: ledger.state,
        owed
    };
    const examined = await (0,_examine_js__WEBPACK_IMPORTED_MODULE_7__/* .examine */ .sb)(examining);
    await (0,_rollout_plan_turn_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseForeign */ .re)(rolling, (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .unitsOf */ .$J)(examined.parts.map(({ move })=>move)));
    const known = ledger.state.migrations.filter(({ name })=>migrations.some((each)=>each.name === name));
    const begun = known.flatMap((each)=>each.begun ?? []);
    // A run was cut short after its last write.
    const written = examined.parts.some(_examine_js__WEBPACK_IMPORTED_MODULE_7__/* .isUnfinished */ .ui) ? undefined : begun[0];
    const needsProof = examined.faults.size === 0 && examined.parts.length > 0 && written === undefined;
    const faults = needsProof ? await prove(examining, examined, turn) : examined.faults;
    context.workspace.signal.throwIfAborted();
    if (faults.size > 0) {
        await (0,_outcome_js__WEBPACK_IMPORTED_MODULE_9__/* .recordFailure */ .C5)(rolling, turn, faults);
        return {
            kind: 'failed'
        };
    }
    const digested = (0,_digest_js__WEBPACK_IMPORTED_MODULE_6__/* .digestMigrations */ .e)(examined, begun);
    if (digested) return askAbout(rolling, turn, directory, {
        ...examined,
        ...digested
    });
    for (const { file } of written ? [] : migrations.filter(({ fresh })=>fresh)){
        journal.warnings.push(`The states show that ${file} has nothing left to move.`);
    }
    await (written ? (0,_outcome_js__WEBPACK_IMPORTED_MODULE_9__/* .recordApplied */ .RC)(rolling, turn, examined, written, {}) : (0,_outcome_js__WEBPACK_IMPORTED_MODULE_9__/* .recordUnchanged */ .Ny)(rolling, turn));
    return {
        kind: 'unchanged'
    };
}
/** The ledger is no evidence: it only names the files. */ function filesOf({ context }, { wave, roots }) {
    const { migrations } = (0,_files_js__WEBPACK_IMPORTED_MODULE_8__/* .readMigrations */ .Yr)(context.workspace);
    const isShown = (unit)=>roots.some(({ path })=>path === unit);
    return (wave.migrations ?? []).map(({ name, file, hash, fresh })=>{
        const found = migrations.find((each)=>each.name === name && each.hash === hash);
        // The gate and the approvers go by the wave's roots.
        if (found && (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .unitsOf */ .$J)(found.moves).every(isShown)) return {
            ...found,
            fresh
        };
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_12__/* .Refusal */ .P_(`${file} is not what the ledger has of it. Nothing was moved.`);
    });
}
async function prove(examining, examined, { rollout }) {
    const { checkouts, scene } = examining;
    const { plans, unplanned } = await (0,_rehearse_js__WEBPACK_IMPORTED_MODULE_11__/* .rehearse */ .K)(examining, (0,_prove_js__WEBPACK_IMPORTED_MODULE_10__/* .witnessesOf */ .LP)(examined, checkouts), (0,_prove_js__WEBPACK_IMPORTED_MODULE_10__/* .copiesOf */ .lS)(examined));
    const faults = (0,_prove_js__WEBPACK_IMPORTED_MODULE_10__/* .disprove */ .Zt)(examined, checkouts, plans, unplanned);
    if (faults.size > 0) return faults;
    // The refusals that come before any wave come before this one too.
    const warn = (text)=>scene.journal.warnings.push(text);
    const vetting = {
        roots: (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .plannedRootsOf */ .L2)(rollout),
        plans,
        first: true,
        warn,
        remains: (0,_prove_js__WEBPACK_IMPORTED_MODULE_10__/* .remainsOf */ .ZT)(examined)
    };
    return (await (0,_safety_vet_js__WEBPACK_IMPORTED_MODULE_5__/* .vet */ .A)(checkouts, vetting)).faults;
}
async function askAbout(rolling, turn, directory, moving) {
    const { context, journal } = rolling;
    const { digest, holds } = moving;
    const inspection = {
        rules: [],
        holds: [],
        cost: null,
        roots: []
    };
    await (0,_rollout_saved_js__WEBPACK_IMPORTED_MODULE_4__/* .complete */ .My)(directory, {
        checkout: context.workspace.git.root,
        stepHolds: holds,
        inspection
    });
    // Taking a resource out of a state is as grave as destroying it, so `on-destroy` holds it.
    const changing = turn.roots.map(({ path })=>({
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
        moving
    };
    const progress = await (0,_rollout_plan_turn_js__WEBPACK_IMPORTED_MODULE_2__/* .awaitGate */ .g0)(rolling, turn, saved, false);
    await (0,_rollout_rolling_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWave */ .Lx)(rolling, turn, progress.status === 'held' ? 'Hold' : 'Plan', (wave)=>{
        wave.progress = progress;
    });
    const earlier = turn.wave.progress;
    if ((0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isWaiting */ .Gu)(earlier) && earlier.digest !== digest) {
        journal.warnings.push(`A state of ${(0,_rollout_rolling_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(turn)} has changed since, so its earlier digest no longer counts.`);
    }
    return {
        kind: progress.status,
        saved
    };
}


/***/ }),

/***/ 4227:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LP: () => (/* binding */ witnessesOf),
/* harmony export */   ZT: () => (/* binding */ remainsOf),
/* harmony export */   Zt: () => (/* binding */ disprove),
/* harmony export */   lS: () => (/* binding */ copiesOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78645);
/* harmony import */ var _plan_moves_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12024);
/* harmony import */ var _plan_proof_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80224);
/* harmony import */ var _plan_stored_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71607);
/* harmony import */ var _examine_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87294);
// The proof of migrations: on the states as they will be, no unit creates or destroys what moves.





/** The text of each state that is to change. */ function copiesOf({ now, after }) {
    const changing = [
        ...after
    ].filter(([unit, state])=>state !== now.get(unit));
    return new Map(changing.map(([unit, state])=>[
            unit,
            (0,_plan_stored_js__WEBPACK_IMPORTED_MODULE_2__/* .storedText */ .VS)(state)
        ]));
}
/** By state address, how many resources will be left there. */ function remainsOf({ sides, after }) {
    return new Map([
        ...sides
    ].map(([unit, { address }])=>[
            address,
            after.get(unit)?.instances.filter(_plan_stored_js__WEBPACK_IMPORTED_MODULE_2__/* .isManaged */ .yF).length ?? 0
        ]));
}
/** The units whose plans are the proof. A source that is gone has no code that could want anything back. */ function witnessesOf({ parts }, { head }) {
    return (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .unitsOf */ .$J)(parts.map(({ move })=>move)).filter((unit)=>head.survey.units.has(unit));
}
function disprove(examined, checkouts, plans, unplanned) {
    const { parts, now, sides } = examined;
    const { units } = checkouts.head.survey;
    const faults = new Map();
    for (const unit of witnessesOf(examined, checkouts).filter((each)=>!plans.has(each))){
        (0,_examine_js__WEBPACK_IMPORTED_MODULE_3__/* .addFault */ .ym)(faults, unit, `The migration cannot be proven without a plan of ${unit}. ${unplanned.get(unit) ?? ''}`);
    }
    const present = [
        ...plans
    ].filter(([unit])=>units.has(unit));
    const byUnit = new Map(present.map(([unit, { plan }])=>[
            unit,
            plan
        ]));
    for (const part of parts){
        const { from, to, move } = part;
        const harms = (0,_plan_proof_js__WEBPACK_IMPORTED_MODULE_1__/* .harmsOf */ .V)(now, part, byUnit);
        for (const { unit, verb, atSource } of harms){
            const alike = harms.filter((each)=>each.verb === verb && each.atSource === atSource);
            const what = `${move.at}: After the migration ${unit} would ${verb} ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)(alike.map((it)=>it.address))}`;
            const remedy = atSource ? `which moves to ${to.unit}. Take it out of the code at its old address.` : `which comes from ${from.unit}. The code must declare it under that address, as it is now.`;
            (0,_examine_js__WEBPACK_IMPORTED_MODULE_3__/* .addFault */ .ym)(faults, unit, `${what}, ${remedy}`);
        }
        const left = units.has(from.unit) ? undefined : sides.get(from.unit)?.address;
        const [heir] = present.find(([, { address }])=>address === left) ?? [];
        if (heir !== undefined) {
            (0,_examine_js__WEBPACK_IMPORTED_MODULE_3__/* .addFault */ .ym)(faults, heir, `${move.at}: ${heir} now has the state that was that of ${from.unit}. Name it as from.`);
        }
    }
    return faults;
}


/***/ }),

/***/ 82888:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ WAIT),
/* harmony export */   K: () => (/* binding */ rehearse)
/* harmony export */ });
/* harmony import */ var _estate_graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43573);
/* harmony import */ var _estate_upstreams_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48043);
/* harmony import */ var _estate_waves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16311);
/* harmony import */ var _planning_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23522);




/** The journal keeps these plans under no rollout of the report: they are not the ones that will apply. */ const ASIDE = 'rehearsal';
/** Previews the units on the copies, after the owed units that they read. */ async function rehearse({ scene, checkouts, owed }, paths, copies) {
    const { survey, driver } = checkouts.head;
    const upstreamsOf = (path)=>survey.units.get(path)?.upstreams ?? [];
    const needed = [
        ...(0,_estate_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .closure */ .Cx)(paths, upstreamsOf)
    ].filter((path)=>paths.includes(path) || owed.has(path));
    const rehearsal = {
        plans: new Map(),
        unplanned: new Map()
    };
    const { plans, unplanned } = rehearsal;
    const aside = {
        ...scene,
        checkout: checkouts.head,
        rollout: ASIDE
    };
    for (const layer of (0,_estate_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .cutWaves */ .F)(survey.units, needed, [])){
        for (const path of layer){
            const lacking = (0,_estate_upstreams_js__WEBPACK_IMPORTED_MODULE_3__/* .upstreamsRead */ .h)(survey.units.get(path)).find((upstream)=>unplanned.has(upstream));
            if (lacking !== undefined) unplanned.set(path, `It reads ${lacking}. ${unplanned.get(lacking) ?? ''}`);
        }
        const upstreams = new Map([
            ...plans
        ].map(([path, { plan }])=>[
                path,
                plan
            ]));
        const wave = {
            paths: layer.filter((path)=>!unplanned.has(path)),
            action: 'apply'
        };
        const planning = await (0,_planning_js__WEBPACK_IMPORTED_MODULE_0__/* .planWithSteps */ .l)(aside, wave, (own)=>driver.previewOn(own, upstreams, copies));
        for (const [path, planned] of planning.plans)plans.set(path, planned);
        for (const [path, { cause }] of planning.deferred)unplanned.set(path, `${cause} ${WAIT}`);
        for (const path of planning.failed)unplanned.set(path, scene.journal.ofRoot(ASIDE, path).cause ?? '');
    }
    return rehearsal;
}
const WAIT = 'Apply that in a change of its own, before the one with the migration.';


/***/ }),

/***/ 83613:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U4: () => (/* binding */ pullSides),
/* harmony export */   YI: () => (/* binding */ homesOf),
/* harmony export */   kY: () => (/* binding */ statesOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78645);
/* harmony import */ var _plan_moves_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12024);
/* harmony import */ var _plan_stored_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71607);
/* harmony import */ var _home_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41162);
// The states that migrations name, as they are now.




/** The units by the checkout that has them. Only a source may be gone from the working tree. */ async function homesOf(checkouts, migrations, bases = []) {
    const homes = new Map();
    for (const unit of (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .unitsOf */ .$J)(migrations.flatMap(({ moves })=>moves))){
        const leaving = migrations.find(({ moves })=>moves.some(({ from })=>from === unit));
        const present = checkouts.head.survey.units.has(unit) ? checkouts.head : null;
        const home = leaving ? await (0,_home_js__WEBPACK_IMPORTED_MODULE_2__/* .homeOf */ .l)(checkouts, unit, leaving.file, bases) : present;
        if (home) homes.set(home, [
            ...homes.get(home) ?? [],
            unit
        ]);
    }
    return homes;
}
async function pullSides(homes) {
    const found = {
        sides: new Map(),
        unread: new Map()
    };
    for (const [checkout, units] of homes){
        for (const [unit, pulled] of (await checkout.driver.pull(units))){
            const side = sideOf(checkout, unit, pulled);
            if (typeof side === 'string') found.unread.set(unit, `The state of ${unit} cannot be read. ${side}`);
            else found.sides.set(unit, side);
        }
    }
    return found;
}
function sideOf(checkout, unit, pulled) {
    if (pulled.kind === 'failed') return pulled.cause;
    const { address } = pulled;
    if (pulled.text === null) return {
        checkout,
        address,
        stamp: null,
        state: _plan_stored_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_STATE */ .S_
    };
    const { lineage, serial, text } = pulled;
    try {
        return {
            checkout,
            address,
            stamp: {
                lineage,
                serial
            },
            state: (0,_plan_stored_js__WEBPACK_IMPORTED_MODULE_1__/* .parseStored */ .Tw)(text, unit)
        };
    } catch (error) {
        return (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error);
    }
}
const statesOf = (sides)=>new Map([
        ...sides
    ].map(([unit, { state }])=>[
            unit,
            state
        ]));


/***/ }),

/***/ 80224:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ harmsOf)
/* harmony export */ });
/* harmony import */ var _moves_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12024);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1155);
/* harmony import */ var _stored_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71607);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14049);
// Whether the code agrees with a migration, by the plans of its units.




const HARM = {
    create: 'create',
    delete: 'destroy',
    replace: 'replace',
    forget: 'forget',
    import: 'import'
};
/** What the plans would do to the instances that the part moves, other than to keep or update them. */ function harmsOf(states, part, plans) {
    const cargo = (0,_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .cargoOf */ .aT)(states, part).filter(_stored_js__WEBPACK_IMPORTED_MODULE_2__/* .isManaged */ .yF);
    return [
        part.to,
        part.from
    ].flatMap((end)=>{
        const atSource = end === part.from;
        const moving = new Set(cargo.map(({ steps })=>(0,_target_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(atSource ? (0,_target_js__WEBPACK_IMPORTED_MODULE_3__/* .renamed */ .fN)(steps, part.to.target, part.from.target) : steps)));
        // A `moved` block may take the instance further.
        const isMoving = ({ address, previous_address = address })=>[
                address,
                previous_address
            ].some((each)=>moving.has((0,_target_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)((0,_target_js__WEBPACK_IMPORTED_MODULE_3__/* .stepsOf */ .B_)(each) ?? [])));
        return (plans.get(end.unit)?.resource_changes ?? []).flatMap((resource)=>{
            const [, verb] = Object.entries(HARM).find(([action])=>action === (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .actionOf */ .qj)(resource)) ?? [];
            // A deposed object is to be destroyed wherever it is.
            if (verb === undefined || resource.deposed !== undefined || !isMoving(resource)) return [];
            return [
                {
                    unit: end.unit,
                    address: resource.address,
                    verb,
                    atSource
                }
            ];
        });
    });
}


/***/ })

};
