export const id = 6220;
export const ids = [6220];
export const modules = {

/***/ 66220:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  preview: () => (/* binding */ preview),
  readOwedRollouts: () => (/* binding */ readOwedRollouts),
  reportOwedUpstreams: () => (/* binding */ reportOwedUpstreams)
});

// EXTERNAL MODULE: ./core/gate/rules.js
var gate_rules = __webpack_require__(38551);
// EXTERNAL MODULE: ./core/plan/plan.js
var plan_plan = __webpack_require__(76197);
// EXTERNAL MODULE: ./core/units/graph.js
var graph = __webpack_require__(29214);
// EXTERNAL MODULE: ./ledger/ledger.js
var ledger = __webpack_require__(87179);
// EXTERNAL MODULE: ./ledger/migrations.js
var migrations = __webpack_require__(6607);
// EXTERNAL MODULE: ./ledger/pull-requests.js
var pull_requests = __webpack_require__(52076);
// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./workflow/approvals/ahead.js
var ahead = __webpack_require__(89286);
// EXTERNAL MODULE: ./workflow/checks/check-states.js + 1 modules
var check_states = __webpack_require__(34994);
// EXTERNAL MODULE: ./workflow/checks/deletions.js
var deletions = __webpack_require__(54635);
// EXTERNAL MODULE: ./workflow/checks/former-dependencies.js
var former_dependencies = __webpack_require__(39241);
// EXTERNAL MODULE: ./workflow/checks/moves.js + 1 modules
var moves = __webpack_require__(86701);
// EXTERNAL MODULE: ./workflow/detect.js
var detect = __webpack_require__(82921);
// EXTERNAL MODULE: ./workflow/digest.js
var digest = __webpack_require__(27042);
// EXTERNAL MODULE: ./workflow/migrations/examine.js
var examine = __webpack_require__(34283);
// EXTERNAL MODULE: ./workflow/migrations/prove.js
var prove = __webpack_require__(48450);
// EXTERNAL MODULE: ./workflow/plans/plan-wave.js
var plan_wave = __webpack_require__(96904);
// EXTERNAL MODULE: ./workflow/policy/check.js + 4 modules
var check = __webpack_require__(62559);
// EXTERNAL MODULE: ./workflow/report-builder.js
var report_builder = __webpack_require__(52114);
// EXTERNAL MODULE: ./workflow/repository/branches.js
var branches = __webpack_require__(78581);
// EXTERNAL MODULE: ./workflow/repository/rules.js
var repository_rules = __webpack_require__(58014);
// EXTERNAL MODULE: ./core/gate/decide.js
var decide = __webpack_require__(38786);
;// CONCATENATED MODULE: ./features/preview/results.js
// Keeps track of a preview's plans, and derives each wave's status and digest from them.



const WHY = {
    failed: 'whose plan failed',
    deferred: 'which is deferred',
    listed: 'which is only listed here'
};
/** Which roots of a preview have a plan so far, and why the others have none. */ class PreviewPlans {
    reportBuilder;
    plans = new Map();
    unplanned = new Map();
    /** The deleted units whose state another unit has now. */ kept = new Set();
    waveOf;
    constructor(reportBuilder, waves){
        this.reportBuilder = reportBuilder;
        this.waveOf = new Map(waves.flatMap(({ number, roots })=>roots.map(({ path })=>[
                    path,
                    number
                ])));
    }
    /** Whether the unit reads no upstream that is left without a plan. If it does, it is deferred. */ admit(unit) {
        for (const upstream of (0,graph/* upstreamsRead */.h_)(unit)){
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
        this.reportBuilder.ended(null, path, {
            kind: 'deferred',
            cause
        });
    }
    keep(path, cause) {
        this.kept.add(path);
        this.plans.delete(path);
        this.reportBuilder.forget(null, path);
        this.reportBuilder.root(null, path, {
            status: 'unchanged',
            remarks: [
                cause
            ]
        });
    }
    refuse(faults) {
        for (const [path, cause] of faults){
            this.unplanned.set(path, 'failed');
            this.reportBuilder.ended(null, path, {
                kind: 'failed',
                cause,
                log: ''
            });
        }
    }
}
/** The status and the digest of each wave of a preview. */ class WaveOutcomes {
    results;
    digestOf;
    /** By wave, the digest of its direct roots, where that was begun early. */ begun = new Map();
    constructor(results, digestOf){
        this.results = results;
        this.digestOf = digestOf;
    }
    /**
   * Starts a wave's digest early. A digest is slow on purpose, and a processor is free while the next wave's Terragrunt
   * starts.
   */ begin(wave) {
        // The plan of a destroy may yet be dropped.
        if (wave.roots.some(({ path, destroy })=>destroy !== null || this.results.unplanned.has(path))) return;
        const digest = this.digestOf(wave, directIn(wave));
        // The error is thrown where the digest is awaited. Until then it must not count as unhandled.
        digest.catch(()=>undefined);
        this.begun.set(wave.number, digest);
    }
    async of(wave, holds, rules) {
        const { number, roots, migrations } = wave;
        const gaps = roots.map(({ path })=>this.results.unplanned.get(path));
        if (gaps.includes('failed')) return {
            status: 'failed'
        };
        const plans = (migrations ? [] : roots).flatMap(({ path })=>this.results.plans.get(path)?.plan ?? []);
        if (gaps.includes('deferred')) return {
            status: plans.length > 0 ? 'planned' : 'pending'
        };
        const digested = await (this.begun.get(number) ?? this.digestOf(wave, directIn(wave)));
        if (digested) {
            const approval = (0,decide/* needsApproval */.vb)({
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
            status: plans.some(plan_plan/* hasChanges */.ik) ? 'planned' : gaps.includes('listed') ? 'pending' : 'unchanged'
        };
    }
    /** The waves of which every plan is known, with the digest that each will have if it plans the same. */ async previewed(waves) {
        const previewed = [];
        for (const wave of waves){
            const { number, roots } = wave;
            if (roots.some(({ path })=>this.results.unplanned.has(path))) continue;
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

;// CONCATENATED MODULE: ./features/preview/preview.js























/** Plans every wave that the working tree reaches, each on the planned outputs of those before. It changes no state. */ async function preview(context, selection) {
    const reportBuilder = new report_builder/* ReportBuilder */.e('plan', context);
    const detected = await reportBuilder.attempt(()=>(0,detect.detectWaves)(context, selection, reportBuilder));
    if (detected) await reportBuilder.attempt(()=>new Preview(context, reportBuilder, detected).run());
    return reportBuilder.report([
        {
            id: null,
            waves: detected?.waves ?? []
        }
    ]);
}
class Preview {
    context;
    reportBuilder;
    detected;
    checkouts;
    results;
    /** The migrations, and the states that they would leave. */ examined;
    copies = new Map();
    /** The dependents that are planned even under `follow`, since the proof of the migrations needs their plans. */ needed = new Set();
    hasOldSecrets = false;
    /** What the applying branch has yet to roll out, once `collectOldSecrets` has read it. */ rollouts = [];
    constructor(context, reportBuilder, detected){
        this.context = context;
        this.reportBuilder = reportBuilder;
        this.detected = detected;
        this.checkouts = detected.checkouts;
        this.results = new PreviewPlans(reportBuilder, detected.waves);
    }
    async run() {
        const { workspace, forge } = this.context;
        const { base, waves } = this.detected;
        if (waves.length === 0) return;
        if (this.detected.migrations.length > 0 && !await this.examineMigrations()) return;
        // A step's output may come before any plan.
        if (workspace.config.steps.length > 0) await this.collectOldSecrets();
        const outcomes = new WaveOutcomes(this.results, (wave, roots)=>this.digestOf(wave, roots));
        const planWaves = async (action)=>{
            for (const wave of waves.filter(({ migrations, roots })=>!migrations && (0,digest/* driverWave */.M)(roots).action === action)){
                workspace.signal.throwIfAborted();
                await this.planWave(wave);
                outcomes.begin(wave);
            }
            workspace.signal.throwIfAborted();
        };
        await planWaves('apply');
        await this.collectOldSecrets();
        const { units } = this.checkouts.head.discovery;
        const owed = this.rollouts.flatMap(state/* plannedRootsOf */.L2).filter(state/* isOwed */.mR);
        // A unit that has only moved gets no plan to destroy it, which `prevent_destroy` would fail.
        const addresses = await this.checkStates(owed);
        await planWaves('destroy');
        await this.checkDestroys(addresses);
        reportOwedUpstreams(this.reportBuilder, this.results, units, owed);
        this.proveMigrations();
        const ruling = base === null ? workspace.config : await (0,repository_rules/* settingsAt */.z1)(workspace, base);
        const rules = (0,gate_rules/* rulesOf */.fD)(ruling, workspace.config, forge !== null);
        for (const wave of waves){
            const holds = [
                ...this.reportBuilder.ofWave(null, wave.number).holds ?? [],
                ...this.possibleMovesIn(wave)
            ];
            this.reportBuilder.wave(null, wave.number, {
                holds,
                ...await outcomes.of(wave, holds, rules)
            });
        }
        if (rules.approveAhead) this.reportBuilder.ahead = await (0,ahead/* offerAhead */.G)(this.context, await outcomes.previewed(waves), rules.approval);
    }
    /** Whether the migrations fit their states. If not, no plan would mean anything. */ async examineMigrations() {
        const { context, reportBuilder, detected } = this;
        context.logger.say('Reading the states that the migrations name.');
        const examined = this.examined = await (0,prove/* examineAhead */.Nc)(context, reportBuilder, detected);
        this.results.refuse(examined.faults);
        reportBuilder.wave(null, 1, examined.faults.size > 0 ? {
            status: 'failed'
        } : {
            holds: examined.holds
        });
        this.copies = (0,prove/* copiesOf */.lS)(examined);
        const { units } = this.checkouts.head.discovery;
        this.needed = (0,graph/* closure */.Cx)((0,prove/* unitsToProve */.Ve)(examined, this.checkouts), (path)=>units.get(path)?.upstreams ?? []);
        return examined.faults.size === 0;
    }
    proveMigrations() {
        const { examined, reportBuilder } = this;
        const { unplanned } = this.results;
        if (examined === undefined) return;
        const causes = [
            ...unplanned
        ].map(([path, why])=>{
            const { cause } = reportBuilder.ofRoot(null, path);
            return [
                path,
                `${cause ?? ''}${why === 'deferred' ? ` ${examine/* WAIT */.C_}` : ''}`
            ];
        });
        this.results.refuse((0,prove/* faultsInProof */.r0)(examined, this.checkouts, this.results.plans, new Map(causes)));
        const planned = new Set((0,state/* plannedRootsOf */.L2)(this.detected).map(({ path })=>path));
        for (const { path } of this.detected.waves[0]?.roots ?? []){
            if (planned.has(path) || unplanned.has(path)) continue;
            reportBuilder.root(null, path, {
                status: 'unchanged',
                remarks: [
                    'It is gone, and nothing of it is destroyed.'
                ]
            });
        }
    }
    async digestOf({ migrations }, roots) {
        if (migrations && this.examined) return (0,prove/* digestAhead */.Cj)(this.examined, this.detected);
        return (0,digest/* digestWave */.w)(roots, this.results.plans, await this.checkouts.of(roots));
    }
    async planWave({ number, roots }) {
        const { context, reportBuilder } = this;
        const ready = roots.filter((root)=>this.admit(root));
        if (ready.length === 0) return;
        context.logger.say(`Planning wave ${number} of ${this.detected.waves.length}.`);
        const checkout = await this.checkouts.of(ready);
        const wave = (0,digest/* driverWave */.M)(ready);
        const upstreams = new Map(wave.action === 'apply' ? [
            ...this.results.plans
        ].map(([path, { plan }])=>[
                path,
                plan
            ]) : []);
        const waveContext = {
            context,
            reportBuilder,
            checkout,
            rollout: null,
            wave: number
        };
        const { driver } = checkout;
        const planning = await (0,plan_wave/* planWithSteps */.lA)(waveContext, wave, (own)=>this.planWhileCollecting(()=>this.copies.size > 0 ? driver.previewOn(own, upstreams, this.copies) : driver.preview(own, upstreams)));
        for (const [path, planned] of planning.plans)this.results.plans.set(path, planned);
        for (const [path, { upstream, cause }] of planning.deferred)this.results.defer(path, upstream, cause);
        for (const path of planning.failed)this.results.unplanned.set(path, 'failed');
        const { failed, holds } = await (0,check/* checkPolicyAndCost */.F)(waveContext, [
            this.detected.base ?? reportBuilder.commit
        ], planning.plans);
        this.results.refuse(failed);
        reportBuilder.wave(null, number, {
            holds: [
                ...planning.holds,
                ...holds
            ]
        });
    }
    /** Collects the secrets of the upstreams that the change no longer reads. Only the first call does anything. */ async collectOldSecrets(quiet) {
        if (this.hasOldSecrets) return false;
        this.hasOldSecrets = true;
        this.rollouts = await readOwedRollouts(this.context, this.detected.branch, this.reportBuilder);
        const roots = (0,state/* plannedRootsOf */.L2)(this.detected);
        const behind = (0,former_dependencies/* owedSourcesOf */.pe)(this.checkouts.head.discovery.units, this.rollouts, roots.map(({ path })=>path));
        return (0,former_dependencies/* collectOldSecrets */.Zb)(this.checkouts, [
            ...roots,
            ...behind
        ], this.reportBuilder, quiet);
    }
    /**
   * Runs discovery at the base while the first wave plans. An error's text is redacted and then shortened, so an error
   * that came before those secrets were known could show part of one. The wave is then planned again.
   */ async planWhileCollecting(plan) {
        const planning = plan();
        const collecting = this.collectOldSecrets(planning);
        // Neither may go on once the run has ended.
        await Promise.allSettled([
            planning,
            collecting
        ]);
        const [outcomes, hasNewSecrets] = await Promise.all([
            planning,
            collecting
        ]);
        return hasNewSecrets && [
            ...outcomes.values()
        ].some(({ kind })=>kind !== 'planned') ? plan() : outcomes;
    }
    /** Whether the root can be planned now. If not, it says why. */ admit({ path, direct, destroy }) {
        if (this.results.unplanned.has(path) || this.results.kept.has(path)) return false;
        if (!direct && !this.needed.has(path) && this.context.workspace.config.terragrunt.dependents === 'follow') {
            this.results.unplanned.set(path, 'listed');
            return false;
        }
        const unit = destroy ? undefined : this.checkouts.head.discovery.units.get(path);
        return unit === undefined || this.results.admit(unit);
    }
    warn = (text)=>this.reportBuilder.warnings.push(text);
    /** Returns the state addresses that it has found. */ async checkStates(owed) {
        const { results: results, examined, warn } = this;
        const roots = (0,state/* plannedRootsOf */.L2)(this.detected);
        const { faults, addresses, kept, lookalikes } = await (0,check_states/* checkStates */.J)(this.checkouts, {
            roots,
            others: owed,
            plans: results.plans,
            unplanned: new Set(results.unplanned.keys()),
            first: true,
            warn,
            remains: examined && (0,prove/* remainsOf */.ZT)(examined),
            migrated: (0,migrations/* destinationsOf */.Nu)(this.detected)
        });
        results.refuse(faults);
        for (const [path, cause] of kept)results.keep(path, cause);
        for (const root of roots)if (lookalikes.has(root.path)) root.lookalike = lookalikes.get(root.path);
        return addresses;
    }
    async checkDestroys(addresses) {
        const { results: results, warn } = this;
        const deleted = new Set((0,state/* plannedRootsOf */.L2)(this.detected).flatMap(({ path, destroy })=>destroy ? path : []));
        const destroys = new Map([
            ...results.plans
        ].filter(([path])=>deleted.has(path)));
        const claims = await (0,deletions/* findStatesInUse */.av)(this.checkouts, destroys, addresses, {
            warn,
            unapplied: new Set(results.waveOf.keys())
        });
        results.refuse(claims.faults);
        for (const [path, cause] of claims.kept)results.keep(path, cause);
    }
    /** The holds for possible moves, of those roots of the wave that may yet create or destroy something. */ possibleMovesIn({ roots }) {
        const { plans, unplanned } = this.results;
        const mayChange = ({ path })=>{
            const plan = plans.get(path)?.plan;
            return plan ? (0,plan_plan/* hasChanges */.ik)(plan) : unplanned.get(path) === 'deferred';
        };
        return roots.filter(mayChange).flatMap(moves/* possibleMoveHolds */.f);
    }
}
/** The rollouts that the branch owes. A preview that cannot read the ledger goes on, and says what it cannot tell. */ async function readOwedRollouts(context, branch, reportBuilder) {
    try {
        const state = await new ledger/* Ledger */.O(context.workspace, branch ?? await (0,branches/* defaultBranchOf */.dV)(context)).read();
        return (0,pull_requests/* owedRollouts */.aQ)(state);
    } catch (error) {
        context.workspace.signal.throwIfAborted();
        reportBuilder.warnings.push(`Whether an upstream still owes a change cannot be told. ${(0,errors/* messageOf */.bD)(error)}`);
        return [];
    }
}
/** Names, for each plan, the upstreams that owe a change which the preview has not planned. */ function reportOwedUpstreams(reportBuilder, { plans }, units, owed) {
    const behind = new Set(owed.map(({ path })=>path).filter((path)=>!plans.has(path)));
    if (behind.size === 0) return;
    for (const path of plans.keys()){
        const upstreams = [
            ...(0,graph/* ancestors */.T1)(units, path)
        ].filter((upstream)=>behind.has(upstream)).sort();
        reportBuilder.root(null, path, {
            owed_upstreams: upstreams
        });
    }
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
