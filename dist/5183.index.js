export const id = 5183;
export const ids = [5183,4040];
export const modules = {

/***/ 73486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MZ: () => (/* binding */ slowHash),
/* harmony export */   ol: () => (/* binding */ digestOf)
/* harmony export */ });
/* unused harmony export hashPlans */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93528);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25298);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76197);
// The digest: a hash of everything that a wave's plans would change. An approval is for one digest.






/** The salt has the format's version, so that a later format never gives a digest that was approved under this one. */ const SALT = 'terragucci digest 1';
const COST = {
    N: 2 ** 15,
    r: 8,
    p: 1,
    maxmem: 2 ** 26
};
/** Null where no root changes. `checkouts` are the absolute directories that differ from one runner to the next. */ async function digestOf(roots, checkouts) {
    const hash = hashPlans(roots, checkouts);
    // The slow hash is always used, since a secret from an upstream or the environment appears in a plan unmarked.
    return hash === null ? null : slowHashAsync(hash);
}
/** A hash that may be published: scrypt makes it slow to test guesses at a secret that went into it. */ function slowHash(hash) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.scryptSync)(hash, SALT, 32, COST).toString('hex');
}
/** `slowHash` on another thread, so that the main thread can start the next wave. */ async function slowHashAsync(hash) {
    const key = await (0,node_util__WEBPACK_IMPORTED_MODULE_1__.promisify)(node_crypto__WEBPACK_IMPORTED_MODULE_0__.scrypt)(hash, SALT, 32, COST);
    return key.toString('hex');
}
/** Never show or store this: it would confirm a guessed secret at the speed of SHA-256. */ function hashPlans(roots, checkouts) {
    const broken = roots.find(({ plan })=>(0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .whyUnusable */ .II)(plan) !== null);
    if (broken) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`The plan of ${broken.path} is errored or incomplete, or has an unknown action.`);
    const normalize = pathNormalizer(checkouts);
    const changing = roots.filter(({ plan })=>(0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .hasChanges */ .ik)(plan));
    return changing.length === 0 ? null : hashSet(changing.map((root)=>hashRoot(root, normalize)));
}
function hashRoot(root, withoutPaths) {
    const { path, action, address, plan, fingerprint, secretIds = [] } = root;
    const normalize = (json)=>secretIds.reduce((text, id, index)=>text.replaceAll(id, `\u0003${index}\u0003`), withoutPaths(json));
    const resources = plan.resource_changes.filter((resource)=>(0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .actionOf */ .qj)(resource) !== null).map((resource)=>{
        const { address, deposed = null, provider_name = null, change } = resource;
        return changeText([
            'resource',
            address,
            deposed,
            (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .movedFrom */ .ye)(resource),
            provider_name
        ], change, normalize);
    });
    const outputs = (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .changedOutputs */ .hj)(plan).map(([name, change])=>changeText([
            'output',
            name
        ], change, normalize));
    const invocations = plan.action_invocations.map((invocation)=>{
        const { address, lifecycle_action_trigger = null, config_values, config_unknown } = invocation;
        const change = {
            actions: [],
            after: config_values,
            after_unknown: config_unknown
        };
        return changeText([
            'action',
            address,
            lifecycle_action_trigger
        ], change, normalize);
    });
    return hashSet([
        (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)([
            'root',
            path,
            action,
            address,
            fingerprint
        ]),
        ...resources,
        ...outputs,
        ...invocations
    ]);
}
function changeText(subject, change, normalize) {
    const paths = [
        change.after_unknown,
        change.before_sensitive,
        change.after_sensitive
    ].map(_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .markedPaths */ .VB);
    const planned = [
        subject,
        change.actions,
        change.after ?? null,
        change.importing ?? null,
        [
            ...paths,
            change.replace_paths ?? []
        ].map((set)=>set.map((path)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(path, normalize)).sort())
    ];
    // `before` is hashed as it is: it comes from the state, so it is the same on every runner even if it has a checkout's
    // path.
    return (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(planned, normalize) + (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(change.before ?? null);
}
/** Hashes the items in sorted order. A line break can separate them, because canonical JSON has none. */ function hashSet(items) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const item of items.sort())hash.update(`${item}\n`);
    return hash.digest('hex');
}
/** Terragrunt names these two folders by hashes of absolute paths. */ const CACHE_FOLDERS = /(?<=\.terragrunt-cache\/)[\w-]+(?:\/[\w-]+)?/g;
/** Replaces each path that differs between runners with a control character, which JSON text never has. */ function pathNormalizer(checkouts) {
    const directories = checkouts.map((directory)=>JSON.stringify(directory.replace(/\/+$/, '')).slice(1, -1)).filter((directory)=>directory !== '').sort((a, b)=>b.length - a.length);
    const any = directories.map((directory)=>directory.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
    const name = String.raw`[\p{L}\p{N}_.-]`;
    const checkout = new RegExp(String.raw`(?<=^|(?!${name}).|\\[nrt])(?:${any})(?!${name})`, 'gu');
    return (json)=>{
        const uncached = json.includes('.terragrunt-cache/') ? json.replace(CACHE_FOLDERS, '\u0001') : json;
        return directories.some((each)=>uncached.includes(each)) ? uncached.replace(checkout, '\u0002') : uncached;
    };
}


/***/ }),

/***/ 74040:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   down: () => (/* binding */ down),
/* harmony export */   sweep: () => (/* binding */ sweep)
/* harmony export */ });
/* harmony import */ var _config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33768);
/* harmony import */ var _ledger_ephemeral_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20051);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47237);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78581);
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35413);
/* harmony import */ var _copy_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54377);
/* harmony import */ var _destroy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13964);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20433);
/* harmony import */ var _wave_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(44529);
// Takes copies down: one on request, or all that are due. No code of the working tree runs.










async function down(context, { pullRequest, onClose = false }) {
    const copies = new _ledger_ephemeral_js__WEBPACK_IMPORTED_MODULE_1__/* .Copies */ .M(context.workspace, await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultBranchOf */ .dV)(context));
    await copies.read();
    // A first `up` may be at work that has not recorded it yet.
    if (!copies.of(pullRequest) && (await (0,_ledger_ephemeral_js__WEBPACK_IMPORTED_MODULE_1__/* .ledgerOfCopy */ .E)(context.workspace, pullRequest).read()).lease === null) {
        context.logger.say(`#${pullRequest} has no copy.`);
        return (0,_copy_run_js__WEBPACK_IMPORTED_MODULE_5__/* .idle */ .N)(context, copies);
    }
    const base = await (0,_base_js__WEBPACK_IMPORTED_MODULE_4__/* .baseFor */ .Ho)(context, copies.of(pullRequest)?.branch ?? context.branch);
    return (0,_copy_run_js__WEBPACK_IMPORTED_MODULE_5__/* .withCopy */ .k)(context, {
        pullRequest,
        base,
        copies
    }, async (run)=>{
        if (!copies.of(pullRequest) || onClose && !await isClosed(context, pullRequest)) return false;
        await takeDown(run, {
            command: 'down',
            isOwnRun: onClose,
            why: `the copy ${run.name} is taken down`
        });
        return true;
    });
}
/** A destroy runs the code of the copy's base branch. With `only`, the copies of other branches are left to their runs. */ async function sweep(context, only) {
    const copies = new _ledger_ephemeral_js__WEBPACK_IMPORTED_MODULE_1__/* .Copies */ .M(context.workspace, await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultBranchOf */ .dV)(context));
    const reports = [];
    const errors = [];
    const all = await copies.read();
    // Where this fails each copy is asked about alone, so that one failure does not stop the others.
    const states = await context.forge?.pullRequestStates(all.map((copy)=>copy.pullRequest)).catch(()=>undefined);
    for (const copy of all){
        try {
            const report = await sweepOne(context, copies, copy, only, states?.get(copy.pullRequest));
            if (report) reports.push(report);
            errors.push(...report?.errors.map((text)=>`${(0,_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__/* .copyName */ .vC)(copy.pullRequest)}: ${text}`) ?? []);
        } catch (error) {
            errors.push(`${(0,_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__/* .copyName */ .vC)(copy.pullRequest)}: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error)}`);
        }
        if (context.workspace.signal.aborted) break;
    }
    return {
        ...(0,_copy_run_js__WEBPACK_IMPORTED_MODULE_5__/* .idle */ .N)(context, copies, ...new Set(reports.flatMap(({ warnings })=>warnings))),
        roots: reports.flatMap(({ roots })=>roots),
        waves: reports.flatMap(({ waves })=>waves),
        errors
    };
}
async function sweepOne(context, copies, seen, only, pull) {
    const { pullRequest } = seen;
    const base = await (0,_base_js__WEBPACK_IMPORTED_MODULE_4__/* .baseFor */ .Ho)(context, seen.branch);
    if (base.branch !== (only ?? base.branch)) return null;
    if (!seen.units.some(({ doomed })=>doomed) && await endOf(context, base, seen, pull) === null) return null;
    return (0,_copy_run_js__WEBPACK_IMPORTED_MODULE_5__/* .withCopy */ .k)(context, {
        pullRequest,
        base,
        copies
    }, async (run)=>{
        // An `up` may have renewed it while this run waited for the lease.
        const copy = copies.of(pullRequest);
        if (copy === undefined) return false;
        const end = await endOf(context, base, copy);
        const doomed = copy.units.filter((unit)=>unit.doomed);
        const occasion = {
            command: 'sweep',
            isOwnRun: false,
            why: end ?? 'an earlier run did not destroy it'
        };
        if (end !== null) await takeDown(run, occasion);
        else await (0,_destroy_js__WEBPACK_IMPORTED_MODULE_6__/* .destroy */ .z)(run, doomed, occasion);
        return end !== null || doomed.length > 0;
    });
}
/** Why the copy's time is over, or null. Without `pull`, the forge is asked now. */ async function endOf(context, base, copy, pull) {
    if ((0,_base_js__WEBPACK_IMPORTED_MODULE_4__/* .expiryOf */ .p1)(copy, base) <= Date.now()) return `the copy ${(0,_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__/* .copyName */ .vC)(copy.pullRequest)} has expired`;
    const hasEnded = pull ? pull.state !== 'open' : await isClosed(context, copy.pullRequest);
    return hasEnded ? `#${copy.pullRequest} is closed` : null;
}
async function isClosed({ forge }, pullRequest) {
    return forge !== null && (await forge.pullRequest(pullRequest)).state !== 'open';
}
async function takeDown(run, occasion) {
    const { context, copies, pullRequest, name, ledger, lease } = run;
    // First, so that the next sweep takes up whatever this run leaves, and no approval brings the copy back.
    const expires = new Date().toISOString();
    await copies.update(pullRequest, `End the copy ${name}`, (copy)=>copy && {
            ...copy,
            expires
        });
    await (0,_workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .dropRequests */ .Q6)(ledger, (request)=>request === (0,_wave_js__WEBPACK_IMPORTED_MODULE_8__/* .upName */ .Lw)(name));
    await (0,_destroy_js__WEBPACK_IMPORTED_MODULE_6__/* .destroy */ .z)(run, (0,_record_js__WEBPACK_IMPORTED_MODULE_7__/* .recordedUnits */ .Ql)(run), occasion);
    if ((0,_record_js__WEBPACK_IMPORTED_MODULE_7__/* .recordedUnits */ .Ql)(run).length > 0) return;
    await (0,_workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .dropRequests */ .Q6)(ledger, (0,_wave_js__WEBPACK_IMPORTED_MODULE_8__/* .isRequestOf */ .Nt)(name));
    await lease.update(`Forget the approvals of the copy ${name}`, (state)=>state.approvals = []);
    await copies.update(pullRequest, `Forget the copy ${name}`, ()=>undefined);
    await (0,_record_js__WEBPACK_IMPORTED_MODULE_7__/* .releaseCommits */ .S6)(run);
    context.logger.say(`The copy ${name} is destroyed.`);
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

/***/ 80314:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ mergeBlobs),
/* harmony export */   Ef: () => (/* binding */ commitBlobs),
/* harmony export */   Zh: () => (/* binding */ writeBlob),
/* harmony export */   nT: () => (/* binding */ listTree),
/* harmony export */   or: () => (/* binding */ deleteKeptRefs),
/* harmony export */   pf: () => (/* binding */ keepUnderRef),
/* harmony export */   sb: () => (/* binding */ OWN_EMAIL)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39075);
// Making commits without moving a branch or touching the index and the working tree, and keeping them on the remote.



/** The account that GitHub shows for a workflow's own token. */ const NAME = 'github-actions[bot]';
const OWN_EMAIL = '41898282+github-actions[bot]@users.noreply.github.com';
/** Stores the content as `git add` would, and returns the blob's id. `file` is relative to the repository. */ async function writeBlob({ git, scratch }, file, content) {
    const copy = node_path__WEBPACK_IMPORTED_MODULE_1__.join(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'blob-')), 'blob');
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(copy, content);
    // `--path` makes the file's attributes apply: line endings, or a filter that encrypts it.
    return git.run([
        'hash-object',
        '-w',
        `--path=${file}`,
        copy
    ]);
}
/** The mode and the blob of each file of a commit. */ async function listTree({ git }, commit) {
    const entries = await git.list([
        'ls-tree',
        '-rz',
        commit
    ]);
    return new Map(entries.map((entry)=>{
        const [mode = '', , blob = ''] = entry.slice(0, entry.indexOf('\t')).split(' ');
        return [
            entry.slice(entry.indexOf('\t') + 1),
            {
                mode,
                blob
            }
        ];
    }));
}
/** A commit on `parent` that changes these files alone. */ async function commitBlobs(repository, parent, blobs, message) {
    const { git, scratch } = repository;
    const env = {
        GIT_INDEX_FILE: node_path__WEBPACK_IMPORTED_MODULE_1__.join(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'commit-')), 'index'),
        GIT_AUTHOR_NAME: NAME,
        GIT_AUTHOR_EMAIL: OWN_EMAIL,
        GIT_COMMITTER_NAME: NAME,
        GIT_COMMITTER_EMAIL: OWN_EMAIL
    };
    await git.run([
        'read-tree',
        parent
    ], {
        env
    });
    const files = await listTree(repository, parent);
    const input = [
        ...blobs
    ].map(([file, blob])=>`${files.get(file)?.mode ?? '100644'} ${blob}\t${file}\0`).join('');
    await git.run([
        'update-index',
        '-z',
        '--index-info'
    ], {
        env,
        input
    });
    const tree = await git.run([
        'write-tree'
    ], {
        env
    });
    return git.run([
        'commit-tree',
        '--no-gpg-sign',
        '-p',
        parent,
        tree
    ], {
        env,
        input: `${message}\n`
    });
}
/** Applies the change from the blob `from` to `to` onto a third blob. Returns the new blob, or null on a conflict. */ async function mergeBlobs({ git, scratch }, { from, to }, onto) {
    if (onto === from || onto === to) return to;
    const work = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'merge-'));
    const copies = [
        onto,
        from,
        to
    ].map((blob, index)=>({
            blob,
            copy: node_path__WEBPACK_IMPORTED_MODULE_1__.join(work, String(index))
        }));
    for (const { blob, copy } of copies){
        const { code, stdout } = await git.attempt([
            'cat-file',
            'blob',
            blob
        ]);
        // Bytes that are not UTF-8 would not come back the same.
        if (code !== 0 || stdout.includes('\uFFFD')) return null;
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(copy, stdout);
    }
    const merged = await git.attempt([
        'merge-file',
        '--stdout',
        ...copies.map(({ copy })=>copy)
    ]);
    return merged.code === 0 ? git.run([
        'hash-object',
        '-w',
        '--stdin'
    ], {
        input: merged.stdout
    }) : null;
}
const PUSH = [
    'push',
    '--quiet',
    '--no-verify',
    '--no-follow-tags',
    '--no-signed',
    '--recurse-submodules=no',
    'origin'
];
/**
 * Keeps a commit from being garbage-collected once its branch is gone, with the ref `FOLDER/COMMIT`, which is neither a
 * branch nor a tag. The ref is made on `origin` if there is one.
 */ async function keepUnderRef(git, folder, commit) {
    const ref = `${folder}/${commit}`;
    await git.run(await (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .hasOrigin */ .TN)(git) ? [
        ...PUSH,
        `${commit}:${ref}`
    ] : [
        'update-ref',
        ref,
        commit
    ]);
}
/** Deletes the refs that `keepUnderRef` made in the folder, except those of the `needed` commits. */ async function deleteKeptRefs(git, folder, needed) {
    const isRemote = await (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .hasOrigin */ .TN)(git);
    const listed = await git.run(isRemote ? [
        'ls-remote',
        'origin',
        `${folder}/*`
    ] : [
        'for-each-ref',
        `${folder}/`
    ]);
    const refs = listed.split('\n').flatMap((line)=>line.split('\t')[1] ?? []).filter((ref)=>!needed.some((commit)=>ref === `${folder}/${commit}`));
    if (refs.length === 0) return;
    if (isRemote) await git.run([
        ...PUSH,
        ...refs.map((ref)=>`:${ref}`)
    ]);
    else await git.run([
        'update-ref',
        '--stdin'
    ], {
        input: refs.map((ref)=>`delete ${ref}\n`).join('')
    });
}


/***/ }),

/***/ 27042:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ driverWave),
/* harmony export */   w: () => (/* binding */ digestWave)
/* harmony export */ });
/* harmony import */ var _core_plan_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73486);
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76197);


function driverWave(roots) {
    return {
        paths: roots.map(({ path })=>path),
        action: roots[0]?.destroy ? 'destroy' : 'apply'
    };
}
/** The digest of the roots' plans, or null where they change nothing. `madeIn` is the checkout that planned them. */ async function digestWave(roots, plans, { discovery, workspace }, madeIn = workspace.git.root) {
    const { paths, action } = driverWave(roots);
    const entries = [];
    for (const path of paths){
        const planned = plans.get(path);
        if (planned === undefined || !(0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .hasChanges */ .ik)(planned.plan)) continue;
        const { address, plan, impure } = planned;
        entries.push({
            path,
            action,
            address,
            plan,
            secretIds: impure?.secretIds,
            fingerprint: await discovery.fingerprint(path)
        });
    }
    const digest = await (0,_core_plan_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(entries, [
        madeIn
    ]);
    const changing = entries.map(({ path, plan })=>({
            path,
            destroys: action === 'destroy' || (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .destroys */ .o8)(plan)
        }));
    return digest === null ? null : {
        digest,
        changing
    };
}


/***/ }),

/***/ 24639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ activeWaveIn),
/* harmony export */   e: () => (/* binding */ gateContextAt)
/* harmony export */ });
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87179);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67030);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58014);



/** The ledger of a branch, with the configuration of its commit `head`, which need not be checked out. No code runs. */ async function gateContextAt(context, branch, head) {
    const config = await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .configAt */ .ES)(context.workspace, head) ?? context.workspace.config;
    const workspace = {
        ...context.workspace,
        config
    };
    const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(workspace, branch);
    await ledger.read();
    return {
        context: {
            ...context,
            workspace,
            branch
        },
        ledger,
        head
    };
}
function activeWaveIn({ ledger }, id) {
    const rollout = ledger.state.rollouts.find((each)=>each.id === id);
    return rollout ? (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_1__/* .activeWaveOf */ .Rh)(rollout) : null;
}


/***/ }),

/***/ 53183:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ applyPlans)
/* harmony export */ });
/* harmony import */ var _execution_shim_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2030);
// The action of a wave of saved plans, in a rollout or in an ephemeral copy.

/** Applies the plans in `directory`, then the steps after them. A stale plan `isRestored` from an earlier run is no failure. */ async function applyPlans({ reportBuilder, checkout, guard, rollout }, after, { paths, directory, isRestored = false }) {
    const stopWatching = guard?.watch((change)=>{
        (0,_execution_shim_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .stopApply */ .Vd)(directory, `It was not applied, since the checkout changed during the run: ${change}.`);
    });
    const outcomes = await checkout.driver.apply(paths, directory).finally(stopWatching);
    const applied = paths.filter((path)=>outcomes.get(path)?.kind === 'applied');
    const left = paths.filter((path)=>outcomes.get(path)?.kind !== 'applied');
    const isStale = isRestored && [
        ...outcomes.values()
    ].every((each)=>each.kind === 'applied' || each.stale);
    for (const [path, outcome] of outcomes){
        if (isStale && outcome.kind === 'failed') reportBuilder.forget(rollout, path);
        else reportBuilder.ended(rollout, path, outcome);
        if (outcome.warning) reportBuilder.warnings.push(`${path}: ${outcome.warning}`);
    }
    if (isStale && left.length > 0) {
        reportBuilder.warnings.push(`The state of ${left.join(', ')} moved after its plan was saved, so it is planned again.`);
    }
    const { faults, record } = await after.finish(applied);
    for (const [path, cause] of faults)reportBuilder.ended(rollout, path, {
        kind: 'failed',
        cause,
        log: ''
    });
    const states = Object.fromEntries([
        ...outcomes
    ].flatMap(([path, { state }])=>state ? [
            [
                path,
                state
            ]
        ] : []));
    return {
        applied,
        failed: [
            ...isStale ? [] : left,
            ...faults.keys()
        ],
        states,
        edit: record
    };
}


/***/ }),

/***/ 74278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ applyBehindGate),
/* harmony export */   t: () => (/* binding */ recordMigrated)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _ledger_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23188);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _approvals_requests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47237);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51831);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42041);
// The one way to an apply: ask the gate, spend the approvals, act, record. A rollout's wave, a migration, an ephemeral
// copy and an export each supply only their plan (a `Gate`) and their `Action`. Nothing else spends an approval.








async function applyBehindGate(gate, action) {
    const decision = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_6__/* .decideToApply */ .YN)(gate, action.preApplyChecks);
    if (decision.kind === 'held') await recordHold(gate, decision);
    if (decision.kind !== 'cleared') return decision.stop;
    const { permit } = decision;
    const entry = entryOf(gate, permit);
    const started = action.units && {
        slot: (0,_ledger_history_js__WEBPACK_IMPORTED_MODULE_1__/* .newSlot */ .Lx)(),
        ...entry,
        units: action.units
    };
    const prepared = await action.prepare?.(permit);
    gate.context.workspace.signal.throwIfAborted();
    await recordStart(gate, permit, action, (state)=>{
        if (started) state.started = [
            ...state.started.filter(({ slot })=>slot.id !== started.slot.id),
            started
        ];
        prepared?.(state);
    });
    const outcome = await action.act(permit);
    if (typeof outcome === 'string') return outcome;
    if (gate.kind === 'wave' && action.isResumable) return recordMigrated(gate, permit, outcome);
    const { edit, ...ended } = outcome;
    const isStale = ended.applied.length < (action.units?.length ?? 0);
    const result = ended.failed.length > 0 ? 'failed' : isStale ? 'stale' : 'applied';
    await recordEnd(gate, permit, result, edit, {
        slot: started?.slot,
        ...entry,
        ...ended
    });
    return result;
}
/** Spends the approvals and records the start in one commit of the ledger, so that neither happens alone. */ async function recordStart(gate, permit, { isResumable }, edit) {
    const { digest, changing } = gate.plan;
    if (gate.kind === 'wave') {
        const { share, head: commit, context } = gate;
        const approvals = idsOf(permit.approvals);
        const start = {
            share,
            digest,
            commit,
            run: (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .runKey */ .r7)(context),
            roots: changing.map(({ path })=>path)
        };
        return gate.write('Start', (wave, rollout, state)=>{
            (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
                kind: 'started',
                ...start,
                approvals,
                approvedBy: permit.by
            });
            if (!isResumable) spendOnWave(wave, rollout, state, digest, approvals);
            edit(state);
        });
    }
    const message = `Start ${gate.terms.name}`;
    const spending = permit.approvals.length > 0 ? spendOnRequest(gate, permit.approvals) : undefined;
    const { ledger, leased } = gate.terms;
    if (leased) await leased.lease.update(message, edit, undefined, spending);
    else {
        const both = (state)=>{
            spending?.edit(state);
            edit(state);
        };
        await ledger.update(message, both, spending?.entry);
    }
    if (spending) await (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .closeIssues */ .fQ)(gate.context, gate.request);
}
/** The gate refuses an approval whose id is in the rollout's `spent` or in the history. */ function spendOnWave(wave, rollout, state, digest, ids) {
    rollout.spent = [
        ...new Set([
            ...rollout.spent,
            ...ids
        ])
    ];
    // The shares that start later must still find the recorded approvals, so a shared wave keeps them until it ends.
    if ((0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .sharedApplyOf */ .X$)(wave) === null) dropApprovals(state, digest);
}
/** The history gets the approvals and the request is removed. Of two runs that race, only one finds the request. */ function spendOnRequest({ context, terms, plan, request }, approvals) {
    const { ledger, name, details } = terms;
    const edit = (state)=>{
        if (!state.errands.some(({ id })=>id === request.id)) {
            const place = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .threadsOf */ .Dm)(request).length > 0 ? ` on #${(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .threadsOf */ .Dm)(request).join(', #')}` : '';
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`Another run has just used the approval of ${name}${place}. Ask again.`);
        }
        (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .forgetRequests */ .WX)(state, ({ id })=>id === request.id);
        dropApprovals(state, plan.digest);
    };
    const subject = {
        rollout: request.id,
        wave: 1,
        commit: request.commits[0] ?? '',
        digest: plan.digest
    };
    const entry = {
        ...subject,
        approvals,
        applied: [],
        failed: [],
        run: (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .runKey */ .r7)(context),
        errand: name,
        ...details
    };
    return {
        ledger,
        edit,
        entry
    };
}
/** Records the hold. Approvals from before a step added it are marked as spent, so that they count no more. */ async function recordHold(gate, { judgement, holds, shown, voided }) {
    if (gate.kind === 'wave') {
        return gate.write('Hold', (wave, rollout)=>{
            (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
                kind: 'held',
                holds,
                approval: judgement.approval,
                shown
            });
            if ((0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(wave.progress) && (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .sharedApplyOf */ .X$)(wave) === null) rollout.spent.push(...idsOf(voided));
        });
    }
    if (voided.length > 0) {
        const { ledger, edit, entry } = spendOnRequest(gate, voided);
        await ledger.update(`Void the approvals of ${gate.terms.name}`, edit, entry);
        await gate.read();
    }
    await gate.hold(holds, judgement.approval, {
        asksOnIssue: true
    });
    gate.missing = judgement.missing;
}
async function recordEnd(gate, permit, result, edit, entry) {
    const verb = result === 'applied' ? 'Apply' : 'Stop';
    if (gate.kind === 'request') {
        await (gate.terms.leased?.lease ?? gate.terms.ledger).update(`${verb} ${gate.terms.name}`, edit, entry);
        return;
    }
    const { share } = gate;
    const { digest, run, applied, failed } = entry;
    // This comes before the write, so that the report tells of the apply even where the ledger cannot be written.
    if (result !== 'stale' && share.of === 1) {
        const status = result === 'applied' ? 'applied' : 'failed';
        gate.reportBuilder.wave(entry.rollout, entry.wave, {
            status,
            digest,
            approved_by: permit.by
        });
    }
    const done = new Set(applied.filter((path)=>!failed.includes(path)));
    const end = (wave, _, state)=>{
        for (const root of wave.roots)if (done.has(root.path)) root.state = 'applied';
        const hasRootsLeft = wave.roots.some((root)=>root.state === 'due');
        (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
            kind: 'ended',
            share,
            digest,
            run,
            approvedBy: permit.by,
            failed,
            hasRootsLeft
        });
        if (share.of > 1 && (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .sharedApplyOf */ .X$)(wave) === null) dropApprovals(state, digest);
        edit(state);
    };
    await gate.write(verb, end, entry);
}
/** Ends a wave of migrations and spends its approvals. It also serves where a run died after its last write of state. */ async function recordMigrated(gate, permit, { edit, ...ended }) {
    const entry = {
        ...entryOf(gate, permit),
        ...ended
    };
    const { digest, approvals } = entry;
    const end = (wave, rollout, state)=>{
        for (const root of wave.roots)root.state = 'applied';
        (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
            kind: 'migrated',
            digest,
            approvedBy: permit.by
        });
        spendOnWave(wave, rollout, state, digest, idsOf(approvals));
        edit(state);
    };
    await gate.write('Apply', end, entry);
    return 'applied';
}
function entryOf(gate, { approvals }) {
    const subject = gate.kind === 'wave' ? {
        rollout: gate.active.rollout.id,
        wave: gate.active.wave.number,
        commit: gate.head,
        pullRequest: gate.proposal?.number
    } : gate.terms.leased?.subject ?? {
        rollout: gate.request.id,
        wave: 1,
        commit: gate.request.commits[0] ?? ''
    };
    return {
        ...subject,
        digest: gate.plan.digest,
        approvals,
        run: (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .runKey */ .r7)(gate.context)
    };
}
function dropApprovals(state, digest) {
    state.approvals = state.approvals.filter((approval)=>approval.digest !== digest);
}
const idsOf = (approvals)=>approvals.map(({ id })=>id);


/***/ }),

/***/ 42041:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KM: () => (/* binding */ judgeRecorded),
/* harmony export */   S4: () => (/* binding */ judge),
/* harmony export */   YN: () => (/* binding */ decideToApply)
/* harmony export */ });
/* harmony import */ var _core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38786);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16957);
/* harmony import */ var _ledger_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23188);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67030);
/* harmony import */ var _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17555);
/* harmony import */ var _approvals_ahead_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89286);
/* harmony import */ var _approvals_authors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33763);
/* harmony import */ var _approvals_requests_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47237);
/* harmony import */ var _approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8443);
/* harmony import */ var _approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(11657);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(51831);
/* harmony import */ var _gate_context_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(24639);
/* harmony import */ var _publish_notes_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(75601);
/* harmony import */ var _pull_requests_open_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(13443);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(58014);
// What lets a wave apply. `decideToApply` asks the gate about the very plans that are to apply, just before they do.
// `judge` reads the rules from git and the approvals from their sources, and leaves the verdict to core/gate/decide.ts.
// gate/apply.ts acts on the decision.















async function decideToApply(gate, preApplyChecks) {
    const ask = (holds)=>gate.kind === 'wave' ? askAboutWave(gate, holds) : askAboutRequest(gate, holds);
    const known = [
        ...gate.plan.holds
    ];
    const first = await ask(known);
    if (first.verdict.kind === 'held') return {
        kind: 'held',
        stop: 'unapproved',
        judgement: first,
        holds: known,
        voided: []
    };
    const found = await preApplyChecks?.() ?? [];
    if (typeof found === 'string') return {
        kind: 'stopped',
        stop: found
    };
    if (found.length === 0) return {
        kind: 'cleared',
        permit: permitOf(first)
    };
    const holds = [
        ...new Set([
            ...known,
            ...found
        ])
    ];
    const second = await ask(holds);
    const shown = shownHolds(gate);
    // Whoever approved before a step held the wave did not know of that hold.
    const wasShown = found.every((hold)=>shown.includes(hold));
    if (wasShown && second.verdict.kind !== 'held') return {
        kind: 'cleared',
        permit: permitOf(second)
    };
    const voided = wasShown ? [] : permitOf(second).approvals;
    return {
        kind: 'held',
        stop: 'held-by-step',
        judgement: second,
        holds,
        shown: [
            ...new Set([
                ...shown,
                ...found
            ])
        ],
        voided
    };
}
function askAboutWave(gate, holds) {
    const { context, proposal, head, plan, reportBuilder } = gate;
    return (0,_lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_4__.startingOverAfterWait)(async ()=>{
        if (proposal) await (0,_pull_requests_open_js__WEBPACK_IMPORTED_MODULE_13__/* .refuseIfMoved */ .VW)(context, proposal.number, head);
        await proposal?.refuseUnapproved?.();
        const active = (0,_gate_context_js__WEBPACK_IMPORTED_MODULE_11__/* .activeWaveIn */ .T)(gate, gate.active.rollout.id) ?? gate.active;
        const sharing = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .sharedApplyOf */ .X$)(active.wave);
        const reusing = sharing?.run === (0,_context_js__WEBPACK_IMPORTED_MODULE_10__/* .runKey */ .r7)(context) ? sharing.approvals : [];
        const judgement = await judge(gate, active, {
            ...plan,
            holds
        }, {
            reusing
        });
        reportBuilder.wave(gate.active.rollout.id, gate.active.wave.number, {
            missing: judgement.missing
        });
        return judgement;
    });
}
async function askAboutRequest(gate, holds) {
    const { context, head, plan, terms } = gate;
    const { ledger, rules, pullRequest, requesters } = terms;
    if (terms.isUngated && holds.length === 0) return FREE;
    await gate.read();
    const active = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .activeWaveOf */ .Rh)(gate.request);
    if (active === null) throw new Error(`${terms.name} names no unit.`);
    const proposal = pullRequest !== undefined && rules !== null ? {
        number: pullRequest,
        base: rules
    } : undefined;
    const ruled = {
        context,
        ledger,
        head: proposal ? head : rules ?? head,
        proposal,
        requesters
    };
    const judgement = await judge(ruled, active, {
        ...plan,
        holds
    });
    if (judgement.verdict.kind === 'free' && gate.recorded) await (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_7__/* .dropRequests */ .Q6)(ledger, (name)=>name === terms.name);
    if (judgement.verdict.kind !== 'approved' || gate.recorded) return judgement;
    // The approval came before the request. Spending takes the request out of the ledger, so it has to be there first.
    await gate.hold(holds, judgement.approval, {
        asksOnIssue: false
    });
    return askAboutRequest(gate, holds);
}
function shownHolds(gate) {
    if (gate.kind === 'request') return gate.terms.shown ?? [];
    const { progress } = ((0,_gate_context_js__WEBPACK_IMPORTED_MODULE_11__/* .activeWaveIn */ .T)(gate, gate.active.rollout.id) ?? gate.active).wave;
    return (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtGate */ .pn)(progress) ? progress.shown : [];
}
function permitOf({ verdict }) {
    return verdict.kind === 'approved' ? {
        approvals: verdict.approvals.map(_ledger_history_js__WEBPACK_IMPORTED_MODULE_2__/* .asSpent */ .j0),
        by: verdict.by
    } : {
        approvals: [],
        by: []
    };
}
const FREE = {
    verdict: {
        kind: 'free'
    },
    approval: [],
    missing: []
};
/** In this order, so that a signed record counts as its signer's and not also as the ledger's. */ const SOURCES = [
    [
        'comment',
        _approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .fromComments */ .B3
    ],
    [
        'pr-review',
        _approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .fromReviews */ .u1
    ],
    [
        'environment',
        _approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .fromEnvironment */ .AU
    ],
    [
        'sealed',
        _approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .fromSignatures */ .E4
    ],
    [
        'ledger',
        _approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .fromLedger */ .CS
    ]
];
/** Asks the gate, reading the approvals afresh. `reusing` has those that the first job of a shared apply has spent. */ function judge(gate, active, wave, { reusing = [] } = {}) {
    // An approval that was read before a wait for the quota may have been withdrawn by its end.
    return (0,_lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_4__.startingOverAfterWait)(()=>judgeNow(gate, active, wave, reusing));
}
async function judgeNow(gate, active, wave, reusing) {
    const commits = await (0,_approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_8__/* .rulesCommits */ .Y)(gate, active.rollout);
    const first = await judgeUnder(commits, gate, active, wave, reusing);
    if (first.verdict.kind !== 'approved' || gate.proposal) return first;
    const newer = await (0,_approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_8__/* .supersedingCommit */ .Z)(gate.context, commits[0] ?? null, gate.head);
    if (newer === null) return first;
    // The newer commit's `gate` may ask for no approval, so a hold forces one under its `approval` and its signers.
    const why = `The ways of approval or the signers were replaced since this rollout began, so those of ${newer.slice(0, 7)} must approve too.`;
    const second = await judgeUnder([
        newer
    ], gate, active, {
        ...wave,
        holds: [
            why
        ]
    }, reusing);
    if (second.verdict.kind !== 'approved') return {
        ...second,
        missing: [
            why,
            ...second.missing
        ]
    };
    const approvals = new Map([
        ...first.verdict.approvals,
        ...second.verdict.approvals
    ].map((each)=>[
            each.id,
            each
        ]));
    const by = [
        ...new Set([
            ...first.verdict.by,
            ...second.verdict.by
        ])
    ];
    return {
        ...second,
        verdict: {
            kind: 'approved',
            approvals: [
                ...approvals.values()
            ],
            by
        }
    };
}
async function judgeUnder(commits, gate, active, wave, reusing) {
    const { context, ledger } = gate;
    const rules = await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_14__/* .rulesFor */ .NP)(context, commits, active.rollout.rewritten);
    if (!(0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .needsApproval */ .vb)(wave, rules)) return FREE;
    const query = await queryOf(gate, active, wave.digest, rules, commits[0] ?? null);
    const isReusing = reusing.length > 0 && reusing.every((id)=>id.startsWith('review/'));
    const ways = (0,_approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .usableModes */ .Di)(rules.approval, query, isReusing);
    const modes = [
        ...rules.approval,
        ...ways
    ];
    const approvals = [];
    const flaws = new Map();
    for (const [mode, source] of SOURCES){
        for (const { flaw, ...found } of modes.includes(mode) ? await source(query) : []){
            // An approval over several waves is spent once for each.
            const id = found.digest === wave.digest ? found.id : `${found.id}@${wave.digest}`;
            if (approvals.some((approval)=>approval.id === id)) continue;
            // After a force push, a pull request and its comments can come to a second rollout.
            const isSpent = !reusing.includes(id) && (active.rollout.spent.includes(id) || await ledger.hasSpent(id));
            const reason = isSpent ? 'an earlier apply has used it' : flaw;
            flaws.delete(id);
            if (reason === null) approvals.push({
                ...found,
                mode,
                id,
                digest: wave.digest
            });
            else flaws.set(id, `The approval of ${found.by} does not count: ${reason}.`);
        }
    }
    const barsSelf = approvals.length > 0 && (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .approverRulesOf */ .iD)(wave.changing, rules).some((it)=>it.prevent_self_review);
    const authors = barsSelf ? await (0,_approvals_authors_js__WEBPACK_IMPORTED_MODULE_6__/* .authorsOf */ .E)(query) : [];
    const verdict = (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .decide */ .LD)(wave, {
        ...rules,
        approval: modes
    }, {
        approvals,
        authors
    });
    const hint = ways.join() === 'pr-review' && !gate.proposal ? [
        (0,_approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .reviewHint */ .Ad)(context.forge)
    ] : [];
    const missing = verdict.kind === 'held' ? [
        ...new Set([
            ...verdict.missing,
            ...flaws.values(),
            ...hint
        ])
    ] : [];
    return {
        verdict,
        approval: ways,
        missing
    };
}
/** Judges a wave by what the ledger says of its plans. That is enough to start a run, but never to apply. */ async function judgeRecorded(gate, active) {
    const { progress } = active.wave;
    if (!(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtGate */ .pn)(progress)) return null;
    const changing = active.roots.map(({ path, destroy, counts })=>{
        return {
            path,
            destroys: destroy !== null || counts === null || counts.delete + counts.replace > 0
        };
    });
    const { digest, holds, sharing } = progress;
    return judge(gate, active, {
        digest,
        changing,
        holds
    }, {
        reusing: sharing?.approvals
    });
}
async function queryOf(gate, active, digest, { approval, approveAhead }, rulesCommit) {
    const { context, ledger, proposal } = gate;
    const { forge, workspace } = context;
    // `terragucci approve` writes without the lease.
    if (approval.includes('ledger') || approval.includes('sealed')) await ledger.read();
    const notes = forge && (approveAhead || approval.includes('pr-review')) ? await (0,_publish_notes_js__WEBPACK_IMPORTED_MODULE_12__/* .findNotes */ .JF)(forge, proposal ? [
        proposal.number
    ] : active.rollout.pullRequests, workspace.prefix) : new Map();
    const lists = approveAhead ? [
        ...[
            ...notes.values()
        ].map(({ marker })=>marker.ahead),
        ...ledger.state.approvals.map(({ waves })=>waves),
        ...await (0,_approvals_ahead_js__WEBPACK_IMPORTED_MODULE_5__/* .offersIn */ .b)(workspace)
    ] : [];
    const { head, handed, requesters } = gate;
    return {
        context,
        ledger,
        head,
        proposal,
        handed,
        requesters,
        active,
        digest,
        digests: (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .digestsOver */ .We)(digest, lists),
        rulesCommit,
        notes
    };
}


/***/ }),

/***/ 96904:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YW: () => (/* binding */ REPEAT_HOLD),
/* harmony export */   Yb: () => (/* binding */ planOrRepeat),
/* harmony export */   ap: () => (/* binding */ planWith),
/* harmony export */   lA: () => (/* binding */ planWithSteps),
/* harmony export */   t3: () => (/* binding */ repeatableOf),
/* harmony export */   ub: () => (/* binding */ storableOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _core_impure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35512);
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76197);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27042);
/* harmony import */ var _steps_steps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71275);
// Plans a wave. A plan that uses `timestamp()` or `uuid()` is made again with the values that it had when it was held.
// Otherwise it would never have the digest that was approved.






const HOOKS_SKIPPED = 'Its apply hooks are not run: its plan has no changes, so it is not applied.';
/** Plans a wave between the user's steps, and adds its plans and failures to the report. */ async function planWithSteps(waveContext, wave, plan) {
    const { reportBuilder, rollout, checkout } = waveContext;
    const planning = {
        plans: new Map(),
        failed: new Set(),
        deferred: new Map(),
        holds: []
    };
    const { plans, failed, deferred, holds } = planning;
    const fail = (path, cause, log = '')=>{
        plans.delete(path);
        failed.add(path);
        reportBuilder.ended(rollout, path, {
            kind: 'failed',
            cause,
            log
        });
    };
    const steps = async (timing, paths)=>{
        const results = await (0,_steps_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .runSteps */ .rl)(waveContext, timing, paths, plans);
        for (const [path, cause] of results.failed)fail(path, cause);
        holds.push(...results.holds);
    };
    await steps('before plan', wave.paths);
    const paths = wave.paths.filter((path)=>!failed.has(path));
    for (const [path, outcome] of paths.length > 0 ? await plan({
        ...wave,
        paths
    }) : []){
        if (outcome.kind === 'planned') {
            plans.set(path, outcome);
            reportBuilder.planned(rollout, path, outcome, checkout);
            if (wave.action === 'apply' && checkout.discovery.units.get(path)?.hasApplyHooks && !(0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .hasChanges */ .ik)(outcome.plan)) {
                reportBuilder.root(rollout, path, {
                    remarks: [
                        ...outcome.remarks,
                        HOOKS_SKIPPED
                    ]
                });
            }
        } else if (outcome.kind === 'deferred') deferred.set(path, outcome);
        else fail(path, outcome.cause, outcome.log);
    }
    await steps('after plan', [
        ...plans.keys()
    ]);
    return planning;
}
/** Anyone who can push can write the ledger, so values from there never apply without an approval. */ const REPEAT_HOLD = 'It keeps the values that timestamp() and uuid() had when it was first held.';
/** Plans and saves a wave. `isRepeat` tells whether those are the very plans that `earlier` describes. */ async function planOrRepeat(waveContext, roots, directory, earlier) {
    const plan = (wave, values)=>planWith(waveContext, wave, directory, values);
    let isRepeat = false;
    const planning = await planWithSteps(waveContext, (0,_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .driverWave */ .M)(roots), async (wave)=>{
        if (earlier === undefined) return plan(wave, {});
        const results = await plan(wave, earlier.values);
        const plans = new Map([
            ...results
        ].filter((entry)=>entry[1].kind === 'planned'));
        if (plans.size < results.size) return results;
        const digested = await (0,_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .digestWave */ .w)(roots, plans, waveContext.checkout);
        // An id that now goes into a secret is no longer among the storable values, so it is not used again.
        isRepeat = (0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(repeatableOf(plans, digested?.digest ?? ''), earlier);
        if (isRepeat) return results;
        // Something else has changed, so this is a new plan, and it gets the present time.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(directory, {
            recursive: true
        });
        return plan(wave, {});
    });
    return {
        ...planning,
        isRepeat
    };
}
/** What the ledger keeps to plan a waiting wave again. Undefined where no plan with changes uses those functions. */ function repeatableOf(plans, digest) {
    const values = storableOf(plans);
    return Object.keys(values).length === 0 ? undefined : {
        digest,
        values
    };
}
function storableOf(plans) {
    return Object.fromEntries([
        ...plans
    ].flatMap(([path, { impure }])=>impure ? [
            [
                path,
                (0,_core_impure_js__WEBPACK_IMPORTED_MODULE_2__/* .storablePart */ .Uo)(impure)
            ]
        ] : []));
}
/** Plans and saves a wave with these impure values, or new values. A destroy gets none, as it depends on no input. */ function planWith({ checkout, reportBuilder }, wave, directory, values) {
    const showsValues = (path)=>reportBuilder.showsValues(path, checkout);
    const impure = wave.action === 'apply' ? {
        earlier: new Map(Object.entries(values)),
        showsValues
    } : undefined;
    return checkout.driver.plan(wave, directory, impure);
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

/***/ 13511:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ AfterApply)
/* harmony export */ });
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76197);
/* harmony import */ var _core_units_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8013);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87179);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71275);
// Runs the hooks and steps that follow an apply. If they fail or are cut short, the unit's next plan is empty and
// nothing would run them again. So the ledger owes them from before the apply starts until they have passed.





const HOOKS_REPEATED = 'An earlier apply did not get through its hooks, so they ran again, around an empty plan.';
/** What comes after the applies of one wave, in a rollout or in an ephemeral copy. */ class AfterApply {
    waveContext;
    ledger;
    write;
    plans;
    constructor(waveContext, ledger, /** Writes to that ledger, under its lease. */ write, plans){
        this.waveContext = waveContext;
        this.ledger = ledger;
        this.write = write;
        this.plans = plans;
    }
    /** The edit that owes the hooks and steps of these roots, for the write that starts their apply. */ async owing(paths) {
        const { units } = this.waveContext.checkout.discovery;
        const owed = paths.map((path)=>({
                path,
                hooks: units.get(path)?.hasHooksAfterApply === true
            })).filter(({ path, hooks })=>hooks || this.hasSteps(path));
        return this.replacing(paths, owed);
    }
    /**
   * Runs the steps for the roots that have applied. Gives the cause for each that stays owed, and the edit that
   * records the rest, for the write that ends the apply.
   */ async finish(paths) {
        const { waveContext, ledger } = this;
        const applied = new Set(paths);
        const owed = (ledger.state.unfinished ?? []).filter(({ path })=>applied.has(path));
        const change = await waveContext.guard?.changed() ?? null;
        if (change !== null) {
            // Terragrunt reads a unit's hooks when it applies, so they may not have been this commit's.
            const cause = `It has applied. Its hooks and steps stay owed, since the checkout changed during the run: ${change}.`;
            return {
                faults: new Map(owed.map(({ path })=>[
                        path,
                        cause
                    ])),
                record: ()=>undefined
            };
        }
        if (owed.some(({ path, hooks })=>hooks && this.hasSteps(path))) {
            // Recording the hooks now keeps them from being repeated if the run dies in a step. The steps run even if this
            // write fails.
            const written = ()=>this.write('Record the hooks of an apply', passing(paths, []));
            await waveContext.reportBuilder.attempt(written, waveContext.rollout ?? undefined);
        }
        const { failed } = await (0,_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .runSteps */ .rl)(waveContext, 'after apply', paths, this.plans);
        const done = paths.filter((path)=>!failed.has(path));
        const faults = new Map([
            ...failed
        ].map(([path, cause])=>[
                path,
                `It has applied. ${cause}`
            ]));
        return {
            faults,
            record: passing(paths, done)
        };
    }
    /** The roots with nothing left to apply whose hooks or steps an earlier run left owed. */ async leftovers(roots) {
        const earlier = await (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .unfinishedIn */ .F)(this.waveContext.context.workspace, this.ledger);
        return roots.flatMap(({ path, was })=>{
            const plan = this.plans.get(path)?.plan;
            const entry = earlier.find((each)=>each.path === path || each.path === was?.path);
            return entry && plan && !(0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .hasChanges */ .ik)(plan) ? [
                {
                    path,
                    hooks: entry.hooks,
                    listed: entry.path
                }
            ] : [];
        });
    }
    /**
   * Runs the owed hooks and steps, and returns the cause for each root that stays owed. `directory` has the saved
   * plans.
   */ async finishLeftovers(leftovers, directory) {
        if (leftovers.length === 0) return new Map();
        await this.waveContext.guard?.verify();
        const owed = leftovers.map(({ path, hooks })=>({
                path,
                hooks
            }));
        const listed = leftovers.map((each)=>each.listed);
        await this.write('Take up the hooks and steps of an earlier apply', await this.replacing(listed, owed));
        const hooked = owed.filter(({ hooks })=>hooks).map(({ path })=>path);
        const failed = await this.repeatHooks(hooked, directory);
        const { faults, record } = await this.finish(owed.map(({ path })=>path).filter((path)=>!failed.has(path)));
        await this.write('Record the hooks and steps of an earlier apply', record);
        return new Map([
            ...failed,
            ...faults
        ]);
    }
    /** Terragrunt runs hooks only around a command, so it is given the empty plans to apply. */ async repeatHooks(paths, directory) {
        if (paths.length === 0) return new Map();
        const { waveContext, plans } = this;
        const { context, reportBuilder, checkout, rollout } = waveContext;
        const { failed } = await (0,_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .runSteps */ .rl)(waveContext, 'before apply', paths, plans);
        if (failed.size > 0) {
            const waiting = 'The hooks of its last apply are still owed, since a step failed for another unit.';
            return new Map(paths.map((path)=>[
                    path,
                    failed.get(path) ?? waiting
                ]));
        }
        await waveContext.guard?.verify();
        context.logger.say(`Running the hooks that an earlier apply of ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)(paths)} left owed.`);
        for (const [path, outcome] of (await checkout.driver.apply(paths, directory))){
            reportBuilder.log(path, outcome.log, outcome.kind === 'failed');
            if (outcome.kind === 'failed') failed.set(path, `The hooks of its last apply are still owed. ${outcome.cause}`);
            else reportBuilder.root(rollout, path, {
                remarks: [
                    ...plans.get(path)?.remarks ?? [],
                    HOOKS_REPEATED
                ]
            });
        }
        return failed;
    }
    async replacing(paths, owed) {
        const earlier = await (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .unfinishedIn */ .F)(this.waveContext.context.workspace, this.ledger);
        return (state)=>state.unfinished = [
                ...without(state.unfinished ?? earlier, paths),
                ...owed
            ];
    }
    hasSteps(path) {
        return (0,_core_units_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsAt */ .XB)(this.waveContext.context.workspace.config.steps, 'after apply').some(({ matches })=>matches(path));
    }
}
/** The edit after which the roots in `done` owe nothing, and those in `hooksPassed` owe at most their steps. */ function passing(hooksPassed, done) {
    const passed = new Set(hooksPassed);
    return (state)=>{
        const left = without(state.unfinished ?? [], done);
        state.unfinished &&= left.map(({ path, hooks })=>({
                path,
                hooks: hooks && !passed.has(path)
            }));
    };
}
function without(unfinished, paths) {
    const dropped = new Set(paths);
    return unfinished.filter(({ path })=>!dropped.has(path));
}


/***/ }),

/***/ 71275:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hj: () => (/* binding */ logPrinted),
/* harmony export */   aq: () => (/* binding */ withPlanFile),
/* harmony export */   rR: () => (/* binding */ withheldText),
/* harmony export */   rl: () => (/* binding */ runSteps)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_units_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8013);
/* harmony import */ var _core_units_unit_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37766);
/* harmony import */ var _execution_call_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47293);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5507);
/* harmony import */ var _lib_shell_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68938);
// Runs the user's `steps`, and keeps secrets out of what a command of the user's prints.








/** No apply follows these steps, so their failure cannot hold a wave. */ const CANNOT_HOLD = [
    'after apply',
    'before drift',
    'after drift'
];
/** Runs the steps with that timing one after the other, each in all the roots that it matches. */ async function runSteps(waveContext, timing, paths, plans) {
    const { workspace } = waveContext.context;
    const results = {
        failed: new Map(),
        holds: []
    };
    const { discovery, driver } = waveContext.checkout;
    for (const step of (0,_core_units_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .stepsAt */ .XB)(workspace.config.steps, timing)){
        const due = ()=>paths.filter((root)=>step.matches(root) && !results.failed.has(root));
        if (due().length === 0) continue;
        if (step.after === 'init' || step.before === 'plan' || step.before === 'drift') {
            const plain = due().filter((root)=>discovery.units.get(root)?.plain);
            for (const [root, { cause }] of plain.length > 0 ? await driver.init(plain) : [])results.failed.set(root, cause);
        }
        const change = await waveContext.guard?.changed() ?? null;
        if (change !== null) {
            const cause = `${step.name} did not start, since the checkout changed during the run: ${change}.`;
            for (const root of due())results.failed.set(root, cause);
            break;
        }
        const tolerated = [];
        const run = async (root)=>{
            try {
                const fault = await runStep(waveContext, step, root, plans);
                if (fault === null) return;
                if (step.on_failure === 'fail' || workspace.signal.aborted) results.failed.set(root, fault);
                else {
                    tolerated.push(root);
                    waveContext.reportBuilder.warnings.push(`${root}: ${fault}`);
                }
            } catch (error) {
                // An approval can overrule a step that failed. A step that never started has checked nothing, so the root
                // fails.
                results.failed.set(root, `${step.name} could not start. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`);
            }
        };
        // Roots that share a directory run one after the other.
        const sharing = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(due(), (root)=>(0,_core_units_unit_js__WEBPACK_IMPORTED_MODULE_7__/* .directoryOf */ .j)(discovery.units, root));
        await (0,_execution_call_context_js__WEBPACK_IMPORTED_MODULE_3__/* .forEachUnit */ .pV)({
            workspace
        }, [
            ...sharing.keys()
        ], async (directory)=>{
            for (const root of sharing.get(directory) ?? [])await run(root);
        });
        await waveContext.guard?.acceptStep();
        // What has applied must still be recorded.
        if (timing !== 'after apply') workspace.signal.throwIfAborted();
        if (tolerated.length > 0 && !CANNOT_HOLD.includes(timing)) results.holds.push(`${step.name} failed in ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .someOf */ .yU)(tolerated)}.`);
        // The wave will not apply, so no further step may prepare for it.
        if (timing === 'before apply' && results.failed.size > 0) break;
    }
    return results;
}
/** Why the step failed, or null. */ async function runStep(waveContext, step, root, plans) {
    const env = await environmentOf(waveContext, root, (step.before ?? step.after) === 'apply' ? 'apply' : 'plan');
    const cwd = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(waveContext.checkout.workspace.dir, (0,_core_units_unit_js__WEBPACK_IMPORTED_MODULE_7__/* .directoryOf */ .j)(waveContext.checkout.discovery.units, root));
    const finished = await withPlanFile(waveContext, root, plans?.get(root), (variables)=>(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .runCommand */ .d1)(waveContext.context.workspace, {
            run: step.run,
            cwd,
            env: {
                ...env,
                ...variables
            },
            merged: true
        }));
    const { signal } = waveContext.context.workspace;
    // The root will not be planned now, so no plan tells which parts of the step's output are secret.
    const isUnplanned = finished.code !== 0 && step.before !== 'apply' && step.after !== 'apply' && !plans?.has(root);
    if (isUnplanned && finished.stdout.trim() !== '' && !signal.aborted) await waveContext.checkout.driver.collectSecrets(root);
    const title = `${step.name} ${(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .describeExit */ .KE)(finished)}.`;
    const end = logPrinted(waveContext, root, title, finished.stdout, finished.code !== 0);
    return finished.code === 0 ? null : `${title}\n${end}`.trimEnd();
}
async function environmentOf({ checkout, reportBuilder }, root, phase) {
    const env = await checkout.driver.environmentOf(root, phase);
    reportBuilder.secrets.addEnv(env);
    // If a step fails before the plan, no plan will mark these variables as sensitive.
    for (const name of (await checkout.discovery.sensitiveVariables(root)))reportBuilder.secrets.add(env[`TF_VAR_${name}`]);
    return env;
}
/**
 * Gives `work` the variables that name a root and its plan. The JSON holds secrets in clear, so the file is private
 * and goes when the work ends. Each command gets its own, so that none can edit what another will judge.
 */ async function withPlanFile({ context }, root, planned, work) {
    if (planned === undefined) return work({
        TERRAGUCCI_ROOT: root,
        TERRAGUCCI_PLAN_JSON: undefined
    });
    const directory = await node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp(node_path__WEBPACK_IMPORTED_MODULE_1__.join(context.workspace.scratch, 'plan-'));
    const file = node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, 'plan.json');
    try {
        await node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile(file, planned.json(), {
            mode: 0o600
        });
        return await work({
            TERRAGUCCI_ROOT: root,
            TERRAGUCCI_PLAN_JSON: file
        });
    } finally{
        await node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm(directory, {
            recursive: true,
            force: true
        });
    }
}
const MOST_LINES = 40;
/** What stands in place of any text about a root whose secrets are not all known. */ function withheldText({ checkout, reportBuilder }, root) {
    if (checkout.discovery.units.get(root)?.decrypts) {
        return 'The unit decrypts a file with sops, so the text may hold its secrets and is left out.';
    }
    const why = reportBuilder.secrets.whyIncomplete(root);
    return why && `The text is left out, because the unit's secrets are not all known: ${why}.`;
}
/**
 * Puts the text in the log under `title`, and returns its last lines. `ReportBuilder` redacts both when the run ends.
 */ function logPrinted(waveContext, root, title, text, failed) {
    if (text.trim() === '') return '';
    const shown = withheldText(waveContext, root) ?? text.trimEnd();
    waveContext.reportBuilder.log(root, `${title}\n${shown}\n`, failed);
    // Shortening could cut a secret of several lines in two, so the known secrets are redacted first.
    return waveContext.reportBuilder.secrets.redact(shown).split('\n').slice(-MOST_LINES).join('\n');
}


/***/ })

};
