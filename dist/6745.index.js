export const id = 6745;
export const ids = [6745];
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

/***/ 36745:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   applyMigrations: () => (/* binding */ applyMigrations)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _ledger_entry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18664);
/* harmony import */ var _ledger_migrations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6607);
/* harmony import */ var _plan_moves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12024);
/* harmony import */ var _plan_stored_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71607);
/* harmony import */ var _rollout_clearance_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76207);
/* harmony import */ var _rollout_rolling_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9020);
/* harmony import */ var _examine_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87294);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(97389);
/* harmony import */ var _sides_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(83613);
// The only way to a migration's writes.










/**
 * Writes every destination, and only then the sources, so that at each moment some state has each resource.
 * The approvals are spent at the end: the digest names the serials, so they can only serve to finish these writes.
 */ async function applyMigrations(rolling, turn, saved, moving) {
    const { context, ledger } = rolling;
    const { digest } = saved;
    const clearance = await (0,_rollout_clearance_js__WEBPACK_IMPORTED_MODULE_5__/* .askGate */ .b)(rolling, turn, saved);
    if (typeof clearance === 'string') return clearance;
    const earlier = ledger.state.migrations;
    const approvals = (0,_ledger_migrations_js__WEBPACK_IMPORTED_MODULE_2__/* .approvalsOver */ .he)(earlier, turn.wave, clearance.approvals.map(_ledger_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .asSpent */ .j0));
    const begun = {
        digest,
        approvals,
        approvedBy: clearance.by,
        before: moving.before
    };
    context.workspace.signal.throwIfAborted();
    await (0,_rollout_rolling_js__WEBPACK_IMPORTED_MODULE_6__/* .writeWave */ .Lx)(rolling, turn, 'Start', (wave, _, state)=>{
        state.migrations = (0,_outcome_js__WEBPACK_IMPORTED_MODULE_8__/* .withMigrations */ .S4)(state.migrations, turn, begun);
        // So that any run that comes next takes it up.
        wave.progress = {
            status: 'pending'
        };
    });
    context.voice.say(`Moving state in ${(0,_rollout_rolling_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(turn)}.`);
    const writer = new Writer(rolling, moving);
    const faults = await writer.write();
    if (faults.size === 0) {
        await (0,_outcome_js__WEBPACK_IMPORTED_MODULE_8__/* .recordApplied */ .RC)(rolling, turn, moving, begun, writer.pushed);
        return 'applied';
    }
    await (0,_outcome_js__WEBPACK_IMPORTED_MODULE_8__/* .recordFailure */ .C5)(rolling, turn, faults);
    // Its file may then still be edited or deleted.
    if (await writer.isUntouched()) await (0,_rollout_rolling_js__WEBPACK_IMPORTED_MODULE_6__/* .writeWave */ .Lx)(rolling, turn, 'Stop', (_, __, state)=>state.migrations = earlier);
    return 'failed';
}
class Writer {
    rolling;
    moving;
    pushed = {};
    constructor(rolling, moving){
        this.rolling = rolling;
        this.moving = moving;
    }
    /** Stops at the first fault. */ async write() {
        const { now, copied, after } = this.moving;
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
        const { sides } = await this.pull([
            ...this.moving.sides.keys()
        ]);
        return [
            ...this.moving.sides
        ].every(([unit, { stamp }])=>(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(sides.get(unit)?.stamp, stamp));
    }
    async push(from, to) {
        const { context, journal } = this.rolling;
        for (const [unit, { checkout }] of this.moving.sides){
            const state = to.get(unit);
            if (state === undefined || state === from.get(unit)) continue;
            context.workspace.signal.throwIfAborted();
            const pushed = await checkout.driver.push(unit, (0,_plan_stored_js__WEBPACK_IMPORTED_MODULE_4__/* .storedText */ .VS)(state), this.expected(unit));
            if (pushed.kind === 'failed') {
                journal.log(unit, pushed.log, true);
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
            if (warning !== undefined) journal.warnings.push(warning);
        }
        return undefined;
    }
    /** No source loses anything before its destination has been read back. */ async confirm() {
        const { parts, now } = this.moving;
        const crossing = parts.filter((part)=>(0,_examine_js__WEBPACK_IMPORTED_MODULE_7__/* .isUnfinished */ .ui)(part) && part.from.unit !== part.to.unit);
        const { sides, unread } = await this.pull(crossing.map(({ to })=>to.unit));
        for (const part of crossing){
            const { unit } = part.to;
            const there = (0,_sides_js__WEBPACK_IMPORTED_MODULE_9__/* .statesOf */ .kY)(sides).get(unit);
            if (there && (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_3__/* .stageOf */ .gV)(new Map([
                ...now,
                [
                    unit,
                    there
                ]
            ]), part, true) === 'copied') continue;
            return [
                unit,
                unread.get(unit) ?? `The state of ${unit} was written, and yet lacks ${(0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_3__/* .endText */ .Z4)(part.from)}.`
            ];
        }
        return undefined;
    }
    pull(units) {
        const homes = new Map();
        for (const [unit, { checkout }] of this.moving.sides){
            if (units.includes(unit)) homes.set(checkout, [
                ...homes.get(checkout) ?? [],
                unit
            ]);
        }
        return (0,_sides_js__WEBPACK_IMPORTED_MODULE_9__/* .pullSides */ .U4)(homes);
    }
    expected(unit) {
        const stamp = this.pushed[unit] ?? this.moving.sides.get(unit)?.stamp;
        return stamp ? {
            lineage: stamp.lineage,
            serial: stamp.serial
        } : null;
    }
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
