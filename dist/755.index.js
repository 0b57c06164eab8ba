export const id = 755;
export const ids = [755];
export const modules = {

/***/ 76683:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ shortHash),
/* harmony export */   EG: () => (/* binding */ checkOf),
/* harmony export */   Kd: () => (/* binding */ driftFile),
/* harmony export */   kR: () => (/* binding */ readDrift),
/* harmony export */   tg: () => (/* binding */ checksOf),
/* harmony export */   zZ: () => (/* binding */ withOutdated)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97765);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73477);
/* harmony import */ var _lib_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17738);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24608);
// What the last check for drift found in each unit. It holds names and hashes, and no value.



const FORMAT = 1;
const checkSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n([
        'drifted',
        'unchanged',
        'failed'
    ]),
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$(),
    commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** A resource that was deleted has no attributes. */ resources: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        address: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        attributes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
    })),
    /** After a failed check: when an earlier check found `resources`. */ foundAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$().optional(),
    /** `ID/ATTEMPT` of the workflow run, where there was one. */ run: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** Hashes of the latest values that were written back, the newest first. None is of a secret. */ written: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional()
});
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(FORMAT),
    units: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(checkSchema.extend({
        path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
    })),
    /** For each unit, hashes of the attributes whose live value was last seen to differ from the one in its state. */ outdated: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        hashes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
    })).default([]),
    /** The token of the run that is writing the issue. Shares take turns at that. */ writer: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable()
});
function driftFile(workspace, branch) {
    return new _file_js__WEBPACK_IMPORTED_MODULE_1__/* .LedgerFile */ .SR(workspace, branch, {
        name: 'drift.json',
        schema: recordSchema,
        empty: ()=>({
                format: FORMAT,
                units: [],
                outdated: [],
                writer: null
            }),
        remedy: 'delete the file and check for drift again'
    });
}
async function readDrift(workspace, branch) {
    return checksOf(await driftFile(workspace, branch).read());
}
function checksOf({ units }) {
    return new Map(units.map(({ path, ...check })=>[
            path,
            check
        ]));
}
/** Replaces the `outdated` hashes of these units. */ function withOutdated(record, found) {
    const all = new Map([
        ...record.outdated.map(({ path, hashes })=>[
                path,
                hashes
            ]),
        ...found
    ]);
    const outdated = [
        ...all
    ].flatMap(([path, hashes])=>hashes.length > 0 ? {
            path,
            hashes
        } : []);
    return {
        ...record,
        outdated: outdated.sort((a, b)=>a.path < b.path ? -1 : 1)
    };
}
/** Null where the run has learnt nothing of the unit. One that fails keeps the drift that was known. */ function checkOf({ status, drift }, earlier) {
    if (status === 'failed') {
        const foundAt = earlier?.status === 'drifted' ? earlier.at : earlier?.foundAt;
        return {
            status,
            resources: earlier?.resources ?? [],
            ...foundAt !== undefined && {
                foundAt
            }
        };
    }
    if (status !== 'drifted' && status !== 'unchanged') return null;
    const resources = drift.map(({ address, attributes })=>({
            address,
            attributes: attributes.map(({ name })=>name)
        }));
    return {
        status,
        resources
    };
}
/** The form of the hashes in this record and in the drift pull request. */ function shortHash(...parts) {
    return (0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .s)(JSON.stringify(parts)).slice(0, 10);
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
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47732);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87573);
// The lease: the lock that lets one run at a time change rollouts and apply.





const TIMING = {
    renew: 60_000,
    expire: 300_000,
    poll: 10_000
};
/** The longest pause between two questions to the forge about the holder's run, in polls: 20 questions an hour. */ const MOST_POLLS_UNASKED = 18;
class LeaseTaken extends Error {
}
class Lease {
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
            if (holder === null || joins || expired || await isGone(holder, runFinished)) {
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
                            machine: (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_3__/* .machineId */ .xt)(),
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
                throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo('This run lost its lease to another one and stops. What it left is still owed.');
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
/** Whether the next run would take the lease over at once. */ async function isAbandoned(holder, { timing = TIMING, runFinished }) {
    return Date.now() - Date.parse(holder.renewed) > timing.expire || isGone(holder, runFinished);
}
async function isGone(holder, runFinished) {
    const { group, machine, pid, run } = holder;
    // A group's lease names the process of its first member only.
    if (group === null && machine === (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_3__/* .machineId */ .xt)() && !(0,_lib_process_js__WEBPACK_IMPORTED_MODULE_3__/* .isRunning */ .W_)(pid)) return true;
    return run !== null && runFinished(run.id, run.attempt);
}
function holderName({ run, pid }) {
    return run ? (0,_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .runName */ .rt)(run.id) : `process ${pid}`;
}


/***/ }),

/***/ 8443:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ rulesCommits),
/* harmony export */   Z: () => (/* binding */ supersedingCommit)
/* harmony export */ });
/* harmony import */ var _core_gate_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38551);
/* harmony import */ var _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95639);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39075);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58014);
// Which commits' rules a rollout is judged by. A change must not loosen the rules for itself, even with a forged
// ledger.




/**
 * A rollout's rules commit, then those of the pushes that joined it, and last the commit before the newest. Null stands
 * for the default rules.
 */ async function rulesCommits({ context, head, proposal }, rollout) {
    if (proposal) return [
        proposal.base
    ];
    const commits = [];
    for (const commit of [
        rollout.rules,
        ...rollout.joinedRules
    ]){
        // Anyone who can push can write the ledger, and could name a commit that nobody reviewed.
        commits.push(commit !== null && await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(context.workspace.git, commit, head) ? commit : null);
    }
    // A forged ledger could name any older commit. The newest one may have loosened the rules for itself, and its parent,
    // which git alone names, cannot have.
    const parent = commits[0] === head ? null : await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .Pp)(context.workspace.git, head);
    return parent === null || commits.includes(parent) ? commits : [
        ...commits,
        parent
    ];
}
/**
 * The parent of `head`, if all the ways of approval or all the signers of `ruling` had been replaced there already. The
 * old signers approve the change that replaces them. But the ledger names the rules commit, and a forged ledger could
 * name any older commit, so from the next commit on the new ways and signers must approve too.
 */ async function supersedingCommit(context, ruling, head) {
    const { workspace, forge } = context;
    if (ruling === null || ruling === head) return null;
    const modesAt = async (commit)=>(0,_core_gate_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .modesOf */ .Uw)(await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .settingsAt */ .z1)(workspace, commit), forge !== null);
    const old = await modesAt(ruling);
    const isReplacedAt = async (commit)=>{
        const modes = await modesAt(commit);
        // Whoever could forge the ledger could give that approval too.
        if (modes.includes('ledger')) return false;
        const kept = old.filter((mode)=>modes.includes(mode));
        if (!kept.includes('sealed')) return kept.length === 0;
        const [before, after] = [
            await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .signersAt */ .Td)(workspace, ruling),
            await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .signersAt */ .Td)(workspace, commit)
        ];
        return !before.some((signer)=>after.some((other)=>(0,_core_gate_signers_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameSigner */ .zV)(signer, other)));
    };
    const parent = await isReplacedAt(head) ? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .Pp)(workspace.git, head) : null;
    return parent !== null && parent !== ruling && await isReplacedAt(parent) ? parent : null;
}


/***/ }),

/***/ 24639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T1: () => (/* binding */ activeWaveIn),
/* harmony export */   Yu: () => (/* binding */ owedPaths),
/* harmony export */   dd: () => (/* binding */ recordedAtGate),
/* harmony export */   es: () => (/* binding */ gateContextAt),
/* harmony export */   tA: () => (/* binding */ refreshed)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87179);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67030);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58014);





/** The ledger of a branch, with the configuration of its commit `head`, which need not be checked out. No code runs. */ async function gateContextAt(context, branch, head) {
    const configured = await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .contextAt */ .vP)(context, head);
    const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .Ledger */ .O(configured.workspace, branch);
    await ledger.read();
    return {
        context: {
            ...configured,
            branch
        },
        ledger,
        head
    };
}
/** The rollout's first wave that may run, among those from that number on. */ function activeWaveIn({ ledger }, id, from = 1) {
    const all = ledger.state.rollouts.filter((rollout)=>rollout.id === id).flatMap(_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .activeWavesOf */ .wO);
    return all.find(({ wave })=>wave.number >= from) ?? null;
}
/** The wave as the ledger has it now. Null if it may no longer run. */ function refreshed(gate, { rollout, wave }) {
    const active = activeWaveIn(gate, rollout.id, wave.number);
    return active?.wave.number === wave.number ? active : null;
}
/** What the ledger now has of a wave that waits at the gate. Null if the wave does not wait. */ function recordedAtGate(gate, active) {
    const { progress } = (refreshed(gate, active) ?? active).wave;
    return (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(progress) ? progress : null;
}
function owedPaths(rollouts) {
    return rollouts.flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .rootsOf */ .RD).flatMap((root)=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR)(root) ? root.path : []);
}


/***/ }),

/***/ 29238:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i6: () => (/* binding */ notifyOfDrift),
  aD: () => (/* binding */ notifyOfRequest),
  Ak: () => (/* binding */ notifyOfRun),
  hI: () => (/* binding */ unsentOn)
});

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(97765);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(73477);
// EXTERNAL MODULE: ./config/notify.js
var notify = __webpack_require__(31102);
// EXTERNAL MODULE: ./ledger/file.js
var file = __webpack_require__(24608);
// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
;// CONCATENATED MODULE: ./ledger/notifications.js
// What the webhooks of `notify` have been told, so that they hear of each thing once. It holds no URL and no value.




const FORMAT = 1;
const notificationSchema = schemas/* object */.Ikc({
    event: notify/* notifyEvent */.y,
    /** What it is about, such as `rollout:ID`. */ subject: schemas/* string */.YjP(),
    title: schemas/* string */.YjP(),
    reasons: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** A unit is posted again when its `version` is another, such as a new digest. */ units: schemas/* array */.YOg(schemas/* object */.Ikc({
        path: schemas/* string */.YjP(),
        version: schemas/* string */.YjP()
    })),
    commit: state/* commit */.cd,
    digest: state/* digest */.br.nullable(),
    /** The pull request or issue that has the details. */ thread: schemas/* int */.Whr().nullable(),
    /** The commits whose `notify` says who hears of it. */ rules: schemas/* array */.YOg(state/* commit */.cd),
    /** The time of an event that leaves no state behind, such as the end of a rollout. */ at: iso/* datetime */.w$().optional()
});
/** One unit of a notification, for one webhook. */ const deliverySchema = schemas/* object */.Ikc({
    /** The webhook's variable and format. */ to: schemas/* string */.YjP(),
    event: notify/* notifyEvent */.y,
    subject: schemas/* string */.YjP(),
    path: schemas/* string */.YjP(),
    version: schemas/* string */.YjP(),
    /** As in the notification. */ at: iso/* datetime */.w$().optional(),
    tries: schemas/* int */.Whr(),
    /** The workflow run of the last try. */ run: state/* runKey */.r7,
    /** It is set before the post, so that two runs cannot both send it, and cleared if the post fails. */ sent: schemas/* boolean */.zMY()
});
const recordSchema = schemas/* object */.Ikc({
    format: schemas/* literal */.euz(FORMAT),
    deliveries: schemas/* array */.YOg(deliverySchema),
    /** The notifications with `at` that a webhook has yet to take. No later run could make them again. */ outbox: schemas/* array */.YOg(notificationSchema)
});
function notificationsFile(workspace, branch) {
    return new file/* LedgerFile */.SR(workspace, branch, {
        name: 'notifications.json',
        schema: recordSchema,
        empty: ()=>({
                format: FORMAT,
                deliveries: [],
                outbox: []
            }),
        remedy: 'delete the file'
    });
}

// EXTERNAL MODULE: ./ledger/waves.js
var waves = __webpack_require__(67030);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./workflow/approvals/requests.js
var requests = __webpack_require__(47237);
// EXTERNAL MODULE: ./workflow/approvals/rules-commits.js
var rules_commits = __webpack_require__(8443);
// EXTERNAL MODULE: ./workflow/gate-context.js
var gate_context = __webpack_require__(24639);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./ci/site.js
var ci_site = __webpack_require__(91206);
// EXTERNAL MODULE: ./ledger/drift.js
var ledger_drift = __webpack_require__(76683);
// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./lib/threads.js
var threads = __webpack_require__(96545);
// EXTERNAL MODULE: ./workflow/context.js
var workflow_context = __webpack_require__(51831);
// EXTERNAL MODULE: ./workflow/repository/rules.js
var rules = __webpack_require__(58014);
// EXTERNAL MODULE: ./core/units/glob.js
var glob = __webpack_require__(5154);
;// CONCATENATED MODULE: ./workflow/notify/due.js
// Decides which webhook is to hear of which units now, and what the ledger then has on record. It is pure.



const MOST_TRIES = 10;
/** The path of the only unit of a notification that concerns the whole repository. Every webhook hears of it. */ const NO_UNIT = '';
const keyOf = ({ to, event, subject, path, version })=>JSON.stringify([
        to,
        event,
        subject,
        path,
        version
    ]);
const hasExpired = ({ at })=>at !== undefined && (0,state/* isGivenUp */.hF)({
        at
    });
/** The posts to make, the record that counts them as sent, and the variables that are needed but not set. */ function claimPosts(record, input) {
    const { isOver, available, run } = input;
    const kept = record.deliveries.filter((each)=>each.at === undefined ? !isOver(each) : !hasExpired(each));
    const deliveries = new Map(kept.map((each)=>[
            keyOf(each),
            each
        ]));
    const posts = [];
    const unset = new Set();
    const outbox = new Map();
    for (const notification of [
        ...record.outbox,
        ...input.notifications
    ].filter((each)=>!hasExpired(each))){
        for (const post of postsOf(notification, input)){
            const owed = post.deliveries.map((each)=>deliveries.get(keyOf(each)) ?? each).filter(({ sent, tries })=>!sent && tries < MOST_TRIES);
            // The jobs of one workflow run follow each other closely, and would use up the tries during one short outage.
            const due = owed.filter((each)=>run === null || each.run !== run);
            const isPossible = available.has(post.variable);
            if (!isPossible && owed.length > 0) unset.add(post.variable);
            if (owed.length > (isPossible ? due.length : 0)) outbox.set(notification.subject, notification);
            if (!isPossible || due.length === 0) continue;
            const claimed = due.map((each)=>({
                    ...each,
                    tries: each.tries + 1,
                    run,
                    sent: true
                }));
            for (const each of claimed)deliveries.set(keyOf(each), each);
            posts.push({
                ...post,
                deliveries: claimed
            });
        }
    }
    const next = {
        ...record,
        deliveries: [
            ...deliveries.values()
        ],
        outbox: [
            ...outbox.values()
        ].filter(({ at })=>at)
    };
    return {
        posts,
        unset: [
            ...unset
        ],
        record: next
    };
}
/** Entries that share a variable and a format are one webhook, which gets one post with the units of all. */ function postsOf(notification, { endpoints }) {
    const { event, subject, at, rules, units } = notification;
    const listening = rules.flatMap((commit)=>endpoints.get(commit) ?? []).filter(({ on })=>on.includes(event));
    return [
        ...(0,group/* groupBy */.$z)(listening, ({ url_env, format })=>`${url_env} ${format}`)
    ].flatMap(([to, entries])=>{
        const matches = entries.map(({ roots })=>roots ? (0,glob/* matcher */.jN)(roots) : ()=>true);
        const deliveries = units.filter(({ path })=>path === NO_UNIT || matches.some((isWanted)=>isWanted(path))).map((unit)=>({
                to,
                event,
                subject,
                ...unit,
                ...at && {
                    at
                },
                tries: 0,
                run: null,
                sent: false
            }));
        return entries.slice(0, 1).map(({ url_env, format })=>({
                variable: url_env,
                format,
                notification,
                deliveries
            }));
    });
}
/** The failed deliveries that are still of use: those of the outbox, and those about `current`. */ function unsentIn(record, current) {
    const wanted = new Set([
        ...record.outbox.filter((each)=>!hasExpired(each)),
        ...current
    ].flatMap(({ event, subject, units })=>units.map((unit)=>keyOf({
                to: '',
                event,
                subject,
                ...unit
            }))));
    return record.deliveries.filter((each)=>!each.sent && each.tries < MOST_TRIES && wanted.has(keyOf({
            ...each,
            to: ''
        })));
}
/** The record once these posts have failed, from which a later run tries them again. */ function releasePosts(record, failed) {
    const keys = new Set(failed.flatMap(({ deliveries })=>deliveries.map(keyOf)));
    const waiting = [
        ...record.outbox,
        ...failed.map(({ notification })=>notification).filter(({ at })=>at)
    ];
    return {
        ...record,
        deliveries: record.deliveries.map((each)=>keys.has(keyOf(each)) ? {
                ...each,
                sent: false
            } : each),
        outbox: [
            ...new Map(waiting.map((each)=>[
                    each.subject,
                    each
                ])).values()
        ]
    };
}

// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
;// CONCATENATED MODULE: ./workflow/notify/payloads.js
// The body of a notification in each format. It is pure.


// Slack takes 3,000 characters in a block, and escaping can make five of one. Teams takes 28 KB in all.
const LONGEST_LINE = 590;
const MOST_REASONS = 3;
const MOST_UNITS = 10;
function payloadOf(format, message) {
    if (format === 'json') return message;
    const lines = linesOf(message).map((line)=>(0,report_text/* clip */.$Q)(inert(line), LONGEST_LINE));
    return format === 'slack' ? forSlack(lines, message) : forTeams(lines, message);
}
function linesOf({ title, reasons, roots, repository, directory, branch, commit, digest }) {
    const place = [
        repository,
        directory === '.' ? null : directory,
        `${branch} at ${commit.slice(0, 8)}`
    ];
    return [
        title,
        ...reasons.slice(0, MOST_REASONS),
        ...roots.length > 0 ? [
            `${(0,report_text/* plural */.LS)(roots.length, 'unit')}: ${(0,errors/* someOf */.yU)(roots, MOST_UNITS)}`
        ] : [],
        ...digest === null ? [] : [
            `Digest: ${digest}`
        ],
        place.filter((part)=>part !== null).join(', ')
    ];
}
/**
 * The lines go into fields that take no markup. A space of no width also breaks up what a client or a relay may still
 * find there: a mention, a tag, a link, or a date function of Adaptive Cards.
 */ function inert(text) {
    return (0,report_text/* visible */.RK)(text).replace(/[@<]|\](?=\()|\{(?=\{)|:(?=\/\/)|\bwww(?=\.)/gi, '$&\u200b');
}
const escapeForSlack = (text)=>text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const SUMMARIES = {
    held: 'terragucci: a change is held',
    failed: 'terragucci: something has failed',
    applied: 'terragucci: a change has applied',
    drift: 'terragucci: drift was found'
};
function forSlack(lines, { event, url }) {
    const texts = [
        ...lines.map((line)=>({
                type: 'plain_text',
                text: escapeForSlack(line),
                emoji: false
            })),
        ...url === null ? [] : [
            {
                type: 'mrkdwn',
                text: `<${escapeForSlack(url)}|Open the details>`,
                verbatim: true
            }
        ]
    ];
    // Slack reads `text` as markup, and shows it where it cannot show blocks. So it has none of the user's words.
    return {
        text: SUMMARIES[event],
        blocks: texts.map((text)=>({
                type: 'section',
                text
            })),
        unfurl_links: false
    };
}
/** A `TextBlock` would read Markdown, and a `TextRun` does not. */ function forTeams(lines, { url }) {
    const content = {
        $schema: 'http://adaptivecards.io/schemas/adaptive-card.json',
        type: 'AdaptiveCard',
        version: '1.2',
        body: lines.map((text, index)=>({
                type: 'RichTextBlock',
                inlines: [
                    {
                        type: 'TextRun',
                        text,
                        weight: index === 0 ? 'Bolder' : 'Default'
                    }
                ]
            })),
        actions: url === null ? [] : [
            {
                type: 'Action.OpenUrl',
                title: 'Open the details',
                url
            }
        ]
    };
    const attachment = {
        contentType: 'application/vnd.microsoft.card.adaptive',
        contentUrl: null,
        content
    };
    return {
        type: 'message',
        attachments: [
            attachment
        ]
    };
}

;// CONCATENATED MODULE: ./workflow/notify/deliver.js
// Posts the notifications that are due, and keeps the ledger's record of them. Nothing here may fail a run.












/** For all of a run's posts to one webhook together. The webhooks are served side by side. */ const TIMEOUT_SECONDS = 4;
/** Returns the warnings. */ async function deliver(context, branch, news) {
    const { workspace } = context;
    const file = notificationsFile(workspace, branch);
    const record = await file.read();
    const endpoints = new Map();
    for (const commit of new Set([
        ...record.outbox,
        ...news.notifications
    ].flatMap(({ rules })=>rules))){
        endpoints.set(commit, (await (0,rules/* settingsAt */.z1)(workspace, commit).catch(()=>workspace.config)).notify);
    }
    const input = {
        ...news,
        endpoints,
        available: new Set(workspace.webhooks.keys()),
        run: (0,workflow_context/* runKey */.r7)(context)
    };
    let claim = claimPosts(record, input);
    if (!(0,external_node_util_.isDeepStrictEqual)(claim.record, record)) {
        await file.update('Record the notifications', (newest)=>(claim = claimPosts(newest, input)).record);
    }
    const warnings = claim.unset.map((name)=>`notify: the variable ${name} is not set in this job, so its webhook was not told.`);
    const failed = [];
    const sendAll = async ([variable, posts])=>{
        const deadline = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
        for (const post of posts){
            const payload = payloadOf(post.format, await messageFor(context, branch, post));
            const fault = await send(workspace.webhooks.get(variable) ?? '', payload, deadline);
            if (fault === null) continue;
            failed.push(post);
            const isLast = post.deliveries.every(({ tries })=>tries >= MOST_TRIES);
            const next = isLast ? `That was the last of ${MOST_TRIES} tries.` : 'A later run tries again.';
            warnings.push(`notify: the webhook in ${variable} did not take a notification: ${fault}. ${next}`);
        }
    };
    await Promise.all([
        ...(0,group/* groupBy */.$z)(claim.posts, ({ variable })=>variable)
    ].map(sendAll));
    if (failed.length > 0) await file.update('Keep the unsent notifications', (newest)=>releasePosts(newest, failed));
    return [
        ...new Set(warnings)
    ];
}
async function messageFor({ workspace, run }, branch, post) {
    const { event, subject, title, reasons, commit, digest, thread } = post.notification;
    const site = (0,ci_site/* siteOf */.zU)(workspace.tokens.env);
    const remote = site.repository === undefined ? (0,ci_site/* remoteOf */.e1)(await workspace.git.originUrl()) : null;
    const repository = site.repository ?? remote?.repository ?? null;
    const home = repository && `${remote ? `https://${remote.host}` : site.serverUrl}/${repository}`;
    const url = home && (thread === null ? run?.url ?? `${home}/${(0,threads/* commitPath */.$Q)(commit)}` : `${home}/${(0,threads/* threadPath */.K$)(thread)}`);
    const roots = post.deliveries.map(({ path })=>path).filter((path)=>path !== NO_UNIT);
    const id = (0,ledger_drift/* shortHash */.BC)(event, subject, ...post.deliveries.flatMap(({ path, version })=>[
            path,
            version
        ]));
    return {
        event,
        roots,
        commit,
        digest,
        url,
        title,
        reasons,
        repository,
        branch,
        directory: workspace.prefix,
        id
    };
}
const networkErrorSchema = schemas/* object */.Ikc({
    cause: schemas/* object */.Ikc({
        code: schemas/* string */.YjP().regex(/^\w+$/)
    })
});
/** Null if the webhook took it. Neither an error's text nor the reply is repeated, since both can quote the URL. */ async function send(address, payload, signal) {
    const url = (0,ci_site/* urlOf */.rs)(address);
    if (url === null || !/^https?:$/.test(url.protocol)) return 'the value is not an http or https URL';
    // `fetch` refuses a URL that has a user.
    const login = url.username + url.password && Buffer.from((0,external_node_querystring_.unescape)(`${url.username}:${url.password}`)).toString('base64');
    url.username = url.password = '';
    try {
        const { HttpClient } = await Promise.all(/* import() */[__webpack_require__.e(8031), __webpack_require__.e(66)]).then(__webpack_require__.bind(__webpack_require__, 40066));
        // `fetch` alone ignores the runner's proxy.
        const proxy = {
            dispatcher: new HttpClient().getAgentDispatcher(url.href)
        };
        const { ok, status, body } = await fetch(url, {
            method: 'POST',
            headers: {
                'content-type': 'application/json',
                ...login && {
                    authorization: `Basic ${login}`
                }
            },
            body: JSON.stringify(payload),
            // A redirect could lead to any host that the runner can reach.
            redirect: 'manual',
            ...proxy,
            signal
        });
        await body?.cancel().catch(()=>null);
        return ok ? null : `it answered ${status}`;
    } catch (error) {
        if (signal.aborted) return `it did not answer in ${TIMEOUT_SECONDS} seconds`;
        const code = networkErrorSchema.safeParse(error).data?.cause.code;
        return `it could not be reached${code === undefined ? '' : ` (${code})`}`;
    }
}

// EXTERNAL MODULE: ./lib/words.js
var words = __webpack_require__(27165);
;// CONCATENATED MODULE: ./workflow/notify/events.js
// What there is to tell of rollouts, requests and drift. It is pure, and takes no text from a plan or a tool.




const DRIFT = 'drift';
const subjectOf = ({ id })=>`rollout:${id}`;
const subjectOfCommit = (commit)=>`commit:${commit}`;
const unitsOf = (paths, version = '')=>[
        ...new Set(paths)
    ].map((path)=>({
            path,
            version
        }));
function about(rollout) {
    const [commit = '', thread = null] = [
        rollout.commits.at(-1),
        (0,state/* threadsOf */.Dm)(rollout).at(-1)
    ];
    return {
        subject: subjectOf(rollout),
        reasons: [],
        commit,
        digest: null,
        thread
    };
}
const AWAITED = {
    freeze: 'a freeze to end',
    window: 'its window'
};
/** The waves of an open rollout or a request that are held or have failed. */ function eventsOf(rollout) {
    return rollout.waves.flatMap(({ number, roots, progress })=>{
        const name = 'name' in rollout ? (0,words/* capitalized */.l)(rollout.name) : `Wave ${number} of rollout ${rollout.id}`;
        const owed = roots.filter(state/* isOwed */.mR).map(({ path })=>path);
        const due = roots.filter(({ state })=>state === 'due').map(({ path })=>path);
        const common = about(rollout);
        if (progress.status === 'failed' && owed.length > 0) {
            // A retry that fails again is no news, but a failure after the next push is.
            const units = unitsOf(progress.roots.length > 0 ? progress.roots : owed, common.commit);
            return [
                {
                    ...common,
                    event: 'failed',
                    title: `${name} has failed.`,
                    units
                }
            ];
        }
        if (progress.status !== 'held') return [];
        const { digest, waits = [] } = progress;
        const awaited = [
            ...new Set(waits.map(({ kind })=>AWAITED[kind]))
        ].sort().join(' and ') || 'an approval';
        // The other reasons for a hold are left out, since they can quote a step or a price.
        const reasons = waits.map(({ reason })=>reason);
        const units = unitsOf(due, (0,ledger_drift/* shortHash */.BC)(digest, awaited));
        return [
            {
                ...common,
                event: 'held',
                title: `${name} waits for ${awaited}.`,
                reasons,
                digest,
                units
            }
        ];
    });
}
/** Whether the unit has since been held where it had failed, or the other way round. */ function supersededBy(events) {
    const keyOf = (subject, path)=>JSON.stringify([
            subject,
            path
        ]);
    const now = new Map(events.flatMap(({ subject, units, event })=>units.map(({ path })=>[
                keyOf(subject, path),
                event
            ])));
    return ({ subject, path, event })=>(now.get(keyOf(subject, path)) ?? event) !== event;
}
const once = (rollout, at)=>({
        ...about(rollout),
        subject: `${subjectOf(rollout)} ${at}`,
        at
    });
/** It has no units, and so is not posted, where the rollout found nothing to change. */ function endOf(rollout, at) {
    const applied = (0,state/* rootsOf */.RD)(rollout).flatMap(({ path, state })=>state === 'applied' ? path : []);
    const digests = rollout.waves.flatMap(({ progress })=>progress.status === 'applied' ? progress.digest : []);
    const title = `Rollout ${rollout.id} has applied.`;
    return {
        ...once(rollout, at),
        event: 'applied',
        title,
        digest: digests.at(-1) ?? null,
        units: unitsOf(applied)
    };
}
function endOfRequest(request, event, digest, at) {
    const title = `${(0,words/* capitalized */.l)(request.name)} ${event === 'applied' ? 'is done' : 'has failed'}.`;
    return {
        ...once(request, at),
        event,
        title,
        digest,
        units: unitsOf((0,state/* rootsOf */.RD)(request).map(({ path })=>path))
    };
}
function eventOfInterruption(rollout, { wave, digest, units }, at) {
    const title = `A run began to apply wave ${wave} of rollout ${rollout.id}, and recorded no end.`;
    return {
        ...once(rollout, at),
        subject: `apply:${digest} ${at}`,
        event: 'failed',
        title,
        digest,
        units: unitsOf(units)
    };
}
/** For an error that stops a run outside any wave. `paths` is empty where it came before the units were known. */ function eventOfError(commit, paths) {
    const units = unitsOf(paths.length > 0 ? paths : [
        NO_UNIT
    ]);
    const title = 'A run stopped with an error before it could roll this commit out.';
    return {
        event: 'failed',
        subject: subjectOfCommit(commit),
        title,
        reasons: [],
        commit,
        digest: null,
        thread: null,
        units
    };
}
/** A unit's drift is news again once other resources or attributes have drifted. */ function eventsOfDrift(roots, commit, issue) {
    const common = {
        subject: DRIFT,
        reasons: [],
        commit,
        digest: null
    };
    const versionOf = ({ drift })=>(0,ledger_drift/* shortHash */.BC)(...drift.flatMap(({ address, attributes })=>[
                address,
                ...attributes.map(({ name })=>name)
            ]));
    const drifted = roots.filter(({ status })=>status === 'drifted');
    const failed = roots.filter(({ status })=>status === 'failed').map(({ path })=>path);
    const units = drifted.map((root)=>({
            path: root.path,
            version: versionOf(root)
        }));
    return [
        {
            ...common,
            event: 'drift',
            title: 'Resources were changed outside the code.',
            thread: issue,
            units
        },
        {
            ...common,
            event: 'failed',
            title: 'The check for drift has failed.',
            thread: null,
            units: unitsOf(failed)
        }
    ];
}

;// CONCATENATED MODULE: ./workflow/notify/notify.js
// Tells the webhooks of `notify` how a run has left things. Each function returns warnings, and none throws.











function notifyOfRun(gate, outcome) {
    return notify_notify(gate.context, gate.ledger.applying, ()=>newsOfRun(gate, outcome));
}
async function newsOfRun(gate, { touched, interrupted, hasError }) {
    const { context, ledger, head, proposal } = gate;
    // A run that had nothing to do took no lease, so another run may have gone on since it read the ledger.
    const { rollouts, errands, untold, approvals, seen } = await ledger.read();
    const now = new Date().toISOString();
    const notifications = [];
    const add = async (found, rollout)=>{
        const commits = found.length > 0 ? (await (0,rules_commits/* rulesCommits */.Y)(gate, rollout)).filter((commit)=>commit !== null) : [];
        notifications.push(...found.map((event)=>({
                ...event,
                rules: commits.length > 0 ? commits : [
                    head
                ]
            })));
    };
    for (const rollout of rollouts){
        const unended = interrupted.filter((started)=>started.rollout === rollout.id);
        await add([
            ...unended.map((each)=>eventOfInterruption(rollout, each, now)),
            ...eventsOf(rollout)
        ], rollout);
    }
    // The outbox also has the rollouts that a run ended just before it died.
    const ended = touched.filter((each)=>!(0,state/* rootsOf */.RD)(each).some(state/* isOwed */.mR) && !untold.some((it)=>it.rollout.id === each.id));
    for (const { rollout, at } of [
        ...proposal ? [] : untold,
        ...ended.map((rollout)=>({
                rollout,
                at: now
            }))
    ]){
        await add([
            endOf(rollout, at)
        ], rollout);
    }
    for (const request of proposal ? [] : errands){
        const waits = !(0,requests/* hasLapsed */.WA)(request) && !approvals.some(({ rollout })=>rollout === request.id);
        if (waits && !isOfCopy(request)) await add(eventsOf(request), request);
    }
    const stalled = rollouts.filter((rollout)=>(0,waves/* activeWavesOf */.wO)(rollout).some(({ wave })=>[
                'pending',
                'planned'
            ].includes(wave.progress.status)));
    if (hasError && (stalled.length > 0 || !proposal && seen !== head)) {
        const ruling = proposal?.base ?? await (0,git_history/* parentOf */.Pp)(context.workspace.git, head) ?? head;
        notifications.push({
            ...eventOfError(head, (0,gate_context/* owedPaths */.Yu)(stalled)),
            rules: [
                ruling
            ]
        });
    }
    const open = new Set([
        ...[
            ...(0,state/* allRollouts */.EQ)(ledger.whole),
            ...errands
        ].map(subjectOf),
        ...[
            head,
            ...ledger.whole.proposals.map((each)=>each.head)
        ].map(subjectOfCommit),
        DRIFT
    ]);
    const isSuperseded = supersededBy(notifications.filter(({ at })=>at === undefined));
    // The approval of a dead run's wave is spent, so that the same digest has to be announced again.
    const wasInterrupted = ({ subject, path, event })=>event === 'held' && interrupted.some(({ rollout: id, units })=>subject === subjectOf({
                id
            }) && units.includes(path));
    return {
        notifications,
        isOver: (each)=>!open.has(each.subject) || isSuperseded(each) || wasInterrupted(each)
    };
}
/** What a webhook has not taken, and a run on the branch would try again. */ async function unsentOn({ context: { workspace }, ledger }) {
    if (workspace.config.notify.length === 0) return [];
    const { rollouts, errands } = ledger.state;
    const current = [
        ...rollouts,
        ...errands.filter((request)=>!(0,requests/* hasLapsed */.WA)(request))
    ].flatMap(eventsOf);
    return unsentIn(await notificationsFile(workspace, ledger.applying).read(), current);
}
/** Nothing is posted about an ephemeral copy, since the jobs of its pull request get no webhook. */ const isOfCopy = ({ command })=>command.startsWith('terragucci ephemeral ');
/** For a digest outside any rollout, once the gated sequence has ended with `result`. It logs its warnings. */ async function notifyOfRequest(gate, result) {
    const { context, request, plan, terms, head } = gate;
    if (isOfCopy(request)) return;
    const warnings = await notify_notify(context, terms.ledger.applying, async ()=>{
        const recorded = (await terms.ledger.read()).errands.filter(({ id })=>id === request.id);
        const found = result === 'applied' || result === 'failed' ? [
            endOfRequest(request, result, plan.digest, new Date().toISOString())
        ] : recorded.flatMap(eventsOf);
        // An export changes nothing, so only its hold is news.
        const wanted = found.filter(({ event })=>event === 'held' || request.stateChange !== undefined);
        return {
            notifications: wanted.map((event)=>({
                    ...event,
                    rules: [
                        terms.rules ?? head
                    ]
                })),
            isOver: ()=>false
        };
    });
    for (const warning of warnings)context.logger.say(`Warning: ${warning}`);
}
/** `units` are those of all shares of the check. Where it is `partial`, it may lack some. */ function notifyOfDrift(context, { branch, units, partial }, { roots, commit, drift }) {
    return notify_notify(context, branch, ()=>{
        const found = commit === null ? [] : eventsOfDrift(roots, commit, drift?.issue ?? null);
        const statuses = new Map(roots.map(({ path, status })=>[
                path,
                status
            ]));
        const versions = new Map(found[0]?.units.map(({ path, version })=>[
                path,
                version
            ]));
        const existing = new Set(units);
        const isOver = ({ subject, path, event, version })=>{
            if (subject !== DRIFT) return false;
            // A check that failed, or was another share's, says nothing about the unit.
            if (!versions.has(path) && statuses.get(path) !== 'unchanged') return !partial && !existing.has(path);
            return event === 'failed' || versions.get(path) !== version;
        };
        return {
            notifications: found.map((event)=>({
                    ...event,
                    rules: [
                        event.commit
                    ]
                })),
            isOver
        };
    });
}
async function notify_notify(context, branch, gather) {
    const { config, webhooks, signal } = context.workspace;
    // A cancelled run has only seconds left, which it needs to release the lease.
    if (config.notify.length === 0 && webhooks.size === 0 || signal.aborted) return [];
    try {
        return await deliver(context, branch, await gather());
    } catch (error) {
        return [
            `notify: the notifications could not be sent or recorded. ${(0,errors/* messageOf */.bD)(error)}`
        ];
    }
}


/***/ }),

/***/ 33715:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ OutdatedValues),
/* harmony export */   m: () => (/* binding */ recordOutdated)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _core_plan_drift_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18203);
/* harmony import */ var _ledger_drift_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76683);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93528);
// When the code is changed to match a live value, nothing is applied and the state keeps the old value. If the resource
// later goes back to that old value, a refresh sees no drift. So the ledger remembers the outdated state values.





/** What the ledger has for one unit: a hash for each attribute whose value in the state is out of date. */ class OutdatedValues {
    run;
    unit;
    hashes;
    constructor(run, unit, hashes = []){
        this.run = run;
        this.unit = unit;
        this.hashes = hashes;
    }
    has = (value)=>this.hashes.includes(this.#hash(value, true)) || this.hashes.includes(this.#hash(value, false));
    /** The hashes as of this plan. With `isApplied`, the values that applying the plan puts back are left out. */ after(plan, isApplied) {
        const { reportBuilder, checkouts } = this.run;
        const shows = reportBuilder.showsValues(this.unit, checkouts.head);
        const hashes = (0,_core_plan_drift_js__WEBPACK_IMPORTED_MODULE_1__/* .outdatedValues */ .Z5)(plan, this.has).filter(({ isPutBack })=>!(isApplied && isPutBack)).map((each)=>this.#hash(each, shows && !each.sensitive && !reportBuilder.secrets.isIn(each.value)));
        return [
            ...new Set(hashes)
        ].sort();
    }
    /** With the value in it, a hash expires when an apply changes the value. A secret could be guessed from it. */ #hash({ address, path, value }, withValue) {
        const attribute = this.run.reportBuilder.secrets.redact(JSON.stringify([
            address,
            path
        ]));
        return (0,_ledger_drift_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)(attribute, withValue ? (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_3__/* .canonical */ .$N)(value) : '');
    }
}
/** Records what the plans of a rollout's wave have found. It reads the ledger only if a refresh found a change. */ async function recordOutdated(run, plans) {
    const changed = [
        ...plans
    ].filter(([, { plan }])=>(0,_core_plan_drift_js__WEBPACK_IMPORTED_MODULE_1__/* .changedOutside */ .gI)(plan).length > 0);
    if (changed.length === 0) return;
    const file = (0,_ledger_drift_js__WEBPACK_IMPORTED_MODULE_2__/* .driftFile */ .Kd)(run.context.workspace, run.branch);
    try {
        const record = await file.read();
        const known = new Map(record.outdated.map(({ path, hashes })=>[
                path,
                hashes
            ]));
        const found = new Map(changed.map(([unit, { plan }])=>[
                unit,
                new OutdatedValues(run, unit, known.get(unit)).after(plan, true)
            ]));
        if ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)((0,_ledger_drift_js__WEBPACK_IMPORTED_MODULE_2__/* .withOutdated */ .zZ)(record, found), record)) return;
        await file.update('Record the values that states have out of date', (data)=>(0,_ledger_drift_js__WEBPACK_IMPORTED_MODULE_2__/* .withOutdated */ .zZ)(data, found));
    } catch (error) {
        run.reportBuilder.warnings.push(`Drift checks may miss a change back to a value that a state still has. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    }
}


/***/ }),

/***/ 91362:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gi: () => (/* binding */ refuseUncommitted),
/* harmony export */   bi: () => (/* binding */ positionOnBranch),
/* harmony export */   nV: () => (/* binding */ refuseAny)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39075);
// Checks that a checkout may apply, and compares its commit with the commit that the ledger recorded last.


async function positionOnBranch(git, branch, head, seen) {
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .tipOf */ .nM)(git, branch);
    if (tip === null || !await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, head, tip)) {
        const where = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOrigin */ .TN)(git) ? `${branch} of origin` : branch;
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`HEAD (${head.slice(0, 7)}) is not on the branch ${where}, so it cannot apply for that branch. Merge and push it first.`);
    }
    if (seen === null) return 'first';
    if (seen === head) return 'same';
    if (await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, seen, head)) return 'ahead';
    return await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, seen, tip) ? 'behind' : 'rewritten';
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
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${what}: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(paths)}. Only what is committed applies, so commit or remove them.`);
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
/* harmony import */ var _ci_site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91206);
/* harmony import */ var _ledger_lease_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61010);
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47732);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39075);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47281);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51831);
/* harmony import */ var _branches_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78581);
// Finds the commits that no run has applied. A merge with the job's token starts no run, nor does a push with `[skip
// ci]`. A run that fails or is cancelled before its first write leaves no trace in an empty ledger, so only the history
// of the workflow files tells that earlier pushes should have been applied.








const FOLDERS = [
    ..._ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKFLOW_FOLDERS */ .eN,
    _ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .PIPELINE_FOLDER */ .Ab
];
/** Whether nothing in the ledger tells from which commit a first run should start. */ const hasNoStart = ({ seen, backlog, proposals })=>seen === null && backlog.length === 0 && proposals.length === 0;
const noStartOn = (branch)=>`The ledger has no record of ${branch}, so what was merged there may be unapplied, and a run that only resumes cannot tell where to start. ` + `Push a commit to ${branch}, or run the ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .ciTerms */ .wl.workflow} on it with the ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .ciTerms */ .wl.input('all')}.`;
/** Whether a run that is still alive has the lease. */ async function isLeased(context, { lease }) {
    return lease !== null && !await (0,_ledger_lease_js__WEBPACK_IMPORTED_MODULE_1__/* .isAbandoned */ .zI)(lease, (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .leaseTermsOf */ .N6)(context));
}
/** A warning where the branch has commits that the ledger, as last read, lacks. */ async function unrecordedCommits(context, { state, applying: branch }) {
    const { workspace } = context;
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .tipOf */ .nM)(workspace.git, branch, {
        history: false
    });
    if (tip === null || tip === state.seen || await isLeased(context, state).catch(()=>true)) return [];
    if (state.seen === null) {
        return hasNoStart(state) && await appliesAt(context, branch, tip) ? [
            noStartOn(branch)
        ] : [];
    }
    return [
        `No run has recorded the commits of ${branch} after ${state.seen.slice(0, 7)}, so their changes are not applied. ` + `${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .ciTerms */ .wl.startsNoRun} starts no run. Run the ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .ciTerms */ .wl.workflow} on ${branch}, or terragucci apply. ` + `The ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .ciTerms */ .wl.workflow} that terragucci init writes does that on its schedule.`
    ];
}
/**
 * If a workflow has applied for longer than this, an empty ledger was lost, or the changes were applied by other means.
 */ const MOST_DAYS = 30;
/** The bases that cover the pushes from when a workflow began to apply the branch, up to the commit `before`. */ async function earlierPushes(context, branch, before) {
    const { workspace, logger } = context;
    const { git } = workspace;
    if (!await appliesAt(context, branch, before)) return [];
    await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .deepenUntil */ .MZ)(git, ()=>Promise.resolve(null), [
        before
    ]);
    const edits = await git.run([
        'rev-list',
        '--first-parent',
        '--timestamp',
        before,
        '--',
        ...FOLDERS
    ]);
    let first = before;
    for (const [seconds, commit = ''] of edits.split('\n').map((line)=>line.split(' '))){
        if (!await appliesAt(context, branch, commit)) break;
        if (Date.now() - Number(seconds) * 1000 > MOST_DAYS * 24 * 3600_000) {
            logger.say(`The ledger is empty, although a ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .ciTerms */ .wl.workflow} has applied ${branch} for more than ${MOST_DAYS} days. ` + `This run takes up its own push only. To apply what earlier pushes left, run with the ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .ciTerms */ .wl.input('all')}.`);
            return [];
        }
        first = commit;
    }
    const parent = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .Pp)(git, first);
    return parent === null ? [
        null,
        first
    ] : [
        parent
    ];
}
async function appliesAt(context, branch, commit) {
    const { git, prefix } = context.workspace;
    const grep = [
        'grep',
        '-l',
        '-z',
        '-i',
        '-e',
        'terragucci'
    ];
    const { stdout } = await git.attempt([
        ...grep,
        commit,
        '--',
        ...FOLDERS
    ]);
    const files = stdout.split('\0').map((name)=>name.slice(`${commit}:`.length));
    for (const file of files.filter((name)=>/\.ya?ml$/.test(name))){
        const { appliesOnPush } = await __webpack_require__.e(/* import() */ 6951).then(__webpack_require__.bind(__webpack_require__, 36951));
        const { pipelineAppliesOnPush } = await Promise.all(/* import() */[__webpack_require__.e(6698), __webpack_require__.e(5577)]).then(__webpack_require__.bind(__webpack_require__, 26698));
        const content = await git.file(commit, file);
        const main = file.startsWith(`${_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .PIPELINE_FOLDER */ .Ab}/`) ? await (0,_branches_js__WEBPACK_IMPORTED_MODULE_6__/* .defaultBranchOf */ .dV)(context) : null;
        const applies = (text)=>main === null ? appliesOnPush(text, branch, prefix) : pipelineAppliesOnPush(text, branch, main, prefix);
        // A workflow that cannot be read starts no run.
        if (content !== null && (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .orUndefined */ .y0)(()=>applies((0,_lib_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decode */ .D4)(content, file)))) return true;
    }
    return false;
}


/***/ })

};
