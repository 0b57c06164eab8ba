export const id = 2947;
export const ids = [2947];
export const modules = {

/***/ 12848:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ readFreezes),
/* harmony export */   P: () => (/* binding */ addToFreezes)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97765);
/* harmony import */ var _core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15416);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39075);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24608);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23188);
// The freezes and thaws of a working directory. They hold for all its applying branches, so they have a folder of their
// own. Each is a file that is written once, and is read from the commit that added it: to edit or delete it does nothing.






/** No branch can have this name. */ const FOLDER = '.freezes';
const FORMAT = 1;
/** How many of the ledger's commits a shallow clone fetches, to find a freeze whose file was deleted. */ const DEPTH = 1000;
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt('kind', [
    _core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_0__/* .freezeSchema */ .Nq,
    _core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_0__/* .thawSchema */ .yx
]);
/** Writes without the lease. The same commit adds each entry to the history of its branch. */ async function addToFreezes(repository, record, entries) {
    const file = new _file_js__WEBPACK_IMPORTED_MODULE_2__/* .LedgerFile */ .SR(repository, FOLDER, {
        name: `${record.at.replace(/[-:.]/g, '')}-${record.id}.json`,
        schema: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
            format: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()
        }),
        empty: ()=>({
                format: FORMAT
            }),
        remedy: 'run the command again'
    });
    const history = [
        ...entries
    ].map(([branch, entry])=>(0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .fileOf */ .W7)((0,_file_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(repository.prefix, branch), entry));
    const message = record.kind === 'freeze' ? 'Freeze applies' : 'Thaw applies';
    await file.update(message, ()=>({
            format: FORMAT,
            ...record
        }), ()=>Object.fromEntries(history));
}
/** A run asks before each wave, and then reads only the commits that are new. */ const cache = new WeakMap();
/** As of that commit of the ledger. `forDisplay` spares a shallow clone the fetch, so no apply may rely on that answer. */ async function readFreezes({ git, prefix }, tip, { forDisplay = false } = {}) {
    if (tip === null) return {
        freezes: [],
        thaws: []
    };
    const key = `${String(forDisplay)} ${prefix}`;
    const known = cache.get(git)?.get(key);
    const records = new Map(known?.records);
    if (known?.tip !== tip) {
        if (!known && !forDisplay) await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .deepen */ .gN)(git, tip, DEPTH);
        const added = await addedFiles(git, known ? [
            tip,
            `^${known.tip}`
        ] : [
            tip
        ], (0,_file_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(prefix, FOLDER));
        for (const { path, text } of added)if (!records.has(path)) records.set(path, parse(path, text));
        cache.set(git, new Map(cache.get(git)).set(key, {
            tip,
            records
        }));
    }
    const all = [
        ...records.values()
    ];
    return {
        freezes: all.filter((record)=>record?.kind === 'freeze'),
        thaws: all.filter((record)=>record?.kind === 'thaw')
    };
}
/** Oldest first. */ async function addedFiles(git, range, folder) {
    const which = [
        '--diff-filter=A',
        '--root',
        '--full-history',
        '--topo-order',
        '--reverse'
    ];
    // The user's own git settings must not change the output.
    const how = [
        '--format=',
        '--raw',
        '-z',
        '--no-abbrev',
        '--no-renames',
        '--no-follow',
        '--no-show-signature'
    ];
    const listed = await git.run([
        'log',
        ...which,
        ...how,
        ...range,
        '--',
        folder
    ]);
    const files = [
        ...listed.matchAll(/:0+ 100\d+ 0+ (\w+) A\0([^\0]+)\0/g)
    ].map(([, id = '', path = ''])=>({
            id,
            path
        }));
    if (files.length === 0) return [];
    const texts = await git.texts(files.map(({ id })=>id));
    return files.map(({ path }, index)=>({
            path,
            text: texts[index] ?? ''
        }));
}
function parse(path, text) {
    const data = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .orUndefined */ .y0)(()=>zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
            format: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()
        }).parse(JSON.parse(text)));
    if (data && data.format > FORMAT) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${path} on the branch ${_file_js__WEBPACK_IMPORTED_MODULE_2__/* .LEDGER_BRANCH */ .jF} has format ${data.format}, from a newer terragucci. Upgrade this one.`);
    }
    return recordSchema.safeParse(data).data ?? null;
}


/***/ }),

/***/ 31797:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ml: () => (/* binding */ keepingFailedModules),
/* harmony export */   qW: () => (/* binding */ promotionHolds),
/* harmony export */   vo: () => (/* binding */ isPromotionHold)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _core_units_stages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34543);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5507);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
// Why a later stage needs an approval whatever `gate` says: an earlier stage has failed on its module, or is parked.





const MOST_FAILED_MODULES = 100;
const LEAD = 'An earlier stage has';
const isPromotionHold = (hold)=>hold.startsWith(LEAD);
function promotionHolds(promotion, discovery) {
    const { own, wave, changing, orders } = promotion;
    if (orders.length === 0 || wave.migrations || changing.length === 0) return [];
    const ranks = (0,_core_units_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .ranksOf */ .Ll)(discovery.units, pathsOf((0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedRootsOf */ .L2)(own)), orders);
    const earlier = own.waves.filter((each)=>each.number < wave.number && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(each.stage, wave.stage));
    const before = (0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedRootsOf */ .L2)({
        waves: earlier
    });
    const parked = before.filter(({ state })=>state === 'parked' || state === 'blocked');
    // These have to pass before the wave is planned.
    const passing = pathsOf(before.filter((root)=>!parked.includes(root)));
    const clashes = failuresBefore(promotion, passing, discovery).flatMap(({ unit, module, rank })=>changing.filter(({ path, destroy })=>!destroy && (0,_core_units_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .compareRanks */ .dL)(rank, ranks.get(path)) < 0).filter(({ path })=>discovery.modulesOf(path).includes(module)).map(({ path })=>({
                unit,
                module,
                path
            })));
    const byModule = [
        ...(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(clashes, ({ module })=>module)
    ].map(([module, same])=>({
            module,
            failed: (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)([
                ...new Set(same.map(({ unit })=>unit))
            ]),
            taken: (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)([
                ...new Set(same.map(({ path })=>path))
            ])
        }));
    // A module and the modules that it calls have the same units, so one sentence serves for them all.
    const holds = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctBy */ .ey)(byModule, ({ failed, taken })=>`${failed} ${taken}`).map(({ module, failed, taken })=>`${LEAD} failed on the module ${module}, in ${failed}. This wave takes ${taken} to that module.`);
    if (parked.length > 0) {
        holds.push(`${LEAD} not applied in full, since it has units that are parked or read one: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)(pathsOf(parked))}.`);
    }
    return holds;
}
/** The failures that still stand once the `passing` units have applied, each with the rank of its unit's stage. */ function failuresBefore({ own, others, failedModules = [], orders }, passing, discovery) {
    const { units } = discovery;
    const open = others.flatMap((other)=>{
        const failures = failuresIn([
            other
        ]);
        const ranks = failures.length > 0 ? (0,_core_units_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .ranksOf */ .Ll)(units, pathsOf((0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedRootsOf */ .L2)(other)), orders) : null;
        return failures.map((failure)=>({
                ...failure,
                rank: ranks?.get(failure.unit)
            }));
    });
    const owed = owedIn([
        own,
        ...others
    ]).filter((path)=>!passing.includes(path));
    const left = withoutProven(failedModules, owed, discovery);
    return [
        ...open.filter(({ unit, module })=>!passing.includes(unit) || !discovery.modulesOf(unit).includes(module)),
        ...left.map((failure)=>({
                ...failure,
                rank: (0,_core_units_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .ranksOf */ .Ll)(units, [
                    failure.unit
                ], orders).get(failure.unit)
            }))
    ];
}
/**
 * Remembers the modules that failed units no longer have. Taking dev back to `v1` ends its failure, and must not let
 * `v2` into production. `edit` records the push, and so may forget a failed unit.
 */ function keepingFailedModules(state, discovery, edit) {
    const left = failuresIn(state.rollouts).filter(({ unit, module })=>!discovery.modulesOf(unit).includes(module));
    edit();
    const all = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctBy */ .ey)([
        ...state.failedModules ?? [],
        ...left
    ], ({ unit, module })=>`${unit} ${module}`);
    const kept = withoutProven(all, owedIn(state.rollouts), discovery).slice(-MOST_FAILED_MODULES);
    if (kept.length > 0) state.failedModules = kept;
    else delete state.failedModules;
}
/** A module is proven by a unit that has it and is not owed, since that unit has applied on it. */ function withoutProven(failures, owed, discovery) {
    if (failures.length === 0) return [];
    const isOwing = new Set(owed);
    const applied = [
        ...discovery.units.values()
    ].filter(({ path, excluded })=>excluded === null && !isOwing.has(path));
    const proven = new Set(applied.flatMap(({ path })=>discovery.modulesOf(path)));
    return failures.filter(({ module })=>!proven.has(module));
}
function failuresIn(rollouts) {
    const owed = rollouts.flatMap(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedRootsOf */ .L2).filter(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR);
    return owed.flatMap(({ path, failedOn = [] })=>failedOn.map((module)=>({
                unit: path,
                module
            })));
}
const owedIn = (rollouts)=>pathsOf(rollouts.flatMap(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedRootsOf */ .L2).filter(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR));
const pathsOf = (roots)=>roots.map(({ path })=>path);


/***/ }),

/***/ 34994:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ checkStates)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./core/plan/plan.js
var plan_plan = __webpack_require__(76197);
// EXTERNAL MODULE: ./core/units/backend.js
var backend = __webpack_require__(8094);
// EXTERNAL MODULE: ./core/units/glob.js
var glob = __webpack_require__(5154);
// EXTERNAL MODULE: ./core/units/pattern.js
var units_pattern = __webpack_require__(31924);
// EXTERNAL MODULE: ./core/units/unit.js
var unit = __webpack_require__(37766);
// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./workflow/checks/input.js
var checks_input = __webpack_require__(43504);
// EXTERNAL MODULE: ./workflow/checks/moves.js
var checks_moves = __webpack_require__(76030);
;// CONCATENATED MODULE: ./workflow/checks/addresses.js
// terragucci identifies a unit by where its state is stored. These checks keep a change from orphaning a state, and
// from giving a unit the state address of another unit, reached or not.












async function checkAddresses(checkouts, input) {
    const { roots, plans, first } = input;
    const applying = roots.filter((root)=>root.destroy === null && root.state !== 'left');
    const mayMove = await (0,checks_input/* rootsThatMayMove */.L)(applying.filter(state/* isOwed */.mR), checkouts.head.workspace.git);
    const addresses = new Map();
    for (const root of applying){
        const address = plans.get(root.path)?.address ?? root.address;
        if (address !== null) addresses.set(root.path, address);
    }
    const unplanned = applying.filter((root)=>root.state === 'due' && mayMove.has(root) && !addresses.has(root.path));
    if (first && unplanned.length > 0) {
        // A root that cannot be located before its upstream has applied is checked with its own wave.
        const { driver } = checkouts.head;
        const paths = unplanned.map((root)=>root.path);
        const addLocated = (all)=>{
            for (const [unit, found] of all)if (found.kind === 'located') addresses.set(unit, found.address);
        };
        addLocated(await driver.addresses(paths));
        // The configuration is read without the upstreams' outputs, so a clash is confirmed by the binary.
        const clashes = findSharedAddresses(addresses);
        addLocated(await driver.locate(paths.filter((unit)=>clashes.has(unit))));
    }
    const { discovery, workspace } = checkouts.head;
    const isEmpty = (unit)=>{
        const plan = plans.get(unit)?.plan;
        return plan !== undefined && (0,plan_plan/* priorResources */._Y)(plan) === 0;
    };
    const relocated = applying.filter((root)=>{
        const isNewAddress = addresses.has(root.path) && addresses.get(root.path) !== root.address;
        if (isNewAddress) return mayMove.has(root) || isEmpty(root.path);
        // The address on record may have come from the files, which do not show the backend of a fetched module.
        return mayMove.has(root) && isEmpty(root.path) && discovery.stateHint(root.path).isFetched;
    });
    // Excluding the old path allows its state to be abandoned, also after the move was merged.
    const isExcluded = (0,glob/* matcher */.jN)(workspace.config.terragrunt.exclude);
    const compared = relocated.filter(({ was })=>was !== null && !isExcluded(was.path));
    const faults = findSharedAddresses(addresses);
    const stayed = new Set();
    for (const [commit = '', since] of (0,group/* groupBy */.$z)(compared, ({ was })=>was?.commit)){
        const former = await compareWith(checkouts, commit, since, {
            ...input,
            addresses,
            isEmpty
        });
        for (const [unit, fault] of former.faults)faults.set(unit, fault);
        for (const unit of former.stayed)stayed.add(unit);
    }
    const newAddresses = new Map();
    for (const { path: unit, was } of relocated.filter((root)=>!stayed.has(root.path))){
        // Without a commit to compare with, as under `--all`, the resources are most likely the unit's own.
        const isOccupied = was !== null && plans.has(unit) && !isEmpty(unit) && !input.migrated?.has(unit);
        newAddresses.set(unit, {
            address: addresses.get(unit) ?? '',
            isOccupied
        });
    }
    const clashes = await findClashes(checkouts.head, newAddresses, {
        paths: [
            ...discovery.units.keys()
        ].filter((unit)=>!addresses.has(unit)),
        later: new Set(unplanned.map((root)=>root.path)),
        warn: input.warn
    });
    // Only its plan tells whether the state is occupied, so such a root is checked again with its own wave.
    const provisional = [
        ...newAddresses.keys()
    ].filter((unit)=>!plans.has(unit));
    return {
        faults: new Map([
            ...faults,
            ...clashes
        ]),
        addresses,
        provisional
    };
}
function findSharedAddresses(addresses) {
    const firstAt = new Map();
    const faults = new Map();
    for (const [unit, address] of addresses){
        const other = firstAt.get(address) ?? unit;
        firstAt.set(address, other);
        const fault = sharedStateMessage(other, unit, address);
        if (other !== unit) faults.set(other, fault).set(unit, fault);
    }
    return faults;
}
/** Finds the roots that keep the address that they had at the commit, and refuses those that would abandon a state. */ async function compareWith(checkouts, commit, roots, comparison) {
    const { addresses, isEmpty, warn, remains } = comparison;
    const { git, prefix } = checkouts.head.workspace;
    const formerly = (root)=>root.was?.path ?? root.path;
    const faults = new Map();
    const stayed = new Set();
    // The state of a unit whose destroy is owed is not abandoned. `checkMoves` tells whether that unit has moved.
    const toDestroy = new Set(comparison.roots.filter((root)=>root.destroy && (0,state/* isOwed */.mR)(root)).map((root)=>root.path));
    const doubt = (root, cause)=>{
        if (toDestroy.has(formerly(root))) return;
        const text = `Where ${formerly(root)} kept its state at ${commit.slice(0, 7)} cannot be told: ${cause}`;
        // A change that repairs a broken unit must be able to go on, so it gets a warning. A move is refused.
        if (formerly(root) === root.path) warn(text);
        else faults.set(root.path, `${text}\nIf it has no state to keep, add ${formerly(root)} to terragrunt.exclude.`);
    };
    try {
        // The shallow clone of a run that resumes lacks the commit, so it is fetched.
        await (0,git_history/* findCommit */.fq)(git, commit);
        const folders = new Set([
            '.',
            ...await git.list([
                'ls-tree',
                '-r',
                '-d',
                '--name-only',
                '-z',
                commit
            ])
        ]);
        const known = roots.filter((root)=>root.stack !== null || formerly(root) !== root.path || folders.has(external_node_path_.posix.join(prefix, (0,unit/* relativeDirectoryOf */.r)(checkouts.head.discovery.units, root.path))));
        if (known.length === 0) return {
            faults,
            stayed
        };
        const { discovery, driver } = await checkouts.around(commit, known.map(formerly));
        const existing = known.filter((root)=>{
            const old = discovery.units.get(formerly(root));
            const place = checkouts.head.discovery.units.get(root.path)?.plain?.backendHash;
            const hasStayed = formerly(root) === root.path && Boolean(place) && place === old?.plain?.backendHash;
            if (hasStayed) stayed.add(root.path);
            return old?.excluded === null && !hasStayed;
        });
        const now = new Map(existing.map((root)=>[
                formerly(root),
                addresses.get(root.path) ?? ''
            ]));
        // The module may have had a `backend` block at that commit, which only the binary can tell.
        const fetched = existing.filter((root)=>isEmpty(root.path) && discovery.stateHint(formerly(root)).isFetched).map(formerly);
        const moved = new Map([
            ...await driver.locateMoved(new Map([
                ...now
            ].filter(([unit])=>!fetched.includes(unit)))),
            ...await driver.locate(fetched)
        ]);
        for (const root of existing){
            const old = moved.get(formerly(root));
            const address = now.get(formerly(root)) ?? '';
            if (old === undefined || old.kind === 'located' && old.address === address) stayed.add(root.path);
            else if (old.kind !== 'located') doubt(root, old.cause);
            else {
                const resources = toDestroy.has(formerly(root)) ? 0 : remains?.get(old.address) ?? old.resources;
                if (resources === 0) continue;
                const move = {
                    from: formerly(root),
                    to: root.path
                };
                const migration = move.from === move.to ? null : (0,checks_moves/* migrationSince */.HW)(await checkouts.at(commit), checkouts.head, move);
                faults.set(root.path, orphanedStateMessage(root, old.address, resources, address, migration));
            }
        }
    } catch (error) {
        checkouts.head.workspace.signal.throwIfAborted();
        for (const root of roots)doubt(root, (0,errors/* messageOf */.bD)(error));
    }
    return {
        faults,
        stayed
    };
}
function orphanedStateMessage({ path: unit, was }, old, resources, address, migration) {
    const change = was?.path === unit ? `${unit} changes its state address` : `${was?.path ?? ''} moves to ${unit}`;
    const remedy = migration === null ? 'move the state to the new address first. A migration does that for a unit that gets a new path too.' : `move the state with a migration: ${migration}`;
    return `${change}, so its state would be at ${address}, but ${old} still holds ` + `${resources === 1 ? '1 resource' : `${resources} resources`}. They would be orphaned and created again. ` + `Keep the old state key and workspace, or ${remedy}`;
}
/** Whether the unit's files allow for that address. */ const mayUse = (discovery, unit, address)=>discovery.stateHint(unit).patterns.some((pattern)=>(0,units_pattern/* fits */.lA)(pattern, address.split(' at ', 1).join('')));
const sharedStateMessage = (one, other, address)=>`${one} and ${other} both keep their state at ${address}. Give each a state key of its own.`;
async function findClashes(head, newAddresses, { paths, later, warn }) {
    const faults = new Map();
    if (newAddresses.size === 0) return faults;
    const { discovery } = head;
    const found = await addressesOf(head, [
        ...newAddresses.values()
    ], paths);
    const { stacks } = discovery.problems();
    for (const [unit, { address, isOccupied }] of newAddresses){
        if (isOccupied && stacks !== null) {
            faults.set(unit, `${address} holds resources, which may be those of a unit of a stack.\n${stacks}`);
        }
        for (const [other, each] of found){
            const isExcluded = discovery.units.get(other)?.excluded !== null;
            if (each.kind === 'located') {
                // An excluded unit never writes, so only what it has written can be lost.
                const isShared = each.address === address || isOccupied && (0,backend/* mayBeOneManagedState */.j)(each.address, address);
                if (isShared && (isOccupied || !isExcluded)) faults.set(unit, sharedStateMessage(other, unit, address));
            } else if ((isOccupied || !later.has(other)) && mayUse(discovery, other, address)) {
                const doubt = `Whether ${other} keeps its state at ${address}, as ${unit} now does, cannot be told`;
                if (!isOccupied || isExcluded) warn(`${doubt}: ${each.cause}`);
                else if (!faults.has(unit)) {
                    faults.set(unit, `${doubt}, and that state holds resources. Mend or exclude ${other}.\n${each.cause}`);
                }
            }
        }
    }
    return faults;
}
/**
 * Where the new addresses are empty, nothing can be overwritten yet, and only the units whose files allow for one of
 * them are looked up. Where one is occupied, a unit is passed over only if its files leave no doubt.
 */ async function addressesOf(head, newAddresses, paths) {
    const { discovery, driver, workspace } = head;
    const isOccupied = newAddresses.some((each)=>each.isOccupied);
    // A step may write a backend.
    const isSpelledOut = (unit)=>discovery.units.get(unit)?.plain?.backendHash && workspace.config.steps.length === 0;
    const isCandidate = (unit)=>newAddresses.some(({ address })=>mayUse(discovery, unit, address));
    const asked = paths.filter((unit)=>isOccupied ? !isSpelledOut(unit) || isCandidate(unit) : !discovery.units.get(unit)?.excluded && isCandidate(unit));
    const fetched = new Set(isOccupied ? asked.filter((unit)=>discovery.stateHint(unit).isFetched) : []);
    const told = await driver.addresses(asked.filter((unit)=>!fetched.has(unit)));
    // The configuration is read without the upstreams' outputs, so a clash is confirmed by the binary.
    const wanted = new Set(newAddresses.map(({ address })=>address));
    const clashing = [
        ...told
    ].flatMap(([unit, each])=>each.kind === 'located' && wanted.has(each.address) ? unit : []);
    for (const [unit, each] of (await driver.locate([
        ...fetched,
        ...clashing
    ]))){
        if (each.kind === 'located' || fetched.has(unit)) told.set(unit, each);
    }
    return told;
}

// EXTERNAL MODULE: ./workflow/checks/deletions.js
var deletions = __webpack_require__(54635);
;// CONCATENATED MODULE: ./workflow/checks/check-states.js



/**
 * Checks that a change orphans no state, shares none, and destroys no unit that has only moved. A pull request gets
 * these checks, and a rollout gets them again before a wave applies.
 */ async function checkStates(checkouts, input) {
    const { faults, addresses, provisional } = await checkAddresses(checkouts, input);
    const moves = await (0,checks_moves/* checkMoves */.x1)(checkouts, input, addresses);
    const roots = input.roots.filter(({ path })=>!moves.kept.has(path));
    const unreadable = await (0,deletions/* checkReadOutputs */.tF)(checkouts, {
        ...input,
        roots
    });
    for (const unit of provisional)addresses.delete(unit);
    return {
        ...moves,
        faults: new Map([
            ...unreadable,
            ...moves.faults,
            ...faults
        ]),
        addresses
    };
}


/***/ }),

/***/ 54635:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ir: () => (/* binding */ confirmDeleted),
/* harmony export */   av: () => (/* binding */ findStatesInUse),
/* harmony export */   j3: () => (/* binding */ keptStateMessage),
/* harmony export */   ld: () => (/* binding */ checkEmptyDestroys),
/* harmony export */   tF: () => (/* binding */ checkReadOutputs)
/* harmony export */ });
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76197);
/* harmony import */ var _core_units_backend_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8094);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5154);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39075);
// What must hold before a deleted unit is destroyed.






/** Anyone who can push can write the ledger, so git must confirm that each unit existed and is gone. */ async function confirmDeleted(checkouts, roots, head) {
    const { workspace, discovery } = checkouts.head;
    const from = roots[0]?.destroy?.from;
    const onBranch = from !== undefined && await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .isAncestor */ .QX)(workspace.git, from, head);
    const before = onBranch ? (await checkouts.at(from)).discovery.units : undefined;
    const isDeleted = ({ path, destroy })=>destroy?.from === from && before?.get(path)?.excluded === null && !discovery.units.has(path);
    const doubtful = roots.find((root)=>from === undefined ? root.destroy !== null : !isDeleted(root));
    if (doubtful === undefined) return;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`The ledger owes the destroy of ${doubtful.path}, but the branch's history does not show its deletion. ` + `Add it to terragrunt.exclude to drop that.`);
}
/** A destroy evaluates the unit as it was, so the outputs that it read must outlive it. */ async function checkReadOutputs(checkouts, { roots, plans, first }) {
    const due = new Set(roots.filter((root)=>root.state === 'due' && !root.destroy).map((root)=>root.path));
    const reads = [];
    for (const root of roots.filter((each)=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwed */ .mR)(each) && each.destroy?.reads.some((path)=>due.has(path)))){
        const { units } = (await checkouts.of([
            root
        ])).discovery;
        const { dependencies = [], upstreams = [] } = units.get(root.path) ?? {};
        for (const { upstream, references } of dependencies){
            if (upstream !== null) {
                if (due.has(upstream)) reads.push({
                    reader: root.path,
                    upstream,
                    references
                });
                continue;
            }
            // In a dependency on a stack, the first key is the label of a unit. Any of its units is taken to be that one.
            const inUnit = references.map(({ keys })=>({
                    keys: keys.slice(1)
                }));
            for (const each of upstreams.filter((path)=>due.has(path) && units.get(path)?.stack)){
                reads.push({
                    reader: root.path,
                    upstream: each,
                    references: inUnit
                });
            }
        }
    }
    const known = new Map([
        ...plans
    ].map(([path, { plan }])=>[
            path,
            plan
        ]));
    for (const upstream of new Set(first ? reads.map((read)=>read.upstream) : [])){
        if (known.has(upstream)) continue;
        const ahead = (await checkouts.head.driver.preview({
            paths: [
                upstream
            ],
            action: 'apply'
        }, known)).get(upstream);
        if (ahead?.kind === 'planned') known.set(upstream, ahead.plan);
    }
    const faults = new Map();
    for (const { reader, upstream, references } of reads){
        const plan = known.get(upstream);
        const [lost] = (plan ? (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .changedOutputs */ .hj)(plan) : []).find(([name, { actions }])=>actions.join() === 'delete' && references.some(({ keys })=>keys[0] === name)) ?? [];
        if (lost === undefined) continue;
        faults.set(reader, `${reader} is deleted together with the output "${lost}" of ${upstream}, which it needs for its own destroy. ` + `Keep that output until ${reader} is destroyed, and remove it in a later change.`);
    }
    return faults;
}
/**
 * A unit may be deleted after a change of its state address that never applied. Its destroy then finds nothing, while
 * the address from before still holds its resources.
 */ async function checkEmptyDestroys(checkouts, { roots, plans, warn }) {
    const { discovery, workspace } = checkouts.head;
    const isExcluded = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)(workspace.config.terragrunt.exclude);
    const faults = new Map();
    for (const { path, was, destroy } of roots){
        const planned = plans.get(path);
        if (!destroy || !was || !planned || (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .priorResources */ ._Y)(planned.plan) > 0) continue;
        const isSeenTo = discovery.units.has(was.path) || roots.some((root)=>root.path === was.path && (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwed */ .mR)(root));
        if (isExcluded(was.path) || was.path !== path && isSeenTo) continue;
        const before = await checkouts.at(was.commit).catch(()=>null);
        if (before?.discovery.units.get(was.path)?.excluded !== null) continue;
        const old = (await before.driver.locateMoved(new Map([
            [
                was.path,
                planned.address
            ]
        ]))).get(was.path);
        const commit = was.commit.slice(0, 7);
        if (old?.kind === 'failed') warn(`Where ${was.path} kept its state at ${commit} cannot be told: ${old.cause}`);
        if (old?.kind !== 'located' || old.resources === 0) continue;
        faults.set(path, `${path} has no state to destroy at ${planned.address}, but ${old.address} still holds what ${was.path} applied. ` + `Restore ${was.path} as it was at ${commit} and then delete it, or add it to terragrunt.exclude to leave its resources.`);
    }
    return faults;
}
const keptStateMessage = (user, address)=>`Nothing is destroyed: ${user} keeps its state at ${address}.`;
/** Finds the destroy plans for an address that a unit of the newest commit uses. */ async function findStatesInUse(checkouts, destroys, known, doubt) {
    const inUse = {
        kept: new Map(),
        faults: new Map()
    };
    const destroying = [
        ...destroys
    ].filter(([, { plan }])=>(0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .hasChanges */ .ik)(plan));
    if (destroying.length === 0) return inUse;
    const { discovery, driver } = checkouts.head;
    const users = new Map([
        ...known
    ].map(([unit, address])=>[
            address,
            unit
        ]));
    const others = [
        ...discovery.units.keys()
    ].filter((unit)=>!known.has(unit));
    const { stacks } = discovery.problems();
    let unsure = stacks === null ? undefined : `a unit of a stack may use the same state.\n${stacks}`;
    for (const [unit, found] of others.length > 0 ? await driver.locate(others) : []){
        if (found.kind === 'located') users.set(found.address, unit);
        else if (discovery.units.get(unit)?.excluded !== null || doubt.unapplied?.has(unit)) {
            doubt.warn(`Whether ${unit} uses the state of a deleted unit cannot be told: ${found.cause}`);
        } else unsure ??= `${unit} may use the same state, and its address cannot be told. Mend or exclude it.\n${found.cause}`;
    }
    for (const [unit, { address }] of destroying){
        const user = users.get(address);
        const [alias, twin] = [
            ...users
        ].find(([other])=>(0,_core_units_backend_js__WEBPACK_IMPORTED_MODULE_1__/* .mayBeOneManagedState */ .j)(other, address)) ?? [];
        const why = twin ? `its state at ${address} may be the one that ${twin} uses at ${alias ?? ''}. Name the project in one way, or add ${unit} to terragrunt.exclude.` : unsure;
        if (user !== undefined) inUse.kept.set(unit, keptStateMessage(user, address));
        else if (why !== undefined) inUse.faults.set(unit, `${unit} is not destroyed yet: ${why}`);
    }
    return inUse;
}


/***/ }),

/***/ 76030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HW: () => (/* binding */ migrationSince),
/* harmony export */   f: () => (/* binding */ possibleMoveHolds),
/* harmony export */   x1: () => (/* binding */ checkMoves)
/* harmony export */ });
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76197);
/* harmony import */ var _core_state_folder_moves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85973);
/* harmony import */ var _core_state_resemblance_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88185);
/* harmony import */ var _core_state_state_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67172);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5154);
/* harmony import */ var _core_units_lookalike_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(33523);
/* harmony import */ var _core_units_waves_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48844);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96497);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5507);
/* harmony import */ var _deletions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54635);
/* harmony import */ var _pulled_states_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96167);
// Decides whether a deleted unit and a new unit are the same. Similar code is only a hint: the old state decides.











const migrationFor = (from, to)=>`a file migrations/NAME.yml that has moves: [${JSON.stringify({
        from,
        to
    })}]`;
/** For a unit that has moved since `former`. Where its whole folder has, that is one entry for all its units. */ function migrationSince(former, head, unit) {
    const { from, to } = (0,_core_state_folder_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .widestMove */ .OI)(unit, new Set(former.discovery.units.keys()), new Set(head.discovery.units.keys()));
    return migrationFor(from, to);
}
/** Why the root's wave needs an approval whatever `gate` says, if its `lookalike` is a reason. */ function possibleMoveHolds({ path, destroy, lookalike }) {
    if (lookalike === undefined) return [];
    const [from, to] = destroy ? [
        path,
        lookalike
    ] : [
        lookalike,
        path
    ];
    return [
        `${to} may be ${from} under a new path. As it stands, ${from} is destroyed and ${to} is created anew. ` + `If they are one unit, apply neither, and move the state with a migration: ${migrationFor(from, to)}`
    ];
}
/** `addresses` are those of the roots that apply, as far as they are known. */ async function checkMoves(checkouts, input, addresses) {
    const { roots, others = [], plans, first, remains } = input;
    const owed = [
        ...roots,
        ...others.filter(({ path })=>!roots.some((own)=>own.path === path))
    ].filter(_ledger_state_js__WEBPACK_IMPORTED_MODULE_6__/* .isOwed */ .mR);
    const lookalikes = obsoleteLookalikes(checkouts.head, owed, plans);
    const moves = {
        faults: new Map(),
        kept: new Map(),
        lookalikes
    };
    const toDestroy = owed.filter(({ path, destroy })=>destroy !== null && !checkouts.head.discovery.units.has(path));
    const added = toDestroy.length > 0 ? await addedAmong(checkouts, owed) : [];
    const isConcerned = (root)=>roots.includes(root) && (first || plans.has(root.path));
    if (added.length === 0 || ![
        ...toDestroy,
        ...added
    ].some(isConcerned)) return moves;
    const users = new Map([
        ...addresses
    ].map(([unit, address])=>[
            address,
            unit
        ]));
    const deleted = (await statesOf(checkouts, toDestroy)).filter(({ root, pulled })=>{
        if (pulled === undefined) return true;
        const user = users.get(pulled.address);
        if (user !== undefined && roots.includes(root)) moves.kept.set(root.path, (0,_deletions_js__WEBPACK_IMPORTED_MODULE_7__/* .keptStateMessage */ .j3)(user, pulled.address));
        // A migration that names the unit says where its resources go.
        return user === undefined && !remains?.has(pulled.address) && pulled.state.instances.some(_core_state_state_file_js__WEBPACK_IMPORTED_MODULE_3__/* .isManaged */ .yF);
    });
    if (deleted.length === 0) return moves;
    const refuse = (from, to, fault)=>{
        const isOwn = (path)=>roots.some((root)=>root.path === path);
        if (isOwn(to)) moves.faults.set(to, fault);
        if (isOwn(from)) moves.faults.set(from, isOwn(to) ? `It is not destroyed: see ${to}.` : fault);
    };
    const planned = await plansOf(checkouts.head, added, input);
    const candidates = [];
    const codes = new Map(added.map(({ path })=>[
            path,
            checkouts.head.discovery.codeOf(path)
        ]));
    for (const { root, checkout, pulled } of deleted){
        const [from, old] = [
            root.path,
            checkout.discovery.codeOf(root.path)
        ];
        for (const [to, code] of codes){
            const { plan, address } = planned.get(to) ?? {};
            const found = pulled && plan && (0,_core_state_resemblance_js__WEBPACK_IMPORTED_MODULE_2__/* .resemblanceOf */ .x)(pulled.state, plan);
            if (found?.kind === 'shared' && address !== pulled?.address) refuse(from, to, sharedBy(from, to, found));
            if (found?.kind === 'shared' || plan && (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .priorResources */ ._Y)(plan) > 0) continue;
            const likeness = (0,_core_units_lookalike_js__WEBPACK_IMPORTED_MODULE_9__/* .similarityOf */ .TS)(old, code);
            const isSame = found?.kind === 'same' && (found.hasValues || likeness > 0);
            const hasSameResources = old.module === code.module && found !== undefined && found.kind !== 'none';
            if (isSame || likeness > 0 || hasSameResources || found?.kind === 'partly') {
                candidates.push({
                    from,
                    to,
                    isSame,
                    weight: (isSame ? 2 : 0) + likeness
                });
            }
        }
    }
    for (const { from, to, isSame } of pairsAmong(candidates)){
        const old = deleted.find(({ root })=>root.path === from);
        const base = added.find(({ path })=>path === to)?.was?.commit;
        // The move is refused only within one change: the old unit existed just before the new unit came, and the two never
        // existed together.
        const isOneChange = base !== undefined && !old?.checkout.discovery.units.has(to) && (await checkouts.at(base)).discovery.units.has(from);
        if (isSame && isOneChange && old) {
            const migration = migrationSince(old.checkout, checkouts.head, {
                from,
                to
            });
            refuse(from, to, movedTo(from, to, old.pulled?.address ?? '', migration));
        } else moves.lookalikes.set(from, to).set(to, from);
    }
    return moves;
}
/**
 * Pairs deleted units with new units. A new unit that has a deleted unit's values wins over a unit whose code is only
 * similar.
 */ function pairsAmong(candidates) {
    const nearest = (0,_core_units_lookalike_js__WEBPACK_IMPORTED_MODULE_9__/* .nearestPairs */ .OL)(candidates);
    const settled = new Set(nearest.flatMap(({ from, to, isSame })=>isSame ? [
            from,
            to
        ] : to));
    const open = candidates.filter(({ from, to, isSame })=>isSame && !settled.has(from) && !settled.has(to));
    const better = (0,_core_units_lookalike_js__WEBPACK_IMPORTED_MODULE_9__/* .nearestPairs */ .OL)(open);
    return [
        ...better,
        ...nearest.filter(({ from })=>!better.some((pair)=>pair.from === from))
    ];
}
/** The roots whose `lookalike` no longer matters: the other unit was reverted or excluded, or the state has moved. */ function obsoleteLookalikes({ discovery, workspace }, owed, plans) {
    const isExcluded = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .matcher */ .jN)(workspace.config.terragrunt.exclude);
    const hasLapsed = ({ path, destroy, lookalike })=>{
        if (lookalike === undefined) return false;
        if (destroy) return !discovery.units.has(lookalike);
        const plan = plans.get(path)?.plan;
        return discovery.units.has(lookalike) || isExcluded(lookalike) || plan !== undefined && (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .priorResources */ ._Y)(plan) > 0;
    };
    return new Map(owed.filter(hasLapsed).map(({ path })=>[
            path,
            undefined
        ]));
}
/** The roots that are due and were no units before their change. */ async function addedAmong(checkouts, owed) {
    const { units } = checkouts.head.discovery;
    const due = owed.filter(({ path, state, destroy })=>state === 'due' && destroy === null && units.has(path));
    const added = [];
    for (const root of due){
        // `checkAddresses` already warns of a commit in which discovery fails.
        const before = root.was && await checkouts.at(root.was.commit).catch(()=>null);
        if (before && !before.discovery.units.has(root.path)) added.push(root);
    }
    return added;
}
async function statesOf(checkouts, toDestroy) {
    const deleted = [];
    for (const roots of (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_10__/* .groupBy */ .$z)(toDestroy, ({ destroy })=>destroy?.from).values()){
        // A pull request may lack the commits that its base branch owes. Any other error is reported by the rollout that
        // owes the destroy.
        const checkout = await checkouts.of(roots).catch(()=>null);
        if (checkout === null) continue;
        const found = roots.filter(({ path })=>checkout.discovery.units.has(path));
        const { byUnit } = await (0,_pulled_states_js__WEBPACK_IMPORTED_MODULE_8__/* .pullStates */ .e)(new Map([
            [
                checkout,
                found.map(({ path })=>path)
            ]
        ]));
        deleted.push(...found.map((root)=>({
                root,
                checkout,
                pulled: byUnit.get(root.path)
            })));
    }
    return deleted;
}
/**
 * The plans of the new units. Units of later waves and other rollouts are previewed. A unit that cannot be previewed
 * yet is compared when its own wave is planned.
 */ async function plansOf({ discovery, driver }, added, { plans, unplanned }) {
    const known = new Map(plans);
    const missing = added.map(({ path })=>path).filter((path)=>!known.has(path) && !unplanned?.has(path));
    for (const paths of (0,_core_units_waves_js__WEBPACK_IMPORTED_MODULE_5__/* .cutWaves */ .F3)(discovery.units, missing, [])){
        const upstreams = new Map([
            ...known
        ].map(([path, { plan }])=>[
                path,
                plan
            ]));
        for (const [path, outcome] of (await driver.preview({
            paths,
            action: 'apply'
        }, upstreams))){
            if (outcome.kind === 'planned') known.set(path, outcome);
        }
    }
    return known;
}
const movedTo = (from, to, address, migration)=>`${from} moves to ${to}, which would create again what ${address} still holds, with the same values. ` + `Keep the old state key and workspace, or move the state with a migration: ${migration}\n` + `To destroy ${from} and create ${to} anew, delete the one and add the other in separate changes.`;
const sharedBy = (from, to, { address })=>`${to} manages the very resource that the state of ${from} holds as ${address}, so destroying ${from} would delete it. ` + `Add ${from} to terragrunt.exclude, which leaves its resources alone.`;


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

/***/ 62559:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ adviseOnForecasts),
  F: () => (/* binding */ checkPolicyAndCost)
});

// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(97765);
// EXTERNAL MODULE: ./core/units/file-names.js
var file_names = __webpack_require__(24275);
// EXTERNAL MODULE: ./lib/process.js
var process = __webpack_require__(87573);
// EXTERNAL MODULE: ./lib/text.js
var lib_text = __webpack_require__(47281);
// EXTERNAL MODULE: ./toolchain/install/install.js
var install = __webpack_require__(28391);
// EXTERNAL MODULE: ./workflow/steps/steps.js
var steps = __webpack_require__(71275);
;// CONCATENATED MODULE: ./workflow/policy/conftest.js
// Checks plans against the Rego policy, with conftest.










const WAY_OUT = 'A change cannot mend its own policy. Mend it, or remove the policy key, in a push that changes nothing else.';
/**
 * Checks every plan, an empty plan too, and returns the cause for each root that fails. If the policy cannot be
 * evaluated, all roots fail.
 */ async function checkPolicy(waveContext, sources, plans) {
    const verdicts = [];
    for (const source of sources){
        if (source.policy === undefined) continue;
        try {
            verdicts.push(await evaluate(waveContext, source, source.policy.path, plans));
        } catch (error) {
            waveContext.context.workspace.signal.throwIfAborted();
            const cause = `The plan was not checked against the policy of ${source.commit.slice(0, 7)}. ${explain(waveContext, error, plans)}`;
            return new Map([
                ...plans.keys()
            ].map((root)=>[
                    root,
                    cause
                ]));
        }
    }
    const failed = new Map();
    for (const root of verdicts.length > 0 ? plans.keys() : []){
        const withheld = (0,steps/* withheldText */.rR)(waveContext, root);
        const textOf = ({ message, rule })=>withheld ? `${rule}: ${withheld}` : message;
        const messages = (kind)=>[
                ...new Set(verdicts.flatMap((each)=>each.get(root)?.[kind] ?? []).map(textOf))
            ].sort();
        const [deny, warn] = [
            messages('deny'),
            messages('warn')
        ];
        waveContext.reportBuilder.root(waveContext.rollout, root, {
            policy: {
                deny,
                warn
            }
        });
        if (deny.length > 0) failed.set(root, [
            'The policy denies the plan:',
            ...deny
        ].join('\n- '));
    }
    return failed;
}
async function evaluate({ reportBuilder }, source, name, plans) {
    const workspace = await source.open();
    reportBuilder.secrets.addEnv(workspace.env);
    const folder = folderIn(workspace, name);
    const verdicts = await conftest(await (0,install/* installConftest */.cu)(workspace), workspace, folder, plans);
    if ([
        ...verdicts.values()
    ].every(({ rules })=>rules === 0)) {
        reportBuilder.warnings.push(`The policy in ${name} has no deny, violation or warn rule, so it checks nothing.`);
    }
    return verdicts;
}
function folderIn({ dir, git }, name) {
    const folder = external_node_path_.resolve(dir, name);
    const refuse = (fault)=>new errors/* UserError */.yo(`policy.path is ${name}, which ${fault}.\n${WAY_OUT}`);
    if (!(0,external_node_fs_.existsSync)(folder) || !(0,external_node_fs_.statSync)(folder).isDirectory()) throw refuse('is no folder in that commit');
    if (!(0,file_names/* isInside */.FK)(git.root, (0,external_node_fs_.realpathSync)(folder))) throw refuse('is outside the repository');
    if (!(0,external_node_fs_.readdirSync)(folder, {
        recursive: true,
        encoding: 'utf8'
    }).some((file)=>file.endsWith('.rego'))) {
        throw refuse('has no .rego file in that commit');
    }
    return folder;
}
function explain(waveContext, error, plans) {
    if (!(error instanceof BrokenPolicy)) return (0,errors/* messageOf */.bD)(error);
    // An error in loading the policy comes before any plan is evaluated.
    const quoted = error.output.includes('running test: load:') ? [] : [
        ...plans.keys()
    ];
    const withheld = quoted.map((root)=>(0,steps/* withheldText */.rR)(waveContext, root)).find(Boolean);
    return `${error.message}\n${withheld ?? error.output}\n${WAY_OUT}`;
}
const resultsSchema = schemas/* array */.YOg(schemas/* object */.Ikc({
    msg: schemas/* string */.YjP(),
    metadata: schemas/* object */.Ikc({
        query: schemas/* string */.YjP().optional()
    }).optional()
})).default([]).transform((results)=>results.map(({ msg, metadata })=>({
            message: msg,
            rule: metadata?.query ?? 'a rule'
        })));
const outputSchema = schemas/* array */.YOg(schemas/* object */.Ikc({
    filename: schemas/* string */.YjP(),
    successes: schemas/* number */.aig().default(0),
    failures: resultsSchema,
    warnings: resultsSchema,
    exceptions: resultsSchema
}));
/** conftest ran and gave no result. `output` is its own text, and may quote any of the plans. */ class BrokenPolicy extends errors/* UserError */.yo {
    output;
    constructor(output){
        super('conftest could not evaluate the policy.'), this.output = output;
    }
}
const FLAGS = [
    '--all-namespaces',
    '--no-fail',
    '--no-color',
    '--output=json',
    '--parser=json'
];
/** Checks all plans in one process. `plans` has each root's JSON, and `folder` the Rego and its data. */ async function conftest(program, { scratch, env, signal }, folder, plans) {
    // conftest obeys a conftest.toml in its directory, and splits a path at commas and colons. Here it finds neither.
    const cwd = await promises_.mkdtemp(external_node_path_.join(scratch, 'policy-'));
    // A rule can tell the root from `data.conftest.file.dir`.
    const fileOf = (root)=>external_node_path_.join('plans', root, 'plan.json');
    try {
        await copyPolicy(folder, external_node_path_.join(cwd, 'policy'));
        for (const [root, plan] of plans){
            await promises_.mkdir(external_node_path_.dirname(external_node_path_.join(cwd, fileOf(root))), {
                recursive: true
            });
            await promises_.writeFile(external_node_path_.join(cwd, fileOf(root)), plan.json(), {
                mode: 0o600
            });
        }
        const args = [
            'test',
            ...FLAGS,
            '--policy=policy',
            '--data=policy',
            'plans'
        ];
        const { code, stdout, stderr } = await (0,process/* capture */.Fg)(program, args, {
            cwd,
            env: withoutSettings(env),
            signal
        });
        const results = code === 0 ? resultsIn(stdout) : undefined;
        if (results === undefined) throw new BrokenPolicy(stderr.trim() || "Its output is not conftest's JSON.");
        const resultOf = (root)=>{
            const own = results.filter(({ filename })=>filename === fileOf(root));
            if (own.length === 0) throw new BrokenPolicy(`It gave no result for ${root}.`);
            const [deny, warn] = [
                own.flatMap(({ failures })=>failures),
                own.flatMap(({ warnings })=>warnings)
            ];
            const passed = own.reduce((sum, { successes, exceptions })=>sum + successes + exceptions.length, 0);
            return {
                deny,
                warn,
                rules: passed + deny.length + warn.length
            };
        };
        return new Map([
            ...plans.keys()
        ].map((root)=>[
                root,
                resultOf(root)
            ]));
    } finally{
        await promises_.rm(cwd, {
            recursive: true,
            force: true
        });
    }
}
async function copyPolicy(from, to) {
    await promises_.mkdir(to);
    for (const name of (await promises_.readdir(from))){
        const [source, target] = [
            external_node_path_.join(from, name),
            external_node_path_.join(to, name)
        ];
        if ((await promises_.stat(source)).isDirectory()) await copyPolicy(source, target);
        else if (/\.(?:rego|json|ya?ml)$/.test(name)) await promises_.writeFile(target, (0,lib_text/* readText */.yR)(source, `The policy's file ${name}`));
    }
}
/**
 * conftest reads each flag from a variable too, and several flags switch rules off. The Rego version is kept, since a
 * wrong version can only make the check fail.
 */ function withoutSettings(env) {
    return Object.fromEntries(Object.entries(env).filter(([name])=>!/^CONFTEST_(?!REGO_VERSION$)/.test(name)));
}
function resultsIn(stdout) {
    try {
        return outputSchema.parse(JSON.parse(stdout));
    } catch  {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./core/plan/cost.js
// Prices as Infracost prints them. They are summed as decimals: in doubles, 0.1 and 0.2 exceed 0.3.


const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d{1,3}))?$/i;
const estimateSchema = schemas/* object */.Ikc({
    diffTotalMonthlyCost: schemas/* union */.KCZ([
        schemas/* string */.YjP().trim(),
        schemas/* number */.aig().transform(String)
    ]).refine((text)=>DECIMAL.test(text) && Number.isFinite(Number(text))),
    // The currency goes into the ledger, so only a three-letter code is accepted.
    currency: schemas/* string */.YjP().regex(/^[a-z]{3}$/i).nullish()
});
/** Infracost exits with 0, and counts nothing, for a project that it could not read. */ const erroredSchema = schemas/* object */.Ikc({
    metadata: schemas/* object */.Ikc({
        errors: schemas/* array */.YOg(schemas/* unknown */.L5J()).min(1)
    })
});
const projectsSchema = schemas/* object */.Ikc({
    projects: schemas/* array */.YOg(schemas/* unknown */.L5J())
});
function parsePrice(output) {
    const unpriced = (what)=>({
            kind: 'unpriced',
            why: `The cost command printed ${what}.`
        });
    let json;
    try {
        json = JSON.parse(output.trim());
    } catch  {
        return unpriced(output.trim() === '' ? 'nothing' : 'something other than one JSON document');
    }
    const { data, error } = estimateSchema.safeParse(json);
    if (error) {
        const isCurrency = error.issues[0]?.path[0] === 'currency';
        return unpriced(isCurrency ? 'a currency that is no code of three letters' : 'no amount in diffTotalMonthlyCost');
    }
    if (projectsSchema.safeParse(json).data?.projects.some((project)=>erroredSchema.safeParse(project).success)) {
        return unpriced('a project with errors');
    }
    const currency = data.currency?.toUpperCase() ?? 'USD';
    return {
        kind: 'priced',
        monthly: amountOf(data.diffTotalMonthlyCost),
        currency
    };
}
/** Sums the prices of a wave's changing roots, and says whether the cost holds the wave for approval. */ function sumPrices(prices, approveAbove) {
    const unpriced = [
        ...prices
    ].filter(([, { kind }])=>kind === 'unpriced').map(([path])=>path);
    if (unpriced.length > 0) return {
        sum: null,
        hold: `${(0,errors/* someOf */.yU)(unpriced)} could not be priced.`
    };
    const priced = [
        ...prices.values()
    ].filter((price)=>price.kind === 'priced');
    const currencies = [
        ...new Set(priced.map((price)=>price.currency))
    ].sort();
    const [currency] = currencies;
    if (currency === undefined) return {
        sum: null,
        hold: null
    };
    if (currencies.length > 1) {
        return {
            sum: null,
            hold: `The wave could not be priced: its units are in ${currencies.join(' and ')}.`
        };
    }
    const monthly = priced.map((price)=>price.monthly).reduce(add);
    const sum = {
        kind: 'priced',
        monthly,
        currency
    };
    if (approveAbove === undefined || !exceeds(monthly, amountOf(String(approveAbove)))) return {
        sum,
        hold: null
    };
    const exact = numberOf(monthly);
    const shown = Number(exact.toFixed(2)) > approveAbove ? exact.toFixed(2) : String(exact);
    return {
        sum,
        hold: `The wave adds ${shown} ${currency} a month, and cost.approve_above is ${approveAbove}.`
    };
}
/** The price in the form of the report. */ function costOf(price) {
    return price?.kind === 'priced' ? {
        monthly: numberOf(price.monthly),
        currency: price.currency
    } : null;
}
function amountOf(text) {
    const [, sign = '', whole = '', fraction = '', exponent = '0'] = DECIMAL.exec(text) ?? [];
    return {
        digits: BigInt(sign + whole + fraction),
        places: fraction.length - Number(exponent)
    };
}
function add(one, other) {
    const places = Math.max(one.places, other.places);
    const scaled = (amount)=>amount.digits * 10n ** BigInt(places - amount.places);
    return {
        digits: scaled(one) + scaled(other),
        places
    };
}
const exceeds = (amount, limit)=>add(amount, {
        ...limit,
        digits: -limit.digits
    }).digits > 0n;
const numberOf = ({ digits, places })=>Number(`${digits.toString()}e${-places}`);

// EXTERNAL MODULE: ./core/plan/plan.js
var plan_plan = __webpack_require__(76197);
// EXTERNAL MODULE: ./execution/call/context.js
var context = __webpack_require__(47293);
// EXTERNAL MODULE: ./lib/shell.js
var shell = __webpack_require__(68938);
;// CONCATENATED MODULE: ./workflow/policy/cost.js
// Prices plans with the user's cost command.





/** Prices the changing roots, and gives the reasons to hold the wave. */ async function priceWave(waveContext, sources, plans) {
    const { reportBuilder, rollout, wave } = waveContext;
    const changing = new Map([
        ...plans
    ].filter(([, { plan }])=>(0,plan_plan/* hasChanges */.ik)(plan)));
    if (changing.size === 0) return [];
    const priced = sources.flatMap((source)=>source.cost ? {
            source,
            ...source.cost
        } : []);
    const holds = new Set();
    for (const [index, { source, command, approve_above }] of priced.entries()){
        const prices = await pricesOf(waveContext, source, command, changing);
        const { sum, hold } = sumPrices(prices, approve_above);
        if (hold !== null) holds.add(hold);
        // The report shows the prices of the first source alone.
        if (index > 0) continue;
        for (const [root, price] of prices)reportBuilder.root(rollout, root, {
            cost: costOf(price)
        });
        reportBuilder.wave(rollout, wave, {
            cost: costOf(sum)
        });
    }
    return [
        ...holds
    ];
}
/** Prices the forecasts with the first cost command. The wave's own cost leaves them out. */ async function priceForecasts(waveContext, sources, forecasts) {
    const source = sources.find(({ cost })=>cost);
    const changing = new Map([
        ...forecasts
    ].filter(([, { plan }])=>(0,plan_plan/* hasChanges */.ik)(plan)));
    if (!source?.cost || changing.size === 0) return;
    for (const [root, price] of (await pricesOf(waveContext, source, source.cost.command, changing, true))){
        waveContext.reportBuilder.root(waveContext.rollout, root, {
            cost: costOf(price)
        });
    }
}
async function pricesOf(waveContext, source, run, plans, isAdvice = false) {
    const { workspace } = waveContext.context;
    const { dir, env } = await source.open();
    waveContext.reportBuilder.secrets.addEnv(env);
    const prices = new Map();
    // Each job of a merge request makes a merge commit of its own.
    const commit = source.commit === waveContext.reportBuilder.commit ? 'HEAD' : source.commit;
    const key = `The price of the ${isAdvice ? 'forecast' : 'plan'} at ${commit}`;
    await (0,context/* forEachUnit */.pV)({
        workspace
    }, plans, async ([root, planned])=>{
        const finished = await waveContext.checkout.driver.command({
            unit: root,
            key,
            prepares: false
        }, ()=>(0,steps/* withPlanFile */.aq)(waveContext, root, planned, (variables)=>(0,shell/* runCommand */.d1)(workspace, {
                    run,
                    cwd: dir,
                    env: {
                        ...env,
                        ...variables
                    }
                })));
        workspace.signal.throwIfAborted();
        const price = finished.code === 0 ? parsePrice(finished.stdout) : {
            kind: 'unpriced',
            why: `The cost command ${(0,shell/* describeExit */.KE)(finished)}.`
        };
        prices.set(root, price);
        if (price.kind === 'priced') return;
        (0,steps/* logPrinted */.Hj)(waveContext, root, price.why, `${finished.stdout.trim()}\n${finished.stderr.trim()}`.trim(), !isAdvice);
        waveContext.reportBuilder.warnings.push(`${isAdvice ? 'The forecast of ' : ''}${root} could not be priced. ${price.why}`);
    });
    return prices;
}

// EXTERNAL MODULE: ./config/workspace.js + 1 modules
var config_workspace = __webpack_require__(25330);
// EXTERNAL MODULE: ./lib/git/changes.js
var changes = __webpack_require__(76742);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./workflow/repository/rules.js
var rules = __webpack_require__(58014);
;// CONCATENATED MODULE: ./workflow/policy/sources.js
// Finds the commits whose policy and cost command a wave must pass.






const known = new WeakMap();
/**
 * The sources in the order of `commits`, followed by the run's own commit. That commit always counts because `commits`
 * come from the ledger, and a forged ledger could name a commit from before the policy. Null stands for the default
 * rules, which have neither a policy nor a cost command.
 */ async function policySourcesOf(waveContext, commits) {
    const { workspace } = waveContext.context;
    const sources = known.get(workspace) ?? new Map();
    known.set(workspace, sources);
    const found = [];
    const { commit: head } = waveContext.reportBuilder;
    for (const commit of new Set([
        ...commits,
        head
    ])){
        if (commit === null) continue;
        if (!sources.has(commit)) sources.set(commit, read(workspace, commit));
        const source = await sources.get(commit);
        if (!source || source.policy === undefined && source.cost === undefined) continue;
        // The head of a pull request that is behind its base has older rules, not newer ones.
        const [rulesCommit] = commits;
        if (commit === head && rulesCommit && !await (0,git_history/* isAncestor */.QX)(workspace.git, rulesCommit, head)) continue;
        const repeats = await Promise.all(found.map((earlier)=>isSameSource(waveContext, earlier, source)));
        if (!repeats.includes(true)) found.push(source);
    }
    return found;
}
/** A cost command may run any file of its commit. So two commits agree only where they differ in the units' code alone. */ async function isSameSource({ context, checkout }, one, other) {
    const { git, prefix } = context.workspace;
    const changed = await (0,changes/* changedBetween */.jr)(git, one.commit, other.commit);
    const units = new Set([
        ...checkout.discovery.units.keys()
    ].map((unit)=>external_node_path_.posix.join(prefix, unit)));
    units.delete(prefix);
    const policy = one.policy && external_node_path_.posix.join(prefix, one.policy.path, '.').replace(/\/$/, '');
    return changed.every((file)=>{
        const folders = (0,file_names/* parentsOf */.fY)(file);
        if (policy === '.' || folders.some((folder)=>folder === policy)) return /\.md$/.test(file);
        const isData = /\.(ya?ml|json)$/.test(file) && folders.some((folder)=>units.has(folder));
        return isData || /\.(hcl|tf|tofu|tfvars|md)$/.test(file);
    });
}
async function read(workspace, commit) {
    const config = await (0,rules/* configAt */.ES)(workspace, commit);
    if (config === null) return null;
    let checkout;
    const open = ()=>checkout ??= (0,config_workspace/* checkoutAt */.GY)(workspace, commit, config);
    return {
        commit,
        policy: config.policy,
        cost: config.cost,
        open
    };
}

;// CONCATENATED MODULE: ./workflow/policy/check.js




/**
 * Checks a wave's plans against the policy and the cost limit of each rules commit, and of the commit that planned
 * them. The plans must already be in the `ReportBuilder`.
 */ async function checkPolicyAndCost(waveContext, rulesCommits, plans) {
    if (plans.size === 0) return {
        failed: new Map(),
        holds: []
    };
    const sources = await policySourcesOf(waveContext, rulesCommits);
    return {
        failed: await checkPolicy(waveContext, sources, plans),
        holds: await priceWave(waveContext, sources, plans)
    };
}
/** Shows the policy's verdict and the price beside each forecast. Neither fails a root nor holds a wave. */ async function adviseOnForecasts(waveContext, rulesCommit, forecasts) {
    const { context, reportBuilder, rollout } = waveContext;
    if (forecasts.size === 0) return;
    try {
        const sources = await policySourcesOf(waveContext, [
            rulesCommit
        ]);
        for (const [root, cause] of (await checkPolicy(waveContext, sources, forecasts))){
            // A denial is in the root's report already.
            if (!reportBuilder.ofRoot(rollout, root).policy) reportBuilder.warnings.push(`About the forecasts: ${cause}`);
        }
        await priceForecasts(waveContext, sources, forecasts);
    } catch (error) {
        context.workspace.signal.throwIfAborted();
        reportBuilder.warnings.push(`The forecasts were not checked against the policy or priced. ${(0,errors/* messageOf */.bD)(error)}`);
    }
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
