export const id = 9141;
export const ids = [9141];
export const modules = {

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

/***/ 41525:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gc: () => (/* binding */ addSecretsOf),
/* harmony export */   Jv: () => (/* binding */ signIn),
/* harmony export */   MN: () => (/* binding */ refuseWithoutToken),
/* harmony export */   Tj: () => (/* binding */ identityOfReader),
/* harmony export */   Wk: () => (/* binding */ warnWithoutToken),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   i4: () => (/* binding */ identityOfUnit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _ci_job_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64514);
/* harmony import */ var _core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93506);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5507);
/* harmony import */ var _logins_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78869);
// Decides which cloud credentials and variables each unit's processes get.






const AWS_CREDENTIAL_VARIABLES = [
    'AWS_ACCESS_KEY_ID',
    'AWS_PROFILE',
    'AWS_WEB_IDENTITY_TOKEN_FILE',
    'AWS_CONTAINER_CREDENTIALS_FULL_URI',
    'AWS_CONTAINER_CREDENTIALS_RELATIVE_URI'
];
/** Uses the first glob in terragucci.yml that matches any of `paths`. Equal identities are the same object. */ function identityOf(workspace, purpose, ...paths) {
    return identityWith(workspace, purpose, (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .accessOf */ .YK)(workspace.config, ...paths));
}
/**
 * The identity for running Terragrunt in a unit. A unit with an `iam_role` assumes it with the job's own AWS
 * credentials, and gets the AWS role from terragucci.yml only if the job has none.
 */ function identityOfUnit(workspace, purpose, { path, chainsRole }) {
    const { variables, logins } = (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .accessOf */ .YK)(workspace.config, path);
    const usesJobCredentials = chainsRole && AWS_CREDENTIAL_VARIABLES.some((name)=>variables[name] ?? workspace.env[name]);
    return identityWith(workspace, purpose, {
        variables,
        logins: usesJobCredentials ? {
            ...logins,
            aws: undefined
        } : logins
    });
}
/** Adds the variables that Terragrunt needs when it also parses the unit's upstreams. */ function identityOfReader(workspace, purpose, unit) {
    const { upstreamEnv } = unit;
    const own = identityOfUnit(workspace, purpose, unit);
    if (upstreamEnv === undefined || Object.keys(upstreamEnv).length === 0) return own;
    return {
        ...own,
        key: own.key + JSON.stringify(upstreamEnv),
        env: {
            ...own.env,
            ...upstreamEnv
        }
    };
}
const cache = new WeakMap();
function identityWith(workspace, purpose, access) {
    const { env, tokens } = workspace;
    const own = ()=>({
            ...env,
            ...access.variables
        });
    const logins = tokens.available ? (0,_logins_js__WEBPACK_IMPORTED_MODULE_3__/* .loginsFor */ .Au)(access.logins, purpose, tokens, own()) : [];
    const key = JSON.stringify([
        access.variables,
        logins
    ]);
    const identities = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_4__/* .cached */ .PO)(cache, workspace, ()=>new Map());
    return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_4__/* .cached */ .PO)(identities, key, ()=>({
            key,
            env: logins.reduce((all, login)=>({
                    ...all,
                    ...login.env
                }), own()),
            logins
        }));
}
/**
 * Writes the token and credential files that the identity's variables point to, and returns the variables. No cloud is
 * contacted here: the provider's SDK exchanges the token when it needs to.
 */ async function signIn({ tokens }, { env, logins }) {
    for (const { audience, files = {} } of logins){
        await tokens.keep(audience);
        for (const [file, text] of Object.entries(files))if (!node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(file)) node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(file, text, {
            mode: 0o600
        });
    }
    return Object.fromEntries(Object.entries(env).filter(([, value])=>value !== undefined));
}
/** Adds the OIDC tokens, the webhooks and the secret variables of all units to `secrets`, so that they are redacted. */ function addSecretsOf({ config, env, tokens, webhooks }, secrets) {
    tokens.addTo(secrets);
    secrets.add([
        ...webhooks.values()
    ]);
    secrets.addEnv(env);
    for (const [, variables] of (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .globVariables */ .ov)(config))secrets.addEnv(variables);
}
/** A job that only lacks the permission to ask for an OIDC token must not fall back on the runner's credentials. */ function refuseWithoutToken(workspace, units) {
    const unit = firstUnitLackingToken(workspace, units);
    const { oidc } = (0,_ci_job_js__WEBPACK_IMPORTED_MODULE_1__/* .ciJobOf */ .R)(workspace.tokens.env);
    if (unit === undefined || oidc.whyImpossible() !== null) return;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`terragucci.yml gives ${unit} a cloud identity, and this job cannot ask for an OIDC token. ${oidc.howToAllow}`);
}
/** Where no OIDC token is possible, as on a laptop or for a fork, the units run with the credentials at hand. */ function warnWithoutToken(workspace, units) {
    const reason = firstUnitLackingToken(workspace, units) === undefined ? null : (0,_ci_job_js__WEBPACK_IMPORTED_MODULE_1__/* .ciJobOf */ .R)(workspace.tokens.env).oidc.whyImpossible();
    if (reason === null) return [];
    return [
        `${reason}, so the units run with the credentials at hand, not with the roles in terragucci.yml.`
    ];
}
function firstUnitLackingToken({ config, tokens }, units) {
    if (tokens.available) return undefined;
    return [
        ...units
    ].find((unit)=>Object.values((0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .accessOf */ .YK)(config, unit).logins).some(Boolean));
}


/***/ }),

/***/ 78869:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Au: () => (/* binding */ loginsFor),
/* harmony export */   Br: () => (/* binding */ gcpAudience),
/* harmony export */   HG: () => (/* binding */ AZURE_AUDIENCE),
/* harmony export */   Qd: () => (/* binding */ awsAudience)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _ci_job_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64514);
/* harmony import */ var _ci_site_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91206);
/* harmony import */ var _lib_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17738);
// The variables and files by which each cloud's providers, backends and command line sign in with an OIDC token.




function loginsFor({ aws, azure, gcp }, purpose, tokens, env) {
    return [
        aws && awsLogin(aws[purpose], purpose, tokens, env),
        azure && azureLogin(azure, purpose, tokens),
        gcp && gcpLogin(gcp, purpose, tokens)
    ].filter((login)=>login !== undefined);
}
const awsAudience = (role)=>role.startsWith('arn:aws-cn:') ? 'sts.amazonaws.com.cn' : 'sts.amazonaws.com';
const AZURE_AUDIENCE = 'api://AzureADTokenExchange';
const gcpAudience = (provider)=>`https://iam.googleapis.com/${provider}`;
const unset = (...names)=>Object.fromEntries(names.map((name)=>[
            name,
            undefined
        ]));
function awsLogin(role, purpose, tokens, env) {
    const audience = awsAudience(role);
    // The session's name is in the caller's ARN, which a plan may hold. A run id in it would change every digest.
    const run = purpose === 'apply' ? (0,_ci_job_js__WEBPACK_IMPORTED_MODULE_1__/* .ciJobOf */ .R)(tokens.env).run?.id : undefined;
    return {
        audience,
        env: {
            ...unset('AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY', 'AWS_SESSION_TOKEN', 'AWS_SECURITY_TOKEN'),
            ...unset('AWS_ACCESS_KEY', 'AWS_SECRET_KEY', 'AWS_PROFILE', 'AWS_DEFAULT_PROFILE', 'AWS_WEB_IDENTITY_TOKEN'),
            AWS_ROLE_ARN: role,
            AWS_ROLE_SESSION_NAME: [
                'terragucci',
                purpose,
                run
            ].filter(Boolean).join('-'),
            AWS_WEB_IDENTITY_TOKEN_FILE: tokens.fileOf(audience),
            // The Go SDK signs in before it looks at the general endpoint, and would send the token to AWS itself.
            AWS_ENDPOINT_URL_STS: env.AWS_ENDPOINT_URL_STS ?? env.AWS_ENDPOINT_URL
        }
    };
}
function azureLogin(azure, purpose, tokens) {
    const { tenant, subscription } = azure;
    return {
        audience: AZURE_AUDIENCE,
        env: {
            ...unset('ARM_CLIENT_SECRET', 'ARM_CLIENT_SECRET_FILE_PATH', 'ARM_CLIENT_ID_FILE_PATH'),
            ...unset('ARM_CLIENT_CERTIFICATE', 'ARM_CLIENT_CERTIFICATE_PATH', 'ARM_ACCESS_KEY', 'ARM_SAS_TOKEN'),
            ...unset('ARM_USE_MSI', 'ARM_USE_AKS_WORKLOAD_IDENTITY', 'ARM_OIDC_REQUEST_URL', 'ARM_OIDC_REQUEST_TOKEN'),
            // The provider reads a token or its file only once. Without them it asks GitHub whenever it needs one.
            // GitLab cannot be asked, and its token lasts as long as the job.
            ...unset('ARM_OIDC_TOKEN'),
            ARM_OIDC_TOKEN_FILE_PATH: (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_2__/* .isGitLabJob */ .ls)(tokens.env) ? tokens.fileOf(AZURE_AUDIENCE) : undefined,
            ARM_USE_OIDC: 'true',
            ARM_CLIENT_ID: azure[purpose],
            ARM_TENANT_ID: tenant,
            ...subscription === undefined ? {} : {
                ARM_SUBSCRIPTION_ID: subscription
            },
            // For Azure's own SDK, with which sops reaches a key vault.
            ...unset('AZURE_CLIENT_SECRET', 'AZURE_CLIENT_CERTIFICATE_PATH', 'AZURE_USERNAME'),
            AZURE_CLIENT_ID: azure[purpose],
            AZURE_TENANT_ID: tenant,
            AZURE_FEDERATED_TOKEN_FILE: tokens.fileOf(AZURE_AUDIENCE)
        }
    };
}
function gcpLogin(gcp, purpose, tokens) {
    const audience = gcpAudience(gcp.provider);
    const account = JSON.stringify({
        type: 'external_account',
        audience: `//iam.googleapis.com/${gcp.provider}`,
        subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
        token_url: 'https://sts.googleapis.com/v1/token',
        service_account_impersonation_url: `https://iamcredentials.googleapis.com/v1/projects/-/serviceAccounts/${gcp[purpose]}:generateAccessToken`,
        credential_source: {
            file: tokens.fileOf(audience)
        }
    });
    const file = node_path__WEBPACK_IMPORTED_MODULE_0__.join(tokens.directory, `gcp-${(0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .s)(account).slice(0, 12)}.json`);
    return {
        audience,
        env: {
            ...unset('GOOGLE_CREDENTIALS', 'GOOGLE_CLOUD_KEYFILE_JSON', 'GCLOUD_KEYFILE_JSON'),
            ...unset('GOOGLE_BACKEND_CREDENTIALS', 'GOOGLE_OAUTH_ACCESS_TOKEN', 'CLOUDSDK_AUTH_ACCESS_TOKEN'),
            GOOGLE_APPLICATION_CREDENTIALS: file,
            CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE: file
        },
        files: {
            [file]: account
        }
    };
}


/***/ }),

/***/ 25330:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  GY: () => (/* binding */ checkoutAt),
  pF: () => (/* binding */ copyWorkingTree),
  t_: () => (/* binding */ sharedVariables)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/git/changes.js
var changes = __webpack_require__(76742);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/git/git.js
var git_git = __webpack_require__(21403);
;// CONCATENATED MODULE: ./lib/git/checkout.js
// A temporary checkout of one commit. It is a repository of its own that shares the objects of the user's: a worktree
// would leave an entry behind, and would run the user's hooks.






/** Variables that would point git back at the user's repository. */ const REDIRECTS = [
    'GIT_DIR',
    'GIT_WORK_TREE',
    'GIT_INDEX_FILE',
    'GIT_COMMON_DIR',
    'GIT_OBJECT_DIRECTORY'
];
async function createCheckout(source, commit, root, env) {
    const [id, facts, origin] = await Promise.all([
        source.commit(commit),
        source.run([
            'rev-parse',
            '--show-object-format',
            '--git-common-dir'
        ]),
        source.originUrl()
    ]);
    if (id === null) throw new errors/* UserError */.yo(`This clone does not have the commit ${commit}. Fetch it and run again.`);
    const [format = 'sha1', common = '.git'] = facts.split('\n');
    const store = external_node_path_.resolve(source.root, common);
    await (0,promises_.mkdir)(root, {
        recursive: true
    });
    const unset = Object.fromEntries(REDIRECTS.map((name)=>[
            name,
            undefined
        ]));
    await source.run([
        'init',
        '--quiet',
        '--template=',
        `--object-format=${format}`,
        root
    ], {
        env: unset
    });
    await (0,promises_.writeFile)(external_node_path_.join(root, '.git/objects/info/alternates'), `${external_node_path_.join(store, 'objects')}\n`);
    if ((0,external_node_fs_.existsSync)(external_node_path_.join(store, 'shallow'))) await (0,promises_.copyFile)(external_node_path_.join(store, 'shallow'), `${root}/.git/shallow`);
    const git = await git_git/* Git */.TU.open(root, env);
    // Terragrunt files often ask git for the repository's name.
    if (origin !== null) await git.run([
        'config',
        'remote.origin.url',
        origin
    ]);
    await git.run([
        'update-ref',
        '--no-deref',
        'HEAD',
        id
    ]);
    // The source repository writes the files, because it has the user's filters and can fetch what a partial clone lacks.
    const into = {
        GIT_WORK_TREE: root,
        GIT_INDEX_FILE: external_node_path_.join(root, '.git/index')
    };
    const whole = [
        'core.sparseCheckout',
        'core.splitIndex',
        'core.fsmonitor',
        'submodule.recurse'
    ];
    const plain = [
        ...whole.flatMap((key)=>[
                '-c',
                `${key}=false`
            ]),
        '-c',
        'core.hooksPath=/dev/null'
    ];
    await source.run([
        ...plain,
        'read-tree',
        '--reset',
        '-u',
        id
    ], {
        env: into
    });
    if ((0,external_node_fs_.existsSync)(external_node_path_.join(root, '.gitmodules'))) await checkOutSubmodules(source, git, env);
    return git;
}
async function checkOutSubmodules(source, target, env) {
    for (const [name, { kind, id }] of (await (0,changes/* trackedFiles */.O)(target))){
        if (kind !== 'submodule' || !(0,external_node_fs_.existsSync)(external_node_path_.join(source.root, name, '.git'))) continue;
        const inner = await git_git/* Git */.TU.open(external_node_path_.join(source.root, name), env);
        if (await inner.commit(id) === null) await inner.attempt([
            'fetch',
            '--quiet',
            '--no-tags',
            'origin',
            id
        ]);
        // A submodule whose commit is missing stays empty, which fails only the units that need it.
        if (await inner.commit(id) !== null) await createCheckout(inner, id, external_node_path_.join(target.root, name), env);
    }
}
function withoutRedirects(env) {
    const isKept = (name)=>env[name] !== undefined && !REDIRECTS.includes(name) && !name.startsWith('INPUT_');
    return Object.fromEntries(Object.entries(env).filter(([name])=>isKept(name)));
}

// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./config/generate.js
var generate = __webpack_require__(84824);
// EXTERNAL MODULE: ./config/load.js
var load = __webpack_require__(3935);
;// CONCATENATED MODULE: ./config/workspace.js
// The checkout that a run works in, and temporary checkouts of other commits.








/** The plain entries of `env`, which all units get. */ function sharedVariables({ env }) {
    const plain = Object.entries(env).flatMap(([name, value])=>typeof value === 'string' && !/[/*]/.test(name) ? [
            [
                name,
                value
            ]
        ] : []);
    return Object.fromEntries(plain);
}
/** A temporary checkout of `commit`, with that commit's settings unless `config` is given. */ async function checkoutAt(workspace, commit, config) {
    const { prefix, tokens, webhooks, signal, newest = workspace } = workspace;
    // A variable that only the newer settings set goes back to what the job has.
    const names = Object.keys(sharedVariables(workspace.config));
    const restored = Object.fromEntries(names.map((name)=>[
            name,
            tokens.env[name]
        ]));
    const inherited = withoutRedirects({
        ...workspace.env,
        ...restored
    });
    const home = await (0,promises_.mkdtemp)(external_node_path_.join(workspace.scratch, 'checkout-'));
    // The checkout repeats the whole path of the real one, because a state key may be made from the folder's name, and a
    // relative path may lead out of the folder.
    const root = external_node_path_.join(home, 'tree', newest.git.root);
    const git = await createCheckout(workspace.git, commit, root, inherited);
    const dir = external_node_path_.join(root, prefix);
    const scratch = external_node_path_.join(home, 'scratch');
    await Promise.all([
        (0,promises_.mkdir)(dir, {
            recursive: true
        }),
        (0,promises_.mkdir)(scratch, {
            mode: 0o700
        })
    ]);
    const settings = config ?? await (0,load.loadConfig)(dir);
    const env = {
        [generate/* CHECKOUT_VARIABLE */.MI]: newest.dir,
        ...inherited,
        ...sharedVariables(settings),
        TF_IN_AUTOMATION: '1'
    };
    return {
        dir,
        prefix,
        git,
        config: settings,
        env,
        tokens,
        webhooks,
        scratch,
        signal,
        newest
    };
}
/** A scratch copy of the working tree as it is, less what git ignores, for work that must leave no file behind. */ async function copyWorkingTree(workspace) {
    const { git } = workspace;
    const head = await (0,git_history/* headOf */.Uo)(git);
    const copy = await checkoutAt(workspace, head, workspace.config);
    for (const file of [
        ...await (0,changes/* changedSince */.$A)(git, head),
        ...await (0,changes/* untrackedFiles */.zw)(git)
    ]){
        const [from, to] = [
            external_node_path_.join(git.root, file),
            external_node_path_.join(copy.git.root, file)
        ];
        const found = external_node_fs_.lstatSync(from, {
            throwIfNoEntry: false
        });
        // A submodule stays at the commit that HEAD names.
        if (found?.isDirectory() && external_node_fs_.existsSync(external_node_path_.join(from, '.git'))) continue;
        external_node_fs_.rmSync(to, {
            recursive: true,
            force: true
        });
        if (found && !found.isDirectory()) external_node_fs_.cpSync(from, to, {
            verbatimSymlinks: true
        });
    }
    return {
        ...copy,
        newest: undefined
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

/***/ 93506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AC: () => (/* binding */ loginFinder),
/* harmony export */   JJ: () => (/* binding */ CLOUDS),
/* harmony export */   MV: () => (/* binding */ loginsIn),
/* harmony export */   QH: () => (/* binding */ roleKey),
/* harmony export */   VJ: () => (/* binding */ accessVaries),
/* harmony export */   YK: () => (/* binding */ accessOf),
/* harmony export */   f1: () => (/* binding */ accessChanged),
/* harmony export */   nf: () => (/* binding */ declaredLogins),
/* harmony export */   oK: () => (/* binding */ rolesSharedWithCopies),
/* harmony export */   ov: () => (/* binding */ globVariables),
/* harmony export */   vD: () => (/* binding */ CLOUD_NAMES)
/* harmony export */ });
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5507);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5154);
// Which of the variables and cloud identities in terragucci.yml are a unit's.


const CLOUDS = [
    'aws',
    'azure',
    'gcp'
];
const CLOUD_NAMES = {
    aws: 'AWS',
    azure: 'Azure',
    gcp: 'Google Cloud'
};
/** The entries of `env` that are for a glob, in their order. */ function globVariables({ env }) {
    return Object.entries(env).flatMap(([glob, value])=>typeof value === 'string' ? [] : [
            [
                glob,
                value
            ]
        ]);
}
/** Whether units may differ in their access. `oidc.aws` counts, as a unit with an `iam_role` may run without it. */ function accessVaries(config) {
    const { oidc, terragrunt } = config;
    return globVariables(config).length > 0 || Object.keys(terragrunt.credentials).length > 0 || oidc.aws !== undefined;
}
function accessChanged(before, after) {
    const [old, now] = [
        before,
        after
    ].map(({ env, oidc, terragrunt })=>JSON.stringify([
            env,
            oidc,
            terragrunt.credentials
        ]));
    return old !== now;
}
const finders = new WeakMap();
/** The first glob that matches any of `paths` counts. With no path, this is what a unit gets if no glob matches. */ function accessOf(config, ...paths) {
    const find = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(finders, config, ()=>{
        const variablesOf = firstMatch(globVariables(config));
        const loginsOf = loginFinder(config.terragrunt.credentials, config.oidc);
        return (names)=>({
                variables: variablesOf(names) ?? {},
                logins: loginsOf(names)
            });
    });
    return find(paths);
}
const loginsIn = ({ plan, apply, azure, gcp })=>({
        aws: plan === undefined || apply === undefined ? undefined : {
            plan,
            apply
        },
        azure,
        gcp
    });
/** For each cloud, uses the first glob that both matches and has an identity for that cloud. */ function loginFinder(credentials, otherwise = {}) {
    const entries = Object.entries(credentials).map(([glob, entry])=>[
            glob,
            loginsIn(entry)
        ]);
    const finder = (cloud)=>{
        const find = firstMatch(entries.flatMap(([glob, all])=>all[cloud] ? [
                [
                    glob,
                    all[cloud]
                ]
            ] : []));
        return (paths)=>find(paths) ?? otherwise[cloud];
    };
    const [aws, azure, gcp] = [
        finder('aws'),
        finder('azure'),
        finder('gcp')
    ];
    return (paths)=>({
            aws: aws(paths),
            azure: azure(paths),
            gcp: gcp(paths)
        });
}
/** Every set of identities that terragucci.yml names for real units. */ const declaredLogins = ({ terragrunt, oidc })=>[
        ...Object.values(terragrunt.credentials).map(loginsIn),
        oidc
    ];
/** Equal for two spellings of one role. No cloud allows two roles that differ only in case. */ const roleKey = (cloud, role)=>`${cloud} ${role.toLowerCase()}`;
function rolesSharedWithCopies(config, copied) {
    const applying = new Set(declaredLogins(config).flatMap((all)=>CLOUDS.flatMap((cloud)=>all[cloud] ? roleKey(cloud, all[cloud].apply) : [])));
    const ownOf = loginFinder(config.ephemeral?.credentials ?? {});
    return copied.flatMap((unit)=>{
        const [own, real] = [
            ownOf([
                unit
            ]),
            accessOf(config, unit).logins
        ];
        return CLOUDS.flatMap((cloud)=>{
            const login = own[cloud] ?? real[cloud];
            const role = login && [
                login.apply,
                login.plan
            ].find((each)=>applying.has(roleKey(cloud, each)));
            return role === undefined ? [] : {
                unit,
                cloud,
                role
            };
        });
    });
}
function firstMatch(entries) {
    const tests = entries.map(([glob, value])=>({
            matches: (0,_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)([
                glob
            ]),
            value
        }));
    return (paths)=>tests.find(({ matches })=>paths.some(matches))?.value;
}


/***/ })

};
