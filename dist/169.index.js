export const id = 169;
export const ids = [169];
export const modules = {

/***/ 65747:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ approves),
/* harmony export */   v: () => (/* binding */ commandIn)
/* harmony export */ });
/**
 * What follows `/terragucci` where a comment opens with it, else null. A quote, a code block or a sentence that
 * merely mentions the command does not open with it; nor does a line indented by four spaces, which is code.
 */ function commandIn(body) {
    const line = body.split(/\r?\n/).find((each)=>each.trim() !== '') ?? '';
    if (!/^ {0,3}\/terragucci(\s|$)/i.test(line)) return null;
    return line.trim().toLowerCase().split(/\s+/).slice(1);
}
function approves(body, digest) {
    return commandIn(body)?.join(' ') === `approve ${digest}`;
}


/***/ }),

/***/ 68731:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   apply: () => (/* binding */ apply)
/* harmony export */ });
/* harmony import */ var _rollout_apply_turn_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78897);
/* harmony import */ var _rollout_due_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11539);
/* harmony import */ var _rollout_rolling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9020);
/* harmony import */ var _rollout_saved_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10350);
/* harmony import */ var _rollout_under_lease_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27932);





/** Takes each open rollout wave by wave until it is done, held or failed. */ function apply(context, request) {
    return (0,_rollout_under_lease_js__WEBPACK_IMPORTED_MODULE_4__/* .underLease */ .z)(context, request, async (rolling, isNews)=>{
        for (const { id } of rolling.ledger.state.rollouts){
            await rolling.journal.attempt(()=>advance(rolling, id, request.byHand && !isNews), id);
        }
    });
}
async function advance(rolling, id, refresh) {
    for(let turn = (0,_rollout_rolling_js__WEBPACK_IMPORTED_MODULE_2__/* .turnIn */ .rn)(rolling, id); turn !== null; turn = (0,_rollout_rolling_js__WEBPACK_IMPORTED_MODULE_2__/* .turnIn */ .rn)(rolling, id)){
        const planning = await (0,_rollout_due_js__WEBPACK_IMPORTED_MODULE_1__/* .takeUp */ .b)(rolling, turn, {
            refresh,
            handOver: false
        });
        if (planning?.kind === 'unchanged') continue;
        if (planning === null || !('saved' in planning)) return;
        try {
            const result = planning.kind === 'held' ? 'held' : await (0,_rollout_apply_turn_js__WEBPACK_IMPORTED_MODULE_0__/* .applyTurn */ .q)(rolling, turn, planning.saved);
            if (result === 'held' || result === 'failed') return;
        } finally{
            await (0,_rollout_saved_js__WEBPACK_IMPORTED_MODULE_3__/* .discard */ .vf)(planning.saved.directory);
        }
    }
}


/***/ }),

/***/ 83275:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GZ: () => (/* binding */ findNote),
/* harmony export */   IY: () => (/* binding */ putNote),
/* harmony export */   fZ: () => (/* binding */ noteBody),
/* harmony export */   iY: () => (/* binding */ markOutdated)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65817);
/* harmony import */ var _plan_sketch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67584);
/* harmony import */ var _report_note_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13637);
// A note opens with a hidden line that says whose it is, and that keeps the pull request's preview.




const markerSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    directory: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    phase: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
        'plan',
        'rollout'
    ]),
    /** The pull request's head, and the id and attempt of the run that planned it. */ head: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    run: zod__WEBPACK_IMPORTED_MODULE_3__/* .tuple */ .PVZ([
        zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
        zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr()
    ]),
    /** The reached units, each with its plan where it had one. Null where even the names would not fit. */ previews: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .tuple */ .PVZ([
        zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        _plan_sketch_js__WEBPACK_IMPORTED_MODULE_1__/* .sketchSchema */ .sk.nullable()
    ])).nullable(),
    outdated: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable()
});
const MOST_HIDDEN = 16_000;
/** Left free, so that the notice can be added later. */ const NOTICE = 500;
const LAYOUT = /^<!-- terragucci ([\w+/=]+) -->\r?\n(?:> \[!WARNING\]\r?\n> \*\*Outdated\.\*\*.*\r?\n)?\s*/;
/** `render` gets the number of characters that are left for it. */ function noteBody(marker, render) {
    const names = marker.previews?.map(([path])=>[
            path,
            null
        ]) ?? null;
    let hidden = '';
    for (const previews of [
        marker.previews,
        names,
        null
    ]){
        const packed = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliCompressSync)(JSON.stringify({
            ...marker,
            previews
        }), {
            params: {
                [node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.BROTLI_PARAM_QUALITY]: 6
            }
        });
        hidden = `<!-- terragucci ${packed.toString('base64')} -->\n`;
        if (hidden.length <= MOST_HIDDEN) break;
    }
    const notice = marker.outdated === null ? '' : `> [!WARNING]\n> **Outdated.** ${marker.outdated}\n`;
    return `${hidden}${notice}\n${render(_report_note_js__WEBPACK_IMPORTED_MODULE_2__/* .COMMENT_LIMIT */ .W - NOTICE - hidden.length)}`;
}
/** Our note for that working directory. Anyone can copy the hidden line, so only our own comments are read. */ async function findNote(forge, thread, directory) {
    for (const { id, body } of (await forge.ownComments(thread))){
        const [opening, packed] = LAYOUT.exec(body) ?? [];
        const marker = packed === undefined ? null : unpack(packed);
        if (marker?.directory === directory) return {
            id,
            marker,
            text: body.slice(opening?.length)
        };
    }
    return null;
}
function putNote(forge, thread, existing, body) {
    return existing ? forge.editComment(existing.id, body) : forge.addComment(thread, body);
}
function markOutdated(forge, { id, marker, text }, outdated) {
    return forge.editComment(id, noteBody({
        ...marker,
        outdated
    }, ()=>text));
}
function unpack(packed) {
    try {
        const json = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliDecompressSync)(Buffer.from(packed, 'base64'), {
            maxOutputLength: 2 ** 26
        });
        return markerSchema.parse(JSON.parse(json.toString()));
    } catch  {
        // Someone edited it. A new note takes its place.
        return null;
    }
}


/***/ }),

/***/ 77659:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ setStatus)
/* harmony export */ });
/** Each working directory of a repository has statuses of its own. */ async function setStatus({ forge, run, workspace: { prefix } }, commit, kind, { state, description }) {
    const context = prefix === '.' ? `terragucci/${kind}` : `terragucci/${kind} (${prefix})`;
    await forge?.setStatus(commit, {
        context,
        state,
        description,
        url: run?.url ?? null
    });
}


/***/ }),

/***/ 78897:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ applyTurn)
/* harmony export */ });
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54648);
/* harmony import */ var _safety_deletions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41565);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81106);
/* harmony import */ var _rolling_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9020);
/* harmony import */ var _saved_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10350);






/** The only way to an apply: the gate is asked about these very plans, and their approvals are spent first. */ async function applyTurn(rolling, turn, saved) {
    const { context, journal, checkouts, head } = rolling;
    const { rollout, wave } = turn;
    const { digest } = saved;
    const { verdict } = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .judge */ .S)(rolling, rollout, saved);
    if (verdict.kind === 'held') {
        await (0,_rolling_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWave */ .Lx)(rolling, turn, 'Hold', ({ progress })=>{
            if (progress.status === 'planned') progress.status = 'held';
        });
        return 'held';
    }
    if (await isClaimedSince(rolling, turn, saved)) {
        for (const { path } of turn.roots)journal.forget(rollout.id, path);
        await (0,_rolling_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWave */ .Lx)(rolling, turn, 'Drop the plans of', (dropped)=>dropped.progress = {
                status: 'pending'
            });
        return 'stale';
    }
    const approvals = verdict.kind === 'approved' ? verdict.approvals : [];
    context.workspace.signal.throwIfAborted();
    await (0,_rolling_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWave */ .Lx)(rolling, turn, 'Start', (started, { spent }, state)=>{
        started.progress = {
            status: 'pending'
        };
        spent.push(...approvals.map(({ id })=>id));
        state.approvals = state.approvals.filter((approval)=>approval.digest !== digest);
    });
    context.voice.say(`Applying ${(0,_rolling_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(turn)}.`);
    const { driver } = await checkouts.of(turn.roots);
    const paths = saved.changing.map(({ path })=>path);
    const outcomes = await driver.apply(paths, (0,_saved_js__WEBPACK_IMPORTED_MODULE_4__/* .plansIn */ .Q5)(saved.directory));
    const applied = paths.filter((path)=>outcomes.get(path)?.kind === 'applied');
    const failed = paths.filter((path)=>outcomes.get(path)?.kind !== 'applied');
    const isStale = [
        ...outcomes.values()
    ].every((outcome)=>outcome.kind === 'applied' || outcome.stale === true);
    const result = failed.length === 0 ? 'applied' : saved.restored && isStale ? 'stale' : 'failed';
    for (const [path, outcome] of outcomes){
        if (result === 'stale' && outcome.kind === 'failed') journal.forget(rollout.id, path);
        else journal.ended(rollout.id, path, outcome);
    }
    if (result === 'stale') {
        journal.warnings.push(`The state of ${failed.join(', ')} moved after its plan was saved, so it is planned again.`);
    }
    const run = (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .runKey */ .r)(context);
    const approvedBy = [
        ...new Set(approvals.map(({ by })=>by))
    ];
    const progress = {
        applied: {
            status: 'applied',
            digest,
            approvedBy
        },
        stale: {
            status: 'pending'
        },
        failed: {
            status: 'failed',
            run,
            roots: failed
        }
    };
    // The report tells of the apply even where the ledger cannot be written any more.
    if (result !== 'stale') journal.wave(rollout.id, wave.number, {
        status: result,
        digest,
        approved_by: approvedBy
    });
    const entry = {
        rollout: rollout.id,
        wave: wave.number,
        commit: head,
        digest,
        applied,
        failed,
        run,
        approvals: approvals.map(({ mode, by, id })=>({
                mode,
                by,
                id
            }))
    };
    const done = new Set(applied);
    await (0,_rolling_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWave */ .Lx)(rolling, turn, result === 'applied' ? 'Apply' : 'Stop', (ended)=>{
        for (const root of ended.roots)if (done.has(root.path)) root.state = 'applied';
        ended.progress = progress[result];
    }, entry);
    return result;
}
/** A commit that came after a destroy was planned may have given its address to another unit. */ async function isClaimedSince({ checkouts, journal, head }, { wave, roots }, saved) {
    const isCurrent = !saved.restored || (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isWaiting */ .Gu)(wave.progress) && wave.progress.commit === head;
    if (isCurrent || !roots.some((root)=>root.destroy)) return false;
    const { kept, faults } = await (0,_safety_deletions_js__WEBPACK_IMPORTED_MODULE_1__/* .claimsOn */ .RY)(checkouts, saved.plans, new Map(), {
        warn: (text)=>journal.warnings.push(text)
    });
    return kept.size + faults.size > 0;
}


/***/ }),

/***/ 11539:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ takeUp)
/* harmony export */ });
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54648);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81106);
/* harmony import */ var _plan_turn_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18558);
/* harmony import */ var _saved_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10350);




/** Gets the plans of a rollout's next wave, from the store or afresh. Null where this run leaves the wave alone. */ async function takeUp(rolling, turn, { refresh, handOver }) {
    const { progress } = turn.wave;
    const isOwn = 'run' in progress && progress.run !== null && progress.run === (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .runKey */ .r)(rolling.context);
    if (progress.status === 'failed' && isOwn) return null;
    const judgement = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeRecorded */ .K)(rolling, turn);
    const isHeld = judgement?.verdict.kind === 'held';
    // New rules may want another kind of approval than the hold asked for.
    const isAsked = isHeld && progress.status === 'held' && progress.approval.join() === judgement.approval.join();
    if (isAsked && (isOwn || !refresh)) return null;
    await (0,_plan_turn_js__WEBPACK_IMPORTED_MODULE_1__/* .refuseUnsound */ .v)(rolling, turn);
    const saved = isHeld ? null : await (0,_saved_js__WEBPACK_IMPORTED_MODULE_2__/* .retrieve */ .Je)(rolling, turn);
    return saved ? {
        kind: 'planned',
        saved
    } : (0,_plan_turn_js__WEBPACK_IMPORTED_MODULE_1__/* .planTurn */ .d)(rolling, turn, {
        handOver
    });
}


/***/ }),

/***/ 57217:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gi: () => (/* binding */ refuseUncommitted),
/* harmony export */   Tp: () => (/* binding */ applyingBranch),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   nV: () => (/* binding */ refuseAny)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78645);
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16547);
// Whether a checkout may apply, and how it stands to the commit that the ledger saw last.


async function applyingBranch(context) {
    return context.defaultBranch ?? (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultBranch */ .OR)(context.workspace.git);
}
async function standingOf(git, branch, head, seen) {
    const tip = await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .tipOf */ .nM)(git, branch);
    if (tip === null || !await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, head, tip)) {
        const where = await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOrigin */ .TN)(git) ? `${branch} of origin` : branch;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`HEAD (${head.slice(0, 7)}) is not on the branch ${where}, and only that branch applies. Merge and push it first.`);
    }
    if (seen === null) return 'first';
    if (seen === head) return 'same';
    if (await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, seen, head)) return 'ahead';
    return await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, seen, tip) ? 'behind' : 'rewritten';
}
async function refuseUncommitted(git) {
    const entries = await git.list([
        'status',
        '--porcelain',
        '-z',
        '--no-renames',
        '--untracked-files=no'
    ]);
    // Planning rewrites the lock files.
    const files = entries.map((entry)=>entry.slice(3)).filter((file)=>!/(^|\/)\.terraform\.lock\.hcl$/.test(file));
    refuseAny('These files have uncommitted changes', files);
}
function refuseAny(what, paths) {
    if (paths.length === 0) return;
    const names = paths.slice(0, 5).join(', ') + (paths.length > 5 ? ` and ${paths.length - 5} more` : '');
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`${what}: ${names}. Only what is committed applies, so commit or remove them.`);
}


/***/ }),

/***/ 67584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mn: () => (/* binding */ sketchOf),
/* harmony export */   sk: () => (/* binding */ sketchSchema),
/* harmony export */   tX: () => (/* binding */ differences)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65817);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32332);
/* harmony import */ var _line_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82426);
// A record of what was shown of a plan, to compare a later plan with. It holds nothing that was not shown.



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
const sketchSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(1),
    changes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(entrySchema)
});
const NO_CHANGE = 'no change';
function sketchOf({ resources, outputs }) {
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
/** Where the later plan does something else than the earlier one, as far as what was shown of both can tell. */ function differences(previewed, planned) {
    return paired(previewed.changes, planned.changes).flatMap(([resource, was, is])=>{
        if (was && is && was[1] === is[1]) return attributeDifferences(resource, was[2], is[2]);
        // An update of unknown values alone comes to nothing if they turn out to be the old ones.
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
    ].filter(([, ...values])=>values.includes(_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP));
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
            return agree(was[1], is[1]) || was[2]?.includes(_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV) ? [] : differ(stepOf(was), stepOf(is));
        }
        if (unknown.has(attribute) || parentsOf(attribute).some((parent)=>wholes.has(parent))) return [];
        if (attribute !== null && wholes.has(attribute) && split.has(attribute)) return [];
        return differ(outcomeOf(was), outcomeOf(is));
    });
}
function isUnknown([, , after]) {
    return after === _change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV;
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
    if (previewed === planned || previewed === _change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV) return true;
    if (previewed === null || planned === null) return false;
    if (planned === _change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP || previewed === _change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP) return planned !== _change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV;
    if (previewed.includes(_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV) && (previewed + planned).includes(_line_js__WEBPACK_IMPORTED_MODULE_1__/* .ELLIPSIS */ .Gr)) return true;
    // One run may know a secret that the other did not meet.
    return fits(planned, previewed.replaceAll(_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV, _change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP)) || fits(previewed, planned);
}
/** Whether `text` is `pattern` with anything in the place of each secret. */ function fits(text, pattern) {
    const [head = '', ...pieces] = pattern.split(_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP);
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
/** Matches items by their first field. Redaction can give several the same one: those match in order. */ function paired(left, right) {
    const groups = new Map();
    for (const [side, items] of [
        [
            0,
            left
        ],
        [
            1,
            right
        ]
    ]){
        for (const item of items){
            const group = groups.get(item[0]) ?? [
                [],
                []
            ];
            group[side].push(item);
            groups.set(item[0], group);
        }
    }
    return [
        ...groups
    ].flatMap(([key, [was, is]])=>Array.from({
            length: Math.max(was.length, is.length)
        }, (_, index)=>[
                key,
                was[index],
                is[index]
            ]));
}


/***/ })

};
