export const id = 8675;
export const ids = [8675,3903,5507];
export const modules = {

/***/ 50310:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "8e11b7cabc6231798c16.sh";

/***/ }),

/***/ 93426:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "c29ec82e51290374b420.sh";

/***/ }),

/***/ 46129:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "7e03d04c9c58c636dd80.sh";

/***/ }),

/***/ 92248:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "f180aff885a2c97c4b1c.sh";

/***/ }),

/***/ 44629:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "5492d1858b4ce2384c50.sh";

/***/ }),

/***/ 33710:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "a673a83a6f99f472dc39.sh";

/***/ }),

/***/ 50701:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "5c2fe3ad775af8d2a725.sh";

/***/ }),

/***/ 50391:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "3af7f7820b3cbe2eb55f.sh";

/***/ }),

/***/ 38061:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "e709b4f5ec00b2ffec92.sh";

/***/ }),

/***/ 14647:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "58f1c2f272086006cf30.sh";

/***/ }),

/***/ 20844:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "d621bc99254d63cff95c.sh";

/***/ }),

/***/ 58559:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "ecdf352e460c0c7a5b6e.sh";

/***/ }),

/***/ 65650:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ ATTEMPT_VARIABLE),
/* harmony export */   LR: () => (/* binding */ idTokensIn),
/* harmony export */   OU: () => (/* binding */ isOfFork),
/* harmony export */   Pn: () => (/* binding */ gitLabJob)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97765);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87637);
// What GitLab's runner gives a job. A run is a pipeline.



/** GitLab does not number a pipeline's attempts. The job works its own out, and keeps it in this variable. */ const ATTEMPT_VARIABLE = 'TERRAGUCCI_ATTEMPT';
const HOW_TO_ALLOW = `Give the job \`id_tokens\` whose names begin with ${_names_js__WEBPACK_IMPORTED_MODULE_0__/* .ID_TOKEN_PREFIX */ .Rv}, as terragucci init does.`;
function gitLabJob(env) {
    const { CI_PIPELINE_ID: id, CI_PIPELINE_URL: url = '' } = env;
    const tokens = Object.values(idTokensIn(env)).flatMap((token)=>token ?? []);
    return {
        run: id ? {
            id: Number(id),
            attempt: Number(env[ATTEMPT_VARIABLE]) || 1,
            url
        } : null,
        actor: env.GITLAB_USER_LOGIN,
        publishedFiles: [],
        // A job has only its log.
        addToSummary: ()=>undefined,
        oidc: {
            available: tokens.length > 0,
            // A token is made as the job starts and lasts until the job's timeout, so each request gets the same one.
            request (audience) {
                const token = tokens.find((each)=>audiencesOf(each).includes(audience));
                const lack = `The job has no ID token with the audience ${audience}. ${HOW_TO_ALLOW}`;
                return token === undefined ? Promise.reject(new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(lack)) : Promise.resolve(token);
            },
            whyImpossible: ()=>isOfFork(env) && tokens.length === 0 ? "A fork's merge request gets no ID token of this project" : null,
            howToAllow: HOW_TO_ALLOW
        }
    };
}
/** A merge train always runs in the target project, and only with what someone has chosen to merge there. */ const isOfFork = (env)=>!!env.CI_MERGE_REQUEST_IID && env.CI_MERGE_REQUEST_EVENT_TYPE !== 'merge_train' && env.CI_MERGE_REQUEST_SOURCE_PROJECT_ID !== env.CI_MERGE_REQUEST_PROJECT_ID;
const idTokensIn = (env)=>Object.fromEntries(Object.entries(env).filter(([name, value])=>name.startsWith(_names_js__WEBPACK_IMPORTED_MODULE_0__/* .ID_TOKEN_PREFIX */ .Rv) && value));
const claims = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    aud: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
    ])
});
function audiencesOf(token) {
    const payload = Buffer.from(token.split('.')[1] ?? '', 'base64url').toString();
    return [
        (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .orUndefined */ .y0)(()=>claims.parse(JSON.parse(payload)).aud) ?? []
    ].flat();
}


/***/ }),

/***/ 87637:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A0: () => (/* binding */ RESUME_JOB),
/* harmony export */   Kk: () => (/* binding */ isJobSecret),
/* harmony export */   Pd: () => (/* binding */ JOB_FOLDER),
/* harmony export */   Pn: () => (/* binding */ JOB_PREFIX),
/* harmony export */   Qn: () => (/* reexport safe */ _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_0__.Qn),
/* harmony export */   Rv: () => (/* binding */ ID_TOKEN_PREFIX),
/* harmony export */   dZ: () => (/* binding */ jobName),
/* harmony export */   fJ: () => (/* binding */ COMPONENT_VARIABLE),
/* harmony export */   jT: () => (/* binding */ suffixOf),
/* harmony export */   nA: () => (/* binding */ JOB_PATHS)
/* harmony export */ });
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47732);
// The names on which a GitLab pipeline and the jobs of ../../entry/gitlab agree.
/** The name of each of terragucci's jobs begins with this, and that of the manual job that resumes also has `resume`. */ const JOB_PREFIX = 'terragucci';
const RESUME_JOB = `${JOB_PREFIX}:resume`;
/** What sets apart the jobs of one working directory from those of another. */ const suffixOf = (directory)=>directory === '.' ? '' : ` (${directory})`;
const jobName = (name, suffix)=>`${JOB_PREFIX}:${name}${suffix}`;

/** Each entry of `id_tokens` that is for terragucci begins with this. A token is chosen by its audience. */ const ID_TOKEN_PREFIX = 'TERRAGUCCI_ID_TOKEN';
/** Set in the jobs of the CI/CD component. */ const COMPONENT_VARIABLE = 'TERRAGUCCI_COMPONENT';
/** GitLab keeps only what is in the project's directory. Git ignores this folder at its root. */ const JOB_FOLDER = '.terragucci-job';
const JOB_PATHS = {
    /** `cache:paths`: the tools, the providers and the engines. */ cache: `${JOB_FOLDER}/cache`,
    /** `artifacts:paths`: the encrypted saved plans, and the whole plan as text. */ artifacts: `${JOB_FOLDER}/artifacts`,
    /** `artifacts:paths` of the jobs that split and plan for a later one. All of it is encrypted. */ shares: `${JOB_FOLDER}/shares`,
    /** `artifacts:reports:terraform` */ counts: `${JOB_FOLDER}/counts.json`,
    /** `artifacts:reports:dotenv` */ outputs: `${JOB_FOLDER}/outputs.env`
};
/** Whether the variable holds a token or a key of terragucci's, which no tool may inherit and no text may show. */ const isJobSecret = (name)=>/^TERRAGUCCI_(?:(?:NOTE_|DEVELOPER_|COPIES_)?TOKEN|PLAN_KEY|MIRROR)$/.test(name) || name.startsWith(ID_TOKEN_PREFIX);


/***/ }),

/***/ 64514:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ ciJobOf),
/* harmony export */   i: () => (/* binding */ isRunnerVariable)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97765);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _gitlab_job_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65650);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91206);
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
    if ((0,_site_js__WEBPACK_IMPORTED_MODULE_3__/* .isGitLabJob */ .ls)(env)) return (0,_gitlab_job_js__WEBPACK_IMPORTED_MODULE_2__/* .gitLabJob */ .Pn)(env);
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
            howToAllow: (0,_site_js__WEBPACK_IMPORTED_MODULE_3__/* .siteOf */ .zU)(env).kind === 'gitea' ? 'On Forgejo, add `enable-openid-connect: true` to the workflow. Gitea has no OIDC.' : 'Add `id-token: write` to the `permissions` of the job.'
        }
    };
}
/** Whether a runner sets this variable in every job. The token is set only where the workflow passes it. */ const isRunnerVariable = (name)=>/^(?:GITHUB_(?!TOKEN$).*|RUNNER_.*|CI_.*|GITLAB_(?:CI|USER_.*))$/.test(name);
function runOf(env) {
    if (!env.GITHUB_RUN_ID) return null;
    const { kind, serverUrl, repository = '' } = (0,_site_js__WEBPACK_IMPORTED_MODULE_3__/* .siteOf */ .zU)(env);
    // Gitea's pages number the runs of each repository, and its API numbers those of the whole server.
    const page = (kind === 'gitea' ? env.GITHUB_RUN_NUMBER : undefined) ?? env.GITHUB_RUN_ID;
    const url = `${serverUrl}/${repository}/actions/runs/${page}`;
    return {
        id: Number(env.GITHUB_RUN_ID),
        attempt: Number(env.GITHUB_RUN_ATTEMPT) || 1,
        url
    };
}
const tokenSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    value: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().min(1)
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
            const cause = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error.cause ?? error);
            if (isFinal) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`GitHub gave no OIDC token for ${audience}: ${cause}. Run the job again.`);
        }
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(attempt * 500);
    }
}
const side = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    repo: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        full_name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    }).nullable()
});
const eventSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    pull_request: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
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
/* harmony export */   Ab: () => (/* binding */ PIPELINE_FOLDER),
/* harmony export */   Al: () => (/* binding */ ACTIONS_ID),
/* harmony export */   C7: () => (/* binding */ hasArtifacts),
/* harmony export */   Vh: () => (/* binding */ PIPELINE_FILES),
/* harmony export */   e1: () => (/* binding */ remoteOf),
/* harmony export */   eN: () => (/* binding */ WORKFLOW_FOLDERS),
/* harmony export */   f3: () => (/* binding */ GITLAB_TOKENS),
/* harmony export */   ls: () => (/* binding */ isGitLabJob),
/* harmony export */   rs: () => (/* binding */ urlOf),
/* harmony export */   vh: () => (/* binding */ isEnterpriseServer),
/* harmony export */   zU: () => (/* binding */ siteOf)
/* harmony export */ });
// Which server hosts the repository, by a job's variables or the address of `origin`.
const GITHUB = 'https://github.com';
/** On Gitea and Forgejo, the id of the account of every job's token. No other account there is marked as a bot. */ const ACTIONS_ID = -2;
/** Either address gives the other, so that the token of one server is never sent to another. */ function siteOf(env) {
    return gitLabSiteOf(env) ?? actionsSiteOf(env);
}
/** The variables that hold GitLab's tokens. */ const GITLAB_TOKENS = {
    notes: 'TERRAGUCCI_NOTE_TOKEN',
    ledger: 'TERRAGUCCI_TOKEN',
    /** For the repository of `ephemeral.ledger`. */ copies: 'TERRAGUCCI_COPIES_TOKEN',
    /** It starts the pipelines of merge requests, and pushes formatting. */ developer: 'TERRAGUCCI_DEVELOPER_TOKEN',
    /** A person's, on a laptop. */ personal: 'GITLAB_TOKEN'
};
/** `GITLAB_CI` does not tell, as programs that run a pipeline locally set it to `false`. */ const isGitLabJob = (env)=>!!env.CI_PROJECT_PATH && !!(env.CI_SERVER_URL ?? env.CI_API_V4_URL);
/** On a laptop the variables are those of `glab`. */ function gitLabSiteOf(env) {
    // A job of GitLab CI may also serve a repository that is hosted elsewhere.
    const isElsewhere = !!env.GITHUB_REPOSITORY || !!env.FORGEJO_REPOSITORY;
    const hasOwnToken = !!env[GITLAB_TOKENS.notes] || !!env[GITLAB_TOKENS.ledger];
    const isJob = isGitLabJob(env) && (hasOwnToken || !isElsewhere);
    if (!isJob && (isElsewhere || !env.GITLAB_REPO)) return null;
    const address = (isJob ? [
        env.CI_SERVER_URL,
        env.CI_API_V4_URL
    ] : [
        env.GITLAB_HOST
    ]).find(Boolean) ?? 'gitlab.com';
    const serverUrl = (address.includes('://') ? address : `https://${address}`).replace(/(?:\/api\/v4)?\/*$/, '');
    const apiUrl = (isJob ? env.CI_API_V4_URL?.replace(/\/+$/, '') : undefined) ?? `${serverUrl}/api/v4`;
    return {
        kind: 'gitlab',
        serverUrl,
        apiUrl,
        repository: isJob ? env.CI_PROJECT_PATH : env.GITLAB_REPO
    };
}
function actionsSiteOf(env) {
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
/**
 * Reads `https://HOST/OWNER/REPO`, `ssh://git@HOST/OWNER/REPO.git` and `git@HOST:OWNER/REPO.git`. With `nested` the
 * path may be longer, as on GitLab. That of an https address then begins with the server's own prefix, if it has one.
 */ function remoteOf(address, { nested = false } = {}) {
    const url = urlOf(address?.replace(/^([^/:]+):(?!\/\/)\/?/, 'ssh://$1/') ?? '');
    const repository = /^\/((?:[\w.-]+\/)+[\w.-]+?)(?:\.git)?\/?$/.exec(url?.pathname ?? '')?.[1];
    if (!url?.hostname || repository === undefined || !nested && repository.split('/').length > 2) return null;
    return {
        host: url.hostname.toLowerCase().replace(/^(?:ssh|www)\.(?=github\.com$)/, ''),
        repository
    };
}
/** Every folder that a host reads workflows from. Forgejo and Gitea take the first that the repository has. */ const WORKFLOW_FOLDERS = [
    '.forgejo/workflows',
    '.gitea/workflows',
    '.github/workflows'
];
/** Where `init` writes the pipeline for GitLab. */ const PIPELINE_FOLDER = '.gitlab';
/** Where a GitLab project keeps its pipeline, and the files that it includes. */ const PIPELINE_FILES = [
    '.gitlab-ci.yml',
    '.gitlab'
];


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

/***/ 8094:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ mayBeOneManagedState),
/* harmony export */   n: () => (/* binding */ isManagedState)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);

const MANAGED_STATE = /^(https?:\/\/.+?)\/api\/v4\/projects\/([^/]+)\/terraform\/state\/([^/?#]+)\/?(?:\?.*)?$/;
/** Whether the address of an `http` backend is that of GitLab's managed state. */ const isManagedState = (address)=>MANAGED_STATE.test(address);
/** An address names its project by id or by path, and only the server knows whether an id and a path are one project. */ function mayBeOneManagedState(one, other) {
    const [first, second] = [
        one,
        other
    ].map((address)=>{
        const [server, project, name] = MANAGED_STATE.exec(address)?.slice(1) ?? [];
        return project && name && {
            state: `${server} ${(0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(name)}`,
            project: (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(project).toLowerCase()
        };
    });
    if (!first || !second || first.state !== second.state) return false;
    return first.project === second.project || first.project.includes('/') !== second.project.includes('/');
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
/* harmony export */   fY: () => (/* binding */ parentsOf),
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
/** `a` and `a/b` for `a/b/c`. */ function parentsOf(file) {
    const parents = [];
    for(let at = file.indexOf('/', 1); at !== -1; at = file.indexOf('/', at + 1))parents.push(file.slice(0, at));
    return parents;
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

/***/ 97377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   takeOver: () => (/* binding */ takeOver),
/* harmony export */   waitFor: () => (/* binding */ waitFor)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32322);
/* harmony import */ var _ci_job_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64514);
/* harmony import */ var _execution_scratch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53775);
/* harmony import */ var _execution_shim_leftovers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3903);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68186);
/* harmony import */ var _cancel_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(22085);
/* harmony import */ var _logger_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9401);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(94584);
// Waiting for a worker that was cancelled or has died, and for the binaries that it started.










const POLL_MS = 100;
/** The runner ends a job 4 minutes and 45 seconds after its cancel, and no step is told of that. */ const WARN_AFTER_MS = 4 * 60_000;
const KILLED = 'The process that did the work of this step was killed, perhaps for lack of memory. Run again: the next run takes over the lease, records an apply that had begun, and plans what is left.';
/** The post step: interrupts the workers that the job's steps have left, and shows the rest of what they do. */ async function takeOver(folders) {
    for (const folder of folders)folder.cancel();
    // The post step has the `timeout-minutes` of its step. It uses the ten seconds that follow the signal too.
    const timeIsUp = new AbortController();
    (0,_cancel_js__WEBPACK_IMPORTED_MODULE_8__/* .onCancelSignal */ .S)(()=>{
        timeIsUp.abort();
    });
    for (const folder of folders){
        // No signal has reached a step that still runs, so there is no telling where the runner stopped reading it.
        const isCutOff = folder.isRunning('reader');
        const log = new _folder_js__WEBPACK_IMPORTED_MODULE_7__/* .LogReader */ .w0(folder, isCutOff ? undefined : folder.shown);
        folder.take('reader');
        _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq(`Waiting for the interrupted step to stop. This is ${isCutOff ? 'its whole log' : 'the rest of its log'}.`);
        await waitFor(folder, log, {
            timeIsUp: timeIsUp.signal,
            showsSummary: true
        });
    }
}
/** It never gives up: the runner kills the binary as soon as the job's last step has ended. */ async function waitFor(folder, log, { timeIsUp, showsSummary = false } = {}) {
    const scratches = async ()=>{
        const pid = folder.pidOf('worker');
        return pid === undefined ? [] : (0,_execution_scratch_js__WEBPACK_IMPORTED_MODULE_3__/* .scratchesOf */ .G_)(pid, process.env);
    };
    const isWorking = ()=>folder.exitCode === undefined && folder.isRunning('worker');
    let hasWarned = false;
    while(isWorking() || (await scratches()).some(_execution_shim_leftovers_js__WEBPACK_IMPORTED_MODULE_4__.isStillRunning)){
        await log.show();
        const isLate = timeIsUp?.aborted === true || Date.now() - (folder.cancelledAt ?? Infinity) > WARN_AFTER_MS;
        if (isLate && !hasWarned) warnOf((await scratches()).flatMap(_execution_shim_leftovers_js__WEBPACK_IMPORTED_MODULE_4__/* .unitsRunningIn */ .M));
        hasWarned ||= isLate;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(POLL_MS);
    }
    await log.show({
        isLast: true
    });
    if (showsSummary) (0,_ci_job_js__WEBPACK_IMPORTED_MODULE_2__/* .ciJobOf */ .R)(process.env).addToSummary(folder.read('GITHUB_STEP_SUMMARY') ?? '');
    if (folder.exitCode === undefined && folder.pidOf('worker') !== undefined && folder.exists) _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setFailed */ .C1(KILLED);
    folder.remove();
}
function warnOf(units) {
    const message = (names)=>names.length === 0 ? 'terragucci is still recording the run, and the runner may end the job first. Then run again: the next run takes over the lease and plans what is left.' : `The binary is still running in ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .someOf */ .yU)(names, 20)}, and the runner may end the job before it has saved its state. Then run again: the plan names any state lock that was left, and the command that frees it. Before you approve that plan, look for resources that it would create a second time, and import them.`;
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e((0,_logger_js__WEBPACK_IMPORTED_MODULE_6__/* .escapeForLog */ .z)(message(units)));
    (0,_ci_job_js__WEBPACK_IMPORTED_MODULE_2__/* .ciJobOf */ .R)(process.env).addToSummary(`${message(units.map((unit)=>(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(unit)))}\n\n`);
}


/***/ }),

/***/ 9401:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ escapeForLog),
  V: () => (/* binding */ streamLogger)
});

// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: ./lib/limits.js
var limits = __webpack_require__(83006);
;// CONCATENATED MODULE: ./entry/progress.js
// How far the units that run together have got. It knows only their paths, so it can show no value and no secret.


const MOST_NAMED = 3;
/** Times are in milliseconds. */ class ProgressTally {
    counted = new Set();
    done = new Set();
    /** Those that have run longest come first. */ running = new Map();
    since = 0;
    get isEmpty() {
        return this.counted.size === 0;
    }
    record(path, step, now) {
        if (this.isEmpty) this.since = now;
        if (step === 'queued') this.counted.add(path);
        if (step === 'closed') this.counted.delete(path);
        this.running.delete(path);
        this.done.delete(path);
        if (step === 'queued' || step === 'closed' || !this.counted.has(path)) return;
        if (step === 'idle' || step === 'planned' || step === 'applied' || step === 'failed') this.done.add(path);
        else this.running.set(path, {
            activity: step,
            since: now
        });
    }
    /** Such as `3 of 5 units done after 2m30s; applying live/db (2m10s), live/web (4s)`. */ text(now) {
        const count = `${(0,limits/* withCommas */.rX)(this.done.size)} of ${(0,report_text/* plural */.LS)(this.counted.size, 'unit')} done after ${durationText(now - this.since)}`;
        const named = [
            ...this.running
        ].slice(0, MOST_NAMED);
        const names = named.map(([path, { since }])=>`${path} (${durationText(now - since)})`).join(', ');
        const rest = this.running.size > named.length ? ` and ${(0,limits/* withCommas */.rX)(this.running.size - named.length)} more` : '';
        return named[0] ? `${count}; ${named[0][1].activity} ${names}${rest}` : count;
    }
}
/** As the binaries print it: `40s`, `20m0s`, `1h2m3s`. */ function durationText(milliseconds) {
    const seconds = Math.round(milliseconds / 1000);
    const [hours, minutes] = [
        Math.floor(seconds / 3600),
        Math.floor(seconds / 60) % 60
    ];
    return `${hours > 0 ? `${hours}h` : ''}${seconds >= 60 ? `${minutes}m` : ''}${seconds % 60}s`;
}

;// CONCATENATED MODULE: ./entry/logger.js


/** Text that neither a terminal nor a runner takes for a command. */ function escapeForLog(text) {
    return text.split(/\r?\n/).map((line)=>(0,report_text/* escapeRunnerCommands */.WF)((0,report_text/* visible */.RK)(line.replaceAll('\t', '  ')))).join('\n');
}
const REDRAW_MS = 1000;
const LOG_LINE_MS = 30_000;
/** A line for each root that ends. How far the others have got is a terminal's last line, and in a log a line now and then. */ function streamLogger(stream) {
    const tally = new ProgressTally();
    let timer;
    const status = ()=>tally.isEmpty ? '' : `  ${escapeForLog((0,report_text/* visible */.RK)(tally.text(performance.now())))}`;
    const print = (text)=>{
        // A line that wraps could not be erased.
        stream.write(stream.isTTY ? `\r\x1b[K${text}${(0,report_text/* clip */.$Q)(status(), (stream.columns || 80) - 1)}` : text);
    };
    const tick = ()=>{
        print(stream.isTTY ? '' : `${status()}\n`);
    };
    return {
        say: (text)=>{
            print(`${escapeForLog(text)}\n`);
        },
        progress: (path, step)=>{
            tally.record(path, step, performance.now());
            if (step === 'planned' || step === 'applied' || step === 'failed') print(`${escapeForLog(`  ${step} ${path}`)}\n`);
            if (!tally.isEmpty) timer ??= setInterval(tick, stream.isTTY ? REDRAW_MS : LOG_LINE_MS).unref();
            else if (timer) {
                clearInterval(timer);
                timer = undefined;
                if (stream.isTTY) print('');
            }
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
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_secrets_credentials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56134);
/* harmony import */ var _core_units_backend_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8094);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _lib_hash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17738);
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
            return `local:${localPath(node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(backend.directory, localFile(backend)), backend.directory, basePaths)}`;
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
                const settings = Object.entries(backend.settings).flatMap(([name, value])=>typeof value === 'string' && !(0,_core_secrets_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .namesCredential */ .si)(name) ? `${name}=${plainUrl(value)}` : []).sort();
                return inWorkspace(`${type}:${(0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .s)(settings.join('\n')).slice(0, 16)}`);
            }
    }
}
/** The file of a local state, as the settings name it. */ function localFile({ settings, workspace }) {
    if (workspace === 'default') return textAt(settings, 'path') || 'terraform.tfstate';
    return node_path__WEBPACK_IMPORTED_MODULE_0__.join(textAt(settings, 'workspace_dir') || 'terraform.tfstate.d', workspace, 'terraform.tfstate');
}
/** Whether two addresses may be one state. One side may take its endpoint from the environment. */ function mayBeSame(one, other) {
    return one.split(' at ')[0] === other.split(' at ')[0] || (0,_core_units_backend_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBeOneManagedState */ .j)(one, other);
}
function localPath(file, directory, { checkout, newest, unit, cache, real }) {
    const fromCheckout = (inside)=>`./${node_path__WEBPACK_IMPORTED_MODULE_0__.relative(checkout, inside)}`;
    const top = [
        checkout,
        newest
    ].find((each)=>each !== undefined && (0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(each, file));
    const outsideCache = top === undefined ? real?.(file) ?? file : `./${node_path__WEBPACK_IMPORTED_MODULE_0__.relative(top, file)}`;
    if (cache === null) return outsideCache;
    if ((0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(cache, file)) return `${fromCheckout(`${unit}/.terragrunt-cache`)}/*/${node_path__WEBPACK_IMPORTED_MODULE_0__.relative(directory, file)}`;
    const hashed = node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(cache);
    if ((0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(hashed, file)) return `${fromCheckout(`${unit}/.terragrunt-cache`)}/${node_path__WEBPACK_IMPORTED_MODULE_0__.relative(hashed, file)}`;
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
    ].filter(([name])=>!(0,_core_secrets_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .namesCredential */ .si)(name) && !SIGNS.test(name));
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97765);
/* harmony import */ var _hcl_dialect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56898);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10003);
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
            ...[
                'source',
                'version'
            ].flatMap((name)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .attributesNamed */ .rJ)((0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksOf */ .SH)(file, 'module'), name))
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
/** `env` with the root's workspace. A workspace selected by hand is ignored, since no commit records it. */ async function inWorkspace(plain, directory, dialect, env) {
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97765);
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97765);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24275);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87573);
// A run's private directories. They hold plans, states and variables in clear, so the next run removes a killed run's.








const PREFIX = 'terragucci-';
const OWNER = 'owner.json';
/** This folder has a link to each file or directory elsewhere that is to be removed with the run. */ const OUTSIDE = 'outside';
const HEARTBEAT_MS = 60_000;
/** How long a run whose process cannot be seen from here, as in another container, may go without a heartbeat. */ const SILENCE_MS = 60 * HEARTBEAT_MS;
const ownerSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz(1),
    machine: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    host: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    pid: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr().positive()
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
            const { copiesOfPreviews, isStillRunning } = await Promise.all(/* import() */[__webpack_require__.e(3), __webpack_require__.e(3903)]).then(__webpack_require__.bind(__webpack_require__, 3903));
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


/***/ }),

/***/ 3903:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ unitsRunningIn),
/* harmony export */   copiesOfPreviews: () => (/* binding */ copiesOfPreviews),
/* harmony export */   isStillRunning: () => (/* binding */ isStillRunning)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87573);
/* harmony import */ var _shim_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41258);
/* harmony import */ var _trace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73690);
// What the shims in the scratch directory of a killed run are still doing, and what they left outside it.





/** The tools outlive a killed run until they have saved their state, and need its files for that. */ function isStillRunning(scratch) {
    return shimsIn(scratch).some(isShimRunning);
}
/** The paths of the units in which the binary has started and not ended. */ function unitsRunningIn(scratch) {
    return shimsIn(scratch).filter(isShimRunning).flatMap((shim)=>{
        const names = JSON.parse(textOf(node_path__WEBPACK_IMPORTED_MODULE_1__.join(shim, _shim_js__WEBPACK_IMPORTED_MODULE_3__/* .NAMES_FILE */ ._1)) || '[]');
        return names.flatMap(([name, unit])=>{
            const trace = new _trace_js__WEBPACK_IMPORTED_MODULE_4__/* .Trace */ .C(node_path__WEBPACK_IMPORTED_MODULE_1__.join(shim, 'units', name));
            return trace.started && !trace.done && trace.errors() === '' ? unit : [];
        });
    });
}
function isShimRunning(shim) {
    const isBusy = entriesOf(node_path__WEBPACK_IMPORTED_MODULE_1__.join(shim, 'busy')).some((file)=>textOf(file) !== '');
    return isBusy && (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_2__/* .isGroupRunning */ .t1)(Number(textOf(node_path__WEBPACK_IMPORTED_MODULE_1__.join(shim, _shim_js__WEBPACK_IMPORTED_MODULE_3__/* .GROUP_FILE */ .t3))));
}
/** The copies of plans that previews wrote to a unit's own `-out` path. Only a killed preview leaves them behind. */ function copiesOfPreviews(scratch) {
    return shimsIn(scratch).filter((shim)=>textOf(node_path__WEBPACK_IMPORTED_MODULE_1__.join(shim, 'settings')).includes("_task='preview'")).flatMap((shim)=>entriesOf(node_path__WEBPACK_IMPORTED_MODULE_1__.join(shim, 'units'))).flatMap((home)=>{
        const trace = new _trace_js__WEBPACK_IMPORTED_MODULE_4__/* .Trace */ .C(home);
        const copy = trace.planCopy();
        // Somebody may have saved a plan of their own there since.
        const isOurs = copy && node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(copy) && node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(copy).equals(node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(trace.planFile));
        return isOurs ? copy : [];
    });
}
/** An older commit's checkout and an ephemeral copy each have a scratch directory inside the run's. */ function shimsIn(directory) {
    return entriesOf(directory).flatMap((entry)=>{
        const name = node_path__WEBPACK_IMPORTED_MODULE_1__.basename(entry);
        if (name.startsWith('run-')) return entry;
        return /^(?:job-|checkout-|copy-|scratch$)/.test(name) ? shimsIn(entry) : [];
    });
}
function entriesOf(directory) {
    const isDirectory = node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(directory, {
        throwIfNoEntry: false
    })?.isDirectory();
    return isDirectory ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(directory).map((name)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, name)) : [];
}
const textOf = (file)=>node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(file) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'utf8') : '';


/***/ }),

/***/ 41258:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JY: () => (/* binding */ SCHEMA_REQUESTS),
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
    new URL(/* asset import */ __webpack_require__(44629), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(93426), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(46129), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(50701), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(33710), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(20844), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(58559), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(50391), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(14647), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(50310), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(38061), __webpack_require__.b)
];
/** In a shim's directory: the name of each folder in `units`, with the path of its unit. */ const NAMES_FILE = 'names.json';
/** In a shim's directory: the process group of the program that was last started with it. */ const GROUP_FILE = 'group';
/** In a shim's directory: an empty file for each folder in `units` whose shim asks for its providers' schemas. */ const SCHEMA_REQUESTS = 'schema-requests';
/** The shell variables that a unit's own settings and overrides may replace. Each starts empty. */ const UNIT_DEFAULTS = {
    member: '',
    peek: '',
    initialized: '',
    ephemeral: '',
    hasEngine: '',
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
    constructor(directory, { shell, task, destroy, refresh, binary, root, version, locks, heapBudget, terragruntOnlyEnv, units }){
        this.directory = directory;
        for (const name of [
            'bin',
            'busy',
            'unknown',
            SCHEMA_REQUESTS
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
            heapBudget: String(heapBudget),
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
    /** The units that have started, finished or stopped since the last call. */ newEvents() {
        const lines = node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'events'), 'utf8').split('\n').slice(this.#eventsRead, -1);
        this.#eventsRead += lines.length;
        return lines.flatMap((line)=>{
            const [event, name = ''] = line.split(' ');
            const unit = this.#paths.get(name);
            return unit === undefined ? [] : [
                {
                    path: unit,
                    event: event === 'start' || event === 'done' ? event : 'stop'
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
            hasEngine: settings.hasEngine ?? false,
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
    /** Whether the binary has freed the lock of the state. */ get unlocked() {
        return this.#has('unlocked');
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
    /** The error with which the last attempt to lock the state failed. Empty where the state was not locked. */ lockError() {
        return this.#text('lock-error') ?? '';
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
    /** The environment that the binary gives to the providers, with the working directory as `PWD`. */ providerEnv() {
        return pairs(this.#list('provider-env'));
    }
    /** In a forecast: Terragrunt's environment with the inputs that hold a marker. */ givenEnv() {
        return pairs(this.#list('given-env'));
    }
    /** In a forecast: the binary's data directory, once the shim waits for the rewritten module. */ waitingWith() {
        return this.#list('waiting')[0];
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

/***/ 47732:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FE: () => (/* binding */ RunName),
/* harmony export */   Qn: () => (/* binding */ variableOf),
/* harmony export */   rt: () => (/* binding */ runName),
/* harmony export */   wl: () => (/* binding */ ciTerms),
/* harmony export */   yz: () => (/* binding */ useCiTermsOf)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27165);
// The words in which CI systems differ, for the messages that tell a user what to do.

const ACTIONS = {
    workflow: 'workflow',
    run: 'workflow run',
    input: (name)=>`input ${name}`,
    summary: 'summary',
    // These are also the terms on a laptop where no variable names a host.
    signIn: 'GITHUB_TOKEN and GITHUB_REPOSITORY, or for GitLab GITLAB_HOST, GITLAB_REPO and GITLAB_TOKEN',
    startsNoRun: 'A merge with GITHUB_TOKEN or a push with [skip ci]',
    planByHand: "push a commit, or open the pull request's run from its checks and re-run it there.",
    toPush: 'the permission contents: write',
    // After a push with a job's own token, GitHub holds the runs for a person's approval. Forgejo, Gitea and older
    // releases of GitHub Enterprise Server start none.
    startChecks: 'If the checks of the pull request wait for approval, select "Approve workflows to run" in its merge box. ' + 'If there are none, close and reopen it.',
    afterForkCopy: 'Its plan sets the status of this very commit, so either pull request can merge.',
    // The account that GitHub shows for a workflow's own token.
    author: {
        name: 'github-actions[bot]',
        email: '41898282+github-actions[bot]@users.noreply.github.com'
    }
};
/** GitLab's variable for an input of the actions, such as `TERRAGUCCI_PLAN_KEY` for `plan-key`. */ const variableOf = (input)=>`TERRAGUCCI_${input.toUpperCase().replaceAll('-', '_')}`;
const GITLAB = {
    workflow: 'pipeline',
    run: 'pipeline',
    input: (name)=>`variable ${variableOf(name)}`,
    summary: 'log',
    signIn: 'GITLAB_HOST, GITLAB_REPO and GITLAB_TOKEN, or in a job TERRAGUCCI_TOKEN',
    startsNoRun: 'A push with [skip ci]',
    planByHand: 'push a commit, or select "Run pipeline" on the Pipelines tab of the merge request.',
    toPush: 'the scope api on TERRAGUCCI_DEVELOPER_TOKEN',
    startChecks: '',
    // A merge request goes by its own pipeline, and not by another of the same commit.
    afterForkCopy: 'Merge that one, as its pipeline does not count for this merge request.',
    author: {
        name: 'terragucci',
        email: 'terragucci@localhost'
    }
};
/** A process serves one host, so its terms are chosen once, as a locale is. */ let ciTerms = ACTIONS;
function useCiTermsOf(host) {
    ciTerms = host === 'gitlab' ? GITLAB : ACTIONS;
}
/** `workflow run 12` or `pipeline 12`. */ const runName = (id)=>`${ciTerms.run} ${id}`;
/** The same, to begin a sentence. */ const RunName = (id)=>(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalized */ .l)(runName(id));


/***/ }),

/***/ 5507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   AP: () => (/* binding */ halves),
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   LG: () => (/* binding */ mapValues),
/* harmony export */   PO: () => (/* binding */ cached),
/* harmony export */   ey: () => (/* binding */ distinctBy),
/* harmony export */   qI: () => (/* binding */ flatMap)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */ function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items)append(groups, keyOf(item), item);
    return groups;
}
function append(lists, key, item) {
    if (!lists.get(key)?.push(item)) lists.set(key, [
        item
    ]);
}
/** The value under `key`, which is computed and stored where the map has none yet. */ function cached(map, key, compute) {
    const known = map.get(key);
    if (known !== undefined || map.has(key)) return known;
    const value = compute();
    map.set(key, value);
    return value;
}
/** `items.flatMap(listOf)`, for code that runs for every unit. V8's own takes several times as long. */ function flatMap(items, listOf) {
    const all = [];
    for (const item of items)for (const each of listOf(item))all.push(each);
    // An array that has grown has room for 17 items, and its copy has none to spare.
    return all.slice();
}
function mapValues(map, to) {
    return new Map([
        ...map
    ].map(([key, value])=>[
            key,
            to(value, key)
        ]));
}
/** The first and the second half of a list, for bisecting. An empty half is left out. */ function halves(items) {
    const middle = Math.ceil(items.length / 2);
    return [
        items.slice(0, middle),
        items.slice(middle)
    ].filter((half)=>half.length > 0);
}
/** Keeps the first item of each key. */ function distinctBy(items, keyOf) {
    if (items.length < 2) return [
        ...items
    ];
    return [
        ...groupBy(items, keyOf).values()
    ].flatMap((group)=>group.slice(0, 1));
}


/***/ }),

/***/ 93528:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ canonical),
/* harmony export */   Dx: () => (/* binding */ embeddedJson),
/* harmony export */   GG: () => (/* binding */ childOf),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   P3: () => (/* binding */ isCollection),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   gf: () => (/* binding */ parseAs),
/* harmony export */   n4: () => (/* binding */ isEqual),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var lossless_json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89223);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83006);
// JSON as plans hold it: a number may have more digits than a double.




/** A number that a double may not hold exactly: one with over 15 digits or with an exponent. */ const LONG_NUMBER = /-?(?:[\d.]{16}[\d.]*(?:[eE][+-]?\d+)?|[\d.]+[eE][+-]?\d+)(?=\s*(?:[,\]}]|$))/y;
/** Text without brackets and long numbers. Its loops are bounded, or millions of escapes would overflow the stack. */ const PLAIN = /(?:[^"[\]{}\d-]+|"[^"\\]*(?:\\.[^"\\]*){0,99}"|-?\d[\d.]{0,14}(?![\d.eE])){0,999}/y;
const NUMBER = /[\d.eE+-]+/y;
/** Long numbers go through `JSON.parse` as strings with this prefix. It is random, so no plan can contain it. */ const TAG = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
/** The depth is limited because the functions that walk a value are recursive. */ class TooDeep extends Error {
}
/** Keeps long numbers exact. lossless-json's parser takes five times the time and three times the memory. */ function parseJson(text) {
    let tagged = '';
    let from = 0;
    for (const [start, end] of longNumbersIn(text)){
        tagged += `${text.slice(from, start)}"${TAG}${text.slice(start, end)}"`;
        from = end;
    }
    return from === 0 ? JSON.parse(text) : untagged(JSON.parse(tagged + text.slice(from)));
}
/** Where the text has long numbers. Throws `TooDeep` if it is nested too deeply. */ function longNumbersIn(text) {
    const found = [];
    const endOf = (pattern, start)=>{
        pattern.lastIndex = start;
        return pattern.test(text) ? pattern.lastIndex : start;
    };
    let depth = 0;
    for(let index = endOf(PLAIN, 0); index < text.length; index = endOf(PLAIN, index)){
        const start = index++;
        const sign = text[start];
        if (sign === '[' || sign === '{') {
            if (++depth > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.jsonDepth) throw new TooDeep(`nested deeper than the limit of ${_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.jsonDepth} levels`);
        } else if (sign === ']' || sign === '}') depth--;
        else if (sign === '"') index = endOfString(text, start);
        else {
            const end = endOf(LONG_NUMBER, start);
            if (end > start) found.push([
                start,
                end
            ]);
            index = Math.max(index, endOf(NUMBER, start));
        }
    }
    return found;
}
function endOfString(text, start) {
    let index = start + 1;
    while(index < text.length && text[index] !== '"')index += text[index] === '\\' ? 2 : 1;
    return index + 1;
}
function untagged(value) {
    if (typeof value === 'string') return value.startsWith(TAG) ? new lossless_json__WEBPACK_IMPORTED_MODULE_1__/* .LosslessNumber */ ._J(value.slice(TAG.length)) : value;
    if (Array.isArray(value)) return value.map(untagged);
    if (!isObject(value)) return value;
    for(const key in value){
        const item = value[key] ?? null;
        const exact = untagged(item);
        if (exact !== item) value[key] = exact;
    }
    return value;
}
/** Parses the JSON that a tool printed. An error quotes none of the text, since the secrets in it are not known yet. */ function parseAs(schema, text, what) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseLargeJson */ .mP)(what, text.length);
    let json;
    try {
        json = parseJson(text);
    } catch (error) {
        if (error instanceof TooDeep) throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${what} is ${error.message}. Keep such a value as a string.`);
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${what} is not valid JSON. Check that no wrapper of the binary prints to standard output.`);
    }
    const result = schema.safeParse(json);
    if (result.success) return result.data;
    const field = result.error.issues[0]?.path.join('.') ?? '';
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${what} has a form that terragucci does not know${field && `, at ${field}`}. Use a supported release of the binary.`);
}
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof lossless_json__WEBPACK_IMPORTED_MODULE_1__/* .LosslessNumber */ ._J);
}
function isCollection(value) {
    return Array.isArray(value) || isObject(value);
}
function childOf(value, key) {
    if (Array.isArray(value)) return typeof key === 'number' || /^\d+$/.test(key) ? value[Number(key)] : undefined;
    return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}
function keysOf(value) {
    if (Array.isArray(value)) return value.map((_, index)=>index);
    return isObject(value) ? Object.keys(value) : [];
}
function isEqual(a, b) {
    if (a === b) return true;
    if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((it, at)=>isEqual(it, b[at]));
    if (a instanceof lossless_json__WEBPACK_IMPORTED_MODULE_1__/* .LosslessNumber */ ._J) return b instanceof lossless_json__WEBPACK_IMPORTED_MODULE_1__/* .LosslessNumber */ ._J && a.value === b.value;
    if (!isObject(a) || !isObject(b)) return false;
    const keys = Object.keys(a);
    return keys.length === Object.keys(b).length && keys.every((key)=>isEqual(a[key], childOf(b, key)));
}
/**
 * JSON in which equal values have equal text: no spaces, sorted keys, exact numbers. `rewrite` is applied to pieces of
 * the text, and no piece ends inside a string.
 */ function canonical(value, rewrite = (json)=>json) {
    // `JSON.stringify` is several times as quick as the walk below.
    const ordered = inOrder(value);
    if (ordered !== undefined) return rewrite(JSON.stringify(ordered));
    const write = (each)=>{
        if (typeof each === 'string') return rewrite(JSON.stringify(each));
        if (Array.isArray(each)) return `[${each.map(write).join(',')}]`;
        if (!isObject(each)) return String(each);
        const keys = Object.keys(each).sort();
        const members = keys.map((key)=>`${write(key)}:${write(each[key] ?? null)}`);
        return `{${(keys.some(mayHoldPath) ? members.sort() : members).join(',')}}`;
    };
    return write(value);
}
/** `rewrite` may replace a path in a key, which can change where the key sorts. */ const mayHoldPath = (key)=>key.includes('/');
/** The value with its keys sorted, copied only where they were not. Undefined where `JSON.stringify` would not do. */ function inOrder(value) {
    if (typeof value !== 'object' || value === null) return value;
    if (value instanceof lossless_json__WEBPACK_IMPORTED_MODULE_1__/* .LosslessNumber */ ._J) return undefined;
    if (Array.isArray(value)) {
        const items = value.map(inOrder);
        if (items.includes(undefined)) return undefined;
        return items.every((item, index)=>item === value[index]) ? value : items;
    }
    let [result, previous, isSorted] = [
        value,
        '',
        true
    ];
    for(const key in value){
        const item = value[key] ?? null;
        // An object lists numeric keys by their value, however they were added.
        const ordered = mayHoldPath(key) || key < ':' ? undefined : inOrder(item);
        if (ordered === undefined) return undefined;
        if (ordered !== value[key]) (result = result === value ? {
            ...value
        } : result)[key] = ordered;
        isSorted &&= previous < key;
        previous = key;
    }
    return isSorted ? result : Object.fromEntries(Object.entries(result).sort(([a], [b])=>a < b ? -1 : 1));
}
/** The object or list that a string encodes, as a policy or a key file does. */ function embeddedJson(text) {
    const value = /^\s*[[{]/.test(text) ? (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .orUndefined */ .y0)(()=>parseJson(text)) : undefined;
    return isCollection(value) ? value : undefined;
}


/***/ }),

/***/ 83006:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BD: () => (/* binding */ inMegabytes),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   mP: () => (/* binding */ refuseLargeJson),
/* harmony export */   rX: () => (/* binding */ withCommas)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72705);
// How large and how deep what terragucci reads may be. docs/reference/limits.md lists the same figures.

const MB = 1_000_000;
const LIMITS = {
    /** Bytes of terragucci.yml, a migration or an imported file, also with its aliases written out. */ yamlBytes: 1 * MB,
    yamlDepth: 64,
    yamlAliases: 10_000,
    /** The largest file in migrations/ that is searched for a move, to tell it from another tool's. */ searchedBytes: 100 * MB,
    globCharacters: 4_096,
    globWildcards: 6,
    globCombinations: 10_000,
    /** An address in a migration file. */ addressCharacters: 4_096,
    /** GitHub's limit. Gitea has none. */ commentCharacters: 65_536,
    /** What the hidden line of a note unpacks to. */ hiddenBytes: 8 * MB,
    /** What a fork's run leaves to be posted, both packed and unpacked. */ forkResultBytes: 1 * MB,
    ledgerBytes: 100 * MB,
    /** The JSON of a plan, a state or outputs. Node's longest string is 536 MB. */ jsonBytes: 500 * MB,
    jsonDepth: 256,
    /** What one value of a plan is decoded to, from base64 or gzip. */ decodedBytes: 1 * MB,
    /** What all the gzip in one text is unpacked to, in the search for secrets. */ unpackedBytes: 20 * MB,
    /** Lines of a text that a diff shows line by line. */ comparedLines: 50_000,
    /** A Terragrunt file or a file of a module. The parser needs some 250 bytes of memory for each byte, and has 2 GB. */ hclBytes: 4 * MB,
    hclJsonBytes: 16 * MB,
    /** Steps of the parser. Ordinary HCL takes two or three for each byte. */ hclSteps: 15_000_000,
    hclDepth: 256
};
const inMegabytes = (bytes)=>`${bytes / MB} MB`;
/** `toLocaleString` takes 20 ms to load its tables, and some messages are made at every start. */ const withCommas = (count)=>String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');
/** Call this with a file's size before reading the file. */ function refuseLargeJson(what, bytes) {
    if (bytes <= LIMITS.jsonBytes) return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${what} is larger than the limit of ${inMegabytes(LIMITS.jsonBytes)} of JSON. Split the unit into smaller ones.`);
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
    // It throws where every process of the group has already ended.
    if (group !== undefined) (0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .orUndefined */ .y0)(()=>process.kill(-group, name));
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
    const text = (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .orUndefined */ .y0)(()=>decoder.decode(bytes));
    // UTF-16 without a byte order mark passes for UTF-8 with a NUL beside each letter.
    return text === undefined || text.includes('\0') ? null : text;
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

/***/ 27165:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ capitalized)
/* harmony export */ });
/** The text with its first letter in upper case, to begin a sentence. */ const capitalized = (text)=>text.charAt(0).toUpperCase() + text.slice(1);


/***/ }),

/***/ 68186:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   OS: () => (/* binding */ more),
/* harmony export */   SE: () => (/* binding */ MOST_NAMED),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   h8: () => (/* binding */ htmlCode),
/* harmony export */   i2: () => (/* binding */ LONGEST_LINE),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   tb: () => (/* binding */ LONGEST_CODE),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   vQ: () => (/* binding */ unitsText),
/* harmony export */   xE: () => (/* binding */ alert),
/* harmony export */   zH: () => (/* binding */ details)
/* harmony export */ });
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83006);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27764);
// Markdown for a note. A user's text enters a note only through these functions, which show it as code wherever a forge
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
/** Words that a forge links: `GH-12`, `GL-12`, the key of an issue in another tracker, and the hash of a commit. */ const REFERENCE = /\b(?:[Gg][HhLl]|[A-Z][A-Z\d]+)-\d|\b[\dA-Fa-f]{7,}\b/;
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
    const body = lines.map((line)=>(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(line, LONGEST_LINE)).join('\n')// GitHub ends any block at 255 backticks, however many opened it.
    .replace(/(`{200})`/g, `$1${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeOf */ .FP)('`')}`)// terragucci keeps its own records in the note's HTML comments, so no value may look like one.
    .replaceAll('<!--', `${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeOf */ .FP)('<')}!--`);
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
const MOST_NAMED = 3;
/** Such as `a, b` or `40 units (a, b, c, and 37 more)`. `quote` formats a path. */ function unitsText(paths, quote) {
    const named = paths.slice(0, MOST_NAMED).map((path)=>quote(path)).join(', ');
    return paths.length <= MOST_NAMED ? named : `${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(paths.length, 'unit')} (${named}, ${more(paths.length - MOST_NAMED)})`;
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
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   WF: () => (/* binding */ escapeRunnerCommands)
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
/** The runner takes `::` after any indentation, and `##[` anywhere in a line, for a workflow command. */ function escapeRunnerCommands(line) {
    return line.replace(/^(\s*):(?=:)/, `$1${escapeOf(':')}`).replaceAll('##[', `##${escapeOf('[')}`);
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


/***/ })

};
