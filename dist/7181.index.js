export const id = 7181;
export const ids = [7181];
export const modules = {

/***/ 31961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ commandsIn),
/* harmony export */   JD: () => (/* binding */ approves),
/* harmony export */   VZ: () => (/* binding */ opensWithCommand),
/* harmony export */   XF: () => (/* binding */ mayHaveCommand),
/* harmony export */   _F: () => (/* binding */ approvedDigest),
/* harmony export */   zd: () => (/* binding */ isOverlong)
/* harmony export */ });
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83006);
// Which lines of a comment are commands: those that start with `/terragucci` and that GitHub shows as plain text.

const LIST = String.raw`(?:[-+*]|\d{1,9}[.)])[ \t]+`;
const FENCE = String.raw`\x60{3,}(?![^\x60\n]*\x60)|~{3,}`;
/** Elements whose content is quoted, code, folded away or struck out. */ const ASIDE = 'blockquote|code|del|details|kbd|pre|q|s|samp|script|strike|style|textarea|tt';
/** A line break that does not end the paragraph. */ const GOES_ON = String.raw`\n(?![ \t]*$| {0,3}(?:${FENCE}|<!--|<(?:blockquote|details|pre)\b))`;
/** What starts first wins, as in Markdown: a fence inside an HTML comment opens nothing. */ const TOKEN = [
    String.raw`^(?<lead> {0,3}(?:${LIST})+)?(?: {0,3})(?<fence>${FENCE})`,
    // A quote takes in the unmarked lines that follow it, and so does the title of a link definition.
    String.raw`^ {0,3}(?:${LIST})*(?:>|\[[^\]\n]+\]:).*(?:${GOES_ON}.*)*`,
    String.raw`^(?! {4}| *\t)[^\S\n]*/terragucci(?=(?<words>[^\S\n].*|)$)`,
    String.raw`<!--[^]*?(?:-->|(?![^]))`,
    String.raw`\\[\\\x60<]`,
    String.raw`(?<ticks>\x60+)(?!\x60)(?:(?:.|${GOES_ON})*?(?<!\x60)\k<ticks>(?!\x60))?`,
    String.raw`<(?<closes>/?)(?<tag>[a-z][a-z\d-]*)(?:\s+[\w:.-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+))?)*\s*/?>`
].join('|');
/** Such a comment is not read, so it has no command. Like GitHub, it counts an emoji once. */ function isOverlong(body) {
    const most = _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.commentCharacters;
    return body.length > most && (body.length > 2 * most || Array.from(body).length > most);
}
/** Whether a line looks like a command, be it in a quote or a fence. */ const mayHaveCommand = (body)=>/^[^\S\r\n\u2028\u2029]*\/terragucci(?!\S)/im.test(body);
/** The words after each `/terragucci`, in lower case. A command that is repeated is there once. */ function commandsIn(body) {
    if (isOverlong(body) || !mayHaveCommand(body)) return [];
    const text = body.replace(/\r\n?/g, '\n').replace(/[\u2028\u2029]/g, ' ');
    const tokens = new RegExp(TOKEN, 'gim');
    const aside = new RegExp(`^(?:${ASIDE})$`);
    const commands = new Set();
    const open = [];
    for(let token = tokens.exec(text); token !== null; token = tokens.exec(text)){
        const { lead = '', fence, words, closes, tag = '' } = token.groups ?? {};
        const element = tag.toLowerCase();
        if (fence !== undefined) tokens.lastIndex = endOfFence(text, tokens.lastIndex, fence, lead.length);
        else if (words !== undefined && open.length === 0) commands.add(words.trim().toLowerCase().replace(/\s+/g, ' '));
        else if (closes === '' && aside.test(element)) open.push(element);
        else if (open.at(-1) === element) open.pop();
    }
    return [
        ...commands
    ].map((command)=>command.split(' ').filter(Boolean));
}
/** A fence that is never closed runs to the end. */ function endOfFence(text, from, fence, indent) {
    const closing = new RegExp(String.raw`\n {${indent},${indent + 3}}${fence.charAt(0)}{${fence.length},}[ \t]*$`, 'gm');
    closing.lastIndex = from;
    return closing.test(text) ? closing.lastIndex : text.length;
}
/** Whether only quotes stand above a command. The writer's own words there may say not to run it. */ function opensWithCommand(body) {
    const first = body.split(/[\r\n]/).find((line)=>!/^\s*(?:>|$)/.test(line));
    return commandsIn(first ?? '').length > 0;
}
/** The whole digest that the comment approves, else null. Of several commands, which was meant would be a guess. */ function approvedDigest(body) {
    const [words, ...others] = commandsIn(body);
    if (words === undefined || others.length > 0 || !opensWithCommand(body)) return null;
    return /^approve ([0-9a-f]{64})$/.exec(words.join(' '))?.[1] ?? null;
}
function approves(body, digest) {
    return approvedDigest(body) === digest;
}


/***/ }),

/***/ 38786:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CT: () => (/* binding */ aheadDigest),
/* harmony export */   LD: () => (/* binding */ decide),
/* harmony export */   We: () => (/* binding */ digestsOver),
/* harmony export */   iD: () => (/* binding */ approverRulesOf),
/* harmony export */   pn: () => (/* binding */ eligibilityOf),
/* harmony export */   q2: () => (/* binding */ checkApproverRule),
/* harmony export */   vb: () => (/* binding */ needsApproval),
/* harmony export */   xr: () => (/* binding */ peopleOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38551);
// The gate's verdict, as a pure function of a wave, the rules and the approvals.



function needsApproval({ changing, holds }, rules) {
    if (holds.length > 0) return true;
    return rules.gates.map(_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .modeOf */ .VV).some((modeAt)=>changing.some(({ path, destroys })=>{
            const mode = modeAt(path);
            return mode === 'always' || mode === 'on-destroy' && destroys;
        }));
}
function decide(wave, rules, evidence) {
    if (!needsApproval(wave, rules)) return {
        kind: 'free'
    };
    const approvals = evidence.approvals.filter(({ digest, mode })=>digest === wave.digest && rules.approval.includes(mode));
    const people = peopleOf(approvals);
    const results = approverRulesOf(wave.changing, rules).map((entry)=>checkApproverRule(entry, people, evidence.authors));
    if (people.length === 0 || results.some(({ met })=>!met)) {
        return {
            kind: 'held',
            missing: [
                ...new Set(results.flatMap(({ missing })=>missing))
            ]
        };
    }
    const counted = people.filter((person)=>results.length === 0 || results.some((it)=>it.counted.includes(person)));
    return {
        kind: 'approved',
        approvals,
        by: counted.map(({ name })=>name)
    };
}
const fold = (name)=>name.trim().replace(/^@/, '').normalize().toLowerCase();
/** The entries of `approvers` that apply: in each map, the first match of each changing unit. */ function approverRulesOf(changing, { approvers }) {
    return approvers.flatMap((map)=>{
        const entries = Object.entries(map).map(([glob, entry])=>({
                matches: (0,_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)([
                    glob
                ]),
                glob,
                entry
            }));
        const firsts = new Set(changing.map(({ path })=>entries.find(({ matches })=>matches(path))));
        return entries.filter((each)=>firsts.has(each)).map(({ glob, entry })=>({
                glob,
                ...entry
            }));
    });
}
/** Approvals that share a name are one person's, however many there are and in whatever way they were given. */ function peopleOf(approvals) {
    let people = [];
    for (const { by, aliases = [] } of approvals){
        const names = [
            by,
            ...aliases
        ].map(fold);
        const same = people.filter((person)=>names.some((name)=>person.names.has(name)));
        const person = {
            name: same[0]?.name ?? by,
            names: new Set([
                ...names,
                ...same.flatMap((it)=>[
                        ...it.names
                    ])
            ])
        };
        people = [
            ...people.filter((other)=>!same.includes(other)),
            person
        ];
    }
    return people;
}
const isAmong = (names, person)=>names.some((name)=>person.names.has(fold(name)));
/** Why the person's approval does not count for the entry. Null where it does. */ function objectionTo(person, entry, authors) {
    const { glob, users, prevent_self_review } = entry;
    const lead = `The approval of ${person.name} does not count for ${glob}`;
    if (users.length > 0 && !isAmong(users, person)) return `${lead}: they are not among its approvers.`;
    return prevent_self_review && isAmong(authors, person) ? `${lead}: they authored the change.` : null;
}
/** Why entries of `approvers` leave the approver out, and whether the approval still counts for any entry. */ function eligibilityOf(approver, entries, authors) {
    const objections = peopleOf([
        approver
    ]).flatMap((person)=>entries.flatMap((entry)=>objectionTo(person, entry, authors) ?? []));
    return {
        counts: entries.length === 0 || objections.length < entries.length,
        objections: [
            ...new Set(objections)
        ]
    };
}
function checkApproverRule(entry, people, authors) {
    const { glob, users, count, prevent_self_review } = entry;
    const counted = people.filter((person)=>objectionTo(person, entry, authors) === null);
    const lacking = count - counted.length;
    if (lacking <= 0) return {
        met: true,
        counted,
        missing: []
    };
    const others = users.filter((user)=>!people.some((person)=>isAmong([
                user
            ], person)));
    const need = [
        `${glob} needs ${lacking} ${counted.length > 0 ? 'more ' : ''}approval${lacking > 1 ? 's' : ''}`,
        others.length > 0 ? ` from ${others.join(lacking > 1 ? ', ' : ' or ')}` : '',
        prevent_self_review ? ', not from an author of the change' : '',
        counted.length > 0 ? `. Approved so far by ${counted.map(({ name })=>name).join(', ')}.` : '.'
    ];
    const uncounted = people.flatMap((person)=>objectionTo(person, entry, authors) ?? []);
    return {
        met: false,
        counted,
        missing: [
            need.join(''),
            ...uncounted
        ]
    };
}
/** For `approve_ahead`: one digest over the digests of the previewed waves. */ function aheadDigest(waves) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update([
        'terragucci ahead 1',
        ...waves
    ].join('\n')).digest('hex');
}
/** The digests that pass a wave. The lists need no trust: a forged one hashes to a digest that nobody approved. */ function digestsOver(wave, lists) {
    return [
        wave,
        ...lists.filter((list)=>list.includes(wave)).map(aheadDigest)
    ];
}


/***/ }),

/***/ 53494:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _workflow_detect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82921);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3021);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52350);



function main() {
    return (0,_job_js__WEBPACK_IMPORTED_MODULE_1__/* .runJob */ .b5)(async ({ event, open })=>{
        const context = await open();
        const report = await (0,_workflow_detect_js__WEBPACK_IMPORTED_MODULE_0__.detect)(context, await (0,_request_js__WEBPACK_IMPORTED_MODULE_2__/* .selectionFor */ .C)(context, event));
        (0,_job_js__WEBPACK_IMPORTED_MODULE_1__/* .setReachOutputs */ .EZ)(report);
        (0,_job_js__WEBPACK_IMPORTED_MODULE_1__/* .show */ .WU)(report);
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

/***/ 89286:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ offerAhead),
/* harmony export */   b: () => (/* binding */ offersIn)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65817);
/* harmony import */ var _core_gate_decide_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38786);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
// Where the list behind a digest over several waves is kept. No place needs trust: the digest is the list's hash.





const offerSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    waves: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^[0-9a-f]{64}$/))
});
const KEPT_MS = 30 * 24 * 3600_000;
/** The digest over the previewed waves. Their list stays in the clone, for `terragucci approve`. */ async function offerAhead({ workspace, logger }, waves, approval) {
    if (waves.length === 0) return null;
    const list = waves.map(({ digest })=>digest);
    await keep(await folderOf(workspace), list).catch((error)=>{
        logger.say(`This clone cannot remember which waves the digest over all of them covers: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    });
    return {
        digest: (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .aheadDigest */ .CT)(list),
        waves,
        approval
    };
}
/** The lists of the previews that this clone has made. */ async function offersIn(workspace) {
    const folder = await folderOf(workspace);
    const lists = [];
    for (const name of (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder).catch(()=>[]))){
        const read = async ()=>offerSchema.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, name), 'utf8'))).waves;
        // A damaged one is written again by the next plan.
        lists.push(await read().catch(()=>[]));
    }
    return lists.filter((list)=>list.length > 0);
}
async function keep(folder, waves) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(folder, {
        recursive: true
    });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, `${(0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .aheadDigest */ .CT)(waves)}.json`), JSON.stringify({
        format: 1,
        waves
    }));
    for (const file of (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder)).map((name)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, name))){
        if (Date.now() - (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file)).mtimeMs > KEPT_MS) await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(file, {
            force: true
        });
    }
}
async function folderOf({ git }) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(git.root, await git.run([
        'rev-parse',
        '--git-common-dir'
    ]), 'terragucci', 'ahead');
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
