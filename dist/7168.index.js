export const id = 7168;
export const ids = [7168,3429];
export const modules = {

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

/***/ 26568:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   nG: () => (/* binding */ waveSchema),
/* harmony export */   qt: () => (/* binding */ rootSchema)
/* harmony export */ });
/* unused harmony export reportSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97765);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73477);
/* harmony import */ var _config_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9392);
/* harmony import */ var _core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15416);
/* harmony import */ var _core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60390);
/* harmony import */ var _core_plan_progress_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84345);
/* harmony import */ var _core_state_moves_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56934);
// The report: what every command returns, and what `--json` prints. Notes, summaries and terminal output are made from
// it.






const costSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    monthly: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().describe('What the change adds a month.'),
    currency: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
});
const culpritSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz('found'),
        principal: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        at: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        event: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    }),
    zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz('not-found')
    }),
    zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz('unknown'),
        why: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    })
]);
const driftSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    deleted: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
    attributes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .changedValueSchema */ .FN).describe('`before` is what the state has, and `after` the live value.'),
    caused_by: culpritSchema.nullable().describe('Null unless `respond.drift` is `attribute`.'),
    fixes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        attribute: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().describe('Null for a deleted resource.'),
        written: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
            file: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
            input: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
        }).nullable(),
        reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().describe('Why it is not written back.')
    })).describe('Empty where nothing was to be written back.')
});
const forecastSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    counts: _core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .countsSchema */ .GB,
    resources: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .resourceChangeSchema */ .EY),
    outputs: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .outputChangeSchema */ .z_),
    unknown: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).describe('The inputs that were not wholly known.')
});
const warningSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    summary: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    detail: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    address: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable()
});
const stageSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().describe('Its place in `waves.stages`, from 1. The units that match no stage come last.'),
    name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().describe('Its globs.')
});
const waitSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
        'freeze',
        'window'
    ]),
    reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().describe('The sentence that `holds` has for it.'),
    command: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().describe('The command that ends a freeze.')
});
const rootSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    wave: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
    rollout: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().describe('The rollout that owes the root. Null outside `apply` and `status`.'),
    action: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
        'apply',
        'destroy'
    ]),
    direct: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
    reasons: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    provisional: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().describe("In a pull request, a dependent: its plan is outside its wave's digest."),
    status: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
        'pending',
        'unchanged',
        'changes',
        'deferred',
        'parked',
        'failed',
        'applied',
        'drifted'
    ]),
    upstreams: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).describe('The units that it depends on. Empty in `status`.'),
    reads: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        source: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
            'planned',
            'applied'
        ])
    })),
    owed_upstreams: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).describe('In `plan`: the upstreams, however far up, that still owe a change. The root was planned without it.'),
    terragrunt: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        stack: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
        stack_file: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable()
    }),
    counts: _core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .countsSchema */ .GB.nullable().describe('Null until the root is planned.'),
    resources: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .resourceChangeSchema */ .EY).describe('Empty also where an earlier run made the plan.'),
    outputs: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .outputChangeSchema */ .z_),
    forecast: forecastSchema.nullable().describe('In `plan`: a plan of a deferred root on inputs that are unknown until apply. It is never applied.'),
    warnings: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(warningSchema).describe("The binary's warnings, failed checks, and inputs that nothing declares."),
    progress: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_plan_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .resourceProgressSchema */ .B).describe('After an apply that the binary began and that failed: what became of each resource of the plan.'),
    drift: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(driftSchema).describe('In `drift`: the resources that were changed outside the code.'),
    cause: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().describe('Why the root failed, is deferred or parked, or is unchanged without a plan.'),
    stopped_by: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).optional().describe('The failed units that keep this owed root from going on.'),
    replace: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).optional().describe('The addresses that `--replace` asked to replace.'),
    state_lock: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        who: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
        since: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
        operation: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable()
    }).nullable().optional().describe('In `unlock`: the lock that was found on the state. Null where there was none.'),
    restore: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        version: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        enter: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
        leave: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
        change: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
        outputs: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP())
    }).optional().describe('In `restore`: the resources that enter, leave or change in the state, and the outputs that differ.'),
    remarks: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).describe('What a reviewer should know, such as mocks that are the intended values.'),
    lock: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().describe("In `detect` and `plan`: whether a pull request's locks cover the root."),
    cost: costSchema.nullable().describe('Null where no cost command ran, or where it gave no price.'),
    policy: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        deny: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
        warn: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP())
    }).nullable().describe('Null where no policy ran.')
});
const waveSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
    rollout: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
    stage: stageSchema.optional().describe('Only with `waves.stages` or `waves.canary`.'),
    first: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional().describe('Whether `--first` gave a unit this wave of its own.'),
    roots: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    digest: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
    preview: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        pull_request: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
        differences: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .differenceSchema */ .nx.extend({
            root: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
        }))
    }).nullable().describe("Where the wave's plans differ from those that the merged pull request showed. Null without a preview."),
    unstable: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        root: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        resource: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        attribute: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    })).describe('Attributes whose value differs on every plan, so that the digest never settles.'),
    status: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
        'pending',
        'unchanged',
        'planned',
        'held',
        'applied',
        'failed'
    ]),
    approval: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .approvalMode */ .l).describe('The ways to approve the digest. Empty where the gate needs no approval.'),
    cost: costSchema.nullable().describe('The sum of its roots. Null where any of them has no price.'),
    holds: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).describe('Why the wave waits whatever `gate` says.'),
    waits: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(waitSchema).optional().describe('The freezes and closed windows that stop the wave. No approval passes them.'),
    missing: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).describe('What `approvers` still asks for, and why an approval did not count.'),
    approved_by: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    asked_on: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr()).describe('The pull requests or the issue where a comment approves the wave.'),
    asked_on_issues: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr()).optional().describe('Those of `asked_on` that are issues, on GitLab, which numbers issues and merge requests apart.'),
    resume_job: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional().describe('The manual job that takes the held wave up, where no comment starts a run.'),
    moves: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_state_moves_js__WEBPACK_IMPORTED_MODULE_4__/* .moveSchema */ .Tq.extend({
        migration: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    })).optional().describe('Only in a wave of migrations. Each of its roots is listed once, with the later wave that plans it.'),
    errand: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        command: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    }).nullable().describe('For a digest that is held outside any rollout: what it is for, and what to run once it is approved.')
});
const reportSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    schema: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(1),
    command: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
        'detect',
        'plan',
        'apply',
        'status',
        'drift',
        'export',
        'unlock',
        'restore',
        'ephemeral'
    ]),
    directory: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().describe('The working directory, relative to the repository. `.` at its root.'),
    commit: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
    outdated: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().describe('Why the note no longer matches the head or the base.'),
    roots: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(rootSchema),
    waves: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(waveSchema).describe('Rollouts that go on apart each number their own waves.'),
    ahead: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        digest: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        waves: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
            number: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
            digest: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
        })),
        approval: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .approvalMode */ .l)
    }).nullable().describe('With `approve_ahead`: one digest over the previewed waves, and what each must hash to.'),
    locks: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        pull_request: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
        roots: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP())
    })).describe('In `status`, who has locked what.'),
    freezes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_1__/* .freezeViewSchema */ .kx).optional().describe('In `status`: the freezes in force.'),
    drift: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        issue: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().nullable(),
        pull_request: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().nullable(),
        mapped_branch: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().describe('The branch that was checked, unless it is the default one.')
    }).nullable().describe('In `drift`: the issue and the pull request, while they are open.'),
    copies: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        pull_request: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
        name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        expires: zod__WEBPACK_IMPORTED_MODULE_6__/* .datetime */ .w$(),
        roots: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
            path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
            address: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
        }))
    })).optional().describe('In `ephemeral`: the copies that are recorded when the run ends.'),
    warnings: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    errors: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).describe('What stopped the run, where that is not the failure of one root.')
});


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

/***/ 42041:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KM: () => (/* binding */ judgeRecorded),
/* harmony export */   S4: () => (/* binding */ judge),
/* harmony export */   YN: () => (/* binding */ decideToApply)
/* harmony export */ });
/* harmony import */ var _core_gate_approvers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70066);
/* harmony import */ var _core_gate_decide_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38786);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16957);
/* harmony import */ var _ledger_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23188);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67030);
/* harmony import */ var _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17555);
/* harmony import */ var _approvals_ahead_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89286);
/* harmony import */ var _approvals_authors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(33763);
/* harmony import */ var _approvals_requests_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(47237);
/* harmony import */ var _approvals_roster_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(892);
/* harmony import */ var _approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8443);
/* harmony import */ var _approvals_sources_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(11657);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(51831);
/* harmony import */ var _gate_context_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(24639);
/* harmony import */ var _publish_notes_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(75601);
/* harmony import */ var _pull_requests_open_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(13443);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(58014);
// What lets a wave apply. `decideToApply` asks the gate about the very plans that are to apply, just before they do.
// `judge` reads the rules from git and the approvals from their sources, and leaves the verdict to core/gate/decide.ts.
// apply.ts acts on the decision, once waits.ts has found no freeze and no closed window.

















/** Asks the gate, and runs the checks only once it has passed the plan. If they find a hold, it asks again. */ async function decideToApply(gate, preApplyChecks) {
    const ask = (holds)=>gate.kind === 'wave' ? askAboutWave(gate, holds) : askAboutRequest(gate, holds);
    const known = [
        ...gate.plan.holds
    ];
    const first = await ask(known);
    if (first.verdict.kind === 'held') return {
        kind: 'held',
        stop: 'unapproved',
        judgement: first,
        holds: known,
        voided: []
    };
    const found = await preApplyChecks?.() ?? [];
    if (typeof found === 'string') return {
        kind: 'stopped',
        stop: found
    };
    if (found.length === 0) return {
        kind: 'cleared',
        permit: permitOf(first)
    };
    const holds = [
        ...new Set([
            ...known,
            ...found
        ])
    ];
    const second = await ask(holds);
    const shownBefore = (gate.kind === 'wave' ? (0,_gate_context_js__WEBPACK_IMPORTED_MODULE_13__/* .recordedAtGate */ .dd)(gate, gate.active) : gate.terms)?.shown ?? [];
    const shown = [
        ...new Set([
            ...shownBefore,
            ...found
        ])
    ];
    // Whoever approved before a step held the wave did not know of that hold.
    const wasShown = found.every((hold)=>shownBefore.includes(hold));
    if (wasShown && second.verdict.kind !== 'held') return {
        kind: 'cleared',
        permit: permitOf(second)
    };
    const voided = wasShown ? [] : permitOf(second).approvals;
    return {
        kind: 'held',
        stop: 'held-by-step',
        judgement: second,
        holds,
        shown,
        voided
    };
}
function askAboutWave(gate, holds) {
    const { context, proposal, head, plan, reportBuilder } = gate;
    return (0,_lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_5__.startingOverAfterWait)(async ()=>{
        // `proposal` is the open pull request, where it applies before its merge.
        if (proposal) await (0,_pull_requests_open_js__WEBPACK_IMPORTED_MODULE_15__/* .refuseIfMoved */ .VW)(context, proposal.number, head);
        await proposal?.refuseUnapproved?.();
        const active = (0,_gate_context_js__WEBPACK_IMPORTED_MODULE_13__/* .refreshed */ .tA)(gate, gate.active) ?? gate.active;
        const sharing = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedApplyOf */ .X$)(active.wave);
        const reusing = sharing?.run === (0,_context_js__WEBPACK_IMPORTED_MODULE_12__/* .runKey */ .r7)(context) ? sharing.approvals : [];
        const judgement = await judge(gate, active, {
            ...plan,
            holds
        }, reusing);
        reportBuilder.wave(gate.active.rollout.id, gate.active.wave.number, {
            missing: judgement.missing
        });
        return judgement;
    });
}
async function askAboutRequest(gate, holds) {
    const { context, head, plan, terms } = gate;
    const { ledger, rules, pullRequest, requesters } = terms;
    if (terms.isUngated && holds.length === 0) return FREE;
    await gate.read();
    const active = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .activeWaveOf */ .Rh)(gate.request);
    if (active === null) throw new Error(`${terms.name} names no unit.`);
    const proposal = pullRequest !== undefined && rules !== null ? {
        number: pullRequest,
        base: rules
    } : undefined;
    const ruled = {
        context,
        ledger,
        head: proposal ? head : rules ?? head,
        proposal,
        requesters
    };
    const judgement = await judge(ruled, active, {
        ...plan,
        holds
    });
    if (judgement.verdict.kind === 'free' && gate.recorded) await (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_8__/* .dropRequests */ .Q6)(ledger, (name)=>name === terms.name);
    if (judgement.verdict.kind !== 'approved' || gate.recorded) return judgement;
    // The approval came before the request. Spending takes the request out of the ledger, so it has to be there first.
    await gate.hold(holds, judgement.approval);
    return askAboutRequest(gate, holds);
}
function permitOf({ verdict }) {
    return verdict.kind === 'approved' ? {
        approvals: verdict.approvals.map(_ledger_history_js__WEBPACK_IMPORTED_MODULE_3__/* .asSpent */ .j0),
        by: verdict.by
    } : {
        approvals: [],
        by: []
    };
}
const FREE = {
    verdict: {
        kind: 'free'
    },
    approval: [],
    missing: []
};
/** Asks the gate, reading the approvals afresh. `reusing` has those that the first job of a shared apply has spent. */ function judge(gate, active, wave, reusing = []) {
    const question = {
        ...gate,
        active,
        reusing
    };
    // An approval that was read before a wait for the quota may have been withdrawn by its end.
    return (0,_lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_5__.startingOverAfterWait)(async ()=>{
        const commits = await (0,_approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_10__/* .rulesCommits */ .Y)(gate, active.rollout);
        const first = await judgeUnder(commits, question, wave);
        if (first.verdict.kind !== 'approved' || gate.proposal) return first;
        const newer = await (0,_approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_10__/* .supersedingCommit */ .Z)(gate.context, commits[0] ?? null, gate.head);
        if (newer === null) return first;
        // The newer commit's `gate` may ask for no approval, so a hold forces one under its `approval` and its signers.
        const why = `The ways of approval or the signers were replaced since this rollout began, so those of ${newer.slice(0, 7)} must approve too.`;
        const second = await judgeUnder([
            newer
        ], question, {
            ...wave,
            holds: [
                why
            ]
        });
        if (second.verdict.kind !== 'approved') return {
            ...second,
            missing: [
                why,
                ...second.missing
            ]
        };
        const approvals = new Map([
            ...first.verdict.approvals,
            ...second.verdict.approvals
        ].map((it)=>[
                it.id,
                it
            ]));
        const by = [
            ...new Set([
                ...first.verdict.by,
                ...second.verdict.by
            ])
        ];
        return {
            ...second,
            verdict: {
                kind: 'approved',
                approvals: [
                    ...approvals.values()
                ],
                by
            }
        };
    });
}
async function judgeUnder(commits, question, wave) {
    const { context, ledger, proposal, active, reusing } = question;
    const rules = await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_16__/* .rulesFor */ .NP)(context, commits, active.rollout.rewritten, question.head);
    if (!(0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_1__/* .needsApproval */ .vb)(wave, rules)) return FREE;
    const query = await queryOf(question, wave.digest, rules, commits[0] ?? null);
    const isReusing = reusing.length > 0 && reusing.every((id)=>id.startsWith('review/'));
    // A comment may stand in for a review that cannot count.
    const ways = (0,_approvals_sources_js__WEBPACK_IMPORTED_MODULE_11__/* .usableModes */ .Di)(rules.approval, query, isReusing);
    const modes = [
        ...rules.approval,
        ...ways
    ];
    const approvals = [];
    const flaws = new Map();
    for (const [mode, source] of _approvals_sources_js__WEBPACK_IMPORTED_MODULE_11__/* .SOURCES */ .Hl){
        for (const { flaw, ...found } of modes.includes(mode) ? await source(query) : []){
            // An approval over several waves is spent once for each.
            const id = found.digest === wave.digest ? found.id : `${found.id}@${wave.digest}`;
            if (approvals.some((approval)=>approval.id === id)) continue;
            // After a force push, a pull request and its comments can come to a second rollout.
            const isSpent = !reusing.includes(id) && (active.rollout.spent.includes(id) || await ledger.hasSpent(id));
            const reason = isSpent ? 'an earlier apply has used it' : flaw;
            flaws.delete(id);
            if (reason === null) approvals.push({
                ...found,
                mode,
                id,
                digest: wave.digest
            });
            else flaws.set(id, `The approval of ${found.by} does not count: ${reason}.`);
        }
    }
    const barsSelf = approvals.length > 0 && (0,_core_gate_approvers_js__WEBPACK_IMPORTED_MODULE_0__/* .approverRulesOf */ .iD)(wave.changing, rules).some((it)=>it.prevent_self_review);
    const authors = barsSelf ? await (0,_approvals_authors_js__WEBPACK_IMPORTED_MODULE_7__/* .authorsOf */ .E)(query) : [];
    const usable = {
        ...rules,
        approval: modes
    };
    const verdict = (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_1__/* .decide */ .LD)(wave, usable, {
        approvals,
        authors,
        roster: await (0,_approvals_roster_js__WEBPACK_IMPORTED_MODULE_9__/* .rosterOf */ .r)(context, wave.changing, usable)
    });
    const hint = ways.join() === 'pr-review' && !proposal ? [
        (0,_approvals_sources_js__WEBPACK_IMPORTED_MODULE_11__/* .reviewHint */ .Ad)(context.forge)
    ] : [];
    const missing = verdict.kind === 'held' ? [
        ...new Set([
            ...verdict.missing,
            ...flaws.values(),
            ...hint
        ])
    ] : [];
    return {
        verdict,
        approval: ways,
        missing
    };
}
/** Judges a wave by what the ledger says of its plans. That is enough to start a run, but never to apply. */ async function judgeRecorded(gate, active) {
    const { progress } = active.wave;
    if (!(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .isAtGate */ .pn)(progress)) return null;
    const changing = active.roots.map(({ path, destroy, counts })=>{
        return {
            path,
            destroys: destroy !== null || counts === null || counts.delete + counts.replace > 0
        };
    });
    const { digest, holds, sharing } = progress;
    return judge(gate, active, {
        digest,
        changing,
        holds
    }, sharing?.approvals);
}
async function queryOf(question, digest, rules, rulesCommit) {
    const { context, ledger, proposal, active } = question;
    const { approval, approveAhead } = rules;
    const { forge, workspace } = context;
    // `terragucci approve` writes without the lease, so the ledger may have an approval that this run has not seen.
    if (approval.includes('ledger') || approval.includes('sealed')) await ledger.read();
    const notes = forge && (approveAhead || approval.includes('pr-review')) ? await (0,_publish_notes_js__WEBPACK_IMPORTED_MODULE_14__/* .findNotes */ .JF)(forge, proposal ? [
        proposal.number
    ] : active.rollout.pullRequests, workspace.prefix) : new Map();
    const lists = approveAhead ? [
        ...[
            ...notes.values()
        ].map(({ marker })=>marker.ahead),
        ...ledger.state.approvals.map(({ waves })=>waves),
        ...await (0,_approvals_ahead_js__WEBPACK_IMPORTED_MODULE_6__/* .offersIn */ .b)(workspace)
    ] : [];
    return {
        ...question,
        digest,
        digests: (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_1__/* .digestsOver */ .We)(digest, lists),
        rulesCommit,
        notes
    };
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

/***/ 75601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DT: () => (/* binding */ directoryMark),
/* harmony export */   GZ: () => (/* binding */ findNote),
/* harmony export */   IY: () => (/* binding */ putNote),
/* harmony export */   JB: () => (/* binding */ LEAST_NOTE_ROOM),
/* harmony export */   JF: () => (/* binding */ findNotes),
/* harmony export */   K9: () => (/* binding */ isLaterRun),
/* harmony export */   Qf: () => (/* binding */ rolloutMarker),
/* harmony export */   Vx: () => (/* binding */ noteAmong),
/* harmony export */   fZ: () => (/* binding */ noteBody),
/* harmony export */   iY: () => (/* binding */ markOutdated),
/* harmony export */   np: () => (/* binding */ outdatedBody),
/* harmony export */   sw: () => (/* binding */ notesOnEach),
/* harmony export */   vE: () => (/* binding */ notesOn),
/* harmony export */   wd: () => (/* binding */ parseNote)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97765);
/* harmony import */ var _core_diff_shown_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93765);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5507);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83006);
/* harmony import */ var _report_note_note_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12626);
/* harmony import */ var _report_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26568);
// Reads and writes the note, terragucci's comment on a pull request or an issue. A note opens with a hidden line, the
// marker, which names its working directory and keeps the pull request's preview.







const phase = zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
    'plan',
    'rollout'
]);
const markerSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(1),
    directory: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    /** Set in the note of a rollout that a comment asked for. The thread's own note, and each other such note, stay. */ rollout: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    phase,
    /** The pull request's head, and the id and attempt of the run that planned it. */ head: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    run: zod__WEBPACK_IMPORTED_MODULE_5__/* .tuple */ .PVZ([
        zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
        zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr()
    ]),
    /** The branch that it was planned against. A change of the base starts no new plan. */ base: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().default(null),
    /** The reached units, each with its plan where it had one. Null where even the names would not fit. */ previews: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .tuple */ .PVZ([
        zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        _core_diff_shown_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPlanSchema */ .ki.nullable()
    ])).nullable(),
    outdated: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
    /** The units that the pull request's locks cover. Null where they would not fit. */ locks: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).nullable().default(null),
    /** The digests of the waves that the digest over all of them covers. */ ahead: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).default([]),
    /**
   * The digests that the note has shown for this head, and since when by the forge's clock. A writer cannot know that
   * time and puts null, which stands for the time of that very write. `findNote` fills it in, so a rewrite keeps it.
   */ shown: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        digest: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        at: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().nullable(),
        phase
    })).default([]),
    /** What the note says of each failed unit, for the later jobs that write it again. The ledger has no text of a tool. */ failures: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_report_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .rootSchema */ .qt.pick({
        path: true,
        cause: true,
        progress: true
    }).extend({
        at: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    })).optional()
});
const MOST_HIDDEN = 16_000;
/** The characters that are left free, so that the "Outdated" notice can be added later. */ const NOTICE = 500;
/** What the longest hidden line leaves for the text. */ const LEAST_NOTE_ROOM = _report_note_note_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMENT_LIMIT */ .W - NOTICE - MOST_HIDDEN;
const LAYOUT = /^<!-- terragucci ([\w+/=]+) -->\r?\n(?:> \[!WARNING\]\r?\n> \*\*Outdated\.\*\*.*\r?\n)?\s*/;
/** `render` gets the number of characters that are left for it. */ function noteBody(marker, render) {
    const names = marker.previews?.map(([path])=>[
            path,
            null
        ]) ?? null;
    let hidden = '';
    let kept = marker;
    for (const less of [
        {},
        {
            failures: undefined
        },
        {
            previews: names
        },
        {
            previews: null
        },
        {
            locks: null
        }
    ]){
        kept = {
            ...kept,
            ...less
        };
        const json = Buffer.from(JSON.stringify(kept));
        // `unpack` refuses JSON over this limit, however well it compresses.
        if (json.length > _lib_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.hiddenBytes) continue;
        const packed = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliCompressSync)(json, {
            params: {
                [node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.BROTLI_PARAM_QUALITY]: 6
            }
        });
        hidden = `<!-- terragucci ${packed.toString('base64')} -->\n`;
        if (hidden.length <= MOST_HIDDEN) break;
    }
    const notice = marker.outdated === null ? '' : `> [!WARNING]\n> **Outdated.** ${marker.outdated}\n`;
    return `${hidden}${notice}\n${render(_report_note_note_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMENT_LIMIT */ .W - NOTICE - hidden.length)}`;
}
/** Our notes of all working directories. Anyone can copy the hidden line, so only our own comments are read. */ async function notesOn(forge, thread) {
    return notesIn(await forge.ownComments(thread));
}
function notesIn(ownComments) {
    const notes = new Map();
    for (const comment of ownComments){
        const parsed = parseNote(comment);
        if (parsed === null) continue;
        const [{ marker }, { tampered }] = [
            parsed,
            comment
        ];
        const key = JSON.stringify([
            marker.directory,
            marker.rollout
        ]);
        const earlier = notes.get(key);
        // A job that knows only one of our two accounts may have written a second note. The newer plan counts.
        const isNewer = earlier && !tampered && isLaterRun(marker, earlier.marker);
        // Otherwise the first note counts, unless a person has edited it.
        if (earlier?.tampered === false && !isNewer) continue;
        notes.set(key, {
            ...parsed,
            tampered
        });
    }
    return [
        ...notes.values()
    ];
}
/** A working directory as it can stand in a hidden line, which `--` would end. */ const directoryMark = (directory)=>encodeURIComponent(directory).replaceAll('-', '%2D');
function isLaterRun({ run }, than) {
    return (run[0] - than.run[0] || run[1] - than.run[1]) > 0;
}
/** Null for a comment that is no note. */ function parseNote({ id, nodeId, body, updatedAt }) {
    const [opening, packed] = LAYOUT.exec(body) ?? [];
    const marker = packed === undefined || packed.length > _lib_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.commentCharacters ? null : unpack(packed);
    if (marker === null) return null;
    for (const shown of marker.shown)shown.at ??= updatedAt;
    return {
        id,
        nodeId,
        marker,
        text: body.slice(opening?.length)
    };
}
/** The notes of all working directories on each of the threads. */ async function notesOnEach(forge, threads) {
    return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_6__/* .mapValues */ .LG)(await forge.ownCommentsOn(threads), (comments)=>notesIn(comments));
}
/** The thread's own note for the working directory, or with `rollout` the note of that rollout alone. */ function noteAmong(notes, directory, rollout) {
    return notes?.find(({ marker })=>marker.directory === directory && marker.rollout === rollout) ?? null;
}
/** The own note of each of the threads that has one. */ async function findNotes(forge, threads, directory) {
    const found = new Map();
    for (const [thread, notes] of (await notesOnEach(forge, threads))){
        const note = noteAmong(notes, directory);
        if (note) found.set(thread, note);
    }
    return found;
}
async function findNote(forge, thread, directory, rollout) {
    return noteAmong(await notesOn(forge, thread), directory, rollout);
}
/** The marker of a note that a rollout writes. It keeps what the preview left, and adds the digests that are held. */ function rolloutMarker(note, directory, { waves }) {
    const blank = {
        format: 1,
        directory,
        phase: 'rollout',
        head: '',
        run: [
            0,
            0
        ],
        previews: null,
        outdated: null
    };
    const marker = note?.marker ?? markerSchema.parse(blank);
    const added = waves.flatMap(({ status, digest })=>status === 'held' && digest !== null ? [
            digest
        ] : []).filter((digest)=>!marker.shown.some((shown)=>shown.digest === digest)).map((digest)=>({
            digest,
            at: null,
            phase: 'rollout'
        }));
    return {
        ...marker,
        phase: 'rollout',
        outdated: null,
        shown: [
            ...marker.shown,
            ...added
        ]
    };
}
function putNote(forge, thread, existing, body) {
    return existing ? forge.editComment(existing.id, body) : forge.addComment(thread, body);
}
function outdatedBody({ marker, text }, outdated) {
    return noteBody({
        ...marker,
        outdated
    }, ()=>text);
}
function markOutdated(forge, note, outdated) {
    return forge.editComment(note.id, outdatedBody(note, outdated));
}
function unpack(packed) {
    try {
        const json = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliDecompressSync)(Buffer.from(packed, 'base64'), {
            maxOutputLength: _lib_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.hiddenBytes
        });
        return markerSchema.parse(JSON.parse(json.toString()));
    } catch  {
        // Someone edited it. A new note takes its place.
        return null;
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

/***/ 13443:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I$: () => (/* binding */ refuseUnplanned),
/* harmony export */   Iv: () => (/* binding */ hasRollout),
/* harmony export */   Ju: () => (/* binding */ NotApplicableNow),
/* harmony export */   RH: () => (/* binding */ ledgerOfPullRequest),
/* harmony export */   VW: () => (/* binding */ refuseIfMoved),
/* harmony export */   X5: () => (/* binding */ mergeHead)
/* harmony export */ });
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87179);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96545);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51831);
/* harmony import */ var _publish_notes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75601);
/* harmony import */ var _publish_statuses_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47368);
// Checks that an open pull request still is what a comment was about, up to its merge.






/** The pull request cannot apply as things stand. Nothing is broken. */ class NotApplicableNow extends _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo {
}
/**
 * Returns the note, and refuses unless the head's plan had succeeded by the time of the comment. A comment names no
 * commit, so only its time shows which plan its author read.
 */ async function refuseUnplanned(context, pull, commentedAt) {
    const forge = (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .forgeIn */ .NP)(context);
    const { prefix } = context.workspace;
    const [note, plans] = await Promise.all([
        (0,_publish_notes_js__WEBPACK_IMPORTED_MODULE_3__/* .findNote */ .GZ)(forge, pull.number, prefix),
        (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_4__/* .planStatuses */ .EN)(forge, pull.head, prefix)
    ]);
    const [newest] = plans;
    const head = pull.head.slice(0, 7);
    if (note !== null && note.marker.head !== pull.head) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`The head moved to ${head} after the plan in the note. Read its new plan, and comment again.`);
    }
    const base = note?.marker.base ?? pull.baseBranch;
    if (base !== pull.baseBranch) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`The note's plan is against another base branch, ${base}. Push a commit to plan against ${pull.baseBranch}, and comment again.`);
    }
    if (note?.tampered) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo('A person has edited the note. Plan again, and then comment again.');
    if (newest?.state === 'failure') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`The plan of ${head} failed. Mend it, and comment again.`);
    if (note === null || newest?.state !== 'success') {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${head} has no finished plan yet. Read it when it comes, and comment again.`);
    }
    if (!plans.some(({ state, at })=>state === 'success' && at <= commentedAt)) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`The head moved to ${head}, or its plan ended, after this comment. Read the plan, and comment again.`);
    }
    return note;
}
/**
 * Refuses a pull request that was closed, retargeted or pushed to. It is called before each wave, since a run can wait
 * long for the lease or for the wave before.
 */ async function refuseIfMoved(context, number, head) {
    refuseChanged(context, await (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .forgeIn */ .NP)(context).pullRequest(number), head);
}
/** Merges the head that has applied. A person or another run may have merged it meanwhile, which is as good. */ async function mergeHead(context, applied, method) {
    const { number, head, baseBranch } = applied;
    const now = await (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .forgeIn */ .NP)(context).pullRequest(number);
    if (now.state === 'merged' && now.head === head && now.baseBranch === baseBranch) return;
    // The forge checks the head, and not the base.
    refuseChanged(context, now, head);
    await (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .forgeIn */ .NP)(context).merge(number, head, method);
}
function refuseChanged(context, now, head) {
    const { number } = now;
    const stop = (why, from = 'its head')=>new NotApplicableNow(`${why}, so no more is applied from ${from}.`);
    if (now.state !== 'open') throw stop(`${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .threadName */ .CB)(number)} is ${now.state} now`);
    if (now.baseBranch !== (context.branch ?? now.baseBranch)) {
        throw stop(`The base branch of ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .threadName */ .CB)(number)} is ${now.baseBranch} now`);
    }
    if (now.head !== head) throw stop(`The head of ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .threadName */ .CB)(number)} moved to ${now.head.slice(0, 7)}`, head.slice(0, 7));
}
/** The base branch's ledger, with the rollouts of the open pull request. */ function ledgerOfPullRequest({ workspace }, pull) {
    return new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(workspace, pull.baseBranch, pull.number);
}
/** Whether the pull request was told to apply from the head that it has now, and still owes units. */ async function hasRollout(context, pull) {
    const { rollouts } = await ledgerOfPullRequest(context, pull).read();
    return rollouts.some(({ commits })=>commits.includes(pull.head));
}


/***/ })

};
