export const id = 2020;
export const ids = [2020];
export const modules = {

/***/ 73141:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const Range = __webpack_require__(32946)
const intersects = (r1, r2, options) => {
  r1 = new Range(r1, options)
  r2 = new Range(r2, options)
  return r1.intersects(r2, options)
}
module.exports = intersects


/***/ }),

/***/ 51920:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n6: () => (/* binding */ describeIssue),
/* harmony export */   o3: () => (/* binding */ IssueList),
/* harmony export */   wD: () => (/* binding */ checkLogin),
/* harmony export */   zl: () => (/* binding */ checkModuleLogins)
/* harmony export */ });
/* harmony import */ var _core_units_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93506);
/* harmony import */ var _hcl_dialect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56898);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90433);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27764);
// The list of what would stop a first run, and the log-ins that the code needs from the workflow.




/** Many units share a file, so each issue is listed once, with all the units that it concerns. */ class IssueList {
    tree;
    issues = new Map();
    constructor(tree){
        this.tree = tree;
    }
    /** Issues with the same `topic`, such as a log-in, are kept as one, at the first place. */ add(kind, at, text, unit, topic) {
        const place = at && `${this.tree.name(at.file)}:${at.line}`;
        const key = topic ?? `${place ?? ''} ${text}`;
        const issue = this.issues.get(key) ?? {
            kind,
            place,
            text,
            units: new Set()
        };
        if (unit !== undefined) issue.units.add(unit);
        this.issues.set(key, issue);
    }
    /** The syntax tree has the lines of attributes alone. This finds a block, or a word within a long attribute. */ findLine(file, words, from = 1) {
        const lines = (this.tree.text(file) ?? '').split('\n');
        const index = lines.findIndex((line, at)=>at + 1 >= from && !/^\s*(?:#|\/\/)/.test(line) && words.every((word)=>line.includes(word)));
        return {
            file,
            line: index < 0 ? from : index + 1
        };
    }
    all() {
        const order = new Intl.Collator('en', {
            numeric: true
        });
        return [
            ...this.issues.values()
        ].sort((one, other)=>order.compare(one.place ?? '', other.place ?? ''));
    }
}
/** By the type of a backend or the name of a provider. `oidc` is the key of terragucci.yml that gives the log-in. */ const SERVICES = [
    {
        names: [
            's3',
            'aws',
            'awscc'
        ],
        title: 'AWS',
        oidc: 'aws'
    },
    {
        names: [
            'gcs',
            'google',
            'google-beta'
        ],
        title: 'Google Cloud',
        oidc: 'gcp'
    },
    {
        names: [
            'azurerm',
            'azuread',
            'azapi'
        ],
        title: 'Azure',
        oidc: 'azure'
    },
    {
        names: [
            'remote',
            'cloud'
        ],
        title: 'HCP Terraform, or the host that it names'
    },
    ...[
        'consul',
        'cos',
        'http',
        'kubernetes',
        'oss',
        'pg'
    ].map((name)=>({
            names: [
                name
            ],
            title: `the ${name} store`
        }))
];
/** `user` is what needs it, such as `The s3 backend`. */ function checkLogin({ workspace, issues, unit }, at, name, user) {
    const service = SERVICES.find(({ names })=>names.includes(name));
    if (service === undefined || service.oidc && (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .accessOf */ .YK)(workspace.config, unit).logins[service.oidc]) return;
    issues.add('need', at, `${user} needs a log-in to ${service.title}.`, unit, `log-in ${service.title}`);
}
/** The backend and the providers of one file of a module. `at` is given for a generated file. */ function checkModuleLogins(context, hcl, at) {
    for (const { type, labels } of (0,_hcl_dialect_js__WEBPACK_IMPORTED_MODULE_1__/* .backendBlocksIn */ .qD)(hcl)){
        const [name = type] = labels;
        checkLogin(context, at([
            type,
            name
        ]), name, `The ${name} backend`);
    }
    for (const [name = ''] of (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .blocksOf */ .SH)(hcl, 'provider').map(({ labels })=>labels)){
        if (!SERVICES.some(({ names, oidc })=>oidc && names.includes(name))) continue;
        checkLogin(context, at([
            'provider',
            name
        ]), name, `The ${name} provider`);
    }
}
function describeIssue({ place, text, units }) {
    const [only = ''] = units;
    const isPlain = units.size === 0 || units.size === 1 && (place ?? text).startsWith(only);
    const whose = isPlain ? '' : ` (${units.size === 1 ? only : (0,_report_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(units.size, 'unit')})`;
    return `  ${place === null ? '' : `${place}: `}${text}${whose}`;
}


/***/ }),

/***/ 16083:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ readinessOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./cloud/credentials/identity.js
var identity = __webpack_require__(41525);
// EXTERNAL MODULE: ./core/units/file-names.js
var file_names = __webpack_require__(24275);
// EXTERNAL MODULE: ./core/units/glob.js
var glob = __webpack_require__(5154);
// EXTERNAL MODULE: ./hcl/value.js
var hcl_value = __webpack_require__(19737);
// EXTERNAL MODULE: ./lib/git/changes.js
var changes = __webpack_require__(76742);
// EXTERNAL MODULE: ./toolchain/versions/resolve.js
var resolve = __webpack_require__(33892);
// EXTERNAL MODULE: ./discovery/configuration/configuration.js
var configuration = __webpack_require__(32674);
// EXTERNAL MODULE: ./discovery/configuration/source.js
var configuration_source = __webpack_require__(67303);
// EXTERNAL MODULE: ./discovery/files/findings.js
var findings = __webpack_require__(31475);
// EXTERNAL MODULE: ./discovery/files/tree.js
var files_tree = __webpack_require__(49781);
// EXTERNAL MODULE: ./discovery/graph/layout.js
var layout = __webpack_require__(37454);
// EXTERNAL MODULE: ./discovery/history/likely-units.js
var likely_units = __webpack_require__(37558);
// EXTERNAL MODULE: ./discovery/modules/code.js
var modules_code = __webpack_require__(56022);
// EXTERNAL MODULE: ./discovery/modules/variables.js
var variables = __webpack_require__(41578);
// EXTERNAL MODULE: ./discovery/stacks/stacks.js + 2 modules
var stacks = __webpack_require__(84211);
// EXTERNAL MODULE: ./discovery/units/unit.js + 6 modules
var unit = __webpack_require__(45336);
// EXTERNAL MODULE: ./discovery/readiness/issues.js
var readiness_issues = __webpack_require__(51920);
// EXTERNAL MODULE: ../../node_modules/semver/ranges/intersects.js
var intersects = __webpack_require__(73141);
// EXTERNAL MODULE: ./config/load.js
var load = __webpack_require__(3935);
// EXTERNAL MODULE: ./hcl/dialect.js
var dialect = __webpack_require__(56898);
// EXTERNAL MODULE: ./hcl/syntax.js
var syntax = __webpack_require__(90433);
// EXTERNAL MODULE: ./toolchain/binary-choice.js
var binary_choice = __webpack_require__(79159);
// EXTERNAL MODULE: ./toolchain/tools.js
var tools = __webpack_require__(93643);
// EXTERNAL MODULE: ./toolchain/versions/pin.js
var versions_pin = __webpack_require__(49287);
// EXTERNAL MODULE: ./discovery/plain/search.js
var search = __webpack_require__(91424);
;// CONCATENATED MODULE: ./discovery/readiness/modules.js
// What a root module needs before its first run: variables, log-ins and a release that terragucci supports. Also the root
// modules that no unit runs.












/** A module in such a folder is for others to use, also where it configures a provider. */ const LIBRARY = /(?:^|[/_-])(?:modules|catalog|examples?|tests?)(?:\/|$)/;
/** `isSet` tells whether anything may give a variable its value. */ function checkModule(context, dir, binary, isSet) {
    const { issues, unit } = context;
    const code = (0,modules_code/* codeOf */.$N)(issues.tree, dir, undefined, binary.tool === 'terraform' ? binary.tool : 'tofu');
    for (const [name, hcl] of code.files){
        const file = external_node_path_.join(dir, name);
        (0,readiness_issues/* checkModuleLogins */.zl)(context, hcl, (words)=>issues.findLine(file, words));
        for (const { value, line } of (0,syntax/* blocksOf */.SH)(hcl, 'terraform').flatMap((it)=>(0,syntax/* attributeOf */.w4)(it, 'required_version') ?? [])){
            if (value.kind === 'literal' && heedsRequiredVersion(binary, file)) {
                checkConstraint(context, {
                    file,
                    line
                }, binary.tool, 'required_version', String(value.value));
            }
        }
        for (const [variable = ''] of (0,syntax/* blocksOf */.SH)(hcl, 'variable').map(({ labels })=>labels)){
            if (code.blocks('variable', variable).some((block)=>(0,syntax/* attributeOf */.w4)(block, 'default')) || isSet(variable)) continue;
            const text = `The variable ${variable} has no value. Give it one, or set TF_VAR_${variable} in the workflow.`;
            issues.add('stop', issues.findLine(file, [
                'variable',
                variable
            ]), text, unit);
        }
    }
}
/**
 * Lists the modules that have a backend or configure a provider, and that nothing runs or calls. `modules` are the
 * directories with code that git does not ignore, and `used` those that a unit or a root runs.
 */ function checkOmittedRoots({ config }, issues, modules, used) {
    // With `roots` the user has chosen.
    if (config.roots !== undefined) return;
    const { tree } = issues;
    const codes = new Map(modules.map((dir)=>[
            dir,
            (0,modules_code/* codeOf */.$N)(tree, dir)
        ]));
    const called = new Set([
        ...codes
    ].flatMap(([dir, code])=>(0,modules_code/* calledBy */.p0)(tree, dir, code)));
    const withBackend = new Set((0,search.findRootModules)(tree, undefined, ()=>'tofu'));
    const advice = `To run it, add it under ${tree.hasTerragrunt() ? 'projects' : 'roots'} in ${load/* CONFIG_FILE */.g2}.`;
    for (const [dir, code] of codes){
        if (used.has(dir) || called.has(dir)) continue;
        const backend = (0,dialect/* backendBlockOf */.NQ)(code);
        if (backend ? !withBackend.has(dir) : LIBRARY.test(tree.name(dir))) continue;
        const [name] = [
            ...code.files
        ].find(([, hcl])=>backend ? hcl.blocks.some(({ blocks })=>blocks.includes(backend)) : (0,syntax/* blocksOf */.SH)(hcl, 'provider').length > 0) ?? [
            undefined
        ];
        if (name === undefined) continue;
        const sign = backend ? 'has a backend' : 'configures a provider and has no backend';
        const at = issues.findLine(external_node_path_.join(dir, name), [
            backend?.type ?? 'provider ',
            '{'
        ]);
        issues.add('omitted', at, `${tree.name(dir)} ${sign}, and no unit uses it. ${advice}`);
    }
}
function isOutdated(tool, pin) {
    if (pin.kind === 'exact') return (0,tools/* isTooOld */.Um)(tool, pin.version);
    return pin.kind === 'loose' && !intersects(pin.range, `>=${tools/* TOOLS */.It[tool].oldest}`);
}
/** Lists what is wrong with the root's version files. Returns its binary, taken to be OpenTofu where none is named. */ function checkPins({ workspace, issues }, pinning, root) {
    const pins = pinning({
        ...root,
        constraint: null
    });
    const own = root.binary.kind === 'named' ? root.binary.name : undefined;
    const named = root.plain ? own ?? workspace.config.binary : (0,binary_choice/* forcedBinary */.Td)(workspace) ?? own;
    const binary = named ?? pins.implied ?? 'tofu';
    for (const [tool, pin] of [
        ...(0,resolve/* pinsFor */.G)('terragrunt', pins),
        ...(0,resolve/* pinsFor */.G)(binary, pins)
    ]){
        const file = external_node_path_.resolve(workspace.dir, pin.source);
        if (pin.kind === 'unusable') {
            issues.add('stop', {
                file,
                line: 1
            }, `This file pins no usable release: ${pin.cause}.`, root.path);
        } else if ((0,tools/* isTool */.DS)(tool) && isOutdated(tool, pin)) {
            const at = issues.findLine(file, [
                pin.kind === 'exact' ? pin.version : pin.text
            ]);
            issues.add('stop', at, `${(0,versions_pin/* describePin */.p5)(tool, pin)} is too old. Pin ${(0,tools/* requirement */.aS)(tool)}.`, root.path);
        }
    }
    const tool = binary === 'terraform' ? binary : 'tofu';
    return {
        tool,
        pin: pins[tool]
    };
}
/** From 1.12 on, which is installed where nothing is pinned, OpenTofu heeds `required_version` only in its own files. */ function heedsRequiredVersion({ tool, pin }, file) {
    if (tool !== 'tofu' || /\.tofu(?:\.json)?$/.test(file)) return true;
    if (pin === undefined || pin.kind === 'unusable') return false;
    return !intersects(pin.kind === 'exact' ? pin.version : pin.range, '>=1.12.0');
}
function checkConstraint({ issues, unit }, at, tool, name, text) {
    if (!isOutdated(tool, (0,versions_pin/* pinOf */.nZ)(text.trim(), name))) return;
    issues.add('stop', at, `${name} = "${text}" rules out ${(0,tools/* requirement */.aS)(tool)}, which terragucci needs.`, unit);
}

// EXTERNAL MODULE: ./ci/job.js
var job = __webpack_require__(64514);
// EXTERNAL MODULE: ./config/workspace.js + 1 modules
var config_workspace = __webpack_require__(25330);
// EXTERNAL MODULE: ./core/units/identity.js
var units_identity = __webpack_require__(93506);
// EXTERNAL MODULE: ./core/units/pattern.js
var pattern = __webpack_require__(31924);
// EXTERNAL MODULE: ./lib/process.js
var process = __webpack_require__(87573);
;// CONCATENATED MODULE: ./discovery/readiness/terragrunt-files.js
// What a unit's or a stack's Terragrunt files need before they can be evaluated.












/** What every runner sets. */ const ALWAYS_SET = /^(?:HOME|PATH|PWD|USER|CI|TF_IN_AUTOMATION)$/;
/** The variables that `get_env` reads without a default, the calls that need a log-in, and the refused settings. */ function checkFiles(context, { findings, file: own }) {
    const { workspace, issues, unit } = context;
    const configured = {
        ...(0,config_workspace/* sharedVariables */.t_)(workspace.config),
        ...(0,units_identity/* accessOf */.YK)(workspace.config, unit).variables
    };
    const unplaced = new Set(findings.required.keys());
    const checkVariable = (name, at)=>{
        unplaced.delete(name);
        if (Object.hasOwn(configured, name) || ALWAYS_SET.test(name) || (0,job/* isRunnerVariable */.i)(name)) return;
        const isSet = findings.env[name] !== undefined;
        const text = isSet ? `The environment variable ${name} is set in this shell. Set it in the workflow too.` : `The environment variable ${name} is not set. Set it in the workflow.`;
        issues.add(isSet ? 'need' : 'stop', at, text, unit, text);
    };
    let computed;
    for (const file of findings.loaded){
        const hcl = issues.tree.hcl(file);
        if (![
            file_names/* STACK_FILE */.WJ,
            file_names/* VALUES_FILE */.Yc
        ].includes(external_node_path_.basename(file))) checkRefusedSettings(issues, file, unit);
        for (const { name, args, line } of hcl ? (0,syntax/* callsIn */.Tz)(hcl) : []){
            const at = (...words)=>issues.findLine(file, words, line);
            const [first] = args;
            if (name.startsWith('get_aws_')) (0,readiness_issues/* checkLogin */.wD)(context, at(name), 'aws', `${name}()`);
            else if (name === 'sops_decrypt_file') issues.add('need', at(name), `${name}() needs the key of its file.`, unit);
            else if (name !== 'get_env' || args.length !== 1) continue;
            else if (first?.kind !== 'literal') computed ??= at(name);
            else if (findings.required.has(String(first.value))) checkVariable(String(first.value), at(`"${first.value}"`));
        }
    }
    for (const name of unplaced)checkVariable(name, computed ?? {
        file: own,
        line: 1
    });
}
/** The backend, the providers, the role, the source, the hooks and the constraints of a unit. */ function checkSettings(context, config, binary) {
    const { workspace, issues, unit } = context;
    const setting = (name, type)=>{
        const places = config.merged().flatMap(({ file, hcl })=>(type === undefined ? [
                hcl
            ] : (0,syntax/* blocksOf */.SH)(hcl, type)).flatMap((body)=>(0,syntax/* attributeOf */.w4)(body, name) ?? []).map(({ line })=>({
                    file,
                    line
                })));
        const [at, [text]] = [
            places.at(-1),
            (0,hcl_value/* textsOf */.CB)(config.setting(name, type) ?? null)
        ];
        return at && text ? [
            {
                at,
                text
            }
        ] : [];
    };
    for (const { at, text } of setting('backend', 'remote_state'))(0,readiness_issues/* checkLogin */.wD)(context, at, text, `The ${text} backend`);
    for (const { at } of setting('iam_role'))(0,readiness_issues/* checkLogin */.wD)(context, at, 'aws', 'iam_role');
    for (const { at, text } of setting('source', 'terraform')){
        if (!/^(?:git::)?(?:git@|ssh:\/\/)/.test(text)) continue;
        issues.add('need', at, 'A module that is fetched over SSH needs a key.', unit, 'ssh');
    }
    const constraints = {
        terragrunt_version_constraint: 'terragrunt',
        terraform_version_constraint: binary
    };
    for (const [name, tool] of Object.entries(constraints)){
        for (const { at, text } of setting(name))checkConstraint(context, at, tool, name, text);
    }
    for (const layer of config.merged()){
        const { file, hcl } = layer;
        for (const block of (0,syntax/* blocksOf */.SH)(hcl, 'generate')){
            const contents = (0,syntax/* attributeOf */.w4)(block, 'contents');
            const [text] = (0,hcl_value/* textsOf */.CB)(layer.get(block, 'contents') ?? null);
            if (contents === undefined || text === undefined) continue;
            const generated = issues.tree.parse((0,hcl_value/* exactText */.ns)(layer.get(block, 'path') ?? null) ?? 'generated.tf', text);
            (0,readiness_issues/* checkModuleLogins */.zl)(context, generated, (words)=>issues.findLine(file, words, contents.line));
        }
        for (const hook of (0,syntax/* blocksOf */.SH)(hcl, 'terraform').flatMap((each)=>(0,syntax/* blocksOf */.SH)(each, 'before_hook', 'after_hook'))){
            const [execute, words] = [
                (0,syntax/* attributeOf */.w4)(hook, 'execute'),
                layer.get(hook, 'execute')
            ];
            const program = Array.isArray(words) ? (0,hcl_value/* exactText */.ns)(words[0] ?? null) : null;
            const commands = (0,hcl_value/* stringsIn */.QQ)(layer.get(hook, 'commands') ?? null);
            const runs = layer.get(hook, 'if') !== false && commands.some((each)=>RUN.includes(each));
            if (!execute || !runs || program === null || program.includes('/') || SET_UP.includes(program)) continue;
            if ((0,process/* onPath */.L)([
                program
            ], workspace).length > 0) continue;
            const text = config.findings.scrub(`A hook runs ${program}, which is not on PATH here. The runner needs it.`);
            issues.add('need', {
                file,
                line: execute.line
            }, text, unit, `program ${program}`);
        }
    }
}
const RUN = [
    'init',
    'init-from-module',
    'terragrunt-read-config',
    'plan',
    'apply'
];
const SET_UP = [
    'terragrunt',
    'tofu',
    'terraform'
];
/** The module and the var files that a unit names, and that a fresh clone may lack. */ function checkMissingFiles({ issues, unit }, config) {
    const { tree } = issues;
    const blocks = config.merged().flatMap((layer)=>(0,syntax/* blocksOf */.SH)(layer.hcl, 'terraform').map((block)=>({
                layer,
                block
            })));
    // A hook may create them, for example by decrypting a var file.
    if (blocks.some(({ block })=>(0,syntax/* blocksOf */.SH)(block, 'before_hook').length > 0)) return;
    const check = (what, target, file, line)=>{
        if (target === null || !(0,pattern/* isExact */.u0)(target) || !external_node_path_.isAbsolute(target) || tree.kind(target) !== null) return;
        const text = config.findings.scrub(`${what} ${tree.name(target)} does not exist.`);
        issues.add('stop', {
            file,
            line
        }, text, unit);
    };
    const source = (0,hcl_value/* exactText */.ns)(config.setting('source', 'terraform') ?? null);
    const last = blocks.findLast(({ block })=>(0,syntax/* attributeOf */.w4)(block, 'source'));
    const line = last && (0,syntax/* attributeOf */.w4)(last.block, 'source')?.line;
    if (source && last && line) check('The module', (0,configuration_source/* localSource */.j1)(tree, config.dir, source), last.layer.file, line);
    // Of two blocks with one name, the later counts.
    const extras = blocks.flatMap(({ layer, block })=>(0,syntax/* blocksOf */.SH)(block, 'extra_arguments').map((extra)=>[
                extra.labels[0],
                {
                    layer,
                    extra
                }
            ]));
    for (const { layer, extra } of new Map(extras).values()){
        const [attribute, files] = [
            (0,syntax/* attributeOf */.w4)(extra, 'required_var_files'),
            layer.get(extra, 'required_var_files')
        ];
        if (!attribute || !Array.isArray(files) || !(0,hcl_value/* stringsIn */.QQ)(layer.get(extra, 'commands') ?? null).includes('plan')) continue;
        for (const file of files)check('The var file', (0,hcl_value/* exactText */.ns)(file), layer.file, attribute.line);
    }
}
const HOOK = {
    attributes: 'if commands execute run_on_error suppress_stdout working_dir'
};
const CONFIGURATION = {
    attributes: 'inputs terraform_binary terraform_version_constraint terragrunt_version_constraint download_dir prevent_destroy ' + 'iam_role iam_assume_role_duration iam_assume_role_session_name iam_web_identity_token remote_state generate',
    blocks: {
        terraform: {
            attributes: 'source include_in_copy exclude_from_copy copy_terraform_lock_file update_source_with_cas mutable',
            blocks: {
                extra_arguments: {
                    attributes: 'commands arguments env_vars required_var_files optional_var_files'
                },
                before_hook: HOOK,
                after_hook: HOOK,
                error_hook: {
                    attributes: 'commands execute on_errors suppress_stdout working_dir'
                }
            }
        },
        remote_state: {
            attributes: 'backend config generate encryption disable_init disable_dependency_optimization'
        },
        dependency: {
            attributes: 'config_path enabled skip_outputs mock_outputs mock_outputs_allowed_terraform_commands ' + 'mock_outputs_merge_with_state mock_outputs_merge_strategy_with_state',
            blocks: {
                expansion: null
            }
        },
        dependencies: {
            attributes: 'paths'
        },
        generate: {
            attributes: 'path contents if_exists if_disabled disable disable_signature comment_prefix hcl_fmt'
        },
        ...Object.fromEntries('include locals feature exclude errors engine catalog'.split(' ').map((type)=>[
                type,
                null
            ]))
    }
};
const RETRY = 'Use a retry block inside an errors block';
const REMOVED = new Map([
    [
        'skip',
        'Use an exclude block, or terragrunt.exclude in terragucci.yml'
    ],
    [
        'retryable_errors',
        RETRY
    ],
    [
        'retry_max_attempts',
        RETRY
    ],
    [
        'retry_sleep_interval_sec',
        RETRY
    ]
]);
/** The settings that Terragrunt 1.0 refuses. `find` passes over them, so they would only show in the first plan. */ function checkRefusedSettings(issues, file, unit) {
    const hcl = issues.tree.hcl(file);
    if (hcl === null || hcl.errorLine !== null) return;
    const stop = (line, text)=>{
        issues.add('stop', {
            file,
            line
        }, `Terragrunt 1.0 refuses ${text}.`, unit);
    };
    const check = (body, schema, within)=>{
        for (const { name, line } of body.attributes){
            const advice = within === '' ? REMOVED.get(name) : undefined;
            if (advice !== undefined) stop(line, `${name}. ${advice}`);
            else if (!file.endsWith('.json') && !schema.attributes.split(' ').includes(name)) {
                stop(line, `the attribute ${name}${within}`);
            }
        }
        for (const block of file.endsWith('.json') ? [] : body.blocks){
            const inner = schema.blocks?.[block.type];
            if (inner) check(block, inner, ` in a ${block.type} block`);
            else if (inner === undefined) stop(issues.findLine(file, [
                block.type,
                '{'
            ]).line, `the block ${block.type}${within}`);
        }
    };
    check(hcl, CONFIGURATION, '');
    for (const { value, line } of (0,syntax/* attributesIn */.lH)(hcl)){
        for (const { root, keys } of (0,syntax/* traversalsIn */.DD)(value)){
            if (root !== 'dependency' || keys[1] !== 'inputs') continue;
            const reference = `dependency.${keys[0] ?? 'NAME'}.inputs`;
            stop(issues.findLine(file, [
                reference
            ], line).line, `${reference}. Read an output of that unit instead`);
        }
    }
}

;// CONCATENATED MODULE: ./discovery/readiness/readiness.js
// What stands between a repository and its first run, as far as its files and Terragrunt's list of units tell.




















/** `discovered` is null where discovery failed. This starts no tool. */ async function readinessOf(workspace, discovered) {
    const tree = await files_tree/* Tree */.PH.open(workspace);
    const issues = new readiness_issues/* IssueList */.o3(tree);
    const files = await (0,likely_units.filesAt)(workspace, null);
    const stacks = files.filter((file)=>external_node_path_.basename(file) === file_names/* STACK_FILE */.WJ);
    const roots = discovered ? [
        ...discovered.units.values()
    ].map((unit)=>({
            ...unit,
            isExcluded: unit.excluded !== null
        })) : await rootsInFiles(workspace, tree);
    // Until the stacks are generated, their templates look like units, and would fail to evaluate in their own
    // directories.
    const areUnitsKnown = discovered !== null || stacks.length === 0;
    const pinning = (0,resolve/* pinResolverOf */.pP)(workspace);
    const used = new Set();
    for (const root of roots){
        const context = {
            workspace,
            issues,
            unit: root.path
        };
        const { env } = (0,identity/* identityOf */.cu)(workspace, 'plan', root.path);
        const dir = external_node_path_.resolve(tree.dir, root.plain?.directory ?? root.path);
        const config = root.plain ? null : new configuration/* Configuration */.V(tree, external_node_path_.join(dir, root.configFile), env);
        const modules = config ? localModulesOf(config) : [];
        for (const each of [
            dir,
            ...modules
        ])used.add(each);
        if (root.isExcluded) continue;
        const binary = checkPins(context, pinning, root);
        if (config) {
            checkFiles(context, config);
            checkSettings(context, config, binary.tool);
            if (!areUnitsKnown) continue;
            checkFaults(context, config);
            checkMissingFiles(context, config);
            const { module, mayHaveInput } = (0,unit/* parseUnit */.E)(tree, config.file, env, []);
            const isSet = (name)=>mayHaveInput(name) || module.overrideOf(name) !== undefined || env[`TF_VAR_${name}`] !== undefined;
            for (const each of [
                dir,
                ...modules.length === 1 ? modules : []
            ])checkModule(context, each, binary, isSet);
        } else if (root.plain?.wrapper === null) {
            const given = (0,variables/* variablesOf */.ht)(new findings/* Findings */.F(tree, env), dir, root.plain.varFiles);
            checkModule(context, dir, binary, (name)=>given.overrideOf(name) !== undefined);
        }
    }
    const running = [
        ...discovered?.units.values() ?? []
    ].flatMap((unit)=>unit.excluded ? [] : unit.stack?.file ?? []);
    for (const file of discovered ? new Set(running) : stacks){
        const unit = external_node_path_.dirname(file);
        const config = new configuration/* Configuration */.V(tree, external_node_path_.join(tree.dir, file), (0,identity/* identityOf */.cu)(workspace, 'plan', unit).env);
        checkFiles({
            workspace,
            issues,
            unit
        }, config);
    }
    if (discovered) checkProblems(issues, discovered);
    const modules = (0,likely_units.moduleFolders)(files).map((folder)=>external_node_path_.resolve(tree.dir, folder));
    if (areUnitsKnown) checkOmittedRoots(workspace, issues, modules, used);
    return issues.all();
}
async function rootsInFiles(workspace, tree) {
    const { units, plain } = await (0,layout/* layoutOf */.aH)((0,stacks/* noStacks */.X)({
        workspace,
        tree,
        tracked: await (0,changes/* trackedFiles */.O)(workspace.git)
    }));
    const isExcluded = (0,glob/* matcher */.jN)(workspace.config.terragrunt.exclude);
    const roots = [
        ...[
            ...units.values()
        ].map(({ dir, file, settings })=>({
                path: tree.name(dir),
                configFile: external_node_path_.basename(file),
                binary: settings.binary,
                plain: null
            })),
        ...[
            ...plain.values()
        ].map(({ name, marker, dialect, plain: own })=>({
                path: name,
                configFile: marker,
                binary: {
                    kind: 'named',
                    name: dialect
                },
                plain: own
            }))
    ];
    return roots.map((root)=>({
            ...root,
            constraint: null,
            isExcluded: isExcluded(root.path)
        }));
}
function localModulesOf(config) {
    const { tree } = config.findings;
    return (0,configuration_source/* moduleSourcesOf */.sB)(config).local.flatMap((pattern)=>(0,modules_code/* modulesAt */.lB)(tree, pattern).map(tree.real));
}
/** `checkFiles` names every missing variable, where a fault has only the first. */ const isOfVariable = (cause)=>/the environment variable \S+ is not set/.test(cause);
/** Terragrunt lists a unit without evaluating its inputs, so only the parser knows of a fault in those. */ function checkFaults({ issues, unit }, config) {
    const { findings } = config;
    const causes = new Set();
    const inInputs = findings.faults.length > 0 ? failuresIn(config.inputs()) : [];
    for (const { file, line, cause, certain } of findings.faults){
        // A later fault with the same cause only uses the value that has failed.
        if (!(certain || inInputs.includes(cause)) || causes.has(cause) || isOfVariable(cause)) continue;
        causes.add(cause);
        issues.add('stop', {
            file,
            line
        }, `This cannot be evaluated: ${findings.scrub(cause)}.`, unit);
    }
}
/** A choice is left out: the branch that fails may not be taken. */ function failuresIn(value) {
    if (Array.isArray(value)) return value.flatMap(failuresIn);
    if ((0,hcl_value.is)(value, 'fields')) return [
        ...value.entries.values()
    ].flatMap((get)=>failuresIn(get()));
    return (0,hcl_value.is)(value, 'failure') ? [
        value.cause
    ] : [];
}
function checkProblems(issues, { units, problems }) {
    const stops = issues.all().filter(({ kind })=>kind === 'stop');
    for (const [unit, problem] of problems){
        const found = units.get(unit);
        if (found?.excluded !== null) continue;
        const own = stops.filter((issue)=>issue.units.has(unit));
        const [, file, line, cause] = /^ cannot be evaluated: (.+?):(\d+): (.*)/s.exec(problem.slice(unit.length)) ?? [];
        if (file === undefined || cause === undefined) {
            const at = found.plain ? null : {
                file: external_node_path_.resolve(issues.tree.dir, unit, found.configFile),
                line: 1
            };
            issues.add('stop', at, problem, unit);
        } else if (!own.some(({ place })=>isOfVariable(cause) || place === `${file}:${line ?? ''}`)) {
            const at = {
                file: external_node_path_.resolve(issues.tree.dir, file),
                line: Number(line)
            };
            issues.add('stop', at, `This cannot be evaluated: ${cause}`, unit);
        }
    }
}


/***/ }),

/***/ 8713:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ signersFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95639);




const EXPLANATION = `# Who may approve a wave with \`terragucci approve DIGEST --sign KEY\`.
# A signer a line, in git's allowed-signers format: a name, then an SSH public key.
#
#   NAME-OR-EMAIL ssh-ed25519 PUBLIC-KEY
#
# \`approvers\` in terragucci.yml knows signers by these names.
# A signer counts for the changes that come after the one that adds them.
`;
/** Null unless approvals are sealed. The repository's root may have one file for all working directories. */ async function signersFile({ git, prefix, config }) {
    if (![
        config.approval
    ].flat().includes('sealed')) return null;
    const own = node_path__WEBPACK_IMPORTED_MODULE_2__.posix.join(prefix, _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_3__/* .SIGNERS_FILE */ .V7);
    const present = [
        own,
        _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_3__/* .SIGNERS_FILE */ .V7
    ].find((file)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(git.root, file)));
    if (present !== undefined) return {
        path: present,
        found: true
    };
    const user = await ownSigner(git);
    return {
        path: own,
        found: false,
        text: EXPLANATION + (user?.line ?? ''),
        signer: user?.name ?? null
    };
}
/** Only what parses as a public key is copied: `user.signingkey` may also name a private key, or one of GnuPG. */ async function ownSigner(git) {
    const setting = async (...args)=>(await git.attempt([
            'config',
            '--get',
            ...args
        ])).stdout.trim();
    const [name, given] = [
        await setting('user.email'),
        await setting('--type=path', 'user.signingkey')
    ];
    if (!/^[^\s"#!*?,]+$/.test(name) || given === '') return null;
    const file = node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(git.root, given.endsWith('.pub') ? given : `${given}.pub`);
    const texts = [
        given.replace(/^key::/, ''),
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file, 'utf8').catch(()=>'')
    ];
    const [signer] = texts.flatMap((text)=>(0,_core_gate_signers_js__WEBPACK_IMPORTED_MODULE_3__/* .signersIn */ .Bd)(`${name} ${text.trim()}`));
    return signer ? {
        name,
        line: `${name} ${signer.type} ${signer.key}\n`
    } : null;
}


/***/ }),

/***/ 81034:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ lookUpSubjects)
/* harmony export */ });
/* harmony import */ var _ci_site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91206);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
/* harmony import */ var _subjects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76316);
// Finds out how this repository's OIDC subjects are written. A look-up that fails gives a caveat, not an error.



const TIMEOUT_MS = 10_000;
/** A repository that was created, renamed or transferred from this day on has ids in its subjects. */ const IDS_SINCE = '2026-07-15';
async function lookUpSubjects({ git, tokens, signal }, forge, token) {
    const site = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(tokens.env);
    const origin = site.repository === undefined ? (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .remoteOf */ .e1)(await git.originUrl()) : null;
    const repository = site.repository ?? origin?.repository;
    const foreign = origin !== null && origin.host !== (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .urlOf */ .rs)(site.serverUrl)?.hostname ? origin.host : null;
    const name = repository ?? 'OWNER/REPO';
    const usual = {
        template: _subjects_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_TEMPLATE */ .VE,
        claims: {
            repo: name,
            repository: name
        },
        caveat: null
    };
    if (forge !== 'github') {
        const server = site.kind === 'gitea' ? site.serverUrl : `https://${foreign ?? 'HOST'}`;
        const caveat = `A subject begins with repo:${name}, or in a newer repository with repo:${name.replace('/', '-OWNER_ID/')}-REPO_ID. ` + "The advice here assumes the first. If a role refuses a job, the error shows that job's subject.";
        return {
            ...usual,
            issuer: `${server}/api/actions`,
            caveat
        };
    }
    // A host without a dot is an alias in the user's SSH configuration.
    const server = foreign?.includes('.') && !foreign.includes('github.com') ? `https://${foreign}` : site.serverUrl;
    const issuer = issuerOf(server);
    const withCaveat = (why, facts)=>{
        const format = facts ? formatOf(issuer, facts, {}) : {
            ...usual,
            issuer
        };
        return {
            ...format,
            caveat: `${why} ${alternatives(format, facts)}`
        };
    };
    if (repository === undefined) return withCaveat('Neither GITHUB_REPOSITORY nor the remote origin names the repository.');
    // The token is for the server that the variables name.
    if (foreign !== null) {
        return withCaveat(`GitHub was not asked, as origin is on ${foreign}: set GITHUB_SERVER_URL and GITHUB_REPOSITORY.`);
    }
    if (!token) return withCaveat('GitHub was not asked, as GH_TOKEN is not set.');
    const [{ apiOf }, { withoutWaiting }, oidc] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(8031), __webpack_require__.e(8665), __webpack_require__.e(8156)]).then(__webpack_require__.bind(__webpack_require__, 38156)),
        __webpack_require__.e(/* import() */ 7555).then(__webpack_require__.bind(__webpack_require__, 17555)),
        __webpack_require__.e(/* import() */ 7500).then(__webpack_require__.bind(__webpack_require__, 27500))
    ]);
    const limit = AbortSignal.any([
        signal,
        AbortSignal.timeout(TIMEOUT_MS)
    ]);
    let facts;
    try {
        const api = apiOf({
            token,
            repository,
            apiUrl: site.apiUrl
        }, 'GitHub');
        facts = await withoutWaiting(()=>oidc.repositoryFacts(api, limit));
        return formatOf(issuer, facts, await withoutWaiting(()=>oidc.subjectSettings(api, limit)));
    } catch (error) {
        return withCaveat((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error), facts);
    }
}
function issuerOf(server) {
    const host = server.replace(/^https?:\/\//, '').toLowerCase();
    if (host === 'github.com') return 'https://token.actions.githubusercontent.com';
    return host.endsWith('.ghe.com') ? `https://token.actions.${host}` : `${server}/_services/token`;
}
/** GitHub Enterprise Server has no subjects with ids. */ const mayHaveIds = (issuer)=>!issuer.endsWith('/_services/token');
const withIds = ({ owner, name, id })=>`${owner.login}@${owner.id}/${name}@${id}`;
function formatOf(issuer, facts, settings) {
    const repository = `${facts.owner.login}/${facts.name}`;
    const prefix = /(?:^|:)repo:([^:]+)/.exec(settings.sub_claim_prefix ?? '')?.[1];
    const hasIds = settings.use_immutable_subject === true || mayHaveIds(issuer) && (facts.created_at ?? '') >= IDS_SINCE;
    return {
        issuer,
        template: settings.include_claim_keys ?? _subjects_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_TEMPLATE */ .VE,
        claims: {
            repo: prefix ?? (hasIds ? withIds(facts) : repository),
            repository,
            repository_id: String(facts.id),
            repository_owner: facts.owner.login,
            repository_owner_id: String(facts.owner.id),
            repository_visibility: facts.visibility
        },
        caveat: null
    };
}
function alternatives({ issuer, claims }, facts) {
    const ids = facts ? withIds(facts) : `${claims.repository.replace('/', '@OWNER_ID/')}@REPO_ID`;
    const forms = mayHaveIds(issuer) ? `A subject begins with repo:${claims.repository}, or with repo:${ids} if the repository was created or renamed ` + 'since 15 July 2026 or has opted in. A custom template changes it too.' : 'A custom template would change the subjects.';
    return `${forms} The advice here assumes repo:${claims.repo}. To learn which it is, run init with a token in GH_TOKEN, ` + `or run: gh api repos/${claims.repository}/actions/oidc/customization/sub`;
}


/***/ }),

/***/ 76316:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rs: () => (/* binding */ templateFault),
/* harmony export */   VE: () => (/* binding */ DEFAULT_TEMPLATE),
/* harmony export */   et: () => (/* binding */ subjectOf)
/* harmony export */ });
// How the forge writes the `sub` claim of a job's OIDC token.
/** What tells the jobs of one repository apart. An environment takes the place of all the rest. */ const DEFAULT_TEMPLATE = [
    'repo',
    'context'
];
/** A `*` stands for any text. The forge escapes the colons of values, so none can pass for another claim. */ function subjectOf({ template, claims }, context) {
    const part = (key)=>key === 'context' ? textOf(context) : `${key}:${escaped(claims[key] ?? '*')}`;
    return template.map(part).join(':');
}
const escaped = (value)=>value.replaceAll(':', '%3A');
function textOf(context) {
    switch(context.kind){
        case 'pull-request':
            return 'pull_request';
        case 'merge-queue':
            return 'ref:refs/heads/gh-readonly-queue/*';
        case 'any-branch':
            return 'ref:refs/heads/*';
        case 'branch':
            return `ref:refs/heads/${escaped(context.name)}`;
        case 'environment':
            return `environment:${escaped(context.name)}`;
    }
}
/** Why no policy that goes by the subject would be safe or would work, or null. */ function templateFault({ template, claims }) {
    const naming = template.some((key)=>[
            'repo',
            'repository',
            'repository_id'
        ].includes(key) && claims[key]);
    const faults = [
        !naming && 'does not name the repository',
        !template.includes('context') && 'does not tell a pull request from a branch',
        template.includes('environment') && 'gives no token to a job without an environment'
    ].filter((fault)=>fault !== false);
    if (faults.length === 0) return null;
    return `The repository's OIDC subject template (${template.join(', ')}) ${faults.join(', and ')}. ` + "In the repository's settings, give it the claims repo and context, and not environment.";
}


/***/ })

};
