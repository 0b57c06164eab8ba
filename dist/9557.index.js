export const id = 9557;
export const ids = [9557];
export const modules = {

/***/ 35293:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ce: () => (/* binding */ STRICTEST),
/* harmony export */   Uw: () => (/* binding */ modesOf),
/* harmony export */   VV: () => (/* binding */ modeOf),
/* harmony export */   VZ: () => (/* binding */ differingKeys),
/* harmony export */   fD: () => (/* binding */ rulesOf),
/* harmony export */   fQ: () => (/* binding */ narrowed)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65817);
/* harmony import */ var _config_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9392);
/* harmony import */ var _estate_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70415);



/** The defaults, which hold every wave. */ const STRICTEST = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleKeys */ .d).parse({});
function modesOf({ approval }, hasForge) {
    return [
        ...new Set([
            approval ?? (hasForge ? 'comment' : 'ledger')
        ].flat())
    ];
}
/** The rules of a change: those of its rules commit, and the newest commit's where they are stricter. */ function rulesOf(ruling, newest, hasForge) {
    const now = modesOf(newest, hasForge);
    let approval = narrowed(modesOf(ruling, hasForge), (mode)=>now.includes(mode));
    // The ledger names the rules commit. It must not get itself trusted again by naming one from before it was dropped.
    if (hasForge && !now.includes('ledger')) approval = approval.filter((mode)=>mode !== 'ledger');
    if (approval.length === 0) approval = [
        'comment'
    ];
    // After a switch between logins and signers, the new `users` are names that the old modes never give.
    const namesFit = approval.some((mode)=>now.some((other)=>NAMES[other] === NAMES[mode]));
    const anyone = Object.entries(newest.approvers).map(([glob, entry])=>[
            glob,
            {
                ...entry,
                users: Array()
            }
        ]);
    return {
        gates: [
            ruling.gate,
            newest.gate
        ],
        approvers: [
            ruling.approvers,
            namesFit ? newest.approvers : Object.fromEntries(anyone)
        ],
        approval,
        approveAhead: ruling.approve_ahead && newest.approve_ahead
    };
}
const NAMES = {
    comment: 'login',
    'pr-review': 'login',
    environment: 'login',
    sealed: 'principal',
    ledger: 'git'
};
/** Those that the newest commit kept. Where it kept none, all: else nothing could approve the change that switches. */ function narrowed(ruling, isKept) {
    return ruling.some(isKept) ? ruling.filter(isKept) : [
        ...ruling
    ];
}
function differingKeys(one, other) {
    const keys = Object.keys(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleKeys */ .d);
    // As text, since the order of a map of globs counts.
    return keys.filter((key)=>JSON.stringify(one[key]) !== JSON.stringify(other[key]));
}
function modeOf(gate) {
    if (typeof gate === 'string') return ()=>gate;
    const entries = Object.entries(gate).map(([glob, mode])=>({
            matches: (0,_estate_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)([
                glob
            ]),
            mode
        }));
    return (path)=>entries.find(({ matches })=>matches(path))?.mode ?? 'always';
}


/***/ }),

/***/ 64857:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bd: () => (/* binding */ signersIn),
/* harmony export */   CU: () => (/* binding */ NAMESPACE),
/* harmony export */   T8: () => (/* binding */ statementOf),
/* harmony export */   V7: () => (/* binding */ SIGNERS_FILE),
/* harmony export */   Y1: () => (/* binding */ standingSigners),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   zV: () => (/* binding */ isSameSigner)
/* harmony export */ });
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35293);
// The signers file, in the format of git's `gpg.ssh.allowedSignersFile`: ALLOWED SIGNERS in ssh-keygen(1).

const SIGNERS_FILE = '.terragucci/allowed_signers';
/** Ours alone, so that no signature of a commit or a file can pass for an approval, nor the reverse. */ const NAMESPACE = 'terragucci';
const FIELD = String.raw`(?:"[^"]*"|[^\s"])+`;
const LINE = new RegExp(String.raw`^(${FIELD})\s+(?:(${FIELD})\s+)??((?:ssh|ecdsa|sk)-\S+)\s+(AAAA[A-Za-z\d+/=]+)`);
/** A line that is no signer allows nobody. */ function signersIn(text) {
    return text.split(/[\r\n]/).flatMap((line)=>{
        // `trim` also takes a BOM.
        const [, principals = '#', options = '', type = '', key = ''] = LINE.exec(line.trim()) ?? [];
        return principals.startsWith('#') ? [] : [
            {
                principals,
                options,
                type,
                key
            }
        ];
    });
}
/** The signers of the rules commit, less those that were removed since. */ function standingSigners(ruling, newest) {
    return (0,_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .narrowed */ .fQ)(ruling, (signer)=>newest.some((other)=>isSameSigner(signer, other)));
}
const isSameSigner = (one, other)=>one.key === other.key && one.options === other.options;
/** Lines are copied from git's file with `namespaces="git"`. Being listed here says that the key may approve. */ function lineOf({ principals, options, type, key }) {
    const widened = options.replace(/(?<=namespaces="(?:[^"]*,)?)git(?=[,"])/i, `git,${NAMESPACE}`);
    return `${[
        principals,
        widened,
        type,
        key
    ].filter(Boolean).join(' ')}\n`;
}
/** What is signed. It has the approval's id, which is what gets spent, so a copy under another id does not verify. */ function statementOf({ id, digest }) {
    return `terragucci approval 1\ndigest ${digest}\nid ${id}\n`;
}


/***/ }),

/***/ 884:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ES: () => (/* binding */ configAt),
/* harmony export */   NP: () => (/* binding */ rulesFor),
/* harmony export */   Td: () => (/* binding */ signersAt),
/* harmony export */   cd: () => (/* binding */ rulesDiffer),
/* harmony export */   z1: () => (/* binding */ settingsAt)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60063);
/* harmony import */ var _config_yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47464);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78645);
/* harmony import */ var _gate_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35293);
/* harmony import */ var _gate_signers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64857);
/* harmony import */ var _tools_git_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16547);







/** The configuration at a commit. Where its file is invalid, that of the nearest valid ancestor, if any. */ async function configAt({ git, prefix }, start) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, _config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_FILE */ .g2);
    for(let commit = start; commit !== null;){
        try {
            return (0,_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .parseConfig */ .o4)(await git.file(commit, file, _config_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseLargeYaml */ .rS.bind(null, file)) ?? '', file);
        } catch (error) {
            if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb)) throw error;
            commit = await (0,_tools_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .parentOf */ .gN)(git, await git.run([
                'rev-list',
                '-1',
                '--first-parent',
                commit,
                '--',
                file
            ]));
        }
    }
    return null;
}
async function settingsAt(workspace, commit) {
    return await configAt(workspace, commit) ?? _gate_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .STRICTEST */ .Ce;
}
/** The working directory's own file, else the repository's. */ const signersFiles = ({ prefix })=>[
        ...new Set([
            node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, _gate_signers_js__WEBPACK_IMPORTED_MODULE_4__/* .SIGNERS_FILE */ .V7),
            _gate_signers_js__WEBPACK_IMPORTED_MODULE_4__/* .SIGNERS_FILE */ .V7
        ])
    ];
async function signersAt(workspace, commit) {
    for (const file of signersFiles(workspace)){
        const text = await workspace.git.file(commit, file);
        if (text !== null) return (0,_gate_signers_js__WEBPACK_IMPORTED_MODULE_4__/* .signersIn */ .Bd)(text);
    }
    return [];
}
/** The rules of a rollout, from what `rulesCommits` gives. */ async function rulesFor({ workspace, forge }, [ruling = null, ...joined], rewritten) {
    const { config } = workspace;
    // Having no rules commit must not bring the default mode back, which may be weaker than the configured one.
    const first = await configAt(workspace, ruling) ?? {
        ..._gate_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .STRICTEST */ .Ce,
        approval: config.approval
    };
    const rules = (0,_gate_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .rulesOf */ .fD)(first, config, forge !== null);
    if (rewritten) rules.gates.push('always');
    for (const commit of joined){
        const { gates, approvers, approveAhead } = (0,_gate_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .rulesOf */ .fD)(first, await settingsAt(workspace, commit), forge !== null);
        rules.gates.push(...gates);
        rules.approvers.push(...approvers);
        rules.approveAhead &&= approveAhead;
    }
    return rules;
}
/** The rule keys, signers file and policy folder that differ. A reworded comment in the first two is no difference. */ async function rulesDiffer(workspace, one, other) {
    const { git, prefix } = workspace;
    const changed = await git.list([
        'diff-tree',
        '-r',
        '-z',
        '--name-only',
        '--no-renames',
        one,
        other
    ]);
    const isChanged = (name)=>changed.some((file)=>name === '.' || `${file}/`.startsWith(`${name}/`));
    const before = await settingsAt(workspace, one);
    const after = isChanged(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, _config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_FILE */ .g2)) ? await settingsAt(workspace, other) : before;
    const names = (0,_gate_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .differingKeys */ .VZ)(before, after);
    if (signersFiles(workspace).some(isChanged)) {
        const signers = await Promise.all([
            one,
            other
        ].map(async (at)=>JSON.stringify(await signersAt(workspace, at))));
        if (signers[0] !== signers[1]) names.push(_gate_signers_js__WEBPACK_IMPORTED_MODULE_4__/* .SIGNERS_FILE */ .V7);
    }
    for (const folder of new Set([
        before,
        after
    ].flatMap(({ policy })=>policy?.path ?? []))){
        if (isChanged(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, folder, '.').replace(/\/$/, ''))) names.push(folder);
    }
    return names;
}


/***/ }),

/***/ 32332:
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
// What is shown of a plan. Nothing here holds a secret.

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

/***/ 1155:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kl: () => (/* binding */ faultOf),
/* harmony export */   PX: () => (/* binding */ isImported),
/* harmony export */   _Y: () => (/* binding */ priorResources),
/* harmony export */   hj: () => (/* binding */ changedOutputs),
/* harmony export */   ik: () => (/* binding */ hasChanges),
/* harmony export */   mQ: () => (/* binding */ countsOf),
/* harmony export */   o8: () => (/* binding */ destroys),
/* harmony export */   qj: () => (/* binding */ actionOf),
/* harmony export */   vS: () => (/* binding */ parsePlan),
/* harmony export */   ye: () => (/* binding */ movedFrom),
/* harmony export */   zo: () => (/* binding */ variableNames)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65817);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19226);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55003);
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
    change: changeSchema
});
const planSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    format_version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^1\./),
    // A state has a format version too, and must not pass for a plan without changes.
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
            })).optional()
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
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAs */ .gf)(planSchema, text, 'The plan');
}
/** Why the plan must not be digested or applied, or null. It may name a secret address, so redact it. */ function faultOf(plan) {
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
function movedFrom({ address, previous_address }) {
    return previous_address === undefined || previous_address === address ? null : previous_address;
}
function isImported({ change }) {
    return (change.importing ?? null) !== null;
}
/** Null where the resource stays as it is. An unknown action, which `faultOf` refuses, counts as the worst. */ function actionOf(resource) {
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
/** The variables whose values the saved plan holds. */ function variableNames(plan) {
    return Object.keys(plan.variables);
}
/** How many managed resources the state held before the plan. */ function priorResources(plan) {
    // The prior state already holds what the plan is about to import.
    const imported = new Set(plan.resource_changes.filter(isImported).map(({ address })=>address));
    return (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .resourcesOf */ .F3)(plan.prior_state).filter(({ mode, address })=>mode === 'managed' && !imported.has(address)).length;
}


/***/ }),

/***/ 16547:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ commitsBetween),
/* harmony export */   AO: () => (/* binding */ likelyDefaultBranch),
/* harmony export */   MZ: () => (/* binding */ deepenUntil),
/* harmony export */   O$: () => (/* binding */ mergeBaseWith),
/* harmony export */   OR: () => (/* binding */ defaultBranch),
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   TN: () => (/* binding */ hasOrigin),
/* harmony export */   Uo: () => (/* binding */ headOf),
/* harmony export */   fq: () => (/* binding */ findCommit),
/* harmony export */   gN: () => (/* binding */ parentOf),
/* harmony export */   nM: () => (/* binding */ tipOf),
/* harmony export */   px: () => (/* binding */ defaultBase),
/* harmony export */   si: () => (/* binding */ originsHead),
/* harmony export */   wu: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78645);

async function hasOrigin(git) {
    return await git.originUrl() !== null;
}
/** `origin`'s HEAD as this clone knows it, else as `origin` tells it, else `main`. It fails where `origin` does. */ async function defaultBranch(git) {
    const known = await git.attempt([
        'symbolic-ref',
        '--quiet',
        'refs/remotes/origin/HEAD'
    ]);
    if (known.code === 0) return known.stdout.trim().replace('refs/remotes/origin/', '');
    return (await hasOrigin(git) ? await originsHead(git) : null) ?? 'main';
}
/** For work that applies nothing, and may be done offline. */ function likelyDefaultBranch(git) {
    return defaultBranch(git).catch(()=>'main');
}
/** The default branch as it was last fetched. The local branch of that name may lag behind, or be ahead. */ async function defaultBase(git) {
    const branch = await likelyDefaultBranch(git);
    return await git.commit(`refs/remotes/origin/${branch}`) === null ? branch : `origin/${branch}`;
}
/** The branch that `origin`'s HEAD names now. */ async function originsHead(git) {
    const listed = await git.run([
        'ls-remote',
        '--symref',
        'origin',
        'HEAD'
    ]);
    return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listed)?.[1] ?? null;
}
async function headOf(git) {
    const head = await git.commit('HEAD');
    if (head === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('This repository has no commit yet. Commit the units and run again.');
    return head;
}
/**
 * The newest commit of a branch: on `origin` where there is one. Null where the branch does not exist.
 * Without `history`, a clone that is shallow anyway fetches that commit alone.
 */ async function tipOf(git, branch, { history = true } = {}) {
    const ref = `refs/heads/${branch}`;
    if (!await hasOrigin(git)) return git.commit(ref);
    const listed = await git.run([
        'ls-remote',
        'origin',
        ref
    ]);
    const tip = listed.split('\n').find((line)=>line.endsWith(`\t${ref}`));
    if (tip === undefined) return null;
    const commit = tip.slice(0, tip.indexOf('\t'));
    if (await git.commit(commit) !== null) return commit;
    const depth = !history && await isShallow(git) ? [
        '--depth=1'
    ] : [];
    await git.run([
        ...FETCH,
        ...depth,
        'origin',
        commit
    ]);
    return commit;
}
const FETCH = [
    'fetch',
    '--quiet',
    '--no-tags',
    '--no-recurse-submodules',
    '--no-write-fetch-head',
    '--no-auto-gc'
];
/** The commit that `ref` names, fetched where a shallow or single-branch clone lacks it. Null where nobody has it. */ async function findCommit(git, ref) {
    const here = await git.commit(ref) ?? await git.commit(`refs/remotes/origin/${ref}`);
    if (here !== null || !await hasOrigin(git)) return here;
    if (/^[0-9a-f]{40,64}$/.test(ref)) await git.attempt([
        ...FETCH,
        'origin',
        ref
    ]);
    const name = /^(?:refs\/remotes\/|refs\/heads\/)?(?:origin\/)?([^~^]*)/.exec(ref)?.[1] ?? '';
    const tip = await git.commit(ref) === null ? await tipOf(git, name) : null;
    const revision = tip === null ? ref : tip + (/[~^].*/.exec(ref)?.[0] ?? '');
    return await deepenUntil(git, ()=>git.commit(revision)) ?? findTag(git, ref);
}
async function findTag(git, name) {
    const fetched = await git.attempt([
        ...FETCH,
        'origin',
        'tag',
        name
    ]);
    return fetched.code === 0 ? git.commit(name) : null;
}
/** The merge base of HEAD and `ref`, which the user named. */ async function mergeBaseWith(git, ref) {
    const commit = ref.startsWith('-') ? null : await findCommit(git, ref);
    if (commit === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The base ${ref} is not a branch, tag or commit of this repository.`);
    const base = await mergeBase(git, commit, await headOf(git));
    if (base === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(`HEAD shares no history with ${ref}. Name another base, or use --all.`);
    return base;
}
function mergeBase(git, one, other) {
    return deepenUntil(git, async ()=>{
        const base = (await git.attempt([
            'merge-base',
            one,
            other
        ])).stdout.trim();
        if (base === '') return null;
        // Behind a cut in either line there may be a newer common commit.
        const beyond = await git.run([
            'rev-list',
            '--max-parents=0',
            one,
            other,
            `^${base}`
        ]);
        return beyond === '' || !await isShallow(git) ? base : null;
    }, [
        one,
        other
    ]);
}
async function isAncestor(git, older, newer) {
    if (older === newer) return true;
    if (await git.commit(older) === null && await findCommit(git, older) === null) return false;
    if ((await git.attempt([
        'merge-base',
        '--is-ancestor',
        older,
        newer
    ])).code === 0) return true;
    return await mergeBase(git, older, newer) === older;
}
/** The first parent, or null for a first commit. */ async function parentOf(git, commit) {
    return deepenUntil(git, ()=>git.commit(`${commit}^`), [
        commit
    ]);
}
/** The commits that `to` has and `from` lacks, along first parents and newest first. */ async function commitsBetween(git, from, to) {
    return (await git.run([
        'rev-list',
        '--first-parent',
        to,
        `^${from}`
    ])).split('\n').filter(Boolean);
}
async function isShallow(git) {
    return await git.run([
        'rev-parse',
        '--is-shallow-repository'
    ]) === 'true';
}
/** Asks, and while the answer is null and history is missing, fetches more of it. */ async function deepenUntil(git, ask, from) {
    for (const depth of [
        '--deepen=32',
        '--deepen=512',
        '--unshallow'
    ]){
        const answer = await ask();
        if (answer !== null || !await isShallow(git) || !await hasOrigin(git)) return answer;
        const deepened = await git.attempt([
            ...FETCH,
            depth,
            'origin',
            ...from ?? [
                await headOf(git)
            ]
        ]);
        // `origin` does not have a commit that was never pushed, but it has the branches behind it.
        if (deepened.code !== 0) await git.run([
            ...FETCH,
            depth,
            'origin'
        ]);
    }
    return ask();
}


/***/ })

};
