export const id = 7216;
export const ids = [7216];
export const modules = {

/***/ 91942:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ toLock)
/* harmony export */ });
/** What a pull request locks: the units that it reaches directly, and those that read one of them. */ function toLock(reached, units) {
    const direct = new Set(reached.filter((unit)=>unit.direct).map(({ path })=>path));
    const readsOne = (path)=>units.get(path)?.upstreams.some((upstream)=>direct.has(upstream)) === true;
    return reached.map(({ path })=>path).filter((path)=>direct.has(path) || readsOne(path));
}


/***/ }),

/***/ 67030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LQ: () => (/* binding */ turnOf),
/* harmony export */   gt: () => (/* binding */ wavesOf),
/* harmony export */   wC: () => (/* binding */ outOfOrder)
/* harmony export */ });
/* harmony import */ var _estate_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43573);
/* harmony import */ var _estate_waves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16311);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);



/** The layers of the units that apply, and then the destroys, dependents first. */ function wavesOf(roots, units, canary) {
    const applying = new Map(roots.filter((root)=>root.destroy === null).map((root)=>[
            root.path,
            root
        ]));
    const layers = (0,_estate_waves_js__WEBPACK_IMPORTED_MODULE_1__/* .cutWaves */ .F)(units, applying.keys(), canary).map((paths)=>paths.flatMap((path)=>applying.get(path) ?? []));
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
            progress: {
                status: 'pending'
            }
        }));
}
/** The only wave of a rollout that may run: the first that has a root due. */ function turnOf(rollout) {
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
/** A root of the turn that reads a unit which is still owed, whatever the ledger says of their waves. */ function outOfOrder(turn, state, units) {
    const readers = (0,_estate_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .readersOf */ .cU)(units);
    const readersOfOne = (path)=>readers.get(path) ?? [];
    const owed = state.rollouts.flatMap(_state_js__WEBPACK_IMPORTED_MODULE_0__/* .rootsOf */ .RD).filter(_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwed */ .mR);
    const behind = (0,_estate_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .closure */ .Cx)(owed.map(({ path })=>path).flatMap(readersOfOne), readersOfOne);
    return turn.roots.find(({ path })=>behind.has(path));
}


/***/ }),

/***/ 75585:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ changeOf)
});

// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./estate/graph.js
var graph = __webpack_require__(43573);
;// CONCATENATED MODULE: ./estate/reach.js

/** The direct units and their dependents. An excluded unit passes the reach on, and is left out. */ function spread(units, direct) {
    const readers = (0,graph/* readersOf */.cU)(units);
    const touched = [
        ...direct.keys()
    ].filter((path)=>units.has(path));
    const reached = (0,graph/* closure */.Cx)(touched, (path)=>readers.get(path) ?? []);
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
        const causes = unit.upstreams.filter((upstream)=>reached.has(upstream)).sort();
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
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./config/load.js + 1 modules
var load = __webpack_require__(60063);
// EXTERNAL MODULE: ./estate/glob.js
var glob = __webpack_require__(70415);
// EXTERNAL MODULE: ./pipeline/rules.js
var rules = __webpack_require__(884);
;// CONCATENATED MODULE: ./pipeline/deleted.js
// The units that a change deletes: whether they may go, and from which commit they are destroyed.







function refuseReaders({ survey }, gone) {
    const readers = [
        ...survey.units.values()
    ].filter(({ upstreams })=>upstreams.includes(gone.path));
    if (readers.length === 0) return;
    const names = readers.map((unit)=>unit.path).join(', ');
    throw new errors/* Refusal */.P_(gone.movedTo === null ? `${gone.path} is deleted, but ${names} still reads it. Remove that dependency, delete the reader too, or restore ${gone.path}.` : `${gone.path} moved to ${gone.movedTo}, but ${names} still reads it. Point that dependency at the new path.`);
}
/** Null where the unit was excluded before it was deleted, or since. */ async function doomed(checkouts, unit, base, merged) {
    const from = merged ? await lastHaving(checkouts, unit, base) : base;
    const { survey } = await checkouts.at(from);
    await survey.settle([
        unit
    ]);
    const { units } = survey;
    const found = units.get(unit);
    if (found === undefined) {
        throw new errors/* Refusal */.P_(`${unit} is deleted, but cannot be found as a unit at ${from.slice(0, 7)}, so it cannot be destroyed. ` + `Restore it, or add it to terragrunt.exclude to leave its resources.`);
    }
    const { excluded, stack } = found;
    if (excluded !== null || merged && await excludedSince(checkouts.head, unit, from)) return null;
    const reasons = [
        stack ? `${stack.file} no longer generates it` : 'it was deleted'
    ];
    const destroy = {
        from,
        reads: [
            ...(0,graph/* ancestors */.T1)(units, unit)
        ]
    };
    return (0,state/* dueRoot */.d6)({
        path: unit,
        reasons,
        stack,
        destroy
    });
}
/** One run may carry both the push that lets a unit go and the one that tidies its entry away. */ async function excludedSince({ workspace }, unit, from) {
    const file = external_node_path_.posix.join(workspace.prefix, load/* CONFIG_FILE */.g2);
    const edits = await workspace.git.run([
        'rev-list',
        '--first-parent',
        'HEAD',
        `^${from}`,
        '--',
        file
    ]);
    for (const commit of edits.split('\n').filter(Boolean)){
        if ((0,glob/* matcher */.jN)((await (0,rules/* configAt */.ES)(workspace, commit))?.terragrunt.exclude ?? [])(unit)) return true;
    }
    return false;
}
async function lastHaving(checkouts, unit, base) {
    const { git, prefix } = checkouts.head.workspace;
    const { stack, plain } = (await checkouts.at(base)).survey.units.get(unit) ?? {};
    // A declared root also goes with its entry.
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
        // A commit in between may be broken. An older one then serves.
        const before = await checkouts.at(parent).catch(()=>null);
        if (before?.survey.units.has(unit)) return parent;
    }
    return base;
}

;// CONCATENATED MODULE: ./pipeline/change.js





const MOST_NAMED = 5;
/** The roots that a change reaches, the units that it deletes among them. */ async function changeOf(checkouts, extent) {
    const { bases, all, merged, elsewhere, also = [], migrations = [], emptied } = extent;
    const { survey } = checkouts.head;
    const direct = new Map(all === null ? [] : [
        ...survey.units.keys()
    ].map((unit)=>[
            unit,
            [
                all
            ]
        ]));
    for (const [unit, reason] of also)if (survey.units.has(unit)) direct.set(unit, [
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
    const warnings = [];
    for (const base of bases){
        const reach = await survey.reach(base);
        warnings.push(...reach.warnings);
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
            if (gone.movedTo === null && elsewhere(gone.path) !== null) {
                foreign.add(gone.path);
                continue;
            }
            if (!gone.excluded) refuseReaders(checkouts.head, gone);
            if (!gone.excluded && gone.movedTo !== null) {
                former.set(gone.movedTo, {
                    commit: base,
                    path: gone.path
                });
                continue;
            }
            if (emptied?.has(gone.path)) continue;
            const root = gone.excluded ? null : await doomed(checkouts, gone.path, base, merged);
            if (root) deleted.set(gone.path, root);
            else spared.add(gone.path);
        }
    }
    for (const unit of spared){
        warnings.push(`${unit} is gone, and is not destroyed because it is excluded. Its resources remain.`);
    }
    const passed = [
        ...former.keys()
    ].flatMap((unit)=>{
        const excluded = survey.units.get(unit)?.excluded;
        return excluded ? [
            `${unit} is changed but not planned: ${excluded}.`
        ] : [];
    });
    warnings.push(...passed.slice(0, MOST_NAMED));
    if (passed.length > MOST_NAMED) warnings.push(`${passed.length - MOST_NAMED} more changed units are excluded.`);
    let spreading = spread(survey.units, direct);
    // A stack's edges are known only once it is reached, and they may reach more.
    while(await survey.settle(spreading.map((unit)=>unit.path)))spreading = spread(survey.units, direct);
    for (const { path: unit } of spreading)if (elsewhere(unit) !== null) foreign.add(unit);
    const reached = spreading.filter((unit)=>!foreign.has(unit.path));
    warnings.push(...leftTo([
        ...foreign
    ], elsewhere));
    warnings.push(...survey.verify(reached.map((unit)=>unit.path)));
    const roots = reached.map((unit)=>{
        const stack = survey.units.get(unit.path)?.stack ?? null;
        return (0,state/* dueRoot */.d6)({
            ...unit,
            stack,
            was: former.get(unit.path) ?? null
        });
    });
    return {
        roots: [
            ...roots,
            ...deleted.values()
        ],
        spared,
        warnings
    };
}
function leftTo(units, elsewhere) {
    return [
        ...new Set(units.map(elsewhere))
    ].map((branch)=>{
        const own = units.filter((unit)=>elsewhere(unit) === branch);
        return `apply.branches leaves to the branch ${branch ?? ''}: ${(0,errors/* someOf */.yU)(own)}.`;
    });
}


/***/ }),

/***/ 86773:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ chosenBy)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78645);
/* harmony import */ var _estate_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70415);


/** The units that `--unit` names, each with its reason. A glob that names none is a slip, and stops the run. */ function chosenBy(globs, units, elsewhere = ()=>null) {
    const running = [
        ...units.values()
    ].filter((unit)=>unit.excluded === null).map(({ path })=>path);
    const chosen = new Map();
    for (const glob of globs){
        const pattern = glob.replace(/^\.\/(?=.)/, '');
        if (pattern === '') throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb('A glob of units is empty. Give a path, such as live/app.');
        const matches = (0,_estate_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)([
            pattern
        ]);
        const paths = running.filter((path)=>path === glob || matches(path));
        if (paths.length === 0) {
            const why = [
                ...units.keys()
            ].some(matches) ? 'only excluded units' : 'no unit';
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${glob} matches ${why}. List the units with: terragucci detect --all`);
        }
        const [owner = null] = paths.some((path)=>elsewhere(path) === null) ? [] : paths.map(elsewhere);
        if (owner !== null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${glob} matches only units that the branch ${owner} applies. Run there.`);
        for (const path of paths)chosen.set(path, 'it was asked for');
    }
    return chosen;
}


/***/ }),

/***/ 7216:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ALL: () => (/* binding */ ALL),
  detect: () => (/* binding */ detect),
  detectWaves: () => (/* binding */ detectWaves)
});

// EXTERNAL MODULE: ./estate/lockable.js
var lockable = __webpack_require__(91942);
// EXTERNAL MODULE: ./ledger/migrations.js
var ledger_migrations = __webpack_require__(6607);
// EXTERNAL MODULE: ./ledger/waves.js
var ledger_waves = __webpack_require__(67030);
// EXTERNAL MODULE: ./tools/git/history.js
var git_history = __webpack_require__(16547);
// EXTERNAL MODULE: ./pipeline/branches.js
var branches = __webpack_require__(89227);
// EXTERNAL MODULE: ./pipeline/checkouts.js + 50 modules
var pipeline_checkouts = __webpack_require__(65024);
// EXTERNAL MODULE: ./pipeline/chosen.js
var chosen = __webpack_require__(86773);
// EXTERNAL MODULE: ./pipeline/journal.js + 1 modules
var pipeline_journal = __webpack_require__(17886);
// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./estate/graph.js
var graph = __webpack_require__(43573);
// EXTERNAL MODULE: ./ledger/ledger.js
var ledger = __webpack_require__(87179);
// EXTERNAL MODULE: ./ledger/state.js
var ledger_state = __webpack_require__(96497);
// EXTERNAL MODULE: ./plan/moves.js
var moves = __webpack_require__(12024);
// EXTERNAL MODULE: ./pipeline/change.js + 2 modules
var pipeline_change = __webpack_require__(75585);
// EXTERNAL MODULE: ./pipeline/migrations/due.js
var due = __webpack_require__(91259);
;// CONCATENATED MODULE: ./pipeline/migrations/reach.js
// The migrations that a change which is not merged has to be planned with.








/** The change with its own migrations, and with the unfinished ones of the branch that name what it reaches or reads. */ async function changeWithMigrations(place, checkouts, branch, extent) {
    const { units } = checkouts.head.survey;
    const { bases, elsewhere } = extent;
    const unread = [];
    let state = (0,ledger_state/* emptyState */.p$)();
    const stored = async ()=>new ledger/* Ledger */.O(place.workspace, branch ?? await (0,branches/* defaultBranchOf */.dV)(place)).read();
    const read = async ()=>state = await stored().catch((error)=>{
            unread.push(`Only their states tell which migrations have run. ${(0,errors/* messageOf */.bD)(error)}`);
            return (0,ledger_state/* emptyState */.p$)();
        });
    const { open, emptied, warnings, brought } = await (0,due/* dueMigrations */.Eh)(checkouts, {
        bases,
        elsewhere,
        state: read
    });
    for(let migrations = open.filter(({ name })=>brought.has(name));;){
        const change = await (0,pipeline_change/* changeOf */.C)(checkouts, {
            ...extent,
            migrations,
            emptied
        });
        const near = (0,graph/* closure */.Cx)(change.roots.map(({ path })=>path), (path)=>units.get(path)?.upstreams ?? []);
        const needed = open.filter((each)=>migrations.includes(each) || (0,moves/* unitsOf */.$J)(each.moves).some((it)=>near.has(it)));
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

;// CONCATENATED MODULE: ./pipeline/detect.js









/** The units that the working tree reaches, and their waves. No binary is started. */ async function detect(context, selection) {
    const journal = new pipeline_journal/* Journal */.C('detect', context);
    const detected = await journal.attempt(()=>detectWaves(context, selection, journal));
    return journal.report([
        {
            id: null,
            waves: detected?.waves ?? []
        }
    ]);
}
async function detectWaves(context, { base: ref, all = false, units: globs = [] }, journal) {
    const { workspace, voice } = context;
    const { git, config } = workspace;
    journal.commit = await git.commit('HEAD');
    const base = (all || globs.length > 0) && ref === undefined ? null : await (0,git_history/* mergeBaseWith */.O$)(git, ref ?? await (0,git_history/* defaultBase */.px)(git));
    const checkouts = await pipeline_checkouts/* Checkouts */.g.open(workspace, journal.secrets, voice?.progress);
    const { units } = checkouts.head.survey;
    journal.graph = units;
    const also = (0,chosen/* chosenBy */.m)(globs, units);
    const branch = await (0,branches/* targetBranch */.mY)(context, ref);
    const elsewhere = await (0,branches/* elsewhereOf */.q3)(context, branch, base);
    const extent = {
        bases: base === null ? [] : [
            base
        ],
        all: all ? ALL : null,
        merged: false,
        elsewhere,
        also
    };
    const { roots, warnings, migrations, state } = await changeWithMigrations(context, checkouts, branch, extent);
    journal.warnings.push(...warnings);
    journal.lockable = new Set((0,lockable/* toLock */.d)(roots, units));
    const waves = (0,ledger_migrations/* afterMigrations */.my)(migrations, (0,ledger_waves/* wavesOf */.gt)(roots, units, config.waves.canary), units);
    if (waves.length > 0) await context.equip?.();
    return {
        checkouts,
        base,
        waves,
        migrations,
        state
    };
}
const ALL = 'every unit was asked for';


/***/ }),

/***/ 91259:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $g: () => (/* binding */ isFinished),
/* harmony export */   Eh: () => (/* binding */ dueMigrations),
/* harmony export */   TK: () => (/* binding */ refuseAbandoned)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78645);
/* harmony import */ var _ledger_migrations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6607);
/* harmony import */ var _plan_moves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12024);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2809);
/* harmony import */ var _home_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41162);
// Which migrations have yet to run, as far as git and the ledger tell. Their states have the last word.





/** A file that was only renamed has run too. */ function isFinished({ migrations }, { name, hash }, all) {
    const own = migrations.find((each)=>each.name === name);
    const isRenamed = (each)=>each.hash === hash && !all.some((file)=>file.name === each.name);
    return (own ?? migrations.find(isRenamed))?.begun === null;
}
async function dueMigrations(checkouts, { bases, elsewhere, ...asked }) {
    const { workspace } = checkouts.head;
    const { migrations: all, others } = (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readMigrations */ .Yr)(workspace);
    const due = {
        open: [],
        brought: new Set(),
        all,
        emptied: new Set(),
        warnings: []
    };
    if (all.length + others.length === 0) return due;
    const listings = await Promise.all(bases.map((base)=>(0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .filesAt */ .Tl)(workspace, base)));
    const isAdded = (file)=>listings.some((files)=>!files.has(file));
    due.warnings = others.filter(isAdded).map((file)=>`${file} has no key moves, so it is not read as a migration.`);
    if (all.length === 0) return due;
    const state = await asked.state();
    const owed = state.rollouts.flatMap(_ledger_migrations_js__WEBPACK_IMPORTED_MODULE_0__/* .owedMigrations */ .TE);
    const isChanged = async (migration)=>(await Promise.all(bases.map((base)=>(0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameAt */ .qN)(workspace, base, migration)))).includes(false);
    for (const migration of all){
        const { name, file, hash } = migration;
        const ran = state.migrations.find((each)=>each.name === name);
        if (ran && ran.hash !== hash && await isChanged(migration)) throw ran.begun ? halfDone(name) : finished(file);
        if (isFinished(state, migration, all)) continue;
        const isNews = await isChanged(migration);
        const fresh = isNews || owed.some((each)=>each.name === name && each.fresh);
        if (!isOwn(migration, elsewhere, isNews)) continue;
        if (isNews) {
            await refuseUnknown(checkouts, migration, bases);
            due.brought.add(name);
        }
        due.open.push({
            ...migration,
            fresh
        });
    }
    due.emptied = (0,_ledger_migrations_js__WEBPACK_IMPORTED_MODULE_0__/* .emptiedBy */ .M0)([
        ...due.open.filter(({ fresh })=>fresh),
        ...all.filter(({ file })=>isAdded(file))
    ]);
    return due;
}
/** While both states hold what moves, only the file tells which of them is to lose it. */ function refuseAbandoned({ migrations }, all) {
    for (const { name, hash, begun } of migrations){
        if (begun && !all.some((file)=>file.name === name && file.hash === hash)) throw halfDone(name);
    }
}
const halfDone = (name)=>new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_(`The migration ${name} is half done, and its file in ${_files_js__WEBPACK_IMPORTED_MODULE_2__/* .FOLDER */ .L7}/ is edited or deleted. Restore it as it was and let it finish. Then make further moves in a new file.`);
const finished = (file)=>new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_(`${file} has run, and a migration runs once. Restore its moves, and put the new ones in a new file.`);
function isOwn({ file, moves }, elsewhere, isNews) {
    const owners = new Set((0,_plan_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .unitsOf */ .$J)(moves).map(elsewhere));
    if (owners.size === 1 || !isNews) return owners.has(null);
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_(`${file} names units that different branches apply: see apply.branches. One branch must have all.`);
}
async function refuseUnknown(checkouts, migration, bases) {
    for (const { from, to, at } of migration.moves){
        if (!checkouts.head.survey.units.has(to)) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_(`${at}: to: ${to} is not a unit. Give its path as terragucci detect --all lists it.`);
        }
        if (await (0,_home_js__WEBPACK_IMPORTED_MODULE_3__/* .homeOf */ .l)(checkouts, from, migration.file, bases) === null) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_(`${at}: from: ${from} is not a unit, and no earlier commit shows it as one. Check its path.`);
        }
    }
}


/***/ }),

/***/ 2809:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L7: () => (/* binding */ FOLDER),
  Tl: () => (/* binding */ filesAt),
  qN: () => (/* binding */ isSameAt),
  Yr: () => (/* binding */ readMigrations)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ../../node_modules/yaml/dist/index.js
var dist = __webpack_require__(33483);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(65817);
// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./limits.js
var limits = __webpack_require__(81082);
// EXTERNAL MODULE: ./plan/json.js
var json = __webpack_require__(19226);
// EXTERNAL MODULE: ./plan/moves.js
var plan_moves = __webpack_require__(12024);
// EXTERNAL MODULE: ./plan/target.js
var target = __webpack_require__(14049);
// EXTERNAL MODULE: ./config/faults.js
var config_faults = __webpack_require__(87394);
// EXTERNAL MODULE: ./config/yaml.js
var config_yaml = __webpack_require__(47464);
;// CONCATENATED MODULE: ./config/migration.js
// A file of migrations/. docs/migrations.md describes it.










const unit = schemas/* string */.YjP().min(1).transform((text)=>external_node_path_.posix.join(text, '.').replace(/\/$/, ''));
const address = schemas/* string */.YjP().max(limits/* LIMITS */.b1.addressCharacters, `longer than the limit of ${(0,limits/* inDigits */.Qn)(limits/* LIMITS */.b1.addressCharacters)} characters`).refine((text)=>(0,target/* stepsOf */.B_)(text) !== null, 'expected an address such as aws_x.y, aws_x.y["key"] or module.z').transform((text)=>(0,target/* textOf */.b6)((0,target/* stepsOf */.B_)(text) ?? []));
/** `module`, or the mode and type of a resource. */ function kindOf(text) {
    const last = (0,target/* stepsOf */.B_)(text)?.at(-1);
    return last && ((0,target/* isModule */.FS)(last) ? 'module' : last.name.replace(/\.[^.]+$/, ''));
}
const entry = schemas/* preprocess */.vkY((each)=>typeof each === 'string' ? {
        from: each,
        to: each
    } : each, schemas/* strictObject */.rej({
    from: address,
    to: address
})).refine(({ from, to })=>kindOf(from) === kindOf(to), 'a resource keeps its type, and a module stays a module');
const move = schemas/* strictObject */.rej({
    from: unit,
    to: unit,
    addresses: schemas/* array */.YOg(entry).min(1).optional()
});
const fileSchema = schemas/* strictObject */.rej({
    moves: schemas/* array */.YOg(move).min(1)
});
/** The keys of the file, of a move and of an address, by their depth. */ const KEYS = [
    'moves',
    'from, to and addresses',
    'from and to'
];
/** The moves of a file. Null for another tool's, which has nothing that looks like a move. */ function parseMigration(text, file) {
    const namesMoves = /^[\uFEFF \t{"']*moves?\b/im.test(text);
    let yaml;
    try {
        yaml = (0,config_yaml/* parseYaml */.hN)(text, file);
    } catch (error) {
        // Another tool's file, such as a database's seed, may be as large as it likes.
        if (namesMoves || /\bfrom["']?:/.test(text) && /\bto["']?:/.test(text)) throw error;
        return null;
    }
    const { document, at: lineOf } = yaml;
    const at = (keys)=>{
        const node = document.getIn(keys, true);
        return (0,dist/* isNode */.Ll)(node) || keys.length === 0 ? lineOf((0,dist/* isNode */.Ll)(node) && node.range?.[0] || 0) : at(keys.slice(0, -1));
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
        throw new errors/* UsageError */.eb(`${lineOf(broken?.pos[0] ?? 0)}: not valid YAML: ${(0,errors/* messageOf */.bD)(error)}${advice}`);
    }
    if (!isMeant(data)) return null;
    const refuse = (faults)=>new errors/* UsageError */.eb(faults.slice(0, config_faults/* MOST_FAULTS */.ws).map(({ keys, message })=>`${at(keys)}: ${(0,config_faults/* nameOf */.Vb)(keys)}: ${message}`).join('\n'));
    const parsed = fileSchema.safeParse(data);
    if (!parsed.success) {
        // An address that stands alone is checked as both ends.
        const isEcho = ({ path: keys })=>keys.length === 5 && typeof document.getIn(keys.slice(0, 4)) === 'string';
        const issues = parsed.error.issues.flatMap((issue)=>{
            if (!isEcho(issue)) return [
                issue
            ];
            return issue.path[4] === 'from' ? [
                {
                    ...issue,
                    path: issue.path.slice(0, 4)
                }
            ] : [];
        });
        throw refuse(issues.flatMap(faultsIn));
    }
    const moves = parsed.data.moves.map(({ addresses = null, ...ends }, index)=>({
            ...ends,
            addresses,
            at: at([
                'moves',
                index
            ])
        }));
    const idle = moves.findIndex(({ from, to, addresses })=>from === to && (addresses?.some((it)=>it.from === it.to) ?? true));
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
    const clash = (0,plan_moves/* overlapIn */.rM)((0,plan_moves/* partsOf */.CI)(moves));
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
/** A misspelt migration that was passed over would let its units destroy and create what it moves. */ function isMeant(data) {
    const isMove = (each)=>(0,json/* isObject */.Gv)(each) && 'from' in each && 'to' in each;
    const listsMoves = (each)=>Array.isArray(each) && each.some(isMove);
    if (!(0,json/* isObject */.Gv)(data)) return listsMoves(data);
    return isMove(data) || Object.entries(data).some(([key, value])=>/^moves?$/i.test(key) || listsMoves(value));
}
function faultsIn(issue) {
    if (issue.path.length === 0 && issue.code === 'invalid_type') return [
        {
            keys: [],
            message: 'expected the key moves'
        }
    ];
    if (issue.code !== 'unrecognized_keys') return (0,config_faults/* faultsOf */.xm)([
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

;// CONCATENATED MODULE: ./pipeline/migrations/files.js
// The files of migrations/, in the working tree and at a commit.







const FOLDER = 'migrations';
const YAML = /\.ya?ml$/;
/** By name. `others` are the YAML files that are no migrations. A file that is meant as one and is wrong is an error. */ function readMigrations({ dir }) {
    const statOf = (file)=>(0,external_node_fs_.statSync)(external_node_path_.join(dir, file), {
            throwIfNoEntry: false
        });
    const names = statOf(FOLDER)?.isDirectory() ? (0,external_node_fs_.readdirSync)(external_node_path_.join(dir, FOLDER)).sort() : [];
    const migrations = new Map();
    const others = [];
    for (const file of names.map((name)=>`${FOLDER}/${name}`).filter((it)=>YAML.test(it) && statOf(it)?.isFile())){
        const bytes = statOf(file)?.size ?? 0;
        if (bytes > limits/* LIMITS */.b1.searchedBytes) (0,config_yaml/* refuseLargeYaml */.rS)(file, bytes);
        const moves = parseMigration((0,external_node_fs_.readFileSync)(external_node_path_.join(dir, file), 'utf8'), file);
        if (moves === null) {
            others.push(file);
            continue;
        }
        const name = external_node_path_.basename(file).replace(YAML, '').normalize();
        const twin = migrations.get(name);
        if (twin) throw new errors/* UsageError */.eb(`${twin.file} and ${file} are both the migration ${name}. Rename one.`);
        migrations.set(name, {
            name,
            file,
            hash: hashOf(moves),
            fresh: false,
            moves
        });
    }
    return {
        migrations: [
            ...migrations.values()
        ],
        others
    };
}
/** A comment or another layout leaves it as it is. */ function hashOf(moves) {
    const plain = moves.map(({ from, to, addresses })=>[
            from,
            to,
            addresses?.map((each)=>[
                    each.from,
                    each.to
                ])
        ]);
    return (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(plain)).digest('hex');
}
/** The files of the folder at a commit. */ async function filesAt({ git, prefix }, commit) {
    const listed = await git.list([
        'ls-tree',
        '-z',
        '--name-only',
        commit,
        '--',
        external_node_path_.posix.join(prefix, FOLDER, '/')
    ]);
    return new Set(listed.map((file)=>`${FOLDER}/${external_node_path_.posix.basename(file)}`));
}
/** Whether the commit has the file with the same moves. */ async function isSameAt({ git, prefix }, commit, { file, hash }) {
    const text = await git.file(commit, external_node_path_.posix.join(prefix, file));
    try {
        return hashOf(parseMigration(text ?? '', file) ?? []) === hash;
    } catch (error) {
        if (error instanceof errors/* UsageError */.eb) return false;
        throw error;
    }
}


/***/ }),

/***/ 41162:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ homeOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60063);
/* harmony import */ var _estate_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70415);
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16547);
/* harmony import */ var _tools_survey_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71567);





/** Each costs a checkout and a survey. */ const MOST_TRIED = 8;
/**
 * The checkout through which a unit's state is reached: the working tree, else the first of `bases` or the last commit
 * that had it. `file` is the migration that names it.
 */ async function homeOf(checkouts, unit, file, bases = []) {
    const { workspace, survey } = checkouts.head;
    const { git, prefix } = workspace;
    if (survey.units.has(unit)) return checkouts.head;
    const firstHaving = async (commits)=>{
        for (const commit of commits){
            // A commit in between may be broken. An older one then serves.
            const checkout = await checkouts.at(commit).catch(()=>null);
            if (checkout?.survey.units.has(unit)) return checkout;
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
    const names = unit.split('/');
    const stacks = names.map((_, depth)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(...names.slice(0, depth), _tools_survey_names_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_FILE */ .WJ));
    const inHistory = async ()=>{
        // A nested stack's file is a template elsewhere, which has most likely changed together with the migration.
        // A declared root, which may be `DIRECTORY:NAME`, also goes with its entry.
        for (const files of [
            [
                unit,
                (0,_estate_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutName */ .u_)(unit)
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
    return await firstHaving(bases) ?? await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .deepenUntil */ .MZ)(git, inHistory) ?? firstHaving([
        await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .headOf */ .Uo)(git)
    ]);
}


/***/ })

};
