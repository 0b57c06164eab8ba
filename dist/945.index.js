export const id = 945;
export const ids = [945,7555];
export const modules = {

/***/ 70804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main),
/* harmony export */   runDrift: () => (/* binding */ runDrift)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);
/* harmony import */ var _features_drift_drift_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53295);
/* harmony import */ var _report_tally_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50245);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78581);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95594);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3021);






function main() {
    return (0,_job_js__WEBPACK_IMPORTED_MODULE_5__/* .runJob */ .b5)(async (job)=>{
        (0,_job_js__WEBPACK_IMPORTED_MODULE_5__/* .show */ .WU)(await runDrift(await job.open()));
    });
}
async function runDrift(context) {
    // A run that was started on some other branch is checked against the default one, and only reports.
    const isOwn = context.branch !== undefined && await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_3__/* .isApplying */ .Bs)(context, context.branch);
    const report = await (0,_features_drift_drift_js__WEBPACK_IMPORTED_MODULE_1__.drift)({
        ...context,
        branch: isOwn ? context.branch : undefined
    }, {
        share: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .shareInput */ .a_)()
    });
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH)('drifted', JSON.stringify((0,_report_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(report.roots, 'drifted').map(({ path })=>path)));
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH)('issue', report.drift?.issue ?? '');
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH)('pull-request', report.drift?.pull_request ?? '');
    return report;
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

/***/ 51831:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N6: () => (/* binding */ leaseTermsOf),
/* harmony export */   NP: () => (/* binding */ forgeIn),
/* harmony export */   _A: () => (/* binding */ parseRunKey),
/* harmony export */   cE: () => (/* binding */ ciIn),
/* harmony export */   r7: () => (/* binding */ runKey)
/* harmony export */ });
/* harmony import */ var _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17555);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);


const NO_TOKEN = 'This needs the forge. Set GITHUB_TOKEN and GITHUB_REPOSITORY.';
function forgeIn({ forge }) {
    if (forge === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(NO_TOKEN);
    return forge;
}
function ciIn({ ci }) {
    if (ci === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(NO_TOKEN);
    return ci;
}
function leaseTermsOf({ workspace, ci, logger, run }) {
    return {
        run: run && {
            id: run.id,
            attempt: run.attempt
        },
        // The lease may come free long before the quota is reset, and it expires without this answer too.
        runFinished: (id, attempt)=>(0,_lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__.withoutWaiting)(async ()=>await ci?.runFinished(id, attempt) ?? false).catch((error)=>{
                if (error instanceof _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__.RateLimited) return false;
                throw error;
            }),
        say: logger.say,
        signal: workspace.signal
    };
}
function runKey({ run }) {
    return run && `${run.id}/${run.attempt}`;
}
/** Reads back what `runKey` wrote. */ function parseRunKey(key) {
    const [id = 0, attempt = 0] = key.split('/').map(Number);
    return {
        id,
        attempt
    };
}


/***/ }),

/***/ 73477:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports date, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41299);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65817);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return core._isoDate(ZodISODate, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
