export const id = 6602;
export const ids = [6602];
export const modules = {

/***/ 60104:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ whyNotReplaced),
/* harmony export */   y: () => (/* binding */ whyNotReplaceable)
/* harmony export */ });
/* harmony import */ var _lib_edit_distance_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29748);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51944);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76197);
// Checks the addresses that a user asks to replace. The binary only warns of one that matches nothing, or ignores it.



const NEAREST = 3;
/** The binary reads a key in its composed form, however its accents were typed. */ function canonical(address) {
    const steps = (0,_address_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAddressSteps */ .rM)(address);
    return (steps ? (0,_address_js__WEBPACK_IMPORTED_MODULE_0__/* .addressText */ .GI)(steps) : address).normalize();
}
const withoutKeys = (address)=>(0,_address_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAddressSteps */ .rM)(address)?.map(({ name })=>name);
/** Why no plan could replace this address, or null. */ function whyNotReplaceable(address) {
    const last = (0,_address_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAddressSteps */ .rM)(address)?.at(-1);
    if (!last) return `${address} is not the address of a resource, such as aws_instance.web or aws_instance.web["a"].`;
    if ((0,_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isModule */ .FS)(last)) return `${address} is a module. Name each of its resources that is to be replaced.`;
    return last.name.startsWith('data.') ? `${address} is a data source, which cannot be replaced.` : null;
}
/** Each of the addresses that the plan does not replace, with the reason. The keys in a message are redacted. */ function whyNotReplaced(plan, addresses, secrets) {
    const current = plan.resource_changes.filter(({ address, deposed })=>!deposed && !whyNotReplaceable(address));
    const actions = new Map(current.map((resource)=>[
            canonical(resource.address),
            (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .actionOf */ .qj)(resource)
        ]));
    const shown = (address)=>(0,_address_js__WEBPACK_IMPORTED_MODULE_0__/* .redactKeys */ .iY)(address, secrets);
    return addresses.flatMap((address)=>{
        const asked = canonical(address);
        const action = actions.get(asked);
        if (action === 'replace') return [];
        let why = 'the plan leaves it in place.';
        if (action === 'create') why = 'it is not in the state yet, so the plan creates it.';
        if (action === 'delete' || action === 'forget') why = 'it is no longer in the configuration.';
        if (action === undefined) {
            const near = nearest(asked, [
                ...actions.keys()
            ]).map(shown);
            why = `the unit has no such resource.${near.length > 0 ? ` The nearest: ${near.join(', ')}.` : ''}`;
        }
        return [
            {
                address,
                message: `${shown(address)} cannot be replaced: ${why}`
            }
        ];
    });
}
/** The instances of the same resource come first, since a missing or wrong key is the usual slip. */ function nearest(asked, known) {
    const resource = withoutKeys(asked)?.join();
    return known.map((address)=>({
            address,
            isOther: Number(withoutKeys(address)?.join() !== resource),
            distance: (0,_lib_edit_distance_js__WEBPACK_IMPORTED_MODULE_2__/* .editDistance */ .Y)(asked, address)
        })).sort((one, other)=>one.isOther - other.isOther || one.distance - other.distance).slice(0, NEAREST).map(({ address })=>address);
}


/***/ }),

/***/ 13298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xg: () => (/* binding */ holdEarlierDestroys),
/* harmony export */   gl: () => (/* binding */ earliestStart),
/* harmony export */   xo: () => (/* binding */ backlogOf),
/* harmony export */   yK: () => (/* binding */ addToBacklog)
/* harmony export */ });
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39075);
/* harmony import */ var _workflow_repository_unrecorded_commits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60057);
// A run records all that came since the commit that the ledger saw last. An empty ledger has seen none, so what a first
// run asks for is kept apart until some run has recorded it.


/**
 * Adds the run's base to the backlog where the ledger does not reach back to it: because it is empty, or because a
 * later push was the first to record. Returns whether it did.
 */ async function addToBacklog(context, ledger, request) {
    const { git } = context.workspace;
    const { head, isBehind, all, before } = request;
    const { seen, startedFrom } = ledger.state;
    // Only a run that is behind asks git: a shallow clone has to fetch the history back to the start.
    const isOvertaken = startedFrom !== null && (startedFrom === head || isBehind && await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, head, startedFrom));
    if (seen !== null && !isOvertaken) return false;
    // The commit from which the run asks for changes. Null stands for every unit, and undefined for no change.
    const base = all ? null : request.base === undefined ? before : await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeBaseWith */ .O$)(git, request.base);
    if (base === undefined || base === head) return false;
    if (base !== null && !await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, base, head)) {
        // A forced push. With that commit as the last one seen, it is taken for the rewrite that it is.
        if (seen === null) await ledger.update(`Start from ${base.slice(0, 7)}`, (state)=>state.seen ??= base);
        return false;
    }
    // Nothing has applied since an earlier request's base. A unit that came and went in between needs no destroy.
    for (const earlier of ledger.state.backlog){
        if (earlier !== null && base !== null && await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, earlier, base)) return true;
    }
    const isFirstPush = seen === null && base !== null && request.base === undefined;
    const bases = [
        base,
        ...isFirstPush ? await (0,_workflow_repository_unrecorded_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .earlierPushes */ .Jl)(context, ledger.applying, base) : []
    ];
    if (bases.some((each)=>!ledger.state.backlog.includes(each))) {
        await ledger.update(base === null ? 'Start with every unit' : `Start from ${base.slice(0, 7)}`, (state)=>{
            state.backlog = [
                ...new Set([
                    ...state.backlog,
                    ...bases
                ])
            ];
        });
    }
    return true;
}
/** What of the backlog this run takes up. A base that the branch has lost since stands for every unit. */ async function backlogOf({ context, ledger, head }) {
    const { git } = context.workspace;
    const { seen } = ledger.state;
    const backlog = {
        entries: [],
        bases: [],
        all: false
    };
    const { entries, bases } = backlog;
    for (const base of ledger.state.backlog){
        // That is the request of a run on a newer commit, which is waiting for the lease.
        if (base !== null && base !== head && await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, head, base)) continue;
        entries.push(base);
        if (base === null || !await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, base, head)) backlog.all = true;
        else if (base !== head && (seen === null || !await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, seen, base))) {
            const isOldest = bases[0] !== undefined && await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, base, bases[0]);
            bases.splice(isOldest ? 0 : bases.length, 0, base);
        }
    }
    return backlog;
}
/** A unit that was deleted before the newest base may have kept its resources on purpose, so its destroy is held. */ async function holdEarlierDestroys(git, { bases }, roots) {
    const newest = bases.slice(1).at(-1);
    if (newest === undefined) return;
    for (const root of roots){
        const from = root.destroy?.from;
        if (from === undefined || from === newest || !await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, from, newest)) continue;
        root.hold = `${root.path} was deleted by an earlier push, of which the ledger has no record. To leave its resources, add it to terragrunt.exclude.`;
    }
}
/** How far back the ledger reaches once it has the changes since `base`. */ async function earliestStart(git, { seen, startedFrom }, base) {
    if (seen === null) return base;
    return startedFrom === null || await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, startedFrom, base) ? startedFrom : base;
}


/***/ }),

/***/ 10466:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D1: () => (/* binding */ stageHolds),
/* harmony export */   Ij: () => (/* binding */ unfinishedReplacement),
/* harmony export */   N_: () => (/* binding */ isAskedAgain),
/* harmony export */   e8: () => (/* binding */ holdsOf)
/* harmony export */ });
/* harmony import */ var _core_units_stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34543);
/* harmony import */ var _ledger_hotfixes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83508);
/* harmony import */ var _ledger_promotion_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31797);
/* harmony import */ var _ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52076);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96545);
/* harmony import */ var _workflow_checks_moves_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76030);
// Why a rollout's wave needs an approval whatever `gate` says.








const MOST_OVERTAKEN = 20;
/** `plan` brings the holds of its steps and its cost. */ function holdsOf(run, active, plan) {
    const { ledger, proposal } = run;
    const changing = new Set(plan.changing.map(({ path })=>path));
    const undone = ledger.state.proposals.flatMap(({ number, units })=>{
        const shared = units.map(({ path })=>path).filter((path)=>changing.has(path));
        if (number === proposal?.number || shared.length === 0) return [];
        return [
            `${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_5__/* .threadName */ .CB)(number)} has applied ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(shared)} and is not merged, so this wave may undo its changes.`
        ];
    });
    const roots = ledger.state.rollouts.flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_4__/* .plannedRootsOf */ .L2).filter((root)=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_4__/* .isOwed */ .mR)(root) && changing.has(root.path));
    const own = active.roots.filter(({ path })=>changing.has(path));
    const holds = [
        ...plan.holds,
        ...active.rollout.first ? own.map(({ path })=>hotfixHold(run, path)) : [],
        ...own.flatMap(replaceHolds),
        ...stageHolds(run, {
            ...active,
            roots: own
        }),
        ...roots.flatMap((root)=>root.hold ?? []),
        ...roots.filter((root)=>root.unsavedState).map(unsavedStateHold),
        ...roots.flatMap(_workflow_checks_moves_js__WEBPACK_IMPORTED_MODULE_6__/* .possibleMoveHolds */ .f),
        ...undone
    ];
    return [
        ...new Set(holds)
    ];
}
function stageHolds({ context, ledger, checkouts }, { rollout, wave, roots }) {
    const orders = (0,_core_units_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctOrders */ .k7)([
        ...rollout.stages ?? [],
        ...(0,_core_units_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .stageOrdersOf */ .vV)(context.workspace.config)
    ]);
    const others = (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_3__/* .owedRollouts */ .aQ)(ledger.whole).filter(({ id })=>id !== rollout.id);
    const { failedModules } = ledger.state;
    return (0,_ledger_promotion_js__WEBPACK_IMPORTED_MODULE_2__/* .promotionHolds */ .qW)({
        own: rollout,
        wave,
        changing: roots,
        others,
        failedModules,
        orders
    }, checkouts.head.discovery);
}
function hotfixHold({ ledger, checkouts }, path) {
    const overtaken = (0,_ledger_hotfixes_js__WEBPACK_IMPORTED_MODULE_1__/* .overtakenBy */ .z2)(ledger.state, path, checkouts.head.discovery.units);
    const lead = `${path} was asked to go first, on the outputs that are applied now.`;
    return overtaken.length === 0 ? `${lead} It overtakes nothing.` : `${lead} It overtakes ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(overtaken, MOST_OVERTAKEN)}, and is planned again in its turn.`;
}
const unsavedStateHold = ({ path })=>`An apply of ${path} could not save its state, so this plan may create resources that exist. Recover the state from that run's errored.tfstate, or import them, before you approve.`;
function replaceHolds(root) {
    const asked = root.replace ? [
        `${root.path} was asked to replace ${root.replace.join(', ')}.`
    ] : [];
    return [
        ...asked,
        ...unfinishedReplacement(root)
    ];
}
/** Whether the replacements that an apply began are asked for again, since it seemed to have changed nothing. */ const isAskedAgain = ({ replace = [], replacing })=>replacing?.addresses.every((address)=>replace.includes(address)) ?? false;
function unfinishedReplacement(root) {
    const { path, replacing } = root;
    if (replacing === undefined || isAskedAgain(root)) return [];
    return [
        `An apply of ${path} began to replace ${replacing.addresses.join(', ')} and did not finish. So that nothing is replaced twice, the request is not repeated. If the old object is still there, ask again.`
    ];
}


/***/ }),

/***/ 70744:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Mz: () => (/* binding */ LockedRun),
  K4: () => (/* binding */ reportOfStep),
  zV: () => (/* binding */ underLease)
});

// UNUSED EXPORTS: askOnIssues, reorder

// EXTERNAL MODULE: ./core/units/stages.js
var stages = __webpack_require__(34543);
// EXTERNAL MODULE: ./ledger/history.js
var ledger_history = __webpack_require__(23188);
// EXTERNAL MODULE: ./ledger/lease.js
var lease = __webpack_require__(61010);
// EXTERNAL MODULE: ./ledger/ledger.js
var ledger_ledger = __webpack_require__(87179);
// EXTERNAL MODULE: ./ledger/rollouts.js
var rollouts = __webpack_require__(38744);
// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
// EXTERNAL MODULE: ./ledger/waves.js
var waves = __webpack_require__(67030);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./lib/threads.js
var threads = __webpack_require__(96545);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./core/plan/plan.js
var plan_plan = __webpack_require__(76197);
// EXTERNAL MODULE: ./core/units/file-names.js
var file_names = __webpack_require__(24275);
// EXTERNAL MODULE: ./hcl/parser.js + 3 modules
var hcl_parser = __webpack_require__(10003);
// EXTERNAL MODULE: ./lib/text.js
var lib_text = __webpack_require__(47281);
;// CONCATENATED MODULE: ./workflow/checkout-guard.js









// A run works in the user's own checkout, where its caches, ignored files and local states are. So it has to notice
// when someone checks out, commits, resets or edits there, and must not take those files for its commit's.
const POLL_MS = 50;
const TOOL_FOLDERS = [
    ...file_names/* CACHES */.Io,
    file_names/* STACK_DIRECTORY */.tX,
    ...file_names/* NOT_SOURCES */.by
];
/** Whether the tools write the file themselves, even where git tracks it. */ const isTools = (file)=>(0,file_names/* isByproduct */.rq)(file) || file.split('/').some((name)=>TOOL_FOLDERS.includes(name));
function isConfiguration(file) {
    const name = external_node_path_.basename(file);
    return (0,file_names/* isCode */._m)(name) || (0,file_names/* isAutoVarFile */.hi)(name) || /\.hcl(\.json)?$/.test(name);
}
/** It differs after every write, also after one that puts the former content back. */ function stampOf(file) {
    const stats = (0,errors/* orUndefined */.y0)(()=>(0,external_node_fs_.lstatSync)(file, {
            bigint: true
        }));
    return stats ? `${stats.ino} ${stats.size} ${stats.mtimeNs}` : 'missing';
}
/** Only beside tracked files. Other folders may be caches or generated units, wherever the settings put those. */ async function untrackedConfiguration(git, tracked) {
    const skipped = TOOL_FOLDERS.map((name)=>`--exclude=${name}/`);
    const untracked = await git.list([
        'ls-files',
        '-z',
        '--others',
        '--exclude-standard',
        ...skipped
    ]);
    const files = untracked.filter((file)=>isConfiguration(file) && !isTools(file));
    const folders = new Set(files.length > 0 ? [
        ...tracked
    ].map((file)=>external_node_path_.dirname(file)) : []);
    return new Set(files.filter((file)=>folders.has(external_node_path_.dirname(file))));
}
/** Holds the checkout to the commit that the run started on. */ class CheckoutGuard {
    git;
    head;
    isWorkflow;
    stamps;
    reflog;
    untracked;
    /** The names of the files that the run's own resources write. */ written = new Set();
    change = null;
    discovery;
    constructor(git, head, /** In a workflow every edit is the job's own, so only what git does there counts. */ isWorkflow, stamps, reflog, /** The untracked configuration files that were there at the start, or that a step has made. */ untracked){
        this.git = git;
        this.head = head;
        this.isWorkflow = isWorkflow;
        this.stamps = stamps;
        this.reflog = reflog;
        this.untracked = untracked;
    }
    /** Refuses unless the checkout still is `head`: the run may have waited long for the lease. */ static async open(git, head, { isWorkflow = false } = {}) {
        const [tracked, log] = await Promise.all([
            git.list([
                'ls-files',
                '-z',
                '--recurse-submodules'
            ]),
            git.run([
                'rev-parse',
                '--git-path',
                'logs/HEAD'
            ])
        ]);
        const files = tracked.filter((file)=>!isTools(file));
        const stamps = new Map(files.map((file)=>[
                file,
                stampOf(external_node_path_.join(git.root, file))
            ]));
        const untracked = await untrackedConfiguration(git, files);
        const reflog = external_node_path_.resolve(git.root, log);
        const guard = new CheckoutGuard(git, head, isWorkflow, stamps, {
            file: reflog,
            stamp: stampOf(reflog)
        }, untracked);
        const [move, edited] = await Promise.all([
            guard.moveOfHead(),
            guard.editedAmong(files)
        ]);
        guard.refuse(move ?? (edited.length > 0 ? `${(0,errors/* someOf */.yU)(edited)} changed` : null));
        return guard;
    }
    /** What has changed since the run started, or null. A change counts for the rest of the run, even if it is undone. */ async changed() {
        return this.change ??= await this.compare();
    }
    async verify() {
        this.refuse(await this.changed());
    }
    /** Calls `onChange` once the checkout has changed, until the function that it returns is called. */ watch(onChange) {
        const stop = new AbortController();
        const poll = async ()=>{
            for(let known = stampOf(this.reflog.file); !stop.signal.aborted;){
                const started = performance.now();
                const stamps = this.touched().map((file)=>stampOf(external_node_path_.join(this.git.root, file)));
                const now = [
                    stampOf(this.reflog.file),
                    ...stamps
                ].join();
                // A large checkout is looked at less often, so that this takes a twentieth of the time at most.
                const pause = Math.max(POLL_MS, 20 * (performance.now() - started));
                const change = now === known ? null : await this.changed();
                if (change !== null) return change;
                known = now;
                await (0,external_node_timers_promises_.setTimeout)(pause, undefined, {
                    signal: stop.signal
                });
            }
            return null;
        };
        // Should git fail here, the check after the apply fails too and reports it.
        const polling = poll().then((change)=>{
            if (change !== null) onChange(change);
        }).catch(()=>undefined);
        return ()=>(stop.abort(), polling);
    }
    /** Lets the resources of these plans write their files. */ allowFilesOf(plans) {
        for (const { plan } of plans.values())for (const file of (0,plan_plan/* filesWrittenBy */.yb)(plan))this.written.add(external_node_path_.basename(file));
    }
    /** Accepts what a step that has just ended has made: untracked files, and tracked ones as the commit has them. */ async acceptStep() {
        this.untracked = await untrackedConfiguration(this.git, this.stamps.keys());
        await this.acceptRewritten();
    }
    /** Learns what the units read. Discovery has generated the stacks, and some may be committed. */ async acceptDiscovery(discovery) {
        this.discovery = discovery;
        await this.acceptRewritten();
    }
    /** Accepts the files that were written again as the commit has them. */ async acceptRewritten() {
        const { git, stamps, reflog } = this;
        const touched = this.touched();
        const now = new Map(touched.map((file)=>[
                file,
                stampOf(external_node_path_.join(git.root, file))
            ]));
        const edited = new Set(await this.editedAmong(touched));
        if (stampOf(reflog.file) !== reflog.stamp) return;
        for (const [file, stamp] of now)if (!edited.has(file)) stamps.set(file, stamp);
    }
    /** The untracked code that was there at the start, and that the binary would read with the committed code. */ strayCode() {
        return [
            ...this.untracked
        ].filter((file)=>(0,file_names/* isCode */._m)(external_node_path_.basename(file)) && this.isStray(file));
    }
    /** Whether a unit may read the untracked file, and Terragrunt has not written it. */ isStray(file) {
        const absolute = external_node_path_.join(this.git.root, file);
        if (!(0,external_node_fs_.existsSync)(absolute) || this.discovery?.claimsOn(file).length === 0) return false;
        return !(0,external_node_fs_.readFileSync)(absolute).subarray(0, 200).includes('Generated by Terragrunt');
    }
    refuse(change) {
        if (change === null) return;
        const commit = this.head.slice(0, 7);
        throw new errors/* UserError */.yo(`The checkout changed during the run: ${change}. Only the commit ${commit} applies, so the run stops, and what it has not applied stays owed. ` + 'Restore the checkout and apply again. If a hook or a step writes a file, have git ignore that file.');
    }
    async compare() {
        const { git, stamps, reflog } = this;
        const [move, untracked] = await Promise.all([
            this.moveOfHead(),
            this.isWorkflow ? [] : untrackedConfiguration(git, stamps.keys())
        ]);
        if (move !== null) return move;
        const isOthers = (file)=>!this.written.has(external_node_path_.basename(file));
        const touched = this.touched().filter(isOthers);
        // After a checkout there and back the content is the commit's again, but the tools may have read the other one.
        if (touched.length > 0 && stampOf(reflog.file) !== reflog.stamp) return `git has rewritten ${(0,errors/* someOf */.yU)(touched)}`;
        if (this.isWorkflow) return null;
        const edited = [];
        for (const file of new Set([
            ...touched.filter(isConfiguration),
            ...await this.editedAmong(touched)
        ])){
            const isHarmless = this.discovery && isUnread(file, this.discovery) || await isReformatted(git, this.head, file);
            if (!isHarmless) edited.push(file);
        }
        if (edited.length > 0) return `${(0,errors/* someOf */.yU)(edited)} changed`;
        const added = [
            ...untracked
        ].filter((file)=>!this.untracked.has(file) && isOthers(file) && this.isStray(file));
        return added.length > 0 ? `${(0,errors/* someOf */.yU)(added)} appeared` : null;
    }
    touched() {
        return [
            ...this.stamps
        ].flatMap(([file, stamp])=>stampOf(external_node_path_.join(this.git.root, file)) === stamp ? [] : file);
    }
    async moveOfHead() {
        const now = await this.git.commit('HEAD');
        return now === this.head ? null : `HEAD moved to ${now?.slice(0, 7) ?? 'a branch without commits'}`;
    }
    /** Those whose text is not the commit's. A binary file is left out, since planning builds a tracked archive anew. */ async editedAmong(files) {
        if (files.length === 0) return [];
        const diff = [
            'diff',
            '-z',
            '--numstat',
            '--no-renames',
            '--no-ext-diff',
            '--no-textconv',
            '--no-relative'
        ];
        const lines = await this.git.list([
            ...diff,
            '--ignore-submodules=untracked',
            this.head,
            '--'
        ]);
        const edited = new Set(lines.filter((line)=>!line.startsWith('-')).map((line)=>line.replace(/^\d+\t\d+\t/, '')));
        // git names a submodule for the files in it.
        return files.filter((file)=>[
                file,
                ...(0,file_names/* parentsOf */.fY)(file)
            ].some((each)=>edited.has(each)));
    }
}
// Hooks, steps and provisioners edit tracked files too: they format code, write docs and keep records. Nothing tells
// their edits from a person's, so a run goes on after those edits that cannot change what it applies.
/** Whether it is a document or a record that no unit reads. Any other file may be a script that something runs. */ function isUnread(file, discovery) {
    // A unit or a module claims all that is in its folder, its README too.
    if (/\.md$/i.test(file)) return !discovery.claimsOn(file).some(({ verb })=>verb === 'reads');
    return /\.(txt|log|csv|json|html|svg)$/i.test(file) && discovery.claimsOn(file).length === 0;
}
/** Whether the file differs from the commit's in layout and comments alone, as after `fmt`. */ async function isReformatted(git, commit, file) {
    if (!/\.(tf|tofu|tfvars|hcl)$/.test(file)) return false;
    const contents = await Promise.all([
        git.file(commit, file),
        (0,promises_.readFile)(external_node_path_.join(git.root, file)).catch(()=>null)
    ]);
    const [before, after] = contents.map((content)=>content && (0,lib_text/* decodeOrNull */.X2)(content));
    if (!before || !after || before === after) return false;
    const parser = await hcl_parser.HclParser.open();
    const files = [
        before,
        after
    ].map((text)=>parser.file(text));
    const withoutLines = (key, value)=>key === 'line' || key === 'lastLine' ? undefined : value;
    const [one, other] = files.map((each)=>JSON.stringify(each, withoutLines));
    return one === other && files.every(({ errorLine })=>errorLine === null);
}

// EXTERNAL MODULE: ./workflow/context.js
var context = __webpack_require__(51831);
// EXTERNAL MODULE: ./workflow/dispatch.js
var dispatch = __webpack_require__(57236);
// EXTERNAL MODULE: ./workflow/notify/notify.js + 5 modules
var notify = __webpack_require__(29238);
// EXTERNAL MODULE: ./workflow/publish/outdated-notes.js
var outdated_notes = __webpack_require__(89874);
// EXTERNAL MODULE: ./workflow/publish/rollouts.js
var publish_rollouts = __webpack_require__(82636);
// EXTERNAL MODULE: ./workflow/publish/statuses.js
var statuses = __webpack_require__(47368);
// EXTERNAL MODULE: ./workflow/pull-requests/locks.js
var locks = __webpack_require__(95983);
// EXTERNAL MODULE: ./workflow/report-builder.js
var report_builder = __webpack_require__(52114);
// EXTERNAL MODULE: ./workflow/repository/branches.js
var branches = __webpack_require__(78581);
// EXTERNAL MODULE: ./workflow/repository/checkouts.js + 11 modules
var repository_checkouts = __webpack_require__(95952);
// EXTERNAL MODULE: ./workflow/repository/commit-position.js
var commit_position = __webpack_require__(91362);
// EXTERNAL MODULE: ./workflow/repository/unrecorded-commits.js
var unrecorded_commits = __webpack_require__(60057);
;// CONCATENATED MODULE: ./workflow/shares/times.js
// How long each unit takes to plan. The ledger keeps the times, and a split is balanced by them.
/** Passes each step on, and enters in `seconds` how long each plan has taken. */ function timingPlans(progress, seconds) {
    const started = new Map();
    return (path, step)=>{
        const since = started.get(path);
        if (step === 'planning') started.set(path, since ?? performance.now());
        else if (since !== undefined) {
            started.delete(path);
            // A plan that fails says nothing about the next one.
            if (step === 'planned') seconds.set(path, Math.ceil((performance.now() - since) / 1000));
        }
        progress(path, step);
    };
}

// EXTERNAL MODULE: ./workflow/state-locks.js
var state_locks = __webpack_require__(85448);
// EXTERNAL MODULE: ./features/rollout/first-run.js
var first_run = __webpack_require__(13298);
// EXTERNAL MODULE: ./features/rollout/record.js + 1 modules
var record = __webpack_require__(45714);
// EXTERNAL MODULE: ./features/rollout/run.js + 1 modules
var rollout_run = __webpack_require__(42677);
// EXTERNAL MODULE: ./features/rollout/unit-request.js
var unit_request = __webpack_require__(50992);
;// CONCATENATED MODULE: ./features/rollout/locked-run.js
// A run that applies a branch: it takes the ledger's lease, records new commits, does its work and tells the forge.





























/** Takes the lease, records what is new on the branch, does the work, and tells the forge how the rollouts stand. */ function underLease(context, start, work) {
    const { workspace } = context;
    (0,unit_request/* refuseWrongRequest */.B)(start);
    return LockedRun.run(context, async (locked)=>{
        const { reportBuilder } = locked;
        const head = reportBuilder.commit = await (0,git_history/* headOf */.Uo)(workspace.git);
        const branch = await (0,branches/* applyingBranch */.Tp)(context);
        const ledger = new ledger_ledger/* Ledger */.O(workspace, branch);
        const stand = async ()=>{
            const position = await (0,commit_position/* positionOnBranch */.bi)(workspace.git, branch, head, ledger.state.seen);
            locked.shown = position === 'behind' ? undefined : ledger;
            if (position !== 'behind') return position;
            reportBuilder.warnings.push(`A newer commit of ${branch} is already being rolled out, so this run stands down.`);
            if (await (0,first_run/* addToBacklog */.yK)(context, ledger, {
                ...start,
                head,
                isBehind: true
            })) {
                const kept = "The first run to record started from a later commit, so the ledger keeps this run's changes as owed.";
                reportBuilder.warnings.push(`${kept} ${await (0,dispatch/* tryStartRun */.P)(context, branch, 'resume', branch)}`);
            }
            if (start.units?.length) reportBuilder.warnings.push('To apply the units that it names, ask on the newest commit.');
            return null;
        };
        await (0,commit_position/* refuseUncommitted */.Gi)(workspace.git);
        const { seen, rollouts, proposals, untold, outdating, unsentStatuses, started, backlog } = await ledger.read();
        const selected = (0,record/* bringsUnits */.Hk)(context, start, ledger.state);
        // Where only pull requests have applied so far, the branch starts from where the first of them did.
        const before = start.before === undefined ? proposals[0]?.base : start.before;
        let position = await stand();
        if (position === null) return;
        // The first step of a push has freed the locks, and doing so in each further step would cost a request.
        const isLaterStep = start.continues === true || position === 'same' && start.before !== undefined;
        const freeLocks = ()=>reportBuilder.attempt(async ()=>isLaterStep || (0,locks.freeClosedLocks)(context, ledger));
        if (position === 'first' && !selected && before === undefined && backlog.length === 0) {
            await freeLocks();
            if (!start.resumes) throw new errors/* UsageError */.eb('The ledger is empty, so the first apply needs --base REF or --all.');
            reportBuilder.warnings.push((0,unrecorded_commits/* noStartOn */.pZ)(branch));
            return;
        }
        if (start.group === undefined) await (0,first_run/* addToBacklog */.yK)(context, ledger, {
            ...start,
            before,
            head,
            isBehind: false
        });
        // This comes after the backlog is written, since the forge can keep a run waiting until it is cancelled.
        await freeLocks();
        const unsent = context.forge ? [
            untold,
            outdating,
            unsentStatuses
        ] : [];
        const open = [
            rollouts,
            proposals,
            started,
            ledger.state.backlog,
            ledger.state.stacks,
            ...unsent
        ];
        const isIdle = open.every(({ length })=>length === 0);
        if (position === 'same' && !selected && isIdle && !await (0,branches/* isRemapped */.$U)(context, branch, ledger.state)) return;
        const lease = await locked.takeLease(ledger, start.group);
        if (ledger.state.seen !== seen) position = await stand();
        if (position === null) return;
        if (start.group === undefined) await locked.sendOutbox(ledger);
        const isNews = position !== 'same' || selected || start.group === undefined && ledger.state.backlog.length > 0;
        if (start.group !== undefined && isNews) throw new errors/* UsageError */.eb('A share must run on the commit that was planned.');
        locked.isNews = isNews;
        locked.isShownPending = start.isShownPending === true && !isNews;
        const run = await locked.openCheckouts({
            ledger,
            head,
            branch,
            lease
        });
        if (start.group !== undefined) return (0,state_locks/* freeAbandonedLocks */.vO)(run).then(()=>work(run, false));
        await forgetDeletedIssues(run);
        await (0,record/* recordChanges */.jv)(run, position, start);
        await reorder(run);
        await (0,state_locks/* freeAbandonedLocks */.vO)(run);
        await reportBuilder.attempt(()=>work(run, isNews));
        await askOnIssues(run);
    });
}
/** A run from taking the lease to releasing it. However its work ends, the forge is told and the lease is released. */ class LockedRun {
    context;
    reportBuilder;
    /** The ledger whose open rollouts the report shows. */ shown;
    /** Whether the run brought a commit or units of its own. */ isNews = false;
    isShownPending = false;
    touched = new Map();
    /** The rollouts that the forge has been told of. */ told = new Set();
    /** The pushes for which the notes of open pull requests have been marked. */ outdated = [];
    statuses;
    /** The ledger whose messages to the forge are this run's to send. */ caughtUp;
    lease;
    proposal;
    constructor(context){
        this.context = context;
        this.reportBuilder = new report_builder/* ReportBuilder */.e('apply', context);
        this.statuses = new statuses/* StatusOutbox */.Uc(context);
    }
    static async run(context, work) {
        const locked = new LockedRun(context);
        try {
            await locked.reportBuilder.attempt(()=>work(locked));
            const { hasErrors } = locked.reportBuilder;
            // Still under the lease, so that an older run cannot write over a newer one's note.
            const report = await locked.publish();
            await locked.notify(hasErrors);
            // Last, so that other pull requests cannot use up the quota that the run's own note needs.
            if (locked.caughtUp && !locked.lease?.isLost) locked.outdated = await (0,outdated_notes/* outdateNotes */._)(context, locked.caughtUp, locked.warn);
            return locked.reportBuilder.withMessages(report);
        } finally{
            const forget = (state)=>{
                state.untold = state.untold.filter(({ rollout })=>!locked.told.has(rollout.id));
                state.outdating = state.outdating.filter(({ commit })=>!locked.outdated.includes(commit));
                // The run that took the lease over may have set newer statuses.
                if (!locked.lease?.isLost) locked.statuses.record(state);
            };
            await locked.lease?.release(forget).catch(()=>{
                context.logger.say('The lease could not be released. The next run takes it over.');
            });
        }
    }
    async takeLease(ledger, group) {
        this.lease = await lease/* Lease */.nD.take(ledger, {
            ...(0,context/* leaseTermsOf */.N6)(this.context),
            group
        });
        this.reportBuilder.warnings.push(...this.lease.interrupted.map(ledger_history/* interruptionOf */.nS));
        return this.lease;
    }
    /** Sends what earlier runs could not tell the forge. It comes before this run's own notes, which are newer. */ async sendOutbox(ledger) {
        this.caughtUp = ledger;
        await this.statuses.resend(ledger.state, this.warn);
        for (const id of (await (0,publish_rollouts/* publishOutbox */.tQ)(this.context, ledger, this.statuses, this.warn)))this.told.add(id);
    }
    warn = (text)=>void this.reportBuilder.warnings.push(text);
    /** Discovers the units of the checkout, which runs the repository's code. */ async openCheckouts(start) {
        const { context, reportBuilder, touched } = this;
        this.proposal = start.proposal;
        const guard = await CheckoutGuard.open(context.workspace.git, start.head, {
            isWorkflow: context.run !== null
        });
        const seconds = new Map();
        const progress = timingPlans(context.logger.progress, seconds);
        const checkouts = await repository_checkouts/* Checkouts */.g.open(context.workspace, reportBuilder.secrets, progress);
        await guard.acceptDiscovery(checkouts.head.discovery);
        reportBuilder.graph = checkouts.head.discovery.units;
        return {
            ...start,
            context,
            checkouts,
            guard,
            reportBuilder,
            touched,
            seconds
        };
    }
    async notify(hasError) {
        const { context, shown: ledger, proposal, lease, touched, reportBuilder } = this;
        const { commit: head } = reportBuilder;
        if (!ledger || head === null || lease?.isLost) return;
        const outcome = {
            touched: [
                ...touched.values()
            ],
            interrupted: lease?.interrupted ?? [],
            hasError
        };
        reportBuilder.warnings.push(...await (0,notify/* notifyOfRun */.Ak)({
            context,
            ledger,
            head,
            proposal
        }, outcome));
    }
    async publish() {
        const { context, reportBuilder, statuses, touched, isNews, isShownPending } = this;
        const isMerged = this.proposal === undefined;
        const open = new Map(this.shown?.state.rollouts.map((rollout)=>[
                rollout.id,
                rollout
            ]));
        const report = reportBuilder.report([
            ...new Map([
                ...open,
                ...touched
            ]).values()
        ]);
        // What a run without the lease knows is out of date, and would replace the note and the status of the run that took
        // over.
        if (this.lease?.isLost) return report;
        const rollouts = {
            touched: [
                ...touched.values()
            ],
            open: [
                ...open.values()
            ]
        };
        const publishing = {
            context,
            reportBuilder,
            statuses,
            ...rollouts,
            isNews,
            isShownPending,
            isMerged
        };
        const published = reportBuilder.withMessages(await reportBuilder.attempt(()=>(0,publish_rollouts/* publishRollouts */.K7)(publishing, report)) ?? report);
        if (published.errors.length === report.errors.length) for (const id of touched.keys())this.told.add(id);
        return published;
    }
}
/**
 * Cuts waves again where a unit would run too early. An older release, or a run with other variables, may not have
 * seen that it reads another. A wave that keeps its units keeps its digest, and so its approval.
 */ async function reorder(run) {
    const { ledger, checkouts, context, reportBuilder } = run;
    const { units } = checkouts.head.discovery;
    const early = (0,waves/* misplaced */.j5)(ledger.state, units).map(({ path })=>path);
    if (early.length === 0) return;
    await (0,rollout_run/* writeRollouts */.SX)(run, 'Cut the waves again', (state)=>{
        for (const path of early)(0,rollouts/* cutAgain */.rN)(state, path, units, (0,stages/* stageOrdersOf */.vV)(context.workspace.config));
    });
    reportBuilder.warnings.push(`The waves were cut again, because these units did not come after all that they read: ${early.join(', ')}.`);
}
/** A held rollout whose issue was deleted then gets a new issue. */ async function forgetDeletedIssues(run) {
    for (const issue of run.ledger.state.rollouts.flatMap(({ issues })=>issues)){
        if (await run.context.forge?.isDeleted(issue) !== true) continue;
        await (0,rollout_run/* writeRollouts */.SX)(run, `Forget the deleted issue ${(0,threads/* numberOf */.rl)(issue)}`, ({ rollouts })=>{
            for (const rollout of rollouts)rollout.issues = rollout.issues.filter((number)=>number !== issue);
        });
    }
}
/** Opens an issue for each held rollout that has no pull request, so that there is a place to approve it. */ async function askOnIssues(run) {
    const { forge } = run.context;
    if (forge === null) return;
    for (const rollout of run.ledger.state.rollouts){
        const asks = (0,waves/* activeWavesOf */.wO)(rollout).some(({ wave: { progress } })=>progress.status === 'held' && progress.approval.length > 0);
        if ((0,state/* threadsOf */.Dm)(rollout).length > 0 || !asks) continue;
        const why = rollout.first ? `${(0,state/* rootsOf */.RD)(rollout).map(({ path })=>path).join(', ')} was asked to go first, so its wave is approved here.` : `${rollout.commits.join(', ')} came without a ${(0,threads/* pullNoun */.Cp)()}, so its waves are approved here.`;
        const number = await forge.openIssue(`terragucci: approve rollout ${rollout.id}`, `${why} This issue closes when the rollout ends.`);
        await (0,rollout_run/* writeRollouts */.SX)(run, `Ask about rollout ${rollout.id}`, ({ rollouts })=>{
            rollouts.find(({ id })=>id === rollout.id)?.issues.push(number);
        });
    }
}
/**
 * The report of a step that takes up one wave, without the earlier failures of other waves. Those would fail the step,
 * and the CI host would then skip the later steps and jobs, which retry those waves or go on past them.
 */ function reportOfStep(report, taken) {
    const isTaken = (id, number)=>taken.some(({ rollout, wave })=>rollout.id === id && wave.number === (number ?? wave.number));
    const failed = report.waves.filter(({ rollout, number, status })=>status === 'failed' && !isTaken(rollout, number));
    const isKept = (id, number)=>!failed.some((wave)=>wave.rollout === id && (wave.number === number || !isTaken(id)));
    const warnings = failed.map(({ number, rollout })=>`Wave ${number} of rollout ${rollout ?? ''} failed earlier, and is not this step's.`);
    return {
        ...report,
        roots: report.roots.filter(({ rollout, wave })=>isKept(rollout, wave)),
        waves: report.waves.filter(({ rollout, number })=>isKept(rollout, number)),
        warnings: [
            ...report.warnings,
            ...warnings
        ]
    };
}


/***/ }),

/***/ 93037:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cb: () => (/* binding */ verifyBeforePlan),
/* harmony export */   ec: () => (/* binding */ obtainPlans),
/* harmony export */   fd: () => (/* binding */ planActiveWave)
/* harmony export */ });
/* unused harmony export settleRoots */
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _core_diff_shown_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93765);
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76197);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16957);
/* harmony import */ var _discovery_units_impure_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82331);
/* harmony import */ var _ledger_migrations_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6607);
/* harmony import */ var _ledger_rollouts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38744);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(67030);
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(47732);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(72705);
/* harmony import */ var _workflow_checks_check_states_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(34994);
/* harmony import */ var _workflow_checks_deletions_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(54635);
/* harmony import */ var _workflow_checks_former_dependencies_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(39241);
/* harmony import */ var _workflow_checks_moves_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(76030);
/* harmony import */ var _workflow_context_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(51831);
/* harmony import */ var _workflow_digest_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(27042);
/* harmony import */ var _workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(24639);
/* harmony import */ var _workflow_gate_judge_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(42041);
/* harmony import */ var _workflow_gate_waits_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(5544);
/* harmony import */ var _workflow_migrations_due_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(13482);
/* harmony import */ var _workflow_plans_outdated_state_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(33715);
/* harmony import */ var _workflow_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(96904);
/* harmony import */ var _workflow_publish_rollouts_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(82636);
/* harmony import */ var _workflow_steps_wave_context_js__WEBPACK_IMPORTED_MODULE_28__ = __webpack_require__(32725);
/* harmony import */ var _replace_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(11536);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(42677);
/* harmony import */ var _saved_plans_js__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(28374);
/* harmony import */ var _waiting_js__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(2279);
// Gets the plans of a rollout's next wave: from the store, or by planning, checking and digesting them.





























/** Gets the plans of a rollout's next wave, from the store or afresh. Null where this run leaves the wave alone. */ async function obtainPlans(run, active, options) {
    const sharing = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_8__/* .sharedApplyOf */ .X$)(active.wave);
    if (sharing) {
        const next = await takeOverShares(run, active, sharing);
        return next && obtainPlans(run, next, options);
    }
    const isOwn = ({ progress })=>'run' in progress && progress.run !== null && progress.run === (0,_workflow_context_js__WEBPACK_IMPORTED_MODULE_14__/* .runKey */ .r7)(run.context);
    if (active.wave.progress.status === 'failed' && isOwn(active.wave)) return null;
    const next = await (0,_waiting_js__WEBPACK_IMPORTED_MODULE_26__/* .setAsideWaiting */ .qu)(run, active);
    if (next === null) return null;
    const { own, waits } = next;
    const { progress } = own.wave;
    const judgement = await (0,_workflow_gate_judge_js__WEBPACK_IMPORTED_MODULE_17__/* .judgeRecorded */ .KM)(run, own);
    const isHeld = judgement?.verdict.kind === 'held' || waits.length > 0;
    const isHeldAsBefore = judgement !== null && isHeld && progress.status === 'held' && (0,_waiting_js__WEBPACK_IMPORTED_MODULE_26__/* .isHeldAlike */ .W3)(run, own, progress, {
        ...judgement,
        waits
    });
    const refresh = options.refresh || (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_7__/* .threadsOf */ .Dm)(own.rollout).some((thread)=>thread === options.about);
    if (isHeldAsBefore && (isOwn(own.wave) || !(refresh || await (0,_workflow_publish_rollouts_js__WEBPACK_IMPORTED_MODULE_22__/* .lacksApprovalNote */ .k6)(run, own)))) {
        const { verdict, missing } = judgement;
        const approved = verdict.kind === 'approved' && {
            approved_by: verdict.by
        };
        run.reportBuilder.wave(own.rollout.id, own.wave.number, {
            missing,
            ...approved
        });
        return null;
    }
    await run.guard.verify();
    await verifyBeforePlan(run, own);
    const due = await (0,_replace_js__WEBPACK_IMPORTED_MODULE_23__/* .dropOvertakenReplacing */ .sP)(run, own);
    const saved = isHeld ? null : await (0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_25__/* .loadStoredPlans */ .MM)(run, due);
    return saved ? {
        kind: 'planned',
        saved
    } : planActiveWave(run, await (0,_replace_js__WEBPACK_IMPORTED_MODULE_23__/* .resumeReplacing */ .tG)(run, due), options);
}
/** Takes over a wave whose shares did not all end. Its approval is spent, so what is left is planned again. */ async function takeOverShares(run, active, sharing) {
    const { context, reportBuilder, head } = run;
    const { progress } = active.wave;
    const { id, attempt } = (0,_workflow_context_js__WEBPACK_IMPORTED_MODULE_14__/* .parseRunKey */ ._A)(sharing.run ?? '');
    // Once a newer commit is recorded, the shares that have not started stop by themselves.
    const mayCome = sharing.run !== null && sharing.run !== (0,_workflow_context_js__WEBPACK_IMPORTED_MODULE_14__/* .runKey */ .r7)(context) && 'commit' in progress && progress.commit === head;
    // A run that the forge cannot tell of would be waited for without end. A share that comes after all is refused.
    if (mayCome && await context.ci?.runFinished(id, attempt) === false) {
        reportBuilder.warnings.push(`The shares of ${(0,_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_9__/* .runName */ .rt)(id)} are applying ${(0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_8__/* .waveName */ .fm)(active)}.`);
        return null;
    }
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_24__/* .recordEvent */ .yM)(run, active, 'End the shares of', {
        kind: 'shares-abandoned'
    });
    return (0,_workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_16__/* .refreshed */ .tA)(run, active);
}
/** The checks that come from git and the checkout, and so hold whatever the ledger says. */ async function verifyBeforePlan(run, active) {
    const { checkouts, ledger, head, context } = run;
    context.workspace.signal.throwIfAborted();
    const { discovery } = checkouts.head;
    const { paths } = (0,_workflow_digest_js__WEBPACK_IMPORTED_MODULE_15__/* .driverWave */ .M)(active.roots);
    // An earlier run may have recorded the rollout. One call for all its waves starts Terragrunt once.
    await discovery.confirm((0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_7__/* .rootsOf */ .RD)(active.rollout).filter(_ledger_state_js__WEBPACK_IMPORTED_MODULE_7__/* .isOwed */ .mR).map(({ path })=>path));
    await discovery.synthesize(paths);
    // Migrations come before all else, and are checked against their states when they are planned.
    if (active.wave.migrations) return;
    const early = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_8__/* .outOfOrder */ .wC)(active, ledger.state, discovery.units);
    if (early) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_27__/* .UserError */ .yo(`${early.path} reads a unit that is still owed. Apply with --all to cut the waves again.`);
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_24__/* .refuseOtherBranches */ .lO)(run, paths);
    (0,_workflow_migrations_due_js__WEBPACK_IMPORTED_MODULE_19__/* .refuseUnmigrated */ .Xz)(context.workspace, ledger.state, paths);
    await (0,_workflow_checks_deletions_js__WEBPACK_IMPORTED_MODULE_11__/* .confirmDeleted */ .Ir)(checkouts, active.roots, head);
    // A destroy runs in an older commit. What Terragrunt adds there is part of its digest, in every run alike.
    await (await checkouts.of(active.roots)).discovery.confirm(paths);
    discovery.verify(active.roots.filter((root)=>!root.destroy).map((root)=>root.path));
}
/**
 * Plans a wave against real state, asks the gate, and records the outcome. `handOver` keeps even a free wave's plans.
 */ async function planActiveWave(run, active, { handOver = false } = {}) {
    const checkout = await run.checkouts.of(active.roots);
    const directory = await (0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_25__/* .newWaveDirectory */ .Pm)(checkout);
    let planning;
    try {
        run.context.logger.say(`Planning ${(0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_8__/* .waveName */ .fm)(active)}.`);
        const plan = active.wave.migrations ? (await __webpack_require__.e(/* import() */ 8372).then(__webpack_require__.bind(__webpack_require__, 55991))).planMigrations : planInto;
        const result = await plan(run, active, directory, handOver);
        const isWaiting = 'saved' in result && (0,_workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_16__/* .recordedAtGate */ .dd)(run, active)?.waits !== undefined;
        return planning = isWaiting ? {
            kind: 'waiting'
        } : result;
    } catch (error) {
        // The hooks and steps that an earlier apply left owed have to wait too.
        if (!(error instanceof _workflow_gate_waits_js__WEBPACK_IMPORTED_MODULE_18__/* .MustWait */ .jt)) throw error;
        run.reportBuilder.wave(active.rollout.id, active.wave.number, (0,_workflow_gate_waits_js__WEBPACK_IMPORTED_MODULE_18__/* .heldBy */ .Vr)(error.waits));
        return planning = {
            kind: 'waiting'
        };
    } finally{
        if (planning === undefined || !('saved' in planning)) await (0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_25__/* .discardPlans */ .Vj)(directory);
    }
}
async function planInto(run, active, directory, handOver) {
    const { context, reportBuilder, checkouts } = run;
    const { id } = active.rollout;
    const waveContext = await (0,_run_js__WEBPACK_IMPORTED_MODULE_24__/* .waveContextOf */ .cY)(run, active);
    const { checkout } = waveContext;
    await (0,_workflow_checks_former_dependencies_js__WEBPACK_IMPORTED_MODULE_12__/* .collectOldWaveSecrets */ .Sg)(checkouts, active, reportBuilder);
    const planned = {
        waveContext,
        ...await planRepeatably(run, active, waveContext, (0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_25__/* .plansIn */ .Q5)(directory))
    };
    const { plans, failed, holds: stepHolds } = planned;
    context.workspace.signal.throwIfAborted();
    (0,_replace_js__WEBPACK_IMPORTED_MODULE_23__/* .warnOfUnreplaced */ .HA)(run, active, plans);
    const { faults, addresses, kept } = await vetWave(run, active, plans);
    (0,_workflow_steps_wave_context_js__WEBPACK_IMPORTED_MODULE_28__/* .failRoots */ .s)(planned, faults);
    for (const path of kept.keys()){
        reportBuilder.forget(id, path);
        plans.delete(path);
    }
    const { inspection, failed: denied } = await (0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_25__/* .inspectWave */ .MU)(run, active, plans);
    (0,_workflow_steps_wave_context_js__WEBPACK_IMPORTED_MODULE_28__/* .failRoots */ .s)(planned, denied);
    // An earlier run may have left hooks and steps owed for roots whose plans are empty now.
    const after = (0,_run_js__WEBPACK_IMPORTED_MODULE_24__/* .afterApplyOf */ .EK)(run, waveContext, plans);
    const leftovers = await after.leftovers(active.roots);
    const waitsAt = (0,_workflow_gate_waits_js__WEBPACK_IMPORTED_MODULE_18__/* .waitsInRollout */ .jU)(run, active.rollout, leftovers.map(({ path })=>path));
    (0,_workflow_steps_wave_context_js__WEBPACK_IMPORTED_MODULE_28__/* .failRoots */ .s)(planned, await after.finishLeftovers(leftovers, (0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_25__/* .plansIn */ .Q5)(directory), (write)=>(0,_workflow_gate_waits_js__WEBPACK_IMPORTED_MODULE_18__/* .unlessWaiting */ .gQ)(run.ledger, waitsAt, write)));
    await (0,_workflow_plans_outdated_state_js__WEBPACK_IMPORTED_MODULE_20__/* .recordOutdated */ .m)(run, plans);
    const settle = (verb, event)=>(0,_run_js__WEBPACK_IMPORTED_MODULE_24__/* .writeWave */ .Lx)(run, active, verb, (wave, rollout, state)=>{
            settleRoots(wave, plans, kept);
            (0,_run_js__WEBPACK_IMPORTED_MODULE_24__/* .noteTimes */ .n$)(run, state);
            for (const root of (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_7__/* .plannedRootsOf */ .L2)(rollout)){
                if (!faults.has(root.path)) root.address = addresses.get(root.path) ?? root.address;
            }
            rollout.vetted ||= failed.size === 0;
            (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .advanceWave */ .is)(wave, event);
            // The checks of state refuse the change as a whole, so nothing goes on past what they find.
            if (faults.size === 0) (0,_run_js__WEBPACK_IMPORTED_MODULE_24__/* .goOnPastFailure */ .CO)(run, wave, rollout);
        });
    if (failed.size > 0) {
        const isAfterApply = leftovers.some(({ path })=>failed.has(path));
        await settle('Fail', {
            kind: 'failed',
            run: (0,_workflow_context_js__WEBPACK_IMPORTED_MODULE_14__/* .runKey */ .r7)(context),
            roots: [
                ...failed
            ],
            isAfterApply
        });
        return {
            kind: 'failed'
        };
    }
    const digested = await (0,_workflow_digest_js__WEBPACK_IMPORTED_MODULE_15__/* .digestWave */ .w)(active.roots, plans, checkout);
    if (digested === null) {
        await settle('Pass', {
            kind: 'unchanged'
        });
        return {
            kind: 'unchanged'
        };
    }
    await (0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_25__/* .writeManifest */ .HN)(directory, {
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
    const progress = await (0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_25__/* .awaitGate */ .g0)(run, active, saved, handOver);
    const { status } = progress;
    await settle(status === 'held' ? 'Hold' : 'Plan', {
        kind: 'planned',
        waiting: progress
    });
    const earlier = active.wave.progress;
    const isOther = (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtGate */ .pn)(earlier) && earlier.digest !== saved.digest;
    if (status === 'held' && progress.approval.length > 0 && progress.saved === null && isOther) await explainNewDigest(run, active, saved);
    return {
        kind: status,
        saved
    };
}
/** A root stops being owed when its own plan is empty, whatever becomes of the rest of its wave. */ function settleRoots(wave, plans, kept) {
    for (const root of wave.roots.filter(({ state })=>state === 'due')){
        const plan = plans.get(root.path)?.plan;
        root.counts = plan && (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .hasChanges */ .ik)(plan) ? (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .countsOf */ .mQ)(plan) : null;
        if (plan && !(0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .hasChanges */ .ik)(plan)) root.state = 'unchanged';
        if (kept.has(root.path)) Object.assign(root, {
            state: 'left',
            cause: kept.get(root.path)
        });
    }
}
async function vetWave(run, active, plans) {
    const { checkouts, reportBuilder, ledger } = run;
    const { rollout } = active;
    const warn = (text)=>reportBuilder.warnings.push(text);
    const others = ledger.state.rollouts.filter(({ id })=>id !== rollout.id).flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_7__/* .plannedRootsOf */ .L2);
    const vetting = {
        roots: (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_7__/* .plannedRootsOf */ .L2)(rollout),
        others: others.filter(_ledger_state_js__WEBPACK_IMPORTED_MODULE_7__/* .isOwed */ .mR),
        plans,
        warn
    };
    if (!active.roots.some((root)=>root.destroy)) {
        const migrated = (0,_ledger_migrations_js__WEBPACK_IMPORTED_MODULE_5__/* .destinationsOf */ .Nu)(rollout);
        const vetted = await (0,_workflow_checks_check_states_js__WEBPACK_IMPORTED_MODULE_10__/* .checkStates */ .J)(checkouts, {
            ...vetting,
            first: !rollout.vetted,
            migrated
        });
        await recordLookalikes(run, active, vetted);
        await recordKept(run, active, vetted);
        return vetted;
    }
    const { kept, faults } = await (0,_workflow_checks_deletions_js__WEBPACK_IMPORTED_MODULE_11__/* .findStatesInUse */ .av)(checkouts, plans, new Map(), {
        warn
    });
    const roots = active.roots.filter(({ path })=>!kept.has(path));
    // These plans are for destroys, so no other unit is to be planned on their outputs.
    // The units of a later stage have yet to apply, and one of them may be a deleted unit under a new path.
    const later = vetting.roots.filter((root)=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_7__/* .isOwed */ .mR)(root) && !root.destroy);
    const input = {
        ...vetting,
        roots,
        others: [
            ...vetting.others,
            ...later
        ],
        plans: new Map(),
        first: true
    };
    const moves = await (0,_workflow_checks_moves_js__WEBPACK_IMPORTED_MODULE_13__/* .checkMoves */ .x1)(checkouts, input, new Map());
    await recordLookalikes(run, active, moves);
    const orphaning = await (0,_workflow_checks_deletions_js__WEBPACK_IMPORTED_MODULE_11__/* .checkEmptyDestroys */ .ld)(checkouts, {
        ...vetting,
        first: true
    });
    return {
        kept,
        faults: new Map([
            ...orphaning,
            ...moves.faults,
            ...faults
        ]),
        addresses: new Map()
    };
}
/** Records the deleted units that have only moved. They get no destroy plan, which `prevent_destroy` would fail. */ async function recordKept(run, active, { kept }) {
    if (kept.size === 0) return;
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_24__/* .writeWave */ .Lx)(run, active, 'Note a move in', (_, { waves })=>{
        for (const wave of waves){
            const moved = wave.migrations ? [] : wave.roots.filter(({ path })=>kept.has(path));
            if (moved.length === 0) continue;
            for (const root of moved)Object.assign(root, {
                state: 'left',
                cause: kept.get(root.path)
            });
            if (!wave.roots.some(_ledger_state_js__WEBPACK_IMPORTED_MODULE_7__/* .isOwed */ .mR) && wave.progress.status !== 'applied') (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .advanceWave */ .is)(wave, {
                kind: 'unchanged'
            });
        }
    });
}
/**
 * Records which deleted unit resembles which new unit. By the time of the destroy the new unit has applied, and no plan
 * shows that any more.
 */ async function recordLookalikes(run, active, { lookalikes }) {
    const owed = run.ledger.state.rollouts.flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_7__/* .plannedRootsOf */ .L2).filter(_ledger_state_js__WEBPACK_IMPORTED_MODULE_7__/* .isOwed */ .mR);
    if (!owed.some(({ path, lookalike })=>lookalikes.has(path) && lookalikes.get(path) !== lookalike)) return;
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_24__/* .writeWave */ .Lx)(run, active, 'Note a possible move in', (_, __, state)=>{
        (0,_ledger_rollouts_js__WEBPACK_IMPORTED_MODULE_6__/* .markLookalikes */ .gu)(state, lookalikes, _workflow_checks_moves_js__WEBPACK_IMPORTED_MODULE_13__/* .possibleMoveHolds */ .f);
    });
}
// Waves whose plans differ each time that they are made.
/** Plans a wave. One that was held, or that an earlier job of this run planned, gets the same time and ids again. */ async function planRepeatably(run, active, waveContext, directory) {
    const waiting = (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtGate */ .pn)(active.wave.progress) ? active.wave.progress : undefined;
    // A wave that only waited for a freeze or a window has shown its digest to no approver.
    const wasHeld = waiting?.status === 'held' && waiting.approval.length > 0 || waiting?.holds.includes(_workflow_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_21__/* .REPEAT_HOLD */ .YW) === true;
    const isHanded = waiting !== undefined && waiting.digest === run.handed;
    const earlier = wasHeld || isHanded ? waiting.repeatable : undefined;
    const planning = await (0,_workflow_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_21__/* .planOrRepeat */ .Yb)(waveContext, active.roots, directory, earlier);
    if (planning.isRepeat && wasHeld) planning.holds.push(_workflow_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_21__/* .REPEAT_HOLD */ .YW);
    return planning;
}
/** A held wave came out with another digest. Planning once more tells moved state from an input that never settles. */ async function explainNewDigest(run, active, first) {
    const { reportBuilder } = run;
    const waveContext = await (0,_run_js__WEBPACK_IMPORTED_MODULE_24__/* .waveContextOf */ .cY)(run, active);
    const { checkout } = waveContext;
    const roots = active.roots.filter((root)=>first.changing.some(({ path })=>path === root.path));
    // A time, such as that of plantimestamp(), counts seconds.
    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(1000);
    const directory = await (0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_25__/* .newWaveDirectory */ .Pm)(checkout);
    const again = await (0,_workflow_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_21__/* .planWith */ .ap)(waveContext, (0,_workflow_digest_js__WEBPACK_IMPORTED_MODULE_15__/* .driverWave */ .M)(roots), (0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_25__/* .plansIn */ .Q5)(directory), (0,_workflow_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_21__/* .storableOf */ .ub)(first.plans)).finally(()=>(0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_25__/* .discardPlans */ .Vj)(directory));
    const second = new Map([
        ...again
    ].filter((entry)=>entry[1].kind === 'planned'));
    const changed = `The plans of ${(0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_8__/* .waveName */ .fm)(active)} changed after it was held, so its earlier digest no longer counts.`;
    if (second.size < roots.length || (await (0,_workflow_digest_js__WEBPACK_IMPORTED_MODULE_15__/* .digestWave */ .w)(roots, second, checkout))?.digest === first.digest) {
        // Stacks are generated once a run, so the second plan had the same values.
        const generated = roots.filter(({ path })=>checkout.discovery.units.get(path)?.stack);
        const files = await Promise.all(generated.map(({ path })=>(0,_discovery_units_impure_files_js__WEBPACK_IMPORTED_MODULE_4__/* .impureStackFiles */ .i)(checkout.workspace.dir, path)));
        const causes = [
            ...new Set(files.flat())
        ].map((file)=>`${file} calls timestamp() or uuid(), which give new values in every run. Move the call into the unit's terragrunt.hcl, where a held wave keeps its values.`);
        reportBuilder.warnings.push([
            changed,
            ...causes
        ].join(' '));
        return;
    }
    const shown = (plan)=>(0,_core_diff_shown_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPlanOf */ .sv)(plan, reportBuilder.secrets, {
            values: true
        });
    const unstable = [
        ...second
    ].flatMap(([root, { plan }])=>(0,_core_diff_shown_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .compareShownPlans */ .xb)(shown(first.plans.get(root)?.plan ?? plan), shown(plan)).map(({ resource, attribute })=>({
                root,
                resource,
                // The keys below an attribute may come from inside a value.
                attribute: reportBuilder.showsValues(root, checkout) ? attribute ?? '' : (attribute ?? '').replace(/\W.*/, '')
            })));
    reportBuilder.wave(active.rollout.id, active.wave.number, {
        unstable
    });
    if (unstable.length > 0) return;
    reportBuilder.warnings.push(`${changed} A sensitive value differs on every plan. Make it stable, or set the ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_9__/* .ciTerms */ .wl.input('plan-key')}, so that the very plans that were approved apply.`);
}


/***/ }),

/***/ 45714:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Hk: () => (/* binding */ bringsUnits),
  pd: () => (/* binding */ newRolloutId),
  jv: () => (/* binding */ recordChanges)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./core/units/glob.js
var glob = __webpack_require__(5154);
// EXTERNAL MODULE: ./core/units/stages.js
var units_stages = __webpack_require__(34543);
// EXTERNAL MODULE: ./ledger/migrations.js
var migrations = __webpack_require__(6607);
// EXTERNAL MODULE: ./ledger/promotion.js
var promotion = __webpack_require__(31797);
// EXTERNAL MODULE: ./ledger/pull-requests.js
var pull_requests = __webpack_require__(52076);
// EXTERNAL MODULE: ./ledger/rollouts.js
var rollouts = __webpack_require__(38744);
// EXTERNAL MODULE: ./ledger/state.js
var ledger_state = __webpack_require__(96497);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./lib/threads.js
var threads = __webpack_require__(96545);
// EXTERNAL MODULE: ./workflow/checks/former-dependencies.js
var former_dependencies = __webpack_require__(39241);
// EXTERNAL MODULE: ./workflow/context.js
var workflow_context = __webpack_require__(51831);
// EXTERNAL MODULE: ./workflow/detect.js
var detect = __webpack_require__(82921);
// EXTERNAL MODULE: ./core/state/migration-file.js
var migration_file = __webpack_require__(43691);
// EXTERNAL MODULE: ./core/state/moves.js
var moves = __webpack_require__(56934);
// EXTERNAL MODULE: ./core/state/state-file.js
var state_file = __webpack_require__(67172);
// EXTERNAL MODULE: ./workflow/checks/pulled-states.js
var pulled_states = __webpack_require__(96167);
// EXTERNAL MODULE: ./workflow/migrations/due.js
var due = __webpack_require__(13482);
// EXTERNAL MODULE: ./workflow/migrations/examine.js
var examine = __webpack_require__(34283);
// EXTERNAL MODULE: ./workflow/migrations/files.js
var files = __webpack_require__(24403);
// EXTERNAL MODULE: ./workflow/migrations/home.js
var migrations_home = __webpack_require__(75757);
;// CONCATENATED MODULE: ./workflow/migrations/deleted-files.js
// Migrations whose files were deleted too early.












/** The deleted units whose state these migrations were to take, each with a commit that had it. */ async function strandedBy(checkouts, withdrawn) {
    const stranded = new Map();
    for (const migration of withdrawn){
        for (const unit of (0,migrations/* emptiedBy */.M0)([
            migration
        ])){
            const home = await (0,migrations_home/* checkoutHaving */.KE)(checkouts, unit, migration.file);
            if (home && home !== checkouts.head) stranded.set(unit, await (0,git_history/* headOf */.Uo)(home.workspace.git));
        }
    }
    return stranded;
}
/**
 * For a ledger that is new, and so cannot tell which migrations have begun. A source that still has what its
 * destination has too would destroy that.
 */ async function refuseDeletedHalfDone(checkouts, present) {
    const { units } = checkouts.head.discovery;
    const isRun = (unit)=>units.get(unit)?.excluded === null;
    const deleted = (await deletedMigrations(checkouts)).filter(({ hash })=>!present.some((each)=>each.hash === hash)).map((each)=>({
            ...each,
            moves: each.moves.filter(({ from, to })=>from !== to && isRun(from) && isRun(to))
        }));
    const pulled = await (0,pulled_states/* pullStates */.e)(await (0,migrations_home/* unitsByCheckout */.T$)(checkouts, deleted));
    // Two states may well read the same data source.
    const isHalfDone = ({ stage, from })=>stage === 'copied' && (0,moves/* instancesAt */.eD)((0,pulled_states/* statesOf */.k)(pulled.byUnit), from).some(state_file/* isManaged */.yF);
    for (const migration of deleted){
        if ((0,examine/* stagedParts */.lJ)(migration, pulled, false).some(isHalfDone)) throw (0,due/* halfDone */.Ih)(migration.name);
    }
}
/** Each version of a migration that a commit of the branch deleted or replaced. */ async function deletedMigrations({ head: { workspace } }) {
    const { git, prefix } = workspace;
    await (0,git_history/* deepenUntil */.MZ)(git, ()=>Promise.resolve(null));
    const log = [
        'log',
        '-z',
        '--first-parent',
        '--diff-merges=first-parent',
        '--no-renames',
        '--no-show-signature'
    ];
    const shown = [
        '--diff-filter=DM',
        '--raw',
        '--no-abbrev',
        '--format='
    ];
    const words = await git.list([
        ...log,
        ...shown,
        'HEAD',
        '--',
        (0,files/* migrationsFolder */.S8)(prefix)
    ]);
    const migrations = [];
    // Each path follows its `:OLD-MODE NEW-MODE OLD-ID ...`.
    for(let index = 0; index + 1 < words.length; index += 2){
        const [id = '', name = ''] = [
            words[index]?.split(' ')[2],
            words[index + 1]
        ];
        const file = external_node_path_.posix.relative(prefix, name);
        if (external_node_path_.posix.dirname(file) !== files/* MIGRATIONS_FOLDER */.xy || !files/* YAML */.Wh.test(file)) continue;
        try {
            const moves = (0,migration_file/* parseMigration */.m)(await git.run([
                'cat-file',
                'blob',
                id
            ]), file);
            if (moves !== null) migrations.push((0,files/* migrationOf */.IC)(file, moves));
        } catch (error) {
            // A file that is not valid has never run.
            if (!(error instanceof errors/* UsageError */.eb)) throw error;
        }
    }
    return migrations;
}

// EXTERNAL MODULE: ./workflow/publish/outdated-notes.js
var outdated_notes = __webpack_require__(89874);
// EXTERNAL MODULE: ./workflow/repository/branches.js
var branches = __webpack_require__(78581);
// EXTERNAL MODULE: ./workflow/repository/commit-position.js
var commit_position = __webpack_require__(91362);
// EXTERNAL MODULE: ./workflow/repository/globs.js
var repository_globs = __webpack_require__(37706);
// EXTERNAL MODULE: ./workflow/repository/rules.js
var repository_rules = __webpack_require__(58014);
// EXTERNAL MODULE: ./workflow/selection/change.js + 3 modules
var change = __webpack_require__(40575);
// EXTERNAL MODULE: ./workflow/selection/unit-flag.js
var unit_flag = __webpack_require__(75998);
// EXTERNAL MODULE: ./features/rollout/first-run.js
var first_run = __webpack_require__(13298);
// EXTERNAL MODULE: ./features/rollout/run.js + 1 modules
var rollout_run = __webpack_require__(42677);
// EXTERNAL MODULE: ./features/rollout/unit-request.js
var unit_request = __webpack_require__(50992);
;// CONCATENATED MODULE: ./features/rollout/record.js
// Records in the ledger which units and migrations the new commits of a branch leave owed, before anything is planned.





























const RUNS_KEPT = 20;
const ASKED_KEPT = 500;
const BACKLOG_COMMITS = 20;
const newRolloutId = (head)=>`${head.slice(0, 7)}-${(0,external_node_crypto_.randomBytes)(2).toString('hex')}`;
/** Whether the run brings units of its own. The later jobs of a workflow run repeat the inputs of its first. */ function bringsUnits(context, opening, state) {
    const { base, all, units = [], asked } = opening;
    const isRecorded = asked ? state.asked?.includes(asked.key) : state.runs.includes(keyOf(context, opening) ?? '');
    return (base !== undefined || all === true || units.length > 0) && !isRecorded;
}
/** Two steps of one run that ask for different things are two requests. */ function keyOf(context, { units = [], first, replace = [], withdraw }) {
    const key = (0,workflow_context/* runKey */.r7)(context);
    const flags = [
        first && '--first',
        ...replace,
        withdraw && '--withdraw'
    ];
    return key && [
        key,
        ...units,
        ...flags.filter(Boolean)
    ].join(' ');
}
/** Makes owed all that came since the commit last seen, before anything runs. */ async function recordChanges(run, position, opening) {
    const { context, ledger, checkouts, reportBuilder, head, branch } = run;
    const { git, config } = context.workspace;
    const { discovery } = checkouts.head;
    const running = [
        ...discovery.units.values()
    ].filter((unit)=>unit.excluded === null).map((unit)=>unit.path);
    (0,commit_position/* refuseAny */.nV)('These units are not committed', await discovery.uncommitted(running));
    // In a workflow only the job can have made them, and steps leave theirs behind.
    if (context.run === null && config.steps.length === 0) {
        (0,commit_position/* refuseAny */.nV)('git neither tracks nor ignores these files', run.guard.strayCode());
    }
    const selected = bringsUnits(context, opening, ledger.state);
    const named = selected && opening.base !== undefined ? await (0,git_history/* mergeBaseWith */.O$)(git, opening.base) : null;
    const { seen } = ledger.state;
    const rewritten = position === 'rewritten';
    const since = rewritten ? null : seen;
    const backlog = await (0,first_run/* backlogOf */.xo)(run);
    if (backlog.all && selected && !opening.all) {
        reportBuilder.warnings.push('An earlier first run asked for every unit and did not record that, so every unit is owed.');
    }
    const candidates = new Set([
        ...backlog.bases,
        named,
        since
    ].filter((base)=>base !== null));
    const bases = [
        ...candidates
    ].filter((base)=>base !== head);
    const everything = backlog.all || selected && opening.all === true ? detect.ALL_UNITS_REASON : null;
    const all = rewritten ? `the history of ${branch} was rewritten` : everything;
    const origin = rewritten ? await afterRewrite(run, seen) : backlog.bases[0] ?? since ?? named ?? await (0,git_history/* parentOf */.Pp)(git, head) ?? head;
    const otherBranchOf = await (0,branches/* otherBranchLookup */.dv)(context, branch, origin);
    const ended = await endedProposals(run);
    const also = new Map(ended.flatMap(({ number, units })=>units.map(({ path })=>[
                path,
                (0,pull_requests/* leftBy */.jf)(number)
            ])));
    const handover = await (0,branches/* findRemappedUnits */.Lw)(context, branch, origin, ledger.state, discovery.units);
    for (const [path, reason] of handover.taken)also.set(path, reason);
    reportBuilder.warnings.push(...handover.warnings);
    const globs = selected && opening.units || [];
    const chosen = (0,unit_flag/* selectUnits */.g)(globs, discovery.units, otherBranchOf);
    for (const [path, reason] of opening.withdraw ? [] : chosen)also.set(path, reason);
    const compared = rewritten ? [] : bases;
    const { tidy, ...arrivals } = await findNewMigrations(run, compared, otherBranchOf);
    const { migrations, emptied } = arrivals;
    const extent = {
        bases: compared,
        all,
        merged: true,
        otherBranchOf,
        also,
        owedStacks: ledger.state.stacks
    };
    const { roots, spared, warnings, errors, stacks } = await (0,change/* findChange */.Y)(checkouts, {
        ...extent,
        ...arrivals
    });
    await (0,first_run/* holdEarlierDestroys */.Xg)(git, backlog, roots);
    for (const error of errors)reportBuilder.error(error);
    reportBuilder.warnings.push(...warnings, ...ended.flatMap((proposal)=>orphansOf(proposal, discovery.units, roots)));
    const hasCommits = roots.length > 0 && context.forge !== null && origin !== null && origin !== head;
    // The backlog can reach back to the commit that added the workflow, and every pull request since would get a note.
    const most = backlog.bases.length > 1 ? BACKLOG_COMMITS : undefined;
    const commits = hasCommits ? (await (0,git_history/* commitsBetween */.$q)(git, origin, head)).slice(0, most) : [];
    const pullRequests = commits.length > 0 ? await context.forge?.mergedPullRequests(commits, branch) ?? [] : [];
    const onlyMovesOn = roots.length === 0 && position === 'ahead' && seen !== null;
    const newRules = onlyMovesOn && (await (0,repository_rules/* rulesDiffer */.cd)(context.workspace, seen, head)).length > 0;
    const owed = ledger.state.rollouts.flatMap(ledger_state/* rootsOf */.RD).filter(ledger_state/* isOwed */.mR);
    // An exclusion that matches nothing must not let a destroy that is already owed go on.
    await (0,repository_globs/* refuseWrongGlobs */.ZU)(context.workspace, [
        ...discovery.units.keys(),
        ...owed.map(({ path })=>path)
    ]);
    await discovery.synthesize(owed.map(({ path })=>path));
    const after = await (0,former_dependencies/* previousReaders */.yi)(checkouts, owed, roots);
    const id = newRolloutId(head);
    const recordRequest = await (0,unit_request/* checkRequest */.y)(run, selected ? opening : {}, [
        ...chosen.keys()
    ], newRolloutId(head));
    const stages = roots.length > 0 ? await stageOrdersSince(run, [
        origin,
        ...backlog.bases
    ]) : [];
    const isExcluded = (0,glob/* matcher */.jN)(config.terragrunt.exclude);
    const isSpared = (path)=>rewritten || isExcluded(path) || spared.has(path) || emptied.has(path);
    const spent = ended.flatMap(({ rollouts })=>rollouts.flatMap((rollout)=>rollout.spent));
    const isOpen = (number)=>!ended.some((proposal)=>proposal.number === number);
    const reopened = ledger.state.proposals.flatMap(({ number, closed })=>closed && isOpen(number) ? [
            number
        ] : []);
    const isFirst = seen === null || backlog.entries.length > 0;
    const startedFrom = isFirst ? await (0,first_run/* earliestStart */.gl)(git, ledger.state, bases[0] ?? head) : ledger.state.startedFrom;
    const edit = (state)=>{
        const key = keyOf(context, opening);
        state.startedFrom = all === null ? startedFrom : null;
        state.backlog = state.backlog.filter((base)=>!backlog.entries.includes(base));
        state.seen = head;
        state.stacks = stacks.map((stack)=>({
                ...stack,
                since: stack.since ?? head
            }));
        if (handover.mappings) state.mappings = handover.mappings;
        else delete state.mappings;
        if (selected && opening.asked) state.asked = [
            ...state.asked ?? [],
            opening.asked.key
        ].slice(-ASKED_KEPT);
        else if (selected && key !== null) state.runs = [
            ...state.runs,
            key
        ].slice(-RUNS_KEPT);
        if (newRules) (0,rollouts/* replaceRules */.St)(state, head);
        state.proposals = state.proposals.filter(({ number })=>isOpen(number));
        for (const proposal of state.proposals)if (reopened.includes(proposal.number)) proposal.closed = false;
        // A pull request that has another base branch now is still open, so nothing else frees its locks.
        state.locks = state.locks.filter(({ pullRequest })=>isOpen(pullRequest));
        const rules = {
            rules: origin,
            joinedRules: backlog.bases
        };
        const push = {
            id,
            commit: head,
            ...rules,
            rewritten,
            pullRequests,
            roots,
            after,
            spent,
            migrations,
            stages
        };
        tidy(state);
        if (newRules) (0,rollouts/* replaceStages */.kd)(state, (0,units_stages/* stageOrdersOf */.vV)(config), discovery.units);
        state.outdating.push(...(0,outdated_notes/* outdatingOf */.X)(context, head, roots));
        (0,promotion/* keepingFailedModules */.ml)(state, discovery, ()=>{
            if (roots.length + migrations.length > 0) (0,rollouts/* openRollout */.WV)(state, push, discovery.units);
        });
        recordRequest(state);
        (0,rollouts/* reviewOwedRoots */.fU)(state, discovery.units, isSpared, otherBranchOf);
    };
    await run.guard.verify();
    const trial = structuredClone(ledger.state);
    edit(trial);
    if (!(0,external_node_util_.isDeepStrictEqual)(trial, ledger.state)) await (0,rollout_run/* writeRollouts */.SX)(run, `Record ${head.slice(0, 7)}`, edit);
    for (const { path, state } of ledger.state.rollouts.flatMap(ledger_state/* rootsOf */.RD)){
        const why = discovery.units.has(path) ? 'excluded' : 'not found as a unit';
        if (state === 'parked') reportBuilder.warnings.push(`${path} is parked: it is owed a change, but it is ${why}.`);
    }
}
/** Like the gate, the stages are those from before the change, and also those of the newest commit and its parent. */ async function stageOrdersSince({ context: { workspace }, head }, rules) {
    const commits = new Set([
        ...rules,
        rules[0] === head ? null : await (0,git_history/* parentOf */.Pp)(workspace.git, head)
    ]);
    const configs = [];
    for (const commit of commits)configs.push(await (0,repository_rules/* configAt */.ES)(workspace, commit));
    return (0,units_stages/* stageOrdersOf */.vV)(...configs, workspace.config);
}
/** Reports what a rewrite of the branch took away. Returns the last commit that both histories share. */ async function afterRewrite({ context, checkouts, reportBuilder, head, branch }, seen) {
    const { git } = context.workspace;
    reportBuilder.warnings.push(`The commit last applied is no longer on ${branch}, so every unit is owed and every wave needs an approval.`);
    if (seen === null || await (0,git_history/* findCommit */.fq)(git, seen) === null) {
        reportBuilder.warnings.push('That commit is lost, so the units that went with it cannot be named. None is destroyed.');
        return null;
    }
    for (const { path } of (await checkouts.head.discovery.reach(seen)).vanished){
        reportBuilder.warnings.push(`${path} vanished with the rewrite and is not destroyed. To destroy it, restore and delete it.`);
    }
    return (0,git_history/* mergeBase */.wu)(git, seen, head);
}
/**
 * The pull requests that applied before a merge and are no longer open, so that their units go back to the branch. The
 * forge is asked, since the event of a close can be dropped and a pull request can be reopened.
 */ async function endedProposals({ context, ledger, branch, head }) {
    const ended = [];
    const { proposals } = ledger.state;
    const states = await context.forge?.pullRequestStates(proposals.map(({ number })=>number));
    for (const proposal of proposals){
        const pull = states?.get(proposal.number);
        // A run for a commit from before the merge would take its changes back.
        const isIn = pull?.state === 'merged' && await (0,git_history/* tipOf */.nM)(context.workspace.git, branch) === head;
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
    const names = (0,errors/* someOf */.yU)(orphans.map(({ path })=>path));
    return orphans.length > 0 ? [
        `${(0,threads/* threadName */.CB)(number)} created ${names}, which this branch does not have. The resources remain.`
    ] : [];
}
/** The `migrations` that no rollout owes yet. `tidy` forgets those whose files are gone or say something else now. */ async function findNewMigrations(run, bases, otherBranchOf) {
    const { context, checkouts, ledger, reportBuilder, head } = run;
    const { workspace } = context;
    const query = {
        bases,
        otherBranchOf,
        state: ()=>Promise.resolve(ledger.state)
    };
    const { open, all, emptied, warnings } = await (0,due/* dueMigrations */.Eh)(checkouts, query);
    reportBuilder.warnings.push(...warnings);
    (0,due/* refuseAbandoned */.TK)(ledger.state, all);
    if (!await ledger.hasHistory()) await refuseDeletedHalfDone(checkouts, all);
    const committed = open.length > 0 ? await (0,files/* filesAt */.Tl)(workspace, head) : new Set();
    const loose = open.flatMap(({ file })=>committed.has(file) ? [] : external_node_path_.posix.join(workspace.prefix, file));
    (0,commit_position/* refuseAny */.nV)('These migrations are not committed', loose);
    const isSame = (one)=>(other)=>one.name === other.name && one.hash === other.hash;
    const owed = ledger.state.rollouts.flatMap(migrations/* owedMigrations */.TE);
    for (const { file, moves } of owed.filter(({ name })=>!all.some((each)=>each.name === name))){
        const sources = [
            ...new Set(moves.map(({ from })=>from))
        ].join(' and ');
        reportBuilder.warnings.push(`${file} was deleted before it ran. What it named stays in the state of ${sources}.`);
    }
    // A file that was only found may have run long ago.
    const withdrawn = owed.filter((each)=>each.fresh && !open.some(isSame(each)));
    const stranded = await strandedBy(checkouts, withdrawn);
    for (const unit of (0,migrations/* emptiedBy */.M0)(open))stranded.delete(unit);
    const tidy = (state)=>{
        (0,migrations/* withdrawMigrations */.wM)(state.rollouts, (each)=>open.some(isSame(each)), checkouts.head.discovery.units);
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
        stranded,
        tidy
    };
}


/***/ }),

/***/ 11536:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HA: () => (/* binding */ warnOfUnreplaced),
/* harmony export */   bR: () => (/* binding */ endReplacing),
/* harmony export */   pe: () => (/* binding */ beginReplacing),
/* harmony export */   sP: () => (/* binding */ dropOvertakenReplacing),
/* harmony export */   tG: () => (/* binding */ resumeReplacing)
/* harmony export */ });
/* harmony import */ var _core_plan_replace_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60104);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16957);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
/* harmony import */ var _workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24639);
/* harmony import */ var _holds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10466);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42677);
// Makes a replacement happen once. The write that starts an apply takes the request off the unit, and the request comes
// back only where the replacement is known not to have begun.






/** The lineage and serial of each root's state, where they can be read. */ async function versionsOf({ checkouts }, roots) {
    const found = roots.length > 0 ? await checkouts.head.driver.stateVersions(roots.map(({ path })=>path)) : [];
    return new Map([
        ...found
    ].flatMap(([path, { state }])=>state ? [
            [
                path,
                `${state.lineage} ${state.serial}`
            ]
        ] : []));
}
/** Edits those of the active wave's roots that were asked to replace something, as the ledger has them by then. */ function editOfReplacing({ rollout, roots }, edit) {
    const paths = roots.filter(({ replace })=>replace).map(({ path })=>path);
    return ({ rollouts })=>{
        const recorded = rollouts.filter(({ id })=>id === rollout.id).flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedRootsOf */ .L2);
        for (const root of recorded)if (paths.includes(root.path)) edit(root);
    };
}
/** For the write that starts the apply of the wave's roots. */ async function beginReplacing(run, active) {
    const versions = await versionsOf(run, active.roots.filter(({ replace })=>replace));
    return editOfReplacing(active, (root)=>{
        if (root.replace) root.replacing = {
            addresses: root.replace,
            before: versions.get(root.path) ?? null
        };
        delete root.replace;
    });
}
/** For the write that ends it. */ function endReplacing({ reportBuilder }, active, { applied, failed }) {
    return editOfReplacing(active, (root)=>{
        const { path, state, replacing } = root;
        if (replacing === undefined || state === 'applied') return;
        const { progress = [] } = reportBuilder.ofRoot(active.rollout.id, path);
        const resultOf = (address)=>{
            if (applied.includes(path)) return 'done';
            // A plan that has neither applied nor failed was stale.
            return failed.includes(path) ? progress.find((each)=>each.address === address)?.result : 'not_started';
        };
        const untouched = replacing.addresses.filter((address)=>resultOf(address) === 'not_started');
        const addresses = replacing.addresses.filter((address)=>![
                'done',
                'not_started'
            ].includes(resultOf(address) ?? ''));
        root.replace = untouched.length > 0 ? untouched : undefined;
        root.replacing = addresses.length > 0 ? {
            ...replacing,
            addresses
        } : undefined;
    });
}
/** Asks again for the replacements of an apply that failed or died without writing the state. */ async function resumeReplacing(run, active) {
    const begun = active.roots.filter((root)=>root.replacing && !(0,_holds_js__WEBPACK_IMPORTED_MODULE_4__/* .isAskedAgain */ .N_)(root));
    const versions = await versionsOf(run, begun);
    const isUntouched = ({ path, replacing })=>replacing !== undefined && versions.get(path) === replacing.before;
    const askedAgain = ({ path })=>`An earlier apply of ${path} ended without writing its state, so its replacement is asked for again. Before you approve, check that it has left no new object behind.`;
    const warnings = begun.flatMap((root)=>isUntouched(root) ? askedAgain(root) : (0,_holds_js__WEBPACK_IMPORTED_MODULE_4__/* .unfinishedReplacement */ .Ij)(root));
    run.reportBuilder.warnings.push(...warnings);
    if (!begun.some(isUntouched)) return active;
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .writeWave */ .Lx)(run, active, 'Ask again for the replacements of', ({ roots })=>{
        for (const root of roots.filter(isUntouched)){
            root.replace = [
                ...new Set([
                    ...root.replace ?? [],
                    ...root.replacing?.addresses ?? []
                ])
            ];
        }
    });
    return (0,_workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_3__/* .refreshed */ .tA)(run, active) ?? active;
}
/**
 * Takes back a request that was repeated, if the state has been written since. The binary of a killed run can live on,
 * and make the replacement after the next run has found the state untouched.
 */ async function dropOvertakenReplacing(run, active) {
    const repeated = active.roots.filter(_holds_js__WEBPACK_IMPORTED_MODULE_4__/* .isAskedAgain */ .N_);
    const versions = await versionsOf(run, repeated);
    const isWritten = ({ path, replacing })=>versions.has(path) && versions.get(path) !== replacing?.before;
    if (!repeated.some(isWritten)) return active;
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .writeWave */ .Lx)(run, active, 'Drop the repeated replacements of', (wave)=>{
        for (const root of wave.roots.filter(isWritten)){
            const others = (root.replace ?? []).filter((address)=>!root.replacing?.addresses.includes(address));
            root.replace = others.length > 0 ? others : undefined;
        }
        (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .advanceWave */ .is)(wave, {
            kind: 'roots-changed'
        });
    });
    return (0,_workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_3__/* .refreshed */ .tA)(run, active) ?? active;
}
/** A commit that came after the request may have moved or removed the resource. */ function warnOfUnreplaced({ reportBuilder }, { roots }, plans) {
    for (const { path, replace = [] } of roots){
        const plan = replace.length > 0 ? plans.get(path)?.plan : undefined;
        for (const { message } of plan ? (0,_core_plan_replace_js__WEBPACK_IMPORTED_MODULE_0__/* .whyNotReplaced */ .g)(plan, replace, reportBuilder.secrets) : []){
            reportBuilder.warnings.push(`${path}: ${message}`);
        }
    }
}


/***/ }),

/***/ 42677:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  EK: () => (/* binding */ afterApplyOf),
  Rv: () => (/* binding */ gateOf),
  oA: () => (/* binding */ goOnPast),
  CO: () => (/* binding */ goOnPastFailure),
  n$: () => (/* binding */ noteTimes),
  yM: () => (/* binding */ recordEvent),
  C5: () => (/* binding */ recordFailure),
  lO: () => (/* binding */ refuseOtherBranches),
  cY: () => (/* binding */ waveContextOf),
  SX: () => (/* binding */ writeRollouts),
  Lx: () => (/* binding */ writeWave)
});

// EXTERNAL MODULE: ./core/wave-progress.js
var wave_progress = __webpack_require__(16957);
// EXTERNAL MODULE: ./ledger/rollouts.js
var rollouts = __webpack_require__(38744);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./core/units/graph.js
var graph = __webpack_require__(29214);
// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
// EXTERNAL MODULE: ./ledger/waves.js
var waves = __webpack_require__(67030);
;// CONCATENATED MODULE: ./ledger/set-aside.js
// Lets a rollout go on past units that cannot apply now: they have failed, are frozen, or wait for a hotfix.





/**
 * Sets these roots of the wave aside, with all that must come after them: their dependents and the later stages. Each
 * wave that has such roots and others too is split in two, and the part that can go on `passes` the roots set aside.
 * The roots themselves stay in `wave`. Nothing passes migrations.
 */ function setAside(rollout, wave, paths, units) {
    const stuck = (0,waves/* dueIn */.M_)(wave).filter(({ path })=>paths.includes(path));
    if (stuck.length === 0 || wave.migrations || (0,waves/* sharedApplyOf */.X$)(wave)) return;
    const dependents = (0,graph/* descendants */.DG)(units, paths);
    const aside = [];
    const canGoOn = (root, own)=>{
        if (own === wave) return root.state === 'due' && !stuck.includes(root);
        if (!(0,state/* isOwed */.mR)(root) || !(0,external_node_util_.isDeepStrictEqual)(own.stage, wave.stage)) return false;
        return root.destroy ? !aside.some((other)=>isBeforeDestroy(other, root)) : !dependents.has(root.path);
    };
    const index = rollout.waves.indexOf(wave);
    const parts = rollout.waves.slice(index).flatMap((each)=>{
        const free = new Set(each.roots.filter((root)=>canGoOn(root, each)));
        const kept = each.roots.filter((root)=>!free.has(root));
        const stopped = each === wave ? stuck : kept.filter(state/* isOwed */.mR);
        aside.push(...stopped);
        if (free.size === 0) return [
            each
        ];
        const passes = [
            ...new Set([
                ...each.passes ?? [],
                ...aside.map(({ path })=>path)
            ])
        ];
        if (stopped.length === 0) return [
            Object.assign(each, {
                passes
            })
        ];
        each.roots = kept;
        // A digest was over all the roots. A failure stays with those that failed.
        if (each.progress.status !== 'failed') (0,wave_progress/* advanceWave */.is)(each, {
            kind: 'roots-changed'
        });
        return [
            each,
            {
                ...each,
                roots: [
                    ...free
                ],
                progress: wave_progress/* PENDING */.eG,
                passes
            }
        ];
    });
    const { number } = wave;
    rollout.waves = [
        ...rollout.waves.slice(0, index),
        ...parts
    ];
    for (const [offset, part] of parts.entries())part.number = number + offset;
}
/** A unit that came with the deletion may be the deleted unit under a new path, which only its plan can tell. */ function isBeforeDestroy(other, { path, destroy }) {
    if (!destroy?.readBy || !destroy.added || other.destroy?.reads.includes(path)) return true;
    const near = [
        ...destroy.reads,
        ...destroy.readBy,
        ...destroy.added
    ];
    return near.includes(other.path) || near.includes(other.was?.path ?? other.path);
}

// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./workflow/context.js
var context = __webpack_require__(51831);
// EXTERNAL MODULE: ./workflow/gate-context.js
var gate_context = __webpack_require__(24639);
// EXTERNAL MODULE: ./workflow/repository/branches.js
var branches = __webpack_require__(78581);
// EXTERNAL MODULE: ./workflow/state-locks.js
var state_locks = __webpack_require__(85448);
// EXTERNAL MODULE: ./workflow/steps/after-apply.js
var after_apply = __webpack_require__(13511);
// EXTERNAL MODULE: ./features/rollout/holds.js
var rollout_holds = __webpack_require__(10466);
;// CONCATENATED MODULE: ./features/rollout/run.js
// What a run that has the lease works with, and how it writes rollouts to the ledger.











/**
 * What a rollout's note shows. New rules alone must not rewrite a note, since only the run that planned a held wave has
 * its details.
 */ const shown = (rollout)=>JSON.stringify({
        ...rollout,
        rules: null
    });
/** Writes under the lease. Rollouts that owe nothing more move to the outbox, `untold`, until they are published. */ async function writeRollouts(run, message, edit, entry) {
    const { context, lease, touched, proposal } = run;
    let changed = [];
    await lease.update(message, (state)=>{
        const before = new Set(state.rollouts.map(shown));
        edit(state);
        changed = state.rollouts.filter((rollout)=>!before.has(shown(rollout)));
        (0,rollouts/* closeEndedRollouts */.Tq)(state);
        const ended = context.forge && !proposal ? changed.filter((rollout)=>!state.rollouts.includes(rollout)) : [];
        state.untold.push(...ended.map((rollout)=>({
                rollout,
                at: new Date().toISOString()
            })));
    }, entry);
    for (const rollout of changed)touched.set(rollout.id, rollout);
}
/**
 * Edits the active wave as the ledger has it now. Only the end of an apply, which has an `entry`, is written whatever
 * has become of the checkout: any other outcome may rest on files that are not the commit's.
 */ async function writeWave(run, active, verb, edit, entry) {
    if (entry === undefined && await run.guard.changed() !== null) {
        for (const { path } of active.roots)run.reportBuilder.forget(active.rollout.id, path);
        await run.guard.verify();
    }
    const find = (state)=>{
        const rollout = state.rollouts.find(({ id })=>id === active.rollout.id);
        const wave = rollout?.waves.find(({ number })=>number === active.wave.number);
        if (!rollout || !wave) throw new errors/* UserError */.yo(`The ledger no longer has ${(0,waves/* waveName */.fm)(active)}. Run again.`);
        edit(wave, rollout, state);
    };
    return writeRollouts(run, `${verb} ${(0,waves/* waveName */.fm)(active)}`, find, entry);
}
/** Within a write: keeps the times by which later plans are shared among jobs. */ function noteTimes({ context, checkouts, seconds }, state) {
    const times = Object.entries({
        ...state.seconds,
        ...Object.fromEntries(seconds)
    });
    const current = times.filter(([path])=>checkouts.head.discovery.units.has(path));
    state.seconds = context.workspace.config.waves.jobs > 1 ? Object.fromEntries(current) : undefined;
}
function recordEvent(run, active, verb, event) {
    return writeWave(run, active, verb, (wave, rollout)=>{
        (0,wave_progress/* advanceWave */.is)(wave, event);
        goOnPastFailure(run, wave, rollout);
    });
}
/** Within a write: if the wave has failed, notes on which modules, and lets all that the failure does not stop go on. */ function goOnPastFailure(run, wave, rollout) {
    const { progress } = wave;
    if (progress.status !== 'failed' || wave.migrations) return;
    for (const root of wave.roots.filter(({ path, destroy })=>!destroy && progress.roots.includes(path))){
        root.failedOn = [
            ...new Set([
                ...root.failedOn ?? [],
                ...run.checkouts.head.discovery.modulesOf(root.path)
            ])
        ];
    }
    goOnPast(run, wave, rollout, progress.roots);
}
function goOnPast({ context, checkouts }, wave, rollout, paths) {
    // An earlier release did not record which waves are the canary's.
    if (rollout.stages === undefined && context.workspace.config.waves.canary.length > 0) return;
    setAside(rollout, wave, paths, checkouts.head.discovery.units);
}
function recordFailure(run, active, faults) {
    for (const [path, cause] of faults)run.reportBuilder.ended(active.rollout.id, path, {
        kind: 'failed',
        cause,
        log: ''
    });
    return recordEvent(run, active, 'Fail', {
        kind: 'failed',
        run: (0,context/* runKey */.r7)(run.context),
        roots: [
            ...faults.keys()
        ]
    });
}
/** The wave as the gated sequence takes it. */ function gateOf(run, active, planned, share = waves/* WHOLE */.Ef) {
    // A step may have held these plans in another job, such as a share that came first.
    const holds = [
        ...new Set([
            ...(0,rollout_holds/* holdsOf */.e8)(run, active, planned),
            ...(0,gate_context/* recordedAtGate */.dd)(run, active)?.holds ?? []
        ])
    ];
    const plan = {
        digest: planned.digest,
        changing: planned.changing,
        holds
    };
    const write = (verb, edit, entry)=>{
        const both = (wave, rollout, state)=>{
            edit(wave, rollout, state);
            goOnPastFailure(run, wave, rollout);
        };
        return writeWave(run, active, verb, both, entry);
    };
    return {
        ...run,
        kind: 'wave',
        active,
        plan,
        share,
        write
    };
}
async function waveContextOf({ context, reportBuilder, checkouts, guard, ledger, lease }, { rollout, wave, roots }) {
    const checkout = await checkouts.of(roots);
    const watchLocks = (plan)=>(0,state_locks/* watchPlanLocks */.xe)({
            context,
            ledger,
            lease
        }, plan);
    return {
        context,
        reportBuilder,
        checkout,
        guard,
        watchLocks,
        rollout: rollout.id,
        wave: wave.number
    };
}
async function refuseOtherBranches({ context, branch }, paths) {
    const otherBranchOf = await (0,branches/* otherBranchLookup */.dv)(context, branch, null);
    const foreign = paths.find((path)=>otherBranchOf(path) !== null);
    if (foreign !== undefined) throw new errors/* UserError */.yo(`${foreign} is not applied from ${branch}: see apply.branches.`);
}
function afterApplyOf(run, waveContext, plans) {
    return new after_apply/* AfterApply */.$(waveContext, run.ledger, (message, edit)=>writeRollouts(run, message, edit), plans);
}


/***/ }),

/***/ 28374:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HN: () => (/* binding */ writeManifest),
/* harmony export */   MM: () => (/* binding */ loadStoredPlans),
/* harmony export */   MU: () => (/* binding */ inspectWave),
/* harmony export */   Pm: () => (/* binding */ newWaveDirectory),
/* harmony export */   Q5: () => (/* binding */ plansIn),
/* harmony export */   VX: () => (/* binding */ restorePlans),
/* harmony export */   Vj: () => (/* binding */ discardPlans),
/* harmony export */   eT: () => (/* binding */ hasManifest),
/* harmony export */   g0: () => (/* binding */ awaitGate)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(97765);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16957);
/* harmony import */ var _execution_scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53775);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39075);
/* harmony import */ var _report_schema_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26568);
/* harmony import */ var _workflow_approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8443);
/* harmony import */ var _workflow_approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(11657);
/* harmony import */ var _workflow_checks_former_dependencies_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(39241);
/* harmony import */ var _workflow_context_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(51831);
/* harmony import */ var _workflow_digest_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(27042);
/* harmony import */ var _workflow_gate_judge_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(42041);
/* harmony import */ var _workflow_gate_waits_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(5544);
/* harmony import */ var _workflow_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(96904);
/* harmony import */ var _workflow_policy_check_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(62559);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(78581);
/* harmony import */ var _workflow_steps_steps_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(71275);
/* harmony import */ var _holds_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(10466);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(42677);
// A wave's saved plans between its plan and its apply: in a private directory and, with a plan key, in the store too.























/**
 * What policy and cost found in a wave's plans. It is saved with the plans, so that a later job need not check again.
 */ const inspectionSchema = zod__WEBPACK_IMPORTED_MODULE_21__/* .object */ .Ikc({
    /** The commits whose policy and cost rules the plans met. The last is the one that planned them. */ rules: zod__WEBPACK_IMPORTED_MODULE_21__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_21__/* .string */ .YjP().nullable()),
    holds: zod__WEBPACK_IMPORTED_MODULE_21__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_21__/* .string */ .YjP()),
    cost: _report_schema_js__WEBPACK_IMPORTED_MODULE_7__/* .waveSchema */ .nG.shape.cost,
    roots: zod__WEBPACK_IMPORTED_MODULE_21__/* .array */ .YOg(_report_schema_js__WEBPACK_IMPORTED_MODULE_7__/* .rootSchema */ .qt.pick({
        path: true,
        cost: true,
        policy: true
    }))
});
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_21__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_21__/* .literal */ .euz(1),
    checkout: zod__WEBPACK_IMPORTED_MODULE_21__/* .string */ .YjP(),
    stepHolds: zod__WEBPACK_IMPORTED_MODULE_21__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_21__/* .string */ .YjP()).default([]),
    inspection: inspectionSchema.default({
        rules: [],
        holds: [],
        cost: null,
        roots: []
    })
});
/** The part of the directory that is the driver's. */ const plansIn = (directory)=>node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'plans');
const manifestIn = (directory)=>node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'terragucci-wave.json');
const labelOf = ({ rollout }, digest)=>`${rollout.id} ${digest}`;
async function newWaveDirectory({ workspace }) {
    const directory = await (0,_execution_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .newPlansDirectory */ .KH)(workspace.scratch);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(plansIn(directory), {
        mode: 0o700
    });
    return directory;
}
/** Marks a directory whose plans have passed every check. */ function writeManifest(directory, manifest) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(manifestIn(directory), JSON.stringify({
        format: 1,
        ...manifest
    }));
}
const hasManifest = (directory)=>directory !== '' && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(manifestIn(directory));
/** Saved plans hold state in clear. */ const discardPlans = (directory)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(directory, {
        recursive: true,
        force: true
    });
/**
 * The plans in a directory. Their digest is worked out again, from them and from this checkout. A share names its own
 * units in `only`: the others count for the digest, and cannot be applied.
 */ async function restorePlans(run, active, directory, only) {
    const checkout = await run.checkouts.of(active.roots);
    const manifest = manifestSchema.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(manifestIn(directory), 'utf8')));
    await (0,_workflow_checks_former_dependencies_js__WEBPACK_IMPORTED_MODULE_10__/* .collectOldWaveSecrets */ .Sg)(run.checkouts, active, run.reportBuilder);
    const plans = await checkout.driver.restore(plansIn(directory), only);
    const digested = await (0,_workflow_digest_js__WEBPACK_IMPORTED_MODULE_12__/* .digestWave */ .w)(active.roots, plans, checkout, manifest.checkout);
    const { progress } = active.wave;
    if (!(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtGate */ .pn)(progress) || digested?.digest !== progress.digest) return null;
    if (digested.changing.length !== active.roots.length) return null;
    for (const [unit, planned] of plans)run.reportBuilder.planned(active.rollout.id, unit, planned, checkout);
    const { holds } = await reuseInspection(run, active, plans, manifest.inspection);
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
/** The plans that the store has for a waiting wave. Null where there are none, or none that can be trusted. */ async function loadStoredPlans(run, active, only) {
    const { store, workspace } = run.context;
    const { progress } = active.wave;
    if (store === null || !(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtGate */ .pn)(progress) || progress.saved === null) return null;
    const directory = await (0,_execution_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .newPlansDirectory */ .KH)(workspace.scratch);
    let fault = 'They do not have the digest that was held.';
    try {
        await refuseUntrusted(run, progress.saved);
        await store.load(progress.saved, labelOf(active, progress.digest), directory);
        // Reading a plan takes an init, and this runner has had no step yet.
        const steps = await (0,_workflow_steps_steps_js__WEBPACK_IMPORTED_MODULE_18__/* .runSteps */ .rl)(await (0,_run_js__WEBPACK_IMPORTED_MODULE_20__/* .waveContextOf */ .cY)(run, active), 'before init', only ?? (0,_workflow_digest_js__WEBPACK_IMPORTED_MODULE_12__/* .driverWave */ .M)(active.roots).paths);
        for (const [unit, cause] of steps.failed)throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_22__/* .UserError */ .yo(`${unit}: ${cause}`);
        const saved = await restorePlans(run, active, directory, only);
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
        fault = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_22__/* .messageOf */ .bD)(error);
    }
    await discardPlans(directory);
    run.reportBuilder.warnings.push(`The saved plans of ${(0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_5__/* .waveName */ .fm)(active)} were not used, and it is planned again. ${fault}`);
    return null;
}
/** Any branch's workflow can read the key and write the ledger, and a plan file holds code that no digest covers. */ async function refuseUntrusted({ context, branch }, saved) {
    const { ci, run, workspace } = context;
    // The store then looks among this run's own artifacts alone.
    if (saved.run === run?.id) return;
    const origin = await ci?.artifactOrigin(saved.artifact);
    if (!origin) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_22__/* .UserError */ .yo('Their artifact has expired or is gone.');
    // A comment's run is on the default branch, whichever branch it applies.
    const isTrusted = [
        branch,
        await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_17__/* .defaultBranchOf */ .dV)(context)
    ].includes(origin.branch);
    const tip = isTrusted ? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .tipOf */ .nM)(workspace.git, origin.branch) : null;
    if (tip === null || !await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .isAncestor */ .QX)(workspace.git, origin.commit, tip)) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_22__/* .UserError */ .yo(`Their artifact was not uploaded by a run on ${branch}.`);
    }
}
/** Asks the gate about a wave that was just planned, and stores the plans that a later job needs. */ async function awaitGate(run, active, saved, handOver) {
    const { context, reportBuilder, head } = run;
    const { digest, changing, directory, migrations: moving } = saved;
    const holds = (0,_holds_js__WEBPACK_IMPORTED_MODULE_19__/* .holdsOf */ .e8)(run, active, saved);
    const { verdict, approval, missing } = await (0,_workflow_gate_judge_js__WEBPACK_IMPORTED_MODULE_13__/* .judge */ .S4)(run, active, {
        digest,
        changing,
        holds
    });
    const waits = (0,_workflow_gate_waits_js__WEBPACK_IMPORTED_MODULE_14__/* .distinct */ .dM)(await (0,_workflow_gate_waits_js__WEBPACK_IMPORTED_MODULE_14__/* .waitsOf */ .yI)(run, active.rollout, changing.map(({ path })=>path)));
    const isWaiting = waits.length > 0;
    const approved = isWaiting && verdict.kind === 'approved' && {
        approved_by: verdict.by
    };
    reportBuilder.wave(active.rollout.id, active.wave.number, {
        missing,
        ...approved
    });
    const status = verdict.kind === 'held' || isWaiting ? 'held' : 'planned';
    const isKept = !moving && (isWaiting ? verdict.kind !== 'free' : status === 'held' || handOver);
    const stored = isKept ? await context.store?.save(directory, labelOf(active, digest)) : null;
    const key = (0,_workflow_context_js__WEBPACK_IMPORTED_MODULE_11__/* .runKey */ .r7)(context);
    const earlier = active.wave.progress;
    const same = (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtGate */ .pn)(earlier) && earlier.digest === digest ? earlier : null;
    // A job that was handed the digest has had its review, perhaps in a later attempt of the run.
    const asked = same?.run === key || run.handed === digest ? same : null;
    const reviews = asked?.reviews ?? (approval.includes('environment') ? await (0,_workflow_approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .reviewsSoFar */ .nj)(context) : []);
    const waiting = {
        digest,
        commit: head,
        run: asked?.run ?? key,
        approval,
        holds,
        reviews,
        shown: same?.shown ?? []
    };
    const repeatable = (0,_workflow_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_15__/* .repeatableOf */ .t3)(saved.plans, digest) ?? same?.repeatable;
    return {
        status,
        ...waiting,
        ...isWaiting && {
            waits
        },
        saved: stored ?? null,
        sharing: null,
        repeatable
    };
}
async function inspectWave(run, active, plans) {
    const { reportBuilder } = run;
    const { id } = active.rollout;
    const rules = await (0,_workflow_approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_8__/* .rulesCommits */ .Y)(run, active.rollout);
    const { failed, holds } = await (0,_workflow_policy_check_js__WEBPACK_IMPORTED_MODULE_16__/* .checkPolicyAndCost */ .F)(await (0,_run_js__WEBPACK_IMPORTED_MODULE_20__/* .waveContextOf */ .cY)(run, active), rules, plans);
    const roots = [
        ...plans.keys()
    ].map((path)=>{
        const { cost = null, policy = null } = reportBuilder.ofRoot(id, path);
        return {
            path,
            cost,
            policy
        };
    });
    const cost = reportBuilder.ofWave(id, active.wave.number).cost ?? null;
    const inspection = {
        rules: [
            ...rules,
            run.head
        ],
        holds,
        roots,
        cost
    };
    return {
        failed,
        inspection
    };
}
/** Takes what an earlier process found in the plans, unless the rules have changed since. */ async function reuseInspection(run, active, plans, earlier) {
    const { reportBuilder } = run;
    if ([
        ...await (0,_workflow_approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_8__/* .rulesCommits */ .Y)(run, active.rollout),
        run.head
    ].join() !== earlier.rules.join()) {
        const { failed, inspection } = await inspectWave(run, active, plans);
        if (failed.size > 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_22__/* .UserError */ .yo('The policy has changed since the plans were saved, and denies them.');
        return inspection;
    }
    for (const { path, ...found } of earlier.roots)reportBuilder.root(active.rollout.id, path, found);
    reportBuilder.wave(active.rollout.id, active.wave.number, {
        cost: earlier.cost
    });
    return earlier;
}


/***/ }),

/***/ 50992:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ refuseWrongRequest),
/* harmony export */   y: () => (/* binding */ checkRequest)
/* harmony export */ });
/* harmony import */ var _core_plan_replace_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60104);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16957);
/* harmony import */ var _ledger_hotfixes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83508);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _workflow_steps_steps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71275);
// What a run asks beyond making units owed: `--first`, `--replace` and `--withdraw`, and who asks where.






/** Refuses flags that do not go together, before the run touches the ledger. */ function refuseWrongRequest({ units = [], first, replace = [], withdraw }) {
    const flags = [
        ...first ? [
            '--first'
        ] : [],
        ...replace.length > 0 ? [
            '--replace'
        ] : []
    ];
    if (withdraw && flags.length > 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`--withdraw does not go with ${flags.join(' or ')}.`);
    const [flag] = withdraw ? [
        '--withdraw'
    ] : flags;
    if (flag !== undefined && units.length === 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${flag} needs a unit. Name it with --unit.`);
    const faults = replace.flatMap((address)=>(0,_core_plan_replace_js__WEBPACK_IMPORTED_MODULE_0__/* .whyNotReplaceable */ .y)(address) ?? []);
    if (faults.length > 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(faults.join('\n'));
}
/**
 * Checks the request about `paths`, the units that `--unit` selects. Returns the edit that records it, which is to run
 * once those units are owed.
 */ async function checkRequest(run, request, paths, hotfixId) {
    const { first, replace = [], withdraw, asked } = request;
    const [path = ''] = paths;
    if ((first || withdraw || replace.length > 0) && paths.length !== 1) {
        const flag = withdraw ? '--withdraw' : first ? '--first' : '--replace';
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${flag} is for one unit, and --unit matches ${paths.length}: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .someOf */ .yU)(paths)}.`);
    }
    const owed = (0,_ledger_hotfixes_js__WEBPACK_IMPORTED_MODULE_2__/* .whereOwed */ .NL)(run.ledger.state, path);
    if (withdraw && !owed.some(({ rollout, root })=>rollout.first ?? root.replace ?? root.replacing)) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`No --first or --replace waits for ${path}, so there is nothing to withdraw.`);
    }
    const fresh = replace.filter((address)=>!owed.some(({ root })=>root.replace?.includes(address)));
    if (fresh.length > 0) await refuseUnknownAddresses(run, path, fresh);
    const edit = (state)=>{
        if (withdraw) withdrawRequests(state, path);
        if (first) (0,_ledger_hotfixes_js__WEBPACK_IMPORTED_MODULE_2__/* .openHotfix */ .Zn)(state, hotfixId, path);
        if (replace.length > 0) askToReplace(state, path, replace);
        if (asked === undefined || withdraw) return;
        const owing = paths.flatMap((each)=>(0,_ledger_hotfixes_js__WEBPACK_IMPORTED_MODULE_2__/* .whereOwed */ .NL)(state, each)).map(({ rollout })=>rollout);
        // A replacement goes into the unit's hotfix, if it has one.
        const rollout = owing.find((each)=>first === true || replace.length > 0 || !each.first);
        if (rollout) noteWhoAsked(state, rollout, asked);
    };
    return edit;
}
/** A thread has one note, so it serves one rollout. A rollout without a thread asks on an issue. */ function noteWhoAsked(state, rollout, { by, thread }) {
    rollout.askedBy = [
        ...new Set([
            ...rollout.askedBy ?? [],
            by
        ])
    ];
    if (thread === undefined || state.rollouts.flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .threadsOf */ .Dm).includes(thread)) return;
    rollout.threads = [
        ...rollout.threads ?? [],
        thread
    ];
}
/** Only a plan tells whether an address names a resource that the binary would replace. */ async function refuseUnknownAddresses(run, path, addresses) {
    const { context, reportBuilder, checkouts, guard } = run;
    const { secrets } = reportBuilder;
    context.logger.say(`Looking for the resources to replace in ${path}.`);
    const waveContext = {
        context,
        reportBuilder,
        checkout: checkouts.head,
        guard,
        rollout: null,
        wave: 1
    };
    const fail = (cause = '')=>new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${path} cannot be planned, so nothing is to be replaced yet. ${cause}`);
    for (const [, cause] of (await (0,_workflow_steps_steps_js__WEBPACK_IMPORTED_MODULE_4__/* .runSteps */ .rl)(waveContext, 'before plan', [
        path
    ])).failed)throw fail(cause);
    const wave = {
        paths: [
            path
        ],
        action: 'apply',
        replace: new Map([
            [
                path,
                addresses
            ]
        ])
    };
    const outcome = (await checkouts.head.driver.preview(wave, new Map())).get(path);
    if (outcome?.kind !== 'planned') throw fail(outcome?.cause);
    const faults = (0,_core_plan_replace_js__WEBPACK_IMPORTED_MODULE_0__/* .whyNotReplaced */ .g)(outcome.plan, addresses, secrets).map(({ message })=>`${path}: ${message}`);
    if (faults.length > 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(secrets.redact(faults.join('\n')));
}
/** The wave that comes first for the unit replaces them. No other may do so again. */ function askToReplace(state, path, addresses) {
    for (const [index, { root }] of (0,_ledger_hotfixes_js__WEBPACK_IMPORTED_MODULE_2__/* .whereOwed */ .NL)(state, path).entries()){
        const others = (root.replace ?? []).filter((address)=>!addresses.includes(address));
        const all = [
            ...new Set(index === 0 ? [
                ...others,
                ...addresses
            ] : others)
        ].sort();
        root.replace = all.length > 0 ? all : undefined;
        if (!root.replacing) continue;
        // A person's own request stands whatever an earlier apply has done. One that terragucci has repeated does not.
        const isKept = (address)=>!addresses.includes(address) && (index > 0 || others.includes(address));
        root.replacing.addresses = root.replacing.addresses.filter(isKept);
        if (root.replacing.addresses.length === 0) delete root.replacing;
    }
}
function withdrawRequests(state, path) {
    for (const { rollout, wave, root } of (0,_ledger_hotfixes_js__WEBPACK_IMPORTED_MODULE_2__/* .whereOwed */ .NL)(state, path)){
        if (rollout.first) (0,_ledger_hotfixes_js__WEBPACK_IMPORTED_MODULE_2__/* .dropHotfix */ .On)(rollout, 'The request to go first was withdrawn.');
        else if (root.replace ?? root.replacing) (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .advanceWave */ .is)(wave, {
            kind: 'roots-changed'
        });
        delete root.replace;
        delete root.replacing;
    }
}


/***/ }),

/***/ 2279:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W3: () => (/* binding */ isHeldAlike),
/* harmony export */   qu: () => (/* binding */ setAsideWaiting),
/* harmony export */   w0: () => (/* binding */ waitsIn)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _ledger_promotion_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31797);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67030);
/* harmony import */ var _workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24639);
/* harmony import */ var _workflow_gate_waits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5544);
/* harmony import */ var _holds_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10466);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42677);
// What a rollout does about a wave that must wait: for a freeze, a window, a hotfix or an approval.







/** The roots of the wave that a freeze or a closed window stops now. */ function waitsIn(gate, { rollout, roots }) {
    const paths = roots.map(({ path })=>path);
    return (0,_workflow_gate_waits_js__WEBPACK_IMPORTED_MODULE_4__/* .waitsOf */ .yI)(gate, rollout, paths);
}
/**
 * Lets the rollout go on past those roots of the wave that are frozen, outside their window, or owed by a hotfix. Gives
 * the wave as it is then, with what it waits for, or null where it is left to the hotfix.
 */ async function setAsideWaiting(run, active) {
    const hotfixes = active.wave.migrations ? [] : (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .awaitingHotfix */ .Zo)(run.ledger.state, active);
    const waits = await waitsIn(run, active);
    const paths = hotfixes.length > 0 ? hotfixes : [
        ...waits.keys()
    ];
    // Every run comes here while a freeze lasts, and most have nothing to write.
    const trial = structuredClone(paths.length > 0 ? active : null);
    if (trial) (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .goOnPast */ .oA)(run, trial.wave, trial.rollout, paths);
    if (trial && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(trial.rollout, active.rollout)) {
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .writeWave */ .Lx)(run, active, 'Go on past', (wave, rollout)=>{
            (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .goOnPast */ .oA)(run, wave, rollout, paths);
        });
    }
    const own = hotfixes.length > 0 ? null : (0,_workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_3__/* .refreshed */ .tA)(run, active);
    return own && {
        own,
        waits: (0,_workflow_gate_waits_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)(waits)
    };
}
/** Whether the wave's note still says what holds it. New rules may want another kind of approval, for example. */ function isHeldAlike(run, active, held, now) {
    const before = [
        held.approval,
        held.waits ?? [],
        held.holds.filter(_ledger_promotion_js__WEBPACK_IMPORTED_MODULE_1__/* .isPromotionHold */ .vo)
    ];
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(before, [
        now.approval,
        now.waits,
        (0,_holds_js__WEBPACK_IMPORTED_MODULE_5__/* .stageHolds */ .D1)(run, active)
    ]);
}


/***/ }),

/***/ 83508:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NL: () => (/* binding */ whereOwed),
/* harmony export */   On: () => (/* binding */ dropHotfix),
/* harmony export */   Zn: () => (/* binding */ openHotfix),
/* harmony export */   e3: () => (/* binding */ updateHotfixes),
/* harmony export */   z2: () => (/* binding */ overtakenBy)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29214);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16957);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
// `--first` gives a unit a rollout of its own, a hotfix. The ordinary rollout goes on owing the unit, and the hotfix
// follows its rules. Each function that returns nothing edits the state that it is given.




/** The rollouts that owe the unit, each with its wave and root: a hotfix, an ordinary rollout, or both in that order. */ function whereOwed({ rollouts }, path) {
    return rollouts.flatMap((rollout)=>rollout.waves.flatMap((wave)=>{
            const root = wave.migrations ? undefined : wave.roots.find((each)=>each.path === path && (0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR)(each));
            return root ? [
                {
                    rollout,
                    wave,
                    root
                }
            ] : [];
        }));
}
/** Opens a hotfix for a unit that is owed, unless it has one. It comes before the other rollouts, so it runs first. */ function openHotfix(state, id, path) {
    const [owing] = whereOwed(state, path);
    if (owing === undefined || owing.rollout.first) return;
    const { stage } = owing.wave;
    const wave = {
        number: 1,
        roots: [
            (0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .dueRoot */ .d6)({
                path
            })
        ],
        progress: _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .PENDING */ .eG,
        ...stage && {
            stage
        }
    };
    state.rollouts.unshift((0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .blankRollout */ .Wd)({
        id,
        first: true,
        waves: [
            wave
        ]
    }));
    updateHotfixes(state, [
        path
    ]);
}
/** Puts each hotfix under the rules of the rollout that owes its unit. That of a `reached` unit is planned again. */ function updateHotfixes(state, reached) {
    for (const { path } of state.rollouts.filter(({ first })=>first).flatMap(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedRootsOf */ .L2)){
        const [hotfix, owing] = whereOwed(state, path);
        if (!hotfix?.rollout.first || owing === undefined) continue;
        const { commits, bases, rules, joinedRules, rewritten, stages } = owing.rollout;
        Object.assign(hotfix.rollout, structuredClone({
            commits,
            bases,
            rules,
            joinedRules,
            rewritten,
            stages
        }));
        if (!reached.includes(path)) continue;
        const { reasons, stack, was } = owing.root;
        Object.assign(hotfix.root, structuredClone({
            reasons,
            stack,
            was
        }), {
            address: null,
            counts: null
        });
        hotfix.rollout.vetted = false;
        (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .advanceWave */ .is)(hotfix.wave, {
            kind: 'roots-changed'
        });
    }
}
/** The owed units that would come before this one: those that it reads, and those of the earlier stages. */ function overtakenBy(state, path, units) {
    const upstreams = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .ancestors */ .T1)(units, path);
    const owing = whereOwed(state, path).find(({ rollout })=>!rollout.first);
    const earlier = owing?.rollout.waves.filter(({ number, stage })=>number < owing.wave.number && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(stage, owing.wave.stage));
    const overtaken = [
        ...state.rollouts.flatMap(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedRootsOf */ .L2).filter((root)=>upstreams.has(root.path)),
        ...(0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedRootsOf */ .L2)({
            waves: earlier ?? []
        })
    ];
    return [
        ...new Set(overtaken.filter(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR).map((root)=>root.path))
    ];
}
/** Ends a hotfix that has not applied. */ function dropHotfix({ waves }, cause) {
    for (const wave of waves){
        for (const root of wave.roots)Object.assign(root, {
            state: 'left',
            cause,
            counts: null
        });
        (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .advanceWave */ .is)(wave, {
            kind: 'roots-changed'
        });
    }
}


/***/ }),

/***/ 38744:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   St: () => (/* binding */ replaceRules),
/* harmony export */   Tq: () => (/* binding */ closeEndedRollouts),
/* harmony export */   WV: () => (/* binding */ openRollout),
/* harmony export */   fU: () => (/* binding */ reviewOwedRoots),
/* harmony export */   gu: () => (/* binding */ markLookalikes),
/* harmony export */   kd: () => (/* binding */ replaceStages),
/* harmony export */   rN: () => (/* binding */ cutAgain)
/* harmony export */ });
/* unused harmony export unlapsedApprovals */
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29214);
/* harmony import */ var _core_units_stages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34543);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16957);
/* harmony import */ var _hotfixes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83508);
/* harmony import */ var _migrations_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6607);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96497);
/* harmony import */ var _waves_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67030);
// How a push changes the open rollouts. Each function edits the state that it is given.








/** Opens a rollout for the push, joined with those that it is entangled with. Returns its id. */ function openRollout(state, push, units) {
    const joined = state.rollouts.filter(({ first })=>!first).filter(entangledWith(push, units));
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
        push.rules,
        ...push.joinedRules ?? []
    ]).filter((commit)=>commit !== null);
    // A rollout can stay parked for good. Only the push that it began with still reports on it then.
    const lasting = (each, list)=>(0,_waves_js__WEBPACK_IMPORTED_MODULE_6__/* .activeWaveOf */ .Rh)(each) ? list : list.slice(0, 1);
    const migrations = all(_migrations_js__WEBPACK_IMPORTED_MODULE_4__/* .owedMigrations */ .TE, push.migrations ?? []);
    const emptied = (0,_migrations_js__WEBPACK_IMPORTED_MODULE_4__/* .emptiedBy */ .M0)(migrations);
    const owed = joined.flatMap((each)=>datedByUpstreams((0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .plannedRootsOf */ .L2)(each), units)).filter((root)=>(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .isOwed */ .mR)(root) && (units.has(root.path) || !emptied.has(root.path)));
    const stages = (0,_core_units_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctOrders */ .k7)(all((each)=>each.stages ?? [], push.stages ?? []));
    const [threads, askedBy] = [
        all((each)=>each.threads ?? [], []),
        all((each)=>each.askedBy ?? [], [])
    ];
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
        ...threads.length > 0 && {
            threads
        },
        ...askedBy.length > 0 && {
            askedBy
        },
        stages,
        waves: (0,_migrations_js__WEBPACK_IMPORTED_MODULE_4__/* .afterMigrations */ .my)(migrations, (0,_waves_js__WEBPACK_IMPORTED_MODULE_6__/* .wavesOf */ .gt)(merge(owed, push), units, stages), units)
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
    (0,_hotfixes_js__WEBPACK_IMPORTED_MODULE_3__/* .updateHotfixes */ .e3)(state, push.roots.map(({ path })=>path));
    return rollout.id;
}
/** Cuts the waves of the rollout that owes `reader` again, joined with the rollouts that owe what it reads. */ function cutAgain(state, reader, units, stages) {
    const own = (0,_hotfixes_js__WEBPACK_IMPORTED_MODULE_3__/* .whereOwed */ .NL)(state, reader).find(({ rollout })=>!rollout.first)?.rollout;
    const commit = own?.commits[0];
    if (own === undefined || commit === undefined) return;
    const after = [
        reader,
        ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .ancestors */ .T1)(units, reader)
    ];
    const push = {
        id: own.id,
        commit,
        rules: null,
        rewritten: false,
        pullRequests: [],
        roots: [],
        after,
        stages
    };
    openRollout(state, push, units);
}
/** Whether a rollout owes one of the roots, a unit that one of them reads, or a unit that reads one of them. */ function entangledWith({ after, migrations = [], ...push }, units) {
    const roots = [
        ...push.roots,
        ...(0,_migrations_js__WEBPACK_IMPORTED_MODULE_4__/* .migrationRoots */ .oX)(migrations, units)
    ];
    const readers = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .readersOf */ .cU)(units);
    const own = new Set(roots.flatMap((root)=>[
            root.path,
            root.was?.path ?? root.path
        ]));
    const near = new Set([
        ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .closure */ .Cx)(own, (path)=>units.get(path)?.upstreams ?? []),
        ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .closure */ .Cx)(own, (path)=>readers.get(path) ?? []),
        ...roots.flatMap((root)=>root.destroy?.reads ?? []),
        ...after
    ]);
    // A parked unit waits for nothing, and blocks its readers from any rollout.
    const isNear = ({ path, state, destroy })=>(state === 'parked' ? own : near).has(path) || destroy?.reads.some((read)=>own.has(read));
    return (rollout)=>(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .rootsOf */ .RD)(rollout).filter(_state_js__WEBPACK_IMPORTED_MODULE_5__/* .isOwed */ .mR).some(isNear);
}
/**
 * The state of an owed dependent is from before the change of its upstream. A join forgets the upstreams that have
 * applied, so the dependent keeps that commit, which tells whose secrets its state may hold.
 */ function datedByUpstreams(roots, units) {
    const commits = new Map(roots.flatMap(({ path, was })=>was ? [
            [
                path,
                was.commit
            ]
        ] : []));
    return roots.map((root)=>{
        if (root.direct || root.was !== null || !(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .isOwed */ .mR)(root)) return root;
        const [commit] = [
            ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .ancestors */ .T1)(units, root.path)
        ].flatMap((path)=>commits.get(path) ?? []);
        return commit === undefined ? root : {
            ...root,
            was: {
                commit,
                path: root.path
            }
        };
    });
}
function merge(owed, { roots: reached, after }) {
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
    // A new unit does not carry on what a deleted one owes only because it looks like it.
    const doomed = new Set(reached.filter((root)=>root.destroy).map(({ path })=>path));
    const formerly = ({ path, was })=>was === null || doomed.has(was.path) ? path : was.path;
    for (const root of reached)merged.delete(formerly(root));
    for (const root of reached){
        const old = older.get(formerly(root));
        const goesOn = old !== undefined && old.destroy === null && root.destroy === null;
        const reasons = goesOn ? [
            ...new Set([
                ...old.reasons,
                ...root.reasons
            ])
        ] : root.reasons;
        // What the state holds is from before the oldest change that is still owed.
        const was = old?.destroy === null ? old.was ?? root.was : root.was;
        const destroy = root.destroy?.readBy ? {
            ...root.destroy,
            readBy: [
                ...root.destroy.readBy,
                ...after
            ]
        } : root.destroy;
        const direct = root.direct || goesOn && old.direct;
        merged.set(root.path, {
            ...goesOn && keptFieldsOf(old),
            ...root,
            direct,
            reasons,
            was,
            destroy
        });
    }
    return [
        ...merged.values()
    ];
}
/** What a root keeps when a later push reaches its unit. */ function keptFieldsOf({ lookalike, replace, replacing, failedOn, unsavedState }) {
    const kept = {
        lookalike,
        replace,
        replacing,
        failedOn,
        unsavedState
    };
    return Object.fromEntries(Object.entries(kept).filter(([, value])=>value));
}
/**
 * Sorts the owed roots into due, parked, blocked and left, by what the newest commit says of them.
 * `isSpared` tells whether a deleted unit is meant to keep its resources.
 */ function reviewOwedRoots(state, units, isSpared, otherBranchOf = ()=>null) {
    const runs = ({ path })=>units.get(path)?.excluded === null && otherBranchOf(path) === null;
    for (const hotfix of state.rollouts.filter((rollout)=>rollout.first && !(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .rootsOf */ .RD)(rollout).every(runs))){
        (0,_hotfixes_js__WEBPACK_IMPORTED_MODULE_3__/* .dropHotfix */ .On)(hotfix, 'It no longer goes first, since it is gone, excluded or applied from another branch.');
    }
    const ordinary = state.rollouts.filter(({ first })=>!first);
    const owed = ordinary.flatMap(_state_js__WEBPACK_IMPORTED_MODULE_5__/* .plannedRootsOf */ .L2).filter(_state_js__WEBPACK_IMPORTED_MODULE_5__/* .isOwed */ .mR);
    const wasDue = new Set(owed.filter((root)=>root.state === 'due'));
    for (const root of owed){
        const unit = units.get(root.path);
        const owner = otherBranchOf(root.path);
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
    const readers = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .readersOf */ .cU)(units);
    const byPath = new Map(owed.map((root)=>[
            root.path,
            root
        ]));
    for (const { path: parked } of owed.filter((root)=>root.state === 'parked')){
        for (const path of (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .closure */ .Cx)([
            parked
        ], (each)=>readers.get(each) ?? [])){
            const reader = byPath.get(path);
            if (reader?.state === 'due') mark(reader, 'blocked', `It reads ${parked}, which is parked.`);
        }
    }
    // A digest or a failure was about the roots that the wave had then.
    for (const wave of ordinary.flatMap(({ waves })=>waves).filter(({ migrations })=>!migrations)){
        if (wave.roots.some((root)=>wasDue.has(root) !== (root.state === 'due'))) (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .advanceWave */ .is)(wave, {
            kind: 'roots-changed'
        });
    }
}
function mark(root, state, cause) {
    Object.assign(root, {
        state,
        cause,
        counts: state === 'due' ? root.counts : null
    });
}
/** Sets or clears the `lookalike` of owed roots. A wave that waits is held for the reasons that `holdsOf` gives. */ function markLookalikes({ rollouts }, lookalikes, holdsOf) {
    for (const wave of rollouts.flatMap(({ waves })=>waves).filter(({ migrations })=>!migrations)){
        for (const root of wave.roots.filter((each)=>(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .isOwed */ .mR)(each) && lookalikes.has(each.path))){
            const [former, lookalike] = [
                holdsOf(root),
                lookalikes.get(root.path)
            ];
            if (lookalike === undefined) delete root.lookalike;
            else root.lookalike = lookalike;
            if (!(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .isAtGate */ .pn)(wave.progress)) continue;
            const holds = [
                ...wave.progress.holds.filter((it)=>!former.includes(it)),
                ...holdsOf(root)
            ];
            (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .advanceWave */ .is)(wave, {
                kind: 'holds-changed',
                holds
            });
        }
    }
}
/** Puts every open rollout under the rules of that commit. What the earlier ones held a wave for is asked anew. */ function replaceRules({ rollouts }, commit) {
    for (const rollout of rollouts){
        Object.assign(rollout, {
            rules: commit,
            joinedRules: []
        });
        for (const wave of rollout.waves)if ((0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .isAtGate */ .pn)(wave.progress)) (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .advanceWave */ .is)(wave, {
            kind: 'holds-changed',
            holds: []
        });
    }
}
/** Cuts the waves of every open rollout by these stages alone. */ function replaceStages(state, stages, units) {
    const outdated = state.rollouts.filter((each)=>!each.first && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(each.stages ?? [], stages));
    for (const rollout of outdated)rollout.stages = stages;
    for (const root of outdated.flatMap((rollout)=>(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .plannedRootsOf */ .L2)(rollout).find(_state_js__WEBPACK_IMPORTED_MODULE_5__/* .isOwed */ .mR) ?? [])){
        cutAgain(state, root.path, units, stages);
    }
}
/** Removes the rollouts that owe nothing, and lets their approvals lapse. */ function closeEndedRollouts(state) {
    const ended = state.rollouts.filter((rollout)=>!(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .rootsOf */ .RD)(rollout).some(_state_js__WEBPACK_IMPORTED_MODULE_5__/* .isOwed */ .mR));
    state.rollouts = state.rollouts.filter((rollout)=>!ended.includes(rollout));
    state.approvals = unlapsedApprovals(state.approvals, ended);
}
const MOST_OUTLIVED = 20;
/**
 * The approvals that are still valid after these rollouts have ended. An approval that names no rollout is for the next
 * rollout. If it is signed or covers several waves, it was given on a pull request, and others may merge first.
 */ function unlapsedApprovals(approvals, ended) {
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

/***/ 57236:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ startRun),
/* harmony export */   P: () => (/* binding */ tryStartRun)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39075);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51831);
// Starts the workflow on a branch. Unlike a push, that works with the job's own token, and the run has the OIDC subject
// of that branch.



/** Starts the workflow that this run belongs to, as `branch` has it. */ async function startRun(context, branch, purpose) {
    const { run, workspace } = context;
    const ci = (0,_context_js__WEBPACK_IMPORTED_MODULE_1__/* .ciIn */ .cE)(context);
    if (run === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('Only a workflow run can start another one.');
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .tipOf */ .nM)(workspace.git, branch, {
        history: false
    });
    if (tip === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The branch ${branch} does not exist. Create it, or take it out of apply.branches.`);
    await ci.startRun({
        branch,
        ownRun: run.id,
        purpose,
        readFile: (file)=>workspace.git.file(tip, file)
    });
}
/**
 * Like `startRun`, but a failure is only logged. Use `push` after terragucci's own merge. Returns a sentence that says
 * how it went, in which the branch is called `name`.
 */ async function tryStartRun(context, branch, kind, name = 'its base branch') {
    if (kind === 'push' && context.forge?.mergeStartsRun) return `The merge starts a run on ${name}.`;
    try {
        if (context.run === null) return `The next run on ${name} takes it up.`;
        await startRun(context, branch, {
            kind
        });
        return `A run on ${name} is started.`;
    } catch (error) {
        context.logger.say(`No run could be started on ${branch}: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
        return `No run could be started on ${name}. The next one takes it up.`;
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

/***/ 89874:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ outdatingOf),
/* harmony export */   _: () => (/* binding */ outdateNotes)
/* harmony export */ });
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);
/* harmony import */ var _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17555);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96545);
/* harmony import */ var _notes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75601);





/** What the ledger keeps of a push until `outdateNotes` has dealt with it. */ function outdatingOf({ forge, run }, commit, roots) {
    if (forge === null || roots.length === 0) return [];
    const units = [
        ...new Set(roots.flatMap(({ path, was })=>[
                path,
                was?.path ?? path
            ]))
    ];
    return [
        {
            commit,
            units,
            run: run?.id ?? null,
            at: new Date().toISOString()
        }
    ];
}
/**
 * Marks as outdated the notes of open pull requests that show a unit which a later push reaches. Returns the commits of
 * the pushes that need no further try.
 */ async function outdateNotes(context, ledger, warn) {
    const { forge, workspace } = context;
    const pushes = ledger.state.outdating;
    // A cancelled run has little time left to free the lease.
    if (forge === null || pushes.length === 0 || workspace.signal.aborted) return [];
    try {
        // An edit replaces the whole note, and a new plan may have been written during a wait.
        const refused = await (0,_lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_1__.startingOverAfterWait)(async ()=>forge.editComments(await editsFor(forge, ledger.applying, workspace.prefix, pushes)));
        const [why] = refused.values();
        if (why !== undefined) warn(`${refused.size} of the open ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .pullNoun */ .Cp)()}s' notes could not be marked as outdated. ${why}`);
        // A locked pull request would refuse the next try too.
        const isDone = [
            ...refused.values()
        ].every((each)=>/\blocked\b/i.test(each));
        return pushes.filter((push)=>isDone || (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isGivenUp */ .hF)(push)).map(({ commit })=>commit);
    } catch (error) {
        warn(`The notes of open ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .pullNoun */ .Cp)()}s could not be marked as outdated: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
        return pushes.filter(_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isGivenUp */ .hF).map(({ commit })=>commit);
    }
}
async function editsFor(forge, branch, directory, pushes) {
    const reaches = pushes.map((push)=>({
            ...push,
            units: new Set(push.units)
        }));
    const overtaking = ({ run: [planRun], previews })=>reaches.findLast(// A plan whose run began after the push has compared itself with the base.
        ({ run, units })=>(run === null || planRun <= run) && (previews?.some(([path])=>units.has(path)) ?? true));
    return [
        ...(await forge.ownCommentsOnOpen(branch)).values()
    ].flat().flatMap((comment)=>{
        const note = (0,_notes_js__WEBPACK_IMPORTED_MODULE_3__/* .parseNote */ .wd)(comment);
        const push = note?.marker.directory === directory && note.marker.outdated === null && overtaking(note.marker);
        if (!push) return [];
        const reason = `The base moved to ${push.commit}, which changes units planned here. Update the branch to plan again.`;
        return {
            id: note.id,
            nodeId: note.nodeId,
            body: (0,_notes_js__WEBPACK_IMPORTED_MODULE_3__/* .outdatedBody */ .np)(note, reason)
        };
    });
}


/***/ }),

/***/ 82636:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K7: () => (/* binding */ publishRollouts),
/* harmony export */   k6: () => (/* binding */ lacksApprovalNote),
/* harmony export */   tQ: () => (/* binding */ publishOutbox)
/* harmony export */ });
/* harmony import */ var _core_diff_shown_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93765);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16957);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
/* harmony import */ var _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17555);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72705);
/* harmony import */ var _report_note_note_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12626);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70975);
/* harmony import */ var _report_tally_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50245);
/* harmony import */ var _report_builder_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52114);
/* harmony import */ var _notes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(75601);
/* harmony import */ var _whole_plan_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(13711);
// Shows a rollout on the forge: its notes, its issue where it has no pull request, and its commit status. A run can
// die, or the forge can fail, between a write of the ledger and the note about it. A later run then publishes what is
// missing.











/** A rollout that many pushes have joined shows its progress on this many of their commits, and its end on all. */ const MOST_COMMITS_IN_PROGRESS = 3;
/** Returns the report with each wave's differences from its preview. */ async function publishRollouts(input, whole) {
    const { context, reportBuilder, statuses, touched, open, isNews, isShownPending, isMerged } = input;
    const { forge } = context;
    if (forge === null) return whole;
    // The statuses are made from the same reports as the notes, and so do not tell of a note that is refused.
    const reports = new Map(touched.map((rollout)=>[
            rollout,
            reportBuilder.withMessages(partOf(whole, rollout), rollout.id)
        ]));
    const planUrls = new Map();
    for (const [rollout, report] of reports)planUrls.set(rollout, await (0,_whole_plan_js__WEBPACK_IMPORTED_MODULE_9__/* .uploadHeldPlan */ .W)(context, report));
    const writeAll = ()=>writeNotes(forge, input, whole, reports, planUrls);
    // During a wait, the plan of a newer push may write the note of an open pull request.
    const waves = await reportBuilder.attempt(()=>isMerged ? writeAll() : (0,_lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_3__.startingOverAfterWait)(writeAll));
    const statusOfOpen = (rollout)=>{
        const [, report] = [
            ...reports
        ].find(([{ id }])=>id === rollout.id) ?? [];
        return statusOf(rollout, report ?? {
            ...reportBuilder.report([
                rollout
            ]),
            errors: []
        });
    };
    for (const [rollout, report] of reports){
        const status = statusOf(rollout, report);
        // Each request counts against the quota, so a wave that passed without an approval shows in the note alone.
        const isAboutApproval = report.waves.some((wave)=>wave.status === 'held' || wave.approved_by.length > 0);
        if (isShownPending && status.state === 'pending' && !isAboutApproval) continue;
        const most = rollout.rewritten ? 1 : status.state === 'success' ? Infinity : MOST_COMMITS_IN_PROGRESS;
        for (const commit of rollout.commits.slice(-most)){
            // `--unit` and `--first` give a commit a second rollout. Its one status tells of the rollout that is worse off.
            const others = open.filter(({ id, commits })=>id !== rollout.id && commits.includes(commit));
            const worst = [
                status,
                ...others.map(statusOfOpen)
            ].reduce(worseOf);
            await reportBuilder.attempt(()=>statuses.send(commit, worst), rollout.id);
        }
        for (const issue of (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .rootsOf */ .RD)(rollout).some(_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR) ? [] : rollout.issues){
            await reportBuilder.attempt(()=>forge.closeIssue(issue), rollout.id);
        }
    }
    const { commit: head, errors } = whole;
    if (isNews && head !== null && !touched.some(({ commits })=>commits.includes(head))) {
        const description = errors.length > 0 ? (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .summaryLine */ .d)(whole) : 'This push reaches no unit.';
        await statuses.send(head, {
            state: errors.length > 0 ? 'failure' : 'success',
            description
        });
    }
    return {
        ...whole,
        waves: waves ?? whole.waves
    };
}
function partOf(report, { id }) {
    const own = (all)=>all.filter((each)=>each.rollout === id);
    return {
        ...report,
        roots: own(report.roots),
        waves: own(report.waves)
    };
}
/** Returns the waves with their differences from the previews that the notes kept. */ async function writeNotes(forge, input, whole, reports, planUrls) {
    const { context, reportBuilder, touched, isMerged } = input;
    const { workspace, run } = context;
    const notes = await (0,_notes_js__WEBPACK_IMPORTED_MODULE_8__/* .notesOnEach */ .sw)(forge, touched.flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .threadsOf */ .Dm));
    const waves = whole.waves.map((wave)=>({
            ...wave,
            preview: compare(input, whole, wave, notes)
        }));
    for (const [rollout, own] of reports){
        const report = {
            ...own,
            waves: partOf({
                ...whole,
                waves
            }, rollout).waves
        };
        // A note that is refused must not cost the others.
        const fail = (error)=>{
            if (error instanceof _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_3__.RateLimited) throw error;
            reportBuilder.error((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .bD)(error), rollout.id);
        };
        const edits = [];
        for (const thread of (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .threadsOf */ .Dm)(rollout)){
            const id = noteIdOf(rollout, thread);
            const note = (0,_notes_js__WEBPACK_IMPORTED_MODULE_8__/* .noteAmong */ .Vx)(notes.get(thread), workspace.prefix, id);
            // A push has come since, and its plan has the note.
            if (!isMerged && note !== null && note.marker.head !== whole.commit) continue;
            const failures = failuresOf(reportBuilder, rollout, report, note);
            const roots = report.roots.map((root)=>({
                    ...root,
                    ...failures?.find(({ path })=>path === root.path)
                }));
            const marker = {
                ...(0,_notes_js__WEBPACK_IMPORTED_MODULE_8__/* .rolloutMarker */ .Qf)(note, workspace.prefix, report),
                rollout: id,
                failures
            };
            if (!isMerged) marker.phase = 'plan';
            const body = (0,_notes_js__WEBPACK_IMPORTED_MODULE_8__/* .noteBody */ .fZ)(marker, (limit)=>(0,_report_note_note_js__WEBPACK_IMPORTED_MODULE_4__.renderNote)({
                    ...report,
                    roots
                }, {
                    limit,
                    summaryUrl: run?.url,
                    planUrl: planUrls.get(rollout)
                }));
            if (note) edits.push({
                id: note.id,
                nodeId: note.nodeId,
                body
            });
            else await forge.addComment(thread, body).catch(fail);
        }
        const refused = await forge.editComments(edits).catch(fail);
        for (const why of refused?.values() ?? [])reportBuilder.error(why, rollout.id);
    }
    return waves;
}
/** The cause of each failure: as this run has seen it, or else as the note has kept it of that very failure. */ function failuresOf(reportBuilder, rollout, report, note) {
    const kept = note?.tampered === false ? note.marker.failures : [];
    const failures = (0,_report_tally_js__WEBPACK_IMPORTED_MODULE_6__/* .withStatus */ .zC)(report.roots, 'failed').flatMap(({ path, wave, cause, progress })=>{
        const recorded = rollout.waves.find(({ number })=>number === wave)?.progress;
        const at = recorded?.status === 'failed' ? recorded.at : undefined;
        if (at !== undefined && reportBuilder.ofRoot(rollout.id, path).cause) return {
            path,
            at,
            cause,
            progress
        };
        const earlier = kept?.find((each)=>each.path === path && each.at === at);
        // This run may know of more secrets.
        return earlier ? {
            ...earlier,
            cause: earlier.cause && reportBuilder.secrets.redact(earlier.cause)
        } : [];
    });
    return failures.length > 0 ? failures : undefined;
}
/** Where only a comment ties the rollout to the thread, its note is a comment of its own, below that one. */ function noteIdOf({ id, pullRequests, issues }, thread) {
    return [
        ...pullRequests,
        ...issues
    ].includes(thread) ? undefined : id;
}
function statusOf(rollout, report) {
    const description = (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .summaryLine */ .d)(report);
    if (!(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .rootsOf */ .RD)(rollout).some(_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR)) return {
        state: 'success',
        description
    };
    return {
        state: (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .exitCodeOf */ .F)(report) === 1 ? 'failure' : 'pending',
        description
    };
}
const SEVERITY = {
    success: 0,
    pending: 1,
    failure: 2
};
const worseOf = (one, other)=>SEVERITY[other.state] > SEVERITY[one.state] ? other : one;
/** Compares each root that this run planned with its preview in the latest merged pull request that has one. */ function compare({ reportBuilder, touched }, report, wave, notes) {
    const pullRequests = touched.find(({ id })=>id === wave.rollout)?.pullRequests ?? [];
    const previews = new Map(pullRequests.map((number)=>({
            number,
            marker: (0,_notes_js__WEBPACK_IMPORTED_MODULE_8__/* .noteAmong */ .Vx)(notes.get(number), report.directory)?.marker
        })).sort((one, other)=>(one.marker?.run[0] ?? 0) - (other.marker?.run[0] ?? 0)).flatMap(({ number, marker })=>marker?.previews?.map(([path, shown])=>[
                path,
                {
                    number,
                    shown
                }
            ]) ?? []));
    let preview = null;
    for (const root of report.roots){
        const { number, shown } = previews.get(root.path) ?? {};
        const isOfWave = root.rollout === wave.rollout && root.wave === wave.number;
        const real = isOfWave && shown ? reportBuilder.shownPlan(root.rollout, root.path) : null;
        if (number === undefined || !shown || !real) continue;
        preview ??= {
            pull_request: number,
            differences: []
        };
        // The preview was written before this run knew its secrets.
        for (const { previewed, ...difference } of (0,_core_diff_shown_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .compareShownPlans */ .xb)(shown, real)){
            preview.differences.push({
                root: root.path,
                ...difference,
                previewed: previewed && reportBuilder.secrets.redact(previewed)
            });
        }
    }
    return preview;
}
/** Whether a wave was held for the newest commit, and no note has the command that approves it. */ async function lacksApprovalNote({ context, head, proposal }, { rollout, wave }) {
    const { forge, workspace } = context;
    const { progress } = wave;
    if (forge === null || proposal || !(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtGate */ .pn)(progress) || progress.commit !== head) return false;
    if (!progress.approval.includes('comment') && !progress.approval.includes('sealed')) return false;
    for (const thread of (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .threadsOf */ .Dm)(rollout)){
        const note = await (0,_notes_js__WEBPACK_IMPORTED_MODULE_8__/* .findNote */ .GZ)(forge, thread, workspace.prefix, noteIdOf(rollout, thread));
        if (note?.marker.phase === 'rollout' && note.text.includes(progress.digest.slice(0, 12))) return false;
    }
    return true;
}
/** Publishes the ended rollouts whose note or status is still unsent. Returns the ids that need no further try. */ async function publishOutbox(context, { state }, statuses, warn) {
    const settled = [];
    for (const { rollout, at } of context.forge ? state.untold : []){
        // This is no part of the run's report and must not fail the run, so it gets its own `ReportBuilder`.
        const reportBuilder = new _report_builder_js__WEBPACK_IMPORTED_MODULE_7__/* .ReportBuilder */ .e('apply', context);
        reportBuilder.commit = rollout.commits.at(-1) ?? null;
        const report = reportBuilder.report([
            rollout
        ]);
        const input = {
            context,
            reportBuilder,
            statuses,
            touched: [
                rollout
            ],
            open: state.rollouts,
            isNews: false,
            isMerged: true
        };
        await reportBuilder.attempt(()=>publishRollouts(input, report));
        const [error] = reportBuilder.withMessages(report).errors;
        if (error !== undefined) warn(`Rollout ${rollout.id} has ended, but its note or status could not be published: ${error}`);
        if (error === undefined || (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isGivenUp */ .hF)({
            at
        })) settled.push(rollout.id);
    }
    return settled;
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


/***/ }),

/***/ 85448:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cw: () => (/* binding */ recordingLocks),
/* harmony export */   iu: () => (/* binding */ forgetLocks),
/* harmony export */   vO: () => (/* binding */ freeAbandonedLocks),
/* harmony export */   xe: () => (/* binding */ watchPlanLocks)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _ledger_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23188);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47732);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87573);
/* harmony import */ var _approvals_requests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47237);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51831);
/* harmony import */ var _gate_context_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24639);
// The state locks of terragucci's own plans and applies. A run records the id of each lock while it holds that lock. Once
// the forge says that the run has ended, a later run frees the locks that are left. Any other lock needs an approval.









/** The pause after a write doubles up to this, since GitHub asks for no more than six pushes a minute. */ const LONGEST_PAUSE_MS = 10_000;
const keyOf = ({ run })=>`${run.id}/${run.attempt}`;
const forgetLocks = (units)=>(state)=>{
        state.stateLocks = state.stateLocks?.filter(({ unit })=>!units.includes(unit));
    };
/** Does the work, and meanwhile records its locks. Outside a workflow nobody could tell later that it has ended. */ async function recordingLocks({ context, lease }, work) {
    if (context.run === null) return work();
    const run = {
        id: context.run.id,
        attempt: context.run.attempt
    };
    const ended = new AbortController();
    const unwritten = [];
    let writing = Promise.resolve();
    let pause = 500;
    const write = async ()=>{
        const locks = unwritten.splice(0);
        if (locks.length === 0 || ended.signal.aborted) return;
        pause = Math.min(pause * 2, LONGEST_PAUSE_MS);
        // A lock that is not recorded only needs `state unlock`, so this must not fail the work.
        await lease.update('Note the state locks', (state)=>{
            forgetLocks(locks.map(({ unit })=>unit))(state);
            state.stateLocks = [
                ...state.stateLocks ?? [],
                ...locks
            ];
        }).then(()=>(0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(pause, undefined, {
                signal: ended.signal
            })).catch(()=>undefined);
    };
    try {
        return await work((lock)=>{
            unwritten.push({
                ...lock,
                run,
                machine: (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_4__/* .machineId */ .xt)()
            });
            writing = writing.then(write);
        });
    } finally{
        ended.abort();
        await writing;
    }
}
/** The same for a plan. An apply forgets its locks in the write that records its end, but a plan has no such write. */ async function watchPlanLocks(run, plan) {
    const results = await recordingLocks(run, plan);
    const recorded = (run.ledger.state.stateLocks ?? []).filter((lock)=>keyOf(lock) === (0,_context_js__WEBPACK_IMPORTED_MODULE_6__/* .runKey */ .r7)(run.context));
    const released = recorded.map(({ unit })=>unit).filter((unit)=>results.get(unit)?.kind === 'planned');
    if (released.length > 0) await run.lease.update('Forget the state locks', forgetLocks(released));
    return results;
}
/** Frees the recorded locks of the workflow runs that have ended. A failure is a warning: the plan then meets the lock. */ async function freeAbandonedLocks(run) {
    const { runFinished } = (0,_context_js__WEBPACK_IMPORTED_MODULE_6__/* .leaseTermsOf */ .N6)(run.context);
    const answers = new Map();
    // An open pull request and its base have different code for a unit, so each frees the locks of what it owes.
    const own = (0,_gate_context_js__WEBPACK_IMPORTED_MODULE_7__/* .owedPaths */ .Yu)(run.ledger.state.rollouts);
    const foreign = (0,_gate_context_js__WEBPACK_IMPORTED_MODULE_7__/* .owedPaths */ .Yu)((0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .allRollouts */ .EQ)(run.ledger.whole)).filter((unit)=>!own.includes(unit));
    for (const lock of (run.ledger.state.stateLocks ?? []).filter(({ unit })=>!foreign.includes(unit))){
        const { id, attempt } = lock.run;
        const key = keyOf(lock);
        // On a runner that is used again, a binary can outlive its job while it saves its state.
        const isAlive = lock.machine === (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_4__/* .machineId */ .xt)() && lock.group !== undefined && (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_4__/* .isGroupRunning */ .t1)(lock.group);
        if (isAlive || key === (0,_context_js__WEBPACK_IMPORTED_MODULE_6__/* .runKey */ .r7)(run.context)) continue;
        try {
            if (!answers.has(key)) answers.set(key, await runFinished(id, attempt));
            if (answers.get(key)) await free(run, lock);
        } catch (error) {
            run.context.workspace.signal.throwIfAborted();
            run.reportBuilder.warnings.push(`${(0,_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .RunName */ .FE)(id)} may have left the state of ${lock.unit} locked, and that lock could not be freed. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error)}`);
        }
    }
}
async function free({ context, ledger, lease, head, checkouts, reportBuilder }, lock) {
    const { unit, id } = lock;
    const isCurrent = checkouts.head.discovery.units.has(unit);
    const owed = ledger.state.rollouts.flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .rootsOf */ .RD).filter(({ path })=>!isCurrent && path === unit);
    const { discovery, driver } = await checkouts.of(owed);
    // Most recorded locks are those of failed applies, and are gone. The role that applies is not needed to see that.
    let result = discovery.units.has(unit) ? await driver.lockOf(unit, 'plan') : undefined;
    if (result?.kind === 'lock' && result.lock?.id === id) result = await driver.unlock(unit, id);
    if (result?.kind === 'failed') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo(result.cause);
    if (result?.lock?.id === id) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo('It is still there after force-unlock.');
    // Another share of this run may have recorded a lock of its own on the unit meanwhile.
    const forget = (state)=>{
        state.stateLocks = state.stateLocks?.filter((each)=>each.unit !== unit || each.id !== id);
    };
    if (!result?.isFreed) return lease.update('Forget the state locks', forget);
    reportBuilder.warnings.push(`${(0,_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .RunName */ .FE)(lock.run.id)} ended with the state of ${unit} locked. Its lock is freed.`);
    await lease.update(`Unlock the state of ${unit}`, forget, {
        ..._ledger_history_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_WAVE */ .YW,
        commit: head,
        run: (0,_context_js__WEBPACK_IMPORTED_MODULE_6__/* .runKey */ .r7)(context),
        stateChange: {
            kind: 'unlock',
            unit,
            outcome: 'done',
            lock: {
                id
            },
            leftBy: lock.run.id
        }
    });
    return (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_5__/* .withdrawRequests */ .RK)(context, ledger, (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_5__/* .unlockName */ .sG)(unit));
}


/***/ })

};
