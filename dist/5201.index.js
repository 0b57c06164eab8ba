export const id = 5201;
export const ids = [5201];
export const modules = {

/***/ 68019:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XF: () => (/* binding */ withProcessEnv),
/* harmony export */   gM: () => (/* binding */ HTTP_TIMEOUTS),
/* harmony export */   j0: () => (/* binding */ stsClientFor),
/* harmony export */   k8: () => (/* binding */ signerFor)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _aws_sdk_client_sts__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62811);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _credentials_tokens_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(685);
// Signs in to AWS as a unit's tools do. The AWS SDK is large, so load this file only when it is needed.




const HTTP_TIMEOUTS = {
    connectionTimeout: 10_000,
    requestTimeout: 30_000,
    throwOnRequestTimeout: true
};
let queue = Promise.resolve();
/**
 * The SDK reads profiles, token files and endpoints only from `process.env`, so this replaces it with the unit's
 * variables until `work` ends. Calls run one at a time, so `work` must not wait for another call of this function.
 */ function withProcessEnv(env, work) {
    const done = queue.then(async ()=>{
        const own = process.env;
        const set = Object.entries(env).filter(([, value])=>value);
        process.env = {
            // If the provider gets its keys in a way that terragucci cannot see, the machine's role must not be used instead.
            AWS_EC2_METADATA_DISABLED: 'true',
            AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
            ...Object.fromEntries(set)
        };
        // The AWS provider prefers keys to a profile, and this SDK does the opposite.
        if (env.AWS_ACCESS_KEY_ID && env.AWS_SECRET_ACCESS_KEY) delete process.env.AWS_PROFILE;
        try {
            return await work();
        } finally{
            process.env = own;
        }
    });
    queue = done.catch(()=>undefined);
    return done;
}
/** A client with the credentials of the session's last role. The roles are assumed when it first needs them. */ function stsClientFor({ env, roles, region, sessionName }, signal) {
    const settings = {
        region,
        requestHandler: HTTP_TIMEOUTS
    };
    return [
        ...webIdentityRole(env),
        ...roles
    ].reduce((sts, role)=>new _aws_sdk_client_sts__WEBPACK_IMPORTED_MODULE_2__/* .STSClient */ .iM({
            ...settings,
            credentials: assumeRole(sts, {
                session: sessionName,
                ...role
            }, signal)
        }), new _aws_sdk_client_sts__WEBPACK_IMPORTED_MODULE_2__/* .STSClient */ .iM(settings));
}
/** The AWS provider prefers a web identity to the default profile, and this SDK does the opposite. */ function webIdentityRole(env) {
    const { AWS_ROLE_ARN: arn, AWS_WEB_IDENTITY_TOKEN_FILE: token } = env;
    return arn && token && !env.AWS_ACCESS_KEY_ID && !env.AWS_PROFILE ? [
        {
            arn,
            token
        }
    ] : [];
}
function assumeRole(sts, { arn, externalId, token, session }, abortSignal) {
    const role = {
        RoleArn: arn,
        RoleSessionName: session
    };
    return async ()=>{
        const WebIdentityToken = token && node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(token) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(token, 'utf8').trim() : token;
        const { Credentials: given } = await (WebIdentityToken ? (0,_credentials_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .withClaimsOnRefusal */ .hJ)(WebIdentityToken, sts.send(new _aws_sdk_client_sts__WEBPACK_IMPORTED_MODULE_2__/* .AssumeRoleWithWebIdentityCommand */ .WH({
            ...role,
            WebIdentityToken
        }), {
            abortSignal
        })) : sts.send(new _aws_sdk_client_sts__WEBPACK_IMPORTED_MODULE_2__/* .AssumeRoleCommand */ .QL({
            ...role,
            ExternalId: externalId
        }), {
            abortSignal
        }));
        const { AccessKeyId, SecretAccessKey, SessionToken, Expiration } = given ?? {};
        if (!AccessKeyId || !SecretAccessKey || !SessionToken || !Expiration) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`STS gave no credentials for ${arn}.`);
        }
        return {
            accessKeyId: AccessKeyId,
            secretAccessKey: SecretAccessKey,
            sessionToken: SessionToken,
            expiration: Expiration
        };
    };
}
/**
 * The SDK's endpoint settings and SigV4 signer for another service, with the credentials of `sts`. Use it inside
 * `withProcessEnv`. The SDK's own S3 and IAM clients would add megabytes to the bundle, for one call each.
 */ function signerFor(serviceId, region, sts) {
    const { credentials } = sts.config;
    const { config } = new _aws_sdk_client_sts__WEBPACK_IMPORTED_MODULE_2__/* .STSClient */ .iM({
        serviceId,
        region,
        credentials,
        signingEscapePath: serviceId !== 'S3'
    });
    async function sign(url, init) {
        const { protocol, hostname, host, pathname: path, searchParams } = url;
        const query = Object.fromEntries(searchParams);
        const request = {
            ...init,
            protocol,
            hostname,
            path,
            query,
            headers: {
                host,
                ...init.headers
            }
        };
        const { headers } = await (await config.signer()).sign(request, {
            signingService: serviceId.toLowerCase()
        });
        return {
            ...init,
            headers
        };
    }
    return {
        config,
        sign
    };
}


/***/ }),

/***/ 5201:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkRoles: () => (/* binding */ checkRoles),
  jobsToRefuse: () => (/* binding */ jobsToRefuse),
  jobsToTrust: () => (/* binding */ jobsToTrust),
  sampleSubject: () => (/* binding */ sampleSubject)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./cloud/credentials/tokens.js
var credentials_tokens = __webpack_require__(685);
// EXTERNAL MODULE: ../../node_modules/@aws-sdk/client-sts/dist-cjs/index.js
var dist_cjs = __webpack_require__(62811);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./cloud/aws.js
var aws = __webpack_require__(68019);
// EXTERNAL MODULE: ./cloud/state-stores/store.js
var store = __webpack_require__(20752);
;// CONCATENATED MODULE: ./cloud/iam.js
// What doctor asks AWS about a role.




const TIMEOUT_MS = 15_000;
/** For each partition, IAM's global endpoint and its signing region. */ const PARTITIONS = {
    aws: {
        host: 'iam.amazonaws.com',
        region: 'us-east-1'
    },
    'aws-cn': {
        host: 'iam.cn-north-1.amazonaws.com.cn',
        region: 'cn-north-1'
    },
    'aws-us-gov': {
        host: 'iam.us-gov.amazonaws.com',
        region: 'us-gov-west-1'
    }
};
const ROLE_ARN = /^arn:([\w-]+):iam::(\d{12}):role\/(?:\S*\/)?([\w+=,.@-]+)$/;
function parseRoleArn(arn) {
    const [, partition = '', account = '', name = ''] = ROLE_ARN.exec(arn) ?? [];
    const endpoint = PARTITIONS[partition];
    if (endpoint === undefined) throw new errors/* UserError */.yo(`terragucci does not know the partition ${partition}.`);
    return {
        ...endpoint,
        account,
        name
    };
}
const withTimeout = (signal)=>AbortSignal.any([
        signal,
        AbortSignal.timeout(TIMEOUT_MS)
    ]);
/** The trust policy as JSON text, or null where the role does not exist. */ function readTrustPolicy(arn, env, cancel) {
    const { host, region, account, name } = parseRoleArn(arn);
    return (0,aws/* withProcessEnv */.XF)(env, async ()=>{
        const signal = withTimeout(cancel);
        const sts = (0,aws/* stsClientFor */.j0)({
            env,
            roles: [],
            region,
            sessionName: 'terragucci-doctor'
        }, signal);
        // IAM looks a role up by its name, in the caller's own account.
        const { Account } = await sts.send(new dist_cjs/* GetCallerIdentityCommand */.zI(), {
            abortSignal: signal
        });
        if (Account !== account) throw new errors/* UserError */.yo(`The credentials at hand are of the account ${Account ?? ''}.`);
        const { config, sign } = (0,aws/* signerFor */.k8)('IAM', region, sts);
        const url = new URL(await config.serviceConfiguredEndpoint?.() ?? `https://${host}`);
        const body = new URLSearchParams({
            Action: 'GetRole',
            RoleName: name,
            Version: '2010-05-08'
        }).toString();
        const headers = {
            'content-type': 'application/x-www-form-urlencoded'
        };
        const request = await sign(url, {
            method: 'POST',
            headers,
            body
        });
        try {
            return policyIn(await (await (0,store/* fetchOk */.vd)({
                signal
            }, url, request)).text());
        } catch (error) {
            if (error instanceof errors/* UserError */.yo && error.message.includes('(NoSuchEntity)')) return null;
            throw error;
        }
    });
}
/** IAM URL-encodes the policy. Emulators of IAM only escape it as XML. */ function policyIn(xml) {
    const text = /<AssumeRolePolicyDocument>([^<]*)/.exec(xml)?.[1]?.trim() ?? '';
    return text.startsWith('{') ? text.replace(/&quot;|&#34;/g, '"').replaceAll('&amp;', '&') : decodeURIComponent(text);
}
/** Whether the token in `tokenFile` may assume the role. The credentials are not used. */ function acceptsToken(arn, tokenFile, env, cancel) {
    const region = env.AWS_REGION || parseRoleArn(arn).region;
    return (0,aws/* withProcessEnv */.XF)(env, async ()=>{
        const session = {
            env: {},
            roles: [
                {
                    arn,
                    token: tokenFile
                }
            ],
            region,
            sessionName: 'terragucci-doctor'
        };
        try {
            await (0,aws/* stsClientFor */.j0)(session, withTimeout(cancel)).config.credentials();
            return true;
        } catch (error) {
            if (/^(?:AccessDenied|InvalidIdentityToken|IDPRejectedClaim)/.test(error.name)) return false;
            throw error;
        }
    });
}

// EXTERNAL MODULE: ./cloud/state-stores/probe.js
var probe = __webpack_require__(32787);
// EXTERNAL MODULE: ./core/units/identity.js
var identity = __webpack_require__(93506);
// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./workflow/trust/roles.js
var trust_roles = __webpack_require__(81040);
// EXTERNAL MODULE: ./workflow/trust/subjects.js
var trust_subjects = __webpack_require__(76316);
// EXTERNAL MODULE: ./features/doctor/check.js
var doctor_check = __webpack_require__(24596);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(65817);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(89043);
;// CONCATENATED MODULE: ./features/doctor/trust-policy.js
// Whether the trust policy of an AWS role lets an OIDC token take it.

const texts = schemas/* union */.KCZ([
    schemas/* array */.YOg(coerce/* string */.Yj()),
    coerce/* string */.Yj().transform((text)=>[
            text
        ])
]);
const statementSchema = schemas/* object */.Ikc({
    Effect: schemas/* enum */.k5n([
        'Allow',
        'Deny'
    ]),
    Principal: schemas/* union */.KCZ([
        schemas/* literal */.euz('*'),
        schemas/* object */.Ikc({
            Federated: texts.optional(),
            AWS: texts.optional()
        })
    ]).optional(),
    Action: texts.optional(),
    NotAction: texts.optional(),
    Condition: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* record */.g1P(schemas/* string */.YjP(), texts)).default({})
});
const trustPolicySchema = schemas/* object */.Ikc({
    Statement: schemas/* union */.KCZ([
        schemas/* array */.YOg(statementSchema),
        statementSchema.transform((only)=>[
                only
            ])
    ])
});
const trust_policy_all = (truths)=>!truths.includes(false) && (truths.includes(undefined) ? undefined : true);
const any = (truths)=>truths.includes(true) || (truths.includes(undefined) ? undefined : false);
const not = (truth)=>truth === undefined ? undefined : !truth;
function allowsToken({ Statement: statements }, token) {
    const applies = (effect)=>any(statements.filter(({ Effect })=>Effect === effect).map((each)=>appliesTo(each, token)));
    return trust_policy_all([
        applies('Allow'),
        not(applies('Deny'))
    ]);
}
function appliesTo({ Principal, Action, NotAction, Condition }, token) {
    const names = (actions = [])=>actions.some((action)=>isLike('sts:assumerolewithwebidentity', action.toLowerCase()));
    const isForIssuer = Principal === '*' || Principal?.AWS?.includes('*') === true || Principal?.Federated?.some((arn)=>arn.endsWith(`:oidc-provider/${token.issuer}`)) === true;
    const conditions = Object.entries(Condition).flatMap(([operator, tests])=>Object.entries(tests).map(([key, values])=>holds(operator, claimOf(token, key), values)));
    return trust_policy_all([
        isForIssuer,
        NotAction ? !names(NotAction) : names(Action),
        ...conditions
    ]);
}
function claimOf({ issuer, claims }, key) {
    const prefix = `${issuer.toLowerCase()}:`;
    return key.toLowerCase().startsWith(prefix) ? claims[key.slice(prefix.length).toLowerCase()] : undefined;
}
function holds(operator, claim, values) {
    // For a claim with one value, the operators on sets and `IfExists` change nothing.
    const [, negated, test] = /^(?:For(?:AllValues|AnyValue):)?String(Not)?(Equals|EqualsIgnoreCase|Like)(?:IfExists)?$/.exec(operator) ?? [];
    if (claim === undefined || test === undefined) return undefined;
    const matches = values.map((written)=>{
        if (/\$\{(?!\$\})/.test(written)) return undefined;
        const value = written.replaceAll('${$}', '$');
        if (test === 'Like') return isLike(claim, value);
        return test === 'Equals' ? claim === value : claim.toLowerCase() === value.toLowerCase();
    });
    return negated ? not(any(matches)) : any(matches);
}
/** `*` stands for any text and `?` for one character. */ function isLike(text, pattern) {
    const source = pattern.replace(/\*+|[?.+^${}()|[\]\\]/g, (part)=>part.startsWith('*') ? '.*' : part === '?' ? '.' : `\\${part}`);
    return new RegExp(`^${source}$`, 'su').test(text);
}

;// CONCATENATED MODULE: ./features/doctor/roles.js
// Whether each cloud role trusts the jobs that need it, and no others.











const ADVICE = '`terragucci init --dry-run` prints the trust that it should have.';
async function checkRoles(setup, units) {
    const { workspace, analysis, format } = setup;
    const { roles, problems } = (0,trust_roles/* trustOf */.An)(workspace.config, analysis.spec, format, units);
    const each = roles.map((role)=>(0,doctor_check/* attempt */.CD)(`role ${role.role}`, (check)=>checkRole(check, role, setup)));
    return [
        ...problems.map((0,doctor_check/* named */.KT)('roles').failed),
        ...(await Promise.all(each)).flat()
    ];
}
async function checkRole(check, role, setup) {
    const { workspace, analysis, format } = setup;
    const { env, tokens, dir } = workspace;
    if (role.cloud !== 'aws') {
        const jobs = (0,doctor_check/* listOf */.c3)(jobsToTrust(role, analysis).map(({ reason })=>reason)) || 'no job';
        const lead = `doctor neither reads the trust of ${identity/* CLOUD_NAMES */.vD[role.cloud]} identities nor tries them.`;
        return [
            check.skipped(`${lead} This one is for ${jobs}. ${ADVICE}`)
        ];
    }
    if (!ROLE_ARN.test(role.role)) {
        return [
            check.failed('This is not the ARN of a role. Write it as arn:aws:iam::ACCOUNT:role/NAME in terragucci.yml.')
        ];
    }
    const tried = tokens.available ? [
        await tryToken(check, role, setup)
    ] : [];
    const unread = (why)=>{
        const subjects = (0,doctor_check/* listOf */.c3)(jobsToTrust(role, analysis).map(({ context })=>(0,trust_subjects/* subjectOf */.et)(format, context))) || 'no subject';
        const job = tokens.available ? '' : ', or run doctor in a job with `id-token: write`';
        const how = `Give AWS credentials that may call iam:GetRole in its account${job}.`;
        return [
            ...tried,
            check.skipped(`Its trust policy was not read. ${why}${how} It has to trust ${subjects}.`)
        ];
    };
    if (!(0,probe/* hasAwsCredentials */.e)(env, dir)) return unread('');
    let text;
    try {
        text = await readTrustPolicy(role.role, env, workspace.signal);
    } catch (error) {
        return unread(`${(0,errors/* messageOf */.bD)(error).replace(/\.?$/, '.')} `);
    }
    if (text === null) return [
        ...tried,
        check.failed(`The role does not exist. Create it: ${ADVICE}`)
    ];
    const policy = trustPolicySchema.parse(JSON.parse(text));
    return [
        ...tried,
        ...checkPolicy(check, role, policy, {
            ...setup,
            format: likelyFormat(format, text)
        })
    ];
}
/** Where the forge was not asked, the ids in the policy are taken to be the repository's. */ function likelyFormat(format, policy) {
    if (format.caveat === null) return format;
    const named = [
        ...policy.matchAll(/repo:([\w.-]+@\d+\/[\w.-]+@\d+)/g)
    ].map(([, repo = ''])=>repo);
    const repo = named.find((each)=>each.replace(/@\d+/g, '') === format.claims.repository) ?? format.claims.repo;
    return {
        ...format,
        claims: {
            ...format.claims,
            repo
        }
    };
}
function checkPolicy(check, role, policy, setup) {
    const { analysis, format, hasMergeQueue } = setup;
    if (format.claims.repository === 'OWNER/REPO') {
        return [
            check.skipped('The subjects are not known without the name of the repository. Set GITHUB_REPOSITORY.')
        ];
    }
    const issuer = format.issuer.replace(/^https?:\/\//, '');
    const withVerdict = (job)=>{
        const claims = {
            ...job.format.claims,
            sub: sampleSubject(job.format, job.context),
            aud: role.audience
        };
        return {
            ...job,
            isAllowed: allowsToken(policy, {
                issuer,
                claims
            }),
            subject: (0,trust_subjects/* subjectOf */.et)(job.format, job.context)
        };
    };
    const needed = jobsToTrust(role, analysis).map((need)=>withVerdict({
            ...need,
            format
        }));
    const barred = jobsToRefuse(role, analysis, format).map(withVerdict);
    const findings = [];
    const refused = needed.filter(({ isAllowed })=>isAllowed === false);
    const unqueued = refused.filter(({ context })=>context.kind === 'merge-queue' && !hasMergeQueue);
    const missing = refused.filter((job)=>!unqueued.includes(job));
    if (missing.length > 0) {
        const subjects = (0,doctor_check/* listOf */.c3)(missing.map(({ subject, reason })=>`${subject} (${reason})`));
        const token = `with the audience ${role.audience} from ${issuer}`;
        findings.push(check.failed(`Its trust policy refuses ${subjects}, ${token}. ${ADVICE}`));
    }
    const open = barred.filter(({ isAllowed })=>isAllowed);
    if (open.length > 0) {
        const who = (0,doctor_check/* listOf */.c3)(open.map(({ reason })=>reason));
        findings.push(check.failed(`Its trust policy is too wide: ${who} can take this ${role.purpose} role. ${ADVICE}`));
    }
    findings.push(...unqueued.map(({ subject })=>check.warning(`If you use a merge queue, have it trust ${subject} too.`)));
    if ([
        ...needed,
        ...barred
    ].some(({ isAllowed })=>isAllowed === undefined)) {
        findings.push(check.skipped(`Its trust policy has a condition that doctor cannot evaluate. ${ADVICE}`));
    }
    const fine = `It trusts ${(0,doctor_check/* listOf */.c3)(needed.map(({ subject })=>subject)) || 'no job'}, and none that it must not.`;
    const caveat = 'GitHub did not confirm that its subjects have this form. Run doctor with a token in GH_TOKEN.';
    return (0,doctor_check/* orElse */.NW)(findings, format.caveat === null ? check.ok(fine) : check.warning(`${fine} ${caveat}`));
}
async function tryToken(check, role, { workspace, analysis, format }) {
    const { tokens, env, signal } = workspace;
    await tokens.keep(role.audience);
    const file = tokens.fileOf(role.audience);
    const { sub = '', aud = '' } = (0,credentials_tokens/* claimsOf */.ds)(external_node_fs_.readFileSync(file, 'utf8')) ?? {};
    const token = `this job's token, with sub "${sub}" and aud "${aud}"`;
    // Only the kind of job is compared, as the rest of the subject may be just what the policy has wrong.
    const isNeeded = jobsToTrust(role, analysis).some(({ context })=>isLike(`${sub}:`, `*:${(0,trust_subjects/* subjectOf */.et)({
            ...format,
            template: [
                'context'
            ]
        }, context)}:*`));
    const isTaken = await acceptsToken(role.role, file, env, signal);
    if (isNeeded) return isTaken ? check.ok(`It accepts ${token}.`) : check.failed(`It refuses ${token}. ${ADVICE}`);
    if (role.purpose !== 'apply') {
        const outcome = `It ${isTaken ? 'accepts' : 'refuses'} ${token}`;
        return check.skipped(`${outcome}, which no job that needs it has. Run doctor in a pull request's job.`);
    }
    const isAdvised = role.subjects.some(({ subject })=>isLike(sub, subject));
    if (!isTaken) return check.ok(`It refuses ${token}, which is right: such a job does not apply with it.`);
    return isAdvised ? check.ok(`It accepts ${token}.`) : check.failed(`It accepts ${token}, and must not: such a job does not apply with it. ${ADVICE}`);
}
/** The commands that evaluate units. */ const SIGNING_IN = [
    'plan',
    'check',
    'apply',
    'drift',
    'ephemeral'
];
const EVENT_CONTEXTS = {
    pull_request: {
        kind: 'pull-request'
    },
    merge_group: {
        kind: 'merge-queue'
    }
};
/** The jobs of the workflows that run one of these commands. `branches` leaves out the runs for any other. */ function jobsRunning(runs, commands, branches) {
    return runs.flatMap(({ event: { name, branch, title }, tasks })=>{
        if (branches && !branches.includes(branch)) return [];
        const own = EVENT_CONTEXTS[name] ?? {
            kind: 'branch',
            name: branch
        };
        const reason = name === 'pull_request' ? 'pull requests' : title;
        return tasks.flatMap(({ command, environment })=>{
            if (!commands.includes(command)) return [];
            if (environment === null) return [
                {
                    context: own,
                    reason
                }
            ];
            return environment.name === undefined ? [] : [
                {
                    context: {
                        kind: 'environment',
                        name: environment.name
                    },
                    reason
                }
            ];
        });
    });
}
/** The jobs that must be able to take the role. A workflow may name other environments than init's. */ function jobsToTrust(role, analysis) {
    const { spec } = analysis;
    if (role.purpose === 'copy' || spec.forge !== 'github' || role.subjects.length === 0) return role.subjects;
    const advised = role.subjects.map(trust_roles/* contextKey */.hx);
    const branches = [
        spec.branch,
        ...spec.mapped
    ].filter((branch)=>(0,trust_roles/* applyJobs */.JH)(spec, branch).every((need)=>advised.includes((0,trust_roles/* contextKey */.hx)(need))));
    // No pull request is ever needed by an apply role, whatever a workflow tries.
    const pushes = analysis.runs.filter(({ event })=>event.name === 'push');
    const actual = role.purpose === 'plan' ? jobsRunning(analysis.runs, SIGNING_IN) : jobsRunning(pushes, [
        'apply'
    ], branches);
    return actual.length > 0 ? (0,group/* distinctBy */.ey)(actual, trust_roles/* contextKey */.hx) : role.subjects;
}
const UNUSED_NAME = 'any-other-name';
/** The subjects of jobs that must not get the role. Those of other repositories come first. */ function jobsToRefuse(role, analysis, format) {
    const { spec } = analysis;
    const needed = jobsToTrust(role, analysis);
    const repository = format.claims.repository.replace(/\/.*/, `/${UNUSED_NAME}`);
    const repo = format.claims.repo.replace(/\/[^@]*(@\d+)?/, (_, id)=>`/${UNUSED_NAME}${id ? '@0' : ''}`);
    const other = {
        ...format,
        claims: {
            ...format.claims,
            repo,
            repository,
            repository_id: '0'
        }
    };
    const strangers = needed.map(({ context })=>({
            format: other,
            context,
            reason: 'other repositories'
        }));
    if (role.purpose !== 'apply') return strangers;
    const applying = [
        spec.branch,
        ...spec.mapped
    ].flatMap((branch)=>(0,trust_roles/* applyJobs */.JH)(spec, branch));
    const all = [
        {
            context: {
                kind: 'pull-request'
            },
            reason: 'any pull request'
        },
        {
            context: {
                kind: 'merge-queue'
            },
            reason: 'the merge queue'
        },
        {
            context: {
                kind: 'branch',
                name: UNUSED_NAME
            },
            reason: 'any branch'
        },
        {
            context: {
                kind: 'environment',
                name: UNUSED_NAME
            },
            reason: 'a job that names any environment'
        },
        // A role that no unit uses yet belongs to no branch in particular.
        ...role.subjects.length > 0 ? applying : []
    ];
    const allowed = [
        ...needed,
        ...role.subjects
    ].map(trust_roles/* contextKey */.hx);
    return [
        ...strangers,
        ...all.filter((need)=>!allowed.includes((0,trust_roles/* contextKey */.hx)(need))).map((need)=>({
                ...need,
                format
            }))
    ];
}
/** One subject that such a job may have. */ const sampleSubject = (format, context)=>(0,trust_subjects/* subjectOf */.et)(format, context).replace('gh-readonly-queue/*', 'gh-readonly-queue/main/pr-1-0').replaceAll('*', UNUSED_NAME);


/***/ }),

/***/ 81040:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   An: () => (/* binding */ trustOf),
/* harmony export */   Ez: () => (/* binding */ copyJobs),
/* harmony export */   JH: () => (/* binding */ applyJobs),
/* harmony export */   KR: () => (/* binding */ planJobs),
/* harmony export */   Xb: () => (/* binding */ sharedWithCopies),
/* harmony export */   gN: () => (/* binding */ withSubjects),
/* harmony export */   hx: () => (/* binding */ contextKey)
/* harmony export */ });
/* harmony import */ var _ci_workflows_spec_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75421);
/* harmony import */ var _cloud_credentials_logins_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78869);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);
/* harmony import */ var _core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93506);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5507);
/* harmony import */ var _subjects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76316);
// Which OIDC subjects each cloud role has to trust. All advice on trust is made from this.







/** `units` are the paths of the units that are not excluded. */ function trustOf(config, spec, format, units) {
    const declared = (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .declaredLogins */ .nf)(config);
    const planning = rolesIn(declared, 'plan');
    const applying = spec.planOnly ? [] : rolesIn(declared, 'apply');
    const copying = spec.ephemeral ? Object.values(config.ephemeral?.credentials ?? {}).map(_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .loginsIn */ .MV) : [];
    const copies = [
        ...rolesIn(copying, 'plan'),
        ...rolesIn(copying, 'apply')
    ];
    const has = (roles, { cloud, role })=>roles.some((each)=>keyOf(each) === (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .roleKey */ .QH)(cloud, role));
    const uses = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(applyRoleUses(config, spec, units), ({ key })=>key);
    const fault = (0,_subjects_js__WEBPACK_IMPORTED_MODULE_4__/* .templateFault */ .Rs)(format);
    const problems = [];
    const needsOf = (role)=>{
        const plans = has(planning, role);
        if (!has(applying, role)) {
            return has(copies, role) ? [
                'copy',
                [
                    ...plans ? planJobs(spec) : [],
                    ...copyJobs(spec)
                ]
            ] : [
                'plan',
                planJobs(spec)
            ];
        }
        if (plans) problems.push(plansToo(role));
        const byBranch = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(uses.get(keyOf(role)) ?? [], ({ branch })=>branch);
        const branch = trustedBranch(spec, [
            ...byBranch.keys()
        ]);
        if (byBranch.size > 1) problems.push(sharedByBranches(role, byBranch, branch));
        return [
            'apply',
            branch === null ? [] : applyJobs(spec, branch)
        ];
    };
    const all = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctBy */ .ey)([
        ...planning,
        ...applying,
        ...copies
    ], (role)=>`${keyOf(role)} ${role.audience}`);
    const roles = all.map((role)=>{
        const [purpose, needs] = needsOf(role);
        // Google goes by other claims than the subject.
        return {
            ...role,
            purpose,
            subjects: fault === null || role.cloud === 'gcp' ? withSubjects(format, needs) : []
        };
    });
    const copied = spec.ephemeral ? units.filter((0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(config.ephemeral?.roots ?? [])) : [];
    problems.push(...sharedWithCopies((0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .rolesSharedWithCopies */ .oK)(config, copied)));
    if (fault !== null && roles.some(({ cloud })=>cloud !== 'gcp')) problems.push(fault);
    return {
        roles,
        problems: [
            ...new Set(problems)
        ]
    };
}
const contextKey = ({ context })=>JSON.stringify(context);
const withSubjects = (format, needs)=>(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctBy */ .ey)(needs, contextKey).map((need)=>({
            ...need,
            subject: (0,_subjects_js__WEBPACK_IMPORTED_MODULE_4__/* .subjectOf */ .et)(format, need.context)
        }));
/**
 * Every job needs every plan role: finding the units evaluates them all, and a unit may read the outputs of one that
 * another branch applies.
 */ function planJobs(spec) {
    const needs = [
        {
            context: {
                kind: 'pull-request'
            },
            reason: 'pull requests'
        }
    ];
    if (spec.forge === 'github') needs.push({
        context: {
            kind: 'merge-queue'
        },
        reason: 'the merge queue'
    });
    if (spec.planOnly) return needs;
    if (spec.forge !== 'github') {
        return [
            ...needs,
            {
                context: {
                    kind: 'any-branch'
                },
                reason: "applying branches, and /terragucci plan on a pull request's"
            }
        ];
    }
    for (const branch of [
        spec.branch,
        ...spec.mapped
    ]){
        needs.push(...applyJobs(spec, branch), branchJob(spec, 'drift', branch, `drift checks of ${branch}`));
    }
    return spec.ephemeral ? [
        ...needs,
        ...copyJobs(spec)
    ] : needs;
}
const applyJobs = (spec, branch)=>[
        branchJob(spec, 'apply', branch, `runs on ${branch}`),
        ...spec.environment ? [
            branchJob(spec, 'reviewed', branch, `reviewed waves of ${branch}`)
        ] : []
    ];
const copyJobs = (spec)=>[
        {
            context: {
                kind: 'pull-request'
            },
            reason: 'pull requests'
        },
        ...[
            spec.branch,
            ...spec.mapped
        ].map((name)=>branchJob(spec, 'sweep', name, `the sweep of copies on ${name}`))
    ];
function branchJob(spec, job, branch, reason) {
    const name = (0,_ci_workflows_spec_js__WEBPACK_IMPORTED_MODULE_5__/* .environmentOf */ .p7)(spec, job, branch);
    return {
        context: name === null ? {
            kind: 'branch',
            name: branch
        } : {
            kind: 'environment',
            name
        },
        reason
    };
}
function rolesIn(logins, purpose) {
    return logins.flatMap(({ aws, azure, gcp })=>[
            aws && {
                cloud: 'aws',
                role: aws[purpose],
                audience: (0,_cloud_credentials_logins_js__WEBPACK_IMPORTED_MODULE_0__/* .awsAudience */ .Qd)(aws[purpose])
            },
            azure && {
                cloud: 'azure',
                role: azure[purpose],
                audience: _cloud_credentials_logins_js__WEBPACK_IMPORTED_MODULE_0__/* .AZURE_AUDIENCE */ .HG
            },
            gcp && {
                cloud: 'gcp',
                role: gcp[purpose],
                audience: (0,_cloud_credentials_logins_js__WEBPACK_IMPORTED_MODULE_0__/* .gcpAudience */ .Br)(gcp.provider),
                provider: gcp.provider
            }
        ].filter((role)=>role !== undefined));
}
const keyOf = ({ cloud, role })=>(0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .roleKey */ .QH)(cloud, role);
/** Each use of an apply role: the unit, and the branch that applies the unit. */ function applyRoleUses(config, spec, units) {
    const mapping = Object.entries(config.apply.branches).map(([name, globs])=>({
            name,
            matches: (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(globs)
        }));
    return units.flatMap((unit)=>{
        const branch = mapping.find(({ matches })=>matches(unit))?.name ?? spec.branch;
        return rolesIn([
            (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .accessOf */ .YK)(config, unit).logins
        ], 'apply').map((role)=>({
                key: keyOf(role),
                branch,
                unit
            }));
    });
}
/**
 * A role trusts one branch at most. Where several use it the default branch keeps it, since that decides what the others
 * apply. Where no unit uses the role yet, its branch is known only if no branch is mapped.
 */ function trustedBranch({ branch, mapped }, using) {
    if (mapped.length === 0 || using.includes(branch)) return branch;
    return using.length === 1 ? using[0] ?? null : null;
}
const named = ({ cloud, role })=>`The ${_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .CLOUD_NAMES */ .vD[cloud]} identity ${role}`;
const plansToo = (role)=>`${named(role)} both plans and applies, so trusting it for plans would let any pull request apply. ` + 'Give `plan` an identity that can only read. Until then, pull requests cannot plan with it.';
function sharedByBranches(role, byBranch, trusted) {
    const uses = [
        ...byBranch
    ].map(([branch, units])=>`${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(pathsOf(units), 2)} from ${branch}`).join(', and ');
    return `${named(role)} applies ${uses}. A branch that can take it can change the units of the others. ` + "Give each branch's units their own under terragrunt.credentials. " + `Until then, ${trusted === null ? 'no branch' : `only ${trusted}`} should be trusted with it.`;
}
const pathsOf = (uses)=>uses.map(({ unit })=>unit);
/** A sentence for each role that both real units and ephemeral copies would use. */ function sharedWithCopies(shared) {
    const roles = _core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .CLOUDS */ .JJ.flatMap((cloud)=>(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctBy */ .ey)(shared, keyOf).filter((role)=>role.cloud === cloud));
    return roles.map((role)=>{
        const units = pathsOf(shared.filter((each)=>keyOf(each) === keyOf(role)));
        return `${named(role)} applies real units, so no pull request may take it, and the copies of ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(units, 3)} would need it. ` + `Give the copies their own ${_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .CLOUD_NAMES */ .vD[role.cloud]} identity under ephemeral.credentials.`;
    });
}


/***/ })

};
