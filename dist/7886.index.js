export const id = 7886;
export const ids = [7886];
export const modules = {

/***/ 6607:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M0: () => (/* binding */ emptiedBy),
/* harmony export */   TE: () => (/* binding */ owedMigrations),
/* harmony export */   he: () => (/* binding */ approvalsOver),
/* harmony export */   my: () => (/* binding */ afterMigrations),
/* harmony export */   ne: () => (/* binding */ withdraw),
/* harmony export */   oX: () => (/* binding */ migrationRoots),
/* harmony export */   sK: () => (/* binding */ movesIn),
/* harmony export */   zM: () => (/* binding */ reasonsOf)
/* harmony export */ });
/* harmony import */ var _plan_moves_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12024);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96497);
// How migrations change the state. Each function that returns nothing edits the state that it is given.


/** The migrations that a rollout has yet to run. */ function owedMigrations({ waves }) {
    return waves.flatMap(({ migrations = [], roots })=>roots.some(_state_js__WEBPACK_IMPORTED_MODULE_1__/* .isOwed */ .mR) ? migrations : []);
}
function movesIn({ migrations = [] }) {
    return migrations.flatMap(({ name, moves })=>moves.map((move)=>({
                migration: name,
                ...move
            })));
}
/** All the approvals under which the wave's migrations write: those of the runs that left them half done, and `own`. */ function approvalsOver(known, { migrations = [] }, own) {
    const earlier = known.filter(({ name })=>migrations.some((each)=>each.name === name)).flatMap(({ begun })=>begun?.approvals ?? []);
    return [
        ...new Map([
            ...earlier,
            ...own
        ].map((approval)=>[
                approval.id,
                approval
            ])).values()
    ];
}
/** For each unit that the migrations touch, why. */ function reasonsOf(migrations) {
    const reasons = new Map();
    for (const { file, moves } of migrations){
        for (const { from, to } of moves){
            const told = from === to ? [
                [
                    from,
                    'renames addresses in its state'
                ]
            ] : [
                [
                    from,
                    `moves state to ${to}`
                ],
                [
                    to,
                    `moves state from ${from}`
                ]
            ];
            for (const [unit = '', deed = ''] of told)reasons.set(unit, [
                ...new Set([
                    ...reasons.get(unit) ?? [],
                    `${file} ${deed}`
                ])
            ]);
        }
    }
    return reasons;
}
/** The units whose whole state goes elsewhere. One that is deleted with that has nothing to destroy. */ function emptiedBy(migrations) {
    return new Set(migrations.flatMap(({ moves })=>moves.flatMap((move)=>move.addresses ? [] : [
                move.from
            ])));
}
function migrationRoots(migrations, units) {
    const reasons = reasonsOf(migrations);
    return (0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .unitsOf */ .$J)(migrations.flatMap(({ moves })=>moves)).map((path)=>{
        const stack = units.get(path)?.stack ?? null;
        return (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .dueRoot */ .d6)({
            path,
            reasons: reasons.get(path) ?? [],
            stack
        });
    });
}
/** The waves with that of the migrations, if there are any, before them. */ function afterMigrations(migrations, waves, units) {
    if (migrations.length === 0) return waves;
    const roots = migrationRoots(migrations, units);
    const first = {
        number: 1,
        roots,
        progress: {
            status: 'pending'
        },
        migrations: migrations.map(listed)
    };
    return [
        first,
        ...waves.map((wave)=>({
                ...wave,
                number: wave.number + 1
            }))
    ];
}
function listed({ name, file, hash, fresh, moves }) {
    return {
        name,
        file,
        hash,
        fresh,
        moves: moves.map(({ from, to, addresses })=>({
                from,
                to,
                addresses
            }))
    };
}
/** Takes the migrations that no longer stand out of the waves that owe them. */ function withdraw(rollouts, stands, units) {
    for (const rollout of rollouts){
        const owed = owedMigrations(rollout);
        if (owed.every(stands)) continue;
        const others = rollout.waves.filter(({ migrations })=>migrations === undefined);
        rollout.waves = [
            ...afterMigrations(owed.filter(stands), [], units),
            ...others
        ];
    }
}


/***/ }),

/***/ 58514:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ partOf),
/* harmony export */   Ef: () => (/* binding */ WHOLE),
/* harmony export */   _N: () => (/* binding */ end),
/* harmony export */   gI: () => (/* binding */ sharingOf),
/* harmony export */   qN: () => (/* binding */ begin),
/* harmony export */   qh: () => (/* binding */ indexOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78645);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);
// How the start and the end of an apply change a wave, where one job applies it or several share it.


const WHOLE = {
    index: 1,
    of: 1
};
/** Every job that is given the same paths cuts them alike. */ function partOf(paths, { index, of }) {
    return [
        ...paths
    ].sort().filter((_, place)=>place % of === index - 1);
}
/** The share that `partOf` gives the path to. */ function indexOf(path, paths, of) {
    return [
        ...paths
    ].sort().indexOf(path) % of + 1;
}
function sharingOf({ progress }) {
    return (0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isWaiting */ .Gu)(progress) ? progress.sharing : null;
}
function begin(wave, share, digest, begun) {
    const { progress } = wave;
    if (share.of === 1 && sharingOf(wave) === null) {
        wave.progress = {
            status: 'pending'
        };
        return;
    }
    if (!(0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isWaiting */ .Gu)(progress) || progress.digest !== digest) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_('Another run has planned this wave again.');
    const sharing = progress.sharing ??= {
        ...begun,
        of: share.of,
        started: [],
        ended: [],
        failed: []
    };
    if (sharing.run !== begun.run || sharing.of !== share.of || sharing.started.includes(share.index)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`Share ${share.index}/${share.of} does not fit those that began this wave, or has begun before. Nothing was applied. Resume the rollout to plan what is left.`);
    }
    progress.status = 'planned';
    sharing.started.push(share.index);
}
/** The last share to end gives the wave its outcome. A root that is neither done nor failed is planned again. */ function end(wave, share, { digest, run, approvedBy, done, failed }) {
    const applied = new Set(done);
    for (const root of wave.roots)if (applied.has(root.path)) root.state = 'applied';
    const sharing = sharingOf(wave);
    sharing?.ended.push(share.index);
    sharing?.failed.push(...failed);
    if (sharing && sharing.ended.length < sharing.of) return;
    const roots = sharing?.failed ?? failed;
    if (roots.length > 0) wave.progress = {
        status: 'failed',
        run,
        roots
    };
    else if (wave.roots.some(({ state })=>state === 'due')) wave.progress = {
        status: 'pending'
    };
    else wave.progress = {
        status: 'applied',
        digest,
        approvedBy
    };
}


/***/ }),

/***/ 17886:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ Journal)
});

// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./plan/describe.js
var describe = __webpack_require__(36753);
// EXTERNAL MODULE: ./plan/plan.js
var plan_plan = __webpack_require__(1155);
// EXTERNAL MODULE: ./plan/secrets.js + 2 modules
var secrets = __webpack_require__(39715);
// EXTERNAL MODULE: ./ledger/migrations.js
var ledger_migrations = __webpack_require__(6607);
// EXTERNAL MODULE: ./ledger/shares.js
var shares = __webpack_require__(58514);
// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
;// CONCATENATED MODULE: ./pipeline/recorded.js
// The report's roots and waves as the ledger alone tells them. The journal adds what its run has found out.



/** A unit is listed once, with the wave that plans it. Only a migration's source that is gone has no such wave. */ function listedIn({ roots, migrations }, subject) {
    if (migrations === undefined) return roots;
    const planned = new Set((0,state/* plannedRootsOf */.L2)(subject).map(({ path })=>path));
    return roots.filter(({ path })=>!planned.has(path));
}
function recordedRoot(rollout, wave, root) {
    return {
        path: root.path,
        wave: wave.number,
        rollout,
        action: root.destroy ? 'destroy' : 'apply',
        direct: root.direct,
        reasons: root.reasons,
        provisional: rollout === null && !root.direct,
        ...statusOf(root, wave),
        upstreams: root.destroy?.reads ?? [],
        reads: [],
        terragrunt: {
            stack: root.stack?.directory ?? null,
            stack_file: root.stack?.file ?? null
        },
        counts: root.counts,
        resources: [],
        outputs: [],
        drift: [],
        remarks: [],
        lock: false,
        cost: null,
        policy: null
    };
}
function statusOf({ state, cause, counts, path }, { progress }) {
    if (state === 'blocked') return {
        status: 'deferred',
        cause
    };
    if (state === 'left') return {
        status: 'parked',
        cause
    };
    if (state !== 'due') return {
        status: state,
        cause
    };
    if (progress.status === 'failed' && progress.roots.includes(path)) {
        return {
            status: 'failed',
            cause: "It failed in an earlier job or run, whose log has the cause. It's still owed."
        };
    }
    return {
        status: counts ? 'changes' : 'pending',
        cause
    };
}
function recordedWave(subject, wave) {
    const { number, roots, progress, migrations } = wave;
    return {
        number,
        rollout: subject.id,
        roots: roots.map(({ path })=>path),
        digest: 'digest' in progress ? progress.digest : null,
        preview: null,
        status: progress.status,
        approval: 'approval' in progress ? progress.approval : [],
        cost: null,
        holds: 'holds' in progress ? progress.holds : [],
        missing: [],
        approved_by: progress.status === 'applied' ? progress.approvedBy : (0,shares/* sharingOf */.gI)(wave)?.approvedBy ?? [],
        asked_on: subject.id !== null && progress.status === 'held' ? (0,state/* threadsOf */.Dm)(subject) : [],
        errand: 'command' in subject ? {
            name: subject.name,
            command: subject.command
        } : null,
        ...migrations && {
            moves: (0,ledger_migrations/* movesIn */.sK)(wave)
        }
    };
}

;// CONCATENATED MODULE: ./pipeline/journal.js





/**
 * What a run finds out. A later wave can reveal that an earlier one's value is secret, so the tools' text and the
 * plans are held here, and are only put into words when the run ends.
 */ class Journal {
    command;
    context;
    secrets;
    warnings = [];
    commit = null;
    ahead = null;
    /** The roots that a pull request's locks cover. */ lockable = new Set();
    graph = new Map();
    errors = [];
    roots = new Map();
    waves = new Map();
    hidden = new Set();
    logs = [];
    constructor(command, context){
        this.command = command;
        this.context = context;
        this.secrets = new secrets/* Secrets */.S(context.workspace.config.redact);
        this.secrets.addEnv(context.workspace.env);
    }
    /** Whatever stops the work goes into the report, beside what had happened by then. */ async attempt(work, rollout) {
        try {
            return await work();
        } catch (error) {
            if (error instanceof errors/* UsageError */.eb) throw error;
            this.errors.push({
                text: (0,errors/* messageOf */.bD)(error),
                rollout
            });
            return undefined;
        }
    }
    /** For what fails the run and lets it go on. */ error(text) {
        this.errors.push({
            text,
            rollout: undefined
        });
    }
    planned(rollout, path, { plan, reads, remarks }, checkout) {
        const values = this.showsValues(path, checkout);
        const status = (0,plan_plan/* hasChanges */.ik)(plan) ? 'changes' : 'unchanged';
        const report = {
            status,
            reads,
            remarks,
            counts: (0,plan_plan/* countsOf */.mQ)(plan),
            cause: null
        };
        this.roots.set(keyOf(rollout, path), {
            report,
            plan: {
                plan,
                values
            }
        });
    }
    hideValues(path, warning) {
        this.hidden.add(path);
        this.warnings.push(warning);
    }
    showsValues(path, { survey }) {
        return this.context.workspace.config.note.values && !this.hidden.has(path) && survey.units.get(path)?.decrypts !== true;
    }
    ended(rollout, path, outcome) {
        this.root(rollout, path, {
            status: outcome.kind,
            cause: outcome.kind === 'applied' ? null : outcome.cause
        });
        if (outcome.kind !== 'deferred' && outcome.log !== '') this.logs.push([
            path,
            outcome.log,
            outcome.kind
        ]);
    }
    /** The output of a command of the user's. */ log(path, text, failed) {
        if (text !== '') this.logs.push([
            path,
            text,
            failed ? 'failed' : 'said'
        ]);
    }
    root(rollout, path, report) {
        const heard = this.roots.get(keyOf(rollout, path));
        this.roots.set(keyOf(rollout, path), {
            ...heard,
            report: {
                ...heard?.report,
                ...report
            }
        });
    }
    /** Drops a plan that will not be applied, with all that was said of it. */ forget(rollout, path) {
        this.roots.delete(keyOf(rollout, path));
    }
    wave(rollout, number, report) {
        this.waves.set(keyOf(rollout, number), {
            ...this.waves.get(keyOf(rollout, number)),
            ...report
        });
    }
    /** What was said of a root or a wave so far, not yet free of secrets. */ ofRoot(rollout, path) {
        return this.roots.get(keyOf(rollout, path))?.report ?? {};
    }
    ofWave(rollout, number) {
        return this.waves.get(keyOf(rollout, number)) ?? {};
    }
    /** Whether this run saw the root's plan. */ saw(rollout, path) {
        return this.roots.get(keyOf(rollout, path))?.plan !== undefined;
    }
    report(subjects) {
        for (const [path, text, kind] of this.logs)this.context.voice?.log(path, this.clean(text), kind);
        this.logs = [];
        const waves = subjects.flatMap((subject)=>subject.waves.map((wave)=>({
                    subject,
                    wave
                })));
        return this.withMessages({
            schema: 1,
            command: this.command,
            directory: this.context.workspace.prefix,
            commit: this.commit,
            outdated: null,
            ahead: this.ahead,
            locks: [],
            drift: null,
            roots: waves.flatMap(({ subject, wave })=>listedIn(wave, subject).map((root)=>this.rootReport(subject.id, wave, root))),
            waves: waves.map(({ subject, wave })=>this.waveReport(subject, wave)),
            warnings: [],
            errors: []
        });
    }
    /** The report with the warnings and errors so far. For one rollout, it leaves out the errors of the others. */ withMessages(report, only) {
        const errors = this.errors.filter(({ rollout })=>only === undefined || (rollout ?? only) === only);
        const shown = (all)=>[
                ...new Set(all.map(this.clean))
            ];
        return {
            ...report,
            warnings: shown(this.warnings),
            errors: shown(errors.map(({ text })=>text))
        };
    }
    clean = (text)=>this.secrets.redact(text);
    rootReport(rollout, wave, root) {
        const { report, plan } = this.roots.get(keyOf(rollout, root.path)) ?? {};
        const recorded = recordedRoot(rollout, wave, root);
        const known = {
            ...recorded,
            upstreams: this.graph.get(root.path)?.upstreams ?? recorded.upstreams,
            ...plan && (0,describe/* describe */.q)(plan.plan, this.secrets, {
                values: plan.values
            }),
            lock: this.lockable.has(root.path),
            ...report
        };
        const { cause, remarks, policy } = known;
        return {
            ...known,
            cause: cause && this.clean(cause),
            remarks: remarks.map(this.clean),
            policy: policy && {
                deny: policy.deny.map(this.clean),
                warn: policy.warn.map(this.clean)
            }
        };
    }
    waveReport(subject, wave) {
        const heard = this.ofWave(subject.id, wave.number);
        return {
            ...recordedWave(subject, wave),
            ...heard,
            unstable: (heard.unstable ?? []).map(({ root, resource, attribute })=>({
                    root,
                    resource: this.clean(resource),
                    attribute: this.clean(attribute)
                }))
        };
    }
}
const keyOf = (rollout, part)=>`${rollout ?? ''} ${part}`;


/***/ }),

/***/ 42663:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ align)
/* harmony export */ });
/** The index of an item before and after. Null on one side where it was added or removed. */ /** How far ahead the two lists are searched for the place where they agree again. */ const HORIZON = 200;
/** Pairs up the items that differ, so that one inserted item does not show as a change to all that follow it. */ function align(before, after) {
    const pairs = [];
    let [left, right] = [
        0,
        0
    ];
    while(left < before.length || right < after.length){
        if (before[left] === after[right]) {
            [left, right] = [
                left + 1,
                right + 1
            ];
            continue;
        }
        const [removed, added] = gap(before.slice(left, left + HORIZON), after.slice(right, right + HORIZON));
        for(let step = 0; step < Math.max(removed, added); step++){
            pairs.push([
                step < removed ? left + step : null,
                step < added ? right + step : null
            ]);
        }
        [left, right] = [
            left + removed,
            right + added
        ];
    }
    return pairs;
}
/** How many items each list has before the nearest one that both have. */ function gap(before, after) {
    let best = [
        before.length,
        after.length
    ];
    for (const [removed, item] of before.entries()){
        if (removed >= best[0] + best[1]) break;
        const added = after.indexOf(item);
        if (added >= 0 && removed + added < best[0] + best[1]) best = [
            removed,
            added
        ];
    }
    return best;
}


/***/ }),

/***/ 68401:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mm: () => (/* binding */ sidesOf),
/* harmony export */   Rp: () => (/* binding */ shownOf),
/* harmony export */   Td: () => (/* binding */ attributesOf)
/* harmony export */ });
/* harmony import */ var _align_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42663);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32332);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19226);
/* harmony import */ var _line_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82426);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52780);
// The attributes that a change alters, by nested path.





/** A string longer than this is compared by its lines, or as the JSON that it holds. */ const LONG_TEXT = 100;
function sidesOf(change) {
    return [
        {
            value: change.before,
            sensitive: change.before_sensitive
        },
        {
            value: change.after,
            sensitive: change.after_sensitive,
            unknown: change.after_unknown
        }
    ];
}
/** What is shown of both sides. That a value is unknown gives nothing away, so it is always shown. */ function shownOf(before, after, secrets, values) {
    return values ? (0,_line_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .Dx)(before, after, secrets) : [
        null,
        after.unknown === true ? _change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV : null
    ];
}
function attributesOf(change, secrets, values) {
    const attributes = [];
    function record({ name, forcing }, [before, after]) {
        attributes.push({
            name,
            before,
            after,
            forces_replacement: forcing.length > 0
        });
    }
    function compare(place, before, after) {
        if (isSame(before, after)) return;
        const opaque = after.unknown === true || (0,_line_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecret */ .$f)(before, secrets) || (0,_line_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecret */ .$f)(after, secrets);
        const count = attributes.length;
        if (!opaque) compareParts(place, before, after);
        if (attributes.length === count) record(place, shownOf(before, after, secrets, values));
    }
    function compareParts(place, before, after) {
        const present = [
            before,
            after
        ].filter((side)=>!(0,_line_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(side)).map(({ value })=>value);
        if (present.every(_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)) {
            for (const key of differingKeys(before, after)){
                const text = (0,_line_js__WEBPACK_IMPORTED_MODULE_2__/* .keyText */ .Pu)(key, secrets);
                const step = /^["(]/.test(text) ? `[${text}]` : `.${text}`;
                compare(below(place, key, step), (0,_line_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(before, key), (0,_line_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(after, key));
            }
        } else if (present.every(Array.isArray)) {
            const items = (side)=>(0,_line_js__WEBPACK_IMPORTED_MODULE_2__/* .keysOfSide */ .Nx)(side).map((index)=>identity((0,_line_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(side, index)));
            for (const [old, next] of (0,_align_js__WEBPACK_IMPORTED_MODULE_4__/* .align */ .M)(items(before), items(after))){
                const index = next ?? old ?? 0;
                const item = (side, at)=>at === null ? {
                        value: undefined
                    } : (0,_line_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(side, at);
                compare(below(place, index, `[${index}]`), item(before, old), item(after, next));
            }
        } else if (values && present.every((value)=>typeof value === 'string')) {
            if (present.some((text)=>text.length > LONG_TEXT)) compareTexts(place, before.value, after.value);
        }
    }
    function compareTexts(place, before, after) {
        const [old, next] = [
            before,
            after
        ].map((text)=>typeof text === 'string' ? text : undefined);
        const [was, is] = [
            documentOf(old),
            documentOf(next)
        ];
        if (was && is) compare(place, was, is);
        else if (old?.includes('\n') && next?.includes('\n')) compareLines(place, old, next);
    }
    function documentOf(text) {
        if (text === undefined) return {
            value: undefined
        };
        const value = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .embeddedJson */ .Dx)(text);
        if (value === undefined) return null;
        // JSON that redaction breaks has a secret across its parts, where no single part would match it.
        const redacted = secrets.redact(text);
        return redacted === text || (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .embeddedJson */ .Dx)(redacted) !== undefined ? {
            value
        } : null;
    }
    function compareLines(place, before, after) {
        const [old, next] = [
            secrets.redact(before).split('\n'),
            secrets.redact(after).split('\n')
        ];
        const line = (lines, index)=>index === null ? null : (0,_line_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(lines[index] ?? '');
        for (const [left, right] of (0,_align_js__WEBPACK_IMPORTED_MODULE_4__/* .align */ .M)(old, next)){
            const name = `${place.name} (line ${(right ?? left ?? 0) + 1})`;
            record({
                ...place,
                name
            }, (0,_line_js__WEBPACK_IMPORTED_MODULE_2__/* .excerpts */ .Nv)(line(old, left), line(next, right)));
        }
        // Two secrets look alike once redacted, so no line shows that one took the other's place.
        if (secrets.within(before).join() !== secrets.within(after).join()) record(place, [
            _change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP,
            _change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP
        ]);
    }
    // The names at the top come from the provider's schema, so they are no secret even where one is spelt the same.
    const [before, after] = sidesOf(change);
    const top = {
        name: '',
        forcing: change.replace_paths ?? []
    };
    for (const key of differingKeys(before, after)){
        compare(below(top, key, key), (0,_line_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(before, key), (0,_line_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(after, key));
    }
    return attributes;
}
function below({ name, forcing }, key, step) {
    return {
        name: name + step,
        forcing: forcing.filter((path)=>path.length === 0 || path[0] === key).map((path)=>path.slice(1))
    };
}
function differingKeys(before, after) {
    const isUntouched = untouchedIn(before, after);
    const differs = (key)=>!isUntouched(key) && !isSame((0,_line_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(before, key), (0,_line_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(after, key));
    const own = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(after.value);
    const others = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(before.value).concat((0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(after.unknown)).filter((key)=>(0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(after.value, key) === undefined);
    return [
        ...new Set(own.concat(others).filter(differs).map(String))
    ].sort();
}
/** Quick to ask, and true of most keys: the very same value on both sides, and no mark. */ function untouchedIn(before, after) {
    const [old, next] = [
        before.value,
        after.value
    ];
    const marks = [
        before.sensitive,
        after.sensitive,
        after.unknown
    ];
    if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(old) || !(0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(next) || marks.includes(true)) return ()=>false;
    const marked = marks.filter(_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isCollection */ .P3);
    return (key)=>old[key] === next[key] && !marked.some((each)=>key in each);
}
function isSame(before, after) {
    if ((0,_line_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(before) || (0,_line_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(after)) return (0,_line_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(before) && (0,_line_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbsent */ .W0)(after);
    if ((0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .hasMark */ .mP)(after.unknown)) return false;
    if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isEqual */ .n4)(before.value, after.value)) return false;
    // A value that only becomes sensitive is an update too.
    return before.sensitive === after.sensitive || (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isEqual */ .n4)((0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .markedPaths */ .VB)(before.sensitive), (0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .markedPaths */ .VB)(after.sensitive));
}
/** Equal for two items of a list that are the same. */ function identity({ value = null, sensitive, unknown }) {
    const marks = (0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .hasMark */ .mP)(sensitive) || (0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .hasMark */ .mP)(unknown) ? (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonical */ .$N)([
        sensitive,
        unknown
    ].map(_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .markedPaths */ .VB)) : '';
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonical */ .$N)(value) + marks;
}


/***/ }),

/***/ 36753:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ redactKeys),
/* harmony export */   q: () => (/* binding */ describe)
/* harmony export */ });
/* harmony import */ var _attributes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68401);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32332);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1155);
// A plan as it is shown. Nothing that leaves here holds a secret.



/** It adds the plan's own secrets to `secrets` first. Add those of upstreams and the environment before. */ function describe(plan, secrets, { values }) {
    secrets.addPlan(plan);
    const resources = plan.resource_changes.flatMap((resource)=>{
        const action = (0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .actionOf */ .qj)(resource);
        if (action === null) return [];
        const previous = (0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .movedFrom */ .ye)(resource);
        const deposed = resource.deposed === undefined ? '' : ` (deposed ${resource.deposed})`;
        return [
            {
                address: redactKeys(resource.address, secrets) + deposed,
                action,
                moved_from: previous === null ? null : redactKeys(previous, secrets),
                importing: (0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .isImported */ .PX)(resource),
                // A forgotten resource keeps all its attributes.
                attributes: action === 'forget' ? [] : (0,_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .attributesOf */ .Td)(resource.change, secrets, values)
            }
        ];
    });
    const invocations = plan.action_invocations.map((action)=>{
        const { config_values: after, config_sensitive: after_sensitive, config_unknown: after_unknown } = action;
        return {
            address: redactKeys(action.address, secrets),
            action: 'invoke',
            moved_from: null,
            importing: false,
            attributes: (0,_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .attributesOf */ .Td)({
                actions: [],
                after,
                after_sensitive,
                after_unknown
            }, secrets, values)
        };
    });
    const outputs = (0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .changedOutputs */ .hj)(plan).map(([name, change])=>{
        const [before, after] = (0,_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .shownOf */ .Rp)(...(0,_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .sidesOf */ .Mm)(change), secrets, values);
        return {
            name,
            action: outputAction(change),
            before,
            after
        };
    });
    return {
        resources: [
            ...resources,
            ...invocations
        ],
        outputs
    };
}
function outputAction({ actions: [action] }) {
    return action === 'create' || action === 'delete' ? action : 'update';
}
/** Only the instance keys of an address are values. The rest is code. */ function redactKeys(address, secrets) {
    return address.replace(/\["((?:[^"\\]|\\.)*)"\]/g, (_, key)=>{
        const redacted = secrets.redact(key);
        return redacted === _change_js__WEBPACK_IMPORTED_MODULE_1__/* .SENSITIVE */ .NP ? `[${_change_js__WEBPACK_IMPORTED_MODULE_1__/* .SENSITIVE */ .NP}]` : `["${redacted}"]`;
    });
}


/***/ }),

/***/ 82426:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ isSecret),
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   Gr: () => (/* binding */ ELLIPSIS),
/* harmony export */   Hi: () => (/* binding */ sideAt),
/* harmony export */   Nv: () => (/* binding */ excerpts),
/* harmony export */   Nx: () => (/* binding */ keysOfSide),
/* harmony export */   Pu: () => (/* binding */ keyText),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   W0: () => (/* binding */ isAbsent)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32332);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19226);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52780);
// A value as one line of text. Secrets go first: once escaped or cut, they would no longer be found.




const LONGEST_LINE = 240;
const ELLIPSIS = '…';
const CONTEXT = 40;
function sideAt({ value, sensitive, unknown }, key) {
    return {
        value: (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(value, key),
        sensitive: (0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .marksAt */ .uC)(sensitive, key),
        unknown: (0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .marksAt */ .uC)(unknown, key)
    };
}
/** A key whose value is unknown is in the marks alone. */ function keysOfSide({ value, unknown }) {
    return Array.isArray(value) ? (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .keysOf */ .YD)(value) : [
        ...new Set([
            ...(0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .keysOf */ .YD)(value),
            ...(0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .keysOf */ .YD)(unknown)
        ])
    ].sort();
}
function isAbsent({ value, unknown }) {
    return unknown !== true && (value === undefined || value === null);
}
function isSecret({ value, sensitive }, secrets) {
    return sensitive === true || value !== undefined && secrets.has(value);
}
/** Both sides, null where absent. If one is secret so is the other, and long ones are cut to where they differ. */ function linesOf(before, after, secrets) {
    const old = isAbsent(before) ? null : inline(before, after, secrets);
    const next = isAbsent(after) ? null : inline(after, before, secrets);
    return excerpts(old, next);
}
function inline(side, other, secrets) {
    const { value = null } = side;
    if (side.unknown === true) return _change_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
    if (value === null) return 'null';
    if (isSecret(side, secrets) || isSecret(other, secrets)) return _change_js__WEBPACK_IMPORTED_MODULE_1__/* .SENSITIVE */ .NP;
    if (typeof value === 'string') return quoted(secrets.redact(value));
    if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isCollection */ .P3)(value)) return secrets.redact((0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(value));
    const items = keysOfSide(side).map((key)=>{
        const item = inline(sideAt(side, key), sideAt(other, key), secrets);
        return typeof key === 'number' ? item : `${keyText(key, secrets)} = ${item}`;
    });
    if (Array.isArray(value)) return `[${items.join(', ')}]`;
    return items.length === 0 ? '{}' : `{ ${items.join(', ')} }`;
}
function quoted(redacted) {
    return redacted === _change_js__WEBPACK_IMPORTED_MODULE_1__/* .SENSITIVE */ .NP ? _change_js__WEBPACK_IMPORTED_MODULE_1__/* .SENSITIVE */ .NP : JSON.stringify(redacted);
}
/** Bare where HCL would write it bare. */ function keyText(key, secrets) {
    const redacted = secrets.redact(key);
    return /^[\p{L}_][\p{L}\p{N}_-]*$/u.test(redacted) ? redacted : quoted(redacted);
}
function excerpts(before, after) {
    let same = 0;
    if (before !== null && after !== null && before !== after) while(before[same] === after[same])same++;
    const start = same < LONGEST_LINE - CONTEXT ? 0 : same - CONTEXT;
    return [
        before === null ? null : excerpt(before, start),
        after === null ? null : excerpt(after, start)
    ];
}
function excerpt(line, start) {
    if (line.length <= LONGEST_LINE) return line;
    const end = start + LONGEST_LINE;
    const part = line.slice(start, end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
    // The checksum, of the redacted line, tells two values apart that differ only in what is cut.
    const rest = line.includes(_change_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV) ? `partly ${_change_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV}` : `(${line.length} characters, checksum ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(line).digest('hex').slice(0, 8)})`;
    return `${start > 0 ? ELLIPSIS : ''}${part}${end < line.length ? ELLIPSIS : ''} ${rest}`;
}


/***/ }),

/***/ 1155:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kl: () => (/* binding */ faultOf),
/* harmony export */   PX: () => (/* binding */ isImported),
/* harmony export */   _Y: () => (/* binding */ priorResources),
/* harmony export */   hj: () => (/* binding */ changedOutputs),
/* harmony export */   ik: () => (/* binding */ hasChanges),
/* harmony export */   mQ: () => (/* binding */ countsOf),
/* harmony export */   o8: () => (/* binding */ destroys),
/* harmony export */   qj: () => (/* binding */ actionOf),
/* harmony export */   vS: () => (/* binding */ parsePlan),
/* harmony export */   ye: () => (/* binding */ movedFrom),
/* harmony export */   zo: () => (/* binding */ variableNames)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65817);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19226);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55003);
// The part of `show -json PLAN` that terragucci reads.



const json = zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY().optional();
const changeSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    actions: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    before: json,
    after: json,
    after_unknown: json,
    before_sensitive: json,
    after_sensitive: json,
    replace_paths: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY())).optional(),
    importing: json
});
const resourceSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    previous_address: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    deposed: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    provider_name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    change: changeSchema
});
const planSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    format_version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^1\./),
    // A state has a format version too, and must not pass for a plan without changes.
    planned_values: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        outputs: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
            sensitive: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
            type: json,
            value: json
        })).default({})
    }),
    errored: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
    // Only Terraform says whether a plan is complete.
    complete: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(true),
    deferred_changes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).default([]),
    variables: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        value: json
    })).default({}),
    resource_changes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(resourceSchema).default([]),
    resource_drift: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(resourceSchema).default([]),
    output_changes: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), changeSchema).default({}),
    action_invocations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        address: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        config_values: json,
        config_sensitive: json,
        config_unknown: json,
        lifecycle_action_trigger: json
    })).default([]),
    prior_state: _state_js__WEBPACK_IMPORTED_MODULE_1__/* .stateSchema */ .Jy.optional(),
    configuration: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        root_module: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
            variables: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
                default: json,
                sensitive: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional()
            })).optional()
        }).optional()
    }).optional()
});
const ACTIONS = new Map([
    [
        'no-op',
        null
    ],
    // OpenTofu opens an ephemeral resource in every run, and stores nothing.
    [
        'open',
        null
    ],
    [
        'create',
        'create'
    ],
    [
        'read',
        'read'
    ],
    [
        'update',
        'update'
    ],
    [
        'delete',
        'delete'
    ],
    [
        'forget',
        'forget'
    ],
    [
        'delete,create',
        'replace'
    ],
    [
        'create,delete',
        'replace'
    ],
    [
        'forget,create',
        'replace'
    ],
    [
        'create,forget',
        'replace'
    ]
]);
const OUTPUT_ACTIONS = new Set([
    'no-op',
    'create',
    'update',
    'delete'
]);
function parsePlan(text) {
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAs */ .gf)(planSchema, text, 'The plan');
}
/** Why the plan must not be digested or applied, or null. It may name a secret address, so redact it. */ function faultOf(plan) {
    if (plan.errored) return 'The plan ended in an error, so it shows only a part of the changes.';
    if (!plan.complete || plan.deferred_changes.length > 0) {
        return 'The plan is incomplete: it leaves changes for a later plan. Remove -target, -exclude or -allow-deferral from its arguments.';
    }
    const unknown = (address, { actions })=>`The plan has the action "${actions.join(', ')}" for ${address}, which terragucci does not know. Upgrade terragucci, or pin an earlier release of the binary.`;
    const resource = plan.resource_changes.find(({ change })=>!ACTIONS.has(change.actions.join()));
    if (resource) return unknown(resource.address, resource.change);
    const output = Object.entries(plan.output_changes).find(([, change])=>!OUTPUT_ACTIONS.has(change.actions.join()));
    return output ? unknown(`output.${output[0]}`, output[1]) : null;
}
function movedFrom({ address, previous_address }) {
    return previous_address === undefined || previous_address === address ? null : previous_address;
}
function isImported({ change }) {
    return (change.importing ?? null) !== null;
}
/** Null where the resource stays as it is. An unknown action, which `faultOf` refuses, counts as the worst. */ function actionOf(resource) {
    const action = ACTIONS.get(resource.change.actions.join());
    if (action === undefined) return 'replace';
    if (action !== null) return action;
    if (isImported(resource)) return 'import';
    return movedFrom(resource) === null ? null : 'move';
}
function changedOutputs(plan) {
    return Object.entries(plan.output_changes).filter(([, change])=>change.actions.join() !== 'no-op');
}
/** A resource that is moved or imported and also changed counts under both. */ function countsOf(plan) {
    const outputs = changedOutputs(plan).length;
    const counts = {
        create: 0,
        update: 0,
        replace: 0,
        delete: 0,
        import: 0,
        move: 0,
        forget: 0,
        outputs
    };
    for (const resource of plan.resource_changes){
        const action = actionOf(resource);
        if (action !== null && action !== 'read' && action !== 'import' && action !== 'move') counts[action] += 1;
        if (isImported(resource)) counts.import += 1;
        if (movedFrom(resource) !== null) counts.move += 1;
    }
    return counts;
}
/** Reading a data source is no change by itself: one inside a `check` block is read again by every plan. */ function hasChanges(plan) {
    return plan.action_invocations.length > 0 || Object.values(countsOf(plan)).some((count)=>count > 0);
}
/** Whether the plan deletes or replaces a resource. */ function destroys(plan) {
    const counts = countsOf(plan);
    return counts.delete + counts.replace > 0;
}
/** The variables whose values the saved plan holds. */ function variableNames(plan) {
    return Object.keys(plan.variables);
}
/** How many managed resources the state held before the plan. */ function priorResources(plan) {
    // The prior state already holds what the plan is about to import.
    const imported = new Set(plan.resource_changes.filter(isImported).map(({ address })=>address));
    return (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .resourcesOf */ .F3)(plan.prior_state).filter(({ mode, address })=>mode === 'managed' && !imported.has(address)).length;
}


/***/ })

};
