export const id = 6451;
export const ids = [6451,5507];
export const modules = {

/***/ 32674:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ Configuration)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24275);
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(31924);
/* harmony import */ var _hcl_functions_all_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35768);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90433);
/* harmony import */ var _hcl_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19737);
/* harmony import */ var _files_findings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31475);
/* harmony import */ var _files_path_reader_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47736);
/* harmony import */ var _layer_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97220);









/** A path that could be that of more files than these is not followed. */ const MOST_CANDIDATES = 64;
/** The values that have the same effect as leaving an attribute out. */ const UNSET = new Map([
    [
        'terraform_binary',
        ''
    ],
    [
        'terragrunt_version_constraint',
        ''
    ],
    [
        'iam_role',
        ''
    ],
    [
        'if',
        false
    ]
]);
/**
 * The configurations that others read, by environment and file. Most evaluate alike for every unit, so they are
 * evaluated once.
 */ const sharedConfigurations = new WeakMap();
/** A Terragrunt file with the files that it includes, evaluated as far as that goes without running anything. */ class Configuration {
    tree;
    file;
    env;
    readBy;
    workingDir;
    dir;
    findings;
    own;
    includes = [];
    /** The autoinclude file beside it, which overrides it. */ autoinclude = null;
    /** Those that it reads with `read_terragrunt_config`, at any depth. */ read = new Set();
    /** Whether its values depend on which unit reads it. It is then not shared between units. */ dependsOnUnit = false;
    isStack;
    valuesLayers;
    constructor(tree, file, env, /** The configuration that reads this file with `read_terragrunt_config`. */ readBy = null, /** Where some functions start from. See `Caller`. */ workingDir = node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(file)){
        this.tree = tree;
        this.file = file;
        this.env = env;
        this.readBy = readBy;
        this.workingDir = workingDir;
        this.dir = node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(file);
        this.isStack = node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file) === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .STACK_FILE */ .WJ;
        this.findings = new _files_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .Findings */ .F(tree, env);
        this.own = this.layer(file, (label)=>this.includeDir(label));
        const autoinclude = autoincludeOf(this.findings, file, readBy === null && !this.isStack);
        if (autoinclude) {
            const { strategy, certain } = autoinclude;
            this.autoinclude = {
                label: '',
                layer: this.layer(autoinclude.file, ()=>this.dir),
                strategy,
                certain
            };
        }
        for (const block of (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksOf */ .SH)(this.own.hcl, 'include'))this.include(block);
        for (const layer of this.layers())layer.evaluateAll();
        // Terragrunt parses them even where nothing reads `values`.
        for (const dir of this.layers().map((layer)=>node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(layer.file))){
            const values = `${dir}/${_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .VALUES_FILE */ .Yc}`;
            if (tree.files(dir).includes(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .VALUES_FILE */ .Yc) && tree.code(values)?.excess) this.findings.loaded.add(values);
        }
    }
    /** The included files first, and the autoinclude file last. */ layers() {
        return [
            ...this.includes.map(({ layer })=>layer),
            ...this.ownLayers()
        ];
    }
    ownLayers() {
        return this.autoinclude ? [
            this.own,
            this.autoinclude.layer
        ] : [
            this.own
        ];
    }
    /** Every file that is merged with its own. */ others() {
        return this.autoinclude ? [
            ...this.includes,
            this.autoinclude
        ] : this.includes;
    }
    /** The values files that any layer has read. */ valuesRead() {
        return [
            ...this.valuesLayers?.values() ?? []
        ];
    }
    /** The layers that make up the result: a later one overrides an earlier one. */ merged() {
        const included = this.includes.filter(({ strategy })=>strategy !== 'no_merge');
        return [
            ...included.map(({ layer })=>layer),
            ...this.ownLayers()
        ];
    }
    /** The blocks inside `terraform`, such as hooks and `extra_arguments`, of the merged layers. */ terraformBlocks() {
        return this.merged().flatMap((layer)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksOf */ .SH)(layer.hcl, 'terraform').flatMap(({ blocks })=>blocks.map((block)=>({
                        layer,
                        block
                    }))));
    }
    isCertain(layer) {
        return this.others().find((include)=>include.layer === layer)?.certain ?? true;
    }
    /** The value of an attribute at the top, or in a block of this type and label. Undefined where none sets it. */ setting(name, type, label) {
        let result;
        for (const layer of this.merged()){
            const blocks = type === undefined ? [
                layer.hcl
            ] : (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksOf */ .SH)(layer.hcl, type).filter((b)=>b.labels[0] === label);
            const attribute = blocks.map((block)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .attributeOf */ .w4)(block, name)).find(Boolean);
            if (attribute === undefined) continue;
            const value = layer.valueOf(attribute);
            const settles = this.isCertain(layer) && value !== null;
            // Terragrunt may ignore the autoinclude file, and then nothing sets it.
            if (layer === this.autoinclude?.layer && !this.autoinclude.certain) result ??= UNSET.get(name);
            result = result === undefined || settles ? value : (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .choice */ .Yq)([
                result,
                value
            ]);
        }
        return result;
    }
    inputs() {
        const all = this.merged().flatMap((layer)=>{
            const attribute = (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .attributeOf */ .w4)(layer.hcl, 'inputs');
            if (attribute === undefined) return [];
            // An input may read a value that is missing, if the autoinclude file replaces that input.
            return [
                this.autoinclude ? layer.lenientValueOf(attribute) : layer.valueOf(attribute)
            ];
        });
        if (this.others().every(({ strategy, certain })=>strategy !== 'deep' && certain)) {
            return (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .across */ .AJ)(all, (maps)=>_hcl_functions_all_js__WEBPACK_IMPORTED_MODULE_2__/* .FUNCTIONS */ .A.get('merge')?.(maps) ?? _hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV);
        }
        // A key that several files set may end up as any of their values, or as a blend.
        const maps = all.map((each)=>(0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_4__.is)(each, 'fields') ? each : (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .fields */ .OA)([], true));
        const keys = new Set(maps.flatMap(({ entries })=>[
                ...entries.keys()
            ]));
        const open = maps.some((map)=>map.open);
        const blend = (key)=>{
            const values = maps.flatMap(({ entries })=>entries.get(key) ?? []).map((get)=>get());
            return (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .choice */ .Yq)(open ? [
                ...values,
                _hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV
            ] : values);
        };
        return (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .lazyFields */ .Kn)([
            ...keys
        ].map((key)=>[
                key,
                ()=>blend(key)
            ]), open);
    }
    layer(file, includeDir) {
        const { findings, dir, workingDir } = this;
        const through = file === this.file && this.readBy === null ? undefined : file;
        const reader = new _files_path_reader_js__WEBPACK_IMPORTED_MODULE_5__/* .PathReader */ .T(findings, {
            bases: [
                dir
            ],
            home: dir,
            through,
            inPlace: true
        });
        const readConfig = (...args)=>this.readConfig(through, ...args);
        const caller = {
            findings,
            dir,
            workingDir,
            reader,
            through,
            includeDir,
            readConfig,
            origin: ()=>this.origin()
        };
        const host = this.isStack && file !== this.file ? this.own : undefined;
        return new _layer_js__WEBPACK_IMPORTED_MODULE_6__/* .Layer */ .Wd(file, caller, (name)=>name === 'values' ? this.valuesFor(file) : this.variable(name), host);
    }
    variable(name) {
        if (name === 'include') {
            const labels = new Set(this.includes.map(({ label })=>label));
            const exposed = (label)=>(0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .choice */ .Yq)(this.includes.flatMap((each)=>each.label === label ? [
                        each.layer.exposed()
                    ] : []));
            return labels.has('') ? exposed('') : (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .lazyFields */ .Kn)([
                ...labels
            ].map((label)=>[
                    label,
                    ()=>exposed(label)
                ]), true);
        }
        if (name === 'feature') {
            const overridden = this.env.TG_FEATURE ?? this.env.TERRAGRUNT_FEATURE ?? '';
            const labels = this.layers().flatMap(({ hcl })=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksOf */ .SH)(hcl, 'feature').map(({ labels: [label = ''] })=>label));
            const flag = (label)=>(0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .fields */ .OA)([
                    [
                        'value',
                        this.setting('default', 'feature', label) ?? _hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV
                    ]
                ], true);
            const kept = labels.filter((label)=>!overridden.includes(`${label}=`));
            return (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .lazyFields */ .Kn)(kept.map((label)=>[
                    label,
                    ()=>flag(label)
                ]), true);
        }
        return this.isStack && (name === 'unit' || name === 'stack') ? (0,_layer_js__WEBPACK_IMPORTED_MODULE_6__/* .componentPaths */ .It)(this.layers(), name, this.dir) : _hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV;
    }
    /**
   * A file that a unit includes gets the values in its own directory. A file that a stack includes gets the stack's
   * values.
   */ valuesFor(from) {
        const file = node_path__WEBPACK_IMPORTED_MODULE_0__.join(this.isStack ? this.dir : node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(from), _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .VALUES_FILE */ .Yc);
        this.findings.claim(file, {
            extent: 'file',
            verb: 'reads'
        });
        if (this.tree.kind(file) === null) {
            const lack = from === this.file || this.isStack ? `it has no ${_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .VALUES_FILE */ .Yc}` : `no ${_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .VALUES_FILE */ .Yc} is beside that file`;
            return this.readBy ? _hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV : (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .failure */ .V2)(lack);
        }
        if (file === from) return _hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV;
        const layer = this.valuesLayers?.get(file) ?? this.layer(file, ()=>this.dir);
        (this.valuesLayers ??= new Map()).set(file, layer);
        return layer.attributes();
    }
    include(block) {
        const strategy = (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .exactText */ .ns)(this.own.get(block, 'merge_strategy') ?? 'shallow') ?? 'deep';
        const attribute = (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .attributeOf */ .w4)(block, 'path');
        const patterns = (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .textsOf */ .CB)(attribute ? this.own.valueOf(attribute) : null).map((each)=>(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_8__/* .resolvePattern */ .XO)(this.dir, each));
        const certain = patterns.length === 1 && patterns.every(_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_8__/* .isExact */ .u0);
        for (const pattern of patterns){
            this.findings.claim(pattern, {
                extent: 'file',
                verb: 'includes',
                through: this.readBy ? this.file : undefined
            });
            if (attribute && certain && this.tree.kind(pattern) === null) {
                this.own.fail(attribute, `the included file ${pattern} does not exist`, true);
            }
            for (const file of this.candidates(pattern)){
                const layer = this.layer(file, ()=>node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(file));
                this.includes.push({
                    label: block.labels[0] ?? '',
                    layer,
                    strategy,
                    certain
                });
                if (!certain) this.findings.loaded.delete(file);
                // An included file is overridden by the autoinclude file beside it, too.
                const beside = node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(file) === this.dir ? null : autoincludeOf(this.findings, file, false);
                if (beside === null) continue;
                const overriding = this.layer(beside.file, ()=>node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(file));
                this.includes.push({
                    label: '.',
                    layer: overriding,
                    strategy,
                    certain: false
                });
            }
        }
    }
    includeDir(label) {
        const blocks = (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksOf */ .SH)(this.own.hcl, 'include');
        if (blocks.length === 0) return this.dir;
        const named = this.includes.find((each)=>each.certain && (blocks.length === 1 || each.label === label));
        return named ? node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(named.layer.file) : _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_8__/* .ANY */ .x4;
    }
    origin() {
        this.dependsOnUnit = true;
        return this.readBy?.origin() ?? this.dir;
    }
    candidates(pattern) {
        const files = pattern === _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_8__/* .ANY */ .x4 ? [] : this.tree.matching(pattern);
        const plausible = files.filter((file)=>this.tree.hcl(file) && ((0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_8__/* .isExact */ .u0)(pattern) || /\.hcl(\.json)?$/.test(file)));
        if (plausible.length <= MOST_CANDIDATES) return plausible.filter((file)=>file !== this.file);
        this.findings.claimEverything('the path of a configuration that it reads cannot be evaluated');
        return [];
    }
    readConfig(through, pattern, fallback, scope) {
        const { tree, env } = this;
        const target = tree.kind(pattern) === 'directory' ? tree.unitFileIn(pattern) ?? `${pattern}/${_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .UNIT_FILE */ .eP}` : pattern;
        this.findings.claim(target, {
            extent: 'file',
            verb: 'reads',
            through
        });
        const values = this.candidates(target).map((file)=>{
            if (this.isReading(file)) return _hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV;
            const byEnv = sharedConfigurations.get(tree) ?? new Map();
            const known = byEnv.get(env) ?? new Map();
            sharedConfigurations.set(tree, byEnv.set(env, known));
            const other = known.get(file) ?? new Configuration(tree, file, env, this);
            if (!other.dependsOnUnit) known.set(file, other);
            this.findings.absorb(other.findings, scope.guarded === true || !(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_8__/* .isExact */ .u0)(target));
            for (const each of [
                other,
                ...other.read
            ])this.read.add(each);
            return node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file) === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .VALUES_FILE */ .Yc ? other.own.attributes() : other.own.exposed(()=>other.inputs());
        });
        if (!(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_8__/* .isExact */ .u0)(target) || !(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(tree.root, target)) return (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .choice */ .Yq)([
            ...values,
            _hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV
        ]);
        if (values.length > 0) return (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .choice */ .Yq)(values);
        return fallback === undefined ? (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_4__/* .failure */ .V2)(`the file ${target} does not exist`) : fallback;
    }
    isReading(file) {
        if (file !== this.file && !this.readBy?.isReading(file)) return false;
        return this.dependsOnUnit = true;
    }
}
/** The first words of a file that `stack generate` makes of an `autoinclude` block. */ const HEADER = '# Generated by Terragrunt';
/**
 * The autoinclude file beside a configuration, which Terragrunt merges over it. A Terragrunt that generated the file
 * also reads it. A hand-written file is read by 1.1 and ignored by 1.0, so it counts both ways. `isUnit` says that the
 * unit already claims all of that directory.
 */ function autoincludeOf(findings, configuration, isUnit) {
    const { tree, env } = findings;
    const [dir, own] = [
        node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(configuration),
        node_path__WEBPACK_IMPORTED_MODULE_0__.basename(configuration)
    ];
    if ([
        _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .AUTOINCLUDE_FILE */ .ZQ,
        _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .STACK_AUTOINCLUDE_FILE */ .wt,
        _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .VALUES_FILE */ .Yc
    ].includes(own)) return null;
    const name = own === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .STACK_FILE */ .WJ ? _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .STACK_AUTOINCLUDE_FILE */ .wt : _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .AUTOINCLUDE_FILE */ .ZQ;
    const file = node_path__WEBPACK_IMPORTED_MODULE_0__.join(dir, name);
    if (!isUnit) findings.claim(file, {
        extent: 'file',
        verb: 'looks for'
    });
    if (!tree.files(dir).includes(name)) return null;
    // As an experiment of 1.0, the merge was a deep one.
    const isExperiment = env.TG_EXPERIMENT?.includes('stack-dependencies') === true || Boolean(env.TG_EXPERIMENT_MODE);
    return {
        file,
        strategy: isExperiment ? 'deep' : 'shallow',
        certain: tree.text(file)?.startsWith(HEADER) ?? false
    };
}


/***/ }),

/***/ 97220:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Wd: () => (/* binding */ Layer),
  It: () => (/* binding */ componentPaths),
  Nu: () => (/* binding */ destinationsOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./core/units/file-names.js
var file_names = __webpack_require__(24275);
// EXTERNAL MODULE: ./core/units/pattern.js
var pattern = __webpack_require__(31924);
// EXTERNAL MODULE: ./hcl/evaluate.js
var evaluate = __webpack_require__(68089);
// EXTERNAL MODULE: ./hcl/syntax.js
var syntax = __webpack_require__(90433);
// EXTERNAL MODULE: ./hcl/value.js
var hcl_value = __webpack_require__(19737);
// EXTERNAL MODULE: ./discovery/files/path-reader.js
var path_reader = __webpack_require__(47736);
// EXTERNAL MODULE: ./hcl/functions/all.js + 4 modules
var functions_all = __webpack_require__(35768);
;// CONCATENATED MODULE: ./discovery/configuration/builtins.js
// Terragrunt's own functions, as far as they can be evaluated without running anything.






/** Undefined for a function that is not Terragrunt's, or whose value only a real run knows. */ function callBuiltin(name, args, caller, scope) {
    const { findings, dir, workingDir, reader } = caller;
    const root = ()=>findings.tree.repositoryOf(workingDir);
    const [first, second] = args;
    switch(name){
        case 'get_repo_root':
            return root();
        case 'get_path_from_repo_root':
            return relative(root(), workingDir);
        case 'get_path_to_repo_root':
            return relative(workingDir, root());
        case 'get_terragrunt_dir':
            return dir;
        case 'get_original_terragrunt_dir':
            return caller.origin();
        case 'get_parent_terragrunt_dir':
            return caller.includeDir(first);
        case 'path_relative_to_include':
            return relative(caller.includeDir(first), dir);
        case 'path_relative_from_include':
            return relative(dir, caller.includeDir(first));
        case 'get_working_dir':
            return `${dir}/.terragrunt-cache/${pattern/* NAME */.o_}`;
        case 'get_platform':
        case 'get_terraform_command':
        case 'get_aws_caller_identity_user_id':
        case 'get_aws_account_id':
        case 'get_aws_account_alias':
            return pattern/* NAME */.o_;
        case 'get_terraform_commands_that_need_vars':
            return [
                'apply',
                'console',
                'destroy',
                'import',
                'plan',
                'push',
                'refresh'
            ];
        case 'get_terraform_commands_that_need_locking':
            return [
                'apply',
                'destroy',
                'import',
                'plan',
                'refresh',
                'taint',
                'untaint'
            ];
        case 'get_terraform_commands_that_need_input':
            return [
                'apply',
                'import',
                'init',
                'plan',
                'refresh'
            ];
        case 'get_terraform_commands_that_need_parallelism':
            return [
                'apply',
                'plan',
                'destroy'
            ];
        case 'get_env':
            return environmentVariable((0,hcl_value/* textOf */.b6)(first), second, caller, scope);
        case 'find_in_parent_folders':
            return findInParents(first === undefined ? '' : (0,hcl_value/* textOf */.b6)(first), second, caller);
        case 'read_terragrunt_config':
            return caller.readConfig((0,pattern/* resolvePattern */.XO)(dir, (0,hcl_value/* textOf */.b6)(first)), second, scope);
        case 'run_cmd':
            findings.readsAnyVariable = true;
            reader.command(args.map(hcl_value/* textOf */.b6));
            return pattern/* ANY */.x4;
        case 'sops_decrypt_file':
            findings.decrypts = true;
            reader.claim((0,pattern/* resolvePattern */.XO)(workingDir, (0,hcl_value/* textOf */.b6)(first)), 'file');
            return pattern/* ANY */.x4;
        case 'read_tfvars_file':
            return variablesAsJson((0,pattern/* resolvePattern */.XO)(workingDir, (0,hcl_value/* textOf */.b6)(first)), caller);
        case 'get_terragrunt_source_cli_flag':
            return findings.env.TG_SOURCE ?? '';
        case 'mark_as_read':
            reader.claim((0,hcl_value/* textOf */.b6)(first), 'tree');
            return first;
        case 'mark_glob_as_read':
            {
                // `--terragrunt-boundary` and its directory may come before the glob.
                const element = (0,hcl_value/* choice */.Yq)(reader.claim((0,pattern/* patternOfGlob */._r)((0,hcl_value/* textOf */.b6)(args.at(-1))), 'file'));
                return {
                    kind: 'bag',
                    key: hcl_value/* UNKNOWN */.HV,
                    element
                };
            }
        default:
            return undefined;
    }
}
function variablesAsJson(file, { findings: { tree }, reader }) {
    reader.claim(file, 'file');
    if (!(0,pattern/* isExact */.u0)(file) || !(0,file_names/* isInside */.FK)(tree.root, file)) return pattern/* ANY */.x4;
    if (file.endsWith('.json')) return tree.text(file) ?? pattern/* ANY */.x4;
    const hcl = tree.hcl(file);
    if (hcl?.errorLine !== null) return pattern/* ANY */.x4;
    const values = (0,hcl_value/* fields */.OA)(hcl.attributes.map(({ name, value })=>[
            name,
            (0,evaluate/* evaluateAlone */.Hf)(value)
        ]));
    return functions_all/* FUNCTIONS */.A.get('jsonencode')?.([
        values
    ]) ?? pattern/* ANY */.x4;
}
function environmentVariable(name, fallback, caller, scope) {
    const { findings, inInputs = false } = caller;
    findings.readsAnyVariable ||= !(0,pattern/* isExact */.u0)(name);
    if (!(0,pattern/* isExact */.u0)(name)) return pattern/* ANY */.x4;
    const value = findings.env[name];
    if (fallback === undefined && !scope.guarded) findings.recordRequired(name, inInputs);
    if (value === undefined) findings.recordUnset(name, (0,hcl_value/* exactText */.ns)(fallback ?? null));
    if (value !== undefined) findings.environment.add(value);
    if (value !== undefined || fallback !== undefined) return value ?? (0,hcl_value/* textOf */.b6)(fallback);
    const cause = `the environment variable ${name} is not set`;
    if (scope.guarded) return (0,hcl_value/* failure */.V2)(cause);
    // Another CI job may have the variable, with any value.
    scope.failed?.(cause);
    return pattern/* ANY */.x4;
}
/**
 * Claims each path where the file is looked for, because adding or deleting the file at any of them changes the result.
 */ function findInParents(name, fallback, { findings, dir, through }) {
    const { tree } = findings;
    const names = name === '' ? [
        file_names/* JSON_UNIT_FILE */.Nc,
        file_names/* UNIT_FILE */.eP
    ] : [
        name
    ];
    const possible = [];
    for(let below = dir; below !== '/'; below = external_node_path_.dirname(below)){
        for (const each of names){
            const file = (0,pattern/* resolvePattern */.XO)('/', `${external_node_path_.dirname(below)}/${each}`);
            const found = (0,pattern/* isExact */.u0)(file) && tree.kind(file) !== null;
            if (!(0,pattern/* isExact */.u0)(file) && !(0,file_names/* isInside */.FK)(tree.root, external_node_path_.dirname(below))) continue;
            findings.claim(file, {
                extent: found || !(0,pattern/* isExact */.u0)(file) ? 'file' : 'tree',
                verb: 'looks for',
                through
            });
            if (found) return file;
            if (!(0,pattern/* isExact */.u0)(file)) possible.push(file);
        }
    }
    if (possible.length > 0) return (0,hcl_value/* choice */.Yq)(fallback === undefined ? possible : [
        ...possible,
        fallback
    ]);
    return fallback === undefined ? (0,hcl_value/* failure */.V2)(`no parent folder has ${name || file_names/* UNIT_FILE */.eP}`) : fallback;
}
function relative(from, to) {
    if (!(0,pattern/* isExact */.u0)(from) || !(0,pattern/* isExact */.u0)(to)) return pattern/* ANY */.x4;
    return to.startsWith(`${from}/`) ? to.slice(from.length + 1) : external_node_path_.relative(from, to) || '.';
}

;// CONCATENATED MODULE: ./discovery/configuration/layer.js








/** One file of a Terragrunt configuration. Each attribute is evaluated once. */ class Layer {
    file;
    caller;
    outer;
    hcl;
    values = new Map();
    locals;
    /**
   * `file()` and similar functions start from this file's directory, whereas Terragrunt's own functions start from the
   * unit's.
   */ reader;
    constructor(file, caller, outer, /** The stack file that this file is merged into. Its locals are in scope here, and paths start from it. */ host){
        this.file = file;
        this.caller = caller;
        this.outer = outer;
        const { findings, dir, through } = caller;
        this.hcl = findings.tree.code(file) ?? {
            attributes: [],
            blocks: [],
            errorLine: null
        };
        const bases = [
            external_node_path_.dirname(host?.file ?? file)
        ];
        this.reader = new path_reader/* PathReader */.T(findings, {
            bases,
            home: dir,
            through,
            inPlace: true
        });
        this.locals = host?.locals ?? this.fieldsOf((0,syntax/* blocksOf */.SH)(this.hcl, 'locals').flatMap(({ attributes })=>attributes));
        findings.loaded.add(file);
        if (this.hcl.errorLine !== null) findings.claimEverything(`${findings.tree.name(file)} could not be parsed`);
    }
    evaluateAll() {
        for (const attribute of (0,syntax/* attributesIn */.lH)(this.hcl))this.caller.findings.follow(this.file, ()=>this.valueOf(attribute));
    }
    valueOf(attribute) {
        const known = this.values.get(attribute);
        if (known !== undefined) return known;
        this.values.set(attribute, hcl_value/* UNKNOWN */.HV);
        const causes = [];
        const value = this.evaluate(attribute, this.outer, (cause)=>causes.push(cause));
        if (causes[0] !== undefined) this.fail(attribute, causes[0], (0,hcl_value.is)(value, 'failure'));
        this.values.set(attribute, value);
        return value;
    }
    /** `valueOf`, but a key that `values` lacks is unknown instead of a fault. */ lenientValueOf(attribute) {
        const value = this.valueOf(attribute);
        if (!(0,hcl_value.is)(value, 'failure')) return value;
        return this.evaluate(attribute, (name)=>{
            const known = this.outer(name);
            if (name !== 'values') return known;
            return (0,hcl_value.is)(known, 'fields') ? {
                ...known,
                open: true
            } : hcl_value/* UNKNOWN */.HV;
        });
    }
    evaluate(attribute, outer, failed) {
        const inInputs = this.caller.through === undefined && attribute === (0,syntax/* attributeOf */.w4)(this.hcl, 'inputs');
        const caller = inInputs ? {
            ...this.caller,
            inInputs
        } : this.caller;
        return (0,evaluate/* evaluate */._3)(attribute.value, {
            variable: (name)=>name === 'local' ? this.locals : outer(name),
            call: (name, args, scope)=>{
                const builtin = callBuiltin(name, args, caller, scope);
                return builtin === undefined ? this.reader.call(name, args, scope) : builtin;
            },
            failed
        });
    }
    get(body, name) {
        const attribute = (0,syntax/* attributeOf */.w4)(body, name);
        return attribute && this.valueOf(attribute);
    }
    fail({ line, lastLine }, cause, certain) {
        this.caller.findings.faults.push({
            file: this.file,
            line,
            lastLine,
            cause,
            certain
        });
    }
    /** The file's own attributes, as a values file has them. */ attributes() {
        return this.fieldsOf(this.hcl.attributes);
    }
    /** The file as `read_terragrunt_config` and an exposed include give it. */ exposed(inputs = ()=>this.get(this.hcl, 'inputs') ?? hcl_value/* UNKNOWN */.HV) {
        const block = (type)=>()=>({
                    ...this.fieldsOf((0,syntax/* blocksOf */.SH)(this.hcl, type).flatMap(({ attributes })=>attributes)),
                    open: true
                });
        const generate = ()=>this.get(this.hcl, 'generate') ?? (0,hcl_value/* fields */.OA)((0,syntax/* blocksOf */.SH)(this.hcl, 'generate').map(({ labels: [label = ''], attributes })=>[
                    label,
                    this.fieldsOf(attributes)
                ]), true);
        const state = ()=>this.get(this.hcl, 'remote_state') ?? block('remote_state')();
        const entries = {
            locals: ()=>this.locals,
            inputs,
            terraform: block('terraform'),
            generate,
            remote_state: state
        };
        return (0,hcl_value/* lazyFields */.Kn)(Object.entries(entries), true);
    }
    fieldsOf(attributes) {
        const entries = new Map(attributes.map((attribute)=>[
                attribute.name,
                ()=>this.valueOf(attribute)
            ]));
        return {
            kind: 'fields',
            entries,
            open: this.hcl.errorLine !== null
        };
    }
}
/** Absolute patterns for where a `unit` or `stack` block of the stack in `dir` is generated. */ function destinationsOf(layer, block, dir) {
    const beside = (0,hcl_value/* truthOf */.D)(layer.get(block, 'no_dot_terragrunt_stack') ?? false);
    const homes = [
        ...beside === true ? [] : [
            external_node_path_.join(dir, file_names/* STACK_DIRECTORY */.tX)
        ],
        ...beside === false ? [] : [
            dir
        ]
    ];
    const paths = (0,hcl_value/* textsOf */.CB)(layer.get(block, 'path') ?? null);
    return homes.flatMap((home)=>paths.map((each)=>(0,pattern/* resolvePattern */.XO)('/', `${home}/${each}`)));
}
/** The variable `unit` or `stack` of a stack file, as in `unit.vpc.path`. */ function componentPaths(layers, type, dir) {
    const entries = layers.flatMap((layer)=>(0,syntax/* blocksOf */.SH)(layer.hcl, type).map((block)=>[
                block.labels[0] ?? '',
                ()=>{
                    const destinations = destinationsOf(layer, block, dir);
                    return (0,hcl_value/* fields */.OA)([
                        [
                            'path',
                            destinations.length > 0 ? (0,hcl_value/* choice */.Yq)(destinations) : hcl_value/* UNKNOWN */.HV
                        ]
                    ], true);
                }
            ]));
    return (0,hcl_value/* lazyFields */.Kn)(entries, true);
}


/***/ }),

/***/ 67303:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j1: () => (/* binding */ localSource),
/* harmony export */   j6: () => (/* binding */ CAS_PREFIX),
/* harmony export */   sB: () => (/* binding */ moduleSourcesOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31924);
/* harmony import */ var _hcl_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19737);
// Where the `source` of a module or a template lies in the file system.



/** Begins an address in Terragrunt's content store. */ const CAS_PREFIX = 'cas::';
/** What a unit's `source` may evaluate to, and patterns for the directories of those sources that are local. */ function moduleSourcesOf(config) {
    const all = (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(config.setting('source', 'terraform') ?? null).filter(Boolean);
    return {
        all,
        local: all.flatMap((source)=>localSource(config.findings.tree, config.dir, source) ?? [])
    };
}
/** The directory in the file system that a Terragrunt `source` names, as a pattern, or null where it is fetched. */ function localSource(tree, from, source) {
    const mapped = mappedSource(tree, source);
    if (mapped.startsWith(CAS_PREFIX)) {
        const [address = '', ...inside] = mapped.split('//');
        const stored = tree.addresses.get(from)?.get(address);
        return stored === undefined ? null : node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(stored, ...inside);
    }
    const [location = '', query = ''] = mapped.split('?');
    if (/(^|&)(ref|version)=/.test(query) && !/^\.{0,2}\//.test(location)) return null;
    const bare = location.replace(/^(git|file)::/, '').replace(/^file:\/\//, '');
    const start = (0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .knownStart */ .ai)(bare);
    if (/^[\w+.-]+(::|:\/\/|@)/.test(start)) return null;
    const directory = (0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .resolvePattern */ .XO)(from, bare);
    const hostLike = /^[\w-]+(\.[\w-]+)+\//.test(start) && !((0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .isExact */ .u0)(directory) && tree.kind(directory));
    return hostLike ? null : directory;
}
/** What `TG_SOURCE` and `TG_SOURCE_MAP` make of a source. */ function mappedSource({ env }, source) {
    const [location = ''] = source.split('?');
    const cut = location.indexOf('//', location.includes('://') ? location.indexOf('://') + 3 : 0);
    const [repository, inside] = cut === -1 ? [
        location,
        ''
    ] : [
        location.slice(0, cut),
        location.slice(cut)
    ];
    if (env.TG_SOURCE) return env.TG_SOURCE + (inside || `/${_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .ANY */ .x4}`);
    const entry = env.TG_SOURCE_MAP?.split(',').find((each)=>each.startsWith(`${repository}=`));
    return entry === undefined ? source : entry.slice(repository.length + 1) + inside;
}


/***/ }),

/***/ 31475:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ Findings)
/* harmony export */ });
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31924);

/**
 * What evaluating a unit or a stack finds out: the paths that it reads, the variables that it needs, and its errors.
 */ class Findings {
    tree;
    env;
    claims = new Map();
    faults = [];
    /** The Terragrunt files that have to load: its own, those included and those read outside `try`. */ loaded = new Set();
    /** The values taken from the environment. They stay out of messages. */ environment = new Set();
    /** The variables that it cannot be evaluated without, and whether only its own `inputs` need them. */ required = new Map();
    /** For each variable that it found unset, the value that would change nothing (the default of `get_env`), or null. */ unset = new Map();
    /** Whether it may read a variable that the parser cannot name, by a computed `get_env` or in a `run_cmd`. */ readsAnyVariable = false;
    decrypts = false;
    constructor(tree, /** What the unit or the stack is evaluated with. */ env){
        this.tree = tree;
        this.env = env;
    }
    /** Records a path that is read. `pattern` and `through` are absolute. A path outside the repository is ignored. */ claim(pattern, { extent, verb, through, glob, except, doubt }) {
        const path = this.tree.inRepository(pattern);
        if (path === null) return;
        const key = `${extent}\n${path}\n${glob ?? ''}\n${verb}`;
        if (this.claims.has(key)) return;
        const from = through === undefined ? undefined : this.tree.inRepository(through) ?? undefined;
        this.claims.set(key, {
            path,
            extent,
            verb,
            through: from,
            glob,
            except,
            doubt
        });
    }
    /** For where the parser cannot tell what is read: any change then reaches the unit, with `doubt` as the reason. */ claimEverything(doubt) {
        this.claim(_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4, {
            extent: 'file',
            verb: 'reads',
            doubt
        });
    }
    /**
   * Evaluates a part of a file. A long chain of values that refer to each other can overflow the stack, and then claims
   * everything.
   */ follow(file, evaluation) {
        try {
            evaluation();
        } catch (error) {
            if (!(error instanceof RangeError)) throw error;
            this.claimEverything(`the values of ${this.tree.name(file)} are too involved to follow`);
        }
    }
    recordUnset(name, fallback) {
        this.unset.set(name, this.unset.has(name) && this.unset.get(name) !== fallback ? null : fallback);
    }
    recordRequired(name, byInputs) {
        this.required.set(name, {
            byInputs: byInputs && this.required.get(name)?.byInputs !== false
        });
    }
    /** Adds the findings of a file that this file reads. Inside `try` (`guarded`), its errors and required variables do not count. */ absorb(other, guarded) {
        for (const [key, claim] of other.claims)if (!this.claims.has(key)) this.claims.set(key, claim);
        for (const value of other.environment)this.environment.add(value);
        this.decrypts ||= other.decrypts;
        this.readsAnyVariable ||= other.readsAnyVariable;
        for (const [name, fallback] of other.unset)this.recordUnset(name, fallback);
        if (guarded) return;
        for (const name of other.required.keys())this.recordRequired(name, false);
        this.faults.push(...other.faults);
        for (const file of other.loaded)this.loaded.add(file);
    }
    /** A message without the checkout's path, and without what came from the environment. */ scrub(message) {
        let text = message.replaceAll(`${this.tree.dir}/`, '').replaceAll(`${this.tree.root}/`, '');
        const values = [
            ...this.environment
        ].filter((value)=>value.length >= 4).sort((a, b)=>b.length - a.length);
        for (const value of values)text = text.replaceAll(value, '***');
        return text;
    }
}


/***/ }),

/***/ 47736:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ FILE_FUNCTIONS),
/* harmony export */   T: () => (/* binding */ PathReader)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24275);
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31924);
/* harmony import */ var _hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68089);
/* harmony import */ var _hcl_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19737);





const HASHES = [
    'filebase64',
    'filebase64sha256',
    'filebase64sha512',
    'filemd5',
    'filesha1',
    'filesha256',
    'filesha512'
];
const FILE_FUNCTIONS = new Set([
    'file',
    'fileexists',
    'fileset',
    'templatefile',
    'templatestring',
    ...HASHES
]);
const DEEPEST_TEMPLATE = 8;
/** A command whose output the shell puts in its place, as in `$(git rev-parse --show-toplevel)/a.sh`. */ const SUBSTITUTION = /\$\([^()]*\)|`[^`]*`/g;
/** Turns the paths that a configuration or a module names into claims. */ class PathReader {
    findings;
    context;
    depth = 0;
    constructor(findings, context){
        this.findings = findings;
        this.context = context;
    }
    /** Claims a path under each base, and returns where that is. */ claim(pattern, extent, verb = 'reads', glob) {
        const files = this.resolve(pattern);
        for (const file of files)this.findings.claim(file, {
            extent,
            verb,
            glob,
            through: this.context.through
        });
        return files;
    }
    /** Evaluates the functions that touch files. Undefined for any other function. */ call(name, [first, second = _hcl_value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV], scope) {
        if (first === null && FILE_FUNCTIONS.has(name)) return (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_3__/* .failure */ .V2)(`${name} is given null`);
        const pattern = (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(first);
        switch(name){
            case 'file':
                return this.content(pattern);
            case 'templatefile':
                return this.render(this.content(pattern), second, scope);
            case 'templatestring':
                // A template whose text is unknown is not taken to read files.
                return (0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isExact */ .u0)(pattern) ? this.render(pattern, second, scope) : _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .ANY */ .x4;
            case 'fileexists':
                {
                    const files = this.claim(pattern, 'file');
                    return this.context.inPlace && (0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isExact */ .u0)(pattern) ? files.some((file)=>this.findings.tree.kind(file)) : _hcl_value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
                }
            case 'fileset':
                return this.fileset(pattern, (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(second));
            case 'abspath':
                // Terragrunt starts it from where its process runs: the working directory, or the unit's.
                return (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)((this.context.inPlace ? [
                    this.context.home,
                    this.findings.tree.dir
                ] : this.context.bases).map((base)=>(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePattern */ .XO)(base, pattern)));
            case 'pathexpand':
                return this.expand(pattern);
            default:
                if (!HASHES.includes(name)) return undefined;
                this.claim(pattern, 'file');
                // Base64 has slashes.
                return name.includes('base64') ? _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .ANY */ .x4 : _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .NAME */ .o_;
        }
    }
    /**
   * Claims a text that looks like a path but may be none. A folder above the unit is not claimed: it is usually only a
   * working directory.
   */ mention(text, verb = 'reads') {
        const anchored = (0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .knownStart */ .ai)(text) === '' ? /\/.*\w/s.test(text) : (0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isExact */ .u0)(text) || (0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .knownStart */ .ai)(text).includes('/');
        if (!anchored || text.includes('\n') || text.includes('://')) return;
        for (const file of this.resolve(text)){
            if (!(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(file, this.context.home)) this.findings.claim(file, {
                extent: 'tree',
                verb,
                through: this.context.through
            });
        }
    }
    /** Claims what the words of a command name, from the bases, from `workingDirs` and from where it goes by `cd`. */ command(args, workingDirs = []) {
        if (args.length === 0) return;
        const { root } = this.findings.tree;
        const split = args.flatMap((each)=>[
                ...new Set([
                    each,
                    each.replace(SUBSTITUTION, _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .ANY */ .x4)
                ])
            ]).flatMap(wordsOf);
        if (split.some((word)=>node_path__WEBPACK_IMPORTED_MODULE_0__.basename(word) === 'sops')) this.findings.decrypts = true;
        const entered = split.filter((_, index)=>[
                'cd',
                'pushd',
                '-C',
                '-chdir'
            ].includes(split[index - 1] ?? ''));
        const elsewhere = [
            ...workingDirs,
            ...entered
        ].flatMap((dir)=>this.resolve(shellPattern(dir)));
        const reader = new PathReader(this.findings, {
            ...this.context,
            // A directory that cannot be evaluated is most often the repository's root.
            bases: [
                ...this.context.bases,
                ...elsewhere.map((dir)=>(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isExact */ .u0)(dir) ? dir : root)
            ]
        });
        for (const word of new Set(split))if (!word.startsWith('-')) reader.mention(shellPattern(word), 'runs');
        // A program may read the directory that it runs in.
        for (const dir of workingDirs)this.mention(dir, 'runs');
    }
    resolve(pattern) {
        return [
            ...new Set(this.context.bases.map((base)=>(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePattern */ .XO)(base, this.expand(pattern))))
        ];
    }
    expand(pattern) {
        return pattern.startsWith('~/') ? (this.findings.env.HOME ?? '/~') + pattern.slice(1) : pattern;
    }
    content(pattern) {
        const { tree } = this.findings;
        const files = this.claim(pattern, 'file');
        if (!(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isExact */ .u0)(pattern) || !files.every((file)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(tree.root, file))) return _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .ANY */ .x4;
        const file = files.find((each)=>tree.kind(each) !== null);
        if (file !== undefined) return tree.text(file) ?? _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .ANY */ .x4;
        return this.context.inPlace ? (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_3__/* .failure */ .V2)(`the file ${files[0] ?? ''} does not exist`) : _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .ANY */ .x4;
    }
    fileset(directory, glob) {
        const segments = glob.split('/');
        const fixed = segments.slice(0, -1).findIndex((segment)=>/[*?[{\\]/.test(segment));
        const [start, rest] = [
            segments.slice(0, fixed).join('/'),
            segments.slice(fixed).join('/')
        ];
        const top = [
            directory || '.',
            start
        ].join('/');
        // The glob libraries agree on these symbols alone.
        const plain = (0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isExact */ .u0)(directory + glob) && /^[\p{L}\p{N} _.,/*?{}-]*$/u.test(rest) && !/\.\.|\.\/|\*\*[^/]/.test(rest);
        if (plain) this.claim(top, 'tree', 'reads', rest);
        else this.claim(`${top}/${(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .patternOfGlob */ ._r)(rest)}`, 'file');
        const name = (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)((0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .patternsOfGlob */ .vn)(glob).map((each)=>each.replaceAll(_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .NAME */ .o_ + _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .NAME */ .o_, _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .NAME */ .o_)));
        return {
            kind: 'bag',
            key: name,
            element: name
        };
    }
    /** A template may itself read files. */ render(text, variables, scope) {
        if (typeof text !== 'string') return text;
        const template = (0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isExact */ .u0)(text) && this.depth < DEEPEST_TEMPLATE ? this.findings.tree.parser.template(text) : null;
        if (template === null && (0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isExact */ .u0)(text) && this.depth < DEEPEST_TEMPLATE && text.includes('file')) {
            this.findings.claimEverything('one of its templates could not be parsed');
        }
        if (template === null) return _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .ANY */ .x4;
        this.depth++;
        const value = (0,_hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._3)(template, {
            ...scope,
            variable: (name)=>(0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(variables, name)
        });
        this.depth--;
        return value;
    }
}
/** An argument as a whole, and as a shell would split it. */ function wordsOf(argument) {
    const pieces = argument.match(/(?:"[^"]*"|'[^']*'|[^\s"'=;,&|<>()`])+/g) ?? [];
    const quoted = pieces.filter((piece)=>/^["'].*\s/s.test(piece)).flatMap((piece)=>piece.slice(1, -1).split(/\s+/));
    const whole = /^-[\w-]+=(.*)$/s.exec(argument)?.[1] ?? argument;
    const words = [
        ...pieces.length === 1 && pieces[0] === whole ? [] : [
            whole
        ],
        ...pieces.map((piece)=>piece.replace(/["']/g, '')),
        ...quoted
    ];
    return words.map((word)=>word.replace(/^(@|fileb?:\/\/)/, '')).filter(Boolean);
}
/** A variable or a glob of the shell is a part that cannot be evaluated. */ function shellPattern(word) {
    return (0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .patternOfGlob */ ._r)(word.replace(/\$\{[^}]*\}|\$\w+/g, _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .ANY */ .x4));
}


/***/ }),

/***/ 56022:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   IV: () => (/* binding */ COMMAND_NAME),
/* harmony export */   Kk: () => (/* binding */ PATH_NAME),
/* harmony export */   VT: () => (/* binding */ sensitiveVariablesIn),
/* harmony export */   cw: () => (/* binding */ iterates),
/* harmony export */   lB: () => (/* binding */ modulesAt),
/* harmony export */   p0: () => (/* binding */ calledBy),
/* harmony export */   yc: () => (/* binding */ ModuleCode)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24275);
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31924);
/* harmony import */ var _hcl_dialect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56898);
/* harmony import */ var _hcl_output_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63779);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90433);
/* harmony import */ var _files_path_reader_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47736);
// The .tf and .tofu files of a module, parsed and indexed.







/** Attributes that are usually given a path or a command. */ const PATH_NAME = /(^|_)(path|file|filename|dir|directory|source|script|chart|context|dockerfile)s?$/;
const COMMAND_NAME = /^(command|program|interpreter|args)$/;
/** An expression that uses more locals than these is taken to hold a path. */ const MOST_FOLLOWED = 500;
/** The files of one module, indexed. It is the same for every unit that uses it. */ class ModuleCode {
    files;
    locals = new Map();
    sites = [];
    /** The labels of the `module` blocks. */ calls;
    decrypts;
    readsState;
    /**
   * Several blocks have the same name where an override file, or a `.tofu` file beside a `.tf` file, repeats a block.
   */ named = new Map();
    origins = new Map();
    constructor(files){
        this.files = files;
        const blocks = [
            ...files.values()
        ].flatMap((file)=>file.blocks);
        for (const block of blocks){
            append(this.named, [
                block.type,
                ...block.labels
            ].join('.'), block);
            if (block.type === 'locals') for (const attribute of block.attributes)append(this.locals, attribute.name, attribute);
        }
        for (const block of blocks)this.addSites([
            block
        ]);
        this.calls = this.labels('module');
        this.readsState = blocks.some(({ type, labels })=>type === 'data' && labels[0] === 'terraform_remote_state');
        this.decrypts = blocks.some(({ type, labels })=>type !== 'variable' && /^sops_(file|external)$/.test(labels[0] ?? ''));
    }
    blocks(...name) {
        return this.named.get(name.join('.')) ?? [];
    }
    /** The next label of each block that has this type and these first labels. */ labels(type, ...start) {
        const blocks = [
            ...this.files.values()
        ].flatMap((file)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksOf */ .SH)(file, type));
        const fitting = blocks.filter(({ labels })=>start.every((label, index)=>labels[index] === label));
        return [
            ...new Set(fitting.flatMap(({ labels })=>labels[start.length] ?? []))
        ];
    }
    originsOf(expression) {
        let origins = this.origins.get(expression);
        if (origins !== undefined) return origins;
        const [variables, calls] = [
            new Set(),
            new Set()
        ];
        let hasPath = false;
        const queue = new Set([
            expression
        ]);
        for (const each of queue){
            hasPath ||= queue.size > MOST_FOLLOWED;
            if (hasPath) break;
            hasPath ||= (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .expressionsIn */ .l$)(each).some((part)=>part.kind === 'literal' && String(part.value).includes('../'));
            for (const { root, keys } of (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .traversalsIn */ .DD)(each)){
                const name = keys[0] ?? '';
                if (root === 'path') hasPath = true;
                if (root === 'var') variables.add(name);
                if (root === 'module') calls.add(name);
                if (root === 'local') for (const { value } of this.locals.get(name) ?? [])queue.add(value);
                if (root === 'var') for (const block of this.blocks('variable', name))queue.add((0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .attributeOf */ .w4)(block, 'default')?.value ?? each);
            }
        }
        this.origins.set(expression, origins = {
            hasPath,
            variables: [
                ...variables
            ],
            calls: [
                ...calls
            ]
        });
        return origins;
    }
    /** The origins of an attribute, and those of the `for_each` around it where it may use that. */ originsAt(attribute, blocks) {
        const around = iterates(attribute) ? blocks.flatMap((block)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .attributeOf */ .w4)(block, 'for_each') ?? []) : [];
        const all = [
            attribute,
            ...around
        ].map(({ value })=>this.originsOf(value));
        const hasPath = all.some((each)=>each.hasPath);
        return {
            hasPath,
            variables: all.flatMap((each)=>each.variables),
            calls: all.flatMap((each)=>each.calls)
        };
    }
    addSites(blocks) {
        const block = blocks.at(-1);
        for (const attribute of block?.attributes ?? []){
            const calls = (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .expressionsIn */ .l$)(attribute.value).filter((each)=>each.kind === 'call');
            const readsFiles = calls.some(({ name })=>_files_path_reader_js__WEBPACK_IMPORTED_MODULE_5__/* .FILE_FUNCTIONS */ .H.has(name.replace('core::', '')));
            this.sites.push({
                attribute,
                blocks,
                readsFiles,
                ...this.originsAt(attribute, blocks)
            });
        }
        for (const inner of block?.blocks ?? [])this.addSites([
            ...blocks,
            inner
        ]);
    }
}
/** Whether an attribute may use `each`, or the iterator of a `dynamic` block. */ function iterates({ value }) {
    return (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .traversalsIn */ .DD)(value).some(({ root, keys: [key] })=>root === 'each' || [
            undefined,
            null,
            'key',
            'value'
        ].includes(key));
}
function append(lists, key, item) {
    if (!lists.get(key)?.push(item)) lists.set(key, [
        item
    ]);
}
const indexed = new WeakMap();
/**
 * The code in a directory, with the files that a unit adds to it. Without a dialect, it is what either binary reads.
 */ function codeOf(tree, dir, overlay = new Map(), dialect) {
    const known = indexed.get(tree) ?? new Map();
    const key = JSON.stringify([
        dir,
        dialect,
        ...overlay
    ]);
    let code = known.get(key);
    if (code !== undefined) return code;
    const files = new Map();
    const names = dir === null ? [] : tree.files(dir).filter(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isCode */ ._m);
    for (const name of names.filter((each)=>dialect === undefined || (0,_hcl_dialect_js__WEBPACK_IMPORTED_MODULE_2__/* .isReadBy */ .wj)(dialect, each, names))){
        const hcl = tree.code(node_path__WEBPACK_IMPORTED_MODULE_0__.join(dir ?? '', name));
        if (hcl) files.set(name, hcl);
    }
    // Under another key, because `if_exists` may leave the module's own file in place.
    for (const [name, text] of overlay)files.set(`./${name}`, tree.parse(name, text));
    indexed.set(tree, known.set(key, code = new ModuleCode(files)));
    return code;
}
/** The directories of the repository that a source could name. */ function modulesAt(tree, pattern) {
    const found = pattern === _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_6__/* .ANY */ .x4 ? [] : tree.matching(pattern);
    return found.filter((dir)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(tree.root, dir) && ((0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_6__/* .isExact */ .u0)(pattern) || tree.files(dir).some(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isCode */ ._m)));
}
/** The directories that a module names as local sources, links resolved. */ function calledBy(tree, dir, code) {
    return code.calls.flatMap((label)=>code.blocks('module', label)).map((block)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .attributeOf */ .w4)(block, 'source')?.value).flatMap((source)=>source?.kind === 'literal' ? String(source.value) : []).filter((source)=>/^\.\.?(\/|$)/.test(source)).map((source)=>tree.real(node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(dir, source)));
}
function sensitiveVariablesIn(code) {
    return code.labels('variable').filter((label)=>code.blocks('variable', label).some(_hcl_output_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .isSensitive */ .t));
}


/***/ }),

/***/ 83014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ readStack)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24275);
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(31924);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90433);
/* harmony import */ var _hcl_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19737);
/* harmony import */ var _configuration_configuration_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32674);
/* harmony import */ var _configuration_layer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97220);
/* harmony import */ var _configuration_source_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67303);
/* harmony import */ var _files_findings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31475);
// Parses a stack file: its `unit` and `stack` blocks, and the paths that generating it reads.









const OVERRIDES = [
    'terraform_binary',
    'terragrunt_version_constraint'
];
/**
 * `origins` are the templates that a nested stack was copied from: its relative sources may start there.
 *
 * Some functions of a stack file start from its own directory, but before Terragrunt 1.1.1 from the directory that
 * Terragrunt runs in. Not every build tells its version, so the file is read both ways.
 */ function readStack(tree, dir, env, origins = []) {
    const variants = [
        ...new Set([
            dir,
            tree.dir
        ])
    ].map((start)=>readFrom(tree, dir, env, origins, start));
    const valid = variants.filter(isValid);
    const findings = new _files_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .Findings */ .F(tree, env);
    for (const each of variants)findings.absorb(each.findings, valid.length > 0 && !valid.includes(each));
    // The stack is then generated at both commits for any change, and comparing the results tells what is reached.
    if (valid.length === 0) findings.claimEverything('it cannot be followed');
    const all = (valid.length > 0 ? valid : variants).flatMap(({ components })=>components);
    const components = [
        ...new Map(all.map((each)=>[
                JSON.stringify(each),
                each
            ])).values()
    ];
    return {
        dir,
        components,
        findings,
        needsBinary: variants.some(({ needsBinary })=>needsBinary)
    };
}
/** Whether it evaluates, and all the files that it names exist. */ function isValid({ findings: { tree, claims, faults } }) {
    const isMissing = (file)=>(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_8__/* .isExact */ .u0)(file) && !tree.kind(node_path__WEBPACK_IMPORTED_MODULE_0__.join(tree.root, file));
    return faults.length === 0 && ![
        ...claims.values()
    ].some((each)=>each.verb === 'reads' && isMissing(each.path));
}
function readFrom(tree, dir, env, origins, workingDir) {
    const config = new _configuration_configuration_js__WEBPACK_IMPORTED_MODULE_4__/* .Configuration */ .V(tree, node_path__WEBPACK_IMPORTED_MODULE_0__.join(dir, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .STACK_FILE */ .WJ), env, null, workingDir);
    const { findings } = config;
    findings.claim(config.file, {
        extent: 'file',
        verb: 'reads'
    });
    const sourcesOf = (layer, block, starts)=>{
        const sources = (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_3__/* .textsOf */ .CB)(layer.get(block, 'source') ?? null).flatMap((source)=>starts.flatMap((from)=>(0,_configuration_source_js__WEBPACK_IMPORTED_MODULE_6__/* .localSource */ .j1)(tree, from, source) ?? []));
        const present = sources.filter((source)=>!(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_8__/* .isExact */ .u0)(source) || tree.kind(source) !== null);
        for (const source of present.length > 0 ? present : sources)findings.claim(source, {
            extent: 'tree',
            verb: 'reads'
        });
        return sources;
    };
    const components = config.layers().flatMap((layer)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .blocksOf */ .SH)(layer.hcl, 'unit', 'stack').flatMap((block)=>{
            const destinations = (0,_configuration_layer_js__WEBPACK_IMPORTED_MODULE_5__/* .destinationsOf */ .Nu)(layer, block, dir);
            const autoincludes = (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .blocksOf */ .SH)(block, 'autoinclude');
            const overrides = OVERRIDES.flatMap((name)=>autoincludes.flatMap((each)=>(0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_3__/* .exactText */ .ns)(layer.get(each, name)) ?? []).map((text)=>[
                        name,
                        text
                    ]));
            const own = {
                label: block.labels[0] ?? '',
                sources: sourcesOf(layer, block, [
                    dir,
                    ...origins
                ]),
                destinations,
                overrides: Object.fromEntries(overrides)
            };
            // The nested stack generates these, but their templates have to be known before that.
            const added = autoincludes.flatMap((each)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .blocksOf */ .SH)(each, 'unit', 'stack'));
            const templates = added.map((each)=>({
                    label: each.labels[0] ?? '',
                    sources: sourcesOf(layer, each, destinations),
                    destinations: [],
                    overrides: {}
                }));
            return [
                own,
                ...templates
            ];
        }));
    const layers = [
        ...config.read
    ].flatMap((each)=>each.layers());
    const needsBinary = findings.environment.has(env.PATH ?? '') || layers.some(({ hcl })=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .blocksOf */ .SH)(hcl, 'dependency').length > 0);
    return {
        dir,
        components,
        findings,
        needsBinary
    };
}


/***/ }),

/***/ 68089:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hf: () => (/* binding */ evaluateAlone),
/* harmony export */   _3: () => (/* binding */ evaluate),
/* harmony export */   dC: () => (/* binding */ convertToType),
/* harmony export */   sO: () => (/* binding */ withVariables)
/* harmony export */ });
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31924);
/* harmony import */ var _functions_all_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35768);
/* harmony import */ var _functions_numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53716);
/* harmony import */ var _functions_pure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55890);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19737);
// Evaluates HCL without running anything. What only a real run knows is unknown, and where a condition is unknown both
// branches are followed, so that every path that a run could read is seen.





/** A longer loop is evaluated once, on a value that stands for any of its elements. */ const LONGEST_LOOP = 256;
const ARITHMETIC = new Map([
    [
        '+',
        (0,_functions_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .ofIntegers */ .H)((a, b)=>a + b)
    ],
    [
        '-',
        (0,_functions_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .ofIntegers */ .H)((a, b)=>a - b)
    ],
    [
        '*',
        (0,_functions_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .ofIntegers */ .H)((a, b)=>a * b)
    ],
    [
        '/',
        (0,_functions_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .ofIntegers */ .H)((a, b)=>a % b === 0 ? a / b : NaN)
    ],
    [
        '%',
        (0,_functions_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .ofIntegers */ .H)((a, b)=>a % b)
    ]
]);
/** As much of the value as can be known. Every call that a real evaluation could make reaches `scope.call`. */ function evaluate(expression, scope) {
    const value = valueOf(expression, scope);
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_3__.is)(value, 'failure') && !scope.guarded) scope.failed?.(value.cause);
    return value;
}
/** The value of an expression that stands alone, as in a var file. Any variable in it is unknown. */ function evaluateAlone(expression) {
    return evaluate(expression, {
        variable: ()=>_value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV,
        call: ()=>undefined
    });
}
function valueOf(expression, scope) {
    const all = (list)=>list.map((each)=>evaluate(each, scope));
    switch(expression.kind){
        case 'literal':
            return expression.value;
        case 'variable':
            return scope.variable(expression.name);
        case 'template':
            return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .across */ .AJ)(all(expression.parts), (parts)=>parts.includes(null) ? (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .failure */ .V2)('a template is given null') : parts.map(_value_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6).join(''));
        case 'tuple':
            return all(expression.items);
        case 'object':
            return objectOf(expression.items.map(({ key, value })=>[
                    evaluate(key, scope),
                    evaluate(value, scope)
                ]));
        case 'index':
            return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(evaluate(expression.target, scope), evaluate(expression.key, scope));
        case 'operation':
            return operate(expression.operator, all(expression.operands));
        case 'conditional':
            {
                const condition = evaluate(expression.condition, scope);
                const truth = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .truthOf */ .D)(condition);
                if (truth === undefined) return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)(all([
                    expression.yes,
                    expression.no
                ]));
                const taken = evaluate(truth ? expression.yes : expression.no, scope);
                return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .across */ .AJ)([
                    condition
                ], ()=>taken);
            }
        case 'for':
            return loop(expression, scope);
        case 'call':
            if (expression.name === 'try') return evaluateTry(expression.args, scope);
            if (expression.name === 'can') return succeeds(evaluate({
                kind: 'tuple',
                items: expression.args
            }, guard(scope)));
            return call(expression.name, all(expression.args), expression.spread, scope);
    }
}
function withVariables(scope, variables) {
    return {
        ...scope,
        variable: (name)=>variables.has(name) ? variables.get(name) ?? null : scope.variable(name)
    };
}
function guard(scope) {
    return {
        ...scope,
        guarded: true
    };
}
function call(name, args, spread, scope) {
    const last = args.at(-1) ?? _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    const expanded = !spread ? args : [
        ...args.slice(0, -1),
        ...Array.isArray(last) ? last : [
            (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .elementOf */ .MC)(last)
        ]
    ];
    const bare = name.replace('core::', '');
    const result = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .across */ .AJ)(expanded, (each)=>{
        const own = scope.call(bare, each, scope);
        if (own !== undefined) return own;
        const pure = _functions_all_js__WEBPACK_IMPORTED_MODULE_0__/* .FUNCTIONS */ .A.get(bare)?.(each);
        return pure === undefined ? _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV : pure;
    });
    return spread && !Array.isArray(last) ? _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV : result;
}
function evaluateTry([first, ...rest], scope) {
    if (first === undefined) return _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    const value = evaluate(first, rest.length > 0 ? guard(scope) : scope);
    const success = succeeds(value);
    if (success === true || rest.length === 0) return value;
    return success === false ? evaluateTry(rest, scope) : (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)([
        value,
        evaluateTry(rest, scope)
    ]);
}
function succeeds(value) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_3__.is)(value, 'failure')) return false;
    const leaves = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .leavesOf */ .wf)(value);
    if (leaves.some((leaf)=>(0,_value_js__WEBPACK_IMPORTED_MODULE_3__.is)(leaf, 'unknown') || typeof leaf === 'string' && !(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isExact */ .u0)(leaf))) return _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    return !leaves.some((leaf)=>(0,_value_js__WEBPACK_IMPORTED_MODULE_3__.is)(leaf, 'failure'));
}
function objectOf(pairs) {
    const named = pairs.flatMap(([key, value])=>{
        const name = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .exactText */ .ns)(key);
        return name === null ? [] : [
            [
                name,
                value
            ]
        ];
    });
    if (named.length === pairs.length) return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .fields */ .OA)(named);
    return {
        kind: 'bag',
        key: (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)(pairs.map(([key])=>key)),
        element: (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)(pairs.map(([, value])=>value))
    };
}
function operate(operator, operands) {
    const truths = operands.map(_value_js__WEBPACK_IMPORTED_MODULE_3__/* .truthOf */ .D);
    // OpenTofu and Terraform short-circuit, so one operand may settle it although the other fails.
    if (operator === '&&' && truths.includes(false)) return false;
    if (operator === '||' && truths.includes(true)) return true;
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .across */ .AJ)(operands, ([left, right])=>{
        if ([
            '&&',
            '||',
            '!'
        ].includes(operator)) {
            return truths.includes(undefined) ? _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV : operator === '!' ? !truths[0] : operator === '&&';
        }
        if (operator === '==' || operator === '!=') {
            const equal = areEqual(left ?? null, right ?? null);
            return equal === undefined ? _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV : equal === (operator === '==');
        }
        const arithmetic = ARITHMETIC.get(operator);
        // A minus sign has only one operand.
        if (arithmetic) return arithmetic(right === undefined ? [
            0,
            left ?? null
        ] : [
            left ?? null,
            right
        ]) ?? _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
        const [a, b] = [
            (0,_functions_pure_js__WEBPACK_IMPORTED_MODULE_2__/* .integerOf */ .cP)(left),
            (0,_functions_pure_js__WEBPACK_IMPORTED_MODULE_2__/* .integerOf */ .cP)(right)
        ];
        if (a === undefined || b === undefined) return _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
        return ({
            '<': a < b,
            '>': a > b,
            '<=': a <= b,
            '>=': a >= b
        })[operator] ?? _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
    });
}
function areEqual(left, right) {
    if ([
        left,
        right
    ].some((side)=>(0,_value_js__WEBPACK_IMPORTED_MODULE_3__.is)(side, 'unknown') || typeof side === 'string' && !(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isExact */ .u0)(side))) return undefined;
    if (left === null || right === null) return left === right;
    // A variable's type may turn a number into a string, so values of two types are not known to differ.
    return typeof left === typeof right && typeof left !== 'object' ? left === right : undefined;
}
function loop(expression, scope) {
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .across */ .AJ)([
        evaluate(expression.collection, scope)
    ], ([collection = _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV])=>{
        const pairs = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .pairsOf */ .fq)(collection);
        let certain = pairs !== null && pairs.length <= LONGEST_LOOP && !expression.grouped;
        const anyKey = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__.is)(collection, 'bag') ? collection.key : _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
        const rounds = pairs && pairs.length <= LONGEST_LOOP ? pairs : [
            [
                anyKey,
                (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .elementOf */ .MC)(collection)
            ]
        ];
        const results = [];
        for (const [key, element] of rounds){
            const names = new Map([
                [
                    expression.keyName,
                    key
                ]
            ]).set(expression.valueName, element);
            const inner = withVariables(scope, names);
            const kept = expression.condition ? (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .truthOf */ .D)(evaluate(expression.condition, inner)) : true;
            if (kept === false) continue;
            certain &&= kept === true;
            results.push([
                expression.key ? evaluate(expression.key, inner) : _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV,
                evaluate(expression.value, inner)
            ]);
        }
        if (certain || results.length === 0) return expression.key ? objectOf(results) : results.map(([, value])=>value);
        const element = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)(results.flatMap(([, value])=>(0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .optionsOf */ .cz)(value)));
        const grouped = {
            kind: 'bag',
            key: _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV,
            element
        };
        return {
            kind: 'bag',
            key: (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)(results.map(([key])=>key)),
            element: expression.grouped ? grouped : element
        };
    });
}
/** A value as a variable of this type holds it: optional attributes are filled in, and sets lose their order. */ function convertToType(value, type) {
    if (type?.kind !== 'call') return value;
    const [inner] = type.args;
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .across */ .AJ)([
        value
    ], ([each = _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV])=>{
        if ((0,_value_js__WEBPACK_IMPORTED_MODULE_3__.is)(each, 'bag')) return type.name === 'object' ? each : {
            ...each,
            element: convertToType(each.element, inner)
        };
        if (Array.isArray(each)) {
            const items = type.name === 'tuple' ? each : each.map((item)=>convertToType(item, inner));
            return type.name === 'set' ? _functions_all_js__WEBPACK_IMPORTED_MODULE_0__/* .FUNCTIONS */ .A.get('toset')?.([
                items
            ]) ?? _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV : items;
        }
        // From `-var` or `TF_VAR_`, a collection comes as its text.
        if (typeof each === 'string') return _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV;
        if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_3__.is)(each, 'fields')) return each;
        if (type.name !== 'object' || inner?.kind !== 'object') {
            const entries = [
                ...each.entries
            ].map(([key, get])=>[
                    key,
                    ()=>convertToType(get(), inner)
                ]);
            return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .lazyFields */ .Kn)(entries, each.open);
        }
        const entries = inner.items.map(({ key, value: declared })=>{
            const name = key.kind === 'literal' ? String(key.value) : '';
            const given = each.entries.get(name) ?? (()=>each.open ? _value_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV : null);
            return [
                name,
                ()=>convertAttribute(given(), declared)
            ];
        });
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .lazyFields */ .Kn)(entries);
    });
}
function convertAttribute(given, type) {
    if (type.kind !== 'call' || type.name !== 'optional') return convertToType(given, type);
    const [inner, fallback] = type.args;
    const filler = fallback ? evaluateAlone(fallback) : null;
    return convertToType((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .optionsOf */ .cz)(given).map((option)=>option ?? filler)), inner);
}


/***/ }),

/***/ 35768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ FUNCTIONS)
});

// EXTERNAL MODULE: ./core/units/pattern.js
var pattern = __webpack_require__(31924);
// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./hcl/value.js
var hcl_value = __webpack_require__(19737);
// EXTERNAL MODULE: ./hcl/functions/pure.js
var pure = __webpack_require__(55890);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
;// CONCATENATED MODULE: ./hcl/functions/regex.js
// The tools use Go's regular expressions. This evaluates those that mean the same in JavaScript, and leaves the rest unknown.


const CLASSES = new Map(Object.entries({
    alnum: '0-9A-Za-z',
    alpha: 'A-Za-z',
    digit: '0-9',
    lower: 'a-z',
    upper: 'A-Z',
    word: '\\w',
    xdigit: '0-9A-Fa-f'
}));
const ANCHORS = new Map(Object.entries({
    '\\A': '^',
    '\\z': '$'
}));
/** An escape, a class, the start of a group, or any other character. */ const TOKEN = /\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\((?:\?(?::|P?<\w+>)?)?|./gs;
const SHARED_ESCAPE = /^\\[dDwWsSbBtn!-/:-@[-`{-~]$/;
/** The two disagree on what `.` and `\s` make of the others. */ const SHARED_TEXT = /^[\t\n -~\u00a1-\u167f]*$/;
/** All the matches, or undefined where they cannot be told. */ function matchesOf(pattern, text) {
    const regex = SHARED_TEXT.test(pattern + text) ? compile(pattern) : undefined;
    if (regex === undefined) return undefined;
    // Go passes over an empty match right behind another.
    return [
        ...text.matchAll(regex)
    ].filter((match, at, all)=>{
        const before = all[at - 1];
        return match[0] !== '' || before === undefined || before.index + before[0].length < match.index;
    });
}
/** The matched text, or the groups by name or in a list. */ function valueOfMatch(match) {
    const group = (text)=>text ?? null;
    if (match.groups) return (0,hcl_value/* fields */.OA)(Object.entries(match.groups).map(([name, text])=>[
            name,
            group(text)
        ]));
    return match.length === 1 ? match[0] : match.slice(1).map(group);
}
/** In Go the name of a group is as long as it can be: `$1x` is the group `1x`, which is empty. */ function replaceMatches(text, pattern, replacement) {
    const matches = /\$\{?(?:0\d|\w*[^ -~])/.test(replacement) ? undefined : matchesOf(pattern, text);
    if (matches === undefined) return undefined;
    let [result, end] = [
        '',
        0
    ];
    for (const match of matches){
        const expanded = replacement.replace(/\$(?:\$|(\w+)|\{(\w+)\})/g, (_, bare, braced)=>{
            const name = bare ?? braced;
            if (name === undefined) return '$';
            return (/^\d+$/.test(name) ? match[Number(name)] : match.groups?.[name]) ?? '';
        });
        result += text.slice(end, match.index) + expanded;
        end = match.index + match[0].length;
    }
    return result + text.slice(end);
}
function compile(pattern) {
    const tokens = (pattern.match(TOKEN) ?? []).map(translate);
    if (!tokens.every((token)=>token !== undefined)) return undefined;
    try {
        return repeatsDoubtfulGroup(tokens) ? undefined : linear(tokens.join(''));
    } catch  {
        return undefined;
    }
}
/** V8's other engine takes linear time, as Go's does. A pattern that is harmless in Go could hang the usual one. */ function linear(source) {
    external_node_v8_.setFlagsFromString('--enable-experimental-regexp-engine');
    // eslint-disable-next-line no-invalid-regexp -- `l` selects that engine.
    return new RegExp(source, 'gl');
}
function translate(token) {
    if (token.startsWith('(')) return token === '(?' ? undefined : token.replace('?P<', '?<');
    if (token.startsWith('\\')) return ANCHORS.get(token) ?? (SHARED_ESCAPE.test(token) ? token : undefined);
    if (!token.startsWith('[')) return token;
    const named = token.replace(/\[:(\w+):\]/g, (whole, name)=>CLASSES.get(name) ?? whole);
    const isShared = (named.match(/\\./gs) ?? []).every((escape)=>SHARED_ESCAPE.test(escape));
    return isShared && !/^\[\^?\]|.\[:/s.test(named) ? named : undefined;
}
/** The two capture differently in a repeated group that can be empty, or that has further captures in it. */ function repeatsDoubtfulGroup(tokens) {
    const starts = [];
    return tokens.some((token, at)=>{
        if (token.startsWith('(')) starts.push(at);
        if (token !== ')') return false;
        const inner = tokens.slice((starts.pop() ?? 0) + 1, at);
        const quantifier = tokens[at + 1] ?? '';
        if (![
            '?',
            '*',
            '+',
            '{'
        ].includes(quantifier)) return false;
        const captures = inner.some((each)=>each.startsWith('(') && each !== '(?:');
        const withoutAssertions = inner.filter((each)=>each !== '\\b' && each !== '\\B').join('');
        return captures && quantifier !== '?' || linear(withoutAssertions).test('');
    });
}

;// CONCATENATED MODULE: ./hcl/functions/texts.js





/** The tools map each character to one, by itself. JavaScript makes `SS` of `ß`, and has another sigma for a word's end. */ const recased = (map)=>([text])=>(0,hcl_value/* textOf */.b6)(text).replace(/\p{Cased}/gu, (sign)=>map(sign).length === sign.length ? map(sign) : pattern/* NAME */.o_);
/** The tools count a letter with its accents as one character. Below U+0300 every character stands alone, but for CRLF. */ const hasSimpleCharacters = (text)=>/^[\n -\u02ff]*$/.test(text);
const isName = (value)=>!(0,hcl_value/* textOf */.b6)(value).includes('/') && !(0,hcl_value/* textOf */.b6)(value).includes(pattern/* ANY */.x4);
/** A function that adds no slash to its first argument, so that what it makes of a file's name is a name too. */ const withoutNewSlash = (compute)=>(args)=>(0,pure/* exact */.e0)(compute)(args) ?? (isName(args[0]) ? pattern/* NAME */.o_ : undefined);
const replace = (0,pure/* exact */.e0)((text, part, by)=>{
    if (/^\/.*\/$/s.test(part)) return replaceMatches(text, part.slice(1, -1), by);
    return part === '' ? undefined : text.split(part).join(by);
});
const TEXT_FUNCTIONS = {
    tostring: ([value])=>value === null ? null : (0,hcl_value/* textOf */.b6)(value),
    lower: recased((sign)=>sign.toLowerCase()),
    upper: recased((sign)=>sign.toUpperCase()),
    // `trim` would take a byte order mark too.
    trimspace: ([text])=>(0,hcl_value/* textOf */.b6)(text).replace(/^\p{White_Space}+|(?<!\p{White_Space})\p{White_Space}+$/gu, ''),
    chomp: ([text])=>(0,hcl_value/* textOf */.b6)(text).replace(/[\r\n]+$/, ''),
    trimprefix: withoutNewSlash((text, start)=>text.startsWith(start) ? text.slice(start.length) : text),
    trimsuffix: withoutNewSlash((text, end)=>end !== '' && text.endsWith(end) ? text.slice(0, -end.length) : text),
    startswith: (0,pure/* exact */.e0)((text, start)=>text.startsWith(start)),
    endswith: (0,pure/* exact */.e0)((text, end)=>text.endsWith(end)),
    strcontains: (0,pure/* exact */.e0)((text, part)=>text.includes(part)),
    split: (0,pure/* exact */.e0)((separator, text)=>text.split(separator)),
    replace: (args)=>replace(args) ?? (isName(args[0]) && isName(args[2]) ? pattern/* NAME */.o_ : undefined),
    trim: withoutNewSlash((text, cut)=>{
        const [signs, unwanted] = [
            Array.from(text),
            new Set(cut)
        ];
        const isKept = (sign)=>!unwanted.has(sign);
        return signs.slice(Math.max(0, signs.findIndex(isKept)), signs.findLastIndex(isKept) + 1).join('');
    }),
    title: withoutNewSlash((text)=>/^[ -~]*$/.test(text) ? text.replace(/\b[a-z]/g, (sign)=>sign.toUpperCase()) : undefined),
    strrev: withoutNewSlash((text)=>hasSimpleCharacters(text) ? Array.from(text).reverse().join('') : undefined),
    indent: ([spaces, text])=>{
        const width = (0,pure/* integerOf */.cP)(spaces) ?? -1;
        return width >= 0 && width <= WIDEST ? (0,hcl_value/* textOf */.b6)(text).replaceAll('\n', `\n${' '.repeat(width)}`) : undefined;
    },
    substr,
    regex: (0,pure/* exact */.e0)((pattern, text)=>{
        const matches = matchesOf(pattern, text);
        return matches && (matches[0] ? valueOfMatch(matches[0]) : (0,hcl_value/* failure */.V2)('the pattern of regex does not match'));
    }),
    regexall: (0,pure/* exact */.e0)((pattern, text)=>matchesOf(pattern, text)?.map(valueOfMatch)),
    dirname: ([value])=>{
        const text = (0,hcl_value/* textOf */.b6)(value);
        // An unknown last part may hold further folders, and one before `..` any number of them.
        if (!(0,pattern/* isExact */.u0)(text) && (external_node_path_.posix.basename(text).includes(pattern/* ANY */.x4) || text.includes('..'))) return undefined;
        return external_node_path_.posix.normalize(text.endsWith('/') ? text : external_node_path_.posix.dirname(text)).replace(/(.)\/$/, '$1');
    },
    formatdate: ([layout])=>isName(layout) ? pattern/* NAME */.o_ : undefined,
    basename: ([text])=>(0,pattern/* isExact */.u0)((0,hcl_value/* textOf */.b6)(text)) ? external_node_path_.posix.basename((0,hcl_value/* textOf */.b6)(text)) || undefined : pattern/* NAME */.o_,
    format,
    formatlist,
    join: ([separator, ...lists])=>lists.every((list)=>Array.isArray(list)) ? (0,hcl_value/* across */.AJ)(lists.flat(), (items)=>items.map(hcl_value/* textOf */.b6).join((0,hcl_value/* textOf */.b6)(separator))) : undefined
};
const WIDEST = 100;
function substr([value, offset, length]) {
    const [text, from, count] = [
        (0,hcl_value/* textOf */.b6)(value),
        (0,pure/* integerOf */.cP)(offset),
        (0,pure/* integerOf */.cP)(length)
    ];
    if (!hasSimpleCharacters(text) || from === undefined || count === undefined || from < -text.length) {
        return isName(text) ? pattern/* NAME */.o_ : undefined;
    }
    // With an offset from the end, the tools take a length of zero for the whole rest.
    if (from < 0 && count === 0) return undefined;
    return text.slice(from).slice(0, count < 0 ? undefined : count);
}
function format([template, ...args]) {
    const text = (0,hcl_value/* exactText */.ns)(template);
    if (text === null) return undefined;
    let next = 0;
    return text.replace(/%%|%([-+# \d.]*)(?:\[(\d+)\])?([a-zA-Z])/g, (_, flags = '', index, verb)=>{
        if (verb === undefined) return '%';
        if (index !== undefined) next = Number(index) - 1;
        const arg = args[next++];
        if (verb !== 'd') return flags === '' && (verb === 's' || verb === 'v') ? (0,hcl_value/* textOf */.b6)(arg) : pattern/* ANY */.x4;
        // `%d` makes `7` of `"007"`.
        const number = (0,pure/* integerOf */.cP)(arg);
        if (number === undefined || flags === '') return number === undefined ? pattern/* NAME */.o_ : String(number);
        return /^0\d$/.test(String(flags)) && number >= 0 ? String(number).padStart(Number(flags), '0') : pattern/* NAME */.o_;
    });
}
function formatlist([template = hcl_value/* UNKNOWN */.HV, ...args]) {
    if (args.some((arg)=>(0,hcl_value.is)(arg, 'unknown'))) {
        return {
            kind: 'bag',
            key: hcl_value/* UNKNOWN */.HV,
            element: format([
                template,
                ...args
            ]) ?? hcl_value/* UNKNOWN */.HV
        };
    }
    const row = (pick)=>(0,hcl_value/* across */.AJ)(args.map((arg)=>Array.isArray(arg) ? pick(arg) : (0,hcl_value.is)(arg, 'bag') ? arg.element : arg), (each)=>format([
                template,
                ...each
            ]) ?? hcl_value/* UNKNOWN */.HV);
    if (args.some((arg)=>(0,hcl_value.is)(arg, 'bag'))) return {
        kind: 'bag',
        key: hcl_value/* UNKNOWN */.HV,
        element: row(hcl_value/* elementOf */.MC)
    };
    const [length = 1, ...others] = new Set(args.filter((arg)=>Array.isArray(arg)).map((list)=>list.length));
    if (others.length > 0) return undefined;
    return Array.from({
        length
    }, (_, index)=>row((list)=>list[index] ?? null));
}

;// CONCATENATED MODULE: ./hcl/functions/collections.js





/** A larger product is taken as a collection of any of its tuples. */ const LARGEST_PRODUCT = 256;
const COLLECTION_FUNCTIONS = {
    merge,
    concat: (lists)=>lists.every(Array.isArray) ? lists.flat() : bagOf(lists),
    flatten: ([list = hcl_value/* UNKNOWN */.HV])=>flatten(list),
    toset: ([list = hcl_value/* UNKNOWN */.HV])=>unordered(list),
    distinct: ([list = hcl_value/* UNKNOWN */.HV])=>(0,pure/* exactTexts */.aO)(list)?.filter((text, at, all)=>all.indexOf(text) === at) ?? bagOf([
            list
        ]),
    compact: ([list = hcl_value/* UNKNOWN */.HV])=>(0,pure/* exactTexts */.aO)(list)?.filter((text)=>text !== '') ?? bagOf([
            list
        ]),
    sort: ([list = hcl_value/* UNKNOWN */.HV])=>(0,pure/* exactTexts */.aO)(list)?.toSorted((a, b)=>Buffer.compare(Buffer.from(a), Buffer.from(b))) ?? bagOf([
            list
        ]),
    setintersection: ([first = hcl_value/* UNKNOWN */.HV, ...others])=>setOf(first, (text)=>others.every((other)=>(0,pure/* exactTexts */.aO)(other)?.includes(text) ?? true)),
    setsubtract: ([first = hcl_value/* UNKNOWN */.HV, other])=>setOf(first, (text)=>!(0,pure/* exactTexts */.aO)(other)?.includes(text)),
    setproduct,
    zipmap,
    transpose,
    chunklist: ([list, size])=>{
        const length = (0,pure/* integerOf */.cP)(size) ?? 0;
        if (!Array.isArray(list) || length <= 0) return undefined;
        return list.flatMap((_, at)=>at % length === 0 ? [
                list.slice(at, at + length)
            ] : []);
    },
    matchkeys: ([list = hcl_value/* UNKNOWN */.HV, keys, wanted])=>{
        const [all, sought] = [
            (0,pure/* exactTexts */.aO)(keys),
            (0,pure/* exactTexts */.aO)(wanted)
        ];
        if (!Array.isArray(list) || !all || !sought) return bagOf([
            list
        ]);
        return list.filter((_, at)=>sought.includes(all[at] ?? ''));
    },
    index: ([list, item = hcl_value/* UNKNOWN */.HV])=>{
        const [all, [sought] = []] = [
            (0,pure/* exactTexts */.aO)(list),
            (0,pure/* exactTexts */.aO)([
                item
            ])
        ];
        if (!all || sought === undefined) return pattern/* NAME */.o_;
        return all.includes(sought) ? all.indexOf(sought) : (0,hcl_value/* failure */.V2)('index is given an item that the list lacks');
    },
    one: ([list = hcl_value/* UNKNOWN */.HV])=>{
        if (!Array.isArray(list)) return (0,hcl_value/* choice */.Yq)([
            (0,hcl_value/* elementOf */.MC)(list),
            null
        ]);
        return list.length > 1 ? (0,hcl_value/* failure */.V2)('one is given several elements') : list[0] ?? null;
    },
    coalescelist: (lists)=>{
        const filled = lists.filter((list)=>!Array.isArray(list) || list.length > 0);
        return Array.isArray(filled[0]) ? filled[0] : (0,hcl_value/* choice */.Yq)(filled);
    },
    alltrue: ([list])=>truthAmong(list, false),
    anytrue: ([list])=>truthAmong(list, true),
    setunion: (lists)=>unordered(bagOf(lists)),
    reverse: ([list])=>Array.isArray(list) ? list.toReversed() : undefined,
    slice: ([list, from, to])=>Array.isArray(list) && typeof from === 'number' && typeof to === 'number' && from <= to && to <= list.length ? list.slice(from, to) : undefined,
    keys: ([map = hcl_value/* UNKNOWN */.HV])=>(0,hcl_value/* pairsOf */.fq)(map)?.map(([key])=>key),
    values: ([map = hcl_value/* UNKNOWN */.HV])=>(0,hcl_value/* pairsOf */.fq)(map)?.map(([, value])=>value) ?? bagOf([
            map
        ]),
    length: ([value = hcl_value/* UNKNOWN */.HV])=>typeof value === 'string' && hasSimpleCharacters(value) ? value.length : (0,hcl_value/* pairsOf */.fq)(value)?.length ?? pattern/* NAME */.o_,
    element: ([list = hcl_value/* UNKNOWN */.HV, index])=>Array.isArray(list) && typeof index === 'number' ? list.at(index % list.length) : (0,hcl_value/* elementOf */.MC)(list),
    contains: ([list, item])=>{
        const texts = Array.isArray(list) ? [
            item,
            ...list
        ] : [
            undefined
        ];
        if (!texts.every((text)=>typeof text === 'string' && (0,pattern/* isExact */.u0)(text))) return undefined;
        return texts.lastIndexOf(item) > 0;
    },
    lookup: ([map = hcl_value/* UNKNOWN */.HV, key = hcl_value/* UNKNOWN */.HV, fallback])=>{
        const found = (0,hcl_value/* valueAt */.fK)(map, key);
        if (fallback === undefined) return found;
        if ((0,hcl_value.is)(found, 'failure')) return fallback;
        return (0,hcl_value.is)(found, 'choice') ? (0,hcl_value/* choice */.Yq)([
            found,
            fallback
        ]) : found;
    },
    coalesce: (values)=>{
        const present = values.filter((value)=>value !== null && value !== '');
        return (0,hcl_value/* exactText */.ns)(present[0]) === null ? (0,hcl_value/* choice */.Yq)(present) : present[0];
    }
};
function merge(maps) {
    const entries = new Map();
    let open = false;
    for (const map of maps){
        if (map === null) continue;
        const known = (0,hcl_value.is)(map, 'fields') ? map : (0,hcl_value/* fields */.OA)([], true);
        if (known.open) {
            open = true;
            for (const [key, get] of entries)entries.set(key, ()=>(0,hcl_value/* choice */.Yq)([
                    get(),
                    hcl_value/* UNKNOWN */.HV
                ]));
        }
        for (const [key, get] of known.entries)entries.set(key, get);
    }
    return {
        kind: 'fields',
        entries,
        open
    };
}
function flatten(value) {
    const items = [];
    let certain = true;
    const queue = [
        value
    ];
    for(let each = queue.shift(); each !== undefined; each = queue.shift()){
        certain &&= !(0,hcl_value.is)(each, 'bag') && !(0,hcl_value.is)(each, 'choice') && !(0,hcl_value.is)(each, 'unknown');
        if (Array.isArray(each)) queue.unshift(...each);
        else if ((0,hcl_value.is)(each, 'bag')) queue.unshift(each.element);
        else if ((0,hcl_value.is)(each, 'choice')) queue.unshift(...(0,hcl_value/* optionsOf */.cz)(each));
        else items.push(each);
    }
    return certain ? items : bagOf([
        items
    ]);
}
function bagOf(collections) {
    const filled = collections.filter((collection)=>!Array.isArray(collection) || collection.length > 0);
    return filled.length === 0 ? [] : {
        kind: 'bag',
        key: hcl_value/* UNKNOWN */.HV,
        element: (0,hcl_value/* choice */.Yq)(filled.map(hcl_value/* elementOf */.MC))
    };
}
/** A set: its keys are its elements. */ function unordered(list) {
    const bag = bagOf([
        list
    ]);
    return Array.isArray(bag) ? bag : {
        ...bag,
        key: bag.element
    };
}
/** The set of those elements that are kept, or may be. */ function setOf(list, isKept) {
    const elements = Array.isArray(list) ? list : (0,hcl_value/* optionsOf */.cz)((0,hcl_value/* elementOf */.MC)(list));
    return unordered(elements.filter((each)=>typeof each !== 'string' || !(0,pattern/* isExact */.u0)(each) || isKept(each)));
}
function setproduct(lists) {
    const size = lists.reduce((product, list)=>product * (Array.isArray(list) ? list.length : NaN), 1);
    if (!(size <= LARGEST_PRODUCT)) return {
        kind: 'bag',
        key: hcl_value/* UNKNOWN */.HV,
        element: lists.map(hcl_value/* elementOf */.MC)
    };
    return lists.reduce((tuples, list)=>tuples.flatMap((tuple)=>list.map((item)=>[
                    ...tuple,
                    item
                ])), [
        []
    ]);
}
function zipmap([keys = hcl_value/* UNKNOWN */.HV, values = hcl_value/* UNKNOWN */.HV]) {
    const names = (0,pure/* exactTexts */.aO)(keys);
    if (names === undefined) return {
        kind: 'bag',
        key: (0,hcl_value/* elementOf */.MC)(keys),
        element: (0,hcl_value/* elementOf */.MC)(values)
    };
    return (0,hcl_value/* fields */.OA)(names.map((name, at)=>[
            name,
            (0,hcl_value/* valueAt */.fK)(values, at)
        ]));
}
function transpose([map = hcl_value/* UNKNOWN */.HV]) {
    const rows = (0,hcl_value/* pairsOf */.fq)(map)?.map(([key, list])=>(0,pure/* exactTexts */.aO)(list)?.map((text)=>({
                key,
                text
            })));
    if (!rows?.every((row)=>row !== undefined)) return undefined;
    return (0,hcl_value/* fields */.OA)([
        ...(0,group/* groupBy */.$z)(rows.flat(), ({ text })=>text)
    ].map(([text, cells])=>[
            text,
            cells.map(({ key })=>key)
        ]));
}
/** `decisive` where any element is, and its opposite where all are known not to be. */ function truthAmong(list, decisive) {
    const truths = Array.isArray(list) ? list.map(hcl_value/* truthOf */.D) : [
        undefined
    ];
    return truths.includes(decisive) ? decisive : truths.includes(undefined) ? undefined : !decisive;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ../../node_modules/yaml/dist/index.js
var dist = __webpack_require__(33483);
// EXTERNAL MODULE: ./config/yaml.js
var yaml = __webpack_require__(47464);
;// CONCATENATED MODULE: ./hcl/functions/encodings.js






/** A function whose result has no slash, whatever it is given. */ const withoutSlash = (compute)=>([value])=>(0,pattern/* isExact */.u0)((0,hcl_value/* textOf */.b6)(value)) ? compute((0,hcl_value/* textOf */.b6)(value).normalize()) : pattern/* NAME */.o_;
const hash = (algorithm)=>withoutSlash((text)=>(0,external_node_crypto_.createHash)(algorithm).update(text).digest('hex'));
const ENCODING_FUNCTIONS = {
    jsondecode: (0,pure/* exact */.e0)((text)=>decoded('json', text, ()=>JSON.parse(text))),
    yamldecode: (0,pure/* exact */.e0)((text)=>decoded('yaml', text, ()=>yamlData(text))),
    csvdecode: (0,pure/* exact */.e0)((text)=>decoded('csv', text, ()=>csvData(text))),
    jsonencode: ([value = hcl_value/* UNKNOWN */.HV])=>jsonOf((0,hcl_value/* dataOf */.qu)(value)),
    base64encode: (0,pure/* exact */.e0)((text)=>Buffer.from(text.normalize()).toString('base64')),
    base64decode: (0,pure/* exact */.e0)((text)=>{
        const plain = Buffer.from(text, 'base64').toString();
        return Buffer.from(plain).toString('base64') === text ? plain : undefined;
    }),
    urlencode: withoutSlash((text)=>new URLSearchParams({
            text
        }).toString().slice('text='.length).replaceAll('*', '%2A').replaceAll('%7E', '~')),
    md5: hash('md5'),
    sha1: hash('sha1'),
    sha256: hash('sha256'),
    sha512: hash('sha512')
};
/** As Go writes it: keys are sorted, and what HTML would mind is escaped. Undefined for a number that a float may have rounded. */ function jsonOf(data) {
    if (data === undefined || typeof data === 'number' && !Number.isSafeInteger(data)) return undefined;
    if (typeof data !== 'object' || data === null) {
        const escaped = (sign)=>`\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
        return JSON.stringify(data).replace(/[<>&\u2028\u2029]/g, escaped);
    }
    const keys = Array.isArray(data) ? null : Object.keys(data).sort();
    const values = (keys?.map((key)=>data[key]) ?? data).map(jsonOf);
    if (!values.every((each)=>each !== undefined)) return undefined;
    return keys ? `{${keys.map((key, at)=>[
            jsonOf(key),
            values[at]
        ].join(':')).join()}}` : `[${values.join()}]`;
}
/** Only a table without quotes. */ function csvData(text) {
    const [names, ...rows] = text.split(/\r?\n/).filter((line)=>line !== '').map((line)=>line.split(','));
    if (/"|\r(?!\n)/.test(text) || names === undefined || rows.some((row)=>row.length !== names.length)) return undefined;
    return rows.map((row)=>Object.fromEntries(names.map((name, at)=>[
                name,
                row[at]
            ])));
}
const documents = new Map();
/** Many units decode the same file. */ function decoded(format, text, decode) {
    let value = documents.get(format + text);
    if (value !== undefined) return value;
    try {
        value = (0,hcl_value/* fromData */.Bw)(decode());
    } catch  {
        value = hcl_value/* UNKNOWN */.HV;
    }
    documents.set(format + text, value);
    return value;
}
function yamlData(text) {
    const { document } = (0,yaml/* composeYaml */.ee)(text, 'yamldecode', {
        merge: true
    });
    if (document.errors.length > 0) return undefined;
    let doubtfulKey = false;
    (0,dist/* visit */.YR)(document, {
        Map (_, { items }) {
            doubtfulKey ||= new Set(items.map(({ key })=>(0,dist/* isScalar */.jn)(key) ? key.value : key)).size < items.length;
        },
        // The tools read `no`, `010` and dates otherwise than YAML 1.2 does, so those are left unknown.
        Scalar (place, node) {
            if (node.type !== 'PLAIN' || node.value === null || typeof node.value === 'symbol') return;
            const source = node.source ?? '';
            const plain = typeof node.value === 'string' ? !/^(y|n|yes|no|on|off|\d{4}-\d+-\d+.*|[-+]?\d[\d_]*)$/i.test(source) : JSON.stringify(node.value) === source;
            if (plain) return;
            if (place === 'key') doubtfulKey = true;
            else node.value = pattern/* ANY */.x4;
        }
    });
    return doubtfulKey ? undefined : document.toJS();
}

// EXTERNAL MODULE: ./hcl/functions/numbers.js
var numbers = __webpack_require__(53716);
;// CONCATENATED MODULE: ./hcl/functions/all.js





const UNCHANGING = [
    'sensitive',
    'nonsensitive',
    'tolist',
    'tomap'
];
/** All that is known of their results is that they have no slash, so they stay within one segment of a path. */ const WITHOUT_SLASH = [
    'uuid',
    'uuidv5',
    'timestamp',
    'plantimestamp',
    'timeadd',
    'timecmp',
    'cidrhost',
    'cidrnetmask'
];
/** The functions that paths and addresses are built with. Any other gives an unknown value, which is always safe. */ const FUNCTIONS = new Map([
    ...UNCHANGING.map((name)=>[
            name,
            ([value])=>value
        ]),
    ...WITHOUT_SLASH.map((name)=>[
            name,
            ()=>pattern/* NAME */.o_
        ]),
    ...[
        TEXT_FUNCTIONS,
        numbers/* NUMBER_FUNCTIONS */.G,
        COLLECTION_FUNCTIONS,
        ENCODING_FUNCTIONS
    ].flatMap((each)=>Object.entries(each))
]);


/***/ }),

/***/ 53716:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ NUMBER_FUNCTIONS),
/* harmony export */   H: () => (/* binding */ ofIntegers)
/* harmony export */ });
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31924);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19737);
/* harmony import */ var _pure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55890);



/** The tools refuse a longer range. */ const LONGEST_RANGE = 1024;
/**
 * A function of whole numbers. The tools are more precise than a float, so any other result is only known to have no
 * slash.
 */ const ofIntegers = (compute)=>(args)=>{
        const numbers = args.map(_pure_js__WEBPACK_IMPORTED_MODULE_1__/* .integerOf */ .cP);
        const result = numbers.every((each)=>each !== undefined) ? compute(...numbers) : NaN;
        return Number.isSafeInteger(result) ? result : _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .NAME */ .o_;
    };
const unchanged = ofIntegers((number)=>number);
const sum = ofIntegers((...numbers)=>numbers.reduce((total, each)=>total + each, 0));
const NUMBER_FUNCTIONS = {
    tonumber: ([value = _value_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV])=>value === null ? null : unchanged([
            value
        ]),
    tobool: ([value])=>value === null ? null : (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .truthOf */ .D)(value),
    abs: ofIntegers(Math.abs),
    signum: ofIntegers(Math.sign),
    min: ofIntegers(Math.min),
    max: ofIntegers(Math.max),
    pow: ofIntegers(Math.pow),
    ceil: unchanged,
    floor: unchanged,
    log: ()=>_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .NAME */ .o_,
    sum: ([list])=>Array.isArray(list) ? sum(list) : _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .NAME */ .o_,
    parseint: ([text, base])=>(0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(base) === '10' ? unchanged([
            (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .exactText */ .ns)(text)
        ]) : _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .NAME */ .o_,
    range
};
function range(args) {
    const numbers = (args.length === 1 ? [
        0,
        ...args
    ] : args).map(_pure_js__WEBPACK_IMPORTED_MODULE_1__/* .integerOf */ .cP);
    const [start = 0, limit = 0, step = limit < start ? -1 : 1] = numbers;
    const length = Math.ceil((limit - start) / step);
    if (numbers.includes(undefined) || !(length >= 0 && length <= LONGEST_RANGE)) {
        return {
            kind: 'bag',
            key: _value_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV,
            element: _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .NAME */ .o_
        };
    }
    return Array.from({
        length
    }, (_, index)=>start + index * step);
}


/***/ }),

/***/ 55890:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aO: () => (/* binding */ exactTexts),
/* harmony export */   cP: () => (/* binding */ integerOf),
/* harmony export */   e0: () => (/* binding */ exact)
/* harmony export */ });
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31924);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19737);


/** A function of strings that are wholly known. */ const exact = (compute)=>(args)=>{
        const texts = args.map(_value_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6);
        return texts.every(_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0) ? compute(...texts) : undefined;
    };
/** The elements of a list of strings that is wholly known. */ function exactTexts(list) {
    if (!Array.isArray(list)) return undefined;
    return list.every((item)=>typeof item === 'string' && (0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(item)) ? list : undefined;
}
/** A whole number, which the tools also take as a string. */ function integerOf(value) {
    const text = (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value);
    return /^-?\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : undefined;
}


/***/ }),

/***/ 63779:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ outputSecretsOf),
/* harmony export */   t: () => (/* binding */ isSensitive)
/* harmony export */ });
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90433);

/** `root` are the files of the root module, and `all` also those of the modules that it calls. */ function outputSecretsOf(root, all, hasUnseenCode) {
    // `terraform_data` repeats a sensitive input in its `output` without the mark.
    const dropsMark = all.some(callsNonsensitive) || all.some(hasTerraformData) && all.some(hasSensitiveVariable);
    if (dropsMark) return 'unmarked';
    const mayMark = (file)=>file.errorLine !== null || (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .blocksOf */ .SH)(file, 'output').some(isSensitive);
    return hasUnseenCode || root.some(mayMark) ? 'marked' : 'none';
}
/** Whether a variable or an output is declared sensitive or ephemeral. */ function isSensitive(block) {
    return [
        'sensitive',
        'ephemeral'
    ].some((name)=>{
        const value = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .attributeOf */ .w4)(block, name)?.value;
        return value !== undefined && !(value.kind === 'literal' && String(value.value) === 'false');
    });
}
const callsNonsensitive = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .memoizeByNode */ .Wj)((file)=>(0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .callsIn */ .Tz)(file).some(({ name })=>name.replace('core::', '') === 'nonsensitive'));
const hasTerraformData = (file)=>(0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .blocksOf */ .SH)(file, 'resource').some(({ labels })=>labels[0] === 'terraform_data');
const hasSensitiveVariable = (file)=>(0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .blocksOf */ .SH)(file, 'variable').some(isSensitive);


/***/ }),

/***/ 19737:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AJ: () => (/* binding */ across),
/* harmony export */   Bw: () => (/* binding */ fromData),
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   D: () => (/* binding */ truthOf),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   Kn: () => (/* binding */ lazyFields),
/* harmony export */   MC: () => (/* binding */ elementOf),
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   V2: () => (/* binding */ failure),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   cz: () => (/* binding */ optionsOf),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   fq: () => (/* binding */ pairsOf),
/* harmony export */   is: () => (/* binding */ is),
/* harmony export */   ns: () => (/* binding */ exactText),
/* harmony export */   qu: () => (/* binding */ dataOf),
/* harmony export */   wf: () => (/* binding */ leavesOf)
/* harmony export */ });
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31924);

const UNKNOWN = {
    kind: 'unknown'
};
const MOST_OPTIONS = 256;
function is(value, kind) {
    return typeof value === 'object' && value !== null && !Array.isArray(value) && value.kind === kind;
}
function failure(cause) {
    return {
        kind: 'failure',
        cause
    };
}
function fields(entries, open = false) {
    return {
        kind: 'fields',
        entries: new Map([
            ...entries
        ].map(([key, value])=>[
                key,
                ()=>value
            ])),
        open
    };
}
/** Fields that are each evaluated once, when first asked for. A field that refers to itself is unknown. */ function lazyFields(entries, open = false) {
    return {
        kind: 'fields',
        entries: new Map([
            ...entries
        ].map(([key, get])=>[
                key,
                once(get)
            ])),
        open
    };
}
function once(get) {
    let value;
    return ()=>{
        if (value !== undefined) return value;
        value = UNKNOWN;
        return value = get();
    };
}
function optionsOf(value) {
    return is(value, 'choice') ? value.options : [
        value
    ];
}
/** A value that may be any of `values`. It is a failure only if all of them are. */ function choice(values) {
    if (values.length === 1) return values[0] ?? null;
    const all = [
        ...new Set(values.flatMap(optionsOf))
    ];
    const options = all.filter((option)=>!is(option, 'failure'));
    if (options.length === 0) return all[0] ?? UNKNOWN;
    if (options.length > MOST_OPTIONS) return options.every((each)=>typeof each === 'string') ? commonPattern(options) : UNKNOWN;
    // Where some options fail the result is not certain, even if one is left: `try` must not settle on it.
    return all.length === 1 ? options[0] ?? null : {
        kind: 'choice',
        options
    };
}
/** One pattern that covers all the texts: the start that they share, and then anything. */ function commonPattern(texts) {
    let [start = ''] = texts;
    for (const text of texts)while(!text.startsWith(start))start = start.slice(0, -1);
    return start + _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4;
}
/** Applies `step` to each combination of the options of `values`. A failure among them is the result. */ function across(values, step) {
    const failed = values.find((value)=>is(value, 'failure'));
    if (failed) return failed;
    if (!values.some((value)=>is(value, 'choice'))) return step([
        ...values
    ]);
    let combinations = [
        []
    ];
    for (const value of values){
        let options = optionsOf(value);
        if (combinations.length * options.length > MOST_OPTIONS) {
            options = [
                options.every((each)=>typeof each === 'string') ? commonPattern(options) : UNKNOWN
            ];
        }
        combinations = combinations.flatMap((combination)=>options.map((option)=>[
                    ...combination,
                    option
                ]));
    }
    const result = choice(combinations.map(step));
    return is(result, 'failure') || is(result, 'choice') ? result : {
        kind: 'choice',
        options: [
            result
        ]
    };
}
/** The value as it would stand in a template. */ function textOf(value) {
    if (typeof value === 'number') return Number.isSafeInteger(value) ? String(value) : _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .NAME */ .o_;
    return typeof value === 'string' || typeof value === 'boolean' ? String(value) : _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4;
}
/** The texts that the value may be: none where it fails or is null. */ function textsOf(value) {
    if (typeof value === 'string') return [
        value
    ];
    return optionsOf(value).flatMap((option)=>option === null || is(option, 'failure') ? [] : textOf(option));
}
/** The one text that the value is, or null. */ function exactText(value) {
    const [text, ...others] = value === undefined ? [] : textsOf(value);
    return text !== undefined && others.length === 0 && (0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .isExact */ .u0)(text) ? text : null;
}
function truthOf(value) {
    const text = exactText(value);
    return text === 'true' || text === 'false' ? text === 'true' : undefined;
}
function valueAt(target, key) {
    return across([
        target,
        key
    ], ([from = UNKNOWN, at])=>{
        const name = textOf(at);
        if (from === null) return failure('a value that it indexes is null');
        if (is(from, 'bag')) return {
            kind: 'choice',
            options: optionsOf(from.element)
        };
        if (!(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .isExact */ .u0)(name)) return {
            kind: 'choice',
            options: optionsOf(elementOf(from))
        };
        if (Array.isArray(from)) {
            return Number(name) in from ? from[Number(name)] ?? null : failure('a list is too short for its index');
        }
        if (!is(from, 'fields')) return UNKNOWN;
        const entry = from.entries.get(name);
        if (entry) return entry();
        return from.open ? UNKNOWN : failure(`the key "${name}" is missing`);
    });
}
/** The keys and elements of a collection in the order of a `for`, or null where not all are known. */ function pairsOf(value) {
    if (Array.isArray(value)) return value.map((element, index)=>[
            index,
            element
        ]);
    if (!is(value, 'fields') || value.open) return null;
    return [
        ...value.entries
    ].sort(([a], [b])=>a < b ? -1 : 1).map(([key, get])=>[
            key,
            get()
        ]);
}
/** Any one element of a collection. */ function elementOf(value) {
    return choice(optionsOf(value).flatMap((option)=>{
        if (is(option, 'bag')) return [
            option.element
        ];
        if (is(option, 'failure')) return [
            option
        ];
        if (Array.isArray(option)) return option;
        if (!is(option, 'fields')) return option === null ? [] : [
            UNKNOWN
        ];
        return [
            ...[
                ...option.entries.values()
            ].map((get)=>get()),
            ...option.open ? [
                UNKNOWN
            ] : []
        ];
    }));
}
/** All that is neither a collection nor a choice in a value, with unknown for what may be missing. */ function leavesOf(value) {
    const leaves = [];
    const queue = new Set([
        value
    ]);
    for (const each of queue){
        if (Array.isArray(each)) for (const element of each)queue.add(element);
        else if (is(each, 'fields')) for (const get of each.entries.values())queue.add(get());
        else if (is(each, 'choice')) for (const option of each.options)queue.add(option);
        else if (is(each, 'bag')) queue.add(each.element);
        else leaves.push(each);
        if (is(each, 'bag') || is(each, 'choice') || is(each, 'fields') && each.open) queue.add(UNKNOWN);
    }
    return leaves;
}
/** The strings anywhere in a value. */ function stringsIn(value) {
    if (typeof value !== 'object' || value === null) return typeof value === 'string' ? [
        value
    ] : [];
    return leavesOf(value).filter((leaf)=>typeof leaf === 'string');
}
/** The value as JSON has it, or undefined where any part is not known. */ function dataOf(value) {
    const isKnown = (leaf)=>typeof leaf === 'string' ? (0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .isExact */ .u0)(leaf) : typeof leaf !== 'object' || leaf === null;
    const data = (each)=>{
        if (Array.isArray(each)) return each.map(data);
        return is(each, 'fields') ? Object.fromEntries([
            ...each.entries
        ].map(([key, get])=>[
                key,
                data(get())
            ])) : each;
    };
    return leavesOf(value).every(isKnown) ? data(value) : undefined;
}
function fromData(data) {
    if (Array.isArray(data)) return data.map(fromData);
    if (data === undefined) return UNKNOWN;
    if (typeof data !== 'object' || data === null) return data;
    return lazyFields(Object.entries(data).map(([key, each])=>[
            key,
            ()=>fromData(each)
        ]));
}


/***/ }),

/***/ 5507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   AP: () => (/* binding */ halves),
/* harmony export */   ey: () => (/* binding */ distinctBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */ function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items){
        const key = keyOf(item);
        if (!groups.get(key)?.push(item)) groups.set(key, [
            item
        ]);
    }
    return groups;
}
/** The first and the second half of a list, for bisecting. An empty half is left out. */ function halves(items) {
    const middle = Math.ceil(items.length / 2);
    return [
        items.slice(0, middle),
        items.slice(middle)
    ].filter((half)=>half.length > 0);
}
/** Keeps the first item of each key. */ function distinctBy(items, keyOf) {
    return [
        ...groupBy(items, keyOf).values()
    ].flatMap((group)=>group.slice(0, 1));
}


/***/ })

};
