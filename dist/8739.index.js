export const id = 8739;
export const ids = [8739];
export const modules = {

/***/ 70453:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ undeclaredInputs),
/* harmony export */   d: () => (/* binding */ namesVariable)
/* harmony export */ });
/* harmony import */ var _lib_edit_distance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29748);
// Finds the misspelt inputs of a unit. Terragrunt passes inputs as TF_VAR_ variables, and the binary ignores without a
// word those that no variable block declares.

function namesVariable(text, name) {
    return text.split(`TF_VAR_${name}`).slice(1).some((rest)=>!/^\w/.test(rest));
}
/**
 * The inputs in the unit's own file that its module does not declare, and that nothing else
 * is seen to read. Each message stays true if something does read the input.
 */ function undeclaredInputs(discovery, unit, { declared, readsVariable }) {
    return discovery.ownInputs(unit).filter((name)=>!declared.includes(name) && !discovery.isInputRead(unit, name) && !readsVariable(name)).map((name)=>{
        const [nearest] = declared.map((other)=>({
                other,
                distance: (0,_lib_edit_distance_js__WEBPACK_IMPORTED_MODULE_0__/* .editDistance */ .Y)(name.toLowerCase(), other.toLowerCase())
            })).sort((a, b)=>a.distance - b.distance || (a.other < b.other ? -1 : 1));
        const advice = nearest ? ` The nearest name that it declares is "${nearest.other}".` : '';
        return {
            name,
            message: `The unit sets the input "${name}", but its module has no such variable.${advice}`
        };
    });
}


/***/ }),

/***/ 74799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B0: () => (/* binding */ isLocated),
/* harmony export */   GJ: () => (/* binding */ withoutEndpoint),
/* harmony export */   V_: () => (/* binding */ stateOwnerFinder),
/* harmony export */   qn: () => (/* binding */ mayBeReadAt)
/* harmony export */ });
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5507);
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31924);
// Finds the root whose state a `terraform_remote_state` block reads. State addresses are patterns: see pattern.ts.


/** Finds the roots whose state a block reads. `owners` lists the possible state addresses of each root. */ function stateOwnerFinder(owners) {
    const all = [
        ...owners
    ].flatMap(([root, addresses])=>addresses.map((each)=>({
                root,
                ...parse(each)
            })));
    const byLocation = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(all, ({ location })=>location);
    const known = new Map();
    const find = (read)=>{
        const reachable = (owner)=>mayShareServer(owner, read);
        const here = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(read.location) ? (byLocation.get(read.location) ?? []).filter(reachable) : [];
        // A root that names the same server wins over a root that names no server.
        const isNamed = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(read.endpoint) && here.some(({ endpoint })=>endpoint === read.endpoint);
        const sure = here.filter(({ endpoint })=>!isNamed || endpoint === read.endpoint || !(0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(endpoint));
        const open = sure.length > 0 ? [] : all.filter((owner)=>overlap(owner, read) && reachable(owner));
        return {
            certain: sure.map(({ root })=>root),
            possible: open.map(({ root })=>root)
        };
    };
    return (read)=>{
        const found = read.map((address)=>(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .PO)(known, address, ()=>find(parse(address))));
        const certain = new Set(found.flatMap((each)=>each.certain));
        const possible = new Set(found.flatMap((each)=>each.possible));
        return {
            certain: [
                ...certain
            ],
            possible: [
                ...possible
            ].filter((root)=>!certain.has(root))
        };
    };
}
/** Whether a read of one address may get the state at the other. */ function mayBeReadAt(one, other) {
    const [a, b] = [
        parse(one),
        parse(other)
    ];
    return overlap(a, b) && mayShareServer(a, b);
}
/** Whether all of an address is known, or all but its server. */ function isLocated(address) {
    return (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(withoutEndpoint(address));
}
function withoutEndpoint(address) {
    return parse(address).location;
}
function parse(address) {
    const at = /^(s3|consul|kubernetes):/.test(address) ? address.lastIndexOf(' at ') : -1;
    const location = at === -1 ? address : address.slice(0, at);
    const endpoint = at !== -1 && address.startsWith('s3:') ? serverOf(address.slice(at + ' at '.length)) : '';
    const end = location.slice(Math.max(location.lastIndexOf(_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4), location.lastIndexOf(_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .NAME */ .o_)) + 1);
    return {
        location,
        endpoint,
        start: (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .knownStart */ .ai)(location),
        end
    };
}
/** Normalizes the name of a server. AWS has many endpoints for the same buckets. */ function serverOf(endpoint) {
    const url = endpoint.includes('://') ? endpoint : `https://${endpoint}`;
    if (!(0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(endpoint) || !URL.canParse(url)) return _pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4;
    const { hostname, port } = new URL(url);
    if (hostname.endsWith('.amazonaws.com')) return '';
    return `${[
        '127.0.0.1',
        '[::1]'
    ].includes(hostname) ? 'localhost' : hostname}:${port}`;
}
function mayShareServer(one, other) {
    return one.endpoint === other.endpoint || [
        one,
        other
    ].some(({ endpoint })=>endpoint === '' || endpoint === _pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4);
}
/** Whether one text could fit both locations. */ function overlap(one, other) {
    const startsAlike = one.start.startsWith(other.start) || other.start.startsWith(one.start);
    if (!startsAlike || !(one.end.endsWith(other.end) || other.end.endsWith(one.end))) return false;
    const [a, b] = [
        one.location,
        other.location
    ];
    if ((0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(a) || (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(b)) return (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .fits */ .lA)(a, b) || (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .fits */ .lA)(b, a);
    // Only ANY can stand for a slash.
    return a.includes(_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4) || b.includes(_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4) || a.split('/').length === b.split('/').length;
}


/***/ }),

/***/ 88739:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ discoverGraph),
  discoverUnits: () => (/* binding */ discoverUnits),
  o: () => (/* binding */ staticUnits)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: ./cloud/credentials/identity.js
var identity = __webpack_require__(41525);
// EXTERNAL MODULE: ./config/load.js
var load = __webpack_require__(3935);
// EXTERNAL MODULE: ./core/units/file-names.js
var file_names = __webpack_require__(24275);
// EXTERNAL MODULE: ./core/units/glob.js
var glob = __webpack_require__(5154);
// EXTERNAL MODULE: ./core/units/identity.js
var units_identity = __webpack_require__(93506);
// EXTERNAL MODULE: ./core/units/pattern.js
var units_pattern = __webpack_require__(31924);
// EXTERNAL MODULE: ./core/units/state-reads.js
var state_reads = __webpack_require__(74799);
// EXTERNAL MODULE: ./core/units/unit.js
var units_unit = __webpack_require__(37766);
// EXTERNAL MODULE: ./execution/terragrunt-cli/filter.js
var filter = __webpack_require__(65879);
// EXTERNAL MODULE: ./lib/errors.js
var lib_errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/git/changes.js
var changes = __webpack_require__(76742);
// EXTERNAL MODULE: ./lib/group.js
var lib_group = __webpack_require__(5507);
// EXTERNAL MODULE: ./toolchain/obtain.js
var obtain = __webpack_require__(96759);
// EXTERNAL MODULE: ./discovery/files/tree.js
var files_tree = __webpack_require__(49781);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./hcl/syntax.js
var syntax = __webpack_require__(90433);
// EXTERNAL MODULE: ./discovery/terragrunt/errors.js
var terragrunt_errors = __webpack_require__(91983);
// EXTERNAL MODULE: ./discovery/terragrunt/find.js
var find = __webpack_require__(8975);
// EXTERNAL MODULE: ./discovery/terragrunt/run.js
var run = __webpack_require__(32619);
// EXTERNAL MODULE: ./discovery/graph/layout.js
var graph_layout = __webpack_require__(37454);
;// CONCATENATED MODULE: ./discovery/graph/cross-check.js
// Checks what the parser found against what Terragrunt finds. `terragrunt find` exits 0 whatever fails, and its errors
// do not always name a unit, so this works out which units really cannot be parsed or evaluated.










/** Checking a file costs a process, and the first few errors already stop the run. */ const MOST_FILES_CHECKED = 20;
/** With more failing groups than this, all their units are taken to fail, and bisecting stops. */ const MOST_GROUPS = 4;
/**
 * What `find` says of each configuration under that configuration's own variables and plan role.
 * With `onlyThese` it is asked about no other.
 */ async function findEach(layout, { onlyThese = false } = {}) {
    const { workspace, tree, candidates } = layout;
    const identityAt = (dir)=>identityIn(layout, dir);
    const groups = (0,lib_group/* groupBy */.$z)(candidates.values(), ({ dir })=>identityAt(dir));
    const [first = (0,identity/* identityOf */.cu)(workspace, 'plan')] = groups.keys();
    const leaveOut = (dirs)=>dirs.map((dir)=>(0,filter/* filterFor */.Qc)(tree.name(dir))).flatMap((query)=>query.includes('*') ? [] : `!${query}`);
    const withoutOversized = leaveOut((0,graph_layout/* oversizedIn */.NU)(layout));
    if (groups.size <= 1 && !onlyThese) return (0,find/* find */.pJ)(workspace, first, withoutOversized.length > 0 ? {
        filters: withoutOversized
    } : {});
    const queue = groups.entries();
    const all = {
        units: new Map(),
        diagnostics: [],
        errors: new Map(),
        cyclic: new Set()
    };
    const work = async ()=>{
        for (const [identity, own] of queue){
            // The first group also lists the units that only Terragrunt finds, behind a link.
            const filters = identity === first && !onlyThese ? leaveOut([
                ...candidates.keys()
            ].filter((dir)=>identityAt(dir) !== first)) : own.map(({ dir })=>(0,filter/* filterFor */.Qc)(tree.name(dir)));
            const found = await (0,find/* find */.pJ)(workspace, identity, {
                filters: [
                    ...filters,
                    ...withoutOversized
                ]
            });
            // Terragrunt also parses the group's upstreams, but with the wrong variables, so those results are dropped.
            const isOwn = (dir)=>identityAt(dir) === identity || !candidates.has(dir);
            const loaded = new Set(own.flatMap(({ findings })=>[
                    ...findings.loaded
                ]));
            for (const [dir, unit] of found.units)if (isOwn(dir)) all.units.set(dir, unit);
            for (const [dir, error] of found.errors)if (isOwn(dir)) all.errors.set(dir, error);
            for (const dir of found.cyclic)if (isOwn(dir)) all.cyclic.add(dir);
            all.diagnostics.push(...found.diagnostics.filter(({ file })=>loaded.has(file)));
        }
    };
    await Promise.all(Array.from({
        length: external_node_os_.availableParallelism()
    }, work));
    return all;
}
/**
 * The error of each file that does not parse. Terragrunt decides, because our parser accepts some invalid HCL and
 * rejects some valid HCL. Without `found` there is no Terragrunt to ask.
 */ async function syntaxErrors(layout, found) {
    const { workspace, tree, units } = layout;
    const suspected = new Map(found?.diagnostics.filter(terragrunt_errors/* mayBeSyntax */._I).map((each)=>[
            each.file,
            each
        ]));
    const errors = new Map();
    let asked = 0;
    for (const file of new Set([
        ...units.values()
    ].flatMap(({ findings })=>[
            ...findings.loaded
        ]))){
        const line = tree.hcl(file)?.errorLine ?? null;
        if (line === null && !suspected.has(file)) continue;
        const excess = tree.oversized.get(file);
        if (excess !== undefined) errors.set(file, `${tree.name(file)} ${excess}`);
        else if (file.endsWith('.json')) {
            if (line !== null) errors.set(file, `${tree.name(file)}: not valid JSON, or a template in it does not parse`);
        } else if (found === null || asked++ >= MOST_FILES_CHECKED && errors.size > 0) {
            if (line !== null) errors.set(file, `${tree.name(file)}:${line}: not valid HCL`);
        } else {
            const answer = await (0,run/* queryTerragrunt */.n)(workspace, [
                'hcl',
                'fmt',
                '--stdin'
            ], {
                input: tree.text(file) ?? ''
            });
            const last = (0,run/* errorsOf */.B)(answer).at(-1) ?? '';
            const diagnostic = answer.ok ? null : (0,terragrunt_errors/* diagnosticIn */.h6)(last.slice(last.indexOf('stdin:')));
            if (diagnostic) errors.set(file, `${tree.name(file)}:${diagnostic.line}: ${(0,terragrunt_errors/* causeOf */.rl)(diagnostic)}`);
            else if (!answer.ok) errors.set(file, `${tree.name(file)}: not valid HCL`);
        }
    }
    return errors;
}
/**
 * The error of each unit that cannot be evaluated, by directory. A fault that the parser found counts where Terragrunt
 * meets it too. Terragrunt's other complaints are left to the plan, because `find` evaluates without dependencies and
 * objects to much that runs well.
 */ async function evaluationErrors(layout, found) {
    const { tree, candidates, units } = layout;
    const faults = new Map();
    const blame = (parsed, file, line, cause)=>{
        if (!faults.has(parsed.dir)) faults.set(parsed.dir, `${tree.name(file)}:${line}: ${parsed.findings.scrub(cause)}`);
    };
    const byFile = (0,lib_group/* groupBy */.$z)(found.diagnostics, ({ file })=>file);
    const explained = new Set();
    const parserOnly = new Map();
    for (const parsed of candidates.values()){
        const listed = parsed.file.endsWith(`/${file_names/* UNIT_FILE */.eP}`);
        for (const fault of parsed.findings.faults){
            const matching = byFile.get(fault.file)?.filter(({ line })=>line >= fault.line && line <= fault.lastLine) ?? [];
            for (const each of matching)explained.add(locationOf(each));
            const confirmed = listed ? matching.length > 0 || found.errors.has(parsed.dir) : isEarly(layout, fault);
            if (confirmed) blame(parsed, fault.file, matching[0]?.line ?? fault.line, fault.cause);
            else if (listed && fault.certain && isEarly(layout, fault)) parserOnly.set(parsed, fault);
        }
    }
    const calls = found.diagnostics.filter((each)=>(0,terragrunt_errors/* isFailedCall */.Ws)(each) && !explained.has(locationOf(each)));
    const unexplained = new Map(calls.map((each)=>[
            locationOf(each),
            each
        ]));
    const shared = new Set();
    for (const diagnostic of unexplained.values()){
        const loaders = [
            ...candidates.values()
        ].filter(({ findings })=>findings.loaded.has(diagnostic.file));
        const owner = loaders.length === 1 ? loaders[0] : loaders.find(({ file, dir })=>file === diagnostic.file && units.has(dir));
        if (owner) blame(owner, diagnostic.file, diagnostic.line, (0,terragrunt_errors/* causeOf */.rl)(diagnostic));
        else for (const each of loaders)if (units.has(each.dir)) shared.add(each);
    }
    const suspects = [
        ...shared
    ].filter(({ dir })=>!faults.has(dir));
    for (const [parsed, diagnostic] of (await bisect(layout, suspects, unexplained))){
        blame(parsed, diagnostic.file, diagnostic.line, (0,terragrunt_errors/* causeOf */.rl)(diagnostic));
    }
    for (const { dir, file, findings } of units.values()){
        if (found.cyclic.has(dir)) faults.set(dir, 'Terragrunt finds it in a dependency cycle');
        const partial = [
            ...findings.loaded
        ].some((each)=>byFile.has(each));
        const error = found.errors.get(dir) ?? (file.endsWith(`/${file_names/* UNIT_FILE */.eP}`) && !found.units.has(dir) ? 'Terragrunt does not list it' : null);
        if (error !== null && !partial && !faults.has(dir)) faults.set(dir, findings.scrub(error));
    }
    // Where Terragrunt gets past what the parser cannot, the parser may have missed a path.
    for (const [{ dir, findings }, { file, line }] of parserOnly){
        if (!faults.has(dir)) findings.claimEverything(`${tree.name(file)}:${line} cannot be followed`);
    }
    return faults;
}
/** What the configuration in `dir` is evaluated with. */ function identityIn({ workspace, tree, candidates }, dir) {
    return (0,identity/* identityOfUnit */.i4)(workspace, 'plan', {
        path: tree.name(dir),
        chainsRole: candidates.get(dir)?.settings.chainsRole
    });
}
function locationOf({ file, line }) {
    return `${file}:${line}`;
}
/** Whether the fault is in a part that Terragrunt evaluates first: `locals`, `include` or the `source`. */ function isEarly({ tree }, { file, line }) {
    const hcl = tree.hcl(file);
    const early = (0,syntax/* blocksOf */.SH)(hcl, 'locals', 'include').flatMap(syntax/* attributesIn */.lH);
    const sources = (0,syntax/* attributesNamed */.rJ)((0,syntax/* blocksOf */.SH)(hcl, 'terraform'), 'source');
    return !file.endsWith('.json') && [
        ...early,
        ...sources
    ].some((attribute)=>attribute.line === line);
}
/** A diagnostic in a shared file does not say whose it is, so `find` is asked about ever smaller groups of units. */ async function bisect(layout, suspects, unexplained) {
    const { workspace, tree } = layout;
    const blamed = new Map();
    const identityAt = (dir = '')=>identityIn(layout, dir);
    const alike = [
        ...(0,lib_group/* groupBy */.$z)(suspects, ({ dir })=>identityAt(dir)).values()
    ];
    for(let groups = alike.length > 1 ? alike : (0,lib_group/* halves */.AP)(suspects); groups.length > 0;){
        const failing = [];
        for (const group of groups){
            const filters = group.map(({ dir })=>(0,filter/* filterFor */.Qc)(tree.name(dir)));
            const { diagnostics } = await (0,find/* find */.pJ)(workspace, identityAt(group[0]?.dir), {
                filters,
                brief: true
            });
            const matching = diagnostics.filter((each)=>unexplained.has(locationOf(each)));
            if (matching.length > 0) failing.push([
                group,
                matching
            ]);
        }
        const settled = failing.filter(([group])=>group.length === 1 || failing.length > MOST_GROUPS);
        for (const [group, matching] of settled){
            for (const parsed of group){
                const diagnostic = matching.find(({ file })=>parsed.findings.loaded.has(file));
                if (diagnostic) blamed.set(parsed, diagnostic);
            }
        }
        groups = failing.filter((each)=>!settled.includes(each)).flatMap(([group])=>(0,lib_group/* halves */.AP)(group));
    }
    return blamed;
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./core/units/graph.js
var units_graph = __webpack_require__(29214);
// EXTERNAL MODULE: ./core/units/waves.js
var waves = __webpack_require__(48844);
;// CONCATENATED MODULE: ./discovery/graph/upstream-env.js
// Terragrunt parses a unit's upstreams with that unit's environment, and stops at a `get_env` that finds nothing. So a
// unit is also given the variables that only its upstreams need. What Terragrunt evaluates there is not used, because
// the shim answers for the upstream's outputs.


/** These would change how the dependent unit's Terragrunt runs, or as whom Terragrunt and its hooks sign in. */ const NEVER_PASSED = [
    /^(?:TG|TERRAGRUNT)_/,
    /^AWS_(?:(?:DEFAULT_)?PROFILE|ACCESS_KEY|SECRET_(?:ACCESS_)?KEY|SESSION_TOKEN|ROLE_ARN|WEB_IDENTITY|ENDPOINT_URL)/,
    /^(?:AWS_CONFIG_FILE|AWS_SHARED_CREDENTIALS_FILE|GOOGLE_\w*(?:CREDENTIALS|ACCESS_TOKEN)|(?:ARM|AZURE)_CLIENT_\w+)$/
];
/** Sets each unit's `upstreamEnv` and `missingUpstreamEnv`. */ function setUpstreamEnv(config, units, parsedUnits) {
    if ((0,units_identity/* globVariables */.ov)(config).length === 0) return;
    const needs = new Map();
    for (const [path, { findings }] of parsedUnits){
        const readByState = units.get(path)?.readByState;
        const own = Object.entries((0,units_identity/* accessOf */.YK)(config, path).variables).filter(([name])=>{
            const required = findings.required.get(name);
            return required !== undefined && !(required.byInputs && readByState) && /^[A-Za-z_]\w*$/.test(name);
        });
        if (own.length > 0) needs.set(path, own);
    }
    for (const [path, parsed] of needs.size > 0 ? parsedUnits : []){
        const unit = units.get(path);
        if (unit === undefined) continue;
        for (const upstream of [
            ...(0,units_graph/* ancestors */.T1)(units, path)
        ].sort()){
            for (const [name, value] of needs.get(upstream) ?? []){
                if (parsed.findings.env[name] !== undefined) continue;
                const passed = harmlessValue(parsed, name, value);
                if (passed === null) unit.missingUpstreamEnv.push({
                    name,
                    upstream
                });
                else unit.upstreamEnv[name] = passed;
            }
        }
    }
}
/** A value for the variable that changes nothing of what the unit itself evaluates to, or null. */ function harmlessValue({ findings, details }, name, value) {
    if (findings.readsAnyVariable || NEVER_PASSED.some((pattern)=>pattern.test(name))) return null;
    // The variable would override the unit's input of that name.
    if (name.startsWith('TF_VAR_') && details().mayHaveInput(name.slice('TF_VAR_'.length))) return null;
    return findings.unset.has(name) ? findings.unset.get(name) ?? null : value;
}

;// CONCATENATED MODULE: ./discovery/graph/upstreams.js
// A unit's upstreams, and what follows for it from a stack that cannot be generated, whose units are not known.




/**
 * Joins the dependencies that Terragrunt `listed` with those that the parser saw, because `find` silently drops the
 * dependencies of a unit that it fails to evaluate.
 */ function upstreamsOf(layout, parsed, listed, faulty) {
    const { tree, units } = layout;
    const unitDirectoryAt = (target)=>{
        if (units.has(target)) return target;
        return tree.real(tree.kind(target) === 'text' ? external_node_path_.dirname(target) : target);
    };
    const isStack = (dir)=>!units.has(dir) && tree.files(dir).includes(file_names/* STACK_FILE */.WJ);
    const direct = new Set(listed?.map(unitDirectoryAt));
    const [indirect, unresolved] = [
        new Set(),
        []
    ];
    const dependencies = (0,lib_group/* flatMap */.qI)(parsed.dependencies, (edge)=>{
        const { targets, enabled, block } = edge;
        const [first] = targets;
        const exact = first !== undefined && targets.length === 1 && (0,units_pattern/* isExact */.u0)(first) ? unitDirectoryAt(first) : null;
        const fitting = (dir)=>targets.some((each)=>(0,units_pattern/* isExact */.u0)(each) ? unitDirectoryAt(each) === dir : (0,units_pattern/* fits */.lA)(each, dir));
        // Where Terragrunt has not said whether it is enabled, it is taken to be.
        const counts = enabled ?? (listed === undefined || faulty || edge.indirect);
        if (edge.indirect && counts && block?.references.length) {
            for (const dir of exact === null ? [
                ...units.keys()
            ].filter(fitting) : [
                exact
            ])indirect.add(dir);
        } else if (!edge.indirect && counts && exact !== null) direct.add(exact);
        const candidates = enabled === false ? [] : [
            ...direct,
            ...indirect
        ].filter(fitting);
        if (!edge.indirect && counts && exact === null && (candidates.length === 0 || faulty)) unresolved.push(...targets);
        const [upstream] = candidates.length === 1 ? candidates.filter((dir)=>!isStack(dir)) : [];
        return block ? [
            {
                upstream: upstream === undefined ? null : tree.name(upstream),
                ...block
            }
        ] : [];
    });
    // A unit that merely lies below the stack file is no part of the stack.
    const generatedBy = (stack)=>[
            ...layout.origins.keys()
        ].filter((unit)=>(0,file_names/* isInside */.FK)(stack, unit));
    const expand = (dirs)=>(0,lib_group/* flatMap */.qI)([
            ...dirs
        ], (dir)=>isStack(dir) ? generatedBy(dir) : [
                dir
            ]);
    const names = (dirs)=>[
            ...new Set(dirs.map((dir)=>tree.name(dir)))
        ].sort();
    const exists = (dir)=>units.has(dir) || !(0,file_names/* isInside */.FK)(tree.dir, dir) && tree.unitFileIn(dir) !== null;
    const [ordered, extra] = [
        expand(direct),
        expand(indirect).filter((dir)=>!direct.has(dir) && dir !== parsed.dir)
    ];
    return {
        upstreams: names([
            ...ordered,
            ...extra
        ]),
        dependencies,
        indirect: names(extra),
        missing: names(ordered.filter((dir)=>!exists(dir))),
        unresolved
    };
}
/**
 * Why the unit cannot run as long as a stack cannot be generated. The text completes a sentence that begins with its
 * name.
 */ function stackProblemOf(layout, parsed) {
    for (const { stack } of layout.stacks.failed){
        const tie = relationTo(layout, stack, parsed);
        if (tie !== null) return `${tie} the stack ${layout.tree.name(stack.dir)}, which cannot be generated`;
    }
    return null;
}
/** How the unit may be tied to a stack that cannot be generated, in the words of a message, or null. */ function relationTo(layout, stack, parsed) {
    const mayBeInStack = (target)=>{
        if ((0,units_pattern/* isExact */.u0)(target)) return !layout.units.has(target) && (0,file_names/* isInside */.FK)(stack.dir, target);
        const start = (0,units_pattern/* knownStart */.ai)(target);
        return stack.dir.startsWith(start) || (0,file_names/* isInside */.FK)(stack.dir, start);
    };
    const targets = parsed.dependencies.flatMap(({ targets: each, enabled })=>enabled === false ? [] : each);
    if (targets.some(mayBeInStack)) return targets.every(units_pattern/* isExact */.u0) ? 'depends on' : 'may depend on';
    const origin = layout.origins.get(parsed.dir)?.stack;
    return mayBeTemplate(layout, stack, origin ?? parsed.dir) ? 'may be a template of' : null;
}
/**
 * A template that reads no `values` looks like a unit. Only the sources in the stack's files show that it is a
 * template.
 */ function mayBeTemplate({ tree }, { components, findings }, dir) {
    const files = [
        ...findings.loaded
    ];
    if (components.some(({ sources })=>sources.some((each)=>each !== units_pattern/* ANY */.x4 && !(0,units_pattern/* isExact */.u0)(each) && (0,units_pattern/* fits */.lA)(each, dir)))) {
        return true;
    }
    const isUnderstood = findings.faults.length === 0 && files.every((file)=>tree.hcl(file)?.errorLine === null);
    if (isUnderstood) return false;
    // The files cannot be evaluated, so all that is left is whether the folder's name ends a path in their text.
    const name = external_node_path_.basename(dir);
    const parts = files.flatMap((file)=>(tree.text(file) ?? '').split('/').slice(1));
    return parts.some((part)=>part.startsWith(name) && !/^[\w.-]/.test(part.slice(name.length)));
}

;// CONCATENATED MODULE: ./discovery/graph/unit-graph.js
// Builds the graph of units from what the parser and `terragrunt find` each know: their dependencies, which units are
// excluded, and which cannot run.












/**
 * `found` is null where there is no Terragrunt. Broken HCL and cycles are refused, except among excluded units. With
 * `lenient` they are only problems of the units that have them. `asked` is the part of the layout that `found` covers,
 * and `units` is the map to fill.
 */ async function buildGraph(layout, found, lenient, asked = layout, units = new Map()) {
    const { workspace, tree } = layout;
    const files = [
        ...layout.units.values()
    ].map(({ file })=>file);
    const [brokenFiles, faults, filtered] = await Promise.all([
        syntaxErrors(asked, found),
        found ? evaluationErrors(asked, found) : new Map(),
        found ? (0,find/* filteredOut */.I6)(workspace, (0,find/* filtersOf */.$l)(tree), files) : new Set()
    ]);
    units.clear();
    const graph = {
        layout,
        asked,
        confirmed: new Set(),
        lenient,
        units,
        parsedUnits: new Map(),
        exclusions: new Map(),
        problems: new Map(),
        extraEdges: null
    };
    const indirect = new Map();
    const brokenUnits = new Map();
    for (const [dir, parsed] of layout.units){
        const { file, findings } = parsed;
        const name = tree.name(dir);
        const listed = file.endsWith(`/${file_names/* UNIT_FILE */.eP}`) ? found?.units.get(dir) : undefined;
        // Terragrunt lists all files of a local module as read. The parser knows which of its folders are really called.
        const read = listed?.reading.filter((each)=>findings.loaded.has(each) || !parsed.details().isUnderSource(each)) ?? [];
        for (const each of read)findings.claim(each, {
            extent: 'file',
            verb: 'reads'
        });
        const errors = brokenFiles.size > 0 ? [
            ...findings.loaded
        ].flatMap((each)=>brokenFiles.get(each) ?? []) : [];
        const fault = errors[0] ?? faults.get(dir);
        const edges = upstreamsOf(layout, parsed, listed?.dependencies, fault !== undefined);
        graph.units.set(name, unitOf(layout, parsed, edges));
        graph.parsedUnits.set(name, parsed);
        graph.exclusions.set(name, listed?.exclusion ?? (listed && fault === undefined ? null : parsed.exclusion));
        indirect.set(name, edges.indirect);
        if (errors.length > 0) brokenUnits.set(name, errors);
        const text = stackProblemOf(layout, parsed) ?? problemOf(parsed, fault, edges);
        if (text !== null) graph.problems.set(name, {
            text,
            mayRead: edges.unresolved
        });
    }
    addPlainRoots(graph);
    markExcluded(graph, filtered);
    if (!lenient) refuseBrokenHcl(graph, brokenUnits);
    breakCycles(graph, indirect, lenient);
    setUpstreamEnv(workspace.config, graph.units, graph.parsedUnits);
    const readsState = [
        ...graph.parsedUnits.values()
    ].some(({ module })=>module.readsState);
    if (layout.plain.size > 0 || readsState) await extraEdgesOf(graph, lenient);
    if (!lenient && found) refuseHiddenCycle(graph, found);
    return graph;
}
function unitOf({ tree, origins }, parsed, { upstreams, dependencies }) {
    const origin = origins.get(parsed.dir)?.stack;
    return {
        path: tree.name(parsed.dir),
        plain: null,
        configFile: external_node_path_.basename(parsed.file),
        upstreams,
        dependencies,
        excluded: null,
        stack: origin === undefined ? null : {
            directory: tree.name(origin),
            file: tree.name(external_node_path_.join(origin, file_names/* STACK_FILE */.WJ))
        },
        decrypts: parsed.findings.decrypts,
        upstreamEnv: {},
        missingUpstreamEnv: [],
        // After a leading spread, V8 would give each unit a hidden class of its own.
        ...parsed.settings,
        readByState: parsed.settings.readByState && dependencies.every(({ declaredIn })=>declaredIn === null)
    };
}
function problemOf({ findings }, fault, edges) {
    if (fault !== undefined) return `cannot be evaluated: ${fault}`;
    const names = edges.missing.map((each)=>findings.scrub(each));
    if (names.length > 0) return `depends on ${names.join(' and ')}, where there is no unit`;
    return edges.unresolved.length > 0 ? 'has a dependency whose path cannot be evaluated' : null;
}
function refuseBrokenHcl({ units }, brokenUnits) {
    const errors = [
        ...brokenUnits
    ].flatMap(([name, each])=>units.get(name)?.excluded === null ? each : []);
    if (errors.length === 0) return;
    const list = [
        ...new Set(errors)
    ].sort().map((error)=>`  ${error}`);
    throw new lib_errors/* UserError */.yo(`This HCL does not parse, so what a change reaches cannot be told:\n${list.join('\n')}\nMend it, or exclude the unit.`);
}
/** The graph does not show a cycle that goes through a path which only Terragrunt can evaluate. */ function refuseHiddenCycle({ layout, units, problems }, { cyclic }) {
    for (const name of [
        ...cyclic
    ].map((dir)=>layout.tree.name(dir))){
        if (units.get(name)?.excluded !== null || !problems.get(name)?.mayRead.length) continue;
        throw new lib_errors/* UserError */.yo(`Terragrunt finds a dependency cycle through ${name}. Remove one dependency of that cycle.`);
    }
}
/** Adds the edges that Terragrunt does not know, once. Most repositories have none, so the code is loaded lazily. */ async function extraEdgesOf(graph, lenient = false) {
    const { ExtraEdges } = await __webpack_require__.e(/* import() */ 5463).then(__webpack_require__.bind(__webpack_require__, 55463));
    return graph.extraEdges ??= new ExtraEdges(graph, (droppable)=>{
        breakCycles(graph, droppable, lenient);
    });
}
/**
 * Breaks a cycle at an `optional` edge, which Terragrunt itself does not order by, or else where all its units are
 * excluded. Any other cycle is refused, unless `lenient`.
 */ function breakCycles({ units, problems }, optional, lenient) {
    for(let cycle = (0,units_graph/* findCycle */.u8)(units); cycle !== null; cycle = (0,units_graph/* findCycle */.u8)(units)){
        const members = cycle.slice(0, -1).flatMap((name)=>units.get(name) ?? []);
        const next = (unit)=>cycle[cycle.indexOf(unit.path) + 1] ?? '';
        const droppable = members.find((unit)=>optional.get(unit.path)?.includes(next(unit)));
        const isExcluded = members.every((unit)=>unit.excluded !== null);
        if (!droppable && !isExcluded && !lenient) (0,waves/* refuseCycle */.RK)(new Map(members.map((unit)=>[
                unit.path,
                {
                    upstreams: [
                        next(unit)
                    ]
                }
            ])));
        if (!droppable) for (const unit of members)problems.set(unit.path, {
            text: `is in a cycle: ${cycle.join(' -> ')}`,
            mayRead: []
        });
        for (const unit of droppable ? [
            droppable
        ] : members.slice(0, 1))unit.upstreams = unit.upstreams.filter((each)=>each !== next(unit));
    }
}
/** Whether an `exclude` block covers any of these actions. */ function excludes(exclusion, ...actions) {
    return exclusion?.actions.some((each)=>[
            'all',
            'all_except_output',
            ...actions
        ].includes(each.toLowerCase())) ?? false;
}
/** Sets `excluded`. A unit that may be planned but not applied, or the reverse, cannot go through a wave. */ function markExcluded({ layout, units, exclusions }, filteredOut) {
    const { workspace, tree } = layout;
    const mark = (name, reason)=>{
        const unit = units.get(name);
        if (unit) unit.excluded ??= reason;
    };
    const isExcluded = (0,glob/* matcher */.jN)(workspace.config.terragrunt.exclude);
    for (const name of units.keys())if (isExcluded(name)) mark(name, 'terragrunt.exclude matches it');
    for (const dir of filteredOut)mark(tree.name(dir), "Terragrunt's filters leave it out");
    const inForce = [
        ...exclusions
    ].filter(([, exclusion])=>excludes(exclusion, 'plan', 'apply'));
    for (const [name] of inForce)mark(name, 'its exclude block is in force');
    for (const [name, exclusion] of inForce){
        const upstreams = exclusion?.withDependencies ? units.get(name)?.upstreams ?? [] : [];
        for (const upstream of upstreams)mark(upstream, `the exclude block of ${name} excludes its dependencies`);
    }
}
/** Adds the plain roots, as yet without edges. */ function addPlainRoots({ layout, units, problems }) {
    const roots = [
        ...layout.plain.values()
    ];
    for (const parsed of roots)units.set(parsed.name, unitOfPlainRoot(parsed));
    const located = roots.filter(({ module })=>module?.addresses.length === 1 && module.addresses.every(state_reads/* isLocated */.B0));
    for (const sharing of (0,lib_group/* groupBy */.$z)(located, ({ dir, module })=>[
            dir,
            module?.addresses
        ].join('\n')).values()){
        for (const { name, module } of sharing.length > 1 ? sharing : []){
            const others = sharing.flatMap((other)=>other.name === name ? [] : other.name).join(' and ');
            const text = `shares the state address ${module?.addresses.join('') ?? ''} with ${others}. Give each entry a workspace of its own`;
            problems.set(name, {
                text,
                mayRead: []
            });
        }
    }
}
function unitOfPlainRoot({ name, entry, marker, plain, findings }) {
    return {
        path: name,
        plain,
        engine: false,
        configFile: marker,
        upstreams: [],
        dependencies: [],
        excluded: null,
        stack: null,
        binary: entry.binary ? {
            kind: 'named',
            name: entry.binary
        } : {
            kind: 'unset'
        },
        constraint: null,
        chainsRole: false,
        decrypts: findings.decrypts,
        hasHooks: false,
        hasHooksAfterApply: false,
        readByState: false,
        upstreamEnv: {},
        missingUpstreamEnv: []
    };
}

;// CONCATENATED MODULE: ./discovery/graph/narrow-find.js
// Asks `terragrunt find` about some of the units only, so that the others run no `run_cmd` and need no credentials.
// It is asked first about the units that the parser is unsure of, and later about the units that are about to run.









/** An experiment may change what `find` lists. */ const UNSEEN_SETTINGS = /^(?:TG|TERRAGRUNT)_(?:EXPERIMENT|EXPERIMENT_MODE|CONFIG)$/;
/** What `find` says of the units that the parser is unsure of. */ function findUncertain(layout) {
    const uncertain = uncertainUnits(layout);
    return uncertain ? findAmong(layout, uncertain) : findAll(layout);
}
/** Null where the parser cannot even tell which units Terragrunt would list. */ function uncertainUnits(layout) {
    const units = [
        ...layout.units.values()
    ];
    const envs = new Set([
        layout.tree.env,
        ...units.map(({ findings })=>findings.env)
    ]);
    const hasUnseen = [
        ...envs
    ].some((env)=>Object.keys(env).some((name)=>env[name] && UNSEEN_SETTINGS.test(name)));
    if (hasUnseen || (0,graph_layout/* oversizedIn */.NU)(layout).length > 0) return null;
    return units.filter((unit)=>!unit.isCertain || !targetsOf(unit).every((dir)=>layout.units.has(dir)));
}
/** The layout with only these configurations. */ function partOf(layout, configurations) {
    const candidates = new Map(configurations.map((unit)=>[
            unit.dir,
            unit
        ]));
    return {
        ...layout,
        candidates,
        units: new Map([
            ...candidates
        ].filter(([dir])=>layout.units.has(dir)))
    };
}
/** See `Discovery.confirm`. */ async function narrow_find_confirm(graph, names, onlyListing) {
    const { layout, asked, confirmed, units } = graph;
    if (asked === layout) return true;
    const unitsAt = (all)=>[
            ...all
        ].flatMap((name)=>layout.units.get(external_node_path_.join(layout.tree.dir, name)) ?? []);
    const isNew = ({ dir })=>!asked.units.has(dir) && !confirmed.has(dir);
    const reached = unitsAt(new Set(names)).filter(isNew);
    if (onlyListing && (0,filter/* areManyFilters */.BU)(reached.length, layout.units.size)) return true;
    const wanted = onlyListing ? reached.filter((unit)=>unit.details().mayFail()) : unitsAt((0,units_graph/* withUpstreams */.F4)(units, names)).filter(isNew);
    if (wanted.length === 0) return true;
    let result = await findAmong(layout, wanted);
    const { found } = result;
    const part = [
        ...result.asked.units.values()
    ].filter(isNew);
    const complaints = new Set(found.diagnostics.map(({ file })=>file));
    const isFailing = ({ dir, findings })=>!found.units.has(dir) || found.errors.has(dir) || [
            ...findings.loaded
        ].some((file)=>complaints.has(file));
    const agrees = part.every((unit)=>addsNothing(found, unit, isFailing(unit)));
    if (agrees && !part.some(isFailing)) {
        for (const { dir } of part)confirmed.add(dir);
        return true;
    }
    // What misled the parser here may hide an edge of any other unit.
    if (result.asked !== layout && !agrees) result = await findAll(layout);
    else if (![
        ...asked.units.keys()
    ].every((dir)=>result.asked.units.has(dir))) {
        result = await findAmong(layout, [
            ...asked.units.values(),
            ...part
        ]);
    }
    // The map of units stays the same object, because the driver and the report hold it.
    Object.assign(graph, await buildGraph(layout, result.found, graph.lenient, result.asked, units), {
        confirmed
    });
    return false;
}
async function findAll(layout) {
    return {
        asked: layout,
        found: await findEach(layout)
    };
}
/** Terragrunt also evaluates the upstreams of these units, so they are asked about too, and keep their own errors. */ async function findAmong(layout, wanted) {
    const { tree, candidates, units } = layout;
    const known = (dirs)=>dirs.flatMap((dir)=>candidates.get(dir) ?? []);
    const upstreamsOf = (dir)=>known([
            dir
        ]).flatMap(targetsOf);
    for(let dirs = wanted.map(({ dir })=>dir);;){
        const asked = partOf(layout, known([
            ...(0,units_graph/* closure */.Cx)(dirs, upstreamsOf)
        ].sort()));
        const part = asked.candidates;
        const isHarmless = (unit)=>part.has(unit.dir) || !unit.callsOut;
        if ((0,filter/* areManyFilters */.BU)(part.size, units.size) && [
            ...candidates.values()
        ].every(isHarmless)) return findAll(layout);
        if ([
            ...part.keys()
        ].some((dir)=>(0,filter/* filterFor */.Qc)(tree.name(dir)).includes('*'))) return findAll(layout);
        const found = await findEach(asked, {
            onlyThese: true
        });
        // Which unit of a cycle Terragrunt drops depends on which units it lists.
        if (found.cyclic.size > 0 || findsOthers(layout, found)) return findAll(layout);
        const further = [
            ...found.units.values()
        ].flatMap(({ dependencies })=>dependencies);
        if (further.every((dir)=>part.has(dir) || !candidates.has(dir))) return {
            asked,
            found
        };
        dirs = [
            ...part.keys(),
            ...further
        ];
    }
}
/** Whether Terragrunt lists a unit that the parser has not read, as one behind a link. */ function findsOthers({ tree, candidates }, found) {
    return [
        ...found.units.keys()
    ].some((dir)=>!candidates.has(dir) && (0,file_names/* isInside */.FK)(tree.dir, dir));
}
/** Whether the parser has already found all that `find` says of the unit. */ function addsNothing(found, unit, isFailing) {
    const { tree, claims } = unit.findings;
    const listed = found.units.get(unit.dir);
    if (listed === undefined) return true;
    const isWhole = (extent, glob)=>extent === 'file' || extent === 'tree' && glob === undefined;
    const files = new Set([
        ...claims.values()
    ].flatMap((it)=>isWhole(it.extent, it.glob) ? it.path : []));
    const isKnown = (file)=>file === null || files.has(file);
    return ((0,external_node_util_.isDeepStrictEqual)(listed.exclusion, unit.exclusion) || isFailing && listed.exclusion === null) && listed.dependencies.every((dir)=>targetsOf(unit).includes(dir)) && listed.reading.every((file)=>isKnown(tree.inRepository(file)) || unit.details().isUnderSource(file));
}
const targetsOf = ({ dependencies })=>(0,lib_group/* flatMap */.qI)(dependencies, ({ targets, enabled })=>enabled === false ? [] : targets);

// EXTERNAL MODULE: ./discovery/stacks/generate.js
var generate = __webpack_require__(87528);
;// CONCATENATED MODULE: ./discovery/graph/verify.js
// Decides whether the units that cannot be evaluated stop a run, or only get a warning.






const MOST_NAMED = 20;
/** See `Discovery.verify`. */ function verify(graph, reached) {
    const { layout, units, problems, extraEdges } = graph;
    // The run reports these units together with their stack.
    const behindFailedStack = new Set(failedStacksOf(graph).flatMap(({ dependents })=>dependents));
    const names = new Set(reached);
    const dirs = problems.size > 0 ? reached.map((name)=>external_node_path_.join(layout.tree.dir, name)) : [];
    const [errors, warnings] = [
        [],
        []
    ];
    for (const [name, { text, mayRead }] of problems){
        if (units.get(name)?.excluded !== null) continue;
        if (names.has(name)) errors.push(`${name} ${text}.`);
        else if (behindFailedStack.has(name)) continue;
        else if (mayRead.some((pattern)=>dirs.some((dir)=>(0,units_pattern/* fits */.lA)(pattern, dir)))) {
            errors.push(`${name} ${text}. It may depend on a unit that this run reaches.`);
        } else warnings.push(`${name} ${text}. This run does not reach it.`);
    }
    if (errors.length > 0) {
        const render = layout.hasTerragrunt ? ' `terragrunt render` in a unit shows the whole error.' : '';
        const advice = `Mend that, or add the unit to terragrunt.exclude.${render}`;
        throw new lib_errors/* UserError */.yo([
            ...shortened(errors),
            advice
        ].join('\n'));
    }
    // A stack that the user's filters leave out needs no warning.
    const skipped = [
        ...layout.stacks.skipped
    ].filter(([, reason])=>reason.includes('cannot'));
    return [
        ...shortened(warnings),
        ...extraEdges?.warnings(reached) ?? [],
        ...noRootWarning(layout),
        ...skipped.map(([dir, reason])=>`The stack ${layout.tree.name(dir)} is passed over: ${reason}.`)
    ];
}
function noRootWarning({ workspace, hasTerragrunt, plain }) {
    if (hasTerragrunt || plain.size > 0) return [];
    const sought = workspace.config.roots ? 'no module that roots matches' : 'no module with a backend or cloud block';
    return [
        `No root was found: there is no Terragrunt unit here, and ${sought}. List the roots under roots or projects.`
    ];
}
function shortened(lines) {
    if (lines.length <= MOST_NAMED) return lines;
    return [
        ...lines.slice(0, MOST_NAMED),
        `${lines.length - MOST_NAMED} more units cannot be evaluated.`
    ];
}
/** See `Discovery.failedStacks`. */ function failedStacksOf({ layout, units, parsedUnits, extraEdges }) {
    const { tree, stacks } = layout;
    return stacks.failed.map(({ stack, causes })=>{
        const own = [
            ...parsedUnits
        ].flatMap(([name, parsed])=>relationTo(layout, stack, parsed) === null ? [] : name);
        const readers = (0,units_graph/* readersOf */.cU)(units);
        const dependents = (0,units_graph/* closure */.Cx)([
            ...own,
            ...extraEdges?.unresolved() ?? []
        ], (name)=>readers.get(name) ?? []);
        return {
            directory: tree.name(stack.dir),
            message: (0,generate/* failureOf */.g5)(causes).message,
            dependents: [
                ...dependents
            ].sort()
        };
    });
}

// EXTERNAL MODULE: ./config/workspace.js + 1 modules
var config_workspace = __webpack_require__(25330);
// EXTERNAL MODULE: ./config/yaml.js
var yaml = __webpack_require__(47464);
// EXTERNAL MODULE: ./lib/text.js
var lib_text = __webpack_require__(47281);
// EXTERNAL MODULE: ./discovery/history/folder-globs.js
var folder_globs = __webpack_require__(88610);
// EXTERNAL MODULE: ./discovery/stacks/stacks.js + 2 modules
var stacks = __webpack_require__(84211);
;// CONCATENATED MODULE: ./discovery/reach/base.js












/** The commit that a change is compared with. It is checked out, and its units are read, only on demand. */ class Base {
    head;
    commit;
    config;
    knownLayout;
    knownGraph;
    constructor(head, commit, /** Null where its terragucci.yml is not valid. */ config){
        this.head = head;
        this.commit = commit;
        this.config = config;
    }
    static async open(head, commit) {
        const file = external_node_path_.posix.join(head.prefix, load/* CONFIG_FILE */.g2);
        try {
            const content = await head.git.file(commit, file, yaml/* refuseLargeYaml */.rS.bind(null, file));
            const config = (0,load/* parseConfig */.o4)(content ? (0,lib_text/* decode */.D4)(content, file) : '', load/* CONFIG_FILE */.g2);
            // Only `exclude` is adjusted. Correcting any other glob changes what its units get, so that change has to reach
            // them.
            const { exclude } = (await (0,folder_globs/* withFolderGlobs */.I)(head, commit, config)).terragrunt;
            return new Base(head, commit, {
                ...config,
                terragrunt: {
                    ...config.terragrunt,
                    exclude
                }
            });
        } catch (error) {
            if (error instanceof lib_errors/* UsageError */.eb) return new Base(head, commit, null);
            throw error;
        }
    }
    layout() {
        return this.knownLayout ??= this.readLayout();
    }
    /** A layout that may lack the units of these stacks, which are named by their directories. */ layoutWithout(stacks) {
        return stacks.size === 0 ? this.layout() : this.readLayout(stacks);
    }
    /** Null where Terragrunt cannot list its units. */ graph() {
        return this.knownGraph ??= this.readGraph();
    }
    async readLayout(leftOut) {
        const workspace = await (0,config_workspace/* checkoutAt */.GY)(this.head, this.commit, this.config ?? this.head.config);
        return (0,stacks/* withStacks */.iK)(await (0,files_tree/* openCheckout */.Hj)(workspace), graph_layout/* layoutOf */.aH, leftOut);
    }
    async readGraph() {
        const layout = await this.layout();
        try {
            const { found = null, asked } = layout.hasTerragrunt ? await findUncertain(layout) : {};
            return await buildGraph(layout, found, true, asked);
        } catch (error) {
            if (error instanceof lib_errors/* UserError */.yo) return null;
            throw error;
        }
    }
}

;// CONCATENATED MODULE: ./discovery/reach/change.js
// What differs between the base commit and the working tree: tracked files, new files, and the files that stacks
// generate. The base is checked out only if the change may have added, removed or regenerated a unit.







/** What git alone tells of the change. It can run beside the parser. */ async function gitChangeSince(workspace, commit) {
    const [tracked, removedLinks, touchesExcludeDependencies, base] = await Promise.all([
        (0,changes/* changedSince */.$A)(workspace.git, commit),
        (0,changes/* linksRemovedSince */.k3)(workspace.git, commit),
        (0,changes/* touchesText */.jC)(workspace.git, commit, 'exclude_dependencies'),
        Base.open(workspace, commit)
    ]);
    return {
        tracked,
        removedLinks,
        touchesExcludeDependencies,
        base
    };
}
async function changeSince(layout, inventory, fromGit) {
    const { workspace, tree, stacks } = layout;
    const { tracked, removedLinks, touchesExcludeDependencies, base } = fromGit;
    const sources = tracked.filter((file)=>external_node_path_.basename(file) === file_names/* LOCK_FILE */.FI || !(0,file_names/* isByproduct */.rq)(file));
    const written = [
        ...sources.filter((file)=>!inventory.isGenerated(file)),
        ...inventory.added
    ];
    const files = [
        ...written,
        ...await newParentFolders(layout, written, base.commit)
    ];
    const absoluteFiles = files.map((file)=>external_node_path_.join(tree.root, file));
    const touchesFilters = (0,find/* filterFilesOf */.Jp)(tree).some((file)=>absoluteFiles.includes(file));
    const touchesAccess = base.config === null || (0,units_identity/* accessChanged */.f1)(base.config, workspace.config);
    const untouched = untouchedStacks(layout, inventory, inventory.indexOf(files));
    const touchesStacks = untouched.size < stacks.generated.length || absoluteFiles.some((file)=>external_node_path_.basename(file) === file_names/* STACK_FILE */.WJ);
    const needsWholeBase = stacks.generated.length > 0 && touchesAccess || touchesFilters || mayRemoveUnits(layout, absoluteFiles) || await mayChangePlainRoots(layout, base, absoluteFiles);
    const sameStacks = needsWholeBase || layout.plain.size > 0 ? new Set() : untouched;
    const old = needsWholeBase || touchesStacks ? await base.layoutWithout(sameStacks) : null;
    for (const stack of sameStacks)if (old && (0,graph_layout/* hasFailed */.WN)(old, stack)) sameStacks.delete(stack);
    const differing = old ? generatedDifferences(old, layout, inventory, sameStacks) : [];
    const regenerated = inventory.indexOf(differing);
    const index = inventory.indexOf([
        ...files,
        ...differing
    ], files);
    const touches = {
        filters: touchesFilters,
        excludeDependencies: touchesExcludeDependencies
    };
    return {
        base,
        files,
        absoluteFiles,
        removedLinks,
        touches,
        old,
        sameStacks,
        regenerated,
        index
    };
}
/** The new directories that `find_in_parent_folders` finds. git reports only the files in a new directory. */ async function newParentFolders({ workspace, units }, changed, commit) {
    const parents = new Set(changed.flatMap(file_names/* parentsOf */.fY));
    const found = new Set();
    for (const { findings } of units.values()){
        for (const { verb, extent, path: dir } of findings.claims.values()){
            if (verb === 'looks for' && extent === 'file' && parents.has(dir)) found.add(dir);
        }
    }
    if (found.size === 0) return [];
    const old = await workspace.git.list([
        'ls-tree',
        '-z',
        '-t',
        '--name-only',
        commit,
        '--',
        ...found
    ]);
    return [
        ...found
    ].filter((dir)=>!old.includes(dir));
}
/** The directories of the stacks whose generation reads nothing that changed. */ function untouchedStacks({ tree, stacks }, inventory, changed) {
    const untouched = stacks.generated.filter(({ all })=>{
        const claims = all.flatMap(({ findings })=>[
                ...findings.claims.values()
            ]);
        return inventory.followLinks(claims).every((claim)=>changed.select(claim).length === 0);
    });
    return new Set(untouched.map(({ top })=>tree.name(top.dir)));
}
/** A unit is removed when its configuration file is deleted, or the submodule that holds it changes. */ function mayRemoveUnits({ tree, units, tracked }, changed) {
    return changed.some((file)=>{
        if (!(0,file_names/* isInside */.FK)(tree.dir, file)) return false;
        if (tree.unitFiles.includes(external_node_path_.basename(file))) return !units.has(external_node_path_.dirname(file)) && tree.kind(file) === null;
        return tracked.get(tree.inRepository(file) ?? '')?.kind === 'submodule' || external_node_path_.basename(file) === '.gitmodules';
    });
}
/** Whether the base may have other plain roots than the working tree. Without Terragrunt any code can decide that. */ async function mayChangePlainRoots(layout, base, changed) {
    const { workspace, tree, units } = layout;
    const [before, now] = [
        base.config ?? workspace.config,
        workspace.config
    ].map(({ roots, projects })=>JSON.stringify([
            roots,
            projects
        ]));
    if (before !== now) return true;
    const code = changed.filter((file)=>(0,file_names/* isCode */._m)(external_node_path_.basename(file)));
    if (!layout.hasTerragrunt) return code.length > 0;
    // The change may add the first Terragrunt unit. From then on, a module with a backend no longer counts as a root.
    if (![
        ...units.values()
    ].every(({ file })=>changed.includes(file))) return false;
    if (code.some((file)=>tree.kind(file) === null)) return true;
    const { findRootModules } = await Promise.all(/* import() */[__webpack_require__.e(5314), __webpack_require__.e(8624)]).then(__webpack_require__.bind(__webpack_require__, 35314));
    return findRootModules(tree, undefined, ()=>'tofu').some((dir)=>!units.has(dir));
}
/** The generated files that differ between the commits, outside `sameStacks`. */ function generatedDifferences(old, { tree, stacks }, { generated }, sameStacks) {
    const before = new Map([
        ...old.stacks.files
    ].map(([file, hash])=>[
            old.tree.inRepository(file) ?? file,
            hash
        ]));
    const outputs = stacks.generated.flatMap(({ top, outputs: own })=>sameStacks.has(tree.name(top.dir)) ? own : []);
    const spared = new Set(outputs.map((output)=>tree.inRepository(output)));
    return [
        ...new Set([
            ...before.keys(),
            ...generated.keys()
        ])
    ].filter((file)=>before.get(file) !== generated.get(file) && !(0,file_names/* parentsOf */.fY)(file).some((dir)=>spared.has(dir)));
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./core/units/claim.js
var claim = __webpack_require__(66738);
// EXTERNAL MODULE: ./core/units/settings.js
var units_settings = __webpack_require__(8013);
// EXTERNAL MODULE: ./lib/hash.js
var hash = __webpack_require__(17738);
// EXTERNAL MODULE: ./toolchain/binary-choice.js
var binary_choice = __webpack_require__(79159);
// EXTERNAL MODULE: ./toolchain/versions/pin.js
var versions_pin = __webpack_require__(49287);
// EXTERNAL MODULE: ./toolchain/versions/resolve.js
var resolve = __webpack_require__(33892);
// EXTERNAL MODULE: ./toolchain/versions/version-files.js
var version_files = __webpack_require__(27846);
;// CONCATENATED MODULE: ./discovery/reach/pins.js
// What the pinned releases of Terragrunt, OpenTofu and Terraform add to discovery: a reason to reach a unit, a part of
// its fingerprint, and warnings.








/**
 * The reasons of each unit whose pinned releases differ from the base's. `changed` is relative to the repository's
 * root.
 */ async function pinReasons(graph, base, changed) {
    const { workspace, tree, tracked } = graph.layout;
    const reasons = new Map();
    const targets = [
        ...tracked
    ].filter(([file, { kind }])=>kind === 'link' && (0,version_files/* isVersionFile */.TD)(file)).map(([file])=>tree.inRepository(tree.real(external_node_path_.join(tree.root, file))));
    const files = changed.filter((file)=>(0,version_files/* isVersionFile */.TD)(file) || targets.includes(file));
    const now = (0,resolve/* pinSourcesOf */.dt)(workspace, workspace.config);
    const then = (0,resolve/* pinSourcesOf */.dt)(workspace, base.config ?? workspace.config);
    if (files.length === 0 && JSON.stringify(now) === JSON.stringify(then)) return reasons;
    const texts = new Map();
    for (const file of files){
        const content = await workspace.git.file(base.commit, file);
        texts.set(external_node_path_.join(tree.root, file), content && (0,lib_text/* decodeOrNull */.X2)(content));
    }
    const before = (0,resolve/* pinResolverFrom */.sU)({
        ...then,
        list: (folder)=>[
                ...(0,version_files/* namesIn */.wX)(folder),
                ...[
                    ...texts.keys()
                ].filter((file)=>external_node_path_.dirname(file) === folder).map((file)=>external_node_path_.basename(file))
            ],
        read (file) {
            const current = texts.has(file) ? null : now.read(file);
            const stored = current === null ? file : tree.real(file);
            return texts.has(stored) ? texts.get(stored) ?? null : current;
        }
    });
    const forced = (0,binary_choice/* forcedBinary */.Td)(workspace);
    for (const [name, unit] of graph.units){
        const old = pinsOfUnit(unit, before(unit), forced);
        const own = pinsOfUnit(unit, pinningIn(graph)(unit), forced).flatMap((pins, index)=>describePins(pins) === describePins(old[index] ?? []) ? [] : reasonFor(old[index] ?? [], pins));
        if (own.length > 0) reasons.set(name, own);
    }
    return reasons;
}
function reasonFor(before, after) {
    const keys = new Set([
        ...before,
        ...after
    ].map(([, pin])=>pin.kind === 'exact' && pin.source === load/* CONFIG_FILE */.g2 ? pin.key : undefined));
    const [key] = keys;
    const isSame = before.map(([, pin])=>(0,versions_pin/* pinKey */.D6)(pin)).join() === after.map(([, pin])=>(0,versions_pin/* pinKey */.D6)(pin)).join();
    if (keys.size === 1 && key && !isSame) return `${key} changed in ${load/* CONFIG_FILE */.g2}`;
    const listed = (pins)=>pins.map(([program, pin])=>`${(0,versions_pin/* describePin */.p5)(program, pin)} (${pin.source})`).join(' or ');
    if (after.length === 0) return `it no longer pins ${listed(before)}`;
    return `it now pins ${listed(after)}${before.length > 0 ? `, in place of ${listed(before)}` : ''}`;
}
/** The releases that the repository pins. What a runner has installed, or names in its environment, is left out. */ function pinnedReleases(graph, name) {
    const unit = graph.units.get(name);
    return unit ? pinsOfUnit(unit, pinningIn(graph)(unit), graph.layout.workspace.config.binary).map(describePins) : [];
}
/** A warning for each pin of the reached units that leaves the release open. */ function loosePinWarnings(graph, reached) {
    const forced = (0,binary_choice/* forcedBinary */.Td)(graph.layout.workspace);
    const warnings = reached.flatMap((name)=>graph.units.get(name) ?? []).flatMap((unit)=>pinsOfUnit(unit, pinningIn(graph)(unit), forced).flat()).filter(([, pin])=>pin.kind === 'loose').map(([program, pin])=>`${pin.source} asks for ${(0,versions_pin/* describePin */.p5)(program, pin)}, which is no exact release. The release that runs can change without a commit.`);
    return [
        ...new Set(warnings)
    ];
}
/** The version files, and the folders that hold one. */ const VERSION_NAMES = new Set([
    ...version_files/* VERSION_FILES */.TS.keys()
].map((name)=>name.split('/', 1).join()));
const pinnings = new WeakMap();
function pinningIn(graph) {
    const { workspace, tree } = graph.layout;
    // Discovery has already listed each directory, and few directories have a version file.
    const mayHave = (directory)=>tree.entries(directory).some(({ name })=>VERSION_NAMES.has(name));
    return (0,lib_group/* cached */.PO)(pinnings, graph, ()=>(0,resolve/* pinResolverOf */.pP)(workspace, mayHave));
}
/** The pins that bind the unit, each with its program: first Terragrunt's, then the binary's. */ function pinsOfUnit(unit, pins, forced) {
    const { binary } = unit;
    const named = binary.kind === 'named' ? binary.name : binary.kind === 'unset' ? pins.implied : undefined;
    const own = unit.plain && binary.kind === 'named' ? binary.name : forced;
    return [
        (0,resolve/* pinsFor */.G)('terragrunt', pins),
        (0,resolve/* pinsFor */.G)(own ?? named ?? 'the binary', pins)
    ];
}
function describePins(pins) {
    return pins.map(([program, pin])=>`${program} ${(0,versions_pin/* pinKey */.D6)(pin)}`).join(', ');
}

;// CONCATENATED MODULE: ./discovery/reach/inventory.js
// Joins each unit's claims with the files that git knows. It gives the claims that a change is matched against, with
// links followed, and each unit's fingerprint.











/** The files of a checkout at the time of discovery. Paths are relative to the repository's root. */ class Inventory {
    graph;
    edits;
    /** The untracked files, less those that a run of the tools makes. */ added;
    /** The hash of each generated file. */ generated;
    followLinks;
    declared;
    outputs;
    contents;
    hashes = new Map();
    constructor(graph, edits){
        this.graph = graph;
        this.edits = edits;
        const { workspace, tree, stacks, tracked } = graph.layout;
        const relative = (file)=>tree.inRepository(file) ?? file;
        this.outputs = new claim/* PathIndex */.EG(stacks.outputs.map(relative));
        this.generated = new Map([
            ...stacks.files
        ].map(([file, hash])=>[
                relative(file),
                hash
            ]));
        const apps = [
            ...graph.layout.plain.values()
        ].filter(({ plain })=>plain.wrapper !== null);
        const made = apps.flatMap(({ dir })=>file_names/* NOT_SOURCES */.by.map((name)=>relative(external_node_path_.join(dir, name))));
        this.added = edits.untracked.filter((file)=>!(0,file_names/* isByproduct */.rq)(file) && !this.isGenerated(file) && !made.some((dir)=>(0,file_names/* isInside */.FK)(dir, file)));
        this.declared = (0,units_settings/* declaredReads */.k3)(workspace.config, workspace.prefix);
        const linked = [
            ...tracked
        ].filter(([, { kind }])=>kind === 'link').map(([file])=>file);
        const links = this.linksAmong([
            ...linked,
            ...edits.edited.keys(),
            ...this.added
        ]);
        // git reports a change inside a submodule as a change of the submodule, so a submodule is treated as a link.
        for (const [file, { kind }] of tracked)if (kind === 'submodule') links.set(file, {
            target: file,
            toDirectory: true
        });
        this.followLinks = (0,claim/* linkFollower */.VN)(links, new claim/* PathIndex */.EG(links.keys(), this.directoryKinds([])));
    }
    /** Whether a path is in a directory that generation writes. */ isGenerated(file) {
        return file.split('/').includes(file_names/* STACK_DIRECTORY */.tX) || this.outputs.select({
            path: file,
            extent: 'file'
        }).length > 0;
    }
    claimsOf(unit, more = []) {
        const { parsedUnits, layout } = this.graph;
        const own = (parsedUnits.get(unit) ?? layout.plain.get(unit))?.findings.claims.values() ?? [];
        return this.followLinks([
            ...own,
            ...this.declared(unit),
            ...more
        ]);
    }
    claimsOn(file) {
        const index = this.indexOf([
            file
        ]);
        const claims = [
            ...this.graph.units.keys()
        ].flatMap((unit)=>this.claimsOf(unit));
        return claims.filter((claim)=>index.select(claim).length > 0);
    }
    /** `gone` may have deleted files. A deleted terragrunt.hcl still marks its directory as another unit's. */ indexOf(files, gone = []) {
        const { tree } = this.graph.layout;
        // terragucci.yml and the filters files decide who approves and what runs. A unit whose directory holds them does
        // not read them.
        const reserved = [
            external_node_path_.join(tree.dir, load/* CONFIG_FILE */.g2),
            ...(0,find/* filterFilesOf */.Jp)(tree)
        ].flatMap((each)=>tree.inRepository(each) ?? []);
        return new claim/* PathIndex */.EG(files, this.directoryKinds(gone), reserved);
    }
    /** See `Discovery.fingerprint`. */ fingerprint(unit) {
        const { ids, index } = this.contents ??= this.readContents();
        const hashOf = (files)=>(0,hash/* sha256 */.s)(JSON.stringify(files.map((file)=>[
                    file.normalize(),
                    ids.get(file)
                ])));
        const hashes = this.claimsOf(unit).map((claim)=>index.select(claim)).flatMap((files)=>files.length > 0 ? (0,lib_group/* cached */.PO)(this.hashes, files, ()=>hashOf(files)) : []);
        const { workspace } = this.graph.layout;
        const settings = (0,units_settings/* planSettings */.ZB)(workspace.config, unit);
        const steps = (0,units_settings/* bindingSteps */.Hx)((workspace.newest ?? workspace).config.steps, unit);
        return (0,hash/* sha256 */.s)(JSON.stringify([
            settings,
            pinnedReleases(this.graph, unit),
            [
                ...new Set(hashes)
            ].sort(),
            ...steps
        ]));
    }
    /** The content id of each file. Planning makes untracked files and edits lock files, so neither counts. */ readContents() {
        const ids = new Map(this.generated);
        for (const [file, { id }] of this.graph.layout.tracked){
            if (this.isGenerated(file) || (0,file_names/* isByproduct */.rq)(file) && external_node_path_.basename(file) !== file_names/* LOCK_FILE */.FI) continue;
            const edited = external_node_path_.basename(file) === file_names/* LOCK_FILE */.FI ? undefined : this.edits.edited.get(file);
            ids.set(file, edited === undefined ? id : edited ?? 'changed');
        }
        return {
            ids,
            index: this.indexOf(ids.keys())
        };
    }
    directoryKinds(gone) {
        const { tree, others } = this.graph.layout;
        const former = (0,lib_group/* groupBy */.$z)(gone, (file)=>external_node_path_.dirname(file));
        return (0,files_tree/* memoize */.Bj)((directory)=>{
            const dir = external_node_path_.join(tree.root, directory);
            const names = [
                ...tree.files(dir),
                ...(former.get(directory) ?? []).map((file)=>external_node_path_.basename(file))
            ];
            const configured = names.some((name)=>name === file_names/* STACK_FILE */.WJ || tree.unitFiles.includes(name));
            if (configured && others.get(dir) !== 'leftover') return 'unit';
            return names.some(file_names/* isCode */._m) ? 'module' : null;
        });
    }
    linksAmong(files) {
        const { tree } = this.graph.layout;
        const links = new Map();
        for (const name of files){
            const file = external_node_path_.join(tree.root, name);
            if (tree.kind(external_node_path_.dirname(file)) !== 'directory') continue;
            if (!(0,external_node_fs_.lstatSync)(file, {
                throwIfNoEntry: false
            })?.isSymbolicLink()) continue;
            const next = external_node_path_.resolve(external_node_path_.dirname(file), (0,external_node_fs_.readlinkSync)(file));
            const target = tree.inRepository(next) ?? tree.inRepository(tree.real(file));
            if (target !== null) links.set(name, {
                target,
                toDirectory: tree.kind(file) === 'directory'
            });
        }
        return links;
    }
}

// EXTERNAL MODULE: ./core/units/lookalike.js
var lookalike = __webpack_require__(33523);
;// CONCATENATED MODULE: ./discovery/reach/vanished.js
// The units and roots that the base has and the working tree does not, and which of them have only moved.








/** `old` is null where the base has the same units. A root that still reads a deleted root gets an edge to it. */ async function findVanished(graph, base, old) {
    if (old === null) return {
        vanished: [],
        warnings: []
    };
    const head = graph.layout;
    const lacksAnyUnit = [
        ...old.units.keys()
    ].some((dir)=>!head.units.has(external_node_path_.join(head.tree.dir, old.tree.name(dir))));
    const units = lacksAnyUnit ? await vanishedUnits(base, graph) : {
        vanished: [],
        warnings: []
    };
    const vanished = units.vanished.filter(({ path: name })=>!isOfFailedStack(head, old, name));
    const { warnings } = units;
    if (old.plain.size + head.plain.size > 0) {
        const plain = await vanishedPlainRoots(base, graph);
        vanished.push(...plain.vanished);
        warnings.push(...plain.warnings);
        await extraEdgesOf(graph);
    }
    await graph.extraEdges?.addDeleted(old, vanished);
    const skipped = [
        ...old.stacks.skipped.keys()
    ].map((dir)=>old.tree.name(dir));
    if (skipped.some((stack)=>(0,graph_layout/* hasFailed */.WN)(old, stack) && !(0,graph_layout/* hasFailed */.WN)(head, stack))) {
        warnings.unshift('A stack cannot be generated at the base, so comparing with that finds no unit that it has dropped.');
    }
    return {
        vanished,
        warnings
    };
}
/** Whether a unit of the base may be missing only because its stack cannot be generated now. */ function isOfFailedStack(head, old, unit) {
    const origin = old.origins.get(external_node_path_.join(old.tree.dir, unit))?.stack;
    return origin !== undefined && (0,graph_layout/* hasFailed */.WN)(head, old.tree.name(origin));
}
/** The units of the base that the working tree does not have. */ async function vanishedUnits(base, { layout: head, units }) {
    const old = await base.layout();
    const here = (dir)=>external_node_path_.join(head.tree.dir, old.tree.name(dir));
    const there = (dir)=>external_node_path_.join(old.tree.dir, head.tree.name(dir));
    const warnings = [];
    const gone = [
        ...old.units.keys()
    ].filter((dir)=>{
        const now = head.others.get(here(dir));
        if (now === undefined || now === 'leftover') return !head.units.has(here(dir)) && !head.plain.has(old.tree.name(dir));
        const kind = now === 'root configuration' ? 'only included by others' : 'a template';
        warnings.push(`${old.tree.name(dir)} was a unit and is now ${kind}. Whatever it applied is not destroyed.`);
        return false;
    });
    if (gone.length === 0) return {
        vanished: [],
        warnings
    };
    const added = [
        ...head.units.keys()
    ].filter((dir)=>units.has(head.tree.name(dir)) && !old.units.has(there(dir)));
    const codesOf = (layout, dirs)=>new Map(dirs.map((dir)=>layout.tree.name(dir)).map((name)=>[
                name,
                (0,graph_layout/* codeOfRoot */.rT)(layout, name)
            ]));
    const moves = (0,lookalike/* guessRenames */.RI)(codesOf(old, gone), codesOf(head, added));
    const graph = await base.graph();
    const isExcluded = (0,glob/* matcher */.jN)(head.workspace.config.terragrunt.exclude);
    const vanished = gone.map((dir)=>{
        const name = old.tree.name(dir);
        // A unit is destroyed only if it is certain that terragucci ran it at the base.
        const ran = base.config !== null && graph?.units.get(name)?.excluded === null;
        const isProtected = excludes(graph?.exclusions.get(name) ?? null, 'destroy');
        const isInSkippedStack = old.origins.has(dir) && [
            ...head.stacks.skipped.keys()
        ].some((stack)=>(0,file_names/* isInside */.FK)(stack, here(dir)));
        const excluded = !ran || isProtected || isInSkippedStack || isExcluded(name);
        return {
            path: name,
            movedTo: moves.get(name) ?? null,
            excluded
        };
    });
    return {
        vanished,
        warnings
    };
}
/** The plain roots and cdktf stacks of the base that the working tree does not have. */ async function vanishedPlainRoots(base, { layout: head, units }) {
    const old = await base.layout();
    const gone = [
        ...old.plain.values()
    ].filter(({ name })=>!units.has(name));
    const added = [
        ...head.plain.values()
    ].filter(({ name })=>!old.plain.has(name));
    const moves = gone.length > 0 && added.length > 0 ? movesBetween(old, gone, head, added) : undefined;
    const excludes = [
        old,
        head
    ].map(({ workspace })=>(0,glob/* matcher */.jN)(workspace.config.terragrunt.exclude));
    const isExcluded = (name)=>excludes.some((matches)=>matches(name));
    const [vanished, warnings] = [
        [],
        []
    ];
    for (const root of gone){
        const { name } = root;
        const movedTo = moves?.get(name) ?? null;
        if (movedTo === null && !isDeleted(root, old, head)) {
            warnings.push(`${name} was a root and is no longer found as one. Whatever it applied is not destroyed.`);
        } else vanished.push({
            path: name,
            movedTo,
            excluded: base.config === null || isExcluded(name)
        });
    }
    return {
        vanished,
        warnings
    };
}
/** Pairs each deleted root with the new root that it became: by state address, then by directory, then by its code. */ function movesBetween(old, gone, head, added) {
    const moves = new Map();
    const pair = (isTwin)=>{
        for (const from of gone.filter(({ name })=>!moves.has(name))){
            const taken = new Set(moves.values());
            const twin = added.find((to)=>!taken.has(to.name) && isTwin(from, to));
            if (twin) moves.set(from.name, twin.name);
        }
    };
    const addressesOf = ({ module })=>module?.addresses.filter(state_reads/* isLocated */.B0) ?? [];
    pair((from, to)=>addressesOf(from).some((address)=>addressesOf(to).some((other)=>(0,state_reads/* mayBeReadAt */.qn)(address, other))));
    // A directory has one root, and the change adds or removes its `name`.
    pair(({ entry: from }, { entry: to })=>from.path === to.path && (from.name === undefined || to.name === undefined));
    const codesOf = (layout, own, other, paired)=>{
        const taken = new Set(paired);
        const shared = new Set([
            ...other.plain.values()
        ].map(({ entry })=>entry.path));
        const alone = own.filter(({ name, entry })=>!taken.has(name) && !shared.has(entry.path));
        return new Map(alone.map(({ name })=>[
                name,
                (0,graph_layout/* codeOfRoot */.rT)(layout, name)
            ]));
    };
    const deleted = gone.filter((root)=>isDeleted(root, old, head));
    const [before, after] = [
        codesOf(old, deleted, head, moves.keys()),
        codesOf(head, added, old, moves.values())
    ];
    return new Map([
        ...moves,
        ...(0,lookalike/* guessRenames */.RI)(before, after)
    ]);
}
/** A root that was only found by its backend is not deleted while its code remains. */ function isDeleted({ name, entry }, old, { tree }) {
    return (0,units_settings/* projectOf */.v8)(old.workspace.config, name) !== undefined || !tree.files(external_node_path_.resolve(tree.dir, entry.path)).some(file_names/* isCode */._m);
}

;// CONCATENATED MODULE: ./discovery/reach/reach.js
// Why a unit is reached. A change reaches a unit directly when:
//
// 1. the unit comes from a `terragrunt.stack.hcl` that now generates it differently;
// 2. a changed file matches one of the unit's claims. A claim is a path that the unit may read: its own directory, an
//    included file, its module, a var file, a hook's script. The parser records them in ../files/findings.ts, and
//    core/units/claim.ts matches them. A path that cannot be evaluated claims every file that it could name, so that
//    nothing is missed;
// 3. its directory was not a unit or a plain root at the base, the commit that the change is compared with;
// 4. its settings in terragucci.yml changed, or `terragrunt.exclude` no longer matches it;
// 5. the release of Terragrunt, OpenTofu or Terraform that it pins changed;
// 6. a Terragrunt filter or another unit's `exclude` block left it out at the base, and no longer does.
//
// core/units/reach.ts then adds every unit that depends on a reached unit. A unit is also selected without any change
// when `--all`, `--unit` or a migration names it, or `apply.branches` hands it over: see workflow/selection/change.ts.











/** What the difference between the base and the working tree reaches directly, and which units it deletes. */ async function reachOf(graph, inventory, fromGit) {
    const { layout, units } = graph;
    const change = await changeSince(layout, inventory, fromGit);
    const unused = dropUnusedTemplates(graph, change);
    const direct = new Map();
    const add = (unit, reasons)=>{
        if (reasons.length > 0) direct.set(unit, [
            ...direct.get(unit) ?? [],
            ...reasons
        ]);
    };
    const fileReasons = fileReasonFinder(layout, inventory, change);
    const settingReasons = settingReasonFinder(layout.workspace.config, change.base.config);
    for (const [name, unit] of units)add(name, [
        ...fileReasons(unit),
        ...settingReasons(unit)
    ]);
    // Rules 5 and 6.
    for (const [name, reasons] of (await pinReasons(graph, change.base, change.files)))add(name, reasons);
    for (const [name, reasons] of (await exclusionReasons(graph, change, direct.size > 0)))add(name, reasons);
    const { vanished, warnings } = await findVanished(graph, change.base, change.old);
    return {
        direct,
        vanished,
        // A stack that cannot be generated may still name the templates that look unused.
        warnings: [
            ...layout.stacks.failure ? [] : unused,
            ...warnings,
            ...unnamedTemplateWarnings(layout, change)
        ],
        failedStacks: touchedFailedStacks(layout, inventory, change.index)
    };
}
/** Rules 1 to 3. A later rule is tried only where the earlier rules give no reason. */ function fileReasonFinder(layout, inventory, change) {
    const { config, prefix } = layout.workspace;
    const { old, sameStacks, removedLinks } = change;
    const baseConfig = change.base.config ?? config;
    // A file counts if terragucci.yml says at either commit that the unit reads it.
    const declaredAtBase = (0,units_settings/* declaredReads */.k3)(baseConfig, prefix);
    // A wildcard may have matched files through a link that is now removed.
    const followRemoved = (0,claim/* linkFollower */.VN)(new Map(removedLinks.map((link)=>[
            link,
            {
                target: link,
                toDirectory: true
            }
        ])));
    return (unit)=>{
        const { path: name, stack } = unit;
        const generated = old && stack && !sameStacks.has(stack.directory) ? generationReasons(name, stack, old, change.regenerated) : [];
        if (generated.length > 0) return generated;
        const claims = inventory.claimsOf(name, declaredAtBase(name));
        const own = layout.plain.get(name)?.narrow(claims, baseConfig) ?? claims;
        const read = (0,claim/* reasonsFor */.FG)(followRemoved(own), change.index, prefix);
        if (read.length > 0 || old === null) return read;
        if (unit.plain) return old.plain.has(name) ? [] : [
            'it was no root at the base'
        ];
        return old.others.has(external_node_path_.join(old.tree.dir, name)) ? [
            'it was no unit at the base'
        ] : [];
    };
}
function generationReasons(name, stack, old, differing) {
    if ((0,graph_layout/* hasFailed */.WN)(old, stack.directory)) return [
        `${stack.file} cannot be generated at the base`
    ];
    const dir = external_node_path_.join(old.tree.dir, name);
    if (!old.units.has(dir)) return [
        `${stack.file} now generates it`
    ];
    const own = old.tree.inRepository(dir) ?? name;
    const files = differing.select({
        path: own,
        extent: 'unit'
    }).map((file)=>file.slice(own.length + 1));
    const named = files.length > 3 ? `${files.length} files` : files.join(' and ');
    return files.length > 0 ? [
        `${stack.file} now generates its ${named} differently`
    ] : [];
}
/** Rule 4. `before` is null where the base's terragucci.yml is not valid, which reaches every unit. */ function settingReasonFinder(now, before) {
    if (before === null) return ()=>[
            'terragucci.yml cannot be read at the base'
        ];
    const differs = JSON.stringify(before) !== JSON.stringify(now);
    const wasExcluded = (0,glob/* matcher */.jN)(before.terragrunt.exclude);
    return ({ path: name, excluded })=>[
            ...(differs ? (0,units_settings/* changedSettings */.Sb)(before, now, name) : []).map((key)=>`${key} changed in terragucci.yml`),
            ...excluded === null && wasExcluded(name) ? [
                'it is no longer excluded'
            ] : []
        ];
}
/** Rule 6. It needs Terragrunt's list of the base's units, which is slow, so it is skipped wherever it cannot apply. */ async function exclusionReasons(graph, change, isAnyReached) {
    const { base, old, touches } = change;
    const reasons = new Map();
    const mayDiffer = touches.filters || (isAnyReached || old !== null) && (touches.excludeDependencies || excludesByOthers(graph));
    if (!mayDiffer) return reasons;
    const before = await base.graph();
    const hasSettingReason = (0,glob/* matcher */.jN)(base.config?.terragrunt.exclude ?? []);
    for (const [name, { excluded }] of graph.units){
        if (excluded !== null || hasSettingReason(name)) continue;
        if (before === null) reasons.set(name, [
            'what was excluded at the base cannot be told'
        ]);
        else if (before.units.get(name)?.excluded) reasons.set(name, [
            'it is no longer excluded'
        ]);
    }
    return reasons;
}
/** Whether one unit can exclude another. If not, only a change that reaches a unit can end its exclusion. */ function excludesByOthers({ layout, parsedUnits }) {
    if ((0,find/* filtersOf */.$l)(layout.tree).some((query)=>query.includes('...'))) return true;
    return [
        ...parsedUnits.values()
    ].some(({ mayExcludeOthers })=>mayExcludeOthers);
}
/**
 * A stack's template, or a root terragrunt.hcl, looks like a unit once the change removes its last use. This takes it
 * out of the units, and returns a warning for each.
 */ function dropUnusedTemplates({ units, parsedUnits }, { old, absoluteFiles }) {
    if (old === null) return [];
    return [
        ...parsedUnits
    ].flatMap(([name, { file, module }])=>{
        const kind = units.get(name)?.stack === null ? old.others.get(external_node_path_.join(old.tree.dir, name)) : undefined;
        const isRoot = kind === 'root configuration' && !module.hasOwnCode && !(module.exists && absoluteFiles.includes(file));
        if (kind !== 'template' && !isRoot) return [];
        units.delete(name);
        const use = isRoot ? 'No unit includes the root configuration in' : 'No stack names the template';
        return `${use} ${name} any more, so later runs take it for a unit. Delete it, or add it to terragrunt.exclude.`;
    });
}
function unnamedTemplateWarnings({ tree, others, candidates }, { absoluteFiles }) {
    return absoluteFiles.flatMap((file)=>{
        const dir = external_node_path_.dirname(file);
        if (others.get(dir) !== 'unnamed template' || candidates.get(dir)?.file !== file) return [];
        return `${tree.name(dir)} reads values and has none, so it is a template and is not planned.`;
    });
}
/** The directories of the failed stacks whose files, or whose templates, read something that changed. */ function touchedFailedStacks(layout, inventory, changed) {
    const { tree, stacks, others, candidates } = layout;
    const templates = [
        ...candidates.values()
    ].filter(({ dir })=>others.get(dir)?.endsWith('template'));
    const touched = stacks.failed.filter(({ stack })=>{
        const sources = stack.components.flatMap((component)=>component.sources);
        const isNesting = sources.some((source)=>(0,units_pattern/* isExact */.u0)(source) && tree.files(source).includes(file_names/* STACK_FILE */.WJ));
        const own = templates.filter(({ dir })=>isNesting || sources.some((source)=>(0,file_names/* isInside */.FK)(source, dir)));
        // A stack that fails often claims every file as a precaution. Only its certain claims count here.
        const claims = [
            stack,
            ...own
        ].flatMap(({ findings })=>[
                ...findings.claims.values()
            ]).filter((it)=>!(0,claim/* doubtOf */.kv)(it));
        return inventory.followLinks(claims).some((claim)=>changed.select(claim).length > 0);
    });
    return touched.map(({ stack })=>tree.name(stack.dir));
}

// EXTERNAL MODULE: ./core/units/inputs.js
var inputs = __webpack_require__(70453);
;// CONCATENATED MODULE: ./discovery/units/own-inputs.js
// The inputs that a unit's own file spells out, and who besides its module may read them.




const traversalsOf = (0,syntax/* memoizeByNode */.Wj)((hcl)=>(0,syntax/* attributesIn */.lH)(hcl).flatMap(({ value })=>(0,syntax/* traversalsIn */.DD)(value)));
/** A map that comes from another file is shared between modules, so its keys are left out. */ function ownInputsOf({ file, findings }) {
    const hcl = findings.tree.hcl(file);
    if (hcl === null) return [];
    const names = new Set();
    const maps = new Set([
        (0,syntax/* attributeOf */.w4)(hcl, 'inputs')?.value
    ]);
    for (const map of maps){
        if (map?.kind === 'object') {
            for (const { key } of map.items)if (key.kind === 'literal') names.add(String(key.value));
        } else if (map?.kind === 'call' && map.name === 'merge') for (const each of map.args)maps.add(each);
        else if (map?.kind === 'conditional') maps.add(map.yes).add(map.no);
        else if (map) maps.add(localUsedOnce(hcl, map));
    }
    return [
        ...names
    ];
}
/** What `local.NAME` stands for, unless the file has another use for that local. */ function localUsedOnce(hcl, expression) {
    if (expression.kind !== 'index') return undefined;
    const { target, key } = expression;
    if (target.kind !== 'variable' || target.name !== 'local' || key.kind !== 'literal') return undefined;
    const name = String(key.value);
    const uses = traversalsOf(hcl).filter(({ root, keys })=>root === 'local' && (keys[0] ?? name) === name);
    return uses.length > 1 ? undefined : (0,syntax/* blocksOf */.SH)(hcl, 'locals').flatMap((it)=>(0,syntax/* attributeOf */.w4)(it, name) ?? [])[0]?.value;
}
function isInputRead(unit, name, units) {
    return readsAsVariable(unit, name) || [
        ...units
    ].some((reader)=>readsInputOf(reader, unit, name));
}
/** Whether a file that the unit reads or runs names `TF_VAR_NAME`, as a hook, a script or a provisioner may. */ function readsAsVariable({ findings }, name) {
    const { tree, claims, loaded } = findings;
    const claimed = [
        ...claims.values()
    ].flatMap(({ path: claimed, extent })=>{
        if (!(0,units_pattern/* isExact */.u0)(claimed)) return [];
        const top = external_node_path_.join(tree.root, claimed);
        return extent !== 'file' && tree.kind(top) === 'directory' ? filesUnder(tree, top) : top;
    });
    return [
        ...loaded,
        ...claimed
    ].some((file)=>(0,inputs/* namesVariable */.d)(tree.text(file) ?? '', name));
}
/** Without the files of other units. */ function filesUnder(tree, top) {
    const directories = tree.directories(top, (directory)=>tree.unitFileIn(directory) !== null);
    return directories.flatMap((directory)=>tree.files(directory).map((name)=>`${directory}/${name}`));
}
/** Whether `reader` includes the file of `unit`, or reads that file or depends on it and may take this of its inputs. */ function readsInputOf(reader, unit, name) {
    if (reader.includes.includes(unit.file)) return true;
    const { tree, claims, loaded } = reader.findings;
    const file = tree.inRepository(unit.file);
    const readsFile = [
        ...claims.values()
    ].some((claim)=>claim.verb === 'reads' && claim.path === file);
    const depends = reader.dependencies.some(({ targets })=>targets.includes(unit.dir));
    if (!readsFile && !depends) return false;
    return [
        ...loaded
    ].flatMap((each)=>tree.hcl(each) ?? []).flatMap(traversalsOf).filter(({ root })=>root === 'dependency' ? depends : readsFile).some(({ keys })=>keys.includes('inputs') && (keys[keys.indexOf('inputs') + 1] ?? name) === name);
}

;// CONCATENATED MODULE: ./discovery/discover.js
// Finds the units of a checkout. It generates the stacks, parses every configuration, checks the result against
// `terragrunt find`, and builds the graph. Each folder here imports only from those after it:
//
//   reach/          which units a change reaches, and why; fingerprints
//   readiness/      what would stop a first run, for `init` and `doctor`
//   graph/          which directories are units, their dependencies, exclusions and errors
//   plain/          roots without Terragrunt: root modules and cdktf stacks
//   stacks/         generating Terragrunt's explicit stacks
//   units/          what the parser can tell of one Terragrunt unit
//   modules/        what Terraform code reads: files, modules and states
//   configuration/  evaluating Terragrunt's files, with their includes and functions
//   terragrunt/     asking Terragrunt itself
//   files/          reading a checkout, and recording the paths that a unit reads
//   history/        the units of other commits, from git alone




























/** Generates the stacks of a checkout and finds its units. */ async function discoverUnits(workspace, options = {}) {
    const checkout = await (0,files_tree/* openCheckout */.Hj)(workspace);
    const comparisons = new Map();
    const compare = (base)=>(0,lib_group/* cached */.PO)(comparisons, base, ()=>gitChangeSince(workspace, base));
    const discovering = discoverGraph(checkout, options, ()=>{
        if (options.base) compare(options.base).catch(()=>undefined);
    });
    if (checkout.tree.hasTerragrunt()) {
        // The version check takes as long as a small discovery, so both run at once. A wrong version explains any other
        // error, so its error is thrown first. Beside plain roots, any Terragrunt that can list the units will do until a
        // unit has to run.
        const isMixed = workspace.config.projects.length > 0;
        const [outcome] = await Promise.allSettled([
            discovering,
            isMixed ? undefined : (0,obtain/* checkTerragrunt */.Xw)(workspace)
        ]);
        if (!isMixed || outcome.status === 'rejected') await (0,obtain/* checkTerragrunt */.Xw)(workspace);
    }
    const [graph, inventory] = await discovering;
    const { plain } = graph.layout;
    const detailsOf = (unit)=>graph.parsedUnits.get(unit)?.details();
    const synthesize = async (paths)=>await graph.extraEdges?.synthesize(paths) ?? false;
    return {
        units: graph.units,
        synthesize,
        reach: async (base)=>reachOf(graph, inventory, await compare(base)),
        confirm: (reached, { onlyListing = false } = {})=>narrow_find_confirm(graph, reached, onlyListing),
        verify (reached) {
            // Most units can be evaluated without their role. Where a unit cannot, a missing OIDC token is the likely cause.
            const broken = reached.filter((unit)=>graph.problems.has(unit) && !graph.units.get(unit)?.excluded);
            (0,identity/* refuseWithoutToken */.MN)(workspace, broken);
            return [
                ...verify(graph, reached),
                ...loosePinWarnings(graph, reached),
                ...(0,identity/* warnWithoutToken */.Wk)(workspace, reached)
            ];
        },
        problems: ()=>({
                units: (0,lib_group/* mapValues */.LG)(graph.problems, ({ text }, name)=>`${name} ${text}.`),
                stacks: graph.layout.stacks.failure?.message ?? null
            }),
        failedStacks: ()=>failedStacksOf(graph),
        fingerprint: (unit)=>Promise.resolve(inventory.fingerprint(unit)),
        async sensitiveVariables (unit) {
            await synthesize([
                unit
            ]);
            return detailsOf(unit)?.module.sensitiveVariables() ?? plain.get(unit)?.module?.sensitiveVariables ?? [];
        },
        outputSecrets: (unit)=>graph.problems.has(unit) ? undefined : detailsOf(unit)?.module.outputSecrets(),
        upstreamUseOf (unit) {
            if (graph.problems.has(unit)) return 'anything';
            return detailsOf(unit)?.upstreamUse() ?? 'outputs';
        },
        inputSourceOf (unit, input) {
            const source = plain.get(unit)?.module?.overrideOf(String(input[0]));
            if (source !== undefined) return {
                kind: 'override',
                source
            };
            return detailsOf(unit)?.inputSourceOf(input) ?? {
                kind: 'none'
            };
        },
        ownInputs (unit) {
            const parsed = graph.parsedUnits.get(unit);
            return parsed ? ownInputsOf(parsed) : [];
        },
        isInputRead (unit, input) {
            const parsed = graph.parsedUnits.get(unit);
            return parsed !== undefined && isInputRead(parsed, input, graph.parsedUnits.values());
        },
        backendBlocks: (unit)=>graph.problems.has(unit) ? undefined : detailsOf(unit)?.backendBlocks(),
        configurationFiles: (unit)=>detailsOf(unit)?.configurationFiles() ?? [],
        impureFiles: (unit)=>detailsOf(unit)?.impureFiles() ?? [],
        stateHint: (unit)=>(0,graph_layout/* stateHintOf */.Kn)(graph.layout, unit),
        ownerOf: ownerFinder(graph),
        codeOf: (unit)=>(0,graph_layout/* codeOfRoot */.rT)(graph.layout, unit),
        modulesOf: (unit)=>detailsOf(unit)?.module.names() ?? plain.get(unit)?.module?.names ?? [],
        claimsOn: (file)=>inventory.claimsOn(file),
        readAmong (unit, files) {
            const index = inventory.indexOf(files);
            return inventory.claimsOf(unit).flatMap((claim)=>index.select(claim));
        },
        sharersOf: (unit)=>sharersOf(graph, unit),
        uncommitted: (units)=>uncommitted(graph, units)
    };
}
/** The units as the parser alone finds them, for a machine without Terragrunt. Filters are not applied. */ async function staticUnits(workspace) {
    const checkout = await (0,files_tree/* openCheckout */.Hj)(workspace);
    const { tree } = checkout;
    const [stack] = (0,stacks/* stacksIn */.b4)(tree, tree.dir).sort();
    if (stack !== undefined) {
        const file = tree.name(external_node_path_.join(stack, file_names/* STACK_FILE */.WJ));
        throw new lib_errors/* UserError */.yo(`${file} is a stack file, and only Terragrunt can tell its units. Put terragrunt on PATH and run again.`);
    }
    return (await buildGraph(await (0,graph_layout/* layoutOf */.aH)((0,stacks/* noStacks */.X)(checkout)), null, false)).units;
}
/** The first half of `discoverUnits`, for a caller that needs the parsed units. */ async function discoverGraph(checkout, options, onGenerated) {
    // What the parser finds is kept to the end, and by default V8 lets garbage grow to a multiple of that.
    const unitFiles = [
        ...checkout.tracked.keys()
    ].filter((file)=>file.endsWith(file_names/* UNIT_FILE */.eP));
    if (unitFiles.length > VERY_MANY_UNITS) external_node_v8_.setFlagsFromString('--heap-growing-percent=5');
    const resume = checkout.tracked.size >= MANY_FILES ? pauseOptimizer() : undefined;
    return (0,stacks/* withStacks */.iK)(checkout, (stacks)=>{
        onGenerated?.();
        return readGraph(stacks, options);
    }).finally(resume);
}
async function readGraph(stacks, options) {
    const { old = false, partial, only, narrow = false } = options;
    const { workspace } = stacks;
    if (stacks.failure && !old && !(partial && stacks.failed.length > 0)) throw stacks.failure;
    const partialResult = only && await partialGraph(stacks, only);
    if (partialResult) return [
        partialResult,
        new Inventory(partialResult, {
            edited: new Map(),
            untracked: []
        })
    ];
    const [[layout, found, asked], edited, untracked] = await Promise.all([
        readAndFind(stacks, old, narrow),
        (0,changes/* editedFiles */.lx)(workspace.git),
        (0,changes/* untrackedFiles */.zw)(workspace.git)
    ]);
    refuseSparse(layout);
    // Terragrunt can be set to follow links to directories.
    const linked = [
        ...found?.units.keys() ?? []
    ].filter((dir)=>!layout.candidates.has(dir) && (0,file_names/* isInside */.FK)(workspace.dir, dir));
    const whole = linked.length > 0 ? await (0,graph_layout/* layoutOf */.aH)(stacks, {
        linked
    }) : layout;
    const listed = (0,units_identity/* accessVaries */.VJ)(workspace.config) && whole !== layout ? await findEach(whole) : found;
    const graph = await buildGraph(whole, listed, old, asked);
    if (workspace.newest === undefined) refuseStepAfterInit(graph);
    return [
        graph,
        new Inventory(graph, {
            edited,
            untracked
        })
    ];
}
/**
 * The graph of these units of an old commit and their upstreams. Null where anything about them is unusual, because it
 * may take all units to explain it.
 */ async function partialGraph(stacks, names) {
    const { workspace, tree } = stacks;
    if (stacks.failure || !tree.hasTerragrunt() || workspace.config.projects.length > 0) return null;
    const layout = await (0,graph_layout/* layoutOf */.aH)(stacks, {
        only: names.map((name)=>external_node_path_.join(tree.dir, name))
    });
    const isKnown = (dir)=>layout.units.has(dir) || (0,units_pattern/* isExact */.u0)(dir) && !(0,file_names/* isInside */.FK)(tree.dir, dir);
    const isOrdinary = [
        ...layout.candidates.values()
    ].every(({ dir, dependencies, module })=>// Only the addresses of all units tell whose state it reads.
        !module.readsState && isKnown(dir) && !(0,filter/* filterFor */.Qc)(tree.name(dir)).includes('*') && dependencies.every(({ targets })=>targets.every(isKnown)));
    if (!isOrdinary) return null;
    const asked = uncertainUnits(layout)?.length === 0 ? partOf(layout, []) : layout;
    const found = await findEach(asked, {
        onlyThese: true
    });
    if ([
        ...found.units.values()
    ].some(({ dependencies })=>!dependencies.every(isKnown))) return null;
    const graph = await buildGraph(layout, found, true, asked);
    return graph.problems.size === 0 ? graph : null;
}
/**
 * Runs the parser and `terragrunt find`. Where all units have the same variables and role, a `find` over all of them runs
 * beside the parser. It is cancelled if the parser meets a file that is past a limit. A `narrow` one has to wait for the
 * parser, and also gives the part of the layout that it covers.
 */ async function readAndFind(stacks, old, narrow) {
    const { workspace, tree } = stacks;
    const hasTerragrunt = tree.hasTerragrunt();
    const cancel = new AbortController();
    const early = hasTerragrunt && !narrow && !(0,units_identity/* accessVaries */.VJ)(workspace.config) ? (0,find/* find */.pJ)(workspace, (0,identity/* identityOf */.cu)(workspace, 'plan'), {
        cancel: cancel.signal
    }) : null;
    early?.catch(()=>undefined);
    try {
        // The parser blocks the thread, so Terragrunt has to be started first.
        await new Promise(setImmediate);
        const layout = await (0,graph_layout/* layoutOf */.aH)(stacks);
        const refusal = old ? null : (0,files_tree/* oversizedRefusal */.ut)(workspace, layout.tree);
        if (refusal) throw refusal;
        if (early && (0,graph_layout/* oversizedIn */.NU)(layout).length === 0) return [
            layout,
            await early
        ];
        cancel.abort();
        if (!hasTerragrunt || !narrow) return [
            layout,
            hasTerragrunt ? await findEach(layout) : null
        ];
        const { found, asked } = await findUncertain(layout);
        return [
            layout,
            found,
            asked
        ];
    } finally{
        cancel.abort();
    }
}
/** Terragrunt inits inside the plan, so such a step cannot run. Skipping it silently could skip a safety check. */ function refuseStepAfterInit({ layout, units }) {
    const { config, dir } = layout.workspace;
    config.steps.forEach(({ after, roots = [
        '**'
    ] }, index)=>{
        if (after !== 'init') return;
        const matches = (0,glob/* matcher */.jN)(roots);
        const unit = [
            ...units.values()
        ].find((each)=>!each.plain && each.excluded === null && matches(each.path));
        if (unit === undefined && (layout.plain.size > 0 || !layout.hasTerragrunt)) return;
        const narrow = unit && layout.plain.size > 0 ? `, or give the step roots that leave out ${unit.path}` : '';
        const cause = 'Terragrunt inits inside the plan, so no step can run between the two';
        throw (0,load/* configError */.Fj)(dir, [
            'steps',
            index,
            'after'
        ], `${cause}. Use before: init or after: plan${narrow}`);
    });
}
/** A unit that a sparse checkout leaves out would be missed, or be taken for deleted. */ function refuseSparse({ tree, tracked, hasTerragrunt }) {
    const marksRoot = (name)=>[
            file_names/* STACK_FILE */.WJ,
            ...tree.unitFiles
        ].includes(name) || !hasTerragrunt && (0,file_names/* isCode */._m)(name);
    for (const [name, { sparse }] of tracked){
        if (!sparse || !marksRoot(external_node_path_.basename(name))) continue;
        const file = external_node_path_.join(tree.root, name);
        if (!(0,file_names/* isInside */.FK)(tree.dir, file) || tree.kind(file) !== null) continue;
        throw new lib_errors/* UserError */.yo(`This sparse checkout lacks ${tree.name(file)}. Check out the whole working directory.`);
    }
}
function ownerFinder({ layout, units }) {
    let sourcesOf;
    return (address)=>{
        sourcesOf ??= (0,state_reads/* stateOwnerFinder */.V_)((0,lib_group/* mapValues */.LG)(units, (_, name)=>(0,graph_layout/* knownAddressesOf */.tS)(layout, name)));
        const { certain, possible } = sourcesOf([
            address
        ]);
        const [owner, ...others] = [
            ...certain,
            ...possible
        ];
        return others.length === 0 ? owner : undefined;
    };
}
function sharersOf({ layout: { tree }, parsedUnits }, unit) {
    const own = parsedUnits.get(unit);
    if (own === undefined) return [];
    const file = tree.real(own.file);
    return [
        ...parsedUnits
    ].flatMap(([name, { findings }])=>name !== unit && [
            ...findings.loaded
        ].some((each)=>tree.real(each) === file) ? name : []);
}
async function uncommitted({ layout, units }, names) {
    const { git, prefix } = layout.workspace;
    const hasCommit = await git.commit('HEAD') !== null;
    const files = hasCommit ? await git.list([
        'ls-tree',
        '-r',
        '-z',
        '--name-only',
        'HEAD'
    ]) : [];
    const committed = new Set(files.map((file)=>file.normalize()));
    return names.filter((name)=>{
        const unit = units.get(name);
        const file = unit && external_node_path_.posix.join(prefix, unit.stack?.file ?? `${(0,units_unit/* relativeDirectoryOf */.r)(units, name)}/${unit.configFile}`).normalize();
        // A submodule stands for the files in it.
        return file !== undefined && ![
            file,
            ...(0,file_names/* parentsOf */.fY)(file)
        ].some((each)=>committed.has(each));
    });
}
/** A smaller repository is read before V8's optimizer has done much. */ const MANY_FILES = 200;
/** Fewer units fit in 500 MB without the cost of collecting garbage more often. */ const VERY_MANY_UNITS = 10_000;
/** What still runs after this long is worth optimizing. */ const LONGEST_PAUSE_MS = 1000;
/**
 * Over a large repository, V8 optimizes hundreds of functions that are done soon after, and the threads of its garbage
 * collector wait for each other. That doubles our CPU time. Returns a function that turns both on again, for the loops
 * over a large plan.
 */ function pauseOptimizer() {
    external_node_v8_.setFlagsFromString('--no-opt --no-parallel-scavenge');
    const resume = ()=>{
        clearTimeout(timer);
        external_node_v8_.setFlagsFromString('--opt --parallel-scavenge');
    };
    const timer = setTimeout(resume, LONGEST_PAUSE_MS);
    return resume;
}


/***/ }),

/***/ 37454:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kn: () => (/* binding */ stateHintOf),
/* harmony export */   NU: () => (/* binding */ oversizedIn),
/* harmony export */   WN: () => (/* binding */ hasFailed),
/* harmony export */   aH: () => (/* binding */ layoutOf),
/* harmony export */   rT: () => (/* binding */ codeOfRoot),
/* harmony export */   tS: () => (/* binding */ knownAddressesOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41525);
/* harmony import */ var _config_workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25330);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _core_units_identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93506);
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31924);
/* harmony import */ var _core_units_state_reads_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(74799);
/* harmony import */ var _stacks_stacks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84211);
/* harmony import */ var _units_unit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39073);
// Parses every Terragrunt configuration of a checkout, and decides which of them are units. It starts no tool.









async function layoutOf(stacks, { linked = [], only } = {}) {
    const { workspace, tree, tracked } = stacks;
    const shared = (0,_config_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .sharedVariables */ .t_)(workspace.config);
    const environmentOf = (...name)=>({
            env: (0,_cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu)(workspace, 'plan', ...name).env,
            settings: Object.values({
                ...shared,
                ...(0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .accessOf */ .YK)(workspace.config, ...name).variables
            })
        });
    const common = (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .accessVaries */ .VJ)(workspace.config) ? null : environmentOf();
    const candidates = new Map();
    const hasTerragrunt = tree.hasTerragrunt();
    const dirs = new Set(hasTerragrunt ? only ?? [
        ...tree.directories(tree.dir),
        ...linked
    ].sort() : []);
    for (const dir of dirs){
        const file = tree.unitFileIn(dir);
        if (file !== null) {
            const { env, settings } = common ?? environmentOf(tree.name(dir));
            const parsed = (0,_units_unit_js__WEBPACK_IMPORTED_MODULE_6__/* .parseUnit */ .E)(tree, file, env, settings);
            candidates.set(dir, parsed);
            const upstreams = only ? parsed.dependencies.flatMap(({ targets })=>targets) : [];
            for (const each of upstreams)if ((0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .isExact */ .u0)(each) && (0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(tree.dir, each)) dirs.add(each);
        }
        // Parsing is synchronous, so it yields now and then to let a cancellation in.
        if (file !== null && candidates.size % 200 === 0) await new Promise(setImmediate);
        workspace.signal.throwIfAborted();
    }
    const origins = originsOf(stacks, [
        ...candidates.keys()
    ]);
    for (const [dir, { findings }] of candidates)findings.decrypts ||= isGivenDecrypted(stacks, dir, origins.get(dir));
    const isTemplate = templateTest(stacks, candidates, origins);
    const isRootConfiguration = rootConfigurationTest(tree, candidates);
    const units = new Map();
    const others = new Map();
    for (const [dir, parsed] of candidates){
        const copied = [
            _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_MANIFEST */ .$x,
            _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .MODULE_MANIFEST */ .dp
        ].some((name)=>tree.files(dir).includes(name)) && !tracked.has(tree.inRepository(parsed.file) ?? '');
        const isUnder = (folder)=>`/${tree.name(dir)}/`.includes(`/${folder}/`);
        if (origins.has(dir)) units.set(dir, parsed);
        else if (copied || isUnder(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX)) others.set(dir, 'leftover');
        else if (isTemplate(dir) || isUnder(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .SCAFFOLD_DIRECTORY */ .hJ)) others.set(dir, 'template');
        else if (isRootConfiguration(parsed)) others.set(dir, 'root configuration');
        else if (parsed.lacksValues) others.set(dir, 'unnamed template');
        else units.set(dir, parsed);
    }
    const layout = {
        workspace,
        tree,
        stacks,
        tracked,
        candidates,
        units,
        others,
        origins,
        hasTerragrunt
    };
    const { projects, roots } = workspace.config;
    if (hasTerragrunt && projects.length === 0 && roots === undefined) return {
        ...layout,
        plain: new Map()
    };
    const { plainRootsOf } = await Promise.all(/* import() */[__webpack_require__.e(5314), __webpack_require__.e(8624)]).then(__webpack_require__.bind(__webpack_require__, 35314));
    return {
        ...layout,
        plain: await plainRootsOf(layout, new Set(units.keys()))
    };
}
function originsOf({ tree, generated }, dirs) {
    const origins = new Map();
    for (const { top, all } of generated){
        origins.set(node_path__WEBPACK_IMPORTED_MODULE_0__.join(top.dir, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX), {
            stack: top.dir,
            label: null
        });
        for (const stack of all){
            for (const component of stack.components){
                for (const destination of (0,_stacks_stacks_js__WEBPACK_IMPORTED_MODULE_5__/* .generatedDirsOf */ .Fv)(tree, stack, component)){
                    if (destination !== top.dir) origins.set(destination, {
                        stack: top.dir,
                        label: `${tree.name(stack.dir)}:${component.label}`
                    });
                }
            }
        }
    }
    const ofUnits = new Map();
    for (const dir of origins.size > 0 ? dirs : []){
        const above = origins.get((0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .parentsOf */ .fY)(dir).findLast((each)=>origins.has(each)) ?? '');
        const origin = origins.get(dir) ?? (above && {
            stack: above.stack,
            label: null
        });
        if (origin) ofUnits.set(dir, origin);
    }
    return ofUnits;
}
/** What a stack decrypts with sops lies in clear in the files that it generates for its units, at any depth. */ function isGivenDecrypted({ tree, generated }, dir, origin) {
    if (!origin || !tree.files(dir).some((name)=>name === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .VALUES_FILE */ .Yc || name === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .AUTOINCLUDE_FILE */ .ZQ)) return false;
    const all = generated.find(({ top })=>top.dir === origin.stack)?.all ?? [];
    return all.some((stack)=>stack.findings.decrypts && (stack.dir === origin.stack || (0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(stack.dir, dir)));
}
/** Where a source cannot be evaluated, its template is known by the copy that was made of it. */ function templateTest({ tree, sources }, candidates, origins) {
    if (sources.length === 0) return ()=>false;
    const exact = new Set(sources.filter(_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .isExact */ .u0).flatMap((source)=>[
            source,
            tree.real(source)
        ]));
    const vague = sources.filter((source)=>!(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .isExact */ .u0)(source));
    const textAt = (dir)=>tree.text(candidates.get(dir)?.file ?? dir);
    const copies = new Set(vague.length > 0 ? [
        ...origins.keys()
    ].map(textAt) : []);
    return (dir)=>[
            dir,
            ...(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .parentsOf */ .fY)(dir)
        ].some((each)=>exact.has(each)) || vague.some((source)=>(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .fits */ .lA)(source, dir)) && copies.has(textAt(dir));
}
/** Tells a terragrunt.hcl that is only there for other units to include. */ function rootConfigurationTest(tree, candidates) {
    const [fromBelow, shared] = [
        new Set(),
        new Set()
    ];
    for (const { dir, file, includes, findings } of candidates.values()){
        for (const each of includes)if ((0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(each), dir)) fromBelow.add(each);
        for (const each of findings.loaded)if (each !== file) shared.add(each);
    }
    let known;
    const parents = ()=>known ??= new Set([
            ...candidates.keys()
        ].flatMap(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .parentsOf */ .fY));
    return ({ dir, file, module, includes })=>{
        if (fromBelow.has(file)) return !module.hasOwnCode;
        // Terragrunt has nothing to run there, unless an error hides it.
        const empty = !module.exists && includes.length === 0 && tree.hcl(file)?.errorLine === null;
        return empty && (dir === tree.dir || shared.has(file) || parents().has(dir));
    };
}
/** The directories of the units and stacks that load a file which is past a limit. */ function oversizedIn({ tree, candidates, stacks }) {
    const own = [
        ...stacks.skipped.keys()
    ].filter((dir)=>tree.hcl(node_path__WEBPACK_IMPORTED_MODULE_0__.join(dir, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_FILE */ .WJ))?.excess);
    if (tree.oversized.size === 0) return own;
    const loading = [
        ...candidates.values()
    ].filter(({ findings })=>[
            ...findings.loaded
        ].some((file)=>tree.oversized.has(file)));
    return [
        ...own,
        ...loading.map(({ dir })=>dir)
    ];
}
/** Patterns for where a unit or a plain root keeps its state. */ function addressesOfRoot({ tree, units, plain }, name) {
    return (plain.get(name)?.module ?? units.get(node_path__WEBPACK_IMPORTED_MODULE_0__.join(tree.dir, name))?.details().module.states())?.addresses ?? [];
}
/** Those of its addresses that can tell its state from any other. */ const knownAddressesOf = (layout, name)=>addressesOfRoot(layout, name).filter((address)=>!address.includes(_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .ANY */ .x4));
function stateHintOf(layout, name) {
    const unit = layout.units.get(node_path__WEBPACK_IMPORTED_MODULE_0__.join(layout.tree.dir, name))?.module;
    const addresses = addressesOfRoot(layout, name);
    return {
        patterns: addresses.length > 0 ? addresses.map(_core_units_state_reads_js__WEBPACK_IMPORTED_MODULE_8__/* .withoutEndpoint */ .GJ) : [
            _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .ANY */ .x4
        ],
        isFetched: unit?.isFetched ?? false
    };
}
/** The text by which a unit or a plain root is recognised after a move. */ function codeOfRoot({ tree, units, plain, origins }, name) {
    const root = plain.get(name);
    const dir = root?.dir ?? node_path__WEBPACK_IMPORTED_MODULE_0__.join(tree.dir, name);
    const textOf = (files)=>files.map((file)=>tree.text(file) ?? '').join('\n');
    // The language of a cdktf app is not known, so all files at its top count.
    if (root) return {
        module: '',
        text: textOf(tree.pathsIn(dir, root.plain.wrapper ? isAppFile : _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m))
    };
    const unit = units.get(dir);
    const identity = unit?.module.identity ?? '';
    // A module that is the unit's own directory moves with it.
    const isOwn = [
        '',
        tree.inRepository(dir)
    ].includes(identity);
    const isPart = (file)=>file === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .VALUES_FILE */ .Yc || file === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .AUTOINCLUDE_FILE */ .ZQ || isOwn && (0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m)(file);
    const files = [
        ...unit ? [
            unit.file
        ] : [],
        ...tree.pathsIn(dir, isPart)
    ];
    const text = `${origins.get(dir)?.label ?? ''}\n${textOf(files).replaceAll(tree.root, '')}`;
    return {
        module: isOwn ? '' : identity,
        text
    };
}
const isAppFile = (file)=>!(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isByproduct */ .rq)(file) && !file.includes('lock');
/** Whether the units of the stack in that directory are not known, because it or all stacks cannot be generated. */ function hasFailed({ tree, stacks: { failure, failed } }, directory) {
    return failure !== null && (failed.length === 0 || failed.some(({ stack })=>tree.name(stack.dir) === directory));
}


/***/ }),

/***/ 87528:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Po: () => (/* binding */ generateEach),
/* harmony export */   SN: () => (/* binding */ failuresAmong),
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   rH: () => (/* binding */ removeOutputs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24275);
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(31924);
/* harmony import */ var _execution_terragrunt_cli_filter_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65879);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5507);
/* harmony import */ var _files_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49781);
/* harmony import */ var _terragrunt_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91983);
/* harmony import */ var _terragrunt_find_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8975);
/* harmony import */ var _terragrunt_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32619);
// Runs `terragrunt stack generate`, and explains its failures.











/** Generates the `wanted` of the `committed` stacks, each with its identity. Returns why that fails, if it does. */ async function generateEach(workspace, tree, wanted, committed, withBinary) {
    for (const [identity, dirs] of wanted){
        // Terragrunt would generate the stacks nested in an earlier group's once more, with this group's variables.
        const now = wanted.size > 1 ? await _files_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .Tree */ .PH.open(workspace) : null;
        const present = now?.directories(now.dir).filter((dir)=>now.files(dir).includes(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_FILE */ .WJ)) ?? committed;
        const except = present.filter((dir)=>!dirs.includes(dir));
        // To word a tip, Terragrunt 1.1 evaluates a stack that a plain path leaves out, with its `run_cmd`. One needless
        // escape makes the path a glob.
        const filters = except.map((dir)=>`!${(0,_execution_terragrunt_cli_filter_js__WEBPACK_IMPORTED_MODULE_7__/* .filterFor */ .Qc)(tree.name(dir)).replace(/[a-z\d]/i, '\\$&')} | type=stack`);
        // All in one process at the working directory, which some functions of a stack file start from before 1.1.1.
        const args = [
            'stack',
            'generate',
            ...await (0,_terragrunt_find_js__WEBPACK_IMPORTED_MODULE_5__/* .filtersFlag */ .kC)(workspace, filters)
        ];
        const result = await (0,_terragrunt_run_js__WEBPACK_IMPORTED_MODULE_6__/* .queryTerragrunt */ .n)(workspace, args, {
            identity,
            withBinary
        });
        if (result.ok) continue;
        const causes = causesIn((0,_terragrunt_run_js__WEBPACK_IMPORTED_MODULE_6__/* .errorsOf */ .B)(result).at(-1) ?? '');
        return causes.map((each)=>explain(tree, each, result.messages) + workspace.tokens.describeRefused(each));
    }
    return [];
}
/** Terragrunt 1.0 lists several errors with bullets. 1.1 begins each on a new line, and one error may have many lines. */ function causesIn(error) {
    const [, ...listed] = error.split('\n* ');
    return listed.length > 0 ? listed : error.split(/\n(?=failed to (?:read|fetch|write) |validation failed for |autoinclude parser )/);
}
function failureOf(causes) {
    return new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo(`A stack cannot be generated:\n${[
        ...new Set(causes)
    ].sort().join('\n')}\n` + 'Mend that, or exclude the stack. `terragrunt stack generate` shows the whole error.');
}
/** A source may hold a credential and a value a secret, so only places and names are taken from the error. */ function explain(tree, error, log) {
    const read = /^Failed to read stack file (.+?)\/terragrunt\.stack\.hcl in \1 (.*)/is.exec(error);
    if (read?.[1] !== undefined) {
        const inner = (read[2] ?? '').replace(/^(?:\d+ )?errors? occurred:\s*\* /, '');
        const diagnostic = (0,_terragrunt_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .diagnosticIn */ .h6)(inner);
        if (diagnostic === null) return `  ${tree.name(`${read[1]}/${_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_FILE */ .WJ}`)}: ${(0,_terragrunt_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .gistOf */ .vs)(inner)}`;
        return `  ${tree.name(diagnostic.file)}:${diagnostic.line}: ${(0,_terragrunt_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(diagnostic)}`;
    }
    const [, file, rest = ''] = /^autoinclude parser \S+ stage failed for (.+?\.hcl): (.*)/s.exec(error) ?? [];
    if (file !== undefined) return `  ${tree.name(file)}${autoincludeFault(rest)}`;
    const [, step, type, label] = /^(Failed to fetch|Validation failed for|Failed to write autoinclude for) (unit|stack) "?([^\s/":]+)/i.exec(error) ?? [];
    if (step === undefined) return `  ${(0,_terragrunt_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .gistOf */ .vs)(error)}`;
    const component = [
        type,
        label
    ].join(' ');
    const start = `Generating ${component} from `;
    const files = log.flatMap(({ text })=>text.startsWith(start) ? text.slice(start.length).replace(/^\.\//, '') : []);
    const place = [
        ...new Set(files)
    ].sort().join(' or ');
    if (step.includes('autoinclude')) return `  ${place}${autoincludeFault(error)}`;
    let cause = step.endsWith('fetch') ? 'cannot be fetched or does not exist' : 'has no configuration file';
    if (error.includes('" via CAS: ')) cause = 'uses update_source_with_cas on a source that is not a literal string';
    return `  ${place}: the source of ${component} ${cause}`;
}
/** What follows the name of the stack file. In these errors a diagnostic has only the file's base name. */ function autoincludeFault(error) {
    const diagnostic = (0,_terragrunt_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .diagnosticIn */ .h6)(error.slice(Math.max(error.indexOf(`${_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_FILE */ .WJ}:`), 0)));
    if (diagnostic) return `:${diagnostic.line}: ${(0,_terragrunt_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(diagnostic)}`;
    return `: an autoinclude block ${error.includes('defines a locals block') ? 'may not have locals' : 'is not valid'}`;
}
/**
 * Terragrunt generates all stacks in one process, which fails as a whole. This finds the stacks at fault by trying ever
 * smaller groups of `stacks`, which together have failed with `causes`. `attempt` returns the causes of a group.
 */ async function failuresAmong(stacks, causes, attempt) {
    if (causes.length === 0) return [];
    if (stacks.length <= 1) return stacks.map((stack)=>({
            stack,
            causes
        }));
    const failures = [];
    for (const half of (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_9__/* .halves */ .AP)(stacks))failures.push(...await failuresAmong(half, await attempt(half), attempt));
    return failures;
}
/** Whether generating the stack writes that directory. */ function isOutputOf({ dir, components }, output) {
    if (output === node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_DIRECTORY */ .tX)) return true;
    const isDestination = components.some(({ destinations })=>destinations.some((pattern)=>(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_10__/* .fits */ .lA)(pattern, output)));
    return isDestination && output !== dir && (0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(dir, output);
}
/** Removes what an attempt wrote, since Terragrunt would take a half-written nested stack into the next. */ function removeOutputs(stacks, now, isNew) {
    for (const stack of stacks){
        for (const dir of now.directories(stack.dir).filter((each)=>isOutputOf(stack, each) && isNew(each))){
            node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(dir, {
                recursive: true,
                force: true
            });
        }
    }
}


/***/ }),

/***/ 84211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Fv: () => (/* binding */ generatedDirsOf),
  X: () => (/* binding */ noStacks),
  b4: () => (/* binding */ stacksIn),
  iK: () => (/* binding */ withStacks)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./cloud/credentials/identity.js
var identity = __webpack_require__(41525);
// EXTERNAL MODULE: ./core/units/file-names.js
var file_names = __webpack_require__(24275);
// EXTERNAL MODULE: ./core/units/glob.js
var glob = __webpack_require__(5154);
// EXTERNAL MODULE: ./core/units/pattern.js
var units_pattern = __webpack_require__(31924);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./discovery/files/tree.js
var files_tree = __webpack_require__(49781);
// EXTERNAL MODULE: ./discovery/terragrunt/find.js
var find = __webpack_require__(8975);
// EXTERNAL MODULE: ./discovery/units/unit.js + 9 modules
var unit = __webpack_require__(39073);
// EXTERNAL MODULE: ./discovery/stacks/generate.js
var stacks_generate = __webpack_require__(87528);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(97765);
// EXTERNAL MODULE: ./hcl/syntax.js
var syntax = __webpack_require__(90433);
// EXTERNAL MODULE: ./lib/hash.js
var hash = __webpack_require__(17738);
// EXTERNAL MODULE: ./discovery/configuration/source.js
var configuration_source = __webpack_require__(67303);
;// CONCATENATED MODULE: ./discovery/stacks/outputs.js
// An output is a directory that `stack generate` writes, such as .terragrunt-stack. This hashes outputs so that two
// commits can be compared, and carries what runs left in an old output over to the fresh output.








/** Kept in each output: what generation wrote there, as against what runs have added since. */ const RECORD_FILE = '.terragucci-generated.json';
const recordSchema = schemas/* object */.Ikc({
    format: schemas/* literal */.euz(1),
    files: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP())
});
/** These hold the checkout's path, or differ with every fetch. */ const BOOKKEEPING = [
    file_names/* STACK_MANIFEST */.$x,
    '.terragrunt-stack-origin',
    RECORD_FILE,
    ...file_names/* CACHES */.Io
];
/** The hash of each file of a fresh output, by its path in there. It does not depend on where the checkout is. */ function hashesOf(output, normalize) {
    const names = entriesOf(output).filter((name)=>!BOOKKEEPING.includes(external_node_path_.basename(name)));
    return new Map(names.map((name)=>[
            name,
            hashOf(external_node_path_.join(output, name), normalize)
        ]));
}
function writeRecord(output, hashes) {
    external_node_fs_.writeFileSync(external_node_path_.join(output, RECORD_FILE), JSON.stringify({
        format: 1,
        files: Object.fromEntries(hashes)
    }));
}
/** Moves what runs left in the `old` output into the fresh one: caches, lock files, state and files of hooks. */ function carryOver(old, output, fresh, normalize) {
    const record = (0,errors/* orUndefined */.y0)(()=>recordSchema.parse(JSON.parse(external_node_fs_.readFileSync(`${old}/${RECORD_FILE}`, 'utf8'))));
    const recorded = record && new Map(Object.entries(record.files));
    const names = entriesOf(old);
    const units = names.filter((name)=>external_node_path_.basename(name) === file_names/* UNIT_FILE */.eP).map((name)=>external_node_path_.dirname(name));
    const dropped = new Set(units.filter((unit)=>!fresh.has(external_node_path_.join(unit, file_names/* UNIT_FILE */.eP))));
    // Without a record, all that Terragrunt's own directory holds is taken to be generated.
    const wasGenerated = (name)=>recorded ? recorded.has(name) : external_node_path_.basename(output) === file_names/* STACK_DIRECTORY */.tX && !(0,file_names/* isByproduct */.rq)(name) && !(0,file_names/* mayBeState */.kV)(external_node_path_.basename(name));
    const isDropped = (name)=>[
            '.',
            ...(0,file_names/* parentsOf */.fY)(name)
        ].some((dir)=>dropped.has(dir));
    const hasSameBytes = (name)=>contentOf(external_node_path_.join(old, name)).equals(contentOf(external_node_path_.join(output, name)));
    const keep = (name)=>{
        external_node_fs_.mkdirSync(external_node_path_.dirname(external_node_path_.join(output, name)), {
            recursive: true
        });
        external_node_fs_.rmSync(external_node_path_.join(output, name), {
            recursive: true,
            force: true
        });
        external_node_fs_.renameSync(external_node_path_.join(old, name), external_node_path_.join(output, name));
    };
    for (const name of names){
        const base = external_node_path_.basename(name);
        if (BOOKKEEPING.includes(base) && (base === '.git' || !file_names/* CACHES */.Io.includes(base))) continue;
        if (fresh.has(name)) {
            // The same file keeps its time, by which Terragrunt tells that its cache is current.
            const before = base === file_names/* LOCK_FILE */.FI && recorded ? recorded.get(name) : hashOf(external_node_path_.join(old, name), normalize);
            if (before === fresh.get(name) && (base === file_names/* LOCK_FILE */.FI || hasSameBytes(name))) keep(name);
        } else if (!isDropped(name)) {
            if (!wasGenerated(name)) keep(name);
        } else {
            // Local state is the only record of what the unit made.
            const inside = file_names/* CACHES */.Io.includes(base) ? entriesOf(external_node_path_.join(old, name), []) : [
                ''
            ];
            for (const file of inside.map((each)=>external_node_path_.join(name, each))){
                if ((0,file_names/* mayBeState */.kV)(external_node_path_.basename(file)) && !file.includes('.terraform/')) keep(file);
            }
        }
    }
}
/** The files under a directory. Those named in `whole` count as one entry each. */ function entriesOf(top, whole = file_names/* CACHES */.Io) {
    const [directories, names] = [
        external_node_fs_.existsSync(top) ? [
            ''
        ] : [],
        []
    ];
    for (const directory of directories){
        for (const entry of external_node_fs_.readdirSync(external_node_path_.join(top, directory), {
            withFileTypes: true
        })){
            (entry.isDirectory() && !whole.includes(entry.name) ? directories : names).push(external_node_path_.join(directory, entry.name));
        }
    }
    return names;
}
function contentOf(file) {
    const stats = external_node_fs_.lstatSync(file);
    if (stats.isSymbolicLink()) return Buffer.from(`link ${external_node_fs_.readlinkSync(file)}`);
    if (!stats.isFile()) return Buffer.from('other');
    return Buffer.concat([
        Buffer.from(stats.mode & 0o100 ? 'program ' : 'file '),
        external_node_fs_.readFileSync(file)
    ]);
}
function hashOf(file, normalize) {
    const bytes = normalize(contentOf(file).toString('latin1'));
    return (0,hash/* sha256 */.s)(Buffer.from(bytes, 'latin1'));
}
/**
 * `update_source_with_cas` turns a relative `source` into an address in Terragrunt's content store. The address is a
 * hash of all that lies before the `//` of the stack's source, which may be the whole checkout with its `.git`, so it
 * changes when the module does not. This traces the addresses in the copy of `template` at `place` back to the
 * directories that they were made of, and records them in `tree.addresses`.
 */ function traceAddresses(tree, place, template) {
    const addresses = new Map();
    for (const name of [
        file_names/* UNIT_FILE */.eP,
        file_names/* STACK_FILE */.WJ
    ].filter((each)=>tree.text(`${place}/${each}`)?.includes(configuration_source/* CAS_PREFIX */.j6))){
        const originals = sourcesIn(tree, external_node_path_.join(template, name));
        for (const [block, source] of sourcesIn(tree, external_node_path_.join(place, name))){
            const original = originals.get(block);
            if (!source.startsWith(configuration_source/* CAS_PREFIX */.j6) || original === undefined || original === source) continue;
            // A module keeps its part after `//`. The address of a template stands for all of its path.
            const [address = '', inside] = source.split('//');
            const [stored = ''] = inside === undefined ? [
                original
            ] : original.split('//');
            addresses.set(address, external_node_path_.resolve(template, stored));
        }
    }
    if (addresses.size > 0) tree.addresses.set(place, addresses);
}
/** Only a literal source can be rewritten. */ function sourcesIn(tree, file) {
    return new Map((0,syntax/* blocksOf */.SH)(tree.hcl(file), 'terraform', 'unit', 'stack').flatMap((block)=>{
        const source = (0,syntax/* attributeOf */.w4)(block, 'source')?.value;
        return source?.kind === 'literal' ? [
            [
                [
                    block.type,
                    ...block.labels
                ].join(' '),
                String(source.value)
            ]
        ] : [];
    }));
}
function normalizerOf(tree) {
    const latin1 = (text)=>Buffer.from(text).toString('latin1');
    const stored = new Map([
        ...tree.addresses.values()
    ].flatMap((each)=>[
            ...each
        ]));
    const root = latin1(tree.root);
    return (bytes)=>bytes.replace(/cas::\w+:[\da-f]+/g, (address)=>latin1(stored.get(address) ?? address))// Values may hold `get_repo_root()`.
        .replaceAll(root, '\0');
}

// EXTERNAL MODULE: ./discovery/stacks/stack-file.js
var stack_file = __webpack_require__(83014);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./lib/process.js
var lib_process = __webpack_require__(87573);
;// CONCATENATED MODULE: ./discovery/stacks/stash.js






const lockSchema = schemas/* object */.Ikc({
    format: schemas/* literal */.euz(1),
    pid: schemas/* number */.aig(),
    outputs: schemas/* array */.YOg(schemas/* string */.YjP())
});
const LOCK_TIMEOUT_MS = 10 * 60_000;
/** The stashes that this process holds. The process id does not tell, as a dead holder may have had the same id. */ const held = new Set();
/**
 * A directory where the outputs of earlier generations wait while the stacks are generated afresh. Otherwise Terragrunt
 * would leave stale units among them, reset their lock files, and wipe the caches of the units that it fetches. The
 * directory is also the lock that keeps two runs from generating at once.
 */ class OutputStash {
    dir;
    stashDir;
    outputs = [];
    constructor(dir, stashDir){
        this.dir = dir;
        this.stashDir = stashDir;
    }
    /** Waits for the lock. What a dead process left in the stash is put back first. */ static async take({ dir, signal }) {
        // On the same file system, where neither Terragrunt nor git looks.
        const stash = new OutputStash(dir, external_node_path_.join(dir, '.terragrunt-cache', 'terragucci-aside'));
        for(const start = Date.now(); !stash.tryToTake();){
            await (0,promises_.setTimeout)(100, undefined, {
                signal
            });
            if (Date.now() - start < LOCK_TIMEOUT_MS) continue;
            throw new errors/* UserError */.yo(`Another run is generating the stacks in this checkout, says ${stash.stashDir}. Wait for it to end.`);
        }
        return stash;
    }
    hide(outputs) {
        this.outputs = outputs.map((output)=>external_node_path_.relative(this.dir, output));
        this.writeLock(this.stashDir);
        outputs.forEach((output, index)=>{
            external_node_fs_.renameSync(output, external_node_path_.join(this.stashDir, String(index)));
        });
    }
    /** Each output that is hidden, with where it is now. */ hidden() {
        const pairs = this.outputs.map((output, index)=>[
                external_node_path_.join(this.dir, output),
                external_node_path_.join(this.stashDir, String(index))
            ]);
        return pairs.filter(([, old])=>external_node_fs_.existsSync(old));
    }
    putBack(isWanted = ()=>true) {
        for (const [output, old] of this.hidden().filter(([each])=>isWanted(each))){
            external_node_fs_.rmSync(output, {
                recursive: true,
                force: true
            });
            external_node_fs_.mkdirSync(external_node_path_.dirname(output), {
                recursive: true
            });
            external_node_fs_.renameSync(old, output);
        }
    }
    /** Gives up putting the old outputs back, and returns them, as the fresh outputs will take over parts of them. */ commit() {
        const pairs = this.hidden();
        this.outputs = [];
        this.writeLock(this.stashDir);
        return pairs;
    }
    release() {
        // It is renamed before it is removed, so that no other process finds the directory without its note.json.
        const spent = external_node_fs_.mkdtempSync(`${this.stashDir}-`);
        external_node_fs_.renameSync(this.stashDir, spent);
        held.delete(this.stashDir);
        external_node_fs_.rmSync(spent, {
            recursive: true,
            force: true
        });
    }
    tryToTake() {
        if (held.has(this.stashDir)) return false;
        external_node_fs_.mkdirSync(external_node_path_.dirname(this.stashDir), {
            recursive: true
        });
        const mine = external_node_fs_.mkdtempSync(`${this.stashDir}-`);
        this.writeLock(mine);
        try {
            // The rename fails where the directory exists, and never shows the directory without its note.json.
            external_node_fs_.renameSync(mine, this.stashDir);
            held.add(this.stashDir);
            return true;
        } catch  {
            external_node_fs_.rmSync(mine, {
                recursive: true
            });
        }
        const lock = (0,errors/* orUndefined */.y0)(()=>lockSchema.parse(JSON.parse(external_node_fs_.readFileSync(`${this.stashDir}/note.json`, 'utf8'))));
        if (lock === undefined || lock.pid !== process.pid && (0,lib_process/* isAlive */._n)(lock.pid)) return false;
        this.outputs = lock.outputs.filter((output)=>!external_node_path_.isAbsolute(output) && !output.split('/').includes('..'));
        this.putBack();
        this.outputs = [];
        this.release();
        return false;
    }
    writeLock(stashDir) {
        external_node_fs_.writeFileSync(`${stashDir}/next`, JSON.stringify({
            format: 1,
            pid: process.pid,
            outputs: this.outputs
        }));
        external_node_fs_.renameSync(`${stashDir}/next`, `${stashDir}/note.json`);
    }
}

;// CONCATENATED MODULE: ./discovery/stacks/stacks.js
// Generates the explicit stacks of a checkout afresh, keeps what earlier runs left in their units, and hashes the result.














function noStacks(checkout) {
    const empty = {
        generated: [],
        sources: [],
        outputs: [],
        files: new Map(),
        skipped: new Map()
    };
    return {
        ...checkout,
        ...empty,
        failure: null,
        failed: []
    };
}
/**
 * Generates the stacks but for those in `leftOut`, and calls `read`. Generating hides units for a while, so other runs
 * in this checkout wait until `read` has ended.
 */ async function withStacks(checkout, read, leftOut = new Set()) {
    const { workspace, tree, tracked } = checkout;
    const none = noStacks(checkout);
    // An old commit's checkout has only what git tracks, which is quicker to ask than the directories.
    const mayBeStack = ([file, { kind }])=>kind === 'submodule' || file.endsWith(file_names/* STACK_FILE */.WJ);
    if (workspace.newest && ![
        ...tracked
    ].some(mayBeStack)) return read(none);
    if (!tree.hasTerragrunt() || stacksIn(tree, tree.dir).length === 0) return read(none);
    const stash = await OutputStash.take(workspace);
    try {
        const generated = await regenerate(checkout, stash, leftOut).finally(()=>{
            stash.putBack();
        });
        return await read({
            ...none,
            ...generated
        });
    } finally{
        stash.release();
    }
}
async function regenerate({ workspace, tracked }, stash, leftOut) {
    const before = await files_tree/* Tree */.PH.open(workspace);
    const isUntracked = untrackedTest(before.root, [
        ...tracked.keys()
    ]);
    const isOutput = (dir)=>external_node_path_.basename(dir) === file_names/* STACK_DIRECTORY */.tX || before.files(dir).includes(RECORD_FILE) && isUntracked(dir);
    // A glob in terragucci.yml applies to a stack if it matches the stack's directory, or all that is generated in it.
    const identityAt = (dir)=>(0,identity/* identityOf */.cu)(workspace, 'plan', before.name(dir), before.name(`${dir}/${file_names/* STACK_DIRECTORY */.tX}/\0`));
    const previous = [];
    const committed = stacksIn(before, before.dir, (dir)=>isOutput(dir) && previous.push(dir) > 0).map((dir)=>(0,stack_file/* readStack */.b)(before, dir, identityAt(dir).env));
    const mixed = committed.find(({ dir })=>before.files(dir).includes(file_names/* UNIT_FILE */.eP));
    if (mixed) {
        const text = `${before.name(mixed.dir)} has both ${file_names/* STACK_FILE */.WJ} and ${file_names/* UNIT_FILE */.eP}. Move one of them.`;
        return {
            failure: new errors/* UserError */.yo(text)
        };
    }
    const named = sourcesOf(committed);
    const isTemplate = ({ dir })=>named.some((source)=>(0,units_pattern/* isExact */.u0)(source) && (0,file_names/* isInside */.FK)(source, dir)) || before.name(dir).split('/').includes(file_names/* SCAFFOLD_DIRECTORY */.hJ) || (0,unit/* lacksValues */.F)(before, external_node_path_.join(dir, file_names/* STACK_FILE */.WJ));
    const toGenerate = committed.filter((stack)=>!isTemplate(stack));
    const unwanted = await (0,find/* stacksFilteredOut */.rN)(workspace, (0,find/* filtersOf */.$l)(before), dirsOf(toGenerate));
    const skipped = new Map(unwanted.map((dir)=>[
            dir,
            'a filter leaves it out'
        ]));
    for (const { dir } of toGenerate)if (leftOut.has(before.name(dir))) skipped.set(dir, 'it is not wanted');
    const oversized = (0,files_tree/* oversizedRefusal */.ut)(workspace, before);
    for (const { dir, findings } of toGenerate){
        if (oversized || [
            ...findings.loaded
        ].some((file)=>before.oversized.has(file))) skipped.set(dir, 'a file that is past a limit cannot be read');
    }
    if (oversized) return {
        sources: named,
        failure: oversized,
        skipped
    };
    const existed = new Set(before.directories(before.dir));
    stash.hide(previous);
    const withBinary = committed.some(({ needsBinary })=>needsBinary);
    const wanted = ()=>toGenerate.filter(({ dir })=>!skipped.has(dir));
    const generate = (stacks)=>(0,stacks_generate/* generateEach */.Po)(workspace, before, (0,group/* groupBy */.$z)(dirsOf(stacks), identityAt), dirsOf(committed), withBinary);
    const isNew = (dir)=>previous.includes(dir) || !existed.has(dir);
    const retry = async (stacks)=>{
        (0,stacks_generate/* removeOutputs */.rH)(toGenerate, await files_tree/* Tree */.PH.open(workspace), isNew);
        return generate(stacks);
    };
    let causes = await generate(wanted());
    const failures = await (0,stacks_generate/* failuresAmong */.SN)(wanted(), causes, retry);
    const isExcluded = (0,glob/* matcher */.jN)(workspace.config.terragrunt.exclude);
    const failed = failures.filter(({ stack: { dir } })=>!isExcluded(before.name(dir)) && !isExcluded(before.name(`${dir}/${file_names/* STACK_DIRECTORY */.tX}/\0/\0`)));
    for (const each of failures){
        skipped.set(each.stack.dir, failed.includes(each) ? 'generation fails' : 'it is excluded, and cannot be generated');
    }
    if (failures.length > 0) causes = await retry(wanted());
    if (causes.length > 0) {
        const unknown = new Map(toGenerate.map(({ dir })=>[
                dir,
                'generation fails'
            ]));
        return {
            sources: named,
            failure: (0,stacks_generate/* failureOf */.g5)(causes),
            skipped: unknown
        };
    }
    const failure = failed.length > 0 ? (0,stacks_generate/* failureOf */.g5)(failed.flatMap((each)=>each.causes)) : null;
    const succeeded = wanted().map(({ dir })=>({
            dir,
            env: identityAt(dir).env
        }));
    const outputs = await collectOutputs(workspace, stash, succeeded, named, isUntracked, failures);
    return {
        ...outputs,
        skipped,
        failure,
        failed
    };
}
/**
 * Finds and hashes what the `stacks` have generated, and moves into it what runs left in the stashed outputs. `named`
 * are the sources that the committed stack files name.
 */ async function collectOutputs(workspace, stash, stacks, named, isUntracked, failures) {
    const fresh = await files_tree/* Tree */.PH.open(workspace);
    const nested = stacks.map(({ dir, env })=>withNested(fresh, dir, env));
    const sources = [
        ...named,
        ...sourcesOf(nested.flat())
    ];
    // A stack may turn out to be a template of another, or a copy that one made beside itself.
    const inner = new Set(nested.flatMap((all)=>dirsOf(all.slice(1))));
    const isSecondary = (dir)=>inner.has(dir) || sources.some((each)=>(0,units_pattern/* isExact */.u0)(each) && (0,file_names/* isInside */.FK)(each, dir));
    const generated = nested.flatMap((all)=>all[0] && !isSecondary(all[0].dir) ? [
            {
                top: all[0],
                all,
                outputs: outputsOf(fresh, all[0], isUntracked)
            }
        ] : []);
    const outputs = [
        ...new Set(generated.flatMap((each)=>each.outputs))
    ];
    const normalize = normalizerOf(fresh);
    const hashes = new Map(outputs.map((output)=>[
            output,
            hashesOf(output, normalize)
        ]));
    // The units of a stack that failed are not dropped, so they keep all that runs left in them.
    stash.putBack((output)=>!hashes.has(output) && failures.some(({ stack })=>(0,file_names/* isInside */.FK)(stack.dir, output)));
    for (const [output, old] of stash.commit())carryOver(old, output, hashes.get(output) ?? new Map(), normalize);
    const files = new Map();
    for (const [output, each] of hashes){
        writeRecord(output, each);
        for (const [name, hash] of each)files.set(external_node_path_.join(output, name), hash);
    }
    const tree = await files_tree/* Tree */.PH.open(workspace);
    for (const [dir, addresses] of fresh.addresses)tree.addresses.set(dir, addresses);
    return {
        tree,
        generated,
        sources,
        outputs,
        files
    };
}
/** The directories under `top` that have a stack file. */ function stacksIn(tree, top, skip) {
    const outside = skip ?? ((dir)=>external_node_path_.basename(dir) === file_names/* STACK_DIRECTORY */.tX);
    return tree.directories(top, outside).filter((dir)=>tree.files(dir).includes(file_names/* STACK_FILE */.WJ));
}
const dirsOf = (stacks)=>stacks.map(({ dir })=>dir);
function sourcesOf(stacks) {
    return [
        ...new Set(stacks.flatMap(({ components })=>components.flatMap(({ sources })=>sources)))
    ];
}
function generatedDirsOf(tree, stack, { destinations }) {
    return destinations.flatMap((pattern)=>{
        if ((0,units_pattern/* isExact */.u0)(pattern)) return tree.kind(pattern) === 'directory' ? [
            pattern
        ] : [];
        const marked = (dir)=>dir.includes(`/${file_names/* STACK_DIRECTORY */.tX}/`) || tree.files(dir).includes(file_names/* STACK_MANIFEST */.$x);
        return tree.directories(stack.dir).filter((dir)=>(0,units_pattern/* fits */.lA)(pattern, dir) && marked(dir));
    });
}
function withNested(tree, dir, env) {
    const all = [
        (0,stack_file/* readStack */.b)(tree, dir, env)
    ];
    const seen = new Set([
        dir
    ]);
    for (const stack of all){
        const placed = stack.components.map((component)=>({
                places: generatedDirsOf(tree, stack, component),
                templates: component.sources.filter(units_pattern/* isExact */.u0)
            }));
        // A later block overrides an earlier one that has the same place.
        for (const { places, templates } of placed){
            for (const place of places)for (const template of templates)traceAddresses(tree, place, template);
        }
        for (const { places, templates } of placed){
            for (const inner of places.flatMap((place)=>stacksIn(tree, place))){
                if (!seen.has(inner)) all.push((0,stack_file/* readStack */.b)(tree, inner, env, templates));
                seen.add(inner);
            }
        }
    }
    return all;
}
/** A component beside its stack file may be committed. It is then compared and hashed as any tracked file is. */ function outputsOf(tree, stack, isUntracked) {
    const own = external_node_path_.join(stack.dir, file_names/* STACK_DIRECTORY */.tX);
    const places = stack.components.flatMap((component)=>generatedDirsOf(tree, stack, component));
    const beside = places.filter((place)=>!(0,file_names/* isInside */.FK)(own, place) && place !== stack.dir && isUntracked(place));
    const outermost = beside.filter((place)=>!beside.some((other)=>other !== place && (0,file_names/* isInside */.FK)(other, place)));
    return [
        ...tree.kind(own) === 'directory' ? [
            own
        ] : [],
        ...outermost
    ];
}
function untrackedTest(root, tracked) {
    return (dir)=>{
        const name = dir.slice(root.length + 1);
        return !tracked.some((file)=>(0,file_names/* isInside */.FK)(name, file) || (0,file_names/* isInside */.FK)(file, name));
    };
}


/***/ }),

/***/ 91983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IZ: () => (/* binding */ suppressedIn),
/* harmony export */   Ws: () => (/* binding */ isFailedCall),
/* harmony export */   _I: () => (/* binding */ mayBeSyntax),
/* harmony export */   h6: () => (/* binding */ diagnosticIn),
/* harmony export */   rl: () => (/* binding */ causeOf),
/* harmony export */   vs: () => (/* binding */ gistOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);
// Reads Terragrunt's errors. `find` passes over every error, and mentions them only in the text of its debug log.
// An error may quote any value of a configuration, so only places and names are taken from it.


/** Wider than the known messages, so that a message which a later release rewords is still noticed. */ const MENTIONS_ERROR = /^(?:suppress|(?:\w+ ){0,2}pars(?:e|ing) errors?\b|cycle:)/i;
const UNKNOWN_FORM = 'Terragrunt reports an error in a form that terragucci does not know';
/** `units` are the directories that `find` listed. An error that cannot be tied to a unit stops the run. */ function suppressedIn(messages, units) {
    const suppressed = {
        diagnostics: [],
        errors: new Map(),
        cyclic: new Set()
    };
    const { diagnostics, errors, cyclic } = suppressed;
    for (const text of new Set(messages.filter((each)=>MENTIONS_ERROR.test(each)))){
        const diagnostic = diagnosticIn(/^suppressed parsing errors (\/.*)/is.exec(text)?.[1] ?? '');
        const inCycle = /^cycle: .*? at path: (\/.*)/i.exec(text)?.[1];
        const [, form, place, error = ''] = /^suppress(ed|ing) parse error for (\/.+?): (.*)/is.exec(text) ?? [];
        if (diagnostic) diagnostics.push(diagnostic);
        else if (inCycle !== undefined) cyclic.add(inCycle);
        else if (place !== undefined) errors.set(form === 'ing' ? node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(place) : place, gistOf(error));
        else errors.set(unitNamedIn(text, units), UNKNOWN_FORM);
    }
    return suppressed;
}
function unitNamedIn(text, units) {
    const named = units.filter((dir)=>[
            `${dir}/terragrunt.`,
            `${dir}:`
        ].some((each)=>text.includes(each)));
    if (named.length === 1 && named[0] !== undefined) return named[0];
    // The text may hold any value of the configuration, so it is not shown.
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${UNKNOWN_FORM}, so what a change reaches cannot be told. ` + 'Run `terragrunt find --dependencies --log-level debug` to see the error, and fix it.');
}
/** The first diagnostic in a text that starts with its file's name. */ function diagnosticIn(text) {
    const [, file, line, summary, detail = ''] = /^(.+?):(\d+),\d+-[\d,]+: ([^;\n]+); (.*)/s.exec(text) ?? [];
    return file === undefined || summary === undefined ? null : {
        file,
        line: Number(line),
        summary,
        detail
    };
}
/** The summaries of diagnostics that are about a value and not about the syntax. */ const ABOUT_VALUES = /function|variable|Unsupported|Unsuitable|index|null|operand|condition|interpolation value|required argument/i;
function mayBeSyntax({ summary }) {
    return !ABOUT_VALUES.test(summary);
}
function isFailedCall({ summary }) {
    return [
        'Error in function call',
        'Invalid function argument',
        'Call to unknown function'
    ].includes(summary);
}
/** A detail may quote any value, so only the names in it are kept. */ function causeOf({ summary, detail }) {
    const variable = /Required environment variable ([\w.-]+) - not found/.exec(detail)?.[1];
    if (variable !== undefined) return `the environment variable ${variable} is not set`;
    const called = /^Call to function "([\w:]+)" failed/.exec(detail)?.[1];
    if (called !== undefined) return `${called}() fails`;
    const named = /^(?:There is no \w+|This object does not have an attribute) named "[\w:-]+"/.exec(detail)?.[0];
    return lowerFirst(named ?? summary);
}
/** The words that an error of Terragrunt's begins with, up to where it may start to quote. */ function gistOf(error) {
    const text = error.replace(/^(?:\d+ )?errors? occurred:\s*\* /, '');
    return lowerFirst(/^[\w ,.'-]*/.exec(text)?.[0].replace(/[ ,.]+$/, '') ?? '') || 'Terragrunt reports an error';
}
function lowerFirst(text) {
    return text.replace(/^[A-Z](?=[a-z ])/, (letter)=>letter.toLowerCase());
}


/***/ }),

/***/ 8975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ filtersOf),
/* harmony export */   I6: () => (/* binding */ filteredOut),
/* harmony export */   Jp: () => (/* binding */ filterFilesOf),
/* harmony export */   kC: () => (/* binding */ filtersFlag),
/* harmony export */   pJ: () => (/* binding */ find),
/* harmony export */   rN: () => (/* binding */ stacksFilteredOut)
/* harmony export */ });
/* unused harmony export selectDirs */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(97765);
/* harmony import */ var _cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41525);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24275);
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(31924);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72705);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47281);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91983);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32619);
// Runs `terragrunt find`, to list the units and to apply the user's filters.











const listing = zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    path: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    dependencies: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()).default([]),
    reading: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()).default([]),
    exclude: zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
        if: zod__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY(),
        actions: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()).nullish(),
        exclude_dependencies: zod__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY().nullish()
    }).optional()
}));
/** `find` passes over every error and exits 0. Its debug log is the one place that tells of them. */ async function find(workspace, identity, { filters, brief, cancel } = {}) {
    const scope = filters ? await filtersFlag(workspace, filters) : [
        '--no-filters-file'
    ];
    const details = brief ? [] : [
        '--dependencies',
        '--exclude'
    ];
    const args = [
        'find',
        '--json',
        '--reading',
        '--log-level',
        'debug',
        ...scope,
        ...details
    ];
    const result = await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .queryTerragrunt */ .n)(workspace, args, {
        identity,
        cancel
    });
    // Terragrunt reads this file whatever its flags say, and does not name it where it cannot be decoded.
    const excludes = node_path__WEBPACK_IMPORTED_MODULE_2__.join(workspace.dir, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .EXCLUDES_FILE */ .rz);
    if (!result.ok && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(excludes)) (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(excludes, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .EXCLUDES_FILE */ .rz);
    const absolute = (each)=>(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_9__/* .resolvePattern */ .XO)(workspace.dir, each);
    const units = new Map();
    for (const { type, path: dir, dependencies, reading, exclude } of listingOf(result)){
        if (type !== 'unit') continue;
        const exclusion = exclude?.if ? {
            actions: exclude.actions ?? [],
            withDependencies: !!exclude.exclude_dependencies
        } : null;
        units.set(absolute(dir), {
            dependencies: dependencies.map(absolute),
            reading: reading.map(absolute),
            exclusion
        });
    }
    const log = result.messages.map(({ text })=>text);
    return {
        units,
        ...(0,_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .suppressedIn */ .IZ)(log, [
            ...units.keys()
        ])
    };
}
/** The directories of the units and stacks that filter queries select. */ async function selectDirs(workspace, filters) {
    const args = [
        'find',
        '--json',
        ...await filtersFlag(workspace, filters)
    ];
    const result = await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .queryTerragrunt */ .n)(workspace, args, {
        identity: (0,_cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .identityOf */ .cu)(workspace, 'plan')
    });
    if (result.ok) return new Set(listingOf(result).map((each)=>node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(workspace.dir, each.path)));
    const cause = result.messages.map(({ text })=>text).filter((text)=>!text.startsWith('TIP'));
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UserError */ .yo(`Terragrunt does not accept the queries of .terragrunt-filters or TG_FILTER:\n${cause.join('\n')}`);
}
/** Passes the queries in a file, because there may be more than a command line holds. */ async function filtersFlag({ scratch }, filters) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_2__.join(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(scratch, 'filters-')), 'queries');
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(file, filters.join('\n'));
    return [
        '--filters-file',
        file
    ];
}
function listingOf(result) {
    if (result.ok) return listing.parse(JSON.parse(result.stdout));
    const gist = (0,_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .gistOf */ .vs)((0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .errorsOf */ .B)(result).at(-1) ?? '');
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UserError */ .yo(`Terragrunt could not list the units: ${gist}. Run \`terragrunt find\` to see the whole error.`);
}
/** The filters file, and the older file of directories to exclude. */ function filterFilesOf({ dir, env }) {
    return [
        node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(dir, env.TG_FILTERS_FILE ?? _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .FILTERS_FILE */ .LS),
        node_path__WEBPACK_IMPORTED_MODULE_2__.join(dir, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .EXCLUDES_FILE */ .rz)
    ];
}
/** The queries by which the user narrows what Terragrunt runs. */ function filtersOf(tree) {
    const [filters, excludes] = filterFilesOf(tree);
    const linesOf = (text, separator = '\n')=>(text?.split(separator) ?? []).map((line)=>line.trim()).filter((line)=>line !== '' && !line.startsWith('#'));
    const textOf = (file)=>tree.kind(file) === 'text' ? (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(file, tree.name(file)) : null;
    const off = /^(1|t|true)$/i.test(tree.env.TG_NO_FILTERS_FILE ?? '');
    return [
        ...off ? [] : linesOf(textOf(filters)),
        ...linesOf(textOf(excludes)).map((line)=>`!${line}`),
        ...linesOf(tree.env.TG_FILTER, ',')
    ];
}
/** The directories of those of the units that the queries leave out. */ async function filteredOut(workspace, queries, files) {
    if (queries.length === 0) return new Set();
    const selected = await selectDirs(workspace, queries);
    // `find` only knows units with a terragrunt.hcl, so the other units are tested as empty copies under that name.
    const unusual = files.filter((file)=>node_path__WEBPACK_IMPORTED_MODULE_2__.basename(file) !== _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .UNIT_FILE */ .eP).map((file)=>node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(file));
    if (unusual.length > 0) {
        const dir = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(workspace.scratch, 'stand-ins-'));
        for (const each of unusual.map((unit)=>node_path__WEBPACK_IMPORTED_MODULE_2__.join(dir, node_path__WEBPACK_IMPORTED_MODULE_2__.relative(workspace.dir, unit)))){
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(each, {
                recursive: true
            });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(each, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .UNIT_FILE */ .eP), '');
        }
        for (const each of (await selectDirs({
            ...workspace,
            dir
        }, queries))){
            selected.add(node_path__WEBPACK_IMPORTED_MODULE_2__.join(workspace.dir, node_path__WEBPACK_IMPORTED_MODULE_2__.relative(dir, each)));
        }
    }
    return new Set(files.map((file)=>node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(file)).filter((dir)=>!selected.has(dir)));
}
/** The stacks that Terragrunt would not generate. It heeds only the queries that say they are about stacks. */ async function stacksFilteredOut(workspace, queries, stacks) {
    const aboutStacks = queries.filter((query)=>query.split('|').some((part)=>part.trim() === 'type=stack'));
    if (aboutStacks.length === 0 || stacks.length === 0) return [];
    const selected = await selectDirs(workspace, aboutStacks);
    return stacks.filter((dir)=>!selected.has(dir));
}


/***/ }),

/***/ 32619:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ errorsOf),
/* harmony export */   n: () => (/* binding */ queryTerragrunt)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53802);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78474);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var _cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41525);
/* harmony import */ var _execution_terragrunt_cli_environment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13888);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96759);
/* harmony import */ var _toolchain_wrappers_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(66166);










/** The variables that would set flags of `find`, and so change its output. */ const FIND_FLAG_VARIABLES = /^(?:TG|TERRAGRUNT)_(?:DAG|FORMAT|JSON|NO_HIDDEN|EXTERNAL|SOURCE_UPDATE|CHECK|DIFF|FILE)$/;
/** Runs a Terragrunt command that plans and applies nothing. */ async function queryTerragrunt(workspace, args, { input, identity, withBinary = false, cancel } = {}) {
    const program = await (0,_toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_7__/* .defaultTerragrunt */ .aT)(workspace);
    const own = identity ? await (0,_cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .signIn */ .Jv)(workspace, identity) : workspace.env;
    cancel?.throwIfAborted();
    const stubbed = withBinary ? own : (0,_toolchain_wrappers_js__WEBPACK_IMPORTED_MODULE_8__/* .withTofuStub */ .J2)({
        ...workspace,
        env: own
    }, {
        again: args[0] === 'find'
    });
    const kept = Object.entries((0,_execution_terragrunt_cli_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .terragruntEnv */ .U7)(stubbed, undefined)).filter(([name])=>!FIND_FLAG_VARIABLES.test(name));
    const env = {
        ...Object.fromEntries(kept),
        ...(0,_execution_terragrunt_cli_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .garbageCollectorEnv */ .qZ)(own),
        // Otherwise Terragrunt starts the binary to ask for its version. `find` does not have this flag.
        TG_NO_AUTO_PROVIDER_CACHE_DIR: 'true'
    };
    // A pipe would wake us for each of thousands of lines, and stall Terragrunt while we parse.
    const file = node_path__WEBPACK_IMPORTED_MODULE_4__.join(workspace.scratch, `log-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomUUID)()}`);
    const log = (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.openSync)(file, 'wx', 0o600);
    try {
        const { dir: cwd, signal } = workspace;
        const all = [
            ...args,
            '--log-format',
            'json',
            '--no-color'
        ];
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, all, {
            cwd,
            env,
            signal,
            stdio: [
                'pipe',
                'pipe',
                log
            ]
        });
        // On SIGTERM, Terragrunt would first finish the file that it is parsing.
        cancel?.addEventListener('abort', ()=>child.kill('SIGKILL') && child.stdout?.destroy());
        child.stdin?.on('error', ()=>undefined).end(input);
        const chunks = [];
        child.stdout?.on('data', (chunk)=>chunks.push(chunk));
        await (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child, 'close').catch((error)=>{
            signal.throwIfAborted();
            throw error;
        });
        const wanted = (line)=>!line.includes('"level":"debug"') || /suppress|cycle|error/i.test(line);
        const lines = (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.readFileSync)(file, 'utf8').split('\n').filter(Boolean);
        return {
            ok: child.exitCode === 0,
            stdout: Buffer.concat(chunks).toString(),
            messages: lines.filter(wanted).map(messageIn)
        };
    } finally{
        (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.closeSync)(log);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.rmSync)(file, {
            force: true
        });
    }
}
function messageIn(line) {
    const entry = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .orUndefined */ .y0)(()=>JSON.parse(line));
    return entry ? {
        level: String(entry.level),
        text: String(entry.msg)
    } : {
        level: 'other',
        text: line
    };
}
function errorsOf({ messages }) {
    return messages.filter(({ level })=>level === 'error').map(({ text })=>text);
}


/***/ }),

/***/ 75989:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ NAMED_FILES),
/* harmony export */   d: () => (/* binding */ configurationFilesOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24275);
// The Terragrunt files that a unit is evaluated from.


/** Terragrunt knows these files by their names, so a rewritten copy would mean something else. */ const NAMED_FILES = [
    _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .AUTOINCLUDE_FILE */ .ZQ,
    _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .STACK_FILE */ .WJ,
    _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .VALUES_FILE */ .Yc
];
/** The unit's own file comes first. */ function configurationFilesOf(config) {
    const files = new Map();
    for (const each of [
        config,
        ...config.read
    ]){
        const isMergedDeeply = each.others().some(({ strategy })=>strategy === 'deep');
        for (const { file } of [
            each.own,
            ...each.layers()
        ]){
            const role = each !== config ? 'read' : file === config.autoinclude?.layer.file ? 'autoinclude' : 'included';
            const isFixed = file.endsWith('.json') || NAMED_FILES.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file));
            // A file that is both included and read counts as read.
            files.set(file, {
                path: file,
                role: file === config.file ? 'own' : role,
                isFixed,
                isMergedDeeply: isMergedDeeply || files.get(file)?.isMergedDeeply === true
            });
        }
    }
    return [
        ...files.values()
    ];
}


/***/ }),

/***/ 82331:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ impureFilesOf),
/* harmony export */   i: () => (/* binding */ impureStackFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24275);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10003);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90433);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47281);
/* harmony import */ var _configuration_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75989);
// The files whose values differ from run to run, because they call `timestamp()` or `uuid()`.







const calls = (hcl, ...names)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .callsIn */ .Tz)(hcl).some(({ name })=>names.includes(name));
const isImpure = (hcl)=>calls(hcl, 'timestamp', 'uuid');
const loadsOthers = (hcl)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksOf */ .SH)(hcl, 'include').length > 0 || calls(hcl, 'read_terragrunt_config');
/** The files of a unit that call `timestamp()` or `uuid()`, and those that may lead to them. None where none calls them. */ function impureFilesOf(config) {
    const layers = [
        config,
        ...config.read
    ].flatMap((each)=>each.layers()).filter(({ file })=>!_configuration_files_js__WEBPACK_IMPORTED_MODULE_6__/* .NAMED_FILES */ .A.includes(node_path__WEBPACK_IMPORTED_MODULE_1__.basename(file)));
    if (!layers.includes(config.own) || !layers.some(({ hcl })=>isImpure(hcl))) return [];
    return [
        ...new Set(layers.filter(({ hcl })=>isImpure(hcl) || loadsOthers(hcl)).map(({ file })=>file))
    ];
}
/** The stack files above a generated unit that call those functions. Paths are relative to `dir`. */ async function impureStackFiles(dir, unit) {
    const parser = await _hcl_parser_js__WEBPACK_IMPORTED_MODULE_3__.HclParser.open();
    return unit.split('/').map((_, depth, names)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(...names.slice(0, depth), _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_FILE */ .WJ)).filter((name)=>node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, name)) && isImpure(parser.file((0,_lib_text_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, name), name))));
}


/***/ }),

/***/ 39073:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ lacksValues),
  E: () => (/* binding */ parseUnit)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./core/units/file-names.js
var file_names = __webpack_require__(24275);
// EXTERNAL MODULE: ./core/units/pattern.js
var pattern = __webpack_require__(31924);
// EXTERNAL MODULE: ./hcl/syntax.js
var syntax = __webpack_require__(90433);
// EXTERNAL MODULE: ./hcl/value.js
var hcl_value = __webpack_require__(19737);
// EXTERNAL MODULE: ./discovery/configuration/configuration.js
var configuration = __webpack_require__(32674);
// EXTERNAL MODULE: ./discovery/configuration/layer.js + 1 modules
var configuration_layer = __webpack_require__(97220);
// EXTERNAL MODULE: ./discovery/configuration/source.js
var configuration_source = __webpack_require__(67303);
// EXTERNAL MODULE: ./execution/binary/variable-values.js
var variable_values = __webpack_require__(4938);
// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./discovery/files/tree.js
var files_tree = __webpack_require__(49781);
// EXTERNAL MODULE: ./discovery/modules/reads.js + 1 modules
var reads = __webpack_require__(37857);
// EXTERNAL MODULE: ./discovery/modules/variables.js
var modules_variables = __webpack_require__(41578);
;// CONCATENATED MODULE: ./discovery/units/arguments.js
// What a unit gives its root module: inputs, var files, `extra_arguments` and hooks.








/** A plan also gets the variables that are meant for its apply or destroy. */ const ARGUMENT_VARIABLES = [
    '',
    '_init',
    '_plan',
    '_apply',
    '_destroy'
].map((suffix)=>`TF_CLI_ARGS${suffix}`);
const VAR_FILE_LISTS = [
    'required_var_files',
    'optional_var_files'
];
/** What the root module may be given. On the way it claims what hooks and extra arguments name. */ function argumentsOf(config, reader, dirs, generated, settings) {
    const { tree, env } = config.findings;
    const [words, varFiles, environments] = [
        [],
        [],
        []
    ];
    for (const { layer, block } of config.terraformBlocks()){
        const strings = (name)=>(0,hcl_value/* stringsIn */.QQ)(layer.get(block, name));
        reader.command(strings('execute'), strings('working_dir'));
        words.push(...leavesAsText(layer.get(block, 'arguments')));
        for (const name of VAR_FILE_LISTS)varFiles.push(...leavesAsText(layer.get(block, name)));
        environments.push(layer.get(block, 'env_vars') ?? null);
    }
    // The shim removes the `upstreamEnv` variables, and could not tell them from these, so these may not be among them.
    const variables = environments.flatMap(hcl_value/* optionsOf */.cz).flatMap((each)=>(0,hcl_value.is)(each, 'fields') ? [
            each.entries
        ] : []);
    for (const entries of variables)for (const name of entries.keys())config.findings.recordUnset(name, null);
    for (const name of ARGUMENT_VARIABLES){
        if (env[name] === undefined && variables.length === 0) continue;
        const own = variables.flatMap((entries)=>entries.get(name)?.() ?? []);
        for (const line of [
            env[name],
            ...own.flatMap(hcl_value/* textsOf */.CB)
        ])words.push(...(0,variable_values/* argumentsIn */.qI)({
            [name]: line
        }));
    }
    words.forEach((word, index)=>{
        const named = /^--?var-file=(.*)$/s.exec(word)?.[1] ?? (/^--?var-file$/.test(words[index - 1] ?? '') ? word : null);
        if (named !== null) varFiles.push(named);
        else if (word === pattern/* ANY */.x4 && !/^--?var$/.test(words[index - 1] ?? '')) varFiles.push(`${pattern/* ANY */.x4}.tfvars`, `${pattern/* ANY */.x4}.tfvars.json`);
    });
    reader.command(words.filter((word)=>/^--?backend-config=|\//.test(word) && !/^--?(var|out)\b/.test(word)));
    for (const text of [
        ...environments.flatMap(hcl_value/* stringsIn */.QQ),
        ...settings
    ])(0,reads/* mentionPath */.K9)(reader, text, tree.root, false);
    const named = varFiles.flatMap((file)=>reader.claim(file, 'file'));
    const doubtful = words.includes(pattern/* ANY */.x4) || !named.every(pattern/* isExact */.u0);
    const automatic = (0,group/* flatMap */.qI)(dirs, (dir)=>tree.pathsIn(dir, file_names/* isAutoVarFile */.hi));
    const files = [
        ...[
            ...automatic,
            ...named.filter(pattern/* isExact */.u0)
        ].flatMap((file)=>{
            const hcl = tree.hcl(file);
            return hcl ? [
                {
                    source: tree.name(file),
                    hcl
                }
            ] : [];
        }),
        ...[
            ...generated
        ].filter(([name])=>name.includes('.tfvars')).map(([name, text])=>({
                source: name,
                hcl: text ? tree.parse(name, text) : null
            }))
    ];
    const overridesOf = (name)=>[
            ...files.flatMap(({ source, hcl })=>(0,modules_variables/* valueIn */.xm)(hcl, name).map((value)=>({
                        source,
                        value
                    }))),
            ...words.filter((word)=>word.replace(/^--?var=/, '').startsWith(`${name}=`)).map((word)=>({
                    source: '-var',
                    value: word.slice(word.indexOf(`${name}=`) + name.length + 1)
                })),
            ...[
                ...environments.flatMap((each)=>each === null ? [] : [
                        (0,hcl_value/* valueAt */.fK)(each, `TF_VAR_${name}`)
                    ]),
                ...[
                    env[`TF_VAR_${name}`] ?? []
                ].flat()
            ].flatMap((value)=>(0,hcl_value.is)(value, 'failure') ? [] : [
                    {
                        source: `TF_VAR_${name}`,
                        value
                    }
                ])
        ];
    const merged = (0,hcl_value/* once */.Oo)(()=>config.inputs());
    const values = (0,files_tree/* memoize */.Bj)((name)=>{
        const input = (0,hcl_value/* optionsOf */.cz)(merged()).flatMap((inputs)=>{
            const value = (0,hcl_value/* valueAt */.fK)(inputs, name);
            const absent = inputs === null || (0,hcl_value.is)(inputs, 'fields') && !inputs.entries.has(name);
            return absent && (0,hcl_value.is)(value, 'failure') ? [
                undefined
            ] : (0,hcl_value.is)(value, 'choice') ? [
                value,
                undefined
            ] : [
                value
            ];
        });
        const overrides = overridesOf(name).map(({ value })=>value);
        return [
            ...input,
            ...overrides,
            ...doubtful ? [
                hcl_value/* UNKNOWN */.HV
            ] : []
        ];
    });
    const holdsPath = (0,files_tree/* memoize */.Bj)((name)=>values(name).some((value)=>(0,hcl_value/* stringsIn */.QQ)(value).some((text)=>(0,reads/* looksLikePath */.j8)(text, tree.root))));
    const overrideOf = (name)=>overridesOf(name).find(({ value })=>!(0,hcl_value.is)(value, 'unknown'))?.source;
    return {
        values,
        holdsPath,
        overrideOf
    };
}
/** The elements of a list of strings, with an unknown one for any that cannot be told. */ function leavesAsText(list) {
    return (0,hcl_value/* optionsOf */.cz)(list).flatMap((option)=>{
        if (Array.isArray(option)) return option.flatMap(hcl_value/* textsOf */.CB);
        return (0,hcl_value/* textsOf */.CB)((0,hcl_value.is)(option, 'bag') ? option.element : option);
    });
}
const DECIDES_PLAN = /^--?(?:var|replace|target|exclude|destroy|refresh-only|invoke)/;
/**
 * What the parser can tell of a unit's `extra_arguments`, so that Terragrunt is asked about them only where they may
 * matter. Undefined where the unit has none.
 */ function extraArgumentsOf(config) {
    const found = config.terraformBlocks().filter(({ block })=>block.type === 'extra_arguments');
    if (found.length === 0) return undefined;
    const lists = found.filter(({ layer, block })=>mayDecidePlan(layer, block)).flatMap(({ layer, block })=>(0,hcl_value/* optionsOf */.cz)(layer.get(block, 'commands') ?? []).map(commandsIn));
    const isBeyondPlan = (command)=>lists.some((list)=>!list.includes('plan') && (list.includes(command) || list.includes(null)));
    return {
        names: [
            ...new Set(found.flatMap(({ block })=>block.labels))
        ],
        beyondPlan: [
            'apply',
            'destroy'
        ].filter(isBeyondPlan)
    };
}
function mayDecidePlan(layer, block) {
    const options = (name)=>(0,hcl_value/* optionsOf */.cz)(layer.get(block, name)).filter((each)=>each !== null);
    const mayHaveVariable = (env)=>!(0,hcl_value.is)(env, 'fields') || env.open || [
            ...env.entries.keys()
        ].some((name)=>/^TF_(?:VAR_|CLI_ARGS)/.test(name));
    const mayDecide = (list)=>!Array.isArray(list) || list.some((word)=>(0,hcl_value/* stringsIn */.QQ)(word).length === 0) || (0,hcl_value/* stringsIn */.QQ)(list).some((word)=>DECIDES_PLAN.test(word) || !(0,pattern/* isExact */.u0)(word.split('=')[0] ?? ''));
    return VAR_FILE_LISTS.flatMap(options).length > 0 || options('env_vars').some(mayHaveVariable) || options('arguments').some(mayDecide);
}
/** Null stands for a word, or for words, that cannot be told. */ function commandsIn(list) {
    return Array.isArray(list) ? list.map(hcl_value/* exactText */.ns) : [
        null
    ];
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./core/units/graph.js
var graph = __webpack_require__(29214);
// EXTERNAL MODULE: ./hcl/functions/all.js + 3 modules
var functions_all = __webpack_require__(7395);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./hcl/evaluate.js
var evaluate = __webpack_require__(68089);
;// CONCATENATED MODULE: ./discovery/configuration/sure-values.js
// The values that Terragrunt is sure to get too, unless it fails. The parser's own values can differ from Terragrunt's:
// where a unit overrides a feature flag, where `try` hides an error that the parser does not see, or where a comparison
// follows a conversion of type. So the few values that decide the graph are evaluated again, with all that left unknown.








/** Their results depend only on where the files lie. */ const PATH_FUNCTIONS = new Set([
    'find_in_parent_folders',
    'get_original_terragrunt_dir',
    'get_parent_terragrunt_dir',
    'get_path_from_repo_root',
    'get_path_to_repo_root',
    'get_repo_root',
    'get_terragrunt_dir',
    'path_relative_from_include',
    'path_relative_to_include'
]);
/** Terragrunt may get other values for these than the parser has. */ const ADJUSTED_VARIABLES = /^(?:TG_|TERRAGRUNT_|AWS_(?:ROLE|WEB|ACCESS|SECRET|SECURITY|SESSION)_|AWS_.*PROFILE$|PATH$)/;
/** The value of an expression in one of the configuration's files. */ function sureValueOf(config, layer, expression) {
    const parts = (0,syntax/* expressionsIn */.l$)(expression);
    if (!parts.every(isDependable)) return hcl_value/* UNKNOWN */.HV;
    // HCL keeps the carriage returns in a heredoc, and the parser does not.
    if (parts.some(hasLineBreak) && config.findings.tree.text(layer.file)?.includes('\r')) return hcl_value/* UNKNOWN */.HV;
    return (0,evaluate/* evaluate */._3)(expression, {
        variable: (name)=>variable(config, layer, name),
        call (name, args, scope) {
            const value = call(config, layer, name, args, scope);
            return isComposed(value) ? value : hcl_value/* UNKNOWN */.HV;
        }
    });
}
const hasLineBreak = (expression)=>expression.kind === 'literal' && String(expression.value).includes('\n');
/** HCL composes the accents in every string, and the parser does not. */ const isComposed = (value)=>typeof value !== 'string' || value === value.normalize();
function isDependable(expression) {
    if (expression.kind === 'literal') return isComposed(expression.value);
    if (expression.kind === 'operation' && [
        '==',
        '!='
    ].includes(expression.operator)) {
        return expression.operands.some((it)=>it.kind === 'literal' && (it.value === null || typeof it.value === 'string'));
    }
    if (expression.kind !== 'call') return true;
    if (expression.name === 'can') return expression.args.every(isLookUp);
    return expression.name === 'try' ? expression.args.slice(0, -1).every(isLookUp) : expression.name !== 'jsonencode';
}
/** Whether it can fail only because a key is missing. */ function isLookUp(expression) {
    if (expression.kind === 'index') return expression.key.kind === 'literal' && isLookUp(expression.target);
    return expression.kind === 'variable' && [
        'local',
        'values'
    ].includes(expression.name);
}
function fieldsOf(config, layer, attributes) {
    return (0,hcl_value/* lazyFields */.Kn)(attributes.map(({ name, value })=>[
            name,
            ()=>sureValueOf(config, layer, value)
        ]));
}
const locals = new WeakMap();
function localsOf(config, layer) {
    const attributes = ()=>(0,syntax/* blocksOf */.SH)(layer.hcl, 'locals').flatMap((block)=>block.attributes);
    return (0,group/* cached */.PO)(locals, layer, ()=>fieldsOf(config, layer, attributes()));
}
function exposed(config, layer) {
    const own = localsOf(config, layer);
    // For a file without locals Terragrunt gives null, and the parser an empty object.
    return (0,hcl_value/* fields */.OA)(own.entries.size > 0 ? [
        [
            'locals',
            own
        ]
    ] : [], true);
}
function variable(config, layer, name) {
    if (name === 'local') return localsOf(config, layer);
    if (name === 'feature') return featuresOf(config, layer);
    if (layer !== config.own || config.readBy !== null) return hcl_value/* UNKNOWN */.HV;
    if (name === 'include') return includesOf(config);
    const values = name === 'values' ? config.valuesLayers.get(`${config.dir}/${file_names/* VALUES_FILE */.Yc}`) : undefined;
    return values ? fieldsOf(config, values, values.hcl.attributes) : hcl_value/* UNKNOWN */.HV;
}
function includesOf(config) {
    const { own, includes } = config;
    const blocks = (0,syntax/* blocksOf */.SH)(own.hcl, 'include').filter((block)=>own.get(block, 'expose') === true);
    const labels = blocks.map((block)=>block.labels[0] ?? '');
    const at = (label)=>{
        const include = includes.find((each)=>each.label === label);
        return include ? exposed(config, include.layer) : hcl_value/* UNKNOWN */.HV;
    };
    return labels.includes('') ? at('') : (0,hcl_value/* openFields */.Mh)(labels, at);
}
/** Only the flags that this file alone declares, and that no variable sets. */ function featuresOf(config, layer) {
    const { TG_FEATURE, TERRAGRUNT_FEATURE } = config.findings.env;
    const declared = TG_FEATURE || TERRAGRUNT_FEATURE ? [] : (0,configuration_layer/* blocksIn */.AP)(config.layers(), 'feature');
    const flag = (label)=>{
        const [first, ...others] = declared.filter(({ block })=>block.labels[0] === label);
        const [fallback] = first?.layer === layer && others.length === 0 ? (0,syntax/* attributesNamed */.rJ)([
            first.block
        ], 'default') : [];
        return (0,hcl_value/* fields */.OA)([
            [
                'value',
                fallback?.value.kind === 'literal' ? fallback.value.value : hcl_value/* UNKNOWN */.HV
            ]
        ], true);
    };
    return (0,hcl_value/* openFields */.Mh)(new Set(declared.map(({ block })=>block.labels[0] ?? '')), flag);
}
/** Undefined leaves the function to the evaluator, which knows those that depend on their arguments alone. */ function call(config, layer, name, args, scope) {
    const { tree, env } = config.findings;
    if (!args.slice(0, 1).every((each)=>typeof each === 'string' && (0,pattern/* isExact */.u0)(each))) return undefined;
    if (PATH_FUNCTIONS.has(name)) return layer.callUnrecorded(name, args, scope);
    const [first] = args;
    if (typeof first !== 'string') return undefined;
    if (name === 'get_env') {
        // The command that fetches credentials may set any variable.
        const isAdjusted = ADJUSTED_VARIABLES.test(first) || env.TG_AUTH_PROVIDER_CMD || env.TERRAGRUNT_AUTH_PROVIDER_CMD;
        return isAdjusted ? hcl_value/* UNKNOWN */.HV : layer.callUnrecorded(name, args, scope);
    }
    if (name === 'file') {
        const file = (0,pattern/* resolvePattern */.XO)(layer.dir, first);
        const text = (0,file_names/* isInside */.FK)(tree.root, file) && !first.startsWith('~') ? tree.text(file) : null;
        // Terragrunt keeps a byte order mark, which the text has lost.
        return text !== null && Buffer.byteLength(text) === (0,external_node_fs_.statSync)(file).size ? text : hcl_value/* UNKNOWN */.HV;
    }
    if (name !== 'read_terragrunt_config') return undefined;
    const other = configurationAt(config, first);
    return other && !other.file.endsWith(file_names/* VALUES_FILE */.Yc) ? exposed(other, other.own) : hcl_value/* UNKNOWN */.HV;
}
/** The configuration that the parser has read for `read_terragrunt_config` of this path. */ function configurationAt(config, file) {
    const absolute = (0,pattern/* resolvePattern */.XO)(config.dir, file);
    return [
        ...config.read
    ].find((each)=>each.file === absolute);
}

// EXTERNAL MODULE: ./discovery/files/path-reader.js
var path_reader = __webpack_require__(47736);
;// CONCATENATED MODULE: ./discovery/units/certainty.js
// Decides whether the parser knows all that `terragrunt find` would say of a unit: its dependencies, the files that it
// reads, and its `exclude` block. Whatever is out of the ordinary is left to Terragrunt.













/** `find` lists the file that such a function is given. */ const READING_FUNCTIONS = new Set([
    'mark_as_read',
    'read_terragrunt_config',
    'read_tfvars_file',
    'sops_decrypt_file'
]);
/** These run a program or need credentials. */ const EXTERNAL_FUNCTIONS = new Set([
    'run_cmd',
    'sops_decrypt_file',
    ...[
        'account_alias',
        'account_id',
        'caller_identity_arn',
        'caller_identity_user_id'
    ].map((name)=>`get_aws_${name}`)
]);
/** `find` may list files for any function that is not named here, such as `mark_glob_as_read` or one of a later release. */ const KNOWN_FUNCTIONS = new Set([
    ...[
        functions_all/* FUNCTIONS */.A.keys(),
        path_reader/* FILE_FUNCTIONS */.H,
        PATH_FUNCTIONS,
        READING_FUNCTIONS,
        EXTERNAL_FUNCTIONS
    ].flatMap((all)=>[
            ...all
        ]),
    ...[
        'abspath',
        'base64gzip',
        'base64sha256',
        'base64sha512',
        'can',
        'cidrsubnet',
        'cidrsubnets',
        'constraint_check'
    ],
    ...[
        'deep_merge',
        'pathexpand',
        'tobool',
        'try',
        'yamlencode'
    ],
    ...[
        'default_retryable_errors',
        'env',
        'platform',
        'terraform_cli_args',
        'terraform_command',
        'working_dir'
    ].concat([
        'input',
        'locking',
        'parallelism',
        'vars'
    ].map((name)=>`terraform_commands_that_need_${name}`)).map((name)=>`get_${name}`)
]);
/** The attributes that decide a unit's edges, its files and which units it excludes, by the type of their block. */ const DECIDING_ATTRIBUTES = new Map([
    [
        'dependency',
        [
            'config_path',
            'enabled'
        ]
    ],
    [
        'dependencies',
        [
            'paths'
        ]
    ],
    [
        'exclude',
        [
            'if',
            'actions',
            'exclude_dependencies',
            'no_run'
        ]
    ],
    [
        'include',
        [
            'path',
            'merge_strategy',
            'expose'
        ]
    ]
]);
/** Whether `find` could only add that the unit fails, as when a `run_cmd` does. */ function isCertain(config, dependencies) {
    const { file, dir, findings } = config;
    if (findings.needsTerragrunt || findings.faults.some(({ certain })=>certain)) return false;
    // A variable that is not set gets its warning only where asking Terragrunt has no side effects.
    if (findings.faults.length > 0 && !callsOut(config)) return false;
    if (!file.endsWith(`/${file_names/* UNIT_FILE */.eP}`) || findings.tree.files(dir).includes(file_names/* STACK_FILE */.WJ)) return false;
    return(// A long chain of locals can overflow the stack.
    (0,errors/* orUndefined */.y0)(()=>isFollowed(config) && [
            ...config.read
        ].every(isReadFollowed)) === true && dependencies.every(({ targets, enabled, indirect })=>enabled !== undefined && !indirect && targets.length === 1) && overridesNoEdge(config) && // In a deep merge, Terragrunt may order a unit after a dependency that is disabled.
    (dependencies.every(({ enabled })=>enabled) || config.includes.every(({ strategy })=>strategy !== 'deep')));
}
const followed = new WeakMap();
const isReadFollowed = (config)=>(0,group/* cached */.PO)(followed, config, ()=>isFollowed(config));
/** Whether Terragrunt runs a program or needs credentials when it evaluates the unit. */ const callsOut = (config)=>filesOf(config).some(hasExternalCall);
/** Whether the unit's files compute anything but paths, so that Terragrunt may meet an error that the parser does not. */ const mayFail = (config)=>config.findings.faults.length > 0 || filesOf(config).some(computes);
const filesOf = (config)=>(0,group/* flatMap */.qI)([
        config,
        ...config.read
    ], (it)=>it.layers().map(({ hcl })=>hcl));
const hasExternalCall = (0,syntax/* memoizeByNode */.Wj)((hcl)=>(0,syntax/* callsIn */.Tz)(hcl).some(({ name })=>EXTERNAL_FUNCTIONS.has(name)));
const computes = (0,syntax/* memoizeByNode */.Wj)((hcl)=>(0,syntax/* attributesIn */.lH)(hcl).flatMap(({ value })=>(0,syntax/* expressionsIn */.l$)(value)).some((each)=>each.kind === 'call' ? !PATH_FUNCTIONS.has(each.name) && ![
            'get_env',
            'read_terragrunt_config'
        ].includes(each.name) : [
            'operation',
            'conditional',
            'for'
        ].includes(each.kind)));
/** How Terragrunt merges a dependency's path, or an `exclude` block, differs between its releases and its commands. */ function overridesNoEdge(config) {
    const layers = config.layers();
    const deciding = (0,configuration_layer/* blocksIn */.AP)(layers, 'dependency').filter(({ block })=>(0,syntax/* attributeOf */.w4)(block, 'config_path') ?? (0,syntax/* attributeOf */.w4)(block, 'enabled'));
    const excludes = (0,configuration_layer/* blocksIn */.AP)(layers, 'exclude');
    return new Set(deciding.map(({ block })=>block.labels[0])).size === deciding.length && (excludes.length <= 1 || excludes.every(({ layer, block })=>layer.get(block, 'if') === false)) && excludes.every(({ layer, block })=>hasExpectedTypes(layer, block));
}
/** In an `exclude` block Terragrunt takes `"1"` for true, and may drop the whole block for a value of another type. */ function hasExpectedTypes(layer, block) {
    const actions = layer.get(block, 'actions');
    return (0,syntax/* attributeOf */.w4)(block, 'if') !== undefined && Array.isArray(actions) && actions.every((action)=>typeof action === 'string') && block.attributes.every((each)=>each.name === 'actions' || typeof layer.valueOf(each) === 'boolean');
}
/** Whether the parser has followed a configuration to the very files and paths that Terragrunt would. */ function isFollowed(config) {
    const { tree } = config.findings;
    return config.autoinclude === null && config.includes.length === (0,syntax/* blocksOf */.SH)(config.own.hcl, 'include').length && config.includes.every(({ certain, layer })=>certain && (0,syntax/* blocksOf */.SH)(layer.hcl, 'include').length === 0) && config.layers().every((layer)=>{
        const { file, dir, hcl } = layer;
        if (file.endsWith('.json') || file.endsWith(file_names/* STACK_FILE */.WJ) || !isOrdinary(hcl)) return false;
        // The parser evaluates only the values that are used.
        const values = tree.files(dir).includes(file_names/* VALUES_FILE */.Yc) ? tree.hcl(`${dir}/${file_names/* VALUES_FILE */.Yc}`) : undefined;
        if (values !== undefined && (!values?.isSurelyValid || (0,syntax/* callsIn */.Tz)(values).length > 0)) return false;
        const { deciding, sources, reads } = doubtsIn(hcl);
        return deciding.every((attribute)=>isSure(config, layer, attribute)) && sources.every((source)=>isSure(config, layer, source) || isFetched(config, layer, source)) && reads.every(({ name, file: argument })=>isRecorded(config, layer, name, argument));
    });
}
function isSure(config, layer, attribute) {
    const value = layer.valueOf(attribute);
    const data = typeof value === 'string' && (0,pattern/* isExact */.u0)(value) ? value : (0,hcl_value/* dataOf */.qu)(value);
    if (data === undefined || !isComposed(data)) return false;
    return isPlain(attribute.value) || (0,external_node_util_.isDeepStrictEqual)(data, (0,hcl_value/* dataOf */.qu)(sureValueOf(config, layer, attribute.value)));
}
/** `find` lists the files of a local module only. */ function isFetched(config, layer, source) {
    const value = sureValueOf(config, layer, source.value);
    return typeof value === 'string' && (0,configuration_source/* localSource */.j1)(config.findings.tree, config.dir, value) === null;
}
/** Whether the parser has the file that a function reads. Terragrunt also evaluates the branches that are not taken. */ function isRecorded(config, layer, name, argument) {
    const { tree, claims } = config.findings;
    const value = sureValueOf(config, layer, argument);
    if (typeof value !== 'string' || !(0,pattern/* isExact */.u0)(value)) return (0,hcl_value.is)(value, 'failure');
    const file = (0,pattern/* resolvePattern */.XO)(config.dir, value);
    if (name === 'read_terragrunt_config') return configurationAt(config, value) !== undefined || !tree.kind(file);
    return [
        ...claims.values()
    ].some((claim)=>claim.path === tree.inRepository(file));
}
const plain = new WeakMap();
/** Whether it is made of literals and path functions alone. */ function isPlain(expression) {
    return (0,group/* cached */.PO)(plain, expression, ()=>(0,syntax/* expressionsIn */.l$)(expression).every((each)=>each.kind === 'call' ? PATH_FUNCTIONS.has(each.name) || each.name === 'dirname' : [
                'literal',
                'template',
                'tuple'
            ].includes(each.kind)));
}
/** The parts of a file that have to be checked for each unit that loads it. */ const doubtsIn = (0,syntax/* memoizeByNode */.Wj)((hcl)=>({
        deciding: (0,group/* flatMap */.qI)(hcl.blocks, ({ type, attributes })=>attributes.filter(({ name })=>DECIDING_ATTRIBUTES.get(type)?.includes(name))),
        sources: (0,syntax/* attributesNamed */.rJ)((0,syntax/* blocksOf */.SH)(hcl, 'terraform'), 'source'),
        reads: (0,syntax/* callsIn */.Tz)(hcl).flatMap(({ name, args: [file] })=>READING_FUNCTIONS.has(name) && file ? {
                name,
                file
            } : [])
    }));
const LABELLED_BLOCKS = [
    'dependency',
    'feature',
    'generate'
];
const isOrdinary = (0,syntax/* memoizeByNode */.Wj)((hcl)=>hcl.isSurelyValid === true && (0,group/* groupBy */.$z)(hcl.blocks, ({ type, labels })=>[
            type,
            ...labels
        ].join('\n')).size === hcl.blocks.length && hcl.blocks.every(({ type, labels, blocks })=>(type === 'include' || labels.length === Number(LABELLED_BLOCKS.includes(type))) && (blocks.length === 0 || ![
            'locals',
            ...DECIDING_ATTRIBUTES.keys()
        ].includes(type))) && (0,syntax/* callsIn */.Tz)(hcl).every(({ name, spread })=>KNOWN_FUNCTIONS.has(name) && !(spread && READING_FUNCTIONS.has(name))) && // Terragrunt evaluates these before any variable is defined.
    (0,syntax/* blocksOf */.SH)(hcl, 'include', 'feature').every((block)=>rootsIn(block.attributes).every((root)=>root === null)) && hasSoundLocals(hcl));
const rootsIn = (attributes)=>(0,group/* flatMap */.qI)(attributes, ({ value })=>(0,syntax/* traversalsIn */.DD)(value).map(({ root })=>root));
/** The parser takes a local that refers to itself, or to what does not exist yet, for unknown. Terragrunt fails there. */ function hasSoundLocals(hcl) {
    const locals = (0,group/* flatMap */.qI)((0,syntax/* blocksOf */.SH)(hcl, 'locals'), ({ attributes })=>attributes);
    if (locals.length === 0) return true;
    const namesIn = (value)=>(0,syntax/* traversalsIn */.DD)(value).flatMap(({ root, keys })=>root === 'local' ? keys[0] ?? '' : []);
    const uses = new Map(locals.map(({ name, value })=>[
            name,
            {
                upstreams: namesIn(value)
            }
        ]));
    return rootsIn(locals).every((root)=>root === null || [
            'local',
            'include',
            'feature',
            'values'
        ].includes(root)) && [
        ...uses.values()
    ].every(({ upstreams })=>upstreams.every((name)=>uses.has(name))) && (0,graph/* findCycle */.u8)(uses) === null;
}

// EXTERNAL MODULE: ./discovery/units/configuration-files.js
var configuration_files = __webpack_require__(75989);
// EXTERNAL MODULE: ./execution/terragrunt-cli/environment.js
var environment = __webpack_require__(13888);
// EXTERNAL MODULE: ./hcl/dialect.js
var dialect = __webpack_require__(56898);
// EXTERNAL MODULE: ./discovery/modules/code.js
var modules_code = __webpack_require__(56022);
;// CONCATENATED MODULE: ./discovery/units/generate-blocks.js
// The files that a unit's `generate` blocks write.





/** Most generated files differ from unit to unit and read nothing, so only those with one of these words are parsed. */ const MAY_READ = /file|module|resource|sensitive|terraform_remote_state|path\.|\.\.\//;
const MAY_HAVE_BACKEND = /backend|cloud/;
const READS_STATE = /terraform_remote_state/;
/** The texts of the `generate` blocks by path, with an undefined name for each part that cannot be evaluated. */ function generatedFiles(config, wanted = MAY_READ) {
    const files = new Map();
    for (const generate of generatesOf(config)){
        const [name] = (0,hcl_value/* textsOf */.CB)((0,hcl_value/* valueAt */.fK)(generate, 'path'));
        (0,hcl_value/* textsOf */.CB)((0,hcl_value/* valueAt */.fK)(generate, 'contents')).forEach((text, index)=>{
            if (name !== undefined) files.set(`${index}${external_node_path_.basename(name)}`.replace(/^0/, ''), fillUnknownParts(config, name, text, wanted));
        });
    }
    return files;
}
/** Blocks, and the entries of the attribute that may stand for them: `generate = local.common.generate`. */ function generatesOf(config) {
    const labels = (0,configuration_layer/* blocksIn */.AP)(config.merged(), 'generate').map(({ block })=>block.labels[0]);
    const blocks = [
        ...new Set(labels)
    ].map((label)=>(0,hcl_value/* fields */.OA)([
            'path',
            'contents'
        ].map((name)=>[
                name,
                config.setting(name, 'generate', label) ?? null
            ])));
    const attributes = config.merged().map((layer)=>layer.get(layer.hcl, 'generate'));
    const entries = (0,group/* flatMap */.qI)(attributes, (value)=>value === undefined ? [] : (0,hcl_value/* optionsOf */.cz)((0,hcl_value/* elementOf */.MC)(value)));
    return [
        ...entries.filter((entry)=>(0,hcl_value.is)(entry, 'fields')),
        ...blocks
    ];
}
/**
 * Fills the unknown parts of a text so that it parses. Such a part may be inside a string, an expression, or a whole
 * section.
 */ function fillUnknownParts({ findings: { tree } }, name, text, wanted) {
    if ((0,pattern/* isExact */.u0)(text) || !wanted.test(text)) return (0,pattern/* isExact */.u0)(text) ? text : '';
    const lines = text.replaceAll(pattern/* NAME */.o_, pattern/* ANY */.x4).split('\n');
    const filled = lines.map((line)=>{
        if (line.replaceAll(pattern/* ANY */.x4, '').trim() === '') return '';
        let quoted = false;
        return line.replace(/\\.|"|\0/g, (found)=>{
            if (found === '"') quoted = !quoted;
            return found !== pattern/* ANY */.x4 ? found : quoted ? '${unknown}' : 'unknown';
        });
    });
    const whole = filled.join('\n');
    // A text that does not parse claims every file. That is too much for a provider block that merely has `profile` in
    // it.
    const mayRead = /file\w*\(|module\s+"/.test(whole) || READS_STATE.test(whole);
    return mayRead || tree.parse(name, whole).errorLine === null ? whole : '';
}

;// CONCATENATED MODULE: ./discovery/units/backend-blocks.js
// The settings that decide a unit's state address, read exactly and without starting Terragrunt.









/**
 * The evaluator is made to find what a unit may read, and only for these functions is its value known to equal
 * Terragrunt's. It also accepts much that Terragrunt fails at, which `try` and `can` would turn into another value.
 */ const EXACT_FUNCTIONS = new Set([
    ...[
        'find_in_parent_folders',
        'read_terragrunt_config',
        'file',
        'jsondecode',
        'yamldecode'
    ],
    ...[
        'get_terragrunt_dir',
        'get_parent_terragrunt_dir',
        'get_original_terragrunt_dir'
    ],
    ...[
        'get_repo_root',
        'get_path_from_repo_root',
        'get_path_to_repo_root'
    ],
    ...[
        'path_relative_to_include',
        'path_relative_from_include',
        'basename',
        'dirname'
    ],
    ...[
        'format',
        'join',
        'split',
        'replace',
        'lower',
        'upper',
        'trimprefix',
        'trimsuffix',
        'trimspace'
    ],
    ...[
        'merge',
        'lookup',
        'element',
        'length'
    ]
]);
/** The attributes that affect the address, by the type of their block. */ const STATE = [
    'backend',
    'config',
    'generate',
    'disable_init'
];
const IN_TERRAFORM = Object.entries({
    before_hook: [
        'commands'
    ],
    after_hook: [
        'commands'
    ],
    extra_arguments: [
        'arguments',
        'env_vars'
    ]
});
/**
 * The settings as `terragrunt render` prints them. Undefined on any doubt, and the caller
 * then has to ask Terragrunt. Null where a `backend` block in the unit's code also decides. The hooks and arguments of
 * every file are included, overridden or not.
 */ function backendBlocksOf(config) {
    if (hasBackendInCode(config)) return null;
    const [state, ...overriding] = (0,configuration_layer/* blocksIn */.AP)(config.layers(), 'remote_state');
    if (!state || overriding.length > 0 || !config.merged().includes(state.layer) || isDoubtful(config)) return;
    const terraform = IN_TERRAFORM.map(([type, names])=>{
        const found = (0,configuration_layer/* blocksIn */.AP)(config.layers(), 'terraform').flatMap(({ layer, block })=>(0,syntax/* blocksOf */.SH)(block, type).map((each)=>(0,hcl_value/* fields */.OA)(picked(layer, each, names))));
        return [
            type,
            (0,hcl_value/* fields */.OA)(Object.entries(found))
        ];
    });
    const data = (0,hcl_value/* dataOf */.qu)((0,hcl_value/* fields */.OA)([
        [
            'remote_state',
            (0,hcl_value/* fields */.OA)([
                [
                    'disable_init',
                    false
                ],
                ...picked(state.layer, state.block, STATE)
            ])
        ],
        [
            'terraform',
            (0,hcl_value/* fields */.OA)(terraform)
        ]
    ]));
    // Terragrunt normalizes every string.
    const text = JSON.stringify(data ?? null);
    return text === text.normalize() ? data : undefined;
}
function picked(layer, { attributes }, names) {
    return attributes.filter(({ name })=>names.includes(name)).map((each)=>[
            each.name,
            layer.valueOf(each)
        ]);
}
function isDoubtful(config) {
    const isInDoubt = (owner, layer)=>!owner.isCertain(layer) || layer.file.endsWith('.json') || layer.hcl.errorLine !== null || layer.hcl.attributes.some(({ name })=>name === 'remote_state') || !(layer === config.own ? isExactUnitFile(layer.hcl) : isExactSharedFile(layer.hcl));
    return [
        config,
        ...config.read
    ].some((each)=>[
            ...each.layers(),
            ...each.valuesLayers.values()
        ].some((layer)=>isInDoubt(each, layer)));
}
const isExactlyEvaluated = (attributes)=>attributes.flatMap(({ value })=>(0,syntax/* expressionsIn */.l$)(value)).every(isExactCall);
function isExactCall(part) {
    if (part.kind !== 'call') return true;
    const [variable] = part.args;
    if (part.name === 'get_env') return variable?.kind === 'literal' && !(0,environment/* isReservedVariable */.x4)(String(variable.value));
    return EXACT_FUNCTIONS.has(part.name);
}
/** No address rests on the `inputs` of the unit's own file, nor on its `dependency` and `generate` blocks. */ const isExactUnitFile = (0,syntax/* memoizeByNode */.Wj)((hcl)=>isExactlyEvaluated((0,syntax/* blocksOf */.SH)(hcl, 'include', 'locals', 'feature', 'remote_state', 'terraform').flatMap(syntax/* attributesIn */.lH)));
const isExactSharedFile = (0,syntax/* memoizeByNode */.Wj)((hcl)=>isExactlyEvaluated((0,syntax/* attributesIn */.lH)(hcl)));
/** Whether a `backend` block overrides that of `remote_state`, or adds settings to it. A fetched module is not seen. */ function hasBackendInCode(config) {
    const { tree } = config.findings;
    const { local } = (0,configuration_source/* moduleSourcesOf */.sB)(config);
    const dirs = [
        config.dir,
        ...local.flatMap((pattern)=>(0,modules_code/* modulesAt */.lB)(tree, pattern))
    ];
    const overrides = (name, hcl)=>hcl !== null && (0,dialect/* backendBlocksIn */.qD)(hcl).some((block)=>name.includes('override.') || (0,syntax/* attributesIn */.lH)(block).length > 0);
    return dirs.some((dir)=>tree.files(dir).some((name)=>(0,file_names/* isCode */._m)(name) && overrides(name, tree.hcl(`${dir}/${name}`)))) || [
        ...generatedFiles(config, MAY_HAVE_BACKEND)
    ].some(([name, text])=>(0,file_names/* isCode */._m)(name) && MAY_HAVE_BACKEND.test(text) && overrides(name, tree.parse(name, text)));
}

;// CONCATENATED MODULE: ./discovery/units/dependencies.js
// The `dependency` and `dependencies` blocks of a unit, and which outputs it uses.





function declaredDependencies(config) {
    const all = [
        config,
        ...config.read
    ];
    const uses = (0,group/* flatMap */.qI)(all, (each)=>(0,group/* flatMap */.qI)(each.layers(), ({ hcl })=>usesIn(hcl)));
    const referencesTo = (name)=>{
        const own = uses.filter((use)=>use.name === null || use.name === name).map(({ keys })=>({
                keys
            }));
        return (0,group/* distinctBy */.ey)(own, ({ keys })=>JSON.stringify(keys));
    };
    const blocks = (0,group/* flatMap */.qI)(all, (each)=>{
        const indirect = each !== config;
        const declared = (0,configuration_layer/* blocksIn */.AP)(each.layers(), 'dependency');
        if (declared.length === 0) return [];
        return [
            ...new Set(declared.map(({ block })=>block.labels[0] ?? ''))
        ].map((name)=>{
            const same = declared.filter(({ block })=>block.labels[0] === name);
            const last = same.at(-1);
            const merged = same.some(({ layer })=>each.merged().includes(layer));
            // Only a deep merge lets a block keep the attributes of the one that it overrides.
            const isDoubtful = each.autoinclude?.certain === false && each.autoinclude.layer === last?.layer;
            const inherits = isDoubtful || each.others().some(({ strategy })=>strategy === 'deep');
            const setting = (key)=>inherits && merged ? each.setting(key, 'dependency', name) : last?.layer.get(last.block, key);
            const certain = same.every(({ layer })=>each.isCertain(layer));
            const enabled = (0,hcl_value/* truthOf */.D)(setting('enabled') ?? true);
            return {
                targets: targetsOf(each, setting('config_path') ?? null),
                enabled: certain ? enabled : undefined,
                indirect: indirect || !merged,
                block: {
                    name,
                    references: referencesTo(name),
                    attributes: [
                        ...new Set((0,group/* flatMap */.qI)(same, ({ block })=>block.attributes.map((attribute)=>attribute.name)))
                    ],
                    mergeStrategy: (0,hcl_value/* exactText */.ns)(setting('mock_outputs_merge_strategy_with_state')),
                    declaredIn: indirect ? config.findings.tree.name(each.file) : null
                }
            };
        });
    });
    const ordered = (0,configuration_layer/* blocksIn */.AP)(config.merged(), 'dependencies').flatMap(({ layer, block })=>{
        const paths = layer.get(block, 'paths') ?? [];
        const listed = Array.isArray(paths) && config.isCertain(layer);
        const each = listed ? paths : (0,hcl_value.is)(paths, 'failure') ? [
            paths
        ] : (0,hcl_value/* optionsOf */.cz)((0,hcl_value/* elementOf */.MC)(paths));
        const enabled = listed || (0,hcl_value.is)(paths, 'failure') ? true : undefined;
        return each.map((value)=>({
                targets: targetsOf(config, value),
                enabled,
                indirect: false,
                block: null
            }));
    });
    return [
        ...blocks,
        ...ordered
    ];
}
function targetsOf(config, value) {
    return (0,hcl_value.is)(value, 'failure') ? [
        pattern/* ANY */.x4
    ] : (0,hcl_value/* textsOf */.CB)(value).map((text)=>(0,pattern/* resolvePattern */.XO)(config.dir, text));
}
/** `dependency` may start the chain, or be a key of an exposed include or of a configuration that was read. */ const usesIn = (0,syntax/* memoizeByNode */.Wj)((hcl)=>{
    const traversals = (0,syntax/* attributesIn */.lH)(hcl).flatMap(({ value })=>(0,syntax/* traversalsIn */.DD)(value));
    const found = traversals.flatMap(({ root, keys })=>{
        const chain = [
            root,
            ...keys
        ];
        if (!chain.includes('dependency')) return [];
        const [name = null, part = null, ...rest] = chain.slice(chain.indexOf('dependency') + 1);
        if (part !== null && part !== 'outputs') return [];
        const known = part === null ? [] : rest.slice(0, rest.includes(null) ? rest.indexOf(null) : undefined);
        return [
            {
                name,
                keys: known.filter((key)=>key !== null)
            }
        ];
    });
    if (hcl.errorLine !== null) found.push({
        name: null,
        keys: []
    });
    return found;
});

// EXTERNAL MODULE: ./discovery/units/impure-files.js
var impure_files = __webpack_require__(82331);
// EXTERNAL MODULE: ./hcl/output-secrets.js
var output_secrets = __webpack_require__(63779);
// EXTERNAL MODULE: ./discovery/modules/names.js
var names = __webpack_require__(20823);
// EXTERNAL MODULE: ./core/units/state-reads.js
var state_reads = __webpack_require__(74799);
// EXTERNAL MODULE: ./discovery/modules/state.js
var state = __webpack_require__(57630);
;// CONCATENATED MODULE: ./discovery/units/state.js
// Where a Terragrunt unit keeps its state, and whose states it reads.











/**
 * `instances` are the unit's modules, the root first. `fetched` is given where the root module is not in the
 * repository, with the inputs that name a state file.
 */ function statesOfUnit(config, instances, fetched) {
    const { tree, env } = config.findings;
    const [root] = instances;
    const context = {
        checkout: tree.root,
        directory: workingDirectoryOf(config),
        env,
        copyOf: root?.dir
    };
    const backend = declared();
    const own = backend ? (0,state/* addressesOf */.sO)(backend, context) : [
        pattern/* ANY */.x4
    ];
    const named = (fetched?.stateFiles ?? []).map((file)=>({
            label: 'of its fetched module',
            addresses: addressesOfFile(file, context),
            references: []
        })).filter((read)=>!read.addresses.some((address)=>own.some((each)=>each !== pattern/* ANY */.x4 && (0,state_reads/* mayBeReadAt */.qn)(address, each))));
    const reads = [
        ...(0,state/* remoteStatesIn */.Cn)(instances, context),
        ...unparsedReads(config),
        ...named
    ];
    if (fetched?.stateFiles.length === 0) reads.push(...readsThroughInputs(config, own));
    return {
        backend,
        addresses: own,
        reads
    };
    function declared() {
        const workspace = workspaceOf(config);
        const words = settingsOf(config, 'arguments').flatMap(leavesAsText);
        const flags = (0,modules_variables/* backendConfigFlags */.mi)(config.findings, config.dir, words);
        const whole = config.setting('remote_state');
        const part = (name)=>whole === undefined ? config.setting(name, 'remote_state') : (0,hcl_value/* valueAt */.fK)(whole, name);
        const type = part('backend');
        if (type !== undefined) return {
            type,
            config: withFlags(part('config') ?? null, flags),
            workspace
        };
        const generated = [
            ...generatedFiles(config, MAY_HAVE_BACKEND)
        ].filter(([name])=>(0,file_names/* isCode */._m)(name));
        const files = new Map(generated.map(([name, text])=>[
                name,
                tree.parse(name, text)
            ]));
        const block = (0,dialect/* backendBlockOf */.NQ)({
            files
        }) ?? (root && (0,dialect/* backendBlockOf */.NQ)(root.code));
        // A generated file that could not be evaluated is empty here, and may hold the backend.
        const mayBeHidden = fetched !== null || generated.some(([, text])=>text.trim() === '');
        return root && (block || !mayBeHidden) ? (0,state/* backendOf */.EC)(root, block, workspace, flags) : undefined;
    }
}
/** A fetched module that is given the path, the URL or the key of a state is taken to read it. */ function addressesOfFile(file, context) {
    if (file.includes('://')) return [
        file
    ];
    if (!/^\.{0,2}\//.test(file)) return [
        `${pattern/* ANY */.x4}/${file}`
    ];
    return (0,state/* addressesOf */.sO)({
        type: 'local',
        config: (0,hcl_value/* fields */.OA)([
            [
                'path',
                file
            ]
        ]),
        workspace: null
    }, context);
}
/** A relative path starts in Terragrunt's copy of the source, in the folder that follows its `//`. */ function workingDirectoryOf(config) {
    const [source = ''] = (0,hcl_value/* textsOf */.CB)(config.setting('source', 'terraform'));
    const inside = (0,file_names/* subdirectoryOf */.$z)(source);
    return external_node_path_.join(config.dir, '.terragrunt-cache', '*', '*', (0,pattern/* isExact */.u0)(inside) ? inside : '*');
}
/** The values of an attribute in the unit's hooks and extra arguments. */ function settingsOf(config, name) {
    return config.terraformBlocks().map(({ layer, block })=>layer.get(block, name) ?? null);
}
function workspaceOf(config) {
    const isSelected = settingsOf(config, 'execute').some((command)=>/\bworkspace\s+(select|new)\b/.test((0,hcl_value/* stringsIn */.QQ)(command).join(' ')));
    if (isSelected) return hcl_value/* UNKNOWN */.HV;
    const given = settingsOf(config, 'env_vars').flatMap(hcl_value/* optionsOf */.cz).flatMap((each)=>(0,hcl_value.is)(each, 'fields') ? each.entries.get('TF_WORKSPACE') ?? [] : []).map((get)=>get());
    return given.length > 0 ? (0,hcl_value/* choice */.Yq)(given) : config.findings.env.TF_WORKSPACE || 'default';
}
function withFlags(settings, flags) {
    if (flags.length === 0) return settings;
    return (0,hcl_value/* across */.AJ)([
        settings
    ], ([own = null])=>(0,hcl_value.is)(own, 'fields') ? {
            ...own,
            entries: new Map([
                ...own.entries,
                ...(0,hcl_value/* fields */.OA)(flags).entries
            ])
        } : (0,hcl_value/* fields */.OA)(flags, own !== null));
}
/** A generated file may not parse without the parts that only a run knows. It may then read any state. */ function unparsedReads(config) {
    const { tree } = config.findings;
    return [
        ...generatedFiles(config, READS_STATE)
    ].filter(([name, text])=>(0,file_names/* isCode */._m)(name) && READS_STATE.test(text) && tree.parse(name, text).errorLine !== null).map(([name])=>({
            label: `in ${name}`,
            addresses: [
                pattern/* ANY */.x4
            ],
            references: []
        }));
}
/** Such as `remote_state_bucket` or `tfstate_dir`. */ const NAMES_STATE = /(?:^|_)(?:tf)?states?(?:_|$)/;
/**
 * The code of a fetched module is not read, so only its inputs can show that it reads a state. These are the inputs
 * that are named for a state and written in the unit's own file. An input that a shared file gives to every unit tells
 * nothing about this unit.
 */ function stateInputsOf({ own }) {
    const inputs = (0,syntax/* attributeOf */.w4)(own.hcl, 'inputs');
    return (inputs ? (0,syntax/* expressionsIn */.l$)(inputs.value) : []).flatMap((each)=>each.kind === 'object' ? each.items : []).flatMap(({ key })=>key.kind === 'literal' && NAMES_STATE.test(String(key.value)) ? String(key.value) : []);
}
/** A module that is given the bucket or a folder of the unit's own state, at `addresses`, may read any state there. */ function readsThroughInputs(config, addresses) {
    return stateInputsOf(config).flatMap((name)=>{
        const places = (0,hcl_value/* textsOf */.CB)((0,hcl_value/* valueAt */.fK)(config.inputs(), name) ?? null).filter(pattern/* isExact */.u0).map((text)=>text.replace(/^\/|\/$/g, '')).filter(Boolean);
        const folders = addresses.flatMap((address)=>places.flatMap((context)=>{
                const at = `/${address}`.indexOf(`/${context}/`);
                return at === -1 ? [] : `${address.slice(0, at + context.length)}/${pattern/* ANY */.x4}`;
            }));
        const label = `in its fetched module, which is given ${name},`;
        return folders.length === 0 ? [] : {
            label,
            addresses: folders,
            references: []
        };
    });
}

;// CONCATENATED MODULE: ./discovery/units/root-module.js
// A unit's root module: the code of its `source`, with the unit's own and generated files laid over it.















const DECLARES = /locals|variable/;
/** Claims the unit's module with all that it reads, and what the unit's hooks and extra arguments name. */ function readRootModule(config, settings) {
    const { findings, dir: home } = config;
    const { tree } = findings;
    const source = config.setting('source', 'terraform');
    const { all: sources, local } = (0,configuration_source/* moduleSourcesOf */.sB)(config);
    for (const pattern of local)findings.claim(pattern, {
        extent: 'module',
        verb: 'uses'
    });
    const generated = generatedFiles(config);
    const overlay = new Map([
        ...generated
    ].filter(([name, text])=>(0,file_names/* isCode */._m)(name) && MAY_READ.test(text)));
    for (const file of tree.pathsIn(home, file_names/* isCode */._m)){
        if (tree.code(file)?.excess) findings.claimEverything(`${tree.name(file)} could not be parsed`);
        else overlay.set(external_node_path_.basename(file), tree.text(file) ?? '');
    }
    const dirs = (0,group/* flatMap */.qI)(local, (pattern)=>(0,modules_code/* modulesAt */.lB)(tree, pattern));
    const fetched = sources.length > local.length;
    if (fetched || dirs.length === 0) dirs.push(null);
    const modules = dirs.map((dir)=>{
        const reader = new path_reader/* PathReader */.T(findings, {
            bases: [
                home,
                dir ?? home
            ],
            home,
            inPlace: false
        });
        const given = argumentsOf(config, reader, [
            home,
            dir ?? home
        ], generated, settings);
        const code = (0,modules_code/* codeOf */.$N)(tree, dir, overlay);
        const read = (own)=>(0,reads/* readModules */.Uq)(findings, home, dir ?? home, own, given);
        let all = read(code);
        // The address that it reads may be made of locals and variables that another generated file declares.
        const declaring = all.some((each)=>each.code.readsState) ? unreadDeclarations() : [];
        if (declaring.length > 0) all = read((0,modules_code/* codeOf */.$N)(tree, dir, new Map([
            ...overlay,
            ...declaring
        ])));
        const codes = [
            ...new Set(all.map((each)=>each.code))
        ];
        // Only these instances are needed again, and keeping all of them costs much memory in a large repository.
        const instances = all.filter((each)=>each.caller === null || each.code.readsState);
        // What a fetched module does with a path cannot be seen.
        const inputs = fetched && dir === null ? (0,hcl_value/* stringsIn */.QQ)(config.inputs()) : [];
        for (const text of inputs)if (text.includes(tree.root)) (0,reads/* mentionPath */.K9)(reader, text, tree.root, false);
        const stateFiles = inputs.filter((text)=>(0,pattern/* isExact */.u0)(text) && text.endsWith('.tfstate'));
        return {
            code,
            codes,
            given,
            instances,
            stateFiles
        };
    });
    const instances = (0,group/* flatMap */.qI)(modules, (each)=>each.instances);
    const stateFiles = (0,group/* flatMap */.qI)(modules, (each)=>each.stateFiles);
    const remote = ()=>sources.map((each)=>each.split('?', 1).join(''));
    return {
        identity: (local.length > 0 ? local.map((each)=>tree.inRepository(each) ?? each) : remote()).join('\n'),
        names () {
            const own = fetched ? sources.map((each)=>(0,names/* fetchedModuleName */.DN)(each)) : (local.length > 0 ? local : [
                home
            ]).map((dir)=>(0,names/* localModuleName */.TA)(tree, dir));
            return [
                ...own,
                ...instances.filter(({ caller })=>caller === null).flatMap((root)=>(0,names/* namesCalledBy */.PQ)(tree, root))
            ];
        },
        isFetched: fetched,
        isWhollyRead: ()=>!(sources.length > 0 && dirs.includes(null)) && instances.every((each)=>each.caller !== null || callsOnlyLocal(each)),
        exists: source !== undefined || tree.files(home).some(file_names/* isCode */._m) || [
            ...generated
        ].some(declaresResources),
        hasOwnCode: [
            ...overlay
        ].some((file)=>!generated.has(file[0]) && declaresResources(file)),
        sensitiveVariables: ()=>[
                ...new Set(modules.flatMap(({ code })=>(0,modules_code/* sensitiveVariablesIn */.VT)(code)))
            ].sort(),
        outputSecrets: ()=>(0,output_secrets/* outputSecretsOf */.U)(modules.flatMap(({ code })=>[
                    ...code.files.values()
                ]), modules.flatMap(({ codes })=>codes.flatMap(({ files })=>[
                        ...files.values()
                    ])), // A local source may lie outside the repository, and a generated file's text is not always known in full.
            sources.length > 0 && dirs.includes(null) || [
                ...generated.values()
            ].some((text)=>text.includes('sensitive'))),
        overrideOf: (name)=>modules.map(({ given })=>given.overrideOf(name)).find(Boolean),
        readsState: stateFiles.length > 0 || fetched && stateInputsOf(config).length > 0 || instances.some(({ code })=>code.readsState) || [
            ...generated.values()
        ].some((text)=>READS_STATE.test(text)),
        states: ()=>statesOfUnit(config, instances, fetched ? {
                stateFiles
            } : null)
    };
    function unreadDeclarations() {
        return [
            ...generatedFiles(config, DECLARES)
        ].filter(([name, text])=>(0,file_names/* isCode */._m)(name) && !overlay.has(name) && DECLARES.test(text));
    }
    function declaresResources([name, text]) {
        return (0,file_names/* isCode */._m)(name) && (0,syntax/* blocksOf */.SH)(tree.parse(name, text), 'resource', 'module', 'output').length > 0;
    }
}
function callsOnlyLocal(module) {
    return module.code.calls.map(module.called).every((local)=>local.length > 0 && local.every(callsOnlyLocal));
}

;// CONCATENATED MODULE: ./discovery/units/upstream-use.js
// Whether the references to `dependency` that the parser sees are all that a unit reads of its upstreams.


function upstreamUseOf(config, module, hasHooks) {
    const all = [
        config,
        ...config.read
    ];
    const isUncertain = all.some((each)=>each.others().some(({ certain })=>!certain));
    if (isUncertain || all.flatMap((each)=>each.layers()).some(({ hcl })=>readsBeyondOutputs(hcl))) return 'anything';
    // A file that is read or exposed is a value, from which a function can take outputs that no reference names.
    const isExposing = (0,syntax/* blocksOf */.SH)(config.own.hcl, 'include').some((block)=>(0,syntax/* attributeOf */.w4)(block, 'expose'));
    const asValues = [
        ...[
            ...config.read
        ].flatMap((each)=>each.layers()),
        ...isExposing ? config.includes.map(({ layer })=>layer) : []
    ];
    // A command, or code that the parser has not read, may read any state.
    const runsCommands = hasHooks || config.findings.readsAnyVariable;
    const mayReadState = runsCommands || module.readsState || !module.isWhollyRead();
    return mayReadState || (0,configuration_layer/* blocksIn */.AP)(asValues, 'dependency').length > 0 ? 'outputs' : 'references';
}
/** Whether the file uses a dependency as a whole, or another part of it than `outputs`. */ const readsBeyondOutputs = (0,syntax/* memoizeByNode */.Wj)((hcl)=>{
    const chains = (0,syntax/* attributesIn */.lH)(hcl).flatMap(({ value })=>(0,syntax/* traversalsIn */.DD)(value)).map(({ root, keys })=>[
            root,
            ...keys
        ]).filter((chain)=>chain.includes('dependency'));
    return hcl.errorLine !== null || chains.some((chain)=>chain[chain.indexOf('dependency') + 2] !== 'outputs');
});

;// CONCATENATED MODULE: ./discovery/units/unit.js
// Parses one Terragrunt unit: the paths that it reads, its dependencies, and the settings that decide how it is run.
















/**
 * `env` is the unit's environment. `configured` are those of its values that come from terragucci.yml, which may name
 * files.
 */ function parseUnit(tree, file, env, configured) {
    const config = new configuration/* Configuration */.V(tree, file, env);
    const { dir, findings } = config;
    findings.claim(dir, {
        extent: 'unit',
        verb: 'holds'
    });
    const binary = config.setting('terraform_binary') ?? '';
    const name = (0,hcl_value/* exactText */.ns)(binary);
    if (name?.includes('/')) findings.claim(external_node_path_.resolve(dir, name), {
        extent: 'file',
        verb: 'runs'
    });
    const withDependencies = config.setting('exclude_dependencies', 'exclude');
    const actions = (0,hcl_value/* stringsIn */.QQ)(config.setting('actions', 'exclude'));
    const excluded = (0,hcl_value/* truthOf */.D)(config.setting('if', 'exclude')) === true;
    const dependencies = declaredDependencies(config);
    const { identity, isFetched, exists, hasOwnCode, readsState } = readRootModule(config, configured);
    const hooks = hooksOf(config);
    const hasHookFor = (types, commands)=>hooks.some(({ layer, block })=>types.includes(block.type) && mayRunFor(layer.get(block, 'commands'), commands));
    return {
        dir,
        file,
        findings,
        includes: config.includes.filter(({ certain })=>certain).map(({ layer })=>layer.file),
        dependencies,
        module: {
            identity,
            isFetched,
            exists,
            hasOwnCode,
            readsState
        },
        settings: {
            binary: name === null ? {
                kind: 'computed'
            } : name === '' ? {
                kind: 'unset'
            } : {
                kind: 'named',
                name
            },
            engine: engineOf(config),
            constraint: (0,hcl_value/* exactText */.ns)(config.setting('terragrunt_version_constraint')),
            downloadDir: (0,hcl_value/* exactText */.ns)(config.setting('download_dir') ?? ''),
            chainsRole: chainsRole(config),
            hasHooks: hooks.length > 0,
            extraArguments: extraArgumentsOf(config),
            hasHooksAfterApply: hasHookFor([
                'after_hook'
            ], [
                'apply',
                'destroy'
            ]),
            hasHooksAfterPlan: hasHookFor([
                'after_hook'
            ], [
                'plan'
            ]),
            mayReadPath: findings.readsAnyVariable || findings.needsTerragrunt || findings.environment.has(env.PATH ?? ''),
            hasApplyHooks: hasHookFor([
                'before_hook',
                'after_hook'
            ], [
                'apply'
            ]),
            readByState: isReadByState(config)
        },
        exclusion: excluded ? {
            actions,
            withDependencies: (0,hcl_value/* truthOf */.D)(withDependencies) === true
        } : null,
        mayExcludeOthers: withDependencies !== undefined && withDependencies !== false,
        lacksValues: lacksValues(tree, file),
        isCertain: isCertain(config, dependencies),
        callsOut: callsOut(config),
        details: detailsOnDemand(file, findings, configured)
    };
}
/** A function of its own, so that the closure holds none of the values of `parseUnit`. */ function detailsOnDemand(file, findings, configured) {
    let details;
    return ()=>details ??= detailsOf(new configuration/* Configuration */.V(findings.tree, file, findings.env, {
            findings
        }), configured);
}
function detailsOf(config, configured) {
    const module = readRootModule(config, configured);
    return {
        module,
        isUnderSource: sourceTest(config),
        mayFail: ()=>mayFail(config),
        backendBlocks: ()=>backendBlocksOf(config),
        impureFiles: ()=>(0,impure_files/* impureFilesOf */.b)(config),
        configurationFiles: ()=>(0,configuration_files/* configurationFilesOf */.d)(config),
        upstreamUse: ()=>upstreamUseOf(config, module, hooksOf(config).length > 0),
        mayHaveInput: (input)=>(0,hcl_value/* optionsOf */.cz)(config.inputs()).some((each)=>!(0,hcl_value.is)(each, 'fields') || each.open || each.entries.has(input)),
        inputSourceOf: (input)=>inputSourceOf(config, module, input)
    };
}
const hooksOf = (config)=>config.terraformBlocks(config.layers()).filter(({ block })=>block.type.endsWith('_hook'));
/** Terragrunt lists the module of every file that has a `source`, even where another file overrides that source. */ function sourceTest(config) {
    const { tree } = config.findings;
    const dirs = [
        config,
        ...config.read
    ].flatMap((each)=>(0,configuration_layer/* blocksIn */.AP)(each.layers(), 'terraform').flatMap(({ layer, block })=>{
            const sources = (0,hcl_value/* textsOf */.CB)(layer.get(block, 'source'));
            const starts = [
                ...new Set([
                    each.dir,
                    layer.dir
                ])
            ];
            return sources.flatMap((source)=>starts.flatMap((start)=>(0,configuration_source/* localSource */.j1)(tree, start, source) ?? []));
        }));
    return (file)=>((0,file_names/* isCode */._m)(file) || file.endsWith('.hcl')) && dirs.some((dir)=>(0,file_names/* isInside */.FK)(dir, file));
}
function chainsRole(config) {
    const roles = (0,hcl_value/* optionsOf */.cz)(config.setting('iam_role'));
    const areKnown = roles.every((role)=>typeof role === 'string' && role.startsWith('arn:'));
    return areKnown && config.setting('iam_web_identity_token') === undefined;
}
/**
 * Terragrunt reads a unit's outputs straight from its state only if the `remote_state` block needs no dependency's
 * outputs.
 */ function isReadByState(config) {
    const blocks = (0,configuration_layer/* blocksIn */.AP)(config.merged(), 'remote_state');
    return blocks.length > 0 && blocks.every(({ block })=>needsNoOutputs(block));
}
const needsNoOutputs = (0,syntax/* memoizeByNode */.Wj)((block)=>!(0,syntax/* attributeOf */.w4)(block, 'disable_dependency_optimization') && !refersTo(block, 'dependency'));
/** Whether a hook's `commands` have any of the `wanted`. Commands that are unknown count. */ function mayRunFor(commands, wanted) {
    const known = (0,hcl_value/* dataOf */.qu)(commands ?? null);
    return !Array.isArray(known) || wanted.some((each)=>known.includes(each));
}
const readsValues = (0,syntax/* memoizeByNode */.Wj)((hcl)=>refersTo(hcl, 'values'));
function refersTo(body, name) {
    return (0,syntax/* attributesIn */.lH)(body).some(({ value })=>(0,syntax/* traversalsIn */.DD)(value).some(({ root })=>root === name));
}
/** Whether a file reads `values` that nothing gives it. Included files do not count: real units may share those. */ function lacksValues(tree, file) {
    const hcl = tree.hcl(file);
    return hcl !== null && readsValues(hcl) && !tree.files(external_node_path_.dirname(file)).includes(file_names/* VALUES_FILE */.Yc);
}
/** Whether the unit runs through an engine. An engine that is a program in the repository is claimed. */ function engineOf(config) {
    const layers = (0,configuration_layer/* blocksIn */.AP)(config.merged(), 'engine').map(({ layer })=>layer);
    if (layers.length === 0) return config.merged().some(({ hcl })=>hcl.errorLine !== null) ? 'unknown' : false;
    for (const source of (0,hcl_value/* textsOf */.CB)(config.setting('source', 'engine'))){
        // Terragrunt takes a relative path from where its process runs.
        for (const start of source.includes('://') ? [] : [
            config.dir,
            config.findings.tree.dir
        ]){
            config.findings.claim((0,pattern/* resolvePattern */.XO)(start, source), {
                extent: 'file',
                verb: 'runs'
            });
        }
    }
    return layers.some((layer)=>config.isCertain(layer)) || 'unknown';
}
/** What sets a variable, or the part of it that the further keys of `input` lead to. */ function inputSourceOf(config, module, input) {
    const { tree } = config.findings;
    const variable = input.slice(0, 1);
    const source = module.overrideOf(String(input[0]));
    if (source !== undefined) return {
        kind: 'override',
        source
    };
    const sets = (layer, keys)=>hasKeys(layer.get(layer.hcl, 'inputs') ?? null, keys);
    const automatic = config.autoinclude?.layer;
    if (automatic && sets(automatic, variable)) return {
        kind: 'included',
        file: tree.name(automatic.file)
    };
    const isOwn = sets(config.own, variable);
    const included = config.includes.findLast(({ layer, strategy })=>isOwn ? strategy === 'deep' && sets(layer, input) && !sets(config.own, input) : strategy !== 'no_merge' && sets(layer, variable));
    if (included) return {
        kind: 'included',
        file: tree.name(included.layer.file)
    };
    if (!isOwn) return {
        kind: 'none'
    };
    const others = [
        ...config.includes.map(({ layer })=>layer),
        ...[
            ...config.read
        ].map(({ own })=>own)
    ];
    const from = others.findLast((layer)=>sets(layer, variable) || hasKeys(layer.exposed(), [
            'locals',
            ...variable
        ]));
    return {
        kind: 'own',
        from: from ? tree.name(from.file) : null
    };
}
function hasKeys(value, [key, ...rest]) {
    if (key === undefined) return true;
    const has = (option)=>(0,hcl_value.is)(option, 'fields') && option.entries.has(String(key));
    return (0,hcl_value/* optionsOf */.cz)(value).some((option)=>has(option) && hasKeys((0,hcl_value/* valueAt */.fK)(option, key), rest));
}


/***/ }),

/***/ 13888:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fk: () => (/* binding */ readerEnv),
/* harmony export */   Gf: () => (/* binding */ throughShimEnv),
/* harmony export */   LX: () => (/* binding */ heapBudgetOfUnit),
/* harmony export */   Mp: () => (/* binding */ isOn),
/* harmony export */   U7: () => (/* binding */ terragruntEnv),
/* harmony export */   a: () => (/* binding */ isNonInteractive),
/* harmony export */   m3: () => (/* binding */ fromStateSetting),
/* harmony export */   qZ: () => (/* binding */ garbageCollectorEnv),
/* harmony export */   x4: () => (/* binding */ isReservedVariable)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
// The environment variables that Terragrunt is started with.

/** Settings that would change which units run, whether all of them do, or where their plans and text go. */ const RESERVED = [
    /^(?:ALL|GRAPH|GRAPH_ROOT|WORKING_DIR|FAIL_FAST|TF_PATH|TFPATH|NO_STACK_GENERATE|NO_DEPENDENCY_OUTPUTS|CTX_.*)$/,
    /^(?:FILTER|FILTER_.*|FILTERS_FILE|NO_FILTERS_FILE|QUEUE_.*|(?:UNITS|MODULES)_THAT_INCLUDE|DISCOVERY_BOUNDARY)$/,
    /^(?:(?:IN|EX)CLUDE_DIR|EXCLUDES_FILE|STRICT_INCLUDE|(?:INCLUDE|IGNORE)_EXTERNAL_DEPENDENCIES|IGNORE_DEPENDENCY_.*)$/,
    /^(?:OUT_DIR|JSON_OUT_DIR|REPORT_.*|RENDER_.*|WITH_METADATA|SUMMARY_.*|DESTROY_DEPENDENCIES_CHECK|INPUTS_DEBUG|DEBUG)$/,
    /^(?:LOG_.*|JSON_LOG|TF_JSON_LOG|DISABLE_LOG_FORMATTING|TF_FORWARD_STDOUT|FORWARD_TF_STDOUT|INCLUDE_MODULE_PREFIX)$/
];
const FROM_STATE = [
    'TG_DEPENDENCY_FETCH_OUTPUT_FROM_STATE',
    'TERRAGRUNT_FETCH_DEPENDENCY_OUTPUT_FROM_STATE'
];
/** Whether terragucci keeps this variable from Terragrunt, which still reads its old prefix `TERRAGRUNT_` too. */ function isReservedVariable(name) {
    const setting = /^(?:TG|TERRAGRUNT)_(.*)/.exec(name)?.[1];
    return setting !== undefined && RESERVED.some((pattern)=>pattern.test(setting));
}
function terragruntEnv(env, binary) {
    const kept = Object.entries(env).filter(([name])=>!isReservedVariable(name));
    // `--tf-path` wins over TG_TF_PATH, which is set for any Terragrunt that a hook starts.
    return {
        ...Object.fromEntries(kept),
        TG_TF_PATH: binary
    };
}
/** Makes Terragrunt read outputs through the shim, in the upstream's own cache, by which the shim finds the unit. */ function throughShimEnv(env) {
    const cleared = [
        'TG_DOWNLOAD_DIR',
        'TERRAGRUNT_DOWNLOAD',
        'TERRAGRUNT_DOWNLOAD_DIR'
    ];
    const unset = Object.fromEntries(cleared.map((name)=>[
            name,
            undefined
        ]));
    return {
        ...env,
        ...unset,
        TG_NO_DEPENDENCY_FETCH_OUTPUT_FROM_STATE: 'true'
    };
}
/** For a configuration that terragucci has written, whose file is always terragrunt.hcl. */ function readerEnv(env) {
    return {
        ...throughShimEnv(env),
        TG_CONFIG: undefined,
        TERRAGRUNT_CONFIG: undefined
    };
}
/** The variable, if any, with which the user makes Terragrunt read outputs from the state without the binary. */ function fromStateSetting(env) {
    if (isOn(env.TG_NO_DEPENDENCY_FETCH_OUTPUT_FROM_STATE)) return undefined;
    if (env.TG_EXPERIMENT?.includes('dependency-fetch-output-from-state')) return 'TG_EXPERIMENT';
    return FROM_STATE.find((name)=>isOn(env[name]));
}
function isNonInteractive(env) {
    return isOn(env.TG_NON_INTERACTIVE) || isOn(env.TERRAGRUNT_NON_INTERACTIVE);
}
function isOn(value = '') {
    return /^(?:1|t|true)$/i.test(value);
}
/**
 * By default Terragrunt spends a third of its time collecting garbage while it evaluates units. These variables let its
 * heap grow instead, up to an eighth of the machine's memory. They are left out where the user has set either.
 */ function garbageCollectorEnv({ GOGC, GOMEMLIMIT }) {
    if (GOGC || GOMEMLIMIT) return {};
    return {
        GOGC: '800',
        GOMEMLIMIT: String(Math.floor(machineMemory() / 8))
    };
}
/** In MiB. A quarter of the memory is left for Terragrunt, this process and whatever is not a heap. */ function heapBudgetOfUnit(parallelism) {
    return Math.floor(machineMemory() * 0.75 / parallelism / 2 ** 20);
}
function machineMemory() {
    return Math.min(node_os__WEBPACK_IMPORTED_MODULE_0__.totalmem(), process.constrainedMemory() || Infinity);
}


/***/ }),

/***/ 65879:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ areManyFilters),
/* harmony export */   Qc: () => (/* binding */ filterFor),
/* harmony export */   W7: () => (/* binding */ lookAlike)
/* harmony export */ });
/** A filter query for the unit at `path`. A character that the query language cannot spell is a wildcard in it. */ function filterFor(path) {
    if (path === '.') return '{.}';
    return `{./${spell(path, '*', (character)=>character.replace(/[\\*?[\]{,]/, '\\$&'))}}`;
}
/**
 * Whether a `find` over all `units` is to be preferred to one with a filter for each of `count` of them. Terragrunt tries
 * each filter on each unit, which costs little up to a hundred filters, or a twentieth of the units.
 */ function areManyFilters(count, units) {
    return count > Math.max(100, units / 20);
}
/** Another of `paths` that the filter for `path` would select too. */ function lookAlike(path, paths) {
    if (spell(path, '', (character)=>character) === path) return undefined;
    const source = spell(path, '[^/]*', (character)=>character.replace(/[\\^$.*+?()[\]{}|]/, '\\$&'));
    const pattern = new RegExp(`^${source}$`, 'u');
    return [
        ...paths
    ].find((other)=>other !== path && pattern.test(other));
}
// `?` would be closer than `*`, but Terragrunt's globs count bytes for it where a name has accents.
function spell(path, wildcard, literal) {
    // Terragrunt splits a query at its operators, even between braces, and drops the spaces around each piece.
    // From 1.1.3 on parentheses are operators too.
    const lost = /[!|={}[\]^]|\.\.\.|\s$/.test(path) ? /[\s}]+/ : /\s+(?=[()])|(?<=[()]\.?)\s+|[\r\n]+/;
    return path.split(lost).map((piece)=>piece.replace(/./gsu, literal)).join(wildcard);
}


/***/ })

};
