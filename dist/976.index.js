export const id = 976;
export const ids = [976,8439];
export const modules = {

/***/ 10976:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  postForkRun: () => (/* binding */ postForkRun)
});

// UNUSED EXPORTS: verdictOf

// EXTERNAL MODULE: ./lib/api/rate-limit.js
var rate_limit = __webpack_require__(17555);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/limits.js
var limits = __webpack_require__(83006);
// EXTERNAL MODULE: ./report/markdown.js
var markdown = __webpack_require__(68186);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
;// CONCATENATED MODULE: ./report/fork-note.js
// The note of a fork's pull request. It has no hidden line, so nothing that reads notes takes it for a preview.


const MARKS = {
    pending: '🟡',
    success: '✅',
    failure: '❌'
};
/** Leaves room in the comment for terragucci's own text. */ const MOST_BYTES = 55_000;
const LONGEST_LINE = 500;
const WITHHELD = {
    'planned-here': 'This commit was also planned in this repository, and keeps the status of that plan.',
    shared: 'This run sets no status, because the commit is also the head of a branch of this repository or of an earlier ' + 'pull request by someone else, where the status would count too. Push a new commit to get one.'
};
/** The note's first line, by which it is found again. */ function forkHeading(directory) {
    return `### Unverified plan from a fork${directory === '.' ? '' : `: ${(0,markdown/* code */.aY)(directory)}`}`;
}
function renderForkNote(note) {
    const { directory, pullRequest, head, runUrl, state, reason, withheld, text } = note;
    const needsSteps = withheld === 'shared' || withheld === null && state === 'failure';
    const blocks = [
        forkHeading(directory),
        `${MARKS[state]} **${reason}** It is for commit ${(0,markdown/* code */.aY)(head.slice(0, 7))}. See ${(0,markdown/* link */.nf)('its log and summary', runUrl)}.`,
        (0,markdown/* alert */.xE)('WARNING', "This comes from the fork's own run and is not verified. The author of the pull request controls that run and " + 'all that it reports, so review the code itself. Nothing here can be approved: the units are planned again after the merge.'),
        ...withheld === null ? [] : [
            WITHHELD[withheld]
        ],
        ...text ? [
            (0,markdown/* details */.zH)('What the run reported', quoted(text), true)
        ] : [],
        ...needsSteps ? maintainerSteps(pullRequest, head) : []
    ];
    return `${blocks.join('\n\n')}\n`;
}
/** Tells a maintainer how to plan a fork's commit with this repository's credentials. */ function maintainerSteps(pullRequest, head) {
    return [
        "**For a maintainer.** A fork's run has no secrets and no cloud log-in, so most units cannot be planned there. " + "Read the whole change first, workflows included, because these commands let it run with this repository's secrets and plan role:",
        (0,markdown/* fenced */.OF)('text', [
            `git fetch origin refs/pull/${pullRequest}/head`,
            `git push origin ${head}:refs/heads/fork-${pullRequest}-${head.slice(0, 7)}`
        ]),
        'Then open a pull request from that branch into the same base. Its plan sets the status of this very commit, so either pull request can merge.'
    ];
}
/**
 * Quotes untrusted text in a code block, where it cannot mention, link or show an image. Anything that a reader might
 * copy to approve is removed.
 */ function quoted(text) {
    const lines = [];
    let bytes = 0;
    for (const raw of text.trimEnd().split(/\r?\n/)){
        const line = (0,report_text/* clip */.$Q)((0,report_text/* visible */.RK)(raw).replace(/(?:\/terragucci\s|terragucci\S{0,20}\s+approve).*/i, '(command removed)')// A digest is longer than the hash of a commit.
        .replace(/[\da-f]{41,}/gi, '(hash removed)')// GitHub ends any block at 255 backticks, however many opened it.
        .replace(/(?<=``)`|<(?=!--)/g, report_text/* escapeOf */.FP), LONGEST_LINE);
        if ((bytes += Buffer.byteLength(line) + 1) > MOST_BYTES) {
            lines.push("(The rest is in the run's summary.)");
            break;
        }
        lines.push(line);
    }
    return (0,markdown/* fenced */.OF)('text', lines);
}

// EXTERNAL MODULE: ./workflow/publish/statuses.js
var statuses = __webpack_require__(47368);
// EXTERNAL MODULE: ./features/forks/result.js
var result = __webpack_require__(98439);
;// CONCATENATED MODULE: ./features/forks/post.js
// Posts the note and the status for a fork's run. It reads no checkout, and GitHub alone says what the run was for.






/** Returns a sentence for the log, which has no text of the fork's. */ function postForkRun(post) {
    // During a wait for the quota, the pull request may get a newer head and a newer result.
    return (0,rate_limit.startingOverAfterWait)(()=>postNow(post));
}
async function postNow({ forge, ci, run: id, directory, hasArtifacts }) {
    const forks = forge.forks && ci.forkRuns && {
        ...forge.forks,
        ...ci.forkRuns
    };
    if (forks === null) throw new errors/* UserError */.yo("Only GitHub can post the result of a fork's run. See docs/guides/forgejo.md.");
    const run = await forks.run(id);
    if (run === null) return "Nothing to post: the run is not one for a fork's pull request.";
    if (run.conclusion === null) return 'Nothing to post: the run has been started again.';
    const sent = hasArtifacts ? await receive(forks, run, directory) : 'unsupported';
    // After the download, so that a push has little time to come between this look-up and the writes.
    const atCommit = await forks.pullRequestsAt(run.head);
    const ofBranch = atCommit.filter(({ repository, branch })=>repository === run.repository && branch === run.branch);
    if (ofBranch.length === 0) return 'Nothing to post: the pull request is closed, or has a newer head.';
    // Pull requests of one branch into several bases each get a run, and GitHub does not say whose a run is.
    const planned = ofBranch.filter(({ number })=>typeof sent === 'string' || number === sent.pull_request);
    const received = planned.length > 0 ? sent : 'foreign';
    const context = (0,statuses/* statusName */.Er)(directory, 'plan');
    const earlier = (await forge.statuses(run.head)).filter(({ name })=>name.toLowerCase() === context.toLowerCase());
    // Opening or closing another pull request of the branch starts a run too, and anyone can do that.
    const isIdle = run.conclusion === 'skipped' || received === 'foreign';
    const lacksResult = hasArtifacts && typeof received === 'string';
    if (isIdle && earlier.length > 0 || lacksResult && earlier[0]?.state === 'success') {
        return 'Nothing to post: the run planned no open pull request, and the commit keeps its status.';
    }
    const pulls = planned.length > 0 ? planned : ofBranch;
    const isPlannedHere = !earlier.every(statuses/* isUnverified */.sU);
    const withheld = isPlannedHere ? 'planned-here' : await isShared(forks, run, pulls, atCommit) ? 'shared' : null;
    const { state, reason } = verdictOf(run.conclusion, received);
    // The status comes first, since a locked pull request refuses the note.
    if (withheld === null) {
        await forge.setStatus(run.head, {
            context,
            state,
            description: `${statuses/* UNVERIFIED */.Yg}${reason}`,
            url: run.url
        });
    }
    const text = typeof received === 'string' || state === 'pending' ? null : received.text;
    const note = {
        directory,
        head: run.head,
        runUrl: run.url,
        state,
        reason,
        withheld,
        text
    };
    for (const { number } of pulls){
        await putForkNote(forge, number, directory, renderForkNote({
            ...note,
            pullRequest: number
        }));
    }
    return `${reason} ${withheld === null ? `The status ${context} is ${state}.` : 'The note says why it sets no status.'}`;
}
async function receive(forks, run, directory) {
    const archive = await forks.artifact(run.id, (0,result.artifactName)(directory), limits/* LIMITS */.b1.forkResultBytes);
    return typeof archive === 'string' ? archive : (0,result/* readResult */.U)(archive);
}
/**
 * A status belongs to a commit, and anyone can open a pull request from someone else's commit or branch. So the status
 * is left to the author who proposed the commit first. `pulls` are those that the run may be for.
 */ async function isShared(forks, run, pulls, atCommit) {
    if (atCommit.some(({ repository })=>repository !== run.repository)) {
        // The age of a pull request does not tell, as an old one can be pushed to any commit.
        const ran = await forks.repositoriesOfRuns(run.head);
        if (ran.find((id)=>atCommit.some(({ repository })=>repository === id)) !== run.repository) return true;
    }
    const oldest = atCommit.find(({ repository })=>repository === run.repository);
    return pulls.some(({ author })=>author !== oldest?.author) || forks.isBranchTip(run.head);
}
async function putForkNote(forge, number, directory, body) {
    const comments = await forge.ownComments(number);
    const earlier = comments.find((comment)=>comment.body.split(/\r?\n/, 1)[0] === forkHeading(directory));
    await (earlier ? forge.editComment(earlier.id, body) : forge.addComment(number, body));
}
const ENDINGS = {
    cancelled: 'was cancelled',
    timed_out: 'timed out',
    skipped: 'skipped all its jobs',
    startup_failure: 'could not start'
};
const FAULTS = {
    missing: 'left no result',
    'too-large': `left a result of more than ${(0,limits/* inMegabytes */.BD)(limits/* LIMITS */.b1.forkResultBytes)}`,
    malformed: 'left a result that is not valid',
    foreign: 'left the result of another pull request'
};
/** A success takes both GitHub's word that the run succeeded and, where there are artifacts, a result that says so. */ function verdictOf(conclusion, received) {
    const said = (state, words)=>({
            state,
            reason: `The fork's own run ${words}.`
        });
    if (conclusion === 'action_required') return said('pending', "waits for a maintainer's approval");
    const ending = ENDINGS[conclusion];
    if (ending !== undefined) return said('failure', ending);
    const hasPassed = conclusion === 'success';
    if (received === 'unsupported') return hasPassed ? said('success', 'passed') : said('failure', 'failed');
    if (typeof received === 'string') return said('failure', `${hasPassed ? '' : 'failed and '}${FAULTS[received]}`);
    if (received.failed) return said('failure', 'could not plan');
    return hasPassed ? said('success', 'passed') : said('failure', 'planned, but another of its steps or jobs failed');
}


/***/ }),

/***/ 98439:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RESULT_FILE: () => (/* binding */ RESULT_FILE),
/* harmony export */   U: () => (/* binding */ readResult),
/* harmony export */   artifactName: () => (/* binding */ artifactName),
/* harmony export */   resultOf: () => (/* binding */ resultOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var fflate__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56238);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(65817);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83006);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47281);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70975);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84759);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27764);
// What a fork's run leaves for the job that posts it. The fork's author can put anything into it.








const RESULT_FILE = 'result.json';
const resultSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej({
    format: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz(1),
    /** The pull request that was planned. It can only keep the result from a pull request, and never chooses one. */ pull_request: zod__WEBPACK_IMPORTED_MODULE_6__/* .int */ .Whr().positive(),
    failed: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
    text: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().max(_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.commentCharacters)
});
/** Each working directory has an artifact of its own. A path has characters that an artifact's name may not have. */ function artifactName(directory) {
    return `terragucci-fork-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(directory).digest('hex').slice(0, 12)}`;
}
/** `outcome` is the report, or the message of what stopped the run before it had one. */ function resultOf(pullRequest, outcome) {
    const isStopped = typeof outcome === 'string';
    const text = isStopped ? outcome : (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .renderPlainText */ .Qf)({
        ...outcome,
        ahead: null,
        waves: outcome.waves.map((wave)=>({
                ...wave,
                digest: null
            }))
    });
    return {
        format: 1,
        pull_request: pullRequest,
        failed: isStopped || (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .exitCodeOf */ .F)(outcome) === 1,
        text: (0,_report_text_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(text, _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.commentCharacters)
    };
}
/** Unpacks in memory, and no more than the limit whatever size the archive declares. */ function readResult(archive) {
    const sizes = [];
    try {
        const { [RESULT_FILE]: bytes } = (0,fflate__WEBPACK_IMPORTED_MODULE_7__/* .unzipSync */ .AO)(archive, {
            filter ({ name, originalSize }) {
                if (name !== RESULT_FILE || sizes.push(originalSize) > 1) throw new Error('The archive has another file.');
                return originalSize <= _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.forkResultBytes;
            }
        });
        if (bytes === undefined) return sizes.length > 0 ? 'too-large' : 'malformed';
        return resultSchema.parse(JSON.parse((0,_lib_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeOrNull */ .X2)(bytes) ?? ''));
    } catch  {
        // The error would quote the fork's text.
        return 'malformed';
    }
}


/***/ })

};
