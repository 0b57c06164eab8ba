export const id = 650;
export const ids = [650];
export const modules = {

/***/ 72339:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g2: () => (/* binding */ CONFIG_FILE),
  Z9: () => (/* binding */ loadConfig),
  o4: () => (/* binding */ parseConfig)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ../../node_modules/yaml/dist/index.js
var dist = __webpack_require__(33483);
// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(65817);
;// CONCATENATED MODULE: ./config/schema.js

const glob = schemas/* string */.YjP().min(1);
const release = schemas/* string */.YjP('expected an exact release, such as 1.11.5').regex(/^\d+\.\d+\.\d+(-[\w.]+)?$/);
const gateMode = schemas/* enum */.k5n([
    'always',
    'on-destroy',
    'never'
]);
const approvalMode = schemas/* enum */.k5n([
    'comment',
    'ledger'
]);
const configSchema = schemas/* strictObject */.rej({
    binary: schemas/* enum */.k5n([
        'tofu',
        'terraform',
        'choudoufu'
    ]).optional().describe("The program that Terragrunt runs. Unset: Terragrunt's choice."),
    version: release.optional().describe("The binary's release."),
    image: schemas/* string */.YjP().optional().describe('A container for the jobs that init writes.'),
    env: schemas/* record */.g1P(schemas/* string */.YjP().regex(/^[^=\0]+$/, 'expected the name of a variable'), schemas/* string */.YjP()).default({}).describe('Environment variables for all units.'),
    redact: schemas/* array */.YOg(glob).default([]).describe('Globs over the names of further variables whose values are secret.'),
    note: schemas/* strictObject */.rej({
        values: schemas/* boolean */.zMY().default(true).describe('False shows the names of attributes only.')
    }).prefault({}),
    gate: schemas/* union */.KCZ([
        gateMode,
        schemas/* record */.g1P(glob, gateMode)
    ]).default('always').describe('Which waves are held. In a map of globs the first match wins, and a unit without one is `always`.'),
    approval: schemas/* union */.KCZ([
        approvalMode,
        schemas/* array */.YOg(approvalMode).min(1)
    ]).optional().describe('What counts as an approval. Unset: `comment` with a forge, `ledger` without one.'),
    terragrunt: schemas/* strictObject */.rej({
        version: release.optional().describe("Terragrunt's release."),
        parallelism: schemas/* int */.Whr().min(1).optional().describe('How many units run at once.'),
        dependents: schemas/* enum */.k5n([
            'plan',
            'follow'
        ]).default('plan').describe('`follow` only lists the dependents in a pull request. They are planned after the merge.'),
        exclude: schemas/* array */.YOg(glob).default([]).describe('Units that are never run.'),
        reads: schemas/* record */.g1P(glob, schemas/* array */.YOg(glob)).default({}).describe('For a glob of units, the paths that they read in ways that no parser can see.')
    }).prefault({}),
    waves: schemas/* strictObject */.rej({
        canary: schemas/* array */.YOg(glob).default([]).describe('Units that go first.')
    }).prefault({})
});

;// CONCATENATED MODULE: ./config/faults.js


/** The schema's complaints in the user's terms. None repeats a value, which may be a secret. */ function faultsOf(issues, above = []) {
    return issues.flatMap((issue)=>{
        const keys = [
            ...above,
            ...issue.path
        ];
        switch(issue.code){
            case 'unrecognized_keys':
                return issue.keys.map((key)=>({
                        keys: [
                            ...keys,
                            key
                        ],
                        message: unknownKey(keys, key)
                    }));
            case 'invalid_union':
                // The form that the user meant is the one that failed deepest.
                return faultsOf(issue.errors.find((form)=>form[0]?.path.length) ?? issue.errors[0] ?? [], keys);
            case 'invalid_key':
                return faultsOf(issue.issues, keys);
            case 'invalid_value':
                return [
                    {
                        keys,
                        message: `expected one of ${issue.values.map(String).join(', ')}`
                    }
                ];
            default:
                return [
                    {
                        keys,
                        message: issue.message.replace(/^Invalid input: /, '')
                    }
                ];
        }
    });
}
function unknownKey(above, key) {
    if (above.length === 0 && key === 'roots') {
        return 'a Terragrunt repository needs no list of roots. To leave units out, use terragrunt.exclude';
    }
    const typed = [
        ...above,
        key
    ].join('.');
    const [nearest] = keysOf(configSchema).map((known)=>({
            known,
            far: Math.min(distance(typed, known), 0.5 + distance(key, known.replace(/.*\./, '')))
        })).sort((one, other)=>one.far - other.far);
    return `unknown key. The nearest one is ${nearest?.known ?? ''}`;
}
function keysOf(schema) {
    if (schema instanceof schemas/* ZodPrefault */.xgV) return keysOf(schema.unwrap());
    if (!(schema instanceof schemas/* ZodObject */.bvH)) return [];
    return Object.entries(schema.shape).flatMap(([key, inner])=>[
            key,
            ...keysOf(inner).map((sub)=>`${key}.${sub}`)
        ]);
}
/** Levenshtein's. */ function distance(one, other) {
    let row = Array.from({
        length: other.length + 1
    }, (_, column)=>column);
    for(let line = 0; line < one.length; line++){
        const next = [
            line + 1
        ];
        for(let column = 0; column < other.length; column++){
            const swap = (row[column] ?? 0) + (one[line] === other[column] ? 0 : 1);
            next.push(Math.min(swap, (row[column + 1] ?? 0) + 1, (next[column] ?? 0) + 1));
        }
        row = next;
    }
    return row[other.length] ?? 0;
}

;// CONCATENATED MODULE: ./config/load.js







const CONFIG_FILE = 'terragucci.yml';
/** The settings of a working directory: the defaults where it has no file. */ async function loadConfig(directory) {
    const file = external_node_path_.join(directory, CONFIG_FILE);
    if ((0,external_node_fs_.existsSync)(file)) return parseConfig(await (0,promises_.readFile)(file, 'utf8'), CONFIG_FILE);
    // Passing over it would run the units that it excludes.
    if ((0,external_node_fs_.existsSync)(external_node_path_.join(directory, 'terragucci.yaml'))) {
        throw new errors/* UsageError */.eb(`terragucci.yaml is not read. Rename it to ${CONFIG_FILE}.`);
    }
    return configSchema.parse({});
}
function parseConfig(text, file) {
    const lines = new dist/* LineCounter */.HN();
    const document = (0,dist/* parseDocument */.Tp)(text.replace(/^\uFEFF/, ''), {
        lineCounter: lines,
        prettyErrors: false
    });
    const at = (offset)=>`${file}:${lines.linePos(offset).line}`;
    const [broken] = [
        ...document.errors,
        ...document.warnings
    ];
    if (broken) throw new errors/* UsageError */.eb(`${at(broken.pos[0])}: not valid YAML: ${broken.message}`);
    const parsed = configSchema.safeParse(dataOf(document, file));
    if (parsed.success) return parsed.data;
    const faults = faultsOf(parsed.error.issues).map(({ keys, message })=>`${at(offsetOf(document, keys))}: ${keys.join('.') || 'the file'}: ${message}`);
    throw new errors/* UsageError */.eb(faults.join('\n'));
}
const SECTIONS = [
    'note',
    'terragrunt',
    'waves'
];
const LISTS = new Set([
    ...SECTIONS,
    'env',
    'redact',
    'exclude',
    'reads',
    'canary'
]);
const isEmpty = (node)=>(0,dist/* isScalar */.jn)(node) && node.value === null;
function dataOf(document, file) {
    // A variable is text as it was typed: `1.10` is not 1.1.
    const env = (0,dist/* isMap */.jh)(document.contents) ? document.get('env') : undefined;
    for (const { value } of (0,dist/* isMap */.jh)(env) ? env.items : []){
        if ((0,dist/* isScalar */.jn)(value) && typeof value.value !== 'string') value.value = value.source;
    }
    // A key whose entries are all commented out is as good as absent.
    for (const map of (0,dist/* isMap */.jh)(document.contents) ? [
        document.contents,
        ...SECTIONS.map((key)=>document.get(key))
    ] : []){
        if ((0,dist/* isMap */.jh)(map)) map.items = map.items.filter(({ key, value })=>!(isEmpty(value) && LISTS.has(String(key))));
    }
    try {
        return document.toJS() ?? {};
    } catch (error) {
        throw new errors/* UsageError */.eb(`${file}: not valid YAML: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
/** Where the deepest of `keys` that the file has begins. */ function offsetOf(document, keys) {
    let node = document.contents;
    let offset = 0;
    for (const key of keys){
        const pair = (0,dist/* isMap */.jh)(node) ? node.items.find((item)=>String(item.key) === key) : undefined;
        node = (0,dist/* isSeq */.oP)(node) ? node.items[Number(key)] : pair?.value;
        const start = pair?.key ?? node;
        if ((0,dist/* isNode */.Ll)(start)) offset = start.range?.[0] ?? offset;
    }
    return offset;
}


/***/ }),

/***/ 30509:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ voiceOn),
/* harmony export */   I: () => (/* binding */ harmless)
/* harmony export */ });
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84759);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27764);


/** Text that neither a terminal nor a runner takes for a command. */ function harmless(text) {
    return text.split(/\r?\n/).map((line)=>(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .inert */ .t)((0,_report_text_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(line.replaceAll('\t', '  ')))).join('\n');
}
/** A line for each root that ends. On a terminal the last line also names those that are running. */ function voiceOn(stream) {
    const running = new Map();
    const print = (text)=>{
        if (!stream.isTTY) return void stream.write(text);
        const [step] = running.values();
        const status = step === undefined ? '' : harmless(`  ${step} ${[
            ...running.keys()
        ].join(', ')}`);
        stream.write(`\r\x1b[K${text}${status.slice(0, (stream.columns || 80) - 1)}`);
    };
    return {
        say: (text)=>{
            print(`${harmless(text)}\n`);
        },
        progress: (path, step)=>{
            const isRunning = step === 'planning' || step === 'applying';
            if (isRunning) running.set(path, step);
            else running.delete(path);
            print(isRunning ? '' : `${harmless(`  ${step} ${path}`)}\n`);
        },
        log: (path, text, failed)=>{
            if (failed) print(`\n${harmless(`The log of ${path}:\n${text.trimEnd().replace(/^/gm, '  ')}`)}\n\n`);
        }
    };
}


/***/ }),

/***/ 78645:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P_: () => (/* binding */ Refusal),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   eb: () => (/* binding */ UsageError)
/* harmony export */ });
/** The run stops for a reason that the user can act on. Exit code 1. */ class Refusal extends Error {
}
/** A flag, an input or terragucci.yml is wrong. Exit code 2. */ class UsageError extends Error {
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 36942:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ privateDirectory),
/* harmony export */   MJ: () => (/* binding */ closeWorkspace),
/* harmony export */   OH: () => (/* binding */ openWorkspace)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72339);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78645);
/* harmony import */ var _tools_git_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25499);






async function openWorkspace({ directory, env, signal, gitEnv }) {
    const dir = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(directory).catch(()=>{
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`The working directory ${directory} does not exist.`);
    });
    // The action's inputs hold its token and the plan key.
    const inherited = Object.fromEntries(Object.entries(env).filter(([name])=>!name.startsWith('INPUT_')));
    const [git, config] = await Promise.all([
        _tools_git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .T.open(dir, {
            ...inherited,
            ...gitEnv
        }),
        (0,_config_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadConfig */ .Z9)(dir)
    ]);
    return {
        dir,
        prefix: node_path__WEBPACK_IMPORTED_MODULE_2__.relative(git.root, dir) || '.',
        git,
        config,
        env: {
            ...inherited,
            ...config.env,
            TF_IN_AUTOMATION: '1'
        },
        scratch: await privateDirectory(env),
        signal
    };
}
async function closeWorkspace(workspace) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(workspace.scratch, {
        recursive: true,
        force: true
    });
}
/** A directory of mode 0700. A runner empties `RUNNER_TEMP` when the job ends. */ async function privateDirectory(env) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(env.RUNNER_TEMP ?? node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir(), 'terragucci-')));
}


/***/ }),

/***/ 41924:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ diffOf)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27764);
// A root's changes as the lines of a diff. Each line starts with a sign, so none starts with a user's text.

/** The sign and the word of each action, in the order in which they are shown. */ const ACTIONS = {
    delete: [
        '-',
        'destroy'
    ],
    replace: [
        '-',
        'replace'
    ],
    forget: [
        '!',
        'forget'
    ],
    update: [
        '!',
        'update'
    ],
    create: [
        '+',
        'create'
    ],
    import: [
        '+',
        'import'
    ],
    move: [
        '!',
        'move'
    ],
    invoke: [
        '!',
        'invoke'
    ],
    read: [
        '#',
        'read'
    ]
};
const ORDER = Object.keys(ACTIONS);
/** The fullest form of about `budget` lines: attributes go first, then the resources at the end. */ function diffOf({ resources, outputs }, budget = Infinity) {
    const size = (each)=>resources.reduce((sum, { attributes })=>sum + 1 + Math.min(attributes.length, each), outputs.length);
    const each = [
        Infinity,
        100,
        30,
        10,
        3
    ].find((count)=>size(count) <= budget) ?? 0;
    const sorted = resources.toSorted((a, b)=>ORDER.indexOf(a.action) - ORDER.indexOf(b.action));
    const shownResources = sorted.slice(0, budget);
    const shownOutputs = outputs.slice(0, budget - shownResources.length);
    const left = resources.length + outputs.length - shownResources.length - shownOutputs.length;
    const blocks = [
        ...shownResources.map((resource)=>resourceLines(resource, each)),
        ...shownOutputs.length > 0 ? [
            shownOutputs.flatMap(outputLines)
        ] : [],
        ...left > 0 ? [
            [
                `# and ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(left, 'more change')}`
            ]
        ] : []
    ];
    const lines = blocks.flatMap((block, index)=>index > 0 && each > 0 ? [
            '',
            ...block
        ] : block);
    return {
        lines: lines.map(_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK),
        whole: size(Infinity) <= budget
    };
}
function resourceLines({ address, action, moved_from, importing, attributes }, each) {
    const [sign, word] = ACTIONS[action];
    const moved = moved_from === null ? '' : `  # moved from ${moved_from}`;
    const imported = importing && action !== 'import' ? '  # imported' : '';
    const shown = attributes.toSorted((a, b)=>+b.forces_replacement - +a.forces_replacement).slice(0, each);
    const left = each === 0 ? 0 : attributes.length - shown.length;
    return [
        `${sign} ${word} ${address}${moved}${imported}`,
        ...shown.flatMap((attribute)=>attributeLines(attribute, action === 'replace' ? '!' : sign)),
        ...left > 0 ? [
            `#     and ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(left, 'more attribute')}`
        ] : []
    ];
}
function attributeLines({ name, before, after, forces_replacement }, sign) {
    const lines = valueLines(`    ${name}`, before, after, sign);
    return lines.map((line, index)=>forces_replacement && index === lines.length - 1 ? `${line}  # forces replacement` : line);
}
function outputLines({ name, action, before, after }) {
    return valueLines(`output.${name}`, before, after, ACTIONS[action][0]);
}
function valueLines(name, before, after, sign) {
    if (before === after) return [
        before === null ? `${sign} ${name}` : `! ${name} = ${before}`
    ];
    return [
        ...before === null ? [] : [
            `- ${name} = ${before}`
        ],
        ...after === null ? [] : [
            `+ ${name} = ${after}`
        ]
    ];
}


/***/ }),

/***/ 70975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ exitCodeOf),
/* harmony export */   d: () => (/* binding */ summaryLine)
/* harmony export */ });
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50245);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27764);
// A report in one line, and as an exit code.


/** What GitHub takes as the description of a commit status. */ const LONGEST = 140;
function exitCodeOf({ command, errors, roots, waves }) {
    if (errors.length > 0 || [
        ...roots,
        ...waves
    ].some(({ status })=>status === 'failed')) return 1;
    return command === 'apply' && waves.some(({ status })=>status === 'held') ? 3 : 0;
}
function summaryLine(report) {
    const [error] = report.errors;
    const line = error === undefined ? partsOf(report).join('; ') : `stopped: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)(error)[0] ?? ''}`;
    // A commit status is refused if it has a character outside the basic plane.
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(line.charAt(0).toUpperCase() + line.slice(1).replace(/[\u{10000}-\u{10ffff}]/gu, '?'), LONGEST);
}
function partsOf(report) {
    const { command, roots, waves } = report;
    const counted = (status, words = status)=>{
        const count = (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .withStatus */ .zC)(roots, status).length;
        return count > 0 ? [
            `${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(count, 'unit')} ${words}`
        ] : [];
    };
    const failedWave = waves.find(({ status })=>status === 'failed');
    const [failures = failedWave && `wave ${failedWave.number} failed`] = counted('failed');
    const failed = failures === undefined ? [] : [
        failures
    ];
    if (roots.length === 0 && waves.length === 0) {
        return [
            {
                detect: 'no unit is reached',
                plan: 'no unit is reached',
                apply: 'nothing to apply',
                status: 'nothing is owed'
            }[command]
        ];
    }
    if (command === 'detect') {
        const direct = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(roots.filter((root)=>root.direct).length);
        return [
            ...failed,
            `${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(roots.length, 'unit')} reached in ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(waves.length, 'wave')}, ${direct} directly`
        ];
    }
    const parts = command === 'plan' ? [
        ...failed,
        ...changesOf(report),
        ...counted('deferred'),
        ...counted('pending', 'not planned')
    ] : [
        ...failed,
        ...holdsOf(report),
        ...progressOf(report)
    ];
    return [
        ...parts,
        ...counted('parked')
    ];
}
function changesOf({ roots }) {
    const changing = (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .withStatus */ .zC)(roots, 'changes');
    const unchanged = (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .withStatus */ .zC)(roots, 'unchanged').length;
    if (changing.length === 0) return unchanged > 0 ? [
        `no changes in ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(unchanged, 'unit')}`
    ] : [];
    const of = changing.length < roots.length ? `${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(changing.length)} of ` : '';
    const counts = (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .countsText */ .WN)(changing);
    return [
        `${of}${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(roots.length, 'unit')} ${changing.length === 1 ? 'changes' : 'change'}${counts && `: ${counts}`}`
    ];
}
function holdsOf({ waves }) {
    const [first, ...more] = waves.filter(({ status })=>status === 'held');
    if (!first) return [];
    return [
        `${more.length > 0 ? `${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(more.length + 1)} waves are` : `wave ${first.number} is`} held for approval`
    ];
}
function progressOf({ roots }) {
    const applied = (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .withStatus */ .zC)(roots, 'applied');
    const unchanged = (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .withStatus */ .zC)(roots, 'unchanged').length;
    const owed = (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .withStatus */ .zC)(roots, 'pending', 'changes', 'deferred', 'drifted').length;
    const counts = (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .countsText */ .WN)(applied);
    return [
        ...applied.length > 0 ? [
            `${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(applied.length, 'unit')} applied${counts && `: ${counts}`}`
        ] : [],
        ...unchanged > 0 ? [
            `${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(unchanged, 'unit')} unchanged`
        ] : [],
        ...owed > 0 ? [
            `${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(owed, 'unit')} still owed`
        ] : []
    ];
}


/***/ }),

/***/ 50245:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IN: () => (/* binding */ byWeight),
/* harmony export */   KQ: () => (/* binding */ statusesText),
/* harmony export */   TI: () => (/* binding */ isDestructive),
/* harmony export */   WN: () => (/* binding */ countsText),
/* harmony export */   X5: () => (/* binding */ total),
/* harmony export */   qj: () => (/* binding */ plannedReads),
/* harmony export */   sG: () => (/* binding */ outcomeOf),
/* harmony export */   zC: () => (/* binding */ withStatus)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27764);
// What roots come to, in words.

/** In the order in which a reviewer should hear of them. */ const VERBS = [
    [
        'delete',
        'destroy',
        'destroyed'
    ],
    [
        'replace',
        'replace',
        'replaced'
    ],
    [
        'create',
        'create',
        'created'
    ],
    [
        'update',
        'update',
        'updated'
    ],
    [
        'import',
        'import',
        'imported'
    ],
    [
        'move',
        'move',
        'moved'
    ],
    [
        'forget',
        'forget',
        'forgotten'
    ]
];
const STATUS_WORDS = {
    failed: 'failed',
    changes: 'with changes',
    drifted: 'drifted',
    applied: 'applied',
    deferred: 'deferred',
    pending: 'pending',
    parked: 'parked',
    unchanged: 'unchanged'
};
function total(roots, kind) {
    return roots.reduce((sum, { counts })=>sum + (counts?.[kind] ?? 0), 0);
}
function isDestructive(root) {
    return total([
        root
    ], 'delete') + total([
        root
    ], 'replace') > 0;
}
function withStatus(roots, ...statuses) {
    return roots.filter(({ status })=>statuses.includes(status));
}
/** Such as `1 to destroy, 2 to create, 1 output`. Empty where nothing is counted. */ function countsText(roots) {
    const done = roots.every(({ status })=>status === 'applied');
    const resources = VERBS.flatMap(([kind, verb, past])=>{
        const count = total(roots, kind);
        return count === 0 ? [] : [
            `${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(count)} ${done ? past : `to ${verb}`}`
        ];
    });
    const outputs = total(roots, 'outputs');
    return [
        ...resources,
        ...outputs > 0 ? [
            (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(outputs, 'output')
        ] : []
    ].join(', ');
}
/** Such as `1 failed, 20 unchanged`. */ function statusesText(roots) {
    return Object.entries(STATUS_WORDS).map(([status, word])=>[
            roots.filter((root)=>root.status === status).length,
            word
        ]).filter(([count])=>count > 0).map(([count, word])=>`${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(count)} ${word}`).join(', ');
}
function outcomeOf(root) {
    const counts = countsText([
        root
    ]);
    if (root.status === 'changes') return counts || 'changes';
    if (root.status === 'unchanged') return 'no changes';
    return root.status === 'applied' && counts ? `applied: ${counts}` : root.status;
}
/** Failures first, then what destroys, then what changes. */ function byWeight(roots) {
    const statuses = Object.keys(STATUS_WORDS);
    const weight = (root)=>statuses.indexOf(root.status) * 2 + (isDestructive(root) ? 0 : 1);
    return roots.map((root)=>[
            weight(root),
            root
        ]).sort(([a], [b])=>a - b).map(([, root])=>root);
}
function plannedReads(root) {
    return root.reads.filter(({ source })=>source === 'planned').map(({ path })=>path);
}


/***/ }),

/***/ 84759:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ renderTerminal),
/* harmony export */   t: () => (/* binding */ inert)
/* harmony export */ });
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41924);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70975);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50245);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27764);
/* harmony import */ var _waves_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94201);
// A report for a terminal or a job's log.





const STYLES = {
    bold: 1,
    dim: 2,
    red: 31,
    green: 32,
    yellow: 33
};
const SIGN_STYLES = {
    '-': 'red',
    '+': 'green',
    '!': 'yellow',
    '#': 'dim'
};
const BLANK = [
    ''
];
function renderTerminal(report, { colour }) {
    const code = (0,_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .exitCodeOf */ .F)(report);
    const notices = [
        ...report.outdated === null ? [] : labelled('Outdated: ', report.outdated, 'yellow'),
        ...report.warnings.flatMap((warning)=>labelled('Warning: ', warning, 'yellow')),
        ...report.errors.flatMap((error)=>labelled('Error: ', error, 'red'))
    ];
    const lines = [
        ...(0,_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .sectionsOf */ .Ks)(report).flatMap((section)=>[
                ...sectionLines(section, report),
                BLANK
            ]),
        ...notices.length > 0 ? [
            ...notices,
            BLANK
        ] : [],
        ...report.errors.length > 0 ? [] : [
            [
                `${(0,_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .summaryLine */ .d)(report)}.`,
                code === 1 ? 'red' : 'bold'
            ]
        ],
        [
            nextStep(report)
        ]
    ];
    const paint = ([text, style])=>{
        const safe = inert((0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .visible */ .RK)(text));
        return colour && style && safe ? `\x1b[${STYLES[style]}m${safe}\x1b[0m\n` : `${safe}\n`;
    };
    return lines.map(paint).join('');
}
/** The runner obeys `::` after any indentation, and `##[` anywhere in a line. */ function inert(line) {
    return line.replace(/^(\s*):(?=:)/, `$1${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeOf */ .FP)(':')}`).replaceAll('##[', `##${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeOf */ .FP)('[')}`);
}
function labelled(label, text, style) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .Dx)(text).map((line, index)=>[
            line && (index === 0 ? label : ' '.repeat(label.length)) + line,
            style
        ]);
}
function sectionLines({ wave, rollout, roots }, report) {
    const units = roots.flatMap((root)=>rootLines(root, report));
    if (!wave) return [
        [
            'In no wave',
            'bold'
        ],
        ...units
    ];
    const state = report.command === 'detect' ? (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(roots.length, 'unit') : _waves_js__WEBPACK_IMPORTED_MODULE_4__/* .WAVE_WORDS */ .ws[wave.status];
    const title = `Wave ${wave.number}${rollout === null ? '' : ` of rollout ${rollout}`}: ${state}`;
    return [
        [
            title,
            'bold'
        ],
        ...units,
        ...gateLines(wave, report)
    ];
}
function rootLines(root, { command }) {
    const planned = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedReads */ .qj)(root);
    const facts = [
        ...command === 'detect' && root.status === 'pending' ? [
            root.direct ? 'direct' : 'dependent'
        ] : [
            (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .outcomeOf */ .sG)(root)
        ],
        ...root.action === 'destroy' ? [
            'deleted unit'
        ] : [],
        ...root.provisional && command === 'plan' ? [
            'provisional'
        ] : [],
        ...planned.length > 0 ? [
            `on the planned outputs of ${planned.join(', ')}`
        ] : [],
        ...root.terragrunt.stack_file === null ? [] : [
            `from ${root.terragrunt.stack_file}`
        ]
    ];
    const indent = '    ';
    return [
        [
            `  ${root.path}  ${facts.join('; ')}`,
            root.status === 'failed' ? 'red' : undefined
        ],
        ...(command === 'detect' || command === 'plan' ? root.reasons : []).flatMap((it)=>labelled(indent, it, 'dim')),
        ...root.cause === null ? [] : labelled(indent, root.cause),
        ...root.remarks.flatMap((remark)=>labelled(`${indent}Note: `, remark, 'yellow')),
        ...(0,_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .diffOf */ .n)(root).lines.map((line)=>[
                line && indent + line,
                SIGN_STYLES[line.charAt(0)]
            ])
    ];
}
function gateLines(wave, { command }) {
    const lines = [];
    if (wave.preview && wave.preview.differences.length > 0) {
        lines.push([
            `  This differs from the preview in pull request ${wave.preview.pull_request}:`,
            'yellow'
        ]);
        for (const { root, resource, attribute, previewed, planned } of wave.preview.differences){
            const values = `previewed ${previewed ?? 'no value'}, now ${planned ?? 'no value'}`;
            lines.push([
                `    ${root}  ${resource}${attribute === null ? '' : `  ${attribute}`}: ${values}`,
                'yellow'
            ]);
        }
    } else if (wave.preview) lines.push([
        `  No difference from the preview in pull request ${wave.preview.pull_request}.`
    ]);
    if (wave.unstable.length > 0) {
        lines.push([
            '  These values differ on every plan, so no approval can match the next one:',
            'yellow'
        ]);
        for (const { root, resource, attribute } of wave.unstable)lines.push([
            `    ${root}  ${resource}  ${attribute}`
        ]);
        lines.push([
            '  Make them stable, or give the actions a plan-key so that the approved plans are kept.'
        ]);
    }
    const commands = (0,_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .approveCommands */ .wl)(wave);
    if (wave.digest !== null && commands.length === 0) lines.push([
        `  Digest: ${wave.digest}`,
        'dim'
    ]);
    if (wave.approved_by.length > 0) lines.push([
        `  Approved by ${wave.approved_by.join(', ')}`
    ]);
    for (const { way, command: text } of commands){
        const how = way === 'comment' ? `comment${placeOf(wave)}` : 'run';
        lines.push([
            `  To approve${command === 'plan' ? ' ahead' : ''}, ${how}: ${text}`
        ]);
    }
    return lines;
}
function placeOf({ asked_on }) {
    return asked_on.length === 0 ? '' : ` on ${asked_on.map((issue)=>`#${issue}`).join(' or ')}`;
}
function nextStep(report) {
    const { command, roots, waves } = report;
    if ((0,_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .exitCodeOf */ .F)(report) === 1) {
        return `Next: fix what failed, then run terragucci ${command === 'status' ? 'apply' : command} again.`;
    }
    const held = waves.find(({ status })=>status === 'held');
    const [approval] = held ? (0,_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .approveCommands */ .wl)(held) : [];
    if (held && approval?.way === 'comment') return `Next: review wave ${held.number}, then comment${placeOf(held)}: ${approval.command}`;
    if (held && approval) return `Next: review wave ${held.number}, then run: ${approval.command} && terragucci apply`;
    if ((0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(roots, 'pending', 'changes', 'deferred', 'drifted').length === 0) {
        const parked = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(roots, 'parked').length > 0;
        return parked ? 'Next: a parked unit runs once it is no longer excluded.' : 'Nothing more to do.';
    }
    if (command === 'detect') return 'Next: run terragucci plan, with the same flags, to see the changes.';
    if (command === 'plan') return 'Next: merge the change. Then terragucci apply rolls it out, wave by wave.';
    return 'Next: run terragucci apply to go on.';
}


/***/ }),

/***/ 27764:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   FP: () => (/* binding */ escapeOf),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
// Users' text, made safe to look at wherever it is shown.
const NAMED = {
    '\n': '\\n',
    '\r': '\\r',
    '\t': '\\t'
};
function escapeOf(character) {
    const code = (character.codePointAt(0) ?? 0).toString(16);
    return NAMED[character] ?? (code.length > 4 ? `\\U${code.padStart(8, '0')}` : `\\u${code.padStart(4, '0')}`);
}
/** One line, in which control characters, direction marks and other invisible ones are spelt out. */ function visible(text) {
    return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, escapeOf);
}
/** The lines of a tool's message, without its colours. */ function linesOf(text) {
    // eslint-disable-next-line no-control-regex -- colour codes start with ESC
    const plain = text.replace(/\x1b\[[\d;]*m/g, '').replaceAll('\t', '  ');
    return plain.trim().split(/\r?\n/).map((line)=>visible(line.trimEnd()));
}
function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
function number(value) {
    return String(value).replace(/\B(?=(?:\d{3})+$)/g, ',');
}
function plural(count, noun, many = `${noun}s`) {
    return `${number(count)} ${count === 1 ? noun : many}`;
}


/***/ }),

/***/ 94201:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ks: () => (/* binding */ sectionsOf),
/* harmony export */   wl: () => (/* binding */ approveCommands),
/* harmony export */   ws: () => (/* binding */ WAVE_WORDS)
/* harmony export */ });
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50245);
// A report's waves, as the note and the terminal both show them.

function sectionsOf({ waves, roots }) {
    const several = new Set(waves.map(({ rollout })=>rollout)).size > 1;
    const sections = waves.map((wave)=>{
        const rollout = several ? wave.rollout?.replace(/^([\da-f]{7})[\da-f]{33,}$/, '$1') ?? null : null;
        return {
            wave,
            rollout,
            roots: []
        };
    });
    const rest = {
        wave: null,
        rollout: null,
        roots: []
    };
    const byKey = new Map(sections.map((section)=>[
            `${section.wave?.number ?? ''} ${section.wave?.rollout ?? ''}`,
            section
        ]));
    for (const root of (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .byWeight */ .IN)(roots))(byKey.get(`${root.wave} ${root.rollout ?? ''}`) ?? rest).roots.push(root);
    return rest.roots.length > 0 ? [
        ...sections,
        rest
    ] : sections;
}
/** The commands that approve the wave, of which any one does. None where no approval is wanted. */ function approveCommands(wave) {
    const { digest, status, approved_by } = wave;
    const open = status === 'held' || status === 'planned' && approved_by.length === 0;
    if (digest === null || !open) return [];
    return wave.approval.map((way)=>({
            way,
            command: `${way === 'comment' ? '/' : ''}terragucci approve ${digest}`
        }));
}
const WAVE_WORDS = {
    pending: 'not planned yet',
    unchanged: 'no changes',
    planned: 'planned',
    held: 'held for approval',
    applied: 'applied',
    failed: 'failed'
};


/***/ }),

/***/ 25499:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78645);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42389);


/** The one way in which git is run: at the repository's root, with paths taken literally. */ class Git {
    root;
    env;
    constructor(root, env){
        this.root = root;
        this.env = env;
    }
    /** `env` may hold the forge's credentials, so it is not the tools' environment. */ static async open(directory, env) {
        const found = await (0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .capture */ .F)('git', [
            'rev-parse',
            '--show-toplevel'
        ], {
            cwd: directory,
            env
        });
        if (found.code !== 0) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${directory} is not in a git checkout: ${found.stderr.trim()}`);
        return new Git(found.stdout.replace(/\n$/, ''), {
            ...env,
            GIT_TERMINAL_PROMPT: '0',
            GIT_LITERAL_PATHSPECS: '1'
        });
    }
    attempt(args, { input, env } = {}) {
        return (0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .capture */ .F)('git', args, {
            cwd: this.root,
            env: {
                ...this.env,
                LC_ALL: 'C',
                ...env
            },
            input
        });
    }
    /** Standard output, less its last newline. */ async run(args, options) {
        return (await this.output(args, options)).replace(/\n$/, '');
    }
    async output(args, options) {
        const { code, stdout, stderr } = await this.attempt(args, options);
        if (code !== 0) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`git ${args[0] ?? ''} failed: ${stderr.trim()}`);
        return stdout;
    }
    /** The entries of a command that was given `-z`. */ async list(args) {
        return (await this.run(args)).split('\0').slice(0, -1);
    }
    /** The commit that `ref` names, or null. */ async commit(ref) {
        const found = await this.attempt([
            'rev-parse',
            '--verify',
            '--quiet',
            '--end-of-options',
            `${ref}^{commit}`
        ]);
        return found.code === 0 ? found.stdout.trim() : null;
    }
    /** A file's text at a commit, or null where the commit has no such file. */ async file(commit, path) {
        const listed = await this.run([
            'ls-tree',
            commit,
            '--',
            path
        ]);
        return listed === '' ? null : this.output([
            'cat-file',
            'blob',
            `${commit}:${path}`
        ]);
    }
}


/***/ }),

/***/ 42389:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ capture),
/* harmony export */   _: () => (/* binding */ isAlive)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53802);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38321);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78645);



/** Runs a program to its end, without a shell, and keeps its output to itself. */ async function capture(program, args, launch) {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, {
        cwd: launch.cwd,
        env: launch.env,
        signal: launch.signal
    });
    // A program may end without reading its input; its exit code tells how it went.
    child.stdin.on('error', ()=>undefined).end(launch.input);
    const ended = new Promise((resolve, reject)=>{
        child.on('close', resolve).on('error', (error)=>{
            if (error.code === 'ENOENT') reject(new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_(`${program} was not found on PATH. Install it and run again.`));
            else reject(launch.signal?.aborted ? launch.signal.reason : error);
        });
    });
    const [code, stdout, stderr] = await Promise.all([
        ended,
        (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.buffer)(child.stdout),
        (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.buffer)(child.stderr)
    ]);
    return {
        code,
        stdout: stdout.toString(),
        stderr: stderr.toString()
    };
}
/** Another user's process counts too. */ function isAlive(pid) {
    try {
        return process.kill(pid, 0);
    } catch (error) {
        return error.code === 'EPERM';
    }
}


/***/ })

};
