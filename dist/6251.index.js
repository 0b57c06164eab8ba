export const id = 6251;
export const ids = [6251];
export const modules = {

/***/ 16957:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eG: () => (/* binding */ PENDING),
/* harmony export */   is: () => (/* binding */ advanceWave),
/* harmony export */   pn: () => (/* binding */ isAtGate)
/* harmony export */ });
/* unused harmony export transition */
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72705);
// A wave's life. Every change of a wave's progress is an event that passes `transition`.
//
//   pending --planned--> planned <--> held --started--> pending --ended--> applied
//      |                    |                                      |-----> failed --planned--> ...
//      |--unchanged--> unchanged                                   '-----> pending (a plan was stale)
//
// A wave is `pending` while it applies, so that the next run plans it again if this run dies. A wave that several
// jobs share stays `planned`, with `sharing`, until the last of them ends.

const PENDING = {
    status: 'pending'
};
function isAtGate(progress) {
    return progress.status === 'planned' || progress.status === 'held';
}
/** The only assignment of a wave's progress. */ function advanceWave(wave, event) {
    wave.progress = transition(wave.progress, event);
}
function transition(progress, event) {
    if (event.kind === 'roots-changed') return PENDING;
    const next = !isAtGate(progress) ? withoutPlans(progress, event) : progress.sharing ? whileShared(progress, progress.sharing, event) : withPlans(progress, event);
    if (next !== null) return next;
    const status = isAtGate(progress) && progress.sharing ? 'being applied by shares' : progress.status;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The ledger has this wave as ${status}, so it cannot record "${event.kind}". Another run may have changed the wave. Run again.`);
}
// Each of the next three gives null for an event that cannot happen in that state.
function withoutPlans(progress, event) {
    const { status } = progress;
    const isOwed = status === 'pending' || status === 'failed';
    switch(event.kind){
        case 'planned':
            return isOwed ? event.waiting : null;
        case 'unchanged':
            return status === 'applied' ? null : {
                status: 'unchanged'
            };
        case 'failed':
            return {
                status: 'failed',
                run: event.run,
                roots: event.roots
            };
        case 'ended':
            return status === 'pending' ? outcomeOf(event, event.failed) : null;
        case 'migrated':
            return isOwed ? applied(event) : null;
        // Another share may have dropped the plans or failed, before any share has started.
        case 'held':
            return isOwed ? progress : null;
        case 'plans-dropped':
            return isOwed ? PENDING : null;
        default:
            return null;
    }
}
function withPlans(waiting, event) {
    switch(event.kind){
        case 'planned':
        case 'unchanged':
        case 'failed':
        case 'migrated':
            return withoutPlans(PENDING, event);
        case 'held':
            {
                const { holds, approval, shown = waiting.shown } = event;
                return {
                    ...waiting,
                    status: 'held',
                    holds,
                    approval,
                    shown
                };
            }
        case 'holds-changed':
            return {
                ...waiting,
                holds: event.holds
            };
        case 'adopted':
            return {
                ...waiting,
                run: event.run,
                reviews: event.reviews
            };
        case 'plans-dropped':
            return PENDING;
        case 'started':
            {
                const { share, run, roots, approvals, approvedBy } = event;
                const sharing = {
                    run,
                    roots,
                    approvals,
                    approvedBy,
                    of: share.of,
                    started: [],
                    ended: [],
                    failed: []
                };
                const shared = whileShared(waiting, sharing, event);
                return share.of === 1 ? PENDING : shared;
            }
        default:
            return null;
    }
}
function whileShared(waiting, sharing, event) {
    switch(event.kind){
        case 'started':
            {
                const { index, of } = event.share;
                if (waiting.digest !== event.digest) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Another run has planned this wave again.');
                if (sharing.run !== event.run || sharing.of !== of || sharing.started.includes(index)) {
                    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Share ${index}/${of} does not fit those that began this wave, or has begun before. Nothing was applied. Resume the rollout to plan what is left.`);
                }
                // Other runs leave the wave to its shares for as long as `commit` is the newest.
                const started = [
                    ...sharing.started,
                    index
                ];
                return {
                    ...waiting,
                    status: 'planned',
                    commit: event.commit,
                    sharing: {
                        ...sharing,
                        started
                    }
                };
            }
        case 'ended':
            {
                const ended = [
                    ...sharing.ended,
                    event.share.index
                ];
                const failed = [
                    ...sharing.failed,
                    ...event.failed
                ];
                return ended.length < sharing.of ? {
                    ...waiting,
                    sharing: {
                        ...sharing,
                        ended,
                        failed
                    }
                } : outcomeOf(event, failed);
            }
        case 'failed':
            return {
                ...waiting,
                sharing: {
                    ...sharing,
                    failed: [
                        ...sharing.failed,
                        ...event.roots
                    ]
                }
            };
        case 'holds-changed':
            return {
                ...waiting,
                holds: event.holds
            };
        // Other shares are applying. What this share leaves is planned again after them, and is held then.
        case 'held':
        case 'plans-dropped':
            return waiting;
        case 'shares-abandoned':
            return sharing.failed.length > 0 ? {
                status: 'failed',
                run: sharing.run,
                roots: sharing.failed
            } : PENDING;
        default:
            return null;
    }
}
/** A root that has neither applied nor failed had a stale plan, and is planned again. */ function outcomeOf(event, failed) {
    if (failed.length > 0) return {
        status: 'failed',
        run: event.run,
        roots: failed
    };
    return event.hasRootsLeft ? PENDING : applied(event);
}
function applied({ digest, approvedBy }) {
    return {
        status: 'applied',
        digest,
        approvedBy
    };
}


/***/ }),

/***/ 23188:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lu: () => (/* binding */ readHistory),
/* harmony export */   Lx: () => (/* binding */ newSlot),
/* harmony export */   UJ: () => (/* binding */ fileOfInterrupted),
/* harmony export */   W7: () => (/* binding */ fileOf),
/* harmony export */   j0: () => (/* binding */ asSpent),
/* harmony export */   nS: () => (/* binding */ interruptionOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65817);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73477);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83006);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24608);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
// What applied when, and on whose approval.






const asSpent = ({ mode, by, id })=>({
        mode,
        by,
        id
    });
const newSlot = ()=>({
        at: new Date().toISOString(),
        id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)().slice(0, 8)
    });
const interruptionOf = ({ units, wave, rollout })=>`An earlier run began to apply ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)(units)} in wave ${wave} of rollout ${rollout}, and recorded no end. The history has that apply with an unknown outcome.`;
function fileOf(folder, { slot = newSlot(), ...entry }, at = new Date().toISOString()) {
    const name = `${slot.at.replace(/[-T]/g, '/').replace(/[:.]/g, '')}-${slot.id}`;
    return [
        `${folder}/history/${name}.json`,
        (0,_file_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)({
            format: _state_js__WEBPACK_IMPORTED_MODULE_3__/* .FORMAT */ .uB,
            at,
            ...entry
        })
    ];
}
function fileOfInterrupted(folder, { units, ...started }) {
    return fileOf(folder, {
        ...started,
        applied: [],
        failed: [],
        unknown: units
    }, started.slot.at);
}
const pastApplySchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().max(_state_js__WEBPACK_IMPORTED_MODULE_3__/* .FORMAT */ .uB),
    at: zod__WEBPACK_IMPORTED_MODULE_6__/* .datetime */ .w$(),
    commit: _state_js__WEBPACK_IMPORTED_MODULE_3__/* .commit */ .cd,
    digest: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    approvals: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        by: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    })),
    applied: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    failed: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    unknown: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).default([]),
    run: _state_js__WEBPACK_IMPORTED_MODULE_3__/* .runKey */ .r7,
    pullRequest: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().optional(),
    migrations: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).default([]),
    states: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        address: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        lineage: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        serial: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
        version: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable()
    })).default({})
});
/** The history of an applying branch. One process reads all its files, and one that cannot be used is left out. */ async function readHistory({ git, prefix }, tip, applying) {
    const folder = (0,_file_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(prefix, applying);
    const listed = tip === null ? [] : await git.list([
        'ls-tree',
        '-r',
        '-z',
        '--long',
        tip,
        '--',
        `${folder}/history`
    ]);
    const files = listed.flatMap((line)=>{
        const [, id, bytes, path] = /^\d+ blob (\w+) +(\d+)\t(.+\.json)$/s.exec(line) ?? [];
        return id && path ? [
            {
                id,
                path,
                fits: Number(bytes) <= _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.ledgerBytes
            }
        ] : [];
    });
    if (files.length === 0) return {
        applies: [],
        warnings: []
    };
    // git gives sizes in bytes, which the decoded text does not keep. So a word that no file has divides them.
    const divider = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    const read = files.filter(({ fits })=>fits);
    const input = read.map(({ id })=>`${id}\n`).join('');
    const texts = (await git.run([
        'cat-file',
        '--buffer',
        `--batch=${divider}`
    ], {
        input
    })).split(divider).slice(1);
    const applies = texts.map(parse);
    const unread = [
        ...files.filter(({ fits })=>!fits),
        ...read.filter((_, index)=>!applies[index])
    ].map(({ path })=>path);
    const warning = `The history lacks what is damaged, past the size limit or from a newer terragucci on the branch ${_file_js__WEBPACK_IMPORTED_MODULE_2__/* .LEDGER_BRANCH */ .jF}: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)(unread)}.`;
    return {
        applies: applies.filter((apply)=>apply !== undefined),
        warnings: unread.length > 0 ? [
            warning
        ] : []
    };
}
function parse(text) {
    try {
        return pastApplySchema.parse(JSON.parse(text.trim()));
    } catch  {
        return undefined;
    }
}


/***/ }),

/***/ 87179:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ unfinishedIn),
/* harmony export */   O: () => (/* binding */ Ledger)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65817);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24608);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23188);
/* harmony import */ var _pull_requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52076);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
// Reads and writes state.json, and adds to the history in the same commit.





/** The part of the ledger that belongs to one applying branch and working directory. */ class Ledger {
    workspace;
    applying;
    pullRequest;
    file;
    /** With `pullRequest`, the state's `rollouts` are those of that open pull request. */ constructor(workspace, applying, pullRequest){
        this.workspace = workspace;
        this.applying = applying;
        this.pullRequest = pullRequest;
        const remedy = 'delete the file and apply with --all';
        this.file = new _file_js__WEBPACK_IMPORTED_MODULE_0__/* .LedgerFile */ .SR(workspace, applying, {
            name: 'state.json',
            schema: _state_js__WEBPACK_IMPORTED_MODULE_3__/* .stateSchema */ .Jy,
            empty: _state_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyState */ .p$,
            remedy
        });
    }
    /** The state as last read or written. */ get state() {
        return this.seen(this.whole);
    }
    /** The same with the branch's own rollouts. */ get whole() {
        return this.file.known?.data ?? (0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyState */ .p$)();
    }
    async read() {
        return this.seen(await this.file.read());
    }
    /** `entry` goes into the history, and `also` changes another part of the ledger, both in the same commit. */ async update(message, edit, entry, also) {
        const others = also && ((tip)=>also.ledger.filesAfter(tip, also));
        const history = (before, after)=>this.historyFiles(before, after, entry);
        return this.seen(await this.file.update(message, (state)=>this.edited(state, edit, entry), history, others));
    }
    async filesAfter(tip, { edit, entry }) {
        const before = await this.file.at(tip);
        const after = this.edited(before, edit, entry);
        return {
            ...this.file.filesOf(after),
            ...this.historyFiles(before, after, entry)
        };
    }
    edited(state, edit, entry) {
        const view = this.seen(structuredClone(state));
        edit(view);
        view.started = view.started.filter(({ slot })=>slot.id !== entry?.slot?.id);
        return this.pullRequest === undefined ? view : (0,_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .fromView */ .aC)(view, this.pullRequest, state);
    }
    /** An apply that leaves `started` goes into the history: as `entry` tells it, or else with an unknown outcome. */ historyFiles(before, after, entry) {
        const { folder } = this.file;
        const known = new Set([
            entry?.slot?.id,
            ...after.started.map(({ slot })=>slot.id)
        ]);
        const files = before.started.filter(({ slot })=>!known.has(slot.id)).map((each)=>(0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .fileOfInterrupted */ .UJ)(folder, each));
        return Object.fromEntries(entry ? [
            ...files,
            (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .fileOf */ .W7)(folder, entry)
        ] : files);
    }
    /** Whether the history, as last read, has an apply on the approval with that id. */ hasSpent(id) {
        const { branch, known, folder } = this.file;
        return branch.mentions(known?.tip ?? null, `${folder}/history`, JSON.stringify(id));
    }
    /** Whether it has any apply. */ hasHistory() {
        const { branch, known, folder } = this.file;
        return branch.mentions(known?.tip ?? null, `${folder}/history`, '"format"');
    }
    /** Whether it has an apply of that digest that came to its end. */ async hasEnded(digest) {
        const { applies } = await (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .readHistory */ .Lu)(this.workspace, this.file.known?.tip ?? null, this.applying);
        return applies.some((apply)=>apply.digest === digest && apply.unknown.length === 0);
    }
    seen(state) {
        return this.pullRequest === undefined ? state : (0,_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .viewOf */ .du)(state, this.pullRequest);
    }
}
const fileSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(1),
    units: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())
});
/** As the state, last read, has them. Until its first apply, a ledger of an earlier release has them in a file. */ async function unfinishedIn(workspace, ledger) {
    if (ledger.state.unfinished !== null) return ledger.state.unfinished;
    const file = new _file_js__WEBPACK_IMPORTED_MODULE_0__/* .LedgerFile */ .SR(workspace, ledger.applying, {
        name: 'unfinished.json',
        schema: fileSchema,
        empty: ()=>({
                format: 1,
                units: []
            }),
        remedy: 'delete the file'
    });
    return (await file.read()).units.map((path)=>({
            path,
            hooks: false
        }));
}


/***/ }),

/***/ 52076:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KH: () => (/* binding */ lockedBy),
/* harmony export */   KK: () => (/* binding */ markApplying),
/* harmony export */   Mb: () => (/* binding */ inTheWay),
/* harmony export */   P0: () => (/* binding */ markDestroyed),
/* harmony export */   aC: () => (/* binding */ fromView),
/* harmony export */   aQ: () => (/* binding */ owedRollouts),
/* harmony export */   cE: () => (/* binding */ proposalOf),
/* harmony export */   du: () => (/* binding */ viewOf),
/* harmony export */   jf: () => (/* binding */ leftBy),
/* harmony export */   kK: () => (/* binding */ withLock),
/* harmony export */   r8: () => (/* binding */ appliedBy)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96497);
// What the ledger keeps of open pull requests: their locks, and what they have applied before their merge.


function proposalOf(state, number) {
    return state.proposals.find((proposal)=>proposal.number === number);
}
/** The units whose apply a pull request has begun. */ function appliedBy(state, number) {
    return proposalOf(state, number)?.units.map(({ path })=>path) ?? [];
}
const leftBy = (number)=>`#${number} applied it before a merge`;
/** The open rollouts, and for a closed pull request the one that the branch's next run will cut into waves. */ function owedRollouts({ rollouts, proposals }) {
    const owedBy = ({ number, head, units, closed, rollouts: own })=>{
        if (!closed) return own;
        const wave = {
            number: 1,
            roots: units.map(({ path })=>(0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .dueRoot */ .d6)({
                    path,
                    reasons: [
                        leftBy(number)
                    ]
                })),
            progress: _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .PENDING */ .eG
        };
        return units.length > 0 ? [
            (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .blankRollout */ .Wd)({
                id: `closed-${number}`,
                commits: [
                    head
                ],
                waves: [
                    wave
                ]
            })
        ] : [];
    };
    return [
        ...rollouts,
        ...proposals.flatMap(owedBy)
    ];
}
/** The state as a pull request's run sees it: with its own rollouts in place of the branch's. */ function viewOf(state, number) {
    return {
        ...state,
        rollouts: proposalOf(state, number)?.rollouts ?? []
    };
}
/** The state that an edited view stands for. */ function fromView(view, number, { rollouts }) {
    const proposals = view.proposals.map((each)=>each.number === number ? {
            ...each,
            rollouts: view.rollouts
        } : each);
    return {
        ...view,
        rollouts,
        proposals
    };
}
/** Notes that these roots leave the base branch's code. It comes before their apply, which may be cut short. */ function markApplying(proposal, roots) {
    const units = new Map(proposal.units.map((unit)=>[
            unit.path,
            unit
        ]));
    const doomed = new Set(proposal.rollouts.flatMap(_state_js__WEBPACK_IMPORTED_MODULE_1__/* .rootsOf */ .RD).flatMap((root)=>root.destroy && (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .isOwed */ .mR)(root) ? root.path : []));
    for (const { path, was, destroy } of roots){
        // A moved unit's resources are the base branch's, which knows them under the former path.
        const isMoved = was !== null && destroy === null && was.path !== path && !doomed.has(was.path);
        if (isMoved) units.set(was.path, {
            path: was.path,
            from: null
        });
        units.set(path, {
            path,
            from: isMoved ? null : destroy?.from ?? proposal.head
        });
    }
    proposal.units = [
        ...units.values()
    ];
}
/** Notes that nothing is left of these units. */ function markDestroyed(proposal, paths) {
    for (const unit of proposal.units)if (paths.includes(unit.path)) unit.from = null;
}
function lockedBy(locks, pullRequest) {
    return locks.filter((lock)=>lock.pullRequest === pullRequest).flatMap(({ units })=>units);
}
/** The locks of other pull requests, each cut down to those of `units` that it covers. */ function inTheWay(locks, pullRequest, units) {
    const wanted = new Set(units);
    return locks.filter((lock)=>lock.pullRequest !== pullRequest).map((lock)=>({
            ...lock,
            units: lock.units.filter((unit)=>wanted.has(unit))
        })).filter((lock)=>lock.units.length > 0);
}
/** The locks once the pull request has exactly these units. It stays with whoever took its first lock. */ function withLock(locks, { pullRequest, by, units }) {
    const before = locks.find((lock)=>lock.pullRequest === pullRequest);
    const own = {
        pullRequest,
        by: before?.by ?? by,
        units: [
            ...new Set(units)
        ].sort()
    };
    return (before ? locks.map((lock)=>lock === before ? own : lock) : [
        ...locks,
        own
    ]).filter((lock)=>lock.units.length > 0);
}


/***/ }),

/***/ 96497:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dm: () => (/* binding */ threadsOf),
/* harmony export */   EQ: () => (/* binding */ allRollouts),
/* harmony export */   Jy: () => (/* binding */ stateSchema),
/* harmony export */   L2: () => (/* binding */ plannedRootsOf),
/* harmony export */   RD: () => (/* binding */ rootsOf),
/* harmony export */   Wd: () => (/* binding */ blankRollout),
/* harmony export */   br: () => (/* binding */ digest),
/* harmony export */   cd: () => (/* binding */ commit),
/* harmony export */   d6: () => (/* binding */ dueRoot),
/* harmony export */   hF: () => (/* binding */ isGivenUp),
/* harmony export */   mR: () => (/* binding */ isOwed),
/* harmony export */   p$: () => (/* binding */ emptyState),
/* harmony export */   r7: () => (/* binding */ runKey),
/* harmony export */   uB: () => (/* binding */ FORMAT)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65817);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73477);
/* harmony import */ var _config_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9392);
/* harmony import */ var _core_impure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35512);
/* harmony import */ var _core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60390);
/* harmony import */ var _core_state_moves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56934);
// The format of state.json: what the ledger keeps for one applying branch and working directory. Its keys are stored,
// so none may be renamed.





const commit = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/);
const digest = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^[0-9a-f]{64}$/);
/** `ID/ATTEMPT` of the workflow run, where there was one. */ const runKey = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable();
const spentSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    mode: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    by: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
});
/** What names a file of the history. */ const slotSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    at: zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$(),
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^[0-9a-f]{8}$/)
});
/** An apply that has spent its approvals. The state keeps it until the history has it, since its run may die. */ const startedSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    slot: slotSchema,
    rollout: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    wave: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    commit,
    digest,
    approvals: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(spentSchema),
    run: runKey,
    /** The pull request that applies it before its merge. */ pullRequest: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().optional(),
    units: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())
});
/** Who has the lease. */ const holderSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    token: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    renewed: zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$(),
    machine: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    pid: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().positive(),
    run: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
        attempt: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()
    }).nullable(),
    /** The shares of one wave hold the lease together: what names them, and the tokens of the others. */ group: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable().default(null),
    sharers: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).default([])
});
/** What `terragucci approve` records. */ const approvalSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    digest,
    by: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** Null for a digest that was not held at the time. */ rollout: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
    /** Where `digest` is one over several waves: theirs. */ waves: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(digest).default([]),
    signature: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable().default(null),
    /** How many rollouts have ended while it waited for its own. */ outlived: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().default(0)
});
/** The units that an open pull request has locked. */ const lockSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    pullRequest: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    by: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    units: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())
});
/** A push that may have made the notes of open pull requests outdated. */ const outdatingSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    commit,
    units: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    /** The workflow run that recorded the push. */ run: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().nullable(),
    at: zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$()
});
/** A rollout's commit status that the forge did not take. Its text is not kept, as it can quote a tool. */ const unsentStatusSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    commit,
    state: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([
        'pending',
        'success',
        'failure'
    ]),
    at: zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$()
});
const GIVEN_UP_AFTER_MS = 86_400_000;
/** Some refusals last, such as that of a missing permission. */ const isGivenUp = ({ at })=>Date.now() - Date.parse(at) > GIVEN_UP_AFTER_MS;
const FORMAT = 1;
const rootSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    direct: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    reasons: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    stack: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        directory: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        file: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    }).nullable(),
    /** The commit before the change, and the unit's path there: where to look for state that the change would abandon. */ was: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        commit,
        path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    }).nullable(),
    /** For a deleted unit: the last commit that had it, and all the units that it read there. */ destroy: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        from: commit,
        reads: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())
    }).nullable(),
    /** For a deleted unit the new one that may be the same, and the other way round. Both wait for an approval. */ lookalike: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** Another reason why it waits for an approval whatever `gate` says. */ hold: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** The first three are owed. `blocked` reads a parked unit. `left` is a deleted unit that is not destroyed. */ state: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([
        'due',
        'parked',
        'blocked',
        'unchanged',
        'applied',
        'left'
    ]),
    /** Why it is parked, blocked or left. */ cause: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
    address: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
    /** The counts of its latest plan, where that plan has changes. */ counts: _core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .countsSchema */ .GB.nullable()
});
const savedSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    artifact: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    run: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()
});
const sharingSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    run: runKey,
    roots: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    approvals: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    approvedBy: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    of: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    started: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()),
    ended: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()),
    failed: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())
});
const repeatableSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    digest,
    values: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), _core_impure_js__WEBPACK_IMPORTED_MODULE_1__/* .impureValuesSchema */ .yE)
});
/** core/wave-progress.ts explains the fields. */ const progressSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt('status', [
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([
            'pending',
            'unchanged'
        ])
    }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([
            'planned',
            'held'
        ]),
        digest,
        commit,
        run: runKey,
        approval: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .approvalMode */ .l),
        holds: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).default([]),
        reviews: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).default([]),
        shown: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).default([]),
        saved: savedSchema.nullable(),
        repeatable: repeatableSchema.optional(),
        sharing: sharingSchema.nullable().default(null)
    }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('applied'),
        digest,
        approvedBy: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())
    }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('failed'),
        run: runKey,
        roots: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())
    })
]);
/** A migration that a wave owes. Its moves are here to be shown: those that run come from its file. */ const listedSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    file: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** The hash of its moves. */ hash: digest,
    /** Whether a change brought it. Otherwise it was only found, and may have run long ago. */ fresh: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    moves: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_core_state_moves_js__WEBPACK_IMPORTED_MODULE_3__/* .moveSchema */ .Tq)
});
const waveSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    roots: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(rootSchema),
    progress: progressSchema,
    /** Only in the wave that runs migrations. Its roots have their plans in the later waves. */ migrations: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(listedSchema).optional()
});
/** A migration that has written a state, or was about to. */ const migratedSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    hash: digest,
    /** Null once it has finished. */ begun: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        digest,
        approvals: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(spentSchema),
        approvedBy: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
        /** By unit, the states that the digest names. Null where there was none. */ before: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
            lineage: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
            serial: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()
        }).nullable())
    }).nullable()
});
const rolloutSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** The pushes that it carries, oldest first. */ commits: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(commit).min(1),
    /** The commits that those pushes started from. */ bases: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(commit).default([]),
    /** Null where a rewritten branch kept no commit to take the rules from. */ rules: commit.nullable(),
    /** The rules commits of the pushes that joined it. Their gates hold too. */ joinedRules: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(commit),
    /** Whether the branch was rewritten, which puts every wave behind the gate. */ rewritten: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    /** Whether the checks that come before any wave have passed. */ vetted: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    pullRequests: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()),
    issues: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()),
    /** The ids of the approvals that its waves have used, which the gate refuses from then on. */ spent: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    waves: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(waveSchema)
});
/** A digest that waits at the gate outside any rollout, such as an export's. It has one wave, and owes nothing. */ const requestSchema = rolloutSchema.extend({
    /** What it is for, such as `the export of live/db`. Two have one name only if their `requesters` differ. */ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** What to run once it is approved. */ command: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** Where it serves only the person who asked: the names that they go by. */ requesters: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional(),
    /** When it lapses, approved or not. */ expires: zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$().optional()
});
/** An open pull request that applies before its merge. */ const proposalSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    /** The head that it last applied from, and that head's merge base. */ head: commit,
    base: commit,
    /** What it has begun to apply, each with the commit whose code may have resources there. */ units: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        from: commit.nullable()
    })),
    closed: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    rollouts: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(rolloutSchema)
});
/** A stack that could not be generated, so that its units could not be owed one by one. */ const owedStackSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    directory: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** The commit from which its changes are not recorded. */ since: commit.nullable(),
    /** The reached units that were passed over because they could depend on it. */ units: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())
});
const stateSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(FORMAT),
    seen: commit.nullable(),
    /** The commit from which the first run started. Null where every unit has been owed since, or nobody knows. */ startedFrom: commit.nullable().default(null),
    /** The bases of first runs that failed before they recorded, or were overtaken. Null stands for `--all`. */ backlog: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(commit.nullable()).default([]),
    /** Oldest first. */ rollouts: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(rolloutSchema),
    /** The outbox: rollouts that have ended, kept until their notes and statuses say so. */ untold: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        rollout: rolloutSchema,
        at: zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$()
    })).default([]),
    outdating: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(outdatingSchema).default([]),
    unsentStatuses: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(unsentStatusSchema).default([]),
    /** The applies that the history does not have yet. */ started: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(startedSchema).default([]),
    /**
   * The units whose apply has begun, and whose steps after it have yet to pass. With `hooks`, so have its hooks.
   * Null in a ledger that still keeps them in `unfinished.json`.
   */ unfinished: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        hooks: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY()
    })).nullable().default(null),
    stacks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(owedStackSchema).default([]),
    approvals: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(approvalSchema),
    proposals: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(proposalSchema).default([]),
    /** The approval requests outside any rollout. */ errands: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(requestSchema).default([]),
    migrations: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(migratedSchema).default([]),
    /** The values of `apply.branches` under which the last run left units to other branches. */ mappings: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()))).optional(),
    locks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(lockSchema).default([]),
    /** The latest workflow runs that passed `base`, `all` or `unit`, so that their later jobs do not open it again. */ runs: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    lease: holderSchema.nullable()
});
/** A root that is owed and not yet planned. Unless `known` says otherwise, it is direct and applies. */ function dueRoot(known) {
    const { path, direct = true, reasons = [], stack = null, was = null, destroy = null } = known;
    const { state = 'due', cause = null, address = null, counts = null } = known;
    return {
        path,
        direct,
        reasons,
        stack,
        was,
        destroy,
        state,
        cause,
        address,
        counts
    };
}
/** A rollout that has no more than `known` says. */ function blankRollout(known) {
    const rules = {
        bases: [],
        rules: null,
        joinedRules: [],
        rewritten: false,
        vetted: false
    };
    return {
        commits: [],
        ...rules,
        pullRequests: [],
        issues: [],
        spent: [],
        waves: [],
        ...known
    };
}
const emptyState = ()=>({
        format: FORMAT,
        seen: null,
        startedFrom: null,
        backlog: [],
        rollouts: [],
        untold: [],
        outdating: [],
        unsentStatuses: [],
        started: [],
        unfinished: [],
        stacks: [],
        approvals: [],
        proposals: [],
        errands: [],
        migrations: [],
        locks: [],
        runs: [],
        lease: null
    });
function isOwed({ state }) {
    return state === 'due' || state === 'parked' || state === 'blocked';
}
/** The branch's, and those of the open pull requests. */ function allRollouts({ rollouts, proposals }) {
    return [
        ...rollouts,
        ...proposals.flatMap((proposal)=>proposal.rollouts)
    ];
}
function rootsOf({ waves }) {
    return waves.flatMap((wave)=>wave.roots);
}
/** Those that are to be planned and applied, each once. */ function plannedRootsOf({ waves }) {
    return waves.flatMap((wave)=>wave.migrations ? [] : wave.roots);
}
/** The pull requests or the issue on which a rollout reports, and on which a comment approves. */ function threadsOf({ pullRequests, issues }) {
    return [
        ...pullRequests,
        ...issues
    ];
}


/***/ }),

/***/ 78581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $v: () => (/* binding */ applyingBranches),
/* harmony export */   Bs: () => (/* binding */ isApplying),
/* harmony export */   Jj: () => (/* binding */ mappingsOf),
/* harmony export */   LM: () => (/* binding */ otherBranchByMappings),
/* harmony export */   Tp: () => (/* binding */ applyingBranch),
/* harmony export */   dV: () => (/* binding */ defaultBranchOf),
/* harmony export */   dv: () => (/* binding */ otherBranchLookup),
/* harmony export */   eR: () => (/* binding */ currentBranch),
/* harmony export */   mY: () => (/* binding */ targetBranch)
/* harmony export */ });
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5154);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39075);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58014);
// Which branch a run is about, and which units that branch applies.




/** The default branch is cached: a run needs it before each wave, and finding it may take a call to origin. */ const defaults = new WeakMap();
async function defaultBranchOf({ workspace: { git }, defaultBranch: known }) {
    if (known !== undefined) return known;
    const branch = defaults.get(git) ?? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultBranch */ .OR)(git);
    defaults.set(git, branch);
    return branch;
}
/** Reads `apply.branches` from the tip of the default branch, so that no other branch can give itself units. */ async function mappingOf(context) {
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .tipOf */ .nM)(context.workspace.git, await defaultBranchOf(context));
    return (await (0,_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .configAt */ .ES)(context.workspace, tip))?.apply.branches ?? {};
}
/** The default branch, followed by the branches of `apply.branches`. */ async function applyingBranches(context) {
    const main = await defaultBranchOf(context);
    return [
        ...new Set([
            main,
            ...Object.keys(await mappingOf(context))
        ])
    ];
}
async function isApplying(context, branch) {
    return branch === await defaultBranchOf(context) || Object.hasOwn(await mappingOf(context), branch);
}
/** The branch that was named, else the mapped one that is checked out, else the default one. */ async function applyingBranch(context) {
    const { git, config } = context.workspace;
    const main = await defaultBranchOf(context);
    if (context.branch !== undefined) {
        if (await isApplying(context, context.branch)) return context.branch;
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${context.branch} applies nothing: it is neither ${main} nor in the apply.branches of ${main}.`);
    }
    const current = await currentBranch(context);
    if (current !== '') return current !== main && await isApplying(context, current) ? current : main;
    if (isEmpty(config.apply.branches)) return main;
    const head = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .headOf */ .Uo)(git);
    const containing = [];
    for (const branch of (await applyingBranches(context))){
        const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .tipOf */ .nM)(git, branch);
        if (tip !== null && await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(git, head, tip)) containing.push(branch);
    }
    const [first = main] = containing;
    if (first === main || containing.length === 1) return first;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`HEAD is on the branches ${containing.join(' and ')}. Choose one with --branch.`);
}
/** The mapped branch that a change is meant for. Null for any other, which is previewed as for the default one. */ async function targetBranch(context, base) {
    const names = context.branch === undefined ? [] : [
        context.branch
    ];
    if (context.branch === undefined && !isEmpty(context.workspace.config.apply.branches)) {
        names.push(await currentBranch(context), base?.replace(/^origin\//, '') ?? '');
    }
    if (names.length === 0) return null;
    const main = await defaultBranchOf(context);
    for (const name of names)if (name !== '' && name !== main && await isApplying(context, name)) return name;
    return null;
}
/**
 * Tells which units the branch `named` leaves to other branches. Null names the default branch. That branch leaves
 * alone the units that are mapped either at HEAD or at `rulesCommit`, so a change cannot take a unit for itself.
 */ async function otherBranchLookup(context, named, rulesCommit) {
    return otherBranchByMappings(context, named, await mappingsOf(context, named, rulesCommit));
}
/** The values of `apply.branches` that count for the branch. The branch applies a unit only if all of them agree. */ async function mappingsOf(context, named, rulesCommit) {
    const { workspace } = context;
    if (named !== null && named !== await defaultBranchOf(context)) return [
        await mappingOf(context)
    ];
    const [own, earlier = {}] = [
        workspace.config.apply.branches,
        (await (0,_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .configAt */ .ES)(workspace, rulesCommit))?.apply.branches
    ];
    return (JSON.stringify(own) === JSON.stringify(earlier) ? [
        own
    ] : [
        own,
        earlier
    ]).filter((mapping)=>!isEmpty(mapping));
}
async function otherBranchByMappings(context, named, mappings) {
    // The default branch's name may take a call to origin.
    if (mappings.length === 0) return ()=>null;
    const main = await defaultBranchOf(context);
    const branch = named ?? main;
    const owners = mappings.map((mapping)=>{
        const entries = Object.entries(mapping).map(([name, globs])=>({
                name,
                matches: (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(globs)
            }));
        return (path)=>entries.find(({ matches })=>matches(path))?.name ?? main;
    });
    return (path)=>owners.map((ownerOf)=>ownerOf(path)).find((owner)=>owner !== branch) ?? null;
}
/** Empty where HEAD is detached. */ async function currentBranch({ workspace }) {
    return workspace.git.run([
        'branch',
        '--show-current'
    ]);
}
const isEmpty = (mapping)=>Object.keys(mapping).length === 0;


/***/ })

};
