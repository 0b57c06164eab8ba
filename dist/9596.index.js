export const id = 9596;
export const ids = [9596];
export const modules = {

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

/***/ 685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ Tokens),
/* harmony export */   ds: () => (/* binding */ claimsOf),
/* harmony export */   hJ: () => (/* binding */ withClaimsOnRefusal)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97765);
/* harmony import */ var _ci_job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64514);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5507);
/* harmony import */ var _lib_hash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17738);
// The job's OIDC tokens: keeps them fresh on disk, and explains a cloud's refusal by the claims of the token.








const RENEWAL_MS = {
    soonest: 500,
    latest: 60_000
};
/**
 * Each audience's token is in a private file that is kept fresh until the run ends. A cloud's SDK reads the file
 * again whenever its own session expires, so one apply may outlast both the token and the session.
 */ class Tokens {
    env;
    directory;
    signal;
    withheld;
    #firstRequests = new Map();
    #issued = [];
    #claims = new Map();
    #secretSets = new Set();
    #closing = new AbortController();
    /** `env` is the job's own: terragucci.yml has no say in where the job's bearer token is sent. */ constructor(env, directory, signal, /** The job's other tokens, which `env` lacks. */ withheld = []){
        this.env = env;
        this.directory = directory;
        this.signal = signal;
        this.withheld = withheld;
    }
    get available() {
        return (0,_ci_job_js__WEBPACK_IMPORTED_MODULE_3__/* .ciJobOf */ .R)(this.env).oidc.available;
    }
    fileOf(audience) {
        return node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.directory, `oidc-${(0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .s)(audience).slice(0, 12)}`);
    }
    keep(audience) {
        return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_5__/* .cached */ .PO)(this.#firstRequests, audience, ()=>this.#renew(audience, this.signal).then((wait)=>void this.#keepFresh(audience, wait), (error)=>{
                this.#firstRequests.delete(audience);
                throw error;
            }));
    }
    addTo(secrets) {
        this.#secretSets.add(secrets);
        secrets.add([
            ...this.#issued,
            ...this.withheld
        ]);
    }
    describeRefused(error) {
        if (this.#claims.size === 0 || error.includes(CLAIMS_INTRO)) return '';
        // Terraform wraps the lines of an error and draws a frame beside them.
        const text = error.replace(/[\s│]+/g, ' ');
        const refusing = Object.values(REFUSALS).filter(({ wording })=>wording.test(text));
        return [
            ...this.#claims.values()
        ].filter(({ aud })=>refusing.some(({ audience })=>aud?.startsWith(audience))).map(describeToken).join('');
    }
    close() {
        this.#closing.abort();
    }
    /** Renewal goes on after a cancel, since Terraform may still have to save its state. */ async #keepFresh(audience, first) {
        const { signal } = this.#closing;
        for(let wait = first; await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(wait, true, {
            ref: false,
            signal
        }).catch(()=>false);){
            // A failed renewal can wait for the next round: the token in the file lasts for two more.
            wait = await this.#renew(audience, signal).catch(()=>wait);
        }
    }
    /** Returns how long to wait for the next renewal. */ async #renew(audience, signal) {
        const token = await (0,_ci_job_js__WEBPACK_IMPORTED_MODULE_3__/* .ciJobOf */ .R)(this.env).oidc.request(audience, signal);
        const claims = claimsOf(token) ?? {};
        this.#issued.push(token);
        this.#claims.set(audience, claims);
        for (const secrets of this.#secretSets)secrets.add(token);
        const file = this.fileOf(audience);
        // The file is replaced atomically, since a provider may be reading it.
        node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(`${file}.next`, token, {
            mode: 0o600
        });
        node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync(`${file}.next`, file);
        const { exp = Infinity, iat = Date.now() / 1000 } = claims;
        return Math.min(Math.max((exp - iat) * 1000 / 3, RENEWAL_MS.soonest), RENEWAL_MS.latest);
    }
}
/** The claims are not secret, unlike the token. */ const claimsSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    iss: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    sub: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    aud: zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
        zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()).transform((all)=>all.join(', '))
    ]).optional(),
    pipeline_source: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    exp: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().optional(),
    iat: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().optional()
});
/** Null for anything but a JWT. The signature is not checked. */ function claimsOf(token) {
    const payload = Buffer.from(token.split('.')[1] ?? '', 'base64url').toString();
    return (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .orUndefined */ .y0)(()=>claimsSchema.parse(JSON.parse(payload))) ?? null;
}
/** Each cloud's error for a token that it does not trust, and the prefix of the cloud's audience. */ const REFUSALS = {
    aws: {
        wording: /Not authorized to perform sts:AssumeRoleWithWebIdentity|InvalidIdentityToken|AssumeRoleWithWebIdentity.{0,200}AccessDenied/,
        audience: 'sts.amazonaws.com'
    },
    azure: {
        wording: /AADSTS7002(?:1\d*|5)\b/,
        audience: 'api://AzureADTokenExchange'
    },
    gcp: {
        wording: /iam\.serviceAccounts\.getAccessToken|rejected by the attribute condition|mapped attribute|google\.subject|invalid_target|(?:issuer|audience) in ID Token/,
        audience: 'https://iam.googleapis.com/'
    }
};
const CLAIMS_INTRO = "The job's OIDC token has";
/** Adds the token's claims to the error if a cloud refuses a sign-in that terragucci itself makes. */ function withClaimsOnRefusal(token, signIn) {
    const refusal = /answered 40[013]\b|^AccessDenied|^InvalidIdentityToken/;
    return signIn.catch((error)=>{
        if (error instanceof Error && refusal.test(`${error.name} ${error.message}`)) error.message += describeToken(claimsOf(token));
        throw error;
    });
}
/** Text for the end of an error, which the user can compare with a trust policy. Empty if the token has no subject. */ function describeToken(claims) {
    if (claims?.sub === undefined) return '';
    const issuer = claims.iss === undefined ? '' : `, from the issuer ${claims.iss}`;
    return `\n${CLAIMS_INTRO} sub "${claims.sub}" and aud "${claims.aud ?? ''}"${issuer}. ` + 'Compare them with what the role trusts: terragucci init --dry-run prints what it should.';
}


/***/ }),

/***/ 22085:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ onCancelSignal),
/* harmony export */   W: () => (/* binding */ cancellation)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72705);
// How the command line and the actions learn of a cancel.

/** Aborts on a cancel. The process stays, so that the binary can save its state and the ledger can be written. */ function cancellation() {
    const controller = new AbortController();
    onCancelSignal(()=>{
        if (!controller.signal.aborted) process.stderr.write('Cancelling. Waiting for the tools to save their state.\n');
        controller.abort(new _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('The run was cancelled. The next one takes up what it left.'));
    });
    // A reader that has gone, such as `head`, must not end an apply half way.
    for (const stream of [
        process.stdout,
        process.stderr
    ])stream.on('error', ()=>undefined);
    return controller.signal;
}
/** With a listener, these signals no longer end the process. */ function onCancelSignal(listener) {
    for (const signal of [
        'SIGINT',
        'SIGTERM',
        'SIGHUP'
    ])process.on(signal, listener);
}


/***/ }),

/***/ 28049:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ng: () => (/* binding */ connect),
/* harmony export */   appOf: () => (/* binding */ appOf),
/* harmony export */   appSignInCheck: () => (/* binding */ appSignInCheck),
/* harmony export */   bg: () => (/* binding */ openAccess),
/* harmony export */   tokenOf: () => (/* binding */ tokenOf)
/* harmony export */ });
/* unused harmony export gitCredentials */
/* harmony import */ var _ci_site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91206);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80492);
/* harmony import */ var _lib_api_token_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16174);
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47732);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96545);
// Connects to the forge, the CI host and git's remote, and decides which account does what.
// With a GitHub App, the App pushes, merges and opens pull requests, since only that starts workflows and can pass a
// ruleset. The token does the rest, so notes have one author in every job.






function appOf(env) {
    const [id, privateKey] = [
        env[_config_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .APP_VARIABLES */ .s.id] ?? '',
        env[_config_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .APP_VARIABLES */ .s.privateKey] ?? ''
    ];
    return {
        id: id.trim(),
        privateKey: privateKey.trim(),
        names: _config_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .APP_VARIABLES */ .s
    };
}
/** `mask` gets each new secret before it is used. */ async function openAccess(env, token, given, { mask, ...waitSettings } = {}) {
    (0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_4__/* .useTermsOf */ .Ct)((0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(env).kind);
    (0,_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .useCiTermsOf */ .yz)((0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(env).kind);
    const app = await signIn(env, given, !token, mask);
    const close = async ()=>app?.revoke();
    try {
        const { forge = null, ci = null } = await connect(env, token, app, waitSettings) ?? {};
        if (app) return {
            forge,
            ci,
            gitLogin: renewingLogin(env, app),
            close
        };
        return {
            forge,
            ci,
            gitLogin: forge && token ? fixedLogin(env, token) : undefined,
            close
        };
    } catch (error) {
        await close();
        throw error;
    }
}
/** For `doctor`: gets a token of the App and revokes it. Null where no App is given. */ function appSignInCheck(env, token, given) {
    return isGiven(given) ? async ()=>(await signIn(env, given, !token))?.revoke() : null;
}
const isGiven = ({ id, privateKey })=>id !== '' || privateKey !== '';
async function signIn(env, given, isAlone, mask) {
    const { id, privateKey, names } = given;
    if (!isGiven(given)) return undefined;
    if (id === '') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${names.privateKey} is given without ${names.id}. Give both, or neither.`);
    if (privateKey === '') {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${names.id} is given, but ${names.privateKey} is empty. Check that the secret exists, and that this job names ` + "the environment that holds it. Give neither of the two to a pull request's job.");
    }
    const { kind, repository, apiUrl } = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(env);
    const lack = kind === 'gitlab' ? 'GitLab has' : 'Forgejo and Gitea have';
    if (kind !== 'github') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${lack} no Apps. Remove ${names.id}, and give a token.`);
    if (!repository) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`With ${names.id}, set GITHUB_REPOSITORY to OWNER/REPO.`);
    const onToken = (token)=>{
        mask?.(token);
        mask?.(basicOf(token));
    };
    const { signInAsApp } = await Promise.all(/* import() */[__webpack_require__.e(8031), __webpack_require__.e(8665), __webpack_require__.e(6307), __webpack_require__.e(833)]).then(__webpack_require__.bind(__webpack_require__, 80833));
    return signInAsApp({
        ...given,
        apiUrl,
        repository,
        isAlone,
        onToken
    });
}
/** On a 401 git looks for a password, and often reports only that it found none. */ const isRefused = ({ code, stderr })=>code !== 0 && /could not read (Username|Password)|Authentication failed|(error:|HTTP) 401/.test(stderr);
const explained = (result, cause)=>({
        ...result,
        stderr: `${cause}\n${result.stderr}`
    });
/**
 * Any Developer can open a merge request from the ledger's branch into a branch of their own. With merged results, each
 * push to the ledger would then run their jobs with the pusher's rights.
 */ const SKIP_PIPELINES = [
    'push.pushOption',
    'ci.skip'
];
function fixedLogin(env, token) {
    const cause = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(env).kind === 'github' ? _lib_api_token_js__WEBPACK_IMPORTED_MODULE_2__/* .TOKEN_REFUSED */ .NO : 'The forge does not accept the token. It is wrong or has expired.';
    const { copies, developer } = _ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .GITLAB_TOKENS */ .f3;
    // On GitLab a push starts a pipeline with the pusher's rights. So of `GITLAB_TOKENS`, the one that writes the ledger
    // never stands in for the Developer's.
    const tokens = {
        records: [
            env[copies],
            token
        ].find(Boolean),
        proposal: env[developer]
    };
    const isGitLab = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(env).kind === 'gitlab';
    const isApart = isGitLab && (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitLabJob */ .ls)(env);
    return async (run, purpose)=>{
        const own = purpose && isApart ? tokens[purpose] : token;
        const result = await run(gitCredentials(env, own, isGitLab && !purpose ? [
            SKIP_PIPELINES
        ] : []));
        return isRefused(result) ? explained(result, cause) : result;
    };
}
function renewingLogin(env, token) {
    return async (run)=>{
        let last;
        try {
            const result = await (0,_lib_api_token_js__WEBPACK_IMPORTED_MODULE_2__/* .withToken */ .ub)(token, async (value)=>last = await run(gitCredentials(env, value)), isRefused);
            return isRefused(result) ? explained(result, "GitHub does not accept the App's new token.") : result;
        } catch (error) {
            // A renewal that failed is a failure of the command, which the caller may repeat.
            if (last === undefined) throw error;
            return explained(last, `The App's token has expired. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`);
        }
    };
}
/** The token that the command line uses. */ function tokenOf(env) {
    if ((0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(env).kind === 'gitlab') return gitLabTokenOf(env);
    const { FORGEJO_TOKEN, GITEA_TOKEN, GITHUB_TOKEN, GH_TOKEN } = env;
    return ((0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(env).kind === 'gitea' ? [
        FORGEJO_TOKEN,
        GITEA_TOKEN,
        GITHUB_TOKEN
    ] : [
        GITHUB_TOKEN,
        GH_TOKEN
    ]).find(Boolean);
}
/** In a job, `GITLAB_TOKEN` belongs to the Terraform provider for GitLab, and may be another server's. */ function gitLabTokenOf(env) {
    const { ledger, notes, personal } = _ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .GITLAB_TOKENS */ .f3;
    if ((0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitLabJob */ .ls)(env)) return [
        env[ledger],
        env[notes]
    ].find(Boolean);
    if (env[personal] && !env.GITLAB_HOST) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`Set GITLAB_HOST to the server that ${personal} belongs to, such as gitlab.com.`);
    }
    return env[personal];
}
/** Null without a token or a repository. */ async function connect(env, given, app, waitSettings = {}) {
    const { kind, repository, apiUrl } = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(env);
    const token = [
        given,
        app
    ].find(Boolean);
    if (!token || !repository) return null;
    const settings = {
        token,
        repository,
        apiUrl,
        ...waitSettings
    };
    switch(kind){
        case 'github':
            return (await Promise.all(/* import() */[__webpack_require__.e(3483), __webpack_require__.e(8031), __webpack_require__.e(8665), __webpack_require__.e(4608), __webpack_require__.e(484)]).then(__webpack_require__.bind(__webpack_require__, 44608))).gitHub(settings, app);
        case 'gitea':
            {
                const commentEvent = env.GITHUB_EVENT_NAME === 'issue_comment' ? env.GITHUB_EVENT_PATH : undefined;
                return (await Promise.all(/* import() */[__webpack_require__.e(3483), __webpack_require__.e(8031), __webpack_require__.e(8665), __webpack_require__.e(5474), __webpack_require__.e(79)]).then(__webpack_require__.bind(__webpack_require__, 5474))).gitea({
                    ...settings,
                    commentEvent
                });
            }
        case 'gitlab':
            {
                // Only GitHub has Apps.
                if (!given) return null;
                const [noteToken, developerToken] = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitLabJob */ .ls)(env) ? [
                    env[_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .GITLAB_TOKENS */ .f3.notes],
                    env[_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .GITLAB_TOKENS */ .f3.developer]
                ] : [];
                const { gitLab } = await Promise.all(/* import() */[__webpack_require__.e(8031), __webpack_require__.e(66), __webpack_require__.e(8665), __webpack_require__.e(2724), __webpack_require__.e(8416)]).then(__webpack_require__.bind(__webpack_require__, 2724));
                const { forge, api } = gitLab({
                    ...settings,
                    token: given,
                    noteToken,
                    developerToken
                });
                return {
                    forge,
                    ci: (await Promise.all(/* import() */[__webpack_require__.e(8031), __webpack_require__.e(66), __webpack_require__.e(8665), __webpack_require__.e(2155)]).then(__webpack_require__.bind(__webpack_require__, 52155))).gitLabCi(api, env)
                };
            }
    }
}
const basicOf = (token)=>Buffer.from(`x-access-token:${token}`).toString('base64');
/** Lets our own git reach the forge, without a credential on disk where a unit's code could read it. */ function gitCredentials(env, token, more = []) {
    const { serverUrl, repository } = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(env);
    if (!token || !repository) return {};
    const header = `http.${serverUrl}/.extraheader`;
    // The empty value drops a header that the checkout left: the forge refuses two.
    const settings = [
        [
            header,
            ''
        ],
        [
            header,
            `AUTHORIZATION: basic ${basicOf(token)}`
        ],
        ...more
    ];
    const count = Number(env.GIT_CONFIG_COUNT ?? 0);
    const variables = {
        GIT_CONFIG_COUNT: String(count + settings.length)
    };
    for (const [index, [key, value]] of settings.entries()){
        variables[`GIT_CONFIG_KEY_${count + index}`] = key;
        variables[`GIT_CONFIG_VALUE_${count + index}`] = value;
    }
    return variables;
}


/***/ }),

/***/ 67503:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $m: () => (/* binding */ optionalInput),
/* harmony export */   Dc: () => (/* binding */ digestInput),
/* harmony export */   Iz: () => (/* binding */ selectionInputs),
/* harmony export */   K: () => (/* binding */ directoryInput),
/* harmony export */   VY: () => (/* binding */ appInputs),
/* harmony export */   a_: () => (/* binding */ shareInput),
/* harmony export */   e_: () => (/* binding */ waveInput),
/* harmony export */   pU: () => (/* binding */ splitInput),
/* harmony export */   tE: () => (/* binding */ booleanInput)
/* harmony export */ });
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47732);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _connect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28049);
/* harmony import */ var _share_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29456);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11152);





function optionalInput(name) {
    return _runner_js__WEBPACK_IMPORTED_MODULE_2__/* .runner */ .l.input(name) || undefined;
}
const directoryInput = ()=>optionalInput('working-directory') ?? '.';
/** A composite action passes the id and the key as variables: as an argument of `env`, the key would show in `ps`. */ function appInputs() {
    const given = {
        id: _runner_js__WEBPACK_IMPORTED_MODULE_2__/* .runner */ .l.input('app-id'),
        privateKey: _runner_js__WEBPACK_IMPORTED_MODULE_2__/* .runner */ .l.input('app-private-key')
    };
    const { id, privateKey } = process.env['INPUT_APP-ID'] === undefined ? (0,_connect_js__WEBPACK_IMPORTED_MODULE_1__.appOf)(process.env) : given;
    return {
        id,
        privateKey,
        names: {
            id: 'app-id',
            privateKey: 'app-private-key'
        }
    };
}
function booleanInput(name, unset = false) {
    const text = _runner_js__WEBPACK_IMPORTED_MODULE_2__/* .runner */ .l.input(name).toLowerCase();
    if (![
        '',
        'true',
        'false'
    ].includes(text)) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`The ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_0__/* .ciTerms */ .wl.input(name)} must be true or false.`);
    return text === '' ? unset : text === 'true';
}
const notWithAll = (name)=>new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Give the ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_0__/* .ciTerms */ .wl.input(name)} or the ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_0__/* .ciTerms */ .wl.input('all')}, not both.`);
function selectionInputs() {
    const [base, all] = [
        optionalInput('base'),
        booleanInput('all')
    ];
    if (base !== undefined && all) throw notWithAll('base');
    const units = _runner_js__WEBPACK_IMPORTED_MODULE_2__/* .runner */ .l.input('unit').split('\n').map((line)=>line.trim()).filter(Boolean);
    if (units.length > 0 && all) throw notWithAll('unit');
    return {
        base,
        all,
        units
    };
}
function waveInput() {
    const text = optionalInput('wave');
    if (text !== undefined && !/^[1-9]\d*$/.test(text)) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb('The input wave must be a number from 1 up.');
    return text === undefined ? undefined : Number(text);
}
/** Undefined where plan-wave had nothing to apply. */ function digestInput() {
    const text = optionalInput('digest');
    if (text !== undefined && !/^[0-9a-f]{64}$/.test(text)) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb("The input digest must be 64 hex digits: pass on plan-wave's output of that name.");
    }
    return text;
}
function shareInput() {
    const text = optionalInput('share');
    if (text === undefined) return undefined;
    const share = (0,_share_js__WEBPACK_IMPORTED_MODULE_4__/* .parseShare */ .n)(text);
    if (share === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb('The input share must be like 2/3, for the second of three.');
    return share;
}
/** Undefined where one job plans. On GitLab that is `none`, since a job cannot pass on an empty variable. */ function splitInput() {
    const text = optionalInput('split');
    if (text === undefined || text === 'none') return undefined;
    if (/^[0-9a-f]{16}$/.test(text)) return text;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`The ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_0__/* .ciTerms */ .wl.input('split')} must be 16 hex digits: pass on the output of the command split.`);
}


/***/ }),

/***/ 39596:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b5: () => (/* binding */ runJob),
  EZ: () => (/* binding */ setReachOutputs),
  WU: () => (/* binding */ show)
});

// EXTERNAL MODULE: ./ci/job.js
var job = __webpack_require__(64514);
// EXTERNAL MODULE: ./ci/site.js
var site = __webpack_require__(91206);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./report/tally.js
var tally = __webpack_require__(50245);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: ./report/waves.js
var waves = __webpack_require__(94201);
;// CONCATENATED MODULE: ./report/mermaid.js
// The run's own graph, for the job summary.




// Mermaid draws nothing beyond 500 edges or 50,000 characters, and nobody can read a graph that comes near either.
const MOST_NODES = 50;
const MOST_EDGES = 200;
const LONGEST_NAME = 70;
/** A node gets the first style that fits any of its roots. Coloured borders suit both light and dark themes. */ const STYLES = [
    {
        name: 'alarming',
        colour: '#d1242f',
        fits: (root)=>root.status === 'failed' || (0,tally/* isDestructive */.TI)(root.forecast ?? root)
    },
    {
        name: 'drifted',
        colour: '#8250df',
        fits: ({ status })=>status === 'drifted'
    },
    {
        name: 'changing',
        colour: '#bf8700',
        fits: ({ status })=>status === 'changes'
    },
    {
        name: 'applied',
        colour: '#1a7f37',
        fits: ({ status })=>status === 'applied'
    }
];
/** A Markdown block with blank lines around it. Empty for a run without roots. */ function renderMermaid(report) {
    const sections = (0,waves/* sectionsOf */.Ks)(report).filter(({ roots })=>roots.length > 0);
    if (sections.length === 0) return '';
    const shown = sections.slice(0, MOST_NODES);
    const nodes = folded(shown);
    const edges = edgesOf(nodes);
    const lines = [
        ...shown.flatMap((section, index)=>[
                `subgraph w${index}["${titleOf(section)}"]`,
                ...nodes.filter((node)=>node.section === section).map((node)=>`  ${node.id}["${labelOf(node)}"]`),
                'end'
            ]),
        ...edges.slice(0, MOST_EDGES),
        ...stylesOf(nodes)
    ];
    const cuts = [
        ...sections.length > shown.length ? [
            (0,report_text/* plural */.LS)(sections.length - shown.length, 'later wave')
        ] : [],
        ...edges.length > MOST_EDGES ? [
            (0,report_text/* plural */.LS)(edges.length - MOST_EDGES, 'arrow')
        ] : []
    ];
    const graph = [
        '```mermaid',
        'flowchart LR',
        ...lines.map((line)=>`  ${line}`),
        '```'
    ].join('\n');
    return `\n\n${graph}\n${cuts.length > 0 ? `\nNot drawn: ${cuts.join(' and ')}.\n` : ''}`;
}
/** A node for each root. If that is too many, a node for each directory of a wave, at the greatest depth that fits. */ function folded(sections) {
    const deepest = sections.flatMap(({ roots })=>roots).reduce((most, { path })=>Math.max(most, depthOf(path)), 0);
    for(let depth = deepest;; depth--){
        const nodes = sections.flatMap((section)=>{
            const groups = (0,group/* groupBy */.$z)(section.roots, ({ path })=>path.split('/').slice(0, depth).join('/'));
            return [
                ...groups
            ].map(([directory, roots])=>({
                    section,
                    directory,
                    roots
                }));
        });
        if (nodes.length <= MOST_NODES || depth === 0) return nodes.map((node, index)=>({
                id: `n${index}`,
                ...node
            }));
    }
}
const depthOf = (path)=>path.split('/').length;
function edgesOf(nodes) {
    const keyOf = (rollout, path)=>`${rollout ?? ''} ${path}`;
    const ids = new Map(nodes.flatMap(({ id, roots })=>roots.map(({ rollout, path })=>[
                keyOf(rollout, path),
                id
            ])));
    const edges = nodes.flatMap(({ id, roots })=>roots.flatMap(({ rollout, upstreams, action })=>upstreams.flatMap((path)=>{
                const upstream = ids.get(keyOf(rollout, path));
                if (upstream === undefined || upstream === id) return [];
                return action === 'destroy' ? `${id} -.-> ${upstream}` : `${upstream} --> ${id}`;
            })));
    return [
        ...new Set(edges)
    ];
}
function stylesOf(nodes) {
    return STYLES.flatMap((style)=>{
        const ids = nodes.filter(({ roots })=>STYLES.find(({ fits })=>roots.some(fits)) === style).map(({ id })=>id);
        if (ids.length === 0) return [];
        return [
            `classDef ${style.name} stroke:${style.colour},stroke-width:2px`,
            `class ${ids.join(',')} ${style.name}`
        ];
    });
}
function titleOf({ wave, rollout }) {
    if (wave === null) return 'In no wave';
    const status = wave.status === 'pending' ? '' : ` · ${(0,waves/* waveWords */.F0)(wave)}`;
    const stage = wave.stage ? `Stage ${wave.stage.number} · ` : '';
    return `${stage}Wave ${wave.number}${rollout === null ? '' : ` of ${mermaid_text(rollout)}`}${status}`;
}
function labelOf({ directory, roots }) {
    const [only] = roots;
    if (only && roots.length === 1) {
        return `${mermaid_text(only.path)}<br>${only.action === 'destroy' ? 'destroy, ' : ''}${only.status}${only.forecast ? ', with a forecast' : ''}`;
    }
    const name = directory === '' ? '' : `${mermaid_text(directory)}/<br>`;
    return `${name}${(0,report_text/* plural */.LS)(roots.length, 'unit')}<br>${(0,tally/* statusesText */.KQ)(roots)}`;
}
/** Escapes a label. Mermaid reads it as Markdown, HTML, TeX and icons even in quotes, but leaves entities as text. */ function mermaid_text(name) {
    const line = (0,report_text/* visible */.RK)(name);
    const tail = line.length > LONGEST_NAME ? `…${line.slice(1 - LONGEST_NAME).replace(/^[\udc00-\udfff]/, '')}` : line;
    // Mermaid looks for `$$`, `\n` and `fa:` even after decoding. An invisible word joiner breaks them up.
    return tail.replace(/[$\\:]/g, '$&\u2060').replace(/[^\p{L}\p{N}/._-]|^[._-]|(?<=www)\.|\.$|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/giu, (sign)=>`#${sign.codePointAt(0) ?? 0};`);
}

// EXTERNAL MODULE: ./report/note/note.js + 4 modules
var note = __webpack_require__(12626);
// EXTERNAL MODULE: ./report/summary.js
var report_summary = __webpack_require__(70975);
// EXTERNAL MODULE: ./report/terminal.js + 1 modules
var terminal = __webpack_require__(99021);
// EXTERNAL MODULE: ./workflow/repository/branches.js
var branches = __webpack_require__(78581);
// EXTERNAL MODULE: ./workflow/repository/commit-position.js
var commit_position = __webpack_require__(91362);
// EXTERNAL MODULE: ./workflow/repository/working-directory.js
var working_directory = __webpack_require__(11956);
// EXTERNAL MODULE: ./workflow/repository/workspace.js + 1 modules
var repository_workspace = __webpack_require__(8734);
// EXTERNAL MODULE: ./entry/cancel.js
var cancel = __webpack_require__(22085);
// EXTERNAL MODULE: ./entry/logger.js + 1 modules
var logger = __webpack_require__(9401);
// EXTERNAL MODULE: ./entry/jobs/inputs.js
var inputs = __webpack_require__(67503);
// EXTERNAL MODULE: ./entry/jobs/runner.js
var runner = __webpack_require__(11152);
;// CONCATENATED MODULE: ./entry/jobs/job.js
// What all jobs share: connecting, opening the checkout, and showing a report.
















/** A step's summary may have 1 MiB. The rest is for the graph. */ const SUMMARY_LIMIT = 1_000_000;
const SHORTEST_KEY = 20;
/** Runs a job's work, and fails the job with what it throws. */ async function runJob(work, { usesApp = true } = {}) {
    const { env } = process;
    const signal = (0,cancel/* cancellation */.W)();
    const opened = [];
    let access;
    try {
        access = await runner/* runner */.l.connect({
            signal,
            say: job_logger.say,
            usesApp
        });
        const { forge, ci, gitLogin } = access;
        const event = await runner/* runner */.l.readEvent(access);
        let found;
        const open = async (checkout)=>{
            const directory = await (found ??= (0,working_directory/* findWorkingDirectory */.c)({
                directory: (0,inputs/* directoryInput */.K)(),
                env,
                gitLogin,
                isNamed: true
            }));
            const workspace = await (0,repository_workspace/* openWorkspace */.OH)({
                directory,
                env,
                signal,
                gitLogin
            });
            opened.push(workspace);
            if (workspace.config.comments && (0,site/* siteOf */.zU)(env).kind !== 'gitlab') {
                throw new errors/* UsageError */.eb('The key `comments` of terragucci.yml is for GitLab. Here comments always count: remove it.');
            }
            const planKey = keyInput('plan-key');
            // A pull request's job has no key that opens saved plans.
            const shareKey = event.kind === 'proposal' ? keyInput('share-key') : planKey;
            const branches = {
                defaultBranch: event.defaultBranch,
                branch: checkout?.branch ?? event.branch
            };
            const context = {
                workspace,
                logger: job_logger,
                forge,
                ci,
                run: (0,job/* ciJobOf */.R)(env).run,
                store: planKey === undefined ? null : await runner/* runner */.l.storeOf(workspace, planKey),
                shares: shareKey === undefined ? undefined : await runner/* runner */.l.shareStoreOf(workspace, shareKey),
                split: (0,inputs/* splitInput */.pU)(),
                uploadText: runner/* runner */.l.uploaderOf(workspace),
                ...branches
            };
            if (event.kind === 'comment' && !checkout?.unmerged) await refuseUnmerged(context, "A comment's run");
            if (await runner/* runner */.l.isAfterFork()) await refuseUnmerged(context, "A run that a fork's run starts");
            return context;
        };
        let first;
        await work({
            event,
            get forge () {
                return withToken(forge);
            },
            get ci () {
                return withToken(ci);
            },
            open,
            opened: ()=>first ??= open()
        });
    } catch (error) {
        runner/* runner */.l.setFailed((0,logger/* escapeForLog */.z)((0,errors/* messageOf */.bD)(error)));
    } finally{
        await Promise.all([
            ...opened.map(repository_workspace/* closeWorkspace */.MJ),
            access?.close()
        ]);
    }
}
function withToken(client) {
    if (client === null) throw new errors/* UserError */.yo("This needs a token, and a fork's job has none.");
    return client;
}
/** Puts a report into the log and the job summary. A held wave leaves the step green. */ function show(report, { summary = true } = {}) {
    // The log is the one place that every host has, and that holds a plan of any size.
    if ((0,terminal/* differsFromWhole */.HX)(report)) {
        runner/* runner */.l.startGroup('The whole plan');
        process.stdout.write((0,terminal/* renderPlainText */.Qf)(report, {
            full: true
        }));
        runner/* runner */.l.endGroup();
    }
    process.stdout.write((0,terminal/* renderTerminal */.bF)(report, {
        colour: true,
        whereWhole: 'Open "The whole plan" above for all of it.'
    }));
    const failed = (0,report_summary/* exitCodeOf */.F)(report) === 1;
    if (summary || failed) {
        (0,job/* ciJobOf */.R)(process.env).addToSummary((0,note.renderNote)(report, {
            limit: SUMMARY_LIMIT,
            isSummary: true
        }) + renderMermaid(report));
    }
    if (failed) runner/* runner */.l.setFailed((0,logger/* escapeForLog */.z)(report.errors[0] ?? (0,report_summary/* summaryLine */.d)(report)));
}
const job_logger = {
    ...(0,logger/* streamLogger */.V)(process.stdout),
    log (path, text, kind) {
        runner/* runner */.l.startGroup((0,logger/* escapeForLog */.z)(kind === 'said' ? path : `${path} ${kind}`));
        runner/* runner */.l.info((0,logger/* escapeForLog */.z)(text));
        runner/* runner */.l.endGroup();
    }
};
/** For a run that has the default branch's identity, secrets and caches, whoever caused it. */ async function refuseUnmerged(context, run) {
    const { git } = context.workspace;
    await (0,commit_position/* positionOnBranch */.bi)(git, await (0,branches/* applyingBranch */.Tp)(context), await (0,git_history/* headOf */.Uo)(git), null).catch((error)=>{
        throw new errors/* UserError */.yo(`${run} never executes unmerged code. ${(0,errors/* messageOf */.bD)(error)}`);
    });
}
function keyInput(name) {
    const key = (0,inputs/* optionalInput */.$m)(name);
    if (key !== undefined && key.length < SHORTEST_KEY) runner/* runner */.l.warning(`The ${name} is short enough to guess. Use: openssl rand -hex 32`);
    return key;
}
function setReachOutputs({ roots, waves }) {
    runner/* runner */.l.setOutput('units', JSON.stringify(roots.map(({ path })=>path)));
    runner/* runner */.l.setOutput('waves', JSON.stringify(waves.map(({ number, roots: units })=>({
            number,
            roots: units
        }))));
    // A job a wave, not a unit: a matrix has at most 256 jobs.
    runner/* runner */.l.setOutput('matrix', JSON.stringify({
        include: waves.map(({ number, roots: units })=>({
                wave: number,
                units
            }))
    }));
}


/***/ }),

/***/ 11152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ useRunner),
/* harmony export */   l: () => (/* binding */ runner)
/* harmony export */ });
// What the jobs of this folder ask of the CI system that runs them. ../actions and ../gitlab each have one.
/** A process runs in one job, so its entry sets this once, before all else. */ let runner;
function useRunner(given) {
    runner = given;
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

/***/ 29456:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ parseShare)
/* harmony export */ });
/** Null unless the text is like `2/3`. */ function parseShare(text) {
    const [index = 0, of = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
    return index < 1 || index > of ? null : {
        index,
        of
    };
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


/***/ }),

/***/ 72705:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   cb: () => (/* binding */ MissingPermission),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   y0: () => (/* binding */ orUndefined),
/* harmony export */   yU: () => (/* binding */ someOf),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/** The run stops for a reason that the user can act on. Exit code 1. */ class UserError extends Error {
}
/** A flag, an input or terragucci.yml is wrong. Exit code 2. */ class UsageError extends Error {
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** The result of `work`, or undefined if it throws. It is for work whose every failure means the same to the caller. */ function orUndefined(work) {
    try {
        return work();
    } catch  {
        return undefined;
    }
}
/** The first few names and a count of the rest, sorted so that the text does not depend on which unit ended first. */ function someOf(names, most = 5) {
    const more = names.length - most;
    return names.toSorted().slice(0, most).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
/** The token may not make a call. The message names the permission that it needs. */ class MissingPermission extends UserError {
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

/***/ 99021:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  HX: () => (/* binding */ differsFromWhole),
  Qf: () => (/* binding */ renderPlainText),
  bF: () => (/* binding */ renderTerminal)
});

// EXTERNAL MODULE: ./core/gate/freezes.js
var gate_freezes = __webpack_require__(15416);
// EXTERNAL MODULE: ./core/units/claim.js
var claim = __webpack_require__(66738);
// EXTERNAL MODULE: ./lib/ci-terms.js
var ci_terms = __webpack_require__(47732);
// EXTERNAL MODULE: ./lib/group.js
var lib_group = __webpack_require__(5507);
// EXTERNAL MODULE: ./lib/threads.js
var threads = __webpack_require__(96545);
// EXTERNAL MODULE: ./report/cautions.js
var cautions = __webpack_require__(56177);
// EXTERNAL MODULE: ./report/diff.js + 1 modules
var diff = __webpack_require__(68547);
// EXTERNAL MODULE: ./report/drift.js
var drift = __webpack_require__(48520);
// EXTERNAL MODULE: ./report/groups.js + 1 modules
var report_groups = __webpack_require__(54888);
// EXTERNAL MODULE: ./report/markdown.js
var markdown = __webpack_require__(68186);
// EXTERNAL MODULE: ./report/summary.js
var report_summary = __webpack_require__(70975);
// EXTERNAL MODULE: ./report/tally.js
var tally = __webpack_require__(50245);
// EXTERNAL MODULE: ./report/waves.js
var report_waves = __webpack_require__(94201);
;// CONCATENATED MODULE: ./report/next-step.js
// What to do next, in plain text: how to approve a wave, and the line that ends the terminal view.





function afterDrift(report) {
    const drifted = (0,tally/* withStatus */.zC)(report.roots, 'drifted');
    const [first] = drifted;
    if (first === undefined) return 'Nothing more to do.';
    const { issue, pull_request: pull } = report.drift ?? {};
    const fixes = drifted.flatMap(({ drift })=>drift.flatMap((resource)=>resource.fixes));
    const edits = pull ? `merge ${(0,threads/* pullNoun */.Cp)()} ${(0,threads/* threadName */.CB)(pull)}` : 'review and commit the edits';
    const mayWrite = fixes.length === 0 && drifted.some(({ drift })=>drift.some(({ deleted })=>!deleted));
    const other = mayWrite ? 'run terragucci drift --fix' : 'change the code';
    const keep = fixes.some(({ written })=>written) ? edits : other;
    const undo = (0,drift/* undoCommand */.Eb)(first.path, (0,drift/* driftContextOf */.e3)({
        ...report,
        directory: '.'
    }));
    return `${issue ? `Issue ${(0,threads/* threadName */.CB)(issue)} lists it. ` : ''}Next: to keep a change, ${keep}. To undo one, run: ${undo}`;
}
function nextStep(report) {
    const { command, roots, waves } = report;
    const isOutsideRollout = [
        'export',
        'unlock',
        'restore',
        'ephemeral'
    ].includes(command);
    if ((0,report_summary/* exitCodeOf */.F)(report) === 1) {
        if (isOutsideRollout) return 'Next: fix what failed, then run the command again.';
        return `Next: fix what failed, then run terragucci ${command === 'status' ? 'apply' : command} again.`;
    }
    if (command === 'drift') return afterDrift(report);
    const held = waves.filter(({ status })=>status === 'held');
    // A hotfix comes first, and a wave that an approval frees comes before one that waits whatever is approved.
    const free = held.filter((wave)=>!(0,report_waves/* isWaiting */.Gu)(wave));
    const next = free.find(({ first })=>first) ?? free[0];
    if (next?.approved_by.length === 0) return nextApproval(next);
    if (next) return `Next: run ${next.errand?.command ?? 'terragucci apply'} to go on.`;
    if (held[0]) return afterWait(held[0]);
    const released = waves.find(({ status, errand })=>status === 'planned' && errand)?.errand;
    if (command === 'status' && released) return `Next: run ${released.command} to go on.`;
    const [restored] = roots;
    if (command === 'restore' && restored && waves.some(({ status })=>status === 'applied')) {
        return `Next: to bring it and its readers in line with the code, run: ${(0,drift/* undoCommand */.Eb)(restored.path, {
            flags: []
        })}`;
    }
    if (isOutsideRollout) return 'Nothing more to do.';
    const moving = (0,report_waves/* migrationsIn */.nm)(report, 'pending', 'planned');
    if ((0,tally/* withStatus */.zC)(roots, 'pending', 'changes', 'deferred', 'drifted').length + moving.length === 0) {
        const parked = (0,tally/* withStatus */.zC)(roots, 'parked').length > 0;
        return parked ? 'Next: a parked unit runs once it is no longer excluded.' : 'Nothing more to do.';
    }
    if (command === 'detect') return 'Next: run terragucci plan, with the same flags, to see the changes.';
    if (command === 'plan') return 'Next: merge the change. Then terragucci apply rolls it out, wave by wave.';
    return 'Next: run terragucci apply to go on.';
}
const optionText = (option, where)=>(0,report_waves/* approvalInstruction */.qv)(option, where) + (option.command === null ? '.' : `: ${option.command}`);
function whereToComment({ asked_on }) {
    return asked_on.length === 0 ? '' : ` on ${asked_on.map(threads/* threadName */.CB).join(' or ')}`;
}
function gateText(wave, { command }) {
    const options = (0,report_waves/* openApprovalOptions */.C8)(wave);
    const isAhead = ({ mode })=>command === 'plan' && mode !== 'environment';
    return [
        ...wave.digest !== null && options.every((option)=>option.command === null) ? [
            `Digest: ${wave.digest}`
        ] : [],
        ...wave.approved_by.length > 0 ? [
            `Approved by ${wave.approved_by.join(', ')}`
        ] : [],
        ...(0,report_waves/* isWaiting */.Gu)(wave) ? [
            `It applies only once ${(0,report_waves/* waitEnd */.H1)(wave)}. No approval changes that.`
        ] : [],
        ...(wave.waits ?? []).map(({ reason })=>`  ${reason}`),
        ...(0,report_waves/* thawCommands */.j4)(wave).map(report_waves/* howToThaw */.or),
        ...(0,report_waves/* approvalHolds */.qg)(wave).map((hold)=>`Needs an approval whatever gate says: ${hold}`),
        ...wave.missing,
        ...options.map((option)=>`To approve${isAhead(option) ? ' ahead' : ''}, ${optionText(option, whereToComment(wave))}`)
    ];
}
function aheadText(report) {
    const lines = (0,report_waves/* aheadOptions */.Q5)(report).map((option)=>`To approve ${(0,report_waves/* aheadScope */.a1)(report)} at once, ${optionText(option, '')}`);
    return lines.length === 0 ? [] : [
        ...lines,
        report_waves/* AHEAD_TERMS */.gk
    ];
}
function afterWait(held) {
    const approval = (0,report_waves/* openApprovalOptions */.C8)(held).length > 0 ? ' It also needs an approval, which can be given now.' : '';
    return `Next: once ${(0,report_waves/* waitEnd */.H1)(held)}, run ${held.errand?.command ?? 'terragucci apply'}.${approval}`;
}
function nextApproval(held) {
    const [option] = (0,report_waves/* openApprovalOptions */.C8)(held);
    const again = held.errand?.command ?? 'terragucci apply';
    if (option === undefined) return `Next: run ${again} to go on.`;
    const then = held.errand ? `${option.command === null ? '' : '.'} Then run: ${again}` : '';
    const resume = option.mode === 'ledger' || option.mode === 'sealed' ? ` && ${again}` : then;
    return `Next: review ${held.errand?.name ?? `wave ${held.number}`}, then ${optionText(option, whereToComment(held))}${resume}`;
}

// EXTERNAL MODULE: ./report/progress.js
var progress = __webpack_require__(20152);
// EXTERNAL MODULE: ./report/stages.js
var stages = __webpack_require__(64212);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: ./report/warnings.js
var warnings = __webpack_require__(40982);
;// CONCATENATED MODULE: ./report/terminal.js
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
const INDENT = '    ';
const MOST_CAUTIONS = 20;
const newView = (full)=>({
        full,
        shortened: false,
        shared: false
    });
function renderTerminal(report, options) {
    const { colour, full = false, whereWhole = 'The flag --full prints the whole plan.' } = options;
    const view = newView(full);
    const failed = (0,report_summary/* exitCodeOf */.F)(report) === 1;
    const body = [
        ...waveLines(report, view),
        ...warningLines(report),
        ...cautionLines(report, view)
    ];
    const why = view.shortened ? 'This view is shortened.' : 'Units with the same change share a diff.';
    const lines = [
        ...body,
        ...noticeLines(report),
        ...view.shortened || view.shared ? [
            [
                `${why} ${whereWhole}`,
                'dim'
            ]
        ] : [],
        ...report.errors.length > 0 ? [] : [
            [
                `${(0,report_summary/* summaryLine */.d)(report)}.`,
                failed ? 'red' : 'bold'
            ]
        ],
        [
            nextStep(report)
        ]
    ];
    return painted(lines, colour);
}
/** The report in plain text without the next step. The outcome comes first, in case the end is cut off. */ function renderPlainText(report, { full = false } = {}) {
    const view = newView(full);
    const summary = report.errors.length > 0 ? [] : [
        [
            `${(0,report_summary/* summaryLine */.d)(report)}.`
        ],
        BLANK
    ];
    const top = [
        ...summary,
        ...noticeLines(report),
        ...cautionLines(report, view),
        ...warningLines(report)
    ];
    const lines = [
        ...top,
        ...waveLines(report, view)
    ];
    return painted(view.shortened ? [
        ...lines,
        [
            "This view is shortened. The run's log has the whole plan."
        ]
    ] : lines, false);
}
/** Whether the terminal view lacks any line of any unit's own diff. */ function differsFromWhole(report) {
    const view = newView(false);
    waveLines(report, view);
    cautionLines(report, view);
    return view.shortened || view.shared;
}
function painted(lines, colour) {
    const paint = ([text, style])=>{
        const safe = (0,report_text/* escapeRunnerCommands */.WF)((0,report_text/* visible */.RK)(text));
        return colour && style && safe ? `\x1b[${STYLES[style]}m${safe}\x1b[0m\n` : `${safe}\n`;
    };
    return lines.map(paint).join('');
}
function waveLines(report, view) {
    const ahead = aheadText(report).map((text)=>[
            text
        ]);
    return [
        ...(0,report_waves/* sectionsOf */.Ks)(report).flatMap((section, index, all)=>{
            const stage = (0,report_waves/* stageStartedBy */.$m)(section, all[index - 1]);
            const title = stage ? [
                [
                    `Stage ${stage.number}: ${stage.name}`,
                    'bold'
                ],
                BLANK
            ] : [];
            return [
                ...title,
                ...sectionLines(section, report, view),
                BLANK
            ];
        }),
        ...stageLines(report),
        ...(0,tally/* afterFailure */.HP)(report).flatMap(([label, paths])=>[
                [
                    `${label}: ${(0,markdown/* unitsText */.vQ)(paths, String)}`
                ],
                BLANK
            ]),
        ...ahead.length > 0 ? [
            ...ahead,
            BLANK
        ] : [],
        ...lockLines(report),
        ...freezeLines(report)
    ];
}
/** Where each change has got to. A preview has got nowhere yet. */ function stageLines(report) {
    if (report.command !== 'apply' && report.command !== 'status') return [];
    return (0,report_waves/* wavesByRollout */.H$)(report).flatMap(([rollout, waves])=>{
        const lines = (0,stages/* stagesOf */.Z)(waves).map(({ number, name, text })=>[
                `  ${number}. ${name}  ${text}`
            ]);
        return lines.length === 0 ? [] : [
            [
                `Stages${rollout && ` of rollout ${rollout}`}`,
                'bold'
            ],
            ...lines,
            BLANK
        ];
    });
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
function labelled(label, text, style) {
    return (0,report_text/* linesOf */.Dx)(text).map((line, index)=>[
            line && (index === 0 ? label : ' '.repeat(label.length)) + line,
            style
        ]);
}
function sectionLines({ wave, rollout, roots }, report, view) {
    const units = unitLines(roots, report, view);
    if (report.command === 'drift') return units;
    if (!wave) return [
        [
            'In no wave',
            'bold'
        ],
        ...units
    ];
    const state = report.command === 'detect' ? (0,report_text/* plural */.LS)(wave.roots.length, 'unit') : (0,report_waves/* waveStatusText */.P1)(wave, roots);
    const owner = wave.errand?.name ?? (rollout === null ? null : `rollout ${rollout}`);
    const title = `Wave ${wave.number}${owner === null ? '' : ` of ${owner}`}${wave.moves ? ', migrations' : ''}${wave.first ? ', hotfix' : ''}: ${state}`;
    const moves = (0,report_waves/* moveRows */.vX)(wave).map((row)=>[
            `  ${(0,report_waves/* moveText */.nQ)(row)}`
        ]);
    const cost = (0,tally/* waveCostText */.gC)(wave, roots);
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
    return (0,claim/* onlyMayRead */.Q5)(reasons) ? 'may read a changed file' : direct ? 'direct' : 'dependent';
}
/** Units share a diff where they get the same change. A unit without a diff has a line of its own. */ function unitLines(roots, report, view) {
    const skipped = view.full || roots.filter(tally/* isSkipped */.JR).length < 2 ? [] : roots.filter(tally/* isSkipped */.JR);
    const rest = skipped.length > 0 ? roots.filter((root)=>!(0,tally/* isSkipped */.JR)(root)) : roots;
    const groups = view.full || report.command === 'drift' ? rest.map(report_groups/* groupOfOne */.LO) : (0,report_groups/* groupUnits */.be)(rest);
    const lines = groups.flatMap((group)=>(0,report_groups/* hasDiff */.EB)(group.changes) ? [
            group
        ] : group.units.map(({ root })=>(0,report_groups/* groupOfOne */.LO)(root))).flatMap((group)=>[
            ...group.units.length > 1 ? groupLines(group, report) : rootLines(group.sample, report),
            ...diffLines(group, report, view).map(signed)
        ]);
    return [
        ...lines,
        ...skippedLines(skipped)
    ];
}
/** A network can have hundreds of unaffected dependents, and the same is true of each. */ function skippedLines(roots) {
    const [first] = roots;
    if (first === undefined) return [];
    return [
        [
            `  ${(0,report_text/* plural */.LS)(roots.length, 'unit')}  ${(0,tally/* outcomeOf */.sG)(first)}`
        ],
        ...labelled(INDENT, first.cause ?? ''),
        ...labelled(INDENT, roots.map(({ path })=>path).join(', '), 'dim')
    ];
}
const signed = (line)=>[
        line && INDENT + line,
        SIGN_STYLES[line.charAt(0)]
    ];
function diffLines(group, { command }, view) {
    const { sample, units, changes } = group;
    if (command === 'drift') return (0,drift/* driftLines */.$m)(sample.drift);
    if (view.full) return (0,diff/* wholeDiffOf */.gI)(changes);
    const { lines, whole } = (0,diff/* diffOf */.n_)(changes);
    view.shortened ||= !whole || !group.whole;
    view.shared ||= units.length > 1;
    return lines;
}
function rootLines(root, report) {
    const facts = [
        ...commonFacts(root, report),
        ...ownFacts(root)
    ];
    return [
        [
            `  ${root.path}  ${facts.join('; ')}`,
            styleOf(root)
        ],
        ...detailsOf(root, report).flat()
    ];
}
/** What all the units have is said once, and the rest beside each unit. */ function groupLines(group, report) {
    const { sample, units } = group;
    const areFactsShared = (0,report_groups/* sharedText */.b8)(group, (root)=>ownFacts(root).join()) !== null;
    const facts = [
        ...commonFacts(sample, report),
        ...areFactsShared ? ownFacts(sample) : []
    ];
    const details = units.map(({ root })=>detailsOf(root, report));
    const counts = (0,lib_group/* groupBy */.$z)(details.flatMap((blocks)=>[
            ...new Set(blocks.map(String))
        ]), String);
    const isShared = (block)=>counts.get(String(block))?.length === units.length;
    const unit = ({ root, values }, place)=>{
        const own = [
            ...values.map((value, index)=>`${(0,report_groups/* placeholder */.qf)(index)} = ${value}`),
            ...areFactsShared ? [] : ownFacts(root)
        ];
        const lines = (details[place] ?? []).filter((block)=>!isShared(block)).flat();
        return [
            [
                `${INDENT}${root.path}  ${own.join('; ')}`.trimEnd()
            ],
            ...lines.map(([text, style])=>[
                    `  ${text}`,
                    style
                ])
        ];
    };
    return [
        [
            `  The same change in ${(0,report_text/* plural */.LS)(units.length, 'unit')}: each ${facts.join('; ')}`,
            styleOf(sample)
        ],
        ...units.flatMap(unit),
        ...(details[0] ?? []).filter(isShared).flat()
    ];
}
const styleOf = ({ status })=>status === 'failed' ? 'red' : undefined;
/** The facts that are equal for all units of a group. */ function commonFacts(root, report) {
    const { command } = report;
    return [
        ...command === 'detect' && root.status === 'pending' ? [
            howReached(root)
        ] : [
            (0,tally/* outcomeOf */.sG)(root)
        ],
        ...(0,tally/* isDeleted */.oy)(root, report) ? [
            'deleted unit'
        ] : [],
        ...root.provisional && root.forecast === null && !(0,tally/* isSkipped */.JR)(root) && command === 'plan' ? [
            'provisional'
        ] : []
    ];
}
function ownFacts(root) {
    const planned = (0,tally/* plannedReads */.qj)(root);
    return [
        ...root.cost === null ? [] : [
            (0,tally/* costText */.rs)(root)
        ],
        ...planned.length > 0 ? [
            `on the planned outputs of ${planned.join(', ')}`
        ] : [],
        ...root.terragrunt.stack_file === null ? [] : [
            `from ${root.terragrunt.stack_file}`
        ]
    ];
}
/** The reasons, the cause and each remark, as a block of lines. */ function detailsOf(root, { command }) {
    const yellow = (label, texts = [])=>texts.map((text)=>labelled(`${INDENT}${label}: `, text, 'yellow'));
    return [
        ...(command === 'detect' || command === 'plan' ? root.reasons : []).map((it)=>labelled(INDENT, it, 'dim')),
        ...root.cause === null ? [] : [
            labelled(INDENT, root.cause)
        ],
        ...root.progress.length > 0 ? [
            [
                ...labelled(INDENT, (0,progress/* progressText */.l)(root.progress)),
                ...(0,progress/* progressLines */.L)(root.progress).map(signed)
            ]
        ] : [],
        ...(0,tally/* replaceText */.ee)(root, (addresses)=>addresses.join(', ')).map((text)=>labelled(INDENT, text)),
        ...(0,tally/* unknownText */.qL)(root, (names)=>names.join(', ')).map((text)=>labelled(INDENT, text)),
        ...yellow('The policy would deny', root.forecast ? root.policy?.deny : []),
        ...yellow('Policy warning', root.policy?.warn),
        ...yellow('Note', [
            ...(0,tally/* owedText */.dW)(root, (paths)=>paths.join(', ')),
            ...root.remarks
        ])
    ];
}
function warningLines({ roots }) {
    return (0,warnings/* warningsOf */.n)(roots).flatMap(({ summary, detail, addresses, paths })=>[
            ...labelled('Warning: ', summary, 'yellow'),
            ...detail.trim() === '' ? [] : labelled(INDENT, detail),
            ...addresses.length > 0 ? labelled(`${INDENT}At: `, addresses.join(', '), 'dim') : [],
            ...labelled(`${INDENT}In: `, paths.join(', '), 'dim'),
            BLANK
        ]);
}
function cautionLines({ roots }, view) {
    const first = (items, render)=>{
        const most = view.full ? Infinity : MOST_CAUTIONS;
        view.shortened ||= items.length > most;
        const rest = items.length > most ? [
            [
                `  ${(0,markdown/* more */.OS)(items.length - most)}`
            ]
        ] : [];
        return [
            ...items.slice(0, most).flatMap(render),
            ...rest
        ];
    };
    const list = (caution, style)=>caution ? [
            [
                caution.title,
                style
            ],
            ...first(caution.items, (item)=>[
                    [
                        `  ${item}`
                    ]
                ]),
            BLANK
        ] : [];
    return [
        ...list((0,cautions/* lossesOf */.Rr)(roots, String), 'red'),
        ...first((0,cautions/* renamesOf */.fD)(roots, String), ({ sentence, block })=>[
                [
                    sentence
                ],
                ...labelled('  ', block),
                BLANK
            ]),
        ...list((0,cautions/* undoneDriftOf */.uq)(roots, String), 'yellow'),
        ...(0,tally/* forecastsIn */.GD)(roots).length > 0 ? [
            [
                tally/* FORECAST_TERMS */.SO,
                'dim'
            ],
            BLANK
        ] : []
    ];
}
function gateLines(wave, report) {
    const lines = [];
    if (wave.preview && wave.preview.differences.length > 0) {
        lines.push([
            `  This differs from the preview in ${(0,threads/* pullNoun */.Cp)()} ${wave.preview.pull_request}:`,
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
        `  No difference from the preview in ${(0,threads/* pullNoun */.Cp)()} ${wave.preview.pull_request}.`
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
            `  Make them stable, or set the ${ci_terms/* ciTerms */.wl.input('plan-key')} so that the approved plans are kept.`
        ]);
    }
    return [
        ...lines,
        ...gateText(wave, report).map((text)=>[
                `  ${text}`
            ])
    ];
}
function freezeLines({ freezes = [] }) {
    return freezes.flatMap((freeze)=>[
            [
                'Freeze',
                'bold'
            ],
            [
                `  ${(0,gate_freezes/* freezeText */.BG)(freeze)}`
            ],
            [
                `  ${(0,report_waves/* howToThaw */.or)(freeze.command)}`
            ],
            BLANK
        ]);
}
function lockLines({ locks }) {
    return locks.flatMap(({ pull_request, roots })=>[
            [
                `Locked by ${(0,threads/* pullNoun */.Cp)()} ${(0,threads/* threadName */.CB)(pull_request)}`,
                'bold'
            ],
            ...roots.map((root)=>[
                    `  ${root}`
                ]),
            BLANK
        ]);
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


/***/ }),

/***/ 91362:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gi: () => (/* binding */ refuseUncommitted),
/* harmony export */   bi: () => (/* binding */ positionOnBranch),
/* harmony export */   nV: () => (/* binding */ refuseAny)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39075);
// Checks that a checkout may apply, and compares its commit with the commit that the ledger recorded last.


async function positionOnBranch(git, branch, head, seen) {
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .tipOf */ .nM)(git, branch);
    if (tip === null || !await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, head, tip)) {
        const where = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOrigin */ .TN)(git) ? `${branch} of origin` : branch;
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`HEAD (${head.slice(0, 7)}) is not on the branch ${where}, so it cannot apply for that branch. Merge and push it first.`);
    }
    if (seen === null) return 'first';
    if (seen === head) return 'same';
    if (await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, seen, head)) return 'ahead';
    return await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, seen, tip) ? 'behind' : 'rewritten';
}
async function refuseUncommitted(git) {
    const entries = await git.list([
        'status',
        '--porcelain',
        '-z',
        '--no-renames',
        '--untracked-files=no'
    ]);
    // Planning rewrites the lock files.
    const files = entries.map((entry)=>entry.slice(3)).filter((file)=>!/(^|\/)\.terraform\.lock\.hcl$/.test(file));
    refuseAny('These files have uncommitted changes', files);
}
function refuseAny(what, paths) {
    if (paths.length === 0) return;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${what}: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(paths)}. Only what is committed applies, so commit or remove them.`);
}


/***/ }),

/***/ 11956:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ findWorkingDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3935);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5154);
/* harmony import */ var _ledger_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24608);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21403);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8734);
// Finds the working directory that a run belongs to. In any other folder the run would go without that directory's
// rules, and would start a second ledger.









const HOW_TO_SEPARATE = `To make a folder a working directory of its own, commit a ${_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2} in it, which may be empty.`;
/** The nearest working directory at or above `directory`, as an absolute path. */ async function findWorkingDirectory(search) {
    const start = await (0,_workspace_js__WEBPACK_IMPORTED_MODULE_7__/* .realDirectory */ .Ut)(search.directory);
    if ((0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .hasConfig */ .jx)(start) && !isCopy(start)) return start;
    const git = await _lib_git_git_js__WEBPACK_IMPORTED_MODULE_6__/* .Git */ .TU.open(start, (0,_workspace_js__WEBPACK_IMPORTED_MODULE_7__/* .inheritable */ .c5)(search.env), search.gitLogin);
    const name = (dir)=>node_path__WEBPACK_IMPORTED_MODULE_1__.relative(git.root, dir) || '.';
    // Terragrunt's copies of the repository have its terragucci.yml too.
    const chain = upwards(start, git.root).filter((dir)=>!isCopy(name(dir)));
    const { configured, recorded, automated } = await findKnownDirectories(git, chain);
    const known = [
        ...new Set([
            ...configured,
            ...recorded,
            ...search.isNew ? [] : automated
        ])
    ];
    const nearest = chain.find((dir)=>known.includes(dir) || automated.includes(dir));
    if (nearest !== undefined && (nearest === start || !search.isNamed)) {
        const outer = chain.find((dir)=>configured.includes(dir)) ?? nearest;
        if (outer === nearest || await excludes(outer, nearest)) return nearest;
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${name(nearest)} has a ledger or a workflow of its own, but is inside the working directory at ${shown(name(outer))}, ` + `whose rules its units come under. Run the command there. ${HOW_TO_SEPARATE}`);
    }
    if (search.isNamed) {
        const outer = chain.find((dir)=>configured.includes(dir) || recorded.includes(dir));
        if (outer !== undefined && !await excludes(outer, start)) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${name(start)} is inside the working directory at ${shown(name(outer))}, whose rules and ledger its units come under. ` + `Name that folder instead, and choose units with --unit. ${HOW_TO_SEPARATE}`);
        }
    }
    const inside = (dir)=>known.filter((other)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(dir, other));
    const top = search.isNamed ? undefined : rootConfigurationIn(chain);
    if (top !== undefined && inside(top).length === 0) return top;
    const others = search.isNamed || search.isNew ? inside(start) : known;
    if (others.length > 0) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`No working directory is at or above ${shown(name(start))}. This repository has ${others.map(name).sort().join(', ')}: ` + `run the command there, or name that folder with --working-dir or the input working-directory. ${HOW_TO_SEPARATE}`);
    }
    const superproject = search.isNamed ? '' : await git.run([
        'rev-parse',
        '--show-superproject-working-tree'
    ]);
    if (superproject !== '') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`This is a submodule of ${superproject}. Run the command there. ${HOW_TO_SEPARATE}`);
    return start;
}
/** The working directories by what marks them: a terragucci.yml, a workflow of `init`, or a ledger. All are absolute. */ async function findKnownDirectories(git, chain) {
    const absolute = (dirs)=>dirs.map((dir)=>node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(git.root, dir)).filter((dir)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir));
    const files = await git.run([
        'ls-files',
        '-z',
        '--',
        `:(glob)**/${_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2}`
    ], {
        env: GLOBS
    });
    const folders = files.split('\0').flatMap((file)=>file === '' ? [] : node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file));
    const configured = [
        ...chain,
        ...absolute(folders)
    ].filter(_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .hasConfig */ .jx);
    const { automatedDirectories } = await Promise.all(/* import() */[__webpack_require__.e(6698), __webpack_require__.e(3429)]).then(__webpack_require__.bind(__webpack_require__, 26698));
    const automated = absolute(await automatedDirectories(git.root));
    const seen = absolute(await (0,_ledger_file_js__WEBPACK_IMPORTED_MODULE_5__/* .recordedDirectories */ .as)(git, {
        fetch: false
    }));
    // The usual run, at a root that this clone knows as the only working directory, does not wait for `origin`.
    const known = new Set([
        ...configured,
        ...automated,
        ...seen
    ]);
    const isAlone = chain.length === 1 && known.size === 1 && known.has(git.root);
    const recorded = isAlone ? seen : absolute(await (0,_ledger_file_js__WEBPACK_IMPORTED_MODULE_5__/* .recordedDirectories */ .as)(git, {
        fetch: true
    }));
    return {
        configured,
        automated,
        recorded
    };
}
const shown = (name)=>name === '.' ? "the repository's root" : name;
const GLOBS = {
    GIT_LITERAL_PATHSPECS: '0'
};
function upwards(start, root) {
    return start === root || !(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(root, start) ? [
        start
    ] : [
        start,
        ...upwards(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(start), root)
    ];
}
const isCopy = (dir)=>dir.split('/').some((each)=>each === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX || _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .CACHES */ .Io.includes(each));
/** Before the first run, only the file that the units include tells where they belong. */ function rootConfigurationIn(chain) {
    const has = (file)=>(dir)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, file));
    return chain.find(has('root.hcl')) ?? chain.slice(1).findLast(has(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_FILE */ .eP));
}
/** Whether the working directory `outer` leaves every unit of `inner` alone. */ async function excludes(outer, inner) {
    return (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .matcher */ .jN)((await (0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__.loadConfig)(outer)).terragrunt.exclude)(`${node_path__WEBPACK_IMPORTED_MODULE_1__.relative(outer, inner)}/\0/\0`);
}


/***/ }),

/***/ 8734:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MJ: () => (/* binding */ closeWorkspace),
  c5: () => (/* binding */ inheritable),
  OH: () => (/* binding */ openWorkspace),
  Ut: () => (/* binding */ realDirectory),
  Fj: () => (/* binding */ secretsOf),
  Z5: () => (/* binding */ userOf)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./ci/gitlab/job.js
var job = __webpack_require__(65650);
// EXTERNAL MODULE: ./ci/gitlab/names.js
var names = __webpack_require__(87637);
// EXTERNAL MODULE: ./ci/job.js
var ci_job = __webpack_require__(64514);
// EXTERNAL MODULE: ./cloud/credentials/identity.js
var identity = __webpack_require__(41525);
// EXTERNAL MODULE: ./cloud/credentials/tokens.js
var tokens = __webpack_require__(685);
// EXTERNAL MODULE: ./config/ephemeral.js
var ephemeral = __webpack_require__(33768);
// EXTERNAL MODULE: ./config/load.js
var load = __webpack_require__(3935);
// EXTERNAL MODULE: ./config/schema.js
var schema = __webpack_require__(80492);
// EXTERNAL MODULE: ./config/workspace.js + 1 modules
var workspace = __webpack_require__(25330);
// EXTERNAL MODULE: ./core/secrets/secrets.js
var secrets_secrets = __webpack_require__(56589);
// EXTERNAL MODULE: ./execution/scratch.js
var execution_scratch = __webpack_require__(53775);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/git/git.js
var git_git = __webpack_require__(21403);
// EXTERNAL MODULE: ./ci/site.js
var site = __webpack_require__(91206);
// EXTERNAL MODULE: ./config/yaml.js
var yaml = __webpack_require__(47464);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./lib/text.js
var lib_text = __webpack_require__(47281);
;// CONCATENATED MODULE: ./workflow/repository/webhooks.js
// Finds the variables that hold the URLs for `notify`, so that they can be kept from every program that a run starts.







/** The runner and the tools set these to URLs in every job, which must not cost each job a fetch of the history. */ const OF_TOOLS = /^(?:GITHUB|GITEA|FORGEJO|ACTIONS|CI|TERRAGUCCI|TF|TG|AWS|ARM|NPM|PIP)_|_(?:PROXY|MIRROR)$/i;
/** How often a shallow clone is deepened in the search. That gives it more than 500 commits. */ const DEEPENINGS = 2;
const namesIn = ({ notify })=>notify.map(({ url_env })=>url_env);
/**
 * The URLs by the name of their variable. A change that removes or renames a `url_env` leaves the secret in the job,
 * so the names in earlier commits count too.
 */ async function webhooksIn(env, config, repository) {
    const valueOf = (name)=>env[name]?.trim() ?? '';
    const names = new Set(namesIn(config));
    const unexplained = ()=>Object.keys(env).filter((name)=>!names.has(name) && /^\w+$/.test(name) && /^https?:/i.test(valueOf(name)));
    const mayBeWebhook = (name)=>{
        const url = (0,site/* urlOf */.rs)(valueOf(name));
        return !OF_TOOLS.test(name) && url?.href !== `${url?.origin ?? ''}/`;
    };
    // A comment's job can check out a branch that is older than the entry, and still has the secret.
    const tips = [
        'HEAD',
        ...[
            env.GITHUB_SHA,
            env.CI_COMMIT_SHA
        ].flatMap((commit)=>commit?.match(/^\w+$/) ?? [])
    ];
    let searches = 0;
    const search = async ()=>{
        for (const name of (await formerNames(repository, tips, unexplained())))names.add(name);
        return searches++ < DEEPENINGS && unexplained().some(mayBeWebhook) ? null : true;
    };
    // Commands such as `fmt` must work where `origin` cannot be reached.
    await (0,git_history/* deepenUntil */.MZ)(repository.git, search).catch(()=>null);
    return new Map([
        ...names
    ].flatMap((name)=>valueOf(name) === '' ? [] : [
            [
                name,
                valueOf(name)
            ]
        ]));
}
/** Those of `candidates` that a commit up to `tips` has had as a `url_env`. */ async function formerNames({ git, prefix }, tips, candidates) {
    if (candidates.length === 0) return [];
    const file = external_node_path_.posix.join(prefix, load/* CONFIG_FILE */.g2);
    const files = await git.withTargets('HEAD', file);
    const which = [
        '-m',
        `-Gurl_env|${candidates.join('|')}`,
        '--ignore-missing',
        ...tips,
        '--',
        ...files
    ];
    const log = [
        'log',
        '--format=%H',
        '--no-patch',
        ...which
    ];
    const names = [];
    for (const commit of new Set((await git.run(log)).match(/^\w+$/gm))){
        const content = await git.file(commit, file, yaml/* refuseLargeYaml */.rS.bind(null, file)).catch(()=>null);
        const text = content && (0,errors/* orUndefined */.y0)(()=>(0,lib_text/* decode */.D4)(content, file));
        // A file that was not valid then may have become valid later, by an edit of another line.
        const named = (0,errors/* orUndefined */.y0)(()=>namesIn((0,load/* parseConfig */.o4)(text ?? '', file))) ?? text?.match(/(?<=url_env\W+)\w+/g);
        names.push(...named ?? []);
    }
    return names.filter((name)=>candidates.includes(name));
}

;// CONCATENATED MODULE: ./workflow/repository/workspace.js
// Opens and closes the working directory of a run: its git repository, configuration, environment and scratch folder.

















/** What the programs that we start may inherit. An action's inputs, and a GitLab job's variables, hold tokens and keys. */ function inheritable(env) {
    const isOurs = (name)=>name.startsWith('INPUT_') || (0,names/* isJobSecret */.Kk)(name) || Object.values(schema/* APP_VARIABLES */.s).includes(name);
    return Object.fromEntries(Object.entries(env).filter(([name])=>!isOurs(name)));
}
function realDirectory(directory) {
    return (0,promises_.realpath)(directory).catch(()=>{
        throw new errors/* UsageError */.eb(`The working directory ${directory} does not exist.`);
    });
}
/** Takes `directory` as it is. An entry gets it from `findWorkingDirectory`. */ async function openWorkspace(options) {
    const { directory, env, signal, gitLogin, config: given } = options;
    const dir = await realDirectory(directory);
    if (env[ephemeral.EPHEMERAL_VARIABLE]) {
        throw new errors/* UsageError */.eb(`${ephemeral.EPHEMERAL_VARIABLE} is set, so this run would take a copy's states for the real ones. Unset it: ` + '`terragucci ephemeral` sets it for the copied units alone.');
    }
    const all = inheritable(env);
    const [opened, config] = await Promise.all([
        git_git/* Git */.TU.open(dir, all, gitLogin),
        given ?? (0,load.loadConfig)(dir)
    ]);
    const prefix = external_node_path_.relative(opened.root, dir) || '.';
    const webhooks = await webhooksIn(all, config, {
        git: opened,
        prefix
    });
    const inherited = Object.fromEntries(Object.entries(all).filter(([name])=>!webhooks.has(name)));
    const git = webhooks.size > 0 ? await git_git/* Git */.TU.open(dir, inherited, gitLogin) : opened;
    const scratch = await (0,execution_scratch/* openScratch */.jd)(env);
    const withheld = Object.entries(env).flatMap(([name, value])=>value && (0,names/* isJobSecret */.Kk)(name) ? value : []);
    return {
        dir,
        prefix,
        git,
        config,
        env: {
            ...inherited,
            ...(0,workspace/* sharedVariables */.t_)(config),
            TF_IN_AUTOMATION: '1'
        },
        tokens: new tokens/* Tokens */.DQ({
            ...inherited,
            ...(0,job/* idTokensIn */.LR)(env)
        }, scratch, signal, withheld),
        webhooks,
        scratch,
        signal
    };
}
async function closeWorkspace({ tokens, scratch, env }) {
    tokens.close();
    await (0,execution_scratch/* closeScratch */.ZF)(scratch, env);
}
/** The name of whoever runs the command. Nothing verifies it. */ async function userOf({ env, git }) {
    const name = (0,ci_job/* ciJobOf */.R)(env).actor ?? (await git.attempt([
        'config',
        'user.name'
    ])).stdout.trim();
    return name || external_node_os_.userInfo().username;
}
function secretsOf(workspace) {
    const secrets = new secrets_secrets/* Secrets */.S(workspace.config.redact);
    (0,identity/* addSecretsOf */.Gc)(workspace, secrets);
    return secrets;
}


/***/ })

};
