export const id = 4348;
export const ids = [4348,7555,8156];
export const modules = {

/***/ 38156:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   apiOf: () => (/* binding */ apiOf),
/* harmony export */   clientOf: () => (/* binding */ clientOf),
/* harmony export */   onStatus: () => (/* binding */ onStatus),
/* harmony export */   readBody: () => (/* binding */ readBody),
/* harmony export */   statusOf: () => (/* binding */ statusOf),
/* harmony export */   useConditionalRequests: () => (/* binding */ useConditionalRequests),
/* harmony export */   writeOnce: () => (/* binding */ writeOnce)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68803);
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54491);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97765);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _rate_limit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17555);
/* harmony import */ var _token_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16174);
// The HTTP client for the APIs of GitHub, Gitea and GitLab, which the code host and the CI host share.







const RETRIES = 3;
const WRITES_AT_ONCE = 20;
/** Repeating a call would not change these statuses. rate-limit.ts repeats a 429 after its own wait. */ const FINAL = [
    400,
    401,
    403,
    404,
    405,
    406,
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
function apiOf(settings, forge) {
    const { repository, backoffMs = 1000 } = settings;
    const [, owner, repo] = /^([^/\s]+)\/([^/\s]+)$/.exec(repository) ?? [];
    if (!owner || !repo) throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`The repository must be named OWNER/REPO, not "${repository}".`);
    const client = clientOf(settings, forge);
    client.hook.before('request', ({ headers })=>{
        headers['x-github-api-version'] = '2022-11-28';
    });
    return {
        client,
        repository: {
            owner,
            repo
        },
        backoffMs
    };
}
/** A client that keeps to the rate limits and repeats a call that met a server or network fault. */ function clientOf({ token, apiUrl, backoffMs = 1000, signal, say }, forge, options = {}) {
    // An invalid header's error would print the token.
    if (typeof token === 'string' && !/^[!-~]+$/.test(token)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`The ${forge} token is empty, or holds a space or a line break.`);
    }
    const id = typeof token === 'string' ? token : token.name;
    const client = (0,_actions_github__WEBPACK_IMPORTED_MODULE_1__/* .getOctokit */ .Q)(id, {
        ...typeof token !== 'string' && (0,_token_js__WEBPACK_IMPORTED_MODULE_3__/* .signingWith */ .Ky)(token),
        baseUrl: apiUrl.replace(/\/+$/, ''),
        userAgent: 'terragucci',
        retry: {
            retries: RETRIES,
            retryAfterBaseValue: backoffMs,
            doNotRetry: FINAL
        },
        ...options
    }, refuseCutReplies, _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_5__/* .retry */ .L);
    spaceManyWrites(client, backoffMs);
    (0,_rate_limit_js__WEBPACK_IMPORTED_MODULE_2__.waitOutRateLimits)(client, {
        signal,
        say
    }, backoffMs);
    return client;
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
/** The body of a reply that was not parsed. Its bytes are counted as they come, since a stated size may be false. */ async function readBody({ data }, mostBytes) {
    const chunks = [];
    let size = 0;
    for await (const chunk of data){
        if ((size += chunk.length) > mostBytes) return 'too-large';
        chunks.push(chunk);
    }
    return Buffer.concat(chunks);
}


/***/ }),

/***/ 9432:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ explainingFailures)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31421);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38156);
/* harmony import */ var _rate_limit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17555);
// What a failed call to the API of Gitea or GitLab means to the user.




/** Makes the function that runs `call`, and if that fails throws "Could not ACTION" with the cause. */ function explainingFailures({ product, server, serverMessage, required }) {
    return async (action, needs, call)=>{
        try {
            return await call();
        } catch (error) {
            if (error instanceof _rate_limit_js__WEBPACK_IMPORTED_MODULE_1__.RateLimited) throw error.about(action);
            if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo) throw error;
            const [lead, status, detail] = [
                `Could not ${action}`,
                (0,_client_js__WEBPACK_IMPORTED_MODULE_0__.statusOf)(error) ?? 0,
                serverMessage(error)
            ];
            if (error instanceof zod__WEBPACK_IMPORTED_MODULE_3__/* .ZodError */ .G) throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${lead}: the reply is not one of ${product} (${detail}).`);
            if (status === 401) throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${lead}: ${server} does not accept the token. It is wrong or has expired.`);
            if (status === 403) throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .MissingPermission */ .cb(`${lead}: the token may not (${detail}). ${required(needs)}`);
            if (status === 404) throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${lead}: ${server} does not have it, or hides it from the token.`);
            if (status >= 500) throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${lead}: ${server} failed or could not be reached (${detail}). Run again.`);
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${lead}: ${detail}.`);
        }
    };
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

/***/ 16174:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ky: () => (/* binding */ signingWith),
/* harmony export */   NO: () => (/* binding */ TOKEN_REFUSED),
/* harmony export */   ub: () => (/* binding */ withToken)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);

const TOKEN_REFUSED = "GitHub does not accept the token. It is wrong or has expired. A GitHub App's token expires after an hour: " + 'in place of the input token, give the inputs app-id and app-private-key, and terragucci renews it. ' + 'The command line takes them as TERRAGUCCI_APP_ID and TERRAGUCCI_APP_PRIVATE_KEY.';
/** GitHub can refuse a token in its first seconds, until all of its servers know it. */ const SPREAD_MS = 3000;
/** Does `work` with the token of the moment. Where `isRefused` says so of its result, it renews the token once. */ async function withToken(token, work, isRefused) {
    const first = await token.current();
    const result = await work(first);
    if (!isRefused(result)) return result;
    const second = await token.replace(first);
    const again = await work(second);
    return isRefused(again) ? (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(SPREAD_MS).then(()=>work(second)) : again;
}
/** The options by which Octokit signs each attempt of a call with the token of that moment. */ function signingWith(token) {
    const hook = async (request, options)=>{
        const send = (value)=>request({
                ...options,
                headers: {
                    ...options.headers,
                    authorization: `token ${value}`
                }
            }).then((reply)=>({
                    reply,
                    error: null
                }), (error)=>({
                    reply: null,
                    error: error
                }));
        const { reply, error } = await withToken(token, send, (sent)=>sent.error?.status === 401);
        if (error !== null) throw error;
        return reply;
    };
    return {
        authStrategy: ()=>({
                hook
            })
    };
}


/***/ })

};
