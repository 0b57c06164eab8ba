export const id = 4704;
export const ids = [4704,7555];
export const modules = {

/***/ 67030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ stoppedBy),
/* harmony export */   BU: () => (/* binding */ partOf),
/* harmony export */   Ef: () => (/* binding */ WHOLE),
/* harmony export */   M_: () => (/* binding */ dueIn),
/* harmony export */   Rh: () => (/* binding */ activeWaveOf),
/* harmony export */   X$: () => (/* binding */ sharedApplyOf),
/* harmony export */   Zo: () => (/* binding */ awaitingHotfix),
/* harmony export */   fm: () => (/* binding */ waveName),
/* harmony export */   gt: () => (/* binding */ wavesOf),
/* harmony export */   j5: () => (/* binding */ misplaced),
/* harmony export */   qh: () => (/* binding */ indexOf),
/* harmony export */   wC: () => (/* binding */ outOfOrder),
/* harmony export */   wO: () => (/* binding */ activeWavesOf)
/* harmony export */ });
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29214);
/* harmony import */ var _core_units_stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34543);
/* harmony import */ var _core_units_waves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48844);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16957);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
// How roots are cut into waves, which wave may run, and how a wave is cut into shares.





/** Stage by stage: the layers of the units that apply, and then the destroys, dependents first. */ function wavesOf(roots, units, orders) {
    const byPath = new Map(roots.map((root)=>[
            root.path,
            root
        ]));
    const rootsAt = (paths)=>paths.flatMap((path)=>byPath.get(path) ?? []);
    const waves = (0,_core_units_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .groupByRank */ .pV)([
        ...byPath.keys()
    ], ranksWithDestroys(roots, units, orders)).flatMap(([rank, paths])=>{
        const applying = paths.filter((path)=>!byPath.get(path)?.destroy);
        const stage = (0,_core_units_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .stageOf */ .gV)(rank, orders);
        const layers = [
            ...(0,_core_units_waves_js__WEBPACK_IMPORTED_MODULE_1__/* .cutWaves */ .F3)(units, applying, []).map(rootsAt),
            ...destroyLayersOf(rootsAt(paths))
        ];
        return layers.map((layer)=>({
                roots: layer,
                progress: _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .PENDING */ .eG,
                ...stage && {
                    stage
                }
            }));
    });
    return waves.map((wave, index)=>({
            number: index + 1,
            ...wave
        }));
}
/** A deleted unit goes with its own stage, or with the latest of the units that still read it. */ function ranksWithDestroys(roots, units, orders) {
    const ranks = (0,_core_units_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .ranksOf */ .Ll)(units, roots.map(({ path })=>path), orders);
    const latestOf = (paths)=>paths.flatMap((path)=>ranks.has(path) ? [
                ranks.get(path) ?? []
            ] : []).sort(_core_units_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .compareRanks */ .dL).at(-1) ?? [];
    const deleted = orders.length > 0 ? roots.filter(({ destroy })=>destroy) : [];
    const lastOf = ({ path, destroy })=>[
            path,
            ...destroy?.readBy ?? ranks.keys()
        ];
    const delayed = deleted.map((root)=>{
        const readers = deleted.filter(({ destroy })=>destroy?.reads.includes(root.path));
        return [
            root.path,
            latestOf([
                root,
                ...readers
            ].flatMap(lastOf))
        ];
    });
    return new Map([
        ...ranks,
        ...delayed
    ]);
}
function destroyLayersOf(roots) {
    const layers = [];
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
    return layers;
}
/** The waves of a rollout that may run. There are several only where some go on past a failure or a freeze. */ function activeWavesOf(rollout) {
    const ahead = [];
    return rollout.waves.flatMap((wave)=>{
        const roots = dueIn(wave);
        const passed = new Set(wave.passes);
        const isActive = roots.length > 0 && ahead.every((path)=>passed.has(path));
        ahead.push(...roots.map(({ path })=>path));
        return isActive ? [
            {
                rollout,
                wave,
                roots
            }
        ] : [];
    });
}
const dueIn = ({ roots })=>roots.filter(({ state })=>state === 'due');
/** The first wave that may run. A request outside any rollout has no other. */ function activeWaveOf(rollout) {
    return activeWavesOf(rollout)[0] ?? null;
}
/** The wave's units that a rollout of `--first` has yet to apply. They must not go round its hold. */ function awaitingHotfix({ rollouts }, { rollout, roots }) {
    const hotfixes = rollout.first ? [] : rollouts.filter(({ first })=>first).flatMap(_state_js__WEBPACK_IMPORTED_MODULE_3__/* .rootsOf */ .RD).filter(_state_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwed */ .mR);
    return roots.map(({ path })=>path).filter((path)=>hotfixes.some((root)=>root.path === path));
}
/** The failed units that the wave waits for. */ function stoppedBy({ waves }, wave) {
    const earlier = waves.slice(0, waves.indexOf(wave));
    const failed = earlier.flatMap(({ progress })=>progress.status === 'failed' ? progress.roots : []);
    return failed.filter((path)=>!wave.passes?.includes(path));
}
/** A root of the active wave that reads a unit which is still owed, whatever the ledger says of their waves. */ function outOfOrder(active, state, units) {
    if (active.rollout.first) return undefined;
    const behind = readersOfOwed(state.rollouts.flatMap(_state_js__WEBPACK_IMPORTED_MODULE_3__/* .rootsOf */ .RD), units);
    return active.roots.find(({ path })=>behind.has(path));
}
/** The roots that are due in any wave, and read an owed unit which that wave does not wait for. */ function misplaced(state, units) {
    const rollouts = state.rollouts.filter(({ first })=>!first);
    return rollouts.flatMap((rollout)=>{
        const others = rollouts.filter((other)=>other !== rollout).flatMap(_state_js__WEBPACK_IMPORTED_MODULE_3__/* .plannedRootsOf */ .L2);
        const waves = rollout.waves.filter(({ migrations, roots })=>!migrations && roots.some(_state_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwed */ .mR));
        return waves.flatMap(({ roots, passes }, index)=>{
            const passed = passes ? (0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .rootsOf */ .RD)({
                waves
            }).filter(({ path })=>passes.includes(path)) : [];
            const unawaited = [
                ...others,
                ...passed,
                ...(0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .rootsOf */ .RD)({
                    waves: waves.slice(index)
                })
            ];
            const behind = readersOfOwed(unawaited.filter(({ destroy })=>!destroy), units);
            return roots.filter(({ path, state, destroy })=>state === 'due' && !destroy && behind.has(path));
        });
    });
}
const readersOfOwed = (roots, units)=>(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .descendants */ .DG)(units, roots.filter(_state_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwed */ .mR).map(({ path })=>path));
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
    return (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .isAtGate */ .pn)(progress) ? progress.sharing : null;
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

/***/ 47237:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q6: () => (/* binding */ dropRequests),
/* harmony export */   RK: () => (/* binding */ withdrawRequests),
/* harmony export */   WA: () => (/* binding */ hasLapsed),
/* harmony export */   WX: () => (/* binding */ forgetRequests),
/* harmony export */   au: () => (/* binding */ exportName),
/* harmony export */   dg: () => (/* binding */ RequestGate),
/* harmony export */   fQ: () => (/* binding */ closeIssues),
/* harmony export */   lS: () => (/* binding */ digestOfRequest),
/* harmony export */   sG: () => (/* binding */ unlockName),
/* harmony export */   vJ: () => (/* binding */ isRecordOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16957);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96545);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68186);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51831);
// A digest that waits at the gate outside any rollout, such as that of an export or of an ephemeral copy. The ledger
// keeps these requests under the key `errands`.








class RequestGate {
    context;
    head;
    plan;
    terms;
    kind = 'request';
    /** Anyone who can push can write the ledger, so this takes only its id and its threads from `recorded`. */ request;
    /** The request as the ledger had it when last read. */ recorded;
    /** Once it is held: what the gate still asks for. */ missing = [];
    constructor(context, head, plan, terms){
        this.context = context;
        this.head = head;
        this.plan = plan;
        this.terms = terms;
        this.request = this.draft();
    }
    async read() {
        this.recorded = (await this.terms.ledger.read()).errands.find((each)=>isRecordOf(this.terms, each));
        this.request = this.draft();
    }
    /** Records the request as held. `modes` are the ways to approve that the rules allow. */ async hold(holds, modes, { asksOnIssue = false } = {}) {
        const { context, head, request, terms } = this;
        const { digest } = this.plan;
        // No note shows this digest to a reviewer, and no job is handed it.
        const approval = modes.filter((mode)=>mode !== 'pr-review' && mode !== 'environment');
        if (approval.length === 0) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`An environment cannot approve ${terms.name}. Add comment or sealed to \`approval\`.`);
        }
        const held = {
            status: 'held',
            digest,
            commit: head,
            run: (0,_context_js__WEBPACK_IMPORTED_MODULE_6__/* .runKey */ .r7)(context),
            approval,
            holds: [
                ...holds
            ]
        };
        const waiting = {
            ...held,
            reviews: [],
            shown: [],
            saved: null,
            sharing: null
        };
        for (const wave of request.waves)(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .advanceWave */ .is)(wave, {
            kind: 'planned',
            waiting
        });
        if (asksOnIssue && approval.includes('comment')) await this.askOnIssue(holds);
        await terms.ledger.update(`Hold ${terms.name}`, (state)=>{
            state.errands = [
                ...state.errands.filter((each)=>!isRecordOf(terms, each)),
                request
            ];
        });
    }
    /** Opens the issue on which a request without a pull request is approved, or tells its issue of a new digest. */ async askOnIssue(holds) {
        const { request, recorded } = this;
        const { forge } = this.context;
        const { digest } = this.plan;
        if (forge === null || request.pullRequests.length > 0) return;
        if (request.issues.length === 0 && request.threads?.length) return;
        const asking = (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(`Someone asks for ${request.name}. ${holds.join(' ')}`.trimEnd());
        const text = [
            asking,
            'To approve it, comment:',
            (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .fenced */ .OF)('text', [
                `/terragucci approve ${digest}`
            ])
        ].join('\n\n');
        const [issue] = request.issues;
        if (issue === undefined || await forge.isDeleted(issue)) {
            request.issues = [
                await forge.openIssue(`terragucci: approve ${request.name}`, text)
            ];
        } else if (recorded && digestOfRequest(recorded) !== digest) await forge.addComment(issue, text);
    }
    draft() {
        const { name, command, requesters, expires, owing = [], pullRequest, thread, stateChange } = this.terms;
        const threads = [
            ...new Set([
                ...this.recorded?.threads ?? [],
                ...thread === undefined ? [] : [
                    thread
                ]
            ])
        ];
        const [rules = this.terms.rules, ...joined] = owing.flatMap((rollout)=>[
                rollout.rules,
                ...rollout.joinedRules
            ]);
        const destroy = this.terms.destroy ? {
            from: this.head,
            reads: []
        } : null;
        const roots = this.plan.changing.map(({ path })=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .dueRoot */ .d6)({
                path,
                reasons: [
                    name
                ],
                destroy
            }));
        const rollout = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .blankRollout */ .Wd)({
            id: this.recorded?.id ?? `errand-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}`,
            commits: [
                this.head
            ],
            rules,
            joinedRules: [
                ...new Set(joined)
            ].filter((commit)=>commit !== null),
            pullRequests: pullRequest === undefined ? [] : [
                pullRequest
            ],
            issues: this.recorded?.issues ?? [],
            ...threads.length > 0 && {
                threads
            },
            waves: [
                {
                    number: 1,
                    roots,
                    progress: _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .PENDING */ .eG
                }
            ]
        });
        return {
            ...rollout,
            name,
            command,
            requesters,
            expires,
            stateChange
        };
    }
}
/** Removes requests, and the approvals that were given for them. */ function forgetRequests(state, isDropped) {
    const ids = state.errands.filter(isDropped).map(({ id })=>id);
    state.errands = state.errands.filter(({ id })=>!ids.includes(id));
    state.approvals = state.approvals.filter(({ rollout })=>rollout === null || !ids.includes(rollout));
}
/** Each person has a request of their own. A request that names no requester, or changes a state, is anyone's. */ function isRecordOf(terms, request) {
    const { name, requesters, stateChange } = request;
    const isAnyones = requesters === undefined || stateChange !== undefined;
    return name === terms.name && (isAnyones || (0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(requesters, terms.requesters));
}
const hasLapsed = ({ expires })=>expires !== undefined && Date.parse(expires) <= Date.now();
const digestOfRequest = ({ waves: [wave] })=>wave && 'digest' in wave.progress ? wave.progress.digest : null;
/** What the ledger and the messages call the request for an export. */ const exportName = (path, version)=>`the export of ${path}${version === null ? '' : ` at version ${version}`}`;
const unlockName = (path)=>`the unlock of ${path}`;
async function dropRequests(ledger, isDropped) {
    if (!(await ledger.read()).errands.some(({ name })=>isDropped(name))) return;
    await ledger.update('Forget what no longer waits', (state)=>{
        forgetRequests(state, ({ name })=>isDropped(name));
    });
}
/** Takes back the requests of that name, whoever made them. Their approvals lapse. Tells whether there was any. */ async function withdrawRequests(context, ledger, name) {
    const requests = (await ledger.read()).errands.filter((each)=>each.name === name);
    await dropRequests(ledger, (each)=>each === name);
    for (const each of requests)await closeIssues(context, each);
    return requests.length > 0;
}
/** The approval is spent by now, so an issue that stays open must not stop the work. */ async function closeIssues({ forge, logger }, { issues }) {
    for (const issue of issues){
        await forge?.closeIssue(issue).catch((error)=>{
            logger.say(`Issue ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_4__/* .threadName */ .CB)(issue)} could not be closed: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}`);
        });
    }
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
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47732);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);



const noToken = ()=>new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`This needs the forge. Set ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .ciTerms */ .wl.signIn}.`);
function forgeIn({ forge }) {
    if (forge === null) throw noToken();
    return forge;
}
function ciIn({ ci }) {
    if (ci === null) throw noToken();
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


/***/ })

};
