export const id = 1500;
export const ids = [1500];
export const modules = {

/***/ 51944:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ WHOLE_STATE),
/* harmony export */   EZ: () => (/* binding */ movedAddress),
/* harmony export */   FS: () => (/* binding */ isModule),
/* harmony export */   GI: () => (/* binding */ addressText),
/* harmony export */   QR: () => (/* binding */ targetsOf),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   je: () => (/* binding */ targetName),
/* harmony export */   or: () => (/* binding */ parseAddress),
/* harmony export */   rM: () => (/* binding */ parseAddressSteps),
/* harmony export */   sb: () => (/* binding */ coveringNames)
/* harmony export */ });
// Resource addresses, such as `module.net["a"].aws_vpc.main[0]`: parsing them, and matching those that a migration
// names.
const KEY = String.raw`\[(?:"(?:[^"\\]|\\.)*"|\d+)\]`;
const PARTS = new RegExp(String.raw`^((?:module\.[^.[]+(?:${KEY})?\.)*)([^.]+)\.([^.[]+)`);
function parseAddress(address) {
    const [, prefix = '', type = '', name = ''] = PARTS.exec(address) ?? [];
    const words = prefix.replace(new RegExp(KEY, 'g'), '').split('.');
    return {
        module: prefix.slice(0, -1),
        calls: words.filter((_, index)=>index % 2 === 1),
        type,
        name
    };
}
const NAME = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_-]*`;
const STEP = String.raw`(?:^|(?<!^)\.)((?:data\.)?${NAME}\.${NAME})(?:\[(?:(\d+)|"((?:[^"\\]|\\.)*)")\])?`;
const ESCAPES = {
    n: '\n',
    r: '\r',
    t: '\t'
};
const isModule = ({ name })=>name.startsWith('module.');
/** Null if the text is not an address. */ function parseAddressSteps(text) {
    const found = [
        ...text.matchAll(new RegExp(STEP, 'guy'))
    ];
    const steps = found.map(([, name = '', index, key])=>{
        return {
            name,
            key: index === undefined ? key === undefined ? null : unquoted(key) : Number(index)
        };
    });
    const isWhole = text !== '' && found.map(([part])=>part).join('') === text;
    return isWhole && steps.slice(0, -1).every(isModule) ? steps : null;
}
function unquoted(key) {
    return key.replace(/\\(u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|.)|([$%])\2\{/g, (all, escape)=>{
        if (escape === undefined) return all.slice(1);
        return escape.length > 1 ? String.fromCodePoint(parseInt(escape.slice(1), 16)) : ESCAPES[escape] ?? escape;
    });
}
/** The address in one canonical spelling, which the binary accepts too. */ function addressText(steps) {
    const quoted = (key)=>JSON.stringify(key).replace(/\\(.)|([$%])\{/g, (all, escape)=>{
            if (escape === undefined) return all.charAt(0) + all;
            return ({
                b: '\\u0008',
                f: '\\u000c'
            })[escape] ?? all;
        });
    return steps.map(({ name, key })=>key === null ? name : `${name}[${quoted(key)}]`).join('.');
}
/** Both ends of a move. As for `state mv`, a key on either side makes it the move of one instance. */ function targetsOf(address) {
    const [from, to] = [
        parseAddressSteps(address.from) ?? [],
        parseAddressSteps(address.to) ?? []
    ];
    const everyKey = from.at(-1)?.key === null && to.at(-1)?.key === null;
    return {
        from: {
            steps: from,
            everyKey
        },
        to: {
            steps: to,
            everyKey
        }
    };
}
const WHOLE_STATE = {
    steps: [],
    everyKey: false
};
function covers({ steps, everyKey }, address) {
    return steps.every(({ name, key }, index)=>{
        const other = address[index];
        return other?.name === name && (other.key === key || everyKey && index === steps.length - 1);
    });
}
const targetName = ({ steps, everyKey })=>addressText(steps) + (everyKey ? '[*]' : '');
/** The names of all the targets that cover an address. */ function coveringNames(address) {
    const names = [
        targetName(WHOLE_STATE)
    ];
    let above = '';
    for (const step of address){
        const own = above + addressText([
            step
        ]);
        names.push(own, `${above}${step.name}[*]`);
        above = `${own}.`;
    }
    return names;
}
/** Where an address that `from` covers is after the move. */ function movedAddress(address, from, to) {
    const last = from.steps.length - 1;
    const head = to.steps.map((step, index)=>to.everyKey && index === to.steps.length - 1 ? {
            ...step,
            key: address[last]?.key ?? null
        } : step);
    return [
        ...head,
        ...address.slice(last + 1)
    ];
}


/***/ }),

/***/ 60390:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EY: () => (/* binding */ resourceChangeSchema),
/* harmony export */   GB: () => (/* binding */ countsSchema),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   NP: () => (/* binding */ SENSITIVE),
/* harmony export */   nx: () => (/* binding */ differenceSchema),
/* harmony export */   z_: () => (/* binding */ outputChangeSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65817);
// The changes of a plan as a report shows them. These types hold no secret.

const SENSITIVE = '(sensitive)';
const UNKNOWN = '(known after apply)';
const shown = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable().describe('One line of text. Null where there is no value, or it is known and values are not shown.');
const countsSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    create: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    update: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    replace: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    delete: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    import: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    move: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    forget: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    outputs: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr()
});
const resourceChangeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    action: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([
        'create',
        'update',
        'replace',
        'delete',
        'forget',
        'read',
        'import',
        'move',
        'invoke'
    ]),
    moved_from: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    importing: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    attributes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        before: shown,
        after: shown,
        forces_replacement: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()
    }))
});
const outputChangeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    action: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([
        'create',
        'update',
        'delete'
    ]),
    before: shown,
    after: shown
});
const differenceSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    resource: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe('The address of a resource, or `output.NAME`.'),
    attribute: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable().describe('Null where the action differs, or the value of an output.'),
    previewed: shown,
    planned: shown
});


/***/ }),

/***/ 25298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hi: () => (/* binding */ sideAt),
/* harmony export */   VB: () => (/* binding */ markedPaths),
/* harmony export */   lp: () => (/* binding */ markedValues),
/* harmony export */   mP: () => (/* binding */ hasMark),
/* harmony export */   uC: () => (/* binding */ marksAt)
/* harmony export */ });
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
// Marks: a plan says which parts of a value are unknown or sensitive in a tree of the same shape, where `true` marks a
// part and everything below it.

function marksAt(marks, key) {
    return marks === true ? true : (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(marks, key);
}
function hasMark(marks) {
    if (Array.isArray(marks)) return marks.some(hasMark);
    if ((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(marks)) {
        for(const key in marks)if (hasMark(marks[key])) return true;
    }
    return marks === true;
}
/** The paths that are marked. Releases differ in how they spell "no mark": `false`, `{}` or nothing. */ function markedPaths(marks) {
    const paths = [];
    collect(marks, [], paths);
    return paths;
}
function markedValues(value, marks) {
    return markedPaths(marks).map((path)=>path.reduce(_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG, value)).filter((found)=>found !== undefined);
}
function collect(marks, path, into) {
    if (marks === true) into.push([
        ...path
    ]);
    else if (Array.isArray(marks)) for(let at = 0; at < marks.length; at++)collectAt(at, marks[at], path, into);
    else if ((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(marks)) for(const key in marks)collectAt(key, marks[key], path, into);
}
function collectAt(key, marks, path, into) {
    path.push(key);
    collect(marks, path, into);
    path.pop();
}
function sideAt({ value, sensitive, unknown }, key) {
    return {
        value: (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, key),
        sensitive: marksAt(sensitive, key),
        unknown: marksAt(unknown, key)
    };
}


/***/ }),

/***/ 76197:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   II: () => (/* binding */ whyUnusable),
/* harmony export */   PX: () => (/* binding */ isImported),
/* harmony export */   Wo: () => (/* binding */ afterOf),
/* harmony export */   _Y: () => (/* binding */ priorResources),
/* harmony export */   hj: () => (/* binding */ changedOutputs),
/* harmony export */   ik: () => (/* binding */ hasChanges),
/* harmony export */   mQ: () => (/* binding */ countsOf),
/* harmony export */   o8: () => (/* binding */ destroys),
/* harmony export */   qj: () => (/* binding */ actionOf),
/* harmony export */   sj: () => (/* binding */ forgetsByLifecycle),
/* harmony export */   v8: () => (/* binding */ beforeOf),
/* harmony export */   vS: () => (/* binding */ parsePlan),
/* harmony export */   yb: () => (/* binding */ filesWrittenBy),
/* harmony export */   ye: () => (/* binding */ movedFrom)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65817);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16737);
// The part of `show -json PLAN` that terragucci reads.



const json = zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY().optional();
const changeSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    actions: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    before: json,
    after: json,
    after_unknown: json,
    before_sensitive: json,
    after_sensitive: json,
    replace_paths: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY())).optional(),
    importing: json
});
const resourceSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    previous_address: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    deposed: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    provider_name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    change: changeSchema,
    action_reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional()
});
const planSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    format_version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^1\./),
    // This key is required because a state also has a format version, and must not pass for a plan without changes.
    planned_values: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        outputs: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
            sensitive: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
            type: json,
            value: json
        })).default({})
    }),
    errored: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
    // Only Terraform says whether a plan is complete.
    complete: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(true),
    deferred_changes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).default([]),
    variables: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        value: json
    })).default({}),
    resource_changes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(resourceSchema).default([]),
    resource_drift: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(resourceSchema).default([]),
    output_changes: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), changeSchema).default({}),
    action_invocations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        address: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        config_values: json,
        config_sensitive: json,
        config_unknown: json,
        lifecycle_action_trigger: json
    })).default([]),
    prior_state: _state_js__WEBPACK_IMPORTED_MODULE_1__/* .stateSchema */ .Jy.optional(),
    configuration: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        root_module: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
            variables: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
                default: json,
                sensitive: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional()
            })).optional(),
            module_calls: json
        }).optional()
    }).optional()
});
const ACTIONS = new Map([
    [
        'no-op',
        null
    ],
    // OpenTofu opens an ephemeral resource in every run, and stores nothing.
    [
        'open',
        null
    ],
    [
        'create',
        'create'
    ],
    [
        'read',
        'read'
    ],
    [
        'update',
        'update'
    ],
    [
        'delete',
        'delete'
    ],
    [
        'forget',
        'forget'
    ],
    [
        'delete,create',
        'replace'
    ],
    [
        'create,delete',
        'replace'
    ],
    [
        'forget,create',
        'replace'
    ],
    [
        'create,forget',
        'replace'
    ]
]);
const OUTPUT_ACTIONS = new Set([
    'no-op',
    'create',
    'update',
    'delete'
]);
function parsePlan(text) {
    return (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAs */ .gf)(planSchema, text, 'The plan');
}
/** Why the plan must not be digested or applied, or null. It may name a secret address, so redact it. */ function whyUnusable(plan) {
    if (plan.errored) return 'The plan ended in an error, so it shows only a part of the changes.';
    if (!plan.complete || plan.deferred_changes.length > 0) {
        return 'The plan is incomplete: it leaves changes for a later plan. Remove -target, -exclude or -allow-deferral from its arguments.';
    }
    const unknown = (address, { actions })=>`The plan has the action "${actions.join(', ')}" for ${address}, which terragucci does not know. Upgrade terragucci, or pin an earlier release of the binary.`;
    const resource = plan.resource_changes.find(({ change })=>!ACTIONS.has(change.actions.join()));
    if (resource) return unknown(resource.address, resource.change);
    const output = Object.entries(plan.output_changes).find(([, change])=>!OUTPUT_ACTIONS.has(change.actions.join()));
    return output ? unknown(`output.${output[0]}`, output[1]) : null;
}
const beforeOf = (change)=>({
        value: change.before,
        sensitive: change.before_sensitive
    });
function afterOf(change) {
    return {
        value: change.after,
        sensitive: change.after_sensitive,
        unknown: change.after_unknown
    };
}
function movedFrom({ address, previous_address }) {
    return previous_address === undefined || previous_address === address ? null : previous_address;
}
function isImported({ change }) {
    return (change.importing ?? null) !== null;
}
/** Null if the resource stays as it is. An unknown action, which `whyUnusable` refuses, counts as a replacement. */ function actionOf(resource) {
    const action = ACTIONS.get(resource.change.actions.join());
    if (action === undefined) return 'replace';
    if (action !== null) return action;
    if (isImported(resource)) return 'import';
    return movedFrom(resource) === null ? null : 'move';
}
function changedOutputs(plan) {
    return Object.entries(plan.output_changes).filter(([, change])=>change.actions.join() !== 'no-op');
}
/** A resource that is moved or imported and also changed counts under both. */ function countsOf(plan) {
    const outputs = changedOutputs(plan).length;
    const counts = {
        create: 0,
        update: 0,
        replace: 0,
        delete: 0,
        import: 0,
        move: 0,
        forget: 0,
        outputs
    };
    for (const resource of plan.resource_changes){
        const action = actionOf(resource);
        if (action !== null && action !== 'read' && action !== 'import' && action !== 'move') counts[action] += 1;
        if (isImported(resource)) counts.import += 1;
        if (movedFrom(resource) !== null) counts.move += 1;
    }
    return counts;
}
/** Reading a data source is no change by itself: one inside a `check` block is read again by every plan. */ function hasChanges(plan) {
    return plan.action_invocations.length > 0 || Object.values(countsOf(plan)).some((count)=>count > 0);
}
/** Whether the plan deletes or replaces a resource. */ function destroys(plan) {
    const counts = countsOf(plan);
    return counts.delete + counts.replace > 0;
}
/** Whether the plan forgets a resource because of `lifecycle { destroy = false }`, which OpenTofu has from 1.12 on. */ function forgetsByLifecycle(plan) {
    return plan.resource_changes.some(({ action_reason })=>action_reason?.startsWith('forgot_because_lifecycle_'));
}
/** How many managed resources the state held before the plan. */ function priorResources(plan) {
    // The prior state already holds what the plan is about to import.
    const imported = new Set(plan.resource_changes.filter(isImported).map(({ address })=>address));
    return (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .resourcesOf */ .F3)(plan.prior_state).filter(({ mode, address })=>mode === 'managed' && !imported.has(address)).length;
}
const fileSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    filename: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
});
/** The files that the plan's resources of the `local` provider write or remove, as the configuration spells them. */ function filesWrittenBy({ resource_changes }) {
    return resource_changes.filter(({ provider_name, change })=>provider_name?.endsWith('/local') && !change.actions.includes('read')).flatMap(({ change })=>[
            change.before,
            change.after
        ]).flatMap((values)=>fileSchema.safeParse(values).data?.filename ?? []);
}


/***/ }),

/***/ 16737:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F3: () => (/* binding */ resourcesOf),
/* harmony export */   Jy: () => (/* binding */ stateSchema),
/* harmony export */   oV: () => (/* binding */ sensitiveValuesOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65817);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25298);
// A state, as `show -json` prints it and as a plan embeds it, or as `state pull` prints it.



const json = zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY().optional();
const outputs = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    sensitive: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    value: json
})).nullish();
const resourceSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    mode: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    values: json,
    sensitive_values: json
});
const moduleSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    resources: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(resourceSchema).optional(),
    get child_modules () {
        return zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(moduleSchema).optional();
    }
});
const storedInstance = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    attributes: json,
    sensitive_attributes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        value: json
    }))).nullish()
});
const stateSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    values: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        outputs,
        root_module: moduleSchema.optional()
    }).optional(),
    outputs,
    resources: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        instances: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(storedInstance)
    })).nullish()
});
function resourcesOf(state) {
    const within = (module)=>[
            ...module.resources ?? [],
            ...(module.child_modules ?? []).flatMap(within)
        ];
    return within(state?.values?.root_module ?? {});
}
function sensitiveValuesOf(state) {
    return [
        ...Object.values(state.values?.outputs ?? state.outputs ?? {}).filter(({ sensitive })=>sensitive).map(({ value })=>value),
        ...resourcesOf(state).flatMap((resource)=>(0,_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .markedValues */ .lp)(resource.values, resource.sensitive_values)),
        ...(state.resources ?? []).flatMap(({ instances })=>instances.flatMap(storedSecrets))
    ];
}
function storedSecrets({ attributes, sensitive_attributes }) {
    return (sensitive_attributes ?? []).map((path)=>path.reduce((value, step)=>{
            const key = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(step.value, 'value') ?? step.value;
            if (typeof key !== 'string' && typeof key !== 'number') return value;
            // The value of an attribute without a fixed type is stored beside its type.
            return (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, key) ?? (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, 'value'), key);
        }, attributes)).map((value)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, 'type') === undefined ? value : (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, 'value') ?? value);
}


/***/ }),

/***/ 56934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ afterRemoving),
/* harmony export */   M9: () => (/* binding */ findHarmfulChanges),
/* harmony export */   Q1: () => (/* binding */ afterCopying),
/* harmony export */   Tq: () => (/* binding */ moveSchema),
/* harmony export */   X: () => (/* binding */ splitMoves),
/* harmony export */   Z4: () => (/* binding */ endText),
/* harmony export */   _o: () => (/* binding */ movedInstances),
/* harmony export */   eD: () => (/* binding */ instancesAt),
/* harmony export */   gV: () => (/* binding */ stageOf),
/* harmony export */   lQ: () => (/* binding */ unitsOfMoves),
/* harmony export */   pA: () => (/* binding */ instanceKey),
/* harmony export */   vz: () => (/* binding */ movesWholeState),
/* harmony export */   xC: () => (/* binding */ findOverlap)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65817);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _plan_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51944);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76197);
/* harmony import */ var _state_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67172);
// What a migration moves between states, how far each move has come, and whether the code agrees with it.





const moveSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    from: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    to: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    addresses: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        from: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        to: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    })).nullable().describe('Null for the whole state.')
});
function splitMoves(moves) {
    return moves.flatMap((move)=>(move.addresses?.map(_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .targetsOf */ .QR) ?? [
            {
                from: _plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .WHOLE_STATE */ .Ch,
                to: _plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .WHOLE_STATE */ .Ch
            }
        ]).map(({ from, to })=>({
                move,
                from: {
                    unit: move.from,
                    target: from
                },
                to: {
                    unit: move.to,
                    target: to
                }
            })));
}
const unitsOfMoves = (moves)=>[
        ...new Set(moves.flatMap(({ from, to })=>[
                from,
                to
            ]))
    ].sort();
const movesWholeState = ({ move })=>move.addresses === null;
/** Such as `aws_vpc.main of live/a`. */ function endText({ unit, target }) {
    return `${target.steps.length > 0 ? (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .addressText */ .GI)(target.steps) : 'the whole state'} of ${unit}`;
}
/** The first two moves that name one address, as source or destination. The result would depend on their order. */ function findOverlap(parts) {
    const ends = parts.flatMap(({ move, from, to })=>[
            from,
            to
        ].map((end)=>({
                ...end,
                move
            })));
    // For each name, the index of the first end that has that name, and of the first end that lies inside it.
    const [owners, within] = [
        new Map(),
        new Map()
    ];
    for (const [index, end] of ends.entries()){
        const own = `${end.unit}\0${(0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .targetName */ .je)(end.target)}`;
        const covering = (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .coveringNames */ .sb)(end.target.steps).map((name)=>`${end.unit}\0${name}`);
        const other = ends[Math.min(within.get(own) ?? Infinity, ...covering.map((name)=>owners.get(name) ?? Infinity))];
        owners.set(own, index);
        for (const name of covering)if (!within.has(name)) within.set(name, index);
        if (other === undefined) continue;
        const [one, two] = [
            endText(end),
            endText(other)
        ];
        return {
            moves: [
                other.move,
                end.move
            ],
            text: one === two ? `${one} is named twice` : `${one} overlaps ${two}`
        };
    }
    return null;
}
function instancesAt(states, { unit, target }) {
    return states.get(unit)?.instances.filter(({ steps })=>(0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .covers */ .hU)(target, steps)) ?? [];
}
/** The instances that move, under their new addresses. Once the source has none, those at the destination. */ function movedInstances(states, part) {
    const { from, to } = part;
    const left = instancesAt(states, from);
    if (left.length === 0) return instancesAt(states, to);
    return left.map((instance)=>({
            ...instance,
            steps: (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .movedAddress */ .EZ)(instance.steps, from.target, to.target)
        }));
}
/**
 * `begun` says that the first write has happened. Two objects with one id are then the same, even if a refresh has
 * changed either since.
 */ function stageOf(states, part, begun) {
    const { from, to } = part;
    const outputsAt = ({ unit })=>movesWholeState(part) ? states.get(unit)?.outputs ?? {} : {};
    const has = (end)=>instancesAt(states, end).length + Object.keys(outputsAt(end)).length > 0;
    if (!has(from)) return has(to) ? 'done' : 'absent';
    const [moved, there] = [
        movedInstances(states, part),
        instancesAt(states, to)
    ];
    const byKey = new Map(there.map((instance)=>[
            instanceKey(instance),
            instance
        ]));
    const isCopy = moved.length === there.length && moved.every((each)=>isSame(each, byKey.get(instanceKey(each)), begun));
    // Within one state a move is one write, so it is never half done.
    if (isCopy && from.unit !== to.unit && (moved.length > 0 || (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isEqual */ .n4)(outputsAt(from), outputsAt(to)))) return 'copied';
    return (movesWholeState(part) ? there.filter(_state_file_js__WEBPACK_IMPORTED_MODULE_3__/* .isManaged */ .yF) : there).length > 0 ? 'taken' : 'pending';
}
const instanceKey = ({ steps, object })=>JSON.stringify([
        (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .addressText */ .GI)(steps),
        object.deposed ?? null
    ]);
function isSame(one, other, begun) {
    const [mine, theirs] = [
        one,
        other
    ].map((each)=>each?.object.attributes ?? each?.object.attributes_flat);
    const id = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(mine, 'id');
    return other !== undefined && ((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isEqual */ .n4)(mine, theirs) || begun && Boolean(id) && id === (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(theirs, 'id'));
}
/** The states after a migration's first step, which copies to each destination and leaves the sources alone. */ function afterCopying(states, pending) {
    const next = new Map(states);
    for (const part of pending.filter(({ from, to })=>from.unit !== to.unit)){
        const [source, destination] = [
            states.get(part.from.unit),
            next.get(part.to.unit)
        ];
        if (source === undefined || destination === undefined) continue;
        const instances = [
            ...movesWholeState(part) ? [] : destination.instances,
            ...movedInstances(states, part)
        ];
        const outputs = (movesWholeState(part) ? source : destination).outputs;
        next.set(part.to.unit, {
            head: destination.head ?? source.head,
            outputs,
            instances
        });
    }
    return next;
}
/** The states after the second step, which removes from each source. An unchanged state stays the same object. */ function afterRemoving(states, unfinished) {
    const next = new Map(states);
    for (const part of unfinished){
        const source = next.get(part.from.unit);
        if (source === undefined) continue;
        const kept = source.instances.filter(({ steps })=>!(0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .covers */ .hU)(part.from.target, steps));
        const instances = part.from.unit === part.to.unit ? [
            ...kept,
            ...movedInstances(states, part)
        ] : kept;
        next.set(part.from.unit, {
            ...source,
            instances,
            outputs: movesWholeState(part) ? {} : source.outputs
        });
    }
    return next;
}
const HARMFUL_VERBS = {
    create: 'create',
    delete: 'destroy',
    replace: 'replace',
    forget: 'forget',
    import: 'import'
};
/** What the plans would do to the moved instances, other than keep or update them. */ function findHarmfulChanges(states, part, plans) {
    const moved = movedInstances(states, part).filter(_state_file_js__WEBPACK_IMPORTED_MODULE_3__/* .isManaged */ .yF);
    return [
        part.to,
        part.from
    ].flatMap((end)=>{
        const atSource = end === part.from;
        const moving = new Set(moved.map(({ steps })=>(0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .addressText */ .GI)(atSource ? (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .movedAddress */ .EZ)(steps, part.to.target, part.from.target) : steps)));
        // A `moved` block may take the instance further.
        const isMoving = ({ address, previous_address = address })=>[
                address,
                previous_address
            ].some((each)=>moving.has((0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .addressText */ .GI)((0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAddressSteps */ .rM)(each) ?? [])));
        return (plans.get(end.unit)?.resource_changes ?? []).flatMap((resource)=>{
            const [, verb] = Object.entries(HARMFUL_VERBS).find(([action])=>action === (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .actionOf */ .qj)(resource)) ?? [];
            // A deposed object is to be destroyed wherever it is.
            if (verb === undefined || resource.deposed !== undefined || !isMoving(resource)) return [];
            return [
                {
                    unit: end.unit,
                    address: resource.address,
                    verb,
                    atSource
                }
            ];
        });
    });
}


/***/ }),

/***/ 67172:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pp: () => (/* binding */ parseRevision),
/* harmony export */   S_: () => (/* binding */ NO_STATE),
/* harmony export */   kh: () => (/* binding */ withRevision),
/* harmony export */   ne: () => (/* binding */ parseStateFile),
/* harmony export */   rw: () => (/* binding */ stateFileText),
/* harmony export */   yF: () => (/* binding */ isManaged)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65817);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _plan_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51944);
// A state file: parsing it into its instances, writing it again, and reading or setting its lineage and serial.




const NO_STATE = {
    head: null,
    outputs: {},
    instances: []
};
const object = zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY(_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv);
const json = zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY();
const resourceSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    module: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    mode: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n([
        'managed',
        'data'
    ]),
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    instances: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        index_key: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
            zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
            zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()
        ]).optional()
    }).catchall(json))
}).catchall(json);
const fileSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(4),
    outputs: object.nullish(),
    resources: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(resourceSchema).nullish()
}).catchall(json);
const isManaged = ({ steps })=>steps.at(-1)?.name.split('.').length === 2;
function parseStateFile(text, unit) {
    const { outputs, resources, ...head } = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAs */ .gf)(fileSchema, text, `The state of ${unit}`);
    const instances = (resources ?? []).flatMap(({ module, mode, type, name, instances: objects, ...resource })=>{
        const modules = module ? (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAddressSteps */ .rM)(module) : [];
        if (modules === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The state of ${unit} has a module address that cannot be read.`);
        const own = `${mode === 'data' ? 'data.' : ''}${type}.${name}`;
        return objects.map(({ index_key: key = null, ...rest })=>({
                steps: [
                    ...modules,
                    {
                        name: own,
                        key
                    }
                ],
                resource,
                object: rest
            }));
    });
    return {
        head,
        outputs: outputs ?? {},
        instances
    };
}
function stateFileText({ head, outputs, instances }) {
    const resources = new Map();
    for (const { steps, resource, object: rest } of instances){
        const module = (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .addressText */ .GI)(steps.slice(0, -1));
        const { name: own = '', key = null } = steps.at(-1) ?? {};
        const [type = '', name = ''] = own.split('.').slice(-2);
        const mode = isManaged({
            steps
        }) ? 'managed' : 'data';
        const resourceKey = `${module} ${own}`;
        const address = {
            ...module ? {
                module
            } : {},
            mode,
            type,
            name
        };
        const entry = resources.get(resourceKey) ?? {
            ...resource,
            ...address,
            instances: []
        };
        entry.instances.push(key === null ? rest : {
            ...rest,
            index_key: key
        });
        resources.set(resourceKey, entry);
    }
    // The results of checks are dropped, as they name old addresses. The next plan makes them again.
    return `${(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)({
        version: 4,
        ...head,
        check_results: null,
        outputs,
        resources: [
            ...resources.values()
        ]
    })}\n`;
}
const revisionSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    lineage: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    serial: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().default(0)
});
/** Takes a state as it is stored or pulled. Null for what the binary prints when there is no state. */ function parseRevision(text) {
    const revision = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAs */ .gf)(revisionSchema, text.trim() || '{}', 'The state');
    return revision.lineage === '' ? null : revision;
}
function withRevision(text, { lineage, serial }) {
    return (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)({
        ...(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAs */ .gf)(zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY()), text, 'The state'),
        lineage,
        serial
    });
}


/***/ }),

/***/ 22085:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ onCancelSignal),
/* harmony export */   W: () => (/* binding */ cancellation)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72705);
// How the command line and the actions learn of a cancel.

/** Aborts on a cancel. The process stays, so that the binary can save its state and the ledger can be written. */ function cancellation() {
    const controller = new AbortController();
    onCancelSignal(()=>{
        if (!controller.signal.aborted) process.stderr.write('Cancelling. Waiting for the tools to save their state.\n');
        controller.abort(new _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('The run was cancelled. The next one takes up what it left.'));
    });
    // A reader that has gone, such as `head`, must not end an apply half way.
    for (const stream of [
        process.stdout,
        process.stderr
    ])stream.on('error', ()=>undefined);
    return controller.signal;
}
/** With a listener, these signals no longer end the process. */ function onCancelSignal(listener) {
    for (const signal of [
        'SIGINT',
        'SIGTERM',
        'SIGHUP'
    ])process.on(signal, listener);
}


/***/ }),

/***/ 24608:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SR: () => (/* binding */ LedgerFile),
/* harmony export */   as: () => (/* binding */ recordedDirectories),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   em: () => (/* binding */ LedgerBranch),
/* harmony export */   h4: () => (/* binding */ LedgerRestricted),
/* harmony export */   jF: () => (/* binding */ LEDGER_BRANCH),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65817);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31421);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77232);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(39075);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93528);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83006);
// The ledger's branch and its JSON files. Each write is a git commit and a compare-and-swap of the branch.







/** A rule of the repository leaves the ledger to other accounts. */ class LedgerRestricted extends _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo {
}
const RACES = 30;
const REJECTIONS = 3;
const FAULTS_SHOWN = 10;
const TOO_LARGE = `larger than the limit of ${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .inMegabytes */ .BD)(_lib_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.ledgerBytes)}`;
/** A JSON file of the ledger, in the folder of one applying branch and working directory. */ class LedgerFile {
    kind;
    branch;
    folder;
    /** As last read or written. */ known;
    path;
    queue = Promise.resolve();
    constructor({ git, prefix }, applying, kind){
        this.kind = kind;
        this.branch = new LedgerBranch(git);
        this.folder = folderOf(prefix, applying);
        this.path = `${this.folder}/${kind.name}`;
    }
    read() {
        return this.queued(async ()=>(await this.load()).data);
    }
    /**
   * `edit` gets the newest content, and runs again whenever another writer came first. It must not change its argument.
   * `beside` gives further files for the same commit, and `others` gives them from the commit that is its parent.
   */ update(message, edit, beside, others) {
        return this.queued(async ()=>{
            // The other files may have been read at a newer commit than this file.
            let { tip, data } = others || !this.known ? await this.load() : this.known;
            for(let tries = 1, rejections = 0;; tries++){
                const next = edit(data);
                const files = {
                    ...this.filesOf(next),
                    ...beside?.(data, next),
                    ...await others?.(tip)
                };
                const commit = await this.branch.commit(tip, files, message);
                const complaint = await this.branch.swap(tip, commit);
                if (complaint === null) return (this.known = {
                    tip: commit,
                    data: next
                }).data;
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(Math.random() * 100 * tries);
                const before = tip;
                ({ tip, data } = await this.load());
                // A push can land although its answer is lost.
                if (await this.branch.contains(tip, commit)) return data;
                if (tries === RACES || tip === before && ++rejections === REJECTIONS) throw refusalOf(complaint);
            }
        });
    }
    /** The file with that content, for a commit. */ filesOf(data) {
        const text = textOf(data);
        // No later run could read a larger file.
        if (Buffer.byteLength(text) <= _lib_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.ledgerBytes) return {
            [this.path]: text
        };
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${this.where} would be ${TOO_LARGE}. Apply fewer units at once.`);
    }
    /** The content at a commit of the ledger. */ async at(tip) {
        if (this.known?.tip === tip) return this.known.data;
        const text = await this.branch.read(tip, this.path, (bytes)=>{
            if (bytes <= _lib_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.ledgerBytes) return;
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${this.where} is ${TOO_LARGE}. Revert the commit that made it so, or ${this.kind.remedy}.`);
        });
        return text === null ? this.kind.empty() : this.parse(text);
    }
    get where() {
        return `${this.path} on the branch ${LEDGER_BRANCH}`;
    }
    /** Runs one read or write at a time, since the lease's timer writes while the run does. */ queued(work) {
        const done = this.queue.then(work);
        this.queue = done.catch(()=>undefined);
        return done;
    }
    async load() {
        const tip = await this.branch.tip();
        return this.known = {
            tip,
            data: await this.at(tip)
        };
    }
    parse(text) {
        const { schema, empty, remedy } = this.kind;
        const { where } = this;
        try {
            const data = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(text);
            const { format } = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
                format: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr()
            }).parse(data);
            if (format <= empty().format) return schema.parse(data);
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${where} has format ${format}, from a newer terragucci. Upgrade this one.`);
        } catch (error) {
            if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo) throw error;
            const issues = error instanceof zod__WEBPACK_IMPORTED_MODULE_6__/* .ZodError */ .G ? error.issues.slice(0, FAULTS_SHOWN) : null;
            const fault = issues ? zod__WEBPACK_IMPORTED_MODULE_7__/* .prettifyError */ .S1({
                issues
            }) : (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error);
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${where} is damaged. Revert the commit that broke it, or ${remedy}.\n${fault}`);
        }
    }
}
function refusalOf(complaint) {
    // GitHub's codes for a branch protection rule and for a ruleset.
    if (/\bGH(006|013)\b/.test(complaint)) {
        return new LedgerRestricted(`The ledger could not be written: a rule of the repository keeps this account from pushing to ${LEDGER_BRANCH}. ` + 'If only a GitHub App may, give this step the inputs app-id and app-private-key. The jobs of a pull request ' + `must not have that key, so \`locks: plan\` and \`ephemeral\` cannot be used with such a rule. git said: ${complaint}`);
    }
    return new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The ledger could not be written. The token needs the permission contents: write, and no branch rule may ` + `keep it from pushing to ${LEDGER_BRANCH}. git said: ${complaint}`);
}
function folderOf(prefix, applying) {
    return `${encodeURIComponent(applying)}/${prefix === '.' ? 'root' : `in-${encodeURIComponent(prefix)}`}`;
}
const textOf = (data)=>`${JSON.stringify(data, null, 1)}\n`;
const LEDGER_BRANCH = 'terragucci/ledger';
const REF = `refs/heads/${LEDGER_BRANCH}`;
const COMMITTER = 'terragucci <terragucci@localhost>';
/** The ledger's branch, written with plumbing, so that the user's index and working tree are never touched. */ class LedgerBranch {
    git;
    constructor(git){
        this.git = git;
    }
    tip() {
        return (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_8__/* .tipOf */ .nM)(this.git, LEDGER_BRANCH, {
            history: false
        });
    }
    async read(tip, file, admit) {
        return tip === null ? null : (await this.git.file(tip, file, admit))?.toString() ?? null;
    }
    commit(parent, files, message) {
        // Without the nonce two runs could make the very same commit, and both would win the swap.
        return this.git.write(parent, files, `${message}\n\nNonce: ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}\n`, COMMITTER);
    }
    /** Moves the branch only if it is still at `from`. Returns git's complaint, or null. */ async swap(from, to) {
        const push = [
            'push',
            '--quiet',
            '--no-verify',
            '--no-follow-tags',
            '--no-signed',
            '--recurse-submodules=no'
        ];
        const { code, stderr } = await this.git.attempt(await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_8__/* .hasOrigin */ .TN)(this.git) ? [
            ...push,
            `--force-with-lease=${REF}:${from ?? ''}`,
            'origin',
            `${to}:${REF}`
        ] : [
            'update-ref',
            REF,
            to,
            from ?? ''
        ]);
        return code === 0 ? null : stderr.trim();
    }
    async mentions(tip, folder, text) {
        if (tip === null) return false;
        const grep = [
            'grep',
            '--quiet',
            '--fixed-strings',
            '-e',
            text,
            tip,
            '--',
            folder
        ];
        const { code, stderr } = await this.git.attempt(grep);
        if (code !== 0 && code !== 1) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`git grep failed: ${stderr.trim()}`);
        return code === 0;
    }
    async contains(tip, commit) {
        return tip !== null && (await this.git.attempt([
            'merge-base',
            '--is-ancestor',
            commit,
            tip
        ])).code === 0;
    }
}
/**
 * The working directories that the ledger has records of, from the repository's root. Without `fetch`, or where
 * `origin` does not answer, they are those that this clone has seen.
 */ async function recordedDirectories(git, { fetch }) {
    const fetched = fetch ? await new LedgerBranch(git).tip().catch(()=>null) : null;
    const refs = [
        `refs/remotes/origin/${LEDGER_BRANCH}`,
        `refs/heads/${LEDGER_BRANCH}`
    ];
    const [tip = ''] = fetched ? [
        fetched
    ] : (await git.run([
        'for-each-ref',
        '--format=%(objectname)',
        ...refs
    ])).split('\n').reverse();
    if (tip === '') return [];
    // The reverse of `folderOf`.
    return (await git.list([
        'ls-tree',
        '-r',
        '-d',
        '-z',
        '--name-only',
        tip
    ])).flatMap((folder)=>{
        const [, name = '', ...deeper] = folder.split('/');
        if (deeper.length > 0) return [];
        if (!name.startsWith('in-')) return name === 'root' ? '.' : [];
        try {
            return decodeURIComponent(name.slice('in-'.length));
        } catch  {
            // No run writes such a name.
            return [];
        }
    });
}


/***/ }),

/***/ 11956:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ findWorkingDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3935);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5154);
/* harmony import */ var _ledger_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24608);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21403);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35168);
// Finds the working directory that a run belongs to. In any other folder the run would go without that directory's
// rules, and would start a second ledger.









const HOW_TO_SEPARATE = `To make a folder a working directory of its own, commit a ${_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2} in it, which may be empty.`;
/** The nearest working directory at or above `directory`, as an absolute path. */ async function findWorkingDirectory(search) {
    const start = await (0,_workspace_js__WEBPACK_IMPORTED_MODULE_7__/* .realDirectory */ .Ut)(search.directory);
    if ((0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .hasConfig */ .jx)(start) && !isCopy(start)) return start;
    const git = await _lib_git_git_js__WEBPACK_IMPORTED_MODULE_6__/* .Git */ .T.open(start, (0,_workspace_js__WEBPACK_IMPORTED_MODULE_7__/* .inheritable */ .c5)(search.env), search.gitLogin);
    const name = (dir)=>node_path__WEBPACK_IMPORTED_MODULE_1__.relative(git.root, dir) || '.';
    // Terragrunt's copies of the repository have its terragucci.yml too.
    const chain = upwards(start, git.root).filter((dir)=>!isCopy(name(dir)));
    const { configured, recorded, automated } = await findKnownDirectories(git, chain);
    const known = [
        ...new Set([
            ...configured,
            ...recorded,
            ...search.isNew ? [] : automated
        ])
    ];
    const nearest = chain.find((dir)=>known.includes(dir) || automated.includes(dir));
    if (nearest !== undefined && (nearest === start || !search.isNamed)) {
        const outer = chain.find((dir)=>configured.includes(dir)) ?? nearest;
        if (outer === nearest || await excludes(outer, nearest)) return nearest;
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${name(nearest)} has a ledger or a workflow of its own, but is inside the working directory at ${shown(name(outer))}, ` + `whose rules its units come under. Run the command there. ${HOW_TO_SEPARATE}`);
    }
    if (search.isNamed) {
        const outer = chain.find((dir)=>configured.includes(dir) || recorded.includes(dir));
        if (outer !== undefined && !await excludes(outer, start)) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${name(start)} is inside the working directory at ${shown(name(outer))}, whose rules and ledger its units come under. ` + `Name that folder instead, and choose units with --unit. ${HOW_TO_SEPARATE}`);
        }
    }
    const inside = (dir)=>known.filter((other)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(dir, other));
    const top = search.isNamed ? undefined : rootConfigurationIn(chain);
    if (top !== undefined && inside(top).length === 0) return top;
    const others = search.isNamed || search.isNew ? inside(start) : known;
    if (others.length > 0) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`No working directory is at or above ${shown(name(start))}. This repository has ${others.map(name).sort().join(', ')}: ` + `run the command there, or name that folder with --working-dir or the input working-directory. ${HOW_TO_SEPARATE}`);
    }
    const superproject = search.isNamed ? '' : await git.run([
        'rev-parse',
        '--show-superproject-working-tree'
    ]);
    if (superproject !== '') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`This is a submodule of ${superproject}. Run the command there. ${HOW_TO_SEPARATE}`);
    return start;
}
async function findKnownDirectories(git, chain) {
    const absolute = (dirs)=>dirs.map((dir)=>node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(git.root, dir)).filter((dir)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir));
    const files = await git.run([
        'ls-files',
        '-z',
        '--',
        `:(glob)**/${_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2}`
    ], {
        env: GLOBS
    });
    const folders = files.split('\0').flatMap((file)=>file === '' ? [] : node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file));
    const configured = [
        ...chain,
        ...absolute(folders)
    ].filter(_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .hasConfig */ .jx);
    const { workflowDirectories } = await Promise.all(/* import() */[__webpack_require__.e(947), __webpack_require__.e(8741)]).then(__webpack_require__.bind(__webpack_require__, 70947));
    const automated = absolute(await workflowDirectories(git.root));
    const seen = absolute(await (0,_ledger_file_js__WEBPACK_IMPORTED_MODULE_5__/* .recordedDirectories */ .as)(git, {
        fetch: false
    }));
    // The usual run, at a root that this clone knows as the only working directory, does not wait for `origin`.
    const known = new Set([
        ...configured,
        ...automated,
        ...seen
    ]);
    const isAlone = chain.length === 1 && known.size === 1 && known.has(git.root);
    return {
        configured,
        automated,
        recorded: isAlone ? seen : absolute(await (0,_ledger_file_js__WEBPACK_IMPORTED_MODULE_5__/* .recordedDirectories */ .as)(git, {
            fetch: true
        }))
    };
}
const shown = (name)=>name === '.' ? "the repository's root" : name;
const GLOBS = {
    GIT_LITERAL_PATHSPECS: '0'
};
function upwards(start, root) {
    return start === root || !(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(root, start) ? [
        start
    ] : [
        start,
        ...upwards(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(start), root)
    ];
}
const isCopy = (dir)=>dir.split('/').some((each)=>each === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX || _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .CACHES */ .Io.includes(each));
/** Before the first run, only the file that the units include tells where they belong. */ function rootConfigurationIn(chain) {
    const has = (file)=>(dir)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, file));
    return chain.find(has('root.hcl')) ?? chain.slice(1).findLast(has(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_FILE */ .eP));
}
/** Whether the working directory `outer` leaves every unit of `inner` alone. */ async function excludes(outer, inner) {
    return (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .matcher */ .jN)((await (0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__.loadConfig)(outer)).terragrunt.exclude)(`${node_path__WEBPACK_IMPORTED_MODULE_1__.relative(outer, inner)}/\0/\0`);
}


/***/ })

};
