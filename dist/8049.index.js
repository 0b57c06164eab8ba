export const id = 8049;
export const ids = [8049];
export const modules = {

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
