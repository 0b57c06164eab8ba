export const id = 6556;
export const ids = [6556];
export const modules = {

/***/ 50310:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "6b7a6d284c5084cf7947.sh";

/***/ }),

/***/ 93426:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "c29ec82e51290374b420.sh";

/***/ }),

/***/ 46129:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "c3772a4200ab7878a840.sh";

/***/ }),

/***/ 92248:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "af516f07286896a1ac37.sh";

/***/ }),

/***/ 33710:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "5e4ab8eaceecc6d68228.sh";

/***/ }),

/***/ 38061:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "e3af32d715463248e4c8.sh";

/***/ }),

/***/ 14647:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "858601dd3e7f1114f3e3.sh";

/***/ }),

/***/ 58559:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "2806c754e23fe1391a19.sh";

/***/ }),

/***/ 64514:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ ciJobOf),
/* harmony export */   i: () => (/* binding */ isRunnerVariable)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65817);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91206);
// What the runner gives a job. The runners of GitHub, Gitea and Forgejo set the same variables.





const PUBLISHED = [
    'GITHUB_STEP_SUMMARY',
    'GITHUB_OUTPUT',
    'GITHUB_ENV',
    'GITHUB_STATE',
    'GITHUB_PATH'
];
const TOKEN_ATTEMPTS = 3;
const TOKEN_TIMEOUT_MS = 30_000;
function ciJobOf(env) {
    return {
        run: runOf(env),
        actor: env.GITHUB_ACTOR,
        publishedFiles: PUBLISHED.map((name)=>env[name] ?? ''),
        addToSummary (content) {
            if (env.GITHUB_STEP_SUMMARY) node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync(env.GITHUB_STEP_SUMMARY, content);
        },
        oidc: {
            available: Boolean(env.ACTIONS_ID_TOKEN_REQUEST_URL && env.ACTIONS_ID_TOKEN_REQUEST_TOKEN),
            request: (audience, signal)=>requestOidcToken(env, audience, signal),
            whyImpossible: ()=>whyOidcIsImpossible(env),
            howToAllow: (0,_site_js__WEBPACK_IMPORTED_MODULE_2__/* .siteOf */ .zU)(env).kind === 'gitea' ? 'On Forgejo, add `enable-openid-connect: true` to the workflow. Gitea has no OIDC.' : 'Add `id-token: write` to the `permissions` of the job.'
        }
    };
}
/** Whether a runner sets this variable in every job. The token is set only where the workflow passes it. */ const isRunnerVariable = (name)=>/^(?:GITHUB_(?!TOKEN$).*|RUNNER_.*)$/.test(name);
function runOf(env) {
    if (!env.GITHUB_RUN_ID) return null;
    const { kind, serverUrl, repository = '' } = (0,_site_js__WEBPACK_IMPORTED_MODULE_2__/* .siteOf */ .zU)(env);
    // Gitea's pages number the runs of each repository, and its API numbers those of the whole server.
    const page = (kind === 'gitea' ? env.GITHUB_RUN_NUMBER : undefined) ?? env.GITHUB_RUN_ID;
    const url = `${serverUrl}/${repository}/actions/runs/${page}`;
    return {
        id: Number(env.GITHUB_RUN_ID),
        attempt: Number(env.GITHUB_RUN_ATTEMPT) || 1,
        url
    };
}
const tokenSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    value: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().min(1)
});
async function requestOidcToken(env, audience, signal) {
    const { ACTIONS_ID_TOKEN_REQUEST_URL: address = '', ACTIONS_ID_TOKEN_REQUEST_TOKEN: bearer = '' } = env;
    for(let attempt = 1;; attempt++){
        let isFinal = attempt === TOKEN_ATTEMPTS;
        try {
            const url = new URL(address);
            url.searchParams.set('audience', audience);
            const response = await fetch(url, {
                headers: {
                    authorization: `Bearer ${bearer}`
                },
                signal: AbortSignal.any([
                    signal,
                    AbortSignal.timeout(TOKEN_TIMEOUT_MS)
                ])
            });
            // The JSON parser's own error would quote the reply, which may hold a token.
            const token = tokenSchema.safeParse(await response.json().catch(()=>null)).data?.value;
            if (response.ok && token !== undefined) return token;
            isFinal ||= response.status < 500 && response.status !== 429;
            throw new Error(`it answered ${response.status} without one`);
        } catch (error) {
            signal.throwIfAborted();
            const cause = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error.cause ?? error);
            if (isFinal) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`GitHub gave no OIDC token for ${audience}: ${cause}. Run the job again.`);
        }
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(attempt * 500);
    }
}
const side = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    repo: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        full_name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
    }).nullable()
});
const eventSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    pull_request: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        head: side,
        base: side
    })
});
function whyOidcIsImpossible({ GITHUB_ACTIONS, GITHUB_EVENT_NAME, GITHUB_EVENT_PATH }) {
    if (GITHUB_ACTIONS !== 'true') return 'There is no OIDC token outside GitHub Actions';
    if (GITHUB_EVENT_NAME !== 'pull_request' || !GITHUB_EVENT_PATH) return null;
    const pull = eventSchema.safeParse(JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(GITHUB_EVENT_PATH, 'utf8'))).data?.pull_request;
    const isFork = pull !== undefined && pull.head.repo?.full_name !== pull.base.repo?.full_name;
    return isFork ? "GitHub gives a fork's pull request no OIDC token" : null;
}


/***/ }),

/***/ 91206:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Al: () => (/* binding */ ACTIONS_ID),
/* harmony export */   C7: () => (/* binding */ hasArtifacts),
/* harmony export */   e1: () => (/* binding */ remoteOf),
/* harmony export */   rs: () => (/* binding */ urlOf),
/* harmony export */   vh: () => (/* binding */ isEnterpriseServer),
/* harmony export */   zU: () => (/* binding */ siteOf)
/* harmony export */ });
// Which server hosts the repository, by a job's variables or the address of `origin`.
const GITHUB = 'https://github.com';
/** On Gitea and Forgejo, the id of the account of every job's token. No other account there is marked as a bot. */ const ACTIONS_ID = -2;
/** Either address gives the other, so that the token of one server is never sent to another. */ function siteOf(env) {
    const named = (name)=>[
            env[`GITHUB_${name}`],
            env[`FORGEJO_${name}`]
        ].find(Boolean)?.replace(/\/+$/, '');
    const [server, api, repository] = [
        named('SERVER_URL'),
        named('API_URL'),
        named('REPOSITORY')
    ];
    const isMarked = [
        env.GITEA_ACTIONS,
        env.FORGEJO_ACTIONS
    ].includes('true') || !!env.FORGEJO_SERVER_URL;
    const serverUrl = server ?? /^(.*)\/api\/v[13]$/.exec(api ?? '')?.[1] ?? GITHUB;
    const isGitea = api?.endsWith('/api/v1') === true || isMarked && serverUrl !== GITHUB;
    const apiUrl = api ?? (isGitea ? `${serverUrl}/api/v1` : gitHubApiOf(serverUrl));
    return {
        kind: isGitea ? 'gitea' : 'github',
        serverUrl,
        apiUrl,
        repository
    };
}
const isCloud = (serverUrl)=>/^https:\/\/(github\.com|[^/]+\.ghe\.com)$/i.test(serverUrl);
const gitHubApiOf = (serverUrl)=>isCloud(serverUrl) ? serverUrl.replace('://', '://api.') : `${serverUrl}/api/v3`;
/** `@actions/artifact` works only on GitHub's cloud. GitHub Enterprise Server has an older artifact service. */ const hasArtifacts = ({ kind, serverUrl })=>kind === 'github' && (isCloud(serverUrl) || /^https?:\/\/[^/]+\.localhost(:\d+)?$/i.test(serverUrl));
/** Decides by the variables of a job, or else by the address of `origin`. A host without a dot is an alias of SSH. */ function isEnterpriseServer(env, origin) {
    const site = siteOf(env);
    const host = site.repository === undefined ? remoteOf(origin)?.host : undefined;
    const isOtherHost = host?.includes('.') === true && !host.includes('github.com');
    return !isCloud(isOtherHost ? `https://${host}` : site.serverUrl);
}
const urlOf = (text)=>URL.canParse(text) ? new URL(text) : null;
/** Reads `https://HOST/OWNER/REPO`, `ssh://git@HOST/OWNER/REPO.git` and `git@HOST:OWNER/REPO.git`. */ function remoteOf(address) {
    const url = urlOf(address?.replace(/^([^/:]+):(?!\/\/)\/?/, 'ssh://$1/') ?? '');
    const repository = /^\/([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(url?.pathname ?? '')?.[1];
    if (!url?.hostname || repository === undefined) return null;
    return {
        host: url.hostname.toLowerCase().replace(/^(?:ssh|www)\.(?=github\.com$)/, ''),
        repository
    };
}


/***/ }),

/***/ 56134:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O4: () => (/* binding */ urlCredentials),
/* harmony export */   Uj: () => (/* binding */ inputNamesCredential),
/* harmony export */   aH: () => (/* binding */ namesTags),
/* harmony export */   cq: () => (/* binding */ variableNamesCredential),
/* harmony export */   e5: () => (/* binding */ namesProperty),
/* harmony export */   gW: () => (/* binding */ passwordsIn),
/* harmony export */   si: () => (/* binding */ namesCredential)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
// Credentials that nothing marks as sensitive, known by their name or their place in a URL.

const CREDENTIAL = /(?:^|_)(?:token|secret|password|passwd|passphrase|credentials?|(?:private|api|access|secret|customer|provided|encryption|plan|client)_?key|client_certificate|conn_str|http_auth|tf_encryption|pgpassword)(?:_|$)/i;
const POINTER = /_(?:files?|path|dir|url|uri|endpoint|id|name|suffix|arn|helper)$|^(?:skip|use)_/i;
/** Whether the name of an environment variable or a backend setting says that it holds a credential. */ function namesCredential(name) {
    const snake = name.replace(/[- ]/g, '_');
    return CREDENTIAL.test(snake) && !POINTER.test(snake);
}
const WORDS = `${CREDENTIAL.source}|(?:^|_)(?:pass|pwd?|tokens|secrets|passwords|(?:private|api)_?keys|connection_string|(?:license|master|signing|auth|app|account)_?key)(?:_|$)`;
const IN_VARIABLE = new RegExp(WORDS, 'i');
/** The name ends with the word, or goes on only to say in which form the credential is written. */ const AT_END = new RegExp(WORDS.replaceAll('(?:_|$)', '(?:_(?:value|string|text|json|pem|b64|base64|hash|wo))*$'), 'i');
/** The names of a credential's properties, and of its neighbours in a key file. */ const PROPERTY = /(?:^|_)(?:name|id|arn|uri|url|ttl|length|policy|type|version|prefix|days|seconds|validity|expiry|expiration|rotation|enabled|description|region|project|audience|email|domain|host|port|user|username)s?$/i;
/** Well-known names that end like a credential's: that of a Kubernetes secret, an idempotency key, a step of a job. */ const LOOKALIKE = /(?:^|_)(?:existing_(?:\w+_)?secret|(?:image_pull|tls)_secret|(?:creation|idempotency)_token|(?:first|second|single|multi|proxy)_pass)$/i;
const snakeCase = (name)=>name.replace(/(?<=[a-z\d])(?=[A-Z])|[- ]/g, '_');
/** Whether the name says that it holds something about a credential, and not the credential. */ const namesProperty = (name)=>[
        POINTER,
        PROPERTY
    ].some((each)=>each.test(snakeCase(name)));
/** The keys of tags and labels are free text, such as `Secret = "prod"`, and their values are not for secrets. */ const namesTags = (name)=>/(?:^|_)(?:tags|labels)$/i.test(snakeCase(name));
/** For the `NAME` of a `TF_VAR_NAME` in a job's environment, which is how CI hands secrets to Terraform. */ const variableNamesCredential = (name)=>IN_VARIABLE.test(snakeCase(name)) && !namesProperty(name);
/** For an input, or a key inside one. Modules have many, such as `secret_store`, that only speak of credentials. */ const inputNamesCredential = (name)=>AT_END.test(snakeCase(name)) && !namesProperty(name) && !LOOKALIKE.test(snakeCase(name));
// A password may hold a raw slash, but `host:8080/a@b` has none.
const USER_AND_PASSWORD = /:\/\/([^\s/:?#"<>[]{0,512}:(?!\d+[/?#])(?:[^\s/"]{1,4096}|[^\s"@]{1,256}))@(?=[\w[/$({-])/dg;
// A user alone is a token over HTTP, and only a name elsewhere, as in `ssh://git@`.
const USER_ALONE = /https?:\/\/([^\s/:?#"'<>]{1,4096})@/dgi;
const PARAMETER = /(?:[?&]|\\u0026)(?:[\w-]{0,32}(?:token|secret|password|signature|api[_-]?key)|sig|sshkey)=([^\s&#"'<>\\]+)/dgi;
const SHORTEST_TOKEN = 16;
const SHORTEST_PARAMETER = 6;
function mayHoldUrl(text) {
    return text.includes('://') || text.includes('?');
}
/** Where the URLs of a text hold credentials. */ function urlCredentials(text) {
    if (!mayHoldUrl(text)) return [];
    return [
        USER_AND_PASSWORD,
        USER_ALONE,
        PARAMETER
    ].flatMap((pattern)=>[
            ...text.matchAll(pattern)
        ].flatMap(({ indices })=>indices?.[1] ? [
                indices[1]
            ] : []));
}
/** The passwords and tokens in a text's URLs, as they would be written outside a URL. */ function passwordsIn(text) {
    if (!mayHoldUrl(text)) return [];
    return urlCredentials(text).flatMap(([start, end])=>{
        const whole = text.slice(start, end);
        const colon = text[end] === '@' ? whole.indexOf(':') : -1;
        // Without a password, a short user is a name like that of an organisation, and a short parameter is a switch.
        if (colon < 0 && whole.length < (text[end] === '@' ? SHORTEST_TOKEN : SHORTEST_PARAMETER)) return [];
        // GitHub takes a token as the user, with a fixed word or nothing as the password.
        const password = /:(?:x-oauth-basic)?$/.test(whole) ? whole.slice(0, colon) : whole.slice(colon + 1);
        return [
            password,
            (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(password)
        ];
    });
}


/***/ }),

/***/ 66738:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EG: () => (/* binding */ PathIndex),
/* harmony export */   FG: () => (/* binding */ reasonsFor),
/* harmony export */   Q5: () => (/* binding */ onlyMayRead),
/* harmony export */   VN: () => (/* binding */ linkFollower),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   kv: () => (/* binding */ doubtOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31924);
// Claims: the paths that a unit reads. A change reaches a unit directly when a changed file matches one of its claims.



/** Paths relative to the repository's root, ready to be matched against many claims. */ class PathIndex {
    kindOf;
    reserved;
    /** Sorted, and in Unicode's composed form (NFC), which HCL uses for its strings. */ keys;
    spelling = new Map();
    selections = new Map();
    /** The `reserved` paths are matched only by a claim that names them in full. */ constructor(paths, kindOf = ()=>null, reserved = []){
        this.kindOf = kindOf;
        this.reserved = reserved;
        for (const each of paths)this.spelling.set(each.normalize(), each);
        this.keys = [
            ...this.spelling.keys()
        ].sort();
    }
    /** The paths that match a claim. An equal claim gets the very same array. */ select(claim) {
        const cacheKey = `${claim.extent}\n${claim.path}\n${claim.glob ?? ''}\n${claim.except?.join('\n') ?? ''}`;
        let selection = this.selections.get(cacheKey);
        if (selection === undefined) {
            const top = claim.path.normalize();
            const isLeftOut = (key)=>claim.except?.some((each)=>(0,_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .fits */ .lA)(each.normalize(), top === '' ? key : key.slice(top.length + 1)));
            const keys = this.find(top, claim.extent, claim.glob).filter((key)=>!isLeftOut(key));
            selection = keys.map((key)=>this.spelling.get(key) ?? key);
            this.selections.set(cacheKey, selection);
        }
        return selection;
    }
    find(pattern, extent, glob) {
        const start = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .knownStart */ .ai)(pattern);
        // A symbolic link or a submodule among the parents matches too, since changing it changes everything below it.
        const above = [
            ...parentsOf(start),
            ...start === pattern ? [
                start
            ] : []
        ].filter((key)=>this.spelling.has(key));
        let under;
        if (!(0,_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .isExact */ .u0)(pattern)) {
            const forms = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .formsOf */ .XP)(pattern);
            const all = extent === 'file' ? forms : forms.flatMap((form)=>[
                    form,
                    `${form}/${_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .ANY */ .x4}`
                ]);
            under = this.startingWith(start).filter((key)=>all.some((form)=>(0,_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .fits */ .lA)(form, key)));
        } else {
            const prefix = pattern === '' ? '' : `${pattern}/`;
            const wanted = glob === undefined ? ()=>true : (0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .fileMatcher */ .tH)(glob);
            under = (extent === 'file' ? [] : this.startingWith(prefix)).filter((key)=>wanted(key.slice(prefix.length)) && !this.isInOtherUnitOrModule(key, pattern, extent));
        }
        return [
            ...above,
            ...under.filter((key)=>!this.reserved.includes(key))
        ];
    }
    isInOtherUnitOrModule(key, top, extent) {
        if (extent !== 'unit' && extent !== 'module') return false;
        return parentsOf(this.spelling.get(key) ?? key).some((directory)=>{
            const kind = directory.normalize().length > top.length ? this.kindOf(directory) : null;
            return kind === 'unit' || kind === extent;
        });
    }
    startingWith(prefix) {
        const firstFrom = (text)=>{
            let [low, high] = [
                0,
                this.keys.length
            ];
            while(low < high){
                const middle = low + high >> 1;
                if ((this.keys[middle] ?? '') < text) low = middle + 1;
                else high = middle;
            }
            return low;
        };
        return this.keys.slice(firstFrom(prefix), firstFrom(`${prefix}\uffff`));
    }
}
/** `a` and `a/b` for `a/b/c`. */ function parentsOf(file) {
    const parents = [];
    for(let at = file.indexOf('/', 1); at !== -1; at = file.indexOf('/', at + 1))parents.push(file.slice(0, at));
    return parents;
}
/** Why a claim may be wider than what is really read. */ function doubtOf({ path: pattern, doubt }) {
    return doubt ?? ((0,_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .isExact */ .u0)(pattern) ? undefined : 'a path cannot be fully evaluated');
}
const MOST_REASONS = 5;
const MAY_READ = 'may read ';
const MORE = 'and further files';
/** Whether a unit is reached only by changed files that it may or may not read. */ function onlyMayRead(reasons) {
    return reasons.length > 0 && reasons.every((reason)=>reason.startsWith(MAY_READ) || reason === MORE);
}
/** Why the changed files reach a unit with these claims. Paths are shown from the working directory `prefix`. */ function reasonsFor(claims, changed, prefix) {
    const shown = (file)=>prefix === '.' ? file || '.' : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${prefix}`, `/${file}`) || '.';
    const causes = new Map();
    const rank = (claim)=>doubtOf(claim) ? 2 : claim.verb === 'looks for' ? 1 : 0;
    for (const claim of claims.toSorted((a, b)=>rank(a) - rank(b))){
        for (const file of changed.select(claim).slice(0, MOST_REASONS + 1))if (!causes.has(file)) causes.set(file, claim);
    }
    const reasons = [
        ...causes
    ].slice(0, MOST_REASONS).map(([file, claim])=>{
        const through = claim.through === undefined ? '' : ` through ${shown(claim.through)}`;
        const doubt = doubtOf(claim);
        if (doubt) return `${MAY_READ}${shown(file)}${through}: ${doubt}`;
        return claim.verb === 'holds' ? `${shown(file)} changed` : `${claim.verb} ${shown(file)}${through}`;
    });
    return causes.size > MOST_REASONS ? [
        ...reasons,
        MORE
    ] : reasons;
}
/** Linux gives up on a path after this many links. */ const MOST_HOPS = 40;
/** Returns a function that extends a unit's claims with the targets of the symbolic links inside them or above them. */ function linkFollower(links, index = new PathIndex(links.keys())) {
    const directories = [
        ...links
    ].filter(([, { toDirectory }])=>toDirectory);
    const crossings = new Map();
    /** The links that a glob or an unknown part may pass through, and what it could match behind them. */ const across = ({ glob, ...claim })=>{
        if (glob === undefined && (0,_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .isExact */ .u0)(claim.path)) return [];
        const patterns = glob === undefined ? [
            claim.path
        ] : (0,_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .patternsOfGlob */ .vn)(glob).map((each)=>join(claim.path, each));
        const start = glob === undefined ? (0,_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .knownStart */ .ai)(claim.path) : join(claim.path, '');
        const key = `${claim.path}\n${glob ?? ''}`;
        const crossed = crossings.get(key) ?? directories.flatMap(([link, { target }])=>{
            const rests = link.startsWith(start) ? patterns.flatMap((each)=>(0,_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .patternsInside */ .Kh)(link, each)) : [];
            return rests.length > 0 ? [
                {
                    link,
                    paths: rests.map((rest)=>join(target, rest))
                }
            ] : [];
        });
        crossings.set(key, crossed);
        const extent = glob === undefined ? claim.extent : 'file';
        return crossed.flatMap(({ link, paths })=>[
                {
                    ...claim,
                    path: link,
                    extent: 'file',
                    doubt: doubtOf(claim)
                },
                ...paths.map((path)=>({
                        ...claim,
                        path,
                        extent,
                        through: link
                    }))
            ]);
    };
    const behind = (claim)=>index.select(claim).flatMap((link)=>{
            const target = links.get(link)?.target;
            if (target === undefined) return [];
            const verb = claim.verb === 'holds' ? 'reads' : claim.verb;
            const isAbove = `${claim.path}/`.startsWith(`${link}/`);
            if (!isAbove) return [
                {
                    path: target,
                    extent: 'tree',
                    verb,
                    through: link,
                    doubt: doubtOf(claim)
                }
            ];
            return [
                {
                    ...claim,
                    path: (target + claim.path.slice(link.length)).replace(/^\//, ''),
                    verb,
                    through: link
                }
            ];
        });
    return (claims)=>{
        if (links.size === 0) return claims;
        const all = new Map();
        const isNew = (claim)=>{
            const key = `${claim.extent}\n${claim.path}\n${claim.glob ?? ''}`;
            return !all.has(key) && !!all.set(key, claim);
        };
        let round = claims;
        for(let hop = 0; hop < MOST_HOPS && round.length > 0; hop++){
            round = [
                ...round.flatMap(behind),
                ...round.flatMap(across)
            ].filter(isNew);
        }
        return [
            ...claims,
            ...all.values()
        ];
    };
}
function join(directory, rest) {
    return directory === '' ? rest : `${directory}/${rest}`;
}


/***/ }),

/***/ 24275:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ STACK_MANIFEST),
/* harmony export */   $z: () => (/* binding */ subdirectoryOf),
/* harmony export */   FI: () => (/* binding */ LOCK_FILE),
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Io: () => (/* binding */ CACHES),
/* harmony export */   LS: () => (/* binding */ FILTERS_FILE),
/* harmony export */   Nc: () => (/* binding */ JSON_UNIT_FILE),
/* harmony export */   WJ: () => (/* binding */ STACK_FILE),
/* harmony export */   Yc: () => (/* binding */ VALUES_FILE),
/* harmony export */   ZQ: () => (/* binding */ AUTOINCLUDE_FILE),
/* harmony export */   _m: () => (/* binding */ isCode),
/* harmony export */   by: () => (/* binding */ NOT_SOURCES),
/* harmony export */   dp: () => (/* binding */ MODULE_MANIFEST),
/* harmony export */   eP: () => (/* binding */ UNIT_FILE),
/* harmony export */   hJ: () => (/* binding */ SCAFFOLD_DIRECTORY),
/* harmony export */   hi: () => (/* binding */ isAutoVarFile),
/* harmony export */   kV: () => (/* binding */ mayBeState),
/* harmony export */   mm: () => (/* binding */ CDKTF_FILE),
/* harmony export */   rq: () => (/* binding */ isByproduct),
/* harmony export */   rz: () => (/* binding */ EXCLUDES_FILE),
/* harmony export */   tX: () => (/* binding */ STACK_DIRECTORY),
/* harmony export */   tn: () => (/* binding */ CDKTF_OUTPUT),
/* harmony export */   wt: () => (/* binding */ STACK_AUTOINCLUDE_FILE)
/* harmony export */ });
// The names that Terragrunt and the binaries give their files.
const UNIT_FILE = 'terragrunt.hcl';
const JSON_UNIT_FILE = 'terragrunt.hcl.json';
const STACK_FILE = 'terragrunt.stack.hcl';
const VALUES_FILE = 'terragrunt.values.hcl';
const AUTOINCLUDE_FILE = 'terragrunt.autoinclude.hcl';
const STACK_AUTOINCLUDE_FILE = 'terragrunt.autoinclude.stack.hcl';
const FILTERS_FILE = '.terragrunt-filters';
const EXCLUDES_FILE = '.terragrunt-excludes';
/** Holds the templates of `terragrunt scaffold`. */ const SCAFFOLD_DIRECTORY = '.boilerplate';
const STACK_DIRECTORY = '.terragrunt-stack';
const STACK_MANIFEST = '.terragrunt-stack-manifest';
const MODULE_MANIFEST = '.terragrunt-module-manifest';
const LOCK_FILE = '.terraform.lock.hcl';
const CDKTF_FILE = 'cdktf.json';
const CDKTF_OUTPUT = 'cdktf.out';
/** What a synth or a package manager writes. No root is looked for there, and it is no part of an app. */ const NOT_SOURCES = [
    CDKTF_OUTPUT,
    'node_modules'
];
/** Terragrunt looks for no unit in these. */ const CACHES = [
    '.git',
    '.terragrunt-cache',
    '.terraform'
];
function isCode(name) {
    return /^[^.].*\.(tf|tofu)(\.json)?$/s.test(name);
}
/** Whether the binary reads a file of this name for variables without being told to. */ function isAutoVarFile(name) {
    return /(^terraform|\.auto)\.tfvars(\.json)?$/.test(name);
}
/** Whether a file may hold state, and so must not be lost. */ function mayBeState(name) {
    return /\.tfstate(\.|$)/.test(name);
}
/** Whether a path is one that a run of the tools leaves in a checkout. */ function isByproduct(file) {
    const segments = file.split('/');
    const name = segments.at(-1) ?? '';
    const made = name === LOCK_FILE || name === STACK_MANIFEST || /\.tfstate(\.lock\.info|(\.\d+)?\.backup)?$/.test(name);
    return made || segments.some((segment)=>CACHES.includes(segment));
}
function isInside(directory, file) {
    return file === directory || file.startsWith(`${directory}/`);
}
/** The folder that follows the `//` of a module's source, or the empty text. The binary runs there. */ function subdirectoryOf(source) {
    const [location = ''] = source.split('?');
    return location.replace('://', '').split('//')[1] ?? '';
}


/***/ }),

/***/ 5154:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ namedBy),
/* harmony export */   jN: () => (/* binding */ matcher),
/* harmony export */   pY: () => (/* binding */ checkGlob),
/* harmony export */   tH: () => (/* binding */ fileMatcher),
/* harmony export */   u_: () => (/* binding */ withoutName)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71026);
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3596);
// Matching the user's globs against units and files, and checking that a glob means what its author intended.


/** The directory of a root that is called `path:name`. Any other path stays as it is. */ const withoutName = (path)=>path.replace(/:[^/:]+$/, '');
/** Reads the glob as a path, or as a folder followed by `/**`, in which no character is special. */ function literalMatcher(glob) {
    const text = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .tidyPath */ ._L)(glob);
    const folder = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(text);
    if (folder === null) return (path)=>path.normalize() === text;
    return (path)=>`${path.normalize()}/`.startsWith(`${folder}/`);
}
/** Ignores a leading `!`. Generated units live under a dot directory, so `*` matches those. */ function pathMatcher(glob) {
    const { negated, text, pattern } = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob);
    // In `live/db[1]/*`, only the last name is likely to be meant as a pattern.
    const names = text.split('/').map((name)=>/[*?\\]/.test(name) ? name : (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .exactGlob */ .iN)(name));
    const isMatch = picomatch__WEBPACK_IMPORTED_MODULE_1__([
        ...new Set([
            pattern,
            names.join('/')
        ])
    ], {
        dot: true,
        nonegate: true
    });
    const literals = [
        ...new Set([
            text,
            glob.slice(negated ? 1 : 0)
        ])
    ].map(literalMatcher);
    return (path)=>isMatch(path.normalize()) || literals.some((test)=>test(path));
}
/** Tells whether a file matches a glob. */ function fileMatcher(glob) {
    const test = pathMatcher(glob);
    return (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob).negated ? (path)=>!test(path) : test;
}
/** The roots that a glob names, whether or not it begins with `!`. A directory covers its `path:name` roots. */ function namedBy(glob) {
    // picomatch never matches `.`, the working directory, with a wildcard.
    if ((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob).text === '**') return ()=>true;
    const test = pathMatcher(glob);
    return (path)=>test(path) || withoutName(path) !== path && test(withoutName(path));
}
/**
 * Tells whether a root matches a list of the user's globs. A glob that begins with `!` removes roots from the globs
 * before it, or from all roots if it comes first.
 */ function matcher(globs) {
    const entries = globs.map((glob)=>({
            negated: (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob).negated,
            names: namedBy(glob)
        }));
    const otherwise = entries[0]?.negated ?? false;
    return (path)=>{
        const last = entries.findLast(({ names })=>names(path));
        return last === undefined ? otherwise : !last.negated;
    };
}
function checkGlob(glob, units) {
    const isLiteral = literalMatcher(glob);
    if (/[*?[{(|!"]/.test((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(glob) ?? glob) && units.some((unit)=>isLiteral(withoutName(unit)))) {
        const matches = matcher([
            glob
        ]);
        const other = units.find((unit)=>matches(unit) && !isLiteral(unit) && !isLiteral(withoutName(unit)));
        if (other !== undefined || (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob).negated) {
            const folder = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .tidyPath */ ._L)(glob));
            const exact = folder === null ? (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .exactGlob */ .iN)((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .tidyPath */ ._L)(glob)) : `${(0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .exactGlob */ .iN)(folder)}/**`;
            const meaning = other === undefined ? 'it is a negation' : `it also matches ${other}`;
            const problem = `${glob} is a path here, but as a pattern ${meaning}. For the path alone, write '${exact}'`;
            return {
                kind: 'ambiguous',
                problem
            };
        }
    }
    const names = namedBy(glob);
    if (units.some(names)) return {
        kind: 'matches'
    };
    if (![
        ...foldersOf(units)
    ].some(names)) return {
        kind: 'unmatched'
    };
    return {
        kind: 'folder',
        problem: `${glob} names a folder of units, and matches no unit. Write ${(0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .withAllBelow */ .D7)(glob)}`
    };
}
function foldersOf(units) {
    const folders = new Set(units.length > 0 ? [
        '.'
    ] : []);
    for (const unit of units){
        for (const { index } of unit.matchAll(/\//g))folders.add(unit.slice(0, index));
    }
    return folders;
}


/***/ }),

/***/ 31924:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kh: () => (/* binding */ patternsInside),
/* harmony export */   XO: () => (/* binding */ resolvePattern),
/* harmony export */   XP: () => (/* binding */ formsOf),
/* harmony export */   _r: () => (/* binding */ patternOfGlob),
/* harmony export */   ai: () => (/* binding */ knownStart),
/* harmony export */   lA: () => (/* binding */ fits),
/* harmony export */   o_: () => (/* binding */ NAME),
/* harmony export */   u0: () => (/* binding */ isExact),
/* harmony export */   vn: () => (/* binding */ patternsOfGlob),
/* harmony export */   x4: () => (/* binding */ ANY)
/* harmony export */ });
// Patterns: paths that could only partly be evaluated. Two control characters, `ANY` and `NAME`, stand for the unknown
// parts.
/** Any text. */ const ANY = '\0';
/** Any text without a slash. */ const NAME = '\x01';
function isExact(pattern) {
    return !pattern.includes(ANY) && !pattern.includes(NAME);
}
/** The text before the first unknown part. */ function knownStart(pattern) {
    return isExact(pattern) ? pattern : pattern.split(ANY, 1).join('').split(NAME, 1).join('');
}
/** Whether a text is one that the pattern could stand for. It never backtracks, whatever the pattern. */ function fits(pattern, text) {
    if (isExact(pattern)) return pattern === text;
    let ends = [
        0
    ];
    for(let at = 0; at < pattern.length && ends.length > 0; at++){
        const symbol = pattern[at];
        if (symbol !== ANY && symbol !== NAME) {
            ends = ends.filter((end)=>text[end] === symbol).map((end)=>end + 1);
            continue;
        }
        const starts = new Set(ends);
        ends = [];
        for(let end = 0, open = false; end <= text.length; end++){
            open ||= starts.has(end);
            if (open) ends.push(end);
            if (symbol === NAME && text[end] === '/') open = false;
        }
    }
    return ends.includes(text.length);
}
/** The pattern and, if it begins with an unknown folder, the pattern without that folder. */ function formsOf(pattern) {
    return pattern.startsWith(`${ANY}/`) ? [
        pattern,
        pattern.slice(2)
    ] : [
        pattern
    ];
}
/** Patterns, relative to `directory`, for what `pattern` could match inside it. */ function patternsInside(directory, pattern) {
    return formsOf(pattern).flatMap((form)=>form.split('').flatMap((symbol, at)=>{
            if (symbol !== '/' && symbol !== ANY || !fits(form.slice(0, at + 1), `${directory}/`)) return [];
            return form.slice(symbol === ANY ? at : at + 1);
        }));
}
/** `path.resolve` for patterns. A pattern that begins with an unknown part may be anywhere, so it stays as it is. */ function resolvePattern(base, pattern) {
    const whole = pattern.startsWith('/') || pattern.startsWith(ANY) ? pattern : `${base}/${pattern}`;
    if (!/\/\.{0,2}(\/|$)/.test(whole) && !whole.startsWith(`/${ANY}`)) return whole;
    let kept = [];
    for (const segment of whole.split('/')){
        if (segment === '' || segment === '.') continue;
        if (segment !== '..') kept.push(segment);
        else if (kept.at(-1)?.includes(ANY)) kept = [
            ANY
        ];
        else kept.pop();
    }
    return (kept[0]?.startsWith(ANY) ? '' : '/') + kept.join('/');
}
/** A pattern that stands for at least what a glob matches. */ function patternOfGlob(glob) {
    return glob.replace(/\{.*\}/s, (choices)=>choices.includes('/') || choices.includes('**') ? ANY : NAME).replace(/\*\*\/?/g, ANY).replace(/\[.*\]|[*?\\]/gs, NAME);
}
/** More precise than `patternOfGlob`: it gives a pattern for each alternative of `*.{yml,yaml}`. */ function patternsOfGlob(glob) {
    const [, before, choices, after] = /^([^{}[\\]*)\{([^{}[\\]*)\}([^{}]*)$/s.exec(glob) ?? [];
    return (choices?.split(',').map((each)=>[
            before,
            each,
            after
        ].join('')) ?? [
        glob
    ]).map(patternOfGlob);
}


/***/ }),

/***/ 47395:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ streamLogger),
/* harmony export */   z: () => (/* binding */ escapeForLog)
/* harmony export */ });
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84759);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27764);


/** Text that neither a terminal nor a runner takes for a command. */ function escapeForLog(text) {
    return text.split(/\r?\n/).map((line)=>(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeRunnerCommands */ .WF)((0,_report_text_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(line.replaceAll('\t', '  ')))).join('\n');
}
/** A line for each root that ends. On a terminal the last line also names those that are running. */ function streamLogger(stream) {
    const running = new Map();
    const print = (text)=>{
        if (!stream.isTTY) return void stream.write(text);
        const [step] = running.values();
        const status = step === undefined ? '' : escapeForLog(`  ${step} ${[
            ...running.keys()
        ].join(', ')}`);
        stream.write(`\r\x1b[K${text}${status.slice(0, (stream.columns || 80) - 1)}`);
    };
    return {
        say: (text)=>{
            print(`${escapeForLog(text)}\n`);
        },
        progress: (path, step)=>{
            const isRunning = step === 'planning' || step === 'applying';
            if (isRunning) running.set(path, step);
            else running.delete(path);
            print(isRunning ? '' : `${escapeForLog(`  ${step} ${path}`)}\n`);
        },
        log: (path, text, kind)=>{
            if (kind !== 'applied') print(`\n${escapeForLog(`The log of ${path}:\n${text.trimEnd().replace(/^/gm, '  ')}`)}\n\n`);
        }
    };
}


/***/ }),

/***/ 75467:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C1: () => (/* binding */ localFile),
/* harmony export */   Lx: () => (/* binding */ mayBeSame),
/* harmony export */   ci: () => (/* binding */ addressOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_secrets_credentials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56134);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
// The address of a state: a text that is equal for two backends exactly if they use the same state, with no credential.




/** Uses only the settings that say where the state is, so a change of credentials does not change the address. */ function addressOf(backend, basePaths) {
    const { type, workspace, env } = backend;
    const get = (key, variable = '')=>textAt(backend.settings, key) || (env[variable] ?? '');
    const isDefault = workspace === 'default';
    const inWorkspace = (address)=>isDefault ? address : `${address} (workspace ${workspace})`;
    const at = (endpoint)=>endpoint === '' ? '' : ` at ${plainUrl(endpoint)}`;
    const keyUnder = (prefix)=>isDefault ? get('key') : joined(prefix, workspace, get('key'));
    switch(type){
        case 'local':
            return `local:${localPath(node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(backend.directory, localFile(backend)), backend.directory, basePaths)}`;
        case 's3':
            {
                const key = keyUnder(get('workspace_key_prefix') || 'env:');
                return `s3://${get('bucket')}/${key}${at(get('endpoints.s3') || get('endpoint'))}`;
            }
        case 'gcs':
            return `gs://${joined(get('bucket'), get('prefix'), workspace)}.tfstate`;
        case 'azurerm':
            {
                const blob = isDefault ? get('key') : `${get('key')}env:${workspace}`;
                return `azurerm://${get('storage_account_name')}/${get('container_name')}/${blob}`;
            }
        case 'oss':
        case 'cos':
            return inWorkspace(`${type}://${joined(get('bucket'), get('prefix'), get('key') || 'terraform.tfstate')}`);
        case 'oci':
            return inWorkspace(`oci://${joined(get('namespace'), get('bucket'), get('key') || 'terraform.tfstate')}`);
        case 'http':
            return plainUrl(get('address', 'TF_HTTP_ADDRESS'));
        case 'consul':
            return inWorkspace(`consul:${joined(get('datacenter'), get('path'))}${at(get('address', 'CONSUL_HTTP_ADDR'))}`);
        case 'pg':
            {
                const schema = get('schema_name', 'PG_SCHEMA_NAME') || 'terraform_remote_state';
                const table = get('table_name', 'PG_TABLE_NAME') || 'states';
                return inWorkspace(`pg://${joined(database(get('conn_str', 'PG_CONN_STR'), env), schema, table)}`);
            }
        case 'kubernetes':
            {
                const secret = `${get('namespace', 'KUBE_NAMESPACE') || 'default'}/tfstate-${workspace}-${get('secret_suffix')}`;
                return `kubernetes:${secret}${at(get('host', 'KUBE_HOST') || get('config_context', 'KUBE_CTX'))}`;
            }
        case 'remote':
        case 'cloud':
            {
                const name = get('workspaces.name') || get('workspaces.prefix') + workspace;
                const host = get('hostname', 'TF_CLOUD_HOSTNAME') || 'app.terraform.io';
                return `remote://${joined(host, get('organization', 'TF_CLOUD_ORGANIZATION'), name)}`;
            }
        default:
            {
                const settings = Object.entries(backend.settings).flatMap(([name, value])=>typeof value === 'string' && !(0,_core_secrets_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .namesCredential */ .si)(name) ? `${name}=${plainUrl(value)}` : []).sort();
                return inWorkspace(`${type}:${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(settings.join('\n')).digest('hex').slice(0, 16)}`);
            }
    }
}
/** The file of a local state, as the settings name it. */ function localFile({ settings, workspace }) {
    if (workspace === 'default') return textAt(settings, 'path') || 'terraform.tfstate';
    return node_path__WEBPACK_IMPORTED_MODULE_1__.join(textAt(settings, 'workspace_dir') || 'terraform.tfstate.d', workspace, 'terraform.tfstate');
}
/** Whether two addresses may be one state. One side may take its endpoint from the environment. */ function mayBeSame(one, other) {
    return one.split(' at ')[0] === other.split(' at ')[0];
}
function localPath(file, directory, { checkout, newest, unit, cache, real }) {
    const fromCheckout = (inside)=>`./${node_path__WEBPACK_IMPORTED_MODULE_1__.relative(checkout, inside)}`;
    const top = [
        checkout,
        newest
    ].find((each)=>each !== undefined && (0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(each, file));
    const outsideCache = top === undefined ? real?.(file) ?? file : `./${node_path__WEBPACK_IMPORTED_MODULE_1__.relative(top, file)}`;
    if (cache === null) return outsideCache;
    if ((0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(cache, file)) return `${fromCheckout(`${unit}/.terragrunt-cache`)}/*/${node_path__WEBPACK_IMPORTED_MODULE_1__.relative(directory, file)}`;
    const hashed = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(cache);
    if ((0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(hashed, file)) return `${fromCheckout(`${unit}/.terragrunt-cache`)}/${node_path__WEBPACK_IMPORTED_MODULE_1__.relative(hashed, file)}`;
    return outsideCache;
}
/** The text at a dotted path. A nested block is recorded as an object or as a list of one. */ function textAt(settings, key) {
    const value = key.split('.').reduce((parent, name)=>{
        const block = Array.isArray(parent) ? parent[0] : parent;
        return typeof block === 'object' && block !== null ? block[name] : undefined;
    }, settings);
    return typeof value === 'string' ? value : '';
}
function joined(...parts) {
    return parts.flatMap((part)=>part.split('/').filter(Boolean)).join('/');
}
/** The URL without its user, its password and the parameters that sign it. Other parameters may name the state. */ function plainUrl(text) {
    if (!text.includes('://') || !URL.canParse(text)) return text.replace(/^[^@]*@/, '');
    const url = new URL(text);
    const kept = [
        ...url.searchParams
    ].filter(([name])=>!(0,_core_secrets_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .namesCredential */ .si)(name) && !SIGNS.test(name));
    const query = new URLSearchParams(kept).toString();
    return `${url.protocol}//${url.host}${url.pathname.replace(/\/$/, '')}${query && `?${query}`}`;
}
const SIGNS = /^(?:sig|signature|auth|se|st|sp|sv|expires|x-amz-.*|x-goog-.*)$/i;
/** The host and database of a PostgreSQL connection string, in either of its forms. */ function database(connection, env) {
    const url = connection.includes('://') && URL.canParse(connection) ? new URL(connection) : undefined;
    const words = new Map([
        ...connection.matchAll(/(\w+)\s*=\s*('(?:\\.|[^'])*'|\S*)/g)
    ].map(([, name, value = ''])=>[
            name,
            value
        ]));
    const word = (name)=>(url ? url.searchParams.get(name) : words.get(name)?.replaceAll("'", '')) ?? '';
    const host = url?.hostname || word('host') || env.PGHOST || 'localhost';
    const port = url?.port || word('port') || env.PGPORT || '5432';
    return `${host}:${port}/${url?.pathname.slice(1) || word('dbname') || (env.PGDATABASE ?? '')}`;
}


/***/ }),

/***/ 77043:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ recordedBackend),
/* harmony export */   EC: () => (/* binding */ backendOf),
/* harmony export */   FU: () => (/* binding */ declaredBackend),
/* harmony export */   Hh: () => (/* binding */ parseRecord),
/* harmony export */   OZ: () => (/* binding */ isHosted),
/* harmony export */   aE: () => (/* binding */ readRecord),
/* harmony export */   e2: () => (/* binding */ dataDirectory),
/* harmony export */   mR: () => (/* binding */ recordFile),
/* harmony export */   s4: () => (/* binding */ initTakesVariables),
/* harmony export */   ve: () => (/* binding */ inWorkspace)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65817);
/* harmony import */ var _hcl_dialect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56898);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85618);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90433);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93528);
/* harmony import */ var _module_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34253);
// A root's backend and workspace: as its files declare them, and as `init` has recorded them in `.terraform`.








const recordSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .looseObject */ ._H3({
    backend: zod__WEBPACK_IMPORTED_MODULE_7__/* .looseObject */ ._H3({
        type: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
        config: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J()).nullish()
    }).nullish()
});
/** The `backend` or `cloud` block of the module in `directory`. */ async function declaredBackend(directory, dialect) {
    return (0,_hcl_dialect_js__WEBPACK_IMPORTED_MODULE_2__/* .backendBlockOf */ .NQ)({
        files: await codeIn(directory, dialect)
    });
}
/** Whether its backend, or the source of a module that it calls, may be made of variables. */ async function initTakesVariables(directory, dialect) {
    const attributes = [
        ...(await codeIn(directory, dialect)).values()
    ].flatMap((file)=>[
            ...(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksOf */ .SH)(file, 'terraform').flatMap(_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .attributesIn */ .lH),
            ...(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksOf */ .SH)(file, 'module').flatMap((call)=>[
                    'source',
                    'version'
                ].flatMap((name)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .attributeOf */ .w4)(call, name) ?? []))
        ]);
    return attributes.some(({ value })=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .traversalsIn */ .DD)(value).some(({ root })=>root === 'var' || root === 'local'));
}
async function codeIn(directory, dialect) {
    const all = (0,_module_files_js__WEBPACK_IMPORTED_MODULE_6__/* .filesIn */ .nG)(await _hcl_parser_js__WEBPACK_IMPORTED_MODULE_3__.HclParser.open(), directory);
    return new Map([
        ...all
    ].filter(([name])=>(0,_hcl_dialect_js__WEBPACK_IMPORTED_MODULE_2__/* .isReadBy */ .wj)(dialect, name, [
            ...all.keys()
        ])));
}
/** The `cloud` and `remote` backends have no workspace `default`, and may name their only workspace themselves. */ function isHosted(block) {
    return block?.type === 'cloud' || block?.labels[0] === 'remote';
}
function dataDirectory(directory, env) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(directory, env.TF_DATA_DIR || '.terraform');
}
function recordFile(directory, env) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.join(dataDirectory(directory, env), 'terraform.tfstate');
}
function parseRecord(text = '{}') {
    return (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseAs */ .gf)(recordSchema, text, 'The record of the backend');
}
function readRecord(directory, env) {
    const file = recordFile(directory, env);
    return parseRecord(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(file) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'utf8') : undefined);
}
/** A module without a backend has no record, or a record with an empty type. */ function backendOf({ backend }, where) {
    return {
        type: backend?.type || 'local',
        settings: backend?.config ?? {},
        ...where
    };
}
function recordedBackend(directory, env) {
    return backendOf(readRecord(directory, env), {
        workspace: env.TF_WORKSPACE || 'default',
        directory,
        env
    });
}
/**
 * `env` with the root's workspace. A workspace selected by hand in `directory` is ignored, since no commit records it.
 */ async function inWorkspace(plain, directory, dialect, env) {
    const named = plain.workspace ?? env.TF_WORKSPACE;
    if (named) return {
        ...env,
        TF_WORKSPACE: named
    };
    return isHosted(await declaredBackend(directory, dialect)) ? env : {
        ...env,
        TF_WORKSPACE: 'default'
    };
}


/***/ }),

/***/ 34253:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CJ: () => (/* binding */ parseFile),
/* harmony export */   Cx: () => (/* binding */ fileNamesIn),
/* harmony export */   c8: () => (/* binding */ installedModules),
/* harmony export */   fo: () => (/* binding */ isFile),
/* harmony export */   nG: () => (/* binding */ filesIn),
/* harmony export */   w6: () => (/* binding */ moduleIn),
/* harmony export */   wy: () => (/* binding */ mentions)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65817);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24275);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93528);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47281);
// The code of a module as the binary has run it: fetched, and with the generated files.







const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    Modules: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        Key: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        Dir: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    }))
});
function moduleIn(parser, directory) {
    return [
        ...filesIn(parser, directory).values()
    ];
}
/** The code of a module, by the names of its files. */ function filesIn(parser, directory) {
    const names = fileNamesIn(directory).filter(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isCode */ ._m);
    return new Map(names.map((name)=>[
            name,
            parseFile(parser, node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, name))
        ]));
}
/** A cheap test for a word in the module's code, which spares most modules from being parsed. */ function mentions(directory, ...words) {
    if (directory === undefined) return false;
    return fileNamesIn(directory).filter(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isCode */ ._m).map((name)=>node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, name))).some((content)=>words.some((word)=>content.includes(word)));
}
/** The directories of the modules that `init` has installed, by the names of their calls joined with dots. */ function installedModules(workingDirectory, dataDirectory) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1__.join(dataDirectory, 'modules', 'modules.json');
    if (!isFile(file)) return new Map();
    const { Modules } = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseAs */ .gf)(manifestSchema, node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'utf8'), 'The list of modules');
    return new Map(Modules.map(({ Key, Dir })=>[
            Key,
            node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(workingDirectory, Dir)
        ]));
}
/** Refuses a file that is not UTF-8. That stops one unit and not the run, as the file may be a fetched module's. */ function parseFile(parser, file) {
    const text = (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeOrNull */ .X2)(node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file));
    if (text === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`${node_path__WEBPACK_IMPORTED_MODULE_1__.basename(file)} ${_lib_text_js__WEBPACK_IMPORTED_MODULE_4__/* .NOT_UTF8 */ .mM}`);
    return file.endsWith('.json') ? parser.json(text) : parser.file(text);
}
function fileNamesIn(directory) {
    const isDirectory = node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(directory, {
        throwIfNoEntry: false
    })?.isDirectory();
    return isDirectory ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(directory).filter((name)=>isFile(node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, name))) : [];
}
const isFile = (file)=>node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(file) && node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(file).isFile();


/***/ }),

/***/ 53775:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G_: () => (/* binding */ scratchesOf),
/* harmony export */   KH: () => (/* binding */ newPlansDirectory),
/* harmony export */   Ml: () => (/* binding */ unitsRunningIn),
/* harmony export */   QT: () => (/* binding */ isStillRunning),
/* harmony export */   ZF: () => (/* binding */ closeScratch),
/* harmony export */   gA: () => (/* binding */ handOverPlans),
/* harmony export */   jd: () => (/* binding */ openScratch),
/* harmony export */   q$: () => (/* binding */ removeWithRun)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(65817);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24275);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87573);
/* harmony import */ var _shim_shim_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(41258);
/* harmony import */ var _shim_trace_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(73690);
// A run's private directories. They hold plans, states and variables in clear, so the next run removes a killed run's.










const PREFIX = 'terragucci-';
const OWNER = 'owner.json';
/** This folder has a link to each file or directory elsewhere that is to be removed with the run. */ const OUTSIDE = 'outside';
const HEARTBEAT_MS = 60_000;
/** How long a run whose process cannot be seen from here, as in another container, may go without a heartbeat. */ const SILENCE_MS = 60 * HEARTBEAT_MS;
const ownerSchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_9__/* .literal */ .euz(1),
    machine: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(),
    host: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(),
    pid: zod__WEBPACK_IMPORTED_MODULE_9__/* .int */ .Whr().positive()
});
/** The scratch directories of this process, with their heartbeats. */ const open = new Map();
/** A directory of mode 0700, which `closeScratch` removes. */ async function openScratch(env) {
    const parent = await parentOf(env);
    await removeAbandoned(parent, env);
    const scratch = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_4__.join(parent, PREFIX));
    const file = node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OWNER);
    const beat = ()=>{
        node_fs__WEBPACK_IMPORTED_MODULE_1__.utimes(file, new Date(), new Date(), ()=>undefined);
    };
    open.set(scratch, setInterval(beat, HEARTBEAT_MS).unref());
    node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(file, JSON.stringify({
        format: 1,
        machine: (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .machineId */ .xt)(),
        host: node_os__WEBPACK_IMPORTED_MODULE_3__.hostname(),
        pid: process.pid
    }));
    return scratch;
}
async function closeScratch(scratch, env) {
    await removeOutside(scratch);
    await remove(scratch, env);
    clearInterval(open.get(scratch));
    open.delete(scratch);
    // A killed run whose binary was still saving its state when this run began can be cleaned up now.
    await removeAbandoned(node_path__WEBPACK_IMPORTED_MODULE_4__.dirname(scratch), env);
}
/** The scratch directories that the process `pid` of this machine has open, or has left. */ async function scratchesOf(pid, env) {
    const parent = await parentOf(env);
    const all = (await namesIn(parent)).filter((name)=>name.startsWith(PREFIX)).map((name)=>node_path__WEBPACK_IMPORTED_MODULE_4__.join(parent, name));
    return all.filter((scratch)=>{
        try {
            return ownerOf(scratch).pid === pid;
        } catch  {
            // It is no scratch directory, or was just removed.
            return false;
        }
    });
}
const parentOf = (env)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.realpath)(env.RUNNER_TEMP ?? node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir());
const ownerOf = (scratch)=>ownerSchema.parse(JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OWNER), 'utf8')));
/** A directory for saved plans. It lies beside `scratch`, so that it can outlast the run: see `handOverPlans`. */ async function newPlansDirectory(scratch) {
    const directory = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_4__.join(node_path__WEBPACK_IMPORTED_MODULE_4__.dirname(outermost(scratch)), PREFIX));
    removeWithRun(scratch, directory);
    return directory;
}
/** Leaves the plans for a later step of the job. A runner empties `RUNNER_TEMP` when the job ends. */ function handOverPlans(scratch, directory) {
    node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(recordOf(scratch, directory), {
        force: true
    });
}
/**
 * Has a file or directory outside `scratch` removed when the run ends, or by the next run if this one is killed.
 * Call it before the file is written, with an absolute path that no other run uses.
 */ function removeWithRun(scratch, target) {
    const record = recordOf(scratch, target);
    node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_4__.dirname(record), {
        recursive: true
    });
    node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(record, {
        force: true
    });
    // The record is a link because a link is written atomically. Half of a path would name some other file.
    node_fs__WEBPACK_IMPORTED_MODULE_1__.symlinkSync(target, record);
}
function recordOf(scratch, target) {
    return node_path__WEBPACK_IMPORTED_MODULE_4__.join(outermost(scratch), OUTSIDE, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(target).digest('hex'));
}
/** The checkout of an older commit has a scratch directory inside the run's. */ const outermost = (scratch)=>[
        ...open.keys()
    ].find((each)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .FK)(each, scratch)) ?? scratch;
async function removeAbandoned(parent, env) {
    for (const name of (await namesIn(parent))){
        const scratch = node_path__WEBPACK_IMPORTED_MODULE_4__.join(parent, name);
        try {
            if (!name.startsWith(PREFIX) || !isAbandoned(scratch)) continue;
            await removeOutside(scratch);
            if (isStillRunning(scratch)) continue;
            for (const file of copiesOfPreviews(scratch))await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(file, {
                force: true
            });
            await remove(scratch, env);
        } catch  {
        // It is no scratch directory, or another run is removing it too. Neither is a reason to stop this run.
        }
    }
}
function isAbandoned(scratch) {
    const stats = node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync(scratch);
    if (open.has(scratch) || !stats.isDirectory() || stats.uid !== process.getuid?.()) return false;
    const { machine, host, pid } = ownerOf(scratch);
    if (machine === (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .machineId */ .xt)()) return !(0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .isRunning */ .W_)(pid);
    const silence = Date.now() - node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OWNER)).mtimeMs;
    const isFromBeforeBoot = host === node_os__WEBPACK_IMPORTED_MODULE_3__.hostname() && silence > node_os__WEBPACK_IMPORTED_MODULE_3__.uptime() * 1000;
    return isFromBeforeBoot || silence > SILENCE_MS;
}
async function removeOutside(scratch) {
    for (const name of (await namesIn(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OUTSIDE)))){
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readlink)(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OUTSIDE, name)), {
            recursive: true,
            force: true
        });
    }
}
/** The owner's file goes last, so that the next run finishes a removal that was cut short. */ async function remove(scratch, env) {
    const names = (await namesIn(scratch)).filter((name)=>name !== OWNER);
    // Node takes several times as long as rm over the thousands of files of an old commit.
    const checkouts = names.filter((name)=>name.startsWith('checkout-'));
    if (checkouts.length > 0) await (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .capture */ .Fg)('rm', [
        '-rf',
        ...checkouts
    ], {
        cwd: scratch,
        env
    }).catch(()=>undefined);
    await Promise.all(names.map((name)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, name), {
            recursive: true,
            force: true
        })));
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(scratch, {
        recursive: true,
        force: true
    });
}
const namesIn = (directory)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readdir)(directory).catch(()=>[]);
/** The tools outlive a killed run until they have saved their state, and need its files for that. */ function isStillRunning(scratch) {
    return shimsIn(scratch).some(isShimRunning);
}
/** The paths of the units in which the binary has started and not ended. */ function unitsRunningIn(scratch) {
    return shimsIn(scratch).filter(isShimRunning).flatMap((shim)=>{
        const names = JSON.parse(textOf(node_path__WEBPACK_IMPORTED_MODULE_4__.join(shim, _shim_shim_js__WEBPACK_IMPORTED_MODULE_7__/* .NAMES_FILE */ ._1)) || '[]');
        return names.flatMap(([name, unit])=>{
            const trace = new _shim_trace_js__WEBPACK_IMPORTED_MODULE_8__/* .Trace */ .C(node_path__WEBPACK_IMPORTED_MODULE_4__.join(shim, 'units', name));
            return trace.started && !trace.done && trace.errors() === '' ? unit : [];
        });
    });
}
function isShimRunning(shim) {
    const isBusy = entriesOf(node_path__WEBPACK_IMPORTED_MODULE_4__.join(shim, 'busy')).some((file)=>textOf(file) !== '');
    return isBusy && (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .isGroupRunning */ .t1)(Number(textOf(node_path__WEBPACK_IMPORTED_MODULE_4__.join(shim, _shim_shim_js__WEBPACK_IMPORTED_MODULE_7__/* .GROUP_FILE */ .t3))));
}
/** The copies of plans that previews wrote to a unit's own `-out` path. Only a killed preview leaves them behind. */ function copiesOfPreviews(scratch) {
    return shimsIn(scratch).filter((shim)=>textOf(node_path__WEBPACK_IMPORTED_MODULE_4__.join(shim, 'settings')).includes("_task='preview'")).flatMap((shim)=>entriesOf(node_path__WEBPACK_IMPORTED_MODULE_4__.join(shim, 'units'))).flatMap((home)=>{
        const trace = new _shim_trace_js__WEBPACK_IMPORTED_MODULE_8__/* .Trace */ .C(home);
        const copy = trace.planCopy();
        // Somebody may have saved a plan of their own there since.
        const isOurs = copy && node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync(copy) && node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(copy).equals(node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(trace.planFile));
        return isOurs ? copy : [];
    });
}
/** An older commit's checkout and an ephemeral copy each have a scratch directory inside the run's. */ function shimsIn(directory) {
    return entriesOf(directory).flatMap((entry)=>{
        const name = node_path__WEBPACK_IMPORTED_MODULE_4__.basename(entry);
        if (name.startsWith('run-')) return entry;
        return /^(?:job-|checkout-|copy-|scratch$)/.test(name) ? shimsIn(entry) : [];
    });
}
function entriesOf(directory) {
    const isDirectory = node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(directory, {
        throwIfNoEntry: false
    })?.isDirectory();
    return isDirectory ? node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync(directory).map((name)=>node_path__WEBPACK_IMPORTED_MODULE_4__.join(directory, name)) : [];
}
const textOf = (file)=>node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync(file) ? node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(file, 'utf8') : '';


/***/ }),

/***/ 41258:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mt: () => (/* binding */ Shim),
/* harmony export */   UU: () => (/* binding */ cacheName),
/* harmony export */   _1: () => (/* binding */ NAMES_FILE),
/* harmony export */   t3: () => (/* binding */ GROUP_FILE)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _lib_shell_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68938);
/* harmony import */ var _trace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73690);
// The shim is a shell script that Terragrunt is given as its binary. It runs only the commands that the task allows,
// serves the outputs of upstreams, and saves what the binary prints. This file writes the script (from script/) and its
// settings into a private directory. inputs.ts adds what a task needs there, and trace.ts reads the results.





/** Each URL is written out, because the bundler copies only the files that it sees named. */ const PARTS = [
    new URL(/* asset import */ __webpack_require__(92248), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(93426), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(46129), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(33710), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(58559), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(14647), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(50310), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(38061), __webpack_require__.b)
];
/** In a shim's directory: the name of each folder in `units`, with the path of its unit. */ const NAMES_FILE = 'names.json';
/** In a shim's directory: the process group of the program that was last started with it. */ const GROUP_FILE = 'group';
/** The shell variables that a unit's own settings and overrides may replace. Each starts empty. */ const UNIT_DEFAULTS = {
    member: '',
    peek: '',
    initialized: '',
    ephemeral: '',
    detailed: '',
    takeVariables: '',
    variables: '',
    environment: '',
    added: '',
    refusal: ''
};
let script;
/** The directory through which one Terragrunt process, its shims and this process talk. */ class Shim {
    directory;
    program;
    cancelFile;
    #homes = new Map();
    #paths = new Map();
    #eventsRead = 0;
    constructor(directory, { shell, task, destroy, refresh, binary, root, version, locks, terragruntOnlyEnv, units }){
        this.directory = directory;
        for (const name of [
            'bin',
            'busy',
            'unknown'
        ])node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, name), {
            recursive: true
        });
        this.program = node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'bin', node_path__WEBPACK_IMPORTED_MODULE_2__.basename(binary));
        this.cancelFile = node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'cancelled');
        script ??= PARTS.map((part)=>node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(part, 'utf8')).join('\n');
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(this.program, `#!${shell}\n${script}`, {
            mode: 0o700
        });
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'events'), '');
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'version'), version ?? '');
        writeSettings(directory, {
            ...UNIT_DEFAULTS,
            task,
            destroy,
            refresh: refresh ?? '',
            binary,
            versioned: binary,
            root,
            locks,
            applyCommand: destroy ? 'destroy' : 'apply',
            // A directory that belongs to no known unit may be that of an upstream with another identity.
            readSeparately: units.some((unit)=>unit.readSeparately)
        });
        // A variable is unset only while it has terragucci's value, since the unit's extra_arguments may have set it too.
        const unsets = Object.entries(terragruntOnlyEnv).map(([name, value])=>`[ "\${${name}-}" != ${(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .shellQuote */ .ZL)(value)} ] || unset ${name}\n`);
        node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'settings'), unsets.join(''));
        for (const unit of units)this.#add(unit);
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, NAMES_FILE), JSON.stringify([
            ...this.#paths
        ]));
    }
    /** The unit's folder beside the shim, which holds the inputs of its task and the results. */ home(unit) {
        return this.#homes.get(unit) ?? node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'absent');
    }
    trace(unit) {
        return new _trace_js__WEBPACK_IMPORTED_MODULE_4__/* .Trace */ .C(this.home(unit));
    }
    /** What the shim did in directories that belong to no known unit. */ unknownTraces() {
        const parent = node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'unknown');
        return node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync(parent).map((name)=>new _trace_js__WEBPACK_IMPORTED_MODULE_4__/* .Trace */ .C(node_path__WEBPACK_IMPORTED_MODULE_2__.join(parent, name)));
    }
    version() {
        return node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'version'), 'utf8');
    }
    /** Whether a binary may still be running. */ isBusy() {
        const parent = node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'busy');
        return node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync(parent).some((name)=>node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(parent, name)).size > 0);
    }
    /** The units that have started or finished since the last call. */ newEvents() {
        const lines = node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'events'), 'utf8').split('\n').slice(this.#eventsRead, -1);
        this.#eventsRead += lines.length;
        return lines.flatMap((line)=>{
            const [event, name = ''] = line.split(' ');
            const unit = this.#paths.get(name);
            return unit === undefined ? [] : [
                {
                    path: unit,
                    done: event === 'done'
                }
            ];
        });
    }
    #add(settings) {
        const { path: unit, directory, binary, role, outputs, error } = settings;
        const name = cacheName(directory);
        const home = node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'units', name);
        const mirror = node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'paths', directory);
        this.#homes.set(unit, home);
        this.#paths.set(name, unit);
        node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(home, {
            recursive: true
        });
        node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(mirror, {
            recursive: true
        });
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(mirror, '.terragrunt-cache'), `${name}\n`);
        writeSettings(home, {
            binary,
            member: role === 'member',
            peek: role === 'peek',
            readSeparately: settings.readSeparately ?? false,
            initialized: settings.initialized ?? '',
            ephemeral: settings.ephemeral ?? false,
            provisions: settings.provisions ?? true,
            maySkipShow: settings.maySkipShow ?? false,
            stateFile: settings.stateFile ?? '',
            takeVariables: settings.takeVariables?.join(' ') ?? ''
        });
        if (error !== undefined) node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(home, 'unread'), error);
        if (outputs !== undefined) node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(home, 'outputs'), outputs);
    }
}
/** The name that Terragrunt gives to the cache of the unit in `directory`. */ function cacheName(directory) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(directory).digest('base64url');
}
function writeSettings(directory, settings) {
    const text = (value)=>typeof value === 'string' ? value : value ? '1' : '';
    const lines = Object.entries(settings).map(([name, value])=>`_${name}=${(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .shellQuote */ .ZL)(text(value))}\n`);
    node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'settings'), lines.join(''));
}


/***/ }),

/***/ 73690:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ Trace)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83006);
/* harmony import */ var _binary_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75467);
/* harmony import */ var _binary_backend_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77043);





const SUBJECTS = {
    'plan.json': 'The plan',
    outputs: 'The answer to `output -json`',
    state: 'The state',
    stored: 'The state'
};
/** Reads the files that the shim has written while it ran one unit. */ class Trace {
    home;
    #plan;
    constructor(home){
        this.home = home;
    }
    /** Whether the shim was started for the unit at all. */ get started() {
        return this.#has('env');
    }
    /** Whether the task ran to its end. */ get done() {
        return this.#has('done');
    }
    /** Whether the binary was given the saved plan to apply. */ get attempted() {
        return this.#has('attempted');
    }
    /** Whether Terragrunt retried the apply, and the saved plan could no longer be applied. */ get retryRefused() {
        return this.#has('unretried');
    }
    /** Whether the plan is the destroy of a deleted unit. */ get destroys() {
        return this.planArguments().includes('-destroy');
    }
    /** Whether the binary has written the state that it was given. */ get pushed() {
        return this.#has('pushed');
    }
    /** Whether Terragrunt asked the shim for the unit's outputs. */ get asked() {
        return this.#has('asked');
    }
    get planFile() {
        return node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.home, 'plan');
    }
    /** The standard output of all its commands. */ log() {
        return this.#text('log') ?? '';
    }
    /** The standard error of those that failed. */ errors() {
        return this.#text('errors') ?? '';
    }
    json(name) {
        if (name === 'plan.json' && this.#plan !== undefined) return this.#plan;
        (0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseLargeJson */ .mP)(SUBJECTS[name], node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.home, name), {
            throwIfNoEntry: false
        })?.size ?? 0);
        const text = this.#text(name);
        const json = text === undefined ? undefined : objectIn(text);
        // A plan may be very large, and is read twice.
        if (name === 'plan.json') this.#plan = json;
        return json;
    }
    /** The environment that Terragrunt gave to the binary. */ env() {
        return pairs(this.#list('env'));
    }
    /** The settings that `init` was given as arguments. */ backendArguments() {
        const flag = '-backend-config=';
        return pairs(this.initArguments().flatMap((word)=>word.startsWith(flag) ? word.slice(flag.length) : []));
    }
    initArguments() {
        return this.#list('init-arguments');
    }
    /** What `plan` was given, with the words of `TF_CLI_ARGS`. Each flag is one word, such as `-var=a=b`. */ planArguments() {
        return this.#list('plan-arguments');
    }
    /** Where the binary ran. */ workingDirectory() {
        return this.#text('directory');
    }
    /** Where the user's own `-out` got a copy of the plan. */ planCopy() {
        const name = this.#text('copy');
        return name === undefined ? undefined : node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(this.workingDirectory() ?? this.home, name);
    }
    backend() {
        const [directory, workspace] = [
            this.workingDirectory(),
            this.#text('workspace')
        ];
        if (directory === undefined || workspace === undefined) return undefined;
        return (0,_binary_backend_js__WEBPACK_IMPORTED_MODULE_4__/* .backendOf */ .EC)((0,_binary_backend_js__WEBPACK_IMPORTED_MODULE_4__/* .parseRecord */ .Hh)(this.#text('backend')), {
            workspace: workspace.trim() || 'default',
            directory,
            env: this.env()
        });
    }
    /** The file of the state, where the backend is `local`. */ stateFile() {
        const backend = this.backend();
        return backend?.type === 'local' ? node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(backend.directory, (0,_binary_address_js__WEBPACK_IMPORTED_MODULE_3__/* .localFile */ .C1)(backend)) : undefined;
    }
    #has(name) {
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.home, name));
    }
    #text(name) {
        // On Node 20 this takes half the time of reading with an encoding.
        return this.#has(name) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.home, name)).toString() : undefined;
    }
    #list(name) {
        return this.#text(name)?.split('\0').slice(0, -1) ?? [];
    }
}
function pairs(entries) {
    return Object.fromEntries(entries.map((entry)=>[
            entry.slice(0, entry.indexOf('=')),
            entry.slice(entry.indexOf('=') + 1)
        ]));
}
/** A version manager prints lines of its own around the binary's JSON, and so do the binary's warnings. */ function objectIn(text) {
    const start = text.search(/^\{/m);
    if (start < 0) return text.trim();
    const isIndented = /^\{\r?\n/.test(text.slice(start, start + 3));
    const end = text.indexOf(isIndented ? '\n}' : '\n', start);
    return end < 0 ? text.slice(start) : text.slice(start, isIndented ? end + 2 : end);
}


/***/ }),

/***/ 56898:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NQ: () => (/* binding */ backendBlockOf),
/* harmony export */   PS: () => (/* binding */ unreadBy),
/* harmony export */   qD: () => (/* binding */ backendBlocksIn),
/* harmony export */   wj: () => (/* binding */ isReadBy)
/* harmony export */ });
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31924);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90433);


function isReadBy(dialect, name, siblings) {
    if (/\.tofu(\.json)?$/.test(name)) return dialect === 'tofu';
    return dialect === 'terraform' || !siblings.includes(name.replace(/\.tf(\.json)?$/, '.tofu$1'));
}
/** Patterns for the files that the binary ignores in every directory. */ function unreadBy(dialect) {
    return dialect === 'terraform' ? [
        `${_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4}.tofu`,
        `${_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4}.tofu.json`
    ] : undefined;
}
/** The `backend` or `cloud` block that counts in a module. A block in an override file wins. */ function backendBlockOf({ files }) {
    const rank = (name)=>Number(/(^|[_/])override\.(tf|tofu)(\.json)?$/.test(name));
    return [
        ...files
    ].sort(([one], [other])=>rank(one) - rank(other)).flatMap(([, file])=>backendBlocksIn(file)).at(-1);
}
function backendBlocksIn(file) {
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .blocksOf */ .SH)(file, 'terraform').flatMap((block)=>(0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .blocksOf */ .SH)(block, 'backend', 'cloud'));
}


/***/ }),

/***/ 68938:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CK: () => (/* binding */ findShell),
/* harmony export */   KE: () => (/* binding */ describeExit),
/* harmony export */   ZL: () => (/* binding */ shellQuote),
/* harmony export */   d1: () => (/* binding */ runCommand)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53802);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87573);
// The shell: running the commands that the user configured, quoting for it, and choosing one for the shim.






/** How long a cancelled command may take to stop. The runner kills a cancelled job after ten seconds. */ const GRACE_MS = 5000;
/** Runs a command with no input or terminal, and captures its output. A cancel reaches every process that it starts. */ async function runCommand({ scratch, signal }, { run, cwd, env, merged }) {
    signal.throwIfAborted();
    // The output goes to files, because a tunnel that the command leaves running would keep a pipe open for ever.
    const directory = node_fs__WEBPACK_IMPORTED_MODULE_2__.mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_3__.join(scratch, 'command-'));
    const [stdout, stderr] = [
        node_path__WEBPACK_IMPORTED_MODULE_3__.join(directory, 'stdout'),
        node_path__WEBPACK_IMPORTED_MODULE_3__.join(directory, 'stderr')
    ];
    const [out, err] = [
        node_fs__WEBPACK_IMPORTED_MODULE_2__.openSync(stdout, 'a', 0o600),
        node_fs__WEBPACK_IMPORTED_MODULE_2__.openSync(stderr, 'a', 0o600)
    ];
    let group;
    let deadline;
    const interrupt = ()=>{
        signalGroup(group, 'SIGINT');
        deadline = setTimeout(signalGroup, GRACE_MS, group, 'SIGKILL');
    };
    signal.addEventListener('abort', interrupt);
    try {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/sh', [
            '-ec',
            run
        ], {
            cwd,
            env,
            detached: true,
            stdio: [
                'ignore',
                out,
                merged ? out : err
            ]
        });
        group = child.pid;
        const [code] = await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'exit');
        // What a shell starts in the background ignores SIGINT.
        if (signal.aborted) signalGroup(group, 'SIGTERM');
        return {
            code,
            stdout: node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync(stdout, 'utf8'),
            stderr: node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync(stderr, 'utf8')
        };
    } finally{
        signal.removeEventListener('abort', interrupt);
        clearTimeout(deadline);
        for (const file of [
            out,
            err
        ])node_fs__WEBPACK_IMPORTED_MODULE_2__.closeSync(file);
        node_fs__WEBPACK_IMPORTED_MODULE_2__.rmSync(directory, {
            recursive: true,
            force: true
        });
    }
}
/** Such as `exited with 2`. */ function describeExit({ code }) {
    return code === null ? 'was ended by a signal' : `exited with ${code}`;
}
function signalGroup(group, name) {
    try {
        if (group !== undefined) process.kill(-group, name);
    } catch  {
    // Every process of the group has already ended.
    }
}
function shellQuote(text) {
    return `'${text.replaceAll("'", `'\\''`)}'`;
}
/**
 * What follows `#!` in the shim. dash drops every variable with a hyphen in its name, and the binary would then plan
 * on the default of a variable such as `node-count`. With -p, bash reads no start-up file, option or function from
 * the environment.
 */ async function findShell({ cwd, env, signal }) {
    // Without SHLVL, bash takes the socket on its input for an ssh session and runs ~/.bashrc.
    const launch = {
        cwd,
        signal,
        env: {
            PATH: env.PATH,
            SHLVL: '1',
            'TF_VAR_a-b': 'kept'
        }
    };
    const script = 'command -v "$0" && env';
    for (const [program = '', ...flags] of [
        [
            'bash',
            '-p'
        ],
        [
            '/bin/bash',
            '-p'
        ],
        [
            '/bin/sh'
        ]
    ]){
        const answer = await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .capture */ .Fg)(program, [
            ...flags,
            '-c',
            script,
            program
        ], launch).catch(()=>null);
        signal?.throwIfAborted();
        const [file = '', ...variables] = answer?.stdout.split('\n') ?? [];
        if (/^\/\S+$/.test(file) && variables.includes('TF_VAR_a-b=kept')) return [
            file,
            ...flags
        ].join(' ');
    }
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo('/bin/sh drops variables with a hyphen in their name, and bash was not found. Install bash.');
}


/***/ }),

/***/ 47281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ decode),
/* harmony export */   X2: () => (/* binding */ decodeOrNull),
/* harmony export */   mM: () => (/* binding */ NOT_UTF8),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);
// Reading a user's file as text. It must be UTF-8, with or without a byte order mark.


const NOT_UTF8 = 'is not valid UTF-8';
const decoder = new TextDecoder('utf-8', {
    fatal: true
});
/** Null where the bytes are not UTF-8 text. */ function decodeOrNull(bytes) {
    try {
        const text = decoder.decode(bytes);
        // UTF-16 without a byte order mark passes for UTF-8 with a NUL beside each letter.
        return text.includes('\0') ? null : text;
    } catch  {
        return null;
    }
}
/** `name` is what the error calls the file. */ function decode(bytes, name) {
    const text = decodeOrNull(bytes);
    if (text === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} ${NOT_UTF8}. Save it as UTF-8.`);
    return text;
}
function readText(file, name) {
    return decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file), name);
}


/***/ }),

/***/ 41924:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ diffOf)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27764);
// A root's changes as the lines of a diff. Each line starts with a sign, so none starts with a user's text.

/** The sign and the word of each action, in the order in which they are shown. */ const ACTIONS = {
    delete: [
        '-',
        'destroy'
    ],
    replace: [
        '-',
        'replace'
    ],
    forget: [
        '!',
        'forget'
    ],
    update: [
        '!',
        'update'
    ],
    create: [
        '+',
        'create'
    ],
    import: [
        '+',
        'import'
    ],
    move: [
        '!',
        'move'
    ],
    invoke: [
        '!',
        'invoke'
    ],
    read: [
        '#',
        'read'
    ]
};
const ORDER = Object.keys(ACTIONS);
/** The most detailed diff that has about `budget` lines. Attributes are dropped first, then the last resources. */ function diffOf({ resources, outputs }, budget = Infinity) {
    const size = (each)=>resources.reduce((sum, { attributes })=>sum + 1 + Math.min(attributes.length, each), outputs.length);
    const each = [
        Infinity,
        100,
        30,
        10,
        3
    ].find((count)=>size(count) <= budget) ?? 0;
    const sorted = ORDER.flatMap((first)=>resources.filter(({ action })=>action === first));
    const shownResources = sorted.slice(0, budget);
    const shownOutputs = outputs.slice(0, budget - shownResources.length);
    const left = resources.length + outputs.length - shownResources.length - shownOutputs.length;
    const blocks = [
        ...shownResources.map((resource)=>resourceLines(resource, each)),
        ...shownOutputs.length > 0 ? [
            shownOutputs.flatMap(outputLines)
        ] : [],
        ...left > 0 ? [
            [
                `# and ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(left, 'more change')}`
            ]
        ] : []
    ];
    const lines = blocks.flatMap((block, index)=>index > 0 && each > 0 ? [
            '',
            ...block
        ] : block);
    return {
        lines: lines.map(_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK),
        whole: size(Infinity) <= budget
    };
}
function resourceLines({ address, action, moved_from, importing, attributes }, each) {
    const [sign, word] = ACTIONS[action];
    const moved = moved_from === null ? '' : `  # moved from ${moved_from}`;
    const imported = importing && action !== 'import' ? '  # imported' : '';
    const shown = attributes.toSorted((a, b)=>+b.forces_replacement - +a.forces_replacement).slice(0, each);
    const left = each === 0 ? 0 : attributes.length - shown.length;
    return [
        `${sign} ${word} ${address}${moved}${imported}`,
        ...shown.flatMap((attribute)=>attributeLines(attribute, action === 'replace' ? '!' : sign)),
        ...left > 0 ? [
            `#     and ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(left, 'more attribute')}`
        ] : []
    ];
}
function attributeLines({ name, before, after, forces_replacement }, sign) {
    const lines = valueLines(`    ${name}`, before, after, sign);
    return lines.map((line, index)=>forces_replacement && index === lines.length - 1 ? `${line}  # forces replacement` : line);
}
function outputLines({ name, action, before, after }) {
    return valueLines(`output.${name}`, before, after, ACTIONS[action][0]);
}
function valueLines(name, before, after, sign) {
    if (before === after) return [
        before === null ? `${sign} ${name}` : `! ${name} = ${before}`
    ];
    return [
        ...before === null ? [] : [
            `- ${name} = ${before}`
        ],
        ...after === null ? [] : [
            `+ ${name} = ${after}`
        ]
    ];
}


/***/ }),

/***/ 48520:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $m: () => (/* binding */ driftLines),
/* harmony export */   Eb: () => (/* binding */ undoCommand),
/* harmony export */   Hy: () => (/* binding */ fitForms),
/* harmony export */   Ix: () => (/* binding */ LEGEND),
/* harmony export */   e3: () => (/* binding */ driftContextOf),
/* harmony export */   hZ: () => (/* binding */ driftForms),
/* harmony export */   kt: () => (/* binding */ renderDriftSummary)
/* harmony export */ });
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3596);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68186);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70975);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50245);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27764);
// A unit's drift in words, for a terminal, an issue and a job's summary.





const LEGEND = 'A line with `-` is what was last applied, and one with `+` is what is there now.';
const MOST_NOTICES = 20;
/** The job summary of a check for drift, in at most `limit` bytes. */ function renderDriftSummary(report, limit) {
    const { directory, errors, warnings, roots, drift } = report;
    const open = (0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .byUrgency */ .td)((0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .withStatus */ .zC)(roots, 'drifted', 'failed', 'deferred'));
    const mark = (0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .exitCodeOf */ .F)(report) === 1 ? '❌' : open.length > 0 ? '🟡' : '✅';
    const notices = warnings.slice(0, MOST_NOTICES).map((warning)=>`- ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(warning)}`);
    const head = [
        `### ${mark} ${directory === '.' ? '' : `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(directory)}: `}${errors.length > 0 ? 'Stopped' : (0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .summaryLine */ .d)(report)}`,
        ...errors.slice(0, MOST_NOTICES).map((error)=>(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .fenced */ .OF)('text', (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .linesOf */ .Dx)(error).slice(0, MOST_NOTICES))),
        ...notices.length > 0 ? [
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .alert */ .xE)('WARNING', notices.join('\n'))
        ] : [],
        ...drift?.issue ? [
            `The issue is #${drift.issue}.`
        ] : [],
        ...(0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .withStatus */ .zC)(roots, 'drifted').length > 0 ? [
            LEGEND
        ] : []
    ].join('\n\n');
    const context = driftContextOf(report);
    const forms = open.map((root)=>driftForms(root, context));
    return `${[
        head,
        ...fitForms(forms, limit - Buffer.byteLength(head))
    ].join('\n\n')}\n`;
}
function driftContextOf({ directory, drift }) {
    const flags = [
        ...directory === '.' ? [] : [
            '--working-dir',
            directory
        ],
        ...drift?.mapped_branch ? [
            '--branch',
            drift.mapped_branch
        ] : []
    ];
    return {
        flags,
        pullRequest: drift?.pull_request ?? null
    };
}
const undoCommand = (path, { flags })=>`terragucci apply${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .shellWords */ .CH)([
        ...flags,
        '--unit',
        (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .exactGlob */ .iN)(path).replace(/^-/, './-')
    ])}`;
/** Each line starts with a sign, so none starts with a user's text. */ function driftLines(drift) {
    return drift.flatMap(({ address, deleted, attributes, caused_by, fixes })=>[
            deleted ? `- ${address} was deleted` : `! ${address} has changed`,
            ...attributes.flatMap(attributeLines),
            ...caused_by === null ? [] : [
                `#     Who did it: ${causeText(caused_by)}`
            ],
            ...fixes.map((fix)=>`#     ${fixText(fix)}`)
        ]).map(_text_js__WEBPACK_IMPORTED_MODULE_4__/* .visible */ .RK);
}
function attributeLines({ name, before, after }) {
    if (before === after) return [
        `!     ${name}${before === null ? '' : ` = ${before}`}`
    ];
    return [
        `-     ${name} = ${before ?? 'null'}`,
        `+     ${name} = ${after ?? 'null'}`
    ];
}
function causeText(cause) {
    if (cause.kind === 'found') return `${cause.principal} at ${cause.at} (${cause.event})`;
    return cause.kind === 'not-found' ? 'not found' : `unknown. ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .linesOf */ .Dx)(cause.why).join(' ')}`;
}
function fixText({ attribute, written, reason }) {
    const subject = attribute ?? 'It';
    if (written !== null) return `${subject} is written back to the input ${written.input} of ${written.file}.`;
    return `${subject} is not written back. ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .linesOf */ .Dx)(reason ?? '').join(' ')}`.trim();
}
/** A unit's drift in Markdown, in several forms from the most detailed down to one line. */ function driftForms(root, context) {
    const names = root.drift.map(({ address, attributes })=>attributes.length === 0 ? `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(address)} (deleted)` : `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(address)} (${series(attributes.map(nameOf))})`);
    const line = `${titleOf(root)}${names.length > 0 ? `: ${series(names)}` : ''}`;
    return [
        ...[
            500,
            40
        ].map((most)=>sectionOf(root, context, most)),
        line,
        titleOf(root)
    ];
}
const nameOf = ({ name })=>(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name);
const series = (items)=>[
        ...items.slice(0, 5),
        ...items.length > 5 ? [
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .more */ .OS)(items.length - 5)
        ] : []
    ].join(', ');
function titleOf({ path, status }) {
    if (status === 'drifted') return `🟡 ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path)} has drifted`;
    return status === 'failed' ? `❌ ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path)} failed, so it is not checked` : `⏳ ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path)} is not checked`;
}
function sectionOf(root, context, most) {
    const { path, status, cause, drift, terragrunt } = root;
    const cut = (lines, count)=>lines.length > count ? [
            ...lines.slice(0, count),
            `# and ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(lines.length - count, 'more line')}`
        ] : lines;
    const blocks = [
        `#### ${titleOf(root)}`
    ];
    if (terragrunt?.stack_file) blocks.push(`It is generated by ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(terragrunt.stack_file)}.`);
    if (cause !== null) blocks.push(status === 'failed' ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .fenced */ .OF)('text', cut((0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .linesOf */ .Dx)(cause), most / 4)) : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(cause));
    if (drift.length === 0) return blocks.join('\n\n');
    if (status !== 'drifted') blocks.push('An earlier check found:');
    const isProposed = context.pullRequest !== null && drift.some(({ fixes })=>fixes.some(({ written })=>written));
    const keep = isProposed ? `To keep what is written back, merge #${context.pullRequest ?? ''}. ` : '';
    const undo = `${keep}To undo: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(undoCommand(path, context))}`;
    return [
        ...blocks,
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .fenced */ .OF)('diff', cut(driftLines(drift), most)),
        undo
    ].join('\n\n');
}
/** Picks for each item the most detailed form that leaves room for the others. The last items may be left out. */ function fitForms(items, limit) {
    const size = (text = '')=>Buffer.byteLength(text) + 2;
    let room = limit - 100;
    const chosen = [];
    for (const forms of items){
        if (size(forms.at(-1)) > room) break;
        room -= size(forms.at(-1));
        chosen.push(forms.at(-1) ?? '');
    }
    if (chosen.length < items.length) return [
        ...chosen,
        `And ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(items.length - chosen.length, 'more unit')}.`
    ];
    // All items grow one form at a time, so that a huge unit does not crowd out the small ones.
    for(let step = 2; items.some((forms)=>forms.length >= step); step++){
        for (const [index, forms] of items.entries()){
            const fuller = forms[forms.length - step];
            if (fuller === undefined || size(fuller) - size(chosen[index]) > room) continue;
            room -= size(fuller) - size(chosen[index]);
            chosen[index] = fuller;
        }
    }
    return chosen;
}


/***/ }),

/***/ 68186:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   OS: () => (/* binding */ more),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   h8: () => (/* binding */ htmlCode),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   xE: () => (/* binding */ alert),
/* harmony export */   zH: () => (/* binding */ details)
/* harmony export */ });
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83006);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27764);
// Markdown for a note. A user's text enters a note only through these functions, which show it as code wherever GitHub
// might find a mention, reference or link in it.


const LONGEST_CODE = 400;
const LONGEST_PROSE = 1000;
const LONGEST_LINE = 1000;
/** Inline code, also for a table's cell. */ function code(text) {
    const line = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(text), LONGEST_CODE);
    return /^$|^ | $|[`|<]/.test(line) ? htmlCode(line) : `\`${line}\``;
}
/** Inline code inside HTML, where Markdown's own is not read. */ function htmlCode(text) {
    const line = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(text), LONGEST_CODE);
    // GitHub links an email address even when it is spelt in entities, unless a tag divides it.
    const entity = (sign)=>`${sign === '@' ? '<wbr>' : ''}&#${sign.charCodeAt(0)};`;
    return `<code>${line.replace(/[!-,:-@[-`{-~]|(?<=www)\./g, entity)}</code>`;
}
const WORD = /^[("']*[\p{L}\p{M}\p{N}]+(?:[-',][\p{L}\p{M}\p{N}]+)*[)"']*[.,:;?]?$/u;
/** Words that GitHub links: `GH-12` and the hash of a commit. */ const REFERENCE = /\bgh-\d|\b[\da-f]{7,}\b/i;
/** A sentence on one line. Every word that is not plain, such as a path, becomes code. */ function prose(text) {
    const words = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)(text).join(' '), LONGEST_PROSE).split(/ +/);
    return words.map((word, index)=>{
        const startsList = index === 0 && /^\d+[.)]$/.test(word);
        if (word === '' || WORD.test(word) && !REFERENCE.test(word) && !startsList) return word;
        const [, body = word, stop = ''] = (startsList ? null : /^(.+?)([.,:;]?)$/.exec(word)) ?? [];
        return code(/^`([^`]+)`$/.exec(body)?.[1] ?? body) + stop;
    }).join(' ');
}
/** A block of code, from lines that went through `visible`. */ function fenced(language, lines) {
    // terragucci keeps its own records in the note's HTML comments, so no value may look like one.
    const body = lines.map((line)=>(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(line, LONGEST_LINE)).join('\n').replaceAll('<!--', `${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeOf */ .FP)('<')}!--`);
    const longest = (body.match(/`+/g) ?? []).reduce((length, run)=>Math.max(length, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${body}\n${fence}`;
}
function details(summary, body, open = false) {
    return `<details${open ? ' open' : ''}><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
function alert(kind, ...blocks) {
    return `[!${kind}]\n${blocks.join('\n\n')}`.split('\n').map((line)=>`> ${line}`.trimEnd()).join('\n');
}
function table(head, rows) {
    const used = head.map((_, column)=>rows.some((row)=>row[column]));
    const line = (cells)=>`| ${cells.filter((_, column)=>used[column]).join(' | ')} |`;
    return [
        head,
        head.map(()=>':--'),
        ...rows
    ].map(line).join('\n');
}
function link(text, url) {
    return `[${text}](${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(url).replace(/[\s()<>\\"`]/g, (sign)=>`%${Buffer.from(sign).toString('hex')}`)})`;
}
function more(count) {
    return `and ${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .withCommas */ .rX)(count)} more`;
}


/***/ }),

/***/ 70975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ exitCodeOf),
/* harmony export */   d: () => (/* binding */ summaryLine)
/* harmony export */ });
/* harmony import */ var _core_units_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66738);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83006);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50245);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27764);
/* harmony import */ var _waves_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94201);
// A report in one line, and as an exit code.





/** The longest description that GitHub accepts for a commit status. */ const LONGEST = 140;
const GATED_COMMANDS = [
    'apply',
    'export',
    'ephemeral'
];
const NOTHING_TO_DO = {
    detect: 'no unit is reached',
    plan: 'no unit is reached',
    apply: 'nothing to apply',
    status: 'nothing is owed',
    drift: 'no unit to check',
    export: 'nothing was exported',
    ephemeral: 'no copy to change'
};
function exitCodeOf({ command, errors, roots, waves }) {
    if (errors.length > 0 || [
        ...roots,
        ...waves
    ].some(({ status })=>status === 'failed')) return 1;
    return GATED_COMMANDS.includes(command) && waves.some(({ status })=>status === 'held') ? 3 : 0;
}
function summaryLine(report) {
    const [error] = report.errors;
    const line = error === undefined ? [
        ...partsOf(report),
        ...extrasOf(report)
    ].join('; ') : `stopped: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .Dx)(error)[0] ?? ''}`;
    // A commit status is refused if it has a character outside the basic plane.
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(line.charAt(0).toUpperCase() + line.slice(1).replace(/[\u{10000}-\u{10ffff}]/gu, '?'), LONGEST);
}
function partsOf(report) {
    const { command, roots, waves } = report;
    const counted = (status, words = status)=>{
        const count = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(roots, status).length;
        return count > 0 ? [
            `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(count, 'unit')} ${words}`
        ] : [];
    };
    const failedWave = waves.find(({ status })=>status === 'failed');
    const [failures = failedWave && `wave ${failedWave.number} failed`] = counted('failed');
    const denied = roots.filter(_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .isDenied */ .GZ).length;
    const failed = failures === undefined ? [] : [
        failures + (denied > 0 ? `, ${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(denied)} denied by the policy` : '')
    ];
    if (roots.length === 0 && waves.length === 0) return [
        NOTHING_TO_DO[command]
    ];
    if (command === 'drift') {
        const clean = counted('unchanged', 'without drift');
        return [
            ...failed,
            ...counted('drifted'),
            ...counted('deferred', 'not checked'),
            ...clean
        ];
    }
    if (command === 'export' && waves.some(({ status })=>status === 'applied')) return [
        'the state is exported'
    ];
    if (command === 'export') return [
        ...failed,
        ...holdsOf(report)
    ];
    if (command === 'detect') {
        const doubtful = roots.filter((root)=>(0,_core_units_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .onlyMayRead */ .Q5)(root.reasons)).length;
        const direct = (0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(roots.filter((root)=>root.direct).length - doubtful);
        return [
            ...failed,
            `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(roots.length, 'unit')} reached in ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(waves.length, 'wave')}, ${direct} directly`,
            ...doubtful > 0 ? [
                `${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(doubtful)} that may read a changed file`
            ] : []
        ];
    }
    const migrations = (words, ...statuses)=>{
        const count = (0,_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .migrationsIn */ .nm)(report, ...statuses).length;
        return count > 0 ? [
            `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(count, 'migration')} ${words}`
        ] : [];
    };
    const moving = [
        ...migrations('to run', 'pending', 'planned', 'held'),
        ...migrations('applied', 'applied')
    ];
    const parts = command === 'plan' ? [
        ...failed,
        ...moving,
        ...changesOf(report),
        ...counted('deferred'),
        ...counted('pending', 'not planned')
    ] : [
        ...failed,
        ...holdsOf(report),
        ...moving,
        ...progressOf(report)
    ];
    return [
        ...parts,
        ...counted('parked')
    ];
}
function extrasOf({ roots, locks }) {
    const cost = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .totalCostText */ .LW)(roots);
    const warnings = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .policyWarnings */ .aF)(roots).length;
    const locked = new Set(locks.flatMap((lock)=>lock.roots)).size;
    return [
        ...cost === null ? [] : [
            cost
        ],
        ...warnings > 0 ? [
            (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(warnings, 'policy warning')
        ] : [],
        ...locked > 0 ? [
            `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(locked, 'unit')} locked`
        ] : []
    ];
}
function changesOf({ roots }) {
    const changing = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(roots, 'changes');
    const unchanged = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(roots, 'unchanged').length;
    if (changing.length === 0) return unchanged > 0 ? [
        `no changes in ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(unchanged, 'unit')}`
    ] : [];
    const of = changing.length < roots.length ? `${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(changing.length)} of ` : '';
    const counts = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .countsText */ .WN)(changing);
    return [
        `${of}${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(roots.length, 'unit')} ${changing.length === 1 ? 'changes' : 'change'}${counts && `: ${counts}`}`
    ];
}
function holdsOf({ waves }) {
    const [first, ...more] = waves.filter(({ status })=>status === 'held');
    if (!first) return [];
    const one = first.errand?.name ?? `wave ${first.number}`;
    return [
        `${more.length > 0 ? `${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(more.length + 1)} waves are` : `${one} is`} held for approval`
    ];
}
function progressOf({ command, roots: all, waves }) {
    // A request that waits outside any rollout, such as an export, is not owed.
    const requests = command === 'status' ? waves.filter(({ errand })=>errand).map(({ rollout })=>rollout) : [];
    const roots = all.filter(({ rollout })=>!requests.includes(rollout));
    const applied = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(roots, 'applied');
    const unchanged = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(roots, 'unchanged').length;
    const owed = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(roots, 'pending', 'changes', 'deferred', 'drifted').length;
    const counts = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .countsText */ .WN)(applied);
    return [
        ...applied.length > 0 ? [
            `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(applied.length, 'unit')} applied${counts && `: ${counts}`}`
        ] : [],
        ...unchanged > 0 ? [
            `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(unchanged, 'unit')} unchanged`
        ] : [],
        ...owed > 0 ? [
            `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(owed, 'unit')} still owed`
        ] : []
    ];
}


/***/ }),

/***/ 50245:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GZ: () => (/* binding */ isDenied),
/* harmony export */   KQ: () => (/* binding */ statusesText),
/* harmony export */   LW: () => (/* binding */ totalCostText),
/* harmony export */   TI: () => (/* binding */ isDestructive),
/* harmony export */   WN: () => (/* binding */ countsText),
/* harmony export */   X5: () => (/* binding */ total),
/* harmony export */   aF: () => (/* binding */ policyWarnings),
/* harmony export */   cY: () => (/* binding */ amountText),
/* harmony export */   dW: () => (/* binding */ owedText),
/* harmony export */   gC: () => (/* binding */ waveCostText),
/* harmony export */   oy: () => (/* binding */ isDeleted),
/* harmony export */   qj: () => (/* binding */ plannedReads),
/* harmony export */   sG: () => (/* binding */ outcomeOf),
/* harmony export */   td: () => (/* binding */ byUrgency),
/* harmony export */   zC: () => (/* binding */ withStatus)
/* harmony export */ });
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83006);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27764);
// Counts and short phrases about roots: their changes, statuses, cost and policy results.


/** The most dangerous action comes first. */ const VERBS = [
    [
        'delete',
        'destroy',
        'destroyed'
    ],
    [
        'replace',
        'replace',
        'replaced'
    ],
    [
        'create',
        'create',
        'created'
    ],
    [
        'update',
        'update',
        'updated'
    ],
    [
        'import',
        'import',
        'imported'
    ],
    [
        'move',
        'move',
        'moved'
    ],
    [
        'forget',
        'forget',
        'forgotten'
    ]
];
const STATUS_WORDS = {
    failed: 'failed',
    changes: 'with changes',
    drifted: 'drifted',
    applied: 'applied',
    deferred: 'deferred',
    pending: 'pending',
    parked: 'parked',
    unchanged: 'unchanged'
};
function total(roots, kind) {
    return roots.reduce((sum, { counts })=>sum + (counts?.[kind] ?? 0), 0);
}
function isDestructive(root) {
    return total([
        root
    ], 'delete') + total([
        root
    ], 'replace') > 0;
}
function withStatus(roots, ...statuses) {
    return roots.filter(({ status })=>statuses.includes(status));
}
/** Such as `1 to destroy, 2 to create, 1 output`. Empty where nothing is counted. */ function countsText(roots) {
    const done = roots.every(({ status })=>status === 'applied');
    const resources = VERBS.flatMap(([kind, verb, past])=>{
        const count = total(roots, kind);
        return count === 0 ? [] : [
            `${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .withCommas */ .rX)(count)} ${done ? past : `to ${verb}`}`
        ];
    });
    const outputs = total(roots, 'outputs');
    return [
        ...resources,
        ...outputs > 0 ? [
            (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(outputs, 'output')
        ] : []
    ].join(', ');
}
/** Such as `1 failed, 20 unchanged`. */ function statusesText(roots) {
    return Object.entries(STATUS_WORDS).map(([status, word])=>[
            roots.filter((root)=>root.status === status).length,
            word
        ]).filter(([count])=>count > 0).map(([count, word])=>`${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .withCommas */ .rX)(count)} ${word}`).join(', ');
}
/** Whether the unit was deleted from the code. Destroying an ephemeral copy does not mean that. */ function isDeleted({ action, rollout }, { waves }) {
    return action === 'destroy' && !waves.some((wave)=>wave.errand && wave.rollout === rollout);
}
function outcomeOf(root) {
    const counts = countsText([
        root
    ]);
    if (root.status === 'changes') return counts || 'changes';
    if (root.status === 'unchanged') return 'no changes';
    return root.status === 'applied' && counts ? `applied: ${counts}` : root.status;
}
/** Failures first, then what destroys, then what changes. */ function byUrgency(roots) {
    const statuses = Object.keys(STATUS_WORDS);
    const weight = (root)=>statuses.indexOf(root.status) * 2 + (isDestructive(root) ? 0 : 1);
    return roots.toSorted((a, b)=>weight(a) - weight(b));
}
function plannedReads(root) {
    return root.reads.filter(({ source })=>source === 'planned').map(({ path })=>path);
}
/** A sentence on the upstreams that still owe a change. `list` formats their paths. */ function owedText({ owed_upstreams: owed }, list) {
    if (owed.length === 0) return [];
    const verb = owed.length === 1 ? 'owes' : 'owe';
    return [
        `${list(owed)} still ${verb} a change. This unit was planned without it, and may plan differently after it.`
    ];
}
/** Such as `+1,204.50 USD`. */ function amountText({ monthly, currency }) {
    const [whole = '', cents = '00'] = Math.abs(monthly).toFixed(2).split('.');
    const sign = Number(`${whole}.${cents}`) === 0 ? '' : monthly < 0 ? '-' : '+';
    return `${sign}${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .withCommas */ .rX)(Number(whole))}.${cents} ${currency}`;
}
/** A wave's cost, and how many units it leaves out: a preview cannot price a unit that it could not plan. */ function waveCostText({ cost }, roots) {
    if (cost === null) return null;
    const left = withStatus(roots, 'deferred', 'pending', 'failed').filter((root)=>root.cost === null).length;
    return `${amountText(cost)} a month${left > 0 ? `, without ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(left, 'unit')} not yet planned` : ''}`;
}
/** The total cost. Null unless every changing root has a price, all in one currency. */ function totalCostText(roots) {
    const costs = roots.flatMap(({ cost })=>cost ?? []);
    const currency = costs[0]?.currency;
    if (currency === undefined || costs.some((cost)=>cost.currency !== currency)) return null;
    if (withStatus(roots, 'changes', 'applied').some(({ cost })=>cost === null)) return null;
    return `${amountText({
        monthly: costs.reduce((sum, { monthly })=>sum + monthly, 0),
        currency
    })} a month`;
}
function isDenied({ policy }) {
    return policy !== null && policy.deny.length > 0;
}
function policyWarnings(roots) {
    return roots.flatMap(({ path, policy })=>policy?.warn.map((message)=>({
                path,
                message
            })) ?? []);
}


/***/ }),

/***/ 84759:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qf: () => (/* binding */ renderPlainText),
/* harmony export */   WF: () => (/* binding */ escapeRunnerCommands),
/* harmony export */   bF: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var _core_units_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66738);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41924);
/* harmony import */ var _drift_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48520);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70975);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50245);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27764);
/* harmony import */ var _waves_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94201);
// A report for a terminal or a job's log.







const STYLES = {
    bold: 1,
    dim: 2,
    red: 31,
    green: 32,
    yellow: 33
};
const SIGN_STYLES = {
    '-': 'red',
    '+': 'green',
    '!': 'yellow',
    '#': 'dim'
};
const BLANK = [
    ''
];
function renderTerminal(report, { colour }) {
    const failed = (0,_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .exitCodeOf */ .F)(report) === 1;
    const lines = [
        ...waveLines(report),
        ...noticeLines(report),
        ...report.errors.length > 0 ? [] : [
            [
                `${(0,_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .summaryLine */ .d)(report)}.`,
                failed ? 'red' : 'bold'
            ]
        ],
        [
            nextStep(report)
        ]
    ];
    return painted(lines, colour);
}
/** The report in plain text without the next step. The outcome comes first, in case the end is cut off. */ function renderPlainText(report) {
    const summary = report.errors.length > 0 ? [] : [
        [
            `${(0,_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .summaryLine */ .d)(report)}.`
        ],
        BLANK
    ];
    return painted([
        ...summary,
        ...noticeLines(report),
        ...waveLines(report)
    ], false);
}
function painted(lines, colour) {
    const paint = ([text, style])=>{
        const safe = escapeRunnerCommands((0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .visible */ .RK)(text));
        return colour && style && safe ? `\x1b[${STYLES[style]}m${safe}\x1b[0m\n` : `${safe}\n`;
    };
    return lines.map(paint).join('');
}
function waveLines(report) {
    const ahead = aheadText(report).map((text)=>[
            text
        ]);
    return [
        ...(0,_waves_js__WEBPACK_IMPORTED_MODULE_6__/* .sectionsOf */ .Ks)(report).flatMap((section)=>[
                ...sectionLines(section, report),
                BLANK
            ]),
        ...ahead.length > 0 ? [
            ...ahead,
            BLANK
        ] : [],
        ...lockLines(report)
    ];
}
function noticeLines(report) {
    const notices = [
        ...report.outdated === null ? [] : labelled('Outdated: ', report.outdated, 'yellow'),
        ...report.warnings.flatMap((warning)=>labelled('Warning: ', warning, 'yellow')),
        ...report.errors.flatMap((error)=>labelled('Error: ', error, 'red'))
    ];
    return notices.length > 0 ? [
        ...notices,
        BLANK
    ] : [];
}
/** The runner takes `::` after any indentation, and `##[` anywhere in a line, for a workflow command. */ function escapeRunnerCommands(line) {
    return line.replace(/^(\s*):(?=:)/, `$1${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .escapeOf */ .FP)(':')}`).replaceAll('##[', `##${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .escapeOf */ .FP)('[')}`);
}
function labelled(label, text, style) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .linesOf */ .Dx)(text).map((line, index)=>[
            line && (index === 0 ? label : ' '.repeat(label.length)) + line,
            style
        ]);
}
function sectionLines({ wave, rollout, roots }, report) {
    const units = roots.flatMap((root)=>rootLines(root, report));
    if (report.command === 'drift') return units;
    if (!wave) return [
        [
            'In no wave',
            'bold'
        ],
        ...units
    ];
    const state = report.command === 'detect' ? (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(wave.roots.length, 'unit') : _waves_js__WEBPACK_IMPORTED_MODULE_6__/* .WAVE_WORDS */ .ws[wave.status];
    const owner = wave.errand?.name ?? (rollout === null ? null : `rollout ${rollout}`);
    const title = `Wave ${wave.number}${owner === null ? '' : ` of ${owner}`}${wave.moves ? ', migrations' : ''}: ${state}`;
    const moves = (0,_waves_js__WEBPACK_IMPORTED_MODULE_6__/* .moveRows */ .vX)(wave).map((row)=>[
            `  ${(0,_waves_js__WEBPACK_IMPORTED_MODULE_6__/* .moveText */ .nQ)(row)}`
        ]);
    const cost = (0,_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .waveCostText */ .gC)(wave, roots);
    const sum = cost === null ? [] : labelled('  Cost: ', cost);
    return [
        [
            title,
            'bold'
        ],
        ...moves,
        ...units,
        ...sum,
        ...gateLines(wave, report)
    ];
}
function howReached({ direct, reasons }) {
    return (0,_core_units_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .onlyMayRead */ .Q5)(reasons) ? 'may read a changed file' : direct ? 'direct' : 'dependent';
}
function rootLines(root, report) {
    const { command } = report;
    const planned = (0,_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .plannedReads */ .qj)(root);
    const facts = [
        ...command === 'detect' && root.status === 'pending' ? [
            howReached(root)
        ] : [
            (0,_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .outcomeOf */ .sG)(root)
        ],
        ...root.cost === null ? [] : [
            `${(0,_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .amountText */ .cY)(root.cost)} a month`
        ],
        ...(0,_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .isDeleted */ .oy)(root, report) ? [
            'deleted unit'
        ] : [],
        ...root.provisional && command === 'plan' ? [
            'provisional'
        ] : [],
        ...planned.length > 0 ? [
            `on the planned outputs of ${planned.join(', ')}`
        ] : [],
        ...root.terragrunt.stack_file === null ? [] : [
            `from ${root.terragrunt.stack_file}`
        ]
    ];
    const indent = '    ';
    return [
        [
            `  ${root.path}  ${facts.join('; ')}`,
            root.status === 'failed' ? 'red' : undefined
        ],
        ...(command === 'detect' || command === 'plan' ? root.reasons : []).flatMap((it)=>labelled(indent, it, 'dim')),
        ...root.cause === null ? [] : labelled(indent, root.cause),
        ...(root.policy?.warn ?? []).flatMap((message)=>labelled(`${indent}Policy warning: `, message, 'yellow')),
        ...(0,_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .owedText */ .dW)(root, (paths)=>paths.join(', ')).flatMap((text)=>labelled(`${indent}Note: `, text, 'yellow')),
        ...root.remarks.flatMap((remark)=>labelled(`${indent}Note: `, remark, 'yellow')),
        ...(command === 'drift' ? (0,_drift_js__WEBPACK_IMPORTED_MODULE_2__/* .driftLines */ .$m)(root.drift) : (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .diffOf */ .n)(root).lines).map((line)=>[
                line && indent + line,
                SIGN_STYLES[line.charAt(0)]
            ])
    ];
}
function gateLines(wave, report) {
    const lines = [];
    if (wave.preview && wave.preview.differences.length > 0) {
        lines.push([
            `  This differs from the preview in pull request ${wave.preview.pull_request}:`,
            'yellow'
        ]);
        for (const { root, resource, attribute, previewed, planned } of wave.preview.differences){
            const values = `previewed ${previewed ?? 'no value'}, now ${planned ?? 'no value'}`;
            lines.push([
                `    ${root}  ${resource}${attribute === null ? '' : `  ${attribute}`}: ${values}`,
                'yellow'
            ]);
        }
    } else if (wave.preview) lines.push([
        `  No difference from the preview in pull request ${wave.preview.pull_request}.`
    ]);
    if (wave.unstable.length > 0) {
        lines.push([
            '  These values differ on every plan, so no approval can match the next one:',
            'yellow'
        ]);
        for (const { root, resource, attribute } of wave.unstable)lines.push([
            `    ${root}  ${resource}  ${attribute}`
        ]);
        lines.push([
            '  Make them stable, or give the actions a plan-key so that the approved plans are kept.'
        ]);
    }
    return [
        ...lines,
        ...gateText(wave, report).map((text)=>[
                `  ${text}`
            ])
    ];
}
function lockLines({ locks }) {
    return locks.flatMap(({ pull_request, roots })=>[
            [
                `Locked by pull request #${pull_request}`,
                'bold'
            ],
            ...roots.map((root)=>[
                    `  ${root}`
                ]),
            BLANK
        ]);
}
function afterDrift(report) {
    const drifted = (0,_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .withStatus */ .zC)(report.roots, 'drifted');
    const [first] = drifted;
    if (first === undefined) return 'Nothing more to do.';
    const { issue, pull_request: pull } = report.drift ?? {};
    const fixes = drifted.flatMap(({ drift })=>drift.flatMap((resource)=>resource.fixes));
    const edits = pull ? `merge pull request #${pull}` : 'review and commit the edits';
    const mayWrite = fixes.length === 0 && drifted.some(({ drift })=>drift.some(({ deleted })=>!deleted));
    const other = mayWrite ? 'run terragucci drift --fix' : 'change the code';
    const keep = fixes.some(({ written })=>written) ? edits : other;
    const undo = (0,_drift_js__WEBPACK_IMPORTED_MODULE_2__/* .undoCommand */ .Eb)(first.path, (0,_drift_js__WEBPACK_IMPORTED_MODULE_2__/* .driftContextOf */ .e3)({
        ...report,
        directory: '.'
    }));
    return `${issue ? `Issue #${issue} lists it. ` : ''}Next: to keep a change, ${keep}. To undo one, run: ${undo}`;
}
function nextStep(report) {
    const { command, roots, waves } = report;
    const isOutsideRollout = command === 'export' || command === 'ephemeral';
    if ((0,_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .exitCodeOf */ .F)(report) === 1) {
        if (isOutsideRollout) return 'Next: fix what failed, then run the command again.';
        return `Next: fix what failed, then run terragucci ${command === 'status' ? 'apply' : command} again.`;
    }
    if (command === 'drift') return afterDrift(report);
    const held = waves.find(({ status })=>status === 'held');
    if (held) return nextApproval(held);
    if (isOutsideRollout) return 'Nothing more to do.';
    const moving = (0,_waves_js__WEBPACK_IMPORTED_MODULE_6__/* .migrationsIn */ .nm)(report, 'pending', 'planned');
    if ((0,_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .withStatus */ .zC)(roots, 'pending', 'changes', 'deferred', 'drifted').length + moving.length === 0) {
        const parked = (0,_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .withStatus */ .zC)(roots, 'parked').length > 0;
        return parked ? 'Next: a parked unit runs once it is no longer excluded.' : 'Nothing more to do.';
    }
    if (command === 'detect') return 'Next: run terragucci plan, with the same flags, to see the changes.';
    if (command === 'plan') return 'Next: merge the change. Then terragucci apply rolls it out, wave by wave.';
    return 'Next: run terragucci apply to go on.';
}
const optionText = (option, where)=>(0,_waves_js__WEBPACK_IMPORTED_MODULE_6__/* .approvalInstruction */ .qv)(option, where) + (option.command === null ? '.' : `: ${option.command}`);
function whereToComment({ asked_on }) {
    return asked_on.length === 0 ? '' : ` on ${asked_on.map((issue)=>`#${issue}`).join(' or ')}`;
}
function gateText(wave, { command }) {
    const options = (0,_waves_js__WEBPACK_IMPORTED_MODULE_6__/* .openApprovalOptions */ .C8)(wave);
    const isAhead = ({ mode })=>command === 'plan' && mode !== 'environment';
    return [
        ...wave.digest !== null && options.every((option)=>option.command === null) ? [
            `Digest: ${wave.digest}`
        ] : [],
        ...wave.approved_by.length > 0 ? [
            `Approved by ${wave.approved_by.join(', ')}`
        ] : [],
        ...wave.holds.map((hold)=>`Needs an approval whatever gate says: ${hold}`),
        ...wave.missing,
        ...options.map((option)=>`To approve${isAhead(option) ? ' ahead' : ''}, ${optionText(option, whereToComment(wave))}`)
    ];
}
function aheadText(report) {
    const lines = (0,_waves_js__WEBPACK_IMPORTED_MODULE_6__/* .aheadOptions */ .Q5)(report).map((option)=>`To approve ${(0,_waves_js__WEBPACK_IMPORTED_MODULE_6__/* .aheadScope */ .a1)(report)} at once, ${optionText(option, '')}`);
    return lines.length === 0 ? [] : [
        ...lines,
        _waves_js__WEBPACK_IMPORTED_MODULE_6__/* .AHEAD_TERMS */ .gk
    ];
}
function nextApproval(held) {
    const [option] = (0,_waves_js__WEBPACK_IMPORTED_MODULE_6__/* .openApprovalOptions */ .C8)(held);
    const again = held.errand?.command ?? 'terragucci apply';
    if (option === undefined) return `Next: run ${again} to go on.`;
    const then = held.errand ? `${option.command === null ? '' : '.'} Then run: ${again}` : '';
    const resume = option.mode === 'ledger' || option.mode === 'sealed' ? ` && ${again}` : then;
    return `Next: review ${held.errand?.name ?? `wave ${held.number}`}, then ${optionText(option, whereToComment(held))}${resume}`;
}


/***/ }),

/***/ 27764:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   CH: () => (/* binding */ shellWords),
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   FP: () => (/* binding */ escapeOf),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   RK: () => (/* binding */ visible)
/* harmony export */ });
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83006);
// Formatting text for any display, and making a user's text safe to show.

const NAMED = {
    '\n': '\\n',
    '\r': '\\r',
    '\t': '\\t'
};
function escapeOf(character) {
    const code = (character.codePointAt(0) ?? 0).toString(16);
    return NAMED[character] ?? (code.length > 4 ? `\\U${code.padStart(8, '0')}` : `\\u${code.padStart(4, '0')}`);
}
/** One line, in which control characters, direction marks and other invisible ones are spelt out. */ function visible(text) {
    return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, escapeOf);
}
/** The lines of a tool's message, without its colours. */ function linesOf(text) {
    // eslint-disable-next-line no-control-regex -- colour codes start with ESC
    const plain = text.replace(/\x1b\[[\d;]*m/g, '').replaceAll('\t', '  ');
    return plain.trim().split(/\r?\n/).map((line)=>visible(line.trimEnd()));
}
function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
function plural(count, noun) {
    return `${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .withCommas */ .rX)(count)} ${noun}${count === 1 ? '' : 's'}`;
}
/** Arguments to paste into a shell, each after a space. */ function shellWords(words) {
    return words.map((word)=>` ${/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`}`).join('');
}


/***/ }),

/***/ 94201:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ openApprovalOptions),
/* harmony export */   K2: () => (/* binding */ approvalOptions),
/* harmony export */   Ks: () => (/* binding */ sectionsOf),
/* harmony export */   Q5: () => (/* binding */ aheadOptions),
/* harmony export */   a1: () => (/* binding */ aheadScope),
/* harmony export */   gk: () => (/* binding */ AHEAD_TERMS),
/* harmony export */   nQ: () => (/* binding */ moveText),
/* harmony export */   nm: () => (/* binding */ migrationsIn),
/* harmony export */   qv: () => (/* binding */ approvalInstruction),
/* harmony export */   vX: () => (/* binding */ moveRows),
/* harmony export */   wl: () => (/* binding */ approveCommands),
/* harmony export */   ws: () => (/* binding */ WAVE_WORDS)
/* harmony export */ });
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50245);
// A report's waves, with how to approve them and what they migrate, as both the note and the terminal show them.

function sectionsOf({ waves, roots }) {
    const several = new Set(waves.map(({ rollout })=>rollout)).size > 1;
    const sections = waves.map((wave)=>{
        const rollout = several ? wave.rollout?.replace(/^([\da-f]{7})[\da-f]{33,}$/, '$1') ?? null : null;
        return {
            wave,
            rollout,
            roots: []
        };
    });
    const rest = {
        wave: null,
        rollout: null,
        roots: []
    };
    const byKey = new Map(sections.map((section)=>[
            `${section.wave?.number ?? ''} ${section.wave?.rollout ?? ''}`,
            section
        ]));
    for (const root of (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .byUrgency */ .td)(roots))(byKey.get(`${root.wave} ${root.rollout ?? ''}`) ?? rest).roots.push(root);
    return rest.roots.length > 0 ? [
        ...sections,
        rest
    ] : sections;
}
function approvalOptions(modes, digest) {
    const commands = {
        comment: `/terragucci approve ${digest}`,
        ledger: `terragucci approve ${digest}`,
        sealed: `terragucci approve ${digest} --sign KEY`,
        'pr-review': null,
        environment: null
    };
    return modes.map((mode)=>({
            mode,
            command: commands[mode]
        }));
}
/** The options for approving the wave, of which any one is enough. Empty if it needs no approval. */ function openApprovalOptions({ digest, status, approved_by, approval }) {
    const open = status === 'held' || status === 'planned' && approved_by.length === 0;
    return digest !== null && open ? approvalOptions(approval, digest) : [];
}
/** The options that are commands. */ function approveCommands(wave) {
    return openApprovalOptions(wave).flatMap(({ mode, command })=>command === null ? [] : [
            {
                mode,
                command
            }
        ]);
}
/** What the approver must do, worded to precede the command if there is one. `where` says where to comment. */ function approvalInstruction({ mode }, where) {
    const instructions = {
        comment: `comment${where}`,
        ledger: 'run',
        sealed: 'run, with your SSH key as KEY',
        'pr-review': `give an approving review${where || ' on the pull request'}`,
        environment: "approve the deployment in the rollout's workflow run"
    };
    return instructions[mode];
}
/** The options for approving ahead. An environment is none: its job is given the digest of a single wave. */ function aheadOptions({ ahead }) {
    return ahead ? approvalOptions(ahead.approval, ahead.digest).filter(({ mode })=>mode !== 'environment') : [];
}
function aheadScope({ ahead }) {
    const numbers = ahead?.waves.map(({ number })=>number) ?? [];
    const last = numbers.pop() ?? 0;
    return numbers.length === 0 ? `wave ${last}` : `waves ${numbers.join(', ')} and ${last}`;
}
const AHEAD_TERMS = 'Each wave passes if its real plans hash the same as their preview. Any other is held.';
const WAVE_WORDS = {
    pending: 'not planned yet',
    unchanged: 'no changes',
    planned: 'planned',
    held: 'held for approval',
    applied: 'applied',
    failed: 'failed'
};
function moveRows({ moves = [] }) {
    return moves.flatMap(({ addresses, ...move })=>{
        if (addresses === null) return [
            {
                ...move,
                address: null,
                renamed: null
            }
        ];
        return addresses.map(({ from, to })=>({
                ...move,
                address: from,
                renamed: from === to ? null : to
            }));
    });
}
function moveText({ migration, from, to, address, renamed }) {
    const where = from === to ? `in ${from}` : `from ${from} to ${to}`;
    return `${migration}: ${address ?? 'the whole state'} moves ${where}${renamed === null ? '' : `, as ${renamed}`}`;
}
/** The names of the migrations in the waves of these statuses. */ function migrationsIn({ waves }, ...statuses) {
    const moves = waves.flatMap(({ status, moves = [] })=>statuses.includes(status) ? moves : []);
    return [
        ...new Set(moves.map(({ migration })=>migration))
    ];
}


/***/ })

};
