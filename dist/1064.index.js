export const id = 1064;
export const ids = [1064];
export const modules = {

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

/***/ 29214:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cx: () => (/* binding */ closure),
/* harmony export */   DG: () => (/* binding */ descendants),
/* harmony export */   F4: () => (/* binding */ withUpstreams),
/* harmony export */   I4: () => (/* binding */ upstreamsSeen),
/* harmony export */   T$: () => (/* binding */ upstreamsFirst),
/* harmony export */   T1: () => (/* binding */ ancestors),
/* harmony export */   YU: () => (/* binding */ unitsToLock),
/* harmony export */   cU: () => (/* binding */ readersOf),
/* harmony export */   cY: () => (/* binding */ withUpstreamsSeen),
/* harmony export */   h_: () => (/* binding */ upstreamsRead),
/* harmony export */   nm: () => (/* binding */ outputSourcesOf),
/* harmony export */   u8: () => (/* binding */ findCycle)
/* harmony export */ });
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5507);
// The dependency graph of the units.

/** Every unit that `path` reads, directly or through others. */ function ancestors(units, path) {
    return closure(units.get(path)?.upstreams ?? [], (each)=>units.get(each)?.upstreams ?? []);
}
/** Every unit that reads one of `paths`, directly or through others. */ function descendants(units, paths) {
    const readers = readersOf(units);
    const next = (path)=>readers.get(path) ?? [];
    return closure(paths.flatMap(next), next);
}
/** `start` and all that `next` leads to from there. */ function closure(start, next) {
    const found = new Set(start);
    // A set's iterator also visits the items that are added during the loop.
    for (const path of found)for (const each of next(path))found.add(each);
    return found;
}
/** For each path that is read, the units that read it. */ function readersOf(units) {
    const readers = new Map();
    for (const [path, { upstreams }] of units){
        for (const upstream of new Set(upstreams))(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .BC)(readers, upstream, path);
    }
    return readers;
}
/** The units in dependency order. Those in a cycle, or downstream of one, are left out. */ function upstreamsFirst(units) {
    const readers = readersOf(units);
    const waiting = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(units, ({ upstreams })=>new Set(upstreams.filter((each)=>units.has(each))).size);
    const order = [
        ...units.keys()
    ].filter((path)=>waiting.get(path) === 0);
    for (const path of order){
        for (const reader of readers.get(path) ?? []){
            const left = (waiting.get(reader) ?? 0) - 1;
            waiting.set(reader, left);
            if (left === 0) order.push(reader);
        }
    }
    return order;
}
/** A cycle as a list in which each unit reads the next and the first is repeated at the end, or null. */ function findCycle(units) {
    const ordered = new Set(upstreamsFirst(units));
    const stuck = (path)=>units.has(path) && !ordered.has(path);
    const trail = new Set();
    let path = [
        ...units.keys()
    ].filter(stuck).sort()[0];
    while(path !== undefined && !trail.has(path)){
        trail.add(path);
        path = units.get(path)?.upstreams.find(stuck);
    }
    if (path === undefined) return null;
    const walked = [
        ...trail
    ];
    return [
        ...walked.slice(walked.indexOf(path)),
        path
    ];
}
/** The units whose outputs can reach `unit`, through any number of others. */ function outputSourcesOf(units, unit) {
    const read = (name)=>{
        const { dependencies = [], upstreams = [] } = units.get(name) ?? {};
        return dependencies.flatMap(({ upstream })=>{
            if (upstream === null) return upstreams;
            // A dependency on a stack's directory reads all the units in it.
            return units.has(upstream) ? upstream : [
                upstream,
                ...[
                    ...units.keys()
                ].filter((each)=>each.startsWith(`${upstream}/`))
            ];
        });
    };
    return closure(read(unit), read);
}
/**
 * The upstreams whose outputs the unit reads. A `dependencies` block only orders units, and so does a `dependency` with
 * `skip_outputs` whose outputs are never used.
 */ function upstreamsRead(unit) {
    const reading = unit?.dependencies.filter((block)=>block.references.length > 0 || !block.attributes.includes('skip_outputs'));
    return reading?.flatMap((block)=>block.upstream ?? unit?.upstreams ?? []) ?? [];
}
/** What a pull request locks: the units that it reaches directly, and their immediate dependents. */ function unitsToLock(reached, units) {
    const direct = new Set(reached.filter((unit)=>unit.direct).map(({ path })=>path));
    const readsOne = (path)=>units.get(path)?.upstreams.some((upstream)=>direct.has(upstream)) === true;
    return reached.map(({ path })=>path).filter((path)=>direct.has(path) || readsOne(path));
}
/** The units and all that they read, however indirectly. */ const withUpstreams = (units, paths)=>closure(paths, (path)=>units.get(path)?.upstreams ?? []);
/** All the units of which a plan of this one may see the outputs or the state. They may form a cycle. */ function upstreamsSeen(unit) {
    const { upstreams = [], unordered = [], dependencies = [] } = unit ?? {};
    return [
        ...upstreams,
        ...unordered,
        ...dependencies.flatMap(({ upstream })=>upstream ?? [])
    ];
}
/** The unit, the upstreams that it sees, and theirs. */ const withUpstreamsSeen = (units, unit)=>closure([
        unit
    ], (path)=>upstreamsSeen(units.get(path)));


/***/ }),

/***/ 33523:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OL: () => (/* binding */ nearestPairs),
/* harmony export */   RI: () => (/* binding */ guessRenames),
/* harmony export */   TS: () => (/* binding */ similarityOf)
/* harmony export */ });
// Guesses which deleted unit was renamed to which new unit. It is only a hint: their states decide.
/** The code by which two units are compared. */ /** The share of its text that a file must keep for git to call it renamed. */ const ALIKE = 0.5;
/** The share of two units' text that is the same, up to 1. It is 0 where they do not look alike. */ function similarityOf(one, other) {
    if (one.module !== other.module) return 0;
    const linesOf = ({ text })=>text.split('\n').flatMap((line)=>line.trim() || []);
    const sizeOf = (lines)=>lines.reduce((sum, line)=>sum + line.length, 0);
    const [mine, theirs] = [
        linesOf(one),
        linesOf(other)
    ];
    const size = Math.max(sizeOf(mine), sizeOf(theirs));
    const share = size === 0 ? 1 : sizeOf(inBoth(mine, theirs)) / size;
    return share >= ALIKE ? share : 0;
}
/** The new path of each unit of `gone` that looks like one of `fresh`. */ function guessRenames(gone, fresh) {
    const pairs = [
        ...gone
    ].flatMap(([from, old])=>[
            ...fresh
        ].map(([to, code])=>({
                from,
                to,
                weight: similarityOf(old, code)
            })).filter(({ weight })=>weight > 0));
    return new Map(nearestPairs(pairs).map(({ from, to })=>[
            from,
            to
        ]));
}
/**
 * Chooses among the pairs so that each unit is in one at most. The paths decide first: the copies of a unit in two
 * environments are often more like each other than either is like its own former self.
 */ function nearestPairs(pairs) {
    const ranked = pairs.map((pair)=>({
            pair,
            rank: rankOf(pair)
        })).sort((a, b)=>b.rank.map((value, index)=>value - (a.rank[index] ?? 0)).find(Boolean) ?? 0);
    const taken = new Set();
    return ranked.flatMap(({ pair })=>{
        if (taken.has(pair.from) || taken.has(pair.to)) return [];
        taken.add(pair.from).add(pair.to);
        return pair;
    });
}
function rankOf({ from, to, weight }) {
    const wordsOf = (path)=>path.split(/[-/_.: ]/).filter(Boolean);
    const [before, after] = [
        wordsOf(from),
        wordsOf(to)
    ];
    const [dropped, added] = [
        without(before, after),
        without(after, before)
    ];
    // As where prod becomes production.
    const isRespelled = (word)=>added.some((other)=>other.startsWith(word) || word.startsWith(other));
    const foldersOf = (path)=>path.split('/').slice(0, -1);
    return [
        before.length - dropped.length,
        dropped.filter(isRespelled).length,
        Math.floor(weight),
        inBoth(foldersOf(from), foldersOf(to)).length,
        weight,
        -added.length
    ];
}
/** The items of `one` that are left when each item of `other` has taken out one that equals it. */ function without(one, other) {
    const counts = new Map();
    for (const item of other)counts.set(item, (counts.get(item) ?? 0) + 1);
    return one.filter((item)=>{
        const count = counts.get(item) ?? 0;
        counts.set(item, count - 1);
        return count <= 0;
    });
}
const inBoth = (one, other)=>without(one, without(one, other));


/***/ }),

/***/ 34543:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ll: () => (/* binding */ ranksOf),
/* harmony export */   dL: () => (/* binding */ compareRanks),
/* harmony export */   gV: () => (/* binding */ stageOf),
/* harmony export */   k7: () => (/* binding */ distinctOrders),
/* harmony export */   pV: () => (/* binding */ groupByRank),
/* harmony export */   vV: () => (/* binding */ stageOrdersOf)
/* harmony export */ });
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5507);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5154);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29214);
// Sorts units into the stages of `waves.stages`, such as dev, staging and production.



/**
 * The orders of these configurations, without repeats. The first order decides, and each further one can only divide
 * its stages. `canary` is a stage before all others.
 */ function stageOrdersOf(...configs) {
    const orderOf = ({ canary, stages })=>[
            canary,
            ...stages.map((stage)=>[
                    stage
                ].flat())
        ];
    return distinctOrders(configs.map((config)=>config ? orderOf(config.waves).filter(({ length })=>length) : []));
}
function distinctOrders(orders) {
    return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctBy */ .ey)(orders.filter(({ length })=>length), (order)=>JSON.stringify(order));
}
function compareRanks(one = [], other = []) {
    return one.map((index, at)=>index - (other[at] ?? 0)).find(Boolean) ?? 0;
}
/** A unit has the first stage that matches it, or else comes last. An upstream goes with its earliest reader. */ function ranksOf(units, paths, orders) {
    const matchers = orders.map((order)=>[
            ...order.map((globs)=>(0,_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(globs)),
            ()=>true
        ]);
    const own = new Map(paths.map((path)=>[
            path,
            matchers.map((all)=>all.findIndex((it)=>it(path)))
        ]));
    const ranks = new Map();
    for (const [rank, members] of groupByRank(paths, own)){
        for (const path of (0,_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .withUpstreams */ .F4)(units, members))if (own.has(path) && !ranks.has(path)) ranks.set(path, rank);
    }
    return ranks;
}
/** The paths of each rank, earliest first. */ function groupByRank(paths, ranks) {
    return [
        ...(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(paths, (path)=>ranks.get(path)?.join()).values()
    ].map((members)=>[
            ranks.get(members[0] ?? '') ?? [],
            members
        ]).sort(([one], [other])=>compareRanks(one, other));
}
/** Undefined where there are no stages. */ function stageOf(rank, orders) {
    if (rank[0] === undefined) return undefined;
    const names = new Set(orders.flatMap((order, at)=>order[rank[at] ?? -1]?.join(', ') ?? []));
    return {
        number: rank[0] + 1,
        name: [
            ...names
        ].join(' and ') || 'other units'
    };
}


/***/ }),

/***/ 37766:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ relativeDirectoryOf)
/* harmony export */ });
// A unit: what discovery finds out about a Terragrunt unit or a plain root from its files.
/** One use of a dependency's outputs in a unit's configuration, its included files too. */ /** Where a root's files are, relative to the working directory. */ function relativeDirectoryOf(units, path) {
    return units.get(path)?.plain?.directory ?? path;
}


/***/ }),

/***/ 48844:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F3: () => (/* binding */ cutWaves),
/* harmony export */   RK: () => (/* binding */ refuseCycle),
/* harmony export */   qk: () => (/* binding */ cutStages)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29214);
/* harmony import */ var _stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34543);
// Splits the reached units into waves, so that each unit applies after its upstreams.



/** The dependency layers of `paths`, stage by stage. */ function cutStages(units, paths, orders) {
    const order = (0,_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .upstreamsFirst */ .T$)(units);
    if (order.length < units.size) refuseCycle(units);
    const all = [
        ...new Set(paths)
    ].sort();
    return (0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .groupByRank */ .pV)(all, (0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .ranksOf */ .Ll)(units, all, orders)).flatMap(([rank, group])=>layersOf(group, units, order).map((layer)=>({
                stage: (0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .stageOf */ .gV)(rank, orders),
                paths: layer
            })));
}
/** `cutStages` without the stages' names. */ function cutWaves(units, paths, orders) {
    return cutStages(units, paths, orders).map((layer)=>layer.paths);
}
function refuseCycle(units) {
    const cycle = (0,_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .findCycle */ .u8)(units);
    if (cycle === null) return;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`These units depend on each other in a cycle: ${cycle.join(' -> ')}. Remove one dependency.`);
}
function layersOf(group, units, order) {
    const members = new Set(group);
    // A unit outside the group adds no layer, but its dependents still come after its upstreams.
    const layersBefore = new Map();
    for (const path of order){
        const after = (upstream)=>(layersBefore.get(upstream) ?? 0) + (members.has(upstream) ? 1 : 0);
        const upstreams = units.get(path)?.upstreams ?? [];
        const before = upstreams.reduce((most, upstream)=>Math.max(most, after(upstream)), 0);
        layersBefore.set(path, before);
    }
    const layers = [];
    for (const path of group)(layers[layersBefore.get(path) ?? 0] ??= []).push(path);
    return layers;
}


/***/ })

};
