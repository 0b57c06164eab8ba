export const id = 5463;
export const ids = [5463,2384];
export const modules = {

/***/ 55463:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ExtraEdges: () => (/* binding */ ExtraEdges)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3935);
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(29214);
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31924);
/* harmony import */ var _core_units_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8013);
/* harmony import */ var _core_units_state_reads_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74799);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5507);
/* harmony import */ var _files_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49781);
/* harmony import */ var _plain_cdktf_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8644);










/**
 * The edges that Terragrunt does not know: those of `terraform_remote_state` blocks, and those from and to plain roots.
 * They are written into the units, and worked out again whenever a cdktf app has been synthesized.
 */ class ExtraEdges {
    graph;
    breakCycles;
    synthResults = new Map();
    /** The addresses of the roots that the change deletes. */ deleted = new Map();
    /** The edges that Terragrunt knows. */ fromTerragrunt;
    /** Each warning is shown in a run that reaches any of the roots that it is `about`. */ pendingWarnings = [];
    reads = [];
    /** The roots whose `depends_on` may name a unit of a stack that cannot be generated. */ dangling = new Set();
    constructor(graph, /** It may take out the `optional` edges, and refuses a cycle that has no such edge. */ breakCycles){
        this.graph = graph;
        this.breakCycles = breakCycles;
        this.fromTerragrunt = new Map([
            ...graph.units
        ].map(([name, unit])=>[
                name,
                {
                    ...unit
                }
            ]));
        this.update();
    }
    /** See `Discovery.synthesize`. */ async synthesize(paths) {
        const { layout, units } = this.graph;
        const needsSynth = (name)=>units.get(name)?.excluded === null && !this.synthResults.has(name);
        const named = [
            ...paths
        ];
        // A cdktf stack may read the state of any root of the run, so every app that may read a state is synthesized too.
        const isCurrent = named.length > 0 && layout.workspace.newest === undefined;
        const readers = [
            ...layout.plain.values()
        ].filter(({ mayReadState })=>isCurrent && mayReadState);
        const asked = [
            ...named,
            ...readers.map(({ name })=>name)
        ].filter(needsSynth).flatMap((name)=>layout.plain.get(name) ?? []);
        const apps = new Set(asked.filter(({ plain })=>plain.wrapper !== null).map(({ dir })=>dir));
        if (apps.size === 0) return false;
        for (const parsed of layout.plain.values()){
            if (apps.has(parsed.dir)) this.synthResults.set(parsed.name, await (0,_plain_cdktf_js__WEBPACK_IMPORTED_MODULE_4__/* .synthesizeStack */ .d)(layout, parsed));
        }
        this.update();
        return true;
    }
    /** From now on a root that still reads one of the `vanished` roots of `old` has that among its upstreams. */ async addDeleted(old, vanished) {
        if (vanished.length === 0) return;
        await this.synthesize(vanished.map(({ path: name })=>name));
        for (const { path: name } of vanished.filter(({ excluded })=>!excluded)){
            const parsed = old.plain.get(name);
            if (parsed?.plain.wrapper) {
                const rest = [
                    ...this.graph.layout.plain.values()
                ].filter(({ entry })=>entry.path === parsed.entry.path);
                await this.synthesize(rest.map((each)=>each.name));
                if (this.reads.some(({ sources })=>sources.length === 0)) await (0,_plain_cdktf_js__WEBPACK_IMPORTED_MODULE_4__/* .synthesizeStack */ .d)(old, parsed);
            }
            const states = parsed?.module ?? old.units.get(node_path__WEBPACK_IMPORTED_MODULE_0__.join(old.tree.dir, name))?.module.states();
            this.deleted.set(name, states?.addresses.filter((address)=>!address.includes(_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .ANY */ .x4)) ?? []);
        }
        this.update();
    }
    /** The roots that read a state, or depend on a root, that may belong to no known root. */ unresolved() {
        const unowned = this.reads.filter(({ sources, read })=>sources.length === 0 || !read.addresses.every(_core_units_state_reads_js__WEBPACK_IMPORTED_MODULE_6__/* .isLocated */ .B0));
        return [
            ...this.dangling,
            ...unowned.map(({ unit })=>unit.path)
        ];
    }
    warnings(reached) {
        const relevant = this.pendingWarnings.filter(({ about })=>about.some((name)=>reached.includes(name)));
        return [
            ...new Set(relevant.map(({ text })=>text))
        ];
    }
    statesOf(name) {
        const parsed = this.graph.layout.plain.get(name);
        if (this.synthResults.get(name)?.kind !== 'failed') return parsed?.module ?? this.statesOfUnit(name);
        const unknown = {
            label: 'in an app that fails',
            addresses: [
                _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .ANY */ .x4
            ],
            references: []
        };
        return {
            addresses: [
                _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .ANY */ .x4
            ],
            reads: parsed?.mayReadState ? [
                unknown
            ] : []
        };
    }
    statesOfUnit = (0,_files_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((name)=>this.graph.parsedUnits.get(name)?.module.states());
    update() {
        const { units, parsedUnits } = this.graph;
        this.pendingWarnings = [];
        const sourcesOf = (0,_core_units_state_reads_js__WEBPACK_IMPORTED_MODULE_6__/* .stateOwnerFinder */ .V_)(this.owners());
        const optional = new Map();
        const byUnit = [
            ...units.values()
        ].map((unit)=>{
            const fromTerragrunt = this.fromTerragrunt.get(unit.path);
            const declared = [
                ...fromTerragrunt?.upstreams ?? [],
                ...this.declaredBy(unit.path)
            ];
            // A dependency whose outputs the unit uses was declared for those outputs, so it does not tell which state the
            // unit reads.
            const used = fromTerragrunt?.dependencies.flatMap(({ upstream, references })=>references.length > 0 ? upstream : []);
            const isOther = (other)=>other !== unit.path;
            const reads = (this.statesOf(unit.path)?.reads ?? []).map((read)=>{
                const { certain, possible } = sourcesOf(read.addresses);
                const remaining = possible.filter((other)=>isOther(other) && units.has(other));
                // A declared dependency decides among the roots that the code may mean. A deleted root is taken where no other
                // root fits.
                const isNamed = (other)=>declared.includes(other) && !used?.includes(other);
                const named = remaining.length === 0 ? possible : possible.filter(isNamed);
                const sources = [
                    ...certain,
                    ...named
                ].filter(isOther);
                return {
                    unit,
                    read,
                    sources,
                    candidates: named.length > 0 ? [] : remaining
                };
            });
            const sources = new Set(reads.flatMap((resolved)=>resolved.sources));
            unit.upstreams = [
                ...new Set([
                    ...declared,
                    ...sources
                ])
            ].sort();
            // Terragrunt runs units that read each other's states, so such a cycle is no reason to stop.
            const added = [
                ...sources
            ].filter((other)=>parsedUnits.has(other) && !declared.includes(other));
            if (!unit.plain) optional.set(unit.path, added);
            this.checkCdktfStack(unit, declared);
            return {
                unit,
                reads
            };
        });
        this.breakCycles(optional);
        for (const { unit } of byUnit)this.keepDroppedReads(unit, optional.get(unit.path) ?? []);
        this.reads = byUnit.flatMap(({ reads })=>reads);
        this.orderUncertainReads(this.reads.filter(({ candidates })=>candidates.length > 0));
        for (const { unit, reads } of byUnit){
            const pairs = reads.flatMap((resolved)=>[
                    ...resolved.sources,
                    ...resolved.candidates
                ].map((other)=>({
                        other,
                        resolved
                    })));
            const readsByUpstream = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(pairs, ({ other })=>other);
            const read = unit.upstreams.filter((other)=>readsByUpstream.has(other));
            if (unit.plain) unit.plain.stateReads = read.map((upstream)=>({
                    upstream
                }));
            const own = this.fromTerragrunt.get(unit.path)?.dependencies ?? [];
            const readsOf = (upstream)=>readsByUpstream.get(upstream)?.map(({ resolved })=>resolved.read) ?? [];
            unit.dependencies = [
                ...own,
                ...read.map((upstream)=>dependencyOn(upstream, readsOf(upstream)))
            ];
        }
    }
    /** Where each root's state may be. A deleted root keeps the addresses that no other has taken over. */ owners() {
        const owners = new Map([
            ...this.graph.units.keys()
        ].map((name)=>[
                name,
                this.statesOf(name)?.addresses ?? []
            ]));
        const used = new Set([
            ...owners.values()
        ].flat());
        for (const [name, addresses] of this.deleted){
            owners.set(name, owners.get(name) ?? addresses.filter((address)=>!used.has(address)));
        }
        return owners;
    }
    /**
   * A state read whose edge was dropped to break a cycle no longer orders the unit, but a change there still reaches
   * it.
   */ keepDroppedReads(unit, sources) {
        const dropped = sources.filter((other)=>!unit.upstreams.includes(other));
        delete unit.unordered;
        if (dropped.length === 0) return;
        unit.unordered = dropped;
        const text = `${unit.path} reads the state of ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .someOf */ .yU)(dropped)}, which also depends on it. ${unit.path} goes first, on the ` + `outputs that are applied by then. If those change, apply it again with --unit.`;
        this.pendingWarnings.push({
            about: [
                unit.path
            ],
            text
        });
    }
    /** Orders a root after every root whose state it may read, except for those that already come after it. */ orderUncertainReads(reads) {
        if (reads.length === 0) return;
        const [known, presumed] = [
            (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_9__/* .readersOf */ .cU)(this.graph.units),
            (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_9__/* .readersOf */ .cU)(this.graph.units)
        ];
        for (const { unit, read, candidates } of reads){
            const after = (readers)=>(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_9__/* .closure */ .Cx)([
                    unit.path
                ], (each)=>readers.get(each) ?? []);
            const [later, certainlyLater] = [
                after(presumed),
                after(known)
            ];
            const earlier = candidates.filter((other)=>!later.has(other));
            unit.upstreams = [
                ...new Set([
                    ...unit.upstreams,
                    ...earlier
                ])
            ].sort();
            for (const other of earlier)if (!presumed.get(other)?.push(unit.path)) presumed.set(other, [
                unit.path
            ]);
            // Two roots may each read the other. Only one can go first, but a change of either reaches both.
            const mutual = candidates.filter((other)=>later.has(other) && !certainlyLater.has(other));
            if (mutual.length > 0) unit.unordered = [
                ...new Set([
                    ...unit.unordered ?? [],
                    ...mutual
                ])
            ];
            const doubt = `Whose state ${unit.path} reads through terraform_remote_state ${read.label} cannot be told`;
            const effect = earlier.length > 0 ? `so it is taken to read ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .someOf */ .yU)(earlier)}` : 'and no order can be presumed';
            const advice = unit.plain ? 'root that it reads in its depends_on' : 'unit that it reads in a dependencies block';
            this.pendingWarnings.push({
                about: [
                    unit.path,
                    ...candidates
                ],
                text: `${doubt}, ${effect}. Name the ${advice}.`
            });
        }
    }
    /** The upstreams that a plain root's `depends_on` names, and for a cdktf stack also those in its app's manifest. */ declaredBy(name) {
        const { layout, units } = this.graph;
        const { config, dir, newest } = layout.workspace;
        const entry = layout.plain.get(name)?.entry;
        if (entry === undefined) return [];
        const named = entry.depends_on.flatMap((word, index)=>{
            const spelled = word.startsWith('../') ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(entry.path, word) : word;
            const roots = (0,_core_units_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .rootsNamed */ .nu)(spelled, [
                ...units.keys()
            ], config, entry);
            const mayBeInStack = layout.stacks.failed.length > 0 && (roots.length === 0 || spelled.includes('*'));
            if (mayBeInStack) this.dangling.add(name);
            if (roots.length > 0 || newest !== undefined || mayBeInStack) return roots;
            const keys = [
                'projects',
                config.projects.indexOf(entry),
                'depends_on',
                index
            ];
            const text = `${name} depends on ${word}, but there is no such root or unit. Name it by its path`;
            throw (0,_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(dir, keys, text);
        });
        const stack = this.synthResults.get(name);
        const needed = stack?.kind === 'synthed' ? stack.dependencies.map((other)=>`${entry.path}:${other}`) : [];
        const isKnown = (other)=>units.has(other) || this.deleted.has(other);
        for (const other of needed.filter((each)=>!isKnown(each))){
            const text = `${name} depends on the stack ${other}, which is not in projects and is never applied. Add an entry for it.`;
            this.pendingWarnings.push({
                about: [
                    name
                ],
                text
            });
        }
        return [
            ...named,
            ...needed.filter(isKnown)
        ];
    }
    checkCdktfStack(unit, declared) {
        const stack = this.synthResults.get(unit.path);
        if (stack === undefined) return;
        const warn = (text)=>this.pendingWarnings.push({
                about: [
                    unit.path
                ],
                text
            });
        if (stack.kind === 'failed') warn(stack.cause.split('\n', 1).join(''));
        unit.decrypts = this.graph.layout.plain.get(unit.path)?.findings.decrypts ?? false;
        // For a change outside the app, the app is synthesized only if its source shows that it reads a state.
        if (this.graph.layout.plain.get(unit.path)?.mayReadState) return;
        const unnamed = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .someOf */ .yU)(unit.upstreams.filter((other)=>!declared.includes(other)));
        if (unnamed === '') return;
        warn(`${unit.path} reads the state of ${unnamed}. Add that to its depends_on, or a change there does not reach it.`);
    }
}
/** A state holds all outputs, whichever of them the code names, so the whole object counts as read. */ function dependencyOn(upstream, reads) {
    const references = [
        {
            keys: []
        },
        ...reads.flatMap((read)=>read.references)
    ];
    return {
        name: upstream,
        upstream,
        references,
        attributes: [],
        mergeStrategy: null,
        declaredIn: null,
        fromState: true
    };
}


/***/ }),

/***/ 8644:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ synthesizeStack),
/* harmony export */   e: () => (/* binding */ parseCdktfStack)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(65817);
/* harmony import */ var _core_units_claim_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66738);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24275);
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(31924);
/* harmony import */ var _hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68089);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90433);
/* harmony import */ var _hcl_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19737);
/* harmony import */ var _files_findings_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(31475);
/* harmony import */ var _files_tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49781);
/* harmony import */ var _root_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59516);
/* harmony import */ var _synth_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52384);
// An app of CDK for Terraform: what its files tell, and what only a synth does.












function parseCdktfStack(checkout, entry, dialect) {
    const { tree } = checkout;
    const hasManifest = tree.files(node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(tree.dir, entry.path)).includes(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .CDKTF_FILE */ .mm);
    const root = (0,_root_js__WEBPACK_IMPORTED_MODULE_7__/* .parseEntry */ .ER)(checkout, entry, dialect, (name)=>hasManifest ? name === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .CDKTF_FILE */ .mm : !(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isByproduct */ .rq)(name));
    const { dir, findings } = root;
    const except = _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .NOT_SOURCES */ .by.flatMap((name)=>[
            name,
            `${name}/${_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_9__/* .ANY */ .x4}`,
            `${_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_9__/* .ANY */ .x4}/${name}`,
            `${_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_9__/* .ANY */ .x4}/${name}/${_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_9__/* .ANY */ .x4}`
        ]);
    findings.claim(dir, {
        extent: 'unit',
        verb: 'holds',
        except
    });
    const settings = tree.hcl(node_path__WEBPACK_IMPORTED_MODULE_0__.join(dir, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .CDKTF_FILE */ .mm));
    const modules = settings && (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .attributeOf */ .w4)(settings, 'terraformModules');
    const sources = modules ? (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_5__/* .stringsIn */ .QQ)((0,_hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluateAlone */ .Hf)(modules.value)) : [];
    for (const source of sources.filter((text)=>text.startsWith('../'))){
        findings.claim(node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(dir, source), {
            extent: 'tree',
            verb: 'uses'
        });
    }
    const { outside, mayReadState } = sourcesOfApp(checkout, dir);
    for (const place of outside)findings.claim(place, {
        extent: 'tree',
        verb: 'uses',
        except
    });
    return {
        ...root,
        mayReadState
    };
}
/** Synthesizes the app, and fills in the stack's `module`. */ async function synthesizeStack({ workspace }, root) {
    const { name, plain, dialect, entry } = root;
    const binary = {
        kind: 'named',
        name: entry.binary ?? workspace.config.binary ?? dialect
    };
    const synthesis = await (0,_synth_js__WEBPACK_IMPORTED_MODULE_8__.synth)(workspace, {
        path: name,
        plain,
        binary
    });
    if (synthesis.kind === 'failed') return synthesis;
    // The claims of the synthesized code are dropped: reach and fingerprint must not depend on whether a synth has run.
    const findings = new _files_findings_js__WEBPACK_IMPORTED_MODULE_10__/* .Findings */ .F(await _files_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .Tree */ .PH.open(workspace), root.findings.env);
    root.module = (0,_root_js__WEBPACK_IMPORTED_MODULE_7__/* .parseRootCode */ .z7)(findings, synthesis.directory, plain, dialect);
    root.findings.decrypts = findings.decrypts;
    return synthesis;
}
const SOURCE = /\.([cm]?[jt]sx?|json|py|toml|go|mod|java|gradle|xml|cs|csproj|tf|sh)$|^(Pipfile|requirements.*\.txt)$/;
const LOCK_FILES = [
    'package-lock.json',
    'npm-shrinkwrap.json',
    'yarn.lock',
    'pnpm-lock.yaml',
    'bun.lock'
];
const RELATIVE_PATH = /(?<![\w./])\.\.?\/[^\s"'`*$(),;<>]*/g;
const QUOTED_PATH = /(["'`])(\.\.?\/[^"'`*$\n]*)/g;
const names = zod__WEBPACK_IMPORTED_MODULE_11__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_11__/* .unknown */ .L5J()).optional();
const packageSchema = zod__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP().optional(),
    dependencies: names,
    devDependencies: names
});
/** What an app's source shows without being run. It may be in any language, so this only searches its text. */ function sourcesOfApp(checkout, app) {
    const { tree } = checkout;
    const places = new Set([
        app
    ]);
    let mayReadState = false;
    for (const place of places){
        for (const file of filesAt(checkout, place).filter(isSource)){
            const text = tree.text(file) ?? '';
            mayReadState ||= /remote_?state/i.test(text);
            const spelled = [
                ...text.match(RELATIVE_PATH) ?? [],
                ...[
                    ...text.matchAll(QUOTED_PATH)
                ].map((it)=>it[2] ?? '')
            ];
            // An import starts from its file, and a path that the app opens from where it runs.
            const named = spelled.flatMap((each)=>[
                    node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(file),
                    app
                ].map((from)=>node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(from, each)));
            const packages = node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file) === 'package.json' ? packagesUsedBy(checkout, file) : [];
            for (const each of [
                ...named.flatMap((it)=>targetsOf(tree, it)),
                ...packages
            ]){
                // A folder above the app is not claimed: it is usually only the start of another path.
                if ((0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(tree.root, each) && !(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(app, each) && !(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(each, app)) places.add(each);
            }
        }
    }
    return {
        outside: [
            ...[
                ...places
            ].slice(1),
            ...sharedLockFiles(tree, app)
        ],
        mayReadState
    };
}
function isSource(file) {
    return SOURCE.test(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file)) && !LOCK_FILES.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file));
}
/** Only tracked files count, so that what a build has left does not change the answer. */ function filesAt({ tree, tracked }, place) {
    const dirs = tree.directories(place, (dir)=>_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .NOT_SOURCES */ .by.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(dir)));
    const files = dirs.flatMap((dir)=>tree.files(dir).map((name)=>node_path__WEBPACK_IMPORTED_MODULE_0__.join(dir, name)));
    return [
        place,
        ...files
    ].filter((file)=>tracked.has(tree.inRepository(file) ?? ''));
}
/** An import leaves out the file's ending, or has `.js` for a file that ends in `.ts`. */ function targetsOf(tree, named) {
    const [dir, stem] = [
        node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(named),
        node_path__WEBPACK_IMPORTED_MODULE_0__.basename(named).replace(/\.[cm]?js$/, '')
    ];
    const siblings = tree.files(dir).filter((name)=>name.startsWith(`${stem}.`) && SOURCE.test(name));
    return [
        ...tree.kind(named) === null ? [] : [
            named
        ],
        ...siblings.map((name)=>node_path__WEBPACK_IMPORTED_MODULE_0__.join(dir, name))
    ];
}
/** The directories of the repository's own packages that a package.json depends on, as in a monorepo's workspaces. */ function packagesUsedBy({ tree, tracked }, file) {
    const own = packageAt(tree, file);
    const used = new Set(Object.keys({
        ...own?.dependencies,
        ...own?.devDependencies
    }));
    return [
        ...tracked.keys()
    ].filter((each)=>node_path__WEBPACK_IMPORTED_MODULE_0__.basename(each) === 'package.json' && !each.split('/').includes('node_modules')).map((each)=>node_path__WEBPACK_IMPORTED_MODULE_0__.join(tree.root, each)).filter((each)=>used.has(packageAt(tree, each)?.name ?? '')).map((each)=>node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(each));
}
function packageAt(tree, file) {
    try {
        return packageSchema.parse(JSON.parse(tree.text(file) ?? ''));
    } catch  {
        return undefined;
    }
}
/** An app without a lock file of its own gets its packages by the nearest one above it. */ function sharedLockFiles(tree, app) {
    const locksIn = (dir)=>tree.files(dir).filter((name)=>LOCK_FILES.includes(name));
    const home = [
        ...(0,_core_units_claim_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOf */ .fY)(app),
        app
    ].findLast((dir)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(tree.root, dir) && locksIn(dir).length > 0);
    return home === undefined || home === app ? [] : locksIn(home).map((name)=>node_path__WEBPACK_IMPORTED_MODULE_0__.join(home, name));
}


/***/ }),

/***/ 59516:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EJ: () => (/* binding */ parsePlainRoot),
/* harmony export */   ER: () => (/* binding */ parseEntry),
/* harmony export */   z7: () => (/* binding */ parseRootCode)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41525);
/* harmony import */ var _config_projects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85281);
/* harmony import */ var _config_workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25330);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24275);
/* harmony import */ var _core_units_identity_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93506);
/* harmony import */ var _core_units_settings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8013);
/* harmony import */ var _hcl_dialect_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(56898);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(90433);
/* harmony import */ var _files_findings_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(31475);
/* harmony import */ var _files_path_reader_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(47736);
/* harmony import */ var _modules_code_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(56022);
/* harmony import */ var _modules_reads_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(37857);
/* harmony import */ var _modules_state_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(57630);
/* harmony import */ var _modules_variables_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(41578);
// Parses one root that runs without Terragrunt: the paths that it reads, its variables and its state.
















function parsePlainRoot(checkout, entry, dialect) {
    const { workspace, tree } = checkout;
    const parsed = parseEntry(checkout, entry, dialect, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__/* .isCode */ ._m);
    const { dir, findings, plain } = parsed;
    const hidden = tree.files(dir).filter((name)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__/* .isCode */ ._m)(name) && !(0,_hcl_dialect_js__WEBPACK_IMPORTED_MODULE_8__/* .isReadBy */ .wj)(dialect, name, tree.files(dir)));
    const except = [
        ...(0,_hcl_dialect_js__WEBPACK_IMPORTED_MODULE_8__/* .unreadBy */ .PS)(dialect) ?? [],
        ...hidden,
        ...varFilesOfOthers(checkout, workspace.config, entry)
    ];
    findings.claim(dir, {
        extent: 'module',
        verb: 'holds',
        except
    });
    for (const file of entry.var_files.flatMap((name)=>varFilePaths(checkout, entry, name))){
        findings.claim(file, {
            extent: 'file',
            verb: 'reads'
        });
    }
    const narrow = (claims, former)=>claims.map((claim)=>claim.verb === 'holds' ? {
                ...claim,
                except: [
                    ...except,
                    ...varFilesOfOthers(checkout, former, entry)
                ]
            } : claim);
    const given = [
        entry.path,
        plain.workspace,
        dialect,
        (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_6__/* .accessOf */ .YK)(workspace.config, parsed.name)
    ];
    const backend = (0,_hcl_dialect_js__WEBPACK_IMPORTED_MODULE_8__/* .backendBlockOf */ .NQ)((0,_modules_code_js__WEBPACK_IMPORTED_MODULE_11__/* .codeOf */ .$N)(tree, dir, undefined, dialect));
    const place = backendHashOf(backend, (0,_modules_variables_js__WEBPACK_IMPORTED_MODULE_14__/* .backendConfigFlags */ .mi)(findings, dir), given);
    return {
        ...parsed,
        place,
        narrow,
        module: parseRootCode(findings, dir, plain, dialect)
    };
}
/** What a plain root and a cdktf stack have in common. `isOwn` tells which files can be its `marker`. */ function parseEntry(checkout, entry, dialect, isOwn) {
    const { workspace, tree, tracked } = checkout;
    const [name, dir] = [
        (0,_config_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .rootNameOf */ .FP)(entry),
        node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(tree.dir, entry.path)
    ];
    const findings = new _files_findings_js__WEBPACK_IMPORTED_MODULE_15__/* .Findings */ .F(tree, (0,_cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .identityOf */ .cu)(workspace, 'plan', name).env);
    for (const glob of entry.inputs){
        const starts = /^\.\.?\//.test(glob) ? [
            entry.path
        ] : [
            entry.path,
            '.'
        ];
        for (const claim of starts.flatMap((start)=>(0,_core_units_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .globClaims */ .aD)(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(workspace.prefix, start), glob))){
            findings.claim(node_path__WEBPACK_IMPORTED_MODULE_1__.join(tree.root, claim.path), claim);
        }
    }
    const reader = new _files_path_reader_js__WEBPACK_IMPORTED_MODULE_10__/* .PathReader */ .T(findings, {
        bases: [
            dir
        ],
        home: dir,
        inPlace: true
    });
    const settings = {
        ...(0,_config_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedVariables */ .t_)(workspace.config),
        ...(0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_6__/* .accessOf */ .YK)(workspace.config, name).variables
    };
    for (const text of Object.values(settings))(0,_modules_reads_js__WEBPACK_IMPORTED_MODULE_12__/* .mentionPath */ .K9)(reader, text, tree.root, false);
    const own = tree.files(dir).filter(isOwn).sort();
    const marker = own.find((file)=>tracked.has(tree.inRepository(node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, file)) ?? '')) ?? own[0] ?? '';
    const varFiles = entry.var_files.map((file)=>{
        const paths = varFilePaths(checkout, entry, file);
        return paths.find((place)=>tree.kind(place) !== null) ?? node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(dir, file);
    });
    const { wrapper = null, workspace: selected } = entry;
    const stack = wrapper && (entry.name ?? null);
    const plain = {
        directory: entry.path,
        workspace: selected || null,
        varFiles,
        wrapper,
        stack
    };
    return {
        name,
        entry,
        dir,
        dialect,
        marker,
        plain,
        place: null,
        findings,
        narrow: (claims)=>claims,
        module: null
    };
}
/** Claims what the root module in `dir` reads. */ function parseRootCode(findings, dir, plain, dialect) {
    const { tree, env } = findings;
    const code = (0,_modules_code_js__WEBPACK_IMPORTED_MODULE_11__/* .codeOf */ .$N)(tree, dir, undefined, dialect);
    const given = (0,_modules_variables_js__WEBPACK_IMPORTED_MODULE_14__/* .variablesOf */ .ht)(findings, dir, plain.varFiles);
    const workspace = plain.workspace ?? (env.TF_WORKSPACE || 'default');
    const instances = (0,_modules_reads_js__WEBPACK_IMPORTED_MODULE_12__/* .readModules */ .Uq)(findings, dir, dir, code, given, {
        dialect,
        workspace
    });
    const [root] = instances;
    const place = {
        checkout: tree.root,
        directory: dir,
        env
    };
    const backend = root && (0,_modules_state_js__WEBPACK_IMPORTED_MODULE_13__/* .backendOf */ .EC)(root, (0,_hcl_dialect_js__WEBPACK_IMPORTED_MODULE_8__/* .backendBlockOf */ .NQ)(code), workspace, (0,_modules_variables_js__WEBPACK_IMPORTED_MODULE_14__/* .backendConfigFlags */ .mi)(findings, dir));
    return {
        backend,
        addresses: backend ? (0,_modules_state_js__WEBPACK_IMPORTED_MODULE_13__/* .addressesOfBackend */ .E)(backend, place) : [],
        reads: (0,_modules_state_js__WEBPACK_IMPORTED_MODULE_13__/* .remoteStatesIn */ .Cn)(instances, place),
        sensitiveVariables: (0,_modules_code_js__WEBPACK_IMPORTED_MODULE_11__/* .sensitiveVariablesIn */ .VT)(code).sort(),
        overrideOf: (name)=>given.overrideOf(name)
    };
}
/** A var file is looked for in the root's directory, and then in the working directory. */ function varFilePaths({ tree }, entry, file) {
    const own = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(tree.dir, entry.path, file);
    return tree.kind(own) !== null || file.startsWith('.') ? [
        own
    ] : [
        own,
        node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(tree.dir, file)
    ];
}
/** The var files of other entries that lie in the root's directory, relative to that directory. */ function varFilesOfOthers(checkout, { projects }, entry) {
    return projects.filter((other)=>other.path === entry.path && other.name !== entry.name).flatMap((other)=>other.var_files.flatMap((file)=>varFilePaths(checkout, other, file))).map((file)=>node_path__WEBPACK_IMPORTED_MODULE_1__.relative(node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(checkout.tree.dir, entry.path), file)).filter((file)=>!file.startsWith('../') && !(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__/* .isAutoVarFile */ .hi)(file));
}
/**
 * A hash of all that the state address is made of, or null where the files do not tell. Two commits with the same hash
 * need no init to show that the state has not moved. `flags` are the `-backend-config` settings, and `rest` is whatever
 * else affects the address.
 */ function backendHashOf(block, flags, rest) {
    if (block && !(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_9__/* .attributesIn */ .lH)(block).every(({ value })=>isSpelledOut(value))) return null;
    if (flags.some(([, value])=>typeof value === 'object')) return null;
    const text = JSON.stringify([
        block && withoutLines(block),
        flags,
        rest
    ]);
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex');
}
function isSpelledOut(expression) {
    return expression.kind !== 'variable' && expression.kind !== 'call' && (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_9__/* .childrenOf */ .LU)(expression).every(isSpelledOut);
}
function withoutLines({ type, labels, attributes, blocks }) {
    return [
        type,
        labels,
        attributes.map(({ name, value })=>[
                name,
                value
            ]),
        blocks.map(withoutLines)
    ];
}


/***/ }),

/***/ 52384:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   synth: () => (/* binding */ synth)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(65817);
/* harmony import */ var _cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41525);
/* harmony import */ var _core_units_claim_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66738);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24275);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72705);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87573);
/* harmony import */ var _lib_shell_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68938);
/* harmony import */ var _toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96759);
// Runs `cdktf synth`, which writes the root module of each stack of an app.











const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    stacks: zod__WEBPACK_IMPORTED_MODULE_9__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
        dependencies: zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP()).default([])
    }))
});
const apps = new WeakMap();
const LINES_QUOTED = 30;
/** Writes the stack's root module. Its app runs once in a checkout, whichever of its stacks asks. */ async function synth(workspace, unit) {
    const [app, name] = [
        unit.plain?.directory ?? unit.path,
        unit.plain?.stack ?? ''
    ];
    const known = apps.get(workspace) ?? new Map();
    const running = known.get(app) ?? run(workspace, app, unit).catch((error)=>{
        workspace.signal.throwIfAborted();
        if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UserError */ .yo) return failed(`cdktf synth could not start in ${app}. ${error.message}`);
        throw error;
    });
    apps.set(workspace, known.set(app, running));
    const outcome = await running;
    if (outcome.kind === 'failed') return outcome;
    const stack = new Map(Object.entries(outcome.stacks)).get(name);
    const directory = node_path__WEBPACK_IMPORTED_MODULE_1__.join(workspace.dir, app, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__/* .CDKTF_OUTPUT */ .tn, 'stacks', name);
    if (stack === undefined) {
        const has = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .someOf */ .yU)(Object.keys(outcome.stacks)) || 'none';
        return failed(`The app in ${app} has no stack ${name}. It has ${has}. Mend the name, or remove the entry.`);
    }
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(directory)) return failed(`cdktf synth did not write ${_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__/* .CDKTF_OUTPUT */ .tn}/stacks/${name} in ${app}.`);
    return {
        kind: 'synthed',
        directory,
        dependencies: stack.dependencies
    };
}
async function run(workspace, app, { binary }) {
    const cwd = node_path__WEBPACK_IMPORTED_MODULE_1__.join(workspace.dir, app);
    const dirs = [
        cwd,
        ...(0,_core_units_claim_js__WEBPACK_IMPORTED_MODULE_4__/* .parentsOf */ .fY)(cwd).reverse()
    ].filter((dir)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .FK)(workspace.git.root, dir));
    linkInstalledPackages(workspace, dirs);
    const program = dirs.map((dir)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, 'node_modules/.bin/cdktf')).find(_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .isProgram */ .Vd) ?? 'cdktf';
    await (0,_toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_8__/* .checkCdktf */ .dX)(program, workspace);
    // One synth makes all stacks, so it gets the app's variables, and no `env` entry that is for one stack.
    const own = await (0,_cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .signIn */ .Jv)(workspace, (0,_cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .identityOf */ .cu)(workspace, 'plan', `${app}:\0`));
    const name = binary.kind === 'named' ? binary.name : workspace.config.binary;
    const env = {
        TERRAFORM_BINARY_NAME: name,
        ...own,
        CHECKPOINT_DISABLE: '1',
        DISABLE_VERSION_CHECK: '1'
    };
    // Otherwise an app that writes nothing would seem to have written the last run's stacks.
    const manifest = node_path__WEBPACK_IMPORTED_MODULE_1__.join(cwd, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__/* .CDKTF_OUTPUT */ .tn, 'manifest.json');
    node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(manifest, {
        force: true
    });
    const finished = await (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .capture */ .Fg)(program, [
        'synth',
        '--output',
        _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__/* .CDKTF_OUTPUT */ .tn
    ], {
        cwd,
        env,
        signal: workspace.signal
    });
    if (finished.code !== 0) {
        const log = (0,node_util__WEBPACK_IMPORTED_MODULE_2__.stripVTControlCharacters)(finished.stdout + finished.stderr);
        // It prints the app's error twice, between the frames of a spinner.
        const lines = [
            ...new Set(log.split('\n').map((line)=>line.trim()))
        ].filter((line)=>/\w/.test(line) && !/Synthesizing$|^at .*node:internal/.test(line));
        const advice = workspace.newest ? ` It ran in an older commit, on the packages installed for ${app} now.` : '';
        return failed([
            `cdktf synth ${(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_7__/* .describeExit */ .KE)(finished)} in ${app}.${advice}`,
            ...lines.slice(-LINES_QUOTED)
        ].join('\n'), log);
    }
    try {
        return {
            kind: 'manifest',
            ...manifestSchema.parse(JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(manifest, 'utf8')))
        };
    } catch (error) {
        return failed(`cdktf synth left no readable ${_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__/* .CDKTF_OUTPUT */ .tn}/manifest.json in ${app}.`, (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .bD)(error));
    }
}
/** Nothing is installed in the checkout of an older commit, so it uses what the working tree has. */ function linkInstalledPackages({ git, newest }, dirs) {
    if (newest === undefined) return;
    for (const link of dirs.flatMap((dir)=>[
            'node_modules',
            '.gen',
            '.venv'
        ].map((name)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, name)))){
        const target = node_path__WEBPACK_IMPORTED_MODULE_1__.join(newest.git.root, node_path__WEBPACK_IMPORTED_MODULE_1__.relative(git.root, link));
        if (node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(target) && !node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(link)) node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync(target, link);
    }
}
function failed(cause, log = '') {
    return {
        kind: 'failed',
        cause,
        log
    };
}


/***/ })

};
