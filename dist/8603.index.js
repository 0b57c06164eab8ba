export const id = 8603;
export const ids = [8603,8741,5594];
export const modules = {

/***/ 68741:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ REPLAN),
/* harmony export */   s: () => (/* binding */ STARTED_FOR)
/* harmony export */ });
// The CI host: all that terragucci asks of the system that runs it. The code host is ../forge/forge.ts.
//
// To add a CI system:
// 1. `Ci` is its API. Implement it in a new folder, as github/ and gitea/ do, and return it beside the forge.
// 2. `CiJob` is what its runner gives a job, which takes no token. Return it from `ciJobOf` in job.ts.
// 3. Turn what started the job into an `Event`, as event.ts does for Actions, and call the features from a new folder
//    of ../entry. That folder also reads the job's inputs and sets its outputs, as ../entry/actions does.
// 4. For `init`, write its pipeline in workflows/.
/** The workflow's input that holds the `Purpose`. */ const STARTED_FOR = 'started-for';
/** The workflow's input that names the pull request to plan again, on a host that cannot repeat a run. */ const REPLAN = 'replan';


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

/***/ 58603:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  saveCaches: () => (/* binding */ saveCaches),
  saveNoCaches: () => (/* binding */ saveNoCaches),
  shareCaches: () => (/* binding */ shareCaches)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ../../node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(32322);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(65817);
// EXTERNAL MODULE: ./ci/ci.js
var ci = __webpack_require__(68741);
// EXTERNAL MODULE: ./lib/text.js
var lib_text = __webpack_require__(47281);
;// CONCATENATED MODULE: ./execution/engine/blocks.js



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
    const parser = await (await __webpack_require__.e(/* import() */ 5618).then(__webpack_require__.bind(__webpack_require__, 85618))).HclParser.open();
    const texts = files.flatMap((file)=>{
        // A file that is not text is skipped here. Discovery refuses it later, unless it is excluded.
        const text = (0,lib_text/* decodeOrNull */.X2)(external_node_fs_.readFileSync(external_node_path_.join(git.root, file))) ?? '';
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

// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./entry/actions/inputs.js
var inputs = __webpack_require__(95594);
;// CONCATENATED MODULE: ./entry/actions/caches.js
// The providers and engines that a job's units share, and that later jobs get from the repository's cache.









/** Returns what fills the providers' directory. */ async function shareCaches(workspace) {
    const { prefix, env } = workspace;
    const cache = (0,inputs/* booleanInput */.tE)('cache', true);
    if (cache) await shareEngines(workspace);
    // A directory that the job names is the user's to keep, or was restored by an earlier step.
    if (!cache || env.TF_PLUGIN_CACHE_DIR) return ()=>Promise.resolve();
    const directory = external_node_path_.join(env.RUNNER_TEMP ?? external_node_os_.tmpdir(), 'terragucci-providers');
    external_node_fs_.mkdirSync(directory, {
        recursive: true
    });
    // Later steps get the variable only once the directory is filled. Until then they would fill it themselves.
    process.env.TF_PLUGIN_CACHE_DIR = directory;
    return async ()=>{
        await restore('providers', directory, prefix);
        core/* exportVariable */.dN('TF_PLUGIN_CACHE_DIR', directory);
    };
}
/** For a step that runs unmerged code in a run whose cache the branch's later runs read. */ function saveNoCaches() {
    core/* saveState */.LZ('unmerged', true);
}
/** The post step. A cache is a convenience, so it never fails the job. */ async function saveCaches() {
    // A step that failed or was cancelled can leave a provider half written. Not every runner renews the job's status.
    const status = (0,inputs/* optionalInput */.$m)('job-status');
    if (status === 'failure' || status === 'cancelled' || core/* getState */.Gu('succeeded') === 'false') return;
    if (core/* getState */.Gu('unmerged') === 'true') return;
    for (const kind of [
        'providers',
        'engines'
    ]){
        const state = core/* getState */.Gu(kind);
        if (state === '') continue;
        try {
            const { saveFolder } = await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(5282), __webpack_require__.e(495), __webpack_require__.e(84), __webpack_require__.e(3458), __webpack_require__.e(3141)]).then(__webpack_require__.bind(__webpack_require__, 93141));
            await saveFolder(JSON.parse(state));
        } catch (error) {
            core/* warning */.$e(`The ${kind} were not cached: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
}
async function shareEngines(workspace) {
    const { dir, env } = workspace;
    const named = env.TG_ENGINE_CACHE_PATH || env.TERRAGRUNT_ENGINE_CACHE_PATH;
    const directory = external_node_path_.resolve(dir, named || external_node_path_.join(env.RUNNER_TEMP ?? external_node_os_.tmpdir(), 'terragucci-engines'));
    // A directory with files in it is the user's to keep, or was restored by an earlier step.
    if (named && external_node_fs_.existsSync(directory) && external_node_fs_.readdirSync(directory).length > 0) return;
    const blocks = await engineBlocks(workspace);
    if (blocks.length === 0) return;
    // Terragrunt knows a download by the last part of its source, so no entry may outlive a change of that source.
    await restore('engines', directory, blocks.join('\n'));
    core/* exportVariable */.dN('TG_ENGINE_CACHE_PATH', directory);
}
/** Anyone can start these runs. GitHub lets them only read the cache, and answers a save with a warning. */ const READ_ONLY_EVENTS = [
    'issue_comment',
    'pull_request_target',
    'workflow_run'
];
const forwardedComment = schemas/* object */.Ikc({
    inputs: schemas/* object */.Ikc({
        [ci/* STARTED_FOR */.s]: schemas/* string */.YjP().startsWith('comment')
    })
});
/** A comment's run may apply unmerged code, so it saves nothing even where it could: on a mapped branch or on Forgejo. */ function maySave() {
    const { GITHUB_EVENT_NAME: event = '', GITHUB_EVENT_PATH: file } = process.env;
    if (event !== 'workflow_dispatch' || !file) return !READ_ONLY_EVENTS.includes(event);
    return !forwardedComment.safeParse(JSON.parse(external_node_fs_.readFileSync(file, 'utf8'))).success;
}
async function restore(kind, directory, scope) {
    const { restoreFolder } = await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(5282), __webpack_require__.e(495), __webpack_require__.e(84), __webpack_require__.e(3458), __webpack_require__.e(3141)]).then(__webpack_require__.bind(__webpack_require__, 93141));
    const cache = await restoreFolder(kind, directory, scope);
    if (!cache || !maySave()) return;
    core/* saveState */.LZ(kind, cache);
    core/* saveState */.LZ('succeeded', false);
    process.once('exit', (code)=>{
        if (code === 0) core/* saveState */.LZ('succeeded', true);
    });
}


/***/ }),

/***/ 95594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $m: () => (/* binding */ optionalInput),
/* harmony export */   Dc: () => (/* binding */ digestInput),
/* harmony export */   Iz: () => (/* binding */ selectionInputs),
/* harmony export */   VY: () => (/* binding */ appInputs),
/* harmony export */   a_: () => (/* binding */ shareInput),
/* harmony export */   directoryInput: () => (/* binding */ directoryInput),
/* harmony export */   e_: () => (/* binding */ waveInput),
/* harmony export */   tE: () => (/* binding */ booleanInput)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
/* harmony import */ var _connect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28049);
/* harmony import */ var _share_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29456);




function optionalInput(name) {
    return (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4)(name) || undefined;
}
const directoryInput = ()=>optionalInput('working-directory') ?? '.';
/** A composite action passes the id and the key as variables: as an argument of `env`, the key would show in `ps`. */ function appInputs() {
    const given = {
        id: (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4)('app-id'),
        privateKey: (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4)('app-private-key')
    };
    const { id, privateKey } = process.env['INPUT_APP-ID'] === undefined ? (0,_connect_js__WEBPACK_IMPORTED_MODULE_1__/* .appOf */ .XH)(process.env) : given;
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
    const text = (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4)(name).toLowerCase();
    if (![
        '',
        'true',
        'false'
    ].includes(text)) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The input ${name} must be true or false.`);
    return text === '' ? unset : text === 'true';
}
function selectionInputs() {
    const [base, all] = [
        optionalInput('base'),
        booleanInput('all')
    ];
    if (base !== undefined && all) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('Give the input base or the input all, not both.');
    const units = (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getMultilineInput */ .q3)('unit').filter(Boolean);
    if (units.length > 0 && all) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('Give the input unit or the input all, not both.');
    return {
        base,
        all,
        units
    };
}
function waveInput() {
    const text = optionalInput('wave');
    if (text !== undefined && !/^[1-9]\d*$/.test(text)) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('The input wave must be a number from 1 up.');
    return text === undefined ? undefined : Number(text);
}
/** Undefined where plan-wave had nothing to apply. */ function digestInput() {
    const text = optionalInput('digest');
    if (text !== undefined && !/^[0-9a-f]{64}$/.test(text)) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("The input digest must be 64 hex digits: pass on plan-wave's output of that name.");
    }
    return text;
}
function shareInput() {
    const text = optionalInput('share');
    if (text === undefined) return undefined;
    const share = (0,_share_js__WEBPACK_IMPORTED_MODULE_3__/* .parseShare */ .n)(text);
    if (share === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('The input share must be like 2/3, for the second of three.');
    return share;
}


/***/ }),

/***/ 28049:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ tokenOf),
/* harmony export */   GJ: () => (/* binding */ appSignInCheck),
/* harmony export */   XH: () => (/* binding */ appOf),
/* harmony export */   bg: () => (/* binding */ openAccess)
/* harmony export */ });
/* unused harmony exports connect, gitCredentials */
/* harmony import */ var _ci_site_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91206);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80492);
/* harmony import */ var _lib_api_token_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16174);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
// Connects to the forge, the CI host and git's remote, and decides which account does what.
// With a GitHub App, the App pushes, merges and opens pull requests, since only that starts workflows and can pass a
// ruleset. The token does the rest, so notes have one author in every job.




function appOf(env) {
    const [id, privateKey] = [
        env[_config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .APP_VARIABLES */ .s.id] ?? '',
        env[_config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .APP_VARIABLES */ .s.privateKey] ?? ''
    ];
    return {
        id: id.trim(),
        privateKey: privateKey.trim(),
        names: _config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .APP_VARIABLES */ .s
    };
}
/** `mask` gets each new secret before it is used. */ async function openAccess(env, token, given, { mask, ...waitSettings } = {}) {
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
    if (id === '') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${names.privateKey} is given without ${names.id}. Give both, or neither.`);
    if (privateKey === '') {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${names.id} is given, but ${names.privateKey} is empty. Check that the secret exists, and that this job names ` + "the environment that holds it. Give neither of the two to a pull request's job.");
    }
    const { kind, repository, apiUrl } = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_3__/* .siteOf */ .zU)(env);
    if (kind !== 'github') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Forgejo and Gitea have no Apps. Remove ${names.id}, and give a token.`);
    if (!repository) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`With ${names.id}, set GITHUB_REPOSITORY to OWNER/REPO.`);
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
function fixedLogin(env, token) {
    const cause = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_3__/* .siteOf */ .zU)(env).kind === 'github' ? _lib_api_token_js__WEBPACK_IMPORTED_MODULE_1__/* .TOKEN_REFUSED */ .NO : 'The forge does not accept the token. It is wrong or has expired.';
    return async (run)=>{
        const result = await run(gitCredentials(env, token));
        return isRefused(result) ? explained(result, cause) : result;
    };
}
function renewingLogin(env, token) {
    return async (run)=>{
        let last;
        try {
            const result = await (0,_lib_api_token_js__WEBPACK_IMPORTED_MODULE_1__/* .withToken */ .ub)(token, async (value)=>last = await run(gitCredentials(env, value)), isRefused);
            return isRefused(result) ? explained(result, "GitHub does not accept the App's new token.") : result;
        } catch (error) {
            // A renewal that failed is a failure of the command, which the caller may repeat.
            if (last === undefined) throw error;
            return explained(last, `The App's token has expired. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
        }
    };
}
/** The token that the command line uses. */ function tokenOf(env) {
    const { FORGEJO_TOKEN, GITEA_TOKEN, GITHUB_TOKEN, GH_TOKEN } = env;
    return ((0,_ci_site_js__WEBPACK_IMPORTED_MODULE_3__/* .siteOf */ .zU)(env).kind === 'gitea' ? [
        FORGEJO_TOKEN,
        GITEA_TOKEN,
        GITHUB_TOKEN
    ] : [
        GITHUB_TOKEN,
        GH_TOKEN
    ]).find(Boolean);
}
/** Null without a token or a repository. */ async function connect(env, given, app, waitSettings = {}) {
    const { kind, repository, apiUrl } = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_3__/* .siteOf */ .zU)(env);
    const token = [
        given,
        app
    ].find(Boolean);
    if (!token || !repository) return null;
    if (kind === 'github') return (await Promise.all(/* import() */[__webpack_require__.e(8031), __webpack_require__.e(8665), __webpack_require__.e(9452)]).then(__webpack_require__.bind(__webpack_require__, 39452))).gitHub({
        token,
        repository,
        apiUrl,
        ...waitSettings
    }, app);
    const commentEvent = env.GITHUB_EVENT_NAME === 'issue_comment' ? env.GITHUB_EVENT_PATH : undefined;
    return (await Promise.all(/* import() */[__webpack_require__.e(8031), __webpack_require__.e(8665), __webpack_require__.e(5697)]).then(__webpack_require__.bind(__webpack_require__, 15697))).gitea({
        token,
        repository,
        apiUrl,
        commentEvent,
        ...waitSettings
    });
}
const basicOf = (token)=>Buffer.from(`x-access-token:${token}`).toString('base64');
/** Lets our own git reach the forge, without a credential on disk where a unit's code could read it. */ function gitCredentials(env, token) {
    const { serverUrl, repository } = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_3__/* .siteOf */ .zU)(env);
    if (!token || !repository) return {};
    const key = `http.${serverUrl}/.extraheader`;
    const count = Number(env.GIT_CONFIG_COUNT ?? 0);
    return {
        GIT_CONFIG_COUNT: String(count + 2),
        // The empty value drops a header that the checkout left: the forge refuses two.
        [`GIT_CONFIG_KEY_${count}`]: key,
        [`GIT_CONFIG_VALUE_${count}`]: '',
        [`GIT_CONFIG_KEY_${count + 1}`]: key,
        [`GIT_CONFIG_VALUE_${count + 1}`]: `AUTHORIZATION: basic ${basicOf(token)}`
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


/***/ })

};
