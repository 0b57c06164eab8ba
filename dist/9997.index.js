export const id = 9997;
export const ids = [9997,7555];
export const modules = {

/***/ 93765:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ki: () => (/* binding */ shownPlanSchema),
/* harmony export */   sv: () => (/* binding */ shownPlanOf),
/* harmony export */   xb: () => (/* binding */ compareShownPlans)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65817);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5507);
/* harmony import */ var _plan_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60390);
/* harmony import */ var _attributes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14855);
// Records what a note showed of a plan, and nothing more, so that a later plan can be compared with it.




const shown = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable();
/** The name is null for the value of an output. */ const attributeSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .tuple */ .PVZ([
    zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
    shown,
    shown
]);
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .tuple */ .PVZ([
    zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(attributeSchema)
]);
const shownPlanSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(1),
    changes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(entrySchema)
});
const NO_CHANGE = 'no change';
function shownPlanOf({ resources, outputs }) {
    const changes = resources// Whether a data source is read while planning or while applying makes no difference to the estate.
    .filter(({ action })=>action !== 'read').map(({ address, action, moved_from, importing, attributes })=>{
        const imported = importing && action !== 'import' ? ', import' : '';
        const moved = moved_from === null ? '' : `${action === 'move' ? '' : ', move'} from ${moved_from}`;
        const kept = action === 'delete' ? [] : attributes;
        return [
            address,
            action + imported + moved,
            kept.map(({ name, before, after })=>[
                    name,
                    before,
                    after
                ])
        ];
    });
    const values = outputs.map(({ name, action, before, after })=>{
        return [
            `output.${name}`,
            action,
            action === 'delete' ? [] : [
                [
                    null,
                    before,
                    after
                ]
            ]
        ];
    });
    return {
        version: 1,
        changes: [
            ...changes,
            ...values
        ]
    };
}
/** Where the later plan differs from the previewed one, as far as what was shown of them can tell. */ function compareShownPlans(previewed, planned) {
    return paired(previewed.changes, planned.changes).flatMap(([resource, was, is])=>{
        if (was && is && was[1] === is[1]) return attributeDifferences(resource, was[2], is[2]);
        // An update of only unknown values disappears if those turn out to be the old values.
        if (!is && was?.[1] === 'update' && was[2].length > 0 && was[2].every(isUnknown)) return [];
        return [
            {
                resource,
                attribute: null,
                previewed: was?.[1] ?? NO_CHANGE,
                planned: is?.[1] ?? NO_CHANGE
            }
        ];
    });
}
function attributeDifferences(resource, previewed, planned) {
    // Where one side shows a single line for a whole object, its parts on the other side cannot be compared.
    const hidden = [
        ...previewed,
        ...planned
    ].filter(([, ...values])=>values.includes(_plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP));
    const wholes = new Set([
        ...previewed.filter(isUnknown),
        ...hidden
    ].map(([name])=>name));
    const unknown = new Set(previewed.filter(isUnknown).map(([name])=>name));
    const partsOf = (attributes)=>new Set(attributes.flatMap(([name])=>parentsOf(name)));
    const split = partsOf([
        ...previewed,
        ...planned
    ]);
    return paired(previewed, planned).flatMap(([attribute, was, is])=>{
        const differ = (previewed, planned)=>[
                {
                    resource,
                    attribute,
                    previewed,
                    planned
                }
            ];
        if (was && is) {
            if (!agree(was[2], is[2])) return differ(was[2], is[2]);
            // An excerpt starts where the sides differ, so it moves once an unknown value is known.
            return agree(was[1], is[1]) || was[2]?.includes(_plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV) ? [] : differ(stepOf(was), stepOf(is));
        }
        if (unknown.has(attribute) || parentsOf(attribute).some((parent)=>wholes.has(parent))) return [];
        if (attribute !== null && wholes.has(attribute) && split.has(attribute)) return [];
        return differ(outcomeOf(was), outcomeOf(is));
    });
}
function isUnknown([, , after]) {
    return after === _plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV;
}
function parentsOf(name) {
    return name === null ? [] : [
        ...name.matchAll(/[.[]| \(line /g)
    ].map(({ index })=>name.slice(0, index));
}
function stepOf([, before, after]) {
    return `${before ?? 'null'} -> ${after ?? 'null'}`;
}
function outcomeOf(attribute) {
    if (!attribute) return NO_CHANGE;
    return attribute[2] ?? (attribute[1] === null ? 'a change' : 'null');
}
function agree(previewed, planned) {
    if (previewed === planned || previewed === _plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV) return true;
    if (previewed === null || planned === null) return false;
    if (planned === _plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP || previewed === _plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP) return planned !== _plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV;
    if (previewed.includes(_plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV) && (previewed + planned).includes(_attributes_js__WEBPACK_IMPORTED_MODULE_1__/* .ELLIPSIS */ .Gr)) return true;
    // One run may know a secret that the other did not meet.
    return fits(planned, previewed.replaceAll(_plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV, _plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP)) || fits(previewed, planned);
}
/** Whether `text` is `pattern` with anything in the place of each secret. */ function fits(text, pattern) {
    const [head = '', ...pieces] = pattern.split(_plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP);
    const tail = pieces.pop();
    if (tail === undefined || !text.startsWith(head)) return false;
    let from = head.length;
    for (const piece of pieces){
        const at = text.indexOf(piece, from);
        if (at < 0) return false;
        from = at + piece.length;
    }
    return text.slice(from).endsWith(tail);
}
/** Pairs items by their first field. If redaction has made several of those equal, they are paired in order. */ function paired(left, right) {
    const [before, after] = [
        (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(left, (item)=>item[0]),
        (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(right, (item)=>item[0])
    ];
    return [
        ...new Set([
            ...before.keys(),
            ...after.keys()
        ])
    ].flatMap((key)=>{
        const [was, is] = [
            before.get(key) ?? [],
            after.get(key) ?? []
        ];
        return Array.from({
            length: Math.max(was.length, is.length)
        }, (_, index)=>[
                key,
                was[index],
                is[index]
            ]);
    });
}


/***/ }),

/***/ 6607:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M0: () => (/* binding */ emptiedBy),
/* harmony export */   Nu: () => (/* binding */ destinationsOf),
/* harmony export */   TE: () => (/* binding */ owedMigrations),
/* harmony export */   he: () => (/* binding */ approvalsOver),
/* harmony export */   my: () => (/* binding */ afterMigrations),
/* harmony export */   oX: () => (/* binding */ migrationRoots),
/* harmony export */   sK: () => (/* binding */ movesIn),
/* harmony export */   wM: () => (/* binding */ withdrawMigrations),
/* harmony export */   zM: () => (/* binding */ reasonsOf)
/* harmony export */ });
/* harmony import */ var _core_state_moves_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56934);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16957);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
// How migrations change the state. Each function that returns nothing edits the state that it is given.



/** The migrations that a rollout has yet to run. */ function owedMigrations({ waves }) {
    return waves.flatMap(({ migrations = [], roots })=>roots.some(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR) ? migrations : []);
}
function movesIn({ migrations = [] }) {
    return migrations.flatMap(({ name, moves })=>moves.map((move)=>({
                migration: name,
                ...move
            })));
}
/** The units that the migrations of these waves give resources to. */ function destinationsOf({ waves }) {
    return new Set(waves.flatMap(movesIn).map(({ to })=>to));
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
/** The units whose whole state moves to other units. Deleting such a unit leaves nothing to destroy. */ function emptiedBy(migrations) {
    return new Set(migrations.flatMap(({ moves })=>moves.flatMap((move)=>move.addresses ? [] : [
                move.from
            ])));
}
function migrationRoots(migrations, units) {
    const reasons = reasonsOf(migrations);
    return (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .unitsOfMoves */ .lQ)(migrations.flatMap(({ moves })=>moves)).map((path)=>{
        const stack = units.get(path)?.stack ?? null;
        return (0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .dueRoot */ .d6)({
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
        progress: _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .PENDING */ .eG,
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
/** Takes the migrations that no longer stand out of the waves that owe them. */ function withdrawMigrations(rollouts, stands, units) {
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

/***/ 67030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ partOf),
/* harmony export */   Ef: () => (/* binding */ WHOLE),
/* harmony export */   Rh: () => (/* binding */ activeWaveOf),
/* harmony export */   X$: () => (/* binding */ sharedApplyOf),
/* harmony export */   fm: () => (/* binding */ waveName),
/* harmony export */   gt: () => (/* binding */ wavesOf),
/* harmony export */   j5: () => (/* binding */ misplaced),
/* harmony export */   qh: () => (/* binding */ indexOf),
/* harmony export */   wC: () => (/* binding */ outOfOrder)
/* harmony export */ });
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29214);
/* harmony import */ var _core_units_waves_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48844);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16957);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
// How roots are cut into waves, which wave may run, and how a wave is cut into shares.




/** The layers of the units that apply, and then the destroys, dependents first. */ function wavesOf(roots, units, canary) {
    const applying = new Map(roots.filter((root)=>root.destroy === null).map((root)=>[
            root.path,
            root
        ]));
    const layers = (0,_core_units_waves_js__WEBPACK_IMPORTED_MODULE_0__/* .cutWaves */ .F)(units, applying.keys(), canary).map((paths)=>paths.flatMap((path)=>applying.get(path) ?? []));
    for(let left = roots.filter((root)=>root.destroy !== null); left.length > 0;){
        const read = new Set(left.flatMap((root)=>root.destroy?.reads ?? []));
        // Units deleted at different commits may each have read the other; then the older goes first.
        const free = left.some(({ path })=>!read.has(path)) ? left.filter(({ path })=>!read.has(path)) : left.slice(0, 1);
        // A wave runs in one checkout.
        const layer = new Set(free.filter((root)=>root.destroy?.from === free[0]?.destroy?.from));
        layers.push([
            ...layer
        ]);
        left = left.filter((root)=>!layer.has(root));
    }
    return layers.map((layer, index)=>({
            number: index + 1,
            roots: layer,
            progress: _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .PENDING */ .eG
        }));
}
/** The only wave of a rollout that may run: the first that has a root due. */ function activeWaveOf(rollout) {
    for (const wave of rollout.waves){
        const roots = wave.roots.filter((root)=>root.state === 'due');
        if (roots.length > 0) return {
            rollout,
            wave,
            roots
        };
    }
    return null;
}
/** A root of the active wave that reads a unit which is still owed, whatever the ledger says of their waves. */ function outOfOrder(active, state, units) {
    const behind = readersOfOwed(state.rollouts.flatMap(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .rootsOf */ .RD), units);
    return active.roots.find(({ path })=>behind.has(path));
}
/** The roots that are due in any wave, and read an owed unit which no earlier wave of their rollout has. */ function misplaced({ rollouts }, units) {
    return rollouts.flatMap((rollout)=>{
        const others = rollouts.filter((other)=>other !== rollout).flatMap(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedRootsOf */ .L2);
        const waves = rollout.waves.filter(({ migrations, roots })=>!migrations && roots.some(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR));
        return waves.flatMap(({ roots }, index)=>{
            const applying = [
                ...others,
                ...(0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .rootsOf */ .RD)({
                    waves: waves.slice(index)
                })
            ].filter(({ destroy })=>!destroy);
            const behind = readersOfOwed(applying, units);
            return roots.filter(({ path, state, destroy })=>state === 'due' && !destroy && behind.has(path));
        });
    });
}
/** The units that read one of the roots that are owed, directly or not. */ function readersOfOwed(roots, units) {
    const readers = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .readersOf */ .cU)(units);
    const readersOfOne = (path)=>readers.get(path) ?? [];
    return (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .closure */ .Cx)(roots.filter(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR).flatMap(({ path })=>readersOfOne(path)), readersOfOne);
}
const waveName = ({ rollout, wave })=>`wave ${wave.number} of rollout ${rollout.id}`;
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
function sharedApplyOf({ progress }) {
    return (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtGate */ .pn)(progress) ? progress.sharing : null;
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65817);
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

/***/ 75601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GZ: () => (/* binding */ findNote),
/* harmony export */   IY: () => (/* binding */ putNote),
/* harmony export */   JF: () => (/* binding */ findNotes),
/* harmony export */   K9: () => (/* binding */ isLaterRun),
/* harmony export */   Qf: () => (/* binding */ rolloutMarker),
/* harmony export */   fZ: () => (/* binding */ noteBody),
/* harmony export */   iY: () => (/* binding */ markOutdated),
/* harmony export */   np: () => (/* binding */ outdatedBody),
/* harmony export */   vE: () => (/* binding */ notesOn),
/* harmony export */   wd: () => (/* binding */ parseNote)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65817);
/* harmony import */ var _core_diff_shown_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93765);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83006);
/* harmony import */ var _report_note_note_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84726);
// Reads and writes the note, terragucci's comment on a pull request or an issue. A note opens with a hidden line, the
// marker, which names its working directory and keeps the pull request's preview.





const phase = zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([
    'plan',
    'rollout'
]);
const markerSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(1),
    directory: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    phase,
    /** The pull request's head, and the id and attempt of the run that planned it. */ head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    run: zod__WEBPACK_IMPORTED_MODULE_4__/* .tuple */ .PVZ([
        zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
        zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()
    ]),
    /** The branch that it was planned against. A change of the base starts no new plan. */ base: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable().default(null),
    /** The reached units, each with its plan where it had one. Null where even the names would not fit. */ previews: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .tuple */ .PVZ([
        zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        _core_diff_shown_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPlanSchema */ .ki.nullable()
    ])).nullable(),
    outdated: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
    /** The units that the pull request's locks cover. Null where they would not fit. */ locks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).nullable().default(null),
    /** The digests of the waves that the digest over all of them covers. */ ahead: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).default([]),
    /**
   * The digests that the note has shown for this head, and since when by the forge's clock. A writer cannot know that
   * time and puts null, which stands for the time of that very write. `findNote` fills it in, so a rewrite keeps it.
   */ shown: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        digest: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        at: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullable(),
        phase
    })).default([])
});
const MOST_HIDDEN = 16_000;
/** The characters that are left free, so that the "Outdated" notice can be added later. */ const NOTICE = 500;
const LAYOUT = /^<!-- terragucci ([\w+/=]+) -->\r?\n(?:> \[!WARNING\]\r?\n> \*\*Outdated\.\*\*.*\r?\n)?\s*/;
/** `render` gets the number of characters that are left for it. */ function noteBody(marker, render) {
    const names = marker.previews?.map(([path])=>[
            path,
            null
        ]) ?? null;
    let hidden = '';
    for (const less of [
        {},
        {
            previews: names
        },
        {
            previews: null
        },
        {
            previews: null,
            locks: null
        }
    ]){
        const json = Buffer.from(JSON.stringify({
            ...marker,
            ...less
        }));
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
    return `${hidden}${notice}\n${render(_report_note_note_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMENT_LIMIT */ .W$ - NOTICE - hidden.length)}`;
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
        const earlier = notes.get(marker.directory);
        // A job that knows only one of our two accounts may have written a second note. The newer plan counts.
        const isNewer = earlier && !tampered && isLaterRun(marker, earlier.marker);
        // Otherwise the first note counts, unless a person has edited it.
        if (earlier?.tampered === false && !isNewer) continue;
        notes.set(marker.directory, {
            ...parsed,
            tampered
        });
    }
    return [
        ...notes.values()
    ];
}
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
/** The note of each of the threads that has one. */ async function findNotes(forge, threads, directory) {
    const found = new Map();
    for (const [thread, comments] of (await forge.ownCommentsOn(threads))){
        const note = notesIn(comments).find(({ marker })=>marker.directory === directory);
        if (note) found.set(thread, note);
    }
    return found;
}
async function findNote(forge, thread, directory) {
    return (await notesOn(forge, thread)).find(({ marker })=>marker.directory === directory) ?? null;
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


/***/ })

};
