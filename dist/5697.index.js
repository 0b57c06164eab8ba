export const id = 5697;
export const ids = [5697,8741,8156,7555];
export const modules = {

/***/ 68741:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ REPLAN),
/* harmony export */   s: () => (/* binding */ STARTED_FOR)
/* harmony export */ });
// The CI host: all that terragucci asks of the system that runs it. The code host is ../forge/forge.ts.
//
// To add a CI system:
// 1. `Ci` is its API. Implement it in a new folder, as github/ and gitea/ do, and return it beside the forge.
// 2. `CiJob` is what its runner gives a job, which takes no token. Return it from `ciJobOf` in job.ts.
// 3. Turn what started the job into an `Event`, as event.ts does for Actions, and call the features from a new folder
//    of ../entry. That folder also reads the job's inputs and sets its outputs, as ../entry/actions does.
// 4. For `init`, write its pipeline in workflows/.
/** The workflow's input that holds the `Purpose`. */ const STARTED_FOR = 'started-for';
/** The workflow's input that names the pull request to plan again, on a host that cannot repeat a run. */ const REPLAN = 'replan';


/***/ }),

/***/ 60633:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ oneByOne),
/* harmony export */   p: () => (/* binding */ eachOf)
/* harmony export */ });
/* harmony import */ var _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17555);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);
// The calls about many threads, for a forge that can only ask about one thread at a time.


async function eachOf(numbers, read) {
    const found = new Map();
    for (const number of new Set(numbers))found.set(number, await read(number));
    return found;
}
function oneByOne(forge) {
    const ownCommentsOn = (threads)=>eachOf(threads, (thread)=>forge.ownComments(thread));
    return {
        commentsOn: (threads)=>eachOf(threads, (thread)=>forge.comments(thread)),
        ownCommentsOn,
        ownCommentsOnOpen: async (branch)=>ownCommentsOn((await forge.openPullRequests(branch)).map(({ number })=>number)),
        pullRequestStates: (numbers)=>eachOf(numbers, (number)=>forge.pullRequest(number)),
        async editComments (edits) {
            const refused = new Map();
            for (const { id, body } of edits){
                await forge.editComment(id, body).catch((error)=>{
                    if (error instanceof _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__.RateLimited) throw error;
                    refused.set(id, (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
                });
            }
            return refused;
        }
    };
}


/***/ }),

/***/ 15697:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gitea: () => (/* binding */ gitea_gitea)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(65817);
// EXTERNAL MODULE: ./lib/api/client.js
var client = __webpack_require__(38156);
// EXTERNAL MODULE: ./lib/api/gitea.js
var gitea = __webpack_require__(53245);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./ci/ci.js
var ci = __webpack_require__(68741);
;// CONCATENATED MODULE: ./ci/gitea/runs.js






const READ = 'read:repository';
/** The Actions of Gitea or Forgejo. */ function giteaActions(api) {
    return {
        runFinished: runFinished.bind(null, api),
        hasActiveRun: hasActiveRun.bind(null, api),
        workflowFile: workflowFile.bind(null, api),
        dispatch: dispatch.bind(null, api),
        planAgain: planAgain.bind(null, api),
        workflowFolders: [
            '.forgejo/workflows',
            '.gitea/workflows',
            '.github/workflows'
        ],
        // These hosts lack the rest. None of the answers lets anything apply.
        planRun: ()=>Promise.resolve(null),
        rerun: ()=>Promise.reject(new errors/* UserError */.yo('Forgejo and Gitea repeat a run only from its page.')),
        deploymentReviews: ()=>Promise.resolve([]),
        artifactOrigin: ()=>Promise.resolve(null),
        forkRuns: null
    };
}
/** Gitea names the workflow as `FILE@REF` in `path`, and Forgejo as `FILE` in `workflow_id`. */ const run = schemas/* union */.KCZ([
    schemas/* object */.Ikc({
        status: schemas/* string */.YjP(),
        path: schemas/* string */.YjP()
    }),
    schemas/* object */.Ikc({
        status: schemas/* string */.YjP(),
        workflow_id: schemas/* string */.YjP()
    }).transform((it)=>({
            ...it,
            path: it.workflow_id
        }))
]);
/** Gitea's word, and Forgejo's. */ const ENDED = [
    'completed',
    'success',
    'failure',
    'cancelled',
    'skipped'
];
/** Earlier attempts are not kept, so a run that was started again counts as going on. */ function runFinished(api, id) {
    return (0,gitea/* tryTo */.dX)(`look up workflow run ${id}`, READ, ()=>(0,gitea/* get */.Jt)(api, `actions/runs/${id}`, run).then(({ status })=>ENDED.includes(status), (0,client.onStatus)([
            403,
            404
        ], null)));
}
function workflowFile(api, ownRun) {
    return (0,gitea/* tryTo */.dX)(`look up workflow run ${ownRun}`, READ, async ()=>external_node_path_.posix.basename((await (0,gitea/* get */.Jt)(api, `actions/runs/${ownRun}`, run)).path.replace(/@refs\/.*/, '')));
}
function hasActiveRun(api, branch, ownRun) {
    return (0,gitea/* tryTo */.dX)(`list the workflow runs of ${branch}`, READ, async ()=>isRunning(api, await workflowFile(api, ownRun), branch, [
            'push',
            'workflow_dispatch',
            'issue_comment'
        ]));
}
/** Not repeated after a lost reply: Gitea would cancel the first run for the second. */ async function dispatch(api, branch, ownRun, inputs = {}) {
    await (0,gitea/* tryTo */.dX)(`start the workflow on ${branch}`, 'write:repository', async ()=>{
        const file = await workflowFile(api, ownRun);
        if (await isRunning(api, file, branch, [
            'workflow_dispatch'
        ])) {
            throw new errors/* UserError */.yo(`A manual run on ${branch} is going on, which a second one could cancel.`);
        }
        const address = `actions/workflows/${encodeURIComponent(file)}/dispatches`;
        await (0,gitea/* send */.tN)(api, 'POST', address, {
            ref: `refs/heads/${branch}`,
            inputs
        }, {
            retries: 0
        });
    });
}
function planAgain(api, { number, headBranch }, ownRun) {
    return dispatch(api, headBranch, ownRun, {
        [ci/* REPLAN */.P]: String(number)
    }).then(()=>({
            kind: 'started',
            input: ci/* REPLAN */.P
        }), (error)=>({
            kind: 'not-started',
            why: (0,errors/* messageOf */.bD)(error)
        }));
}
const task = schemas/* object */.Ikc({
    workflow_id: schemas/* string */.YjP(),
    event: schemas/* string */.YjP(),
    head_branch: schemas/* string */.YjP(),
    status: schemas/* string */.YjP()
});
/** Among the newest jobs. A job's token may not list the runs. */ async function isRunning(api, file, branch, events) {
    const newest = await (0,gitea/* get */.Jt)(api, 'actions/tasks', schemas/* object */.Ikc({
        workflow_runs: schemas/* array */.YOg(task)
    }), {
        limit: 100,
        page: 1
    });
    return newest.workflow_runs.some(({ workflow_id: workflow, event, head_branch: head, status })=>workflow === file && events.includes(event) && head === branch && status === 'running');
}

// EXTERNAL MODULE: ./forge/batched.js
var batched = __webpack_require__(60633);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./ci/site.js
var site = __webpack_require__(91206);
;// CONCATENATED MODULE: ./forge/gitea/accounts.js




/** Stands for every deleted account. */ const GHOST = {
    id: -1,
    login: 'Ghost'
};
const account = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    login: schemas/* string */.YjP()
});
/** What was migrated from another forge belongs to whoever migrated it, and names its real author apart. */ const posted = schemas/* object */.Ikc({
    user: account.nullish(),
    original_author: schemas/* string */.YjP().nullish()
});
const posterOf = ({ user, original_author: foreign })=>user && !foreign ? user : GHOST;
function authorOf(post) {
    const { id, login } = posterOf(post);
    return {
        author: login,
        bot: id === site/* ACTIONS_ID */.Al
    };
}
const ownAccounts = new WeakMap();
/** The token's own account. */ async function ownAccount(api) {
    const self = ownAccounts.get(api) ?? await (0,gitea/* tryTo */.dX)("look up the token's account", 'read:user', ()=>(0,gitea/* get */.Jt)(api, '/user', account));
    ownAccounts.set(api, self);
    return self;
}
const created = schemas/* object */.Ikc({
    action: schemas/* literal */.euz('created'),
    comment: schemas/* object */.Ikc({
        id: schemas/* int */.Whr(),
        body: schemas/* string */.YjP(),
        user: account
    }),
    sender: account.nullish(),
    /** The permissions are the sender's. */ repository: schemas/* object */.Ikc({
        permissions: schemas/* object */.Ikc({
            push: schemas/* boolean */.zMY()
        }).nullish()
    }).nullish()
});
async function readTriggerComment(eventFile) {
    const { data } = created.safeParse(JSON.parse(await (0,promises_.readFile)(eventFile, 'utf8')));
    if (!data) return undefined;
    const { id, body, user } = data.comment;
    const canPush = data.sender?.id === user.id && data.repository?.permissions?.push === true;
    return {
        id,
        body,
        author: user.login,
        canPush
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./forge/gitea/comments.js






const SEEN = 'eyes';
const REACTIONS = {
    seen: SEEN,
    done: '+1',
    refused: 'confused'
};
const post = posted.extend({
    id: schemas/* int */.Whr(),
    body: schemas/* string */.YjP(),
    html_url: schemas/* string */.YjP(),
    created_at: schemas/* string */.YjP(),
    updated_at: schemas/* string */.YjP()
});
function comments(api, trigger) {
    const wasEditedAtOnce = editFinder(api, trigger);
    async function commentOf(each, isOwn) {
        const { text, isIntact } = isOwn ? withoutChecksum(each.body) : {
            text: each.body,
            isIntact: false
        };
        const [createdAt, updatedAt] = [
            Date.parse(each.created_at),
            Date.parse(each.updated_at)
        ];
        const isCommand = !isIntact && text.toLowerCase().includes('/terragucci');
        const edited = updatedAt !== createdAt || isCommand && await wasEditedAtOnce(each);
        const tampered = isOwn ? !isIntact : edited !== false;
        return {
            id: each.id,
            body: text,
            ...authorOf(each),
            edited,
            tampered,
            createdAt,
            updatedAt,
            url: each.html_url
        };
    }
    const read = (thread, onlyOwn)=>(0,gitea/* tryTo */.dX)(`read the comments of #${thread}`, 'read:issue', async ()=>{
            const [posts, self] = await Promise.all([
                postsOn(api, thread),
                ownAccount(api)
            ]);
            const found = [];
            for (const each of posts){
                const isOwn = posterOf(each).id === self.id;
                if (isOwn || !onlyOwn) found.push(await commentOf(each, isOwn));
            }
            return found;
        });
    return {
        comments: (thread)=>read(thread, false),
        ownComments: (thread)=>read(thread, true),
        async addComment (thread, text) {
            const body = withChecksum(text);
            await (0,gitea/* tryTo */.dX)(`comment on #${thread}`, 'write:issue', ()=>(0,client.writeOnce)(api, (request)=>(0,gitea/* send */.tN)(api, 'POST', `issues/${thread}/comments`, {
                        body
                    }, request), async ()=>(await postsOn(api, thread)).slice(-1).find((last)=>normalized(last.body) === normalized(body))));
        },
        async editComment (id, text) {
            await (0,gitea/* tryTo */.dX)(`edit comment ${id}`, 'write:issue', async ()=>{
                // The new text may be made from the old, so a comment that a person has edited stays without its checksum.
                const { isIntact } = withoutChecksum((await (0,gitea/* get */.Jt)(api, `issues/comments/${id}`, post)).body);
                await (0,gitea/* send */.tN)(api, 'PATCH', `issues/comments/${id}`, {
                    body: isIntact ? withChecksum(text) : text
                });
            });
        },
        async react (id, reaction) {
            await (0,gitea/* tryTo */.dX)(`react to comment ${id}`, 'write:issue', ()=>(0,gitea/* send */.tN)(api, 'POST', `issues/comments/${id}/reactions`, {
                    content: REACTIONS[reaction]
                }));
        }
    };
}
/** This list has no pages. Gitea answers 500 for a thread that is not there, which the thread's own address tells. */ async function postsOn(api, thread) {
    return (0,gitea/* get */.Jt)(api, `issues/${thread}/comments`, schemas/* array */.YOg(post)).catch(async (error)=>{
        if ((0,client.statusOf)(error) === 500) await (0,gitea/* get */.Jt)(api, `issues/${thread}`, schemas/* unknown */.L5J());
        throw error;
    });
}
// A comment's times have whole seconds, any writer may edit anyone's comment, and the history of edits is not in the
// API. So equal times do not show that a command is its author's. That takes a record of its first text.
const activity = schemas/* object */.Ikc({
    comment_id: schemas/* int */.Whr(),
    content: schemas/* string */.YjP(),
    op_type: schemas/* string */.YjP()
});
const reactions = schemas/* array */.YOg(schemas/* object */.Ikc({
    content: schemas/* string */.YjP(),
    user: account.nullish()
})).nullable();
/** Tells whether a comment was edited in the second in which it was written. */ function editFinder(api, trigger) {
    const firstTexts = new Map();
    return async ({ id, body, created_at: created })=>{
        if (trigger?.id === id && normalized(trigger.body) !== normalized(body)) return true;
        // The feed goes before the event, which a relay may have filled in from the comment as it was by then.
        if (!firstTexts.has(id)) await readFeed(api, created, id, firstTexts);
        const first = firstTexts.get(id);
        if (first === normalized(body)) return false;
        // The feed keeps only the start of a long comment.
        if (first !== undefined && !normalized(body).startsWith(first.replace(/\s*(…|\.\.\.)$/, ''))) return true;
        return trigger?.id === id || await wasSeen(api, id) ? false : 'unknown';
    };
}
/** The feed of a private repository is empty for a job's token. A person can also keep out of it. */ async function readFeed(api, created, wanted, into) {
    const read = async ()=>{
        // Both are in the server's time zone.
        for await (const page of (0,gitea/* pages */.Bd)(api, 'activities/feeds', activity, {
            date: created.slice(0, 10)
        })){
            for (const { comment_id: id, content, op_type: kind } of page){
                if (kind.startsWith('comment_')) into.set(id, normalized(textIn(content)));
            }
            if (into.has(wanted)) return;
        }
    };
    await read().catch((0,client.onStatus)([
        403,
        404
    ], undefined));
}
/** Gitea has `NUMBER|TEXT`, and Forgejo a JSON list of the two. */ function textIn(content) {
    if (!content.startsWith('[')) return content.slice(content.indexOf('|') + 1);
    return schemas/* array */.YOg(schemas/* string */.YjP()).parse(JSON.parse(content))[1] ?? '';
}
/** The run that a comment starts reacts only once it has compared the comment with its event. */ async function wasSeen(api, id) {
    const self = await ownAccount(api);
    // A job's reactions are listed as the ghost's. Those of a deleted account are deleted with it.
    const own = self.id === site/* ACTIONS_ID */.Al ? [
        site/* ACTIONS_ID */.Al,
        GHOST.id
    ] : [
        self.id
    ];
    const given = await (0,gitea/* get */.Jt)(api, `issues/comments/${id}/reactions`, reactions).catch((0,client.onStatus)([
        404
    ], null));
    return given?.some(({ content, user })=>content === SEEN && own.includes(user?.id ?? 0)) ?? false;
}
// The API does not say who edited a comment, and terragucci edits its own. So its comments end in a hash of their text.
const LINE = /(?:\r?\n){0,2}<!-- terragucci-sum 1 ([0-9a-f]{32}) -->\s*$/;
const normalized = (text)=>text.replaceAll('\r\n', '\n').trim();
const checksumOf = (text)=>(0,external_node_crypto_.createHash)('sha256').update(normalized(text)).digest('hex').slice(0, 32);
const withChecksum = (text)=>`${text}\n\n<!-- terragucci-sum 1 ${checksumOf(text)} -->`;
function withoutChecksum(body) {
    const [line = '', sum] = LINE.exec(body) ?? [];
    const text = body.slice(0, body.length - line.length);
    return {
        text,
        isIntact: sum === checksumOf(text)
    };
}

;// CONCATENATED MODULE: ./forge/gitea/issues.js





const issue = posted.extend({
    number: schemas/* int */.Whr(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP()
});
function issues(api) {
    // The filter `created_by` does not know a job's account.
    async function own() {
        const [open, self] = await Promise.all([
            (0,gitea/* list */.p_)(api, 'issues', issue, {
                state: 'open',
                type: 'issues'
            }),
            ownAccount(api)
        ]);
        return open.filter((each)=>posterOf(each).id === self.id).sort((one, other)=>one.number - other.number);
    }
    const change = async (action, number, changes)=>{
        await (0,gitea/* tryTo */.dX)(`${action} issue #${number}`, 'write:issue', ()=>(0,gitea/* send */.tN)(api, 'PATCH', `issues/${number}`, changes));
    };
    return {
        ownIssues: (line)=>(0,gitea/* tryTo */.dX)('list the issues', 'read:issue', async ()=>(await own()).filter(({ body })=>body.split(/\r?\n/).includes(line)).map(({ number, body })=>({
                        number,
                        body
                    }))),
        openIssue: (title, body)=>(0,gitea/* tryTo */.dX)('open an issue', 'write:issue', async ()=>{
                const opened = await (0,client.writeOnce)(api, async (request)=>issue.parse(await (0,gitea/* send */.tN)(api, 'POST', 'issues', {
                        title,
                        body
                    }, request)), async ()=>(await own()).find((each)=>each.title === title.trim() && normalized(each.body) === normalized(body)));
                return opened.number;
            }),
        editIssue: (number, body)=>change('edit', number, {
                body
            }),
        closeIssue: (number)=>change('close', number, {
                state: 'closed'
            }),
        isDeleted: (number)=>(0,gitea/* tryTo */.dX)(`look up issue #${number}`, 'read:issue', async ()=>{
                if (await (0,gitea/* get */.Jt)(api, `issues/${number}`, issue).catch((0,client.onStatus)([
                    404
                ], null))) return false;
                // That is also the answer to a token that may see no issue, which fails here.
                await (0,gitea/* get */.Jt)(api, 'issues', schemas/* unknown */.L5J(), {
                    type: 'issues',
                    limit: 1
                });
                return true;
            })
    };
}

;// CONCATENATED MODULE: ./forge/gitea/pulls.js






const pulls_READ = 'read:repository';
const MOST_CLOSED = 500;
/** `label` is the branch. `ref` stops being that once the branch is deleted. */ const side = schemas/* object */.Ikc({
    label: schemas/* string */.YjP(),
    sha: schemas/* string */.YjP(),
    repo_id: schemas/* int */.Whr()
});
const pull = posted.extend({
    number: schemas/* int */.Whr(),
    state: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    draft: schemas/* boolean */.zMY().default(false),
    mergeable: schemas/* boolean */.zMY(),
    merged: schemas/* boolean */.zMY(),
    merge_commit_sha: schemas/* string */.YjP().nullish(),
    merged_by: account.nullish(),
    head: side,
    base: side
});
const refs = schemas/* array */.YOg(schemas/* object */.Ikc({
    ref: schemas/* string */.YjP(),
    object: schemas/* object */.Ikc({
        sha: schemas/* string */.YjP()
    })
}));
function readPull(api, number) {
    return (0,gitea/* tryTo */.dX)(`read pull request #${number}`, pulls_READ, ()=>fetchPull(api, number));
}
/** The API gives the branch's tip as the head, even if the branch has moved since the pull request was closed. */ async function fetchPull(api, number) {
    const found = await (0,gitea/* get */.Jt)(api, `pulls/${number}`, pull);
    if (found.state === 'open') return found;
    const name = `refs/pull/${number}/head`;
    const last = (await (0,gitea/* get */.Jt)(api, `git/${name}`, refs).catch((0,client.onStatus)([
        404
    ], null)))?.find(({ ref })=>ref === name);
    return last ? {
        ...found,
        head: {
            ...found.head,
            sha: last.object.sha
        }
    } : found;
}
function pullRequestOf(api, thread) {
    return (0,gitea/* tryTo */.dX)(`look up #${thread}`, `${pulls_READ} and read:issue`, async ()=>{
        try {
            return fromPull(await fetchPull(api, thread));
        } catch (error) {
            if ((0,client.statusOf)(error) !== 404) throw error;
            // That is also the answer about a pull request that the token may not see.
            const issue = await (0,gitea/* get */.Jt)(api, `issues/${thread}`, schemas/* object */.Ikc({
                pull_request: schemas/* unknown */.L5J()
            }));
            if (issue.pull_request) throw error;
            return null;
        }
    });
}
async function openPulls(api) {
    // Oldest first, so that a pull request that is opened meanwhile shifts no page.
    const open = await (0,gitea/* list */.p_)(api, 'pulls', pull, {
        state: 'open',
        sort: 'oldest'
    });
    return open.sort((one, other)=>other.number - one.number);
}
/** The closed pull requests that were last active, until `isEnough`. */ async function closedPulls(api, isEnough) {
    const found = [];
    for await (const page of (0,gitea/* pages */.Bd)(api, 'pulls', pull, {
        state: 'closed',
        sort: 'recentupdate'
    })){
        found.push(...page);
        if (found.length >= MOST_CLOSED || isEnough(found)) break;
    }
    return found;
}
function openPullRequests(api, branch) {
    return (0,gitea/* tryTo */.dX)(`list the pull requests into ${branch}`, pulls_READ, async ()=>(await openPulls(api)).filter(({ base })=>base.label === branch).map(fromPull));
}
const review = posted.extend({
    id: schemas/* int */.Whr(),
    state: schemas/* string */.YjP(),
    commit_id: schemas/* string */.YjP(),
    stale: schemas/* boolean */.zMY(),
    dismissed: schemas/* boolean */.zMY(),
    /** This is really when the review was begun, which errs on the safe side: a review must come after the note. */ submitted_at: schemas/* string */.YjP(),
    html_url: schemas/* string */.YjP()
});
const VERDICTS = {
    APPROVED: 'approved',
    REQUEST_CHANGES: 'changes-requested'
};
function reviews(api, number) {
    return (0,gitea/* tryTo */.dX)(`read the reviews of #${number}`, pulls_READ, async ()=>{
        const listed = (await (0,gitea/* list */.p_)(api, `pulls/${number}/reviews`, review)).sort((one, other)=>one.id - other.id);
        return listed.flatMap((each)=>{
            const verdict = VERDICTS[each.state];
            if (!verdict) return [];
            const state = each.dismissed ? 'dismissed' : verdict;
            const [commit, submittedAt] = [
                each.stale ? '' : each.commit_id,
                Date.parse(each.submitted_at)
            ];
            return [
                {
                    id: each.id,
                    ...authorOf(each),
                    state,
                    commit,
                    submittedAt,
                    url: each.html_url
                }
            ];
        });
    });
}
const pulls_event = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    created_at: schemas/* string */.YjP()
}).nullable();
function baseChangedAt(api, number) {
    return (0,gitea/* tryTo */.dX)(`read the events of #${number}`, 'read:issue', async ()=>{
        // Without the parameter `page` the API gives all events. With it, the total counts that page alone.
        const events = await (0,gitea/* get */.Jt)(api, `issues/${number}/timeline`, schemas/* array */.YOg(pulls_event).nullable()) ?? [];
        const times = events.flatMap((each)=>each?.type === 'change_target_branch' ? Date.parse(each.created_at) : []);
        return times.length > 0 ? Math.max(...times) : null;
    });
}
function fromPull(found) {
    const { number, head, base, draft } = found;
    const closed = found.merged ? 'merged' : 'closed';
    return {
        number,
        state: found.state === 'open' ? 'open' : closed,
        head: head.sha,
        headBranch: head.label,
        baseBranch: base.label,
        author: authorOf(found).author,
        // Anyone who can read may push a pull request with no branch at all, to refs/for/BRANCH.
        fromFork: head.repo_id !== base.repo_id || head.label === '',
        draft
    };
}
function ownPulls(api) {
    const isFrom = (branch)=>(each)=>each.head.label === branch && !fromPull(each).fromFork;
    const openFrom = async (branch)=>(await openPulls(api)).find(isFrom(branch));
    return {
        // The list cannot be filtered by branch.
        pullRequestFrom: (branch)=>(0,gitea/* tryTo */.dX)(`look for the pull request from ${branch}`, pulls_READ, async ()=>{
                const open = await openFrom(branch);
                const ended = open ? [] : (await closedPulls(api, (some)=>some.some(isFrom(branch)))).filter(isFrom(branch));
                const newest = Math.max(0, ...ended.map(({ number })=>number));
                const found = open ?? (newest > 0 ? await readPull(api, newest) : null);
                return found && {
                    number: found.number,
                    state: fromPull(found).state,
                    head: found.head.sha,
                    body: found.body
                };
            }),
        openPullRequest: (branch, base, text)=>(0,gitea/* tryTo */.dX)('open a pull request', 'write:repository', async ()=>{
                const opened = await (0,client.writeOnce)(api, async (request)=>pull.parse(await (0,gitea/* send */.tN)(api, 'POST', 'pulls', {
                        head: branch,
                        base,
                        ...text
                    }, request)), ()=>openFrom(branch)).catch(async (error)=>{
                    if ((0,client.statusOf)(error) !== 404 || (await ownAccount(api)).id !== site/* ACTIONS_ID */.Al) throw error;
                    throw new errors/* UserError */.yo(`Could not open a pull request from ${branch}: the forge does not let a job's token do that in a private ` + 'repository. Pass a personal one as the input token.');
                });
                return opened.number;
            }),
        async editPullRequest (number, changes) {
            await (0,gitea/* tryTo */.dX)(`update pull request #${number}`, 'write:repository', ()=>(0,gitea/* send */.tN)(api, 'PATCH', `pulls/${number}`, changes));
        }
    };
}

;// CONCATENATED MODULE: ./forge/gitea/members.js
// Who may push. No one call tells: a person's role is for admins to ask, and leaves out what a team grants unit by
// unit. The assignees are for anyone to ask, and are the writers, but also the members of teams that only read.






const WRITING = [
    'write',
    'admin',
    'owner'
];
const role = schemas/* object */.Ikc({
    permission: schemas/* string */.YjP()
});
const team = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    name: schemas/* string */.YjP(),
    permission: schemas/* string */.YjP(),
    units_map: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).nullish()
});
const pushes = ({ permission, units_map: units })=>[
        'admin',
        'owner'
    ].includes(permission) || WRITING.includes(units?.['repo.code'] ?? '');
function access(api, trigger) {
    const doubts = new Map();
    return {
        doubtAbout: (user)=>doubts.get(user) ?? null,
        canWrite: (user)=>(0,gitea/* tryTo */.dX)(`look up the access of ${user}`, 'read:repository', async ()=>{
                doubts.delete(user);
                const answer = user === GHOST.login ? false : await accessOf(api, user);
                if (typeof answer === 'boolean') return answer;
                if (trigger?.author === user) return trigger.canPush;
                doubts.set(user, `this token cannot tell whether ${user} has write access, since it may not see ${answer.hidden}. ` + "Pass the token of one of the organization's owners");
                return false;
            })
    };
}
async function accessOf(api, user) {
    const isUser = ({ login })=>login.toLowerCase() === user.toLowerCase();
    const asked = await (0,gitea/* get */.Jt)(api, `collaborators/${encodeURIComponent(user)}/permission`, role).catch((0,client.onStatus)([
        403,
        404
    ], null));
    if (asked && [
        'admin',
        'owner'
    ].includes(asked.permission)) return true;
    // A repository of one person has no teams.
    const teams = await (0,gitea/* get */.Jt)(api, 'teams', schemas/* array */.YOg(team)).catch((0,client.onStatus)([
        405
    ], [])).catch((0,client.onStatus)([
        403,
        404
    ], null));
    const others = teams?.filter((each)=>!pushes(each));
    if (asked?.permission === 'write' && others?.every(({ permission })=>permission !== 'write')) return true;
    if (!(await (0,gitea/* get */.Jt)(api, 'assignees', schemas/* array */.YOg(account))).some(isUser)) return false;
    if (!teams || !others) return {
        hidden: "the repository's teams"
    };
    if (others.length === 0) return true;
    const hidden = [];
    let isReader = false;
    for (const each of teams){
        const members = await (0,gitea/* list */.p_)(api, `/teams/${each.id}/members`, account).catch((0,client.onStatus)([
            403,
            404
        ], null));
        if (members === null) hidden.push(each);
        else if (members.some(isUser) && pushes(each)) return true;
        else isReader ||= members.some(isUser);
    }
    // The user is in no team that only reads, so only write access can have made them an assignee.
    if (!isReader && hidden.every(pushes)) return true;
    if (hidden.length > 0) return {
        hidden: `who is in the teams ${(0,errors/* someOf */.yU)(hidden.map(({ name })=>name))}`
    };
    return asked === null && {
        hidden: 'the roles of collaborators'
    };
}
const BRIEF = {
    stat: false,
    files: false,
    verification: false
};
/** An account is null where the address belongs to none. */ const commit = schemas/* object */.Ikc({
    sha: schemas/* string */.YjP(),
    author: account.nullish(),
    committer: account.nullish(),
    parents: schemas/* array */.YOg(schemas/* unknown */.L5J()).nullish(),
    commit: schemas/* object */.Ikc({
        message: schemas/* string */.YjP(),
        author: schemas/* object */.Ikc({
            date: schemas/* string */.YjP()
        })
    })
});
/** Whoever pressed the merge button is not an author, though the forge makes that person the committer. */ function authors(api, pullRequests, commits) {
    return (0,gitea/* tryTo */.dX)('look up the authors of the change', pulls_READ, async ()=>{
        const pulls = [];
        for (const number of pullRequests){
            pulls.push({
                pull: await readPull(api, number),
                own: await (0,gitea/* list */.p_)(api, `pulls/${number}/commits`, commit, BRIEF)
            });
        }
        const written = pulls.flatMap(({ own })=>own);
        for (const sha of commits){
            if (written.some((each)=>each.sha === sha)) continue;
            const found = await (0,gitea/* get */.Jt)(api, `git/commits/${sha}`, commit, BRIEF);
            if (!pulls.some(({ pull, own })=>madeByMerging(pull, own, found))) written.push(found);
            else if (found.parents?.length === 1) written.push({
                ...found,
                committer: null
            });
        }
        const people = [
            ...pulls.map(({ pull })=>posterOf(pull)),
            ...written.flatMap((it)=>[
                    it.author,
                    it.committer
                ])
        ];
        return [
            ...new Set([
                ...people.flatMap((person)=>person?.login ?? []),
                ...await coAuthors(api, written)
            ])
        ];
    });
}
function madeByMerging(pull, own, { sha, commit: { message, author }, committer }) {
    if (!pull.merged || committer?.id !== pull.merged_by?.id) return false;
    const isCopy = own.some((each)=>each.commit.message === message && each.commit.author.date === author.date);
    return isCopy || sha === pull.merge_commit_sha;
}
/** The user search finds a public email address. A hidden address contains the login. */ async function coAuthors(api, commits) {
    const trailers = commits.flatMap((each)=>[
            ...each.commit.message.matchAll(/^co-authored-by:.*<([^<>]+)>/gim)
        ]);
    const logins = [];
    for (const address of new Set(trailers.flatMap(([, found])=>found?.toLowerCase() ?? []))){
        const hidden = /^(?:\d+\+)?([^@]+)@noreply\./.exec(address)?.[1];
        const found = hidden ? null : await (0,gitea/* get */.Jt)(api, '/users/search', people, {
            q: address
        }).catch((0,client.onStatus)([
            404
        ], null));
        logins.push(...hidden ? [
            hidden
        ] : found?.data.map(({ login })=>login) ?? []);
    }
    return logins;
}
const people = schemas/* object */.Ikc({
    data: schemas/* array */.YOg(account)
});

// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./forge/gitea/merges.js








const POLLS = 5;
const METHODS = {
    merge: 'allow_merge_commits',
    squash: 'allow_squash_merge',
    rebase: 'allow_rebase',
    'rebase-merge': 'allow_rebase_explicit',
    'fast-forward-only': 'allow_fast_forward_only_merge'
};
/** The forge also answers no while it is still looking for conflicts. */ async function isMergeable(api, number) {
    for(let poll = 1;; poll++){
        const { mergeable, state } = await readPull(api, number);
        if (mergeable || state !== 'open' || poll === POLLS) return mergeable;
        await (0,external_node_timers_promises_.setTimeout)(api.backoffMs * poll);
    }
}
function merge(api, number, head) {
    const lead = `Could not merge #${number}`;
    const merged = async ()=>{
        const pull = await readPull(api, number);
        return pull.merged && pull.head.sha === head ? pull : undefined;
    };
    return (0,gitea/* tryTo */.dX)(`merge #${number}`, 'write:repository', async ()=>{
        const settings = await (0,gitea/* get */.Jt)(api, '', schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()));
        const [method] = Object.entries(METHODS).find(([, setting])=>settings[setting] === true) ?? [];
        if (method === undefined) throw new errors/* UserError */.yo(`${lead}: the repository allows no method of merging.`);
        await isMergeable(api, number);
        try {
            const body = {
                Do: method,
                head_commit_id: head
            };
            await (0,client.writeOnce)(api, (request)=>(0,gitea/* send */.tN)(api, 'POST', `pulls/${number}/merge`, body, request), merged);
        } catch (error) {
            if (![
                405,
                409
            ].includes((0,client.statusOf)(error) ?? 0)) throw error;
            if (await merged()) return;
            if ((await readPull(api, number)).head.sha !== head) {
                throw new errors/* UserError */.yo(`${lead}: its head is no longer ${head.slice(0, 12)}.`);
            }
            if (!/permission denied|not allowed/i.test((0,gitea/* serverMessage */.x_)(error)) || (await ownAccount(api)).id !== site/* ACTIONS_ID */.Al) throw error;
            throw new errors/* UserError */.yo(`${lead}: the forge does not let a job's token merge. Pass a personal one as the input token.`);
        }
    });
}
const MOST_LOOKUPS = 20;
/** A pull request is found by the merge commit, the squashed commit, or the last of the rebased ones. */ function mergedPullRequests(api, commits, branch) {
    return (0,gitea/* tryTo */.dX)(`find the pull requests that were merged into ${branch}`, pulls_READ, async ()=>{
        const found = commits.length > MOST_LOOKUPS ? await closedPulls(api, ()=>false) : [];
        for (const commit of commits.slice(0, MOST_LOOKUPS)){
            found.push(await (0,gitea/* get */.Jt)(api, `commits/${commit}/pull`, pull).catch((0,client.onStatus)([
                404
            ], null)));
        }
        const merged = found.flatMap((each)=>each?.merged && each.base.label === branch ? [
                each
            ] : []);
        const brought = commits.flatMap((commit)=>merged.filter((each)=>each.merge_commit_sha === commit));
        return [
            ...new Set(brought.map(({ number })=>number))
        ];
    });
}

;// CONCATENATED MODULE: ./forge/gitea/statuses.js



const statuses_status = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    context: schemas/* string */.YjP(),
    status: schemas/* string */.YjP(),
    description: schemas/* string */.YjP(),
    created_at: schemas/* string */.YjP()
});
const STATES = {
    pending: 'pending',
    success: 'success',
    skipped: 'success'
};
async function setStatus(api, commit, { url, ...rest }) {
    await (0,gitea/* tryTo */.dX)(`set the status of ${commit.slice(0, 12)}`, 'write:repository', ()=>(0,gitea/* send */.tN)(api, 'POST', `statuses/${commit}`, {
            ...rest,
            target_url: url ?? ''
        }));
}
function statuses(api, commit) {
    return (0,gitea/* tryTo */.dX)(`read the statuses of ${commit.slice(0, 12)}`, pulls_READ, async ()=>{
        // The default order is by whole seconds, so that pages could overlap.
        const listed = await (0,gitea/* list */.p_)(api, `statuses/${commit}`, statuses_status, {
            sort: 'highestindex'
        });
        return listed.sort((one, other)=>other.id - one.id).map(({ context: name, status: state, description, created_at: at })=>({
                name,
                state: STATES[state] ?? 'failure',
                description,
                at: Date.parse(at)
            }));
    });
}
/** There are no check runs: each job sets a status. */ async function checks(api, commit) {
    const all = await statuses(api, commit);
    return all.filter((each)=>each === all.find(({ name })=>name === each.name));
}

;// CONCATENATED MODULE: ./forge/gitea/gitea.js










/** Gitea or Forgejo. `commentEvent` is the event's file, in a run that a comment started. */ async function gitea_gitea(settings) {
    const api = (0,client.apiOf)(settings, 'Forgejo or Gitea');
    const trigger = settings.commentEvent ? await readTriggerComment(settings.commentEvent) : undefined;
    const single = {
        ...comments(api, trigger),
        pullRequest: async (number)=>fromPull(await readPull(api, number)),
        openPullRequests: openPullRequests.bind(null, api)
    };
    const forge = {
        forks: null,
        ...single,
        ...(0,batched/* oneByOne */.E)(single),
        ...access(api, trigger),
        ...issues(api),
        ...ownPulls(api),
        authors: authors.bind(null, api),
        pullRequestOf: pullRequestOf.bind(null, api),
        mergedPullRequests: mergedPullRequests.bind(null, api),
        reviews: reviews.bind(null, api),
        baseChangedAt: baseChangedAt.bind(null, api),
        acceptsReviewAfterMerge: false,
        isMergeable: isMergeable.bind(null, api),
        merge: merge.bind(null, api),
        setStatus: setStatus.bind(null, api),
        statuses: statuses.bind(null, api),
        checks: checks.bind(null, api)
    };
    return {
        forge,
        ci: giteaActions(api)
    };
}


/***/ }),

/***/ 38156:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RETRIES: () => (/* binding */ RETRIES),
/* harmony export */   apiOf: () => (/* binding */ apiOf),
/* harmony export */   onStatus: () => (/* binding */ onStatus),
/* harmony export */   statusOf: () => (/* binding */ statusOf),
/* harmony export */   useConditionalRequests: () => (/* binding */ useConditionalRequests),
/* harmony export */   writeOnce: () => (/* binding */ writeOnce)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68803);
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54491);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(65817);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _rate_limit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17555);
/* harmony import */ var _token_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16174);
// The HTTP client for the APIs of GitHub and Gitea, which the code host and the CI host share.







const RETRIES = 3;
const WRITES_AT_ONCE = 20;
/** Repeating a call would not change these statuses. rate-limit.ts repeats a 429 after its own wait. */ const FINAL = [
    400,
    401,
    403,
    404,
    405,
    409,
    410,
    412,
    422,
    423,
    429,
    451
];
/** Octokit hands over a body that was cut short as text, and pages through that as an empty list. */ const refuseCutReplies = (octokit)=>{
    octokit.hook.after('request', (response, request)=>{
        const isBare = response.status === 204 || request.method !== 'GET' && String(response.headers['content-length']) === '0';
        if (!isBare && typeof response.data !== 'object') {
            throw Object.assign(new Error('its reply was not whole JSON'), {
                status: 502,
                request
            });
        }
    });
};
/** GitHub allows 80 writes a minute, and asks for a second between them only where there are many. */ function spaceManyWrites(client, spacingMs) {
    let writes = 0;
    let queue = Promise.resolve();
    client.hook.before('request', async ({ method, url })=>{
        if (method === 'GET' || url.endsWith('/graphql') || ++writes <= WRITES_AT_ONCE) return;
        await (queue = queue.then(()=>(0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(spacingMs)));
    });
}
/** A client that keeps to GitHub's rate limits and repeats a call that met a server or network fault. */ function connect(token, apiUrl, backoffMs, waiting) {
    const id = typeof token === 'string' ? token : token.name;
    const client = (0,_actions_github__WEBPACK_IMPORTED_MODULE_1__/* .getOctokit */ .Q)(id, {
        ...typeof token !== 'string' && (0,_token_js__WEBPACK_IMPORTED_MODULE_3__/* .signingWith */ .Ky)(token),
        baseUrl: apiUrl.replace(/\/+$/, ''),
        userAgent: 'terragucci',
        retry: {
            retries: RETRIES,
            retryAfterBaseValue: backoffMs,
            doNotRetry: FINAL
        }
    }, refuseCutReplies, _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_4__/* .retry */ .L);
    client.hook.before('request', ({ headers })=>{
        headers['x-github-api-version'] = '2022-11-28';
    });
    spaceManyWrites(client, backoffMs);
    (0,_rate_limit_js__WEBPACK_IMPORTED_MODULE_2__.waitOutRateLimits)(client, waiting, backoffMs);
    return client;
}
function apiOf({ token, apiUrl, repository, backoffMs = 1000, signal, say }, forge) {
    const [, owner, repo] = /^([^/\s]+)\/([^/\s]+)$/.exec(repository) ?? [];
    if (!owner || !repo) throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`The repository must be named OWNER/REPO, not "${repository}".`);
    // An invalid header's error would print the token.
    if (typeof token === 'string' && !/^[!-~]+$/.test(token)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`The ${forge} token is empty, or holds a space or a line break.`);
    }
    return {
        client: connect(token, apiUrl, backoffMs, {
            signal,
            say
        }),
        repository: {
            owner,
            repo
        },
        backoffMs
    };
}
const MOST_KEPT = 200;
const DEFAULT_PAGE = 30;
/**
 * Repeats a read with the ETag of its last answer, since GitHub does not count a 304 against the quota.
 * GitHub is asked every time, so no answer is older than its call.
 */ function useConditionalRequests(client) {
    const kept = new Map();
    client.hook.wrap('request', async (request, options)=>{
        if (options.method !== 'GET') return request(options);
        const { url } = client.request.endpoint.parse(options);
        const earlier = kept.get(url);
        // The inner hooks are bound to this very object, so a copy would not reach them.
        if (earlier) options.headers['if-none-match'] = earlier.headers.etag;
        else delete options.headers['if-none-match'];
        try {
            const response = await request(options);
            kept.delete(url);
            // Copied, as Octokit's paging rewrites a reply.
            if (response.headers.etag && !isFullPage(url, response)) kept.set(url, structuredClone(response));
            for (const oldest of kept.keys())if (kept.size > MOST_KEPT) kept.delete(oldest);
            return response;
        } catch (error) {
            if (earlier && statusOf(error) === 304) return structuredClone(earlier);
            throw error;
        }
    });
}
/** A full page stays the same when a next page begins, and only its `link` header would tell of that. */ function isFullPage(url, { data }) {
    return Array.isArray(data) && data.length >= Number(new URL(url).searchParams.get('per_page') ?? DEFAULT_PAGE);
}
// What a failed call means, on any forge.
function statusOf(error) {
    return zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig()
    }).safeParse(error).data?.status;
}
/** For `catch`: returns `answer` for a reply with one of these statuses, and throws any other error. */ function onStatus(statuses, answer) {
    return (error)=>{
        if (statuses.includes(statusOf(error) ?? 0)) return answer;
        throw error;
    };
}
/** A write whose reply was lost may have been carried out, so it is repeated only where `find` does not see it. */ async function writeOnce({ backoffMs }, write, find) {
    for(let tries = 1;; tries++){
        try {
            return await write({
                retries: 0
            });
        } catch (error) {
            if ((statusOf(error) ?? 0) < 500) throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(backoffMs * tries ** 2);
            const found = await find();
            if (found !== undefined) return found;
            if (tries > RETRIES) throw error;
        }
    }
}


/***/ }),

/***/ 53245:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bd: () => (/* binding */ pages),
/* harmony export */   Jt: () => (/* binding */ get),
/* harmony export */   dX: () => (/* binding */ tryTo),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   tN: () => (/* binding */ send),
/* harmony export */   x_: () => (/* binding */ serverMessage)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65817);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31421);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38156);
/* harmony import */ var _rate_limit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17555);
// Requests to the API of Gitea and Forgejo, and what their failures mean.




/** The page size to ask for. The server caps it, at 50 unless its admin has changed that. */ const LIMIT = 100;
/** A path that starts with a slash is the server's, and any other is the repository's. */ function urlOf({ repository: { owner, repo } }, path, query = {}) {
    const url = path.startsWith('/') ? path : `/repos/${owner}/${repo}${path && `/${path}`}`;
    const search = new URLSearchParams(Object.entries(query).map(([key, value])=>[
            key,
            String(value)
        ]));
    return search.size > 0 ? `${url}?${search.toString()}` : url;
}
async function get(api, path, schema, query) {
    return schema.parse((await api.client.request(`GET ${urlOf(api, path, query)}`)).data);
}
async function send(api, method, path, data, request = {}) {
    return (await api.client.request(`${method} ${urlOf(api, path)}`, {
        data,
        request
    })).data;
}
/** A list, page by page. A short page is not the last: the server caps it, and takes out what the token may not see. */ async function* pages(api, path, item, query) {
    let size;
    for(let page = 1;; page++){
        const { data, headers } = await api.client.request(`GET ${urlOf(api, path, {
            ...query,
            limit: LIMIT,
            page
        })}`);
        const items = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(item).nullable().parse(data) ?? [];
        yield items;
        const total = Number(headers['x-total-count']);
        if (Number.isNaN(total) ? items.length === 0 : items.length >= total) return;
        size ??= Math.min(LIMIT, (await get(api, '/settings/api', limits)).max_response_items);
        if (page * size >= total) return;
    }
}
const limits = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    max_response_items: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().positive()
});
async function list(api, path, item, query) {
    const all = [];
    for await (const page of pages(api, path, item, query))all.push(...page);
    return all;
}
const failure = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    response: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        data: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
            message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1)
        })
    })
});
function serverMessage(error) {
    const message = failure.safeParse(error).data?.response.data.message ?? (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error);
    return message.replace(/\s+/g, ' ').replace(/\.$/, '').slice(0, 300);
}
/** Runs `call`. If it fails, throws "Could not ACTION" with the cause, or with the scope that a personal token needs. */ async function tryTo(action, scope, call) {
    try {
        return await call();
    } catch (error) {
        if (error instanceof _rate_limit_js__WEBPACK_IMPORTED_MODULE_1__.RateLimited) throw error.about(action);
        if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo) throw error;
        const [lead, status, detail] = [
            `Could not ${action}`,
            (0,_client_js__WEBPACK_IMPORTED_MODULE_0__.statusOf)(error) ?? 0,
            serverMessage(error)
        ];
        if (error instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodError */ .G) throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${lead}: the reply is not one of Forgejo or Gitea (${detail}).`);
        if (status === 401) throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${lead}: the forge does not accept the token. It is wrong or has expired.`);
        if (status === 403) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .MissingPermission */ .cb(`${lead}: the token may not (${detail}). A personal one needs the scope ${scope}, and an account with write access.`);
        }
        if (status === 404) throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${lead}: the forge does not have it, or hides it from the token.`);
        if (status >= 500) throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${lead}: the forge failed or could not be reached (${detail}). Run again.`);
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${lead}: ${detail}.`);
    }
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65817);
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


/***/ })

};
