export const id = 2839;
export const ids = [2839,7555];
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

/***/ 59685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   approve: () => (/* binding */ approve)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_gate_decide_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38786);
/* harmony import */ var _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95639);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16957);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87179);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(39075);
/* harmony import */ var _report_waves_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(94201);
/* harmony import */ var _workflow_approvals_ahead_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(89286);
/* harmony import */ var _workflow_approvals_eligibility_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(55142);
/* harmony import */ var _workflow_approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(8443);
/* harmony import */ var _workflow_approvals_sources_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(11657);
/* harmony import */ var _workflow_approvals_ssh_signature_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(1754);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(78581);
/* harmony import */ var _workflow_repository_workspace_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(35168);
// `terragucci approve`: records an approval in the ledger.



















/**
 * Records an approval in the ledger. Returns what to tell the user. It refuses where it can tell that the gate will not
 * count it.
 */ async function approve(context, typed, options = {}) {
    const digits = typed.trim().toLowerCase();
    if (!/^[0-9a-f]{12,64}$/.test(digits)) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .UsageError */ .eb('A digest is 64 hex digits. For a wave that is held, its first 12 or more will do.');
    }
    if (options.sign === '') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .UsageError */ .eb('--sign needs the file of an SSH key.');
    const { workspace } = context;
    const branch = await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_15__/* .applyingBranch */ .Tp)(context);
    const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_6__/* .Ledger */ .O(workspace, branch);
    const state = await ledger.read();
    const waiting = [
        ...(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_7__/* .allRollouts */ .EQ)(state),
        ...state.errands
    ].flatMap((rollout)=>{
        const wave = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_8__/* .activeWaveOf */ .Rh)(rollout)?.wave;
        return wave && (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_5__/* .isAtGate */ .pn)(wave.progress) ? [
            {
                rollout,
                number: wave.number,
                ...wave.progress
            }
        ] : [];
    });
    const matching = waiting.filter(({ digest })=>digest.startsWith(digits));
    if (new Set(matching.map(({ digest })=>digest)).size > 1) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .UserError */ .yo(`Several held digests start with ${digits}. Give more digits.`);
    }
    const lists = matching.length > 0 ? [] : [
        ...ledger.state.approvals.map((it)=>it.waves),
        ...await (0,_workflow_approvals_ahead_js__WEBPACK_IMPORTED_MODULE_10__/* .offersIn */ .b)(workspace)
    ];
    const waves = lists.find((list)=>list.length > 0 && (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_3__/* .aheadDigest */ .CT)(list).startsWith(digits)) ?? [];
    const digest = matching[0]?.digest ?? (waves.length > 0 ? (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_3__/* .aheadDigest */ .CT)(waves) : digits);
    if (digest.length < 64) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .UserError */ .yo(`No held wave has a digest that starts with ${digits}. See what is held with: terragucci status`);
    }
    const held = matching[0] ?? waiting.find((wave)=>waves.includes(wave.digest));
    if (held) refuseOtherWays(held, digest, options.sign !== undefined);
    const approval = {
        id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(),
        digest,
        by: await (0,_workflow_repository_workspace_js__WEBPACK_IMPORTED_MODULE_16__/* .userOf */ .Z5)(workspace),
        rollout: held?.rollout.id ?? null,
        waves,
        signature: null,
        outlived: 0
    };
    const approver = {
        by: approval.by,
        modes: [
            'ledger'
        ]
    };
    const caveats = [];
    if (options.sign !== undefined) {
        // A shell leaves the tilde of `--sign=~/key` alone.
        const key = node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(options.sign.replace(/^~(?=\/)/, ()=>node_os__WEBPACK_IMPORTED_MODULE_1__.homedir()));
        approval.signature = await (0,_workflow_approvals_ssh_signature_js__WEBPACK_IMPORTED_MODULE_14__/* .sign */ ._)(workspace, key, (0,_core_gate_signers_js__WEBPACK_IMPORTED_MODULE_4__/* .statementOf */ .T8)(approval));
        const [signer, ...aliases] = await principalsFor(context, branch, held, (0,_core_gate_signers_js__WEBPACK_IMPORTED_MODULE_4__/* .statementOf */ .T8)(approval), approval.signature);
        if (signer === undefined && held?.approval.includes('ledger') === false) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .UserError */ .yo(`The approval cannot count: ${_workflow_approvals_sources_js__WEBPACK_IMPORTED_MODULE_13__/* .NO_SIGNER */ .zL}. Nothing was recorded.`);
        }
        if (signer === undefined) caveats.push(`The signature does not count as things stand: ${_workflow_approvals_sources_js__WEBPACK_IMPORTED_MODULE_13__/* .NO_SIGNER */ .zL}.`);
        else Object.assign(approver, {
            by: signer,
            aliases,
            modes: [
                'ledger',
                'sealed'
            ]
        });
        approval.by = approver.by;
    }
    const { counts, objections } = held ? await (0,_workflow_approvals_eligibility_js__WEBPACK_IMPORTED_MODULE_11__/* .eligibilityFor */ .j)(context, ledger, held.rollout, approver) : await (0,_workflow_approvals_eligibility_js__WEBPACK_IMPORTED_MODULE_11__/* .eligibilityAhead */ .d)(context, branch, approver);
    // Even one that cannot count is recorded, as a comment would be. The hold then says why it is not enough.
    await ledger.update(`Approve ${digest.slice(0, 12)}`, ({ approvals })=>{
        if (!approvals.some(({ id })=>id === approval.id)) approvals.push(approval);
    });
    const reasons = [
        ...caveats,
        ...objections
    ];
    if (held && !counts) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .UserError */ .yo([
            `The approval cannot count, so ${nameOfHeld(held)} is still held.`,
            ...reasons
        ].join('\n'));
    }
    if (!counts) return [
        `The approval of ${digest.slice(0, 12)} cannot count as things stand.`,
        ...reasons
    ].join('\n');
    return [
        outcomeOf(context, approval, held, objections.length > 0),
        ...reasons
    ].join('\n');
}
const nameOfHeld = ({ rollout, number })=>'name' in rollout ? rollout.name : `wave ${number}`;
function refuseOtherWays({ approval, rollout }, digest, isSigned) {
    if (approval.length === 0 || approval.includes('ledger') || isSigned && approval.includes('sealed')) return;
    const place = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_7__/* .threadsOf */ .Dm)(rollout).map((number)=>` on #${number}`).join(' or');
    const ways = (0,_report_waves_js__WEBPACK_IMPORTED_MODULE_9__/* .approvalOptions */ .K2)(approval, digest).map((way)=>{
        if (way.mode === 'comment') return `by a comment${place}: ${way.command ?? ''}`;
        return way.mode === 'sealed' ? `by a signature: ${way.command ?? ''}` : `if you ${(0,_report_waves_js__WEBPACK_IMPORTED_MODULE_9__/* .approvalInstruction */ .qv)(way, place)}`;
    });
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .UserError */ .yo(`The approval cannot count. This wave is approved ${ways.join(', or ')}`);
}
/** The principals that the gate will see. Before the merge, the branch's tip is the rules commit to come. */ async function principalsFor(context, branch, held, statement, signature) {
    const { workspace } = context;
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_18__/* .tipOf */ .nM)(workspace.git, branch);
    if (tip === null) return [];
    const named = held?.rollout.rules ?? null;
    const ruling = named === null ? null : await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_18__/* .findCommit */ .fq)(workspace.git, named);
    const newer = await (0,_workflow_approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_12__/* .supersedingCommit */ .Z)(context, ruling, tip);
    const signers = await (0,_workflow_approvals_sources_js__WEBPACK_IMPORTED_MODULE_13__/* .signersFor */ .t3)(workspace, ruling, tip);
    if (newer !== null) signers.push(...await (0,_workflow_approvals_sources_js__WEBPACK_IMPORTED_MODULE_13__/* .signersFor */ .t3)(workspace, newer, tip));
    return (0,_workflow_approvals_ssh_signature_js__WEBPACK_IMPORTED_MODULE_14__/* .principalsOf */ .d)(workspace, signers, statement, signature);
}
function outcomeOf({ workspace }, { digest, waves }, held, isPartial) {
    const short = digest.slice(0, 12);
    if (isPartial) {
        const scope = held ? `part of ${nameOfHeld(held)}` : 'some units';
        return `The approval of ${short} is recorded, but it cannot count for ${scope}. Those units need another approver.`;
    }
    if (waves.length > 0) {
        const next = held ? 'terragucci apply' : 'merge, then terragucci apply';
        return `Approved the previewed waves (${short}). Each passes if it hashes the same as its preview. Next: ${next}`;
    }
    if (held && 'command' in held.rollout) {
        const { name, command, requesters: [requester] = [], expires } = held.rollout;
        const terms = requester && expires ? ` It serves only ${requester}, until ${expires}.` : '';
        return `Approved ${name} (${short}).${terms} Next: ${command}`;
    }
    if (held) return `Approved wave ${held.number} (${short}). Next: terragucci apply`;
    const plain = `No wave is held with ${short} now. The approval counts if the next rollout plans to it.`;
    return workspace.config.approve_ahead ? `${plain} If it is the digest over all waves, the gate finds them in the pull request's note. ` + 'Where there is none, run terragucci plan on the change in this clone, and approve again.' : plain;
}


/***/ }),

/***/ 67030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ partOf),
/* harmony export */   Ef: () => (/* binding */ WHOLE),
/* harmony export */   Rh: () => (/* binding */ activeWaveOf),
/* harmony export */   X$: () => (/* binding */ sharedApplyOf),
/* harmony export */   fm: () => (/* binding */ waveName),
/* harmony export */   gt: () => (/* binding */ wavesOf),
/* harmony export */   j5: () => (/* binding */ misplaced),
/* harmony export */   qh: () => (/* binding */ indexOf),
/* harmony export */   wC: () => (/* binding */ outOfOrder)
/* harmony export */ });
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29214);
/* harmony import */ var _core_units_waves_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48844);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16957);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
// How roots are cut into waves, which wave may run, and how a wave is cut into shares.




/** The layers of the units that apply, and then the destroys, dependents first. */ function wavesOf(roots, units, canary) {
    const applying = new Map(roots.filter((root)=>root.destroy === null).map((root)=>[
            root.path,
            root
        ]));
    const layers = (0,_core_units_waves_js__WEBPACK_IMPORTED_MODULE_0__/* .cutWaves */ .F)(units, applying.keys(), canary).map((paths)=>paths.flatMap((path)=>applying.get(path) ?? []));
    for(let left = roots.filter((root)=>root.destroy !== null); left.length > 0;){
        const read = new Set(left.flatMap((root)=>root.destroy?.reads ?? []));
        // Units deleted at different commits may each have read the other; then the older goes first.
        const free = left.some(({ path })=>!read.has(path)) ? left.filter(({ path })=>!read.has(path)) : left.slice(0, 1);
        // A wave runs in one checkout.
        const layer = new Set(free.filter((root)=>root.destroy?.from === free[0]?.destroy?.from));
        layers.push([
            ...layer
        ]);
        left = left.filter((root)=>!layer.has(root));
    }
    return layers.map((layer, index)=>({
            number: index + 1,
            roots: layer,
            progress: _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .PENDING */ .eG
        }));
}
/** The only wave of a rollout that may run: the first that has a root due. */ function activeWaveOf(rollout) {
    for (const wave of rollout.waves){
        const roots = wave.roots.filter((root)=>root.state === 'due');
        if (roots.length > 0) return {
            rollout,
            wave,
            roots
        };
    }
    return null;
}
/** A root of the active wave that reads a unit which is still owed, whatever the ledger says of their waves. */ function outOfOrder(active, state, units) {
    const behind = readersOfOwed(state.rollouts.flatMap(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .rootsOf */ .RD), units);
    return active.roots.find(({ path })=>behind.has(path));
}
/** The roots that are due in any wave, and read an owed unit which no earlier wave of their rollout has. */ function misplaced({ rollouts }, units) {
    return rollouts.flatMap((rollout)=>{
        const others = rollouts.filter((other)=>other !== rollout).flatMap(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedRootsOf */ .L2);
        const waves = rollout.waves.filter(({ migrations, roots })=>!migrations && roots.some(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR));
        return waves.flatMap(({ roots }, index)=>{
            const applying = [
                ...others,
                ...(0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .rootsOf */ .RD)({
                    waves: waves.slice(index)
                })
            ].filter(({ destroy })=>!destroy);
            const behind = readersOfOwed(applying, units);
            return roots.filter(({ path, state, destroy })=>state === 'due' && !destroy && behind.has(path));
        });
    });
}
/** The units that read one of the roots that are owed, directly or not. */ function readersOfOwed(roots, units) {
    const readers = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .readersOf */ .cU)(units);
    const readersOfOne = (path)=>readers.get(path) ?? [];
    return (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .closure */ .Cx)(roots.filter(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR).flatMap(({ path })=>readersOfOne(path)), readersOfOne);
}
const waveName = ({ rollout, wave })=>`wave ${wave.number} of rollout ${rollout.id}`;
const WHOLE = {
    index: 1,
    of: 1
};
/** Every job that is given the same paths cuts them alike. */ function partOf(paths, { index, of }) {
    return [
        ...paths
    ].sort().filter((_, place)=>place % of === index - 1);
}
/** The share that `partOf` gives the path to. */ function indexOf(path, paths, of) {
    return [
        ...paths
    ].sort().indexOf(path) % of + 1;
}
function sharedApplyOf({ progress }) {
    return (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtGate */ .pn)(progress) ? progress.sharing : null;
}


/***/ }),

/***/ 17555:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RateLimited: () => (/* binding */ RateLimited),
/* harmony export */   startingOverAfterWait: () => (/* binding */ startingOverAfterWait),
/* harmony export */   waitOutRateLimits: () => (/* binding */ waitOutRateLimits),
/* harmony export */   withoutWaiting: () => (/* binding */ withoutWaiting)
/* harmony export */ });
/* harmony import */ var node_async_hooks__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16698);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65817);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
// Waiting out the forge's rate limits. Octokit's throttling plugin is not used, as a cancel cannot end its waits.




/** The forge refused a call for a rate limit, and the run does not wait, or waits no longer. */ class RateLimited extends _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo {
    /** The same error, with what could not be done in front. */ about(action) {
        if (!this.message.startsWith('Could not ')) this.message = `Could not ${action}: ${this.message}`;
        return this;
    }
}
/** The call was refused and the wait is over, but what was read before it may have changed. */ class StartOver extends RateLimited {
}
/** GitHub's quotas are reset every hour. */ const LONGEST_WAIT_SECONDS = 3900;
const LONGEST_UNCANCELLABLE_SECONDS = 60;
const MOST_SECONDS_IN_ALL = 3 * 3600;
/** Where the forge names no time, the waits double from a minute. Six of them outlast an hour. */ const MOST_WAITS_IN_A_ROW = 6;
const scope = new node_async_hooks__WEBPACK_IMPORTED_MODULE_0__.AsyncLocalStorage();
/**
 * For reads that must still hold when `work` ends: those that a decision rests on, or that an edit is made from.
 * After a wait, all of `work` runs again, and not only the call that was refused. It must be safe to repeat.
 */ async function startingOverAfterWait(work) {
    if (scope.getStore() !== undefined) return work();
    for(;;){
        try {
            return await scope.run('start-over', work);
        } catch (error) {
            if (!(error instanceof StartOver)) throw error;
        }
    }
}
/** For an answer that is not worth a wait. A call in `work` that meets a limit throws `RateLimited` at once. */ function withoutWaiting(work) {
    return scope.run('no-wait', work);
}
const replySchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    headers: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()),
    data: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        message: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        errors: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
            type: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
            message: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional()
        })).optional()
    }).catch({})
});
const LIMIT_WORDS = /rate.limit|abuse detection|submitted too quickly/i;
/** The limit that a reply tells of. GraphQL tells of one with status 200, also beside the fields that succeeded. */ function limitIn(reply) {
    const { status, headers, data } = replySchema.safeParse(reply).data ?? {};
    if (status === undefined || !headers || !data || ![
        200,
        403,
        422,
        429
    ].includes(status)) return null;
    const texts = [
        status === 200 ? '' : data.message,
        ...(data.errors ?? []).flatMap((each)=>[
                each.type,
                each.message
            ])
    ];
    const detail = texts.join(' ');
    // The last request of a quota also has none remaining, and may be refused for a missing permission.
    if (status !== 429 && !LIMIT_WORDS.test(detail)) return null;
    const now = Date.parse(String(headers.date)) || Date.now();
    const retryAfter = String(headers['retry-after']);
    const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - now) / 1000;
    // A GraphQL query is also refused where some points remain, but fewer than it costs.
    const isSpent = headers['x-ratelimit-remaining'] === '0' || /API rate limit (already )?exceeded/i.test(detail);
    // Both times are in whole seconds.
    const untilReset = isSpent ? Number(headers['x-ratelimit-reset']) - now / 1000 + 1 : NaN;
    const known = [
        asked,
        untilReset
    ].filter((each)=>each > 0);
    const api = headers['x-ratelimit-resource'] === 'graphql' ? 'GraphQL' : 'REST';
    return {
        seconds: known.length > 0 ? Math.ceil(Math.max(...known)) : null,
        now,
        name: isSpent ? `the rate limit of the ${api} API` : 'a rate limit on bursts of requests'
    };
}
/** Has each call that meets a rate limit wait until the limit ends. `secondMs` is the length of a second. */ function waitOutRateLimits(client, { signal, say }, secondMs) {
    const longest = signal ? LONGEST_WAIT_SECONDS : LONGEST_UNCANCELLABLE_SECONDS;
    let secondsInAll = 0;
    let waiting;
    /** How often each call was refused in a row. It is kept outside the call, so that it lasts when the work starts over. */ const refusals = new Map();
    async function waitFor(limit, call) {
        const earlier = refusals.get(call) ?? 0;
        const seconds = limit.seconds ?? 60 * 2 ** Math.min(earlier, MOST_WAITS_IN_A_ROW - 1);
        const end = new Date(limit.now + seconds * 1000).toISOString().replace(/\.\d+/, '');
        const reached = `the token has reached ${limit.name}`;
        const isTooLong = seconds > longest || secondsInAll + seconds > MOST_SECONDS_IN_ALL || earlier >= MOST_WAITS_IN_A_ROW;
        // Calls that are refused at the same time share one wait, which counts once.
        const isFirst = waiting === undefined;
        if (isFirst && isTooLong || scope.getStore() === 'no-wait') throw new RateLimited(`${reached}. Run again after ${end}.`);
        if (isFirst && !signal?.aborted) {
            const length = seconds < 120 ? `${seconds} s` : `${Math.ceil(seconds / 60)} minutes`;
            say?.(`The token has reached ${limit.name}. Waiting ${length}, until ${end}.`);
            secondsInAll += seconds;
            refusals.set(call, earlier + 1);
            waiting = (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(seconds * secondMs, undefined, {
                signal
            }).catch(()=>undefined).finally(()=>waiting = undefined);
        }
        await waiting;
        if (signal?.aborted) throw new RateLimited(`${reached} until ${end}, and the run was cancelled.`);
    }
    client.hook.wrap('request', async (request, options)=>{
        const call = `${options.method} ${options.url} ${typeof options.query === 'string' ? options.query.slice(0, 24) : ''}`;
        for(;;){
            let limit;
            try {
                const response = await request(options);
                limit = options.url.endsWith('/graphql') ? limitIn(response) : null;
                if (limit === null) {
                    refusals.delete(call);
                    return response;
                }
            } catch (error) {
                limit = limitIn(error.response);
                if (limit === null) throw error;
            }
            await waitFor(limit, call);
            if (scope.getStore() === 'start-over') throw new StartOver('a rate limit interrupted the call.');
        }
    });
}


/***/ }),

/***/ 55142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ eligibilityAhead),
/* harmony export */   j: () => (/* binding */ eligibilityFor)
/* harmony export */ });
/* harmony import */ var _core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38786);
/* harmony import */ var _core_gate_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38551);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67030);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39075);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58014);
/* harmony import */ var _authors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33763);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47237);
/* harmony import */ var _rules_commits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8443);
// Whether a person's approval can count, to tell them so at once. The gate decides for itself when a wave applies.








/** For the wave that waits in a rollout or a request. `modes` are the ways in which the approval could be read. */ async function eligibilityFor(context, ledger, rollout, approver) {
    if ('name' in rollout && ((0,_requests_js__WEBPACK_IMPORTED_MODULE_5__/* .hasLapsed */ .WA)(rollout) || isUndatedExport(rollout))) {
        return {
            counts: false,
            objections: [
                `The request has lapsed. Ask again with: ${rollout.command}`
            ]
        };
    }
    const active = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .activeWaveOf */ .Rh)(rollout);
    if (active === null) return {
        counts: true,
        objections: []
    };
    const gate = await gateContextOf(context, ledger, rollout);
    // A request is always judged under the rules of the branch's tip.
    const commits = await (0,_rules_commits_js__WEBPACK_IMPORTED_MODULE_6__/* .rulesCommits */ .Y)(gate, 'name' in rollout ? {
        ...rollout,
        rules: gate.head
    } : rollout);
    const newer = gate.proposal ? null : await (0,_rules_commits_js__WEBPACK_IMPORTED_MODULE_6__/* .supersedingCommit */ .Z)(gate.context, commits[0] ?? null, gate.head);
    const changing = active.roots.map(({ path })=>({
            path,
            destroys: false
        }));
    const objections = [];
    for (const ruling of newer === null ? [
        commits
    ] : [
        commits,
        [
            newer
        ]
    ]){
        const rules = await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .rulesFor */ .NP)(gate.context, ruling, rollout.rewritten);
        // The default way depends on whether the run that applies has a forge, which this one cannot tell.
        const isSet = gate.context.workspace.config.approval !== undefined;
        if (isSet && approver.modes?.every((mode)=>!rules.approval.includes(mode))) {
            objections.push(`The gate takes only ${rules.approval.join(' or ')} for it now.`);
            continue;
        }
        const entries = (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .approverRulesOf */ .iD)(changing, rules);
        const authors = entries.some((it)=>it.prevent_self_review) ? await (0,_authors_js__WEBPACK_IMPORTED_MODULE_4__/* .authorsOf */ .E)({
            ...gate,
            active
        }) : [];
        const eligibility = (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .eligibilityOf */ .pn)(approver, entries, authors);
        if (eligibility.counts) return eligibility;
        objections.push(...eligibility.objections);
    }
    return {
        counts: false,
        objections: [
            ...new Set(objections)
        ]
    };
}
/** For a digest that no wave waits with, whose units are therefore unknown. HEAD stands for the change. */ async function eligibilityAhead(context, branch, approver) {
    const { workspace, forge } = context;
    const { git } = workspace;
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__/* .tipOf */ .nM)(git, branch);
    const config = await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .configAt */ .ES)(workspace, tip) ?? workspace.config;
    const modes = (0,_core_gate_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .modesOf */ .Uw)(config, forge !== null);
    if (approver.modes.every((mode)=>!modes.includes(mode))) {
        const hint = modes.includes('sealed') ? ' For `sealed`, add --sign KEY.' : '';
        return {
            counts: false,
            objections: [
                `\`approval\` takes only ${modes.join(' or ')}.${hint}`
            ]
        };
    }
    const entries = Object.entries(config.approvers).map(([glob, entry])=>({
            glob,
            ...entry
        }));
    const barsSelf = tip !== null && entries.some((entry)=>entry.prevent_self_review);
    const authors = barsSelf ? await (0,_authors_js__WEBPACK_IMPORTED_MODULE_4__/* .authorsSince */ .d)(git, tip, await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__/* .headOf */ .Uo)(git)) : [];
    return {
        counts: true,
        objections: (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .eligibilityOf */ .pn)(approver, entries, authors).objections
    };
}
/** An earlier release recorded it without a person or a day, so no export will ever have its digest. */ const isUndatedExport = ({ name, expires })=>expires === undefined && name.startsWith((0,_requests_js__WEBPACK_IMPORTED_MODULE_5__/* .exportName */ .au)('', null));
/** The gate's view from the tip of the applying branch: the approver's own checkout may be on any commit. */ async function gateContextOf(context, ledger, rollout) {
    const { git, config } = context.workspace;
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__/* .tipOf */ .nM)(git, ledger.applying) ?? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__/* .headOf */ .Uo)(git);
    const workspace = {
        ...context.workspace,
        config: await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .configAt */ .ES)(context.workspace, tip) ?? config
    };
    const gate = {
        context: {
            ...context,
            workspace
        },
        ledger,
        head: tip
    };
    const isRequest = 'name' in rollout;
    const number = isRequest ? rollout.pullRequests[0] : ledger.whole.proposals.find(({ rollouts })=>rollouts.some(({ id })=>id === rollout.id))?.number;
    if (number !== undefined) {
        const head = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__/* .findCommit */ .fq)(git, rollout.commits.at(-1) ?? tip) ?? tip;
        return {
            ...gate,
            head,
            proposal: {
                number,
                base: tip
            }
        };
    }
    return isRequest ? {
        ...gate,
        requesters: rollout.requesters
    } : gate;
}


/***/ })

};
