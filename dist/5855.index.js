export const id = 5855;
export const ids = [5855];
export const modules = {

/***/ 13298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xg: () => (/* binding */ holdEarlierDestroys),
/* harmony export */   gl: () => (/* binding */ earliestStart),
/* harmony export */   xo: () => (/* binding */ backlogOf),
/* harmony export */   yK: () => (/* binding */ addToBacklog)
/* harmony export */ });
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39075);
/* harmony import */ var _workflow_repository_unrecorded_commits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60057);
// A run records all that came since the commit that the ledger saw last. An empty ledger has seen none, so what a first
// run asks for is kept apart until some run has recorded it.


/**
 * Adds the run's base to the backlog where the ledger does not reach back to it: because it is empty, or because a
 * later push was the first to record. Returns whether it did.
 */ async function addToBacklog(context, ledger, request) {
    const { git } = context.workspace;
    const { head, isBehind } = request;
    const { seen, startedFrom } = ledger.state;
    // Only a run that is behind asks git: a shallow clone has to fetch the history back to the start.
    const isOvertaken = startedFrom !== null && (startedFrom === head || isBehind && await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(git, head, startedFrom));
    if (seen !== null && !isOvertaken) return false;
    const base = await baseOf(git, request);
    if (base === undefined || base === head) return false;
    if (base !== null && !await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(git, base, head)) {
        // A forced push. With that commit as the last one seen, it is taken for the rewrite that it is.
        if (seen === null) await ledger.update(`Start from ${base.slice(0, 7)}`, (state)=>state.seen ??= base);
        return false;
    }
    // Nothing has applied since an earlier request's base. A unit that came and went in between needs no destroy.
    for (const earlier of ledger.state.backlog){
        if (earlier !== null && base !== null && await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(git, earlier, base)) return true;
    }
    const isFirstPush = seen === null && base !== null && request.base === undefined;
    const bases = [
        base,
        ...isFirstPush ? await (0,_workflow_repository_unrecorded_commits_js__WEBPACK_IMPORTED_MODULE_0__/* .earlierPushes */ .Jl)(context, ledger.applying, base) : []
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
/** The commit from which the run asks for changes. Null stands for every unit, and undefined for no change. */ async function baseOf(git, { all, base, before }) {
    if (all) return null;
    return base === undefined ? before : (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeBaseWith */ .O$)(git, base);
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
        if (base !== null && base !== head && await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(git, head, base)) continue;
        entries.push(base);
        if (base === null || !await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(git, base, head)) backlog.all = true;
        else if (base !== head && (seen === null || !await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(git, seen, base))) {
            const isOldest = bases[0] !== undefined && await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(git, base, bases[0]);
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
        if (from === undefined || from === newest || !await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(git, from, newest)) continue;
        root.hold = `${root.path} was deleted by an earlier push, of which the ledger has no record. To leave its resources, add it to terragrunt.exclude.`;
    }
}
/** How far back the ledger reaches once it has the changes since `base`. */ async function earliestStart(git, { seen, startedFrom }, base) {
    if (seen === null) return base;
    return startedFrom === null || await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(git, startedFrom, base) ? startedFrom : base;
}


/***/ }),

/***/ 87828:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Mz: () => (/* binding */ LockedRun),
  K4: () => (/* binding */ reportOfStep),
  zV: () => (/* binding */ underLease)
});

// UNUSED EXPORTS: askOnIssues, reorder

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
// EXTERNAL MODULE: ./core/units/claim.js
var claim = __webpack_require__(66738);
// EXTERNAL MODULE: ./core/units/file-names.js
var file_names = __webpack_require__(24275);
// EXTERNAL MODULE: ./hcl/parser.js + 2 modules
var hcl_parser = __webpack_require__(85618);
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
    try {
        const { ino, size, mtimeNs } = (0,external_node_fs_.lstatSync)(file, {
            bigint: true
        });
        return `${ino} ${size} ${mtimeNs}`;
    } catch  {
        return 'missing';
    }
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
    return files.filter((file)=>folders.has(external_node_path_.dirname(file)));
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
        }, new Set(untracked));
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
        this.untracked = new Set(await untrackedConfiguration(this.git, this.stamps.keys()));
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
            untrackedConfiguration(git, stamps.keys())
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
        const added = untracked.filter((file)=>!this.untracked.has(file) && isOthers(file) && this.isStray(file));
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
                ...(0,claim/* parentsOf */.fY)(file)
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
// EXTERNAL MODULE: ./workflow/repository/checkouts.js + 37 modules
var repository_checkouts = __webpack_require__(69762);
// EXTERNAL MODULE: ./workflow/repository/commit-position.js
var commit_position = __webpack_require__(91362);
// EXTERNAL MODULE: ./workflow/repository/unrecorded-commits.js
var unrecorded_commits = __webpack_require__(60057);
// EXTERNAL MODULE: ./workflow/selection/remapped-units.js
var remapped_units = __webpack_require__(82025);
// EXTERNAL MODULE: ./features/rollout/first-run.js
var first_run = __webpack_require__(13298);
// EXTERNAL MODULE: ./features/rollout/record.js + 1 modules
var record = __webpack_require__(45714);
// EXTERNAL MODULE: ./features/rollout/run.js
var rollout_run = __webpack_require__(29517);
;// CONCATENATED MODULE: ./features/rollout/locked-run.js
// A run that applies a branch: it takes the ledger's lease, records new commits, does its work and tells the forge.
























/** Takes the lease, records what is new on the branch, does the work, and tells the forge how the rollouts stand. */ function underLease(context, start, work) {
    const { workspace } = context;
    return LockedRun.run(context, async (locked)=>{
        const { reportBuilder } = locked;
        const head = reportBuilder.commit = await (0,git_history/* headOf */.Uo)(workspace.git);
        const branch = await (0,branches/* applyingBranch */.Tp)(context);
        const ledger = new ledger_ledger/* Ledger */.O(workspace, branch);
        const handOverIfFirst = async ()=>{
            if (!await (0,first_run/* addToBacklog */.yK)(context, ledger, {
                ...start,
                head,
                isBehind: true
            })) return;
            reportBuilder.warnings.push(`The first run to record started from a later commit, so the ledger keeps this run's changes as owed. ${await (0,dispatch/* tryStartRun */.P6)(context, branch, 'resume', branch)}`);
        };
        const stand = async ()=>{
            const position = await (0,commit_position/* positionOnBranch */.bi)(workspace.git, branch, head, ledger.state.seen);
            locked.shown = position === 'behind' ? undefined : ledger;
            if (position !== 'behind') return position;
            reportBuilder.warnings.push(`A newer commit of ${branch} is already being rolled out, so this run stands down.`);
            await handOverIfFirst();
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
        const freeLocks = ()=>reportBuilder.attempt(async ()=>isLaterStep || (0,locks/* freeClosedLocks */.R8)(context, ledger));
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
        if (position === 'same' && !selected && isIdle && !await (0,remapped_units/* isRemapped */.$)(context, branch, ledger.state)) return;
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
        if (start.group !== undefined) return work(run, false);
        await forgetDeletedIssues(run);
        await (0,record/* recordChanges */.jv)(run, position, start);
        await reorder(run);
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
    isMerged = true;
    constructor(context){
        this.context = context;
        this.reportBuilder = new report_builder/* ReportBuilder */.e('apply', context);
        this.statuses = new statuses/* StatusOutbox */.Uc(context);
    }
    static async run(context, work) {
        const locked = new LockedRun(context);
        try {
            await locked.reportBuilder.attempt(()=>work(locked));
            // Still under the lease, so that an older run cannot write over a newer one's note.
            const report = await locked.publish();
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
        this.isMerged = start.proposal === undefined;
        const guard = await CheckoutGuard.open(context.workspace.git, start.head, {
            isWorkflow: context.run !== null
        });
        const checkouts = await repository_checkouts/* Checkouts */.g.open(context.workspace, reportBuilder.secrets, context.logger.progress);
        await guard.acceptDiscovery(checkouts.head.discovery);
        reportBuilder.graph = checkouts.head.discovery.units;
        return {
            ...start,
            context,
            checkouts,
            guard,
            reportBuilder,
            touched
        };
    }
    async publish() {
        const { context, reportBuilder, statuses, touched, isNews, isShownPending, isMerged } = this;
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
        const publishing = {
            context,
            reportBuilder,
            statuses,
            touched: [
                ...touched.values()
            ],
            open: [
                ...open.values()
            ],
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
        for (const path of early)(0,rollouts/* cutAgain */.rN)(state, path, units, context.workspace.config.waves.canary);
    });
    reportBuilder.warnings.push(`The waves were cut again, because these units did not come after all that they read: ${early.join(', ')}.`);
}
/** A held rollout whose issue was deleted then gets a new issue. */ async function forgetDeletedIssues(run) {
    for (const issue of run.ledger.state.rollouts.flatMap(({ issues })=>issues)){
        if (await run.context.forge?.isDeleted(issue) !== true) continue;
        await (0,rollout_run/* writeRollouts */.SX)(run, `Forget the deleted issue ${issue}`, ({ rollouts })=>{
            for (const rollout of rollouts)rollout.issues = rollout.issues.filter((number)=>number !== issue);
        });
    }
}
/** Opens an issue for each held rollout that has no pull request, so that there is a place to approve it. */ async function askOnIssues(run) {
    const { forge } = run.context;
    for (const rollout of forge ? run.ledger.state.rollouts : []){
        if ((0,state/* threadsOf */.Dm)(rollout).length > 0 || (0,waves/* activeWaveOf */.Rh)(rollout)?.wave.progress.status !== 'held') continue;
        const number = await forge?.openIssue(`terragucci: approve rollout ${rollout.id}`, `${rollout.commits.join(', ')} came without a pull request, so its waves are approved here. This issue closes when the rollout ends.`);
        await (0,rollout_run/* writeRollouts */.SX)(run, `Ask about rollout ${rollout.id}`, ({ rollouts })=>{
            if (number !== undefined) rollouts.find(({ id })=>id === rollout.id)?.issues.push(number);
        });
    }
}
/**
 * The report of a step that takes up one wave, less the rollouts that had failed before and that it left alone.
 * They would fail the step, and so skip the very steps and jobs that go on with them or with another rollout.
 */ function reportOfStep(report, taken) {
    const failed = report.waves.filter(({ rollout, status })=>status === 'failed' && !taken.has(rollout));
    const isKept = ({ rollout })=>!failed.some((wave)=>wave.rollout === rollout);
    const warnings = failed.map(({ number, rollout })=>`Wave ${number} of rollout ${rollout ?? ''} failed earlier, and is not this step's.`);
    return {
        ...report,
        roots: report.roots.filter(isKept),
        waves: report.waves.filter(isKept),
        warnings: [
            ...report.warnings,
            ...warnings
        ]
    };
}


/***/ }),

/***/ 38326:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ec: () => (/* binding */ obtainPlans),
  fd: () => (/* binding */ planActiveWave),
  cb: () => (/* binding */ verifyBeforePlan)
});

// UNUSED EXPORTS: settleRoots

// EXTERNAL MODULE: ./core/plan/plan.js
var plan_plan = __webpack_require__(76197);
// EXTERNAL MODULE: ./core/wave-progress.js
var wave_progress = __webpack_require__(16957);
// EXTERNAL MODULE: ./ledger/migrations.js
var migrations = __webpack_require__(6607);
// EXTERNAL MODULE: ./ledger/rollouts.js
var rollouts = __webpack_require__(38744);
// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
// EXTERNAL MODULE: ./ledger/waves.js
var waves = __webpack_require__(67030);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./workflow/checks/check-states.js + 1 modules
var check_states = __webpack_require__(34994);
// EXTERNAL MODULE: ./workflow/checks/deletions.js
var deletions = __webpack_require__(54635);
// EXTERNAL MODULE: ./workflow/checks/former-dependencies.js
var former_dependencies = __webpack_require__(39241);
// EXTERNAL MODULE: ./workflow/checks/moves.js + 1 modules
var checks_moves = __webpack_require__(86701);
// EXTERNAL MODULE: ./workflow/context.js
var workflow_context = __webpack_require__(51831);
// EXTERNAL MODULE: ./workflow/digest.js
var digest = __webpack_require__(27042);
// EXTERNAL MODULE: ./workflow/gate-context.js
var gate_context = __webpack_require__(24639);
// EXTERNAL MODULE: ./workflow/gate/judge.js
var judge = __webpack_require__(42041);
// EXTERNAL MODULE: ./workflow/migrations/due.js
var due = __webpack_require__(13482);
// EXTERNAL MODULE: ./workflow/plans/outdated-state.js
var outdated_state = __webpack_require__(33715);
// EXTERNAL MODULE: ./workflow/publish/rollouts.js
var publish_rollouts = __webpack_require__(82636);
// EXTERNAL MODULE: ./features/rollout/run.js
var rollout_run = __webpack_require__(29517);
// EXTERNAL MODULE: ./features/rollout/saved-plans.js
var saved_plans = __webpack_require__(28374);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./core/diff/describe.js
var describe = __webpack_require__(76835);
// EXTERNAL MODULE: ./core/diff/shown-plan.js
var shown_plan = __webpack_require__(93765);
// EXTERNAL MODULE: ./discovery/units/impure-files.js
var impure_files = __webpack_require__(82331);
// EXTERNAL MODULE: ./workflow/plans/plan-wave.js
var plan_wave = __webpack_require__(96904);
;// CONCATENATED MODULE: ./features/rollout/unstable.js
// Waves whose plans differ each time that they are made.










/** Plans a wave. One that was held, or that an earlier job of this run planned, gets the same time and ids again. */ async function planRepeatably({ handed }, active, scene, directory) {
    const waiting = (0,wave_progress/* isAtGate */.pn)(active.wave.progress) ? active.wave.progress : undefined;
    const wasHeld = waiting?.status === 'held' || waiting?.holds.includes(plan_wave/* REPEAT_HOLD */.YW) === true;
    const isHanded = waiting !== undefined && waiting.digest === handed;
    const earlier = wasHeld || isHanded ? waiting.repeatable : undefined;
    const planning = await (0,plan_wave/* planOrRepeat */.Yb)(scene, active.roots, directory, earlier);
    if (planning.isRepeat && wasHeld) planning.holds.push(plan_wave/* REPEAT_HOLD */.YW);
    return planning;
}
/** A held wave came out with another digest. Planning once more tells moved state from an input that never settles. */ async function explainNewDigest(run, active, first) {
    const { reportBuilder } = run;
    const scene = await (0,rollout_run/* sceneOf */.cO)(run, active);
    const { checkout } = scene;
    const roots = active.roots.filter((root)=>first.changing.some(({ path })=>path === root.path));
    // A time, such as that of plantimestamp(), counts seconds.
    await (0,promises_.setTimeout)(1000);
    const directory = await (0,saved_plans/* newWaveDirectory */.Pm)(checkout);
    const again = await (0,plan_wave/* planWith */.ap)(scene, (0,digest/* driverWave */.M)(roots), (0,saved_plans/* plansIn */.Q5)(directory), (0,plan_wave/* storableOf */.ub)(first.plans)).finally(()=>(0,saved_plans/* discardPlans */.Vj)(directory));
    const second = new Map([
        ...again
    ].filter((entry)=>entry[1].kind === 'planned'));
    const changed = `The plans of ${(0,waves/* waveName */.fm)(active)} changed after it was held, so its earlier digest no longer counts.`;
    if (second.size < roots.length || (await (0,digest/* digestWave */.w)(roots, second, checkout))?.digest === first.digest) {
        // Stacks are generated once a run, so the second plan had the same values.
        const generated = roots.filter(({ path })=>checkout.discovery.units.get(path)?.stack);
        const files = await Promise.all(generated.map(({ path })=>(0,impure_files/* impureStackFiles */.i)(checkout.workspace.dir, path)));
        const causes = [
            ...new Set(files.flat())
        ].map((file)=>`${file} calls timestamp() or uuid(), which give new values in every run. Move the call into the unit's terragrunt.hcl, where a held wave keeps its values.`);
        reportBuilder.warnings.push([
            changed,
            ...causes
        ].join(' '));
        return;
    }
    const shown = (plan)=>(0,shown_plan/* shownPlanOf */.sv)((0,describe/* describePlan */.df)(plan, reportBuilder.secrets, {
            values: true
        }));
    const unstable = [
        ...second
    ].flatMap(([root, { plan }])=>(0,shown_plan/* compareShownPlans */.xb)(shown(first.plans.get(root)?.plan ?? plan), shown(plan)).map(({ resource, attribute })=>({
                root,
                resource,
                // The keys below an attribute may come from inside a value.
                attribute: reportBuilder.showsValues(root, checkout) ? attribute ?? '' : (attribute ?? '').replace(/\W.*/, '')
            })));
    reportBuilder.wave(active.rollout.id, active.wave.number, {
        unstable
    });
    if (unstable.length > 0) return;
    reportBuilder.warnings.push(`${changed} A sensitive value differs on every plan. Make it stable, or set the input plan-key, so that the very plans that were approved apply.`);
}

;// CONCATENATED MODULE: ./features/rollout/plan.js
// Gets the plans of a rollout's next wave: from the store, or by planning, checking and digesting them.





















/** Gets the plans of a rollout's next wave, from the store or afresh. Null where this run leaves the wave alone. */ async function obtainPlans(run, active, options) {
    const sharing = (0,waves/* sharedApplyOf */.X$)(active.wave);
    if (sharing) return takeOverShares(run, active, sharing, options);
    const { progress } = active.wave;
    const isOwn = 'run' in progress && progress.run !== null && progress.run === (0,workflow_context/* runKey */.r7)(run.context);
    if (progress.status === 'failed' && isOwn) return null;
    const judgement = await (0,judge/* judgeRecorded */.KM)(run, active);
    const isHeld = judgement?.verdict.kind === 'held';
    // New rules may want another kind of approval than the hold asked for.
    const isAsked = isHeld && progress.status === 'held' && progress.approval.join() === judgement.approval.join();
    const refresh = options.refresh || (0,state/* threadsOf */.Dm)(active.rollout).some((thread)=>thread === options.about);
    if (isAsked && (isOwn || !(refresh || await (0,publish_rollouts/* lacksApprovalNote */.k6)(run, active)))) {
        run.reportBuilder.wave(active.rollout.id, active.wave.number, {
            missing: judgement.missing
        });
        return null;
    }
    await run.guard.verify();
    await verifyBeforePlan(run, active);
    const saved = isHeld ? null : await (0,saved_plans/* loadStoredPlans */.MM)(run, active);
    return saved ? {
        kind: 'planned',
        saved
    } : planActiveWave(run, active, options);
}
/** Takes over a wave whose shares did not all end. Its approval is spent, so what is left is planned again. */ async function takeOverShares(run, active, sharing, options) {
    const { context, reportBuilder, head } = run;
    const { progress } = active.wave;
    const { id, attempt } = (0,workflow_context/* parseRunKey */._A)(sharing.run ?? '');
    // Once a newer commit is recorded, the shares that have not started stop by themselves.
    const mayCome = sharing.run !== null && sharing.run !== (0,workflow_context/* runKey */.r7)(context) && 'commit' in progress && progress.commit === head;
    // A run that the forge cannot tell of would be waited for without end. A share that comes after all is refused.
    if (mayCome && await context.ci?.runFinished(id, attempt) === false) {
        reportBuilder.warnings.push(`The shares of workflow run ${id} are applying ${(0,waves/* waveName */.fm)(active)}.`);
        return null;
    }
    await (0,rollout_run/* recordEvent */.yM)(run, active, 'End the shares of', {
        kind: 'shares-abandoned'
    });
    const next = (0,gate_context/* activeWaveIn */.T)(run, active.rollout.id);
    return next && obtainPlans(run, next, options);
}
/** The checks that come from git and the checkout, and so hold whatever the ledger says. */ async function verifyBeforePlan(run, active) {
    const { checkouts, ledger, head, context } = run;
    context.workspace.signal.throwIfAborted();
    const { discovery } = checkouts.head;
    const { paths } = (0,digest/* driverWave */.M)(active.roots);
    await discovery.synthesize(paths);
    // Migrations come before all else, and are checked against their states when they are planned.
    if (active.wave.migrations) return;
    const early = (0,waves/* outOfOrder */.wC)(active, ledger.state, discovery.units);
    if (early) throw new errors/* UserError */.yo(`${early.path} reads a unit that is still owed. Apply with --all to cut the waves again.`);
    await (0,rollout_run/* refuseOtherBranches */.lO)(run, paths);
    (0,due/* refuseUnmigrated */.Xz)(context.workspace, ledger.state, paths);
    await (0,deletions/* confirmDeleted */.Ir)(checkouts, active.roots, head);
    discovery.verify(active.roots.filter((root)=>!root.destroy).map((root)=>root.path));
}
/**
 * Plans a wave against real state, asks the gate, and records the outcome. `handOver` keeps even a free wave's plans.
 */ async function planActiveWave(run, active, { handOver }) {
    const checkout = await run.checkouts.of(active.roots);
    const directory = await (0,saved_plans/* newWaveDirectory */.Pm)(checkout);
    let planning;
    try {
        run.context.logger.say(`Planning ${(0,waves/* waveName */.fm)(active)}.`);
        const plan = active.wave.migrations ? (await __webpack_require__.e(/* import() */ 2075).then(__webpack_require__.bind(__webpack_require__, 92075))).planMigrations : planInto;
        return planning = await plan(run, active, directory, handOver);
    } finally{
        if (planning === undefined || !('saved' in planning)) await (0,saved_plans/* discardPlans */.Vj)(directory);
    }
}
async function planInto(run, active, directory, handOver) {
    const { context, reportBuilder, checkouts } = run;
    const { id } = active.rollout;
    const scene = await (0,rollout_run/* sceneOf */.cO)(run, active);
    const { checkout } = scene;
    await (0,former_dependencies/* collectOldWaveSecrets */.Sg)(checkouts, active, reportBuilder);
    const planned = await planRepeatably(run, active, scene, (0,saved_plans/* plansIn */.Q5)(directory));
    const { plans, failed, holds: stepHolds } = planned;
    const fail = (faults)=>{
        for (const [path, cause] of faults){
            reportBuilder.ended(id, path, {
                kind: 'failed',
                cause,
                log: ''
            });
            plans.delete(path);
            failed.add(path);
        }
    };
    context.workspace.signal.throwIfAborted();
    const { faults, addresses, kept } = await vetWave(run, active, plans);
    fail(faults);
    for (const path of kept.keys()){
        reportBuilder.forget(id, path);
        plans.delete(path);
    }
    const { inspection, failed: denied } = await (0,saved_plans/* inspectWave */.MU)(run, active, plans);
    fail(denied);
    // An earlier run may have left hooks and steps owed for roots whose plans are empty now.
    const after = (0,rollout_run/* afterApplyOf */.EK)(run, scene, plans);
    fail(await after.finishLeftovers(await after.leftovers(active.roots), (0,saved_plans/* plansIn */.Q5)(directory)));
    await (0,outdated_state/* recordOutdated */.m)(run, plans);
    const settle = (verb, event)=>(0,rollout_run/* writeWave */.Lx)(run, active, verb, (wave, rollout)=>{
            settleRoots(wave, plans, kept);
            for (const root of (0,state/* plannedRootsOf */.L2)(rollout)){
                if (!faults.has(root.path)) root.address = addresses.get(root.path) ?? root.address;
            }
            rollout.vetted ||= failed.size === 0;
            (0,wave_progress/* advanceWave */.is)(wave, event);
        });
    if (failed.size > 0) {
        await settle('Fail', {
            kind: 'failed',
            run: (0,workflow_context/* runKey */.r7)(context),
            roots: [
                ...failed
            ]
        });
        return {
            kind: 'failed'
        };
    }
    const digested = await (0,digest/* digestWave */.w)(active.roots, plans, checkout);
    if (digested === null) {
        await settle('Pass', {
            kind: 'unchanged'
        });
        return {
            kind: 'unchanged'
        };
    }
    await (0,saved_plans/* writeManifest */.HN)(directory, {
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
    const progress = await (0,saved_plans/* awaitGate */.g0)(run, active, saved, handOver);
    const { status } = progress;
    await settle(status === 'held' ? 'Hold' : 'Plan', {
        kind: 'planned',
        waiting: progress
    });
    const earlier = active.wave.progress;
    const isOther = (0,wave_progress/* isAtGate */.pn)(earlier) && earlier.digest !== saved.digest;
    if (status === 'held' && progress.saved === null && isOther) await explainNewDigest(run, active, saved);
    return {
        kind: status,
        saved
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
async function vetWave(run, active, plans) {
    const { checkouts, reportBuilder, ledger } = run;
    const { rollout } = active;
    const warn = (text)=>reportBuilder.warnings.push(text);
    const others = ledger.state.rollouts.filter(({ id })=>id !== rollout.id).flatMap(state/* plannedRootsOf */.L2);
    const vetting = {
        roots: (0,state/* plannedRootsOf */.L2)(rollout),
        others: others.filter(state/* isOwed */.mR),
        plans,
        warn
    };
    if (!active.roots.some((root)=>root.destroy)) {
        const vetted = await (0,check_states/* checkStates */.J)(checkouts, {
            ...vetting,
            first: !rollout.vetted,
            migrated: (0,migrations/* destinationsOf */.Nu)(rollout)
        });
        await recordLookalikes(run, active, vetted);
        await recordKept(run, active, vetted);
        return vetted;
    }
    const { kept, faults } = await (0,deletions/* findStatesInUse */.av)(checkouts, plans, new Map(), {
        warn
    });
    const roots = active.roots.filter(({ path })=>!kept.has(path));
    // These plans are for destroys, so no other unit is to be planned on their outputs.
    const moves = await (0,checks_moves/* checkMoves */.x1)(checkouts, {
        ...vetting,
        roots,
        plans: new Map(),
        first: true
    }, new Map());
    await recordLookalikes(run, active, moves);
    const orphaning = await (0,deletions/* checkEmptyDestroys */.ld)(checkouts, {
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
    await (0,rollout_run/* writeWave */.Lx)(run, active, 'Note a move in', (_, { waves })=>{
        for (const wave of waves.filter(({ roots, migrations })=>!migrations && roots.some(({ path })=>kept.has(path)))){
            for (const root of wave.roots.filter(({ path })=>kept.has(path))){
                Object.assign(root, {
                    state: 'left',
                    cause: kept.get(root.path)
                });
            }
            if (!wave.roots.some(state/* isOwed */.mR) && wave.progress.status !== 'applied') (0,wave_progress/* advanceWave */.is)(wave, {
                kind: 'unchanged'
            });
        }
    });
}
/**
 * Records which deleted unit resembles which new unit. By the time of the destroy the new unit has applied, and no plan
 * shows that any more.
 */ async function recordLookalikes(run, active, { lookalikes }) {
    const owed = run.ledger.state.rollouts.flatMap(state/* plannedRootsOf */.L2).filter(state/* isOwed */.mR);
    if (!owed.some(({ path, lookalike })=>lookalikes.has(path) && lookalikes.get(path) !== lookalike)) return;
    await (0,rollout_run/* writeWave */.Lx)(run, active, 'Note a possible move in', (_, __, state)=>{
        (0,rollouts/* markLookalikes */.gu)(state, lookalikes, checks_moves/* possibleMoveHolds */.f);
    });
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
// EXTERNAL MODULE: ./ledger/migrations.js
var migrations = __webpack_require__(6607);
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
            const home = await (0,migrations_home/* checkoutHaving */.K)(checkouts, unit, migration.file);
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
    const pulled = await (0,pulled_states/* pullStates */.e)(await (0,migrations_home/* unitsByCheckout */.T)(checkouts, deleted));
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
        external_node_path_.posix.join(prefix, files/* MIGRATIONS_FOLDER */.xy, '/')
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
var rules = __webpack_require__(58014);
// EXTERNAL MODULE: ./workflow/selection/change.js + 3 modules
var change = __webpack_require__(40575);
// EXTERNAL MODULE: ./workflow/selection/remapped-units.js
var remapped_units = __webpack_require__(82025);
// EXTERNAL MODULE: ./workflow/selection/unit-flag.js
var unit_flag = __webpack_require__(75998);
// EXTERNAL MODULE: ./features/rollout/first-run.js
var first_run = __webpack_require__(13298);
// EXTERNAL MODULE: ./features/rollout/run.js
var rollout_run = __webpack_require__(29517);
;// CONCATENATED MODULE: ./features/rollout/record.js
// Records in the ledger which units and migrations the new commits of a branch leave owed, before anything is planned.


























const RUNS_KEPT = 20;
const BACKLOG_COMMITS = 20;
const newRolloutId = (head)=>`${head.slice(0, 7)}-${(0,external_node_crypto_.randomBytes)(2).toString('hex')}`;
/** Whether the run brings units of its own. The later jobs of a workflow run repeat the inputs of its first. */ function bringsUnits(context, opening, state) {
    const { base, all, units = [] } = opening;
    return (base !== undefined || all === true || units.length > 0) && !state.runs.includes(keyOf(context, opening) ?? '');
}
/** Two steps of one run that name different units are two requests. */ function keyOf(context, { units = [] }) {
    const key = (0,workflow_context/* runKey */.r7)(context);
    return key && [
        key,
        ...units
    ].join(' ');
}
/** Makes owed all that came since the commit last seen, before anything runs. Returns the roots that this reached. */ async function recordChanges(run, position, opening) {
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
    const bases = [
        ...new Set([
            ...backlog.bases,
            named,
            since
        ])
    ].filter((base)=>base !== null && base !== head);
    const everything = backlog.all || selected && opening.all === true ? detect.ALL_UNITS_REASON : null;
    const all = rewritten ? `the history of ${branch} was rewritten` : everything;
    const origin = rewritten ? await afterRewrite(run, seen) : backlog.bases[0] ?? since ?? named ?? await (0,git_history/* parentOf */.gN)(git, head) ?? head;
    const otherBranchOf = await (0,branches/* otherBranchLookup */.dv)(context, branch, origin);
    const ended = await endedProposals(run);
    const also = new Map(ended.flatMap(({ number, units })=>units.map(({ path })=>[
                path,
                (0,pull_requests/* leftBy */.jf)(number)
            ])));
    const handover = await (0,remapped_units/* findRemappedUnits */.L)(context, branch, origin, ledger.state, discovery.units);
    for (const [path, reason] of handover.taken)also.set(path, reason);
    reportBuilder.warnings.push(...handover.warnings);
    const globs = selected && opening.units || [];
    for (const [path, reason] of (0,unit_flag/* selectUnits */.g)(globs, discovery.units, otherBranchOf))also.set(path, reason);
    const compared = rewritten ? [] : bases;
    const { tidy, ...arrivals } = await findNewMigrations(run, compared, otherBranchOf);
    const { migrations, emptied } = arrivals;
    const extent = {
        bases: compared,
        all,
        merged: true,
        otherBranchOf,
        also,
        ...arrivals
    };
    const owedStacks = ledger.state.stacks;
    const { roots, spared, warnings, errors, stacks } = await (0,change/* findChange */.Y)(checkouts, {
        ...extent,
        owedStacks
    });
    await (0,first_run/* holdEarlierDestroys */.Xg)(git, backlog, roots);
    for (const error of errors)reportBuilder.error(error);
    reportBuilder.warnings.push(...warnings, ...ended.flatMap((proposal)=>orphansOf(proposal, discovery.units, roots)));
    const brought = async ()=>origin === null || origin === head ? [] : (0,git_history/* commitsBetween */.$q)(git, origin, head);
    // The backlog can reach back to the commit that added the workflow, and every pull request since would get a note.
    const most = backlog.bases.length > 1 ? BACKLOG_COMMITS : undefined;
    const commits = roots.length > 0 && context.forge ? (await brought()).slice(0, most) : [];
    const pullRequests = commits.length > 0 ? await context.forge?.mergedPullRequests(commits, branch) ?? [] : [];
    const newRules = roots.length === 0 && position === 'ahead' && seen !== null && (await (0,rules/* rulesDiffer */.cd)(context.workspace, seen, head)).length > 0;
    const owed = ledger.state.rollouts.flatMap(ledger_state/* rootsOf */.RD).filter(ledger_state/* isOwed */.mR);
    // An exclusion that matches nothing must not let a destroy that is already owed go on.
    await (0,repository_globs/* refuseWrongGlobs */.ZU)(context.workspace, [
        ...discovery.units.keys(),
        ...owed.map(({ path })=>path)
    ]);
    await discovery.synthesize(owed.map(({ path })=>path));
    const after = await (0,former_dependencies/* previousReaders */.yi)(checkouts, owed, roots);
    const id = newRolloutId(head);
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
        if (selected && key !== null) state.runs = [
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
            migrations
        };
        tidy(state);
        state.outdating.push(...(0,outdated_notes/* outdatingOf */.X)(context, head, roots));
        if (roots.length + migrations.length > 0) (0,rollouts/* openRollout */.WV)(state, push, discovery.units, config.waves.canary);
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
    return roots;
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
    if (orphans.length === 0) return [];
    return [
        `#${number} created ${(0,errors/* someOf */.yU)(orphans.map(({ path })=>path))}, which this branch does not have. The resources remain.`
    ];
}
async function findNewMigrations(run, bases, otherBranchOf) {
    const { context, checkouts, ledger, reportBuilder, head } = run;
    const { workspace } = context;
    const { open, all, emptied, warnings } = await (0,due/* dueMigrations */.Eh)(checkouts, {
        bases,
        otherBranchOf,
        state: ()=>Promise.resolve(ledger.state)
    });
    reportBuilder.warnings.push(...warnings);
    (0,due/* refuseAbandoned */.TK)(ledger.state, all);
    if (!await ledger.hasHistory()) await refuseDeletedHalfDone(checkouts, all);
    const committed = open.length > 0 ? await (0,files/* filesAt */.Tl)(workspace, head) : new Set();
    const loose = open.filter(({ file })=>!committed.has(file));
    (0,commit_position/* refuseAny */.nV)('These migrations are not committed', loose.map(({ file })=>external_node_path_.posix.join(workspace.prefix, file)));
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

/***/ 29517:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ recordFailure),
/* harmony export */   DT: () => (/* binding */ recordedHolds),
/* harmony export */   EK: () => (/* binding */ afterApplyOf),
/* harmony export */   Lx: () => (/* binding */ writeWave),
/* harmony export */   Rv: () => (/* binding */ gateOf),
/* harmony export */   SX: () => (/* binding */ writeRollouts),
/* harmony export */   cO: () => (/* binding */ sceneOf),
/* harmony export */   e8: () => (/* binding */ holdsOf),
/* harmony export */   lO: () => (/* binding */ refuseOtherBranches),
/* harmony export */   yM: () => (/* binding */ recordEvent)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _ledger_rollouts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38744);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _workflow_checks_moves_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86701);
/* harmony import */ var _workflow_context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51831);
/* harmony import */ var _workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24639);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78581);
/* harmony import */ var _workflow_steps_after_apply_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13511);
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
        (0,_ledger_rollouts_js__WEBPACK_IMPORTED_MODULE_1__/* .closeEndedRollouts */ .Tq)(state);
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
        if (!rollout || !wave) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`The ledger no longer has ${(0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .waveName */ .fm)(active)}. Run again.`);
        edit(wave, rollout, state);
    };
    return writeRollouts(run, `${verb} ${(0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .waveName */ .fm)(active)}`, find, entry);
}
function recordEvent(run, active, verb, event) {
    return writeWave(run, active, verb, (wave)=>{
        (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, event);
    });
}
function recordFailure(run, active, faults) {
    for (const [path, cause] of faults)run.reportBuilder.ended(active.rollout.id, path, {
        kind: 'failed',
        cause,
        log: ''
    });
    return recordEvent(run, active, 'Fail', {
        kind: 'failed',
        run: (0,_workflow_context_js__WEBPACK_IMPORTED_MODULE_5__/* .runKey */ .r7)(run.context),
        roots: [
            ...faults.keys()
        ]
    });
}
/** The wave as the gated sequence takes it. */ function gateOf(run, active, planned, share = _ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .WHOLE */ .Ef) {
    // A step may have held these plans in another job, such as a share that came first.
    const holds = [
        ...new Set([
            ...holdsOf(run, planned),
            ...recordedHolds(run, active)
        ])
    ];
    const plan = {
        digest: planned.digest,
        changing: planned.changing,
        holds
    };
    return {
        ...run,
        kind: 'wave',
        active,
        plan,
        share,
        write: (...args)=>writeWave(run, active, ...args)
    };
}
async function sceneOf({ context, reportBuilder, checkouts, guard }, { rollout, wave, roots }) {
    return {
        context,
        reportBuilder,
        checkout: await checkouts.of(roots),
        guard,
        rollout: rollout.id,
        wave: wave.number
    };
}
async function refuseOtherBranches({ context, branch }, paths) {
    const otherBranchOf = await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_7__/* .otherBranchLookup */ .dv)(context, branch, null);
    const foreign = paths.find((path)=>otherBranchOf(path) !== null);
    if (foreign !== undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`${foreign} is not applied from ${branch}: see apply.branches.`);
}
/**
 * Why a wave needs an approval whatever `gate` says: its steps, its cost, a doubtful destroy, or that it would undo a
 * pull request.
 */ function holdsOf({ ledger, proposal }, plan) {
    const changing = new Set(plan.changing.map(({ path })=>path));
    const undone = ledger.state.proposals.flatMap(({ number, units })=>{
        const shared = units.map(({ path })=>path).filter((path)=>changing.has(path));
        if (number === proposal?.number || shared.length === 0) return [];
        return [
            `#${number} has applied ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .someOf */ .yU)(shared)} and is not merged, so this wave may undo its changes.`
        ];
    });
    const roots = ledger.state.rollouts.flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedRootsOf */ .L2).filter((root)=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR)(root) && changing.has(root.path));
    return [
        ...plan.holds,
        ...roots.flatMap((root)=>root.hold ?? []),
        ...roots.flatMap(_workflow_checks_moves_js__WEBPACK_IMPORTED_MODULE_4__/* .possibleMoveHolds */ .f),
        ...undone
    ];
}
/** The holds that the ledger has for the wave now. */ function recordedHolds(run, active) {
    const { progress } = ((0,_workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_6__/* .activeWaveIn */ .T)(run, active.rollout.id) ?? active).wave;
    return (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(progress) ? progress.holds : [];
}
function afterApplyOf(run, scene, plans) {
    return new _workflow_steps_after_apply_js__WEBPACK_IMPORTED_MODULE_8__/* .AfterApply */ .$(scene, run.ledger, (message, edit)=>writeRollouts(run, message, edit), plans);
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(65817);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16957);
/* harmony import */ var _execution_scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53775);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(39075);
/* harmony import */ var _report_schema_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26568);
/* harmony import */ var _workflow_approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8443);
/* harmony import */ var _workflow_approvals_sources_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(11657);
/* harmony import */ var _workflow_checks_former_dependencies_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(39241);
/* harmony import */ var _workflow_context_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(51831);
/* harmony import */ var _workflow_digest_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(27042);
/* harmony import */ var _workflow_gate_judge_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(42041);
/* harmony import */ var _workflow_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(96904);
/* harmony import */ var _workflow_policy_check_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(62559);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(78581);
/* harmony import */ var _workflow_steps_steps_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(71275);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(29517);
// A wave's saved plans between its plan and its apply: in a private directory and, with a plan key, in the store too.





















/**
 * What policy and cost found in a wave's plans. It is saved with the plans, so that a later job need not check again.
 */ const inspectionSchema = zod__WEBPACK_IMPORTED_MODULE_18__/* .object */ .Ikc({
    /** The commits whose policy and cost rules the plans met. The last is the one that planned them. */ rules: zod__WEBPACK_IMPORTED_MODULE_18__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_18__/* .string */ .YjP().nullable()),
    holds: zod__WEBPACK_IMPORTED_MODULE_18__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_18__/* .string */ .YjP()),
    cost: _report_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .waveSchema */ .nG.shape.cost,
    roots: zod__WEBPACK_IMPORTED_MODULE_18__/* .array */ .YOg(_report_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .rootSchema */ .qt.pick({
        path: true,
        cost: true,
        policy: true
    }))
});
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_18__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_18__/* .literal */ .euz(1),
    checkout: zod__WEBPACK_IMPORTED_MODULE_18__/* .string */ .YjP(),
    stepHolds: zod__WEBPACK_IMPORTED_MODULE_18__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_18__/* .string */ .YjP()).default([]),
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
    await (0,_workflow_checks_former_dependencies_js__WEBPACK_IMPORTED_MODULE_9__/* .collectOldWaveSecrets */ .Sg)(run.checkouts, active, run.reportBuilder);
    const plans = await checkout.driver.restore(plansIn(directory), only);
    const digested = await (0,_workflow_digest_js__WEBPACK_IMPORTED_MODULE_11__/* .digestWave */ .w)(active.roots, plans, checkout, manifest.checkout);
    const { progress } = active.wave;
    if (!(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtGate */ .pn)(progress) || digested?.digest !== progress.digest) return null;
    if (digested.changing.length !== active.roots.length) return null;
    for (const [unit, planned] of plans)run.reportBuilder.planned(active.rollout.id, unit, planned, checkout);
    const holds = await reuseInspection(run, active, plans, manifest.inspection);
    if (holds === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_19__/* .UserError */ .yo('The policy has changed since the plans were saved, and denies them.');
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
        const steps = await (0,_workflow_steps_steps_js__WEBPACK_IMPORTED_MODULE_16__/* .runSteps */ .rl)(await (0,_run_js__WEBPACK_IMPORTED_MODULE_17__/* .sceneOf */ .cO)(run, active), 'before init', only ?? (0,_workflow_digest_js__WEBPACK_IMPORTED_MODULE_11__/* .driverWave */ .M)(active.roots).paths);
        for (const [unit, cause] of steps.failed)throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_19__/* .UserError */ .yo(`${unit}: ${cause}`);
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
        fault = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_19__/* .messageOf */ .bD)(error);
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
    if (!origin) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_19__/* .UserError */ .yo('Their artifact has expired or is gone.');
    // A comment's run is on the default branch, whichever branch it applies.
    const isTrusted = [
        branch,
        await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_15__/* .defaultBranchOf */ .dV)(context)
    ].includes(origin.branch);
    const tip = isTrusted ? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_20__/* .tipOf */ .nM)(workspace.git, origin.branch) : null;
    if (tip === null || !await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_20__/* .isAncestor */ .QX)(workspace.git, origin.commit, tip)) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_19__/* .UserError */ .yo(`Their artifact was not uploaded by a run on ${branch}.`);
    }
}
/** Asks the gate about a wave that was just planned, and stores the plans that a later job needs. */ async function awaitGate(run, active, saved, handOver) {
    const { context, reportBuilder, head } = run;
    const { digest, changing, directory, migrations: moving } = saved;
    const holds = (0,_run_js__WEBPACK_IMPORTED_MODULE_17__/* .holdsOf */ .e8)(run, saved);
    const { verdict, approval, missing } = await (0,_workflow_gate_judge_js__WEBPACK_IMPORTED_MODULE_12__/* .judge */ .S4)(run, active, {
        digest,
        changing,
        holds
    });
    reportBuilder.wave(active.rollout.id, active.wave.number, {
        missing
    });
    const status = verdict.kind === 'held' ? 'held' : 'planned';
    const isKept = !moving && (status === 'held' || handOver);
    const stored = isKept ? await context.store?.save(directory, labelOf(active, digest)) : null;
    const key = (0,_workflow_context_js__WEBPACK_IMPORTED_MODULE_10__/* .runKey */ .r7)(context);
    const earlier = active.wave.progress;
    const same = (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtGate */ .pn)(earlier) && earlier.digest === digest ? earlier : null;
    // A job that was handed the digest has had its review, perhaps in a later attempt of the run.
    const asked = same?.run === key || run.handed === digest ? same : null;
    const reviews = asked?.reviews ?? (approval.includes('environment') ? await (0,_workflow_approvals_sources_js__WEBPACK_IMPORTED_MODULE_8__/* .reviewsSoFar */ .nj)(context) : []);
    const waiting = {
        digest,
        commit: head,
        run: asked?.run ?? key,
        approval,
        holds,
        reviews,
        shown: same?.shown ?? []
    };
    const repeatable = (0,_workflow_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_13__/* .repeatableOf */ .t3)(saved.plans, digest) ?? same?.repeatable;
    return {
        status,
        ...waiting,
        saved: stored ?? null,
        sharing: null,
        repeatable
    };
}
async function inspectWave(run, active, plans) {
    const { reportBuilder } = run;
    const { id } = active.rollout;
    const rules = await (0,_workflow_approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_7__/* .rulesCommits */ .Y)(run, active.rollout);
    const { failed, holds } = await (0,_workflow_policy_check_js__WEBPACK_IMPORTED_MODULE_14__/* .checkPolicyAndCost */ .F)(await (0,_run_js__WEBPACK_IMPORTED_MODULE_17__/* .sceneOf */ .cO)(run, active), rules, plans);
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
/** The holds of plans that an earlier process inspected. Null where the rules have changed since, and deny them. */ async function reuseInspection(run, active, plans, earlier) {
    const { reportBuilder } = run;
    if ([
        ...await (0,_workflow_approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_7__/* .rulesCommits */ .Y)(run, active.rollout),
        run.head
    ].join() !== earlier.rules.join()) {
        const { failed, inspection } = await inspectWave(run, active, plans);
        return failed.size > 0 ? null : inspection.holds;
    }
    for (const { path, ...found } of earlier.roots)reportBuilder.root(active.rollout.id, path, found);
    reportBuilder.wave(active.rollout.id, active.wave.number, {
        cost: earlier.cost
    });
    return earlier.holds;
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
/* harmony export */   rN: () => (/* binding */ cutAgain)
/* harmony export */ });
/* unused harmony export unlapsedApprovals */
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29214);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _migrations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6607);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
/* harmony import */ var _waves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67030);
// How a push changes the open rollouts. Each function edits the state that it is given.





/** Opens a rollout for the push, joined with those that it is entangled with. Returns its id. */ function openRollout(state, push, units, canary) {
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
        push.rules,
        ...push.joinedRules ?? []
    ]).filter((commit)=>commit !== null);
    // A rollout can stay parked for good. Only the push that it began with still reports on it then.
    const lasting = (each, list)=>(0,_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .activeWaveOf */ .Rh)(each) ? list : list.slice(0, 1);
    const migrations = all(_migrations_js__WEBPACK_IMPORTED_MODULE_1__/* .owedMigrations */ .TE, push.migrations ?? []);
    const emptied = (0,_migrations_js__WEBPACK_IMPORTED_MODULE_1__/* .emptiedBy */ .M0)(migrations);
    const owed = joined.flatMap((each)=>datedByUpstreams((0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedRootsOf */ .L2)(each), units)).filter((root)=>(0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR)(root) && (units.has(root.path) || !emptied.has(root.path)));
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
/** Cuts the waves of the rollout that owes `reader` again, joined with the rollouts that owe what it reads. */ function cutAgain(state, reader, units, canary) {
    const own = state.rollouts.find((each)=>(0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedRootsOf */ .L2)(each).some((root)=>root.path === reader && (0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR)(root)));
    const commit = own?.commits[0];
    if (own === undefined || commit === undefined) return;
    const after = [
        reader,
        ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .ancestors */ .T1)(units, reader)
    ];
    openRollout(state, {
        id: own.id,
        commit,
        rules: null,
        rewritten: false,
        pullRequests: [],
        roots: [],
        after
    }, units, canary);
}
/** Whether a rollout owes one of the roots, a unit that one of them reads, or a unit that reads one of them. */ function entangledWith({ after, migrations = [], ...push }, units) {
    const roots = [
        ...push.roots,
        ...(0,_migrations_js__WEBPACK_IMPORTED_MODULE_1__/* .migrationRoots */ .oX)(migrations, units)
    ];
    const readers = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .readersOf */ .cU)(units);
    const own = new Set(roots.flatMap((root)=>[
            root.path,
            root.was?.path ?? root.path
        ]));
    const near = new Set([
        ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .closure */ .Cx)(own, (path)=>units.get(path)?.upstreams ?? []),
        ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .closure */ .Cx)(own, (path)=>readers.get(path) ?? []),
        ...roots.flatMap((root)=>root.destroy?.reads ?? []),
        ...after
    ]);
    // A parked unit waits for nothing, and blocks its readers from any rollout.
    const isNear = ({ path, state, destroy })=>(state === 'parked' ? own : near).has(path) || destroy?.reads.some((read)=>own.has(read));
    return (rollout)=>(0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .rootsOf */ .RD)(rollout).filter(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR).some(isNear);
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
        if (root.direct || root.was !== null || !(0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR)(root)) return root;
        const [commit] = [
            ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .ancestors */ .T1)(units, root.path)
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
        const caution = goesOn && old.lookalike !== undefined && {
            lookalike: old.lookalike
        };
        merged.set(root.path, {
            ...caution,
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
 * `isSpared` tells whether a deleted unit is meant to keep its resources.
 */ function reviewOwedRoots(state, units, isSpared, otherBranchOf = ()=>null) {
    const owed = state.rollouts.flatMap(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedRootsOf */ .L2).filter(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR);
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
    const readers = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .readersOf */ .cU)(units);
    const byPath = new Map(owed.map((root)=>[
            root.path,
            root
        ]));
    for (const { path: parked } of owed.filter((root)=>root.state === 'parked')){
        for (const path of (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .closure */ .Cx)([
            parked
        ], (each)=>readers.get(each) ?? [])){
            const reader = byPath.get(path);
            if (reader?.state === 'due') mark(reader, 'blocked', `It reads ${parked}, which is parked.`);
        }
    }
    // A digest or a failure was about the roots that the wave had then.
    for (const wave of state.rollouts.flatMap(({ waves })=>waves).filter(({ migrations })=>!migrations)){
        if (wave.roots.some((root)=>wasDue.has(root) !== (root.state === 'due'))) (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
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
        for (const root of wave.roots.filter((each)=>(0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR)(each) && lookalikes.has(each.path))){
            const [former, lookalike] = [
                holdsOf(root),
                lookalikes.get(root.path)
            ];
            if (lookalike === undefined) delete root.lookalike;
            else root.lookalike = lookalike;
            if (!(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(wave.progress)) continue;
            const holds = [
                ...wave.progress.holds.filter((it)=>!former.includes(it)),
                ...holdsOf(root)
            ];
            (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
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
        for (const wave of rollout.waves)if ((0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(wave.progress)) (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
            kind: 'holds-changed',
            holds: []
        });
    }
}
/** Removes the rollouts that owe nothing, and lets their approvals lapse. */ function closeEndedRollouts(state) {
    const ended = state.rollouts.filter((rollout)=>!(0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .rootsOf */ .RD)(rollout).some(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR));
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

/***/ 89874:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ outdatingOf),
/* harmony export */   _: () => (/* binding */ outdateNotes)
/* harmony export */ });
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);
/* harmony import */ var _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17555);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _notes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75601);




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
        if (why !== undefined) warn(`${refused.size} of the open pull requests' notes could not be marked as outdated. ${why}`);
        // A locked pull request would refuse the next try too.
        const isDone = [
            ...refused.values()
        ].every((each)=>/\blocked\b/i.test(each));
        return pushes.filter((push)=>isDone || (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isGivenUp */ .hF)(push)).map(({ commit })=>commit);
    } catch (error) {
        warn(`The notes of open pull requests could not be marked as outdated: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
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
        const note = (0,_notes_js__WEBPACK_IMPORTED_MODULE_2__/* .parseNote */ .wd)(comment);
        const push = note?.marker.directory === directory && note.marker.outdated === null && overtaking(note.marker);
        if (!push) return [];
        const reason = `The base moved to ${push.commit}, which changes units planned here. Update the branch to plan again.`;
        return {
            id: note.id,
            nodeId: note.nodeId,
            body: (0,_notes_js__WEBPACK_IMPORTED_MODULE_2__/* .outdatedBody */ .np)(note, reason)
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
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _report_note_note_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84726);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70975);
/* harmony import */ var _report_builder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52114);
/* harmony import */ var _notes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(75601);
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
    const writeAll = ()=>writeNotes(forge, input, whole, reports);
    // During a wait, the plan of a newer push may write the note of an open pull request.
    const waves = await reportBuilder.attempt(()=>isMerged ? writeAll() : (0,_lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_3__.startingOverAfterWait)(writeAll));
    for (const [rollout, report] of reports){
        const status = {
            state: stateOf(rollout, report),
            description: (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .summaryLine */ .d)(report)
        };
        // Each request counts against the quota, so a wave that passed without an approval shows in the note alone.
        const isAboutApproval = report.waves.some((wave)=>wave.status === 'held' || wave.approved_by.length > 0);
        if (isShownPending && status.state === 'pending' && !isAboutApproval) continue;
        const most = rollout.rewritten ? 1 : status.state === 'success' ? Infinity : MOST_COMMITS_IN_PROGRESS;
        for (const commit of rollout.commits.slice(-most)){
            // A run with `--unit` gives a commit a second rollout, whose success must not hide that the first is still open.
            if (status.state === 'success' && open.some(({ commits })=>commits.includes(commit))) continue;
            await reportBuilder.attempt(()=>statuses.send(commit, status), rollout.id);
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
/** Returns the waves with their differences from the previews that the notes kept. */ async function writeNotes(forge, input, whole, reports) {
    const { context, reportBuilder, touched, isMerged } = input;
    const { workspace, run } = context;
    const notes = await (0,_notes_js__WEBPACK_IMPORTED_MODULE_7__/* .findNotes */ .JF)(forge, touched.flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .threadsOf */ .Dm), workspace.prefix);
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
            reportBuilder.error((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error), rollout.id);
        };
        const edits = [];
        for (const thread of (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .threadsOf */ .Dm)(rollout)){
            const note = notes.get(thread) ?? null;
            // A push has come since, and its plan has the note.
            if (!isMerged && note !== null && note.marker.head !== whole.commit) continue;
            const marker = (0,_notes_js__WEBPACK_IMPORTED_MODULE_7__/* .rolloutMarker */ .Qf)(note, workspace.prefix, report);
            if (!isMerged) marker.phase = 'plan';
            const body = (0,_notes_js__WEBPACK_IMPORTED_MODULE_7__/* .noteBody */ .fZ)(marker, (limit)=>(0,_report_note_note_js__WEBPACK_IMPORTED_MODULE_4__.renderNote)(report, {
                    limit,
                    summaryUrl: run?.url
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
function stateOf(rollout, report) {
    if (!(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .rootsOf */ .RD)(rollout).some(_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR)) return 'success';
    return (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .exitCodeOf */ .F)(report) === 1 ? 'failure' : 'pending';
}
/** Compares each root that this run planned with its preview in the latest merged pull request that has one. */ function compare({ reportBuilder, touched }, report, wave, notes) {
    const pullRequests = touched.find(({ id })=>id === wave.rollout)?.pullRequests ?? [];
    const previews = new Map(pullRequests.flatMap((number)=>notes.has(number) ? [
            {
                number,
                marker: notes.get(number)?.marker
            }
        ] : []).sort((one, other)=>(one.marker?.run[0] ?? 0) - (other.marker?.run[0] ?? 0)).flatMap(({ number, marker })=>marker?.previews?.map(([path, shown])=>[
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
        if (!isOfWave || number === undefined || !shown || !reportBuilder.hasPlanOf(root.rollout, root.path)) continue;
        preview ??= {
            pull_request: number,
            differences: []
        };
        // The preview was written before this run knew its secrets.
        for (const { previewed, ...difference } of (0,_core_diff_shown_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .compareShownPlans */ .xb)(shown, (0,_core_diff_shown_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .shownPlanOf */ .sv)(root))){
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
        const note = await (0,_notes_js__WEBPACK_IMPORTED_MODULE_7__/* .findNote */ .GZ)(forge, thread, workspace.prefix);
        if (note?.marker.phase === 'rollout' && note.text.includes(progress.digest.slice(0, 12))) return false;
    }
    return true;
}
/** Publishes the ended rollouts whose note or status is still unsent. Returns the ids that need no further try. */ async function publishOutbox(context, { state }, statuses, warn) {
    const settled = [];
    for (const { rollout, at } of context.forge ? state.untold : []){
        // This is no part of the run's report and must not fail the run, so it gets its own `ReportBuilder`.
        const reportBuilder = new _report_builder_js__WEBPACK_IMPORTED_MODULE_6__/* .ReportBuilder */ .e('apply', context);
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

/***/ 95983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dg: () => (/* binding */ lockAfterPlan),
/* harmony export */   HK: () => (/* binding */ Locked),
/* harmony export */   J0: () => (/* binding */ clearLockFailure),
/* harmony export */   O9: () => (/* binding */ notOpen),
/* harmony export */   R8: () => (/* binding */ freeClosedLocks),
/* harmony export */   ds: () => (/* binding */ freeLocks),
/* harmony export */   m5: () => (/* binding */ takeLocks),
/* harmony export */   z1: () => (/* binding */ replaceLocks)
/* harmony export */ });
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87179);
/* harmony import */ var _ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52076);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(39075);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27764);
/* harmony import */ var _publish_statuses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47368);
/* harmony import */ var _repository_branches_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78581);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58014);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13443);
// Takes and frees the locks of pull requests. The ledger's compare-and-swap decides a race, so nothing here waits for
// the lease. Nothing here runs the repository's code.









/** Other pull requests have some of the units. */ class Locked extends _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo {
    holders;
    constructor(holders){
        const lines = holders.map(({ pullRequest, by, units })=>`${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(units)} ${units.length === 1 ? 'is' : 'are'} locked by #${pullRequest} (${by}).`);
        super(`${lines.join(' ')} No lock was taken. Merge or close the holder, or comment /terragucci unlock on it.`), this.holders = holders;
    }
}
/** Takes all the units or, throwing `Locked`, none. */ async function takeLocks(context, ledger, request) {
    const { pullRequest, by, units, alsoFree = [], keep } = request;
    const others = (locks)=>(0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .inTheWay */ .Mb)(locks, pullRequest, [
            ...units,
            ...alsoFree
        ]);
    const gone = await notOpen(context, others((await ledger.read()).locks));
    let holders = [];
    await updateLocks(ledger, `Lock units for pull request ${pullRequest}`, (state)=>{
        const locks = state.locks.filter((lock)=>!gone.includes(lock.pullRequest));
        holders = others(locks);
        const stays = keep && new Set([
            ...units,
            ...keep(state)
        ]);
        const kept = (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .lockedBy */ .KH)(locks, pullRequest).filter((unit)=>stays?.has(unit) ?? true);
        return (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .withLock */ .kK)(locks, {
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
/** Returns the units that the pull request had locked. */ async function freeLocks(ledger, pullRequest) {
    let freed = [];
    await ledger.read();
    await updateLocks(ledger, `Free the locks of pull request ${pullRequest}`, ({ locks })=>{
        freed = (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .lockedBy */ .KH)(locks, pullRequest);
        return locks.filter((lock)=>lock.pullRequest !== pullRequest);
    });
    return freed;
}
/** GitHub starts no workflow when a pull request with conflicts is closed, and a run may be dropped. */ async function freeClosedLocks(context, ledger) {
    const gone = await notOpen(context, ledger.state.locks);
    await updateLocks(ledger, 'Free the locks of closed pull requests', ({ locks })=>locks.filter((lock)=>!gone.includes(lock.pullRequest)));
}
/** The holders that are merged or closed. Without a forge nobody can tell, and their locks stay. */ async function notOpen({ forge }, locks) {
    const states = await forge?.pullRequestStates(locks.map(({ pullRequest })=>pullRequest));
    return [
        ...states ?? []
    ].flatMap(([number, { state }])=>state === 'open' ? [] : number);
}
/** Writes only where the locks, as last read, would change. */ async function updateLocks(ledger, message, next) {
    if (JSON.stringify(next(ledger.state)) === JSON.stringify(ledger.state.locks)) return;
    await ledger.update(message, (state)=>state.locks = next(state));
}
/** Locks these units in place of those of an earlier push. What the pull request has applied stays locked. */ async function replaceLocks(context, pull, units, by) {
    const keep = (state)=>(0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .appliedBy */ .r8)(state, pull.number);
    const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(context.workspace, pull.baseBranch);
    try {
        await takeLocks(context, ledger, {
            pullRequest: pull.number,
            by,
            units,
            keep
        });
        return null;
    } catch (error) {
        if (error instanceof Locked) return error;
        throw error;
    }
}
/**
 * Takes the locks under `locks: plan`. The setting is read from the base, so a pull request can neither opt out nor opt
 * in.
 */ async function lockAfterPlan(context, proposal) {
    const { forge, workspace } = context;
    const { number, head, baseBranch, baseCommit, fromFork } = proposal;
    const idle = (reason)=>({
            kind: 'idle',
            message: `No lock is taken. ${reason}`
        });
    if (forge === null || number === null || fromFork) return idle('Only a pull request of this repository takes any.');
    const base = baseCommit ?? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_8__/* .tipOf */ .nM)(workspace.git, baseBranch);
    if ((await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .configAt */ .ES)(workspace, base))?.locks !== 'plan') return idle(`${baseBranch} does not set locks: plan.`);
    if (!await (0,_repository_branches_js__WEBPACK_IMPORTED_MODULE_4__/* .isApplying */ .Bs)(context, baseBranch)) return idle(`The base branch ${baseBranch} applies nothing.`);
    const pull = await forge.pullRequest(number);
    if (pull.state !== 'open') return idle(`The pull request is ${pull.state}.`);
    if (pull.head !== head || pull.baseBranch !== baseBranch) return idle('The pull request has moved on since this run.');
    let units;
    try {
        units = (await (0,_open_js__WEBPACK_IMPORTED_MODULE_6__/* .refuseUnplanned */ .I$)(context, pull, Infinity)).marker.locks;
    } catch (error) {
        if (!(error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo) || error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .MissingPermission */ .cb) throw error;
        return idle(error.message);
    }
    if (units === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo('The note does not say which units to lock. Run the plan again.');
    const refusal = await replaceLocks(context, pull, units, pull.author);
    const message = refusal?.message ?? `Took the locks of ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(units.length, 'unit')}.`;
    // A description is cut at 140 characters, so the holders come first.
    const holders = refusal?.holders.map(({ pullRequest })=>`#${pullRequest}`) ?? [];
    const held = refusal?.holders.flatMap((holder)=>holder.units) ?? [];
    const description = refusal ? `Locked by ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(holders)}: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(held)}` : message;
    await (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_3__/* .setStatus */ .Lx)(context, head, 'locks', {
        state: refusal ? 'failure' : 'success',
        description
    }).catch((error)=>{
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`${message} ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}`);
    });
    return {
        kind: refusal ? 'refused' : 'locked',
        message
    };
}
/**
 * Turns the failed locks status green once a comment has taken the locks. The status only informs, so this never
 * throws.
 */ async function clearLockFailure(context, head) {
    try {
        const status = (await context.forge?.statuses(head))?.find(({ name })=>name === (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_3__/* .statusName */ .Er)(context.workspace.prefix, 'locks'));
        if (status?.state !== 'failure') return;
        await (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_3__/* .setStatus */ .Lx)(context, head, 'locks', {
            state: 'success',
            description: 'Took the locks.'
        });
    } catch (error) {
        context.logger.say(`The status of the locks was not brought up to date: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}`);
    }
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

/***/ 82025:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ isRemapped),
/* harmony export */   L: () => (/* binding */ findRemappedUnits)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);
/* harmony import */ var _repository_branches_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78581);
// When `apply.branches` gives a unit to another branch, that branch owes the unit: its code has not been applied to it.


/** `rulesCommit` is the commit before the push. */ async function findRemappedUnits(context, branch, rulesCommit, { mappings: former = [] }, units) {
    const mappings = await (0,_repository_branches_js__WEBPACK_IMPORTED_MODULE_0__/* .mappingsOf */ .Jj)(context, branch, rulesCommit);
    const [before, now, next] = [
        await (0,_repository_branches_js__WEBPACK_IMPORTED_MODULE_0__/* .otherBranchByMappings */ .LM)(context, branch, former),
        await (0,_repository_branches_js__WEBPACK_IMPORTED_MODULE_0__/* .otherBranchByMappings */ .LM)(context, branch, mappings),
        await (0,_repository_branches_js__WEBPACK_IMPORTED_MODULE_0__/* .otherBranchByMappings */ .LM)(context, branch, await (0,_repository_branches_js__WEBPACK_IMPORTED_MODULE_0__/* .mappingsOf */ .Jj)(context, branch, null))
    ];
    const taken = new Map();
    for (const unit of units.keys()){
        const owner = before(unit);
        if (owner !== null && now(unit) === null) taken.set(unit, `it was applied from the branch ${owner} until now`);
    }
    const coming = [
        ...units.keys()
    ].filter((unit)=>now(unit) !== null && next(unit) === null);
    const warning = `A change cannot take units for itself, so the next run on ${branch} takes up ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(coming)}.`;
    return {
        taken,
        warnings: coming.length > 0 ? [
            warning
        ] : [],
        mappings: mappings.length > 0 ? mappings : undefined
    };
}
/** Whether a run without a new commit may have units to take up. */ async function isRemapped(context, branch, { mappings }) {
    // The order of the entries matters.
    return mappings !== undefined && JSON.stringify(mappings) !== JSON.stringify(await (0,_repository_branches_js__WEBPACK_IMPORTED_MODULE_0__/* .mappingsOf */ .Jj)(context, branch, null));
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


/***/ })

};
