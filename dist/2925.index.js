export const id = 2925;
export const ids = [2925];
export const modules = {

/***/ 32925:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CU: () => (/* binding */ selectionFor),
/* harmony export */   HX: () => (/* binding */ answeringFailure),
/* harmony export */   Nx: () => (/* binding */ asksForState),
/* harmony export */   UJ: () => (/* binding */ manualChore),
/* harmony export */   Z3: () => (/* binding */ ownBranch),
/* harmony export */   hz: () => (/* binding */ rolloutRequest),
/* harmony export */   xw: () => (/* binding */ parseChore)
/* harmony export */ });
/* harmony import */ var _ci_ci_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(68741);
/* harmony import */ var _features_comments_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90359);
/* harmony import */ var _features_comments_chores_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22991);
/* harmony import */ var _features_comments_later_steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40421);
/* harmony import */ var _features_preview_pull_request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86042);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87179);
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47732);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(72705);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68186);
/* harmony import */ var _workflow_commands_parse_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3280);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78581);
/* harmony import */ var _workflow_repository_workspace_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8734);
/* harmony import */ var _logger_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9401);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(67503);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(11152);
// What an event asks of a job.















/** The rollout that the event asks for. Null, with the reason in the log, where it asks for none. */ async function rolloutRequest(job) {
    const { event, forge } = job;
    const selection = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_11__/* .selectionInputs */ .Iz)();
    const idle = (reason)=>(_runner_js__WEBPACK_IMPORTED_MODULE_12__/* .runner */ .l.info((0,_logger_js__WEBPACK_IMPORTED_MODULE_10__/* .escapeForLog */ .z)(`Nothing to do: ${reason}.`)), null);
    const notApplying = 'only the default branch and those in its apply.branches apply';
    switch(event.kind){
        case 'proposal':
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .UserError */ .yo(`Nothing applies on the event ${event.name}. A change applies after its merge.`);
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
                const wake = await (0,_features_comments_later_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .resumeOptionsOf */ .l_)(forge, event, await ownBranch(job), job.opened);
                return 'idle' in wake ? idle(wake.idle) : wake;
            }
        case 'other':
            {
                const { name, startedFor } = event;
                if (startedFor === 'drift') return idle('the run was started to check for drift');
                const manual = await manualChore(job);
                if (manual) {
                    const { context, chore, asker } = manual;
                    if (chore.name !== 'apply' && chore.name !== 'replace') return idle(`${chore.name} is for another step`);
                    await (0,_features_comments_chores_js__WEBPACK_IMPORTED_MODULE_1__/* .branchOfChore */ .Zg)(context, chore, null);
                    return (0,_features_comments_chores_js__WEBPACK_IMPORTED_MODULE_1__/* .rolloutOptionsOf */ .Nq)(chore, asker);
                }
                const isDispatched = _ci_ci_js__WEBPACK_IMPORTED_MODULE_14__/* .STARTED_EVENTS */ .EE.includes(name);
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
async function ownBranch({ event, opened }) {
    return event.branch ?? event.defaultBranch ?? (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_8__/* .defaultBranchOf */ .dV)(await opened());
}
const parseChore = (text)=>(0,_workflow_commands_parse_js__WEBPACK_IMPORTED_MODULE_7__/* .parseCommand */ .RM)(text.replace(/^\s*\/?terragucci\s/i, ''));
/** The command in a manual run's input. Only someone with write access can start such a run. */ async function manualChore({ event, opened }) {
    if (event.kind !== 'other' || event.chore === undefined) return null;
    const command = parseChore(event.chore);
    if (command.name === 'unclear') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .UsageError */ .eb(`The ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_5__/* .ciTerms */ .wl.input(_ci_ci_js__WEBPACK_IMPORTED_MODULE_14__/* .CHORE */ .U8)}: ${command.why}`);
    if (!('chore' in command)) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .UsageError */ .eb(`The ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_5__/* .ciTerms */ .wl.input(_ci_ci_js__WEBPACK_IMPORTED_MODULE_14__/* .CHORE */ .U8)} takes apply with units, replace, state unlock, state restore, freeze or thaw. To resume, leave it empty.`);
    }
    const context = await opened();
    const { workspace, run } = context;
    if (event.branch === undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .UsageError */ .eb('A chore is for a run on a branch, and this run is on a tag.');
    await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_8__/* .applyingBranch */ .Tp)(context);
    if ((command.directory ?? workspace.prefix) !== workspace.prefix) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .UsageError */ .eb(`This ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_5__/* .ciTerms */ .wl.workflow} is for the working directory ${workspace.prefix}. Start that of the other one.`);
    }
    if (command.name === 'thaw' && run?.attempt !== 1) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .UsageError */ .eb('A run that is repeated does not thaw, as the freeze may be a newer one. Start a new run.');
    }
    return {
        context,
        chore: command.chore,
        asker: {
            key: `run ${run?.id ?? ''}`,
            by: await (0,_workflow_repository_workspace_js__WEBPACK_IMPORTED_MODULE_9__/* .userOf */ .Z5)(workspace)
        }
    };
}
/** Whether the event asks for an unlock or a restore on the run's own branch, or approves one. */ async function asksForState(job) {
    if (job.event.kind === 'comment') return (0,_features_comments_later_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .isAboutState */ .xd)(job.event, await ownBranch(job), job.opened);
    const manual = await manualChore(job);
    return manual !== null && (0,_features_comments_chores_js__WEBPACK_IMPORTED_MODULE_1__/* .stateChangeOf */ .JP)(manual.chore) !== null;
}
/** Runs a step that answers no comment. Where a comment has named units and they fail to start, it says so there. */ async function answeringFailure(job, { asked }, work) {
    const { event } = job;
    if (event.kind !== 'comment' || asked === undefined) return work();
    const context = await job.opened();
    const answer = (blocks)=>(0,_features_comments_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .answerLate */ .HK)(context, event, blocks).catch((error)=>{
            _runner_js__WEBPACK_IMPORTED_MODULE_12__/* .runner */ .l.warning((0,_logger_js__WEBPACK_IMPORTED_MODULE_10__/* .escapeForLog */ .z)((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .messageOf */ .bD)(error)));
        });
    const result = await work().catch(async (error)=>{
        await answer((0,_features_comments_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .blocksOf */ .SH)(error));
        throw error;
    });
    const { errors, warnings } = result.report;
    const state = await new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .Ledger */ .O(context.workspace, await ownBranch(job)).read();
    if (errors.length > 0) await answer(errors.slice(0, 3).map((error)=>`Stopped: ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .prose */ .CS)(error)}`));
    else if (!state.asked?.includes(asked.key)) await answer([
        'Nothing was recorded.',
        ...warnings.slice(0, 3).map(_report_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .prose */ .CS)
    ]);
    return result;
}
async function applies({ event: { branch, defaultBranch }, open }) {
    return branch !== undefined && (branch === defaultBranch || (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_8__/* .isApplying */ .Bs)(await open(), branch));
}
/** The inputs `base`, `all` and `unit`, else the change that the event is about. */ async function selectionFor(context, event) {
    const selection = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_11__/* .selectionInputs */ .Iz)();
    if (selection.all || selection.base !== undefined || selection.units?.length) return selection;
    if (event.kind === 'proposal') return {
        base: await (0,_features_preview_pull_request_js__WEBPACK_IMPORTED_MODULE_3__/* .baseOf */ .bx)(context, event.proposal)
    };
    if (event.kind !== 'push' || event.branch === undefined || !await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_8__/* .isApplying */ .Bs)(context, event.branch)) {
        return selection;
    }
    return event.before === null ? {
        all: true
    } : {
        base: event.before
    };
}


/***/ }),

/***/ 90359:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HK: () => (/* binding */ answerLate),
/* harmony export */   SH: () => (/* binding */ blocksOf),
/* harmony export */   y4: () => (/* binding */ answerComment)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72705);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68186);
/* harmony import */ var _workflow_commands_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3280);
/* harmony import */ var _workflow_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51831);
/* harmony import */ var _workflow_publish_notes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75601);
/* harmony import */ var _approve_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51445);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31873);
/* harmony import */ var _chores_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22991);
/* harmony import */ var _command_context_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9490);
/* harmony import */ var _directories_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(76506);
/* harmony import */ var _handlers_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(98604);
// Handles one comment, from its event to its answer. Start reading here.











/** Carries out a comment's command, reacts and answers. A reaction or an answer that fails stops nothing. */ async function answerComment(event, options) {
    const { forge, features, warn } = options;
    const { thread } = event;
    const command = (0,_workflow_commands_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .commandOf */ .Nl)(event.body);
    if (command === null) return {
        kind: 'idle',
        reason: 'the comment is no /terragucci command'
    };
    // Two bots could answer each other for ever.
    if (event.bot) return {
        kind: 'idle',
        reason: 'a bot wrote the comment'
    };
    if (event.action === 'deleted') return {
        kind: 'idle',
        reason: 'the comment was deleted'
    };
    let directory = options.directory === '.' ? null : options.directory;
    let exists = true;
    const about = [];
    const react = async (reaction)=>{
        const failure = exists ? await forge.react(event.id, reaction).then(()=>null, _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .bD) : null;
        if (failure !== null) warn(failure);
    };
    let answer;
    let fault = null;
    let marker;
    try {
        const [checked, pull, notes] = await Promise.all([
            (0,_check_js__WEBPACK_IMPORTED_MODULE_5__/* .checkComment */ .s)(forge, event),
            forge.pullRequestOf(thread),
            (0,_workflow_publish_notes_js__WEBPACK_IMPORTED_MODULE_3__/* .notesOn */ .vE)(forge, thread)
        ]);
        exists = checked.comment !== null;
        if (checked.comment) about.push((0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)('comment', checked.comment.url));
        const context = await options.open();
        const { prefix } = context.workspace;
        directory = prefix === '.' && notes.every((note)=>note.marker.directory === '.') ? null : prefix;
        if (context.run) about.push((0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)('run', context.run.url));
        if (await (0,_directories_js__WEBPACK_IMPORTED_MODULE_8__/* .isForOtherDirectory */ .bl)({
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
        if (checked.flaw !== null) throw new _command_context_js__WEBPACK_IMPORTED_MODULE_7__/* .Declined */ .FX(checked.flaw);
        // If the run of a thaw were repeated, it would end a later freeze. For an apply, the ledger prevents a repeat.
        const isOnce = command.name === 'freeze' || command.name === 'thaw';
        if (isOnce && await isAnswered(context, event)) return {
            kind: 'idle',
            reason: 'the comment was carried out before'
        };
        await react('seen');
        answer = await handle({
            context,
            forge,
            features,
            comment: checked.comment,
            thread,
            pull
        }, command);
        if (isOnce || answer.report?.waves.some(({ errand })=>errand)) marker = (0,_directories_js__WEBPACK_IMPORTED_MODULE_8__/* .answerMarker */ .rz)(context, event.id);
        if (answer.reaction !== 'seen') await react(answer.reaction);
    } catch (error) {
        if (error instanceof _command_context_js__WEBPACK_IMPORTED_MODULE_7__/* .Forwarded */ .V7) return {
            kind: 'idle',
            reason: error.message
        };
        if (!(error instanceof _command_context_js__WEBPACK_IMPORTED_MODULE_7__/* .Declined */ .FX)) fault = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .bD)(error);
        answer = (0,_command_context_js__WEBPACK_IMPORTED_MODULE_7__/* .refused */ .J5)(...blocksOf(error));
        await react('refused');
    }
    const text = textOf(event, {
        directory,
        blocks: answer.blocks,
        about,
        marker
    });
    const unposted = await forge.addComment(thread, text).then(()=>null, _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .bD);
    return {
        kind: 'answered',
        text,
        report: answer.report ?? null,
        fault,
        unposted
    };
}
async function handle(request, command) {
    if ('chore' in command) return (0,_chores_js__WEBPACK_IMPORTED_MODULE_6__/* .carryOut */ .u0)({
        ...request,
        asker: (0,_command_context_js__WEBPACK_IMPORTED_MODULE_7__/* .askerOf */ .YX)(request.comment, request.thread)
    }, command.chore);
    if (command.name === 'unclear') throw new _command_context_js__WEBPACK_IMPORTED_MODULE_7__/* .Declined */ .FX(command.why, ..._workflow_commands_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .HELP */ ._$);
    if (command.name === 'approve') return (0,_approve_js__WEBPACK_IMPORTED_MODULE_4__/* .approveCommand */ .f)(request, command.digits);
    return command.name === 'plan' ? (0,_handlers_js__WEBPACK_IMPORTED_MODULE_9__/* .planCommand */ .VV)(request, command.units) : _handlers_js__WEBPACK_IMPORTED_MODULE_9__/* .HANDLERS */ .Gi[command.name](request);
}
function textOf({ body, author }, { directory, blocks, about, marker }) {
    const name = (0,_workflow_commands_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .commandOf */ .Nl)(body)?.name ?? 'unclear';
    const title = `**terragucci${name === 'unclear' ? '' : ` ${name}`}**${directory === null ? '' : ` in ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(directory)}`}`;
    const foot = [
        `asked by ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(author)}`,
        ...about
    ].join(' · ');
    return `${[
        title,
        ...blocks,
        `<sub>${foot}</sub>`,
        ...marker ? [
            marker
        ] : []
    ].join('\n\n')}\n`;
}
async function isAnswered(context, { thread, id }) {
    const marker = (0,_directories_js__WEBPACK_IMPORTED_MODULE_8__/* .answerMarker */ .rz)(context, id);
    return (await (0,_workflow_context_js__WEBPACK_IMPORTED_MODULE_2__/* .forgeIn */ .NP)(context).ownComments(thread)).some(({ body })=>body.includes(marker));
}
/** Says why the units that a comment named did not apply, in a job after the one that answered. Only the first does. */ async function answerLate(context, event, blocks) {
    if (await isAnswered(context, event)) return;
    const { workspace, run } = context;
    const directory = workspace.prefix === '.' ? null : workspace.prefix;
    const about = run ? [
        (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)('run', run.url)
    ] : [];
    const text = textOf(event, {
        directory,
        blocks,
        about,
        marker: (0,_directories_js__WEBPACK_IMPORTED_MODULE_8__/* .answerMarker */ .rz)(context, event.id)
    });
    await (0,_workflow_context_js__WEBPACK_IMPORTED_MODULE_2__/* .forgeIn */ .NP)(context).addComment(event.thread, text);
    await (0,_workflow_context_js__WEBPACK_IMPORTED_MODULE_2__/* .forgeIn */ .NP)(context).react(event.id, 'refused');
}
function blocksOf(error) {
    if (error instanceof _command_context_js__WEBPACK_IMPORTED_MODULE_7__/* .Declined */ .FX) return error.blocks.with(0, `Refused. ${error.blocks[0] ?? ''}`);
    // Any other error may quote a secret, and only the job's log masks secrets.
    const isWorded = error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UserError */ .yo || error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UsageError */ .eb;
    return [
        isWorded ? `Stopped: ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(error.message)}` : "Stopped. The run's log says why."
    ];
}


/***/ }),

/***/ 51445:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ approveCommand),
  i: () => (/* binding */ findHeldRequest)
});

// EXTERNAL MODULE: ./core/gate/decide.js
var decide = __webpack_require__(38786);
// EXTERNAL MODULE: ./core/wave-progress.js
var wave_progress = __webpack_require__(16957);
// EXTERNAL MODULE: ./ledger/ephemeral.js
var ephemeral = __webpack_require__(20051);
// EXTERNAL MODULE: ./ledger/ledger.js
var ledger_ledger = __webpack_require__(87179);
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
// EXTERNAL MODULE: ./report/markdown.js
var markdown = __webpack_require__(68186);
// EXTERNAL MODULE: ./report/summary.js
var report_summary = __webpack_require__(70975);
// EXTERNAL MODULE: ./workflow/approvals/eligibility.js
var eligibility = __webpack_require__(55142);
// EXTERNAL MODULE: ./workflow/approvals/requests.js
var requests = __webpack_require__(47237);
// EXTERNAL MODULE: ./workflow/commands/parse.js + 1 modules
var parse = __webpack_require__(3280);
// EXTERNAL MODULE: ./workflow/context.js
var workflow_context = __webpack_require__(51831);
// EXTERNAL MODULE: ./workflow/gate-context.js
var gate_context = __webpack_require__(24639);
// EXTERNAL MODULE: ./workflow/gate/judge.js
var judge = __webpack_require__(42041);
// EXTERNAL MODULE: ./workflow/publish/notes.js
var publish_notes = __webpack_require__(75601);
// EXTERNAL MODULE: ./workflow/pull-requests/open.js
var pull_requests_open = __webpack_require__(13443);
// EXTERNAL MODULE: ./workflow/repository/branches.js
var branches = __webpack_require__(78581);
// EXTERNAL MODULE: ./core/gate/approvers.js
var approvers = __webpack_require__(70066);
// EXTERNAL MODULE: ./core/gate/comment.js
var gate_comment = __webpack_require__(31961);
// EXTERNAL MODULE: ./workflow/approvals/roster.js
var approvals_roster = __webpack_require__(892);
// EXTERNAL MODULE: ./workflow/approvals/sources.js
var sources = __webpack_require__(11657);
// EXTERNAL MODULE: ./workflow/repository/rules.js
var repository_rules = __webpack_require__(58014);
// EXTERNAL MODULE: ./features/comments/command-context.js
var command_context = __webpack_require__(9490);
// EXTERNAL MODULE: ./features/comments/handlers.js
var handlers = __webpack_require__(98604);
;// CONCATENATED MODULE: ./features/comments/approve-ahead.js
// Answers whether an approval that comes before the merge will count.










/** An approval on an open pull request. The gate reads it once there is a rollout. */ async function approveAhead(request, pull, note, digest) {
    const { context, forge, comment } = request;
    const tip = await (0,git_history/* tipOf */.nM)(context.workspace.git, pull.baseBranch);
    const settings = await (0,repository_rules/* settingsAt */.z1)(context.workspace, tip);
    const isEarly = settings.apply.when === 'pull-request' && !pull.fromFork;
    const when = isEarly ? 'on `/terragucci apply`, or after the merge' : 'after the merge';
    // These answers are not refusals, since the gate goes by the digest alone.
    const unsure = (why)=>(0,command_context/* seen */.cI)(`${why} Nothing applies now. The approval counts ${when} only if a wave then has this very digest.`);
    if (pull.fromFork) return unsure(`This ${(0,threads/* pullNoun */.Cp)()} comes from a fork, so it has no note to check the digest against.`);
    if (note === null || !(0,command_context/* digestsOf */.nw)(note).includes(digest)) {
        throw new command_context/* Declined */.FX(`Unknown digest ${(0,markdown/* code */.aY)(digest)}: the note does not show it. Copy the command from there.`);
    }
    if (note.marker.head !== pull.head) return unsure(`The head moved to ${pull.head} after that digest was planned.`);
    // The note was written under the base's rules, so it offers a comment only where those rules accept comments.
    if (note.marker.phase === 'plan' && !(0,command_context/* offersOf */.fI)(note).some((offer)=>offer.endsWith(digest))) {
        throw new command_context/* Declined */.FX('The gate takes no comment for this digest. The note says whether it needs an approval, and which.');
    }
    // It looks at all the note's units, since the marker does not say which a digest covers.
    const units = note.marker.previews?.map(([path])=>path) ?? note.marker.locks ?? [];
    const changing = units.map((path)=>({
            path
        }));
    const rules = await (0,repository_rules/* rulesFor */.NP)(await (0,repository_rules/* contextAt */.vP)(context, tip), [
        tip
    ], false);
    const roster = await (0,approvals_roster/* rosterOf */.r)(context, changing, rules);
    const entries = (0,approvers/* approverRulesOf */.iD)(changing, rules, roster);
    const counted = (0,command_context/* done */.Vw)(`The approval counts ${when}, if the plans hash the same then.`);
    if (entries.length === 0) return counted;
    const people = (0,approvers/* peopleOf */.xr)(await approvalsOn(forge, pull.number, digest));
    const authors = entries.some((entry)=>entry.prevent_self_review) ? await forge.authors([
        pull.number
    ], []) : [];
    const missing = (0,handlers/* listOf */.c3)([
        ...new Set(entries.flatMap((entry)=>(0,approvers/* checkApproverRule */.q2)(entry, people, authors).missing))
    ]);
    const approver = {
        by: comment.author,
        mode: 'comment'
    };
    if (!changing.some((unit)=>(0,approvers/* eligibilityOf */.pn)(approver, (0,approvers/* approverRulesOf */.iD)([
            unit
        ], rules, roster), authors).counts)) {
        const why = missing.length > 0 ? missing : [
            '`approvers` leaves you out, and others have approved.'
        ];
        return (0,command_context/* refused */.J5)('This approval cannot count.', ...why);
    }
    const text = `The gate reads this approval ${when}. Where the digest covers such units, \`approvers\` asks for more:`;
    return missing.length === 0 ? counted : (0,command_context/* seen */.cI)(text, ...missing);
}
async function approvalsOn(forge, thread, digest) {
    const approvals = [];
    for (const comment of (await forge.comments(thread))){
        if (!(0,gate_comment/* approves */.JD)(comment.body, digest) || comment.edited || await (0,sources/* flawOfAuthor */.Vu)(forge, comment) !== null) continue;
        approvals.push({
            mode: 'comment',
            digest,
            by: comment.author,
            id: `comment/${comment.id}`
        });
    }
    return approvals;
}

// EXTERNAL MODULE: ./features/comments/chores.js
var chores = __webpack_require__(22991);
;// CONCATENATED MODULE: ./features/comments/approve.js
// The command `approve`. The comment itself is the approval, which the gate reads for itself. This file only answers
// whether the approval counts, and resumes the rollout.
























async function approveCommand(request, digits) {
    const { context, forge, features, pull, thread } = request;
    const { prefix } = context.workspace;
    const notes = (await (0,publish_notes/* notesOn */.vE)(forge, thread)).filter(({ marker })=>marker.directory === prefix);
    const note = (0,publish_notes/* noteAmong */.Vx)(notes, prefix);
    // No note shows the digest of an `ApprovalRequest`, and the search for a request reads the ledger of every branch.
    const mayBeRequest = (0,parse/* isDigest */.Bc)(digits) && !notes.flatMap(command_context/* digestsOf */.nw).includes(digits);
    const found = mayBeRequest && await findHeldRequest(context, thread, digits);
    if (found) return approveRequest(request, found.held, found.ledger);
    const branch = pull?.state === 'open' ? await (0,command_context/* applyingBase */.gx)(context, pull) : await (0,command_context/* branchToResume */.JJ)(request, digits);
    if (!(0,parse/* isDigest */.Bc)(digits)) throw incomplete(notes, digits);
    if (pull?.state === 'open') return approveOpen(request, pull, note, digits);
    // Only the answer depends on this, so it must not stop the apply.
    let gate = await gateAnswerFromLedger(request, branch, digits).catch((error)=>{
        context.logger.say(`Whether the approval counts could not be checked beforehand: ${(0,errors/* messageOf */.bD)(error)}`);
        return {
            kind: 'unknown'
        };
    });
    const isOverAll = note !== null && note.marker.ahead.length > 0 && (0,decide/* aheadDigest */.CT)(note.marker.ahead) === digits;
    const report = await features.resume(branch, {
        resumes: true,
        byHand: false
    });
    // The run of the merge may not have planned the wave yet.
    const isPreviewed = note?.marker.phase === 'plan' && (0,command_context/* digestsOf */.nw)(note).includes(digits);
    if (gate.kind === 'none' && (isOverAll || isPreviewed)) gate = {
        kind: 'unknown'
    };
    const reported = report && gateAnswerFromReport(report, digits);
    if (reported && isMoreRecent(reported, gate, request)) gate = reported;
    return answerOf(request, branch, digits, gate, report);
}
/** Whether the run knows more than the ledger did before it. */ function isMoreRecent(reported, before, { comment }) {
    if (reported.kind === 'held') return before.kind !== 'held';
    return reported.kind === 'passes' && before.kind !== 'passes' && reported.approved_by.includes(comment.author);
}
async function approveOpen(request, pull, note, digest) {
    const { context } = request;
    if (pull.fromFork || !await (0,pull_requests_open/* hasRollout */.Iv)(context, pull)) return approveAhead(request, pull, note, digest);
    const waves = (await (0,pull_requests_open/* ledgerOfPullRequest */.RH)(context, pull).read()).rollouts.flatMap((rollout)=>rollout.waves);
    const planned = waves.flatMap(({ progress })=>'digest' in progress ? [
            progress.digest
        ] : []);
    // A digest that was pasted by mistake must not start an apply.
    if (![
        ...planned,
        ...(0,command_context/* digestsOf */.nw)(note)
    ].includes(digest)) return approveAhead(request, pull, note, digest);
    const report = await (0,handlers/* applyOpen */.r2)(request, 'approve');
    return answerOf(request, pull.baseBranch, digest, gateAnswerFromReport(report, digest), report);
}
async function answerOf(request, branch, digest, gate, report) {
    // Should this fail, the list of what is missing still says why the approval does not count.
    const isExcluded = gate.kind === 'held' && await isIneligible(request, branch, digest).catch(()=>false);
    const { reaction, blocks } = verdictOf(request, digest, gate, isExcluded);
    const later = `The rollout is taken up in ${(0,handlers/* thisRun */.os)(request.context)}, which updates the note.`;
    if (report === null) return {
        reaction,
        blocks: [
            ...blocks,
            later
        ]
    };
    const summary = (0,handlers/* summarize */.eh)(report, {
        missing: gate.kind !== 'held'
    });
    return {
        reaction: (0,report_summary/* exitCodeOf */.F)(report) === 1 ? 'refused' : reaction,
        blocks: [
            ...blocks,
            ...summary
        ],
        report
    };
}
function verdictOf({ comment }, digest, gate, isExcluded) {
    if (gate.kind === 'unknown') return (0,command_context/* seen */.cI)('The gate reads this approval for each wave whose plans hash to what it names.');
    if (gate.kind === 'none') return (0,command_context/* refused */.J5)(`No wave is held here with the digest ${(0,markdown/* code */.aY)(digest)}, so it frees none.`);
    const { kind, number, approval, approved_by } = gate;
    if (kind === 'passes') {
        if (approved_by.includes(comment.author)) return (0,command_context/* done */.Vw)(`The approval counts, and wave ${number} is approved.`);
        return (0,command_context/* done */.Vw)(`Wave ${number} passes the gate without this approval.`);
    }
    const missing = (0,handlers/* listOf */.c3)(gate.missing);
    if (!approval.includes('comment')) {
        const ways = approval.map(markdown/* code */.aY).join(' or ');
        return (0,command_context/* refused */.J5)(`A comment does not count for wave ${number}, which takes ${ways}.`, ...missing);
    }
    if (isExcluded) return (0,command_context/* refused */.J5)(`This approval cannot count, so wave ${number} is still held.`, ...missing);
    return (0,command_context/* seen */.cI)(`Wave ${number} is still held.`, ...missing);
}
/** Other plans could be made to match a few digits, so only the whole digest approves. */ function incomplete(notes, digits) {
    const meant = notes.flatMap(command_context/* offersOf */.fI).filter((offer)=>offer.startsWith(`/terragucci approve ${digits}`));
    const why = 'An approval names the whole digest, all 64 hex digits, so this one does not count.';
    return meant.length > 0 ? new command_context/* Declined */.FX(`${why} Comment${meant.length > 1 ? ' one of these' : ''}:`, (0,markdown/* fenced */.OF)('text', meant.slice(0, 20))) : new command_context/* Declined */.FX(`${why} Copy the command from the note.`);
}
/** Asks the gate about the wave as the ledger records it, which needs no tools. */ async function gateAnswerFromLedger(request, branch, digest) {
    const { context, thread, comment } = request;
    const { git } = context.workspace;
    const isCheckedOut = branch === (context.branch ?? await (0,branches/* defaultBranchOf */.dV)(context));
    const tip = isCheckedOut ? null : await (0,git_history/* tipOf */.nM)(git, branch);
    const gateContext = await (0,gate_context/* gateContextAt */.es)(context, branch, tip ?? await (0,git_history/* headOf */.Uo)(git));
    const rollouts = gateContext.ledger.state.rollouts.filter((each)=>(0,state/* threadsOf */.Dm)(each).includes(thread));
    for (const active of rollouts.flatMap(waves/* activeWavesOf */.wO)){
        const judgement = await (0,judge/* judgeRecorded */.KM)(gateContext, active);
        if (judgement === null || !(0,wave_progress/* isAtGate */.pn)(active.wave.progress)) continue;
        const { verdict, approval, missing } = judgement;
        const { approvals = [], by = [] } = verdict.kind === 'approved' ? verdict : {};
        // The digest over all previewed waves is that of no wave.
        const isOverIt = approvals.some(({ id })=>id.startsWith(`comment/${comment.id}@`));
        if (!isOverIt && active.wave.progress.digest !== digest) continue;
        const kind = verdict.kind === 'held' ? 'held' : 'passes';
        return {
            kind,
            number: active.wave.number,
            approval,
            missing,
            approved_by: by
        };
    }
    return {
        kind: 'none'
    };
}
/** Whether `approvers` excludes the commenter from every unit of the thread's wave with that digest. */ async function isIneligible({ context, thread, comment }, branch, digest) {
    const ledger = new ledger_ledger/* Ledger */.O(context.workspace, branch);
    const { rollout } = (0,state/* allRollouts */.EQ)(await ledger.read()).filter((each)=>(0,state/* threadsOf */.Dm)(each).includes(thread)).flatMap(waves/* activeWavesOf */.wO).find(({ wave: { progress } })=>(0,wave_progress/* isAtGate */.pn)(progress) && progress.digest === digest) ?? {};
    return rollout !== undefined && !(await (0,eligibility/* eligibilityFor */.jz)(context, ledger, rollout, {
        by: comment.author
    }, digest)).counts;
}
/** Reads the gate's answer from the report of a run that has asked it. */ function gateAnswerFromReport({ waves }, digest) {
    const wave = waves.find((each)=>each.digest === digest);
    return wave ? {
        ...wave,
        kind: wave.status === 'held' ? 'held' : 'passes'
    } : {
        kind: 'unknown'
    };
}
async function findHeldRequest(context, thread, digits) {
    for (const branch of (await (0,branches/* applyingBranches */.$v)(context))){
        const isMeant = (each)=>(0,state/* threadsOf */.Dm)(each).includes(thread) && (0,requests/* digestOfRequest */.lS)(each) === digits;
        const { held, ledger } = await (0,ephemeral/* ledgerHolding */.ZN)(context.workspace, branch, isMeant);
        if (held) return {
            held,
            ledger
        };
    }
    return undefined;
}
/** An approval of a digest that is held outside any rollout. An unlock or a restore is carried out at once. */ async function approveRequest(request, held, ledger) {
    const { context, features, pull, comment } = request;
    const ways = held.waves.flatMap(({ progress })=>'approval' in progress ? progress.approval : []);
    if (!ways.includes('comment')) {
        throw new command_context/* Declined */.FX(`A comment does not count for ${(0,markdown/* prose */.CS)(held.name)}, which takes ${ways.map(markdown/* code */.aY).join(' or ')}.`);
    }
    const { counts, objections } = await (0,eligibility/* eligibilityFor */.jz)(context, ledger, held, {
        by: comment.author
    });
    if (!counts) throw new command_context/* Declined */.FX(`This approval cannot count, so ${(0,markdown/* prose */.CS)(held.name)} is still held.`, ...(0,handlers/* listOf */.c3)(objections));
    if (held.stateChange) {
        return (0,chores/* answerOfChange */.iV)(context, await features.changeState(ledger.applying, held.stateChange).catch(handlers/* decline */.BO));
    }
    const run = pull?.state === 'open' && context.run ? await (0,workflow_context/* ciIn */.cE)(context).planRun(pull, context.run.id, await (0,handlers/* notedRun */.IZ)(request)) : null;
    const opening = `The gate reads this approval of ${(0,markdown/* prose */.CS)(held.name)}`;
    if (run === null) return (0,command_context/* seen */.cI)(`${opening} at the next ${(0,markdown/* code */.aY)(held.command)}.`);
    const inRun = (next)=>(0,command_context/* seen */.cI)(`${opening} in ${(0,markdown/* link */.nf)(`the ${(0,threads/* pullNoun */.Cp)()}'s run`, run.url)}, ${next}.`);
    if (run.unapproved) return inRun(`which waits for approval. ${handlers/* APPROVE_RUN */.wd}`);
    if (!run.finished) return inRun('which has not ended. Once it has, run it again');
    await (0,workflow_context/* ciIn */.cE)(context).rerun(run.id);
    return inRun('which starts again');
}


/***/ }),

/***/ 31873:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ checkComment)
/* harmony export */ });
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68186);
// Checks that a comment still counts.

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
            flaw: `A command needs write access, and ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(doubt)}.`
        };
        return {
            comment,
            flaw: `${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(comment.author)} has no write access to this repository, which a command needs.`
        };
    }
    return {
        comment,
        flaw: null
    };
}


/***/ }),

/***/ 22991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JP: () => (/* binding */ stateChangeOf),
/* harmony export */   Nq: () => (/* binding */ rolloutOptionsOf),
/* harmony export */   Zg: () => (/* binding */ branchOfChore),
/* harmony export */   iV: () => (/* binding */ answerOfChange),
/* harmony export */   u0: () => (/* binding */ carryOut)
/* harmony export */ });
/* harmony import */ var _core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15416);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96545);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68186);
/* harmony import */ var _report_note_gate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26121);
/* harmony import */ var _report_note_note_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12626);
/* harmony import */ var _workflow_gate_thaws_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27139);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78581);
/* harmony import */ var _command_context_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9490);
/* harmony import */ var _handlers_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(98604);
// Carries out the commands that are about units, for a comment and for a manual run alike.









async function carryOut({ context, features, asker, pull }, chore) {
    const { by, comment } = asker;
    const globs = chore.units;
    if (chore.name === 'freeze') {
        const text = await features.freeze(context, {
            globs,
            reason: chore.reason,
            by
        }).catch(_handlers_js__WEBPACK_IMPORTED_MODULE_8__/* .decline */ .BO);
        // Its last line tells how to thaw, which here goes into a block that can be copied.
        return (0,_command_context_js__WEBPACK_IMPORTED_MODULE_7__/* .done */ .Vw)(...text.split('\n').slice(0, -1).map(_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS), ...(0,_report_note_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .renderThaw */ .Dh)((0,_core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_0__/* .thawCommand */ .m3)(globs, (0,_workflow_gate_thaws_js__WEBPACK_IMPORTED_MODULE_5__/* .thawModesIn */ .gp)(context))));
    }
    if (chore.name === 'thaw') {
        const { text, resume } = await features.thaw(context, {
            globs,
            by,
            comment
        }).catch(_handlers_js__WEBPACK_IMPORTED_MODULE_8__/* .decline */ .BO);
        return (0,_command_context_js__WEBPACK_IMPORTED_MODULE_7__/* .done */ .Vw)(...[
            ...text.split('\n'),
            ...await features.takeUp(resume)
        ].map(_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS));
    }
    const branch = await branchOfChore(context, chore, pull);
    const asked = {
        by,
        thread: comment?.thread
    };
    const change = stateChangeOf(chore);
    if (change) return answerOfChange(context, await features.changeState(branch, change, asked).catch(_handlers_js__WEBPACK_IMPORTED_MODULE_8__/* .decline */ .BO));
    const report = await features.resume(branch, rolloutOptionsOf(chore, asker)).catch(_handlers_js__WEBPACK_IMPORTED_MODULE_8__/* .decline */ .BO);
    if (report === null) return (0,_command_context_js__WEBPACK_IMPORTED_MODULE_7__/* .seen */ .cI)(`It is taken up in ${(0,_handlers_js__WEBPACK_IMPORTED_MODULE_8__/* .thisRun */ .os)(context)}, behind the gate.`);
    return {
        reaction: (0,_handlers_js__WEBPACK_IMPORTED_MODULE_8__/* .reactionTo */ .dF)(report),
        blocks: (0,_handlers_js__WEBPACK_IMPORTED_MODULE_8__/* .summarize */ .eh)(report),
        report
    };
}
function stateChangeOf(chore) {
    if (chore.name === 'state unlock') return {
        kind: 'unlock',
        unit: chore.units[0]
    };
    return chore.name === 'state restore' ? {
        kind: 'restore',
        unit: chore.units[0],
        version: chore.version
    } : null;
}
/** What `apply GLOB...` and `replace` ask of the rollouts. */ function rolloutOptionsOf(chore, { key, by, comment }) {
    const flags = {
        ...chore.name === 'apply' && {
            first: chore.first,
            withdraw: chore.withdraw
        },
        ...chore.name === 'replace' && {
            replace: chore.replace
        }
    };
    return {
        units: chore.units,
        ...flags,
        asked: {
            key,
            by,
            thread: comment?.thread
        },
        resumes: true,
        byHand: false
    };
}
/** The longest comment, less the room for an answer's title and foot. */ const NOTE_ROOM = 60_000;
/** A change of a state has no note, so the answer shows all that an approver needs. */ function answerOfChange(context, report) {
    if (report === null) return (0,_command_context_js__WEBPACK_IMPORTED_MODULE_7__/* .seen */ .cI)(`It is taken up in ${(0,_handlers_js__WEBPACK_IMPORTED_MODULE_8__/* .thisRun */ .os)(context)}, which answers here.`);
    const text = (0,_report_note_note_js__WEBPACK_IMPORTED_MODULE_4__.renderNote)(report, {
        limit: NOTE_ROOM,
        summaryUrl: context.run?.url
    });
    return {
        reaction: (0,_handlers_js__WEBPACK_IMPORTED_MODULE_8__/* .reactionTo */ .dF)(report),
        blocks: [
            text.trimEnd()
        ],
        report
    };
}
/**
 * The branch that applies the chore's units. A rollout is approved where it was asked for, and a merged pull request
 * resumes only its base, so there the units have to be the base's.
 */ async function branchOfChore(context, chore, pull) {
    const isRollout = stateChangeOf(chore) === null;
    if (isRollout && pull && pull.state !== 'merged') {
        const preview = pull.state === 'open' ? ' To preview more units here, comment `/terragucci plan GLOB...`.' : '';
        throw new _command_context_js__WEBPACK_IMPORTED_MODULE_7__/* .Declined */ .FX(`${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(chore.name)} with units is for a merged ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .pullNoun */ .Cp)()} or an issue, and this ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .pullNoun */ .Cp)()} is ${pull.state}.${preview}`);
    }
    const main = await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_6__/* .defaultBranchOf */ .dV)(context);
    const asked = isRollout && pull ? await (0,_command_context_js__WEBPACK_IMPORTED_MODULE_7__/* .applyingBase */ .gx)(context, pull) : context.branch;
    const mappedTo = await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_6__/* .otherBranchLookup */ .dv)(context, null, null);
    // A pattern that reaches beyond one branch's units means those of the branch on which it is asked.
    const owners = chore.units.filter((glob)=>!glob.startsWith('!')).map((glob)=>mappedTo(glob.replace(/^\.\/|\/$/g, '')) ?? (/[*?{]/.test(glob) ? asked ?? main : main));
    const [branch = asked ?? main, ...others] = new Set(owners);
    if (others.length > 0) {
        const branches = [
            branch,
            ...others
        ].map(_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY).join(' and ');
        throw new _command_context_js__WEBPACK_IMPORTED_MODULE_7__/* .Declined */ .FX(`The branches ${branches} apply these units. Write a separate command for each branch.`);
    }
    if (asked === undefined || asked === branch) return branch;
    throw new _command_context_js__WEBPACK_IMPORTED_MODULE_7__/* .Declined */ .FX(`The branch ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(branch)} applies that, and not ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(asked)}. Ask on an issue, or in a manual run on that branch.`);
}


/***/ }),

/***/ 9490:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FX: () => (/* binding */ Declined),
/* harmony export */   J5: () => (/* binding */ refused),
/* harmony export */   JJ: () => (/* binding */ branchToResume),
/* harmony export */   V7: () => (/* binding */ Forwarded),
/* harmony export */   Vw: () => (/* binding */ done),
/* harmony export */   YX: () => (/* binding */ askerOf),
/* harmony export */   cI: () => (/* binding */ seen),
/* harmony export */   fI: () => (/* binding */ offersOf),
/* harmony export */   gx: () => (/* binding */ applyingBase),
/* harmony export */   nw: () => (/* binding */ digestsOf),
/* harmony export */   tr: () => (/* binding */ branchOfIssue)
/* harmony export */ });
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87179);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96545);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68186);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78581);
// What each command is given and gives back, and which pull request, branch and digests its thread is about.






const askerOf = ({ id, author }, thread)=>({
        key: `comment ${id}`,
        by: author,
        comment: {
            thread,
            id
        }
    });
const done = (...blocks)=>({
        reaction: 'done',
        blocks
    });
const seen = (...blocks)=>({
        reaction: 'seen',
        blocks
    });
const refused = (...blocks)=>({
        reaction: 'refused',
        blocks
    });
/** The command is turned down. Unlike a fault, that leaves the job green. */ class Declined extends _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo {
    blocks;
    constructor(...blocks){
        super(blocks.join(' '));
        this.blocks = blocks;
    }
}
/** The comment is about a mapped branch. A run on that branch is started, which carries it out and answers. */ class Forwarded extends Error {
    constructor(branch){
        super(`a run on ${branch} is started, and answers the comment`);
    }
}
async function applyingBase(context, { baseBranch }) {
    if (await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_4__/* .isApplying */ .Bs)(context, baseBranch)) return baseBranch;
    const main = (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultBranchOf */ .dV)(context));
    throw new Declined(`The base branch ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(baseBranch)} applies nothing: it is neither the default branch ${main} nor in \`apply.branches\`.`);
}
/** The branch whose open rollout asks for approval on that issue. Of several, the one that holds `digest`. */ async function branchOfIssue(context, issue, digest) {
    let first = null;
    for (const branch of (await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_4__/* .applyingBranches */ .$v)(context))){
        const { rollouts } = await new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(context.workspace, branch).read();
        const waves = rollouts.filter((each)=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_1__/* .threadsOf */ .Dm)(each).includes(issue)).flatMap((each)=>each.waves);
        if (waves.length === 0) continue;
        if (!digest || waves.some(({ progress })=>'digest' in progress && progress.digest === digest)) return branch;
        first ??= branch;
    }
    return first;
}
/** The branch on which a merged pull request or an issue has its rollout. */ async function branchToResume({ context, pull, thread }, digest) {
    if (pull?.state === 'closed') throw new Declined(`This ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .pullNoun */ .Cp)()} was closed unmerged, so nothing of it applies.`);
    const branch = pull === null ? await branchOfIssue(context, thread, digest) : await applyingBase(context, pull);
    if (branch === null) throw new Declined('No open rollout asks on this issue.');
    return branch;
}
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


/***/ }),

/***/ 76506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bl: () => (/* binding */ isForOtherDirectory),
/* harmony export */   oG: () => (/* binding */ namesOtherDirectory),
/* harmony export */   rz: () => (/* binding */ answerMarker)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(71026);
/* harmony import */ var _ci_pipelines_written_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26698);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5154);
/* harmony import */ var _ledger_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24608);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87179);
/* harmony import */ var _ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52076);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96497);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(68186);
/* harmony import */ var _workflow_publish_notes_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(75601);
/* harmony import */ var _workflow_publish_statuses_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(47368);
/* harmony import */ var _approve_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(51445);
/* harmony import */ var _command_context_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(9490);
// Every working directory of a repository gets every comment. A directory stays silent if it has nothing to say and
// another is sure to answer.















async function isForOtherDirectory(request, notes, command) {
    const { context, forge, thread, pull } = request;
    if (command.directory !== undefined || unitsOf(command) !== null) return namesOtherDirectory(context, command);
    const own = notes.filter(({ marker })=>marker.directory === context.workspace.prefix);
    const others = notes.filter((note)=>!own.includes(note));
    if (command.name === 'approve' && command.digits.length >= 12) {
        const shows = (note)=>(0,_command_context_js__WEBPACK_IMPORTED_MODULE_13__/* .digestsOf */ .nw)(note).some((digest)=>digest.startsWith(command.digits));
        if (others.some(shows)) return !own.some(shows);
        if (own.some(shows) || await (0,_approve_js__WEBPACK_IMPORTED_MODULE_12__/* .findHeldRequest */ .i)(context, thread, command.digits)) return false;
        // The hold of an unlock or a restore is in an answer, which is no note.
        const isOffered = ({ body })=>body.includes(`\n/terragucci approve ${command.digits}\n`);
        const isElsewhere = (comment)=>isOffered(comment) && isAnswerOfOther(context, comment.body);
        if ((await forge.ownComments(thread)).some(isElsewhere)) return true;
    }
    if (!others.some(hasUnits) || own.some(hasUnits)) return false;
    if (pull === null) return await (0,_command_context_js__WEBPACK_IMPORTED_MODULE_13__/* .branchOfIssue */ .tr)(context, thread) === null;
    const state = await new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_6__/* .Ledger */ .O(context.workspace, pull.baseBranch).read();
    if ((0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_7__/* .lockedBy */ .KH)(state.locks, thread).length > 0 || (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_8__/* .allRollouts */ .EQ)(state).flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_8__/* .threadsOf */ .Dm).includes(thread)) return false;
    // A plan that is under way, or that broke off, has named no units yet.
    const [plan] = await (0,_workflow_publish_statuses_js__WEBPACK_IMPORTED_MODULE_11__/* .planStatuses */ .EN)(forge, pull.head, context.workspace.prefix);
    return plan === undefined || plan.state === 'success';
}
const hasUnits = ({ marker })=>marker.phase === 'rollout' || marker.previews?.length !== 0;
/** The last line of the answer to a chore. It keeps a repeated run from doing the chore again. */ const answerMarker = ({ workspace }, comment)=>`<!-- terragucci answers ${comment} in ${(0,_workflow_publish_notes_js__WEBPACK_IMPORTED_MODULE_10__/* .directoryMark */ .DT)(workspace.prefix)} -->`;
function isAnswerOfOther(context, body) {
    const [marker, comment] = /<!-- terragucci answers (\d+) in \S+ -->/.exec(body) ?? [];
    return marker !== undefined && marker !== answerMarker(context, Number(comment));
}
/** Null for a command that goes by its thread, and not by units. */ function unitsOf(command) {
    if ('chore' in command) return command.chore.units;
    return command.name === 'plan' && command.units.length > 0 ? command.units : null;
}
/** Whether the command's `--working-dir`, or else its units, are those of another working directory. */ async function namesOtherDirectory({ workspace }, command) {
    const { git, prefix } = workspace;
    if (command.directory === prefix) return false;
    const known = [
        prefix,
        ...await (0,_ci_pipelines_written_js__WEBPACK_IMPORTED_MODULE_2__.automatedDirectories)(git.root),
        ...await (0,_ledger_file_js__WEBPACK_IMPORTED_MODULE_5__/* .recordedDirectories */ .as)(git, {
            fetch: true
        })
    ];
    const directories = [
        ...new Set(known)
    ].filter((each)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(git.root, each))).sort();
    if (command.directory !== undefined) {
        if (directories.includes(command.directory)) return true;
        throw new _command_context_js__WEBPACK_IMPORTED_MODULE_13__/* .Declined */ .FX(`${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(command.directory)} is no working directory. This repository has ${directories.map(_report_markdown_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY).join(', ')}.`);
    }
    const folders = (unitsOf(command) ?? []).filter((glob)=>!glob.startsWith('!')).map(folderAbove);
    const having = directories.filter((each)=>folders.some((folder)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(git.root, each, folder))));
    if (having.length > 0 && !having.includes(prefix)) return true;
    if (having.length <= 1 || [
        'plan',
        'freeze',
        'thaw'
    ].includes(command.name)) return false;
    throw new _command_context_js__WEBPACK_IMPORTED_MODULE_13__/* .Declined */ .FX(`That could mean units in ${having.map(_report_markdown_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY).join(' or ')}. Add ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(`--working-dir ${prefix}`)} for those of this working directory.`);
}
/** The deepest folder that a glob needs in the checkout. A stack's units are not there before it is generated. */ const folderAbove = (glob)=>(0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutName */ .u_)(picomatch__WEBPACK_IMPORTED_MODULE_14__.scan(glob).base).split(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX)[0] ?? '';


/***/ }),

/***/ 98604:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BO: () => (/* binding */ decline),
/* harmony export */   Gi: () => (/* binding */ HANDLERS),
/* harmony export */   IZ: () => (/* binding */ notedRun),
/* harmony export */   VV: () => (/* binding */ planCommand),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   dF: () => (/* binding */ reactionTo),
/* harmony export */   eh: () => (/* binding */ summarize),
/* harmony export */   os: () => (/* binding */ thisRun),
/* harmony export */   r2: () => (/* binding */ applyOpen),
/* harmony export */   wd: () => (/* binding */ APPROVE_RUN)
/* harmony export */ });
/* harmony import */ var _core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15416);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87179);
/* harmony import */ var _ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52076);
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47732);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(72705);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96545);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68186);
/* harmony import */ var _report_note_gate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26121);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70975);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27764);
/* harmony import */ var _report_waves_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(94201);
/* harmony import */ var _workflow_commands_parse_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3280);
/* harmony import */ var _workflow_context_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(51831);
/* harmony import */ var _workflow_publish_notes_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(75601);
/* harmony import */ var _workflow_pull_requests_locks_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(95983);
/* harmony import */ var _workflow_pull_requests_open_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(13443);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(78581);
/* harmony import */ var _command_context_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(9490);
// The commands about a pull request or a rollout. `apply` and `status` answer with a short summary, since the plans are
// in the note.


















async function applyCommand(request) {
    const { context, features, pull, thread } = request;
    const report = pull?.state === 'open' ? await applyOpen(request, 'apply') : await features.resume(await (0,_command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .branchToResume */ .JJ)(request), {
        resumes: true,
        byHand: false,
        about: thread
    });
    if (report === null) return (0,_command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .done */ .Vw)(`The rollout resumes in ${thisRun(context)}, behind the same gate.`);
    const reaction = reactionTo(report);
    const held = report.waves.filter(({ status })=>status === 'held');
    const gate = held.every(_report_waves_js__WEBPACK_IMPORTED_MODULE_9__/* .isWaiting */ .Gu) ? [] : [
        '`apply` approves nothing, so the gate still holds.'
    ];
    // No schedule and no thaw applies unmerged code.
    const again = pull?.state === 'open' && held.some(_report_waves_js__WEBPACK_IMPORTED_MODULE_9__/* .isWaiting */ .Gu) ? [
        'After the wait, comment `/terragucci apply` again.'
    ] : [];
    return {
        reaction,
        blocks: [
            ...summarize(report),
            ...reaction === 'seen' ? [
                ...gate,
                ...again
            ] : []
        ],
        report
    };
}
const reactionTo = (report)=>({
        0: 'done',
        1: 'refused',
        3: 'seen'
    })[(0,_report_summary_js__WEBPACK_IMPORTED_MODULE_7__/* .exitCodeOf */ .F)(report)];
async function applyOpen(request, name) {
    const { context, features, comment } = request;
    const pull = await ownOpenPull(request, name);
    const report = await features.applyOpen(pull, comment).catch(decline);
    if (report.errors.length === 0) await (0,_workflow_pull_requests_locks_js__WEBPACK_IMPORTED_MODULE_13__.clearLockFailure)(context, pull.head);
    return report;
}
const thisRun = ({ run })=>run ? (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)('this run', run.url) : 'this run';
const MOST_HOLDERS = 20;
async function statusCommand({ context, features, pull, thread }) {
    const branch = pull ? await (0,_command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .applyingBase */ .gx)(context, pull) : await (0,_command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .branchOfIssue */ .tr)(context, thread);
    const report = await features.status({
        ...context,
        branch: branch ?? await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_15__/* .defaultBranchOf */ .dV)(context)
    });
    if (report.errors.length > 0) return {
        ...(0,_command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .refused */ .J5)(...summarize(report)),
        report
    };
    const locks = report.locks.toSorted((a, b)=>Number(b.pull_request === thread) - Number(a.pull_request === thread));
    const lines = locks.slice(0, MOST_HOLDERS).map((lock)=>`- ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_4__/* .threadName */ .CB)(lock.pull_request)} has locked ${codeList(lock.roots)}`);
    if (locks.length > lines.length) lines.push(`- ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .more */ .OS)(locks.length - lines.length)}`);
    const freezes = (report.freezes ?? []).slice(0, MOST).flatMap((each)=>[
            (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)((0,_core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_0__/* .freezeText */ .BG)(each)),
            ...(0,_report_note_gate_js__WEBPACK_IMPORTED_MODULE_6__/* .renderThaw */ .Dh)(each.command)
        ]);
    return (0,_command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .done */ .Vw)(...summarize(report), ...freezes, lines.join('\n') || 'No unit is locked.');
}
const MOST = 12;
function summarize(report, { missing = true } = {}) {
    const { errors, warnings } = report;
    const waves = (0,_report_waves_js__WEBPACK_IMPORTED_MODULE_9__/* .sectionsOf */ .Ks)(report).flatMap(({ wave, rollout })=>wave ? [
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
        const name = `Wave ${wave.number}${rollout === null ? '' : ` of rollout ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(rollout)}`}`;
        return [
            `${name}, ${(0,_report_waves_js__WEBPACK_IMPORTED_MODULE_9__/* .waveWords */ .F0)(wave)}: ${codeList(wave.roots)}`,
            ...listOf(missing ? wave.missing : []),
            ...wave.status === 'held' ? (0,_report_note_gate_js__WEBPACK_IMPORTED_MODULE_6__/* .renderWaits */ .xk)(wave) : [],
            ...howToApprove(wave)
        ];
    });
    return [
        ...errors.length > 0 ? errors.slice(0, 3).map((error)=>`Stopped: ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(error)}`) : [
            `${(0,_report_summary_js__WEBPACK_IMPORTED_MODULE_7__/* .summaryLine */ .d)(report)}.`
        ],
        ...lines.flat(),
        ...waves.length > lines.length ? [
            `… ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .more */ .OS)(waves.length - lines.length)} waves.`
        ] : [],
        ...warnings.slice(0, 3).map(_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)
    ];
}
function howToApprove(wave) {
    if (wave.status !== 'held') return [];
    const threads = wave.asked_on.slice(0, 5).map(_lib_threads_js__WEBPACK_IMPORTED_MODULE_4__/* .threadName */ .CB);
    const commands = (0,_report_waves_js__WEBPACK_IMPORTED_MODULE_9__/* .approveCommands */ .wl)(wave).map(({ command })=>(0,_report_text_js__WEBPACK_IMPORTED_MODULE_8__/* .visible */ .RK)(command));
    return [
        ...threads.length > 0 ? [
            `Its plans are in the note on ${threads.join(' and ')}, where it is approved.`
        ] : [],
        ...commands.length > 0 ? [
            (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .fenced */ .OF)('text', commands)
        ] : []
    ];
}
function listOf(sentences) {
    const items = sentences.slice(0, MOST).map((sentence)=>`- ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(sentence)}`);
    return items.length > 0 ? [
        items.join('\n')
    ] : [];
}
// The commands about an open pull request: `plan`, `lock` and `unlock`.
const OLD_BASE = 'A rerun plans on the base that the run first had. To take in newer commits, update the branch.';
const named = (url)=>(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)(`${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_4__/* .pullNoun */ .Cp)()}'s run`, url);
const APPROVE_RUN = 'Select "Approve workflows to run" in the merge box';
/** The workflow run that planned what the pull request's note shows. */ async function notedRun({ context, forge, thread }) {
    return (await (0,_workflow_publish_notes_js__WEBPACK_IMPORTED_MODULE_12__/* .findNote */ .GZ)(forge, thread, context.workspace.prefix))?.marker.run[0];
}
/** A comment's run may not execute the pull request's code, so the forge starts one that may. */ async function planCommand(request, globs) {
    const answer = await planAgain(request);
    if (globs.length === 0) return answer;
    const extra = `That run reads ${codeList(globs)} from your comment, and shows those units in a comment of their own.`;
    const late = answer.reaction === 'seen' ? ' If it ends without one, ask again.' : '';
    return {
        ...answer,
        blocks: [
            ...answer.blocks,
            extra + late
        ]
    };
}
async function planAgain(request) {
    const { run } = request.context;
    const pull = await ownOpenPull(request, 'plan');
    if (run === null) throw new _command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .Declined */ .FX(`This is no workflow run, so it cannot start one. To plan again, ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .ciTerms */ .wl.planByHand}`);
    const again = await (0,_workflow_context_js__WEBPACK_IMPORTED_MODULE_11__/* .ciIn */ .cE)(request.context).planAgain(pull, run.id, await notedRun(request));
    switch(again.kind){
        case 'repeated':
            return (0,_command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .done */ .Vw)(`Planning again in the ${named(again.url)}, which updates the note.`, OLD_BASE);
        case 'new':
            return (0,_command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .done */ .Vw)(`Planning again in the ${named(again.url)}, which updates the note.`);
        case 'running':
            return (0,_command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .seen */ .cI)(`The ${named(again.url)} is still running. It updates the note when it has planned.`);
        case 'unapproved':
            throw new _command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .Declined */ .FX(`The ${named(again.url)} waits for approval. ${APPROVE_RUN}.`);
        case 'no-run':
            throw new _command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .Declined */ .FX(`This workflow has no run for the head ${pull.head} to repeat. GitHub starts none while there is a conflict, or for a commit whose message has ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)('[skip ci]')}. Resolve any conflict, and push a commit.`);
        case 'started':
            return (0,_command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .done */ .Vw)(`Planning again in a run on ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(pull.headBranch)}, which updates the note.`, `That takes the input ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(again.input)} in the branch's workflow. Without it, ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .ciTerms */ .wl.planByHand}`);
        case 'not-started':
            throw new _command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .Declined */ .FX(`${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(again.why)} To plan again, ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .ciTerms */ .wl.planByHand}`);
    }
}
async function lockCommand(request) {
    const { context, comment } = request;
    const pull = await ownOpenPull(request, 'lock');
    const note = await (0,_workflow_pull_requests_open_js__WEBPACK_IMPORTED_MODULE_14__/* .refuseUnplanned */ .I$)(context, pull, comment.createdAt).catch(decline);
    const units = note.marker.locks;
    if (units === null) throw new _command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .Declined */ .FX('The note does not say which units to lock. Comment `/terragucci plan` first.');
    const refusal = await (0,_workflow_pull_requests_locks_js__WEBPACK_IMPORTED_MODULE_13__.replaceLocks)(context, pull, units, comment.author);
    if (refusal) decline(refusal);
    await (0,_workflow_pull_requests_locks_js__WEBPACK_IMPORTED_MODULE_13__.clearLockFailure)(context, pull.head);
    const locked = `Locked ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_8__/* .plural */ .LS)(units.length, 'unit')} until this ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_4__/* .pullNoun */ .Cp)()} is merged, closed or unlocked`;
    return (0,_command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .done */ .Vw)(units.length > 0 ? `${locked}: ${codeList(units)}` : `This ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_4__/* .pullNoun */ .Cp)()} reaches no unit, so it locks none.`);
}
async function unlockCommand({ context, pull }) {
    if (pull === null) throw new _command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .Declined */ .FX(`\`unlock\` is for the ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_4__/* .pullNoun */ .Cp)()} that holds the locks, and this is an issue.`);
    const [freed, applied] = [
        [],
        []
    ];
    // It may have had another base when it took them.
    for (const branch of (await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_15__/* .applyingBranches */ .$v)(context))){
        const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .Ledger */ .O(context.workspace, branch);
        const units = await (0,_workflow_pull_requests_locks_js__WEBPACK_IMPORTED_MODULE_13__.freeLocks)(ledger, pull.number);
        freed.push(...units);
        if (pull.state === 'open') applied.push(...(0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .appliedBy */ .r8)(ledger.state, pull.number).filter((u)=>units.includes(u)));
    }
    if (freed.length === 0) {
        await (0,_command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .applyingBase */ .gx)(context, pull);
        return (0,_command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .done */ .Vw)(`This ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_4__/* .pullNoun */ .Cp)()} holds no lock.`);
    }
    const warning = `**Warning:** this ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_4__/* .pullNoun */ .Cp)()} has applied ${codeList(applied)} and is not merged. Unlocking undoes nothing, and the ` + 'next change that applies there takes those changes back. Merge it to keep them, or close it to have them undone.';
    return (0,_command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .done */ .Vw)(`Unlocked ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_8__/* .plural */ .LS)(freed.length, 'unit')}: ${codeList(freed)}`, ...applied.length > 0 ? [
        warning
    ] : []);
}
const HANDLERS = {
    apply: applyCommand,
    lock: lockCommand,
    unlock: unlockCommand,
    status: statusCommand,
    help: ()=>(0,_command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .done */ .Vw)(..._workflow_commands_parse_js__WEBPACK_IMPORTED_MODULE_10__/* .HELP */ ._$.map((text)=>text.replaceAll('pull request', (0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_4__/* .pullNoun */ .Cp)())))
};
/** The thread as an open pull request of this repository, into a branch that applies. */ async function ownOpenPull({ context, pull }, name) {
    if (pull === null) throw new _command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .Declined */ .FX(`${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(name)} is for a ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_4__/* .pullNoun */ .Cp)()}, and this is an issue.`);
    if (pull.state !== 'open') {
        const next = pull.state === 'merged' ? ' To resume its rollout, comment `/terragucci apply`.' : '';
        throw new _command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .Declined */ .FX(`${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(name)} is for an open ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_4__/* .pullNoun */ .Cp)()}, and this one is ${pull.state}.${next}`);
    }
    if (pull.fromFork) {
        throw new _command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .Declined */ .FX(`This ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_4__/* .pullNoun */ .Cp)()} comes from a fork, and ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(name)} is for this repository's branches.`);
    }
    await (0,_command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .applyingBase */ .gx)(context, pull);
    return pull;
}
/** Turns another feature's refusal into an answer. */ function decline(error) {
    if (error instanceof _workflow_pull_requests_locks_js__WEBPACK_IMPORTED_MODULE_13__.Locked) {
        throw new _command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .Declined */ .FX(`Nothing was locked or applied, since another ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_4__/* .pullNoun */ .Cp)()} holds a lock.`, error.holders.map(({ pullRequest, units })=>`- ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_4__/* .threadName */ .CB)(pullRequest)} has locked ${codeList(units)}`).join('\n'), 'Merge or close the holder, or comment `/terragucci unlock` on it. Then ask again.');
    }
    throw error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .UsageError */ .eb || error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .UserError */ .yo && !(error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .MissingPermission */ .cb) ? new _command_context_js__WEBPACK_IMPORTED_MODULE_16__/* .Declined */ .FX((0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(error.message)) : error;
}
const codeList = (names)=>(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .someOf */ .yU)(names.map(_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY), 20);


/***/ }),

/***/ 40421:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iV: () => (/* binding */ latestPlanComment),
/* harmony export */   l_: () => (/* binding */ resumeOptionsOf),
/* harmony export */   xd: () => (/* binding */ isAboutState)
/* harmony export */ });
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96545);
/* harmony import */ var _workflow_commands_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3280);
/* harmony import */ var _workflow_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51831);
/* harmony import */ var _approve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51445);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31873);
/* harmony import */ var _chores_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22991);
/* harmony import */ var _command_context_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9490);
/* harmony import */ var _directories_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76506);
// What a comment asks of the steps that plan and apply, and that do not answer it. They check the comment for
// themselves, since the job that answers it may not have run before them.








/** What a comment asks of the rollouts of the run's branch, or why it asks nothing. */ async function resumeOptionsOf(forge, event, branch, open) {
    const command = (0,_workflow_commands_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .commandOf */ .Nl)(event.body);
    if (command === null) return {
        idle: 'the comment is no /terragucci command'
    };
    if (![
        'apply',
        'replace'
    ].includes(command.name) && !(command.name === 'approve' && (0,_workflow_commands_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .isDigest */ .Bc)(command.digits))) {
        return {
            idle: 'the comment is neither an apply nor an approval'
        };
    }
    const checked = event.bot ? null : await (0,_check_js__WEBPACK_IMPORTED_MODULE_4__/* .checkComment */ .s)(forge, event);
    if (checked?.flaw !== null) return {
        idle: 'the comment is edited, deleted or not from a person with write access'
    };
    const pull = await forge.pullRequestOf(event.thread);
    if (pull && (pull.state !== 'merged' || pull.baseBranch !== branch)) {
        return {
            idle: `the ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_0__/* .pullNoun */ .Cp)()} is not merged into ${branch}`
        };
    }
    const chore = 'chore' in command ? command.chore : null;
    if (chore || command.directory !== undefined) {
        const context = await open();
        const isOwn = async ()=>!await (0,_directories_js__WEBPACK_IMPORTED_MODULE_7__/* .namesOtherDirectory */ .oG)(context, command) && (!chore || await (0,_chores_js__WEBPACK_IMPORTED_MODULE_5__/* .branchOfChore */ .Zg)(context, chore, pull) === branch);
        if (!await isOwn().catch(falseIfDeclined)) return {
            idle: 'the comment is about another branch or directory'
        };
    }
    if (chore) return (0,_chores_js__WEBPACK_IMPORTED_MODULE_5__/* .rolloutOptionsOf */ .Nq)(chore, (0,_command_context_js__WEBPACK_IMPORTED_MODULE_6__/* .askerOf */ .YX)(checked.comment, event.thread));
    // Any other comment only resumes open rollouts. The gate reads the approvals for itself.
    return {
        resumes: true,
        byHand: false,
        ...command.name === 'apply' && {
            about: event.thread
        }
    };
}
/** Whether the comment asks for an unlock or a restore on that branch, or approves one. */ async function isAboutState(event, branch, open) {
    const command = (0,_workflow_commands_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .commandOf */ .Nl)(event.body);
    if (command?.name === 'approve' && (0,_workflow_commands_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .isDigest */ .Bc)(command.digits)) {
        const found = await (0,_approve_js__WEBPACK_IMPORTED_MODULE_3__/* .findHeldRequest */ .i)(await open(), event.thread, command.digits);
        return found?.held.stateChange !== undefined && found.ledger.applying === branch;
    }
    if (command === null || !('chore' in command) || (0,_chores_js__WEBPACK_IMPORTED_MODULE_5__/* .stateChangeOf */ .JP)(command.chore) === null) return false;
    return await (0,_chores_js__WEBPACK_IMPORTED_MODULE_5__/* .branchOfChore */ .Zg)(await open(), command.chore, null).catch(falseIfDeclined) === branch;
}
/** The newest `plan` on a pull request that counts and is for this working directory, for the pull request's own run. */ async function latestPlanComment(context, thread) {
    const forge = (0,_workflow_context_js__WEBPACK_IMPORTED_MODULE_2__/* .forgeIn */ .NP)(context);
    for (const { body, author, url, ...comment } of (await forge.comments(thread)).toReversed()){
        const command = (0,_workflow_commands_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .commandOf */ .Nl)(body);
        if (command?.name !== 'plan' || comment.edited || comment.bot || !await forge.canWrite(author)) continue;
        const isAimed = command.directory !== undefined || command.units.length > 0;
        const isOwn = !isAimed || await (0,_directories_js__WEBPACK_IMPORTED_MODULE_7__/* .namesOtherDirectory */ .oG)(context, command).then((is)=>!is, falseIfDeclined);
        if (isOwn) return {
            globs: command.units,
            author,
            url
        };
    }
    return null;
}
/** The job that answers has given the reason. */ function falseIfDeclined(error) {
    if (error instanceof _command_context_js__WEBPACK_IMPORTED_MODULE_6__/* .Declined */ .FX) return false;
    throw error;
}


/***/ }),

/***/ 86042:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KH: () => (/* binding */ planPullRequest),
/* harmony export */   XZ: () => (/* binding */ announcePlan),
/* harmony export */   bx: () => (/* binding */ baseOf)
/* harmony export */ });
/* harmony import */ var _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17555);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39075);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96545);
/* harmony import */ var _report_note_note_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12626);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70975);
/* harmony import */ var _report_tally_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50245);
/* harmony import */ var _workflow_publish_notes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75601);
/* harmony import */ var _workflow_publish_statuses_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47368);
/* harmony import */ var _workflow_publish_whole_plan_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13711);
/* harmony import */ var _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(52114);
/* harmony import */ var _workflow_repository_rules_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(58014);
/* harmony import */ var _preview_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(99512);













/** The commit that a proposal is compared with. It refuses a checkout of anything but the proposal. */ async function baseOf({ workspace: { git } }, proposal) {
    if (!await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(git, proposal.head, await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .headOf */ .Uo)(git))) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .UserError */ .yo(`The checkout does not contain the ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .pullNoun */ .Cp)()}'s head ${proposal.head}, so its plans would be of something else. ` + `Check out that commit, or its merge into ${proposal.baseBranch}.`);
    }
    const base = proposal.baseCommit ?? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .tipOf */ .nM)(git, proposal.baseBranch);
    if (base === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .UserError */ .yo(`The base branch ${proposal.baseBranch} no longer exists.`);
    return base;
}
/** Previews a pull request, and keeps its note and its plan status up to date. */ async function planPullRequest(context, proposal, selection) {
    const { head, number } = proposal;
    const base = selection.base ?? await baseOf(context, proposal);
    const forge = proposal.fromFork ? null : context.forge;
    if (forge === null) return (0,_preview_js__WEBPACK_IMPORTED_MODULE_11__.preview)(context, {
        ...selection,
        base
    });
    const errors = new Set();
    const attempt = (work)=>work.catch((error)=>void errors.add((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .messageOf */ .bD)(error)));
    // During a wait for the quota, a newer run may write the note.
    const attemptEdit = (work)=>attempt((0,_lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__.startingOverAfterWait)(work));
    await announcePlan(context, proposal, (error)=>errors.add((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .messageOf */ .bD)(error)));
    const conclude = (failed, description)=>attempt((0,_workflow_publish_statuses_js__WEBPACK_IMPORTED_MODULE_7__/* .setStatus */ .Lx)(context, head, 'plan', {
            state: failed ? 'failure' : 'success',
            description
        }));
    const reportBuilder = new _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_9__/* .ReportBuilder */ .e('plan', context);
    const report = await (0,_preview_js__WEBPACK_IMPORTED_MODULE_11__.preview)(context, {
        ...selection,
        base
    }, reportBuilder).catch(async (error)=>{
        await conclude(true, 'The run stopped. Its log says why.');
        throw error;
    });
    const planUrl = number === null ? null : await (0,_workflow_publish_whole_plan_js__WEBPACK_IMPORTED_MODULE_8__/* .uploadWholePlan */ .S)(context, report);
    const outdated = number === null ? null : await attemptEdit(()=>publish(context, forge, {
            ...proposal,
            number
        }, report, reportBuilder, planUrl));
    await conclude((0,_report_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .exitCodeOf */ .F)(report) === 1, (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .summaryLine */ .d)(report));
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
/** Sets the status to pending, and marks the note of an earlier push as outdated. */ async function announcePlan(context, { head, number }, onError) {
    const { forge } = context;
    await (0,_workflow_publish_statuses_js__WEBPACK_IMPORTED_MODULE_7__/* .setStatus */ .Lx)(context, head, 'plan', {
        state: 'pending',
        description: 'Planning.'
    }).catch(onError);
    if (forge !== null && number !== null) await (0,_lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__.startingOverAfterWait)(()=>outdateEarlier(context, forge, number, head)).catch(onError);
}
/** Where pull requests apply before their merge, the rollout's status may be required of one that has nothing to apply. */ async function passRolloutStatus(context, head, base) {
    if ((await (0,_workflow_repository_rules_js__WEBPACK_IMPORTED_MODULE_10__/* .configAt */ .ES)(context.workspace, base))?.apply.when !== 'pull-request') return;
    await (0,_workflow_publish_statuses_js__WEBPACK_IMPORTED_MODULE_7__/* .setStatus */ .Lx)(context, head, 'rollout', {
        state: 'success',
        description: `This ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .pullNoun */ .Cp)()} reaches no unit.`
    });
}
const pushed = (head)=>`These plans are from before the push of ${head}.`;
async function outdateEarlier({ workspace }, forge, number, head) {
    const note = await (0,_workflow_publish_notes_js__WEBPACK_IMPORTED_MODULE_6__/* .findNote */ .GZ)(forge, number, workspace.prefix);
    if (note === null || note.marker.head === head) return;
    const now = await forge.pullRequest(number);
    if (now.head === head && (note.marker.phase === 'plan' || now.state === 'open')) await (0,_workflow_publish_notes_js__WEBPACK_IMPORTED_MODULE_6__/* .markOutdated */ .iY)(forge, note, pushed(head));
}
/** Returns why the plans are outdated already, or null. */ async function publish(context, forge, proposal, report, reportBuilder, planUrl) {
    const { workspace, run } = context;
    const { number, head } = proposal;
    const [note, now] = await Promise.all([
        (0,_workflow_publish_notes_js__WEBPACK_IMPORTED_MODULE_6__/* .findNote */ .GZ)(forge, number, workspace.prefix),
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
                previewOf(root, reportBuilder)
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
        const render = (limit)=>(0,_report_note_note_js__WEBPACK_IMPORTED_MODULE_3__.renderNote)(report, {
                limit,
                summaryUrl: run?.url,
                planUrl
            });
        const earlier = kept?.marker.head === head ? kept.marker.shown : [];
        const digests = [
            report.ahead,
            ...report.waves
        ].flatMap((each)=>each?.digest ?? []);
        const bodyOf = (shown)=>{
            const since = (digest)=>earlier.find((each)=>each.digest === digest)?.at ?? null;
            return (0,_workflow_publish_notes_js__WEBPACK_IMPORTED_MODULE_6__/* .noteBody */ .fZ)({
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
        await (0,_workflow_publish_notes_js__WEBPACK_IMPORTED_MODULE_6__/* .putNote */ .IY)(forge, number, kept, visible.length === digests.length ? body : bodyOf(visible));
    }
    return marker.outdated;
}
/** What the rollout compares the root's plan with. Any change in a skipped dependent differs from what the note said. */ function previewOf(root, reportBuilder) {
    if ((0,_report_tally_js__WEBPACK_IMPORTED_MODULE_5__/* .isSkipped */ .JR)(root)) return {
        version: 1,
        changes: []
    };
    const isShown = root.forecast !== null || [
        'changes',
        'unchanged'
    ].includes(root.status);
    return isShown ? reportBuilder.shownPlan(null, root.path) : null;
}
async function movedBase({ workspace: { git } }, { baseBranch }) {
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .tipOf */ .nM)(git, baseBranch);
    if (tip === null || await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isAncestor */ .QX)(git, tip, await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .headOf */ .Uo)(git))) return null;
    return `The base moved to ${tip}, which these plans do not include. Update the branch to plan again.`;
}
function isNewer({ marker }, own, { head: newestHead, state }) {
    // A pull request that applies before its merge goes on to be planned.
    if (marker.phase === 'rollout' && state !== 'open') return true;
    if (marker.head !== own.head && [
        marker.head,
        own.head
    ].includes(newestHead)) return marker.head === newestHead;
    return (0,_workflow_publish_notes_js__WEBPACK_IMPORTED_MODULE_6__/* .isLaterRun */ .K9)(marker, own);
}


/***/ }),

/***/ 20051:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eb: () => (/* binding */ ledgerOfCopy),
/* harmony export */   Mx: () => (/* binding */ Copies),
/* harmony export */   ZN: () => (/* binding */ ledgerHolding),
/* harmony export */   vA: () => (/* binding */ ledgerOfHeldCopies)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97765);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73477);
/* harmony import */ var _config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33768);
/* harmony import */ var _core_impure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35512);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24608);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87179);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96497);
// The copies that pull requests have. Anyone who can push can write this file, so it is a record and no evidence.






const FORMAT = 1;
const placed = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    address: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
});
/** A unit that has begun to apply. No two have one address. */ const unitSchema = placed.extend({
    /** The code that last applied to it, and the digest under which that passed the gate. */ commit: _state_js__WEBPACK_IMPORTED_MODULE_4__/* .commit */ .cd,
    digest: _state_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .br,
    /** The units of the copy that it read there, directly or through others. */ reads: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(placed),
    /** `whole` where the stack was generated as a copy too. */ stack: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        directory: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        file: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        whole: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY()
    }).nullable(),
    /** Whether its destroy is due, whatever the copy's expiry. */ doomed: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY()
});
/** What it takes to work a digest out again, and to find its approvals at their source. */ const passSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    digest: _state_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .br,
    /** The digest of the plans alone. Null where the code passed before anything was planned. */ plans: _state_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .br.nullable(),
    units: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(placed.extend({
        destroys: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY()
    })),
    approvals: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP())
});
const copySchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    pullRequest: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().positive(),
    /** The branch whose rules it is under. */ branch: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    updated: zod__WEBPACK_IMPORTED_MODULE_6__/* .datetime */ .w$(),
    expires: zod__WEBPACK_IMPORTED_MODULE_6__/* .datetime */ .w$(),
    units: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(unitSchema),
    passes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(passSchema),
    /** By unit, what `timestamp()` and `uuid()` give for as long as the pull request stays at that commit. */ impure: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        commit: _state_js__WEBPACK_IMPORTED_MODULE_4__/* .commit */ .cd,
        values: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), _core_impure_js__WEBPACK_IMPORTED_MODULE_1__/* .impureValuesSchema */ .yE)
    }).optional()
});
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(FORMAT),
    copies: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(copySchema)
});
/** With `ephemeral.ledger`, all records of copies are in that repository. */ function repositoryOf({ git, prefix, config }) {
    const url = config.ephemeral?.ledger;
    return {
        git: url === undefined ? git : git.withRemote(url),
        prefix
    };
}
class Copies {
    file;
    /** All copies are in the default branch's folder, whatever their pull requests' bases. */ constructor(workspace, defaultBranch){
        this.file = new _file_js__WEBPACK_IMPORTED_MODULE_2__/* .LedgerFile */ .SR(repositoryOf(workspace), defaultBranch, {
            name: 'ephemeral.json',
            schema: recordSchema,
            empty: ()=>({
                    format: FORMAT,
                    copies: []
                }),
            remedy: 'destroy the copies by hand and delete the file'
        });
    }
    /** As last read or written. */ get all() {
        return this.file.known?.data.copies ?? [];
    }
    of(pullRequest) {
        return this.all.find((copy)=>copy.pullRequest === pullRequest);
    }
    async read() {
        return (await this.file.read()).copies;
    }
    /** `edit` gives the copy as it is to be, or undefined for none. It runs again whenever another writer came first. */ async update(pullRequest, message, edit) {
        await this.file.update(message, ({ format, copies })=>{
            const others = copies.filter((each)=>each.pullRequest !== pullRequest);
            const own = copies.find((each)=>each.pullRequest === pullRequest);
            const copy = edit(own, others);
            if (copy === undefined) return {
                format,
                copies: others
            };
            const passes = copy.passes.filter((pass)=>copy.units.some((unit)=>unit.digest === pass.digest));
            return {
                format,
                copies: [
                    ...others,
                    {
                        ...copy,
                        passes
                    }
                ]
            };
        });
    }
}
/**
 * A copy's own lease and history, and the recorded approvals that it has spent. So it holds up no rollout, and nothing
 * takes its applies for real ones. No branch can have a colon in its name.
 */ function ledgerOfCopy(workspace, pullRequest) {
    return new _ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .Ledger */ .O(repositoryOf(workspace), `ephemeral:${(0,_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__.copyName)(pullRequest)}`);
}
/** Where the digests of the copies under a branch's rules are held and approved. */ function ledgerOfHeldCopies(workspace, branch) {
    return new _ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .Ledger */ .O(repositoryOf(workspace), branch);
}
/**
 * The ledger that holds a digest, which is the branch's own unless the copies' repository has it. Every pull request
 * can write to that repository, so nothing but the request of a copy is taken from there.
 */ async function ledgerHolding(workspace, branch, isWanted) {
    const own = new _ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .Ledger */ .O(workspace, branch);
    const held = (await own.read()).errands.find(isWanted);
    const other = ledgerOfHeldCopies(workspace, branch);
    if (held || !other.isElsewhere) return {
        ledger: own,
        held
    };
    // An approval of real units must not fail because that repository cannot be read.
    const { errands } = await other.read().catch(_state_js__WEBPACK_IMPORTED_MODULE_4__/* .emptyState */ .p$);
    const ofCopy = errands.find((each)=>isWanted(each) && isOfCopy(each));
    return {
        ledger: ofCopy ? other : own,
        held: ofCopy
    };
}
const isOfCopy = ({ command, stateChange })=>command.startsWith('terragucci ephemeral ') && stateChange === undefined;


/***/ }),

/***/ 95983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Locked: () => (/* binding */ Locked),
/* harmony export */   clearLockFailure: () => (/* binding */ clearLockFailure),
/* harmony export */   freeClosedLocks: () => (/* binding */ freeClosedLocks),
/* harmony export */   freeLocks: () => (/* binding */ freeLocks),
/* harmony export */   lockAfterPlan: () => (/* binding */ lockAfterPlan),
/* harmony export */   notOpen: () => (/* binding */ notOpen),
/* harmony export */   replaceLocks: () => (/* binding */ replaceLocks),
/* harmony export */   takeLocks: () => (/* binding */ takeLocks)
/* harmony export */ });
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87179);
/* harmony import */ var _ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52076);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39075);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96545);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27764);
/* harmony import */ var _publish_statuses_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47368);
/* harmony import */ var _repository_branches_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78581);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58014);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13443);
// Takes and frees the locks of pull requests. The ledger's compare-and-swap decides a race, so nothing here waits for
// the lease. Nothing here runs the repository's code.










/** Other pull requests have some of the units. */ class Locked extends _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo {
    holders;
    constructor(holders){
        const lines = holders.map(({ pullRequest, by, units })=>`${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .someOf */ .yU)(units)} ${units.length === 1 ? 'is' : 'are'} locked by ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .threadName */ .CB)(pullRequest)} (${by}).`);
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
    if (forge === null || number === null || fromFork) return idle(`Only a ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .pullNoun */ .Cp)()} of this repository takes any.`);
    const base = baseCommit ?? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .tipOf */ .nM)(workspace.git, baseBranch);
    if ((await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_7__/* .configAt */ .ES)(workspace, base))?.locks !== 'plan') return idle(`${baseBranch} does not set locks: plan.`);
    if (!await (0,_repository_branches_js__WEBPACK_IMPORTED_MODULE_6__/* .isApplying */ .Bs)(context, baseBranch)) return idle(`The base branch ${baseBranch} applies nothing.`);
    const pull = await forge.pullRequest(number);
    if (pull.state !== 'open') return idle(`The ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .pullNoun */ .Cp)()} is ${pull.state}.`);
    if (pull.head !== head || pull.baseBranch !== baseBranch) return idle(`The ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .pullNoun */ .Cp)()} has moved on since this run.`);
    let units;
    try {
        units = (await (0,_open_js__WEBPACK_IMPORTED_MODULE_8__/* .refuseUnplanned */ .I$)(context, pull, Infinity)).marker.locks;
    } catch (error) {
        if (!(error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo) || error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .MissingPermission */ .cb) throw error;
        return idle(error.message);
    }
    if (units === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo('The note does not say which units to lock. Run the plan again.');
    const refusal = await replaceLocks(context, pull, units, pull.author);
    const message = refusal?.message ?? `Took the locks of ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(units.length, 'unit')}.`;
    // A description is cut at 140 characters, so the holders come first.
    const holders = refusal?.holders.map(({ pullRequest })=>(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .threadName */ .CB)(pullRequest)) ?? [];
    const held = refusal?.holders.flatMap((holder)=>holder.units) ?? [];
    const description = refusal ? `Locked by ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .someOf */ .yU)(holders)}: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .someOf */ .yU)(held)}` : message;
    const state = refusal ? 'failure' : 'success';
    await (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_5__/* .setStatus */ .Lx)(context, head, 'locks', {
        state,
        description
    }).catch((error)=>{
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`${message} ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error)}`);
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
        const status = (await context.forge?.statuses(head))?.find(({ name })=>name === (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_5__/* .statusName */ .Er)(context.workspace.prefix, 'locks'));
        if (status?.state !== 'failure') return;
        await (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_5__/* .setStatus */ .Lx)(context, head, 'locks', {
            state: 'success',
            description: 'Took the locks.'
        });
    } catch (error) {
        context.logger.say(`The status of the locks was not brought up to date: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error)}`);
    }
}


/***/ })

};
