export const id = 8028;
export const ids = [8028];
export const modules = {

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

/***/ 66738:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EG: () => (/* binding */ PathIndex),
/* harmony export */   FG: () => (/* binding */ reasonsFor),
/* harmony export */   Q5: () => (/* binding */ onlyMayRead),
/* harmony export */   VN: () => (/* binding */ linkFollower),
/* harmony export */   kv: () => (/* binding */ doubtOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5507);
/* harmony import */ var _file_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24275);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5154);
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31924);
// Claims: the paths that a unit reads. A change reaches a unit directly when a changed file matches one of its claims.





/** Paths relative to the repository's root, ready to be matched against many claims. */ class PathIndex {
    kindOf;
    reserved;
    /** Sorted, and in Unicode's composed form (NFC), which HCL uses for its strings. */ keys;
    spelling = new Map();
    selections = new Map();
    /** The `reserved` paths, such as terragucci.yml, are matched only by a claim that names them in full. */ constructor(paths, kindOf = ()=>null, reserved = []){
        this.kindOf = kindOf;
        this.reserved = reserved;
        for (const each of paths)this.spelling.set(each.normalize(), each);
        this.keys = [
            ...this.spelling.keys()
        ].sort();
    }
    /** The paths that match a claim. An equal claim gets the very same array. */ select(claim) {
        const cacheKey = `${claim.extent}\n${claim.path}\n${claim.glob ?? ''}\n${claim.except?.join('\n') ?? ''}`;
        return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .PO)(this.selections, cacheKey, ()=>{
            const top = claim.path.normalize();
            const isLeftOut = (key)=>claim.except?.some((each)=>(0,_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .fits */ .lA)(each.normalize(), top === '' ? key : key.slice(top.length + 1)));
            const keys = this.find(top, claim.extent, claim.glob).filter((key)=>!isLeftOut(key));
            return keys.map((key)=>this.spelling.get(key) ?? key);
        });
    }
    find(pattern, extent, glob) {
        const start = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .knownStart */ .ai)(pattern);
        // A symbolic link or a submodule among the parents matches too, since changing it changes everything below it.
        const above = [
            ...(0,_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOf */ .fY)(start),
            ...start === pattern ? [
                start
            ] : []
        ].filter((key)=>this.spelling.has(key));
        let under;
        if (!(0,_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isExact */ .u0)(pattern)) {
            const forms = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .formsOf */ .XP)(pattern);
            const all = extent === 'file' ? forms : forms.flatMap((form)=>[
                    form,
                    `${form}/${_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .ANY */ .x4}`
                ]);
            under = this.startingWith(start).filter((key)=>all.some((form)=>(0,_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .fits */ .lA)(form, key)));
        } else {
            const prefix = pattern === '' ? '' : `${pattern}/`;
            const wanted = glob === undefined ? ()=>true : (0,_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .fileMatcher */ .tH)(glob);
            under = (extent === 'file' ? [] : this.startingWith(prefix)).filter((key)=>wanted(key.slice(prefix.length)) && !this.isInOtherUnitOrModule(key, pattern, extent));
        }
        return [
            ...above,
            ...under.filter((key)=>!this.reserved.includes(key))
        ];
    }
    isInOtherUnitOrModule(key, top, extent) {
        if (extent !== 'unit' && extent !== 'module') return false;
        return (0,_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOf */ .fY)(this.spelling.get(key) ?? key).some((directory)=>{
            const kind = directory.normalize().length > top.length ? this.kindOf(directory) : null;
            return kind === 'unit' || kind === extent;
        });
    }
    startingWith(prefix) {
        const firstFrom = (text)=>{
            let [low, high] = [
                0,
                this.keys.length
            ];
            while(low < high){
                const middle = low + high >> 1;
                if ((this.keys[middle] ?? '') < text) low = middle + 1;
                else high = middle;
            }
            return low;
        };
        return this.keys.slice(firstFrom(prefix), firstFrom(`${prefix}\uffff`));
    }
}
/** Why a claim may be wider than what is really read. */ function doubtOf({ path: pattern, doubt }) {
    return doubt ?? ((0,_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isExact */ .u0)(pattern) ? undefined : 'a path cannot be fully evaluated');
}
const MOST_REASONS = 5;
const MAY_READ = 'may read ';
const MORE = 'and further files';
/** Whether a unit is reached only by changed files that it may or may not read. */ function onlyMayRead(reasons) {
    return reasons.length > 0 && reasons.every((reason)=>reason.startsWith(MAY_READ) || reason === MORE);
}
/** Why the changed files reach a unit with these claims. Paths are shown from the working directory `prefix`. */ function reasonsFor(claims, changed, prefix) {
    const shown = (file)=>prefix === '.' ? file || '.' : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${prefix}`, `/${file}`) || '.';
    const causes = new Map();
    const rank = (claim)=>doubtOf(claim) ? 2 : claim.verb === 'looks for' ? 1 : 0;
    const matching = claims.filter((claim)=>changed.select(claim).length > 0);
    for (const claim of matching.sort((a, b)=>rank(a) - rank(b))){
        for (const file of changed.select(claim).slice(0, MOST_REASONS + 1))if (!causes.has(file)) causes.set(file, claim);
    }
    const reasons = [
        ...causes
    ].slice(0, MOST_REASONS).map(([file, claim])=>{
        const through = claim.through === undefined ? '' : ` through ${shown(claim.through)}`;
        const doubt = doubtOf(claim);
        if (doubt) return `${MAY_READ}${shown(file)}${through}: ${doubt}`;
        return claim.verb === 'holds' ? `${shown(file)} changed` : `${claim.verb} ${shown(file)}${through}`;
    });
    return causes.size > MOST_REASONS ? [
        ...reasons,
        MORE
    ] : reasons;
}
/** Linux gives up on a path after this many links. */ const MOST_HOPS = 40;
/** Returns a function that extends a unit's claims with the targets of the symbolic links inside them or above them. */ function linkFollower(links, index = new PathIndex(links.keys())) {
    const directories = [
        ...links
    ].filter(([, { toDirectory }])=>toDirectory);
    const crossings = new Map();
    /** The links that a glob or an unknown part may pass through, and what it could match behind them. */ const across = ({ glob, ...claim })=>{
        if (glob === undefined && (0,_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isExact */ .u0)(claim.path)) return [];
        const patterns = glob === undefined ? [
            claim.path
        ] : (0,_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .patternsOfGlob */ .vn)(glob).map((each)=>join(claim.path, each));
        const start = glob === undefined ? (0,_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .knownStart */ .ai)(claim.path) : join(claim.path, '');
        const crossed = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .PO)(crossings, `${claim.path}\n${glob ?? ''}`, ()=>directories.flatMap(([link, { target }])=>{
                const rests = link.startsWith(start) ? patterns.flatMap((each)=>(0,_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .patternsInside */ .Kh)(link, each)) : [];
                return rests.length > 0 ? [
                    {
                        link,
                        paths: rests.map((rest)=>join(target, rest))
                    }
                ] : [];
            }));
        const extent = glob === undefined ? claim.extent : 'file';
        return crossed.flatMap(({ link, paths })=>[
                {
                    ...claim,
                    path: link,
                    extent: 'file',
                    doubt: doubtOf(claim)
                },
                ...paths.map((path)=>({
                        ...claim,
                        path,
                        extent,
                        through: link
                    }))
            ]);
    };
    const behind = (claim)=>index.select(claim).flatMap((link)=>{
            const target = links.get(link)?.target;
            if (target === undefined) return [];
            const verb = claim.verb === 'holds' ? 'reads' : claim.verb;
            const isAbove = `${claim.path}/`.startsWith(`${link}/`);
            if (!isAbove) return [
                {
                    path: target,
                    extent: 'tree',
                    verb,
                    through: link,
                    doubt: doubtOf(claim)
                }
            ];
            return [
                {
                    ...claim,
                    path: (target + claim.path.slice(link.length)).replace(/^\//, ''),
                    verb,
                    through: link
                }
            ];
        });
    return (claims)=>{
        if (links.size === 0) return claims;
        const all = new Map();
        const isNew = (claim)=>{
            const key = `${claim.extent}\n${claim.path}\n${claim.glob ?? ''}`;
            return !all.has(key) && !!all.set(key, claim);
        };
        let round = claims;
        for(let hop = 0; hop < MOST_HOPS && round.length > 0; hop++){
            round = [
                ...round.flatMap(behind),
                ...round.flatMap(across)
            ].filter(isNew);
        }
        return [
            ...claims,
            ...all.values()
        ];
    };
}
function join(directory, rest) {
    return directory === '' ? rest : `${directory}/${rest}`;
}


/***/ }),

/***/ 26568:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   nG: () => (/* binding */ waveSchema),
/* harmony export */   qt: () => (/* binding */ rootSchema)
/* harmony export */ });
/* unused harmony export reportSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97765);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73477);
/* harmony import */ var _config_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9392);
/* harmony import */ var _core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15416);
/* harmony import */ var _core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60390);
/* harmony import */ var _core_plan_progress_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84345);
/* harmony import */ var _core_state_moves_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56934);
// The report: what every command returns, and what `--json` prints. Notes, summaries and terminal output are made from
// it.






const costSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    monthly: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().describe('What the change adds a month.'),
    currency: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
});
const culpritSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz('found'),
        principal: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        at: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        event: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    }),
    zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz('not-found')
    }),
    zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz('unknown'),
        why: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    })
]);
const driftSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    deleted: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
    attributes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .changedValueSchema */ .FN).describe('`before` is what the state has, and `after` the live value.'),
    caused_by: culpritSchema.nullable().describe('Null unless `respond.drift` is `attribute`.'),
    fixes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        attribute: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().describe('Null for a deleted resource.'),
        written: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
            file: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
            input: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
        }).nullable(),
        reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().describe('Why it is not written back.')
    })).describe('Empty where nothing was to be written back.')
});
const forecastSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    counts: _core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .countsSchema */ .GB,
    resources: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .resourceChangeSchema */ .EY),
    outputs: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .outputChangeSchema */ .z_),
    unknown: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).describe('The inputs that were not wholly known.')
});
const warningSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    summary: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    detail: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    address: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable()
});
const stageSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().describe('Its place in `waves.stages`, from 1. The units that match no stage come last.'),
    name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().describe('Its globs.')
});
const waitSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
        'freeze',
        'window'
    ]),
    reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().describe('The sentence that `holds` has for it.'),
    command: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().describe('The command that ends a freeze.')
});
const rootSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    wave: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
    rollout: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().describe('The rollout that owes the root. Null outside `apply` and `status`.'),
    action: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
        'apply',
        'destroy'
    ]),
    direct: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
    reasons: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    provisional: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().describe("In a pull request, a dependent: its plan is outside its wave's digest."),
    status: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
        'pending',
        'unchanged',
        'changes',
        'deferred',
        'parked',
        'failed',
        'applied',
        'drifted'
    ]),
    upstreams: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).describe('The units that it depends on. Empty in `status`.'),
    reads: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        source: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
            'planned',
            'applied'
        ])
    })),
    owed_upstreams: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).describe('In `plan`: the upstreams, however far up, that still owe a change. The root was planned without it.'),
    terragrunt: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        stack: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
        stack_file: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable()
    }),
    counts: _core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .countsSchema */ .GB.nullable().describe('Null until the root is planned.'),
    resources: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .resourceChangeSchema */ .EY).describe('Empty also where an earlier run made the plan.'),
    outputs: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .outputChangeSchema */ .z_),
    forecast: forecastSchema.nullable().describe('In `plan`: a plan of a deferred root on inputs that are unknown until apply. It is never applied.'),
    warnings: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(warningSchema).describe("The binary's warnings, failed checks, and inputs that nothing declares."),
    progress: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_plan_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .resourceProgressSchema */ .B).describe('After an apply that the binary began and that failed: what became of each resource of the plan.'),
    drift: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(driftSchema).describe('In `drift`: the resources that were changed outside the code.'),
    cause: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().describe('Why the root failed, is deferred or parked, or is unchanged without a plan.'),
    stopped_by: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).optional().describe('The failed units that keep this owed root from going on.'),
    replace: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).optional().describe('The addresses that `--replace` asked to replace.'),
    state_lock: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        who: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
        since: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
        operation: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable()
    }).nullable().optional().describe('In `unlock`: the lock that was found on the state. Null where there was none.'),
    restore: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        version: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        enter: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
        leave: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
        change: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
        outputs: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP())
    }).optional().describe('In `restore`: the resources that enter, leave or change in the state, and the outputs that differ.'),
    remarks: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).describe('What a reviewer should know, such as mocks that are the intended values.'),
    lock: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().describe("In `detect` and `plan`: whether a pull request's locks cover the root."),
    cost: costSchema.nullable().describe('Null where no cost command ran, or where it gave no price.'),
    policy: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        deny: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
        warn: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP())
    }).nullable().describe('Null where no policy ran.')
});
const waveSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
    rollout: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
    stage: stageSchema.optional().describe('Only with `waves.stages` or `waves.canary`.'),
    first: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional().describe('Whether `--first` gave a unit this wave of its own.'),
    roots: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    digest: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
    preview: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        pull_request: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
        differences: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .differenceSchema */ .nx.extend({
            root: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
        }))
    }).nullable().describe("Where the wave's plans differ from those that the merged pull request showed. Null without a preview."),
    unstable: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        root: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        resource: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        attribute: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    })).describe('Attributes whose value differs on every plan, so that the digest never settles.'),
    status: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
        'pending',
        'unchanged',
        'planned',
        'held',
        'applied',
        'failed'
    ]),
    approval: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .approvalMode */ .l).describe('The ways to approve the digest. Empty where the gate needs no approval.'),
    cost: costSchema.nullable().describe('The sum of its roots. Null where any of them has no price.'),
    holds: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).describe('Why the wave waits whatever `gate` says.'),
    waits: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(waitSchema).optional().describe('The freezes and closed windows that stop the wave. No approval passes them.'),
    missing: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).describe('What `approvers` still asks for, and why an approval did not count.'),
    approved_by: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    asked_on: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr()).describe('The pull requests or the issue where a comment approves the wave.'),
    asked_on_issues: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr()).optional().describe('Those of `asked_on` that are issues, on GitLab, which numbers issues and merge requests apart.'),
    resume_job: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional().describe('The manual job that takes the held wave up, where no comment starts a run.'),
    moves: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_state_moves_js__WEBPACK_IMPORTED_MODULE_4__/* .moveSchema */ .Tq.extend({
        migration: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    })).optional().describe('Only in a wave of migrations. Each of its roots is listed once, with the later wave that plans it.'),
    errand: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        command: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    }).nullable().describe('For a digest that is held outside any rollout: what it is for, and what to run once it is approved.')
});
const reportSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    schema: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(1),
    command: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
        'detect',
        'plan',
        'apply',
        'status',
        'drift',
        'export',
        'unlock',
        'restore',
        'ephemeral'
    ]),
    directory: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().describe('The working directory, relative to the repository. `.` at its root.'),
    commit: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
    outdated: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().describe('Why the note no longer matches the head or the base.'),
    roots: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(rootSchema),
    waves: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(waveSchema).describe('Rollouts that go on apart each number their own waves.'),
    ahead: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        digest: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        waves: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
            number: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
            digest: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
        })),
        approval: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .approvalMode */ .l)
    }).nullable().describe('With `approve_ahead`: one digest over the previewed waves, and what each must hash to.'),
    locks: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        pull_request: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
        roots: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP())
    })).describe('In `status`, who has locked what.'),
    freezes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_1__/* .freezeViewSchema */ .kx).optional().describe('In `status`: the freezes in force.'),
    drift: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        issue: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().nullable(),
        pull_request: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().nullable(),
        mapped_branch: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().describe('The branch that was checked, unless it is the default one.')
    }).nullable().describe('In `drift`: the issue and the pull request, while they are open.'),
    copies: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        pull_request: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
        name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        expires: zod__WEBPACK_IMPORTED_MODULE_6__/* .datetime */ .w$(),
        roots: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
            path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
            address: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
        }))
    })).optional().describe('In `ephemeral`: the copies that are recorded when the run ends.'),
    warnings: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    errors: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).describe('What stopped the run, where that is not the failure of one root.')
});


/***/ }),

/***/ 75601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DT: () => (/* binding */ directoryMark),
/* harmony export */   GZ: () => (/* binding */ findNote),
/* harmony export */   IY: () => (/* binding */ putNote),
/* harmony export */   JB: () => (/* binding */ LEAST_NOTE_ROOM),
/* harmony export */   JF: () => (/* binding */ findNotes),
/* harmony export */   K9: () => (/* binding */ isLaterRun),
/* harmony export */   Qf: () => (/* binding */ rolloutMarker),
/* harmony export */   Vx: () => (/* binding */ noteAmong),
/* harmony export */   fZ: () => (/* binding */ noteBody),
/* harmony export */   iY: () => (/* binding */ markOutdated),
/* harmony export */   np: () => (/* binding */ outdatedBody),
/* harmony export */   sw: () => (/* binding */ notesOnEach),
/* harmony export */   vE: () => (/* binding */ notesOn),
/* harmony export */   wd: () => (/* binding */ parseNote)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97765);
/* harmony import */ var _core_diff_shown_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93765);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5507);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83006);
/* harmony import */ var _report_note_note_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12626);
/* harmony import */ var _report_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26568);
// Reads and writes the note, terragucci's comment on a pull request or an issue. A note opens with a hidden line, the
// marker, which names its working directory and keeps the pull request's preview.







const phase = zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
    'plan',
    'rollout'
]);
const markerSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(1),
    directory: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    /** Set in the note of a rollout that a comment asked for. The thread's own note, and each other such note, stay. */ rollout: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    phase,
    /** The pull request's head, and the id and attempt of the run that planned it. */ head: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    run: zod__WEBPACK_IMPORTED_MODULE_5__/* .tuple */ .PVZ([
        zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
        zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr()
    ]),
    /** The branch that it was planned against. A change of the base starts no new plan. */ base: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().default(null),
    /** The reached units, each with its plan where it had one. Null where even the names would not fit. */ previews: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .tuple */ .PVZ([
        zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        _core_diff_shown_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPlanSchema */ .ki.nullable()
    ])).nullable(),
    outdated: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
    /** The units that the pull request's locks cover. Null where they would not fit. */ locks: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).nullable().default(null),
    /** The digests of the waves that the digest over all of them covers. */ ahead: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).default([]),
    /**
   * The digests that the note has shown for this head, and since when by the forge's clock. A writer cannot know that
   * time and puts null, which stands for the time of that very write. `findNote` fills it in, so a rewrite keeps it.
   */ shown: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        digest: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        at: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().nullable(),
        phase
    })).default([]),
    /** What the note says of each failed unit, for the later jobs that write it again. The ledger has no text of a tool. */ failures: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_report_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .rootSchema */ .qt.pick({
        path: true,
        cause: true,
        progress: true
    }).extend({
        at: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    })).optional()
});
const MOST_HIDDEN = 16_000;
/** The characters that are left free, so that the "Outdated" notice can be added later. */ const NOTICE = 500;
/** What the longest hidden line leaves for the text. */ const LEAST_NOTE_ROOM = _report_note_note_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMENT_LIMIT */ .W - NOTICE - MOST_HIDDEN;
const LAYOUT = /^<!-- terragucci ([\w+/=]+) -->\r?\n(?:> \[!WARNING\]\r?\n> \*\*Outdated\.\*\*.*\r?\n)?\s*/;
/** `render` gets the number of characters that are left for it. */ function noteBody(marker, render) {
    const names = marker.previews?.map(([path])=>[
            path,
            null
        ]) ?? null;
    let hidden = '';
    let kept = marker;
    for (const less of [
        {},
        {
            failures: undefined
        },
        {
            previews: names
        },
        {
            previews: null
        },
        {
            locks: null
        }
    ]){
        kept = {
            ...kept,
            ...less
        };
        const json = Buffer.from(JSON.stringify(kept));
        // `unpack` refuses JSON over this limit, however well it compresses.
        if (json.length > _lib_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.hiddenBytes) continue;
        const packed = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliCompressSync)(json, {
            params: {
                [node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.BROTLI_PARAM_QUALITY]: 6
            }
        });
        hidden = `<!-- terragucci ${packed.toString('base64')} -->\n`;
        if (hidden.length <= MOST_HIDDEN) break;
    }
    const notice = marker.outdated === null ? '' : `> [!WARNING]\n> **Outdated.** ${marker.outdated}\n`;
    return `${hidden}${notice}\n${render(_report_note_note_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMENT_LIMIT */ .W - NOTICE - hidden.length)}`;
}
/** Our notes of all working directories. Anyone can copy the hidden line, so only our own comments are read. */ async function notesOn(forge, thread) {
    return notesIn(await forge.ownComments(thread));
}
function notesIn(ownComments) {
    const notes = new Map();
    for (const comment of ownComments){
        const parsed = parseNote(comment);
        if (parsed === null) continue;
        const [{ marker }, { tampered }] = [
            parsed,
            comment
        ];
        const key = JSON.stringify([
            marker.directory,
            marker.rollout
        ]);
        const earlier = notes.get(key);
        // A job that knows only one of our two accounts may have written a second note. The newer plan counts.
        const isNewer = earlier && !tampered && isLaterRun(marker, earlier.marker);
        // Otherwise the first note counts, unless a person has edited it.
        if (earlier?.tampered === false && !isNewer) continue;
        notes.set(key, {
            ...parsed,
            tampered
        });
    }
    return [
        ...notes.values()
    ];
}
/** A working directory as it can stand in a hidden line, which `--` would end. */ const directoryMark = (directory)=>encodeURIComponent(directory).replaceAll('-', '%2D');
function isLaterRun({ run }, than) {
    return (run[0] - than.run[0] || run[1] - than.run[1]) > 0;
}
/** Null for a comment that is no note. */ function parseNote({ id, nodeId, body, updatedAt }) {
    const [opening, packed] = LAYOUT.exec(body) ?? [];
    const marker = packed === undefined || packed.length > _lib_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.commentCharacters ? null : unpack(packed);
    if (marker === null) return null;
    for (const shown of marker.shown)shown.at ??= updatedAt;
    return {
        id,
        nodeId,
        marker,
        text: body.slice(opening?.length)
    };
}
/** The notes of all working directories on each of the threads. */ async function notesOnEach(forge, threads) {
    return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_6__/* .mapValues */ .LG)(await forge.ownCommentsOn(threads), (comments)=>notesIn(comments));
}
/** The thread's own note for the working directory, or with `rollout` the note of that rollout alone. */ function noteAmong(notes, directory, rollout) {
    return notes?.find(({ marker })=>marker.directory === directory && marker.rollout === rollout) ?? null;
}
/** The own note of each of the threads that has one. */ async function findNotes(forge, threads, directory) {
    const found = new Map();
    for (const [thread, notes] of (await notesOnEach(forge, threads))){
        const note = noteAmong(notes, directory);
        if (note) found.set(thread, note);
    }
    return found;
}
async function findNote(forge, thread, directory, rollout) {
    return noteAmong(await notesOn(forge, thread), directory, rollout);
}
/** The marker of a note that a rollout writes. It keeps what the preview left, and adds the digests that are held. */ function rolloutMarker(note, directory, { waves }) {
    const blank = {
        format: 1,
        directory,
        phase: 'rollout',
        head: '',
        run: [
            0,
            0
        ],
        previews: null,
        outdated: null
    };
    const marker = note?.marker ?? markerSchema.parse(blank);
    const added = waves.flatMap(({ status, digest })=>status === 'held' && digest !== null ? [
            digest
        ] : []).filter((digest)=>!marker.shown.some((shown)=>shown.digest === digest)).map((digest)=>({
            digest,
            at: null,
            phase: 'rollout'
        }));
    return {
        ...marker,
        phase: 'rollout',
        outdated: null,
        shown: [
            ...marker.shown,
            ...added
        ]
    };
}
function putNote(forge, thread, existing, body) {
    return existing ? forge.editComment(existing.id, body) : forge.addComment(thread, body);
}
function outdatedBody({ marker, text }, outdated) {
    return noteBody({
        ...marker,
        outdated
    }, ()=>text);
}
function markOutdated(forge, note, outdated) {
    return forge.editComment(note.id, outdatedBody(note, outdated));
}
function unpack(packed) {
    try {
        const json = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliDecompressSync)(Buffer.from(packed, 'base64'), {
            maxOutputLength: _lib_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.hiddenBytes
        });
        return markerSchema.parse(JSON.parse(json.toString()));
    } catch  {
        // Someone edited it. A new note takes its place.
        return null;
    }
}


/***/ }),

/***/ 47368:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EN: () => (/* binding */ planStatuses),
/* harmony export */   Er: () => (/* binding */ statusName),
/* harmony export */   Lx: () => (/* binding */ setStatus),
/* harmony export */   Uc: () => (/* binding */ StatusOutbox),
/* harmony export */   Yg: () => (/* binding */ UNVERIFIED),
/* harmony export */   sU: () => (/* binding */ isUnverified)
/* harmony export */ });
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);
// Names, reads and sets commit statuses.


/** Each working directory of a repository has statuses of its own. */ function statusName(prefix, kind) {
    return prefix === '.' ? `terragucci/${kind}` : `terragucci/${kind} (${prefix})`;
}
/** Opens the description of a status that only repeats what a fork's own run reported. */ const UNVERIFIED = 'Unverified: ';
const isUnverified = ({ description })=>description.startsWith(UNVERIFIED);
/**
 * The plan statuses that this repository's own runs have set on a commit, newest first. A fork's statuses prove
 * nothing.
 */ async function planStatuses(forge, commit, prefix) {
    const all = await forge.statuses(commit);
    return all.filter((status)=>status.name === statusName(prefix, 'plan') && !isUnverified(status));
}
async function setStatus({ forge, run, workspace: { prefix } }, commit, kind, { state, description }) {
    const context = statusName(prefix, kind);
    await forge?.setStatus(commit, {
        context,
        state,
        description,
        url: run?.url ?? null
    });
}
const DESCRIPTIONS = {
    pending: 'The rollout has not ended.',
    success: 'Nothing is left to apply.',
    failure: 'The rollout stopped. The summary of its run says why.'
};
/**
 * Sets the commit statuses of rollouts. A status that the forge refuses goes into the ledger, for a later run to send.
 */ class StatusOutbox {
    context;
    /** By commit. Null where nothing is left to send. */ outcomes = new Map();
    constructor(context){
        this.context = context;
    }
    async send(commit, status) {
        this.outcomes.set(commit, {
            commit,
            state: status.state,
            at: new Date().toISOString()
        });
        await setStatus(this.context, commit, 'rollout', status);
        this.outcomes.set(commit, null);
    }
    /** Sends what earlier runs left. It comes before the run's own statuses, which are newer. */ async resend({ unsentStatuses }, warn) {
        for (const unsent of this.context.forge ? unsentStatuses : []){
            const { commit, state } = unsent;
            await this.send(commit, {
                state,
                description: DESCRIPTIONS[state]
            }).catch((error)=>{
                this.outcomes.set(commit, (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isGivenUp */ .hF)(unsent) ? null : unsent);
                warn(`An earlier run's status is still not on the forge: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
            });
        }
    }
    record(state) {
        const untouched = state.unsentStatuses.filter(({ commit })=>!this.outcomes.has(commit));
        state.unsentStatuses = [
            ...untouched,
            ...[
                ...this.outcomes.values()
            ].filter((unsent)=>unsent !== null)
        ];
    }
}


/***/ }),

/***/ 95983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Locked: () => (/* binding */ Locked),
/* harmony export */   clearLockFailure: () => (/* binding */ clearLockFailure),
/* harmony export */   freeClosedLocks: () => (/* binding */ freeClosedLocks),
/* harmony export */   freeLocks: () => (/* binding */ freeLocks),
/* harmony export */   lockAfterPlan: () => (/* binding */ lockAfterPlan),
/* harmony export */   notOpen: () => (/* binding */ notOpen),
/* harmony export */   replaceLocks: () => (/* binding */ replaceLocks),
/* harmony export */   takeLocks: () => (/* binding */ takeLocks)
/* harmony export */ });
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87179);
/* harmony import */ var _ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52076);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39075);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96545);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27764);
/* harmony import */ var _publish_statuses_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47368);
/* harmony import */ var _repository_branches_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78581);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58014);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13443);
// Takes and frees the locks of pull requests. The ledger's compare-and-swap decides a race, so nothing here waits for
// the lease. Nothing here runs the repository's code.










/** Other pull requests have some of the units. */ class Locked extends _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo {
    holders;
    constructor(holders){
        const lines = holders.map(({ pullRequest, by, units })=>`${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .someOf */ .yU)(units)} ${units.length === 1 ? 'is' : 'are'} locked by ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .threadName */ .CB)(pullRequest)} (${by}).`);
        super(`${lines.join(' ')} No lock was taken. Merge or close the holder, or comment /terragucci unlock on it.`), this.holders = holders;
    }
}
/** Takes all the units or, throwing `Locked`, none. */ async function takeLocks(context, ledger, request) {
    const { pullRequest, by, units, alsoFree = [], keep } = request;
    const others = (locks)=>(0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .inTheWay */ .Mb)(locks, pullRequest, [
            ...units,
            ...alsoFree
        ]);
    const gone = await notOpen(context, others((await ledger.read()).locks));
    let holders = [];
    await updateLocks(ledger, `Lock units for pull request ${pullRequest}`, (state)=>{
        const locks = state.locks.filter((lock)=>!gone.includes(lock.pullRequest));
        holders = others(locks);
        const stays = keep && new Set([
            ...units,
            ...keep(state)
        ]);
        const kept = (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .lockedBy */ .KH)(locks, pullRequest).filter((unit)=>stays?.has(unit) ?? true);
        return (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .withLock */ .kK)(locks, {
            pullRequest,
            by,
            units: holders.length > 0 ? kept : [
                ...kept,
                ...units
            ]
        });
    });
    if (holders.length > 0) throw new Locked(holders);
}
/** Returns the units that the pull request had locked. */ async function freeLocks(ledger, pullRequest) {
    let freed = [];
    await ledger.read();
    await updateLocks(ledger, `Free the locks of pull request ${pullRequest}`, ({ locks })=>{
        freed = (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .lockedBy */ .KH)(locks, pullRequest);
        return locks.filter((lock)=>lock.pullRequest !== pullRequest);
    });
    return freed;
}
/** GitHub starts no workflow when a pull request with conflicts is closed, and a run may be dropped. */ async function freeClosedLocks(context, ledger) {
    const gone = await notOpen(context, ledger.state.locks);
    await updateLocks(ledger, 'Free the locks of closed pull requests', ({ locks })=>locks.filter((lock)=>!gone.includes(lock.pullRequest)));
}
/** The holders that are merged or closed. Without a forge nobody can tell, and their locks stay. */ async function notOpen({ forge }, locks) {
    const states = await forge?.pullRequestStates(locks.map(({ pullRequest })=>pullRequest));
    return [
        ...states ?? []
    ].flatMap(([number, { state }])=>state === 'open' ? [] : number);
}
/** Writes only where the locks, as last read, would change. */ async function updateLocks(ledger, message, next) {
    if (JSON.stringify(next(ledger.state)) === JSON.stringify(ledger.state.locks)) return;
    await ledger.update(message, (state)=>state.locks = next(state));
}
/** Locks these units in place of those of an earlier push. What the pull request has applied stays locked. */ async function replaceLocks(context, pull, units, by) {
    const keep = (state)=>(0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .appliedBy */ .r8)(state, pull.number);
    const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(context.workspace, pull.baseBranch);
    try {
        await takeLocks(context, ledger, {
            pullRequest: pull.number,
            by,
            units,
            keep
        });
        return null;
    } catch (error) {
        if (error instanceof Locked) return error;
        throw error;
    }
}
/**
 * Takes the locks under `locks: plan`. The setting is read from the base, so a pull request can neither opt out nor opt
 * in.
 */ async function lockAfterPlan(context, proposal) {
    const { forge, workspace } = context;
    const { number, head, baseBranch, baseCommit, fromFork } = proposal;
    const idle = (reason)=>({
            kind: 'idle',
            message: `No lock is taken. ${reason}`
        });
    if (forge === null || number === null || fromFork) return idle(`Only a ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .pullNoun */ .Cp)()} of this repository takes any.`);
    const base = baseCommit ?? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .tipOf */ .nM)(workspace.git, baseBranch);
    if ((await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_7__/* .configAt */ .ES)(workspace, base))?.locks !== 'plan') return idle(`${baseBranch} does not set locks: plan.`);
    if (!await (0,_repository_branches_js__WEBPACK_IMPORTED_MODULE_6__/* .isApplying */ .Bs)(context, baseBranch)) return idle(`The base branch ${baseBranch} applies nothing.`);
    const pull = await forge.pullRequest(number);
    if (pull.state !== 'open') return idle(`The ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .pullNoun */ .Cp)()} is ${pull.state}.`);
    if (pull.head !== head || pull.baseBranch !== baseBranch) return idle(`The ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .pullNoun */ .Cp)()} has moved on since this run.`);
    let units;
    try {
        units = (await (0,_open_js__WEBPACK_IMPORTED_MODULE_8__/* .refuseUnplanned */ .I$)(context, pull, Infinity)).marker.locks;
    } catch (error) {
        if (!(error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo) || error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .MissingPermission */ .cb) throw error;
        return idle(error.message);
    }
    if (units === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo('The note does not say which units to lock. Run the plan again.');
    const refusal = await replaceLocks(context, pull, units, pull.author);
    const message = refusal?.message ?? `Took the locks of ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(units.length, 'unit')}.`;
    // A description is cut at 140 characters, so the holders come first.
    const holders = refusal?.holders.map(({ pullRequest })=>(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .threadName */ .CB)(pullRequest)) ?? [];
    const held = refusal?.holders.flatMap((holder)=>holder.units) ?? [];
    const description = refusal ? `Locked by ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .someOf */ .yU)(holders)}: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .someOf */ .yU)(held)}` : message;
    const state = refusal ? 'failure' : 'success';
    await (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_5__/* .setStatus */ .Lx)(context, head, 'locks', {
        state,
        description
    }).catch((error)=>{
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`${message} ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error)}`);
    });
    return {
        kind: refusal ? 'refused' : 'locked',
        message
    };
}
/**
 * Turns the failed locks status green once a comment has taken the locks. The status only informs, so this never
 * throws.
 */ async function clearLockFailure(context, head) {
    try {
        const status = (await context.forge?.statuses(head))?.find(({ name })=>name === (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_5__/* .statusName */ .Er)(context.workspace.prefix, 'locks'));
        if (status?.state !== 'failure') return;
        await (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_5__/* .setStatus */ .Lx)(context, head, 'locks', {
            state: 'success',
            description: 'Took the locks.'
        });
    } catch (error) {
        context.logger.say(`The status of the locks was not brought up to date: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error)}`);
    }
}


/***/ }),

/***/ 13443:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I$: () => (/* binding */ refuseUnplanned),
/* harmony export */   Iv: () => (/* binding */ hasRollout),
/* harmony export */   Ju: () => (/* binding */ NotApplicableNow),
/* harmony export */   RH: () => (/* binding */ ledgerOfPullRequest),
/* harmony export */   VW: () => (/* binding */ refuseIfMoved),
/* harmony export */   X5: () => (/* binding */ mergeHead)
/* harmony export */ });
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87179);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96545);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51831);
/* harmony import */ var _publish_notes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75601);
/* harmony import */ var _publish_statuses_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47368);
// Checks that an open pull request still is what a comment was about, up to its merge.






/** The pull request cannot apply as things stand. Nothing is broken. */ class NotApplicableNow extends _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo {
}
/**
 * Returns the note, and refuses unless the head's plan had succeeded by the time of the comment. A comment names no
 * commit, so only its time shows which plan its author read.
 */ async function refuseUnplanned(context, pull, commentedAt) {
    const forge = (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .forgeIn */ .NP)(context);
    const { prefix } = context.workspace;
    const [note, plans] = await Promise.all([
        (0,_publish_notes_js__WEBPACK_IMPORTED_MODULE_3__/* .findNote */ .GZ)(forge, pull.number, prefix),
        (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_4__/* .planStatuses */ .EN)(forge, pull.head, prefix)
    ]);
    const [newest] = plans;
    const head = pull.head.slice(0, 7);
    if (note !== null && note.marker.head !== pull.head) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`The head moved to ${head} after the plan in the note. Read its new plan, and comment again.`);
    }
    const base = note?.marker.base ?? pull.baseBranch;
    if (base !== pull.baseBranch) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`The note's plan is against another base branch, ${base}. Push a commit to plan against ${pull.baseBranch}, and comment again.`);
    }
    if (note?.tampered) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo('A person has edited the note. Plan again, and then comment again.');
    if (newest?.state === 'failure') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`The plan of ${head} failed. Mend it, and comment again.`);
    if (note === null || newest?.state !== 'success') {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${head} has no finished plan yet. Read it when it comes, and comment again.`);
    }
    if (!plans.some(({ state, at })=>state === 'success' && at <= commentedAt)) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`The head moved to ${head}, or its plan ended, after this comment. Read the plan, and comment again.`);
    }
    return note;
}
/**
 * Refuses a pull request that was closed, retargeted or pushed to. It is called before each wave, since a run can wait
 * long for the lease or for the wave before.
 */ async function refuseIfMoved(context, number, head) {
    refuseChanged(context, await (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .forgeIn */ .NP)(context).pullRequest(number), head);
}
/** Merges the head that has applied. A person or another run may have merged it meanwhile, which is as good. */ async function mergeHead(context, applied, method) {
    const { number, head, baseBranch } = applied;
    const now = await (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .forgeIn */ .NP)(context).pullRequest(number);
    if (now.state === 'merged' && now.head === head && now.baseBranch === baseBranch) return;
    // The forge checks the head, and not the base.
    refuseChanged(context, now, head);
    await (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .forgeIn */ .NP)(context).merge(number, head, method);
}
function refuseChanged(context, now, head) {
    const { number } = now;
    const stop = (why, from = 'its head')=>new NotApplicableNow(`${why}, so no more is applied from ${from}.`);
    if (now.state !== 'open') throw stop(`${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .threadName */ .CB)(number)} is ${now.state} now`);
    if (now.baseBranch !== (context.branch ?? now.baseBranch)) {
        throw stop(`The base branch of ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .threadName */ .CB)(number)} is ${now.baseBranch} now`);
    }
    if (now.head !== head) throw stop(`The head of ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .threadName */ .CB)(number)} moved to ${now.head.slice(0, 7)}`, head.slice(0, 7));
}
/** The base branch's ledger, with the rollouts of the open pull request. */ function ledgerOfPullRequest({ workspace }, pull) {
    return new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(workspace, pull.baseBranch, pull.number);
}
/** Whether the pull request was told to apply from the head that it has now, and still owes units. */ async function hasRollout(context, pull) {
    const { rollouts } = await ledgerOfPullRequest(context, pull).read();
    return rollouts.some(({ commits })=>commits.includes(pull.head));
}


/***/ })

};
