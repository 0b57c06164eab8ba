export const id = 2921;
export const ids = [2921];
export const modules = {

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

/***/ 82921:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ALL_UNITS_REASON: () => (/* binding */ ALL_UNITS_REASON),
/* harmony export */   detect: () => (/* binding */ detect),
/* harmony export */   detectWaves: () => (/* binding */ detectWaves)
/* harmony export */ });
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29214);
/* harmony import */ var _ledger_migrations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6607);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67030);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39075);
/* harmony import */ var _migrations_due_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13482);
/* harmony import */ var _report_builder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52114);
/* harmony import */ var _repository_branches_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78581);
/* harmony import */ var _repository_checkouts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69762);
/* harmony import */ var _selection_unit_flag_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75998);









/** The units that the working tree reaches, and their waves. No binary is started. */ async function detect(context, selection) {
    const reportBuilder = new _report_builder_js__WEBPACK_IMPORTED_MODULE_3__/* .ReportBuilder */ .e('detect', context);
    const detected = await reportBuilder.attempt(()=>detectWaves(context, selection, reportBuilder));
    return reportBuilder.report([
        {
            id: null,
            waves: detected?.waves ?? []
        }
    ]);
}
async function detectWaves(context, { base: ref, all = false, units: globs = [] }, reportBuilder) {
    const { workspace, logger } = context;
    const { git, config } = workspace;
    reportBuilder.commit = await git.commit('HEAD');
    const base = (all || globs.length > 0) && ref === undefined ? null : await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__/* .mergeBaseWith */ .O$)(git, ref ?? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__/* .defaultBase */ .px)(git));
    const checkouts = await _repository_checkouts_js__WEBPACK_IMPORTED_MODULE_5__/* .Checkouts */ .g.open(workspace, reportBuilder.secrets, logger?.progress);
    const { units } = checkouts.head.discovery;
    reportBuilder.graph = units;
    const also = (0,_selection_unit_flag_js__WEBPACK_IMPORTED_MODULE_6__/* .selectUnits */ .g)(globs, units);
    const branch = await (0,_repository_branches_js__WEBPACK_IMPORTED_MODULE_4__/* .targetBranch */ .mY)(context, ref);
    const otherBranchOf = await (0,_repository_branches_js__WEBPACK_IMPORTED_MODULE_4__/* .otherBranchLookup */ .dv)(context, branch, base);
    const extent = {
        bases: base === null ? [] : [
            base
        ],
        all: all ? ALL_UNITS_REASON : null,
        merged: false,
        otherBranchOf,
        also
    };
    const change = await (0,_migrations_due_js__WEBPACK_IMPORTED_MODULE_2__/* .changeWithMigrations */ .gL)(context, checkouts, branch, {
        ...extent,
        owedStacks: []
    });
    const { roots, warnings, errors, migrations, state } = change;
    for (const error of errors)reportBuilder.error(error);
    reportBuilder.warnings.push(...warnings);
    reportBuilder.lockable = new Set((0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_8__/* .unitsToLock */ .YU)(roots, units));
    const waves = (0,_ledger_migrations_js__WEBPACK_IMPORTED_MODULE_0__/* .afterMigrations */ .my)(migrations, (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_1__/* .wavesOf */ .gt)(roots, units, config.waves.canary), units);
    if (waves.length > 0) await context.installBinaries?.();
    return {
        checkouts,
        base,
        branch,
        waves,
        migrations,
        state
    };
}
const ALL_UNITS_REASON = 'every unit was asked for';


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
