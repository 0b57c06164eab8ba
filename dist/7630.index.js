export const id = 7630;
export const ids = [7630,5507];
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

/***/ 91351:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   status: () => (/* binding */ status),
/* harmony export */   unendedWork: () => (/* binding */ unendedWork)
/* harmony export */ });
/* harmony import */ var _ledger_lease_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61010);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87179);
/* harmony import */ var _ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52076);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72705);
/* harmony import */ var _workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47237);
/* harmony import */ var _workflow_context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51831);
/* harmony import */ var _workflow_pull_requests_locks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95983);
/* harmony import */ var _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52114);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78581);
/* harmony import */ var _workflow_repository_unrecorded_commits_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(60057);
// `terragucci status`: what is owed, held and unfinished.











/** The open rollouts as the ledger has them. It needs no tools and writes nothing. */ async function status(context) {
    const reportBuilder = new _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_7__/* .ReportBuilder */ .e('status', context);
    const state = await reportBuilder.attempt(async ()=>{
        const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .Ledger */ .O(context.workspace, await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_8__/* .applyingBranch */ .Tp)(context));
        await ledger.read();
        reportBuilder.warnings.push(...await unendedWork(context, ledger), ...await (0,_workflow_repository_unrecorded_commits_js__WEBPACK_IMPORTED_MODULE_9__/* .unrecordedCommits */ .Sc)(context, ledger));
        return ledger.state;
    });
    reportBuilder.commit = state?.seen ?? null;
    const gone = await reportBuilder.attempt(()=>(0,_workflow_pull_requests_locks_js__WEBPACK_IMPORTED_MODULE_6__/* .notOpen */ .O9)(context, state?.locks ?? [])) ?? [];
    const locks = (state?.locks ?? []).filter(({ pullRequest })=>!gone.includes(pullRequest)).map(({ pullRequest, units })=>({
            pull_request: pullRequest,
            roots: units
        }));
    const errands = state?.errands.filter((request)=>!(0,_workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .hasLapsed */ .WA)(request)) ?? [];
    return {
        ...reportBuilder.report(state ? [
            ...(0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .owedRollouts */ .aQ)(state),
            ...errands
        ] : []),
        locks
    };
}
async function unendedWork(context, ledger) {
    const { state } = ledger;
    const { started, lease, backlog } = state;
    const migrations = state.migrations.filter(({ begun })=>begun !== null);
    const isGone = async ()=>!lease || await (0,_ledger_lease_js__WEBPACK_IMPORTED_MODULE_0__/* .isAbandoned */ .zI)(lease, (0,_workflow_context_js__WEBPACK_IMPORTED_MODULE_5__/* .leaseTermsOf */ .N6)(context)).catch(()=>false);
    const outlook = started.length + migrations.length > 0 && lease && !await isGone() ? `has not ended. It may still be running, in ${(0,_ledger_lease_js__WEBPACK_IMPORTED_MODULE_0__/* .holderName */ .iY)(lease)}.` : 'did not end: its run was interrupted. The next terragucci apply takes up what is left.';
    const applying = new Set(started.flatMap(({ units })=>units));
    const owed = new Set((0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .allRollouts */ .EQ)(state).flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .rootsOf */ .RD).filter(_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwed */ .mR).map(({ path })=>path));
    const unfinished = (await (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .unfinishedIn */ .F)(context.workspace, ledger)).map(({ path })=>path).filter((it)=>owed.has(it) && !applying.has(it));
    return [
        ...started.map(({ units, wave, rollout, slot })=>`An apply of ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .someOf */ .yU)(units)} in wave ${wave} of rollout ${rollout} began at ${slot.at} and ${outlook}`),
        ...migrations.map(({ name })=>`The migration ${name} began to write states and ${outlook}`),
        ...unfinished.length > 0 ? [
            `The hooks or steps after the apply of ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .someOf */ .yU)(unfinished)} are still owed.`
        ] : [],
        ...state.stacks.map(({ directory, units })=>{
            const others = units.length > 0 ? `, and so is ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .someOf */ .yU)(units)}` : '';
            return `The units of the stack ${directory} are owed${others}. The next terragucci apply that can generate it takes them up.`;
        }),
        ...backlog.map((base)=>{
            const what = base === null ? 'every unit' : `the changes since ${base.slice(0, 7)}`;
            return `A first run asked for ${what} and has not recorded that. The next terragucci apply takes it up.`;
        })
    ];
}


/***/ }),

/***/ 61010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iY: () => (/* binding */ holderName),
/* harmony export */   nD: () => (/* binding */ Lease),
/* harmony export */   zI: () => (/* binding */ isAbandoned)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87573);
// The lease: the lock that lets one run at a time change rollouts and apply.




const TIMING = {
    renew: 60_000,
    expire: 300_000,
    poll: 10_000
};
/** The longest pause between two questions to the forge about the holder's run, in polls: 20 questions an hour. */ const MOST_POLLS_UNASKED = 18;
class LeaseTaken extends Error {
}
/** The right to change rollouts and to apply. One run at a time has it. */ class Lease {
    ledger;
    token;
    interrupted;
    renewal;
    constructor(ledger, token, every, /** The applies of which earlier holders recorded no end. The history has them now. */ interrupted){
        this.ledger = ledger;
        this.token = token;
        this.interrupted = interrupted;
        // A renewal that fails is tried again, and a lease that is lost stops the next write.
        const renew = ()=>void this.update('Renew the lease', ()=>undefined).catch(()=>undefined);
        this.renewal = setInterval(renew, every).unref();
    }
    /** Waits until the lease is free or its holder is gone. */ static async take(ledger, terms) {
        const { renew, expire, poll } = terms.timing ?? TIMING;
        const token = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
        const { group = null } = terms;
        let watched;
        // The ledger is read over git, which has no quota. Only the question whether a run has ended costs a request.
        const question = {
            due: 0,
            pause: poll
        };
        const runFinished = (id, attempt)=>{
            if (Date.now() < question.due) return Promise.resolve(false);
            question.due = Date.now() + question.pause;
            question.pause = Math.min(question.pause * 2, poll * MOST_POLLS_UNASKED);
            return terms.runFinished(id, attempt);
        };
        for(let pause = 200;; pause = Math.min(pause * 2, poll)){
            terms.signal.throwIfAborted();
            const holder = ledger.state.lease;
            if (holder && holder.token !== watched?.holder.token) terms.say(`The lease is with ${holderName(holder)}.`);
            // Our own clock bounds the wait for a holder whose clock runs ahead.
            if (holder && !same(holder, watched?.holder)) {
                // A holder that has just written is alive. It is asked about again only when its next renewal is late.
                if (watched) question.due = Math.max(question.due, Date.now() + renew * 1.5);
                watched = {
                    holder,
                    since: Math.min(Date.parse(holder.renewed), Date.now())
                };
            }
            const expired = watched !== undefined && Date.now() - watched.since > expire;
            const joins = group !== null && holder?.group === group;
            if (holder === null || joins || expired || await isGone(holder, {
                runFinished
            })) {
                const verb = joins ? 'Share the lease with' : 'Take over the lease from';
                let interrupted = [];
                try {
                    await ledger.update(holder ? `${verb} ${holderName(holder)}` : 'Take the lease', (state)=>{
                        const { lease } = state;
                        interrupted = [];
                        if (group !== null && lease?.group === group) {
                            Object.assign(lease, {
                                renewed: now(),
                                sharers: [
                                    ...lease.sharers,
                                    token
                                ]
                            });
                            return;
                        }
                        if (lease && lease.token !== token && !same(lease, holder)) throw new LeaseTaken();
                        const own = {
                            token,
                            machine: (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_2__/* .machineId */ .xt)(),
                            pid: process.pid,
                            run: terms.run
                        };
                        state.lease = {
                            ...own,
                            renewed: now(),
                            group,
                            sharers: []
                        };
                        interrupted = state.started.splice(0);
                    });
                    return new Lease(ledger, token, renew, interrupted);
                } catch (error) {
                    if (!(error instanceof LeaseTaken)) throw error;
                }
            }
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(pause, undefined, {
                signal: terms.signal
            }).catch(()=>undefined);
            await ledger.read();
        }
    }
    /** Whether the ledger, as last read, gives it to another run or to none. */ get isLost() {
        return !this.isIn(this.ledger.state);
    }
    isIn({ lease }) {
        return lease !== null && tokensOf(lease).includes(this.token);
    }
    async update(message, edit, entry, also) {
        const attempt = {
            isRefused: false
        };
        const asHolder = (state)=>{
            attempt.isRefused = true;
            if (state.lease === null || !this.isIn(state)) {
                throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('This run lost its lease to another one and stops. What it left is still owed.');
            }
            state.lease.renewed = now();
            edit(state);
            attempt.isRefused = false;
        };
        try {
            return await this.ledger.update(message, asHolder, entry, also);
        } catch (error) {
            // The lease or the wave is no longer this run's. But what has applied belongs in the history.
            if (entry && attempt.isRefused) await this.ledger.update(`${message}, in the history alone`, ()=>undefined, entry);
            throw error;
        }
    }
    /** `edit` goes into the same write. */ async release(edit) {
        clearInterval(this.renewal);
        await this.ledger.update('Release the lease', (state)=>{
            edit?.(state);
            if (state.lease === null) return;
            const [token, ...sharers] = tokensOf(state.lease).filter((each)=>each !== this.token);
            state.lease = token === undefined ? null : {
                ...state.lease,
                token,
                sharers
            };
        });
    }
}
const now = ()=>new Date().toISOString();
const tokensOf = ({ token, sharers })=>[
        token,
        ...sharers
    ];
const same = (one, other)=>one.token === other?.token && one.renewed === other.renewed;
/** Whether the next run would take the lease over at once. */ async function isAbandoned(holder, terms) {
    return Date.now() - Date.parse(holder.renewed) > (terms.timing ?? TIMING).expire || isGone(holder, terms);
}
async function isGone(holder, { runFinished }) {
    // A group's lease names the process of its first member only.
    return holder.group === null && isDeadProcess(holder) || holder.run !== null && await runFinished(holder.run.id, holder.run.attempt);
}
function isDeadProcess({ machine, pid }) {
    return machine === (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_2__/* .machineId */ .xt)() && !(0,_lib_process_js__WEBPACK_IMPORTED_MODULE_2__/* .isRunning */ .W_)(pid);
}
function holderName({ run, pid }) {
    return run ? `workflow run ${run.id}` : `process ${pid}`;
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

/***/ 47237:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q6: () => (/* binding */ dropRequests),
/* harmony export */   WA: () => (/* binding */ hasLapsed),
/* harmony export */   WX: () => (/* binding */ forgetRequests),
/* harmony export */   au: () => (/* binding */ exportName),
/* harmony export */   dg: () => (/* binding */ RequestGate),
/* harmony export */   fQ: () => (/* binding */ closeIssues),
/* harmony export */   lS: () => (/* binding */ digestOfRequest),
/* harmony export */   vJ: () => (/* binding */ isRecordOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16957);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68186);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51831);
// A digest that waits at the gate outside any rollout, such as that of an export or of an ephemeral copy. The ledger
// keeps these requests under the key `errands`.







class RequestGate {
    context;
    head;
    plan;
    terms;
    kind = 'request';
    /** Anyone who can push can write the ledger, so this takes only its id and its issue from `recorded`. */ request;
    /** The request as the ledger had it when last read. */ recorded;
    /** Once it is held: what the gate still asks for. */ missing = [];
    constructor(context, head, plan, terms){
        this.context = context;
        this.head = head;
        this.plan = plan;
        this.terms = terms;
        this.request = this.draft();
    }
    async read() {
        this.recorded = (await this.terms.ledger.read()).errands.find((each)=>isRecordOf(this.terms, each));
        this.request = this.draft();
    }
    /** Records the request as held. `modes` are the ways to approve that the rules allow. */ async hold(holds, modes, { asksOnIssue }) {
        const { context, head, request, terms } = this;
        const { digest } = this.plan;
        // No note shows this digest to a reviewer, and no job is handed it.
        const approval = modes.filter((mode)=>mode !== 'pr-review' && mode !== 'environment');
        if (approval.length === 0) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`An environment cannot approve ${terms.name}. Add comment or sealed to \`approval\`.`);
        }
        const held = {
            status: 'held',
            digest,
            commit: head,
            run: (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .runKey */ .r7)(context),
            approval,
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
        for (const wave of request.waves)(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .advanceWave */ .is)(wave, {
            kind: 'planned',
            waiting
        });
        if (asksOnIssue && approval.includes('comment')) await askOnIssue(context, request, this.recorded, digest);
        await terms.ledger.update(`Hold ${terms.name}`, (state)=>{
            state.errands = [
                ...state.errands.filter((each)=>!isRecordOf(terms, each)),
                request
            ];
        });
    }
    draft() {
        const { name, command, requesters, expires, rules, pullRequest } = this.terms;
        const destroy = this.terms.destroy ? {
            from: this.head,
            reads: []
        } : null;
        const roots = this.plan.changing.map(({ path })=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .dueRoot */ .d6)({
                path,
                reasons: [
                    name
                ],
                destroy
            }));
        const rollout = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .blankRollout */ .Wd)({
            id: this.recorded?.id ?? `errand-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}`,
            commits: [
                this.head
            ],
            rules,
            pullRequests: pullRequest === undefined ? [] : [
                pullRequest
            ],
            issues: this.recorded?.issues ?? [],
            waves: [
                {
                    number: 1,
                    roots,
                    progress: _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .PENDING */ .eG
                }
            ]
        });
        return {
            ...rollout,
            name,
            command,
            requesters,
            expires
        };
    }
}
/** Removes requests, and the approvals that were given for them. */ function forgetRequests(state, isDropped) {
    const ids = state.errands.filter(isDropped).map(({ id })=>id);
    state.errands = state.errands.filter(({ id })=>!ids.includes(id));
    state.approvals = state.approvals.filter(({ rollout })=>rollout === null || !ids.includes(rollout));
}
/** Each person has a request of their own. A request that names no requester is anyone's. */ function isRecordOf({ name, requesters }, request) {
    return request.name === name && (request.requesters === undefined || (0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(request.requesters, requesters));
}
const hasLapsed = ({ expires })=>expires !== undefined && Date.parse(expires) <= Date.now();
const digestOfRequest = ({ waves: [wave] })=>wave && 'digest' in wave.progress ? wave.progress.digest : null;
/** What the ledger and the messages call the request for an export. */ const exportName = (path, version)=>`the export of ${path}${version === null ? '' : ` at version ${version}`}`;
async function dropRequests(ledger, isDropped) {
    if (!(await ledger.read()).errands.some(({ name })=>isDropped(name))) return;
    await ledger.update('Forget what no longer waits', (state)=>{
        forgetRequests(state, ({ name })=>isDropped(name));
    });
}
/** Opens the issue on which a request without a pull request is approved, or tells its issue of a new digest. */ async function askOnIssue({ forge }, request, earlier, digest) {
    if (forge === null || request.pullRequests.length > 0) return;
    const holds = request.waves.flatMap(({ progress })=>'holds' in progress ? progress.holds : []);
    const text = [
        (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(`Someone asks for ${request.name}. ${holds.join(' ')}`.trimEnd()),
        'To approve it, comment:',
        (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .fenced */ .OF)('text', [
            `/terragucci approve ${digest}`
        ])
    ].join('\n\n');
    const [issue] = request.issues;
    if (issue === undefined || await forge.isDeleted(issue)) {
        request.issues = [
            await forge.openIssue(`terragucci: approve ${request.name}`, text)
        ];
    } else if (earlier && digestOfRequest(earlier) !== digest) await forge.addComment(issue, text);
}
/** The approval is spent by now, so an issue that stays open must not stop the work. */ async function closeIssues({ forge, logger }, { issues }) {
    for (const issue of issues){
        await forge?.closeIssue(issue).catch((error)=>{
            logger.say(`Issue #${issue} could not be closed: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}`);
        });
    }
}


/***/ }),

/***/ 51831:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N6: () => (/* binding */ leaseTermsOf),
/* harmony export */   NP: () => (/* binding */ forgeIn),
/* harmony export */   _A: () => (/* binding */ parseRunKey),
/* harmony export */   cE: () => (/* binding */ ciIn),
/* harmony export */   r7: () => (/* binding */ runKey)
/* harmony export */ });
/* harmony import */ var _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17555);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);


const NO_TOKEN = 'This needs the forge. Set GITHUB_TOKEN and GITHUB_REPOSITORY.';
function forgeIn({ forge }) {
    if (forge === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(NO_TOKEN);
    return forge;
}
function ciIn({ ci }) {
    if (ci === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(NO_TOKEN);
    return ci;
}
function leaseTermsOf({ workspace, ci, logger, run }) {
    return {
        run: run && {
            id: run.id,
            attempt: run.attempt
        },
        // The lease may come free long before the quota is reset, and it expires without this answer too.
        runFinished: (id, attempt)=>(0,_lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__.withoutWaiting)(async ()=>await ci?.runFinished(id, attempt) ?? false).catch((error)=>{
                if (error instanceof _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__.RateLimited) return false;
                throw error;
            }),
        say: logger.say,
        signal: workspace.signal
    };
}
function runKey({ run }) {
    return run && `${run.id}/${run.attempt}`;
}
/** Reads back what `runKey` wrote. */ function parseRunKey(key) {
    const [id = 0, attempt = 0] = key.split('/').map(Number);
    return {
        id,
        attempt
    };
}


/***/ }),

/***/ 95983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dg: () => (/* binding */ lockAfterPlan),
/* harmony export */   HK: () => (/* binding */ Locked),
/* harmony export */   J0: () => (/* binding */ clearLockFailure),
/* harmony export */   O9: () => (/* binding */ notOpen),
/* harmony export */   R8: () => (/* binding */ freeClosedLocks),
/* harmony export */   ds: () => (/* binding */ freeLocks),
/* harmony export */   m5: () => (/* binding */ takeLocks),
/* harmony export */   z1: () => (/* binding */ replaceLocks)
/* harmony export */ });
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87179);
/* harmony import */ var _ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52076);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(39075);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27764);
/* harmony import */ var _publish_statuses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47368);
/* harmony import */ var _repository_branches_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78581);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58014);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13443);
// Takes and frees the locks of pull requests. The ledger's compare-and-swap decides a race, so nothing here waits for
// the lease. Nothing here runs the repository's code.









/** Other pull requests have some of the units. */ class Locked extends _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo {
    holders;
    constructor(holders){
        const lines = holders.map(({ pullRequest, by, units })=>`${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(units)} ${units.length === 1 ? 'is' : 'are'} locked by #${pullRequest} (${by}).`);
        super(`${lines.join(' ')} No lock was taken. Merge or close the holder, or comment /terragucci unlock on it.`), this.holders = holders;
    }
}
/** Takes all the units or, throwing `Locked`, none. */ async function takeLocks(context, ledger, request) {
    const { pullRequest, by, units, alsoFree = [], keep } = request;
    const others = (locks)=>(0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .inTheWay */ .Mb)(locks, pullRequest, [
            ...units,
            ...alsoFree
        ]);
    const gone = await notOpen(context, others((await ledger.read()).locks));
    let holders = [];
    await updateLocks(ledger, `Lock units for pull request ${pullRequest}`, (state)=>{
        const locks = state.locks.filter((lock)=>!gone.includes(lock.pullRequest));
        holders = others(locks);
        const stays = keep && new Set([
            ...units,
            ...keep(state)
        ]);
        const kept = (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .lockedBy */ .KH)(locks, pullRequest).filter((unit)=>stays?.has(unit) ?? true);
        return (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .withLock */ .kK)(locks, {
            pullRequest,
            by,
            units: holders.length > 0 ? kept : [
                ...kept,
                ...units
            ]
        });
    });
    if (holders.length > 0) throw new Locked(holders);
}
/** Returns the units that the pull request had locked. */ async function freeLocks(ledger, pullRequest) {
    let freed = [];
    await ledger.read();
    await updateLocks(ledger, `Free the locks of pull request ${pullRequest}`, ({ locks })=>{
        freed = (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .lockedBy */ .KH)(locks, pullRequest);
        return locks.filter((lock)=>lock.pullRequest !== pullRequest);
    });
    return freed;
}
/** GitHub starts no workflow when a pull request with conflicts is closed, and a run may be dropped. */ async function freeClosedLocks(context, ledger) {
    const gone = await notOpen(context, ledger.state.locks);
    await updateLocks(ledger, 'Free the locks of closed pull requests', ({ locks })=>locks.filter((lock)=>!gone.includes(lock.pullRequest)));
}
/** The holders that are merged or closed. Without a forge nobody can tell, and their locks stay. */ async function notOpen({ forge }, locks) {
    const states = await forge?.pullRequestStates(locks.map(({ pullRequest })=>pullRequest));
    return [
        ...states ?? []
    ].flatMap(([number, { state }])=>state === 'open' ? [] : number);
}
/** Writes only where the locks, as last read, would change. */ async function updateLocks(ledger, message, next) {
    if (JSON.stringify(next(ledger.state)) === JSON.stringify(ledger.state.locks)) return;
    await ledger.update(message, (state)=>state.locks = next(state));
}
/** Locks these units in place of those of an earlier push. What the pull request has applied stays locked. */ async function replaceLocks(context, pull, units, by) {
    const keep = (state)=>(0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .appliedBy */ .r8)(state, pull.number);
    const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(context.workspace, pull.baseBranch);
    try {
        await takeLocks(context, ledger, {
            pullRequest: pull.number,
            by,
            units,
            keep
        });
        return null;
    } catch (error) {
        if (error instanceof Locked) return error;
        throw error;
    }
}
/**
 * Takes the locks under `locks: plan`. The setting is read from the base, so a pull request can neither opt out nor opt
 * in.
 */ async function lockAfterPlan(context, proposal) {
    const { forge, workspace } = context;
    const { number, head, baseBranch, baseCommit, fromFork } = proposal;
    const idle = (reason)=>({
            kind: 'idle',
            message: `No lock is taken. ${reason}`
        });
    if (forge === null || number === null || fromFork) return idle('Only a pull request of this repository takes any.');
    const base = baseCommit ?? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_8__/* .tipOf */ .nM)(workspace.git, baseBranch);
    if ((await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .configAt */ .ES)(workspace, base))?.locks !== 'plan') return idle(`${baseBranch} does not set locks: plan.`);
    if (!await (0,_repository_branches_js__WEBPACK_IMPORTED_MODULE_4__/* .isApplying */ .Bs)(context, baseBranch)) return idle(`The base branch ${baseBranch} applies nothing.`);
    const pull = await forge.pullRequest(number);
    if (pull.state !== 'open') return idle(`The pull request is ${pull.state}.`);
    if (pull.head !== head || pull.baseBranch !== baseBranch) return idle('The pull request has moved on since this run.');
    let units;
    try {
        units = (await (0,_open_js__WEBPACK_IMPORTED_MODULE_6__/* .refuseUnplanned */ .I$)(context, pull, Infinity)).marker.locks;
    } catch (error) {
        if (!(error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo) || error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .MissingPermission */ .cb) throw error;
        return idle(error.message);
    }
    if (units === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo('The note does not say which units to lock. Run the plan again.');
    const refusal = await replaceLocks(context, pull, units, pull.author);
    const message = refusal?.message ?? `Took the locks of ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(units.length, 'unit')}.`;
    // A description is cut at 140 characters, so the holders come first.
    const holders = refusal?.holders.map(({ pullRequest })=>`#${pullRequest}`) ?? [];
    const held = refusal?.holders.flatMap((holder)=>holder.units) ?? [];
    const description = refusal ? `Locked by ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(holders)}: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(held)}` : message;
    await (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_3__/* .setStatus */ .Lx)(context, head, 'locks', {
        state: refusal ? 'failure' : 'success',
        description
    }).catch((error)=>{
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`${message} ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}`);
    });
    return {
        kind: refusal ? 'refused' : 'locked',
        message
    };
}
/**
 * Turns the failed locks status green once a comment has taken the locks. The status only informs, so this never
 * throws.
 */ async function clearLockFailure(context, head) {
    try {
        const status = (await context.forge?.statuses(head))?.find(({ name })=>name === (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_3__/* .statusName */ .Er)(context.workspace.prefix, 'locks'));
        if (status?.state !== 'failure') return;
        await (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_3__/* .setStatus */ .Lx)(context, head, 'locks', {
            state: 'success',
            description: 'Took the locks.'
        });
    } catch (error) {
        context.logger.say(`The status of the locks was not brought up to date: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}`);
    }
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

/***/ 60057:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jl: () => (/* binding */ earlierPushes),
/* harmony export */   KC: () => (/* binding */ hasNoStart),
/* harmony export */   PA: () => (/* binding */ isLeased),
/* harmony export */   Sc: () => (/* binding */ unrecordedCommits),
/* harmony export */   pZ: () => (/* binding */ noStartOn)
/* harmony export */ });
/* unused harmony export appliesOnPush */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65817);
/* harmony import */ var _config_yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47464);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5154);
/* harmony import */ var _ledger_lease_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61010);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39075);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47281);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51831);
// Finds the commits that no run has applied. A merge with the job's token starts no run, nor does a push with `[skip
// ci]`. A run that fails or is cancelled before its first write leaves no trace in an empty ledger, so only the history
// of the workflow files tells that earlier pushes should have been applied.








/** Whether nothing in the ledger tells from which commit a first run should start. */ const hasNoStart = ({ seen, backlog, proposals })=>seen === null && backlog.length === 0 && proposals.length === 0;
const noStartOn = (branch)=>`The ledger has no record of ${branch}, so what was merged there may be unapplied, and a run that only resumes cannot tell where to start. ` + `Push a commit to ${branch}, or run the workflow on it with the input all.`;
/** Whether a run that is still alive has the lease. */ async function isLeased(context, { lease }) {
    return lease !== null && !await (0,_ledger_lease_js__WEBPACK_IMPORTED_MODULE_3__/* .isAbandoned */ .zI)(lease, (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .leaseTermsOf */ .N6)(context));
}
/** A warning where the branch has commits that the ledger, as last read, lacks. */ async function unrecordedCommits(context, { state, applying: branch }) {
    const { workspace } = context;
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .tipOf */ .nM)(workspace.git, branch, {
        history: false
    });
    if (tip === null || tip === state.seen || await isLeased(context, state).catch(()=>true)) return [];
    if (state.seen === null) {
        return hasNoStart(state) && await appliesAt(workspace, branch, tip) ? [
            noStartOn(branch)
        ] : [];
    }
    return [
        `No run has recorded the commits of ${branch} after ${state.seen.slice(0, 7)}, so their changes are not applied. ` + `A merge with GITHUB_TOKEN or a push with [skip ci] starts no run. Run the workflow on ${branch}, or terragucci apply. ` + 'The workflow that terragucci init writes does that on its schedule.'
    ];
}
const WORKFLOWS = [
    '.github',
    '.forgejo',
    '.gitea'
].map((top)=>`${top}/workflows`);
/**
 * If a workflow has applied for longer than this, an empty ledger was lost, or the changes were applied by other means.
 */ const MOST_DAYS = 30;
const stepSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    uses: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    with: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J()).nullish()
});
const namesSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().transform((name)=>[
            name
        ]),
    zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP())
]);
const workflowSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    on: zod__WEBPACK_IMPORTED_MODULE_7__/* .union */ .KCZ([
        namesSchema.transform((events)=>events.includes('push') ? {
                push: null
            } : {}),
        zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
            push: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
                branches: namesSchema.optional()
            }).nullish()
        })
    ]),
    jobs: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        steps: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(stepSchema).default([])
    }))
});
/** The bases that cover the pushes from when a workflow began to apply the branch, up to the commit `before`. */ async function earlierPushes(context, branch, before) {
    const { workspace, logger } = context;
    const { git } = workspace;
    if (!await appliesAt(workspace, branch, before)) return [];
    await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .deepenUntil */ .MZ)(git, ()=>Promise.resolve(null), [
        before
    ]);
    const edits = await git.run([
        'rev-list',
        '--first-parent',
        '--timestamp',
        before,
        '--',
        ...WORKFLOWS
    ]);
    let first = before;
    for (const [seconds, commit = ''] of edits.split('\n').map((line)=>line.split(' '))){
        if (!await appliesAt(workspace, branch, commit)) break;
        if (Date.now() - Number(seconds) * 1000 > MOST_DAYS * 24 * 3600_000) {
            logger.say(`The ledger is empty, although a workflow has applied ${branch} for more than ${MOST_DAYS} days. ` + 'This run takes up its own push only. To apply what earlier pushes left, run with `all`.');
            return [];
        }
        first = commit;
    }
    const parent = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .parentOf */ .gN)(git, first);
    return parent === null ? [
        null,
        first
    ] : [
        parent
    ];
}
async function appliesAt({ git, prefix }, branch, commit) {
    const { stdout } = await git.attempt([
        'grep',
        '-l',
        '-z',
        '-i',
        '-e',
        'terragucci',
        commit,
        '--',
        ...WORKFLOWS
    ]);
    const files = stdout.split('\0').map((name)=>name.slice(`${commit}:`.length));
    for (const file of files.filter((name)=>/\.ya?ml$/.test(name))){
        const content = await git.file(commit, file);
        try {
            if (content !== null && appliesOnPush((0,_lib_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decode */ .D4)(content, file), branch, prefix)) return true;
        } catch  {
        // A workflow that cannot be read starts no run.
        }
    }
    return false;
}
/** Whether a push to the branch makes the workflow apply that working directory, and not only plan it. */ function appliesOnPush(workflow, branch, directory) {
    const { on, jobs } = workflowSchema.parse((0,_config_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .parseYaml */ .hN)(workflow, 'The workflow').data());
    if (on.push === undefined || on.push?.branches && !(0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)(on.push.branches)(branch)) return false;
    const isApplying = ({ uses = '', with: inputs })=>{
        const { command = 'apply', 'working-directory': given = '.' } = inputs ?? {};
        if (!/(terragucci|plan-wave)@/i.test(uses) || command !== 'apply' || typeof given !== 'string') return false;
        // An expression usually takes it from a matrix in the same file.
        return given.includes('${{') ? workflow.includes(directory) : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(given, directory) === '';
    };
    return Object.values(jobs).some(({ steps })=>steps.some(isApplying));
}


/***/ })

};
