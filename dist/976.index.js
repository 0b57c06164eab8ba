export const id = 976;
export const ids = [976,8439,7555];
export const modules = {

/***/ 10976:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ postForkJob),
  postForkRun: () => (/* binding */ postForkRun)
});

// EXTERNAL MODULE: ./forge/forge.js
var forge_forge = __webpack_require__(5179);
// EXTERNAL MODULE: ./lib/api/rate-limit.js
var rate_limit = __webpack_require__(17555);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/limits.js
var limits = __webpack_require__(83006);
// EXTERNAL MODULE: ./lib/threads.js
var threads = __webpack_require__(96545);
// EXTERNAL MODULE: ./lib/ci-terms.js
var ci_terms = __webpack_require__(47732);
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
        (0,markdown/* alert */.xE)('WARNING', `This comes from the fork's own run and is not verified. The author of the ${(0,threads/* pullNoun */.Cp)()} controls that run and ` + 'all that it reports, so review the code itself. Nothing here can be approved: the units are planned again after the merge.'),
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
        "**For a maintainer.** A fork's run has no secrets and no cloud log-in, so most units cannot be planned there. " + `Read the whole change first, ${ci_terms/* ciTerms */.wl.workflow}s included, because these commands let it run with this repository's secrets and plan role:`,
        (0,markdown/* fenced */.OF)('text', [
            `git fetch origin ${(0,threads/* headRefOf */.DN)(pullRequest)}`,
            `git push origin ${head}:refs/heads/fork-${pullRequest}-${head.slice(0, 7)}`
        ]),
        `Then open a ${(0,threads/* pullNoun */.Cp)()} from that branch into the same base. ${ci_terms/* ciTerms */.wl.afterForkCopy}`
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
            lines.push("(The run's log has the whole plan.)");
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
    const artifact = (0,result.artifactName)(directory);
    const archive = hasArtifacts ? await forks.artifact(run.id, artifact, limits/* LIMITS */.b1.forkResultBytes) : 'unsupported';
    const sent = typeof archive === 'string' ? archive : (0,result/* readResult */.U)(archive);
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
        const isNote = (body)=>isForkNote(body, directory);
        await (0,forge_forge/* putComment */.j)(forge, number, renderForkNote({
            ...note,
            pullRequest: number
        }), isNote);
    }
    return `${reason} ${withheld === null ? `The status ${context} is ${state}.` : 'The note says why it sets no status.'}`;
}
/** Posts the note alone, once for each job. Returns a sentence for the log, which has no text of the fork's. */ async function postForkJob(forge, { number, head }, job, directory) {
    const note = (await forge.ownComments(number)).find(({ body })=>isForkNote(body, directory));
    // Writing the note may start this very job again.
    if (note?.body.includes(`(${job.url})`)) return `The note on ${(0,threads/* threadName */.CB)(number)} is up to date.`;
    const file = await job.result((0,result.artifactName)(directory), limits/* LIMITS */.b1.forkResultBytes);
    const sent = typeof file === 'string' ? file : (0,result/* parseResult */.F)(file);
    const received = typeof sent === 'string' || sent.pull_request === number ? sent : 'foreign';
    const { state, reason } = verdictOf(job.conclusion, received);
    const text = typeof received === 'string' ? null : received.text;
    const body = renderForkNote({
        directory,
        pullRequest: number,
        head,
        runUrl: job.url,
        state,
        reason,
        withheld: null,
        text
    });
    await (note ? forge.editComment(note.id, body) : forge.addComment(number, body));
    return `${reason} The note on ${(0,threads/* threadName */.CB)(number)} says so.`;
}
const isForkNote = (body, directory)=>body.split(/\r?\n/, 1)[0] === forkHeading(directory);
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
    // The reason never has text of the fork's.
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
/* harmony export */   F: () => (/* binding */ parseResult),
/* harmony export */   RESULT_FILE: () => (/* binding */ RESULT_FILE),
/* harmony export */   U: () => (/* binding */ readResult),
/* harmony export */   artifactName: () => (/* binding */ artifactName),
/* harmony export */   resultOf: () => (/* binding */ resultOf)
/* harmony export */ });
/* harmony import */ var fflate__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56238);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97765);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _lib_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17738);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83006);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47281);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70975);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99021);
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
    return `terragucci-fork-${(0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .s)(directory).slice(0, 12)}`;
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
        return parseResult(bytes);
    } catch  {
        // The error would quote the fork's text.
        return 'malformed';
    }
}
function parseResult(bytes) {
    return (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .orUndefined */ .y0)(()=>resultSchema.parse(JSON.parse((0,_lib_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeOrNull */ .X2)(bytes) ?? ''))) ?? 'malformed';
}


/***/ }),

/***/ 5179:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ putComment)
/* harmony export */ });
// The code host: all that terragucci asks of GitHub, GitLab, Gitea or Forgejo about a repository.
//
// To add a forge:
// 1. Implement `Forge` in a new folder, as github/, gitea/ and gitlab/ do: a file for each part of the interface, and a
//    file named after the folder that assembles them. Its API client goes into ../lib/api. `oneByOne` in batched.ts
//    supplies `BatchCalls`.
// 2. Implement `Ci` of ../ci/ci.ts, which lists the further steps for a CI system other than Actions.
// 3. Add a `Site.kind` in ../ci/site.ts, recognize its server there, and construct it in `connect` of
//    ../entry/connect.ts. In that file, `tokenOf` picks its token, and `gitCredentials` signs git in with it.
// 4. If it has other words, refs or page addresses for pull requests, add them to ../lib/threads.ts.
// 5. For `init`, add its name in ../ci/workflows/spec.ts: to `FORGES` if it runs Actions, or else to `ForgeName`.
//    Then have `forgeOf` and `automationOf` in ../ci/automation.ts choose it.
// 6. For `doctor`, implement an interface of settings.ts. If the forge runs Actions, that is `Settings` with a new
//    `kind`, which ../features/doctor/forge.ts constructs. Otherwise it is `Inspector`, which inspector.ts chooses.
// 7. Call `keepsTheContract` with a server of that forge, as test/forge/gitlab/contract.test.js does.
//
// A thread is a pull request or an issue, as one number: see ../lib/threads.ts. Times are in milliseconds, by the
// forge's clock. A call that fails throws a `UserError`, which is a `MissingPermission` if the token may not make it.
/** Writes over our comment on the thread whose text `isSame` knows, or else adds one. */ async function putComment(forge, thread, body, isSame) {
    const earlier = (await forge.ownComments(thread)).find((comment)=>isSame(comment.body));
    await (earlier ? forge.editComment(earlier.id, body) : forge.addComment(thread, body));
}


/***/ }),

/***/ 17555:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RateLimited: () => (/* binding */ RateLimited),
/* harmony export */   startingOverAfterWait: () => (/* binding */ startingOverAfterWait),
/* harmony export */   waitOutRateLimits: () => (/* binding */ waitOutRateLimits),
/* harmony export */   withoutWaiting: () => (/* binding */ withoutWaiting)
/* harmony export */ });
/* harmony import */ var node_async_hooks__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16698);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97765);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
// Waiting out the forge's rate limits. Octokit's throttling plugin is not used, as a cancel cannot end its waits.




/** The forge refused a call for a rate limit, and the run does not wait, or waits no longer. */ class RateLimited extends _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo {
    /** The same error, with what could not be done in front. */ about(action) {
        if (!this.message.startsWith('Could not ')) this.message = `Could not ${action}: ${this.message}`;
        return this;
    }
}
/** The call was refused and the wait is over, but what was read before it may have changed. */ class StartOver extends RateLimited {
}
/** GitHub's quotas are reset every hour. */ const LONGEST_WAIT_SECONDS = 3900;
const LONGEST_UNCANCELLABLE_SECONDS = 60;
const MOST_SECONDS_IN_ALL = 3 * 3600;
/** Where the forge names no time, the waits double from a minute. Six of them outlast an hour. */ const MOST_WAITS_IN_A_ROW = 6;
const scope = new node_async_hooks__WEBPACK_IMPORTED_MODULE_0__.AsyncLocalStorage();
/**
 * For reads that must still hold when `work` ends: those that a decision rests on, or that an edit is made from.
 * After a wait, all of `work` runs again, and not only the call that was refused. It must be safe to repeat.
 */ async function startingOverAfterWait(work) {
    if (scope.getStore() !== undefined) return work();
    for(;;){
        try {
            return await scope.run('start-over', work);
        } catch (error) {
            if (!(error instanceof StartOver)) throw error;
        }
    }
}
/** For an answer that is not worth a wait. A call in `work` that meets a limit throws `RateLimited` at once. */ function withoutWaiting(work) {
    return scope.run('no-wait', work);
}
const replySchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    headers: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()),
    data: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        message: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        errors: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
            type: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
            message: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional()
        })).optional()
    }).catch({})
});
const LIMIT_WORDS = /rate.limit|abuse detection|submitted too quickly/i;
/** The limit that a reply tells of. GraphQL tells of one with status 200, also beside the fields that succeeded. */ function limitIn(reply) {
    const { status, headers, data } = replySchema.safeParse(reply).data ?? {};
    if (status === undefined || !headers || !data || ![
        200,
        403,
        422,
        429
    ].includes(status)) return null;
    const texts = [
        status === 200 ? '' : data.message,
        ...(data.errors ?? []).flatMap((each)=>[
                each.type,
                each.message
            ])
    ];
    const detail = texts.join(' ');
    // The last request of a quota also has none remaining, and may be refused for a missing permission.
    if (status !== 429 && !LIMIT_WORDS.test(detail)) return null;
    const now = Date.parse(String(headers.date)) || Date.now();
    const retryAfter = String(headers['retry-after']);
    const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - now) / 1000;
    // A GraphQL query is also refused where some points remain, but fewer than it costs.
    const isSpent = headers['x-ratelimit-remaining'] === '0' || /API rate limit (already )?exceeded/i.test(detail);
    // Both times are in whole seconds.
    const untilReset = isSpent ? Number(headers['x-ratelimit-reset']) - now / 1000 + 1 : NaN;
    const known = [
        asked,
        untilReset
    ].filter((each)=>each > 0);
    const api = headers['x-ratelimit-resource'] === 'graphql' ? 'GraphQL' : 'REST';
    return {
        seconds: known.length > 0 ? Math.ceil(Math.max(...known)) : null,
        now,
        name: isSpent ? `the rate limit of the ${api} API` : 'a rate limit on bursts of requests'
    };
}
/** Has each call that meets a rate limit wait until the limit ends. `secondMs` is the length of a second. */ function waitOutRateLimits(client, { signal, say }, secondMs) {
    const longest = signal ? LONGEST_WAIT_SECONDS : LONGEST_UNCANCELLABLE_SECONDS;
    let secondsInAll = 0;
    let waiting;
    /** How often each call was refused in a row. It is kept outside the call, so that it lasts when the work starts over. */ const refusals = new Map();
    async function waitFor(limit, call) {
        const earlier = refusals.get(call) ?? 0;
        const seconds = limit.seconds ?? 60 * 2 ** Math.min(earlier, MOST_WAITS_IN_A_ROW - 1);
        const end = new Date(limit.now + seconds * 1000).toISOString().replace(/\.\d+/, '');
        const reached = `the token has reached ${limit.name}`;
        const isTooLong = seconds > longest || secondsInAll + seconds > MOST_SECONDS_IN_ALL || earlier >= MOST_WAITS_IN_A_ROW;
        // Calls that are refused at the same time share one wait, which counts once.
        const isFirst = waiting === undefined;
        if (isFirst && isTooLong || scope.getStore() === 'no-wait') throw new RateLimited(`${reached}. Run again after ${end}.`);
        if (isFirst && !signal?.aborted) {
            const length = seconds < 120 ? `${seconds} s` : `${Math.ceil(seconds / 60)} minutes`;
            say?.(`The token has reached ${limit.name}. Waiting ${length}, until ${end}.`);
            secondsInAll += seconds;
            refusals.set(call, earlier + 1);
            waiting = (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(seconds * secondMs, undefined, {
                signal
            }).catch(()=>undefined).finally(()=>waiting = undefined);
        }
        await waiting;
        if (signal?.aborted) throw new RateLimited(`${reached} until ${end}, and the run was cancelled.`);
    }
    client.hook.wrap('request', async (request, options)=>{
        const call = `${options.method} ${options.url} ${typeof options.query === 'string' ? options.query.slice(0, 24) : ''}`;
        for(;;){
            let limit;
            try {
                const response = await request(options);
                limit = options.url.endsWith('/graphql') ? limitIn(response) : null;
                if (limit === null) {
                    refusals.delete(call);
                    return response;
                }
            } catch (error) {
                limit = limitIn(error.response);
                if (limit === null) throw error;
            }
            await waitFor(limit, call);
            if (scope.getStore() === 'start-over') throw new StartOver('a rate limit interrupted the call.');
        }
    });
}


/***/ }),

/***/ 47368:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EN: () => (/* binding */ planStatuses),
/* harmony export */   Er: () => (/* binding */ statusName),
/* harmony export */   Lx: () => (/* binding */ setStatus),
/* harmony export */   Uc: () => (/* binding */ StatusOutbox),
/* harmony export */   Yg: () => (/* binding */ UNVERIFIED),
/* harmony export */   sU: () => (/* binding */ isUnverified)
/* harmony export */ });
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);
// Names, reads and sets commit statuses.


/** Each working directory of a repository has statuses of its own. */ function statusName(prefix, kind) {
    return prefix === '.' ? `terragucci/${kind}` : `terragucci/${kind} (${prefix})`;
}
/** Opens the description of a status that only repeats what a fork's own run reported. */ const UNVERIFIED = 'Unverified: ';
const isUnverified = ({ description })=>description.startsWith(UNVERIFIED);
/**
 * The plan statuses that this repository's own runs have set on a commit, newest first. A fork's statuses prove
 * nothing.
 */ async function planStatuses(forge, commit, prefix) {
    const all = await forge.statuses(commit);
    return all.filter((status)=>status.name === statusName(prefix, 'plan') && !isUnverified(status));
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
const DESCRIPTIONS = {
    pending: 'The rollout has not ended.',
    success: 'Nothing is left to apply.',
    failure: 'The rollout stopped. The summary of its run says why.'
};
/**
 * Sets the commit statuses of rollouts. A status that the forge refuses goes into the ledger, for a later run to send.
 */ class StatusOutbox {
    context;
    /** By commit. Null where nothing is left to send. */ outcomes = new Map();
    constructor(context){
        this.context = context;
    }
    async send(commit, status) {
        this.outcomes.set(commit, {
            commit,
            state: status.state,
            at: new Date().toISOString()
        });
        await setStatus(this.context, commit, 'rollout', status);
        this.outcomes.set(commit, null);
    }
    /** Sends what earlier runs left. It comes before the run's own statuses, which are newer. */ async resend({ unsentStatuses }, warn) {
        for (const unsent of this.context.forge ? unsentStatuses : []){
            const { commit, state } = unsent;
            await this.send(commit, {
                state,
                description: DESCRIPTIONS[state]
            }).catch((error)=>{
                this.outcomes.set(commit, (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isGivenUp */ .hF)(unsent) ? null : unsent);
                warn(`An earlier run's status is still not on the forge: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
            });
        }
    }
    record(state) {
        const untouched = state.unsentStatuses.filter(({ commit })=>!this.outcomes.has(commit));
        state.unsentStatuses = [
            ...untouched,
            ...[
                ...this.outcomes.values()
            ].filter((unsent)=>unsent !== null)
        ];
    }
}


/***/ })

};
