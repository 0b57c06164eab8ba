export const id = 2109;
export const ids = [2109];
export const modules = {

/***/ 35293:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ce: () => (/* binding */ STRICTEST),
/* harmony export */   Uw: () => (/* binding */ modesOf),
/* harmony export */   VV: () => (/* binding */ modeOf),
/* harmony export */   VZ: () => (/* binding */ differingKeys),
/* harmony export */   fD: () => (/* binding */ rulesOf),
/* harmony export */   fQ: () => (/* binding */ narrowed)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65817);
/* harmony import */ var _config_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9392);
/* harmony import */ var _estate_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70415);



/** The defaults, which hold every wave. */ const STRICTEST = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleKeys */ .d).parse({});
function modesOf({ approval }, hasForge) {
    return [
        ...new Set([
            approval ?? (hasForge ? 'comment' : 'ledger')
        ].flat())
    ];
}
/** The rules of a change: those of its rules commit, and the newest commit's where they are stricter. */ function rulesOf(ruling, newest, hasForge) {
    const now = modesOf(newest, hasForge);
    let approval = narrowed(modesOf(ruling, hasForge), (mode)=>now.includes(mode));
    // The ledger names the rules commit. It must not get itself trusted again by naming one from before it was dropped.
    if (hasForge && !now.includes('ledger')) approval = approval.filter((mode)=>mode !== 'ledger');
    if (approval.length === 0) approval = [
        'comment'
    ];
    // After a switch between logins and signers, the new `users` are names that the old modes never give.
    const namesFit = approval.some((mode)=>now.some((other)=>NAMES[other] === NAMES[mode]));
    const anyone = Object.entries(newest.approvers).map(([glob, entry])=>[
            glob,
            {
                ...entry,
                users: Array()
            }
        ]);
    return {
        gates: [
            ruling.gate,
            newest.gate
        ],
        approvers: [
            ruling.approvers,
            namesFit ? newest.approvers : Object.fromEntries(anyone)
        ],
        approval,
        approveAhead: ruling.approve_ahead && newest.approve_ahead
    };
}
const NAMES = {
    comment: 'login',
    'pr-review': 'login',
    environment: 'login',
    sealed: 'principal',
    ledger: 'git'
};
/** Those that the newest commit kept. Where it kept none, all: else nothing could approve the change that switches. */ function narrowed(ruling, isKept) {
    return ruling.some(isKept) ? ruling.filter(isKept) : [
        ...ruling
    ];
}
function differingKeys(one, other) {
    const keys = Object.keys(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleKeys */ .d);
    // As text, since the order of a map of globs counts.
    return keys.filter((key)=>JSON.stringify(one[key]) !== JSON.stringify(other[key]));
}
function modeOf(gate) {
    if (typeof gate === 'string') return ()=>gate;
    const entries = Object.entries(gate).map(([glob, mode])=>({
            matches: (0,_estate_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)([
                glob
            ]),
            mode
        }));
    return (path)=>entries.find(({ matches })=>matches(path))?.mode ?? 'always';
}


/***/ }),

/***/ 64857:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bd: () => (/* binding */ signersIn),
/* harmony export */   CU: () => (/* binding */ NAMESPACE),
/* harmony export */   T8: () => (/* binding */ statementOf),
/* harmony export */   V7: () => (/* binding */ SIGNERS_FILE),
/* harmony export */   Y1: () => (/* binding */ standingSigners),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   zV: () => (/* binding */ isSameSigner)
/* harmony export */ });
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35293);
// The signers file, in the format of git's `gpg.ssh.allowedSignersFile`: ALLOWED SIGNERS in ssh-keygen(1).

const SIGNERS_FILE = '.terragucci/allowed_signers';
/** Ours alone, so that no signature of a commit or a file can pass for an approval, nor the reverse. */ const NAMESPACE = 'terragucci';
const FIELD = String.raw`(?:"[^"]*"|[^\s"])+`;
const LINE = new RegExp(String.raw`^(${FIELD})\s+(?:(${FIELD})\s+)??((?:ssh|ecdsa|sk)-\S+)\s+(AAAA[A-Za-z\d+/=]+)`);
/** A line that is no signer allows nobody. */ function signersIn(text) {
    return text.split(/[\r\n]/).flatMap((line)=>{
        // `trim` also takes a BOM.
        const [, principals = '#', options = '', type = '', key = ''] = LINE.exec(line.trim()) ?? [];
        return principals.startsWith('#') ? [] : [
            {
                principals,
                options,
                type,
                key
            }
        ];
    });
}
/** The signers of the rules commit, less those that were removed since. */ function standingSigners(ruling, newest) {
    return (0,_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .narrowed */ .fQ)(ruling, (signer)=>newest.some((other)=>isSameSigner(signer, other)));
}
const isSameSigner = (one, other)=>one.key === other.key && one.options === other.options;
/** Lines are copied from git's file with `namespaces="git"`. Being listed here says that the key may approve. */ function lineOf({ principals, options, type, key }) {
    const widened = options.replace(/(?<=namespaces="(?:[^"]*,)?)git(?=[,"])/i, `git,${NAMESPACE}`);
    return `${[
        principals,
        widened,
        type,
        key
    ].filter(Boolean).join(' ')}\n`;
}
/** What is signed. It has the approval's id, which is what gets spent, so a copy under another id does not verify. */ function statementOf({ id, digest }) {
    return `terragucci approval 1\ndigest ${digest}\nid ${id}\n`;
}


/***/ }),

/***/ 61708:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ outlasting),
/* harmony export */   x: () => (/* binding */ approvalSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65817);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(531);
// What `terragucci approve` records.


const approvalSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    digest: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br,
    by: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** Null for a digest that was not held at the time. */ rollout: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    /** Where `digest` is one over several waves: theirs. */ waves: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br).default([]),
    signature: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable().default(null),
    /** How many rollouts have ended while it waited for its own. */ outlived: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().default(0)
});
const MOST_OUTLIVED = 20;
/**
 * The approvals that do not lapse with these rollouts. One that names no rollout is for the next. If it is signed or
 * over several waves, it was given on a pull request, and others may merge first.
 */ function outlasting(approvals, ended) {
    if (ended.length === 0) return approvals;
    return approvals.flatMap((approval)=>{
        if (approval.rollout !== null) return ended.some(({ id })=>id === approval.rollout) ? [] : [
            approval
        ];
        const wasUsed = ended.some(({ spent })=>spent.some((id)=>id.startsWith(approval.id)));
        const waits = approval.signature !== null || approval.waves.length > 0;
        const outlived = approval.outlived + ended.length;
        return waits && !wasUsed && outlived < MOST_OUTLIVED ? [
            {
                ...approval,
                outlived
            }
        ] : [];
    });
}


/***/ }),

/***/ 75038:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ LedgerBranch),
/* harmony export */   j: () => (/* binding */ LEDGER_BRANCH)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78645);
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16547);



const LEDGER_BRANCH = 'terragucci/ledger';
const REF = `refs/heads/${LEDGER_BRANCH}`;
const COMMITTER = 'terragucci <terragucci@localhost>';
/** The ledger's branch, written with plumbing, so that the user's index and working tree are never touched. */ class LedgerBranch {
    git;
    constructor(git){
        this.git = git;
    }
    tip() {
        return (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .tipOf */ .nM)(this.git, LEDGER_BRANCH, {
            history: false
        });
    }
    async read(tip, file, admit) {
        return tip === null ? null : this.git.file(tip, file, admit);
    }
    commit(parent, files, message) {
        // Without the nonce two runs could make the very same commit, and both would win the swap.
        return this.git.write(parent, files, `${message}\n\nNonce: ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}\n`, COMMITTER);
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
        const { code, stderr } = await this.git.attempt(await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .hasOrigin */ .TN)(this.git) ? [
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
        if (code !== 0 && code !== 1) throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_(`git grep failed: ${stderr.trim()}`);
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


/***/ }),

/***/ 18664:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ci: () => (/* binding */ spentSchema),
/* harmony export */   Fc: () => (/* binding */ startedSchema),
/* harmony export */   Lx: () => (/* binding */ newSlot),
/* harmony export */   j0: () => (/* binding */ asSpent),
/* harmony export */   nS: () => (/* binding */ interruptionOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65817);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73477);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78645);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(531);
// What the history says of one apply, migration or export.




const spentSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    mode: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
});
const asSpent = ({ mode, by, id })=>({
        mode,
        by,
        id
    });
/** What names a file of the history. */ const slotSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$(),
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[0-9a-f]{8}$/)
});
const newSlot = ()=>({
        at: new Date().toISOString(),
        id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)().slice(0, 8)
    });
/** An apply that has spent its approvals. The state keeps it until the history has it, since its run may die. */ const startedSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    slot: slotSchema,
    rollout: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    wave: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    commit: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .commit */ .cd,
    digest: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .br,
    approvals: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(spentSchema),
    run: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .runKey */ .r7,
    /** The pull request that applies it before its merge. */ pullRequest: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional(),
    units: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
});
const interruptionOf = ({ units, wave, rollout })=>`An earlier run began to apply ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)(units)} in wave ${wave} of rollout ${rollout}, and recorded no end. The history has that apply with an unknown outcome.`;


/***/ }),

/***/ 531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   br: () => (/* binding */ digest),
/* harmony export */   cd: () => (/* binding */ commit),
/* harmony export */   r7: () => (/* binding */ runKey)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65817);
// What several files of the ledger have in common.

const commit = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/);
const digest = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[0-9a-f]{64}$/);
/** `ID/ATTEMPT` of the workflow run, where there was one. */ const runKey = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable();


/***/ }),

/***/ 24608:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SR: () => (/* binding */ LedgerFile),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65817);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31421);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77232);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78645);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81082);
/* harmony import */ var _plan_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19226);
/* harmony import */ var _branch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75038);






const RACES = 30;
const REJECTIONS = 3;
const FAULTS_SHOWN = 10;
const TOO_LARGE = `larger than the limit of ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .inMegabytes */ .BD)(_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.ledgerBytes)}`;
/** A JSON file of the ledger, in the folder of one applying branch and working directory. */ class LedgerFile {
    kind;
    branch;
    folder;
    /** As last read or written. */ known;
    path;
    queue = Promise.resolve();
    constructor({ git, prefix }, applying, kind){
        this.kind = kind;
        this.branch = new _branch_js__WEBPACK_IMPORTED_MODULE_3__/* .LedgerBranch */ .e(git);
        this.folder = folderOf(prefix, applying);
        this.path = `${this.folder}/${kind.name}`;
    }
    read() {
        return this.inTurn(async ()=>(await this.load()).data);
    }
    /**
   * `edit` gets the newest content, and runs again whenever another writer came first. It must not change that.
   * `beside` gives further files for the same commit.
   */ update(message, edit, beside) {
        return this.inTurn(async ()=>{
            let { tip, data } = this.known ?? await this.load();
            for(let tries = 1, rejections = 0;; tries++){
                const next = edit(data);
                const text = textOf(next);
                // No later run could read it.
                if (Buffer.byteLength(text) > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.ledgerBytes) {
                    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_(`${this.where} would be ${TOO_LARGE}. Apply fewer units at once.`);
                }
                const commit = await this.branch.commit(tip, {
                    [this.path]: text,
                    ...beside?.(data, next)
                }, message);
                const complaint = await this.branch.swap(tip, commit);
                if (complaint === null) return (this.known = {
                    tip: commit,
                    data: next
                }).data;
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.random() * 100 * tries);
                const before = tip;
                ({ tip, data } = await this.load());
                // A push can land although its answer is lost.
                if (await this.branch.contains(tip, commit)) return data;
                if (tries === RACES || tip === before && ++rejections === REJECTIONS) {
                    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_(`The ledger could not be written. The token needs the permission contents: write, and no branch rule may ` + `keep it from pushing to ${_branch_js__WEBPACK_IMPORTED_MODULE_3__/* .LEDGER_BRANCH */ .j}. git said: ${complaint}`);
                }
            }
        });
    }
    get where() {
        return `${this.path} on the branch ${_branch_js__WEBPACK_IMPORTED_MODULE_3__/* .LEDGER_BRANCH */ .j}`;
    }
    /** The lease is renewed while the run writes. */ inTurn(work) {
        const done = this.queue.then(work);
        this.queue = done.catch(()=>undefined);
        return done;
    }
    async load() {
        const tip = await this.branch.tip();
        if (this.known?.tip === tip) return this.known;
        const text = await this.branch.read(tip, this.path, (bytes)=>{
            if (bytes <= _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.ledgerBytes) return;
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_(`${this.where} is ${TOO_LARGE}. Revert the commit that made it so, or ${this.kind.remedy}.`);
        });
        return this.known = {
            tip,
            data: text === null ? this.kind.empty() : this.parse(text)
        };
    }
    parse(text) {
        const { schema, empty, remedy } = this.kind;
        const { where } = this;
        try {
            const data = (0,_plan_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(text);
            const { format } = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
                format: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr()
            }).parse(data);
            if (format <= empty().format) return schema.parse(data);
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_(`${where} has format ${format}, from a newer terragucci. Upgrade this one.`);
        } catch (error) {
            if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_) throw error;
            const issues = error instanceof zod__WEBPACK_IMPORTED_MODULE_6__/* .ZodError */ .G ? error.issues.slice(0, FAULTS_SHOWN) : null;
            const fault = issues ? zod__WEBPACK_IMPORTED_MODULE_7__/* .prettifyError */ .S1({
                issues
            }) : (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error);
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_(`${where} is damaged. Revert the commit that broke it, or ${remedy}.\n${fault}`);
        }
    }
}
function folderOf(prefix, applying) {
    return `${encodeURIComponent(applying)}/${prefix === '.' ? 'root' : `in-${encodeURIComponent(prefix)}`}`;
}
const textOf = (data)=>`${JSON.stringify(data, null, 1)}\n`;


/***/ }),

/***/ 23188:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lu: () => (/* binding */ readHistory),
/* harmony export */   UJ: () => (/* binding */ fileOfInterrupted),
/* harmony export */   W7: () => (/* binding */ fileOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65817);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(73477);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(78645);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81082);
/* harmony import */ var _branch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75038);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18664);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(531);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24608);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96497);
// What applied when, and on whose approval.









function fileOf(folder, { slot = (0,_entry_js__WEBPACK_IMPORTED_MODULE_3__/* .newSlot */ .Lx)(), ...entry }, at = new Date().toISOString()) {
    const name = `${slot.at.replace(/[-T]/g, '/').replace(/[:.]/g, '')}-${slot.id}`;
    return [
        `${folder}/history/${name}.json`,
        (0,_file_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)({
            format: _state_js__WEBPACK_IMPORTED_MODULE_6__/* .FORMAT */ .uB,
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
const pastSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr().max(_state_js__WEBPACK_IMPORTED_MODULE_6__/* .FORMAT */ .uB),
    at: zod__WEBPACK_IMPORTED_MODULE_8__/* .datetime */ .w$(),
    commit: _fields_js__WEBPACK_IMPORTED_MODULE_4__/* .commit */ .cd,
    digest: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    approvals: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        by: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()
    })),
    applied: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    failed: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    unknown: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()).default([]),
    run: _fields_js__WEBPACK_IMPORTED_MODULE_4__/* .runKey */ .r7,
    pullRequest: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr().optional(),
    migrations: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()).default([]),
    states: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        address: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
        lineage: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
        serial: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr(),
        version: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().nullable()
    })).default({})
});
/** The history of an applying branch. One process reads all its files, and one that cannot be used is left out. */ async function readHistory({ git, prefix }, tip, applying) {
    const folder = (0,_file_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(prefix, applying);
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
                fits: Number(bytes) <= _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.ledgerBytes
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
    const warning = `The history lacks what is damaged, past the size limit or from a newer terragucci on the branch ${_branch_js__WEBPACK_IMPORTED_MODULE_2__/* .LEDGER_BRANCH */ .j}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .someOf */ .yU)(unread)}.`;
    return {
        applies: applies.filter((apply)=>apply !== undefined),
        warnings: unread.length > 0 ? [
            warning
        ] : []
    };
}
function parse(text) {
    try {
        return pastSchema.parse(JSON.parse(text.trim()));
    } catch  {
        return undefined;
    }
}


/***/ }),

/***/ 58060:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MH: () => (/* binding */ isDeadProcess),
/* harmony export */   SE: () => (/* binding */ holderSchema),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   xt: () => (/* binding */ machineId)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65817);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73477);
/* harmony import */ var _tools_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42389);
// Who has the lease.





const holderSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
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
/** Names the set of processes that this one can see. Runners made from one image share a host name. */ function machineId() {
    const kernel = process.platform === 'linux' ? [
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)('/proc/sys/kernel/random/boot_id', 'utf8'),
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)('/proc/self/ns/pid')
    ] : [
        process.env.RUNNER_NAME,
        Object.values(node_os__WEBPACK_IMPORTED_MODULE_2__.networkInterfaces()).flatMap((all)=>all?.map(({ mac })=>mac))
    ];
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify([
        node_os__WEBPACK_IMPORTED_MODULE_2__.hostname(),
        kernel
    ])).digest('hex').slice(0, 16);
}
function isDeadProcess({ machine, pid }) {
    return machine === machineId() && !(0,_tools_process_js__WEBPACK_IMPORTED_MODULE_3__/* .isAlive */ ._)(pid);
}
function nameOf({ run, pid }) {
    return run ? `workflow run ${run.id}` : `process ${pid}`;
}


/***/ }),

/***/ 87179:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ Ledger)
/* harmony export */ });
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24608);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23188);
/* harmony import */ var _proposals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7003);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);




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
    /** A started apply leaves the state for the history: as `entry` tells it, or else with an unknown outcome. */ async update(message, edit, entry) {
        const { folder } = this.file;
        const others = ({ started })=>started.filter(({ slot })=>slot.id !== entry?.slot?.id);
        const edited = (state)=>{
            const view = this.seen(structuredClone(state));
            edit(view);
            view.started = others(view);
            return this.pullRequest === undefined ? view : (0,_proposals_js__WEBPACK_IMPORTED_MODULE_2__/* .fromView */ .aC)(view, this.pullRequest, state);
        };
        const history = (before, after)=>{
            const dropped = others(before).filter(({ slot })=>!after.started.some((kept)=>kept.slot.id === slot.id));
            const files = dropped.map((started)=>(0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .fileOfInterrupted */ .UJ)(folder, started));
            return Object.fromEntries(entry ? [
                ...files,
                (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .fileOf */ .W7)(folder, entry)
            ] : files);
        };
        return this.seen(await this.file.update(message, edited, history));
    }
    /** Whether the history, as last read, has an apply on the approval with that id. */ recalls(id) {
        const { branch, known, folder } = this.file;
        return branch.mentions(known?.tip ?? null, `${folder}/history`, JSON.stringify(id));
    }
    /** Whether it has an apply of that digest that came to its end. */ async hasEnded(digest) {
        const { applies } = await (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .readHistory */ .Lu)(this.workspace, this.file.known?.tip ?? null, this.applying);
        return applies.some((apply)=>apply.digest === digest && apply.unknown.length === 0);
    }
    seen(state) {
        return this.pullRequest === undefined ? state : (0,_proposals_js__WEBPACK_IMPORTED_MODULE_2__/* .viewOf */ .du)(state, this.pullRequest);
    }
}


/***/ }),

/***/ 35968:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KH: () => (/* binding */ lockedBy),
/* harmony export */   Mb: () => (/* binding */ inTheWay),
/* harmony export */   TN: () => (/* binding */ lockSchema),
/* harmony export */   kK: () => (/* binding */ withLock)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65817);
// The units that open pull requests keep to themselves.

const lockSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    pullRequest: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    by: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    units: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP())
});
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

/***/ 7003:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P0: () => (/* binding */ markDestroyed),
/* harmony export */   _M: () => (/* binding */ touch),
/* harmony export */   aC: () => (/* binding */ fromView),
/* harmony export */   aQ: () => (/* binding */ owedRollouts),
/* harmony export */   cE: () => (/* binding */ proposalOf),
/* harmony export */   du: () => (/* binding */ viewOf),
/* harmony export */   jf: () => (/* binding */ leftBy),
/* harmony export */   r8: () => (/* binding */ appliedBy)
/* harmony export */ });
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);
// The open pull requests that apply before their merge, within the state of their base branch.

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
            roots: units.map(({ path })=>(0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .dueRoot */ .d6)({
                    path,
                    reasons: [
                        leftBy(number)
                    ]
                })),
            progress: {
                status: 'pending'
            }
        };
        return units.length > 0 ? [
            (0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .blankRollout */ .Wd)({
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
/** Notes that these roots leave the base branch's code. It comes before their apply, which may be cut short. */ function touch(proposal, roots) {
    const units = new Map(proposal.units.map((unit)=>[
            unit.path,
            unit
        ]));
    for (const { path, was, destroy } of roots){
        // A moved unit's resources are the base branch's, which knows them under the former path.
        const isMoved = was !== null && was.path !== path;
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


/***/ }),

/***/ 96497:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dm: () => (/* binding */ threadsOf),
/* harmony export */   EQ: () => (/* binding */ allRollouts),
/* harmony export */   Gu: () => (/* binding */ isWaiting),
/* harmony export */   Jy: () => (/* binding */ stateSchema),
/* harmony export */   L2: () => (/* binding */ plannedRootsOf),
/* harmony export */   RD: () => (/* binding */ rootsOf),
/* harmony export */   Wd: () => (/* binding */ blankRollout),
/* harmony export */   d6: () => (/* binding */ dueRoot),
/* harmony export */   mR: () => (/* binding */ isOwed),
/* harmony export */   p$: () => (/* binding */ emptyState),
/* harmony export */   uB: () => (/* binding */ FORMAT)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(65817);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73477);
/* harmony import */ var _config_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9392);
/* harmony import */ var _plan_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32332);
/* harmony import */ var _plan_moves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12024);
/* harmony import */ var _approvals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61708);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18664);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(531);
/* harmony import */ var _holder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58060);
/* harmony import */ var _locks_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35968);
// What the ledger keeps for one applying branch and working directory. docs/rollouts.md describes the format.









const FORMAT = 1;
const rootSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    direct: zod__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY(),
    reasons: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
    stack: zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
        directory: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
        file: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()
    }).nullable(),
    /** The commit before the change, and the unit's path there: where to look for state that the change would abandon. */ was: zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
        commit: _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .commit */ .cd,
        path: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()
    }).nullable(),
    /** For a deleted unit: the last commit that had it, and all the units that it read there. */ destroy: zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
        from: _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .commit */ .cd,
        reads: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP())
    }).nullable(),
    /** The first three are owed. `blocked` reads a parked unit. `left` is a deleted unit that is not destroyed. */ state: zod__WEBPACK_IMPORTED_MODULE_8__/* ["enum"] */ .k5n([
        'due',
        'parked',
        'blocked',
        'unchanged',
        'applied',
        'left'
    ]),
    /** Why it is parked, blocked or left. */ cause: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().nullable(),
    address: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().nullable(),
    /** Those of its latest plan, where that has changes. */ counts: _plan_change_js__WEBPACK_IMPORTED_MODULE_1__/* .countsSchema */ .GB.nullable()
});
const savedSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    artifact: zod__WEBPACK_IMPORTED_MODULE_8__/* .int */ .Whr(),
    run: zod__WEBPACK_IMPORTED_MODULE_8__/* .int */ .Whr()
});
/** A wave whose apply has begun in several jobs of one workflow run. */ const sharingSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    run: _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .runKey */ .r7,
    /** All that the digest covers. */ roots: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
    /** The ids that the first share spent. They still count for the others. */ approvals: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
    approvedBy: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
    of: zod__WEBPACK_IMPORTED_MODULE_8__/* .int */ .Whr(),
    started: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .int */ .Whr()),
    ended: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .int */ .Whr()),
    failed: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP())
});
const progressSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .discriminatedUnion */ .gMt('status', [
    zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_8__/* ["enum"] */ .k5n([
            'pending',
            'unchanged'
        ])
    }),
    zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_8__/* ["enum"] */ .k5n([
            'planned',
            'held'
        ]),
        digest: _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .br,
        commit: _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .commit */ .cd,
        run: _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .runKey */ .r7,
        approval: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .approvalMode */ .l),
        /** Why it needs an approval whatever `gate` says. */ holds: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()).default([]),
        /** The deployment reviews that its run had when the wave was planned. They were about something else. */ reviews: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()).default([]),
        /** The holds of steps before the apply, which an approver has had the chance to see. */ shown: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()).default([]),
        saved: savedSchema.nullable(),
        sharing: sharingSchema.nullable().default(null)
    }),
    zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_8__/* .literal */ .euz('applied'),
        digest: _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .br,
        approvedBy: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP())
    }),
    zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_8__/* .literal */ .euz('failed'),
        run: _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .runKey */ .r7,
        roots: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP())
    })
]);
/** A migration that a wave owes. Its moves are here to be shown: those that run come from its file. */ const listedSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    file: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    /** Of its moves. */ hash: _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .br,
    /** Whether a change brought it. Otherwise it was only found, and may have run long ago. */ fresh: zod__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY(),
    moves: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(_plan_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .moveSchema */ .Tq)
});
const waveSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_8__/* .int */ .Whr(),
    roots: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(rootSchema),
    progress: progressSchema,
    /** Only in the wave that runs migrations. Its roots have their plans in the later waves. */ migrations: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(listedSchema).optional()
});
/** A migration that has written a state, or was about to. */ const migratedSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    hash: _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .br,
    /** Null once it has finished. */ begun: zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
        digest: _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .br,
        approvals: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(_entry_js__WEBPACK_IMPORTED_MODULE_4__/* .spentSchema */ .Ci),
        approvedBy: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
        /** By unit, the states that the digest names. Null where there was none. */ before: zod__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
            lineage: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
            serial: zod__WEBPACK_IMPORTED_MODULE_8__/* .int */ .Whr()
        }).nullable())
    }).nullable()
});
const rolloutSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    /** The pushes that it carries, oldest first. */ commits: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .commit */ .cd).min(1),
    /** The commits that those pushes started from. */ bases: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .commit */ .cd).default([]),
    /** Null where a rewritten branch kept no commit to take the rules from. */ rules: _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .commit */ .cd.nullable(),
    /** The rules commits of the pushes that joined it. Their gates hold too. */ joinedRules: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .commit */ .cd),
    /** Whether the branch was rewritten, which puts every wave behind the gate. */ rewritten: zod__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY(),
    /** Whether the checks that come before any wave have passed. */ vetted: zod__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY(),
    pullRequests: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .int */ .Whr()),
    issues: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .int */ .Whr()),
    spent: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
    waves: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(waveSchema)
});
/** A digest that waits at the gate outside any rollout, such as an export's. It has one wave, and owes nothing. */ const errandSchema = rolloutSchema.extend({
    /** What it is for, such as `the export of live/db`. No two have one name. */ name: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    /** What to run once it is approved. */ command: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()
});
/** An open pull request that applies before its merge. */ const proposalSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_8__/* .int */ .Whr(),
    /** The head that it last applied from, and that head's merge base. */ head: _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .commit */ .cd,
    base: _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .commit */ .cd,
    /** What it has begun to apply, each with the commit whose code may have resources there. */ units: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
        path: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
        from: _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .commit */ .cd.nullable()
    })),
    closed: zod__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY(),
    rollouts: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(rolloutSchema)
});
const stateSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_8__/* .literal */ .euz(FORMAT),
    seen: _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .commit */ .cd.nullable(),
    /** Oldest first. */ rollouts: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(rolloutSchema),
    /** Those that have ended, and when, until their notes and statuses say so. */ untold: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
        rollout: rolloutSchema,
        at: zod__WEBPACK_IMPORTED_MODULE_9__/* .datetime */ .w$()
    })).default([]),
    /** The applies that the history does not have yet. */ started: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(_entry_js__WEBPACK_IMPORTED_MODULE_4__/* .startedSchema */ .Fc).default([]),
    approvals: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(_approvals_js__WEBPACK_IMPORTED_MODULE_3__/* .approvalSchema */ .x),
    proposals: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(proposalSchema).default([]),
    errands: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(errandSchema).default([]),
    migrations: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(migratedSchema).default([]),
    locks: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(_locks_js__WEBPACK_IMPORTED_MODULE_7__/* .lockSchema */ .TN).default([]),
    /** The latest workflow runs that passed `base`, `all` or `unit`, so that their later jobs do not open it again. */ runs: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
    lease: _holder_js__WEBPACK_IMPORTED_MODULE_6__/* .holderSchema */ .SE.nullable()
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
        rollouts: [],
        untold: [],
        started: [],
        approvals: [],
        proposals: [],
        errands: [],
        migrations: [],
        locks: [],
        runs: [],
        lease: null
    });
function isWaiting(progress) {
    return progress.status === 'planned' || progress.status === 'held';
}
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

/***/ 89227:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $v: () => (/* binding */ applyingBranches),
/* harmony export */   Bs: () => (/* binding */ isApplying),
/* harmony export */   Tp: () => (/* binding */ applyingBranch),
/* harmony export */   dV: () => (/* binding */ defaultBranchOf),
/* harmony export */   eR: () => (/* binding */ currentBranch),
/* harmony export */   mY: () => (/* binding */ targetBranch),
/* harmony export */   q3: () => (/* binding */ elsewhereOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78645);
/* harmony import */ var _estate_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70415);
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16547);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(884);
// Which branch a run is about, and which units that branch applies.




/** A run asks before each wave, and the answer may take a call to origin. */ const defaults = new WeakMap();
async function defaultBranchOf({ workspace: { git }, defaultBranch: known }) {
    if (known !== undefined) return known;
    const branch = defaults.get(git) ?? await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultBranch */ .OR)(git);
    defaults.set(git, branch);
    return branch;
}
/** As the default branch has it now. No other branch can give itself units. */ async function mappingOf(place) {
    const tip = await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .tipOf */ .nM)(place.workspace.git, await defaultBranchOf(place));
    return (await (0,_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .configAt */ .ES)(place.workspace, tip))?.apply.branches ?? {};
}
/** The default branch, and then the mapped ones. */ async function applyingBranches(place) {
    const main = await defaultBranchOf(place);
    return [
        ...new Set([
            main,
            ...Object.keys(await mappingOf(place))
        ])
    ];
}
async function isApplying(place, branch) {
    return branch === await defaultBranchOf(place) || Object.hasOwn(await mappingOf(place), branch);
}
/** The branch that was named, else the mapped one that is checked out, else the default one. */ async function applyingBranch(place) {
    const { git, config } = place.workspace;
    const main = await defaultBranchOf(place);
    if (place.branch !== undefined) {
        if (await isApplying(place, place.branch)) return place.branch;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_(`${place.branch} applies nothing: it is neither ${main} nor in the apply.branches of ${main}.`);
    }
    const current = await currentBranch(place);
    if (current !== '') return current !== main && await isApplying(place, current) ? current : main;
    if (isEmpty(config.apply.branches)) return main;
    const head = await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .headOf */ .Uo)(git);
    const having = [];
    for (const branch of (await applyingBranches(place))){
        const tip = await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .tipOf */ .nM)(git, branch);
        if (tip !== null && await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(git, head, tip)) having.push(branch);
    }
    const [first = main] = having;
    if (first === main || having.length === 1) return first;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_(`HEAD is on the branches ${having.join(' and ')}. Choose one with --branch.`);
}
/** The mapped branch that a change is meant for. Null for any other, which is previewed as for the default one. */ async function targetBranch(place, base) {
    const names = place.branch === undefined ? [] : [
        place.branch
    ];
    if (place.branch === undefined && !isEmpty(place.workspace.config.apply.branches)) {
        names.push(await currentBranch(place), base?.replace(/^origin\//, '') ?? '');
    }
    if (names.length === 0) return null;
    const main = await defaultBranchOf(place);
    for (const name of names)if (name !== '' && name !== main && await isApplying(place, name)) return name;
    return null;
}
/**
 * The default branch, for which null stands too, leaves alone what HEAD maps and what `ruling` does: a change cannot
 * take a unit for itself.
 */ async function elsewhereOf(place, named, ruling) {
    const { workspace } = place;
    const own = [
        workspace.config.apply.branches,
        (await (0,_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .configAt */ .ES)(workspace, ruling))?.apply.branches ?? {}
    ];
    // The default branch's name may take a call to origin.
    if (named === null && own.every(isEmpty)) return ()=>null;
    const main = await defaultBranchOf(place);
    const branch = named ?? main;
    const mappings = branch === main ? own : [
        await mappingOf(place)
    ];
    const owners = mappings.map((mapping)=>{
        const entries = Object.entries(mapping).map(([name, globs])=>({
                name,
                matches: (0,_estate_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .jN)(globs)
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


/***/ }),

/***/ 884:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ES: () => (/* binding */ configAt),
/* harmony export */   NP: () => (/* binding */ rulesFor),
/* harmony export */   Td: () => (/* binding */ signersAt),
/* harmony export */   cd: () => (/* binding */ rulesDiffer),
/* harmony export */   z1: () => (/* binding */ settingsAt)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60063);
/* harmony import */ var _config_yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47464);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78645);
/* harmony import */ var _gate_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35293);
/* harmony import */ var _gate_signers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64857);
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16547);







/** The configuration at a commit. Where its file is invalid, that of the nearest valid ancestor, if any. */ async function configAt({ git, prefix }, start) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, _config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_FILE */ .g2);
    for(let commit = start; commit !== null;){
        try {
            return (0,_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .parseConfig */ .o4)(await git.file(commit, file, _config_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseLargeYaml */ .rS.bind(null, file)) ?? '', file);
        } catch (error) {
            if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb)) throw error;
            commit = await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .parentOf */ .gN)(git, await git.run([
                'rev-list',
                '-1',
                '--first-parent',
                commit,
                '--',
                file
            ]));
        }
    }
    return null;
}
async function settingsAt(workspace, commit) {
    return await configAt(workspace, commit) ?? _gate_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .STRICTEST */ .Ce;
}
/** The working directory's own file, else the repository's. */ const signersFiles = ({ prefix })=>[
        ...new Set([
            node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, _gate_signers_js__WEBPACK_IMPORTED_MODULE_4__/* .SIGNERS_FILE */ .V7),
            _gate_signers_js__WEBPACK_IMPORTED_MODULE_4__/* .SIGNERS_FILE */ .V7
        ])
    ];
async function signersAt(workspace, commit) {
    for (const file of signersFiles(workspace)){
        const text = await workspace.git.file(commit, file);
        if (text !== null) return (0,_gate_signers_js__WEBPACK_IMPORTED_MODULE_4__/* .signersIn */ .Bd)(text);
    }
    return [];
}
/** The rules of a rollout, from what `rulesCommits` gives. */ async function rulesFor({ workspace, forge }, [ruling = null, ...joined], rewritten) {
    const { config } = workspace;
    // Having no rules commit must not bring the default mode back, which may be weaker than the configured one.
    const first = await configAt(workspace, ruling) ?? {
        ..._gate_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .STRICTEST */ .Ce,
        approval: config.approval
    };
    const rules = (0,_gate_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .rulesOf */ .fD)(first, config, forge !== null);
    if (rewritten) rules.gates.push('always');
    for (const commit of joined){
        const { gates, approvers, approveAhead } = (0,_gate_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .rulesOf */ .fD)(first, await settingsAt(workspace, commit), forge !== null);
        rules.gates.push(...gates);
        rules.approvers.push(...approvers);
        rules.approveAhead &&= approveAhead;
    }
    return rules;
}
/** The rule keys, signers file and policy folder that differ. A reworded comment in the first two is no difference. */ async function rulesDiffer(workspace, one, other) {
    const { git, prefix } = workspace;
    const changed = await git.list([
        'diff-tree',
        '-r',
        '-z',
        '--name-only',
        '--no-renames',
        one,
        other
    ]);
    const isChanged = (name)=>changed.some((file)=>name === '.' || `${file}/`.startsWith(`${name}/`));
    const before = await settingsAt(workspace, one);
    const after = isChanged(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, _config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_FILE */ .g2)) ? await settingsAt(workspace, other) : before;
    const names = (0,_gate_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .differingKeys */ .VZ)(before, after);
    if (signersFiles(workspace).some(isChanged)) {
        const signers = await Promise.all([
            one,
            other
        ].map(async (at)=>JSON.stringify(await signersAt(workspace, at))));
        if (signers[0] !== signers[1]) names.push(_gate_signers_js__WEBPACK_IMPORTED_MODULE_4__/* .SIGNERS_FILE */ .V7);
    }
    for (const folder of new Set([
        before,
        after
    ].flatMap(({ policy })=>policy?.path ?? []))){
        if (isChanged(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, folder, '.').replace(/\/$/, ''))) names.push(folder);
    }
    return names;
}


/***/ }),

/***/ 32332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EY: () => (/* binding */ resourceChangeSchema),
/* harmony export */   GB: () => (/* binding */ countsSchema),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   NP: () => (/* binding */ SENSITIVE),
/* harmony export */   nx: () => (/* binding */ differenceSchema),
/* harmony export */   z_: () => (/* binding */ outputChangeSchema)
/* harmony export */ });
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

/***/ 12024:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ unitsOf),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   E4: () => (/* binding */ afterRemoving),
/* harmony export */   Q1: () => (/* binding */ afterCopying),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   Tq: () => (/* binding */ moveSchema),
/* harmony export */   Z4: () => (/* binding */ endText),
/* harmony export */   aT: () => (/* binding */ cargoOf),
/* harmony export */   eD: () => (/* binding */ instancesAt),
/* harmony export */   gV: () => (/* binding */ stageOf),
/* harmony export */   rM: () => (/* binding */ overlapIn),
/* harmony export */   wP: () => (/* binding */ isWhole)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65817);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19226);
/* harmony import */ var _stored_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71607);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14049);
// What a migration moves, and how far the states say that it has come.




const moveSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    from: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    to: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    addresses: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        from: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        to: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
    })).nullable().describe('Null for the whole state.')
});
function partsOf(moves) {
    return moves.flatMap((move)=>(move.addresses?.map(_target_js__WEBPACK_IMPORTED_MODULE_2__/* .targetsOf */ .QR) ?? [
            {
                from: _target_js__WEBPACK_IMPORTED_MODULE_2__/* .WHOLE_STATE */ .Ch,
                to: _target_js__WEBPACK_IMPORTED_MODULE_2__/* .WHOLE_STATE */ .Ch
            }
        ]).map(({ from, to })=>({
                move,
                from: {
                    unit: move.from,
                    target: from
                },
                to: {
                    unit: move.to,
                    target: to
                }
            })));
}
const unitsOf = (moves)=>[
        ...new Set(moves.flatMap(({ from, to })=>[
                from,
                to
            ]))
    ].sort();
const isWhole = ({ move })=>move.addresses === null;
/** Such as `aws_vpc.main of live/a`. */ function endText({ unit, target }) {
    return `${target.steps.length > 0 ? (0,_target_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(target.steps) : 'the whole state'} of ${unit}`;
}
/** The first two parts that name the same place, as a source or as a destination. Their order would matter. */ function overlapIn(parts) {
    const ends = parts.flatMap(({ move, from, to })=>[
            from,
            to
        ].map((end)=>({
                ...end,
                move
            })));
    // By name, the first end that stands for it, and the first that lies within it.
    const [owners, within] = [
        new Map(),
        new Map()
    ];
    for (const [index, end] of ends.entries()){
        const own = `${end.unit}\0${(0,_target_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(end.target)}`;
        const covering = (0,_target_js__WEBPACK_IMPORTED_MODULE_2__/* .coveringNames */ .sb)(end.target.steps).map((name)=>`${end.unit}\0${name}`);
        const other = ends[Math.min(within.get(own) ?? Infinity, ...covering.map((name)=>owners.get(name) ?? Infinity))];
        owners.set(own, index);
        for (const name of covering)if (!within.has(name)) within.set(name, index);
        if (other === undefined) continue;
        const [one, two] = [
            endText(end),
            endText(other)
        ];
        return {
            moves: [
                other.move,
                end.move
            ],
            text: one === two ? `${one} is named twice` : `${one} overlaps ${two}`
        };
    }
    return null;
}
function instancesAt(states, { unit, target }) {
    return states.get(unit)?.instances.filter(({ steps })=>(0,_target_js__WEBPACK_IMPORTED_MODULE_2__/* .covers */ .hU)(target, steps)) ?? [];
}
/** What the part moves, under its new addresses. Once the source has lost it, the destination tells. */ function cargoOf(states, part) {
    const { from, to } = part;
    const left = instancesAt(states, from);
    if (left.length === 0) return instancesAt(states, to);
    return left.map((instance)=>({
            ...instance,
            steps: (0,_target_js__WEBPACK_IMPORTED_MODULE_2__/* .renamed */ .fN)(instance.steps, from.target, to.target)
        }));
}
/** Under `begun`, a refresh since the first write does not make two objects of one. */ function stageOf(states, part, begun) {
    const { from, to } = part;
    const outputsAt = ({ unit })=>isWhole(part) ? states.get(unit)?.outputs ?? {} : {};
    const has = (end)=>instancesAt(states, end).length + Object.keys(outputsAt(end)).length > 0;
    if (!has(from)) return has(to) ? 'done' : 'absent';
    const [cargo, there] = [
        cargoOf(states, part),
        instancesAt(states, to)
    ];
    const byKey = new Map(there.map((instance)=>[
            keyOf(instance),
            instance
        ]));
    const isCopy = cargo.length === there.length && cargo.every((each)=>isSame(each, byKey.get(keyOf(each)), begun));
    // Within one state a move is one write, so it is never half done.
    if (isCopy && from.unit !== to.unit && (cargo.length > 0 || (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isEqual */ .n4)(outputsAt(from), outputsAt(to)))) return 'copied';
    return (isWhole(part) ? there.filter(_stored_js__WEBPACK_IMPORTED_MODULE_1__/* .isManaged */ .yF) : there).length > 0 ? 'taken' : 'pending';
}
const keyOf = ({ steps, object })=>JSON.stringify([
        (0,_target_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(steps),
        object.deposed ?? null
    ]);
function isSame(one, other, begun) {
    const [mine, theirs] = [
        one,
        other
    ].map((each)=>each?.object.attributes ?? each?.object.attributes_flat);
    const id = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(mine, 'id');
    return other !== undefined && ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isEqual */ .n4)(mine, theirs) || begun && Boolean(id) && id === (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(theirs, 'id'));
}
/** The states after the first writes: each destination has gained, and no source has lost. */ function afterCopying(states, pending) {
    const next = new Map(states);
    for (const part of pending.filter(({ from, to })=>from.unit !== to.unit)){
        const [source, destination] = [
            states.get(part.from.unit),
            next.get(part.to.unit)
        ];
        if (source === undefined || destination === undefined) continue;
        const instances = [
            ...isWhole(part) ? [] : destination.instances,
            ...cargoOf(states, part)
        ];
        const outputs = (isWhole(part) ? source : destination).outputs;
        next.set(part.to.unit, {
            head: destination.head ?? source.head,
            outputs,
            instances
        });
    }
    return next;
}
/** The states at the end, from those after the first writes. A state that does not change is the same object. */ function afterRemoving(states, unfinished) {
    const next = new Map(states);
    for (const part of unfinished){
        const source = next.get(part.from.unit);
        if (source === undefined) continue;
        const kept = source.instances.filter(({ steps })=>!(0,_target_js__WEBPACK_IMPORTED_MODULE_2__/* .covers */ .hU)(part.from.target, steps));
        const instances = part.from.unit === part.to.unit ? [
            ...kept,
            ...cargoOf(states, part)
        ] : kept;
        next.set(part.from.unit, {
            ...source,
            instances,
            outputs: isWhole(part) ? {} : source.outputs
        });
    }
    return next;
}


/***/ }),

/***/ 71607:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S_: () => (/* binding */ NO_STATE),
/* harmony export */   Tw: () => (/* binding */ parseStored),
/* harmony export */   VS: () => (/* binding */ storedText),
/* harmony export */   yF: () => (/* binding */ isManaged)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65817);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78645);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19226);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14049);
// A state as the binary stores it, taken apart into its instances and put together again.




const NO_STATE = {
    head: null,
    outputs: {},
    instances: []
};
const object = zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY(_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv);
const json = zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY();
const resourceSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    module: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    mode: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n([
        'managed',
        'data'
    ]),
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    instances: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        index_key: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
            zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
            zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()
        ]).optional()
    }).catchall(json))
}).catchall(json);
const fileSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(4),
    outputs: object.nullish(),
    resources: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(resourceSchema).nullish()
}).catchall(json);
const isManaged = ({ steps })=>steps.at(-1)?.name.split('.').length === 2;
function parseStored(text, unit) {
    const { outputs, resources, ...head } = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAs */ .gf)(fileSchema, text, `The state of ${unit}`);
    const instances = (resources ?? []).flatMap(({ module, mode, type, name, instances: objects, ...resource })=>{
        const modules = module ? (0,_target_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(module) : [];
        if (modules === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_(`The state of ${unit} has a module address that cannot be read.`);
        const own = `${mode === 'data' ? 'data.' : ''}${type}.${name}`;
        return objects.map(({ index_key: key = null, ...rest })=>({
                steps: [
                    ...modules,
                    {
                        name: own,
                        key
                    }
                ],
                resource,
                object: rest
            }));
    });
    return {
        head,
        outputs: outputs ?? {},
        instances
    };
}
function storedText({ head, outputs, instances }) {
    const resources = new Map();
    for (const { steps, resource, object: rest } of instances){
        const module = (0,_target_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(steps.slice(0, -1));
        const { name: own = '', key = null } = steps.at(-1) ?? {};
        const [type = '', name = ''] = own.split('.').slice(-2);
        const mode = isManaged({
            steps
        }) ? 'managed' : 'data';
        const place = `${module} ${own}`;
        const entry = resources.get(place) ?? {
            ...resource,
            ...module ? {
                module
            } : {},
            mode,
            type,
            name,
            instances: []
        };
        entry.instances.push(key === null ? rest : {
            ...rest,
            index_key: key
        });
        resources.set(place, entry);
    }
    // The results of checks name addresses. The next plan makes them again.
    return `${(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)({
        version: 4,
        ...head,
        check_results: null,
        outputs,
        resources: [
            ...resources.values()
        ]
    })}\n`;
}


/***/ }),

/***/ 14049:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   Ch: () => (/* binding */ WHOLE_STATE),
/* harmony export */   FS: () => (/* binding */ isModule),
/* harmony export */   QR: () => (/* binding */ targetsOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   fN: () => (/* binding */ renamed),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   sb: () => (/* binding */ coveringNames)
/* harmony export */ });
// An address that a migration names: a module, a resource, or one instance of either.
/** Such as `module.net["a"]` or `aws_vpc.main`. */ const NAME = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_-]*`;
const STEP = String.raw`(?:^|(?<!^)\.)((?:data\.)?${NAME}\.${NAME})(?:\[(?:(\d+)|"((?:[^"\\]|\\.)*)")\])?`;
const ESCAPES = {
    n: '\n',
    r: '\r',
    t: '\t'
};
const isModule = ({ name })=>name.startsWith('module.');
/** Null for a text that is no address. */ function stepsOf(text) {
    const found = [
        ...text.matchAll(new RegExp(STEP, 'guy'))
    ];
    const steps = found.map(([, name = '', index, key])=>{
        return {
            name,
            key: index === undefined ? key === undefined ? null : unquoted(key) : Number(index)
        };
    });
    const isWhole = text !== '' && found.map(([part])=>part).join('') === text;
    return isWhole && steps.slice(0, -1).every(isModule) ? steps : null;
}
function unquoted(key) {
    return key.replace(/\\(u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|.)|([$%])\2\{/g, (all, escape)=>{
        if (escape === undefined) return all.slice(1);
        return escape.length > 1 ? String.fromCodePoint(parseInt(escape.slice(1), 16)) : ESCAPES[escape] ?? escape;
    });
}
/** One text for one address, which the binary reads too. */ function textOf(steps) {
    const quoted = (key)=>JSON.stringify(key).replace(/\\(.)|([$%])\{/g, (all, escape)=>{
            if (escape === undefined) return all.charAt(0) + all;
            return ({
                b: '\\u0008',
                f: '\\u000c'
            })[escape] ?? all;
        });
    return steps.map(({ name, key })=>key === null ? name : `${name}[${quoted(key)}]`).join('.');
}
/** Both ends of a move. As for `state mv`, a key on either side makes it the move of one instance. */ function targetsOf(address) {
    const [from, to] = [
        stepsOf(address.from) ?? [],
        stepsOf(address.to) ?? []
    ];
    const everyKey = from.at(-1)?.key === null && to.at(-1)?.key === null;
    return {
        from: {
            steps: from,
            everyKey
        },
        to: {
            steps: to,
            everyKey
        }
    };
}
const WHOLE_STATE = {
    steps: [],
    everyKey: false
};
function covers({ steps, everyKey }, address) {
    return steps.every(({ name, key }, index)=>{
        const other = address[index];
        return other?.name === name && (other.key === key || everyKey && index === steps.length - 1);
    });
}
const nameOf = ({ steps, everyKey })=>textOf(steps) + (everyKey ? '[*]' : '');
/** The names of all the targets that cover an address. */ function coveringNames(address) {
    const names = [
        nameOf(WHOLE_STATE)
    ];
    let above = '';
    for (const step of address){
        const own = above + textOf([
            step
        ]);
        names.push(own, `${above}${step.name}[*]`);
        above = `${own}.`;
    }
    return names;
}
/** Where an address that `from` covers is after the move. */ function renamed(address, from, to) {
    const last = from.steps.length - 1;
    const head = to.steps.map((step, index)=>to.everyKey && index === to.steps.length - 1 ? {
            ...step,
            key: address[last]?.key ?? null
        } : step);
    return [
        ...head,
        ...address.slice(last + 1)
    ];
}


/***/ }),

/***/ 16547:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ commitsBetween),
/* harmony export */   AO: () => (/* binding */ likelyDefaultBranch),
/* harmony export */   MZ: () => (/* binding */ deepenUntil),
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
    return await git.originUrl() !== null;
}
/** `origin`'s HEAD as this clone knows it, else as `origin` tells it, else `main`. It fails where `origin` does. */ async function defaultBranch(git) {
    const known = await git.attempt([
        'symbolic-ref',
        '--quiet',
        'refs/remotes/origin/HEAD'
    ]);
    if (known.code === 0) return known.stdout.trim().replace('refs/remotes/origin/', '');
    return (await hasOrigin(git) ? await originsHead(git) : null) ?? 'main';
}
/** For work that applies nothing, and may be done offline. */ function likelyDefaultBranch(git) {
    return defaultBranch(git).catch(()=>'main');
}
/** The default branch as it was last fetched. The local branch of that name may lag behind, or be ahead. */ async function defaultBase(git) {
    const branch = await likelyDefaultBranch(git);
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
