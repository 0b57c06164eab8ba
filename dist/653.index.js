export const id = 653;
export const ids = [653];
export const modules = {

/***/ 41135:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ Ledger)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(65817);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/errors.js
var errors = __webpack_require__(31421);
// EXTERNAL MODULE: ../../node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(77232);
// EXTERNAL MODULE: ./errors.js
var errors_0 = __webpack_require__(78645);
// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./tools/git/history.js
var git_history = __webpack_require__(16547);
;// CONCATENATED MODULE: ./ledger/branch.js





const LEDGER_BRANCH = 'terragucci/ledger';
const REF = `refs/heads/${LEDGER_BRANCH}`;
const IDENTITY = {
    GIT_AUTHOR_NAME: 'terragucci',
    GIT_AUTHOR_EMAIL: 'terragucci@localhost',
    GIT_COMMITTER_NAME: 'terragucci',
    GIT_COMMITTER_EMAIL: 'terragucci@localhost'
};
/** The ledger's branch, written with plumbing, so that the user's index and working tree are never touched. */ class LedgerBranch {
    git;
    scratch;
    constructor(git, scratch){
        this.git = git;
        this.scratch = scratch;
    }
    tip() {
        return (0,git_history/* tipOf */.nM)(this.git, LEDGER_BRANCH, {
            history: false
        });
    }
    async read(tip, file) {
        return tip === null ? null : this.git.file(tip, file);
    }
    async commit(parent, files, message) {
        const nonce = (0,external_node_crypto_.randomUUID)();
        const env = {
            ...IDENTITY,
            GIT_INDEX_FILE: external_node_path_.join(this.scratch, `index-${nonce}`)
        };
        if (parent !== null) await this.git.run([
            'read-tree',
            '--no-sparse-checkout',
            parent
        ], {
            env
        });
        for (const [file, input] of Object.entries(files)){
            const blob = await this.git.run([
                'hash-object',
                '-w',
                '--stdin'
            ], {
                input
            });
            await this.git.run([
                'update-index',
                '--add',
                '--cacheinfo',
                '100644',
                blob,
                file
            ], {
                env
            });
        }
        const tree = await this.git.run([
            'write-tree'
        ], {
            env
        });
        await (0,external_node_fs_promises_.rm)(env.GIT_INDEX_FILE);
        // Without the nonce two runs could make the very same commit, and both would win the swap.
        const input = `${message}\n\nNonce: ${nonce}\n`;
        return this.git.run([
            'commit-tree',
            '--no-gpg-sign',
            ...parent ? [
                '-p',
                parent
            ] : [],
            tree
        ], {
            env,
            input
        });
    }
    /** Moves the branch only if it is still at `from`. Returns git's complaint, or null. */ async swap(from, to) {
        const push = [
            'push',
            '--quiet',
            '--no-verify',
            '--no-follow-tags',
            '--no-signed',
            '--recurse-submodules=no'
        ];
        const { code, stderr } = await this.git.attempt(await (0,git_history/* hasOrigin */.TN)(this.git) ? [
            ...push,
            `--force-with-lease=${REF}:${from ?? ''}`,
            'origin',
            `${to}:${REF}`
        ] : [
            'update-ref',
            REF,
            to,
            from ?? ''
        ]);
        return code === 0 ? null : stderr.trim();
    }
    async mentions(tip, folder, text) {
        if (tip === null) return false;
        const grep = [
            'grep',
            '--quiet',
            '--fixed-strings',
            '-e',
            text,
            tip,
            '--',
            folder
        ];
        const { code, stderr } = await this.git.attempt(grep);
        if (code !== 0 && code !== 1) throw new errors_0/* Refusal */.P_(`git grep failed: ${stderr.trim()}`);
        return code === 0;
    }
    async contains(tip, commit) {
        return tip !== null && (await this.git.attempt([
            'merge-base',
            '--is-ancestor',
            commit,
            tip
        ])).code === 0;
    }
}

// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
;// CONCATENATED MODULE: ./ledger/ledger.js






const RACES = 30;
const REJECTIONS = 3;
/** The part of the ledger that belongs to one applying branch and working directory. */ class Ledger {
    branch;
    folder;
    known;
    queue = Promise.resolve();
    constructor({ git, scratch, prefix }, applying){
        this.branch = new LedgerBranch(git, scratch);
        this.folder = `${encodeURIComponent(applying)}/${prefix === '.' ? 'root' : `in-${encodeURIComponent(prefix)}`}`;
    }
    /** The state as last read or written. */ get state() {
        return this.known?.state ?? (0,state/* emptyState */.p$)();
    }
    read() {
        return this.inTurn(async ()=>(await this.load()).state);
    }
    update(message, edit, entry) {
        return this.inTurn(async ()=>{
            let { tip, state } = this.known ?? await this.load();
            for(let tries = 1, rejections = 0;; tries++){
                const next = structuredClone(state);
                edit(next);
                const files = {
                    [`${this.folder}/state.json`]: textOf(next),
                    ...entry && this.historyFile(entry)
                };
                const commit = await this.branch.commit(tip, files, message);
                const complaint = await this.branch.swap(tip, commit);
                if (complaint === null) return (this.known = {
                    tip: commit,
                    state: next
                }).state;
                await (0,promises_.setTimeout)(Math.random() * 100 * tries);
                const before = tip;
                ({ tip, state } = await this.load());
                // A push can land although its answer is lost.
                if (await this.branch.contains(tip, commit)) return state;
                if (tries === RACES || tip === before && ++rejections === REJECTIONS) {
                    throw new errors_0/* Refusal */.P_(`The ledger could not be written. The token needs the permission contents: write, and no branch rule may ` + `keep it from pushing to ${LEDGER_BRANCH}. git said: ${complaint}`);
                }
            }
        });
    }
    /** Whether the history, as last read, has an apply of that digest or on the approval with that id. */ recalls(name) {
        return this.branch.mentions(this.known?.tip ?? null, `${this.folder}/history`, JSON.stringify(name));
    }
    /** The lease is renewed while the run writes. */ inTurn(work) {
        const done = this.queue.then(work);
        this.queue = done.catch(()=>undefined);
        return done;
    }
    async load() {
        const tip = await this.branch.tip();
        if (this.known?.tip === tip) return this.known;
        const file = `${this.folder}/state.json`;
        const text = await this.branch.read(tip, file);
        return this.known = {
            tip,
            state: text === null ? (0,state/* emptyState */.p$)() : parseState(text, file)
        };
    }
    historyFile(entry) {
        const at = new Date().toISOString();
        const name = `${at.replace(/[-T]/g, '/').replace(/[:.]/g, '')}-${(0,external_node_crypto_.randomUUID)().slice(0, 8)}`;
        return {
            [`${this.folder}/history/${name}.json`]: textOf({
                format: state/* FORMAT */.uB,
                at,
                ...entry
            })
        };
    }
}
const textOf = (data)=>`${JSON.stringify(data, null, 1)}\n`;
function parseState(text, file) {
    const where = `${file} on the branch ${LEDGER_BRANCH}`;
    try {
        const data = JSON.parse(text);
        const { format } = schemas/* object */.Ikc({
            format: schemas/* int */.Whr()
        }).parse(data);
        if (format > state/* FORMAT */.uB) throw new errors_0/* Refusal */.P_(`${where} has format ${format}, from a newer terragucci. Upgrade this one.`);
        return state/* stateSchema */.Jy.parse(data);
    } catch (error) {
        if (error instanceof errors_0/* Refusal */.P_) throw error;
        const fault = error instanceof errors/* ZodError */.G ? core_errors/* prettifyError */.S1(error) : (0,errors_0/* messageOf */.bD)(error);
        throw new errors_0/* Refusal */.P_(`${where} is damaged. Revert the commit that broke it, or delete the file and apply with --all.\n${fault}`);
    }
}


/***/ }),

/***/ 38744:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NQ: () => (/* binding */ review),
/* harmony export */   VN: () => (/* binding */ close),
/* harmony export */   ho: () => (/* binding */ open)
/* harmony export */ });
/* harmony import */ var _estate_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43573);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);
/* harmony import */ var _waves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67030);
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
    const lasting = (each, list)=>(0,_waves_js__WEBPACK_IMPORTED_MODULE_1__/* .turnOf */ .LQ)(each) ? list : list.slice(0, 1);
    const rollout = {
        id: oldest?.id ?? push.id,
        commits: all((each)=>lasting(each, each.commits), [
            push.commit
        ]),
        rules,
        joinedRules: push.rewritten ? [] : joinedRules.filter((commit)=>commit !== rules),
        rewritten: push.rewritten || joined.some(({ rewritten })=>rewritten),
        vetted: false,
        pullRequests: all((each)=>lasting(each, each.pullRequests), push.pullRequests),
        issues: all(({ issues })=>issues, []),
        spent: all(({ spent })=>spent, []),
        waves: (0,_waves_js__WEBPACK_IMPORTED_MODULE_1__/* .wavesOf */ .gt)(merge(joined.flatMap(_state_js__WEBPACK_IMPORTED_MODULE_0__/* .rootsOf */ .RD).filter(_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwed */ .mR), push.roots), units, canary)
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
/** Whether a rollout owes one of the roots, a unit that one of them reads, or a unit that reads one of them. */ function entangledWith({ roots, after }, units) {
    const readers = (0,_estate_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .readersOf */ .cU)(units);
    const own = new Set(roots.flatMap((root)=>[
            root.path,
            root.was?.path ?? root.path
        ]));
    const near = new Set([
        ...(0,_estate_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .closure */ .Cx)(own, (path)=>units.get(path)?.upstreams ?? []),
        ...(0,_estate_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .closure */ .Cx)(own, (path)=>readers.get(path) ?? []),
        ...roots.flatMap((root)=>root.destroy?.reads ?? []),
        ...after
    ]);
    // A parked unit waits for nothing, and blocks its readers from any rollout.
    const isNear = ({ path, state, destroy })=>(state === 'parked' ? own : near).has(path) || destroy?.reads.some((read)=>own.has(read));
    return (rollout)=>(0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .rootsOf */ .RD)(rollout).filter(_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwed */ .mR).some(isNear);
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
 * `isSpared` tells whether a unit that is gone was meant to go undestroyed.
 */ function review(state, units, isSpared) {
    const owed = state.rollouts.flatMap((rollout)=>(0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .rootsOf */ .RD)(rollout).filter(_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwed */ .mR));
    const wasDue = new Set(owed.filter((root)=>root.state === 'due'));
    for (const root of owed){
        const unit = units.get(root.path);
        if (root.destroy === null && unit) {
            mark(root, unit.excluded === null ? 'due' : 'parked', unit.excluded);
        } else if (unit || isSpared(root.path)) {
            mark(root, 'left', 'It is no longer managed. Its state and its resources are left as they are.');
        } else if (root.destroy === null) {
            // Nobody deleted it. Another run, with other variables, may find it again.
            mark(root, 'parked', 'It is not found as a unit. If it is one no more, add it to terragrunt.exclude.');
        }
    }
    const readers = (0,_estate_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .readersOf */ .cU)(units);
    const byPath = new Map(owed.map((root)=>[
            root.path,
            root
        ]));
    for (const { path: parked } of owed.filter((root)=>root.state === 'parked')){
        for (const path of (0,_estate_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .closure */ .Cx)([
            parked
        ], (each)=>readers.get(each) ?? [])){
            const reader = byPath.get(path);
            if (reader?.state === 'due') mark(reader, 'blocked', `It reads ${parked}, which is parked.`);
        }
    }
    // A digest or a failure was about the roots that the wave had then.
    for (const wave of state.rollouts.flatMap(({ waves })=>waves)){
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
/** Removes the rollouts that owe nothing, and lets their approvals lapse. */ function close(state) {
    const open = state.rollouts.filter((rollout)=>(0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .rootsOf */ .RD)(rollout).some(_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwed */ .mR));
    if (open.length === state.rollouts.length) return;
    state.rollouts = open;
    state.approvals = state.approvals.filter((approval)=>open.some(({ id })=>id === approval.rollout));
}


/***/ }),

/***/ 54648:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ runKey)
/* harmony export */ });
function runKey({ run }) {
    return run && `${run.id}/${run.attempt}`;
}


/***/ }),

/***/ 81106:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ judgeRecorded),
/* harmony export */   S: () => (/* binding */ judge)
/* harmony export */ });
/* harmony import */ var _gate_comment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65747);
/* harmony import */ var _gate_decide_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94160);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96497);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(884);




/** Asks the gate, with the approvals as their sources have them now. */ async function judge(reading, rollout, { digest, changing }) {
    const rules = await (0,_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .rulesFor */ .NP)(reading.context, rollout, reading.head);
    const approval = (0,_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .needsApproval */ .v)(changing, rules) ? rules.approval : [];
    const given = await Promise.all(approval.map((mode)=>SOURCES[mode](reading, rollout, digest)));
    const unspent = [];
    for (const each of given.flat()){
        // After a force push, a pull request and its comments can come to a second rollout.
        if (!rollout.spent.includes(each.id) && !await reading.ledger.recalls(each.id)) unspent.push(each);
    }
    return {
        verdict: (0,_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .decide */ .L)(digest, changing, rules, unspent),
        approval
    };
}
/** The same for a wave as the ledger recorded it. That is enough to wake a rollout, but never to apply. */ async function judgeRecorded(reading, { rollout, wave, roots }) {
    if (!(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_1__/* .isWaiting */ .Gu)(wave.progress)) return null;
    const changing = roots.map(({ path, destroy, counts })=>{
        return {
            path,
            destroys: destroy !== null || counts === null || counts.delete + counts.replace > 0
        };
    });
    return judge(reading, rollout, {
        digest: wave.progress.digest,
        changing
    });
}
const SOURCES = {
    async ledger ({ ledger }, rollout) {
        // `terragucci approve` writes without the lease.
        const { approvals } = await ledger.read();
        return approvals.filter((approval)=>(approval.rollout ?? rollout.id) === rollout.id).map(({ id, digest, by })=>({
                mode: 'ledger',
                id,
                digest,
                by
            }));
    },
    async comment ({ context: { forge, voice } }, rollout, digest) {
        if (forge === null) return [];
        const approvals = [];
        for (const thread of (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_1__/* .threadsOf */ .Dm)(rollout)){
            for (const { id, body, author, bot, edited, url } of (await forge.comments(thread))){
                if (!(0,_gate_comment_js__WEBPACK_IMPORTED_MODULE_3__/* .approves */ .J)(body, digest)) continue;
                const flaw = bot ? 'a bot wrote it' : edited ? 'it was edited' : null;
                const reason = flaw ?? (await forge.canWrite(author) ? null : `${author} has no write access`);
                if (reason === null) approvals.push({
                    mode: 'comment',
                    id: `comment/${id}`,
                    digest,
                    by: author
                });
                else voice.say(`The approval ${url} does not count: ${reason}.`);
            }
        }
        return approvals;
    }
};


/***/ }),

/***/ 18558:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ planTurn),
  v: () => (/* binding */ refuseUnsound)
});

// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
// EXTERNAL MODULE: ./ledger/waves.js
var waves = __webpack_require__(67030);
// EXTERNAL MODULE: ./plan/plan.js
var plan_plan = __webpack_require__(1155);
// EXTERNAL MODULE: ./pipeline/context.js
var pipeline_context = __webpack_require__(54648);
// EXTERNAL MODULE: ./pipeline/digest.js + 1 modules
var pipeline_digest = __webpack_require__(46879);
// EXTERNAL MODULE: ./pipeline/safety/deletions.js
var deletions = __webpack_require__(41565);
// EXTERNAL MODULE: ./pipeline/safety/former.js
var former = __webpack_require__(53453);
// EXTERNAL MODULE: ./pipeline/safety/vet.js + 1 modules
var vet = __webpack_require__(66211);
// EXTERNAL MODULE: ./pipeline/rollout/judge.js
var judge = __webpack_require__(81106);
// EXTERNAL MODULE: ./pipeline/rollout/rolling.js
var rollout_rolling = __webpack_require__(9020);
// EXTERNAL MODULE: ./pipeline/rollout/saved.js
var rollout_saved = __webpack_require__(10350);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./plan/describe.js + 2 modules
var describe = __webpack_require__(27560);
// EXTERNAL MODULE: ./plan/sketch.js
var plan_sketch = __webpack_require__(67584);
;// CONCATENATED MODULE: ./pipeline/rollout/unstable.js





/** A held wave came out with another digest. Planning once more tells moved state from an input that never settles. */ async function explainNewDigest(rolling, turn, first) {
    const { journal, checkouts } = rolling;
    const checkout = await checkouts.of(turn.roots);
    const roots = turn.roots.filter((root)=>first.changing.some(({ path })=>path === root.path));
    // timestamp() counts seconds.
    await (0,promises_.setTimeout)(1000);
    const again = await checkout.driver.preview((0,pipeline_digest/* driverWave */.M)(roots), new Map());
    const second = new Map([
        ...again
    ].filter((entry)=>entry[1].kind === 'planned'));
    const changed = `The plans of ${(0,rollout_rolling/* nameOf */.Vb)(turn)} changed after it was held, so its earlier digest no longer counts.`;
    if (second.size < roots.length || (await (0,pipeline_digest/* digestWave */.w)(roots, second, checkout))?.digest === first.digest) {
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













/** What no state of the ledger may get past. */ async function refuseUnsound({ checkouts, ledger, head, context }, turn) {
    context.workspace.signal.throwIfAborted();
    const { survey } = checkouts.head;
    const early = (0,waves/* outOfOrder */.wC)(turn, ledger.state, survey.units);
    if (early) throw new errors/* Refusal */.P_(`${early.path} reads a unit that is still owed. Apply with --all to cut the waves again.`);
    await (0,deletions/* confirmDeleted */.Ir)(checkouts, turn.roots, head);
    survey.verify(turn.roots.filter((root)=>!root.destroy).map((root)=>root.path));
}
/** Plans a wave against real state, asks the gate, and records the outcome. `handOver` keeps even a free wave's plans. */ async function planTurn(rolling, turn, { handOver }) {
    const checkout = await rolling.checkouts.of(turn.roots);
    const directory = await (0,rollout_saved/* prepare */.iA)(checkout);
    let planning;
    try {
        rolling.context.voice.say(`Planning ${(0,rollout_rolling/* nameOf */.Vb)(turn)}.`);
        return planning = await planInto(rolling, turn, directory, handOver);
    } finally{
        if (planning === undefined || !('saved' in planning)) await (0,rollout_saved/* discard */.vf)(directory);
    }
}
async function planInto(rolling, turn, directory, handOver) {
    const { context, journal, checkouts, head } = rolling;
    const checkout = await checkouts.of(turn.roots);
    await (0,former/* recallSecrets */.f)(checkouts, turn.roots, journal);
    const plans = new Map();
    const failed = [];
    for (const [path, outcome] of (await checkout.driver.plan((0,pipeline_digest/* driverWave */.M)(turn.roots), (0,rollout_saved/* plansIn */.Q5)(directory)))){
        if (outcome.kind === 'planned') {
            plans.set(path, outcome);
            journal.planned(turn.rollout.id, path, outcome, checkout);
        } else {
            failed.push(path);
            journal.ended(turn.rollout.id, path, outcome);
        }
    }
    context.workspace.signal.throwIfAborted();
    const { faults, addresses, kept } = await vetTurn(rolling, turn, plans);
    for (const [path, cause] of faults)journal.ended(turn.rollout.id, path, {
        kind: 'failed',
        cause,
        log: ''
    });
    for (const path of kept.keys())journal.forget(turn.rollout.id, path);
    for (const path of [
        ...faults.keys(),
        ...kept.keys()
    ])plans.delete(path);
    failed.push(...faults.keys());
    const settle = (verb, progress)=>(0,rollout_rolling/* writeWave */.Lx)(rolling, turn, verb, (wave, rollout)=>{
            settleRoots(wave, plans, kept);
            for (const root of (0,state/* rootsOf */.RD)(rollout)){
                if (!faults.has(root.path)) root.address = addresses.get(root.path) ?? root.address;
            }
            rollout.vetted ||= failed.length === 0;
            wave.progress = progress;
        });
    const run = (0,pipeline_context/* runKey */.r)(context);
    if (failed.length > 0) {
        await settle('Fail', {
            status: 'failed',
            run,
            roots: failed
        });
        return {
            kind: 'failed'
        };
    }
    const digested = await (0,pipeline_digest/* digestWave */.w)(turn.roots, plans, checkout);
    if (digested === null) {
        await settle('Pass', {
            status: 'unchanged'
        });
        return {
            kind: 'unchanged'
        };
    }
    const { digest } = digested;
    const saved = {
        ...digested,
        directory,
        plans,
        restored: false
    };
    const { verdict, approval } = await (0,judge/* judge */.S)(rolling, turn.rollout, digested);
    const status = verdict.kind === 'held' ? 'held' : 'planned';
    const stored = status === 'held' || handOver ? await context.store?.save(directory, (0,rollout_saved/* labelOf */.Wy)(turn, digest)) : null;
    const verb = status === 'held' ? 'Hold' : 'Plan';
    await settle(verb, {
        status,
        digest,
        commit: head,
        run,
        approval,
        saved: stored ?? null
    });
    const earlier = turn.wave.progress;
    if (status === 'held' && !stored && (0,state/* isWaiting */.Gu)(earlier) && earlier.digest !== digest) {
        await explainNewDigest(rolling, turn, saved);
    }
    return {
        kind: status,
        saved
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
        roots: (0,state/* rootsOf */.RD)(rollout),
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

/***/ 9020:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lx: () => (/* binding */ writeWave),
/* harmony export */   M9: () => (/* binding */ write),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   rn: () => (/* binding */ turnIn)
/* harmony export */ });
/* harmony import */ var _ledger_rollouts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38744);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67030);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78645);



/** New rules alone must not rewrite a note: only the run that planned a held wave has its details. */ const shown = (rollout)=>JSON.stringify({
        ...rollout,
        rules: null
    });
async function write({ lease, touched }, message, edit, entry) {
    let changed = [];
    await lease.update(message, (state)=>{
        const before = new Set(state.rollouts.map(shown));
        edit(state);
        changed = state.rollouts.filter((rollout)=>!before.has(shown(rollout)));
        (0,_ledger_rollouts_js__WEBPACK_IMPORTED_MODULE_0__/* .close */ .VN)(state);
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
const nameOf = ({ rollout, wave })=>`wave ${wave.number} of rollout ${rollout.id}`;


/***/ }),

/***/ 10350:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Je: () => (/* binding */ retrieve),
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65817);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(78645);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(16547);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46879);
/* harmony import */ var _safety_former_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(53453);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36942);
/* harmony import */ var _rolling_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9020);
// A wave's saved plans between its plan and its apply: in a private directory, and with a plan key in the store too.











const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz(1),
    checkout: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()
});
/** The part of the directory that is the driver's. */ const plansIn = (directory)=>node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'plans');
const manifestIn = (directory)=>node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'terragucci-wave.json');
const labelOf = ({ rollout }, digest)=>`${rollout.id} ${digest}`;
async function prepare({ workspace }) {
    const directory = await (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .privateDirectory */ .Jt)(workspace.env);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(plansIn(directory), {
        mode: 0o700
    });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(manifestIn(directory), JSON.stringify({
        format: 1,
        checkout: workspace.git.root
    }));
    return directory;
}
const isPrepared = (directory)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(manifestIn(directory));
/** Saved plans hold state in clear. */ const discard = (directory)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(directory, {
        recursive: true,
        force: true
    });
/** The plans in a directory. Their digest is worked out again, from them and from this checkout. */ async function restore(rolling, turn, directory) {
    const checkout = await rolling.checkouts.of(turn.roots);
    const manifest = manifestSchema.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(manifestIn(directory), 'utf8')));
    await (0,_safety_former_js__WEBPACK_IMPORTED_MODULE_8__/* .recallSecrets */ .f)(rolling.checkouts, turn.roots, rolling.journal);
    const plans = await checkout.driver.restore(plansIn(directory));
    const digested = await (0,_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .digestWave */ .w)(turn.roots, plans, checkout, manifest.checkout);
    const { progress } = turn.wave;
    if (!(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .isWaiting */ .Gu)(progress) || digested?.digest !== progress.digest) return null;
    if (digested.changing.length !== turn.roots.length) return null;
    for (const [unit, planned] of plans)rolling.journal.planned(turn.rollout.id, unit, planned, checkout);
    return {
        ...digested,
        directory,
        plans,
        restored: true
    };
}
/** The plans that the store has for a waiting wave. Null where there are none, or none that can be trusted. */ async function retrieve(rolling, turn) {
    const { store, workspace } = rolling.context;
    const { progress } = turn.wave;
    if (store === null || !(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .isWaiting */ .Gu)(progress) || progress.saved === null) return null;
    const directory = await (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .privateDirectory */ .Jt)(workspace.env);
    let fault = 'They do not have the digest that was held.';
    try {
        await refuseForeign(rolling, progress.saved);
        await store.load(progress.saved, labelOf(turn, progress.digest), directory);
        const saved = await restore(rolling, turn, directory);
        if (saved) return saved;
    } catch (error) {
        fault = (0,_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error);
    }
    await discard(directory);
    rolling.journal.warnings.push(`The saved plans of ${(0,_rolling_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(turn)} were not used, and it is planned again. ${fault}`);
    return null;
}
/** Any branch's workflow can read the key and write the ledger, and a plan file holds code that no digest covers. */ async function refuseForeign({ context: { forge, run, workspace }, branch, head }, saved) {
    // The store then looks among this run's own artifacts alone.
    if (saved.run === run?.id) return;
    const origin = await forge?.artifactOrigin(saved.artifact);
    if (!origin) throw new _errors_js__WEBPACK_IMPORTED_MODULE_9__/* .Refusal */ .P_('Their artifact has expired or is gone.');
    if (origin.branch !== branch || !await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_10__/* .isAncestor */ .QX)(workspace.git, origin.commit, head)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_9__/* .Refusal */ .P_(`Their artifact was not uploaded by a run on ${branch}.`);
    }
}


/***/ }),

/***/ 27932:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ underLease)
});

// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./tools/process.js
var tools_process = __webpack_require__(42389);
;// CONCATENATED MODULE: ./ledger/holder.js




/** Names the set of processes that this one can see. Runners made from one image share a host name. */ function machineId() {
    const kernel = process.platform === 'linux' ? [
        (0,external_node_fs_.readFileSync)('/proc/sys/kernel/random/boot_id', 'utf8'),
        (0,external_node_fs_.readlinkSync)('/proc/self/ns/pid')
    ] : [
        process.env.RUNNER_NAME,
        Object.values(external_node_os_.networkInterfaces()).flatMap((all)=>all?.map(({ mac })=>mac))
    ];
    return (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify([
        external_node_os_.hostname(),
        kernel
    ])).digest('hex').slice(0, 16);
}
function isDeadProcess({ machine, pid }) {
    return machine === machineId() && !(0,tools_process/* isAlive */._)(pid);
}
function nameOf({ run, pid }) {
    return run ? `workflow run ${run.id}` : `process ${pid}`;
}

;// CONCATENATED MODULE: ./ledger/lease.js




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
    renewal;
    constructor(ledger, token, every){
        this.ledger = ledger;
        this.token = token;
        // A renewal that fails is tried again, and a lease that is lost stops the next write.
        const renew = ()=>void this.update('Renew the lease', ()=>undefined).catch(()=>undefined);
        this.renewal = setInterval(renew, every).unref();
    }
    /** Waits until the lease is free or its holder is gone. */ static async take(ledger, terms) {
        const { renew, expire, poll } = terms.timing ?? TIMING;
        const token = (0,external_node_crypto_.randomUUID)();
        let watched;
        for(let pause = 200;; pause = Math.min(pause * 2, poll)){
            terms.signal.throwIfAborted();
            const holder = ledger.state.lease;
            if (holder && holder.token !== watched?.holder.token) terms.say(`The lease is with ${nameOf(holder)}.`);
            // Our own clock bounds the wait for a holder whose clock runs ahead.
            if (holder && !same(holder, watched?.holder)) {
                watched = {
                    holder,
                    since: Math.min(Date.parse(holder.renewed), Date.now())
                };
            }
            const expired = watched !== undefined && Date.now() - watched.since > expire;
            if (holder === null || expired || await isGone(holder, terms)) {
                try {
                    await ledger.update(holder ? `Take over the lease from ${nameOf(holder)}` : 'Take the lease', (state)=>{
                        if (state.lease && state.lease.token !== token && !same(state.lease, holder)) throw new Taken();
                        state.lease = {
                            token,
                            renewed: now(),
                            machine: machineId(),
                            pid: process.pid,
                            run: terms.run
                        };
                    });
                    return new Lease(ledger, token, renew);
                } catch (error) {
                    if (!(error instanceof Taken)) throw error;
                }
            }
            await (0,promises_.setTimeout)(pause, undefined, {
                signal: terms.signal
            }).catch(()=>undefined);
            await ledger.read();
        }
    }
    update(message, edit, entry) {
        const asHolder = (state)=>{
            if (state.lease?.token !== this.token) {
                throw new errors/* Refusal */.P_('This run lost its lease to another one and stops. What it left is still owed.');
            }
            state.lease.renewed = now();
            edit(state);
        };
        return this.ledger.update(message, asHolder, entry);
    }
    async release() {
        clearInterval(this.renewal);
        await this.ledger.update('Release the lease', (state)=>{
            if (state.lease?.token === this.token) state.lease = null;
        });
    }
}
const now = ()=>new Date().toISOString();
const same = (one, other)=>one.token === other?.token && one.renewed === other.renewed;
async function isGone(holder, { runFinished }) {
    return isDeadProcess(holder) || holder.run !== null && await runFinished(holder.run.id, holder.run.attempt);
}

// EXTERNAL MODULE: ./ledger/ledger.js + 1 modules
var ledger_ledger = __webpack_require__(41135);
// EXTERNAL MODULE: ./tools/git/history.js
var git_history = __webpack_require__(16547);
// EXTERNAL MODULE: ./pipeline/checkouts.js + 34 modules
var pipeline_checkouts = __webpack_require__(28802);
// EXTERNAL MODULE: ./pipeline/journal.js + 3 modules
var pipeline_journal = __webpack_require__(97647);
// EXTERNAL MODULE: ./pipeline/notes/marker.js
var notes_marker = __webpack_require__(83275);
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
            const note = await (0,notes_marker/* findNote */.GZ)(forge, number, workspace.prefix);
            if (note?.marker.outdated !== null) continue;
            if (note.marker.previews?.some(([path])=>reached.has(path)) ?? true) await (0,notes_marker/* markOutdated */.iY)(forge, note, reason);
        }
    } catch (error) {
        journal.warnings.push(`The notes of open pull requests could not be marked as outdated: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: ./ledger/state.js
var ledger_state = __webpack_require__(96497);
// EXTERNAL MODULE: ./ledger/waves.js
var waves = __webpack_require__(67030);
// EXTERNAL MODULE: ./plan/sketch.js
var plan_sketch = __webpack_require__(67584);
// EXTERNAL MODULE: ./report/note.js + 6 modules
var report_note = __webpack_require__(13637);
// EXTERNAL MODULE: ./report/summary.js
var summary = __webpack_require__(70975);
// EXTERNAL MODULE: ./pipeline/rollout/rolling.js
var rollout_rolling = __webpack_require__(9020);
// EXTERNAL MODULE: ./pipeline/notes/statuses.js
var statuses = __webpack_require__(77659);
;// CONCATENATED MODULE: ./pipeline/notes/rollout.js
// How a rollout shows on the forge: its notes, its issue where it has no pull request, and its commit status.








/** Its hold then asks on a new issue. */ async function forgetDeletedIssues(rolling) {
    for (const issue of rolling.ledger.state.rollouts.flatMap(({ issues })=>issues)){
        if (await rolling.context.forge?.isDeleted(issue) !== true) continue;
        await (0,rollout_rolling/* write */.M9)(rolling, `Forget the deleted issue ${issue}`, ({ rollouts })=>{
            for (const rollout of rollouts)rollout.issues = rollout.issues.filter((number)=>number !== issue);
        });
    }
}
/** A hold needs a place to ask. */ async function askOnIssues(rolling) {
    const { forge } = rolling.context;
    for (const rollout of forge ? rolling.ledger.state.rollouts : []){
        if ((0,ledger_state/* threadsOf */.Dm)(rollout).length > 0 || (0,waves/* turnOf */.LQ)(rollout)?.wave.progress.status !== 'held') continue;
        const number = await forge?.openIssue(`terragucci: approve rollout ${rollout.id}`, `${rollout.commits.join(', ')} came without a pull request, so its waves are approved here. This issue closes when the rollout ends.`);
        await (0,rollout_rolling/* write */.M9)(rolling, `Ask about rollout ${rollout.id}`, ({ rollouts })=>{
            if (number !== undefined) rollouts.find(({ id })=>id === rollout.id)?.issues.push(number);
        });
    }
}
/** Returns the report with each wave's differences from its preview. */ async function publishRollouts(publishing, whole) {
    const { context, journal, touched, isNews } = publishing;
    const { forge, workspace, run } = context;
    if (forge === null) return whole;
    const notes = new Map();
    for (const thread of touched.flatMap(ledger_state/* threadsOf */.Dm))notes.set(thread, await (0,notes_marker/* findNote */.GZ)(forge, thread, workspace.prefix));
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
        for (const thread of (0,ledger_state/* threadsOf */.Dm)(rollout)){
            const note = notes.get(thread) ?? null;
            const marker = {
                ...note?.marker ?? blank(workspace.prefix),
                phase: 'rollout',
                outdated: null
            };
            const body = (0,notes_marker/* noteBody */.fZ)(marker, (limit)=>(0,report_note.renderNote)(report, {
                    limit,
                    summaryUrl: run?.url
                }));
            await journal.attempt(()=>(0,notes_marker/* putNote */.IY)(forge, thread, note, body), rollout.id);
        }
        const status = {
            state: stateOf(rollout, report),
            description: (0,summary/* summaryLine */.d)(report)
        };
        for (const commit of rollout.rewritten ? rollout.commits.slice(-1) : rollout.commits){
            await journal.attempt(()=>(0,statuses/* setStatus */.L)(context, commit, 'rollout', status), rollout.id);
        }
        for (const issue of (0,ledger_state/* rootsOf */.RD)(rollout).some(ledger_state/* isOwed */.mR) ? [] : rollout.issues){
            await journal.attempt(()=>forge.closeIssue(issue), rollout.id);
        }
    }
    const { commit: head, errors } = whole;
    if (isNews && head !== null && !touched.some(({ commits })=>commits.includes(head))) {
        const description = errors.length > 0 ? (0,summary/* summaryLine */.d)(whole) : 'This push reaches no unit.';
        await (0,statuses/* setStatus */.L)(context, head, 'rollout', {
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
    if (!(0,ledger_state/* rootsOf */.RD)(rollout).some(ledger_state/* isOwed */.mR)) return 'success';
    return (0,summary/* exitCodeOf */.F)(report) === 1 ? 'failure' : 'pending';
}
function blank(directory) {
    return {
        format: 1,
        directory,
        phase: 'rollout',
        head: '',
        run: [
            0,
            0
        ],
        previews: null,
        outdated: null
    };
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
        for (const { previewed, ...difference } of (0,plan_sketch/* differences */.tX)(sketch, (0,plan_sketch/* sketchOf */.Mn)(root))){
            preview.differences.push({
                root: root.path,
                ...difference,
                previewed: previewed && journal.secrets.redact(previewed)
            });
        }
    }
    return preview;
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./estate/glob.js
var glob = __webpack_require__(70415);
// EXTERNAL MODULE: ./gate/rules.js
var rules = __webpack_require__(35293);
// EXTERNAL MODULE: ./ledger/rollouts.js
var rollouts = __webpack_require__(38744);
// EXTERNAL MODULE: ./pipeline/change.js + 1 modules
var change = __webpack_require__(3613);
// EXTERNAL MODULE: ./pipeline/context.js
var pipeline_context = __webpack_require__(54648);
// EXTERNAL MODULE: ./pipeline/detect.js
var detect = __webpack_require__(25092);
// EXTERNAL MODULE: ./pipeline/rules.js
var pipeline_rules = __webpack_require__(884);
// EXTERNAL MODULE: ./pipeline/safety/former.js
var former = __webpack_require__(53453);
// EXTERNAL MODULE: ./pipeline/rollout/standing.js
var rollout_standing = __webpack_require__(57217);
;// CONCATENATED MODULE: ./pipeline/rollout/record.js














const RUNS_KEPT = 20;
/** Whether the run brings units of its own. The later jobs of a workflow run repeat the inputs of its first. */ function selects(context, { base, all }, state) {
    return (base !== undefined || all === true) && !state.runs.includes((0,pipeline_context/* runKey */.r)(context) ?? '');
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
    const { roots, spared, warnings } = await (0,change/* changeOf */.C)(checkouts, {
        bases: rewritten ? [] : bases,
        all,
        merged: true
    });
    journal.warnings.push(...warnings);
    const origin = rewritten ? await afterRewrite(rolling, seen) : since ?? named ?? await (0,git_history/* parentOf */.gN)(git, head) ?? head;
    const brought = async ()=>origin === null || origin === head ? [] : (0,git_history/* commitsBetween */.$q)(git, origin, head);
    const commits = roots.length > 0 && context.forge ? await brought() : [];
    const pullRequests = commits.length > 0 ? await context.forge?.mergedPullRequests(commits, branch) ?? [] : [];
    const newRules = roots.length === 0 && standing === 'ahead' && !(0,rules/* sameSettings */.KD)(await (0,pipeline_rules/* settingsAt */.z1)(context.workspace, seen), config);
    const after = await (0,former/* formerReaders */.u)(checkouts, ledger.state.rollouts.flatMap(ledger_state/* rootsOf */.RD).filter(ledger_state/* isOwed */.mR), roots);
    const id = `${head.slice(0, 7)}-${(0,external_node_crypto_.randomBytes)(2).toString('hex')}`;
    const isExcluded = (0,glob/* matcher */.j)(config.terragrunt.exclude);
    const isSpared = (path)=>rewritten || isExcluded(path) || spared.has(path);
    const edit = (state)=>{
        const key = (0,pipeline_context/* runKey */.r)(context);
        state.seen = head;
        if (selected && key !== null) state.runs = [
            ...state.runs,
            key
        ].slice(-RUNS_KEPT);
        if (newRules) for (const rollout of state.rollouts)Object.assign(rollout, {
            rules: head,
            joinedRules: []
        });
        const push = {
            id,
            commit: head,
            rules: origin,
            rewritten,
            pullRequests,
            roots,
            after
        };
        if (roots.length > 0) (0,rollouts/* open */.ho)(state, push, survey.units, config.waves.canary);
        (0,rollouts/* review */.NQ)(state, survey.units, isSpared);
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

;// CONCATENATED MODULE: ./pipeline/rollout/under-lease.js










/** Takes the lease, records what is new, does the work, and tells the forge how the rollouts stand. */ async function underLease(context, start, work) {
    const journal = new pipeline_journal/* Journal */.C('apply', context);
    const touched = new Map();
    const held = {};
    const { workspace, forge, voice, run } = context;
    try {
        await journal.attempt(async ()=>{
            const head = journal.commit = await (0,git_history/* headOf */.Uo)(workspace.git);
            const branch = await (0,rollout_standing/* applyingBranch */.Tp)(context);
            const ledger = new ledger_ledger/* Ledger */.O(workspace, branch);
            const stand = async ()=>{
                const standing = await (0,rollout_standing/* standingOf */.YP)(workspace.git, branch, head, ledger.state.seen);
                held.ledger = standing === 'behind' ? undefined : ledger;
                if (standing !== 'behind') return standing;
                journal.warnings.push(`A newer commit of ${branch} is already being rolled out, so this run stands down.`);
                return null;
            };
            await (0,rollout_standing/* refuseUncommitted */.Gi)(workspace.git);
            const { seen, rollouts } = await ledger.read();
            const selected = selects(context, start, ledger.state);
            let standing = await stand();
            if (standing === 'first' && !selected && start.before === undefined) {
                if (start.resumes) return;
                throw new errors/* UsageError */.eb('The ledger is empty, so the first apply needs --base REF or --all.');
            }
            if (standing === null || standing === 'same' && !selected && rollouts.length === 0) return;
            const runFinished = async (id, attempt)=>await forge?.runFinished(id, attempt) ?? false;
            const terms = {
                run: run && {
                    id: run.id,
                    attempt: run.attempt
                },
                runFinished,
                signal: workspace.signal
            };
            const lease = held.lease = await Lease.take(ledger, {
                ...terms,
                say: voice.say
            });
            const { before } = start;
            if (ledger.state.seen === null && !selected && before) {
                // At once: should this push be refused, the next one must not start from its own first commit.
                await lease.update(`Start from ${before.slice(0, 7)}`, (state)=>state.seen = before);
            }
            if (ledger.state.seen !== seen) standing = await stand();
            if (standing === null) return;
            held.isNews = standing !== 'same' || selected;
            const checkouts = await pipeline_checkouts/* Checkouts */.g.open(workspace, journal.secrets, voice.progress);
            const rolling = {
                context,
                ledger,
                head,
                branch,
                lease,
                checkouts,
                journal,
                touched
            };
            await forgetDeletedIssues(rolling);
            const reached = await record(rolling, standing, start);
            await journal.attempt(()=>work(rolling, held.isNews === true));
            await askOnIssues(rolling);
            await outdateNotes(rolling, reached);
        });
        const open = new Map(held.ledger?.state.rollouts.map((rollout)=>[
                rollout.id,
                rollout
            ]));
        const report = journal.report([
            ...new Map([
                ...open,
                ...touched
            ]).values()
        ]);
        // Still under the lease, so that an older run cannot write over a newer one's note.
        const publishing = {
            context,
            journal,
            touched: [
                ...touched.values()
            ],
            isNews: held.isNews === true
        };
        const published = await journal.attempt(()=>publishRollouts(publishing, report));
        return journal.withMessages(published ?? report);
    } finally{
        await held.lease?.release().catch(()=>{
            voice.say('The lease could not be released. The next run takes it over.');
        });
    }
}


/***/ })

};
