export const id = 9220;
export const ids = [9220];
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

/***/ 33763:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ authorsOf),
/* harmony export */   d: () => (/* binding */ authorsSince)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39075);
// Who is "self" to `prevent_self_review`: everyone who authored the rollout's changes, by every name that is known.



async function authorsOf(query) {
    const { context, ledger, active, proposal, requesters } = query;
    if (requesters) return requesters;
    const { forge, workspace } = context;
    const { written, landed } = await commitsOf(query);
    const names = await namesIn(workspace.git, written, forge === null);
    if (forge === null) return names;
    const merged = landed.length > 0 ? await forge.mergedPullRequests(landed, ledger.applying) : [];
    const pullRequests = new Set([
        ...active.rollout.pullRequests,
        ...merged,
        ...proposal ? [
            proposal.number
        ] : []
    ]);
    return [
        ...names,
        ...await forge.authors([
            ...pullRequests
        ], written)
    ];
}
/** As git alone has them, for a change that is not merged yet. */ async function authorsSince(git, base, head) {
    return namesIn(git, await unmerged(git, base, head), true);
}
async function unmerged(git, base, head) {
    // Also fetches the history between the two.
    await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(git, base, head);
    return (await git.run([
        'rev-list',
        '--no-merges',
        head,
        `^${base}`
    ])).split('\n').filter(Boolean);
}
/** `written` leaves merge commits out, since merging is not authoring. `landed` are those on the branch itself. */ async function commitsOf({ context, active: { rollout, roots }, proposal, head }) {
    const { git, prefix } = context.workspace;
    const list = async (...args)=>(await git.run([
            'rev-list',
            '--no-merges',
            ...args
        ])).split('\n').filter(Boolean);
    if (proposal) return {
        written: await unmerged(git, proposal.base, head),
        landed: []
    };
    const bases = [
        ...new Set([
            ...rollout.bases,
            rollout.rules ?? head,
            ...rollout.joinedRules
        ])
    ];
    // The ledger could leave a push out. Git still shows who has touched the wave's units.
    const places = roots.flatMap((root)=>root.stack?.file ?? [
            root.path,
            (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutName */ .u_)(root.path)
        ]);
    const units = places.map((place)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, place));
    const written = [];
    const landed = [];
    for (const base of bases){
        if (await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(git, base, head)) written.push(...await list(head, `^${base}`, '--', ...new Set(units)));
    }
    for (const tip of rollout.commits){
        // After a force push, what a lost commit changed is no longer part of the rollout.
        if (await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .findCommit */ .fq)(git, tip) === null) continue;
        let base = null;
        for (const each of bases.filter((commit)=>commit !== tip)){
            if (await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(git, each, tip) && (base === null || await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(git, base, each))) base = each;
        }
        base ??= await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(git, tip);
        written.push(...await list(tip, ...base === null ? [] : [
            `^${base}`
        ]));
        landed.push(...base === null ? [
            tip
        ] : await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .commitsBetween */ .$q)(git, base, tip));
    }
    return {
        written: [
            ...new Set(written)
        ],
        landed: [
            ...new Set(landed)
        ]
    };
}
/** The names and e-mails of the authors, committers and co-authors. */ async function namesIn(git, commits, withCommitterName) {
    if (commits.length === 0) return [];
    const log = [
        'log',
        '--no-walk',
        '--no-show-signature',
        '--stdin',
        '--encoding=UTF-8'
    ];
    // Whoever presses "Rebase and merge" is the committer, and may have their login as name. A forge can tell.
    const committer = withCommitterName ? '%cn <%ce>' : '%ce';
    const format = `--format=%an <%ae>%n${committer}%n%(trailers:key=Co-authored-by,valueonly,unfold)`;
    const lines = (await git.run([
        ...log,
        format
    ], {
        input: `${commits.join('\n')}\n`
    })).split('\n');
    return [
        ...new Set(lines.flatMap((line)=>line.split(/[<>]/).map((name)=>name.trim())))
    ].filter(Boolean);
}


/***/ }),

/***/ 47237:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q6: () => (/* binding */ dropRequests),
/* harmony export */   WA: () => (/* binding */ hasLapsed),
/* harmony export */   WX: () => (/* binding */ forgetRequests),
/* harmony export */   au: () => (/* binding */ exportName),
/* harmony export */   dg: () => (/* binding */ RequestGate),
/* harmony export */   fQ: () => (/* binding */ closeIssues),
/* harmony export */   lS: () => (/* binding */ digestOfRequest),
/* harmony export */   vJ: () => (/* binding */ isRecordOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16957);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68186);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51831);
// A digest that waits at the gate outside any rollout, such as that of an export or of an ephemeral copy. The ledger
// keeps these requests under the key `errands`.







class RequestGate {
    context;
    head;
    plan;
    terms;
    kind = 'request';
    /** Anyone who can push can write the ledger, so this takes only its id and its issue from `recorded`. */ request;
    /** The request as the ledger had it when last read. */ recorded;
    /** Once it is held: what the gate still asks for. */ missing = [];
    constructor(context, head, plan, terms){
        this.context = context;
        this.head = head;
        this.plan = plan;
        this.terms = terms;
        this.request = this.draft();
    }
    async read() {
        this.recorded = (await this.terms.ledger.read()).errands.find((each)=>isRecordOf(this.terms, each));
        this.request = this.draft();
    }
    /** Records the request as held. `modes` are the ways to approve that the rules allow. */ async hold(holds, modes, { asksOnIssue }) {
        const { context, head, request, terms } = this;
        const { digest } = this.plan;
        // No note shows this digest to a reviewer, and no job is handed it.
        const approval = modes.filter((mode)=>mode !== 'pr-review' && mode !== 'environment');
        if (approval.length === 0) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`An environment cannot approve ${terms.name}. Add comment or sealed to \`approval\`.`);
        }
        const held = {
            status: 'held',
            digest,
            commit: head,
            run: (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .runKey */ .r7)(context),
            approval,
            holds: [
                ...holds
            ]
        };
        const waiting = {
            ...held,
            reviews: [],
            shown: [],
            saved: null,
            sharing: null
        };
        for (const wave of request.waves)(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .advanceWave */ .is)(wave, {
            kind: 'planned',
            waiting
        });
        if (asksOnIssue && approval.includes('comment')) await askOnIssue(context, request, this.recorded, digest);
        await terms.ledger.update(`Hold ${terms.name}`, (state)=>{
            state.errands = [
                ...state.errands.filter((each)=>!isRecordOf(terms, each)),
                request
            ];
        });
    }
    draft() {
        const { name, command, requesters, expires, rules, pullRequest } = this.terms;
        const destroy = this.terms.destroy ? {
            from: this.head,
            reads: []
        } : null;
        const roots = this.plan.changing.map(({ path })=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .dueRoot */ .d6)({
                path,
                reasons: [
                    name
                ],
                destroy
            }));
        const rollout = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .blankRollout */ .Wd)({
            id: this.recorded?.id ?? `errand-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}`,
            commits: [
                this.head
            ],
            rules,
            pullRequests: pullRequest === undefined ? [] : [
                pullRequest
            ],
            issues: this.recorded?.issues ?? [],
            waves: [
                {
                    number: 1,
                    roots,
                    progress: _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .PENDING */ .eG
                }
            ]
        });
        return {
            ...rollout,
            name,
            command,
            requesters,
            expires
        };
    }
}
/** Removes requests, and the approvals that were given for them. */ function forgetRequests(state, isDropped) {
    const ids = state.errands.filter(isDropped).map(({ id })=>id);
    state.errands = state.errands.filter(({ id })=>!ids.includes(id));
    state.approvals = state.approvals.filter(({ rollout })=>rollout === null || !ids.includes(rollout));
}
/** Each person has a request of their own. A request that names no requester is anyone's. */ function isRecordOf({ name, requesters }, request) {
    return request.name === name && (request.requesters === undefined || (0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(request.requesters, requesters));
}
const hasLapsed = ({ expires })=>expires !== undefined && Date.parse(expires) <= Date.now();
const digestOfRequest = ({ waves: [wave] })=>wave && 'digest' in wave.progress ? wave.progress.digest : null;
/** What the ledger and the messages call the request for an export. */ const exportName = (path, version)=>`the export of ${path}${version === null ? '' : ` at version ${version}`}`;
async function dropRequests(ledger, isDropped) {
    if (!(await ledger.read()).errands.some(({ name })=>isDropped(name))) return;
    await ledger.update('Forget what no longer waits', (state)=>{
        forgetRequests(state, ({ name })=>isDropped(name));
    });
}
/** Opens the issue on which a request without a pull request is approved, or tells its issue of a new digest. */ async function askOnIssue({ forge }, request, earlier, digest) {
    if (forge === null || request.pullRequests.length > 0) return;
    const holds = request.waves.flatMap(({ progress })=>'holds' in progress ? progress.holds : []);
    const text = [
        (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(`Someone asks for ${request.name}. ${holds.join(' ')}`.trimEnd()),
        'To approve it, comment:',
        (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .fenced */ .OF)('text', [
            `/terragucci approve ${digest}`
        ])
    ].join('\n\n');
    const [issue] = request.issues;
    if (issue === undefined || await forge.isDeleted(issue)) {
        request.issues = [
            await forge.openIssue(`terragucci: approve ${request.name}`, text)
        ];
    } else if (earlier && digestOfRequest(earlier) !== digest) await forge.addComment(issue, text);
}
/** The approval is spent by now, so an issue that stays open must not stop the work. */ async function closeIssues({ forge, logger }, { issues }) {
    for (const issue of issues){
        await forge?.closeIssue(issue).catch((error)=>{
            logger.say(`Issue #${issue} could not be closed: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}`);
        });
    }
}


/***/ }),

/***/ 8443:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ rulesCommits),
/* harmony export */   Z: () => (/* binding */ supersedingCommit)
/* harmony export */ });
/* harmony import */ var _core_gate_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38551);
/* harmony import */ var _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95639);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39075);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58014);
// Which commits' rules a rollout is judged by. A change must not loosen the rules for itself, even with a forged
// ledger.




/**
 * A rollout's rules commit, then those of the pushes that joined it, and last the commit before the newest. Null stands
 * for the default rules.
 */ async function rulesCommits({ context, head, proposal }, rollout) {
    if (proposal) return [
        proposal.base
    ];
    const commits = [];
    for (const commit of [
        rollout.rules,
        ...rollout.joinedRules
    ]){
        // Anyone who can push can write the ledger, and could name a commit that nobody reviewed.
        commits.push(commit !== null && await isBehind(context.workspace.git, commit, head) ? commit : null);
    }
    // A forged ledger could name any older commit. The newest one may have loosened the rules for itself, and its parent,
    // which git alone names, cannot have.
    const parent = commits[0] === head ? null : await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(context.workspace.git, head);
    return parent === null || commits.includes(parent) ? commits : [
        ...commits,
        parent
    ];
}
/** Caches the pairs of ancestor and descendant, since each wave asks several times. */ const proven = new WeakMap();
async function isBehind(git, commit, head) {
    const known = proven.get(git) ?? new Set();
    const pair = `${commit} ${head}`;
    if (!known.has(pair) && !await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .isAncestor */ .QX)(git, commit, head)) return false;
    proven.set(git, known.add(pair));
    return true;
}
/**
 * The parent of `head`, if all the ways of approval or all the signers of `ruling` had been replaced there already. The
 * old signers approve the change that replaces them. But the ledger names the rules commit, and a forged ledger could
 * name any older commit, so from the next commit on the new ways and signers must approve too.
 */ async function supersedingCommit(context, ruling, head) {
    const { workspace, forge } = context;
    if (ruling === null || ruling === head) return null;
    const modesAt = async (commit)=>(0,_core_gate_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .modesOf */ .Uw)(await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsAt */ .z1)(workspace, commit), forge !== null);
    const old = await modesAt(ruling);
    const isReplacedAt = async (commit)=>{
        const modes = await modesAt(commit);
        // Whoever could forge the ledger could give that approval too.
        if (modes.includes('ledger')) return false;
        const kept = old.filter((mode)=>modes.includes(mode));
        if (!kept.includes('sealed')) return kept.length === 0;
        const [before, after] = [
            await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .signersAt */ .Td)(workspace, ruling),
            await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .signersAt */ .Td)(workspace, commit)
        ];
        return !before.some((signer)=>after.some((other)=>(0,_core_gate_signers_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameSigner */ .zV)(signer, other)));
    };
    const parent = await isReplacedAt(head) ? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(workspace.git, head) : null;
    return parent !== null && parent !== ruling && await isReplacedAt(parent) ? parent : null;
}


/***/ }),

/***/ 11657:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ fromEnvironment),
/* harmony export */   Ad: () => (/* binding */ reviewHint),
/* harmony export */   B3: () => (/* binding */ fromComments),
/* harmony export */   CS: () => (/* binding */ fromLedger),
/* harmony export */   Di: () => (/* binding */ usableModes),
/* harmony export */   E4: () => (/* binding */ fromSignatures),
/* harmony export */   U6: () => (/* binding */ lacksReviewRun),
/* harmony export */   Vu: () => (/* binding */ flawOfAuthor),
/* harmony export */   nj: () => (/* binding */ reviewsSoFar),
/* harmony export */   t3: () => (/* binding */ signersFor),
/* harmony export */   u1: () => (/* binding */ fromReviews),
/* harmony export */   zL: () => (/* binding */ NO_SIGNER)
/* harmony export */ });
/* harmony import */ var _core_gate_comment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31961);
/* harmony import */ var _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95639);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16957);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51831);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58014);
/* harmony import */ var _ssh_signature_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1754);
// Reads the approvals of a digest from each source that `approval` can name.







// `approval: comment`: /terragucci approve DIGEST, read back from the forge.
async function fromComments({ context: { forge }, active, proposal, digests }) {
    if (forge === null) return [];
    const found = [];
    const threads = [
        ...(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .threadsOf */ .Dm)(active.rollout),
        ...proposal ? [
            proposal.number
        ] : []
    ];
    for (const comments of (await forge.commentsOn(threads)).values()){
        for (const comment of comments){
            const digest = (0,_core_gate_comment_js__WEBPACK_IMPORTED_MODULE_0__/* .approvedDigest */ ._F)(comment.body);
            if (digest === null || !digests.includes(digest)) continue;
            const flaw = flawOfText(comment) ?? await flawOfAuthor(forge, comment);
            found.push({
                id: `comment/${comment.id}`,
                digest,
                by: comment.author,
                flaw
            });
        }
    }
    return found;
}
function flawOfText({ edited }) {
    if (edited === 'unknown') return 'nothing shows yet that the comment is unedited. Write the command alone in a new one';
    return edited ? 'the comment was edited' : null;
}
async function flawOfAuthor(forge, { author, bot }) {
    if (bot) return 'a bot wrote it';
    return await forge.canWrite(author) ? null : forge.doubtAbout(author) ?? `${author} has no write access`;
}
// `approval: pr-review`: an approving review, given after the note showed the digest for that head.
/** GitHub's page offers no approval after the merge, but its API takes one. */ const UNREVIEWED = 'The note showed this digest before the merge, so it takes a review and no comment. ' + 'A merged pull request still takes one: run gh pr review --approve NUMBER and then comment /terragucci apply';
/** Gitea takes no review once a pull request is merged, and a comment must not stand in for one that was due. */ const TOO_LATE = 'The note showed this digest before the merge, so it takes a review and no comment. ' + 'A merged pull request takes none: open one that reaches the same units, and have it reviewed before its merge';
const reviewHint = (forge)=>forge?.acceptsReviewAfterMerge === false ? TOO_LATE : UNREVIEWED;
const shownIn = ({ marker }, digests)=>marker.shown.filter(({ digest })=>digests.includes(digest));
async function fromReviews({ context: { forge }, notes, digest, digests }) {
    if (forge === null) return [];
    const found = [];
    for (const [number, note] of notes){
        const times = shownIn(note, digests).map(({ at })=>at ?? Infinity);
        if (times.length === 0) continue;
        const latest = new Map((await forge.reviews(number)).map((review)=>[
                review.author.toLowerCase(),
                review
            ]));
        for (const review of latest.values()){
            if (review.state === 'changes-requested') continue;
            const flaw = flawOf(review, note, Math.min(...times)) ?? await flawOfAuthor(forge, review);
            // One review passes each wave that the note showed, once.
            found.push({
                id: `review/${review.id}@${digest}`,
                digest,
                by: review.author,
                flaw
            });
        }
    }
    return found;
}
function flawOf({ state, commit, submittedAt }, { marker, tampered }, shownAt) {
    if (state === 'dismissed') return 'the review was dismissed';
    if (tampered) return 'someone edited the note, so what it showed cannot be told';
    if (commit === '') return 'the review is not known to follow the last push or "Update branch"';
    if (commit !== marker.head) return 'the review is of another commit than the note';
    // The forge's clock has whole seconds.
    return submittedAt < shownAt ? 'the review came before the note showed this digest' : null;
}
/**
 * The modes that can approve this wave. Where `pr-review` is the only mode, a comment stands in for a review that
 * cannot count: the preview lacked the digest, or an apply has spent the review.
 */ function usableModes(modes, query, isReusing) {
    const { notes, digest, digests, active, proposal } = query;
    const wasPreviewed = [
        ...notes.values()
    ].some((note)=>!note.tampered && shownIn(note, digests).some(({ phase })=>phase === 'plan'));
    const wasSpent = !isReusing && active.rollout.spent.some((id)=>id.startsWith('review/') && id.endsWith(digest));
    if (!modes.includes('pr-review') || wasPreviewed && !wasSpent) return modes;
    const others = modes.filter((mode)=>mode !== 'pr-review');
    return [
        ...proposal ? [
            'pr-review'
        ] : [],
        ...others.length > 0 ? others : [
            'comment'
        ]
    ];
}
// `approval: environment`: a required reviewer let a job start that was handed the digest.
/** GitHub gives these no id and no time, and promises no order. So each is named by its author, and counted. */ async function approvalsOfRun({ ci, run }) {
    const approvals = ci && run ? (await ci.deploymentReviews(run.id)).filter(({ approved })=>approved) : [];
    return approvals.map((review, index)=>{
        const nth = approvals.slice(0, index + 1).filter(({ author })=>author === review.author).length;
        return {
            ...review,
            name: `${review.author}/${nth}`
        };
    });
}
/** The deployment reviews that the run already has. They do not count for a wave that is planned after them. */ async function reviewsSoFar(context) {
    return (await approvalsOfRun(context)).map(({ name })=>name);
}
/**
 * Whether only an environment can approve a held wave, and no run is left in which its reviewers could. A run with a
 * rejection has had its answer.
 */ async function lacksReviewRun({ ci }, { approval, run }) {
    if (ci === null || approval.join() !== 'environment') return false;
    if (run === null) return true;
    const { id, attempt } = (0,_context_js__WEBPACK_IMPORTED_MODULE_4__/* .parseRunKey */ ._A)(run);
    const isFinished = await ci.runFinished(id, attempt);
    // The run was deleted.
    if (isFinished === null) return true;
    if (!isFinished || await ci.runFinished(id, attempt + 1) === false) return false;
    return (await ci.deploymentReviews(id)).every(({ approved })=>approved);
}
async function fromEnvironment({ context, active, digest, handed }) {
    const { progress } = active.wave;
    if (handed !== digest || !(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .isAtGate */ .pn)(progress) || progress.digest !== digest) return [];
    // Any attempt of the run: "Re-run failed jobs" repeats the environment's job, and not the one that planned.
    if (context.run === null || !progress.run?.startsWith(`${context.run.id}/`)) return [];
    const prefix = `environment/${progress.run}`;
    return (await approvalsOfRun(context)).filter(({ name })=>!progress.reviews.includes(name)).map(({ name, author, bot })=>({
            id: `${prefix}/${name}`,
            digest,
            by: author,
            flaw: bot ? 'it is a bot' : null
        }));
}
// `approval: sealed`: a signature in the ledger. Who approved is what the signers file says of its key.
const NO_SIGNER = `${_core_gate_signers_js__WEBPACK_IMPORTED_MODULE_1__/* .SIGNERS_FILE */ .V7} did not allow its key before this change, or no longer does`;
async function signersFor(workspace, rulesCommit, head) {
    const newest = await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .signersAt */ .Td)(workspace, head, {
        isNewest: true
    });
    return (0,_core_gate_signers_js__WEBPACK_IMPORTED_MODULE_1__/* .remainingSigners */ .eP)(await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .signersAt */ .Td)(workspace, rulesCommit ?? head), newest);
}
async function fromSignatures(query) {
    const { workspace } = query.context;
    const records = recordsOf(query);
    const signers = records.length > 0 ? await signersFor(workspace, query.rulesCommit, query.head) : [];
    const found = [];
    for (const { id, digest, by, signature } of records){
        const statement = (0,_core_gate_signers_js__WEBPACK_IMPORTED_MODULE_1__/* .statementOf */ .T8)({
            id,
            digest
        });
        const [name, ...aliases] = signature === null ? [] : await (0,_ssh_signature_js__WEBPACK_IMPORTED_MODULE_6__/* .principalsOf */ .d)(workspace, signers, statement, signature);
        const flaw = signature === null ? 'it is not signed' : `its signature is not valid, or ${NO_SIGNER}`;
        found.push(name === undefined ? {
            id,
            digest,
            by,
            flaw
        } : {
            id,
            digest,
            by: name,
            aliases,
            flaw: null
        });
    }
    return found;
}
// `approval: ledger`: whatever the ledger says, by whoever could push to it.
function recordsOf({ ledger, active: { rollout }, digests }) {
    return ledger.state.approvals.filter((it)=>digests.includes(it.digest) && (it.rollout ?? rollout.id) === rollout.id);
}
function fromLedger(query) {
    return Promise.resolve(recordsOf(query).map(({ id, digest, by })=>({
            id,
            digest,
            by,
            flaw: null
        })));
}


/***/ }),

/***/ 1754:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ sign),
/* harmony export */   d: () => (/* binding */ principalsOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95639);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87573);
// SSH signatures. ssh-keygen makes and checks them.





/** `key` is a private key's file, or a public key's whose private half is in the agent. */ async function sign({ scratch, env, signal }, key, statement) {
    const cwd = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'sign-'));
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(cwd, 'approval'), statement);
    // Its input is a pipe, so on a desktop it would ask for a passphrase through a dialog that may not be installed.
    const asking = env.SSH_ASKPASS ? env : {
        SSH_ASKPASS_REQUIRE: 'never',
        ...env
    };
    const args = [
        '-Y',
        'sign',
        '-n',
        _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_2__/* .NAMESPACE */ .CU,
        '-f',
        key,
        'approval'
    ];
    const { code, stderr } = await (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_3__/* .capture */ .Fg)('ssh-keygen', args, {
        cwd,
        env: asking,
        signal
    });
    if (code === 0) return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(cwd, 'approval.sig'), 'utf8');
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`ssh-keygen could not sign with ${key}, so nothing was approved. Name a private key, or a public key ` + `that ssh-agent holds. It said: ${stderr.trim()}`);
}
/** Every principal under which `signers` allow the signature of the statement. None where it is not valid. */ async function principalsOf({ scratch, env }, signers, statement, signature) {
    const cwd = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'verify-'));
    const keygen = (verb, ...args)=>(0,_lib_process_js__WEBPACK_IMPORTED_MODULE_3__/* .capture */ .Fg)('ssh-keygen', [
            '-Y',
            verb,
            '-f',
            'signers',
            '-s',
            'signature',
            ...args
        ], {
            cwd,
            env,
            input: statement
        });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(cwd, 'signature'), signature);
    // A signature holds its key, and a certificate its authority's. This only spares processes.
    const bytes = Buffer.from(signature.replace(/-----.*-----/g, ''), 'base64');
    const principals = new Set();
    // One line at a time: `find-principals` stops at the first that has the key, and one key is one person.
    for (const signer of signers.filter(({ key })=>bytes.includes(Buffer.from(key, 'base64')))){
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(cwd, 'signers'), (0,_core_gate_signers_js__WEBPACK_IMPORTED_MODULE_2__/* .lineOf */ .cA)(signer));
        for (const principal of (await keygen('find-principals')).stdout.split('\n').filter(Boolean)){
            if ((await keygen('verify', '-n', _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_2__/* .NAMESPACE */ .CU, '-I', principal)).code === 0) principals.add(principal);
        }
    }
    return [
        ...principals
    ];
}


/***/ }),

/***/ 51831:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N6: () => (/* binding */ leaseTermsOf),
/* harmony export */   NP: () => (/* binding */ forgeIn),
/* harmony export */   _A: () => (/* binding */ parseRunKey),
/* harmony export */   cE: () => (/* binding */ ciIn),
/* harmony export */   r7: () => (/* binding */ runKey)
/* harmony export */ });
/* harmony import */ var _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17555);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);


const NO_TOKEN = 'This needs the forge. Set GITHUB_TOKEN and GITHUB_REPOSITORY.';
function forgeIn({ forge }) {
    if (forge === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(NO_TOKEN);
    return forge;
}
function ciIn({ ci }) {
    if (ci === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(NO_TOKEN);
    return ci;
}
function leaseTermsOf({ workspace, ci, logger, run }) {
    return {
        run: run && {
            id: run.id,
            attempt: run.attempt
        },
        // The lease may come free long before the quota is reset, and it expires without this answer too.
        runFinished: (id, attempt)=>(0,_lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__.withoutWaiting)(async ()=>await ci?.runFinished(id, attempt) ?? false).catch((error)=>{
                if (error instanceof _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__.RateLimited) return false;
                throw error;
            }),
        say: logger.say,
        signal: workspace.signal
    };
}
function runKey({ run }) {
    return run && `${run.id}/${run.attempt}`;
}
/** Reads back what `runKey` wrote. */ function parseRunKey(key) {
    const [id = 0, attempt = 0] = key.split('/').map(Number);
    return {
        id,
        attempt
    };
}


/***/ })

};
