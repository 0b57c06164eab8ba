export const id = 5850;
export const ids = [5850];
export const modules = {

/***/ 70804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main),
/* harmony export */   runDrift: () => (/* binding */ runDrift)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);
/* harmony import */ var _pipeline_branches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89227);
/* harmony import */ var _pipeline_drift_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94926);
/* harmony import */ var _report_tally_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50245);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95594);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72251);






function main() {
    return (0,_job_js__WEBPACK_IMPORTED_MODULE_5__/* .runJob */ .b)(async (job)=>(0,_job_js__WEBPACK_IMPORTED_MODULE_5__/* .show */ .W)(await runDrift(await job.open())));
}
async function runDrift(context) {
    // A run that was started on some other branch is checked against the default one, and only reports.
    const isOwn = context.branch !== undefined && await (0,_pipeline_branches_js__WEBPACK_IMPORTED_MODULE_1__/* .isApplying */ .Bs)(context, context.branch);
    const report = await (0,_pipeline_drift_js__WEBPACK_IMPORTED_MODULE_2__.drift)({
        ...context,
        branch: isOwn ? context.branch : undefined
    }, {
        share: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .shareInput */ .a_)()
    });
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH)('drifted', JSON.stringify((0,_report_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .withStatus */ .zC)(report.roots, 'drifted').map(({ path })=>path)));
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH)('issue', report.drift?.issue ?? '');
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH)('pull-request', report.drift?.pull_request ?? '');
    return report;
}


/***/ }),

/***/ 98468:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main),
/* harmony export */   runFmt: () => (/* binding */ runFmt)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);
/* harmony import */ var _pipeline_fmt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47376);
/* harmony import */ var _voice_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30509);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72251);




function main() {
    return (0,_job_js__WEBPACK_IMPORTED_MODULE_3__/* .runJob */ .b)(async ({ event, open })=>runFmt(await open(), event));
}
/** Formats the checkout and, on a pull request, its branch. */ async function runFmt({ workspace }, event) {
    const files = await (0,_pipeline_fmt_js__WEBPACK_IMPORTED_MODULE_1__.format)(workspace);
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq)((0,_voice_js__WEBPACK_IMPORTED_MODULE_2__/* .harmless */ .I)((0,_pipeline_fmt_js__WEBPACK_IMPORTED_MODULE_1__.formatted)(files)));
    if (files.length === 0) return;
    const pushed = event.kind === 'proposal' && event.headBranch !== null ? await (0,_pipeline_fmt_js__WEBPACK_IMPORTED_MODULE_1__/* .pushFormatted */ .d)(workspace, {
        branch: event.headBranch,
        commit: event.proposal.head,
        fork: event.proposal.fromFork,
        defaultBranch: event.defaultBranch
    }) : {
        kind: 'withheld',
        reason: 'this run is not for a pull request'
    };
    if (pushed.kind === 'pushed') (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .notice */ .lm)(`Pushed ${pushed.commit.slice(0, 7)}. Pull it before you go on.`);
    else (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .notice */ .lm)((0,_voice_js__WEBPACK_IMPORTED_MODULE_2__/* .harmless */ .I)(`Nothing was pushed: ${pushed.reason}. Run \`terragucci fmt\` and commit the result.`));
}


/***/ }),

/***/ 42865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ setReachOutputs)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);

function setReachOutputs({ roots, waves }) {
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH)('units', JSON.stringify(roots.map(({ path })=>path)));
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH)('waves', JSON.stringify(waves.map(({ number, roots: units })=>({
            number,
            roots: units
        }))));
    // A job a wave, not a unit: a matrix has at most 256 jobs.
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH)('matrix', JSON.stringify({
        include: waves.map(({ number, roots: units })=>({
                wave: number,
                units
            }))
    }));
}


/***/ }),

/***/ 65850:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ../../node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(32322);
// EXTERNAL MODULE: ./config/load.js + 1 modules
var load = __webpack_require__(60063);
// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./pipeline/apply.js
var apply = __webpack_require__(68731);
// EXTERNAL MODULE: ./pipeline/detect.js + 1 modules
var detect = __webpack_require__(7216);
// EXTERNAL MODULE: ./pipeline/preview.js + 3 modules
var preview = __webpack_require__(74085);
// EXTERNAL MODULE: ./pipeline/pull-request.js
var pull_request = __webpack_require__(38560);
// EXTERNAL MODULE: ./pipeline/status.js
var pipeline_status = __webpack_require__(61421);
// EXTERNAL MODULE: ./tools/format/reformat.js
var reformat = __webpack_require__(61414);
// EXTERNAL MODULE: ./tools/git/changes.js
var changes = __webpack_require__(32806);
// EXTERNAL MODULE: ./tools/git/history.js
var git_history = __webpack_require__(16547);
// EXTERNAL MODULE: ./entry/actions/check.js
var check = __webpack_require__(64139);
// EXTERNAL MODULE: ./pipeline/branches.js
var branches = __webpack_require__(89227);
// EXTERNAL MODULE: ./report/markdown.js
var markdown = __webpack_require__(68186);
// EXTERNAL MODULE: ./pipeline/notes/marker.js
var marker = __webpack_require__(83275);
// EXTERNAL MODULE: ./report/summary.js
var summary = __webpack_require__(70975);
// EXTERNAL MODULE: ./forge/forge.js
var forge_forge = __webpack_require__(5179);
// EXTERNAL MODULE: ./ledger/ledger.js
var ledger_ledger = __webpack_require__(87179);
// EXTERNAL MODULE: ./ledger/proposals.js
var proposals = __webpack_require__(7003);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: ./pipeline/before-merge/planned.js
var planned = __webpack_require__(67296);
// EXTERNAL MODULE: ./pipeline/notes/statuses.js
var statuses = __webpack_require__(77659);
// EXTERNAL MODULE: ./pipeline/rules.js
var pipeline_rules = __webpack_require__(884);
// EXTERNAL MODULE: ./pipeline/locks/locks.js
var locks = __webpack_require__(55500);
;// CONCATENATED MODULE: ./pipeline/locks/planned.js
// The locks that a pull request's note names. Nothing here runs the repository's code.











/** Locks these units in place of those of an earlier push. What the pull request has applied stays locked. */ async function lockNoted(context, pull, units, by) {
    const keep = (state)=>(0,proposals/* appliedBy */.r8)(state, pull.number);
    const ledger = new ledger_ledger/* Ledger */.O(context.workspace, pull.baseBranch);
    try {
        await (0,locks/* takeLocks */.m5)(context, ledger, {
            pullRequest: pull.number,
            by,
            units,
            keep
        });
        return null;
    } catch (error) {
        if (error instanceof locks/* Locked */.HK) return error;
        throw error;
    }
}
/** Under `locks: plan`, as the base has it: a pull request neither opts out of the locks nor in. */ async function lockAfterPlan(context, proposal) {
    const { forge, workspace } = context;
    const { number, head, baseBranch, baseCommit, fromFork } = proposal;
    const idle = (reason)=>({
            kind: 'idle',
            message: `No lock is taken. ${reason}`
        });
    if (forge === null || number === null || fromFork) return idle('Only a pull request of this repository takes any.');
    const base = baseCommit ?? await (0,git_history/* tipOf */.nM)(workspace.git, baseBranch);
    if ((await (0,pipeline_rules/* configAt */.ES)(workspace, base))?.locks !== 'plan') return idle(`${baseBranch} does not set locks: plan.`);
    if (!await (0,branches/* isApplying */.Bs)(context, baseBranch)) return idle(`The base branch ${baseBranch} applies nothing.`);
    const pull = await forge.pullRequest(number);
    if (pull.state !== 'open') return idle(`The pull request is ${pull.state}.`);
    if (pull.head !== head || pull.baseBranch !== baseBranch) return idle('The pull request has moved on since this run.');
    let units;
    try {
        units = (await (0,planned/* refuseUnplanned */.I$)(context, pull, Infinity)).marker.locks;
    } catch (error) {
        if (!(error instanceof errors/* Refusal */.P_) || error instanceof forge_forge/* MissingPermission */.c) throw error;
        return idle(error.message);
    }
    if (units === null) throw new errors/* Refusal */.P_('The note does not say which units to lock. Run the plan again.');
    const refusal = await lockNoted(context, pull, units, pull.author);
    const message = refusal?.message ?? `Took the locks of ${(0,report_text/* plural */.LS)(units.length, 'unit')}.`;
    // A description is cut at 140 characters, so the holders come first.
    const holders = refusal?.holders.map(({ pullRequest })=>`#${pullRequest}`) ?? [];
    const held = refusal?.holders.flatMap((holder)=>holder.units) ?? [];
    const description = refusal ? `Locked by ${(0,errors/* someOf */.yU)(holders)}: ${(0,errors/* someOf */.yU)(held)}` : message;
    await (0,statuses/* setStatus */.L)(context, head, 'locks', {
        state: refusal ? 'failure' : 'success',
        description
    }).catch((error)=>{
        throw new errors/* Refusal */.P_(`${message} ${(0,errors/* messageOf */.bD)(error)}`);
    });
    return {
        kind: refusal ? 'refused' : 'locked',
        message
    };
}
/** Once a comment has got the locks that the plan could not. It only tells, so it never fails. */ async function withdrawRefusal(context, head) {
    try {
        const status = (await context.forge?.statuses(head))?.find(({ name })=>name === (0,statuses/* statusName */.E)(context.workspace.prefix, 'locks'));
        if (status?.state !== 'failure') return;
        await (0,statuses/* setStatus */.L)(context, head, 'locks', {
            state: 'success',
            description: 'Took the locks.'
        });
    } catch (error) {
        context.voice.say(`The status of the locks was not brought up to date: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

;// CONCATENATED MODULE: ./pipeline/commands/asking.js
// What each command is given, and what it gives back.




/** The command is turned down. Unlike a fault, that leaves the job green. */ class Declined extends errors/* Refusal */.P_ {
    blocks;
    constructor(...blocks){
        super(blocks.join(' '));
        this.blocks = blocks;
    }
}
/** Turns the refusal of another use case into an answer. */ function decline(error) {
    if (error instanceof locks/* Locked */.HK) {
        throw new Declined('Nothing was locked or applied, since another pull request holds a lock.', error.holders.map(({ pullRequest, units })=>`- #${pullRequest} has locked ${series(units)}`).join('\n'), 'Merge or close the holder, or comment `/terragucci unlock` on it. Then ask again.');
    }
    throw error instanceof errors/* Refusal */.P_ && !(error instanceof forge_forge/* MissingPermission */.c) ? new Declined((0,markdown/* prose */.CS)(error.message)) : error;
}
const series = (names)=>(0,errors/* someOf */.yU)(names.map(markdown/* code */.aY), 20);

// EXTERNAL MODULE: ./report/waves.js
var report_waves = __webpack_require__(94201);
;// CONCATENATED MODULE: ./pipeline/commands/standing.js
// How rollouts stand, in a few lines. The note has the plans.





const MOST = 12;
function standingOf(report, { missing = true } = {}) {
    const { errors, warnings } = report;
    const waves = (0,report_waves/* sectionsOf */.Ks)(report).flatMap(({ wave, rollout })=>wave ? [
            {
                wave,
                rollout
            }
        ] : []);
    // The waves that are done give way to those that someone has to act on.
    const shown = waves.length > MOST ? waves.filter(({ wave })=>![
            'applied',
            'unchanged'
        ].includes(wave.status)) : waves;
    const lines = shown.slice(0, MOST).map(({ wave, rollout })=>{
        const name = `Wave ${wave.number}${rollout === null ? '' : ` of rollout ${(0,markdown/* code */.aY)(rollout)}`}`;
        return [
            `${name}, ${report_waves/* WAVE_WORDS */.ws[wave.status]}: ${series(wave.roots)}`,
            ...listOf(missing ? wave.missing : []),
            ...waysOn(wave)
        ];
    });
    return [
        ...errors.length > 0 ? errors.slice(0, 3).map((error)=>`Stopped: ${(0,markdown/* prose */.CS)(error)}`) : [
            `${(0,summary/* summaryLine */.d)(report)}.`
        ],
        ...lines.flat(),
        ...waves.length > lines.length ? [
            `… ${(0,markdown/* more */.OS)(waves.length - lines.length)} waves.`
        ] : [],
        ...warnings.slice(0, 3).map(markdown/* prose */.CS)
    ];
}
function waysOn(wave) {
    if (wave.status !== 'held') return [];
    const threads = wave.asked_on.slice(0, 5).map((number)=>`#${number}`);
    const commands = (0,report_waves/* approveCommands */.wl)(wave).map(({ command })=>(0,report_text/* visible */.RK)(command));
    return [
        ...threads.length > 0 ? [
            `Its plans are in the note on ${threads.join(' and ')}, where it is approved.`
        ] : [],
        ...commands.length > 0 ? [
            (0,markdown/* fenced */.OF)('text', commands)
        ] : []
    ];
}
function listOf(sentences) {
    const items = sentences.slice(0, MOST).map((sentence)=>`- ${(0,markdown/* prose */.CS)(sentence)}`);
    return items.length > 0 ? [
        items.join('\n')
    ] : [];
}

// EXTERNAL MODULE: ./ledger/state.js
var ledger_state = __webpack_require__(96497);
;// CONCATENATED MODULE: ./pipeline/commands/thread.js
// What the thread of a comment is about.





/** The thread as an open pull request of this repository, into a branch that applies. */ async function ownOpenPull({ context, pull }, name) {
    if (pull === null) throw new Declined(`${(0,markdown/* code */.aY)(name)} is for a pull request, and this is an issue.`);
    if (pull.state !== 'open') {
        const next = pull.state === 'merged' ? ' To resume its rollout, comment `/terragucci apply`.' : '';
        throw new Declined(`${(0,markdown/* code */.aY)(name)} is for an open pull request, and this one is ${pull.state}.${next}`);
    }
    if (pull.fromFork) {
        throw new Declined(`This pull request comes from a fork, and ${(0,markdown/* code */.aY)(name)} is for this repository's branches.`);
    }
    await applyingBase(context, pull);
    return pull;
}
async function applyingBase(context, { baseBranch }) {
    if (await (0,branches/* isApplying */.Bs)(context, baseBranch)) return baseBranch;
    const main = (0,markdown/* code */.aY)(await (0,branches/* defaultBranchOf */.dV)(context));
    throw new Declined(`The base branch ${(0,markdown/* code */.aY)(baseBranch)} applies nothing: it is neither the default branch ${main} nor in \`apply.branches\`.`);
}
/** The branch whose open rollout asks on that issue. */ async function branchAsking(context, issue) {
    for (const branch of (await (0,branches/* applyingBranches */.$v)(context))){
        const { rollouts } = await new ledger_ledger/* Ledger */.O(context.workspace, branch).read();
        if (rollouts.flatMap(ledger_state/* threadsOf */.Dm).includes(issue)) return branch;
    }
    return null;
}
/** The branch on which a merged pull request or an issue has its rollout. */ async function branchToResume({ context, pull, thread }) {
    if (pull?.state === 'closed') throw new Declined('This pull request was closed unmerged, so nothing of it applies.');
    const branch = pull === null ? await branchAsking(context, thread) : await applyingBase(context, pull);
    if (branch === null) throw new Declined('No open rollout asks on this issue.');
    return branch;
}

;// CONCATENATED MODULE: ./pipeline/commands/apply.js






async function applyCommand(asking) {
    const { context, appliers, pull, thread } = asking;
    const report = pull?.state === 'open' ? await applyOpen(asking, 'apply') : await appliers.resume(await branchToResume(asking), {
        resumes: true,
        byHand: false,
        about: thread
    });
    if (report === null) {
        return {
            reaction: 'done',
            blocks: [
                `The rollout resumes in ${thisRun(context)}, behind the same gate.`
            ]
        };
    }
    const reaction = {
        0: 'done',
        1: 'refused',
        3: 'seen'
    }[(0,summary/* exitCodeOf */.F)(report)];
    const gate = reaction === 'seen' ? [
        '`apply` approves nothing, so the gate still holds.'
    ] : [];
    return {
        reaction,
        blocks: [
            ...standingOf(report),
            ...gate
        ],
        report
    };
}
async function applyOpen(asking, name) {
    const { context, appliers, comment } = asking;
    const pull = await ownOpenPull(asking, name);
    const report = await appliers.applyOpen(pull, comment).catch(decline);
    if (report.errors.length === 0) await withdrawRefusal(context, pull.head);
    return report;
}
const thisRun = ({ run })=>run ? (0,markdown/* link */.nf)('this run', run.url) : 'this run';

// EXTERNAL MODULE: ./gate/ahead.js
var ahead = __webpack_require__(90711);
;// CONCATENATED MODULE: ./pipeline/before-merge/ledgers.js

/** The base branch's ledger, with the rollouts of the open pull request. */ function ledgerOf({ workspace }, pull) {
    return new ledger_ledger/* Ledger */.O(workspace, pull.baseBranch, pull.number);
}
/** Whether the pull request was told to apply from the head that it has now, and still owes units. */ async function hasRollout(context, pull) {
    const { rollouts } = await ledgerOf(context, pull).read();
    return rollouts.some(({ commits })=>commits.includes(pull.head));
}

// EXTERNAL MODULE: ./gate/approvers.js
var approvers = __webpack_require__(31508);
// EXTERNAL MODULE: ./gate/comment.js
var gate_comment = __webpack_require__(65747);
// EXTERNAL MODULE: ./gate/rules.js
var rules = __webpack_require__(35293);
// EXTERNAL MODULE: ./pipeline/approvals/comment.js
var approvals_comment = __webpack_require__(73833);
;// CONCATENATED MODULE: ./pipeline/commands/digests.js
/** The digests that a note shows, or has shown for its head. */ function digestsOf(note) {
    const shown = note?.marker.shown.map(({ digest })=>digest) ?? [];
    return [
        ...new Set([
            ...shown,
            ...note?.text.match(/\b[0-9a-f]{64}\b/g) ?? []
        ])
    ];
}
/** The approve commands that a note offers now. */ function offersOf(note) {
    return [
        ...new Set(note?.text.match(/\/terragucci approve [0-9a-f]{64}\b/g))
    ];
}

;// CONCATENATED MODULE: ./pipeline/commands/approve-ahead.js










/** An approval on an open pull request. The gate reads it once there is a rollout. */ async function approveAhead(asking, pull, note, digest) {
    const { workspace } = asking.context;
    const settings = await (0,pipeline_rules/* settingsAt */.z1)(workspace, await (0,git_history/* tipOf */.nM)(workspace.git, pull.baseBranch));
    const isEarly = settings.apply.when === 'pull-request' && !pull.fromFork;
    const when = isEarly ? 'on `/terragucci apply`, or after the merge' : 'after the merge';
    // These are no refusals, as the gate goes by the digest alone.
    const unsure = (why)=>{
        const text = `${why} Nothing applies now. The approval counts ${when} only if a wave then has this very digest.`;
        return {
            reaction: 'seen',
            blocks: [
                text
            ]
        };
    };
    if (pull.fromFork) return unsure('This pull request comes from a fork, so it has no note to check the digest against.');
    if (note === null || !digestsOf(note).includes(digest)) {
        throw new Declined(`Unknown digest ${(0,markdown/* code */.aY)(digest)}: the note does not show it. Copy the command from there.`);
    }
    if (note.marker.head !== pull.head) return unsure(`The head moved to ${pull.head} after that digest was planned.`);
    // The note was drawn by the rules of the base, and offers each way that they take.
    if (note.marker.phase === 'plan' && !offersOf(note).some((offer)=>offer.endsWith(digest))) {
        throw new Declined('The gate takes no comment for this digest. The note says whether it needs an approval, and which.');
    }
    const missing = await missingOf(asking, pull, note, settings, digest);
    if (missing.length === 0) {
        return {
            reaction: 'done',
            blocks: [
                `The approval counts ${when}, if the plans hash the same then.`
            ]
        };
    }
    const text = `The gate reads this approval ${when}. Where the digest covers such units, \`approvers\` asks for more:`;
    return {
        reaction: 'seen',
        blocks: [
            text,
            ...listOf(missing)
        ]
    };
}
/** Over all the note's units, since its hidden line does not say which a digest covers. */ async function missingOf({ forge }, pull, note, settings, digest) {
    const units = note.marker.previews?.map(([path])=>path) ?? note.marker.locks ?? [];
    const changing = units.map((path)=>({
            path,
            destroys: false
        }));
    const demands = (0,approvers/* demandsOf */.wu)(changing, (0,rules/* rulesOf */.fD)(settings, settings, true));
    if (demands.length === 0) return [];
    const approvals = [];
    for (const comment of (await forge.comments(pull.number))){
        if (!(0,gate_comment/* approves */.JD)(comment.body, digest) || comment.edited || await (0,approvals_comment/* flawOfAuthor */.V)(forge, comment) !== null) continue;
        approvals.push({
            mode: 'comment',
            digest,
            by: comment.author,
            id: `comment/${comment.id}`
        });
    }
    const authors = demands.some((demand)=>demand.prevent_self_review) ? await forge.authors([
        pull.number
    ], []) : [];
    return [
        ...new Set(demands.flatMap((demand)=>(0,approvers/* weigh */.vi)(demand, (0,approvers/* peopleOf */.xr)(approvals), authors).missing))
    ];
}

// EXTERNAL MODULE: ./pipeline/errands/record.js
var record = __webpack_require__(49620);
;// CONCATENATED MODULE: ./pipeline/commands/approve-errand.js
// An approval of a digest that is held outside any rollout. Whoever asked for it runs their command again.






async function errandAsking(context, thread, digits) {
    for (const branch of (await (0,branches/* applyingBranches */.$v)(context))){
        const { errands } = await new ledger_ledger/* Ledger */.O(context.workspace, branch).read();
        const errand = errands.find((each)=>(0,ledger_state/* threadsOf */.Dm)(each).includes(thread) && (0,record/* digestOfErrand */.mI)(each) === digits);
        if (errand) return errand;
    }
    return undefined;
}
async function approveErrand({ context, forge, pull }, errand) {
    const ways = errand.waves.flatMap(({ progress })=>'approval' in progress ? progress.approval : []);
    if (!ways.includes('comment')) {
        throw new Declined(`A comment does not count for ${(0,markdown/* prose */.CS)(errand.name)}, which takes ${ways.map(markdown/* code */.aY).join(' or ')}.`);
    }
    const run = pull?.state === 'open' && context.run ? await forge.planRun(pull, context.run.id) : null;
    const heard = `The gate reads this approval of ${(0,markdown/* prose */.CS)(errand.name)}`;
    if (run === null) return {
        reaction: 'seen',
        blocks: [
            `${heard} at the next ${(0,markdown/* code */.aY)(errand.command)}.`
        ]
    };
    if (run.finished) await forge.rerun(run.id);
    const next = run.finished ? 'which starts again' : 'which has not ended. Once it has, run it again';
    return {
        reaction: 'seen',
        blocks: [
            `${heard} in ${(0,markdown/* link */.nf)("the pull request's run", run.url)}, ${next}.`
        ]
    };
}

// EXTERNAL MODULE: ./pipeline/commands/command.js
var commands_command = __webpack_require__(90775);
// EXTERNAL MODULE: ./ledger/waves.js
var waves = __webpack_require__(67030);
// EXTERNAL MODULE: ./pipeline/rollout/judge.js + 2 modules
var judge = __webpack_require__(77961);
;// CONCATENATED MODULE: ./pipeline/commands/weigh.js
// What the gate says of the wave that an approval is about.







/** By the ledger's record, which needs no tools. */ async function weighRecorded(asking, branch, digest) {
    const { context, thread, comment } = asking;
    const { git, config } = context.workspace;
    // The checkout is the default branch's.
    const tip = branch === await (0,branches/* defaultBranchOf */.dV)(context) ? null : await (0,git_history/* tipOf */.nM)(git, branch);
    const workspace = {
        ...context.workspace,
        config: await (0,pipeline_rules/* configAt */.ES)(context.workspace, tip) ?? config
    };
    const ledger = new ledger_ledger/* Ledger */.O(workspace, branch);
    const reading = {
        context: {
            ...context,
            workspace,
            branch
        },
        ledger,
        head: tip ?? await (0,git_history/* headOf */.Uo)(git)
    };
    for (const rollout of (await ledger.read()).rollouts.filter((each)=>(0,ledger_state/* threadsOf */.Dm)(each).includes(thread))){
        const turn = (0,waves/* turnOf */.LQ)(rollout);
        const judgement = turn && await (0,judge/* judgeRecorded */.K)(reading, turn);
        if (turn === null || judgement === null || !(0,ledger_state/* isWaiting */.Gu)(turn.wave.progress)) continue;
        const { verdict, approval, missing } = judgement;
        const { approvals = [], by = [] } = verdict.kind === 'approved' ? verdict : {};
        // The digest over all previewed waves is that of no wave.
        const isOverIt = approvals.some(({ id })=>id.startsWith(`comment/${comment.id}@`));
        if (!isOverIt && turn.wave.progress.digest !== digest) continue;
        const kind = verdict.kind === 'held' ? 'held' : 'passes';
        return {
            kind,
            number: turn.wave.number,
            approval,
            missing,
            approved_by: by
        };
    }
    return {
        kind: 'none'
    };
}
/** By a run that has asked the gate. */ function weighReported({ waves }, digest) {
    const wave = waves.find((each)=>each.digest === digest);
    return wave ? {
        ...wave,
        kind: wave.status === 'held' ? 'held' : 'passes'
    } : {
        kind: 'unknown'
    };
}

;// CONCATENATED MODULE: ./pipeline/commands/approve.js
// The comment itself is the approval, and the gate reads it. This tells whether it counts, and wakes the rollout.















async function approveCommand(asking, digits) {
    const { context, forge, appliers, pull, thread } = asking;
    const note = await (0,marker/* findNote */.GZ)(forge, thread, context.workspace.prefix);
    // No note shows an errand's digest, and the search for one reads the ledger of every branch.
    const mayBeErrand = (0,commands_command/* isDigest */.Bc)(digits) && !digestsOf(note).includes(digits);
    const errand = mayBeErrand && await errandAsking(context, thread, digits);
    if (errand) return approveErrand(asking, errand);
    const branch = pull?.state === 'open' ? await applyingBase(context, pull) : await branchToResume(asking);
    if (!(0,commands_command/* isDigest */.Bc)(digits)) throw incomplete(note, digits);
    if (pull?.state === 'open') return approveOpen(asking, pull, note, digits);
    // Only the answer depends on this, so it must not stop the apply.
    let weighed = await weighRecorded(asking, branch, digits).catch((error)=>{
        context.voice.say(`The approval could not be weighed beforehand: ${(0,errors/* messageOf */.bD)(error)}`);
        return {
            kind: 'unknown'
        };
    });
    const isOverAll = note !== null && note.marker.ahead.length > 0 && (0,ahead/* aheadDigest */.C)(note.marker.ahead) === digits;
    const report = await appliers.resume(branch, {
        resumes: true,
        byHand: false
    });
    // The run of the merge may not have planned the wave yet.
    const isPreviewed = note?.marker.phase === 'plan' && digestsOf(note).includes(digits);
    if (weighed.kind === 'none' && (isOverAll || isPreviewed)) weighed = {
        kind: 'unknown'
    };
    const reported = report && weighReported(report, digits);
    return answerOf(asking, digits, reported && isNews(reported, weighed, asking) ? reported : weighed, report);
}
/** Whether the run knows more than the ledger did before it. */ function isNews(reported, before, { comment }) {
    if (reported.kind === 'held') return before.kind !== 'held';
    return reported.kind === 'passes' && before.kind !== 'passes' && reported.approved_by.includes(comment.author);
}
async function approveOpen(asking, pull, note, digest) {
    const { context } = asking;
    if (pull.fromFork || !await hasRollout(context, pull)) return approveAhead(asking, pull, note, digest);
    const waves = (await ledgerOf(context, pull).read()).rollouts.flatMap((rollout)=>rollout.waves);
    const planned = waves.flatMap(({ progress })=>'digest' in progress ? [
            progress.digest
        ] : []);
    // A slip of the clipboard sets nothing going.
    if (![
        ...planned,
        ...digestsOf(note)
    ].includes(digest)) return approveAhead(asking, pull, note, digest);
    const report = await applyOpen(asking, 'approve');
    return answerOf(asking, digest, weighReported(report, digest), report);
}
function answerOf(asking, digest, weighed, report) {
    const { reaction, blocks } = verdictOf(asking, digest, weighed);
    if (report === null) {
        return {
            reaction,
            blocks: [
                ...blocks,
                `The rollout is taken up in ${thisRun(asking.context)}, which updates the note.`
            ]
        };
    }
    const sequel = standingOf(report, {
        missing: weighed.kind !== 'held'
    });
    return {
        reaction: (0,summary/* exitCodeOf */.F)(report) === 1 ? 'refused' : reaction,
        blocks: [
            ...blocks,
            ...sequel
        ],
        report
    };
}
function verdictOf({ comment }, digest, weighed) {
    if (weighed.kind === 'unknown') {
        return {
            reaction: 'seen',
            blocks: [
                'The gate reads this approval for each wave whose plans hash to what it names.'
            ]
        };
    }
    if (weighed.kind === 'none') {
        return {
            reaction: 'refused',
            blocks: [
                `No wave is held here with the digest ${(0,markdown/* code */.aY)(digest)}, so it frees none.`
            ]
        };
    }
    const { kind, number, approval, missing, approved_by } = weighed;
    if (kind === 'passes') {
        const text = approved_by.includes(comment.author) ? `The approval counts, and wave ${number} is approved.` : `Wave ${number} passes the gate without this approval.`;
        return {
            reaction: 'done',
            blocks: [
                text
            ]
        };
    }
    if (approval.includes('comment')) {
        return {
            reaction: 'seen',
            blocks: [
                `Wave ${number} is still held.`,
                ...listOf(missing)
            ]
        };
    }
    const text = `A comment does not count for wave ${number}, which takes ${approval.map(markdown/* code */.aY).join(' or ')}.`;
    return {
        reaction: 'refused',
        blocks: [
            text,
            ...listOf(missing)
        ]
    };
}
/** Other plans could be made to match a few digits, so only the whole digest approves. */ function incomplete(note, digits) {
    const meant = offersOf(note).filter((offer)=>offer.startsWith(`/terragucci approve ${digits}`));
    const why = 'An approval names the whole digest, all 64 hex digits, so this one does not count.';
    return meant.length > 0 ? new Declined(`${why} Comment${meant.length > 1 ? ' one of these' : ''}:`, (0,markdown/* fenced */.OF)('text', meant.slice(0, 20))) : new Declined(`${why} Copy the command from the note.`);
}

// EXTERNAL MODULE: ./ledger/locks.js
var ledger_locks = __webpack_require__(35968);
;// CONCATENATED MODULE: ./pipeline/commands/concern.js
// Every working directory of a repository hears every comment.






const hasUnits = ({ marker })=>marker.phase === 'rollout' || marker.previews?.length !== 0;
/** Whether this directory has nothing to say, and another one is sure to answer. */ async function isForOthers(hearing, notes, command) {
    const { context, forge, thread, pull } = hearing;
    const own = notes.find(({ marker })=>marker.directory === context.workspace.prefix);
    const others = notes.filter(({ marker })=>marker.directory !== context.workspace.prefix);
    if (command.name === 'approve' && command.digits.length >= 12) {
        const shows = (note)=>digestsOf(note).some((digest)=>digest.startsWith(command.digits));
        if (others.some(shows)) return !(own && shows(own));
    }
    if (!others.some(hasUnits) || own && hasUnits(own)) return false;
    if (pull === null) return await branchAsking(context, thread) === null;
    const state = await new ledger_ledger/* Ledger */.O(context.workspace, pull.baseBranch).read();
    if ((0,ledger_locks/* lockedBy */.KH)(state.locks, thread).length > 0 || (0,ledger_state/* allRollouts */.EQ)(state).flatMap(ledger_state/* threadsOf */.Dm).includes(thread)) return false;
    // A plan that is under way, or that broke off, has named no units yet.
    const plan = (await forge.statuses(pull.head)).find(({ name })=>name === (0,statuses/* statusName */.E)(context.workspace.prefix, 'plan'));
    return plan === undefined || plan.state === 'success';
}

;// CONCATENATED MODULE: ./pipeline/commands/lock.js









async function lockCommand(asking) {
    const { context, comment } = asking;
    const pull = await ownOpenPull(asking, 'lock');
    const note = await (0,planned/* refuseUnplanned */.I$)(context, pull, comment.createdAt).catch(decline);
    const units = note.marker.locks;
    if (units === null) throw new Declined('The note does not say which units to lock. Comment `/terragucci plan` first.');
    const refusal = await lockNoted(context, pull, units, comment.author);
    if (refusal) decline(refusal);
    await withdrawRefusal(context, pull.head);
    const locked = `Locked ${(0,report_text/* plural */.LS)(units.length, 'unit')} until this pull request is merged, closed or unlocked`;
    const text = units.length > 0 ? `${locked}: ${series(units)}` : 'This pull request reaches no unit, so it locks none.';
    return {
        reaction: 'done',
        blocks: [
            text
        ]
    };
}
async function unlockCommand({ context, pull }) {
    if (pull === null) throw new Declined('`unlock` is for the pull request that holds the locks, and this is an issue.');
    const [freed, applied] = [
        [],
        []
    ];
    // It may have had another base when it took them.
    for (const branch of (await (0,branches/* applyingBranches */.$v)(context))){
        const ledger = new ledger_ledger/* Ledger */.O(context.workspace, branch);
        const units = await (0,locks/* freeLocks */.ds)(ledger, pull.number);
        freed.push(...units);
        if (pull.state === 'open') applied.push(...(0,proposals/* appliedBy */.r8)(ledger.state, pull.number).filter((u)=>units.includes(u)));
    }
    if (freed.length === 0) {
        await applyingBase(context, pull);
        return {
            reaction: 'done',
            blocks: [
                'This pull request holds no lock.'
            ]
        };
    }
    const warning = `**Warning:** this pull request has applied ${series(applied)} and is not merged. Unlocking undoes nothing, and the ` + 'next change that applies there takes those changes back. Merge it to keep them, or close it to have them undone.';
    const blocks = [
        `Unlocked ${(0,report_text/* plural */.LS)(freed.length, 'unit')}: ${series(freed)}`
    ];
    return {
        reaction: 'done',
        blocks: applied.length > 0 ? [
            ...blocks,
            warning
        ] : blocks
    };
}

;// CONCATENATED MODULE: ./pipeline/commands/plan.js



const BY_HAND = "push a commit, or open the pull request's run from its checks and re-run it there.";
const OLD_BASE = 'A rerun plans on the base that the run first had. To take in newer commits, update the branch.';
const named = (url)=>(0,markdown/* link */.nf)("pull request's run", url);
/** A comment's run may not execute the pull request's code, so the forge starts one that may. */ async function planCommand(asking) {
    const { run } = asking.context;
    const pull = await ownOpenPull(asking, 'plan');
    if (run === null) throw new Declined(`This is no workflow run, so it cannot start one. To plan again, ${BY_HAND}`);
    const again = await asking.forge.planAgain(pull, run.id);
    switch(again.kind){
        case 'repeated':
            return {
                reaction: 'done',
                blocks: [
                    `Planning again in the ${named(again.url)}, which updates the note.`,
                    OLD_BASE
                ]
            };
        case 'running':
            return {
                reaction: 'seen',
                blocks: [
                    `The ${named(again.url)} is still running. It updates the note when it has planned.`
                ]
            };
        case 'no-run':
            throw new Declined(`This workflow has no run for the head ${pull.head} to repeat. Push a commit, and resolve any conflict: GitHub starts no run while there is one.`);
        case 'started':
            return {
                reaction: 'done',
                blocks: [
                    `Planning again in a run on ${(0,markdown/* code */.aY)(pull.headBranch)}, which updates the note.`,
                    `That takes the input ${(0,markdown/* code */.aY)(again.input)} in the branch's workflow. Without it, ${BY_HAND}`
                ]
            };
        case 'not-started':
            throw new Declined(`${(0,markdown/* prose */.CS)(again.why)} To plan again, ${BY_HAND}`);
    }
}

// EXTERNAL MODULE: ./pipeline/commands/said.js
var commands_said = __webpack_require__(19145);
;// CONCATENATED MODULE: ./pipeline/commands/status.js






const MOST_HOLDERS = 20;
async function statusCommand({ context, pull, thread }) {
    const branch = pull ? await applyingBase(context, pull) : await branchAsking(context, thread);
    const report = await (0,pipeline_status.status)({
        ...context,
        branch: branch ?? await (0,branches/* defaultBranchOf */.dV)(context)
    });
    if (report.errors.length > 0) return {
        reaction: 'refused',
        blocks: standingOf(report),
        report
    };
    const locks = report.locks.toSorted((a, b)=>Number(b.pull_request === thread) - Number(a.pull_request === thread));
    const lines = locks.slice(0, MOST_HOLDERS).map((lock)=>`- #${lock.pull_request} has locked ${series(lock.roots)}`);
    if (locks.length > lines.length) lines.push(`- ${(0,markdown/* more */.OS)(locks.length - lines.length)}`);
    return {
        reaction: 'done',
        blocks: [
            ...standingOf(report),
            lines.join('\n') || 'No unit is locked.'
        ]
    };
}

;// CONCATENATED MODULE: ./pipeline/commands/answer.js
// One comment, from its event to its answer.












/** Carries out a comment's command, reacts and answers. A reaction or an answer that fails stops nothing. */ async function answerComment(said, means) {
    const { forge, appliers, warn } = means;
    const { thread } = said;
    const command = (0,commands_command/* commandOf */.Nl)(said.body);
    if (command === null) return {
        kind: 'idle',
        reason: 'the comment is no /terragucci command'
    };
    // Two bots could answer each other for ever.
    if (said.bot) return {
        kind: 'idle',
        reason: 'a bot wrote the comment'
    };
    if (said.action === 'deleted') return {
        kind: 'idle',
        reason: 'the comment was deleted'
    };
    let place = means.directory === '.' ? null : means.directory;
    let exists = true;
    const about = [];
    const react = async (reaction)=>{
        const failure = exists ? await forge.react(said.id, reaction).then(()=>null, errors/* messageOf */.bD) : null;
        if (failure !== null) warn(failure);
    };
    let answer;
    let fault = null;
    try {
        const [heard, pull, notes] = await Promise.all([
            (0,commands_said/* readBack */.e)(forge, said),
            forge.pullRequestOf(thread),
            (0,marker/* notesOn */.vE)(forge, thread)
        ]);
        exists = heard.comment !== null;
        if (heard.comment) about.push((0,markdown/* link */.nf)('comment', heard.comment.url));
        const context = await means.open();
        const { prefix } = context.workspace;
        place = prefix === '.' && notes.every(({ marker })=>marker.directory === '.') ? null : prefix;
        if (context.run) about.push((0,markdown/* link */.nf)('run', context.run.url));
        if (await isForOthers({
            context,
            forge,
            thread,
            pull
        }, notes, command)) {
            return {
                kind: 'idle',
                reason: 'the comment is about another working directory'
            };
        }
        if (heard.flaw !== null) throw new Declined(heard.flaw);
        await react('seen');
        answer = await carryOut(command, {
            context,
            forge,
            appliers,
            comment: heard.comment,
            thread,
            pull
        });
        if (answer.reaction !== 'seen') await react(answer.reaction);
    } catch (error) {
        if (!(error instanceof Declined)) fault = (0,errors/* messageOf */.bD)(error);
        answer = {
            reaction: 'refused',
            blocks: blocksOf(error)
        };
        await react('refused');
    }
    const name = command.name === 'unclear' ? 'terragucci' : `terragucci ${command.name}`;
    const title = `**${name}**${place === null ? '' : ` in ${(0,markdown/* code */.aY)(place)}`}`;
    const foot = [
        `asked by ${(0,markdown/* code */.aY)(said.author)}`,
        ...about
    ].join(' · ');
    const text = `${[
        title,
        ...answer.blocks,
        `<sub>${foot}</sub>`
    ].join('\n\n')}\n`;
    const unposted = await forge.addComment(thread, text).then(()=>null, errors/* messageOf */.bD);
    return {
        kind: 'answered',
        text,
        report: answer.report ?? null,
        fault,
        unposted
    };
}
async function carryOut(command, asking) {
    switch(command.name){
        case 'plan':
            return planCommand(asking);
        case 'apply':
            return applyCommand(asking);
        case 'approve':
            return approveCommand(asking, command.digits);
        case 'lock':
            return lockCommand(asking);
        case 'unlock':
            return unlockCommand(asking);
        case 'status':
            return statusCommand(asking);
        case 'help':
            return {
                reaction: 'done',
                blocks: commands_command/* HELP */._$
            };
        case 'unclear':
            throw new Declined(command.why, ...commands_command/* HELP */._$);
    }
}
function blocksOf(error) {
    if (error instanceof Declined) return error.blocks.with(0, `Refused. ${error.blocks[0] ?? ''}`);
    // Nobody has vetted the text of any other error, and only the log masks the job's secrets.
    const isWorded = error instanceof errors/* Refusal */.P_ || error instanceof errors/* UsageError */.eb;
    return [
        isWorded ? `Stopped: ${(0,markdown/* prose */.CS)(error.message)}` : "Stopped. The run's log says why."
    ];
}

// EXTERNAL MODULE: ./entry/voice.js
var voice = __webpack_require__(30509);
// EXTERNAL MODULE: ./gate/signers.js
var signers = __webpack_require__(64857);
// EXTERNAL MODULE: ./pipeline/context.js
var pipeline_context = __webpack_require__(54648);
;// CONCATENATED MODULE: ./pipeline/before-merge/admit.js
// What an open pull request must be before any of its code runs. All of it is read from git and the forge.







const GUARDED = [
    ...[
        '.github',
        '.forgejo',
        '.gitea'
    ].flatMap((top)=>[
            `${top}/workflows`,
            `${top}/actions`
        ]),
    signers/* SIGNERS_FILE */.V7
];
async function admit(context, pull, commentedAt) {
    const { workspace } = context;
    const { git } = workspace;
    const { number, head, baseBranch } = pull;
    if (pull.fromFork) throw new errors/* Refusal */.P_(`#${number} comes from a fork, whose code never applies before its merge.`);
    if (!await (0,branches/* isApplying */.Bs)(context, baseBranch)) throw new errors/* Refusal */.P_(`Its base branch ${baseBranch} applies nothing.`);
    const tip = await (0,git_history/* tipOf */.nM)(git, baseBranch);
    const rules = (await (0,pipeline_rules/* configAt */.ES)(workspace, tip))?.apply;
    if (tip === null || rules?.when !== 'pull-request') {
        throw new errors/* Refusal */.P_(`A change applies after its merge, since ${baseBranch} does not have \`apply.when: pull-request\`.`);
    }
    await (0,planned/* refuseUnplanned */.I$)(context, pull, commentedAt);
    const base = await (0,git_history/* findCommit */.fq)(git, head) && await (0,git_history/* mergeBase */.wu)(git, tip, head);
    if (!base) throw new errors/* Refusal */.P_(`#${number} shares no history with ${baseBranch}.`);
    const files = await git.list([
        'diff',
        '--name-only',
        '-z',
        '--no-renames',
        base,
        head,
        '--',
        ...GUARDED
    ]);
    const edited = [
        ...new Set([
            ...files,
            ...await (0,pipeline_rules/* rulesDiffer */.cd)(workspace, base, head)
        ])
    ];
    if (edited.length > 0) {
        throw new errors/* Refusal */.P_(`#${number} edits the workflow or the rules (${(0,errors/* someOf */.yU)(edited)}), so it applies after its merge.`);
    }
    const facts = {
        forge: (0,pipeline_context/* forgeIn */.NP)(context),
        pull,
        isDiverged: base !== tip
    };
    const unmet = await Promise.all([
        ...new Set(rules.requires)
    ].map((each)=>UNMET[each](facts)));
    const lines = unmet.flatMap((why)=>why === null ? [] : [
            why
        ]);
    if (lines.length > 0) throw new errors/* Refusal */.P_(`apply.requires is not met. ${lines.join(' ')}`);
    return {
        pull,
        tip,
        mergeBase: base,
        merge: rules.merge
    };
}
/** For each requirement, why it is not met, or null. */ const UNMET = {
    async approved ({ forge, pull }) {
        const latest = new Map((await forge.reviews(pull.number)).map((review)=>[
                review.author,
                review
            ]));
        const counting = [];
        for (const review of latest.values()){
            if (!review.bot && review.author !== pull.author && await forge.canWrite(review.author)) counting.push(review);
        }
        const against = counting.filter(({ state })=>state === 'changes-requested').map(({ author })=>author);
        if (against.length > 0) return `approved: changes are requested by ${(0,errors/* someOf */.yU)(against)}.`;
        if (counting.some(({ state, commit })=>state === 'approved' && commit === pull.head)) return null;
        return 'approved: no person with write access has approved this head in a review.';
    },
    async mergeable ({ forge, pull }) {
        if (pull.draft) return 'mergeable: it is a draft.';
        const answer = await forge.isMergeable(pull.number);
        return answer ? null : `mergeable: ${answer === null ? 'the forge cannot tell yet' : 'it has conflicts'}.`;
    },
    undiverged: ({ pull, isDiverged })=>Promise.resolve(isDiverged ? `undiverged: it lacks commits of ${pull.baseBranch}. Update the branch.` : null),
    async checks ({ forge, pull }) {
        // These wait for this very apply, or are checked by it.
        const others = (await forge.checks(pull.head)).filter(({ name })=>!/^terragucci\/(rollout|lock)/.test(name));
        const open = others.filter(({ state })=>state !== 'success').map(({ name, state })=>`${name} (${state})`);
        return open.length === 0 ? null : `checks: ${(0,errors/* someOf */.yU)(open)}.`;
    }
};

// EXTERNAL MODULE: ./pipeline/rollout/shift.js
var shift = __webpack_require__(27585);
// EXTERNAL MODULE: ./pipeline/before-merge/closed.js
var before_merge_closed = __webpack_require__(60656);
// EXTERNAL MODULE: ./estate/graph.js
var graph = __webpack_require__(43573);
// EXTERNAL MODULE: ./estate/lockable.js
var lockable = __webpack_require__(91942);
// EXTERNAL MODULE: ./ledger/rollouts.js
var rollouts = __webpack_require__(38744);
// EXTERNAL MODULE: ./pipeline/change.js + 2 modules
var pipeline_change = __webpack_require__(75585);
// EXTERNAL MODULE: ./pipeline/migrations/due.js
var due = __webpack_require__(91259);
// EXTERNAL MODULE: ./pipeline/migrations/guard.js
var guard = __webpack_require__(7756);
// EXTERNAL MODULE: ./pipeline/rollout/record.js + 1 modules
var rollout_record = __webpack_require__(71722);
// EXTERNAL MODULE: ./pipeline/rollout/rolling.js
var rollout_rolling = __webpack_require__(9020);
;// CONCATENATED MODULE: ./pipeline/before-merge/record.js
















/** Locks what the pull request reaches, and opens its rollout unless this head has one. Returns whether it owes any. */ async function recordProposal(rolling, admitted, by) {
    const { context, ledger, checkouts, journal, head, branch } = rolling;
    const { pull, tip, mergeBase } = admitted;
    const { number } = pull;
    const { units } = checkouts.head.survey;
    const earlier = (0,proposals/* proposalOf */.cE)(ledger.state, number);
    const elsewhere = await (0,branches/* elsewhereOf */.q3)(context, branch, tip);
    const { open: migrations, brought } = await (0,due/* dueMigrations */.Eh)(checkouts, {
        bases: [
            mergeBase
        ],
        elsewhere,
        state: ()=>Promise.resolve(ledger.whole)
    });
    const own = migrations.find(({ name })=>brought.has(name));
    // Closing the pull request could not take it back.
    if (own) {
        // Where that status is required, nothing else would let it merge.
        await (0,statuses/* setStatus */.L)(context, head, 'rollout', {
            state: 'success',
            description: 'It applies after its merge.'
        });
        throw new planned/* Untimely */.u8(`${own.file} moves state, which happens only after a merge. Merge #${number} to apply it.`);
    }
    // A later push may take back what an earlier head applied, and then the difference no longer shows it.
    const also = new Map(earlier?.units.map(({ path })=>[
            path,
            `#${number} has applied it before`
        ]));
    const change = await (0,pipeline_change/* changeOf */.C)(checkouts, {
        bases: [
            mergeBase
        ],
        all: null,
        merged: false,
        elsewhere,
        also
    });
    journal.warnings.push(...change.warnings);
    const roots = [
        ...change.roots,
        ...await withdrawn(rolling, earlier, change.roots, elsewhere)
    ];
    if (roots.length === 0 && earlier === undefined) return false;
    // Others still know a moved unit under its former path.
    const former = roots.flatMap(({ path, was })=>was && was.path !== path ? [
            was.path
        ] : []);
    const paths = [
        ...roots.map(({ path })=>path),
        ...former
    ];
    refuseOwed(rolling, paths);
    const [unfinished] = (0,guard/* unfinishedFor */.R)(context.workspace, ledger.whole, paths);
    if (unfinished) throw new planned/* Untimely */.u8(`${branch} has yet to finish ${unfinished.file}. Apply ${branch} first.`);
    const claim = {
        pullRequest: number,
        by,
        units: [
            ...(0,lockable/* toLock */.d)(roots, units),
            ...former
        ],
        alsoFree: paths
    };
    await (0,locks/* takeLocks */.m5)(context, ledger, claim);
    if (earlier?.head === head && !earlier.closed && earlier.rollouts.length > 0) return true;
    const id = (0,rollout_record/* newRolloutId */.pd)(head);
    await (0,rollout_rolling/* write */.M9)(rolling, `Record ${head.slice(0, 7)} of pull request ${number}`, (state)=>{
        const spent = state.rollouts.flatMap((rollout)=>rollout.spent);
        const proposal = {
            number,
            head,
            base: mergeBase,
            units: earlier?.units ?? [],
            closed: false,
            rollouts: []
        };
        state.proposals = [
            ...state.proposals.filter((each)=>each.number !== number),
            proposal
        ];
        state.rollouts = [];
        const push = {
            id,
            commit: head,
            rules: tip,
            rewritten: false,
            pullRequests: [
                number
            ],
            roots,
            spent,
            after: []
        };
        if (roots.length > 0) (0,rollouts/* open */.ho)(state, push, units, context.workspace.config.waves.canary);
        (0,rollouts/* review */.NQ)(state, units, (path)=>change.spared.has(path));
    });
    return roots.length > 0;
}
/** The destroys of units that an earlier head created and this one no longer has. The base never had them. */ async function withdrawn(rolling, earlier, known, elsewhere) {
    const { checkouts, journal, head, context } = rolling;
    const reached = new Set(known.flatMap(({ path, was })=>[
            path,
            was?.path
        ]));
    const gone = (earlier?.units ?? []).filter(({ path })=>!checkouts.head.survey.units.has(path) && !reached.has(path));
    const roots = [];
    for (const from of new Set(gone.flatMap((unit)=>unit.from ?? []))){
        const paths = gone.filter((unit)=>unit.from === from).map(({ path })=>path);
        if (await (0,git_history/* isAncestor */.QX)(context.workspace.git, from, head)) {
            const change = await (0,pipeline_change/* changeOf */.C)(checkouts, {
                bases: [
                    from
                ],
                all: null,
                merged: false,
                elsewhere
            });
            roots.push(...change.roots.filter(({ path, destroy })=>destroy !== null && paths.includes(path)));
        } else {
            journal.warnings.push(`${(0,errors/* someOf */.yU)(paths)} applied from ${from.slice(0, 7)}, which a force push took away, and is not destroyed. To destroy it, restore it, apply, and delete it in a new commit.`);
        }
    }
    return roots;
}
/** The branch's own rollout would take the unit back, or change what it reads. */ function refuseOwed({ ledger, checkouts, branch }, paths) {
    const { units } = checkouts.head.survey;
    const near = (0,graph/* closure */.Cx)(paths, (path)=>units.get(path)?.upstreams ?? []);
    const owed = ledger.whole.rollouts.flatMap(ledger_state/* rootsOf */.RD).filter((root)=>(0,ledger_state/* isOwed */.mR)(root) && near.has(root.path));
    if (owed.length === 0) return;
    throw new planned/* Untimely */.u8(`${branch} still owes ${(0,errors/* someOf */.yU)(owed.map(({ path })=>path))}. Finish that rollout first.`);
}

;// CONCATENATED MODULE: ./pipeline/before-merge/apply.js










/**
 * Applies an open pull request from its head, which is checked out, wave by wave and behind its base's gate.
 * What turns it away before its first wave is thrown, and is no error of the report.
 */ async function applyProposal(context, admitted, by) {
    const { number, head, baseBranch: branch } = admitted.pull;
    const ledger = ledgerOf(context, admitted.pull);
    const begin = async (shift)=>{
        await ledger.read();
        const lease = await shift.takeLease(ledger);
        await (0,planned/* refuseMoved */.EB)(context, number, head);
        const rolling = await shift.roll({
            ledger,
            head,
            branch,
            lease,
            proposal: {
                number,
                base: admitted.tip
            }
        });
        return {
            rolling,
            owes: await recordProposal(rolling, admitted, by)
        };
    };
    const outcome = {
        isDone: false
    };
    const report = await shift/* Shift */.v.run(context, async (shift)=>{
        shift.journal.commit = head;
        const begun = await begin(shift).catch((error)=>{
            if (!(error instanceof locks/* Locked */.HK || error instanceof planned/* Untimely */.u8)) throw error;
            outcome.refusal = error;
        });
        if (!begun) return;
        const { rolling, owes } = begun;
        shift.shown = ledger;
        shift.isNews = true;
        for (const { id } of ledger.state.rollouts)await (0,apply.advance)(rolling, id, {
            refresh: true,
            handOver: false
        });
        outcome.isDone = owes && ledger.state.rollouts.length === 0;
    });
    if (outcome.refusal) throw outcome.refusal;
    if (admitted.merge !== 'auto' || !outcome.isDone || (0,summary/* exitCodeOf */.F)(report) !== 0) return report;
    try {
        // The forge checks the head, and not the base.
        await (0,planned/* refuseMoved */.EB)(context, number, head);
        await (0,pipeline_context/* forgeIn */.NP)(context).merge(number, head);
    } catch (error) {
        return {
            ...report,
            errors: [
                `#${number} has applied, but is not merged. ${(0,errors/* messageOf */.bD)(error)}`
            ]
        };
    }
    // A merge with the job's token starts no workflow, so nothing else would do this soon.
    const said = await (0,locks/* freeLocks */.ds)(ledger, number).then(()=>(0,before_merge_closed/* wake */.rH)(context, branch), (error)=>`The next run frees its locks: ${(0,errors/* messageOf */.bD)(error)}`);
    return {
        ...report,
        warnings: [
            ...report.warnings,
            `#${number} is merged. ${said}`
        ]
    };
}

// EXTERNAL MODULE: ./pipeline/rollout/standing.js
var standing = __webpack_require__(57217);
// EXTERNAL MODULE: ./entry/actions/toolchain.js + 4 modules
var toolchain = __webpack_require__(41719);
;// CONCATENATED MODULE: ./entry/actions/elsewhere.js
// A comment's run checks out the default branch. These take it to the commit that the comment is about, and back.








async function applyOpenPullRequest(job, pull, commentedAt, by) {
    const context = await job.open();
    const admitted = await admit(context, pull, commentedAt);
    return visiting(context, pull.head, async ()=>applyProposal(await job.open({
            branch: pull.baseBranch,
            unmerged: true
        }), admitted, by));
}
async function resumeOnBranch(job, branch, request) {
    const context = await job.open();
    const tip = await (0,git_history/* tipOf */.nM)(context.workspace.git, await (0,branches/* applyingBranch */.Tp)({
        ...context,
        branch
    }));
    if (tip === null) throw new errors/* Refusal */.P_(`The branch ${branch} no longer exists.`);
    return visiting(context, tip, async ()=>(0,apply.apply)(await job.open({
            branch
        }), request));
}
/** In place, so that what the job's earlier steps put into the checkout is there. */ async function visiting(context, commit, work) {
    const { git } = context.workspace;
    await (0,standing/* refuseUncommitted */.Gi)(git);
    const before = await (0,branches/* currentBranch */.eR)(context) || await (0,git_history/* headOf */.Uo)(git);
    const checkOut = (what)=>git.run([
            '-c',
            'core.hooksPath=/dev/null',
            'checkout',
            '--quiet',
            '--force',
            what,
            '--'
        ]);
    await checkOut(commit);
    try {
        await (0,toolchain/* setUp */.s)();
        return await work();
    } finally{
        await checkOut(before);
    }
}

// EXTERNAL MODULE: ./entry/actions/inputs.js
var inputs = __webpack_require__(95594);
;// CONCATENATED MODULE: ./entry/actions/comment.js









/** With `handsOn`, resuming the default branch is left to the jobs that read the output `resume`. */ async function runComment(job, { handsOn }) {
    const { event, forge } = job;
    if (event.kind !== 'comment') {
        if (event.name === 'issue_comment') throw new errors/* UsageError */.eb('The event issue_comment came without its comment.');
        core/* info */.pq(`Nothing to do: the event ${event.name} is no comment.`);
        return null;
    }
    let opened;
    const open = ()=>opened ??= job.open();
    const handedOn = [];
    const appliers = {
        applyOpen: (pull, { createdAt, author })=>applyOpenPullRequest(job, pull, createdAt, author),
        async resume (branch, request) {
            if (branch !== await (0,branches/* defaultBranchOf */.dV)(await open())) return resumeOnBranch(job, branch, request);
            if (handsOn) return handedOn.push(branch), null;
            await (0,toolchain/* setUp */.s)();
            return (0,apply.apply)(await job.open(), request);
        }
    };
    const warn = (text)=>{
        core/* warning */.$e((0,voice/* harmless */.I)(text));
    };
    const directory = (0,inputs/* directoryInput */.K)();
    const outcome = await answerComment(event, {
        forge,
        open,
        directory,
        appliers,
        warn
    });
    if (outcome.kind === 'idle') return core/* info */.pq(`Nothing to do: ${outcome.reason}.`), null;
    const { text, report, fault, unposted } = outcome;
    core/* info */.pq((0,voice/* harmless */.I)(text));
    if (handedOn.length > 0) core/* setOutput */.uH('resume', 'true');
    if (fault !== null) core/* setFailed */.C1((0,voice/* harmless */.I)(fault));
    // A red job would keep the later ones from applying, or pass an apply off as failed.
    if (unposted !== null) (handedOn.length > 0 || report ? core/* warning */.$e : core/* setFailed */.C1)((0,voice/* harmless */.I)(unposted));
    return report;
}

// EXTERNAL MODULE: ./entry/actions/drift.js
var drift = __webpack_require__(70804);
;// CONCATENATED MODULE: ./entry/actions/ephemeral.js


/** Updates or destroys the copy of the event's pull request. On any other event but a comment it sweeps. */ async function runEphemeral(event, open) {
    if (event.kind === 'comment') throw new errors/* UsageError */.eb("A comment's run never executes unmerged code, as a copy may.");
    if (event.kind !== 'proposal') return runSweep(await open());
    const { number: pullRequest, head, fromFork } = event.proposal;
    if (pullRequest === null || fromFork) {
        (0,core/* info */.pq)(`Nothing to do: ${fromFork ? 'a fork' : 'a merge group'} never gets a copy.`);
        return null;
    }
    if (event.name !== 'pull_request') {
        throw new errors/* UsageError */.eb(`A copy runs unmerged code, so it is for the event pull_request, and this is ${event.name}.`);
    }
    return event.closed ? (await Promise.all(/* import() */[__webpack_require__.e(4289), __webpack_require__.e(6675)]).then(__webpack_require__.bind(__webpack_require__, 76675))).down(await open(), {
        pullRequest,
        onClose: true
    }) : (await Promise.all(/* import() */[__webpack_require__.e(4289), __webpack_require__.e(9251)]).then(__webpack_require__.bind(__webpack_require__, 9251))).up(await open(), {
        pullRequest,
        pushed: head
    });
}
async function runSweep(context) {
    return (await Promise.all(/* import() */[__webpack_require__.e(4289), __webpack_require__.e(6675)]).then(__webpack_require__.bind(__webpack_require__, 76675))).sweep(context);
}

// EXTERNAL MODULE: ./entry/actions/fmt.js
var fmt = __webpack_require__(98468);
// EXTERNAL MODULE: ./entry/actions/job.js + 3 modules
var actions_job = __webpack_require__(72251);
;// CONCATENATED MODULE: ./pipeline/locks/closed.js



/** Settles a pull request that was merged or closed. Returns the units that it had locked. */ async function settleClosed(context, number) {
    const pull = await context.forge?.pullRequest(number);
    // It may have been opened again since the event.
    if (pull === undefined || pull.state === 'open') return [];
    // First, as it matters more: the lock of a closed pull request stops nobody.
    await (0,before_merge_closed/* pullRequestClosed */.dJ)(context, pull);
    return (0,locks/* freeLocks */.ds)(new ledger_ledger/* Ledger */.O(context.workspace, pull.baseBranch), number);
}

;// CONCATENATED MODULE: ./entry/actions/locks.js





/** A refusal has its own status. A red job beside it would outlast a later `/terragucci lock`. */ async function runLock(job) {
    const { kind, message } = await lockAfterPlan(await job.open(), proposalOf(job, 'lock'));
    (kind === 'refused' ? core/* warning */.$e : core/* info */.pq)((0,voice/* harmless */.I)(message));
    return null;
}
/** The same in the step that planned, whose token is often one that only reads. */ async function tryLock(context, proposal) {
    try {
        const { kind, message } = await lockAfterPlan(context, proposal);
        if (kind !== 'idle') (kind === 'refused' ? core/* warning */.$e : core/* info */.pq)((0,voice/* harmless */.I)(message));
    } catch (error) {
        core/* notice */.lm((0,voice/* harmless */.I)(`The locks are left to a job with command: lock. ${(0,errors/* messageOf */.bD)(error)}`));
    }
}
async function runClose(job) {
    const { number, fromFork } = proposalOf(job, 'close');
    // A fork has never locked or applied anything, and its token only reads.
    const freed = number === null || fromFork ? [] : await settleClosed(await job.open(), number);
    core/* info */.pq(freed.length > 0 ? (0,voice/* harmless */.I)(`Unlocked ${(0,errors/* someOf */.yU)(freed)}.`) : 'There is no lock to free.');
    return null;
}
function proposalOf({ event }, command) {
    if (event.kind === 'proposal') return event.proposal;
    throw new errors/* UsageError */.eb(`The command ${command} is for the event pull_request, and this is ${event.name}.`);
}

// EXTERNAL MODULE: ./entry/actions/outputs.js
var outputs = __webpack_require__(42865);
// EXTERNAL MODULE: ./entry/actions/request.js + 1 modules
var actions_request = __webpack_require__(27289);
;// CONCATENATED MODULE: ./entry/actions/root.js






















const COMMANDS = {
    async plan (job) {
        const { event } = job;
        const context = await spared(job);
        if (event.kind === 'proposal') return (0,pull_request/* planPullRequest */.K)(context, event.proposal, (0,inputs/* selectionInputs */.Iz)());
        return (0,preview.preview)(context, await (0,actions_request/* selectionFor */.C)(context, event));
    },
    async check (job) {
        const { event } = job;
        const context = await spared(job);
        const binary = event.kind !== 'proposal' || await needsBinary(context, await (0,actions_request/* selectionFor */.C)(context, event));
        if (binary) await context.equip();
        await (0,check.runCheck)(await job.open(), event, {
            binary
        });
        return null;
    },
    async fmt (job) {
        await (0,fmt.runFmt)(await equipped(job), job.event);
        return null;
    },
    apply: runApply,
    async detect (job) {
        const context = await spared(job);
        return (0,detect.detect)(context, await (0,actions_request/* selectionFor */.C)(context, job.event));
    },
    drift: async (job)=>(0,drift.runDrift)(await equipped(job)),
    status: async (job)=>(0,pipeline_status.status)(await job.open()),
    comment: (job)=>runComment(job, {
            handsOn: true
        }),
    lock: runLock,
    close: runClose,
    ephemeral: (job)=>runEphemeral(job.event, ()=>equipped(job)),
    sweep: async (job)=>runSweep(await equipped(job))
};
function main() {
    return (0,actions_job/* runJob */.b)(async (job)=>{
        const given = (0,inputs/* optionalInput */.$m)('command');
        (0,core/* setOutput */.uH)('resume', 'false');
        if (given === undefined) return byEvent(job).then(()=>copiesByEvent(job));
        const command = Object.hasOwn(COMMANDS, given) ? COMMANDS[given] : undefined;
        if (!command) throw new errors/* UsageError */.eb(`The input command must be one of ${Object.keys(COMMANDS).join(', ')}.`);
        return conclude(await command(job));
    });
}
async function byEvent(job) {
    const { event } = job;
    if (event.kind === 'comment') return conclude(await runComment(job, {
        handsOn: false
    }));
    if (event.kind === 'push' || event.name === 'workflow_dispatch') return conclude(await runApply(job));
    if (event.name === 'schedule') return conclude(await (0,drift.runDrift)(await equipped(job)));
    if (event.kind === 'other') {
        throw new errors/* UsageError */.eb(`The event ${event.name} does not tell what to do. Set the input command.`);
    }
    if (event.closed) return conclude(await runClose(job));
    const context = await spared(job);
    // The plan, the locks and the check all go by one commit of the base.
    const baseCommit = event.proposal.baseCommit ?? await (0,git_history/* tipOf */.nM)(context.workspace.git, event.proposal.baseBranch);
    const proposal = {
        ...event.proposal,
        ...baseCommit !== null && {
            baseCommit
        }
    };
    const report = await (0,pull_request/* planPullRequest */.K)(context, proposal, (0,inputs/* selectionInputs */.Iz)());
    await conclude(report);
    if (report.errors.length > 0) return;
    // After the plan, so that the note comes first and neither a lock nor a finding can cost it.
    await tryLock(context, proposal);
    const binary = report.roots.length > 0 || await touchesCode(context.workspace.git, baseCommit);
    if (binary) await context.equip();
    await (0,check.runCheck)(await job.open(), {
        ...event,
        proposal
    }, {
        binary
    });
}
/** Last, so that a copy which is slow or fails costs neither the note nor the check for drift. */ async function copiesByEvent(job) {
    const { event } = job;
    // A workflow that init wrote has jobs of their own for copies, and its job that plans cannot write the ledger.
    if (process.env.TERRAGUCCI_JOB || ![
        'pull_request',
        'schedule'
    ].includes(event.name)) return;
    if ((await (0,load/* loadConfig */.Z9)((0,inputs/* directoryInput */.K)())).ephemeral === undefined) return;
    const isEquipped = event.kind !== 'proposal' || !event.closed;
    const report = await runEphemeral(event, ()=>isEquipped ? job.open() : equipped(job));
    if (report === null) return;
    setHeldOutput(report);
    await (0,actions_job/* show */.W)(report);
}
async function runApply(job) {
    const request = await (0,actions_request/* rolloutRequest */.h)(job);
    return request && (0,apply.apply)(await equipped(job), request);
}
async function conclude(report) {
    (0,outputs/* setReachOutputs */.E)(report ?? {
        roots: [],
        waves: []
    });
    setHeldOutput(report);
    if (report) await (0,actions_job/* show */.W)(report);
}
function setHeldOutput(report) {
    (0,core/* setOutput */.uH)('digest', report?.waves.find((wave)=>wave.status === 'held')?.digest ?? '');
}
/** Whether the change has a file that the binary formats. */ async function touchesCode(git, base) {
    return base === null || (await (0,changes/* changedSince */.$A)(git, await (0,git_history/* mergeBaseWith */.O$)(git, base))).some(reformat/* isOfTheBinary */.Q);
}
/** Whether a check of the change has any use for the binary. */ async function needsBinary(context, selection) {
    if (await touchesCode(context.workspace.git, selection.base ?? null)) return true;
    const { roots, errors } = await (0,detect.detect)(context, selection);
    return roots.length + errors.length > 0;
}
async function spared(job) {
    const equip = await (0,toolchain/* setUpSparingly */.X)();
    return {
        ...await job.open(),
        equip
    };
}
async function equipped(job) {
    await (0,toolchain/* setUp */.s)();
    return job.open();
}


/***/ }),

/***/ 5179:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ MissingPermission)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78645);

/** The token may not make a call. The message names the permission that it needs. */ class MissingPermission extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_ {
}


/***/ }),

/***/ 68731:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   advance: () => (/* binding */ advance),
/* harmony export */   apply: () => (/* binding */ apply)
/* harmony export */ });
/* harmony import */ var _rollout_apply_saved_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94755);
/* harmony import */ var _rollout_due_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11539);
/* harmony import */ var _rollout_rolling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9020);
/* harmony import */ var _rollout_saved_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10350);
/* harmony import */ var _rollout_under_lease_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66721);





/** Takes each open rollout wave by wave until it is done, held or failed. */ function apply(context, request) {
    return (0,_rollout_under_lease_js__WEBPACK_IMPORTED_MODULE_4__/* .underLease */ .z)(context, request, async (rolling, isNews)=>{
        const taking = {
            refresh: request.byHand && !isNews,
            about: request.about,
            handOver: false
        };
        for (const { id } of rolling.ledger.state.rollouts){
            await rolling.journal.attempt(()=>advance(rolling, id, taking), id);
        }
    });
}
async function advance(rolling, id, taking) {
    for(let turn = (0,_rollout_rolling_js__WEBPACK_IMPORTED_MODULE_2__/* .turnIn */ .rn)(rolling, id); turn !== null; turn = (0,_rollout_rolling_js__WEBPACK_IMPORTED_MODULE_2__/* .turnIn */ .rn)(rolling, id)){
        const planning = await (0,_rollout_due_js__WEBPACK_IMPORTED_MODULE_1__/* .takeUp */ .b)(rolling, turn, taking);
        if (planning?.kind === 'unchanged') continue;
        if (planning === null || !('saved' in planning)) return;
        try {
            const result = planning.kind === 'held' ? 'held' : await (0,_rollout_apply_saved_js__WEBPACK_IMPORTED_MODULE_0__/* .applySaved */ .A)(rolling, turn, planning.saved);
            if (result !== 'applied' && result !== 'stale') return;
        } finally{
            await (0,_rollout_saved_js__WEBPACK_IMPORTED_MODULE_3__/* .discard */ .vf)(planning.saved.directory);
        }
    }
}


/***/ }),

/***/ 67296:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EB: () => (/* binding */ refuseMoved),
/* harmony export */   I$: () => (/* binding */ refuseUnplanned),
/* harmony export */   u8: () => (/* binding */ Untimely)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78645);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54648);
/* harmony import */ var _notes_marker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83275);
/* harmony import */ var _notes_statuses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77659);
// Whether a pull request still is what a comment was about.




/** The pull request cannot apply as things stand. Nothing is broken. */ class Untimely extends _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_ {
}
/** The note of a head whose plan had succeeded by the time of a comment. A comment names no commit. */ async function refuseUnplanned(context, pull, commentedAt) {
    const forge = (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .forgeIn */ .NP)(context);
    const { prefix } = context.workspace;
    const [note, statuses] = await Promise.all([
        (0,_notes_marker_js__WEBPACK_IMPORTED_MODULE_0__/* .findNote */ .GZ)(forge, pull.number, prefix),
        forge.statuses(pull.head)
    ]);
    const plans = statuses.filter(({ name })=>name === (0,_notes_statuses_js__WEBPACK_IMPORTED_MODULE_3__/* .statusName */ .E)(prefix, 'plan'));
    const [newest] = plans;
    const head = pull.head.slice(0, 7);
    if (note !== null && note.marker.head !== pull.head) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`The head moved to ${head} after the plan in the note. Read its new plan, and comment again.`);
    }
    const base = note?.marker.base ?? pull.baseBranch;
    if (base !== pull.baseBranch) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`The note's plan is against another base branch, ${base}. Push a commit to plan against ${pull.baseBranch}, and comment again.`);
    }
    if (note?.tampered) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_('A person has edited the note. Plan again, and then comment again.');
    if (newest?.state === 'failure') throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`The plan of ${head} failed. Mend it, and comment again.`);
    if (note === null || newest?.state !== 'success') {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`${head} has no finished plan yet. Read it when it comes, and comment again.`);
    }
    if (!plans.some(({ state, at })=>state === 'success' && at <= commentedAt)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`The head moved to ${head}, or its plan ended, after this comment. Read the plan, and comment again.`);
    }
    return note;
}
/** Asked again before each wave: a run can wait long for the lease, or for the wave before. */ async function refuseMoved(context, number, head) {
    const now = await (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .forgeIn */ .NP)(context).pullRequest(number);
    if (now.state !== 'open') throw new Untimely(`#${number} is ${now.state} now, so no more is applied from its head.`);
    if (now.baseBranch !== (context.branch ?? now.baseBranch)) {
        throw new Untimely(`The base branch of #${number} is ${now.baseBranch} now, so no more is applied from its head.`);
    }
    if (now.head !== head) {
        throw new Untimely(`The head of #${number} moved to ${now.head.slice(0, 7)}, so no more is applied from ${head.slice(0, 7)}.`);
    }
}


/***/ }),

/***/ 49620:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K4: () => (/* binding */ draft),
/* harmony export */   mI: () => (/* binding */ digestOfErrand),
/* harmony export */   y6: () => (/* binding */ forget)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96497);


/** The request as the ledger keeps it. Of an earlier record it takes the id and the issue, and no more. */ function draft(request, head, earlier) {
    const { name, command, rules, pullRequest, changing } = request;
    const destroy = request.destroy ? {
        from: head,
        reads: []
    } : null;
    const roots = changing.map(({ path })=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_1__/* .dueRoot */ .d6)({
            path,
            reasons: [
                name
            ],
            destroy
        }));
    const wave = {
        number: 1,
        roots,
        progress: {
            status: 'pending'
        }
    };
    const rollout = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_1__/* .blankRollout */ .Wd)({
        id: earlier?.id ?? `errand-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}`,
        commits: [
            head
        ],
        rules,
        pullRequests: pullRequest === undefined ? [] : [
            pullRequest
        ],
        issues: earlier?.issues ?? [],
        waves: [
            wave
        ]
    });
    return {
        errand: {
            ...rollout,
            name,
            command
        },
        wave
    };
}
/** Their approvals lapse with them. */ function forget(state, isDropped) {
    const ids = state.errands.filter(({ name })=>isDropped(name)).map(({ id })=>id);
    state.errands = state.errands.filter(({ id })=>!ids.includes(id));
    state.approvals = state.approvals.filter(({ rollout })=>rollout === null || !ids.includes(rollout));
}
const digestOfErrand = ({ waves: [wave] })=>wave && 'digest' in wave.progress ? wave.progress.digest : null;


/***/ }),

/***/ 47376:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ pushFormatted),
/* harmony export */   format: () => (/* binding */ format),
/* harmony export */   formatted: () => (/* binding */ formatted)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78645);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27764);
/* harmony import */ var _tools_format_commit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71097);
/* harmony import */ var _tools_format_reformat_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61414);
/* harmony import */ var _tools_git_checkout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99903);
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16547);








/** Formats the working directory, and returns the files that changed, relative to the repository. */ async function format(workspace) {
    const changed = await changesOf(workspace);
    for (const { file, content } of changed)await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(workspace.git.root, file), content);
    return changed.map(({ file })=>file);
}
function formatted(files) {
    if (files.length === 0) return 'Every file is formatted already.';
    return [
        ...files,
        `Formatted ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(files.length, 'file')}.`
    ].join('\n');
}
/** Adds one commit to a pull request's branch, with the files that needed formatting there. */ async function pushFormatted(workspace, head) {
    const reason = await obstacleTo(workspace, head);
    if (reason !== undefined) return {
        kind: 'withheld',
        reason
    };
    // The job's checkout is the merge with the base, and may hold what earlier steps wrote. Neither belongs on the branch.
    const changed = await changesOf(await (0,_tools_git_checkout_js__WEBPACK_IMPORTED_MODULE_5__/* .checkoutAt */ .G)(workspace, head.commit, workspace.config));
    if (changed.length === 0) return {
        kind: 'withheld',
        reason: 'those files come from the base branch'
    };
    const commit = await (0,_tools_format_commit_js__WEBPACK_IMPORTED_MODULE_3__/* .commitFormatted */ .C)(workspace, head.commit, changed);
    const refspec = `${commit}:refs/heads/${head.branch}`;
    const { code, stderr } = await workspace.git.attempt([
        'push',
        '--no-verify',
        '--no-follow-tags',
        'origin',
        refspec
    ]);
    if (code === 0) return {
        kind: 'pushed',
        commit
    };
    const overtaken = await obstacleTo(workspace, head);
    if (overtaken !== undefined) return {
        kind: 'withheld',
        reason: overtaken
    };
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P_(`The formatted files could not be pushed to ${head.branch}. The job needs the permission contents: write, ` + `and the branch's rules must let it push.\n${stderr.trim()}`);
}
async function obstacleTo({ git }, head) {
    if (head.fork) return "the pull request's branch is in a fork";
    if ([
        head.defaultBranch,
        await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_7__/* .originsHead */ .si)(git)
    ].includes(head.branch)) return `${head.branch} is the default branch`;
    // A plain push would bring back a deleted branch, or commits that a force push has dropped.
    if (await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_7__/* .tipOf */ .nM)(git, head.branch) !== head.commit) return `${head.branch} has moved or is gone`;
    return undefined;
}
async function changesOf(workspace) {
    const { changed, unparsed } = await (0,_tools_format_reformat_js__WEBPACK_IMPORTED_MODULE_4__/* .reformat */ .R)(workspace);
    if (unparsed.length === 0) return changed;
    const faults = unparsed.map(({ file, line, message })=>`${file}:${line}: ${message}`);
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P_([
        ...faults,
        'Nothing was formatted. Mend the syntax and run again.'
    ].join('\n'));
}


/***/ }),

/***/ 94755:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ applySaved)
});

// EXTERNAL MODULE: ./ledger/entry.js
var entry = __webpack_require__(18664);
// EXTERNAL MODULE: ./ledger/proposals.js
var proposals = __webpack_require__(7003);
// EXTERNAL MODULE: ./ledger/shares.js
var shares = __webpack_require__(58514);
// EXTERNAL MODULE: ./ledger/state.js
var ledger_state = __webpack_require__(96497);
// EXTERNAL MODULE: ./pipeline/context.js
var pipeline_context = __webpack_require__(54648);
// EXTERNAL MODULE: ./pipeline/rollout/after-apply.js + 1 modules
var after_apply = __webpack_require__(75788);
// EXTERNAL MODULE: ./pipeline/rollout/clearance.js
var rollout_clearance = __webpack_require__(76207);
// EXTERNAL MODULE: ./pipeline/rollout/rolling.js
var rollout_rolling = __webpack_require__(9020);
// EXTERNAL MODULE: ./pipeline/rollout/saved.js
var rollout_saved = __webpack_require__(10350);
;// CONCATENATED MODULE: ./pipeline/rollout/apply-turn.js









/** The only way to an apply: the gate is asked about these very plans, and their approvals are spent first. */ async function applyTurn(rolling, turn, saved, share = shares/* WHOLE */.Ef) {
    const { context } = rolling;
    const { digest } = saved;
    const roots = saved.changing.map(({ path })=>path);
    const paths = (0,shares/* partOf */.BU)(roots, share);
    const clearance = await (0,rollout_clearance/* clear */.I)(rolling, turn, saved, paths);
    if (typeof clearance === 'string') return clearance;
    const { approvals, by: approvedBy } = clearance;
    const ids = approvals.map(({ id })=>id);
    const started = {
        slot: (0,entry/* newSlot */.Lx)(),
        rollout: turn.rollout.id,
        wave: turn.wave.number,
        commit: rolling.head,
        digest,
        approvals: approvals.map(entry/* asSpent */.j0),
        run: (0,pipeline_context/* runKey */.r7)(context),
        pullRequest: rolling.proposal?.number,
        units: paths
    };
    const own = new Set(paths);
    const ownRoots = turn.roots.filter(({ path })=>own.has(path));
    context.workspace.signal.throwIfAborted();
    await (0,rollout_rolling/* writeWave */.Lx)(rolling, turn, 'Start', (wave, rollout, state)=>{
        (0,shares/* begin */.qN)(wave, share, digest, {
            run: started.run,
            roots,
            approvals: ids,
            approvedBy
        });
        rollout.spent = [
            ...new Set([
                ...rollout.spent,
                ...ids
            ])
        ];
        state.started = [
            ...state.started.filter(({ slot })=>slot.id !== started.slot.id),
            started
        ];
        // Other runs leave the wave to its shares for as long as this commit is the newest.
        if ((0,ledger_state/* isWaiting */.Gu)(wave.progress)) wave.progress.commit = rolling.head;
        else dropApprovals(state, digest);
        const proposal = rolling.proposal && (0,proposals/* proposalOf */.cE)(state, rolling.proposal.number);
        if (proposal) (0,proposals/* touch */._M)(proposal, ownRoots);
    });
    context.voice.say(`Applying ${(0,rollout_rolling/* nameOf */.Vb)(turn)}.`);
    const outcome = await carryOut(rolling, turn, saved, paths);
    return settle(rolling, turn, {
        share,
        started,
        approvedBy,
        ...outcome
    });
}
/** A root that is neither applied nor failed had a stale plan. One that is both failed in a step after its apply. */ async function carryOut(rolling, turn, saved, paths) {
    const { journal } = rolling;
    const { id } = turn.rollout;
    const { driver } = await rolling.checkouts.of(turn.roots);
    const outcomes = await driver.apply(paths, (0,rollout_saved/* plansIn */.Q5)(saved.directory));
    const applied = paths.filter((path)=>outcomes.get(path)?.kind === 'applied');
    const left = paths.filter((path)=>outcomes.get(path)?.kind !== 'applied');
    const isStale = saved.restored && [
        ...outcomes.values()
    ].every((each)=>each.kind === 'applied' || each.stale);
    for (const [path, outcome] of outcomes){
        if (isStale && outcome.kind === 'failed') journal.forget(id, path);
        else journal.ended(id, path, outcome);
        if (outcome.warning) journal.warnings.push(`${path}: ${outcome.warning}`);
    }
    if (isStale && left.length > 0) {
        journal.warnings.push(`The state of ${left.join(', ')} moved after its plan was saved, so it is planned again.`);
    }
    const unfinished = await (0,after_apply/* finish */.O)(rolling, turn, applied, saved.plans);
    for (const [path, cause] of unfinished)journal.ended(id, path, {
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
            ...unfinished.keys()
        ],
        states
    };
}
async function settle(rolling, turn, ending) {
    const { journal, proposal } = rolling;
    const { share, approvedBy, applied, failed, states } = ending;
    const { units, ...started } = ending.started;
    const { digest, run } = started;
    const result = failed.length > 0 ? 'failed' : applied.length < units.length ? 'stale' : 'applied';
    // The report tells of the apply even where the ledger cannot be written any more.
    if (result !== 'stale' && share.of === 1) {
        journal.wave(turn.rollout.id, turn.wave.number, {
            status: result,
            digest,
            approved_by: approvedBy
        });
    }
    const done = applied.filter((path)=>!failed.includes(path));
    await (0,rollout_rolling/* writeWave */.Lx)(rolling, turn, result === 'applied' ? 'Apply' : 'Stop', (wave, _, state)=>{
        (0,shares/* end */._N)(wave, share, {
            digest,
            run,
            approvedBy,
            done,
            failed
        });
        if (share.of > 1 && (0,shares/* sharingOf */.gI)(wave) === null) dropApprovals(state, digest);
        const own = proposal && (0,proposals/* proposalOf */.cE)(state, proposal.number);
        if (own && turn.roots.some(({ destroy })=>destroy)) (0,proposals/* markDestroyed */.P0)(own, applied);
    }, {
        ...started,
        applied,
        failed,
        states
    });
    return result;
}
/** The shares that start later must still find them, so a shared wave keeps them until it ends. */ function dropApprovals(state, digest) {
    state.approvals = state.approvals.filter((approval)=>approval.digest !== digest);
}

;// CONCATENATED MODULE: ./pipeline/rollout/apply-saved.js

/** Applies what was planned for a wave: its plans, or its migrations. */ async function applySaved(rolling, turn, saved, share) {
    if (saved.moving === undefined) return applyTurn(rolling, turn, saved, share);
    const { applyMigrations } = await __webpack_require__.e(/* import() */ 6745).then(__webpack_require__.bind(__webpack_require__, 36745));
    return applyMigrations(rolling, turn, saved, saved.moving);
}


/***/ }),

/***/ 76207:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ clear),
/* harmony export */   b: () => (/* binding */ askGate)
/* harmony export */ });
/* harmony import */ var _ledger_shares_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58514);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96497);
/* harmony import */ var _before_merge_planned_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67296);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(54648);
/* harmony import */ var _guards_steps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61301);
/* harmony import */ var _safety_deletions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41565);
/* harmony import */ var _holds_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80411);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77961);
/* harmony import */ var _rolling_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9020);
// All that must hold at the moment when a wave's plans start to apply.









/** The approvals on which `paths`, of the saved wave, may apply now. Else why not, which the ledger then says too. */ async function clear(rolling, turn, saved, paths) {
    const { context, journal } = rolling;
    const { id } = turn.rollout;
    const first = await askGate(rolling, turn, saved);
    if (typeof first === 'string') return first;
    if (await isClaimedSince(rolling, turn, saved)) {
        for (const { path } of turn.roots)journal.forget(id, path);
        return stop(rolling, turn, 'Drop the plans of', {
            status: 'pending'
        }, 'stale');
    }
    const steps = await (0,_guards_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .runSteps */ .r)(await (0,_rolling_js__WEBPACK_IMPORTED_MODULE_7__/* .sceneOf */ .cO)(rolling, turn), 'before apply', paths, saved.plans);
    for (const [path, cause] of steps.failed)journal.ended(id, path, {
        kind: 'failed',
        cause,
        log: ''
    });
    if (steps.failed.size > 0) {
        const failed = {
            status: 'failed',
            run: (0,_context_js__WEBPACK_IMPORTED_MODULE_8__/* .runKey */ .r7)(context),
            roots: [
                ...steps.failed.keys()
            ]
        };
        return stop(rolling, turn, 'Fail', failed, 'failed');
    }
    if (steps.holds.length === 0) return first;
    const all = [
        ...new Set([
            ...first.holds,
            ...steps.holds
        ])
    ];
    const second = await ask(rolling, turn, saved, all);
    const { progress } = (0,_rolling_js__WEBPACK_IMPORTED_MODULE_7__/* .turnIn */ .rn)(rolling, id)?.wave ?? turn.wave;
    const shown = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_1__/* .isWaiting */ .Gu)(progress) ? progress.shown : [];
    // Whoever approved before the step failed did not know of it.
    const isKnown = steps.holds.every((each)=>shown.includes(each));
    if (isKnown && second.verdict.kind !== 'held') return clearedBy(second);
    const voided = isKnown ? [] : clearedBy(second).approvals.map((approval)=>approval.id);
    const held = {
        holds: all,
        approval: second.approval,
        shown: [
            ...new Set([
                ...shown,
                ...steps.holds
            ])
        ],
        voided
    };
    return hold(rolling, turn, held, 'held');
}
/** Asks the gate alone, and records a hold. Beside the approvals it gives the holds that the gate was asked about. */ async function askGate(rolling, turn, saved) {
    const { context, proposal, head } = rolling;
    if (proposal) await (0,_before_merge_planned_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseMoved */ .EB)(context, proposal.number, head);
    // A step may have held these plans in another job, such as a share that came first.
    const holds = [
        ...new Set([
            ...(0,_holds_js__WEBPACK_IMPORTED_MODULE_5__/* .holdsOf */ .e)(rolling, saved),
            ...(0,_holds_js__WEBPACK_IMPORTED_MODULE_5__/* .recordedHolds */ .D)(rolling, turn)
        ])
    ];
    const judgement = await ask(rolling, turn, saved, holds);
    if (judgement.verdict.kind !== 'held') return {
        ...clearedBy(judgement),
        holds
    };
    return hold(rolling, turn, {
        holds,
        approval: judgement.approval
    }, 'unapproved');
}
const clearedBy = ({ verdict })=>verdict.kind === 'approved' ? verdict : {
        approvals: [],
        by: []
    };
async function ask(rolling, turn, saved, holds) {
    const now = (0,_rolling_js__WEBPACK_IMPORTED_MODULE_7__/* .turnIn */ .rn)(rolling, turn.rollout.id) ?? turn;
    const sharing = (0,_ledger_shares_js__WEBPACK_IMPORTED_MODULE_0__/* .sharingOf */ .gI)(now.wave);
    const reusing = sharing?.run === (0,_context_js__WEBPACK_IMPORTED_MODULE_8__/* .runKey */ .r7)(rolling.context) ? sharing.approvals : [];
    const judgement = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_6__/* .judge */ .S)(rolling, now, {
        ...saved,
        holds
    }, {
        reusing
    });
    rolling.journal.wave(turn.rollout.id, turn.wave.number, {
        missing: judgement.missing
    });
    return judgement;
}
async function hold(rolling, turn, { voided = [], ...held }, result) {
    await (0,_rolling_js__WEBPACK_IMPORTED_MODULE_7__/* .writeWave */ .Lx)(rolling, turn, 'Hold', (wave, rollout)=>{
        // Once other shares have begun, what is left is planned again as a whole, and held then.
        if (!(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_1__/* .isWaiting */ .Gu)(wave.progress) || (0,_ledger_shares_js__WEBPACK_IMPORTED_MODULE_0__/* .sharingOf */ .gI)(wave) !== null) return;
        Object.assign(wave.progress, held, {
            status: 'held'
        });
        rollout.spent.push(...voided);
    });
    return result;
}
async function stop(rolling, turn, verb, progress, result) {
    await (0,_rolling_js__WEBPACK_IMPORTED_MODULE_7__/* .writeWave */ .Lx)(rolling, turn, verb, (wave)=>{
        const sharing = (0,_ledger_shares_js__WEBPACK_IMPORTED_MODULE_0__/* .sharingOf */ .gI)(wave);
        if (sharing === null) wave.progress = progress;
        else if (progress.status === 'failed') sharing.failed.push(...progress.roots);
    });
    return result;
}
/** A commit that came after a destroy was planned may have given its address to another unit. */ async function isClaimedSince({ checkouts, journal, head }, { wave, roots }, saved) {
    const isCurrent = !saved.restored || (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_1__/* .isWaiting */ .Gu)(wave.progress) && wave.progress.commit === head;
    if (isCurrent || !roots.some((root)=>root.destroy)) return false;
    const { kept, faults } = await (0,_safety_deletions_js__WEBPACK_IMPORTED_MODULE_4__/* .claimsOn */ .RY)(checkouts, saved.plans, new Map(), {
        warn: (text)=>journal.warnings.push(text)
    });
    return kept.size + faults.size > 0;
}


/***/ }),

/***/ 11539:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ takeUp)
/* harmony export */ });
/* harmony import */ var _ledger_shares_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58514);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96497);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54648);
/* harmony import */ var _notes_untold_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3587);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77961);
/* harmony import */ var _plan_turn_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18558);
/* harmony import */ var _rolling_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9020);
/* harmony import */ var _saved_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10350);








/** Gets the plans of a rollout's next wave, from the store or afresh. Null where this run leaves the wave alone. */ async function takeUp(rolling, turn, taking) {
    const sharing = (0,_ledger_shares_js__WEBPACK_IMPORTED_MODULE_0__/* .sharingOf */ .gI)(turn.wave);
    if (sharing) return takeOver(rolling, turn, sharing, taking);
    const { progress } = turn.wave;
    const isOwn = 'run' in progress && progress.run !== null && progress.run === (0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .runKey */ .r7)(rolling.context);
    if (progress.status === 'failed' && isOwn) return null;
    const judgement = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeRecorded */ .K)(rolling, turn);
    const isHeld = judgement?.verdict.kind === 'held';
    // New rules may want another kind of approval than the hold asked for.
    const isAsked = isHeld && progress.status === 'held' && progress.approval.join() === judgement.approval.join();
    const refresh = taking.refresh || (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_1__/* .threadsOf */ .Dm)(turn.rollout).some((thread)=>thread === taking.about);
    if (isAsked && (isOwn || !(refresh || await (0,_notes_untold_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnasked */ .G)(rolling, turn)))) {
        rolling.journal.wave(turn.rollout.id, turn.wave.number, {
            missing: judgement.missing
        });
        return null;
    }
    await (0,_plan_turn_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseUnsound */ .vf)(rolling, turn);
    const saved = isHeld ? null : await (0,_saved_js__WEBPACK_IMPORTED_MODULE_6__/* .retrieve */ .Je)(rolling, turn);
    return saved ? {
        kind: 'planned',
        saved
    } : (0,_plan_turn_js__WEBPACK_IMPORTED_MODULE_4__/* .planTurn */ .dG)(rolling, turn, taking);
}
/** A wave that some of its shares have not ended. Its approval is spent, so what is left is planned again. */ async function takeOver(rolling, turn, sharing, taking) {
    const { context, journal, head } = rolling;
    const { progress } = turn.wave;
    const { run, failed } = sharing;
    const [id = 0, attempt = 0] = run?.split('/').map(Number) ?? [];
    // After a newer commit they stand down.
    const mayCome = run !== null && run !== (0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .runKey */ .r7)(context) && 'commit' in progress && progress.commit === head;
    // A run that the forge cannot tell of would be waited for without end. A share that comes after all is refused.
    if (mayCome && await context.forge?.runFinished(id, attempt) === false) {
        journal.warnings.push(`The shares of workflow run ${id} are applying ${(0,_rolling_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(turn)}.`);
        return null;
    }
    await (0,_rolling_js__WEBPACK_IMPORTED_MODULE_5__/* .writeWave */ .Lx)(rolling, turn, 'End the shares of', (wave)=>{
        wave.progress = failed.length > 0 ? {
            status: 'failed',
            run,
            roots: failed
        } : {
            status: 'pending'
        };
    });
    const next = (0,_rolling_js__WEBPACK_IMPORTED_MODULE_5__/* .turnIn */ .rn)(rolling, turn.rollout.id);
    return next && takeUp(rolling, next, taking);
}


/***/ }),

/***/ 61421:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   status: () => (/* binding */ status)
/* harmony export */ });
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87179);
/* harmony import */ var _ledger_proposals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7003);
/* harmony import */ var _branches_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89227);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17886);
/* harmony import */ var _locks_locks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55500);





/** The open rollouts as the ledger has them. It needs no tools and writes nothing. */ async function status(context) {
    const journal = new _journal_js__WEBPACK_IMPORTED_MODULE_3__/* .Journal */ .C('status', context);
    const state = await journal.attempt(async ()=>new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(context.workspace, await (0,_branches_js__WEBPACK_IMPORTED_MODULE_2__/* .applyingBranch */ .Tp)(context)).read());
    journal.commit = state?.seen ?? null;
    const gone = await journal.attempt(()=>(0,_locks_locks_js__WEBPACK_IMPORTED_MODULE_4__/* .notOpen */ .O9)(context, state?.locks ?? [])) ?? [];
    const locks = (state?.locks ?? []).filter(({ pullRequest })=>!gone.includes(pullRequest)).map(({ pullRequest, units })=>({
            pull_request: pullRequest,
            roots: units
        }));
    return {
        ...journal.report(state ? [
            ...(0,_ledger_proposals_js__WEBPACK_IMPORTED_MODULE_1__/* .owedRollouts */ .aQ)(state),
            ...state.errands
        ] : []),
        locks
    };
}


/***/ })

};
