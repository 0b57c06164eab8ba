export const id = 8101;
export const ids = [8101];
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

/***/ 33282:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   showApprovals: () => (/* binding */ showApprovals),
/* harmony export */   showWaits: () => (/* binding */ showWaits)
/* harmony export */ });
/* harmony import */ var _core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15416);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16957);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67030);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39075);
/* harmony import */ var _workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47237);
/* harmony import */ var _workflow_gate_answers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81205);
/* harmony import */ var _workflow_gate_thaws_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27139);
/* harmony import */ var _workflow_gate_waits_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5544);
/* harmony import */ var _workflow_repository_rules_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(58014);
// What the gate says now about the waves that `status` shows.










/** The ledger has what stopped a wave when a run last looked. This tells what stops it now, and gives the freezes. */ async function showWaits(own, ledger, log, reportBuilder) {
    const { state, tip } = ledger;
    const context = await (0,_workflow_repository_rules_js__WEBPACK_IMPORTED_MODULE_9__/* .contextAt */ .vP)(own, state.seen && await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .findCommit */ .fq)(own.workspace.git, state.seen));
    // An export or an unlock never waits, so only the requests that a run has seen waiting are checked.
    const requests = state.errands.filter(({ waves })=>waves.some(({ progress })=>storedWaits(progress).length > 0));
    for (const { rollout, wave, roots } of [
        ...(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .allRollouts */ .EQ)(state),
        ...requests
    ].flatMap(_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .activeWavesOf */ .wO)){
        const { progress, number } = wave;
        const paths = roots.map(({ path })=>path);
        const waits = (0,_workflow_gate_waits_js__WEBPACK_IMPORTED_MODULE_8__/* .distinct */ .dM)(await (0,_workflow_gate_waits_js__WEBPACK_IMPORTED_MODULE_8__/* .waitsAhead */ .cY)(context, [
            rollout.rules,
            ...rollout.joinedRules
        ], paths, tip));
        if (!(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtGate */ .pn)(progress)) reportBuilder.wave(rollout.id, number, waits.length > 0 ? {
            waits
        } : {});
        else if (waits.length > 0) reportBuilder.wave(rollout.id, number, (0,_workflow_gate_waits_js__WEBPACK_IMPORTED_MODULE_8__/* .heldBy */ .Vr)(waits, progress.holds));
        else if (storedWaits(progress).length > 0) {
            const status = progress.approval.length === 0 ? 'planned' : progress.status;
            reportBuilder.wave(rollout.id, number, {
                status,
                waits,
                holds: progress.holds
            });
        }
    }
    return (0,_core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_0__/* .openFreezes */ .lB)(log, (0,_workflow_gate_thaws_js__WEBPACK_IMPORTED_MODULE_7__/* .thawModesIn */ .gp)(context));
}
/** An approval does not change its wave in the ledger, so the gate is asked. */ async function showApprovals(context, ledger, reportBuilder) {
    const subjects = [
        ...(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .allRollouts */ .EQ)(ledger.state),
        ...ledger.state.errands.filter((request)=>!(0,_workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_5__/* .hasLapsed */ .WA)(request))
    ];
    const answers = await (0,_workflow_gate_answers_js__WEBPACK_IMPORTED_MODULE_6__/* .gateAnswers */ .$)(context, ledger, subjects, reportBuilder.warnings);
    for (const { rollout, wave } of subjects.flatMap(_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .activeWavesOf */ .wO)){
        const { approvedBy, missing = [] } = answers.get(wave) ?? {};
        reportBuilder.wave(rollout.id, wave.number, {
            missing,
            ...approvedBy?.length && {
                approved_by: approvedBy
            }
        });
    }
}
const storedWaits = (progress)=>(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtGate */ .pn)(progress) ? progress.waits ?? [] : [];


/***/ }),

/***/ 81205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ gateAnswers),
/* harmony export */   U: () => (/* binding */ isStateChangeDue)
/* harmony export */ });
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _approvals_eligibility_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55142);
/* harmony import */ var _approvals_requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47237);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42041);
/* harmony import */ var _waits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5544);
// What the gate says now of the waves that the ledger has as held. An approval does not change its wave in the ledger.
// These answers are to be shown, or to choose what to take to the gate. Nothing may apply on them.






/** Where the gate cannot be asked, it adds to `warnings` and gives what the ledger has. */ async function gateAnswers(context, ledger, subjects, warnings) {
    const answers = new Map();
    for (const active of subjects.flatMap(_ledger_waves_js__WEBPACK_IMPORTED_MODULE_0__/* .activeWavesOf */ .wO)){
        const { progress } = active.wave;
        if (progress.status !== 'held') continue;
        const unchecked = uncheckedAnswer(ledger.state, progress);
        const answer = await askGate(context, ledger, active, progress, unchecked).catch((error)=>{
            // The error's later lines can quote a damaged file.
            warnings.push(`The approvals of a held wave are not checked: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error).split('\n')[0] ?? ''}`);
            return unchecked;
        });
        answers.set(active.wave, answer);
    }
    return answers;
}
function uncheckedAnswer({ approvals }, { digest, approval, waits = [] }) {
    const names = new Set(approvals.filter((it)=>[
            it.digest,
            ...it.waves
        ].includes(digest)).map(({ by })=>by));
    const recorded = `The ledger has an approval by ${[
        ...names
    ].join(', ')}. Whether that is enough could not be checked.`;
    return {
        waits,
        approvedBy: approval.length === 0 ? [] : null,
        missing: names.size > 0 ? [
            recorded
        ] : []
    };
}
const NO_TOKEN = 'Without a token, an approval by comment or review cannot be seen.';
async function askGate(context, ledger, active, progress, unchecked) {
    const { rollout } = active;
    const gate = await (0,_approvals_eligibility_js__WEBPACK_IMPORTED_MODULE_1__/* .gateContextOf */ .Ul)(context, ledger, rollout);
    // A request is always judged under the rules of the branch's tip.
    const ruled = 'name' in rollout ? {
        ...active,
        rollout: {
            ...rollout,
            rules: gate.head
        }
    } : active;
    const isUnlock = ledger.state.errands.some(({ id, stateChange })=>id === rollout.id && stateChange?.kind === 'unlock');
    // No freeze stops an unlock. Without a token a thaw cannot be checked, and is taken as the ledger has it.
    const paths = isUnlock ? [] : active.roots.map(({ path })=>path);
    const rules = [
        ruled.rollout.rules,
        ...rollout.joinedRules
    ];
    const waits = (0,_waits_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)(await (context.forge ? (0,_waits_js__WEBPACK_IMPORTED_MODULE_4__/* .waitsOf */ .yI)(gate, ruled.rollout, paths) : (0,_waits_js__WEBPACK_IMPORTED_MODULE_4__/* .waitsAhead */ .cY)(gate.context, rules, paths, ledger.tip)));
    const judgement = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeRecorded */ .KM)(gate, ruled);
    if (judgement?.verdict.kind === 'free') return {
        waits,
        approvedBy: [],
        missing: []
    };
    const isOnForge = progress.approval.some((mode)=>mode === 'comment' || mode === 'pr-review');
    const unread = isOnForge && context.forge === null ? [
        NO_TOKEN
    ] : [];
    // The default way to approve depends on whether a run has a token, and the run that holds the wave may differ in that.
    if (!judgement?.approval.some((mode)=>progress.approval.includes(mode))) {
        return {
            ...unchecked,
            waits,
            missing: [
                ...unchecked.missing,
                ...unread
            ]
        };
    }
    const { verdict, missing } = judgement;
    return {
        waits,
        approvedBy: verdict.kind === 'approved' ? verdict.by : null,
        missing: [
            ...missing,
            ...unread
        ]
    };
}
/** Whether a run would carry out an unlock or a restore now. Whoever made any other request runs their command again. */ async function isStateChangeDue(gate, request) {
    const { stateChange, requesters } = request;
    const active = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_0__/* .activeWaveOf */ .Rh)(request);
    if (!stateChange || active === null || (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .hasLapsed */ .WA)(request)) return false;
    if (stateChange.kind === 'restore' && (await (0,_waits_js__WEBPACK_IMPORTED_MODULE_4__/* .waitsOf */ .yI)(gate, request, [
        stateChange.unit
    ])).size > 0) return false;
    return (await (0,_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeRecorded */ .KM)({
        ...gate,
        requesters
    }, active))?.verdict.kind === 'approved';
}


/***/ })

};
