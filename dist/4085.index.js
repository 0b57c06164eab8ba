export const id = 4085;
export const ids = [4085];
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

/***/ 74085:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  preview: () => (/* binding */ preview)
});

// EXTERNAL MODULE: ./estate/graph.js
var graph = __webpack_require__(43573);
// EXTERNAL MODULE: ./gate/rules.js
var gate_rules = __webpack_require__(35293);
// EXTERNAL MODULE: ./ledger/state.js
var ledger_state = __webpack_require__(96497);
// EXTERNAL MODULE: ./pipeline/approvals/ahead.js
var ahead = __webpack_require__(66201);
// EXTERNAL MODULE: ./pipeline/detect.js + 1 modules
var detect = __webpack_require__(7216);
// EXTERNAL MODULE: ./pipeline/digest.js
var digest = __webpack_require__(6407);
// EXTERNAL MODULE: ./pipeline/guards/inspect.js + 5 modules
var inspect = __webpack_require__(86041);
// EXTERNAL MODULE: ./pipeline/journal.js + 1 modules
var pipeline_journal = __webpack_require__(17886);
// EXTERNAL MODULE: ./ledger/migrations.js
var ledger_migrations = __webpack_require__(6607);
// EXTERNAL MODULE: ./pipeline/migrations/digest.js
var migrations_digest = __webpack_require__(99489);
// EXTERNAL MODULE: ./pipeline/migrations/examine.js
var examine = __webpack_require__(87294);
;// CONCATENATED MODULE: ./pipeline/migrations/preview.js
// The wave of migrations in a preview. The plans of the later waves, made on copies, are its proof.




function examineAhead(context, journal, detected) {
    const { checkouts, base, migrations, state } = detected;
    const known = state.rollouts.flatMap(ledger_migrations/* owedMigrations */.TE);
    const brings = ({ name, fresh })=>fresh && !known.some((each)=>each.name === name);
    return (0,examine/* examine */.sb)({
        scene: {
            context,
            journal,
            checkout: checkouts.head,
            rollout: null,
            wave: 1
        },
        checkouts,
        migrations,
        state,
        owed: new Set((0,ledger_state/* plannedRootsOf */.L2)(detected).flatMap(({ path, destroy })=>destroy ? [] : [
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
function digestAhead(examined, { state, waves }) {
    const digested = (0,migrations_digest/* digestMigrations */.e)(examined, state.migrations.flatMap(({ begun })=>begun ?? []));
    const changing = (waves[0]?.roots ?? []).map(({ path })=>({
            path,
            destroys: true
        }));
    return digested && {
        digest: digested.digest,
        changing
    };
}

// EXTERNAL MODULE: ./pipeline/migrations/prove.js
var prove = __webpack_require__(4227);
// EXTERNAL MODULE: ./pipeline/migrations/rehearse.js
var rehearse = __webpack_require__(82888);
// EXTERNAL MODULE: ./pipeline/planning.js
var pipeline_planning = __webpack_require__(23522);
// EXTERNAL MODULE: ./gate/decide.js
var decide = __webpack_require__(94160);
// EXTERNAL MODULE: ./plan/plan.js
var plan = __webpack_require__(1155);
;// CONCATENATED MODULE: ./pipeline/preview/outcomes.js


/** The status and the digest of each wave of a preview. */ class Outcomes {
    tally;
    digestOf;
    /** By wave, the digest of its direct roots, where that was begun early. */ begun = new Map();
    constructor(tally, digestOf){
        this.tally = tally;
        this.digestOf = digestOf;
    }
    /** A digest is slow on purpose, and a processor is free while the next wave's Terragrunt starts. */ begin(wave) {
        // The plan of a destroy may yet be dropped.
        if (wave.roots.some(({ path, destroy })=>destroy !== null || this.tally.unplanned.has(path))) return;
        const digest = this.digestOf(wave, directIn(wave));
        // Its error is for whoever awaits it.
        digest.catch(()=>undefined);
        this.begun.set(wave.number, digest);
    }
    async of(wave, holds, rules) {
        const { number, roots, migrations } = wave;
        const gaps = roots.map(({ path })=>this.tally.unplanned.get(path));
        if (gaps.includes('failed')) return {
            status: 'failed'
        };
        const plans = (migrations ? [] : roots).flatMap(({ path })=>this.tally.plans.get(path)?.plan ?? []);
        if (gaps.includes('deferred')) return {
            status: plans.length > 0 ? 'planned' : 'pending'
        };
        const digested = await (this.begun.get(number) ?? this.digestOf(wave, directIn(wave)));
        if (digested) {
            const approval = (0,decide/* needsApproval */.v)({
                ...digested,
                holds
            }, rules) ? rules.approval : [];
            return {
                status: 'planned',
                digest: digested.digest,
                approval
            };
        }
        return {
            status: plans.some(plan/* hasChanges */.ik) ? 'planned' : gaps.includes('listed') ? 'pending' : 'unchanged'
        };
    }
    /** The waves of which every plan is known, with the digest that each will have if it plans the same. */ async previewed(waves) {
        const previewed = [];
        for (const wave of waves){
            const { number, roots } = wave;
            if (roots.some(({ path })=>this.tally.unplanned.has(path))) continue;
            const digested = await this.digestOf(wave, roots);
            if (digested) previewed.push({
                number,
                digest: digested.digest
            });
        }
        return previewed;
    }
}
const directIn = ({ roots })=>roots.filter((root)=>root.direct);

// EXTERNAL MODULE: ./estate/upstreams.js
var upstreams = __webpack_require__(48043);
;// CONCATENATED MODULE: ./pipeline/preview/tally.js

const WHY = {
    failed: 'whose plan failed',
    deferred: 'which is deferred',
    listed: 'which is only listed here'
};
/** Which roots of a preview have a plan so far, and why the others have none. */ class Tally {
    journal;
    plans = new Map();
    unplanned = new Map();
    waveOf;
    constructor(journal, waves){
        this.journal = journal;
        this.waveOf = new Map(waves.flatMap(({ number, roots })=>roots.map(({ path })=>[
                    path,
                    number
                ])));
    }
    /** Whether the unit reads no upstream that is left without a plan. If it does, it is deferred. */ admit(unit) {
        for (const upstream of (0,upstreams/* upstreamsRead */.h)(unit)){
            const why = this.unplanned.get(upstream);
            if (why === undefined) continue;
            this.defer(unit.path, upstream, `It reads ${upstream}, ${WHY[why]}.`);
            return false;
        }
        return true;
    }
    defer(path, upstream, reason) {
        this.unplanned.set(path, 'deferred');
        const wave = this.waveOf.get(upstream);
        const cause = wave === undefined ? reason : `${reason} It is planned once wave ${wave} has applied.`;
        this.journal.ended(null, path, {
            kind: 'deferred',
            cause
        });
    }
    refuse(faults) {
        for (const [path, cause] of faults){
            this.unplanned.set(path, 'failed');
            this.journal.ended(null, path, {
                kind: 'failed',
                cause,
                log: ''
            });
        }
    }
}

// EXTERNAL MODULE: ./pipeline/rules.js
var pipeline_rules = __webpack_require__(884);
// EXTERNAL MODULE: ./pipeline/safety/deletions.js
var deletions = __webpack_require__(41565);
// EXTERNAL MODULE: ./pipeline/safety/former.js
var former = __webpack_require__(53453);
// EXTERNAL MODULE: ./pipeline/safety/vet.js + 1 modules
var vet = __webpack_require__(66211);
;// CONCATENATED MODULE: ./pipeline/preview.js


















/** Plans every wave that the working tree reaches, each on the planned outputs of those before. It changes no state. */ async function preview(context, selection) {
    const journal = new pipeline_journal/* Journal */.C('plan', context);
    const detected = await journal.attempt(()=>(0,detect.detectWaves)(context, selection, journal));
    if (detected) await journal.attempt(()=>new Preview(context, journal, detected).run());
    return journal.report([
        {
            id: null,
            waves: detected?.waves ?? []
        }
    ]);
}
class Preview {
    context;
    journal;
    detected;
    checkouts;
    tally;
    /** The migrations, and the states that they would leave. */ examined;
    copies = new Map();
    /** The dependents that are planned even under `follow`, since the proof rests on them. */ needed = new Set();
    isRecalled = false;
    constructor(context, journal, detected){
        this.context = context;
        this.journal = journal;
        this.detected = detected;
        this.checkouts = detected.checkouts;
        this.tally = new Tally(journal, detected.waves);
    }
    async run() {
        const { workspace, forge } = this.context;
        const { base, waves } = this.detected;
        if (waves.length === 0) return;
        if (this.detected.migrations.length > 0 && !await this.examine()) return;
        // A step's output may come before any plan.
        if (workspace.config.steps.length > 0) await this.recall();
        const outcomes = new Outcomes(this.tally, (wave, roots)=>this.digestOf(wave, roots));
        for (const wave of waves.filter(({ migrations })=>!migrations)){
            workspace.signal.throwIfAborted();
            await this.planWave(wave);
            outcomes.begin(wave);
        }
        workspace.signal.throwIfAborted();
        await this.recall();
        await this.vet();
        this.prove();
        const ruling = base === null ? workspace.config : await (0,pipeline_rules/* settingsAt */.z1)(workspace, base);
        const rules = (0,gate_rules/* rulesOf */.fD)(ruling, workspace.config, forge !== null);
        for (const wave of waves){
            const { holds = [] } = this.journal.ofWave(null, wave.number);
            this.journal.wave(null, wave.number, await outcomes.of(wave, holds, rules));
        }
        if (rules.approveAhead) this.journal.ahead = await (0,ahead/* offerAhead */.G)(this.context, await outcomes.previewed(waves), rules.approval);
    }
    /** Whether the migrations fit their states. If not, no plan would mean anything. */ async examine() {
        const { context, journal, detected } = this;
        context.voice.say('Reading the states that the migrations name.');
        const examined = this.examined = await examineAhead(context, journal, detected);
        this.tally.refuse(examined.faults);
        journal.wave(null, 1, examined.faults.size > 0 ? {
            status: 'failed'
        } : {
            holds: examined.holds
        });
        this.copies = (0,prove/* copiesOf */.lS)(examined);
        const { units } = this.checkouts.head.survey;
        this.needed = (0,graph/* closure */.Cx)((0,prove/* witnessesOf */.LP)(examined, this.checkouts), (path)=>units.get(path)?.upstreams ?? []);
        return examined.faults.size === 0;
    }
    prove() {
        const { examined, journal } = this;
        const { unplanned } = this.tally;
        if (examined === undefined) return;
        const causes = [
            ...unplanned
        ].map(([path, why])=>{
            const { cause } = journal.ofRoot(null, path);
            return [
                path,
                `${cause ?? ''}${why === 'deferred' ? ` ${rehearse/* WAIT */.C}` : ''}`
            ];
        });
        this.tally.refuse((0,prove/* disprove */.Zt)(examined, this.checkouts, this.tally.plans, new Map(causes)));
        const planned = new Set((0,ledger_state/* plannedRootsOf */.L2)(this.detected).map(({ path })=>path));
        for (const { path } of this.detected.waves[0]?.roots ?? []){
            if (planned.has(path) || unplanned.has(path)) continue;
            journal.root(null, path, {
                status: 'unchanged',
                remarks: [
                    'It is gone, and nothing of it is destroyed.'
                ]
            });
        }
    }
    async digestOf({ migrations }, roots) {
        if (migrations && this.examined) return digestAhead(this.examined, this.detected);
        return (0,digest/* digestWave */.w)(roots, this.tally.plans, await this.checkouts.of(roots));
    }
    async planWave({ number, roots }) {
        const { context, journal } = this;
        const ready = roots.filter((root)=>this.admit(root));
        if (ready.length === 0) return;
        context.voice.say(`Planning wave ${number} of ${this.detected.waves.length}.`);
        const checkout = await this.checkouts.of(ready);
        const wave = (0,digest/* driverWave */.M)(ready);
        const upstreams = new Map(wave.action === 'apply' ? [
            ...this.tally.plans
        ].map(([path, { plan }])=>[
                path,
                plan
            ]) : []);
        const scene = {
            context,
            journal,
            checkout,
            rollout: null,
            wave: number
        };
        const { driver } = checkout;
        const planning = await (0,pipeline_planning/* planWithSteps */.l)(scene, wave, (own)=>this.recalling(()=>this.copies.size > 0 ? driver.previewOn(own, upstreams, this.copies) : driver.preview(own, upstreams)));
        for (const [path, planned] of planning.plans)this.tally.plans.set(path, planned);
        for (const [path, { upstream, cause }] of planning.deferred)this.tally.defer(path, upstream, cause);
        for (const path of planning.failed)this.tally.unplanned.set(path, 'failed');
        const { failed, holds } = await (0,inspect/* inspect */.N)(scene, [
            this.detected.base ?? journal.commit
        ], planning.plans);
        this.tally.refuse(failed);
        journal.wave(null, number, {
            holds: [
                ...planning.holds,
                ...holds
            ]
        });
    }
    /** See `recallSecrets`. Only the first call does anything. */ async recall(quiet) {
        if (this.isRecalled) return false;
        this.isRecalled = true;
        return (0,former/* recallSecrets */.f)(this.checkouts, (0,ledger_state/* plannedRootsOf */.L2)(this.detected), this.journal, quiet);
    }
    /** The base is surveyed beside the first plans. An error's text is cut once it is redacted, so it may come too soon. */ async recalling(plan) {
        const planning = plan();
        const recalling = this.recall(planning);
        // Neither may go on once the run has ended.
        await Promise.allSettled([
            planning,
            recalling
        ]);
        const [outcomes, isNews] = await Promise.all([
            planning,
            recalling
        ]);
        return isNews && [
            ...outcomes.values()
        ].some(({ kind })=>kind !== 'planned') ? plan() : outcomes;
    }
    /** Whether the root can be planned now. If not, it says why. */ admit({ path, direct, destroy }) {
        if (!direct && !this.needed.has(path) && this.context.workspace.config.terragrunt.dependents === 'follow') {
            this.tally.unplanned.set(path, 'listed');
            return false;
        }
        const unit = destroy ? undefined : this.checkouts.head.survey.units.get(path);
        return unit === undefined || this.tally.admit(unit);
    }
    async vet() {
        const warn = (text)=>this.journal.warnings.push(text);
        const roots = (0,ledger_state/* plannedRootsOf */.L2)(this.detected);
        const remains = this.examined && (0,prove/* remainsOf */.ZT)(this.examined);
        const { faults, addresses } = await (0,vet/* vet */.A)(this.checkouts, {
            roots,
            plans: this.tally.plans,
            first: true,
            warn,
            remains
        });
        this.tally.refuse(faults);
        const doomed = new Set(roots.filter((root)=>root.destroy).map((root)=>root.path));
        const destroys = new Map([
            ...this.tally.plans
        ].filter(([path])=>doomed.has(path)));
        const claims = await (0,deletions/* claimsOn */.RY)(this.checkouts, destroys, addresses, {
            warn,
            unapplied: new Set(this.tally.waveOf.keys())
        });
        this.tally.refuse(claims.faults);
        for (const [path, cause] of claims.kept){
            this.tally.plans.delete(path);
            this.journal.forget(null, path);
            this.journal.root(null, path, {
                status: 'unchanged',
                remarks: [
                    cause
                ]
            });
        }
    }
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
