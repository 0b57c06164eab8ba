export const id = 8868;
export const ids = [8868];
export const modules = {

/***/ 36951:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LC: () => (/* binding */ compositeSteps),
/* harmony export */   co: () => (/* binding */ workflowsIn),
/* harmony export */   hM: () => (/* binding */ parseWorkflow)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33483);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65817);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89043);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47281);
// The repository's workflow files, as data.






const map = zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J());
const optionalMap = map.catch({});
const names = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().transform((name)=>[
            name
        ]),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .Yj())
]);
const permissions = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())
]).optional();
const defaults = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    run: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        'working-directory': zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional()
    }).optional()
}).optional();
const stepSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    if: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional(),
    uses: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    run: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .Yj().optional(),
    'working-directory': zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    with: optionalMap,
    env: optionalMap
});
const jobSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    if: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional(),
    needs: names.default([]),
    permissions,
    defaults,
    env: optionalMap,
    environment: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
            name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
        }).transform(({ name })=>name)
    ]).optional(),
    container: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
            image: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
        }).transform(({ image })=>image)
    ]).optional(),
    concurrency: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional(),
    uses: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    with: optionalMap,
    steps: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(stepSchema).default([])
});
const triggerSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    types: names.optional(),
    branches: names.optional(),
    'branches-ignore': names.optional(),
    workflows: names.optional(),
    tags: names.optional(),
    paths: names.optional(),
    'paths-ignore': names.optional(),
    inputs: optionalMap.optional()
})// An event may have no settings, and those of a schedule are a list.
.catch({});
const workflowSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .Yj().optional(),
    on: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
        names.transform((events)=>Object.fromEntries(events.map((event)=>[
                    event,
                    null
                ]))),
        map
    ]).pipe(zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), triggerSchema)),
    permissions,
    defaults,
    env: optionalMap,
    concurrency: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional(),
    jobs: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), jobSchema)
});
function parseWorkflow(file, text) {
    // The default limit is too low for a workflow whose jobs share one long list of steps.
    const data = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(text, {
        maxAliasCount: 100_000,
        logLevel: 'error'
    });
    if (data === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo('It is empty');
    const parsed = workflowSchema.safeParse(data);
    if (parsed.success) return {
        ...parsed.data,
        path: file,
        text
    };
    const [issue] = parsed.error.issues;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo([
        issue?.path.join('.'),
        issue?.message
    ].filter(Boolean).join(': '));
}
/** `faults` has a sentence for each file that names terragucci and is no workflow. */ function workflowsIn(root, folder) {
    const found = {
        workflows: [],
        faults: []
    };
    const entries = node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(root, folder)) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(root, folder)) : [];
    const names = entries.filter((name)=>/\.ya?ml$/.test(name)).sort((one, other)=>one.length - other.length);
    for (const file of names.map((name)=>`${folder}/${name}`)){
        let text = '';
        try {
            text = (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(root, file), file);
            found.workflows.push(parseWorkflow(file, text));
        } catch (error) {
            const [cause = ''] = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error).split(/:?\n/);
            if (/terragucci/i.test(file + text)) found.faults.push(`${file} is not a valid workflow: ${cause}.`);
        }
    }
    return found;
}
const compositeSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    runs: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        steps: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(stepSchema)
    })
});
/** The steps of a composite action of this repository, which a step names as `./FOLDER`. */ function compositeSteps(root, uses) {
    const file = [
        'action.yml',
        'action.yaml'
    ].map((name)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(root, uses, name)).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync);
    return file === undefined ? undefined : compositeSchema.safeParse((0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)((0,_lib_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(file, uses))).data?.runs.steps;
}


/***/ }),

/***/ 18203:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $p: () => (/* binding */ driftOf),
/* harmony export */   Z5: () => (/* binding */ outdatedValues),
/* harmony export */   gI: () => (/* binding */ changedOutside)
/* harmony export */ });
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51944);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25298);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76197);
// Which of the changes that a refresh finds are drift: those that an apply of the code would undo.




/** Attributes that providers compute from another attribute and their own defaults. */ const DERIVED_FROM = new Map([
    [
        'tags_all',
        'tags'
    ],
    [
        'effective_labels',
        'labels'
    ],
    [
        'terraform_labels',
        'labels'
    ],
    [
        'effective_annotations',
        'annotations'
    ]
]);
/** The resources that a refresh-only plan finds deleted or changed, without those that only moved. */ function changedOutside(refreshed) {
    return refreshed.resource_drift.filter(({ change })=>!isSame(change.before, change.after));
}
function driftOf(refreshed, intended, isOutdated = ()=>false) {
    const planned = currentIn(intended.plan);
    const changed = new Map(changedOutside(refreshed).map(({ address, change })=>[
            address,
            change
        ]));
    return [
        ...new Set([
            ...changed.keys(),
            ...planned.keys()
        ])
    ].flatMap((address)=>{
        const [next, change] = [
            planned.get(address),
            changed.get(address)
        ];
        // A resource that the code no longer has cannot drift from it.
        if (next === undefined || ![
            'create',
            'update',
            'replace'
        ].includes((0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .actionOf */ .qj)(next) ?? '')) return [];
        const deleted = change?.actions.includes('delete') ?? false;
        const differences = [
            ...change ? differencesIn(change) : [],
            ...revertedIn(next, change, isOutdated)
        ];
        const attributes = deleted ? [] : undoneBy(next, differences, intended);
        const { module, type, name } = (0,_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAddress */ .or)(address);
        const before = (change ?? next.change).before ?? null;
        return deleted || attributes.length > 0 ? [
            {
                address,
                module,
                type,
                name,
                deleted,
                before,
                attributes
            }
        ] : [];
    });
}
/** The values of a plan's state that differ from the live ones, or did so until a resource went back to them. */ function outdatedValues(plan, isOutdated) {
    const changed = new Map(changedOutside(plan).map(({ address, change })=>[
            address,
            change
        ]));
    return [
        ...currentIn(plan)
    ].flatMap(([address, next])=>{
        const change = changed.get(address);
        const found = change && !change.actions.includes('delete') ? differencesIn(change) : [];
        return [
            ...found,
            ...revertedIn(next, change, isOutdated)
        ].map(({ path, was, live, isReverted })=>({
                address,
                path,
                value: (isReverted ? live : was).value ?? null,
                sensitive: (0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .hasMark */ .mP)(was.sensitive) || (0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .hasMark */ .mP)(live.sensitive),
                /** Whether an apply of the plan would leave the resource with another value than the live one that was found. */ isPutBack: !isReverted && !agrees(path.reduce(_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi, (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .afterOf */ .Wo)(next.change)), live.value)
            }));
    });
}
function currentIn({ resource_changes }) {
    return new Map(resource_changes.filter(({ deposed })=>deposed === undefined).map((each)=>[
            each.address,
            each
        ]));
}
const differencesIn = (change)=>differencesOf([], (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .beforeOf */ .v8)(change), (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .afterOf */ .Wo)(change));
/**
 * The attributes that are back at an outdated value of the state. The value that they had in between is assumed to be
 * the code's.
 */ function revertedIn(next, found, isOutdated) {
    if (![
        'update',
        'replace'
    ].includes((0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .actionOf */ .qj)(next) ?? '')) return [];
    const others = found ? differencesIn(found) : [];
    return differencesOf([], (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .afterOf */ .Wo)(next.change), (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .beforeOf */ .v8)(next.change)).filter(({ path, was })=>!(0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .hasMark */ .mP)(was.unknown) && !others.some((other)=>overlap(other.path, path))).filter(({ path, live })=>isOutdated({
            address: next.address,
            path,
            value: live.value ?? null
        })).map((difference)=>({
            ...difference,
            isReverted: true
        }));
}
function undoneBy(next, differences, { configuration, ignored }) {
    const { replace_paths: forcing = [] } = next.change;
    const isReplaced = (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .actionOf */ .qj)(next) === 'replace';
    const isDerived = ([top = '', ...rest])=>differences.some(({ path })=>path[0] === DERIVED_FROM.get(String(top)) && overlap(path.slice(1), rest));
    return differences.flatMap(({ path, was, live, isReverted = false })=>{
        if (isDerived(path)) return [];
        // A replacement is planned from the code alone, without `ignore_changes`.
        if (ignored.get(next.address)?.some((each)=>startsWith(path, each))) return [];
        const code = path.reduce(_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi, (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .afterOf */ .Wo)(next.change));
        const forces = forcing.some((each)=>overlap(each, path));
        // Unknown alone proves nothing: a computed attribute is unknown whenever the resource changes for any other reason.
        const isUndone = code.unknown === true ? forces || mayBeUnknown(configuration, next.address, path) : !agrees(code, live.value);
        // A refresh turns what was never set into a zero, and a replacement turns it back.
        const isUnset = isReplaced && !forces && !live.value && !code.value && (was.value ?? null) === null;
        if (!isUndone || isUnset) return [];
        return {
            path,
            was: was.value ?? null,
            live: live.value ?? null,
            sensitive: [
                was,
                live,
                code
            ].some((side)=>(0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .hasMark */ .mP)(side.sensitive)),
            pending: isReverted || !agrees(code, was.value)
        };
    });
}
function differencesOf(path, was, live) {
    if (isSame(was.value, live.value)) return [];
    // The keys of a sensitive map are secret too.
    const keys = was.sensitive === true || live.sensitive === true ? null : partsOf(was.value ?? null, live.value ?? null);
    if (keys === null) return [
        {
            path,
            was,
            live
        }
    ];
    return keys.flatMap((key)=>differencesOf([
            ...path,
            key
        ], (0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(was, key), (0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(live, key)));
}
/** The keys by which to compare two values, or null if they can only be compared whole. */ function partsOf(was, live) {
    if ([
        was,
        live
    ].every((value)=>value === null || (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))) return keysOfBoth(was, live);
    if (!Array.isArray(was) || !Array.isArray(live) || was.length !== live.length) return null;
    // A set is sorted by value, so one item that changes can shift the others.
    const before = new Set(was.map((item)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(item)));
    const hasShifted = live.some((item, index)=>!(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isEqual */ .n4)(item, was[index]) && before.has((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(item)));
    return [
        ...was,
        ...live
    ].every(_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv) && !hasShifted ? (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(was) : null;
}
/** Whether a planned value is `value`, as far as it is known. */ function agrees(code, value) {
    if (!(0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .hasMark */ .mP)(code.unknown)) return isSame(code.value, value);
    if (code.unknown === true) return true;
    if (Array.isArray(code.value)) {
        const items = Array.isArray(value) ? value : [];
        const fits = (index)=>items.some((item)=>agrees((0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(code, index), item));
        return items.length === code.value.length && (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(code.value).every(fits);
    }
    return keysOfBoth(code.value, value).every((key)=>agrees((0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(code, key), (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, key)));
}
/** Providers write an empty value as null, `{}` or `[]`, and reformat a policy's JSON. Neither is a difference. */ function isSame(one = null, other = null) {
    if ((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isEqual */ .n4)(one, other) || isEmpty(one) && isEmpty(other)) return true;
    if (typeof one === 'string' && typeof other === 'string') {
        const document = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .embeddedJson */ .Dx)(one);
        return document !== undefined && (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isEqual */ .n4)(document, (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .embeddedJson */ .Dx)(other));
    }
    const areAlike = Array.isArray(one) ? Array.isArray(other) && one.length === other.length : (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(one) && (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(other);
    return areAlike && keysOfBoth(one, other).every((key)=>isSame((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(one, key), (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(other, key)));
}
const isEmpty = (value)=>value === null || (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isCollection */ .P3)(value) && (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(value).length === 0;
const keysOfBoth = (one, other)=>[
        ...new Set([
            ...(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(one),
            ...(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(other)
        ])
    ].sort();
const startsWith = (path, start)=>start.every((key, index)=>key === path[index]);
const overlap = (one, other)=>startsWith(one, other) || startsWith(other, one);
const KNOWN_REFERENCE = /^(?:var|local|each|count|path|terraform)\./;
/**
 * Whether the code sets this attribute from another resource, whose values a plan may not know. A plan's
 * `configuration` omits dynamic blocks and `lifecycle`, so those are not seen.
 */ function mayBeUnknown(configuration, address, path) {
    const { calls, type, name } = (0,_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAddress */ .or)(address);
    const steps = [
        'root_module',
        ...calls.flatMap((call)=>[
                'module_calls',
                call,
                'module'
            ]),
        'resources'
    ];
    const resources = steps.reduce(_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG, configuration);
    const block = Array.isArray(resources) ? resources.find((it)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(it, 'address') === `${type}.${name}`) : null;
    let expression = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(block, 'expressions');
    for (const key of path){
        expression = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(expression, key);
        const references = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(expression, 'references');
        if (Array.isArray(references)) return references.some((each)=>typeof each === 'string' && !KNOWN_REFERENCE.test(each));
    }
    return false;
}


/***/ }),

/***/ 76683:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ shortHash),
/* harmony export */   EG: () => (/* binding */ checkOf),
/* harmony export */   Kd: () => (/* binding */ driftFile),
/* harmony export */   kR: () => (/* binding */ readDrift),
/* harmony export */   tg: () => (/* binding */ checksOf),
/* harmony export */   zZ: () => (/* binding */ withOutdated)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65817);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73477);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24608);
// What the last check for drift found in each unit. It holds names and hashes, and no value.



const FORMAT = 1;
const checkSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n([
        'drifted',
        'unchanged',
        'failed'
    ]),
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$(),
    commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** A resource that was deleted has no attributes. */ resources: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        address: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        attributes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
    })),
    /** Hashes of the latest values that were written back, the newest first. None is of a secret. */ written: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional()
});
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(FORMAT),
    units: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(checkSchema.extend({
        path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
    })),
    /** For each unit, hashes of the attributes whose live value was last seen to differ from the one in its state. */ outdated: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        hashes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
    })).default([]),
    /** The token of the run that is writing the issue. Shares take turns at that. */ writer: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable()
});
function driftFile(workspace, branch) {
    return new _file_js__WEBPACK_IMPORTED_MODULE_1__/* .LedgerFile */ .SR(workspace, branch, {
        name: 'drift.json',
        schema: recordSchema,
        empty: ()=>({
                format: FORMAT,
                units: [],
                outdated: [],
                writer: null
            }),
        remedy: 'delete the file and check for drift again'
    });
}
async function readDrift(workspace, branch) {
    return checksOf(await driftFile(workspace, branch).read());
}
function checksOf({ units }) {
    return new Map(units.map(({ path, ...check })=>[
            path,
            check
        ]));
}
/** Replaces the `outdated` hashes of these units. */ function withOutdated(record, found) {
    const all = new Map([
        ...record.outdated.map(({ path, hashes })=>[
                path,
                hashes
            ]),
        ...found
    ]);
    const outdated = [
        ...all
    ].flatMap(([path, hashes])=>hashes.length > 0 ? {
            path,
            hashes
        } : []);
    return {
        ...record,
        outdated: outdated.sort((a, b)=>a.path < b.path ? -1 : 1)
    };
}
/** Null where the run has learnt nothing of the unit. One that fails keeps the drift that was known. */ function checkOf({ status, drift }, earlier) {
    if (status === 'failed') return {
        status,
        resources: earlier?.resources ?? []
    };
    if (status !== 'drifted' && status !== 'unchanged') return null;
    const resources = drift.map(({ address, attributes })=>({
            address,
            attributes: attributes.map(({ name })=>name)
        }));
    return {
        status,
        resources
    };
}
/** The form of the hashes in this record and in the drift pull request. */ function shortHash(...parts) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 10);
}


/***/ }),

/***/ 61010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iY: () => (/* binding */ holderName),
/* harmony export */   nD: () => (/* binding */ Lease),
/* harmony export */   zI: () => (/* binding */ isAbandoned)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87573);
// The lease: the lock that lets one run at a time change rollouts and apply.




const TIMING = {
    renew: 60_000,
    expire: 300_000,
    poll: 10_000
};
/** The longest pause between two questions to the forge about the holder's run, in polls: 20 questions an hour. */ const MOST_POLLS_UNASKED = 18;
class LeaseTaken extends Error {
}
/** The right to change rollouts and to apply. One run at a time has it. */ class Lease {
    ledger;
    token;
    interrupted;
    renewal;
    constructor(ledger, token, every, /** The applies of which earlier holders recorded no end. The history has them now. */ interrupted){
        this.ledger = ledger;
        this.token = token;
        this.interrupted = interrupted;
        // A renewal that fails is tried again, and a lease that is lost stops the next write.
        const renew = ()=>void this.update('Renew the lease', ()=>undefined).catch(()=>undefined);
        this.renewal = setInterval(renew, every).unref();
    }
    /** Waits until the lease is free or its holder is gone. */ static async take(ledger, terms) {
        const { renew, expire, poll } = terms.timing ?? TIMING;
        const token = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
        const { group = null } = terms;
        let watched;
        // The ledger is read over git, which has no quota. Only the question whether a run has ended costs a request.
        const question = {
            due: 0,
            pause: poll
        };
        const runFinished = (id, attempt)=>{
            if (Date.now() < question.due) return Promise.resolve(false);
            question.due = Date.now() + question.pause;
            question.pause = Math.min(question.pause * 2, poll * MOST_POLLS_UNASKED);
            return terms.runFinished(id, attempt);
        };
        for(let pause = 200;; pause = Math.min(pause * 2, poll)){
            terms.signal.throwIfAborted();
            const holder = ledger.state.lease;
            if (holder && holder.token !== watched?.holder.token) terms.say(`The lease is with ${holderName(holder)}.`);
            // Our own clock bounds the wait for a holder whose clock runs ahead.
            if (holder && !same(holder, watched?.holder)) {
                // A holder that has just written is alive. It is asked about again only when its next renewal is late.
                if (watched) question.due = Math.max(question.due, Date.now() + renew * 1.5);
                watched = {
                    holder,
                    since: Math.min(Date.parse(holder.renewed), Date.now())
                };
            }
            const expired = watched !== undefined && Date.now() - watched.since > expire;
            const joins = group !== null && holder?.group === group;
            if (holder === null || joins || expired || await isGone(holder, {
                runFinished
            })) {
                const verb = joins ? 'Share the lease with' : 'Take over the lease from';
                let interrupted = [];
                try {
                    await ledger.update(holder ? `${verb} ${holderName(holder)}` : 'Take the lease', (state)=>{
                        const { lease } = state;
                        interrupted = [];
                        if (group !== null && lease?.group === group) {
                            Object.assign(lease, {
                                renewed: now(),
                                sharers: [
                                    ...lease.sharers,
                                    token
                                ]
                            });
                            return;
                        }
                        if (lease && lease.token !== token && !same(lease, holder)) throw new LeaseTaken();
                        const own = {
                            token,
                            machine: (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_2__/* .machineId */ .xt)(),
                            pid: process.pid,
                            run: terms.run
                        };
                        state.lease = {
                            ...own,
                            renewed: now(),
                            group,
                            sharers: []
                        };
                        interrupted = state.started.splice(0);
                    });
                    return new Lease(ledger, token, renew, interrupted);
                } catch (error) {
                    if (!(error instanceof LeaseTaken)) throw error;
                }
            }
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(pause, undefined, {
                signal: terms.signal
            }).catch(()=>undefined);
            await ledger.read();
        }
    }
    /** Whether the ledger, as last read, gives it to another run or to none. */ get isLost() {
        return !this.isIn(this.ledger.state);
    }
    isIn({ lease }) {
        return lease !== null && tokensOf(lease).includes(this.token);
    }
    async update(message, edit, entry, also) {
        const attempt = {
            isRefused: false
        };
        const asHolder = (state)=>{
            attempt.isRefused = true;
            if (state.lease === null || !this.isIn(state)) {
                throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('This run lost its lease to another one and stops. What it left is still owed.');
            }
            state.lease.renewed = now();
            edit(state);
            attempt.isRefused = false;
        };
        try {
            return await this.ledger.update(message, asHolder, entry, also);
        } catch (error) {
            // The lease or the wave is no longer this run's. But what has applied belongs in the history.
            if (entry && attempt.isRefused) await this.ledger.update(`${message}, in the history alone`, ()=>undefined, entry);
            throw error;
        }
    }
    /** `edit` goes into the same write. */ async release(edit) {
        clearInterval(this.renewal);
        await this.ledger.update('Release the lease', (state)=>{
            edit?.(state);
            if (state.lease === null) return;
            const [token, ...sharers] = tokensOf(state.lease).filter((each)=>each !== this.token);
            state.lease = token === undefined ? null : {
                ...state.lease,
                token,
                sharers
            };
        });
    }
}
const now = ()=>new Date().toISOString();
const tokensOf = ({ token, sharers })=>[
        token,
        ...sharers
    ];
const same = (one, other)=>one.token === other?.token && one.renewed === other.renewed;
/** Whether the next run would take the lease over at once. */ async function isAbandoned(holder, terms) {
    return Date.now() - Date.parse(holder.renewed) > (terms.timing ?? TIMING).expire || isGone(holder, terms);
}
async function isGone(holder, { runFinished }) {
    // A group's lease names the process of its first member only.
    return holder.group === null && isDeadProcess(holder) || holder.run !== null && await runFinished(holder.run.id, holder.run.attempt);
}
function isDeadProcess({ machine, pid }) {
    return machine === (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_2__/* .machineId */ .xt)() && !(0,_lib_process_js__WEBPACK_IMPORTED_MODULE_2__/* .isRunning */ .W_)(pid);
}
function holderName({ run, pid }) {
    return run ? `workflow run ${run.id}` : `process ${pid}`;
}


/***/ }),

/***/ 57236:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AD: () => (/* binding */ startRun),
/* harmony export */   P6: () => (/* binding */ tryStartRun),
/* harmony export */   bl: () => (/* binding */ START_CHECKS)
/* harmony export */ });
/* harmony import */ var _ci_ci_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68741);
/* harmony import */ var _ci_event_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63509);
/* harmony import */ var _ci_workflows_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36951);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5154);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39075);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47281);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51831);
// Starts the workflow on a branch. Unlike a push, that works with the job's own token, and the run has the OIDC subject
// of that branch.








/** Starts the workflow that this run belongs to, as `branch` has it. */ async function startRun(context, branch, purpose) {
    const { run, workspace } = context;
    const ci = (0,_context_js__WEBPACK_IMPORTED_MODULE_4__/* .ciIn */ .cE)(context);
    if (run === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb('Only a workflow run can start another one.');
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .tipOf */ .nM)(workspace.git, branch, {
        history: false
    });
    if (tip === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`The branch ${branch} does not exist. Create it, or take it out of apply.branches.`);
    const file = await ci.workflowFile(run.id);
    const triggers = await triggersAt(context, tip, file);
    const hasInput = triggers !== null && _ci_ci_js__WEBPACK_IMPORTED_MODULE_7__/* .STARTED_FOR */ .s in (triggers.workflow_dispatch?.inputs ?? {});
    const lacksFile = `${branch} has no workflow ${file} that can be started. Bring the file to that branch.`;
    if (purpose.kind === 'drift' || purpose.kind === 'comment') {
        if (triggers === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(lacksFile);
        const refusal = (fault)=>new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`The workflow ${file} of ${branch} ${fault}. Run terragucci init, and bring the file to that branch.`);
        // Without the input it is a manual run, which applies. Forgejo and Gitea would drop an unknown input and start one.
        if (!hasInput) throw refusal(`lacks the input ${_ci_ci_js__WEBPACK_IMPORTED_MODULE_7__/* .STARTED_FOR */ .s}`);
        // What init wrote before the branch was mapped has the input, and would skip the jobs that do this work.
        const pushed = triggers.push?.branches ?? [
            '**'
        ];
        if (!(0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)(pushed)(branch)) throw refusal('is not written for that branch, which its on.push leaves out');
    }
    const inputs = hasInput ? {
        [_ci_ci_js__WEBPACK_IMPORTED_MODULE_7__/* .STARTED_FOR */ .s]: (0,_ci_event_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPurpose */ .gh)(purpose)
    } : undefined;
    await ci.dispatch(branch, run.id, inputs).catch((error)=>{
        throw triggers === null ? new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)} ${lacksFile}`) : error;
    });
}
/**
 * Like `startRun`, but a failure is only logged. Use `push` after terragucci's own merge. Returns a sentence that says
 * how it went, in which the branch is called `name`.
 */ async function tryStartRun(context, branch, kind, name = 'its base branch') {
    if (kind === 'push' && context.forge?.mergesAsApp) return `The merge starts a run on ${name}.`;
    try {
        if (context.run === null) return `The next run on ${name} takes it up.`;
        await startRun(context, branch, {
            kind
        });
        return `A run on ${name} is started.`;
    } catch (error) {
        context.logger.say(`No run could be started on ${branch}: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`);
        return `No run could be started on ${name}. The next one takes it up.`;
    }
}
/** Null where the commit has no such workflow, or none that can be started by hand. */ async function triggersAt(context, commit, file) {
    for (const folder of (0,_context_js__WEBPACK_IMPORTED_MODULE_4__/* .ciIn */ .cE)(context).workflowFolders){
        const content = await context.workspace.git.file(commit, `${folder}/${file}`);
        if (content === null) continue;
        try {
            const { on } = (0,_ci_workflows_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseWorkflow */ .hM)(file, (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_3__/* .decode */ .D4)(content, file));
            return on.workflow_dispatch ? on : null;
        } catch  {
            return null;
        }
    }
    return null;
}
/**
 * What to do after a push with a job's own token. GitHub holds the pull request's runs for a person's approval. Forgejo,
 * Gitea and older releases of GitHub Enterprise Server start none.
 */ const START_CHECKS = 'If the checks of the pull request wait for approval, select "Approve workflows to run" in its merge box. ' + 'If there are none, close and reopen it.';


/***/ }),

/***/ 33715:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ OutdatedValues),
/* harmony export */   m: () => (/* binding */ recordOutdated)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _core_plan_drift_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18203);
/* harmony import */ var _ledger_drift_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76683);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93528);
// When the code is changed to match a live value, nothing is applied and the state keeps the old value. If the resource
// later goes back to that old value, a refresh sees no drift. So the ledger remembers the outdated state values.





/** What the ledger has for one unit: a hash for each attribute whose value in the state is out of date. */ class OutdatedValues {
    run;
    unit;
    hashes;
    constructor(run, unit, hashes = []){
        this.run = run;
        this.unit = unit;
        this.hashes = hashes;
    }
    has = (value)=>this.hashes.includes(this.#hash(value, true)) || this.hashes.includes(this.#hash(value, false));
    /** The hashes as of this plan. With `isApplied`, the values that applying the plan puts back are left out. */ after(plan, isApplied) {
        const { reportBuilder, checkouts } = this.run;
        const shows = reportBuilder.showsValues(this.unit, checkouts.head);
        const hashes = (0,_core_plan_drift_js__WEBPACK_IMPORTED_MODULE_1__/* .outdatedValues */ .Z5)(plan, this.has).filter(({ isPutBack })=>!(isApplied && isPutBack)).map((each)=>this.#hash(each, shows && !each.sensitive && !reportBuilder.secrets.isIn(each.value)));
        return [
            ...new Set(hashes)
        ].sort();
    }
    /** With the value in it, a hash expires when an apply changes the value. A secret could be guessed from it. */ #hash({ address, path, value }, withValue) {
        const attribute = this.run.reportBuilder.secrets.redact(JSON.stringify([
            address,
            path
        ]));
        return (0,_ledger_drift_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)(attribute, withValue ? (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_3__/* .canonical */ .$N)(value) : '');
    }
}
/** Records what the plans of a rollout's wave have found. It reads the ledger only if a refresh found a change. */ async function recordOutdated(run, plans) {
    const changed = [
        ...plans
    ].filter(([, { plan }])=>(0,_core_plan_drift_js__WEBPACK_IMPORTED_MODULE_1__/* .changedOutside */ .gI)(plan).length > 0);
    if (changed.length === 0) return;
    const file = (0,_ledger_drift_js__WEBPACK_IMPORTED_MODULE_2__/* .driftFile */ .Kd)(run.context.workspace, run.branch);
    try {
        const record = await file.read();
        const known = new Map(record.outdated.map(({ path, hashes })=>[
                path,
                hashes
            ]));
        const found = new Map(changed.map(([unit, { plan }])=>[
                unit,
                new OutdatedValues(run, unit, known.get(unit)).after(plan, true)
            ]));
        if ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)((0,_ledger_drift_js__WEBPACK_IMPORTED_MODULE_2__/* .withOutdated */ .zZ)(record, found), record)) return;
        await file.update('Record the values that states have out of date', (data)=>(0,_ledger_drift_js__WEBPACK_IMPORTED_MODULE_2__/* .withOutdated */ .zZ)(data, found));
    } catch (error) {
        run.reportBuilder.warnings.push(`Drift checks may miss a change back to a value that a state still has. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    }
}


/***/ }),

/***/ 60057:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jl: () => (/* binding */ earlierPushes),
/* harmony export */   KC: () => (/* binding */ hasNoStart),
/* harmony export */   PA: () => (/* binding */ isLeased),
/* harmony export */   Sc: () => (/* binding */ unrecordedCommits),
/* harmony export */   pZ: () => (/* binding */ noStartOn)
/* harmony export */ });
/* unused harmony export appliesOnPush */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65817);
/* harmony import */ var _config_yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47464);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5154);
/* harmony import */ var _ledger_lease_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61010);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39075);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47281);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51831);
// Finds the commits that no run has applied. A merge with the job's token starts no run, nor does a push with `[skip
// ci]`. A run that fails or is cancelled before its first write leaves no trace in an empty ledger, so only the history
// of the workflow files tells that earlier pushes should have been applied.








/** Whether nothing in the ledger tells from which commit a first run should start. */ const hasNoStart = ({ seen, backlog, proposals })=>seen === null && backlog.length === 0 && proposals.length === 0;
const noStartOn = (branch)=>`The ledger has no record of ${branch}, so what was merged there may be unapplied, and a run that only resumes cannot tell where to start. ` + `Push a commit to ${branch}, or run the workflow on it with the input all.`;
/** Whether a run that is still alive has the lease. */ async function isLeased(context, { lease }) {
    return lease !== null && !await (0,_ledger_lease_js__WEBPACK_IMPORTED_MODULE_3__/* .isAbandoned */ .zI)(lease, (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .leaseTermsOf */ .N6)(context));
}
/** A warning where the branch has commits that the ledger, as last read, lacks. */ async function unrecordedCommits(context, { state, applying: branch }) {
    const { workspace } = context;
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .tipOf */ .nM)(workspace.git, branch, {
        history: false
    });
    if (tip === null || tip === state.seen || await isLeased(context, state).catch(()=>true)) return [];
    if (state.seen === null) {
        return hasNoStart(state) && await appliesAt(workspace, branch, tip) ? [
            noStartOn(branch)
        ] : [];
    }
    return [
        `No run has recorded the commits of ${branch} after ${state.seen.slice(0, 7)}, so their changes are not applied. ` + `A merge with GITHUB_TOKEN or a push with [skip ci] starts no run. Run the workflow on ${branch}, or terragucci apply. ` + 'The workflow that terragucci init writes does that on its schedule.'
    ];
}
const WORKFLOWS = [
    '.github',
    '.forgejo',
    '.gitea'
].map((top)=>`${top}/workflows`);
/**
 * If a workflow has applied for longer than this, an empty ledger was lost, or the changes were applied by other means.
 */ const MOST_DAYS = 30;
const stepSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    uses: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    with: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J()).nullish()
});
const namesSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().transform((name)=>[
            name
        ]),
    zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP())
]);
const workflowSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    on: zod__WEBPACK_IMPORTED_MODULE_7__/* .union */ .KCZ([
        namesSchema.transform((events)=>events.includes('push') ? {
                push: null
            } : {}),
        zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
            push: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
                branches: namesSchema.optional()
            }).nullish()
        })
    ]),
    jobs: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        steps: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(stepSchema).default([])
    }))
});
/** The bases that cover the pushes from when a workflow began to apply the branch, up to the commit `before`. */ async function earlierPushes(context, branch, before) {
    const { workspace, logger } = context;
    const { git } = workspace;
    if (!await appliesAt(workspace, branch, before)) return [];
    await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .deepenUntil */ .MZ)(git, ()=>Promise.resolve(null), [
        before
    ]);
    const edits = await git.run([
        'rev-list',
        '--first-parent',
        '--timestamp',
        before,
        '--',
        ...WORKFLOWS
    ]);
    let first = before;
    for (const [seconds, commit = ''] of edits.split('\n').map((line)=>line.split(' '))){
        if (!await appliesAt(workspace, branch, commit)) break;
        if (Date.now() - Number(seconds) * 1000 > MOST_DAYS * 24 * 3600_000) {
            logger.say(`The ledger is empty, although a workflow has applied ${branch} for more than ${MOST_DAYS} days. ` + 'This run takes up its own push only. To apply what earlier pushes left, run with `all`.');
            return [];
        }
        first = commit;
    }
    const parent = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .parentOf */ .gN)(git, first);
    return parent === null ? [
        null,
        first
    ] : [
        parent
    ];
}
async function appliesAt({ git, prefix }, branch, commit) {
    const { stdout } = await git.attempt([
        'grep',
        '-l',
        '-z',
        '-i',
        '-e',
        'terragucci',
        commit,
        '--',
        ...WORKFLOWS
    ]);
    const files = stdout.split('\0').map((name)=>name.slice(`${commit}:`.length));
    for (const file of files.filter((name)=>/\.ya?ml$/.test(name))){
        const content = await git.file(commit, file);
        try {
            if (content !== null && appliesOnPush((0,_lib_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decode */ .D4)(content, file), branch, prefix)) return true;
        } catch  {
        // A workflow that cannot be read starts no run.
        }
    }
    return false;
}
/** Whether a push to the branch makes the workflow apply that working directory, and not only plan it. */ function appliesOnPush(workflow, branch, directory) {
    const { on, jobs } = workflowSchema.parse((0,_config_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .parseYaml */ .hN)(workflow, 'The workflow').data());
    if (on.push === undefined || on.push?.branches && !(0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)(on.push.branches)(branch)) return false;
    const isApplying = ({ uses = '', with: inputs })=>{
        const { command = 'apply', 'working-directory': given = '.' } = inputs ?? {};
        if (!/(terragucci|plan-wave)@/i.test(uses) || command !== 'apply' || typeof given !== 'string') return false;
        // An expression usually takes it from a matrix in the same file.
        return given.includes('${{') ? workflow.includes(directory) : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(given, directory) === '';
    };
    return Object.values(jobs).some(({ steps })=>steps.some(isApplying));
}


/***/ })

};
