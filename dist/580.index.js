export const id = 580;
export const ids = [580];
export const modules = {

/***/ 94160:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ decide),
/* harmony export */   v: () => (/* binding */ needsApproval)
/* harmony export */ });
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35293);

function needsApproval(changing, rules) {
    return rules.gates.map(_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .modeOf */ .VV).some((modeAt)=>changing.some(({ path, destroys })=>{
            const mode = modeAt(path);
            return mode === 'always' || mode === 'on-destroy' && destroys;
        }));
}
function decide(digest, changing, rules, given) {
    if (!needsApproval(changing, rules)) return {
        kind: 'free'
    };
    const approvals = given.filter((approval)=>approval.digest === digest && rules.approval.includes(approval.mode));
    return approvals.length > 0 ? {
        kind: 'approved',
        approvals
    } : {
        kind: 'held'
    };
}


/***/ }),

/***/ 46879:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ digestWave),
  M: () => (/* binding */ driverWave)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./plan/json.js
var plan_json = __webpack_require__(19226);
// EXTERNAL MODULE: ./plan/marks.js
var marks = __webpack_require__(52780);
// EXTERNAL MODULE: ./plan/plan.js
var plan_plan = __webpack_require__(1155);
;// CONCATENATED MODULE: ./plan/digest.js
// The name of what a wave's plans would change. An approval is for one digest.





/** It names the format too: another format never gives the digest that someone approved under this one. */ const SALT = 'terragucci digest 1';
const COST = {
    N: 2 ** 15,
    r: 8,
    p: 1,
    maxmem: 2 ** 26
};
/** Null where no root changes. `checkouts` are the absolute directories that differ from one runner to the next. */ function digestOf(roots, checkouts) {
    const hash = hashOf(roots, checkouts);
    // Always, since a secret from an upstream or the environment is in a plan without a mark.
    return hash === null ? null : (0,external_node_crypto_.scryptSync)(hash, SALT, 32, COST).toString('hex');
}
/** Never show or store this: it would confirm a guessed secret at the speed of SHA-256. */ function hashOf(roots, checkouts) {
    const broken = roots.find(({ plan })=>(0,plan_plan/* faultOf */.Kl)(plan) !== null);
    if (broken) throw new errors/* Refusal */.P_(`The plan of ${broken.path} is errored or incomplete, or has an unknown action.`);
    const quote = neutralQuote(checkouts);
    const changing = roots.filter(({ plan })=>(0,plan_plan/* hasChanges */.ik)(plan));
    return changing.length === 0 ? null : hashSet(changing.map((root)=>hashRoot(root, quote)));
}
function hashRoot({ path, action, address, plan, fingerprint }, quote) {
    const resources = plan.resource_changes.filter((resource)=>(0,plan_plan/* actionOf */.qj)(resource) !== null).map((resource)=>{
        const { address, deposed = null, provider_name = null, change } = resource;
        return changeText([
            'resource',
            address,
            deposed,
            (0,plan_plan/* movedFrom */.ye)(resource),
            provider_name
        ], change, quote);
    });
    const outputs = (0,plan_plan/* changedOutputs */.hj)(plan).map(([name, change])=>changeText([
            'output',
            name
        ], change, quote));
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
        ], change, quote);
    });
    return hashSet([
        (0,plan_json/* canonical */.$N)([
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
function changeText(subject, change, quote) {
    const paths = [
        change.after_unknown,
        change.before_sensitive,
        change.after_sensitive
    ].map(marks/* markedPaths */.VB);
    const planned = [
        subject,
        change.actions,
        change.after ?? null,
        change.importing ?? null,
        [
            ...paths,
            change.replace_paths ?? []
        ].map((set)=>set.map((path)=>(0,plan_json/* canonical */.$N)(path, quote)).sort())
    ];
    // What comes from the state is the same on every runner, also where it names the checkout of one of them.
    return (0,plan_json/* canonical */.$N)(planned, quote) + (0,plan_json/* canonical */.$N)(change.before ?? null);
}
/** Canonical JSON has no line break, so one ends each item. */ function hashSet(items) {
    const hash = (0,external_node_crypto_.createHash)('sha256');
    for (const item of items.sort())hash.update(`${item}\n`);
    return hash.digest('hex');
}
/** Writes a string as JSON, with a control character, which JSON never has, for each path that belongs to a runner. */ function neutralQuote(checkouts) {
    const directories = checkouts.map((directory)=>JSON.stringify(directory.replace(/\/+$/, '')).slice(1, -1)).filter((directory)=>directory !== '').sort((a, b)=>b.length - a.length).map((directory)=>directory.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    const name = String.raw`[\p{L}\p{N}_.-]`;
    const checkout = new RegExp(String.raw`(?<=^|(?!${name}).|\\[nrt])(?:${directories.join('|')})(?!${name})`, 'gu');
    return (text)=>{
        const json = (0,plan_json/* jsonString */.I)(text);
        if (!json.includes('/')) return json;
        // Terragrunt names these two folders by hashes of absolute paths.
        const uncached = json.replace(/(?<=\.terragrunt-cache\/)[\w-]+(?:\/[\w-]+)?/g, '\u0001');
        return directories.length === 0 ? uncached : uncached.replace(checkout, '\u0002');
    };
}

;// CONCATENATED MODULE: ./pipeline/digest.js


function driverWave(roots) {
    return {
        paths: roots.map(({ path })=>path),
        action: roots[0]?.destroy ? 'destroy' : 'apply'
    };
}
/** The digest of the roots' plans, or null where they change nothing. `madeIn` is the checkout that planned them. */ async function digestWave(roots, plans, { survey, workspace }, madeIn = workspace.git.root) {
    const { paths, action } = driverWave(roots);
    const entries = [];
    for (const path of paths){
        const planned = plans.get(path);
        if (planned === undefined || !(0,plan_plan/* hasChanges */.ik)(planned.plan)) continue;
        const { address, plan } = planned;
        entries.push({
            path,
            action,
            address,
            plan,
            fingerprint: await survey.fingerprint(path)
        });
    }
    const digest = digestOf(entries, [
        madeIn
    ]);
    const changing = entries.map(({ path, plan })=>({
            path,
            destroys: action === 'destroy' || (0,plan_plan/* destroys */.o8)(plan)
        }));
    return digest === null ? null : {
        digest,
        changing
    };
}


/***/ }),

/***/ 41565:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ir: () => (/* binding */ confirmDeleted),
/* harmony export */   RY: () => (/* binding */ claimsOn),
/* harmony export */   sC: () => (/* binding */ vetReadOutputs)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78645);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1155);
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16547);
// What must hold before a deleted unit is destroyed.




/** The ledger is no evidence, so git must agree that each unit was there and is gone. */ async function confirmDeleted(checkouts, roots, head) {
    const { workspace, survey } = checkouts.head;
    const from = roots[0]?.destroy?.from;
    const onBranch = from !== undefined && await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(workspace.git, from, head);
    const before = onBranch ? (await checkouts.at(from)).survey.units : undefined;
    const isDeleted = ({ path, destroy })=>destroy?.from === from && before?.get(path)?.excluded === null && !survey.units.has(path);
    const doubtful = roots.find((root)=>from === undefined ? root.destroy !== null : !isDeleted(root));
    if (doubtful === undefined) return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_(`The ledger owes the destroy of ${doubtful.path}, but the branch's history does not show its deletion. ` + `Add it to terragrunt.exclude to drop that.`);
}
/** A destroy evaluates the unit as it was, so the outputs that it read must outlive it. */ async function vetReadOutputs(checkouts, { roots, plans, first }) {
    const due = new Set(roots.filter((root)=>root.state === 'due' && !root.destroy).map((root)=>root.path));
    const reads = [];
    for (const root of roots.filter((each)=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwed */ .mR)(each) && each.destroy?.reads.some((path)=>due.has(path)))){
        const unit = (await checkouts.of([
            root
        ])).survey.units.get(root.path);
        for (const { upstream, references } of unit?.dependencies ?? []){
            if (upstream !== null && due.has(upstream)) reads.push({
                reader: root.path,
                upstream,
                references
            });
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
        const [lost] = (plan ? (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .changedOutputs */ .hj)(plan) : []).find(([name, { actions }])=>actions.join() === 'delete' && references.some(({ keys })=>keys[0] === name)) ?? [];
        if (lost === undefined) continue;
        faults.set(reader, `${reader} is deleted together with the output "${lost}" of ${upstream}, which it needs for its own destroy. ` + `Keep that output until ${reader} is destroyed, and remove it in a later change.`);
    }
    return faults;
}
/** Finds the destroy plans for an address that a unit of the newest commit uses. */ async function claimsOn(checkouts, destroys, known, doubt) {
    const claims = {
        kept: new Map(),
        faults: new Map()
    };
    const destroying = [
        ...destroys
    ].filter(([, { plan }])=>(0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .hasChanges */ .ik)(plan));
    if (destroying.length === 0) return claims;
    const { survey, driver } = checkouts.head;
    const users = new Map([
        ...known
    ].map(([unit, address])=>[
            address,
            unit
        ]));
    const others = [
        ...survey.units.keys()
    ].filter((unit)=>!known.has(unit));
    let unsure;
    for (const [unit, found] of others.length > 0 ? await driver.locate(others) : []){
        if (found.kind === 'located') users.set(found.address, unit);
        else if (survey.units.get(unit)?.excluded !== null || doubt.unapplied?.has(unit)) {
            doubt.warn(`Whether ${unit} uses the state of a deleted unit cannot be told: ${found.cause}`);
        } else unsure ??= `${unit} may use the same state, and its address cannot be told. Mend or exclude it.\n${found.cause}`;
    }
    for (const [unit, { address }] of destroying){
        const user = users.get(address);
        if (user !== undefined) claims.kept.set(unit, `Nothing is destroyed: ${user} keeps its state at ${address}.`);
        else if (unsure !== undefined) claims.faults.set(unit, `${unit} is not destroyed yet: ${unsure}`);
    }
    return claims;
}


/***/ }),

/***/ 53453:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ recallSecrets),
/* harmony export */   u: () => (/* binding */ formerReaders)
/* harmony export */ });
/* harmony import */ var _estate_graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43573);
/* harmony import */ var _suspects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43438);
// A unit's state is from before its change, so the dependencies that the change removes still matter.


/** Learns the secrets of the upstreams that the roots no longer read: a plan shows them, unmarked, as old values. */ async function recallSecrets(checkouts, roots, journal) {
    const readBy = (unit)=>unit?.dependencies.flatMap(({ upstream })=>upstream ?? unit.upstreams) ?? [];
    const changed = await beforeChange(checkouts, roots);
    for (const checkout of new Set(changed.map(({ before })=>before))){
        const dropped = changed.flatMap(({ path, was, before })=>{
            const kept = readBy(checkouts.head.survey.units.get(path));
            const former = before === checkout ? readBy(before.survey.units.get(was)) : [];
            return former.filter((upstream)=>!kept.includes(upstream)).map((upstream)=>({
                    path,
                    upstream
                }));
        });
        const located = await checkout.driver.locate([
            ...new Set(dropped.map(({ upstream })=>upstream))
        ]);
        for (const { path, upstream } of dropped){
            if (located.get(upstream)?.kind === 'located') continue;
            journal.hideValues(path, `The values of ${path} are not shown: they may hold a secret of ${upstream}, which cannot be read.`);
        }
    }
}
/** The owed roots that read one of the deleted units until their change applies. The destroy has to wait for them. */ async function formerReaders(checkouts, owed, pushed) {
    const deleted = pushed.filter((root)=>root.destroy).map((root)=>root.path);
    const changed = deleted.length > 0 ? await beforeChange(checkouts, owed) : [];
    const readers = changed.filter(({ was, before })=>{
        const read = (0,_estate_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .ancestors */ .T1)(before.survey.units, was);
        return deleted.some((path)=>read.has(path));
    });
    return readers.map(({ path })=>path);
}
async function beforeChange(checkouts, roots) {
    const changed = [];
    for (const { path, was } of (await (0,_suspects_js__WEBPACK_IMPORTED_MODULE_1__/* .suspectsAmong */ .D)(roots, checkouts.head.workspace.git))){
        // The check of the addresses warns of a commit that cannot be surveyed.
        const before = was && await checkouts.at(was.commit).catch(()=>null);
        if (was && before) changed.push({
            path,
            was: was.path,
            before
        });
    }
    return changed;
}


/***/ }),

/***/ 43438:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ suspectsAmong)
/* harmony export */ });
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16547);

/**
 * The roots whose state address or dependencies may have changed: the direct ones, unless the change is to module code
 * alone and none of that code speaks of a backend.
 */ async function suspectsAmong(roots, git) {
    const harmless = new Set();
    for (const commit of new Set(roots.flatMap(({ was })=>was?.commit ?? []))){
        if (await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .findCommit */ .fq)(git, commit) === null) continue;
        const diff = [
            'diff',
            '--name-only',
            '--no-renames',
            '-z',
            commit
        ];
        const untracked = [
            'ls-files',
            '--others',
            '--exclude-standard',
            '-z'
        ];
        const changed = (await Promise.all([
            git.list(diff),
            git.list(untracked)
        ])).flat().filter((file)=>!/\.md$|(^|\/)(\.terraform\.lock\.hcl$|\.terragrunt-(cache|stack)\/)/.test(file));
        if (changed.length > MOST_FILES || !changed.every((file)=>/\.(tf|tofu)$/.test(file))) continue;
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
        if (found.every(({ code })=>code === 1)) harmless.add(commit);
    }
    return new Set(roots.filter((root)=>root.direct && !harmless.has(root.was?.commit)));
}
/** More would not fit a command line. */ const MOST_FILES = 500;


/***/ }),

/***/ 66211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ vet)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./estate/glob.js
var glob = __webpack_require__(70415);
// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
// EXTERNAL MODULE: ./plan/plan.js
var plan_plan = __webpack_require__(1155);
// EXTERNAL MODULE: ./tools/git/history.js
var git_history = __webpack_require__(16547);
// EXTERNAL MODULE: ./pipeline/safety/suspects.js
var safety_suspects = __webpack_require__(43438);
;// CONCATENATED MODULE: ./pipeline/safety/addresses.js
// A unit is its state address. These checks keep a change from orphaning a state or from sharing one.







async function vetAddresses(checkouts, { roots, plans, first, warn }) {
    const applying = roots.filter((root)=>root.destroy === null && root.state !== 'left');
    const suspects = await (0,safety_suspects/* suspectsAmong */.D)(applying.filter(state/* isOwed */.mR), checkouts.head.workspace.git);
    const addresses = new Map();
    for (const root of applying){
        const address = plans.get(root.path)?.address ?? root.address;
        if (address !== null) addresses.set(root.path, address);
    }
    const unplanned = applying.filter((root)=>root.state === 'due' && suspects.has(root) && !addresses.has(root.path));
    if (first && unplanned.length > 0) {
        // One that cannot be located before its upstream has applied is checked with its own wave.
        for (const [unit, found] of (await checkouts.head.driver.locate(unplanned.map((root)=>root.path)))){
            if (found.kind === 'located') addresses.set(unit, found.address);
        }
    }
    const isExcluded = (0,glob/* matcher */.j)(checkouts.head.workspace.config.terragrunt.exclude);
    const relocated = applying.filter((root)=>{
        // Excluding the old path lets its state go, also after the move was merged.
        if (root.was !== null && isExcluded(root.was.path)) return false;
        const plan = plans.get(root.path)?.plan;
        const isNews = addresses.has(root.path) && addresses.get(root.path) !== root.address;
        return isNews && (suspects.has(root) || plan !== undefined && (0,plan_plan/* priorResources */._Y)(plan) === 0);
    });
    const faults = shared(addresses);
    for (const commit of new Set(relocated.flatMap(({ was })=>was?.commit ?? []))){
        const since = relocated.filter(({ was })=>was?.commit === commit);
        for (const [unit, fault] of (await abandoned(checkouts, commit, since, addresses, warn)))faults.set(unit, fault);
    }
    return {
        faults,
        addresses
    };
}
function shared(addresses) {
    const firstAt = new Map();
    const faults = new Map();
    for (const [unit, address] of addresses){
        const other = firstAt.get(address);
        if (other === undefined) {
            firstAt.set(address, unit);
            continue;
        }
        const fault = `${other} and ${unit} both keep their state at ${address}. Give each a state key of its own.`;
        faults.set(other, fault).set(unit, fault);
    }
    return faults;
}
async function abandoned(checkouts, commit, roots, addresses, warn) {
    const { git, prefix } = checkouts.head.workspace;
    const formerly = (root)=>root.was?.path ?? root.path;
    const faults = new Map();
    const doubt = (root, cause)=>{
        const text = `Where ${formerly(root)} kept its state at ${commit.slice(0, 7)} cannot be told: ${cause}`;
        // A change that mends a broken unit must be able to go on. A move can wait.
        if (formerly(root) === root.path) warn(text);
        else faults.set(root.path, `${text}\nIf it has no state to keep, add ${formerly(root)} to terragrunt.exclude.`);
    };
    try {
        // The shallow clone of a run that resumes does not have it.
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
        const known = roots.filter((root)=>root.stack !== null || formerly(root) !== root.path || folders.has(external_node_path_.posix.join(prefix, root.path)));
        if (known.length === 0) return faults;
        const { survey, driver } = await checkouts.at(commit);
        const existing = known.filter((root)=>survey.units.get(formerly(root))?.excluded === null);
        const located = existing.length > 0 ? await driver.locate(existing.map(formerly)) : undefined;
        for (const root of existing){
            const [old, now = ''] = [
                located?.get(formerly(root)),
                addresses.get(root.path)
            ];
            if (old?.kind !== 'located') doubt(root, old?.cause ?? '');
            else if (old.resources > 0 && old.address !== now) faults.set(root.path, orphaning(root, old, now));
        }
    } catch (error) {
        checkouts.head.workspace.signal.throwIfAborted();
        for (const root of roots)doubt(root, (0,errors/* messageOf */.bD)(error));
    }
    return faults;
}
function orphaning({ path: unit, was }, old, address) {
    const change = was?.path === unit ? `${unit} changes its state address` : `${was?.path ?? ''} moves to ${unit}`;
    return `${change}, so its state would be at ${address}, but ${old.address} still holds ` + `${old.resources === 1 ? '1 resource' : `${old.resources} resources`}. They would be orphaned and created again. ` + `Keep the old state key in the unit's remote_state, or move the state to the new address first.`;
}

// EXTERNAL MODULE: ./pipeline/safety/deletions.js
var deletions = __webpack_require__(41565);
;// CONCATENATED MODULE: ./pipeline/safety/vet.js


/** The checks that a pull request gets, and that a rollout gets again before a wave applies. */ async function vet(checkouts, vetting) {
    const { faults, addresses } = await vetAddresses(checkouts, vetting);
    return {
        faults: new Map([
            ...faults,
            ...await (0,deletions/* vetReadOutputs */.sC)(checkouts, vetting)
        ]),
        addresses
    };
}


/***/ })

};
