export const id = 6719;
export const ids = [6719,8049];
export const modules = {

/***/ 68741:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EE: () => (/* binding */ STARTED_EVENTS),
/* harmony export */   PG: () => (/* binding */ REPLAN),
/* harmony export */   U8: () => (/* binding */ CHORE),
/* harmony export */   m$: () => (/* binding */ FOR_WINDOWS),
/* harmony export */   m_: () => (/* binding */ PULL_REQUEST_EVENTS),
/* harmony export */   sq: () => (/* binding */ STARTED_FOR)
/* harmony export */ });
// The CI host: all that terragucci asks of the system that runs it. The code host is ../forge/forge.ts.
//
// To add a CI system:
// 1. `Ci` is its API. Implement it in a new folder, as github/, gitea/ and gitlab/ do, and return it beside the forge
//    from `connect` in ../entry/connect.ts.
// 2. `CiJob` is what its runner gives a job, which takes no token. Return it from `ciJobOf` in job.ts.
// 3. Turn what started the job into an `Event`, as event.ts and gitlab/event.ts do, and run the jobs of ../entry/jobs
//    with a `Runner` of your own, as ../entry/actions and ../entry/gitlab do. That interface is in
//    ../entry/jobs/runner.ts, and also supplies the `PlanStore` and the `ShareStore`.
// 4. Add its words for a run and an input to ../lib/ci-terms.ts.
// 5. For `init`, write its files in a new folder, as workflows/ does for Actions and pipelines/ for GitLab, and return
//    them from `automationOf` in automation.ts.
// 6. Add the paths of those files to site.ts, so that a pull request which changes them cannot apply before its merge,
//    and read them in ../workflow/repository/unrecorded-commits.ts.
// 7. Describe the subjects of its OIDC tokens in ../workflow/trust, from which `init` and `doctor` take their advice.
/** The names of the events with which a person or terragucci starts a run: that of Actions, and GitLab's two. */ const STARTED_EVENTS = [
    'workflow_dispatch',
    'web',
    'api'
];
/** The names of the events whose run has a pull request's code and none of its base branch's privileges. */ const PULL_REQUEST_EVENTS = [
    'pull_request',
    'merge_request_event'
];
/** The workflow's input that holds the `Purpose`. */ const STARTED_FOR = 'started-for';
/** The workflow's input in which a person gives a manual run a command, as they would in a comment. */ const CHORE = 'chore';
/** On Forgejo and Gitea, the name of the workflow for `apply.windows` is that of the main one with this before `.yml`. */ const FOR_WINDOWS = '.windows';
/** The workflow's input that names the pull request to plan again, on a host that cannot repeat a run. */ const REPLAN = 'replan';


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

/***/ 90852:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   saveCaches: () => (/* binding */ saveCaches),
/* harmony export */   saveNoCaches: () => (/* binding */ saveNoCaches),
/* harmony export */   shareCaches: () => (/* binding */ shareCaches)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32322);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97765);
/* harmony import */ var _ci_ci_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(68741);
/* harmony import */ var _execution_engine_blocks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87624);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _jobs_inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67503);
// The providers and engines that a job's units share, and that later jobs get from the repository's cache.









/** Returns what fills the providers' directory. */ async function shareCaches(workspace) {
    const { prefix, env } = workspace;
    const cache = (0,_jobs_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .booleanInput */ .tE)('cache', true);
    if (cache) await shareEngines(workspace);
    // A directory that the job names is the user's to keep, or was restored by an earlier step.
    if (!cache || env.TF_PLUGIN_CACHE_DIR) return ()=>Promise.resolve();
    const directory = node_path__WEBPACK_IMPORTED_MODULE_2__.join(env.RUNNER_TEMP ?? node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir(), 'terragucci-providers');
    node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(directory, {
        recursive: true
    });
    // Later steps get the variable only once the directory is filled. Until then they would fill it themselves.
    process.env.TF_PLUGIN_CACHE_DIR = directory;
    return async ()=>{
        await restore('providers', directory, prefix);
        _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .exportVariable */ .dN('TF_PLUGIN_CACHE_DIR', directory);
    };
}
/** For a step that runs unmerged code in a run whose cache the branch's later runs read. */ function saveNoCaches() {
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .saveState */ .LZ('unmerged', true);
}
/** The post step. A cache is a convenience, so it never fails the job. */ async function saveCaches() {
    // A step that failed or was cancelled can leave a provider half written. Not every runner renews the job's status.
    const status = _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .getInput */ .V4('job-status');
    if (status === 'failure' || status === 'cancelled' || _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .getState */ .Gu('succeeded') === 'false') return;
    if (_actions_core__WEBPACK_IMPORTED_MODULE_3__/* .getState */ .Gu('unmerged') === 'true') return;
    for (const kind of [
        'providers',
        'engines'
    ]){
        const state = _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .getState */ .Gu(kind);
        if (state === '') continue;
        try {
            const { saveFolder } = await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(5282), __webpack_require__.e(495), __webpack_require__.e(84), __webpack_require__.e(3458), __webpack_require__.e(3141)]).then(__webpack_require__.bind(__webpack_require__, 93141));
            await saveFolder(JSON.parse(state));
        } catch (error) {
            _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .warning */ .$e(`The ${kind} were not cached: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}`);
        }
    }
}
async function shareEngines(workspace) {
    const { dir, env } = workspace;
    const named = env.TG_ENGINE_CACHE_PATH || env.TERRAGRUNT_ENGINE_CACHE_PATH;
    const directory = node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(dir, named || node_path__WEBPACK_IMPORTED_MODULE_2__.join(env.RUNNER_TEMP ?? node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir(), 'terragucci-engines'));
    // A directory with files in it is the user's to keep, or was restored by an earlier step.
    if (named && node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(directory) && node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(directory).length > 0) return;
    const blocks = await (0,_execution_engine_blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .engineBlocks */ .p)(workspace);
    if (blocks.length === 0) return;
    // Terragrunt knows a download by the last part of its source, so no entry may outlive a change of that source.
    await restore('engines', directory, blocks.join('\n'));
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .exportVariable */ .dN('TG_ENGINE_CACHE_PATH', directory);
}
/** Anyone can start these runs. GitHub lets them only read the cache, and answers a save with a warning. */ const READ_ONLY_EVENTS = [
    'issue_comment',
    'pull_request_target',
    'workflow_run'
];
const forwardedComment = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    inputs: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        [_ci_ci_js__WEBPACK_IMPORTED_MODULE_8__/* .STARTED_FOR */ .sq]: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().startsWith('comment')
    })
});
/** A comment's run may apply unmerged code, so it saves nothing even where it could: on a mapped branch or on Forgejo. */ function maySave() {
    const { GITHUB_EVENT_NAME: event = '', GITHUB_EVENT_PATH: file } = process.env;
    if (event !== 'workflow_dispatch' || !file) return !READ_ONLY_EVENTS.includes(event);
    return !forwardedComment.safeParse(JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'utf8'))).success;
}
async function restore(kind, directory, scope) {
    const { restoreFolder } = await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(5282), __webpack_require__.e(495), __webpack_require__.e(84), __webpack_require__.e(3458), __webpack_require__.e(3141)]).then(__webpack_require__.bind(__webpack_require__, 93141));
    const cache = await restoreFolder(kind, directory, scope);
    if (!cache || !maySave()) return;
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .saveState */ .LZ(kind, cache);
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .saveState */ .LZ('succeeded', false);
    process.once('exit', (code)=>{
        if (code === 0) _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .saveState */ .LZ('succeeded', true);
    });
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

/***/ 87624:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ engineBlocks)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47281);



/**
 * The repository's `engine` blocks with the locals beside them, in a form that ignores layout, for the key of the
 * engine cache. Nothing is evaluated, because the tools and credentials may not be there yet.
 */ async function engineBlocks({ git }) {
    const args = [
        'grep',
        '-lzwF',
        '--untracked',
        'engine',
        '--',
        '*.hcl',
        '*.hcl.json'
    ];
    const { stdout } = await git.attempt(args, {
        env: {
            GIT_LITERAL_PATHSPECS: '0'
        }
    });
    const files = stdout.split('\0').slice(0, -1);
    if (files.length === 0) return [];
    const parser = await (await Promise.all(/* import() */[__webpack_require__.e(3), __webpack_require__.e(5507)]).then(__webpack_require__.bind(__webpack_require__, 10003))).HclParser.open();
    const texts = files.flatMap((file)=>{
        // A file that is not text is skipped here. Discovery refuses it later, unless it is excluded.
        const text = (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeOrNull */ .X2)(node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(git.root, file))) ?? '';
        const { blocks } = file.endsWith('.json') ? parser.json(text) : parser.file(text);
        if (!blocks.some(({ type })=>type === 'engine')) return [];
        const kept = blocks.filter(({ type })=>type === 'engine' || type === 'locals');
        return JSON.stringify(kept.map(({ type, attributes })=>[
                type,
                attributes.map(({ name, value })=>[
                        name,
                        value
                    ])
            ]));
    });
    return [
        ...new Set(texts)
    ].sort();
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

/***/ 96545:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ commitPath),
/* harmony export */   A4: () => (/* binding */ isIssueApart),
/* harmony export */   CB: () => (/* binding */ threadName),
/* harmony export */   Cp: () => (/* binding */ pullNoun),
/* harmony export */   Ct: () => (/* binding */ useTermsOf),
/* harmony export */   DN: () => (/* binding */ headRefOf),
/* harmony export */   HU: () => (/* binding */ threadOfIssue),
/* harmony export */   K$: () => (/* binding */ threadPath),
/* harmony export */   iD: () => (/* binding */ PullNoun),
/* harmony export */   rl: () => (/* binding */ numberOf)
/* harmony export */ });
/* unused harmony export runPath */
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27165);
// A thread is a pull request or an issue, as one number. GitLab numbers the two apart, so there a merge request keeps
// its number, and an issue's thread is its number plus `ISSUES_FROM`.

const ISSUES_FROM = 1_000_000_000;
const threadOfIssue = (number)=>ISSUES_FROM + number;
/** Whether the thread is an issue of a host that numbers its issues apart. */ const isIssueApart = (thread)=>thread > ISSUES_FROM;
/** The number that the host shows. */ const numberOf = (thread)=>thread % ISSUES_FROM;
const PULL_REQUESTS = {
    sign: '#',
    noun: 'pull request',
    refs: 'refs/pull',
    commits: 'commit',
    runs: 'actions/runs',
    // The address of an issue leads on to the pull request with that number.
    pathOf: (thread)=>`issues/${thread}`
};
const MERGE_REQUESTS = {
    sign: '!',
    noun: 'merge request',
    refs: 'refs/merge-requests',
    commits: '-/commit',
    runs: '-/pipelines',
    pathOf: (thread)=>`-/${isIssueApart(thread) ? 'issues' : 'merge_requests'}/${numberOf(thread)}`
};
let terms = PULL_REQUESTS;
/** A process serves one host, so its terms are chosen once, as a locale is. */ function useTermsOf(host) {
    terms = host === 'gitlab' ? MERGE_REQUESTS : PULL_REQUESTS;
}
/** `#12`, or `!12` for a merge request. */ const threadName = (thread)=>`${isIssueApart(thread) ? '#' : terms.sign}${numberOf(thread)}`;
/** `pull request` or `merge request`. */ const pullNoun = ()=>terms.noun;
/** The same, to begin a sentence. */ const PullNoun = ()=>(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalized */ .l)(terms.noun);
/** The ref at which the host keeps the head of a pull request. */ const headRefOf = (number)=>`${terms.refs}/${number}/head`;
// Pages, below the repository's.
const threadPath = (thread)=>terms.pathOf(thread);
const commitPath = (commit)=>`${terms.commits}/${commit}`;
const runPath = (run)=>`${terms.runs}/${run}`;


/***/ }),

/***/ 27165:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ capitalized)
/* harmony export */ });
/** The text with its first letter in upper case, to begin a sentence. */ const capitalized = (text)=>text.charAt(0).toUpperCase() + text.slice(1);


/***/ })

};
