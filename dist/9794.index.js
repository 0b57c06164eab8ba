export const id = 9794;
export const ids = [9794,8624];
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

/***/ 60390:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EY: () => (/* binding */ resourceChangeSchema),
/* harmony export */   FN: () => (/* binding */ changedValueSchema),
/* harmony export */   GB: () => (/* binding */ countsSchema),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   NP: () => (/* binding */ SENSITIVE),
/* harmony export */   nx: () => (/* binding */ differenceSchema),
/* harmony export */   z_: () => (/* binding */ outputChangeSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97765);
// The changes of a plan as a report shows them. These types hold no secret.

const SENSITIVE = '(sensitive)';
const UNKNOWN = '(known after apply)';
const shown = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable().describe('One line of text. Null where there is no value, or it is known and values are not shown.');
const countsSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    create: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    update: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    replace: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    delete: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    import: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    move: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    forget: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    outputs: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr()
});
const changedValueSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    before: shown,
    after: shown
});
/** The optional fields are left out where they do not apply, because a report may have a million attributes. */ const attributeChangeSchema = changedValueSchema.extend({
    forces_replacement: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    context: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional().describe('Unchanged values that identify the changed part, such as `Effect = "Deny"`.'),
    lines: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional().describe('The change of a text of several lines, as a unified diff. `before` and `after` are then excerpts.'),
    decoded: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('What the value was decoded from, such as `base64` or `base64 and gzip`.'),
    computed: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(true).optional().describe('An unknown value of a new resource whose block has no such argument.'),
    undoes_drift: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(true).optional().describe('The change overwrites a value that was set outside the code.')
});
const reasonSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([
    'attribute',
    'tainted',
    'triggered',
    'requested',
    'removed',
    'module_removed',
    'key_removed',
    'index_removed',
    'repetition_changed',
    'move_target_missing',
    'disabled',
    'deposed'
]);
const resourceChangeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    action: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([
        'create',
        'update',
        'replace',
        'delete',
        'forget',
        'read',
        'import',
        'move',
        'invoke'
    ]),
    moved_from: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    importing: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    import_id: shown.describe('The id or the identity that an import adopts. Null where values are not shown.'),
    reason: reasonSchema.nullable().describe('Why it is replaced, destroyed or forgotten, where the plan says so.'),
    holds_data: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().describe('Whether its type is known to hold data, as a database, a bucket or a key does.'),
    undoes_drift: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([
        'wholly',
        'partly'
    ]).nullable().describe('Whether the change undoes what was done outside the code. For a `create`, the object was deleted there.'),
    rename: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        to: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        moved_block: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    }).nullable().describe('On a `delete` that looks like a rename: the address that is created, and the block that would keep it.'),
    attributes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(attributeChangeSchema)
});
const outputChangeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    action: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([
        'create',
        'update',
        'delete'
    ]),
    before: shown,
    after: shown
});
const differenceSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    resource: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe('The address of a resource, or `output.NAME`.'),
    attribute: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable().describe('Null where the action differs, or the value of an output.'),
    previewed: shown,
    planned: shown
});


/***/ }),

/***/ 25298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hi: () => (/* binding */ sideAt),
/* harmony export */   VB: () => (/* binding */ markedPaths),
/* harmony export */   lp: () => (/* binding */ markedValues),
/* harmony export */   mP: () => (/* binding */ hasMark),
/* harmony export */   uC: () => (/* binding */ marksAt)
/* harmony export */ });
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
// Marks: a plan says which parts of a value are unknown or sensitive in a tree of the same shape, where `true` marks a
// part and everything below it.

function marksAt(marks, key) {
    return marks === true ? true : (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(marks, key);
}
function hasMark(marks) {
    if (Array.isArray(marks)) return marks.some(hasMark);
    if ((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(marks)) {
        for(const key in marks)if (hasMark(marks[key])) return true;
    }
    return marks === true;
}
/** The paths that are marked. Releases differ in how they spell "no mark": `false`, `{}` or nothing. */ function markedPaths(marks) {
    const paths = [];
    collect(marks, [], paths);
    return paths;
}
function markedValues(value, marks) {
    return markedPaths(marks).map((path)=>path.reduce(_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG, value)).filter((found)=>found !== undefined);
}
function collect(marks, path, into) {
    if (marks === true) into.push([
        ...path
    ]);
    else if (Array.isArray(marks)) for(let at = 0; at < marks.length; at++)collectAt(at, marks[at], path, into);
    else if ((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(marks)) for(const key in marks)collectAt(key, marks[key], path, into);
}
function collectAt(key, marks, path, into) {
    path.push(key);
    collect(marks, path, into);
    path.pop();
}
function sideAt({ value, sensitive, unknown }, key) {
    return {
        value: (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, key),
        sensitive: marksAt(sensitive, key),
        unknown: marksAt(unknown, key)
    };
}


/***/ }),

/***/ 16737:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F3: () => (/* binding */ resourcesOf),
/* harmony export */   Jy: () => (/* binding */ stateSchema),
/* harmony export */   oV: () => (/* binding */ sensitiveValuesOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97765);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25298);
// A state, as `show -json` prints it and as a plan embeds it, or as `state pull` prints it.



const json = zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY().optional();
const outputs = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    sensitive: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    value: json
})).nullish();
const resourceSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    mode: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    tainted: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    deposed_key: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    values: json,
    sensitive_values: json
});
const moduleSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    resources: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(resourceSchema).optional(),
    get child_modules () {
        return zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(moduleSchema).optional();
    }
});
const storedInstance = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    attributes: json,
    sensitive_attributes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        value: json
    }))).nullish()
});
const stateSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    values: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        outputs,
        root_module: moduleSchema.optional()
    }).optional(),
    outputs,
    resources: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        instances: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(storedInstance)
    })).nullish()
});
function resourcesOf(state) {
    const within = (module)=>[
            ...module.resources ?? [],
            ...(module.child_modules ?? []).flatMap(within)
        ];
    return within(state?.values?.root_module ?? {});
}
function sensitiveValuesOf(state) {
    return [
        ...Object.values(state.values?.outputs ?? state.outputs ?? {}).filter(({ sensitive })=>sensitive).map(({ value })=>value),
        ...resourcesOf(state).flatMap((resource)=>(0,_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .markedValues */ .lp)(resource.values, resource.sensitive_values)),
        ...(state.resources ?? []).flatMap(({ instances })=>instances.flatMap(storedSecrets))
    ];
}
function storedSecrets({ attributes, sensitive_attributes }) {
    return (sensitive_attributes ?? []).map((path)=>path.reduce((value, step)=>{
            const key = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(step.value, 'value') ?? step.value;
            if (typeof key !== 'string' && typeof key !== 'number') return value;
            // The value of an attribute without a fixed type is stored beside its type.
            return (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, key) ?? (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, 'value'), key);
        }, attributes)).map((value)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, 'type') === undefined ? value : (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, 'value') ?? value);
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

/***/ 6754:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _logger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9401);
/* harmony import */ var _jobs_toolchain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63971);




async function main() {
    try {
        await (0,_jobs_toolchain_js__WEBPACK_IMPORTED_MODULE_2__/* .setUp */ .s)();
        // For the composite actions: a container or a self-hosted runner may have no Node on PATH.
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .exportVariable */ .dN)('TERRAGUCCI_NODE', process.execPath);
    } catch (error) {
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setFailed */ .C1)((0,_logger_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeForLog */ .z)((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)));
    }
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

/***/ 63971:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ setUp),
  P: () => (/* binding */ setUpLazily)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./discovery/required-tools.js
var required_tools = __webpack_require__(48558);
// EXTERNAL MODULE: ./toolchain/install/permit.js
var install_permit = __webpack_require__(21497);
// EXTERNAL MODULE: ../../node_modules/semver/functions/rcompare.js
var rcompare = __webpack_require__(29961);
// EXTERNAL MODULE: ./config/load.js
var load = __webpack_require__(3935);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/process.js
var lib_process = __webpack_require__(87573);
// EXTERNAL MODULE: ./toolchain/identify.js
var identify = __webpack_require__(99718);
// EXTERNAL MODULE: ./toolchain/install/install.js
var install = __webpack_require__(28391);
// EXTERNAL MODULE: ./toolchain/obtain.js
var obtain = __webpack_require__(96759);
// EXTERNAL MODULE: ./toolchain/tools.js
var tools = __webpack_require__(93643);
// EXTERNAL MODULE: ./toolchain/versions/pin.js
var versions_pin = __webpack_require__(49287);
// EXTERNAL MODULE: ./toolchain/versions/resolve.js
var resolve = __webpack_require__(33892);
// EXTERNAL MODULE: ./toolchain/wrappers.js
var wrappers = __webpack_require__(66166);
;// CONCATENATED MODULE: ./toolchain/set-up.js
// The setup step of a CI job: finds or installs every tool that the repository needs.













/** Finds or installs the tools for PATH, and every release that a unit pins. */ async function setUpTools(workspace, { programs, roots }, permit) {
    const defaults = (0,resolve/* pinResolverOf */.pP)(workspace)();
    const requests = roots.flatMap(({ path: unit, programs: own, pins })=>own.filter(tools/* isTool */.DS).map((program)=>{
            const isDefault = pins[program]?.source === defaults[program]?.source;
            const directory = program === 'terragrunt' ? undefined : pins.directory;
            return {
                unit,
                program,
                pin: pins[program],
                isDefault,
                directory
            };
        }));
    const { binary } = workspace.config;
    // The pins of the working directory are those of its own binary. A project may name another.
    const isOther = (program)=>program !== 'terragrunt' && program !== (binary ?? program);
    const pinOnPath = (program)=>isOther(program) ? undefined : (0,resolve/* pinsFor */.G)(program, defaults).find(([each])=>each === program)?.[1];
    // A pin that no release can satisfy is refused before anything is downloaded.
    for (const program of programs)refuseFault(program, pinOnPath(program));
    for (const { unit, program, pin } of requests)refuseFault(program, pin, unit);
    const ready = new Map();
    for (const program of programs){
        const pins = requests.filter((request)=>request.program === program).map(({ pin })=>pin);
        const pin = pinOnPath(program) ?? await replacementFor(program, pins, workspace);
        const file = pin && await (0,obtain/* obtain */.AH)({
            program,
            pin,
            isDefault: true
        }, workspace, permit).catch(advise(program));
        const each = forPath(program, pin ? (0,versions_pin/* describePin */.p5)(program, pin) : program, file, workspace);
        ready.set(each.file, each);
    }
    const distinct = new Map();
    for (const { program, pin, isDefault, directory } of requests){
        if (pin) distinct.set(JSON.stringify([
            program,
            pin,
            directory
        ]), {
            program,
            pin,
            isDefault,
            directory
        });
    }
    for (const request of distinct.values()){
        const file = await (0,obtain/* obtain */.AH)(request, workspace, permit);
        if (!ready.has(file)) ready.set(file, {
            title: (0,versions_pin/* describePin */.p5)(request.program, request.pin),
            file
        });
    }
    if (workspace.config.policy === undefined) return [
        ...ready.values()
    ];
    return [
        ...ready.values(),
        forPath('conftest', 'conftest', await (0,install/* installConftest */.cu)(workspace, permit), workspace)
    ];
}
function refuseFault(program, pin, unit) {
    const fault = pin && (0,versions_pin/* whyUnsatisfiable */.B$)(program, pin);
    if (fault === undefined) return;
    throw new errors/* UserError */.yo(unit === undefined ? fault : `${unit} cannot run. ${fault} Or add it to terragrunt.exclude.`);
}
/** The release to put on PATH where the working directory pins none. Undefined where the program on PATH will do. */ async function replacementFor(program, pins, workspace) {
    const fault = (0,tools/* whyUnusable */.II)(program, await (0,identify/* identify */.l)(program, workspace));
    if (fault === undefined) return undefined;
    if (!(0,tools/* isTool */.DS)(program)) return advise(program)(new errors/* UserError */.yo(fault));
    // Where every unit has a release of its own, no further one is needed.
    const exact = pins.flatMap((pin)=>pin?.kind === 'exact' ? pin : []);
    const [newest] = exact.length === pins.length ? exact.sort((one, other)=>rcompare(one.version, other.version)) : [];
    return newest ?? {
        kind: 'exact',
        version: tools/* TOOLS */.It[program].preferred,
        source: load/* CONFIG_FILE */.g2
    };
}
function advise(program) {
    return (error)=>{
        if ((0,tools/* isTool */.DS)(program) || !(error instanceof errors/* UserError */.yo)) throw error;
        throw new errors/* UserError */.yo(`${error.message} It is never downloaded: run the job in a container that has it (image).`);
    };
}
function forPath(program, title, file, workspace) {
    const { RUNNER_TOOL_CACHE: cache, RUNNER_TEMP: temp = external_node_os_.tmpdir() } = workspace.env;
    const [first = program] = (0,lib_process/* onPath */.L)([
        program
    ], workspace);
    if (file === undefined || file === first || program.includes('/')) return {
        title,
        file: file ?? first
    };
    const isAlone = cache !== undefined && file.startsWith(external_node_path_.join(cache, program, external_node_path_.sep));
    return {
        title,
        file,
        directory: isAlone ? external_node_path_.dirname(file) : (0,wrappers/* directoryForPath */.Y9)(program, file, temp)
    };
}

// EXTERNAL MODULE: ./workflow/repository/workspace.js + 1 modules
var repository_workspace = __webpack_require__(8734);
// EXTERNAL MODULE: ./entry/logger.js + 1 modules
var logger = __webpack_require__(9401);
// EXTERNAL MODULE: ./entry/jobs/inputs.js
var inputs = __webpack_require__(67503);
// EXTERNAL MODULE: ./entry/jobs/runner.js
var runner = __webpack_require__(11152);
;// CONCATENATED MODULE: ./entry/jobs/toolchain.js










/**
 * Installs the tools and restores the providers and engines, for this process and for the job's later steps.
 * It changes the environment, so a workspace is opened after it.
 */ async function setUp() {
    await inWorkspace(setUpIn);
}
/**
 * `setUp` for a change that may reach no unit. Where it can, it leaves the binaries and the providers to the function
 * that it returns. A workspace is open by then, so that function only fills folders that the environment already names.
 */ async function setUpLazily() {
    const rest = await inWorkspace(async (workspace)=>{
        if (!await (0,required_tools/* binariesCanWait */.$)(workspace)) return setUpIn(workspace).then(()=>null);
        await installTools(workspace, {
            binaries: false
        });
        const later = external_node_fs_.mkdtempSync(external_node_path_.join(workspace.env.RUNNER_TEMP ?? external_node_os_.tmpdir(), 'terragucci-bin-'));
        runner/* runner */.l.addPath(later);
        return {
            later,
            restoreProviders: await runner/* runner */.l.shareCaches(workspace)
        };
    });
    const finish = async ()=>{
        if (rest === null) return;
        for (const directory of (await inWorkspace(installTools))){
            for (const name of external_node_fs_.readdirSync(directory)){
                external_node_fs_.rmSync(external_node_path_.join(rest.later, name), {
                    force: true
                });
                external_node_fs_.symlinkSync(external_node_path_.join(directory, name), external_node_path_.join(rest.later, name));
            }
        }
        await rest.restoreProviders();
    };
    let finished;
    return ()=>finished ??= finish();
}
async function setUpIn(workspace) {
    await installTools(workspace);
    const restoreProviders = await runner/* runner */.l.shareCaches(workspace);
    await restoreProviders();
}
async function inWorkspace(work) {
    const directory = (0,inputs/* directoryInput */.K)();
    const workspace = await (0,repository_workspace/* openWorkspace */.OH)({
        directory,
        env: process.env,
        signal: new AbortController().signal
    });
    try {
        return await work(workspace);
    } finally{
        await (0,repository_workspace/* closeWorkspace */.MJ)(workspace);
    }
}
/** Returns the directories that it has put on PATH. */ async function installTools(workspace, options) {
    const address = (0,inputs/* optionalInput */.$m)('mirror');
    const mirror = address === undefined ? undefined : (0,install_permit/* parseMirror */.v0)(address);
    const permit = {
        mirror,
        signingKeys: (0,inputs/* optionalInput */.$m)('signing-keys')
    };
    // Bad inputs are refused before any download.
    (0,inputs/* booleanInput */.tE)('cache', true);
    const provided = await setUpTools(workspace, await (0,required_tools/* detectRequiredTools */.O)(workspace, options?.binaries), permit);
    for (const { title, file, directory } of provided){
        if (directory !== undefined) runner/* runner */.l.addPath(directory);
        runner/* runner */.l.info((0,logger/* escapeForLog */.z)(`${title}: ${file}`));
    }
    (0,install_permit/* writePermit */.PY)(workspace.env, permit);
    return provided.flatMap(({ directory })=>directory ?? []);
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

/***/ 18993:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KW: () => (/* binding */ valueOfMatch),
/* harmony export */   QX: () => (/* binding */ replaceMatches),
/* harmony export */   sn: () => (/* binding */ linear),
/* harmony export */   tJ: () => (/* binding */ testerOf),
/* harmony export */   th: () => (/* binding */ matchesOf)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19737);
// The tools use Go's regular expressions. This evaluates those that mean the same in JavaScript, and leaves the rest unknown.



const CLASSES = new Map([
    [
        'alnum',
        '0-9A-Za-z'
    ],
    [
        'alpha',
        'A-Za-z'
    ],
    [
        'digit',
        '0-9'
    ],
    [
        'lower',
        'a-z'
    ],
    [
        'upper',
        'A-Z'
    ],
    [
        'word',
        '\\w'
    ],
    [
        'xdigit',
        '0-9A-Fa-f'
    ]
]);
const ANCHORS = new Map(Object.entries({
    '\\A': '^',
    '\\z': '$'
}));
/** An escape, a class, the start of a group, or any other character. */ const TOKEN = /\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\((?:\?(?::|P?<\w+>)?)?|./gs;
const SHARED_ESCAPE = /^\\[dDwWsSbBtn!-/:-@[-`{-~]$/;
/** The two disagree on what `.` and `\s` make of the others. */ const SHARED_TEXT = /^[\t\n -~\u00a1-\u167f]*$/;
/** All the matches, or undefined where they cannot be told. */ function matchesOf(pattern, text) {
    const regex = SHARED_TEXT.test(pattern + text) ? compile(pattern) : undefined;
    if (regex === undefined) return undefined;
    // Go passes over an empty match right behind another.
    return [
        ...text.matchAll(regex)
    ].filter((match, at, all)=>{
        const before = all[at - 1];
        return match[0] !== '' || before === undefined || before.index + before[0].length < match.index;
    });
}
/** The matched text, or the groups by name or in a list. */ function valueOfMatch(match) {
    const group = (text)=>text ?? null;
    if (match.groups) return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .fields */ .OA)(Object.entries(match.groups).map(([name, text])=>[
            name,
            group(text)
        ]));
    return match.length === 1 ? match[0] : match.slice(1).map(group);
}
/** In Go the name of a group is as long as it can be: `$1x` is the group `1x`, which is empty. */ function replaceMatches(text, pattern, replacement) {
    const matches = /\$\{?(?:0\d|\w*[^ -~])/.test(replacement) ? undefined : matchesOf(pattern, text);
    if (matches === undefined) return undefined;
    let [result, end] = [
        '',
        0
    ];
    for (const match of matches){
        const expanded = replacement.replace(/\$(?:\$|(\w+)|\{(\w+)\})/g, (_, bare, braced)=>{
            const name = bare ?? braced;
            if (name === undefined) return '$';
            return (/^\d+$/.test(name) ? match[Number(name)] : match.groups?.[name]) ?? '';
        });
        result += text.slice(end, match.index) + expanded;
        end = match.index + match[0].length;
    }
    return result + text.slice(end);
}
/** Tells whether a text has a match, which is less in doubt than what the match is. Undefined for an unknown syntax. */ function testerOf(pattern) {
    const tokens = (pattern.match(TOKEN) ?? []).map(translate);
    const regex = tokens.includes(undefined) ? undefined : (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .orUndefined */ .y0)(()=>linear(tokens.join('')));
    return regex && ((text)=>text.search(regex) >= 0);
}
function compile(pattern) {
    const tokens = (pattern.match(TOKEN) ?? []).map(translate);
    if (!tokens.every((token)=>token !== undefined)) return undefined;
    return (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .orUndefined */ .y0)(()=>repeatsDoubtfulGroup(tokens) ? undefined : linear(tokens.join('')));
}
/** V8's other engine takes linear time, as Go's does. A pattern that is harmless in Go could hang the usual one. */ function linear(source) {
    node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString('--enable-experimental-regexp-engine');
    // eslint-disable-next-line no-invalid-regexp -- `l` selects that engine.
    return new RegExp(source, 'gl');
}
function translate(token) {
    if (token.startsWith('(')) return token === '(?' ? undefined : token.replace('?P<', '?<');
    if (token.startsWith('\\')) return ANCHORS.get(token) ?? (SHARED_ESCAPE.test(token) ? token : undefined);
    if (!token.startsWith('[')) return token;
    const named = token.replace(/\[:(\w+):\]/g, (whole, name)=>CLASSES.get(name) ?? whole);
    const isShared = (named.match(/\\./gs) ?? []).every((escape)=>SHARED_ESCAPE.test(escape));
    return isShared && !/^\[\^?\]|.\[:/s.test(named) ? named : undefined;
}
/** The two capture differently in a repeated group that can be empty, or that has further captures in it. */ function repeatsDoubtfulGroup(tokens) {
    const starts = [];
    return tokens.some((token, at)=>{
        if (token.startsWith('(')) starts.push(at);
        if (token !== ')') return false;
        const inner = tokens.slice((starts.pop() ?? 0) + 1, at);
        const quantifier = tokens[at + 1] ?? '';
        if (![
            '?',
            '*',
            '+',
            '{'
        ].includes(quantifier)) return false;
        const captures = inner.some((each)=>each.startsWith('(') && each !== '(?:');
        const withoutAssertions = inner.filter((each)=>each !== '\\b' && each !== '\\B').join('');
        return captures && quantifier !== '?' || linear(withoutAssertions).test('');
    });
}


/***/ }),

/***/ 19737:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AJ: () => (/* binding */ across),
/* harmony export */   Bw: () => (/* binding */ fromData),
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   D: () => (/* binding */ truthOf),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   Kn: () => (/* binding */ lazyFields),
/* harmony export */   MC: () => (/* binding */ elementOf),
/* harmony export */   Mh: () => (/* binding */ openFields),
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   V2: () => (/* binding */ failure),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   cz: () => (/* binding */ optionsOf),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   fq: () => (/* binding */ pairsOf),
/* harmony export */   is: () => (/* binding */ is),
/* harmony export */   ns: () => (/* binding */ exactText),
/* harmony export */   qu: () => (/* binding */ dataOf),
/* harmony export */   wf: () => (/* binding */ leavesOf)
/* harmony export */ });
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31924);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5507);


const UNKNOWN = {
    kind: 'unknown'
};
const MOST_OPTIONS = 256;
function is(value, kind) {
    return typeof value === 'object' && value !== null && !Array.isArray(value) && value.kind === kind;
}
function failure(cause) {
    return {
        kind: 'failure',
        cause
    };
}
function fields(entries, open = false) {
    const getters = new Map();
    for (const [key, value] of entries)getters.set(key, ()=>value);
    return {
        kind: 'fields',
        entries: getters,
        open
    };
}
/** Fields that are each evaluated once, when first asked for. A field that refers to itself is unknown. */ function lazyFields(entries, open = false) {
    return {
        kind: 'fields',
        entries: new Map([
            ...entries
        ].map(([key, get])=>[
                key,
                once(get)
            ])),
        open
    };
}
/** Lazy fields with these keys, in an object that may have further keys. */ function openFields(keys, get) {
    return {
        kind: 'fields',
        entries: new Map([
            ...keys
        ].map((key)=>[
                key,
                once(()=>get(key))
            ])),
        open: true
    };
}
function once(get) {
    let value;
    return ()=>{
        if (value !== undefined) return value;
        value = UNKNOWN;
        return value = get();
    };
}
function optionsOf(value = null) {
    return is(value, 'choice') ? value.options : [
        value
    ];
}
/** A value that may be any of `values`. It is a failure only if all of them are. */ function choice(values) {
    if (values.length === 1) return values[0] ?? null;
    const all = [
        ...new Set((0,_lib_group_js__WEBPACK_IMPORTED_MODULE_0__/* .flatMap */ .qI)(values, optionsOf))
    ];
    const options = all.filter((option)=>!is(option, 'failure'));
    if (options.length === 0) return all[0] ?? UNKNOWN;
    if (options.length > MOST_OPTIONS) return covering(options);
    // Where some options fail the result is not certain, even if one is left: `try` must not settle on it.
    return all.length === 1 ? options[0] ?? null : {
        kind: 'choice',
        options
    };
}
/** One value that covers all the options. For texts it is the start that they share, and then anything. */ function covering(options) {
    if (!options.every((each)=>typeof each === 'string')) return UNKNOWN;
    let [start = ''] = options;
    for (const text of options)while(!text.startsWith(start))start = start.slice(0, -1);
    return start + _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4;
}
/** Applies `step` to each combination of the options of `values`. A failure among them is the result. */ function across(values, step) {
    let hasChoice = false;
    for (const value of values){
        if (is(value, 'failure')) return value;
        hasChoice ||= is(value, 'choice');
    }
    if (!hasChoice) return step(values);
    let combinations = [
        []
    ];
    for (const value of values){
        let options = optionsOf(value);
        if (combinations.length * options.length > MOST_OPTIONS) options = [
            covering(options)
        ];
        combinations = combinations.flatMap((combination)=>options.map((option)=>[
                    ...combination,
                    option
                ]));
    }
    const result = choice(combinations.map(step));
    return is(result, 'failure') || is(result, 'choice') ? result : {
        kind: 'choice',
        options: [
            result
        ]
    };
}
/** The value as it would stand in a template. */ function textOf(value) {
    if (typeof value === 'number') return Number.isSafeInteger(value) ? String(value) : _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .NAME */ .o_;
    return typeof value === 'string' || typeof value === 'boolean' ? String(value) : _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4;
}
/** The texts that the value may be: none where it fails or is null. */ function textsOf(value = null) {
    if (typeof value === 'string') return [
        value
    ];
    return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_0__/* .flatMap */ .qI)(optionsOf(value), (option)=>option === null || is(option, 'failure') ? [] : [
            textOf(option)
        ]);
}
/** The one text that the value is, or null. */ function exactText(value) {
    if (typeof value === 'string') return (0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(value) ? value : null;
    const [text, ...others] = textsOf(value);
    return text !== undefined && others.length === 0 && (0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(text) ? text : null;
}
function truthOf(value) {
    const text = exactText(value);
    return text === 'true' || text === 'false' ? text === 'true' : undefined;
}
function valueAt(target, key) {
    const getter = typeof key === 'string' && is(target, 'fields') ? target.entries.get(key) : undefined;
    if (getter) return getter();
    return across([
        target,
        key
    ], ([from = UNKNOWN, at])=>{
        const name = textOf(at);
        if (from === null) return failure('a value that it indexes is null');
        if (is(from, 'bag')) return {
            kind: 'choice',
            options: optionsOf(from.element)
        };
        if (!(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(name)) return {
            kind: 'choice',
            options: optionsOf(elementOf(from))
        };
        if (Array.isArray(from)) {
            return name !== '' && Number(name) in from ? from[Number(name)] ?? null : failure('a list is too short for its index');
        }
        if (!is(from, 'fields')) return UNKNOWN;
        const entry = from.entries.get(name);
        if (entry) return entry();
        return from.open ? UNKNOWN : failure(`the key "${name}" is missing`);
    });
}
/** The keys and elements of a collection in the order of a `for`, or null where not all are known. */ function pairsOf(value) {
    if (Array.isArray(value)) return value.map((element, index)=>[
            index,
            element
        ]);
    if (!is(value, 'fields') || value.open) return null;
    return [
        ...value.entries
    ].sort(([a], [b])=>a < b ? -1 : 1).map(([key, get])=>[
            key,
            get()
        ]);
}
/** Any one element of a collection. */ function elementOf(value) {
    return choice((0,_lib_group_js__WEBPACK_IMPORTED_MODULE_0__/* .flatMap */ .qI)(optionsOf(value), (option)=>{
        if (is(option, 'bag')) return [
            option.element
        ];
        if (is(option, 'failure')) return [
            option
        ];
        if (Array.isArray(option)) return option;
        if (!is(option, 'fields')) return option === null ? [] : [
            UNKNOWN
        ];
        return [
            ...[
                ...option.entries.values()
            ].map((get)=>get()),
            ...option.open ? [
                UNKNOWN
            ] : []
        ];
    }));
}
/** All that is neither a collection nor a choice in a value, with unknown for what may be missing. */ function leavesOf(value) {
    const leaves = [];
    const queue = new Set([
        value
    ]);
    for (const each of queue){
        if (Array.isArray(each)) for (const element of each)queue.add(element);
        else if (is(each, 'fields')) for (const get of each.entries.values())queue.add(get());
        else if (is(each, 'choice')) for (const option of each.options)queue.add(option);
        else if (is(each, 'bag')) queue.add(each.element);
        else leaves.push(each);
        if (is(each, 'bag') || is(each, 'choice') || is(each, 'fields') && each.open) queue.add(UNKNOWN);
    }
    return leaves;
}
function stringsIn(value = null) {
    if (typeof value !== 'object' || value === null) return typeof value === 'string' ? [
        value
    ] : [];
    return leavesOf(value).filter((leaf)=>typeof leaf === 'string');
}
/** The value as JSON has it, or undefined where any part is not known. */ function dataOf(value) {
    const isKnown = (leaf)=>typeof leaf === 'string' ? (0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(leaf) : typeof leaf !== 'object' || leaf === null;
    const data = (each)=>{
        if (Array.isArray(each)) return each.map(data);
        return is(each, 'fields') ? Object.fromEntries([
            ...each.entries
        ].map(([key, get])=>[
                key,
                data(get())
            ])) : each;
    };
    return leavesOf(value).every(isKnown) ? data(value) : undefined;
}
function fromData(data) {
    if (Array.isArray(data)) return data.map(fromData);
    if (data === undefined) return UNKNOWN;
    if (typeof data !== 'object' || data === null) return data;
    return lazyFields(Object.entries(data).map(([key, each])=>[
            key,
            ()=>fromData(each)
        ]));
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
