export const id = 3494;
export const ids = [3494,7659];
export const modules = {

/***/ 53494:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _pipeline_detect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7216);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72251);
/* harmony import */ var _outputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42865);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27289);




function main() {
    return (0,_job_js__WEBPACK_IMPORTED_MODULE_1__/* .runJob */ .b)(async ({ event, open })=>{
        const context = await open();
        const report = await (0,_pipeline_detect_js__WEBPACK_IMPORTED_MODULE_0__.detect)(context, await (0,_request_js__WEBPACK_IMPORTED_MODULE_3__/* .selectionFor */ .C)(context, event));
        (0,_outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .setReachOutputs */ .E)(report);
        await (0,_job_js__WEBPACK_IMPORTED_MODULE_1__/* .show */ .W)(report);
    });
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

/***/ 27289:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ rolloutRequest),
  C: () => (/* binding */ selectionFor)
});

// EXTERNAL MODULE: ../../node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(32322);
// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./pipeline/branches.js
var branches = __webpack_require__(89227);
// EXTERNAL MODULE: ./pipeline/commands/command.js
var commands_command = __webpack_require__(90775);
// EXTERNAL MODULE: ./pipeline/commands/said.js
var commands_said = __webpack_require__(19145);
;// CONCATENATED MODULE: ./pipeline/commands/wake.js


/**
 * What a comment asks of the default branch's rollouts, or why it asks nothing. This is for the steps that resume them
 * and answer nothing. They check the comment for themselves, since no job that answers need have come first.
 */ async function wakeOf(forge, said, defaultBranch) {
    const command = (0,commands_command/* commandOf */.Nl)(said.body);
    if (command === null) return {
        idle: 'the comment is no /terragucci command'
    };
    if (command.name !== 'apply' && !(command.name === 'approve' && (0,commands_command/* isDigest */.Bc)(command.digits))) {
        return {
            idle: 'the comment is neither an apply nor an approval'
        };
    }
    if (said.bot || (await (0,commands_said/* readBack */.e)(forge, said)).flaw !== null) {
        return {
            idle: 'the comment is edited, deleted or not from a person with write access'
        };
    }
    const pull = await forge.pullRequestOf(said.thread);
    if (pull && (pull.state !== 'merged' || pull.baseBranch !== defaultBranch)) {
        return {
            idle: `the pull request is not merged into ${defaultBranch}`
        };
    }
    // A comment only wakes what is open. The gate reads the approvals for itself.
    return {
        resumes: true,
        byHand: false,
        ...command.name === 'apply' && {
            about: said.thread
        }
    };
}

// EXTERNAL MODULE: ./pipeline/pull-request.js
var pull_request = __webpack_require__(38560);
// EXTERNAL MODULE: ./entry/voice.js
var voice = __webpack_require__(30509);
// EXTERNAL MODULE: ./entry/actions/inputs.js
var inputs = __webpack_require__(95594);
;// CONCATENATED MODULE: ./entry/actions/request.js
// What an event asks of the actions.







/** The rollout that the event asks for. Null, with the reason in the log, where it asks for none. */ async function rolloutRequest(job) {
    const { event, forge } = job;
    const selection = (0,inputs/* selectionInputs */.Iz)();
    const idle = (reason)=>((0,core/* info */.pq)((0,voice/* harmless */.I)(`Nothing to do: ${reason}.`)), null);
    const elsewhere = 'only the default branch and those in its apply.branches apply';
    switch(event.kind){
        case 'proposal':
            throw new errors/* Refusal */.P_(`Nothing applies on the event ${event.name}. A change applies after its merge.`);
        case 'push':
            if (event.deleted) return idle('the push deleted its branch');
            if (!await applies(job)) return idle(elsewhere);
            return {
                ...selection,
                before: event.before,
                byHand: false
            };
        case 'comment':
            {
                const wake = await wakeOf(forge, event, event.defaultBranch ?? await (0,branches/* defaultBranchOf */.dV)(await job.open()));
                return 'idle' in wake ? idle(wake.idle) : wake;
            }
        case 'other':
            {
                const byHand = event.name === 'workflow_dispatch';
                return byHand && !await applies(job) ? idle(elsewhere) : {
                    ...selection,
                    resumes: true,
                    byHand
                };
            }
    }
}
async function applies({ event: { branch, defaultBranch }, open }) {
    return branch !== undefined && (branch === defaultBranch || (0,branches/* isApplying */.Bs)(await open(), branch));
}
/** The inputs `base`, `all` and `unit`, else the change that the event is about. */ async function selectionFor(context, event) {
    const selection = (0,inputs/* selectionInputs */.Iz)();
    if (selection.all || selection.base !== undefined || selection.units?.length) return selection;
    if (event.kind === 'proposal') return {
        base: await (0,pull_request/* baseOf */.b)(context, event.proposal)
    };
    if (event.kind !== 'push' || event.branch === undefined || !await (0,branches/* isApplying */.Bs)(context, event.branch)) {
        return selection;
    }
    return event.before === null ? {
        all: true
    } : {
        base: event.before
    };
}


/***/ }),

/***/ 90775:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ isDigest),
/* harmony export */   Nl: () => (/* binding */ commandOf),
/* harmony export */   _$: () => (/* binding */ HELP)
/* harmony export */ });
/* harmony import */ var _gate_comment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65747);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81082);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68186);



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
/** Null where the comment does not speak to terragucci. */ function commandOf(body) {
    if ((0,_gate_comment_js__WEBPACK_IMPORTED_MODULE_0__/* .isOverlong */ .zd)(body) && (0,_gate_comment_js__WEBPACK_IMPORTED_MODULE_0__/* .mayHaveCommand */ .XF)(body)) {
        const why = `This comment is longer than the limit of ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .inDigits */ .Qn)(_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.commentCharacters)} characters, so it was not read.`;
        return {
            name: 'unclear',
            why: `${why} Write the command alone in a new one.`
        };
    }
    const [words, ...others] = (0,_gate_comment_js__WEBPACK_IMPORTED_MODULE_0__/* .commandsIn */ .GO)(body);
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
    if ((name === 'approve' || name === 'apply') && !(0,_gate_comment_js__WEBPACK_IMPORTED_MODULE_0__/* .opensWithCommand */ .VZ)(body)) {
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
    // Passing over `-d live/dev` would apply more than was asked for.
    if (rest.length === 0 || name === 'help') return {
        name
    };
    return {
        name: 'unclear',
        why: `${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name)} takes no arguments, and was given ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(rest.join(' '))}.`
    };
}
const isDigest = (digits)=>/^[0-9a-f]{64}$/.test(digits);


/***/ }),

/***/ 19145:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ readBack)
/* harmony export */ });
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68186);

const linesOf = (body)=>body.trim().replaceAll('\r\n', '\n');
/** The comment as it stands now, and why it does not count. An event can wait, and its run can be repeated. */ async function readBack(forge, { id, thread, body, action }) {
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

/***/ 77659:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ statusName),
/* harmony export */   L: () => (/* binding */ setStatus)
/* harmony export */ });
/** Each working directory of a repository has statuses of its own. */ function statusName(prefix, kind) {
    return prefix === '.' ? `terragucci/${kind}` : `terragucci/${kind} (${prefix})`;
}
async function setStatus({ forge, run, workspace: { prefix } }, commit, kind, { state, description }) {
    const context = statusName(prefix, kind);
    await forge?.setStatus(commit, {
        context,
        state,
        description,
        url: run?.url ?? null
    });
}


/***/ }),

/***/ 38560:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ planPullRequest),
/* harmony export */   b: () => (/* binding */ baseOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78645);
/* harmony import */ var _plan_sketch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67584);
/* harmony import */ var _report_note_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33711);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70975);
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16547);
/* harmony import */ var _notes_marker_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83275);
/* harmony import */ var _notes_statuses_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77659);
/* harmony import */ var _preview_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74085);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(884);









/** The commit that a proposal is compared with. It refuses a checkout of anything but the proposal. */ async function baseOf({ workspace: { git } }, proposal) {
    if (!await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .isAncestor */ .QX)(git, proposal.head, await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .headOf */ .Uo)(git))) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .Refusal */ .P_(`The checkout does not contain the pull request's head ${proposal.head}, so its plans would be of something else. ` + `Check out the pull request, as the event pull_request does.`);
    }
    const base = proposal.baseCommit ?? await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .tipOf */ .nM)(git, proposal.baseBranch);
    if (base === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .Refusal */ .P_(`The base branch ${proposal.baseBranch} no longer exists.`);
    return base;
}
/** Previews a pull request, and keeps its note and its plan status up to date. */ async function planPullRequest(context, proposal, selection) {
    const { head, number } = proposal;
    const base = selection.base ?? await baseOf(context, proposal);
    const forge = proposal.fromFork ? null : context.forge;
    if (forge === null) return (0,_preview_js__WEBPACK_IMPORTED_MODULE_4__.preview)(context, {
        ...selection,
        base
    });
    const errors = new Set();
    const telling = (work)=>work.catch((error)=>void errors.add((0,_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)));
    await telling((0,_notes_statuses_js__WEBPACK_IMPORTED_MODULE_8__/* .setStatus */ .L)(context, head, 'plan', {
        state: 'pending',
        description: 'Planning.'
    }));
    if (number !== null) await telling(outdateEarlier(context, forge, number, head));
    const conclude = (failed, description)=>telling((0,_notes_statuses_js__WEBPACK_IMPORTED_MODULE_8__/* .setStatus */ .L)(context, head, 'plan', {
            state: failed ? 'failure' : 'success',
            description
        }));
    const report = await (0,_preview_js__WEBPACK_IMPORTED_MODULE_4__.preview)(context, {
        ...selection,
        base
    }).catch(async (error)=>{
        await conclude(true, 'The run stopped. Its log says why.');
        throw error;
    });
    const outdated = number === null ? null : await telling(publish(context, forge, {
        ...proposal,
        number
    }, report));
    await conclude((0,_report_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .exitCodeOf */ .F)(report) === 1, (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .summaryLine */ .d)(report));
    if (number !== null && report.roots.length + report.errors.length === 0) await telling(waive(context, head, base));
    return {
        ...report,
        outdated: outdated ?? null,
        errors: [
            ...report.errors,
            ...errors
        ]
    };
}
/** Where pull requests apply before their merge, the rollout's status may be required of one that has nothing to apply. */ async function waive(context, head, base) {
    if ((await (0,_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .configAt */ .ES)(context.workspace, base))?.apply.when !== 'pull-request') return;
    await (0,_notes_statuses_js__WEBPACK_IMPORTED_MODULE_8__/* .setStatus */ .L)(context, head, 'rollout', {
        state: 'success',
        description: 'This pull request reaches no unit.'
    });
}
const pushed = (head)=>`These plans are from before the push of ${head}.`;
async function outdateEarlier({ workspace }, forge, number, head) {
    const note = await (0,_notes_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .findNote */ .GZ)(forge, number, workspace.prefix);
    if (note === null || note.marker.head === head) return;
    const now = await forge.pullRequest(number);
    if (now.head === head && (note.marker.phase === 'plan' || now.state === 'open')) await (0,_notes_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .markOutdated */ .iY)(forge, note, pushed(head));
}
/** Returns why the plans are outdated already, or null. */ async function publish(context, forge, proposal, report) {
    const { workspace, run } = context;
    const { number, head } = proposal;
    const [note, now] = await Promise.all([
        (0,_notes_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .findNote */ .GZ)(forge, number, workspace.prefix),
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
                ].includes(root.status) ? (0,_plan_sketch_js__WEBPACK_IMPORTED_MODULE_0__/* .sketchOf */ .Mn)(root) : null
            ]),
        outdated: now.head === head ? await movedBase(context, proposal) : pushed(now.head),
        locks: report.roots.filter(({ lock })=>lock).map(({ path })=>path),
        ahead: report.ahead?.waves.map(({ digest })=>digest) ?? [],
        shown: []
    };
    if (note && isNewer(note, marker, now)) {
        context.voice.say('A newer run has written the note, so this one leaves it alone.');
    } else {
        // An edited note never proves anything again, so a new one takes over.
        const kept = note?.tampered ? null : note;
        const render = (limit)=>(0,_report_note_js__WEBPACK_IMPORTED_MODULE_1__.renderNote)(report, {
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
            return (0,_notes_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .noteBody */ .fZ)({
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
        await (0,_notes_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .putNote */ .IY)(forge, number, kept, visible.length === digests.length ? body : bodyOf(visible));
    }
    return marker.outdated;
}
async function movedBase({ workspace: { git } }, { baseBranch }) {
    const tip = await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .tipOf */ .nM)(git, baseBranch);
    if (tip === null || await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .isAncestor */ .QX)(git, tip, await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .headOf */ .Uo)(git))) return null;
    return `The base moved to ${tip}, which these plans do not include. Update the branch to plan again.`;
}
function isNewer({ marker }, own, { head: newestHead, state }) {
    // A pull request that applies before its merge goes on to be planned.
    if (marker.phase === 'rollout' && state !== 'open') return true;
    if (marker.head !== own.head && [
        marker.head,
        own.head
    ].includes(newestHead)) return marker.head === newestHead;
    return (marker.run[0] - own.run[0] || marker.run[1] - own.run[1]) > 0;
}


/***/ })

};
