export const id = 402;
export const ids = [402];
export const modules = {

/***/ 70415:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ matcher)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71026);

/** Tells whether a path matches any of the user's globs. Generated units live under a dot directory, so `*` matches those. */ function matcher(globs) {
    const tests = globs.map((glob)=>picomatch__WEBPACK_IMPORTED_MODULE_0__(glob.normalize().replace(/(.)\/+$/, '$1'), {
            dot: true
        }));
    return (path)=>tests.some((test)=>test(path.normalize()));
}


/***/ }),

/***/ 43573:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cx: () => (/* binding */ closure),
/* harmony export */   QA: () => (/* binding */ cycleIn),
/* harmony export */   T$: () => (/* binding */ upstreamsFirst),
/* harmony export */   T1: () => (/* binding */ ancestors),
/* harmony export */   cU: () => (/* binding */ readersOf)
/* harmony export */ });
/** Every unit that `path` reads, directly or through others. */ function ancestors(units, path) {
    return closure(units.get(path)?.upstreams ?? [], (each)=>units.get(each)?.upstreams ?? []);
}
/** `start` and all that `next` leads to from there. */ function closure(start, next) {
    const found = new Set(start);
    // A set's iterator visits what is added on the way.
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
/** The units, each after its upstreams. Those in a cycle or behind one are missing. */ function upstreamsFirst(units) {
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
/** One cycle, each unit reading the next and the last being the first again, or null. */ function cycleIn(units) {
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


/***/ }),

/***/ 16311:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ cutWaves),
/* harmony export */   R: () => (/* binding */ refuseCycle)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78645);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70415);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43573);



/** The dependency layers of `paths`: first those of the canary units and of the units that they read, then the rest. */ function cutWaves(units, paths, canary) {
    const order = (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .upstreamsFirst */ .T$)(units);
    if (order.length < units.size) refuseCycle(units);
    const all = [
        ...new Set(paths)
    ].sort();
    const early = (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .closure */ .Cx)(all.filter((0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .j)(canary)), (path)=>units.get(path)?.upstreams ?? []);
    return [
        all.filter((path)=>early.has(path)),
        all.filter((path)=>!early.has(path))
    ].flatMap((group)=>layersOf(group, units, order));
}
function refuseCycle(units) {
    const cycle = (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .cycleIn */ .QA)(units);
    if (cycle === null) return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_(`These units depend on each other in a cycle: ${cycle.join(' -> ')}. Remove one dependency.`);
}
function layersOf(group, units, order) {
    const members = new Set(group);
    // A unit that is left out adds no layer, but hands on the layers before it.
    const layersBefore = new Map();
    for (const path of order){
        const after = (upstream)=>(layersBefore.get(upstream) ?? 0) + (members.has(upstream) ? 1 : 0);
        const upstreams = units.get(path)?.upstreams ?? [];
        layersBefore.set(path, upstreams.reduce((most, upstream)=>Math.max(most, after(upstream)), 0));
    }
    const layers = [];
    for (const path of group)(layers[layersBefore.get(path) ?? 0] ??= []).push(path);
    return layers;
}


/***/ }),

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

/***/ 96497:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dm: () => (/* binding */ threadsOf),
/* harmony export */   Gu: () => (/* binding */ isWaiting),
/* harmony export */   Jy: () => (/* binding */ stateSchema),
/* harmony export */   RD: () => (/* binding */ rootsOf),
/* harmony export */   mR: () => (/* binding */ isOwed),
/* harmony export */   p$: () => (/* binding */ emptyState),
/* harmony export */   uB: () => (/* binding */ FORMAT)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65817);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73477);
/* harmony import */ var _plan_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32332);
// What the ledger keeps for one applying branch and working directory. docs/rollouts.md describes the format.


const FORMAT = 1;
const commit = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/);
const digest = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[0-9a-f]{64}$/);
const runKey = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable().describe('`ID/ATTEMPT` of the workflow run, where there was one.');
const rootSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    direct: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    reasons: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    stack: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        directory: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    }).nullable(),
    /** The commit before the change, and the unit's path there: where to look for state that the change would abandon. */ was: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        commit,
        path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    }).nullable(),
    /** For a deleted unit: the last commit that had it, and all the units that it read there. */ destroy: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        from: commit,
        reads: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())
    }).nullable(),
    /** The first three are owed. `blocked` reads a parked unit. `left` is a deleted unit that is not destroyed. */ state: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
        'due',
        'parked',
        'blocked',
        'unchanged',
        'applied',
        'left'
    ]),
    /** Why it is parked, blocked or left. */ cause: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    address: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    /** Those of its latest plan, where that has changes. */ counts: _plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .countsSchema */ .GB.nullable()
});
const savedSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    artifact: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    run: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()
});
const progressSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt('status', [
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
            'pending',
            'unchanged'
        ])
    }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
            'planned',
            'held'
        ]),
        digest,
        commit,
        run: runKey,
        approval: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
            'comment',
            'ledger'
        ])),
        saved: savedSchema.nullable()
    }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('applied'),
        digest,
        approvedBy: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())
    }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('failed'),
        run: runKey,
        roots: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())
    })
]);
const waveSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    roots: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(rootSchema),
    progress: progressSchema
});
const rolloutSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** The pushes that it carries, oldest first. */ commits: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(commit).min(1),
    /** Null where a rewritten branch kept no commit to take the rules from. */ rules: commit.nullable(),
    /** The rules commits of the pushes that joined it. Their gates hold too. */ joinedRules: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(commit),
    /** Whether the branch was rewritten, which puts every wave behind the gate. */ rewritten: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    /** Whether the checks that come before any wave have passed. */ vetted: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    pullRequests: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()),
    issues: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()),
    spent: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    waves: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(waveSchema)
});
const leaseSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    token: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    renewed: zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$(),
    machine: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    pid: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(),
    run: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
        attempt: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()
    }).nullable()
});
const stateSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(FORMAT),
    seen: commit.nullable(),
    /** Oldest first. */ rollouts: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(rolloutSchema),
    /** Those of `terragucci approve`. `rollout` is null for a digest that was not held at the time. */ approvals: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        digest,
        by: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        rollout: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable()
    })),
    /** The latest workflow runs that passed `base` or `all`, so that their later jobs do not open it again. */ runs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    lease: leaseSchema.nullable()
});
const emptyState = ()=>({
        format: FORMAT,
        seen: null,
        rollouts: [],
        approvals: [],
        runs: [],
        lease: null
    });
function isWaiting(progress) {
    return progress.status === 'planned' || progress.status === 'held';
}
function isOwed({ state }) {
    return state === 'due' || state === 'parked' || state === 'blocked';
}
function rootsOf({ waves }) {
    return waves.flatMap((wave)=>wave.roots);
}
/** The pull requests or the issue on which a rollout reports, and on which a comment approves. */ function threadsOf({ pullRequests, issues }) {
    return [
        ...pullRequests,
        ...issues
    ];
}


/***/ }),

/***/ 67030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LQ: () => (/* binding */ turnOf),
/* harmony export */   gt: () => (/* binding */ wavesOf),
/* harmony export */   wC: () => (/* binding */ outOfOrder)
/* harmony export */ });
/* harmony import */ var _estate_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43573);
/* harmony import */ var _estate_waves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16311);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);



/** The layers of the units that apply, and then the destroys, dependents first. */ function wavesOf(roots, units, canary) {
    const applying = new Map(roots.filter((root)=>root.destroy === null).map((root)=>[
            root.path,
            root
        ]));
    const layers = (0,_estate_waves_js__WEBPACK_IMPORTED_MODULE_1__/* .cutWaves */ .F)(units, applying.keys(), canary).map((paths)=>paths.flatMap((path)=>applying.get(path) ?? []));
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
            progress: {
                status: 'pending'
            }
        }));
}
/** The only wave of a rollout that may run: the first that has a root due. */ function turnOf(rollout) {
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
/** A root of the turn that reads a unit which is still owed, whatever the ledger says of their waves. */ function outOfOrder(turn, state, units) {
    const readers = (0,_estate_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .readersOf */ .cU)(units);
    const readersOfOne = (path)=>readers.get(path) ?? [];
    const owed = state.rollouts.flatMap(_state_js__WEBPACK_IMPORTED_MODULE_0__/* .rootsOf */ .RD).filter(_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwed */ .mR);
    const behind = (0,_estate_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .closure */ .Cx)(owed.map(({ path })=>path).flatMap(readersOfOne), readersOfOne);
    return turn.roots.find(({ path })=>behind.has(path));
}


/***/ }),

/***/ 55402:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   approve: () => (/* binding */ approve)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78645);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41135);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67030);
/* harmony import */ var _rollout_standing_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57217);







/** Records an approval in the ledger. Returns what to tell the user. */ async function approve(context, typed) {
    const digits = typed.trim().toLowerCase();
    if (!/^[0-9a-f]{12,64}$/.test(digits)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb('A digest is 64 hex digits. For a wave that is held, its first 12 or more will do.');
    }
    const { git, env } = context.workspace;
    const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .Ledger */ .O(context.workspace, await (0,_rollout_standing_js__WEBPACK_IMPORTED_MODULE_6__/* .applyingBranch */ .Tp)(context));
    const waiting = (await ledger.read()).rollouts.flatMap((rollout)=>{
        const wave = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .turnOf */ .LQ)(rollout)?.wave;
        if (!wave || !(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .isWaiting */ .Gu)(wave.progress) || !wave.progress.digest.startsWith(digits)) return [];
        return [
            {
                rollout,
                number: wave.number,
                ...wave.progress
            }
        ];
    });
    const [held] = waiting;
    if (waiting.length > 1) throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_(`Several held digests start with ${digits}. Give more digits.`);
    if (!held && digits.length < 64) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_(`No held wave has a digest that starts with ${digits}. See what is held with: terragucci status`);
    }
    const digest = held?.digest ?? digits;
    if (held && held.approval.length > 0 && !held.approval.includes('ledger')) {
        const threads = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .threadsOf */ .Dm)(held.rollout).map((number)=>` on #${number}`);
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_(`This wave is approved by a comment${threads.join(' or')}: /terragucci approve ${digest}`);
    }
    const name = env.GITHUB_ACTOR ?? (await git.attempt([
        'config',
        'user.name'
    ])).stdout.trim();
    const approval = {
        id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(),
        digest,
        by: name || node_os__WEBPACK_IMPORTED_MODULE_1__.userInfo().username,
        rollout: held?.rollout.id ?? null
    };
    await ledger.update(`Approve ${digest.slice(0, 12)}`, ({ approvals })=>{
        if (!approvals.some(({ id })=>id === approval.id)) approvals.push(approval);
    });
    return held ? `Approved wave ${held.number} (${digest.slice(0, 12)}). Next: terragucci apply` : `No wave is held with ${digest.slice(0, 12)} now. The approval counts if the next rollout plans to it.`;
}


/***/ }),

/***/ 57217:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gi: () => (/* binding */ refuseUncommitted),
/* harmony export */   Tp: () => (/* binding */ applyingBranch),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   nV: () => (/* binding */ refuseAny)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78645);
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16547);
// Whether a checkout may apply, and how it stands to the commit that the ledger saw last.


async function applyingBranch(context) {
    return context.defaultBranch ?? (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultBranch */ .OR)(context.workspace.git);
}
async function standingOf(git, branch, head, seen) {
    const tip = await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .tipOf */ .nM)(git, branch);
    if (tip === null || !await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, head, tip)) {
        const where = await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOrigin */ .TN)(git) ? `${branch} of origin` : branch;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`HEAD (${head.slice(0, 7)}) is not on the branch ${where}, and only that branch applies. Merge and push it first.`);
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
    const names = paths.slice(0, 5).join(', ') + (paths.length > 5 ? ` and ${paths.length - 5} more` : '');
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`${what}: ${names}. Only what is committed applies, so commit or remove them.`);
}


/***/ }),

/***/ 32332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GB: () => (/* binding */ countsSchema),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   NP: () => (/* binding */ SENSITIVE)
/* harmony export */ });
/* unused harmony exports resourceChangeSchema, outputChangeSchema, differenceSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65817);
// What is shown of a plan. Nothing here holds a secret.

const SENSITIVE = '(sensitive)';
const UNKNOWN = '(known after apply)';
const shown = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable().describe('One line of text. Null where there is no value, or it is known and values are not shown.');
const countsSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    create: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    update: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    replace: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    delete: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    import: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    move: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    forget: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    outputs: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr()
});
const resourceChangeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    action: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([
        'create',
        'update',
        'replace',
        'delete',
        'forget',
        'read',
        'import',
        'move',
        'invoke'
    ]),
    moved_from: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    importing: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    attributes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        before: shown,
        after: shown,
        forces_replacement: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()
    }))
});
const outputChangeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    action: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([
        'create',
        'update',
        'delete'
    ]),
    before: shown,
    after: shown
});
const differenceSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    resource: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe('The address of a resource, or `output.NAME`.'),
    attribute: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable().describe('Null where the action differs, or the value of an output.'),
    previewed: shown,
    planned: shown
});


/***/ }),

/***/ 16547:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ commitsBetween),
/* harmony export */   O$: () => (/* binding */ mergeBaseWith),
/* harmony export */   OR: () => (/* binding */ defaultBranch),
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   TN: () => (/* binding */ hasOrigin),
/* harmony export */   Uo: () => (/* binding */ headOf),
/* harmony export */   fq: () => (/* binding */ findCommit),
/* harmony export */   gN: () => (/* binding */ parentOf),
/* harmony export */   nM: () => (/* binding */ tipOf),
/* harmony export */   px: () => (/* binding */ defaultBase),
/* harmony export */   si: () => (/* binding */ originsHead),
/* harmony export */   wu: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78645);

async function hasOrigin(git) {
    return (await git.attempt([
        'config',
        '--get',
        'remote.origin.url'
    ])).code === 0;
}
/** `origin`'s HEAD as this clone knows it, else as `origin` tells it, else `main`. */ async function defaultBranch(git) {
    const known = await git.attempt([
        'symbolic-ref',
        '--quiet',
        'refs/remotes/origin/HEAD'
    ]);
    if (known.code === 0) return known.stdout.trim().replace('refs/remotes/origin/', '');
    return (await hasOrigin(git) ? await originsHead(git).catch(()=>null) : null) ?? 'main';
}
/** The default branch as it was last fetched. The local branch of that name may lag behind, or be ahead. */ async function defaultBase(git) {
    const branch = await defaultBranch(git);
    return await git.commit(`refs/remotes/origin/${branch}`) === null ? branch : `origin/${branch}`;
}
/** The branch that `origin`'s HEAD names now. */ async function originsHead(git) {
    const listed = await git.run([
        'ls-remote',
        '--symref',
        'origin',
        'HEAD'
    ]);
    return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listed)?.[1] ?? null;
}
async function headOf(git) {
    const head = await git.commit('HEAD');
    if (head === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('This repository has no commit yet. Commit the units and run again.');
    return head;
}
/**
 * The newest commit of a branch: on `origin` where there is one. Null where the branch does not exist.
 * Without `history`, a clone that is shallow anyway fetches that commit alone.
 */ async function tipOf(git, branch, { history = true } = {}) {
    const ref = `refs/heads/${branch}`;
    if (!await hasOrigin(git)) return git.commit(ref);
    const listed = await git.run([
        'ls-remote',
        'origin',
        ref
    ]);
    const tip = listed.split('\n').find((line)=>line.endsWith(`\t${ref}`));
    if (tip === undefined) return null;
    const commit = tip.slice(0, tip.indexOf('\t'));
    if (await git.commit(commit) !== null) return commit;
    const depth = !history && await isShallow(git) ? [
        '--depth=1'
    ] : [];
    await git.run([
        ...FETCH,
        ...depth,
        'origin',
        commit
    ]);
    return commit;
}
const FETCH = [
    'fetch',
    '--quiet',
    '--no-tags',
    '--no-recurse-submodules',
    '--no-write-fetch-head',
    '--no-auto-gc'
];
/** The commit that `ref` names, fetched where a shallow or single-branch clone lacks it. Null where nobody has it. */ async function findCommit(git, ref) {
    const here = await git.commit(ref) ?? await git.commit(`refs/remotes/origin/${ref}`);
    if (here !== null || !await hasOrigin(git)) return here;
    if (/^[0-9a-f]{40,64}$/.test(ref)) await git.attempt([
        ...FETCH,
        'origin',
        ref
    ]);
    const name = /^(?:refs\/remotes\/|refs\/heads\/)?(?:origin\/)?([^~^]*)/.exec(ref)?.[1] ?? '';
    const tip = await git.commit(ref) === null ? await tipOf(git, name) : null;
    const revision = tip === null ? ref : tip + (/[~^].*/.exec(ref)?.[0] ?? '');
    return await deepenUntil(git, ()=>git.commit(revision)) ?? findTag(git, ref);
}
async function findTag(git, name) {
    const fetched = await git.attempt([
        ...FETCH,
        'origin',
        'tag',
        name
    ]);
    return fetched.code === 0 ? git.commit(name) : null;
}
/** The merge base of HEAD and `ref`, which the user named. */ async function mergeBaseWith(git, ref) {
    const commit = ref.startsWith('-') ? null : await findCommit(git, ref);
    if (commit === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The base ${ref} is not a branch, tag or commit of this repository.`);
    const base = await mergeBase(git, commit, await headOf(git));
    if (base === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(`HEAD shares no history with ${ref}. Name another base, or use --all.`);
    return base;
}
function mergeBase(git, one, other) {
    return deepenUntil(git, async ()=>{
        const base = (await git.attempt([
            'merge-base',
            one,
            other
        ])).stdout.trim();
        if (base === '') return null;
        // Behind a cut in either line there may be a newer common commit.
        const beyond = await git.run([
            'rev-list',
            '--max-parents=0',
            one,
            other,
            `^${base}`
        ]);
        return beyond === '' || !await isShallow(git) ? base : null;
    }, [
        one,
        other
    ]);
}
async function isAncestor(git, older, newer) {
    if (older === newer) return true;
    if (await git.commit(older) === null && await findCommit(git, older) === null) return false;
    if ((await git.attempt([
        'merge-base',
        '--is-ancestor',
        older,
        newer
    ])).code === 0) return true;
    return await mergeBase(git, older, newer) === older;
}
/** The first parent, or null for a first commit. */ async function parentOf(git, commit) {
    return deepenUntil(git, ()=>git.commit(`${commit}^`), [
        commit
    ]);
}
/** The commits that `to` has and `from` lacks, along first parents and newest first. */ async function commitsBetween(git, from, to) {
    return (await git.run([
        'rev-list',
        '--first-parent',
        to,
        `^${from}`
    ])).split('\n').filter(Boolean);
}
async function isShallow(git) {
    return await git.run([
        'rev-parse',
        '--is-shallow-repository'
    ]) === 'true';
}
/** Asks, and while the answer is null and history is missing, fetches more of it. */ async function deepenUntil(git, ask, from) {
    for (const depth of [
        '--deepen=32',
        '--deepen=512',
        '--unshallow'
    ]){
        const answer = await ask();
        if (answer !== null || !await isShallow(git) || !await hasOrigin(git)) return answer;
        const deepened = await git.attempt([
            ...FETCH,
            depth,
            'origin',
            ...from ?? [
                await headOf(git)
            ]
        ]);
        // `origin` does not have a commit that was never pushed, but it has the branches behind it.
        if (deepened.code !== 0) await git.run([
            ...FETCH,
            depth,
            'origin'
        ]);
    }
    return ask();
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
