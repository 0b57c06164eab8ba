export const id = 6418;
export const ids = [6418,2232];
export const modules = {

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

/***/ 61671:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HH: () => (/* binding */ failedChecks),
/* harmony export */   Js: () => (/* binding */ describeWarnings),
/* harmony export */   _m: () => (/* binding */ withoutText),
/* harmony export */   ek: () => (/* binding */ warningSchema),
/* harmony export */   jL: () => (/* binding */ CHECK_FAILED),
/* harmony export */   wr: () => (/* binding */ redactWarning)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97765);
/* harmony import */ var _plan_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51944);
// A root's warnings: which of them are the same, and what may be shown of each.


const warningSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    summary: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    detail: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** The resource, check or variable that it is about. */ address: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    /** Such as `main.tf line 3`. */ location: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    /** How many warnings with the same summary the binary has left out. */ more: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    /** Set where terragucci has worded it, from names in the code. Any other is the tools' text, and may hold a secret. */ holdsNoValue: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true).optional()
});
const CHECK_FAILED = 'Check block assertion failed';
const WITHHELD = 'A warning whose text is not shown';
/** Summaries that the binaries and the providers' libraries word themselves, so that they hold no value. */ const FIXED_SUMMARIES = new Set([
    CHECK_FAILED,
    WITHHELD,
    'Argument is deprecated',
    'Attribute Deprecated',
    'Available Write-only Attribute Alternative',
    'Backend configuration ignored',
    'Block Deprecated',
    'Deprecated',
    'Deprecated attribute',
    'Deprecated Parameter',
    'Deprecated Resource',
    'Deprecated value used',
    'Deprecated variable got a value',
    'Duplicate required provider',
    'Error message refers to sensitive values',
    'Invalid Attribute Combination',
    'Missing backend configuration',
    'Provider development overrides are in effect',
    'Quoted keywords are deprecated',
    'Quoted references are deprecated',
    'Redundant empty provider block',
    'Redundant ignore_changes element',
    'Reference to undefined provider',
    'Resource going to be removed from the state',
    'Some objects will no longer be managed by Terraform',
    'Value derived from a deprecated source',
    'Value for undeclared variable',
    'Values for undeclared variables',
    'Version constraints inside provider configuration blocks are deprecated'
].map((summary)=>summary.toLowerCase()));
const checksSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    }),
    instances: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        address: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
            to_display: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        }),
        status: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        problems: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
            message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        })).default([])
    })).default([])
}));
const storedChecksSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    object_kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    objects: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        object_addr: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        status: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        failure_messages: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).nullish()
    })).nullable()
}));
/**
 * The failed assertions of `check` blocks. `results` is `checks` of what `show -json` prints, or `check_results` of a
 * stored state. Unlike the binary's text, these name the instance of a module that the check is in.
 */ function failedChecks(results) {
    const shown = (checksSchema.safeParse(results).data ?? []).flatMap(({ address, instances })=>address.kind === 'check' ? instances : []).map(({ address, status, problems })=>[
            address.to_display,
            status,
            problems.map((it)=>it.message)
        ]);
    const stored = (storedChecksSchema.safeParse(results).data ?? []).flatMap(({ object_kind, objects })=>object_kind === 'check' ? objects ?? [] : []).map(({ object_addr, status, failure_messages })=>[
            object_addr,
            status,
            failure_messages ?? []
        ]);
    return [
        ...shown,
        ...stored
    ].filter(([, status])=>status === 'fail').flatMap(([address, , messages])=>// The binary drops a message that is made of a sensitive value.
        (messages.length > 0 ? messages : [
            ''
        ]).map((detail)=>{
            return {
                summary: CHECK_FAILED,
                detail,
                address,
                location: null,
                more: 0
            };
        }));
}
function redactWarning(warning, secrets) {
    const { summary, detail, address } = warning;
    return {
        ...warning,
        summary: secrets.redact(summary),
        detail: secrets.redact(detail),
        address: address && (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_0__/* .redactKeys */ .iY)(address, secrets)
    };
}
const withoutKeys = (address)=>address?.replace(/\[(?:"(?:[^"\\]|\\.)*"|\d+|\(\w+\))\]/g, '') ?? null;
/** Only those parts that cannot hold a value. The key in an address is a value too. */ function withoutText(warning) {
    if (warning.holdsNoValue) return warning;
    const { summary, address } = warning;
    return {
        ...warning,
        summary: FIXED_SUMMARIES.has(summary.toLowerCase()) ? summary : WITHHELD,
        detail: '',
        address: withoutKeys(address)
    };
}
/**
 * The warnings for a report, redacted, and each once although `init`, `plan` and `apply` may all print it. They are
 * given in the order in which they were printed.
 */ function describeWarnings(warnings, secrets, { values }) {
    const safe = warnings.map((each)=>redactWarning(values ? each : withoutText(each), secrets));
    // Of the instances of one block the binary names any, so the location identifies a warning better than the address.
    const subjectOf = ({ summary, location, address })=>`${summary}\n${location ?? address ?? ''}`;
    const explained = new Set(safe.flatMap((each)=>each.detail === '' ? [] : [
            subjectOf(each),
            subjectOf({
                ...each,
                location: null
            })
        ]));
    const distinct = new Map();
    for (const each of safe){
        const isRepeat = [
            each,
            {
                ...each,
                location: null
            }
        ].some((form)=>explained.has(subjectOf(form)));
        if (each.detail === '' && isRepeat) continue;
        // The last one counts, because `init` reads a module several times and counts each warning as often.
        distinct.set(`${subjectOf(each)}\n${each.detail.replace(/\s+/g, ' ')}`, each);
    }
    return [
        ...distinct.values()
    ].map(({ summary, detail, address, location, more })=>({
            summary,
            detail: [
                detail,
                more > 0 ? `The binary found ${more} more like it in this unit.` : ''
            ].filter(Boolean).join('\n\n'),
            // Which instance stands for the others is chance, and would keep units with the same warning apart.
            address: (more > 0 ? withoutKeys(address) : address) ?? location
        }));
}


/***/ }),

/***/ 35512:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HA: () => (/* binding */ classifiedValuesSchema),
/* harmony export */   Uo: () => (/* binding */ storablePart),
/* harmony export */   Xv: () => (/* binding */ classifyValues),
/* harmony export */   yE: () => (/* binding */ impureValuesSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97765);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73477);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _diff_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30378);
/* harmony import */ var _plan_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60390);
// What `timestamp()` and `uuid()` returned in a unit's Terragrunt files, and how much of that may be stored.




/** The first digits of an id, as `substr(uuid(), 0, 8)` gives them. Fewer than six could appear in a note by chance. */ const startSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^[\da-f]{6,8}$/);
const impureValuesSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    time: zod__WEBPACK_IMPORTED_MODULE_4__/* .datetime */ .w$({
        precision: 0
    }),
    /** By the file and the number of the call in it, such as `root.hcl#0`. The rest of a partial id is made anew. */ ids: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_3__/* .uuid */ .uRe(),
        startSchema
    ]))
});
const classifiedValuesSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    all: impureValuesSchema,
    /** The ids that must not be stored. Each plan has new ones, so the digest treats them as known only after apply. */ secretIds: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .uuid */ .uRe()),
    /** The first digits of those ids, where the note shows them. */ shownStarts: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(startSchema)
});
/** An id may be stored if the note shows it, or if the plan has no secret that could have been made from it. */ function classifyValues(all, plan, secrets, showsValues) {
    const shown = JSON.stringify((0,_diff_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .outlinePlan */ .u)(plan, secrets, {
        values: showsValues
    }));
    const variables = Object.values(plan.variables).map(({ value = null })=>value);
    // Unlike `Secrets.isIn`, this also finds a secret in a key or inside a number.
    const hasSecret = (value)=>secrets.has(value) || secrets.within((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(value)).length > 0;
    const isAllShown = showsValues && !shown.includes(_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .SENSITIVE */ .NP) && !variables.some(hasSecret);
    const secretIds = isAllShown ? [] : Object.values(all.ids).filter((id)=>!shown.includes(id));
    const shownStart = (id)=>[
            8,
            7,
            6
        ].map((length)=>id.slice(0, length)).find((each)=>shown.includes(each));
    return {
        all,
        secretIds,
        shownStarts: secretIds.flatMap((id)=>shownStart(id) ?? [])
    };
}
function storablePart({ all: { time, ids }, secretIds, shownStarts }) {
    const storable = Object.entries(ids).flatMap(([call, id])=>{
        const kept = secretIds.includes(id) ? shownStarts.find((start)=>id.startsWith(start)) : id;
        return kept === undefined ? [] : [
            [
                call,
                kept
            ]
        ];
    });
    return {
        time,
        ids: Object.fromEntries(storable)
    };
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

/***/ 22232:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NOT_GENERATED: () => (/* binding */ NOT_GENERATED),
/* harmony export */   checkGenerated: () => (/* binding */ checkGenerated),
/* harmony export */   includeFaults: () => (/* binding */ includeFaults),
/* harmony export */   settingsOf: () => (/* binding */ settingsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_generate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84824);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5154);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5507);
/* harmony import */ var _generated_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30836);
/* harmony import */ var _includes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29015);
// `terragucci generate --check`: whether terragucci.hcl is up to date, and whether every unit includes it.








const NOT_GENERATED = `was not written by terragucci. Give it another name, then run \`terragucci generate\`.`;
/** Reports on the file first, so that a stale file is still reported when the units cannot be listed. */ async function checkGenerated(workspace, onFaults) {
    onFaults(await staleFileFaults(workspace, settingsOf(workspace)));
    onFaults(includeFaults(await (0,_includes_js__WEBPACK_IMPORTED_MODULE_5__/* .findIncludes */ .v)(workspace)));
}
function settingsOf({ config }) {
    if (config.generate !== undefined) return config.generate;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb('terragucci.yml has no `generate` key. Add one, such as: generate: { backend: { s3: { bucket: NAME } } }');
}
async function staleFileFaults({ dir, prefix }, settings) {
    const existing = await (0,_generated_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readGenerated */ .Ov)(dir);
    const fault = (message, line = 1)=>[
            {
                file: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, _generated_file_js__WEBPACK_IMPORTED_MODULE_4__/* .GENERATED_FILE */ .nD),
                line,
                message
            }
        ];
    if (existing.kind === 'missing') return fault('This file is missing. Run `terragucci generate`.');
    if (existing.kind === 'hand-written') return fault(`This file ${NOT_GENERATED}`);
    const text = (0,_generated_file_js__WEBPACK_IMPORTED_MODULE_4__/* .generatedText */ .hU)(settings);
    if (existing.text === text) return [];
    const wanted = text.split('\n');
    const line = existing.text.split('\n').findIndex((each, index)=>each !== wanted[index]) + 1;
    return fault('This file is stale: it is not what terragucci.yml gives. Run `terragucci generate`.', line || 1);
}
function includeFaults({ layout, units, inclusionOf }) {
    const { tree, workspace } = layout;
    const inRepository = (name)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(workspace.prefix, name);
    const fault = (name, message)=>({
            file: inRepository(name),
            line: 1,
            message
        });
    const lacks = `does not include ${_generated_file_js__WEBPACK_IMPORTED_MODULE_4__/* .GENERATED_FILE */ .nD}. Add`;
    const active = units.filter(({ unit })=>unit.excluded === null);
    const lacking = new Set(active.filter(({ inclusion })=>inclusion.kind === 'absent'));
    // A template is judged by the units generated from it, because a relative path resolves from their folders.
    const generated = units.filter(({ unit })=>unit.stack !== null);
    const copiesOf = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(generated, ({ file })=>tree.text(file));
    const isExcluded = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .jN)(workspace.config.terragrunt.exclude);
    const named = new Set();
    const templates = [
        ...layout.others
    ].flatMap(([dir, kind])=>{
        const [name, file] = [
            tree.name(dir),
            layout.candidates.get(dir)?.file
        ];
        if (file === undefined || !kind.endsWith('template') || name.split('/').includes(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .SCAFFOLD_DIRECTORY */ .hJ)) return [];
        const copies = copiesOf.get(tree.text(file));
        const isFine = copies ? !copies.some((copy)=>lacking.has(copy)) : isExcluded(name) || inclusionOf(file).includesByName;
        if (isFine) return [];
        for (const { unit } of copies ?? [])named.add(unit.path);
        const ofUnits = copies ? ` (of ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(copies.map(({ unit })=>unit.path))})` : '';
        return fault(tree.name(file), `The unit template ${name}${ofUnits} ${lacks}: ${_generated_file_js__WEBPACK_IMPORTED_MODULE_4__/* .INCLUDE_BLOCK */ .Bi}`);
    });
    const own = [
        ...lacking
    ].flatMap(({ unit: { path: name, stack }, file })=>{
        if (stack === null) return fault(tree.name(file), `${name} ${lacks}: ${_generated_file_js__WEBPACK_IMPORTED_MODULE_4__/* .INCLUDE_BLOCK */ .Bi}`);
        return named.has(name) ? [] : fault(stack.file, `${name} ${lacks} to its template: ${_generated_file_js__WEBPACK_IMPORTED_MODULE_4__/* .INCLUDE_BLOCK */ .Bi}`);
    });
    const reserved = active.filter(({ unit })=>unit.path.startsWith(`${_config_generate_js__WEBPACK_IMPORTED_MODULE_1__/* .EPHEMERAL_FOLDER */ .DD}/`)).map(({ unit, file })=>fault(unit.stack?.file ?? tree.name(file), `${unit.path} could get the key of an ephemeral copy. Move it.`));
    return [
        ...own,
        ...templates,
        ...reserved
    ];
}


/***/ }),

/***/ 55450:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  generate: () => (/* binding */ generate_generate)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./config/generate.js
var generate = __webpack_require__(84824);
// EXTERNAL MODULE: ./core/units/glob.js
var glob = __webpack_require__(5154);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/git/changes.js
var changes = __webpack_require__(76742);
// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./lib/replace-file.js
var replace_file = __webpack_require__(25403);
// EXTERNAL MODULE: ./workflow/repository/workspace.js + 1 modules
var repository_workspace = __webpack_require__(8734);
// EXTERNAL MODULE: ./workflow/selection/unit-flag.js
var unit_flag = __webpack_require__(75998);
// EXTERNAL MODULE: ./features/generate/check.js
var check = __webpack_require__(22232);
// EXTERNAL MODULE: ./features/generate/generated-file.js
var generated_file = __webpack_require__(30836);
// EXTERNAL MODULE: ./features/generate/includes.js
var generate_includes = __webpack_require__(29015);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(97765);
// EXTERNAL MODULE: ./cloud/credentials/identity.js
var identity = __webpack_require__(41525);
// EXTERNAL MODULE: ./config/ephemeral.js
var ephemeral = __webpack_require__(33768);
// EXTERNAL MODULE: ./config/workspace.js + 1 modules
var config_workspace = __webpack_require__(25330);
// EXTERNAL MODULE: ./core/units/file-names.js
var file_names = __webpack_require__(24275);
// EXTERNAL MODULE: ./discovery/files/tree.js
var tree = __webpack_require__(49781);
// EXTERNAL MODULE: ./discovery/graph/layout.js
var graph_layout = __webpack_require__(37454);
// EXTERNAL MODULE: ./discovery/stacks/stacks.js + 2 modules
var stacks = __webpack_require__(84211);
// EXTERNAL MODULE: ./discovery/terragrunt/run.js
var run = __webpack_require__(32619);
// EXTERNAL MODULE: ./execution/binary/address.js
var address = __webpack_require__(75467);
// EXTERNAL MODULE: ./execution/terragrunt-cli/environment.js
var environment = __webpack_require__(13888);
// EXTERNAL MODULE: ./hcl/spell.js
var spell = __webpack_require__(65166);
// EXTERNAL MODULE: ./hcl/syntax.js
var syntax = __webpack_require__(90433);
// EXTERNAL MODULE: ./hcl/value.js
var hcl_value = __webpack_require__(19737);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./workflow/repository/checkouts.js + 11 modules
var repository_checkouts = __webpack_require__(95952);
// EXTERNAL MODULE: ./workflow/repository/rules.js
var rules = __webpack_require__(58014);
;// CONCATENATED MODULE: ./features/generate/state-moves.js
// terragucci identifies a unit by where its state is stored. A new terragucci.hcl that changed that address would
// orphan the unit's resources, so this finds each unit's present address and refuses to move it.























/**
 * The default branch is what applies, so it is read first, then HEAD. For a unit that can run at neither, this reads
 * the commits before its include was added, and last the `existing` file. A unit that is not committed has no entry.
 */ async function findPreviousStates(workspace, units, existing, secrets) {
    const { git } = workspace;
    const previous = new Map();
    const head = await git.commit('HEAD');
    if (head === null || units.length === 0) return previous;
    let opened;
    const checkouts = ()=>opened ??= repository_checkouts/* Checkouts */.g.open(workspace, secrets, undefined, true);
    const readAt = async (commit, some)=>{
        const found = some.length > 0 ? await statesAt(workspace, commit, some, checkouts) : undefined;
        for (const [unit, state] of found ?? [])previous.set(unit, state);
        return found;
    };
    const unrunnable = ()=>units.filter((unit)=>previous.get(unit.path)?.kind === 'unrunnable');
    const tip = await (0,git_history/* findCommit */.fq)(git, await (0,git_history/* defaultBase */.px)(git)).catch(()=>null);
    const base = tip && await (0,git_history/* mergeBase */.wu)(git, tip, head);
    if (base !== null && base !== head) await readAt(base, units);
    await readAt(head, [
        ...units.filter((unit)=>!previous.has(unit.path)),
        ...unrunnable()
    ]);
    if (unrunnable().length === 0) return previous;
    let missing = unrunnable();
    for (const commit of (await commitsBeforeChanges(workspace, head))){
        const found = await readAt(commit, missing);
        missing = missing.filter((unit)=>found?.get(unit.path)?.kind === 'unrunnable');
    }
    const rest = unrunnable().map((unit)=>unit.path);
    const uncommitted = existing.kind === 'generated' ? await generatedAddresses(workspace, existing.text, rest) : null;
    for (const [unit, address] of uncommitted ?? [])previous.set(unit, {
        kind: 'known',
        address,
        generated: true
    });
    return previous;
}
/** The parents of the commits that changed terragucci.hcl or an include of it, newest first. */ async function commitsBeforeChanges({ git, prefix }, head) {
    const parents = async (args, env = {})=>{
        const listed = await git.run([
            'log',
            '--first-parent',
            '--format=%P',
            '--no-patch',
            head,
            ...args
        ], {
            env
        });
        return listed.split('\n').flatMap((line)=>line.split(' ')[0] || []);
    };
    const includes = [
        '-G',
        String.raw`terragucci\.hcl`,
        '--',
        '*.hcl',
        '*.hcl.json'
    ];
    const wanted = new Set([
        ...await parents([
            '--',
            external_node_path_.posix.join(prefix, generated_file/* GENERATED_FILE */.nD)
        ]),
        ...await parents(includes, {
            GIT_LITERAL_PATHSPECS: '0'
        })
    ]);
    return (await parents([])).filter((commit)=>wanted.has(commit));
}
async function statesAt(workspace, commit, units, checkouts) {
    const old = await (0,config_workspace/* checkoutAt */.GY)(workspace, commit, await (0,rules/* configAt */.ES)(workspace, commit) ?? workspace.config);
    const layout = await (0,stacks/* withStacks */.iK)(await (0,tree/* openCheckout */.Hj)(old), graph_layout/* layoutOf */.aH);
    const found = await (0,generated_file/* readGenerated */.Ov)(old.dir);
    const inclusionOf = (0,generate_includes/* inclusionsIn */.f)(layout, {
        handWritten: found.kind === 'hand-written'
    });
    const names = units.map((unit)=>unit.path);
    const given = found.kind === 'generated' ? await generatedAddresses(workspace, found.text, names) : null;
    const previous = new Map();
    const rest = [];
    for (const { path: unit, stack } of units){
        const file = layout.units.get(external_node_path_.join(old.dir, unit))?.file;
        if (file === undefined) {
            const { failure, skipped } = layout.stacks;
            const isHidden = failure !== null && stack !== null && skipped.has(external_node_path_.join(old.dir, stack.directory));
            if (isHidden) previous.set(unit, {
                kind: 'unknown',
                commit,
                cause: failure.message
            });
            continue;
        }
        const inclusion = inclusionOf(file);
        const generated = inclusion.kind === 'used' ? given?.get(unit) : undefined;
        const isUnrunnable = inclusion.kind === 'used' && given === null && found.kind !== 'hand-written';
        const address = generated ?? (isUnrunnable ? undefined : parsedAddress(old, unit, inclusion));
        if (address !== undefined) previous.set(unit, {
            kind: 'known',
            address,
            generated: generated !== undefined
        });
        else if (isUnrunnable) previous.set(unit, {
            kind: 'unrunnable'
        });
        else rest.push(unit);
    }
    if (rest.length === 0) return previous;
    // The parser cannot read a backend that is in the module, in a generate block or behind a function, so run the tools.
    const unknown = (cause)=>({
            kind: 'unknown',
            commit,
            cause
        });
    try {
        const { driver } = await (await checkouts()).at(commit);
        for (const [unit, state] of (await driver.addresses(rest))){
            if (state.kind === 'failed') previous.set(unit, unknown(state.cause));
            else if (isStateless(workspace, unit, state.address)) previous.set(unit, {
                kind: 'stateless'
            });
            else previous.set(unit, {
                kind: 'known',
                address: state.address,
                generated: false
            });
        }
    } catch (error) {
        workspace.signal.throwIfAborted();
        for (const unit of rest)previous.set(unit, unknown((0,errors/* messageOf */.bD)(error)));
    }
    return previous;
}
/** A unit without a backend has its state in its cache, if it was ever applied from this checkout. */ function isStateless({ dir }, unit, address) {
    if (!address.startsWith('local:') || !address.includes('/.terragrunt-cache/')) return false;
    const [home, name] = [
        external_node_path_.join(dir, unit),
        external_node_path_.basename(address)
    ];
    const cache = external_node_path_.join(home, '.terragrunt-cache');
    const cached = external_node_fs_.existsSync(cache) ? external_node_fs_.readdirSync(cache, {
        recursive: true,
        encoding: 'utf8'
    }) : [];
    const isState = (file)=>external_node_path_.basename(file) === name && !file.includes('/.terraform/');
    return !external_node_fs_.existsSync(external_node_path_.join(home, name)) && !cached.some(isState);
}
/** By unit, a line that describes its move. `addresses` has only the units to which the new file gives a backend. */ function describeMoves(previous, addresses) {
    const moves = new Map();
    for (const [unit, state] of previous){
        const address = addresses.get(unit);
        if (state.kind === 'known' && (address === undefined ? state.generated : address !== state.address)) {
            moves.set(unit, `${unit}: from ${state.address} to ${address ?? 'whatever backend it has without the file'}`);
        }
        if (state.kind === 'unknown' && address !== undefined) {
            const where = `where it was at ${state.commit.slice(0, 7)} cannot be told`;
            moves.set(unit, `${unit}: to ${address}, and ${where}: ${state.cause.replaceAll('\n', '\n    ')}`);
        }
    }
    return moves;
}
// Where a unit's state is stored, worked out without credentials and without reaching the backend.
const stateSchema = schemas/* object */.Ikc({
    backend: schemas/* string */.YjP(),
    config: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())
});
const renderedSchema = schemas/* object */.Ikc({
    inputs: schemas/* object */.Ikc({
        states: schemas/* array */.YOg(stateSchema.nullable())
    })
});
/**
 * The address that this text of terragucci.hcl gives each unit, or null if Terragrunt cannot evaluate it. The real
 * units may need credentials, so Terragrunt evaluates empty units at the same paths, in a scratch folder.
 */ async function generatedAddresses(workspace, text, units) {
    if (units.length === 0) return new Map();
    const folder = external_node_fs_.mkdtempSync(external_node_path_.join(workspace.scratch, 'generated-'));
    const write = (name, content)=>{
        const file = external_node_path_.join(folder, name);
        external_node_fs_.mkdirSync(external_node_path_.dirname(file), {
            recursive: true
        });
        external_node_fs_.writeFileSync(file, content);
        return (0,spell/* quoted */.TL)(file);
    };
    const include = `include "generated" { path = ${write(`units/${generated_file/* GENERATED_FILE */.nD}`, text)} }\n`;
    const files = units.map((unit)=>write(`units/${unit}/${file_names/* UNIT_FILE */.eP}`, include));
    // Not in `locals`, which Terragrunt evaluates more than once.
    const read = `[for file in [${files.join(', ')}] : lookup(read_terragrunt_config(file), "remote_state", null)]`;
    write(file_names/* UNIT_FILE */.eP, `inputs = { states = ${read} }\n`);
    const out = external_node_path_.join(folder, 'rendered.json');
    const env = {
        [generate/* CHECKOUT_VARIABLE */.MI]: workspace.dir,
        ...(0,environment/* readerEnv */.Fk)(workspace.env),
        [ephemeral.EPHEMERAL_VARIABLE]: undefined
    };
    const args = [
        'render',
        '--json',
        '--write',
        '--out',
        out
    ];
    const { ok } = await (0,run/* queryTerragrunt */.n)({
        ...workspace,
        dir: folder,
        env
    }, args);
    const states = ok ? renderedSchema.safeParse(JSON.parse(external_node_fs_.readFileSync(out, 'utf8'))).data?.inputs.states : null;
    if (!states) return null;
    return new Map(units.flatMap((unit, index)=>{
        const state = states[index];
        return state ? [
            [
                unit,
                addressIn(workspace, unit, state)
            ]
        ] : [];
    }));
}
/** The optional backend settings that also decide where a state is. */ const ADDRESS_SETTINGS = [
    'workspace_dir',
    'workspace_key_prefix',
    'endpoint',
    'endpoints'
];
/** The address in a `remote_state` block that is not the generated one, if parsing alone can tell it. */ function parsedAddress(workspace, unit, { config, other }) {
    const [block] = other && config.isCertain(other) ? (0,syntax/* blocksOf */.SH)(other.hcl, 'remote_state') : [];
    if (other === undefined || block === undefined) return undefined;
    const [backend, settings] = [
        (0,hcl_value/* exactText */.ns)(other.get(block, 'backend')) ?? '',
        other.get(block, 'config') ?? null
    ];
    if (!Object.hasOwn(generate/* BACKENDS */.A7, backend) || !(0,hcl_value.is)(settings, 'fields') || settings.open) return undefined;
    const { key, needs } = generate/* BACKENDS */.A7[backend];
    const known = {};
    const optional = ADDRESS_SETTINGS.filter((name)=>settings.entries.has(name));
    // If a required setting is missing here, the module's own backend block may have it, so the address is not known.
    const names = [
        ...needs,
        ...backend === 'local' ? [] : [
            key
        ],
        ...optional
    ];
    for (const name of names){
        const value = (0,hcl_value/* valueAt */.fK)(settings, name);
        const text = (0,hcl_value/* exactText */.ns)(name === 'endpoints' ? (0,hcl_value/* valueAt */.fK)(value, 's3') : value);
        if (text === null) return undefined;
        known[name] = name === 'endpoints' ? {
            s3: text
        } : text;
    }
    return addressIn(workspace, unit, {
        backend,
        config: known
    });
}
function addressIn(workspace, unit, { backend, config }) {
    const { env } = (0,identity/* identityOf */.cu)(workspace, 'plan', unit);
    const folder = external_node_path_.join(workspace.dir, unit);
    const cache = external_node_path_.join(folder, '.terragrunt-cache', 'unit', 'source');
    return (0,address/* addressOf */.ci)({
        type: backend,
        settings: config,
        workspace: env.TF_WORKSPACE || 'default',
        directory: cache,
        env
    }, {
        checkout: workspace.git.root,
        unit: folder,
        cache
    });
}

;// CONCATENATED MODULE: ./features/generate/generate.js
// `terragucci generate`: writes terragucci.hcl from the `generate` key, unless that would move or share a unit's state.













/** Writes terragucci.hcl, and returns what to tell the user. It touches no state. */ async function generate_generate(workspace, { allowMove = [] } = {}) {
    const settings = (0,check.settingsOf)(workspace);
    const secrets = (0,repository_workspace/* secretsOf */.Fj)(workspace);
    const lines = await verifyAndWrite(workspace, settings, allowMove, secrets).catch((error)=>{
        throw error instanceof errors/* UsageError */.eb ? error : new errors/* UserError */.yo(secrets.redact((0,errors/* messageOf */.bD)(error)));
    });
    return secrets.redact(lines.join('\n'));
}
async function verifyAndWrite(workspace, settings, allowMove, secrets) {
    const existing = await (0,generated_file/* readGenerated */.Ov)(workspace.dir);
    if (existing.kind === 'hand-written') throw new errors/* UserError */.yo(`${generated_file/* GENERATED_FILE */.nD} ${check.NOT_GENERATED}`);
    const text = (0,generated_file/* generatedText */.hU)(settings);
    const includes = await (0,generate_includes/* findIncludes */.v)(workspace);
    const names = includes.units.map(({ unit })=>unit.path);
    const generated = await generatedAddresses(workspace, text, names);
    if (generated === null) {
        throw new errors/* UserError */.yo(`Nothing was written: this Terragrunt cannot evaluate the new ${generated_file/* GENERATED_FILE */.nD}.`);
    }
    const users = includes.units.flatMap(({ unit, inclusion })=>inclusion.kind === 'used' ? unit : []);
    const userPaths = new Set(users.map((unit)=>unit.path));
    const addresses = new Map([
        ...generated
    ].filter(([unit])=>userPaths.has(unit)));
    refuseSharedStates(addresses);
    const moves = [
        ...describeMoves(await findPreviousStates(workspace, users, existing, secrets), addresses)
    ];
    (0,unit_flag/* refuseWrongFlag */.c)('--allow-move', allowMove, [
        ...addresses.keys()
    ]);
    const isAllowed = (0,glob/* matcher */.jN)(allowMove);
    refuseMoves(moves.flatMap(([unit, move])=>isAllowed(unit) ? [] : move));
    const isSame = existing.kind === 'generated' && existing.text === text;
    if (!isSame) await (0,replace_file/* replaceFile */.f)(external_node_path_.join(workspace.dir, generated_file/* GENERATED_FILE */.nD), text);
    return [
        isSame ? `${generated_file/* GENERATED_FILE */.nD} is up to date.` : `Wrote ${generated_file/* GENERATED_FILE */.nD}.`,
        ...moves.map(([, move])=>`The state address changes, and the state is not moved. ${move}`),
        ...(0,check.includeFaults)(includes).map(({ file, message })=>`${file}: ${message}`),
        ...unusedBackendWarnings(includes, generated),
        ...await gitignoreWarnings(workspace, settings)
    ];
}
/** Warns of the units that do not use the generated backend. `generated` has the addresses that it would give them. */ function unusedBackendWarnings({ layout, units }, generated) {
    const active = units.filter(({ unit })=>unit.excluded === null && generated.has(unit.path));
    const overridden = active.flatMap(({ unit, inclusion })=>inclusion.kind === 'overridden' ? unit.path : []);
    const wouldMove = active.flatMap(({ unit: { path: unit }, inclusion })=>{
        const [from, to] = [
            parsedAddress(layout.workspace, unit, inclusion),
            generated.get(unit)
        ];
        if (inclusion.kind !== 'absent' || from === undefined || to === undefined || from === to) return [];
        return `Warning: the generated backend would move ${unit} from ${from} to ${to}. Pin its key under generate.roots first.`;
    });
    const overriddenWarning = `Warning: another remote_state takes the place of the generated one in ${(0,errors/* someOf */.yU)(overridden)}.`;
    return [
        ...wouldMove,
        ...overridden.length > 0 ? [
            overriddenWarning
        ] : []
    ];
}
/** Warns of local states that git could commit, because a state holds secrets in plain text. */ async function gitignoreWarnings({ git, prefix }, settings) {
    const backends = [
        null,
        ...Object.values(settings.roots ?? {})
    ].map((each)=>(0,generate/* resolveSettings */.Mo)(settings, each).backend);
    const warnings = [];
    for (const folder of new Set(backends.map((backend)=>backend?.type === 'local' && backend.settings.path))){
        if (typeof folder !== 'string' || external_node_path_.isAbsolute(folder)) continue;
        const state = external_node_path_.posix.join(prefix, folder, 'unit/terraform.tfstate');
        if (await (0,changes/* isNotIgnored */.kD)(git, state)) warnings.push(`Warning: git does not ignore the states under ${folder}. Add it to .gitignore.`);
    }
    return warnings;
}
function refuseMoves(moves) {
    if (moves.length === 0) return;
    const lines = [
        'Nothing was written: terragucci.hcl would change the state address of existing units. Their resources would be orphaned and created again.',
        ...moves.map((move)=>`  ${move}`),
        'To keep an address, pin it under generate.roots: the old bucket or path, and `key` (`prefix` for gcs), in which {path} is the unit.',
        'To move a state behind the gate, give the unit a new path too, with a migration of the whole state: moves: [{ from: OLD, to: NEW }].',
        'Where there is no state yet, or you move it yourself, run again with --allow-move GLOB.'
    ];
    throw new errors/* UserError */.yo(lines.join('\n'));
}
function refuseSharedStates(addresses) {
    const lines = [
        ...(0,group/* groupBy */.$z)([
            ...addresses
        ], ([, address])=>address)
    ].filter(([, units])=>units.length > 1).map(([address, units])=>`${units.map(([unit])=>unit).join(' and ')} would share the state at ${address}.`);
    if (lines.length > 0) throw new errors/* UserError */.yo([
        ...lines,
        'Nothing was written. Give each a key of its own.'
    ].join('\n'));
}


/***/ }),

/***/ 30836:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bi: () => (/* binding */ INCLUDE_BLOCK),
/* harmony export */   Ov: () => (/* binding */ readGenerated),
/* harmony export */   hU: () => (/* binding */ generatedText),
/* harmony export */   nD: () => (/* binding */ GENERATED_FILE)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_generate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84824);
/* harmony import */ var _config_ephemeral_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33768);
/* harmony import */ var _hcl_spell_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65166);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93528);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47281);
// terragucci.hcl: its text, and reading the one that is there. Terragrunt picks each unit's settings and state key
// when it evaluates the file, so the text does not change as units come and go.








const GENERATED_FILE = 'terragucci.hcl';
/** Marks the file as generated, in every version of its format. */ const SIGNATURE = '# terragucci.hcl, written by `terragucci generate`';
const HEADER = `${SIGNATURE} (format 1).\n# Do not edit it: change \`generate\` in terragucci.yml and run that command again.`;
const INCLUDE_BLOCK = `include "terragucci" { path = find_in_parent_folders("${GENERATED_FILE}") }`;
const DEFAULT_KEY = '{path}/terraform.tfstate';
async function readGenerated(directory) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, GENERATED_FILE);
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)(file).catch(()=>null);
    if (stats === null) return {
        kind: 'missing'
    };
    if (!stats.isFile()) return {
        kind: 'hand-written'
    };
    const text = (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_6__/* .readText */ .yR)(file, GENERATED_FILE).replaceAll('\r\n', '\n');
    // A merge conflict, or a licence, may come before the signature.
    return text.split('\n').some((line)=>line.startsWith(SIGNATURE)) ? {
        kind: 'generated',
        text
    } : {
        kind: 'hand-written'
    };
}
function generatedText(generate) {
    const overrides = Object.entries(generate.roots ?? {}).map(([pattern, override])=>{
        const glob = (0,_config_generate_js__WEBPACK_IMPORTED_MODULE_2__/* .portableGlob */ .uw)(pattern);
        if (glob === null) throw new Error(`The glob ${pattern} should have been refused.`);
        const resolved = (0,_config_generate_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveSettings */ .Mo)(generate, override);
        // In a key that the override inherits, {subpath} must mean what it does for the other units.
        const type = resolved.backend?.type;
        const hasKey = type !== undefined && override?.backend?.[type]?.[_config_generate_js__WEBPACK_IMPORTED_MODULE_2__/* .BACKENDS */ .A7[type].key] !== undefined;
        return {
            glob: pattern,
            applies: new RawHcl(conditionFor(glob)),
            ...choiceOf(resolved, hasKey ? glob : null)
        };
    });
    const defaults = (0,_config_generate_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveSettings */ .Mo)(generate);
    const choices = [
        ...overrides,
        {
            applies: true,
            ...choiceOf(defaults, null)
        }
    ];
    const locals = `${HEADER}

locals {
  unit = path_relative_to_include()

  # The states of a pull request's copy have a folder of their own.
  ephemeral = get_env("${_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_3__.EPHEMERAL_VARIABLE}", "")
  folder    = local.ephemeral == "" ? "" : "${_config_generate_js__WEBPACK_IMPORTED_MODULE_2__/* .EPHEMERAL_FOLDER */ .DD}/\${local.ephemeral}/"

  choices = ${formatHcl(choices, '  ')}

  chosen = [for choice in local.choices : choice if choice.applies][0]
}
`;
    const constrains = [
        generate,
        ...Object.values(generate.roots ?? {})
    ].some((each)=>each?.required_version);
    return [
        locals,
        ...defaults.backend ? [
            REMOTE_STATE
        ] : [],
        FILES,
        ...constrains ? [
            TOFU_VERSION
        ] : []
    ].join('\n');
}
/** One entry of `local.choices`. `glob` is that of the override which sets the state key, if any does. */ function choiceOf(resolved, glob) {
    const { backend } = resolved;
    return {
        ...backend && {
            backend: backend.type,
            config: backendOf(backend, glob)
        },
        ...filesOf(resolved)
    };
}
const REMOTE_STATE = `# An override file takes the place of a module's own backend block.
remote_state {
  backend  = local.chosen.backend
  config   = local.chosen.config
  generate = { path = "terragucci_backend_override.tf", if_exists = "overwrite" }
}
`;
const FILES = `# In JSON, the provider's own schema tells a nested block from a map.
generate "terragucci" {
  path              = "terragucci.tf.json"
  if_exists         = "overwrite"
  disable_signature = true
  contents          = jsonencode(local.chosen.added)
}

# This one merges into a module's own provider and required_providers blocks.
generate "terragucci_override" {
  path              = "terragucci_override.tf.json"
  if_exists         = "overwrite"
  disable_signature = true
  contents          = jsonencode(local.chosen.merged)
}
`;
const TOFU_VERSION = `# From 1.12 on, OpenTofu heeds required_version only in a file that Terraform does not read.
generate "terragucci_version" {
  path              = "terragucci_version.tofu.json"
  if_exists         = "overwrite"
  disable_signature = true
  contents          = jsonencode({ for name, block in local.chosen.added : name => block if name == "terraform" })
}
`;
function conditionFor(glob) {
    if (glob.kind === 'path') return `local.unit == ${(0,_hcl_spell_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(glob.path)}`;
    const found = `length(regexall(${(0,_hcl_spell_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(glob.regex)}, local.unit))`;
    return glob.negated ? `local.unit == "." || ${found} == 0` : `local.unit != "." && ${found} > 0`;
}
function backendOf({ type, settings }, glob) {
    const name = _config_generate_js__WEBPACK_IMPORTED_MODULE_2__/* .BACKENDS */ .A7[type].key;
    const { [name]: given, ...rest } = settings;
    if (type !== 'local') {
        const isFolder = type === 'gcs' && typeof given === 'string' && glob?.kind !== 'path' && !_config_generate_js__WEBPACK_IMPORTED_MODULE_2__/* .PLACEHOLDER */ .Kx.test(given);
        const defaultKey = type === 'gcs' ? '{path}' : DEFAULT_KEY;
        const template = isFolder ? node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(given, defaultKey) : typeof given === 'string' ? given : defaultKey;
        return {
            ...rest,
            [name]: new RawHcl(`"${keyOf(template, glob, 'local.unit')}"`)
        };
    }
    const directory = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(typeof rest.path === 'string' ? rest.path : '.', '/');
    const isRelative = !node_path__WEBPACK_IMPORTED_MODULE_1__.posix.isAbsolute(directory);
    const start = isRelative ? `\${get_env("${_config_generate_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECKOUT_VARIABLE */ .MI}", get_parent_terragrunt_dir())}/` : '';
    // `terragrunt stack clean` removes every folder of that name in the repository.
    const isInside = isRelative && !directory.startsWith('../');
    const unit = isInside ? 'replace(local.unit, ".terragrunt-stack", "_terragrunt-stack")' : 'local.unit';
    const key = keyOf(typeof given === 'string' ? given : DEFAULT_KEY, glob, unit);
    return {
        ...rest,
        path: new RawHcl(`"${start}${escapeText(directory)}${key}"`)
    };
}
/** The state key as an HCL template, without its quotes. */ function keyOf(template, glob, unit) {
    const base = glob?.kind === 'pattern' && glob.base !== '' ? `${glob.base}/` : null;
    const parts = template.split(_config_generate_js__WEBPACK_IMPORTED_MODULE_2__/* .PLACEHOLDER */ .Kx).map((part, index)=>{
        if (index % 2 === 0) return escapeText(part);
        return part === 'subpath' && base !== null ? `\${trimprefix(${unit}, ${(0,_hcl_spell_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(base)})}` : `\${${unit}}`;
    });
    return `\${local.folder}${parts.join('')}`;
}
/** Escapes text for a template. A final `$` would turn the `${` after it into literal text. */ const escapeText = (text)=>(0,_hcl_spell_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(text).slice(1, -1).replace(/\$$/, '\\u0024');
/**
 * What goes into an ordinary file (`added`) and into an override file (`merged`). The binary refuses an alias in an
 * override file, and a `required_version` there would replace the module's own.
 */ function filesOf({ providers, requiredVersion }) {
    const [required, plain, aliased] = [
        {},
        {},
        {}
    ];
    for (const [name, { source, version, aliases, ...own }] of Object.entries(providers)){
        const others = Object.entries((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(aliases) ? aliases : {});
        Object.assign(required, withoutEmpty({
            [name]: withoutEmpty({
                source,
                version
            })
        }));
        Object.assign(plain, withoutEmpty({
            [name]: escapeTemplates(own)
        }));
        if (others.length > 0) aliased[name] = others.map(([alias, each])=>escapeTemplates({
                ...each,
                alias
            }));
    }
    return {
        added: withoutEmpty({
            terraform: withoutEmpty({
                required_version: requiredVersion
            }),
            provider: aliased
        }),
        merged: withoutEmpty({
            terraform: withoutEmpty({
                required_providers: required
            }),
            provider: plain
        })
    };
}
function withoutEmpty(entries) {
    const isFilled = (value)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(value) ? Object.keys(value).length > 0 : Boolean(value);
    return Object.fromEntries(Object.entries(entries).filter(([, value])=>isFilled(value)));
}
/** Escapes `${` and `%{`, because the binary reads each string of a provider's JSON as a template, keys included. */ function escapeTemplates(value) {
    const text = (each)=>each.replace(/[$%](?=[$%]*\{)/g, (sign)=>`\${"${sign}"}`);
    if (Array.isArray(value)) return value.map(escapeTemplates);
    if (!(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(value)) return typeof value === 'string' ? text(value) : value;
    return Object.fromEntries(Object.entries(value).map(([key, each])=>[
            text(key),
            escapeTemplates(each)
        ]));
}
/** An HCL expression, which is written as it is and not quoted. */ class RawHcl {
    text;
    constructor(text){
        this.text = text;
    }
}
const columnsOf = (text)=>[
        ...new Intl.Segmenter().segment(text)
    ].length;
const ONE_LINE = {
    json: false,
    eol: '\n',
    indent: null
};
/** Lays a value out as `terragrunt hcl fmt` would, with the equals signs of neighbouring one-line entries lined up. */ function formatHcl(node, indent) {
    if (node instanceof RawHcl) return node.text;
    const deeper = `${indent}  `;
    if (Array.isArray(node) && node.some(_lib_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)) {
        return `[\n${node.map((item)=>`${deeper}${formatHcl(item, deeper)},\n`).join('')}${indent}]`;
    }
    if (!(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(node) || Object.keys(node).length === 0) return (0,_hcl_spell_js__WEBPACK_IMPORTED_MODULE_4__/* .toHcl */ .pB)(node, ONE_LINE);
    const lines = Object.entries(node).map(([key, each])=>({
            key: (0,_hcl_spell_js__WEBPACK_IMPORTED_MODULE_4__/* .keyToHcl */ .SE)(key, ONE_LINE),
            text: formatHcl(each, deeper)
        }));
    const widthAt = (index, step)=>{
        const line = lines[index];
        return line && !line.text.includes('\n') ? Math.max(columnsOf(line.key), widthAt(index + step, step)) : 0;
    };
    const entries = lines.map(({ key, text }, index)=>{
        const gap = Math.max(0, Math.max(widthAt(index, -1), widthAt(index, 1)) - columnsOf(key));
        return `${deeper}${key}${' '.repeat(gap)} = ${text}\n`;
    });
    return `{\n${entries.join('')}${indent}}`;
}


/***/ }),

/***/ 29015:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ inclusionsIn),
/* harmony export */   v: () => (/* binding */ findIncludes)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41525);
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(31924);
/* harmony import */ var _discovery_configuration_configuration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32674);
/* harmony import */ var _discovery_discover_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88739);
/* harmony import */ var _discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49781);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90433);
/* harmony import */ var _hcl_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19737);
/* harmony import */ var _toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96759);
/* harmony import */ var _generated_file_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(30836);
// Finds which units include terragucci.hcl. It only parses their files, so it needs no credentials, and it works while
// terragucci.hcl is missing or broken.










async function findIncludes(workspace) {
    await (0,_toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_7__/* .checkTerragrunt */ .Xw)(workspace);
    // Lenient, as the file that is about to be replaced may be missing or broken.
    const [{ layout, units, parsedUnits }] = await (0,_discovery_discover_js__WEBPACK_IMPORTED_MODULE_3__/* .discoverGraph */ .Q)(await (0,_discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .openCheckout */ .Hj)(workspace), {
        old: true
    });
    if (layout.stacks.failure) throw layout.stacks.failure;
    const inclusionOf = inclusionsIn(layout);
    const all = [
        ...units.values()
    ].flatMap((unit)=>{
        const file = unit.plain === null ? parsedUnits.get(unit.path)?.file : undefined;
        return file === undefined ? [] : [
            {
                unit,
                file,
                inclusion: inclusionOf(file)
            }
        ];
    });
    return {
        layout,
        units: all,
        inclusionOf
    };
}
/** Examines a unit's file as if terragucci.hcl existed and were empty. A `handWritten` one is read as it is. */ function inclusionsIn({ workspace, tree: actual }, { handWritten = false } = {}) {
    const generated = node_path__WEBPACK_IMPORTED_MODULE_0__.join(actual.dir, _generated_file_js__WEBPACK_IMPORTED_MODULE_8__/* .GENERATED_FILE */ .nD);
    const tree = Object.assign(Object.create(actual), {
        kind: (file)=>file === generated ? 'text' : actual.kind(file),
        hcl: (file)=>file === generated && !handWritten ? actual.parse(file, '') : actual.hcl(file)
    });
    return (file)=>{
        const dir = node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(file);
        const config = new _discovery_configuration_configuration_js__WEBPACK_IMPORTED_MODULE_2__/* .Configuration */ .V(tree, file, (0,_cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu)(workspace, 'plan', tree.name(dir)).env);
        const { own } = config;
        const paths = (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .blocksOf */ .SH)(own.hcl, 'include').filter((block)=>(0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_6__/* .exactText */ .ns)(own.get(block, 'merge_strategy')) !== 'no_merge').flatMap((block)=>(0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_6__/* .textsOf */ .CB)(own.get(block, 'path') ?? null).map((each)=>(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_9__/* .resolvePattern */ .XO)(dir, each)));
        const isGenerated = (pattern)=>(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_9__/* .fits */ .lA)(pattern, generated) || tree.real(pattern) === generated;
        const layers = config.merged();
        const position = layers.findIndex((layer)=>isGenerated(layer.file));
        const last = layers.findLastIndex((layer)=>hasRemoteState(layer) && config.isCertain(layer));
        const isShadowed = layers[last] === own || position >= 0 && last > position;
        return {
            kind: !paths.some(isGenerated) ? 'absent' : isShadowed ? 'overridden' : 'used',
            includesByName: paths.some((each)=>(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_9__/* .fits */ .lA)(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(each), _generated_file_js__WEBPACK_IMPORTED_MODULE_8__/* .GENERATED_FILE */ .nD)),
            config,
            other: layers.findLast(hasRemoteState)
        };
    };
}
function hasRemoteState({ hcl }) {
    return (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .blocksOf */ .SH)(hcl, 'remote_state').length > 0 || (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .attributeOf */ .w4)(hcl, 'remote_state') !== undefined;
}


/***/ }),

/***/ 25403:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ replaceFile)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);

/** A reader never sees half of the file, and a write that fails leaves the old one. */ async function replaceFile(file, text) {
    const draft = `${file}.${process.pid}.tmp`;
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(draft, text);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rename)(draft, file);
    } catch (error) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(draft, {
            force: true
        }).catch(()=>undefined);
        throw error;
    }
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

/***/ 75998:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ refuseWrongFlag),
/* harmony export */   g: () => (/* binding */ selectUnits)
/* harmony export */ });
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3596);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);



/**
 * The units that `--unit` names, each with its reason. A glob that names no unit is probably a typo, and stops the run.
 */ function selectUnits(globs, units, otherBranchOf = ()=>null) {
    const all = [
        ...units.keys()
    ];
    const running = all.filter((path)=>units.get(path)?.excluded === null);
    refuseWrongFlag('--unit', globs, all);
    const isSelected = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(globs);
    const selected = new Map(running.filter(isSelected).map((path)=>[
            path,
            'it was asked for'
        ]));
    for (const glob of globs){
        const matches = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)([
            glob
        ]);
        const paths = running.filter(matches);
        if (paths.length === 0) {
            const why = all.some(matches) ? 'only excluded units' : 'no unit';
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${glob} matches ${why}. ${LIST_THEM}`);
        }
        const [owner = null] = paths.some((path)=>otherBranchOf(path) === null) ? [] : paths.map(otherBranchOf);
        if (owner !== null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${glob} matches only units that the branch ${owner} applies. Run there.`);
    }
    if (globs.length > 0 && selected.size === 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Together, ${globs.join(' and ')} leave no unit.`);
    return selected;
}
const LIST_THEM = 'List the units with: terragucci detect --all';
/** Refuses the globs of a flag where one is empty, names a folder of units, or leaves out no unit with its `!`. */ function refuseWrongFlag(flag, globs, units) {
    if (globs.includes('')) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('A glob of units is empty. Give a path, such as live/app.');
    const fits = globs.map((glob)=>({
            glob,
            fit: (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .checkGlob */ .pY)(glob, units)
        }));
    const problems = fits.flatMap(({ fit })=>'problem' in fit ? `${flag}: ${fit.problem}` : []);
    const unmatched = fits.filter(({ fit })=>fit.kind === 'unmatched').map(({ glob })=>glob);
    if (problems.length === 0 && !unmatched.some((glob)=>(0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob).negated)) return;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb([
        ...problems,
        ...unmatched.map((glob)=>`${glob} matches no unit. ${LIST_THEM}`)
    ].join('\n'));
}


/***/ })

};
