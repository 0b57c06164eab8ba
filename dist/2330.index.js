export const id = 2330;
export const ids = [2330,7558,8624,3429,7555];
export const modules = {

/***/ 63509:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M0: () => (/* binding */ triggeringRun),
/* harmony export */   cM: () => (/* binding */ parsePurpose),
/* harmony export */   gh: () => (/* binding */ formatPurpose),
/* harmony export */   j_: () => (/* binding */ readEvent)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97765);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89043);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96545);
/* harmony import */ var _ci_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68741);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91206);
// Reads what started a job of GitHub, Gitea or Forgejo Actions.






const side = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    sha: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    ref: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    label: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    repo: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        full_name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
    }).nullish()
});
const account = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().optional(),
    login: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    type: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional()
});
const payloadSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        default_branch: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional()
    }).nullish(),
    pull_request: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
        state: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        head: side,
        base: side
    }).nullish(),
    merge_group: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        head_sha: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        base_sha: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        base_ref: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
    }).optional(),
    before: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^([0-9a-f]{40,64}|0*)$/).optional(),
    after: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    ref: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    deleted: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    action: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    issue: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr()
    }).optional(),
    comment: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
        body: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
        user: account
    }).optional(),
    inputs: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()).nullish()
});
async function readEvent(env, forge) {
    const name = env.GITHUB_EVENT_NAME ?? '';
    const isGitea = (0,_site_js__WEBPACK_IMPORTED_MODULE_2__/* .siteOf */ .zU)(env).kind === 'gitea';
    const text = env.GITHUB_EVENT_PATH ? await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(env.GITHUB_EVENT_PATH, 'utf8') : '{}';
    const payload = payloadSchema.parse(JSON.parse(text));
    const { repository, pull_request, merge_group, before, issue, comment, action = 'created' } = payload;
    const common = {
        name,
        defaultBranch: repository?.default_branch,
        branch: undefined
    };
    // First, as Gitea sends the pull request along with its comment.
    if (name === 'issue_comment' && issue && comment) {
        const { id, body, user } = comment;
        const bot = user.type === 'Bot' || user.id === _site_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTIONS_ID */ .Al;
        return {
            ...common,
            kind: 'comment',
            id,
            thread: issue.number,
            body: body ?? '',
            author: user.login,
            bot,
            action
        };
    }
    if (pull_request) {
        const { number, head, base, state } = pull_request;
        // On Gitea, anyone who can read may push a pull request that has no branch.
        const isBranchless = isGitea && head.label === '';
        // A fork that was deleted has no repository.
        const fromFork = isBranchless || head.repo?.full_name.toLowerCase() !== env.GITHUB_REPOSITORY?.toLowerCase();
        if (fromFork && name === 'pull_request_target') {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo("A plan runs the pull request's code, and pull_request_target would give a fork's code this repository's secrets. Use the event pull_request.");
        }
        const proposal = {
            number,
            head: head.sha,
            baseBranch: base.ref,
            fromFork
        };
        const closed = state === 'closed' || action === 'closed';
        return {
            ...common,
            branch: base.ref,
            kind: 'proposal',
            proposal,
            headBranch: head.ref,
            closed
        };
    }
    if (merge_group) {
        const { head_sha: head, base_sha: baseCommit, base_ref } = merge_group;
        const baseBranch = base_ref.replace(/^refs\/heads\//, '');
        const proposal = {
            number: null,
            head,
            baseBranch,
            baseCommit,
            fromFork: false
        };
        return {
            ...common,
            branch: baseBranch,
            kind: 'proposal',
            proposal,
            headBranch: null,
            closed: false
        };
    }
    if (name === 'push') {
        const ref = payload.ref ?? env.GITHUB_REF ?? '';
        const from = before && /[^0]/.test(before) ? before : null;
        const deleted = payload.deleted ?? /^0+$/.test(payload.after ?? '');
        return {
            ...common,
            branch: branchOf(ref),
            kind: 'push',
            before: from,
            deleted
        };
    }
    const chore = name === 'workflow_dispatch' ? choreIn(payload.inputs ?? {}) : undefined;
    const replan = name === 'workflow_dispatch' && isGitea ? payload.inputs?.[_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .REPLAN */ .PG] : undefined;
    if (replan) return {
        ...common,
        ...await replanEvent(forge, replan)
    };
    if (name !== 'workflow_dispatch') return {
        ...common,
        kind: 'other'
    };
    const branch = branchOf(env.GITHUB_REF ?? payload.ref ?? '');
    const purpose = parsePurpose(payload.inputs?.[_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .STARTED_FOR */ .sq]);
    if (purpose && branch === undefined) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The input ${_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .STARTED_FOR */ .sq} is for a run on a branch, and this run is on a tag.`);
    }
    if (purpose?.kind !== 'comment') return {
        ...common,
        branch,
        kind: 'other',
        startedFor: purpose?.kind,
        chore
    };
    // Whoever starts a run chooses its inputs, so they only name the comment. All else comes from the forge.
    const { id, thread } = purpose;
    const found = (await forge.comments(thread)).find((each)=>each.id === id);
    if (found === undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .threadName */ .CB)(thread)} has no comment ${id}. A deleted comment does not count.`);
    const { body, author, bot } = found;
    return {
        ...common,
        branch,
        kind: 'comment',
        id,
        thread,
        body,
        author,
        bot,
        action: 'created'
    };
}
/** It is read from the event and not passed to a step, so that the text is in no expression of the workflow. */ function choreIn({ [_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .CHORE */ .U8]: text, ...inputs }) {
    if (typeof text !== 'string' || text === '') return undefined;
    const other = [
        'all',
        'unit',
        _ci_js__WEBPACK_IMPORTED_MODULE_5__/* .REPLAN */ .PG,
        _ci_js__WEBPACK_IMPORTED_MODULE_5__/* .STARTED_FOR */ .sq
    ].find((name)=>inputs[name] && inputs[name] !== 'false');
    if (other !== undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`Give the input ${_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .CHORE */ .U8} or the input ${other}, not both.`);
    return text;
}
/** The value of the input `STARTED_FOR`. */ const formatPurpose = (purpose)=>purpose.kind === 'comment' ? `comment ${purpose.id} on ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .isIssueApart */ .A4)(purpose.thread) ? 'issue ' : ''}${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .numberOf */ .rl)(purpose.thread)}` : purpose.kind;
/** Undefined for a run that a person started. */ function parsePurpose(input) {
    if (input === undefined || input === null || input === '') return undefined;
    if (input === 'push' || input === 'resume' || input === 'drift') return {
        kind: input
    };
    const [, id, issue, number] = typeof input === 'string' && /^comment (\d{1,15}) on (issue )?(\d{1,15})$/.exec(input) || [];
    if (id === undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`The input ${_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .STARTED_FOR */ .sq} is set by terragucci. Leave it empty.`);
    return {
        kind: 'comment',
        id: Number(id),
        thread: issue ? (0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .threadOfIssue */ .HU)(Number(number)) : Number(number)
    };
}
/** Where a run cannot be repeated, `/terragucci plan` starts one on the pull request's branch. It stands for a push to it. */ async function replanEvent(forge, input) {
    const number = zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .ai().int().positive().safeParse(input).data;
    if (number === undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`The input ${_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .REPLAN */ .PG} must be the number of a pull request.`);
    const { head, headBranch, baseBranch, fromFork, state } = await forge.pullRequest(number);
    if (state !== 'open') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .threadName */ .CB)(number)} is ${state}, so it is not planned.`);
    const proposal = {
        number,
        head,
        baseBranch,
        fromFork
    };
    return {
        name: 'pull_request',
        branch: baseBranch,
        kind: 'proposal',
        proposal,
        headBranch,
        closed: false
    };
}
/** Undefined for a tag. */ const branchOf = (ref)=>/^refs\/heads\/(.+)$/.exec(ref)?.[1];
const repositoryId = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr()
}).nullish();
const workflowRunSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    workflow_run: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
        repository: repositoryId,
        head_repository: repositoryId
    })
});
/** The run that started this one through the event `workflow_run`. Null for any other event. */ async function triggeringRun(env) {
    if (env.GITHUB_EVENT_NAME !== 'workflow_run' || !env.GITHUB_EVENT_PATH) return null;
    const { workflow_run: run } = workflowRunSchema.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(env.GITHUB_EVENT_PATH, 'utf8')));
    // A fork that was deleted has no repository.
    return {
        id: run.id,
        fromFork: run.head_repository?.id !== run.repository?.id
    };
}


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

/***/ 54101:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hasSerialVersions: () => (/* binding */ hasSerialVersions),
/* harmony export */   loginOf: () => (/* binding */ loginOf),
/* harmony export */   requestState: () => (/* binding */ requestState)
/* harmony export */ });
/* harmony import */ var _core_units_backend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8094);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20752);
// The http backend. GitLab's managed state is one, and keeps each serial as a version.



const addressOf = (backend)=>(0,_store_js__WEBPACK_IMPORTED_MODULE_1__/* .settingsOf */ .f5)(backend)('address', 'TF_HTTP_ADDRESS');
const hasSerialVersions = (backend)=>backend.type === 'http' && (0,_core_units_backend_js__WEBPACK_IMPORTED_MODULE_0__/* .isManagedState */ .n)(addressOf(backend));
/** `USER:PASSWORD`, or null. As in the shim, a job without another log-in uses its token on its own server. */ function loginOf(backend) {
    const [get, address] = [
        (0,_store_js__WEBPACK_IMPORTED_MODULE_1__/* .settingsOf */ .f5)(backend),
        addressOf(backend)
    ];
    const url = URL.canParse(address) ? new URL(address) : undefined;
    const user = get('username', 'TF_HTTP_USERNAME') || decodeURIComponent(url?.username ?? '');
    const password = get('password', 'TF_HTTP_PASSWORD') || decodeURIComponent(url?.password ?? '');
    if (password || url?.username) return `${user}:${password}`;
    const { CI_API_V4_URL: api, CI_JOB_TOKEN: token } = backend.env;
    return api && token && address.startsWith(`${api}/projects/`) ? `gitlab-ci-token:${token}` : null;
}
function requestState(client, version) {
    const url = new URL(addressOf(client.backend));
    url.username = url.password = '';
    if (version !== undefined) {
        if (!/^\d+$/.test(version)) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('The server has no such version: its versions are serial numbers.');
        // Unlike the state's own route, that of its versions takes no dot in the name.
        const state = url.pathname.replace(/\/$/, '').replace(/[^/]+$/, (name)=>name.replaceAll('.', '%2E'));
        url.pathname = `${state}/versions/${version}`;
    }
    const authorization = `Basic ${Buffer.from(loginOf(client.backend) ?? ':').toString('base64')}`;
    return client.fetch(url, {
        headers: {
            authorization
        }
    });
}


/***/ }),

/***/ 9506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ag: () => (/* binding */ readObject),
/* harmony export */   E4: () => (/* binding */ versionOf),
/* harmony export */   ZZ: () => (/* binding */ STORES)
/* harmony export */ });
/* harmony import */ var _core_state_state_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67172);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _http_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54101);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20752);
// Reads a state straight from its object store, because Terraform tells nothing about object versions.




/**
 * For each backend, the response header that has an object's version, and the module whose `requestState` asks for the
 * state with the same settings and variables as Terraform does.
 */ const STORES = new Map([
    [
        's3',
        {
            versionHeader: 'x-amz-version-id',
            load: ()=>Promise.all(/* import() */[__webpack_require__.e(2811), __webpack_require__.e(6231)]).then(__webpack_require__.bind(__webpack_require__, 6231))
        }
    ],
    [
        'gcs',
        {
            versionHeader: 'x-goog-generation',
            load: ()=>__webpack_require__.e(/* import() */ 1902).then(__webpack_require__.bind(__webpack_require__, 21902))
        }
    ],
    [
        'azurerm',
        {
            versionHeader: 'x-ms-version-id',
            load: ()=>__webpack_require__.e(/* import() */ 8438).then(__webpack_require__.bind(__webpack_require__, 78438))
        }
    ]
]);
/** The current version unless `version` is given. The text is as stored, so encrypted if OpenTofu encrypts it. */ async function readObject(backend, options, version) {
    const store = STORES.get(backend.type);
    if (!store && !_http_js__WEBPACK_IMPORTED_MODULE_1__.hasSerialVersions(backend)) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The ${backend.type} backend has no object versions that terragucci can read.`);
    }
    const { requestState } = await store?.load() ?? _http_js__WEBPACK_IMPORTED_MODULE_1__;
    try {
        const response = await requestState(new _store_js__WEBPACK_IMPORTED_MODULE_2__/* .BackendClient */ .im(backend, options), version);
        const text = await response.text();
        const named = store ? response.headers.get(store.versionHeader) : (0,_core_state_state_file_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRevision */ .Pp)(text)?.serial.toString() ?? null;
        // A server without versioning returns the current object, whichever version is requested.
        if (version !== undefined && (named ?? 'null') !== version) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('The server has no such version.');
        // S3 calls the version of an object that was written without versioning "null".
        return {
            text,
            version: named === 'null' ? null : named
        };
    } catch (error) {
        const cause = error instanceof Error && error.cause !== undefined ? `: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error.cause)}` : '';
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error) + cause);
    }
}
/** The version that holds the state with this lineage and serial. A failure becomes a warning. */ async function versionOf(backend, options, { lineage, serial }) {
    if (_http_js__WEBPACK_IMPORTED_MODULE_1__.hasSerialVersions(backend)) return {
        version: String(serial)
    };
    if (!STORES.has(backend.type)) return {
        version: null
    };
    try {
        const { text, version } = await readObject(backend, options);
        const stored = (0,_core_state_state_file_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRevision */ .Pp)(text);
        if (version === null || stored?.lineage === lineage && stored.serial === serial) return {
            version
        };
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('Another write has followed.');
    } catch (error) {
        return {
            version: null,
            warning: `The object version of its state is not recorded. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`
        };
    }
}


/***/ }),

/***/ 20752:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f5: () => (/* binding */ settingsOf),
/* harmony export */   im: () => (/* binding */ BackendClient),
/* harmony export */   o1: () => (/* binding */ resolvePath),
/* harmony export */   qV: () => (/* binding */ encryptionHeaders),
/* harmony export */   vd: () => (/* binding */ fetchOk),
/* harmony export */   yT: () => (/* binding */ encodedPath)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93528);
// How each object store reads its backend's settings and sends its requests.






/** A backend's settings and files, and the requests that are made for it. */ class BackendClient {
    backend;
    options;
    setting;
    constructor(backend, options){
        this.backend = backend;
        this.options = options;
        this.setting = settingsOf(backend);
    }
    /** Empty for an empty path. */ readFile(file) {
        return file && node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(resolvePath(this.backend, file), 'utf8').trim();
    }
    fetch(url, init) {
        return fetchOk(this.options, url, init);
    }
    /** The string at the path `keys` in a JSON response. */ async fetchField(url, init, ...keys) {
        const value = keys.reduce(_lib_json_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG, (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_4__/* .embeddedJson */ .Dx)(await (await this.fetch(url, init)).text()));
        if (typeof value !== 'string') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${new URL(url).host} gave no ${keys.join('.')}.`);
        return value;
    }
    /** Gets an access token from an OAuth token endpoint. */ fetchToken(url, fields) {
        return this.fetchField(url, {
            method: 'POST',
            body: new URLSearchParams(fields)
        }, 'access_token');
    }
}
const TIMEOUT_MS = 60_000;
/** Throws unless the status is 2xx. The error omits the URL, which may be signed, and the body, which may quote it. */ async function fetchOk({ signal, send = fetch }, url, init) {
    const limit = AbortSignal.any([
        signal,
        AbortSignal.timeout(TIMEOUT_MS)
    ]);
    const response = await send(url, {
        ...init,
        redirect: 'manual',
        signal: limit
    });
    if (response.ok) return response;
    const code = /<Code>(\w+)</.exec(await response.text())?.[1];
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${new URL(url).host} answered ${response.status}${code ? ` (${code})` : ''}.`);
}
/** A setting of the backend, or else the first of the variables that is set. Empty if there is neither. */ function settingsOf({ settings, env }) {
    return (key, ...variables)=>{
        // A nested block is recorded as an object or as a list of one.
        const inner = (parent, name)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)(Array.isArray(parent) ? parent[0] : parent, name);
        const value = key.split('.').reduce(inner, settings);
        const own = [
            value
        ].flat().filter((each)=>typeof each === 'string' || typeof each === 'boolean');
        return [
            own.join(),
            ...variables.map((name)=>env[name])
        ].find(Boolean) ?? '';
    };
}
/** Resolves a path as Terraform does: from its working directory, and with `~` for the home directory. */ function resolvePath({ directory, env }, file) {
    return node_path__WEBPACK_IMPORTED_MODULE_3__.resolve(directory, file.replace(/^~(?=\/)/, ()=>env.HOME ?? node_os__WEBPACK_IMPORTED_MODULE_2__.homedir()));
}
/** The headers for a customer-supplied encryption key in base64, which Azure and Google name alike. */ function encryptionHeaders(prefix, key) {
    if (key === '') return {};
    return {
        [`${prefix}-encryption-algorithm`]: 'AES256',
        [`${prefix}-encryption-key`]: key,
        [`${prefix}-encryption-key-sha256`]: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(key, 'base64').digest('base64')
    };
}
/** Request signatures need more characters escaped than `encodeURIComponent` escapes. */ function encodedPath(key) {
    const hex = (character)=>`%${character.charCodeAt(0).toString(16).toUpperCase()}`;
    return encodeURIComponent(key).replace(/[!'()*]/g, hex).replaceAll('%2F', '/');
}


/***/ }),

/***/ 48756:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entriesOf)
/* harmony export */ });
/* harmony import */ var _plan_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51944);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76197);
// The resources and action invocations that a plan does something with, under their redacted addresses.


function entriesOf(plan, secrets) {
    const resources = plan.resource_changes.flatMap((resource)=>{
        const action = (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .actionOf */ .qj)(resource);
        if (action === null) return [];
        const previous = (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .movedFrom */ .ye)(resource);
        const deposed = resource.deposed === undefined ? '' : ` (deposed ${resource.deposed})`;
        const heading = {
            address: (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_0__/* .redactKeys */ .iY)(resource.address, secrets) + deposed,
            action,
            moved_from: previous === null ? null : (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_0__/* .redactKeys */ .iY)(previous, secrets),
            importing: (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .isImported */ .PX)(resource)
        };
        return {
            heading,
            change: action === 'forget' ? {
                actions: []
            } : resource.change,
            resource
        };
    });
    const invocations = plan.action_invocations.map((invocation)=>{
        const address = (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_0__/* .redactKeys */ .iY)(invocation.address, secrets);
        return {
            heading: {
                address,
                action: 'invoke',
                moved_from: null,
                importing: false
            },
            change: (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .invocationChange */ .ZR)(invocation)
        };
    });
    return [
        ...resources,
        ...invocations
    ];
}


/***/ }),

/***/ 30378:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ outlinePlan)
/* harmony export */ });
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _plan_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60390);
/* harmony import */ var _plan_marks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25298);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76197);
/* harmony import */ var _align_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4821);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48756);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70044);
// The outline of a plan is a stored format, which no report shows. A note keeps it, to compare a later plan with, and
// it decides which ids a digest covers. So its form is fixed: long values are cut, nothing is decoded, and list items
// are paired by position. What a reviewer sees is made in attributes.ts.







/** Adds the plan's own secrets to `secrets`. */ function outlinePlan(plan, secrets, { values }) {
    secrets.addPlan(plan);
    const resources = (0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .M)(plan, secrets).map(({ heading, change })=>{
        return {
            ...heading,
            attributes: attributesOf(change, secrets, values)
        };
    });
    const outputs = (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .changedOutputs */ .hj)(plan).map(([name, change])=>{
        const [before, after] = (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .excerpts */ .Nv)((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .wholeValues */ .Ui)((0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .beforeOf */ .v8)(change), (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .afterOf */ .Wo)(change), secrets, values));
        return {
            name,
            action: (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .outputAction */ .qR)(change),
            before,
            after
        };
    });
    return {
        resources,
        outputs
    };
}
function attributesOf(change, secrets, values) {
    const attributes = [];
    const record = (name, [before, after])=>attributes.push({
            name,
            before,
            after
        });
    function compare(name, before, after) {
        if ((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isSame */ .Ft)(before, after)) return;
        const opaque = after.unknown === true || (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isSecret */ .$f)(before, secrets) || (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isSecret */ .$f)(after, secrets);
        const count = attributes.length;
        if (!opaque) compareParts(name, before, after);
        if (attributes.length === count) record(name, (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .excerpts */ .Nv)((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .wholeValues */ .Ui)(before, after, secrets, values)));
    }
    function compareParts(name, before, after) {
        const present = [
            before,
            after
        ].filter((side)=>!(0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isAbsent */ .W0)(side)).map(({ value })=>value);
        if (present.every(_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)) {
            for (const key of (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .differingKeys */ .VZ)(before, after)){
                compare(name + (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .keyStep */ .IS)(key, secrets), (0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(before, key), (0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(after, key));
            }
        } else if (present.every(Array.isArray)) {
            const items = (side)=>(0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .keysOfSide */ .Nx)(side).map((index)=>(0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .identity */ .D_)((0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(side, index)));
            const item = (side, at)=>at === null ? {
                    value: undefined
                } : (0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(side, at);
            for (const [old, next] of (0,_align_js__WEBPACK_IMPORTED_MODULE_6__/* .alignLists */ .F7)(items(before), items(after))){
                compare(`${name}[${next ?? old ?? 0}]`, item(before, old), item(after, next));
            }
        } else if (values && present.every((value)=>typeof value === 'string')) {
            if (present.some((text)=>text.length > _values_js__WEBPACK_IMPORTED_MODULE_5__/* .LONG_TEXT */ .VF)) compareTexts(name, before.value, after.value);
        }
    }
    function compareTexts(name, before, after) {
        const [old, next] = [
            before,
            after
        ].map((text)=>typeof text === 'string' ? text : undefined);
        const [was, is] = [
            (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .documentOf */ .lM)(old, secrets),
            (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .documentOf */ .lM)(next, secrets)
        ];
        if (was && is) compare(name, was, is);
        else if (old?.includes('\n') && next?.includes('\n')) compareLines(name, old, next);
    }
    function compareLines(name, before, after) {
        const [old, next] = [
            secrets.redact(before).split('\n'),
            secrets.redact(after).split('\n')
        ];
        const line = (lines, index)=>index === null ? null : (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(lines[index] ?? '');
        for (const [left, right] of (0,_align_js__WEBPACK_IMPORTED_MODULE_6__/* .alignLists */ .F7)(old, next)){
            record(`${name} (line ${(right ?? left ?? 0) + 1})`, (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .excerpts */ .Nv)([
                line(old, left),
                line(next, right)
            ]));
        }
        // Two secrets look alike once redacted, so no line shows that one took the other's place.
        if (secrets.within(before).join() !== secrets.within(after).join()) record(name, [
            _plan_change_js__WEBPACK_IMPORTED_MODULE_1__/* .SENSITIVE */ .NP,
            _plan_change_js__WEBPACK_IMPORTED_MODULE_1__/* .SENSITIVE */ .NP
        ]);
    }
    const [before, after] = [
        (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .beforeOf */ .v8)(change),
        (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .afterOf */ .Wo)(change)
    ];
    for (const key of (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .differingKeys */ .VZ)(before, after))compare(key, (0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(before, key), (0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(after, key));
    return attributes;
}


/***/ }),

/***/ 70066:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ isTeam),
/* harmony export */   Y: () => (/* binding */ ruleOf),
/* harmony export */   iD: () => (/* binding */ approverRulesOf),
/* harmony export */   kr: () => (/* binding */ EMPTY_ROSTER),
/* harmony export */   pn: () => (/* binding */ eligibilityOf),
/* harmony export */   q2: () => (/* binding */ checkApproverRule),
/* harmony export */   xr: () => (/* binding */ peopleOf)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5507);
/* harmony import */ var _units_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5154);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38551);
// `approvers`: who must approve the units of a wave, and whether a person is one of them.




const EMPTY_ROSTER = {
    ownersOf: ()=>[],
    logins: new Map()
};
const fold = (name)=>name.trim().replace(/^@/, '').normalize().toLowerCase();
const isTeam = (name)=>name.includes('/');
/**
 * The rules for these units: in each map of `approvers`, the first match of each unit. Under `codeowners`, units with
 * different owners get a rule each, and so does each section of CODEOWNERS that has the unit.
 */ function approverRulesOf(changing, { approvers, approval }, roster = EMPTY_ROSTER) {
    return approvers.flatMap(({ entries, ownersAt })=>{
        const globs = Object.keys(entries).map((glob)=>({
                glob,
                matches: (0,_units_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)([
                    glob
                ])
            }));
        const paths = changing.map(({ path })=>path);
        const matched = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(paths, (path)=>globs.find(({ matches })=>matches(path))?.glob);
        const ownersOf = (unit)=>ownersAt.map((commit)=>roster.ownersOf(commit, unit)).find((lists)=>lists.flat().length > 0) ?? [
                []
            ];
        return Object.entries(entries).flatMap(([glob, entry])=>{
            const units = matched.get(glob) ?? [];
            if (!entry.codeowners) return units.length > 0 ? [
                ruleOf(glob, entry, [], approval, roster)
            ] : [];
            const groups = [
                ...(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(units, (unit)=>JSON.stringify(ownersOf(unit))).values()
            ];
            return groups.flatMap((group)=>ownersOf(group[0] ?? '').map((owners)=>ruleOf((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .someOf */ .yU)(group), entry, owners, approval, roster)));
        });
    });
}
function ruleOf(units, entry, owners, approval, roster) {
    const { count, prevent_self_review, codeowners } = entry;
    const users = [
        ...new Set([
            ...entry.users,
            ...owners.filter((owner)=>!isTeam(owner))
        ])
    ];
    const teams = [
        ...new Set([
            ...entry.teams.map((team)=>team.replace(/^@/, '')),
            ...owners.filter(isTeam)
        ])
    ];
    const hasLogins = approval.some(_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .isByLogin */ .Pt);
    const toLookUp = hasLogins ? [
        ...teams,
        ...owners.filter((owner)=>owner.includes('@'))
    ] : [];
    const found = toLookUp.map((name)=>roster.logins.get(name) ?? []);
    const obstacles = found.filter((each)=>typeof each === 'string');
    if (teams.length > 0 && !hasLogins) obstacles.push(`No approval can count for ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .someOf */ .yU)(teams)}: ${ONLY_LOGINS}.`);
    if (codeowners && teams.length === 0 && users.length < count) {
        const lack = owners.length === 0 ? 'no owner' : `fewer than ${count} owners`;
        obstacles.push(`CODEOWNERS had ${lack} for ${units} before this change. Add to it, or to \`approvers\`, in a change that reaches no unit.`);
    }
    const isOpen = !codeowners && users.length === 0 && teams.length === 0;
    const logins = found.filter((each)=>typeof each !== 'string').flat();
    return {
        units,
        count,
        prevent_self_review,
        isOpen,
        users,
        teams,
        toLookUp,
        logins,
        obstacles
    };
}
const ONLY_LOGINS = "a team's member must approve under their login, by `comment`, `pr-review` or `environment`";
/** Approvals that share a name are one person's, however many there are and in whatever way they were given. */ function peopleOf(approvals) {
    let people = [];
    for (const { by, aliases = [], mode } of approvals){
        const names = [
            by,
            ...aliases
        ].map(fold);
        const same = people.filter((person)=>names.some((name)=>person.names.has(name)));
        const person = {
            name: same[0]?.name ?? by,
            names: new Set([
                ...names,
                ...same.flatMap((it)=>[
                        ...it.names
                    ])
            ]),
            logins: [
                ...mode && (0,_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .isByLogin */ .Pt)(mode) ? [
                    fold(by)
                ] : [],
                ...same.flatMap((it)=>it.logins)
            ]
        };
        people = [
            ...people.filter((other)=>!same.includes(other)),
            person
        ];
    }
    return people;
}
const isAmong = (names, person)=>names.some((name)=>person.names.has(fold(name)));
/** Why the person's approval does not count for the rule. Null where it does. */ function objectionTo(person, rule, authors) {
    const { units, isOpen, users, teams, logins, obstacles, prevent_self_review } = rule;
    const lead = `The approval of ${person.name} does not count for ${units}`;
    // Anyone can take a member's login as their name in git, and a signer's name belongs to no account.
    const isMember = logins.some((login)=>person.logins.includes(fold(login)));
    if (!isOpen && !isMember && !isAmong(users, person)) {
        if (teams.length > 0 && person.logins.length === 0) return `${lead}: ${ONLY_LOGINS}.`;
        return `${lead}: they are not ${obstacles.length > 0 ? 'known to be ' : ''}among its approvers.`;
    }
    return prevent_self_review && isAmong(authors, person) ? `${lead}: they authored the change.` : null;
}
/** Why rules leave the approver out, and whether the approval still counts for any of them. */ function eligibilityOf(approver, rules, authors) {
    const against = peopleOf([
        approver
    ]).flatMap((person)=>rules.flatMap((rule)=>{
            const objection = objectionTo(person, rule, authors);
            return objection === null ? [] : [
                [
                    objection,
                    ...rule.obstacles
                ]
            ];
        }));
    return {
        counts: rules.length === 0 || against.length < rules.length,
        objections: [
            ...new Set(against.flat())
        ]
    };
}
function checkApproverRule(rule, people, authors) {
    const { units, users, teams, count, prevent_self_review, obstacles } = rule;
    const counted = people.filter((person)=>objectionTo(person, rule, authors) === null);
    const lacking = count - counted.length;
    if (lacking <= 0) return {
        met: true,
        counted,
        missing: []
    };
    // A team's members are not listed, since the team may be hidden from whoever reads the note.
    const others = [
        ...users.filter((user)=>!people.some((person)=>isAmong([
                    user
                ], person))),
        ...teams.map((team)=>`the team ${team}`)
    ];
    const need = [
        `${units} needs ${lacking} ${counted.length > 0 ? 'more ' : ''}approval${lacking > 1 ? 's' : ''}`,
        others.length > 0 ? ` from ${others.join(lacking > 1 ? ', ' : ' or ')}` : '',
        prevent_self_review ? ', not from an author of the change' : '',
        counted.length > 0 ? `. Approved so far by ${counted.map(({ name })=>name).join(', ')}.` : '.'
    ];
    const uncounted = people.flatMap((person)=>objectionTo(person, rule, authors) ?? []);
    return {
        met: false,
        counted,
        missing: [
            need.join(''),
            ...obstacles,
            ...uncounted
        ]
    };
}


/***/ }),

/***/ 83429:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Px: () => (/* binding */ cronLinesOf),
/* harmony export */   d: () => (/* binding */ windowWaits)
/* harmony export */ });
/* unused harmony exports isOpen, nextOpening */
/* harmony import */ var _config_windows_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39002);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5507);
/* harmony import */ var _lib_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27165);
/* harmony import */ var _units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);
// When the windows of `apply.windows` are open. Times are in milliseconds since 1970.




const MINUTE_MS = 60_000;
// These two are in minutes.
const DAY = 24 * 60;
const WEEK = 7 * DAY;
const minutesOf = (time)=>Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
const modulo = (value, by)=>(value % by + by) % by;
const lengthOf = ({ from, to })=>modulo(minutesOf(to) - minutesOf(from), DAY) || DAY;
/** In minutes since the start of Monday. */ const openingsOf = ({ days, from })=>days.map((day)=>_config_windows_js__WEBPACK_IMPORTED_MODULE_0__/* .DAYS */ .q.indexOf(day) * DAY + minutesOf(from));
const formats = new Map();
/** How many minutes the clocks of the zone are ahead of UTC. */ function offsetAt(timeZone, time) {
    const format = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_2__/* .cached */ .PO)(formats, timeZone, ()=>new Intl.DateTimeFormat('en', {
            timeZone,
            timeZoneName: 'longOffset'
        }));
    const [, sign, hours = '00:00'] = /GMT([+-])(\d\d:\d\d)/.exec(format.format(time)) ?? [];
    return (sign === '-' ? -1 : 1) * minutesOf(hours);
}
/** A date whose UTC fields are what the clocks of the zone show. */ const clockAt = (zone, time)=>new Date(time + offsetAt(zone, time) * MINUTE_MS);
const weekdayOf = (clock)=>(clock.getUTCDay() + 6) % 7;
function isOpen(window, time) {
    const clock = clockAt(window.zone, time);
    const minute = weekdayOf(clock) * DAY + clock.getUTCHours() * 60 + clock.getUTCMinutes();
    return openingsOf(window).some((opening)=>modulo(minute - opening, WEEK) < lengthOf(window));
}
/** The first minute from `time` on in which all the windows are open. Null if they do not overlap. */ function nextOpening(windows, time) {
    // Zones differ by quarters of an hour, and clocks change on one.
    const candidates = new Set([
        0,
        ...windows.map(({ from })=>minutesOf(from) % 15)
    ]);
    const now = Math.floor(time / MINUTE_MS);
    // Two weeks, since daylight saving can skip all of a short window.
    for(let minute = now; minute <= now + 2 * WEEK + DAY; minute++){
        if (minute !== now && !candidates.has(minute % 15)) continue;
        if (windows.every((window)=>isOpen(window, minute * MINUTE_MS))) return minute * MINUTE_MS;
    }
    return null;
}
/** Such as `Mon, Tue 09:00 to 16:00 Europe/Berlin`. */ function hoursOf({ days, from, to, zone }) {
    const named = _config_windows_js__WEBPACK_IMPORTED_MODULE_0__/* .DAYS */ .q.filter((day)=>days.includes(day)).map(_lib_words_js__WEBPACK_IMPORTED_MODULE_3__/* .capitalized */ .l);
    return `${named.length === _config_windows_js__WEBPACK_IMPORTED_MODULE_0__/* .DAYS */ .q.length ? 'every day' : named.join(', ')} ${from} to ${to} ${zone}`;
}
function timeText(zone, time) {
    const clock = clockAt(zone, time);
    const text = clock.toISOString();
    return `${(0,_lib_words_js__WEBPACK_IMPORTED_MODULE_3__/* .capitalized */ .l)(_config_windows_js__WEBPACK_IMPORTED_MODULE_0__/* .DAYS */ .q[weekdayOf(clock)] ?? '')} ${text.slice(0, 10)} at ${text.slice(11, 16)} ${zone}`;
}
/**
 * Gives a unit's wait at that time, or null. `rules` are the windows of each commit that counts, the rules commit's
 * first. A unit must be inside its first match of each.
 */ function windowWaits(rules, time) {
    const maps = rules.map((windows)=>Object.entries(windows).map(([glob, window])=>({
                matches: (0,_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)([
                    glob
                ]),
                window: {
                    glob,
                    ...window
                }
            })));
    const known = new Map();
    return (path)=>{
        const windows = maps.flatMap((map)=>map.find(({ matches })=>matches(path))?.window ?? []);
        return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_2__/* .cached */ .PO)(known, JSON.stringify(windows), ()=>waitFor(windows, time));
    };
}
function waitFor(windows, time) {
    const opening = nextOpening(windows, time);
    // A change that moves a window to other hours would wait for ever. It applies in the hours from before it.
    if (opening === null) return waitFor(windows.slice(0, -1), time);
    const closed = windows.find((window)=>!isOpen(window, time));
    if (closed === undefined) return null;
    const hours = [
        ...new Set(windows.map(hoursOf))
    ].join(' and ');
    const reason = `${closed.glob} is outside its apply window (${hours}). It next opens on ${timeText(closed.zone, opening)}.`;
    return {
        kind: 'window',
        reason,
        command: null
    };
}
/** GitHub delays and drops schedules most at the start of an hour, where most windows open. */ const CRON_DELAY = 7;
/**
 * The schedules, in UTC, that start a run just after each window opens. A zone with daylight saving gets one for each
 * half of the year. In the other half, its run finds the window closed or the work done.
 */ function cronLinesOf(windows, now = Date.now()) {
    const lines = Object.values(windows).flatMap((window)=>{
        const weeks = Array.from({
            length: 53
        }, (_, week)=>now + week * WEEK * MINUTE_MS);
        const delay = Math.min(CRON_DELAY, Math.floor(lengthOf(window) / 4));
        return [
            ...new Set(weeks.map((time)=>offsetAt(window.zone, time)))
        ].map((offset)=>{
            const starts = openingsOf(window).map((opening)=>modulo(opening + delay - offset, WEEK));
            const minute = (starts[0] ?? 0) % DAY;
            // cron counts the days from Sunday.
            const days = [
                ...new Set(starts.map((start)=>(Math.floor(start / DAY) + 1) % 7))
            ].sort();
            return `${minute % 60} ${Math.floor(minute / 60)} * * ${days.length === 7 ? '*' : days.join(',')}`;
        });
    });
    return [
        ...new Set(lines)
    ].sort();
}


/***/ }),

/***/ 56934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ afterRemoving),
/* harmony export */   M9: () => (/* binding */ findHarmfulChanges),
/* harmony export */   Q1: () => (/* binding */ afterCopying),
/* harmony export */   Tq: () => (/* binding */ moveSchema),
/* harmony export */   X: () => (/* binding */ splitMoves),
/* harmony export */   Z4: () => (/* binding */ endText),
/* harmony export */   _o: () => (/* binding */ movedInstances),
/* harmony export */   eD: () => (/* binding */ instancesAt),
/* harmony export */   gV: () => (/* binding */ stageOf),
/* harmony export */   lQ: () => (/* binding */ unitsOfMoves),
/* harmony export */   pA: () => (/* binding */ instanceKey),
/* harmony export */   vz: () => (/* binding */ movesWholeState),
/* harmony export */   xC: () => (/* binding */ findOverlap)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97765);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _plan_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51944);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76197);
/* harmony import */ var _state_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67172);
// What a migration moves between states, how far each move has come, and whether the code agrees with it.





const moveSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    from: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    to: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    addresses: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        from: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        to: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    })).nullable().describe('Null for the whole state.')
});
function splitMoves(moves) {
    return moves.flatMap((move)=>(move.addresses?.map(_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .targetsOf */ .QR) ?? [
            {
                from: _plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .WHOLE_STATE */ .Ch,
                to: _plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .WHOLE_STATE */ .Ch
            }
        ]).map(({ from, to })=>({
                move,
                from: {
                    unit: move.from,
                    target: from
                },
                to: {
                    unit: move.to,
                    target: to
                }
            })));
}
const unitsOfMoves = (moves)=>[
        ...new Set(moves.flatMap(({ from, to })=>[
                from,
                to
            ]))
    ].sort();
const movesWholeState = ({ move })=>move.addresses === null;
/** Such as `aws_vpc.main of live/a`. */ function endText({ unit, target }) {
    return `${target.steps.length > 0 ? (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .addressText */ .GI)(target.steps) : 'the whole state'} of ${unit}`;
}
/** The first two moves that name one address, as source or destination. The result would depend on their order. */ function findOverlap(parts) {
    const ends = parts.flatMap(({ move, from, to })=>[
            from,
            to
        ].map((end)=>({
                ...end,
                move
            })));
    // For each name, the index of the first end that has that name, and of the first end that lies inside it.
    const [owners, within] = [
        new Map(),
        new Map()
    ];
    for (const [index, end] of ends.entries()){
        const own = `${end.unit}\0${(0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .targetName */ .je)(end.target)}`;
        const covering = (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .coveringNames */ .sb)(end.target.steps).map((name)=>`${end.unit}\0${name}`);
        const other = ends[Math.min(within.get(own) ?? Infinity, ...covering.map((name)=>owners.get(name) ?? Infinity))];
        owners.set(own, index);
        for (const name of covering)if (!within.has(name)) within.set(name, index);
        if (other === undefined) continue;
        const [one, two] = [
            endText(end),
            endText(other)
        ];
        return {
            moves: [
                other.move,
                end.move
            ],
            text: one === two ? `${one} is named twice` : `${one} overlaps ${two}`
        };
    }
    return null;
}
function instancesAt(states, { unit, target }) {
    return states.get(unit)?.instances.filter(({ steps })=>(0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .covers */ .hU)(target, steps)) ?? [];
}
/** The instances that move, under their new addresses. Once the source has none, those at the destination. */ function movedInstances(states, part) {
    const { from, to } = part;
    const left = instancesAt(states, from);
    if (left.length === 0) return instancesAt(states, to);
    return left.map((instance)=>({
            ...instance,
            steps: (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .movedAddress */ .EZ)(instance.steps, from.target, to.target)
        }));
}
/**
 * `begun` says that the first write has happened. Two objects with one id are then the same, even if a refresh has
 * changed either since.
 */ function stageOf(states, part, begun) {
    const { from, to } = part;
    const outputsAt = ({ unit })=>movesWholeState(part) ? states.get(unit)?.outputs ?? {} : {};
    const has = (end)=>instancesAt(states, end).length + Object.keys(outputsAt(end)).length > 0;
    if (!has(from)) return has(to) ? 'done' : 'absent';
    const [moved, there] = [
        movedInstances(states, part),
        instancesAt(states, to)
    ];
    const byKey = new Map(there.map((instance)=>[
            instanceKey(instance),
            instance
        ]));
    const isCopy = moved.length === there.length && moved.every((each)=>isSame(each, byKey.get(instanceKey(each)), begun));
    // Within one state a move is one write, so it is never half done.
    if (isCopy && from.unit !== to.unit && (moved.length > 0 || (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isEqual */ .n4)(outputsAt(from), outputsAt(to)))) return 'copied';
    return (movesWholeState(part) ? there.filter(_state_file_js__WEBPACK_IMPORTED_MODULE_3__/* .isManaged */ .yF) : there).length > 0 ? 'taken' : 'pending';
}
const instanceKey = ({ steps, object })=>JSON.stringify([
        (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .addressText */ .GI)(steps),
        object.deposed ?? null
    ]);
function isSame(one, other, begun) {
    const [mine, theirs] = [
        one,
        other
    ].map((each)=>each?.object.attributes ?? each?.object.attributes_flat);
    const id = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(mine, 'id');
    return other !== undefined && ((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isEqual */ .n4)(mine, theirs) || begun && Boolean(id) && id === (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(theirs, 'id'));
}
/** The states after a migration's first step, which copies to each destination and leaves the sources alone. */ function afterCopying(states, pending) {
    const next = new Map(states);
    for (const part of pending.filter(({ from, to })=>from.unit !== to.unit)){
        const [source, destination] = [
            states.get(part.from.unit),
            next.get(part.to.unit)
        ];
        if (source === undefined || destination === undefined) continue;
        const instances = [
            ...movesWholeState(part) ? [] : destination.instances,
            ...movedInstances(states, part)
        ];
        const outputs = (movesWholeState(part) ? source : destination).outputs;
        next.set(part.to.unit, {
            head: destination.head ?? source.head,
            outputs,
            instances
        });
    }
    return next;
}
/** The states after the second step, which removes from each source. An unchanged state stays the same object. */ function afterRemoving(states, unfinished) {
    const next = new Map(states);
    for (const part of unfinished){
        const source = next.get(part.from.unit);
        if (source === undefined) continue;
        const kept = source.instances.filter(({ steps })=>!(0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .covers */ .hU)(part.from.target, steps));
        const instances = part.from.unit === part.to.unit ? [
            ...kept,
            ...movedInstances(states, part)
        ] : kept;
        next.set(part.from.unit, {
            ...source,
            instances,
            outputs: movesWholeState(part) ? {} : source.outputs
        });
    }
    return next;
}
const HARMFUL_VERBS = {
    create: 'create',
    delete: 'destroy',
    replace: 'replace',
    forget: 'forget',
    import: 'import'
};
/** What the plans would do to the moved instances, other than keep or update them. */ function findHarmfulChanges(states, part, plans) {
    const moved = movedInstances(states, part).filter(_state_file_js__WEBPACK_IMPORTED_MODULE_3__/* .isManaged */ .yF);
    return [
        part.to,
        part.from
    ].flatMap((end)=>{
        const atSource = end === part.from;
        const moving = new Set(moved.map(({ steps })=>(0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .addressText */ .GI)(atSource ? (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .movedAddress */ .EZ)(steps, part.to.target, part.from.target) : steps)));
        // A `moved` block may take the instance further.
        const isMoving = ({ address, previous_address = address })=>[
                address,
                previous_address
            ].some((each)=>moving.has((0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .addressText */ .GI)((0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAddressSteps */ .rM)(each) ?? [])));
        return (plans.get(end.unit)?.resource_changes ?? []).flatMap((resource)=>{
            const [, verb] = Object.entries(HARMFUL_VERBS).find(([action])=>action === (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .actionOf */ .qj)(resource)) ?? [];
            // A deposed object is to be destroyed wherever it is.
            if (verb === undefined || resource.deposed !== undefined || !isMoving(resource)) return [];
            return [
                {
                    unit: end.unit,
                    address: resource.address,
                    verb,
                    atSource
                }
            ];
        });
    });
}


/***/ }),

/***/ 67172:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pp: () => (/* binding */ parseRevision),
/* harmony export */   S_: () => (/* binding */ NO_STATE),
/* harmony export */   kh: () => (/* binding */ withRevision),
/* harmony export */   ne: () => (/* binding */ parseStateFile),
/* harmony export */   ph: () => (/* binding */ isEncrypted),
/* harmony export */   rw: () => (/* binding */ stateFileText),
/* harmony export */   yF: () => (/* binding */ isManaged)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97765);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _plan_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51944);
// A state file: parsing it into its instances, writing it again, and reading or setting its lineage and serial.




const NO_STATE = {
    head: null,
    outputs: {},
    instances: []
};
const object = zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY(_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv);
const json = zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY();
const resourceSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    module: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    mode: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n([
        'managed',
        'data'
    ]),
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    instances: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        index_key: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
            zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
            zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()
        ]).optional()
    }).catchall(json))
}).catchall(json);
const fileSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(4),
    outputs: object.nullish(),
    resources: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(resourceSchema).nullish()
}).catchall(json);
const isManaged = ({ steps })=>steps.at(-1)?.name.split('.').length === 2;
function parseStateFile(text, unit) {
    const { outputs, resources, ...head } = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAs */ .gf)(fileSchema, text, `The state of ${unit}`);
    const instances = (resources ?? []).flatMap(({ module, mode, type, name, instances: objects, ...resource })=>{
        const modules = module ? (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAddressSteps */ .rM)(module) : [];
        if (modules === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The state of ${unit} has a module address that cannot be read.`);
        const own = `${mode === 'data' ? 'data.' : ''}${type}.${name}`;
        return objects.map(({ index_key: key = null, ...rest })=>({
                steps: [
                    ...modules,
                    {
                        name: own,
                        key
                    }
                ],
                resource,
                object: rest
            }));
    });
    return {
        head,
        outputs: outputs ?? {},
        instances
    };
}
function stateFileText({ head, outputs, instances }) {
    const resources = new Map();
    for (const { steps, resource, object: rest } of instances){
        const module = (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .addressText */ .GI)(steps.slice(0, -1));
        const { name: own = '', key = null } = steps.at(-1) ?? {};
        const [type = '', name = ''] = own.split('.').slice(-2);
        const mode = isManaged({
            steps
        }) ? 'managed' : 'data';
        const resourceKey = `${module} ${own}`;
        const address = {
            ...module ? {
                module
            } : {},
            mode,
            type,
            name
        };
        const entry = resources.get(resourceKey) ?? {
            ...resource,
            ...address,
            instances: []
        };
        entry.instances.push(key === null ? rest : {
            ...rest,
            index_key: key
        });
        resources.set(resourceKey, entry);
    }
    // The results of checks are dropped, as they name old addresses. The next plan makes them again.
    return `${(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)({
        version: 4,
        ...head,
        check_results: null,
        outputs,
        resources: [
            ...resources.values()
        ]
    })}\n`;
}
const revisionSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    lineage: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    serial: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().default(0)
});
/** Takes a state as it is stored or pulled. Null for what the binary prints when there is no state. */ function parseRevision(text) {
    const revision = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAs */ .gf)(revisionSchema, text.trim() || '{}', 'The state');
    return revision.lineage === '' ? null : revision;
}
function withRevision(text, { lineage, serial }) {
    return (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)({
        ...(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAs */ .gf)(zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY()), text, 'The state'),
        lineage,
        serial
    });
}
/** Whether OpenTofu has encrypted a stored state. */ function isEncrypted(text) {
    return (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAs */ .gf)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        encrypted_data: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional()
    }), text, 'The state').encrypted_data !== undefined;
}


/***/ }),

/***/ 37558:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FormerUnits: () => (/* binding */ FormerUnits),
/* harmony export */   filesAt: () => (/* binding */ filesAt),
/* harmony export */   likelyUnits: () => (/* binding */ likelyUnits),
/* harmony export */   moduleFolders: () => (/* binding */ moduleFolders)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);
/* harmony import */ var _config_projects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85281);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5154);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10003);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90433);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47281);
// The units of a commit as git alone tells them, for where discovering that commit would cost too much or has failed.








function isUnitFile({ env }, file) {
    return [
        _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_FILE */ .eP,
        _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .JSON_UNIT_FILE */ .Nc,
        node_path__WEBPACK_IMPORTED_MODULE_0__.basename(env.TG_CONFIG ?? '')
    ].includes(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file));
}
/** Stands for the units that the stack in that folder generates, which git does not have. */ const unitOfStack = (folder)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX, '\0');
/** Relative to the working directory. Null stands for the working tree. */ async function filesAt({ git, prefix }, commit) {
    const list = commit === null ? [
        'ls-files',
        '-z',
        '--cached',
        '--others',
        '--exclude-standard'
    ] : [
        'ls-tree',
        '-r',
        '-z',
        '--name-only',
        commit
    ];
    return (await git.list([
        ...list,
        '--',
        prefix
    ])).map((file)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${prefix}`, `/${file}`));
}
const moduleFolders = (files)=>foldersWith(files, (file)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m)(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file)));
function foldersWith(files, test) {
    return [
        ...new Set(files.filter(test).map((file)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file)))
    ];
}
/** Templates are among them, and without Terragrunt every module is. */ async function likelyUnits(workspace, commit, { projects }) {
    const files = await filesAt(workspace, commit);
    const stacks = foldersWith(files, (file)=>node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file) === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_FILE */ .WJ).map(unitOfStack);
    const folders = foldersWith(files, (file)=>isUnitFile(workspace, file));
    const declared = projects.map(_config_projects_js__WEBPACK_IMPORTED_MODULE_2__/* .rootNameOf */ .FP);
    const modules = new Set(moduleFolders(files));
    if (folders.length + stacks.length === 0) return [
        ...modules,
        ...declared
    ];
    const firstBelow = new Map();
    for (const folder of folders){
        for(let above = folder; above !== '.';){
            above = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(above);
            if (!firstBelow.has(above)) firstBelow.set(above, folder);
        }
    }
    const units = [
        ...stacks,
        ...declared
    ];
    for (const folder of folders){
        const below = modules.has(folder) ? undefined : firstBelow.get(folder);
        if (below === undefined || !await isRootOf(workspace, commit, folder, below)) units.push(folder);
    }
    return units;
}
/** Whether the terragrunt.hcl of `folder` is only there for the units below it to include. */ async function isRootOf({ git, prefix }, commit, folder, below) {
    const parser = await _hcl_parser_js__WEBPACK_IMPORTED_MODULE_5__.HclParser.open();
    const read = async (dir)=>{
        const content = await git.file(commit, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, dir, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_FILE */ .eP));
        return parser.file((content && (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_7__/* .decodeOrNull */ .X2)(content)) ?? '');
    };
    const own = await read(folder);
    // Terragrunt allows one level of includes.
    if ((0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .blocksOf */ .SH)(own, 'include').length > 0) return false;
    if (!(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .blocksOf */ .SH)(own, 'terraform').some((block)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .attributeOf */ .w4)(block, 'source'))) return true;
    return (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .blocksOf */ .SH)(await read(below), 'include').length > 0;
}
/** What the history says of an `exclude` glob that matches no unit of the working tree. */ class FormerUnits {
    workspace;
    known;
    constructor(workspace){
        this.workspace = workspace;
    }
    /** Whether the glob matches a folder that has or had a configuration or a module, or a unit that a stack had. */ async explains(glob) {
        const { text } = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .parseGlob */ .qF)(glob);
        const names = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .namedBy */ .T)((0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutName */ .u_)(text));
        if ((await this.folders()).some((folder)=>names(folder.path))) return true;
        const [stack = '', ...below] = ((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(text) ?? text).split(`${_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX}/`);
        const name = below.at(-1)?.split('/').at(-1);
        if (name === undefined) return false;
        // Its stack is there or was, but only the stack file's history has the names of the units.
        const { git, prefix } = this.workspace;
        const isStack = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .namedBy */ .T)(`${stack}${_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX}/*`);
        const stacks = (await this.folders()).filter((folder)=>folder.path.endsWith('\0') && isStack(folder.path));
        const files = stacks.map((folder)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, folder.path, '../..', _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_FILE */ .WJ));
        return files.length > 0 && await git.run([
            'log',
            '-1',
            '--format=%H',
            `-S${name}`,
            'HEAD',
            '--',
            ...files
        ]) !== '';
    }
    /** Whether the glob matches what was a unit, and no mere root configuration. */ async hadUnit(glob) {
        const names = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .namedBy */ .T)(glob);
        const commits = (await this.folders()).filter((folder)=>names(folder.path)).map(({ commit })=>commit);
        for (const commit of new Set(commits)){
            if ((await likelyUnits(this.workspace, commit, this.workspace.config)).some(names)) return true;
        }
        return false;
    }
    folders() {
        return this.known ??= this.read();
    }
    async read() {
        const { workspace } = this;
        const { git, prefix } = workspace;
        if (await git.commit('HEAD') === null) return [];
        const files = (await filesAt(workspace, 'HEAD')).map((file)=>({
                file,
                commit: 'HEAD'
            }));
        const deletions = [
            'log',
            '-z',
            '--name-only',
            '--no-renames',
            '--diff-filter=D',
            '--format=/%H',
            'HEAD'
        ];
        let commit = '';
        for (const entry of (await git.list([
            ...deletions,
            '--',
            prefix
        ]))){
            // No path in a commit begins with a slash.
            if (entry.startsWith('/')) commit = `${entry.slice(1)}^`;
            else files.push({
                file: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${prefix}`, `/${entry.replace(/^\n/, '')}`),
                commit
            });
        }
        return files.flatMap(({ file, commit })=>{
            const [folder, name] = [
                node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file),
                node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file)
            ];
            if (name === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_FILE */ .WJ) return [
                folder,
                unitOfStack(folder)
            ].map((each)=>({
                    path: each,
                    commit
                }));
            return isUnitFile(workspace, file) || (0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m)(name) ? {
                path: folder,
                commit
            } : [];
        });
    }
}


/***/ }),

/***/ 48558:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ binariesCanWait),
/* harmony export */   O: () => (/* binding */ detectRequiredTools)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_projects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85281);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5154);
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(31924);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90433);
/* harmony import */ var _hcl_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19737);
/* harmony import */ var _toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79159);
/* harmony import */ var _toolchain_identify_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99718);
/* harmony import */ var _toolchain_versions_resolve_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(33892);
/* harmony import */ var _configuration_configuration_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(32674);
/* harmony import */ var _files_tree_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(49781);
/* harmony import */ var _plain_plain_roots_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(35314);
/* harmony import */ var _stacks_stack_file_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(83014);
// Which programs a job needs. Only the parser is asked, because Terragrunt is not installed yet, and the job may not have
// the credentials to evaluate the units.














/** Without `binaries`, the units run only Terragrunt. */ async function detectRequiredTools(workspace, binaries = true) {
    const tree = await _files_tree_js__WEBPACK_IMPORTED_MODULE_10__/* .Tree */ .PH.open(workspace);
    const skipped = [
        _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_DIRECTORY */ .tX,
        _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .SCAFFOLD_DIRECTORY */ .hJ
    ];
    const directories = tree.directories(tree.dir, (dir)=>skipped.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(dir)));
    const hasTerragrunt = directories.some((dir)=>tree.unitFileIn(dir) !== null || tree.files(dir).includes(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_FILE */ .WJ));
    const plain = plainRootsIn(tree, workspace, hasTerragrunt);
    // A repository with no root at all may be about to destroy its last unit.
    const units = hasTerragrunt || plain.length === 0 ? await toolsOfUnits(tree, directories, workspace, binaries) : {
        programs: [],
        roots: []
    };
    const isExcluded = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .jN)(workspace.config.terragrunt.exclude);
    const roots = [];
    for (const root of plain.filter((each)=>!isExcluded(each.path))){
        const binary = (0,_toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_6__/* .binaryNamedFor */ .yk)(workspace, root) ?? units.programs[1] ?? await (0,_toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_6__/* .defaultBinary */ .rM)(workspace);
        roots.push({
            path: root.path,
            programs: [
                binary
            ],
            pins: (0,_toolchain_versions_resolve_js__WEBPACK_IMPORTED_MODULE_8__/* .pinResolverOf */ .pP)(workspace)(root)
        });
    }
    const programs = new Set([
        ...units.programs,
        ...roots.flatMap((root)=>root.programs)
    ]);
    return {
        programs: [
            ...programs
        ],
        roots: [
            ...units.roots,
            ...roots
        ]
    };
}
function plainRootsIn(tree, workspace, hasTerragrunt) {
    const rootOf = (name, directory, binary)=>({
            path: name,
            configFile: '',
            constraint: null,
            plain: {
                directory
            },
            binary: binary === undefined ? {
                kind: 'unset'
            } : {
                kind: 'named',
                name: binary
            }
        });
    const at = (dir)=>rootOf(tree.name(dir), tree.name(dir));
    const dialectAt = (dir)=>(0,_toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_6__/* .binaryNamedFor */ .yk)(workspace, at(dir)) === 'terraform' ? 'terraform' : 'tofu';
    const { projects, roots } = workspace.config;
    const found = hasTerragrunt ? [] : (0,_plain_plain_roots_js__WEBPACK_IMPORTED_MODULE_11__.findRootModules)(tree, roots, dialectAt).map(at);
    return [
        ...projects.map((entry)=>rootOf((0,_config_projects_js__WEBPACK_IMPORTED_MODULE_1__/* .rootNameOf */ .FP)(entry), entry.path, entry.binary)),
        ...found.filter((root)=>!projects.some((entry)=>entry.path === root.path))
    ];
}
async function toolsOfUnits(tree, directories, workspace, withBinaries) {
    const files = directories.flatMap((dir)=>tree.pathsIn(dir));
    const mentioning = (word)=>files.filter((file)=>/\.hcl(\.json)?$/.test(file) && tree.text(file)?.includes(word));
    const forced = (0,_toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_6__/* .forcedBinary */ .Td)(workspace);
    const naming = forced === undefined ? mentioning('terraform_binary') : [];
    const hasSettings = naming.length > 0 || mentioning('terragrunt_version_constraint').length > 0;
    const pinning = (0,_toolchain_versions_resolve_js__WEBPACK_IMPORTED_MODULE_8__/* .pinResolverOf */ .pP)(workspace);
    const isExcluded = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .jN)(workspace.config.terragrunt.exclude);
    const units = unitsIn(tree, directories, workspace).filter(({ dir })=>!isExcluded(tree.name(dir))).map(({ dir, file, overrides })=>{
        const config = hasSettings && file !== null ? new _configuration_configuration_js__WEBPACK_IMPORTED_MODULE_9__/* .Configuration */ .V(tree, file, workspace.env) : undefined;
        const text = (name)=>overrides?.[name] ?? (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_5__/* .exactText */ .ns)(config?.setting(name));
        const [name, configFile] = [
            tree.name(dir),
            node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file ?? _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .UNIT_FILE */ .eP)
        ];
        const pins = pinning({
            path: name,
            configFile,
            constraint: text('terragrunt_version_constraint')
        });
        return {
            path: name,
            pins,
            binary: forced ?? (text('terraform_binary') || pins.implied)
        };
    });
    if (!withBinaries) {
        const programs = [
            'terragrunt'
        ];
        return {
            programs,
            roots: units.map(({ path: name, pins })=>({
                    path: name,
                    pins,
                    programs
                }))
        };
    }
    const chosen = [
        ...new Set(units.flatMap(({ binary })=>binary ?? []))
    ];
    const named = binariesNamedIn(tree, naming);
    let binaries = [
        ...new Set([
            ...chosen.filter((each)=>each === 'tofu' || each === 'terraform'),
            ...named
        ])
    ];
    if (forced !== undefined) binaries = [
        forced
    ];
    else if (units.length === 0 || units.some(({ binary })=>binary === undefined)) {
        // A Terraform that is too old is still the choice: it is replaced by a newer one, never by OpenTofu.
        const usual = pinning().implied ?? await (0,_toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_6__/* .defaultBinary */ .rM)(workspace);
        // On a bare runner the binary that is named becomes the choice of the other units too.
        const isBare = named.length > 0 && (await (0,_toolchain_identify_js__WEBPACK_IMPORTED_MODULE_7__/* .identify */ .l)(usual, workspace)).kind === 'missing';
        // A binary that only a version file names stays off PATH, where it would change the choice of the other units.
        binaries = isBare ? named : [
            ...new Set([
                usual,
                ...named
            ])
        ];
    }
    return {
        programs: [
            'terragrunt',
            ...binaries
        ],
        roots: units.map(({ binary = binaries[0] ?? 'tofu', ...unit })=>({
                ...unit,
                programs: [
                    'terragrunt',
                    binary
                ]
            }))
    };
}
/** The units of a stack are not generated yet, so their `file` is their template's. */ function unitsIn(tree, directories, { env }) {
    const stacks = directories.filter((dir)=>tree.files(dir).includes(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_FILE */ .WJ)).map((dir)=>(0,_stacks_stack_file_js__WEBPACK_IMPORTED_MODULE_12__/* .readStack */ .b)(tree, dir, env));
    const templates = [
        ...new Set(stacks.flatMap(({ components })=>components.flatMap(({ sources })=>sources)))
    ];
    const isReal = (dir)=>!templates.some((template)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(template, dir));
    const generated = stacks.flatMap(({ dir, components })=>isReal(dir) ? components : []).flatMap(({ destinations, sources: [source], overrides })=>destinations.filter(_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_13__/* .isExact */ .u0).map((dir)=>({
                dir,
                file: source === undefined ? null : tree.unitFileIn(source),
                overrides
            })));
    const written = directories.map((dir)=>({
            dir,
            file: tree.unitFileIn(dir)
        }));
    return [
        ...written.filter(({ dir, file })=>file !== null && isReal(dir)),
        ...generated
    ];
}
/** The binaries that `terraform_binary` names in these files. Either branch of a condition counts. */ function binariesNamedIn(tree, files) {
    const bodies = files.flatMap((file)=>{
        const hcl = tree.hcl(file);
        return hcl ? [
            hcl,
            ...(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksOf */ .SH)(hcl, 'unit').flatMap((unit)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksOf */ .SH)(unit, 'autoinclude'))
        ] : [];
    });
    const parts = (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .attributesNamed */ .rJ)(bodies, 'terraform_binary').flatMap(({ value })=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .expressionsIn */ .l$)(value));
    return [
        'tofu',
        'terraform'
    ].filter((program)=>parts.some((part)=>part.kind === 'literal' && part.value === program));
}
/** Whether Terragrunt alone can tell what a change reaches, so that the other tools can wait until that is known. */ async function binariesCanWait(workspace) {
    const { projects, generate, ephemeral } = workspace.config;
    const tree = await _files_tree_js__WEBPACK_IMPORTED_MODULE_10__/* .Tree */ .PH.open(workspace);
    if (projects.length > 0 || generate !== undefined || ephemeral !== undefined || !tree.hasTerragrunt()) return false;
    // A command may run any tool, and a stack may read outputs through another file.
    const wordsFor = (file)=>[
            'run_cmd',
            ...file.endsWith(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_FILE */ .WJ) ? [
                'read_terragrunt_config'
            ] : []
        ];
    const files = await workspace.git.list([
        'ls-files',
        '-z'
    ]);
    return !files.filter((file)=>/\.hcl(\.json)?$/.test(file)).some((file)=>wordsFor(file).some((word)=>tree.text(`${tree.root}/${file}`)?.includes(word)));
}


/***/ }),

/***/ 74248:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DS: () => (/* binding */ cleanOutput),
/* harmony export */   QO: () => (/* binding */ isStale),
/* harmony export */   R4: () => (/* binding */ errorsIn),
/* harmony export */   lO: () => (/* binding */ withoutValues),
/* harmony export */   vI: () => (/* binding */ shortened)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
// The errors that the binary and Terragrunt print, made short.

const MAX_ERRORS = 3;
const MAX_LINES = 14;
const STALE = /^Error: (?:Saved plan is stale|Saved plan does not match the given state|Inconsistent dependency lock file)/;
/** Headings that the tools word themselves, so that they hold no value. */ const FIXED_HEADING = /^Error: (?:(?:Invalid|Unsupported|Missing required|Duplicate|Unknown|Reference to undeclared) (?:argument|attribute|block type|function argument|index|input variable|local value|module|reference|resource|value for (?:input )?variable|variable|count argument|for_each argument)|No value for required variable|Error in function call|Error acquiring the state lock|Resource (?:pre|post)condition failed|Instance cannot be destroyed|Saved plan is stale|(?:local|remote)-exec provisioner error|Failed to (?:download module|query available provider packages|install provider)|Backend initialization required|Invalid character(?: encoding)?|Unterminated template string|Invalid multi-line string|Variables not allowed)$/;
const LOCATION = /^ *on \S+ line \d+/;
/** Without colours and frames, and without the quoted lines of a `terraform` block, which hold the backend's credentials. */ function cleanOutput(text) {
    // A secret from a UTF-16 file has a NUL beside each letter. Redaction would miss it, and a terminal would show it.
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text.replaceAll('\0', '')).replace(/^[╷╵]\n|^│ ?/gm, '')// A var file's line is all values, and may be for a variable that only another unit declares sensitive.
    .replace(/^( *on .*\.tfvars(?:\.json)? line \d+.*:\n)(?: *\d+:.*\n)+/gm, '$1').replace(/^( *on .* line \d+, in terraform:\n)(?: *\d+:.*\n)+/gm, '$1');
}
/** Each error once, from its `Error:` line on. Text without such a line is one error. */ function errorsIn(text) {
    const parts = text.split(/^(?=(?:Error|Warning): )/m).map((part)=>part.trim().replace(/\n\s*\n/g, '\n'));
    const errors = parts.filter((part)=>part.startsWith('Error: '));
    return [
        ...new Set(errors.length > 0 ? errors : parts.filter(Boolean))
    ];
}
/** Only the first error counts, because a retry after any failed apply finds the plan stale too. */ function isStale(errors) {
    return STALE.test(errorsIn(cleanOutput(errors))[0] ?? '');
}
/** `text` has to be redacted already: a secret that is cut in two is no longer found. */ function shortened(text) {
    const errors = errorsIn(text);
    const shown = errors.slice(0, MAX_ERRORS).map((error)=>{
        const lines = error.split('\n');
        // The end of a command's output says why it failed.
        const half = MAX_LINES / 2;
        return (lines.length > MAX_LINES + 1 ? [
            ...lines.slice(0, half),
            '...',
            ...lines.slice(-half)
        ] : lines).join('\n');
    });
    const more = errors.length - shown.length;
    return [
        ...shown,
        ...more > 0 ? [
            `And ${more} more in the log.`
        ] : []
    ].join('\n\n');
}
/** Only those lines that cannot hold a value. */ function withoutValues(text) {
    return text.split('\n').flatMap((line)=>FIXED_HEADING.test(line) ? line : LOCATION.exec(line)?.[0] ?? []).join('\n');
}


/***/ }),

/***/ 19008:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ lockIn),
/* harmony export */   Kd: () => (/* binding */ holderOf),
/* harmony export */   S: () => (/* binding */ isLockError)
/* harmony export */ });
// The state lock that an error of the binary describes.
const isLockError = (error)=>error.includes('Error acquiring the state lock');
/** After these messages, "Lock Info" may be that of the attempt that has just failed, and not that of the holder. */ const OWN_INFO = /HTTP remote state already locked|Workspace is already locked|locked for workspace creation|\(lock ID: "/;
/** Takes an error without colours and frames. Undefined where it names no lock that another process could free. */ function lockIn(error) {
    if (!isLockError(error)) return undefined;
    const field = (name)=>new RegExp(`^ +${name}: +(\\S.*)$`, 'm').exec(error)?.[1]?.trim();
    // The binary wraps the message, but not the fields.
    const message = error.replace(/\s+/g, ' ');
    const id = OWN_INFO.test(message) ? /already locked: ID=(\S+)/.exec(message)?.[1] : field('ID');
    if (id === undefined) return undefined;
    const known = (name)=>id === field('ID') ? field(name) ?? null : null;
    // Go prints a time as `2026-01-31 09:30:00.123456789 +0000 UTC`, and a missing one in the year 1.
    const created = known('Created')?.replace(/^(\S+) ([\d:]+)\S* \+0000.*/, '$1T$2Z') ?? null;
    const operation = known('Operation')?.replace('OperationType', '').toLowerCase() ?? null;
    return {
        id,
        who: known('Who'),
        since: created?.startsWith('0001') ? null : created,
        // GitLab answers with the holder's id, name and time, but with the operation of the attempt.
        operation: OWN_INFO.test(message) && operation === 'state-rm' ? null : operation
    };
}
/** Such as `by ann@laptop since 2026-01-31T09:30:00Z`. */ function holderOf({ who, since }) {
    return `by ${who ?? 'a holder that the binary does not name'}${since === null ? '' : ` since ${since}`}`;
}


/***/ }),

/***/ 48624:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gs: () => (/* binding */ logOf),
/* harmony export */   Mz: () => (/* binding */ errorOf),
/* harmony export */   Po: () => (/* binding */ causeIn),
/* harmony export */   Q0: () => (/* binding */ whyWithheld),
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   gz: () => (/* binding */ failed)
/* harmony export */ });
/* unused harmony export lockAdvice */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_ephemeral_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33768);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _core_units_identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93506);
/* harmony import */ var _lib_shell_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68938);
/* harmony import */ var _binary_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74248);
/* harmony import */ var _binary_lock_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(19008);
// Turns what the tools printed about a unit into a short cause and a log, and leaves out what may hold a secret.








function failed(cause, log = '') {
    return {
        kind: 'failed',
        cause,
        log
    };
}
/** The unit's failure in the tools' words, or `otherwise` where they have none. Collect the unit's secrets first. */ function failureOf(context, run, otherwise) {
    const text = errorOf(run);
    const binary = run.kind === 'ran' ? node_path__WEBPACK_IMPORTED_MODULE_1__.basename(run.shim.program) : undefined;
    const cause = text === '' ? otherwise : causeIn(context, run.path, text, binary);
    return failed(cause + upstreamEnvAdvice(context, run.path, text), logOf(context, run, true));
}
function errorOf(run) {
    if (run.kind === 'skipped') return run.error;
    const own = run.transcript.of(run.path);
    const diagnostics = own.includes('Error: ') ? (0,_binary_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .errorsIn */ .R4)(own).join('\n') : '';
    return run.trace.errors() || terragruntError(run) || diagnostics;
}
/** The short form of an error text about the unit. */ function causeIn(context, unit, text, binary) {
    const clean = context.secrets.redact((0,_binary_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .cleanOutput */ .DS)(text));
    const lock = lockAdvice(clean, ()=>lockedRoot(context, unit, binary));
    if (lock !== undefined) return lock;
    const withheld = whyWithheld(context, unit);
    const refused = context.workspace.tokens.describeRefused(clean);
    if (withheld === undefined) return (0,_binary_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .shortened */ .vI)(clean) + refused;
    return `${(0,_binary_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutValues */ .lO)(clean)}\n${withheld} Run Terragrunt in that directory to see the error.${refused}`.trim();
}
/** All that the tools printed about the unit. */ function logOf(context, run, withSharedHooks) {
    const withheld = whyWithheld(context, run.path);
    if (withheld !== undefined) return `${withheld}\n`;
    if (run.kind === 'skipped') return (0,_binary_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .cleanOutput */ .DS)(run.error);
    const hooks = run.transcript.hookOutput(run.path);
    const showsHooks = hooks.text !== '' && (withSharedHooks || !hooks.shared) && !run.peers.some((peer)=>whyWithheld(context, peer));
    const parts = [
        run.trace.log(),
        run.trace.errors(),
        run.transcript.of(run.path),
        run.trace.errors() === '' ? terragruntError(run) : '',
        showsHooks ? `Output of the hooks${hooks.shared ? ' of all units in the wave' : ''}:\n${hooks.text}` : ''
    ];
    return (0,_binary_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .cleanOutput */ .DS)(parts.map((part)=>part.trim()).filter(Boolean).join('\n\n').concat('\n'));
}
/** Why the tools' text about the unit cannot be cleared of secrets. */ function whyWithheld({ discovery, secrets }, unit) {
    if (discovery.units.get(unit)?.decrypts) {
        return `${unit} decrypts a file with sops, so what the tools printed may hold its secrets and is left out.`;
    }
    const why = secrets.whyIncomplete(unit);
    return why && `What the tools printed for ${unit} is left out, because its secrets are not all known: ${why}.`;
}
/** Terragrunt's error names a variable that the upstream does have. It does not say that the dependent lacks it. */ function upstreamEnvAdvice({ discovery }, unit, error) {
    const missing = discovery.units.get(unit)?.missingUpstreamEnv.find(({ name })=>error.includes(`variable ${name} - not found`));
    if (missing === undefined) return '';
    return `\nTerragrunt parses ${missing.upstream} again with the variables of ${unit}. ` + `Give that get_env a default, or set ${missing.name} for ${unit} in terragucci.yml.`;
}
function lockedRoot({ discovery, workspace }, unit, binary) {
    const { dir, prefix, git, config, newest } = workspace;
    // The checkout of an older commit has a detached HEAD, so that file holds the commit's id.
    const commit = newest && node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(git.root, '.git/HEAD'), 'utf8').trim();
    const root = discovery.units.get(unit) ?? {
        path: unit
    };
    const copy = (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .accessOf */ .YK)(config, unit).variables[_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_2__.EPHEMERAL_VARIABLE];
    return {
        unit: root,
        binary: binary ?? config.binary ?? 'tofu',
        dir,
        prefix,
        commit,
        copy
    };
}
function terragruntError({ error, reported, shim, transcript }) {
    if (reported !== undefined && reported.Result !== 'failed') return '';
    const question = /^(?:\* )?EOF$/m.test(error) ? transcript.question() : undefined;
    if (question !== undefined) {
        return `Terragrunt asked "${question}", and terragucci answers no prompt. Do that beforehand, or set TG_NON_INTERACTIVE=true.`;
    }
    const tidied = error.replace(/^(?:Run failed: )?(?:\d+ errors|error) occurred:\s*/gm, '').replace(/^\* .*no variable named "dependency"\.\n?/gm, '')// Terragrunt's advice for an upstream without outputs is to mock them.
    .replace(/\n\s*If this dependency is accessed before[^]*?#dependencies/g, '').replace(/^(?:\* | {2})/gm, '');
    return withoutArguments(tidied, shim.program).trim();
}
/** The arguments of an init hold the backend's credentials. */ function withoutArguments(error, program) {
    const text = error.replace(/Failed to execute "([^\n]*)" in /g, (whole, command)=>command.startsWith(program) ? `"${command.slice(program.length).split(' ')[1] ?? ''}" failed in ` : whole);
    // Where the error is worded otherwise, or a value has several lines, the end of the arguments is not known.
    const start = text.indexOf(`${program} init `);
    return start < 0 ? text : `${text.slice(0, start)}init ...`;
}
const word = (value)=>/^[\w./=-]+$/.test(value) ? value : (0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .shellQuote */ .ZL)(value);
const MAY_NOT_LOCK = "The account may read this state, but not lock it. GitLab's managed state takes the Maintainer role for that, and a " + "job's token has the role of whoever started the job. Have a Maintainer run the job again. " + 'A protection rule may also keep the state for the jobs of protected branches.';
/** For an error about a state lock: who holds it, and the commands that free it. */ function lockAdvice(error, locked) {
    const lock = (0,_binary_lock_js__WEBPACK_IMPORTED_MODULE_7__/* .lockIn */ .$7)(error);
    if (lock === undefined) return (0,_binary_lock_js__WEBPACK_IMPORTED_MODULE_7__/* .isLockError */ .S)(error) && /endpoint\s+invalid\s+auth/.test(error) ? MAY_NOT_LOCK : undefined;
    const { prefix, commit, copy, ...root } = locked();
    const there = prefix === '.' ? '' : `go to ${prefix} and `;
    const unlock = unlockCommands(root, word(lock.id)).join(' && ');
    const commands = [
        // A copy runs on a pull request's test merge, which no clone has.
        ...commit && copy ? [
            `git fetch origin ${commit}`
        ] : [],
        ...commit ? [
            `git checkout ${commit.slice(0, 12)}`
        ] : [],
        // Without the variable the command would free the lock of the real unit.
        copy ? `(export ${_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_2__.EPHEMERAL_VARIABLE}=${word(copy)} && ${unlock})` : unlock
    ];
    const gated = `${there}ask to unlock it with \`terragucci state unlock ${word(root.unit.path)}\`. Without the gate, and with the unit's credentials, `;
    return `The state is locked ${(0,_binary_lock_js__WEBPACK_IMPORTED_MODULE_7__/* .holderOf */ .Kd)(lock)}. If that run is over, ${copy ? '' : gated}${there}free it with: ${commands.join(' && ')}`;
}
function unlockCommands({ unit, binary, dir }, id) {
    const { plain, stack } = unit;
    if (!plain) {
        const command = `terragrunt run --working-dir ${word(unit.path)} -- force-unlock ${id}`;
        return stack ? [
            `terragrunt stack generate --working-dir ${word(stack.directory)}`,
            command
        ] : [
            command
        ];
    }
    const app = plain.stack === null ? [] : [
        `(cd ${word(plain.directory)} && cdktf synth)`
    ];
    const directory = node_path__WEBPACK_IMPORTED_MODULE_1__.join(plain.directory, ...plain.stack === null ? [] : [
        _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .CDKTF_OUTPUT */ .tn,
        'stacks',
        plain.stack
    ]);
    const run = `${word(binary)} -chdir=${word(directory)}`;
    // OpenTofu's backend may be made of variables. Terraform takes no var file for these commands.
    const files = binary === 'terraform' ? [] : plain.varFiles;
    const flags = files.map((file)=>` ${word(`-var-file=${node_path__WEBPACK_IMPORTED_MODULE_1__.relative(node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(dir, directory), file)}`)}`).join('');
    const selection = plain.workspace ? `TF_WORKSPACE=${word(plain.workspace)} ` : '';
    return [
        ...app,
        `${run} init${flags}`,
        `${selection}${run} force-unlock${flags} ${id}`
    ];
}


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

/***/ 24608:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SR: () => (/* binding */ LedgerFile),
/* harmony export */   as: () => (/* binding */ recordedDirectories),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   em: () => (/* binding */ LedgerBranch),
/* harmony export */   h4: () => (/* binding */ LedgerRestricted),
/* harmony export */   jF: () => (/* binding */ LEDGER_BRANCH),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97765);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(31421);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(77232);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_commit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80314);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39075);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93528);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83006);
// The ledger's branch and its JSON files. Each write is a git commit and a compare-and-swap of the branch.








/** A rule of the repository leaves the ledger to other accounts. */ class LedgerRestricted extends _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo {
}
const RACES = 30;
const REJECTIONS = 3;
const FAULTS_SHOWN = 10;
const TOO_LARGE = `larger than the limit of ${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .inMegabytes */ .BD)(_lib_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1.ledgerBytes)}`;
/**
 * A release that knows no freezes would apply straight through one, but it refuses a newer format. So state.json is
 * written with this format for as long as it says `frozen`.
 */ const FROZEN_FORMAT = 2;
const isFrozen = (data)=>zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        frozen: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz(true)
    }).safeParse(data).success;
/** A JSON file of the ledger, in the folder of one applying branch and working directory. */ class LedgerFile {
    kind;
    branch;
    folder;
    /** As last read or written. */ known;
    /** While it is set, each commit is made only if this does not throw for the commit's parent. */ precondition;
    path;
    queue = Promise.resolve();
    constructor({ git, prefix }, applying, kind){
        this.kind = kind;
        this.branch = new LedgerBranch(git);
        this.folder = folderOf(prefix, applying);
        this.path = `${this.folder}/${kind.name}`;
    }
    read() {
        return this.queued(async ()=>(await this.load()).data);
    }
    /**
   * `edit` gets the newest content, and runs again whenever another writer came first. It must not change its argument.
   * `beside` gives further files for the same commit, and `others` gives them from the commit that is its parent.
   */ update(message, edit, beside, others) {
        return this.queued(async ()=>{
            // The other files may have been read at a newer commit than this file.
            let { tip, data } = others || !this.known ? await this.load() : this.known;
            for(let tries = 1, rejections = 0;; tries++){
                await this.precondition?.(tip);
                const next = edit(data);
                const files = {
                    ...this.filesOf(next),
                    ...beside?.(data, next),
                    ...await others?.(tip)
                };
                const commit = await this.branch.commit(tip, files, message);
                const complaint = await this.branch.swap(tip, commit);
                if (complaint === null) return (this.known = {
                    tip: commit,
                    data: next
                }).data;
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(Math.random() * 100 * tries);
                const before = tip;
                ({ tip, data } = await this.load());
                // A push can land although its answer is lost.
                if (await this.branch.contains(tip, commit)) return data;
                if (tries === RACES || tip === before && ++rejections === REJECTIONS) throw this.branch.refusalOf(complaint);
            }
        });
    }
    /** The file with that content, for a commit. */ filesOf(data) {
        const text = textOf(isFrozen(data) ? {
            ...data,
            format: FROZEN_FORMAT
        } : data);
        // No later run could read a larger file.
        if (Buffer.byteLength(text) <= _lib_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1.ledgerBytes) return {
            [this.path]: text
        };
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`${this.where} would be ${TOO_LARGE}. Apply fewer units at once.`);
    }
    /** The content at a commit of the ledger. */ async at(tip) {
        if (this.known?.tip === tip) return this.known.data;
        const text = await this.branch.read(tip, this.path, (bytes)=>{
            if (bytes <= _lib_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1.ledgerBytes) return;
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`${this.where} is ${TOO_LARGE}. Revert the commit that made it so, or ${this.kind.remedy}.`);
        });
        return text === null ? this.kind.empty() : this.parse(text);
    }
    get where() {
        return `${this.path} on the branch ${LEDGER_BRANCH}`;
    }
    /** Runs one read or write at a time, since the lease's timer writes while the run does. */ queued(work) {
        const done = this.queue.then(work);
        this.queue = done.catch(()=>undefined);
        return done;
    }
    async load() {
        const tip = await this.branch.tip();
        return this.known = {
            tip,
            data: await this.at(tip)
        };
    }
    parse(text) {
        const { schema, empty, remedy } = this.kind;
        const { where } = this;
        try {
            const data = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text);
            const { format } = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
                format: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr()
            }).parse(data);
            if (format <= empty().format) return schema.parse(data);
            if (format === FROZEN_FORMAT && isFrozen(data)) return schema.parse({
                ...data,
                format: empty().format
            });
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`${where} has format ${format}, from a newer terragucci. Upgrade this one.`);
        } catch (error) {
            if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo) throw error;
            const issues = error instanceof zod__WEBPACK_IMPORTED_MODULE_8__/* .ZodError */ .G ? error.issues.slice(0, FAULTS_SHOWN) : null;
            const fault = issues ? zod__WEBPACK_IMPORTED_MODULE_9__/* .prettifyError */ .S1({
                issues
            }) : (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error);
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`${where} is damaged. Revert the commit that broke it, or ${remedy}.\n${fault}`);
        }
    }
}
function refusalOf(complaint) {
    // GitHub's codes for a branch protection rule and for a ruleset.
    if (/\bGH(006|013)\b/.test(complaint)) {
        return new LedgerRestricted(`The ledger could not be written: a rule of the repository keeps this account from pushing to ${LEDGER_BRANCH}. ` + 'If only a GitHub App may, give this step the inputs app-id and app-private-key. The jobs of a pull request ' + `must not have that key, so \`locks: plan\` and \`ephemeral\` cannot be used with such a rule. git said: ${complaint}`);
    }
    if (/^remote: GitLab: .*protected branch/im.test(complaint)) {
        return new LedgerRestricted(`The ledger could not be written: this account may not push to the protected branch ${LEDGER_BRANCH}. ` + `Use an account that may, as a rule a Maintainer's. git said: ${complaint}`);
    }
    return new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`The ledger could not be written. The token needs the permission contents: write, and no branch rule may ` + `keep it from pushing to ${LEDGER_BRANCH}. git said: ${complaint}`);
}
function folderOf(prefix, applying) {
    return `${encodeURIComponent(applying)}/${prefix === '.' ? 'root' : `in-${encodeURIComponent(prefix)}`}`;
}
const textOf = (data)=>`${JSON.stringify(data, null, 1)}\n`;
const LEDGER_BRANCH = 'terragucci/ledger';
const REF = `refs/heads/${LEDGER_BRANCH}`;
const COMMITTER = 'terragucci <terragucci@localhost>';
/** The ledger's branch, written with plumbing, so that the user's index and working tree are never touched. */ class LedgerBranch {
    git;
    constructor(git){
        this.git = git;
    }
    tip() {
        return (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .tipOf */ .nM)(this.git, LEDGER_BRANCH, {
            history: false
        });
    }
    async read(tip, file, admit) {
        return tip === null ? null : (await this.git.file(tip, file, admit))?.toString() ?? null;
    }
    commit(parent, files, message) {
        // Without the nonce two runs could make the very same commit, and both would win the swap.
        return this.git.write(parent, files, `${message}\n\nNonce: ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}\n`, COMMITTER);
    }
    /** Moves the branch only if it is still at `from`. Returns git's complaint, or null. */ async swap(from, to) {
        const { code, stderr } = await this.git.attempt(await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .hasOrigin */ .TN)(this.git) ? [
            ..._lib_git_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .PUSH */ .LB,
            `--force-with-lease=${REF}:${from ?? ''}`,
            this.git.remote,
            `${to}:${REF}`
        ] : [
            'update-ref',
            REF,
            to,
            from ?? ''
        ]);
        return code === 0 ? null : stderr.trim();
    }
    /** The error for a complaint of `swap`. */ refusalOf(complaint) {
        const { remote } = this.git;
        if (remote === 'origin') return refusalOf(complaint);
        return new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`The copies' records could not be written to ${remote}. Give this job a token that may push to ` + `${LEDGER_BRANCH} there. git said: ${complaint}`);
    }
    async mentions(tip, folder, text) {
        if (tip === null) return false;
        const grep = [
            'grep',
            '--quiet',
            '--fixed-strings',
            '-e',
            text,
            tip,
            '--',
            folder
        ];
        const { code, stderr } = await this.git.attempt(grep);
        if (code !== 0 && code !== 1) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`git grep failed: ${stderr.trim()}`);
        return code === 0;
    }
    async contains(tip, commit) {
        return tip !== null && (await this.git.attempt([
            'merge-base',
            '--is-ancestor',
            commit,
            tip
        ])).code === 0;
    }
}
/**
 * The working directories that the ledger has records of, from the repository's root. Without `fetch`, or where
 * `origin` does not answer, they are those that this clone has seen.
 */ async function recordedDirectories(git, { fetch }) {
    const fetched = fetch ? await new LedgerBranch(git).tip().catch(()=>null) : null;
    const refs = [
        `refs/remotes/origin/${LEDGER_BRANCH}`,
        REF
    ];
    const [tip = ''] = fetched ? [
        fetched
    ] : (await git.run([
        'for-each-ref',
        '--format=%(objectname)',
        ...refs
    ])).split('\n').reverse();
    if (tip === '') return [];
    // The reverse of `folderOf`.
    return (await git.list([
        'ls-tree',
        '-r',
        '-d',
        '-z',
        '--name-only',
        tip
    ])).flatMap((folder)=>{
        const [, name = '', ...deeper] = folder.split('/');
        if (deeper.length > 0) return [];
        if (!name.startsWith('in-')) return name === 'root' ? '.' : [];
        // No run writes a name that cannot be decoded.
        return (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .orUndefined */ .y0)(()=>decodeURIComponent(name.slice('in-'.length))) ?? [];
    });
}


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


/***/ }),

/***/ 80314:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ mergeBlobs),
/* harmony export */   AP: () => (/* binding */ ownAuthor),
/* harmony export */   Ef: () => (/* binding */ commitBlobs),
/* harmony export */   LB: () => (/* binding */ PUSH),
/* harmony export */   Zh: () => (/* binding */ writeBlob),
/* harmony export */   nT: () => (/* binding */ listTree),
/* harmony export */   or: () => (/* binding */ deleteKeptRefs),
/* harmony export */   pf: () => (/* binding */ keepUnderRef)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _ci_terms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47732);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39075);
// Making commits without moving a branch or touching the index and the working tree, and keeping them on the remote.




/** The variables that make a commit terragucci's own. */ function ownAuthor() {
    const { name, email } = _ci_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .ciTerms */ .wl.author;
    return {
        GIT_AUTHOR_NAME: name,
        GIT_AUTHOR_EMAIL: email,
        GIT_COMMITTER_NAME: name,
        GIT_COMMITTER_EMAIL: email
    };
}
/** Stores the content as `git add` would, and returns the blob's id. `file` is relative to the repository. */ async function writeBlob({ git, scratch }, file, content) {
    const copy = node_path__WEBPACK_IMPORTED_MODULE_1__.join(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'blob-')), 'blob');
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(copy, content);
    // `--path` makes the file's attributes apply: line endings, or a filter that encrypts it.
    return git.run([
        'hash-object',
        '-w',
        `--path=${file}`,
        copy
    ]);
}
/** The mode and the blob of each file of a commit. */ async function listTree({ git }, commit) {
    const entries = await git.list([
        'ls-tree',
        '-rz',
        commit
    ]);
    return new Map(entries.map((entry)=>{
        const [mode = '', , blob = ''] = entry.slice(0, entry.indexOf('\t')).split(' ');
        return [
            entry.slice(entry.indexOf('\t') + 1),
            {
                mode,
                blob
            }
        ];
    }));
}
/** A commit on `parent` that changes these files alone. */ async function commitBlobs(repository, parent, blobs, message) {
    const { git, scratch } = repository;
    const env = {
        GIT_INDEX_FILE: node_path__WEBPACK_IMPORTED_MODULE_1__.join(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'commit-')), 'index'),
        ...ownAuthor()
    };
    await git.run([
        'read-tree',
        parent
    ], {
        env
    });
    const files = await listTree(repository, parent);
    const input = [
        ...blobs
    ].map(([file, blob])=>`${files.get(file)?.mode ?? '100644'} ${blob}\t${file}\0`).join('');
    await git.run([
        'update-index',
        '-z',
        '--index-info'
    ], {
        env,
        input
    });
    const tree = await git.run([
        'write-tree'
    ], {
        env
    });
    return git.run([
        'commit-tree',
        '--no-gpg-sign',
        '-p',
        parent,
        tree
    ], {
        env,
        input: `${message}\n`
    });
}
/** Applies the change from the blob `from` to `to` onto a third blob. Returns the new blob, or null on a conflict. */ async function mergeBlobs({ git, scratch }, { from, to }, onto) {
    if (onto === from || onto === to) return to;
    const work = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'merge-'));
    const copies = [
        onto,
        from,
        to
    ].map((blob, index)=>({
            blob,
            copy: node_path__WEBPACK_IMPORTED_MODULE_1__.join(work, String(index))
        }));
    for (const { blob, copy } of copies){
        const { code, stdout } = await git.attempt([
            'cat-file',
            'blob',
            blob
        ]);
        // Bytes that are not UTF-8 would not come back the same.
        if (code !== 0 || stdout.includes('\uFFFD')) return null;
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(copy, stdout);
    }
    const merged = await git.attempt([
        'merge-file',
        '--stdout',
        ...copies.map(({ copy })=>copy)
    ]);
    return merged.code === 0 ? git.run([
        'hash-object',
        '-w',
        '--stdin'
    ], {
        input: merged.stdout
    }) : null;
}
const PUSH = [
    'push',
    '--quiet',
    '--no-verify',
    '--no-follow-tags',
    '--no-signed',
    '--recurse-submodules=no'
];
/**
 * Keeps a commit from being garbage-collected once its branch is gone, with the ref `FOLDER/COMMIT`, which is neither a
 * branch nor a tag. The ref is made on `origin` if there is one.
 */ async function keepUnderRef(git, folder, commit) {
    const ref = `${folder}/${commit}`;
    await git.run(await (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .hasOrigin */ .TN)(git) ? [
        ...PUSH,
        'origin',
        `${commit}:${ref}`
    ] : [
        'update-ref',
        ref,
        commit
    ]);
}
/** Deletes the refs that `keepUnderRef` made in the folder, except those of the `needed` commits. */ async function deleteKeptRefs(git, folder, needed) {
    const isRemote = await (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .hasOrigin */ .TN)(git);
    const listed = await git.run(isRemote ? [
        'ls-remote',
        'origin',
        `${folder}/*`
    ] : [
        'for-each-ref',
        `${folder}/`
    ]);
    const refs = listed.split('\n').flatMap((line)=>line.split('\t')[1] ?? []).filter((ref)=>!needed.some((commit)=>ref === `${folder}/${commit}`));
    if (refs.length === 0) return;
    if (isRemote) await git.run([
        ...PUSH,
        'origin',
        ...refs.map((ref)=>`:${ref}`)
    ]);
    else await git.run([
        'update-ref',
        '--stdin'
    ], {
        input: refs.map((ref)=>`delete ${ref}\n`).join('')
    });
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

/***/ 892:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ rosterOf)
/* harmony export */ });
/* harmony import */ var _core_gate_approvers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70066);
/* harmony import */ var _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17555);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _repository_code_owners_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4905);
// Reads who is behind `teams` and `codeowners`: the owners from git, and the members from the forge.




/** Nothing is kept from one call to the next, so that someone who has left a team no longer counts. */ async function rosterOf(context, units, rules) {
    const withOwners = rules.approvers.filter(({ entries })=>Object.values(entries).some((it)=>it.codeowners));
    const ownersOf = await (0,_repository_code_owners_js__WEBPACK_IMPORTED_MODULE_2__/* .ownersLookup */ .R)(context, [
        ...new Set(withOwners.flatMap(({ ownersAt })=>ownersAt))
    ]);
    const configured = (0,_core_gate_approvers_js__WEBPACK_IMPORTED_MODULE_0__/* .approverRulesOf */ .iD)(units, rules).flatMap(({ teams })=>teams);
    const names = (0,_core_gate_approvers_js__WEBPACK_IMPORTED_MODULE_0__/* .approverRulesOf */ .iD)(units, rules, {
        ..._core_gate_approvers_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPTY_ROSTER */ .kr,
        ownersOf
    }).flatMap(({ toLookUp })=>toLookUp);
    const logins = new Map();
    for (const name of new Set(names)){
        const found = await lookUp(context.forge, name);
        if (found === null && configured.includes(name)) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`\`approvers\` names the team ${name}, which does not exist or is hidden from the token. Correct it in a change that reaches no unit.`);
        }
        // The forges pass over an owner that they do not know.
        const unknown = (0,_core_gate_approvers_js__WEBPACK_IMPORTED_MODULE_0__/* .isTeam */ .IJ)(name) ? `CODEOWNERS names the team ${name}, which does not exist or is hidden from the token.` : `CODEOWNERS names ${name}, and no commit here ties that address to an account. Name their login there.`;
        logins.set(name, found ?? unknown);
    }
    return {
        ownersOf,
        logins
    };
}
/** The logins of a team or an e-mail address, why they cannot be read, or null if the forge knows no such name. */ async function lookUp(forge, name) {
    if (forge === null) return `Only the forge can tell who ${name} is, and this run has no token for it.`;
    try {
        if ((0,_core_gate_approvers_js__WEBPACK_IMPORTED_MODULE_0__/* .isTeam */ .IJ)(name)) return await forge.teamMembers(name);
        const login = await forge.loginOf(name);
        return login === null ? null : [
            login
        ];
    } catch (error) {
        // After a wait for the quota the whole decision starts over.
        if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo && !(error instanceof _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_1__.RateLimited)) return error.message;
        throw error;
    }
}


/***/ }),

/***/ 47368:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EN: () => (/* binding */ planStatuses),
/* harmony export */   Er: () => (/* binding */ statusName),
/* harmony export */   Lx: () => (/* binding */ setStatus),
/* harmony export */   Uc: () => (/* binding */ StatusOutbox),
/* harmony export */   Yg: () => (/* binding */ UNVERIFIED),
/* harmony export */   sU: () => (/* binding */ isUnverified)
/* harmony export */ });
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);
// Names, reads and sets commit statuses.


/** Each working directory of a repository has statuses of its own. */ function statusName(prefix, kind) {
    return prefix === '.' ? `terragucci/${kind}` : `terragucci/${kind} (${prefix})`;
}
/** Opens the description of a status that only repeats what a fork's own run reported. */ const UNVERIFIED = 'Unverified: ';
const isUnverified = ({ description })=>description.startsWith(UNVERIFIED);
/**
 * The plan statuses that this repository's own runs have set on a commit, newest first. A fork's statuses prove
 * nothing.
 */ async function planStatuses(forge, commit, prefix) {
    const all = await forge.statuses(commit);
    return all.filter((status)=>status.name === statusName(prefix, 'plan') && !isUnverified(status));
}
async function setStatus({ forge, run, workspace: { prefix } }, commit, kind, { state, description }) {
    const context = statusName(prefix, kind);
    await forge?.setStatus(commit, {
        context,
        state,
        description,
        url: run?.url ?? null
    });
}
const DESCRIPTIONS = {
    pending: 'The rollout has not ended.',
    success: 'Nothing is left to apply.',
    failure: 'The rollout stopped. The summary of its run says why.'
};
/**
 * Sets the commit statuses of rollouts. A status that the forge refuses goes into the ledger, for a later run to send.
 */ class StatusOutbox {
    context;
    /** By commit. Null where nothing is left to send. */ outcomes = new Map();
    constructor(context){
        this.context = context;
    }
    async send(commit, status) {
        this.outcomes.set(commit, {
            commit,
            state: status.state,
            at: new Date().toISOString()
        });
        await setStatus(this.context, commit, 'rollout', status);
        this.outcomes.set(commit, null);
    }
    /** Sends what earlier runs left. It comes before the run's own statuses, which are newer. */ async resend({ unsentStatuses }, warn) {
        for (const unsent of this.context.forge ? unsentStatuses : []){
            const { commit, state } = unsent;
            await this.send(commit, {
                state,
                description: DESCRIPTIONS[state]
            }).catch((error)=>{
                this.outcomes.set(commit, (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isGivenUp */ .hF)(unsent) ? null : unsent);
                warn(`An earlier run's status is still not on the forge: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
            });
        }
    }
    record(state) {
        const untouched = state.unsentStatuses.filter(({ commit })=>!this.outcomes.has(commit));
        state.unsentStatuses = [
            ...untouched,
            ...[
                ...this.outcomes.values()
            ].filter((unsent)=>unsent !== null)
        ];
    }
}


/***/ }),

/***/ 37706:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U8: () => (/* binding */ withFileAndLine),
/* harmony export */   YD: () => (/* binding */ checkedDiscovery),
/* harmony export */   ZU: () => (/* binding */ refuseWrongGlobs),
/* harmony export */   Zq: () => (/* binding */ unmatchedGlobs),
/* harmony export */   oD: () => (/* binding */ globWarningsSince)
/* harmony export */ });
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3596);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3935);
/* harmony import */ var _config_unit_globs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32791);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5154);
/* harmony import */ var _discovery_discover_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88739);
/* harmony import */ var _discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37558);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58014);
// Checks the globs of terragucci.yml against the units. A glob that matches nothing would silently guard nothing.








const EXCLUDE = 'terragrunt.exclude';
/** Discovers the units, and refuses the globs that cannot be right for them. See `refuseWrongGlobs`. */ async function checkedDiscovery(workspace, options) {
    const discovery = await (0,_discovery_discover_js__WEBPACK_IMPORTED_MODULE_3__.discoverUnits)(workspace, options).catch(async (error)=>{
        // The unit that makes discovery fail may be the very unit that a wrong glob was meant to exclude.
        const head = await workspace.git.commit('HEAD');
        if (head !== null && !workspace.signal.aborted && workspace.newest === undefined) {
            await refuseWrongGlobs(workspace, await (0,_discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.likelyUnits)(workspace, head, workspace.config));
        }
        throw error;
    });
    await refuseWrongGlobs(workspace, [
        ...discovery.units.keys()
    ]);
    return discovery;
}
/** Refuses a glob that names a folder of these units in place of the units, or that can be read in two ways. */ async function refuseWrongGlobs(workspace, units) {
    // The configuration of an earlier commit can no longer be corrected. See `withFolderGlobs`.
    if (workspace.newest !== undefined) return;
    const badGlobs = await findBadGlobs(workspace, units);
    const former = new _discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.FormerUnits(workspace);
    const errors = [];
    for (const { fit, ...each } of badGlobs){
        if (!('problem' in fit)) continue;
        // Excluding the old path of a unit that was split into several units below its folder keeps it from being
        // destroyed.
        if (fit.kind === 'folder' && each.setting === EXCLUDE && await former.hadUnit(each.glob)) continue;
        errors.push(located(workspace, each, `${fit.problem}, or remove it.`));
    }
    if (errors.length === 0) return;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb([
        ...errors,
        ...await warningsOf(workspace, badGlobs, former)
    ].map(withFileAndLine).join('\n'));
}
/** A warning for each glob that matches no unit. */ async function unmatchedGlobs(workspace, discovery) {
    const badGlobs = outsideFailedStacks(await findBadGlobs(workspace, [
        ...discovery.units.keys()
    ]), discovery);
    // A shallow clone cannot tell whether the units of an `exclude` were deleted.
    const isShallow = badGlobs.length > 0 && await workspace.git.isShallow();
    const certain = badGlobs.filter(({ setting })=>!isShallow || setting !== EXCLUDE);
    return warningsOf(workspace, certain);
}
/**
 * Refuses as `refuseWrongGlobs` does, with the units that are `gone` since `base` among the units. Returns a warning
 * for each glob without a match that the change has added, or whose last unit it has taken away.
 */ async function globWarningsSince(workspace, base, discovery, gone) {
    const units = [
        ...discovery.units.keys()
    ];
    if (gone.length > 0) await refuseWrongGlobs(workspace, [
        ...units,
        ...gone
    ]);
    const badGlobs = outsideFailedStacks(await findBadGlobs(workspace, units), discovery);
    if (badGlobs.length === 0) return [];
    const before = await (0,_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .configAt */ .ES)(workspace, base);
    const isOld = before === null ? ()=>false : (0,_config_unit_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .hasGlob */ .bz)(before);
    const brought = badGlobs.filter((each)=>gone.some((0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .namedBy */ .T)(each.glob)) ? each.setting !== EXCLUDE : !isOld(each));
    return (await warningsOf(workspace, brought)).map(withFileAndLine);
}
const withFileAndLine = ({ line, message })=>`${_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_FILE */ .g2}:${line}: ${message}`;
async function findBadGlobs(workspace, units) {
    const { config } = workspace;
    // `roots` decides what the units are, so its globs are checked against the module folders.
    const modules = config.roots ? [
        ...units,
        ...(0,_discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.moduleFolders)(await (0,_discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.filesAt)(workspace, null))
    ] : [];
    return (0,_config_unit_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .unitGlobsOf */ .fC)(config).map((each)=>({
            ...each,
            fit: (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .checkGlob */ .pY)(each.glob, each.setting === 'roots' ? modules : units)
        })).filter(({ fit })=>fit.kind !== 'matches');
}
/** The units of a stack that cannot be generated are not known, so a glob that could match one may be right. */ function outsideFailedStacks(badGlobs, discovery) {
    const folders = discovery.failedStacks().map(({ directory })=>directory === '.' ? '' : `${directory}/`);
    return badGlobs.filter(({ glob })=>{
        const [start = ''] = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob).text.split(/[*?[{(\\]/, 1);
        return !folders.some((folder)=>folder.startsWith(start) || start.startsWith(folder));
    });
}
async function warningsOf(workspace, badGlobs, former = new _discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.FormerUnits(workspace)) {
    const { prefix } = workspace;
    const warnings = [];
    for (const { fit, ...each } of badGlobs){
        if (fit.kind !== 'unmatched' || each.setting === EXCLUDE && await former.explains(each.glob)) continue;
        const hint = each.glob.startsWith(`${prefix}/`) && prefix !== '.' ? ` Paths are relative to ${prefix}.` : '';
        warnings.push(located(workspace, each, `${each.glob} matches no unit, so it has no effect.${hint}`));
    }
    return warnings;
}
function located({ dir }, { setting, keys }, text) {
    return {
        line: (0,_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .lineInConfig */ .mB)(dir, keys),
        message: `${setting}: ${text}`
    };
}


/***/ }),

/***/ 29620:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ findUnits),
/* harmony export */   a: () => (/* binding */ withScan)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _discovery_discover_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88739);
/* harmony import */ var _discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49781);
/* harmony import */ var _toolchain_identify_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99718);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37706);
// Lists the units of a repository that may not be set up yet, for `init` and `import`.








/**
 * Discovery generates the stacks, which git may not ignore yet. So the folders that it made are removed after `work`.
 */ async function withScan(workspace, work) {
    const { git, prefix, dir } = workspace;
    const files = await git.list([
        'ls-files',
        '-z',
        '--cached',
        '--others',
        '--exclude-standard',
        '--',
        prefix
    ]);
    const isNeeded = (await _discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .Tree */ .PH.open(workspace)).hasTerragrunt();
    const guessed = isNeeded && (await (0,_toolchain_identify_js__WEBPACK_IMPORTED_MODULE_6__/* .probe */ .d)('terragrunt', workspace)).kind === 'missing';
    const absent = files.filter((file)=>node_path__WEBPACK_IMPORTED_MODULE_2__.basename(file) === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_FILE */ .WJ).map((file)=>node_path__WEBPACK_IMPORTED_MODULE_2__.join(git.root, node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(file), _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX)).filter((folder)=>!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder));
    try {
        const { discovery, units, problems } = await findUnits(workspace, !guessed);
        const synthesize = async ()=>{
            const apps = [
                ...units.values()
            ].flatMap(({ plain })=>plain?.wrapper ? plain.directory : []);
            absent.push(...new Set(apps.map((app)=>node_path__WEBPACK_IMPORTED_MODULE_2__.join(dir, app, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .CDKTF_OUTPUT */ .tn)).filter((each)=>!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(each))));
            return discovery?.synthesize(units.keys());
        };
        const readAmong = (unit, among)=>units.has(unit) ? discovery?.readAmong(unit, among) ?? [] : [];
        return await work({
            units,
            files,
            guessed,
            problems,
            readAmong,
            synthesize
        });
    } finally{
        await Promise.all(absent.map((folder)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(folder, {
                recursive: true,
                force: true
            })));
    }
}
/** Without `canDiscover`, as where Terragrunt is missing, the units are only read from the files. */ async function findUnits(workspace, canDiscover) {
    const discovery = canDiscover ? await (0,_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .checkedDiscovery */ .YD)(workspace) : null;
    const units = discovery?.units ?? await (0,_discovery_discover_js__WEBPACK_IMPORTED_MODULE_4__/* .staticUnits */ .o)(workspace);
    if (discovery === null) await (0,_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .refuseWrongGlobs */ .ZU)(workspace, [
        ...units.keys()
    ]);
    return {
        discovery,
        units,
        problems: discovery?.problems().units ?? new Map()
    };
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


/***/ }),

/***/ 89043:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41299);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97765);


function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodString */ .NDH, params);
}
function number(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedNumber */ .qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodNumber */ .rSt, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
