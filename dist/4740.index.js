export const id = 4740;
export const ids = [4740,7659];
export const modules = {

/***/ 61010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ Lease)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78645);
/* harmony import */ var _holder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58060);




const TIMING = {
    renew: 60_000,
    expire: 300_000,
    poll: 10_000
};
class Taken extends Error {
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
        for(let pause = 200;; pause = Math.min(pause * 2, poll)){
            terms.signal.throwIfAborted();
            const holder = ledger.state.lease;
            if (holder && holder.token !== watched?.holder.token) terms.say(`The lease is with ${(0,_holder_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(holder)}.`);
            // Our own clock bounds the wait for a holder whose clock runs ahead.
            if (holder && !same(holder, watched?.holder)) {
                watched = {
                    holder,
                    since: Math.min(Date.parse(holder.renewed), Date.now())
                };
            }
            const expired = watched !== undefined && Date.now() - watched.since > expire;
            const joins = group !== null && holder?.group === group;
            if (holder === null || joins || expired || await isGone(holder, terms)) {
                const verb = joins ? 'Share the lease with' : 'Take over the lease from';
                let interrupted = [];
                try {
                    await ledger.update(holder ? `${verb} ${(0,_holder_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(holder)}` : 'Take the lease', (state)=>{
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
                        if (lease && lease.token !== token && !same(lease, holder)) throw new Taken();
                        const own = {
                            token,
                            machine: (0,_holder_js__WEBPACK_IMPORTED_MODULE_2__/* .machineId */ .xt)(),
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
                    if (!(error instanceof Taken)) throw error;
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
    async update(message, edit, entry) {
        const attempt = {
            isRefused: false
        };
        const asHolder = (state)=>{
            attempt.isRefused = true;
            if (state.lease === null || !this.isIn(state)) {
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_('This run lost its lease to another one and stops. What it left is still owed.');
            }
            state.lease.renewed = now();
            edit(state);
            attempt.isRefused = false;
        };
        try {
            return await this.ledger.update(message, asHolder, entry);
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
async function isGone(holder, { runFinished }) {
    // A group's lease names the process of its first member only.
    return holder.group === null && (0,_holder_js__WEBPACK_IMPORTED_MODULE_2__/* .isDeadProcess */ .MH)(holder) || holder.run !== null && await runFinished(holder.run.id, holder.run.attempt);
}


/***/ }),

/***/ 38744:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NQ: () => (/* binding */ review),
/* harmony export */   St: () => (/* binding */ replaceRules),
/* harmony export */   VN: () => (/* binding */ close),
/* harmony export */   ho: () => (/* binding */ open)
/* harmony export */ });
/* harmony import */ var _estate_graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43573);
/* harmony import */ var _approvals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61708);
/* harmony import */ var _migrations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6607);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
/* harmony import */ var _waves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67030);
// How a push changes the open rollouts. Each function edits the state that it is given.





/** Opens a rollout for the push, joined with those that it is entangled with. Returns its id. */ function open(state, push, units, canary) {
    const joined = state.rollouts.filter(entangledWith(push, units));
    const [oldest] = joined;
    const all = (of, own)=>[
            ...new Set([
                ...joined.flatMap(of),
                ...own
            ])
        ];
    const rules = oldest && !push.rewritten ? oldest.rules : push.rules;
    const joinedRules = all((each)=>[
            each.rules,
            ...each.joinedRules
        ], [
        push.rules
    ]).filter((commit)=>commit !== null);
    // A rollout can stay parked for good. Only the push that it began with still reports on it then.
    const lasting = (each, list)=>(0,_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .turnOf */ .LQ)(each) ? list : list.slice(0, 1);
    const migrations = all(_migrations_js__WEBPACK_IMPORTED_MODULE_1__/* .owedMigrations */ .TE, push.migrations ?? []);
    const emptied = (0,_migrations_js__WEBPACK_IMPORTED_MODULE_1__/* .emptiedBy */ .M0)(migrations);
    const owed = joined.flatMap(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedRootsOf */ .L2).filter((root)=>(0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR)(root) && (units.has(root.path) || !emptied.has(root.path)));
    const rollout = {
        id: oldest?.id ?? push.id,
        commits: all((each)=>lasting(each, each.commits), [
            push.commit
        ]),
        bases: all(({ bases })=>bases, push.rules === null ? [] : [
            push.rules
        ]),
        rules,
        joinedRules: push.rewritten ? [] : joinedRules.filter((commit)=>commit !== rules),
        rewritten: push.rewritten || joined.some(({ rewritten })=>rewritten),
        vetted: false,
        pullRequests: all((each)=>lasting(each, each.pullRequests), push.pullRequests),
        issues: all(({ issues })=>issues, []),
        spent: all(({ spent })=>spent, push.spent ?? []),
        waves: (0,_migrations_js__WEBPACK_IMPORTED_MODULE_1__/* .afterMigrations */ .my)(migrations, (0,_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .wavesOf */ .gt)(merge(owed, push.roots), units, canary), units)
    };
    for (const approval of state.approvals){
        if (joined.some(({ id })=>id === approval.rollout)) approval.rollout = rollout.id;
    }
    state.rollouts = oldest ? state.rollouts.flatMap((each)=>each === oldest ? [
            rollout
        ] : joined.includes(each) ? [] : [
            each
        ]) : [
        ...state.rollouts,
        rollout
    ];
    return rollout.id;
}
/** Whether a rollout owes one of the roots, a unit that one of them reads, or a unit that reads one of them. */ function entangledWith({ after, migrations = [], ...push }, units) {
    const roots = [
        ...push.roots,
        ...(0,_migrations_js__WEBPACK_IMPORTED_MODULE_1__/* .migrationRoots */ .oX)(migrations, units)
    ];
    const readers = (0,_estate_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .readersOf */ .cU)(units);
    const own = new Set(roots.flatMap((root)=>[
            root.path,
            root.was?.path ?? root.path
        ]));
    const near = new Set([
        ...(0,_estate_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .closure */ .Cx)(own, (path)=>units.get(path)?.upstreams ?? []),
        ...(0,_estate_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .closure */ .Cx)(own, (path)=>readers.get(path) ?? []),
        ...roots.flatMap((root)=>root.destroy?.reads ?? []),
        ...after
    ]);
    // A parked unit waits for nothing, and blocks its readers from any rollout.
    const isNear = ({ path, state, destroy })=>(state === 'parked' ? own : near).has(path) || destroy?.reads.some((read)=>own.has(read));
    return (rollout)=>(0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .rootsOf */ .RD)(rollout).filter(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR).some(isNear);
}
function merge(owed, reached) {
    const older = new Map(owed.map((root)=>[
            root.path,
            root
        ]));
    const merged = new Map(owed.map((root)=>[
            root.path,
            {
                ...root,
                address: null,
                counts: null
            }
        ]));
    for (const { was } of reached)merged.delete(was?.path ?? '');
    for (const root of reached){
        const old = older.get(root.was?.path ?? root.path);
        const goesOn = old !== undefined && old.destroy === null && root.destroy === null;
        const reasons = goesOn ? [
            ...new Set([
                ...old.reasons,
                ...root.reasons
            ])
        ] : root.reasons;
        // What the state holds is from before the oldest change that is still owed.
        const was = goesOn ? old.was ?? root.was : root.was;
        merged.set(root.path, {
            ...root,
            direct: root.direct || goesOn && old.direct,
            reasons,
            was
        });
    }
    return [
        ...merged.values()
    ];
}
/**
 * Sorts the owed roots into due, parked, blocked and left, by what the newest commit says of them.
 * `isSpared` tells whether a unit that is gone was meant to go undestroyed, and `elsewhere` which other branch has one.
 */ function review(state, units, isSpared, elsewhere = ()=>null) {
    const owed = state.rollouts.flatMap(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedRootsOf */ .L2).filter(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR);
    const wasDue = new Set(owed.filter((root)=>root.state === 'due'));
    for (const root of owed){
        const unit = units.get(root.path);
        const owner = elsewhere(root.path);
        if (owner !== null) {
            mark(root, 'left', `It is applied from the branch ${owner} now.`);
        } else if (root.destroy === null && unit) {
            mark(root, unit.excluded === null ? 'due' : 'parked', unit.excluded);
        } else if (unit || isSpared(root.path)) {
            mark(root, 'left', 'It is no longer managed. Its state and its resources are left as they are.');
        } else if (root.destroy === null) {
            // Nobody deleted it. Another run, with other variables, may find it again.
            mark(root, 'parked', 'It is not found as a unit. If it is one no more, add it to terragrunt.exclude.');
        }
    }
    const readers = (0,_estate_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .readersOf */ .cU)(units);
    const byPath = new Map(owed.map((root)=>[
            root.path,
            root
        ]));
    for (const { path: parked } of owed.filter((root)=>root.state === 'parked')){
        for (const path of (0,_estate_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .closure */ .Cx)([
            parked
        ], (each)=>readers.get(each) ?? [])){
            const reader = byPath.get(path);
            if (reader?.state === 'due') mark(reader, 'blocked', `It reads ${parked}, which is parked.`);
        }
    }
    // A digest or a failure was about the roots that the wave had then.
    for (const wave of state.rollouts.flatMap(({ waves })=>waves).filter(({ migrations })=>!migrations)){
        if (wave.roots.some((root)=>wasDue.has(root) !== (root.state === 'due'))) wave.progress = {
            status: 'pending'
        };
    }
}
function mark(root, state, cause) {
    Object.assign(root, {
        state,
        cause,
        counts: state === 'due' ? root.counts : null
    });
}
/** Puts every open rollout under the rules of that commit. What the earlier ones held a wave for is asked anew. */ function replaceRules({ rollouts }, commit) {
    for (const rollout of rollouts){
        Object.assign(rollout, {
            rules: commit,
            joinedRules: []
        });
        for (const { progress } of rollout.waves)if ((0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isWaiting */ .Gu)(progress)) progress.holds = [];
    }
}
/** Removes the rollouts that owe nothing, and lets their approvals lapse. */ function close(state) {
    const ended = state.rollouts.filter((rollout)=>!(0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .rootsOf */ .RD)(rollout).some(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR));
    state.rollouts = state.rollouts.filter((rollout)=>!ended.includes(rollout));
    state.approvals = (0,_approvals_js__WEBPACK_IMPORTED_MODULE_0__/* .outlasting */ .j)(state.approvals, ended);
}


/***/ }),

/***/ 60656:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dJ: () => (/* binding */ pullRequestClosed),
/* harmony export */   eJ: () => (/* binding */ endedProposals),
/* harmony export */   hw: () => (/* binding */ orphansOf),
/* harmony export */   rH: () => (/* binding */ wake)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78645);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87179);
/* harmony import */ var _ledger_proposals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7003);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68186);
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16547);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54648);
// What a pull request has applied goes back to its base branch once it is no longer open.






const MOST_LISTED = 50;
/** Runs none of the repository's code: the event's job has the pull request's identity, not the branch's. */ async function pullRequestClosed(context, pull) {
    const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(context.workspace, pull.baseBranch);
    const proposal = (0,_ledger_proposals_js__WEBPACK_IMPORTED_MODULE_1__/* .proposalOf */ .cE)(await ledger.read(), pull.number);
    // A merge's own push takes it up.
    if (proposal === undefined || pull.state !== 'closed') return;
    await ledger.update(`Close pull request ${pull.number}`, (state)=>{
        const closed = (0,_ledger_proposals_js__WEBPACK_IMPORTED_MODULE_1__/* .proposalOf */ .cE)(state, pull.number);
        if (closed) closed.closed = true;
    });
    if (proposal.units.length === 0) return;
    const listed = proposal.units.slice(0, MOST_LISTED).map(({ path })=>`- ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path)}`);
    const text = [
        `This pull request applied changes and was closed unmerged, so ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(pull.baseBranch)} owes these units, behind its gate:`,
        [
            ...listed,
            ...proposal.units.length > MOST_LISTED ? [
                '- and more'
            ] : []
        ].join('\n'),
        'A unit that this pull request created keeps its resources. The run that takes the others back names it in a warning.',
        await wake(context, pull.baseBranch)
    ];
    await (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .forgeIn */ .NP)(context).addComment(pull.number, text.join('\n\n'));
}
/** Starts a run on the branch. Returns a sentence that says how that went. */ async function wake(context, branch) {
    try {
        if (context.run === null) return 'The next run on its base branch takes it up.';
        await (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .forgeIn */ .NP)(context).dispatch(branch, context.run.id);
        return 'A run on its base branch is started.';
    } catch (error) {
        context.voice.say(`No run could be started on ${branch}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
        return 'No run could be started on its base branch. The next one takes it up.';
    }
}
/** The forge is asked, since the event of a close can be dropped, and a pull request can be reopened. */ async function endedProposals({ context, ledger, branch, head }) {
    const ended = [];
    for (const proposal of ledger.state.proposals){
        const pull = await context.forge?.pullRequest(proposal.number);
        // A run for a commit from before the merge would take its changes back.
        const isIn = pull?.state === 'merged' && await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_5__/* .tipOf */ .nM)(context.workspace.git, branch) === head;
        if (pull ? isIn || pull.state === 'closed' || pull.baseBranch !== branch : proposal.closed) ended.push(proposal);
    }
    return ended;
}
/** A warning of the units that a pull request created and its base branch does not have. */ function orphansOf({ number, units: applied }, units, owed) {
    const known = new Set(owed.flatMap(({ path, was })=>[
            path,
            was?.path
        ]));
    const orphans = applied.filter(({ path, from })=>from !== null && !units.has(path) && !known.has(path));
    if (orphans.length === 0) return [];
    return [
        `#${number} created ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)(orphans.map(({ path })=>path))}, which this branch does not have. The resources remain.`
    ];
}


/***/ }),

/***/ 54648:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N6: () => (/* binding */ leaseTermsOf),
/* harmony export */   NP: () => (/* binding */ forgeIn),
/* harmony export */   r7: () => (/* binding */ runKey)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78645);

function forgeIn({ forge }) {
    if (forge === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('This needs the forge. Set GITHUB_TOKEN and GITHUB_REPOSITORY.');
    return forge;
}
function leaseTermsOf({ workspace, forge, voice, run }) {
    return {
        run: run && {
            id: run.id,
            attempt: run.attempt
        },
        runFinished: async (id, attempt)=>await forge?.runFinished(id, attempt) ?? false,
        say: voice.say,
        signal: workspace.signal
    };
}
function runKey({ run }) {
    return run && `${run.id}/${run.attempt}`;
}


/***/ }),

/***/ 55500:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HK: () => (/* binding */ Locked),
/* harmony export */   O9: () => (/* binding */ notOpen),
/* harmony export */   R8: () => (/* binding */ freeClosedLocks),
/* harmony export */   ds: () => (/* binding */ freeLocks),
/* harmony export */   m5: () => (/* binding */ takeLocks)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78645);
/* harmony import */ var _ledger_locks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35968);
// Taking and freeing locks. The ledger's compare-and-swap decides a race, so nothing here waits for the lease.


/** Other pull requests have some of the units. */ class Locked extends _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_ {
    holders;
    constructor(holders){
        const lines = holders.map(({ pullRequest, by, units })=>`${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(units)} ${units.length === 1 ? 'is' : 'are'} locked by #${pullRequest} (${by}).`);
        super(`${lines.join(' ')} No lock was taken. Merge or close the holder, or comment /terragucci unlock on it.`), this.holders = holders;
    }
}
/** Takes all the units or, throwing `Locked`, none. */ async function takeLocks(context, ledger, claim) {
    const { pullRequest, by, units, alsoFree = [], keep } = claim;
    const others = (locks)=>(0,_ledger_locks_js__WEBPACK_IMPORTED_MODULE_0__/* .inTheWay */ .Mb)(locks, pullRequest, [
            ...units,
            ...alsoFree
        ]);
    const gone = await notOpen(context, others((await ledger.read()).locks));
    let holders = [];
    await change(ledger, `Lock units for pull request ${pullRequest}`, (state)=>{
        const locks = state.locks.filter((lock)=>!gone.includes(lock.pullRequest));
        holders = others(locks);
        const stays = keep && new Set([
            ...units,
            ...keep(state)
        ]);
        const kept = (0,_ledger_locks_js__WEBPACK_IMPORTED_MODULE_0__/* .lockedBy */ .KH)(locks, pullRequest).filter((unit)=>stays?.has(unit) ?? true);
        return (0,_ledger_locks_js__WEBPACK_IMPORTED_MODULE_0__/* .withLock */ .kK)(locks, {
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
/** Returns the units that it had. */ async function freeLocks(ledger, pullRequest) {
    let freed = [];
    await ledger.read();
    await change(ledger, `Free the locks of pull request ${pullRequest}`, ({ locks })=>{
        freed = (0,_ledger_locks_js__WEBPACK_IMPORTED_MODULE_0__/* .lockedBy */ .KH)(locks, pullRequest);
        return locks.filter((lock)=>lock.pullRequest !== pullRequest);
    });
    return freed;
}
/** GitHub starts no workflow when a pull request with conflicts is closed, and a run may be dropped. */ async function freeClosedLocks(context, ledger) {
    const gone = await notOpen(context, ledger.state.locks);
    await change(ledger, 'Free the locks of closed pull requests', ({ locks })=>locks.filter((lock)=>!gone.includes(lock.pullRequest)));
}
/** The holders that are merged or closed. Without a forge nobody can tell, and their locks stay. */ async function notOpen({ forge }, locks) {
    const gone = [];
    for (const { pullRequest } of locks){
        if (forge !== null && (await forge.pullRequest(pullRequest)).state !== 'open') gone.push(pullRequest);
    }
    return gone;
}
/** Writes only where the locks, as last read, would change. */ async function change(ledger, message, next) {
    if (JSON.stringify(next(ledger.state)) === JSON.stringify(ledger.state.locks)) return;
    await ledger.update(message, (state)=>state.locks = next(state));
}


/***/ }),

/***/ 7756:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ unfinishedFor),
/* harmony export */   X: () => (/* binding */ refuseUnmigrated)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78645);
/* harmony import */ var _plan_moves_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12024);
/* harmony import */ var _due_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91259);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2809);
// While a migration is pending or half done, a plan of its units would create or destroy what it moves.




/** The migrations of the working tree that name one of the units, and that the ledger does not know as finished. */ function unfinishedFor(workspace, state, paths) {
    const { migrations } = (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readMigrations */ .Yr)(workspace);
    return migrations.filter((each)=>!(0,_due_js__WEBPACK_IMPORTED_MODULE_1__/* .isFinished */ .$g)(state, each, migrations) && (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .unitsOf */ .$J)(each.moves).some((unit)=>paths.includes(unit)));
}
function refuseUnmigrated(workspace, state, paths) {
    const [first] = unfinishedFor(workspace, state, paths);
    if (first === undefined) return;
    const units = (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .unitsOf */ .$J)(first.moves).join(' and ');
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_(`${first.file} has not finished, and ${units} wait for it. Run terragucci apply to go on with it.`);
}


/***/ }),

/***/ 13048:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dh: () => (/* binding */ forgetDeletedIssues),
/* harmony export */   K7: () => (/* binding */ publishRollouts),
/* harmony export */   ht: () => (/* binding */ askOnIssues)
/* harmony export */ });
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67030);
/* harmony import */ var _plan_sketch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67584);
/* harmony import */ var _report_note_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33711);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70975);
/* harmony import */ var _rollout_rolling_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9020);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83275);
/* harmony import */ var _statuses_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77659);
// How a rollout shows on the forge: its notes, its issue where it has no pull request, and its commit status.








/** Its hold then asks on a new issue. */ async function forgetDeletedIssues(rolling) {
    for (const issue of rolling.ledger.state.rollouts.flatMap(({ issues })=>issues)){
        if (await rolling.context.forge?.isDeleted(issue) !== true) continue;
        await (0,_rollout_rolling_js__WEBPACK_IMPORTED_MODULE_5__/* .write */ .M9)(rolling, `Forget the deleted issue ${issue}`, ({ rollouts })=>{
            for (const rollout of rollouts)rollout.issues = rollout.issues.filter((number)=>number !== issue);
        });
    }
}
/** A hold needs a place to ask. */ async function askOnIssues(rolling) {
    const { forge } = rolling.context;
    for (const rollout of forge ? rolling.ledger.state.rollouts : []){
        if ((0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .threadsOf */ .Dm)(rollout).length > 0 || (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_1__/* .turnOf */ .LQ)(rollout)?.wave.progress.status !== 'held') continue;
        const number = await forge?.openIssue(`terragucci: approve rollout ${rollout.id}`, `${rollout.commits.join(', ')} came without a pull request, so its waves are approved here. This issue closes when the rollout ends.`);
        await (0,_rollout_rolling_js__WEBPACK_IMPORTED_MODULE_5__/* .write */ .M9)(rolling, `Ask about rollout ${rollout.id}`, ({ rollouts })=>{
            if (number !== undefined) rollouts.find(({ id })=>id === rollout.id)?.issues.push(number);
        });
    }
}
/** Returns the report with each wave's differences from its preview. */ async function publishRollouts(publishing, whole) {
    const { context, journal, touched, open, isNews, isMerged } = publishing;
    const { forge, workspace, run } = context;
    if (forge === null) return whole;
    const notes = new Map();
    for (const thread of touched.flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .threadsOf */ .Dm))notes.set(thread, await (0,_marker_js__WEBPACK_IMPORTED_MODULE_6__/* .findNote */ .GZ)(forge, thread, workspace.prefix));
    const waves = whole.waves.map((wave)=>({
            ...wave,
            preview: compare(publishing, whole, wave, notes)
        }));
    for (const rollout of touched){
        const own = (all)=>all.filter((each)=>each.rollout === rollout.id);
        const report = journal.withMessages({
            ...whole,
            roots: own(whole.roots),
            waves: own(waves)
        }, rollout.id);
        // Each on its own: a note that is refused must not cost the status.
        for (const thread of (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .threadsOf */ .Dm)(rollout)){
            const note = notes.get(thread) ?? null;
            // A push has come since, and its plan has the note.
            if (!isMerged && note !== null && note.marker.head !== whole.commit) continue;
            const marker = (0,_marker_js__WEBPACK_IMPORTED_MODULE_6__/* .rolloutMarker */ .Qf)(note, workspace.prefix, report);
            if (!isMerged) marker.phase = 'plan';
            const body = (0,_marker_js__WEBPACK_IMPORTED_MODULE_6__/* .noteBody */ .fZ)(marker, (limit)=>(0,_report_note_js__WEBPACK_IMPORTED_MODULE_3__.renderNote)(report, {
                    limit,
                    summaryUrl: run?.url
                }));
            await journal.attempt(()=>(0,_marker_js__WEBPACK_IMPORTED_MODULE_6__/* .putNote */ .IY)(forge, thread, note, body), rollout.id);
        }
        const status = {
            state: stateOf(rollout, report),
            description: (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .summaryLine */ .d)(report)
        };
        for (const commit of rollout.rewritten ? rollout.commits.slice(-1) : rollout.commits){
            // Chosen units give a commit a second rollout, whose end must not hide the first.
            if (status.state === 'success' && open.some(({ commits })=>commits.includes(commit))) continue;
            await journal.attempt(()=>(0,_statuses_js__WEBPACK_IMPORTED_MODULE_7__/* .setStatus */ .L)(context, commit, 'rollout', status), rollout.id);
        }
        for (const issue of (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .rootsOf */ .RD)(rollout).some(_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwed */ .mR) ? [] : rollout.issues){
            await journal.attempt(()=>forge.closeIssue(issue), rollout.id);
        }
    }
    const { commit: head, errors } = whole;
    if (isNews && head !== null && !touched.some(({ commits })=>commits.includes(head))) {
        const description = errors.length > 0 ? (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .summaryLine */ .d)(whole) : 'This push reaches no unit.';
        await (0,_statuses_js__WEBPACK_IMPORTED_MODULE_7__/* .setStatus */ .L)(context, head, 'rollout', {
            state: errors.length > 0 ? 'failure' : 'success',
            description
        });
    }
    return {
        ...whole,
        waves
    };
}
function stateOf(rollout, report) {
    if (!(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .rootsOf */ .RD)(rollout).some(_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwed */ .mR)) return 'success';
    return (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .exitCodeOf */ .F)(report) === 1 ? 'failure' : 'pending';
}
/** Each root that this run planned, against the latest of the merged pull requests that previewed it. */ function compare({ journal, touched }, report, wave, notes) {
    const pullRequests = touched.find(({ id })=>id === wave.rollout)?.pullRequests ?? [];
    const previews = new Map(pullRequests.flatMap((number)=>notes.has(number) ? [
            {
                number,
                marker: notes.get(number)?.marker
            }
        ] : []).sort((one, other)=>(one.marker?.run[0] ?? 0) - (other.marker?.run[0] ?? 0)).flatMap(({ number, marker })=>marker?.previews?.map(([path, sketch])=>[
                path,
                {
                    number,
                    sketch
                }
            ]) ?? []));
    let preview = null;
    for (const root of report.roots){
        const { number, sketch } = previews.get(root.path) ?? {};
        const isOfWave = root.rollout === wave.rollout && root.wave === wave.number;
        if (!isOfWave || number === undefined || !sketch || !journal.saw(root.rollout, root.path)) continue;
        preview ??= {
            pull_request: number,
            differences: []
        };
        // The preview was written before this run knew its secrets.
        for (const { previewed, ...difference } of (0,_plan_sketch_js__WEBPACK_IMPORTED_MODULE_2__/* .differences */ .tX)(sketch, (0,_plan_sketch_js__WEBPACK_IMPORTED_MODULE_2__/* .sketchOf */ .Mn)(root))){
            preview.differences.push({
                root: root.path,
                ...difference,
                previewed: previewed && journal.secrets.redact(previewed)
            });
        }
    }
    return preview;
}


/***/ }),

/***/ 77659:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ statusName),
/* harmony export */   L: () => (/* binding */ setStatus)
/* harmony export */ });
/** Each working directory of a repository has statuses of its own. */ function statusName(prefix, kind) {
    return prefix === '.' ? `terragucci/${kind}` : `terragucci/${kind} (${prefix})`;
}
async function setStatus({ forge, run, workspace: { prefix } }, commit, kind, { state, description }) {
    const context = statusName(prefix, kind);
    await forge?.setStatus(commit, {
        context,
        state,
        description,
        url: run?.url ?? null
    });
}


/***/ }),

/***/ 3587:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ isUnasked),
/* harmony export */   Y: () => (/* binding */ tellUntold)
/* harmony export */ });
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17886);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83275);
/* harmony import */ var _rollout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13048);
// A run can die, or the forge can fail, between a write of the ledger and the note about it. A later run makes that good.




/** A locked pull request refuses its note for good. */ const GIVEN_UP_AFTER_MS = 86_400_000;
/** Whether a wave was held for the newest commit, and no note has the command that approves it. */ async function isUnasked({ context, head, proposal }, { rollout, wave }) {
    const { forge, workspace } = context;
    const { progress } = wave;
    if (forge === null || proposal || !(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isWaiting */ .Gu)(progress) || progress.commit !== head) return false;
    if (!progress.approval.includes('comment') && !progress.approval.includes('sealed')) return false;
    for (const thread of (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .threadsOf */ .Dm)(rollout)){
        const note = await (0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .findNote */ .GZ)(forge, thread, workspace.prefix);
        if (note?.marker.phase === 'rollout' && note.text.includes(progress.digest.slice(0, 12))) return false;
    }
    return true;
}
/** Tells of the rollouts that ended untold. Returns the ids of those that need no further try. */ async function tellUntold(context, { state }, warn) {
    const settled = [];
    for (const { rollout, at } of context.forge ? state.untold : []){
        // A journal of its own: this is no part of the run's report, and must not fail it.
        const journal = new _journal_js__WEBPACK_IMPORTED_MODULE_1__/* .Journal */ .C('apply', context);
        journal.commit = rollout.commits.at(-1) ?? null;
        const report = journal.report([
            rollout
        ]);
        const publishing = {
            context,
            journal,
            touched: [
                rollout
            ],
            open: state.rollouts,
            isNews: false,
            isMerged: true
        };
        await journal.attempt(()=>(0,_rollout_js__WEBPACK_IMPORTED_MODULE_3__/* .publishRollouts */ .K7)(publishing, report));
        const [error] = journal.withMessages(report).errors;
        if (error !== undefined) warn(`Rollout ${rollout.id} has ended, and that could not be told on the forge: ${error}`);
        if (error === undefined || Date.now() - Date.parse(at) > GIVEN_UP_AFTER_MS) settled.push(rollout.id);
    }
    return settled;
}


/***/ }),

/***/ 75788:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ finish),
  w: () => (/* binding */ finishEarlier)
});

// EXTERNAL MODULE: ./estate/steps.js
var steps = __webpack_require__(77666);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(65817);
// EXTERNAL MODULE: ./ledger/file.js
var file = __webpack_require__(24608);
;// CONCATENATED MODULE: ./ledger/unfinished.js
// The units that have applied, and whose steps after the apply have yet to succeed.


const FORMAT = 1;
const schema = schemas/* object */.Ikc({
    format: schemas/* literal */.euz(FORMAT),
    units: schemas/* array */.YOg(schemas/* string */.YjP())
});
function unfinishedFile(workspace, branch) {
    return new file/* LedgerFile */.SR(workspace, branch, {
        name: 'unfinished.json',
        schema,
        empty: ()=>({
                format: FORMAT,
                units: []
            }),
        remedy: 'delete the file'
    });
}

// EXTERNAL MODULE: ./plan/plan.js
var plan_plan = __webpack_require__(1155);
// EXTERNAL MODULE: ./pipeline/guards/steps.js
var guards_steps = __webpack_require__(61301);
// EXTERNAL MODULE: ./pipeline/rollout/rolling.js
var rollout_rolling = __webpack_require__(9020);
;// CONCATENATED MODULE: ./pipeline/rollout/after-apply.js
// The steps after an apply. Where one fails the unit's next plan is empty, so the ledger has to remember it.





/** Runs them for the roots that have applied, and gives the cause for each that fails. */ async function finish(rolling, turn, paths, plans) {
    const { context, journal, branch } = rolling;
    if (!hasSteps(rolling, paths)) return new Map();
    const { failed } = await (0,guards_steps/* runSteps */.r)(await (0,rollout_rolling/* sceneOf */.cO)(rolling, turn), 'after apply', paths, plans);
    const file = unfinishedFile(context.workspace, branch);
    // Whatever becomes of this, the apply is recorded.
    await journal.attempt(async ()=>{
        if (failed.size === 0 && !(await file.read()).units.some((path)=>paths.includes(path))) return;
        await file.update('Record the steps after an apply', (data)=>({
                ...data,
                units: [
                    ...data.units.filter((path)=>!paths.includes(path)),
                    ...failed.keys()
                ]
            }));
    }, turn.rollout.id);
    return new Map([
        ...failed
    ].map(([path, cause])=>[
            path,
            `It has applied. ${cause}`
        ]));
}
/** The same for the roots that have nothing left to apply, and whose steps failed in an earlier run. */ async function finishEarlier(rolling, turn, plans) {
    const unchanged = [
        ...plans
    ].filter(([, { plan }])=>!(0,plan_plan/* hasChanges */.ik)(plan)).map(([path])=>path);
    if (!hasSteps(rolling, unchanged)) return new Map();
    const { units } = await unfinishedFile(rolling.context.workspace, rolling.branch).read();
    const due = unchanged.filter((path)=>units.includes(path));
    return finish(rolling, turn, due, plans);
}
function hasSteps({ context }, paths) {
    return (0,steps/* stepsAt */.X)(context.workspace.config.steps, 'after apply').some(({ matches })=>paths.some((it)=>matches(it)));
}


/***/ }),

/***/ 80411:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ recordedHolds),
/* harmony export */   e: () => (/* binding */ holdsOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78645);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);
/* harmony import */ var _rolling_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9020);



/** Why a wave needs an approval whatever `gate` says: its steps, its cost, or that it would undo a pull request. */ function holdsOf({ ledger, proposal }, saved) {
    const changing = new Set(saved.changing.map(({ path })=>path));
    const undone = ledger.state.proposals.flatMap(({ number, units })=>{
        const shared = units.map(({ path })=>path).filter((path)=>changing.has(path));
        if (number === proposal?.number || shared.length === 0) return [];
        return [
            `#${number} has applied ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .someOf */ .yU)(shared)} and is not merged, so this wave may undo its changes.`
        ];
    });
    return [
        ...saved.holds,
        ...undone
    ];
}
/** Those that the ledger has for the wave now. */ function recordedHolds(rolling, turn) {
    const { progress } = ((0,_rolling_js__WEBPACK_IMPORTED_MODULE_1__/* .turnIn */ .rn)(rolling, turn.rollout.id) ?? turn).wave;
    return (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isWaiting */ .Gu)(progress) ? progress.holds : [];
}


/***/ }),

/***/ 42687:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ke: () => (/* binding */ inspectTurn),
  Q7: () => (/* binding */ inspectionSchema),
  I9: () => (/* binding */ recall)
});

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(65817);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(73477);
// EXTERNAL MODULE: ./config/rules.js
var rules = __webpack_require__(9392);
// EXTERNAL MODULE: ./plan/change.js
var change = __webpack_require__(32332);
// EXTERNAL MODULE: ./plan/moves.js
var moves = __webpack_require__(12024);
;// CONCATENATED MODULE: ./report/schema.js




const costSchema = schemas/* object */.Ikc({
    monthly: schemas/* number */.aig().describe('What the change adds a month.'),
    currency: schemas/* string */.YjP()
});
const culpritSchema = schemas/* discriminatedUnion */.gMt('kind', [
    schemas/* object */.Ikc({
        kind: schemas/* literal */.euz('found'),
        principal: schemas/* string */.YjP(),
        at: schemas/* string */.YjP(),
        event: schemas/* string */.YjP()
    }),
    schemas/* object */.Ikc({
        kind: schemas/* literal */.euz('not-found')
    }),
    schemas/* object */.Ikc({
        kind: schemas/* literal */.euz('unknown'),
        why: schemas/* string */.YjP()
    })
]);
const driftSchema = schemas/* object */.Ikc({
    address: schemas/* string */.YjP(),
    deleted: schemas/* boolean */.zMY(),
    attributes: schemas/* array */.YOg(change/* resourceChangeSchema */.EY.shape.attributes.element.omit({
        forces_replacement: true
    })).describe('`before` is what the state has, and `after` the live value.'),
    caused_by: culpritSchema.nullable().describe('Null unless `respond.drift` is `attribute`.'),
    fixes: schemas/* array */.YOg(schemas/* object */.Ikc({
        attribute: schemas/* string */.YjP().nullable().describe('Null for a deleted resource.'),
        written: schemas/* object */.Ikc({
            file: schemas/* string */.YjP(),
            input: schemas/* string */.YjP()
        }).nullable(),
        reason: schemas/* string */.YjP().nullable().describe('Why it is not written back.')
    })).describe('Empty where nothing was to be written back.')
});
const rootSchema = schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    wave: schemas/* int */.Whr(),
    rollout: schemas/* string */.YjP().nullable().describe('The rollout that owes the root. Null outside `apply` and `status`.'),
    action: schemas/* enum */.k5n([
        'apply',
        'destroy'
    ]),
    direct: schemas/* boolean */.zMY(),
    reasons: schemas/* array */.YOg(schemas/* string */.YjP()),
    provisional: schemas/* boolean */.zMY().describe("In a pull request, a dependent: its plan is outside its wave's digest."),
    status: schemas/* enum */.k5n([
        'pending',
        'unchanged',
        'changes',
        'deferred',
        'parked',
        'failed',
        'applied',
        'drifted'
    ]),
    upstreams: schemas/* array */.YOg(schemas/* string */.YjP()).describe('The units that it depends on. Empty in `status`.'),
    reads: schemas/* array */.YOg(schemas/* object */.Ikc({
        path: schemas/* string */.YjP(),
        source: schemas/* enum */.k5n([
            'planned',
            'applied'
        ])
    })),
    terragrunt: schemas/* object */.Ikc({
        stack: schemas/* string */.YjP().nullable(),
        stack_file: schemas/* string */.YjP().nullable()
    }),
    counts: change/* countsSchema */.GB.nullable().describe('Null until the root is planned.'),
    resources: schemas/* array */.YOg(change/* resourceChangeSchema */.EY).describe('Empty also where an earlier run made the plan.'),
    outputs: schemas/* array */.YOg(change/* outputChangeSchema */.z_),
    drift: schemas/* array */.YOg(driftSchema).describe('In `drift`: the resources that were changed outside the code.'),
    cause: schemas/* string */.YjP().nullable().describe('Why the root failed, or is deferred or parked.'),
    remarks: schemas/* array */.YOg(schemas/* string */.YjP()).describe('What a reviewer should know, such as mocks that are the intended values.'),
    lock: schemas/* boolean */.zMY().describe("In `detect` and `plan`: whether a pull request's locks cover the root."),
    cost: costSchema.nullable().describe('Null where no cost command ran, or where it gave no price.'),
    policy: schemas/* object */.Ikc({
        deny: schemas/* array */.YOg(schemas/* string */.YjP()),
        warn: schemas/* array */.YOg(schemas/* string */.YjP())
    }).nullable().describe('Null where no policy ran.')
});
const waveSchema = schemas/* object */.Ikc({
    number: schemas/* int */.Whr(),
    rollout: schemas/* string */.YjP().nullable(),
    roots: schemas/* array */.YOg(schemas/* string */.YjP()),
    digest: schemas/* string */.YjP().nullable(),
    preview: schemas/* object */.Ikc({
        pull_request: schemas/* int */.Whr(),
        differences: schemas/* array */.YOg(change/* differenceSchema */.nx.extend({
            root: schemas/* string */.YjP()
        }))
    }).nullable().describe("Where the wave's plans differ from those that the merged pull request showed. Null without a preview."),
    unstable: schemas/* array */.YOg(schemas/* object */.Ikc({
        root: schemas/* string */.YjP(),
        resource: schemas/* string */.YjP(),
        attribute: schemas/* string */.YjP()
    })).describe('Attributes whose value differs on every plan, so that the digest never settles.'),
    status: schemas/* enum */.k5n([
        'pending',
        'unchanged',
        'planned',
        'held',
        'applied',
        'failed'
    ]),
    approval: schemas/* array */.YOg(rules/* approvalMode */.l).describe('The ways to approve the digest. Empty where the gate needs no approval.'),
    cost: costSchema.nullable().describe('The sum of its roots. Null where any of them has no price.'),
    holds: schemas/* array */.YOg(schemas/* string */.YjP()).describe('Why the wave needs an approval whatever `gate` says.'),
    missing: schemas/* array */.YOg(schemas/* string */.YjP()).describe('What `approvers` still asks for, and why an approval did not count.'),
    approved_by: schemas/* array */.YOg(schemas/* string */.YjP()),
    asked_on: schemas/* array */.YOg(schemas/* int */.Whr()).describe('The pull requests or the issue where a comment approves the wave.'),
    moves: schemas/* array */.YOg(moves/* moveSchema */.Tq.extend({
        migration: schemas/* string */.YjP()
    })).optional().describe('Only in a wave of migrations. Each of its roots is listed once, with the later wave that plans it.'),
    errand: schemas/* object */.Ikc({
        name: schemas/* string */.YjP(),
        command: schemas/* string */.YjP()
    }).nullable().describe('For a digest that is held outside any rollout: what it is for, and what to run once it is approved.')
});
const reportSchema = schemas/* object */.Ikc({
    schema: schemas/* literal */.euz(1),
    command: schemas/* enum */.k5n([
        'detect',
        'plan',
        'apply',
        'status',
        'drift',
        'export',
        'ephemeral'
    ]),
    directory: schemas/* string */.YjP().describe('The working directory, relative to the repository. `.` at its root.'),
    commit: schemas/* string */.YjP().nullable(),
    outdated: schemas/* string */.YjP().nullable().describe('Why the note no longer matches the head or the base.'),
    roots: schemas/* array */.YOg(rootSchema),
    waves: schemas/* array */.YOg(waveSchema).describe('Rollouts that go on apart each number their own waves.'),
    ahead: schemas/* object */.Ikc({
        digest: schemas/* string */.YjP(),
        waves: schemas/* array */.YOg(schemas/* object */.Ikc({
            number: schemas/* int */.Whr(),
            digest: schemas/* string */.YjP()
        })),
        approval: schemas/* array */.YOg(rules/* approvalMode */.l)
    }).nullable().describe('With `approve_ahead`: one digest over the previewed waves, and what each must hash to.'),
    locks: schemas/* array */.YOg(schemas/* object */.Ikc({
        pull_request: schemas/* int */.Whr(),
        roots: schemas/* array */.YOg(schemas/* string */.YjP())
    })).describe('In `status`, who has locked what.'),
    drift: schemas/* object */.Ikc({
        issue: schemas/* int */.Whr().nullable(),
        pull_request: schemas/* int */.Whr().nullable(),
        mapped_branch: schemas/* string */.YjP().nullable().describe('The branch that was checked, unless it is the default one.')
    }).nullable().describe('In `drift`: the issue and the pull request, while they are open.'),
    copies: schemas/* array */.YOg(schemas/* object */.Ikc({
        pull_request: schemas/* int */.Whr(),
        name: schemas/* string */.YjP(),
        expires: iso/* datetime */.w$(),
        roots: schemas/* array */.YOg(schemas/* object */.Ikc({
            path: schemas/* string */.YjP(),
            address: schemas/* string */.YjP()
        }))
    })).optional().describe('In `ephemeral`: the copies that are recorded when the run ends.'),
    warnings: schemas/* array */.YOg(schemas/* string */.YjP()),
    errors: schemas/* array */.YOg(schemas/* string */.YjP()).describe('What stopped the run, where that is not the failure of one root.')
});

// EXTERNAL MODULE: ./pipeline/guards/inspect.js + 5 modules
var inspect = __webpack_require__(86041);
// EXTERNAL MODULE: ./pipeline/rollout/rolling.js
var rollout_rolling = __webpack_require__(9020);
// EXTERNAL MODULE: ./pipeline/rollout/rules-commits.js
var rules_commits = __webpack_require__(70697);
;// CONCATENATED MODULE: ./pipeline/rollout/inspection.js
// What steps, policy and cost made of a wave's plans. It is saved with them, so a later step need not ask again.





const inspectionSchema = schemas/* object */.Ikc({
    /** The commits whose policy and cost rules the plans met. */ rules: schemas/* array */.YOg(schemas/* string */.YjP().nullable()),
    holds: schemas/* array */.YOg(schemas/* string */.YjP()),
    cost: waveSchema.shape.cost,
    roots: schemas/* array */.YOg(rootSchema.pick({
        path: true,
        cost: true,
        policy: true
    }))
});
async function inspectTurn(rolling, turn, plans) {
    const { journal } = rolling;
    const { id } = turn.rollout;
    const rules = await (0,rules_commits/* rulesCommits */.Y)(rolling, turn.rollout);
    const { failed, holds } = await (0,inspect/* inspect */.N)(await (0,rollout_rolling/* sceneOf */.cO)(rolling, turn), rules, plans);
    const roots = [
        ...plans.keys()
    ].map((path)=>{
        const { cost = null, policy = null } = journal.ofRoot(id, path);
        return {
            path,
            cost,
            policy
        };
    });
    const inspection = {
        rules,
        holds,
        roots,
        cost: journal.ofWave(id, turn.wave.number).cost ?? null
    };
    return {
        failed,
        inspection
    };
}
/** The holds of plans that an earlier process inspected. Null where the rules have changed since, and deny them. */ async function recall(rolling, turn, plans, earlier) {
    const { journal } = rolling;
    if ((await (0,rules_commits/* rulesCommits */.Y)(rolling, turn.rollout)).join() !== earlier.rules.join()) {
        const { failed, inspection } = await inspectTurn(rolling, turn, plans);
        return failed.size > 0 ? null : inspection.holds;
    }
    for (const { path, ...found } of earlier.roots)journal.root(turn.rollout.id, path, found);
    journal.wave(turn.rollout.id, turn.wave.number, {
        cost: earlier.cost
    });
    return earlier.holds;
}


/***/ }),

/***/ 18558:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g0: () => (/* binding */ awaitGate),
  dG: () => (/* binding */ planTurn),
  re: () => (/* binding */ refuseForeign),
  vf: () => (/* binding */ refuseUnsound)
});

// UNUSED EXPORTS: settleRoots

// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
// EXTERNAL MODULE: ./ledger/waves.js
var waves = __webpack_require__(67030);
// EXTERNAL MODULE: ./plan/plan.js
var plan_plan = __webpack_require__(1155);
// EXTERNAL MODULE: ./pipeline/approvals/environment.js
var environment = __webpack_require__(2485);
// EXTERNAL MODULE: ./pipeline/branches.js
var branches = __webpack_require__(89227);
// EXTERNAL MODULE: ./pipeline/context.js
var pipeline_context = __webpack_require__(54648);
// EXTERNAL MODULE: ./pipeline/digest.js
var digest = __webpack_require__(6407);
// EXTERNAL MODULE: ./pipeline/migrations/guard.js
var guard = __webpack_require__(7756);
// EXTERNAL MODULE: ./pipeline/planning.js
var planning = __webpack_require__(23522);
// EXTERNAL MODULE: ./pipeline/safety/deletions.js
var deletions = __webpack_require__(41565);
// EXTERNAL MODULE: ./pipeline/safety/former.js
var former = __webpack_require__(53453);
// EXTERNAL MODULE: ./pipeline/safety/vet.js + 1 modules
var vet = __webpack_require__(66211);
// EXTERNAL MODULE: ./pipeline/rollout/after-apply.js + 1 modules
var after_apply = __webpack_require__(75788);
// EXTERNAL MODULE: ./pipeline/rollout/holds.js
var rollout_holds = __webpack_require__(80411);
// EXTERNAL MODULE: ./pipeline/rollout/inspection.js + 1 modules
var rollout_inspection = __webpack_require__(42687);
// EXTERNAL MODULE: ./pipeline/rollout/judge.js + 2 modules
var judge = __webpack_require__(77961);
// EXTERNAL MODULE: ./pipeline/rollout/rolling.js
var rollout_rolling = __webpack_require__(9020);
// EXTERNAL MODULE: ./pipeline/rollout/saved.js
var rollout_saved = __webpack_require__(10350);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./plan/describe.js
var describe = __webpack_require__(36753);
// EXTERNAL MODULE: ./plan/sketch.js
var plan_sketch = __webpack_require__(67584);
;// CONCATENATED MODULE: ./pipeline/rollout/unstable.js





/** A held wave came out with another digest. Planning once more tells moved state from an input that never settles. */ async function explainNewDigest(rolling, turn, first) {
    const { journal, checkouts } = rolling;
    const checkout = await checkouts.of(turn.roots);
    const roots = turn.roots.filter((root)=>first.changing.some(({ path })=>path === root.path));
    // timestamp() counts seconds.
    await (0,promises_.setTimeout)(1000);
    const again = await checkout.driver.preview((0,digest/* driverWave */.M)(roots), new Map());
    const second = new Map([
        ...again
    ].filter((entry)=>entry[1].kind === 'planned'));
    const changed = `The plans of ${(0,rollout_rolling/* nameOf */.Vb)(turn)} changed after it was held, so its earlier digest no longer counts.`;
    if (second.size < roots.length || (await (0,digest/* digestWave */.w)(roots, second, checkout))?.digest === first.digest) {
        journal.warnings.push(changed);
        return;
    }
    const sketch = (plan)=>(0,plan_sketch/* sketchOf */.Mn)((0,describe/* describe */.q)(plan, journal.secrets, {
            values: true
        }));
    const unstable = [
        ...second
    ].flatMap(([root, { plan }])=>(0,plan_sketch/* differences */.tX)(sketch(first.plans.get(root)?.plan ?? plan), sketch(plan)).map(({ resource, attribute })=>({
                root,
                resource,
                // The keys below an attribute may come from inside a value.
                attribute: journal.showsValues(root, checkout) ? attribute ?? '' : (attribute ?? '').replace(/\W.*/, '')
            })));
    journal.wave(turn.rollout.id, turn.wave.number, {
        unstable
    });
    if (unstable.length > 0) return;
    journal.warnings.push(`${changed} A sensitive value differs on every plan. Make it stable, or set the input plan-key, so that the very plans that were approved apply.`);
}

;// CONCATENATED MODULE: ./pipeline/rollout/plan-turn.js




















/** The checks that come from git and the checkout, and so hold whatever the ledger says. */ async function refuseUnsound(rolling, turn) {
    const { checkouts, ledger, head, context } = rolling;
    context.workspace.signal.throwIfAborted();
    const { survey } = checkouts.head;
    const { paths } = (0,digest/* driverWave */.M)(turn.roots);
    await survey.settle(paths);
    // Migrations come before all else, and are held to their states when they are planned.
    if (turn.wave.migrations) return;
    const early = (0,waves/* outOfOrder */.wC)(turn, ledger.state, survey.units);
    if (early) throw new errors/* Refusal */.P_(`${early.path} reads a unit that is still owed. Apply with --all to cut the waves again.`);
    await refuseForeign(rolling, paths);
    (0,guard/* refuseUnmigrated */.X)(context.workspace, ledger.state, paths);
    await (0,deletions/* confirmDeleted */.Ir)(checkouts, turn.roots, head);
    survey.verify(turn.roots.filter((root)=>!root.destroy).map((root)=>root.path));
}
async function refuseForeign({ context, branch }, paths) {
    const elsewhere = await (0,branches/* elsewhereOf */.q3)(context, branch, null);
    const foreign = paths.find((path)=>elsewhere(path) !== null);
    if (foreign !== undefined) throw new errors/* Refusal */.P_(`${foreign} is not applied from ${branch}: see apply.branches.`);
}
/** Plans a wave against real state, asks the gate, and records the outcome. `handOver` keeps even a free wave's plans. */ async function planTurn(rolling, turn, { handOver }) {
    const checkout = await rolling.checkouts.of(turn.roots);
    const directory = await (0,rollout_saved/* prepare */.iA)(checkout);
    let planning;
    try {
        rolling.context.voice.say(`Planning ${(0,rollout_rolling/* nameOf */.Vb)(turn)}.`);
        const plan = turn.wave.migrations ? (await __webpack_require__.e(/* import() */ 6884).then(__webpack_require__.bind(__webpack_require__, 96884))).planMigrations : planInto;
        return planning = await plan(rolling, turn, directory, handOver);
    } finally{
        if (planning === undefined || !('saved' in planning)) await (0,rollout_saved/* discard */.vf)(directory);
    }
}
async function planInto(rolling, turn, directory, handOver) {
    const { context, journal, checkouts } = rolling;
    const { id } = turn.rollout;
    const scene = await (0,rollout_rolling/* sceneOf */.cO)(rolling, turn);
    const { checkout } = scene;
    await (0,former/* recallSecrets */.f)(checkouts, turn.roots, journal);
    const planned = await (0,planning/* planWithSteps */.l)(scene, (0,digest/* driverWave */.M)(turn.roots), (wave)=>checkout.driver.plan(wave, (0,rollout_saved/* plansIn */.Q5)(directory)));
    const { plans, failed, holds: stepHolds } = planned;
    const fail = (faults)=>{
        for (const [path, cause] of faults){
            journal.ended(id, path, {
                kind: 'failed',
                cause,
                log: ''
            });
            plans.delete(path);
            failed.add(path);
        }
    };
    context.workspace.signal.throwIfAborted();
    const { faults, addresses, kept } = await vetTurn(rolling, turn, plans);
    fail(faults);
    for (const path of kept.keys()){
        journal.forget(id, path);
        plans.delete(path);
    }
    const { inspection, failed: denied } = await (0,rollout_inspection/* inspectTurn */.Ke)(rolling, turn, plans);
    fail(denied);
    fail(await (0,after_apply/* finishEarlier */.w)(rolling, turn, plans));
    const settle = (verb, progress)=>(0,rollout_rolling/* writeWave */.Lx)(rolling, turn, verb, (wave, rollout)=>{
            settleRoots(wave, plans, kept);
            for (const root of (0,state/* plannedRootsOf */.L2)(rollout)){
                if (!faults.has(root.path)) root.address = addresses.get(root.path) ?? root.address;
            }
            rollout.vetted ||= failed.size === 0;
            wave.progress = progress;
        });
    const run = (0,pipeline_context/* runKey */.r7)(context);
    if (failed.size > 0) {
        await settle('Fail', {
            status: 'failed',
            run,
            roots: [
                ...failed
            ]
        });
        return {
            kind: 'failed'
        };
    }
    const digested = await (0,digest/* digestWave */.w)(turn.roots, plans, checkout);
    if (digested === null) {
        await settle('Pass', {
            status: 'unchanged'
        });
        return {
            kind: 'unchanged'
        };
    }
    await (0,rollout_saved/* complete */.My)(directory, {
        checkout: checkout.workspace.git.root,
        stepHolds,
        inspection
    });
    const saved = {
        ...digested,
        directory,
        plans,
        restored: false,
        holds: [
            ...stepHolds,
            ...inspection.holds
        ]
    };
    const progress = await awaitGate(rolling, turn, saved, handOver);
    const { status } = progress;
    await settle(status === 'held' ? 'Hold' : 'Plan', progress);
    const earlier = turn.wave.progress;
    const isOther = (0,state/* isWaiting */.Gu)(earlier) && earlier.digest !== saved.digest;
    if (status === 'held' && progress.saved === null && isOther) await explainNewDigest(rolling, turn, saved);
    return {
        kind: status,
        saved
    };
}
/** Asks the gate about a wave that was just planned, and stores the plans that a later job needs. */ async function awaitGate(rolling, turn, saved, handOver) {
    const { context, journal, head } = rolling;
    const { digest, changing, directory, moving } = saved;
    const holds = (0,rollout_holds/* holdsOf */.e)(rolling, saved);
    const { verdict, approval, missing } = await (0,judge/* judge */.S)(rolling, turn, {
        digest,
        changing,
        holds
    });
    journal.wave(turn.rollout.id, turn.wave.number, {
        missing
    });
    const status = verdict.kind === 'held' ? 'held' : 'planned';
    const isKept = !moving && (status === 'held' || handOver);
    const stored = isKept ? await context.store?.save(directory, (0,rollout_saved/* labelOf */.Wy)(turn, digest)) : null;
    const run = (0,pipeline_context/* runKey */.r7)(context);
    const earlier = turn.wave.progress;
    const same = (0,state/* isWaiting */.Gu)(earlier) && earlier.digest === digest ? earlier : null;
    // A job that was handed the digest has had its review, perhaps in a later attempt of the run.
    const asked = same?.run === run || rolling.handed === digest ? same : null;
    const reviews = asked?.reviews ?? (approval.includes('environment') ? await (0,environment/* reviewsSoFar */.n)(context) : []);
    const waiting = {
        digest,
        commit: head,
        run: asked?.run ?? run,
        approval,
        holds,
        reviews,
        shown: same?.shown ?? []
    };
    return {
        status,
        ...waiting,
        saved: stored ?? null,
        sharing: null
    };
}
async function vetTurn({ checkouts, journal }, { rollout, roots }, plans) {
    const warn = (text)=>journal.warnings.push(text);
    if (roots.some((root)=>root.destroy)) {
        return {
            ...await (0,deletions/* claimsOn */.RY)(checkouts, plans, new Map(), {
                warn
            }),
            addresses: new Map()
        };
    }
    const vetted = await (0,vet/* vet */.A)(checkouts, {
        roots: (0,state/* plannedRootsOf */.L2)(rollout),
        plans,
        first: !rollout.vetted,
        warn
    });
    return {
        ...vetted,
        kept: new Map()
    };
}
/** A root stops being owed when its own plan is empty, whatever becomes of the rest of its wave. */ function settleRoots(wave, plans, kept) {
    for (const root of wave.roots.filter(({ state })=>state === 'due')){
        const plan = plans.get(root.path)?.plan;
        root.counts = plan && (0,plan_plan/* hasChanges */.ik)(plan) ? (0,plan_plan/* countsOf */.mQ)(plan) : null;
        if (plan && !(0,plan_plan/* hasChanges */.ik)(plan)) root.state = 'unchanged';
        if (kept.has(root.path)) Object.assign(root, {
            state: 'left',
            cause: kept.get(root.path)
        });
    }
}


/***/ }),

/***/ 71722:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pd: () => (/* binding */ newRolloutId),
  g1: () => (/* binding */ record),
  ko: () => (/* binding */ selects)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./estate/glob.js
var glob = __webpack_require__(70415);
// EXTERNAL MODULE: ./ledger/proposals.js
var proposals = __webpack_require__(7003);
// EXTERNAL MODULE: ./ledger/rollouts.js
var rollouts = __webpack_require__(38744);
// EXTERNAL MODULE: ./ledger/state.js
var ledger_state = __webpack_require__(96497);
// EXTERNAL MODULE: ./tools/git/history.js
var git_history = __webpack_require__(16547);
// EXTERNAL MODULE: ./pipeline/before-merge/closed.js
var before_merge_closed = __webpack_require__(60656);
// EXTERNAL MODULE: ./pipeline/branches.js
var branches = __webpack_require__(89227);
// EXTERNAL MODULE: ./pipeline/change.js + 2 modules
var change = __webpack_require__(75585);
// EXTERNAL MODULE: ./pipeline/chosen.js
var chosen = __webpack_require__(86773);
// EXTERNAL MODULE: ./pipeline/context.js
var pipeline_context = __webpack_require__(54648);
// EXTERNAL MODULE: ./pipeline/detect.js + 1 modules
var detect = __webpack_require__(7216);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./ledger/migrations.js
var migrations = __webpack_require__(6607);
// EXTERNAL MODULE: ./pipeline/rollout/standing.js
var rollout_standing = __webpack_require__(57217);
// EXTERNAL MODULE: ./pipeline/migrations/due.js
var due = __webpack_require__(91259);
// EXTERNAL MODULE: ./pipeline/migrations/files.js + 1 modules
var files = __webpack_require__(2809);
;// CONCATENATED MODULE: ./pipeline/migrations/record.js
// What a run on the branch makes of migrations/, before anything runs.





async function arrivingMigrations(rolling, bases, elsewhere) {
    const { context, checkouts, ledger, journal, head } = rolling;
    const { workspace } = context;
    const { open, all, emptied, warnings } = await (0,due/* dueMigrations */.Eh)(checkouts, {
        bases,
        elsewhere,
        state: ()=>Promise.resolve(ledger.state)
    });
    journal.warnings.push(...warnings);
    (0,due/* refuseAbandoned */.TK)(ledger.state, all);
    const committed = open.length > 0 ? await (0,files/* filesAt */.Tl)(workspace, head) : new Set();
    const loose = open.filter(({ file })=>!committed.has(file));
    (0,rollout_standing/* refuseAny */.nV)('These migrations are not committed', loose.map(({ file })=>external_node_path_.posix.join(workspace.prefix, file)));
    const isSame = (one)=>(other)=>one.name === other.name && one.hash === other.hash;
    const owed = ledger.state.rollouts.flatMap(migrations/* owedMigrations */.TE);
    for (const { file, moves } of owed.filter(({ name })=>!all.some((each)=>each.name === name))){
        const sources = [
            ...new Set(moves.map(({ from })=>from))
        ].join(' and ');
        journal.warnings.push(`${file} was deleted before it ran. What it named stays in the state of ${sources}.`);
    }
    const tidy = (state)=>{
        (0,migrations/* withdraw */.ne)(state.rollouts, (each)=>open.some(isSame(each)), checkouts.head.survey.units);
        state.migrations = all.flatMap((file)=>{
            const known = state.migrations.find(({ name })=>name === file.name);
            return known ?? ((0,due/* isFinished */.$g)(state, file, all) ? {
                name: file.name,
                hash: file.hash,
                begun: null
            } : []);
        });
    };
    return {
        migrations: open.filter((each)=>!owed.some(isSame(each))),
        emptied,
        tidy
    };
}

// EXTERNAL MODULE: ./pipeline/rules.js
var rules = __webpack_require__(884);
// EXTERNAL MODULE: ./pipeline/safety/former.js
var former = __webpack_require__(53453);
// EXTERNAL MODULE: ./pipeline/rollout/rolling.js
var rollout_rolling = __webpack_require__(9020);
;// CONCATENATED MODULE: ./pipeline/rollout/record.js


















const RUNS_KEPT = 20;
const newRolloutId = (head)=>`${head.slice(0, 7)}-${(0,external_node_crypto_.randomBytes)(2).toString('hex')}`;
/** Whether the run brings units of its own. The later jobs of a workflow run repeat the inputs of its first. */ function selects(context, opening, state) {
    const { base, all, units = [] } = opening;
    return (base !== undefined || all === true || units.length > 0) && !state.runs.includes(keyOf(context, opening) ?? '');
}
/** Two steps of one run that name different units are two requests. */ function keyOf(context, { units = [] }) {
    const key = (0,pipeline_context/* runKey */.r7)(context);
    return key && [
        key,
        ...units
    ].join(' ');
}
/** Makes owed all that came since the commit last seen, before anything runs. Returns the roots that this reached. */ async function record(rolling, standing, opening) {
    const { context, ledger, checkouts, journal, head, branch } = rolling;
    const { git, config } = context.workspace;
    const { survey } = checkouts.head;
    const running = [
        ...survey.units.values()
    ].filter((unit)=>unit.excluded === null).map((unit)=>unit.path);
    (0,rollout_standing/* refuseAny */.nV)('These units are not committed', await survey.uncommitted(running));
    const selected = selects(context, opening, ledger.state);
    const named = selected && opening.base !== undefined ? await (0,git_history/* mergeBaseWith */.O$)(git, opening.base) : null;
    const { seen } = ledger.state;
    const rewritten = standing === 'rewritten';
    const since = rewritten ? null : seen;
    const bases = [
        ...new Set([
            named,
            since
        ])
    ].filter((base)=>base !== null && base !== head);
    const everything = (selected ? opening.all === true : standing === 'first') ? detect.ALL : null;
    const all = rewritten ? `the history of ${branch} was rewritten` : everything;
    const origin = rewritten ? await afterRewrite(rolling, seen) : since ?? named ?? await (0,git_history/* parentOf */.gN)(git, head) ?? head;
    const elsewhere = await (0,branches/* elsewhereOf */.q3)(context, branch, origin);
    const ended = await (0,before_merge_closed/* endedProposals */.eJ)(rolling);
    const also = new Map(ended.flatMap(({ number, units })=>units.map(({ path })=>[
                path,
                (0,proposals/* leftBy */.jf)(number)
            ])));
    const globs = selected && opening.units || [];
    for (const [path, reason] of (0,chosen/* chosenBy */.m)(globs, survey.units, elsewhere))also.set(path, reason);
    const compared = rewritten ? [] : bases;
    const { migrations, emptied, tidy } = await arrivingMigrations(rolling, compared, elsewhere);
    const extent = {
        bases: compared,
        all,
        merged: true,
        elsewhere,
        also,
        migrations,
        emptied
    };
    const { roots, spared, warnings } = await (0,change/* changeOf */.C)(checkouts, extent);
    journal.warnings.push(...warnings, ...ended.flatMap((proposal)=>(0,before_merge_closed/* orphansOf */.hw)(proposal, survey.units, roots)));
    const brought = async ()=>origin === null || origin === head ? [] : (0,git_history/* commitsBetween */.$q)(git, origin, head);
    const commits = roots.length > 0 && context.forge ? await brought() : [];
    const pullRequests = commits.length > 0 ? await context.forge?.mergedPullRequests(commits, branch) ?? [] : [];
    const newRules = roots.length === 0 && standing === 'ahead' && seen !== null && (await (0,rules/* rulesDiffer */.cd)(context.workspace, seen, head)).length > 0;
    const owed = ledger.state.rollouts.flatMap(ledger_state/* rootsOf */.RD).filter(ledger_state/* isOwed */.mR);
    await survey.settle(owed.map(({ path })=>path));
    const after = await (0,former/* formerReaders */.u)(checkouts, owed, roots);
    const id = newRolloutId(head);
    const isExcluded = (0,glob/* matcher */.jN)(config.terragrunt.exclude);
    const isSpared = (path)=>rewritten || isExcluded(path) || spared.has(path) || emptied.has(path);
    const spent = ended.flatMap(({ rollouts })=>rollouts.flatMap((rollout)=>rollout.spent));
    const isOpen = (number)=>!ended.some((proposal)=>proposal.number === number);
    const reopened = ledger.state.proposals.flatMap(({ number, closed })=>closed && isOpen(number) ? [
            number
        ] : []);
    const edit = (state)=>{
        const key = keyOf(context, opening);
        state.seen = head;
        if (selected && key !== null) state.runs = [
            ...state.runs,
            key
        ].slice(-RUNS_KEPT);
        if (newRules) (0,rollouts/* replaceRules */.St)(state, head);
        state.proposals = state.proposals.filter(({ number })=>isOpen(number));
        for (const proposal of state.proposals)if (reopened.includes(proposal.number)) proposal.closed = false;
        // One that has another base now is open still, so nothing else frees its locks.
        state.locks = state.locks.filter(({ pullRequest })=>isOpen(pullRequest));
        const push = {
            id,
            commit: head,
            rules: origin,
            rewritten,
            pullRequests,
            roots,
            after,
            spent,
            migrations
        };
        tidy(state);
        if (roots.length + migrations.length > 0) (0,rollouts/* open */.ho)(state, push, survey.units, config.waves.canary);
        (0,rollouts/* review */.NQ)(state, survey.units, isSpared, elsewhere);
    };
    const trial = structuredClone(ledger.state);
    edit(trial);
    if (!(0,external_node_util_.isDeepStrictEqual)(trial, ledger.state)) await (0,rollout_rolling/* write */.M9)(rolling, `Record ${head.slice(0, 7)}`, edit);
    for (const { path, state } of ledger.state.rollouts.flatMap(ledger_state/* rootsOf */.RD)){
        const why = survey.units.has(path) ? 'excluded' : 'not found as a unit';
        if (state === 'parked') journal.warnings.push(`${path} is parked: it is owed a change, but it is ${why}.`);
    }
    return roots;
}
/** Reports what a rewrite of the branch took away. Returns the last commit that both histories share. */ async function afterRewrite({ context, checkouts, journal, head, branch }, seen) {
    const { git } = context.workspace;
    journal.warnings.push(`The commit last applied is no longer on ${branch}, so every unit is owed and every wave needs an approval.`);
    if (seen === null || await (0,git_history/* findCommit */.fq)(git, seen) === null) {
        journal.warnings.push('That commit is lost, so the units that went with it cannot be named. None is destroyed.');
        return null;
    }
    for (const { path } of (await checkouts.head.survey.reach(seen)).vanished){
        journal.warnings.push(`${path} vanished with the rewrite and is not destroyed. To destroy it, restore and delete it.`);
    }
    return (0,git_history/* mergeBase */.wu)(git, seen, head);
}


/***/ }),

/***/ 9020:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lx: () => (/* binding */ writeWave),
/* harmony export */   M9: () => (/* binding */ write),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   cO: () => (/* binding */ sceneOf),
/* harmony export */   rn: () => (/* binding */ turnIn)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78645);
/* harmony import */ var _ledger_rollouts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38744);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67030);



/** New rules alone must not rewrite a note: only the run that planned a held wave has its details. */ const shown = (rollout)=>JSON.stringify({
        ...rollout,
        rules: null
    });
async function write(rolling, message, edit, entry) {
    const { context, lease, touched, proposal } = rolling;
    let changed = [];
    await lease.update(message, (state)=>{
        const before = new Set(state.rollouts.map(shown));
        edit(state);
        changed = state.rollouts.filter((rollout)=>!before.has(shown(rollout)));
        (0,_ledger_rollouts_js__WEBPACK_IMPORTED_MODULE_0__/* .close */ .VN)(state);
        const ended = context.forge && !proposal ? changed.filter((rollout)=>!state.rollouts.includes(rollout)) : [];
        state.untold.push(...ended.map((rollout)=>({
                rollout,
                at: new Date().toISOString()
            })));
    }, entry);
    for (const rollout of changed)touched.set(rollout.id, rollout);
}
/** Edits the turn's wave as the ledger has it now. */ function writeWave(rolling, turn, verb, edit, entry) {
    const find = (state)=>{
        const rollout = state.rollouts.find(({ id })=>id === turn.rollout.id);
        const wave = rollout?.waves.find(({ number })=>number === turn.wave.number);
        if (!rollout || !wave) throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_(`The ledger no longer has ${nameOf(turn)}. Run again.`);
        edit(wave, rollout, state);
    };
    return write(rolling, `${verb} ${nameOf(turn)}`, find, entry);
}
function turnIn({ ledger }, id) {
    const rollout = ledger.state.rollouts.find((each)=>each.id === id);
    return rollout ? (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_1__/* .turnOf */ .LQ)(rollout) : null;
}
async function sceneOf({ context, journal, checkouts }, { rollout, wave, roots }) {
    return {
        context,
        journal,
        checkout: await checkouts.of(roots),
        rollout: rollout.id,
        wave: wave.number
    };
}
const nameOf = ({ rollout, wave })=>`wave ${wave.number} of rollout ${rollout.id}`;


/***/ }),

/***/ 10350:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Je: () => (/* binding */ retrieve),
/* harmony export */   My: () => (/* binding */ complete),
/* harmony export */   PF: () => (/* binding */ restore),
/* harmony export */   Q5: () => (/* binding */ plansIn),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   _g: () => (/* binding */ isPrepared),
/* harmony export */   iA: () => (/* binding */ prepare),
/* harmony export */   vf: () => (/* binding */ discard)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(65817);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(78645);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(16547);
/* harmony import */ var _branches_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89227);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6407);
/* harmony import */ var _guards_steps_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61301);
/* harmony import */ var _safety_former_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(53453);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(97939);
/* harmony import */ var _inspection_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(42687);
/* harmony import */ var _rolling_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9020);
// A wave's saved plans between its plan and its apply: in a private directory, and with a plan key in the store too.














const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_11__/* .literal */ .euz(1),
    checkout: zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP(),
    stepHolds: zod__WEBPACK_IMPORTED_MODULE_11__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP()).default([]),
    inspection: _inspection_js__WEBPACK_IMPORTED_MODULE_9__/* .inspectionSchema */ .Q7.default({
        rules: [],
        holds: [],
        cost: null,
        roots: []
    })
});
/** The part of the directory that is the driver's. */ const plansIn = (directory)=>node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'plans');
const manifestIn = (directory)=>node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'terragucci-wave.json');
const labelOf = ({ rollout }, digest)=>`${rollout.id} ${digest}`;
async function prepare({ workspace }) {
    const directory = await (0,_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .privateDirectory */ .Jt)(workspace.env);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(plansIn(directory), {
        mode: 0o700
    });
    return directory;
}
/** Completes a directory whose plans have passed. */ function complete(directory, manifest) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(manifestIn(directory), JSON.stringify({
        format: 1,
        ...manifest
    }));
}
const isPrepared = (directory)=>directory !== '' && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(manifestIn(directory));
/** Saved plans hold state in clear. */ const discard = (directory)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(directory, {
        recursive: true,
        force: true
    });
/**
 * The plans in a directory. Their digest is worked out again, from them and from this checkout. A share names its own
 * units in `only`: the others count for the digest, and cannot be applied.
 */ async function restore(rolling, turn, directory, only) {
    const checkout = await rolling.checkouts.of(turn.roots);
    const manifest = manifestSchema.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(manifestIn(directory), 'utf8')));
    await (0,_safety_former_js__WEBPACK_IMPORTED_MODULE_7__/* .recallSecrets */ .f)(rolling.checkouts, turn.roots, rolling.journal);
    const plans = await checkout.driver.restore(plansIn(directory), only);
    const digested = await (0,_digest_js__WEBPACK_IMPORTED_MODULE_5__/* .digestWave */ .w)(turn.roots, plans, checkout, manifest.checkout);
    const { progress } = turn.wave;
    if (!(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .isWaiting */ .Gu)(progress) || digested?.digest !== progress.digest) return null;
    if (digested.changing.length !== turn.roots.length) return null;
    for (const [unit, planned] of plans)rolling.journal.planned(turn.rollout.id, unit, planned, checkout);
    const holds = await (0,_inspection_js__WEBPACK_IMPORTED_MODULE_9__/* .recall */ .I9)(rolling, turn, plans, manifest.inspection);
    if (holds === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_12__/* .Refusal */ .P_('The policy has changed since the plans were saved, and denies them.');
    return {
        ...digested,
        directory,
        plans,
        restored: true,
        holds: [
            ...manifest.stepHolds,
            ...holds
        ]
    };
}
/** The plans that the store has for a waiting wave. Null where there are none, or none that can be trusted. */ async function retrieve(rolling, turn, only) {
    const { store, workspace } = rolling.context;
    const { progress } = turn.wave;
    if (store === null || !(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .isWaiting */ .Gu)(progress) || progress.saved === null) return null;
    const directory = await (0,_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .privateDirectory */ .Jt)(workspace.env);
    let fault = 'They do not have the digest that was held.';
    try {
        await refuseUntrusted(rolling, progress.saved);
        await store.load(progress.saved, labelOf(turn, progress.digest), directory);
        // Reading a plan takes an init, and this runner has had no step yet.
        const steps = await (0,_guards_steps_js__WEBPACK_IMPORTED_MODULE_6__/* .runSteps */ .r)(await (0,_rolling_js__WEBPACK_IMPORTED_MODULE_10__/* .sceneOf */ .cO)(rolling, turn), 'before init', only ?? (0,_digest_js__WEBPACK_IMPORTED_MODULE_5__/* .driverWave */ .M)(turn.roots).paths);
        for (const [unit, cause] of steps.failed)throw new _errors_js__WEBPACK_IMPORTED_MODULE_12__/* .Refusal */ .P_(`${unit}: ${cause}`);
        const saved = await restore(rolling, turn, directory, only);
        if (saved) return {
            ...saved,
            holds: [
                ...new Set([
                    ...saved.holds,
                    ...steps.holds
                ])
            ]
        };
    } catch (error) {
        fault = (0,_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .messageOf */ .bD)(error);
    }
    await discard(directory);
    rolling.journal.warnings.push(`The saved plans of ${(0,_rolling_js__WEBPACK_IMPORTED_MODULE_10__/* .nameOf */ .Vb)(turn)} were not used, and it is planned again. ${fault}`);
    return null;
}
/** Any branch's workflow can read the key and write the ledger, and a plan file holds code that no digest covers. */ async function refuseUntrusted({ context, branch }, saved) {
    const { forge, run, workspace } = context;
    // The store then looks among this run's own artifacts alone.
    if (saved.run === run?.id) return;
    const origin = await forge?.artifactOrigin(saved.artifact);
    if (!origin) throw new _errors_js__WEBPACK_IMPORTED_MODULE_12__/* .Refusal */ .P_('Their artifact has expired or is gone.');
    // A comment's run is on the default branch, whichever branch it applies.
    const isTrusted = [
        branch,
        await (0,_branches_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultBranchOf */ .dV)(context)
    ].includes(origin.branch);
    const tip = isTrusted ? await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_13__/* .tipOf */ .nM)(workspace.git, origin.branch) : null;
    if (tip === null || !await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_13__/* .isAncestor */ .QX)(workspace.git, origin.commit, tip)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_12__/* .Refusal */ .P_(`Their artifact was not uploaded by a run on ${branch}.`);
    }
}


/***/ }),

/***/ 27585:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ Shift)
/* harmony export */ });
/* harmony import */ var _ledger_entry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18664);
/* harmony import */ var _ledger_lease_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61010);
/* harmony import */ var _checkouts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65024);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(54648);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17886);
/* harmony import */ var _notes_rollout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13048);
/* harmony import */ var _notes_untold_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3587);







/** One run's time at the ledger. However its work ends, the forge is told and the lease is released. */ class Shift {
    context;
    journal;
    /** The ledger whose open rollouts the report shows. */ shown;
    /** Whether the run brought a commit or units of its own. */ isNews = false;
    touched = new Map();
    /** The rollouts that the forge has been told of. */ told = new Set();
    lease;
    isMerged = true;
    constructor(context){
        this.context = context;
        this.journal = new _journal_js__WEBPACK_IMPORTED_MODULE_3__/* .Journal */ .C('apply', context);
    }
    static async run(context, work) {
        const shift = new Shift(context);
        try {
            await shift.journal.attempt(()=>work(shift));
            // Still under the lease, so that an older run cannot write over a newer one's note.
            return await shift.publish();
        } finally{
            const forget = (state)=>state.untold = state.untold.filter(({ rollout })=>!shift.told.has(rollout.id));
            await shift.lease?.release(forget).catch(()=>{
                context.voice.say('The lease could not be released. The next run takes it over.');
            });
        }
    }
    async takeLease(ledger, group) {
        this.lease = await _ledger_lease_js__WEBPACK_IMPORTED_MODULE_1__/* .Lease */ .n.take(ledger, {
            ...(0,_context_js__WEBPACK_IMPORTED_MODULE_6__/* .leaseTermsOf */ .N6)(this.context),
            group
        });
        this.journal.warnings.push(...this.lease.interrupted.map(_ledger_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .interruptionOf */ .nS));
        return this.lease;
    }
    /** Under the lease, and before this run's own notes, which are newer. */ async catchUp(ledger) {
        for (const id of (await (0,_notes_untold_js__WEBPACK_IMPORTED_MODULE_5__/* .tellUntold */ .Y)(this.context, ledger, (text)=>this.journal.warnings.push(text))))this.told.add(id);
    }
    /** Surveys the checkout, which runs the repository's code. */ async roll(start) {
        const { context, journal, touched } = this;
        this.isMerged = start.proposal === undefined;
        const checkouts = await _checkouts_js__WEBPACK_IMPORTED_MODULE_2__/* .Checkouts */ .g.open(context.workspace, journal.secrets, context.voice.progress);
        journal.graph = checkouts.head.survey.units;
        return {
            ...start,
            context,
            checkouts,
            journal,
            touched
        };
    }
    async publish() {
        const { context, journal, touched, isNews, isMerged } = this;
        const open = new Map(this.shown?.state.rollouts.map((rollout)=>[
                rollout.id,
                rollout
            ]));
        const report = journal.report([
            ...new Map([
                ...open,
                ...touched
            ]).values()
        ]);
        // What it knows is out of date, and would replace the note and the status of the run that took over.
        if (this.lease?.isLost) return report;
        const publishing = {
            context,
            journal,
            touched: [
                ...touched.values()
            ],
            open: [
                ...open.values()
            ],
            isNews,
            isMerged
        };
        const published = journal.withMessages(await journal.attempt(()=>(0,_notes_rollout_js__WEBPACK_IMPORTED_MODULE_4__/* .publishRollouts */ .K7)(publishing, report)) ?? report);
        if (published.errors.length === report.errors.length) for (const id of touched.keys())this.told.add(id);
        return published;
    }
}


/***/ }),

/***/ 66721:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ underLease)
});

// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./ledger/ledger.js
var ledger_ledger = __webpack_require__(87179);
// EXTERNAL MODULE: ./tools/git/history.js
var git_history = __webpack_require__(16547);
// EXTERNAL MODULE: ./pipeline/branches.js
var branches = __webpack_require__(89227);
// EXTERNAL MODULE: ./pipeline/locks/locks.js
var locks = __webpack_require__(55500);
// EXTERNAL MODULE: ./pipeline/notes/marker.js
var marker = __webpack_require__(83275);
;// CONCATENATED MODULE: ./pipeline/notes/outdate.js


/** The newest ones. Each costs a call. */ const MOST_PULL_REQUESTS = 100;
/** Says so on the open pull requests whose plans a push has overtaken: those that show a unit which it reaches. */ async function outdateNotes({ context, journal, branch, head }, roots) {
    const { forge, workspace } = context;
    if (forge === null || roots.length === 0) return;
    const reached = new Set(roots.flatMap(({ path, was })=>[
            path,
            was?.path
        ]));
    const reason = `The base moved to ${head}, which changes units planned here. Update the branch to plan again.`;
    try {
        for (const { number } of (await forge.openPullRequests(branch)).slice(0, MOST_PULL_REQUESTS)){
            const note = await (0,marker/* findNote */.GZ)(forge, number, workspace.prefix);
            if (note?.marker.outdated !== null) continue;
            if (note.marker.previews?.some(([path])=>reached.has(path)) ?? true) await (0,marker/* markOutdated */.iY)(forge, note, reason);
        }
    } catch (error) {
        journal.warnings.push(`The notes of open pull requests could not be marked as outdated: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: ./pipeline/notes/rollout.js
var rollout = __webpack_require__(13048);
// EXTERNAL MODULE: ./pipeline/rollout/record.js + 1 modules
var record = __webpack_require__(71722);
// EXTERNAL MODULE: ./pipeline/rollout/shift.js
var shift = __webpack_require__(27585);
// EXTERNAL MODULE: ./pipeline/rollout/standing.js
var rollout_standing = __webpack_require__(57217);
;// CONCATENATED MODULE: ./pipeline/rollout/under-lease.js










/** Takes the lease, records what is new on the branch, does the work, and tells the forge how the rollouts stand. */ function underLease(context, start, work) {
    const { workspace } = context;
    return shift/* Shift */.v.run(context, async (shift)=>{
        const { journal } = shift;
        const head = journal.commit = await (0,git_history/* headOf */.Uo)(workspace.git);
        const branch = await (0,branches/* applyingBranch */.Tp)(context);
        const ledger = new ledger_ledger/* Ledger */.O(workspace, branch);
        const stand = async ()=>{
            const standing = await (0,rollout_standing/* standingOf */.YP)(workspace.git, branch, head, ledger.state.seen);
            shift.shown = standing === 'behind' ? undefined : ledger;
            if (standing !== 'behind') return standing;
            journal.warnings.push(`A newer commit of ${branch} is already being rolled out, so this run stands down.`);
            if (start.units?.length) journal.warnings.push('To apply the units that it names, ask on the newest commit.');
            return null;
        };
        await (0,rollout_standing/* refuseUncommitted */.Gi)(workspace.git);
        const { seen, rollouts, proposals, untold, started } = await ledger.read();
        const selected = (0,record/* selects */.ko)(context, start, ledger.state);
        // Where only pull requests have applied so far, the branch starts from where the first of them did.
        const before = start.before === undefined ? proposals[0]?.base : start.before;
        let standing = await stand();
        if (standing === null) return;
        await journal.attempt(()=>(0,locks/* freeClosedLocks */.R8)(context, ledger));
        if (standing === 'first' && !selected && before === undefined) {
            if (start.resumes) return;
            throw new errors/* UsageError */.eb('The ledger is empty, so the first apply needs --base REF or --all.');
        }
        const isIdle = rollouts.length + proposals.length + started.length + (context.forge ? untold.length : 0) === 0;
        if (standing === 'same' && !selected && isIdle) return;
        const lease = await shift.takeLease(ledger, start.group);
        if (ledger.state.seen === null && !selected && before) {
            // At once: should this push be refused, the next one must not start from its own first commit.
            await lease.update(`Start from ${before.slice(0, 7)}`, (state)=>state.seen = before);
        }
        if (ledger.state.seen !== seen) standing = await stand();
        if (standing === null) return;
        if (start.group === undefined) await shift.catchUp(ledger);
        const isNews = standing !== 'same' || selected;
        if (start.group !== undefined && isNews) throw new errors/* UsageError */.eb('A share must run on the commit that was planned.');
        shift.isNews = isNews;
        const rolling = await shift.roll({
            ledger,
            head,
            branch,
            lease
        });
        if (start.group !== undefined) return work(rolling, false);
        await (0,rollout/* forgetDeletedIssues */.Dh)(rolling);
        const reached = await (0,record/* record */.g1)(rolling, standing, start);
        await journal.attempt(()=>work(rolling, isNews));
        await (0,rollout/* askOnIssues */.ht)(rolling);
        await outdateNotes(rolling, reached);
    });
}


/***/ })

};
