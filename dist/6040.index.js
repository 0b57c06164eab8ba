export const id = 6040;
export const ids = [6040,7659,9251];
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

/***/ 9251:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  up: () => (/* binding */ up)
});

// EXTERNAL MODULE: ./config/ephemeral.js
var ephemeral = __webpack_require__(33768);
// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./estate/glob.js
var glob = __webpack_require__(70415);
// EXTERNAL MODULE: ./estate/waves.js
var estate_waves = __webpack_require__(16311);
// EXTERNAL MODULE: ./ledger/ephemeral.js
var ledger_ephemeral = __webpack_require__(20051);
// EXTERNAL MODULE: ./plan/plan.js
var plan_plan = __webpack_require__(1155);
// EXTERNAL MODULE: ./tools/git/history.js
var git_history = __webpack_require__(16547);
// EXTERNAL MODULE: ./pipeline/branches.js
var branches = __webpack_require__(89227);
// EXTERNAL MODULE: ./pipeline/errands/gate.js
var gate = __webpack_require__(6990);
// EXTERNAL MODULE: ./pipeline/guards/inspect.js + 5 modules
var inspect = __webpack_require__(86041);
// EXTERNAL MODULE: ./pipeline/rollout/standing.js
var standing = __webpack_require__(57217);
;// CONCATENATED MODULE: ./pipeline/ephemeral/admit.js


/** Refuses, or gives the reason to stand down. No code of the repository has run by then. */ async function admit({ workspace }, { pushed }, pull, head) {
    if (pull.fromFork) throw new errors/* Refusal */.P_(`#${pull.number} comes from a fork, and a fork never gets a copy.`);
    if (pushed !== undefined && (pull.state !== 'open' || pull.head !== pushed)) {
        return `#${pull.number} ${pull.state === 'open' ? 'has a newer push' : `is ${pull.state}`}, so this run stands down.`;
    }
    if (pull.state !== 'open') throw new errors/* Refusal */.P_(`#${pull.number} is ${pull.state}. Only an open pull request gets a copy.`);
    if (await (0,git_history/* isAncestor */.QX)(workspace.git, pull.head, head)) return null;
    throw new errors/* Refusal */.P_(`The checkout does not contain ${pull.head}, the head of #${pull.number}. Check that out.`);
}

// EXTERNAL MODULE: ./pipeline/ephemeral/base.js
var ephemeral_base = __webpack_require__(93582);
// EXTERNAL MODULE: ./pipeline/ephemeral/copying.js + 2 modules
var copying = __webpack_require__(70005);
// EXTERNAL MODULE: ./pipeline/ephemeral/destroy.js + 2 modules
var destroy = __webpack_require__(4045);
// EXTERNAL MODULE: ./pipeline/ephemeral/errand.js
var ephemeral_errand = __webpack_require__(87039);
// EXTERNAL MODULE: ./pipeline/ephemeral/kept.js + 1 modules
var kept = __webpack_require__(26008);
// EXTERNAL MODULE: ./pipeline/ephemeral/members.js
var ephemeral_members = __webpack_require__(25488);
// EXTERNAL MODULE: ./pipeline/ephemeral/record.js
var record = __webpack_require__(41566);
// EXTERNAL MODULE: ./pipeline/ephemeral/wave.js
var ephemeral_wave = __webpack_require__(94978);
;// CONCATENATED MODULE: ./pipeline/ephemeral/up.js
// Brings a pull request's copy to the code that is checked out.




















const DROPPED = {
    command: 'up',
    isOwnRun: true,
    why: 'the copy no longer has it'
};
const UNINVITED = 'The base has no `ephemeral` key, so nobody has agreed yet that these units get copies.';
async function up(context, request) {
    const { git, config } = context.workspace;
    const { pullRequest } = request;
    const head = await (0,git_history/* headOf */.Uo)(git);
    const copies = new ledger_ephemeral/* Copies */.M(context.workspace, await (0,branches/* defaultBranchOf */.dV)(context));
    const pull = await context.forge?.pullRequest(pullRequest);
    const overtaken = pull && await admit(context, request, pull, head);
    if (overtaken) return copies.read().then(()=>(0,copying/* idle */.N)(context, copies, overtaken));
    const base = await (0,ephemeral_base/* baseFor */.Ho)(context, pull?.baseBranch ?? context.branch);
    // The pull request can narrow the base's key, and cannot widen it.
    const keys = [
        base.ephemeral,
        config.ephemeral
    ].filter((key)=>key !== undefined);
    if (keys.length === 0) throw new errors/* UsageError */.eb('terragucci.yml: ephemeral: set its `roots` to the units to copy.');
    const tests = [
        ...keys.map(({ roots })=>(0,glob/* matcher */.jN)(roots)),
        base.rules
    ];
    const ttl = Math.min(...keys.map((key)=>(0,ephemeral/* millisecondsOf */.W$)(key.ttl)));
    await (0,standing/* refuseUncommitted */.Gi)(git);
    return (0,copying/* withCopy */.k)(context, {
        pullRequest,
        pushed: pull?.head,
        base,
        copies
    }, async (copying)=>{
        const { journal } = copying;
        // It may have waited long for the lease.
        const now = await context.forge?.pullRequest(pullRequest);
        const late = now && await admit(context, request, now, head);
        if (late) {
            journal.warnings.push(late);
            return false;
        }
        if (config.ephemeral && base.ephemeral && JSON.stringify(config.ephemeral) !== JSON.stringify(base.ephemeral)) {
            journal.warnings.push(`\`ephemeral\` differs on ${base.branch}. Until the merge, what both allow counts.`);
        }
        const members = await (0,ephemeral_members/* membersOf */.l)(copying, head, (path)=>tests.every((test)=>test(path)));
        if (members.addresses.size === 0) journal.warnings.push('No unit that runs matches ephemeral.roots.');
        if (members.addresses.size === 0 && !copies.of(pullRequest)) return false;
        await (0,record/* renew */.qV)(copying, members, ttl);
        // Early where it can be, as the push may also remove the outputs that the destroy has to read.
        const { unread, read } = (0,record/* droppedOf */.Yr)(copying, members);
        await (0,destroy/* destroy */.z)(copying, unread, DROPPED);
        if (await applyAll(copying, members, head)) {
            const waits = (0,record/* recordedUnits */.Ql)(copying).some(({ doomed })=>doomed);
            await (0,gate/* dropErrands */.b)(copying.ledger, waits ? (name)=>name === (0,ephemeral_errand/* upName */.Lw)(copying.name) : (0,ephemeral_errand/* isErrandOf */.Y1)(copying.name));
            await (0,destroy/* destroy */.z)(copying, read, DROPPED);
            await (0,record/* renew */.qV)(copying, members, ttl);
        }
        await (0,kept/* releaseCommits */.S)(copying);
        context.voice.say(`The copy ${copying.name} expires at ${copies.of(pullRequest)?.expires ?? ''}.`);
        return true;
    });
}
/** Whether every wave went through. */ async function applyAll(copying, members, commit) {
    const { journal, base, name } = copying;
    const { checkout, marks } = members;
    const { units } = checkout.survey;
    journal.graph = units;
    const errand = (0,ephemeral_errand/* openErrand */.$z)(copying, 'apply', 'up');
    const waves = (0,estate_waves/* cutWaves */.F)(units, marks.units, []).map((paths)=>{
        const roots = paths.map((path)=>({
                path,
                stack: units.get(path)?.stack ?? null
            }));
        return (0,ephemeral_errand/* addWave */.rH)(copying, errand, roots, `it is copied as ${name}`);
    });
    for (const wave of waves){
        const stage = await (0,ephemeral_wave/* planStage */.cJ)(copying, {
            errand,
            wave,
            commit,
            checkout
        }, (path, plan)=>vet(members, path, plan));
        const findings = await (0,inspect/* inspect */.N)(stage.scene, [
            base.tip
        ], stage.plans);
        (0,ephemeral_wave/* fail */.fJ)(stage, findings.failed);
        if (stage.failed.size > 0) {
            (0,ephemeral_errand/* failWave */.Yl)(copying, wave, stage.failed);
            return false;
        }
        stage.holds.push(...findings.holds, ...(0,ephemeral_base/* invites */.TD)(base, marks.units) ? [] : [
            UNINVITED
        ]);
        const done = await (0,ephemeral_wave/* applyStage */.LW)(copying, stage, {
            gated: true,
            begin: (pass)=>(0,record/* recordWave */.L$)(copying, members, commit, pass)
        });
        if (done.length < wave.roots.length || stage.failed.size > 0) return false;
    }
    return true;
}
function vet({ addresses }, path, { address, plan }) {
    const checked = addresses.get(path) ?? '';
    if (address !== checked) {
        return `The copy of ${path} was planned on the state at ${address}, and not on ${checked}, which was checked.`;
    }
    const imported = plan.resource_changes.filter(plan_plan/* isImported */.PX).map((resource)=>resource.address);
    if (imported.length === 0) return undefined;
    return `The copy of ${path} would import ${(0,errors/* someOf */.yU)(imported)}, and later destroy it. ` + `Remove the import block, or give it an empty for_each where ${ephemeral/* EPHEMERAL_VARIABLE */.$D} is set.`;
}


/***/ }),

/***/ 49620:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K4: () => (/* binding */ draft),
/* harmony export */   mI: () => (/* binding */ digestOfErrand),
/* harmony export */   y6: () => (/* binding */ forget)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96497);


/** The request as the ledger keeps it. Of an earlier record it takes the id and the issue, and no more. */ function draft(request, head, earlier) {
    const { name, command, rules, pullRequest, changing } = request;
    const destroy = request.destroy ? {
        from: head,
        reads: []
    } : null;
    const roots = changing.map(({ path })=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_1__/* .dueRoot */ .d6)({
            path,
            reasons: [
                name
            ],
            destroy
        }));
    const wave = {
        number: 1,
        roots,
        progress: {
            status: 'pending'
        }
    };
    const rollout = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_1__/* .blankRollout */ .Wd)({
        id: earlier?.id ?? `errand-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}`,
        commits: [
            head
        ],
        rules,
        pullRequests: pullRequest === undefined ? [] : [
            pullRequest
        ],
        issues: earlier?.issues ?? [],
        waves: [
            wave
        ]
    });
    return {
        errand: {
            ...rollout,
            name,
            command
        },
        wave
    };
}
/** Their approvals lapse with them. */ function forget(state, isDropped) {
    const ids = state.errands.filter(({ name })=>isDropped(name)).map(({ id })=>id);
    state.errands = state.errands.filter(({ id })=>!ids.includes(id));
    state.approvals = state.approvals.filter(({ rollout })=>rollout === null || !ids.includes(rollout));
}
const digestOfErrand = ({ waves: [wave] })=>wave && 'digest' in wave.progress ? wave.progress.digest : null;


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

/***/ 57217:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gi: () => (/* binding */ refuseUncommitted),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   nV: () => (/* binding */ refuseAny)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78645);
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16547);
// Whether a checkout may apply, and how it stands to the commit that the ledger saw last.


async function standingOf(git, branch, head, seen) {
    const tip = await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .tipOf */ .nM)(git, branch);
    if (tip === null || !await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, head, tip)) {
        const where = await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOrigin */ .TN)(git) ? `${branch} of origin` : branch;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`HEAD (${head.slice(0, 7)}) is not on the branch ${where}, so it cannot apply for that branch. Merge and push it first.`);
    }
    if (seen === null) return 'first';
    if (seen === head) return 'same';
    if (await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, seen, head)) return 'ahead';
    return await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, seen, tip) ? 'behind' : 'rewritten';
}
async function refuseUncommitted(git) {
    const entries = await git.list([
        'status',
        '--porcelain',
        '-z',
        '--no-renames',
        '--untracked-files=no'
    ]);
    // Planning rewrites the lock files.
    const files = entries.map((entry)=>entry.slice(3)).filter((file)=>!/(^|\/)\.terraform\.lock\.hcl$/.test(file));
    refuseAny('These files have uncommitted changes', files);
}
function refuseAny(what, paths) {
    if (paths.length === 0) return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`${what}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(paths)}. Only what is committed applies, so commit or remove them.`);
}


/***/ })

};
