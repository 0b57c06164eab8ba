export const id = 4091;
export const ids = [4091];
export const modules = {

/***/ 46472:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Inquiry: () => (/* binding */ Inquiry)
});

;// CONCATENATED MODULE: ./tools/cloudtrail/match.js
// Whether an event changed one very resource. A lookup by name also gives namesakes, and calls that only used it.
/** The event source of a service that an ARN or a resource type calls otherwise. */ const SOURCES = [
    [
        /^(?:vpc|route(?!53)|security|network_(?:acl|interface)|default|main_route|ebs|eip|volume|nat)/,
        'ec2'
    ],
    [
        /^(?:instance|subnet|internet_gateway|vpn)/,
        'ec2'
    ],
    [
        /^a?lb(?:_|$)/,
        'elasticloadbalancing'
    ],
    [
        /^api_?gateway/,
        'apigateway'
    ],
    [
        /^cloudwatch_log/,
        'logs'
    ],
    [
        /^cloudwatch_event/,
        'events'
    ],
    [
        /^cloudwatch/,
        'monitoring'
    ],
    [
        /^db_/,
        'rds'
    ],
    [
        /^efs_/,
        'elasticfilesystem'
    ],
    [
        /^mq(?:_|$)/,
        'amazonmq'
    ]
];
/** `AWS::EC2::SecurityGroup` and `security-group` both give `securitygroup`. */ const squash = (text)=>(text.split('::').at(-1) ?? '').replace(/[^a-z\d]/gi, '').toLowerCase();
function isOn(event, subject) {
    const { type, arn, names, within } = subject;
    const named = event.resources.filter(({ name })=>names.includes(name));
    const service = event.service ?? named[0]?.type?.split('::')[1]?.toLowerCase();
    if (service !== undefined && service !== serviceOf(subject)) return false;
    if (named.length === 0 || within !== null && !event.resources.some(({ name })=>name === within)) return false;
    const call = squash(event.name);
    const kinds = [
        squash(arn?.kind ?? ''),
        type.split('_').at(-1) ?? ''
    ].filter(Boolean);
    const isOwnKind = (kind)=>squash(type).endsWith(kind.replace(/^db/, '')) || !!arn?.kind && kind.endsWith(squash(arn.kind));
    const own = named.find(({ type: listed, name })=>{
        if (name === arn?.text) return true;
        if (listed !== null) return isOwnKind(squash(listed));
        return /^(?:https?:|[a-z-]+-[\da-f]{8,}$)/.test(name) || kinds.some((kind)=>call.includes(kind));
    });
    if (arn === null && (own === undefined || within !== null)) return isAboutPart(event.name, type);
    if (own === undefined) return false;
    // RunInstances lists the subnet and the security groups too, and changes none of them.
    const kind = own.type === null ? kinds[0] : squash(own.type);
    const others = event.resources.flatMap(({ type: listed })=>listed === null ? [] : squash(listed));
    const targets = others.filter((other)=>other !== kind && call.includes(other));
    return kind !== undefined && call.includes(kind) ? !targets.some((other)=>other.includes(kind)) : targets.length === 0;
}
function serviceOf({ type, arn }) {
    const name = arn?.service ?? type.replace(/^aws_/, '');
    const renamed = arn === null || /^(?:cloudwatch|mq)$/.test(name) ? SOURCES.find(([it])=>it.test(name)) : undefined;
    return renamed?.[1] ?? name.replace(/_.*/, '');
}
/** A setting such as `aws_s3_bucket_versioning` has its parent's name. Only the call tells: PutBucketVersioning. */ function isAboutPart(call, type) {
    const [verb = '', ...nouns] = call.match(/[A-Z]+[a-z]*/g) ?? [];
    const isAttachment = /^(?:At|De)tach$/.test(verb);
    if (type.startsWith('aws_iam_') && isAttachment !== type.endsWith('_attachment')) return false;
    if (call === 'SetQueueAttributes') return type.startsWith('aws_sqs_queue_');
    return nouns.length > 0 && nouns.every((noun)=>squash(type).includes(noun.toLowerCase()));
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./tools/cloudtrail/pace.js

/** CloudTrail allows two lookups a second for each account and region. */ const GAP_MS = 510;
const MOST_TRIES = 6;
const clockOf = (signal)=>({
        now: ()=>performance.now(),
        sleep: (ms)=>(0,promises_.setTimeout)(ms, undefined, {
                signal
            })
    });
/** Spaces calls that are made one after another. Others may use up the same allowance, so it also backs off. */ class Pace {
    clock;
    ended = new Map();
    constructor(clock){
        this.clock = clock;
    }
    async call(place, request, mayPass) {
        for(let tries = 1;; tries++){
            // From the last answer, as a request can reach AWS at any time before it.
            const wait = (this.ended.get(place) ?? -Infinity) + GAP_MS * 2 ** (tries - 1) - this.clock.now();
            if (wait > 0) await this.clock.sleep(wait);
            try {
                return await request();
            } catch (error) {
                if (tries === MOST_TRIES || !mayPass(error)) throw error;
            } finally{
                this.ended.set(place, this.clock.now());
            }
        }
    }
}

// EXTERNAL MODULE: ./plan/json.js
var json = __webpack_require__(19226);
;// CONCATENATED MODULE: ./tools/cloudtrail/subject.js
// What CloudTrail calls a resource of the state, and where it keeps its events.

const NAMING = [
    'id',
    'name',
    'bucket',
    'identifier',
    'cluster_identifier',
    'queue_url'
];
const OWNERS = [
    'role',
    'user',
    'group'
];
const IN_VIRGINIA = [
    'iam',
    'cloudfront',
    'route53',
    'organizations',
    'waf',
    'shield'
];
const IN_OREGON = [
    'globalaccelerator',
    'networkmanager'
];
function parseArn(text) {
    const [, service, region = '', account = '', kind = ''] = /^arn:aws[\w-]*:([\w-]+):([\w-]*):(\w*):(?:\/?([\w-]+)[:/])?/.exec(text) ?? [];
    return service === undefined ? null : {
        text,
        service,
        region,
        account,
        kind
    };
}
function subjectOf(type, state) {
    const texts = (...keys)=>keys.map((key)=>(0,json/* childOf */.GG)(state, key)).filter((value)=>typeof value === 'string' && value !== '');
    const arn = parseArn(texts('arn')[0] ?? '');
    const owner = type.startsWith('aws_iam_') && arn === null ? texts(...OWNERS)[0] : undefined;
    const names = owner === undefined ? texts('arn', ...NAMING) : texts('name', 'policy_arn');
    const [account] = [
        arn?.account,
        ...texts('owner_id')
    ].filter((each)=>/^\d{12}$/.test(each ?? ''));
    const [region] = [
        arn?.region,
        ...texts('bucket_region', 'region')
    ].filter(Boolean);
    return {
        type,
        arn,
        names: [
            ...new Set(names)
        ],
        within: owner ?? null,
        account: account ?? null,
        region: region ?? null
    };
}
/** A global service records its events in one region of each partition. */ function trailRegion({ type, arn, region }, usual) {
    const service = arn?.service ?? (type.startsWith('aws_route53_resolver') ? '' : type.split('_')[1] ?? '');
    if (IN_OREGON.includes(service)) return 'us-west-2';
    const own = region ?? usual;
    if (!IN_VIRGINIA.includes(service)) return own;
    if (arn?.text.startsWith('arn:aws-us-gov:') || own?.startsWith('us-gov-')) return 'us-gov-west-1';
    if (arn?.text.startsWith('arn:aws-cn:') || own?.startsWith('cn-')) {
        return service === 'iam' ? 'cn-north-1' : 'cn-northwest-1';
    }
    return 'us-east-1';
}

// EXTERNAL MODULE: ../../node_modules/@aws-sdk/client-cloudtrail/dist-cjs/index.js
var dist_cjs = __webpack_require__(47004);
// EXTERNAL MODULE: ../../node_modules/@aws-sdk/client-sts/dist-cjs/index.js
var client_sts_dist_cjs = __webpack_require__(62811);
// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./tools/aws.js
var aws = __webpack_require__(5777);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(65817);
;// CONCATENATED MODULE: ./tools/cloudtrail/event.js
// One entry of a `LookupEvents` answer. Whoever made the call chose much of its text.

const event_text = schemas/* string */.YjP().min(1).optional().catch(undefined);
const recordSchema = schemas/* object */.Ikc({
    userIdentity: schemas/* object */.Ikc({
        type: event_text,
        arn: event_text,
        userName: event_text,
        invokedBy: event_text,
        principalId: event_text
    }).nullish(),
    eventName: event_text,
    eventSource: event_text,
    userAgent: event_text,
    errorCode: event_text,
    recipientAccountId: event_text,
    readOnly: schemas/* unknown */.L5J().optional()
});
const READING = /^(?:Describe|Get|List|Head|Lookup|BatchGet)[A-Z]/;
function eventOf(event) {
    const record = recordSchema.parse(JSON.parse(event.CloudTrailEvent ?? '{}'));
    const { arn, userName, invokedBy, principalId, type } = record.userIdentity ?? {};
    const name = event.EventName ?? record.eventName ?? '';
    const readOnly = event.ReadOnly ?? (typeof record.readOnly === 'boolean' ? String(record.readOnly) : undefined);
    const session = /:assumed-role\/.+\/([^/]+)$/.exec(arn ?? '')?.[1];
    return {
        name,
        service: (event.EventSource ?? record.eventSource)?.replace(/\.amazonaws\.com.*/, '') ?? null,
        time: event.EventTime?.getTime() ?? 0,
        changed: record.errorCode === undefined && (readOnly === undefined ? !READING.test(name) : readOnly !== 'true'),
        principal: arn ?? userName ?? invokedBy ?? event.Username ?? principalId ?? null,
        session: session ?? (type === 'IAMUser' ? null : event.Username ?? null),
        agent: record.userAgent ?? '',
        account: record.recipientAccountId ?? null,
        resources: (event.Resources ?? []).flatMap(({ ResourceType, ResourceName })=>ResourceName ? {
                type: ResourceType ?? null,
                name: ResourceName
            } : [])
    };
}

;// CONCATENATED MODULE: ./tools/cloudtrail/trail.js
// CloudTrail through AWS's SDK, which is large. Import this file only where there is something to ask.





const MOST_PAGES = 40;
const SESSION = 'terragucci-plan-cloudtrail';
/** The region of the variables or of the profile. */ function usualRegion({ env }) {
    return (0,aws/* inEnvironment */.H)(env, ()=>new client_sts_dist_cjs/* STSClient */.iM().config.region().catch(()=>null));
}
function openTrail({ env, roles }, region, pace, signal) {
    return (0,aws/* inEnvironment */.H)(env, async ()=>{
        const settings = {
            region,
            requestHandler: aws/* HTTP */.Bo
        };
        const options = {
            abortSignal: signal
        };
        const sts = (0,aws/* signedIn */.il)({
            env,
            roles,
            region,
            session: SESSION
        }, signal);
        const { credentials } = sts.config;
        await credentials();
        const caller = await sts.send(new client_sts_dist_cjs/* GetCallerIdentityCommand */.zI(), options).then(({ Account, Arn })=>Account && Arn ? {
                account: Account,
                arn: Arn
            } : null, ()=>null);
        // The SDK's own retries would not keep the pace.
        const client = new dist_cjs/* CloudTrailClient */.Vsm({
            ...settings,
            credentials,
            maxAttempts: 1
        });
        async function* events(name, since) {
            const query = {
                LookupAttributes: [
                    {
                        AttributeKey: 'ResourceName',
                        AttributeValue: name
                    }
                ],
                StartTime: new Date(since),
                MaxResults: 50
            };
            for(let pages = 0, token; pages < MOST_PAGES; pages++){
                const command = new dist_cjs/* LookupEventsCommand */.nau({
                    ...query,
                    NextToken: token
                });
                const request = ()=>(0,aws/* inEnvironment */.H)(env, ()=>client.send(command, options));
                const { Events = [], NextToken } = await pace.call(`${caller?.account ?? ''} ${region}`, request, mayPass);
                yield* Events.map(eventOf).sort((one, other)=>other.time - one.time);
                if (!NextToken) return;
                token = NextToken;
            }
            throw new TooMany(`The newest ${MOST_PAGES} pages of events with its name hold no change to it.`);
        }
        return {
            caller,
            events
        };
    });
}
/** Says nothing of other resources, unlike a refusal by AWS. */ class TooMany extends errors/* Refusal */.P_ {
}
function mayPass(error) {
    const { name, code, $metadata } = error;
    const status = $metadata?.httpStatusCode ?? 0;
    const isBusy = /Throttl|RequestLimit|TooManyRequests/.test(name ?? '') || [
        429,
        500,
        502,
        503,
        504
    ].includes(status);
    return isBusy || code === 'ECONNRESET';
}

;// CONCATENATED MODULE: ./pipeline/drift/attribute/own.js
// Which events cannot have caused a unit's drift: those that its last apply has settled, and our own applies.
const KEPT_MS = 90 * 24 * 3_600_000;
/** The history has only the end of a wave, or the start of an interrupted one. This much counts as the wave. */ const WAVE_MS = 3_600_000;
const BINARY = /\b(?:Terraform|OpenTofu)\b/i;
/** What Terragrunt and the provider call the session of a role that they assume. */ const UNNAMED = /^(?:terragrunt|aws-go-sdk)-\d+$/;
function earliestCause(path, applies, now) {
    const times = applies.filter(({ applied })=>applied.includes(path)).map(({ at })=>Date.parse(at));
    const since = times.reduce((one, other)=>Math.max(one, other), now - KEPT_MS);
    return Math.min(Math.floor(since / 1000) * 1000, now);
}
/** `caller` is the ARN of our own principal, which applies too where the job has fixed keys. */ function isOurs(event, path, applies, caller) {
    const session = event.session ?? '';
    if (/^terragucci-apply(?:-|$)/.test(session)) return true;
    if (!BINARY.test(event.agent)) return false;
    const mayBeUs = event.principal === caller || UNNAMED.test(session);
    return applies.some(({ at, applied, failed, unknown })=>{
        const apart = unknown.length > 0 ? event.time - Date.parse(at) : Date.parse(at) - event.time;
        if (apart < 0 || apart > WAVE_MS) return false;
        return mayBeUs || [
            applied,
            failed,
            unknown
        ].some((units)=>units.includes(path));
    });
}

;// CONCATENATED MODULE: ./pipeline/drift/attribute/inquiry.js





/** The drift report waits for the answers. */ const MOST_MINUTES = 10;
const LONGEST_TEXT = 300;
const unknown = (why)=>({
        kind: 'unknown',
        why
    });
/** One run's questions to CloudTrail. Ask them one after another. */ class Inquiry {
    applies;
    signal;
    clock;
    pace;
    deadline;
    /** By identity and region. */ trails = new Map();
    /** Each further resource would wait for the same answer. */ refusals = new Map();
    constructor(applies, signal, clock = clockOf(signal)){
        this.applies = applies;
        this.signal = signal;
        this.clock = clock;
        this.pace = new Pace(clock);
        this.deadline = clock.now() + MOST_MINUTES * 60_000;
    }
    async about(path, { type, before }, access) {
        if (this.clock.now() > this.deadline) return unknown(`The ${MOST_MINUTES} minutes for CloudTrail were used up.`);
        const subject = subjectOf(type, before);
        if (subject.names.length === 0) return unknown('It has no ARN, id or name to look up.');
        const region = trailRegion(subject, access.unread.includes('region') ? null : await usualRegion(access));
        if (region === null) return unknown('Neither its state, its provider block nor AWS_REGION tells its region.');
        if (subject.account === null && access.unread.includes('account')) {
            return unknown('Its account is not known, as its provider block computes how it signs in.');
        }
        const key = JSON.stringify([
            access,
            region
        ]);
        if (this.refusals.has(key)) throw this.refusals.get(key);
        const opening = this.trails.get(key) ?? openTrail(access, region, this.pace, this.signal);
        this.trails.set(key, opening);
        const trail = await opening;
        const { account } = subject;
        if (account !== null && trail.caller !== null && account !== trail.caller.account) {
            return unknown(`It is in the account ${account}, and the unit's plan identity is in ${trail.caller.account}.`);
        }
        try {
            return culpritOf(await this.newest(trail, path, subject));
        } catch (error) {
            if (error instanceof TooMany) return unknown(error.message);
            const isOfResource = error instanceof Error && /^(?:Invalid|Validation|Throttl|Syntax|Zod)/.test(error.name);
            if (!isOfResource) this.refusals.set(key, error);
            throw error;
        }
    }
    async newest(trail, path, subject) {
        const { applies } = this;
        let since = earliestCause(path, applies, Date.now());
        let newest = null;
        for (const name of subject.names){
            for await (const event of trail.events(name, since)){
                if (event.time < since) break;
                const accounts = new Set([
                    event.account,
                    subject.account
                ].filter(Boolean));
                const isElsewhere = trail.caller === null && accounts.size > 1;
                if (isElsewhere || !event.changed || !isOn(event, subject)) continue;
                if (isOurs(event, path, applies, trail.caller?.arn ?? null)) continue;
                newest = event;
                since = event.time;
                break;
            }
        }
        return newest;
    }
}
function culpritOf(event) {
    if (event === null) return {
        kind: 'not-found'
    };
    const at = new Date(event.time).toISOString().replace('.000Z', 'Z');
    if (event.principal === null) return unknown(`CloudTrail names no principal for ${line(event.name)} at ${at}.`);
    return {
        kind: 'found',
        principal: line(event.principal),
        at,
        event: line(event.name)
    };
}
const line = (text)=>text.replace(/[\p{C}\p{Zl}\p{Zp}]+/gu, ' ').slice(0, LONGEST_TEXT);


/***/ }),

/***/ 5777:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bo: () => (/* binding */ HTTP),
/* harmony export */   H: () => (/* binding */ inEnvironment),
/* harmony export */   il: () => (/* binding */ signedIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _aws_sdk_client_sts__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62811);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78645);
// Signing in to AWS as a unit's tools do. The SDK is large: import this file only where there is something to ask.



const HTTP = {
    connectionTimeout: 10_000,
    requestTimeout: 30_000,
    throwOnRequestTimeout: true
};
let queue = Promise.resolve();
/**
 * The SDK takes profiles, token files and endpoints from `process.env` alone, so that is the unit's until `work` ends.
 * These run one after the other, so `work` must not wait for another.
 */ function inEnvironment(env, work) {
    const done = queue.then(async ()=>{
        const own = process.env;
        const set = Object.entries(env).filter(([, value])=>value);
        process.env = {
            // A provider that has its keys from elsewhere must not make us borrow the machine's role.
            AWS_EC2_METADATA_DISABLED: 'true',
            AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
            ...Object.fromEntries(set)
        };
        // As in the provider, keys win over a profile.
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
/** A client whose credentials are those of the last role. It asks for them when they are first needed. */ function signedIn({ env, roles, region, session }, signal) {
    const settings = {
        region,
        requestHandler: HTTP
    };
    return [
        ...webIdentity(env),
        ...roles
    ].reduce((sts, role)=>new _aws_sdk_client_sts__WEBPACK_IMPORTED_MODULE_1__/* .STSClient */ .iM({
            ...settings,
            credentials: assuming(sts, {
                session,
                ...role
            }, signal)
        }), new _aws_sdk_client_sts__WEBPACK_IMPORTED_MODULE_1__/* .STSClient */ .iM(settings));
}
/** The provider takes it before the default profile, and this SDK after. */ function webIdentity(env) {
    const { AWS_ROLE_ARN: arn, AWS_WEB_IDENTITY_TOKEN_FILE: token } = env;
    return arn && token && !env.AWS_ACCESS_KEY_ID && !env.AWS_PROFILE ? [
        {
            arn,
            token
        }
    ] : [];
}
function assuming(sts, { arn, externalId, token, session }, abortSignal) {
    const role = {
        RoleArn: arn,
        RoleSessionName: session
    };
    return async ()=>{
        const WebIdentityToken = token && node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(token) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(token, 'utf8').trim() : token;
        const { Credentials: given } = await (WebIdentityToken ? sts.send(new _aws_sdk_client_sts__WEBPACK_IMPORTED_MODULE_1__/* .AssumeRoleWithWebIdentityCommand */ .WH({
            ...role,
            WebIdentityToken
        }), {
            abortSignal
        }) : sts.send(new _aws_sdk_client_sts__WEBPACK_IMPORTED_MODULE_1__/* .AssumeRoleCommand */ .QL({
            ...role,
            ExternalId: externalId
        }), {
            abortSignal
        }));
        const { AccessKeyId, SecretAccessKey, SessionToken, Expiration } = given ?? {};
        if (!AccessKeyId || !SecretAccessKey || !SessionToken || !Expiration) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_(`STS gave no credentials for ${arn}.`);
        }
        return {
            accessKeyId: AccessKeyId,
            secretAccessKey: SecretAccessKey,
            sessionToken: SessionToken,
            expiration: Expiration
        };
    };
}


/***/ })

};
