export const id = 9512;
export const ids = [9512];
export const modules = {

/***/ 84149:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vv: () => (/* binding */ answersSchema),
/* harmony export */   kD: () => (/* binding */ inJson),
/* harmony export */   lQ: () => (/* binding */ questionKeys)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97765);
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29214);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5507);
/* harmony import */ var _lib_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17738);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93528);
// What the tools and the user's commands answered in one job, kept so that another job need not ask them again.





const about = {
    unit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    key: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
};
const answersSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    outcomes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        ...about,
        outcome: zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY()
    })),
    inits: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        unit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        failure: zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY().nullable()
    })),
    commands: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        ...about,
        code: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().nullable(),
        stdout: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        stderr: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
    }))
});
/** The text of a path as JSON has it. */ const inJson = (file)=>JSON.stringify(file).slice(1, -1);
/**
 * Gives the key of a question to the driver. It covers the planned outputs of all that the unit reads, so an answer
 * never counts in a job that has planned an upstream differently. `checkout` may differ between jobs.
 */ function questionKeys(units, checkout) {
    const hashes = new WeakMap();
    const hashOf = (plan)=>(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .PO)(hashes, plan, ()=>(0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .s)((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonical */ .$N)(plan.output_changes).replaceAll(inJson(checkout), '')));
    return (task, unit, upstreams)=>{
        const read = upstreams ? [
            ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .withUpstreamsSeen */ .cY)(units, unit)
        ].sort() : [];
        const basis = read.flatMap((each)=>{
            const plan = upstreams?.get(each);
            return plan ? [
                each,
                hashOf(plan)
            ] : [];
        });
        return `${task} ${(0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .s)(JSON.stringify(basis))}`;
    };
}


/***/ }),

/***/ 76078:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ reportOwedUpstreams),
/* harmony export */   u: () => (/* binding */ readState)
/* harmony export */ });
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29214);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87179);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78581);
// What the applying branch still owes, as a preview reads and reports it.




/** What the branch's ledger has. A preview that cannot read it goes on, and says what it cannot tell. */ async function readState(context, branch, reportBuilder) {
    try {
        return await new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(context.workspace, branch ?? await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultBranchOf */ .dV)(context)).read();
    } catch (error) {
        context.workspace.signal.throwIfAborted();
        reportBuilder.warnings.push(`Whether an upstream still owes a change cannot be told. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
        return null;
    }
}
/** Names, for each plan, the upstreams that owe a change which the preview has not planned. */ function reportOwedUpstreams(reportBuilder, { plans }, units, owed) {
    const behind = new Set(owed.map(({ path })=>path).filter((path)=>!plans.has(path)));
    if (behind.size === 0) return;
    for (const path of plans.keys()){
        const upstreams = [
            ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .ancestors */ .T1)(units, path)
        ].filter((upstream)=>behind.has(upstream)).sort();
        reportBuilder.root(null, path, {
            owed_upstreams: upstreams
        });
    }
}


/***/ }),

/***/ 99512:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Preview: () => (/* binding */ Preview),
  codeOf: () => (/* binding */ codeOf),
  isOnlyListed: () => (/* binding */ isOnlyListed),
  preview: () => (/* binding */ preview)
});

// EXTERNAL MODULE: ./core/gate/rules.js
var gate_rules = __webpack_require__(38551);
// EXTERNAL MODULE: ./core/plan/plan.js
var plan_plan = __webpack_require__(76197);
// EXTERNAL MODULE: ./core/units/graph.js
var graph = __webpack_require__(29214);
// EXTERNAL MODULE: ./ledger/migrations.js
var migrations = __webpack_require__(6607);
// EXTERNAL MODULE: ./ledger/promotion.js
var ledger_promotion = __webpack_require__(31797);
// EXTERNAL MODULE: ./ledger/pull-requests.js
var pull_requests = __webpack_require__(52076);
// EXTERNAL MODULE: ./ledger/state.js
var ledger_state = __webpack_require__(96497);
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
// EXTERNAL MODULE: ./workflow/checks/moves.js
var moves = __webpack_require__(76030);
// EXTERNAL MODULE: ./workflow/detect.js
var detect = __webpack_require__(82921);
// EXTERNAL MODULE: ./workflow/digest.js
var digest = __webpack_require__(27042);
// EXTERNAL MODULE: ./workflow/gate/waits.js
var gate_waits = __webpack_require__(5544);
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
// EXTERNAL MODULE: ./workflow/repository/rules.js
var repository_rules = __webpack_require__(58014);
// EXTERNAL MODULE: ./workflow/shares/join.js + 2 modules
var join = __webpack_require__(6793);
// EXTERNAL MODULE: ./execution/forecast/forecast.js + 13 modules
var forecast = __webpack_require__(57622);
// EXTERNAL MODULE: ./workflow/steps/steps.js
var steps = __webpack_require__(71275);
;// CONCATENATED MODULE: ./features/preview/forecasts.js
// Forecasts the deferred roots of a preview. A forecast is advice: it is in no digest, and nothing about it fails or
// holds anything.




async function forecastWave(waveContext, results, request) {
    const { context, reportBuilder, checkout, wave } = waveContext;
    const explain = (path, cause)=>{
        reportBuilder.root(null, path, {
            cause: `${reportBuilder.ofRoot(null, path).cause ?? ''} ${cause}`
        });
    };
    const paths = request.paths.filter((path)=>{
        const blind = (0,graph/* upstreamsRead */.h_)(checkout.discovery.units.get(path)).find((upstream)=>results.unplanned.has(upstream) && !results.forecasts.has(upstream));
        if (blind !== undefined) explain(path, `There is no forecast, since ${blind} has none.`);
        return blind === undefined;
    });
    if (paths.length === 0) return;
    context.logger.say(`Forecasting the deferred units of wave ${wave}.`);
    const outcomes = await forecastsOf(waveContext, results, {
        ...request,
        paths
    }).catch((error)=>{
        context.workspace.signal.throwIfAborted();
        return new Map(paths.map((path)=>[
                path,
                (0,forecast/* missingFor */.M)(error)
            ]));
    });
    const forecasts = new Map();
    for (const [path, outcome] of outcomes){
        if (outcome.kind === 'missing') explain(path, outcome.cause);
        else {
            forecasts.set(path, outcome);
            results.forecasts.set(path, outcome.plan);
            reportBuilder.forecast(path, outcome, checkout);
        }
        reportBuilder.warned(null, path, outcome.warnings);
    }
    await (0,check/* adviseOnForecasts */.U)(waveContext, request.rulesCommit, forecasts);
}
async function forecastsOf(waveContext, { plans, forecasts }, { paths, prepared }) {
    // A step may write a file that the plan reads.
    const unprepared = paths.filter((path)=>!prepared.has(path));
    const { failed } = await (0,steps/* runSteps */.rl)(waveContext, 'before plan', unprepared);
    const upstreams = new Map([
        ...[
            ...plans
        ].map(([path, { plan }])=>[
                path,
                plan
            ]),
        ...forecasts
    ]);
    const ready = paths.filter((path)=>!failed.has(path));
    return new Map([
        ...[
            ...failed
        ].map(([path, cause])=>[
                path,
                (0,forecast/* missingFor */.M)(cause)
            ]),
        ...await waveContext.checkout.driver.forecast(ready, upstreams)
    ]);
}

// EXTERNAL MODULE: ./features/preview/owed.js
var preview_owed = __webpack_require__(76078);
// EXTERNAL MODULE: ./core/gate/decide.js
var decide = __webpack_require__(38786);
;// CONCATENATED MODULE: ./features/preview/results.js
// Keeps track of a preview's plans, and derives each wave's status and digest from them.



const WHY = {
    failed: 'whose plan failed',
    deferred: 'which is deferred',
    listed: 'which is only listed here'
};
const UNAFFECTED = 'No output that it reads changes, so it is planned only in the rollout.';
/** Which roots of a preview have a plan so far, and why the others have none. */ class PreviewPlans {
    reportBuilder;
    plans = new Map();
    unplanned = new Map();
    /** Of the deferred roots, as far as they have one. */ forecasts = new Map();
    /** The deleted units whose state another unit has now. */ kept = new Set();
    /** The dependents that need no plan, because nothing that they read changes. */ unaffected = new Set();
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
            this.defer(unit.path, `It reads ${upstream}, ${WHY[why]}.`);
            return false;
        }
        return true;
    }
    defer(path, reason) {
        this.unplanned.set(path, 'deferred');
        const last = (this.waveOf.get(path) ?? 1) - 1;
        const cause = last === 0 ? reason : `${reason} It is planned once wave ${last} has applied.`;
        this.reportBuilder.ended(null, path, {
            kind: 'deferred',
            cause
        });
    }
    skip(path) {
        this.unaffected.add(path);
        this.reportBuilder.root(null, path, {
            status: 'unchanged',
            cause: UNAFFECTED
        });
    }
    /** Whether the change reaches the root, and the preview cannot tell, or not yet, what becomes of its outputs. */ isOpen(path) {
        return this.unplanned.has(path) || this.waveOf.has(path) && !this.plans.has(path) && !this.unaffected.has(path);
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
    /**
   * The waves of which every plan is known, with the digest that each will have if it plans the same. If an unaffected
   * dependent turns out to have changes, its wave gets another digest and is held.
   */ async previewed(waves) {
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

// EXTERNAL MODULE: ./core/plan/marks.js
var plan_marks = __webpack_require__(25298);
// EXTERNAL MODULE: ./core/plan/outputs.js
var outputs = __webpack_require__(79206);
;// CONCATENATED MODULE: ./features/preview/unaffected.js
// Decides, under `terragrunt.dependents: changed`, which dependents a preview need not plan. In doubt it plans.




/** Whether it is certain that the change leaves all that this dependent reads as it is. */ function isUnaffected(unit, use, { units, plans, isUnsettled }) {
    const above = [
        ...(0,graph/* ancestors */.T1)(units, unit.path)
    ];
    // A unit that reads a state in a cycle may be planned before the owner of that state.
    const isUnordered = [
        unit.path,
        ...above
    ].some((path)=>units.get(path)?.unordered?.length);
    if (use === 'anything' || isUnordered || [
        unit.path,
        ...above
    ].some(isUnsettled)) return false;
    return above.every((upstream)=>{
        const plan = plans.get(upstream)?.plan;
        // The change does not reach this upstream, or it is unaffected itself.
        if (plan === undefined) return true;
        const isNew = (0,plan_plan/* priorResources */._Y)(plan) === 0 && (0,plan_plan/* hasChanges */.ik)(plan);
        if (isNew || use === 'outputs' && (0,outputs/* changesOutputs */.cb)(plan)) return false;
        return referencesTo(unit, upstream).every(({ keys: [name] })=>(name === undefined ? Object.keys(plan.output_changes) : [
                name
            ]).every((each)=>staysTheSame(plan, each)));
    });
}
const ALL_OUTPUTS = [
    {
        keys: []
    }
];
function referencesTo({ dependencies, upstreams }, upstream) {
    return dependencies.flatMap(({ upstream: named, references })=>{
        // A block on a stack's directory, or with a computed path, may mean any upstream.
        if (named === null) return upstreams.includes(upstream) ? ALL_OUTPUTS : [];
        if (named !== upstream) return [];
        // Terragrunt fetches the outputs even if nothing uses them, and fails if none is left.
        return references.length > 0 ? references : ALL_OUTPUTS;
    });
}
/** An output that is absent may be mocked. One that is sensitive or unknown is never taken to be the same. */ function staysTheSame({ output_changes: outputs }, name) {
    const change = Object.hasOwn(outputs, name) ? outputs[name] : undefined;
    if (change?.actions.join() !== 'no-op') return false;
    return ![
        change.before_sensitive,
        change.after_sensitive,
        change.after_unknown
    ].some((marks)=>(0,plan_marks/* hasMark */.mP)(marks));
}

;// CONCATENATED MODULE: ./features/preview/preview.js



























/** Plans every wave that the working tree reaches, each on the planned outputs of those before. It changes no state. */ async function preview(context, selection, reportBuilder = new report_builder/* ReportBuilder */.e('plan', context)) {
    const detected = await reportBuilder.attempt(()=>(0,detect.detectWaves)(context, selection, reportBuilder));
    if (detected) await reportBuilder.attempt(()=>previewWithShares(context, reportBuilder, detected));
    return reportBuilder.report([
        {
            id: null,
            waves: detected?.waves ?? []
        }
    ]);
}
async function previewWithShares(context, reportBuilder, detected) {
    const { head } = detected.checkouts;
    const joined = await (0,join/* joinShares */.f)(context, reportBuilder, head, ()=>codeOf(context));
    if (joined) head.driver = joined.driver;
    for (const fault of joined?.faults ?? [])reportBuilder.error(fault);
    await new Preview(context, reportBuilder, detected, joined?.split.ledger).run();
}
/** What the jobs that share a preview must agree on. Each of them may make a merge commit of its own. */ const codeOf = ({ workspace })=>workspace.git.run([
        'rev-parse',
        'HEAD^{tree}'
    ]);
const isOnlyListed = ({ workspace }, { direct })=>!direct && workspace.config.terragrunt.dependents === 'follow';
class Preview {
    context;
    reportBuilder;
    detected;
    ledger;
    checkouts;
    results;
    /** The migrations, and the states that they would leave. */ examined;
    copies = new Map();
    /** The dependents that are planned even under `follow`, since the proof of the migrations needs their plans. */ needed = new Set();
    hasOldSecrets = false;
    /** What the applying branch has yet to roll out, once `collectOldSecrets` has read it. */ rollouts = [];
    /** The roots that those rollouts owe. Null while that cannot be told. */ owedPaths = null;
    failedModules;
    constructor(context, reportBuilder, detected, /** The ledger as an earlier job of the same preview has read it. */ ledger = null){
        this.context = context;
        this.reportBuilder = reportBuilder;
        this.detected = detected;
        this.ledger = ledger;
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
                const prepared = await this.planWave(wave);
                outcomes.begin(wave);
                if (action === 'apply') await this.forecastWave(wave, prepared);
            }
            workspace.signal.throwIfAborted();
        };
        await planWaves('apply');
        await this.collectOldSecrets();
        const { units } = this.checkouts.head.discovery;
        const owed = this.rollouts.flatMap(ledger_state/* plannedRootsOf */.L2).filter(ledger_state/* isOwed */.mR);
        // A unit that has only moved gets no plan to destroy it, which `prevent_destroy` would fail.
        const addresses = await this.checkStates(owed);
        await planWaves('destroy');
        await this.checkDestroys(addresses);
        (0,preview_owed/* reportOwedUpstreams */.g)(this.reportBuilder, this.results, units, owed);
        this.proveMigrations();
        const ruling = base === null ? workspace.config : await (0,repository_rules/* settingsAt */.z1)(workspace, base);
        const rules = (0,gate_rules/* rulesOf */.fD)(ruling, workspace.config, forge !== null);
        const waits = await this.readWaits();
        for (const wave of waves){
            const changing = wave.roots.filter((root)=>this.mayChange(root));
            const promotion = {
                own: this.detected,
                wave,
                changing,
                others: this.rollouts,
                failedModules: this.failedModules,
                orders: this.detected.stages
            };
            const holds = [
                ...this.reportBuilder.ofWave(null, wave.number).holds ?? [],
                ...changing.flatMap(moves/* possibleMoveHolds */.f),
                ...(0,ledger_promotion/* promotionHolds */.qW)(promotion, this.checkouts.head.discovery)
            ];
            const own = (0,gate_waits/* distinct */.dM)(waits, (wave.migrations ? wave.roots : changing).map(({ path })=>path));
            if (own.length > 0) this.reportBuilder.wave(null, wave.number, {
                waits: own
            });
            this.reportBuilder.wave(null, wave.number, {
                holds,
                ...await outcomes.of(wave, holds, rules)
            });
        }
        if (rules.approveAhead) this.reportBuilder.ahead = await (0,ahead/* offerAhead */.G)(this.context, await outcomes.previewed(waves), rules.approval);
    }
    /** Only plans and forecasts. The job that joins the shares does the rest. */ async runShare() {
        const { workspace } = this.context;
        if (workspace.config.steps.length > 0) await this.collectOldSecrets();
        for (const wave of this.detected.waves){
            await this.forecastWave(wave, await this.planWave(wave));
            workspace.signal.throwIfAborted();
        }
    }
    /** Under `dependents: changed`: plans only the direct roots, and returns the dependents that then need no plan. */ async findUnaffected() {
        for (const wave of this.detected.waves){
            await this.skipUnaffected(wave.roots);
            await this.planWave({
                ...wave,
                roots: wave.roots.filter(({ direct, destroy })=>direct && !destroy)
            });
        }
        return this.results.unaffected;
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
        this.needed = (0,graph/* withUpstreams */.F4)(units, (0,prove/* unitsToProve */.Ve)(examined, this.checkouts));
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
        const planned = new Set((0,ledger_state/* plannedRootsOf */.L2)(this.detected).map(({ path })=>path));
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
    /** Returns the roots that it has tried to plan. */ async planWave({ number, roots }) {
        const { context, reportBuilder } = this;
        await this.skipUnaffected(roots);
        const ready = roots.filter((root)=>this.admit(root));
        if (ready.length === 0) return ready;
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
        const planning = await (0,plan_wave/* planWithSteps */.lA)(waveContext, wave, (own)=>this.planWhileCollecting(()=>this.copies.size > 0 ? driver.previewOn(own, upstreams, this.copies) : driver.preview(own, upstreams, this.laterUnits(number))));
        for (const [path, planned] of planning.plans)this.results.plans.set(path, planned);
        for (const [path, { cause }] of planning.deferred)this.results.defer(path, cause);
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
        return ready;
    }
    /** The roots after this wave that are certain to be planned if their upstreams are. */ laterUnits(wave) {
        const { steps, terragrunt } = this.context.workspace.config;
        const { unplanned, unaffected, waveOf } = this.results;
        // Steps run for a whole wave, and may write what a later plan reads.
        if (steps.some(({ before, after })=>[
                'init',
                'plan'
            ].includes(before ?? after ?? ''))) return new Map();
        const roots = this.detected.waves.flatMap(({ number, roots })=>number > wave ? roots : []);
        return new Map(roots.flatMap(({ path, direct, destroy })=>{
            if (destroy || !(direct || terragrunt.dependents === 'plan')) return [];
            const { upstreams = [] } = this.checkouts.head.discovery.units.get(path) ?? {};
            if ([
                path,
                ...upstreams
            ].some((each)=>unplanned.has(each))) return [];
            return [
                [
                    path,
                    upstreams.filter((each)=>waveOf.has(each) && !unaffected.has(each))
                ]
            ];
        }));
    }
    /** Under `dependents: changed`. Migrations change outputs in ways that no plan shows, so they leave nothing out. */ async skipUnaffected(roots) {
        const { context, detected, results } = this;
        if (context.workspace.config.terragrunt.dependents !== 'changed' || detected.migrations.length > 0) return;
        const { discovery } = this.checkouts.head;
        const { units } = discovery;
        for (const { path } of roots.filter(({ direct, destroy })=>!direct && !destroy)){
            // This reads the ledger.
            await this.collectOldSecrets();
            const isUnsettled = (each)=>(this.owedPaths?.has(each) ?? true) || each !== path && results.isOpen(each);
            const unit = units.get(path);
            if (unit && isUnaffected(unit, discovery.upstreamUseOf(path), {
                units,
                plans: results.plans,
                isUnsettled
            })) results.skip(path);
        }
    }
    async forecastWave({ number, roots }, prepared) {
        const { context, reportBuilder, results, copies } = this;
        const waveContext = {
            context,
            reportBuilder,
            checkout: this.checkouts.head,
            rollout: null,
            wave: number
        };
        await forecastWave(waveContext, results, {
            // A deferred unit whose state a migration changes is about to fail, since only its plan can prove the migration.
            paths: roots.map(({ path })=>path).filter((path)=>results.unplanned.get(path) === 'deferred' && !copies.has(path)),
            prepared: new Set(prepared.map(({ path })=>path)),
            rulesCommit: this.detected.base ?? reportBuilder.commit
        });
    }
    /** Collects the secrets of the upstreams that the change no longer reads. Only the first call does anything. */ async collectOldSecrets(quiet) {
        if (this.hasOldSecrets) return false;
        this.hasOldSecrets = true;
        const state = this.ledger ?? await (0,preview_owed/* readState */.u)(this.context, this.detected.branch, this.reportBuilder);
        this.rollouts = state ? (0,pull_requests/* owedRollouts */.aQ)(state) : [];
        this.owedPaths = state && new Set(this.rollouts.flatMap(ledger_state/* rootsOf */.RD).flatMap((root)=>(0,ledger_state/* isOwed */.mR)(root) ? root.path : []));
        this.failedModules = state?.failedModules;
        const roots = (0,ledger_state/* plannedRootsOf */.L2)(this.detected);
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
    /** Whether the root can be planned now. If not, it says why. */ admit(root) {
        const { path, destroy } = root;
        const { unplanned, kept, unaffected } = this.results;
        if (unplanned.has(path) || kept.has(path) || unaffected.has(path)) return false;
        if (isOnlyListed(this.context, root) && !this.needed.has(path)) {
            this.results.unplanned.set(path, 'listed');
            return false;
        }
        const unit = destroy ? undefined : this.checkouts.head.discovery.units.get(path);
        return unit === undefined || this.results.admit(unit);
    }
    warn = (text)=>this.reportBuilder.warnings.push(text);
    /** Returns the state addresses that it has found. */ async checkStates(owed) {
        const { results, examined, warn } = this;
        const roots = (0,ledger_state/* plannedRootsOf */.L2)(this.detected);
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
        const { results, warn } = this;
        const deleted = new Set((0,ledger_state/* plannedRootsOf */.L2)(this.detected).flatMap(({ path, destroy })=>destroy ? path : []));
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
    /** Whether the root may yet create, change or destroy something. */ mayChange({ path }) {
        const plan = this.results.plans.get(path)?.plan;
        return plan ? (0,plan_plan/* hasChanges */.ik)(plan) : this.results.unplanned.get(path) === 'deferred';
    }
    /** A preview that cannot read the ledger goes on, and says what it cannot tell. */ readWaits() {
        const { context, detected } = this;
        const paths = (0,ledger_state/* rootsOf */.RD)(detected).map(({ path })=>path);
        return (0,gate_waits/* waitsAhead */.cY)(context, detected.base, paths).catch((error)=>{
            context.workspace.signal.throwIfAborted();
            this.warn(`Whether a freeze is in force cannot be told. ${(0,errors/* messageOf */.bD)(error)}`);
            return new Map();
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


/***/ }),

/***/ 6793:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ joinShares)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./core/plan/outputs.js
var outputs = __webpack_require__(79206);
// EXTERNAL MODULE: ./core/plan/plan.js
var plan = __webpack_require__(76197);
// EXTERNAL MODULE: ./core/units/graph.js
var graph = __webpack_require__(29214);
// EXTERNAL MODULE: ./core/units/state-reads.js
var state_reads = __webpack_require__(74799);
// EXTERNAL MODULE: ./core/units/unit.js
var units_unit = __webpack_require__(37766);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./execution/call/context.js
var context = __webpack_require__(47293);
// EXTERNAL MODULE: ./execution/call/failure.js
var failure = __webpack_require__(48624);
// EXTERNAL MODULE: ./core/diff/warnings.js
var warnings = __webpack_require__(61671);
// EXTERNAL MODULE: ./execution/saved-plans/plan-directory.js
var plan_directory = __webpack_require__(63627);
;// CONCATENATED MODULE: ./execution/saved-plans/join.js
// Puts the plans that several jobs have saved into one directory, as if one job had saved them.



/** `sources` tells for each unit where its plan is. */ function joinPlans({ directory, checkout, hasPlans, secrets }, sources) {
    const target = new plan_directory/* PlanDirectory */.l(directory);
    const parts = [
        ...new Set(sources.values())
    ].map((source)=>{
        const { units, files } = source.read();
        const part = {
            files,
            units: units.filter(({ path })=>sources.get(path) === source)
        };
        for (const name of (0,plan_directory/* filesNamedIn */.y)(part))target.put(source.get(name));
        return part;
    });
    if (hasPlans) parts.unshift(target.read());
    const files = parts.flatMap((part)=>part.files);
    target.write({
        checkout,
        files: (0,group/* distinctBy */.ey)(files, ({ path })=>path),
        // The job that applies the plans does not know all of these secrets, and no share knew them all.
        units: parts.flatMap((part)=>part.units).map((unit)=>({
                ...unit,
                warnings: unit.warnings?.map((each)=>(0,warnings/* redactWarning */.wr)(each, secrets))
            }))
    });
}

// EXTERNAL MODULE: ./execution/shares/answers.js
var shares_answers = __webpack_require__(84149);
;// CONCATENATED MODULE: ./execution/shares/replay.js
// The driver of the job that joins the shares. That job does all that one job would do, but takes an answer from a
// share where one has it. What no share has answered it plans itself, and a unit whose share has died fails.











const PASSED = {
    code: 0,
    stdout: '',
    stderr: ''
};
const idOf = ({ unit, key })=>`${key}\0${unit}`;
function replayingDriver(driver, { shares, lost, units, workspace, secrets }) {
    const checkout = workspace.git.root;
    const keyOf = (0,shares_answers/* questionKeys */.lQ)(units, checkout);
    const outcomes = outcomesOf(shares, checkout);
    const inits = new Map(shares.flatMap(({ answers })=>answers.inits.map(({ unit, failure })=>[
                unit,
                failure
            ])));
    const commands = (0,group/* groupBy */.$z)(shares.flatMap(({ answers, store })=>answers.commands.map((each)=>({
                ...each,
                store
            }))), idOf);
    /** By unit, the share whose plan or forecast was taken. */ const sources = new Map();
    /** The units of which this job takes no answer, or no further one. */ const own = entangled([
        ...outcomes.values()
    ], units);
    /** By unit, the steps that have run only on a share's runner. They may write files that the tools need. */ const skipped = new Map();
    async function runSkipped(unit) {
        for (const step of skipped.get(unit)?.splice(0) ?? [])await step();
    }
    /** Returns the cause for each unit in which a step fails. Roots that share a directory run one after the other. */ async function runAllSkipped(paths) {
        const causes = new Map();
        await (0,context/* forEachUnit */.pV)({
            workspace
        }, (0,group/* groupBy */.$z)(paths, (unit)=>(0,units_unit/* relativeDirectoryOf */.r)(units, unit)).values(), async (same)=>{
            for (const unit of same)await runSkipped(unit).catch((error)=>causes.set(unit, (0,errors/* messageOf */.bD)(error)));
        });
        workspace.signal.throwIfAborted();
        return causes;
    }
    /** `failure` makes the outcome of a unit that cannot be asked about. */ async function answer(question, ask, failure) {
        const { task, paths, upstreams } = question;
        const known = new Map();
        for (const unit of paths){
            const found = own.has(unit) ? undefined : outcomes.get(idOf({
                unit,
                key: keyOf(task, unit, upstreams)
            }));
            const cause = lost.get(unit);
            if (cause !== undefined) known.set(unit, failure(cause));
            else if (found) {
                const { outcome, store } = found;
                known.set(unit, outcome);
                // The value that a secret replaces is a secret too, and the share has not known all secrets.
                if ('plan' in outcome) secrets.addPlan(outcome.plan);
                if ('plan' in outcome) sources.set(unit, store);
                if (outcome.kind === 'planned') await driver.adopt(unit, outcome);
            } else own.add(unit);
        }
        for (const [unit, cause] of (await runAllSkipped(paths.filter((each)=>!known.has(each)))))known.set(unit, failure(cause));
        const rest = paths.filter((unit)=>!known.has(unit));
        const all = new Map([
            ...known,
            ...rest.length > 0 ? await ask(rest) : []
        ]);
        const ordered = new Map(paths.map((unit)=>[
                unit,
                all.get(unit) ?? failure('It was not planned.')
            ]));
        return {
            outcomes: ordered,
            hasAsked: rest.length > 0
        };
    }
    const afterSteps = (read)=>async (paths)=>{
            for (const [unit, cause] of (await runAllSkipped(paths)))throw new errors/* UserError */.yo(`${unit}: ${cause}`);
            return read(paths);
        };
    return {
        ...driver,
        async preview (wave, upstreams) {
            const ask = (paths)=>driver.preview({
                    ...wave,
                    paths
                }, upstreams);
            return (await answer({
                task: 'preview',
                paths: wave.paths,
                upstreams
            }, ask, failure/* failed */.gz)).outcomes;
        },
        async forecast (paths, upstreams) {
            const ask = (rest)=>driver.forecast(rest, upstreams);
            const missing = (cause)=>({
                    kind: 'missing',
                    cause
                });
            return (await answer({
                task: 'forecast',
                paths,
                upstreams
            }, ask, missing)).outcomes;
        },
        async plan (wave, directory, ...options) {
            const ask = (paths)=>driver.plan({
                    ...wave,
                    paths
                }, directory, ...options);
            const { outcomes: all, hasAsked } = await answer({
                task: 'plan',
                paths: wave.paths
            }, ask, failure/* failed */.gz);
            const taken = new Map([
                ...sources
            ].filter(([unit])=>all.has(unit)));
            joinPlans({
                directory,
                checkout,
                hasPlans: hasAsked,
                secrets
            }, taken);
            return all;
        },
        async init (paths) {
            const failures = new Map();
            const isKnown = (unit)=>lost.has(unit) || inits.has(unit) && !own.has(unit);
            for (const unit of paths.filter(isKnown)){
                const failure = inits.get(unit);
                if (failure) failures.set(unit, failure);
                else (0,group/* append */.BC)(skipped, unit, ()=>driver.init([
                        unit
                    ]));
            }
            const rest = paths.filter((unit)=>!isKnown(unit));
            return new Map([
                ...failures,
                ...rest.length > 0 ? await afterSteps((each)=>driver.init(each))(rest) : []
            ]);
        },
        async command (command, run) {
            const { unit, key, prepares } = command;
            // The unit fails where its plan is asked for.
            if (lost.has(unit)) return PASSED;
            const answers = own.has(unit) ? [] : commands.get(idOf(command)) ?? [];
            const found = answers.find(({ store })=>store === (sources.get(unit) ?? store));
            if (found === undefined) return runSkipped(unit).then(run);
            const repeat = async ()=>{
                const { code } = await run();
                if (code !== 0 && found.code === 0) throw new errors/* UserError */.yo(`${key} passed in a share, and failed in this job.`);
            };
            if (prepares) (0,group/* append */.BC)(skipped, unit, repeat);
            return found;
        },
        addresses: afterSteps((paths)=>driver.addresses(paths)),
        locate: afterSteps((paths)=>driver.locate(paths)),
        pull: afterSteps((paths)=>driver.pull(paths))
    };
}
/** The outcomes as they would be in `checkout`. Of several answers to one question, the first counts. */ function outcomesOf(shares, checkout) {
    const outcomes = new Map();
    for (const { answers, store, checkout: theirs } of shares){
        const isSaved = answers.outcomes.some(({ key })=>key.startsWith('plan '));
        // A saved plan that names a path of its checkout cannot be moved to another.
        const bound = isSaved && theirs !== checkout ? store.read().units.filter((unit)=>unit.bound) : [];
        const textOf = (name)=>store.get(name).toString().replaceAll((0,shares_answers/* inJson */.kD)(theirs), ()=>(0,shares_answers/* inJson */.kD)(checkout));
        for (const { unit, key, outcome } of answers.outcomes){
            if (outcomes.has(idOf({
                unit,
                key
            })) || bound.some(({ path })=>path === unit)) continue;
            const whole = 'plan' in outcome ? {
                ...outcome,
                plan: (0,plan/* parsePlan */.vS)(textOf(outcome.plan)),
                json: ()=>textOf(outcome.json)
            } : outcome;
            outcomes.set(idOf({
                unit,
                key
            }), {
                unit,
                outcome: whole,
                store
            });
        }
    }
    return outcomes;
}
/**
 * The units that turned out to read a changing state without naming its unit, and those units. No split could know to
 * keep them together, and only a job that plans both can tell what follows from it.
 */ function entangled(all, units) {
    const changing = all.flatMap(({ unit, outcome })=>outcome.kind === 'planned' && (0,outputs/* changesOutputs */.cb)(outcome.plan) ? {
            unit,
            address: outcome.address
        } : []);
    return new Set(all.flatMap(({ unit, outcome })=>{
        const states = 'plan' in outcome && outcome.statesRead || [];
        if (states.length === 0) return [];
        const named = (0,graph/* withUpstreamsSeen */.cY)(units, unit);
        return changing.filter((owner)=>!named.has(owner.unit) && states.some((state)=>(0,state_reads/* mayBeReadAt */.qn)(state, owner.address))).flatMap((owner)=>[
                unit,
                owner.unit
            ]);
    }));
}

// EXTERNAL MODULE: ./lib/ci-terms.js
var ci_terms = __webpack_require__(47732);
// EXTERNAL MODULE: ./workflow/shares/share.js + 2 modules
var share = __webpack_require__(33893);
// EXTERNAL MODULE: ./workflow/shares/split.js + 1 modules
var shares_split = __webpack_require__(98039);
;// CONCATENATED MODULE: ./workflow/shares/join.js
// Takes up the results of the shares, in the job that comes after them.







/** Null where this job plans alone: it was given no split, or one that does not rest on its `basis`. */ async function joinShares(context, reportBuilder, { driver, discovery, workspace }, basis) {
    if (context.split === undefined) return null;
    const alone = (why)=>(context.logger.say(`The shares are not used, and this job plans alone. ${why}`), null);
    const split = await (0,shares_split/* loadSplit */.PE)(context, context.split).catch((error)=>alone((0,errors/* messageOf */.bD)(error)));
    if (split === null) return null;
    if (split.basis !== await basis()) return alone('Their code is another, or something has been applied since.');
    const { secrets } = reportBuilder;
    const shares = [];
    const seconds = new Map();
    const dead = [];
    const done = new Set();
    for (const [place, paths] of split.shares.entries()){
        const directory = (0,shares_split/* newFolder */.lC)(context);
        try {
            await (0,shares_split/* storeIn */.$n)(context).get((0,share/* resultName */.x5)(split, place + 1), directory);
            const result = share/* resultSchema */.FD.parse(JSON.parse(external_node_fs_.readFileSync(external_node_path_.join(directory, share/* RESULT_FILE */.FX), 'utf8')));
            secrets.learn(result.secrets);
            if (result.error !== null) throw new errors/* UserError */.yo(result.error);
            shares.push({
                ...result,
                store: (0,share/* plansOf */.i$)(directory)
            });
            for (const [unit, time] of Object.entries(result.seconds))seconds.set(unit, time);
            for (const unit of paths)done.add(unit);
        } catch (error) {
            workspace.signal.throwIfAborted();
            dead.push({
                paths,
                name: `${place + 1}/${split.shares.length}`,
                why: (0,errors/* messageOf */.bD)(error)
            });
        }
    }
    context.logger.say(`Joining ${shares.length} of ${split.shares.length} shares.`);
    const faultOf = ({ name, why })=>`The job of share ${name} left no plans. ${why}\nRun the failed jobs of this ${ci_terms/* ciTerms */.wl.run} again.`;
    const lost = new Map(dead.flatMap((share)=>share.paths.filter((unit)=>!done.has(unit)).map((unit)=>[
                unit,
                faultOf(share)
            ])));
    const replay = {
        shares,
        lost,
        secrets,
        units: discovery.units,
        workspace
    };
    return {
        split,
        driver: replayingDriver(driver, replay),
        faults: dead.map(faultOf),
        seconds
    };
}


/***/ }),

/***/ 33893:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  FX: () => (/* binding */ RESULT_FILE),
  dK: () => (/* binding */ planShare),
  i$: () => (/* binding */ plansOf),
  x5: () => (/* binding */ resultName),
  FD: () => (/* binding */ resultSchema)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(97765);
// EXTERNAL MODULE: ./core/secrets/secrets.js
var secrets_secrets = __webpack_require__(56589);
;// CONCATENATED MODULE: ./core/secrets/handover.js
// Which secrets a share passes on. Whoever can push a branch can get the key that seals them, and must not get the
// credentials of a job that applies. So those stay behind, and are taken out of the tools' text instead.

function knowing(texts) {
    const secrets = new secrets_secrets/* Secrets */.S();
    secrets.learn({
        texts,
        objects: [],
        incomplete: []
    });
    return secrets;
}
/**
 * `ofJob` knows what the job itself was given. A credential that is in one of the `plans` is passed on all the same,
 * since the next job has that plan and must not show it.
 */ function handOver(all, ofJob, plans) {
    const { texts, objects, incomplete, logins } = all.learned();
    const own = new Set([
        ...logins,
        ...ofJob.learned().texts
    ]);
    const credentials = knowing(texts.filter((text)=>own.has(text)));
    const inPlans = new Set();
    for (const plan of plans)for (const part of credentials.within(plan))inPlans.add(part);
    const shown = [
        ...inPlans
    ].join('\n');
    const holdingOne = texts.filter((text)=>!own.has(text) && credentials.within(text).length > 0);
    // A share that does not know such a secret takes only the credential out of it, so the rest is passed on as a secret.
    const remains = holdingOne.map((text)=>credentials.redact(text));
    const learned = {
        texts: [
            ...texts.filter((text)=>!own.has(text) || knowing([
                    text
                ]).within(shown).length > 0),
            ...remains
        ],
        objects: objects.map(([keys, each])=>[
                keys,
                each.filter((text)=>!own.has(text))
            ]),
        incomplete
    };
    const removed = knowing([
        ...texts.filter((text)=>own.has(text)),
        ...holdingOne
    ]);
    return {
        learned,
        withoutCredentials: (text)=>removed.redact(text)
    };
}

// EXTERNAL MODULE: ./execution/saved-plans/plan-directory.js
var plan_directory = __webpack_require__(63627);
// EXTERNAL MODULE: ./execution/shares/answers.js
var shares_answers = __webpack_require__(84149);
// EXTERNAL MODULE: ../../node_modules/lossless-json/lib/esm/index.js + 6 modules
var esm = __webpack_require__(89223);
;// CONCATENATED MODULE: ./execution/shares/record.js
// The driver of a share: it plans as any other does, and keeps every answer.


const ELSEWHERE = {
    workingDirectory: undefined,
    dataDirectory: undefined
};
function recordingDriver(driver, { answers, store, units, checkout }) {
    const keyOf = (0,shares_answers/* questionKeys */.lQ)(units, checkout);
    const stored = (outcome)=>'plan' in outcome ? {
            ...outcome,
            plan: store.put((0,esm/* stringify */.As)(outcome.plan) ?? ''),
            json: store.put(outcome.json()),
            ...ELSEWHERE
        } : outcome;
    async function keep(task, asked, upstreams) {
        const outcomes = await asked;
        for (const [unit, outcome] of outcomes)answers.outcomes.push({
            unit,
            key: keyOf(task, unit, upstreams),
            outcome: stored(outcome)
        });
        return outcomes;
    }
    return {
        ...driver,
        preview: (...given)=>keep('preview', driver.preview(...given), given[1]),
        forecast: (paths, upstreams)=>keep('forecast', driver.forecast(paths, upstreams), upstreams),
        plan: (...given)=>keep('plan', driver.plan(...given)),
        async init (paths) {
            const failures = await driver.init(paths);
            for (const unit of paths)answers.inits.push({
                unit,
                failure: failures.get(unit) ?? null
            });
            return failures;
        },
        async command ({ unit, key }, run) {
            const result = await run();
            answers.commands.push({
                unit,
                key,
                ...result
            });
            return result;
        }
    };
}

// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./workflow/repository/workspace.js + 1 modules
var workspace = __webpack_require__(8734);
// EXTERNAL MODULE: ./workflow/shares/split.js + 1 modules
var shares_split = __webpack_require__(98039);
;// CONCATENATED MODULE: ./workflow/shares/share.js
// A job that plans a share. It prints nothing that the tools said, since it does not know the other shares' secrets.











const resultSchema = schemas/* object */.Ikc({
    format: schemas/* literal */.euz(1),
    checkout: schemas/* string */.YjP(),
    /** Why the share stopped. It is not redacted yet. */ error: schemas/* string */.YjP().nullable(),
    secrets: secrets_secrets/* learnedSchema */.d,
    seconds: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig()),
    answers: shares_answers/* answersSchema */.Vv
});
const RESULT_FILE = 'result.json';
const plansOf = (directory)=>new plan_directory/* PlanDirectory */.l(external_node_path_.join(directory, 'plans'));
const resultName = ({ id }, index)=>`share-${id}-${index}`;
/** The fields of a result that hold what a tool or a command has printed. */ const PRINTED = [
    'error',
    'cause',
    'log',
    'stdout',
    'stderr',
    'summary',
    'detail'
];
/**
 * Does the work, which returns the units that failed, and leaves its result sealed. Returns what has failed, if
 * anything. The job must then fail, so that repeating a run's failed jobs plans those units again.
 */ async function planShare({ context, reportBuilder, seconds }, split, { index, of }, work) {
    const { shares } = split;
    if (of !== shares.length) throw new errors/* UsageError */.eb(`The split has ${shares.length} shares, and this job is one of ${of}.`);
    const directory = (0,shares_split/* newFolder */.lC)(context);
    const store = plansOf(directory);
    const checkout = context.workspace.git.root;
    const answers = {
        outcomes: [],
        inits: [],
        commands: []
    };
    const record = (head)=>{
        head.driver = recordingDriver(head.driver, {
            answers,
            store,
            checkout,
            units: head.discovery.units
        });
    };
    let [failed, error] = [
        [],
        null
    ];
    try {
        failed = await work({
            paths: new Set(shares[index - 1]),
            directory: store.directory,
            record
        });
    } catch (thrown) {
        context.workspace.signal.throwIfAborted();
        error = (0,errors/* messageOf */.bD)(thrown) + context.workspace.tokens.describeRefused((0,errors/* messageOf */.bD)(thrown));
    }
    const plans = answers.outcomes.flatMap(({ outcome })=>'json' in outcome ? outcome.json : []);
    const { learned, withoutCredentials } = handOver(reportBuilder.secrets, (0,workspace/* secretsOf */.Fj)(context.workspace), textsOf(store, plans));
    const result = {
        format: 1,
        checkout,
        error,
        secrets: learned,
        seconds: Object.fromEntries(seconds ?? []),
        answers
    };
    const text = JSON.stringify(result, (field, value)=>typeof value === 'string' && PRINTED.includes(field) ? withoutCredentials(value) : value);
    external_node_fs_.writeFileSync(external_node_path_.join(directory, RESULT_FILE), text);
    await (0,shares_split/* storeIn */.$n)(context).put(resultName(split, index), directory);
    const fault = error === null ? failed.length > 0 && `${(0,errors/* someOf */.yU)(failed)} failed` : 'This share stopped';
    return fault ? [
        `${fault}. The job that joins the shares says why.`
    ] : [];
}
function* textsOf(store, names) {
    for (const name of names)yield store.get(name).toString();
}


/***/ }),

/***/ 98039:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PE: () => (/* binding */ loadSplit),
  lC: () => (/* binding */ newFolder),
  s5: () => (/* binding */ saveSplit),
  AR: () => (/* binding */ sharesOf),
  $n: () => (/* binding */ storeIn)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(97765);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(73477);
// EXTERNAL MODULE: ./core/units/graph.js
var graph = __webpack_require__(29214);
;// CONCATENATED MODULE: ./core/units/split.js
// Splits the units that are to be planned among jobs, so that the longest job is as short as it can be.

/** About what a unit with a cloud's provider takes. It counts while no unit has a time. */ const USUAL_SECONDS = 30;
/** A job plans several units at once and takes a while to start, so less work than this is not worth one. */ const SECONDS_PER_JOB = 120;
/** A split that leaves one job more of the work than this saves less than its jobs cost. */ const MOST_OF_THE_WORK = 0.8;
/**
 * The units of each job, or no job where one is as quick. A job also gets all that its units read, so an upstream can be
 * in several.
 */ function splitUnits({ paths, readBy, seconds, jobs }) {
    const known = [
        ...seconds.values()
    ].sort((one, other)=>one - other);
    const usual = known[Math.floor(known.length / 2)] ?? USUAL_SECONDS;
    const timeOf = (units)=>[
            ...units
        ].reduce((sum, unit)=>sum + (seconds.get(unit) ?? usual), 0);
    const total = timeOf(paths);
    const count = Math.min(jobs, Math.floor(total / SECONDS_PER_JOB));
    if (count < 2) return [];
    const chains = chainsOf(paths, readBy);
    let [tooShort, enough] = [
        total / count - 1,
        total * MOST_OF_THE_WORK
    ];
    let best = pack(chains, count, enough, timeOf);
    while(best !== null && enough - tooShort > enough / 1000){
        const limit = (tooShort + enough) / 2;
        const packed = pack(chains, count, limit, timeOf);
        if (packed === null) tooShort = limit;
        else [best, enough] = [
            packed,
            limit
        ];
    }
    return best?.map((units)=>[
            ...units
        ].sort()) ?? [];
}
/** Each unit that no other reads, with all that it reads. Those that have the most in common are neighbours. */ function chainsOf(paths, readBy) {
    const wanted = new Set(paths);
    const all = [
        ...wanted
    ].sort().map((path)=>({
            path,
            chain: [
                ...(0,graph/* closure */.Cx)([
                    path
                ], readBy)
            ].filter((each)=>wanted.has(each))
        }));
    const uses = new Map();
    const chains = [];
    for (const { path, chain } of all.sort((one, other)=>other.chain.length - one.chain.length)){
        if (uses.has(path)) continue;
        chains.push(chain);
        for (const unit of chain)uses.set(unit, (uses.get(unit) ?? 0) + 1);
    }
    const byUse = (one, other)=>(uses.get(other) ?? 0) - (uses.get(one) ?? 0) || (one < other ? -1 : 1);
    const keyed = chains.map((chain)=>({
            chain,
            key: chain.sort(byUse).join('\0')
        }));
    return keyed.sort((one, other)=>one.key < other.key ? -1 : 1).map(({ chain })=>chain);
}
/** Gives each chain to the job to which it adds least, among those that stay within `limit`. Null if there is none. */ function pack(chains, count, limit, timeOf) {
    const jobs = Array.from({
        length: count
    }, ()=>({
            units: new Set(),
            time: 0
        }));
    for (const chain of chains){
        const [best] = jobs.map((job)=>({
                job,
                added: timeOf(chain.filter((unit)=>!job.units.has(unit)))
            })).filter(({ job, added })=>job.time + added <= limit).sort((one, other)=>one.added - other.added);
        if (best === undefined) return null;
        best.job.time += best.added;
        for (const unit of chain)best.job.units.add(unit);
    }
    return jobs.map(({ units })=>units).filter(({ size })=>size > 0);
}

// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
// EXTERNAL MODULE: ./lib/ci-terms.js
var ci_terms = __webpack_require__(47732);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
;// CONCATENATED MODULE: ./workflow/shares/split.js
// With `waves.jobs`, three jobs follow each other where one would plan. The first splits the units, the shares plan them
// side by side (share.ts), and the last joins their results (join.ts) and does all else that one job would do.









const splitSchema = schemas/* object */.Ikc({
    format: schemas/* literal */.euz(1),
    /** It is random, and part of the name under which each result is sealed. So no other split's result can be taken. */ id: schemas/* string */.YjP(),
    /** Stands for all that the plans rest on. A job that has another neither gives nor takes a result. */ basis: schemas/* string */.YjP(),
    madeAt: iso/* datetime */.w$(),
    shares: schemas/* array */.YOg(schemas/* array */.YOg(schemas/* string */.YjP())),
    /** For a preview: the ledger as it was before any plan. */ ledger: state/* stateSchema */.Jy.nullable()
});
const FILE = 'split.json';
/** A job can be run again at any time, and GitLab keeps the artifacts of a branch's latest pipeline for good. */ const USABLE_MS = 24 * 60 * 60 * 1000;
/** The units of each job. Empty where one job is as quick. */ function sharesOf({ workspace }, { paths, units, seconds }) {
    return splitUnits({
        paths,
        readBy: (unit)=>(0,graph/* upstreamsSeen */.I4)(units?.get(unit)),
        seconds: new Map(Object.entries(seconds ?? {})),
        jobs: workspace.config.waves.jobs
    });
}
/** Splits the work, and leaves the split for the later jobs. Null where one job is as quick. */ async function saveSplit(context, work) {
    const { basis, ledger } = work;
    const shares = sharesOf(context, work);
    if (shares.length === 0) return null;
    const id = (0,external_node_crypto_.randomBytes)(8).toString('hex');
    const split = {
        format: 1,
        id,
        basis,
        madeAt: new Date().toISOString(),
        shares,
        ledger
    };
    const directory = newFolder(context);
    external_node_fs_.writeFileSync(external_node_path_.join(directory, FILE), JSON.stringify(split));
    await storeIn(context).put(`split-${split.id}`, directory);
    return split;
}
async function loadSplit(context, id) {
    const directory = newFolder(context);
    await storeIn(context).get(`split-${id}`, directory);
    const split = splitSchema.safeParse(JSON.parse(external_node_fs_.readFileSync(external_node_path_.join(directory, FILE), 'utf8'))).data;
    if (split === undefined) throw new errors/* UserError */.yo('Another release of terragucci has made the split.');
    if (Date.now() - Date.parse(split.madeAt) > USABLE_MS) throw new errors/* UserError */.yo('The split is more than a day old.');
    return split;
}
const newFolder = ({ workspace })=>external_node_fs_.mkdtempSync(external_node_path_.join(workspace.scratch, 'share-'));
function storeIn({ shares }) {
    if (shares) return shares;
    throw new errors/* UserError */.yo(`This job lacks the ${ci_terms/* ciTerms */.wl.input('share-key')} or the plan key of the job that split the units.`);
}


/***/ })

};
