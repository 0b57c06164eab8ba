export const id = 7110;
export const ids = [7110];
export const modules = {

/***/ 50310:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "8e11b7cabc6231798c16.sh";

/***/ }),

/***/ 93426:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "c29ec82e51290374b420.sh";

/***/ }),

/***/ 46129:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "7e03d04c9c58c636dd80.sh";

/***/ }),

/***/ 92248:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "f180aff885a2c97c4b1c.sh";

/***/ }),

/***/ 44629:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "5492d1858b4ce2384c50.sh";

/***/ }),

/***/ 33710:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "a673a83a6f99f472dc39.sh";

/***/ }),

/***/ 50701:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "5c2fe3ad775af8d2a725.sh";

/***/ }),

/***/ 50391:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "3af7f7820b3cbe2eb55f.sh";

/***/ }),

/***/ 38061:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "e709b4f5ec00b2ffec92.sh";

/***/ }),

/***/ 14647:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "58f1c2f272086006cf30.sh";

/***/ }),

/***/ 20844:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "d621bc99254d63cff95c.sh";

/***/ }),

/***/ 58559:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "ecdf352e460c0c7a5b6e.sh";

/***/ }),

/***/ 15416:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ freezeText),
/* harmony export */   Nq: () => (/* binding */ freezeSchema),
/* harmony export */   du: () => (/* binding */ viewOf),
/* harmony export */   jQ: () => (/* binding */ unitMatcher),
/* harmony export */   kx: () => (/* binding */ freezeViewSchema),
/* harmony export */   lB: () => (/* binding */ openFreezes),
/* harmony export */   m3: () => (/* binding */ thawCommand),
/* harmony export */   mz: () => (/* binding */ thawStatement),
/* harmony export */   o_: () => (/* binding */ unended),
/* harmony export */   pE: () => (/* binding */ waitOf),
/* harmony export */   uq: () => (/* binding */ freedBy),
/* harmony export */   yx: () => (/* binding */ thawSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97765);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73477);
/* harmony import */ var _lib_shell_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68938);
/* harmony import */ var _units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);
// Freezes and thaws, and which units they leave frozen. The ledger stores both as they are here.



const common = {
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .uuid */ .uRe(),
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$(),
    by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** None stands for every unit. */ globs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1)),
    /** The newest commit of each applying branch at the time. */ commits: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/))
};
const freezeSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('freeze'),
    ...common,
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The units that it matched at the time. It also holds those that its globs match later. */ units: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
});
/** Where the gate can check who thawed. */ const proofSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('none')
    }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('signature'),
        signature: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
    }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('comment'),
        thread: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
        id: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()
    }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('run'),
        id: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()
    })
]);
const thawSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('thaw'),
    ...common,
    /** The ids of the freezes from which it frees its units. It does nothing to a later freeze. */ freezes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** The ids of those among them that it leaves without a unit. They do not hold a unit that is added later. */ ends: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    proof: proofSchema
});
const unitMatcher = (globs)=>globs.length === 0 ? ()=>true : (0,_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(globs);
/** Those of the paths that the thaw frees from the freeze, if the thaw counts. */ function freedBy({ freezes, ends, globs }, { id }, paths) {
    if (!freezes.includes(id)) return [];
    return ends.includes(id) ? [
        ...paths
    ] : paths.filter(unitMatcher(globs));
}
const freezeViewSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    globs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).describe('Empty for every unit.'),
    except: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())).describe('The globs of each thaw of a part of it.'),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$(),
    command: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('What ends it, as `approval` asks: a comment, a command line, or the chore of a manual run.')
});
const unended = ({ freezes, thaws })=>freezes.filter(({ id })=>!thaws.some(({ ends })=>ends.includes(id)));
/** The freezes in force, to be shown. It takes each thaw as the ledger has it, which the gate does not. */ function openFreezes(log, modes) {
    return unended(log).map((freeze)=>viewOf(freeze, log.thaws, modes));
}
/** `thaws` are those that count. */ function viewOf({ id, globs, reason, by, at }, thaws, modes) {
    const except = thaws.filter(({ freezes })=>freezes.includes(id)).map((thaw)=>thaw.globs);
    return {
        globs,
        except,
        reason,
        by,
        at,
        command: thawCommand(globs, modes)
    };
}
const asArgument = (glob)=>/^[\w./][\w./:-]*$/.test(glob) ? glob : (0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL)(glob);
/** For the first of the ways to approve. No review can show a thaw, so a comment stands in. */ function thawCommand(globs, [mode = 'ledger']) {
    const chore = [
        'thaw',
        ...globs.map(asArgument)
    ].join(' ');
    return ({
        comment: `/terragucci ${chore}`,
        'pr-review': `/terragucci ${chore}`,
        ledger: `terragucci ${chore}`,
        sealed: `terragucci ${chore} --sign KEY`,
        environment: chore
    })[mode];
}
function freezeText({ globs, except, reason, by, at }) {
    const units = globs.length === 0 ? 'every unit' : globs.join(', ');
    const thawed = except.length === 0 ? '' : ` (thawed since: ${except.flat().join(', ')})`;
    return `${by} froze ${units}${thawed} on ${at.slice(0, 10)} at ${at.slice(11, 16)} UTC: "${reason}".`;
}
/** `flaws` are sentences that say why a thaw does not count. */ function waitOf(freeze, flaws) {
    return {
        kind: 'freeze',
        reason: [
            freezeText(freeze),
            ...flaws
        ].join(' '),
        command: freeze.command
    };
}
/** What is signed. It names the freezes, so a copy of the signature thaws no later one. */ function thawStatement({ id, at, globs, commits, freezes, ends }) {
    return `terragucci thaw 1\n${JSON.stringify({
        id,
        at,
        globs,
        commits,
        freezes,
        ends
    })}\n`;
}


/***/ }),

/***/ 84345:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ resourceProgressSchema),
/* harmony export */   j: () => (/* binding */ progressOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97765);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5507);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60390);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76197);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16737);
// What became of each resource of a plan whose apply failed. The binary's progress lines tell what it began and what it
// finished, which a state cannot tell of an update. The state tells what a failure left, and of the changes that only
// touch the state, for which the binary prints nothing.






const resourceProgressSchema = _change_js__WEBPACK_IMPORTED_MODULE_1__/* .resourceChangeSchema */ .EY.pick({
    address: true,
    action: true
}).extend({
    result: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([
        'done',
        'failed',
        'not_started',
        'unknown'
    ]),
    detail: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable().describe('What is left behind, such as a tainted object, in a sentence.')
});
/** The words with which the binary begins and ends each step. */ const STEPS = {
    create: [
        'Creating...',
        'Creation complete'
    ],
    update: [
        'Modifying...',
        'Modifications complete'
    ],
    delete: [
        'Destroying...',
        'Destruction complete'
    ],
    read: [
        'Reading...',
        'Read complete'
    ]
};
/** A provisioner's line has its name before the colon, so what a script prints never matches. */ const PROGRESS_LINE = /^((?:[^\s"]|"(?:[^"\\\n]|\\.)*")+)(?: \(deposed object (\w+)\))?: (\w+(?:\.\.\.| complete))/gm;
/** The addresses are not redacted. */ function progressOf(plan, { log, ending, isUnsaved, state }) {
    const printed = [
        ...log.matchAll(PROGRESS_LINE)
    ].map(([, address, key, words])=>({
            address,
            key,
            words
        }));
    const lines = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(printed, ({ address })=>address);
    const isSaved = ending === 'reported' && !isUnsaved;
    const stored = isSaved && state !== undefined ? _state_js__WEBPACK_IMPORTED_MODULE_3__/* .stateSchema */ .Jy.safeParse((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(state)).data : undefined;
    const objects = new Map((0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .resourcesOf */ .F3)(stored).map((each)=>[
            nameOf(each.address, each.deposed_key),
            each
        ]));
    const planned = new Set(plan.resource_changes.map(({ address, deposed })=>nameOf(address, deposed)));
    const resources = plan.resource_changes.flatMap((resource)=>{
        const action = (0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .actionOf */ .qj)(resource);
        if (action === null) return [];
        const address = nameOf(resource.address, resource.deposed);
        const own = lines.get(resource.address) ?? [];
        // Under create_before_destroy, the old object is destroyed under a deposed key that the plan does not have.
        const isOwn = (key)=>(planned.has(nameOf(resource.address, key)) ? key : undefined) === resource.deposed;
        const isGone = (key)=>stored && !objects.has(nameOf(resource.address, key));
        const resultOf = (step)=>{
            const [first, last] = STEPS[step];
            const begun = new Set(own.filter(({ words })=>words === first).map(({ key })=>key));
            const keys = [
                ...begun
            ].filter(isOwn);
            if (keys.length === 0) return ending === 'disconnected' ? 'unknown' : 'not_started';
            const ends = own.filter(({ words })=>words === last).length;
            const isDone = hasEnded(keys[0], [
                ...begun
            ], ends, isGone);
            return isDone ? 'done' : isDone === false && ending === 'reported' ? 'failed' : 'unknown';
        };
        const [result, ...sentences] = judge(resource, {
            resultOf,
            object: stored && (objects.get(address) ?? null)
        });
        if (result === 'done' && !isSaved && action !== 'read') sentences.push('The state may not record this.');
        return {
            address,
            action,
            result,
            detail: sentences.join(' ') || null
        };
    });
    const invocations = plan.action_invocations.map(({ address })=>{
        return {
            address,
            action: 'invoke',
            result: 'unknown',
            detail: null
        };
    });
    return [
        ...resources,
        ...invocations
    ];
}
const nameOf = (address, deposed)=>deposed ? `${address} (deposed ${deposed})` : address;
/**
 * Whether a step has ended for one object of a resource: that with the deposed `key`, or else the current one. The line
 * that ends a step has no key, so where only some of the objects have such a line, the state has to tell which.
 */ function hasEnded(key, begun, ends, isGone) {
    if (ends === 0 || ends >= begun.length) return ends > 0;
    if (key !== undefined) return isGone(key);
    const gone = begun.filter((each)=>each !== undefined).map(isGone);
    return gone.includes(undefined) ? undefined : ends > gone.filter(Boolean).length;
}
function judge(resource, evidence) {
    const { resultOf, object } = evidence;
    const steps = resource.change.actions.filter((action)=>Object.hasOwn(STEPS, action));
    const [step] = steps;
    if (step === undefined) {
        if (object === undefined) return [
            'unknown'
        ];
        const isForgotten = resource.change.actions.includes('forget');
        return [
            isForgotten === (object === null) ? 'done' : 'not_started'
        ];
    }
    const result = resultOf(step);
    if (result === 'not_started' && object && step !== 'create') {
        if ((0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .isImported */ .PX)(resource)) return [
            result,
            'Only its import was done.'
        ];
        if ((0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .movedFrom */ .ye)(resource) !== null) return [
            result,
            'Only its move was done.'
        ];
    }
    if (result === 'not_started') return [
        result
    ];
    if (steps.length > 1) return step === 'delete' ? destroyedFirst(evidence) : createdFirst(evidence);
    if (result === 'done' || step === 'read') return [
        result
    ];
    if (step === 'create') return [
        result,
        leftOfCreate(evidence)
    ];
    return [
        result,
        step === 'update' ? 'It may be partly changed.' : 'It may still exist.'
    ];
}
function destroyedFirst(evidence) {
    const [destroyed, created] = [
        evidence.resultOf('delete'),
        evidence.resultOf('create')
    ];
    if (destroyed === 'unknown') return [
        destroyed,
        'The old object may have been destroyed.'
    ];
    if (destroyed !== 'done') return [
        destroyed,
        'Destroying the old object failed, and the new one was not made.'
    ];
    if (created === 'done') return [
        created
    ];
    if (created === 'not_started') return [
        'failed',
        'The old object was destroyed, and the new one was not made.'
    ];
    return [
        created,
        'The old object was destroyed.',
        leftOfCreate(evidence)
    ];
}
function createdFirst(evidence) {
    const [created, destroyed] = [
        evidence.resultOf('create'),
        evidence.resultOf('delete')
    ];
    if (created !== 'done') {
        const old = destroyed === 'not_started' ? [
            'The old object was not destroyed.'
        ] : [];
        // Where the provider made nothing, the binary puts the old object back in its place.
        const isRestored = evidence.object && !evidence.object.tainted;
        return [
            created,
            ...old,
            leftOfCreate(isRestored ? {
                object: null
            } : evidence)
        ];
    }
    if (destroyed === 'done') return [
        destroyed
    ];
    if (destroyed === 'unknown') return [
        destroyed,
        'The new object was made. The old one may still exist.'
    ];
    return [
        'failed',
        'The new object was made, and the old one is left for the next apply to destroy.'
    ];
}
function leftOfCreate({ object }) {
    if (object === undefined) return 'A new object may exist, either tainted or missing from the state.';
    if (object === null) return 'The state has no new object.';
    return object.tainted ? 'A new object exists and is tainted, so the next apply replaces it.' : 'The state has a new object.';
}


/***/ }),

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

/***/ 8094:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ mayBeOneManagedState),
/* harmony export */   n: () => (/* binding */ isManagedState)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);

const MANAGED_STATE = /^(https?:\/\/.+?)\/api\/v4\/projects\/([^/]+)\/terraform\/state\/([^/?#]+)\/?(?:\?.*)?$/;
/** Whether the address of an `http` backend is that of GitLab's managed state. */ const isManagedState = (address)=>MANAGED_STATE.test(address);
/** An address names its project by id or by path, and only the server knows whether an id and a path are one project. */ function mayBeOneManagedState(one, other) {
    const [first, second] = [
        one,
        other
    ].map((address)=>{
        const [server, project, name] = MANAGED_STATE.exec(address)?.slice(1) ?? [];
        return project && name && {
            state: `${server} ${(0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(name)}`,
            project: (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(project).toLowerCase()
        };
    });
    if (!first || !second || first.state !== second.state) return false;
    return first.project === second.project || first.project.includes('/') !== second.project.includes('/');
}


/***/ }),

/***/ 8013:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hx: () => (/* binding */ bindingSteps),
/* harmony export */   Sb: () => (/* binding */ changedSettings),
/* harmony export */   XB: () => (/* binding */ stepsAt),
/* harmony export */   ZB: () => (/* binding */ planSettings),
/* harmony export */   aD: () => (/* binding */ globClaims),
/* harmony export */   k3: () => (/* binding */ declaredReads),
/* harmony export */   nu: () => (/* binding */ rootsNamed),
/* harmony export */   v8: () => (/* binding */ projectOf)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71026);
/* harmony import */ var _config_projects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85281);
/* harmony import */ var _config_workspace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25330);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5154);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93506);
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31924);
// What terragucci.yml says about one unit: the settings of its plan, the files that it reads, its project and its
// steps.






/** The settings that can alter the unit's plan, except the tools' versions. */ function planSettings(config, unit) {
    const { variables: own, logins } = (0,_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .accessOf */ .YK)(config, unit);
    const variables = Object.entries({
        ...(0,_config_workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .sharedVariables */ .t_)(config),
        ...own
    }).sort(([a], [b])=>a < b ? -1 : 1);
    const clouds = Object.entries(logins).filter(([, login])=>login !== undefined);
    const { binary = config.binary, ...entry } = projectOf(config, unit) ?? {};
    const declared = Object.entries(entry).filter(([key, value])=>key !== 'path' && key !== 'name' && value?.length);
    return {
        binary: binary ?? null,
        ...Object.fromEntries(declared.map(([key, value])=>[
                key,
                JSON.stringify(value)
            ])),
        ...Object.fromEntries(variables.map(([name, value])=>[
                `env.${name}`,
                value
            ])),
        ...Object.fromEntries(clouds.map(([cloud, login])=>[
                `credentials for ${cloud}`,
                JSON.stringify(login)
            ]))
    };
}
/** The names of the unit's plan settings that differ between two configurations. */ function changedSettings(before, after, unit) {
    const [old, now] = [
        planSettings(before, unit),
        planSettings(after, unit)
    ];
    return Object.keys({
        ...old,
        ...now
    }).filter((key)=>old[key] !== now[key]);
}
/** What `terragrunt.reads` says a unit reads. Every matching entry counts, as skipping one could miss a change. */ function declaredReads(config, prefix) {
    const entries = Object.entries(config.terragrunt.reads).map(([units, paths])=>({
            matches: (0,_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)([
                units
            ]),
            claims: paths.flatMap((each)=>globClaims(prefix, each))
        }));
    return (unit)=>entries.flatMap(({ matches, claims })=>matches(unit) ? claims : []);
}
/** The claims for a user's path or glob and all below it. `start` is the repository's directory where it begins. */ function globClaims(start, each) {
    const claim = (from, glob)=>{
        return {
            path: (0,_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePattern */ .XO)(`/${start}`, from).slice(1),
            extent: 'tree',
            glob,
            verb: 'reads'
        };
    };
    const [, up = '', rest = each] = /^((?:\.\.?\/)*)(.*?)\/*$/s.exec(each) ?? [];
    const { base, glob, isGlob } = picomatch__WEBPACK_IMPORTED_MODULE_5__.scan(rest);
    return [
        claim(each),
        ...isGlob ? [
            claim(up + base, glob),
            claim(up + base, `${glob}/**/*`)
        ] : []
    ];
}
function projectOf({ projects }, root) {
    return projects.find((entry)=>(0,_config_projects_js__WEBPACK_IMPORTED_MODULE_0__/* .rootNameOf */ .FP)(entry) === root);
}
/** The roots that an item of `depends_on` names: by path or glob, or else by a `name` that only one entry has. */ function rootsNamed(word, roots, { projects }, from) {
    const matches = (0,_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)([
        word
    ]);
    const own = (0,_config_projects_js__WEBPACK_IMPORTED_MODULE_0__/* .rootNameOf */ .FP)(from);
    const byPath = roots.filter((root)=>root === word || root !== own && matches(root));
    if (byPath.length > 0) return byPath;
    const named = projects.filter(({ name })=>name === word);
    const sibling = named.filter((entry)=>entry.path === from.path);
    return (named.length === 1 ? named : sibling).map(_config_projects_js__WEBPACK_IMPORTED_MODULE_0__/* .rootNameOf */ .FP).filter((root)=>roots.includes(root));
}
/** The steps to run, in order. The steps around init come first before every plan, and before reading a saved plan. */ function stepsAt(steps, timing) {
    const opens = [
        'before init',
        'before plan',
        'before drift'
    ].includes(timing);
    const timings = [
        ...new Set(opens ? [
            'before init',
            'after init',
            timing
        ] : [
            timing
        ])
    ];
    return timings.flatMap((when)=>steps.flatMap((step, index)=>timingOf(step) === when ? {
                ...step,
                name: `Step ${index + 1} (${when})`,
                matches: matcherOf(step)
            } : []));
}
/** The steps that run for a unit in a plan or an apply. Like hooks, they are part of what an approval covers. */ function bindingSteps(steps, unit) {
    return steps.filter((step)=>!timingOf(step).endsWith('drift') && matcherOf(step)(unit)).map((step)=>[
            timingOf(step),
            step.run,
            step.on_failure
        ]);
}
const timingOf = ({ before, after })=>before === undefined ? `after ${after ?? ''}` : `before ${before}`;
const matcherOf = ({ roots })=>roots === undefined ? ()=>true : (0,_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)(roots);


/***/ }),

/***/ 80365:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _features_rollout_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56901);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67503);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39596);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11152);




function main() {
    return (0,_job_js__WEBPACK_IMPORTED_MODULE_2__/* .runJob */ .b5)(async ({ event, open })=>{
        const digest = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .digestInput */ .Dc)();
        const answer = digest === undefined || event.kind === 'proposal' ? null : await (0,_features_rollout_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .gate */ .Gj)(await open(), digest);
        _runner_js__WEBPACK_IMPORTED_MODULE_3__/* .runner */ .l.setOutput('approved', String(answer?.approved ?? false));
        if (answer === null) _runner_js__WEBPACK_IMPORTED_MODULE_3__/* .runner */ .l.info('There is nothing to apply.');
        else if (answer.approved) _runner_js__WEBPACK_IMPORTED_MODULE_3__/* .runner */ .l.info('The wave may apply.');
        else (0,_job_js__WEBPACK_IMPORTED_MODULE_2__/* .show */ .WU)(answer.report);
    });
}


/***/ }),

/***/ 75467:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C1: () => (/* binding */ localFile),
/* harmony export */   Lx: () => (/* binding */ mayBeSame),
/* harmony export */   ci: () => (/* binding */ addressOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_secrets_credentials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56134);
/* harmony import */ var _core_units_backend_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8094);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _lib_hash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17738);
// The address of a state: a text that is equal for two backends exactly if they use the same state, with no credential.





/** Uses only the settings that say where the state is, so a change of credentials does not change the address. */ function addressOf(backend, basePaths) {
    const { type, workspace, env } = backend;
    const get = (key, variable = '')=>textAt(backend.settings, key) || (env[variable] ?? '');
    const isDefault = workspace === 'default';
    const inWorkspace = (address)=>isDefault ? address : `${address} (workspace ${workspace})`;
    const at = (endpoint)=>endpoint === '' ? '' : ` at ${plainUrl(endpoint)}`;
    const keyUnder = (prefix)=>isDefault ? get('key') : joined(prefix, workspace, get('key'));
    switch(type){
        case 'local':
            return `local:${localPath(node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(backend.directory, localFile(backend)), backend.directory, basePaths)}`;
        case 's3':
            {
                const key = keyUnder(get('workspace_key_prefix') || 'env:');
                return `s3://${get('bucket')}/${key}${at(get('endpoints.s3') || get('endpoint'))}`;
            }
        case 'gcs':
            return `gs://${joined(get('bucket'), get('prefix'), workspace)}.tfstate`;
        case 'azurerm':
            {
                const blob = isDefault ? get('key') : `${get('key')}env:${workspace}`;
                return `azurerm://${get('storage_account_name')}/${get('container_name')}/${blob}`;
            }
        case 'oss':
        case 'cos':
            return inWorkspace(`${type}://${joined(get('bucket'), get('prefix'), get('key') || 'terraform.tfstate')}`);
        case 'oci':
            return inWorkspace(`oci://${joined(get('namespace'), get('bucket'), get('key') || 'terraform.tfstate')}`);
        case 'http':
            return plainUrl(get('address', 'TF_HTTP_ADDRESS'));
        case 'consul':
            return inWorkspace(`consul:${joined(get('datacenter'), get('path'))}${at(get('address', 'CONSUL_HTTP_ADDR'))}`);
        case 'pg':
            {
                const schema = get('schema_name', 'PG_SCHEMA_NAME') || 'terraform_remote_state';
                const table = get('table_name', 'PG_TABLE_NAME') || 'states';
                return inWorkspace(`pg://${joined(database(get('conn_str', 'PG_CONN_STR'), env), schema, table)}`);
            }
        case 'kubernetes':
            {
                const secret = `${get('namespace', 'KUBE_NAMESPACE') || 'default'}/tfstate-${workspace}-${get('secret_suffix')}`;
                return `kubernetes:${secret}${at(get('host', 'KUBE_HOST') || get('config_context', 'KUBE_CTX'))}`;
            }
        case 'remote':
        case 'cloud':
            {
                const name = get('workspaces.name') || get('workspaces.prefix') + workspace;
                const host = get('hostname', 'TF_CLOUD_HOSTNAME') || 'app.terraform.io';
                return `remote://${joined(host, get('organization', 'TF_CLOUD_ORGANIZATION'), name)}`;
            }
        default:
            {
                const settings = Object.entries(backend.settings).flatMap(([name, value])=>typeof value === 'string' && !(0,_core_secrets_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .namesCredential */ .si)(name) ? `${name}=${plainUrl(value)}` : []).sort();
                return inWorkspace(`${type}:${(0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .s)(settings.join('\n')).slice(0, 16)}`);
            }
    }
}
/** The file of a local state, as the settings name it. */ function localFile({ settings, workspace }) {
    if (workspace === 'default') return textAt(settings, 'path') || 'terraform.tfstate';
    return node_path__WEBPACK_IMPORTED_MODULE_0__.join(textAt(settings, 'workspace_dir') || 'terraform.tfstate.d', workspace, 'terraform.tfstate');
}
/** Whether two addresses may be one state. One side may take its endpoint from the environment. */ function mayBeSame(one, other) {
    return one.split(' at ')[0] === other.split(' at ')[0] || (0,_core_units_backend_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBeOneManagedState */ .j)(one, other);
}
function localPath(file, directory, { checkout, newest, unit, cache, real }) {
    const fromCheckout = (inside)=>`./${node_path__WEBPACK_IMPORTED_MODULE_0__.relative(checkout, inside)}`;
    const top = [
        checkout,
        newest
    ].find((each)=>each !== undefined && (0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(each, file));
    const outsideCache = top === undefined ? real?.(file) ?? file : `./${node_path__WEBPACK_IMPORTED_MODULE_0__.relative(top, file)}`;
    if (cache === null) return outsideCache;
    if ((0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(cache, file)) return `${fromCheckout(`${unit}/.terragrunt-cache`)}/*/${node_path__WEBPACK_IMPORTED_MODULE_0__.relative(directory, file)}`;
    const hashed = node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(cache);
    if ((0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(hashed, file)) return `${fromCheckout(`${unit}/.terragrunt-cache`)}/${node_path__WEBPACK_IMPORTED_MODULE_0__.relative(hashed, file)}`;
    return outsideCache;
}
/** The text at a dotted path. A nested block is recorded as an object or as a list of one. */ function textAt(settings, key) {
    const value = key.split('.').reduce((parent, name)=>{
        const block = Array.isArray(parent) ? parent[0] : parent;
        return typeof block === 'object' && block !== null ? block[name] : undefined;
    }, settings);
    return typeof value === 'string' ? value : '';
}
function joined(...parts) {
    return parts.flatMap((part)=>part.split('/').filter(Boolean)).join('/');
}
/** The URL without its user, its password and the parameters that sign it. Other parameters may name the state. */ function plainUrl(text) {
    if (!text.includes('://') || !URL.canParse(text)) return text.replace(/^[^@]*@/, '');
    const url = new URL(text);
    const kept = [
        ...url.searchParams
    ].filter(([name])=>!(0,_core_secrets_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .namesCredential */ .si)(name) && !SIGNS.test(name));
    const query = new URLSearchParams(kept).toString();
    return `${url.protocol}//${url.host}${url.pathname.replace(/\/$/, '')}${query && `?${query}`}`;
}
const SIGNS = /^(?:sig|signature|auth|se|st|sp|sv|expires|x-amz-.*|x-goog-.*)$/i;
/** The host and database of a PostgreSQL connection string, in either of its forms. */ function database(connection, env) {
    const url = connection.includes('://') && URL.canParse(connection) ? new URL(connection) : undefined;
    const words = new Map([
        ...connection.matchAll(/(\w+)\s*=\s*('(?:\\.|[^'])*'|\S*)/g)
    ].map(([, name, value = ''])=>[
            name,
            value
        ]));
    const word = (name)=>(url ? url.searchParams.get(name) : words.get(name)?.replaceAll("'", '')) ?? '';
    const host = url?.hostname || word('host') || env.PGHOST || 'localhost';
    const port = url?.port || word('port') || env.PGPORT || '5432';
    return `${host}:${port}/${url?.pathname.slice(1) || word('dbname') || (env.PGDATABASE ?? '')}`;
}


/***/ }),

/***/ 77043:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ recordedBackend),
/* harmony export */   EC: () => (/* binding */ backendOf),
/* harmony export */   FU: () => (/* binding */ declaredBackend),
/* harmony export */   Hh: () => (/* binding */ parseRecord),
/* harmony export */   OZ: () => (/* binding */ isHosted),
/* harmony export */   aE: () => (/* binding */ readRecord),
/* harmony export */   e2: () => (/* binding */ dataDirectory),
/* harmony export */   mR: () => (/* binding */ recordFile),
/* harmony export */   s4: () => (/* binding */ initTakesVariables),
/* harmony export */   ve: () => (/* binding */ inWorkspace)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97765);
/* harmony import */ var _hcl_dialect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56898);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10003);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90433);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93528);
/* harmony import */ var _module_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34253);
// A root's backend and workspace: as its files declare them, and as `init` has recorded them in `.terraform`.








const recordSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .looseObject */ ._H3({
    backend: zod__WEBPACK_IMPORTED_MODULE_7__/* .looseObject */ ._H3({
        type: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
        config: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J()).nullish()
    }).nullish()
});
/** The `backend` or `cloud` block of the module in `directory`. */ async function declaredBackend(directory, dialect) {
    return (0,_hcl_dialect_js__WEBPACK_IMPORTED_MODULE_2__/* .backendBlockOf */ .NQ)({
        files: await codeIn(directory, dialect)
    });
}
/** Whether its backend, or the source of a module that it calls, may be made of variables. */ async function initTakesVariables(directory, dialect) {
    const attributes = [
        ...(await codeIn(directory, dialect)).values()
    ].flatMap((file)=>[
            ...(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksOf */ .SH)(file, 'terraform').flatMap(_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .attributesIn */ .lH),
            ...[
                'source',
                'version'
            ].flatMap((name)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .attributesNamed */ .rJ)((0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksOf */ .SH)(file, 'module'), name))
        ]);
    return attributes.some(({ value })=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .traversalsIn */ .DD)(value).some(({ root })=>root === 'var' || root === 'local'));
}
async function codeIn(directory, dialect) {
    const all = (0,_module_files_js__WEBPACK_IMPORTED_MODULE_6__/* .filesIn */ .nG)(await _hcl_parser_js__WEBPACK_IMPORTED_MODULE_3__.HclParser.open(), directory);
    return new Map([
        ...all
    ].filter(([name])=>(0,_hcl_dialect_js__WEBPACK_IMPORTED_MODULE_2__/* .isReadBy */ .wj)(dialect, name, [
            ...all.keys()
        ])));
}
/** The `cloud` and `remote` backends have no workspace `default`, and may name their only workspace themselves. */ function isHosted(block) {
    return block?.type === 'cloud' || block?.labels[0] === 'remote';
}
function dataDirectory(directory, env) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(directory, env.TF_DATA_DIR || '.terraform');
}
function recordFile(directory, env) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.join(dataDirectory(directory, env), 'terraform.tfstate');
}
function parseRecord(text = '{}') {
    return (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseAs */ .gf)(recordSchema, text, 'The record of the backend');
}
function readRecord(directory, env) {
    const file = recordFile(directory, env);
    return parseRecord(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(file) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'utf8') : undefined);
}
/** A module without a backend has no record, or a record with an empty type. */ function backendOf({ backend }, where) {
    return {
        type: backend?.type || 'local',
        settings: backend?.config ?? {},
        ...where
    };
}
function recordedBackend(directory, env) {
    return backendOf(readRecord(directory, env), {
        workspace: env.TF_WORKSPACE || 'default',
        directory,
        env
    });
}
/** `env` with the root's workspace. A workspace selected by hand is ignored, since no commit records it. */ async function inWorkspace(plain, directory, dialect, env) {
    const named = plain.workspace ?? env.TF_WORKSPACE;
    if (named) return {
        ...env,
        TF_WORKSPACE: named
    };
    return isHosted(await declaredBackend(directory, dialect)) ? env : {
        ...env,
        TF_WORKSPACE: 'default'
    };
}


/***/ }),

/***/ 34253:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CJ: () => (/* binding */ parseFile),
/* harmony export */   Cx: () => (/* binding */ fileNamesIn),
/* harmony export */   c8: () => (/* binding */ installedModules),
/* harmony export */   fo: () => (/* binding */ isFile),
/* harmony export */   nG: () => (/* binding */ filesIn),
/* harmony export */   w6: () => (/* binding */ moduleIn),
/* harmony export */   wy: () => (/* binding */ mentions)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97765);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24275);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93528);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47281);
// The code of a module as the binary has run it: fetched, and with the generated files.







const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    Modules: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        Key: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        Dir: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    }))
});
function moduleIn(parser, directory) {
    return [
        ...filesIn(parser, directory).values()
    ];
}
/** The code of a module, by the names of its files. */ function filesIn(parser, directory) {
    const names = fileNamesIn(directory).filter(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isCode */ ._m);
    return new Map(names.map((name)=>[
            name,
            parseFile(parser, node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, name))
        ]));
}
/** A cheap test for a word in the module's code, which spares most modules from being parsed. */ function mentions(directory, ...words) {
    if (directory === undefined) return false;
    return fileNamesIn(directory).filter(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isCode */ ._m).map((name)=>node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, name))).some((content)=>words.some((word)=>content.includes(word)));
}
/** The directories of the modules that `init` has installed, by the names of their calls joined with dots. */ function installedModules(workingDirectory, dataDirectory) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1__.join(dataDirectory, 'modules', 'modules.json');
    if (!isFile(file)) return new Map();
    const { Modules } = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseAs */ .gf)(manifestSchema, node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'utf8'), 'The list of modules');
    return new Map(Modules.map(({ Key, Dir })=>[
            Key,
            node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(workingDirectory, Dir)
        ]));
}
/** Refuses a file that is not UTF-8. That stops one unit and not the run, as the file may be a fetched module's. */ function parseFile(parser, file) {
    const text = (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeOrNull */ .X2)(node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file));
    if (text === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`${node_path__WEBPACK_IMPORTED_MODULE_1__.basename(file)} ${_lib_text_js__WEBPACK_IMPORTED_MODULE_4__/* .NOT_UTF8 */ .mM}`);
    return file.endsWith('.json') ? parser.json(text) : parser.file(text);
}
function fileNamesIn(directory) {
    const isDirectory = node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(directory, {
        throwIfNoEntry: false
    })?.isDirectory();
    return isDirectory ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(directory).filter((name)=>isFile(node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, name))) : [];
}
const isFile = (file)=>node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(file) && node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(file).isFile();


/***/ }),

/***/ 47293:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CY: () => (/* binding */ RunCache),
/* harmony export */   FO: () => (/* binding */ basePathsOf),
/* harmony export */   G$: () => (/* binding */ OutputCache),
/* harmony export */   K5: () => (/* binding */ identityFor),
/* harmony export */   Vt: () => (/* binding */ realFile),
/* harmony export */   W1: () => (/* binding */ configOf),
/* harmony export */   _Q: () => (/* binding */ addressIn),
/* harmony export */   mJ: () => (/* binding */ unitEnv),
/* harmony export */   oL: () => (/* binding */ parallelismOf),
/* harmony export */   oO: () => (/* binding */ absoluteDirectoryOf),
/* harmony export */   pV: () => (/* binding */ forEachUnit)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41525);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _binary_address_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75467);
/* harmony import */ var _binary_backend_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77043);
/* harmony import */ var _shim_shim_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41258);
// What all calls to one driver share, and where a unit's directory, identity and state address come from.







function absoluteDirectoryOf({ workspace, discovery }, unit) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(workspace.dir, discovery.units.get(unit)?.plain?.directory ?? unit);
}
function configOf(context, unit) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.join(absoluteDirectoryOf(context, unit), context.discovery.units.get(unit)?.configFile ?? 'terragrunt.hcl');
}
/** The variables and cloud role that the unit runs the task with. Only the tasks that write get the role that applies. */ function identityFor(context, unit, task = 'read') {
    const { workspace, discovery, onlyReads } = context;
    const purpose = !onlyReads && (task === 'apply' || task === 'push' || task === 'unlock') ? 'apply' : 'plan';
    return (0,_cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .identityOfReader */ .Tj)(workspace, purpose, discovery.units.get(unit) ?? {
        path: unit
    });
}
/** `env` with the unit's pinned releases first on PATH, and for a plain root with its workspace. */ async function unitEnv({ binaries, discovery, workspace }, name, env) {
    const unit = discovery.units.get(name);
    const own = await binaries.withPinnedTools(unit, env);
    const { plain } = unit ?? {};
    if (!plain || plain.wrapper !== null && plain.workspace === null) return own;
    return (0,_binary_backend_js__WEBPACK_IMPORTED_MODULE_5__/* .inWorkspace */ .ve)(plain, node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(workspace.dir, plain.directory), await binaries.dialectOf(unit), own);
}
function parallelismOf(context) {
    const { config, env } = context.workspace;
    // Terragrunt's own default is all units at once, which a wave of hundreds does not survive.
    const chosen = context.parallelism ?? config.terragrunt.parallelism ?? Number(env.TG_PARALLELISM ?? env.TERRAGRUNT_PARALLELISM);
    return Number.isInteger(chosen) && chosen > 0 ? chosen : Math.max(4, 2 * node_os__WEBPACK_IMPORTED_MODULE_0__.availableParallelism());
}
/** Does the work for the items in parallel, up to the limit. It throws only after all running work has ended. */ async function forEachUnit(context, items, work) {
    const queue = [
        ...items
    ].values();
    const worker = async ()=>{
        for (const item of queue)await work(item);
    };
    const results = await Promise.allSettled(Array.from({
        length: parallelismOf(context)
    }, worker));
    for (const result of results)if (result.status === 'rejected') throw result.reason;
}
/** The address of the state that the binary worked on. */ function addressIn(context, unit, trace) {
    const backend = trace.backend();
    return backend && (0,_binary_address_js__WEBPACK_IMPORTED_MODULE_4__/* .addressOf */ .ci)(backend, basePathsOf(context, unit, backend.directory));
}
function basePathsOf(context, unit, workingDirectory) {
    const directory = absoluteDirectoryOf(context, unit);
    const { workspace, discovery } = context;
    const paths = {
        checkout: workspace.git.root,
        newest: workspace.newest?.git.root,
        unit: directory
    };
    if (discovery.units.get(unit)?.plain) return {
        ...paths,
        cache: null,
        real: (file)=>realFile(workspace, file)
    };
    // DOWNLOAD_DIR/HASH_OF_UNIT/HASH_OF_SOURCE/MODULE
    const parts = workingDirectory.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
    const index = parts.lastIndexOf((0,_shim_shim_js__WEBPACK_IMPORTED_MODULE_6__/* .cacheName */ .UU)(directory));
    const cache = index < 0 ? workingDirectory : parts.slice(0, index + 2).join(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
    return {
        ...paths,
        cache
    };
}
/** Maps a path in or beside the checkout of an older commit to the working tree, where local states really lie. */ function realFile({ git, newest, scratch }, file) {
    const isScratch = newest !== undefined && (0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(scratch), file);
    return isScratch ? node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(newest.git.root, node_path__WEBPACK_IMPORTED_MODULE_1__.relative(git.root, file)) : file;
}
/**
 * What all drivers of one run know, since the checkout of an older commit reads the same states as the working tree.
 */ class RunCache {
    static #ofRun = new WeakMap();
    #applies = new Map();
    /** How many resources the state at an address holds. */ resources = new Map();
    /** The units whose secrets are already collected, so their dependents need not read them again. */ secretsKnown = new Set();
    /** The drivers of a run are those that share its secrets. */ static of(secrets) {
        const cache = RunCache.#ofRun.get(secrets) ?? new RunCache();
        RunCache.#ofRun.set(secrets, cache);
        return cache;
    }
    noteState(address, resources) {
        // A path relative to the checkout names a different file in each checkout, so its count cannot be shared.
        if (!address.startsWith('local:./')) this.resources.set(address, resources);
    }
    noteApply(unit) {
        this.#applies.set(unit, this.appliesOf(unit) + 1);
        this.resources.clear();
    }
    appliesOf(unit) {
        return this.#applies.get(unit) ?? 0;
    }
}
/** The `output -json` of each upstream. An entry counts until its unit applies. */ class OutputCache {
    cache;
    #known = new Map();
    constructor(cache){
        this.cache = cache;
    }
    get(unit) {
        const answer = this.#known.get(unit);
        return answer?.applies === this.cache.appliesOf(unit) ? answer.text : undefined;
    }
    set(unit, text) {
        this.#known.set(unit, {
            text,
            applies: this.cache.appliesOf(unit)
        });
    }
}


/***/ }),

/***/ 39474:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mr: () => (/* binding */ counting),
/* harmony export */   Nl: () => (/* binding */ commandOf),
/* harmony export */   xZ: () => (/* binding */ progressReporter)
/* harmony export */ });
// A request to run one task for some units, and its result for each. All three ways to the binary share these.
// For `locate`, `push` and `unlock` Terragrunt runs `plan`, so that the hooks and arguments that choose the plan's
// workspace apply. The shim then runs its own commands in place of the plan.
const COMMANDS = {
    preview: 'plan',
    plan: 'plan',
    locate: 'plan',
    push: 'plan',
    unlock: 'plan',
    show: 'show',
    apply: 'apply'
};
/** The command that Terragrunt is given for the request. It decides which hooks and `extra_arguments` are used. */ function commandOf({ task, destroy = false }) {
    if (!destroy) return [
        COMMANDS[task]
    ];
    return task === 'apply' ? [
        'destroy'
    ] : [
        COMMANDS[task],
        '-destroy'
    ];
}
/** Has the units counted while the work runs, however it ends. */ async function counting(progress, paths, work) {
    for (const unit of paths)progress(unit, 'queued');
    try {
        return await work();
    } finally{
        for (const unit of paths)progress(unit, 'closed');
    }
}
/** Reports each step of each unit once. A unit that the binary has finished may still fail, in a hook or a check. */ function progressReporter(progress, working, finished) {
    const reported = new Map();
    const report = (unit, step)=>{
        if (reported.get(unit) !== step) progress(unit, step);
        reported.set(unit, step);
    };
    return {
        onProgress: (unit, event)=>{
            if (event !== 'stop') report(unit, event === 'done' ? finished : working);
            else if (reported.get(unit) === working) report(unit, 'idle');
        },
        end: (unit, succeeded)=>{
            report(unit, succeeded ? finished : 'failed');
        }
    };
}


/***/ }),

/***/ 53775:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G_: () => (/* binding */ scratchesOf),
/* harmony export */   KH: () => (/* binding */ newPlansDirectory),
/* harmony export */   ZF: () => (/* binding */ closeScratch),
/* harmony export */   gA: () => (/* binding */ handOverPlans),
/* harmony export */   jd: () => (/* binding */ openScratch),
/* harmony export */   q$: () => (/* binding */ removeWithRun)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97765);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24275);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87573);
// A run's private directories. They hold plans, states and variables in clear, so the next run removes a killed run's.








const PREFIX = 'terragucci-';
const OWNER = 'owner.json';
/** This folder has a link to each file or directory elsewhere that is to be removed with the run. */ const OUTSIDE = 'outside';
const HEARTBEAT_MS = 60_000;
/** How long a run whose process cannot be seen from here, as in another container, may go without a heartbeat. */ const SILENCE_MS = 60 * HEARTBEAT_MS;
const ownerSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz(1),
    machine: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    host: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    pid: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr().positive()
});
/** The scratch directories of this process, with their heartbeats. */ const open = new Map();
/** A directory of mode 0700, which `closeScratch` removes. */ async function openScratch(env) {
    const parent = await parentOf(env);
    await removeAbandoned(parent, env);
    const scratch = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_4__.join(parent, PREFIX));
    const file = node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OWNER);
    const beat = ()=>{
        node_fs__WEBPACK_IMPORTED_MODULE_1__.utimes(file, new Date(), new Date(), ()=>undefined);
    };
    open.set(scratch, setInterval(beat, HEARTBEAT_MS).unref());
    node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(file, JSON.stringify({
        format: 1,
        machine: (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .machineId */ .xt)(),
        host: node_os__WEBPACK_IMPORTED_MODULE_3__.hostname(),
        pid: process.pid
    }));
    return scratch;
}
async function closeScratch(scratch, env) {
    await removeOutside(scratch);
    await remove(scratch, env);
    clearInterval(open.get(scratch));
    open.delete(scratch);
    // A killed run whose binary was still saving its state when this run began can be cleaned up now.
    await removeAbandoned(node_path__WEBPACK_IMPORTED_MODULE_4__.dirname(scratch), env);
}
/** The scratch directories that the process `pid` of this machine has open, or has left. */ async function scratchesOf(pid, env) {
    const parent = await parentOf(env);
    const all = (await namesIn(parent)).filter((name)=>name.startsWith(PREFIX)).map((name)=>node_path__WEBPACK_IMPORTED_MODULE_4__.join(parent, name));
    return all.filter((scratch)=>{
        try {
            return ownerOf(scratch).pid === pid;
        } catch  {
            // It is no scratch directory, or was just removed.
            return false;
        }
    });
}
const parentOf = (env)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.realpath)(env.RUNNER_TEMP ?? node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir());
const ownerOf = (scratch)=>ownerSchema.parse(JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OWNER), 'utf8')));
/** A directory for saved plans. It lies beside `scratch`, so that it can outlast the run: see `handOverPlans`. */ async function newPlansDirectory(scratch) {
    const directory = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_4__.join(node_path__WEBPACK_IMPORTED_MODULE_4__.dirname(outermost(scratch)), PREFIX));
    removeWithRun(scratch, directory);
    return directory;
}
/** Leaves the plans for a later step of the job. A runner empties `RUNNER_TEMP` when the job ends. */ function handOverPlans(scratch, directory) {
    node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(recordOf(scratch, directory), {
        force: true
    });
}
/**
 * Has a file or directory outside `scratch` removed when the run ends, or by the next run if this one is killed.
 * Call it before the file is written, with an absolute path that no other run uses.
 */ function removeWithRun(scratch, target) {
    const record = recordOf(scratch, target);
    node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_4__.dirname(record), {
        recursive: true
    });
    node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(record, {
        force: true
    });
    // The record is a link because a link is written atomically. Half of a path would name some other file.
    node_fs__WEBPACK_IMPORTED_MODULE_1__.symlinkSync(target, record);
}
function recordOf(scratch, target) {
    return node_path__WEBPACK_IMPORTED_MODULE_4__.join(outermost(scratch), OUTSIDE, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(target).digest('hex'));
}
/** The checkout of an older commit has a scratch directory inside the run's. */ const outermost = (scratch)=>[
        ...open.keys()
    ].find((each)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .FK)(each, scratch)) ?? scratch;
async function removeAbandoned(parent, env) {
    for (const name of (await namesIn(parent))){
        const scratch = node_path__WEBPACK_IMPORTED_MODULE_4__.join(parent, name);
        try {
            if (!name.startsWith(PREFIX) || !isAbandoned(scratch)) continue;
            await removeOutside(scratch);
            const { copiesOfPreviews, isStillRunning } = await Promise.all(/* import() */[__webpack_require__.e(3), __webpack_require__.e(3903)]).then(__webpack_require__.bind(__webpack_require__, 3903));
            if (isStillRunning(scratch)) continue;
            for (const file of copiesOfPreviews(scratch))await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(file, {
                force: true
            });
            await remove(scratch, env);
        } catch  {
        // It is no scratch directory, or another run is removing it too. Neither is a reason to stop this run.
        }
    }
}
function isAbandoned(scratch) {
    const stats = node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync(scratch);
    if (open.has(scratch) || !stats.isDirectory() || stats.uid !== process.getuid?.()) return false;
    const { machine, host, pid } = ownerOf(scratch);
    if (machine === (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .machineId */ .xt)()) return !(0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .isRunning */ .W_)(pid);
    const silence = Date.now() - node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OWNER)).mtimeMs;
    const isFromBeforeBoot = host === node_os__WEBPACK_IMPORTED_MODULE_3__.hostname() && silence > node_os__WEBPACK_IMPORTED_MODULE_3__.uptime() * 1000;
    return isFromBeforeBoot || silence > SILENCE_MS;
}
async function removeOutside(scratch) {
    for (const name of (await namesIn(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OUTSIDE)))){
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readlink)(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OUTSIDE, name)), {
            recursive: true,
            force: true
        });
    }
}
/** The owner's file goes last, so that the next run finishes a removal that was cut short. */ async function remove(scratch, env) {
    const names = (await namesIn(scratch)).filter((name)=>name !== OWNER);
    // Node takes several times as long as rm over the thousands of files of an old commit.
    const checkouts = names.filter((name)=>name.startsWith('checkout-'));
    if (checkouts.length > 0) await (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .capture */ .Fg)('rm', [
        '-rf',
        ...checkouts
    ], {
        cwd: scratch,
        env
    }).catch(()=>undefined);
    await Promise.all(names.map((name)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, name), {
            recursive: true,
            force: true
        })));
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(scratch, {
        recursive: true,
        force: true
    });
}
const namesIn = (directory)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readdir)(directory).catch(()=>[]);


/***/ }),

/***/ 41258:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JY: () => (/* binding */ SCHEMA_REQUESTS),
/* harmony export */   Mt: () => (/* binding */ Shim),
/* harmony export */   UU: () => (/* binding */ cacheName),
/* harmony export */   _1: () => (/* binding */ NAMES_FILE),
/* harmony export */   t3: () => (/* binding */ GROUP_FILE)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _lib_shell_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68938);
/* harmony import */ var _trace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73690);
// The shim is a shell script that Terragrunt is given as its binary. It runs only the commands that the task allows,
// serves the outputs of upstreams, and saves what the binary prints. This file writes the script (from script/) and its
// settings into a private directory. inputs.ts adds what a task needs there, and trace.ts reads the results.





/** Each URL is written out, because the bundler copies only the files that it sees named. */ const PARTS = [
    new URL(/* asset import */ __webpack_require__(92248), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(44629), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(93426), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(46129), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(50701), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(33710), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(20844), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(58559), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(50391), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(14647), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(50310), __webpack_require__.b),
    new URL(/* asset import */ __webpack_require__(38061), __webpack_require__.b)
];
/** In a shim's directory: the name of each folder in `units`, with the path of its unit. */ const NAMES_FILE = 'names.json';
/** In a shim's directory: the process group of the program that was last started with it. */ const GROUP_FILE = 'group';
/** In a shim's directory: an empty file for each folder in `units` whose shim asks for its providers' schemas. */ const SCHEMA_REQUESTS = 'schema-requests';
/** The shell variables that a unit's own settings and overrides may replace. Each starts empty. */ const UNIT_DEFAULTS = {
    member: '',
    peek: '',
    initialized: '',
    ephemeral: '',
    hasEngine: '',
    detailed: '',
    takeVariables: '',
    variables: '',
    environment: '',
    added: '',
    refusal: ''
};
let script;
/** The directory through which one Terragrunt process, its shims and this process talk. */ class Shim {
    directory;
    program;
    cancelFile;
    #homes = new Map();
    #paths = new Map();
    #eventsRead = 0;
    constructor(directory, { shell, task, destroy, refresh, binary, root, version, locks, heapBudget, terragruntOnlyEnv, units }){
        this.directory = directory;
        for (const name of [
            'bin',
            'busy',
            'unknown',
            SCHEMA_REQUESTS
        ])node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, name), {
            recursive: true
        });
        this.program = node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'bin', node_path__WEBPACK_IMPORTED_MODULE_2__.basename(binary));
        this.cancelFile = node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'cancelled');
        script ??= PARTS.map((part)=>node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(part, 'utf8')).join('\n');
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(this.program, `#!${shell}\n${script}`, {
            mode: 0o700
        });
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'events'), '');
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'version'), version ?? '');
        writeSettings(directory, {
            ...UNIT_DEFAULTS,
            task,
            destroy,
            refresh: refresh ?? '',
            binary,
            versioned: binary,
            root,
            locks,
            heapBudget: String(heapBudget),
            applyCommand: destroy ? 'destroy' : 'apply',
            // A directory that belongs to no known unit may be that of an upstream with another identity.
            readSeparately: units.some((unit)=>unit.readSeparately)
        });
        // A variable is unset only while it has terragucci's value, since the unit's extra_arguments may have set it too.
        const unsets = Object.entries(terragruntOnlyEnv).map(([name, value])=>`[ "\${${name}-}" != ${(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .shellQuote */ .ZL)(value)} ] || unset ${name}\n`);
        node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'settings'), unsets.join(''));
        for (const unit of units)this.#add(unit);
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, NAMES_FILE), JSON.stringify([
            ...this.#paths
        ]));
    }
    /** The unit's folder beside the shim, which holds the inputs of its task and the results. */ home(unit) {
        return this.#homes.get(unit) ?? node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'absent');
    }
    trace(unit) {
        return new _trace_js__WEBPACK_IMPORTED_MODULE_4__/* .Trace */ .C(this.home(unit));
    }
    /** What the shim did in directories that belong to no known unit. */ unknownTraces() {
        const parent = node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'unknown');
        return node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync(parent).map((name)=>new _trace_js__WEBPACK_IMPORTED_MODULE_4__/* .Trace */ .C(node_path__WEBPACK_IMPORTED_MODULE_2__.join(parent, name)));
    }
    version() {
        return node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'version'), 'utf8');
    }
    /** Whether a binary may still be running. */ isBusy() {
        const parent = node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'busy');
        return node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync(parent).some((name)=>node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(parent, name)).size > 0);
    }
    /** The units that have started, finished or stopped since the last call. */ newEvents() {
        const lines = node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'events'), 'utf8').split('\n').slice(this.#eventsRead, -1);
        this.#eventsRead += lines.length;
        return lines.flatMap((line)=>{
            const [event, name = ''] = line.split(' ');
            const unit = this.#paths.get(name);
            return unit === undefined ? [] : [
                {
                    path: unit,
                    event: event === 'start' || event === 'done' ? event : 'stop'
                }
            ];
        });
    }
    #add(settings) {
        const { path: unit, directory, binary, role, outputs, error } = settings;
        const name = cacheName(directory);
        const home = node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'units', name);
        const mirror = node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, 'paths', directory);
        this.#homes.set(unit, home);
        this.#paths.set(name, unit);
        node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(home, {
            recursive: true
        });
        node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(mirror, {
            recursive: true
        });
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(mirror, '.terragrunt-cache'), `${name}\n`);
        writeSettings(home, {
            binary,
            member: role === 'member',
            peek: role === 'peek',
            readSeparately: settings.readSeparately ?? false,
            initialized: settings.initialized ?? '',
            ephemeral: settings.ephemeral ?? false,
            hasEngine: settings.hasEngine ?? false,
            provisions: settings.provisions ?? true,
            maySkipShow: settings.maySkipShow ?? false,
            stateFile: settings.stateFile ?? '',
            takeVariables: settings.takeVariables?.join(' ') ?? ''
        });
        if (error !== undefined) node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(home, 'unread'), error);
        if (outputs !== undefined) node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(home, 'outputs'), outputs);
    }
}
/** The name that Terragrunt gives to the cache of the unit in `directory`. */ function cacheName(directory) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(directory).digest('base64url');
}
function writeSettings(directory, settings) {
    const text = (value)=>typeof value === 'string' ? value : value ? '1' : '';
    const lines = Object.entries(settings).map(([name, value])=>`_${name}=${(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .shellQuote */ .ZL)(text(value))}\n`);
    node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, 'settings'), lines.join(''));
}


/***/ }),

/***/ 73690:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ Trace)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83006);
/* harmony import */ var _binary_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75467);
/* harmony import */ var _binary_backend_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77043);





const SUBJECTS = {
    'plan.json': 'The plan',
    outputs: 'The answer to `output -json`',
    state: 'The state',
    stored: 'The state'
};
/** Reads the files that the shim has written while it ran one unit. */ class Trace {
    home;
    #plan;
    constructor(home){
        this.home = home;
    }
    /** Whether the shim was started for the unit at all. */ get started() {
        return this.#has('env');
    }
    /** Whether the task ran to its end. */ get done() {
        return this.#has('done');
    }
    /** Whether the binary was given the saved plan to apply. */ get attempted() {
        return this.#has('attempted');
    }
    /** Whether Terragrunt retried the apply, and the saved plan could no longer be applied. */ get retryRefused() {
        return this.#has('unretried');
    }
    /** Whether the plan is the destroy of a deleted unit. */ get destroys() {
        return this.planArguments().includes('-destroy');
    }
    /** Whether the binary has written the state that it was given. */ get pushed() {
        return this.#has('pushed');
    }
    /** Whether the binary has freed the lock of the state. */ get unlocked() {
        return this.#has('unlocked');
    }
    /** Whether Terragrunt asked the shim for the unit's outputs. */ get asked() {
        return this.#has('asked');
    }
    get planFile() {
        return node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.home, 'plan');
    }
    /** The standard output of all its commands. */ log() {
        return this.#text('log') ?? '';
    }
    /** The standard error of those that failed. */ errors() {
        return this.#text('errors') ?? '';
    }
    /** The error with which the last attempt to lock the state failed. Empty where the state was not locked. */ lockError() {
        return this.#text('lock-error') ?? '';
    }
    json(name) {
        if (name === 'plan.json' && this.#plan !== undefined) return this.#plan;
        (0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseLargeJson */ .mP)(SUBJECTS[name], node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.home, name), {
            throwIfNoEntry: false
        })?.size ?? 0);
        const text = this.#text(name);
        const json = text === undefined ? undefined : objectIn(text);
        // A plan may be very large, and is read twice.
        if (name === 'plan.json') this.#plan = json;
        return json;
    }
    /** The environment that Terragrunt gave to the binary. */ env() {
        return pairs(this.#list('env'));
    }
    /** The environment that the binary gives to the providers, with the working directory as `PWD`. */ providerEnv() {
        return pairs(this.#list('provider-env'));
    }
    /** In a forecast: Terragrunt's environment with the inputs that hold a marker. */ givenEnv() {
        return pairs(this.#list('given-env'));
    }
    /** In a forecast: the binary's data directory, once the shim waits for the rewritten module. */ waitingWith() {
        return this.#list('waiting')[0];
    }
    /** The settings that `init` was given as arguments. */ backendArguments() {
        const flag = '-backend-config=';
        return pairs(this.initArguments().flatMap((word)=>word.startsWith(flag) ? word.slice(flag.length) : []));
    }
    initArguments() {
        return this.#list('init-arguments');
    }
    /** What `plan` was given, with the words of `TF_CLI_ARGS`. Each flag is one word, such as `-var=a=b`. */ planArguments() {
        return this.#list('plan-arguments');
    }
    /** Where the binary ran. */ workingDirectory() {
        return this.#text('directory');
    }
    /** Where the user's own `-out` got a copy of the plan. */ planCopy() {
        const name = this.#text('copy');
        return name === undefined ? undefined : node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(this.workingDirectory() ?? this.home, name);
    }
    backend() {
        const [directory, workspace] = [
            this.workingDirectory(),
            this.#text('workspace')
        ];
        if (directory === undefined || workspace === undefined) return undefined;
        return (0,_binary_backend_js__WEBPACK_IMPORTED_MODULE_4__/* .backendOf */ .EC)((0,_binary_backend_js__WEBPACK_IMPORTED_MODULE_4__/* .parseRecord */ .Hh)(this.#text('backend')), {
            workspace: workspace.trim() || 'default',
            directory,
            env: this.env()
        });
    }
    /** The file of the state, where the backend is `local`. */ stateFile() {
        const backend = this.backend();
        return backend?.type === 'local' ? node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(backend.directory, (0,_binary_address_js__WEBPACK_IMPORTED_MODULE_3__/* .localFile */ .C1)(backend)) : undefined;
    }
    #has(name) {
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.home, name));
    }
    #text(name) {
        // On Node 20 this takes half the time of reading with an encoding.
        return this.#has(name) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.home, name)).toString() : undefined;
    }
    #list(name) {
        return this.#text(name)?.split('\0').slice(0, -1) ?? [];
    }
}
function pairs(entries) {
    return Object.fromEntries(entries.map((entry)=>[
            entry.slice(0, entry.indexOf('=')),
            entry.slice(entry.indexOf('=') + 1)
        ]));
}
/** A version manager prints lines of its own around the binary's JSON, and so do the binary's warnings. */ function objectIn(text) {
    const start = text.search(/^\{/m);
    if (start < 0) return text.trim();
    const isIndented = /^\{\r?\n/.test(text.slice(start, start + 3));
    const end = text.indexOf(isIndented ? '\n}' : '\n', start);
    return end < 0 ? text.slice(start) : text.slice(start, isIndented ? end + 2 : end);
}


/***/ }),

/***/ 56901:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fz: () => (/* binding */ waitingFor),
/* harmony export */   Gj: () => (/* binding */ gate),
/* harmony export */   bh: () => (/* binding */ notWaiting)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87179);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39075);
/* harmony import */ var _workflow_gate_judge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42041);
/* harmony import */ var _workflow_gate_waits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5544);
/* harmony import */ var _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52114);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78581);
/* harmony import */ var _waiting_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2279);
// The job gate: tells the workflow whether a planned wave is approved. It needs no tools and writes nothing.










/** The wave that is next in its rollout and was planned to that digest. */ function waitingFor(ledger, digest) {
    return ledger.state.rollouts.flatMap(_ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .activeWavesOf */ .wO).find(({ wave: { progress } })=>(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(progress) && progress.digest === digest);
}
function notWaiting(digest) {
    return new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`No wave waits with the digest ${digest}. It has applied, was planned again, or comes after a wave that is still owed.`);
}
/** Whether a planned wave may apply. The answer steers the workflow only: `applyWave` asks again. */ async function gate(context, digest) {
    const reportBuilder = new _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_6__/* .ReportBuilder */ .e('apply', context);
    const answer = await reportBuilder.attempt(async ()=>{
        const head = reportBuilder.commit = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .headOf */ .Uo)(context.workspace.git);
        const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .Ledger */ .O(context.workspace, await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_7__/* .applyingBranch */ .Tp)(context));
        await ledger.read();
        const active = waitingFor(ledger, digest);
        // Another run may have got there first, which is no fault.
        if (active === undefined) return void reportBuilder.warnings.push(notWaiting(digest).message);
        const judgement = await (0,_workflow_gate_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeRecorded */ .KM)({
            context,
            ledger,
            head
        }, active);
        const waits = (0,_workflow_gate_waits_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .dM)(await (0,_waiting_js__WEBPACK_IMPORTED_MODULE_8__/* .waitsIn */ .w0)({
            context,
            ledger,
            head
        }, active));
        const approved = judgement !== null && judgement.verdict.kind !== 'held' && waits.length === 0;
        const status = approved ? 'planned' : 'held';
        reportBuilder.wave(active.rollout.id, active.wave.number, {
            status,
            waits,
            missing: judgement?.missing ?? []
        });
        return {
            rollout: active.rollout,
            approved
        };
    });
    return {
        report: reportBuilder.report(answer ? [
            answer.rollout
        ] : []),
        approved: answer?.approved ?? false
    };
}


/***/ }),

/***/ 10466:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D1: () => (/* binding */ stageHolds),
/* harmony export */   Ij: () => (/* binding */ unfinishedReplacement),
/* harmony export */   N_: () => (/* binding */ isAskedAgain),
/* harmony export */   e8: () => (/* binding */ holdsOf)
/* harmony export */ });
/* harmony import */ var _core_units_stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34543);
/* harmony import */ var _ledger_hotfixes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83508);
/* harmony import */ var _ledger_promotion_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31797);
/* harmony import */ var _ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52076);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96545);
/* harmony import */ var _workflow_checks_moves_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76030);
// Why a rollout's wave needs an approval whatever `gate` says.








const MOST_OVERTAKEN = 20;
/** `plan` brings the holds of its steps and its cost. */ function holdsOf(run, active, plan) {
    const { ledger, proposal } = run;
    const changing = new Set(plan.changing.map(({ path })=>path));
    const undone = ledger.state.proposals.flatMap(({ number, units })=>{
        const shared = units.map(({ path })=>path).filter((path)=>changing.has(path));
        if (number === proposal?.number || shared.length === 0) return [];
        return [
            `${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_5__/* .threadName */ .CB)(number)} has applied ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(shared)} and is not merged, so this wave may undo its changes.`
        ];
    });
    const roots = ledger.state.rollouts.flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_4__/* .plannedRootsOf */ .L2).filter((root)=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_4__/* .isOwed */ .mR)(root) && changing.has(root.path));
    const own = active.roots.filter(({ path })=>changing.has(path));
    const holds = [
        ...plan.holds,
        ...active.rollout.first ? own.map(({ path })=>hotfixHold(run, path)) : [],
        ...own.flatMap(replaceHolds),
        ...stageHolds(run, {
            ...active,
            roots: own
        }),
        ...roots.flatMap((root)=>root.hold ?? []),
        ...roots.filter((root)=>root.unsavedState).map(unsavedStateHold),
        ...roots.flatMap(_workflow_checks_moves_js__WEBPACK_IMPORTED_MODULE_6__/* .possibleMoveHolds */ .f),
        ...undone
    ];
    return [
        ...new Set(holds)
    ];
}
function stageHolds({ context, ledger, checkouts }, { rollout, wave, roots }) {
    const orders = (0,_core_units_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctOrders */ .k7)([
        ...rollout.stages ?? [],
        ...(0,_core_units_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .stageOrdersOf */ .vV)(context.workspace.config)
    ]);
    const others = (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_3__/* .owedRollouts */ .aQ)(ledger.whole).filter(({ id })=>id !== rollout.id);
    const { failedModules } = ledger.state;
    return (0,_ledger_promotion_js__WEBPACK_IMPORTED_MODULE_2__/* .promotionHolds */ .qW)({
        own: rollout,
        wave,
        changing: roots,
        others,
        failedModules,
        orders
    }, checkouts.head.discovery);
}
function hotfixHold({ ledger, checkouts }, path) {
    const overtaken = (0,_ledger_hotfixes_js__WEBPACK_IMPORTED_MODULE_1__/* .overtakenBy */ .z2)(ledger.state, path, checkouts.head.discovery.units);
    const lead = `${path} was asked to go first, on the outputs that are applied now.`;
    return overtaken.length === 0 ? `${lead} It overtakes nothing.` : `${lead} It overtakes ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(overtaken, MOST_OVERTAKEN)}, and is planned again in its turn.`;
}
const unsavedStateHold = ({ path })=>`An apply of ${path} could not save its state, so this plan may create resources that exist. Recover the state from that run's errored.tfstate, or import them, before you approve.`;
function replaceHolds(root) {
    const asked = root.replace ? [
        `${root.path} was asked to replace ${root.replace.join(', ')}.`
    ] : [];
    return [
        ...asked,
        ...unfinishedReplacement(root)
    ];
}
/** Whether the replacements that an apply began are asked for again, since it seemed to have changed nothing. */ const isAskedAgain = ({ replace = [], replacing })=>replacing?.addresses.every((address)=>replace.includes(address)) ?? false;
function unfinishedReplacement(root) {
    const { path, replacing } = root;
    if (replacing === undefined || isAskedAgain(root)) return [];
    return [
        `An apply of ${path} began to replace ${replacing.addresses.join(', ')} and did not finish. So that nothing is replaced twice, the request is not repeated. If the old object is still there, ask again.`
    ];
}


/***/ }),

/***/ 42677:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  EK: () => (/* binding */ afterApplyOf),
  Rv: () => (/* binding */ gateOf),
  oA: () => (/* binding */ goOnPast),
  CO: () => (/* binding */ goOnPastFailure),
  n$: () => (/* binding */ noteTimes),
  yM: () => (/* binding */ recordEvent),
  C5: () => (/* binding */ recordFailure),
  lO: () => (/* binding */ refuseOtherBranches),
  cY: () => (/* binding */ waveContextOf),
  SX: () => (/* binding */ writeRollouts),
  Lx: () => (/* binding */ writeWave)
});

// EXTERNAL MODULE: ./core/wave-progress.js
var wave_progress = __webpack_require__(16957);
// EXTERNAL MODULE: ./ledger/rollouts.js
var rollouts = __webpack_require__(38744);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./core/units/graph.js
var graph = __webpack_require__(29214);
// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
// EXTERNAL MODULE: ./ledger/waves.js
var waves = __webpack_require__(67030);
;// CONCATENATED MODULE: ./ledger/set-aside.js
// Lets a rollout go on past units that cannot apply now: they have failed, are frozen, or wait for a hotfix.





/**
 * Sets these roots of the wave aside, with all that must come after them: their dependents and the later stages. Each
 * wave that has such roots and others too is split in two, and the part that can go on `passes` the roots set aside.
 * The roots themselves stay in `wave`. Nothing passes migrations.
 */ function setAside(rollout, wave, paths, units) {
    const stuck = (0,waves/* dueIn */.M_)(wave).filter(({ path })=>paths.includes(path));
    if (stuck.length === 0 || wave.migrations || (0,waves/* sharedApplyOf */.X$)(wave)) return;
    const dependents = (0,graph/* descendants */.DG)(units, paths);
    const aside = [];
    const canGoOn = (root, own)=>{
        if (own === wave) return root.state === 'due' && !stuck.includes(root);
        if (!(0,state/* isOwed */.mR)(root) || !(0,external_node_util_.isDeepStrictEqual)(own.stage, wave.stage)) return false;
        return root.destroy ? !aside.some((other)=>isBeforeDestroy(other, root)) : !dependents.has(root.path);
    };
    const index = rollout.waves.indexOf(wave);
    const parts = rollout.waves.slice(index).flatMap((each)=>{
        const free = new Set(each.roots.filter((root)=>canGoOn(root, each)));
        const kept = each.roots.filter((root)=>!free.has(root));
        const stopped = each === wave ? stuck : kept.filter(state/* isOwed */.mR);
        aside.push(...stopped);
        if (free.size === 0) return [
            each
        ];
        const passes = [
            ...new Set([
                ...each.passes ?? [],
                ...aside.map(({ path })=>path)
            ])
        ];
        if (stopped.length === 0) return [
            Object.assign(each, {
                passes
            })
        ];
        each.roots = kept;
        // A digest was over all the roots. A failure stays with those that failed.
        if (each.progress.status !== 'failed') (0,wave_progress/* advanceWave */.is)(each, {
            kind: 'roots-changed'
        });
        return [
            each,
            {
                ...each,
                roots: [
                    ...free
                ],
                progress: wave_progress/* PENDING */.eG,
                passes
            }
        ];
    });
    const { number } = wave;
    rollout.waves = [
        ...rollout.waves.slice(0, index),
        ...parts
    ];
    for (const [offset, part] of parts.entries())part.number = number + offset;
}
/** A unit that came with the deletion may be the deleted unit under a new path, which only its plan can tell. */ function isBeforeDestroy(other, { path, destroy }) {
    if (!destroy?.readBy || !destroy.added || other.destroy?.reads.includes(path)) return true;
    const near = [
        ...destroy.reads,
        ...destroy.readBy,
        ...destroy.added
    ];
    return near.includes(other.path) || near.includes(other.was?.path ?? other.path);
}

// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./workflow/context.js
var context = __webpack_require__(51831);
// EXTERNAL MODULE: ./workflow/gate-context.js
var gate_context = __webpack_require__(24639);
// EXTERNAL MODULE: ./workflow/repository/branches.js
var branches = __webpack_require__(78581);
// EXTERNAL MODULE: ./workflow/state-locks.js
var state_locks = __webpack_require__(85448);
// EXTERNAL MODULE: ./workflow/steps/after-apply.js
var after_apply = __webpack_require__(13511);
// EXTERNAL MODULE: ./features/rollout/holds.js
var rollout_holds = __webpack_require__(10466);
;// CONCATENATED MODULE: ./features/rollout/run.js
// What a run that has the lease works with, and how it writes rollouts to the ledger.











/**
 * What a rollout's note shows. New rules alone must not rewrite a note, since only the run that planned a held wave has
 * its details.
 */ const shown = (rollout)=>JSON.stringify({
        ...rollout,
        rules: null
    });
/** Writes under the lease. Rollouts that owe nothing more move to the outbox, `untold`, until they are published. */ async function writeRollouts(run, message, edit, entry) {
    const { context, lease, touched, proposal } = run;
    let changed = [];
    await lease.update(message, (state)=>{
        const before = new Set(state.rollouts.map(shown));
        edit(state);
        changed = state.rollouts.filter((rollout)=>!before.has(shown(rollout)));
        (0,rollouts/* closeEndedRollouts */.Tq)(state);
        const ended = context.forge && !proposal ? changed.filter((rollout)=>!state.rollouts.includes(rollout)) : [];
        state.untold.push(...ended.map((rollout)=>({
                rollout,
                at: new Date().toISOString()
            })));
    }, entry);
    for (const rollout of changed)touched.set(rollout.id, rollout);
}
/**
 * Edits the active wave as the ledger has it now. Only the end of an apply, which has an `entry`, is written whatever
 * has become of the checkout: any other outcome may rest on files that are not the commit's.
 */ async function writeWave(run, active, verb, edit, entry) {
    if (entry === undefined && await run.guard.changed() !== null) {
        for (const { path } of active.roots)run.reportBuilder.forget(active.rollout.id, path);
        await run.guard.verify();
    }
    const find = (state)=>{
        const rollout = state.rollouts.find(({ id })=>id === active.rollout.id);
        const wave = rollout?.waves.find(({ number })=>number === active.wave.number);
        if (!rollout || !wave) throw new errors/* UserError */.yo(`The ledger no longer has ${(0,waves/* waveName */.fm)(active)}. Run again.`);
        edit(wave, rollout, state);
    };
    return writeRollouts(run, `${verb} ${(0,waves/* waveName */.fm)(active)}`, find, entry);
}
/** Within a write: keeps the times by which later plans are shared among jobs. */ function noteTimes({ context, checkouts, seconds }, state) {
    const times = Object.entries({
        ...state.seconds,
        ...Object.fromEntries(seconds)
    });
    const current = times.filter(([path])=>checkouts.head.discovery.units.has(path));
    state.seconds = context.workspace.config.waves.jobs > 1 ? Object.fromEntries(current) : undefined;
}
function recordEvent(run, active, verb, event) {
    return writeWave(run, active, verb, (wave, rollout)=>{
        (0,wave_progress/* advanceWave */.is)(wave, event);
        goOnPastFailure(run, wave, rollout);
    });
}
/** Within a write: if the wave has failed, notes on which modules, and lets all that the failure does not stop go on. */ function goOnPastFailure(run, wave, rollout) {
    const { progress } = wave;
    if (progress.status !== 'failed' || wave.migrations) return;
    for (const root of wave.roots.filter(({ path, destroy })=>!destroy && progress.roots.includes(path))){
        root.failedOn = [
            ...new Set([
                ...root.failedOn ?? [],
                ...run.checkouts.head.discovery.modulesOf(root.path)
            ])
        ];
    }
    goOnPast(run, wave, rollout, progress.roots);
}
function goOnPast({ context, checkouts }, wave, rollout, paths) {
    // An earlier release did not record which waves are the canary's.
    if (rollout.stages === undefined && context.workspace.config.waves.canary.length > 0) return;
    setAside(rollout, wave, paths, checkouts.head.discovery.units);
}
function recordFailure(run, active, faults) {
    for (const [path, cause] of faults)run.reportBuilder.ended(active.rollout.id, path, {
        kind: 'failed',
        cause,
        log: ''
    });
    return recordEvent(run, active, 'Fail', {
        kind: 'failed',
        run: (0,context/* runKey */.r7)(run.context),
        roots: [
            ...faults.keys()
        ]
    });
}
/** The wave as the gated sequence takes it. */ function gateOf(run, active, planned, share = waves/* WHOLE */.Ef) {
    // A step may have held these plans in another job, such as a share that came first.
    const holds = [
        ...new Set([
            ...(0,rollout_holds/* holdsOf */.e8)(run, active, planned),
            ...(0,gate_context/* recordedAtGate */.dd)(run, active)?.holds ?? []
        ])
    ];
    const plan = {
        digest: planned.digest,
        changing: planned.changing,
        holds
    };
    const write = (verb, edit, entry)=>{
        const both = (wave, rollout, state)=>{
            edit(wave, rollout, state);
            goOnPastFailure(run, wave, rollout);
        };
        return writeWave(run, active, verb, both, entry);
    };
    return {
        ...run,
        kind: 'wave',
        active,
        plan,
        share,
        write
    };
}
async function waveContextOf({ context, reportBuilder, checkouts, guard, ledger, lease }, { rollout, wave, roots }) {
    const checkout = await checkouts.of(roots);
    const watchLocks = (plan)=>(0,state_locks/* watchPlanLocks */.xe)({
            context,
            ledger,
            lease
        }, plan);
    return {
        context,
        reportBuilder,
        checkout,
        guard,
        watchLocks,
        rollout: rollout.id,
        wave: wave.number
    };
}
async function refuseOtherBranches({ context, branch }, paths) {
    const otherBranchOf = await (0,branches/* otherBranchLookup */.dv)(context, branch, null);
    const foreign = paths.find((path)=>otherBranchOf(path) !== null);
    if (foreign !== undefined) throw new errors/* UserError */.yo(`${foreign} is not applied from ${branch}: see apply.branches.`);
}
function afterApplyOf(run, waveContext, plans) {
    return new after_apply/* AfterApply */.$(waveContext, run.ledger, (message, edit)=>writeRollouts(run, message, edit), plans);
}


/***/ }),

/***/ 2279:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W3: () => (/* binding */ isHeldAlike),
/* harmony export */   qu: () => (/* binding */ setAsideWaiting),
/* harmony export */   w0: () => (/* binding */ waitsIn)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _ledger_promotion_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31797);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67030);
/* harmony import */ var _workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24639);
/* harmony import */ var _workflow_gate_waits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5544);
/* harmony import */ var _holds_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10466);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42677);
// What a rollout does about a wave that must wait: for a freeze, a window, a hotfix or an approval.







/** The roots of the wave that a freeze or a closed window stops now. */ function waitsIn(gate, { rollout, roots }) {
    const paths = roots.map(({ path })=>path);
    return (0,_workflow_gate_waits_js__WEBPACK_IMPORTED_MODULE_4__/* .waitsOf */ .yI)(gate, rollout, paths);
}
/**
 * Lets the rollout go on past those roots of the wave that are frozen, outside their window, or owed by a hotfix. Gives
 * the wave as it is then, with what it waits for, or null where it is left to the hotfix.
 */ async function setAsideWaiting(run, active) {
    const hotfixes = active.wave.migrations ? [] : (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .awaitingHotfix */ .Zo)(run.ledger.state, active);
    const waits = await waitsIn(run, active);
    const paths = hotfixes.length > 0 ? hotfixes : [
        ...waits.keys()
    ];
    // Every run comes here while a freeze lasts, and most have nothing to write.
    const trial = structuredClone(paths.length > 0 ? active : null);
    if (trial) (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .goOnPast */ .oA)(run, trial.wave, trial.rollout, paths);
    if (trial && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(trial.rollout, active.rollout)) {
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .writeWave */ .Lx)(run, active, 'Go on past', (wave, rollout)=>{
            (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .goOnPast */ .oA)(run, wave, rollout, paths);
        });
    }
    const own = hotfixes.length > 0 ? null : (0,_workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_3__/* .refreshed */ .tA)(run, active);
    return own && {
        own,
        waits: (0,_workflow_gate_waits_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)(waits)
    };
}
/** Whether the wave's note still says what holds it. New rules may want another kind of approval, for example. */ function isHeldAlike(run, active, held, now) {
    const before = [
        held.approval,
        held.waits ?? [],
        held.holds.filter(_ledger_promotion_js__WEBPACK_IMPORTED_MODULE_1__/* .isPromotionHold */ .vo)
    ];
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(before, [
        now.approval,
        now.waits,
        (0,_holds_js__WEBPACK_IMPORTED_MODULE_5__/* .stageHolds */ .D1)(run, active)
    ]);
}


/***/ }),

/***/ 56898:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NQ: () => (/* binding */ backendBlockOf),
/* harmony export */   PS: () => (/* binding */ unreadBy),
/* harmony export */   qD: () => (/* binding */ backendBlocksIn),
/* harmony export */   wj: () => (/* binding */ isReadBy)
/* harmony export */ });
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31924);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90433);


function isReadBy(dialect, name, siblings) {
    if (/\.tofu(\.json)?$/.test(name)) return dialect === 'tofu';
    return dialect === 'terraform' || !siblings.includes(name.replace(/\.tf(\.json)?$/, '.tofu$1'));
}
/** Patterns for the files that the binary ignores in every directory. */ function unreadBy(dialect) {
    return dialect === 'terraform' ? [
        `${_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4}.tofu`,
        `${_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4}.tofu.json`
    ] : undefined;
}
/** The `backend` or `cloud` block that counts in a module. A block in an override file wins. */ function backendBlockOf({ files }) {
    const rank = (name)=>Number(/(^|[_/])override\.(tf|tofu)(\.json)?$/.test(name));
    return [
        ...files
    ].sort(([one], [other])=>rank(one) - rank(other)).flatMap(([, file])=>backendBlocksIn(file)).at(-1);
}
function backendBlocksIn(file) {
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .blocksOf */ .SH)(file, 'terraform').flatMap((block)=>(0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .blocksOf */ .SH)(block, 'backend', 'cloud'));
}


/***/ }),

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

/***/ 83508:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NL: () => (/* binding */ whereOwed),
/* harmony export */   On: () => (/* binding */ dropHotfix),
/* harmony export */   Zn: () => (/* binding */ openHotfix),
/* harmony export */   e3: () => (/* binding */ updateHotfixes),
/* harmony export */   z2: () => (/* binding */ overtakenBy)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29214);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16957);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
// `--first` gives a unit a rollout of its own, a hotfix. The ordinary rollout goes on owing the unit, and the hotfix
// follows its rules. Each function that returns nothing edits the state that it is given.




/** The rollouts that owe the unit, each with its wave and root: a hotfix, an ordinary rollout, or both in that order. */ function whereOwed({ rollouts }, path) {
    return rollouts.flatMap((rollout)=>rollout.waves.flatMap((wave)=>{
            const root = wave.migrations ? undefined : wave.roots.find((each)=>each.path === path && (0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR)(each));
            return root ? [
                {
                    rollout,
                    wave,
                    root
                }
            ] : [];
        }));
}
/** Opens a hotfix for a unit that is owed, unless it has one. It comes before the other rollouts, so it runs first. */ function openHotfix(state, id, path) {
    const [owing] = whereOwed(state, path);
    if (owing === undefined || owing.rollout.first) return;
    const { stage } = owing.wave;
    const wave = {
        number: 1,
        roots: [
            (0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .dueRoot */ .d6)({
                path
            })
        ],
        progress: _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .PENDING */ .eG,
        ...stage && {
            stage
        }
    };
    state.rollouts.unshift((0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .blankRollout */ .Wd)({
        id,
        first: true,
        waves: [
            wave
        ]
    }));
    updateHotfixes(state, [
        path
    ]);
}
/** Puts each hotfix under the rules of the rollout that owes its unit. That of a `reached` unit is planned again. */ function updateHotfixes(state, reached) {
    for (const { path } of state.rollouts.filter(({ first })=>first).flatMap(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedRootsOf */ .L2)){
        const [hotfix, owing] = whereOwed(state, path);
        if (!hotfix?.rollout.first || owing === undefined) continue;
        const { commits, bases, rules, joinedRules, rewritten, stages } = owing.rollout;
        Object.assign(hotfix.rollout, structuredClone({
            commits,
            bases,
            rules,
            joinedRules,
            rewritten,
            stages
        }));
        if (!reached.includes(path)) continue;
        const { reasons, stack, was } = owing.root;
        Object.assign(hotfix.root, structuredClone({
            reasons,
            stack,
            was
        }), {
            address: null,
            counts: null
        });
        hotfix.rollout.vetted = false;
        (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .advanceWave */ .is)(hotfix.wave, {
            kind: 'roots-changed'
        });
    }
}
/** The owed units that would come before this one: those that it reads, and those of the earlier stages. */ function overtakenBy(state, path, units) {
    const upstreams = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .ancestors */ .T1)(units, path);
    const owing = whereOwed(state, path).find(({ rollout })=>!rollout.first);
    const earlier = owing?.rollout.waves.filter(({ number, stage })=>number < owing.wave.number && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(stage, owing.wave.stage));
    const overtaken = [
        ...state.rollouts.flatMap(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedRootsOf */ .L2).filter((root)=>upstreams.has(root.path)),
        ...(0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedRootsOf */ .L2)({
            waves: earlier ?? []
        })
    ];
    return [
        ...new Set(overtaken.filter(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR).map((root)=>root.path))
    ];
}
/** Ends a hotfix that has not applied. */ function dropHotfix({ waves }, cause) {
    for (const wave of waves){
        for (const root of wave.roots)Object.assign(root, {
            state: 'left',
            cause,
            counts: null
        });
        (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .advanceWave */ .is)(wave, {
            kind: 'roots-changed'
        });
    }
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

/***/ 38744:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   St: () => (/* binding */ replaceRules),
/* harmony export */   Tq: () => (/* binding */ closeEndedRollouts),
/* harmony export */   WV: () => (/* binding */ openRollout),
/* harmony export */   fU: () => (/* binding */ reviewOwedRoots),
/* harmony export */   gu: () => (/* binding */ markLookalikes),
/* harmony export */   kd: () => (/* binding */ replaceStages),
/* harmony export */   rN: () => (/* binding */ cutAgain)
/* harmony export */ });
/* unused harmony export unlapsedApprovals */
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29214);
/* harmony import */ var _core_units_stages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34543);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16957);
/* harmony import */ var _hotfixes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83508);
/* harmony import */ var _migrations_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6607);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96497);
/* harmony import */ var _waves_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67030);
// How a push changes the open rollouts. Each function edits the state that it is given.








/** Opens a rollout for the push, joined with those that it is entangled with. Returns its id. */ function openRollout(state, push, units) {
    const joined = state.rollouts.filter(({ first })=>!first).filter(entangledWith(push, units));
    const [oldest] = joined;
    const all = (of, own)=>[
            ...new Set([
                ...joined.flatMap(of),
                ...own
            ])
        ];
    const rules = oldest && !push.rewritten ? oldest.rules : push.rules;
    const joinedRules = all((each)=>[
            each.rules,
            ...each.joinedRules
        ], [
        push.rules,
        ...push.joinedRules ?? []
    ]).filter((commit)=>commit !== null);
    // A rollout can stay parked for good. Only the push that it began with still reports on it then.
    const lasting = (each, list)=>(0,_waves_js__WEBPACK_IMPORTED_MODULE_6__/* .activeWaveOf */ .Rh)(each) ? list : list.slice(0, 1);
    const migrations = all(_migrations_js__WEBPACK_IMPORTED_MODULE_4__/* .owedMigrations */ .TE, push.migrations ?? []);
    const emptied = (0,_migrations_js__WEBPACK_IMPORTED_MODULE_4__/* .emptiedBy */ .M0)(migrations);
    const owed = joined.flatMap((each)=>datedByUpstreams((0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .plannedRootsOf */ .L2)(each), units)).filter((root)=>(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .isOwed */ .mR)(root) && (units.has(root.path) || !emptied.has(root.path)));
    const stages = (0,_core_units_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctOrders */ .k7)(all((each)=>each.stages ?? [], push.stages ?? []));
    const [threads, askedBy] = [
        all((each)=>each.threads ?? [], []),
        all((each)=>each.askedBy ?? [], [])
    ];
    const rollout = {
        id: oldest?.id ?? push.id,
        commits: all((each)=>lasting(each, each.commits), [
            push.commit
        ]),
        bases: all(({ bases })=>bases, push.rules === null ? [] : [
            push.rules
        ]),
        rules,
        joinedRules: push.rewritten ? [] : joinedRules.filter((commit)=>commit !== rules),
        rewritten: push.rewritten || joined.some(({ rewritten })=>rewritten),
        vetted: false,
        pullRequests: all((each)=>lasting(each, each.pullRequests), push.pullRequests),
        issues: all(({ issues })=>issues, []),
        spent: all(({ spent })=>spent, push.spent ?? []),
        ...threads.length > 0 && {
            threads
        },
        ...askedBy.length > 0 && {
            askedBy
        },
        stages,
        waves: (0,_migrations_js__WEBPACK_IMPORTED_MODULE_4__/* .afterMigrations */ .my)(migrations, (0,_waves_js__WEBPACK_IMPORTED_MODULE_6__/* .wavesOf */ .gt)(merge(owed, push), units, stages), units)
    };
    for (const approval of state.approvals){
        if (joined.some(({ id })=>id === approval.rollout)) approval.rollout = rollout.id;
    }
    state.rollouts = oldest ? state.rollouts.flatMap((each)=>each === oldest ? [
            rollout
        ] : joined.includes(each) ? [] : [
            each
        ]) : [
        ...state.rollouts,
        rollout
    ];
    (0,_hotfixes_js__WEBPACK_IMPORTED_MODULE_3__/* .updateHotfixes */ .e3)(state, push.roots.map(({ path })=>path));
    return rollout.id;
}
/** Cuts the waves of the rollout that owes `reader` again, joined with the rollouts that owe what it reads. */ function cutAgain(state, reader, units, stages) {
    const own = (0,_hotfixes_js__WEBPACK_IMPORTED_MODULE_3__/* .whereOwed */ .NL)(state, reader).find(({ rollout })=>!rollout.first)?.rollout;
    const commit = own?.commits[0];
    if (own === undefined || commit === undefined) return;
    const after = [
        reader,
        ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .ancestors */ .T1)(units, reader)
    ];
    const push = {
        id: own.id,
        commit,
        rules: null,
        rewritten: false,
        pullRequests: [],
        roots: [],
        after,
        stages
    };
    openRollout(state, push, units);
}
/** Whether a rollout owes one of the roots, a unit that one of them reads, or a unit that reads one of them. */ function entangledWith({ after, migrations = [], ...push }, units) {
    const roots = [
        ...push.roots,
        ...(0,_migrations_js__WEBPACK_IMPORTED_MODULE_4__/* .migrationRoots */ .oX)(migrations, units)
    ];
    const readers = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .readersOf */ .cU)(units);
    const own = new Set(roots.flatMap((root)=>[
            root.path,
            root.was?.path ?? root.path
        ]));
    const near = new Set([
        ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .closure */ .Cx)(own, (path)=>units.get(path)?.upstreams ?? []),
        ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .closure */ .Cx)(own, (path)=>readers.get(path) ?? []),
        ...roots.flatMap((root)=>root.destroy?.reads ?? []),
        ...after
    ]);
    // A parked unit waits for nothing, and blocks its readers from any rollout.
    const isNear = ({ path, state, destroy })=>(state === 'parked' ? own : near).has(path) || destroy?.reads.some((read)=>own.has(read));
    return (rollout)=>(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .rootsOf */ .RD)(rollout).filter(_state_js__WEBPACK_IMPORTED_MODULE_5__/* .isOwed */ .mR).some(isNear);
}
/**
 * The state of an owed dependent is from before the change of its upstream. A join forgets the upstreams that have
 * applied, so the dependent keeps that commit, which tells whose secrets its state may hold.
 */ function datedByUpstreams(roots, units) {
    const commits = new Map(roots.flatMap(({ path, was })=>was ? [
            [
                path,
                was.commit
            ]
        ] : []));
    return roots.map((root)=>{
        if (root.direct || root.was !== null || !(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .isOwed */ .mR)(root)) return root;
        const [commit] = [
            ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .ancestors */ .T1)(units, root.path)
        ].flatMap((path)=>commits.get(path) ?? []);
        return commit === undefined ? root : {
            ...root,
            was: {
                commit,
                path: root.path
            }
        };
    });
}
function merge(owed, { roots: reached, after }) {
    const older = new Map(owed.map((root)=>[
            root.path,
            root
        ]));
    const merged = new Map(owed.map((root)=>[
            root.path,
            {
                ...root,
                address: null,
                counts: null
            }
        ]));
    // A new unit does not carry on what a deleted one owes only because it looks like it.
    const doomed = new Set(reached.filter((root)=>root.destroy).map(({ path })=>path));
    const formerly = ({ path, was })=>was === null || doomed.has(was.path) ? path : was.path;
    for (const root of reached)merged.delete(formerly(root));
    for (const root of reached){
        const old = older.get(formerly(root));
        const goesOn = old !== undefined && old.destroy === null && root.destroy === null;
        const reasons = goesOn ? [
            ...new Set([
                ...old.reasons,
                ...root.reasons
            ])
        ] : root.reasons;
        // What the state holds is from before the oldest change that is still owed.
        const was = old?.destroy === null ? old.was ?? root.was : root.was;
        const destroy = root.destroy?.readBy ? {
            ...root.destroy,
            readBy: [
                ...root.destroy.readBy,
                ...after
            ]
        } : root.destroy;
        const direct = root.direct || goesOn && old.direct;
        merged.set(root.path, {
            ...goesOn && keptFieldsOf(old),
            ...root,
            direct,
            reasons,
            was,
            destroy
        });
    }
    return [
        ...merged.values()
    ];
}
/** What a root keeps when a later push reaches its unit. */ function keptFieldsOf({ lookalike, replace, replacing, failedOn, unsavedState }) {
    const kept = {
        lookalike,
        replace,
        replacing,
        failedOn,
        unsavedState
    };
    return Object.fromEntries(Object.entries(kept).filter(([, value])=>value));
}
/**
 * Sorts the owed roots into due, parked, blocked and left, by what the newest commit says of them.
 * `isSpared` tells whether a deleted unit is meant to keep its resources.
 */ function reviewOwedRoots(state, units, isSpared, otherBranchOf = ()=>null) {
    const runs = ({ path })=>units.get(path)?.excluded === null && otherBranchOf(path) === null;
    for (const hotfix of state.rollouts.filter((rollout)=>rollout.first && !(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .rootsOf */ .RD)(rollout).every(runs))){
        (0,_hotfixes_js__WEBPACK_IMPORTED_MODULE_3__/* .dropHotfix */ .On)(hotfix, 'It no longer goes first, since it is gone, excluded or applied from another branch.');
    }
    const ordinary = state.rollouts.filter(({ first })=>!first);
    const owed = ordinary.flatMap(_state_js__WEBPACK_IMPORTED_MODULE_5__/* .plannedRootsOf */ .L2).filter(_state_js__WEBPACK_IMPORTED_MODULE_5__/* .isOwed */ .mR);
    const wasDue = new Set(owed.filter((root)=>root.state === 'due'));
    for (const root of owed){
        const unit = units.get(root.path);
        const owner = otherBranchOf(root.path);
        if (owner !== null) {
            mark(root, 'left', `It is applied from the branch ${owner} now.`);
        } else if (root.destroy === null && unit) {
            mark(root, unit.excluded === null ? 'due' : 'parked', unit.excluded);
        } else if (unit || isSpared(root.path)) {
            mark(root, 'left', 'It is no longer managed. Its state and its resources are left as they are.');
        } else if (root.destroy === null) {
            // Nobody deleted it. Another run, with other variables, may find it again.
            mark(root, 'parked', 'It is not found as a unit. If it is one no more, add it to terragrunt.exclude.');
        }
    }
    const readers = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .readersOf */ .cU)(units);
    const byPath = new Map(owed.map((root)=>[
            root.path,
            root
        ]));
    for (const { path: parked } of owed.filter((root)=>root.state === 'parked')){
        for (const path of (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .closure */ .Cx)([
            parked
        ], (each)=>readers.get(each) ?? [])){
            const reader = byPath.get(path);
            if (reader?.state === 'due') mark(reader, 'blocked', `It reads ${parked}, which is parked.`);
        }
    }
    // A digest or a failure was about the roots that the wave had then.
    for (const wave of ordinary.flatMap(({ waves })=>waves).filter(({ migrations })=>!migrations)){
        if (wave.roots.some((root)=>wasDue.has(root) !== (root.state === 'due'))) (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .advanceWave */ .is)(wave, {
            kind: 'roots-changed'
        });
    }
}
function mark(root, state, cause) {
    Object.assign(root, {
        state,
        cause,
        counts: state === 'due' ? root.counts : null
    });
}
/** Sets or clears the `lookalike` of owed roots. A wave that waits is held for the reasons that `holdsOf` gives. */ function markLookalikes({ rollouts }, lookalikes, holdsOf) {
    for (const wave of rollouts.flatMap(({ waves })=>waves).filter(({ migrations })=>!migrations)){
        for (const root of wave.roots.filter((each)=>(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .isOwed */ .mR)(each) && lookalikes.has(each.path))){
            const [former, lookalike] = [
                holdsOf(root),
                lookalikes.get(root.path)
            ];
            if (lookalike === undefined) delete root.lookalike;
            else root.lookalike = lookalike;
            if (!(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .isAtGate */ .pn)(wave.progress)) continue;
            const holds = [
                ...wave.progress.holds.filter((it)=>!former.includes(it)),
                ...holdsOf(root)
            ];
            (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .advanceWave */ .is)(wave, {
                kind: 'holds-changed',
                holds
            });
        }
    }
}
/** Puts every open rollout under the rules of that commit. What the earlier ones held a wave for is asked anew. */ function replaceRules({ rollouts }, commit) {
    for (const rollout of rollouts){
        Object.assign(rollout, {
            rules: commit,
            joinedRules: []
        });
        for (const wave of rollout.waves)if ((0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .isAtGate */ .pn)(wave.progress)) (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .advanceWave */ .is)(wave, {
            kind: 'holds-changed',
            holds: []
        });
    }
}
/** Cuts the waves of every open rollout by these stages alone. */ function replaceStages(state, stages, units) {
    const outdated = state.rollouts.filter((each)=>!each.first && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(each.stages ?? [], stages));
    for (const rollout of outdated)rollout.stages = stages;
    for (const root of outdated.flatMap((rollout)=>(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .plannedRootsOf */ .L2)(rollout).find(_state_js__WEBPACK_IMPORTED_MODULE_5__/* .isOwed */ .mR) ?? [])){
        cutAgain(state, root.path, units, stages);
    }
}
/** Removes the rollouts that owe nothing, and lets their approvals lapse. */ function closeEndedRollouts(state) {
    const ended = state.rollouts.filter((rollout)=>!(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .rootsOf */ .RD)(rollout).some(_state_js__WEBPACK_IMPORTED_MODULE_5__/* .isOwed */ .mR));
    state.rollouts = state.rollouts.filter((rollout)=>!ended.includes(rollout));
    state.approvals = unlapsedApprovals(state.approvals, ended);
}
const MOST_OUTLIVED = 20;
/**
 * The approvals that are still valid after these rollouts have ended. An approval that names no rollout is for the next
 * rollout. If it is signed or covers several waves, it was given on a pull request, and others may merge first.
 */ function unlapsedApprovals(approvals, ended) {
    if (ended.length === 0) return approvals;
    return approvals.flatMap((approval)=>{
        if (approval.rollout !== null) return ended.some(({ id })=>id === approval.rollout) ? [] : [
            approval
        ];
        const wasUsed = ended.some(({ spent })=>spent.some((id)=>id.startsWith(approval.id)));
        const waits = approval.signature !== null || approval.waves.length > 0;
        const outlived = approval.outlived + ended.length;
        return waits && !wasUsed && outlived < MOST_OUTLIVED ? [
            {
                ...approval,
                outlived
            }
        ] : [];
    });
}


/***/ }),

/***/ 68938:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CK: () => (/* binding */ findShell),
/* harmony export */   KE: () => (/* binding */ describeExit),
/* harmony export */   ZL: () => (/* binding */ shellQuote),
/* harmony export */   d1: () => (/* binding */ runCommand)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53802);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87573);
// The shell: running the commands that the user configured, quoting for it, and choosing one for the shim.






/** How long a cancelled command may take to stop. The runner kills a cancelled job after ten seconds. */ const GRACE_MS = 5000;
/** Runs a command with no input or terminal, and captures its output. A cancel reaches every process that it starts. */ async function runCommand({ scratch, signal }, { run, cwd, env, merged }) {
    signal.throwIfAborted();
    // The output goes to files, because a tunnel that the command leaves running would keep a pipe open for ever.
    const directory = node_fs__WEBPACK_IMPORTED_MODULE_2__.mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_3__.join(scratch, 'command-'));
    const [stdout, stderr] = [
        node_path__WEBPACK_IMPORTED_MODULE_3__.join(directory, 'stdout'),
        node_path__WEBPACK_IMPORTED_MODULE_3__.join(directory, 'stderr')
    ];
    const [out, err] = [
        node_fs__WEBPACK_IMPORTED_MODULE_2__.openSync(stdout, 'a', 0o600),
        node_fs__WEBPACK_IMPORTED_MODULE_2__.openSync(stderr, 'a', 0o600)
    ];
    let group;
    let deadline;
    const interrupt = ()=>{
        signalGroup(group, 'SIGINT');
        deadline = setTimeout(signalGroup, GRACE_MS, group, 'SIGKILL');
    };
    signal.addEventListener('abort', interrupt);
    try {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/sh', [
            '-ec',
            run
        ], {
            cwd,
            env,
            detached: true,
            stdio: [
                'ignore',
                out,
                merged ? out : err
            ]
        });
        group = child.pid;
        const [code] = await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'exit');
        // What a shell starts in the background ignores SIGINT.
        if (signal.aborted) signalGroup(group, 'SIGTERM');
        return {
            code,
            stdout: node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync(stdout, 'utf8'),
            stderr: node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync(stderr, 'utf8')
        };
    } finally{
        signal.removeEventListener('abort', interrupt);
        clearTimeout(deadline);
        for (const file of [
            out,
            err
        ])node_fs__WEBPACK_IMPORTED_MODULE_2__.closeSync(file);
        node_fs__WEBPACK_IMPORTED_MODULE_2__.rmSync(directory, {
            recursive: true,
            force: true
        });
    }
}
/** Such as `exited with 2`. */ function describeExit({ code }) {
    return code === null ? 'was ended by a signal' : `exited with ${code}`;
}
function signalGroup(group, name) {
    // It throws where every process of the group has already ended.
    if (group !== undefined) (0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .orUndefined */ .y0)(()=>process.kill(-group, name));
}
function shellQuote(text) {
    return `'${text.replaceAll("'", `'\\''`)}'`;
}
/**
 * What follows `#!` in the shim. dash drops every variable with a hyphen in its name, and the binary would then plan
 * on the default of a variable such as `node-count`. With -p, bash reads no start-up file, option or function from
 * the environment.
 */ async function findShell({ cwd, env, signal }) {
    // Without SHLVL, bash takes the socket on its input for an ssh session and runs ~/.bashrc.
    const launch = {
        cwd,
        signal,
        env: {
            PATH: env.PATH,
            SHLVL: '1',
            'TF_VAR_a-b': 'kept'
        }
    };
    const script = 'command -v "$0" && env';
    for (const [program = '', ...flags] of [
        [
            'bash',
            '-p'
        ],
        [
            '/bin/bash',
            '-p'
        ],
        [
            '/bin/sh'
        ]
    ]){
        const answer = await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .capture */ .Fg)(program, [
            ...flags,
            '-c',
            script,
            program
        ], launch).catch(()=>null);
        signal?.throwIfAborted();
        const [file = '', ...variables] = answer?.stdout.split('\n') ?? [];
        if (/^\/\S+$/.test(file) && variables.includes('TF_VAR_a-b=kept')) return [
            file,
            ...flags
        ].join(' ');
    }
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo('/bin/sh drops variables with a hyphen in their name, and bash was not found. Install bash.');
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
            const noteUnread = (cause)=>found.unread.set(unit, `The state of ${unit} cannot be read. ${cause}`);
            if (pulled.kind === 'failed') {
                noteUnread(pulled.cause);
                continue;
            }
            try {
                const stamp = pulled.text === null ? null : {
                    lineage: pulled.lineage,
                    serial: pulled.serial
                };
                const state = pulled.text === null ? _core_state_state_file_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_STATE */ .S_ : (0,_core_state_state_file_js__WEBPACK_IMPORTED_MODULE_0__/* .parseStateFile */ .ne)(pulled.text, unit);
                found.byUnit.set(unit, {
                    checkout,
                    address: pulled.address,
                    stamp,
                    state
                });
            } catch (error) {
                noteUnread((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
            }
        }
    }
    return found;
}
const statesOf = (byUnit)=>new Map([
        ...byUnit
    ].map(([unit, { state }])=>[
            unit,
            state
        ]));


/***/ }),

/***/ 24639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T1: () => (/* binding */ activeWaveIn),
/* harmony export */   Yu: () => (/* binding */ owedPaths),
/* harmony export */   dd: () => (/* binding */ recordedAtGate),
/* harmony export */   es: () => (/* binding */ gateContextAt),
/* harmony export */   tA: () => (/* binding */ refreshed)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87179);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67030);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58014);





/** The ledger of a branch, with the configuration of its commit `head`, which need not be checked out. No code runs. */ async function gateContextAt(context, branch, head) {
    const configured = await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .contextAt */ .vP)(context, head);
    const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .Ledger */ .O(configured.workspace, branch);
    await ledger.read();
    return {
        context: {
            ...configured,
            branch
        },
        ledger,
        head
    };
}
/** The rollout's first wave that may run, among those from that number on. */ function activeWaveIn({ ledger }, id, from = 1) {
    const all = ledger.state.rollouts.filter((rollout)=>rollout.id === id).flatMap(_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .activeWavesOf */ .wO);
    return all.find(({ wave })=>wave.number >= from) ?? null;
}
/** The wave as the ledger has it now. Null if it may no longer run. */ function refreshed(gate, { rollout, wave }) {
    const active = activeWaveIn(gate, rollout.id, wave.number);
    return active?.wave.number === wave.number ? active : null;
}
/** What the ledger now has of a wave that waits at the gate. Null if the wave does not wait. */ function recordedAtGate(gate, active) {
    const { progress } = (refreshed(gate, active) ?? active).wave;
    return (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(progress) ? progress : null;
}
function owedPaths(rollouts) {
    return rollouts.flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .rootsOf */ .RD).flatMap((root)=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR)(root) ? root.path : []);
}


/***/ }),

/***/ 85448:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cw: () => (/* binding */ recordingLocks),
/* harmony export */   iu: () => (/* binding */ forgetLocks),
/* harmony export */   vO: () => (/* binding */ freeAbandonedLocks),
/* harmony export */   xe: () => (/* binding */ watchPlanLocks)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _ledger_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23188);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47732);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87573);
/* harmony import */ var _approvals_requests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47237);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51831);
/* harmony import */ var _gate_context_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24639);
// The state locks of terragucci's own plans and applies. A run records the id of each lock while it holds that lock. Once
// the forge says that the run has ended, a later run frees the locks that are left. Any other lock needs an approval.









/** The pause after a write doubles up to this, since GitHub asks for no more than six pushes a minute. */ const LONGEST_PAUSE_MS = 10_000;
const keyOf = ({ run })=>`${run.id}/${run.attempt}`;
const forgetLocks = (units)=>(state)=>{
        state.stateLocks = state.stateLocks?.filter(({ unit })=>!units.includes(unit));
    };
/** Does the work, and meanwhile records its locks. Outside a workflow nobody could tell later that it has ended. */ async function recordingLocks({ context, lease }, work) {
    if (context.run === null) return work();
    const run = {
        id: context.run.id,
        attempt: context.run.attempt
    };
    const ended = new AbortController();
    const unwritten = [];
    let writing = Promise.resolve();
    let pause = 500;
    const write = async ()=>{
        const locks = unwritten.splice(0);
        if (locks.length === 0 || ended.signal.aborted) return;
        pause = Math.min(pause * 2, LONGEST_PAUSE_MS);
        // A lock that is not recorded only needs `state unlock`, so this must not fail the work.
        await lease.update('Note the state locks', (state)=>{
            forgetLocks(locks.map(({ unit })=>unit))(state);
            state.stateLocks = [
                ...state.stateLocks ?? [],
                ...locks
            ];
        }).then(()=>(0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(pause, undefined, {
                signal: ended.signal
            })).catch(()=>undefined);
    };
    try {
        return await work((lock)=>{
            unwritten.push({
                ...lock,
                run,
                machine: (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_4__/* .machineId */ .xt)()
            });
            writing = writing.then(write);
        });
    } finally{
        ended.abort();
        await writing;
    }
}
/** The same for a plan. An apply forgets its locks in the write that records its end, but a plan has no such write. */ async function watchPlanLocks(run, plan) {
    const results = await recordingLocks(run, plan);
    const recorded = (run.ledger.state.stateLocks ?? []).filter((lock)=>keyOf(lock) === (0,_context_js__WEBPACK_IMPORTED_MODULE_6__/* .runKey */ .r7)(run.context));
    const released = recorded.map(({ unit })=>unit).filter((unit)=>results.get(unit)?.kind === 'planned');
    if (released.length > 0) await run.lease.update('Forget the state locks', forgetLocks(released));
    return results;
}
/** Frees the recorded locks of the workflow runs that have ended. A failure is a warning: the plan then meets the lock. */ async function freeAbandonedLocks(run) {
    const { runFinished } = (0,_context_js__WEBPACK_IMPORTED_MODULE_6__/* .leaseTermsOf */ .N6)(run.context);
    const answers = new Map();
    // An open pull request and its base have different code for a unit, so each frees the locks of what it owes.
    const own = (0,_gate_context_js__WEBPACK_IMPORTED_MODULE_7__/* .owedPaths */ .Yu)(run.ledger.state.rollouts);
    const foreign = (0,_gate_context_js__WEBPACK_IMPORTED_MODULE_7__/* .owedPaths */ .Yu)((0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .allRollouts */ .EQ)(run.ledger.whole)).filter((unit)=>!own.includes(unit));
    for (const lock of (run.ledger.state.stateLocks ?? []).filter(({ unit })=>!foreign.includes(unit))){
        const { id, attempt } = lock.run;
        const key = keyOf(lock);
        // On a runner that is used again, a binary can outlive its job while it saves its state.
        const isAlive = lock.machine === (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_4__/* .machineId */ .xt)() && lock.group !== undefined && (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_4__/* .isGroupRunning */ .t1)(lock.group);
        if (isAlive || key === (0,_context_js__WEBPACK_IMPORTED_MODULE_6__/* .runKey */ .r7)(run.context)) continue;
        try {
            if (!answers.has(key)) answers.set(key, await runFinished(id, attempt));
            if (answers.get(key)) await free(run, lock);
        } catch (error) {
            run.context.workspace.signal.throwIfAborted();
            run.reportBuilder.warnings.push(`${(0,_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .RunName */ .FE)(id)} may have left the state of ${lock.unit} locked, and that lock could not be freed. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error)}`);
        }
    }
}
async function free({ context, ledger, lease, head, checkouts, reportBuilder }, lock) {
    const { unit, id } = lock;
    const isCurrent = checkouts.head.discovery.units.has(unit);
    const owed = ledger.state.rollouts.flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .rootsOf */ .RD).filter(({ path })=>!isCurrent && path === unit);
    const { discovery, driver } = await checkouts.of(owed);
    // Most recorded locks are those of failed applies, and are gone. The role that applies is not needed to see that.
    let result = discovery.units.has(unit) ? await driver.lockOf(unit, 'plan') : undefined;
    if (result?.kind === 'lock' && result.lock?.id === id) result = await driver.unlock(unit, id);
    if (result?.kind === 'failed') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo(result.cause);
    if (result?.lock?.id === id) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo('It is still there after force-unlock.');
    // Another share of this run may have recorded a lock of its own on the unit meanwhile.
    const forget = (state)=>{
        state.stateLocks = state.stateLocks?.filter((each)=>each.unit !== unit || each.id !== id);
    };
    if (!result?.isFreed) return lease.update('Forget the state locks', forget);
    reportBuilder.warnings.push(`${(0,_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .RunName */ .FE)(lock.run.id)} ended with the state of ${unit} locked. Its lock is freed.`);
    await lease.update(`Unlock the state of ${unit}`, forget, {
        ..._ledger_history_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_WAVE */ .YW,
        commit: head,
        run: (0,_context_js__WEBPACK_IMPORTED_MODULE_6__/* .runKey */ .r7)(context),
        stateChange: {
            kind: 'unlock',
            unit,
            outcome: 'done',
            lock: {
                id
            },
            leftBy: lock.run.id
        }
    });
    return (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_5__/* .withdrawRequests */ .RK)(context, ledger, (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_5__/* .unlockName */ .sG)(unit));
}


/***/ }),

/***/ 13511:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ AfterApply)
/* harmony export */ });
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76197);
/* harmony import */ var _core_units_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8013);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87179);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71275);
// Runs the hooks and steps that follow an apply. If they fail or are cut short, the unit's next plan is empty and
// nothing would run them again. So the ledger owes them from before the apply starts until they have passed.





const HOOKS_REPEATED = 'An earlier apply did not get through its hooks, so they ran again, around an empty plan.';
/** What comes after the applies of one wave, in a rollout or in an ephemeral copy. */ class AfterApply {
    waveContext;
    ledger;
    write;
    plans;
    constructor(waveContext, ledger, /** Writes to that ledger, under its lease. */ write, plans){
        this.waveContext = waveContext;
        this.ledger = ledger;
        this.write = write;
        this.plans = plans;
    }
    /** The edit that owes the hooks and steps of these roots, for the write that starts their apply. */ async owing(paths) {
        const { units } = this.waveContext.checkout.discovery;
        const owed = paths.map((path)=>({
                path,
                hooks: units.get(path)?.hasHooksAfterApply === true
            })).filter(({ path, hooks })=>hooks || this.hasSteps(path));
        return this.replacing(paths, owed);
    }
    /**
   * Runs the steps for the roots that have applied. Gives the cause for each that stays owed, and the edit that
   * records the rest, for the write that ends the apply.
   */ async finish(paths) {
        const { waveContext, ledger } = this;
        const applied = new Set(paths);
        const owed = (ledger.state.unfinished ?? []).filter(({ path })=>applied.has(path));
        const change = await waveContext.guard?.changed() ?? null;
        if (change !== null) {
            // Terragrunt reads a unit's hooks when it applies, so they may not have been this commit's.
            const cause = `It has applied. Its hooks and steps stay owed, since the checkout changed during the run: ${change}.`;
            return {
                faults: new Map(owed.map(({ path })=>[
                        path,
                        cause
                    ])),
                record: ()=>undefined
            };
        }
        if (owed.some(({ path, hooks })=>hooks && this.hasSteps(path))) {
            // Recording the hooks now keeps them from being repeated if the run dies in a step. The steps run even if this
            // write fails.
            const written = ()=>this.write('Record the hooks of an apply', passing(paths, []));
            await waveContext.reportBuilder.attempt(written, waveContext.rollout ?? undefined);
        }
        const { failed } = await (0,_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .runSteps */ .rl)(waveContext, 'after apply', paths, this.plans);
        const done = paths.filter((path)=>!failed.has(path));
        const faults = new Map([
            ...failed
        ].map(([path, cause])=>[
                path,
                `It has applied. ${cause}`
            ]));
        return {
            faults,
            record: passing(paths, done)
        };
    }
    /** The roots with nothing left to apply whose hooks or steps an earlier run left owed. */ async leftovers(roots) {
        const earlier = await (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .unfinishedIn */ .F)(this.waveContext.context.workspace, this.ledger);
        return roots.flatMap(({ path, was })=>{
            const plan = this.plans.get(path)?.plan;
            const entry = earlier.find((each)=>each.path === path || each.path === was?.path);
            return entry && plan && !(0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .hasChanges */ .ik)(plan) ? [
                {
                    path,
                    hooks: entry.hooks,
                    listed: entry.path
                }
            ] : [];
        });
    }
    /**
   * Runs the owed hooks and steps, and returns the cause for each root that stays owed. `directory` has the saved
   * plans. `start` makes the write that comes before them, and may refuse to.
   */ async finishLeftovers(leftovers, directory, start = (write)=>write()) {
        if (leftovers.length === 0) return new Map();
        await this.waveContext.guard?.verify();
        const owed = leftovers.map(({ path, hooks })=>({
                path,
                hooks
            }));
        const listed = leftovers.map((each)=>each.listed);
        const takeUp = await this.replacing(listed, owed);
        await start(()=>this.write('Take up the hooks and steps of an earlier apply', takeUp));
        const hooked = owed.filter(({ hooks })=>hooks).map(({ path })=>path);
        const failed = await this.repeatHooks(hooked, directory);
        const { faults, record } = await this.finish(owed.map(({ path })=>path).filter((path)=>!failed.has(path)));
        await this.write('Record the hooks and steps of an earlier apply', record);
        return new Map([
            ...failed,
            ...faults
        ]);
    }
    /** Terragrunt runs hooks only around a command, so it is given the empty plans to apply. */ async repeatHooks(paths, directory) {
        if (paths.length === 0) return new Map();
        const { waveContext, plans } = this;
        const { context, reportBuilder, checkout, rollout } = waveContext;
        const { failed } = await (0,_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .runSteps */ .rl)(waveContext, 'before apply', paths, plans);
        if (failed.size > 0) {
            const waiting = 'The hooks of its last apply are still owed, since a step failed for another unit.';
            return new Map(paths.map((path)=>[
                    path,
                    failed.get(path) ?? waiting
                ]));
        }
        await waveContext.guard?.verify();
        context.logger.say(`Running the hooks that an earlier apply of ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)(paths)} left owed.`);
        for (const [path, outcome] of (await checkout.driver.apply(paths, directory))){
            reportBuilder.log(path, outcome.log, outcome.kind === 'failed');
            if (outcome.kind === 'failed') failed.set(path, `The hooks of its last apply are still owed. ${outcome.cause}`);
            else reportBuilder.root(rollout, path, {
                remarks: [
                    ...plans.get(path)?.remarks ?? [],
                    HOOKS_REPEATED
                ]
            });
        }
        return failed;
    }
    async replacing(paths, owed) {
        const earlier = await (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .unfinishedIn */ .F)(this.waveContext.context.workspace, this.ledger);
        return (state)=>state.unfinished = [
                ...without(state.unfinished ?? earlier, paths),
                ...owed
            ];
    }
    hasSteps(path) {
        return (0,_core_units_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsAt */ .XB)(this.waveContext.context.workspace.config.steps, 'after apply').some(({ matches })=>matches(path));
    }
}
/** The edit after which the roots in `done` owe nothing, and those in `hooksPassed` owe at most their steps. */ function passing(hooksPassed, done) {
    const passed = new Set(hooksPassed);
    return (state)=>{
        const left = without(state.unfinished ?? [], done);
        state.unfinished &&= left.map(({ path, hooks })=>({
                path,
                hooks: hooks && !passed.has(path)
            }));
    };
}
function without(unfinished, paths) {
    const dropped = new Set(paths);
    return unfinished.filter(({ path })=>!dropped.has(path));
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
/* harmony import */ var _core_units_unit_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37766);
/* harmony import */ var _execution_call_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47293);
/* harmony import */ var _execution_call_unit_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39474);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5507);
/* harmony import */ var _lib_shell_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68938);
// Runs the user's `steps`, and keeps secrets out of what a command of the user's prints.









/** No apply follows these steps, so their failure cannot hold a wave. */ const CANNOT_HOLD = [
    'after apply',
    'before drift',
    'after drift'
];
/** Runs the steps with that timing one after the other, each in all the roots that it matches. */ async function runSteps(waveContext, timing, paths, plans) {
    const { workspace, logger } = waveContext.context;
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
                results.failed.set(root, `${step.name} could not start. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}`);
            }
        };
        // Roots that share a directory run one after the other.
        const sharing = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(due(), (root)=>(0,_core_units_unit_js__WEBPACK_IMPORTED_MODULE_8__/* .relativeDirectoryOf */ .r)(discovery.units, root));
        await (0,_execution_call_unit_run_js__WEBPACK_IMPORTED_MODULE_4__/* .counting */ .Mr)(logger.progress, due(), ()=>(0,_execution_call_context_js__WEBPACK_IMPORTED_MODULE_3__/* .forEachUnit */ .pV)({
                workspace
            }, [
                ...sharing.keys()
            ], async (directory)=>{
                for (const root of sharing.get(directory) ?? []){
                    logger.progress(root, 'running a step in');
                    await run(root);
                    logger.progress(root, 'idle');
                }
            }));
        await waveContext.guard?.acceptStep();
        // What has applied must still be recorded.
        if (timing !== 'after apply') workspace.signal.throwIfAborted();
        if (tolerated.length > 0 && !CANNOT_HOLD.includes(timing)) results.holds.push(`${step.name} failed in ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(tolerated)}.`);
        // The wave will not apply, so no further step may prepare for it.
        if (timing === 'before apply' && results.failed.size > 0) break;
    }
    return results;
}
/** Why the step failed, or null. */ async function runStep(waveContext, step, root, plans) {
    const command = {
        unit: root,
        key: step.name,
        prepares: plans?.has(root) !== true
    };
    const finished = await waveContext.checkout.driver.command(command, ()=>startStep(waveContext, step, root, plans));
    const title = `${step.name} ${(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .describeExit */ .KE)(finished)}.`;
    const end = logPrinted(waveContext, root, title, finished.stdout, finished.code !== 0);
    return finished.code === 0 ? null : `${title}\n${end}`.trimEnd();
}
async function startStep(waveContext, step, root, plans) {
    const { context, checkout, reportBuilder } = waveContext;
    const { discovery, driver, workspace } = checkout;
    const phase = (step.before ?? step.after) === 'apply' ? 'apply' : 'plan';
    const env = await driver.environmentOf(root, phase);
    reportBuilder.secrets.addEnv(env);
    // If a step fails before the plan, no plan will mark these variables as sensitive.
    for (const name of (await discovery.sensitiveVariables(root)))reportBuilder.secrets.add(env[`TF_VAR_${name}`]);
    const cwd = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(workspace.dir, (0,_core_units_unit_js__WEBPACK_IMPORTED_MODULE_8__/* .relativeDirectoryOf */ .r)(discovery.units, root));
    const finished = await withPlanFile(waveContext, root, plans?.get(root), (variables)=>(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .runCommand */ .d1)(context.workspace, {
            run: step.run,
            cwd,
            env: {
                ...env,
                ...variables
            },
            merged: true
        }));
    // The root will not be planned now, so no plan tells which parts of the step's output are secret.
    const isUnplanned = finished.code !== 0 && phase === 'plan' && !plans?.has(root);
    if (isUnplanned && finished.stdout.trim() !== '' && !context.workspace.signal.aborted) await driver.collectSecrets(root);
    return finished;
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
