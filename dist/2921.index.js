export const id = 2921;
export const ids = [2921];
export const modules = {

/***/ 85973:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CH: () => (/* binding */ folderIn),
/* harmony export */   My: () => (/* binding */ destinationOf),
/* harmony export */   OI: () => (/* binding */ widestMove),
/* harmony export */   S1: () => (/* binding */ isIn),
/* harmony export */   hH: () => (/* binding */ movesOfUnits),
/* harmony export */   z0: () => (/* binding */ namesFolder)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);
/* harmony import */ var _units_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5154);
// A move of a folder stands for a move of each unit in it, to the same place below another folder.



/** An end of a move without its `/**`. */ const folderIn = (end)=>end === '**' ? '.' : (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(end) ?? end;
/** Whether it is written as a move of a folder. Without `/**`, only the units at its ends tell. */ const namesFolder = ({ from, to })=>from !== folderIn(from) || to !== folderIn(to);
/** The unit's path from the folder. Null for a unit outside it. */ function below(folder, unit) {
    const rest = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${folderIn(folder)}`, `/${(0,_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutName */ .u_)(unit)}`);
    return /^\.\.(?:\/|$)/.test(rest) ? null : rest;
}
const isIn = (folder, unit)=>below(folder, unit) !== null;
/** Where a move of a folder takes a unit. Null for a unit that it leaves alone. */ function destinationOf({ from, to }, unit) {
    const rest = below(from, unit);
    // When a folder moves into a folder below it, the units that are there already stay.
    if (rest === null || isIn(from, folderIn(to)) && isIn(to, unit)) return null;
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folderIn(to), rest) + unit.slice((0,_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutName */ .u_)(unit).length);
}
/** The moves that `move` stands for. Another of the file's `moves` wins for a unit or a folder inside it. */ function movesOfUnits(move, moves, sources) {
    const inner = moves.filter(({ from, addresses })=>addresses === null && from !== move.from && isIn(move.from, folderIn(from)));
    const isFolder = (other)=>namesFolder(other) || !sources.includes(other.from);
    return [
        ...new Set(sources)
    ].sort().flatMap((from)=>{
        const to = destinationOf(move, from);
        const isTaken = inner.some((other)=>other.from === from || isIn(other.from, from) && isFolder(other));
        return to === null || isTaken ? [] : [
            {
                ...move,
                from,
                to,
                isOfFolder: true
            }
        ];
    });
}
/**
 * The move of the widest folder that explains why the unit has moved, as a migration would name it. That is the unit's
 * own move, unless all the units of a folder above it have moved alike.
 */ function widestMove(unit, before, after) {
    let widest = unit;
    for(let from = (0,_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutName */ .u_)(unit.from), to = (0,_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutName */ .u_)(unit.to); from !== to;){
        const folders = {
            from,
            to
        };
        const pairs = [
            ...before
        ].map((each)=>({
                from: each,
                to: destinationOf(folders, each)
            }));
        const moved = pairs.filter((pair)=>pair.to !== null);
        if (!moved.every((pair)=>!after.has(pair.from) && after.has(pair.to ?? ''))) break;
        if (moved.length > 1) widest = after.has(to) ? {
            from: `${from}/**`,
            to: `${to}/**`
        } : folders;
        if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(from) !== node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(to)) break;
        [from, to] = [
            node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(from),
            node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(to)
        ];
    }
    return widest;
}


/***/ }),

/***/ 43691:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ parseMigration)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33483);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(97765);
/* harmony import */ var _config_problems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69679);
/* harmony import */ var _config_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47464);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72705);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93528);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83006);
/* harmony import */ var _plan_address_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51944);
/* harmony import */ var _folder_moves_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85973);
/* harmony import */ var _moves_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(56934);
// Parses and checks a file of migrations/.











const unit = zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().min(1).transform((text)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(text, '.').replace(/\/$/, ''));
const address = zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().max(_lib_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1.addressCharacters, `longer than the limit of ${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .withCommas */ .rX)(_lib_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1.addressCharacters)} characters`).refine((text)=>(0,_plan_address_js__WEBPACK_IMPORTED_MODULE_6__/* .parseAddressSteps */ .rM)(text) !== null, 'expected an address such as aws_x.y, aws_x.y["key"] or module.z').transform((text)=>(0,_plan_address_js__WEBPACK_IMPORTED_MODULE_6__/* .addressText */ .GI)((0,_plan_address_js__WEBPACK_IMPORTED_MODULE_6__/* .parseAddressSteps */ .rM)(text) ?? []));
/** `module`, or the mode and type of a resource. */ function kindOf(text) {
    const last = (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_6__/* .parseAddressSteps */ .rM)(text)?.at(-1);
    return last && ((0,_plan_address_js__WEBPACK_IMPORTED_MODULE_6__/* .isModule */ .FS)(last) ? 'module' : last.name.replace(/\.[^.]+$/, ''));
}
const entry = zod__WEBPACK_IMPORTED_MODULE_9__/* .preprocess */ .vkY((each)=>typeof each === 'string' ? {
        from: each,
        to: each
    } : each, zod__WEBPACK_IMPORTED_MODULE_9__/* .strictObject */ .rej({
    from: address,
    to: address
})).refine(({ from, to })=>kindOf(from) === kindOf(to), 'a resource keeps its type, and a module stays a module');
const move = zod__WEBPACK_IMPORTED_MODULE_9__/* .strictObject */ .rej({
    from: unit,
    to: unit,
    addresses: zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(entry).min(1).optional()
}).refine((each)=>!(each.addresses && (0,_folder_moves_js__WEBPACK_IMPORTED_MODULE_7__/* .namesFolder */ .z0)(each)), 'a folder moves whole states, so it takes no addresses');
const fileSchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .strictObject */ .rej({
    moves: zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(move).min(1)
});
/** The keys of the file, of a move and of an address, by their depth. */ const KEYS = [
    'moves',
    'from, to and addresses',
    'from and to'
];
/** The moves of a file. Null if nothing in it looks like a move, as it then belongs to another tool. */ function parseMigration(text, file) {
    const namesMoves = /^[\uFEFF \t{"']*moves?\b/im.test(text);
    let yaml;
    try {
        yaml = (0,_config_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .hN)(text, file);
    } catch (error) {
        // Another tool's file, such as a database's seed, may be as large as it likes.
        if (namesMoves || /\bfrom["']?:/.test(text) && /\bto["']?:/.test(text)) throw error;
        return null;
    }
    const { document, at: lineOf } = yaml;
    const at = (keys)=>{
        const node = document.getIn(keys, true);
        return (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(node) || keys.length === 0 ? lineOf((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(node) && node.range?.[0] || 0) : at(keys.slice(0, -1));
    };
    let data;
    const [broken] = document.errors;
    try {
        if (broken) throw broken;
        data = yaml.data();
    } catch (error) {
        if (!namesMoves) return null;
        // Such as `addresses: [aws_x.y[0]]`.
        const advice = /\w\[/.test(text) ? `. Put an address that has a key in quotes: 'aws_x.y["key"]'` : '';
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UsageError */ .eb(`${lineOf(broken?.pos[0] ?? 0)}: not valid YAML: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .bD)(error)}${advice}`);
    }
    if (!isMigration(data)) return null;
    const refuse = (problems)=>new _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UsageError */ .eb(problems.slice(0, _config_problems_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_PROBLEMS */ .vy).map(({ keys, message })=>`${at(keys)}: ${(0,_config_problems_js__WEBPACK_IMPORTED_MODULE_2__/* .keyPathText */ .Cm)(keys)}: ${message}`).join('\n'));
    const parsed = fileSchema.safeParse(data);
    if (!parsed.success) {
        // A single address is checked as both `from` and `to`, which would report each mistake twice.
        const isRepeated = ({ path: keys })=>keys.length === 5 && typeof document.getIn(keys.slice(0, 4)) === 'string';
        const issues = parsed.error.issues.flatMap((issue)=>{
            if (!isRepeated(issue)) return [
                issue
            ];
            return issue.path[4] === 'from' ? [
                {
                    ...issue,
                    path: issue.path.slice(0, 4)
                }
            ] : [];
        });
        throw refuse(issues.flatMap(problemsIn));
    }
    const moves = parsed.data.moves.map(({ addresses = null, ...ends }, index)=>({
            ...ends,
            addresses,
            at: at([
                'moves',
                index
            ])
        }));
    const idle = moves.findIndex(({ from, to, addresses })=>(0,_folder_moves_js__WEBPACK_IMPORTED_MODULE_7__/* .folderIn */ .CH)(from) === (0,_folder_moves_js__WEBPACK_IMPORTED_MODULE_7__/* .folderIn */ .CH)(to) && (addresses?.some((it)=>it.from === it.to) ?? true));
    if (idle >= 0) {
        const message = 'from and to are the same unit, so every address needs a new name: {from: ADDRESS, to: ADDRESS}';
        throw refuse([
            {
                keys: [
                    'moves',
                    idle
                ],
                message
            }
        ]);
    }
    const clash = (0,_moves_js__WEBPACK_IMPORTED_MODULE_8__/* .findOverlap */ .xC)((0,_moves_js__WEBPACK_IMPORTED_MODULE_8__/* .splitMoves */ .X)(moves));
    if (clash === null) return moves;
    const message = `${clash.text}. Moves must not overlap: name each address once, with the place where it ends up`;
    throw refuse([
        {
            keys: [
                'moves',
                moves.indexOf(clash.moves[1])
            ],
            message
        }
    ]);
}
/** A misspelt migration counts too: if it were ignored, its units would destroy and create what it moves. */ function isMigration(data) {
    const isMove = (each)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(each) && 'from' in each && 'to' in each;
    const listsMoves = (each)=>Array.isArray(each) && each.some(isMove);
    if (!(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(data)) return listsMoves(data);
    return isMove(data) || Object.entries(data).some(([key, value])=>/^moves?$/i.test(key) || listsMoves(value));
}
function problemsIn(issue) {
    if (issue.path.length === 0 && issue.code === 'invalid_type') return [
        {
            keys: [],
            message: 'expected the key moves'
        }
    ];
    if (issue.code !== 'unrecognized_keys') return (0,_config_problems_js__WEBPACK_IMPORTED_MODULE_2__/* .describeIssues */ .wF)([
        issue
    ]);
    const message = `unknown key. Here a migration has ${KEYS[issue.path.length / 2] ?? ''}`;
    return issue.keys.map((key)=>({
            keys: [
                ...issue.path,
                key
            ],
            message
        }));
}


/***/ }),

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

/***/ 82921:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ALL_UNITS_REASON: () => (/* binding */ ALL_UNITS_REASON),
/* harmony export */   detect: () => (/* binding */ detect),
/* harmony export */   detectWaves: () => (/* binding */ detectWaves)
/* harmony export */ });
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(29214);
/* harmony import */ var _core_units_stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34543);
/* harmony import */ var _ledger_migrations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6607);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67030);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39075);
/* harmony import */ var _migrations_due_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13482);
/* harmony import */ var _report_builder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52114);
/* harmony import */ var _repository_branches_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78581);
/* harmony import */ var _repository_checkouts_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95952);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58014);
/* harmony import */ var _selection_unit_flag_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(75998);











/** The units that the working tree reaches, and their waves. No binary is started. */ async function detect(context, selection) {
    const reportBuilder = new _report_builder_js__WEBPACK_IMPORTED_MODULE_5__/* .ReportBuilder */ .e('detect', context);
    const detected = await reportBuilder.attempt(()=>detectWaves(context, selection, reportBuilder, true));
    return reportBuilder.report([
        {
            id: null,
            waves: detected?.waves ?? []
        }
    ]);
}
async function detectWaves(context, { base: ref, all = false, units: globs = [] }, reportBuilder, onlyListing = false) {
    const { workspace, logger } = context;
    const { git, config } = workspace;
    reportBuilder.commit = await git.commit('HEAD');
    const base = (all || globs.length > 0) && ref === undefined ? null : await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeBaseWith */ .O$)(git, ref ?? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultBase */ .px)(git));
    const checkouts = await _repository_checkouts_js__WEBPACK_IMPORTED_MODULE_7__/* .Checkouts */ .g.open(workspace, reportBuilder.secrets, logger?.progress, false, base);
    const { units } = checkouts.head.discovery;
    reportBuilder.graph = units;
    const also = (0,_selection_unit_flag_js__WEBPACK_IMPORTED_MODULE_9__/* .selectUnits */ .g)(globs, units);
    const branch = await (0,_repository_branches_js__WEBPACK_IMPORTED_MODULE_6__/* .targetBranch */ .mY)(context, ref);
    const otherBranchOf = await (0,_repository_branches_js__WEBPACK_IMPORTED_MODULE_6__/* .otherBranchLookup */ .dv)(context, branch, base);
    const bases = base === null ? [] : [
        base
    ];
    const scope = {
        bases,
        all: all ? ALL_UNITS_REASON : null,
        merged: false,
        otherBranchOf,
        also,
        owedStacks: [],
        onlyListing
    };
    const change = await (0,_migrations_due_js__WEBPACK_IMPORTED_MODULE_4__/* .changeWithMigrations */ .gL)(context, checkouts, branch, scope);
    const { roots, warnings, errors, migrations, state } = change;
    for (const error of errors)reportBuilder.error(error);
    reportBuilder.warnings.push(...warnings);
    reportBuilder.lockable = new Set((0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_10__/* .unitsToLock */ .YU)(roots, units));
    const stages = (0,_core_units_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .stageOrdersOf */ .vV)(roots.length > 0 ? await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_8__/* .configAt */ .ES)(workspace, base) : null, config);
    const waves = (0,_ledger_migrations_js__WEBPACK_IMPORTED_MODULE_1__/* .afterMigrations */ .my)(migrations, (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .wavesOf */ .gt)(roots, units, stages), units);
    if (waves.length > 0) await context.installBinaries?.();
    return {
        checkouts,
        base,
        branch,
        stages,
        waves,
        migrations,
        state
    };
}
const ALL_UNITS_REASON = 'every unit was asked for';


/***/ }),

/***/ 13482:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $g: () => (/* binding */ isFinished),
/* harmony export */   Eh: () => (/* binding */ dueMigrations),
/* harmony export */   Ih: () => (/* binding */ halfDone),
/* harmony export */   R9: () => (/* binding */ unfinishedFor),
/* harmony export */   TK: () => (/* binding */ refuseAbandoned),
/* harmony export */   Xz: () => (/* binding */ refuseUnmigrated),
/* harmony export */   gL: () => (/* binding */ changeWithMigrations)
/* harmony export */ });
/* harmony import */ var _core_state_moves_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56934);
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(29214);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87179);
/* harmony import */ var _ledger_migrations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6607);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _repository_branches_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78581);
/* harmony import */ var _selection_change_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40575);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24403);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(67329);
/* harmony import */ var _home_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(75757);
// Which migrations have yet to run, as far as git and the ledger tell. Only their states can tell for certain.











/** A file that was only renamed has run too. */ function isFinished({ migrations }, { name, hash }, all) {
    const own = migrations.find((each)=>each.name === name);
    const isRenamed = (each)=>each.hash === hash && !all.some((file)=>file.name === each.name);
    return (own ?? migrations.find(isRenamed))?.begun === null;
}
/**
 * `open` has the migrations of this branch that the ledger does not know as finished, and `brought` the names of those
 * that differ from a base. `emptied` has the units whose whole state a migration of the change takes away.
 */ async function dueMigrations(checkouts, { bases, otherBranchOf, ...query }) {
    const { workspace } = checkouts.head;
    const { migrations: all, others } = (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readMigrations */ .Yr)(workspace);
    const open = [];
    const brought = new Set();
    const listings = all.length + others.length > 0 ? await Promise.all(bases.map((base)=>(0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .filesAt */ .Tl)(workspace, base))) : [];
    const isAdded = (file)=>listings.some((files)=>!files.has(file));
    const warnings = others.filter(isAdded).map((file)=>`${file} has no key moves, so it is not read as a migration.`);
    if (all.length === 0) return {
        open,
        brought,
        all,
        emptied: new Set(),
        warnings
    };
    const state = await query.state();
    const owed = state.rollouts.flatMap(_ledger_migrations_js__WEBPACK_IMPORTED_MODULE_2__/* .owedMigrations */ .TE);
    const isChanged = async (migration)=>(await Promise.all(bases.map((base)=>(0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isSameAt */ .qN)(workspace, base, migration)))).includes(false);
    const added = [];
    for (const declared of all){
        const { name, file, hash } = declared;
        const ran = state.migrations.find((each)=>each.name === name);
        if (ran && ran.hash !== hash && await isChanged(declared)) throw ran.begun ? halfDone(name) : finished(file);
        const isOver = isFinished(state, declared, all);
        if (isOver && !isAdded(file)) continue;
        const isNews = !isOver && await isChanged(declared);
        const migration = await (0,_folders_js__WEBPACK_IMPORTED_MODULE_7__/* .withFolderUnits */ .qi)(checkouts, declared, {
            state,
            bases,
            isNews
        });
        if (isAdded(file)) added.push(migration);
        if (isOver) continue;
        const fresh = isNews || owed.some((each)=>each.name === name && each.fresh);
        if (!isOwn(migration, otherBranchOf, isNews)) continue;
        if (isNews) {
            await refuseUnknown(checkouts, migration, bases);
            brought.add(name);
        }
        open.push({
            ...migration,
            fresh
        });
    }
    const emptied = (0,_ledger_migrations_js__WEBPACK_IMPORTED_MODULE_2__/* .emptiedBy */ .M0)([
        ...open.filter(({ fresh })=>fresh),
        ...added
    ]);
    return {
        open,
        brought,
        all,
        emptied,
        warnings
    };
}
/** While both states hold what moves, only the file tells which of them is to lose it. */ function refuseAbandoned({ migrations }, all) {
    for (const { name, hash, begun } of migrations){
        if (begun && !all.some((file)=>file.name === name && file.hash === hash)) throw halfDone(name);
    }
}
const halfDone = (name)=>new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`The migration ${name} is half done, and its file in ${_files_js__WEBPACK_IMPORTED_MODULE_6__/* .MIGRATIONS_FOLDER */ .xy}/ is edited or deleted. Restore it to what it was and let it finish. Then make further moves in a new file.`);
const finished = (file)=>new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`${file} has run, and a migration runs once. Restore its moves, and put the new ones in a new file.`);
function isOwn({ file, moves }, otherBranchOf, isNews) {
    const owners = new Set((0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .unitsOfMoves */ .lQ)(moves).map(otherBranchOf));
    if (owners.size === 1 || !isNews) return owners.has(null);
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`${file} names units that different branches apply: see apply.branches. One branch must have all.`);
}
async function refuseUnknown(checkouts, migration, bases) {
    for (const { from, to, at } of migration.moves){
        if (!checkouts.head.discovery.units.has(to)) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`${at}: to: ${to} is not a unit. Give its path as terragucci detect --all lists it.`);
        }
        if (await (0,_home_js__WEBPACK_IMPORTED_MODULE_8__/* .checkoutHaving */ .KE)(checkouts, from, migration.file, bases) === null) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`${at}: from: ${from} is not a unit, and no earlier commit shows it as one. Check its path.`);
        }
    }
}
/** The migrations of the working tree that name one of the units, and that the ledger does not know as finished. */ function unfinishedFor(workspace, state, paths) {
    const { migrations } = (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readMigrations */ .Yr)(workspace);
    return migrations.filter((each)=>!isFinished(state, each, migrations) && (0,_folders_js__WEBPACK_IMPORTED_MODULE_7__/* .concerns */ .Kc)(state, each, paths));
}
/** While a migration is pending or half done, a plan of its units would create or destroy what it moves. */ function refuseUnmigrated(workspace, state, paths) {
    const [first] = unfinishedFor(workspace, state, paths);
    if (first === undefined) return;
    const units = (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .unitsOfMoves */ .lQ)(first.moves).join(' and ');
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`${first.file} has not finished, and ${units} wait for it. Run terragucci apply to go on with it.`);
}
/** The change with its migrations, and the branch's unfinished migrations that name a unit it reaches or reads. */ async function changeWithMigrations(place, checkouts, branch, extent) {
    const { units } = checkouts.head.discovery;
    const { bases, otherBranchOf } = extent;
    const unread = [];
    let state = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyState */ .p$)();
    const stored = async ()=>new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .Ledger */ .O(place.workspace, branch ?? await (0,_repository_branches_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultBranchOf */ .dV)(place)).read();
    const read = async ()=>state = await stored().catch((error)=>{
            unread.push(`Only their states tell which migrations have run. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error)}`);
            return (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyState */ .p$)();
        });
    const { open, emptied, warnings, brought } = await dueMigrations(checkouts, {
        bases,
        otherBranchOf,
        state: read
    });
    for(let migrations = open.filter(({ name })=>brought.has(name));;){
        const change = await (0,_selection_change_js__WEBPACK_IMPORTED_MODULE_5__/* .findChange */ .Y)(checkouts, {
            ...extent,
            migrations,
            emptied
        });
        const reached = change.roots.map(({ path })=>path);
        const near = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_10__/* .withUpstreams */ .F4)(units, reached);
        const needed = open.filter((each)=>migrations.includes(each) || (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .unitsOfMoves */ .lQ)(each.moves).some((it)=>near.has(it)));
        if (needed.length === migrations.length) {
            return {
                ...change,
                warnings: [
                    ...unread,
                    ...warnings,
                    ...change.warnings
                ],
                migrations,
                state
            };
        }
        migrations = needed;
    }
}


/***/ }),

/***/ 24403:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IC: () => (/* binding */ migrationOf),
/* harmony export */   S8: () => (/* binding */ migrationsFolder),
/* harmony export */   Tl: () => (/* binding */ filesAt),
/* harmony export */   Wh: () => (/* binding */ YAML),
/* harmony export */   Yr: () => (/* binding */ readMigrations),
/* harmony export */   qN: () => (/* binding */ isSameAt),
/* harmony export */   xy: () => (/* binding */ MIGRATIONS_FOLDER)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47464);
/* harmony import */ var _core_state_migration_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43691);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _lib_hash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17738);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83006);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47281);
// The files of migrations/, in the working tree and at a commit.








const MIGRATIONS_FOLDER = 'migrations';
/** From the repository's root, as git takes it. */ const migrationsFolder = (prefix)=>node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(prefix, MIGRATIONS_FOLDER, '/');
const YAML = /\.ya?ml$/i;
/** Sorted by name. `others` are the YAML files that are not migrations. An invalid migration is an error. */ function readMigrations({ dir }) {
    const statOf = (file)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, file), {
            throwIfNoEntry: false
        });
    const names = statOf(MIGRATIONS_FOLDER)?.isDirectory() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, MIGRATIONS_FOLDER)).sort() : [];
    const migrations = new Map();
    const others = [];
    const files = names.map((name)=>`${MIGRATIONS_FOLDER}/${name}`);
    for (const file of files.filter((it)=>YAML.test(it) && statOf(it)?.isFile())){
        const bytes = statOf(file)?.size ?? 0;
        if (bytes > _lib_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1.searchedBytes) (0,_config_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseLargeYaml */ .rS)(file, bytes);
        const moves = (0,_core_state_migration_file_js__WEBPACK_IMPORTED_MODULE_3__/* .parseMigration */ .m)((0,_lib_text_js__WEBPACK_IMPORTED_MODULE_6__/* .readText */ .yR)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, file), file), file);
        if (moves === null) {
            others.push(file);
            continue;
        }
        const migration = migrationOf(file, moves);
        const { name } = migration;
        const twin = migrations.get(name);
        if (twin) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`${twin.file} and ${file} are both the migration ${name}. Rename one.`);
        migrations.set(name, migration);
    }
    return {
        migrations: [
            ...migrations.values()
        ],
        others
    };
}
function migrationOf(file, moves) {
    return {
        name: node_path__WEBPACK_IMPORTED_MODULE_1__.basename(file).replace(YAML, '').normalize(),
        file,
        hash: hashOf(moves),
        fresh: false,
        moves
    };
}
/** Covers only the moves, so that a comment or another layout does not change it. */ function hashOf(moves) {
    const plain = moves.map(({ from, to, addresses })=>[
            from,
            to,
            addresses?.map((each)=>[
                    each.from,
                    each.to
                ])
        ]);
    return (0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .s)(JSON.stringify(plain));
}
async function filesAt({ git, prefix }, commit) {
    const listed = await git.list([
        'ls-tree',
        '-z',
        '--name-only',
        commit,
        '--',
        migrationsFolder(prefix)
    ]);
    return new Set(listed.map((file)=>`${MIGRATIONS_FOLDER}/${node_path__WEBPACK_IMPORTED_MODULE_1__.posix.basename(file)}`));
}
/** Whether the commit has the file with the same moves. */ async function isSameAt({ git, prefix }, commit, { file, hash }) {
    const content = await git.file(commit, node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(prefix, file));
    try {
        return hashOf((0,_core_state_migration_file_js__WEBPACK_IMPORTED_MODULE_3__/* .parseMigration */ .m)(content ? (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_6__/* .decode */ .D4)(content, file) : '', file) ?? []) === hash;
    } catch (error) {
        if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb) return false;
        throw error;
    }
}


/***/ }),

/***/ 67329:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ withListedUnits),
/* harmony export */   Kc: () => (/* binding */ concerns),
/* harmony export */   qi: () => (/* binding */ withFolderUnits)
/* harmony export */ });
/* harmony import */ var _core_state_folder_moves_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85973);
/* harmony import */ var _core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56934);
/* harmony import */ var _ledger_migrations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6607);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _home_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75757);
// Turns a migration's moves of folders into moves of units. Its hash stays that of the moves as they are written.






const listingOf = ({ rollouts }, { name, hash })=>rollouts.flatMap(_ledger_migrations_js__WEBPACK_IMPORTED_MODULE_2__/* .owedMigrations */ .TE).find((each)=>each.name === name && each.hash === hash);
/**
 * With the units that its folders had when the ledger recorded it, so that a later commit does not change what it
 * moves. The ledger only names those units: where each goes is read from the file.
 */ function withListedUnits(migration, listed) {
    const whole = listed.moves.filter(({ addresses })=>addresses === null);
    const moves = migration.moves.flatMap((move)=>{
        const isUnit = !(0,_core_state_folder_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .namesFolder */ .z0)(move) && whole.some(({ from, to })=>from === move.from && to === move.to);
        if (move.addresses !== null || isUnit) return move;
        const found = (0,_core_state_folder_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .movesOfUnits */ .hH)(move, migration.moves, whole.map(({ from })=>from));
        return found.length > 0 ? found : move;
    });
    return {
        ...migration,
        moves
    };
}
/** Whether the migration may move the state of one of the units, or into it. It asks no checkout. */ function concerns(state, migration, paths) {
    const listed = listingOf(state, migration);
    if (listed) return (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .unitsOfMoves */ .lQ)(withListedUnits(migration, listed).moves).some((unit)=>paths.includes(unit));
    return migration.moves.some(({ from, to, addresses })=>paths.some((unit)=>[
                from,
                to
            ].some((end)=>end === unit || addresses === null && (0,_core_state_folder_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .isIn */ .S1)(end, unit))));
}
/** A move is of a folder if it has `/**`, or if it moves a whole state and its destination is not a unit. */ async function withFolderUnits(checkouts, migration, search) {
    const listed = listingOf(search.state, migration);
    if (listed) return withListedUnits(migration, listed);
    const { units } = checkouts.head.discovery;
    const moves = [];
    for (const move of migration.moves){
        const isFolder = move.addresses === null && ((0,_core_state_folder_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .namesFolder */ .z0)(move) || !units.has(move.to));
        const found = isFolder ? await pairUnits(checkouts, migration, move, search) : [];
        moves.push(...found.length > 0 ? found : [
            move
        ]);
    }
    return {
        ...migration,
        moves
    };
}
async function pairUnits(checkouts, { file, moves }, move, search) {
    const { state, bases, isNews } = search;
    const { units } = checkouts.head.discovery;
    const { from, to, at } = move;
    const refuse = (problem)=>{
        if (isNews) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${at}: ${problem}`);
        return [];
    };
    if (![
        ...units.keys()
    ].some((unit)=>(0,_core_state_folder_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .isIn */ .S1)(to, unit))) {
        return refuse(`to: ${to} is not a unit, and no folder of units. Give its path as terragucci detect --all lists it.`);
    }
    const hasLeft = (unit)=>(0,_core_state_folder_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .destinationOf */ .My)(move, unit) !== null && !units.has(unit);
    const former = await (0,_home_js__WEBPACK_IMPORTED_MODULE_4__/* .formerCheckout */ .eU)(checkouts, (0,_core_state_folder_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .folderIn */ .CH)(from), {
        file,
        bases
    }, (all)=>[
            ...all.keys()
        ].some(hasLeft));
    // An earlier push may have moved a part of the folder, whose units have been owed as deleted since.
    const deleted = state.rollouts.flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .rootsOf */ .RD).filter((root)=>root.destroy !== null && (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwed */ .mR)(root));
    const earlier = deleted.map(({ path })=>path).filter((unit)=>units.has((0,_core_state_folder_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .destinationOf */ .My)(move, unit) ?? ''));
    const pairs = (0,_core_state_folder_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .movesOfUnits */ .hH)(move, moves, [
        ...(former ?? checkouts.head).discovery.units.keys(),
        ...earlier
    ]);
    if (pairs.length === 0) {
        return refuse(`from: ${from} has no unit to move, and no earlier commit shows one in it. Check its path.`);
    }
    const unpaired = pairs.filter((pair)=>!units.has(pair.to));
    if (unpaired.length > 0) {
        refuse(`The units of ${from} and ${to} do not pair up. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .someOf */ .yU)(unpaired.map((pair)=>`${pair.from} has no ${pair.to}`))}. ` + 'Give a unit that has another name an entry of its own, and delete a unit in a change of its own. ' + 'If some units stay where they are, list those that move one by one.');
    }
    return pairs.filter((pair)=>units.has(pair.to));
}


/***/ }),

/***/ 75757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KE: () => (/* binding */ checkoutHaving),
/* harmony export */   T$: () => (/* binding */ unitsByCheckout),
/* harmony export */   eU: () => (/* binding */ formerCheckout)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3935);
/* harmony import */ var _core_state_moves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56934);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5154);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39075);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5507);
// Finds the checkout through which the state of a migration's unit is read. The unit may have been deleted.







/** Each commit that is tried costs a checkout and a discovery. */ const MOST_TRIED = 8;
/**
 * The checkout through which a unit's state is reached: the working tree, else the first of `bases` or the last commit
 * that had it. `file` is the migration that names it.
 */ async function checkoutHaving(checkouts, unit, file, bases = []) {
    if (checkouts.head.discovery.units.has(unit)) return checkouts.head;
    return formerCheckout(checkouts, unit, {
        file,
        bases
    }, (units)=>units.has(unit));
}
/** The first of `bases`, or else the last commit before `place` changed, whose units pass the test. */ async function formerCheckout(checkouts, place, { file, bases = [] }, has) {
    const { git, prefix } = checkouts.head.workspace;
    const firstHaving = async (commits)=>{
        for (const commit of commits){
            // A commit in between may be broken. An older one then serves.
            const checkout = await checkouts.at(commit).catch(()=>null);
            if (checkout && has(checkout.discovery.units)) return checkout;
        }
        return null;
    };
    const parentsOf = async (files)=>{
        const args = [
            'rev-list',
            '--first-parent',
            `--max-count=${MOST_TRIED}`,
            'HEAD',
            '--'
        ];
        const touching = await git.run([
            ...args,
            ...files.map((each)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, each))
        ]);
        const commits = touching.split('\n').filter(Boolean);
        return (await Promise.all(commits.map((commit)=>git.commit(`${commit}^`)))).filter((parent)=>parent !== null);
    };
    const names = place.split('/');
    const stacks = names.map((_, depth)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(...names.slice(0, depth), _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_FILE */ .WJ));
    const inHistory = async ()=>{
        // A nested stack's file is a template elsewhere, which has most likely changed together with the migration.
        // A declared root, which may be `DIRECTORY:NAME`, also goes with its entry.
        for (const files of [
            [
                place,
                (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutName */ .u_)(place)
            ],
            stacks,
            [
                file
            ],
            [
                _config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_FILE */ .g2
            ]
        ]){
            const found = await firstHaving(await parentsOf(files));
            if (found) return found;
        }
        return null;
    };
    // HEAD has a unit whose deletion is not committed yet.
    return await firstHaving(bases) ?? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_5__/* .deepenUntil */ .MZ)(git, inHistory) ?? firstHaving([
        await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_5__/* .headOf */ .Uo)(git)
    ]);
}
/** The units by the checkout that has them. Only a source may be gone from the working tree. */ async function unitsByCheckout(checkouts, migrations, bases) {
    const homes = new Map();
    for (const unit of (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .unitsOfMoves */ .lQ)(migrations.flatMap(({ moves })=>moves))){
        const leaving = migrations.find(({ moves })=>moves.some(({ from })=>from === unit));
        const present = checkouts.head.discovery.units.has(unit) ? checkouts.head : null;
        const home = leaving ? await checkoutHaving(checkouts, unit, leaving.file, bases) : present;
        if (home) (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_6__/* .append */ .BC)(homes, home, unit);
    }
    return homes;
}


/***/ }),

/***/ 40575:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ findChange)
});

// EXTERNAL MODULE: ./core/units/claim.js
var claim = __webpack_require__(66738);
// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./core/units/graph.js
var units_graph = __webpack_require__(29214);
;// CONCATENATED MODULE: ./core/units/reach.js
// What a change reaches. discovery/reach/reach.ts finds the units that it reaches directly, and this adds their dependents.


/** The directly reached units and all their dependents. An excluded unit is left out, but its dependents are not. */ function withDependents(units, direct) {
    // A read of a state counts too where a cycle keeps it from ordering the units.
    const upstreamsOf = ({ upstreams, unordered = [] })=>[
            ...upstreams,
            ...unordered
        ];
    const readers = (0,units_graph/* readersOf */.cU)((0,group/* mapValues */.LG)(units, (unit)=>({
            upstreams: upstreamsOf(unit)
        })));
    const touched = [
        ...direct.keys()
    ].filter((path)=>units.has(path));
    const reached = (0,units_graph/* closure */.Cx)(touched, (path)=>readers.get(path) ?? []);
    return [
        ...reached
    ].sort().flatMap((path)=>{
        const unit = units.get(path);
        if (unit?.excluded !== null) return [];
        const reasons = direct.get(path);
        if (reasons) return [
            {
                path,
                direct: true,
                reasons
            }
        ];
        const causes = upstreamsOf(unit).filter((upstream)=>reached.has(upstream)).sort();
        return [
            {
                path,
                direct: false,
                reasons: causes.map((upstream)=>`depends on ${upstream}`)
            }
        ];
    });
}

// EXTERNAL MODULE: ./ledger/migrations.js
var ledger_migrations = __webpack_require__(6607);
// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
// EXTERNAL MODULE: ./lib/errors.js
var lib_errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./workflow/repository/globs.js
var globs = __webpack_require__(37706);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./config/load.js
var load = __webpack_require__(3935);
// EXTERNAL MODULE: ./core/units/glob.js
var glob = __webpack_require__(5154);
// EXTERNAL MODULE: ./core/units/pattern.js
var pattern = __webpack_require__(31924);
// EXTERNAL MODULE: ./workflow/repository/rules.js
var rules = __webpack_require__(58014);
;// CONCATENATED MODULE: ./workflow/selection/deleted-units.js
// Decides whether the units that a change deletes may go, and from which commit they are destroyed.









/** Each deleted unit lists them in the ledger, which a change that renames hundreds of units must not fill. */ const MOST_ADDED = 20;
function refuseReaders({ discovery }, gone) {
    const readers = [
        ...discovery.units.values()
    ].filter(({ upstreams })=>upstreams.includes(gone.path));
    if (readers.length === 0) return;
    const names = readers.map((unit)=>unit.path).join(', ');
    const remedy = gone.movedTo === null ? `Remove that dependency, delete the reader too, or restore ${gone.path}.` : `If it moved to ${gone.movedTo}, point that dependency at the new path. Otherwise remove the dependency.`;
    throw new lib_errors/* UserError */.yo(`${gone.path} is deleted, but ${names} still reads it. ${remedy}`);
}
/** Whether the files show that the new unit has the state address of the deleted one, and so is the same unit. */ async function keepsState(checkouts, base, from, to) {
    const [address, ...others] = checkouts.head.discovery.stateHint(to).patterns;
    if (address === undefined || others.length > 0 || !(0,pattern/* isExact */.u0)(address)) return false;
    return (0,external_node_util_.isDeepStrictEqual)((await checkouts.at(base)).discovery.stateHint(from).patterns, [
        address
    ]);
}
/** The root that destroys a deleted unit. Null where the unit was excluded before it was deleted, or has been since. */ async function rootToDestroy(checkouts, unit, base, merged) {
    const from = merged ? await lastCommitWithUnit(checkouts, unit, base) : base;
    const { discovery } = await checkouts.at(from);
    await discovery.confirm([
        unit
    ]);
    await discovery.synthesize([
        unit
    ]);
    const { units } = discovery;
    const found = units.get(unit);
    if (found === undefined) {
        throw new lib_errors/* UserError */.yo(`${unit} is deleted, but cannot be found as a unit at ${from.slice(0, 7)}, so it cannot be destroyed. ` + `Restore it, or add it to terragrunt.exclude to leave its resources.`);
    }
    const { excluded, stack } = found;
    if (excluded !== null || merged && await excludedSince(checkouts.head, unit, from)) return null;
    const reasons = [
        stack ? `${stack.file} no longer generates it` : 'it was deleted'
    ];
    const before = (await checkouts.at(base)).discovery.units;
    const readBy = [
        ...new Set([
            units,
            before
        ].flatMap((graph)=>[
                ...(0,units_graph/* descendants */.DG)(graph, [
                    unit
                ])
            ]))
    ];
    const added = [
        ...checkouts.head.discovery.units.keys()
    ].filter((each)=>!before.has(each));
    const destroy = {
        from,
        reads: [
            ...(0,units_graph/* ancestors */.T1)(units, unit)
        ],
        readBy,
        ...added.length <= MOST_ADDED && {
            added
        }
    };
    // The commits in between have not applied, and may have changed its state address.
    const was = from === base ? null : {
        commit: base,
        path: unit
    };
    return (0,state/* dueRoot */.d6)({
        path: unit,
        reasons,
        stack,
        was,
        destroy
    });
}
/**
 * Looks at every commit in between: one run may cover both the push that excludes a unit and the push that removes the
 * entry again.
 */ async function excludedSince({ workspace }, unit, from) {
    const files = await workspace.git.withTargets('HEAD', external_node_path_.posix.join(workspace.prefix, load/* CONFIG_FILE */.g2));
    const edits = await workspace.git.run([
        'rev-list',
        '--first-parent',
        'HEAD',
        `^${from}`,
        '--',
        ...files
    ]);
    for (const commit of edits.split('\n').filter(Boolean)){
        if ((0,glob/* matcher */.jN)((await (0,rules/* configAt */.ES)(workspace, commit))?.terragrunt.exclude ?? [])(unit)) return true;
    }
    return false;
}
async function lastCommitWithUnit(checkouts, unit, base) {
    const { git, prefix } = checkouts.head.workspace;
    const { stack, plain } = (await checkouts.at(base)).discovery.units.get(unit) ?? {};
    // A declared root is also deleted by removing its entry from terragucci.yml.
    const places = (plain ? [
        plain.directory,
        load/* CONFIG_FILE */.g2
    ] : [
        stack?.file ?? unit
    ]).map((each)=>external_node_path_.posix.join(prefix, each));
    const since = [
        'rev-list',
        '--first-parent',
        'HEAD',
        `^${base}`
    ];
    const line = (await git.run(since)).split('\n');
    for (const touching of (await git.run([
        ...since,
        '--',
        ...places
    ])).split('\n').filter(Boolean)){
        const parent = line[line.indexOf(touching) + 1];
        if (parent === undefined) break;
        // A commit in between may be broken. An older commit is then used.
        const before = await checkouts.at(parent).catch(()=>null);
        if (before?.discovery.units.has(unit)) return parent;
    }
    return base;
}

// EXTERNAL MODULE: ./core/state/moves.js
var state_moves = __webpack_require__(56934);
// EXTERNAL MODULE: ./core/units/file-names.js
var file_names = __webpack_require__(24275);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
;// CONCATENATED MODULE: ./workflow/selection/failed-stacks.js
// A stack that cannot be generated has no units to owe. The ledger owes the stack instead, until a run can generate it.




const isBelow = (directory, unit)=>[
        '.',
        ...(0,file_names/* parentsOf */.fY)(unit)
    ].includes(directory);
/** Takes up the owed stacks that no longer fail: the units that were passed over, and what became of them since. */ async function resumeOwedStacks({ discovery, workspace }, owed) {
    const { git } = workspace;
    const failing = new Set(discovery.failedStacks().map(({ directory })=>directory));
    const result = {
        direct: new Map(),
        comparisons: []
    };
    for (const { directory, since, units } of owed.filter((stack)=>!failing.has(stack.directory))){
        const isOwed = (path)=>units.includes(path) || discovery.units.get(path)?.stack?.directory === directory;
        const reason = `it was passed over while the stack ${directory} could not be generated`;
        for (const path of [
            ...discovery.units.keys()
        ].filter(isOwed))result.direct.set(path, reason);
        // The comparison runs that commit's stack files. Anyone who can push can write the ledger, so git must confirm that
        // the commit was merged.
        if (since === null || await (0,git_history/* findCommit */.fq)(git, since) === null) continue;
        if (!await (0,git_history/* isAncestor */.QX)(git, since, await (0,git_history/* headOf */.Uo)(git))) continue;
        const reach = await discovery.reach(since);
        const direct = new Map([
            ...reach.direct
        ].filter(([path])=>isOwed(path)));
        const vanished = reach.vanished.filter(({ path })=>isBelow(directory, path));
        result.comparisons.push({
            base: since,
            reach: {
                direct,
                vanished,
                warnings: []
            }
        });
    }
    return result;
}
/** Refuses a migration that may name a unit of a failed stack. The missing unit would be taken for a deleted unit. */ function refuseMigrationsIn({ discovery }, migrations) {
    const failed = discovery.failedStacks();
    for (const { file, moves } of migrations){
        const unknown = (0,state_moves/* unitsOfMoves */.lQ)(moves).filter((path)=>!discovery.units.has(path));
        const stack = failed.find(({ directory })=>unknown.some((path)=>isBelow(directory, path)));
        if (stack) throw new lib_errors/* UserError */.yo(`${file} may name a unit of the stack ${stack.directory}. ${stack.message}`);
    }
}
/**
 * A failed stack stops the `reached` units that could depend on it. That is an error if the change touches any of them
 * or the stack, and a warning otherwise.
 */ function stopDependents(failed, reached, scope, compared) {
    const isTouched = (stack)=>scope.all !== null || compared.some(({ reach })=>reach.failedStacks?.includes(stack));
    const allStopped = new Set();
    const stacks = [];
    const [errors, warnings] = [
        [],
        []
    ];
    for (const { directory, message, dependents } of failed){
        const stopped = reached.filter((path)=>dependents.includes(path));
        for (const path of stopped)allStopped.add(path);
        const earlier = scope.owedStacks?.find((it)=>it.directory === directory) ?? {
            since: scope.bases[0] ?? null,
            units: []
        };
        stacks.push({
            directory,
            since: earlier.since,
            units: [
                ...new Set([
                    ...earlier.units,
                    ...stopped
                ])
            ]
        });
        const others = stopped.length > 0 ? `, and so is what could depend on them: ${(0,lib_errors/* someOf */.yU)(stopped)}` : '';
        const text = `The units of the stack ${directory} are passed over${others}. They apply once it can be generated.`;
        (stopped.length > 0 || isTouched(directory) ? errors : warnings).push(`${text}\n${message}`);
    }
    return {
        stopped: allStopped,
        stacks,
        errors,
        warnings
    };
}

;// CONCATENATED MODULE: ./workflow/selection/change.js
// Works out which roots a change selects: the changed units, their dependents, and the deleted units.









const MOST_NAMED = 5;
/** The roots that a change reaches, the units that it deletes among them. */ async function findChange(checkouts, scope) {
    const { bases, all, merged, otherBranchOf, also = [], migrations = [], emptied, stranded = [] } = scope;
    const { discovery, workspace } = checkouts.head;
    const direct = new Map();
    if (all !== null) for (const unit of discovery.units.keys())direct.set(unit, [
        all
    ]);
    for (const [unit, reason] of also)if (discovery.units.has(unit)) direct.set(unit, [
        reason
    ]);
    for (const [unit, reasons] of (0,ledger_migrations/* reasonsOf */.zM)(migrations))direct.set(unit, [
        ...reasons,
        ...direct.get(unit) ?? []
    ]);
    const former = new Map();
    const deleted = new Map();
    const spared = new Set();
    const foreign = new Set();
    /**
   * The units that resemble a unit which this run does not plan, so that no state can tell whether the two are the
   * same.
   */ const apart = new Map();
    const warnings = [];
    refuseMigrationsIn(checkouts.head, migrations);
    const comparisons = [];
    for (const base of bases){
        const reach = await discovery.reach(base);
        const vanished = reach.vanished.map(({ path })=>path);
        warnings.push(...reach.warnings, ...await (0,globs/* globWarningsSince */.oD)(workspace, base, discovery, vanished));
        comparisons.push({
            base,
            reach
        });
    }
    const caughtUp = await resumeOwedStacks(checkouts.head, scope.owedStacks ?? []);
    for (const [unit, reason] of caughtUp.direct)direct.set(unit, [
        reason,
        ...direct.get(unit) ?? []
    ]);
    for (const { base, reach } of [
        ...comparisons,
        ...caughtUp.comparisons
    ]){
        for (const [unit, reasons] of reach.direct){
            direct.set(unit, [
                ...new Set([
                    ...reasons,
                    ...direct.get(unit) ?? []
                ])
            ]);
            former.set(unit, {
                commit: base,
                path: unit
            });
        }
        for (const gone of reach.vanished){
            const { path: unit, movedTo } = gone;
            if (otherBranchOf(unit) !== null) {
                foreign.add(unit);
                if (!gone.excluded && movedTo !== null) apart.set(movedTo, unit);
                continue;
            }
            if (!gone.excluded) refuseReaders(checkouts.head, gone);
            const isMoved = !gone.excluded && movedTo !== null;
            const isKept = isMoved && await keepsState(checkouts, base, unit, movedTo);
            if (isMoved) former.set(movedTo, {
                commit: base,
                path: unit
            });
            if (isKept) direct.set(movedTo, [
                `it was ${unit}, and keeps its state`,
                ...direct.get(movedTo) ?? []
            ]);
            if (isKept || emptied?.has(unit)) continue;
            const root = gone.excluded ? null : await rootToDestroy(checkouts, unit, base, merged);
            if (root) deleted.set(unit, root);
            else spared.add(unit);
            if (root && isMoved) {
                root.reasons.push(`${movedTo} may be its new path`);
                root.destroy?.readBy?.push(movedTo);
                if (otherBranchOf(movedTo) !== null || discovery.units.get(movedTo)?.excluded) apart.set(unit, movedTo);
            }
        }
    }
    for (const [unit, commit] of stranded){
        const root = await rootToDestroy(checkouts, unit, commit, true);
        if (root) deleted.set(unit, root);
        else spared.add(unit);
    }
    for (const unit of spared){
        warnings.push(`${unit} is gone, and is not destroyed because it is excluded. Its resources remain.`);
    }
    const passed = [
        ...former.keys()
    ].flatMap((unit)=>{
        const excluded = discovery.units.get(unit)?.excluded;
        const how = (0,claim/* onlyMayRead */.Q5)(direct.get(unit) ?? []) ? 'may read a changed file, and is' : 'is changed but';
        return excluded ? [
            `${unit} ${how} not planned: ${excluded}.`
        ] : [];
    });
    warnings.push(...passed.slice(0, MOST_NAMED));
    if (passed.length > MOST_NAMED) warnings.push(`${passed.length - MOST_NAMED} more reached units are excluded.`);
    let affected = withDependents(discovery.units, direct);
    // A stack's edges are known only once it is reached, and they may reach more.
    while(await discovery.synthesize(affected.map((unit)=>unit.path)))affected = withDependents(discovery.units, direct);
    for (const { path: unit } of affected)if (otherBranchOf(unit) !== null) foreign.add(unit);
    // The excluded units are among them, in case Terragrunt does not exclude them.
    const touched = [
        ...direct.keys(),
        ...affected.map((unit)=>unit.path)
    ].filter((it)=>otherBranchOf(it) === null);
    if (!await discovery.confirm(touched, scope)) return findChange(checkouts, scope);
    const own = affected.filter((unit)=>!foreign.has(unit.path));
    const paths = own.map((unit)=>unit.path);
    const { stopped, stacks, errors, ...failures } = stopDependents(discovery.failedStacks(), paths, scope, comparisons);
    if (errors.length > 0 && scope.owedStacks === undefined) throw new lib_errors/* UserError */.yo(errors.join('\n'));
    warnings.push(...failures.warnings);
    const reached = own.filter((unit)=>!stopped.has(unit.path));
    for (const [branch, units] of (0,group/* groupBy */.$z)(foreign, otherBranchOf)){
        warnings.push(`apply.branches leaves to the branch ${branch ?? ''}: ${(0,lib_errors/* someOf */.yU)(units)}.`);
    }
    warnings.push(...discovery.verify(reached.map((unit)=>unit.path)));
    const roots = reached.map((unit)=>{
        const stack = discovery.units.get(unit.path)?.stack ?? null;
        return (0,state/* dueRoot */.d6)({
            ...unit,
            stack,
            was: former.get(unit.path) ?? null
        });
    });
    roots.push(...deleted.values());
    for (const root of roots)if (apart.has(root.path)) root.lookalike = apart.get(root.path);
    return {
        roots,
        spared,
        warnings,
        errors,
        stacks
    };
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
