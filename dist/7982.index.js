export const id = 7982;
export const ids = [7982,3429];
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

/***/ 38786:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CT: () => (/* binding */ aheadDigest),
/* harmony export */   LD: () => (/* binding */ decide),
/* harmony export */   We: () => (/* binding */ digestsOver),
/* harmony export */   vb: () => (/* binding */ needsApproval)
/* harmony export */ });
/* harmony import */ var _lib_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17738);
/* harmony import */ var _approvers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70066);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38551);
// The gate's verdict, as a pure function of a wave, the rules and the approvals.



/**
 * A wave needs an approval if it has `holds`, such as its cost, or a changing unit whose `gate` is `always`, or is
 * `on-destroy` where it destroys. The `gate` of the rules commit and that of the newest commit both count.
 */ function needsApproval({ changing, holds }, rules) {
    if (holds.length > 0) return true;
    return rules.gates.map(_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .modeOf */ .VV).some((modeAt)=>changing.some(({ path, destroys })=>{
            const mode = modeAt(path);
            return mode === 'always' || mode === 'on-destroy' && destroys;
        }));
}
/** A wave that needs approval passes once someone has approved its digest, and every entry of `approvers` is met. */ function decide(wave, rules, evidence) {
    if (!needsApproval(wave, rules)) return {
        kind: 'free'
    };
    const approvals = evidence.approvals.filter(({ digest, mode })=>digest === wave.digest && rules.approval.includes(mode));
    const people = (0,_approvers_js__WEBPACK_IMPORTED_MODULE_1__/* .peopleOf */ .xr)(approvals);
    const results = (0,_approvers_js__WEBPACK_IMPORTED_MODULE_1__/* .approverRulesOf */ .iD)(wave.changing, rules, evidence.roster).map((entry)=>(0,_approvers_js__WEBPACK_IMPORTED_MODULE_1__/* .checkApproverRule */ .q2)(entry, people, evidence.authors));
    if (people.length === 0 || results.some(({ met })=>!met)) {
        return {
            kind: 'held',
            missing: [
                ...new Set(results.flatMap(({ missing })=>missing))
            ]
        };
    }
    const counted = people.filter((person)=>results.length === 0 || results.some((it)=>it.counted.includes(person)));
    return {
        kind: 'approved',
        approvals,
        by: counted.map(({ name })=>name)
    };
}
/** For `approve_ahead`: one digest over the digests of the previewed waves. */ function aheadDigest(waves) {
    return (0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .s)([
        'terragucci ahead 1',
        ...waves
    ].join('\n'));
}
/**
 * The digests that pass a wave. Each of `lists` has the digests of the waves that a note offered for `approve_ahead`.
 * They need no trust: a forged list hashes to a digest that nobody approved.
 */ function digestsOver(wave, lists) {
    return [
        wave,
        ...lists.filter((list)=>list.includes(wave)).map(aheadDigest)
    ];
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

/***/ 50245:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GD: () => (/* binding */ forecastsIn),
/* harmony export */   GZ: () => (/* binding */ isDenied),
/* harmony export */   HP: () => (/* binding */ afterFailure),
/* harmony export */   JR: () => (/* binding */ isSkipped),
/* harmony export */   KQ: () => (/* binding */ statusesText),
/* harmony export */   LW: () => (/* binding */ totalCostText),
/* harmony export */   Lu: () => (/* binding */ rolloutRoots),
/* harmony export */   SO: () => (/* binding */ FORECAST_TERMS),
/* harmony export */   TI: () => (/* binding */ isDestructive),
/* harmony export */   WN: () => (/* binding */ countsText),
/* harmony export */   X5: () => (/* binding */ total),
/* harmony export */   bv: () => (/* binding */ urgencyOf),
/* harmony export */   dW: () => (/* binding */ owedText),
/* harmony export */   ee: () => (/* binding */ replaceText),
/* harmony export */   fs: () => (/* binding */ changesOf),
/* harmony export */   gC: () => (/* binding */ waveCostText),
/* harmony export */   oy: () => (/* binding */ isDeleted),
/* harmony export */   qL: () => (/* binding */ unknownText),
/* harmony export */   qj: () => (/* binding */ plannedReads),
/* harmony export */   rs: () => (/* binding */ costText),
/* harmony export */   sG: () => (/* binding */ outcomeOf),
/* harmony export */   td: () => (/* binding */ byUrgency),
/* harmony export */   zC: () => (/* binding */ withStatus)
/* harmony export */ });
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83006);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27764);
// Counts and short phrases about roots: their changes, statuses, cost and policy results.


/** The most dangerous action comes first. */ const VERBS = [
    [
        'delete',
        'destroy',
        'destroyed'
    ],
    [
        'replace',
        'replace',
        'replaced'
    ],
    [
        'create',
        'create',
        'created'
    ],
    [
        'update',
        'update',
        'updated'
    ],
    [
        'import',
        'import',
        'imported'
    ],
    [
        'move',
        'move',
        'moved'
    ],
    [
        'forget',
        'forget',
        'forgotten'
    ]
];
const STATUS_WORDS = {
    failed: 'failed',
    changes: 'with changes',
    drifted: 'drifted',
    applied: 'applied',
    deferred: 'deferred',
    pending: 'pending',
    parked: 'parked',
    unchanged: 'unchanged'
};
function total(roots, kind) {
    return roots.reduce((sum, { counts })=>sum + (counts?.[kind] ?? 0), 0);
}
function isDestructive(root) {
    return total([
        root
    ], 'delete') + total([
        root
    ], 'replace') > 0;
}
/** What the root's plan changes, or its forecast. */ function changesOf(root) {
    const { resources, outputs } = root.forecast ?? root;
    return {
        resources,
        outputs
    };
}
function forecastsIn(roots) {
    return roots.flatMap(({ forecast })=>forecast ?? []);
}
function withStatus(roots, ...statuses) {
    return roots.filter(({ status })=>statuses.includes(status));
}
/** Such as `1 to destroy, 2 to create, 1 output`. Empty where nothing is counted. */ function countsText(roots) {
    const done = roots.every(({ status })=>status === 'applied');
    const resources = VERBS.flatMap(([kind, verb, past])=>{
        const count = total(roots, kind);
        return count === 0 ? [] : [
            `${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .withCommas */ .rX)(count)} ${done ? past : `to ${verb}`}`
        ];
    });
    const outputs = total(roots, 'outputs');
    return [
        ...resources,
        ...outputs > 0 ? [
            (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(outputs, 'output')
        ] : []
    ].join(', ');
}
/** Such as `1 failed, 20 unchanged`. */ function statusesText(roots) {
    return Object.entries(STATUS_WORDS).map(([status, word])=>[
            roots.filter((root)=>root.status === status).length,
            word
        ]).filter(([count])=>count > 0).map(([count, word])=>`${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .withCommas */ .rX)(count)} ${word}`).join(', ');
}
/** Whether the unit was deleted from the code. Destroying an ephemeral copy does not mean that. */ function isDeleted({ action, rollout }, { waves }) {
    return action === 'destroy' && !waves.some((wave)=>wave.errand && wave.rollout === rollout);
}
/** Whether the root is a dependent that a preview has not planned, because no output that it reads changes. */ function isSkipped({ status, provisional, counts, cause }) {
    return status === 'unchanged' && provisional && counts === null && cause !== null;
}
function outcomeOf(root) {
    if (isSkipped(root)) return 'unchanged, not planned';
    if (root.forecast) return `deferred, with a forecast: ${countsText([
        root.forecast
    ]) || 'no changes'}`;
    const counts = countsText([
        root
    ]);
    if (root.status === 'changes') return counts || 'changes';
    if (root.status === 'unchanged') return 'no changes';
    return root.status === 'applied' && counts ? `applied: ${counts}` : root.status;
}
/** Failures first, then what destroys or is forecast to, then what changes. */ function urgencyOf(root) {
    const statuses = Object.keys(STATUS_WORDS);
    if (root.forecast && isDestructive(root.forecast)) return statuses.indexOf('changes') * 3 + 1;
    return statuses.indexOf(root.status) * 3 + (isDestructive(root) || root.forecast ? 0 : 2);
}
function byUrgency(roots) {
    return roots.toSorted((a, b)=>urgencyOf(a) - urgencyOf(b));
}
const FORECAST_TERMS = 'A forecast is a plan on inputs that are unknown until an earlier wave has applied. It is not approved and never ' + 'applied: the unit is planned again after the merge. Its policy results and its cost are only advice.';
/** A sentence on the inputs that a forecast did not know. `list` formats their names. */ function unknownText({ forecast }, list) {
    return forecast && forecast.unknown.length > 0 ? [
        `Inputs that are not wholly known: ${list(forecast.unknown)}.`
    ] : [];
}
/** Without the roots of requests that wait outside any rollout, such as a restore. Those owe nothing. */ function rolloutRoots({ command, roots, waves }) {
    const requests = command === 'status' ? waves.filter(({ errand })=>errand).map(({ rollout })=>rollout) : [];
    return roots.filter(({ rollout })=>!requests.includes(rollout));
}
/** After a failure in a rollout: the units that wait for the failed ones, and those that do not. */ function afterFailure(report) {
    const { command } = report;
    const roots = rolloutRoots(report);
    if (command !== 'apply' && command !== 'status' || withStatus(roots, 'failed').length === 0) return [];
    const owed = withStatus(roots, 'pending', 'changes');
    const stopped = roots.filter(({ status, stopped_by = [] })=>status !== 'failed' && stopped_by.length > 0);
    const lists = [
        [
            'Stopped by the failure',
            stopped
        ],
        [
            'Applied',
            withStatus(roots, 'applied')
        ],
        [
            'Still owed, and not stopped by the failure',
            owed.filter((root)=>!stopped.includes(root))
        ]
    ];
    return lists.flatMap(([label, units])=>units.length > 0 ? [
            [
                label,
                units.map(({ path })=>path)
            ]
        ] : []);
}
/** A sentence on what `--replace` asked for. `list` formats the addresses. */ function replaceText({ replace = [] }, list) {
    return replace.length > 0 ? [
        `A replacement of ${list(replace)} was asked for.`
    ] : [];
}
function plannedReads(root) {
    return root.reads.filter(({ source })=>source === 'planned').map(({ path })=>path);
}
/** A sentence on the upstreams that still owe a change. `list` formats their paths. */ function owedText({ owed_upstreams: owed }, list) {
    if (owed.length === 0) return [];
    const verb = owed.length === 1 ? 'owes' : 'owe';
    return [
        `${list(owed)} still ${verb} a change. This unit was planned without it, and may plan differently after it.`
    ];
}
/** Such as `+1,204.50 USD`. */ function amountText({ monthly, currency }) {
    const [whole = '', cents = '00'] = Math.abs(monthly).toFixed(2).split('.');
    const sign = Number(`${whole}.${cents}`) === 0 ? '' : monthly < 0 ? '-' : '+';
    return `${sign}${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .withCommas */ .rX)(Number(whole))}.${cents} ${currency}`;
}
/** What the root adds a month. Empty without a price. */ function costText({ cost, forecast }) {
    return cost === null ? '' : `${amountText(cost)} a month${forecast ? ' by the forecast' : ''}`;
}
/** A wave's cost, and how many units it leaves out: a preview cannot price a unit that it could not plan. */ function waveCostText({ cost }, roots) {
    if (cost === null) return null;
    const isLeft = (root)=>root.cost === null || root.forecast !== null;
    const left = withStatus(roots, 'deferred', 'pending', 'failed').filter(isLeft).length;
    return `${amountText(cost)} a month${left > 0 ? `, without ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(left, 'unit')} not yet planned` : ''}`;
}
/** The total cost. Null unless every changing root or forecast has a price, all in one currency. */ function totalCostText(roots) {
    const costs = roots.flatMap(({ cost })=>cost ?? []);
    const currency = costs[0]?.currency;
    if (currency === undefined || costs.some((cost)=>cost.currency !== currency)) return null;
    const changing = roots.filter(({ status, forecast })=>forecast ? forecast.resources.length > 0 : status === 'changes' || status === 'applied');
    if (changing.some(({ cost })=>cost === null)) return null;
    return `${amountText({
        monthly: costs.reduce((sum, { monthly })=>sum + monthly, 0),
        currency
    })} a month`;
}
/** The policy denies no forecast: it only says what it would deny. */ function isDenied({ policy, forecast }) {
    return policy !== null && policy.deny.length > 0 && forecast === null;
}


/***/ }),

/***/ 94201:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $m: () => (/* binding */ stageStartedBy),
/* harmony export */   C8: () => (/* binding */ openApprovalOptions),
/* harmony export */   F0: () => (/* binding */ waveWords),
/* harmony export */   Gu: () => (/* binding */ isWaiting),
/* harmony export */   H$: () => (/* binding */ wavesByRollout),
/* harmony export */   H1: () => (/* binding */ waitEnd),
/* harmony export */   K2: () => (/* binding */ approvalOptions),
/* harmony export */   Ks: () => (/* binding */ sectionsOf),
/* harmony export */   Nr: () => (/* binding */ thawInstruction),
/* harmony export */   P1: () => (/* binding */ waveStatusText),
/* harmony export */   Q5: () => (/* binding */ aheadOptions),
/* harmony export */   a1: () => (/* binding */ aheadScope),
/* harmony export */   gk: () => (/* binding */ AHEAD_TERMS),
/* harmony export */   j4: () => (/* binding */ thawCommands),
/* harmony export */   kP: () => (/* binding */ isForecast),
/* harmony export */   nQ: () => (/* binding */ moveText),
/* harmony export */   nm: () => (/* binding */ migrationsIn),
/* harmony export */   or: () => (/* binding */ howToThaw),
/* harmony export */   qg: () => (/* binding */ approvalHolds),
/* harmony export */   qv: () => (/* binding */ approvalInstruction),
/* harmony export */   vX: () => (/* binding */ moveRows),
/* harmony export */   wl: () => (/* binding */ approveCommands)
/* harmony export */ });
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5507);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96545);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50245);
// A report's waves, with how to approve them and what they migrate, as both the note and the terminal show them.



function sectionsOf({ waves, roots }) {
    const several = new Set(waves.map(({ rollout })=>rollout)).size > 1;
    const sections = waves.map((wave)=>{
        const rollout = several ? wave.rollout?.replace(/^([\da-f]{7})[\da-f]{33,}$/, '$1') ?? null : null;
        return {
            wave,
            rollout,
            roots: []
        };
    });
    const rest = {
        wave: null,
        rollout: null,
        roots: []
    };
    const byKey = new Map(sections.map((section)=>[
            `${section.wave?.number ?? ''} ${section.wave?.rollout ?? ''}`,
            section
        ]));
    for (const root of (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .byUrgency */ .td)(roots))(byKey.get(`${root.wave} ${root.rollout ?? ''}`) ?? rest).roots.push(root);
    return rest.roots.length > 0 ? [
        ...sections,
        rest
    ] : sections;
}
/** The waves of each rollout, by its short name. The name is empty where the report has one rollout. */ function wavesByRollout(report) {
    const groups = [
        ...(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(sectionsOf(report), ({ rollout })=>rollout ?? '')
    ];
    return groups.map(([name, sections])=>[
            name,
            sections.flatMap(({ wave })=>wave ?? [])
        ]);
}
/** The stage that starts with this section, if the one before it is of another stage or rollout. */ function stageStartedBy({ wave }, before) {
    const goesOn = before?.wave?.rollout === wave?.rollout && before?.wave?.stage?.number === wave?.stage?.number;
    return goesOn ? undefined : wave?.stage;
}
/** Why the wave needs an approval whatever `gate` says: its holds, without those that no approval passes. */ function approvalHolds({ holds, waits = [] }) {
    return holds.filter((hold)=>!waits.some(({ reason })=>reason === hold));
}
const isWaiting = ({ waits = [] })=>waits.length > 0;
const thawCommands = ({ waits = [] })=>[
        ...new Set(waits.flatMap(({ command })=>command ?? []))
    ];
/** Where a command of `thawCommand` is given. */ function thawInstruction(command) {
    if (command.startsWith('/')) return `comment on a ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_0__/* .pullNoun */ .Cp)()} or an issue`;
    if (command.startsWith('thaw')) return "start a manual run, which the environment's reviewer approves, with the chore";
    return command.endsWith(' --sign KEY') ? 'run, with your SSH key as KEY' : 'run';
}
const howToThaw = (command)=>`To lift the freeze, ${thawInstruction(command)}: ${command}`;
/** What ends the wave's wait, such as `the freeze is lifted and its window is open`. */ function waitEnd({ waits = [] }) {
    const freezes = waits.filter(({ kind })=>kind === 'freeze').length;
    return [
        ...freezes > 0 ? [
            freezes > 1 ? 'the freezes are lifted' : 'the freeze is lifted'
        ] : [],
        ...freezes < waits.length ? [
            'its window is open'
        ] : []
    ].join(' and ');
}
function approvalOptions(modes, digest) {
    const commands = {
        comment: `/terragucci approve ${digest}`,
        ledger: `terragucci approve ${digest}`,
        sealed: `terragucci approve ${digest} --sign KEY`,
        'pr-review': null,
        environment: null
    };
    return modes.map((mode)=>({
            mode,
            command: commands[mode]
        }));
}
/** The options for approving the wave, of which any one is enough. Empty if it needs no approval. */ function openApprovalOptions(wave) {
    const { digest, status, approved_by, approval } = wave;
    // A wave that has its approvals stays held until a run takes it up, and while it waits for a freeze or a window.
    const open = [
        'held',
        'planned'
    ].includes(status) && approved_by.length === 0;
    return digest !== null && open ? approvalOptions(approval, digest) : [];
}
/** The options that are commands. */ function approveCommands(wave) {
    return openApprovalOptions(wave).flatMap(({ mode, command })=>command === null ? [] : [
            {
                mode,
                command
            }
        ]);
}
/** What the approver must do, worded to precede the command if there is one. `where` says where to comment. */ function approvalInstruction({ mode }, where) {
    const instructions = {
        comment: `comment${where}`,
        ledger: 'run',
        sealed: 'run, with your SSH key as KEY',
        'pr-review': `give an approving review${where || ` on the ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_0__/* .pullNoun */ .Cp)()}`}`,
        environment: "approve the deployment in the rollout's workflow run"
    };
    return instructions[mode];
}
/** The options for approving ahead. An environment is none: its job is given the digest of a single wave. */ function aheadOptions({ ahead }) {
    return ahead ? approvalOptions(ahead.approval, ahead.digest).filter(({ mode })=>mode !== 'environment') : [];
}
function aheadScope({ ahead }) {
    const numbers = ahead?.waves.map(({ number })=>number) ?? [];
    const last = numbers.pop() ?? 0;
    return numbers.length === 0 ? `wave ${last}` : `waves ${numbers.join(', ')} and ${last}`;
}
const AHEAD_TERMS = 'Each wave passes if its real plans hash the same as their preview. Any other is held.';
const WAVE_WORDS = {
    pending: 'not planned yet',
    unchanged: 'no changes',
    planned: 'planned',
    held: 'held for approval',
    applied: 'applied',
    failed: 'failed'
};
function waveWords(wave) {
    const { status, waits = [], approved_by = [] } = wave;
    if (status !== 'held') return WAVE_WORDS[status];
    if (waits.length === 0) return approved_by.length > 0 ? 'approved and not yet applied' : WAVE_WORDS.held;
    return waits.some(({ kind })=>kind === 'freeze') ? 'held by a freeze' : 'held for an apply window';
}
/** Whether the wave's units have forecasts in place of plans. */ function isForecast(roots) {
    return roots.length > 0 && roots.every(({ forecast })=>forecast !== null);
}
function waveStatusText(wave, roots) {
    return isForecast(roots) ? 'forecast' : waveWords(wave);
}
function moveRows({ moves = [] }) {
    return moves.flatMap(({ addresses, ...move })=>{
        if (addresses === null) return [
            {
                ...move,
                address: null,
                renamed: null
            }
        ];
        return addresses.map(({ from, to })=>({
                ...move,
                address: from,
                renamed: from === to ? null : to
            }));
    });
}
function moveText({ migration, from, to, address, renamed }) {
    const where = from === to ? `in ${from}` : `from ${from} to ${to}`;
    return `${migration}: ${address ?? 'the whole state'} moves ${where}${renamed === null ? '' : `, as ${renamed}`}`;
}
/** The names of the migrations in the waves of these statuses. */ function migrationsIn({ waves }, ...statuses) {
    const moves = waves.flatMap(({ status, moves = [] })=>statuses.includes(status) ? moves : []);
    return [
        ...new Set(moves.map(({ migration })=>migration))
    ];
}


/***/ }),

/***/ 89286:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ offerAhead),
/* harmony export */   b: () => (/* binding */ offersIn)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97765);
/* harmony import */ var _core_gate_decide_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38786);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
// Where the list behind a digest over several waves is kept. No place needs trust: the digest is the list's hash.





const offerSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    waves: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^[0-9a-f]{64}$/))
});
const KEPT_MS = 30 * 24 * 3600_000;
/** The digest over the previewed waves. Their list stays in the clone, for `terragucci approve`. */ async function offerAhead({ workspace, logger }, waves, approval) {
    if (waves.length === 0) return null;
    const list = waves.map(({ digest })=>digest);
    await keep(await folderOf(workspace), list).catch((error)=>{
        logger.say(`This clone cannot remember which waves the digest over all of them covers: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    });
    return {
        digest: (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .aheadDigest */ .CT)(list),
        waves,
        approval
    };
}
/** The lists of the previews that this clone has made. */ async function offersIn(workspace) {
    const folder = await folderOf(workspace);
    const lists = [];
    for (const name of (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder).catch(()=>[]))){
        const read = async ()=>offerSchema.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, name), 'utf8'))).waves;
        // A damaged one is written again by the next plan.
        lists.push(await read().catch(()=>[]));
    }
    return lists.filter((list)=>list.length > 0);
}
async function keep(folder, waves) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(folder, {
        recursive: true
    });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, `${(0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .aheadDigest */ .CT)(waves)}.json`), JSON.stringify({
        format: 1,
        waves
    }));
    for (const file of (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder)).map((name)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, name))){
        if (Date.now() - (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file)).mtimeMs > KEPT_MS) await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(file, {
            force: true
        });
    }
}
async function folderOf({ git }) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(git.root, await git.run([
        'rev-parse',
        '--git-common-dir'
    ]), 'terragucci', 'ahead');
}


/***/ }),

/***/ 5544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vr: () => (/* binding */ heldBy),
/* harmony export */   cY: () => (/* binding */ waitsAhead),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   gQ: () => (/* binding */ unlessWaiting),
/* harmony export */   jU: () => (/* binding */ waitsInRollout),
/* harmony export */   jt: () => (/* binding */ MustWait),
/* harmony export */   xw: () => (/* binding */ waitsUnder),
/* harmony export */   yI: () => (/* binding */ waitsOf)
/* harmony export */ });
/* harmony import */ var _core_gate_windows_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83429);
/* harmony import */ var _ledger_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24608);
/* harmony import */ var _ledger_freezes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12848);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5507);
/* harmony import */ var _approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8443);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58014);
/* harmony import */ var _thaws_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27139);
// Which units must wait now, whoever has approved them: those that are frozen, or outside their apply window.








/** For units of a rollout, as of the ledger's last read or write. */ function waitsOf(gate, rollout, paths) {
    return waitsInRollout(gate, rollout, paths)(gate.ledger.tip);
}
function waitsInRollout(gate, rollout, paths) {
    return async (tip)=>waitsUnder(gate.context, gate.ledger.applying, await (0,_approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_3__/* .rulesCommits */ .Y)(gate, rollout), paths)(tip);
}
/** The windows in terragucci.yml at `commits` and in the checkout all count. With null, only freezes count. */ function waitsUnder(context, branch, commits, paths) {
    return async (tip)=>{
        const frozen = await (0,_thaws_js__WEBPACK_IMPORTED_MODULE_5__/* .frozenAmong */ .ti)(context, await (0,_ledger_freezes_js__WEBPACK_IMPORTED_MODULE_2__/* .readFreezes */ .D)(context.workspace, tip), paths, branch);
        return byUnit(frozen, commits === null ? [] : await windowsAt(context, commits), paths);
    };
}
/** To be shown, as in a preview: it checks no thaw at its source, and nothing may apply on its answer. */ async function waitsAhead(context, rules, paths, tip) {
    const { workspace } = context;
    const at = tip === undefined ? await new _ledger_file_js__WEBPACK_IMPORTED_MODULE_1__/* .LedgerBranch */ .em(workspace.git).tip() : tip;
    const frozen = await (0,_thaws_js__WEBPACK_IMPORTED_MODULE_5__/* .frozenAmong */ .ti)(context, await (0,_ledger_freezes_js__WEBPACK_IMPORTED_MODULE_2__/* .readFreezes */ .D)(workspace, at, {
        forDisplay: true
    }), paths);
    return byUnit(frozen, await windowsAt(context, [
        rules
    ].flat()), paths);
}
async function windowsAt({ workspace }, commits) {
    const earlier = [];
    for (const commit of commits)earlier.push(await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsAt */ .z1)(workspace, commit));
    return [
        ...earlier,
        workspace.config
    ].map(({ apply })=>apply.windows);
}
function byUnit(frozen, windows, paths) {
    const waits = new Map();
    for (const each of frozen)for (const path of each.paths)(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_6__/* .append */ .BC)(waits, path, each.wait);
    const windowWaitOf = (0,_core_gate_windows_js__WEBPACK_IMPORTED_MODULE_0__/* .windowWaits */ .d)(windows, Date.now());
    for (const path of paths){
        const wait = windowWaitOf(path);
        if (wait !== null) (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_6__/* .append */ .BC)(waits, path, wait);
    }
    return waits;
}
/** The waits of those units, or of all, each once. */ function distinct(waits, paths = [
    ...waits.keys()
]) {
    const all = paths.flatMap((path)=>waits.get(path) ?? []);
    return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_6__/* .distinctBy */ .ey)(all, ({ reason })=>reason);
}
/** What the report says of a wave that these waits stop. `holds` are its other holds. */ function heldBy(waits, holds = []) {
    return {
        status: 'held',
        waits,
        holds: [
            ...holds,
            ...waits.map(({ reason })=>reason)
        ]
    };
}
/** A freeze or a window has stopped an apply before it began. */ class MustWait extends _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo {
    byUnit;
    waits;
    constructor(byUnit){
        const waits = distinct(byUnit);
        super(waits.map(({ reason })=>reason).join(' ')), this.byUnit = byUnit;
        this.waits = waits;
    }
}
/**
 * Makes the write that starts an apply, or throws `MustWait`. The waits are read from the very commit that the write
 * builds on, and a freeze is a commit of the same branch. So a freeze either stops the apply or comes after its start.
 */ function unlessWaiting(ledger, waitsAt, write) {
    const refuse = async (tip)=>{
        const waits = await waitsAt(tip);
        if (waits.size > 0) throw new MustWait(waits);
    };
    return ledger.withPrecondition(refuse, write);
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
