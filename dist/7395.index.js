export const id = 7395;
export const ids = [7395];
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

/***/ 7395:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gitea: () => (/* binding */ gitea)
});

// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./forge/client.js + 1 modules
var client = __webpack_require__(63503);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(65817);
// EXTERNAL MODULE: ./forge/replies.js
var replies = __webpack_require__(9464);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/errors.js
var classic_errors = __webpack_require__(31421);
// EXTERNAL MODULE: ./forge/forge.js
var forge = __webpack_require__(5179);
;// CONCATENATED MODULE: ./forge/gitea/api.js




/** The server's cap decides, which is 50 unless its admin has changed it. */ const LIMIT = 100;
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
        const items = schemas/* array */.YOg(item).nullable().parse(data) ?? [];
        yield items;
        const total = Number(headers['x-total-count']);
        if (Number.isNaN(total) ? items.length === 0 : items.length >= total) return;
        size ??= Math.min(LIMIT, (await get(api, '/settings/api', limits)).max_response_items);
        if (page * size >= total) return;
    }
}
const limits = schemas/* object */.Ikc({
    max_response_items: schemas/* int */.Whr().positive()
});
async function list(api, path, item, query) {
    const all = [];
    for await (const page of pages(api, path, item, query))all.push(...page);
    return all;
}
const failure = schemas/* object */.Ikc({
    response: schemas/* object */.Ikc({
        data: schemas/* object */.Ikc({
            message: schemas/* string */.YjP().min(1)
        })
    })
});
function saidIn(error) {
    const message = failure.safeParse(error).data?.response.data.message ?? (0,errors/* messageOf */.bD)(error);
    return message.replace(/\s+/g, ' ').replace(/\.$/, '').slice(0, 300);
}
/** Turns a failure of `call` into a refusal that names the deed, and the scope that a personal token needs for it. */ async function asking(deed, scope, call) {
    try {
        return await call();
    } catch (error) {
        if (error instanceof errors/* Refusal */.P_) throw error;
        const [lead, status, said] = [
            `Could not ${deed}`,
            (0,replies/* statusOf */.c)(error) ?? 0,
            saidIn(error)
        ];
        if (error instanceof classic_errors/* ZodError */.G) throw new errors/* Refusal */.P_(`${lead}: the reply is not one of Forgejo or Gitea (${said}).`);
        if (status === 401) throw new errors/* Refusal */.P_(`${lead}: the forge does not accept the token. It is wrong or has expired.`);
        if (status === 403) {
            throw new forge/* MissingPermission */.c(`${lead}: the token may not (${said}). A personal one needs the scope ${scope}, and an account with write access.`);
        }
        if (status === 404) throw new errors/* Refusal */.P_(`${lead}: the forge does not have it, or hides it from the token.`);
        if (status >= 500) throw new errors/* Refusal */.P_(`${lead}: the forge failed or could not be reached (${said}). Run again.`);
        throw new errors/* Refusal */.P_(`${lead}: ${said}.`);
    }
}

// EXTERNAL MODULE: ./forge/gitea/names.js
var names = __webpack_require__(43293);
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
        bot: id === names/* ACTIONS_ID */.A
    };
}
const selves = new WeakMap();
/** The token's own account. */ async function selfOf(api) {
    const self = selves.get(api) ?? await asking("look up the token's account", 'read:user', ()=>get(api, '/user', account));
    selves.set(api, self);
    return self;
}

;// CONCATENATED MODULE: ./forge/gitea/access.js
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
function access(api, heard) {
    const doubts = new Map();
    return {
        doubtAbout: (user)=>doubts.get(user) ?? null,
        canWrite: (user)=>asking(`look up the access of ${user}`, 'read:repository', async ()=>{
                doubts.delete(user);
                const answer = user === GHOST.login ? false : await accessOf(api, user);
                if (typeof answer === 'boolean') return answer;
                if (heard?.author === user) return heard.canPush;
                doubts.set(user, `this token cannot tell whether ${user} has write access, since it may not see ${answer.hidden}. ` + "Pass the token of one of the organization's owners");
                return false;
            })
    };
}
async function accessOf(api, user) {
    const isUser = ({ login })=>login.toLowerCase() === user.toLowerCase();
    const asked = await get(api, `collaborators/${encodeURIComponent(user)}/permission`, role).catch((0,replies.on)([
        403,
        404
    ], null));
    if (asked && [
        'admin',
        'owner'
    ].includes(asked.permission)) return true;
    // A repository of one person has no teams.
    const teams = await get(api, 'teams', schemas/* array */.YOg(team)).catch((0,replies.on)([
        405
    ], [])).catch((0,replies.on)([
        403,
        404
    ], null));
    const others = teams?.filter((each)=>!pushes(each));
    if (asked?.permission === 'write' && others?.every(({ permission })=>permission !== 'write')) return true;
    if (!(await get(api, 'assignees', schemas/* array */.YOg(account))).some(isUser)) return false;
    if (!teams || !others) return {
        hidden: "the repository's teams"
    };
    if (others.length === 0) return true;
    const hidden = [];
    let isReader = false;
    for (const each of teams){
        const members = await list(api, `/teams/${each.id}/members`, account).catch((0,replies.on)([
            403,
            404
        ], null));
        if (members === null) hidden.push(each);
        else if (members.some(isUser) && pushes(each)) return true;
        else isReader ||= members.some(isUser);
    }
    // Nothing but write access is left to have made them an assignee.
    if (!isReader && hidden.every(pushes)) return true;
    if (hidden.length > 0) return {
        hidden: `who is in the teams ${(0,errors/* someOf */.yU)(hidden.map(({ name })=>name))}`
    };
    return asked === null && {
        hidden: 'the roles of collaborators'
    };
}

;// CONCATENATED MODULE: ./forge/gitea/pulls.js




const READ = 'read:repository';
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
    return asking(`read pull request #${number}`, READ, ()=>fetchPull(api, number));
}
/** The head that it gives is the branch's tip, also where that has moved on since the pull request ended. */ async function fetchPull(api, number) {
    const found = await get(api, `pulls/${number}`, pull);
    if (found.state === 'open') return found;
    const name = `refs/pull/${number}/head`;
    const last = (await get(api, `git/${name}`, refs).catch((0,replies.on)([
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
    return asking(`look up #${thread}`, `${READ} and read:issue`, async ()=>{
        try {
            return fromPull(await fetchPull(api, thread));
        } catch (error) {
            if ((0,replies/* statusOf */.c)(error) !== 404) throw error;
            // That is also the answer about a pull request that the token may not see.
            const issue = await get(api, `issues/${thread}`, schemas/* object */.Ikc({
                pull_request: schemas/* unknown */.L5J()
            }));
            if (issue.pull_request) throw error;
            return null;
        }
    });
}
async function openPulls(api) {
    // Oldest first, so that one which is opened meanwhile shifts no page.
    const open = await list(api, 'pulls', pull, {
        state: 'open',
        sort: 'oldest'
    });
    return open.sort((one, other)=>other.number - one.number);
}
/** The closed pull requests that were last active, until `isEnough`. */ async function closedPulls(api, isEnough) {
    const found = [];
    for await (const page of pages(api, 'pulls', pull, {
        state: 'closed',
        sort: 'recentupdate'
    })){
        found.push(...page);
        if (found.length >= MOST_CLOSED || isEnough(found)) break;
    }
    return found;
}
function openPullRequests(api, branch) {
    return asking(`list the pull requests into ${branch}`, READ, async ()=>(await openPulls(api)).filter(({ base })=>base.label === branch).map(fromPull));
}
const MOST_LOOKUPS = 20;
/** A pull request is found by the merge commit, the squashed commit, or the last of the rebased ones. */ function mergedPullRequests(api, commits, branch) {
    return asking(`find the pull requests that were merged into ${branch}`, READ, async ()=>{
        const found = commits.length > MOST_LOOKUPS ? await closedPulls(api, ()=>false) : [];
        for (const commit of commits.slice(0, MOST_LOOKUPS)){
            found.push(await get(api, `commits/${commit}/pull`, pull).catch((0,replies.on)([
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
const review = posted.extend({
    id: schemas/* int */.Whr(),
    state: schemas/* string */.YjP(),
    commit_id: schemas/* string */.YjP(),
    stale: schemas/* boolean */.zMY(),
    dismissed: schemas/* boolean */.zMY(),
    /** In truth when it was begun, which is the safe side for a review that must come after the note. */ submitted_at: schemas/* string */.YjP(),
    html_url: schemas/* string */.YjP()
});
const VERDICTS = {
    APPROVED: 'approved',
    REQUEST_CHANGES: 'changes-requested'
};
function reviews(api, number) {
    return asking(`read the reviews of #${number}`, READ, async ()=>{
        const listed = (await list(api, `pulls/${number}/reviews`, review)).sort((one, other)=>one.id - other.id);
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
        // Anyone who can read may push one with no branch at all, to refs/for/BRANCH.
        fromFork: head.repo_id !== base.repo_id || head.label === '',
        draft
    };
}

;// CONCATENATED MODULE: ./forge/gitea/authors.js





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
/** To press the merge button is not to write the change, though it makes that person the committer. */ function authors(api, pullRequests, commits) {
    return asking('look up the authors of the change', READ, async ()=>{
        const pulls = [];
        for (const number of pullRequests){
            pulls.push({
                pull: await readPull(api, number),
                own: await list(api, `pulls/${number}/commits`, commit, BRIEF)
            });
        }
        const written = pulls.flatMap(({ own })=>own);
        for (const sha of commits){
            if (written.some((each)=>each.sha === sha)) continue;
            const found = await get(api, `git/commits/${sha}`, commit, BRIEF);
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
/** The search finds an address that its owner shows. A hidden one has the login in it. */ async function coAuthors(api, commits) {
    const trailers = commits.flatMap((each)=>[
            ...each.commit.message.matchAll(/^co-authored-by:.*<([^<>]+)>/gim)
        ]);
    const logins = [];
    for (const address of new Set(trailers.flatMap(([, found])=>found?.toLowerCase() ?? []))){
        const hidden = /^(?:\d+\+)?([^@]+)@noreply\./.exec(address)?.[1];
        const found = hidden ? null : await get(api, '/users/search', people, {
            q: address
        }).catch((0,replies.on)([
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

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./forge/gitea/checksum.js
// The API does not say who edited a comment, and terragucci edits its own. So these end in a hash of their text.

const LINE = /(?:\r?\n){0,2}<!-- terragucci-sum 1 ([0-9a-f]{32}) -->\s*$/;
const plain = (text)=>text.replaceAll('\r\n', '\n').trim();
const sumOf = (text)=>(0,external_node_crypto_.createHash)('sha256').update(plain(text)).digest('hex').slice(0, 32);
const withSum = (text)=>`${text}\n\n<!-- terragucci-sum 1 ${sumOf(text)} -->`;
function withoutSum(body) {
    const [line = '', sum] = LINE.exec(body) ?? [];
    const text = body.slice(0, body.length - line.length);
    return {
        text,
        isIntact: sum === sumOf(text)
    };
}

;// CONCATENATED MODULE: ./forge/gitea/originals.js
// A comment's times have whole seconds, any writer may edit anyone's comment, and the history of edits is not in the
// API. So equal times do not show that a command is its author's. That takes a witness of its first text.






const SEEN = 'eyes';
const activity = schemas/* object */.Ikc({
    comment_id: schemas/* int */.Whr(),
    content: schemas/* string */.YjP(),
    op_type: schemas/* string */.YjP()
});
const reactions = schemas/* array */.YOg(schemas/* object */.Ikc({
    content: schemas/* string */.YjP(),
    user: account.nullish()
})).nullable();
/** Tells whether a comment was edited in the second in which it was written. */ function editFinder(api, heard) {
    const firstTexts = new Map();
    return async ({ id, body, created_at: created })=>{
        if (heard?.id === id && plain(heard.body) !== plain(body)) return true;
        // The feed goes before the event, which a relay may have filled in from the comment as it was by then.
        if (!firstTexts.has(id)) await readFeed(api, created, id, firstTexts);
        const first = firstTexts.get(id);
        if (first === plain(body)) return false;
        // The feed keeps only the start of a long comment.
        if (first !== undefined && !plain(body).startsWith(first.replace(/\s*(…|\.\.\.)$/, ''))) return true;
        return heard?.id === id || await wasSeen(api, id) ? false : 'unknown';
    };
}
/** The feed of a private repository is empty for a job's token. A person can also keep out of it. */ async function readFeed(api, created, wanted, into) {
    const read = async ()=>{
        // Both are in the server's time zone.
        for await (const page of pages(api, 'activities/feeds', activity, {
            date: created.slice(0, 10)
        })){
            for (const { comment_id: id, content, op_type: kind } of page){
                if (kind.startsWith('comment_')) into.set(id, plain(textIn(content)));
            }
            if (into.has(wanted)) return;
        }
    };
    await read().catch((0,replies.on)([
        403,
        404
    ], undefined));
}
/** Gitea has `NUMBER|TEXT`, and Forgejo a JSON list of the two. */ function textIn(content) {
    if (!content.startsWith('[')) return content.slice(content.indexOf('|') + 1);
    return schemas/* array */.YOg(schemas/* string */.YjP()).parse(JSON.parse(content))[1] ?? '';
}
/** The run that a comment starts reacts only once it has compared the comment with its event. */ async function wasSeen(api, id) {
    const self = await selfOf(api);
    // A job's reactions are listed as the ghost's. Those of a deleted account are deleted with it.
    const own = self.id === names/* ACTIONS_ID */.A ? [
        names/* ACTIONS_ID */.A,
        GHOST.id
    ] : [
        self.id
    ];
    const given = await get(api, `issues/comments/${id}/reactions`, reactions).catch((0,replies.on)([
        404
    ], null));
    return given?.some(({ content, user })=>content === SEEN && own.includes(user?.id ?? 0)) ?? false;
}

;// CONCATENATED MODULE: ./forge/gitea/comments.js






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
function comments(api, heard) {
    const wasEditedAtOnce = editFinder(api, heard);
    async function commentOf(each, isOwn) {
        const { text, isIntact } = isOwn ? withoutSum(each.body) : {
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
    const read = (thread, onlyOwn)=>asking(`read the comments of #${thread}`, 'read:issue', async ()=>{
            const [posts, self] = await Promise.all([
                postsOn(api, thread),
                selfOf(api)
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
            const body = withSum(text);
            await asking(`comment on #${thread}`, 'write:issue', ()=>(0,replies/* once */.O)(api, (request)=>send(api, 'POST', `issues/${thread}/comments`, {
                        body
                    }, request), async ()=>(await postsOn(api, thread)).slice(-1).find((last)=>plain(last.body) === plain(body))));
        },
        async editComment (id, text) {
            await asking(`edit comment ${id}`, 'write:issue', async ()=>{
                // The new text may be made from the old, so a comment that a person has edited stays without its sum.
                const { isIntact } = withoutSum((await get(api, `issues/comments/${id}`, post)).body);
                await send(api, 'PATCH', `issues/comments/${id}`, {
                    body: isIntact ? withSum(text) : text
                });
            });
        },
        async react (id, reaction) {
            await asking(`react to comment ${id}`, 'write:issue', ()=>send(api, 'POST', `issues/comments/${id}/reactions`, {
                    content: REACTIONS[reaction]
                }));
        }
    };
}
/** This list has no pages. Gitea answers 500 for a thread that is not there, which the thread's own address tells. */ async function postsOn(api, thread) {
    return get(api, `issues/${thread}/comments`, schemas/* array */.YOg(post)).catch(async (error)=>{
        if ((0,replies/* statusOf */.c)(error) === 500) await get(api, `issues/${thread}`, schemas/* unknown */.L5J());
        throw error;
    });
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
;// CONCATENATED MODULE: ./forge/gitea/heard.js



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
async function heardIn(eventFile) {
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
            list(api, 'issues', issue, {
                state: 'open',
                type: 'issues'
            }),
            selfOf(api)
        ]);
        return open.filter((each)=>posterOf(each).id === self.id).sort((one, other)=>one.number - other.number);
    }
    const change = async (deed, number, changes)=>{
        await asking(`${deed} issue #${number}`, 'write:issue', ()=>send(api, 'PATCH', `issues/${number}`, changes));
    };
    return {
        ownIssues: (line)=>asking('list the issues', 'read:issue', async ()=>(await own()).filter(({ body })=>body.split(/\r?\n/).includes(line)).map(({ number, body })=>({
                        number,
                        body
                    }))),
        openIssue: (title, body)=>asking('open an issue', 'write:issue', async ()=>{
                const opened = await (0,replies/* once */.O)(api, async (request)=>issue.parse(await send(api, 'POST', 'issues', {
                        title,
                        body
                    }, request)), async ()=>(await own()).find((each)=>each.title === title.trim() && plain(each.body) === plain(body)));
                return opened.number;
            }),
        editIssue: (number, body)=>change('edit', number, {
                body
            }),
        closeIssue: (number)=>change('close', number, {
                state: 'closed'
            }),
        isDeleted: (number)=>asking(`look up issue #${number}`, 'read:issue', async ()=>{
                if (await get(api, `issues/${number}`, issue).catch((0,replies.on)([
                    404
                ], null))) return false;
                // That is also the answer to a token that may see no issue, which fails here.
                await get(api, 'issues', schemas/* unknown */.L5J(), {
                    type: 'issues',
                    limit: 1
                });
                return true;
            })
    };
}

// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./forge/gitea/merge.js








const LOOKS = 5;
const METHODS = {
    merge: 'allow_merge_commits',
    squash: 'allow_squash_merge',
    rebase: 'allow_rebase',
    'rebase-merge': 'allow_rebase_explicit',
    'fast-forward-only': 'allow_fast_forward_only_merge'
};
/** It also says no while it is still working that out. */ async function isMergeable(api, number) {
    for(let look = 1;; look++){
        const { mergeable, state } = await readPull(api, number);
        if (mergeable || state !== 'open' || look === LOOKS) return mergeable;
        await (0,external_node_timers_promises_.setTimeout)(api.backoffMs * look);
    }
}
function merge(api, number, head) {
    const lead = `Could not merge #${number}`;
    const merged = async ()=>{
        const pull = await readPull(api, number);
        return pull.merged && pull.head.sha === head ? pull : undefined;
    };
    return asking(`merge #${number}`, 'write:repository', async ()=>{
        const settings = await get(api, '', schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()));
        const [method] = Object.entries(METHODS).find(([, setting])=>settings[setting] === true) ?? [];
        if (method === undefined) throw new errors/* Refusal */.P_(`${lead}: the repository allows no method of merging.`);
        await isMergeable(api, number);
        try {
            const body = {
                Do: method,
                head_commit_id: head
            };
            await (0,replies/* once */.O)(api, (request)=>send(api, 'POST', `pulls/${number}/merge`, body, request), merged);
        } catch (error) {
            if (![
                405,
                409
            ].includes((0,replies/* statusOf */.c)(error) ?? 0)) throw error;
            if (await merged()) return;
            if ((await readPull(api, number)).head.sha !== head) {
                throw new errors/* Refusal */.P_(`${lead}: its head is no longer ${head.slice(0, 12)}.`);
            }
            if (!/permission denied|not allowed/i.test(saidIn(error)) || (await selfOf(api)).id !== names/* ACTIONS_ID */.A) throw error;
            throw new errors/* Refusal */.P_(`${lead}: the forge does not let a job's token merge. Pass a personal one as the input token.`);
        }
    });
}

;// CONCATENATED MODULE: ./forge/gitea/own-pulls.js






function ownPulls(api) {
    const isFrom = (branch)=>(each)=>each.head.label === branch && !fromPull(each).fromFork;
    const openFrom = async (branch)=>(await openPulls(api)).find(isFrom(branch));
    return {
        // The list cannot be filtered by branch.
        pullRequestFrom: (branch)=>asking(`look for the pull request from ${branch}`, READ, async ()=>{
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
        openPullRequest: (branch, base, text)=>asking('open a pull request', 'write:repository', async ()=>{
                const opened = await (0,replies/* once */.O)(api, async (request)=>pull.parse(await send(api, 'POST', 'pulls', {
                        head: branch,
                        base,
                        ...text
                    }, request)), ()=>openFrom(branch)).catch(async (error)=>{
                    if ((0,replies/* statusOf */.c)(error) !== 404 || (await selfOf(api)).id !== names/* ACTIONS_ID */.A) throw error;
                    throw new errors/* Refusal */.P_(`Could not open a pull request from ${branch}: the forge does not let a job's token do that in a private ` + 'repository. Pass a personal one as the input token.');
                });
                return opened.number;
            }),
        async editPullRequest (number, changes) {
            await asking(`update pull request #${number}`, 'write:repository', ()=>send(api, 'PATCH', `pulls/${number}`, changes));
        }
    };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./forge/gitea/runs.js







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
    return asking(`look up workflow run ${id}`, READ, ()=>get(api, `actions/runs/${id}`, run).then(({ status })=>ENDED.includes(status), (0,replies.on)([
            403,
            404
        ], null)));
}
/** Not repeated after a lost reply: Gitea would cancel the first run for the second. */ async function dispatch(api, branch, ownRun, inputs = {}) {
    await asking(`start the workflow on ${branch}`, 'write:repository', async ()=>{
        const file = external_node_path_.posix.basename((await get(api, `actions/runs/${ownRun}`, run)).path.replace(/@refs\/.*/, ''));
        if (await isRunningByHand(api, file, branch)) {
            throw new errors/* Refusal */.P_(`A manual run on ${branch} is going on, which a second one could cancel.`);
        }
        const address = `actions/workflows/${encodeURIComponent(file)}/dispatches`;
        await send(api, 'POST', address, {
            ref: `refs/heads/${branch}`,
            inputs
        }, {
            retries: 0
        });
    });
}
function planAgain(api, { number, headBranch }, ownRun) {
    return dispatch(api, headBranch, ownRun, {
        [names/* REPLAN */.P]: String(number)
    }).then(()=>({
            kind: 'started',
            input: names/* REPLAN */.P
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
/** Among the newest jobs. A job's token may not list the runs. */ async function isRunningByHand(api, file, branch) {
    const newest = await get(api, 'actions/tasks', schemas/* object */.Ikc({
        workflow_runs: schemas/* array */.YOg(task)
    }), {
        limit: 100,
        page: 1
    });
    return newest.workflow_runs.some(({ workflow_id: workflow, event, head_branch: head, status })=>workflow === file && event === 'workflow_dispatch' && head === branch && status === 'running');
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
    await asking(`set the status of ${commit.slice(0, 12)}`, 'write:repository', ()=>send(api, 'POST', `statuses/${commit}`, {
            ...rest,
            target_url: url ?? ''
        }));
}
function statuses(api, commit) {
    return asking(`read the statuses of ${commit.slice(0, 12)}`, READ, async ()=>{
        // The default order is by whole seconds, so that pages could overlap.
        const listed = await list(api, `statuses/${commit}`, statuses_status, {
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

;// CONCATENATED MODULE: ./forge/gitea.js












/** Gitea or Forgejo. `commentEvent` is the event's file, in a run that a comment started. */ async function gitea(settings) {
    const api = (0,client/* apiOf */.i)(settings, 'Forgejo or Gitea');
    const heard = settings.commentEvent ? await heardIn(settings.commentEvent) : undefined;
    return {
        kind: 'gitea',
        ...comments(api, heard),
        ...access(api, heard),
        ...issues(api),
        ...ownPulls(api),
        authors: authors.bind(null, api),
        pullRequest: async (number)=>fromPull(await readPull(api, number)),
        pullRequestOf: pullRequestOf.bind(null, api),
        openPullRequests: openPullRequests.bind(null, api),
        mergedPullRequests: mergedPullRequests.bind(null, api),
        reviews: reviews.bind(null, api),
        isMergeable: isMergeable.bind(null, api),
        merge: merge.bind(null, api),
        setStatus: setStatus.bind(null, api),
        statuses: statuses.bind(null, api),
        checks: checks.bind(null, api),
        planAgain: planAgain.bind(null, api),
        dispatch: dispatch.bind(null, api),
        runFinished: runFinished.bind(null, api),
        // What these forges lack. None of the answers lets anything apply.
        planRun: ()=>Promise.resolve(null),
        rerun: ()=>Promise.reject(new errors/* Refusal */.P_('Forgejo and Gitea repeat a run only from its page.')),
        deploymentReviews: ()=>Promise.resolve([]),
        artifactOrigin: ()=>Promise.resolve(null)
    };
}


/***/ }),

/***/ 43293:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ ACTIONS_ID),
/* harmony export */   P: () => (/* binding */ REPLAN)
/* harmony export */ });
/** The account of every job's token: gitea-actions or forgejo-actions. No other account is marked as a bot. */ const ACTIONS_ID = -2;
/** The workflow's input with which `/terragucci plan` names the pull request to plan again. */ const REPLAN = 'replan';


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
