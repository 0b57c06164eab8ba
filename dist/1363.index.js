export const id = 1363;
export const ids = [1363];
export const modules = {

/***/ 73486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MZ: () => (/* binding */ slowHash),
/* harmony export */   ol: () => (/* binding */ digestOf)
/* harmony export */ });
/* unused harmony export hashPlans */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93528);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25298);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76197);
// The digest: a hash of everything that a wave's plans would change. An approval is for one digest.






/** The salt has the format's version, so that a later format never gives a digest that was approved under this one. */ const SALT = 'terragucci digest 1';
const COST = {
    N: 2 ** 15,
    r: 8,
    p: 1,
    maxmem: 2 ** 26
};
/** Null where no root changes. `checkouts` are the absolute directories that differ from one runner to the next. */ async function digestOf(roots, checkouts) {
    const hash = hashPlans(roots, checkouts);
    // The slow hash is always used, since a secret from an upstream or the environment appears in a plan unmarked.
    return hash === null ? null : slowHashAsync(hash);
}
/** A hash that may be published: scrypt makes it slow to test guesses at a secret that went into it. */ function slowHash(hash) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.scryptSync)(hash, SALT, 32, COST).toString('hex');
}
/** `slowHash` on another thread, so that the main thread can start the next wave. */ async function slowHashAsync(hash) {
    const key = await (0,node_util__WEBPACK_IMPORTED_MODULE_1__.promisify)(node_crypto__WEBPACK_IMPORTED_MODULE_0__.scrypt)(hash, SALT, 32, COST);
    return key.toString('hex');
}
/** Never show or store this: it would confirm a guessed secret at the speed of SHA-256. */ function hashPlans(roots, checkouts) {
    const broken = roots.find(({ plan })=>(0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .whyUnusable */ .II)(plan) !== null);
    if (broken) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`The plan of ${broken.path} is errored or incomplete, or has an unknown action.`);
    const normalize = pathNormalizer(checkouts);
    const changing = roots.filter(({ plan })=>(0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .hasChanges */ .ik)(plan));
    return changing.length === 0 ? null : hashSet(changing.map((root)=>hashRoot(root, normalize)));
}
function hashRoot(root, withoutPaths) {
    const { path, action, address, plan, fingerprint, secretIds = [] } = root;
    const normalize = (json)=>secretIds.reduce((text, id, index)=>text.replaceAll(id, `\u0003${index}\u0003`), withoutPaths(json));
    const resources = plan.resource_changes.filter((resource)=>(0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .actionOf */ .qj)(resource) !== null).map((resource)=>{
        const { address, deposed = null, provider_name = null, change } = resource;
        return changeText([
            'resource',
            address,
            deposed,
            (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .movedFrom */ .ye)(resource),
            provider_name
        ], change, normalize);
    });
    const outputs = (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .changedOutputs */ .hj)(plan).map(([name, change])=>changeText([
            'output',
            name
        ], change, normalize));
    const invocations = plan.action_invocations.map((invocation)=>{
        const { address, lifecycle_action_trigger = null, config_values, config_unknown } = invocation;
        const change = {
            actions: [],
            after: config_values,
            after_unknown: config_unknown
        };
        return changeText([
            'action',
            address,
            lifecycle_action_trigger
        ], change, normalize);
    });
    return hashSet([
        (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)([
            'root',
            path,
            action,
            address,
            fingerprint
        ]),
        ...resources,
        ...outputs,
        ...invocations
    ]);
}
function changeText(subject, change, normalize) {
    const paths = [
        change.after_unknown,
        change.before_sensitive,
        change.after_sensitive
    ].map(_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .markedPaths */ .VB);
    const planned = [
        subject,
        change.actions,
        change.after ?? null,
        change.importing ?? null,
        [
            ...paths,
            change.replace_paths ?? []
        ].map((set)=>set.map((path)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(path, normalize)).sort())
    ];
    // `before` is hashed as it is: it comes from the state, so it is the same on every runner even if it has a checkout's
    // path.
    return (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(planned, normalize) + (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(change.before ?? null);
}
/** Hashes the items in sorted order. A line break can separate them, because canonical JSON has none. */ function hashSet(items) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const item of items.sort())hash.update(`${item}\n`);
    return hash.digest('hex');
}
/** Terragrunt names these two folders by hashes of absolute paths. */ const CACHE_FOLDERS = /(?<=\.terragrunt-cache\/)[\w-]+(?:\/[\w-]+)?/g;
/** Replaces each path that differs between runners with a control character, which JSON text never has. */ function pathNormalizer(checkouts) {
    const directories = checkouts.map((directory)=>JSON.stringify(directory.replace(/\/+$/, '')).slice(1, -1)).filter((directory)=>directory !== '').sort((a, b)=>b.length - a.length);
    const any = directories.map((directory)=>directory.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
    const name = String.raw`[\p{L}\p{N}_.-]`;
    const checkout = new RegExp(String.raw`(?<=^|(?!${name}).|\\[nrt])(?:${any})(?!${name})`, 'gu');
    return (json)=>{
        const uncached = json.includes('.terragrunt-cache/') ? json.replace(CACHE_FOLDERS, '\u0001') : json;
        return directories.some((each)=>uncached.includes(each)) ? uncached.replace(checkout, '\u0002') : uncached;
    };
}


/***/ }),

/***/ 39241:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sg: () => (/* binding */ collectOldWaveSecrets),
/* harmony export */   Zb: () => (/* binding */ collectOldSecrets),
/* harmony export */   pe: () => (/* binding */ owedSourcesOf),
/* harmony export */   yi: () => (/* binding */ previousReaders)
/* harmony export */ });
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29214);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5507);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43504);
// A unit's state dates from before its change, so the dependencies that the change removes still matter: for secrets,
// and for the order of destroys.




/**
 * Learns the secrets of the upstreams that the roots no longer read: a plan shows them, unmarked, as old values.
 * Returns whether there are such upstreams. No state is read until `quiet` has settled.
 */ async function collectOldSecrets(checkouts, roots, reportBuilder, quiet) {
    const readBy = (unit)=>unit?.dependencies.flatMap(({ upstream })=>upstream ?? unit.upstreams) ?? [];
    // A dependent has a `was` where a unit that it reads has changed since, and may have dropped a dependency.
    const changed = await beforeChange(checkouts, roots.map((root)=>({
            ...root,
            direct: root.was !== null
        })));
    await Promise.allSettled([
        quiet
    ]);
    let isAny = false;
    for (const checkout of new Set(changed.map(({ before })=>before))){
        const { units } = checkout.discovery;
        const dropped = changed.flatMap(({ path, was, before })=>{
            if (before !== checkout) return [];
            const kept = readBy(checkouts.head.discovery.units.get(path));
            const former = readBy(units.get(was)).filter((each)=>!kept.includes(each));
            // Any unit that it read may have passed on the secret of another.
            const sources = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .outputSourcesOf */ .nm)(checkouts.head.discovery.units, path);
            const further = [
                ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .outputSourcesOf */ .nm)(units, was)
            ].filter((each)=>units.has(each) && !sources.has(each));
            return [
                ...new Set([
                    ...former,
                    ...further
                ])
            ].map((upstream)=>({
                    path,
                    upstream
                }));
        });
        isAny ||= dropped.length > 0;
        const located = await checkout.driver.locate([
            ...new Set(dropped.map(({ upstream })=>upstream))
        ]);
        for (const { path, upstream } of dropped){
            if (located.get(upstream)?.kind === 'located') continue;
            const readers = roots.filter((root)=>(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .outputSourcesOf */ .nm)(checkouts.head.discovery.units, root.path).has(path));
            for (const each of [
                path,
                ...readers.map((root)=>root.path)
            ]){
                reportBuilder.hideValues(each, `The values of ${each} are not shown: they may hold a secret of ${upstream}, which cannot be read.`);
            }
        }
    }
    return isAny;
}
/** `collectOldSecrets` for one wave. A root of an earlier wave may have passed on a secret that it no longer reads. */ function collectOldWaveSecrets(checkouts, { rollout, roots }, reportBuilder) {
    const sources = new Set(roots.flatMap(({ path })=>[
            ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .outputSourcesOf */ .nm)(checkouts.head.discovery.units, path)
        ]));
    const earlier = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .rootsOf */ .RD)(rollout).filter(({ path })=>sources.has(path));
    return collectOldSecrets(checkouts, [
        ...roots,
        ...earlier
    ], reportBuilder);
}
/**
 * The roots of unfinished rollouts whose old secrets must be collected before these units are planned outside those
 * rollouts. The state of an owed root still has the values that its upstreams gave it before their change, even if they
 * have applied since.
 */ function owedSourcesOf(units, rollouts, paths) {
    const withSources = (all)=>new Set(all.flatMap((path)=>[
                path,
                ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .outputSourcesOf */ .nm)(units, path)
            ]));
    if (rollouts.length === 0) return [];
    const read = withSources(paths);
    return rollouts.map(_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .rootsOf */ .RD).flatMap((roots)=>{
        const behind = withSources(roots.filter((root)=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwed */ .mR)(root) && read.has(root.path)).map(({ path })=>path));
        return roots.filter(({ path })=>behind.has(path));
    });
}
/** The owed roots that read one of the deleted units until their change applies. The destroy has to wait for them. */ async function previousReaders(checkouts, owed, pushed) {
    const deleted = pushed.filter((root)=>root.destroy).map((root)=>root.path);
    const changed = deleted.length > 0 ? await beforeChange(checkouts, owed) : [];
    const readers = changed.filter(({ was, before })=>{
        const read = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestors */ .T1)(before.discovery.units, was);
        return deleted.some((path)=>read.has(path));
    });
    return readers.map(({ path })=>path);
}
async function beforeChange(checkouts, roots) {
    const changed = [];
    const mayMove = [
        ...await (0,_input_js__WEBPACK_IMPORTED_MODULE_1__/* .rootsThatMayMove */ .L)(roots, checkouts.head.workspace.git)
    ];
    const since = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(mayMove.flatMap(({ was })=>was ?? []), ({ commit })=>commit);
    const names = new Map([
        ...since
    ].map(([commit, all])=>[
            commit,
            all.map(({ path })=>path)
        ]));
    for (const { path, was } of mayMove){
        // `checkAddresses` already warns of a commit in which discovery fails.
        const before = was && await checkouts.around(was.commit, names.get(was.commit) ?? []).catch(()=>null);
        if (was && before) changed.push({
            path,
            was: was.path,
            before
        });
    }
    return changed;
}


/***/ }),

/***/ 43504:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ rootsThatMayMove)
/* harmony export */ });
/* harmony import */ var _lib_git_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76742);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39075);
// What the checks of state are given, and which roots they need to look at.


/**
 * The roots whose state address or dependencies may have changed. Those are the direct roots, unless the change is to
 * module code alone and none of that code mentions a backend.
 */ async function rootsThatMayMove(roots, git) {
    const moduleOnly = new Set();
    for (const commit of new Set(roots.flatMap(({ was })=>was?.commit ?? []))){
        if (await isModuleOnlyChange(git, commit)) moduleOnly.add(commit);
    }
    return new Set(roots.filter((root)=>root.direct && !moduleOnly.has(root.was?.commit)));
}
async function isModuleOnlyChange(git, commit) {
    if (await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .findCommit */ .fq)(git, commit) === null) return false;
    const changed = (await Promise.all([
        (0,_lib_git_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .changedSince */ .$A)(git, commit),
        (0,_lib_git_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .untrackedFiles */ .zw)(git)
    ])).flat().filter((file)=>!/\.md$|(^|\/)(\.terraform\.lock\.hcl$|\.terragrunt-(cache|stack)\/)/.test(file));
    if (changed.length > MOST_FILES || !changed.every((file)=>/\.(tf|tofu)$/.test(file))) return false;
    const grep = [
        'grep',
        '--quiet',
        '--word-regexp',
        '-e',
        'backend',
        '-e',
        'cloud'
    ];
    const found = await Promise.all([
        commit,
        '--untracked'
    ].map((at)=>git.attempt([
            ...grep,
            at,
            '--',
            ...changed
        ])));
    return found.every(({ code })=>code === 1);
}
/** More files would not fit on a command line. */ const MOST_FILES = 500;


/***/ }),

/***/ 96167:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ pullStates),
/* harmony export */   k: () => (/* binding */ statesOf)
/* harmony export */ });
/* harmony import */ var _core_state_state_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67172);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);


async function pullStates(unitsByCheckout) {
    const found = {
        byUnit: new Map(),
        unread: new Map()
    };
    for (const [checkout, units] of unitsByCheckout){
        for (const [unit, pulled] of (await checkout.driver.pull(units))){
            const parsed = parsePulled(checkout, unit, pulled);
            if (typeof parsed === 'string') found.unread.set(unit, `The state of ${unit} cannot be read. ${parsed}`);
            else found.byUnit.set(unit, parsed);
        }
    }
    return found;
}
function parsePulled(checkout, unit, pulled) {
    if (pulled.kind === 'failed') return pulled.cause;
    const { address } = pulled;
    if (pulled.text === null) return {
        checkout,
        address,
        stamp: null,
        state: _core_state_state_file_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_STATE */ .S_
    };
    const { lineage, serial, text } = pulled;
    try {
        return {
            checkout,
            address,
            stamp: {
                lineage,
                serial
            },
            state: (0,_core_state_state_file_js__WEBPACK_IMPORTED_MODULE_0__/* .parseStateFile */ .ne)(text, unit)
        };
    } catch (error) {
        return (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error);
    }
}
const statesOf = (byUnit)=>new Map([
        ...byUnit
    ].map(([unit, { state }])=>[
            unit,
            state
        ]));


/***/ }),

/***/ 27042:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ driverWave),
/* harmony export */   w: () => (/* binding */ digestWave)
/* harmony export */ });
/* harmony import */ var _core_plan_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73486);
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76197);


function driverWave(roots) {
    return {
        paths: roots.map(({ path })=>path),
        action: roots[0]?.destroy ? 'destroy' : 'apply'
    };
}
/** The digest of the roots' plans, or null where they change nothing. `madeIn` is the checkout that planned them. */ async function digestWave(roots, plans, { discovery, workspace }, madeIn = workspace.git.root) {
    const { paths, action } = driverWave(roots);
    const entries = [];
    for (const path of paths){
        const planned = plans.get(path);
        if (planned === undefined || !(0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .hasChanges */ .ik)(planned.plan)) continue;
        const { address, plan, impure } = planned;
        entries.push({
            path,
            action,
            address,
            plan,
            secretIds: impure?.secretIds,
            fingerprint: await discovery.fingerprint(path)
        });
    }
    const digest = await (0,_core_plan_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(entries, [
        madeIn
    ]);
    const changing = entries.map(({ path, plan })=>({
            path,
            destroys: action === 'destroy' || (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .destroys */ .o8)(plan)
        }));
    return digest === null ? null : {
        digest,
        changing
    };
}


/***/ }),

/***/ 34283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C_: () => (/* binding */ WAIT),
/* harmony export */   DZ: () => (/* binding */ awaitingMigration),
/* harmony export */   fJ: () => (/* binding */ planOnStateCopies),
/* harmony export */   kk: () => (/* binding */ analyzeMigrations),
/* harmony export */   lJ: () => (/* binding */ stagedParts),
/* harmony export */   ui: () => (/* binding */ isUnfinished),
/* harmony export */   ym: () => (/* binding */ addFault)
/* harmony export */ });
/* harmony import */ var _core_plan_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51944);
/* harmony import */ var _core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56934);
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29214);
/* harmony import */ var _core_units_waves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48844);
/* harmony import */ var _checks_pulled_states_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96167);
/* harmony import */ var _plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96904);
/* harmony import */ var _steps_steps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71275);
/* harmony import */ var _due_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13482);
/* harmony import */ var _home_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(75757);
// What is left to do of some migrations, by their states. It writes nothing.









const isUnfinished = ({ stage })=>stage === 'pending' || stage === 'copied';
async function analyzeMigrations(input) {
    const { scene, checkouts, migrations, state, unmerged } = input;
    const homes = await (0,_home_js__WEBPACK_IMPORTED_MODULE_7__/* .unitsByCheckout */ .T)(checkouts, migrations, unmerged?.bases);
    const faults = new Map();
    const holds = [];
    for (const [checkout, units] of homes){
        const steps = await (0,_steps_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .runSteps */ .rl)({
            ...scene,
            checkout
        }, 'before init', units);
        for (const [unit, cause] of steps.failed)faults.set(unit, cause);
        holds.push(...steps.holds);
    }
    const pulled = await (0,_checks_pulled_states_js__WEBPACK_IMPORTED_MODULE_3__/* .pullStates */ .e)(faults.size > 0 ? new Map() : homes);
    const now = (0,_checks_pulled_states_js__WEBPACK_IMPORTED_MODULE_3__/* .statesOf */ .k)(pulled.byUnit);
    const parts = [];
    for (const migration of faults.size > 0 ? [] : migrations){
        const begun = state.migrations.some(({ name })=>name === migration.name);
        const own = stagedParts(migration, pulled, begun);
        const isOld = !migration.fresh && !begun;
        if (isOld && await isOver(input, own, pulled)) continue;
        const advice = isOld ? ` If ${migration.file} has run before, delete it.` : '';
        const isUnrun = unmerged?.brings(migration) ?? false;
        for (const part of own){
            const fault = faultOf(part, own, pulled, checkouts, isUnrun);
            if (fault) addFault(faults, fault.unit, `${part.move.at}: ${fault.text}${advice}`);
        }
        parts.push(...own);
    }
    const clash = (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .findOverlap */ .xC)(parts.filter(({ stage })=>stage !== 'done'));
    if (clash) {
        const [one, other] = clash.moves;
        const advice = 'Neither has run, so put both into one file, with each address going straight to where it ends up.';
        addFault(faults, other.to, `${one.at} and ${other.at}: ${clash.text}. ${advice}`);
    }
    const copied = (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .afterCopying */ .Q1)(now, parts.filter(({ stage })=>stage === 'pending'));
    const after = (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .afterRemoving */ .E4)(copied, parts.filter(isUnfinished));
    return {
        faults,
        holds,
        byUnit: pulled.byUnit,
        parts,
        now,
        copied,
        after
    };
}
function addFault(faults, unit, text) {
    faults.set(unit, [
        ...new Set([
            ...faults.get(unit)?.split('\n') ?? [],
            ...text.split('\n')
        ])
    ].join('\n'));
}
/** A unit that moved and kept its state address has nothing left to move. */ function stagedParts({ moves }, { byUnit }, begun) {
    const states = (0,_checks_pulled_states_js__WEBPACK_IMPORTED_MODULE_3__/* .statesOf */ .k)(byUnit);
    return (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .splitMoves */ .X)(moves).flatMap((part)=>(0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .movesWholeState */ .vz)(part) && sharesAddress(part, byUnit) ? [] : {
            ...part,
            stage: (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .stageOf */ .gV)(states, part, begun)
        });
}
function sharesAddress({ from, to }, byUnit) {
    return from.unit !== to.unit && byUnit.has(from.unit) && byUnit.get(from.unit)?.address === byUnit.get(to.unit)?.address;
}
/**
 * Whether a migration that no change brought, and that the ledger does not know, has run before or has nothing to
 * move. A source may have a new resource under the old address by now. Its code then keeps that.
 */ async function isOver(input, parts, { byUnit, unread }) {
    const { units } = input.checkouts.head.discovery;
    const states = (0,_checks_pulled_states_js__WEBPACK_IMPORTED_MODULE_3__/* .statesOf */ .k)(byUnit);
    // The backend of a unit that is long gone may be gone too.
    const isUnknown = ({ from, to })=>unread.has(from.unit) && (units.get(from.unit)?.excluded === null || (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .instancesAt */ .eD)(states, to).length === 0);
    if (parts.some((part)=>isUnknown(part) || part.stage === 'copied')) return false;
    const doubtful = parts.filter(({ stage })=>stage === 'pending' || stage === 'taken');
    if (doubtful.length === 0) return true;
    const present = (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .unitsOfMoves */ .lQ)(doubtful.map(({ move })=>move)).filter((unit)=>units.get(unit)?.excluded === null);
    if (!doubtful.every(({ from })=>present.includes(from.unit))) return false;
    const { plans, unplanned } = await planOnStateCopies(input, present, new Map());
    const planByUnit = new Map([
        ...plans
    ].map(([unit, { plan }])=>[
            unit,
            plan
        ]));
    const harms = doubtful.flatMap((part)=>(0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .findHarmfulChanges */ .M9)(states, part, planByUnit));
    return unplanned.size === 0 && !harms.some(({ verb, atSource })=>verb === (atSource ? 'destroy' : 'create'));
}
/** Why the part cannot run, and at which unit. `isUnrun` where its migration cannot have begun. */ function faultOf(part, all, pulled, { head }, isUnrun) {
    const { from, to, stage } = part;
    const { byUnit, unread } = pulled;
    for (const { unit } of [
        from,
        to
    ]){
        const excluded = head.discovery.units.get(unit)?.excluded;
        if (excluded) return {
            unit,
            text: `${unit} cannot be planned, so the migration cannot be proven: ${excluded}.`
        };
        if (!byUnit.has(unit)) return {
            unit,
            text: unread.get(unit) ?? `${unit} is not a unit.`
        };
    }
    if (!head.discovery.units.has(to.unit)) return {
        unit: to.unit,
        text: `${to.unit} is not a unit any more.`
    };
    if (sharesAddress(part, byUnit)) {
        return {
            unit: to.unit,
            text: `${from.unit} and ${to.unit} keep their state at one address, so nothing can move between them.`
        };
    }
    // The addresses of one move leave the source in one write.
    const isAhead = all.some((other)=>other.move === part.move && isUnfinished(other));
    if (stage === 'absent' || stage === 'done' && (isUnrun || isAhead)) {
        const lack = (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .movesWholeState */ .vz)(part) ? `at ${byUnit.get(from.unit)?.address ?? ''} is empty, so there is nothing to move` : `does not have ${placeText(from)}`;
        const there = stage === 'done' ? ` ${to.unit} already has ${placeText(to)}.` : '';
        return {
            unit: from.unit,
            text: `The state of ${from.unit} ${lack}.${there}`
        };
    }
    if (stage !== 'taken' && !(stage === 'copied' && isUnrun)) return null;
    const text = (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .movesWholeState */ .vz)(part) ? `The state of ${to.unit} is not empty, so the whole state of ${from.unit} cannot move there. List the addresses to move.` : `The state of ${to.unit} already has ${placeText(to)}, so ${(0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .endText */ .Z4)(from)} cannot move there. Give it another name there, or take the wrong one out of its state.`;
    return {
        unit: to.unit,
        text
    };
}
const placeText = ({ target })=>target.steps.length > 0 ? (0,_core_plan_address_js__WEBPACK_IMPORTED_MODULE_0__/* .addressText */ .GI)(target.steps) : 'a state';
/** Trial plans are filed under this name and not under a rollout, so that the report leaves them out. */ const ASIDE = 'rehearsal';
/** Previews the units on the copies, after the owed units that they read. */ async function planOnStateCopies({ scene, checkouts, owed }, paths, copies) {
    const { discovery, driver } = checkouts.head;
    const upstreamsOf = (path)=>discovery.units.get(path)?.upstreams ?? [];
    const needed = [
        ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_8__/* .closure */ .Cx)(paths, upstreamsOf)
    ].filter((path)=>paths.includes(path) || owed.has(path));
    const trial = {
        plans: new Map(),
        unplanned: new Map()
    };
    const { plans, unplanned } = trial;
    const aside = {
        ...scene,
        checkout: checkouts.head,
        rollout: ASIDE
    };
    for (const layer of (0,_core_units_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .cutWaves */ .F)(discovery.units, needed, [])){
        for (const path of layer){
            const lacking = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_8__/* .upstreamsRead */ .h_)(discovery.units.get(path)).find((upstream)=>unplanned.has(upstream));
            if (lacking !== undefined) unplanned.set(path, `It reads ${lacking}. ${unplanned.get(lacking) ?? ''}`);
        }
        const upstreams = new Map([
            ...plans
        ].map(([path, { plan }])=>[
                path,
                plan
            ]));
        const wave = {
            paths: layer.filter((path)=>!unplanned.has(path)),
            action: 'apply'
        };
        const planning = await (0,_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_4__/* .planWithSteps */ .lA)(aside, wave, (own)=>driver.previewOn(own, upstreams, copies));
        for (const [path, planned] of planning.plans)plans.set(path, planned);
        for (const [path, { cause }] of planning.deferred)unplanned.set(path, `${cause} ${WAIT}`);
        for (const path of planning.failed)unplanned.set(path, scene.reportBuilder.ofRoot(ASIDE, path).cause ?? '');
    }
    return trial;
}
const WAIT = 'Apply that in a change of its own, before the one with the migration.';
/** Why a unit cannot be checked for drift: its state and its code disagree until a migration has run. */ async function awaitingMigration(checkouts, state, paths) {
    const { workspace, discovery } = checkouts.head;
    const causes = new Map();
    const migrations = (0,_due_js__WEBPACK_IMPORTED_MODULE_6__/* .unfinishedFor */ .R9)(workspace, state, [
        ...discovery.units.keys()
    ]);
    if (migrations.length === 0) return causes;
    const pulled = await (0,_checks_pulled_states_js__WEBPACK_IMPORTED_MODULE_3__/* .pullStates */ .e)(await (0,_home_js__WEBPACK_IMPORTED_MODULE_7__/* .unitsByCheckout */ .T)(checkouts, migrations));
    const readers = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_8__/* .readersOf */ .cU)(discovery.units);
    for (const migration of migrations){
        const left = stagedParts(migration, pulled, false).filter(({ stage, from })=>stage !== 'done' && stage !== 'absent' || pulled.unread.has(from.unit));
        // The outputs that these read have yet to arrive.
        const reading = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_8__/* .closure */ .Cx)(left.filter(_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .movesWholeState */ .vz).map(({ to })=>to.unit), (path)=>readers.get(path) ?? []);
        const waiting = new Set([
            ...(0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .unitsOfMoves */ .lQ)(left.map(({ move })=>move)),
            ...reading
        ]);
        const cause = `${migration.file} has not finished. The first check after that takes it up.`;
        for (const path of paths)if (waiting.has(path)) causes.set(path, cause);
    }
    return causes;
}


/***/ }),

/***/ 96904:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YW: () => (/* binding */ REPEAT_HOLD),
/* harmony export */   Yb: () => (/* binding */ planOrRepeat),
/* harmony export */   ap: () => (/* binding */ planWith),
/* harmony export */   lA: () => (/* binding */ planWithSteps),
/* harmony export */   t3: () => (/* binding */ repeatableOf),
/* harmony export */   ub: () => (/* binding */ storableOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _core_impure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35512);
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76197);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27042);
/* harmony import */ var _steps_steps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71275);
// Plans a wave. A plan that uses `timestamp()` or `uuid()` is made again with the values that it had when it was held.
// Otherwise it would never have the digest that was approved.






const HOOKS_SKIPPED = 'Its apply hooks are not run: its plan has no changes, so it is not applied.';
/** Plans a wave between the user's steps, and adds its plans and failures to the report. */ async function planWithSteps(waveContext, wave, plan) {
    const { reportBuilder, rollout, checkout } = waveContext;
    const planning = {
        plans: new Map(),
        failed: new Set(),
        deferred: new Map(),
        holds: []
    };
    const { plans, failed, deferred, holds } = planning;
    const fail = (path, cause, log = '')=>{
        plans.delete(path);
        failed.add(path);
        reportBuilder.ended(rollout, path, {
            kind: 'failed',
            cause,
            log
        });
    };
    const steps = async (timing, paths)=>{
        const results = await (0,_steps_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .runSteps */ .rl)(waveContext, timing, paths, plans);
        for (const [path, cause] of results.failed)fail(path, cause);
        holds.push(...results.holds);
    };
    await steps('before plan', wave.paths);
    const paths = wave.paths.filter((path)=>!failed.has(path));
    for (const [path, outcome] of paths.length > 0 ? await plan({
        ...wave,
        paths
    }) : []){
        if (outcome.kind === 'planned') {
            plans.set(path, outcome);
            reportBuilder.planned(rollout, path, outcome, checkout);
            if (wave.action === 'apply' && checkout.discovery.units.get(path)?.hasApplyHooks && !(0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .hasChanges */ .ik)(outcome.plan)) {
                reportBuilder.root(rollout, path, {
                    remarks: [
                        ...outcome.remarks,
                        HOOKS_SKIPPED
                    ]
                });
            }
        } else if (outcome.kind === 'deferred') deferred.set(path, outcome);
        else fail(path, outcome.cause, outcome.log);
    }
    await steps('after plan', [
        ...plans.keys()
    ]);
    return planning;
}
/** Anyone who can push can write the ledger, so values from there never apply without an approval. */ const REPEAT_HOLD = 'It keeps the values that timestamp() and uuid() had when it was first held.';
/** Plans and saves a wave. `isRepeat` tells whether those are the very plans that `earlier` describes. */ async function planOrRepeat(waveContext, roots, directory, earlier) {
    const plan = (wave, values)=>planWith(waveContext, wave, directory, values);
    let isRepeat = false;
    const planning = await planWithSteps(waveContext, (0,_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .driverWave */ .M)(roots), async (wave)=>{
        if (earlier === undefined) return plan(wave, {});
        const results = await plan(wave, earlier.values);
        const plans = new Map([
            ...results
        ].filter((entry)=>entry[1].kind === 'planned'));
        if (plans.size < results.size) return results;
        const digested = await (0,_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .digestWave */ .w)(roots, plans, waveContext.checkout);
        // An id that now goes into a secret is no longer among the storable values, so it is not used again.
        isRepeat = (0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(repeatableOf(plans, digested?.digest ?? ''), earlier);
        if (isRepeat) return results;
        // Something else has changed, so this is a new plan, and it gets the present time.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(directory, {
            recursive: true
        });
        return plan(wave, {});
    });
    return {
        ...planning,
        isRepeat
    };
}
/** What the ledger keeps to plan a waiting wave again. Undefined where no plan with changes uses those functions. */ function repeatableOf(plans, digest) {
    const values = storableOf(plans);
    return Object.keys(values).length === 0 ? undefined : {
        digest,
        values
    };
}
function storableOf(plans) {
    return Object.fromEntries([
        ...plans
    ].flatMap(([path, { impure }])=>impure ? [
            [
                path,
                (0,_core_impure_js__WEBPACK_IMPORTED_MODULE_2__/* .storablePart */ .Uo)(impure)
            ]
        ] : []));
}
/** Plans and saves a wave with these impure values, or new values. A destroy gets none, as it depends on no input. */ function planWith({ checkout, reportBuilder }, wave, directory, values) {
    const showsValues = (path)=>reportBuilder.showsValues(path, checkout);
    const impure = wave.action === 'apply' ? {
        earlier: new Map(Object.entries(values)),
        showsValues
    } : undefined;
    return checkout.driver.plan(wave, directory, impure);
}


/***/ }),

/***/ 71275:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hj: () => (/* binding */ logPrinted),
/* harmony export */   aq: () => (/* binding */ withPlanFile),
/* harmony export */   rR: () => (/* binding */ withheldText),
/* harmony export */   rl: () => (/* binding */ runSteps)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_units_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8013);
/* harmony import */ var _core_units_unit_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37766);
/* harmony import */ var _execution_call_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47293);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5507);
/* harmony import */ var _lib_shell_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68938);
// Runs the user's `steps`, and keeps secrets out of what a command of the user's prints.








/** No apply follows these steps, so their failure cannot hold a wave. */ const CANNOT_HOLD = [
    'after apply',
    'before drift',
    'after drift'
];
/** Runs the steps with that timing one after the other, each in all the roots that it matches. */ async function runSteps(waveContext, timing, paths, plans) {
    const { workspace } = waveContext.context;
    const results = {
        failed: new Map(),
        holds: []
    };
    const { discovery, driver } = waveContext.checkout;
    for (const step of (0,_core_units_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .stepsAt */ .XB)(workspace.config.steps, timing)){
        const due = ()=>paths.filter((root)=>step.matches(root) && !results.failed.has(root));
        if (due().length === 0) continue;
        if (step.after === 'init' || step.before === 'plan' || step.before === 'drift') {
            const plain = due().filter((root)=>discovery.units.get(root)?.plain);
            for (const [root, { cause }] of plain.length > 0 ? await driver.init(plain) : [])results.failed.set(root, cause);
        }
        const change = await waveContext.guard?.changed() ?? null;
        if (change !== null) {
            const cause = `${step.name} did not start, since the checkout changed during the run: ${change}.`;
            for (const root of due())results.failed.set(root, cause);
            break;
        }
        const tolerated = [];
        const run = async (root)=>{
            try {
                const fault = await runStep(waveContext, step, root, plans);
                if (fault === null) return;
                if (step.on_failure === 'fail' || workspace.signal.aborted) results.failed.set(root, fault);
                else {
                    tolerated.push(root);
                    waveContext.reportBuilder.warnings.push(`${root}: ${fault}`);
                }
            } catch (error) {
                // An approval can overrule a step that failed. A step that never started has checked nothing, so the root
                // fails.
                results.failed.set(root, `${step.name} could not start. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`);
            }
        };
        // Roots that share a directory run one after the other.
        const sharing = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(due(), (root)=>(0,_core_units_unit_js__WEBPACK_IMPORTED_MODULE_7__/* .directoryOf */ .j)(discovery.units, root));
        await (0,_execution_call_context_js__WEBPACK_IMPORTED_MODULE_3__/* .forEachUnit */ .pV)({
            workspace
        }, [
            ...sharing.keys()
        ], async (directory)=>{
            for (const root of sharing.get(directory) ?? [])await run(root);
        });
        await waveContext.guard?.acceptStep();
        // What has applied must still be recorded.
        if (timing !== 'after apply') workspace.signal.throwIfAborted();
        if (tolerated.length > 0 && !CANNOT_HOLD.includes(timing)) results.holds.push(`${step.name} failed in ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .someOf */ .yU)(tolerated)}.`);
        // The wave will not apply, so no further step may prepare for it.
        if (timing === 'before apply' && results.failed.size > 0) break;
    }
    return results;
}
/** Why the step failed, or null. */ async function runStep(waveContext, step, root, plans) {
    const env = await environmentOf(waveContext, root, (step.before ?? step.after) === 'apply' ? 'apply' : 'plan');
    const cwd = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(waveContext.checkout.workspace.dir, (0,_core_units_unit_js__WEBPACK_IMPORTED_MODULE_7__/* .directoryOf */ .j)(waveContext.checkout.discovery.units, root));
    const finished = await withPlanFile(waveContext, root, plans?.get(root), (variables)=>(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .runCommand */ .d1)(waveContext.context.workspace, {
            run: step.run,
            cwd,
            env: {
                ...env,
                ...variables
            },
            merged: true
        }));
    const { signal } = waveContext.context.workspace;
    // The root will not be planned now, so no plan tells which parts of the step's output are secret.
    const isUnplanned = finished.code !== 0 && step.before !== 'apply' && step.after !== 'apply' && !plans?.has(root);
    if (isUnplanned && finished.stdout.trim() !== '' && !signal.aborted) await waveContext.checkout.driver.collectSecrets(root);
    const title = `${step.name} ${(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .describeExit */ .KE)(finished)}.`;
    const end = logPrinted(waveContext, root, title, finished.stdout, finished.code !== 0);
    return finished.code === 0 ? null : `${title}\n${end}`.trimEnd();
}
async function environmentOf({ checkout, reportBuilder }, root, phase) {
    const env = await checkout.driver.environmentOf(root, phase);
    reportBuilder.secrets.addEnv(env);
    // If a step fails before the plan, no plan will mark these variables as sensitive.
    for (const name of (await checkout.discovery.sensitiveVariables(root)))reportBuilder.secrets.add(env[`TF_VAR_${name}`]);
    return env;
}
/**
 * Gives `work` the variables that name a root and its plan. The JSON holds secrets in clear, so the file is private
 * and goes when the work ends. Each command gets its own, so that none can edit what another will judge.
 */ async function withPlanFile({ context }, root, planned, work) {
    if (planned === undefined) return work({
        TERRAGUCCI_ROOT: root,
        TERRAGUCCI_PLAN_JSON: undefined
    });
    const directory = await node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp(node_path__WEBPACK_IMPORTED_MODULE_1__.join(context.workspace.scratch, 'plan-'));
    const file = node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, 'plan.json');
    try {
        await node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile(file, planned.json(), {
            mode: 0o600
        });
        return await work({
            TERRAGUCCI_ROOT: root,
            TERRAGUCCI_PLAN_JSON: file
        });
    } finally{
        await node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm(directory, {
            recursive: true,
            force: true
        });
    }
}
const MOST_LINES = 40;
/** What stands in place of any text about a root whose secrets are not all known. */ function withheldText({ checkout, reportBuilder }, root) {
    if (checkout.discovery.units.get(root)?.decrypts) {
        return 'The unit decrypts a file with sops, so the text may hold its secrets and is left out.';
    }
    const why = reportBuilder.secrets.whyIncomplete(root);
    return why && `The text is left out, because the unit's secrets are not all known: ${why}.`;
}
/**
 * Puts the text in the log under `title`, and returns its last lines. `ReportBuilder` redacts both when the run ends.
 */ function logPrinted(waveContext, root, title, text, failed) {
    if (text.trim() === '') return '';
    const shown = withheldText(waveContext, root) ?? text.trimEnd();
    waveContext.reportBuilder.log(root, `${title}\n${shown}\n`, failed);
    // Shortening could cut a secret of several lines in two, so the known secrets are redacted first.
    return waveContext.reportBuilder.secrets.redact(shown).split('\n').slice(-MOST_LINES).join('\n');
}


/***/ })

};
