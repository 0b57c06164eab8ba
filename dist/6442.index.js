export const id = 6442;
export const ids = [6442,6220];
export const modules = {

/***/ 97490:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ planProposal),
/* harmony export */   k: () => (/* binding */ runPostFork)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32322);
/* harmony import */ var _ci_event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63509);
/* harmony import */ var _ci_site_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91206);
/* harmony import */ var _features_preview_pull_request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86042);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _logger_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47395);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95594);
// The two halves of a fork's plan: its own run leaves a result, and a later job that may write posts it.








/** Plans a pull request. A fork's run cannot post, so it uploads its result. */ async function planProposal(context, proposal) {
    const planning = (0,_features_preview_pull_request_js__WEBPACK_IMPORTED_MODULE_3__/* .planPullRequest */ .K)(context, proposal, (0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .selectionInputs */ .Iz)());
    const { fromFork, number, head } = proposal;
    if (!fromFork || number === null) return planning;
    const site = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_6__/* .siteOf */ .zU)(process.env);
    if (site.kind === 'gitea') {
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .notice */ .lm)("A fork's run cannot set terragucci/plan here. A maintainer who has read the change can push " + `the commit ${head} to a branch of this repository, and open a pull request from it.`);
    }
    if (!(0,_ci_site_js__WEBPACK_IMPORTED_MODULE_6__/* .hasArtifacts */ .C7)(site)) return planning;
    const outcome = await planning.catch(_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD);
    const { artifactName, RESULT_FILE, resultOf } = await __webpack_require__.e(/* import() */ 8439).then(__webpack_require__.bind(__webpack_require__, 98439));
    const { replaceArtifact } = await Promise.all(/* import() */[__webpack_require__.e(8665), __webpack_require__.e(495), __webpack_require__.e(943), __webpack_require__.e(664)]).then(__webpack_require__.bind(__webpack_require__, 8283));
    const { scratch, prefix } = context.workspace;
    const content = JSON.stringify(resultOf(number, outcome));
    await replaceArtifact(scratch, artifactName(prefix), RESULT_FILE, content).catch((error)=>{
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)((0,_logger_js__WEBPACK_IMPORTED_MODULE_4__/* .escapeForLog */ .z)(`The result could not be uploaded, so terragucci/plan will fail. Run again. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}`));
    });
    return planning;
}
/** `command: post-fork`. It needs no checkout and no tool. */ async function runPostFork({ forge, ci }) {
    const { env } = process;
    const run = await (0,_ci_event_js__WEBPACK_IMPORTED_MODULE_2__/* .triggeringRun */ .M0)(env);
    if (run === null) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb('The command post-fork is for the event workflow_run. Run terragucci init for its workflow.');
    }
    const directory = node_path__WEBPACK_IMPORTED_MODULE_0__.relative('.', (0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__.directoryInput)()) || '.';
    const { postForkRun } = await __webpack_require__.e(/* import() */ 976).then(__webpack_require__.bind(__webpack_require__, 10976));
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq)((0,_logger_js__WEBPACK_IMPORTED_MODULE_4__/* .escapeForLog */ .z)(await postForkRun({
        forge,
        ci,
        run: run.id,
        directory,
        hasArtifacts: (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_6__/* .hasArtifacts */ .C7)((0,_ci_site_js__WEBPACK_IMPORTED_MODULE_6__/* .siteOf */ .zU)(env))
    })));
    return null;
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
