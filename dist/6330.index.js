export const id = 6330;
export const ids = [6330,6220];
export const modules = {

/***/ 86615:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ../../node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(32322);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./core/wave-progress.js
var wave_progress = __webpack_require__(16957);
// EXTERNAL MODULE: ./execution/scratch.js
var scratch = __webpack_require__(53775);
// EXTERNAL MODULE: ./ledger/waves.js
var waves = __webpack_require__(67030);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./workflow/context.js
var workflow_context = __webpack_require__(51831);
// EXTERNAL MODULE: ./workflow/gate-context.js
var gate_context = __webpack_require__(24639);
// EXTERNAL MODULE: ./features/rollout/apply-saved.js
var apply_saved = __webpack_require__(60642);
// EXTERNAL MODULE: ./features/rollout/gate.js
var gate = __webpack_require__(56901);
// EXTERNAL MODULE: ./features/rollout/locked-run.js + 1 modules
var locked_run = __webpack_require__(87828);
// EXTERNAL MODULE: ./features/rollout/plan.js + 1 modules
var plan = __webpack_require__(38326);
// EXTERNAL MODULE: ./features/rollout/run.js
var rollout_run = __webpack_require__(29517);
// EXTERNAL MODULE: ./features/rollout/saved-plans.js
var saved_plans = __webpack_require__(28374);
;// CONCATENATED MODULE: ./features/rollout/apply-wave.js
// The job apply-wave: applies the plans of plan-wave, whole or as one of several shares.














/** Applies the plans that `planWave` saved. It trusts neither its caller nor the gate's earlier answer. */ async function applyWave(context, handed) {
    const { digest, handle, share = waves/* WHOLE */.Ef, isShownPending } = handed;
    const taken = new Set();
    const group = share.of > 1 ? `${(0,workflow_context/* runKey */.r7)(context) ?? ''} ${digest}` : undefined;
    const start = {
        resumes: true,
        continues: true,
        group,
        isShownPending
    };
    if ((0,saved_plans/* hasManifest */.eT)(handle)) (0,scratch/* removeWithRun */.q$)(context.workspace.scratch, (0,external_node_path_.resolve)(handle));
    try {
        const report = await (0,locked_run/* underLease */.zV)(context, start, async (leased)=>{
            const run = {
                ...leased,
                handed: digest
            };
            const active = (0,gate/* waitingFor */.Fz)(run.ledger, digest);
            if (active === undefined) {
                // The lease is free between two steps, so runs can overtake each other.
                const wasPlanned = handle === '' || (0,saved_plans/* hasManifest */.eT)(handle);
                if (!wasPlanned || !await run.ledger.hasEnded(digest)) throw (0,gate/* notWaiting */.bh)(digest);
                run.reportBuilder.warnings.push(`Another run took up the wave with the digest ${digest} first.`);
                return;
            }
            taken.add(active.rollout.id);
            await (0,plan/* verifyBeforePlan */.cb)(run, active);
            await (share.of > 1 ? applyShare(run, active, digest, share) : applyWhole(run, active, digest, handle));
        });
        return (0,locked_run/* reportOfStep */.K4)(report, taken);
    } finally{
        if ((0,saved_plans/* hasManifest */.eT)(handle)) await (0,saved_plans/* discardPlans */.Vj)(handle);
    }
}
async function applyWhole(run, active, digest, handle) {
    if ((0,waves/* sharedApplyOf */.X$)(active.wave)) throw new errors/* UserError */.yo(`Share jobs have begun to apply ${(0,waves/* waveName */.fm)(active)}. This one names none.`);
    const { progress } = active.wave;
    const isStored = run.context.store !== null && (0,wave_progress/* isAtGate */.pn)(progress) && progress.saved !== null;
    // Migrations have no saved plans. They are proven again, on any runner.
    const handed = active.wave.migrations ? '' : handle;
    if (!(0,saved_plans/* hasManifest */.eT)(handed) && !isStored && handed !== '') {
        throw new errors/* UserError */.yo('The saved plans are not on this runner. Run plan-wave and apply-wave in one job, give both the input plan-key, or leave out the input plans to plan again.');
    }
    const kept = (0,saved_plans/* hasManifest */.eT)(handed) ? await handedOver(run, active, handed) : await (0,saved_plans/* loadStoredPlans */.MM)(run, active);
    const result = kept && await applyAndDiscard(run, active, kept);
    if (result !== null && result !== 'stale') return;
    const again = (0,gate_context/* activeWaveIn */.T)(run, active.rollout.id);
    const planning = again && await (0,plan/* planActiveWave */.fd)(run, again, {
        handOver: false
    });
    if (!planning || !('saved' in planning)) return;
    // After a stale apply the approval is spent, and plans with another digest are left to another job.
    if (result === null && planning.saved.digest === digest) await applyAndDiscard(run, again, planning.saved);
    else await (0,saved_plans/* discardPlans */.Vj)(planning.saved.directory);
}
async function handedOver(run, active, handle) {
    const saved = await (0,saved_plans/* restorePlans */.VX)(run, active, handle);
    if (saved === null) throw new errors/* UserError */.yo(`These plans do not have the digest of ${(0,waves/* waveName */.fm)(active)}. Nothing was applied.`);
    return saved;
}
async function applyShare(run, active, digest, share) {
    const { context, ledger, reportBuilder, touched } = run;
    const { id } = active.rollout;
    // The digest also covers what other shares have applied by now.
    const covered = new Set((0,waves/* sharedApplyOf */.X$)(active.wave)?.roots ?? active.roots.map(({ path })=>path));
    const whole = {
        ...active,
        roots: active.wave.roots.filter(({ path })=>covered.has(path))
    };
    const own = (0,waves/* partOf */.BU)([
        ...covered
    ], share);
    const saved = await (0,saved_plans/* loadStoredPlans */.MM)(run, whole, own);
    if (saved === null) {
        throw new errors/* UserError */.yo(`A share applies only the saved plans of ${digest}. Give every job the same input plan-key.`);
    }
    await ledger.read();
    await applyAndDiscard(run, whole, saved, share);
    const wave = touched.get(id)?.waves.find(({ number })=>number === active.wave.number);
    // The shares run side by side, so only the last one writes the note.
    if (wave === undefined || (0,waves/* sharedApplyOf */.X$)(wave) !== null) {
        touched.clear();
        return;
    }
    const failed = wave.progress.status === 'failed' ? wave.progress.roots : [];
    for (const { path, state } of wave.roots.filter((root)=>covered.has(root.path) && !own.includes(root.path))){
        if (state === 'applied') reportBuilder.root(id, path, {
            status: 'applied'
        });
        else if (!failed.includes(path)) reportBuilder.forget(id, path);
        else {
            // The tools' text stays out of the ledger, which is all that the shares have in common.
            const where = `share ${(0,waves/* indexOf */.qh)(path, [
                ...covered
            ], share.of)}/${share.of} of ${context.run?.url ?? 'this run'}`;
            reportBuilder.root(id, path, {
                status: 'failed',
                cause: `It failed in ${where}. That job's summary has the cause.`
            });
        }
    }
}
async function applyAndDiscard(run, active, saved, share) {
    try {
        // The gate could not know of a hold that this job or another share has found since, so that is no fault of the
        // workflow.
        const isAsPlanned = (0,external_node_util_.isDeepStrictEqual)(new Set((0,rollout_run/* holdsOf */.e8)(run, saved)), new Set((0,rollout_run/* recordedHolds */.DT)(run, active)));
        const result = await (0,apply_saved/* applySaved */.A)(run, active, saved, share);
        if (result === 'unapproved' && isAsPlanned) {
            throw new errors/* UserError */.yo(`The digest ${saved.digest} is not approved, so nothing was applied.`);
        }
        return result;
    } finally{
        await (0,saved_plans/* discardPlans */.Vj)(saved.directory);
    }
}

// EXTERNAL MODULE: ./entry/actions/inputs.js
var inputs = __webpack_require__(95594);
// EXTERNAL MODULE: ./entry/actions/job.js + 1 modules
var actions_job = __webpack_require__(3021);
// EXTERNAL MODULE: ./entry/actions/request.js
var actions_request = __webpack_require__(52350);
;// CONCATENATED MODULE: ./entry/actions/apply-wave.js






function main() {
    return (0,actions_job/* runJob */.b5)(async (job)=>{
        const [digest, plans] = [
            (0,inputs/* digestInput */.Dc)(),
            (0,core/* getInput */.V4)('plans')
        ];
        if (digest === undefined && plans === '') {
            (0,core/* info */.pq)('There is nothing to apply.');
            return;
        }
        const request = await (0,actions_request/* rolloutRequest */.h)(job);
        if (request === null) return;
        if (digest === undefined) throw new errors/* UsageError */.eb("The input digest is empty: pass on plan-wave's output of that name.");
        const context = await job.open();
        // A run that is repeated, or that resumes, may find the status of a failure or a hold.
        const isShownPending = (request.before !== undefined || request.startedFor === 'push') && context.run?.attempt === 1;
        (0,actions_job/* show */.WU)(await applyWave(context, {
            digest,
            handle: plans,
            share: (0,inputs/* shareInput */.a_)(),
            isShownPending
        }));
    });
}


/***/ }),

/***/ 52350:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ selectionFor),
/* harmony export */   h: () => (/* binding */ rolloutRequest)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);
/* harmony import */ var _features_comments_command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75540);
/* harmony import */ var _features_preview_pull_request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86042);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78581);
/* harmony import */ var _logger_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47395);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95594);
// What an event asks of the actions.







/** The rollout that the event asks for. Null, with the reason in the log, where it asks for none. */ async function rolloutRequest(job) {
    const { event, forge } = job;
    const selection = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .selectionInputs */ .Iz)();
    const idle = (reason)=>((0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq)((0,_logger_js__WEBPACK_IMPORTED_MODULE_4__/* .escapeForLog */ .z)(`Nothing to do: ${reason}.`)), null);
    const notApplying = 'only the default branch and those in its apply.branches apply';
    switch(event.kind){
        case 'proposal':
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`Nothing applies on the event ${event.name}. A change applies after its merge.`);
        case 'push':
            if (event.deleted) return idle('the push deleted its branch');
            if (!await applies(job)) return idle(notApplying);
            return {
                ...selection,
                before: event.before,
                byHand: false
            };
        case 'comment':
            {
                const branch = event.branch ?? event.defaultBranch ?? await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultBranchOf */ .dV)(await job.open());
                const wake = await (0,_features_comments_command_js__WEBPACK_IMPORTED_MODULE_1__/* .resumeOptionsOf */ .l_)(forge, event, branch);
                return 'idle' in wake ? idle(wake.idle) : wake;
            }
        case 'other':
            {
                const { name, startedFor } = event;
                if (startedFor === 'drift') return idle('the run was started to check for drift');
                const isDispatched = name === 'workflow_dispatch';
                if (isDispatched && !await applies(job)) return idle(notApplying);
                const byHand = isDispatched && startedFor === undefined;
                return {
                    ...selection,
                    resumes: true,
                    byHand,
                    startedFor
                };
            }
    }
}
async function applies({ event: { branch, defaultBranch }, open }) {
    return branch !== undefined && (branch === defaultBranch || (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_3__/* .isApplying */ .Bs)(await open(), branch));
}
/** The inputs `base`, `all` and `unit`, else the change that the event is about. */ async function selectionFor(context, event) {
    const selection = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .selectionInputs */ .Iz)();
    if (selection.all || selection.base !== undefined || selection.units?.length) return selection;
    if (event.kind === 'proposal') return {
        base: await (0,_features_preview_pull_request_js__WEBPACK_IMPORTED_MODULE_2__/* .baseOf */ .b)(context, event.proposal)
    };
    if (event.kind !== 'push' || event.branch === undefined || !await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_3__/* .isApplying */ .Bs)(context, event.branch)) {
        return selection;
    }
    return event.before === null ? {
        all: true
    } : {
        base: event.before
    };
}


/***/ }),

/***/ 75540:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ isDigest),
/* harmony export */   Nl: () => (/* binding */ commandOf),
/* harmony export */   _$: () => (/* binding */ HELP),
/* harmony export */   l_: () => (/* binding */ resumeOptionsOf),
/* harmony export */   sD: () => (/* binding */ checkComment)
/* harmony export */ });
/* harmony import */ var _core_gate_comment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31961);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83006);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68186);
// Reads the command in a comment, and checks that the comment still counts.



const MEANINGS = {
    plan: "Runs this pull request's plan again.",
    apply: 'Resumes a rollout, or applies an open pull request where `apply.when` allows. It approves nothing.',
    approve: 'Approves the wave that has this digest.',
    lock: 'Locks the units that this pull request changes, and their direct dependents.',
    unlock: "Frees this pull request's locks.",
    status: 'Shows what is owed, held and locked.',
    help: 'Shows this table.'
};
const HELP = [
    (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)([
        'Comment',
        'What it does'
    ], Object.entries(MEANINGS).map(([name, meaning])=>[
            (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`/terragucci ${name}${name === 'approve' ? ' DIGEST' : ''}`),
            meaning
        ])),
    'A comment takes one command, on a line of its own, from a person with write access. `apply` and `approve` must come first in it.'
];
const isName = (word)=>Object.hasOwn(MEANINGS, word);
/** Parses a comment. Null where it has no `/terragucci` command. */ function commandOf(body) {
    if ((0,_core_gate_comment_js__WEBPACK_IMPORTED_MODULE_0__/* .isOverlong */ .zd)(body) && (0,_core_gate_comment_js__WEBPACK_IMPORTED_MODULE_0__/* .mayHaveCommand */ .XF)(body)) {
        const why = `This comment is longer than the limit of ${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.commentCharacters)} characters, so it was not read.`;
        return {
            name: 'unclear',
            why: `${why} Write the command alone in a new one.`
        };
    }
    const [words, ...others] = (0,_core_gate_comment_js__WEBPACK_IMPORTED_MODULE_0__/* .commandsIn */ .GO)(body);
    if (words === undefined) return null;
    if (others.length > 0) return {
        name: 'unclear',
        why: 'This comment has several commands, so none was carried out.'
    };
    const [name = 'help', ...rest] = words;
    if (!isName(name)) return {
        name: 'unclear',
        why: `Unknown command ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name)}.`
    };
    if ((name === 'approve' || name === 'apply') && !(0,_core_gate_comment_js__WEBPACK_IMPORTED_MODULE_0__/* .opensWithCommand */ .VZ)(body)) {
        const why = `${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name)} counts only at the start of a comment, since text above it may say not to run it.`;
        return {
            name: 'unclear',
            why: `${why} Write a new comment that opens with it.`
        };
    }
    if (name === 'approve') {
        return rest.length > 1 ? {
            name: 'unclear',
            why: '`approve` takes one digest and nothing more, so this approves nothing.'
        } : {
            name,
            digits: rest.join()
        };
    }
    // Arguments are refused: ignoring Atlantis's `-d live/dev` would apply more than was asked for.
    if (rest.length === 0 || name === 'help') return {
        name
    };
    return {
        name: 'unclear',
        why: `${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name)} takes no arguments, and was given ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(rest.join(' '))}.`
    };
}
const isDigest = (digits)=>/^[0-9a-f]{64}$/.test(digits);
const linesOf = (body)=>body.trim().replaceAll('\r\n', '\n');
/** Why the comment no longer counts, if so. It is read again, as an event can wait in a queue or be run again. */ async function checkComment(forge, { id, thread, body, action }) {
    const comment = (await forge.comments(thread)).find((each)=>each.id === id);
    if (comment === undefined) return {
        comment: null,
        flaw: 'The comment was deleted, so its command does not count.'
    };
    if (comment.edited || action === 'edited' || linesOf(comment.body) !== linesOf(body)) {
        return {
            comment,
            flaw: 'The comment was edited, so its command does not count. Write a new one.'
        };
    }
    if (comment.bot || !await forge.canWrite(comment.author)) {
        const doubt = forge.doubtAbout(comment.author);
        if (doubt !== null) return {
            comment,
            flaw: `A command needs write access, and ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(doubt)}.`
        };
        return {
            comment,
            flaw: `${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(comment.author)} has no write access to this repository, which a command needs.`
        };
    }
    return {
        comment,
        flaw: null
    };
}
/**
 * What a comment asks of the rollouts of the run's branch, or why it asks nothing. This is for the steps that resume them
 * and answer nothing. They check the comment for themselves, since no job that answers need have come first.
 */ async function resumeOptionsOf(forge, event, branch) {
    const command = commandOf(event.body);
    if (command === null) return {
        idle: 'the comment is no /terragucci command'
    };
    if (command.name !== 'apply' && !(command.name === 'approve' && isDigest(command.digits))) {
        return {
            idle: 'the comment is neither an apply nor an approval'
        };
    }
    if (event.bot || (await checkComment(forge, event)).flaw !== null) {
        return {
            idle: 'the comment is edited, deleted or not from a person with write access'
        };
    }
    const pull = await forge.pullRequestOf(event.thread);
    if (pull && (pull.state !== 'merged' || pull.baseBranch !== branch)) {
        return {
            idle: `the pull request is not merged into ${branch}`
        };
    }
    // A comment only resumes open rollouts. The gate reads the approvals for itself.
    return {
        resumes: true,
        byHand: false,
        ...command.name === 'apply' && {
            about: event.thread
        }
    };
}


/***/ }),

/***/ 66220:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  preview: () => (/* binding */ preview),
  readOwedRollouts: () => (/* binding */ readOwedRollouts),
  reportOwedUpstreams: () => (/* binding */ reportOwedUpstreams)
});

// EXTERNAL MODULE: ./core/gate/rules.js
var gate_rules = __webpack_require__(38551);
// EXTERNAL MODULE: ./core/plan/plan.js
var plan_plan = __webpack_require__(76197);
// EXTERNAL MODULE: ./core/units/graph.js
var graph = __webpack_require__(29214);
// EXTERNAL MODULE: ./ledger/ledger.js
var ledger = __webpack_require__(87179);
// EXTERNAL MODULE: ./ledger/migrations.js
var migrations = __webpack_require__(6607);
// EXTERNAL MODULE: ./ledger/pull-requests.js
var pull_requests = __webpack_require__(52076);
// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./workflow/approvals/ahead.js
var ahead = __webpack_require__(89286);
// EXTERNAL MODULE: ./workflow/checks/check-states.js + 1 modules
var check_states = __webpack_require__(34994);
// EXTERNAL MODULE: ./workflow/checks/deletions.js
var deletions = __webpack_require__(54635);
// EXTERNAL MODULE: ./workflow/checks/former-dependencies.js
var former_dependencies = __webpack_require__(39241);
// EXTERNAL MODULE: ./workflow/checks/moves.js + 1 modules
var moves = __webpack_require__(86701);
// EXTERNAL MODULE: ./workflow/detect.js
var detect = __webpack_require__(82921);
// EXTERNAL MODULE: ./workflow/digest.js
var digest = __webpack_require__(27042);
// EXTERNAL MODULE: ./workflow/migrations/examine.js
var examine = __webpack_require__(34283);
// EXTERNAL MODULE: ./workflow/migrations/prove.js
var prove = __webpack_require__(48450);
// EXTERNAL MODULE: ./workflow/plans/plan-wave.js
var plan_wave = __webpack_require__(96904);
// EXTERNAL MODULE: ./workflow/policy/check.js + 4 modules
var check = __webpack_require__(62559);
// EXTERNAL MODULE: ./workflow/report-builder.js
var report_builder = __webpack_require__(52114);
// EXTERNAL MODULE: ./workflow/repository/branches.js
var branches = __webpack_require__(78581);
// EXTERNAL MODULE: ./workflow/repository/rules.js
var repository_rules = __webpack_require__(58014);
// EXTERNAL MODULE: ./core/gate/decide.js
var decide = __webpack_require__(38786);
;// CONCATENATED MODULE: ./features/preview/results.js
// Keeps track of a preview's plans, and derives each wave's status and digest from them.



const WHY = {
    failed: 'whose plan failed',
    deferred: 'which is deferred',
    listed: 'which is only listed here'
};
/** Which roots of a preview have a plan so far, and why the others have none. */ class PreviewPlans {
    reportBuilder;
    plans = new Map();
    unplanned = new Map();
    /** The deleted units whose state another unit has now. */ kept = new Set();
    waveOf;
    constructor(reportBuilder, waves){
        this.reportBuilder = reportBuilder;
        this.waveOf = new Map(waves.flatMap(({ number, roots })=>roots.map(({ path })=>[
                    path,
                    number
                ])));
    }
    /** Whether the unit reads no upstream that is left without a plan. If it does, it is deferred. */ admit(unit) {
        for (const upstream of (0,graph/* upstreamsRead */.h_)(unit)){
            const why = this.unplanned.get(upstream);
            if (why === undefined) continue;
            this.defer(unit.path, upstream, `It reads ${upstream}, ${WHY[why]}.`);
            return false;
        }
        return true;
    }
    defer(path, upstream, reason) {
        this.unplanned.set(path, 'deferred');
        const wave = this.waveOf.get(upstream);
        const cause = wave === undefined ? reason : `${reason} It is planned once wave ${wave} has applied.`;
        this.reportBuilder.ended(null, path, {
            kind: 'deferred',
            cause
        });
    }
    keep(path, cause) {
        this.kept.add(path);
        this.plans.delete(path);
        this.reportBuilder.forget(null, path);
        this.reportBuilder.root(null, path, {
            status: 'unchanged',
            remarks: [
                cause
            ]
        });
    }
    refuse(faults) {
        for (const [path, cause] of faults){
            this.unplanned.set(path, 'failed');
            this.reportBuilder.ended(null, path, {
                kind: 'failed',
                cause,
                log: ''
            });
        }
    }
}
/** The status and the digest of each wave of a preview. */ class WaveOutcomes {
    results;
    digestOf;
    /** By wave, the digest of its direct roots, where that was begun early. */ begun = new Map();
    constructor(results, digestOf){
        this.results = results;
        this.digestOf = digestOf;
    }
    /**
   * Starts a wave's digest early. A digest is slow on purpose, and a processor is free while the next wave's Terragrunt
   * starts.
   */ begin(wave) {
        // The plan of a destroy may yet be dropped.
        if (wave.roots.some(({ path, destroy })=>destroy !== null || this.results.unplanned.has(path))) return;
        const digest = this.digestOf(wave, directIn(wave));
        // The error is thrown where the digest is awaited. Until then it must not count as unhandled.
        digest.catch(()=>undefined);
        this.begun.set(wave.number, digest);
    }
    async of(wave, holds, rules) {
        const { number, roots, migrations } = wave;
        const gaps = roots.map(({ path })=>this.results.unplanned.get(path));
        if (gaps.includes('failed')) return {
            status: 'failed'
        };
        const plans = (migrations ? [] : roots).flatMap(({ path })=>this.results.plans.get(path)?.plan ?? []);
        if (gaps.includes('deferred')) return {
            status: plans.length > 0 ? 'planned' : 'pending'
        };
        const digested = await (this.begun.get(number) ?? this.digestOf(wave, directIn(wave)));
        if (digested) {
            const approval = (0,decide/* needsApproval */.vb)({
                ...digested,
                holds
            }, rules) ? rules.approval : [];
            return {
                status: 'planned',
                digest: digested.digest,
                approval
            };
        }
        return {
            status: plans.some(plan_plan/* hasChanges */.ik) ? 'planned' : gaps.includes('listed') ? 'pending' : 'unchanged'
        };
    }
    /** The waves of which every plan is known, with the digest that each will have if it plans the same. */ async previewed(waves) {
        const previewed = [];
        for (const wave of waves){
            const { number, roots } = wave;
            if (roots.some(({ path })=>this.results.unplanned.has(path))) continue;
            const digested = await this.digestOf(wave, roots);
            if (digested) previewed.push({
                number,
                digest: digested.digest
            });
        }
        return previewed;
    }
}
const directIn = ({ roots })=>roots.filter((root)=>root.direct);

;// CONCATENATED MODULE: ./features/preview/preview.js























/** Plans every wave that the working tree reaches, each on the planned outputs of those before. It changes no state. */ async function preview(context, selection) {
    const reportBuilder = new report_builder/* ReportBuilder */.e('plan', context);
    const detected = await reportBuilder.attempt(()=>(0,detect.detectWaves)(context, selection, reportBuilder));
    if (detected) await reportBuilder.attempt(()=>new Preview(context, reportBuilder, detected).run());
    return reportBuilder.report([
        {
            id: null,
            waves: detected?.waves ?? []
        }
    ]);
}
class Preview {
    context;
    reportBuilder;
    detected;
    checkouts;
    results;
    /** The migrations, and the states that they would leave. */ examined;
    copies = new Map();
    /** The dependents that are planned even under `follow`, since the proof of the migrations needs their plans. */ needed = new Set();
    hasOldSecrets = false;
    /** What the applying branch has yet to roll out, once `collectOldSecrets` has read it. */ rollouts = [];
    constructor(context, reportBuilder, detected){
        this.context = context;
        this.reportBuilder = reportBuilder;
        this.detected = detected;
        this.checkouts = detected.checkouts;
        this.results = new PreviewPlans(reportBuilder, detected.waves);
    }
    async run() {
        const { workspace, forge } = this.context;
        const { base, waves } = this.detected;
        if (waves.length === 0) return;
        if (this.detected.migrations.length > 0 && !await this.examineMigrations()) return;
        // A step's output may come before any plan.
        if (workspace.config.steps.length > 0) await this.collectOldSecrets();
        const outcomes = new WaveOutcomes(this.results, (wave, roots)=>this.digestOf(wave, roots));
        const planWaves = async (action)=>{
            for (const wave of waves.filter(({ migrations, roots })=>!migrations && (0,digest/* driverWave */.M)(roots).action === action)){
                workspace.signal.throwIfAborted();
                await this.planWave(wave);
                outcomes.begin(wave);
            }
            workspace.signal.throwIfAborted();
        };
        await planWaves('apply');
        await this.collectOldSecrets();
        const { units } = this.checkouts.head.discovery;
        const owed = this.rollouts.flatMap(state/* plannedRootsOf */.L2).filter(state/* isOwed */.mR);
        // A unit that has only moved gets no plan to destroy it, which `prevent_destroy` would fail.
        const addresses = await this.checkStates(owed);
        await planWaves('destroy');
        await this.checkDestroys(addresses);
        reportOwedUpstreams(this.reportBuilder, this.results, units, owed);
        this.proveMigrations();
        const ruling = base === null ? workspace.config : await (0,repository_rules/* settingsAt */.z1)(workspace, base);
        const rules = (0,gate_rules/* rulesOf */.fD)(ruling, workspace.config, forge !== null);
        for (const wave of waves){
            const holds = [
                ...this.reportBuilder.ofWave(null, wave.number).holds ?? [],
                ...this.possibleMovesIn(wave)
            ];
            this.reportBuilder.wave(null, wave.number, {
                holds,
                ...await outcomes.of(wave, holds, rules)
            });
        }
        if (rules.approveAhead) this.reportBuilder.ahead = await (0,ahead/* offerAhead */.G)(this.context, await outcomes.previewed(waves), rules.approval);
    }
    /** Whether the migrations fit their states. If not, no plan would mean anything. */ async examineMigrations() {
        const { context, reportBuilder, detected } = this;
        context.logger.say('Reading the states that the migrations name.');
        const examined = this.examined = await (0,prove/* examineAhead */.Nc)(context, reportBuilder, detected);
        this.results.refuse(examined.faults);
        reportBuilder.wave(null, 1, examined.faults.size > 0 ? {
            status: 'failed'
        } : {
            holds: examined.holds
        });
        this.copies = (0,prove/* copiesOf */.lS)(examined);
        const { units } = this.checkouts.head.discovery;
        this.needed = (0,graph/* closure */.Cx)((0,prove/* unitsToProve */.Ve)(examined, this.checkouts), (path)=>units.get(path)?.upstreams ?? []);
        return examined.faults.size === 0;
    }
    proveMigrations() {
        const { examined, reportBuilder } = this;
        const { unplanned } = this.results;
        if (examined === undefined) return;
        const causes = [
            ...unplanned
        ].map(([path, why])=>{
            const { cause } = reportBuilder.ofRoot(null, path);
            return [
                path,
                `${cause ?? ''}${why === 'deferred' ? ` ${examine/* WAIT */.C_}` : ''}`
            ];
        });
        this.results.refuse((0,prove/* faultsInProof */.r0)(examined, this.checkouts, this.results.plans, new Map(causes)));
        const planned = new Set((0,state/* plannedRootsOf */.L2)(this.detected).map(({ path })=>path));
        for (const { path } of this.detected.waves[0]?.roots ?? []){
            if (planned.has(path) || unplanned.has(path)) continue;
            reportBuilder.root(null, path, {
                status: 'unchanged',
                remarks: [
                    'It is gone, and nothing of it is destroyed.'
                ]
            });
        }
    }
    async digestOf({ migrations }, roots) {
        if (migrations && this.examined) return (0,prove/* digestAhead */.Cj)(this.examined, this.detected);
        return (0,digest/* digestWave */.w)(roots, this.results.plans, await this.checkouts.of(roots));
    }
    async planWave({ number, roots }) {
        const { context, reportBuilder } = this;
        const ready = roots.filter((root)=>this.admit(root));
        if (ready.length === 0) return;
        context.logger.say(`Planning wave ${number} of ${this.detected.waves.length}.`);
        const checkout = await this.checkouts.of(ready);
        const wave = (0,digest/* driverWave */.M)(ready);
        const upstreams = new Map(wave.action === 'apply' ? [
            ...this.results.plans
        ].map(([path, { plan }])=>[
                path,
                plan
            ]) : []);
        const waveContext = {
            context,
            reportBuilder,
            checkout,
            rollout: null,
            wave: number
        };
        const { driver } = checkout;
        const planning = await (0,plan_wave/* planWithSteps */.lA)(waveContext, wave, (own)=>this.planWhileCollecting(()=>this.copies.size > 0 ? driver.previewOn(own, upstreams, this.copies) : driver.preview(own, upstreams)));
        for (const [path, planned] of planning.plans)this.results.plans.set(path, planned);
        for (const [path, { upstream, cause }] of planning.deferred)this.results.defer(path, upstream, cause);
        for (const path of planning.failed)this.results.unplanned.set(path, 'failed');
        const { failed, holds } = await (0,check/* checkPolicyAndCost */.F)(waveContext, [
            this.detected.base ?? reportBuilder.commit
        ], planning.plans);
        this.results.refuse(failed);
        reportBuilder.wave(null, number, {
            holds: [
                ...planning.holds,
                ...holds
            ]
        });
    }
    /** Collects the secrets of the upstreams that the change no longer reads. Only the first call does anything. */ async collectOldSecrets(quiet) {
        if (this.hasOldSecrets) return false;
        this.hasOldSecrets = true;
        this.rollouts = await readOwedRollouts(this.context, this.detected.branch, this.reportBuilder);
        const roots = (0,state/* plannedRootsOf */.L2)(this.detected);
        const behind = (0,former_dependencies/* owedSourcesOf */.pe)(this.checkouts.head.discovery.units, this.rollouts, roots.map(({ path })=>path));
        return (0,former_dependencies/* collectOldSecrets */.Zb)(this.checkouts, [
            ...roots,
            ...behind
        ], this.reportBuilder, quiet);
    }
    /**
   * Runs discovery at the base while the first wave plans. An error's text is redacted and then shortened, so an error
   * that came before those secrets were known could show part of one. The wave is then planned again.
   */ async planWhileCollecting(plan) {
        const planning = plan();
        const collecting = this.collectOldSecrets(planning);
        // Neither may go on once the run has ended.
        await Promise.allSettled([
            planning,
            collecting
        ]);
        const [outcomes, hasNewSecrets] = await Promise.all([
            planning,
            collecting
        ]);
        return hasNewSecrets && [
            ...outcomes.values()
        ].some(({ kind })=>kind !== 'planned') ? plan() : outcomes;
    }
    /** Whether the root can be planned now. If not, it says why. */ admit({ path, direct, destroy }) {
        if (this.results.unplanned.has(path) || this.results.kept.has(path)) return false;
        if (!direct && !this.needed.has(path) && this.context.workspace.config.terragrunt.dependents === 'follow') {
            this.results.unplanned.set(path, 'listed');
            return false;
        }
        const unit = destroy ? undefined : this.checkouts.head.discovery.units.get(path);
        return unit === undefined || this.results.admit(unit);
    }
    warn = (text)=>this.reportBuilder.warnings.push(text);
    /** Returns the state addresses that it has found. */ async checkStates(owed) {
        const { results: results, examined, warn } = this;
        const roots = (0,state/* plannedRootsOf */.L2)(this.detected);
        const { faults, addresses, kept, lookalikes } = await (0,check_states/* checkStates */.J)(this.checkouts, {
            roots,
            others: owed,
            plans: results.plans,
            unplanned: new Set(results.unplanned.keys()),
            first: true,
            warn,
            remains: examined && (0,prove/* remainsOf */.ZT)(examined),
            migrated: (0,migrations/* destinationsOf */.Nu)(this.detected)
        });
        results.refuse(faults);
        for (const [path, cause] of kept)results.keep(path, cause);
        for (const root of roots)if (lookalikes.has(root.path)) root.lookalike = lookalikes.get(root.path);
        return addresses;
    }
    async checkDestroys(addresses) {
        const { results: results, warn } = this;
        const deleted = new Set((0,state/* plannedRootsOf */.L2)(this.detected).flatMap(({ path, destroy })=>destroy ? path : []));
        const destroys = new Map([
            ...results.plans
        ].filter(([path])=>deleted.has(path)));
        const claims = await (0,deletions/* findStatesInUse */.av)(this.checkouts, destroys, addresses, {
            warn,
            unapplied: new Set(results.waveOf.keys())
        });
        results.refuse(claims.faults);
        for (const [path, cause] of claims.kept)results.keep(path, cause);
    }
    /** The holds for possible moves, of those roots of the wave that may yet create or destroy something. */ possibleMovesIn({ roots }) {
        const { plans, unplanned } = this.results;
        const mayChange = ({ path })=>{
            const plan = plans.get(path)?.plan;
            return plan ? (0,plan_plan/* hasChanges */.ik)(plan) : unplanned.get(path) === 'deferred';
        };
        return roots.filter(mayChange).flatMap(moves/* possibleMoveHolds */.f);
    }
}
/** The rollouts that the branch owes. A preview that cannot read the ledger goes on, and says what it cannot tell. */ async function readOwedRollouts(context, branch, reportBuilder) {
    try {
        const state = await new ledger/* Ledger */.O(context.workspace, branch ?? await (0,branches/* defaultBranchOf */.dV)(context)).read();
        return (0,pull_requests/* owedRollouts */.aQ)(state);
    } catch (error) {
        context.workspace.signal.throwIfAborted();
        reportBuilder.warnings.push(`Whether an upstream still owes a change cannot be told. ${(0,errors/* messageOf */.bD)(error)}`);
        return [];
    }
}
/** Names, for each plan, the upstreams that owe a change which the preview has not planned. */ function reportOwedUpstreams(reportBuilder, { plans }, units, owed) {
    const behind = new Set(owed.map(({ path })=>path).filter((path)=>!plans.has(path)));
    if (behind.size === 0) return;
    for (const path of plans.keys()){
        const upstreams = [
            ...(0,graph/* ancestors */.T1)(units, path)
        ].filter((upstream)=>behind.has(upstream)).sort();
        reportBuilder.root(null, path, {
            owed_upstreams: upstreams
        });
    }
}


/***/ }),

/***/ 86042:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ planPullRequest),
/* harmony export */   b: () => (/* binding */ baseOf)
/* harmony export */ });
/* harmony import */ var _core_diff_shown_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93765);
/* harmony import */ var _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17555);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(39075);
/* harmony import */ var _report_note_note_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84726);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70975);
/* harmony import */ var _workflow_publish_notes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75601);
/* harmony import */ var _workflow_publish_statuses_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47368);
/* harmony import */ var _workflow_repository_rules_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58014);
/* harmony import */ var _preview_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66220);










/** The commit that a proposal is compared with. It refuses a checkout of anything but the proposal. */ async function baseOf({ workspace: { git } }, proposal) {
    if (!await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_8__/* .isAncestor */ .QX)(git, proposal.head, await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_8__/* .headOf */ .Uo)(git))) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`The checkout does not contain the pull request's head ${proposal.head}, so its plans would be of something else. ` + `Check out the pull request, as the event pull_request does.`);
    }
    const base = proposal.baseCommit ?? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_8__/* .tipOf */ .nM)(git, proposal.baseBranch);
    if (base === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`The base branch ${proposal.baseBranch} no longer exists.`);
    return base;
}
/** Previews a pull request, and keeps its note and its plan status up to date. */ async function planPullRequest(context, proposal, selection) {
    const { head, number } = proposal;
    const base = selection.base ?? await baseOf(context, proposal);
    const forge = proposal.fromFork ? null : context.forge;
    if (forge === null) return (0,_preview_js__WEBPACK_IMPORTED_MODULE_7__.preview)(context, {
        ...selection,
        base
    });
    const errors = new Set();
    const attempt = (work)=>work.catch((error)=>void errors.add((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error)));
    // During a wait for the quota, a newer run may write the note.
    const attemptEdit = (work)=>attempt((0,_lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_1__.startingOverAfterWait)(work));
    await attempt((0,_workflow_publish_statuses_js__WEBPACK_IMPORTED_MODULE_5__/* .setStatus */ .Lx)(context, head, 'plan', {
        state: 'pending',
        description: 'Planning.'
    }));
    if (number !== null) await attemptEdit(()=>outdateEarlier(context, forge, number, head));
    const conclude = (failed, description)=>attempt((0,_workflow_publish_statuses_js__WEBPACK_IMPORTED_MODULE_5__/* .setStatus */ .Lx)(context, head, 'plan', {
            state: failed ? 'failure' : 'success',
            description
        }));
    const report = await (0,_preview_js__WEBPACK_IMPORTED_MODULE_7__.preview)(context, {
        ...selection,
        base
    }).catch(async (error)=>{
        await conclude(true, 'The run stopped. Its log says why.');
        throw error;
    });
    const outdated = number === null ? null : await attemptEdit(()=>publish(context, forge, {
            ...proposal,
            number
        }, report));
    await conclude((0,_report_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .exitCodeOf */ .F)(report) === 1, (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .summaryLine */ .d)(report));
    if (number !== null && report.roots.length + report.errors.length === 0) await attempt(passRolloutStatus(context, head, base));
    return {
        ...report,
        outdated: outdated ?? null,
        errors: [
            ...report.errors,
            ...errors
        ]
    };
}
/** Where pull requests apply before their merge, the rollout's status may be required of one that has nothing to apply. */ async function passRolloutStatus(context, head, base) {
    if ((await (0,_workflow_repository_rules_js__WEBPACK_IMPORTED_MODULE_6__/* .configAt */ .ES)(context.workspace, base))?.apply.when !== 'pull-request') return;
    await (0,_workflow_publish_statuses_js__WEBPACK_IMPORTED_MODULE_5__/* .setStatus */ .Lx)(context, head, 'rollout', {
        state: 'success',
        description: 'This pull request reaches no unit.'
    });
}
const pushed = (head)=>`These plans are from before the push of ${head}.`;
async function outdateEarlier({ workspace }, forge, number, head) {
    const note = await (0,_workflow_publish_notes_js__WEBPACK_IMPORTED_MODULE_4__/* .findNote */ .GZ)(forge, number, workspace.prefix);
    if (note === null || note.marker.head === head) return;
    const now = await forge.pullRequest(number);
    if (now.head === head && (note.marker.phase === 'plan' || now.state === 'open')) await (0,_workflow_publish_notes_js__WEBPACK_IMPORTED_MODULE_4__/* .markOutdated */ .iY)(forge, note, pushed(head));
}
/** Returns why the plans are outdated already, or null. */ async function publish(context, forge, proposal, report) {
    const { workspace, run } = context;
    const { number, head } = proposal;
    const [note, now] = await Promise.all([
        (0,_workflow_publish_notes_js__WEBPACK_IMPORTED_MODULE_4__/* .findNote */ .GZ)(forge, number, workspace.prefix),
        forge.pullRequest(number)
    ]);
    const marker = {
        format: 1,
        directory: workspace.prefix,
        phase: 'plan',
        head,
        run: [
            run?.id ?? 0,
            run?.attempt ?? 0
        ],
        base: proposal.baseBranch,
        previews: report.roots.map((root)=>[
                root.path,
                [
                    'changes',
                    'unchanged'
                ].includes(root.status) ? (0,_core_diff_shown_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .shownPlanOf */ .sv)(root) : null
            ]),
        outdated: now.head === head ? await movedBase(context, proposal) : pushed(now.head),
        locks: report.roots.filter(({ lock })=>lock).map(({ path })=>path),
        ahead: report.ahead?.waves.map(({ digest })=>digest) ?? [],
        shown: []
    };
    if (note && isNewer(note, marker, now)) {
        context.logger.say('A newer run has written the note, so this one leaves it alone.');
    } else {
        // A note that a person has edited can never be trusted again, so a new note replaces it.
        const kept = note?.tampered ? null : note;
        const render = (limit)=>(0,_report_note_note_js__WEBPACK_IMPORTED_MODULE_2__.renderNote)(report, {
                limit,
                summaryUrl: run?.url
            });
        const earlier = kept?.marker.head === head ? kept.marker.shown : [];
        const digests = [
            report.ahead,
            ...report.waves
        ].flatMap((each)=>each?.digest ?? []);
        const bodyOf = (shown)=>{
            const since = (digest)=>earlier.find((each)=>each.digest === digest)?.at ?? null;
            return (0,_workflow_publish_notes_js__WEBPACK_IMPORTED_MODULE_4__/* .noteBody */ .fZ)({
                ...marker,
                shown: shown.map((digest)=>({
                        digest,
                        at: since(digest),
                        phase: 'plan'
                    }))
            }, render);
        };
        // A note that is shortened to fit may leave a wave out.
        const body = bodyOf(digests);
        const visible = digests.filter((digest)=>body.includes(digest));
        await (0,_workflow_publish_notes_js__WEBPACK_IMPORTED_MODULE_4__/* .putNote */ .IY)(forge, number, kept, visible.length === digests.length ? body : bodyOf(visible));
    }
    return marker.outdated;
}
async function movedBase({ workspace: { git } }, { baseBranch }) {
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_8__/* .tipOf */ .nM)(git, baseBranch);
    if (tip === null || await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_8__/* .isAncestor */ .QX)(git, tip, await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_8__/* .headOf */ .Uo)(git))) return null;
    return `The base moved to ${tip}, which these plans do not include. Update the branch to plan again.`;
}
function isNewer({ marker }, own, { head: newestHead, state }) {
    // A pull request that applies before its merge goes on to be planned.
    if (marker.phase === 'rollout' && state !== 'open') return true;
    if (marker.head !== own.head && [
        marker.head,
        own.head
    ].includes(newestHead)) return marker.head === newestHead;
    return (0,_workflow_publish_notes_js__WEBPACK_IMPORTED_MODULE_4__/* .isLaterRun */ .K9)(marker, own);
}


/***/ }),

/***/ 60642:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ applySaved)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52076);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67030);
/* harmony import */ var _workflow_checks_deletions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54635);
/* harmony import */ var _workflow_gate_apply_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74278);
/* harmony import */ var _workflow_gate_apply_plans_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53183);
/* harmony import */ var _workflow_steps_steps_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71275);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29517);
/* harmony import */ var _saved_plans_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28374);
// What a rollout supplies to the gated sequence for a wave of saved plans.









/** Applies what was planned for a wave: its plans, or its migrations. */ async function applySaved(run, active, saved, share = _ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .WHOLE */ .Ef) {
    if (saved.migrations) return (await __webpack_require__.e(/* import() */ 4456).then(__webpack_require__.bind(__webpack_require__, 92075))).applyMigrations(run, active, saved, saved.migrations);
    const { context, guard, proposal } = run;
    const paths = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .partOf */ .BU)(saved.changing.map(({ path })=>path), share);
    const own = new Set(paths);
    const scene = await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .sceneOf */ .cO)(run, active);
    const after = (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .afterApplyOf */ .EK)(run, scene, saved.plans);
    const apply = {
        hasStarted: false
    };
    const result = await (0,_workflow_gate_apply_js__WEBPACK_IMPORTED_MODULE_4__/* .applyBehindGate */ .s)((0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .gateOf */ .Rv)(run, active, saved, share), {
        units: paths,
        preApplyChecks: ()=>preApplyChecks(run, active, saved, scene, paths),
        async prepare () {
            const oweHooksAndSteps = await after.owing(paths);
            return (state)=>{
                oweHooksAndSteps(state);
                const recorded = proposal && (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .proposalOf */ .cE)(state, proposal.number);
                if (recorded) (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .markApplying */ .KK)(recorded, active.roots.filter(({ path })=>own.has(path)));
            };
        },
        async act () {
            apply.hasStarted = true;
            context.logger.say(`Applying ${(0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .waveName */ .fm)(active)}.`);
            guard.allowFilesOf(saved.plans);
            const outcome = await (0,_workflow_gate_apply_plans_js__WEBPACK_IMPORTED_MODULE_5__/* .applyPlans */ .J)(scene, after, {
                paths,
                directory: (0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_8__/* .plansIn */ .Q5)(saved.directory),
                isRestored: saved.restored
            });
            const edit = (state)=>{
                outcome.edit(state);
                const recorded = proposal && (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .proposalOf */ .cE)(state, proposal.number);
                if (recorded && active.roots.some(({ destroy })=>destroy)) (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .markDestroyed */ .P0)(recorded, outcome.applied);
            };
            return {
                ...outcome,
                edit
            };
        }
    });
    // The plans were this commit's, but a provisioner may have read a file that was not.
    if (apply.hasStarted) await guard.verify();
    return result;
}
/** Runs once the gate has passed the wave. Gives the holds that its steps found, or records why it cannot apply. */ async function preApplyChecks(run, active, saved, scene, paths) {
    const { reportBuilder } = run;
    const { id } = active.rollout;
    if (await isClaimedSince(run, active, saved)) {
        for (const { path } of active.roots)reportBuilder.forget(id, path);
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .recordEvent */ .yM)(run, active, 'Drop the plans of', {
            kind: 'plans-dropped'
        });
        return 'stale';
    }
    const { failed, holds } = await (0,_workflow_steps_steps_js__WEBPACK_IMPORTED_MODULE_6__/* .runSteps */ .rl)(scene, 'before apply', paths, saved.plans);
    if (failed.size === 0) return holds;
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .recordFailure */ .C5)(run, active, failed);
    return 'failed';
}
/** A commit that came after a destroy was planned may have given the destroyed unit's state address to another unit. */ async function isClaimedSince({ checkouts, reportBuilder, head }, { wave, roots }, saved) {
    const isCurrent = !saved.restored || (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(wave.progress) && wave.progress.commit === head;
    if (isCurrent || !roots.some((root)=>root.destroy)) return false;
    const { kept, faults } = await (0,_workflow_checks_deletions_js__WEBPACK_IMPORTED_MODULE_3__/* .findStatesInUse */ .av)(checkouts, saved.plans, new Map(), {
        warn: (text)=>reportBuilder.warnings.push(text)
    });
    return kept.size + faults.size > 0;
}


/***/ }),

/***/ 56901:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fz: () => (/* binding */ waitingFor),
/* harmony export */   Gj: () => (/* binding */ gate),
/* harmony export */   bh: () => (/* binding */ notWaiting)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87179);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39075);
/* harmony import */ var _workflow_gate_judge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42041);
/* harmony import */ var _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52114);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78581);
// The job gate: tells the workflow whether a planned wave is approved. It needs no tools and writes nothing.








/** The wave that is next in its rollout and was planned to that digest. */ function waitingFor(ledger, digest) {
    return ledger.state.rollouts.flatMap((rollout)=>(0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .activeWaveOf */ .Rh)(rollout) ?? []).find(({ wave: { progress } })=>(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(progress) && progress.digest === digest);
}
function notWaiting(digest) {
    return new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`No wave waits with the digest ${digest}. It has applied, was planned again, or comes after a wave that is still owed.`);
}
/** Whether a planned wave may apply. The answer steers the workflow only: `applyWave` asks again. */ async function gate(context, digest) {
    const reportBuilder = new _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_4__/* .ReportBuilder */ .e('apply', context);
    const answer = await reportBuilder.attempt(async ()=>{
        const head = reportBuilder.commit = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__/* .headOf */ .Uo)(context.workspace.git);
        const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .Ledger */ .O(context.workspace, await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_5__/* .applyingBranch */ .Tp)(context));
        await ledger.read();
        const active = waitingFor(ledger, digest);
        // Another run may have got there first, which is no fault.
        if (active === undefined) return void reportBuilder.warnings.push(notWaiting(digest).message);
        const judgement = await (0,_workflow_gate_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeRecorded */ .KM)({
            context,
            ledger,
            head
        }, active);
        const approved = judgement !== null && judgement.verdict.kind !== 'held';
        reportBuilder.wave(active.rollout.id, active.wave.number, {
            status: approved ? 'planned' : 'held',
            missing: judgement?.missing ?? []
        });
        return {
            rollout: active.rollout,
            approved
        };
    });
    return {
        report: reportBuilder.report(answer ? [
            answer.rollout
        ] : []),
        approved: answer?.approved ?? false
    };
}


/***/ }),

/***/ 26568:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LK: () => (/* binding */ failureReport),
/* harmony export */   nG: () => (/* binding */ waveSchema),
/* harmony export */   qt: () => (/* binding */ rootSchema)
/* harmony export */ });
/* unused harmony export reportSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65817);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73477);
/* harmony import */ var _config_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9392);
/* harmony import */ var _core_plan_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60390);
/* harmony import */ var _core_state_moves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56934);
// The report: what every command returns, and what `--json` prints. Notes, summaries and terminal output are made from
// it.




const costSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    monthly: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().describe('What the change adds a month.'),
    currency: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
});
const culpritSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('found'),
        principal: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        at: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        event: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
    }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('not-found')
    }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('unknown'),
        why: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
    })
]);
const driftSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    deleted: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    attributes: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_1__/* .resourceChangeSchema */ .EY.shape.attributes.element.omit({
        forces_replacement: true
    })).describe('`before` is what the state has, and `after` the live value.'),
    caused_by: culpritSchema.nullable().describe('Null unless `respond.drift` is `attribute`.'),
    fixes: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        attribute: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable().describe('Null for a deleted resource.'),
        written: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
            file: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
            input: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
        }).nullable(),
        reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable().describe('Why it is not written back.')
    })).describe('Empty where nothing was to be written back.')
});
const rootSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    wave: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    rollout: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable().describe('The rollout that owes the root. Null outside `apply` and `status`.'),
    action: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
        'apply',
        'destroy'
    ]),
    direct: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    reasons: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    provisional: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().describe("In a pull request, a dependent: its plan is outside its wave's digest."),
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
        'pending',
        'unchanged',
        'changes',
        'deferred',
        'parked',
        'failed',
        'applied',
        'drifted'
    ]),
    upstreams: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).describe('The units that it depends on. Empty in `status`.'),
    reads: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        source: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
            'planned',
            'applied'
        ])
    })),
    owed_upstreams: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).describe('In `plan`: the upstreams, however far up, that still owe a change. The root was planned without it.'),
    terragrunt: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        stack: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
        stack_file: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable()
    }),
    counts: _core_plan_change_js__WEBPACK_IMPORTED_MODULE_1__/* .countsSchema */ .GB.nullable().describe('Null until the root is planned.'),
    resources: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_1__/* .resourceChangeSchema */ .EY).describe('Empty also where an earlier run made the plan.'),
    outputs: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_1__/* .outputChangeSchema */ .z_),
    drift: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(driftSchema).describe('In `drift`: the resources that were changed outside the code.'),
    cause: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable().describe('Why the root failed, or is deferred or parked.'),
    remarks: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).describe('What a reviewer should know, such as mocks that are the intended values.'),
    lock: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().describe("In `detect` and `plan`: whether a pull request's locks cover the root."),
    cost: costSchema.nullable().describe('Null where no cost command ran, or where it gave no price.'),
    policy: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        deny: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
        warn: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP())
    }).nullable().describe('Null where no policy ran.')
});
const waveSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    rollout: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    roots: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    digest: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    preview: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        pull_request: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
        differences: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_1__/* .differenceSchema */ .nx.extend({
            root: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
        }))
    }).nullable().describe("Where the wave's plans differ from those that the merged pull request showed. Null without a preview."),
    unstable: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        root: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        resource: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        attribute: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
    })).describe('Attributes whose value differs on every plan, so that the digest never settles.'),
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
        'pending',
        'unchanged',
        'planned',
        'held',
        'applied',
        'failed'
    ]),
    approval: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .approvalMode */ .l).describe('The ways to approve the digest. Empty where the gate needs no approval.'),
    cost: costSchema.nullable().describe('The sum of its roots. Null where any of them has no price.'),
    holds: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).describe('Why the wave needs an approval whatever `gate` says.'),
    missing: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).describe('What `approvers` still asks for, and why an approval did not count.'),
    approved_by: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    asked_on: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr()).describe('The pull requests or the issue where a comment approves the wave.'),
    moves: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_core_state_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .moveSchema */ .Tq.extend({
        migration: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
    })).optional().describe('Only in a wave of migrations. Each of its roots is listed once, with the later wave that plans it.'),
    errand: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        command: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
    }).nullable().describe('For a digest that is held outside any rollout: what it is for, and what to run once it is approved.')
});
const reportSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    command: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
        'detect',
        'plan',
        'apply',
        'status',
        'drift',
        'export',
        'ephemeral'
    ]),
    directory: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().describe('The working directory, relative to the repository. `.` at its root.'),
    commit: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    outdated: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable().describe('Why the note no longer matches the head or the base.'),
    roots: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(rootSchema),
    waves: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(waveSchema).describe('Rollouts that go on apart each number their own waves.'),
    ahead: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        digest: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        waves: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
            number: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
            digest: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
        })),
        approval: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .approvalMode */ .l)
    }).nullable().describe('With `approve_ahead`: one digest over the previewed waves, and what each must hash to.'),
    locks: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        pull_request: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
        roots: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP())
    })).describe('In `status`, who has locked what.'),
    drift: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        issue: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().nullable(),
        pull_request: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().nullable(),
        mapped_branch: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable().describe('The branch that was checked, unless it is the default one.')
    }).nullable().describe('In `drift`: the issue and the pull request, while they are open.'),
    copies: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        pull_request: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
        name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        expires: zod__WEBPACK_IMPORTED_MODULE_4__/* .datetime */ .w$(),
        roots: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
            path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
            address: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
        }))
    })).optional().describe('In `ephemeral`: the copies that are recorded when the run ends.'),
    warnings: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    errors: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).describe('What stopped the run, where that is not the failure of one root.')
});
/** The report of a run that stopped before it had one of its own. */ function failureReport(command, directory, error) {
    return {
        schema: 1,
        command,
        directory,
        commit: null,
        outdated: null,
        ahead: null,
        locks: [],
        drift: null,
        roots: [],
        waves: [],
        warnings: [],
        errors: [
            error
        ]
    };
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

/***/ 48450:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cj: () => (/* binding */ digestAhead),
/* harmony export */   Nc: () => (/* binding */ examineAhead),
/* harmony export */   Ve: () => (/* binding */ unitsToProve),
/* harmony export */   ZT: () => (/* binding */ remainsOf),
/* harmony export */   eQ: () => (/* binding */ digestMigrations),
/* harmony export */   lS: () => (/* binding */ copiesOf),
/* harmony export */   r0: () => (/* binding */ faultsInProof)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _core_plan_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73486);
/* harmony import */ var _core_state_moves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56934);
/* harmony import */ var _core_state_state_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67172);
/* harmony import */ var _ledger_migrations_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6607);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(93528);
/* harmony import */ var _examine_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34283);
// The proof and the digest of migrations. The proof is that, on the states as they will be, no unit's plan creates or
// destroys what moves.










/** The text of each state that is to change. */ function copiesOf({ now, after }) {
    const changing = [
        ...after
    ].filter(([unit, state])=>state !== now.get(unit));
    return new Map(changing.map(([unit, state])=>[
            unit,
            (0,_core_state_state_file_js__WEBPACK_IMPORTED_MODULE_4__/* .stateFileText */ .rw)(state)
        ]));
}
/** By state address, how many resources will be left there. */ function remainsOf({ byUnit, after }) {
    return new Map([
        ...byUnit
    ].map(([unit, { address }])=>[
            address,
            after.get(unit)?.instances.filter(_core_state_state_file_js__WEBPACK_IMPORTED_MODULE_4__/* .isManaged */ .yF).length ?? 0
        ]));
}
/** The units whose plans are the proof. A source that is gone has no code that could want anything back. */ function unitsToProve({ parts }, { head }) {
    return (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_3__/* .unitsOfMoves */ .lQ)(parts.map(({ move })=>move)).filter((unit)=>head.discovery.units.has(unit));
}
function faultsInProof(analysis, checkouts, plans, unplanned) {
    const { parts, now, byUnit } = analysis;
    const { units } = checkouts.head.discovery;
    const faults = new Map();
    for (const unit of unitsToProve(analysis, checkouts).filter((each)=>!plans.has(each))){
        (0,_examine_js__WEBPACK_IMPORTED_MODULE_8__/* .addFault */ .ym)(faults, unit, `The migration cannot be proven without a plan of ${unit}. ${unplanned.get(unit) ?? ''}`);
    }
    const present = [
        ...plans
    ].filter(([unit])=>units.has(unit));
    const planByUnit = new Map(present.map(([unit, { plan }])=>[
            unit,
            plan
        ]));
    for (const part of parts){
        const { from, to, move } = part;
        const harms = (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_3__/* .findHarmfulChanges */ .M9)(now, part, planByUnit);
        for (const { unit, verb, atSource } of harms){
            const alike = harms.filter((each)=>each.verb === verb && each.atSource === atSource);
            const what = `${move.at}: After the migration ${unit} would ${verb} ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .someOf */ .yU)(alike.map((it)=>it.address))}`;
            const remedy = atSource ? `which moves to ${to.unit}. Take it out of the code at its old address.` : `which comes from ${from.unit}. The code must declare it under that address, as it is now.`;
            (0,_examine_js__WEBPACK_IMPORTED_MODULE_8__/* .addFault */ .ym)(faults, unit, `${what}, ${remedy}`);
        }
        const left = units.has(from.unit) ? undefined : byUnit.get(from.unit)?.address;
        const [heir] = present.find(([, { address }])=>address === left) ?? [];
        if (heir !== undefined) {
            (0,_examine_js__WEBPACK_IMPORTED_MODULE_8__/* .addFault */ .ym)(faults, heir, `${move.at}: ${heir} now has the state that was that of ${from.unit}. Name it as from.`);
        }
    }
    return faults;
}
/**
 * Over the moves, what they move, and of each state its address, lineage, serial and what it will hold. Null where
 * nothing is left to write. A migration that was cut short keeps its digest, unless something else has changed its states.
 */ function digestMigrations(analysis, begun) {
    const { parts, byUnit } = analysis;
    if (!parts.some(_examine_js__WEBPACK_IMPORTED_MODULE_8__/* .isUnfinished */ .ui)) return null;
    const units = (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_3__/* .unitsOfMoves */ .lQ)(parts.map(({ move })=>move));
    for (const { digest, before } of begun){
        const mayBeSame = units.every((unit)=>isUndisturbed(analysis, unit, before[unit] ?? null));
        if (mayBeSame && digestOver(analysis, units, before) === digest) return {
            digest,
            before
        };
    }
    const before = Object.fromEntries(units.map((unit)=>[
            unit,
            byUnit.get(unit)?.stamp ?? null
        ]));
    return {
        digest: digestOver(analysis, units, before),
        before
    };
}
/**
 * The binary chooses the serial of a write. So a state that we have written is checked by its content, through the
 * digest.
 */ function isUndisturbed({ parts, byUnit }, unit, before) {
    const gained = parts.some(({ from, to, stage })=>to.unit === unit && from.unit !== unit && stage !== 'pending');
    const lost = parts.some(({ from, stage })=>from.unit === unit && stage === 'done');
    const now = byUnit.get(unit)?.stamp ?? null;
    if (!gained && !lost) return (0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(now, before);
    return before === null || now?.lineage === before.lineage && now.serial > before.serial;
}
function digestOver({ parts, byUnit, now, after }, units, before) {
    const moves = parts.map((part)=>[
            (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_3__/* .endText */ .Z4)(part.from),
            (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_3__/* .endText */ .Z4)(part.to),
            (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_3__/* .movedInstances */ ._o)(now, part).map(_core_state_moves_js__WEBPACK_IMPORTED_MODULE_3__/* .instanceKey */ .pA).sort()
        ]);
    const states = units.map((unit)=>{
        const { instances, outputs } = after.get(unit) ?? _core_state_state_file_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_STATE */ .S_;
        // The binary writes a state back with its own defaults, so only the values count.
        const objects = instances.map((each)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_7__/* .canonical */ .$N)([
                (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_3__/* .instanceKey */ .pA)(each),
                each.object.attributes ?? null
            ])).sort();
        const values = Object.entries(outputs).map(([name, output])=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_7__/* .canonical */ .$N)([
                name,
                (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_7__/* .childOf */ .GG)(output, 'value') ?? null
            ]));
        return [
            unit,
            byUnit.get(unit)?.address ?? null,
            before[unit] ?? null,
            objects,
            values.sort()
        ];
    });
    return (0,_core_plan_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .slowHash */ .MZ)((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_7__/* .canonical */ .$N)([
        'migration',
        moves,
        states
    ])).digest('hex'));
}
function examineAhead(context, reportBuilder, detected) {
    const { checkouts, base, migrations, state } = detected;
    const known = state.rollouts.flatMap(_ledger_migrations_js__WEBPACK_IMPORTED_MODULE_5__/* .owedMigrations */ .TE);
    const brings = ({ name, fresh })=>fresh && !known.some((each)=>each.name === name);
    return (0,_examine_js__WEBPACK_IMPORTED_MODULE_8__/* .analyzeMigrations */ .kk)({
        scene: {
            context,
            reportBuilder,
            checkout: checkouts.head,
            rollout: null,
            wave: 1
        },
        checkouts,
        migrations,
        state,
        owed: new Set((0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_6__/* .plannedRootsOf */ .L2)(detected).flatMap(({ path, destroy })=>destroy ? [] : [
                path
            ])),
        unmerged: {
            bases: base === null ? [] : [
                base
            ],
            brings
        }
    });
}
function digestAhead(analysis, { state, waves }) {
    const digested = digestMigrations(analysis, state.migrations.flatMap(({ begun })=>begun ?? []));
    const changing = (waves[0]?.roots ?? []).map(({ path })=>({
            path,
            destroys: true
        }));
    return digested && {
        digest: digested.digest,
        changing
    };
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
