const __dirname = decodeURIComponent(new URL('.', import.meta.url).pathname);
export const id = 181;
export const ids = [181,394];
export const modules = {

/***/ 28642:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {

// CommonJS, because that is where the bundler sees which files to copy beside the bundle.
const { readFileSync } = __webpack_require__(73024);
const { Language, Parser } = __webpack_require__(98907);

exports.createParser = async function createParser() {
  await Parser.init({ wasmBinary: readFileSync(__dirname + 'web-tree-sitter.wasm') });
  const grammar = readFileSync(__dirname + 'tree-sitter-hcl.wasm');
  return new Parser().setLanguage(await Language.load(new Uint8Array(grammar)));
};


/***/ }),

/***/ 41929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EG: () => (/* binding */ PathIndex),
/* harmony export */   FG: () => (/* binding */ reasonsFor),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   kv: () => (/* binding */ doubtOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70415);
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26519);



/** Paths relative to the repository's root, ready to be matched against many claims. */ class PathIndex {
    border;
    reserved;
    /** In composed form, as HCL has its strings, and sorted. */ keys;
    spelling = new Map();
    selections = new Map();
    /** The `reserved` paths are matched only by a claim that names them in full. */ constructor(paths, border = ()=>null, reserved = []){
        this.border = border;
        this.reserved = reserved;
        for (const each of paths)this.spelling.set(each.normalize(), each);
        this.keys = [
            ...this.spelling.keys()
        ].sort();
    }
    /** The same array for the same question. */ select(claim) {
        const question = `${claim.extent}\n${claim.path}\n${claim.glob ?? ''}`;
        let selection = this.selections.get(question);
        if (selection === undefined) {
            const keys = this.find(claim.path.normalize(), claim.extent, claim.glob);
            selection = keys.map((key)=>this.spelling.get(key) ?? key);
            this.selections.set(question, selection);
        }
        return selection;
    }
    find(pattern, extent, glob) {
        const start = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .knownStart */ .ai)(pattern);
        // A link or a submodule on the way decides all that lies behind it.
        const onTheWay = [
            ...parentsOf(start),
            ...start === pattern ? [
                start
            ] : []
        ].filter((key)=>this.spelling.has(key));
        let under;
        if (!(0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(pattern)) {
            const forms = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .formsOf */ .XP)(pattern);
            const all = extent === 'file' ? forms : forms.flatMap((form)=>[
                    form,
                    `${form}/${_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4}`
                ]);
            under = this.startingWith(start).filter((key)=>all.some((form)=>(0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .fits */ .lA)(form, key)));
        } else {
            const prefix = pattern === '' ? '' : `${pattern}/`;
            const wanted = glob === undefined ? ()=>true : (0,_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .j)([
                glob
            ]);
            under = (extent === 'file' ? [] : this.startingWith(prefix)).filter((key)=>wanted(key.slice(prefix.length)) && !this.isBeyondBorder(key, pattern, extent));
        }
        return [
            ...onTheWay,
            ...under.filter((key)=>!this.reserved.includes(key))
        ];
    }
    isBeyondBorder(key, top, extent) {
        if (extent !== 'unit' && extent !== 'module') return false;
        return parentsOf(this.spelling.get(key) ?? key).some((directory)=>{
            const kind = directory.normalize().length > top.length ? this.border(directory) : null;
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
/** `a` and `a/b` for `a/b/c`. */ function parentsOf(file) {
    const parents = [];
    for(let at = file.indexOf('/', 1); at !== -1; at = file.indexOf('/', at + 1))parents.push(file.slice(0, at));
    return parents;
}
/** Why a claim may be wider than what is really read. */ function doubtOf({ path: pattern, doubt }) {
    return doubt ?? ((0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(pattern) ? undefined : 'a path cannot be fully evaluated');
}
const MOST_REASONS = 5;
/** Why the changed files reach a unit with these claims. Paths are shown from the working directory `prefix`. */ function reasonsFor(claims, changed, prefix) {
    const shown = (file)=>prefix === '.' ? file || '.' : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${prefix}`, `/${file}`) || '.';
    const causes = new Map();
    const rank = (claim)=>doubtOf(claim) ? 2 : claim.verb === 'looks for' ? 1 : 0;
    for (const claim of claims.toSorted((a, b)=>rank(a) - rank(b))){
        for (const file of changed.select(claim).slice(0, MOST_REASONS + 1))if (!causes.has(file)) causes.set(file, claim);
    }
    const reasons = [
        ...causes
    ].slice(0, MOST_REASONS).map(([file, claim])=>{
        const through = claim.through === undefined ? '' : ` through ${shown(claim.through)}`;
        const doubt = doubtOf(claim);
        if (doubt) return `may read ${shown(file)}${through}: ${doubt}`;
        return claim.verb === 'holds' ? `${shown(file)} changed` : `${claim.verb} ${shown(file)}${through}`;
    });
    return causes.size > MOST_REASONS ? [
        ...reasons,
        'and further files'
    ] : reasons;
}


/***/ }),

/***/ 70415:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ matcher)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71026);

/** Tells whether a path matches any of the user's globs. Generated units live under a dot directory, so `*` matches those. */ function matcher(globs) {
    const tests = globs.map((glob)=>picomatch__WEBPACK_IMPORTED_MODULE_0__(glob.normalize().replace(/(.)\/+$/, '$1'), {
            dot: true
        }));
    return (path)=>tests.some((test)=>test(path.normalize()));
}


/***/ }),

/***/ 43573:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cx: () => (/* binding */ closure),
/* harmony export */   QA: () => (/* binding */ cycleIn),
/* harmony export */   T$: () => (/* binding */ upstreamsFirst),
/* harmony export */   T1: () => (/* binding */ ancestors),
/* harmony export */   cU: () => (/* binding */ readersOf)
/* harmony export */ });
/** Every unit that `path` reads, directly or through others. */ function ancestors(units, path) {
    return closure(units.get(path)?.upstreams ?? [], (each)=>units.get(each)?.upstreams ?? []);
}
/** `start` and all that `next` leads to from there. */ function closure(start, next) {
    const found = new Set(start);
    // A set's iterator visits what is added on the way.
    for (const path of found)for (const each of next(path))found.add(each);
    return found;
}
/** For each path that is read, the units that read it. */ function readersOf(units) {
    const readers = new Map();
    for (const [path, { upstreams }] of units){
        for (const upstream of new Set(upstreams)){
            if (!readers.get(upstream)?.push(path)) readers.set(upstream, [
                path
            ]);
        }
    }
    return readers;
}
/** The units, each after its upstreams. Those in a cycle or behind one are missing. */ function upstreamsFirst(units) {
    const readers = readersOf(units);
    const waiting = new Map();
    for (const [path, { upstreams }] of units){
        waiting.set(path, new Set(upstreams.filter((upstream)=>units.has(upstream))).size);
    }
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
/** One cycle, each unit reading the next and the last being the first again, or null. */ function cycleIn(units) {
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


/***/ }),

/***/ 26519:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kh: () => (/* binding */ patternsInside),
/* harmony export */   XO: () => (/* binding */ resolvePattern),
/* harmony export */   XP: () => (/* binding */ formsOf),
/* harmony export */   _r: () => (/* binding */ patternOfGlob),
/* harmony export */   ai: () => (/* binding */ knownStart),
/* harmony export */   lA: () => (/* binding */ fits),
/* harmony export */   o_: () => (/* binding */ NAME),
/* harmony export */   u0: () => (/* binding */ isExact),
/* harmony export */   vn: () => (/* binding */ patternsOfGlob),
/* harmony export */   x4: () => (/* binding */ ANY)
/* harmony export */ });
// A pattern is a text in which these two characters stand for the parts that could not be evaluated.
/** Any text. */ const ANY = '\0';
/** Any text without a slash. */ const NAME = '\x01';
function isExact(pattern) {
    return !pattern.includes(ANY) && !pattern.includes(NAME);
}
/** The text before the first unknown part. */ function knownStart(pattern) {
    return isExact(pattern) ? pattern : pattern.split(ANY, 1).join('').split(NAME, 1).join('');
}
/** Whether a text is one that the pattern could stand for. It never backtracks, whatever the pattern. */ function fits(pattern, text) {
    if (isExact(pattern)) return pattern === text;
    let ends = [
        0
    ];
    for(let at = 0; at < pattern.length && ends.length > 0; at++){
        const symbol = pattern[at];
        if (symbol !== ANY && symbol !== NAME) {
            ends = ends.filter((end)=>text[end] === symbol).map((end)=>end + 1);
            continue;
        }
        const starts = new Set(ends);
        ends = [];
        for(let end = 0, open = false; end <= text.length; end++){
            open ||= starts.has(end);
            if (open) ends.push(end);
            if (symbol === NAME && text[end] === '/') open = false;
        }
    }
    return ends.includes(text.length);
}
/** A pattern that begins with an unknown folder may also begin with none. */ function formsOf(pattern) {
    return pattern.startsWith(`${ANY}/`) ? [
        pattern,
        pattern.slice(2)
    ] : [
        pattern
    ];
}
/** Patterns for what a pattern could stand for inside a directory, relative to that. */ function patternsInside(directory, pattern) {
    return formsOf(pattern).flatMap((form)=>form.split('').flatMap((symbol, at)=>{
            if (symbol !== '/' && symbol !== ANY || !fits(form.slice(0, at + 1), `${directory}/`)) return [];
            return form.slice(symbol === ANY ? at : at + 1);
        }));
}
/** `path.resolve` for patterns. One that begins with an unknown part may be anywhere, and stays as it is. */ function resolvePattern(base, pattern) {
    const whole = pattern.startsWith('/') || pattern.startsWith(ANY) ? pattern : `${base}/${pattern}`;
    if (!/\/\.{0,2}(\/|$)/.test(whole) && !whole.startsWith(`/${ANY}`)) return whole;
    let kept = [];
    for (const segment of whole.split('/')){
        if (segment === '' || segment === '.') continue;
        if (segment !== '..') kept.push(segment);
        else if (kept.at(-1)?.includes(ANY)) kept = [
            ANY
        ];
        else kept.pop();
    }
    return (kept[0]?.startsWith(ANY) ? '' : '/') + kept.join('/');
}
/** A pattern that stands for at least what a glob matches. */ function patternOfGlob(glob) {
    return glob.replace(/\{.*\}/s, (choices)=>choices.includes('/') || choices.includes('**') ? ANY : NAME).replace(/\*\*\/?/g, ANY).replace(/\[.*\]|[*?\\]/gs, NAME);
}
/** Closer than `patternOfGlob`: one for each ending of `*.{yml,yaml}`. */ function patternsOfGlob(glob) {
    const [, before, choices, after] = /^([^{}[\\]*)\{([^{}[\\]*)\}([^{}]*)$/s.exec(glob) ?? [];
    return (choices?.split(',').map((each)=>[
            before,
            each,
            after
        ].join('')) ?? [
        glob
    ]).map(patternOfGlob);
}


/***/ }),

/***/ 16311:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ cutWaves),
/* harmony export */   R: () => (/* binding */ refuseCycle)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78645);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70415);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43573);



/** The dependency layers of `paths`: first those of the canary units and of the units that they read, then the rest. */ function cutWaves(units, paths, canary) {
    const order = (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .upstreamsFirst */ .T$)(units);
    if (order.length < units.size) refuseCycle(units);
    const all = [
        ...new Set(paths)
    ].sort();
    const early = (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .closure */ .Cx)(all.filter((0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .j)(canary)), (path)=>units.get(path)?.upstreams ?? []);
    return [
        all.filter((path)=>early.has(path)),
        all.filter((path)=>!early.has(path))
    ].flatMap((group)=>layersOf(group, units, order));
}
function refuseCycle(units) {
    const cycle = (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .cycleIn */ .QA)(units);
    if (cycle === null) return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_(`These units depend on each other in a cycle: ${cycle.join(' -> ')}. Remove one dependency.`);
}
function layersOf(group, units, order) {
    const members = new Set(group);
    // A unit that is left out adds no layer, but hands on the layers before it.
    const layersBefore = new Map();
    for (const path of order){
        const after = (upstream)=>(layersBefore.get(upstream) ?? 0) + (members.has(upstream) ? 1 : 0);
        const upstreams = units.get(path)?.upstreams ?? [];
        layersBefore.set(path, upstreams.reduce((most, upstream)=>Math.max(most, after(upstream)), 0));
    }
    const layers = [];
    for (const path of group)(layers[layersBefore.get(path) ?? 0] ??= []).push(path);
    return layers;
}


/***/ }),

/***/ 32806:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ changedSince),
/* harmony export */   O: () => (/* binding */ trackedFiles),
/* harmony export */   aO: () => (/* binding */ renamesBetween),
/* harmony export */   jC: () => (/* binding */ touchesText),
/* harmony export */   k3: () => (/* binding */ linksRemovedSince),
/* harmony export */   lx: () => (/* binding */ editedFiles),
/* harmony export */   zw: () => (/* binding */ untrackedFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78645);




const KINDS = {
    '120000': 'link',
    '160000': 'submodule'
};
/** The user's diff settings must not hide, shorten or pair anything. */ const DIFF = [
    'diff',
    '-z',
    '--no-ext-diff',
    '--no-textconv',
    '--no-relative',
    '--ignore-submodules=untracked'
];
async function trackedFiles(git) {
    const entries = await git.list([
        'ls-files',
        '-t',
        '--stage',
        '-z'
    ]);
    return new Map(entries.map((entry)=>{
        const [tag, mode = '', id = ''] = entry.split(' ', 3);
        return [
            entry.slice(entry.indexOf('\t') + 1),
            {
                kind: KINDS[mode] ?? 'file',
                id,
                sparse: tag === 'S'
            }
        ];
    }));
}
/** Files that git neither tracks nor ignores. A repository inside this one is listed as its directory. */ async function untrackedFiles(git) {
    const names = await git.list([
        'ls-files',
        '--others',
        '--exclude-standard',
        '-z'
    ]);
    return names.map((name)=>name.replace(/\/$/, ''));
}
/** The tracked paths where the working tree differs from a commit. A rename counts on both sides. */ function changedSince(git, commit) {
    return git.list([
        ...DIFF,
        '--name-only',
        '--no-renames',
        commit,
        '--'
    ]);
}
/** The links and submodules of a commit that the working tree no longer has as such. */ async function linksRemovedSince(git, commit) {
    const words = await git.list([
        ...DIFF,
        '--raw',
        '--no-renames',
        '--diff-filter=DT',
        commit,
        '--'
    ]);
    // Each path follows its `:OLD-MODE NEW-MODE ...`.
    return words.filter((_, index)=>index % 2 === 1 && (words[index - 1]?.slice(1, 7) ?? '') in KINDS);
}
/** Whether a line that holds `text` was added or removed since a commit. */ async function touchesText(git, commit, text) {
    return (await git.list([
        ...DIFF,
        '--name-only',
        '--no-renames',
        `-G${text}`,
        commit,
        '--'
    ])).length > 0;
}
/** For each tracked path that is not as the index has it, the id that it would get, or null where it is no plain file. */ async function editedFiles(git) {
    const names = await git.list([
        ...DIFF,
        '--name-only',
        '--no-renames',
        '--'
    ]);
    const files = names.filter((name)=>isPlainFile(node_path__WEBPACK_IMPORTED_MODULE_2__.join(git.root, name)));
    const quoted = files.map((name)=>`"${name.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"\n`);
    const ids = files.length > 0 ? await git.run([
        'hash-object',
        '--stdin-paths'
    ], {
        input: quoted.join('')
    }) : '';
    const edited = new Map(names.map((name)=>[
            name,
            null
        ]));
    ids.split('\n').forEach((id, index)=>id !== '' && edited.set(files[index] ?? '', id));
    return edited;
}
function isPlainFile(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file).isFile();
    } catch  {
        return false;
    }
}
/** Which of the old texts git takes for renamed to which of the new ones. Both are keyed by path. */ async function renamesBetween(git, scratch, texts) {
    const home = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(scratch, 'renames-'));
    const names = new Map();
    for (const [side, files] of Object.entries(texts)){
        for (const [name, text] of files){
            // Between equally good pairs git prefers files of one name.
            const file = node_path__WEBPACK_IMPORTED_MODULE_2__.join(home, side, `${side}${names.size}`, node_path__WEBPACK_IMPORTED_MODULE_2__.basename(`/${name}`) || '_');
            names.set(file, name);
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(file), {
                recursive: true
            });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(file, text);
        }
    }
    const sides = [
        'old',
        'new'
    ].map((side)=>node_path__WEBPACK_IMPORTED_MODULE_2__.join(home, side));
    const diff = await git.attempt([
        ...DIFF,
        '--no-index',
        '--name-status',
        '--find-renames',
        '-l0',
        ...sides
    ]);
    if (diff.code !== 0 && diff.stdout === '') throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_(`git diff failed: ${diff.stderr.trim()}`);
    const renames = new Map();
    const words = diff.stdout.split('\0');
    while(words.length > 1){
        const [, from = '', to = ''] = words.splice(0, words[0]?.startsWith('R') ? 3 : 2);
        const [before, after] = [
            names.get(from),
            names.get(to)
        ];
        if (before !== undefined && after !== undefined) renames.set(before, after);
    }
    return renames;
}


/***/ }),

/***/ 99903:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ checkoutAt)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72339);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78645);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25499);






/** Variables that would point git back at the user's repository. */ const REDIRECTS = [
    'GIT_DIR',
    'GIT_WORK_TREE',
    'GIT_INDEX_FILE',
    'GIT_COMMON_DIR',
    'GIT_OBJECT_DIRECTORY'
];
/**
 * A scratch checkout of `commit`, with that commit's settings unless `config` is given. It is a repository of its
 * own that borrows the objects: a worktree would leave an entry behind, and would run the user's hooks.
 */ async function checkoutAt(workspace, commit, config) {
    // A variable that only the newer settings set goes back to what the job has.
    const restored = Object.fromEntries(Object.keys(workspace.config.env).map((name)=>[
            name,
            process.env[name]
        ]));
    const inherited = withoutRedirects({
        ...workspace.env,
        ...restored
    });
    const home = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(workspace.scratch, 'checkout-'));
    // A state key may be made from the folder's name.
    const root = node_path__WEBPACK_IMPORTED_MODULE_2__.join(home, 'tree', node_path__WEBPACK_IMPORTED_MODULE_2__.basename(workspace.git.root));
    const git = await borrow(workspace.git, commit, root, inherited);
    const dir = node_path__WEBPACK_IMPORTED_MODULE_2__.join(root, workspace.prefix);
    const scratch = node_path__WEBPACK_IMPORTED_MODULE_2__.join(home, 'scratch');
    await Promise.all([
        (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(dir, {
            recursive: true
        }),
        (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(scratch, {
            mode: 0o700
        })
    ]);
    const settings = config ?? await (0,_config_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadConfig */ .Z9)(dir);
    const env = {
        ...inherited,
        ...settings.env,
        TF_IN_AUTOMATION: '1'
    };
    return {
        dir,
        prefix: workspace.prefix,
        git,
        config: settings,
        env,
        scratch,
        signal: workspace.signal
    };
}
async function borrow(source, commit, root, env) {
    const [id, facts, origin] = await Promise.all([
        source.commit(commit),
        source.run([
            'rev-parse',
            '--show-object-format',
            '--git-common-dir'
        ]),
        source.attempt([
            'config',
            '--get',
            'remote.origin.url'
        ])
    ]);
    if (id === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_(`This clone does not have the commit ${commit}. Fetch it and run again.`);
    const [format = 'sha1', common = '.git'] = facts.split('\n');
    const store = node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(source.root, common);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(root, {
        recursive: true
    });
    const unset = Object.fromEntries(REDIRECTS.map((name)=>[
            name,
            undefined
        ]));
    await source.run([
        'init',
        '--quiet',
        '--template=',
        `--object-format=${format}`,
        root
    ], {
        env: unset
    });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(root, '.git/objects/info/alternates'), `${node_path__WEBPACK_IMPORTED_MODULE_2__.join(store, 'objects')}\n`);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(store, 'shallow'))) await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(store, 'shallow'), `${root}/.git/shallow`);
    const git = await _git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .T.open(root, env);
    // Configurations ask git for the repository's name.
    if (origin.code === 0) await git.run([
        'config',
        'remote.origin.url',
        origin.stdout.trim()
    ]);
    await git.run([
        'update-ref',
        '--no-deref',
        'HEAD',
        id
    ]);
    // The source's git writes the files: it has the filters, and can fetch what a partial clone lacks.
    const into = {
        GIT_WORK_TREE: root,
        GIT_INDEX_FILE: node_path__WEBPACK_IMPORTED_MODULE_2__.join(root, '.git/index')
    };
    const whole = [
        'core.sparseCheckout',
        'core.splitIndex',
        'core.fsmonitor',
        'submodule.recurse'
    ];
    const plain = [
        ...whole.flatMap((key)=>[
                '-c',
                `${key}=false`
            ]),
        '-c',
        'core.hooksPath=/dev/null'
    ];
    await source.run([
        ...plain,
        'read-tree',
        '--reset',
        '-u',
        id
    ], {
        env: into
    });
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(root, '.gitmodules'))) await borrowSubmodules(source, git, env);
    return git;
}
async function borrowSubmodules(source, target, env) {
    for (const entry of (await target.list([
        'ls-files',
        '--stage',
        '-z'
    ]))){
        const [mode, id = ''] = entry.split(' ');
        const name = entry.slice(entry.indexOf('\t') + 1);
        if (mode !== '160000' || !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(source.root, name, '.git'))) continue;
        const inner = await _git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .T.open(node_path__WEBPACK_IMPORTED_MODULE_2__.join(source.root, name), env);
        if (await inner.commit(id) === null) await inner.attempt([
            'fetch',
            '--quiet',
            '--no-tags',
            'origin',
            id
        ]);
        // Left empty, it fails the units that need it, and only those.
        if (await inner.commit(id) !== null) await borrow(inner, id, node_path__WEBPACK_IMPORTED_MODULE_2__.join(target.root, name), env);
    }
}
function withoutRedirects(env) {
    const isKept = (name)=>env[name] !== undefined && !REDIRECTS.includes(name) && !name.startsWith('INPUT_');
    return Object.fromEntries(Object.entries(env).filter(([name])=>isKept(name)));
}


/***/ }),

/***/ 24565:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ evaluate),
/* harmony export */   s: () => (/* binding */ withVariables)
/* harmony export */ });
/* harmony import */ var _estate_pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26519);
/* harmony import */ var _functions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58969);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59997);



/** Longer loops are run once, on any of their elements. */ const LONGEST_LOOP = 256;
/** As much of the value as can be known. Every call that a real evaluation could make reaches `scope.call`. */ function evaluate(expression, scope) {
    const value = valueOf(expression, scope);
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_1__.is)(value, 'failure') && !scope.guarded) scope.failed?.(value.cause);
    return value;
}
function valueOf(expression, scope) {
    const all = (list)=>list.map((each)=>evaluate(each, scope));
    switch(expression.kind){
        case 'literal':
            return expression.value;
        case 'variable':
            return scope.variable(expression.name);
        case 'template':
            return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .across */ .AJ)(all(expression.parts), (parts)=>parts.includes(null) ? (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)('a template is given null') : parts.map(_value_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6).join(''));
        case 'tuple':
            return all(expression.items);
        case 'object':
            return objectOf(expression.items.map(({ key, value })=>[
                    evaluate(key, scope),
                    evaluate(value, scope)
                ]));
        case 'index':
            return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(evaluate(expression.target, scope), evaluate(expression.key, scope));
        case 'operation':
            return operate(expression.operator, all(expression.operands));
        case 'conditional':
            {
                const condition = evaluate(expression.condition, scope);
                const truth = (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .truthOf */ .D)(condition);
                if (truth === undefined) return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)(all([
                    expression.yes,
                    expression.no
                ]));
                const taken = evaluate(truth ? expression.yes : expression.no, scope);
                return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .across */ .AJ)([
                    condition
                ], ()=>taken);
            }
        case 'for':
            return loop(expression, scope);
        case 'call':
            if (expression.name === 'try') return attempt(expression.args, scope);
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
    const last = args.at(-1) ?? _value_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
    const expanded = !spread ? args : [
        ...args.slice(0, -1),
        ...Array.isArray(last) ? last : [
            (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)(last)
        ]
    ];
    const bare = name.replace('core::', '');
    const result = (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .across */ .AJ)(expanded, (each)=>{
        const own = scope.call(bare, each, scope);
        if (own !== undefined) return own;
        const pure = _functions_js__WEBPACK_IMPORTED_MODULE_0__/* .FUNCTIONS */ .A.get(bare)?.(each);
        return pure === undefined ? _value_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV : pure;
    });
    return spread && !Array.isArray(last) ? _value_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV : result;
}
function attempt([first, ...rest], scope) {
    if (first === undefined) return _value_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
    const value = evaluate(first, rest.length > 0 ? guard(scope) : scope);
    const success = succeeds(value);
    if (success === true || rest.length === 0) return value;
    return success === false ? attempt(rest, scope) : (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)([
        value,
        attempt(rest, scope)
    ]);
}
function succeeds(value) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_1__.is)(value, 'failure')) return false;
    const leaves = (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .leavesOf */ .wf)(value);
    if (leaves.some((leaf)=>(0,_value_js__WEBPACK_IMPORTED_MODULE_1__.is)(leaf, 'unknown') || typeof leaf === 'string' && !(0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .isExact */ .u0)(leaf))) return _value_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
    return !leaves.some((leaf)=>(0,_value_js__WEBPACK_IMPORTED_MODULE_1__.is)(leaf, 'failure'));
}
function objectOf(pairs) {
    const named = pairs.flatMap(([key, value])=>{
        const name = (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .exactText */ .ns)(key);
        return name === null ? [] : [
            [
                name,
                value
            ]
        ];
    });
    if (named.length === pairs.length) return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .fields */ .OA)(named);
    return {
        kind: 'bag',
        key: (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)(pairs.map(([key])=>key)),
        element: (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)(pairs.map(([, value])=>value))
    };
}
function operate(operator, operands) {
    const truths = operands.map(_value_js__WEBPACK_IMPORTED_MODULE_1__/* .truthOf */ .D);
    // OpenTofu and Terraform short-circuit, so one operand may settle it although the other fails.
    if (operator === '&&' && truths.includes(false)) return false;
    if (operator === '||' && truths.includes(true)) return true;
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .across */ .AJ)(operands, ([left, right])=>{
        if ([
            '&&',
            '||',
            '!'
        ].includes(operator)) {
            return truths.includes(undefined) ? _value_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV : operator === '!' ? !truths[0] : operator === '&&';
        }
        if (operator === '==' || operator === '!=') {
            const equal = areEqual(left ?? null, right ?? null);
            return equal === undefined ? _value_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV : equal === (operator === '==');
        }
        if (!Number.isSafeInteger(left) || !Number.isSafeInteger(right)) return _value_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
        const [a, b] = [
            Number(left),
            Number(right)
        ];
        return ({
            '+': a + b,
            '-': a - b,
            '*': a * b,
            '<': a < b,
            '>': a > b,
            '<=': a <= b,
            '>=': a >= b
        })[operator] ?? _value_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
    });
}
function areEqual(left, right) {
    if ([
        left,
        right
    ].some((side)=>(0,_value_js__WEBPACK_IMPORTED_MODULE_1__.is)(side, 'unknown') || typeof side === 'string' && !(0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .isExact */ .u0)(side))) return undefined;
    if (left === null || right === null) return left === right;
    // A variable's type may turn a number into a string, so values of two types are not known to differ.
    return typeof left === typeof right && typeof left !== 'object' ? left === right : undefined;
}
function loop(expression, scope) {
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .across */ .AJ)([
        evaluate(expression.collection, scope)
    ], ([collection = _value_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV])=>{
        const pairs = (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .pairsOf */ .fq)(collection);
        let certain = pairs !== null && pairs.length <= LONGEST_LOOP && !expression.grouped;
        const anyKey = (0,_value_js__WEBPACK_IMPORTED_MODULE_1__.is)(collection, 'bag') ? collection.key : _value_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
        const rounds = pairs && pairs.length <= LONGEST_LOOP ? pairs : [
            [
                anyKey,
                (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)(collection)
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
            const kept = expression.condition ? (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .truthOf */ .D)(evaluate(expression.condition, inner)) : true;
            if (kept === false) continue;
            certain &&= kept === true;
            results.push([
                expression.key ? evaluate(expression.key, inner) : _value_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV,
                evaluate(expression.value, inner)
            ]);
        }
        if (certain || results.length === 0) return expression.key ? objectOf(results) : results.map(([, value])=>value);
        const element = (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)(results.flatMap(([, value])=>(0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .optionsOf */ .cz)(value)));
        const grouped = {
            kind: 'bag',
            key: _value_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV,
            element
        };
        return {
            kind: 'bag',
            key: (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)(results.map(([key])=>key)),
            element: expression.grouped ? grouped : element
        };
    });
}


/***/ }),

/***/ 58969:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ FUNCTIONS)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33483);
/* harmony import */ var _estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26519);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59997);




/** A function of strings that are wholly known. */ const exact = (compute)=>(args)=>{
        const texts = args.map(_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6);
        return texts.every(_estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .isExact */ .u0) ? compute(...texts) : undefined;
    };
const same = ([value])=>value;
/** The functions that paths are commonly built with. Any other gives an unknown value, which is always safe. */ const FUNCTIONS = new Map(Object.entries({
    sensitive: same,
    nonsensitive: same,
    tolist: same,
    tomap: same,
    tostring: ([value])=>value === null ? null : (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(value),
    lower: ([text])=>(0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(text).toLowerCase(),
    upper: ([text])=>(0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(text).toUpperCase(),
    trimspace: ([text])=>(0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(text).trim(),
    chomp: ([text])=>(0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(text).replace(/[\r\n]+$/, ''),
    trimprefix: exact((text, start)=>text.startsWith(start) ? text.slice(start.length) : text),
    trimsuffix: exact((text, end)=>end !== '' && text.endsWith(end) ? text.slice(0, -end.length) : text),
    startswith: exact((text, start)=>text.startsWith(start)),
    endswith: exact((text, end)=>text.endsWith(end)),
    strcontains: exact((text, part)=>text.includes(part)),
    split: exact((separator, text)=>text.split(separator)),
    replace: exact((text, part, by)=>part === '' || /^\/.*\/$/s.test(part) ? undefined : text.split(part).join(by)),
    dirname: exact((text)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(text.endsWith('/') ? text : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(text)).replace(/(.)\/$/, '$1')),
    basename: ([text])=>(0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .isExact */ .u0)((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(text)) ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(text)) || undefined : _estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .NAME */ .o_,
    format,
    join: ([separator, list, ...more])=>Array.isArray(list) && more.length === 0 ? (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .across */ .AJ)(list, (items)=>items.map(_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6).join((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(separator))) : undefined,
    jsondecode: exact((text)=>decoded('json', text, ()=>JSON.parse(text))),
    yamldecode: exact((text)=>decoded('yaml', text, ()=>yamlData(text))),
    merge,
    concat: (lists)=>lists.every(Array.isArray) ? lists.flat() : bagOf(lists),
    flatten: ([list = _value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV])=>flatten(list),
    toset: ([list = _value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV])=>unordered(list),
    distinct: ([list = _value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV])=>bagOf([
            list
        ]),
    compact: ([list = _value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV])=>bagOf([
            list
        ]),
    sort: ([list = _value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV])=>bagOf([
            list
        ]),
    setunion: (lists)=>unordered(bagOf(lists)),
    reverse: ([list])=>Array.isArray(list) ? list.toReversed() : undefined,
    slice: ([list, from, to])=>Array.isArray(list) && typeof from === 'number' && typeof to === 'number' ? list.slice(from, to) : undefined,
    keys: ([map = _value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV])=>(0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .pairsOf */ .fq)(map)?.map(([key])=>key),
    values: ([map = _value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV])=>(0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .pairsOf */ .fq)(map)?.map(([, value])=>value) ?? bagOf([
            map
        ]),
    length: ([collection = _value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV])=>(0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .pairsOf */ .fq)(collection)?.length,
    element: ([list = _value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV, index])=>Array.isArray(list) && typeof index === 'number' ? list.at(index % list.length) : (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .elementOf */ .MC)(list),
    contains: ([list, item])=>{
        const texts = Array.isArray(list) ? [
            item,
            ...list
        ] : [
            undefined
        ];
        if (!texts.every((text)=>typeof text === 'string' && (0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .isExact */ .u0)(text))) return undefined;
        return texts.lastIndexOf(item) > 0;
    },
    lookup: ([map = _value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV, key = _value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV, fallback])=>{
        const found = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(map, key);
        if (fallback === undefined) return found;
        if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__.is)(found, 'failure')) return fallback;
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__.is)(found, 'choice') ? (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .choice */ .Yq)([
            found,
            fallback
        ]) : found;
    },
    coalesce: (values)=>{
        const present = values.filter((value)=>value !== null && value !== '');
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .exactText */ .ns)(present[0]) === null ? (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .choice */ .Yq)(present) : present[0];
    }
}));
function format([template, ...args]) {
    const text = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .exactText */ .ns)(template);
    if (text === null || text.includes('[')) return undefined;
    let next = 0;
    return text.replace(/%[-+# \d.]*[a-zA-Z%]/g, (verb)=>{
        if (verb === '%%') return '%';
        const arg = args[next++];
        return [
            '%s',
            '%d',
            '%v'
        ].includes(verb) ? (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(arg) : _estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .ANY */ .x4;
    });
}
function merge(maps) {
    const entries = new Map();
    let open = false;
    for (const map of maps){
        if (map === null) continue;
        const known = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__.is)(map, 'fields') ? map : (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)([], true);
        if (known.open) {
            open = true;
            for (const [key, get] of entries)entries.set(key, ()=>(0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .choice */ .Yq)([
                    get(),
                    _value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV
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
        certain &&= !(0,_value_js__WEBPACK_IMPORTED_MODULE_2__.is)(each, 'bag') && !(0,_value_js__WEBPACK_IMPORTED_MODULE_2__.is)(each, 'choice') && !(0,_value_js__WEBPACK_IMPORTED_MODULE_2__.is)(each, 'unknown');
        if (Array.isArray(each)) queue.unshift(...each);
        else if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__.is)(each, 'bag')) queue.unshift(each.element);
        else if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__.is)(each, 'choice')) queue.unshift(...(0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .optionsOf */ .cz)(each));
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
        key: _value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV,
        element: (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .choice */ .Yq)(filled.map(_value_js__WEBPACK_IMPORTED_MODULE_2__/* .elementOf */ .MC))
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
const documents = new Map();
/** Many units decode the same file. */ function decoded(format, text, decode) {
    let value = documents.get(format + text);
    if (value !== undefined) return value;
    try {
        value = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .fromData */ .Bw)(decode());
    } catch  {
        value = _value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
    }
    documents.set(format + text, value);
    return value;
}
function yamlData(text) {
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .Tp)(text, {
        merge: true,
        logLevel: 'silent'
    });
    if (document.errors.length > 0) return undefined;
    // The tools read `no`, `010` and dates otherwise than YAML 1.2 does, so those are left unknown.
    let doubtfulKey = false;
    (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .visit */ .YR)(document, {
        Scalar (place, node) {
            if (node.type !== 'PLAIN' || node.value === null || typeof node.value === 'symbol') return;
            const source = node.source ?? '';
            const plain = typeof node.value === 'string' ? !/^(y|n|yes|no|on|off|\d{4}-\d+-\d+.*|[-+]?\d[\d_]*)$/i.test(source) : JSON.stringify(node.value) === source;
            if (plain) return;
            if (place === 'key') doubtfulKey = true;
            else node.value = _estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .ANY */ .x4;
        }
    });
    return doubtfulKey ? undefined : document.toJS();
}


/***/ }),

/***/ 95394:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  HclParser: () => (/* binding */ HclParser)
});

// EXTERNAL MODULE: ./tools/hcl/syntax.js
var syntax = __webpack_require__(55901);
;// CONCATENATED MODULE: ./tools/hcl/template.js


const ESCAPES = {
    n: '\n',
    r: '\r',
    t: '\t'
};
/** A string, quoted or heredoc. Its text is cut from the source, because the grammar's own nodes drop edge spaces. */ function templateOf(node, source) {
    if (node.type !== 'heredoc_template') {
        return spanOf(node.children, node.startIndex + 1, node.endIndex - 1, source, (start, end)=>unescaped(source.slice(start, end)));
    }
    const start = source.indexOf('\n', node.startIndex) + 1;
    const end = source.lastIndexOf('\n', node.endIndex - 1) + 1;
    const lines = source[node.startIndex + 2] === '-' ? source.slice(start, end).split('\n') : [
        ''
    ];
    const indent = lines.filter((line)=>line.trim() !== '').reduce((least, line)=>Math.min(least, line.length - line.trimStart().length), Infinity);
    return spanOf(node.children, start, end, source, (from, to)=>{
        const flush = (line, index)=>indent !== Infinity && (index > 0 || from === start) ? line.slice(indent) : line;
        return untagged(source.slice(from, to).split('\n').map(flush).join('\n'));
    });
}
function spanOf(nodes, start, end, source, decode) {
    const parts = [];
    const addText = (from, to)=>{
        let text = decode(from, to);
        if (source.startsWith('~}', from - 2)) text = text.trimStart();
        if (source.startsWith('{~', to + 1)) text = text.trimEnd();
        if (text !== '') parts.push((0,syntax/* literal */.eu)(text));
    };
    let at = start;
    for (const node of nodes){
        if (node.type !== 'template_interpolation' && node.type !== 'template_directive') continue;
        // A tag's node may begin at the white space before it.
        addText(at, tagStart(node, source));
        const inner = partsOf(node);
        const [directive] = inner;
        if (node.type === 'template_directive' && directive) parts.push(directiveOf(directive, source, decode));
        else parts.push(expressionOf(inner.find(isExpression), source));
        at = node.endIndex;
    }
    addText(at, end);
    // `"${x}"` is x itself, whatever its type.
    return parts.length > 1 ? {
        kind: 'template',
        parts
    } : parts[0] ?? (0,syntax/* literal */.eu)('');
}
function directiveOf(node, source, decode) {
    const children = node.children;
    const tags = children.filter((child)=>TAGS.has(child.type));
    const section = (index)=>{
        const [open, close] = tags.slice(index);
        if (!open || !close) return (0,syntax/* literal */.eu)('');
        const inside = children.filter((child)=>child.startIndex >= open.endIndex && child.endIndex <= close.startIndex);
        return {
            kind: 'template',
            parts: [
                spanOf(inside, open.endIndex, tagStart(close, source), source, decode)
            ]
        };
    };
    if (node.type === 'template_for') {
        const loop = {
            ...loopOf(tags[0], source),
            value: section(0)
        };
        return {
            kind: 'call',
            name: 'join',
            args: [
                (0,syntax/* literal */.eu)(''),
                loop
            ],
            spread: false
        };
    }
    const condition = expressionOf(tags[0]?.children.find(isExpression), source);
    return {
        kind: 'conditional',
        condition,
        yes: section(0),
        no: section(1)
    };
}
const TAGS = new Set([
    'template_for_start',
    'template_for_end',
    'template_if_intro',
    'template_else_intro',
    'template_if_end'
]);
function tagStart(node, source) {
    return source.indexOf('{', node.startIndex) - 1;
}
function isExpression(node) {
    return node.type === 'expression';
}
function untagged(text) {
    return text.replaceAll('$${', '${').replaceAll('%%{', '%{');
}
function unescaped(text) {
    return untagged(text).replace(/\\(u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|.)/g, (_, code)=>code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : ESCAPES[code] ?? code);
}

;// CONCATENATED MODULE: ./tools/hcl/expression.js


/** Stands where the tree has no expression. Nothing defines this variable, so its value is unknown. */ const MISSING = {
    kind: 'variable',
    name: '?'
};
const POSTFIX = new Set([
    'get_attr',
    'index',
    'splat'
]);
function partsOf(node) {
    return node.children.filter((child)=>child.type !== 'comment');
}
function expressionOf(node, source) {
    if (node === undefined) return MISSING;
    const type = node.type;
    if (type === 'variable_expr') return {
        kind: 'variable',
        name: node.text
    };
    if (type === 'numeric_lit') return (0,syntax/* literal */.eu)(Number(node.text));
    if (type === 'bool_lit') return (0,syntax/* literal */.eu)(node.text === 'true');
    if (type === 'null_lit') return (0,syntax/* literal */.eu)(null);
    if ([
        'string_lit',
        'quoted_template',
        'heredoc_template'
    ].includes(type)) return templateOf(node, source);
    const parts = partsOf(node);
    const inner = ()=>parts.filter((part)=>part.type === 'expression').map((part)=>expressionOf(part, source));
    switch(type){
        case 'tuple':
            return {
                kind: 'tuple',
                items: inner()
            };
        case 'object':
            return {
                kind: 'object',
                items: parts.flatMap((part)=>part.type === 'object_elem' ? itemOf(part, source) : [])
            };
        case 'function_call':
            {
                const list = parts.flatMap((part)=>part.type === 'function_arguments' ? partsOf(part) : []);
                const args = list.filter((part)=>part.type === 'expression').map((part)=>expressionOf(part, source));
                return {
                    kind: 'call',
                    name: parts[0]?.text ?? '',
                    args,
                    spread: list.at(-1)?.type === 'ellipsis'
                };
            }
        case 'conditional':
            return conditionalOf(parts, source);
        case 'unary_operation':
            return {
                kind: 'operation',
                operator: parts[0]?.type ?? '',
                operands: [
                    termOf(parts.slice(1), source)
                ]
            };
        case 'binary_operation':
            {
                const at = parts.findIndex((part)=>!part.isNamed && part.type !== '(' && part.type !== ')');
                const operands = [
                    termOf(parts.slice(0, at), source),
                    termOf(parts.slice(at + 1), source)
                ];
                return {
                    kind: 'operation',
                    operator: parts[at]?.type ?? '',
                    operands
                };
            }
        case 'for_tuple_expr':
        case 'for_object_expr':
            {
                const [first = MISSING, second] = inner();
                const filter = parts.find((part)=>part.type === 'for_cond');
                return {
                    ...loopOf(parts[1], source),
                    key: second ? first : null,
                    value: second ?? first,
                    condition: filter ? expressionOf(partsOf(filter)[1], source) : null,
                    grouped: parts.some((part)=>part.type === 'ellipsis')
                };
            }
        default:
            return termOf(parts, source);
    }
}
/** A loop that has the names and the collection of `intro`, and yields nothing yet. */ function loopOf(intro, source) {
    const parts = intro?.children ?? [];
    const [first = '', second] = parts.filter((part)=>part.type === 'identifier').map((part)=>part.text);
    const collection = expressionOf(parts.find((part)=>part.type === 'expression'), source);
    const names = {
        keyName: second === undefined ? null : first,
        valueName: second ?? first
    };
    return {
        kind: 'for',
        ...names,
        collection,
        key: null,
        value: MISSING,
        condition: null,
        grouped: false
    };
}
/** The grammar lays a term, its parentheses and its keys side by side. */ function termOf(parts, source) {
    const [head, ...rest] = parts.filter((part)=>part.isNamed);
    const steps = rest.filter((part)=>POSTFIX.has(part.type));
    return steps.reduce((target, step)=>stepOf(target, step, source), expressionOf(head, source));
}
function stepOf(target, step, source) {
    const [first, second] = partsOf(step);
    if (step.type === 'get_attr') return {
        kind: 'index',
        target,
        key: (0,syntax/* literal */.eu)(second?.text ?? '')
    };
    if (first === undefined) return MISSING;
    if (first.type === 'legacy_index') return {
        kind: 'index',
        target,
        key: (0,syntax/* literal */.eu)(Number(first.text.slice(1)))
    };
    if (first.type === 'new_index') return {
        kind: 'index',
        target,
        key: expressionOf(partsOf(first)[1], source)
    };
    // A splat: its value is left unknown.
    const keys = first.descendantsOfType('new_index').map((index)=>expressionOf(partsOf(index)[1], source));
    return {
        kind: 'operation',
        operator: '[*]',
        operands: [
            target,
            ...keys
        ]
    };
}
function itemOf(element, source) {
    const [keyNode, , valueNode] = partsOf(element);
    const key = expressionOf(keyNode, source);
    const bare = key.kind === 'variable' && source[element.startIndex] !== '(';
    return {
        key: bare ? (0,syntax/* literal */.eu)(key.name) : key,
        value: expressionOf(valueNode, source)
    };
}
/** The grammar groups `a ? b : c ? d : e` to the left. HCL groups it to the right. */ function conditionalOf(parts, source) {
    const chain = (nodes)=>{
        const [condition, , yes, , no] = nodes;
        const open = (end)=>end?.firstChild?.type === 'conditional' ? chain(partsOf(end.firstChild)) : [
                end
            ];
        return [
            ...open(condition),
            yes,
            ...open(no)
        ];
    };
    const links = chain(parts).map((node)=>expressionOf(node, source));
    let result = links.pop() ?? MISSING;
    while(links.length > 0){
        const [condition = MISSING, yes = MISSING] = links.splice(-2);
        result = {
            kind: 'conditional',
            condition,
            yes,
            no: result
        };
    }
    return result;
}

;// CONCATENATED MODULE: ./tools/hcl/json.js

/** JSON does not say what is a block. These are, with this many labels; all else is read as an attribute. */ const LABELS = new Map([
    ...[
        'locals',
        'terraform',
        'dependencies',
        'exclude',
        'remote_state'
    ].map((type)=>[
            type,
            0
        ]),
    ...[
        'include',
        'dependency',
        'generate',
        'feature',
        'unit',
        'stack'
    ].map((type)=>[
            type,
            1
        ]),
    ...[
        'module',
        'variable',
        'output',
        'provider',
        'check'
    ].map((type)=>[
            type,
            1
        ]),
    ...[
        'resource',
        'data',
        'ephemeral'
    ].map((type)=>[
            type,
            2
        ])
]);
const IN_TERRAFORM = new Map([
    'extra_arguments',
    'before_hook',
    'after_hook',
    'error_hook'
].map((type)=>[
        type,
        1
    ]));
const IN_RESOURCE = new Map([
    'provisioner',
    'dynamic'
].map((type)=>[
        type,
        1
    ]));
const NESTED = new Map([
    [
        'terraform',
        IN_TERRAFORM
    ],
    [
        'resource',
        IN_RESOURCE
    ],
    [
        'data',
        IN_RESOURCE
    ]
]);
function jsonFileOf(json, parseTemplate) {
    let errorLine = null;
    const expressionOf = (value)=>{
        if (Array.isArray(value)) return {
            kind: 'tuple',
            items: value.map(expressionOf)
        };
        if (isRecord(value)) {
            const items = Object.entries(value).map(([key, each])=>({
                    key: expressionOf(key),
                    value: expressionOf(each)
                }));
            return {
                kind: 'object',
                items
            };
        }
        if (typeof value !== 'string') return (0,syntax/* literal */.eu)(value);
        const template = parseTemplate(value);
        if (template === null) errorLine = 1;
        return template ?? (0,syntax/* literal */.eu)(value);
    };
    const blocksOf = (type, count, labels, value)=>{
        if (Array.isArray(value)) return value.flatMap((each)=>blocksOf(type, count, labels, each));
        if (!isRecord(value)) return [];
        const bare = type === 'include' && typeof value.path === 'string';
        if (labels.length === count || bare) return [
            {
                type,
                labels,
                ...bodyOf(value, NESTED.get(type))
            }
        ];
        return Object.entries(value).flatMap(([label, each])=>blocksOf(type, count, [
                ...labels,
                label
            ], each));
    };
    const bodyOf = (record, types)=>{
        const body = {
            attributes: [],
            blocks: []
        };
        for (const [name, value] of Object.entries(record)){
            const count = types?.get(name);
            if (count !== undefined) body.blocks.push(...blocksOf(name, count, [], value));
            else if (name !== '//') body.attributes.push({
                name,
                value: expressionOf(value),
                line: 1,
                lastLine: 1
            });
        }
        return body;
    };
    if (!isRecord(json)) return {
        attributes: [],
        blocks: [],
        errorLine: 1
    };
    const body = bodyOf(json, LABELS);
    return {
        ...body,
        errorLine
    };
}
function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}

// EXTERNAL MODULE: ./tools/hcl/runtime.cjs
var runtime = __webpack_require__(28642);
;// CONCATENATED MODULE: ./tools/hcl/parser.js




const UNREADABLE = {
    attributes: [],
    blocks: [],
    errorLine: 1
};
const END = 'END_OF_A_TEMPLATE';
const MOST_REPAIRS = 50;
let opened;
/** Parses each text once, however many files hold it. */ class HclParser {
    parser;
    files = new Map();
    constructor(parser){
        this.parser = parser;
    }
    static open() {
        return opened ??= runtime.createParser().then((parser)=>new HclParser(parser));
    }
    file(text) {
        let file = this.files.get(text);
        if (file === undefined) this.files.set(text, file = this.parse(text.replaceAll('\r\n', '\n'), MOST_REPAIRS));
        return file;
    }
    /** HCL in its JSON form. */ json(text) {
        try {
            return jsonFileOf(JSON.parse(text), (each)=>this.template(each));
        } catch  {
            return UNREADABLE;
        }
    }
    /** A text with `${}` and `%{}` in it, or null where it does not parse. */ template(text) {
        if (!text.includes('${') && !text.includes('%{')) return (0,syntax/* literal */.eu)(text);
        const { attributes, errorLine } = this.file(`text = <<${END}\n${text}\${""}\n${END}\n`);
        const whole = attributes[0]?.value;
        if (errorLine !== null || whole?.kind !== 'template') return null;
        const parts = whole.parts.slice(0, -2);
        return parts.length === 1 && parts[0] ? parts[0] : {
            kind: 'template',
            parts
        };
    }
    parse(source, repairs) {
        const tree = this.parser.parse(source);
        if (tree === null) return UNREADABLE;
        try {
            const root = tree.rootNode;
            const repaired = root.hasError && repairs > 0 ? repair(root, source) : null;
            const second = repaired === null ? null : this.parse(repaired, repairs - 1);
            if (second?.errorLine === null) return second;
            // The grammar also takes a lone object, which HCL does not.
            const wrong = root.hasError || root.children.some((child)=>child.type === 'object');
            return {
                ...bodyOf(root, source),
                errorLine: wrong ? firstErrorLine(root) : null
            };
        } catch (error) {
            if (error instanceof RangeError) return UNREADABLE;
            throw error;
        } finally{
            tree.delete();
        }
    }
}
function bodyOf(parent, source) {
    const body = {
        attributes: [],
        blocks: []
    };
    for (const node of parent.children.flatMap((child)=>child.type === 'body' ? child.children : [])){
        const type = node.type;
        if (type !== 'attribute' && type !== 'block') continue;
        const [head, ...rest] = partsOf(node);
        const name = head?.text ?? '';
        if (type === 'attribute') {
            const lines = {
                line: node.startPosition.row + 1,
                lastLine: node.endPosition.row + 1
            };
            body.attributes.push({
                name,
                value: expressionOf(rest[1], source),
                ...lines
            });
        } else {
            const labels = rest.flatMap((part)=>{
                if (part.type === 'identifier') return part.text;
                const label = part.type === 'string_lit' ? expressionOf(part, source) : null;
                return label?.kind === 'literal' ? String(label.value) : [];
            });
            body.blocks.push({
                type: name,
                labels,
                ...bodyOf(node, source)
            });
        }
    }
    return body;
}
function firstErrorLine(root) {
    let node = root;
    for(let next = root; next; next = next.children.find((child)=>child.hasError))node = next;
    return node.startPosition.row + 1;
}
/** Respells, on the same line, the first of the forms that HCL allows and the grammar does not. Null where there is none. */ function repair(root, source) {
    const insert = (at, text)=>source.slice(0, at) + text + source.slice(at);
    for (const node of root.descendantsOfType([
        'numeric_lit',
        'function_call'
    ])){
        // `1e3`
        const exponent = node.type === 'numeric_lit' && source[node.endIndex]?.toLowerCase() === 'e';
        if (exponent && !node.text.includes('.')) return insert(node.endIndex, '.0');
        // A name that ends a line and a `(key)` that starts the next are taken for a call.
        const [name, open] = node.type === 'function_call' ? partsOf(node) : [];
        if (name && open && open.startPosition.row > name.endPosition.row) return insert(name.endIndex, ',');
    }
    return null;
}


/***/ }),

/***/ 55901:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DD: () => (/* binding */ traversalsIn),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   SH: () => (/* binding */ blocksOf),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   l$: () => (/* binding */ expressionsIn),
/* harmony export */   lH: () => (/* binding */ attributesIn),
/* harmony export */   w4: () => (/* binding */ attributeOf)
/* harmony export */ });
function literal(value) {
    return {
        kind: 'literal',
        value
    };
}
function attributeOf(body, name) {
    return body.attributes.find((attribute)=>attribute.name === name);
}
function blocksOf(body, ...types) {
    return body.blocks.filter((block)=>types.includes(block.type));
}
/** The attributes of a body and of the blocks in it, at any depth. */ function attributesIn(body) {
    const all = [
        ...body.attributes
    ];
    for (const block of body.blocks)for (const attribute of attributesIn(block))all.push(attribute);
    return all;
}
function childrenOf(expression) {
    switch(expression.kind){
        case 'literal':
        case 'variable':
            return [];
        case 'template':
            return expression.parts;
        case 'tuple':
            return expression.items;
        case 'object':
            return expression.items.flatMap(({ key, value })=>[
                    key,
                    value
                ]);
        case 'index':
            return [
                expression.target,
                expression.key
            ];
        case 'call':
            return expression.args;
        case 'operation':
            return expression.operands;
        case 'conditional':
            return [
                expression.condition,
                expression.yes,
                expression.no
            ];
        case 'for':
            return [
                expression.collection,
                expression.key,
                expression.value,
                expression.condition
            ].filter((each)=>!!each);
    }
}
/** An expression and all that are in it. */ function expressionsIn(expression) {
    const all = [
        expression
    ];
    for (const each of all)for (const child of childrenOf(each))all.push(child);
    return all;
}
/** Each longest chain of keys in an expression. A name that a `for` binds is no root. */ function traversalsIn(expression) {
    const found = [];
    const queue = [
        expression
    ];
    for (let each of queue){
        const keys = [];
        for(; each.kind === 'index'; each = each.target){
            keys.unshift(each.key.kind === 'literal' ? String(each.key.value) : null);
            queue.push(each.key);
        }
        if (each.kind === 'variable' || keys.length > 0) found.push({
            root: each.kind === 'variable' ? each.name : null,
            keys
        });
        if (each.kind !== 'for') {
            for (const child of childrenOf(each))queue.push(child);
            continue;
        }
        const bound = [
            each.keyName,
            each.valueName
        ];
        const [collection, ...inner] = childrenOf(each);
        if (collection) queue.push(collection);
        for (const { root, keys } of inner.flatMap(traversalsIn))found.push({
            root: bound.includes(root) ? null : root,
            keys
        });
    }
    return found;
}


/***/ }),

/***/ 59997:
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
/* harmony export */   wf: () => (/* binding */ leavesOf)
/* harmony export */ });
/* harmony import */ var _estate_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26519);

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
/** Fields that are each evaluated once, when first asked for. One that needs itself is unknown. */ function lazyFields(entries, open = false) {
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
/** One of these. A failure counts only where nothing else is possible. */ function choice(values) {
    if (values.length === 1) return values[0] ?? null;
    const all = [
        ...new Set(values.flatMap(optionsOf))
    ];
    const options = all.filter((option)=>!is(option, 'failure'));
    if (options.length === 0) return all[0] ?? UNKNOWN;
    if (options.length > MOST_OPTIONS) return options.every((each)=>typeof each === 'string') ? blur(options) : UNKNOWN;
    // Where some options fail the result is not certain, even if one is left: `try` must not settle on it.
    return all.length === 1 ? options[0] ?? null : {
        kind: 'choice',
        options
    };
}
/** One pattern for many: the start that they share. */ function blur(texts) {
    let [start = ''] = texts;
    for (const text of texts)while(!text.startsWith(start))start = start.slice(0, -1);
    return start + _estate_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4;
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
                options.every((each)=>typeof each === 'string') ? blur(options) : UNKNOWN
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
    if (typeof value === 'number') return Number.isSafeInteger(value) ? String(value) : _estate_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .NAME */ .o_;
    return typeof value === 'string' || typeof value === 'boolean' ? String(value) : _estate_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4;
}
/** The texts that the value may be: none where it fails or is null. */ function textsOf(value) {
    if (typeof value === 'string') return [
        value
    ];
    return optionsOf(value).flatMap((option)=>option === null || is(option, 'failure') ? [] : textOf(option));
}
/** The one text that the value is, or null. */ function exactText(value) {
    const [text, ...others] = value === undefined ? [] : textsOf(value);
    return text !== undefined && others.length === 0 && (0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .isExact */ .u0)(text) ? text : null;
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
        if (!(0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .isExact */ .u0)(name)) return {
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

/***/ 53204:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ checkBinary),
/* harmony export */   X: () => (/* binding */ checkTerragrunt)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78645);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92475);
/* harmony import */ var _probe_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54578);



const answers = new Map();
async function check(program, pinned, { dir, env, signal }) {
    // A version manager picks the release by directory.
    const key = JSON.stringify([
        program,
        env.PATH,
        dir
    ]);
    const answer = answers.get(key) ?? (0,_probe_js__WEBPACK_IMPORTED_MODULE_1__/* .probe */ .d)(program, {
        cwd: dir,
        env,
        signal
    });
    answers.set(key, answer);
    const reason = (0,_fit_js__WEBPACK_IMPORTED_MODULE_0__/* .misfit */ .hH)(program, await answer, pinned);
    if (reason !== undefined) throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_(reason);
}
/** Refuses a Terragrunt that is missing, too old or not the pinned release. */ function checkTerragrunt(workspace) {
    return check('terragrunt', workspace.config.terragrunt.version, workspace);
}
/** The same for the binary: a name on PATH, or a path. */ function checkBinary(program, workspace) {
    return check(program, workspace.config.version, workspace);
}


/***/ }),

/***/ 92475:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: () => (/* binding */ releaseIn),
/* harmony export */   DS: () => (/* binding */ isTool),
/* harmony export */   It: () => (/* binding */ TOOLS),
/* harmony export */   Um: () => (/* binding */ isTooOld),
/* harmony export */   aS: () => (/* binding */ requirement),
/* harmony export */   hH: () => (/* binding */ misfit)
/* harmony export */ });
/* harmony import */ var semver_functions_lt_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90004);

const TOOLS = {
    terragrunt: {
        title: 'Terragrunt',
        oldest: '1.0.0',
        preferred: '1.0.6'
    },
    tofu: {
        title: 'OpenTofu',
        oldest: '1.9.0',
        preferred: '1.11.5'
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
/** Why the program cannot be used, or undefined where it can. */ function misfit(program, found, pinned) {
    switch(found.kind){
        case 'missing':
            {
                const wanted = !isTool(program) ? 'it' : pinned ? `${TOOLS[program].title} ${pinned}` : requirement(program);
                return `${program} was not found${program.includes('/') ? '' : ' on PATH'}. Install ${wanted} and run again.`;
            }
        case 'broken':
            return `${program} could not tell its version: ${found.cause}`;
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


/***/ }),

/***/ 54578:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ probe)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78645);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42389);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92475);



/** `--no-tips` came with Terragrunt 1.0; a wave cannot run without the others. */ const FLAGS = [
    '--no-tips',
    '--no-filters-file',
    '--report-file',
    '--tf-path'
];
/** Asks Terragrunt or a binary what it is. */ async function probe(program, { cwd, env, signal }) {
    // Terraform would ask its maker for news, and would add TF_CLI_ARGS to a command that takes none of them.
    const launch = {
        cwd,
        signal,
        env: {
            ...env,
            CHECKPOINT_DISABLE: '1',
            TF_CLI_ARGS: undefined
        }
    };
    try {
        const { code, stdout, stderr } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .capture */ .F)(program, [
            program === 'terragrunt' ? '--version' : '-version'
        ], launch);
        if (code !== 0) return {
            kind: 'broken',
            cause: (stderr + stdout).trim() || `it ended with ${code ?? 'a signal'}`
        };
        const release = (0,_fit_js__WEBPACK_IMPORTED_MODULE_1__/* .releaseIn */ .B8)(stdout);
        if (release) return program === 'choudoufu' ? {
            ...release,
            tool: undefined
        } : release;
        if (program !== 'terragrunt') return {
            kind: 'unnumbered',
            current: true
        };
        const help = await (0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .capture */ .F)(program, [
            'run',
            '--help'
        ], launch);
        return {
            kind: 'unnumbered',
            current: FLAGS.every((flag)=>help.stdout.includes(flag))
        };
    } catch (error) {
        signal?.throwIfAborted();
        return error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_ ? {
            kind: 'missing'
        } : {
            kind: 'broken',
            cause: (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)
        };
    }
}


/***/ }),

/***/ 33755:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ Configuration)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./estate/pattern.js
var estate_pattern = __webpack_require__(26519);
// EXTERNAL MODULE: ./tools/hcl/functions.js
var functions = __webpack_require__(58969);
// EXTERNAL MODULE: ./tools/hcl/syntax.js
var syntax = __webpack_require__(55901);
// EXTERNAL MODULE: ./tools/hcl/value.js
var hcl_value = __webpack_require__(59997);
;// CONCATENATED MODULE: ./tools/survey/findings.js

/** What comes to light while a unit or a stack is evaluated. */ class Findings {
    tree;
    claims = new Map();
    faults = [];
    /** The Terragrunt files that have to load: its own, those included and those read outside `try`. */ loaded = new Set();
    /** The values taken from the environment. They stay out of messages. */ environment = new Set();
    decrypts = false;
    constructor(tree){
        this.tree = tree;
    }
    /** `pattern` and `through` are absolute. What lies outside the repository is passed over. */ claim(pattern, { extent, verb, through, glob, doubt }) {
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
            doubt
        });
    }
    claimEverything(doubt) {
        this.claim(estate_pattern/* ANY */.x4, {
            extent: 'file',
            verb: 'reads',
            doubt
        });
    }
    absorb(other, guarded) {
        for (const [key, claim] of other.claims)if (!this.claims.has(key)) this.claims.set(key, claim);
        for (const value of other.environment)this.environment.add(value);
        this.decrypts ||= other.decrypts;
        if (guarded) return;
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

// EXTERNAL MODULE: ./tools/hcl/evaluate.js
var evaluate = __webpack_require__(24565);
// EXTERNAL MODULE: ./tools/survey/names.js
var survey_names = __webpack_require__(71567);
;// CONCATENATED MODULE: ./tools/survey/builtins.js




const relative = (from, to)=>(0,estate_pattern/* isExact */.u0)(from + to) ? external_node_path_.relative(from, to) || '.' : estate_pattern/* ANY */.x4;
/** Undefined for a function that is not Terragrunt's, or whose value only a real run knows. */ function callBuiltin(name, args, caller, scope) {
    const { findings, dir, reader } = caller;
    const { root } = findings.tree;
    const [first, second] = args;
    switch(name){
        case 'get_repo_root':
            return root;
        case 'get_path_from_repo_root':
            return relative(root, dir);
        case 'get_path_to_repo_root':
            return relative(dir, root);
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
            return `${dir}/.terragrunt-cache/${estate_pattern/* NAME */.o_}`;
        case 'get_platform':
        case 'get_terraform_command':
        case 'get_aws_account_id':
        case 'get_aws_account_alias':
            return estate_pattern/* NAME */.o_;
        case 'get_env':
            return environmentVariable((0,hcl_value/* textOf */.b6)(first), second, findings, scope);
        case 'find_in_parent_folders':
            return findInParents(first === undefined ? '' : (0,hcl_value/* textOf */.b6)(first), second, caller);
        case 'read_terragrunt_config':
            return caller.readConfig((0,estate_pattern/* resolvePattern */.XO)(dir, (0,hcl_value/* textOf */.b6)(first)), second, scope);
        case 'run_cmd':
            reader.command(args.map(hcl_value/* textOf */.b6));
            return estate_pattern/* ANY */.x4;
        case 'sops_decrypt_file':
            findings.decrypts = true;
            reader.claim((0,hcl_value/* textOf */.b6)(first), 'file');
            return estate_pattern/* ANY */.x4;
        case 'read_tfvars_file':
            reader.claim((0,hcl_value/* textOf */.b6)(first), 'file');
            return estate_pattern/* ANY */.x4;
        case 'mark_as_read':
            reader.claim((0,hcl_value/* textOf */.b6)(first), 'tree');
            return first;
        case 'mark_glob_as_read':
            {
                const element = (0,hcl_value/* choice */.Yq)(reader.claim((0,estate_pattern/* patternOfGlob */._r)((0,hcl_value/* textOf */.b6)(first)), 'file'));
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
function environmentVariable(name, fallback, findings, scope) {
    if (!(0,estate_pattern/* isExact */.u0)(name)) return estate_pattern/* ANY */.x4;
    const value = findings.tree.env[name];
    if (value !== undefined) findings.environment.add(value);
    if (value !== undefined || fallback !== undefined) return value ?? (0,hcl_value/* textOf */.b6)(fallback);
    const cause = `the environment variable ${name} is not set`;
    if (scope.guarded) return (0,hcl_value/* failure */.V2)(cause);
    // Another job may have it, with any value.
    scope.failed?.(cause);
    return estate_pattern/* ANY */.x4;
}
/** Claims each place where the file is looked for: one that appears there, or is gone from there, alters the answer. */ function findInParents(name, fallback, { findings, dir, through }) {
    const { tree } = findings;
    const names = name === '' ? [
        survey_names/* JSON_UNIT_FILE */.Nc,
        survey_names/* UNIT_FILE */.eP
    ] : [
        name
    ];
    const possible = [];
    for(let below = dir; below !== '/'; below = external_node_path_.dirname(below)){
        for (const each of names){
            const file = (0,estate_pattern/* resolvePattern */.XO)('/', `${external_node_path_.dirname(below)}/${each}`);
            const found = (0,estate_pattern/* isExact */.u0)(file) && tree.kind(file) !== null;
            if (!(0,estate_pattern/* isExact */.u0)(file) && !(0,survey_names/* isInside */.FK)(tree.root, external_node_path_.dirname(below))) continue;
            findings.claim(file, {
                extent: found || !(0,estate_pattern/* isExact */.u0)(file) ? 'file' : 'tree',
                verb: 'looks for',
                through
            });
            if (found) return file;
            if (!(0,estate_pattern/* isExact */.u0)(file)) possible.push(file);
        }
    }
    if (possible.length > 0) return (0,hcl_value/* choice */.Yq)(fallback === undefined ? possible : [
        ...possible,
        fallback
    ]);
    return fallback === undefined ? (0,hcl_value/* failure */.V2)(`no parent folder has ${name || survey_names/* UNIT_FILE */.eP}`) : fallback;
}

// EXTERNAL MODULE: ./tools/survey/reader.js
var survey_reader = __webpack_require__(93504);
;// CONCATENATED MODULE: ./tools/survey/layer.js






/** One file of a Terragrunt configuration. Each attribute is evaluated once. */ class Layer {
    file;
    caller;
    outer;
    hcl;
    values = new Map();
    locals;
    /** `file` and its kin start from this file, where Terragrunt's own functions start from the unit. */ reader;
    constructor(file, caller, outer){
        this.file = file;
        this.caller = caller;
        this.outer = outer;
        const { findings, dir, through } = caller;
        this.hcl = findings.tree.hcl(file) ?? {
            attributes: [],
            blocks: [],
            errorLine: null
        };
        this.reader = new survey_reader/* Reader */.m(findings, {
            bases: [
                external_node_path_.dirname(file)
            ],
            home: dir,
            through,
            inPlace: true
        });
        this.locals = this.fieldsOf((0,syntax/* blocksOf */.SH)(this.hcl, 'locals').flatMap(({ attributes })=>attributes));
        findings.loaded.add(file);
        if (this.hcl.errorLine !== null) findings.claimEverything(`${findings.tree.name(file)} could not be parsed`);
    }
    evaluateAll() {
        for (const attribute of (0,syntax/* attributesIn */.lH)(this.hcl))this.valueOf(attribute);
    }
    valueOf(attribute) {
        const known = this.values.get(attribute);
        if (known !== undefined) return known;
        this.values.set(attribute, hcl_value/* UNKNOWN */.HV);
        const causes = [];
        const value = (0,evaluate/* evaluate */._)(attribute.value, {
            variable: (name)=>name === 'local' ? this.locals : this.outer(name),
            call: (name, args, scope)=>{
                const builtin = callBuiltin(name, args, this.caller, scope);
                return builtin === undefined ? this.reader.call(name, args, scope) : builtin;
            },
            failed: (cause)=>causes.push(cause)
        });
        if (causes[0] !== undefined) this.fail(attribute, causes[0], (0,hcl_value.is)(value, 'failure'));
        this.values.set(attribute, value);
        return value;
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
        const entries = {
            locals: ()=>this.locals,
            inputs,
            terraform: block('terraform'),
            generate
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

;// CONCATENATED MODULE: ./tools/survey/configuration.js









/** A path that could be that of more files than these is not followed. */ const MOST_CANDIDATES = 64;
/** The configurations that others read, by file. Most read the same whichever unit asks. */ const shared = new WeakMap();
/** A Terragrunt file with the files that it includes, evaluated as far as that goes without running anything. */ class Configuration {
    tree;
    file;
    reader;
    dir;
    findings;
    own;
    includes = [];
    /** Those that it reads with `read_terragrunt_config`, at any depth. */ read = new Set();
    /** Whether it asked which unit is being evaluated. */ personal = false;
    valuesLayer;
    constructor(tree, file, reader = null){
        this.tree = tree;
        this.file = file;
        this.reader = reader;
        this.dir = external_node_path_.dirname(file);
        this.findings = new Findings(tree);
        this.own = this.layer(file, (label)=>this.includeDir(label));
        for (const block of (0,syntax/* blocksOf */.SH)(this.own.hcl, 'include'))this.include(block);
        const automatic = external_node_path_.join(this.dir, survey_names/* AUTOINCLUDE_FILE */.ZQ);
        if (reader === null && tree.files(this.dir).includes(survey_names/* AUTOINCLUDE_FILE */.ZQ)) {
            this.includes.push({
                label: '.',
                layer: this.layer(automatic, ()=>this.dir),
                strategy: 'deep',
                certain: true
            });
        }
        for (const layer of this.layers())layer.evaluateAll();
    }
    /** The included files first. */ layers() {
        return [
            ...this.includes.map(({ layer })=>layer),
            this.own
        ];
    }
    /** The layers that make up the result: a later one overrides an earlier one. */ merged() {
        return [
            ...this.includes.filter(({ strategy })=>strategy !== 'no_merge').map(({ layer })=>layer),
            this.own
        ];
    }
    isCertain(layer) {
        return this.includes.find((include)=>include.layer === layer)?.certain ?? true;
    }
    /** The value of an attribute at the top, or in a block of this type and label. Undefined where none sets it. */ setting(name, type, label) {
        let result;
        for (const layer of this.merged()){
            const blocks = type === undefined ? [
                layer.hcl
            ] : (0,syntax/* blocksOf */.SH)(layer.hcl, type).filter((b)=>b.labels[0] === label);
            const attribute = blocks.map((block)=>(0,syntax/* attributeOf */.w4)(block, name)).find(Boolean);
            if (attribute === undefined) continue;
            const value = layer.valueOf(attribute);
            const settles = this.isCertain(layer) && external_node_path_.basename(layer.file) !== survey_names/* AUTOINCLUDE_FILE */.ZQ && value !== null;
            result = result === undefined || settles ? value : (0,hcl_value/* choice */.Yq)([
                result,
                value
            ]);
        }
        return result;
    }
    inputs() {
        const all = this.merged().flatMap((layer)=>{
            const attribute = (0,syntax/* attributeOf */.w4)(layer.hcl, 'inputs');
            return attribute ? [
                layer.valueOf(attribute)
            ] : [];
        });
        if (this.includes.every(({ strategy, certain })=>strategy !== 'deep' && certain)) {
            return (0,hcl_value/* across */.AJ)(all, (maps)=>functions/* FUNCTIONS */.A.get('merge')?.(maps) ?? hcl_value/* UNKNOWN */.HV);
        }
        // A key that several files set may end up as any of their values, or as a blend.
        const maps = all.map((each)=>(0,hcl_value.is)(each, 'fields') ? each : (0,hcl_value/* fields */.OA)([], true));
        const keys = new Set(maps.flatMap(({ entries })=>[
                ...entries.keys()
            ]));
        const open = maps.some((map)=>map.open);
        const blend = (key)=>{
            const values = maps.flatMap(({ entries })=>entries.get(key) ?? []).map((get)=>get());
            return (0,hcl_value/* choice */.Yq)(open ? [
                ...values,
                hcl_value/* UNKNOWN */.HV
            ] : values);
        };
        return (0,hcl_value/* lazyFields */.Kn)([
            ...keys
        ].map((key)=>[
                key,
                ()=>blend(key)
            ]), open);
    }
    layer(file, includeDir) {
        const { findings, dir } = this;
        const through = file === this.file && this.reader === null ? undefined : file;
        const reader = new survey_reader/* Reader */.m(findings, {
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
            reader,
            through,
            includeDir,
            readConfig,
            origin: ()=>this.origin()
        };
        return new Layer(file, caller, (name)=>this.variable(name));
    }
    variable(name) {
        if (name === 'include') {
            const labels = new Set(this.includes.map(({ label })=>label));
            const exposed = (label)=>(0,hcl_value/* choice */.Yq)(this.includes.flatMap((each)=>each.label === label ? [
                        each.layer.exposed()
                    ] : []));
            return labels.has('') ? exposed('') : (0,hcl_value/* lazyFields */.Kn)([
                ...labels
            ].map((label)=>[
                    label,
                    ()=>exposed(label)
                ]), true);
        }
        if (name === 'feature') {
            const overridden = this.tree.env.TG_FEATURE ?? this.tree.env.TERRAGRUNT_FEATURE ?? '';
            const labels = this.layers().flatMap(({ hcl })=>(0,syntax/* blocksOf */.SH)(hcl, 'feature').map(({ labels: [label = ''] })=>label));
            const flag = (label)=>(0,hcl_value/* fields */.OA)([
                    [
                        'value',
                        this.setting('default', 'feature', label) ?? hcl_value/* UNKNOWN */.HV
                    ]
                ], true);
            const kept = labels.filter((label)=>!overridden.includes(`${label}=`));
            return (0,hcl_value/* lazyFields */.Kn)(kept.map((label)=>[
                    label,
                    ()=>flag(label)
                ]), true);
        }
        return name === 'values' ? this.values() : hcl_value/* UNKNOWN */.HV;
    }
    values() {
        const file = external_node_path_.join(this.dir, survey_names/* VALUES_FILE */.Yc);
        this.findings.claim(file, {
            extent: 'file',
            verb: 'reads'
        });
        if (this.tree.kind(file) === null) return this.reader ? hcl_value/* UNKNOWN */.HV : (0,hcl_value/* failure */.V2)(`it has no ${survey_names/* VALUES_FILE */.Yc}`);
        return file === this.file ? hcl_value/* UNKNOWN */.HV : (this.valuesLayer ??= this.layer(file, ()=>this.dir)).attributes();
    }
    include(block) {
        const strategy = (0,hcl_value/* exactText */.ns)(this.own.get(block, 'merge_strategy') ?? 'shallow') ?? 'deep';
        const attribute = (0,syntax/* attributeOf */.w4)(block, 'path');
        const patterns = (0,hcl_value/* textsOf */.CB)(attribute ? this.own.valueOf(attribute) : null).map((each)=>(0,estate_pattern/* resolvePattern */.XO)(this.dir, each));
        const certain = patterns.length === 1 && patterns.every(estate_pattern/* isExact */.u0);
        for (const pattern of patterns){
            this.findings.claim(pattern, {
                extent: 'file',
                verb: 'includes',
                through: this.reader ? this.file : undefined
            });
            if (attribute && certain && this.tree.kind(pattern) === null) {
                this.own.fail(attribute, `the included file ${pattern} does not exist`, true);
            }
            for (const file of this.candidates(pattern)){
                const layer = this.layer(file, ()=>external_node_path_.dirname(file));
                this.includes.push({
                    label: block.labels[0] ?? '',
                    layer,
                    strategy,
                    certain
                });
                if (!certain) this.findings.loaded.delete(file);
            }
        }
    }
    includeDir(label) {
        const blocks = (0,syntax/* blocksOf */.SH)(this.own.hcl, 'include');
        if (blocks.length === 0) return this.dir;
        const named = this.includes.find((each)=>each.certain && (blocks.length === 1 || each.label === label));
        return named ? external_node_path_.dirname(named.layer.file) : estate_pattern/* ANY */.x4;
    }
    origin() {
        this.personal = true;
        return this.reader?.origin() ?? this.dir;
    }
    candidates(pattern) {
        const files = pattern === estate_pattern/* ANY */.x4 ? [] : this.tree.matching(pattern);
        const plausible = files.filter((file)=>this.tree.hcl(file) && ((0,estate_pattern/* isExact */.u0)(pattern) || /\.hcl(\.json)?$/.test(file)));
        if (plausible.length <= MOST_CANDIDATES) return plausible.filter((file)=>file !== this.file);
        this.findings.claimEverything('the path of a configuration that it reads cannot be evaluated');
        return [];
    }
    readConfig(through, pattern, fallback, scope) {
        const { tree } = this;
        const target = tree.kind(pattern) === 'directory' ? tree.unitFileIn(pattern) ?? `${pattern}/${survey_names/* UNIT_FILE */.eP}` : pattern;
        this.findings.claim(target, {
            extent: 'file',
            verb: 'reads',
            through
        });
        const values = this.candidates(target).map((file)=>{
            if (this.isReading(file)) return hcl_value/* UNKNOWN */.HV;
            const known = shared.get(tree) ?? new Map();
            const other = known.get(file) ?? new Configuration(tree, file, this);
            if (!other.personal) shared.set(tree, known.set(file, other));
            this.findings.absorb(other.findings, scope.guarded === true || !(0,estate_pattern/* isExact */.u0)(target));
            for (const each of [
                other,
                ...other.read
            ])this.read.add(each);
            return external_node_path_.basename(file) === survey_names/* VALUES_FILE */.Yc ? other.own.attributes() : other.own.exposed(()=>other.inputs());
        });
        if (!(0,estate_pattern/* isExact */.u0)(target) || !(0,survey_names/* isInside */.FK)(tree.root, target)) return (0,hcl_value/* choice */.Yq)([
            ...values,
            hcl_value/* UNKNOWN */.HV
        ]);
        if (values.length > 0) return (0,hcl_value/* choice */.Yq)(values);
        return fallback === undefined ? (0,hcl_value/* failure */.V2)(`the file ${target} does not exist`) : fallback;
    }
    isReading(file) {
        if (file !== this.file && !this.reader?.isReading(file)) return false;
        return this.personal = true;
    }
}


/***/ }),

/***/ 17332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ws: () => (/* binding */ isFailedCall),
/* harmony export */   _I: () => (/* binding */ mayBeSyntax),
/* harmony export */   h6: () => (/* binding */ diagnosticIn),
/* harmony export */   rl: () => (/* binding */ causeOf),
/* harmony export */   vs: () => (/* binding */ gistOf)
/* harmony export */ });
/** One of HCL's complaints, as Terragrunt prints it: `FILE:LINE,COLUMNS: Summary; Detail`. */ /** The first diagnostic in a text that starts with its file's name. */ function diagnosticIn(text) {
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

/***/ 86292:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ estateOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./errors.js
var errors_0 = __webpack_require__(78645);
// EXTERNAL MODULE: ./estate/graph.js
var graph = __webpack_require__(43573);
// EXTERNAL MODULE: ./estate/waves.js
var waves = __webpack_require__(16311);
// EXTERNAL MODULE: ./tools/survey/exclusions.js
var exclusions = __webpack_require__(57646);
// EXTERNAL MODULE: ./tools/hcl/syntax.js
var syntax = __webpack_require__(55901);
// EXTERNAL MODULE: ./tools/terragrunt/filter.js
var filter = __webpack_require__(68187);
// EXTERNAL MODULE: ./tools/survey/diagnostic.js
var survey_diagnostic = __webpack_require__(17332);
// EXTERNAL MODULE: ./tools/survey/find.js
var find = __webpack_require__(54600);
// EXTERNAL MODULE: ./tools/survey/names.js
var survey_names = __webpack_require__(71567);
;// CONCATENATED MODULE: ./tools/survey/faults.js





/** With more failing groups than this, the failure is taken to be common to them. */ const MOST_GROUPS = 4;
/**
 * Why each unit that cannot be evaluated cannot be, by directory. A fault counts where Terragrunt meets it too. Its
 * other complaints are left to the plan: `find` evaluates without dependencies, and objects to much that runs well.
 */ async function faultsOf(layout, found) {
    const { tree, readings, units } = layout;
    const faults = new Map();
    const blame = (reading, file, line, cause)=>{
        if (!faults.has(reading.dir)) faults.set(reading.dir, `${tree.name(file)}:${line}: ${reading.findings.scrub(cause)}`);
    };
    const byFile = new Map();
    for (const each of found.diagnostics)if (!byFile.get(each.file)?.push(each)) byFile.set(each.file, [
        each
    ]);
    const explained = new Set();
    const diverging = new Map();
    for (const reading of readings.values()){
        const listed = reading.file.endsWith(`/${survey_names/* UNIT_FILE */.eP}`);
        for (const fault of reading.findings.faults){
            const met = byFile.get(fault.file)?.filter(({ line })=>line >= fault.line && line <= fault.lastLine) ?? [];
            for (const each of met)explained.add(placeOf(each));
            const confirmed = listed ? met.length > 0 || found.errors.has(reading.dir) : isEarly(layout, fault);
            if (confirmed) blame(reading, fault.file, met[0]?.line ?? fault.line, fault.cause);
            else if (listed && fault.certain && isEarly(layout, fault)) diverging.set(reading, fault);
        }
    }
    const calls = found.diagnostics.filter((each)=>(0,survey_diagnostic/* isFailedCall */.Ws)(each) && !explained.has(placeOf(each)));
    const open = new Map(calls.map((each)=>[
            placeOf(each),
            each
        ]));
    const shared = new Set();
    for (const diagnostic of open.values()){
        const loaders = [
            ...readings.values()
        ].filter(({ findings })=>findings.loaded.has(diagnostic.file));
        const owner = loaders.length === 1 ? loaders[0] : loaders.find(({ file, dir })=>file === diagnostic.file && units.has(dir));
        if (owner) blame(owner, diagnostic.file, diagnostic.line, (0,survey_diagnostic/* causeOf */.rl)(diagnostic));
        else for (const each of loaders)if (units.has(each.dir)) shared.add(each);
    }
    for (const [reading, diagnostic] of (await narrow(layout, [
        ...shared
    ].filter(({ dir })=>!faults.has(dir)), open))){
        blame(reading, diagnostic.file, diagnostic.line, (0,survey_diagnostic/* causeOf */.rl)(diagnostic));
    }
    for (const { dir, file, findings } of units.values()){
        if (found.cyclic.has(dir)) faults.set(dir, 'Terragrunt finds it in a dependency cycle');
        const partial = [
            ...findings.loaded
        ].some((each)=>byFile.has(each));
        const error = found.errors.get(dir) ?? (file.endsWith(`/${survey_names/* UNIT_FILE */.eP}`) && !found.units.has(dir) ? 'Terragrunt does not list it' : null);
        if (error !== null && !partial && !faults.has(dir)) faults.set(dir, findings.scrub(error));
    }
    // Where Terragrunt gets past what the parser cannot, the parser may have missed a path.
    for (const [{ dir, findings }, { file, line }] of diverging){
        if (!faults.has(dir)) findings.claimEverything(`${tree.name(file)}:${line} cannot be followed`);
    }
    return faults;
}
function placeOf({ file, line }) {
    return `${file}:${line}`;
}
/** Whether it is in a part that Terragrunt evaluates before all else. */ function isEarly({ tree }, { file, line }) {
    const hcl = tree.hcl(file);
    const early = hcl ? (0,syntax/* blocksOf */.SH)(hcl, 'locals', 'include').flatMap(syntax/* attributesIn */.lH) : [];
    const sources = hcl ? (0,syntax/* blocksOf */.SH)(hcl, 'terraform').flatMap((block)=>(0,syntax/* attributeOf */.w4)(block, 'source') ?? []) : [];
    return !file.endsWith('.json') && [
        ...early,
        ...sources
    ].some((attribute)=>attribute.line === line);
}
/** A diagnostic in a shared file does not say whose it is, so `find` is asked about ever smaller groups of units. */ async function narrow(layout, suspects, open) {
    const { workspace, tree } = layout;
    const blamed = new Map();
    for(let groups = suspects.length > 0 ? halves(suspects) : []; groups.length > 0;){
        const failing = [];
        for (const group of groups){
            const { diagnostics } = await (0,find/* find */.I6)(workspace, group.map(({ dir })=>(0,filter/* filterFor */.Q)(tree.name(dir))));
            const met = diagnostics.filter((each)=>open.has(placeOf(each)));
            if (met.length > 0) failing.push([
                group,
                met
            ]);
        }
        const settled = failing.filter(([group])=>group.length === 1 || failing.length > MOST_GROUPS);
        for (const [group, met] of settled){
            for (const reading of group){
                const diagnostic = met.find(({ file })=>reading.findings.loaded.has(file));
                if (diagnostic) blamed.set(reading, diagnostic);
            }
        }
        groups = failing.filter((each)=>!settled.includes(each)).flatMap(([group])=>halves(group));
    }
    return blamed;
}
function halves(items) {
    const middle = Math.ceil(items.length / 2);
    return [
        items.slice(0, middle),
        items.slice(middle)
    ].filter((half)=>half.length > 0);
}

// EXTERNAL MODULE: ./tools/survey/filters.js
var filters = __webpack_require__(47600);
// EXTERNAL MODULE: ./tools/survey/inquiry.js
var inquiry = __webpack_require__(69146);
;// CONCATENATED MODULE: ./tools/survey/syntax-errors.js


/** More than this many are not worth a process each: the first few already stop the run. */ const MOST_ASKED = 20;
/**
 * For each file of a unit that does not parse, where and why. Terragrunt is the judge: our parser takes some HCL that
 * is wrong, and stumbles over some that is right. Without `found` there is no Terragrunt to ask.
 */ async function syntaxErrors(layout, found) {
    const { workspace, tree, units } = layout;
    const suspected = new Map(found?.diagnostics.filter(survey_diagnostic/* mayBeSyntax */._I).map((each)=>[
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
        if (file.endsWith('.json')) {
            if (line !== null) errors.set(file, `${tree.name(file)}: not valid JSON, or a template in it does not parse`);
        } else if (found === null || asked++ >= MOST_ASKED && errors.size > 0) {
            if (line !== null) errors.set(file, `${tree.name(file)}:${line}: not valid HCL`);
        } else {
            const answer = await (0,inquiry/* inquire */.y)(workspace, [
                'hcl',
                'fmt',
                '--stdin'
            ], tree.text(file) ?? '');
            const last = (0,inquiry/* errorsOf */.B)(answer).at(-1) ?? '';
            const diagnostic = answer.ok ? null : (0,survey_diagnostic/* diagnosticIn */.h6)(last.slice(last.indexOf('stdin:')));
            if (diagnostic) errors.set(file, `${tree.name(file)}:${diagnostic.line}: ${(0,survey_diagnostic/* causeOf */.rl)(diagnostic)}`);
        }
    }
    return errors;
}

// EXTERNAL MODULE: ./estate/pattern.js
var pattern = __webpack_require__(26519);
;// CONCATENATED MODULE: ./tools/survey/upstreams.js



/** Joins what Terragrunt `listed` with what the parser saw: `find` drops a dependency without a word where it fails. */ function upstreamsOf(layout, reading, listed, faulty) {
    const { tree, units } = layout;
    const directoryOf = (target)=>{
        if (units.has(target)) return target;
        return tree.real(tree.kind(target) === 'text' ? external_node_path_.dirname(target) : target);
    };
    const isStack = (dir)=>!units.has(dir) && tree.files(dir).includes(survey_names/* STACK_FILE */.WJ);
    const firm = new Set(listed?.map(directoryOf));
    const [borrowed, unresolved] = [
        new Set(),
        []
    ];
    const dependencies = reading.edges.flatMap(({ targets, enabled, block, ...edge })=>{
        const [first] = targets;
        const exact = first !== undefined && targets.length === 1 && (0,pattern/* isExact */.u0)(first) ? directoryOf(first) : null;
        const fitting = (dir)=>targets.some((each)=>(0,pattern/* isExact */.u0)(each) ? directoryOf(each) === dir : (0,pattern/* fits */.lA)(each, dir));
        // Where Terragrunt has not said whether it is enabled, it is taken to be.
        const counts = enabled ?? (listed === undefined || faulty || edge.borrowed);
        if (edge.borrowed && counts && block?.references.length) {
            for (const dir of exact === null ? [
                ...units.keys()
            ].filter(fitting) : [
                exact
            ])borrowed.add(dir);
        } else if (!edge.borrowed && counts && exact !== null) firm.add(exact);
        const candidates = enabled === false ? [] : [
            ...firm,
            ...borrowed
        ].filter(fitting);
        if (!edge.borrowed && counts && exact === null && (candidates.length === 0 || faulty)) unresolved.push(...targets);
        const [upstream] = candidates.length === 1 ? candidates.filter((dir)=>!isStack(dir)) : [];
        return block ? [
            {
                ...block,
                upstream: upstream === undefined ? null : tree.name(upstream)
            }
        ] : [];
    });
    const expand = (dirs)=>[
            ...dirs
        ].flatMap((dir)=>isStack(dir) ? [
                ...units.keys()
            ].filter((unit)=>(0,survey_names/* isInside */.FK)(dir, unit)) : [
                dir
            ]);
    const names = (dirs)=>[
            ...new Set(dirs.map((dir)=>tree.name(dir)))
        ].sort();
    const exists = (dir)=>units.has(dir) || !(0,survey_names/* isInside */.FK)(tree.dir, dir) && tree.unitFileIn(dir) !== null;
    const [ordered, extra] = [
        expand(firm),
        expand(borrowed).filter((dir)=>!firm.has(dir) && dir !== reading.dir)
    ];
    return {
        upstreams: names([
            ...ordered,
            ...extra
        ]),
        dependencies,
        borrowed: names(extra),
        missing: names(ordered.filter((dir)=>!exists(dir))),
        unresolved
    };
}

;// CONCATENATED MODULE: ./tools/survey/estate.js










/**
 * `found` is null where there is no Terragrunt. Broken HCL and cycles are refused, except among excluded units. With
 * `lenient` they are only problems of the units that have them.
 */ async function estateOf(layout, found, lenient) {
    const { workspace, tree, origins } = layout;
    const files = [
        ...layout.units.values()
    ].map(({ file })=>file);
    const [broken, faults, unwanted] = await Promise.all([
        syntaxErrors(layout, found),
        found ? faultsOf(layout, found) : new Map(),
        found ? (0,filters/* filteredOut */.I6)(workspace, (0,filters/* filtersOf */.$l)(tree), files) : new Set()
    ]);
    const estate = {
        layout,
        units: new Map(),
        readings: new Map(),
        exclusions: new Map(),
        problems: new Map()
    };
    const borrowed = new Map();
    const unparsed = new Map();
    for (const [dir, reading] of layout.units){
        const { file, findings, binary } = reading;
        const name = tree.name(dir);
        const listed = file.endsWith('/terragrunt.hcl') ? found?.units.get(dir) : undefined;
        for (const each of listed?.reading ?? [])findings.claim(each, {
            extent: 'file',
            verb: 'reads'
        });
        const errors = broken.size > 0 ? [
            ...findings.loaded
        ].flatMap((each)=>broken.get(each) ?? []) : [];
        const fault = errors[0] ?? faults.get(dir);
        const { upstreams, dependencies, missing, unresolved, ...rest } = upstreamsOf(layout, reading, listed?.dependencies, fault !== undefined);
        const origin = origins.get(dir)?.stack;
        const stack = origin === undefined ? null : {
            directory: tree.name(origin),
            file: tree.name(external_node_path_.join(origin, survey_names/* STACK_FILE */.WJ))
        };
        const { decrypts } = findings;
        estate.units.set(name, {
            path: name,
            configFile: external_node_path_.basename(file),
            upstreams,
            dependencies,
            excluded: null,
            stack,
            binary,
            decrypts
        });
        estate.readings.set(name, reading);
        estate.exclusions.set(name, listed?.exclusion ?? (listed && fault === undefined ? null : reading.exclusion));
        borrowed.set(name, rest.borrowed);
        if (errors.length > 0) unparsed.set(name, errors);
        const text = problemOf(fault, missing.map((each)=>findings.scrub(each)), unresolved.length > 0);
        if (text !== null) estate.problems.set(name, {
            text,
            mayRead: unresolved
        });
    }
    (0,exclusions/* markExcluded */.i)(layout, estate.units, estate.exclusions, unwanted);
    const errors = [
        ...unparsed
    ].flatMap(([name, each])=>estate.units.get(name)?.excluded === null ? each : []);
    if (errors.length > 0 && !lenient) {
        const list = [
            ...new Set(errors)
        ].sort().map((error)=>`  ${error}`);
        throw new errors_0/* Refusal */.P_(`This HCL does not parse, so what a change reaches cannot be told:\n${list.join('\n')}\nMend it, or exclude the unit.`);
    }
    breakCycles(estate, borrowed, lenient);
    // A cycle through a path that only Terragrunt can evaluate.
    for (const name of [
        ...lenient ? [] : found?.cyclic ?? []
    ].map((dir)=>tree.name(dir))){
        if (estate.units.get(name)?.excluded !== null || !estate.problems.get(name)?.mayRead.length) continue;
        throw new errors_0/* Refusal */.P_(`Terragrunt finds a dependency cycle through ${name}. Remove one dependency of that cycle.`);
    }
    return estate;
}
function problemOf(fault, missing, unresolved) {
    if (fault !== undefined) return `cannot be evaluated: ${fault}`;
    if (missing.length > 0) return `depends on ${missing.join(' and ')}, where there is no unit`;
    return unresolved ? 'has a dependency whose path cannot be evaluated' : null;
}
/** Takes out the edges that Terragrunt does not keep itself, and those of cycles that never run. Refuses any other cycle. */ function breakCycles({ units, problems }, borrowed, lenient) {
    for(let cycle = (0,graph/* cycleIn */.QA)(units); cycle !== null; cycle = (0,graph/* cycleIn */.QA)(units)){
        const members = cycle.slice(0, -1).flatMap((name)=>units.get(name) ?? []);
        const next = (unit)=>cycle[cycle.indexOf(unit.path) + 1] ?? '';
        const loose = members.find((unit)=>borrowed.get(unit.path)?.includes(next(unit)));
        const idle = members.every((unit)=>unit.excluded !== null);
        if (!loose && !idle && !lenient) (0,waves/* refuseCycle */.R)(new Map(members.map((unit)=>[
                unit.path,
                {
                    upstreams: [
                        next(unit)
                    ]
                }
            ])));
        if (!loose) for (const unit of members)problems.set(unit.path, {
            text: `is in a cycle: ${cycle.join(' -> ')}`,
            mayRead: []
        });
        for (const unit of loose ? [
            loose
        ] : members.slice(0, 1))unit.upstreams = unit.upstreams.filter((each)=>each !== next(unit));
    }
}


/***/ }),

/***/ 57646:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ markExcluded),
/* harmony export */   m: () => (/* binding */ excludes)
/* harmony export */ });
/* harmony import */ var _estate_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70415);

function excludes(exclusion, ...actions) {
    return exclusion?.actions.some((each)=>[
            'all',
            'all_except_output',
            ...actions
        ].includes(each.toLowerCase())) ?? false;
}
/** Sets `excluded`. A unit that may be planned but not applied, or the reverse, cannot go through a wave. */ function markExcluded({ workspace, tree }, units, blocks, filteredOut) {
    const mark = (name, reason)=>{
        const unit = units.get(name);
        if (unit) unit.excluded ??= reason;
    };
    const isExcluded = (0,_estate_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .j)(workspace.config.terragrunt.exclude);
    for (const name of units.keys())if (isExcluded(name)) mark(name, 'terragrunt.exclude matches it');
    for (const dir of filteredOut)mark(tree.name(dir), "Terragrunt's filters leave it out");
    const inForce = [
        ...blocks
    ].filter(([, exclusion])=>excludes(exclusion, 'plan', 'apply'));
    for (const [name] of inForce)mark(name, 'its exclude block is in force');
    for (const [name, exclusion] of inForce){
        const upstreams = exclusion?.withDependencies ? units.get(name)?.upstreams ?? [] : [];
        for (const upstream of upstreams)mark(upstream, `the exclude block of ${name} excludes its dependencies`);
    }
}


/***/ }),

/***/ 47600:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ filtersOf),
/* harmony export */   I6: () => (/* binding */ filteredOut),
/* harmony export */   Jp: () => (/* binding */ filterFilesOf),
/* harmony export */   rN: () => (/* binding */ stacksFilteredOut)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _find_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54600);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71567);




/** The file of queries, and the older one of directories to leave out. */ function filterFilesOf({ dir, env }) {
    return [
        node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(dir, env.TG_FILTERS_FILE ?? _names_js__WEBPACK_IMPORTED_MODULE_3__/* .FILTERS_FILE */ .LS),
        node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, _names_js__WEBPACK_IMPORTED_MODULE_3__/* .EXCLUDES_FILE */ .rz)
    ];
}
/** The queries by which the user narrows what Terragrunt runs. */ function filtersOf(tree) {
    const [filters, excludes] = filterFilesOf(tree);
    const linesOf = (text, separator = '\n')=>(text?.split(separator) ?? []).map((line)=>line.trim()).filter((line)=>line !== '' && !line.startsWith('#'));
    const off = /^(1|t|true)$/i.test(tree.env.TG_NO_FILTERS_FILE ?? '');
    return [
        ...off ? [] : linesOf(tree.text(filters)),
        ...linesOf(tree.text(excludes)).map((line)=>`!${line}`),
        ...linesOf(tree.env.TG_FILTER, ',')
    ];
}
/** The directories of those of the units that the queries leave out. */ async function filteredOut(workspace, queries, files) {
    if (queries.length === 0) return new Set();
    const selected = await (0,_find_js__WEBPACK_IMPORTED_MODULE_2__/* .select */ .Lt)(workspace, queries);
    // `find` knows a unit only by the usual name, so the others are asked about through empty stand-ins.
    const unusual = files.filter((file)=>node_path__WEBPACK_IMPORTED_MODULE_1__.basename(file) !== _names_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_FILE */ .eP).map((file)=>node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file));
    if (unusual.length > 0) {
        const dir = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(workspace.scratch, 'stand-ins-'));
        for (const each of unusual.map((unit)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, node_path__WEBPACK_IMPORTED_MODULE_1__.relative(workspace.dir, unit)))){
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(each, {
                recursive: true
            });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(each, _names_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_FILE */ .eP), '');
        }
        for (const each of (await (0,_find_js__WEBPACK_IMPORTED_MODULE_2__/* .select */ .Lt)({
            ...workspace,
            dir
        }, queries))){
            selected.add(node_path__WEBPACK_IMPORTED_MODULE_1__.join(workspace.dir, node_path__WEBPACK_IMPORTED_MODULE_1__.relative(dir, each)));
        }
    }
    return new Set(files.map((file)=>node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file)).filter((dir)=>!selected.has(dir)));
}
/** The stacks that Terragrunt would not generate. It heeds only the queries that say they are about stacks. */ async function stacksFilteredOut(workspace, queries, stacks) {
    const aboutStacks = queries.filter((query)=>query.split('|').some((part)=>part.trim() === 'type=stack'));
    if (aboutStacks.length === 0 || stacks.length === 0) return [];
    const selected = await (0,_find_js__WEBPACK_IMPORTED_MODULE_2__/* .select */ .Lt)(workspace, aboutStacks);
    return stacks.filter((dir)=>!selected.has(dir));
}


/***/ }),

/***/ 54600:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I6: () => (/* binding */ find),
/* harmony export */   Lt: () => (/* binding */ select),
/* harmony export */   kC: () => (/* binding */ filtersFlag)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65817);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78645);
/* harmony import */ var _diagnostic_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17332);
/* harmony import */ var _inquiry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69146);






const listing = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    dependencies: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).default([]),
    reading: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).default([]),
    exclude: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        if: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
        actions: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).nullish(),
        exclude_dependencies: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().nullish()
    }).optional()
}));
/** `find` passes over every error and exits 0. Its debug log is the one place that tells of them. */ async function find(workspace, filters) {
    const scope = filters ? await filtersFlag(workspace, filters) : [
        '--no-filters-file',
        '--dependencies',
        '--exclude'
    ];
    const answer = await (0,_inquiry_js__WEBPACK_IMPORTED_MODULE_2__/* .inquire */ .y)(workspace, [
        'find',
        '--json',
        '--reading',
        '--log-level',
        'debug',
        ...scope
    ]);
    const absolute = (each)=>node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(workspace.dir, each);
    const found = {
        units: new Map(),
        diagnostics: [],
        errors: new Map(),
        cyclic: new Set()
    };
    for (const { type, path: dir, dependencies, reading, exclude } of listingOf(answer)){
        if (type !== 'unit') continue;
        const exclusion = exclude?.if ? {
            actions: exclude.actions ?? [],
            withDependencies: !!exclude.exclude_dependencies
        } : null;
        found.units.set(absolute(dir), {
            dependencies: dependencies.map(absolute),
            reading: reading.map(absolute),
            exclusion
        });
    }
    for (const text of new Set(answer.messages.map((message)=>message.text))){
        const diagnostic = text.startsWith(SUPPRESSED) ? (0,_diagnostic_js__WEBPACK_IMPORTED_MODULE_4__/* .diagnosticIn */ .h6)(text.slice(SUPPRESSED.length)) : null;
        if (diagnostic) found.diagnostics.push(diagnostic);
        const cyclic = /^Cycle: .*? at path: (.*)/.exec(text)?.[1];
        if (cyclic !== undefined) found.cyclic.add(cyclic);
        const [, form, place, error = ''] = /^Suppress(ed|ing) parse error for (.+?): (.*)/s.exec(text) ?? [];
        if (place !== undefined) found.errors.set(form === 'ing' ? node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(place) : place, (0,_diagnostic_js__WEBPACK_IMPORTED_MODULE_4__/* .gistOf */ .vs)(error));
    }
    return found;
}
const SUPPRESSED = 'Suppressed parsing errors ';
/** The directories of the units and stacks that filter queries select. */ async function select(workspace, filters) {
    const answer = await (0,_inquiry_js__WEBPACK_IMPORTED_MODULE_2__/* .inquire */ .y)(workspace, [
        'find',
        '--json',
        ...await filtersFlag(workspace, filters)
    ]);
    if (answer.ok) return new Set(listingOf(answer).map((each)=>node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(workspace.dir, each.path)));
    const cause = answer.messages.map(({ text })=>text).filter((text)=>!text.startsWith('TIP'));
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_(`Terragrunt does not accept the queries of .terragrunt-filters or TG_FILTER:\n${cause.join('\n')}`);
}
/** In a file, since there may be more queries than a command line holds. */ async function filtersFlag({ scratch }, filters) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1__.join(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'filters-')), 'queries');
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(file, filters.join('\n'));
    return [
        '--filters-file',
        file
    ];
}
function listingOf(answer) {
    if (answer.ok) return listing.parse(JSON.parse(answer.stdout));
    const gist = (0,_diagnostic_js__WEBPACK_IMPORTED_MODULE_4__/* .gistOf */ .vs)((0,_inquiry_js__WEBPACK_IMPORTED_MODULE_2__/* .errorsOf */ .B)(answer).at(-1) ?? '');
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_(`Terragrunt could not list the units: ${gist}. Run \`terragrunt find\` to see the whole error.`);
}


/***/ }),

/***/ 69146:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ errorsOf),
/* harmony export */   y: () => (/* binding */ inquire)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53802);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78474);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var _terragrunt_environment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29860);






/** Flags of `find` that the environment could set. */ const LISTING = /^(?:TG|TERRAGRUNT)_(?:DAG|FORMAT|JSON|NO_HIDDEN|EXTERNAL|SOURCE_UPDATE|CHECK|DIFF|FILE)$/;
/** Runs a Terragrunt command that plans and applies nothing. */ async function inquire(workspace, args, input) {
    const kept = Object.entries((0,_terragrunt_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .environmentFor */ .DD)(workspace.env, undefined)).filter(([name])=>!LISTING.test(name));
    const env = {
        // By default a large `find` spends a third of its time collecting garbage.
        GOGC: '300',
        ...Object.fromEntries(kept),
        // Otherwise Terragrunt starts the binary to ask for its version.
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
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('terragrunt', all, {
            cwd,
            env,
            signal,
            stdio: [
                'pipe',
                'pipe',
                log
            ]
        });
        child.stdin?.on('error', ()=>undefined).end(input);
        const chunks = [];
        child.stdout?.on('data', (chunk)=>chunks.push(chunk));
        await (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child, 'close').catch((error)=>{
            signal.throwIfAborted();
            throw error;
        });
        const wanted = (line)=>!line.includes('"level":"debug"') || /"msg":"(Suppress|Cycle)/.test(line);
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
    try {
        const { level, msg } = JSON.parse(line);
        return {
            level: String(level),
            text: String(msg)
        };
    } catch  {
        return {
            level: 'other',
            text: line
        };
    }
}
function errorsOf({ messages }) {
    return messages.filter(({ level })=>level === 'error').map(({ text })=>text);
}


/***/ }),

/***/ 33649:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ layoutOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _estate_claim_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41929);
/* harmony import */ var _estate_pattern_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26519);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71567);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72768);
/* harmony import */ var _stacks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22272);






/** `linked` are further directories to look in, which only links lead to. */ async function layoutOf(workspace, stacks, tracked, linked = []) {
    const { tree } = stacks;
    const settings = Object.values(workspace.config.env);
    const readings = new Map();
    for (const dir of [
        ...tree.directories(tree.dir),
        ...linked
    ].sort()){
        const file = tree.unitFileIn(dir);
        if (file !== null) readings.set(dir, (0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .readUnit */ .H)(tree, file, settings));
        // Lets a cancellation in.
        if (file !== null && readings.size % 200 === 0) await new Promise(setImmediate);
        workspace.signal.throwIfAborted();
    }
    const origins = originsOf(stacks, [
        ...readings.keys()
    ]);
    const isTemplate = templateTest(stacks, readings, origins);
    const isRoot = rootTest(tree, readings);
    const units = new Map();
    const others = new Map();
    for (const [dir, reading] of readings){
        const copied = [
            _names_js__WEBPACK_IMPORTED_MODULE_4__/* .STACK_MANIFEST */ .$x,
            _names_js__WEBPACK_IMPORTED_MODULE_4__/* .MODULE_MANIFEST */ .dp
        ].some((name)=>tree.files(dir).includes(name)) && !tracked.has(tree.inRepository(reading.file) ?? '');
        if (origins.has(dir)) units.set(dir, reading);
        else if (copied || tree.name(dir).split('/').includes(_names_js__WEBPACK_IMPORTED_MODULE_4__/* .STACK_DIRECTORY */ .tX)) others.set(dir, 'leftover');
        else if (isTemplate(dir) || tree.name(dir).split('/').includes(_names_js__WEBPACK_IMPORTED_MODULE_4__/* .SCAFFOLD_DIRECTORY */ .hJ)) others.set(dir, 'template');
        else if (isRoot(reading)) others.set(dir, 'root');
        else if (reading.lacksValues) others.set(dir, 'unnamed template');
        else units.set(dir, reading);
    }
    return {
        workspace,
        tree,
        stacks,
        tracked,
        readings,
        units,
        others,
        origins
    };
}
function originsOf({ tree, generated }, dirs) {
    const places = new Map();
    for (const { top, all } of generated){
        places.set(node_path__WEBPACK_IMPORTED_MODULE_0__.join(top.dir, _names_js__WEBPACK_IMPORTED_MODULE_4__/* .STACK_DIRECTORY */ .tX), {
            stack: top.dir,
            label: null
        });
        for (const stack of all){
            for (const component of stack.components){
                for (const place of (0,_stacks_js__WEBPACK_IMPORTED_MODULE_3__/* .placesOf */ .ek)(tree, stack, component)){
                    if (place !== top.dir) places.set(place, {
                        stack: top.dir,
                        label: `${tree.name(stack.dir)}:${component.label}`
                    });
                }
            }
        }
    }
    return new Map(dirs.flatMap((dir)=>{
        const own = places.get(dir);
        const around = (0,_estate_claim_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOf */ .fY)(dir).findLast((parent)=>places.has(parent));
        const origin = own ?? (around === undefined ? undefined : {
            stack: places.get(around)?.stack ?? '',
            label: null
        });
        return origin ? [
            [
                dir,
                origin
            ]
        ] : [];
    }));
}
/** Where a source cannot be evaluated, its template is known by the copy that was made of it. */ function templateTest({ tree, sources }, readings, origins) {
    const exact = new Set(sources.filter(_estate_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .isExact */ .u0).flatMap((source)=>[
            source,
            tree.real(source)
        ]));
    const vague = sources.filter((source)=>!(0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .isExact */ .u0)(source));
    const textAt = (dir)=>tree.text(readings.get(dir)?.file ?? dir);
    const copies = new Set(vague.length > 0 ? [
        ...origins.keys()
    ].map(textAt) : []);
    return (dir)=>[
            dir,
            ...(0,_estate_claim_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOf */ .fY)(dir)
        ].some((each)=>exact.has(each)) || vague.some((source)=>(0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .fits */ .lA)(source, dir)) && copies.has(textAt(dir));
}
/** A file that is there for others to include. */ function rootTest(tree, readings) {
    const [fromBelow, shared] = [
        new Set(),
        new Set()
    ];
    for (const { dir, file, includes, findings } of readings.values()){
        for (const each of includes)if ((0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(each), dir)) fromBelow.add(each);
        for (const each of findings.loaded)if (each !== file) shared.add(each);
        for (const parent of (0,_estate_claim_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOf */ .fY)(dir))shared.add(readings.get(parent)?.file ?? '');
    }
    return ({ dir, file, module, includes })=>{
        if (fromBelow.has(file)) return !module.hasOwnCode;
        // Terragrunt has nothing to run there, unless an error hides it.
        const empty = !module.exists && includes.length === 0 && tree.hcl(file)?.errorLine === null;
        return empty && (dir === tree.dir || shared.has(file));
    };
}


/***/ }),

/***/ 71567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ STACK_MANIFEST),
/* harmony export */   FI: () => (/* binding */ LOCK_FILE),
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Io: () => (/* binding */ CACHES),
/* harmony export */   LS: () => (/* binding */ FILTERS_FILE),
/* harmony export */   Nc: () => (/* binding */ JSON_UNIT_FILE),
/* harmony export */   WJ: () => (/* binding */ STACK_FILE),
/* harmony export */   Yc: () => (/* binding */ VALUES_FILE),
/* harmony export */   ZQ: () => (/* binding */ AUTOINCLUDE_FILE),
/* harmony export */   _m: () => (/* binding */ isCode),
/* harmony export */   dp: () => (/* binding */ MODULE_MANIFEST),
/* harmony export */   eP: () => (/* binding */ UNIT_FILE),
/* harmony export */   hJ: () => (/* binding */ SCAFFOLD_DIRECTORY),
/* harmony export */   hi: () => (/* binding */ isAutoVarFile),
/* harmony export */   kV: () => (/* binding */ mayBeState),
/* harmony export */   rq: () => (/* binding */ isByproduct),
/* harmony export */   rz: () => (/* binding */ EXCLUDES_FILE),
/* harmony export */   tX: () => (/* binding */ STACK_DIRECTORY)
/* harmony export */ });
// The names that Terragrunt and the binaries give their files.
const UNIT_FILE = 'terragrunt.hcl';
const JSON_UNIT_FILE = 'terragrunt.hcl.json';
const STACK_FILE = 'terragrunt.stack.hcl';
const VALUES_FILE = 'terragrunt.values.hcl';
const AUTOINCLUDE_FILE = 'terragrunt.autoinclude.hcl';
const FILTERS_FILE = '.terragrunt-filters';
const EXCLUDES_FILE = '.terragrunt-excludes';
/** Holds the templates of `terragrunt scaffold`. */ const SCAFFOLD_DIRECTORY = '.boilerplate';
const STACK_DIRECTORY = '.terragrunt-stack';
const STACK_MANIFEST = '.terragrunt-stack-manifest';
const MODULE_MANIFEST = '.terragrunt-module-manifest';
const LOCK_FILE = '.terraform.lock.hcl';
/** Terragrunt looks for no unit in these. */ const CACHES = [
    '.git',
    '.terragrunt-cache',
    '.terraform'
];
function isCode(name) {
    return /^[^.].*\.(tf|tofu)(\.json)?$/s.test(name);
}
/** Whether the binary reads a file of this name for variables without being told to. */ function isAutoVarFile(name) {
    return /(^terraform|\.auto)\.tfvars(\.json)?$/.test(name);
}
/** Whether a file may hold state, and so must not be lost. */ function mayBeState(name) {
    return /\.tfstate(\.|$)/.test(name);
}
/** Whether a path is one that a run of the tools leaves in a checkout. */ function isByproduct(file) {
    const segments = file.split('/');
    const name = segments.at(-1) ?? '';
    const made = name === LOCK_FILE || name === STACK_MANIFEST || /\.tfstate(\.lock\.info|(\.\d+)?\.backup)?$/.test(name);
    return made || segments.some((segment)=>CACHES.includes(segment));
}
function isInside(directory, file) {
    return file === directory || file.startsWith(`${directory}/`);
}


/***/ }),

/***/ 93504:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ FILE_FUNCTIONS),
/* harmony export */   m: () => (/* binding */ Reader)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26519);
/* harmony import */ var _hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24565);
/* harmony import */ var _hcl_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59997);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71567);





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
/** Turns the paths that a configuration or a module names into claims. */ class Reader {
    findings;
    place;
    depth = 0;
    constructor(findings, place){
        this.findings = findings;
        this.place = place;
    }
    /** Claims a path under each base, and returns where that is. */ claim(pattern, extent, verb = 'reads', glob) {
        const files = this.resolve(pattern);
        for (const file of files)this.findings.claim(file, {
            extent,
            verb,
            glob,
            through: this.place.through
        });
        return files;
    }
    /** The functions of the language that touch files. */ call(name, [first, second = _hcl_value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV], scope) {
        if (first === null && FILE_FUNCTIONS.has(name)) return (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_2__/* .failure */ .V2)(`${name} is given null`);
        const pattern = (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(first);
        switch(name){
            case 'file':
                return this.content(pattern);
            case 'templatefile':
                return this.render(this.content(pattern), second, scope);
            case 'templatestring':
                // A template that comes from elsewhere is not taken to read files.
                return (0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .isExact */ .u0)(pattern) ? this.render(pattern, second, scope) : _estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .ANY */ .x4;
            case 'fileexists':
                {
                    const files = this.claim(pattern, 'file');
                    return this.place.inPlace && (0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .isExact */ .u0)(pattern) ? files.some((file)=>this.findings.tree.kind(file)) : _hcl_value_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
                }
            case 'fileset':
                return this.fileset(pattern, (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(second));
            case 'abspath':
                // Terragrunt starts it from where its process runs: the working directory, or the unit's.
                return (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_2__/* .choice */ .Yq)((this.place.inPlace ? [
                    this.place.home,
                    this.findings.tree.dir
                ] : this.place.bases).map((base)=>(0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePattern */ .XO)(base, pattern)));
            case 'pathexpand':
                return this.expand(pattern);
            default:
                if (!HASHES.includes(name)) return undefined;
                this.claim(pattern, 'file');
                return _estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .ANY */ .x4;
        }
    }
    /** Claims a text that looks like a path but may not be one. A folder above the unit is only a place to work from. */ mention(text, verb = 'reads') {
        const anchored = (0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .knownStart */ .ai)(text) === '' ? /\/.*\w/s.test(text) : (0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .isExact */ .u0)(text) || (0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .knownStart */ .ai)(text).includes('/');
        if (!anchored || text.includes('\n') || text.includes('://')) return;
        for (const file of this.resolve(text)){
            if (!(0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(file, this.place.home)) this.findings.claim(file, {
                extent: 'tree',
                verb,
                through: this.place.through
            });
        }
    }
    /** Claims what the words of a command name, from the bases, from `workingDirs` and from where it goes by `cd`. */ command(args, workingDirs = []) {
        if (args.length === 0) return;
        const { root } = this.findings.tree;
        const split = args.flatMap((each)=>[
                ...new Set([
                    each,
                    each.replace(SUBSTITUTION, _estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .ANY */ .x4)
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
        const reader = new Reader(this.findings, {
            ...this.place,
            // A place that cannot be told is most often the repository's root.
            bases: [
                ...this.place.bases,
                ...elsewhere.map((dir)=>(0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .isExact */ .u0)(dir) ? dir : root)
            ]
        });
        for (const word of new Set(split))if (!word.startsWith('-')) reader.mention(shellPattern(word), 'runs');
        // What a program is run in, it may read.
        for (const dir of workingDirs)this.mention(dir, 'runs');
    }
    resolve(pattern) {
        return [
            ...new Set(this.place.bases.map((base)=>(0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePattern */ .XO)(base, this.expand(pattern))))
        ];
    }
    expand(pattern) {
        return pattern.startsWith('~/') ? (this.findings.tree.env.HOME ?? '/~') + pattern.slice(1) : pattern;
    }
    content(pattern) {
        const { tree } = this.findings;
        const files = this.claim(pattern, 'file');
        if (!(0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .isExact */ .u0)(pattern) || !files.every((file)=>(0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(tree.root, file))) return _estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .ANY */ .x4;
        const file = files.find((each)=>tree.kind(each) !== null);
        if (file !== undefined) return tree.text(file) ?? _estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .ANY */ .x4;
        return this.place.inPlace ? (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_2__/* .failure */ .V2)(`the file ${files[0] ?? ''} does not exist`) : _estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .ANY */ .x4;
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
        const plain = (0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .isExact */ .u0)(directory + glob) && /^[\p{L}\p{N} _.,/*?{}-]*$/u.test(rest) && !/\.\.|\.\/|\*\*[^/]/.test(rest);
        if (plain) this.claim(top, 'tree', 'reads', rest);
        else this.claim(`${top}/${(0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .patternOfGlob */ ._r)(rest)}`, 'file');
        const name = (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_2__/* .choice */ .Yq)((0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .patternsOfGlob */ .vn)(glob).map((each)=>each.replaceAll(_estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .NAME */ .o_ + _estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .NAME */ .o_, _estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .NAME */ .o_)));
        return {
            kind: 'bag',
            key: name,
            element: name
        };
    }
    /** A template may itself read files. */ render(text, variables, scope) {
        if (typeof text !== 'string') return text;
        const template = (0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .isExact */ .u0)(text) && this.depth < DEEPEST_TEMPLATE ? this.findings.tree.parser.template(text) : null;
        if (template === null) return _estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .ANY */ .x4;
        this.depth++;
        const value = (0,_hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._)(template, {
            ...scope,
            variable: (name)=>(0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(variables, name)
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
    return (0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .patternOfGlob */ ._r)(word.replace(/\$\{[^}]*\}|\$\w+/g, _estate_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .ANY */ .x4));
}


/***/ }),

/***/ 72768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ lacksValues),
  H: () => (/* binding */ readUnit)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./tools/hcl/syntax.js
var syntax = __webpack_require__(55901);
// EXTERNAL MODULE: ./tools/hcl/value.js
var hcl_value = __webpack_require__(59997);
// EXTERNAL MODULE: ./tools/survey/configuration.js + 3 modules
var configuration = __webpack_require__(33755);
// EXTERNAL MODULE: ./estate/pattern.js
var estate_pattern = __webpack_require__(26519);
;// CONCATENATED MODULE: ./tools/survey/dependencies.js



function edgesOf(config) {
    const all = [
        config,
        ...config.read
    ];
    const uses = all.flatMap((each)=>each.layers()).flatMap(({ hcl })=>usesIn(hcl));
    const referencesTo = (name)=>{
        const keys = uses.filter((use)=>use.name === null || use.name === name).map((use)=>use.keys);
        return [
            ...new Map(keys.map((each)=>[
                    JSON.stringify(each),
                    {
                        keys: each
                    }
                ])).values()
        ];
    };
    const blocks = all.flatMap((each)=>{
        const borrowed = each !== config;
        const declared = each.layers().flatMap((layer)=>(0,syntax/* blocksOf */.SH)(layer.hcl, 'dependency').map((block)=>({
                    layer,
                    block
                })));
        return [
            ...new Set(declared.map(({ block })=>block.labels[0] ?? ''))
        ].map((name)=>{
            const same = declared.filter(({ block })=>block.labels[0] === name);
            const last = same.at(-1);
            const merged = same.some(({ layer })=>each.merged().includes(layer));
            // Only a deep merge lets a block keep the attributes of the one that it overrides.
            const inherits = each.includes.some(({ strategy })=>strategy === 'deep');
            const setting = (key)=>inherits && merged ? each.setting(key, 'dependency', name) : last?.layer.get(last.block, key);
            const certain = same.every(({ layer })=>each.isCertain(layer));
            const enabled = (0,hcl_value/* truthOf */.D)(setting('enabled') ?? true);
            return {
                targets: targetsOf(each, setting('config_path') ?? null),
                enabled: certain ? enabled : undefined,
                borrowed: borrowed || !merged,
                block: {
                    name,
                    references: referencesTo(name),
                    attributes: [
                        ...new Set(same.flatMap(({ block })=>block.attributes.map((attribute)=>attribute.name)))
                    ],
                    mergeStrategy: (0,hcl_value/* exactText */.ns)(setting('mock_outputs_merge_strategy_with_state')),
                    declaredIn: borrowed ? config.findings.tree.name(each.file) : null
                }
            };
        });
    });
    const ordered = config.merged().flatMap((layer)=>(0,syntax/* blocksOf */.SH)(layer.hcl, 'dependencies').flatMap((block)=>{
            const paths = layer.get(block, 'paths') ?? [];
            const listed = Array.isArray(paths) && config.isCertain(layer);
            const each = listed ? paths : (0,hcl_value.is)(paths, 'failure') ? [
                paths
            ] : (0,hcl_value/* optionsOf */.cz)((0,hcl_value/* elementOf */.MC)(paths));
            const enabled = listed || (0,hcl_value.is)(paths, 'failure') ? true : undefined;
            return each.map((value)=>({
                    targets: targetsOf(config, value),
                    enabled,
                    borrowed: false,
                    block: null
                }));
        }));
    return [
        ...blocks,
        ...ordered
    ];
}
function targetsOf(config, value) {
    return (0,hcl_value.is)(value, 'failure') ? [
        estate_pattern/* ANY */.x4
    ] : (0,hcl_value/* textsOf */.CB)(value).map((text)=>(0,estate_pattern/* resolvePattern */.XO)(config.dir, text));
}
const uses = new WeakMap();
/** `dependency` may start the chain, or be a key of an exposed include or of a configuration that was read. */ function usesIn(hcl) {
    let found = uses.get(hcl);
    if (found !== undefined) return found;
    const traversals = (0,syntax/* attributesIn */.lH)(hcl).flatMap(({ value })=>(0,syntax/* traversalsIn */.DD)(value));
    found = traversals.flatMap(({ root, keys })=>{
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
    uses.set(hcl, found);
    return found;
}

// EXTERNAL MODULE: ./tools/survey/names.js
var names = __webpack_require__(71567);
// EXTERNAL MODULE: ./tools/hcl/evaluate.js
var evaluate = __webpack_require__(24565);
// EXTERNAL MODULE: ./tools/survey/reader.js
var survey_reader = __webpack_require__(93504);
;// CONCATENATED MODULE: ./tools/survey/module-code.js


/** Attributes that are usually given a path or a command. */ const PATH_NAME = /(^|_)(path|file|filename|dir|directory|source|script|chart|context|dockerfile)s?$/;
const COMMAND_NAME = /^(command|program|interpreter|args)$/;
/** The files of one module, indexed. It is the same for every unit that uses it. */ class ModuleCode {
    files;
    locals = new Map();
    sites = [];
    /** The labels of the `module` blocks. */ calls;
    decrypts;
    /** Several have one name where an override file, or a `.tofu` file beside a `.tf` file, repeats it. */ named = new Map();
    leads = new Map();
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
        this.decrypts = blocks.some(({ type, labels })=>type !== 'variable' && /^sops_(file|external)$/.test(labels[0] ?? ''));
    }
    blocks(...name) {
        return this.named.get(name.join('.')) ?? [];
    }
    /** The next labels of the blocks that begin so. */ labels(type, ...start) {
        const blocks = [
            ...this.files.values()
        ].flatMap((file)=>(0,syntax/* blocksOf */.SH)(file, type));
        const fitting = blocks.filter(({ labels })=>start.every((label, index)=>labels[index] === label));
        return [
            ...new Set(fitting.flatMap(({ labels })=>labels[start.length] ?? []))
        ];
    }
    leadsOf(expression) {
        let leads = this.leads.get(expression);
        if (leads !== undefined) return leads;
        const [variables, calls] = [
            new Set(),
            new Set()
        ];
        let spells = false;
        const queue = new Set([
            expression
        ]);
        for (const each of queue){
            spells ||= (0,syntax/* expressionsIn */.l$)(each).some((part)=>part.kind === 'literal' && String(part.value).includes('../'));
            for (const { root, keys } of (0,syntax/* traversalsIn */.DD)(each)){
                const name = keys[0] ?? '';
                if (root === 'path') spells = true;
                if (root === 'var') variables.add(name);
                if (root === 'module') calls.add(name);
                if (root === 'local') for (const { value } of this.locals.get(name) ?? [])queue.add(value);
                if (root === 'var') for (const block of this.blocks('variable', name))queue.add((0,syntax/* attributeOf */.w4)(block, 'default')?.value ?? each);
            }
        }
        this.leads.set(expression, leads = {
            spells,
            variables: [
                ...variables
            ],
            calls: [
                ...calls
            ]
        });
        return leads;
    }
    /** The leads of an attribute, with those of the `for_each` around it where it may use that. */ leadsAt(attribute, blocks) {
        const around = iterates(attribute) ? blocks.flatMap((block)=>(0,syntax/* attributeOf */.w4)(block, 'for_each') ?? []) : [];
        const all = [
            attribute,
            ...around
        ].map(({ value })=>this.leadsOf(value));
        const spells = all.some((each)=>each.spells);
        return {
            spells,
            variables: all.flatMap((each)=>each.variables),
            calls: all.flatMap((each)=>each.calls)
        };
    }
    addSites(blocks) {
        const block = blocks.at(-1);
        for (const attribute of block?.attributes ?? []){
            const calls = (0,syntax/* expressionsIn */.l$)(attribute.value).filter((each)=>each.kind === 'call');
            const readsFiles = calls.some(({ name })=>survey_reader/* FILE_FUNCTIONS */.H.has(name.replace('core::', '')));
            this.sites.push({
                attribute,
                blocks,
                readsFiles,
                ...this.leadsAt(attribute, blocks)
            });
        }
        for (const inner of block?.blocks ?? [])this.addSites([
            ...blocks,
            inner
        ]);
    }
}
/** Whether an attribute may use `each`, or the iterator of a `dynamic` block. */ function iterates({ value }) {
    return (0,syntax/* traversalsIn */.DD)(value).some(({ root, keys: [key] })=>root === 'each' || [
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

// EXTERNAL MODULE: ./tools/hcl/functions.js
var functions = __webpack_require__(58969);
;// CONCATENATED MODULE: ./tools/hcl/conform.js



/** A value as a variable of this type holds it: optional attributes are filled in, and sets lose their order. */ function conform(value, type) {
    if (type?.kind !== 'call') return value;
    const [inner] = type.args;
    return (0,hcl_value/* across */.AJ)([
        value
    ], ([each = hcl_value/* UNKNOWN */.HV])=>{
        if ((0,hcl_value.is)(each, 'bag')) return type.name === 'object' ? each : {
            ...each,
            element: conform(each.element, inner)
        };
        if (Array.isArray(each)) {
            const items = type.name === 'tuple' ? each : each.map((item)=>conform(item, inner));
            return type.name === 'set' ? functions/* FUNCTIONS */.A.get('toset')?.([
                items
            ]) ?? hcl_value/* UNKNOWN */.HV : items;
        }
        if (!(0,hcl_value.is)(each, 'fields')) return each;
        if (type.name !== 'object' || inner?.kind !== 'object') {
            const entries = [
                ...each.entries
            ].map(([key, get])=>[
                    key,
                    ()=>conform(get(), inner)
                ]);
            return (0,hcl_value/* lazyFields */.Kn)(entries, each.open);
        }
        const entries = inner.items.map(({ key, value: declared })=>{
            const name = key.kind === 'literal' ? String(key.value) : '';
            const given = each.entries.get(name) ?? (()=>each.open ? hcl_value/* UNKNOWN */.HV : null);
            return [
                name,
                ()=>attribute(given(), declared)
            ];
        });
        return (0,hcl_value/* lazyFields */.Kn)(entries);
    });
}
function attribute(given, type) {
    if (type.kind !== 'call' || type.name !== 'optional') return conform(given, type);
    const [inner, fallback] = type.args;
    const filler = fallback ? (0,evaluate/* evaluate */._)(fallback, {
        variable: ()=>hcl_value/* UNKNOWN */.HV,
        call: ()=>undefined
    }) : null;
    return conform((0,hcl_value/* choice */.Yq)((0,hcl_value/* optionsOf */.cz)(given).map((option)=>option ?? filler)), inner);
}

// EXTERNAL MODULE: ./tools/survey/tree.js
var survey_tree = __webpack_require__(32271);
;// CONCATENATED MODULE: ./tools/survey/module.js







const MOST_SCOPES = 256;
/** A module with the values of one call. Nothing is evaluated until a path needs it. */ class ModuleInstance {
    dir;
    code;
    given;
    root;
    caller;
    reader;
    scope;
    values = new Map();
    constructor(dir, code, given, root, caller){
        this.dir = dir;
        this.code = code;
        this.given = given;
        this.root = root;
        this.caller = caller;
        this.reader = root.reader(dir);
        this.scope = {
            variable: (0,survey_tree/* remember */.k)((name)=>this.variable(name)),
            call: (...args)=>this.reader.call(...args)
        };
    }
    /** The local modules that a `module` block calls: none where its source is fetched. */ called = (0,survey_tree/* remember */.k)((label)=>{
        const settings = (name)=>this.code.blocks('module', label).flatMap((block)=>{
                const attribute = (0,syntax/* attributeOf */.w4)(block, name);
                return attribute ? [
                    {
                        attribute,
                        block
                    }
                ] : [];
            });
        const given = {
            values: (name)=>{
                const set = settings(name).map(({ attribute, block })=>this.valueOf(attribute, [
                        block
                    ]));
                return set.length > 0 ? set : [
                    undefined
                ];
            },
            holdsPath: (0,survey_tree/* remember */.k)((name)=>settings(name).some(({ attribute, block })=>this.leadsToPath(this.code.leadsAt(attribute, [
                        block
                    ]))))
        };
        const sources = given.values('source').flatMap((source)=>(0,hcl_value/* textsOf */.CB)(source ?? null));
        const local = sources.filter((source)=>/^(\.{0,2}\/|\0)/.test(source) && !source.includes('?'));
        return local.flatMap((source)=>this.root.instantiate((0,estate_pattern/* resolvePattern */.XO)(this.dir, source), given, this));
    });
    asked = new Set();
    leadsToPath({ spells, variables, calls }) {
        if (spells || variables.some((name)=>this.given.holdsPath(name))) return true;
        return calls.some((label)=>{
            // One output of a call may feed an argument of the same call.
            if (this.asked.has(label)) return false;
            this.asked.add(label);
            const answer = this.returnsPath(label);
            this.asked.delete(label);
            return answer;
        });
    }
    returnsPath = (0,survey_tree/* remember */.k)((label)=>this.called(label).some((module)=>module.code.sites.some((site)=>site.blocks[0]?.type === 'output' && module.leadsToPath(site))));
    valueOf(attribute, blocks) {
        let value = this.values.get(attribute);
        if (value !== undefined) return value;
        this.values.set(attribute, hcl_value/* UNKNOWN */.HV);
        this.values.set(attribute, value = anyOf(this.scopesIn(blocks, attribute).map((each)=>(0,evaluate/* evaluate */._)(attribute.value, each))));
        return value;
    }
    /** One scope for each element of the `for_each` of the blocks around an attribute. */ scopesIn(blocks, attribute) {
        if (!iterates(attribute)) return [
            this.scope
        ];
        return blocks.reduce((scopes, block, depth)=>{
            const forEach = (0,syntax/* attributeOf */.w4)(block, 'for_each');
            if (forEach === undefined || forEach === attribute) return scopes;
            const iterator = (0,syntax/* attributeOf */.w4)(block, 'iterator')?.value;
            const name = depth === 0 ? 'each' : iterator?.kind === 'variable' ? iterator.name : block.labels[0] ?? '';
            return scopes.flatMap((scope)=>{
                const collection = depth === 0 ? this.valueOf(forEach, []) : (0,evaluate/* evaluate */._)(forEach.value, scope);
                const rounds = roundsOf(collection, MOST_SCOPES / scopes.length);
                return rounds.map(([key, value])=>(0,evaluate/* withVariables */.s)(scope, new Map([
                        [
                            name,
                            (0,hcl_value/* fields */.OA)(Object.entries({
                                key,
                                value
                            }))
                        ]
                    ])));
            });
        }, [
            this.scope
        ]);
    }
    variable(name) {
        const { code, dir, root } = this;
        const each = (labels, get)=>(0,hcl_value/* lazyFields */.Kn)(labels.map((label)=>[
                    label,
                    ()=>get(label)
                ]), true);
        const resources = (mode, type)=>each(code.labels(mode, type), (label)=>this.resource(code.blocks(mode, type, label)));
        switch(name){
            case 'path':
                return (0,hcl_value/* fields */.OA)(Object.entries({
                    module: dir,
                    root: root.dir,
                    cwd: root.dir
                }));
            case 'count':
                return (0,hcl_value/* fields */.OA)([
                    [
                        'index',
                        estate_pattern/* NAME */.o_
                    ]
                ]);
            case 'terraform':
            case 'tofu':
                return (0,hcl_value/* fields */.OA)([
                    [
                        'workspace',
                        estate_pattern/* NAME */.o_
                    ]
                ], true);
            case 'local':
                return each([
                    ...code.locals.keys()
                ], (label)=>(0,hcl_value/* choice */.Yq)((code.locals.get(label) ?? []).map((one)=>this.valueOf(one, []))));
            case 'var':
                return each(code.labels('variable'), (label)=>this.input(label));
            case 'module':
                return each(code.calls, (label)=>repeated(code.blocks('module', label), (0,hcl_value/* choice */.Yq)(this.called(label).map((one)=>one.outputs()))));
            case 'data':
                return each(code.labels('data'), (type)=>resources('data', type));
            default:
                return code.labels('resource', name).length > 0 ? resources('resource', name) : hcl_value/* UNKNOWN */.HV;
        }
    }
    input(name) {
        const blocks = this.code.blocks('variable', name);
        const defaults = blocks.flatMap((block)=>(0,syntax/* attributeOf */.w4)(block, 'default') ?? []).map((each)=>this.valueOf(each, []));
        const given = this.given.values(name);
        const set = given.filter((value)=>value !== undefined).flatMap(hcl_value/* optionsOf */.cz);
        // Null gives way to the default where the variable is not nullable.
        const value = (0,hcl_value/* choice */.Yq)(given.includes(undefined) || set.includes(null) ? [
            ...set,
            ...defaults
        ] : set);
        return conform(value, blocks.map((block)=>(0,syntax/* attributeOf */.w4)(block, 'type')).findLast(Boolean)?.value);
    }
    outputs() {
        const valueOf = (block)=>{
            const attribute = (0,syntax/* attributeOf */.w4)(block, 'value');
            return attribute ? [
                this.valueOf(attribute, [])
            ] : [];
        };
        const labels = this.code.labels('output');
        return (0,hcl_value/* lazyFields */.Kn)(labels.map((label)=>[
                label,
                ()=>(0,hcl_value/* choice */.Yq)(this.code.blocks('output', label).flatMap(valueOf))
            ]), true);
    }
    /** What a resource is configured with: `filesha256(data.archive_file.zip.output_path)` is no unknown path. */ resource(blocks) {
        const configured = blocks.map((block)=>(0,hcl_value/* lazyFields */.Kn)(block.attributes.map((each)=>[
                    each.name,
                    ()=>this.valueOf(each, [
                            block
                        ]) ?? hcl_value/* UNKNOWN */.HV
                ]), true));
        return repeated(blocks, (0,hcl_value/* choice */.Yq)(configured));
    }
}
/** A block that is made no time has no value at all. */ function anyOf(values) {
    return values.length > 0 ? (0,hcl_value/* choice */.Yq)(values) : (0,hcl_value/* failure */.V2)('its for_each is empty');
}
function repeated(blocks, element) {
    const many = blocks.some((block)=>(0,syntax/* attributeOf */.w4)(block, 'count') ?? (0,syntax/* attributeOf */.w4)(block, 'for_each'));
    return many ? {
        kind: 'bag',
        key: hcl_value/* UNKNOWN */.HV,
        element
    } : element;
}
/** The keys and values that a `for_each` goes through, or one round that stands for all. */ function roundsOf(collection, most) {
    const rounds = (0,hcl_value/* optionsOf */.cz)(collection).flatMap((option)=>{
        if (option === null || (0,hcl_value.is)(option, 'failure')) return [];
        // A list may have become a set on its way here.
        if (Array.isArray(option)) return option.map((element, index)=>[
                (0,hcl_value/* choice */.Yq)([
                    index,
                    element
                ]),
                element
            ]);
        return (0,hcl_value/* pairsOf */.fq)(option) ?? [
            [
                (0,hcl_value.is)(option, 'bag') ? option.key : hcl_value/* UNKNOWN */.HV,
                (0,hcl_value/* elementOf */.MC)(option)
            ]
        ];
    });
    return rounds.length <= most ? rounds : [
        [
            (0,hcl_value/* choice */.Yq)(rounds.map(([key])=>key)),
            (0,hcl_value/* choice */.Yq)(rounds.map(([, value])=>value))
        ]
    ];
}

;// CONCATENATED MODULE: ./tools/survey/modules.js








const MOST_INSTANCES = 5000;
/** Attributes that are certain to be read as a path, so that an unknown one could be any. */ const READ_PATHS = [
    'data.archive_file.source_dir',
    'data.archive_file.source_file',
    'resource.archive_file.source_dir',
    'resource.archive_file.source_file',
    'data.local_file.filename',
    'data.local_sensitive_file.filename',
    'data.sops_file.source_file'
];
/** Paths that are written, or only worked in. */ const UNREAD = /\.(output_path|working_dir|destination)$|^resource\.local_(sensitive_)?file\.filename$/;
const indexed = new WeakMap();
/** The code in a directory, with the files that a unit lays over it. */ function codeOf(tree, dir, overlay = new Map()) {
    const known = indexed.get(tree) ?? new Map();
    const key = JSON.stringify([
        dir,
        ...overlay
    ]);
    let code = known.get(key);
    if (code !== undefined) return code;
    const files = new Map();
    for (const name of dir === null ? [] : tree.files(dir).filter(names/* isCode */._m)){
        const hcl = tree.hcl(external_node_path_.join(dir ?? '', name));
        if (hcl) files.set(name, hcl);
    }
    // Under another key, because `if_exists` may leave the module's own file in place.
    for (const [name, text] of overlay)files.set(`./${name}`, tree.parse(name, text));
    indexed.set(tree, known.set(key, code = new ModuleCode(files)));
    return code;
}
/** The directories of the repository that a source could name. */ function modulesAt(tree, pattern) {
    const found = pattern === estate_pattern/* ANY */.x4 ? [] : tree.matching(pattern);
    return found.filter((dir)=>(0,names/* isInside */.FK)(tree.root, dir) && ((0,estate_pattern/* isExact */.u0)(pattern) || tree.files(dir).some(names/* isCode */._m)));
}
/** Claims what a unit's root module reads, and the local modules that it calls at any depth. */ function readModules(findings, home, dir, code, given) {
    const { tree } = findings;
    const instances = [];
    const root = {
        dir,
        reader: (module)=>new survey_reader/* Reader */.m(findings, {
                bases: [
                    home,
                    dir
                ],
                home,
                through: module,
                inPlace: false
            }),
        instantiate: (pattern, values, caller)=>{
            findings.claim(pattern, {
                extent: 'module',
                verb: 'uses',
                through: caller.dir
            });
            // Terragrunt's copy turns a link into a directory, while the binary follows one that it meets.
            const places = new Set(modulesAt(tree, pattern).flatMap((each)=>[
                    each,
                    tree.real(each)
                ]));
            const fresh = [
                ...places
            ].filter((place)=>!isCalling(caller, place));
            if (instances.length > MOST_INSTANCES) findings.claimEverything('it calls too many modules to follow');
            const made = instances.length > MOST_INSTANCES ? [] : fresh;
            const modules = made.map((place)=>new ModuleInstance(place, codeOf(tree, place), values, root, caller));
            instances.push(...modules);
            return modules;
        }
    };
    instances.push(new ModuleInstance(dir, code, given, root, null));
    for (const module of instances){
        findings.decrypts ||= module.code.decrypts;
        for (const [name, { errorLine }] of module.code.files){
            if (errorLine !== null) findings.claimEverything(`${tree.name(external_node_path_.join(module.dir, name))} could not be parsed`);
        }
        for (const label of module.code.calls)module.called(label);
        for (const site of module.code.sites)readSite(module, site, tree.root);
    }
}
function isCalling(module, dir) {
    return module !== null && (module.dir === dir || isCalling(module.caller, dir));
}
function readSite(module, site, root) {
    const { attribute } = site;
    // A check may hold a data source of its own.
    const blocks = site.blocks.slice(site.blocks[0]?.type === 'check' ? 1 : 0);
    if (site.readsFiles) module.valueOf(attribute, blocks);
    // Providers read files too, and so do the modules that are fetched.
    const { type = '', labels: [label = ''] = [] } = blocks[0] ?? {};
    const fetched = type === 'module' && attribute.name !== 'source' && module.called(label).length === 0;
    if (!fetched && ![
        'resource',
        'data',
        'ephemeral',
        'provider'
    ].includes(type)) return;
    const address = `${type}.${label}.${attribute.name}`;
    const certain = blocks.length === 1 && READ_PATHS.includes(address);
    const command = COMMAND_NAME.test(attribute.name);
    if (attribute.name === 'for_each' || UNREAD.test(address)) return;
    if (!certain && !command && !module.leadsToPath(site)) return;
    const value = module.valueOf(attribute, blocks);
    if (certain) {
        for (const text of (0,hcl_value/* textsOf */.CB)(value))module.reader.claim(text, 'tree');
    } else if (command) {
        const block = blocks.at(-1);
        const workingDir = block && (0,syntax/* attributeOf */.w4)(block, 'working_dir');
        module.reader.command((0,hcl_value/* stringsIn */.QQ)(value), workingDir ? (0,hcl_value/* textsOf */.CB)(module.valueOf(workingDir, blocks)) : []);
    } else {
        for (const text of (0,hcl_value/* leavesOf */.wf)(value)){
            if (typeof text === 'string') mentionPath(module.reader, text, root, PATH_NAME.test(attribute.name));
        }
    }
}
function looksLikePath(text, root) {
    return text.includes(root) || text.startsWith('../') || text.includes(' ../');
}
/** Claims a value that is, or holds, a path into the repository. */ function mentionPath(reader, text, root, isNamedAsPath) {
    if (!looksLikePath(text, root)) return;
    const whole = (text.startsWith(root) || text.startsWith('../')) && !text.includes('\n');
    if (whole && isNamedAsPath) reader.claim(text, 'tree');
    if (text.startsWith(root) || text.startsWith('../') || text.includes(root)) reader.command([
        text
    ]);
}

;// CONCATENATED MODULE: ./tools/survey/arguments.js








/** What the root module may be given. On the way it claims what hooks and extra arguments name. */ function argumentsOf(config, reader, dirs, generated, settings) {
    const { tree } = config.findings;
    const [words, varFiles, environments] = [
        [],
        [],
        []
    ];
    for (const layer of config.merged()){
        for (const block of (0,syntax/* blocksOf */.SH)(layer.hcl, 'terraform').flatMap(({ blocks })=>blocks)){
            const strings = (name)=>(0,hcl_value/* stringsIn */.QQ)(layer.get(block, name) ?? null);
            reader.command(strings('execute'), strings('working_dir'));
            words.push(...leavesAsText(layer.get(block, 'arguments')));
            for (const name of [
                'required_var_files',
                'optional_var_files'
            ]){
                varFiles.push(...leavesAsText(layer.get(block, name)));
            }
            environments.push(layer.get(block, 'env_vars') ?? null);
        }
    }
    const fromEnvironment = [
        'TF_CLI_ARGS',
        'TF_CLI_ARGS_plan'
    ].flatMap((name)=>tree.env[name]?.split(/\s+/) ?? []);
    words.push(...fromEnvironment.map((word)=>word.replace(/["']/g, '')));
    words.forEach((word, index)=>{
        const named = /^--?var-file=(.*)$/s.exec(word)?.[1] ?? (/^--?var-file$/.test(words[index - 1] ?? '') ? word : null);
        if (named !== null) varFiles.push(named);
        else if (word === estate_pattern/* ANY */.x4 && !/^--?var$/.test(words[index - 1] ?? '')) varFiles.push(`${estate_pattern/* ANY */.x4}.tfvars`, `${estate_pattern/* ANY */.x4}.tfvars.json`);
    });
    reader.command(words.filter((word)=>/^--?backend-config=|\//.test(word) && !/^--?(var|out)\b/.test(word)));
    for (const text of [
        ...environments.flatMap(hcl_value/* stringsIn */.QQ),
        ...settings
    ])mentionPath(reader, text, tree.root, false);
    const named = varFiles.flatMap((file)=>reader.claim(file, 'file'));
    const doubtful = words.includes(estate_pattern/* ANY */.x4) || !named.every(estate_pattern/* isExact */.u0);
    const automatic = dirs.flatMap((dir)=>tree.files(dir).filter(names/* isAutoVarFile */.hi).map((name)=>external_node_path_.join(dir, name)));
    const files = [
        ...[
            ...automatic,
            ...named.filter(estate_pattern/* isExact */.u0)
        ].flatMap((file)=>tree.hcl(file) ?? []),
        ...[
            ...generated
        ].filter(([name])=>name.includes('.tfvars')).map(([name, text])=>text ? tree.parse(name, text) : null)
    ];
    const merged = (0,hcl_value/* once */.Oo)(()=>config.inputs());
    const values = (0,survey_tree/* remember */.k)((name)=>{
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
        const overrides = [
            ...files.flatMap((file)=>valueIn(file, name)),
            ...words.flatMap((word)=>word.replace(/^--?var=/, '').startsWith(`${name}=`) ? word.slice(word.indexOf(`${name}=`) + name.length + 1) : []),
            ...environments.flatMap((each)=>each === null ? [] : [
                    (0,hcl_value/* valueAt */.fK)(each, `TF_VAR_${name}`)
                ]).filter((each)=>!(0,hcl_value.is)(each, 'failure')),
            ...[
                tree.env[`TF_VAR_${name}`] ?? []
            ].flat()
        ];
        return [
            ...input,
            ...overrides,
            ...doubtful ? [
                hcl_value/* UNKNOWN */.HV
            ] : []
        ];
    });
    const holdsPath = (0,survey_tree/* remember */.k)((name)=>values(name).some((value)=>(0,hcl_value/* stringsIn */.QQ)(value ?? null).some((text)=>looksLikePath(text, tree.root))));
    return {
        values,
        holdsPath
    };
}
/** The elements of a list of strings, with an unknown one for any that cannot be told. */ function leavesAsText(list) {
    return (0,hcl_value/* optionsOf */.cz)(list ?? null).flatMap((option)=>{
        if (Array.isArray(option)) return option.flatMap(hcl_value/* textsOf */.CB);
        return (0,hcl_value/* textsOf */.CB)((0,hcl_value.is)(option, 'bag') ? option.element : option);
    });
}
function valueIn(file, name) {
    if (file?.errorLine !== null) return [
        hcl_value/* UNKNOWN */.HV
    ];
    const attribute = (0,syntax/* attributeOf */.w4)(file, name);
    return attribute ? [
        (0,evaluate/* evaluate */._)(attribute.value, {
            variable: ()=>hcl_value/* UNKNOWN */.HV,
            call: ()=>undefined
        })
    ] : [];
}

;// CONCATENATED MODULE: ./tools/survey/generate-blocks.js




/** Most generated files differ from unit to unit and read nothing, so only those with one of these words are parsed. */ const MAY_READ = /file|module|resource|sensitive|path\.|\.\.\//;
/** The texts of the `generate` blocks by path, with an undefined name for each part that cannot be evaluated. */ function generatedFiles(config) {
    const files = new Map();
    for (const generate of generatesOf(config)){
        const [name] = (0,hcl_value/* textsOf */.CB)((0,hcl_value/* valueAt */.fK)(generate, 'path'));
        (0,hcl_value/* textsOf */.CB)((0,hcl_value/* valueAt */.fK)(generate, 'contents')).forEach((text, index)=>{
            if (name !== undefined) files.set(`${index}${external_node_path_.basename(name)}`.replace(/^0/, ''), withoutHoles(config, name, text));
        });
    }
    return files;
}
/** Blocks, and the entries of the attribute that may stand for them: `generate = local.common.generate`. */ function generatesOf(config) {
    const labels = config.merged().flatMap(({ hcl })=>(0,syntax/* blocksOf */.SH)(hcl, 'generate').map(({ labels: [label] })=>label));
    const blocks = [
        ...new Set(labels)
    ].map((label)=>(0,hcl_value/* fields */.OA)([
            'path',
            'contents'
        ].map((name)=>[
                name,
                config.setting(name, 'generate', label) ?? null
            ])));
    const entries = config.merged().flatMap((layer)=>(0,hcl_value/* optionsOf */.cz)((0,hcl_value/* elementOf */.MC)(layer.get(layer.hcl, 'generate') ?? null)));
    return [
        ...entries.filter((entry)=>(0,hcl_value.is)(entry, 'fields')),
        ...blocks
    ];
}
/** A hole may be inside a string, in the place of an expression, or a whole section. */ function withoutHoles({ findings: { tree } }, name, text) {
    if ((0,estate_pattern/* isExact */.u0)(text) || !MAY_READ.test(text)) return (0,estate_pattern/* isExact */.u0)(text) ? text : '';
    const lines = text.replaceAll(estate_pattern/* NAME */.o_, estate_pattern/* ANY */.x4).split('\n');
    const filled = lines.map((line)=>{
        if (line.replaceAll(estate_pattern/* ANY */.x4, '').trim() === '') return '';
        let quoted = false;
        return line.replace(/\\.|"|\0/g, (found)=>{
            if (found === '"') quoted = !quoted;
            return found !== estate_pattern/* ANY */.x4 ? found : quoted ? '${unknown}' : 'unknown';
        });
    });
    const whole = filled.join('\n');
    // Doubt about everything is too much for a provider block that merely has `profile` in it.
    return tree.parse(name, whole).errorLine === null || /file\w*\(|module\s+"/.test(whole) ? whole : '';
}

// EXTERNAL MODULE: ./tools/survey/source.js
var survey_source = __webpack_require__(98878);
;// CONCATENATED MODULE: ./tools/survey/root-module.js









/** Claims the unit's module with all that it reads, and what the unit's hooks and extra arguments name. */ function readRootModule(config, settings) {
    const { findings, dir: home } = config;
    const { tree } = findings;
    const source = config.setting('source', 'terraform');
    const sources = (0,hcl_value/* textsOf */.CB)(source ?? null).filter(Boolean);
    const local = sources.flatMap((each)=>(0,survey_source/* localSource */.j)(tree, home, each) ?? []);
    for (const pattern of local)findings.claim(pattern, {
        extent: 'module',
        verb: 'uses'
    });
    const generated = generatedFiles(config);
    const overlay = new Map([
        ...generated
    ].filter(([name, text])=>(0,names/* isCode */._m)(name) && MAY_READ.test(text)));
    for (const name of tree.files(home).filter(names/* isCode */._m))overlay.set(name, tree.text(external_node_path_.join(home, name)) ?? '');
    const dirs = local.flatMap((pattern)=>modulesAt(tree, pattern));
    const fetched = sources.length > local.length;
    if (fetched || dirs.length === 0) dirs.push(null);
    const codes = dirs.map((dir)=>{
        const reader = new survey_reader/* Reader */.m(findings, {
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
        const code = codeOf(tree, dir, overlay);
        readModules(findings, home, dir ?? home, code, given);
        // What a fetched module does with a path cannot be seen.
        const inputs = fetched && dir === null ? (0,hcl_value/* stringsIn */.QQ)(config.inputs()) : [];
        for (const text of inputs)if (text.includes(tree.root)) mentionPath(reader, text, tree.root, false);
        return code;
    });
    const remote = sources.map((each)=>each.split('?', 1).join(''));
    return {
        identity: (local.length > 0 ? local.map((each)=>tree.inRepository(each) ?? each) : remote).join('\n'),
        exists: source !== undefined || tree.files(home).some(names/* isCode */._m) || [
            ...generated
        ].some(declaresResources),
        hasOwnCode: [
            ...overlay
        ].some((file)=>!generated.has(file[0]) && declaresResources(file)),
        sensitiveVariables: ()=>[
                ...new Set(codes.flatMap(sensitiveIn))
            ].sort()
    };
    function declaresResources([name, text]) {
        return (0,names/* isCode */._m)(name) && (0,syntax/* blocksOf */.SH)(tree.parse(name, text), 'resource', 'module', 'output').length > 0;
    }
}
function sensitiveIn(code) {
    const isSet = (label, name)=>code.blocks('variable', label).some((block)=>{
            const value = (0,syntax/* attributeOf */.w4)(block, name)?.value;
            return value !== undefined && (value.kind !== 'literal' || (0,hcl_value/* truthOf */.D)(value.value) !== false);
        });
    return code.labels('variable').filter((label)=>isSet(label, 'sensitive') || isSet(label, 'ephemeral'));
}

;// CONCATENATED MODULE: ./tools/survey/reading.js







/** `settings` are the values of `env` in terragucci.yml, which may name files. */ function readUnit(tree, file, settings) {
    const config = new configuration/* Configuration */.V(tree, file);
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
    const actions = (0,hcl_value/* stringsIn */.QQ)(config.setting('actions', 'exclude') ?? null);
    const excluded = (0,hcl_value/* truthOf */.D)(config.setting('if', 'exclude')) === true;
    return {
        dir,
        file,
        findings,
        includes: config.includes.filter(({ certain })=>certain).map(({ layer })=>layer.file),
        edges: edgesOf(config),
        module: readRootModule(config, settings),
        binary: name === null ? {
            kind: 'computed'
        } : name === '' ? {
            kind: 'unset'
        } : {
            kind: 'named',
            name
        },
        exclusion: excluded ? {
            actions,
            withDependencies: (0,hcl_value/* truthOf */.D)(withDependencies) === true
        } : null,
        mayExcludeOthers: withDependencies !== undefined && withDependencies !== false,
        lacksValues: lacksValues(tree, file)
    };
}
const readers = new WeakMap();
/** Whether a file reads `values` that nothing gives it. Included files do not count: real units may share those. */ function lacksValues(tree, file) {
    const hcl = tree.hcl(file);
    if (hcl === null || tree.files(external_node_path_.dirname(file)).includes(names/* VALUES_FILE */.Yc)) return false;
    let reads = readers.get(hcl);
    reads ??= (0,syntax/* attributesIn */.lH)(hcl).some(({ value })=>(0,syntax/* traversalsIn */.DD)(value).some(({ root })=>root === 'values'));
    readers.set(hcl, reads);
    return reads;
}


/***/ }),

/***/ 98878:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ localSource)
/* harmony export */ });
/* harmony import */ var _estate_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26519);

/** The directory in the file system that a Terragrunt `source` names, as a pattern, or null where it is fetched. */ function localSource(tree, from, source) {
    const mapped = mappedSource(tree, source);
    const [location = '', query = ''] = mapped.split('?');
    if (/(^|&)(ref|version)=/.test(query) && !/^\.{0,2}\//.test(location)) return null;
    const bare = location.replace(/^(git|file)::/, '').replace(/^file:\/\//, '');
    const start = (0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .knownStart */ .ai)(bare);
    if (/^[\w+.-]+(::|:\/\/|@)/.test(start)) return null;
    const directory = (0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .resolvePattern */ .XO)(from, bare);
    const hostLike = /^[\w-]+(\.[\w-]+)+\//.test(start) && !((0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .isExact */ .u0)(directory) && tree.kind(directory));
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
    if (env.TG_SOURCE) return env.TG_SOURCE + (inside || `/${_estate_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4}`);
    const entry = env.TG_SOURCE_MAP?.split(',').find((each)=>each.startsWith(`${repository}=`));
    return entry === undefined ? source : entry.slice(repository.length + 1) + inside;
}


/***/ }),

/***/ 22272:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  xB: () => (/* binding */ generateStacks),
  X: () => (/* binding */ noStacks),
  ek: () => (/* binding */ placesOf),
  b4: () => (/* binding */ stacksIn)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./estate/glob.js
var glob = __webpack_require__(70415);
// EXTERNAL MODULE: ./estate/pattern.js
var estate_pattern = __webpack_require__(26519);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(65817);
// EXTERNAL MODULE: ./tools/process.js
var tools_process = __webpack_require__(42389);
;// CONCATENATED MODULE: ./tools/survey/aside.js






const noteSchema = schemas/* object */.Ikc({
    format: schemas/* literal */.euz(1),
    pid: schemas/* number */.aig(),
    outputs: schemas/* array */.YOg(schemas/* string */.YjP())
});
const PATIENCE_MS = 10 * 60_000;
/** The places that this process holds. A dead holder may have had the same process id. */ const held = new Set();
/**
 * Where the outputs of earlier generations wait while the stacks are generated afresh. Terragrunt would leave stale
 * units among them, reset their lock files, and wipe the caches of those that it fetches.
 */ class Aside {
    dir;
    place;
    outputs = [];
    constructor(dir, place){
        this.dir = dir;
        this.place = place;
    }
    /** One process at a time has it. What a dead one left there is put back first. */ static async take({ dir, signal }) {
        // On the same file system, where neither Terragrunt nor git looks.
        const aside = new Aside(dir, external_node_path_.join(dir, '.terragrunt-cache', 'terragucci-aside'));
        for(const start = Date.now(); !aside.tryToTake();){
            await (0,promises_.setTimeout)(100, undefined, {
                signal
            });
            if (Date.now() - start < PATIENCE_MS) continue;
            throw new errors/* Refusal */.P_(`Another run is generating the stacks in this checkout, says ${aside.place}. Wait for it to end.`);
        }
        return aside;
    }
    hide(outputs) {
        this.outputs = outputs.map((output)=>external_node_path_.relative(this.dir, output));
        this.writeNote(this.place);
        outputs.forEach((output, index)=>{
            external_node_fs_.renameSync(output, external_node_path_.join(this.place, String(index)));
        });
    }
    /** Each output that is hidden, with where it is now. */ hidden() {
        const pairs = this.outputs.map((output, index)=>[
                external_node_path_.join(this.dir, output),
                external_node_path_.join(this.place, String(index))
            ]);
        return pairs.filter(([, old])=>external_node_fs_.existsSync(old));
    }
    putBack() {
        for (const [output, old] of this.hidden()){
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
    /** From here on the fresh outputs hold part of the old ones, so they must not be replaced by them. */ settle() {
        const pairs = this.hidden();
        this.outputs = [];
        this.writeNote(this.place);
        return pairs;
    }
    release() {
        // In one step, so that nobody finds the place without its note.
        const spent = external_node_fs_.mkdtempSync(`${this.place}-`);
        external_node_fs_.renameSync(this.place, spent);
        held.delete(this.place);
        external_node_fs_.rmSync(spent, {
            recursive: true,
            force: true
        });
    }
    tryToTake() {
        if (held.has(this.place)) return false;
        external_node_fs_.mkdirSync(external_node_path_.dirname(this.place), {
            recursive: true
        });
        const mine = external_node_fs_.mkdtempSync(`${this.place}-`);
        this.writeNote(mine);
        try {
            // It fails where the place exists, and never shows a place without its note.
            external_node_fs_.renameSync(mine, this.place);
            held.add(this.place);
            return true;
        } catch  {
            external_node_fs_.rmSync(mine, {
                recursive: true
            });
        }
        const note = this.readNote();
        if (note === null || note.pid !== process.pid && (0,tools_process/* isAlive */._)(note.pid)) return false;
        this.outputs = note.outputs.filter((output)=>!external_node_path_.isAbsolute(output) && !output.split('/').includes('..'));
        this.putBack();
        this.outputs = [];
        this.release();
        return false;
    }
    writeNote(place) {
        external_node_fs_.writeFileSync(`${place}/next`, JSON.stringify({
            format: 1,
            pid: process.pid,
            outputs: this.outputs
        }));
        external_node_fs_.renameSync(`${place}/next`, `${place}/note.json`);
    }
    readNote() {
        try {
            return noteSchema.parse(JSON.parse(external_node_fs_.readFileSync(`${this.place}/note.json`, 'utf8')));
        } catch  {
            return null;
        }
    }
}

// EXTERNAL MODULE: ./tools/survey/filters.js
var filters = __webpack_require__(47600);
// EXTERNAL MODULE: ./tools/terragrunt/filter.js
var filter = __webpack_require__(68187);
// EXTERNAL MODULE: ./tools/survey/diagnostic.js
var survey_diagnostic = __webpack_require__(17332);
// EXTERNAL MODULE: ./tools/survey/find.js
var find = __webpack_require__(54600);
// EXTERNAL MODULE: ./tools/survey/inquiry.js
var inquiry = __webpack_require__(69146);
// EXTERNAL MODULE: ./tools/survey/names.js
var survey_names = __webpack_require__(71567);
;// CONCATENATED MODULE: ./tools/survey/generate.js






/** Generates all stacks but those in the directories `except`. Returns the refusal where that fails. */ async function generate(workspace, tree, except) {
    // All in one process at the working directory, which some functions of a stack file start from.
    const filters = except.map((dir)=>`!${(0,filter/* filterFor */.Q)(tree.name(dir))} | type=stack`);
    const answer = await (0,inquiry/* inquire */.y)(workspace, [
        'stack',
        'generate',
        ...await (0,find/* filtersFlag */.kC)(workspace, filters)
    ]);
    if (answer.ok) return null;
    const error = (0,inquiry/* errorsOf */.B)(answer).at(-1) ?? '';
    const [, ...listed] = error.split('\n* ');
    const causes = (listed.length > 0 ? listed : [
        error
    ]).map((each)=>explain(tree, each, answer.messages));
    return new errors/* Refusal */.P_(`The stacks cannot be generated:\n${[
        ...new Set(causes)
    ].sort().join('\n')}\n` + 'Mend that, or exclude the stack. `terragrunt stack generate` shows the whole error.');
}
/** A source may hold a credential and a value a secret, so only places and names are taken from the error. */ function explain(tree, error, log) {
    const read = /^Failed to read stack file (.+?)\/terragrunt\.stack\.hcl in \1 (.*)/s.exec(error);
    if (read?.[1] !== undefined) {
        const inner = (read[2] ?? '').replace(/^(?:\d+ )?errors? occurred:\s*\* /, '');
        const diagnostic = (0,survey_diagnostic/* diagnosticIn */.h6)(inner);
        if (diagnostic === null) return `  ${tree.name(`${read[1]}/${survey_names/* STACK_FILE */.WJ}`)}: ${(0,survey_diagnostic/* gistOf */.vs)(inner)}`;
        return `  ${tree.name(diagnostic.file)}:${diagnostic.line}: ${(0,survey_diagnostic/* causeOf */.rl)(diagnostic)}`;
    }
    const [, step, component] = /^(Failed to fetch|Validation failed for) ((?:unit|stack) [^\s/]+)/.exec(error) ?? [];
    if (component === undefined) return `  ${(0,survey_diagnostic/* gistOf */.vs)(error)}`;
    const start = `Generating ${component} from `;
    const files = log.flatMap(({ text })=>text.startsWith(start) ? text.slice(start.length).replace(/^\.\//, '') : []);
    const cause = step === 'Failed to fetch' ? 'cannot be fetched or does not exist' : 'has no configuration file';
    return `  ${[
        ...new Set(files)
    ].sort().join(' or ')}: the source of ${component} ${cause}`;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./tools/survey/output.js
// An output is a directory that only `stack generate` and the runs after it write to.





/** Kept in each output: what generation wrote there, as against what runs have added since. */ const RECORD_FILE = '.terragucci-generated.json';
const recordSchema = schemas/* object */.Ikc({
    format: schemas/* literal */.euz(1),
    files: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP())
});
/** These hold the checkout's path, or differ with every fetch. */ const BOOKKEEPING = [
    survey_names/* STACK_MANIFEST */.$x,
    '.terragrunt-stack-origin',
    RECORD_FILE,
    ...survey_names/* CACHES */.Io
];
/** The hash of each file of a fresh output, by its path in there. It does not depend on where the checkout is. */ function hashesOf(output, root) {
    const names = entriesOf(output).filter((name)=>!BOOKKEEPING.includes(external_node_path_.basename(name)));
    return new Map(names.map((name)=>[
            name,
            hashOf(external_node_path_.join(output, name), root)
        ]));
}
function writeRecord(output, hashes) {
    external_node_fs_.writeFileSync(external_node_path_.join(output, RECORD_FILE), JSON.stringify({
        format: 1,
        files: Object.fromEntries(hashes)
    }));
}
/** Moves what runs left in the `old` output into the fresh one: caches, lock files, state and files of hooks. */ function carryOver(old, output, fresh, root) {
    const recorded = recordIn(old);
    const names = entriesOf(old);
    const units = names.filter((name)=>external_node_path_.basename(name) === survey_names/* UNIT_FILE */.eP).map((name)=>external_node_path_.dirname(name));
    const dropped = new Set(units.filter((unit)=>!fresh.has(external_node_path_.join(unit, survey_names/* UNIT_FILE */.eP))));
    // Without a record, all that Terragrunt's own directory holds is taken to be generated.
    const wasGenerated = (name)=>recorded ? recorded.has(name) : external_node_path_.basename(output) === survey_names/* STACK_DIRECTORY */.tX && !(0,survey_names/* isByproduct */.rq)(name) && !(0,survey_names/* mayBeState */.kV)(external_node_path_.basename(name));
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
        if (BOOKKEEPING.includes(base) && (base === '.git' || !survey_names/* CACHES */.Io.includes(base))) continue;
        if (fresh.has(name)) {
            // The same file keeps its time, by which Terragrunt tells that its cache is current.
            const before = base === survey_names/* LOCK_FILE */.FI && recorded ? recorded.get(name) : hashOf(external_node_path_.join(old, name), root);
            if (before === fresh.get(name) && (base === survey_names/* LOCK_FILE */.FI || hasSameBytes(old, output, name))) keep(name);
        } else if (!isUnder(dropped, name)) {
            if (!wasGenerated(name)) keep(name);
        } else {
            // Local state is the only record of what the unit made.
            const inside = survey_names/* CACHES */.Io.includes(base) ? entriesOf(external_node_path_.join(old, name), []) : [
                ''
            ];
            for (const file of inside.map((each)=>external_node_path_.join(name, each))){
                if ((0,survey_names/* mayBeState */.kV)(external_node_path_.basename(file)) && !file.includes('.terraform/')) keep(file);
            }
        }
    }
}
function isUnder(directories, name) {
    const parent = external_node_path_.dirname(name);
    return directories.has(parent) || parent !== '.' && isUnder(directories, parent);
}
function hasSameBytes(one, other, name) {
    return contentOf(external_node_path_.join(one, name)).equals(contentOf(external_node_path_.join(other, name)));
}
function recordIn(output) {
    try {
        const { files } = recordSchema.parse(JSON.parse(external_node_fs_.readFileSync(external_node_path_.join(output, RECORD_FILE), 'utf8')));
        return new Map(Object.entries(files));
    } catch  {
        return null;
    }
}
/** The files under a directory. Those named in `whole` count as one entry each. */ function entriesOf(top, whole = survey_names/* CACHES */.Io) {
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
function hashOf(file, root) {
    // Values may hold `get_repo_root()`.
    const bytes = contentOf(file).toString('latin1').replaceAll(Buffer.from(root).toString('latin1'), '\0');
    return (0,external_node_crypto_.createHash)('sha256').update(bytes, 'latin1').digest('hex');
}

// EXTERNAL MODULE: ./tools/survey/reading.js + 8 modules
var reading = __webpack_require__(72768);
// EXTERNAL MODULE: ./tools/hcl/syntax.js
var syntax = __webpack_require__(55901);
// EXTERNAL MODULE: ./tools/hcl/value.js
var value = __webpack_require__(59997);
// EXTERNAL MODULE: ./tools/survey/configuration.js + 3 modules
var configuration = __webpack_require__(33755);
// EXTERNAL MODULE: ./tools/survey/source.js
var survey_source = __webpack_require__(98878);
;// CONCATENATED MODULE: ./tools/survey/stack.js







/** `origins` are the templates that a nested stack was copied from: its relative sources may start there. */ function readStack(tree, dir, origins = []) {
    const config = new configuration/* Configuration */.V(tree, external_node_path_.join(dir, survey_names/* STACK_FILE */.WJ));
    const { findings } = config;
    findings.claim(config.file, {
        extent: 'file',
        verb: 'reads'
    });
    const components = config.layers().flatMap((layer)=>(0,syntax/* blocksOf */.SH)(layer.hcl, 'unit', 'stack').map((block)=>{
            const texts = (name)=>(0,value/* textsOf */.CB)(layer.get(block, name) ?? null);
            const sources = texts('source').flatMap((source)=>[
                    dir,
                    ...origins
                ].flatMap((from)=>(0,survey_source/* localSource */.j)(tree, from, source) ?? []));
            const present = sources.filter((source)=>!(0,estate_pattern/* isExact */.u0)(source) || tree.kind(source) !== null);
            for (const source of present.length > 0 ? present : sources)findings.claim(source, {
                extent: 'tree',
                verb: 'reads'
            });
            const beside = (0,value/* truthOf */.D)(layer.get(block, 'no_dot_terragrunt_stack') ?? false);
            const homes = [
                ...beside === true ? [] : [
                    external_node_path_.join(dir, survey_names/* STACK_DIRECTORY */.tX)
                ],
                ...beside === false ? [] : [
                    dir
                ]
            ];
            const destinations = homes.flatMap((home)=>texts('path').map((each)=>(0,estate_pattern/* resolvePattern */.XO)('/', `${home}/${each}`)));
            return {
                label: block.labels[0] ?? '',
                sources,
                destinations
            };
        }));
    // Some functions start from where Terragrunt runs, not from the stack file. Comparing both commits settles any doubt.
    const astray = [
        ...findings.claims.values()
    ].some(({ path: file, verb })=>verb === 'reads' && (0,estate_pattern/* isExact */.u0)(file) && !tree.kind(external_node_path_.join(tree.root, file)));
    if (astray || findings.faults.length > 0) findings.claimEverything('it cannot be followed');
    return {
        dir,
        components,
        findings
    };
}

// EXTERNAL MODULE: ./tools/survey/tree.js
var survey_tree = __webpack_require__(32271);
;// CONCATENATED MODULE: ./tools/survey/stacks.js












function noStacks(tree) {
    return {
        tree,
        generated: [],
        sources: [],
        outputs: [],
        files: new Map(),
        skipped: new Map(),
        failure: null
    };
}
async function generateStacks(workspace, tracked) {
    const tree = await survey_tree/* Tree */.P.open(workspace);
    const none = noStacks(tree);
    if (stacksIn(tree, tree.dir).length === 0) return none;
    const aside = await Aside.take(workspace);
    try {
        return {
            ...none,
            ...await regenerate(workspace, aside, [
                ...tracked.keys()
            ])
        };
    } finally{
        aside.putBack();
        aside.release();
    }
}
async function regenerate(workspace, aside, tracked) {
    const before = await survey_tree/* Tree */.P.open(workspace);
    const isUntracked = untrackedTest(before.root, tracked);
    const isOutput = (dir)=>external_node_path_.basename(dir) === survey_names/* STACK_DIRECTORY */.tX || before.files(dir).includes(RECORD_FILE) && isUntracked(dir);
    const previous = [];
    const committed = stacksIn(before, before.dir, (dir)=>isOutput(dir) && previous.push(dir) > 0).map((dir)=>readStack(before, dir));
    const shared = committed.find(({ dir })=>before.files(dir).includes(survey_names/* UNIT_FILE */.eP));
    if (shared) return {
        failure: new errors/* Refusal */.P_(`${before.name(shared.dir)} has both ${survey_names/* STACK_FILE */.WJ} and ${survey_names/* UNIT_FILE */.eP}. Move one of them.`)
    };
    const named = sourcesOf(committed);
    const isTemplate = ({ dir })=>named.some((source)=>(0,estate_pattern/* isExact */.u0)(source) && (0,survey_names/* isInside */.FK)(source, dir)) || before.name(dir).split('/').includes(survey_names/* SCAFFOLD_DIRECTORY */.hJ) || (0,reading/* lacksValues */.F)(before, external_node_path_.join(dir, survey_names/* STACK_FILE */.WJ));
    const real = committed.filter((stack)=>!isTemplate(stack));
    const unwanted = await (0,filters/* stacksFilteredOut */.rN)(workspace, (0,filters/* filtersOf */.$l)(before), real.map(({ dir })=>dir));
    const skipped = new Map(unwanted.map((dir)=>[
            dir,
            'a filter leaves it out'
        ]));
    aside.hide(previous);
    const attempt = ()=>{
        const except = committed.filter((stack)=>!real.includes(stack) || skipped.has(stack.dir));
        return except.length === committed.length ? null : generate(workspace, before, except.map(({ dir })=>dir));
    };
    let failure = await attempt();
    const isExcluded = (0,glob/* matcher */.j)(workspace.config.terragrunt.exclude);
    const excluded = real.filter(({ dir })=>isExcluded(before.name(dir)) || isExcluded(before.name(`${dir}/${survey_names/* STACK_DIRECTORY */.tX}/\0/\0`)));
    if (failure && excluded.length > 0) {
        for (const { dir } of excluded)skipped.set(dir, 'it is excluded, and the stacks cannot be generated with it');
        failure = await attempt();
    }
    if (failure) return {
        sources: named,
        failure,
        skipped: new Map(real.map(({ dir })=>[
                dir,
                'generation fails'
            ]))
    };
    const fresh = await survey_tree/* Tree */.P.open(workspace);
    const nested = real.filter(({ dir })=>!skipped.has(dir)).map(({ dir })=>withNested(fresh, dir));
    const sources = [
        ...named,
        ...sourcesOf(nested.flat())
    ];
    // A stack may turn out to be a template of another, or a copy that one made beside itself.
    const isSecondary = (dir)=>sources.some((source)=>(0,estate_pattern/* isExact */.u0)(source) && (0,survey_names/* isInside */.FK)(source, dir)) || nested.some((all)=>all.slice(1).some((each)=>each.dir === dir));
    const generated = nested.flatMap((all)=>all[0] && !isSecondary(all[0].dir) ? [
            {
                top: all[0],
                all
            }
        ] : []);
    const outputs = [
        ...new Set(generated.flatMap(({ top })=>outputsOf(fresh, top, isUntracked)))
    ];
    const hashes = new Map(outputs.map((output)=>[
            output,
            hashesOf(output, fresh.root)
        ]));
    for (const [output, old] of aside.settle())carryOver(old, output, hashes.get(output) ?? new Map(), fresh.root);
    const files = new Map();
    for (const [output, each] of hashes){
        writeRecord(output, each);
        for (const [name, hash] of each)files.set(external_node_path_.join(output, name), hash);
    }
    return {
        tree: await survey_tree/* Tree */.P.open(workspace),
        generated,
        sources,
        outputs,
        files,
        skipped
    };
}
/** The directories under `top` that have a stack file. */ function stacksIn(tree, top, skip) {
    const outside = skip ?? ((dir)=>external_node_path_.basename(dir) === survey_names/* STACK_DIRECTORY */.tX);
    return tree.directories(top, outside).filter((dir)=>tree.files(dir).includes(survey_names/* STACK_FILE */.WJ));
}
function sourcesOf(stacks) {
    return [
        ...new Set(stacks.flatMap(({ components })=>components.flatMap(({ sources })=>sources)))
    ];
}
/** Where a component was generated. */ function placesOf(tree, stack, { destinations }) {
    return destinations.flatMap((pattern)=>{
        if ((0,estate_pattern/* isExact */.u0)(pattern)) return tree.kind(pattern) === 'directory' ? [
            pattern
        ] : [];
        const marked = (dir)=>dir.includes(`/${survey_names/* STACK_DIRECTORY */.tX}/`) || tree.files(dir).includes(survey_names/* STACK_MANIFEST */.$x);
        return tree.directories(stack.dir).filter((dir)=>(0,estate_pattern/* fits */.lA)(pattern, dir) && marked(dir));
    });
}
function withNested(tree, dir) {
    const all = [
        readStack(tree, dir)
    ];
    const seen = new Set([
        dir
    ]);
    for (const stack of all){
        for (const component of stack.components){
            for (const inner of placesOf(tree, stack, component).flatMap((place)=>stacksIn(tree, place))){
                if (!seen.has(inner)) all.push(readStack(tree, inner, component.sources.filter(estate_pattern/* isExact */.u0)));
                seen.add(inner);
            }
        }
    }
    return all;
}
/** A component beside its stack file may be committed. It is then compared and hashed as any tracked file is. */ function outputsOf(tree, stack, isUntracked) {
    const own = external_node_path_.join(stack.dir, survey_names/* STACK_DIRECTORY */.tX);
    const places = stack.components.flatMap((component)=>placesOf(tree, stack, component));
    const beside = places.filter((place)=>!(0,survey_names/* isInside */.FK)(own, place) && place !== stack.dir && isUntracked(place));
    const outermost = beside.filter((place)=>!beside.some((other)=>other !== place && (0,survey_names/* isInside */.FK)(other, place)));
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
        return !tracked.some((file)=>(0,survey_names/* isInside */.FK)(name, file) || (0,survey_names/* isInside */.FK)(file, name));
    };
}


/***/ }),

/***/ 89181:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ survey)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./estate/claim.js
var estate_claim = __webpack_require__(41929);
// EXTERNAL MODULE: ./tools/git/changes.js
var changes = __webpack_require__(32806);
// EXTERNAL MODULE: ./tools/install/check.js
var check = __webpack_require__(53204);
// EXTERNAL MODULE: ./tools/survey/estate.js + 3 modules
var survey_estate = __webpack_require__(86292);
// EXTERNAL MODULE: ./tools/survey/find.js
var find = __webpack_require__(54600);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./config/load.js + 2 modules
var load = __webpack_require__(72339);
// EXTERNAL MODULE: ./estate/pattern.js
var estate_pattern = __webpack_require__(26519);
;// CONCATENATED MODULE: ./estate/links.js


/** The system gives up on a path after as many links. */ const MOST_HOPS = 40;
/** Returns a function that adds, to a unit's claims, what the links in and on the way to them point at. */ function linkFollower(links, index = new estate_claim/* PathIndex */.EG(links.keys())) {
    const directories = [
        ...links
    ].filter(([, { toDirectory }])=>toDirectory);
    const crossings = new Map();
    /** The links that a glob or an unknown part may pass through, and what it could match behind them. */ const across = ({ glob, ...claim })=>{
        if (glob === undefined && (0,estate_pattern/* isExact */.u0)(claim.path)) return [];
        const patterns = glob === undefined ? [
            claim.path
        ] : (0,estate_pattern/* patternsOfGlob */.vn)(glob).map((each)=>join(claim.path, each));
        const start = glob === undefined ? (0,estate_pattern/* knownStart */.ai)(claim.path) : join(claim.path, '');
        const key = `${claim.path}\n${glob ?? ''}`;
        const crossed = crossings.get(key) ?? directories.flatMap(([link, { target }])=>{
            const rests = link.startsWith(start) ? patterns.flatMap((each)=>(0,estate_pattern/* patternsInside */.Kh)(link, each)) : [];
            return rests.length > 0 ? [
                {
                    link,
                    paths: rests.map((rest)=>join(target, rest))
                }
            ] : [];
        });
        crossings.set(key, crossed);
        const extent = glob === undefined ? claim.extent : 'file';
        return crossed.flatMap(({ link, paths })=>[
                {
                    ...claim,
                    path: link,
                    extent: 'file',
                    doubt: (0,estate_claim/* doubtOf */.kv)(claim)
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
            const onTheWay = `${claim.path}/`.startsWith(`${link}/`);
            if (!onTheWay) return [
                {
                    path: target,
                    extent: 'tree',
                    verb,
                    through: link,
                    doubt: (0,estate_claim/* doubtOf */.kv)(claim)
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

// EXTERNAL MODULE: ./estate/glob.js
var glob = __webpack_require__(70415);
// EXTERNAL MODULE: ../../node_modules/picomatch/index.js
var picomatch = __webpack_require__(71026);
;// CONCATENATED MODULE: ./estate/settings.js



/** The settings that can alter a plan. */ function planSettings(config) {
    const variables = Object.entries(config.env).sort(([a], [b])=>a < b ? -1 : 1);
    return {
        binary: config.binary ?? null,
        version: config.version ?? null,
        'terragrunt.version': config.terragrunt.version ?? null,
        ...Object.fromEntries(variables.map(([name, value])=>[
                `env.${name}`,
                value
            ]))
    };
}
/** The keys of those that differ. */ function changedSettings(before, after) {
    const [old, now] = [
        planSettings(before),
        planSettings(after)
    ];
    return Object.keys({
        ...old,
        ...now
    }).filter((key)=>old[key] !== now[key]);
}
/** What `terragrunt.reads` says a unit reads. Every entry that matches counts: one passed over would be a plan missed. */ function declaredReads(config, prefix) {
    const entries = Object.entries(config.terragrunt.reads).map(([units, paths])=>({
            matches: (0,glob/* matcher */.j)([
                units
            ]),
            claims: paths.flatMap((each)=>{
                const claim = (from, glob)=>{
                    return {
                        path: (0,estate_pattern/* resolvePattern */.XO)(`/${prefix}`, from).slice(1),
                        extent: 'tree',
                        glob,
                        verb: 'reads'
                    };
                };
                const [, up = '', rest = each] = /^((?:\.\.?\/)*)(.*?)\/*$/s.exec(each) ?? [];
                const { base, glob, isGlob } = picomatch.scan(rest);
                return [
                    claim(each),
                    ...isGlob ? [
                        claim(up + base, glob),
                        claim(up + base, `${glob}/**/*`)
                    ] : []
                ];
            })
        }));
    return (unit)=>entries.flatMap(({ matches, claims })=>matches(unit) ? claims : []);
}

// EXTERNAL MODULE: ./tools/survey/filters.js
var filters = __webpack_require__(47600);
// EXTERNAL MODULE: ./tools/survey/names.js
var survey_names = __webpack_require__(71567);
// EXTERNAL MODULE: ./tools/survey/tree.js
var survey_tree = __webpack_require__(32271);
;// CONCATENATED MODULE: ./tools/survey/inventory.js










/** The files of a checkout as they were when it was surveyed. Paths are relative to the repository's root. */ class Inventory {
    estate;
    edits;
    /** Untracked files that a person made, and not a run of the tools. */ added;
    /** The hash of each generated file. */ generated;
    followLinks;
    declared;
    outputs;
    contents;
    hashes = new Map();
    constructor(estate, edits){
        this.estate = estate;
        this.edits = edits;
        const { workspace, tree, stacks, tracked } = estate.layout;
        const relative = (file)=>tree.inRepository(file) ?? file;
        this.outputs = new estate_claim/* PathIndex */.EG(stacks.outputs.map(relative));
        this.generated = new Map([
            ...stacks.files
        ].map(([file, hash])=>[
                relative(file),
                hash
            ]));
        this.added = edits.untracked.filter((file)=>!(0,survey_names/* isByproduct */.rq)(file) && !this.isGenerated(file));
        this.declared = declaredReads(workspace.config, workspace.prefix);
        const linked = [
            ...tracked
        ].filter(([, { kind }])=>kind === 'link').map(([file])=>file);
        const links = this.linksAmong([
            ...linked,
            ...edits.edited.keys(),
            ...this.added
        ]);
        // Like a link, a submodule stands for all that a glob finds behind it.
        for (const [file, { kind }] of tracked)if (kind === 'submodule') links.set(file, {
            target: file,
            toDirectory: true
        });
        this.followLinks = linkFollower(links, new estate_claim/* PathIndex */.EG(links.keys(), this.borderWith([])));
    }
    /** Whether a path is in a directory that generation writes. */ isGenerated(file) {
        return file.split('/').includes(survey_names/* STACK_DIRECTORY */.tX) || this.outputs.select({
            path: file,
            extent: 'file'
        }).length > 0;
    }
    claimsOf(unit, more = []) {
        const own = this.estate.readings.get(unit)?.findings.claims.values() ?? [];
        return this.followLinks([
            ...own,
            ...this.declared(unit),
            ...more
        ]);
    }
    /** `gone` are further files that mark a directory, such as the configuration of a deleted unit. */ indexOf(files, gone = []) {
        const { tree } = this.estate.layout;
        // Who may approve, and what runs, is no part of what a unit reads.
        const ours = [
            external_node_path_.join(tree.dir, load/* CONFIG_FILE */.g2),
            ...(0,filters/* filterFilesOf */.Jp)(tree)
        ].flatMap((each)=>tree.inRepository(each) ?? []);
        return new estate_claim/* PathIndex */.EG(files, this.borderWith(gone), ours);
    }
    fingerprint(unit) {
        const { ids, index } = this.contents ??= this.readContents();
        const selections = this.claimsOf(unit).map((claim)=>index.select(claim));
        const hashes = selections.filter((files)=>files.length > 0).map((files)=>{
            const hash = this.hashes.get(files) ?? sha256(files.map((file)=>[
                    file.normalize(),
                    ids.get(file)
                ]));
            this.hashes.set(files, hash);
            return hash;
        });
        return sha256([
            planSettings(this.estate.layout.workspace.config),
            [
                ...new Set(hashes)
            ].sort()
        ]);
    }
    /** Untracked files stay out, since planning makes some. So do the edits that planning makes to a lock file. */ readContents() {
        const ids = new Map(this.generated);
        for (const [file, { id }] of this.estate.layout.tracked){
            if (this.isGenerated(file) || (0,survey_names/* isByproduct */.rq)(file) && external_node_path_.basename(file) !== survey_names/* LOCK_FILE */.FI) continue;
            const edited = external_node_path_.basename(file) === survey_names/* LOCK_FILE */.FI ? undefined : this.edits.edited.get(file);
            ids.set(file, edited === undefined ? id : edited ?? 'changed');
        }
        return {
            ids,
            index: this.indexOf(ids.keys())
        };
    }
    borderWith(gone) {
        const { tree, others } = this.estate.layout;
        const former = new Map();
        for (const file of gone){
            const name = external_node_path_.basename(file);
            if (!former.get(external_node_path_.dirname(file))?.push(name)) former.set(external_node_path_.dirname(file), [
                name
            ]);
        }
        return (0,survey_tree/* remember */.k)((directory)=>{
            const dir = external_node_path_.join(tree.root, directory);
            const names = [
                ...tree.files(dir),
                ...former.get(directory) ?? []
            ];
            const configured = names.some((name)=>name === survey_names/* STACK_FILE */.WJ || tree.unitFiles.includes(name));
            if (configured && others.get(dir) !== 'leftover') return 'unit';
            return names.some(survey_names/* isCode */._m) ? 'module' : null;
        });
    }
    linksAmong(files) {
        const { tree } = this.estate.layout;
        const links = new Map();
        for (const name of files){
            const file = external_node_path_.join(tree.root, name);
            if (tree.kind(external_node_path_.dirname(file)) !== 'directory' || !(0,external_node_fs_.lstatSync)(file, {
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
function sha256(data) {
    return (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(data)).digest('hex');
}

// EXTERNAL MODULE: ./tools/survey/layout.js
var survey_layout = __webpack_require__(33649);
// EXTERNAL MODULE: ./tools/git/checkout.js
var checkout = __webpack_require__(99903);
// EXTERNAL MODULE: ./tools/survey/stacks.js + 4 modules
var survey_stacks = __webpack_require__(22272);
;// CONCATENATED MODULE: ./tools/survey/base.js









/** The commit that a change is compared with. It is checked out and surveyed only as far as it is asked about. */ class Base {
    head;
    commit;
    config;
    laidOut;
    surveyed;
    constructor(head, commit, /** Null where its terragucci.yml is not valid. */ config){
        this.head = head;
        this.commit = commit;
        this.config = config;
    }
    static async open(head, commit) {
        const text = await head.git.file(commit, external_node_path_.posix.join(head.prefix, load/* CONFIG_FILE */.g2));
        try {
            return new Base(head, commit, (0,load/* parseConfig */.o4)(text ?? '', load/* CONFIG_FILE */.g2));
        } catch (error) {
            if (error instanceof errors/* UsageError */.eb) return new Base(head, commit, null);
            throw error;
        }
    }
    layout() {
        return this.laidOut ??= this.layOut();
    }
    /** Null where Terragrunt cannot list its units. */ estate() {
        return this.surveyed ??= this.survey();
    }
    async layOut() {
        const workspace = await (0,checkout/* checkoutAt */.G)(this.head, this.commit, this.config ?? this.head.config);
        const tracked = await (0,changes/* trackedFiles */.O)(workspace.git);
        return (0,survey_layout/* layoutOf */.a)(workspace, await (0,survey_stacks/* generateStacks */.xB)(workspace, tracked), tracked);
    }
    async survey() {
        const layout = await this.layout();
        try {
            return await (0,survey_estate/* estateOf */.I)(layout, await (0,find/* find */.I6)(layout.workspace), true);
        } catch (error) {
            if (error instanceof errors/* Refusal */.P_) return null;
            throw error;
        }
    }
}

// EXTERNAL MODULE: ./tools/survey/exclusions.js
var exclusions = __webpack_require__(57646);
;// CONCATENATED MODULE: ./tools/survey/moves.js



/** Which of the units that are `gone` became which of the `fresh` ones. Both are directories of their checkouts. */ async function movesBetween(base, gone, head, fresh) {
    const moves = new Map();
    const [old, added] = [
        candidatesOf(base, gone),
        candidatesOf(head, fresh)
    ];
    for (const module of new Set(old.map((each)=>each.module))){
        const free = (side, taken)=>{
            const names = new Set(taken);
            return side.filter((each)=>each.module === module && !names.has(each.name));
        };
        // All units of one template look alike to git, so generated ones are paired by their block or their values.
        for (const key of [
            'label',
            'values'
        ]){
            for (const { name, generated, text } of free(old, moves.keys())){
                const isTwin = (other)=>other.generated?.[key] === generated?.[key] && (key === 'label' || other.text === text);
                const twin = generated && generated[key] !== null ? free(added, moves.values()).find(isTwin) : undefined;
                if (twin) moves.set(name, twin.name);
            }
        }
        for (const generated of [
            false,
            true
        ]){
            const from = free(old, moves.keys()).filter((each)=>each.generated !== null === generated);
            const to = free(added, moves.values()).filter((each)=>!generated || each.generated === null);
            if (from.length === 0 || to.length === 0) continue;
            const texts = (side)=>new Map(side.map(({ name, text })=>[
                        name,
                        text
                    ]));
            const { git, scratch } = head.workspace;
            for (const pair of (await (0,changes/* renamesBetween */.aO)(git, scratch, {
                old: texts(from),
                new: texts(to)
            })))moves.set(...pair);
        }
    }
    return moves;
}
function candidatesOf({ tree, units, origins }, dirs) {
    return dirs.flatMap((dir)=>{
        const reading = units.get(dir);
        if (reading === undefined) return [];
        const textOf = (file)=>(tree.text(file) ?? '').replaceAll(tree.root, '');
        // A module that is the unit's own directory moves with it.
        const own = [
            '',
            tree.inRepository(dir)
        ].includes(reading.module.identity);
        const code = own ? tree.files(dir).filter(survey_names/* isCode */._m).sort() : [];
        const origin = origins.get(dir);
        return {
            name: tree.name(dir),
            module: own ? '' : reading.module.identity,
            generated: origin ? {
                label: origin.label,
                values: textOf(external_node_path_.join(dir, survey_names/* VALUES_FILE */.Yc))
            } : null,
            text: [
                reading.file,
                ...code.map((name)=>external_node_path_.join(dir, name))
            ].map(textOf).join('\n')
        };
    });
}

;// CONCATENATED MODULE: ./tools/survey/vanished.js





/** The units of the base that the working tree does not have. */ async function vanishedSince(base, { layout: head, units }) {
    const old = await base.layout();
    const here = (dir)=>external_node_path_.join(head.tree.dir, old.tree.name(dir));
    const there = (dir)=>external_node_path_.join(old.tree.dir, head.tree.name(dir));
    const warnings = [];
    const gone = [
        ...old.units.keys()
    ].filter((dir)=>{
        const now = head.others.get(here(dir));
        if (now === undefined || now === 'leftover') return !head.units.has(here(dir));
        const kind = now === 'root' ? 'only included by others' : 'a template';
        warnings.push(`${old.tree.name(dir)} was a unit and is now ${kind}. Whatever it applied is not destroyed.`);
        return false;
    });
    if (gone.length === 0) return {
        vanished: [],
        warnings
    };
    const fresh = [
        ...head.units.keys()
    ].filter((dir)=>units.has(head.tree.name(dir)) && !old.units.has(there(dir)));
    const [estate, moves] = await Promise.all([
        base.estate(),
        movesBetween(old, gone, head, fresh)
    ]);
    const isExcluded = (0,glob/* matcher */.j)(head.workspace.config.terragrunt.exclude);
    const vanished = gone.map((dir)=>{
        const name = old.tree.name(dir);
        // Where it cannot be told that a unit was ours to run, it is not ours to destroy.
        const ran = base.config !== null && estate?.units.get(name)?.excluded === null;
        const spared = (0,exclusions/* excludes */.m)(estate?.exclusions.get(name) ?? null, 'destroy');
        const unseen = old.origins.has(dir) && [
            ...head.stacks.skipped.keys()
        ].some((stack)=>(0,survey_names/* isInside */.FK)(stack, here(dir)));
        return {
            path: name,
            movedTo: moves.get(name) ?? null,
            excluded: !ran || spared || unseen || isExcluded(name)
        };
    });
    return {
        vanished,
        warnings
    };
}

;// CONCATENATED MODULE: ./tools/survey/reach.js










/** See `Survey.reach`. */ async function reachOf(estate, inventory, commit) {
    const { layout, units } = estate;
    const { workspace, tree } = layout;
    const [tracked, unlinked, base] = await Promise.all([
        (0,changes/* changedSince */.$A)(workspace.git, commit),
        (0,changes/* linksRemovedSince */.k3)(workspace.git, commit),
        Base.open(workspace, commit)
    ]);
    const kept = tracked.filter((file)=>external_node_path_.basename(file) === survey_names/* LOCK_FILE */.FI || !(0,survey_names/* isByproduct */.rq)(file));
    const files = [
        ...kept.filter((file)=>!inventory.isGenerated(file)),
        ...inventory.added
    ];
    const changed = [
        ...files,
        ...await newlyFound(layout, files, commit)
    ];
    const settings = base.config ? changedSettings(base.config, workspace.config) : [];
    const direct = new Map();
    const add = (unit, ...reasons)=>{
        if (reasons.length > 0) direct.set(unit, [
            ...direct.get(unit) ?? [],
            ...reasons
        ]);
    };
    const absolute = changed.map((file)=>external_node_path_.join(tree.root, file));
    const refiltered = (0,filters/* filterFilesOf */.Jp)(tree).some((file)=>absolute.includes(file));
    const resettled = base.config === null || settings.some((key)=>key.startsWith('env.'));
    const regenerated = layout.stacks.generated.length > 0 && resettled || touchesStacks(layout, inventory, inventory.indexOf(changed)) || absolute.some((file)=>external_node_path_.basename(file) === survey_names/* STACK_FILE */.WJ);
    const old = regenerated || refiltered || mayRemoveUnits(layout, absolute) ? await base.layout() : null;
    const warnings = old ? forgetUnused(estate, old, absolute) : [];
    const differing = old ? generatedDifferences(old, inventory) : [];
    const [index, regenerations] = [
        inventory.indexOf([
            ...changed,
            ...differing
        ], changed),
        inventory.indexOf(differing)
    ];
    const formerReads = declaredReads(base.config ?? workspace.config, workspace.prefix);
    // A wildcard may have led through them.
    const followRemoved = linkFollower(new Map(unlinked.map((link)=>[
            link,
            {
                target: link,
                toDirectory: true
            }
        ])));
    const wasExcluded = (0,glob/* matcher */.j)(base.config?.terragrunt.exclude ?? []);
    for (const [name, unit] of units){
        const { excluded } = unit;
        const generation = old ? generationReasons(unit, old, regenerations) : [];
        if (generation.length > 0) add(name, ...generation);
        else add(name, ...(0,estate_claim/* reasonsFor */.FG)(followRemoved(inventory.claimsOf(name, formerReads(name))), index, workspace.prefix));
        if (old?.others.has(external_node_path_.join(old.tree.dir, name)) && !direct.has(name)) add(name, 'it was no unit at the base');
        add(name, ...settings.map((key)=>`${key} changed in terragucci.yml`));
        if (base.config === null) add(name, 'terragucci.yml cannot be read at the base');
        if (excluded === null && wasExcluded(name)) add(name, 'it is no longer excluded');
    }
    if (refiltered || await mayLiftExclusions(estate, base, direct.size > 0 || old !== null)) {
        const before = await base.estate();
        for (const [name, { excluded }] of units){
            if (excluded !== null || wasExcluded(name)) continue;
            if (before === null) add(name, 'what was excluded at the base cannot be told');
            else if (before.units.get(name)?.excluded) add(name, 'it is no longer excluded');
        }
    }
    const gone = old ? await vanishedSince(base, estate) : {
        vanished: [],
        warnings: []
    };
    if (old?.stacks.failure) {
        warnings.push('The stacks cannot be generated at the base, so a unit that was dropped from one is not found.');
    }
    warnings.push(...gone.warnings, ...unnamedTemplates(layout, absolute));
    return {
        direct,
        vanished: gone.vanished,
        warnings
    };
}
/** The new directories that `find_in_parent_folders` finds. git tells only of the files in them. */ async function newlyFound({ workspace, units }, changed, commit) {
    const parents = new Set(changed.flatMap(estate_claim/* parentsOf */.fY));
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
function touchesStacks({ stacks }, inventory, changed) {
    const claims = stacks.generated.flatMap(({ all })=>all.flatMap(({ findings })=>[
                ...findings.claims.values()
            ]));
    return inventory.followLinks(claims).some((claim)=>changed.select(claim).length > 0);
}
/** A unit goes with its configuration file, or with the submodule that it is in. */ function mayRemoveUnits({ tree, units, tracked }, changed) {
    return changed.some((file)=>{
        if (!(0,survey_names/* isInside */.FK)(tree.dir, file)) return false;
        if (tree.unitFiles.includes(external_node_path_.basename(file))) return !units.has(external_node_path_.dirname(file)) && tree.kind(file) === null;
        return tracked.get(tree.inRepository(file) ?? '')?.kind === 'submodule' || external_node_path_.basename(file) === '.gitmodules';
    });
}
/** A unit's exclusion follows from what it reads, except where it follows from other units. */ async function mayLiftExclusions({ layout, readings }, base, anyReached) {
    if (!anyReached) return false;
    if ((0,filters/* filtersOf */.$l)(layout.tree).some((query)=>query.includes('...'))) return true;
    if ([
        ...readings.values()
    ].some(({ mayExcludeOthers })=>mayExcludeOthers)) return true;
    return (0,changes/* touchesText */.jC)(layout.workspace.git, base.commit, 'exclude_dependencies');
}
function generatedDifferences(old, { generated }) {
    const before = new Map([
        ...old.stacks.files
    ].map(([file, hash])=>[
            old.tree.inRepository(file) ?? file,
            hash
        ]));
    return [
        ...new Set([
            ...before.keys(),
            ...generated.keys()
        ])
    ].filter((file)=>before.get(file) !== generated.get(file));
}
function generationReasons({ path: name, stack }, old, differing) {
    if (stack === null) return [];
    if (old.stacks.failure) return [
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
/** A template or a legacy root whose last use the change removes has not thereby become a unit. */ function forgetUnused({ units, readings }, old, changed) {
    return [
        ...readings
    ].flatMap(([name, { file, module }])=>{
        const kind = units.get(name)?.stack === null ? old.others.get(external_node_path_.join(old.tree.dir, name)) : undefined;
        const isRoot = kind === 'root' && !module.hasOwnCode && !(module.exists && changed.includes(file));
        if (kind !== 'template' && !isRoot) return [];
        units.delete(name);
        const use = isRoot ? 'No unit includes the root configuration in' : 'No stack names the template';
        return `${use} ${name} any more, so later runs take it for a unit. Delete it, or add it to terragrunt.exclude.`;
    });
}
function unnamedTemplates({ tree, others, readings }, changed) {
    return changed.filter((file)=>others.get(external_node_path_.dirname(file)) === 'unnamed template' && readings.get(external_node_path_.dirname(file))?.file === file).map((file)=>`${tree.name(external_node_path_.dirname(file))} reads values and has none, so it is a template and is not planned.`);
}

;// CONCATENATED MODULE: ./tools/survey/verify.js



const MOST_NAMED = 20;
/** See `Survey.verify`. */ function verify({ layout, units, problems }, reached) {
    const names = new Set(reached);
    const dirs = reached.map((name)=>external_node_path_.join(layout.tree.dir, name));
    const [stops, warnings] = [
        [],
        []
    ];
    for (const [name, { text, mayRead }] of problems){
        if (units.get(name)?.excluded !== null) continue;
        if (names.has(name)) stops.push(`${name} ${text}.`);
        else if (mayRead.some((pattern)=>dirs.some((dir)=>(0,estate_pattern/* fits */.lA)(pattern, dir)))) {
            stops.push(`${name} ${text}. It may depend on a unit that this run reaches.`);
        } else warnings.push(`${name} ${text}. This run does not reach it.`);
    }
    if (stops.length > 0) {
        const advice = 'Mend that, or add the unit to terragrunt.exclude. `terragrunt render` in a unit shows the whole error.';
        throw new errors/* Refusal */.P_([
            ...shortened(stops),
            advice
        ].join('\n'));
    }
    const skipped = [
        ...layout.stacks.skipped
    ].filter(([, reason])=>reason.includes('cannot'));
    return [
        ...shortened(warnings),
        ...skipped.map(([dir, reason])=>`The stack ${layout.tree.name(dir)} is passed over: ${reason}.`)
    ];
}
function shortened(lines) {
    if (lines.length <= MOST_NAMED) return lines;
    return [
        ...lines.slice(0, MOST_NAMED),
        `${lines.length - MOST_NAMED} more units cannot be evaluated.`
    ];
}

;// CONCATENATED MODULE: ./tools/survey/survey.js













/**
 * Generates the stacks of a checkout and finds its units. An `old` commit can no longer be mended, so there broken
 * HCL, a cycle or a stack that fails stops only the runs that `verify` finds to need it.
 */ async function survey(workspace, { old = false } = {}) {
    const surveying = surveyed(workspace, old);
    // Side by side, as the check takes as long as a small survey. Its refusal explains any other, so it comes first.
    await Promise.allSettled([
        (0,check/* checkTerragrunt */.X)(workspace),
        surveying
    ]);
    await (0,check/* checkTerragrunt */.X)(workspace);
    const [estate, inventory] = await surveying;
    return {
        units: estate.units,
        reach: (base)=>reachOf(estate, inventory, base),
        verify: (reached)=>verify(estate, reached),
        fingerprint: (unit)=>Promise.resolve(inventory.fingerprint(unit)),
        sensitiveVariables: (unit)=>Promise.resolve(estate.readings.get(unit)?.module.sensitiveVariables() ?? []),
        uncommitted: (units)=>uncommitted(estate, units)
    };
}
async function surveyed(workspace, old) {
    const { git } = workspace;
    const tracked = await (0,changes/* trackedFiles */.O)(git);
    const stacks = await (0,survey_stacks/* generateStacks */.xB)(workspace, tracked);
    if (stacks.failure && !old) throw stacks.failure;
    const [found, edited, untracked, layout] = await Promise.all([
        (0,find/* find */.I6)(workspace),
        (0,changes/* editedFiles */.lx)(git),
        (0,changes/* untrackedFiles */.zw)(git),
        (0,survey_layout/* layoutOf */.a)(workspace, stacks, tracked)
    ]);
    refuseSparse(layout);
    // Terragrunt can be set to follow links to directories.
    const linked = [
        ...found.units.keys()
    ].filter((dir)=>!layout.readings.has(dir) && (0,survey_names/* isInside */.FK)(workspace.dir, dir));
    const whole = linked.length > 0 ? await (0,survey_layout/* layoutOf */.a)(workspace, stacks, tracked, linked) : layout;
    const estate = await (0,survey_estate/* estateOf */.I)(whole, found, old);
    return [
        estate,
        new Inventory(estate, {
            edited,
            untracked
        })
    ];
}
/** A unit that a sparse checkout leaves out would be missed, or be taken for deleted. */ function refuseSparse({ tree, tracked }) {
    for (const [name, { sparse }] of tracked){
        if (!sparse || ![
            survey_names/* STACK_FILE */.WJ,
            ...tree.unitFiles
        ].includes(external_node_path_.basename(name))) continue;
        const file = external_node_path_.join(tree.root, name);
        if (!(0,survey_names/* isInside */.FK)(tree.dir, file) || tree.kind(file) !== null) continue;
        throw new errors/* Refusal */.P_(`This sparse checkout lacks ${tree.name(file)}. Check out the whole working directory.`);
    }
}
async function uncommitted({ layout, units }, names) {
    const { git, prefix } = layout.workspace;
    const born = await git.commit('HEAD') !== null;
    const files = born ? await git.list([
        'ls-tree',
        '-r',
        '-z',
        '--name-only',
        'HEAD'
    ]) : [];
    const committed = new Set(files.map((file)=>file.normalize()));
    return names.filter((name)=>{
        const unit = units.get(name);
        const file = unit && external_node_path_.posix.join(prefix, unit.stack?.file ?? `${name}/${unit.configFile}`).normalize();
        // A submodule stands for the files in it.
        return file !== undefined && ![
            file,
            ...(0,estate_claim/* parentsOf */.fY)(file)
        ].some((each)=>committed.has(each));
    });
}


/***/ }),

/***/ 32271:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Tree),
/* harmony export */   k: () => (/* binding */ remember)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _estate_pattern_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26519);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95394);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71567);





const LARGEST_TEXT = 16 * 2 ** 20;
/** The files of a checkout, each read once. Paths are absolute. Make another after anything has written there. */ class Tree {
    parser;
    root;
    dir;
    env;
    /** The names of a unit's configuration file, in Terragrunt's order of preference. */ unitFiles;
    constructor(workspace, parser){
        this.parser = parser;
        ({ dir: this.dir, env: this.env } = workspace);
        this.root = workspace.git.root;
        const custom = node_path__WEBPACK_IMPORTED_MODULE_1__.basename(this.env.TG_CONFIG ?? this.env.TERRAGRUNT_CONFIG ?? '');
        this.unitFiles = [
            ...new Set([
                custom,
                _names_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_FILE */ .eP,
                _names_js__WEBPACK_IMPORTED_MODULE_3__/* .JSON_UNIT_FILE */ .Nc
            ])
        ].filter(Boolean);
    }
    static async open(workspace) {
        return new Tree(workspace, await _hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__.HclParser.open());
    }
    entries = remember((directory)=>orElse([], ()=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory, {
                withFileTypes: true
            })));
    kind = remember((file)=>orElse(null, ()=>{
            const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, {
                throwIfNoEntry: false
            });
            if (stats === undefined) return null;
            return stats.isDirectory() ? 'directory' : stats.isFile() && stats.size <= LARGEST_TEXT ? 'text' : 'other';
        }));
    /** With links resolved, as far as it exists. */ real = remember((file)=>orElse(file, ()=>node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(file)));
    /** Null where it is no file of a readable size. */ text = remember((file)=>this.kind(file) === 'text' ? orElse(null, ()=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')) : null);
    hcl = remember((file)=>{
        if (this.kind(file) === 'other') return {
            attributes: [],
            blocks: [],
            errorLine: 1
        };
        const text = this.text(file);
        return text === null ? null : this.parse(file, text);
    });
    /** `name` tells the native syntax from JSON. */ parse(name, text) {
        const bare = text.replace(/^\uFEFF/, '');
        return name.endsWith('.json') ? this.parser.json(bare) : this.parser.file(bare);
    }
    files = remember((directory)=>this.entries(directory).filter((entry)=>!entry.isDirectory()).map(({ name })=>name));
    unitFileIn(directory) {
        const names = this.files(directory);
        const name = this.unitFiles.find((each)=>names.includes(each));
        return name === undefined ? null : `${directory}/${name}`;
    }
    /** A directory and those under it, parents first, less caches and what `skip` leaves out. Links are not followed. */ directories(top, skip = ()=>false) {
        const found = [
            top
        ];
        for (const directory of found){
            for (const entry of this.entries(directory)){
                const child = `${directory}/${entry.name}`;
                if (entry.isDirectory() && !_names_js__WEBPACK_IMPORTED_MODULE_3__/* .CACHES */ .Io.includes(entry.name) && !skip(child)) found.push(child);
            }
        }
        return found;
    }
    /** The files and directories of the repository that a pattern could stand for. */ matching = remember((pattern)=>{
        if ((0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isExact */ .u0)(pattern)) return [
            pattern
        ];
        const start = pattern.startsWith(_estate_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .ANY */ .x4) ? this.root : node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(`${(0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .knownStart */ .ai)(pattern)}.x`);
        if (!(0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(this.root, start)) return [];
        const all = this.directories(start).flatMap((each)=>this.entries(each).map(({ name })=>`${each}/${name}`));
        return all.filter((file)=>(0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .fits */ .lA)(pattern, file)).sort();
    });
    /** A pattern relative to the repository's root, or null where it lies outside. */ inRepository(pattern) {
        if (pattern.startsWith(_estate_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .ANY */ .x4)) return pattern;
        if ((0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(this.root, pattern)) return pattern.slice(this.root.length + 1);
        const start = (0,_estate_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .knownStart */ .ai)(pattern);
        return start !== pattern && this.root.startsWith(start) ? _estate_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .ANY */ .x4 + pattern.slice(start.length + 1) : null;
    }
    /** Relative to the working directory, as units are named. */ name(file) {
        return file.startsWith(`${this.dir}/`) ? file.slice(this.dir.length + 1) : node_path__WEBPACK_IMPORTED_MODULE_1__.relative(this.dir, file) || '.';
    }
}
function remember(compute) {
    const answers = new Map();
    return (key)=>{
        let known = answers.get(key);
        if (known === undefined) answers.set(key, known = {
            answer: compute(key)
        });
        return known.answer;
    };
}
/** A path that leads nowhere is an answer. Any other fault, such as a lack of permission, must not pass for one. */ function orElse(fallback, read) {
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


/***/ }),

/***/ 29860:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DD: () => (/* binding */ environmentFor),
/* harmony export */   JB: () => (/* binding */ throughShim),
/* harmony export */   a: () => (/* binding */ isNonInteractive),
/* harmony export */   m3: () => (/* binding */ fromStateSetting)
/* harmony export */ });
/** Settings that would change which units run, whether all of them do, or where their plans and text go. */ const OURS = [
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
/** The user's environment, less what would take a run out of our hands. Terragrunt still reads its old prefix. */ function environmentFor(env, binary) {
    const kept = Object.entries(env).filter(([name])=>{
        const setting = /^(?:TG|TERRAGRUNT)_(.*)/.exec(name)?.[1];
        return setting === undefined || !OURS.some((pattern)=>pattern.test(setting));
    });
    // Our own --tf-path wins over this. It is for a Terragrunt that a hook starts.
    return {
        ...Object.fromEntries(kept),
        TG_TF_PATH: binary
    };
}
/** For reads that have to pass the shim, in a directory that tells whose they are. */ function throughShim(env) {
    const cleared = [
        'TG_DOWNLOAD_DIR',
        'TERRAGRUNT_DOWNLOAD',
        'TERRAGRUNT_DOWNLOAD_DIR',
        'TG_CONFIG',
        'TERRAGRUNT_CONFIG'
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
/** The variable with which the user has Terragrunt read outputs from the state, past the binary. */ function fromStateSetting(env) {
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


/***/ }),

/***/ 68187:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ filterFor),
/* harmony export */   W: () => (/* binding */ lookAlike)
/* harmony export */ });
/** A filter query for the unit at `path`. A character that the query language cannot spell is a wildcard in it. */ function filterFor(path) {
    if (path === '.') return '{.}';
    return `{./${spell(path, '*', (character)=>character.replace(/[\\*?[\]{,]/, '\\$&'))}}`;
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
    const lost = /[!|={}[\]^]|\.\.\.|\s$/.test(path) ? /[\s}]+/ : /[\r\n]+/;
    return path.split(lost).map((piece)=>piece.replace(/./gsu, literal)).join(wildcard);
}


/***/ })

};
