export const id = 2724;
export const ids = [2724];
export const modules = {

/***/ 49267:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ refuseStrongNoteToken),
/* harmony export */   RG: () => (/* binding */ refuseOtherRole),
/* harmony export */   dx: () => (/* binding */ mergeRequestPipelines),
/* harmony export */   fC: () => (/* binding */ runManualJob)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97765);
/* harmony import */ var _lib_api_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38156);
/* harmony import */ var _lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34348);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96545);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91206);
/* harmony import */ var _pipeline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85199);
// Starting a merge request's pipeline again. Its job token acts as whoever started it, and with a Maintainer's the merge
// request's code could start pipelines on a branch that applies. So only an account with the Developer role starts one.







const DEVELOPER_TOKEN = _site_js__WEBPACK_IMPORTED_MODULE_3__/* .GITLAB_TOKENS */ .f3.developer;
const DEVELOPER = 30;
const NO_TOKEN = `terragucci starts a merge request's pipeline only with the variable ${DEVELOPER_TOKEN}.`;
const listed = _pipeline_js__WEBPACK_IMPORTED_MODULE_4__/* .pipeline */ .T.extend({
    ref: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    web_url: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
});
const numberIn = (ref)=>Number(/^refs\/merge-requests\/(\d+)\/(?:head|merge)$/.exec(ref)?.[1]);
function starterOf(api, env) {
    const token = env[DEVELOPER_TOKEN];
    return token ? (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.gitLabApi)({
        ...api,
        token,
        repository: api.project
    }) : null;
}
function mergeRequestPipelines(api, env) {
    const starter = starterOf(api, env);
    return {
        // Without the token nothing could be repeated, so the caller had better not count on a pipeline.
        planRun: async ({ number })=>starter && newestOf(api, number),
        async planAgain ({ number }) {
            if (starter === null) return {
                kind: 'not-started',
                why: NO_TOKEN
            };
            const newest = await newestOf(api, number);
            if (newest?.finished === false) return {
                kind: 'running',
                url: newest.url
            };
            return {
                kind: 'new',
                url: (await start(starter, number)).url
            };
        },
        // GitLab's own retry repeats only the jobs that failed.
        async rerun (id) {
            if (starter === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(NO_TOKEN);
            const { ref } = await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.tryTo)(`look up pipeline ${id}`, 'Reporter', ()=>(0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.get)(api, `pipelines/${id}`, listed));
            await start(starter, numberIn(ref));
        }
    };
}
const runOf = ({ id, status, web_url: url })=>({
        id,
        finished: _pipeline_js__WEBPACK_IMPORTED_MODULE_4__/* .IDLE */ .n.includes(status),
        unapproved: false,
        url
    });
/** The newest first, without those of a merge train. */ async function pipelinesOf(api, number) {
    const all = await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.get)(api, `merge_requests/${number}/pipelines`, zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(listed));
    return all.filter(({ ref })=>numberIn(ref) === number).sort((one, other)=>other.id - one.id);
}
function newestOf(api, number) {
    return (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.tryTo)(`list the pipelines of ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .threadName */ .CB)(number)}`, 'Reporter', async ()=>{
        const [newest] = await pipelinesOf(api, number);
        return newest ? runOf(newest) : null;
    });
}
function start(starter, number) {
    return (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.tryTo)(`start a pipeline for ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .threadName */ .CB)(number)}`, 'Developer', async ()=>{
        await refuseOtherRole(starter);
        const before = await newestOf(starter, number);
        return (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.writeOnce)(starter, async ()=>runOf(listed.parse(await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.send)(starter, 'POST', `merge_requests/${number}/pipelines`))), async ()=>[
                await newestOf(starter, number)
            ].find((now)=>now?.id !== before?.id) ?? undefined);
    });
}
const job = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
    name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    web_url: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
});
/** Runs a manual job of the newest pipeline that has it, also a second time. */ function runManualJob(api, env, number, name) {
    return (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.tryTo)(`run the job ${name} of ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .threadName */ .CB)(number)}`, 'Developer', async ()=>{
        const starter = starterOf(api, env);
        if (starter === null) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`${DEVELOPER_TOKEN} is not set, so run the job ${name} of ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .threadName */ .CB)(number)} yourself.`);
        }
        await refuseOtherRole(starter);
        for (const { id } of (await pipelinesOf(starter, number))){
            const found = (await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.list)(starter, `pipelines/${id}/jobs`, job)).find((each)=>each.name === name);
            if (found === undefined || found.status === 'skipped') continue;
            if (!_pipeline_js__WEBPACK_IMPORTED_MODULE_4__/* .IDLE */ .n.includes(found.status)) return {
                url: found.web_url
            };
            const isFirst = found.status === 'manual';
            const started = job.parse(await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.send)(starter, 'POST', `jobs/${found.id}/${isFirst ? 'play' : 'retry'}`));
            return {
                url: started.web_url,
                ...!isFirst && {
                    earlier: found.web_url
                }
            };
        }
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`No pipeline of ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .threadName */ .CB)(number)} has the job ${name}.`);
    });
}
/** The highest role of the token's own account in the project, or 0. An administrator is above every role. */ function ownLevel(api, variable) {
    return (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.tryTo)(`look up the account of ${variable}`, 'Reporter', async ()=>{
        const user = await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.get)(api, '/user', zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
            id: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
            is_admin: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional()
        }));
        if (user.is_admin) return Infinity;
        const member = (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.get)(api, `members/all/${user.id}`, zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
            access_level: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr()
        }));
        return (await member.catch((0,_lib_api_client_js__WEBPACK_IMPORTED_MODULE_0__.onStatus)([
            404
        ], null)))?.access_level ?? 0;
    });
}
async function refuseOtherRole(api) {
    if (await ownLevel(api, DEVELOPER_TOKEN) === DEVELOPER) return;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`${DEVELOPER_TOKEN} must be of an account with exactly the Developer role, as the merge request's code gets its permissions.`);
}
/** `api` has the token for notes. */ async function refuseStrongNoteToken(api) {
    if (await ownLevel(api, _site_js__WEBPACK_IMPORTED_MODULE_3__/* .GITLAB_TOKENS */ .f3.notes) < DEVELOPER) return;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`The account of ${_site_js__WEBPACK_IMPORTED_MODULE_3__/* .GITLAB_TOKENS */ .f3.notes} can push, and the code of any merge request can read that token. ` + 'Revoke it, and store the token of an account with the Reporter role.');
}


/***/ }),

/***/ 85199:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ pipeline),
/* harmony export */   n: () => (/* binding */ IDLE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97765);
// A pipeline as GitLab's API lists it.

const pipeline = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    source: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish()
});
/** The statuses of a pipeline that is doing nothing: it has ended, or waits for a person or a timer to start a job. */ const IDLE = [
    'success',
    'failed',
    'canceled',
    'skipped',
    'manual',
    'scheduled'
];


/***/ }),

/***/ 75564:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ loginOf),
/* harmony export */   Hf: () => (/* binding */ ownTokens),
/* harmony export */   IH: () => (/* binding */ sharedAccounts),
/* harmony export */   SE: () => (/* binding */ GHOST),
/* harmony export */   bi: () => (/* binding */ writerOf),
/* harmony export */   js: () => (/* binding */ userNamed),
/* harmony export */   kQ: () => (/* binding */ user)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97765);
/* harmony import */ var _lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34348);
// The accounts that terragucci acts as, and how GitLab's accounts are looked up.


/** The name that GitLab shows for every deleted account. */ const GHOST = 'ghost';
const user = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    username: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
});
const writerOf = ({ api, notes })=>notes ?? api;
const selves = new WeakMap();
async function selfOf(api) {
    const self = selves.get(api) ?? await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_0__.tryTo)("look up the token's account", 'Reporter', ()=>(0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_0__.get)(api, '/user', user));
    selves.set(api, self);
    return self;
}
/** The token of each of our accounts, by its username. */ async function ownTokens(accounts) {
    const tokens = new Map();
    for (const api of [
        accounts.api,
        writerOf(accounts)
    ])tokens.set((await selfOf(api)).username, api);
    return tokens;
}
/** These may be ordinary users' accounts, but code that nobody has reviewed can act as them. They count as bots. */ function sharedAccounts({ notes, developer }) {
    return Promise.all([
        notes,
        developer
    ].filter((api)=>api !== null).map(async (api)=>(await selfOf(api)).username));
}
async function userNamed(api, username) {
    const found = await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_0__.get)(api, '/users', zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(user), {
        username
    });
    return found.find((each)=>each.username.toLowerCase() === username.toLowerCase());
}
const BY_ADDRESS = 'query ($email: String!) { users(search: $email) { nodes { username publicEmail } } }';
const people = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    users: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        nodes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
            username: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
            publicEmail: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable()
        }))
    })
});
/** GitLab shows only an address that its owner has made public. The search also finds names, which anyone can choose. */ function loginOf(api, email) {
    return (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_0__.tryTo)(`look up the account of ${email}`, 'Reporter', async ()=>{
        const { nodes } = (await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_0__.graphql)(api, BY_ADDRESS, {
            email
        }, people)).users;
        return nodes.find(({ publicEmail })=>publicEmail?.toLowerCase() === email.toLowerCase())?.username ?? null;
    });
}


/***/ }),

/***/ 2724:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gitLab: () => (/* binding */ gitLab)
});

// EXTERNAL MODULE: ./ci/gitlab/merge-request-pipelines.js
var merge_request_pipelines = __webpack_require__(49267);
// EXTERNAL MODULE: ./ci/site.js
var site = __webpack_require__(91206);
// EXTERNAL MODULE: ./lib/api/gitlab.js
var gitlab = __webpack_require__(34348);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./forge/batched.js
var batched = __webpack_require__(60633);
// EXTERNAL MODULE: ./forge/gitlab/accounts.js
var gitlab_accounts = __webpack_require__(75564);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(97765);
// EXTERNAL MODULE: ./lib/threads.js
var threads = __webpack_require__(96545);
// EXTERNAL MODULE: ./lib/api/client.js
var client = __webpack_require__(38156);
;// CONCATENATED MODULE: ./forge/gitlab/text.js
// Keeps GitLab from acting on the text that terragucci posts. In a note or a description, users' text is already code
// (see report/markdown.ts), where GitLab finds no mention and no reference. These are the cases that code does not cover.
/** It is invisible, and ends whatever pattern it stands in. */ const WORD_JOINER = '\u2060';
/**
 * GitLab runs a line that starts with a slash as a quick action, after it has deleted every carriage return. Its
 * versions differ on what counts as a block of code, so no line keeps its slash in front, even inside one.
 * `/terragucci` is no quick action, and people copy it.
 */ function noteText(text) {
    return text.replaceAll('\r', '').replace(/(?<=^|\n)(?=\/(?!terragucci(?:[ \n]|$)))/g, ' ').trimEnd();
}
const CLOSING = /(?:clos(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|resolv(?:e[sd]?|ing)|implement(?:s|ed|ing)?)(?=:? +(?:issues? +)?\S{0,500}(?:\d|:\/\/))/gi;
/**
 * A merge closes the issues that follow a word such as "fixes" in the title or description, even inside code. Any
 * address may stand first in that list.
 */ const descriptionText = (text)=>noteText(text).replace(CLOSING, `$&${WORD_JOINER}`);
/** A title has no code on every version, so each sign that could begin a reference is parted from what follows it. */ function titleText(text) {
    const line = descriptionText(text.replace(/\s+/g, ' ').trim()).trim();
    const parted = line.replace(/[@#!~%&$^*[]|:(?=\S)|(?<=[A-Z][A-Z\d_]+|[Gg][Ll])-(?=\d)/g, `$&${WORD_JOINER}`);
    // GitLab refuses a longer title.
    return Array.from(parted).slice(0, 255).join('');
}

;// CONCATENATED MODULE: ./forge/gitlab/notes.js
// The notes of a merge request or an issue. Only GraphQL tells who edited a note: `updated_at` also moves with a reaction.







const REACTIONS = {
    seen: 'eyes',
    done: 'thumbsup',
    refused: 'confused'
};
/** GitLab names only the last editor. So where terragucci edits a note after a person did, it leaves this line. */ const WAS_EDITED = '\n\n<!-- terragucci-edited 1 -->';
const nameOf = (thread)=>`${(0,threads/* isIssueApart */.A4)(thread) ? '#' : '!'}${(0,threads/* numberOf */.rl)(thread)}`;
const pathOf = (thread)=>`${(0,threads/* isIssueApart */.A4)(thread) ? 'issues' : 'merge_requests'}/${(0,threads/* numberOf */.rl)(thread)}`;
const queryOf = (field)=>`query ($project: ID!, $iid: String!, $after: String) {
  project(fullPath: $project) { thread: ${field}(iid: $iid) { notes(first: 100, after: $after) {
    pageInfo { hasNextPage endCursor }
    nodes { id body url system internal createdAt updatedAt resolvedAt lastEditedAt lastEditedBy { username } author { username bot }
      discussion { id } }
  } } }
}`;
const time = schemas/* string */.YjP().transform(Date.parse);
const note = schemas/* object */.Ikc({
    /** Such as `gid://gitlab/DiffNote/12`. */ id: schemas/* string */.YjP().transform((id)=>Number(id.split('/').at(-1))),
    body: schemas/* string */.YjP(),
    url: schemas/* string */.YjP().nullable(),
    system: schemas/* boolean */.zMY(),
    internal: schemas/* boolean */.zMY().nullable(),
    createdAt: time,
    updatedAt: time,
    resolvedAt: time.nullable(),
    lastEditedAt: time.nullable(),
    lastEditedBy: schemas/* object */.Ikc({
        username: schemas/* string */.YjP()
    }).nullable(),
    discussion: schemas/* object */.Ikc({
        id: schemas/* string */.YjP()
    }).nullable(),
    author: schemas/* object */.Ikc({
        username: schemas/* string */.YjP(),
        bot: schemas/* boolean */.zMY()
    }).nullable().transform((author)=>author ?? {
            username: gitlab_accounts/* GHOST */.SE,
            bot: true
        })
});
const page = (0,gitlab.pageOf)(note);
const reply = schemas/* object */.Ikc({
    project: schemas/* object */.Ikc({
        thread: schemas/* object */.Ikc({
            notes: page
        }).nullable()
    }).nullable()
});
/** People's notes and GitLab's own records, oldest first. An owner can choose a note's time, but not its id. */ async function notesOf(api, thread) {
    const query = queryOf((0,threads/* isIssueApart */.A4)(thread) ? 'issue' : 'mergeRequest');
    const notes = await (0,gitlab.allNodes)(async (after)=>{
        const { project } = await (0,gitlab.graphql)(api, query, {
            iid: `${(0,threads/* numberOf */.rl)(thread)}`,
            after
        }, reply);
        if (!project?.thread) throw Object.assign(new Error('Not found'), {
            status: 404
        });
        return project.thread.notes;
    });
    return notes.sort((one, other)=>one.id - other.id);
}
/** GitLab saves a note and its cause one after the other, and GraphQL gives whole seconds. */ const SAME_MOMENT_MS = 2000;
const reaction = schemas/* object */.Ikc({
    created_at: time
});
/**
 * Whether a note that names no editor was edited all the same, by an account that has been deleted. Until a note is
 * edited, `lastEditedAt` follows `updatedAt`, which also moves when it is resolved or gets a reply or a reaction.
 */ async function hasLostEditor(api, thread, each, all) {
    const { id, body, createdAt, updatedAt, resolvedAt, lastEditedAt, lastEditedBy } = each;
    // Only commands and terragucci's own notes are worth a request.
    if (lastEditedBy !== null || lastEditedAt === null || !body.includes('terragucci')) return false;
    if (lastEditedAt !== updatedAt) return true;
    const explains = (moment)=>moment !== null && Math.abs(moment - updatedAt) < SAME_MOMENT_MS;
    const replies = all.filter((other)=>other.discussion?.id === each.discussion?.id);
    if ([
        createdAt,
        resolvedAt,
        ...replies.map((other)=>other.createdAt)
    ].some(explains)) return false;
    const reactions = await (0,gitlab.list)(api, `${pathOf(thread)}/notes/${id}/award_emoji`, reaction);
    return !reactions.some(({ created_at: moment })=>explains(moment));
}
function commentOf({ id, body, url, author, createdAt, lastEditedAt, lastEditedBy: editor }) {
    const isMarked = body.endsWith(WAS_EDITED);
    return {
        id,
        body: isMarked ? body.slice(0, -WAS_EDITED.length) : body,
        author: author.username,
        bot: author.bot,
        edited: editor !== null,
        tampered: isMarked || editor !== null && editor.username !== author.username,
        createdAt,
        updatedAt: editor === null ? createdAt : lastEditedAt ?? createdAt,
        url: url ?? ''
    };
}
function comments(accounts) {
    const writer = (0,gitlab_accounts/* writerOf */.bi)(accounts);
    /** A note's address has its thread in it. */ const threads = new Map();
    const read = (thread)=>(0,gitlab.tryTo)(`read the comments of ${nameOf(thread)}`, 'Reporter', async ()=>{
            // An internal note is no command and no approval: the answer would show it to people who may not read it.
            const notes = (await notesOf(accounts.api, thread)).filter(({ system, internal })=>!system && !internal);
            for (const { id } of notes)threads.set(id, thread);
            for (const each of notes){
                if (await hasLostEditor(accounts.api, thread, each, notes)) each.lastEditedBy = {
                    username: gitlab_accounts/* GHOST */.SE
                };
            }
            const shared = await (0,gitlab_accounts/* sharedAccounts */.IH)(accounts);
            return notes.map(commentOf).map((each)=>({
                    ...each,
                    bot: each.bot || shared.includes(each.author)
                }));
        });
    async function ownComments(thread) {
        const [all, own] = await Promise.all([
            read(thread),
            (0,gitlab_accounts/* ownTokens */.Hf)(accounts)
        ]);
        return all.filter(({ author })=>own.has(author));
    }
    function threadOf(id) {
        const thread = threads.get(id);
        if (thread === undefined) throw new errors/* UserError */.yo(`Comment ${id} is in none of the threads that this run has read.`);
        return thread;
    }
    return {
        comments: read,
        ownComments,
        async addComment (thread, text) {
            const body = noteText(text);
            const known = new Set(threads.keys());
            await (0,gitlab.tryTo)(`comment on ${nameOf(thread)}`, 'Reporter', ()=>(0,gitlab.writeOnce)(writer, ()=>(0,gitlab.send)(writer, 'POST', `${pathOf(thread)}/notes`, {
                        body
                    }), async ()=>(await ownComments(thread)).find((each)=>each.body === body && !known.has(each.id))));
        },
        async editComment (id, text) {
            const thread = threadOf(id);
            const now = (await ownComments(thread)).find((each)=>each.id === id);
            const api = now && (await (0,gitlab_accounts/* ownTokens */.Hf)(accounts)).get(now.author);
            if (!now || !api) throw new errors/* UserError */.yo(`Could not edit comment ${id}: it was deleted, or is another account's.`);
            const body = noteText(text) + (now.tampered ? WAS_EDITED : '');
            await (0,gitlab.tryTo)(`edit comment ${id}`, 'Reporter', ()=>(0,gitlab.send)(api, 'PUT', `${pathOf(thread)}/notes/${id}`, {
                    body
                }));
        },
        async react (id, reaction) {
            const path = `${pathOf(threadOf(id))}/notes/${id}/award_emoji`;
            await (0,gitlab.tryTo)(`react to comment ${id}`, 'Reporter', ()=>(0,gitlab.send)(writer, 'POST', path, {
                    name: REACTIONS[reaction]
                }).catch((error)=>{
                    if ((0,client.statusOf)(error) !== 404 || !(0,gitlab.serverMessage)(error).includes('already been taken')) throw error;
                }));
        }
    };
}

;// CONCATENATED MODULE: ./forge/gitlab/pulls.js






const mergeRequest = schemas/* object */.Ikc({
    iid: schemas/* int */.Whr(),
    state: schemas/* string */.YjP(),
    description: schemas/* string */.YjP().nullable(),
    author: gitlab_accounts/* user */.kQ.nullable(),
    draft: schemas/* boolean */.zMY(),
    /** Null in the first moments, and where the branch has no commit of its own. */ sha: schemas/* string */.YjP().nullable(),
    source_branch: schemas/* string */.YjP(),
    target_branch: schemas/* string */.YjP(),
    /** Null once a fork is deleted. */ source_project_id: schemas/* int */.Whr().nullable(),
    target_project_id: schemas/* int */.Whr(),
    merge_commit_sha: schemas/* string */.YjP().nullable(),
    squash_commit_sha: schemas/* string */.YjP().nullish(),
    squash_on_merge: schemas/* boolean */.zMY().optional(),
    merge_status: schemas/* string */.YjP().optional(),
    detailed_merge_status: schemas/* string */.YjP().optional()
});
function readMergeRequest(api, number) {
    return (0,gitlab.tryTo)(`read merge request !${number}`, 'Reporter', ()=>(0,gitlab.get)(api, `merge_requests/${number}`, mergeRequest));
}
/** The merge requests that have the commit among theirs, or whose merge made it. */ function mergeRequestsWith(api, commit) {
    return (0,gitlab.list)(api, `repository/commits/${commit}/merge_requests`, mergeRequest);
}
function fromMergeRequest(found) {
    return {
        number: found.iid,
        // `locked` lasts while a merge is under way.
        state: found.state === 'merged' || found.state === 'closed' ? found.state : 'open',
        head: found.sha ?? '',
        headBranch: found.source_branch,
        baseBranch: found.target_branch,
        author: found.author?.username ?? gitlab_accounts/* GHOST */.SE,
        fromFork: found.source_project_id !== found.target_project_id,
        draft: found.draft
    };
}
function pullRequests(api) {
    const pullRequest = async (number)=>fromMergeRequest(await readMergeRequest(api, number));
    // Asked oldest first, so that a merge request that is opened meanwhile shifts no page.
    const newestFirst = async (query)=>(await (0,gitlab.list)(api, 'merge_requests', mergeRequest, {
            ...query,
            order_by: 'created_at',
            sort: 'asc'
        })).reverse();
    const from = async (branch, state)=>(await newestFirst({
            source_branch: branch,
            state
        })).filter((each)=>!fromMergeRequest(each).fromFork);
    return {
        pullRequest,
        async pullRequestOf (thread) {
            if (!(0,threads/* isIssueApart */.A4)(thread)) return pullRequest(thread);
            await (0,gitlab.tryTo)(`look up ${nameOf(thread)}`, 'Reporter', ()=>(0,gitlab.get)(api, pathOf(thread), schemas/* unknown */.L5J()));
            return null;
        },
        openPullRequests: (branch)=>(0,gitlab.tryTo)(`list the merge requests into ${branch}`, 'Reporter', async ()=>(await newestFirst({
                    target_branch: branch,
                    state: 'opened'
                })).map(fromMergeRequest)),
        pullRequestFrom: (branch)=>(0,gitlab.tryTo)(`find the merge request from ${branch}`, 'Reporter', async ()=>{
                const all = await from(branch, 'all');
                const found = all.find((each)=>fromMergeRequest(each).state === 'open') ?? all[0];
                if (!found) return null;
                const { number, state, head } = fromMergeRequest(found);
                return {
                    number,
                    state,
                    head,
                    body: found.description ?? ''
                };
            }),
        openPullRequest: (branch, base, { title, body })=>(0,gitlab.tryTo)(`open a merge request from ${branch}`, 'Developer', async ()=>{
                const text = {
                    title: titleText(title),
                    description: descriptionText(body)
                };
                const opened = await (0,gitlab.writeOnce)(api, async ()=>mergeRequest.parse(await (0,gitlab.send)(api, 'POST', 'merge_requests', {
                        source_branch: branch,
                        target_branch: base,
                        ...text
                    })), async ()=>(await from(branch, 'opened')).find((each)=>each.target_branch === base));
                return opened.iid;
            }),
        async editPullRequest (number, { title, body, state }) {
            const changes = {
                title: title && titleText(title),
                description: body && descriptionText(body),
                state_event: state && 'close'
            };
            await (0,gitlab.tryTo)(`edit merge request !${number}`, 'Developer', ()=>(0,gitlab.send)(api, 'PUT', pathOf(number), changes));
        }
    };
}
const ref = schemas/* object */.Ikc({
    name: schemas/* string */.YjP()
});
const branch = schemas/* object */.Ikc({
    commit: schemas/* object */.Ikc({
        id: schemas/* string */.YjP()
    })
});
function forks(api) {
    return {
        pullRequestsAt: (commit)=>(0,gitlab.tryTo)(`find the merge requests of ${commit.slice(0, 12)}`, 'Reporter', async ()=>(await mergeRequestsWith(api, commit)).filter(({ state, sha })=>state === 'opened' && sha === commit).sort((one, other)=>one.iid - other.iid).map((each)=>({
                        number: each.iid,
                        author: fromMergeRequest(each).author,
                        repository: each.source_project_id,
                        branch: each.source_branch
                    }))),
        isBranchTip: (commit)=>(0,gitlab.tryTo)(`find the branches of ${commit.slice(0, 12)}`, 'Reporter', async ()=>{
                for (const { name } of (await (0,gitlab.list)(api, `repository/commits/${commit}/refs`, ref, {
                    type: 'branch'
                }))){
                    const found = await (0,gitlab.get)(api, `repository/branches/${encodeURIComponent(name)}`, branch);
                    if (found.commit.id === commit) return true;
                }
                return false;
            })
    };
}

;// CONCATENATED MODULE: ./forge/gitlab/authors.js
// Who wrote a change. The REST API gives a commit's addresses alone, and GraphQL ties them to accounts.




const commit = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    message: schemas/* string */.YjP(),
    author_email: schemas/* string */.YjP(),
    committer_email: schemas/* string */.YjP(),
    authored_date: schemas/* string */.YjP()
});
const person = schemas/* object */.Ikc({
    username: schemas/* string */.YjP()
});
const AUTHOR = `query ($project: ID!, $ref: String!) {
  project(fullPath: $project) { repository { commit(ref: $ref) { author { username } } } }
}`;
const author = schemas/* object */.Ikc({
    project: schemas/* object */.Ikc({
        repository: schemas/* object */.Ikc({
            commit: schemas/* object */.Ikc({
                author: person.nullable()
            })
        })
    })
});
const COMMITTERS = `query ($project: ID!, $iid: String!) {
  project(fullPath: $project) { mergeRequest(iid: $iid) { committers { nodes { username } } } }
}`;
const committers = schemas/* object */.Ikc({
    project: schemas/* object */.Ikc({
        mergeRequest: schemas/* object */.Ikc({
            committers: schemas/* object */.Ikc({
                nodes: schemas/* array */.YOg(person)
            })
        })
    })
});
/** Whoever pressed the merge button is not an author, though GitLab makes commits in that person's name. */ function authors(api, pullRequests, commits) {
    return (0,gitlab.tryTo)('look up the authors of the change', 'Reporter', async ()=>{
        const logins = [];
        const written = [];
        const madeByMerging = new Set();
        for (const number of pullRequests){
            const found = await readMergeRequest(api, number);
            const { nodes } = (await (0,gitlab.graphql)(api, COMMITTERS, {
                iid: `${number}`
            }, committers)).project.mergeRequest.committers;
            logins.push(fromMergeRequest(found).author, ...nodes.map(({ username })=>username));
            written.push(...await (0,gitlab.list)(api, `merge_requests/${number}/commits`, commit));
            madeByMerging.add(found.merge_commit_sha).add(found.squash_commit_sha);
        }
        const own = [
            ...written
        ];
        for (const sha of commits){
            if (madeByMerging.has(sha) || own.some(({ id })=>id === sha)) continue;
            const found = await (0,gitlab.get)(api, `repository/commits/${sha}`, commit);
            // A merge train or an automatic rebase copies the commits, and commits them as whoever merged.
            const isCopy = own.some((each)=>each.message === found.message && isSameTime(each, found));
            written.push(isCopy ? {
                ...found,
                committer_email: found.author_email
            } : found);
        }
        return [
            ...new Set([
                ...logins,
                ...await accountsIn(api, written)
            ])
        ];
    });
}
const isSameTime = (one, other)=>Date.parse(one.authored_date) === Date.parse(other.authored_date);
/** An author is found by any address of theirs, and anyone else only by a public one or by GitLab's private one. */ async function accountsIn(api, commits) {
    const byAddress = new Map();
    for (const { id, author_email: address } of commits){
        if (byAddress.has(address)) continue;
        const found = (await (0,gitlab.graphql)(api, AUTHOR, {
            ref: id
        }, author)).project.repository.commit.author;
        byAddress.set(address, found?.username ?? null);
    }
    for (const { committer_email: committer, message } of commits){
        const coAuthors = [
            ...message.matchAll(/^co-authored-by:.*<([^<>]+)>/gim)
        ].flatMap(([, found])=>found ?? []);
        for (const address of [
            committer,
            ...coAuthors
        ].filter((each)=>each !== '' && !byAddress.has(each))){
            byAddress.set(address, /^\d+-(.+)@users\.noreply\./.exec(address)?.[1] ?? await (0,gitlab_accounts/* loginOf */.DQ)(api, address));
        }
    }
    return [
        ...byAddress.values()
    ].filter((login)=>login !== null);
}

// EXTERNAL MODULE: ./hcl/functions/regex.js
var regex = __webpack_require__(18993);
// EXTERNAL MODULE: ./forge/gitlab/members.js
var members = __webpack_require__(11625);
;// CONCATENATED MODULE: ./forge/gitlab/code-owners.js
// GitLab's CODEOWNERS: sections, in each of which the last pattern that matches decides.


const HEADING = /^(\^?)\[([^\]]+)\](?:\[[^\]]*\])?(.*)$/;
const ENTRY = /^((?:\\.|[^\s\\])+)(.*)$/;
/** An e-mail address, a role, or a user or group. GitLab has no comment at the end of a line. */ const OWNER = /[\w.+-]+@[\w-]+(?:\.[\w-]+)+|(?<![\w@])@@(?:developer|maintainer|owner)(?=s?\b)|(?<![\w@])@\w(?:[\w./-]*[\w-])?/gi;
function gitLabCodeOwners(isGroup) {
    async function nameOf(owner) {
        if (owner.startsWith('@@')) return (0,members/* roleTeam */.Ep)(owner.slice(2).toLowerCase());
        if (!owner.startsWith('@')) return owner;
        const name = owner.slice(1);
        return name.includes('/') || await isGroup(name) ? (0,members/* directTeam */.zL)(name) : name;
    }
    const names = new Map();
    return {
        files: [
            'CODEOWNERS',
            'docs/CODEOWNERS',
            '.gitlab/CODEOWNERS'
        ],
        async parse (text) {
            const sections = sectionsOf(text);
            for (const owner of sections.flatMap(({ entries })=>entries.flatMap(({ owners })=>owners))){
                if (!names.has(owner)) names.set(owner, await nameOf(owner));
            }
            const ownersIn = ({ entries }, file)=>{
                const matching = entries.filter(({ regex })=>`/${file}`.search(regex) >= 0);
                const owners = matching.some(({ isExclusion })=>isExclusion) ? [] : matching.at(-1)?.owners ?? [];
                return owners.map((owner)=>names.get(owner) ?? owner);
            };
            return (file)=>{
                const required = sections.flatMap((section)=>section.isOptional ? [] : [
                        ownersIn(section, file)
                    ]);
                const owned = required.filter((owners)=>owners.length > 0);
                // The owners of optional sections count only for a file that has no others.
                return owned.length > 0 ? owned : [
                    sections.flatMap((section)=>ownersIn(section, file))
                ];
            };
        }
    };
}
function sectionsOf(text) {
    let section = {
        isOptional: false,
        entries: []
    };
    let defaults = [];
    const sections = new Map([
        [
            '',
            section
        ]
    ]);
    for (const line of text.split(/[\r\n]+/).map((each)=>each.trim())){
        const [, caret, name, after = ''] = HEADING.exec(line) ?? [];
        if (name !== undefined) {
            section = sections.get(name.toLowerCase()) ?? {
                isOptional: true,
                entries: []
            };
            section.isOptional &&= caret === '^';
            sections.set(name.toLowerCase(), section);
            defaults = after.match(OWNER) ?? [];
            continue;
        }
        const [, pattern, rest = ''] = ENTRY.exec(line) ?? [];
        // GitLab skips a heading that it cannot read.
        if (pattern === undefined || /^(?:#|\^?\[)/.test(pattern)) continue;
        const owners = rest.trim() === '' ? defaults : rest.match(OWNER) ?? [];
        section.entries.push({
            regex: regexOf(pattern.replace(/^!/, '')),
            isExclusion: pattern.startsWith('!'),
            owners
        });
    }
    return [
        ...sections.values()
    ];
}
/** Ruby's `fnmatch`. A pattern without a leading slash matches at any depth, and only a last slash takes in a folder. */ function regexOf(pattern) {
    const glob = `${pattern.startsWith('/') ? '' : '/**/'}${pattern}${pattern.endsWith('/') ? '**/*' : ''}`;
    const source = glob.replace(/(?<=\/)\*\*\/|\*+|\[[!^]?(?:[\w.]-[\w.]|[\w.-])+\]|\\.|\W/g, (sign)=>{
        if (sign === '**/') return '(?:[^/]+/)*';
        if (sign.startsWith('*')) return '[^/]*';
        if (sign.length > 2) return classOf(sign);
        return sign === '?' ? '[^/]' : sign.slice(-1).replace(/[$()*+.?[\\\]^{|}]/, '\\$&');
    });
    return (0,regex/* linear */.sn)(`^${source}$`);
}
/** A set such as `[a-c_]`. A range that runs backwards stands for its two ends. */ function classOf(set) {
    const parts = (set.match(/[\w.]-[\w.]|[\w.-]/g) ?? []).map((part)=>{
        if (part === '-') return '\\-';
        return part.charAt(0) > part.slice(-1) ? part.replace('-', '') : part;
    });
    return `[${/^\[[!^]/.test(set) ? '^/' : ''}${parts.join('')}]`;
}

;// CONCATENATED MODULE: ./forge/gitlab/issues.js







const issue = schemas/* object */.Ikc({
    iid: schemas/* int */.Whr(),
    title: schemas/* string */.YjP(),
    description: schemas/* string */.YjP().nullable(),
    moved_to_id: schemas/* int */.Whr().nullish()
});
function issues(accounts) {
    const api = (0,gitlab_accounts/* writerOf */.bi)(accounts);
    async function own() {
        const found = [];
        for (const username of (await (0,gitlab_accounts/* ownTokens */.Hf)(accounts)).keys()){
            const query = {
                state: 'opened',
                author_username: username,
                order_by: 'created_at',
                sort: 'asc'
            };
            found.push(...await (0,gitlab.list)(api, 'issues', issue, query));
        }
        return found.sort((one, other)=>one.iid - other.iid);
    }
    const change = async (action, thread, changes)=>{
        await (0,gitlab.tryTo)(`${action} issue ${nameOf(thread)}`, 'Reporter', ()=>(0,gitlab.send)(api, 'PUT', pathOf(thread), changes));
    };
    return {
        ownIssues: (line)=>(0,gitlab.tryTo)('list the issues', 'Reporter', async ()=>(await own()).map(({ iid, description })=>({
                        number: (0,threads/* threadOfIssue */.HU)(iid),
                        body: description ?? ''
                    })).filter(({ body })=>body.split(/\r?\n/).includes(line))),
        openIssue: (heading, body)=>(0,gitlab.tryTo)('open an issue', 'Reporter', async ()=>{
                const [title, description] = [
                    titleText(heading),
                    noteText(body)
                ];
                const opened = await (0,gitlab.writeOnce)(api, async ()=>issue.parse(await (0,gitlab.send)(api, 'POST', 'issues', {
                        title,
                        description
                    })), async ()=>(await own()).findLast((each)=>each.title === title && each.description === description));
                return (0,threads/* threadOfIssue */.HU)(opened.iid);
            }),
        editIssue: (thread, body)=>change('edit', thread, {
                description: noteText(body)
            }),
        closeIssue: (thread)=>change('close', thread, {
                state_event: 'close'
            }),
        isDeleted: (thread)=>(0,gitlab.tryTo)(`look up issue ${nameOf(thread)}`, 'Reporter', async ()=>{
                const found = await (0,gitlab.get)(api, pathOf(thread), issue).catch((0,client.onStatus)([
                    404
                ], null));
                if (found) return typeof found.moved_to_id === 'number';
                // That is also the answer to a token that may see no issue, which fails here.
                await (0,gitlab.get)(api, 'issues', schemas/* unknown */.L5J(), {
                    per_page: 1
                });
                return true;
            })
    };
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./forge/gitlab/merges.js
// Merging. A project has one way to merge, and a merge request can only choose whether to squash first.






const LOOKS = 5;
/** Values of `detailed_merge_status` that pass by themselves within seconds. */ const UNSETTLED = [
    'unchecked',
    'checking',
    'preparing',
    'approvals_syncing'
];
/** Reading a merge request has GitLab check it for conflicts, in the background. */ async function settled(api, number, passing = UNSETTLED) {
    for(let looks = 1;; looks++){
        const found = await readMergeRequest(api, number);
        const isSettled = conflictsOf(found) !== null && !passing.includes(found.detailed_merge_status ?? '');
        if (isSettled || found.state !== 'opened' || looks === LOOKS) return found;
        await (0,promises_.setTimeout)(api.backoffMs * looks);
    }
}
function conflictsOf({ merge_status: status, detailed_merge_status: detail }) {
    if (status === 'cannot_be_merged' || detail === 'need_rebase') return true;
    return status === 'can_be_merged' ? false : null;
}
async function isMergeable(api, number) {
    const conflicts = conflictsOf(await settled(api, number));
    return conflicts === null ? null : !conflicts;
}
const project = schemas/* object */.Ikc({
    merge_method: schemas/* string */.YjP(),
    squash_option: schemas/* string */.YjP()
});
/** `rebase` stands for a fast-forward merge, which also leaves each commit as it is and adds none. */ function mergeMethods(api) {
    return (0,gitlab.tryTo)("read the project's merge method", 'Reporter', async ()=>{
        const { merge_method: method, squash_option: squash } = await (0,gitlab.get)(api, '', project);
        const allowed = [
            [
                'merge',
                method !== 'ff' && squash !== 'always'
            ],
            [
                'squash',
                squash !== 'never'
            ],
            [
                'rebase',
                method === 'ff' && squash !== 'always'
            ]
        ];
        return allowed.flatMap(([name, isAllowed])=>isAllowed ? [
                name
            ] : []);
    });
}
function merge(api, number, head, method) {
    const [lead, path] = [
        `Could not merge !${number}`,
        `merge_requests/${number}`
    ];
    const isDone = ({ state, sha })=>state === 'merged' && sha === head;
    const done = async ()=>[
            await readMergeRequest(api, number)
        ].find(isDone);
    return (0,gitlab.tryTo)(`merge !${number}`, 'Developer', async ()=>{
        const forbidden = new errors/* UserError */.yo(`${lead}: the project does not allow the method ${method ?? ''}.`);
        if (method && !(await mergeMethods(api)).includes(method)) throw forbidden;
        const squash = method === 'squash';
        // The merge itself can turn squashing on, but not off. A branch's own rule may overrule both.
        if (method && mergeRequest.parse(await (0,gitlab.send)(api, 'PUT', path, {
            squash
        })).squash_on_merge === !squash) throw forbidden;
        // A pipeline takes a moment to pass after its failed status was replaced.
        await settled(api, number, [
            ...UNSETTLED,
            'ci_must_pass',
            'ci_still_running'
        ]);
        const write = async ()=>mergeRequest.parse(await (0,gitlab.send)(api, 'PUT', `${path}/merge`, {
                sha: head
            }));
        const after = await (0,gitlab.writeOnce)(api, write, done).catch(async (error)=>{
            if (![
                401,
                405,
                406,
                409,
                422
            ].includes((0,client.statusOf)(error) ?? 0)) throw error;
            const now = await readMergeRequest(api, number);
            // The token has just read the merge request, so this 401 is about the branch.
            if ((0,client.statusOf)(error) !== 401 || isDone(now)) return now;
            throw new errors/* MissingPermission */.cb(`${lead}: the token's account is not allowed to merge into ${now.target_branch}.`);
        });
        if (isDone(after)) return;
        if (after.sha !== head) throw new errors/* UserError */.yo(`${lead}: its head is no longer ${head.slice(0, 12)}.`);
        throw new errors/* UserError */.yo(`${lead}: GitLab gives its status as ${after.detailed_merge_status ?? after.state}.`);
    });
}
const MOST_LOOKUPS = 50;
const MOST_LISTED = 500;
/** GitLab finds a merge request by its own commits, and by what a merge, a squash or a merge train made of them. */ function mergedPullRequests(api, commits, branch) {
    return (0,gitlab.tryTo)(`find the merge requests that were merged into ${branch}`, 'Reporter', async ()=>{
        const latest = commits.length > MOST_LOOKUPS ? await latestMerged(api, branch) : [];
        const found = [];
        for (const [index, commit] of commits.entries()){
            const made = latest.filter((each)=>[
                    each.sha,
                    each.merge_commit_sha,
                    each.squash_commit_sha
                ].includes(commit));
            found.push(...index < MOST_LOOKUPS ? await mergeRequestsWith(api, commit).catch((0,client.onStatus)([
                404
            ], [])) : made);
        }
        const merged = found.filter(({ state, target_branch: target })=>state === 'merged' && target === branch);
        return [
            ...new Set(merged.map(({ iid })=>iid))
        ];
    });
}
async function latestMerged(api, branch) {
    const found = [];
    const query = {
        state: 'merged',
        target_branch: branch,
        order_by: 'updated_at',
        sort: 'desc'
    };
    for await (const page of (0,gitlab.pages)(api, 'merge_requests', mergeRequest, query)){
        if (found.push(...page) >= MOST_LISTED) break;
    }
    return found;
}

;// CONCATENATED MODULE: ./forge/gitlab/reviews.js
// Approvals of a merge request. An approval names no commit, and may outlive a push. So it is tied to the version of
// the merge request that was the newest when it was given. All times are the server's own, and none is a commit's date.




const reviews_time = schemas/* string */.YjP().transform(Date.parse);
const approvals = schemas/* object */.Ikc({
    approved_by: schemas/* array */.YOg(schemas/* object */.Ikc({
        user: gitlab_accounts/* user */.kQ,
        approved_at: reviews_time.nullish()
    }))
});
const version = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    head_commit_sha: schemas/* string */.YjP().nullable(),
    created_at: reviews_time
});
const reviewer = schemas/* object */.Ikc({
    user: gitlab_accounts/* user */.kQ,
    state: schemas/* string */.YjP()
});
/** The system notes that record a verdict. Nobody can write, edit or delete a system note. */ const [APPROVED, UNAPPROVED, CHANGES] = [
    'approved this merge request',
    'unapproved this merge request',
    'requested changes'
];
/** Anchored, as other system notes quote titles and commit messages. */ const REVIEWERS = /^(?:requested review from (@.+?))?(?: and removed approval|(?:^| and )removed review request for (@.+))?$/;
/** How long GitLab may take to write an approval's note, which it does in the background. */ const NOTE_DELAY_MS = 60_000;
/**
 * A request for changes stands until its author approves, withdraws it or is removed as a reviewer. The reviewer's
 * `state` alone does not tell: a later review with comments replaces it, and so does asking for another review.
 */ function stillRequestsChanges(author, records, state) {
    const isOwn = (each)=>each.author.username === author && [
            APPROVED,
            CHANGES
        ].includes(each.body);
    const last = records.findLast(isOwn);
    if (last?.body !== CHANGES) return false;
    const later = records.filter(({ id })=>id > last.id).map(({ body })=>REVIEWERS.exec(body));
    const isIn = (part)=>later.some((match)=>match?.[part]?.split(/[ ,]+/).includes(`@${author}`));
    const [wasAskedAgain, wasRemoved] = [
        isIn(1),
        isIn(2)
    ];
    return !wasRemoved && (state !== 'unreviewed' || wasAskedAgain);
}
/** Each person's last verdict. One that GitLab no longer lists was withdrawn or reset, and is dismissed. */ function reviews(accounts, number) {
    const { api } = accounts;
    return (0,gitlab.tryTo)(`read the approvals of !${number}`, 'Reporter', async ()=>{
        const path = `merge_requests/${number}`;
        const [notes, { approved_by: approvers }, reviewers] = await Promise.all([
            notesOf(api, number),
            (0,gitlab.get)(api, `${path}/approvals`, approvals),
            (0,gitlab.list)(api, `${path}/reviewers`, reviewer)
        ]);
        const versions = (await (0,gitlab.list)(api, `${path}/versions`, version)).sort((one, other)=>one.id - other.id);
        const shared = await (0,gitlab_accounts/* sharedAccounts */.IH)(accounts);
        const records = notes.filter(({ system })=>system);
        const verdicts = records.filter(({ body })=>[
                APPROVED,
                UNAPPROVED,
                CHANGES
            ].includes(body));
        return verdicts.filter((each)=>each === verdicts.findLast(({ author })=>author.username === each.author.username)).map(({ id, body, createdAt, author: { username: author, bot } })=>{
            const approval = approvers.find((each)=>each.user.username === author);
            const listed = reviewers.find((each)=>each.user.username === author);
            const unlessApproved = stillRequestsChanges(author, records, listed?.state) ? 'changes-requested' : 'dismissed';
            // Older servers give no time but the note's, and a push may have come between the approval and its note.
            const givenAt = approval ? Math.min(createdAt, approval.approved_at ?? createdAt - NOTE_DELAY_MS) : createdAt;
            const commit = versions.findLast(({ created_at: at })=>at < givenAt)?.head_commit_sha ?? '';
            // It is compared with the times of notes, which are in whole seconds.
            const submittedAt = givenAt - givenAt % 1000;
            const state = body === APPROVED && approval ? 'approved' : unlessApproved;
            return {
                id,
                author,
                bot: bot || shared.includes(author),
                state,
                commit,
                submittedAt
            };
        });
    });
}
/** The second is what GitLab writes when it moves a merge request whose target was merged and deleted. */ const RETARGETED = /^changed target branch from |This merge request now targets /;
function baseChangedAt(api, number) {
    return (0,gitlab.tryTo)(`read the events of !${number}`, 'Reporter', async ()=>{
        const notes = await notesOf(api, number);
        return notes.findLast(({ system, body })=>system && RETARGETED.test(body))?.createdAt ?? null;
    });
}

// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
;// CONCATENATED MODULE: ./forge/gitlab/statuses.js
// Commit statuses. On GitLab a status is a job of a pipeline, and each job is a status. So:
// - The plan's status is the plan job itself, whose token may set none.
// - `pending` is sent as `skipped`. A pending job would keep its pipeline running for as long as a wave is held.
// - A status is added to a pipeline that exists. Otherwise GitLab makes a new pipeline for it, which could take the place
//   of a merge request's real pipeline.






const SENT = {
    pending: 'skipped',
    success: 'success',
    failure: 'failed'
};
const LONGEST = 255;
const TRIES_WHILE_BUSY = 4;
const job = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    name: schemas/* string */.YjP(),
    status: schemas/* string */.YjP(),
    description: schemas/* string */.YjP().nullable(),
    allow_failure: schemas/* boolean */.zMY(),
    created_at: schemas/* string */.YjP(),
    finished_at: schemas/* string */.YjP().nullable()
});
const pipeline = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    sha: schemas/* string */.YjP(),
    ref: schemas/* string */.YjP(),
    project_id: schemas/* int */.Whr(),
    source: schemas/* string */.YjP().nullish(),
    status: schemas/* string */.YjP()
});
const parents = schemas/* object */.Ikc({
    parent_ids: schemas/* array */.YOg(schemas/* string */.YjP())
});
/** The plan job of the pipeline that `init` writes, and its working directory. */ const PLAN_JOB = /^terragucci[:/-]plan(?: \((.+)\)|:(.+))?$/;
function checkOf({ name: jobName, status, description, allow_failure: isOptional, ...times }) {
    const [plan, inBrackets, afterColon] = PLAN_JOB.exec(jobName) ?? [];
    const directory = inBrackets ?? afterColon;
    const name = plan === undefined ? jobName : `terragucci/plan${directory === undefined ? '' : ` (${directory})`}`;
    const hasFailed = [
        'failed',
        'canceled'
    ].includes(status);
    // As for GitLab's own check of a merge, a job passes that was skipped or may fail. Ours must have succeeded.
    const isWaived = status === 'skipped' || isOptional && (hasFailed || status === 'manual');
    const isOurs = /^terragucci\/(?:plan|rollout|locks|ephemeral)\b/.test(name);
    const state = status === 'success' || isWaived && !isOurs ? 'success' : hasFailed ? 'failure' : 'pending';
    return {
        name,
        state,
        description: description ?? '',
        at: Date.parse(times.finished_at ?? times.created_at)
    };
}
async function openAt(api, head) {
    const found = await mergeRequestsWith(api, head).catch((0,client.onStatus)([
        404
    ], []));
    return found.filter(({ state, sha })=>state === 'opened' && sha === head);
}
/** A merged results pipeline runs on a merge commit, and is listed under that commit and not under the head. */ async function mergedResults(api, open, head) {
    const found = [];
    for (const { iid, target_project_id: project } of open){
        const all = await (0,gitlab.get)(api, `merge_requests/${iid}/pipelines`, schemas/* array */.YOg(pipeline), {
            per_page: 100
        });
        // The list also has a fork's own pipelines.
        const [newest] = all.filter(({ ref, project_id: id })=>id === project && ref === `refs/merge-requests/${iid}/merge`).sort(newestFirst);
        const merge = newest && await (0,gitlab.get)(api, `repository/commits/${newest.sha}`, parents).catch((0,client.onStatus)([
            404
        ], null));
        if (newest && merge?.parent_ids[1] === head) found.push(newest);
    }
    return found;
}
const newestFirst = (one, other)=>other.id - one.id;
const jobsOf = async (api, commit)=>(await (0,gitlab.list)(api, `repository/commits/${commit}/statuses`, job, {
        all: true
    })).sort(newestFirst);
/** GitLab also lists pipelines that it runs for itself, such as a security policy's. Those take no status. */ const SOURCES = 'push web trigger schedule api external pipeline chat merge_request_event'.split(' ');
/** A merge request goes by its own newest pipeline, even where its branch has a newer one. */ async function pipelineFor(api, open, commit) {
    const own = await (0,gitlab.get)(api, 'pipelines', schemas/* array */.YOg(pipeline), {
        sha: commit,
        per_page: 100
    });
    const all = [
        ...own,
        ...await mergedResults(api, open, commit)
    ].filter(({ source })=>SOURCES.includes(source ?? '')).sort(newestFirst);
    return all.find(({ ref })=>open.some(({ iid })=>ref.startsWith(`refs/merge-requests/${iid}/`))) ?? all[0];
}
/** A pipeline that was skipped, or failed before it had a job, would pass as soon as it had one successful status. */ async function ranNothing(api, { id, status }) {
    if (status !== 'failed') return status === 'skipped';
    return (await (0,gitlab.get)(api, `pipelines/${id}/jobs`, schemas/* array */.YOg(schemas/* unknown */.L5J()), {
        per_page: 1
    })).length === 0;
}
async function setStatus(api, commit, status) {
    const open = await openAt(api, commit);
    const target = await pipelineFor(api, open, commit);
    if (open.length > 0 && (!target || await ranNothing(api, target))) return;
    const sha = target?.sha ?? commit;
    const [name, state] = [
        status.context,
        SENT[status.state]
    ];
    const description = Array.from(status.description).slice(0, LONGEST).join('');
    const link = status.url !== null && status.url.length <= LONGEST ? status.url : undefined;
    const fields = {
        name,
        state,
        description,
        target_url: link,
        pipeline_id: target?.id
    };
    const find = async ()=>{
        const newest = (await jobsOf(api, sha)).find((each)=>each.name === name);
        return newest?.status === state && newest.description === description ? newest : undefined;
    };
    for(let tries = 1;; tries++){
        try {
            await (0,gitlab.writeOnce)(api, ()=>(0,gitlab.send)(api, 'POST', `statuses/${sha}`, fields), find);
            return;
        } catch (error) {
            // GitLab refuses a status while it works on another of the same commit, and asks for it again.
            if ((0,client.statusOf)(error) !== 409 || tries === TRIES_WHILE_BUSY) throw error;
            await (0,promises_.setTimeout)(api.backoffMs * tries);
        }
    }
}
function statuses({ api, notes }) {
    const read = (commit)=>(0,gitlab.tryTo)(`read the statuses of ${commit.slice(0, 12)}`, 'Reporter', async ()=>{
            const jobs = await jobsOf(api, commit);
            for (const { sha } of (await mergedResults(api, await openAt(api, commit), commit))){
                jobs.push(...await jobsOf(api, sha));
            }
            return jobs.sort(newestFirst).map(checkOf);
        });
    return {
        statuses: read,
        checks: async (commit)=>(0,group/* distinctBy */.ey)(await read(commit), ({ name })=>name),
        async setStatus (commit, status) {
            if (api === notes) return;
            await (0,gitlab.tryTo)(`set the status of ${commit.slice(0, 12)}`, 'Maintainer', ()=>setStatus(api, commit, status));
        }
    };
}

;// CONCATENATED MODULE: ./forge/gitlab/gitlab.js















const NO_DEVELOPER = `No merge request is opened without ${site/* GITLAB_TOKENS */.f3.developer}, as its pipeline would have the rights of the ledger's ` + 'account. Store a token of an account with the Developer role in that protected variable.';
function gitLab(settings) {
    const api = (0,gitlab.gitLabApi)(settings);
    const apiWith = (token)=>token === settings.token ? api : token ? (0,gitlab.gitLabApi)({
            ...settings,
            token
        }) : null;
    const accounts = {
        api,
        notes: apiWith(settings.noteToken),
        developer: apiWith(settings.developerToken)
    };
    const single = {
        ...comments(accounts),
        ...pullRequests(api)
    };
    const forge = {
        ...single,
        ...(0,batched/* oneByOne */.E)(single),
        ...issues(accounts),
        ...statuses(accounts),
        // Opening one starts its pipeline, whose code anyone who can push may change, with the opener's rights.
        openPullRequest: (...given)=>pullRequests(accounts.developer ?? api).openPullRequest(...given),
        async whyNoPullRequest () {
            if (accounts.developer) return (0,merge_request_pipelines/* refuseOtherRole */.RG)(accounts.developer).then(()=>null, errors/* messageOf */.bD);
            return accounts.notes && NO_DEVELOPER;
        },
        forks: forks(api),
        codeOwners: gitLabCodeOwners(members/* isGroup */.IZ.bind(null, api)),
        canWrite: members/* canWrite */._4.bind(null, api),
        doubtAbout: ()=>null,
        authors: authors.bind(null, api),
        teamMembers: members/* teamMembers */.x1.bind(null, api),
        loginOf: gitlab_accounts/* loginOf */.DQ.bind(null, api),
        reviews: reviews.bind(null, accounts),
        baseChangedAt: baseChangedAt.bind(null, api),
        acceptsReviewAfterMerge: false,
        isMergeable: isMergeable.bind(null, api),
        merge: merge.bind(null, api),
        mergeMethods: ()=>mergeMethods(api),
        mergeStartsRun: true,
        mergedPullRequests: mergedPullRequests.bind(null, api)
    };
    return {
        forge,
        api
    };
}


/***/ }),

/***/ 11625:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ep: () => (/* binding */ roleTeam),
/* harmony export */   IZ: () => (/* binding */ isGroup),
/* harmony export */   _4: () => (/* binding */ canWrite),
/* harmony export */   gg: () => (/* binding */ ROLES),
/* harmony export */   x1: () => (/* binding */ teamMembers),
/* harmony export */   zL: () => (/* binding */ directTeam)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97765);
/* harmony import */ var _lib_api_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38156);
/* harmony import */ var _lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34348);
/* harmony import */ var _accounts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75564);
// Roles stand for write access, and groups for teams.




const GUEST = 10;
const ROLES = {
    developer: 30,
    maintainer: 40,
    owner: 50
};
const member = _accounts_js__WEBPACK_IMPORTED_MODULE_2__/* .user */ .kQ.extend({
    state: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    access_level: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    membership_state: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish()
});
/** A blocked account stays in the list, as does one that waits for a seat. */ const isActive = ({ state, membership_state: seat })=>state === 'active' && (seat ?? 'active') === 'active';
/** The role may also come from a group above the project, or from a group that was invited. */ function canWrite(api, username) {
    return (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.tryTo)(`look up the role of ${username}`, 'Reporter', async ()=>{
        const account = await (0,_accounts_js__WEBPACK_IMPORTED_MODULE_2__/* .userNamed */ .js)(api, username);
        const found = account && await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.get)(api, `members/all/${account.id}`, member).catch((0,_lib_api_client_js__WEBPACK_IMPORTED_MODULE_0__.onStatus)([
            404
        ], null));
        return !!found && isActive(found) && found.access_level >= ROLES.developer;
    });
}
// In CODEOWNERS a group means only its direct members, and in `teams` also the inherited ones. The names below tell the
// two apart. No group has a space in its path, so they cannot be the name of a real group.
/** The team of a group's own members, without those of the groups above it. */ const directTeam = (group)=>`${group}/direct members`;
/** The team of the project's own members who have exactly this role. */ const roleTeam = (role)=>`project/${role} role`;
/** A group's members, with those that it inherits. GitLab answers for a hidden group as for one that does not exist. */ function teamMembers(api, named) {
    // A top-level group is written `GROUP/*`, as a name without a slash is a person's.
    const team = named.replace(/\/\*$/, '');
    const level = Object.entries(ROLES).find(([role])=>team === roleTeam(role))?.[1];
    const group = team.replace(directTeam(''), '');
    const path = level ? 'members' : `/groups/${encodeURIComponent(group)}/members${group === team ? '/all' : ''}`;
    const counts = (each)=>isActive(each) && (level ? each.access_level === level : each.access_level >= GUEST);
    return (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.tryTo)(`read the members of ${team}`, 'Reporter', async ()=>{
        const members = await (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.list)(api, path, member).catch((0,_lib_api_client_js__WEBPACK_IMPORTED_MODULE_0__.onStatus)([
            404
        ], null));
        return members && [
            ...new Set(members.filter(counts).map(({ username })=>username))
        ];
    });
}
function isGroup(api, name) {
    // Users and top-level groups share one set of names.
    return (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_1__.tryTo)(`look up ${name}`, 'Reporter', async ()=>await (0,_accounts_js__WEBPACK_IMPORTED_MODULE_2__/* .userNamed */ .js)(api, name) === undefined);
}


/***/ }),

/***/ 34348:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   allNodes: () => (/* binding */ allNodes),
/* harmony export */   get: () => (/* binding */ get),
/* harmony export */   gitLabApi: () => (/* binding */ gitLabApi),
/* harmony export */   graphql: () => (/* binding */ graphql),
/* harmony export */   list: () => (/* binding */ list),
/* harmony export */   pageOf: () => (/* binding */ pageOf),
/* harmony export */   pages: () => (/* binding */ pages),
/* harmony export */   send: () => (/* binding */ send),
/* harmony export */   serverMessage: () => (/* binding */ serverMessage),
/* harmony export */   tryTo: () => (/* binding */ tryTo),
/* harmony export */   urlOf: () => (/* binding */ urlOf),
/* harmony export */   writeOnce: () => (/* binding */ writeOnce)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _actions_http_client__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40066);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97765);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38156);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9432);
// Requests to GitLab's API, and what their failures mean.






const PAGE_SIZE = 100;
const LOOKS_AFTER_LOST_REPLY = 3;
function gitLabApi(settings) {
    const { token, apiUrl, repository: project, backoffMs = 1000 } = settings;
    if (!/^[\w.-]+(?:\/[\w.-]+)+$/.test(project)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`The project must be named GROUP/PROJECT, with any subgroups between, not "${project}".`);
    }
    // Unlike `PRIVATE-TOKEN`, this header is dropped where a redirect leads to another server, such as an object store.
    const signed = {
        accept: 'application/json',
        authorization: `Bearer ${token}`
    };
    const hook = (request, options)=>request({
            ...options,
            headers: {
                ...options.headers,
                ...signed
            }
        });
    // Octokit would choose the proxy by GitHub's address, so NO_PROXY could not name this server.
    const proxy = {
        dispatcher: new _actions_http_client__WEBPACK_IMPORTED_MODULE_1__.HttpClient().getAgentDispatcher(apiUrl)
    };
    const request = {
        fetch: (url, init)=>fetch(url, {
                ...init,
                ...proxy
            })
    };
    const client = (0,_client_js__WEBPACK_IMPORTED_MODULE_2__.clientOf)(settings, 'GitLab', {
        authStrategy: ()=>({
                hook
            }),
        request
    });
    return {
        client,
        apiUrl: apiUrl.replace(/\/+$/, ''),
        project,
        backoffMs
    };
}
/** A path that starts with a slash is the server's, and any other is the project's. The caller encodes its parts. */ function urlOf({ project }, path, query = {}) {
    const url = path.startsWith('/') ? path : `/projects/${encodeURIComponent(project)}${path && `/${path}`}`;
    const search = Object.entries(query).map((pair)=>pair.map(encodeURIComponent).join('='));
    return search.length > 0 ? `${url}?${search.join('&')}` : url;
}
async function get(api, path, schema, query) {
    return schema.parse((await api.client.request(`GET ${urlOf(api, path, query)}`)).data);
}
/** A POST is not repeated after a fault, as the server may have carried it out. */ async function send(api, method, path, data = {}) {
    const request = method === 'POST' || path.endsWith('/merge') ? {
        retries: 0
    } : {};
    return (await api.client.request(`${method} ${urlOf(api, path)}`, {
        data,
        request
    })).data;
}
/** Where the reply to `write` is lost, `find` looks for its result. A slow server may still be at work on it. */ async function writeOnce({ backoffMs }, write, find) {
    try {
        return await write();
    } catch (error) {
        for(let looks = 1; ((0,_client_js__WEBPACK_IMPORTED_MODULE_2__.statusOf)(error) ?? 0) >= 500 && looks <= LOOKS_AFTER_LOST_REPLY; looks++){
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(backoffMs * looks ** 2);
            const found = await find();
            if (found !== undefined) return found;
        }
        throw error;
    }
}
/**
 * A list, page by page. A short page is not the last, as GitLab takes out what the token may not see. Only the query of
 * the next page's link is used, since a server behind a proxy may name another host in it.
 */ async function* pages(api, path, item, query) {
    for(let url = urlOf(api, path, {
        per_page: PAGE_SIZE,
        ...query
    }); url !== null;){
        const { data, headers } = await api.client.request(`GET ${url}`);
        yield zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(item).parse(data);
        const next = /<[^<>?]*(\?[^<>]*)>;\s*rel="next"/.exec(headers.link ?? '')?.[1];
        url = next === undefined ? null : urlOf(api, path) + next;
    }
}
async function list(api, path, item, query) {
    const all = [];
    for await (const page of pages(api, path, item, query))all.push(...page);
    return all;
}
const graphqlReply = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    data: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J().optional(),
    errors: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        message: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    })).optional()
});
/** Only for queries, which are safe to repeat. `$project` is the project's path. */ async function graphql(api, query, variables, schema) {
    const data = {
        query,
        variables: {
            project: api.project,
            ...variables
        }
    };
    const url = api.apiUrl.replace(/\/v4$/, '/graphql');
    const reply = graphqlReply.parse((await api.client.request({
        method: 'POST',
        url,
        data
    })).data);
    if (reply.errors?.length) throw new Error(reply.errors.map(({ message })=>message).join('. '));
    return schema.parse(reply.data);
}
/** A page of a GraphQL connection. */ const pageOf = (node)=>zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        pageInfo: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
            hasNextPage: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
            endCursor: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable()
        }),
        nodes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(node.nullable())
    });
/** The nodes of all pages. `read` gives the page after a cursor, or null where there is no such connection. */ async function allNodes(read) {
    const nodes = [];
    for(let after = null;;){
        const page = await read(after);
        nodes.push(...page?.nodes.filter((node)=>node !== null) ?? []);
        if (!page?.pageInfo.hasNextPage) return nodes;
        after = page.pageInfo.endCursor;
    }
}
const failure = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    response: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        data: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J())
    })
});
/** GitLab's `message` is a text, a list of texts, or the faults of each field. */ function serverMessage(error) {
    const data = failure.safeParse(error).data?.response.data;
    const message = data?.message ?? data?.error_description ?? data?.error ?? (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error);
    const text = typeof message === 'string' ? message : JSON.stringify(message).replace(/[[\]{}"]/g, ' ');
    return text.replace(/\s+/g, ' ').trim().replace(/\.$/, '').slice(0, 300);
}
/** Its second argument is the role that the call takes. */ const tryTo = (0,_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .explainingFailures */ .h)({
    product: 'GitLab',
    server: 'GitLab',
    serverMessage,
    required: (role)=>`It needs the scope api, and an account with the ${role} role.`
});


/***/ })

};
