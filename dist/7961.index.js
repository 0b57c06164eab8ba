export const id = 7961;
export const ids = [7961];
export const modules = {

/***/ 73833:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ fromComments),
/* harmony export */   V: () => (/* binding */ flawOfAuthor)
/* harmony export */ });
/* harmony import */ var _gate_comment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65747);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96497);
// `approval: comment`: /terragucci approve DIGEST, read back from the forge.


async function fromComments({ context: { forge }, turn, proposal, digests }) {
    if (forge === null) return [];
    const found = [];
    for (const thread of new Set([
        ...(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_1__/* .threadsOf */ .Dm)(turn.rollout),
        ...proposal ? [
            proposal.number
        ] : []
    ])){
        for (const comment of (await forge.comments(thread))){
            const digest = (0,_gate_comment_js__WEBPACK_IMPORTED_MODULE_0__/* .approvedDigest */ ._F)(comment.body);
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


/***/ }),

/***/ 2485:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ fromEnvironment),
/* harmony export */   n: () => (/* binding */ reviewsSoFar)
/* harmony export */ });
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);
// `approval: environment`: a required reviewer let a job start that was handed the digest.

/** GitHub gives these no id and no time, and promises no order. So each is named by its author, and counted. */ async function approvalsOfRun({ forge, run }) {
    const approvals = forge && run ? (await forge.deploymentReviews(run.id)).filter(({ approved })=>approved) : [];
    return approvals.map((review, index)=>{
        const nth = approvals.slice(0, index + 1).filter(({ author })=>author === review.author).length;
        return {
            ...review,
            name: `${review.author}/${nth}`
        };
    });
}
/** What this run has had before a wave was planned was about something else. */ async function reviewsSoFar(context) {
    return (await approvalsOfRun(context)).map(({ name })=>name);
}
async function fromEnvironment({ context, turn, digest, handed }) {
    const { progress } = turn.wave;
    if (handed !== digest || !(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isWaiting */ .Gu)(progress) || progress.digest !== digest) return [];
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


/***/ }),

/***/ 65235:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ fromLedger),
/* harmony export */   M: () => (/* binding */ recordsOf)
/* harmony export */ });
// `approval: ledger`: whatever the ledger says, by whoever could push to it.
function recordsOf({ ledger, turn: { rollout }, digests }) {
    return ledger.state.approvals.filter((it)=>digests.includes(it.digest) && (it.rollout ?? rollout.id) === rollout.id);
}
function fromLedger(question) {
    return Promise.resolve(recordsOf(question).map(({ id, digest, by })=>({
            id,
            digest,
            by,
            flaw: null
        })));
}


/***/ }),

/***/ 55122:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ fromSignatures),
/* harmony export */   t3: () => (/* binding */ signersFor),
/* harmony export */   zL: () => (/* binding */ NO_SIGNER)
/* harmony export */ });
/* harmony import */ var _gate_signers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64857);
/* harmony import */ var _tools_ssh_signature_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3943);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(884);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65235);
// `approval: sealed`: a signature in the ledger. Who approved is what the signers file says of its key.




const NO_SIGNER = `${_gate_signers_js__WEBPACK_IMPORTED_MODULE_0__/* .SIGNERS_FILE */ .V7} did not allow its key before this change, or no longer does`;
async function signersFor(workspace, rulesCommit, head) {
    return (0,_gate_signers_js__WEBPACK_IMPORTED_MODULE_0__/* .standingSigners */ .Y1)(await (0,_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .signersAt */ .Td)(workspace, rulesCommit ?? head), await (0,_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .signersAt */ .Td)(workspace, head));
}
async function fromSignatures(question) {
    const { workspace } = question.context;
    const records = (0,_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .recordsOf */ .M)(question);
    const signers = records.length > 0 ? await signersFor(workspace, question.rulesCommit, question.head) : [];
    const found = [];
    for (const { id, digest, by, signature } of records){
        const statement = (0,_gate_signers_js__WEBPACK_IMPORTED_MODULE_0__/* .statementOf */ .T8)({
            id,
            digest
        });
        const [name, ...aliases] = signature === null ? [] : await (0,_tools_ssh_signature_js__WEBPACK_IMPORTED_MODULE_1__/* .principalsOf */ .d)(workspace, signers, statement, signature);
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


/***/ }),

/***/ 77961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ judge),
  K: () => (/* binding */ judgeRecorded)
});

// EXTERNAL MODULE: ./gate/ahead.js
var ahead = __webpack_require__(90711);
// EXTERNAL MODULE: ./gate/approvers.js
var approvers = __webpack_require__(31508);
// EXTERNAL MODULE: ./gate/decide.js
var decide = __webpack_require__(94160);
// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
// EXTERNAL MODULE: ./pipeline/approvals/ahead.js
var approvals_ahead = __webpack_require__(66201);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./estate/glob.js
var glob = __webpack_require__(70415);
// EXTERNAL MODULE: ./tools/git/history.js
var git_history = __webpack_require__(16547);
;// CONCATENATED MODULE: ./pipeline/approvals/authors.js
// Who is "self" to `prevent_self_review`: everyone who authored the rollout's changes, by every name that is known.



async function authorsOf(question) {
    const { context, ledger, turn, proposal, requesters } = question;
    if (requesters) return requesters;
    const { forge, workspace } = context;
    const { written, landed } = await commitsOf(question);
    const names = await namesIn(workspace.git, written, forge === null);
    if (forge === null) return names;
    const merged = landed.length > 0 ? await forge.mergedPullRequests(landed, ledger.applying) : [];
    const pullRequests = new Set([
        ...turn.rollout.pullRequests,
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
/** `written` leaves merge commits out, since merging is not authoring. `landed` are those on the branch itself. */ async function commitsOf({ context, turn: { rollout, roots }, proposal, head }) {
    const { git, prefix } = context.workspace;
    const list = async (...args)=>(await git.run([
            'rev-list',
            '--no-merges',
            ...args
        ])).split('\n').filter(Boolean);
    if (proposal) {
        // Also fetches the history between the two.
        await (0,git_history/* isAncestor */.QX)(git, proposal.base, head);
        return {
            written: await list(head, `^${proposal.base}`),
            landed: []
        };
    }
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
            (0,glob/* withoutName */.u_)(root.path)
        ]);
    const units = places.map((place)=>external_node_path_.posix.join(prefix, place));
    const written = [];
    const landed = [];
    for (const base of bases){
        if (await (0,git_history/* isAncestor */.QX)(git, base, head)) written.push(...await list(head, `^${base}`, '--', ...new Set(units)));
    }
    for (const tip of rollout.commits){
        // After a force push, what a lost commit changed is no longer part of the rollout.
        if (await (0,git_history/* findCommit */.fq)(git, tip) === null) continue;
        let base = null;
        for (const each of bases.filter((commit)=>commit !== tip)){
            if (await (0,git_history/* isAncestor */.QX)(git, each, tip) && (base === null || await (0,git_history/* isAncestor */.QX)(git, base, each))) base = each;
        }
        base ??= await (0,git_history/* parentOf */.gN)(git, tip);
        written.push(...await list(tip, ...base === null ? [] : [
            `^${base}`
        ]));
        landed.push(...base === null ? [
            tip
        ] : await (0,git_history/* commitsBetween */.$q)(git, base, tip));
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

// EXTERNAL MODULE: ./pipeline/approvals/comment.js
var comment = __webpack_require__(73833);
// EXTERNAL MODULE: ./pipeline/approvals/environment.js
var environment = __webpack_require__(2485);
// EXTERNAL MODULE: ./pipeline/approvals/ledger.js
var ledger = __webpack_require__(65235);
;// CONCATENATED MODULE: ./pipeline/approvals/pr-review.js
// `approval: pr-review`: an approving review, given after the note showed the digest for that head.

/** GitHub's page offers no approval after the merge, but its API takes one. */ const UNREVIEWED = 'The note showed this digest before the merge, so it takes a review and no comment. ' + 'A merged pull request still takes one: run gh pr review --approve NUMBER and then comment /terragucci apply';
/** Gitea takes no review once a pull request is merged, and a comment must not stand in for one that was due. */ const TOO_LATE = 'The note showed this digest before the merge, so it takes a review and no comment. ' + 'A merged pull request takes none: open one that reaches the same units, and have it reviewed before its merge';
const unreviewed = (forge)=>forge?.kind === 'gitea' ? TOO_LATE : UNREVIEWED;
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
            const flaw = flawOf(review, note, Math.min(...times)) ?? await (0,comment/* flawOfAuthor */.V)(forge, review);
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
    if (commit !== marker.head) return 'the review is of another commit than the note';
    // The forge's clock has whole seconds.
    return submittedAt < shownAt ? 'the review came before the note showed this digest' : null;
}
/**
 * The ways that are open for this wave. Where reviews are the only mode, a comment stands in for those that nobody
 * could give before the merge: the preview lacked the digest, or an apply has spent them.
 */ function waysFor(modes, question, isReusing) {
    const { notes, digest, digests, turn, proposal } = question;
    const wasPreviewed = [
        ...notes.values()
    ].some((note)=>!note.tampered && shownIn(note, digests).some(({ phase })=>phase === 'plan'));
    const wasSpent = !isReusing && turn.rollout.spent.some((id)=>id.startsWith('review/') && id.endsWith(digest));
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

// EXTERNAL MODULE: ./pipeline/approvals/sealed.js
var sealed = __webpack_require__(55122);
// EXTERNAL MODULE: ./pipeline/notes/marker.js
var marker = __webpack_require__(83275);
// EXTERNAL MODULE: ./pipeline/rules.js
var pipeline_rules = __webpack_require__(884);
// EXTERNAL MODULE: ./pipeline/rollout/rules-commits.js
var rules_commits = __webpack_require__(70697);
// EXTERNAL MODULE: ./pipeline/rollout/superseded.js
var superseded = __webpack_require__(11925);
;// CONCATENATED MODULE: ./pipeline/rollout/judge.js















/** In this order, so that a signed record counts as its signer's and not also as the ledger's. */ const SOURCES = [
    [
        'comment',
        comment/* fromComments */.B
    ],
    [
        'pr-review',
        fromReviews
    ],
    [
        'environment',
        environment/* fromEnvironment */.A
    ],
    [
        'sealed',
        sealed/* fromSignatures */.E4
    ],
    [
        'ledger',
        ledger/* fromLedger */.C
    ]
];
/** Asks the gate, with the approvals as their sources have them now. Those in `reusing` count although spent. */ async function judge(reading, turn, wave, { reusing = [] } = {}) {
    const commits = await (0,rules_commits/* rulesCommits */.Y)(reading, turn.rollout);
    const first = await judgeUnder(commits, reading, turn, wave, reusing);
    if (first.verdict.kind !== 'approved' || reading.proposal) return first;
    const newer = await (0,superseded/* supersedingCommit */.Z)(reading.context, commits[0] ?? null, reading.head);
    if (newer === null) return first;
    // Its gate may be looser. Only its ways and signers are asked for.
    const why = `The ways of approval or the signers were replaced since this rollout began, so those of ${newer.slice(0, 7)} must approve too.`;
    const second = await judgeUnder([
        newer
    ], reading, turn, {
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
async function judgeUnder(commits, reading, turn, wave, reusing) {
    const { context, ledger } = reading;
    const rules = await (0,pipeline_rules/* rulesFor */.NP)(context, commits, turn.rollout.rewritten);
    if (!(0,decide/* needsApproval */.v)(wave, rules)) return {
        verdict: {
            kind: 'free'
        },
        approval: [],
        missing: []
    };
    const question = await questionOf(reading, turn, wave.digest, rules, commits[0] ?? null);
    const isReusing = reusing.length > 0 && reusing.every((id)=>id.startsWith('review/'));
    const ways = waysFor(rules.approval, question, isReusing);
    const modes = [
        ...rules.approval,
        ...ways
    ];
    const approvals = [];
    const flaws = new Map();
    for (const [mode, source] of SOURCES){
        for (const { flaw, ...found } of modes.includes(mode) ? await source(question) : []){
            // An approval over several waves is spent once for each.
            const id = found.digest === wave.digest ? found.id : `${found.id}@${wave.digest}`;
            if (approvals.some((approval)=>approval.id === id)) continue;
            // After a force push, a pull request and its comments can come to a second rollout.
            const isSpent = !reusing.includes(id) && (turn.rollout.spent.includes(id) || await ledger.recalls(id));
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
    const barsSelf = approvals.length > 0 && (0,approvers/* demandsOf */.wu)(wave.changing, rules).some((it)=>it.prevent_self_review);
    const authors = barsSelf ? await authorsOf(question) : [];
    const verdict = (0,decide/* decide */.L)(wave, {
        ...rules,
        approval: modes
    }, {
        approvals,
        authors
    });
    const hint = ways.join() === 'pr-review' && !reading.proposal ? [
        unreviewed(context.forge)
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
/** The same for a wave as the ledger recorded it. That is enough to wake a rollout, but never to apply. */ async function judgeRecorded(reading, turn) {
    const { progress } = turn.wave;
    if (!(0,state/* isWaiting */.Gu)(progress)) return null;
    const changing = turn.roots.map(({ path, destroy, counts })=>{
        return {
            path,
            destroys: destroy !== null || counts === null || counts.delete + counts.replace > 0
        };
    });
    const { digest, holds, sharing } = progress;
    return judge(reading, turn, {
        digest,
        changing,
        holds
    }, {
        reusing: sharing?.approvals
    });
}
async function questionOf(reading, turn, digest, { approval, approveAhead }, rulesCommit) {
    const { context, ledger, proposal } = reading;
    const { forge, workspace } = context;
    // `terragucci approve` writes without the lease.
    if (approval.includes('ledger') || approval.includes('sealed')) await ledger.read();
    const notes = new Map();
    if (forge && (approveAhead || approval.includes('pr-review'))) {
        for (const number of proposal ? [
            proposal.number
        ] : turn.rollout.pullRequests){
            const note = await (0,marker/* findNote */.GZ)(forge, number, workspace.prefix);
            if (note) notes.set(number, note);
        }
    }
    const lists = approveAhead ? [
        ...[
            ...notes.values()
        ].map(({ marker })=>marker.ahead),
        ...ledger.state.approvals.map(({ waves })=>waves),
        ...await (0,approvals_ahead/* offersIn */.b)(workspace)
    ] : [];
    return {
        ...reading,
        turn,
        digest,
        digests: (0,ahead/* digestsOver */.W)(digest, lists),
        rulesCommit,
        notes
    };
}


/***/ }),

/***/ 70697:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ rulesCommits)
/* harmony export */ });
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16547);

/** A rollout's rules commit, and then those of the pushes that joined it. Null stands for the default rules. */ async function rulesCommits({ context, head, proposal }, rollout) {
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
    return commits;
}
/** Each wave asks several times, and a commit that is an ancestor of another stays one. */ const proven = new WeakMap();
async function isBehind(git, commit, head) {
    const known = proven.get(git) ?? new Set();
    const pair = `${commit} ${head}`;
    if (!known.has(pair) && !await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, commit, head)) return false;
    proven.set(git, known.add(pair));
    return true;
}


/***/ }),

/***/ 11925:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ supersedingCommit)
/* harmony export */ });
/* harmony import */ var _gate_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35293);
/* harmony import */ var _gate_signers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64857);
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16547);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(884);
// Where a change replaces all ways of approval or all signers, the old ones approve it. But the ledger names the rules
// commit, and a forged one could name any from before such a change, as the first commit of the repository is.




/**
 * The parent of `head`, if the ways or the signers of `ruling` had all been replaced there already. That comes from
 * git alone, and its ways and signers must then approve too.
 */ async function supersedingCommit(context, ruling, head) {
    const { workspace, forge } = context;
    if (ruling === null || ruling === head) return null;
    const modesAt = async (commit)=>(0,_gate_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .modesOf */ .Uw)(await (0,_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsAt */ .z1)(workspace, commit), forge !== null);
    const old = await modesAt(ruling);
    const isReplacedAt = async (commit)=>{
        const modes = await modesAt(commit);
        // Whoever could forge the ledger could give that approval too.
        if (modes.includes('ledger')) return false;
        const kept = old.filter((mode)=>modes.includes(mode));
        if (!kept.includes('sealed')) return kept.length === 0;
        const [before, after] = [
            await (0,_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .signersAt */ .Td)(workspace, ruling),
            await (0,_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .signersAt */ .Td)(workspace, commit)
        ];
        return !before.some((signer)=>after.some((other)=>(0,_gate_signers_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameSigner */ .zV)(signer, other)));
    };
    const parent = await isReplacedAt(head) ? await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(workspace.git, head) : null;
    return parent !== null && parent !== ruling && await isReplacedAt(parent) ? parent : null;
}


/***/ }),

/***/ 3943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ sign),
/* harmony export */   d: () => (/* binding */ principalsOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78645);
/* harmony import */ var _gate_signers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64857);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42389);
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
        _gate_signers_js__WEBPACK_IMPORTED_MODULE_2__/* .NAMESPACE */ .CU,
        '-f',
        key,
        'approval'
    ];
    const { code, stderr } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .capture */ .F)('ssh-keygen', args, {
        cwd,
        env: asking,
        signal
    });
    if (code === 0) return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(cwd, 'approval.sig'), 'utf8');
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_(`ssh-keygen could not sign with ${key}, so nothing was approved. Name a private key, or a public key ` + `that ssh-agent holds. It said: ${stderr.trim()}`);
}
/** Every principal under which `signers` allow the signature of the statement. None where it is not valid. */ async function principalsOf({ scratch, env }, signers, statement, signature) {
    const cwd = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'verify-'));
    const keygen = (verb, ...args)=>(0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .capture */ .F)('ssh-keygen', [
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
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(cwd, 'signers'), (0,_gate_signers_js__WEBPACK_IMPORTED_MODULE_2__/* .lineOf */ .cA)(signer));
        for (const principal of (await keygen('find-principals')).stdout.split('\n').filter(Boolean)){
            if ((await keygen('verify', '-n', _gate_signers_js__WEBPACK_IMPORTED_MODULE_2__/* .NAMESPACE */ .CU, '-I', principal)).code === 0) principals.add(principal);
        }
    }
    return [
        ...principals
    ];
}


/***/ })

};
