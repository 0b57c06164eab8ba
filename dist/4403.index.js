export const id = 4403;
export const ids = [4403];
export const modules = {

/***/ 38786:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CT: () => (/* binding */ aheadDigest),
/* harmony export */   LD: () => (/* binding */ decide),
/* harmony export */   We: () => (/* binding */ digestsOver),
/* harmony export */   iD: () => (/* binding */ approverRulesOf),
/* harmony export */   pn: () => (/* binding */ eligibilityOf),
/* harmony export */   q2: () => (/* binding */ checkApproverRule),
/* harmony export */   vb: () => (/* binding */ needsApproval),
/* harmony export */   xr: () => (/* binding */ peopleOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38551);
// The gate's verdict, as a pure function of a wave, the rules and the approvals.



function needsApproval({ changing, holds }, rules) {
    if (holds.length > 0) return true;
    return rules.gates.map(_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .modeOf */ .VV).some((modeAt)=>changing.some(({ path, destroys })=>{
            const mode = modeAt(path);
            return mode === 'always' || mode === 'on-destroy' && destroys;
        }));
}
function decide(wave, rules, evidence) {
    if (!needsApproval(wave, rules)) return {
        kind: 'free'
    };
    const approvals = evidence.approvals.filter(({ digest, mode })=>digest === wave.digest && rules.approval.includes(mode));
    const people = peopleOf(approvals);
    const results = approverRulesOf(wave.changing, rules).map((entry)=>checkApproverRule(entry, people, evidence.authors));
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
const fold = (name)=>name.trim().replace(/^@/, '').normalize().toLowerCase();
/** The entries of `approvers` that apply: in each map, the first match of each changing unit. */ function approverRulesOf(changing, { approvers }) {
    return approvers.flatMap((map)=>{
        const entries = Object.entries(map).map(([glob, entry])=>({
                matches: (0,_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)([
                    glob
                ]),
                glob,
                entry
            }));
        const firsts = new Set(changing.map(({ path })=>entries.find(({ matches })=>matches(path))));
        return entries.filter((each)=>firsts.has(each)).map(({ glob, entry })=>({
                glob,
                ...entry
            }));
    });
}
/** Approvals that share a name are one person's, however many there are and in whatever way they were given. */ function peopleOf(approvals) {
    let people = [];
    for (const { by, aliases = [] } of approvals){
        const names = [
            by,
            ...aliases
        ].map(fold);
        const same = people.filter((person)=>names.some((name)=>person.names.has(name)));
        const person = {
            name: same[0]?.name ?? by,
            names: new Set([
                ...names,
                ...same.flatMap((it)=>[
                        ...it.names
                    ])
            ])
        };
        people = [
            ...people.filter((other)=>!same.includes(other)),
            person
        ];
    }
    return people;
}
const isAmong = (names, person)=>names.some((name)=>person.names.has(fold(name)));
/** Why the person's approval does not count for the entry. Null where it does. */ function objectionTo(person, entry, authors) {
    const { glob, users, prevent_self_review } = entry;
    const lead = `The approval of ${person.name} does not count for ${glob}`;
    if (users.length > 0 && !isAmong(users, person)) return `${lead}: they are not among its approvers.`;
    return prevent_self_review && isAmong(authors, person) ? `${lead}: they authored the change.` : null;
}
/** Why entries of `approvers` leave the approver out, and whether the approval still counts for any entry. */ function eligibilityOf(approver, entries, authors) {
    const objections = peopleOf([
        approver
    ]).flatMap((person)=>entries.flatMap((entry)=>objectionTo(person, entry, authors) ?? []));
    return {
        counts: entries.length === 0 || objections.length < entries.length,
        objections: [
            ...new Set(objections)
        ]
    };
}
function checkApproverRule(entry, people, authors) {
    const { glob, users, count, prevent_self_review } = entry;
    const counted = people.filter((person)=>objectionTo(person, entry, authors) === null);
    const lacking = count - counted.length;
    if (lacking <= 0) return {
        met: true,
        counted,
        missing: []
    };
    const others = users.filter((user)=>!people.some((person)=>isAmong([
                user
            ], person)));
    const need = [
        `${glob} needs ${lacking} ${counted.length > 0 ? 'more ' : ''}approval${lacking > 1 ? 's' : ''}`,
        others.length > 0 ? ` from ${others.join(lacking > 1 ? ', ' : ' or ')}` : '',
        prevent_self_review ? ', not from an author of the change' : '',
        counted.length > 0 ? `. Approved so far by ${counted.map(({ name })=>name).join(', ')}.` : '.'
    ];
    const uncounted = people.flatMap((person)=>objectionTo(person, entry, authors) ?? []);
    return {
        met: false,
        counted,
        missing: [
            need.join(''),
            ...uncounted
        ]
    };
}
/** For `approve_ahead`: one digest over the digests of the previewed waves. */ function aheadDigest(waves) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update([
        'terragucci ahead 1',
        ...waves
    ].join('\n')).digest('hex');
}
/** The digests that pass a wave. The lists need no trust: a forged one hashes to a digest that nobody approved. */ function digestsOver(wave, lists) {
    return [
        wave,
        ...lists.filter((list)=>list.includes(wave)).map(aheadDigest)
    ];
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

/***/ 89286:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ offerAhead),
/* harmony export */   b: () => (/* binding */ offersIn)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65817);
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


/***/ })

};
