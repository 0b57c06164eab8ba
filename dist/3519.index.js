export const id = 3519;
export const ids = [3519,5507];
export const modules = {

/***/ 29214:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cx: () => (/* binding */ closure),
/* harmony export */   T$: () => (/* binding */ upstreamsFirst),
/* harmony export */   T1: () => (/* binding */ ancestors),
/* harmony export */   YU: () => (/* binding */ unitsToLock),
/* harmony export */   cU: () => (/* binding */ readersOf),
/* harmony export */   h_: () => (/* binding */ upstreamsRead),
/* harmony export */   nm: () => (/* binding */ outputSourcesOf),
/* harmony export */   u8: () => (/* binding */ findCycle)
/* harmony export */ });
// The dependency graph of the units.
/** Every unit that `path` reads, directly or through others. */ function ancestors(units, path) {
    return closure(units.get(path)?.upstreams ?? [], (each)=>units.get(each)?.upstreams ?? []);
}
/** `start` and all that `next` leads to from there. */ function closure(start, next) {
    const found = new Set(start);
    // A set's iterator also visits the items that are added during the loop.
    for (const path of found)for (const each of next(path))found.add(each);
    return found;
}
/** For each path that is read, the units that read it. */ function readersOf(units) {
    const readers = new Map();
    for (const [path, { upstreams }] of units){
        for (const upstream of new Set(upstreams)){
            if (!readers.get(upstream)?.push(path)) readers.set(upstream, [
                path
            ]);
        }
    }
    return readers;
}
/** The units in dependency order. Those in a cycle, or downstream of one, are left out. */ function upstreamsFirst(units) {
    const readers = readersOf(units);
    const waiting = new Map();
    for (const [path, { upstreams }] of units){
        waiting.set(path, new Set(upstreams.filter((upstream)=>units.has(upstream))).size);
    }
    const order = [
        ...units.keys()
    ].filter((path)=>waiting.get(path) === 0);
    for (const path of order){
        for (const reader of readers.get(path) ?? []){
            const left = (waiting.get(reader) ?? 0) - 1;
            waiting.set(reader, left);
            if (left === 0) order.push(reader);
        }
    }
    return order;
}
/** A cycle as a list in which each unit reads the next and the first is repeated at the end, or null. */ function findCycle(units) {
    const ordered = new Set(upstreamsFirst(units));
    const stuck = (path)=>units.has(path) && !ordered.has(path);
    const trail = new Set();
    let path = [
        ...units.keys()
    ].filter(stuck).sort()[0];
    while(path !== undefined && !trail.has(path)){
        trail.add(path);
        path = units.get(path)?.upstreams.find(stuck);
    }
    if (path === undefined) return null;
    const walked = [
        ...trail
    ];
    return [
        ...walked.slice(walked.indexOf(path)),
        path
    ];
}
/** The units whose outputs can reach `unit`, through any number of others. */ function outputSourcesOf(units, unit) {
    const read = (name)=>{
        const { dependencies = [], upstreams = [] } = units.get(name) ?? {};
        return dependencies.flatMap(({ upstream })=>{
            if (upstream === null) return upstreams;
            // A dependency on a stack's directory reads all the units in it.
            return units.has(upstream) ? upstream : [
                upstream,
                ...[
                    ...units.keys()
                ].filter((each)=>each.startsWith(`${upstream}/`))
            ];
        });
    };
    return closure(read(unit), read);
}
/**
 * The upstreams whose outputs the unit reads. A `dependencies` block only orders units, and so does a `dependency` with
 * `skip_outputs` whose outputs are never used.
 */ function upstreamsRead(unit) {
    const reading = unit?.dependencies.filter((block)=>block.references.length > 0 || !block.attributes.includes('skip_outputs'));
    return reading?.flatMap((block)=>block.upstream ?? unit?.upstreams ?? []) ?? [];
}
/** What a pull request locks: the units that it reaches directly, and their immediate dependents. */ function unitsToLock(reached, units) {
    const direct = new Set(reached.filter((unit)=>unit.direct).map(({ path })=>path));
    const readsOne = (path)=>units.get(path)?.upstreams.some((upstream)=>direct.has(upstream)) === true;
    return reached.map(({ path })=>path).filter((path)=>direct.has(path) || readsOne(path));
}


/***/ }),

/***/ 48844:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ cutWaves),
/* harmony export */   R: () => (/* binding */ refuseCycle)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5154);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29214);
// Splits the reached units into waves, so that each unit applies after its upstreams.



/** The dependency layers of `paths`: first those of the canary units and of the units that they read, then the rest. */ function cutWaves(units, paths, canary) {
    const order = (0,_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .upstreamsFirst */ .T$)(units);
    if (order.length < units.size) refuseCycle(units);
    const all = [
        ...new Set(paths)
    ].sort();
    const early = (0,_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .closure */ .Cx)(all.filter((0,_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(canary)), (path)=>units.get(path)?.upstreams ?? []);
    return [
        all.filter((path)=>early.has(path)),
        all.filter((path)=>!early.has(path))
    ].flatMap((group)=>layersOf(group, units, order));
}
function refuseCycle(units) {
    const cycle = (0,_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .findCycle */ .u8)(units);
    if (cycle === null) return;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`These units depend on each other in a cycle: ${cycle.join(' -> ')}. Remove one dependency.`);
}
function layersOf(group, units, order) {
    const members = new Set(group);
    // A unit outside the group adds no layer, but its dependents still come after its upstreams.
    const layersBefore = new Map();
    for (const path of order){
        const after = (upstream)=>(layersBefore.get(upstream) ?? 0) + (members.has(upstream) ? 1 : 0);
        const upstreams = units.get(path)?.upstreams ?? [];
        const before = upstreams.reduce((most, upstream)=>Math.max(most, after(upstream)), 0);
        layersBefore.set(path, before);
    }
    const layers = [];
    for (const path of group)(layers[layersBefore.get(path) ?? 0] ??= []).push(path);
    return layers;
}


/***/ }),

/***/ 84840:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);
/* harmony import */ var _features_rollout_gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56901);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95594);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3021);




function main() {
    return (0,_job_js__WEBPACK_IMPORTED_MODULE_3__/* .runJob */ .b5)(async ({ event, open })=>{
        const digest = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .digestInput */ .Dc)();
        const answer = digest === undefined || event.kind === 'proposal' ? null : await (0,_features_rollout_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .gate */ .Gj)(await open(), digest);
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH)('approved', String(answer?.approved ?? false));
        if (answer === null) (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq)('There is nothing to apply.');
        else if (answer.approved) (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq)('The wave may apply.');
        else (0,_job_js__WEBPACK_IMPORTED_MODULE_3__/* .show */ .WU)(answer.report);
    });
}


/***/ }),

/***/ 56901:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fz: () => (/* binding */ waitingFor),
/* harmony export */   Gj: () => (/* binding */ gate),
/* harmony export */   bh: () => (/* binding */ notWaiting)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87179);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39075);
/* harmony import */ var _workflow_gate_judge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42041);
/* harmony import */ var _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52114);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78581);
// The job gate: tells the workflow whether a planned wave is approved. It needs no tools and writes nothing.








/** The wave that is next in its rollout and was planned to that digest. */ function waitingFor(ledger, digest) {
    return ledger.state.rollouts.flatMap((rollout)=>(0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .activeWaveOf */ .Rh)(rollout) ?? []).find(({ wave: { progress } })=>(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(progress) && progress.digest === digest);
}
function notWaiting(digest) {
    return new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`No wave waits with the digest ${digest}. It has applied, was planned again, or comes after a wave that is still owed.`);
}
/** Whether a planned wave may apply. The answer steers the workflow only: `applyWave` asks again. */ async function gate(context, digest) {
    const reportBuilder = new _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_4__/* .ReportBuilder */ .e('apply', context);
    const answer = await reportBuilder.attempt(async ()=>{
        const head = reportBuilder.commit = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__/* .headOf */ .Uo)(context.workspace.git);
        const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .Ledger */ .O(context.workspace, await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_5__/* .applyingBranch */ .Tp)(context));
        await ledger.read();
        const active = waitingFor(ledger, digest);
        // Another run may have got there first, which is no fault.
        if (active === undefined) return void reportBuilder.warnings.push(notWaiting(digest).message);
        const judgement = await (0,_workflow_gate_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeRecorded */ .KM)({
            context,
            ledger,
            head
        }, active);
        const approved = judgement !== null && judgement.verdict.kind !== 'held';
        reportBuilder.wave(active.rollout.id, active.wave.number, {
            status: approved ? 'planned' : 'held',
            missing: judgement?.missing ?? []
        });
        return {
            rollout: active.rollout,
            approved
        };
    });
    return {
        report: reportBuilder.report(answer ? [
            answer.rollout
        ] : []),
        approved: answer?.approved ?? false
    };
}


/***/ }),

/***/ 5507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   AP: () => (/* binding */ halves),
/* harmony export */   ey: () => (/* binding */ distinctBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */ function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items){
        const key = keyOf(item);
        if (!groups.get(key)?.push(item)) groups.set(key, [
            item
        ]);
    }
    return groups;
}
/** The first and the second half of a list, for bisecting. An empty half is left out. */ function halves(items) {
    const middle = Math.ceil(items.length / 2);
    return [
        items.slice(0, middle),
        items.slice(middle)
    ].filter((half)=>half.length > 0);
}
/** Keeps the first item of each key. */ function distinctBy(items, keyOf) {
    return [
        ...groupBy(items, keyOf).values()
    ].flatMap((group)=>group.slice(0, 1));
}


/***/ }),

/***/ 24639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ activeWaveIn),
/* harmony export */   e: () => (/* binding */ gateContextAt)
/* harmony export */ });
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87179);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67030);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58014);



/** The ledger of a branch, with the configuration of its commit `head`, which need not be checked out. No code runs. */ async function gateContextAt(context, branch, head) {
    const config = await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .configAt */ .ES)(context.workspace, head) ?? context.workspace.config;
    const workspace = {
        ...context.workspace,
        config
    };
    const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(workspace, branch);
    await ledger.read();
    return {
        context: {
            ...context,
            workspace,
            branch
        },
        ledger,
        head
    };
}
function activeWaveIn({ ledger }, id) {
    const rollout = ledger.state.rollouts.find((each)=>each.id === id);
    return rollout ? (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_1__/* .activeWaveOf */ .Rh)(rollout) : null;
}


/***/ }),

/***/ 42041:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KM: () => (/* binding */ judgeRecorded),
/* harmony export */   S4: () => (/* binding */ judge),
/* harmony export */   YN: () => (/* binding */ decideToApply)
/* harmony export */ });
/* harmony import */ var _core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38786);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16957);
/* harmony import */ var _ledger_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23188);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67030);
/* harmony import */ var _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17555);
/* harmony import */ var _approvals_ahead_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89286);
/* harmony import */ var _approvals_authors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33763);
/* harmony import */ var _approvals_requests_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47237);
/* harmony import */ var _approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8443);
/* harmony import */ var _approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(11657);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(51831);
/* harmony import */ var _gate_context_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(24639);
/* harmony import */ var _publish_notes_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(75601);
/* harmony import */ var _pull_requests_open_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(13443);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(58014);
// What lets a wave apply. `decideToApply` asks the gate about the very plans that are to apply, just before they do.
// `judge` reads the rules from git and the approvals from their sources, and leaves the verdict to core/gate/decide.ts.
// gate/apply.ts acts on the decision.















async function decideToApply(gate, preApplyChecks) {
    const ask = (holds)=>gate.kind === 'wave' ? askAboutWave(gate, holds) : askAboutRequest(gate, holds);
    const known = [
        ...gate.plan.holds
    ];
    const first = await ask(known);
    if (first.verdict.kind === 'held') return {
        kind: 'held',
        stop: 'unapproved',
        judgement: first,
        holds: known,
        voided: []
    };
    const found = await preApplyChecks?.() ?? [];
    if (typeof found === 'string') return {
        kind: 'stopped',
        stop: found
    };
    if (found.length === 0) return {
        kind: 'cleared',
        permit: permitOf(first)
    };
    const holds = [
        ...new Set([
            ...known,
            ...found
        ])
    ];
    const second = await ask(holds);
    const shown = shownHolds(gate);
    // Whoever approved before a step held the wave did not know of that hold.
    const wasShown = found.every((hold)=>shown.includes(hold));
    if (wasShown && second.verdict.kind !== 'held') return {
        kind: 'cleared',
        permit: permitOf(second)
    };
    const voided = wasShown ? [] : permitOf(second).approvals;
    return {
        kind: 'held',
        stop: 'held-by-step',
        judgement: second,
        holds,
        shown: [
            ...new Set([
                ...shown,
                ...found
            ])
        ],
        voided
    };
}
function askAboutWave(gate, holds) {
    const { context, proposal, head, plan, reportBuilder } = gate;
    return (0,_lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_4__.startingOverAfterWait)(async ()=>{
        if (proposal) await (0,_pull_requests_open_js__WEBPACK_IMPORTED_MODULE_13__/* .refuseIfMoved */ .VW)(context, proposal.number, head);
        await proposal?.refuseUnapproved?.();
        const active = (0,_gate_context_js__WEBPACK_IMPORTED_MODULE_11__/* .activeWaveIn */ .T)(gate, gate.active.rollout.id) ?? gate.active;
        const sharing = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .sharedApplyOf */ .X$)(active.wave);
        const reusing = sharing?.run === (0,_context_js__WEBPACK_IMPORTED_MODULE_10__/* .runKey */ .r7)(context) ? sharing.approvals : [];
        const judgement = await judge(gate, active, {
            ...plan,
            holds
        }, {
            reusing
        });
        reportBuilder.wave(gate.active.rollout.id, gate.active.wave.number, {
            missing: judgement.missing
        });
        return judgement;
    });
}
async function askAboutRequest(gate, holds) {
    const { context, head, plan, terms } = gate;
    const { ledger, rules, pullRequest, requesters } = terms;
    if (terms.isUngated && holds.length === 0) return FREE;
    await gate.read();
    const active = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .activeWaveOf */ .Rh)(gate.request);
    if (active === null) throw new Error(`${terms.name} names no unit.`);
    const proposal = pullRequest !== undefined && rules !== null ? {
        number: pullRequest,
        base: rules
    } : undefined;
    const ruled = {
        context,
        ledger,
        head: proposal ? head : rules ?? head,
        proposal,
        requesters
    };
    const judgement = await judge(ruled, active, {
        ...plan,
        holds
    });
    if (judgement.verdict.kind === 'free' && gate.recorded) await (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_7__/* .dropRequests */ .Q6)(ledger, (name)=>name === terms.name);
    if (judgement.verdict.kind !== 'approved' || gate.recorded) return judgement;
    // The approval came before the request. Spending takes the request out of the ledger, so it has to be there first.
    await gate.hold(holds, judgement.approval, {
        asksOnIssue: false
    });
    return askAboutRequest(gate, holds);
}
function shownHolds(gate) {
    if (gate.kind === 'request') return gate.terms.shown ?? [];
    const { progress } = ((0,_gate_context_js__WEBPACK_IMPORTED_MODULE_11__/* .activeWaveIn */ .T)(gate, gate.active.rollout.id) ?? gate.active).wave;
    return (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtGate */ .pn)(progress) ? progress.shown : [];
}
function permitOf({ verdict }) {
    return verdict.kind === 'approved' ? {
        approvals: verdict.approvals.map(_ledger_history_js__WEBPACK_IMPORTED_MODULE_2__/* .asSpent */ .j0),
        by: verdict.by
    } : {
        approvals: [],
        by: []
    };
}
const FREE = {
    verdict: {
        kind: 'free'
    },
    approval: [],
    missing: []
};
/** In this order, so that a signed record counts as its signer's and not also as the ledger's. */ const SOURCES = [
    [
        'comment',
        _approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .fromComments */ .B3
    ],
    [
        'pr-review',
        _approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .fromReviews */ .u1
    ],
    [
        'environment',
        _approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .fromEnvironment */ .AU
    ],
    [
        'sealed',
        _approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .fromSignatures */ .E4
    ],
    [
        'ledger',
        _approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .fromLedger */ .CS
    ]
];
/** Asks the gate, reading the approvals afresh. `reusing` has those that the first job of a shared apply has spent. */ function judge(gate, active, wave, { reusing = [] } = {}) {
    // An approval that was read before a wait for the quota may have been withdrawn by its end.
    return (0,_lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_4__.startingOverAfterWait)(()=>judgeNow(gate, active, wave, reusing));
}
async function judgeNow(gate, active, wave, reusing) {
    const commits = await (0,_approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_8__/* .rulesCommits */ .Y)(gate, active.rollout);
    const first = await judgeUnder(commits, gate, active, wave, reusing);
    if (first.verdict.kind !== 'approved' || gate.proposal) return first;
    const newer = await (0,_approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_8__/* .supersedingCommit */ .Z)(gate.context, commits[0] ?? null, gate.head);
    if (newer === null) return first;
    // The newer commit's `gate` may ask for no approval, so a hold forces one under its `approval` and its signers.
    const why = `The ways of approval or the signers were replaced since this rollout began, so those of ${newer.slice(0, 7)} must approve too.`;
    const second = await judgeUnder([
        newer
    ], gate, active, {
        ...wave,
        holds: [
            why
        ]
    }, reusing);
    if (second.verdict.kind !== 'approved') return {
        ...second,
        missing: [
            why,
            ...second.missing
        ]
    };
    const approvals = new Map([
        ...first.verdict.approvals,
        ...second.verdict.approvals
    ].map((each)=>[
            each.id,
            each
        ]));
    const by = [
        ...new Set([
            ...first.verdict.by,
            ...second.verdict.by
        ])
    ];
    return {
        ...second,
        verdict: {
            kind: 'approved',
            approvals: [
                ...approvals.values()
            ],
            by
        }
    };
}
async function judgeUnder(commits, gate, active, wave, reusing) {
    const { context, ledger } = gate;
    const rules = await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_14__/* .rulesFor */ .NP)(context, commits, active.rollout.rewritten);
    if (!(0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .needsApproval */ .vb)(wave, rules)) return FREE;
    const query = await queryOf(gate, active, wave.digest, rules, commits[0] ?? null);
    const isReusing = reusing.length > 0 && reusing.every((id)=>id.startsWith('review/'));
    const ways = (0,_approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .usableModes */ .Di)(rules.approval, query, isReusing);
    const modes = [
        ...rules.approval,
        ...ways
    ];
    const approvals = [];
    const flaws = new Map();
    for (const [mode, source] of SOURCES){
        for (const { flaw, ...found } of modes.includes(mode) ? await source(query) : []){
            // An approval over several waves is spent once for each.
            const id = found.digest === wave.digest ? found.id : `${found.id}@${wave.digest}`;
            if (approvals.some((approval)=>approval.id === id)) continue;
            // After a force push, a pull request and its comments can come to a second rollout.
            const isSpent = !reusing.includes(id) && (active.rollout.spent.includes(id) || await ledger.hasSpent(id));
            const reason = isSpent ? 'an earlier apply has used it' : flaw;
            flaws.delete(id);
            if (reason === null) approvals.push({
                ...found,
                mode,
                id,
                digest: wave.digest
            });
            else flaws.set(id, `The approval of ${found.by} does not count: ${reason}.`);
        }
    }
    const barsSelf = approvals.length > 0 && (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .approverRulesOf */ .iD)(wave.changing, rules).some((it)=>it.prevent_self_review);
    const authors = barsSelf ? await (0,_approvals_authors_js__WEBPACK_IMPORTED_MODULE_6__/* .authorsOf */ .E)(query) : [];
    const verdict = (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .decide */ .LD)(wave, {
        ...rules,
        approval: modes
    }, {
        approvals,
        authors
    });
    const hint = ways.join() === 'pr-review' && !gate.proposal ? [
        (0,_approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .reviewHint */ .Ad)(context.forge)
    ] : [];
    const missing = verdict.kind === 'held' ? [
        ...new Set([
            ...verdict.missing,
            ...flaws.values(),
            ...hint
        ])
    ] : [];
    return {
        verdict,
        approval: ways,
        missing
    };
}
/** Judges a wave by what the ledger says of its plans. That is enough to start a run, but never to apply. */ async function judgeRecorded(gate, active) {
    const { progress } = active.wave;
    if (!(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtGate */ .pn)(progress)) return null;
    const changing = active.roots.map(({ path, destroy, counts })=>{
        return {
            path,
            destroys: destroy !== null || counts === null || counts.delete + counts.replace > 0
        };
    });
    const { digest, holds, sharing } = progress;
    return judge(gate, active, {
        digest,
        changing,
        holds
    }, {
        reusing: sharing?.approvals
    });
}
async function queryOf(gate, active, digest, { approval, approveAhead }, rulesCommit) {
    const { context, ledger, proposal } = gate;
    const { forge, workspace } = context;
    // `terragucci approve` writes without the lease.
    if (approval.includes('ledger') || approval.includes('sealed')) await ledger.read();
    const notes = forge && (approveAhead || approval.includes('pr-review')) ? await (0,_publish_notes_js__WEBPACK_IMPORTED_MODULE_12__/* .findNotes */ .JF)(forge, proposal ? [
        proposal.number
    ] : active.rollout.pullRequests, workspace.prefix) : new Map();
    const lists = approveAhead ? [
        ...[
            ...notes.values()
        ].map(({ marker })=>marker.ahead),
        ...ledger.state.approvals.map(({ waves })=>waves),
        ...await (0,_approvals_ahead_js__WEBPACK_IMPORTED_MODULE_5__/* .offersIn */ .b)(workspace)
    ] : [];
    const { head, handed, requesters } = gate;
    return {
        context,
        ledger,
        head,
        proposal,
        handed,
        requesters,
        active,
        digest,
        digests: (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .digestsOver */ .We)(digest, lists),
        rulesCommit,
        notes
    };
}


/***/ }),

/***/ 13443:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I$: () => (/* binding */ refuseUnplanned),
/* harmony export */   Iv: () => (/* binding */ hasRollout),
/* harmony export */   Ju: () => (/* binding */ NotApplicableNow),
/* harmony export */   RH: () => (/* binding */ ledgerOfPullRequest),
/* harmony export */   VW: () => (/* binding */ refuseIfMoved)
/* harmony export */ });
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87179);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51831);
/* harmony import */ var _publish_notes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75601);
/* harmony import */ var _publish_statuses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47368);
// Checks that an open pull request still is what a comment was about.





/** The pull request cannot apply as things stand. Nothing is broken. */ class NotApplicableNow extends _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo {
}
/**
 * Returns the note, and refuses unless the head's plan had succeeded by the time of the comment. A comment names no
 * commit, so only its time shows which plan its author read.
 */ async function refuseUnplanned(context, pull, commentedAt) {
    const forge = (0,_context_js__WEBPACK_IMPORTED_MODULE_1__/* .forgeIn */ .NP)(context);
    const { prefix } = context.workspace;
    const [note, plans] = await Promise.all([
        (0,_publish_notes_js__WEBPACK_IMPORTED_MODULE_2__/* .findNote */ .GZ)(forge, pull.number, prefix),
        (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_3__/* .planStatuses */ .EN)(forge, pull.head, prefix)
    ]);
    const [newest] = plans;
    const head = pull.head.slice(0, 7);
    if (note !== null && note.marker.head !== pull.head) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The head moved to ${head} after the plan in the note. Read its new plan, and comment again.`);
    }
    const base = note?.marker.base ?? pull.baseBranch;
    if (base !== pull.baseBranch) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The note's plan is against another base branch, ${base}. Push a commit to plan against ${pull.baseBranch}, and comment again.`);
    }
    if (note?.tampered) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo('A person has edited the note. Plan again, and then comment again.');
    if (newest?.state === 'failure') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The plan of ${head} failed. Mend it, and comment again.`);
    if (note === null || newest?.state !== 'success') {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${head} has no finished plan yet. Read it when it comes, and comment again.`);
    }
    if (!plans.some(({ state, at })=>state === 'success' && at <= commentedAt)) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The head moved to ${head}, or its plan ended, after this comment. Read the plan, and comment again.`);
    }
    return note;
}
/**
 * Refuses a pull request that was closed, retargeted or pushed to. It is called before each wave, since a run can wait
 * long for the lease or for the wave before.
 */ async function refuseIfMoved(context, number, head) {
    const now = await (0,_context_js__WEBPACK_IMPORTED_MODULE_1__/* .forgeIn */ .NP)(context).pullRequest(number);
    if (now.state !== 'open') throw new NotApplicableNow(`#${number} is ${now.state} now, so no more is applied from its head.`);
    if (now.baseBranch !== (context.branch ?? now.baseBranch)) {
        throw new NotApplicableNow(`The base branch of #${number} is ${now.baseBranch} now, so no more is applied from its head.`);
    }
    if (now.head !== head) {
        throw new NotApplicableNow(`The head of #${number} moved to ${now.head.slice(0, 7)}, so no more is applied from ${head.slice(0, 7)}.`);
    }
}
/** The base branch's ledger, with the rollouts of the open pull request. */ function ledgerOfPullRequest({ workspace }, pull) {
    return new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(workspace, pull.baseBranch, pull.number);
}
/** Whether the pull request was told to apply from the head that it has now, and still owes units. */ async function hasRollout(context, pull) {
    const { rollouts } = await ledgerOfPullRequest(context, pull).read();
    return rollouts.some(({ commits })=>commits.includes(pull.head));
}


/***/ }),

/***/ 52114:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ ReportBuilder)
/* harmony export */ });
/* harmony import */ var _core_diff_describe_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76835);
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76197);
/* harmony import */ var _core_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56589);
/* harmony import */ var _ledger_migrations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6607);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
// Builds the report of a run, from what the ledger records of the waves and what the run itself finds out.







/**
 * What a run finds out. A later wave can reveal that an earlier one's value is secret, so the tools' text and the
 * plans are held here, and are only put into words when the run ends.
 */ class ReportBuilder {
    command;
    context;
    secrets;
    warnings = [];
    commit = null;
    ahead = null;
    /** The roots that a pull request's locks cover. */ lockable = new Set();
    graph = new Map();
    errors = [];
    roots = new Map();
    waves = new Map();
    hidden = new Set();
    logs = [];
    constructor(command, context){
        this.command = command;
        this.context = context;
        this.secrets = new _core_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .Secrets */ .S(context.workspace.config.redact);
        this.secrets.addEnv(context.workspace.env);
    }
    /** Whatever stops the work goes into the report, beside what had happened by then. */ async attempt(work, rollout) {
        try {
            return await work();
        } catch (error) {
            if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb) throw error;
            this.errors.push({
                text: (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error),
                rollout
            });
            return undefined;
        }
    }
    /** Records an error that fails the run without stopping it. */ error(text, rollout) {
        this.errors.push({
            text,
            rollout
        });
    }
    planned(rollout, path, { plan, reads, remarks }, checkout) {
        const values = this.showsValues(path, checkout);
        const status = (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .hasChanges */ .ik)(plan) ? 'changes' : 'unchanged';
        const report = {
            status,
            reads,
            remarks,
            counts: (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .countsOf */ .mQ)(plan),
            cause: null
        };
        this.roots.set(keyOf(rollout, path), {
            report,
            plan: {
                plan,
                values
            }
        });
    }
    hideValues(path, warning) {
        this.hidden.add(path);
        this.warnings.push(warning);
    }
    showsValues(path, { discovery }) {
        if (!this.context.workspace.config.note.values || this.hidden.has(path)) return false;
        const why = this.secrets.whyIncomplete(path);
        if (why !== undefined) this.hideValues(path, `The values of ${path} are not shown: ${why}.`);
        return why === undefined && discovery.units.get(path)?.decrypts !== true;
    }
    ended(rollout, path, outcome) {
        this.root(rollout, path, {
            status: outcome.kind,
            cause: outcome.kind === 'applied' ? null : outcome.cause
        });
        if (outcome.kind !== 'deferred' && outcome.log !== '') this.logs.push([
            path,
            outcome.log,
            outcome.kind
        ]);
    }
    /** The output of a command of the user's. */ log(path, text, failed) {
        if (text !== '') this.logs.push([
            path,
            text,
            failed ? 'failed' : 'said'
        ]);
    }
    root(rollout, path, report) {
        const found = this.roots.get(keyOf(rollout, path));
        this.roots.set(keyOf(rollout, path), {
            ...found,
            report: {
                ...found?.report,
                ...report
            }
        });
    }
    /** Drops a plan that will not be applied, with all that was recorded about its root. */ forget(rollout, path) {
        this.roots.delete(keyOf(rollout, path));
    }
    wave(rollout, number, report) {
        this.waves.set(keyOf(rollout, number), {
            ...this.waves.get(keyOf(rollout, number)),
            ...report
        });
    }
    /** What has been recorded about a root so far. It is not yet redacted. */ ofRoot(rollout, path) {
        return this.roots.get(keyOf(rollout, path))?.report ?? {};
    }
    ofWave(rollout, number) {
        return this.waves.get(keyOf(rollout, number)) ?? {};
    }
    /** Whether this run saw the root's plan. */ hasPlanOf(rollout, path) {
        return this.roots.get(keyOf(rollout, path))?.plan !== undefined;
    }
    report(subjects) {
        for (const [path, text, kind] of this.logs)this.context.logger?.log(path, this.explained(text), kind);
        this.logs = [];
        const waves = subjects.flatMap((subject)=>subject.waves.map((wave)=>({
                    subject,
                    wave
                })));
        return this.withMessages({
            schema: 1,
            command: this.command,
            directory: this.context.workspace.prefix,
            commit: this.commit,
            outdated: null,
            ahead: this.ahead,
            locks: [],
            drift: null,
            roots: waves.flatMap(({ subject, wave })=>listedIn(wave, subject).map((root)=>this.rootReport(subject.id, wave, root))),
            waves: waves.map(({ subject, wave })=>this.waveReport(subject, wave)),
            warnings: [],
            errors: []
        });
    }
    /** The report with the warnings and errors so far. For one rollout, it leaves out the errors of the others. */ withMessages(report, only) {
        const errors = this.errors.filter(({ rollout })=>only === undefined || (rollout ?? only) === only);
        const shown = (all)=>[
                ...new Set(all.map(this.explained))
            ];
        return {
            ...report,
            warnings: shown(this.warnings),
            errors: shown(errors.map(({ text })=>text))
        };
    }
    clean = (text)=>this.secrets.redact(text);
    /** Redacts a text that may describe a failure, and adds an explanation if a cloud refused the job's identity. */ explained = (text)=>this.clean(text + this.context.workspace.tokens.describeRefused(text));
    rootReport(rollout, wave, root) {
        const { report, plan } = this.roots.get(keyOf(rollout, root.path)) ?? {};
        const recorded = recordedRoot(rollout, wave, root);
        const known = {
            ...recorded,
            upstreams: this.graph.get(root.path)?.upstreams ?? recorded.upstreams,
            ...plan && (0,_core_diff_describe_js__WEBPACK_IMPORTED_MODULE_0__/* .describePlan */ .df)(plan.plan, this.secrets, {
                values: plan.values
            }),
            lock: this.lockable.has(root.path),
            ...report
        };
        const { cause, remarks, policy } = known;
        return {
            ...known,
            cause: cause && this.explained(cause),
            remarks: remarks.map(this.clean),
            policy: policy && {
                deny: policy.deny.map(this.clean),
                warn: policy.warn.map(this.clean)
            }
        };
    }
    waveReport(subject, wave) {
        const found = this.ofWave(subject.id, wave.number);
        return {
            ...recordedWave(subject, wave),
            ...found,
            unstable: (found.unstable ?? []).map(({ root, resource, attribute })=>({
                    root,
                    resource: this.clean(resource),
                    attribute: this.clean(attribute)
                }))
        };
    }
}
const keyOf = (rollout, part)=>`${rollout ?? ''} ${part}`;
/** A unit is listed once, with the wave that plans it. Only a migration's source that is gone has no such wave. */ function listedIn({ roots, migrations }, subject) {
    if (migrations === undefined) return roots;
    const planned = new Set((0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_4__/* .plannedRootsOf */ .L2)(subject).map(({ path })=>path));
    return roots.filter(({ path })=>!planned.has(path));
}
function recordedRoot(rollout, wave, root) {
    return {
        path: root.path,
        wave: wave.number,
        rollout,
        action: root.destroy ? 'destroy' : 'apply',
        direct: root.direct,
        reasons: root.reasons,
        provisional: rollout === null && !root.direct,
        ...statusOf(root, wave),
        upstreams: root.destroy?.reads ?? [],
        reads: [],
        owed_upstreams: [],
        terragrunt: {
            stack: root.stack?.directory ?? null,
            stack_file: root.stack?.file ?? null
        },
        counts: root.counts,
        resources: [],
        outputs: [],
        drift: [],
        remarks: [],
        lock: false,
        cost: null,
        policy: null
    };
}
function statusOf({ state, cause, counts, path }, { progress }) {
    if (state === 'blocked') return {
        status: 'deferred',
        cause
    };
    if (state === 'left') return {
        status: 'parked',
        cause
    };
    if (state !== 'due') return {
        status: state,
        cause
    };
    if (progress.status === 'failed' && progress.roots.includes(path)) {
        return {
            status: 'failed',
            cause: "It failed in an earlier job or run, whose log has the cause. It's still owed."
        };
    }
    return {
        status: counts ? 'changes' : 'pending',
        cause
    };
}
function recordedWave(subject, wave) {
    const { number, roots, progress, migrations } = wave;
    return {
        number,
        rollout: subject.id,
        roots: roots.map(({ path })=>path),
        digest: 'digest' in progress ? progress.digest : null,
        preview: null,
        status: progress.status,
        approval: 'approval' in progress ? progress.approval : [],
        cost: null,
        holds: 'holds' in progress ? progress.holds : [],
        missing: [],
        approved_by: progress.status === 'applied' ? progress.approvedBy : (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_5__/* .sharedApplyOf */ .X$)(wave)?.approvedBy ?? [],
        asked_on: subject.id !== null && progress.status === 'held' ? (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_4__/* .threadsOf */ .Dm)(subject) : [],
        errand: 'command' in subject ? {
            name: subject.name,
            command: subject.command
        } : null,
        ...migrations && {
            moves: (0,_ledger_migrations_js__WEBPACK_IMPORTED_MODULE_3__/* .movesIn */ .sK)(wave)
        }
    };
}


/***/ }),

/***/ 73477:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports date, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41299);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65817);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return core._isoDate(ZodISODate, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
