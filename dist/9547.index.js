export const id = 9547;
export const ids = [9547];
export const modules = {

/***/ 49781:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ memoize),
/* harmony export */   Hj: () => (/* binding */ openCheckout),
/* harmony export */   PH: () => (/* binding */ Tree),
/* harmony export */   ut: () => (/* binding */ oversizedRefusal)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5154);
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31924);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10003);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_changes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76742);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5507);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47281);










const LARGEST_TEXT = 16 * 2 ** 20;
async function openCheckout(workspace) {
    const [tree, tracked] = await Promise.all([
        Tree.open(workspace),
        (0,_lib_git_changes_js__WEBPACK_IMPORTED_MODULE_5__/* .trackedFiles */ .O)(workspace.git)
    ]);
    return {
        workspace,
        tree,
        tracked
    };
}
/**
 * The files of a checkout, each read once. Paths are absolute. Open a new tree after anything has written to the
 * checkout.
 */ class Tree {
    parser;
    root;
    dir;
    env;
    /** The names of a unit's configuration file, in Terragrunt's order of preference. */ unitFiles;
    /** The files that `code` has found past a limit or not to be UTF-8, each with its `excess`. */ oversized = new Map();
    /**
   * What the `cas::` sources in generated files stand for, where `update_source_with_cas` made them of a local directory.
   * By the directory of the generated file, and then by the address.
   */ addresses = new Map();
    constructor(workspace, parser){
        this.parser = parser;
        ({ dir: this.dir, env: this.env } = workspace);
        this.root = workspace.git.root;
        const custom = node_path__WEBPACK_IMPORTED_MODULE_1__.basename(this.env.TG_CONFIG ?? this.env.TERRAGRUNT_CONFIG ?? '');
        this.unitFiles = [
            ...new Set([
                custom,
                _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .UNIT_FILE */ .eP,
                _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .JSON_UNIT_FILE */ .Nc
            ])
        ].filter(Boolean);
    }
    static async open(workspace) {
        return new Tree(workspace, await _hcl_parser_js__WEBPACK_IMPORTED_MODULE_4__.HclParser.open());
    }
    entries = memoize((directory)=>unlessMissing([], ()=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory, {
                withFileTypes: true
            })));
    kind = memoize((file)=>unlessMissing(null, ()=>{
            const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, {
                throwIfNoEntry: false
            });
            if (stats === undefined) return null;
            return stats.isDirectory() ? 'directory' : stats.isFile() && stats.size <= LARGEST_TEXT ? 'text' : 'other';
        }));
    /** With links resolved, as far as it exists. */ real = memoize((file)=>unlessMissing(file, ()=>node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(file)));
    /** Null where it is no file of a readable size, or is not UTF-8. */ text = memoize((file)=>unlessMissing(null, ()=>{
            const small = this.isListedAsFile(file) ? readSmall(file) : null;
            const bytes = small ?? (this.kind(file) === 'text' ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file) : null);
            return bytes && (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeOrNull */ .X2)(bytes);
        }));
    /** Only a unit's own file is looked up, because its directory has been listed anyway. */ isListedAsFile(file) {
        const at = file.lastIndexOf('/');
        const name = file.slice(at + 1);
        return this.unitFiles.includes(name) && this.entries(file.slice(0, at)).some((it)=>it.name === name && it.isFile());
    }
    hcl = memoize((file)=>{
        const text = this.text(file);
        if (text !== null) return this.parse(file, text);
        if (this.kind(file) === 'other') return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isFile() ? (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_4__.tooLarge)(file.endsWith('.json')) : _hcl_parser_js__WEBPACK_IMPORTED_MODULE_4__.UNREADABLE;
        return this.kind(file) === 'text' ? {
            ..._hcl_parser_js__WEBPACK_IMPORTED_MODULE_4__.UNREADABLE,
            excess: _lib_text_js__WEBPACK_IMPORTED_MODULE_6__/* .NOT_UTF8 */ .mM
        } : null;
    });
    /**
   * Like `hcl`, for a file that discovery cannot do without: a file past a limit is recorded in `oversized`. A var file
   * past a limit merely has unknown values, so it is read with `hcl`.
   */ code(file) {
        const hcl = this.hcl(file);
        if (hcl?.excess !== undefined) this.oversized.set(file, hcl.excess);
        return hcl;
    }
    /** `name` tells the native syntax from JSON. */ parse(name, text) {
        const bare = text.replace(/^\uFEFF/, '');
        return name.endsWith('.json') ? this.parser.json(bare) : this.parser.file(bare);
    }
    files = memoize((directory)=>this.entries(directory).filter((entry)=>!entry.isDirectory()).map(({ name })=>name));
    /** The absolute paths of the directory's files, or of those with a wanted name. */ pathsIn(directory, isWanted = ()=>true) {
        return this.files(directory).filter((name)=>isWanted(name)).map((name)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, name));
    }
    /** The root that git gives in a directory: inside a submodule, the submodule's. */ repositoryOf = memoize((directory)=>{
        if (directory === this.root || !(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(this.root, directory)) return this.root;
        return this.entries(directory).some(({ name })=>name === '.git') ? directory : this.repositoryOf(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(directory));
    });
    unitFileIn(directory) {
        const names = this.files(directory);
        const name = this.unitFiles.find((each)=>names.includes(each));
        return name === undefined ? null : `${directory}/${name}`;
    }
    /** Whether the working directory has a unit or a stack file. Files in installed packages do not count. */ hasTerragrunt() {
        const { TG_EXPERIMENT = '', TERRAGRUNT_EXPERIMENT = '', TG_EXPERIMENT_MODE } = this.env;
        const followsLinks = (TG_EXPERIMENT + TERRAGRUNT_EXPERIMENT).includes('symlinks') || Boolean(TG_EXPERIMENT_MODE);
        const seen = new Set([
            this.dir
        ]);
        for (const dir of seen){
            if (this.unitFileIn(dir) !== null || this.files(dir).includes(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_FILE */ .WJ)) return true;
            for (const entry of this.entries(dir)){
                if (_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .CACHES */ .Io.includes(entry.name) || _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .NOT_SOURCES */ .by.includes(entry.name)) continue;
                if (entry.isDirectory()) seen.add(`${dir}/${entry.name}`);
                else if (followsLinks && entry.isSymbolicLink()) seen.add(this.real(`${dir}/${entry.name}`));
            }
        }
        return false;
    }
    /** A directory and those under it, parents first, less caches and what `skip` leaves out. Links are not followed. */ directories(top, skip = ()=>false) {
        const found = [
            top
        ];
        for (const directory of found){
            for (const entry of this.entries(directory)){
                const child = `${directory}/${entry.name}`;
                if (entry.isDirectory() && !_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .CACHES */ .Io.includes(entry.name) && !skip(child)) found.push(child);
            }
        }
        return found;
    }
    /** The files and directories of the repository that a pattern could stand for. */ matching = memoize((pattern)=>{
        if ((0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .isExact */ .u0)(pattern)) return [
            pattern
        ];
        const start = pattern.startsWith(_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .ANY */ .x4) ? this.root : node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(`${(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .knownStart */ .ai)(pattern)}.x`);
        if (!(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(this.root, start)) return [];
        const all = this.directories(start).flatMap((each)=>this.entries(each).map(({ name })=>`${each}/${name}`));
        return all.filter((file)=>(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .fits */ .lA)(pattern, file)).sort();
    });
    /** A pattern relative to the repository's root, or null where it lies outside. */ inRepository(pattern) {
        if (pattern.startsWith(_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .ANY */ .x4)) return pattern;
        if ((0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(this.root, pattern)) return pattern.slice(this.root.length + 1);
        const start = (0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .knownStart */ .ai)(pattern);
        return start !== pattern && this.root.startsWith(start) ? _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .ANY */ .x4 + pattern.slice(start.length + 1) : null;
    }
    /** Relative to the working directory, as units are named. */ name(file) {
        return file.startsWith(`${this.dir}/`) ? file.slice(this.dir.length + 1) : node_path__WEBPACK_IMPORTED_MODULE_1__.relative(this.dir, file) || '.';
    }
}
const buffer = Buffer.allocUnsafeSlow(2 ** 16);
/** The bytes of a small file, until the next call, or null. Not asking for its size first halves the time. */ function readSmall(file) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, 'r');
    try {
        for(let size = 0; size < buffer.length;){
            const count = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer, size, buffer.length - size, null);
            if (count === 0) return buffer.subarray(0, size);
            size += count;
        }
        return null;
    } finally{
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
function memoize(compute) {
    let results;
    // Each unit has several memoized functions and most are never called, so the map is made on first use.
    return (key)=>results?.get(key) ?? (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_8__/* .cached */ .PO)(results ??= new Map(), key, ()=>compute(key));
}
/** Only a missing path gives the fallback. A lack of permission, for example, must not pass for one. */ function unlessMissing(fallback, read) {
    try {
        return read();
    } catch (error) {
        const { code } = error;
        if ([
            'ENOENT',
            'ENOTDIR',
            'ELOOP',
            'ENAMETOOLONG',
            'ERR_INVALID_ARG_VALUE'
        ].includes(code ?? '')) return fallback;
        throw error;
    }
}
const MOST_FILES_NAMED = 20;
/**
 * The error for the HCL files read so far that are past a limit of size or nesting, or are not UTF-8, outside excluded
 * directories. Neither the parser nor Terragrunt gets to read such a file.
 */ function oversizedRefusal({ config }, tree) {
    const isExcluded = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .jN)(config.terragrunt.exclude);
    const faults = [
        ...tree.oversized
    ].filter(([file])=>!isExcluded(tree.name(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file))));
    const lines = faults.map(([file, excess])=>`${tree.name(file)} ${excess}.`);
    const remedies = new Set(faults.map(([, excess])=>excess === _lib_text_js__WEBPACK_IMPORTED_MODULE_6__/* .NOT_UTF8 */ .mM ? 'Save such a file as UTF-8' : 'Split or flatten such a file'));
    const advice = [
        ...remedies
    ].map((remedy)=>`${remedy}, or add its directory to terragrunt.exclude.`).join('\n');
    return lines.length === 0 ? null : new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo([
        ...lines.sort().slice(0, MOST_FILES_NAMED),
        advice
    ].join('\n'));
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

/***/ 79159:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bp: () => (/* binding */ BinaryChoice),
/* harmony export */   Td: () => (/* binding */ forcedBinary),
/* harmony export */   rM: () => (/* binding */ defaultBinary),
/* harmony export */   yk: () => (/* binding */ binaryNamedFor)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5507);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87573);
/* harmony import */ var _identify_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99718);
/* harmony import */ var _install_permit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21497);
/* harmony import */ var _obtain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96759);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93643);
/* harmony import */ var _versions_resolve_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33892);
/* harmony import */ var _wrappers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66166);
// Chooses the binary and the Terragrunt release for each unit.










/** terragucci has to choose the binary, because Terragrunt no longer does once it is given the shim. */ class BinaryChoice {
    workspace;
    #computed = new Map();
    #obtained = new Map();
    #made = new Map();
    #pairs = new Map();
    #resolvePins;
    #default;
    constructor(workspace){
        this.workspace = workspace;
        this.#resolvePins = (0,_versions_resolve_js__WEBPACK_IMPORTED_MODULE_6__/* .pinResolverOf */ .pP)(workspace);
    }
    /** Whether Terragrunt has to evaluate the unit's `terraform_binary` first. */ needsRender(unit) {
        return !forcedBinary(this.workspace) && unit.binary.kind === 'computed' && !this.#computed.has(unit.path);
    }
    /** Records what `terraform_binary` evaluated to. `name` is empty where the expression chose no binary. */ setRendered(unit, name) {
        this.#computed.set(unit.path, name);
    }
    /**
   * The unit's binary. A missing release gives a program that fails when started, because most upstreams are never
   * read.
   */ async of(unit) {
        const { name, file = name } = await this.#binary(unit);
        if (typeof file === 'string') return file;
        const message = refusalFor(unit, file).message;
        return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_8__/* .cached */ .PO)(this.#made, message, ()=>(0,_wrappers_js__WEBPACK_IMPORTED_MODULE_7__/* .failingProgram */ .pq)(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(name), message, this.workspace.scratch));
    }
    /** The working directory's binary, for work that concerns no single unit. Refuses where it is not available. */ async defaultProgram() {
        const { name, file = name } = await this.#binary(undefined);
        if (file instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo) throw file;
        await (0,_obtain_js__WEBPACK_IMPORTED_MODULE_4__/* .checkBinary */ .WD)(file, this.workspace);
        return file;
    }
    /** A key that is equal for units that run the same two releases. Refuses where either is not available. */ async releasesKey(unit) {
        const programs = [
            ...unit?.plain ? [] : [
                await this.#terragrunt(unit)
            ],
            await this.#binary(unit)
        ];
        const key = JSON.stringify(programs);
        const known = this.#pairs.get(key);
        if (known !== undefined) return known;
        const context = this.workspace.newest ?? this.workspace;
        const pair = [];
        for (const { name, file, directory } of programs){
            if (file instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo) throw refusalFor(unit, file);
            if (file === undefined) await (0,_obtain_js__WEBPACK_IMPORTED_MODULE_4__/* .checkBinary */ .WD)(name, context);
            const found = await (0,_identify_js__WEBPACK_IMPORTED_MODULE_2__/* .identify */ .l)(file ?? name, context, directory);
            // A unit that pins the release on PATH runs together with those that pin none.
            pair.push(found.kind === 'release' ? [
                name,
                found.version
            ] : file ?? (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_1__/* .onPath */ .L)([
                name
            ], context)[0] ?? name);
        }
        const text = JSON.stringify(pair);
        this.#pairs.set(key, text);
        return text;
    }
    /** Which files the unit's binary reads, by what it says that it is. */ async dialectOf(unit) {
        return await this.toolOf(unit) === 'terraform' ? 'terraform' : 'tofu';
    }
    /** Undefined for a binary that does not say that it is a release of OpenTofu or Terraform. */ async toolOf(unit) {
        return (await this.#release(unit))?.tool;
    }
    /** What the unit's binary has answered to `-version`, so that it is not asked again. */ async versionOf(unit) {
        return (await this.#release(unit))?.text;
    }
    async variableFlagsOf(unit) {
        return (0,_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .variableFlagsOf */ .hG)(await this.#release(unit));
    }
    /** `env`, with the unit's pinned releases first on PATH. */ async withPinnedTools(unit, env) {
        const { terragrunt, tofu, terraform } = this.#resolvePins(unit);
        const programs = new Map();
        if (!unit?.plain && (terragrunt ?? (0,_obtain_js__WEBPACK_IMPORTED_MODULE_4__/* .fallbackPin */ .cg)('terragrunt', this.workspace))) {
            // Any Terragrunt can read an upstream. For a unit that is to run, `releasesKey` has already checked the release.
            const { file } = await this.#terragrunt(unit);
            programs.set('terragrunt', typeof file === 'string' ? file : await (0,_obtain_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultTerragrunt */ .aT)(this.workspace));
        }
        const binary = (tofu ?? terraform) && await this.#binary(unit);
        if (binary?.file && !binary.name.includes('/')) programs.set(binary.name, await this.of(unit));
        const directories = [
            ...programs
        ].filter(([name, file])=>file !== name && file !== (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_1__/* .onPath */ .L)([
                name
            ], {
                dir: this.workspace.dir,
                env
            })[0]).map(([name, file])=>(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_8__/* .cached */ .PO)(this.#made, file, ()=>(0,_wrappers_js__WEBPACK_IMPORTED_MODULE_7__/* .directoryForPath */ .Y9)(name, file, this.workspace.scratch)));
        return directories.length === 0 ? env : {
            ...env,
            PATH: [
                ...directories,
                env.PATH
            ].join(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter)
        };
    }
    async #release(unit) {
        const { name, file = name, directory } = await this.#binary(unit);
        if (typeof file !== 'string') return undefined;
        const found = await (0,_identify_js__WEBPACK_IMPORTED_MODULE_2__/* .identify */ .l)(file, this.workspace.newest ?? this.workspace, directory);
        return found.kind === 'release' ? found : undefined;
    }
    async #terragrunt(unit) {
        const [name, own] = [
            'terragrunt',
            this.#resolvePins(unit).terragrunt
        ];
        const isDefault = own?.source === this.#resolvePins().terragrunt?.source;
        const pin = own ?? (0,_obtain_js__WEBPACK_IMPORTED_MODULE_4__/* .fallbackPin */ .cg)(name, this.workspace);
        return {
            name,
            file: pin && await this.#obtain({
                program: name,
                pin,
                isDefault
            })
        };
    }
    async #binary(unit) {
        const pins = this.#resolvePins(unit);
        const { directory } = pins;
        const name = this.#named(unit) ?? pins.implied ?? await (this.#default ??= defaultBinary(this.workspace));
        const candidates = (0,_versions_resolve_js__WEBPACK_IMPORTED_MODULE_6__/* .pinsFor */ .G)(name, pins);
        if (candidates.length === 0) {
            const pin = this.workspace.newest && (0,_obtain_js__WEBPACK_IMPORTED_MODULE_4__/* .fallbackPin */ .cg)(name, this.workspace);
            return {
                name,
                file: pin && await this.#obtain({
                    program: name,
                    pin
                })
            };
        }
        // A program with another name, such as a wrapper, is asked which tool it is, so that the right pin applies.
        const found = (0,_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .isTool */ .DS)(name) ? undefined : await (0,_identify_js__WEBPACK_IMPORTED_MODULE_2__/* .identify */ .l)(name, this.workspace, directory);
        const tool = found?.kind === 'release' ? found.tool : undefined;
        const [, pin] = candidates.find(([program])=>program === name || program === tool) ?? [];
        return pin ? {
            name,
            directory,
            file: await this.#obtain({
                program: name,
                pin,
                directory
            })
        } : {
            name
        };
    }
    #named(unit) {
        const { dir } = this.workspace;
        if (unit?.plain) return ownBinary(this.workspace, unit);
        const forced = forcedBinary(this.workspace);
        if (forced !== undefined) return located(forced, dir);
        const named = unit?.binary.kind === 'named' ? unit.binary.name : this.#computed.get(unit?.path ?? '');
        return unit && named ? located(named, node_path__WEBPACK_IMPORTED_MODULE_0__.join(dir, unit.path)) : undefined;
    }
    #obtain(request) {
        return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_8__/* .cached */ .PO)(this.#obtained, JSON.stringify(request), ()=>(0,_obtain_js__WEBPACK_IMPORTED_MODULE_4__/* .obtain */ .AH)(request, this.workspace, (0,_install_permit_js__WEBPACK_IMPORTED_MODULE_3__/* .readPermit */ .iV)(this.workspace.env)).catch((error)=>{
                if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo) return error;
                throw error;
            }));
    }
}
/** The binary of all units, where one is set. */ function forcedBinary({ config, env }) {
    return [
        config.binary,
        env.TG_TF_PATH,
        env.TERRAGRUNT_TFPATH
    ].find(Boolean);
}
/** The binary that a plain root's entry, the settings or a version file name. Where none does, PATH decides. */ function binaryNamedFor(workspace, root) {
    return ownBinary(workspace, root) ?? (0,_versions_resolve_js__WEBPACK_IMPORTED_MODULE_6__/* .pinResolverOf */ .pP)(workspace)(root).implied;
}
/** Terragrunt's variables have no say in a plain root. */ function ownBinary({ config }, { binary }) {
    return binary.kind === 'named' ? binary.name : config.binary;
}
/** The same default as Terragrunt's: OpenTofu if that runs, and otherwise Terraform. */ async function defaultBinary(workspace) {
    const context = workspace.newest ?? workspace;
    const runs = async (program)=>![
            'missing',
            'broken'
        ].includes((await (0,_identify_js__WEBPACK_IMPORTED_MODULE_2__/* .identify */ .l)(program, context)).kind);
    return await runs('tofu') || !await runs('terraform') ? 'tofu' : 'terraform';
}
function refusalFor(unit, { message }) {
    return new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(unit ? `${unit.path} cannot run. ${message}` : message);
}
function located(program, from) {
    return program.includes('/') ? node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(from, program) : program;
}


/***/ }),

/***/ 99718:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ probe),
/* harmony export */   l: () => (/* binding */ identify)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(97765);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24275);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5507);
/* harmony import */ var _lib_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17738);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87573);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93643);
/* harmony import */ var _versions_version_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27846);
/* harmony import */ var _wrappers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66166);
// Asks a program for its version, once in a CI job.











const answers = new Map();
/** Identifies a program, given as a name on PATH or a path, as it answers in the directory `cwd`. */ function identify(program, context, cwd = context.dir) {
    const { dir, env } = context;
    const file = (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_4__/* .findProgram */ .Kp)(program, context);
    if (file === undefined) return Promise.resolve({
        kind: 'missing'
    });
    // The directory may be one that only an older commit has.
    const where = node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(cwd) ? cwd : dir;
    const { ino, size, mtimeMs } = node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(file);
    const isProxy = mayBeProxy(file);
    const key = JSON.stringify([
        file,
        ino,
        size,
        mtimeMs,
        isProxy && requestsAt(where, env)
    ]);
    // A version manager can change its answer while its own file stays the same, so that answer lasts for a job at most.
    const folder = !isProxy && env.TERRAGUCCI_VERSION_CACHE || folderOfJob(env);
    const ask = ()=>probe(file, {
            ...context,
            dir: where
        });
    return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_8__/* .cached */ .PO)(answers, key, ()=>folder ? cachedIn(node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(folder), key, ask) : ask());
}
/** The files and variables by which a version manager picks a release. */ function requestsAt(directory, env) {
    const files = [
        directory,
        ...(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .parentsOf */ .fY)(directory)
    ].flatMap((each)=>[
            ..._versions_version_files_js__WEBPACK_IMPORTED_MODULE_6__/* .VERSION_FILES */ .TS.keys()
        ].flatMap((name)=>(0,_versions_version_files_js__WEBPACK_IMPORTED_MODULE_6__/* .filesOf */ .R8)(name, each)).filter((file)=>node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(file) && node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(file).isFile()).flatMap((file)=>[
                node_path__WEBPACK_IMPORTED_MODULE_1__.relative(each, file),
                node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'utf8')
            ]));
    return [
        ...files,
        ...Object.entries(env).flatMap(([name, value])=>PICKS.test(name) ? `${name}=${value}` : [])
    ];
}
const PICKS = /^(?:TFENV|TOFUENV|TGENV|TG|ASDF|MISE)_\w*VERSION$/;
const FORMAT = 1;
/** Only the answer of a working program is kept, because a later step may repair a broken one. */ const answerSchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_9__/* .literal */ .euz('release'),
        tool: zod__WEBPACK_IMPORTED_MODULE_9__/* ["enum"] */ .k5n([
            'terragrunt',
            'tofu',
            'terraform'
        ]).optional(),
        version: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(),
        text: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional()
    }),
    zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_9__/* .literal */ .euz('unnumbered'),
        current: zod__WEBPACK_IMPORTED_MODULE_9__/* .boolean */ .zMY()
    })
]);
/** Each step of an Actions job is a new process, and the runner empties this folder after the job. */ const folderOfJob = (env)=>env.GITHUB_ACTIONS && env.RUNNER_TEMP && node_path__WEBPACK_IMPORTED_MODULE_1__.join(env.RUNNER_TEMP, 'terragucci-versions');
/** Keeps the answers in files, so that `probe` runs once for each `key`. */ async function cachedIn(folder, key, probe) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, (0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .s)(`${FORMAT} ${key}`));
    if (node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(file)) return answerSchema.parse(JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'utf8')));
    const found = await probe();
    if (answerSchema.safeParse(found).success) {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file), {
            recursive: true
        });
        node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(`${file}.${process.pid}`, JSON.stringify(found));
        node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync(`${file}.${process.pid}`, file);
    }
    return found;
}
/** `--no-tips` came with Terragrunt 1.0; a wave cannot run without the others. */ const FLAGS = [
    '--no-tips',
    '--no-filters-file',
    '--report-file',
    '--tf-path'
];
/** Asks Terragrunt or a binary what it is. */ async function probe(program, context) {
    const { dir: cwd, signal } = context;
    // Terraform would ask its maker for news, and would add TF_CLI_ARGS to a command that takes none of them.
    const env = {
        ...context.env,
        CHECKPOINT_DISABLE: '1',
        DISABLE_VERSION_CHECK: 'true',
        TF_CLI_ARGS: undefined
    };
    const is = (name)=>node_path__WEBPACK_IMPORTED_MODULE_1__.basename(program).startsWith(name);
    const say = (...args)=>(0,_lib_process_js__WEBPACK_IMPORTED_MODULE_4__/* .capture */ .Fg)(program, args, {
            cwd,
            signal,
            env: is('terragrunt') ? (0,_wrappers_js__WEBPACK_IMPORTED_MODULE_7__/* .withTofuStub */ .J2)({
                ...context,
                env
            }) : env
        });
    try {
        const { code, stdout, stderr } = await say(is('terragrunt') || is('cdktf') ? '--version' : '-version');
        if (code !== 0) return {
            kind: 'broken',
            cause: (stderr + stdout).trim() || `it ended with ${code ?? 'a signal'}`
        };
        // cdktf prints its number alone.
        const release = (0,_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .releaseIn */ .B8)(is('cdktf') ? stdout.replace(/^(?=\d)/m, 'cdktf ') : stdout);
        if (release) return {
            ...release,
            text: stdout,
            ...is('choudoufu') && {
                tool: undefined
            }
        };
        if (!is('terragrunt')) return {
            kind: 'unnumbered',
            current: true
        };
        const help = await say('run', '--help');
        return {
            kind: 'unnumbered',
            current: FLAGS.every((flag)=>help.stdout.includes(flag))
        };
    } catch (error) {
        signal.throwIfAborted();
        return error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UserError */ .yo ? {
            kind: 'missing'
        } : {
            kind: 'broken',
            cause: (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .bD)(error)
        };
    }
}
/** Whether the program may be a version manager's, which picks a release by the directory that it is started in. */ function mayBeProxy(file) {
    const real = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync(file);
    if (node_path__WEBPACK_IMPORTED_MODULE_1__.basename(real) !== node_path__WEBPACK_IMPORTED_MODULE_1__.basename(file) || node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(real), 'tenv'))) return true;
    const [start, handle] = [
        Buffer.alloc(2),
        node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync(real, 'r')
    ];
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync(handle, start);
        return start.toString() === '#!';
    } finally{
        node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync(handle);
    }
}


/***/ }),

/***/ 28391:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $U: () => (/* binding */ installedReleases),
/* harmony export */   Gn: () => (/* binding */ installTool),
/* harmony export */   cu: () => (/* binding */ installConftest)
/* harmony export */ });
/* unused harmony exports checkDownloaded, CONFTEST, conftestRelease */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var semver_functions_rcompare_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29961);
/* harmony import */ var semver_functions_valid_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76432);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5507);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87573);
/* harmony import */ var _identify_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99718);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93643);
/* harmony import */ var _permit_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(21497);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(35537);
// Installs releases into the runner's tool cache, and finds the releases that are installed already.











const installs = new Map();
function installTool(tool, version, context, permit) {
    const inspect = (file)=>checkDownloaded(tool, version, file, context);
    const release = (0,_release_js__WEBPACK_IMPORTED_MODULE_8__/* .releaseOf */ .l7)(tool, version, (0,_release_js__WEBPACK_IMPORTED_MODULE_8__/* .platformOf */ .tj)(process));
    return install({
        program: tool,
        version,
        release,
        inspect
    }, context, permit);
}
/** Downloads a release into the runner's tool cache, once, and returns the program's path. */ function install(request, { scratch }, permit) {
    const { program, version, release, inspect } = request;
    return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_9__/* .cached */ .PO)(installs, `${program} ${version}`, async ()=>{
        const [{ download }, { cacheDir }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(8031), __webpack_require__.e(66), __webpack_require__.e(2322), __webpack_require__.e(84), __webpack_require__.e(6567)]).then(__webpack_require__.bind(__webpack_require__, 46567)),
            Promise.all(/* import() */[__webpack_require__.e(8031), __webpack_require__.e(66), __webpack_require__.e(2322), __webpack_require__.e(84), __webpack_require__.e(2777)]).then(__webpack_require__.bind(__webpack_require__, 82777))
        ]);
        const content = await download(release, {
            program,
            scratch,
            ...permit
        });
        // The program is checked before it is cached, because a self-hosted runner would keep a bad copy for good.
        await inspect(node_path__WEBPACK_IMPORTED_MODULE_1__.join(content, program));
        return node_path__WEBPACK_IMPORTED_MODULE_1__.join(await cacheDir(content, program, version), program);
    });
}
/**
 * Refuses a program that does not say that it is this very release. Terragrunt's signed list has no version in it, so a
 * server could pass off another release, or a development build, with a signature that is genuine.
 */ async function checkDownloaded(tool, version, file, context) {
    const found = await (0,_identify_js__WEBPACK_IMPORTED_MODULE_5__/* .probe */ .d)(file, context);
    if (found.kind === 'release' && found.version === version) return;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UserError */ .yo(`The download of ${_tools_js__WEBPACK_IMPORTED_MODULE_6__/* .TOOLS */ .It[tool].title} ${version} is of no use: it ${(0,_tools_js__WEBPACK_IMPORTED_MODULE_6__/* .describeProgram */ ._e)(tool, found)}.`);
}
const CONFTEST = '0.68.0';
function conftestRelease({ os, arch }) {
    const platform = `${os === 'linux' ? 'Linux' : 'Darwin'}_${arch === 'amd64' ? 'x86_64' : arch}`;
    return (0,_release_js__WEBPACK_IMPORTED_MODULE_8__/* .onGitHub */ .xr)('open-policy-agent/conftest', CONFTEST, `conftest_${CONFTEST}_${platform}.tar.gz`, 'checksums.txt');
}
/** The path of conftest: from PATH, else from the tool cache, else, in a job that was set up, its maker's release. */ async function installConftest(context, permit = (0,_permit_js__WEBPACK_IMPORTED_MODULE_7__/* .readPermit */ .iV)(context.env)) {
    const installed = ()=>installedReleases('conftest', context).find(({ version })=>version === CONFTEST)?.file;
    const present = (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_4__/* .onPath */ .L)([
        'conftest'
    ], context)[0] ?? installed();
    if (present !== undefined) return present;
    if (!permit) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UserError */ .yo('conftest was not found on PATH, and the policy needs it. Install it and run again.');
    const inspect = async (file)=>{
        const launch = {
            cwd: context.dir,
            env: context.env,
            signal: context.signal
        };
        const answer = await (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_4__/* .capture */ .Fg)(file, [
            '--version'
        ], launch).catch(()=>undefined);
        if (answer?.code !== 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UserError */ .yo(`The download of conftest ${CONFTEST} is of no use: it does not start.`);
    };
    const release = conftestRelease((0,_release_js__WEBPACK_IMPORTED_MODULE_8__/* .platformOf */ .tj)(process));
    return install({
        program: 'conftest',
        version: CONFTEST,
        release,
        inspect
    }, context, permit);
}
/** The releases that the runner's tool cache and the version managers hold, newest first. */ function installedReleases(program, { env }) {
    const under = (parent, ...names)=>parent && node_path__WEBPACK_IMPORTED_MODULE_1__.join(parent, ...names);
    const home = (variable, folder)=>env[variable] || under(env.HOME, folder);
    const cache = under(env.RUNNER_TOOL_CACHE, program);
    const folders = [
        cache
    ];
    if ((0,_tools_js__WEBPACK_IMPORTED_MODULE_6__/* .isTool */ .DS)(program)) {
        const { title } = _tools_js__WEBPACK_IMPORTED_MODULE_6__/* .TOOLS */ .It[program];
        const manager = {
            tofu: 'tofuenv',
            terraform: 'tfenv',
            terragrunt: 'tgenv'
        }[program];
        folders.push(under(home('TENV_ROOT', '.tenv'), title), under(env.MISE_DATA_DIR || under(home('XDG_DATA_HOME', '.local/share'), 'mise'), 'installs', title.toLowerCase()), under(home('ASDF_DATA_DIR', '.asdf'), 'installs', title.toLowerCase()), under(home(`${manager.toUpperCase()}_ROOT`, `.${manager}`), 'versions'));
    }
    const found = folders.flatMap((parent)=>{
        if (!parent || !node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(parent)) return [];
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(parent).flatMap((name)=>{
            const [version, folder] = [
                semver_functions_valid_js__WEBPACK_IMPORTED_MODULE_3__(name),
                node_path__WEBPACK_IMPORTED_MODULE_1__.join(parent, name)
            ];
            // The tool cache marks an entry once all of it is there.
            const complete = node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, `${process.arch}.complete`)) ? [
                process.arch
            ] : [];
            const file = (parent === cache ? complete : [
                '.',
                'bin'
            ]).map((each)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, each, program));
            return version === null ? [] : file.filter(_lib_process_js__WEBPACK_IMPORTED_MODULE_4__/* .isProgram */ .Vd).map((each)=>({
                    version,
                    file: each
                }));
        });
    });
    return found.sort((one, other)=>semver_functions_rcompare_js__WEBPACK_IMPORTED_MODULE_2__(one.version, other.version));
}


/***/ }),

/***/ 21497:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PY: () => (/* binding */ writePermit),
/* harmony export */   iV: () => (/* binding */ readPermit),
/* harmony export */   v0: () => (/* binding */ parseMirror)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41792);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97765);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
// The setup step leaves a permit for the job's later steps. With it they can install a release that turns out to be
// needed, such as that of a deleted unit. Without it nothing is ever downloaded.





const permitSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    mirror: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        url: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        authorization: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional()
    }).optional(),
    /** Armored public keys that are trusted besides the makers'. */ signingKeys: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional()
});
/**
 * The permit is a file, because every tool and hook would inherit a variable with the mirror's password. A runner
 * empties this folder after a job.
 */ function fileOf({ RUNNER_TEMP }) {
    return RUNNER_TEMP && node_path__WEBPACK_IMPORTED_MODULE_1__.join(RUNNER_TEMP, 'terragucci-setup.json');
}
function writePermit(env, permit) {
    const file = fileOf(env);
    if (file) (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, JSON.stringify({
        format: 1,
        ...permit
    }), {
        mode: 0o600
    });
}
function readPermit(env) {
    const file = fileOf(env);
    if (!file || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file)) return undefined;
    const permit = permitSchema.safeParse(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8'))).data;
    if (permit) return permit;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo('Another version of terragucci set the tools up. Use one version for all steps of a job.');
}
function parseMirror(text) {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    if (!url || ![
        'https:',
        'http:'
    ].includes(url.protocol) || url.search || url.hash) {
        // The text is left out, as it may hold a password.
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb('The mirror must be an https or http URL without a query, such as https://tools.example.com.');
    }
    const credentials = Buffer.from(`${(0,node_querystring__WEBPACK_IMPORTED_MODULE_2__.unescape)(url.username)}:${(0,node_querystring__WEBPACK_IMPORTED_MODULE_2__.unescape)(url.password)}`).toString('base64');
    return {
        url: url.origin + url.pathname.replace(/\/+$/, ''),
        authorization: url.username || url.password ? `Basic ${credentials}` : undefined
    };
}


/***/ }),

/***/ 35537:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l7: () => (/* binding */ releaseOf),
/* harmony export */   tj: () => (/* binding */ platformOf),
/* harmony export */   xr: () => (/* binding */ onGitHub)
/* harmony export */ });
/* unused harmony export fromHashiCorp */
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72705);
// Where each maker publishes its releases, their checksums and signatures, and which key must have signed them.

/** Each release of Terragrunt has the key among its files. */ const GRUNTWORK = {
    maker: 'Gruntwork',
    fingerprint: '68C80F86DF98E710C0F22E2E577774ACA847CC49',
    file: 'terragrunt-signing-key.asc'
};
const OPENTOFU = {
    maker: 'OpenTofu',
    fingerprint: 'E3E6E43D84CB852EADB0051D0C0AF313E5FD9F80',
    origin: 'https://get.opentofu.org',
    folder: '',
    file: 'opentofu.asc'
};
const HASHICORP = {
    maker: 'HashiCorp',
    fingerprint: 'C874011F0AB405110D02105534365D9472D7468F',
    origin: 'https://www.hashicorp.com',
    folder: '.well-known',
    file: 'pgp-key.txt'
};
function platformOf({ platform, arch }) {
    if ((platform === 'linux' || platform === 'darwin') && (arch === 'x64' || arch === 'arm64')) {
        return {
            os: platform,
            arch: arch === 'x64' ? 'amd64' : arch
        };
    }
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Tools cannot be installed on ${platform} ${arch}. Use a Linux or macOS runner, x64 or arm64.`);
}
/** Each maker has signed every release that terragucci supports. */ function releaseOf(tool, version, platform) {
    const { os, arch } = platform;
    switch(tool){
        case 'terragrunt':
            {
                const release = onGitHub('gruntwork-io/terragrunt', version, `terragrunt_${os}_${arch}`, 'SHA256SUMS');
                const key = {
                    ...GRUNTWORK,
                    origin: release.origin,
                    folder: release.folder
                };
                return {
                    ...release,
                    signature: {
                        file: 'SHA256SUMS.gpgsig',
                        key
                    }
                };
            }
        case 'tofu':
            {
                const checksums = `tofu_${version}_SHA256SUMS`;
                return {
                    // Not the zip: a container has tar more often than unzip.
                    ...onGitHub('opentofu/opentofu', version, `tofu_${version}_${os}_${arch}.tar.gz`, checksums),
                    // The `.sig` beside it is cosign's.
                    signature: {
                        file: `${checksums}.gpgsig`,
                        key: OPENTOFU
                    }
                };
            }
        case 'terraform':
            return fromHashiCorp('terraform', version, platform);
    }
}
function onGitHub(repository, version, file, checksums) {
    return {
        origin: 'https://github.com',
        folder: `${repository}/releases/download/v${version}`,
        file,
        checksums
    };
}
function fromHashiCorp(product, version, { os, arch }) {
    return {
        origin: 'https://releases.hashicorp.com',
        folder: `${product}/${version}`,
        file: `${product}_${version}_${os}_${arch}.zip`,
        checksums: `${product}_${version}_SHA256SUMS`,
        signature: {
            file: `${product}_${version}_SHA256SUMS.sig`,
            key: HASHICORP
        }
    };
}


/***/ }),

/***/ 96759:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AH: () => (/* binding */ obtain),
/* harmony export */   WD: () => (/* binding */ checkBinary),
/* harmony export */   Xw: () => (/* binding */ checkTerragrunt),
/* harmony export */   aT: () => (/* binding */ defaultTerragrunt),
/* harmony export */   cg: () => (/* binding */ fallbackPin),
/* harmony export */   dX: () => (/* binding */ checkCdktf)
/* harmony export */ });
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3935);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87573);
/* harmony import */ var _identify_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99718);
/* harmony import */ var _install_install_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28391);
/* harmony import */ var _install_permit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21497);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93643);
/* harmony import */ var _versions_pin_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49287);
/* harmony import */ var _versions_resolve_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(33892);
// Finds a program that satisfies a pin, on PATH or among installed releases, and downloads it where that is permitted.









/**
 * The path of a program that satisfies the pin. If none is installed and there is a `permit`, the release is
 * downloaded.
 */ async function obtain(request, context, permit) {
    const { program, pin, directory } = request;
    const fault = (0,_versions_pin_js__WEBPACK_IMPORTED_MODULE_6__/* .whyUnsatisfiable */ .B$)(program, pin);
    if (fault !== undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo(fault);
    const isPath = program.includes('/');
    const folders = isPath ? [] : (0,_install_install_js__WEBPACK_IMPORTED_MODULE_3__/* .installedReleases */ .$U)(program, context).filter(({ version })=>(0,_versions_pin_js__WEBPACK_IMPORTED_MODULE_6__/* .satisfiesPin */ .Nk)(pin, version));
    const inFolders = folders.map(({ file })=>file);
    const names = pin.kind === 'exact' ? [
        '-',
        '_',
        ''
    ].map((joint)=>program + joint + pin.version) : [];
    const usual = isPath ? [
        program
    ] : [
        ...(0,_lib_process_js__WEBPACK_IMPORTED_MODULE_1__/* .onPath */ .L)([
            program
        ], context),
        ...(0,_lib_process_js__WEBPACK_IMPORTED_MODULE_1__/* .onPath */ .L)(names, context)
    ];
    // A version manager's own folder comes before its proxy, which may pick another release in a module's directory.
    const files = pin.kind === 'exact' ? [
        ...inFolders,
        ...usual
    ] : [
        ...usual,
        ...inFolders
    ];
    let unnumbered;
    for (const file of files){
        const found = await (0,_identify_js__WEBPACK_IMPORTED_MODULE_2__/* .identify */ .l)(file, context, directory);
        if ((0,_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .whyUnusable */ .II)(program, found) !== undefined) continue;
        if (found.kind === 'release' ? (0,_versions_pin_js__WEBPACK_IMPORTED_MODULE_6__/* .satisfiesPin */ .Nk)(pin, found.version) : inFolders.includes(file)) return file;
        if (found.kind === 'unnumbered') unnumbered ??= file;
    }
    // A build of Terragrunt without a version number takes itself for 0.0.0, so it fails any version constraint.
    const isEnforced = pin.kind === 'exact' && pin.key === 'terragrunt_version_constraint';
    if (unnumbered !== undefined && program === 'terragrunt' && !isEnforced) {
        if (request.isDefault || pin.kind === 'loose' || !permit) return unnumbered;
    }
    if (permit && (0,_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .isTool */ .DS)(program) && pin.kind === 'exact') return (0,_install_install_js__WEBPACK_IMPORTED_MODULE_3__/* .installTool */ .Gn)(program, pin.version, context, permit);
    if (permit && (0,_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .isTool */ .DS)(program) && pin.kind === 'loose') {
        const { newestRelease } = await Promise.all(/* import() */[__webpack_require__.e(8031), __webpack_require__.e(66), __webpack_require__.e(2322), __webpack_require__.e(84), __webpack_require__.e(6567)]).then(__webpack_require__.bind(__webpack_require__, 46567));
        const newest = await newestRelease(program, pin, {
            ...permit,
            scratch: context.scratch
        });
        return (0,_install_install_js__WEBPACK_IMPORTED_MODULE_3__/* .installTool */ .Gn)(program, newest, context, permit);
    }
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo(await whyMissing(request, context));
}
async function whyMissing({ program, pin, directory }, context) {
    const found = await (0,_identify_js__WEBPACK_IMPORTED_MODULE_2__/* .identify */ .l)(program, context, directory);
    const isUsable = found.kind === 'release' && (0,_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .whyUnusable */ .II)(program, found) === undefined;
    const isSetting = pin.kind === 'exact' && pin.source === _config_load_js__WEBPACK_IMPORTED_MODULE_0__/* .CONFIG_FILE */ .g2;
    const mismatch = isUsable && isSetting ? (0,_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .whyUnusable */ .II)(program, found, pin.version) : undefined;
    const asked = `${pin.source} pins ${(0,_versions_pin_js__WEBPACK_IMPORTED_MODULE_6__/* .describePin */ .p5)(program, pin)}${pin.kind === 'exact' && pin.key ? ` in ${pin.key}` : ''}`;
    const advice = `Install ${pin.kind === 'exact' ? 'that release' : 'a release that fits'}, or change the pin.`;
    return mismatch ?? `${asked}, but ${program} ${(0,_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .describeProgram */ ._e)(program, found)}. ${advice}`;
}
const CDKTF_SERIES = '0.21';
/** Refuses a program, a name on PATH or a path, that is missing or too old. */ async function checkBinary(program, context) {
    const reason = (0,_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .whyUnusable */ .II)(program, await (0,_identify_js__WEBPACK_IMPORTED_MODULE_2__/* .identify */ .l)(program, context));
    if (reason !== undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo(reason);
}
/** Refuses a cdktf, a name on PATH or a path, of any series but the one whose manifest is understood. */ async function checkCdktf(program, workspace) {
    const found = await (0,_identify_js__WEBPACK_IMPORTED_MODULE_2__/* .identify */ .l)(program, workspace.newest ?? workspace);
    if (found.kind === 'release' && found.version.startsWith(`${CDKTF_SERIES}.`)) return;
    // A wrapper script or a source build tells no number, and the manifest is checked anyway.
    if (found.kind === 'unnumbered') return;
    const state = (0,_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .describeProgram */ ._e)(program, found);
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo(`cdktf ${state}. terragucci runs cdktf ${CDKTF_SERIES}: install cdktf-cli@${CDKTF_SERIES}.`);
}
/** Refuses where the Terragrunt that lists the units is missing, too old or not the pinned release. */ async function checkTerragrunt(workspace) {
    if (await pinnedTerragrunt(workspace) === undefined) await checkBinary('terragrunt', workspace.newest ?? workspace);
}
/** The Terragrunt for work that concerns no single unit. If it is not available, `checkTerragrunt` says why. */ async function defaultTerragrunt(workspace) {
    return await pinnedTerragrunt(workspace).catch(()=>undefined) ?? 'terragrunt';
}
/** The release to install of a tool that the setup step left out, because only a deleted root still needs it. */ function fallbackPin(program, context) {
    if (!(0,_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .isTool */ .DS)(program) || (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_1__/* .onPath */ .L)([
        program
    ], context).length > 0 || !(0,_install_permit_js__WEBPACK_IMPORTED_MODULE_4__/* .readPermit */ .iV)(context.env)) return undefined;
    return {
        kind: 'exact',
        version: _tools_js__WEBPACK_IMPORTED_MODULE_5__/* .TOOLS */ .It[program].preferred,
        source: _config_load_js__WEBPACK_IMPORTED_MODULE_0__/* .CONFIG_FILE */ .g2
    };
}
async function pinnedTerragrunt(checkout) {
    const workspace = checkout.newest ?? checkout;
    const pin = (0,_versions_resolve_js__WEBPACK_IMPORTED_MODULE_7__/* .pinResolverOf */ .pP)(workspace)().terragrunt ?? fallbackPin('terragrunt', workspace);
    return pin && obtain({
        program: 'terragrunt',
        pin,
        isDefault: true
    }, workspace, (0,_install_permit_js__WEBPACK_IMPORTED_MODULE_4__/* .readPermit */ .iV)(workspace.env));
}


/***/ }),

/***/ 93643:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: () => (/* binding */ releaseIn),
/* harmony export */   DS: () => (/* binding */ isTool),
/* harmony export */   II: () => (/* binding */ whyUnusable),
/* harmony export */   It: () => (/* binding */ TOOLS),
/* harmony export */   Um: () => (/* binding */ isTooOld),
/* harmony export */   _e: () => (/* binding */ describeProgram),
/* harmony export */   aS: () => (/* binding */ requirement),
/* harmony export */   hG: () => (/* binding */ variableFlagsOf)
/* harmony export */ });
/* harmony import */ var semver_functions_lt_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90004);
// The tools that terragucci runs, their oldest supported releases, and how their releases differ.

const TOOLS = {
    terragrunt: {
        title: 'Terragrunt',
        oldest: '1.0.0',
        preferred: '1.1.3'
    },
    tofu: {
        title: 'OpenTofu',
        oldest: '1.9.0',
        preferred: '1.12.6'
    },
    terraform: {
        title: 'Terraform',
        oldest: '1.14.0',
        preferred: '1.15.5'
    }
};
const RELEASE = /^(\w[\w -]*?) (?:version )?v?(\d+\.\d+\.\d+(?:-[\da-z]+(?:[.-][\da-z]+)*)?)/im;
/** Reads `OpenTofu v1.11.5` or `terragrunt version v1.0.6`. A version manager may print lines of its own first. */ function releaseIn(output) {
    const releases = output.split('\n').flatMap((line)=>{
        const [, name, version] = RELEASE.exec(line) ?? [];
        if (name === undefined || version === undefined) return [];
        const tool = Object.keys(TOOLS).find((each)=>TOOLS[each].title.toLowerCase() === name.toLowerCase());
        return [
            {
                kind: 'release',
                tool,
                version
            }
        ];
    });
    return releases.find((release)=>release.tool) ?? releases[0];
}
function isTool(program) {
    return Object.hasOwn(TOOLS, program);
}
function isTooOld(tool, version) {
    return semver_functions_lt_js__WEBPACK_IMPORTED_MODULE_0__(version, TOOLS[tool].oldest, {
        loose: true
    });
}
/** Such as `OpenTofu 1.9 or later`. */ function requirement(tool) {
    return `${TOOLS[tool].title} ${TOOLS[tool].oldest.replace(/\.0$/, '')} or later`;
}
/** Why the program cannot be used, or undefined where it can. */ function whyUnusable(program, found, pinned) {
    switch(found.kind){
        case 'missing':
            return `${program} ${describeProgram(program, found)}. Install ${isTool(program) ? requirement(program) : 'it'} and run again.`;
        case 'broken':
            return `${program} ${describeProgram(program, found)}`;
        case 'unnumbered':
            return found.current ? undefined : `${program} is too old. Install ${requirement('terragrunt')} and run again.`;
        case 'release':
            if (found.tool && isTooOld(found.tool, found.version)) {
                return `${program} is version ${found.version}, which is too old. Install ${requirement(found.tool)} and run again.`;
            }
            if (pinned === undefined || pinned === found.version) return undefined;
            return `${program} is version ${found.version}, but terragucci.yml pins ${pinned} in ` + `${program === 'terragrunt' ? 'terragrunt.version' : 'version'}. Install that release, or change the pin.`;
    }
}
/** What is known of the program, as the rest of a sentence that begins with its name. */ function describeProgram(program, found) {
    switch(found.kind){
        case 'missing':
            return `was not found${program.includes('/') ? '' : ' on PATH'}`;
        case 'broken':
            return `could not tell its version: ${found.cause}`;
        case 'unnumbered':
            return 'does not tell its version';
        case 'release':
            return `is version ${found.version}`;
    }
}
function variableFlagsOf(release) {
    const isBefore = (next)=>release !== undefined && semver_functions_lt_js__WEBPACK_IMPORTED_MODULE_0__(release.version, `${next}-0`, {
            loose: true
        });
    if (release?.tool === 'terraform') return {
        readers: isBefore('1.15.0') ? [] : [
            'show',
            'state'
        ],
        apply: 'ephemeral'
    };
    const readers = [
        'output',
        'show',
        'state',
        'force-unlock'
    ];
    return {
        readers,
        apply: release?.tool !== 'tofu' ? 'unknown' : isBefore('1.11.0') ? 'none' : 'all'
    };
}


/***/ }),

/***/ 49287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B$: () => (/* binding */ whyUnsatisfiable),
/* harmony export */   D6: () => (/* binding */ pinKey),
/* harmony export */   Nk: () => (/* binding */ satisfiesPin),
/* harmony export */   Vo: () => (/* binding */ constraintPin),
/* harmony export */   nZ: () => (/* binding */ pinOf),
/* harmony export */   p5: () => (/* binding */ describePin),
/* harmony export */   vn: () => (/* binding */ oldestIn)
/* harmony export */ });
/* harmony import */ var semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17871);
/* harmony import */ var semver_functions_valid_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76432);
/* harmony import */ var semver_ranges_min_version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65358);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93643);
// A pin: the release, or the range of releases, that a file asks for.




const ANY = [
    'latest',
    'latest-stable',
    'latest-allowed',
    'system'
];
const CLAUSE = /^(=|[<>]=?|~>)?\s*v?(\d+(?:\.\d+){0,2})$/;
/** Reads a request as tenv, mise and asdf write them. */ function pinOf(text, source) {
    const version = releaseNamed(text);
    if (version !== null) return {
        kind: 'exact',
        version,
        source
    };
    const ranges = ANY.includes(text) ? [
        '*'
    ] : text.split(',').map((clause)=>rangeOf(clause.trim()));
    if (!ranges.includes(null)) return {
        kind: 'loose',
        text,
        range: ranges.join(' '),
        source
    };
    return {
        kind: 'unusable',
        cause: `${JSON.stringify(text.slice(0, 40))} is not a release`,
        source
    };
}
/** The pin of a `terragrunt_version_constraint` that one release alone meets. Terragrunt itself checks any other. */ function constraintPin(constraint, source) {
    // Unlike a version manager, Terragrunt takes 1.1 for 1.1.0.
    const versions = constraint.split(',').map((clause)=>clause.trim().replace(/^=?\s*v?\d+\.\d+$/, '$&.0'));
    const version = versions.map(releaseNamed).find((each)=>each !== null);
    return version === undefined ? undefined : {
        kind: 'exact',
        version,
        source,
        key: 'terragrunt_version_constraint'
    };
}
/** It becomes part of a URL and of a path, so nothing but a release's number passes. */ function releaseNamed(text) {
    return semver_functions_valid_js__WEBPACK_IMPORTED_MODULE_1__(/^=?\s*v?(\d+\.\d+\.\d+(?:-[\w.-]+)?)$/.exec(text)?.[1]);
}
function rangeOf(clause) {
    const [, operator = '', number] = CLAUSE.exec(clause.replace(/^prefix:/, '')) ?? [];
    if (number === undefined) return null;
    const parts = number.split('.');
    const full = [
        ...parts,
        '0',
        '0'
    ].slice(0, 3).join('.');
    if (operator === '') return number;
    return operator === '~>' ? `>=${full} ${parts.slice(0, -1).join('.')}`.trim() : operator + full;
}
function satisfiesPin(pin, version) {
    return pin.kind === 'exact' ? pin.version === version : pin.kind === 'loose' && semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0__(version, pin.range);
}
/** Equal for two pins that ask for the same, whichever files they are in. */ function pinKey(pin) {
    return pin.kind === 'exact' ? pin.version : pin.kind === 'loose' ? pin.range : 'unusable';
}
/** Such as `OpenTofu 1.9.1`. */ function describePin(program, pin) {
    const title = (0,_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .isTool */ .DS)(program) ? _tools_js__WEBPACK_IMPORTED_MODULE_3__/* .TOOLS */ .It[program].title : program;
    if (pin.kind === 'unusable') return `no usable release of ${title}`;
    return `${title} ${pin.kind === 'exact' ? pin.version : JSON.stringify(pin.text)}`;
}
/** The lowest supported version in the range. */ function oldestIn(tool, range) {
    return semver_ranges_min_version_js__WEBPACK_IMPORTED_MODULE_2__(`${range} >=${_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .TOOLS */ .It[tool].oldest}`)?.version;
}
function whyUnsatisfiable(program, pin) {
    if (pin.kind === 'unusable') return `${pin.source}: ${pin.cause}. Mend it, with an exact release for each tool.`;
    if (!(0,_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .isTool */ .DS)(program)) return undefined;
    if (pin.kind === 'loose') {
        if (oldestIn(program, pin.range) !== undefined) return undefined;
        return `${pin.source}: no supported release fits ${JSON.stringify(pin.text)}. Pin ${(0,_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .requirement */ .aS)(program)}.`;
    }
    if (!(0,_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .isTooOld */ .Um)(program, pin.version)) return undefined;
    return `${pin.source}: ${pin.key ? `${pin.key}: ` : ''}${pin.version} is too old. Pin ${(0,_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .requirement */ .aS)(program)}.`;
}


/***/ }),

/***/ 33892:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ pinsFor),
/* harmony export */   dt: () => (/* binding */ pinSourcesOf),
/* harmony export */   pP: () => (/* binding */ pinResolverOf),
/* harmony export */   sU: () => (/* binding */ pinResolverFrom)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3935);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5154);
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(31924);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5507);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47281);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93643);
/* harmony import */ var _pin_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49287);
/* harmony import */ var _version_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27846);
// Works out which release of each tool a unit pins, from version files, terragucci.yml and its version constraint.










function pinSourcesOf({ git, dir, newest }, { version, terragrunt, binary }) {
    const [one, map] = typeof version === 'string' ? [
        version,
        {}
    ] : [
        undefined,
        version ?? {}
    ];
    const read = (file)=>{
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isFile()) return null;
        // A file that is not UTF-8 is ignored in an older commit, where it can no longer be corrected.
        return newest ? (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeOrNull */ .X2)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)) : (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)(file, node_path__WEBPACK_IMPORTED_MODULE_1__.relative(dir, file));
    };
    return {
        root: git.root,
        dir,
        version: one,
        versions: map,
        terragrunt: terragrunt.version,
        binary,
        read
    };
}
function pinResolverFrom(sources) {
    const { root, dir, version, terragrunt, read } = sources;
    const entries = Object.entries(sources.versions).map(([glob, release])=>({
            matches: (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .jN)([
                glob
            ]),
            release
        }));
    const known = new Map();
    let unversioned;
    function at(directory) {
        return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_8__/* .cached */ .PO)(known, directory, ()=>({
                ...directory === root || directory === node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(directory) ? {} : at(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(directory)),
                ...filesIn(directory),
                // A single `version` counts as a pin in the directory of terragucci.yml, so a version file further down overrides
                // it.
                ...directory === dir && version !== undefined && ofBinary(version),
                ...directory === dir && terragrunt !== undefined && {
                    terragrunt: set('terragrunt.version', terragrunt)
                }
            }));
    }
    function filesIn(directory) {
        let pins = {};
        if (sources.mayHave?.(directory) === false) return pins;
        for (const [name, format] of _version_files_js__WEBPACK_IMPORTED_MODULE_7__/* .VERSION_FILES */ .TS){
            for (const file of (0,_version_files_js__WEBPACK_IMPORTED_MODULE_7__/* .filesOf */ .R8)(name, directory, sources.list)){
                const text = read(file);
                if (text !== null) pins = {
                    ...format(text, node_path__WEBPACK_IMPORTED_MODULE_1__.relative(dir, file)),
                    ...pins,
                    directory
                };
            }
        }
        return pins.tofu || pins.terraform ? {
            ...pins,
            implied: pins.tofu ? 'tofu' : 'terraform'
        } : pins;
    }
    return (unit)=>{
        if (unit === undefined) return at(dir);
        const own = unit.plain && unit.binary?.kind === 'named' ? unit.binary.name : undefined;
        // A single `version` is a release of the configured binary, so it does not apply to a root that names another.
        if (version !== undefined && own && own !== (sources.binary ?? own)) {
            return (unversioned ??= pinResolverFrom({
                ...sources,
                version: undefined
            }))(unit);
        }
        const mapped = entries.find(({ matches })=>matches(unit.path));
        const constraint = unit.constraint && (0,_pin_js__WEBPACK_IMPORTED_MODULE_6__/* .constraintPin */ .Vo)(unit.constraint, node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(unit.path, unit.configFile));
        return {
            ...at((0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_9__/* .resolvePattern */ .XO)(dir, unit.plain?.directory ?? unit.path)),
            ...unit.plain && {
                terragrunt: undefined
            },
            ...mapped && ofBinary(mapped.release),
            ...constraint && {
                terragrunt: constraint
            }
        };
    };
}
function set(key, version) {
    return {
        kind: 'exact',
        version,
        source: _config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2,
        key
    };
}
function ofBinary(version) {
    const pin = set('version', version);
    return {
        tofu: pin,
        terraform: pin,
        other: pin
    };
}
/**
 * The pins of a checkout. An older commit can no longer be corrected, and its releases may be gone. So the newest
 * commit's pins apply there, except for version files and map entries that were deleted together with a unit.
 */ function pinResolverOf(workspace, mayHave) {
    const own = pinSourcesOf(workspace, workspace.config);
    const { newest } = workspace;
    if (newest === undefined) return pinResolverFrom({
        ...own,
        mayHave
    });
    const now = pinSourcesOf(newest, newest.config);
    const moved = (file)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(now.root, node_path__WEBPACK_IMPORTED_MODULE_1__.relative(own.root, file));
    const list = (folder)=>[
            ...(0,_version_files_js__WEBPACK_IMPORTED_MODULE_7__/* .namesIn */ .wX)(folder),
            ...(0,_version_files_js__WEBPACK_IMPORTED_MODULE_7__/* .namesIn */ .wX)(moved(folder))
        ];
    const here = {
        ...now,
        root: own.root,
        dir: own.dir,
        list
    };
    const kept = pinResolverFrom({
        ...here,
        read: (file)=>now.read(moved(file))
    });
    const deleted = pinResolverFrom({
        ...here,
        versions: {
            ...own.versions,
            ...now.versions
        },
        read: (file)=>now.read(moved(file)) ?? own.read(file)
    });
    return (unit)=>(unit && !isIn(now.dir, unit) ? deleted : kept)(unit);
}
function isIn(dir, { path: name, configFile, plain }) {
    if (!plain) return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, name, configFile));
    // The directory of a deleted root may still hold `.terraform`, so the test is whether it has code.
    const directory = node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, plain.directory);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(directory) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory).some((file)=>/\.(?:tf|tofu|json)$/.test(file));
}
/** The pins that can apply to a program. A program with another name may be either OpenTofu or Terraform. */ function pinsFor(program, pins) {
    if ((0,_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .isTool */ .DS)(program)) return pins[program] ? [
        [
            program,
            pins[program]
        ]
    ] : [];
    if (program === 'choudoufu' || pins.tofu === pins.other && pins.terraform === pins.other) {
        return pins.other ? [
            [
                program,
                pins.other
            ]
        ] : [];
    }
    return [
        'tofu',
        'terraform'
    ].flatMap((tool)=>pinsFor(tool, pins));
}


/***/ }),

/***/ 27846:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   TD: () => (/* binding */ isVersionFile),
/* harmony export */   TS: () => (/* binding */ VERSION_FILES),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20528);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97765);
/* harmony import */ var _pin_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49287);
// The files of tenv (and tofuenv, tfenv, tgenv), mise and asdf.





/** Within one directory an earlier file wins. mise's files are in mise's own order. A slash ends a folder of files. */ const VERSION_FILES = new Map([
    [
        '.opentofu-version',
        single('tofu')
    ],
    [
        '.terraform-version',
        single('terraform')
    ],
    [
        '.terragrunt-version',
        single('terragrunt')
    ],
    [
        '.mise.toml',
        mise
    ],
    [
        'mise.toml',
        mise
    ],
    [
        'mise/config.toml',
        mise
    ],
    [
        'mise/conf.d/',
        mise
    ],
    [
        '.mise/config.toml',
        mise
    ],
    [
        '.mise/conf.d/',
        mise
    ],
    [
        '.config/mise.toml',
        mise
    ],
    [
        '.config/mise/mise.toml',
        mise
    ],
    [
        '.config/mise/config.toml',
        mise
    ],
    [
        '.config/mise/conf.d/',
        mise
    ],
    [
        '.tool-versions',
        asdf
    ]
]);
/** `name` is a key of `VERSION_FILES`. Of a folder's files, the last in the alphabet wins. */ function filesOf(name, directory, list = namesIn) {
    const target = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(directory, name);
    if (!name.endsWith('/')) return [
        target
    ];
    const names = [
        ...new Set(list(target))
    ].filter((each)=>each.endsWith('.toml')).sort();
    return names.reverse().map((each)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(target, each));
}
function namesIn(folder) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder).isDirectory() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder) : [];
}
/** `file` is relative to the repository's root. */ function isVersionFile(file) {
    const ends = file.endsWith('.toml') ? [
        `/${file}`,
        `/${node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(file)}/`
    ] : [
        `/${file}`
    ];
    return [
        ...VERSION_FILES.keys()
    ].some((name)=>ends.some((end)=>end.endsWith(`/${name}`)));
}
function linesOf(text) {
    return text.split(/[\r\n]/).map((line)=>line.replace(/#.*/s, '').trim()).filter(Boolean);
}
function single(tool) {
    return (text, source)=>{
        const lines = linesOf(text);
        return lines.length === 0 ? {} : {
            [tool]: (0,_pin_js__WEBPACK_IMPORTED_MODULE_3__/* .pinOf */ .nZ)(lines.join(' '), source)
        };
    };
}
/** Of several releases of a tool, the first is the one that runs. */ function asdf(text, source) {
    const pins = {};
    for (const [name = '', request = ''] of linesOf(text).map((line)=>line.split(/\s+/))){
        const tool = toolNamed(name);
        if (tool) pins[tool] ??= (0,_pin_js__WEBPACK_IMPORTED_MODULE_3__/* .pinOf */ .nZ)(request, source);
    }
    return pins;
}
const request = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        version: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    }).transform(({ version })=>version),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        prefix: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    }).transform(({ prefix })=>prefix)
]);
function mise(text, source) {
    let tools;
    try {
        ({ tools } = (0,smol_toml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(text, {
            integersAsBigInt: 'asNeeded'
        }));
    } catch (error) {
        if (!(error instanceof smol_toml__WEBPACK_IMPORTED_MODULE_2__/* .TomlError */ .zx)) throw error;
        // The parser's message quotes the file, whose [env] may hold a secret.
        const pin = {
            kind: 'unusable',
            cause: `line ${error.line} is not valid TOML`,
            source
        };
        return {
            terragrunt: pin,
            tofu: pin,
            terraform: pin
        };
    }
    const pins = {};
    for (const [name, value] of Object.entries(tools ?? {})){
        const tool = toolNamed(name);
        if (tool === undefined) continue;
        const asked = request.safeParse([
            value
        ].flat()[0]).data;
        pins[tool] ??= asked === undefined ? {
            kind: 'unusable',
            cause: `${name} has no version in quotes`,
            source
        } : (0,_pin_js__WEBPACK_IMPORTED_MODULE_3__/* .pinOf */ .nZ)(asked.trim(), source);
    }
    return pins;
}
/** mise also names a tool by where it comes from, as in `aqua:opentofu/opentofu` or `ubi:opentofu/opentofu[exe=tofu]`. */ const NAME = /^(?:(?:aqua|ubi|github|asdf|vfox):(?:[\w.-]+\/)?(?:asdf-|mise-|vfox-)?)?(\w+)(?:\[.*\])?$/;
function toolNamed(name) {
    const bare = NAME.exec(name)?.[1];
    if (bare === 'opentofu' || bare === 'tofu') return 'tofu';
    return bare === 'terraform' || bare === 'terragrunt' ? bare : undefined;
}


/***/ }),

/***/ 66166:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J2: () => (/* binding */ withTofuStub),
/* harmony export */   Y9: () => (/* binding */ directoryForPath),
/* harmony export */   pq: () => (/* binding */ failingProgram)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87573);
/* harmony import */ var _lib_shell_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68938);
// Small programs that are written into a temporary directory and take the place of a tool.




/**
 * A new directory for PATH with only this program, under its usual name. The program's own directory may hold releases
 * of other tools that must not be found.
 */ function directoryForPath(name, file, parent) {
    const directory = node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(parent, 'terragucci-bin-'));
    // It is a link and not a script, because a shell would drop variables with a hyphen in their name.
    node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync(file, node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, name));
    return directory;
}
/** The path of a program that fails with this message, whatever it is asked. */ function failingProgram(name, message, parent) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1__.join(node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(parent, 'terragucci-bin-')), name);
    node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(file, `#!/bin/sh\nprintf 'Error: %s\\n' ${(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .shellQuote */ .ZL)(message)} >&2\nexit 1\n`, {
        mode: 0o700
    });
    return file;
}
/**
 * Saves starts of OpenTofu. Every Terragrunt command first runs `tofu -version` to choose its default binary. `find`
 * asks `again` unless a provider cache is set, and does without an answer. The returned environment, good for one
 * process, has a stub for both calls. The stub then removes itself, so a `run_cmd` finds the real binary with no shell
 * between.
 */ function withTofuStub({ dir, env, scratch }, { again = false } = {}) {
    if ((0,_lib_process_js__WEBPACK_IMPORTED_MODULE_2__/* .onPath */ .L)([
        'tofu'
    ], {
        dir,
        env
    }).length === 0) return env;
    const isAskedAgain = again && !env.TF_PLUGIN_CACHE_DIR;
    const leave = 'command -p rm -f "$0"';
    const lines = [
        '#!/bin/sh',
        // Terragrunt sends the first answer to /dev/null, which is how the stub recognizes that call.
        `if [ "$*" = -version ] && [ -c /dev/fd/1 ]; then ${isAskedAgain ? ':' : leave}; exit; fi`,
        `${leave} || exit`,
        // Terragrunt's second call is made in the working directory, and a `run_cmd` runs in its unit's.
        ...isAskedAgain ? [
            `[ "$*" = -version ] && [ . -ef ${(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .shellQuote */ .ZL)(dir)} ] && exit 1`
        ] : [],
        'exec tofu "$@"\n'
    ];
    const directory = node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'tofu-stub-'));
    node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, 'tofu'), lines.join('\n'), {
        mode: 0o700
    });
    return {
        ...env,
        PATH: [
            directory,
            env.PATH
        ].join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter)
    };
}


/***/ })

};
