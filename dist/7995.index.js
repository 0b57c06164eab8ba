export const id = 7995;
export const ids = [7995];
export const modules = {

/***/ 63503:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ RETRIES),
  i: () => (/* binding */ apiOf)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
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


// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
;// CONCATENATED MODULE: ./forge/client.js





const RETRIES = 3;
/** A spent hourly quota is not waited out: the run may hold the lease. */ const LONGEST_WAIT_SECONDS = 300;
const WRITES_AT_ONCE = 20;
/** Answers, not faults. */ const FINAL = [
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
/**
 * GitHub allows 80 writes a minute, and asks for a second between them only where there are many.
 * The throttling plugin would wait up to three seconds before each, and before each GraphQL query.
 */ function spaceManyWrites(client, spacingMs) {
    let writes = 0;
    let turn = Promise.resolve();
    client.hook.before('request', async ({ method, url })=>{
        if (method === 'GET' || url.endsWith('/graphql') || ++writes <= WRITES_AT_ONCE) return;
        await (turn = turn.then(()=>(0,promises_.setTimeout)(spacingMs)));
    });
}
/** In place of a queue of the throttling plugin, which has no option to go without one and calls nothing else on it. */ const NO_QUEUE = {
    key: ()=>({
            schedule: ()=>Promise.resolve()
        })
};
/** A client that keeps to GitHub's rate limits and repeats a call that met a server or network fault. */ function connect(token, apiUrl, backoffMs) {
    const wait = (seconds, _request, _client, tries)=>seconds <= LONGEST_WAIT_SECONDS && tries < RETRIES;
    const client = (0,github/* getOctokit */.Q)(token, {
        baseUrl: apiUrl.replace(/\/+$/, ''),
        userAgent: 'terragucci',
        retry: {
            retries: RETRIES,
            retryAfterBaseValue: backoffMs,
            doNotRetry: FINAL
        },
        throttle: {
            id: token,
            retryAfterBaseValue: backoffMs,
            onRateLimit: wait,
            onSecondaryRateLimit: wait,
            write: NO_QUEUE,
            notifications: NO_QUEUE
        }
    }, refuseCutReplies, throttling, dist_bundle/* retry */.L);
    client.hook.before('request', ({ headers })=>{
        headers['x-github-api-version'] = '2022-11-28';
    });
    spaceManyWrites(client, backoffMs);
    return client;
}
function apiOf({ token, apiUrl, repository, backoffMs = 1000 }, forge) {
    const [, owner, repo] = /^([^/\s]+)\/([^/\s]+)$/.exec(repository) ?? [];
    if (!owner || !repo) throw new errors/* UsageError */.eb(`The repository must be named OWNER/REPO, not "${repository}".`);
    // An invalid header's error would print the token.
    if (!/^[!-~]+$/.test(token)) throw new errors/* UsageError */.eb(`The ${forge} token is empty, or holds a space or a line break.`);
    return {
        client: connect(token, apiUrl, backoffMs),
        repository: {
            owner,
            repo
        },
        backoffMs
    };
}


/***/ }),

/***/ 5179:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ MissingPermission)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78645);

/** The token may not make a call. The message names the permission that it needs. */ class MissingPermission extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_ {
}


/***/ }),

/***/ 57995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gitHub: () => (/* binding */ gitHub)
});

// EXTERNAL MODULE: ./forge/client.js + 1 modules
var client = __webpack_require__(63503);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(65817);
// EXTERNAL MODULE: ./errors.js
var errors_0 = __webpack_require__(78645);
// EXTERNAL MODULE: ./forge/forge.js
var forge = __webpack_require__(5179);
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
/** GitHub answers 403 to these too, and no permission mends them. */ const OTHER_DENIALS = /locked|archived|SAML|IP allow list|already running|be (rerun|re-run|retried)|unable to (retry|re-?run)/i;
/** Turns a failure of `call` into a refusal that names the deed, and the permission that it needs. */ async function asking(deed, needs, call) {
    try {
        return await call();
    } catch (error) {
        throw refusalOf(error, deed, needs);
    }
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
    if (denied && !OTHER_DENIALS.test(said)) {
        return new forge/* MissingPermission */.c(`${lead}: the token lacks ${needs}. Add it to the job's permissions. (${said})`);
    }
    // GitHub hides a private repository from a token that may not see it.
    if (status === 404) return new errors_0/* Refusal */.P_(`${lead}: GitHub does not have it, or the token lacks ${needs}.`);
    if (status >= 500) return new errors_0/* Refusal */.P_(`${lead}: GitHub failed or could not be reached (${said}). Run again.`);
    return new errors_0/* Refusal */.P_(`${lead}: ${said}.`);
}
function lacksPermission(error) {
    return refusalOf(error, '', '') instanceof forge/* MissingPermission */.c;
}

// EXTERNAL MODULE: ./forge/replies.js
var replies = __webpack_require__(9464);
;// CONCATENATED MODULE: ./forge/github/nodes.js


const MOST_IDS = 100;
const reply = schemas/* object */.Ikc({
    nodes: schemas/* array */.YOg(schemas/* unknown */.L5J())
});
const someDeleted = schemas/* object */.Ikc({
    data: reply,
    errors: schemas/* array */.YOg(schemas/* object */.Ikc({
        type: schemas/* literal */.euz('NOT_FOUND')
    }))
});
/** Asks GraphQL for `fields` of what REST has named, less what was deleted since. Null where the server has no GraphQL. */ async function nodesOf(client, ids, fields, node) {
    const query = `query ($ids: [ID!]!) { nodes(ids: $ids) { ${fields} } }`;
    const nodes = [];
    for(let from = 0; from < ids.length; from += MOST_IDS){
        const data = await client.graphql(query, {
            ids: ids.slice(from, from + MOST_IDS)
        }).catch((error)=>someDeleted.safeParse(error).data?.data ?? (0,replies.on)([
                404
            ], null)(error));
        if (data === null) return null;
        nodes.push(...reply.parse(data).nodes);
    }
    return nodes.filter((each)=>each !== null).map((each)=>node.parse(each));
}

;// CONCATENATED MODULE: ./forge/github/people.js


/** The name that GitHub shows for every deleted account. */ const GHOST = 'ghost';
function authorOf(user) {
    return {
        author: user?.login ?? GHOST,
        bot: user?.type === 'Bot'
    };
}
async function canWrite({ client, repository }, user) {
    if (user === GHOST) return false;
    return asking(`look up the access of ${user}`, '`metadata: read`', ()=>client.rest.repos.getCollaboratorPermissionLevel({
            ...repository,
            username: user
        })// `maintain` and custom roles are given as the role that they build on.
        .then(({ data })=>[
                'admin',
                'write'
            ].includes(data.permission), (0,replies.on)([
            404
        ], false)));
}

;// CONCATENATED MODULE: ./forge/github/pulls.js



const READ_PULLS = '`pull-requests: read`';
const VERDICTS = {
    APPROVED: 'approved',
    CHANGES_REQUESTED: 'changes-requested',
    DISMISSED: 'dismissed'
};
function readPull({ client, repository }, number) {
    return asking(`read pull request #${number}`, READ_PULLS, async ()=>(await client.rest.pulls.get({
            ...repository,
            pull_number: number
        })).data);
}
async function pullRequest(api, number) {
    return fromPull(await readPull(api, number));
}
function pullRequestOf({ client, repository }, thread) {
    return asking(`look up #${thread}`, `${READ_PULLS} (for an issue, \`issues: read\`)`, async ()=>{
        try {
            return fromPull((await client.rest.pulls.get({
                ...repository,
                pull_number: thread
            })).data);
        } catch (error) {
            if ((0,replies/* statusOf */.c)(error) !== 404) throw error;
            // That is also the answer about a pull request that the token may not see.
            const issue = await client.rest.issues.get({
                ...repository,
                issue_number: thread
            }).catch((0,replies.on)([
                410
            ], null));
            if (issue?.data.pull_request) throw error;
            return null;
        }
    });
}
function openPullRequests({ client, repository }, branch) {
    const query = {
        ...repository,
        base: branch,
        state: 'open',
        per_page: 100
    };
    return asking(`list the pull requests into ${branch}`, READ_PULLS, async ()=>(await client.paginate(client.rest.pulls.list, query)).map(fromPull));
}
function reviews({ client, repository }, number) {
    return asking(`read the reviews of #${number}`, READ_PULLS, async ()=>{
        const query = {
            ...repository,
            pull_number: number,
            per_page: 100
        };
        const listed = await client.paginate(client.rest.pulls.listReviews, query);
        const given = listed.flatMap(({ id, user, state: verdict, commit_id: commit, submitted_at: at, html_url: url })=>{
            const state = VERDICTS[verdict];
            // The commit is null once it was forced out of the repository.
            return state && at ? [
                {
                    id,
                    ...authorOf(user),
                    state,
                    commit: commit ?? '',
                    submittedAt: Date.parse(at),
                    url
                }
            ] : [];
        });
        // A review has its id from when it was begun.
        return given.sort((one, other)=>one.submittedAt - other.submittedAt);
    });
}
function fromPull(pull) {
    const closed = pull.merged_at ? 'merged' : 'closed';
    return {
        number: pull.number,
        state: pull.state === 'open' ? 'open' : closed,
        head: pull.head.sha,
        headBranch: pull.head.ref,
        baseBranch: pull.base.ref,
        author: authorOf(pull.user).author,
        // Not `fork`, which is also true of a branch in a repository that is itself a fork.
        fromFork: pull.head.repo?.full_name !== pull.base.repo.full_name,
        draft: pull.draft ?? false
    };
}

;// CONCATENATED MODULE: ./forge/github/authors.js




/** The committer of all that is done on GitHub's pages. */ const WEB = 'web-flow';
const FEW = 10;
const CO_AUTHORS = '... on Commit { authors(first: 100) { nodes { user { login } } } }';
const coAuthored = schemas/* object */.Ikc({
    authors: schemas/* object */.Ikc({
        nodes: schemas/* array */.YOg(schemas/* object */.Ikc({
            user: schemas/* object */.Ikc({
                login: schemas/* string */.YjP()
            }).nullable()
        }).nullable())
    })
});
/** To press the merge button is not to write the change, though GitHub names that person in the commits it makes. */ async function authors(api, pullRequests, commits) {
    const pulls = [];
    for (const number of pullRequests){
        const pull = await readPull(api, number);
        pulls.push({
            pull,
            own: await commitsOf(api, pull)
        });
    }
    const proposed = pulls.flatMap(({ own })=>own);
    const known = new Set(proposed.map(({ sha })=>sha));
    const others = await read(api, new Set(commits.filter((sha)=>!known.has(sha))));
    const written = [
        ...proposed,
        ...others.filter((commit)=>!pulls.some(({ pull, own })=>madeByMerging(pull, own, commit)))
    ];
    const people = [
        ...pulls.map(({ pull })=>pull.user),
        ...written.flatMap((each)=>[
                each.author,
                each.committer
            ])
    ];
    const logins = [
        ...people.flatMap((person)=>person?.login ?? []),
        ...await coAuthors(api, written)
    ];
    return [
        ...new Set(logins)
    ].filter((login)=>login !== WEB);
}
function madeByMerging(pull, own, { sha, commit, committer }) {
    if (!pull.merged) return false;
    if (sha === pull.merge_commit_sha && committer?.login === WEB) return true;
    const rebased = own.some((each)=>each.commit.message === commit.message && each.commit.author?.date === commit.author?.date);
    return rebased && pull.merged_by !== null && committer?.login === pull.merged_by.login;
}
function commitsOf({ client, repository }, pull) {
    return asking(`list the commits of #${pull.number}`, `${READ_PULLS} and \`contents: read\``, async ()=>{
        const query = {
            ...repository,
            per_page: 100
        };
        const commits = await client.paginate(client.rest.pulls.listCommits, {
            ...query,
            pull_number: pull.number
        });
        if (commits.length >= pull.commits) return commits;
        // That list ends at 250.
        const basehead = `${pull.base.sha}...${pull.head.sha}`;
        for(let page = 1;; page++){
            const { data } = await client.rest.repos.compareCommitsWithBasehead({
                ...query,
                basehead,
                page
            });
            commits.push(...data.commits);
            if (data.commits.length < 100) return commits;
        }
    });
}
function read({ client, repository }, wanted) {
    return asking('look up the authors of commits', '`contents: read`', async ()=>{
        const commits = [];
        for (const sha of wanted){
            // One page of a commit's history has many of the others.
            const found = wanted.size > FEW ? (await client.rest.repos.listCommits({
                ...repository,
                sha,
                per_page: 100
            })).data : [
                (await client.rest.repos.getCommit({
                    ...repository,
                    ref: sha,
                    per_page: 1
                })).data
            ];
            commits.push(...found.filter((commit)=>wanted.delete(commit.sha)));
        }
        return commits;
    });
}
/** Only GraphQL knows whose address a trailer has. Without it, only GitHub's own addresses tell. */ function coAuthors({ client }, commits) {
    const shared = commits.filter(({ commit })=>/co-authored-by:/i.test(commit.message));
    return asking('look up the co-authors of commits', '`contents: read`', async ()=>{
        const nodes = await nodesOf(client, shared.map((each)=>each.node_id), CO_AUTHORS, coAuthored);
        if (nodes) return nodes.flatMap((node)=>node.authors.nodes.flatMap((each)=>each?.user?.login ?? []));
        const trailer = /^co-authored-by:.*<(?:\d+\+)?([^@>]+)@users\.noreply\./gim;
        return shared.flatMap(({ commit })=>[
                ...commit.message.matchAll(trailer)
            ].flatMap(([, login])=>login ?? []));
    });
}

;// CONCATENATED MODULE: ./forge/github/checks.js

/** As for a branch's required checks. */ const PASSING = [
    'success',
    'neutral',
    'skipped'
];
async function setStatus({ client, repository }, commit, status) {
    await asking(`set the status of ${commit.slice(0, 12)}`, '`statuses: write`', ()=>client.rest.repos.createCommitStatus({
            ...repository,
            sha: commit,
            state: status.state,
            context: statusText(status.context, 255),
            description: statusText(status.description, 140),
            target_url: status.url
        }));
}
function statuses({ client, repository }, commit) {
    return asking(`read the statuses of ${commit.slice(0, 12)}`, '`statuses: read`', async ()=>{
        const query = {
            ...repository,
            ref: commit,
            per_page: 100
        };
        return (await client.paginate(client.rest.repos.listCommitStatusesForRef, query)).map((status)=>({
                name: status.context,
                state: status.state === 'pending' || status.state === 'success' ? status.state : 'failure',
                description: status.description ?? '',
                at: Date.parse(status.created_at)
            }));
    });
}
async function checks(api, commit) {
    // GitHub does not tell contexts apart by case.
    const newest = firstOfEach(await statuses(api, commit), ({ name })=>name.toLowerCase());
    return [
        ...newest,
        ...await checkRuns(api, commit)
    ];
}
async function checkRuns(api, commit) {
    const { client, repository } = api;
    const runs = await asking(`read the checks of ${commit.slice(0, 12)}`, '`checks: read`', ()=>client.paginate(client.rest.checks.listForRef, {
            ...repository,
            ref: commit,
            filter: 'latest',
            per_page: 100
        }));
    // Each workflow run is a suite, and `latest` holds within a suite. So a name recurs where a workflow ran again,
    // which outdates its earlier result, and where two workflows name a job alike, which does not.
    const recurs = new Set(runs.map(({ name })=>name)).size < runs.length;
    const workflows = recurs ? await workflowsOfSuites(api, commit) : undefined;
    runs.sort((one, other)=>other.id - one.id);
    const current = firstOfEach(runs, ({ name, check_suite: suite })=>JSON.stringify([
            name,
            workflows?.get(suite?.id) ?? suite?.id
        ]));
    return current.map((run)=>{
        const outcome = PASSING.includes(run.conclusion ?? '') ? 'success' : 'failure';
        return {
            name: run.name,
            state: run.status === 'completed' ? outcome : 'pending',
            description: run.output.title ?? run.conclusion ?? run.status,
            at: Date.parse(run.completed_at ?? run.started_at ?? '') || 0
        };
    });
}
function workflowsOfSuites({ client, repository }, commit) {
    return asking(`list the workflow runs of ${commit.slice(0, 12)}`, '`actions: read`', async ()=>{
        const query = {
            ...repository,
            head_sha: commit,
            per_page: 100
        };
        const runs = await client.paginate(client.rest.actions.listWorkflowRunsForRepo, query);
        return new Map(runs.map((run)=>[
                run.check_suite_id,
                `${run.event} ${run.workflow_id}`
            ]));
    });
}
function firstOfEach(items, keyOf) {
    const firsts = new Map();
    for (const item of items)if (!firsts.has(keyOf(item))) firsts.set(keyOf(item), item);
    return [
        ...firsts.values()
    ];
}
/** GitHub rejects a status whose text is too long or has a character of four bytes. */ function statusText(text, limit) {
    const narrow = text.replace(/[\u{10000}-\u{10FFFF}]/gu, '\uFFFD');
    return narrow.length > limit ? `${narrow.slice(0, limit - 1)}…` : narrow;
}

;// CONCATENATED MODULE: ./forge/github/authorship.js



// `editor` would name only the last one. An App and a person can have the same login, but not the same path.
const FIELDS = '... on Comment { id lastEditedAt viewerDidAuthor author { resourcePath } ' + 'userContentEdits(first: 100) { pageInfo { hasNextPage } nodes { editor { resourcePath } } } }';
const actor = schemas/* object */.Ikc({
    resourcePath: schemas/* string */.YjP()
}).nullable();
const node = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    lastEditedAt: schemas/* string */.YjP().nullable(),
    viewerDidAuthor: schemas/* boolean */.zMY(),
    author: actor,
    userContentEdits: schemas/* object */.Ikc({
        pageInfo: schemas/* object */.Ikc({
            hasNextPage: schemas/* boolean */.zMY()
        }),
        nodes: schemas/* array */.YOg(schemas/* object */.Ikc({
            editor: actor
        }).nullable())
    }).nullable()
});
/**
 * Adds to each post whether this token's account wrote it and who edited it, and drops those deleted since.
 * REST tells neither: an App's token may not ask who it is, and `updated_at` misses an edit in the post's first second.
 */ async function withAuthorship(client, posts) {
    const nodes = await nodesOf(client, posts.map((post)=>post.node_id), FIELDS, node);
    if (nodes === null) return withoutGraphql(client, posts);
    const known = new Map(nodes.map((each)=>[
            each.id,
            each
        ]));
    return posts.flatMap((post)=>{
        const found = known.get(post.node_id);
        if (!found) return [];
        const edited = found.lastEditedAt !== null;
        return [
            {
                ...post,
                own: found.viewerDidAuthor,
                edited,
                tampered: edited && !onlyItsAuthorEdited(found)
            }
        ];
    });
}
function onlyItsAuthorEdited({ author, userContentEdits: edits }) {
    if (!author || !edits || edits.pageInfo.hasNextPage) return false;
    return edits.nodes.every((edit)=>edit?.editor?.resourcePath === author.resourcePath);
}
/**
 * For a server that offers REST alone. A token that may not ask who it is is taken for the workflow's,
 * and the edits of its own posts for its own.
 */ async function withoutGraphql(client, posts) {
    const self = await client.rest.users.getAuthenticated().then(({ data })=>data.login, (error)=>{
        if (lacksPermission(error)) return 'github-actions[bot]';
        throw error;
    });
    return posts.map((post)=>{
        const [own, edited] = [
            post.user?.login === self,
            post.updated_at !== post.created_at
        ];
        return {
            ...post,
            own,
            edited,
            tampered: edited && !own
        };
    });
}

;// CONCATENATED MODULE: ./forge/github/comments.js




const READ = '`pull-requests: read` (for an issue, `issues: read`)';
const WRITE = '`pull-requests: write` (for an issue, `issues: write`)';
const REACTIONS = {
    seen: 'eyes',
    done: '+1',
    refused: 'confused'
};
async function comments(api, thread) {
    return (await comments_read(api, thread)).map(({ comment })=>comment);
}
async function ownComments(api, thread) {
    return (await comments_read(api, thread)).filter(({ own })=>own).map(({ comment })=>comment);
}
async function addComment(api, thread, body) {
    await asking(`comment on #${thread}`, WRITE, ()=>(0,replies/* once */.O)(api, (request)=>api.client.rest.issues.createComment({
                ...api.repository,
                issue_number: thread,
                body,
                request
            }), // Only the thread's last comment: the same answer may have been given to an earlier command.
        async ()=>(await comments_read(api, thread)).slice(-1).find((last)=>last.own && last.comment.body.trim() === body.trim())));
}
async function editComment({ client, repository }, id, body) {
    await asking(`edit comment ${id}`, WRITE, ()=>client.rest.issues.updateComment({
            ...repository,
            comment_id: id,
            body
        }));
}
/** GitHub keeps one reaction of a kind for each account, so the call can be repeated. */ async function react({ client, repository }, id, reaction) {
    await asking(`react to comment ${id}`, WRITE, ()=>client.rest.reactions.createForIssueComment({
            ...repository,
            comment_id: id,
            content: REACTIONS[reaction]
        }));
}
function comments_read({ client, repository }, thread) {
    return asking(`read the comments of #${thread}`, READ, async ()=>{
        const query = {
            ...repository,
            issue_number: thread,
            per_page: 100
        };
        const listed = await client.paginate(client.rest.issues.listComments, query);
        return (await withAuthorship(client, listed)).map((post)=>({
                own: post.own,
                comment: {
                    id: post.id,
                    body: post.body ?? '',
                    ...authorOf(post.user),
                    edited: post.edited,
                    tampered: post.tampered,
                    createdAt: Date.parse(post.created_at),
                    updatedAt: Date.parse(post.updated_at),
                    url: post.html_url
                }
            }));
    });
}

;// CONCATENATED MODULE: ./forge/github/issues.js



const issues_WRITE = '`issues: write`';
function issues(api) {
    const { client, repository } = api;
    const change = async (deed, number, changes)=>{
        await asking(`${deed} issue #${number}`, issues_WRITE, ()=>client.rest.issues.update({
                ...repository,
                issue_number: number,
                ...changes
            }));
    };
    return {
        ownIssues: (line)=>asking('list the issues', issues_WRITE, async ()=>{
                const query = {
                    ...repository,
                    state: 'open',
                    per_page: 100
                };
                const listed = await client.paginate(client.rest.issues.listForRepo, query);
                const marked = listed.filter((issue)=>!issue.pull_request && issue.body?.split(/\r?\n/).includes(line));
                return (await withAuthorship(client, marked)).filter(({ own })=>own).map(({ number, body })=>({
                        number,
                        body: body ?? ''
                    })).sort((one, other)=>one.number - other.number);
            }),
        async openIssue (title, body) {
            const issue = await asking('open an issue', issues_WRITE, ()=>(0,replies/* once */.O)(api, async (request)=>(await client.rest.issues.create({
                        ...repository,
                        title,
                        body,
                        request
                    })).data, async ()=>{
                    const { data } = await client.rest.issues.listForRepo({
                        ...repository,
                        state: 'open',
                        per_page: 100
                    });
                    const same = data.filter((each)=>each.title.trim() === title.trim() && each.body?.trim() === body.trim());
                    return (await withAuthorship(client, same)).find(({ own })=>own);
                }));
            return issue.number;
        },
        editIssue: (number, body)=>change('edit', number, {
                body
            }),
        closeIssue: (number)=>change('close', number, {
                state: 'closed'
            }),
        isDeleted: (issue)=>asking(`look up issue #${issue}`, '`issues: read`', ()=>client.rest.issues.listComments({
                    ...repository,
                    issue_number: issue,
                    per_page: 1
                }).then(()=>false, (0,replies.on)([
                    410
                ], true)))
    };
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./forge/github/merge.js





const LOOKS = 5;
/** GitHub works it out in the background, from when it is first asked. */ async function isMergeable(api, number) {
    for(let look = 1;; look++){
        const { mergeable, state } = await readPull(api, number);
        if (mergeable !== null || state !== 'open' || look === LOOKS) return mergeable;
        await (0,promises_.setTimeout)(api.backoffMs * look);
    }
}
function merge(api, number, head) {
    const { client, repository } = api;
    const merged = async ()=>{
        const pull = await readPull(api, number);
        return pull.merged && pull.head.sha === head ? pull : undefined;
    };
    return asking(`merge #${number}`, '`contents: write`', async ()=>{
        const { data: settings } = await client.rest.repos.get(repository);
        const allowed = {
            merge: settings.allow_merge_commit,
            squash: settings.allow_squash_merge,
            rebase: settings.allow_rebase_merge
        };
        // Not every token is told the settings, and a branch's rules may forbid more. So a method can still be refused.
        for (const method of [
            'merge',
            'squash',
            'rebase'
        ].filter((each)=>allowed[each] !== false)){
            const query = {
                ...repository,
                pull_number: number,
                sha: head,
                merge_method: method
            };
            try {
                await (0,replies/* once */.O)(api, (request)=>client.rest.pulls.merge({
                        ...query,
                        request
                    }), merged);
                return;
            } catch (error) {
                if ((0,replies/* statusOf */.c)(error) === 409) {
                    throw new errors_0/* Refusal */.P_(`Could not merge #${number}: its head is no longer ${head.slice(0, 12)}.`);
                }
                if ((0,replies/* statusOf */.c)(error) !== 405) throw error;
                if (/(merges|merge commits) are not allowed|must not contain merge commits/i.test((0,errors_0/* messageOf */.bD)(error))) continue;
                if (await merged()) return;
                throw error;
            }
        }
        throw new errors_0/* Refusal */.P_(`Could not merge #${number}: the repository and the branch's rules allow no method of merging.`);
    });
}

;// CONCATENATED MODULE: ./forge/github/merged.js



const MOST_LOOKUPS = 20;
const MOST_PAGES = 5;
/**
 * The pull requests that brought `commits` (newest first) to `branch`, in that order, in at most 25 calls.
 * Past the first 20 commits, only the 500 pull requests that were last active are found.
 */ function mergedPullRequests(api, commits, branch) {
    return asking(`find the pull requests that were merged into ${branch}`, READ_PULLS, ()=>find(api, commits, branch));
}
async function find({ client, repository }, commits, branch) {
    const brought = new Map();
    for (const commit of commits.slice(0, MOST_LOOKUPS)){
        const { data } = await client.rest.repos.listPullRequestsAssociatedWithCommit({
            ...repository,
            commit_sha: commit,
            per_page: 100
        }).catch((0,replies.on)([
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

;// CONCATENATED MODULE: ./forge/github/own-pulls.js




const WRITE_PULLS = '`pull-requests: write`';
function ownPulls(api) {
    const { client, repository } = api;
    const pullRequestFrom = (branch)=>asking(`look for the pull request from ${branch}`, READ_PULLS, async ()=>{
            const query = {
                ...repository,
                head: `${repository.owner}:${branch}`,
                state: 'all',
                per_page: 100
            };
            const { data: newest } = await client.rest.pulls.list(query);
            const pull = newest.find(({ state })=>state === 'open') ?? newest[0];
            if (pull === undefined) return null;
            const state = pull.state === 'open' ? 'open' : pull.merged_at ? 'merged' : 'closed';
            return {
                number: pull.number,
                state,
                head: pull.head.sha,
                body: pull.body ?? ''
            };
        });
    return {
        pullRequestFrom,
        openPullRequest: (branch, base, text)=>asking('open a pull request', WRITE_PULLS, async ()=>{
                const opened = await (0,replies/* once */.O)(api, async (request)=>(await client.rest.pulls.create({
                        ...repository,
                        head: branch,
                        base,
                        ...text,
                        request
                    })).data, async ()=>[
                        await pullRequestFrom(branch)
                    ].find((pull)=>pull?.state === 'open') ?? undefined).catch((error)=>{
                    // No permission of the job mends this one.
                    if (!/not permitted to create/i.test((0,errors_0/* messageOf */.bD)(error))) throw error;
                    throw new errors_0/* Refusal */.P_(`Could not open a pull request from ${branch}: the repository does not let GitHub Actions do that. Turn on ` + '"Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General, or ' + 'pass the token of a GitHub App.');
                });
                return opened.number;
            }),
        async editPullRequest (number, changes) {
            await asking(`update pull request #${number}`, WRITE_PULLS, ()=>client.rest.pulls.update({
                    ...repository,
                    pull_number: number,
                    ...changes
                }));
        }
    };
}

;// CONCATENATED MODULE: ./forge/github/runs.js



const runs_READ = '`actions: read`';
const runs_WRITE = '`actions: write`';
function planRun(api, pull, ownRun) {
    const { client, repository } = api;
    return asking(`find the workflow run of #${pull.number}`, runs_READ, async ()=>{
        const { workflow_id } = await readRun(api, ownRun);
        const query = {
            ...repository,
            workflow_id,
            event: 'pull_request',
            head_sha: pull.head,
            per_page: 100
        };
        const [newest] = (await client.paginate(client.rest.actions.listWorkflowRuns, query))// One commit can be the head of several pull requests, a fork's among them.
        .filter((run)=>run.head_branch === pull.headBranch).filter((run)=>pull.fromFork || !isForeign(run)).sort((one, other)=>other.id - one.id);
        return newest ? {
            id: newest.id,
            finished: newest.status === 'completed',
            url: newest.html_url
        } : null;
    });
}
async function rerun(api, id) {
    await asking(`run workflow run ${id} again`, runs_WRITE, async ()=>{
        const { run_attempt: before } = await readRun(api, id);
        await (0,replies/* once */.O)(api, (request)=>api.client.rest.actions.reRunWorkflow({
                ...api.repository,
                run_id: id,
                request
            }), async ()=>(await readRun(api, id)).run_attempt === before ? undefined : true);
    });
}
async function planAgain(api, pull, ownRun) {
    const run = await planRun(api, pull, ownRun);
    if (run === null) return {
        kind: 'no-run'
    };
    if (!run.finished) return {
        kind: 'running',
        url: run.url
    };
    try {
        await rerun(api, run.id);
    } catch (error) {
        // Another working directory of the same workflow may have been quicker.
        if ((await planRun(api, pull, ownRun))?.finished === false) return {
            kind: 'running',
            url: run.url
        };
        throw error;
    }
    return {
        kind: 'repeated',
        url: run.url
    };
}
async function dispatch(api, branch, ownRun, inputs) {
    const { actions } = api.client.rest;
    await asking(`start the workflow on ${branch}`, runs_WRITE, async ()=>{
        const workflow = {
            ...api.repository,
            workflow_id: (await readRun(api, ownRun)).workflow_id
        };
        const newest = async ()=>{
            const { data } = await actions.listWorkflowRuns({
                ...workflow,
                event: 'workflow_dispatch',
                branch,
                per_page: 1
            });
            return data.workflow_runs[0]?.id;
        };
        const before = await newest();
        await (0,replies/* once */.O)(api, // In full, since a tag may have the branch's name.
        (request)=>actions.createWorkflowDispatch({
                ...workflow,
                ref: `refs/heads/${branch}`,
                inputs,
                request
            }), async ()=>await newest() === before ? undefined : true);
    });
}
function runFinished({ client, repository }, id, attempt) {
    return asking(`look up workflow run ${id}`, runs_READ, ()=>client.rest.actions.getWorkflowRunAttempt({
            ...repository,
            run_id: id,
            attempt_number: attempt
        }).then(({ data })=>data.status === 'completed', (error)=>lacksPermission(error) ? null : (0,replies.on)([
                404
            ], null)(error)));
}
function deploymentReviews({ client, repository }, run) {
    return asking(`read the reviews of workflow run ${run}`, runs_READ, async ()=>{
        const { data } = await client.rest.actions.getReviewsForRun({
            ...repository,
            run_id: run
        });
        return data.filter(({ state })=>state !== 'pending').map(({ user, state, environments })=>({
                ...authorOf(user),
                approved: state === 'approved',
                environments: environments.flatMap(({ name })=>name ?? [])
            }));
    });
}
function artifactOrigin({ client, repository }, id) {
    return asking(`look up artifact ${id}`, runs_READ, async ()=>{
        const found = await client.rest.actions.getArtifact({
            ...repository,
            artifact_id: id
        }).catch((0,replies.on)([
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
async function readRun({ client, repository }, id) {
    return (await client.rest.actions.getWorkflowRun({
        ...repository,
        run_id: id
    })).data;
}
/** The head's repository is null where the fork was deleted. */ function isForeign(run) {
    return run.head_repository?.id !== run.repository?.id;
}

;// CONCATENATED MODULE: ./forge/github.js











function gitHub(settings) {
    const api = (0,client/* apiOf */.i)(settings, 'GitHub');
    return {
        kind: 'github',
        doubtAbout: ()=>null,
        comments: comments.bind(null, api),
        ownComments: ownComments.bind(null, api),
        addComment: addComment.bind(null, api),
        editComment: editComment.bind(null, api),
        react: react.bind(null, api),
        canWrite: canWrite.bind(null, api),
        authors: authors.bind(null, api),
        pullRequest: pullRequest.bind(null, api),
        pullRequestOf: pullRequestOf.bind(null, api),
        openPullRequests: openPullRequests.bind(null, api),
        mergedPullRequests: mergedPullRequests.bind(null, api),
        reviews: reviews.bind(null, api),
        isMergeable: isMergeable.bind(null, api),
        merge: merge.bind(null, api),
        ...issues(api),
        setStatus: setStatus.bind(null, api),
        statuses: statuses.bind(null, api),
        checks: checks.bind(null, api),
        planRun: planRun.bind(null, api),
        rerun: rerun.bind(null, api),
        planAgain: planAgain.bind(null, api),
        dispatch: dispatch.bind(null, api),
        runFinished: runFinished.bind(null, api),
        deploymentReviews: deploymentReviews.bind(null, api),
        artifactOrigin: artifactOrigin.bind(null, api),
        ...ownPulls(api)
    };
}


/***/ }),

/***/ 9464:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ once),
/* harmony export */   c: () => (/* binding */ statusOf),
/* harmony export */   on: () => (/* binding */ on)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65817);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63503);
// What a failed call means, on any forge.



function statusOf(error) {
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()
    }).safeParse(error).data?.status;
}
/** For `catch`: a reply with one of these statuses is an answer, not a fault. */ function on(statuses, answer) {
    return (error)=>{
        if (statuses.includes(statusOf(error) ?? 0)) return answer;
        throw error;
    };
}
/** A write whose reply was lost may have been carried out, so it is repeated only where `find` does not see it. */ async function once({ backoffMs }, write, find) {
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
            if (tries > _client_js__WEBPACK_IMPORTED_MODULE_1__/* .RETRIES */ .Z) throw error;
        }
    }
}


/***/ })

};
