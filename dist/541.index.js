export const id = 541;
export const ids = [541];
export const modules = {

/***/ 42541:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gitHub: () => (/* binding */ gitHub)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./errors.js
var errors_0 = __webpack_require__(78645);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(65817);
;// CONCATENATED MODULE: ./forge/forge.js

/** The token may not make a call. The message names the permission that it needs. */ class MissingPermission extends errors_0/* Refusal */.P_ {
}

;// CONCATENATED MODULE: ./forge/github/failure.js



const failure = schemas/* object */.Ikc({
    status: schemas/* number */.aig().optional(),
    response: schemas/* object */.Ikc({
        headers: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).optional(),
        data: schemas/* object */.Ikc({
            message: schemas/* string */.YjP()
        }).optional().catch(undefined)
    }).optional(),
    /** GraphQL answers 200 and lists its errors. */ errors: schemas/* array */.YOg(schemas/* object */.Ikc({
        type: schemas/* string */.YjP().optional()
    })).optional()
});
function statusOf(error) {
    return failure.safeParse(error).data?.status;
}
/** For `catch`: a reply with one of these statuses is an answer, not a fault. */ function on(statuses, answer) {
    return (error)=>{
        if (statuses.includes(statusOf(error) ?? 0)) return answer;
        throw error;
    };
}
/** Says why GitHub would not `deed`, and what to do about it. `needs` is the permission that the call takes. */ function refusalOf(error, deed, needs) {
    if (error instanceof errors_0/* Refusal */.P_) return error;
    const { status = 0, response, errors } = failure.safeParse(error).data ?? {};
    const message = response?.data?.message ?? (0,errors_0/* messageOf */.bD)(error);
    // A gateway's error is a page of HTML.
    const said = (status === 422 ? (0,errors_0/* messageOf */.bD)(error) : message).replace(/\s+/g, ' ').replace(/\.$/, '').slice(0, 300);
    const lead = `Could not ${deed}`;
    const denied = status === 403 || errors?.some(({ type })=>type === 'FORBIDDEN') === true;
    const spent = response?.headers?.['x-ratelimit-remaining'] === '0';
    if (status === 429 || /rate limit/i.test(said) || denied && spent) {
        const reset = new Date(Number(response?.headers?.['x-ratelimit-reset']) * 1000);
        const when = spent && !Number.isNaN(reset.getTime()) ? `after ${reset.toISOString()}` : 'in a few minutes';
        return new errors_0/* Refusal */.P_(`${lead}: the token has reached GitHub's rate limit. Run again ${when}.`);
    }
    if (status === 401) return new errors_0/* Refusal */.P_(`${lead}: GitHub does not accept the token. It is wrong or has expired.`);
    if (denied && !/locked|archived|SAML|IP allow list/i.test(said)) {
        return new MissingPermission(`${lead}: the token lacks ${needs}. Add it to the job's permissions. (${said})`);
    }
    // GitHub hides a private repository from a token that may not see it.
    if (status === 404) return new errors_0/* Refusal */.P_(`${lead}: GitHub does not have it, or the token lacks ${needs}.`);
    if (status >= 500) return new errors_0/* Refusal */.P_(`${lead}: GitHub failed or could not be reached (${said}). Run again.`);
    return new errors_0/* Refusal */.P_(`${lead}: ${said}.`);
}
function lacksPermission(error) {
    return refusalOf(error, '', '') instanceof MissingPermission;
}

;// CONCATENATED MODULE: ./forge/github/authorship.js


const QUERY = 'query ($ids: [ID!]!) { nodes(ids: $ids) { ... on Comment { id lastEditedAt viewerDidAuthor } } }';
const MOST_IDS = 100;
const node = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    lastEditedAt: schemas/* string */.YjP().nullable(),
    viewerDidAuthor: schemas/* boolean */.zMY()
});
const reply = schemas/* object */.Ikc({
    nodes: schemas/* array */.YOg(node.nullable())
});
const someDeleted = schemas/* object */.Ikc({
    data: reply,
    errors: schemas/* array */.YOg(schemas/* object */.Ikc({
        type: schemas/* literal */.euz('NOT_FOUND')
    }))
});
/**
 * Adds to each post whether this token's account wrote it and whether it was edited, and drops those deleted since.
 * REST tells neither: an App's token may not ask who it is, and `updated_at` misses an edit in the post's first second.
 */ async function withAuthorship(client, posts) {
    const known = new Map();
    for(let from = 0; from < posts.length; from += MOST_IDS){
        const ids = posts.slice(from, from + MOST_IDS).map((post)=>post.node_id);
        const nodes = await nodesOf(client, ids).catch(on([
            404
        ], null));
        if (nodes === null) return withoutGraphql(client, posts);
        for (const each of nodes)known.set(each.id, {
            own: each.viewerDidAuthor,
            edited: each.lastEditedAt !== null
        });
    }
    return posts.flatMap((post)=>{
        const authorship = known.get(post.node_id);
        return authorship ? [
            {
                ...post,
                ...authorship
            }
        ] : [];
    });
}
async function nodesOf(client, ids) {
    const data = await client.graphql(QUERY, {
        ids
    }).catch((error)=>{
        const partial = someDeleted.safeParse(error);
        if (!partial.success) throw error;
        return partial.data.data;
    });
    return reply.parse(data).nodes.filter((each)=>each !== null);
}
/** For a server that offers REST alone. A token that may not ask who it is is taken for the workflow's. */ async function withoutGraphql(client, posts) {
    const self = await client.rest.users.getAuthenticated().then(({ data })=>data.login, (error)=>{
        if (lacksPermission(error)) return 'github-actions[bot]';
        throw error;
    });
    return posts.map((post)=>({
            ...post,
            own: post.user?.login === self,
            edited: post.updated_at !== post.created_at
        }));
}

// EXTERNAL MODULE: ../../node_modules/@actions/github/lib/github.js
var github = __webpack_require__(68803);
// EXTERNAL MODULE: ../../node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(54491);
// EXTERNAL MODULE: ../../node_modules/bottleneck/light.js
var light = __webpack_require__(46503);
;// CONCATENATED MODULE: ../../node_modules/@octokit/plugin-throttling/dist-bundle/index.js
// pkg/dist-src/index.js


// pkg/dist-src/version.js
var VERSION = "0.0.0-development";

// pkg/dist-src/wrap-request.js
var noop = () => Promise.resolve();
function wrapRequest(state, request, options) {
  return state.retryLimiter.schedule(doRequest, state, request, options);
}
async function doRequest(state, request, options) {
  const { pathname } = new URL(options.url, "http://github.test");
  const isAuth = isAuthRequest(options.method, pathname);
  const isWrite = !isAuth && options.method !== "GET" && options.method !== "HEAD";
  const isSearch = options.method === "GET" && pathname.startsWith("/search/");
  const isGraphQL = pathname.startsWith("/graphql");
  const retryCount = ~~request.retryCount;
  const jobOptions = retryCount > 0 ? { priority: 0, weight: 0 } : {};
  if (state.clustering) {
    jobOptions.expiration = 1e3 * 60;
  }
  if (isWrite || isGraphQL) {
    await state.write.key(state.id).schedule(jobOptions, noop);
  }
  if (isWrite && state.triggersNotification(pathname)) {
    await state.notifications.key(state.id).schedule(jobOptions, noop);
  }
  if (isSearch) {
    await state.search.key(state.id).schedule(jobOptions, noop);
  }
  const req = (isAuth ? state.auth : state.global).key(state.id).schedule(jobOptions, request, options);
  if (isGraphQL) {
    const res = await req;
    if (res.data.errors != null && res.data.errors.some((error) => error.type === "RATE_LIMITED")) {
      const error = Object.assign(new Error("GraphQL Rate Limit Exceeded"), {
        response: res,
        data: res.data
      });
      throw error;
    }
  }
  return req;
}
function isAuthRequest(method, pathname) {
  return method === "PATCH" && // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-a-scoped-access-token
  /^\/applications\/[^/]+\/token\/scoped$/.test(pathname) || method === "POST" && // https://docs.github.com/en/rest/apps/oauth-applications?apiVersion=2022-11-28#reset-a-token
  (/^\/applications\/[^/]+\/token$/.test(pathname) || // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-an-installation-access-token-for-an-app
  /^\/app\/installations\/[^/]+\/access_tokens$/.test(pathname) || // https://docs.github.com/en/apps/oauth-apps/building-oauth-apps/authorizing-oauth-apps
  pathname === "/login/oauth/access_token");
}

// pkg/dist-src/generated/triggers-notification-paths.js
var triggers_notification_paths_default = [
  "/orgs/{org}/invitations",
  "/orgs/{org}/invitations/{invitation_id}",
  "/orgs/{org}/teams/{team_slug}/discussions",
  "/orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments",
  "/repos/{owner}/{repo}/collaborators/{username}",
  "/repos/{owner}/{repo}/commits/{commit_sha}/comments",
  "/repos/{owner}/{repo}/issues",
  "/repos/{owner}/{repo}/issues/{issue_number}/comments",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issue",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority",
  "/repos/{owner}/{repo}/pulls",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies",
  "/repos/{owner}/{repo}/pulls/{pull_number}/merge",
  "/repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers",
  "/repos/{owner}/{repo}/pulls/{pull_number}/reviews",
  "/repos/{owner}/{repo}/releases",
  "/teams/{team_id}/discussions",
  "/teams/{team_id}/discussions/{discussion_number}/comments"
];

// pkg/dist-src/route-matcher.js
function routeMatcher(paths) {
  const regexes = paths.map(
    (path) => path.split("/").map((c) => c.startsWith("{") ? "(?:.+?)" : c).join("/")
  );
  const regex2 = `^(?:${regexes.map((r) => `(?:${r})`).join("|")})[^/]*$`;
  return new RegExp(regex2, "i");
}

// pkg/dist-src/index.js
var regex = routeMatcher(triggers_notification_paths_default);
var triggersNotification = regex.test.bind(regex);
var groups = {};
var createGroups = function(Bottleneck, common) {
  groups.global = new Bottleneck.Group({
    id: "octokit-global",
    maxConcurrent: 10,
    ...common
  });
  groups.auth = new Bottleneck.Group({
    id: "octokit-auth",
    maxConcurrent: 1,
    ...common
  });
  groups.search = new Bottleneck.Group({
    id: "octokit-search",
    maxConcurrent: 1,
    minTime: 2e3,
    ...common
  });
  groups.write = new Bottleneck.Group({
    id: "octokit-write",
    maxConcurrent: 1,
    minTime: 1e3,
    ...common
  });
  groups.notifications = new Bottleneck.Group({
    id: "octokit-notifications",
    maxConcurrent: 1,
    minTime: 3e3,
    ...common
  });
};
function throttling(octokit, octokitOptions) {
  const {
    enabled = true,
    Bottleneck = light,
    id = "no-id",
    timeout = 1e3 * 60 * 2,
    // Redis TTL: 2 minutes
    connection
  } = octokitOptions.throttle || {};
  if (!enabled) {
    return {};
  }
  const common = { timeout };
  if (typeof connection !== "undefined") {
    common.connection = connection;
  }
  const state = Object.assign(
    {
      clustering: connection != null,
      triggersNotification,
      fallbackSecondaryRateRetryAfter: 60,
      retryAfterBaseValue: 1e3,
      id
    },
    octokitOptions.throttle
  );
  if (typeof state.onSecondaryRateLimit !== "function" || typeof state.onRateLimit !== "function") {
    throw new Error(`octokit/plugin-throttling error:
        You must pass the onSecondaryRateLimit and onRateLimit error handlers.
        See https://octokit.github.io/rest.js/#throttling

        const octokit = new Octokit({
          throttle: {
            onSecondaryRateLimit: (retryAfter, options) => {/* ... */},
            onRateLimit: (retryAfter, options) => {/* ... */}
          }
        })
    `);
  }
  let initialized = false;
  const initializeBottleneck = () => {
    if (initialized) {
      return;
    }
    initialized = true;
    if (groups.global == null) {
      createGroups(Bottleneck, common);
    }
    state.global = state.global ?? groups.global;
    state.auth = state.auth ?? groups.auth;
    state.search = state.search ?? groups.search;
    state.write = state.write ?? groups.write;
    state.notifications = state.notifications ?? groups.notifications;
    state.retryLimiter = state.retryLimiter ?? new Bottleneck();
    const events = {};
    const emitter = new Bottleneck.Events(events);
    events.on("secondary-limit", state.onSecondaryRateLimit);
    events.on("rate-limit", state.onRateLimit);
    events.on(
      "error",
      (e) => octokit.log.warn("Error in throttling-plugin limit handler", e)
    );
    state.retryLimiter.on("failed", async function(error, info) {
      const [state2, request, options] = info.args;
      const { pathname } = new URL(options.url, "http://github.test");
      const shouldRetryGraphQL = pathname.startsWith("/graphql") && error.status !== 401;
      if (!(shouldRetryGraphQL || error.status === 403 || error.status === 429)) {
        return;
      }
      const retryCount = ~~request.retryCount;
      request.retryCount = retryCount;
      options.request.retryCount = retryCount;
      const { wantRetry, retryAfter = 0 } = await (async function() {
        if (/\bsecondary rate\b/i.test(error.message)) {
          const retryAfter2 = Number(error.response.headers["retry-after"]) || state2.fallbackSecondaryRateRetryAfter;
          const wantRetry2 = await emitter.trigger(
            "secondary-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        if (error.response.headers != null && error.response.headers["x-ratelimit-remaining"] === "0" || (error.response.data?.errors ?? []).some(
          (error2) => error2.type === "RATE_LIMITED"
        )) {
          const rateLimitReset = new Date(
            ~~error.response.headers["x-ratelimit-reset"] * 1e3
          ).getTime();
          const retryAfter2 = Math.max(
            // Add one second so we retry _after_ the reset time
            // https://docs.github.com/en/rest/overview/resources-in-the-rest-api?apiVersion=2022-11-28#exceeding-the-rate-limit
            Math.ceil((rateLimitReset - Date.now()) / 1e3) + 1,
            0
          );
          const wantRetry2 = await emitter.trigger(
            "rate-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        return {};
      })();
      if (wantRetry) {
        request.retryCount++;
        return retryAfter * state2.retryAfterBaseValue;
      }
    });
  };
  octokit.hook.wrap("request", (request, options) => {
    initializeBottleneck();
    return wrapRequest(state, request, options);
  });
  return {};
}
throttling.VERSION = VERSION;
throttling.triggersNotification = triggersNotification;


;// CONCATENATED MODULE: ./forge/github/client.js



const RETRIES = 3;
/** A spent hourly quota is not waited out: the run may hold the lease. */ const LONGEST_WAIT_SECONDS = 300;
/** Octokit hands over a body that was cut short as text, and pages through that as an empty list. */ const refuseCutReplies = (octokit)=>{
    octokit.hook.after('request', (response, request)=>{
        if (response.status !== 204 && typeof response.data !== 'object') {
            throw Object.assign(new Error('its reply was not whole JSON'), {
                status: 502,
                request
            });
        }
    });
};
/** A client that keeps to GitHub's rate limits and repeats a call that met a server or network fault. */ function connect(token, apiUrl, backoffMs) {
    const wait = (seconds, _request, _client, tries)=>seconds <= LONGEST_WAIT_SECONDS && tries < RETRIES;
    const client = (0,github/* getOctokit */.Q)(token, {
        baseUrl: apiUrl.replace(/\/+$/, ''),
        userAgent: 'terragucci',
        retry: {
            retries: RETRIES,
            retryAfterBaseValue: backoffMs
        },
        throttle: {
            id: token,
            retryAfterBaseValue: backoffMs,
            onRateLimit: wait,
            onSecondaryRateLimit: wait
        }
    }, refuseCutReplies, throttling, dist_bundle/* retry */.L);
    client.hook.before('request', ({ headers })=>{
        headers['x-github-api-version'] = '2022-11-28';
    });
    return client;
}

;// CONCATENATED MODULE: ./forge/github/merged.js

const MOST_LOOKUPS = 20;
const MOST_PAGES = 5;
/**
 * The pull requests that brought `commits` (newest first) to `branch`, in that order, in at most 25 calls.
 * Past the first 20 commits, only the 500 pull requests that were last active are found.
 */ async function mergedPullRequests(client, repository, commits, branch) {
    const brought = new Map();
    for (const commit of commits.slice(0, MOST_LOOKUPS)){
        const { data } = await client.rest.repos.listPullRequestsAssociatedWithCommit({
            ...repository,
            commit_sha: commit,
            per_page: 100
        }).catch(on([
            422
        ], {
            data: []
        }));
        const numbers = data.filter((pull)=>pull.merged_at && pull.base.ref === branch).map((pull)=>pull.number);
        if (numbers.length > 0) brought.set(commit, numbers);
    }
    // The list also covers the moments after a merge in which GitHub has not yet tied the commit to its pull request.
    const pages = commits.length > MOST_LOOKUPS ? MOST_PAGES : 1;
    for(let page = 1; page <= pages && commits.some((commit)=>!brought.has(commit)); page++){
        const { data } = await client.rest.pulls.list({
            ...repository,
            base: branch,
            state: 'closed',
            sort: 'updated',
            direction: 'desc',
            per_page: 100,
            page
        });
        // It is the merge commit, the squashed commit, or the last of the rebased ones.
        for (const { merged_at: merged, merge_commit_sha: commit, number } of data){
            if (merged && commit && !brought.has(commit)) brought.set(commit, [
                number
            ]);
        }
        if (data.length < 100) break;
    }
    return [
        ...new Set(commits.flatMap((commit)=>brought.get(commit) ?? []))
    ];
}

;// CONCATENATED MODULE: ./forge/github.js






function gitHub({ token, apiUrl, repository, backoffMs = 1000 }) {
    const [, owner, repo] = /^([^/\s]+)\/([^/\s]+)$/.exec(repository) ?? [];
    if (!owner || !repo) throw new errors_0/* UsageError */.eb(`The repository must be named OWNER/REPO, not "${repository}".`);
    // An invalid header's error would print the token.
    if (!/^[!-~]+$/.test(token)) throw new errors_0/* UsageError */.eb('The GitHub token is empty, or holds a space or a line break.');
    return new GitHub(connect(token, apiUrl, backoffMs), {
        owner,
        repo
    }, backoffMs);
}
const READ_THREAD = '`pull-requests: read` (for an issue, `issues: read`)';
const WRITE_THREAD = '`pull-requests: write` (for an issue, `issues: write`)';
const READ_PULLS = '`pull-requests: read`';
class GitHub {
    client;
    repository;
    backoffMs;
    constructor(client, repository, backoffMs){
        this.client = client;
        this.repository = repository;
        this.backoffMs = backoffMs;
    }
    async comments(thread) {
        return (await this.thread(thread)).map(({ comment })=>comment);
    }
    async ownComments(thread) {
        return (await this.thread(thread)).filter(({ own })=>own).map(({ comment })=>comment);
    }
    async addComment(thread, body) {
        await asking(`comment on #${thread}`, WRITE_THREAD, ()=>this.createOnce((request)=>this.client.rest.issues.createComment({
                    ...this.repository,
                    issue_number: thread,
                    body,
                    request
                }), async ()=>(await this.ownComments(thread)).slice(-1).find((last)=>last.body.trim() === body.trim())));
    }
    async editComment(id, body) {
        await asking(`edit comment ${id}`, WRITE_THREAD, ()=>this.client.rest.issues.updateComment({
                ...this.repository,
                comment_id: id,
                body
            }));
    }
    canWrite(user) {
        return asking(`look up the access of ${user}`, '`metadata: read`', ()=>this.client.rest.repos.getCollaboratorPermissionLevel({
                ...this.repository,
                username: user
            })// `maintain` and custom roles are given as the role that they build on.
            .then(({ data })=>[
                    'admin',
                    'write'
                ].includes(data.permission), on([
                404
            ], false)));
    }
    pullRequest(number) {
        return asking(`read pull request #${number}`, READ_PULLS, async ()=>pullRequestOf((await this.client.rest.pulls.get({
                ...this.repository,
                pull_number: number
            })).data));
    }
    openPullRequests(branch) {
        const query = {
            ...this.repository,
            base: branch,
            state: 'open',
            per_page: 100
        };
        return asking(`list the pull requests into ${branch}`, READ_PULLS, async ()=>(await this.client.paginate(this.client.rest.pulls.list, query)).map(pullRequestOf));
    }
    mergedPullRequests(commits, branch) {
        return asking(`find the pull requests that were merged into ${branch}`, READ_PULLS, ()=>mergedPullRequests(this.client, this.repository, commits, branch));
    }
    async openIssue(title, body) {
        const { issues } = this.client.rest;
        const issue = await asking('open an issue', '`issues: write`', ()=>this.createOnce(async (request)=>(await issues.create({
                    ...this.repository,
                    title,
                    body,
                    request
                })).data, async ()=>{
                const { data: newest } = await issues.listForRepo({
                    ...this.repository,
                    state: 'open',
                    per_page: 100
                });
                const same = newest.filter((each)=>each.title.trim() === title.trim() && each.body?.trim() === body.trim());
                return (await withAuthorship(this.client, same)).find(({ own })=>own);
            }));
        return issue.number;
    }
    async closeIssue(number) {
        await asking(`close issue #${number}`, '`issues: write`', ()=>this.client.rest.issues.update({
                ...this.repository,
                issue_number: number,
                state: 'closed'
            }));
    }
    async setStatus(commit, { context, state, description, url }) {
        await asking(`set the status of ${commit.slice(0, 12)}`, '`statuses: write`', ()=>this.client.rest.repos.createCommitStatus({
                ...this.repository,
                sha: commit,
                state,
                context: statusText(context, 255),
                description: statusText(description, 140),
                target_url: url
            }));
    }
    runFinished(id, attempt) {
        return asking(`look up workflow run ${id}`, '`actions: read`', ()=>this.client.rest.actions.getWorkflowRunAttempt({
                ...this.repository,
                run_id: id,
                attempt_number: attempt
            }).then(({ data })=>data.status === 'completed', (error)=>lacksPermission(error) ? false : on([
                    404
                ], false)(error)));
    }
    isDeleted(issue) {
        return asking(`look up issue #${issue}`, '`issues: read`', ()=>this.client.rest.issues.listComments({
                ...this.repository,
                issue_number: issue,
                per_page: 1
            }).then(()=>false, on([
                410
            ], true)));
    }
    artifactOrigin(id) {
        return asking(`look up artifact ${id}`, '`actions: read`', async ()=>{
            const query = {
                ...this.repository,
                artifact_id: id
            };
            const found = await this.client.rest.actions.getArtifact(query).catch(on([
                404,
                410
            ], null));
            const { head_branch: branch, head_sha: commit } = found?.data.workflow_run ?? {};
            return branch && commit && !found?.data.expired ? {
                branch,
                commit
            } : null;
        });
    }
    thread(number) {
        return asking(`read the comments of #${number}`, READ_THREAD, async ()=>{
            const query = {
                ...this.repository,
                issue_number: number,
                per_page: 100
            };
            const listed = await this.client.paginate(this.client.rest.issues.listComments, query);
            return (await withAuthorship(this.client, listed)).map(({ id, body, user, own, edited, html_url: url })=>({
                    own,
                    comment: {
                        id,
                        body: body ?? '',
                        author: user?.login ?? 'ghost',
                        bot: user?.type === 'Bot',
                        edited,
                        url
                    }
                }));
        });
    }
    /** A POST whose reply was lost may have been carried out, so it is repeated only where `find` does not see it. */ async createOnce(create, find) {
        for(let tries = 1;; tries++){
            try {
                return await create({
                    retries: 0
                });
            } catch (error) {
                if ((statusOf(error) ?? 0) < 500) throw error;
                await (0,promises_.setTimeout)(this.backoffMs * tries ** 2);
                const found = await find();
                if (found !== undefined) return found;
                if (tries > RETRIES) throw error;
            }
        }
    }
}
async function asking(deed, needs, call) {
    try {
        return await call();
    } catch (error) {
        throw refusalOf(error, deed, needs);
    }
}
function pullRequestOf(pull) {
    const closed = pull.merged_at ? 'merged' : 'closed';
    const state = pull.state === 'open' ? 'open' : closed;
    return {
        number: pull.number,
        state,
        head: pull.head.sha,
        baseBranch: pull.base.ref
    };
}
/** GitHub rejects a status whose text is too long or has a character of four bytes. */ function statusText(text, limit) {
    const narrow = text.replace(/[\u{10000}-\u{10FFFF}]/gu, '\uFFFD');
    return narrow.length > limit ? `${narrow.slice(0, limit - 1)}…` : narrow;
}


/***/ })

};
