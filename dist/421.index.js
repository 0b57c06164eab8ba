export const id = 421;
export const ids = [421];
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

/***/ 61421:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   status: () => (/* binding */ status)
/* harmony export */ });
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41135);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97647);
/* harmony import */ var _rollout_standing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57217);



/** The open rollouts as the ledger has them. It needs no tools and writes nothing. */ async function status(context) {
    const journal = new _journal_js__WEBPACK_IMPORTED_MODULE_1__/* .Journal */ .C('status', context);
    const state = await journal.attempt(async ()=>new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(context.workspace, await (0,_rollout_standing_js__WEBPACK_IMPORTED_MODULE_2__/* .applyingBranch */ .Tp)(context)).read());
    journal.commit = state?.seen ?? null;
    return journal.report(state?.rollouts ?? []);
}


/***/ })

};
